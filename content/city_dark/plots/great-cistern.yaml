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
villain:
  physique: 3
  phantasm: 4
  scene: >
    Every sound in the canteen stops, though the mouths go on moving. {subject.formal} sits down
    across from you, and hers is the only voice left. "It's noisy in there, isn't it?" She taps your
    forehead. "I have kept a whole district quiet. I could do it for you, and you would merely be
    obliged to me." She uncorks a small bottle of water.
  strikes: >
    She comes along the ledge with her cymbals, and brings them together. There is no sound. The whole
    Cistern stands up on end, and leans over you.
  falls: >
    The water sits down again. She shouts for help, at the top of her voice, and all Undertow says
    "Shh."
  escapes: >
    When the water has gone down, there is only a pair of cymbals on the ledge. Your tap has started
    to drip, and it stops when you speak.
showdown: >
  You find {culprit.name} in the Board's rowboat, pulling for the great hump with a can of paraffin.
  You hold up the warrant and the sigil. A ripple goes round the pillars nine times, and the
  boat drifts back to you.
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
  - id: gallery
    name: The Singing Gallery
    hint: >
      A stonemason says that something has been left on the ledge where she stood, and he daren't go
      back.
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
  - id: water
    name: Under the Water
    hint: The drag crew say that not everything came up with her. Somebody would have to go down.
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
  - id: studio
    name: Her Teacher's Studio
    hint: The old man forgot to tell you something. It is among her exercise books.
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
  - id: rates
    name: The Rate Office
    hint: >
      A receipt for this quarter has come, though you never paid. On it is written "Ask at my window."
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
  - id: home
    name: The Dreamers' Home
    hint: >
      An old lady in a Board nightgown was caught posting you a painting. She has been put back to
      bed.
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
  - id: villa
    name: The Warden's Villa
    hint: >
      A trombonist, hired for a garden party in the hills, saw something there that put him off his
      part.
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
  - id: morgue
    name: The Morgue
    hint: >
      An attendant complains that one of his drawers is dripping, and that nobody has signed for the
      effects.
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
  - id: shouters
    name: The Shouters
    hint: Somebody telephoned with information, so loudly that the operator had to go home.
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
      aside: I am singing her hours now, and I do not know how she bore them.
    guilty: >
      People kiss {self.first}'s hand in the street for keeping them alive. {victim.last} was going to
      show them that he had spent eleven years singing to linoleum. He waited for her to breathe in.
    hint: A message has been left for you on a slate. The writer is saving his voice for a double shift.
    lie:
      says: I sing nothing but the Lullaby. Anything lighter would coarsen the instrument.
      paper:
        form: memo
        head: Department of Sewers
        subhead: Complaint
        text: >
          Our men under Goose Lane have now heard "Who's Got Auntie's Leg?" forty times. One went up
          the ladder, and was handed {self.formal}'s scarf to hold.
      caught: >
        He writes NO on the slate, and rubs it out. "It has such a good chorus," he whispers. "One
        must have something of one's own."
    unmasked: >
      He puts the slate down, and you hear his real voice, which is small. "A woman held her baby up
      to me once, so that it could see who kept it alive. I knew by then. I blessed it." He unwinds a
      scarf. "She said we could stop together, and that I might have the last note. She meant it as a
      present. I know that song so well. I knew just where she would breathe."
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
      aside: I have put in for a higher rail four years running.
    guilty: >
      {self.first} had made a dead thing breathe for eleven years without one breakdown, and would go
      to prison for it. She came to ask for a month's delay. {victim.last} shook her head, and kept singing.
    hint: >
      The station door has stopped squeaking. Whoever oiled it waited an hour for you, and went back
      to her pumps.
    lie:
      says: I get enough of water at work. I have never wanted anything to do with boats.
      paper:
        form: receipt
        head: Tar & Twine, Chandlers
        subhead: Deliver to top floor
        text: >
          {self.name}. Copper nails, forty feet of larch, two rowlocks. Our man says that it will
          never come down those stairs.
      caught: >
        "He's right. I measured." She wipes her hands. "I don't want to go anywhere. I just like to
        sit in something that doesn't need me to keep it going."
    unmasked: >
      "Six a minute for eleven years. Thirty-four million breaths, and never a stoppage. It's the best
      thing that anybody ever built in this town, and I can't show it to a soul." She is listening to
      it now. "I asked for a month, to take it down decently. She shook her head. She didn't even drop
      the tune. And I thought, there's the part that's making the noise."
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
      aside: I have written off what she owed.
    guilty: >
      {self.first} had put nine hundred families on the street for the sake of a dead animal. He asked
      {victim.last} what she thought they would do to him. Between verses, she said that she didn't know.
    hint: >
      Someone who knocks at every door in Undertow once a quarter has knocked at yours, and not for
      money.
    lie:
      says: I have never let anybody off a penny. You may ask on my round.
      paper:
        form: note
        head: To Our Collector
        text: >
          Dear {self.formal}, the office says I am paid up, and I never gave you a thing all year.
          There was a gentleman's tiepin in with the receipt.
        signed: A Widow
      caught: >
        He turns his hat round. "I work the theater crowds, for wallets. There's eleven widows think
        it's a clerical error. Don't put them right."
    unmasked: >
      "Nine hundred homes. I carried the beds out myself, in my socks, and they thanked me for being
      quiet." He holds out his hat, and looks into it. "I asked her what she thought they'd do to me.
      I really wanted to know. She waited for the end of the verse, and said she was sorry, she hadn't
      thought about me at all. Nobody does. It's how I got so close."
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
      aside: I had prescribed her a month in the country.
    guilty: >
      {self.first} had killed the oldest creature in the world with a misplaced decimal point.
      {victim.last} had worked that out, and was sorry for her. It was the pity that she could not stand.
    hint: >
      This morning's bulletin on the Sleeper's health has a line added in a doctor's scrawl. It asks
      you to call.
    lie:
      says: I have had one patient for twenty years, and I see no others.
      paper:
        form: receipt
        head: Surgical Supply House
        subhead: To {self.formal}
        text: >
          Ten elastic bandages, long. One bath plug, extra strong. We regret that we cannot take back
          the thermometer, on account of the ink.
      caught: >
        "It has a cough, and no papers. It lives in a bathtub." Her cold hand tightens on your wrist.
        "It is getting better. I wanted one to get better."
    unmasked: >
      "It had been restless, and I wanted it to have one good night. Point five, and I wrote five."
      She takes her own pulse. "It was older than the river. The girl found the bottle, and worked it
      out, and do you know what she did? She put her arms round me. Eleven years I had kept that at
      the proper temperature. I only meant to get out of her arms."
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
      aside: I am muffling the hearse at my own expense.
    guilty: >
      {self.first} had borrowed against another thirty years of silence. He went to offer {victim.last} a
      share in the business. She stamped her foot, and the echo went on and on. He only wanted it to stop.
    hint: >
      A pair of slippers has come for you, with the maker's compliments and a hint that he could say
      more.
    lie:
      says: I cannot abide noise. I have never made any on purpose.
      paper:
        form: letter
        head: Merchants' Safe Deposit
        subhead: Private
        text: >
          {self.formal} is reminded that vault nine is for storage. The plaster is coming down, and
          the tellers have begun to march.
      caught: >
        "It's a side drum." He has gone pink. "I shut the door, a foot of steel, and I hit it as hard
        as I can. I'm quite good."
    unmasked: >
      "Eleven acres, all gray, all paid for with borrowed money. I offered her a tenth. I offered her
      a fifth." He is stroking his own sleeve. "She stamped her foot. In there! It went out among the
      pillars and came back, and came back, like everyone in Undertow taking off their slippers. I've
      always been able to muffle things. I put out my hands."

