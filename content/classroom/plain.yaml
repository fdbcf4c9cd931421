# The words of `--plain`, for a pupil who is still learning English. They change no fact that the proof uses.
#
# Each passage takes the place of the one under the same keys in reasoning.yaml, kinds.yaml or a plot, and has its
# limits. Whatever a table has to name to each other stays as it is: people, places, keys, boots, a record's entries.
# So does a typed note, whose letters are the evidence.

reasoning:
  convention: >
    One of these seven did it, alone, at {scene}. It was between 7:00 and 12:00 in the morning.
    Exhibits are true. But if one says "Careful!", part may be wrong. Guesses can be wrong. People who did not do it can lie too.
  timesheet: "All of {self.name}'s time at {self.place}, from 7:00 to 12:00:"
  covers: Which people here fit your answer? Keep them. Cross off the others here.
  unseen: Do not add up these times. People can stay in and not be seen. They can go out and be seen.

jobs:
  star: Ask for the exhibits in order, from 1. Give everyone a turn. At the end, tell the class your answer.
  watch: Say each time or number again, slowly. Check that everyone writes the same thing.
  pen: Keep the Case File. Cross off each person who did not do it. At the end, write your table's answer.
  lens: Do not let people guess. Ask them to show you the words on the page.
  scales: Help the seven people. Look for a clue that shows they did not do it.
  envelope: In Round 3, get the last clue from your teacher. Read it out. After each round, say what you all know.

kinds:
  borrowed-coat:
    planted: "{culprit.last} also left {framed.last}'s tag there, to get {framed.last} into trouble."
    steps:
      - Look at the drawing. What shape is the tag? Is the notch on the left or the right?
      - Was the tag face down? Then turn it over. Left and right change places.
      - Find the tag with that shape and that notch. Read the names under it.
    glossary: {notch: "a small cut, like a V", tracing: a line drawn around something, face down: turned over. Left and right change places}
    wording:
      view: All these tags are face up
      looks: a {shape} tag. Its notch is on the {side}
      slips:
        - I put the tag face up. I drew this tracing around it. Then I lost the tag.
        - I turned the tag over, face DOWN. I drew this tracing around it. Then I lost the tag.
      unissued: Not used
      footings:
        narrow: There is one of each tag. Only the people under a tag can get it. They never lend it.
        owned: There is one of each tag. The owner has it. One other person may borrow it.
        keyed: THE TIME MATTERS. There is one of each tag. Each line shows who had it at that time.
    stock:
      news: People saw someone in a long raincoat. It was not raining.
      tie: The person in the raincoat was the culprit. So the culprit had this tag at that time.
      props:
        setup:
          head: From the street cleaner
          text: I saw someone run from {scene}, just after {deed}. They wore my raincoat. I saw no face. Before that, its pockets were empty.
        turn: {text: "We found this raincoat on a fence. It had {thing} in the pocket."}

  changed-key:
    planted: "{culprit.last} also borrowed what {framed.last} had, to get {framed.last} into trouble."
    steps:
      - Two things could work. Did the culprit use the older one or the newer one? Look at the ages.
      - Find that one's column. Go down to the line for when it happened.
      - Read the names in that box. Do not use the other lines.
    wording:
      slip: Only two could work. I looked very carefully. The culprit used the {age} one.
      shelved: "Nobody had {keys} that week."
      footings:
        narrow: Only the people in a box could get it that day. A name can be in two boxes. They never lend it.
        owned: The first person in a box had it that day. One other person could borrow it.
        keyed: THE TIME MATTERS. Each line shows who had each thing at that time. Nobody else had it then.
    stock:
      news: A side door at {scene} is hard to open.
      tie: Find out which one the culprit used. The culprit had it at the time of {deed}.
      props:
        setup: {text: "The culprit got into {scene} with a key. There are five keys. People borrow them."}
        turn: {text: "This lock is very old. We tried all five keys. Only {one} and {other} can open it."}

  print:
    planted: "{culprit.last} also used {framed.last}'s things, to get {framed.last} into trouble."
    steps:
      - What shapes are in the picture? Which side has a smooth, white part? Which side has a cut, like a black X?
      - Read the note under the picture. Is it like a mirror? Then left and right change places.
      - Find the card with all three things. Read the names under it.
    glossary: {smooth: "flat, like the white part with no shapes on it"}
    wording:
      views:
        heel: Each card shows the real heel. The toe is at the top.
        tire: Each card shows the real tire. The front is at the top.
      as_cast:
        heel: This is a model of the heel. Left and right do not change places.
        tire: This is a model of the tire. Left and right do not change places.
      as_left:
        heel: Careful! A mark is a mirror image. Its left side is the right side of the real heel.
        tire: Careful! A mark is a mirror image. Its left side is the right side of the real tire.
      note: A detective wrote the names.
      keys: "Has a key:"
      spare: "Other key:"
      tread: a pattern of {pattern}. It is smooth on the {worn}. It has a cut on the {cut}
    stock:
      news: The ground at {scene} had no marks early that morning.
      tie: Only the culprit walked here. So the culprit could use these boots.
      props: {custody: You need a key to get each pair. Nobody lends a key.}

  torn-half:
    planted: "{culprit.last} also left {framed.last}'s ticket there, to get {framed.last} into trouble."
    steps:
      - Read the last two numbers on the ticket. Which stubs end the same way?
      - Now look at the torn side. Where one half goes out, the other half must go in.
      - Only one stub has the right numbers and the right shape. Read its names.
    glossary: {blot: a mark of ink}
    wording:
      remark: Real size. Ink hides part of the number. The torn edge must fit the stub too.
      rules:
        narrow: A stub is the other half of a ticket. It has the same number.
        owned: A stub is the other half of a ticket. It has the same number. The owner has a line under.
    stock:
      news: Someone cleaned the floor at {scene} just before 7:00.
      tie: The floor was clean at 7:00. After that, only the culprit walked there. So the culprit had this ticket.
      props:
        terms: Please bring the boat back.
        custody: Only the people on a stub could have its ticket.

  typewriter:
    planted: "{culprit.last} also used {framed.last}'s typewriter, to get {framed.last} into trouble."
    steps:
      - Look at the note. Which letter is always too low? Which letter is full of ink?
      - Look for those two letters in each line of the test card. You need both.
      - Only one typewriter does both things. Read the names next to it.
    glossary: {typewriter: an old machine for typing, fault: something that is wrong}
    wording:
      labels: {narrow: Who has a key}
      small_print: "other key: {other}"
      footings:
        narrow: You need a key to use each typewriter. Nobody lends a key.
        owned: You need a key to use each typewriter. Its owner has one. So does one other person. Nobody lends a key.
      faults: every {sunk} is too low and every {clogged} is full of ink
    stock:
      news: Someone put up a notice at {scene}. Nobody knows who.
      tie: This notice is not real. The culprit typed it. It kept people away.
      props: {tag: "On a wall at {scene}"}

  witnesses:
    steps:
      - Each witness says two things. Put a line under both.
      - Look for one line in the book with both things. Is there no such line? Then that witness is wrong.
      - Only one witness is right. Read the time on that line. Read the rest of it too.
    wording:
      caution: Careful! Only one of these people is right. The other two are guessing.
    stock:
      news: Three people heard a gate shut. They do not agree about the time.
      ask: When did the gate shut?
      tie: The culprit shut that gate, at the time of {deed}. Nobody could see the culprit then.
      props:
        question: When did you hear the gate shut?
        witnesses:
          - {who: A taxi driver, says: "It was when {event}. {Detail}."}
          - {who: A painter, says: "I heard it when {event}. {Detail}."}
          - {who: A mail carrier, says: "{Event} at that time. {Detail}."}

  wrong-hour:
    steps:
      - Find the right clock. Is it fast or slow? By how many minutes?
      - The exhibit has a start time and an end time. Find the middle. Fast clock? Take away those minutes. Slow clock? Add them.
      - That is the true time. If there are bars, look for that time in them.
    glossary: {slow clock: it shows a time that is too early, fast clock: it shows a time that is too late}
    wording:
      slip: Careful! These two times came from {clock}. It may be wrong.
      works: [a weight under it, a bell on top]
      footing: We drew these clocks that morning. The true time was {signal}. Each clock was fast or slow by the same number of minutes all day.
      chart: The bars show when nobody remembers seeing each person. These times are true.
    stock:
      news: People think it happened at {official}. A dog was loud then.
      ask: When did it really happen?
      tie: There is a start time and an end time. The culprit was there in the middle. Nobody could see who it was.
      props:
        setup: {text: "My dog was loud at {official} because he saw a leaf. I heard {deed} at another time. The school bell was ringing then."}
        turn: {text: It did not ring at any other time.}

