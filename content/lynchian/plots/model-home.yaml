titles: [The Model Home, Mr. Homeowner, All Modern Conveniences]
hook: A man is paid to live in a show house. One morning he is a different man.
content_note: A disappearance; confinement; being watched.
scene: the Model Home
deed: the disappearance
art: house.svg
days_ago: 6
locale:
  district: Lull
  division: Lull County Sheriff
  streets: [Harmony Court, Leisure Lane, Dream Drive, Patio Place, Tomorrow Terrace, Easy Street, Carport Circle]
  ways: [the Grand Entrance, the dairy road, the underpass]
  exchange: LUllaby
  year: 1959
victim:
  sex: man
  age: 38
  role: Mr. Homeowner
subject:
  sex: man
  age: 55
  role: developer of Contentment Acres

opening: >
  Contentment Acres has three hundred lawns and one house. For two years {victim.name} has been paid to
  live in it, behind a picture window, and the town comes out with folding chairs to watch him be happy.
  The curtains close at seven. His mother has never missed a day. "That's a very nice man in there," she
  tells you, and offers you her opera glasses. "But mine was taller."
story: >
  On {night.weekday} night there was a disturbance in the kitchen of the Model Home. The developer says
  that {victim.formal} merely dropped a dish and went out for cigarettes, and was back by morning. The
  man who came back has the same name and the same cardigan. He has had to roll up the sleeves.

questions:
  - asks: Where is the real {victim.name}?
    answer: >
      Alive, in the fallout shelter under the kitchen. It was dug one room deep, but it has been
      growing: the same kitchen, again and again, downward. He is eleven kitchens down. The hatch opens
      only to the word that was spoken when it was shut.
    signs:
      - at: other
        paper:
          form: note
          head: Dear Mother
          text: >
            I am fine. It is all very well appointed. The cans on this floor have pictures of food but
            are solid all through. I think somebody is trying very hard. I keep smiling, so as not to
            hurt its feelings.
      - at: kitchen
        paper:
          form: ticket
          head: Your Saf-T-Hatch
          subhead: Keep this card
          rows:
            To shut: Say any word
            To open: Say the same word
          text: Do not shut while a loved one is fetching something.
      - at: lawns
        paper:
          form: log
          head: Groundsman's Book
          rows:
            Monday: Whistling from vent, Lot 9
            Wednesday: Same, but lower down
            Friday: Dropped him a sandwich. Counted eleven before it landed
  - asks: Why does {subject.formal} say that nobody is missing?
    answer: >
      He has taken deposits on three hundred such shelters, and knows what this one does. The new man
      came up its dumbwaiter, as the furniture did. Selling what comes up is his whole business. He told
      the culprit to forget the word.
    signs:
      - at: office
        paper:
          form: letter
          head: Contentment Acres
          subhead: Dear Future Neighbor
          text: >
            You may have heard that Mr. Homeowner is shorter. In fact the house is more spacious. His
            mother has been sent a ham. Deposits are not returnable.
      - at: chairs
        paper:
          form: note
          head: My Diary of Him
          subhead: Row A
          text: >
            Dawn. The developer went in alone with a cardigan. I heard a little elevator. Came out with
            the new one, and a third toaster. Nobody came by the road.
          signed: His mother
      - at: protector
        paper:
          form: log
          head: Private Ledger
          rows:
            Deposits taken, on 300 shelters: All spent
            Sent down: "1 toaster, 1 sofa"
            Came up, and sold: "840 toasters, 212 sofas"
          text: If anybody is known to be down there, they will fill it in.

