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
  The night cleaner at the town pool has sent you a video, with an apology for the trouble. The
  building is shut and the water is flat. Then a wake starts down lane four, with nobody in it. It
  reaches the wall, rests, and comes back. "It's doing backstroke," he says. "I don't mind it. But
  it's getting tired."
story: >
  {victim.name} ran the pumps at {scene} for twenty-two years. On {night.weekday}, {night.day},
  while it was closed for cleaning, she drowned in the deep end. The city says she took a swim, alone, and got a cramp. She was wearing her work boots.
goal: Learn who put {victim.name} in the water, and say it to their face at the poolside.
interval: One day
deadline: Then the pool is drained and the file is sealed.
cover_up: >
  {subject.name}, {subject.role}, spent the roof money on a water slide. Swimming on her back,
  {victim.last} saw that the ceiling's steel hangers were cracking. An inquest would have looked up, so
  he made it a cramp.

remainder:
  stirs:
    - The wake has begun swimming by day. The lunchtime regulars leave lane four free, without discussing it, and double up in lane five.
    - Every bath drawn in {district} has a small ripple in it, going end to end. It stops in the middle each time, and seems to look up.
  settles: The wake stops resting at the wall. Whatever you do now, still water in Tolliver will never be quite still again, and the town's carpenters give up on levels.

leads:
  - name: The pump room
    attribute: Wits
    skill: Crafts
    scene: It is warm down here, and every valve has a luggage tag in the same square hand. Her mug is on the filter tank. Somebody has been keeping it dusted.
    success: In a coffee can are nine steel nuts, each split like a chestnut, each dated. She fished them off the bottom of the pool.
  - name: The medical examiner
    attribute: Intelligence
    skill: Medicine
    scene: The examiner sees you while eating yogurt. She has signed three hundred accidents, she says, and this is the only certificate that is still damp.
    success: There was a bruise between the shoulder blades. It was in her first draft. Then {subject.name} dropped by about her budget.
  - name: The dawn swimmers
    attribute: Presence
    skill: Socialize
    scene: Eight people over seventy hold the shallow end like a fort. They will talk, but only to somebody who gets in. The water is colder near lane four.
    success: She swam every noon, always on her back. Last month she stopped dead halfway, and floated there, staring. Then she borrowed some binoculars.
  - name: The parks committee
    attribute: Manipulation
    skill: Persuasion
    scene: The committee meets under a large photograph of the new water slide. Public comment is limited to two minutes. The clerk's water glass has a ripple in it.
    success: The slide cost $410,000, which is exactly what was voted for the roof. {subject.name} signed both lines.

