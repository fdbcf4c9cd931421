titles: [Lane Four, The Wake, Backstroke]
hook: The woman who ran the town pool's pumps has drowned. Every night, something swims her lengths.
content_note: A death by drowning; a building left unsafe.
gentle: false
scene: the Tolliver Natatorium
deed: the drowning
days_ago: 12
locale:
  district: Old Harbor
  division: Tolliver Police
  streets: [Cistern Street, Alder Street, Winch Lane, Second Avenue, Coal Dock Road, Tern Street]
  ways: [the lift bridge, the Canal Street underpass, the breakwater road]
  exchange: "555"
  year: 2025
victim: {sex: woman, age: 61, role: the pool's plant engineer, title: Ms.}
subject: {sex: man, age: 57, role: the parks commissioner}

opening: >
  The night cleaner at the town pool has sent you a video, with an apology for the trouble. The building is shut
  and the water is flat. Then a wake starts down lane four, with nobody in it. It reaches the wall, rests, and
  comes back. "It's doing backstroke," he says. "I don't mind it. But it's getting tired."
story: >
  {victim.name} ran the pumps at {scene} for twenty-two years. On {night.weekday}, {night.day}, while it was
  closed for cleaning, she drowned in the deep end. The city says she took a swim, alone, and got a cramp. She
  was wearing her work boots.
goal: Learn who put {victim.name} in the water, and say it to their face at the poolside.
interval: One day
deadline: Then the pool is drained and the file is sealed.
cover_up: >
  {subject.name}, {subject.role}, spent the roof money on a water slide. Swimming on her back, {victim.last} saw
  that the ceiling's steel hangers were cracking. An inquest would have looked up, so he made it a cramp.

remainder:
  stirs:
    - >
      The wake has begun swimming by day. The lunchtime regulars leave lane four free, without discussing it,
      and double up in lane five.
    - >
      Every bath drawn in {district} has a small ripple in it, going end to end. It stops in the middle each
      time, and seems to look up.
  settles: >
    The wake stops resting at the wall. Whatever you do now, still water in Tolliver will never be quite still
    again, and the town's carpenters give up on levels.

leads:
  - id: pumps
    name: The pump room
    attribute: Wits
    skill: Science
    specialty: machinery
    hint: She worked below the waterline, and people have been leaving things down there for her, as at a grave.
    scene: >
      It is warm down here, and every valve has a luggage tag in the same square hand. Her mug is on the filter
      tank. Somebody has been keeping it dusted.
    success: >
      In a coffee can are nine steel nuts, each split like a chestnut, each dated. She fished them off the
      bottom of the pool.
  - id: examiner
    name: The medical examiner
    attribute: Intelligence
    skill: Medicine
    hint: A death certificate has been issued twice, and the first one was longer.
    scene: >
      The examiner sees you while eating yogurt. She has signed three hundred accidents, she says, and this is
      the only certificate that is still damp.
    success: >
      There was a bruise between the shoulder blades. It was in her first draft. Then {subject.name} dropped by
      about her budget.
  - id: swimmers
    name: The dawn swimmers
    attribute: Presence
    skill: Socialize
    hint: Eight pensioners have their towels on the same hooks by six every morning, and nothing gets past them.
    scene: >
      Eight people over seventy hold the shallow end like a fort. They will talk, but only to somebody who gets
      in. The water is colder near lane four.
    success: >
      She swam every noon, always on her back. Last month she stopped dead halfway, and floated there, staring.
      Then she borrowed some binoculars.
  - id: committee
    name: The parks committee
    attribute: Manipulation
    skill: Persuasion
    hint: Letters about the pool are read into the minutes on the first Monday, very fast, and then put in a box.
    scene: >
      The committee meets under a large photograph of the new water slide. Public comment is limited to two
      minutes. The clerk's water glass has a ripple in it.
    success: The slide cost $410,000, which is exactly what was voted for the roof. {subject.name} signed both lines.
  - id: cleaner
    name: The night cleaner's closet
    attribute: Presence
    skill: Socialize
    specialty: night workers
    hint: The man who sent you the video was told to throw some things away, and he is not a thrower.
    scene: >
      He has a kettle in here, and one chair, which he insists that you take. Every half minute he stops
      talking, until the wake has made its turn.
    success: >
      He was told to say "cramp," and never "boots." Then {subject.name} had a cheerful canopy hung, that hides
      the whole ceiling.
  - id: sister
    name: Her sister's kitchen
    attribute: Composure
    skill: Empathy
    specialty: the frightened
    hint: Her next of kin was sent a carton of effects and a paper to sign, and has opened neither.
    scene: >
      The sister has the cat now, and has been told that the pension depends on its being an accident. The water
      in the cat's dish goes gently end to end.
    success: >
      The last list is on the refrigerator. "Count the bad ones again. Tell them all to their faces, it's only
      manners. Then the newspaper."
  - id: permits
    name: City Hall's permit files
    attribute: Intelligence
    skill: Investigation
    specialty: paperwork
    hint: Whatever is sent to the city about a building gets filed under its lot number, and is never seen again.
    scene: >
      The pool is Lot 4410, and has a shelf to itself. The folders at the deep end of the shelf are swollen, and
      smell of chlorine.
    success: >
      The state laboratory wrote that a hanger she mailed them broke in the envelope. {subject.name} has stamped
      the letter "Noted."
  - id: catwalk
    name: The ceiling catwalk
    attribute: Dexterity
    skill: Athletics
    hint: She had a hiding place that nobody else would climb to, forty feet above the water.
    scene: >
      It is eleven rungs, a hatch, and a steel plank over nothing. From here you can see the wake from above. It
      slows as it passes under you.
    success: Thirty-one of the rods that hold up the ceiling have a luggage tag. One comes away in your hand.
  - id: lockers
    name: The staff locker room
    attribute: Dexterity
    skill: Larceny
    hint: There is one padlock in the building that nobody has had the heart to cut off.
    scene: >
      Her locker is the one with flowers in the vents. The others belong to people who may be back at any
      moment. It is a very echoing room.
    success: >
      Her swimsuit is on its hook, bone dry. {subject.name} told the newspaper that she died doing what she
      loved.

suspects:
  - sex: man
    age: 44
    role: the swim coach
    place: the Quiz Cellar
    motive: "{victim.last} wanted the pool shut before his championships."
    secret: He drives for a delivery app, and owes three months' rent.
    manner: Hoarse and damp, with a stopwatch that he clicks while other people talk. Calls everybody "champ."
    tie: >
      "{subject.name} got me the state meet. Here, in this pool. Six of my seniors have scouts coming. And she
      says close it for a year, and won't say why till she's sure."
    statement:
      opinion: "{victim.first} kept the best water in the state, and she never once let me enjoy it."
      aside: My kids are wearing black caps for her.
    guilty: >
      {self.first} came to ask for three more weeks, until the state meet. {victim.last} was on the deck with
      her binoculars, and said not three more days. She turned her back to look up again. He has pushed a
      thousand swimmers in, and they all came up.
    lie:
      says: Coaching pays me very well, champ, and I have no other job.
      paper:
        form: memo
        head: Burrito Sprint
        subhead: To driver {self.name}
        text: >
          Your rating is down to 4.1. Customers say that you time them coming to the door, and tell them they
          can do better.
        signed: Driver Happiness Team
      caught: >
        He clicks the stopwatch twice. "I'm three months behind on the rent. I wear a hat. Last week I delivered
        to my own backstroker's house, and left it on the step, and ran."
    unmasked: >
      "Three weeks," he says. "Six kids get out of this town, and then she can have her roof." The stopwatch is
      going in his hand. "It's how I teach them, the scared ones. A little push, and they come up mad, and
      they've learned something. So I stood there with my face ready. I was going to say, 'See, champ?'" He
      looks at the dial. "I had it running. I don't know why. I know exactly how long I waited."

  - sex: woman
    age: 52
    role: the city building inspector
    title: Ms.
    place: the Mud Room pottery
    motive: "{victim.last} had asked for copies of all her reports."
    secret: She has vertigo, and is being treated for it under another name.
    manner: Sits with her back to the window. Answers in code sections, then apologizes. Holds the edge of the desk.
    tie: >
      "I've passed that building six years running. {subject.name} told me I needn't bother with the ladder, and
      I was so grateful that I didn't ask why. {victim.first} asked me what color the catwalk was."
    statement:
      opinion: "{victim.first} would have made a better inspector than I am."
      aside: I have not been able to take a bath since.
    guilty: >
      {self.first} had certified the roof six times without climbing to it. {victim.last} offered to take her up
      that night and show her, and took her kindly by the arm. {self.first} threw her off, and then stood with
      her eyes shut until the splashing stopped.
    lie:
      says: I am perfectly comfortable at any height, as the job requires.
      paper:
        form: receipt
        head: Steady Now Therapy
        subhead: Session 14
        rows:
          Client: '"Mrs. Smith"'
          Paid by card: "{self.name}"
        text: Stood on second step for one minute. Well done!
      caught: >
        She takes hold of the desk. "I did think, afterward, about the card. It's vertigo. It came on at
        forty-six, on a water tower. I've inspected this whole town from the ground."
    unmasked: >
      "She was being nice," she says. "That's what I can't get around. She said, 'We'll go one rung at a time,
      and I'll be right behind you.' Nobody had ever offered." She has sat down on the wet tiles, well back.
      "There's a ring buoy on that wall. Section 9, paragraph 4, within twenty feet of the edge. I've checked it
      six years running. It's the one thing here I really did check. I knew just where it was."

  - sex: man
    age: 38
    role: the water slide's builder
    place: the Dark Sky Sauna
    motive: "{victim.last} had been measuring things he built."
    secret: He sleeps in his truck, and moves it to dodge the repo man.
    manner: Big and eager. Shows you pictures of other slides on a cracked phone. Laughs a moment too early.
    tie: >
      "{subject.name} wanted no posts in the water, so I hung the slide from the ceiling. He said the ceiling
      was new. It's my first city job. She kept asking me what it weighs when it's full."
    statement:
      opinion: "{victim.first} is the only person in town who never went down my slide."
      aside: I offered to do her a memorial bench at cost.
    guilty: >
      {self.first} had hung four tons of slide from a ceiling he never checked. {victim.last} showed him the sum
      on the back of a luggage tag. He grabbed for the tag, and she would not let go, and then she did.
    lie:
      says: I've got a nice place out by the lake, all paid for.
      paper:
        form: ticket
        head: Dockside Truck Stop
        subhead: Shower club
        rows:
          Member: "{self.name}"
          Home address: '"Gray pickup"'
        text: Your mail is piling up behind our register. The finance company came again; we said you had just left.
      caught: >
        He laughs, too early. "It's by the lake some nights. I have to keep moving it, or they'll take it back.
        The city hasn't paid me yet. They say it's in the system."
    unmasked: >
      He starts to laugh, and for once waits to see if it's time. "It was just multiplication. Water's eight
      pounds a gallon. She had it on that little tag, and I thought, if I could only get the tag, it wouldn't be
      true yet." He wipes his phone on his shirt; the picture is of children at the top of the slide. "I can't
      swim. Isn't that something? I build them, and I never learned. I held out a pool noodle."

  - sex: woman
    age: 35
    role: the aquatics director
    title: Ms.
    place: the Cat Rescue telethon
    motive: "{victim.last} was about to go over her head."
    secret: She is interviewing for a job in Arizona, by video, from parking lots.
    manner: Bright, exhausted, three lanyards. Says "great question" to every question, and looks at the door.
    tie: >
      "She filed fourteen work orders, and I marked them all resolved. {subject.name} said that was just a word
      in the software. He's my only reference. She'd started printing them out."
    statement:
      opinion: "{victim.first} was a valued member of the team, and she frightened me."
      aside: We have put up a sign about swimming alone.
    guilty: >
      {self.first} had closed fourteen warnings about the roof with one click each. {victim.last} had them all
      in a folder, for the newspaper. {self.first} shoved her to get it. She is a certified lifeguard, and she
      picked up the papers first.
    lie:
      says: I see myself in Tolliver for the long term, and I'm not looking elsewhere.
      paper:
        form: letter
        head: Mirage Springs Resort
        subhead: Scottsdale, Arizona
        text: >
          Dear {self.first}, thank you for a third great conversation. For the next round, could you find
          somewhere other than a parking lot? We kept losing you behind the carts.
        signed: Talent Team
      caught: >
        "Great question," she says, and starts to cry. "It's eleven percent humidity there. I look it up every
        morning. I just want to work somewhere that my hair dries."
    unmasked: >
      "Great," she says, and stops. She takes off the lanyards, one, two, three, and lays them on the starting
      block. "The pages went everywhere. And I thought, I'll just get these, and then I'll get her. It's four
      seconds, I've done it in drills. But they kept sliding, and they had my name on every one." She is quite
      calm. "I put them in order. Fourteen of them. I remember being pleased that none had got wet."

  - sex: man
    age: 66
    role: the pool's retired architect
    place: the Tango Annex
    motive: "{victim.last} had found something in his old drawings."
    secret: His memory is going, and he gets lost on familiar streets.
    manner: Linen scarf, beautiful manners. Draws on your notebook while he talks. Calls the building "she."
    tie: >
      "{subject.name} is having her named after me. It's the only thing I built that anyone loves. I chose a
      cheaper steel, in 1994, to pay for the skylight. {victim.first} came to ask me which."
    statement:
      opinion: "{victim.first} understood my building better than I did, which is hard to forgive."
      aside: I have sent lilies, though she would have preferred a gasket.
    guilty: >
      {self.first} chose the steel that was cracking, and the building was about to bear his name. {victim.last}
      told him gently that the roof must come off. He leads very well: one hand between the shoulder blades, and
      a small, firm step.
    lie:
      says: I know every street of this town, and have never once needed to be shown the way.
      paper:
        form: report
        head: "{division}"
        subhead: Courtesy ride
        text: >
          Gentleman in linen scarf, found outside the old depot at 1 a.m., waiting for a train. Gave name as
          {self.name}. Driven home, two blocks. Third time.
        signed: No action
      caught: >
        He caps his pen. "They move things, you know. One turns a corner and it is 1994, and then it isn't.
        Please don't tell my daughter. She has been looking at brochures."
    unmasked: >
      "I had hoped that I might forget it," he says. "So much else is going. I wake, and I can't find the word
      for spoon, and I think, perhaps today. But it is perfectly clear. It is the best-lit thing I have." He
      looks up, at the canopy, where the skylight would be. "She said, 'It's still a lovely building.' She had
      turned to admire it. I believe she was the only one who ever really looked."

clues:
  hour:
    settled: The pool's splash sensor, which nobody was there to hear, recorded her going in at exactly {hour}.
    official: The report puts it at {official}, because that is when her phone last touched the network.

threads:
  wrong-hour:
    ask: When did she really go into the water?
    head:
      name: the dog walker's message
      tie: There were two voices on that deck, and one went home. Its owner was nowhere else in those ten minutes.
      at:
        swimmers: One of them has printed out the neighborhood chat, in large type, and been to the bakery about it.
        sister: >
          A neighbor has sent a sympathy card, with two papers folded inside and "I'm so sorry, I thought it was
          horseplay."
        committee: A dog walker used her two minutes to hand up two papers. They are under the water jug.
    tail:
      name: the clock service's trouble sheet
      seek: The old clocks in this quarter run off one wire, and somebody checks them.
      at:
        pumps:
          found: >
            The pace clocks are on the same wire, so she was sent every trouble sheet. The last is on her
            clipboard.
          pointer: His sheet always went to her at work, where it's warm, and hung among the valves.
        permits:
          found: The clock service must report every fault to the city. This one is filed under Noise.
          pointer: Every fault has to be reported downtown, in triplicate, by lot number.
        catwalk:
          found: The wire runs along the rail here. The repairman has left his trouble sheet clipped to the splice.
          pointer: He found the short at the top of a very long ladder, and left his sheet on the spot.
    denial: Whatever minute she really went in, there were people looking at me.
    other_denials:
      - I was in plain view at the minute she really went in.
      - Why pick on me? Whenever she really went in, I had witnesses!
    admits: >
      {self.last} works it out, and then sits looking at the answer. "I was by myself then. When they gave the
      other time, it was like being let off something."
    overturns: >
      Her phone stopped in a locker, and proves nothing. She went in at {finding}, in the middle of a
      conversation.
    props:
      setup:
        form: memo
        head: Old Harbor Neighbors
        subhead: Group chat
        text: >
          They keep saying {official}, but her phone lived in her locker. I walked by and heard two voices, a
          yell and a splash. Thought it was horseplay. No idea of the time, but it was while smoke was pouring
          out of the bakery vent.
        signed: Dog walker, no. 40
      turn:
        form: report
        head: Proof & Crumb Bakery
        subhead: Incident book, {night.short}
        rows:
          Smoke from vent: "{from}"
          Cleared: "{to}"
        text: Six trays of cinnamon buns lost. No other smoke this year.
      slip: My hands were full of buns. Both times are by {clock}.
      firm: Tolliver Municipal Clocks

  witnesses:
    ask: When was the shout heard from the pool?
    head:
      name: the three neighbors' accounts
      tie: >
        There was one shout, "Let go," and then the splash. Fix that moment: whoever she said it to was on the
        deck, and nowhere else.
      at:
        examiner: >
          Her investigator knocked on three doors before he was told to stop. His notes are in the yogurt
          refrigerator.
        cleaner: He asked around, on his own time, and wrote it on the back of a supply order.
        lockers: Somebody has posted three statements through the vent of her locker, as if she might want to know.
    tail:
      name: the bridge tender's log
      seek: The tender of the lift bridge writes down all that passes, and his signal.
      at:
        committee:
          found: The bridge tender has sent in his log, to show that he deserves a chair with arms.
          pointer: He has sent his log in support of a request for a new chair. It is item nineteen on an agenda.
        swimmers:
          found: The bridge tender is the one in the flowered cap. He has his log in his swim bag.
          pointer: He comes off duty at five, and goes straight to the shallow end with his friends.
        sister:
          found: The bridge tender was fond of her. He brought round that night's page, not knowing what else to bring.
          pointer: He took that night's page to the family, along with a ham.
    denial: I have people who can speak for me at the very moment of that shout.
    other_denials:
      - I have witnesses for the moment of that shout.
      - That shout again? I was with people when it came.
    admits: >
      {self.last} follows the line across to the time. "Not then, no. Ten minutes either way, I'd have had a
      roomful. I hoped you would believe one of the others."
    overturns: Nobody says "Let go" to a cramp. She said it at {finding}, and one neighbor had it right all along.
    props:
      question: When did you hear a woman shout, and the splash?
      witnesses:
        - who: A man on a balcony
          says: It was as {event}. {Detail}. I was out there not smoking.
        - who: A girl practicing free throws
          says: "{Event}, and {detail}. It made me miss."
        - who: A woman with insomnia
          says: Just when {event}. I know {detail}, because it comes through my blind.
      record: Lift bridge, tender's log
      columns: [What passed, Bridge signal]
      events:
        - logged: Ore boat
          told: the ore boat went through
        - logged: Mail launch
          told: the mail launch went through
        - logged: Dredge
          told: the dredge went through
      details:
        - logged: Red
          told: the bridge signal was red
        - logged: Green
          told: the bridge signal was green
        - logged: Flashing white
          told: the bridge signal was flashing white
      footing: Every vessel is entered, with the signal as it stood throughout. Times are by satellite.

  changed-key:
    ask: Which wristband opened the deck door?
    answers_hook: true
    head:
      name: the door company's report
      tie: >
        One guest came onto the deck, and left without calling anybody. Whoever had that wristband at the time
        put her in the water.
      at:
        permits: The door company has to report faults to the city. Two pages came in, and were filed under Doors.
        committee: The door company's report was tabled, in the sense that it is being used to level the table.
        cleaner: >
          He was given two pages from the door company to shred. He has been meaning to find out how the
          shredder works.
    tail:
      name: the wristband sign-out book
      seek: The guest wristbands are signed for, every time they change hands.
      at:
        lockers:
          found: The sign-out book is in the towel bin, under the towels.
          pointer: The book lives by the towel bin, behind a door marked Employees Only, among benches and padlocks.
        examiner:
          found: The sign-out book came in with the body. It had been used to prop up her head.
          pointer: The ambulance crew grabbed it to put under her head, and it went wherever she went.
        swimmers:
          found: The eldest has confiscated the sign-out book, because people were not writing neatly.
          pointer: A retired teacher of ninety took it away to correct the handwriting. She is an early riser.
    denial: Whichever wristband opened that door, I had no way of getting hold of it then.
    other_denials:
      - I couldn't have had the wristband that opened that door, not then.
      - How would I have come by that wristband just then? I couldn't!
    admits: >
      {self.last} rubs one wrist. "I could get at that one, yes. They're only rubber. You don't think of
      them as a thing you'll be asked about."
    overturns: >
      The city says that she was alone. She had a visitor, who came in wearing {finding} and let the door close
      quietly afterward.
    planted: >
      {culprit.last} took the band that stood in {framed.last}'s name, not wanting the visit known even before
      it went wrong.
    props:
      keys: [the otter band, the heron band, the turtle band, the pike band, the newt band]
      setup:
        form: report
        head: Lakeshore Access Systems
        subhead: Natatorium, {night.short}
        text: >
          She had company. One of the five guest wristbands opened the deck door just before she drowned, and
          again just after. The log does not say which. They get mixed up in the towel bin, so ask who was
          wearing what.
        signed: Support, tier 2
      turn:
        form: memo
        head: Update incomplete
        subhead: Deck door, {night.short}
        text: >
          From noon until the next morning this reader accepted only two guest wristbands: {one} and {other}.
          All others were refused. We know your door matters to you.
      slip: The chip's reply was logged, and from its speed it was the {age} of the two bands.
      book: Guest Wristbands

  guilty-knowledge:
    ask: What did the city's statement leave out?
    head:
      name: the first officer's notes
      tie: >
        Anyone who spoke of the unprinted detail too soon either saw it, or had it from the one who did. The one
        who saw it left her there.
      at:
        examiner: The first officer could not get his notes into the file, so he slipped them into hers.
        sister: A young policeman came by out of uniform, left an envelope, and could not finish his tea.
        pumps: Among the flowers is an envelope from the officer who found her. It says, "I did write it down."
    tail:
      name: the grief counselor's notes
      seek: The city sent in a grief counselor, who wrote down what everybody said.
      at:
        committee:
          found: The counselor attached her notes to her invoice, to show that there had been grief.
          pointer: She has had to hand in her notes to get paid. It needs a vote of five to two.
        cleaner:
          found: The counselor left her notebook in the lobby. He has it in lost property, with the goggles.
          pointer: She left her notebook on a bench at closing time, and by morning the place had been mopped.
        lockers:
          found: The counselor was lent a locker, and has forgotten the combination. Her notes are inside.
          pointer: She put her notes away safely where the lifeguards change, and has forgotten the combination.
    denial: I never mentioned a thing about that deck until it was common knowledge.
    other_denials:
      - Whatever I said about that deck, everybody knew it already.
      - I only repeated what everyone knew about that deck!
    admits: >
      {self.last} finds the place, and the time beside it. "I thought that was confidential. Yes, I said it.
      Everybody was saying things, and it seemed like something I had always known."
    overturns: >
      Somebody had stood on that deck long enough to take in the room, and carried away one thing too many.
      {finding}.
    props:
      details:
        - said: I keep picturing her glasses on a starting block.
          printed: her glasses lay on a starting block
        - said: And the radio playing polkas.
          printed: the radio was playing polkas
        - said: It's the orange on the bleachers that gets me.
          printed: an orange lay on the bleachers
        - said: To go like that, with only the underwater lights on.
          printed: only the underwater lights were on
        - said: Her cardigan, hanging on the lifeguard's chair.
          printed: her cardigan hung on the lifeguard's chair
      setup:
        form: report
        head: First Officer's Notes
        subhead: "{division}, {night.short}"
        text: >
          Two sets of prints on the wet deck, one leaving. I found her on my rounds and sealed the building. No
          one connected with the pool saw inside until it was cleared. No photos got out. Nothing told to anyone
          beyond the city's statement.
        signed: Left out of the file
      turn:
        form: clipping
        head: The Tolliver Current
        subhead: City Mourns Engineer
        text: The city's statement, in full, says that {printed.1}, {printed.2}, {printed.3}, and {printed.4}.
      slip: The rest stayed secret until {leak} on the counselor's afternoon, when my sergeant told the whole lobby.
      notebook: Grief Counselor's Notes

  print:
    ask: Which deck clogs walked away from the edge?
    answers_hook: true
    head:
      name: the photograph of a heel mark
      tie: >
        She had grouted the edge that evening. Her boots go up to it, and one pair of the pool's clogs. Only the
        clogs come back.
      at:
        cleaner: He was told to chip out a patch of grout. He took a picture of it first.
        examiner: >
          There was fresh grout on her boots, so the examiner sent someone to photograph the place. She kept the
          picture.
        catwalk: >
          Her time-lapse camera is still up here, watching the cracks. One frame, from next morning, looks
          straight down.
    tail:
      name: the cards for the deck clogs
      seek: No street shoes are allowed on deck. The clogs are resoled, and each heel is drawn.
      at:
        pumps:
          found: She resoled the clogs herself, out of old gaskets. Her cards are in a box marked FEET.
          pointer: The resoling was done in-house, out of old gaskets, at a bench beside the filters.
        permits:
          found: The clogs are safety equipment, so a drawing of each heel is on file, stamped Approved.
          pointer: They count as safety equipment, and every drawing had to be stamped and shelved by the municipality.
        sister:
          found: The cards for the clogs came home in the carton, between a thermos and a cardigan pattern.
          pointer: The cards were in her desk, and her desk has been boxed up and sent to where the cat went.
    denial: Whichever clogs made that mark, I have no key to them.
    other_denials:
      - I can't unlock the clogs that made that mark.
      - Me, in those clogs? I don't have the key to them!
    admits: >
      {self.last} lays the picture face down, and squares it with the table. "I can get at that pair. She was
      strict about shoes. I can't look at that locker now without hearing her."
    overturns: >
      She was not swimming, and not alone. Somebody stood a step behind her in {finding}, and then walked, not
      ran, to the door.
    planted: >
      {culprit.last} had taken {framed.last}'s clogs with the spare key, so as to leave no trace of having come.
    props:
      mark: heel
      found: In new grout, at the edge of the deep end, {morning.short}
      firm: Natatorium Plant Room
      account: Guest deck clogs
      things: [the blue clogs, the white clogs, the green clogs, the yellow clogs, the striped clogs, the orange clogs]
      custody: Each pair is locked in its own cubby. Only those named have a key, and none is lent.
      idle: On my bench, drying

  torn-half:
    ask: Which towel ticket did she take down with her?
    answers_hook: true
    head:
      name: the stub from the drain
      tie: >
        She caught at a pocket as she went, and this came with her. A shred of it was under her nail. It was the
        pocket of whoever pushed.
      at:
        pumps: >
          The strainer basket has not been emptied since that night. In it is half a ticket, which a shred at
          the morgue matches.
        swimmers: One of them dives for hairpins. She found half a ticket on the drain, and dried it in a hymnal.
        examiner: Half a ticket was in the left sleeve. The second draft does not have a left sleeve.
    tail:
      name: the towel desk's ticket book
      seek: The towel desk keeps the other half of every ticket.
      at:
        lockers:
          found: The towel desk's ticket book is in the attendant's locker, with his sandwiches.
          pointer: The attendant puts the book away where he hangs up his street clothes.
        catwalk:
          found: The towel desk's book is up here on the plank. A lifeguard comes to do the totals, for the quiet.
          pointer: A lifeguard takes the book off to add it up, somewhere with a view, where no supervisor will follow.
        committee:
          found: The ticket book is an exhibit in a debate on whether towels should cost more.
          pointer: The book has been called in by seven people who are debating the price of towels.
    denial: Find the other half of that towel ticket, and my name won't be on it.
    other_denials:
      - My name is nowhere on the other half of that towel ticket.
      - Oh, go and match that towel ticket. You won't find me on it.
    admits: >
      {self.last} will not touch it. "It's still wet. It's been twelve days, why is it still wet? Yes,
      my name's on it. I thought if I said so, you'd stop there."
    overturns: A swimmer with a cramp grabs at water. She grabbed at a person, and held on to ticket {finding}.
    planted: >
      {culprit.last} had picked up {framed.last}'s ticket that day, so as to sign nothing, and was glad
      afterward.
    props:
      firm: Tolliver Natatorium
      ticket: One towel
      terms: Keep this half. Do not snap the towel.
      found: Off the deep-end drain. A shred was under her nail.
      holders: Issued to
      proxy: May also draw
      outsider: A diver, away at college
      custody: A ticket is handed only to a person named here, and is no use to anyone else.

false_threads:
  typewriter:
    head:
      name: the unsigned plea
      tie: >
        A month before she died, somebody was begging her to keep quiet. She was not a woman who kept quiet.
      at:
        lockers: Taped inside her locker is a typed note. She has written "Of course" on it.
        sister: A typed note was in her coat pocket, worn soft, with a cough drop stuck to it.
        catwalk: In the tobacco tin where she kept her tags is a typed note, folded very small.
    tail:
      name: the test card of label typewriters
      seek: Printers die in that air, so the pool uses typewriters. She kept a specimen of each.
      at:
        pumps:
          found: Her card of the typewriters hangs over the bench, with the date each was last oiled.
          pointer: She kept it where she kept the oil, down a flight of iron stairs.
        cleaner:
          found: He has her card of the typewriters. He does not like to dust them without knowing their names.
          pointer: She gave it to the man who dusts them, and he keeps it with his mops.
        permits:
          found: The typewriters are city assets. A specimen of each is on file, in case of theft.
          pointer: They are public assets, so the card has gone downtown to be put in a folder.
    denial: That unsigned note came off no typewriter that I can unlock.
    explained: >
      {self.last} knows it by the fold. "She ran into me one night, across town. She never told a soul. She just
      started leaving soup outside my door." You ask what she had seen.
    props:
      letterhead: Tolliver Natatorium
      note: >
        I know you noticed. I am going to sort it out, and it does no good to anybody to bring it up. Be a
        friend and do not go to the board.
      tag: Left on her clipboard, a month before
      firm: Natatorium Plant Room
      premises: Tolliver Natatorium
      machines: [the front desk, the first aid room, the timing booth, the snack bar, the meeting room]

  money:
    head:
      name: her note of a loan
      tie: >
        She had been handing somebody cash, and keeping count. Whoever had it will never be asked for it now.
      at:
        swimmers: They ran a coffee fund with her, and have found a page in its notebook that is not about coffee.
        pumps: One luggage tag is tied to nothing, and has sums on it. She has copied them out neatly.
        committee: A page of her private sums has been produced, to suggest that she had worries.
    tail:
      name: the page of deposits
      seek: Everybody who does business with the pool is paid through one credit union.
      at:
        permits:
          found: A page of deposits has been filed by mistake, because it had a number at the top.
          pointer: One page has gone astray. Its account number happened to be the same as a building lot's.
        examiner:
          found: The examiner was sent a page of deposits in place of a blood test, and found it quite interesting.
          pointer: It shares a courier with the county laboratory, and he has mixed up two envelopes.
        sister:
          found: The credit union has sent the estate a page of other people's deposits, with its condolences.
          pointer: It has just sent the wrong page to somebody's next of kin.
    denial: Not a penny of the money she lent ever went into my account.
    explained: >
      {self.last} covers the page with one hand. "She raffled her canoe. She said to pay it back whenever, and
      that everybody has something." You ask what, in this case, the something is.
    props:
      heading: Lent, no hurry
      received: From the canoe raffle
      fee: Less, cat food
      remark: Looked so ashamed. Must remember not to mention it.
      bank: Lakeshore Credit Union
      accounts: Natatorium payees, two weeks of last month

showdown: >
  You do it at the deep end, after closing, with the cleaner standing by his bucket. The dawn swimmers have come
  in their coats. {culprit.name} changes shoes at the door, from habit. The wake comes down lane four, touches
  the wall at {culprit.his} feet, and for the first time does not turn.
complications:
  deniability: "{culprit.first} admits being there, and says she slipped. {subject.formal} has had the deck retiled."
  escape: "{culprit.first} has a seat on tonight's ferry, and a cousin across the border."
  hostage: "{culprit.first} is up on the catwalk with a wrench, and the night cleaner is mopping underneath."
  legal: The city attorney calls your visits to the pool trespass, and has the papers ready.
  personal: "{subject.formal} sits on your budget panel. The van goes first, and then one of you."
  smokescreen: The roof money for three schools went the same way. The slide was only the part that showed.

solution: >
  At {hour}, {culprit.name} pushed {victim.name} into the deep end in her boots and tool belt. She struck the
  wall going in. {culprit.first} did not go in after her. Later {culprit.he} called {subject.name}, who could
  not afford an inquest under that roof.
right: >
  You say it at the poolside, and {culprit.first} watches lane four the whole time. The correction is filed, and
  the pool never opens again. Nine days later the ceiling comes down on nobody. The night cleaner says
  the wake finished its length first, and that there were wet bootprints, going toward the showers.
wrong: >
  Nothing that you file makes any difference to the water. {culprit.name} gives a reading at the memorial. The
  pool is drained, and the roof stays as it is. At night the cleaner can hear it going up and down the dry
  tiles, slower than it used to.