suspects:
  - sex: woman
    age: 34
    role: the former Mrs. Homeowner
    place: the Twirl-Rite baton class
    motive: "{victim.last} had her let go, for crying near the window."
    secret: She lets herself into strangers' houses and does their dishes.
    study:
      seen: >
        She still turns three-quarters toward any window. When she opens a door, she gestures at its
        features.
      feels: Unobserved, and therefore not quite there.
      truth: >
        There is a hatch under the kitchen linoleum. She cried because she could hear, far below it,
        another woman running the same mixer, and getting on better.
      half_truth: She never liked to stand on one part of the kitchen floor. It was warm.
      unfortunate: >
        She tidies you. Something that you were carrying has been put away, and she cannot say where.
      clue: It is set in a gelatin salad, with pineapple.
      hint: >
        A woman who used to be in the window has been seen gesturing at a piece of paper, and its
        features.
    statement:
      opinion: We were married eight hours a day, and he never asked me a question.
      aside: The new one holds his fork the same way, only more so.
    guilty: >
      {self.first} went to ask for her job back. {victim.last} said that the surveys liked him better as
      a widower. He was on the shelter steps, fetching a can of peas, and she closed the hatch with her
      foot, the way she had been taught to close the oven.
    lie:
      says: I have not washed a dish since the day that I was let go.
      paper:
        form: clipping
        head: Phantom Strikes Again
        subhead: Ninth Sink This Month
        text: >
          The intruder dried, and put away. A rubber glove was left behind, with a name tape:
          {self.last}.
      caught: >
        She turns three-quarters toward you. "Only if the door's unlocked. I do the glasses first.
        Sometimes a person comes down for a drink of water, and sees me, and oh, it's like the old
        days."
    unmasked: >
      "It was one tear," {self.first} says. "It was on the side away from the audience. He could have
      said that it was onions." She is smiling beautifully. "I made that man eleven hundred breakfasts,
      and the eggs were plaster, and I still warmed the plate. And he said the surveys. So I used my
      foot. Notice how smoothly it closes. Notice that there is no unsightly handle."

  - sex: man
    age: 43
    role: the shoe salesman
    place: the volunteer firehouse
    motive: His wife watches {victim.last} all day, and takes notes.
    secret: He practices being happy, in a photograph booth.
    study:
      seen: He has bought the cardigan, the pipe and the dog. On him they look like evidence.
      feels: Like the "before" picture.
      truth: >
        He sold the new man slippers. The feet had never been walked on, except on stairs. The heels
        were worn as if by climbing up hundreds of them.
      half_truth: The new man's feet are two sizes smaller, and have linoleum printed on them.
      unfortunate: He starts copying you instead. By evening some people prefer him.
      clue: It is stuffed in the toe of a display shoe.
      hint: >
        A man who kneels all day at other people's feet has bought the same cardigan, and there is
        something in its pocket.
    statement:
      opinion: Nobody enjoys a glass of milk that much.
      aside: My wife says the new one is even better.
    guilty: >
      {self.first} went to ask how it was done. {victim.last} said that there was no trick, he just felt
      that way. He offered to show off the shelter, and went down first, whistling. It was the
      whistling. {self.first} only wanted to hear it get fainter.
    lie:
      says: I have not had my picture taken since my wedding.
      paper:
        form: letter
        head: Foto-Mat Company
        subhead: Dear {self.formal}
        text: >
          As our bus station booth's best customer, please accept this free token. Our service man says
          that No. 340 was very nearly it.
      caught: >
        He tries it on you, and it is terrible. "Four for a quarter. I've got the mouth. It's something
        he does with the rest of his face, as if there was nothing behind him."
    unmasked: >
      "She has a notebook," {self.first} says. "Tuesday, he looked at a lamp. She reads it to me in bed.
      So I asked him, man to man, what's the trick, and he thought about it. He really tried to help."
      He takes the pipe out of his mouth; it has never been lit. "When the whistling got too faint to
      hear, I caught sight of myself in the toaster. And I had it. I had the smile."

  - sex: woman
    age: 69
    role: the farmer who sold the land
    title: Mrs.
    place: the county egg candling
    motive: "{victim.last} eats his breakfast where her bedroom was."
    secret: She still calls in her cows, which were sold with the farm.
    study:
      seen: >
        She lives in a truck, parked at the property line. She has a lapful of doorknobs, and knows
        which room each was.
      feels: Evicted from her own memory.
      truth: >
        The house stands on her old well. Drop in one bucket, and you drew up two, the second a little
        small. She warned {subject.formal}. He doubled his offer.
      half_truth: There was a well on that spot, which her family was careful never to lean over.
      unfortunate: She has seen you before, she says, only bigger. She asks which one you are.
      clue: It is under a hen, in the glove compartment.
      hint: A hen has been seen sitting on a document, in a truck at the property line.
    statement:
      opinion: He waves at me, and I don't believe he can help it.
      aside: That was good ground, if you kept a lid on it.
    guilty: >
      {self.first} went to put the lid back on her well, as her mother had told her always to do. She
      found it standing open, with a light on and a man's voice inside, saying how roomy it was. She has
      never been certain that he was the first one.
    lie:
      says: I have not given those cows a thought since I sold them.
      paper:
        form: receipt
        head: Lull Feed and Seed
        subhead: "{self.formal}, this month"
        rows:
          Salt lick: One
          Liniment: For a lame hind leg
        text: "Deliver to the ridge, and leave by the gate. (Driver: there is no gate.)"
      caught: >
        She sorts the doorknobs. "Somebody has to call them. They'd be in cans by now, I know that. But
        it gets to be five o'clock, and it's in my throat."
    unmasked: >
      "I had an uncle lean over it once," {self.first} says. "We got two back, and my aunt had to pick.
      She never knew if she'd picked right. She'd look at him across the table." She holds out a china
      doorknob: the back bedroom. "You keep a lid on it. That's all I was ever taught. I heard a man
      down there being pleased with everything, and I thought, that's no real man. I thought I was in
      time."

  - sex: man
    age: 29
    role: the understudy
    place: the Little Theater
    motive: He has waited two years for {victim.last} to catch cold.
    secret: He has a real wife and home, and finds them unconvincing.
    study:
      seen: He mouths your words as you say them, in case you should be unable to go on.
      feels: Robbed. The part went to someone who never auditioned.
      truth: >
        No car brought the new man. {subject.formal} went into the kitchen alone, with a cardigan over
        his arm, knocked on the floor, and came out with him.
      half_truth: The new man was not hired. Nobody in town saw him arrive.
      unfortunate: He has your part by heart now. The next time you are late, he will already have said it.
      clue: It is pasted into his script, as a late change.
      hint: >
        Somebody at the Little Theater has been learning a document by heart, in case it should be taken
        ill.
    statement:
      opinion: He was a natural, which is not the same as being good.
      aside: I can do him asleep, if you would like to see.
    guilty: >
      {self.first} meant him to miss one matinee. He asked to be shown the shelter, for research, and
      shut the hatch with a line from the second act. He came to work next morning in his own cardigan,
      and somebody else was already buttering the toast.
    lie:
      says: I have no home life at all. I have given everything to the part.
      paper:
        form: note
        head: "{self.first} dear"
        text: >
          Supper is in the oven. Please come in by the door tonight, and do not ask me to say "Hello"
          again with more warmth. It has been six years.
        signed: The same name as yours
      caught: >
        "Oh, that," he says. "Yes, there's a wife, and a sort of bungalow. I've given it every chance.
        But I don't believe in her motives, and the second act is just more of the first."
    unmasked: >
      {self.first} waits for quiet. "Seven hundred performances, and not a sniffle. I left windows open.
      I sent him damp socks." He crosses left, and turns. "And when at last I had cleared the stage,
      they sent up that. From the cellar. With no training." His face does something that you have not
      seen it do, and he puts up a hand to feel it. "Oh," he says. "That's remorse. Oh, that's good. I
      can use that."

  - sex: woman
    age: 51
    role: the Civil Defense warden
    place: the aircraft spotting tower
    motive: Nobody will prepare for the end while {victim.last} looks so cheerful.
    secret: She is eating the town's emergency crackers.
    study:
      seen: She wears a white helmet with a hatpin. She tells you how far you are from the nearest ditch.
      feels: Stood up. She was promised the end of the world.
      truth: >
        She inspected the Model Home's shelter, and paid out four hundred feet of tape without finding
        the bottom. Its lock obeys a spoken word. {subject.formal} tore up her report.
      half_truth: The Model Home has a shelter, which she rated for far more people than live in the county.
      unfortunate: She declares you a casualty, for practice, and ties on a tag. Shops will not serve you.
      clue: It is in a sealed ration can, dated next year.
      hint: Somebody in a white helmet has been stockpiling papers, against the end.
    statement:
      opinion: He behaved as though there were going to be a next week.
      aside: In an emergency, one man is much like another.
    guilty: >
      {self.first} called a surprise drill. She ordered {victim.last} into the shelter, and he went,
      beaming, and said that it was just as nice as upstairs. She decided that he should stay until he
      was properly afraid. She is still waiting to hear it.
    lie:
      says: I have never touched the town's emergency stores, except to count them.
      paper:
        form: report
        head: Quarry Cache
        subhead: "Sole key: {self.name}"
        rows:
          Crackers, January: "400 tins"
          Crackers, now: "3 tins"
          Emergencies: None
          Mice: None
      caught: >
        Crumbs fall from the helmet. "They have a date on them. They were all going to go stale, and
        nothing had happened. I sit there in the dark and eat them, and pretend that it has."
    unmasked: >
      "I have been ready since 1950," {self.first} says. "I gave up a man in Tacoma. I did not plant
      asparagus, because it takes three years. And there he sat, in front of a sheet of plate glass,
      buying green bananas." She unpins the helmet. Her hair underneath is long and young. "I listen at
      the vents. I only want one scream, and then I'll let him up. He says it's very well planned."