clues:
  hour:
    settled: The float gauge records every ripple, and it shows her going in at exactly {hour}.
    official: The Board gives the hour as {official}, when a lady in the next street felt a dread.

threads:
  sigil:
    ask: Which watchword opened the gallery?
    answers_hook: true
    head:
      name: the shell from the gallery door
      tie: >
        The gallery door opens to a whispered word, and its shell keeps the last. The constables broke
        in by the grating. So this word was her killer's.
      handed: >
        {self.last} picked up half an oyster shell by the gallery door. It is blank inside, and hums.
      at:
        gallery: >
          An oyster shell is nailed to the door, at the height of a mouth. It is blank inside, and
          hums.
        water: >
          Somebody has thrown in the shell from the gallery door. It lies blank on the bottom, with
          the fish keeping clear.
    tail:
      name: the Board's book of whispers
      seek: The Water Board has a wheel for its words, and a list.
      at:
        rates:
          found: >
            Watchwords are taxed, so the bookkeeper has them all. She turns the page toward you and
            studies the ceiling.
          pointer: A duty stamp on the back says "Two cents a word, payable with the quarter's demand."
        villa:
          found: The book of whispers is on the bandstand, holding down the music.
          pointer: Scratched on the back is "Wheel kept at the head of the Board's private residence."
    denial: Whatever was whispered to that door, I could not have said it then.
    other_denials:
      - I didn't have the word that opened the gallery, not then.
      - Me, open the gallery? I couldn't have said the word just then!
    admits: >
      {self.last} mouths it, and a tap starts to drip. "Yes, I was given that word. I never asked for
      it, and they won't take it back."
    overturns: The Sleeper does not use the door. Somebody put their lips to it and whispered {finding}.
    planted: >
      {culprit.last} could whisper more than one word, and chose the one that stood in {framed.last}'s
      name.
    props:
      found: Inside the shell from the gallery door, {morning.short}
      register_name: "Water Board: Book of Whispers"
      words: [TIDE, EDIT, DIET, TIED, TIME, MIST]
  wrong-hour:
    ask: When did the song stop?
    answers_hook: true
    head:
      name: the note from the grating
      tie: >
        She was pushed while the statues were walking. Whoever did it was on the ledge in those ten
        minutes, and in nobody's sight.
      handed: "{self.last} gave a tramp a penny outside the Cistern, and he insisted on giving value."
      at:
        gallery: >
          Two papers have been pushed through the street grating, and have landed on a pillar's foot.
        shouters: >
          A tramp comes for the warmth. He has been bellowing his evidence for two days, and has it in
          writing too.
    tail:
      name: the clock muffler's sheet
      seek: The man who muffles Undertow's clocks notes which are wrong.
      at:
        home:
          found: The clock muffler is in the end chair, resting. His last sheet is in his dressing gown.
          pointer: >
            He has begun to see a green sea when he shuts his eyes, and the Board has taken him in.
        shouters:
          found: >
            The clock muffler is here, screaming the hours. He lends you his sheet without stopping.
          pointer: After thirty years of it he has joined something illegal, and comes to work hoarse.
    denial: Name the true minute, and I was in company for it.
    other_denials:
      - I was with people when the song really stopped.
      - Whenever that song really stopped, I wasn't alone. Let me be.
    admits: >
      {self.last} checks your arithmetic in a whisper. "Then I was out. I was so thankful for that
      lady and her dread."
    overturns: >
      The lady's dread was indigestion. The song stopped at {finding}, in the middle of a true note.
    props:
      firm: Undertow Clock Muffler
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
  journey:
    ask: By which way did the bicycle come?
    head:
      name: the listening post's memo
      tie: >
        Whoever rode that bicycle pushed her, and was gone from company long enough to ride in and
        back.
      handed: "{self.last} was sent two papers by the Board of Hush, to be eaten, and had no appetite."
      at:
        rates: A listener has paid his arrears with a memo, having nothing else. It is in the till.
        villa: Two papers have been rammed down the small cannon. You get them out in time.
    tail:
      name: the map of riding times
      seek: Somebody has timed every way into Undertow, on felt tires.
      at:
        rates:
          found: The collectors' map hangs behind the counter, with every road timed.
          pointer: The only people who time these roads are those who go round them collecting.
        studio:
          found: She was never late for a lesson. Her map, with every road timed, is still on the piano.
          pointer: She had timed them all herself, so as never to be late for a lesson.
    denial: By any way that the eels left open, I hadn't time to go and return.
    other_denials:
      - I wasn't gone long enough to get around the eels and back.
      - There and back, with those eels in the way? I hadn't the time!
    admits: >
      {self.last} traces the road with a damp finger. "There was time. I did so hope that the eels had
      been on that one."
    overturns: >
      Nothing stirred in the water. What came for her came on a bicycle, with its bell tied up in a
      sock.
    props:
      title: Ways into Undertow
      slip: Bridge {bridge} on the ring road was up for refelting all night. Nothing could cross.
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
  guilty-knowledge:
    ask: What did the bulletin leave out?
    head:
      name: the Board's bulletin
      tie: >
        Whoever spoke of the missing detail before it got out either saw it, or was told by one who
        did. Her killer is among them.
      handed: >
        {self.last} has a sealed packet from the River Police, left at the wrong door, and has not
        dared to crackle it open.
      at:
        morgue: The River Police have tied their letter to her drawer, along with the bulletin.
        gallery: >
          The River Police left their papers under a stone, for whoever came to do the job properly.
    tail:
      name: the listener's notebook
      seek: A Board listener took down what each of them said.
      at:
        villa:
          found: >
            A listener's notebook was sent up for the Warden to read. It is propping the skittle alley
            door.
          pointer: Such notebooks go straight to the top, and she does her reading at home.
        shouters:
          found: >
            A Board listener has come over to the other side. He roars that you can have his notebook.
          pointer: He has since resigned, saying that it was his turn to be heard.
    denial: I have said nothing about that ledge that wasn't common talk already.
    other_denials:
      - Whatever I said about that ledge, everybody knew it first.
      - I only repeated what everyone knew about that ledge!
    admits: >
      {self.last} reads the line twice. "I did say that. In this district things get about without
      anybody speaking. I can't tell you where I had it."
    overturns: The Board says that nobody was there. Yet somebody knew how the ledge looked. {finding}.
    props:
      notebook: "Board of Hush: Overheard"
      details:
        - {said: I keep seeing her songbook lying open., printed: her songbook lay open}
        - {said: "And her flask knocked over, too.", printed: her flask was upset}
        - {said: To think that her knitting was there on the bench., printed: her knitting was on the bench}
        - {said: She went in with her red mittens on., printed: she wore red mittens}
        - {said: They might at least have said a word about her blue lantern., printed: she had a blue lantern}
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
  print:
    ask: Which boots stood behind her?
    answers_hook: true
    head:
      name: the mark in the dust
      tie: >
        Besides her own, the dust on the ledge took one set of marks. They stop a foot behind hers,
        and dig in.
      handed: >
        {self.last} has a picture of a heel mark. A constable was told to drop it down a drain, and
        missed.
      at:
        gallery: >
          A constable had one mark photographed before the Board's sweepers came. He left the picture
          behind a pillar.
        morgue: A picture of a heel mark came in with her, and has been filed under her pillow.
    tail:
      name: the boot room's cards
      seek: Nobody goes on the ledge except in Board boots, and each heel is drawn.
      at:
        water:
          found: The boot room's cards hang in the diving shed, next to the lead-soled pair.
          pointer: >
            The cards are kept with the Board's heaviest pair, which has lead soles and an air hose.
        home:
          found: The old people mend the Board's boots, to keep them awake. One has drawn every heel.
          pointer: The mending is given out to the Board's old pensioners, to keep them from dozing.
    denial: Find the boots that made that mark. I have no key to them.
    other_denials:
      - I can't unlock the boots that made that mark.
      - Me, in those boots? I haven't the key to them!
    admits: >
      {self.last} turns the card over, and back. "I can get at those. They pinch. I don't suppose that
      is a defense."
    overturns: No wave ever touched that ledge. Somebody stood on it in {finding}, and braced to push.
    planted: "{culprit.last} took {framed.last}'s boots with the spare key, and picked the thickest dust."
    props:
      mark: heel
      found: In the dust of the singing ledge, {morning.short}
      firm: Water Board Boot Room
      account: Silent footwear
      things: [the felt boots, the cork boots, the moss boots, the flannel boots, the sponge boots, the velvet boots]
      custody: Each pair has its own locker. Only those named have a key, and none is lent.
      idle: Withdrawn for squeaking
  toll-call:
    ask: Whom did the killer ring first?
    head:
      name: the torn toll slip
      tie: >
        Whoever pushed her went straight to the Cistern's telephone, and asked for a private number by
        heart, hunting for the Warden.
      handed: >
        {self.last} knows a girl at the exchange, who has been carrying something about in her shoe.
      at:
        water: Scraps from the telephone spike are floating among the pillars. You net what is left.
        studio: >
          Another of his pupils works at the exchange. She left something in a book of scales, for
          you.
    tail:
      name: the Warden's private numbers
      seek: The Warden has six private lines, and few know any one.
      at:
        villa:
          found: The list is pasted inside the lid of the telephone, which is gold.
          pointer: The charge is billed to a house in the hills, "the one with the peacocks."
        morgue:
          found: The attendant has the Warden's list, in case the body should do anything.
          pointer: A list went out with the body, in case it should give trouble.
    denial: Whatever number her killer rang from the Cistern, I never knew it.
    other_denials:
      - I never knew the number that her killer rang from the Cistern.
      - How could I make the killer's call? I never had that number!
    admits: >
      {self.last} divides it out, lips moving. "I know that number. We were each given one or two, for
      emergencies. I never had an emergency."
    overturns: >
      The Board knew how she died before it wrote the bulletin. Somebody rang round for the Warden,
      beginning with {finding}.
    planted: >
      {culprit.last} began with the number that stood in {framed.last}'s name, and spelled it out for
      the operator.
    props:
      company: Undertow Quiet Exchange
      origin: From the Cistern, {night.short}
      tag: Off the spike by the Cistern telephone. Somebody has torn it.
      others: The gatekeeper made all these calls but one. When she went in, he was away from his lodge.
      title: Where to find the Warden
      lines: [the bandstand, the skittle alley, the peacock house, the gun room, the boathouse, the bell tower]
      footing: These numbers are in no book. Each is known only to those written beside it.

