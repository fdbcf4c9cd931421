titles: [F Sharp, The Missing Note, All in D]
hook: The town's great piano has been smashed, and one note has gone missing from everything else.
content_note: A wrecked piano; fraud; a worker wrongly blamed.
gentle: true
scene: Lyceum Hall
deed: the wrecking
days_ago: 6
locale:
  district: Courthouse Square
  division: Tolliver Police
  streets: [Lyceum Street, Ferry Street, Linden Avenue, Net Loft Lane, Quarry Road, Ore Street]
  ways: [the swing bridge, the Mill Race bridge, the College Road bridge]
  exchange: "555"
  year: 2025
victim: {sex: woman, age: 49, role: the piano tuner, title: Ms.}
subject: {sex: man, age: 63, role: the president of the hall's board}

opening: >
  The middle school band director asks you to listen, and sings a scale. There is a hole in it, one note wide.
  Her mouth moves; nothing comes. "F sharp," she says. "It's gone from the clarinets. It's gone from my
  microwave. Drive past the town line and it comes back. We have a concert in two weeks, and it's all in D."
story: >
  On {night.weekday}, {night.day}, the 1911 Adlerhorst grand rolled off the stage of {scene} and fell twelve
  feet into the orchestra pit. The board says that {victim.name}, who had begun tuning it that afternoon, left
  its wheels unlocked. The insurer is suing her for $380,000.
goal: Learn who wrecked the piano, and get the suit against {victim.name} dropped.
interval: Half a day
deadline: Then the wreck goes to the landfill, and she signs.
cover_up: >
  {subject.name}, {subject.role}, sold the real Adlerhorst two years ago and put a cheap copy in its case.
  {victim.last}, newly hired, had got as far as F sharp when she noticed. An accident meant no appraisal, and an
  insurance check besides.

remainder:
  stirs:
    - The chickadees have lost the second half of their song. They sing the first half, and look at one another.
    - >
      People whose voices sit near F sharp have begun dropping words. The mayor can no longer say "budget," and
      a man on {street} cannot call his dog.
  settles: >
    People start humming around the gap without noticing. Whatever you do now, the note will come back a hair
    flat, and anyone raised in Tolliver will be known by it.

leads:
  - id: wreck
    name: The wreck in the pit
    attribute: Wits
    skill: Investigation
    hint: Nobody has lifted the blue tarp since the night it fell. The board says that it would be morbid.
    scene: >
      It lies on its back under a blue tarp, with its legs in the air. When a truck goes by, the strings murmur,
      with gaps.
    success: >
      The wheel locks were released by hand; the tuner's chalk is still on them. And inside this piano from 1911
      there is a bar code.
  - id: computer
    name: The ticket office computer
    attribute: Intelligence
    skill: Computers
    hint: >
      Everything the hall receives is scanned at the window where seats are sold, and nobody there knows how to
      delete.
    scene: >
      The password is on a note stuck to the screen. The machine plays a little chime when it starts, with a gap
      in the middle like a lost tooth.
    success: >
      Two years ago the piano went away for "cleaning." That week {subject.name} paid off his lake house, from
      the hall's own computer.
  - id: movers
    name: The piano movers
    attribute: Presence
    skill: Streetwise
    hint: Two brothers with bad backs were called in next morning, and sent away again without lifting anything.
    scene: >
      Two brothers eat lunch on a tailgate, behind the bait shop. They have moved everything in town at least
      once, and consider it confidential, like doctors.
    success: >
      It weighed eleven hundred pounds going out to be cleaned, and eight hundred coming back. "That's a lot of
      dirt," the older one says.
  - id: tuner
    name: The tuner's workshop
    attribute: Composure
    skill: Empathy
    specialty: the frightened
    hint: >
      "Forks, felts and mutes, all must go," says a card at the laundromat. People have been bringing the seller
      things.
    scene: >
      {victim.formal} is pricing her tools for sale. Her lawyer has told her to say nothing. She keeps striking
      one tuning fork on her knee, and listening to it not.
    success: >
      She stopped at F sharp, because the hammer was plastic. She left a note on the lid for all to read, asking
      for an appraiser.
  - id: insurer
    name: The insurer's claim file
    attribute: Intelligence
    skill: Investigation
    specialty: paperwork
    hint: The people who are suing her have collected a great many papers, and read only the ones that help.
    scene: >
      Great Lakes Mutual has one room over the shoe store. The file is four inches thick, and tabbed by somebody
      who was crying or had a cold.
    success: >
      The claim was opened at six in the morning, by {subject.name}. He suggested that, to save trouble, nobody
      need inspect the instrument.
  - id: lift
    name: The motor room under stage
    attribute: Wits
    skill: Science
    specialty: machinery
    hint: >
      The custodian eats his lunch among the gears, where nobody comes, and keeps there whatever he doesn't like
      the look of.
    scene: >
      Four greased screws hold up the floor of the pit. The motor used to hum on F sharp. Now it turns in
      perfect silence, and the custodian keeps checking that it's on.
    success: >
      The lift weighs whatever it carries. For a century the piano was eleven hundred pounds. Two years ago it
      lost three hundred.
  - id: tacos
    name: The late-night taco truck
    attribute: Presence
    skill: Socialize
    specialty: night workers
    hint: One business on the square was open that night, and it has wheels.
    scene: >
      Everybody who works after dark in Tolliver passes this hatch. The owner holds their keys, their mail and
      their confidences. There is a line, and you are in it.
    success: >
      She catered a yacht last summer. It had a white leather piano, "with an old soul," that the owner got from
      a man named {subject.first}.
  - id: loft
    name: The costume loft
    attribute: Dexterity
    skill: Stealth
    hint: Lost property at the hall goes up four flights, to be worn by somebody in the spring musical.
    scene: >
      The board has closed the building, but the fire escape hasn't heard. You go on hands and knees beneath a
      hundred years of hems. Below, the guard is whistling, with holes.
    success: >
      Behind the pirates is a crate, built for the insides of a piano. It has been to Florida, and come back
      empty.
  - id: police
    name: The police front desk
    attribute: Manipulation
    skill: Persuasion
    hint: Several citizens have tried to hand things to a sergeant, who keeps explaining that there is no case.
    scene: >
      The sergeant has a tray marked NOT A CRIME, and it is full. The siren on his cruiser now has a hiccup in
      it, and he would like that known.
    success: He was on his way to the hall that night when {subject.name} called to say that it was a private grief.

suspects:
  - sex: man
    age: 51
    role: the stage manager
    place: the Axe & Ale
    motive: He signs for everything that leaves by the loading dock.
    secret: He sits with his ex-wife's dog while she is at work.
    manner: Dressed in black, and speaks in a backstage whisper even outdoors. Tapes down anything loose while he talks.
    tie: >
      "{subject.name} had me open the dock one night, and gave me five thousand dollars for my trouble. I never
      asked what trouble. Then this new tuner wants to see my logbook for that year."
    statement:
      opinion: "{victim.first} has good ears, and no idea when to keep them shut."
      aside: Twenty years, and I never lost so much as a stool.
    guilty: >
      {self.first} had opened the dock on the night the real piano was sold, and an appraiser would have started
      with his logbook. He lowered the pit, knocked off three wheel locks, and pushed. From habit he called out
      "Heads!"
    lie:
      says: I have had nothing to do with my old household since the divorce.
      paper:
        form: letter
        head: Pruitt & Rao, Family Law
        subhead: To {self.name}
        text: >
          Our client's basset has gained nine pounds. She has found forty sausage wrappers along the outside of
          her fence, each folded and secured with black stage tape.
        signed: Kindly desist
      caught: >
        "She got the dog," he whispers. "She works nights. I sit on one side of the fence and he sits on the
        other. We don't do anything. We just both know the other one's there."
    unmasked: >
      He looks up at the lights, and you see him check the focus. "Twenty years I've stood in the dark so other
      people could be seen. One night I open a door I shouldn't, and that's the thing with my name on it." It is
      the first time you have heard his full voice. It is a fine baritone. "I called 'Heads,' you know. Empty
      house, and I called it. I keep thinking, who was I warning?"

  - sex: woman
    age: 68
    role: the resident pianist
    title: Ms.
    place: the Night Owl sleep clinic
    motive: She has praised that piano's tone in print for years.
    secret: She smokes cigars on the roof of the parking ramp.
    manner: >
      Tiny and upright, in fingerless gloves. Watches your mouth closely when you speak, and answers a little
      late.
    tie: >
      "{subject.name} keeps me on, at my age, because I am the great authority on that instrument. Last year I
      wrote that it had never sounded so like itself. And this tuner asks me if I've noticed anything."
    statement:
      opinion: "{victim.first} is a mechanic, and mechanics will have opinions."
      aside: I feel that I have been widowed a third time.
    guilty: >
      {self.first} has been nearly deaf for three years, and played a cheap copy for two of them without
      knowing. An appraisal would have told the world. The stage slopes toward the pit, and a piano on good
      wheels needs very little encouragement.
    lie:
      says: I have never put tobacco to my lips, as my doctors will tell you.
      paper:
        form: receipt
        head: Harbor Humidor
        subhead: Standing order
        rows:
          For: "{self.formal}"
          Weekly: 7 maduros, long matches
        text: Leave on the roof of the parking ramp, as usual.
      caught: >
        She waits until your mouth has stopped. "One a night, on top of the parking ramp. It is the only place
        in town where nobody is saying something that I am expected to have caught."
    unmasked: >
      She has you say it again, facing the light. "Three years," she says. "I play by the feeling in my wrists.
      I sat at that wretched plywood thing and gave them Schubert, and they wept, and I thought, well, I still
      have it. And then a mechanic strikes one key." She draws off a glove. "I was standing quite close when it
      landed. It came up through my feet. It is the last thing I have really heard."

  - sex: man
    age: 45
    role: the insurance appraiser
    place: the Dumpling Academy
    motive: His signature is on the piano's last two valuations.
    secret: He plays the back half of a moose at paid events.
    manner: Quarter-zip sweater, mild as milk. Cannot help telling you what your watch and shoes would fetch.
    tie: >
      "I value it every spring. {subject.name} takes me to lunch, and it's a long lunch, and I've generally not
      gone in afterward. You can see it from the lobby. She wanted somebody from Chicago."
    statement:
      opinion: "{victim.first} is very thorough, and I'd put her tools at nine hundred dollars."
      aside: It's a total loss, which is at least simple.
    guilty: >
      {self.first} had twice sworn that a nine-thousand-dollar copy was worth a fortune, without lifting the
      lid. A second opinion meant his license. He knew exactly how far a piano must fall before nobody bothers
      to look inside it.
    lie:
      says: Appraising is my only income, and I have never needed another.
      paper:
        form: note
        head: Mostly Moose Events
        subhead: Pay envelope
        text: >
          {self.first}, here's your half from the Lindgren proposal. Less $12 for the tail. Try to stay in step,
          it looked like we'd been hit by a car.
        signed: Front
      caught: >
        "I'm the back half," he says. "Of a moose. Proposals, mostly. All day I tell people their things are
        worth less than they thought. At night I come around a corner and they scream with joy."
    unmasked: >
      "Nine thousand," he says. "That's what I pushed off the stage. Nine, maybe ninety-five hundred with the
      bench. I'd like that in the record, because people are saying I destroyed a treasure." He zips his sweater
      up, and down. "I only had to lift the lid. Twice, they paid me to, and I had the fish instead." He looks
      across at the tuner. "I put her whole life at about forty thousand. I did work it out."

  - sex: woman
    age: 39
    role: the hall's fundraiser
    title: Ms.
    place: the Polar Plunge gala
    motive: She has sold sponsorships for all eighty-eight keys.
    secret: She has panic attacks, and waits them out in a car wash.
    manner: Takes your hand in both of hers. Remembers your birthday and your employer's matching policy.
    tie: >
      "People adopt a key. Genuine 1911 ivory, with a certificate. {subject.name} set my target, and I met it by
      selling middle C forty times. An appraiser would have wanted the donor list."
    statement:
      opinion: "{victim.first} is a treasured friend of the hall, at the twenty-dollar level."
      aside: Gifts in memory of the piano are tax deductible.
    guilty: >
      {self.first} had sold the same keys to six hundred donors, and an appraisal would have brought them all in
      to look. She put her back against the case. By morning she had drafted the appeal for a new one.
    lie:
      says: I am never off duty, and there is nowhere I would rather be than a crowd.
      paper:
        form: ticket
        head: Suds City Auto Wash
        subhead: Loyalty card
        rows:
          Member: "{self.name}"
          This month: 41 washes, all after dark
        text: Our best customer! Please note that six washes in a row will not get it any cleaner.
      caught: >
        She lets go of your hand. "Sometimes I can't breathe. In the car wash nobody can ask me anything for
        four minutes. I have the cleanest car in the county, and I'm so tired."
    unmasked: >
      "First, I want to thank you," she says, "for all your hard work," and then the rest of the sentence
      doesn't come. "There's a widow who adopted middle C. It's the note her husband used to find his place
      from. There are thirty-nine other people who have it too, and every one of them told me why." She is
      holding her own hand in both of hers. "They were all going to come and look at it. On the same day."

  - sex: man
    age: 31
    role: the cabinetmaker
    place: the Dungeon Masters' Guild
    motive: "{victim.last} had been admiring his varnish rather closely."
    secret: He repairs the town's park benches at night, without permission.
    manner: Shy, with sawdust in his eyebrows. Runs a thumb under your table while he thinks, and winces.
    tie: >
      "{subject.name} had me fit the old case around some new insides. He called it a stage prop. I was so
      pleased with the job that I signed it, underneath. She had a little mirror on a stick."
    statement:
      opinion: "{victim.first} is the first person who ever noticed my dovetails."
      aside: That was Brazilian rosewood, and you can't get it anymore.
    guilty: >
      {self.first} had built the forgery, and signed it. He could not reach the signature without taking the
      piano apart, and an appraiser was coming. He lined it up so that it would land on that corner. It was the
      best thing he ever made.
    lie:
      says: I have never done a job of work without a permit for it.
      paper:
        form: memo
        head: Parks Department
        subhead: Vandalism report
        text: >
          Eleventh bench found repaired. Slat replaced in white oak, hand-planed, weathered to match.
          Perpetrator dropped a marking gauge, stamped "{self.initialed}."
        signed: Do not approach
      caught: >
        He goes over the paper with his thumb. "I wondered where that gauge went. The city says it's vandalism
        unless you're bonded. But people sit on them. Old people. So I go at night."
    unmasked: >
      "It fit like it grew there," he says. "A 1911 case around that junk, and not a shim in it. Two years, and
      everybody in town looked right at it, and nobody saw. That's how you know it's good." There is sawdust on
      his wet face. "And then she saw. She got down with her little mirror and said, 'Oh, who did this?' Like it
      was beautiful. I was behind the curtain. I nearly said, 'Me.'"

clues:
  hour:
    settled: The hall's noise meter, put in to satisfy the neighbors, caught the crash at exactly {hour}.
    official: The board puts the crash at {official}, when an usher across town felt a chill.

threads:
  wrong-hour:
    ask: When did the piano really go over?
    head:
      name: the taco seller's objection
      tie: >
        Somebody was heard shoving, so it did not roll by itself. Whoever shoved was in the hall for those ten
        minutes, and nowhere else.
      at:
        tacos: The owner wrote down what she heard, and got the city to confirm it. Both are clipped above the salsa.
        police: >
          In the tray is a complaint about the official time, with a report stapled to it and a thumbprint in
          hot sauce.
        insurer: Behind a tab marked UNHELPFUL are two papers that disagree with the rest about the time.
    tail:
      name: the clock service's trouble sheet
      seek: The square's old clocks all run off one wire, and somebody checks them.
      at:
        lift:
          found: The master clock for the whole square is bolted to the wall here. Its trouble sheet hangs beside it.
          pointer: The wire starts somewhere below ground, the repairman says, beside four big greasy screws.
        computer:
          found: The clock service emails a trouble sheet to every building on its wire. This one is still unread.
          pointer: His sheets go out by email now, to whichever desk in a building is open to the public.
        movers:
          found: The brothers carried the repairman's ladder that day, and he left his trouble sheet in their cab.
          pointer: He hurt his shoulder, and left his sheet with the two men he hired to carry things.
    denial: Find out the true minute it fell, and somebody will tell you I was in front of them.
    other_denials:
      - I was in somebody's sight at the minute the piano really fell.
      - That piano again? Whenever it really went over, I had a witness.
    admits: >
      {self.last} does the sum twice, moving a finger around an imaginary dial. "Then no, nobody had eyes on me.
      I had such a nice answer for the other time."
    overturns: >
      It did not creep downhill at an hour of its own choosing. It was shoved, at {finding}, while the town was
      looking at a fountain.
    props:
      setup:
        form: note
        head: "{official}? Says who?"
        text: >
          I park my taco truck by the hall. I heard somebody inside grunt and shove, and then a noise like the
          end of music. I had no eye on the clock. It was while the fountain was running, all full of soap.
        signed: Taco Libre
      turn:
        form: report
        head: Public Works
        subhead: Fountain, {night.short}
        rows:
          Foaming from: "{from}"
          Shut off: "{to}"
        text: Dry at all other times. Switched on by pranksters, with eleven bottles of dish soap. Lemon.
      slip: My phone was in the fountain. I took both times from {clock}.
      firm: Tolliver Municipal Clocks

  changed-key:
    ask: Which remote lowered the pit?
    answers_hook: true
    head:
      name: the stage company's service note
      tie: >
        With the pit raised, the piano had nowhere to fall. Whoever held the remote that lowered it is the one
        who pushed.
      at:
        lift: >
          The service company has been, and has left its opinion tucked behind the fuse box with the custodian's
          checklist.
        insurer: The firm that built the lift wrote in to say that it was not their fault. They explain why.
        computer: An email marked URGENT, with two attachments, has been filed under Gift Shop.
    tail:
      name: the remotes' sign-out book
      seek: Nobody gets a remote without signing the prompt corner's book.
      at:
        wreck:
          found: >
            The sign-out book went over with the piano. It is between the strings and the soundboard, open at
            the right page.
          pointer: It was always kept on the music rack, and nobody thought to take it off beforehand.
        loft:
          found: A sign-out book has been put with the props, in a wizard's satchel.
          pointer: Somebody thought it looked old and important, and took it upstairs for a wizard to carry.
        tuner:
          found: She was told to sign for a remote, and packed the book with her felts by mistake. She is mortified.
          pointer: It was last seen under a roll of felt, being packed up by somebody in a hurry.
    denial: Work out which remote lowered that pit, and it won't be one I could have touched then.
    other_denials:
      - I couldn't have had the remote that lowered the pit, not then.
      - Me, lower the pit? I had no way of getting that remote at the time!
    admits: >
      {self.last} finds the line in the book, and keeps a thumb on it. "I could get at that one. You pick it up,
      you put it down. I never thought that signing for a thing would make me a suspect."
    overturns: >
      A forgotten wheel lock does not open a twelve-foot hole. Somebody stood on that stage and pressed Down, on
      {finding}.
    planted: "{culprit.last} chose the remote that stood in {framed.last}'s name, in case anybody ever read the book."
    props:
      keys: [the Bach remote, the Chopin remote, the Mahler remote, the Joplin remote, the Verdi remote]
      setup:
        form: memo
        head: Uplift Stage Systems
        subhead: Service note, {night.short}
        text: >
          No accident. The pit was level with the stage until somebody standing there lowered it, by remote, a
          minute before the piano went in. There are five remotes, named for composers. They get swapped
          constantly, so ask who had which.
      turn:
        form: log
        head: Custodian's Checklist
        subhead: "{night.short}, noon"
        text: >
          Three stage remotes are stone dead, and their batteries are special order, due next month. The only
          two that work are {one} and {other}.
      slip: The receiver logged an old-style or new-style signal. It was the {age} of the two remotes.
      book: Prompt Corner Remotes

  guilty-knowledge:
    ask: What did the board's bulletin leave out?
    head:
      name: the night guard's report
      tie: >
        Anyone who spoke of the unprinted detail too soon either saw it, or had it from the one who did. The one
        who saw it wrecked the piano.
      at:
        police: >
          The night guard made a report, though nobody asked. He has pinned the board's bulletin to it, for
          comparison.
        wreck: The guard has left his report on the tarp, under a brick, with the board's bulletin.
        movers: >
          The night guard is their cousin. He gave them a copy of his report, in case the first one got lost. It
          did.
    tail:
      name: the student reporter's notebook
      seek: A reporter from the high school paper interviewed everybody, and timed it all.
      at:
        tacos:
          found: A high school reporter has left her notebook here, as security for three carnitas.
          pointer: She was working late, and short of money, and had to leave it somewhere in exchange for supper.
        insurer:
          found: A high school reporter's notebook has been subpoenaed. She has never been so happy.
          pointer: She no longer has it. It was demanded by lawyers, who want $380,000 from somebody.
        tuner:
          found: A high school reporter came to get her side, and left a notebook for her to check.
          pointer: She believes in fairness, and has lent her notes to the accused, for comment.
    denial: I said nothing about that stage until the whole town was saying it.
    other_denials:
      - Whatever I said about that stage, the town knew it first.
      - I only repeated what the whole town was saying about that stage!
    admits: >
      {self.last} reads the round, careful handwriting. "I did say that, and early. It was in the air. You know
      how it is backstage: you can't tell who you got a thing from."
    overturns: >
      The hall was supposed to have been empty. But somebody had stood and looked at what the bulletin never
      mentioned. {finding}.
    props:
      details:
        - said: And the bench left standing.
          printed: the bench was left standing
        - said: It landed on a kettledrum, of all things.
          printed: it landed on a kettledrum
        - said: I hate to think of the pedals lodged in the wall.
          printed: the pedals lodged in the wall
        - said: It dragged the ghost light down, too.
          printed: the ghost light was dragged down
        - said: To think that a vase of tulips survived.
          printed: a vase of tulips survived
      setup:
        form: report
        head: Night Guard's Report
        subhead: Lyceum Hall, {night.short}
        text: >
          Heard the crash, then feet running out the back. I chained the auditorium at once. Nobody connected
          with the hall has seen inside since. No pictures taken. Nothing has been told to anyone except what is
          in the board's bulletin.
      turn:
        form: clipping
        head: Lyceum Notes
        subhead: A Sad Bulletin
        text: All we can share is that {printed.1}, {printed.2}, {printed.3}, and {printed.4}.
      slip: The rest was secret until {leak} on the day of the interviews, when the guard's mother posted it all.
      notebook: Tolliver High Beacon

  print:
    ask: Which stage shoes braced for the shove?
    answers_hook: true
    head:
      name: the photograph of a heel mark
      tie: >
        The stage was painted after the tuner left. One person stood behind the piano and dug in, wearing the
        hall's own stage shoes.
      at:
        wreck: >
          The scene painter photographed what had been done to her floor, and threw the picture into the pit in
          disgust.
        tuner: The scene painter has brought her a photograph and a quiche. She has not been able to face either.
        loft: A photograph is pinned over the shoe rack, with WHO DID THIS TO MY FLOOR across the back.
    tail:
      name: the cobbler's cards
      seek: Street shoes are forbidden on that stage. A cobbler draws every heel that he mends.
      at:
        movers:
          found: The brothers deliver for the cobbler. His cards for the hall have been on their dashboard since spring.
          pointer: He sent his cards back with the two fellows who do his heavy deliveries. They get around to things.
        computer:
          found: The cobbler sent in his cards with his bill. They have been scanned, twice.
          pointer: He sent them in with his bill, and was told that they had been scanned, between matinee sales.
        police:
          found: The cobbler reads mysteries, and brought in his cards unasked. They are under the sergeant's mug.
          pointer: He has already offered them to the proper authorities, and got no farther than the counter.
    denial: Match that heel to any stage shoes you like; they aren't in a locker that I can open.
    other_denials:
      - I can't open the locker where those stage shoes are kept.
      - That heel mark again? I have no way to get at those shoes.
    admits: >
      {self.last} tilts the photograph, as if the heel might change. "I can open that locker. It seemed such a
      small thing to be sure about, so I was sure the other way."
    overturns: >
      Pianos that roll by themselves leave no footprints. Somebody put on {finding}, out of respect for the
      floor, and pushed.
    planted: "{culprit.last} took {framed.last}'s pair with the spare key, and leaned hard where the paint was wettest."
    props:
      mark: heel
      found: In wet stage paint, behind the piano's place, {morning.short}
      firm: Heel Thyself Shoe Repair
      account: Lyceum stage shoes
      things: [the black pair, the felt pair, the tap pair, the gray pair, the elf pair, the buckled pair]
      custody: Each pair has its own locker. Only those named have a key, and none is lent.
      idle: At our shop since spring

  torn-half:
    ask: Which backstage pass was used to wedge the door?
    head:
      name: the stub from the stage door
      tie: >
        The stage door locks itself. It was shut at dusk, and found wedged with this after the crash. Only the
        wrecker went in or out.
      at:
        tacos: >
          A scrap of card blew against her wheel when the guard opened the stage door. He told her where it had
          been.
        lift: The custodian dug a scrap of card out of the stage door's latch, and has kept it in a jar of screws.
        movers: One brother noticed what was in the stage door's latch. He notices doors. It is in his hatband.
    tail:
      name: the book of backstage passes
      seek: Every backstage pass is torn from a book, and the book keeps the other half.
      at:
        insurer:
          found: The book of passes is Exhibit 31. It is there to show that the tuner had one.
          pointer: The book was taken away to prove that the tuner was on the premises, and whose policy applies.
        loft:
          found: The book of passes has been sewn into a conductor's uniform, for the train scene.
          pointer: The book looked just right for a railway conductor, and the musical has a train in it.
        wreck:
          found: The book of passes had been propping up the piano's short leg. It is still stuck to the caster.
          pointer: That book was just the right thickness for a piano with one short leg.
    denial: Fit that stub to its other half, and you will not find my name on it.
    other_denials:
      - My name is nowhere on the other half of that backstage pass.
      - Oh, go and match that stub. You won't find me on the other half.
    admits: >
      {self.last} slides the halves together, and apart, and together. "All right, that has my name on
      it. You try saying so, with the whole board looking for somebody to blame."
    overturns: >
      The tuner was not the last one in the building. Somebody came after dark, and held the door for a quick
      exit with pass {finding}.
    planted: >
      {culprit.last} had collected {framed.last}'s pass that day, as a favor, and left it in the latch on
      purpose.
    props:
      firm: Lyceum Hall
      ticket: Backstage
      terms: One evening. Touch nothing. No whistling.
      found: Folded into the stage door's latch, {night.short}
      holders: Issued to
      proxy: May also collect
      outsider: A harpist, now in Oslo
      custody: A pass is handed only to a person named here, who must sign for it and may not lend it.

  typewriter:
    ask: Where was the order to remove the rail typed?
    answers_hook: true
    head:
      name: the order about the rail
      tie: >
        The rail would have stopped the piano. The board never sent this. Whoever typed it wanted a clear run,
        and came that night to use it.
      at:
        lift: The custodian has kept the order that he obeyed. He has been waiting for somebody to blame him.
        computer: >
          A typed order was scanned that afternoon, like everything else, and the original is still on the
          glass.
        loft: The stage's safety rail has been carried up here, and the order for it is still taped on.
    tail:
      name: the typewriter club's test card
      seek: The hall's offices use a donor's typewriters, under his will. A club services them.
      at:
        tacos:
          found: The typewriter club meets at her folding table. Their card for the hall is under the napkin holder.
          pointer: The club meets outdoors at midnight, and its cards tend to come back smelling of lime.
        tuner:
          found: >
            She oils the club's machines, for love. Her card of the hall's own is in a drawer of tiny
            screwdrivers.
          pointer: Their best member is good with any row of little hammers, but is giving up the trade.
        police:
          found: >
            The club's secretary is the sergeant. He has the hall's card in his wallet, like a photograph of a
            child.
          pointer: The club's secretary keeps the cards at work, and answers the phone with his rank.
    denial: Whichever typewriter that order came from, I cannot get its cover off.
    other_denials:
      - I can't unlock the typewriter that order came from.
      - Me, type that order? I have no key to the machine!
    admits: >
      {self.last} goes along the note letter by letter, lips moving. "Yes, I can unlock that one. It has a
      lovely bell. I thought it would be simpler for everybody if I couldn't."
    overturns: >
      Carelessness does not send a memo ahead. The fall was arranged that afternoon, in {finding}, with two
      fingers.
    planted: >
      {culprit.last} typed it on {framed.last}'s machine, with the spare key, so that any doubts would have
      somewhere to go.
    props:
      letterhead: Lyceum Hall
      note: >
        To the custodian: Take down the guard rail at the edge of the stage before you go tonight. It is being
        sent out to be gilded. The Board.
      tag: Left on the custodian's cart, {night.short}
      firm: Tolliver Typewriter Club
      premises: Lyceum Hall
      machines: [the green room, the music library, the patrons' lounge, the scene shop, the board room]

false_threads:
  toll-call:
    head:
      name: the torn telephone bill
      tie: >
        Somebody made a late call from the wings, weeks before the piano fell, standing within reach of
        the lift's controls.
      at:
        computer: One call on the hall's phone bill has been circled by the treasurer, and torn by somebody else.
        wreck: Part of a phone bill has been posted through the piano's lid, where nobody would ever look.
        police: The treasurer has reported a stolen phone call. The sergeant has the evidence in a sandwich bag.
    tail:
      name: the list of private numbers
      seek: The hall keeps a list of unlisted numbers, for emergencies and donors.
      at:
        loft:
          found: The list of private numbers is pinned by the sewing machine, for chasing people about fittings.
          pointer: The list is kept by whoever has to chase people about their inseams.
        lift:
          found: The emergency list is taped up by the big red button.
          pointer: It is posted where an emergency is likeliest, next to a red button and a can of grease.
        insurer:
          found: The hall's list of private numbers is in the file, under People to Be Sorry To.
          pointer: A copy has to be lodged with the company that pays for accidents.
    denial: Whatever number was rung from the wings last month, I don't know it.
    explained: >
      {self.last} winces. "I ring there and say I'm kept late at the hall. It has to be that phone, so that it
      shows. Then I have an hour that nobody knows about." You ask what for.
    props:
      company: Tolliver Telephone Co-op
      origin: From the wings, last month
      tag: Nobody will own up to this call. Somebody has torn the bill.
      title: Unlisted numbers, Lyceum Hall
      lines: [the lake cabin, the answering service, the boarding house, the rented studio, the upstairs room, the boathouse]
      footing: These numbers are in no directory. Each is known only to those written beside it.

  money:
    head:
      name: the critic's expense note
      tie: >
        The Current's music critic was paying somebody at the hall, in cash. He has since had the story of his life.
      at:
        tacos: The music critic paid with a handful of pocket litter. One piece of it was not money.
        tuner: The music critic came to gloat, and left a page of his expenses in her doorway.
        movers: They moved the music critic's desk last week. A note of his expenses was behind the drawer.
    tail:
      name: the page of deposits
      seek: Everybody at the hall belongs to the same credit union.
      at:
        insurer:
          found: The lawyers asked the credit union for the tuner's deposits, and were sent everybody else's.
          pointer: A page of deposits was sent, by mistake, to people who wanted to know what the tuner is worth.
        computer:
          found: The credit union has attached the wrong statement to an email, and then tried to recall it.
          pointer: It has just sent the wrong attachment to the address that is printed on the hall's tickets.
        police:
          found: A page of deposits was found in the street, and handed in. Nobody has claimed it.
          pointer: A teller dropped a page in the street, and some honest person handed it in.
    denial: Not a dollar of that critic's money ever went into my account.
    explained: >
      {self.last} turns the page over. "I told him which soloists drink. That's all. I have a small expense that
      I like to meet in cash, so that nobody at home sees it." You wait.
    props:
      heading: Source at the Lyceum
      received: From the editor
      fee: Less, my lunches
      remark: Knows where everything is buried. Has not yet told me anything I can print.
      bank: Lakeshore Credit Union
      accounts: Lyceum members, two weeks of last month

showdown: >
  You do it on the stage, with the work lights on and the tarp folded back. The board is in row A. The middle
  school band has come too, uninvited, and sits with its instruments in its lap. {culprit.name} walks out from
  the wings, and stops a good way short of the edge.
complications:
  deniability: "{culprit.first} admits to leaning on it, and no more. It is a very sloping stage."
  escape: "{culprit.first} has taken a job on a cruise ship, which sails in the morning."
  hostage: "{culprit.first} has the tuner shut in the organ loft, and wants your notes in exchange for the key."
  legal: The insurer says that you tampered with the wreck, and offers to add four names to its suit.
  personal: Half the town adopted a key, and nobody wants to hear it was plastic. You stop being served at the diner.
  smokescreen: >
    The hall's chandelier is a copy too. So is the courthouse clock, and somebody has been measuring the
    lighthouse.

solution: >
  {culprit.name} had read the tuner's note, asking for an appraiser, and at {hour} rolled the piano into the
  open pit. Then {culprit.he} told {subject.name}, who had sold the real one, and who saw at once that it must
  be the tuner's fault.
right: >
  You name {culprit.first} from the stage, where it carries. The suit is dropped by Friday. {victim.formal}
  climbs into the pit, finds the string, and finishes what she was doing. Then every F sharp that Tolliver has
  been owed arrives at once, from doorbells, kettles and birds. It lasts eleven minutes. People pull over to
  listen.
wrong: >
  {victim.formal} signs, sells her tools, and takes a job at a call center. {culprit.name} is thanked in the
  program when the new piano comes. The band director transposes everything into C. It is a perfectly good key,
  she says, and after a few years the children don't know what you mean.