suspects:
  - sex: man
    age: 44
    role: the swim coach
    place: the Quiz Cellar
    motive: "{victim.last} wanted the pool shut before his championships."
    secret: He drives for a delivery app, and owes three months' rent.
    manner: Hoarse and damp, with a stopwatch that he clicks while other people talk. Calls everybody "champ."
    tie: >
      "{subject.name} got me the state meet. Here, in this pool. Six of my seniors have scouts coming.
      And she says close it for a year, and won't say why till she's sure."
    statement:
      opinion: She kept the best water in the state, and she never once let me enjoy it.
      alibi: I was at the Quiz Cellar's trivia marathon from seven to midnight, and never left my table.
      admission: I was at the Quiz Cellar from seven to midnight, apart from a break from {out} to {back}.
      aside: My kids are wearing black caps for her.
    record:
      form: log
      head: Quiz Cellar
      subhead: Anti-cheating log, {night.short}
      rows:
        Player: "{self.name}"
        Seated: 7:00 to midnight
        Except: Outside, {out} to {back}
      signed: Quizmaster
    key:
      says: The wristband the city issued me was {key}.
      remark: Wore one pool wristband all night, {key}.
    caught: >
      He clicks the stopwatch twice. "Fine. I was out. I deliver burritos, champ, on my cousin's
      account, so there's no record it was me. The parents think I own a boat. I'd like them to go on
      thinking it."
    guilty: >
      {self.first} came to ask for three more weeks, until the state meet. {victim.last} was on the deck
      with her binoculars, and said not three more days. She turned her back to look up again. He has
      pushed a thousand swimmers in, and they all came up.

  - sex: woman
    age: 52
    role: the city building inspector
    title: Ms.
    place: the Mud Room pottery
    motive: "{victim.last} had asked for copies of all her reports."
    secret: She has vertigo, and is being treated for it under another name.
    manner: Sits with her back to the window. Answers in code sections, then apologizes. Holds the edge of the desk.
    tie: >
      "I've passed that building six years running. {subject.name} told me I needn't bother with the
      ladder, and I was so grateful that I didn't ask why. {victim.first} asked me what color the
      catwalk was."
    statement:
      opinion: She would have made a better inspector than I am.
      alibi: I was minding the kiln at the Mud Room from seven to midnight, without a break.
      admission: I minded the Mud Room's kiln from seven to midnight, except between {out} and {back}.
      aside: I have not been able to take a bath since.
    record:
      form: note
      head: Kiln watch
      subhead: The Mud Room, {night.day}
      text: >
        {self.name} sat it with me from 7 to midnight, except {out} to {back}, when she went off and left
        me with forty mugs.
      signed: Studio tech
    key:
      says: The pool wristband signed out to my office is {key}.
      remark: Clay all over her only wristband, {key}.
    caught: >
      She takes hold of the desk. "I did leave. I see a man about my vertigo. He isn't licensed, and I
      give him a false name, and he's since moved away. A building inspector who can't stand on a chair.
      Go on, write it down."
    guilty: >
      {self.first} had certified the roof six times without climbing to it. {victim.last} offered to
      take her up that night and show her, and took her kindly by the arm. {self.first} threw her off, and then
      stood with her eyes shut until the splashing stopped.

  - sex: man
    age: 38
    role: the water slide's builder
    place: the Dark Sky Sauna
    motive: "{victim.last} had been measuring things he built."
    secret: He sleeps in his truck, and moves it to dodge the repo man.
    manner: Big and eager. Shows you pictures of other slides on a cracked phone. Laughs a moment too early.
    tie: >
      "{subject.name} wanted no posts in the water, so I hung the slide from the ceiling. He said the
      ceiling was new. It's my first city job. She kept asking me what it weighs when it's full."
    statement:
      opinion: She's the only person in town who never went down my slide.
      alibi: I was at the Dark Sky Sauna from seven till midnight, and never went past the gate.
      admission: I was at the Dark Sky Sauna from seven till midnight, but went out from {out} to {back}.
      aside: I offered to do her a memorial bench at cost.
    record:
      form: receipt
      head: Dark Sky Sauna
      subhead: "{self.name}, {night.short}"
      rows:
        In: "7:00"
        Pass-out: "{out} to {back}"
        Left: Midnight
      text: One gate, staffed. No other exits.
    key:
      says: The contractor's wristband they issued me was {key}.
      remark: Would not remove his one wristband, {key}.
    caught: >
      He laughs, too early. "Okay, I went out. I was moving the truck. If it sits in one place the
      finance company finds it, and I live in it. I just drive around. Nobody sees me, that's the whole
      idea."
    guilty: >
      {self.first} had hung four tons of slide from a ceiling he never checked. {victim.last} showed him
      the sum on the back of a luggage tag. He grabbed for the tag, and she would not let go, and
      then she did.

  - sex: woman
    age: 35
    role: the aquatics director
    title: Ms.
    place: the Cat Rescue telethon
    motive: "{victim.last} was about to go over her head."
    secret: She is interviewing for a job in Arizona, by video, from parking lots.
    manner: Bright, exhausted, three lanyards. Says "great question" to every question, and looks at the door.
    tie: >
      "She filed fourteen work orders, and I marked them all resolved. {subject.name} said that was just
      a word in the software. He's my only reference. She'd started printing them out."
    statement:
      opinion: She was a valued member of the team, and she frightened me.
      alibi: I answered phones at the Cat Rescue telethon from seven to midnight, and never left the set.
      admission: I was on the Cat Rescue phones from seven to midnight, other than {out} to {back}.
      aside: We have put up a sign about swimming alone.
    record:
      form: memo
      head: Cat Rescue Telethon
      subhead: Stream notes, {night.short}
      text: >
        Phone 3, {self.name}, is on camera from 7:00 to midnight, except {out} to {back}, when a kitten has
        her chair.
      signed: Editor
    key:
      says: Per the spreadsheet, my assigned wristband is {key}.
      remark: Her only wristband, {key}, shows in every shot.
    caught: >
      "Great question," she says, and starts to cry. "I had a job interview. In my car, on video, with a
      resort in Arizona. They've ghosted me, so I can't even prove it. I just wanted to work somewhere
      dry."
    guilty: >
      {self.first} had closed fourteen warnings about the roof with one click each. {victim.last} had them
      all in a folder, for the newspaper. {self.first} shoved her to get it. She is a certified lifeguard,
      and she picked up the papers first.

  - sex: man
    age: 66
    role: the pool's retired architect
    place: the Tango Annex
    motive: "{victim.last} had found something in his old drawings."
    secret: His memory is going, and he gets lost on familiar streets.
    manner: Linen scarf, beautiful manners. Draws on your notebook while he talks. Calls the building "she."
    tie: >
      "{subject.name} is having her named after me. It's the only thing I built that anyone loves. I chose
      a cheaper steel, in 1994, to pay for the skylight. {victim.first} came to ask me which."
    statement:
      opinion: She understood my building better than I did, which is hard to forgive.
      alibi: I danced at the Tango Annex from seven until midnight, and never left the room.
      admission: I was at the Tango Annex from seven until midnight, save for a stroll from {out} to {back}.
      aside: I have sent lilies, though she would have preferred a gasket.
    record:
      form: letter
      head: The Tango Annex
      subhead: Partner rotation, {night.day}
      text: >
        We were one leader short from {out} to {back}, while {self.name} was out of the building. Otherwise
        he danced from seven to midnight.
      signed: Your host
    key:
      says: The city presented me with a wristband, {key}.
      remark: His one wristband, {key}, kept snagging sleeves.
    caught: >
      He caps his pen. "I stepped out for air, and could not find the way back. In a town I have lived in
      for forty years. It has happened before. I met nobody, or I don't recall it. Please don't tell my
      daughter."
    guilty: >
      {self.first} chose the steel that was cracking, and the building was about to bear his name.
      {victim.last} told him gently that the roof must come off. He leads very well: one hand between the
      shoulder blades, and a small, firm step.

