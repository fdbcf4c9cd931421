title: The Bathtub That Would Not Go
scene: the garage
deed: the sabotage
victim: {sex: woman, age: 19, role: the apprentice}

briefing:
  - >
    Once a year, the grown-ups of Kettle Hill race soapbox cars. The garage always wins, in a
    bathtub on wheels. Yesterday afternoon the flag dropped, and seven cars rolled away. The Flying
    Bathtub stayed where it was. Its driver sat in it, leaning forward. Its wheels were glued solid.
  - >
    It was sabotage. From seven until noon, the Bathtub had stood alone in the garage yard. The
    police blame the apprentice, {victim.name}, because her name is on the glue can. But she spent
    those five hours in the tow truck with her boss.
  - >
    "I leave that can out in the yard," she tells you. "Anyone could pick it up. Now they say I'll
    never be a mechanic." She hands you an oily list. "These are the seven other drivers. Only they
    knew that we would be out."
question: Who glued the wheels of the Flying Bathtub?

glossary:
  soapbox car: a homemade car with no engine, raced downhill
  sabotage: spoiling something on purpose, so that it will not work
  apprentice: someone who learns a job by working for an expert
  wrench: a tool for turning nuts and bolts
  iceman: a man who sold blocks of ice to keep food cold

suspects:
  - sex: woman
    age: 44
    role: the dentist
    title: Dr.
    looks: [bun, glasses, necktie]
    place: the dentist's office
    motive: Last year she lost to the Bathtub by one inch.
    secret: She went out to mail letters from the tooth fairy.
    statement:
      opinion: My car is the Speeding Tooth, and it deserves a crown.
      alibi: I was in my office from 7:00 to 12:00, and I never went out.
      aside: I can tell from here that you rush your brushing.
    timesheet:
      form: log
      head: Dentist's Day Book
      tasks: [Checking teeth, Cleaning teeth, Talking about candy]
      remark: A whole football team came in.
      signed: Nurse
    caught: >
      "I went to mail some very small letters. Children write to the tooth fairy, and somebody has
      to answer. Please don't tell anyone."
    guilty: >
      {self.first} keeps a piece of string one inch long, and looks at it every night. She could not
      face losing by so little again. This year she came fifth, so the glue did her no good at all.

  - sex: man
    age: 54
    role: the iceman
    looks: [bald, mustache, scarf, cap]
    place: the ice house
    motive: Nobody buys ice now, and he needs the fifty-dollar prize.
    secret: He went out to visit his old cart horse.
    statement:
      opinion: First it was refrigerators, and now I get beaten by a bathtub.
      alibi: I was in the ice house from 7:00 to 12:00, and I did not go out once.
      aside: Excuse my handshake, it warms up by evening.
    timesheet:
      form: ticket
      head: Polar Ice House
      tasks: [Sawing blocks, Stacking blocks, Warming his hands]
      remark: Please excuse the shaky writing.
      signed: Foreman
    caught: >
      "I went to see my old cart horse. She's retired to a field. I walk her up and down, and we
      stop where the houses would be."
    guilty: >
      {self.first} once had three hundred customers, and now he has nineteen. The fifty dollars
      would have started him in the ice cream business. He had already thought of six flavors.

  - sex: woman
    age: 36
    role: the plumber
    looks: [braids, apron, cap]
    place: the Grand Hotel
    motive: It was her bathtub, and she has never been thanked.
    secret: She went out to learn to tap dance.
    statement:
      opinion: I lent the garage that tub for one weekend, five years ago.
      alibi: I was at the Grand Hotel from 7:00 to 12:00, and I never left.
      aside: Nobody has ever cleaned my poor bathtub.
    timesheet:
      form: letter
      head: The Grand Hotel
      tasks: [Finding the leak, Fixing the leak, Fixing a new leak]
      remark: I now carry an umbrella indoors.
      signed: Manager
    caught: >
      "I was tap dancing, on the old bandstand. I'm teaching myself from a book. Nobody gets to
      watch until I've done chapter nine."
    guilty: >
      Five silver cups have the garage's name on them, and not one mentions {self.first}. She
      thought that if the Bathtub lost, they would give it back. She has been washing in a bucket.

  - sex: man
    age: 61
    role: the piano tuner
    looks: [parted, glasses, bow-tie, kippah]
    place: the concert hall
    motive: The Bathtub's squeak is out of tune, and he hates it.
    secret: He went out to write a birthday song for his mother.
    statement:
      opinion: That tub squeaks all the way downhill, and always on the wrong note.
      alibi: I was at the concert hall from 7:00 to 12:00, and I never went out.
      aside: Your left shoe creaks in B flat.
    timesheet:
      form: note
      head: From the concert hall
      tasks: [Tuning low notes, Tuning high notes, Playing one note]
      remark: Plink, plink, plink. I can still hear it.
      signed: Cleaner
    caught: >
      "I went for a walk by myself, to finish a song. It's a surprise for my mother, who is turning
      ninety. She can hear through any wall."
    guilty: >
      {self.first} had followed that squeak down the hill for five years. He had begun to hear it in
      his sleep. He did not even want to win. He wanted one quiet race.

  - sex: woman
    age: 29
    role: the inventor
    looks: [glasses, hijab]
    place: the toy factory
    motive: A factory will buy her new wheel, if it wins.
    secret: She went out to test her secret kite.
    statement:
      opinion: According to my math, a bathtub cannot possibly go that fast.
      alibi: I was in the test room at the toy factory from 7:00 to 12:00, and I did not go out once.
      aside: I have never met a wheel that I could not make rounder.
    timesheet:
      form: report
      head: Tip-Top Toy Factory
      tasks: [Testing a yo-yo, Testing toy trains, Getting untangled]
      remark: We had to use scissors.
      signed: Head of testing
    caught: >
      "I was out testing my new kite, where nobody could copy it. It needs no wind and no string. I
      am hoping it will come back."
    guilty: >
      {self.first} had made forty-one inventions and sold none. Her wheel was good, but she did not
      trust it. It came first by a long way. It might have beaten the Bathtub fairly.

  - sex: man
    age: 42
    role: the grocer
    looks: [parted, mustache, apron]
    place: the grocery store
    motive: He told the whole town that he would win this year.
    secret: He went out to learn to juggle, with eggs.
    statement:
      opinion: My car is shaped like a banana, and nothing is slipperier than that.
      alibi: I was in my store from 7:00 to 12:00, and I never left.
      aside: Prunes are two cents off this week.
    timesheet:
      form: memo
      head: Mighty Bean Company
      tasks: [Unpacking cans, Building a can tower, Picking up cans]
      remark: Somebody slammed the door.
      signed: Salesman
    caught: >
      "I was behind the water tower, learning to juggle. I want to surprise my customers. I see now
      that I should not have started with eggs."
    guilty: >
      {self.first} had boasted all year. He had even had WINNER printed on five thousand paper bags.
      Then he tried his car on a hill, and an old dog walked past him.

  - sex: woman
    age: 57
    role: the judge
    title: Judge
    looks: [curls, beads, hat]
    place: the courthouse
    motive: She has always said that bathtubs should be against the rules.
    secret: She went out to read a cowboy comic.
    statement:
      opinion: The rules say to race in a soap box, and a bathtub is not one.
      alibi: I was in court from 7:00 to 12:00, and I never went out.
      aside: Sit up straight when you ask me questions.
    timesheet:
      form: log
      head: Kettle Hill Court
      tasks: [The farmer's story, The neighbor's story, The rooster's story]
      remark: The rooster kept interrupting.
      signed: Court clerk
    caught: >
      "Very well. The new Cactus Kate comic came that morning. I took it into the woods. I like to
      do the voices, and one cannot in court."
    guilty: >
      {self.first} had asked the race club four times to ban the Bathtub, and had lost four votes.
      So she decided the case by herself. She agrees that this was out of order.

threads:
  wrong-hour:
    news: >
      The police think it happened at {official}, because a neighbor smelled something like glue
      then. Somebody's laundry, next door to the garage, had to be dried twice that day.
    ask: At what time was the glue really poured?
    tie: >
      The glue was poured halfway through the rain, and nobody could see who did it. But what was
      the true time?
    props:
      setup:
        form: letter
        head: Grip-Tite Glue Company
        text: >
          The smell at {official} was only a neighbor's soup. Now look at the glue on those wheels.
          It is covered in tiny dents, made by falling raindrops. Our glue goes hard in seconds, and
          then nothing can dent it. So it was poured while rain was falling.
        signed: Chief chemist
      turn:
        form: report
        head: Weather Office
        subhead: Kettle Hill, race day
        rows:
          Rain began: "{from}"
          Rain stopped: "{to}"
        text: >
          Not one drop fell at any other time that day. We had promised sunshine, and we were very
          nearly right.

  changed-key:
    news: The gate of the garage yard has lost its padlock.
    ask: Which wrench undid the gate?
    tie: The gate was the only way into the yard. So the culprit had the wrench that opened it.
    props:
      keys: [the red wrench, the blue wrench, the green wrench, the yellow wrench, the black wrench]
      book: Race Club Wrench Book
      setup:
        form: report
        head: Police Report
        text: >
          The yard gate was bolted shut. The culprit undid the bolt, which is a strange shape. Only a
          race club wrench can grip it. There are five, and the drivers borrow them.
      turn:
        form: receipt
        head: Nuts & Bolts Hardware
        text: >
          We measured all five club wrenches. Three would just slip around and around. Only {one} or
          {other} will undo that bolt.
        signed: Please buy a padlock
      slip: Only two wrenches fit the bolt. The {age} one has glue on it, so it was used.

  print:
    news: Some glue was spilled in the yard, and something rolled through it.
    ask: Which scooter rolled through the glue?
    tie: >
      The glue goes hard in seconds, so this track was made as it was poured. The culprit could unlock
      this scooter.
    props:
      mark: tire
      found: In the hard, spilled glue, beside the Bathtub
      firm: Downhill Wheel Shop
      account: The race club's scooters
      things: [the Comet, the Rocket, the Hornet, the Whizzer, the Tornado, the Snail]
      custody: Each scooter has its own lock. Nobody lends a key.
      idle: Here all month, in pieces

  typewriter:
    news: The tow truck drove forty miles that morning, and found nothing to tow.
    ask: Where was the call for help typed?
    tie: There was no bus. The culprit typed this, to send the tow truck far away.
    props:
      letterhead: Help! Very Urgent!
      note: >
        Big bus stuck in a bog at Goose End. Bring the tow truck and a good long rope. Do not go
        back until noon.
      tag: Under the garage door, at dawn
      firm: Clickety Repairs
      premises: Kettle Hill Race Club
      machines: [the trophy room, the paint shed, the starting hut, the tea room, the loft]

  torn-half:
    news: Something is stuck to the Bathtub's back wheel, and it will be for years.
    ask: Which stub fits the glued ticket? Give its number.
    tie: The glue goes hard in seconds, so this went in as it was poured. The culprit had this ticket.
    props:
      firm: Kettle Hill Race Club
      ticket: Practice run
      terms: One trip down the hill. Walk back up.
      found: Stuck in the glue, on the Bathtub's back wheel
      holders: Ticket for
      proxy: May also use it
      outsider: A visitor, now in Texas
      custody: Only the people named on a stub could have its ticket.

  borrowed-coat:
    news: Somebody was seen in the yard, in the garage's old driving coat.
    ask: Which tag was in the driving coat?
    tie: The person in the coat poured the glue. So the culprit was carrying this tag at the time.
    props:
      thing: a race club locker tag
      register_name: Race Club Lockers
      setup:
        form: note
        head: From next door
        text: >
          I saw somebody pouring stuff on the Bathtub's wheels. I thought it was oil. They wore the
          garage's old driving coat, with a sack over their head. It could have been anybody.
      turn:
        form: ticket
        head: Bluebird Cleaners
        text: >
          One driving coat. We sent it to the garage at dawn, with empty pockets. Now it is back,
          and it stands up by itself. We chipped {thing} out of it.

  witnesses:
    news: Somebody kicked the Bathtub by mistake. It rang like a church bell.
    ask: At what time did the Bathtub go bong?
    tie: >
      That bong was the culprit, bumping the Bathtub while gluing it. Nobody could see the culprit
      just then.
    props:
      question: When did you hear the Bathtub go bong?
      witnesses:
        - {who: A flag seller, says: "Just as {event}. {Detail}. My teeth are still buzzing."}
        - {who: A barber, says: "It was when {event}. And {detail}. I dropped my comb."}
        - {who: A road sweeper, says: "{Event}, and bong! {Detail}, as I recall."}
      record: The railroad book
      columns: [What went by, Signal lamp]
      events:
        - {logged: Coal train, told: the coal train went by}
        - {logged: Milk train, told: the milk train went by}
        - {logged: Mail train, told: the mail train went by}
      details:
        - {logged: Red, told: the lamp was red}
        - {logged: Green, told: the lamp was green}
        - {logged: Yellow, told: the lamp was yellow}
      footing: I write down every train, and the lamp too. My watch is right.

solution: >
  {culprit.name} slipped away from {culprit.place} and crept into the garage yard. At {hour},
  {culprit.he} picked up the apprentice's glue can and filled all four wheels.
ending: >
  The race is run again on Saturday. {victim.name} stays up all night fitting new wheels, and her
  boss says that she had better do the driving. She wins by the length of a faucet. On Monday there
  is a new name painted over the garage door, next to his. She now keeps her glue in a drawer.

discussion:
  - The glue can had {victim.first}'s name on it. What does that prove? What does it not prove?
  - Is a prize worth having if you stopped the best racer from starting? Why do people cheat anyway?
