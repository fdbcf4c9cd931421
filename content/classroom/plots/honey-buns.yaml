title: The Secret of the Honey Buns
scene: the bakery
deed: the theft
victim: {sex: man, age: 22, role: the delivery man}

briefing:
  - >
    People line up in the snow for Granny Tuppence's honey buns. The recipe has thirty-one steps,
    and she keeps the only copy in a tin under the bakery floor. It was there at seven yesterday
    morning. At noon it was gone. She tried baking from memory. The buns bounced.
  - >
    The police found the empty tin in the basket of the delivery bicycle, so they blame its rider,
    {victim.name}. But the bicycle stood in the back room all morning, with a flat tire. From seven
    until noon, he was across town, delivering bread from the milkman's wagon. The milkman agrees.
  - >
    "I've been framed," he tells you. "I can't even make toast." He gives you a list, written on a
    paper bag. "Granny was out in the front shop all morning. But last week she showed the hiding
    place to her Supper Club. Only these seven knew where to look."
question: Who stole the honey bun recipe?

glossary:
  framed: made to look guilty of something you did not do
  galoshes: rubber boots, worn over shoes to keep them dry
  soda fountain: a shop counter that sells ice cream and milkshakes
  cafeteria: a dining hall where you carry your own tray
  typist: someone whose job is to write with a typewriter

suspects:
  - sex: man
    age: 53
    role: the tea room owner
    looks: [bald, mustache, bow-tie, kippah]
    place: the Willow Tea Room
    motive: His customers bring Granny's buns and only order hot water.
    secret: He went out to practice magic tricks for a party.
    statement:
      opinion: A lady once used one of my buns to stop her table wobbling.
      alibi: I was in my tea room from 7:00 to 12:00, and I never went out.
      aside: Would you like a bun, or even just half of one?
    timesheet:
      form: note
      head: From table four
      tasks: [Setting tables, Polishing spoons, Sighing at me]
      remark: I made one pot of tea last all morning.
      signed: A regular customer
    caught: >
      "I went to my shed to practice magic tricks, for my grandson's party. I can make a watch
      vanish. Do you happen to have the time?"
    guilty: >
      {self.first} wanted to see one customer finish one bun. He hid the recipe in a teapot. He
      tried it that night, got lost at step nine, and had to scrape the ceiling.

  - sex: woman
    age: 48
    role: the school cook
    looks: [apron, hijab]
    place: the school cafeteria
    motive: She wants to cook one thing that the children like.
    secret: She went out to see the strawberries that she grows in secret.
    statement:
      opinion: Children run to that bakery, and they walk very slowly to me.
      alibi: I was in the school cafeteria from 7:00 to 12:00, and I did not go out once.
      aside: The gray dish on Tuesdays is meant to be that color.
    timesheet:
      form: log
      head: School Cafeteria
      tasks: [Peeling turnips, Boiling turnips, Boiling them more]
      remark: They have turned gray, so they are done.
      signed: Dishwasher
    caught: >
      "I've got strawberry plants under glass, in a secret spot. I went to count the berries. I want
      one for every child, and I'm two hundred short."
    guilty: >
      In nineteen years, no child had ever asked {self.first} for more. She wanted to hear it just
      once. She had multiplied the recipe by fifty, and ordered a barrel of honey.

  - sex: man
    age: 39
    role: the beekeeper
    looks: [curls, beard, scarf, hat]
    place: the honey farm
    motive: It is his honey, and he gets no thanks.
    secret: He went out to plant flower seeds for his bees.
    statement:
      opinion: My bees do all the work, and Granny gets her picture in the paper.
      alibi: I was at the honey farm from 7:00 to 12:00, and I never left.
      aside: Keep quite still, and that one will walk off your collar.
    timesheet:
      form: report
      head: State Bee Inspector
      tasks: [Opening hives, Filling jars, Counting bees]
      remark: Sorry that this page is sticky.
      signed: The inspector
    caught: >
      "I was throwing flower seeds onto empty lots. They're for the bees. Everyone thinks this town
      is just lucky with poppies."
    guilty: >
      {self.first} had asked Granny to put his bees on her sign, and she had laughed. He meant to
      keep the recipe until she said thank you. He hid it in the one place nobody would search, a
      beehive.

  - sex: woman
    age: 59
    role: the cookbook writer
    title: Mrs.
    looks: [curls, glasses, beads]
    place: the typing office
    motive: Her book, 100 Great Recipes, has only 99.
    secret: She went out to play the trombone, far from her neighbors.
    statement:
      opinion: It is selfish to keep a great recipe under a floor.
      alibi: I was at the typing office from 7:00 to 12:00, and I never went out.
      aside: You may have heard of my sardine cake.
    timesheet:
      form: receipt
      head: Clickety Typing Office
      tasks: [Reading out soups, Reading out pies, Reading out cakes]
      remark: I had missed breakfast. It was very hard.
      signed: Typist
    caught: >
      "I took my trombone out to the duck pond. I have only had it a month. The ducks don't mind, and
      one of them answers."
    guilty: >
      The covers were already printed, with a big gold 100. {self.first} had tried for a year to
      think of one more recipe. She was going to call it "Buns I Have Just Invented."

  - sex: man
    age: 44
    role: the bread factory manager
    looks: [parted, glasses, necktie]
    place: the bread factory
    motive: He offered Granny a thousand dollars for it. She said no.
    secret: He went out to sail a toy boat on a pond.
    statement:
      opinion: She makes two hundred buns a day, and my machines could make two hundred a minute.
      alibi: I was at the factory from 7:00 to 12:00, and I did not go out once.
      aside: Our bread stays exactly the same for a month.
    timesheet:
      form: memo
      head: Ever-Soft Bread Factory
      tasks: [Talking about crusts, Talking about slices, Planning more talks]
      remark: Nothing was decided.
      signed: Secretary
    caught: >
      "I have a toy boat. When a meeting gets too much, I go and sail it on a quiet pond. Nobody on
      that boat asks me anything."
    guilty: >
      {self.first}'s boss had told him to get that recipe, or get another job. He read it in his
      car, and nearly cried. Step twelve says, "Wait all night." No machine of his can do that.

  - sex: woman
    age: 74
    role: Granny's cousin
    looks: [braids, glasses, scarf]
    place: the hat shop
    motive: She says that their grandmother left the recipe to her.
    secret: She went out to learn to drive a tractor.
    statement:
      opinion: My cousin got the recipe, and I got a stuffed trout.
      alibi: I was at the hat shop from 7:00 to 12:00, and I never left.
      aside: I never complain, and I have said so for fifty years.
    timesheet:
      form: receipt
      head: Town Hat Shop
      tasks: [Trying big hats, Trying small hats, Asking about prices]
      remark: In the end she bought nothing at all.
      signed: Owner
    caught: >
      "I was driving a tractor around my nephew's back field. He lets me. I mean to lead the spring
      parade on it, and surprise them all."
    guilty: >
      {self.first} did not want to bake anything. The recipe is in her grandmother's handwriting,
      and she had not held it since she was a girl. It is under her pillow.

  - sex: woman
    age: 26
    role: the soda fountain clerk
    looks: [bob, apron, cap]
    place: the soda fountain
    motive: She wants to win a baking contest, and a trip to Paris.
    secret: She went out to train for a ten-mile race.
    statement:
      opinion: One bun like that could take a person all the way to France.
      alibi: I was at the soda fountain from 7:00 to 12:00, and I never went out.
      aside: I know eleven words of French, and nine of them are cakes.
    timesheet:
      form: ticket
      head: Frosty's Soda Fountain
      tasks: [Making milkshakes, Scooping ice cream, Wiping the ceiling]
      remark: The lid came off the mixer.
      signed: Owner
    caught: >
      "I was running around the lake. There's a ten-mile race in May, and my brothers think
      it's just for them. They are in for a shock."
    guilty: >
      {self.first} has never been farther than the end of the bus line. She meant to copy the
      recipe, win the contest, and send Granny a postcard. Her suitcase was already packed.