protector:
  seen: >
    He has a tan, a pointer and a scale model. In the model's window is a tiny man, who has also been
    replaced.
  feels: Like a man selling tickets to his own toothache.
  truth: >
    He has never bought a stick of furniture. He lowers one of anything through the kitchen floor, and
    more come up. Three hundred families have paid for the same feature.
  half_truth: He has a warehouse full of toasters, and no supplier.
  unfortunate: >
    You find that you have put down a deposit. Lot 114 is yours, and it has started digging itself.
  clue: It is stapled inside the brochure, under "Peace of Mind."
  hint: A man with a tan and a pointer has been sliding something under his scale model.
  bar:
    by: convince
    text: He sees only young couples. Two of you will have to be very much in love.

places:
  - id: kitchen
    name: The Model Home's kitchen
    seen: >
      Everything is turquoise. The new man is making toast, and shows it to you. He does not know what
      happens to it next.
    truth: >
      Under the linoleum is a steel hatch, with a mouthpiece instead of a handle. Someone is tapping, a
      long way down. The new man keeps a foot on it.
    half_truth: The linoleum has been freshly tacked, and the floor sounds like a drum.
    unfortunate: The curtains open, and the whole town is watching. They give you a poor review.
    clue: It pops out of the toaster, lightly browned.
    hint: The new man has been seen buttering a piece of paper, and putting it back in the toaster.
    bar:
      by: overcome
      text: The back door is painted on. The real one is somewhere else, and has no handle.
  - id: office
    name: The sales office
    seen: >
      A hut with flags. Three hundred pins are stuck in a map, and each is sinking very slowly into the
      wall.
    truth: >
      Every contract promises a shelter "just like the Model's." One complaint would refund them all. A
      memo says, "If he is missing, they will look. So he is not missing."
    half_truth: The whole estate is sold on one feature, and it is not in the window.
    unfortunate: >
      The receptionist is also in the next room, slightly smaller. Both of them telephone, which
      stirs the trouble.
    clue: It is your free gift, just for stopping by.
    hint: There is a free gift waiting for you, with no obligation, in the hut with the flags.
    bar:
      by: convince
      text: The receptionist cannot let you past without your choosing a lot.
  - id: lawns
    name: The three hundred lawns
    seen: >
      Curbs, mailboxes and front steps, leading up to nothing. Each lawn has one small chimney, level
      with the grass.
    truth: >
      Put your ear to any chimney. {victim.last} is down there, saying, "And this is the kitchen." Then
      footsteps, descending. Then, more hoarsely, "And this is the kitchen."
    half_truth: The vents smell of toast, even half a mile from the house.
    unfortunate: All the streets curve. You are hours finding the way out. The next visit is lost.
    clue: It is in the mailbox of a house that is not there.
    hint: One mailbox has its flag up, out where no house has been built.
    bar:
      by: overcome
      text: The sprinklers track you, and they are very cold and accurate.
  - id: chairs
    name: The rows of folding chairs
    hint: The regulars in the audience have been passing something along, from lap to lap.
    seen: Ninety people with thermoses. When the new man opens a drawer, there is a low moan of pleasure.
    truth: >
      The regulars never saw him leave. Since that night, the front row has felt whistling through the
      legs of its seats. {subject.formal} has had the front row moved back.
    half_truth: Nobody here saw the real one go out for cigarettes. He did not smoke them.
    unfortunate: You sit down for a moment. It is lovely. You have Disadvantage on your next roll.
    clue: It is under your seat, taped there, like a door prize.

