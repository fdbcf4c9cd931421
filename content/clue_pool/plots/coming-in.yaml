titles: [Coming In, Thirty-Two Feet of Fog, The Horn]
hook: The mail boat struck the breakwater in fog. Each evening, a piece of that fog tries to get home.
content_note: A death on the water; terminal illness; grief.
gentle: false
scene: the Breakwater Hotel
deed: the silencing
days_ago: 14
locale:
  district: the Point
  division: Harbor Patrol
  streets: [Lighthouse Road, Gull Street, Capstan Lane, Shingle Street, Mariner Avenue, Spar Street]
  ways: [the Point causeway, the Boatyard Road, the Dune Road]
  exchange: "555"
  year: 2025
victim: {sex: man, age: 59, role: the mail boat's skipper, title: Captain}
subject: {sex: woman, age: 52, role: the hotel's owner, title: Ms.}

opening: >
  The skipper's daughter takes you down to the pier at dusk. The lake is clear to the horizon, but for one piece
  of fog, thirty-two feet long. It comes on slowly, and stops. It tries a little to the left, and stops. "He's
  listening for the horn," she says. "I've tried shouting. I've tried the car. He was never once late, and he
  doesn't know where we are."
story: >
  On {night.weekday}, {night.day}, in thick fog, {victim.name} ran the mail boat into the breakwater and
  drowned. The foghorn on the pier behind {scene} had stopped. The inquiry says that it failed by itself, and
  that a sober man would not have needed it. He had not had a drink in nineteen years.
goal: Learn who switched off the horn, and take "drunk" off the record of {victim.name}.
interval: One day
deadline: Then the horn is sold for scrap, with its switch.
cover_up: >
  {subject.name}, {subject.role}, leased the pier on a promise to keep the horn sounding, and complained of it
  daily. If a hand stopped it, she loses the lease and the hotel. So she had a bottle put in the wreck.

remainder:
  stirs:
    - >
      The fog has come ashore. It goes up {street} at walking pace, stopping at each mailbox. It passes his own
      house twice, and does not know it.
    - >
      People on the Point have begun getting lost indoors. They stand in their own dark hallways with one hand
      out, very still, waiting to hear something.
  settles: >
    The fog turns around, and starts back out. Whatever you do now, there will be a gray place on the horizon,
    and every letter to Tolliver will arrive a little damp.

leads:
  - id: horn
    name: The horn house
    attribute: Wits
    skill: Science
    specialty: machinery
    hint: The inquiry found that a machine had failed, without anybody walking out along the pier to look at it.
    scene: >
      It is a brick hut with a brass throat. The tank is still full of the breath that it was about to use. The
      needle trembles whenever the fog stops to listen.
    success: >
      Nothing is wrong with it. The switch is stiff, and takes both hands. {subject.name} has had a tag hung on
      it, saying BEYOND REPAIR.
  - id: daughter
    name: His daughter's porch
    attribute: Composure
    skill: Empathy
    specialty: the frightened
    hint: One house on the Point has every light burning all night, and people leave things on the step.
    scene: >
      She remembers the years when he did drink. What frightens her is that when they told her, for one second,
      she believed it. She has not been indoors since.
    success: >
      His nineteen-year medal was in his pocket. The bottle in the wheelhouse was a kind that is sold in only
      one place: the hotel's minibars.
  - id: inquiry
    name: The inquiry's transcript
    attribute: Intelligence
    skill: Investigation
    specialty: paperwork
    hint: >
      The hearing took forty minutes. The things that it declined to hear are bound in at the back, and are much
      thicker.
    scene: >
      There is one copy, and you may read it standing up. Toward the end the print grows faint and gray, and you
      find that you are leaning in.
    success: His blood was never tested. The chairman thought it kinder not to, after lunching with {subject.name}.
  - id: kitchen
    name: The hotel's night kitchen
    attribute: Presence
    skill: Socialize
    specialty: night workers
    hint: >
      The people who do the dishes at two in the morning see everything that the guests and the management throw
      away.
    scene: >
      The baker and two dishwashers have signed something, and cannot discuss it. They can discuss other things,
      though, loudly, with each other, while you happen to be drying.
    success: >
      When the horn stopped, the dining room applauded. {subject.name} sent round champagne. They all heard the
      boat, a while later, and the band played up.
  - id: boat
    name: The wreck on the slipway
    attribute: Dexterity
    skill: Athletics
    hint: What is left of the mail boat has been hauled out, and people have been tucking things between her planks.
    scene: >
      She lies on her side, twelve feet up, and the ladder has been taken away. Lake water is still running out
      of her. It has been running for two weeks.
    success: >
      The throttle is at dead slow, and the window is tied open. He had his head out in the cold, listening. He
      missed the gap by nine feet.
  - id: post
    name: The post office back room
    attribute: Manipulation
    skill: Persuasion
    hint: Several people have written to the dead man, or about him, and it is all being held as undeliverable.
    scene: >
      Eleven sacks of island mail are drying on lines, letter by letter. The postmaster says that it is a
      federal offense to read them, and goes to see about the kettle.
    success: He threw the sacks onto the breakwater, all eleven, one at a time. He could have used the time to jump.
  - id: office
    name: The owner's private office
    attribute: Dexterity
    skill: Stealth
    hint: The hotel has been collecting up certain papers, and they all go through one door, marked No Admittance.
    scene: >
      It is at the top of the tower, with triple glazing and a white-noise machine. The blind on the lake side
      has been nailed down. Somebody is coming up the stairs, slowly.
    success: >
      The lease is void "if the signal be stopped by any person." {subject.name} has underlined "person," and
      written to a scrap dealer.
  - id: tugs
    name: The fishermen's bar
    attribute: Presence
    skill: Streetwise
    hint: Everybody who went out looking for him drinks in one place, and they have been making inquiries of their own.
    scene: >
      Nobody turns around. His stool is at the end, with a glass of milk in front of it, which the barman
      changes daily. You had better say the right thing.
    success: >
      They had him on the radio. He was perfectly clear. He said, "I've lost the horn, boys. Somebody sing out,"
      and they were too far off.
  - id: station
    name: The weather station
    attribute: Intelligence
    skill: Computers
    hint: An unmanned hut with a spinning cup on its roof keeps a copy of everything that the harbor is sent.
    scene: >
      It has one stool, one screen, and a password that is the word for a kind of cloud. It has reported
      visibility of ten miles, except for one spot, ever since.
    success: >
      The horn had never missed a blast in ninety-one years. Somebody logged in from the hotel next morning, and
      added eleven earlier breakdowns.

suspects:
  - sex: woman
    age: 34
    role: the hotel's night manager
    title: Ms.
    place: the Lantern Room
    motive: A guidebook's inspector was upstairs, and could not sleep.
    secret: She has left her husband, and lives in whichever room is empty.
    manner: Immaculate, and speaks very low. Straightens things that are straight. Flinches when any telephone rings.
    tie: >
      "{subject.name} said that if we lost the fifth star, I could explain it to sixty people's families. Room
      12 rang down about the horn nine times. {victim.first} used to bring my mail to the back, without asking
      why."
    statement:
      opinion: "{victim.first} was the only person who ever used the service door by choice."
      aside: I have refunded everybody who heard anything.
    guilty: >
      {self.first} had promised Room 12 that something would be done. She meant to give him twenty minutes to
      drop off, and then switch it back. When she got indoors, there was a line at the desk.
    lie:
      says: I go home to my husband every morning, like anybody else.
      paper:
        form: memo
        head: Housekeeping
        subhead: To all floors
        text: >
          Somebody is sleeping in the unsold rooms, and making the beds better than we do. Found under a pillow
          in 30: one name badge, "{self.first}."
        signed: Say nothing
      caught: >
        She takes the badge, and pins it on straight. "Five months now. He doesn't know which room, you see, and
        most nights neither do I. It's the first time that I've slept."
    unmasked: >
      "Is there anything else I can help you with," she says, and hears it. "It was so quiet. I came back along
      the pier, and all the windows were going dark, one after another, everybody getting off to sleep. I
      thought, I did that. I've never felt so good at my job." She has found nothing to straighten. "We got the
      star. It came on Tuesday. It came by road, because there isn't a boat."

  - sex: man
    age: 61
    role: the harbormaster
    place: the Pilots' Club
    motive: That night's mail held a state examination that he dreaded.
    secret: He can barely read, and has a tutor who comes after dark.
    manner: Gold braid, slow speech. Has always just mislaid his glasses. Knows every boat by the sound of its engine.
    tie: >
      "The state wants us all recertified. In writing. The papers were coming on his boat, to be sat next
      morning or not till spring. {subject.name} said I worried too much. I stood up at that man's wedding."
    statement:
      opinion: "{victim.first} could have brought her in blind, and I always told people so."
      aside: I have had the flag at half mast, though it isn't regulation.
    guilty: >
      {self.first} could not have passed a written examination, and it was aboard. Any skipper who loses the
      horn anchors and waits for morning; that is the rule. He forgot that {victim.first} had never been late.
    lie:
      says: I read every notice that comes into this harbor, and the newspaper besides.
      paper:
        form: ticket
        head: Tolliver Reads!
        subhead: Adult learners, evenings
        rows:
          Learner: "{self.name}"
          Level: 2 of 9
        text: You have finished The Little Red Hen. We are so proud.
      caught: >
        He knows it by the gold star. "I've got the charts by heart. I get people to tell me what they think of
        a letter. Fifty years, and {victim.first} was the only one who guessed."
    unmasked: >
      "You lose the horn, you drop the hook," he says. "I taught him that. I stood out there with my hands on
      the switch and listened for his chain to run, and I'd have given him the horn straight back. And I heard
      him throttle down, and keep coming." He takes off the cap. "He knew what was in the sack. He'd been
      hearing me my letters. He thought I'd want the extra night to look it over."

  - sex: woman
    age: 28
    role: the ballroom's singer
    title: Ms.
    place: the Ballroom
    motive: She had spent everything on recording that night's show.
    secret: She visits her mother as a volunteer, since she is not recognized.
    manner: A scarf to the chin, and honey in a flask. Has not sung since, and speaks as if paying by the word.
    tie: >
      "Eleven thousand dollars, for one night with the microphones. And it comes in every thirty seconds, a
      quarter tone under. {subject.name} said that she wished somebody would just deal with it. He carried my
      demos for free."
    statement:
      opinion: "{victim.first} said that I sounded like land, and I think it was a compliment."
      aside: I haven't been able to listen to the tapes.
    guilty: >
      {self.first} had heard the horn spoil every rehearsal, and wanted five minutes for her ballad. The take
      was so good that the room asked for another, and then another, and she forgot.
    lie:
      says: I have no family in this town, and nobody to visit.
      paper:
        form: letter
        head: Lakeview Memory Care
        subhead: To {self.name}
        text: >
          We will go on calling you "the volunteer," as you ask, since it upsets her less. But we do need next
          of kin to sign for the flu shot, and that is you.
        signed: Night nurse
      caught: >
        She folds it along its creases. "If I say I'm her daughter, she gets frightened, because her daughter's
        six. So I'm a nice girl who comes. She tells me all about me."
    unmasked: >
      "It's the best thing I'll ever do," she says. "That's what's so horrible. I've never had a silence like
      that to sing into." She pulls the scarf down. "It's on the tape. In the last verse, where I hold the note,
      way at the back. It's just a sort of a knock. The engineer says he can take it out, he says nobody would
      ever know it had been there. I told him to leave it. It was the last thing he did."

  - sex: man
    age: 46
    role: the water taxi's owner
    place: the Marina Grill
    motive: One missed delivery would have given him the mail contract.
    secret: He has stopped drinking, and goes to meetings in the next county.
    manner: Sunburned and restless, with a toothpick. Keeps his back to the lake, and asks you what time it gets dark.
    tie: >
      "I've got two boats and three mortgages. The contract goes out to bid if he misses one night, and he never
      missed. {subject.name} was going to put my name on her brochure. I owed him a lot, actually."
    statement:
      opinion: "{victim.first} was stubborn, and he was generally right, which made it worse."
      aside: They have offered me the route, and I haven't answered.
    guilty: >
      {self.first} needed the mail to be late just once. He thought that {victim.first} would turn back to the
      island, and be ribbed about it. He was the first to get a boat out, afterward, and searched until noon.
    lie:
      says: I can take a drink or leave it, and I've never needed help with that.
      paper:
        form: note
        head: One year!
        subhead: Pine County church basement
        text: >
          {self.first}, you drove forty miles each way so nobody would know you, and now we all do. Keep coming
          back. Cake is in the blue tub.
        signed: The Tuesday group
      caught: >
        He takes the toothpick out. "Nobody gets in a boat with a drunk, even a dry one. {victim.first} drove
        me, the first time. He waited outside with a crossword."
    unmasked: >
      "He was my sponsor," he says. "You call them when you're about to do something stupid. I had my phone out,
      on the pier, I actually had his name up, and I thought, no, he's driving." He makes himself turn and face
      the water. "And then they said he was drunk. And I let them. Nineteen years, he had. I know what one of
      those costs, and I stood in that hearing and let them have all nineteen."

  - sex: woman
    age: 63
    role: the hotel's housekeeper
    title: Mrs.
    place: the Laundry Annex
    motive: Her husband lay dying, fifty yards from the horn.
    secret: She has been selling her furniture, a piece at a time, by night.
    manner: Gray, level and very tired. Folds whatever is in reach. Says "we," and then corrects it.
    tie: >
      "We have the cottage by the pier. Had. It comes with the job, so I couldn't move him, and {subject.name}
      wouldn't spare a room. {victim.first} brought the morphine over from the mainland depot, and never took a
      cent."
    statement:
      opinion: "{victim.first} always wiped his feet, even when it was an emergency."
      aside: They were buried in the same week, two rows apart.
    guilty: >
      {self.first}'s husband had not slept for three nights of fog, and woke crying at every blast. She went out
      in her apron and stopped it. He slept. She sat down beside him for a moment, and so did she.
    lie:
      says: We were always comfortable, and I have never had to sell a thing.
      paper:
        form: receipt
        head: Second Home Antiques
        subhead: Bought of {self.formal}
        rows:
          Sideboard: $140
          Six chairs: $90
        text: Collected after dark, as before. Seller is keeping the bed, and whatever can be seen from it.
      caught: >
        She folds the paper in thirds. "The nurse was thirty dollars an hour. He could see the dresser and one
        lamp, so I kept those. He thought we still had a lovely home."
    unmasked: >
      "Yes," she says. "I've been waiting for somebody to ask." She has nothing to fold, so she folds her hands.
      "He slept six hours. He woke up and knew me, and asked for an egg. It was the last good morning we had,
      and I was at the stove when I looked out and saw the boats all going round and round." She turns to the
      daughter. "I can't say I wish I hadn't had it. I've tried. I took it from you."

clues:
  hour:
    settled: The harbor's sound meter shows that the horn stopped at exactly {hour}.
    official: The inquiry has the horn stopping at {official}, on the word of the hotel's management.

threads:
  photograph:
    ask: When did the horn really stop?
    head:
      name: the guest's snapshot
      tie: >
        A guest was so startled by the silence that he pressed the shutter. Whoever stopped the horn had both
        hands on its switch just then.
      at:
        post: A guest has mailed the captain a snapshot, with "I'm sorry I clapped" on the back.
        inquiry: Rejected Exhibit 4 is an instant photograph. The chairman felt that it was mostly fog.
        kitchen: A snapshot came down on a breakfast tray, torn up. They have pasted it together with egg white.
    tail:
      name: the dock watchman's book
      seek: Somebody watches the inner quay all night, and writes down each change.
      at:
        tugs:
          found: >
            The dock watchman is at the corner table, with his book. He has been reading the one page for two
            weeks.
          pointer: Since that night he has taken his book wherever the search crews take their sorrows.
        station:
          found: The watchman's pages are scanned in here every morning, for the sake of his remarks on the sky.
          pointer: He notes the sky as well, so his pages are scanned in with the wind speeds.
        office:
          found: The dock watchman's book is in the bottom drawer. He has been given a new one, and a raise.
          pointer: His book was bought from him next day, and carried up a tower.
    denial: Put the true time on that silence, and I was standing in front of somebody.
    other_denials:
      - I was in somebody's sight when the horn really stopped.
      - Whenever that horn really stopped, I had a witness, I tell you!
    admits: >
      {self.last} holds the picture close, as if it might clear. "Nobody saw me then. I remember it stopping. I
      remember thinking, I ought to be where somebody can see me."
    overturns: >
      The horn stopped at {finding}, and the inquiry never asked where anybody was just then. He was steering by
      it at the time.
    props:
      view: waterfront
      sign: Bait
      things:
        sign: the bait sign
        lamp: the quay lamp
        boat: the pilot boat
        door: the shed door
      caption: The inner quay, from the terrace, {night.short}
      record: Dock Watchman's Book
      place: Inner quay, {night.date}
      occasions: The fog lifted off this quay, enough for a picture, only at these times.
      aside: Mail boat not in yet.

  floor-plan:
    ask: Which door did somebody take to the pier?
    answers_hook: true
    head:
      name: the night porter's round
      tie: >
        The pier can be reached only from that floor, and only the suspects were on it. Whoever stopped the horn
        got to an outside door unseen.
      at:
        kitchen: The night porter eats here. He has left a page of his book under the bread, where you will find it.
        office: A page has been razored out of the night porter's book. It is under the blotter.
        daughter: The night porter came to the foot of the steps, held out a page, and could not come any nearer.
    tail:
      name: the fire plan of the pier floor
      seek: There is a fire plan of that floor, marked with where everybody was.
      at:
        inquiry:
          found: The marked plan is Exhibit 2. It was put in to show that nobody could have gone out.
          pointer: The hotel handed it up at the hearing, as proof that nobody could have gone out.
        horn:
          found: The marked plan hangs inside the door, since the pier is the hotel's fire escape.
          pointer: In a fire they are all to gather at the far end of the pier, so it hangs there, indoors.
        post:
          found: The marked plan was mailed to the insurers, and has come back for more postage.
          pointer: It was sent off to the insurers in a big envelope, one stamp short.
    denial: From the room that I was in, I could not have reached any door to the pier.
    other_denials:
      - No door to the pier could be reached from the room I was in.
      - How was I to get to the pier from that room? Through the wall?
    admits: >
      {self.last} watches your pencil find its way through. "Yes. Anybody who knows the building knows that way.
      I thought that if I said there wasn't one, you would go and ask somebody else."
    overturns: >
      The inquiry was told that the pier was sealed. But one way stood open, and it is marked "{finding}" on the
      plan.
    props:
      book: Night Porter's Round
      opening: "{night.weekday}, fog. Saw each of them into a room on the pier floor, shortly before the horn stopped."
      locked: Doors {doors}. I had the only keys.
      wet: Waxed the {room}, wall to wall. Not a mark on it after.
      watched: Sat in the {room} throughout. Nobody came in.
      premises: Breakwater Hotel, pier floor
      firm: Tolliver Fire Marshal
      note: All of these exits open on the pier. Nothing else leads to it.
      drawn_as: exits
      ways: [terrace door, bathers' door, coal door, boat door]
      halls: [sun lounge, promenade, long gallery]
      rooms: [chart room, card room, boot room, library, flower room, still room, trunk room, snug, oar store]

  changed-key:
    ask: Which key opened the horn house?
    answers_hook: true
    head:
      name: the locksmith's two notes
      tie: >
        The horn house was unlocked, and locked again. Whoever had that key at the time is the one who threw the
        switch.
      at:
        horn: The locksmith has been out here on his own account. He has left two papers behind the pressure gauge.
        tugs: The locksmith drinks here. He has two papers that he has been wanting to be asked for.
        station: The locksmith's reports are copied to the harbor's computer. The hotel deleted its own, and not these.
    tail:
      name: the pier keys' sign-out book
      seek: The five pier keys are signed for, whenever they change hands.
      at:
        office:
          found: The sign-out book is in the safe, and the safe has been left ajar, from contempt.
          pointer: The book was called upstairs next morning, by somebody who does not have to give reasons.
        boat:
          found: The sign-out book has been pushed through a hole in her planking, by somebody who could not burn it.
          pointer: Somebody was seen taking the book up a ladder, to leave it with what is left of her.
        kitchen:
          found: The sign-out book was sent down to be burned in the bread oven. It has been kept warm instead.
          pointer: The book was sent down to be put in an oven, by people who were up anyway.
    denial: Whichever key opened the horn house, I could not have laid a hand on it then.
    other_denials:
      - I had no way of getting the horn house key at the time.
      - Me, open the horn house? I could not have had the key just then!
    admits: >
      {self.last} looks at the line in the book. "I could have had that one. I've been hoping that it was one of
      the others, the way you hope it's somebody else's house on fire."
    overturns: >
      A machine that fails does not lock up after itself. Somebody let themselves in with {finding}, and was
      careful to leave things tidy.
    planted: "{culprit.last} took the key that stood in {framed.last}'s name, thinking only of avoiding a reprimand."
    props:
      keys: [the cork key, the brass key, the red key, the lanyard key, the bobber key]
      setup:
        form: report
        head: Point Lock & Safe
        subhead: Horn house, {morning.short}
        text: >
          The salt on this lock was broken last night, by a key. It was opened once and locked once. There are
          five pier keys, and they get passed around like a cold.
      turn:
        form: receipt
        head: Point Lock & Safe
        subhead: "{night.short}, noon"
        rows:
          Horn house: New cylinder
        text: Until the rest are recut, only {one} and {other} will turn it.
      slip: The filings in the lock are from the {age} of the two.
      book: Pier Keys

  toll-call:
    ask: Where did somebody ring from the horn house?
    head:
      name: the horn house's telephone bill
      tie: Whoever stopped the horn picked up its telephone in the hush, and dialed an unlisted number from memory.
      at:
        station: The horn house's line is billed to the weather. Somebody has printed the bill, and torn it.
        post: The horn house's telephone bill has come, torn by the sorter. There is nobody to deliver it to.
        boat: A torn telephone bill has been tucked behind her nameboard, with a bunch of asters.
    tail:
      name: the harbor's call-out list
      seek: The harbor keeps a list of unlisted numbers, for when a boat is overdue.
      at:
        horn:
          found: The call-out list is screwed to the wall, under a sheet of yellow plastic.
          pointer: One copy hangs right beside the telephone that was used.
        tugs:
          found: The call-out list is behind the bar. They went down it twice that night.
          pointer: The list is kept where the volunteer crews are likeliest to be found, next to the dartboard.
        daughter:
          found: She has his copy of the call-out list. She rang every number on it, that night.
          pointer: The captain's own copy hung at home. Somebody has had it on her knee, outdoors, ever since.
    denial: Whatever number was rung in that hush, I never knew it.
    other_denials:
      - I never knew the number that was rung when the horn stopped.
      - How could I make that call in the hush? I never had the number!
    admits: >
      {self.last} does the division, and does not need the list. "I know that number. I could say it in
      my sleep. I've been wishing all week that I couldn't."
    overturns: >
      The hut was supposed to be empty. But somebody stood in the new silence and telephoned {finding}, for the
      sake of hearing it ring.
    planted: >
      {culprit.last} rang {framed.last}'s private line before leaving, so that the bill would have a name on it.
    props:
      company: Tolliver Telephone Co-op
      origin: From the horn house, {night.short}
      tag: The hut is unmanned, and this was dialed by hand. The bill is torn.
      others: The line tests itself by dialing down the list. Only the call made as the horn stopped was by hand.
      title: Harbor call-out list, unlisted numbers
      lines: [the island cottage, the answering service, the net loft, the boarding house, the ice shanty, the upstairs room]
      footing: >
        These numbers are in no directory. Of those concerned, each is known only to the people written beside
        it.

  print:
    ask: Which sea boots stood at the switch?
    answers_hook: true
    head:
      name: the picture of a heel mark
      tie: >
        The hut's floor was painted that afternoon. One person has braced there since, in the hotel's loan
        boots, to haul on the switch.
      at:
        horn: In the red floor paint, under the switch, is one heel. Somebody has put a mat over it. You take a picture.
        daughter: >
          She climbed in at the hut's window with her phone, before the mat was put down. Nobody would look at
          the picture.
        inquiry: Rejected Exhibit 9 is a picture of a floor. The chairman did not see what floors had to do with boats.
    tail:
      name: the chandler's boot cards
      seek: The chandler resoles the hotel's sea boots, and draws every heel.
      at:
        boat:
          found: The chandler's cards were aboard, on their way back from the island. They are in the chart drawer, dry.
          pointer: He lives on the island. He sent the cards over that very night, and they never arrived.
        post:
          found: The chandler's cards are pegged on the line with the rest, and have nearly dried.
          pointer: He mailed them from the island, and they got wet. They are somewhere on a clothesline.
        tugs:
          found: The chandler has brought his cards in. They have all been staring at them, with nothing to compare.
          pointer: He has been showing them around, over beer, to men who would like a word with somebody.
    denial: Whichever boots stood at that switch, I can't open their locker.
    other_denials:
      - I can't get at the boots that stood at the switch.
      - Those sea boots again? I have no key to their locker.
    admits: >
      {self.last} looks at the heel, dug in so hard. "I can open that locker. You'd have to really pull,
      wouldn't you? You couldn't do it by accident."
    overturns: >
      The horn did not fail. Somebody put on {finding}, walked the length of the pier, and pulled with their
      whole weight.
    planted: "{culprit.last} wore {framed.last}'s boots, got with the spare key, so as not to be the one in trouble."
    props:
      mark: heel
      found: In floor paint, under the horn's switch, {morning.short}
      firm: Island Chandlery
      account: Breakwater Hotel sea boots
      things: [the yellow boots, the black boots, the green boots, the thigh boots, the white boots, the lined boots]
      custody: Each pair has its own locker. Only those named have a key, and none is lent.
      idle: On the island all month

  typewriter:
    ask: Where was the false all-clear typed?
    answers_hook: true
    head:
      name: the note to the horn's attendant
      tie: >
        The attendant would have restarted it in a minute. Whoever typed this wanted the hut empty, and went
        there that night to stop the horn.
      at:
        tugs: >
          The horn's attendant has not been sober since. He has the note that gave him the night off, and shows
          it to everybody.
        office: In a folder marked Shred is a typed note, which the horn's attendant was made to hand in.
        kitchen: The horn's attendant was given his supper here that night, and left a typed note under the plate.
    tail:
      name: the test card of lobby typewriters
      seek: The hotel has old typewriters about, for atmosphere. Somebody took a specimen of each.
      at:
        station:
          found: The harbor's technician mends them as a hobby. He has made their test card his screen saver.
          pointer: The man who mends them also looks after the barometers, and keeps his hobbies at work.
        daughter:
          found: She looks after the hotel's typewriters. Their test card has been in her bag since the night they called her.
          pointer: Testing them is a part-time job, and the young woman who does it has not been in since the funeral.
        inquiry:
          found: The test card is in the appendix. The hotel sent it by mistake, among its safety certificates.
          pointer: The card got in among the hotel's certificates, and was entered in evidence with them.
    denial: Whichever typewriter that note came from, I cannot unlock it.
    other_denials:
      - I have no key to the typewriter that note came from.
      - Me, type that all-clear? I can't even unlock the machine!
    admits: >
      {self.last} reads the note to the end. "'Go and get a good night's rest.' I can unlock that machine, yes.
      It's such a kind thing to say. That's what I keep thinking."
    overturns: >
      It was no sudden breakdown. It was thought of by teatime, in {finding}, by somebody who did not believe
      that it would matter.
    planted: >
      {culprit.last} typed it on {framed.last}'s machine, with the spare key, in case the attendant should
      complain.
    props:
      letterhead: The Breakwater Hotel
      note: >
        To the horn attendant: No boats are due tonight and the board does not need you to stand by. Go and get
        a good night's rest.
      tag: Sent to the horn's attendant, {night.short}
      firm: Point Office Machines
      premises: The Breakwater Hotel
      machines: [the writing room, the pilots' lounge, the band room, the linen store, the marina desk]

false_threads:
  torn-half:
    head:
      name: the torn parcel ticket
      tie: >
        The captain was carrying something for one of them, off the books, every week. He knew what it
        was, and was a truthful man.
      at:
        boat: Half a parcel ticket is stuck in the frame of the compass, where he kept things that he must not forget.
        daughter: Half a parcel ticket was in his other coat. She would like it to be nothing.
        station: He used to leave parcels in here, out of the rain. Half a ticket is under the stool.
    tail:
      name: the captain's book of favors
      seek: He tore those tickets from a book of his own, and kept the other halves.
      at:
        post:
          found: His book of favors is in his pigeonhole. The postmaster has always been careful not to see it.
          pointer: He kept the book in his pigeonhole, where he signed for the sacks.
        office:
          found: His book of favors has been got hold of, in the hope that it was smuggling.
          pointer: Somebody at the top of the hotel has got hold of the book, hoping to find a smuggler in it.
        horn:
          found: He left his book of favors on the ledge here, each trip, when he stopped to pat the horn.
          pointer: He always left it with an old brass friend of his, at the end of the pier.
    denial: My name is nowhere on the other half of the captain's parcel ticket.
    explained: >
      {self.last} holds the stub very gently. "Just a few things that I didn't want the whole post office
      knowing about. He never charged, and he never once mentioned it." You ask what the things were for.
    props:
      firm: Island Mail Boat
      ticket: By hand
      terms: No charge. No need to thank me.
      found: Among the captain's things, a month old
      holders: Carried for
      proxy: May also collect
      outsider: The island's midwife
      custody: I hand it only to a person named here, and I don't look inside.

  money:
    head:
      name: the owner's note of an advance
      tie: >
        The hotel's owner was slipping somebody cash, last month. She hated that horn, and never does her own chores.
      at:
        office: On a spike, among the wine bills, is a page of sums in the owner's green ink.
        kitchen: A page of the owner's sums came down stuck to a saucer.
        post: An envelope from the hotel has come unglued in the damp. There is a page of sums in it.
    tail:
      name: the page of deposits
      seek: Everybody on the Point banks at one branch, which sends its records to the island.
      at:
        boat:
          found: One bank pouch never got thrown clear. It is jammed behind the stove, with one page in it.
          pointer: Last month's page was in a pouch that went down, and has been winched up again.
        inquiry:
          found: The inquiry asked for the captain's deposits, hoping for debts, and was sent his neighbors'.
          pointer: A page was subpoenaed, by a chairman who hoped to find that the captain had debts.
        station:
          found: The bank backs itself up over the harbor's link, and one page has stuck in the queue.
          pointer: They go by radio, over the same mast as the forecast, and now and then a page sticks.
    denial: Not a dollar of the owner's cash advance ever went into my account.
    explained: >
      {self.last} nods slowly. "It's a loan. She likes people to owe her. She found out something about me, and
      asked if I was managing, and I wasn't." You ask what she found out.
    props:
      heading: Advanced, privately
      received: From petty cash
      fee: Less, interest in advance
      remark: Pathetically grateful. May be useful someday.
      bank: Point Savings & Loan
      accounts: Harbor accounts, two weeks of last month

showdown: >
  You do it at the end of the pier, at dusk, with the horn house door open. The fishermen have come, and stand
  well back. {culprit.name} walks out to you alone; it is a long pier. Two hundred yards off, the fog has
  stopped, and you lower your voice so as not to confuse it.
complications:
  deniability: >
    {culprit.first} admits to touching the switch, and says that the horn had already stopped. The needle cannot
    give evidence.
  escape: "{culprit.first} has a berth on an ore boat, which sails at midnight and does not call anywhere."
  hostage: "{culprit.first} has asked the daughter out in a skiff, to be near him, and has not brought the oars."
  legal: You have been reading wet federal mail. {subject.formal} has a photograph of you doing it.
  personal: If you file, the hotel closes. One of you has a mother who has worked there for thirty years.
  smokescreen: >
    Four other horns on this lake have been "beyond repair" since spring. One company has bought all four piers.

solution: >
  At {hour}, {culprit.name} went into the horn house and pulled the switch, meaning no harm to anybody.
  {victim.name} came on, dead slow, listening. Before dawn {culprit.first} told {subject.name}, who read her
  lease, and took a bottle from a minibar down to the wreck.
right: >
  You strike out one word, and initial it. Then the daughter takes the switch in both hands. The horn is so loud
  that the gulls go up all over the Point. The fog lifts its head. It comes through the gap, dead center, slows
  by the mail dock, and nudges it once. Then it is only a damp evening.
wrong: >
  The horn goes for scrap, and the word stays in the file. {culprit.name} never goes down to the water again,
  and is thought to have taken it very hard. The daughter buys an air horn, the kind for football games. You can
  hear her most evenings. It is the wrong note, and he does not trust it.
