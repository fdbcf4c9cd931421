title: The Meteorite and the Potato
scene: the museum
deed: the theft
victim: {sex: man, age: 66, role: the caretaker}

briefing:
  - >
    The Pebble Island Museum owns one famous thing. It is a meteorite, black and lumpy, which fell
    through the roof of a henhouse in 1911. Yesterday at noon, the mayor lifted it up to show some
    visitors. It was soft. It was a baked potato, rubbed with boot polish.
  - >
    The real one was in its case at seven that morning. The police blame {victim.name}, the
    caretaker, because he was in the building and he likes potatoes. But {victim.last} was down in
    the cellar until noon, fixing the boiler with two plumbers.
  - >
    "Thirty years I've dusted that rock," he tells you. "On Friday they'll take away my job." He
    puts a list on your desk. "These seven help out at the museum. Nobody else knows how to open
    the case. I like them all, and one of them did it."
question: Who swapped the meteorite for a potato?

glossary:
  meteorite: a rock that has fallen to Earth from space
  boiler: a big tank that heats water to warm a building
  switchboard: a desk where telephone calls were joined up by hand
  streetcar: a bus that runs on rails along the street
  pawnshop: a shop that lends money if you leave something valuable

suspects:
  - sex: woman
    age: 52
    role: the baker
    title: Mrs.
    looks: [curls, apron, chef]
    place: the Sunrise Bakery
    motive: Those were her hens. She says it is her meteorite.
    secret: She went out to buy the pies that she says she bakes.
    statement:
      opinion: That rock ruined my family's henhouse, and nobody ever paid for the roof.
      alibi: I was at my bakery from 7:00 to 12:00, and I never went out.
      aside: I would have baked that potato a good deal better.
    timesheet:
      form: log
      head: Sunrise Bakery
      tasks: [Baking bread, Icing cakes, Chasing a wasp]
      remark: The wasp is still here.
      signed: Shop assistant
    caught: >
      "Oh, very well! I went out. My prize pies come from a shop, and I fetch them under a cloth.
      I never could make pastry."
    guilty: >
      {self.first} was fifteen when the meteorite landed, and she found it first. A man from the
      museum took it out of her hands. It is in her flour bin now.

  - sex: man
    age: 58
    role: the science teacher
    looks: [bald, glasses, bow-tie]
    place: the high school
    motive: He wants to saw it in half and look inside.
    secret: He went out to learn to swim.
    statement:
      opinion: That rock is four billion years old, and they keep it next to a stuffed duck.
      alibi: I was in the exam hall from 7:00 to 12:00, and I did not go out once.
      aside: A potato is mostly water, you know.
    timesheet:
      form: report
      head: High School Exam Hall
      tasks: [Handing out papers, Watching the class, Collecting pencils]
      remark: He hummed. We asked him not to.
      signed: School secretary
    caught: >
      "I did slip out. If you must know, I am learning to swim. I go when the pool is empty, because
      I still need the rubber ring."
    guilty: >
      {self.first} had asked eleven times to study the meteorite, and had been told no eleven times.
      He got it as far as his workbench. Then he could not bear to cut it.

  - sex: woman
    age: 27
    role: the telephone operator
    looks: [beads, headwrap]
    place: the telephone office
    motive: A collector will pay her five hundred dollars for it.
    secret: She went home to feed her six secret kittens.
    statement:
      opinion: People call from all over the country about that rock.
      alibi: I was at my switchboard from 7:00 to 12:00, and I never left.
      aside: I hear a lot in my job, but I never repeat it.
    timesheet:
      form: memo
      head: Telephone Company
      tasks: [Joining up calls, Telling callers the time, Untangling wires]
      remark: Nine callers are still waiting.
      signed: Supervisor
    caught: >
      "All right, I ran home. There are six kittens in my hatbox, and they need feeding. Please
      don't tell my landlady. She thinks the pipes are squeaking."
    guilty: >
      Five hundred dollars would pay for flying lessons, and {self.first} has wanted to fly all her
      life. She had the meteorite wrapped and addressed. She had not quite brought herself to mail it.

  - sex: man
    age: 35
    role: the streetcar driver
    looks: [parted, mustache, necktie, cap]
    place: the streetcar depot
    motive: He believes that it brings luck, and he needs some.
    secret: He went out to mail his secret poems.
    statement:
      opinion: I touched that rock once, and the same day I found a dollar.
      alibi: I was at the depot from 7:00 to 12:00, and I never went out.
      aside: Things like this always happen when I am busy.
    timesheet:
      form: ticket
      head: Depot Time Card
      tasks: [Washing streetcars, Drying streetcars, Drying himself]
      remark: The hose won again.
      signed: Gatekeeper
    caught: >
      "I went to the mailbox. The far one, where nobody knows me. I send poems to a magazine, and I
      sign them Lady Moonbeam."
    guilty: >
      {self.first} had failed the inspector's test three times, and the fourth try was next week. He
      only meant to borrow some luck. It is in his lunch box, and it has squashed his sandwiches.

  - sex: woman
    age: 41
    role: the newspaper reporter
    looks: [bun, glasses, scarf]
    place: the town hall
    motive: Her paper will close unless she finds a big story.
    secret: She went out to ask another newspaper for a job.
    statement:
      opinion: Nothing has happened in this town since that rock hit it.
      alibi: I was at the town hall from 7:00 to 12:00, and I did not go out once.
      aside: You can read the whole story tomorrow, for five cents.
    timesheet:
      form: log
      head: Town Council
      tasks: [Meeting about drains, Voting about drains, Slide show of drains]
      remark: Nobody else stayed awake.
      signed: Town clerk
    caught: >
      "Five hours of drains! Of course I left. I went to ask another paper for a job. If my editor
      hears that, I won't have either."
    guilty: >
      {self.first} needed a big story, so she made one. She planned to find the meteorite herself on
      Sunday and be a hero. She had already typed the headline. She never thought {victim.last} would be blamed.

  - sex: man
    age: 47
    role: the jeweler
    looks: [beard, necktie, turban]
    place: the jewelry shop
    motive: Rings made of star metal would sell for a lot of money.
    secret: He went out to take his own watch to the pawnshop.
    statement:
      opinion: That rock is an ugly lump, but it would polish up beautifully.
      alibi: I was in my shop from 7:00 to 12:00, and I never left.
      aside: I can tell a fake from across a room.
    timesheet:
      form: letter
      head: Safe & Sound Insurance
      tasks: [Counting rings, Hunting for a ring, Counting rings again]
      remark: We make it 412. Or 413.
      signed: Your agent
    caught: >
      "Lower your voice, please. I took my own watch to the pawnshop, and left it at the back door.
      Nobody has bought a ring since spring."
    guilty: >
      {self.first} was three months behind with the rent. He worked out that the meteorite would make
      two hundred rings. He had not worked out how to sell them without saying where they came from.

  - sex: woman
    age: 33
    role: the sculptor
    looks: [braids, scarf, beret]
    place: the art school
    motive: The museum threw out her statue to make room for it.
    secret: She went out to deliver the garden gnomes that she paints.
    statement:
      opinion: My statue took two years, and that rock just fell.
      alibi: I was at the art school from 7:00 to 12:00, and I never went out.
      aside: I must say the potato has a better shape than the rock.
    timesheet:
      form: note
      head: To the art school
      tasks: [Mixing clay, Teaching the class, Washing the floor]
      remark: I posed on one leg. May I rest now?
      signed: The model
    caught: >
      "Yes, I went out. I paint garden gnomes for ten cents each, and I had forty to leave on a
      doorstep. An artist has to eat."
    guilty: >
      {self.first} wanted to prove that nobody really looks at things in museums. She thought the potato
      would last a year. The meteorite is inside a clay head on her shelf.