other:
  name: The picture window, after dark
  seen: >
    The curtains are shut, and the glass shows your reflection. It is indoors, sitting down, and has
    been there for years.
  truth: >
    Something under the house has been watching too, and thinks that this is what people want. It is
    making more, as well as it can. It kept the original to copy from.
  half_truth: Behind the reflected room there is another, and another, each a little lower.
  unfortunate: Your reflection gets up and goes downstairs. You have none until tomorrow.
  clue: Your reflection holds it up. Then it is in your own hand.
  hint: After the curtains close, people who stare at the glass have been dreaming with their eyes open.

trouble:
  text: >
    More Mr. Homeowners, each smaller than the last, in cardigans. They come up the walk in a line,
    smiling, to borrow something, and they have the electric carving knife.
  harm: Major

omens:
  - The man in the window waves. Everyone in the folding chairs waves back, with the wrong hand.
  - There are two of your toothbrush. One is slightly small.
  - The diner has been done over in turquoise. The owner says that it always was.
  - Every dog in town is the same dog.
  - The sky has a faint pattern, like linoleum.
  - Whichever door you open, it is the kitchen. The second try usually works.
  - There are folding chairs outside your window, and people arriving early to get a good place.

clues:
  hour:
    settled: >
      The house records its own use of electricity, for the brochure. It shows the disturbance at
      exactly {hour}.
    official: The developer says it was at {official}, which is when the brochure has him taking a stroll.