clues:
  hour:
    settled: The pool's splash sensor, which nobody was there to hear, recorded her going in at exactly {hour}.
    official: The report puts it at {official}, because that is when her phone last touched the network.
  turns:
    wrong_hour:
      planted: Next morning the whole street smelled of burnt cinnamon.
      setup:
        form: telegram
        head: Old Harbor Neighbors
        subhead: Group chat
        text: >
          They keep saying {official}, but her phone lived in her locker. I walked by and heard two
          voices, a yell and a splash. Thought it was horseplay. No idea of the time, but it was while smoke
          was pouring out of the bakery vent.
        signed: Dog walker, no. 40
      turn:
        form: report
        head: Proof & Crumb Bakery
        subhead: Smart oven alert, {night.short}
        rows:
          Smoke venting: From {from} p.m.
          Vent closed: "{to} p.m."
        text: Six trays of cinnamon buns lost. No other smoke event this year. Rate your experience?
      explained: >
        She went into the water while the bakery's vent was smoking (Exhibit {setup}), and Exhibit {turn}
        times the smoke. That makes it about {hour}, not {official}.
    changed_key:
      planted: The door readers had been updating themselves all week.
      keys: [the otter band, the heron band, the turtle band, the pike band, the newt band]
      setup:
        form: report
        head: Lakeshore Access Systems
        subhead: Natatorium, {night.short}
        text: >
          She had company. One of the five guest wristbands opened the deck door just before she drowned,
          and again just after. The log does not say which. They get mixed up in the towel bin, so ask who
          was wearing what.
        signed: Support, tier 2
      turn:
        form: memo
        head: Update incomplete
        subhead: Deck door, {night.short}
        text: >
          From noon until the next morning this reader accepted only two guest wristbands: {one} and {other}.
          All others were refused. We know your door matters to you.
      explained: >
        The culprit opened the deck door with a wristband (Exhibit {setup}), and that night it took only
        {one} and {other} (Exhibit {turn}).
    guilty_knowledge:
      planted: The city put out one short statement, and has said nothing since.
      details:
        - {said: I keep picturing her glasses folded on the starting block., printed: her glasses lay on a starting block}
        - {said: And the radio playing polkas the whole time., printed: the radio was playing polkas}
        - {said: It's the half-peeled orange on the bleachers that gets me., printed: an orange lay on the bleachers}
        - {said: "To go like that, with only the underwater lights on.", printed: only the underwater lights were on}
        - {said: Her cardigan was still hanging on the lifeguard's chair., printed: her cardigan hung on the lifeguard's chair}
      setup:
        form: report
        head: First Officer's Notes
        subhead: "{division}, {night.short}"
        text: >
          Two sets of prints on the wet deck, one leaving. I found her on my rounds and sealed the building.
          No one connected with the pool saw inside until it was cleared. No photos got out. Nothing told to
          anyone beyond the city's statement.
        signed: Left out of the file
      turn:
        form: clipping
        head: The Tolliver Current
        subhead: City Mourns Engineer
        text: The city's statement, in full, says that {printed.1}, {printed.2}, {printed.3}, and {printed.4}.
      explained: >
        No suspect was let in to see the pool (Exhibit {setup}), so the innocent know only what the city
        said (Exhibit {turn}).
  background:
    - form: note
      head: To do
      text: Backwash filter 2. Return binoculars. Count the bad ones again (31?). Tell them all to their faces first, it's only manners. Then the newspaper. Cat food.
      signed: "{victim.initialed}"
    - form: memo
      head: Parks Department
      subhead: To all pool staff, {morning.day}
      text: Please say "cramp." Please do not say "boots." The backstroke flags are being replaced by a cheerful canopy, which will cover the whole ceiling.

late_clues:
  - form: letter
    head: State Materials Lab
    subhead: To {victim.name}
    text: The hanger you mailed us broke in the envelope. Pool air does this to that grade of steel. If there are more, nobody should be standing under them.
    signed: Please call today
  - form: telegram
    head: "{subject.name}"
    subhead: To the police chief, {morning.short}
    text: Somebody just called me very upset. Never mind who. It was a cramp, Bill. If there's an inquest they will want to go over the building.

complications:
  deniability: "{culprit.first} admits being there, and says she slipped. {subject.formal} has had the deck retiled."
  escape: "{culprit.first} has a seat on tonight's ferry, and a cousin across the border."
  hostage: "{culprit.first} is up on the catwalk with a wrench, and the night cleaner is mopping underneath."
  legal: The city attorney calls your visits to the pool trespass, and has the papers ready.
  personal: "{subject.formal} sits on your budget panel. The van goes first, and then one of you."
  smokescreen: The roof money for three schools went the same way. The slide was only the part that showed.

solution: >
  {culprit.name} slipped away from {culprit.place} and, at {hour}, pushed {victim.name} into the deep end
  in her boots and tool belt. She struck the wall going in. {culprit.first} did not go in after her.
  Later {culprit.he} called {subject.name}, who could not afford an inquest under that roof.
right: >
  You say it at the poolside, and {culprit.first} watches lane four the whole time. The correction is
  filed, and the pool is closed that afternoon. Nine days later the ceiling comes down on nobody. The
  night cleaner says the wake finished its length first, and that there were wet bootprints, going
  toward the showers.
wrong: >
  Nothing that you file makes any difference to the water. {culprit.name} gives a reading at the
  memorial. The pool is drained, and the roof stays as it is. At
  night the cleaner can hear it going up and down the dry tiles, slower than it used to.