threads:
  wrong-hour:
    news: >
      The police think it happened at {official}, because a neighbor heard a crash at the museum
      then. It was a noisy morning all around, especially near the pickle factory.
    ask: At what time was the meteorite really taken?
    tie: >
      The meteorite was taken halfway through the whistle, and nobody could see who it was. But what was
      the true time?
    props:
      setup:
        form: note
        head: From the window cleaner
        text: >
          That crash at {official} was only my bucket. The theft was at another time. I saw a hand
          lift the meteorite out, but the glass was too soapy to see whose. I shouted. Nobody heard,
          because just then the pickle factory's whistle was stuck on.
      turn:
        form: receipt
        head: Quick-Fix Repairs
        subhead: For the pickle factory
        rows:
          Whistle stuck: "{from}"
          Whistle stopped: "{to}"
        text: Removed one pickle from the pipe. The whistle did not blow at any other time that day.

  changed-key:
    news: The museum's side door has been very stiff lately.
    ask: Which key opened the side door?
    tie: The side door was the only way in. So the thief had the key that opened it.
    props:
      keys: [the brass key, the iron key, the copper key, the silver key, the tin key]
      book: Museum Key Book
      setup:
        form: report
        head: Police Report
        text: >
          The thief unlocked the side door with a key. The museum has five keys. The helpers borrow them, and often forget which is which.
      turn:
        form: receipt
        head: Click & Sons, Locksmiths
        text: >
          This lock has been rusty for a month. We tried copies of all five keys. Only {one} and
          {other} will turn it.
        signed: Try some oil
      slip: Only two keys turn the lock. The {age} one has fresh rust, so it was used.

  print:
    news: Somebody dropped a lump of butter in the Rock Room.
    ask: Which boots stepped in the butter?
    tie: >
      The butter fell out of the potato, and the thief stepped in it. So the thief could use
      these boots.
    props:
      mark: heel
      found: In a lump of butter, under the meteorite's case
      firm: Pebble Island Boots
      account: The museum's digging boots
      things: [the cave boots, the swamp boots, the desert boots, the snow boots, the beach boots, the cliff boots]
      custody: Each pair is kept in its own locker. Nobody lends a key.
      idle: Here all month, for new laces

  typewriter:
    news: The label in the meteorite's case does not say what it used to say.
    ask: Where was the new label typed?
    tie: >
      The museum did not write this label. The thief typed it, so that nobody would touch the
      potato.
    props:
      letterhead: Please Do Not Touch
      note: >
        Space rock. It is normal for it to be soft and to smell good. Do not prod it or bring a
        fork. It gets bad dreams.
      tag: In the case, leaning on the potato
      firm: Clickety Repairs
      premises: Pebble Island Museum
      machines: [the Bird Room, the Shell Room, the Bone Room, the gift shop, the attic]

  torn-half:
    news: The police have turned the potato over, and say it was very helpful.
    ask: Which stub fits the oven ticket? Give its number.
    tie: The thief had the potato baked at the town oven. This is the ticket that the thief used.
    props:
      firm: The Town Oven
      ticket: Oven ticket
      terms: We bake anything. One hour, two cents.
      found: Stuck to the bottom of the potato
      holders: Ticket for
      proxy: May also use it
      outsider: A sailor, now at sea
      custody: Only the people named on a stub could have its ticket.

  borrowed-coat:
    news: The museum's old diving suit is not standing where it used to stand.
    ask: Which tag was in the diving suit?
    tie: >
      The diver had the meteorite, so that was the thief. The thief was carrying this tag at the
      time.
    props:
      thing: a museum locker tag
      register_name: Museum Locker Tags
      setup:
        form: note
        head: From a bird watcher
        text: >
          I was watching a gull on the museum roof. Through a window, I saw the old diving suit walk
          past, holding a black lump. The helmet was all steamed up. I saw no face.
      turn:
        form: memo
        head: Museum Cleaner
        text: >
          I emptied the diving suit's pouch the night before. Next day I found the suit sitting on
          the stairs. Whoever wore it left {thing} in the pouch.

  witnesses:
    news: The meteorite's case has a hinge that can be heard across the street.
    ask: At what time did the case squeak?
    tie: That squeak was the thief opening the case. Nobody could see the thief just then.
    props:
      question: When did you hear the glass case squeak?
      witnesses:
        - {who: A fisherman, says: "Just as {event}. {Detail}. It scared off a fish this big."}
        - {who: A painter, says: "It was when {event}. And {detail}. I was painting it."}
        - {who: An ice cream seller, says: "{Event}, and then squeak! {Detail}, or I'm a walrus."}
      record: The harbor keeper's book
      columns: [What came in, Harbor flag]
      events:
        - {logged: Ferry, told: the ferry came in}
        - {logged: Mail boat, told: the mail boat came in}
        - {logged: Tugboat, told: the tugboat came in}
      details:
        - {logged: Red, told: the flag was red}
        - {logged: Blue, told: the flag was blue}
        - {logged: Yellow, told: the flag was yellow}
      footing: I write down every boat, and the flag too. My clock is right.

solution: >
  {culprit.name} slipped away from {culprit.place} with a potato in one pocket, and swapped it for the
  meteorite at {hour}.
ending: >
  The meteorite is back in its case by Friday, and {victim.name} keeps his job. The mayor says sorry
  to him in front of the whole town. So many visitors ask to see the potato that it gets a case of
  its own. {victim.last} dusts them both.

discussion:
  - The police blamed {victim.formal} because he was nearby and likes potatoes. Why is that not evidence?
  - Who should own something that falls from the sky? The finder, the landowner, or everyone?