threads:
  dream:
    ask: What was the one true thing in the copy?
    answers_hook: true
    head:
      name: the dream in the glass
      tie: >
        The thing below has tried to copy that night, and got one thing right. It stands for whoever did
        it, and perhaps for others too.
      at:
        other: >
          Your reflection yawns and falls asleep. You watch its dream, and afterward it is on the glass,
          in breath.
    tail:
      name: the homeowner's dream manual
      seek: Every modern home comes with a manual for dreams.
      at:
        kitchen:
          found: The dream manual is in the drawer with the other warranties.
          pointer: It is kept with the instructions for the stove.
        office:
          found: There is a stack of dream manuals by the door. The ones underneath are smaller.
          pointer: You get one when you sign.
        chairs:
          found: His mother has the dream manual, and is sitting on it, to see better.
          pointer: Mr. Homeowner sent his copy out to his mother, who never leaves her seat.
    denial: Whatever is under that house, nothing it got right could mean me.
    other_denials:
      - The one true thing in that copy cannot stand for me.
      - That copy again? Whatever it got right, it cannot mean me.
    admits: >
      {self.last} looks for a long time. "That could be me, couldn't it? It's a little small. It takes
      everybody's measurements, through their shoes."
    overturns: >
      Nobody went out for cigarettes. Something underneath saw the visitor, and has been turning out
      {finding} ever since.
    planted: >
      {culprit.last} came to the house walking like {framed.last}, knowing that it copies whatever it is
      shown.
    props:
      saying: Is this a home
      told: >
        Here is the room. Here is the man, going down. Here is the other one, who shuts the lid. We have
        made it as well as we can. Is it right?
      things: [chair, cup, house, telephone, tree]
      book: Your New Dream and You
      footing: The names are filled in at the factory. They cannot be changed by the householder.
  wrong-hour:
    ask: When did the clang really come?
    answers_hook: true
    head:
      name: the note from Row C
      tie: >
        The clang was the last of him, and it came while the sprinklers ran. His visitor was in the
        house for those ten minutes.
      handed: "{self.last} has a note from one of the regulars, and a water bill."
      at:
        chairs: A regular in Row C has a note for the sheriff, and the water bill. She is still damp.
    tail:
      name: the list of the estate's clocks
      seek: The estate's clocks all came from the same place, and none is quite right. There is a list.
      at:
        office:
          found: The list of clocks is on the wall, headed "A Choice of Times."
          pointer: It is shown to buyers, as a range of options.
        lawns:
          found: The groundsman has the list of clocks, in a mailbox that he uses as a desk.
          pointer: The man who keeps it is always out mowing.
    denial: Whatever time that clang really was, I had an audience.
    other_denials:
      - People were watching me when that clang really came.
      - Whenever that clang really came, I was in plain view!
    admits: >
      {self.last} checks the sum. "No, I'd stepped out. I got wet, as a matter of fact. I told everybody
      that it was perspiration."
    overturns: >
      He was not out strolling, as the brochure has it. He was at home at {finding}, with a visitor.
    props:
      setup:
        form: note
        head: To the Sheriff
        subhead: From Row C
        text: >
          I had stayed on, to look at the curtains. It was not {official}. I heard two voices, a dish,
          and a great clang, and it was while the sprinklers were going. I rang you when I got dry.
        signed: A regular
      turn:
        form: receipt
        head: Lull Water District
        subhead: Contentment Acres, {night.short}
        rows:
          Sprinklers on: "{from} p.m."
          Sprinklers off: "{to} p.m."
          Other use: None all night
        text: Please note that they have not been connected yet.
      slip: The meter man took those times from {clock}.
      firm: Contentment Acres, Timepieces
  journey:
    ask: Which way did his visitor drive in?
    head:
      name: the permit for the long funeral
      tie: >
        The driver of that car did it, and needed time to get to the house and back by a road that was
        open.
      handed: "{self.last} has a patrolman's memo, and a permit with a black border."
      at:
        lawns: The patrolman's memo is lying on Lot 60, with a permit. The grass has been mown around them.
    tail:
      name: the map of driving times
      seek: There is a map to show that the estate is only minutes from everything.
      at:
        office:
          found: The map is under the pins. You are allowed to draw it out, slowly.
          pointer: It has three hundred pinholes in it.
        protector:
          found: He unrolls the map, and cannot stop himself from pointing out the schools.
          pointer: The man who thought of it all carries it about, rolled round his pointer.
    denial: With that funeral on the roads, I could never have got there and back.
    other_denials:
      - I had no time to get around that funeral and back.
      - There and back, with that funeral in the way? Impossible!
    admits: >
      {self.last} measures it with a thumb. "There was time. I said five minutes because the brochure
      does. Everything here is five minutes away."
    overturns: He did not go out. Somebody came in, by the one road that the funeral had left open.
    props:
      setup:
        form: memo
        head: Acres Security
        subhead: Patrol, {night.short}
        text: >
          He never went for cigarettes. One car drove in from town just before it happened, and drove
          back right after. I was too far off to see whose, or by what road. Nobody walked; the lawns
          show every footprint.
      turn:
        form: ticket
        head: Procession Permit
        subhead: "{night.short}, 6 p.m. to 1 a.m."
        rows:
          Deceased: To be announced
          Cars: As many as it takes
        text: Closed throughout to all other traffic were {one} and {other}.
      slip: Nobody could cross bridge {bridge}, where the hearse had stopped to ask the way.
      title: Only Minutes from Everything
  guilty-knowledge:
    ask: What did the newsletter leave out?
    head:
      name: the patrolman's report and the newsletter
      tie: >
        Only the visitor saw what the newsletter left out, and may have told a friend. So the visitor is
        among those who spoke of it too soon.
      handed: "{self.last} has a confidential report, which was delivered inside the newsletter."
      at:
        office: >
          A confidential report has been put in the rack by mistake, with the newsletter. It says, "Take
          one."
    tail:
      name: the survey of public feeling
      seek: A girl with a clipboard asked them all how they felt about it.
      at:
        chairs:
          found: The survey girl is working along Row F, and gives you her carbons.
          pointer: She works wherever people are sitting still and facing the same way.
        protector:
          found: He has the survey, and has been changing the answers to "Delighted."
          pointer: The results go straight to the developer.
    denial: I never said a thing about that kitchen before it was common talk.
    other_denials:
      - All I said about that kitchen was common talk already.
      - I only repeated what everyone knew about that kitchen!
    admits: >
      {self.last} initials the page, as it asks. "I said it. One hears things. I may have heard it from
      myself; I have been running into myself a good deal."
    overturns: It was more than a dropped dish, and somebody knew before being told. {finding}.
    props:
      details:
        - said: Fancy the icebox standing open.
          printed: the icebox stood open
        - said: And his pipe lying in the butter.
          printed: his pipe lay in the butter
        - said: I keep thinking of that slipper on the stove.
          printed: a slipper was on the stove
        - said: A jigsaw, in the sink, of all places.
          printed: a jigsaw was in the sink
        - said: It's the bitten wax fruit that bothers me.
          printed: the wax fruit was bitten
      setup:
        form: report
        head: Acres Security
        subhead: Confidential, {night.short}
        text: >
          He had a visitor, and there was a scuffle. I reached the kitchen a minute after, with the
          curtains still shut, and tidied it myself before anyone else saw. Not a word has got out,
          except what went in the newsletter.
      turn:
        form: clipping
        head: The Contented Times
        subhead: A Lived-In Look!
        text: >
          Our whole report: {printed.1}, {printed.2}, {printed.3}, and {printed.4}. All wiped clean in
          seconds!
      slip: >
        At {leak} next afternoon the patrolman leaned on the loudspeaker switch, and told his wife the
        rest.
      notebook: How Do You Feel?
  toll-call:
    ask: Where did his visitor telephone afterward?
    head:
      name: the slip for the turquoise telephone
      tie: >
        He never used the telephone, having nothing to add. His visitor did, straight after the clang,
        and gave a private number from memory.
      handed: "{self.last} has a toll slip. There were two, but the other was too small to read."
      at:
        kitchen: A toll slip is stuck to the icebox. The new man has been trying to feed it.
    tail:
      name: the list of private numbers
      seek: Everybody who ever took a brochure is on a list, with the numbers that they ring.
      at:
        protector:
          found: He has the list of numbers in his hatband, where it is getting a tan.
          pointer: The man at the top keeps it on his person, and rings people at supper.
        lawns:
          found: >
            The list of numbers is in a telephone booth, on a corner, with nothing around it for a mile.
          pointer: It hangs in the estate's one public booth, at the corner of two streets with no houses.
    denial: I do not know the number that his visitor rang from that house.
    other_denials:
      - The number that his visitor rang is not one that I know.
      - How could I make the visitor's call? I do not know the number!
    admits: >
      {self.last} dials it on the tabletop. "Yes, I know it. I don't say anything. I just like to think
      of it ringing there, and the dust jumping."
    overturns: He had a visitor, who stood on the hatch afterward and rang {finding}.
    planted: >
      {culprit.last} rang {framed.last}'s private number from the kitchen, and let it ring until it was
      written down.
    props:
      company: Lull Telephone Co.
      origin: From the Model Home, {night.short}
      tag: Found in the garbage disposal, which had eaten one end.
      others: The house makes calls by itself, to seem lived in. Only the one at the clang was dialed.
      title: Prospects, and Whom They Ring
      lines: [the old farmhouse, a rented room, the closed school, a houseboat, the first apartment, a cabin with no road]
      footing: None of these is in the book. Each is known only to the prospects written beside it.
      exchanges: [LUllaby, HArmony, PAtio, EAsy, COzy, DEn]
  torn-half:
    ask: Which ticket was caught in the hatch?
    answers_hook: true
    head:
      name: the stub from under the linoleum
      tie: >
        He swept that floor at seven, for the crowd. Afterward this was found pinched in it. It was
        dropped by whoever shut him away.
      handed: "{self.last} has a torn ticket, which the patrolman tidied into the wrong pocket."
      at:
        protector: >
          He has a torn ticket, and wonders whether you would take it off his hands, with the lot next
          door.
    tail:
      name: the season ticket counterfoils
      seek: The other halves of the season tickets are kept for the prize drawing.
      at:
        chairs:
          found: The usher has the counterfoils, in a drum.
          pointer: An usher has them, at the end of Row A.
        kitchen:
          found: The counterfoils are in the mixer, ready for the drawing.
          pointer: Mr. Homeowner draws the winner himself, out of the mixing bowl.
    denial: You will not find my name on the other half of that ticket.
    other_denials:
      - My name is nowhere on the other half of the ticket in the hatch.
      - Oh, go and match that ticket. My name is not on it.
    admits: >
      {self.last} pushes the halves together. "I'm on it. I tell people that I never go. I stand at the
      back, and hate it, and the time just flies."
    overturns: Somebody from the audience came round to the back, holding ticket {finding}.
    planted: >
      {culprit.last} was allowed to pick up {framed.last}'s ticket, and took that one along to drop.
    props:
      firm: Contentment Acres
      ticket: Season ticket
      terms: Admits one to look. Do not tap the glass.
      found: Pinched in the kitchen floor, {morning.short}
      holders: Issued to
      proxy: May also pick up
      outsider: A party from Idaho
      custody: A ticket is handed only to a person named here. The usher never forgets a face.

