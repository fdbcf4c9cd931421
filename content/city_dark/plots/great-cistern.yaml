titles: [The Lullaby Rate, What Sleeps in the Cistern, Ninety Verses]
hook: Every night a singer keeps the thing under the waterworks asleep. One night the song stopped.
content_note: A drowning; deep water; something very large.
scene: the Great Cistern
deed: the drowning
days_ago: 2
locale:
  district: Undertow
  division: Undertow Station
  streets: [Conduit Street, Sluice Row, Hush Lane, Pumphouse Hill, Felt Street, Weir Walk, Tiptoe Alley]
  ways: [the Aqueduct Road, Culvert Street, the Mill Dam]
  exchange: UNdertow
  year: 1931
victim: {sex: woman, age: 33, role: night cantor at the Great Cistern}
subject: {sex: woman, age: 59, role: the Warden of the Waters, title: Warden}

opening: >
  In Undertow the carts have felt tires, and the dogs are taught to whisper. So the old man who
  brings you a tuning fork makes his complaint very softly. "I taught her for twelve years," he
  says. "They're telling people that she went flat." He strikes the fork on his knee. His hand is
  shaking, but the note is not.
story: >
  Something sleeps in the Great Cistern on {street}, and every household pays to have it sung to.
  {victim.name} had the night watch. On {night.weekday}, {night.day}, she drowned. The Water Board
  says that she missed a note, and the Sleeper turned over. The Lullaby Rate is to be doubled.
cover_up: >
  The Sleeper died eleven years ago. {subject.name}, {subject.role}, has gone on collecting the
  Lullaby Rate. {victim.last} found out, and meant to stop singing. Her murder would have had the
  Cistern drained, so the Warden blamed the monster.
heavy:
  who: The Board's chief shusher, in felt boots, who answers only to {subject.formal}.
  physique: 5
  phantasm: 2
price: every tune you know. Music will be a noise that other people like.
troubles:
  haunting: >
    Your tap runs by itself, and sings. It is her voice, on verse sixty. You find that you have
    filled the basin and are bending over it.
  ambush: >
    You hear nothing at all. Then a huge gray figure lays one finger on its lips, and lifts a
    sandbag with the other hand.
  reprimand: >
    Two hundred householders have signed a complaint about your shoes. The Commissioner takes you
    through it name by name, at a whisper.