false_threads:
  torn-half:
    head:
      name: the stub in her songbook
      tie: >
        She picked this up a week before she died, and said that she knew somebody's secret. She had a carrying voice.
      handed: "{self.last} borrowed her spare songbook, and a stub fell out at verse twelve."
      at:
        studio: A stub marks her place in the breathing exercises. He has not turned the page.
        home: >
          She sang here on Sundays, and left a stub in a hymnal. They have been taking turns to hold
          it.
    tail:
      name: the book of noise permits
      seek: Permits to be out after the hush are torn from a book.
      at:
        rates:
          found: The permits are sold at the end window. The clerk slides the book across on a cushion.
          pointer: On the back is "Buy your next where you pay for the singing."
        shouters:
          found: >
            They stole the permit book last week, to tear up loudly. They have not reached this page.
          pointer: The book was stolen last week by some people who did not lower their voices.
    denial: My name is nowhere on the other half of that night permit.
    explained: >
      {self.last} goes red. "She met me coming home, and it fell out of my glove. She promised not to
      tell, and she never did." You ask, home from where?
    props:
      firm: Board of Hush
      ticket: Night permit
      terms: Bearer may be out late, and may cough once.
      found: In her songbook, from the week before
      holders: Granted to
      proxy: Also covers
      outsider: A midwife
      custody: A permit is handed only to a person named here, and goes blank for anybody else.
  money:
    head:
      name: the shusher's reckoning
      tie: >
        Somebody was paid to keep quiet, a month before she died. One word from her would have stopped the money.
      handed: "{self.last} found a leaf from a pocket book, wadded into a doorbell to stop it."
      at:
        water: A leaf from a pocket book has been used to stop a leak in the diving helmet.
        shouters: >
          They took a leaf from a shusher's pocket book in the last raid, and have had it framed.
    tail:
      name: the page of deposits
      seek: The Board's people all bank at one place, and it writes things down.
      at:
        home:
          found: A bank cashier was brought in last week, dreaming. He still had a page in his hand.
          pointer: >
            The cashier fell asleep over that page, spoke of a green sea, and was taken away with it.
        morgue:
          found: >
            A bank messenger is in the next drawer, with his satchel. It was his heart. Somebody
            dropped a tray.
          pointer: The page was with a bank messenger when somebody dropped a tray. He did not recover.
    denial: Not a penny of any hush money has ever gone into my account.
    explained: >
      {self.last} covers the figures with a hand. "They pay it to anybody who hears the squeak. I
      didn't ask what squeak. I have expenses." You ask what expenses.
    props:
      heading: Hush money, Undertow
      received: From the Board
      fee: Less, my shushing
      remark: For not having noticed anything about the breathing.
      bank: Still Waters Savings
      accounts: Board employees and contractors, last month

solution: >
  {culprit.name} pushed {victim.name} into the Cistern at {hour}, and then
  told {subject.formal} everything.
right: >
  {culprit.first} is charged, and the judge has the Cistern drained. All Undertow files past the
  bones. For a while nobody makes a sound. Then an old man begins the lullaby, at the top of his
  voice, and they all come in.
wrong: >
  {culprit.name} contributes to the wreath. The Rate is doubled, and pupils are warned about the
  cantor who went flat. Her teacher leaves the tuning fork at the front desk. He has no more use for
  it.