false_threads:
  print:
    head:
      name: the heel mark on Lot 114
      tie: >
        Somebody spent a night on an empty lot last month, pacing out the rooms of his house, as if rehearsing.
      handed: "{self.last} has a picture of a heel mark, from the groundsman's album."
      at:
        lawns: The groundsman has put a little fence around a heel mark, and gives you a picture of it.
    tail:
      name: the cards for the lawn boots
      seek: Prospects are issued soft boots for the grass, and every heel is on a card.
      at:
        office:
          found: The boot cards are in a file, between Bliss and Breakfast Nook.
          pointer: You change your shoes at the desk where you get your brochure.
        chairs:
          found: The boot cards are being passed along Row D. People will look at anything.
          pointer: The cards were handed out to the audience one day, when he had a nap.
    denial: I have no key to the boots that left that mark on the empty lot.
    explained: >
      {self.last} colors. "I went up the steps and let myself in. I went all over it. I thought, if I
      lived here, I wouldn't need to do what I do." You ask what that is.
    props:
      mark: heel
      found: Lot 114, where the bedroom would be, last month
      firm: Tread Lightly Shoes
      account: Prospects' lawn boots
      things: [the turquoise boots, the coral boots, the lemon boots, the mint boots, the ivory boots, the salmon boots]
      custody: Each pair has its own locker. Only those named have a key.
      idle: Came up a size too small
  typewriter:
    head:
      name: the fan letter
      tie: Somebody wrote to him in the spring, at the end of their rope. He never answered, and went on being happy.
      handed: "{self.last} has a fan letter. Mr. Homeowner answers them all with a photograph of a ham."
      at:
        chairs: His mother has one of his fan letters. She answers them for him.
    tail:
      name: the card of typewriter specimens
      seek: Some typewriters came with the estate, each a little off. There is a card.
      at:
        kitchen:
          found: The specimen card is in the recipe box, under T.
          pointer: It has been filed by mistake among the recipes.
        lawns:
          found: The specimen card is stuck in the turf on a stick, like a seed packet.
          pointer: It blew away over the grass, and the groundsman has planted it.
    denial: That fan letter came off no typewriter that I can unlock.
    explained: >
      {self.last} does not need to read it. "He sent a picture of a ham. I've looked at it a great deal.
      I think that he meant I should tell somebody." So you are told.
    props:
      letterhead: From an Admirer
      note: >
        Dear Mr. Homeowner, Do you go on being glad in the dark? I do a bad, odd thing at night and
        cannot stop. Begging a word.
      tag: In his fan mail, last spring
      firm: Contentment Acres
      premises: The Residents' Writing Club
      machines: [the den, the sun porch, the rumpus room, the breezeway, the sewing nook]