plots:
  honey-buns:
    briefing:
      - >
        Everyone loves Granny Tuppence's honey buns. The recipe has 31 steps. She keeps it in a tin, under the
        bakery floor. Yesterday at 7:00 it was there. At 12:00 it was gone. She made buns without it. They
        bounced like balls!
      - >
        The police found the empty tin on a bicycle. {victim.name} works for Granny, and rides that bicycle. So they think he did
        it. But the bicycle was in the back room all morning. From 7:00 to 12:00 he was across town, with a man who sells milk. That man says so too.
      - >
        "I did not do it," he says. "I cannot even make toast." He gives you a list.
        "Granny was in the front shop all morning. She showed
        the tin to her club last week. Only these seven people knew where it was."
    question: Who took the honey bun recipe?
    solution: "{culprit.name} left {culprit.place}, and took the recipe at {hour}. Then {culprit.he} put the tin on the bicycle, so that {victim.name} would get into trouble."
    ending: "The recipe comes back, and the buns are good again. Granny gives {victim.name} more pay. Then she teaches him all 31 steps. Now he makes very good buns. He still cannot make toast."
    discussion:
      - "The tin was on {victim.first}'s bicycle. How could it get there?"
      - "Which was worse, taking the recipe or getting someone else into trouble? Why?"
    suspects:
      the tea room owner:
        motive: People bring Granny's buns to his tea room.
        statement:
          opinion: One lady put my bun under her table leg.
          alibi: I was in my tea room from 7:00 to 12:00. I never left.
          aside: Do you want a bun?
        timesheet:
          tasks: [Putting out plates, Cleaning spoons, Looking sad]
          remark: I only bought one pot of tea.
          signed: A customer
        caught: '"I went to learn some magic. It is for a party."'
        guilty: "{self.first} wanted people to like his buns. He hid the recipe in a tea pot. He tried it that night, but it was too hard."
      the school cook:
        motive: She wants the children to like her food.
        statement:
          opinion: Children run to Granny. They walk slowly to me.
          alibi: I was in the school kitchen from 7:00 to 12:00. I never left.
          aside: My gray food is gray on purpose.
        timesheet:
          tasks: [Cutting vegetables, Cooking them, Cooking them more]
          remark: They are gray now, so they are ready.
          signed: Kitchen helper
        caught: '"I went to see my strawberries. They are a surprise for the children."'
        guilty: "No child had ever asked {self.first} for more food. She wanted to hear that, just once."
      the beekeeper:
        motive: The honey is his, but nobody thanks him.
        statement:
          opinion: My bees do the work. But Granny is the famous one.
          alibi: I was at the honey farm from 7:00 to 12:00. I never left.
          aside: Do not move. There is a bee on you.
        timesheet:
          tasks: [Feeding bees, Getting honey, Counting bees]
          remark: Sorry, there is honey on this page.
        caught: '"I went to plant flowers. They are for my bees."'
        guilty: "{self.first} wanted Granny to say thank you. He hid the recipe with his bees. Nobody would look there."
      the cookbook writer:
        motive: Her book needs one more good recipe.
        statement:
          opinion: It is wrong to hide a good recipe.
          alibi: I was at the typing office from 7:00 to 12:00. I never left.
          aside: I am famous for my fish cake.
        timesheet:
          tasks: [Reading about soup, Reading about pies, Reading about cakes]
          remark: I had no breakfast. I was very hungry.
        caught: '"I went to play music by the lake. Only the ducks like it."'
        guilty: "{self.first} needed one more recipe for her book. She had tried for a year to think of one."
      the bread factory manager:
        motive: He wanted to buy the recipe. Granny said no.
        statement:
          opinion: Granny is slow. My machines are much faster.
          alibi: I was at the factory from 7:00 to 12:00. I never left.
          aside: Our bread stays the same for a month.
        timesheet:
          tasks: [Talking about bread, Talking about bags, Planning more talks]
          remark: We did not decide anything.
        caught: '"I went to play with my toy boat. I do not like meetings."'
        guilty: "{self.first}'s boss told him to get the recipe, or lose his job. But his machines could not make the buns."
      Granny's cousin:
        motive: She says that the recipe should be hers.
        statement:
          opinion: My cousin got the recipe. I only got an old fish.
          alibi: I was in the hat shop from 7:00 to 12:00. I never left.
          aside: I never complain. I tell people that every day.
        timesheet:
          remark: She did not buy anything.
        caught: '"I went to a farm. I am learning to drive there."'
        guilty: "{self.first}'s grandmother wrote that recipe. {self.first} only wanted to hold it again. It is under her pillow."
      the soda fountain clerk:
        motive: She wants to win a cooking prize.
        statement:
          opinion: A good bun could win me a trip to France.
          alibi: I was at work from 7:00 to 12:00. I never left.
          aside: I know eleven French words. Nine are cakes.
        timesheet:
          tasks: [Making milk drinks, Selling ice cream, Cleaning the ceiling]
          remark: The milk went everywhere.
        caught: '"I went for a run. I want to beat my brothers in a race."'
        guilty: "{self.first} wanted to win the prize, and go to France. Her bag was already packed."
    threads:
      wrong-hour:
        news: The police think it happened at {official}. Someone heard a noise then. The bakery has a very big dog.
        ask: When did the thief really take the recipe?
        tie: The van came, and then it left. The thief took the recipe in the middle of that time. Nobody could see who it was.
        props:
          setup:
            text: That noise at {official} was only my knees. My dog sleeps on top of the recipe all morning. Nobody can move him. He only gets up when the sausage van is here.
          turn:
            text: We came only once that day. The dog watched us the whole time.
      changed-key:
        news: There are new marks on the bakery floor. They smell of soup.
        ask: Which spoon opened the floor?
        tie: You need a spoon to open the floor. So the thief had that spoon.
        props:
          setup:
            text: The thief opened the floor with a big spoon. It was from the Supper Club. The club has five spoons. People borrow them.
          turn:
            text: We tried all five spoons. Three are too big. Only {one} and {other} fit.
          slip: Only two spoons fit. The {age} one has wood on it. The thief used that one.
      print:
        news: There was flour all over the back room floor.
        ask: Which galoshes made the mark?
        tie: Only the thief walked in the flour. So the thief could use these galoshes.
        props:
          found: In the flour, next to the recipe's place
          custody: You need a key to use each one. Nobody lends a key.
          idle: Here all month, with a hole
      typewriter:
        news: Granny stayed at the front of the shop. She was waiting for someone.
        ask: Where was the letter typed?
        tie: This letter is not real. The thief typed it. It kept Granny out of the back room.
        props:
          tag: Under the bakery door, very early
      torn-half:
        news: The police found something small under the bakery floor.
        ask: Which stub fits the ticket? Give its number.
        tie: This was not under the floor at 7:00. Only the thief went there after that. So the thief had this ticket.
        props:
          terms: Eat all that you want.
          found: In the hole under the floor
          custody: Only the people on a stub could have its ticket.
      borrowed-coat:
        news: People saw a very big gingerbread man in the street.
        tie: The gingerbread man had the tin. So that was the thief. The thief had this tag at that time.
        props:
          setup:
            text: I saw someone in a gingerbread man suit. They came out of the bakery with a tin. I could not see their face.
          turn:
            text: We found this suit in the snow. Early that morning, its pocket was empty. Now it has {thing} in it.
      witnesses:
        news: Three people heard a loud noise from the tin. They do not agree.
        ask: When did the tin make a noise?
        tie: That noise was the thief opening the tin. Nobody could see the thief then.
        props:
          question: When did you hear the tin?
          witnesses:
            - {who: A man in the line, says: "It was when {event}. {Detail}."}
            - {who: A snow sweeper, says: "I heard it when {event}. {Detail}."}
            - {who: A bus driver, says: "{Event} at that time. {Detail}."}
          footing: I write down all the food, and the weather. My clock is right.

  meteorite:
    briefing:
      - >
        The Pebble Island Museum has one famous thing. It is a meteorite, a black rock from space. Yesterday
        at 7:00 it was in its case. At 12:00 the mayor picked it up. It was soft. It was a potato, colored black!
      - >
        {victim.name} looks after the museum. The police think he took the rock, because he was in the
        building and he likes potatoes. But he was down in the cellar until 12:00. Two other workers were with him.
      - >
        "I dust that rock every day. On Friday I will lose my job," he says.
        He gives you a list. "These seven people help at the museum.
        Only they can open the case. One of them did it."
    question: Who took the meteorite?
    solution: "{culprit.name} left {culprit.place} with a potato. At {hour}, {culprit.he} took the rock, and put the potato in its place."
    ending: "The rock is back by Friday, and {victim.name} keeps his job. The mayor says sorry to him. Many people ask to see the potato, so it gets its own case. {victim.last} cleans them both."
    discussion:
      - "{victim.formal} was in the building, and likes potatoes. Does that prove anything?"
      - "A rock falls from the sky. Who should keep it?"
    suspects:
      the baker:
        motive: She says that the rock is hers.
        statement:
          opinion: That rock broke my family's roof. Nobody paid us.
          alibi: I was at the bakery from 7:00 to 12:00. I never left.
          aside: I can cook a better potato than that.
        timesheet:
          tasks: [Making bread, Making cakes, Chasing a fly]
          remark: The fly is still here.
        caught: '"I went to a shop to buy pies. I tell people that I make them."'
        guilty: "{self.first} found the rock when she was fifteen. The museum took it from her. She wanted it back."
      the science teacher:
        motive: He wants to cut it open and look inside.
        statement:
          opinion: That rock is very old. They keep it next to a duck!
          alibi: I was at the school from 7:00 to 12:00. I never left.
          aside: A potato is mostly water.
        timesheet:
          tasks: [Giving out papers, Watching the class, Taking back pencils]
          remark: He sang. We asked him to stop.
        caught: '"I went to the pool. I am learning to swim."'
        guilty: "{self.first} asked eleven times to study the rock. The museum always said no. He took it, but he could not cut it."
      the telephone operator:
        motive: Someone will pay her a lot of money for it.
        statement:
          opinion: Many people call us about that rock.
          alibi: I was at the telephone office from 7:00 to 12:00. I never left.
          aside: I hear a lot in my job. I never tell.
        timesheet:
          tasks: [Answering calls, Telling people the time, Fixing wires]
          remark: Nine people are still waiting.
          signed: The boss
        caught: '"I went home to feed six baby cats. They are a secret."'
        guilty: "{self.first} needed money, to learn to fly. She put the rock in a box. But she did not send it."
      the streetcar driver:
        motive: He thinks that the rock is lucky.
        statement:
          opinion: I touched that rock once. Then I found a dollar.
          alibi: I was at the depot from 7:00 to 12:00. I never left.
          aside: Bad things always happen when I am busy.
        timesheet:
          tasks: [Washing streetcars, Drying streetcars, Drying his clothes]
          remark: He got very wet.
          signed: Guard
        caught: '"I went to mail my poems. I do not want people to know."'
        guilty: "{self.first} has a big test next week. He wanted to borrow some luck. The rock is in his lunch box."
      the newspaper reporter:
        motive: Her newspaper needs a big story.
        statement:
          opinion: Nothing ever happens in this town.
          alibi: I was at the town hall from 7:00 to 12:00. I never left.
          aside: You can read my story tomorrow.
        timesheet:
          tasks: [Talk about pipes, Questions about pipes, Pictures of pipes]
          remark: Everyone else fell asleep.
          signed: Secretary
        caught: '"I went to ask for a new job. Do not tell my boss."'
        guilty: "{self.first} needed a big story, so she made one. She planned to find the rock on Sunday, and be famous."
      the jeweler:
        motive: He could make rings from it, and sell them.
        statement:
          opinion: That rock is ugly. I could make it beautiful.
          alibi: I was in my shop from 7:00 to 12:00. I never left.
          aside: I always know if a thing is real.
        timesheet:
          tasks: [Counting rings, Looking for a ring, Counting rings again]
          remark: There are 412. Or 413.
        caught: '"I went to get some money for my watch. Nobody buys my rings now."'
        guilty: "{self.first} needed money for his shop. He wanted to make two hundred rings from the rock."
      the sculptor:
        motive: The museum wanted the rock, and not her art.
        statement:
          opinion: My art took two years. That rock just fell.
          alibi: I was at the art school from 7:00 to 12:00. I never left.
          aside: I like the potato more than the rock.
        timesheet:
          tasks: [Getting ready, Teaching the class, Washing the floor]
          remark: I stood on one leg. Can I sit down now?
        caught: '"I paint little men for gardens. I went to sell forty of them."'
        guilty: "{self.first} thinks that nobody really looks at things in museums. She wanted to prove it."
    threads:
      wrong-hour:
        news: The police think it happened at {official}. Someone heard a crash then. It was a noisy morning.
        ask: When did the thief really take the rock?
        tie: The whistle started, and then it stopped. The thief took the rock in the middle of that time. Nobody could see who it was.
        props:
          setup:
            text: The crash at {official} was only my bucket. The thief came at another time. I saw a hand take the rock. I did not see a face. The factory whistle was making its noise then.
          turn:
            text: We fixed the whistle. It made no noise at any other time that day.
      changed-key:
        news: The museum's side door is hard to open.
        props:
          setup:
            text: The thief opened the side door with a key. The museum has five keys. The helpers borrow them.
          turn:
            text: This lock is very old. We tried all five keys. Only {one} and {other} can open it.
          slip: Only two keys work. The {age} one has new marks on it. The thief used that one.
      print:
        news: There was butter on the museum floor.
        tie: The butter fell from the potato. The thief stepped in it. So the thief could use these boots.
        props:
          found: In some butter, under the rock's case
          custody: You need a key to use each one. Nobody lends a key.
          idle: Here in our shop all month
      typewriter:
        news: There is a new label in the rock's case.
        tie: The museum did not write this. The thief typed it. It told people not to touch the potato.
        props:
          tag: In the case, next to the potato
      torn-half:
        news: The police looked under the potato. They found something.
        ask: Which stub fits the ticket? Give its number.
        tie: The thief cooked the potato at the town oven. The thief used this ticket.
        props:
          terms: We cook anything. One hour, two cents.
          found: On the bottom of the potato
          custody: Only the people on a stub could have its ticket.
      borrowed-coat:
        news: Someone moved the museum's old diving suit.
        tie: The person in the suit had the rock. So that was the thief. The thief had this tag at that time.
        props:
          setup:
            text: I looked in a museum window. I saw someone in the old diving suit. They had a black rock. I could not see their face.
          turn:
            text: The night before, the suit's pocket was empty. The next day, the suit was on the stairs. It had {thing} in the pocket.
      witnesses:
        news: The rock's case makes a loud noise when it opens.
        ask: When did the case make a noise?
        tie: That noise was the thief opening the case. Nobody could see the thief then.
        props:
          question: When did you hear the glass case?
          witnesses:
            - {who: A fisherman, says: "It was when {event}. {Detail}."}
            - {who: A painter, says: "I heard it when {event}. {Detail}."}
            - {who: An ice cream seller, says: "{Event} at that time. {Detail}."}
          footing: I write down every boat, and the flag. My clock is right.

  penguin-palace:
    briefing:
      - >
        The zoo made a palace of ice for its penguins. Yesterday at 7:00 it was perfect. At 12:00 it was
        gone. There was just a warm puddle. Someone had turned the valve on a hot pipe. The penguins were safe.
      - >
        {victim.name} looks after the penguins. The police think she did it. She left a tap
        on, six years ago. But from 7:00 to 12:00 she was with the animal doctor.
      - >
        "Now I have to sell tickets," she says. She gives you a list. "The zoo workers were all
        in pairs that morning. Only we and these seven people knew about the valve."
    question: Who melted the ice palace?
    solution: "{culprit.name} left {culprit.place}, and went to the zoo. At {hour}, {culprit.he} opened the valve. The ice began to turn to water."
    ending: "The zoo says sorry to {victim.name}, and she stays with her penguins. Everyone in town makes ice. By Sunday there is a new palace. Forty penguins walk in, and look around. Then they go and stand in the puddle."
    discussion:
      - "{victim.first} made one mistake, six years ago. Does that prove anything now?"
      - "The culprit had a problem. What was a better thing to do?"
    suspects:
      the skating rink owner:
        motive: People will visit the penguins, and not him.
        statement:
          opinion: Penguins fall over for free. Who will pay to skate?
          alibi: I was at my rink from 7:00 to 12:00. I never left.
          aside: I cannot walk in a straight line now.
        timesheet:
          tasks: [Cleaning the ice, Teaching people, Picking them up]
          remark: I play loud music when they fall.
          signed: Music player
        caught: '"I went to build a house in a tree. It is for me."'
        guilty: "{self.first} sold only four tickets in one day. He thought that people liked the penguins' ice more than his."
      the tortoise expert:
        motive: Her tortoises' money went to the palace.
        statement:
          opinion: My tortoises need a new roof. They have waited eleven years.
          alibi: I was at the science club from 7:00 to 12:00. I never left.
          aside: Please do not hurry me.
        timesheet:
          remark: Next week she will talk about back legs.
          signed: Club leader
        caught: '"I went to ride my bicycle down a hill. I like to go fast."'
        guilty: "Every year, {self.first} asked for a roof for her tortoises. Every year, other animals got the money. She was angry."
      the architect:
        motive: He drew the palace. He hates how it looks.
        statement:
          opinion: I drew nine beautiful towers. They look like teeth now.
          alibi: I was in my office from 7:00 to 12:00. I never left.
          aside: Your window is in the wrong place.
        timesheet:
          tasks: [Finding pencils, Drawing one door, Drawing it again]
          remark: It is a good door.
        caught: '"I went to the river. I made a castle out of sand."'
        guilty: "The builders made {self.first}'s palace all wrong. His name was on it. He did not want anyone to see it."
      the fish seller:
        motive: The zoo does not buy her fish now.
        statement:
          opinion: The penguins loved my fish. Now they get frozen fish.
          alibi: I was at the market from 7:00 to 12:00. I never left.
          aside: Cats follow me everywhere.
        timesheet:
          tasks: [Putting out fish, Shouting about fish, Chasing cats]
          remark: She is very loud.
        caught: '"I put a letter in a bottle. I went to throw it in the sea."'
        guilty: "The zoo stopped buying {self.first}'s fish, to pay for the palace. She had a lot of fish, and she was very angry."
      the elevator operator:
        motive: His song for the palace is not ready.
        statement:
          opinion: The zoo asked me for a song. It is hard to write.
          alibi: I was at the store from 7:00 to 12:00. I never left.
          aside: In my job, I go up and down a lot.
        timesheet:
          tasks: [Going up, Going down, Not moving at all]
          remark: It often stops between two floors.
        caught: '"I went for a walk in a flat field. I am tired of going up and down."'
        guilty: "{self.first} had promised to sing at the palace. His song was not ready. He wanted one more week."
      the bank manager:
        motive: She paid for the palace. It has the mayor's name.
        statement:
          opinion: I gave a lot of money. The mayor only talked.
          alibi: I was in the bank from 7:00 to 12:00. I never left.
          aside: This talk is costing me money.
        timesheet:
          tasks: [Counting dollars, Counting coins, Looking for one cent]
          remark: The cent was in my pocket.
          signed: Bank checker
        caught: '"I left some coins near the school. I like children to find them."'
        guilty: "{self.first} paid for the palace. She wanted her name over the door. Then she saw the mayor's name there."
      the old explorer:
        motive: He says that real penguins do not need palaces.
        statement:
          opinion: I lived with wild penguins. They never asked for a tower.
          alibi: I was in the barber shop from 7:00 to 12:00. I never left.
          aside: Once it was so cold that my soup turned to ice.
        timesheet:
          tasks: [Waiting, Reading the news, Telling one story]
          remark: The story is still not finished.
        caught: '"I went for a walk. I am making a map of all the friendly dogs."'
        guilty: "{self.first} told the zoo that penguins only like rocks and water. Nobody listened. So he showed them."
    threads:
      wrong-hour:
        news: The police think it happened at {official}. Someone heard a noise then. A man was making a film at the zoo.
        ask: When was the valve really opened?
        tie: The bath started, and then it ended. The valve was opened in the middle of that time. Nobody could see who did it.
        props:
          setup:
            text: The noise at {official} was only a bird. I made a film of the elephant's bath. Steam comes out when the valve opens. In my film, the steam starts in the middle of the bath.
          turn:
            text: She had only one bath that week. Then she washed the man with the camera.
      changed-key:
        news: The zoo has a llama. He does not like most food.
        ask: Which bucket made the llama move?
        tie: The llama moves only for the right bucket. So the culprit had that bucket.
        props:
          setup:
            text: There is one path to the valve. A llama stands on it. He moves only for food that he likes. The zoo has five buckets of food. People borrow them.
          turn:
            text: I tried all five buckets. The llama moves only for {one} or {other}.
          slip: The llama likes only two. The {age} one has his tooth marks. The culprit used that one.
      print:
        news: The zoo is big. People ride around it on tricycles.
        tie: The sand was flat at 7:00. Now one track goes to the valve. So the culprit could use this tricycle.
        props:
          found: In the sand, next to the valve
          custody: You need a key to use each one. Nobody lends a key.
      typewriter:
        news: Steam came out of the penguin house. Nobody called for help.
        tie: The zoo did not write this. The culprit typed it. It told people not to worry about the steam.
        props:
          tag: On the penguin house door
      torn-half:
        news: The police found something in the water.
        tie: This ticket held the valve open. So the culprit had this ticket.
        props:
          terms: Hold on, and do not fall off.
          found: Under the handle of the valve
          custody: Only the people on a stub could have its ticket.
      borrowed-coat:
        news: The zoo has 40 penguins. One man says that he saw 41.
        tie: The person in the penguin suit turned the valve. So that was the culprit. The culprit had this tag at that time.
        props:
          setup:
            text: I saw someone in a penguin suit. They were turning the valve. I could not see their face.
          turn:
            text: At 7:00, the suit's pocket was empty. Later we found the suit under a tree. It had {thing} in the pocket.
      witnesses:
        news: The valve makes a loud noise when it turns. Three people heard it.
        ask: When did the valve make a noise?
        tie: That noise was the culprit opening the valve. Nobody could see the culprit then.
        props:
          question: When did you hear the valve?
          witnesses:
            - {who: A balloon seller, says: "It was when {event}. {Detail}."}
            - {who: A tuba player, says: "I heard it when {event}. {Detail}."}
            - {who: A peanut seller, says: "{Event} at that time. {Detail}."}
          footing: We write down every noise, and what the hippo is doing. Our clock is right.

  pumpkin:
    briefing:
      - >
        Big Mabel is the biggest pumpkin at the fair. Yesterday at 7:00 she was fine. At 12:00 the judges
        moved her, and heard a noise. Someone had cut a hole in her, and put twelve horseshoes inside.
      - >
        The heaviest pumpkin wins. {victim.name} grew Mabel, so the police think she cheated. But from 7:00
        to 12:00 she was stuck at the top of the big wheel. All three judges were with her.
      - >
        "Now I can never come to the fair again," she says. She gives you a list. "The judges and I knew
        which shed Mabel was in. So did these seven people. Nobody else knew."
    solution: "{culprit.name} left {culprit.place} with a bag of horseshoes. At {hour}, {culprit.he} put them in Big Mabel, to get {victim.formal} into trouble."
    ending: "The judges take out the horseshoes. Big Mabel still wins! They say sorry to {victim.name}. She makes them say sorry to Mabel too. Then she gives one seed to every child at the fair."
    discussion:
      - "The horseshoes seemed to help {victim.formal}. Does that prove that she did it?"
      - "What should the culprit do now? Is it enough to say sorry?"
    suspects:
      the dairy farmer:
        motive: His pumpkins always come second.
        statement:
          opinion: I have come second nine times. I am tired of it.
          alibi: I was in my dairy from 7:00 to 12:00. I never left.
          aside: My pumpkin is called Gerald. He did his best.
        timesheet:
          tasks: [Milking cows, Washing buckets, Showing me the cows]
          remark: I know all forty cows now.
        caught: '"I went to make a blanket. It is a surprise for a baby."'
        guilty: "{self.first} wanted to come first, just once. Now he feels so bad that he cannot look at his cows."
      the seed seller:
        motive: She promised that her seeds would win.
        statement:
          opinion: That pumpkin did not come from my seeds.
          alibi: I was in my store from 7:00 to 12:00. I never left.
          aside: Do you want to buy some seeds?
        timesheet:
          tasks: [Filling bags, Selling seeds, Picking up seeds]
          remark: A big bag of seeds broke.
        caught: '"I went to a field. I am learning to ride a bicycle."'
        guilty: "{self.first} had promised that her seeds would win. If Mabel won, she had to give everyone their money back."
      the blacksmith:
        motive: Mabel's plant broke his fence.
        statement:
          opinion: Mabel's plant grew into my bathroom.
          alibi: I was at my forge from 7:00 to 12:00. I never left.
          aside: You can find old horseshoes everywhere here.
        timesheet:
          tasks: [Heating iron, Putting shoes on horses, Getting his lunch back]
          remark: The gray horse likes sandwiches.
        caught: '"I took some wood to an old lady. She does not know that it is from me."'
        guilty: "Mabel's plant broke {self.first}'s fence. He said nothing, but he got more and more angry."
      the quilt maker:
        motive: Mabel took her place at the fair.
        statement:
          opinion: I worked so hard. But people want to see a vegetable.
          alibi: I was at the sewing club from 7:00 to 12:00. I never left.
          aside: Your button is going to fall off.
        timesheet:
          tasks: [Cutting cloth, Sewing, Fixing mistakes]
          remark: We made a lot of mistakes.
        caught: '"I went up a hill to sing. I am getting ready for a show."'
        guilty: "{self.first} had the best place at the fair for twenty years. Then Mabel took it. She wanted it back."
      the cook:
        motive: If Mabel loses, he can make her into pies.
        statement:
          opinion: You see a pumpkin. I see a lot of pies.
          alibi: I was at the diner from 7:00 to 12:00. I never left.
          aside: You look hungry.
        timesheet:
          tasks: [Cooking eggs, Making pancakes, Cleaning the ceiling]
          remark: He throws the pancakes too high.
        caught: '"I went home. I am making a toy house for my daughter."'
        guilty: "{self.first} wanted to make the biggest pie in the world. For that, he needed Mabel to lose."
      the photographer:
        motive: She made postcards of the wrong winner.
        statement:
          opinion: That pumpkin looks bad in every photo.
          alibi: I was in my studio from 7:00 to 12:00. I never left.
          aside: Look up, please. Do not move.
        timesheet:
          tasks: [Moving lamps, Taking pictures, Making funny faces]
          remark: We had 30 babies. Not one smiled.
          signed: Nurse
        caught: '"I went to look at some birds. I will not say where they live."'
        guilty: "{self.first} guessed the winner, and made a thousand postcards. Then Mabel came. She did not want to make them again."
      the stationmaster:
        motive: Mabel is bigger than his father's best pumpkin.
        statement:
          opinion: My father's pumpkin was smaller. But it was nicer.
          alibi: I was at the station from 7:00 to 12:00. I never left.
          aside: This talk is two minutes late.
        timesheet:
          tasks: [Selling tickets, Waving the flag, Talking about trains]
          remark: He really loves trains.
        caught: '"I went to look at some wild fruit. The place is my secret."'
        guilty: "{self.first}'s father grew the biggest pumpkin ever. {self.first} did not want anyone to beat him."
    threads:
      wrong-hour:
        news: The police think it happened at {official}. Some birds made a lot of noise then. It was a loud morning.
        ask: When did the horseshoes really go in?
        tie: The contest started, and then it ended. The horseshoes went in at the middle of that time. Nobody could see who did it.
        props:
          setup:
            text: The birds were loud at {official} because I dropped my sandwich. The horseshoes went in at another time. I heard all twelve, through the wall. It was in the middle of the pig-calling contest.
          turn:
            text: We had only one contest. Then too many pigs came.
      changed-key:
        news: The fair has a new turnstile. People do not like it.
        tie: The turnstile was the only way in. So the culprit had the token that opened it.
        props:
          setup:
            text: There was one way to get to Mabel. It was a turnstile. You put in a token, and you get it back. There are five tokens. People borrow them.
          turn:
            text: Sorry! We made the hole too small. Only {one} and {other} can go in.
          slip: Only two tokens fit. The {age} one smells of pumpkin. The culprit used that one.
      print:
        news: Horseshoes are heavy. Someone used a barrow to move them.
        ask: Which barrow carried the horseshoes?
        tie: One track goes from the horseshoes to Mabel. So the culprit could use this barrow.
        props:
          found: In the mud, near Mabel's shed
          custody: You need a key to use each one. Nobody lends a key.
          idle: Here in our shop all month
      typewriter:
        news: Mabel had a guard. But he went to look for free pie.
        ask: Where was the note typed?
        tie: There was no free pie. The culprit typed this. It made the guard go away.
        props:
          tag: On the guard's chair
      torn-half:
        news: There was something else inside Big Mabel.
        tie: This went into Mabel through the hole. So the culprit had this ticket.
        props:
          terms: You can use it all week.
          custody: Only the people on a stub could have its ticket.
      borrowed-coat:
        news: People saw a scarecrow walking at the fair.
        tie: The scarecrow had the horseshoes. So that was the culprit. The culprit had this tag at that time.
        props:
          setup:
            text: Someone in scarecrow clothes went into Mabel's shed. They took the horseshoes in. They had a bag on their head. I saw no face.
          turn:
            text: At 7:00, all the pockets were empty. Later we found the clothes by the road. The coat had {thing} in it.
      witnesses:
        news: Three people heard someone cut the pumpkin.
        ask: When was the hole cut?
        tie: That noise was the culprit cutting the hole. Nobody could see the culprit then.
        props:
          question: When did you hear the cutting?
          witnesses:
            - {who: A juggler, says: "It was when {event}. {Detail}."}
            - {who: A jam maker, says: "I heard it when {event}. {Detail}."}
            - {who: A sheep farmer, says: "{Event} at that time. {Detail}."}
          footing: I write down all the animals, and the music. My watch is right.

  sea-serpent:
    briefing:
      - >
        Gull Rock Library has a very old map. It shows a sea serpent with four humps. Yesterday at 7:00 there
        were four. At 12:00 a girl counted only three. Someone had taken the real map, and left a copy.
      - >
        {victim.name} works at the library. The police think he did it, because his face went red. But his
        face always goes red. From 7:00 to 12:00 he was far away in the library bus, with his boss.
      - >
        "They want my library card back," he says. He gives you a list. "Someone drew that copy over the real
        map. Only the Map Club could do that. These seven people are the club."
    question: Who took the real map and left a copy?
    solution: "{culprit.name} left {culprit.place} with the copy. At {hour}, {culprit.he} put it on the library wall, and took the real map."
    ending: "The real map comes home, with all four humps. The police say sorry to {victim.name}. The girl joins the Map Club. She comes every day after school, to count the humps."
    discussion:
      - "{victim.formal}'s face went red. Can a face show you that someone is lying?"
      - "A copy looks just like the real thing. Is it as good? Why?"
    suspects:
      the tugboat captain:
        motive: He thinks that the map shows where gold is.
        statement:
          opinion: There is a small mark on that map. I say it is an X.
          alibi: I was at the boatyard from 7:00 to 12:00. I never left.
          aside: I have made eleven holes in the beach.
        timesheet:
          tasks: [Cleaning his boat, Washing the floor, Singing a sea song]
          remark: It is a very long song.
          signed: Guard
        caught: '"I went to water my flowers. They are in a secret place."'
        guilty: "{self.first} thought that there was secret writing on the back of the map. There was. It said, \"Two shirts, one pair of socks.\""
      the antique dealer:
        motive: A rich customer wants to buy the map.
        statement:
          opinion: That map is too good for a library.
          alibi: I was in my shop from 7:00 to 12:00. I never left.
          aside: Your chair is very cheap.
        timesheet:
          remark: We moved one cupboard. Now it is back again.
          signed: The boss
        caught: '"I fix old toy bears. I went to leave one in the park for a child."'
        guilty: "Rain comes into {self.first}'s shop. She wanted to sell the map, and buy a new roof."
      the sign painter:
        motive: He wants to show that he can copy anything.
        statement:
          opinion: People love that map. But the whale looks like a sock.
          alibi: I was in the movie theater from 7:00 to 12:00. I never left.
          aside: Do not touch me. I am still wet.
        timesheet:
          remark: I stood under him. Now I am green.
          signed: Ticket seller
        caught: '"I went to look at a sign. It has a spelling mistake."'
        guilty: "{self.first} wanted to show that he is a real artist. He is very sad that he forgot one hump."
      the history professor:
        motive: The map shows that her book is wrong.
        statement:
          opinion: My book is very big. So it must be right.
          alibi: I was at the college from 7:00 to 12:00. I never left.
          aside: Write this down. There will be a test.
        timesheet:
          remark: She says that was only the start.
        caught: '"I am learning to skate. I went where nobody could see me."'
        guilty: "The map shows that {self.first}'s book is wrong. She wanted people to think that the map was never real."
      the hotel owner:
        motive: The map would bring people to his hotel.
        statement:
          opinion: That serpent is the only famous thing here.
          alibi: I was at my hotel from 7:00 to 12:00. I never left.
          aside: You can have any room. They are all empty.
        timesheet:
          tasks: [Cleaning the desk, Testing the bell, Watching the door]
          remark: No guests came today.
          signed: Hotel worker
        caught: '"I took some toast to a sea bird. He is my friend."'
        guilty: "Nobody stays at {self.first}'s hotel. He wanted people to come there, and pay to see the map."
      the story writer:
        motive: Her family made the map. She wants it back.
        statement:
          opinion: The library borrowed that map from us. It never gave it back.
          alibi: I was at the radio station from 7:00 to 12:00. I never left.
          aside: My stories always have a secret door.
        timesheet:
          tasks: [Typing a story, Throwing it away, Typing it again]
          remark: The story still has no ending.
          signed: The boss
        caught: '"I went to sit in a tree. I get my ideas there."'
        guilty: "{self.first} wrote nine letters to ask for her family's map. The library did not give it back. So she took it."
      the bookbinder:
        motive: She says that the wet wall is bad for the map.
        statement:
          opinion: They put that map on a wet wall!
          alibi: I was in the print shop from 7:00 to 12:00. I never left.
          aside: I hate it when people fold pages.
        timesheet:
          tasks: [Making pages A to F, Making pages G to P, Making pages Q to Z]
          remark: It is a dictionary.
        caught: '"I went home. I am making a very small book for my boss."'
        guilty: "The wet wall was bad for the map. {self.first} wanted to save it. It is in a dry place now."
    threads:
      wrong-hour:
        news: The police think it happened at {official}. Some birds flew off the roof then. The lights went off that morning.
        ask: When did the thief really take the map?
        tie: The power went off, and then it came on. The thief took the map in the middle of that time. Nobody could see who it was.
        props:
          setup:
            text: The birds flew at {official} because they saw a cat. Our electric bell rings if someone moves the map. The bell works well. But it did not ring. So the power was off when the map was taken.
          turn:
            text: The power was on for the rest of the day.
      changed-key:
        news: There is a thin hole next to the map room door.
        ask: Which ruler opened the door?
        tie: This door is the only way in. So the thief had the ruler that opened it.
        props:
          setup:
            text: The thief pushed a ruler through a thin hole, to open the door. It was from the Map Club. The club has five rulers. People borrow them.
          turn:
            text: I checked all five rulers. Three do not fit. Only {one} or {other} can open the door.
          slip: Only two rulers work. The {age} one has lost some paint. The thief used that one.
      print:
        news: The copy was wet. Tea fell from it to the floor.
        ask: Which boots stepped in the tea?
        tie: The tea fell from the copy. The thief stepped in it. So the thief could use these boots.
        props:
          found: In some cold tea, under the map
          custody: You need a key to use each one. Nobody lends a key.
          idle: Here in our shop all month
      typewriter:
        news: The copy has a label. It does not look old.
        ask: Where was the label typed?
        tie: This label is not old. The thief typed it, and put it on the copy.
        props:
          tag: On the back of the copy
      torn-half:
        news: The copy was too small. The thief put something behind it.
        ask: Which stub fits the ticket? Give its number.
        tie: This was not in the frame at 7:00. It held the copy in place. So the thief had this ticket.
        props:
          terms: You cannot get your money back.
          found: In the frame, behind the copy
          custody: Only the people on a stub could have its ticket.
      borrowed-coat:
        news: People saw a dragon in the library.
        tie: The person in the dragon suit had the map. So that was the thief. The thief had this tag at that time.
        props:
          setup:
            text: I saw someone in the library's dragon suit. They were taking the map. I could not see their face.
          turn:
            text: When we put the suit away, its pocket was empty. The next day, it had {thing} in the pocket.
      witnesses:
        news: Something fell in the library. Three people heard it.
        ask: When did the frame fall?
        tie: That crash was the thief dropping the frame. Nobody could see the thief then.
        props:
          question: When did you hear the crash?
          witnesses:
            - {who: A net mender, says: "It was when {event}. {Detail}."}
            - {who: A poet, says: "I heard it when {event}. {Detail}."}
            - {who: A crab seller, says: "{Event} at that time. {Detail}."}
          footing: I write down every sound, and the sea. My clock is right.

  soapbox:
    briefing:
      - >
        Every year, people in Kettle Hill race cars that they make at home. The garage always wins. Its car
        is the Flying Bathtub. Yesterday afternoon the race began, but the Bathtub did not move. There was glue on its wheels.
      - >
        From 7:00 to 12:00 the Bathtub was alone in the garage yard. {victim.name} works at the garage. The police think she did it,
        because her name is on the glue can. But she was out in a truck with her boss all that time.
      - >
        "I leave that can in the yard," she says. "Anyone could pick it up." She gives you a list. "These are
        the seven other drivers. Only they knew that we were out."
    question: Who put glue on the Flying Bathtub?
    solution: "{culprit.name} left {culprit.place}, and went to the garage. At {hour}, {culprit.he} picked up the can, and put glue on all four wheels."
    ending: "They race again on Saturday. {victim.name} works all night to put on new wheels. Her boss lets her drive, and she wins! On Monday, her name is over the garage door. Now she keeps her glue inside."
    discussion:
      - "{victim.first}'s name was on the glue can. What does that prove?"
      - "Is it good to win, if you stopped the best car? Why do people break the rules?"
    suspects:
      the dentist:
        motive: Last year, she nearly beat the Bathtub.
        statement:
          opinion: My car is called the Speeding Tooth. It should win.
          alibi: I was in my office from 7:00 to 12:00. I never left.
          aside: You brush your teeth too fast.
        timesheet:
          remark: A football team came in.
        caught: '"Children write to the tooth fairy. I went to mail the answers."'
        guilty: "{self.first} nearly won last year. She did not want to lose again. But this year she came fifth."
      the iceman:
        motive: He needs the prize money.
        statement:
          opinion: Nobody buys ice now. And a bathtub beats me!
          alibi: I was in the ice house from 7:00 to 12:00. I never left.
          aside: Sorry that my hands are cold.
        timesheet:
          tasks: [Cutting ice, Moving ice, Warming his hands]
          remark: It is very cold in here.
          signed: The boss
        caught: '"I went to see my old horse. She lives in a field now."'
        guilty: "Nobody buys {self.first}'s ice now. He wanted the prize money, to open an ice cream shop."
      the plumber:
        motive: It was her bathtub. Nobody thanked her.
        statement:
          opinion: The garage borrowed my bathtub five years ago.
          alibi: I was at the Grand Hotel from 7:00 to 12:00. I never left.
          aside: Nobody ever cleans my bathtub.
        timesheet:
          tasks: [Finding a bad pipe, Fixing the pipe, Fixing another pipe]
          remark: I use an umbrella inside now.
        caught: '"I went to the park. I am learning to dance."'
        guilty: "{self.first} thought that if the Bathtub lost, she would get it back. She has been washing in a bucket."
      the piano tuner:
        motive: He hates the noise that the Bathtub makes.
        statement:
          opinion: That car makes a noise. It is always the wrong note.
          alibi: I was at the concert hall from 7:00 to 12:00. I never left.
          aside: Your left shoe makes a noise too.
        timesheet:
          tasks: [Fixing low notes, Fixing high notes, Playing one note]
          remark: I can still hear that note.
        caught: '"I went for a walk. I am writing a song for my mother."'
        guilty: "{self.first} heard the Bathtub's noise even in his sleep. He did not want to win. He wanted one quiet race."
      the inventor:
        motive: If she wins, a factory will buy her new wheel.
        statement:
          opinion: A bathtub cannot go so fast. I did the math.
          alibi: I was at the toy factory from 7:00 to 12:00. I never left.
          aside: I can make any wheel rounder.
        timesheet:
          tasks: [Testing balls, Testing toy trains, Finding the balls]
          remark: The balls went everywhere.
          signed: The boss
        caught: '"I went to test my new kite. It has not come back."'
        guilty: "{self.first} did not think that her new wheel was good enough. She was wrong. It was very fast."
      the grocer:
        motive: He told everyone that he would win.
        statement:
          opinion: My car looks like a banana. It is very fast.
          alibi: I was in my store from 7:00 to 12:00. I never left.
          aside: Fruit is cheap this week.
        timesheet:
          tasks: [Opening boxes, Making a can tower, Picking up cans]
          remark: The tower fell down.
        caught: '"I am learning to throw and catch eggs. I went out to try it."'
        guilty: "{self.first} told everyone that he would win. Then he tried his car on a hill. An old dog walked past him."
      the judge:
        motive: She says that bathtubs should not race.
        statement:
          opinion: A race car must be made from a box, not a bathtub.
          alibi: I was in court from 7:00 to 12:00. I never left.
          aside: Sit up when you talk to me.
        timesheet:
          tasks: [Listening to a farmer, Listening to his son, Listening to his chicken]
          remark: The chicken was very loud.
          signed: Secretary
        caught: '"I went to the woods to read a comic. I like to do the voices."'
        guilty: "{self.first} asked the club four times to stop the Bathtub. The club said no. So she stopped it herself."
    threads:
      wrong-hour:
        news: The police think it happened at {official}. Someone smelled glue then. It rained a little that morning.
        ask: When did the glue really go on?
        tie: The rain started, and then it stopped. The glue went on in the middle of that time. Nobody could see who did it.
        props:
          setup:
            text: The smell at {official} was only soup. Our glue goes hard in seconds. But this glue has marks from the rain. So it went on while it was raining.
          turn:
            text: It did not rain at any other time that day.
      changed-key:
        news: The garage gate has no lock now.
        ask: Which wrench opened the gate?
        tie: The gate was the only way in. So the culprit had the wrench that opened it.
        props:
          setup:
            text: The culprit opened the gate with a wrench. It was from the race club. The club has five. The drivers borrow them.
          turn:
            text: We tried all five. Three do not fit. Only {one} or {other} can open the gate.
          slip: Only two of them fit. The {age} one has glue on it. The culprit used that one.
      print:
        news: There was glue on the ground. A wheel went through it.
        ask: Which scooter went through the glue?
        tie: The glue goes hard in seconds. So only the culprit could make this track. The culprit could use this scooter.
        props:
          found: In the hard glue, next to the Bathtub
          custody: You need a key to use each one. Nobody lends a key.
          idle: Here in our shop all month
      typewriter:
        news: The garage truck drove a long way that morning. It found nothing.
        ask: Where was the note typed?
        tie: There was no bus. The culprit typed this. It sent the truck far away.
        props:
          tag: Under the garage door, very early
      torn-half:
        news: There is something on the Bathtub's back wheel.
        ask: Which stub fits the ticket? Give its number.
        tie: The glue goes hard in seconds. So only the culprit could put this in it. The culprit had this ticket.
        props:
          terms: One ride down the hill.
          found: In the glue, on the back wheel
          custody: Only the people on a stub could have its ticket.
      borrowed-coat:
        news: People saw someone in a long coat at the garage.
        ask: Which tag was in the coat?
        tie: The person in the coat put the glue on. So the culprit had this tag at that time.
        props:
          setup:
            text: I saw someone put something on the wheels. They wore the garage's old coat. They had a bag on their head. I saw no face.
          turn:
            text: Early that morning, the coat's pockets were empty. Now it has glue all over it. We found {thing} in it.
      witnesses:
        news: Someone hit the Bathtub. It rang like a bell.
        ask: When did the Bathtub ring?
        tie: The culprit hit the Bathtub while putting on the glue. Nobody could see the culprit then.
        props:
          question: When did you hear the Bathtub ring?
          witnesses:
            - {who: A flag seller, says: "It was when {event}. {Detail}."}
            - {who: A barber, says: "I heard it when {event}. {Detail}."}
            - {who: A road sweeper, says: "{Event} at that time. {Detail}."}
          footing: I write down every train, and the lamp. My watch is right.