threads:
  wrong-hour:
    news: >
      The police think it happened at {official}, because a customer heard a floorboard creak then.
      The bakery has a very large dog, called Dumpling, who has been no help at all.
    ask: At what time was the recipe really taken?
    tie: >
      The recipe was taken halfway through the van's visit, and nobody could see who it was. But what
      was the true time?
    props:
      setup:
        form: note
        head: From Granny Tuppence
        text: >
          That creak at {official} was my knees. Now listen. From seven until noon, my dog lies on
          the hiding place. Nobody can move him. He gets up for one thing only. He goes out to
          stare at the sausage van, and comes straight back when it leaves.
      turn:
        form: log
        head: Town Sausage Company
        subhead: Van stop outside the bakery
        rows:
          Arrived: "{from}"
          Drove away: "{to}"
        text: This was our only visit that day. The usual dog stared at us the whole time. We gave him a sausage.

  changed-key:
    news: There are fresh scratches on the bakery floor, and they smell of soup.
    ask: Which spoon lifted the floorboard?
    tie: The board cannot be lifted by hand. So the thief had the spoon that lifted it.
    props:
      keys: [the soup spoon, the jam spoon, the gravy spoon, the salad spoon, the pudding spoon]
      book: Supper Club Spoon Book
      setup:
        form: report
        head: Police Report
        text: >
          The thief lifted the floorboard with a big spoon. It left the Supper Club's badge pressed
          into the wood. The club owns five spoons. Members borrow them, to try new dishes at
          home.
      turn:
        form: letter
        head: Shine-Bright Spoon Company
        text: >
          We tried all five spoons on that floorboard. Three are too fat to go into the crack. Only
          {one} and {other} are thin enough.
        signed: Head of Handles
      slip: Only two spoons fit the crack. The {age} one has floor wood on it, so it was used.

  print:
    news: A bag of flour burst in the back room at dawn, and nobody swept it up.
    ask: Which galoshes walked through the flour?
    tie: >
      One line of footprints goes through the flour to the hiding place. So the thief could use
      these galoshes.
    props:
      mark: heel
      found: In the spilled flour, right beside the hiding place
      firm: Puddleproof Rubber
      account: Supper Club galoshes
      things: [the red galoshes, the blue galoshes, the green galoshes, the black galoshes, the brown galoshes, the pink galoshes]
      custody: Each pair is kept in its own locker. Nobody lends a key.
      idle: Here all month, with a leak

  typewriter:
    news: Granny spent all morning at the front counter, waiting for somebody important.
    ask: Where was the letter to Granny typed?
    tie: The governor never wrote this. The thief typed it, to keep Granny out of the back room.
    props:
      letterhead: From the Governor
      note: >
        Dear Granny, I am going to stop by to taste a bun. Stand at the front door, and do not go
        in the back. Big medal to be given.
      tag: Under the bakery door, at dawn
      firm: Clickety Repairs
      premises: The Supper Club house
      machines: [the pantry, the dining room, the front hall, the attic, the porch]

  torn-half:
    news: Something small and sticky was found under the bakery floor.
    ask: Which stub fits the sticky ticket? Give its number.
    tie: This was not in the hole at seven, when Granny looked. Only the thief went there after that. So the thief had this ticket.
    props:
      firm: Winter Pancake Feast
      ticket: Table ticket
      terms: All you can eat. Bring your own syrup.
      found: In the hole under the floor, stuck down with honey
      holders: Ticket for
      proxy: May also use it
      outsider: A sailor, now at sea
      custody: Only the people named on a stub could have its ticket.

  borrowed-coat:
    news: People say that a giant gingerbread man was seen in the alley.
    ask: Which tag was in the gingerbread suit?
    tie: >
      The gingerbread man had the tin, so that was the thief. The thief was carrying this tag at the
      time.
    props:
      thing: a Supper Club lunch box tag
      register_name: Supper Club Lunch Boxes
      setup:
        form: note
        head: From the snow sweeper
        text: >
          I saw a gingerbread man come out of the bakery's back door, holding a tin. It was somebody
          in Granny's parade suit. I said good morning. It ran, ran, as fast as it could.
      turn:
        form: ticket
        head: Bluebird Cleaners
        text: >
          One gingerbread suit, found in a snowdrift. Its pocket was empty when we sent it to Granny
          at dawn. Now it has {thing} in it.

  witnesses:
    news: Three people heard a tin lid go clang, and no two of them agree.
    ask: At what time did the lid go clang?
    tie: That clang was the thief opening the tin. Nobody could see the thief just then.
    props:
      question: When did you hear the tin lid go clang?
      witnesses:
        - {who: A man in the line, says: "It was when {event}. And {detail}. I was too cold to think of anything else."}
        - {who: A snow sweeper, says: "{Event}, and then clang! {Detail}, I'm sure of it."}
        - {who: A bus driver, says: "Just as {event}. {Detail}. I have a very good nose, and two good eyes."}
      record: Granny's shop book
      columns: [Put on sale, Weather]
      events:
        - {logged: Pies, told: the pies went on sale}
        - {logged: Rolls, told: the rolls went on sale}
        - {logged: Doughnuts, told: the doughnuts went on sale}
      details:
        - {logged: Snow, told: it was snowing}
        - {logged: Sun, told: the sun was out}
        - {logged: Fog, told: it was foggy}
      footing: I write down every tray, and the weather too. My clock is right.

solution: >
  {culprit.name} slipped away from {culprit.place}, and took the recipe at {hour}. Then {culprit.he}
  dropped the tin in the bicycle basket, so that {victim.name} would get the blame.
ending: >
  The recipe comes back, and the buns stop bouncing. Granny Tuppence gives {victim.name} a raise and
  two new tires. She decides that a secret is safer in two heads than under one floor, so she
  teaches him all thirty-one steps. He is now the second-best baker in town. He still cannot make
  toast.

discussion:
  - The tin was found in {victim.first}'s basket. How many ways can you think of for it to get there?
  - Which was worse, taking the recipe or letting someone else be blamed? Why?