solution: >
  {culprit.name} shut {victim.name} in the fallout shelter. {culprit.first} slipped away from
  {culprit.place}, came to the kitchen door, and at {hour} closed the hatch on him, with a word that
  only {culprit.he} knows. After midnight {culprit.he} went to {subject.formal}, who knocked on the
  floor, and was sent up a replacement through the dumbwaiter.

showdown:
  where: >
    The curtains are open, at midnight, and every chair is taken. {culprit.name} is in the turquoise
    kitchen, standing on the hatch, lit like a roast.
  danger: >
    The dumbwaiter rings. Out climbs another {culprit.first}, slightly small, and another behind that.
    They would like the original.
  lost: >
    Somebody comes out and confesses, very nicely, and has to roll up the sleeves of the prison shirt.
    That one does not know the word. The tapping goes on, and now there are two.
right: >
  {culprit.first} kneels on the linoleum and says the word, which is "There." It takes {victim.last}
  until dawn to climb up. He walks straight out through the crowd, and stands in a ditch, and scowls.
  His mother says that's him. The other one goes back down, carrying the toast.
wrong: >
  The one you named kneels at the hatch all night, trying every word they know, and is then arrested.
  {culprit.name} watches from a folding chair, and will never say it now. The tapping goes on until
  about Thanksgiving. By spring there are three hundred houses, and a man in every window, waving.
unanswered: >
  His mother stops bringing the opera glasses. She says that she must have been mistaken about his
  height. She looks very well, though you remember her as taller.