leads:
  - name: The Singing Gallery
    tip: A stone ledge over black water. The day cantor is doing both shifts, and is hoarse.
    approaches: {blend: Keep still and listen, book: Measure the ledge and rail}
    spell: Ghost-Step
    scene: >
      Pillars march off into the dark. Far out lies a hump the size of a railway station. It rises,
      and falls, and rises.
    found: >
      If that had turned over, the wave would have reached the roof. The dust on the ledge is dry. And
      the hump breathes exactly six times a minute, with a faint squeak.
    failed: You sneeze. Sirens would sound, if they were allowed. You are held overnight.
  - name: Under the Water
    tip: The Board's diving suit hangs in a shed. For a thing never used, it is very wet.
    approaches: {force: Go down in the suit, resist: Row out and touch it}
    spell: Butterfly Dream
    risk: Burnout
    scene: >
      The cold gets into your fillings. The great flank comes out of the murk, scale upon scale, each
      one as big as a door.
    found: >
      The scales are linoleum. Behind them are real ribs, long bare, and a bellows. The skull is
      curled on its paws like a dog's. It died in its sleep, years ago.
    failed: Your line fouls on something. You are hauled out blue, and remember it tomorrow.
  - name: Her Teacher's Studio
    tip: She came for a lesson last week, and asked how to sing badly.
    approaches: {bend: Let him give you a lesson, book: Go through his lesson notes}
    spell: Lumen Lux
    scene: >
      The walls are padded with mattresses. He has kept every exercise book that she ever filled, and
      has been rubbing out his harsher remarks.
    found: >
      She had dropped a verse one night, by accident, and nothing stirred. So she tried a wrong note,
      and then a drinking song. She told him that she had never felt so lonely.
    failed: He hears you hum, and has to lie down until the next day.
  - name: The Rate Office
    tip: The Lullaby Rate brings in two million a year. A cantor earns nine a week.
    approaches: {book: Audit the accounts, bend: Charm the bookkeeper}
    spell: Principles for Sale
    scene: >
      The line goes around the block in its stocking feet. Coins are paid onto a cushion. A poster
      shows a cradle, and one enormous eye.
    found: >
      The Sleeper used to be fed forty oxen a month. The order stopped eleven years ago, though the
      money still goes out. It goes to a house in the hills, owned by {subject.name}.
    failed: They find that you are in arrears yourself. It takes all day.
  - name: The Dreamers' Home
    tip: Some people used to share the Sleeper's dreams. The Board keeps them comfortable, and indoors.
    approaches: {open: Sleep in the ward, blend: Visit as somebody's cousin}
    spell: Warding Lock
    risk: Stain
    scene: >
      Old people sit in a row, facing the drain in the floor. The walls are covered with their
      paintings of a warm green sea.
    found: >
      The last painting is eleven years old. It wasn't a monster, they say; it was a long way from
      home, and liked the singing. One night it dreamed that it got there.
    failed: You fall into the place where the dream used to be. It is very deep.
  - name: The Warden's Villa
    tip: It stands far above Undertow, and the neighbors complain of the noise.
    approaches: {force: Scale the terrace wall, book: Call with a warrant}
    spell: Bystanders
    scene: >
      A brass band is playing on the lawn. There are peacocks, a skittle alley and a small cannon.
      The lady of the house is learning the cymbals.
    found: >
      {subject.formal} is the one person in the City who isn't afraid. On her desk is the notice of
      the drowning, begun on a telephone pad. The first line reads, "You did WHAT?"
    failed: The peacocks find you. You are shown out, deaf until morning.
  - name: The Morgue
    tip: The body is being kept under a Board seal, as the Sleeper's property.
    approaches: {bend: Steam off the seal, open: Put your ear to her chest}
    spell: Face-Thief
    risk: Stain
    scene: >
      Water still runs from the drawer, a thin, steady thread. It falls into the bucket on one note,
      and the note is true.
    found: >
      A thing that size would have left less. She has two bruises on the shoulder blades, a hand's
      breadth each. Her throat is perfect. She was pushed on an indrawn breath.
    failed: The rest of the verse comes out of her, and into you.
  - name: The Shouters
    tip: A banned society meets in a boiler works, to raise its voice.
    approaches: {force: Outshout the chairman, blend: Slip in at the back}
    spell: Mark of Omen
    risk: Burnout
    scene: >
      Thirty respectable people are standing inside a boiler, yelling their own names. Some are
      weeping. A grandmother is slamming a door that she brought with her.
    found: >
      {victim.last} came once. She asked them to be at the Cistern on the first of the month, with
      everyone they knew. She was going to stop in mid-verse, and let them hear nothing happen.
    failed: The place is raided. You spend a night in the padded cells.

suspects:
  - sex: man
    age: 49
    role: the day cantor
    place: the Mime Theater
    motive: He had been passed over for the night watch.
    secret: He sings comic songs down a manhole in another district.
    manner: Three scarves. Writes short answers on a slate, to save his throat.
    grudge: >
      He has known for years that he sings to nothing, and {subject.formal} pays him to go on being a
      hero. {victim.last} asked him to stop with her.
    statement:
      opinion: She had the better voice, and I have never denied it aloud.
      alibi: I prompt at the Mime Theater, and I was in the box from seven until midnight.
      admission: I prompted at the Mime Theater until midnight, other than from {out} to {back}.
      aside: I am singing her hours now, and I do not know how she bore them.
    record:
      form: memo
      head: Mime Theater
      subhead: Stage report, {night.day}
      text: >
        {self.formal} was in the prompt box from seven to midnight, except from {out} to {back}, when
        he left the house. Two of the cast dried, and spoke.
    caught: >
      "Yes. There is a manhole, a good way off. I lift the lid and sing 'Who's Got Auntie's Leg?' One
      must have something of one's own."
    guilty: >
      People kiss {self.first}'s hand in the street for keeping them alive. {victim.last} was going to
      show them that he had spent eleven years singing to linoleum. He waited for her to breathe in.
  - sex: woman
    age: 55
    role: the pump engineer
    place: the Clockmakers' Institute
    physique: 4
    motive: "{victim.last} had complained of a squeak."
    secret: She is building a boat in a rented attic.
    manner: Oils hinges as she passes them. Listens to you with a screwdriver to her ear.
    grudge: >
      She built the bellows that make the dead Sleeper breathe. {subject.formal} has the drawings,
      with her name on them. {victim.last} had traced the pipe.
    statement:
      opinion: She had the best ear I ever met, for a person with no training in pumps.
      alibi: I taught night class at the Clockmakers' Institute from seven to midnight, and never left the bench.
      admission: I taught at the Clockmakers' Institute until midnight, with one stoppage, from {out} to {back}.
      aside: I have put in for a higher rail four years running.
    record:
      form: report
      head: Clockmakers' Institute
      subhead: Night class, {night.day}
      rows:
        Teacher: "{self.name}"
        Present: 7:00 to midnight
        Except: Out, {out} to {back}
      text: Timed by nineteen pupils, who agree.
    caught: >
      "Nineteen of them would be right. I've a boat half built in an attic, and the glue needed
      clamping. No, it won't go down the stairs. I just like to sit in it."
    guilty: >
      {self.first} had made a dead thing breathe for eleven years without one breakdown, and would go
      to prison for it. She came to ask for a month's delay. {victim.last} shook her head, and kept singing.
  - sex: man
    age: 38
    role: the rate collector
    place: the Umbrella Exchange
    motive: "{victim.last} had refused to pay her own rate."
    secret: He pays some widows' rates himself, by picking pockets.
    manner: Arrives without your noticing. Holds his hat out, from habit.
    grudge: >
      He has sold up nine hundred homes for arrears, knowing what {subject.formal} knows. If Undertow
      learns it too, he won't reach the end of the street.
    statement:
      opinion: She was three months behind, and the only one who ever laughed about it.
      alibi: I clerk at the Umbrella Exchange, and I was on the floor from seven until the midnight bell.
      admission: I was on the floor of the Umbrella Exchange until midnight, bar {out} to {back}.
      aside: I have written off what she owed.
    record:
      form: ticket
      head: Umbrella Exchange
      subhead: Floor pass, {night.day}
      text: >
        {self.name}, on the floor from seven to midnight. Left the building once, {out} to {back},
        during a sharp rise in black silk.
    caught: >
      "That's so. I work the theater crowds, for wallets. There are some widows on my round who think
      they've been let off. I can hardly give you a witness."
    guilty: >
      {self.first} had put nine hundred families on the street for the sake of a dead animal. He asked
      {victim.last} what she thought they would do to him. Between verses, she said that she didn't know.
  - sex: woman
    age: 44
    role: the Sleeper's physician
    title: Dr.
    place: the Worriers' Society
    phantasm: 3
    motive: "{victim.last} had asked her for a second opinion."
    secret: She treats a kraken in a private bath, unlawfully.
    manner: Brisk and cold-handed. Takes your pulse while you question her.
    grudge: >
      It was her sleeping draft that killed the Sleeper. {subject.formal} forgave her, at the price of
      a healthy bulletin every morning since.
    statement:
      opinion: She was overtired, and had begun to ask morbid questions.
      alibi: I lectured to the Worriers' Society from seven to midnight, and did not leave the platform.
      admission: I lectured to the Worriers' Society until midnight, with an interval from {out} to {back}.
      aside: I had prescribed her a month in the country.
    record:
      form: letter
      head: Worriers' Society
      subhead: "{night.day}"
      text: >
        We thank {self.formal} for "Noises in the Walls." She was before us from seven to midnight,
        apart from {out} to {back}, when she left the hall and we all worried.
    caught: >
      "I had a house call. The patient lives in a bathtub, has ten arms, and is not supposed to be in
      the country. I shall not give you the address."
    guilty: >
      {self.first} had killed the oldest creature in the world with a misplaced decimal point.
      {victim.last} had worked that out, and was sorry for her. It was the pity that she could not stand.
  - sex: man
    age: 62
    role: a felt manufacturer
    place: the Steam Library
    physique: 3
    motive: "{victim.last} had sent back his gift of slippers."
    secret: He keeps a drum in a bank vault.
    manner: Soft all over. Fingers your lapel, and tells you what it cost.
    grudge: >
      He shoes every foot, hoof and wheel in Undertow, and gives {subject.formal} a third. One loud
      night would leave him with eleven acres of felt.
    statement:
      opinion: A lovely girl, but she had a very hard heel.
      alibi: I was in my usual chair at the Steam Library from seven to midnight, and never got up.
      admission: I sat in the Steam Library from seven to midnight, except for cooling off from {out} to {back}.
      aside: I am muffling the hearse at my own expense.
    record:
      form: log
      head: The Steam Library
      subhead: Hot room, {night.day}
      rows:
        "7:00": "{self.formal} in chair 2"
        "{out}": Dressed and went out
        "{back}": In chair again, to midnight
      text: Did not stir otherwise. One novel, dissolved.
    caught: >
      "You have me. I rent a vault, and have my own key to the side door. There's a drum in it. I shut
      myself in and I hit it as hard as I can."
    guilty: >
      {self.first} had borrowed against another thirty years of silence. He went to offer {victim.last} a
      share in the business. She stamped her foot, and the echo went on and on. He only wanted it to stop.

clues:
  hour:
    settled: The float gauge records every ripple, and it shows her going in at exactly {hour}.
    official: The Board gives the hour as {official}, when a lady in the next street felt a dread.
  turns:
    wrong_hour:
      planted: It was also the night that the district's statues changed plinths, as they do once a year.
      setup:
        form: note
        head: Not the Sleeper
        text: >
          Forget {official}. I was in the soup line then. From the Cistern grating I heard steps, a
          shove and a splash. The song stopped. I own no clock, but the statues were walking past.
        signed: No Fixed Address
      turn:
        form: report
        head: Keeper of Monuments
        subhead: Annual change, {night.day}
        rows:
          Got down: "{from} p.m."
          All back up: "{to} p.m."
        text: None moved before or since. The General has got the Poet's horse.
      explained: >
        She was pushed while the statues walked (Exhibit {setup}), and Exhibit {turn} times their
        walk. It was about {hour}, not {official}.
    journey:
      planted: The drag crew came late, and smelled strongly of fish.
      setup:
        form: memo
        head: Board of Hush
        subhead: Listening post 3
        text: >
          No sound from the Sleeper. One bicycle came into Undertow by road from outside. Its rider
          entered the Cistern. A shove, a splash. The bicycle left by the road that it came by.
      turn:
        form: clipping
        head: The Evening Lantern
        subhead: Eels on the March
        text: >
          The yearly crossing took all of {night.weekday} night. From dusk to dawn, neither foot nor
          wheel could use {one} or {other}.
      explained: >
        The killer rode in and out (Exhibit {setup}), and eels had closed two of the three ways
        (Exhibit {turn}). That leaves {open}.
    guilty_knowledge:
      planted: The Board has put out one bulletin, and read it very quietly on the radio.
      details:
        - {said: I keep seeing her songbook lying open at the last verse., printed: her songbook lay open}
        - {said: "And her flask of honey water knocked over, too.", printed: her flask was upset}
        - {said: To think that her knitting was there on the bench., printed: her knitting was on the bench}
        - {said: She went in with her red mittens on., printed: she wore red mittens}
        - {said: They might at least have put out the little blue lantern she had., printed: she had a blue lantern}
      setup:
        form: letter
        head: River Police
        subhead: In confidence
        text: >
          A person pushed her. We were first in, and cleared the gallery of everything before anyone
          else was admitted. She came on watch unseen. Nothing has been given out but the bulletin.
      turn:
        form: telegram
        head: Water Board Bulletin
        text: >
          Full text follows. Cantor lost. Public may know that {printed.1}, {printed.2}, {printed.3},
          and {printed.4}. Do not wail.
      explained: >
        No suspect saw the gallery afterward (Exhibit {setup}), so the innocent know only what the
        bulletin said (Exhibit {turn}).
  background:
    - form: log
      head: Cantor's Watch Book
      rows:
        First night: Left out verse 60
        Second: Sang it backward
        Third: Read it the racing results
      text: No change in its breathing. Oh, the poor thing.
    - form: receipt
      head: Hardwear Floorings
      subhead: To the Water Board
      text: >
        Nine hundred yards of linoleum, "Reptile," cut in scallops. Waterproof glue. Deliver after
        dark, as in former years.

solution: >
  {culprit.name} left {culprit.place}, pushed {victim.name} into the Cistern at {hour}, and then
  told {subject.formal} everything.
right: >
  {culprit.first} is charged, and the judge has the Cistern drained. All Undertow files past the
  bones. For a while nobody makes a sound. Then an old man begins the lullaby, at the top of his
  voice, and they all come in.
wrong: >
  {culprit.name} contributes to the wreath. The Rate is doubled, and pupils are warned about the
  cantor who went flat. Her teacher leaves the tuning fork at the front desk. He has no more use for
  it.
