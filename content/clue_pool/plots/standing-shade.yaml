titles: [Standing Shade, The Tolliver Russet, Windfall]
hook: The county's oldest apple tree came down in the night. Its shadow has stayed up.
content_note: A felled tree; a worker wrongly blamed.
gentle: true
scene: Pound Orchard
deed: the felling
days_ago: 8
locale:
  district: the Uplands
  division: County Sheriff
  streets: [Cider Mill Road, Juniper Street, Depot Street, Hoop Lane, Fourth Avenue, Smelt Street]
  ways: [the Marsh Road, the Fen Causeway, the Millpond Road]
  exchange: "555"
  year: 2025
victim: {sex: man, age: 67, role: the orchard's keeper}
subject: {sex: woman, age: 54, role: the chair of the land trust, title: Ms.}

opening: >
  A second-grade teacher has come down to the basement with twenty-six drawings. Her class went to see the stump
  of the Tolliver Russet, and every child drew the same thing: no tree, and the shadow of a tree. "It's cooler
  when you stand in it," she says. "There's a bird in it. Is this you people, or do I call Parks?"
story: >
  The Russet had stood in {scene} since 1841, the only one of its kind. On the night of {night.weekday},
  {night.day}, it fell. The land trust says it was rotten, had it chipped by breakfast, and fired {victim.name},
  its keeper for thirty years, for not noticing.
goal: Learn who cut down the Russet, and clear {victim.name} before the trust's board.
interval: One day
deadline: Then the bulldozers come for the stump.
cover_up: >
  The deed of gift keeps the orchard wild "while the old tree stands." {subject.name}, {subject.role}, had
  secretly promised the land for sixty houses. If the tree was felled, the gift holds. If it fell by itself, she
  may sell.

remainder:
  stirs:
    - The shadow has come into blossom. Bees arrive from all over the county, and walk about on the grass, working it.
    - >
      The shadow is bearing. All night the neighbors hear apples dropping, and in the morning there are small
      round dents in the ground.
  settles: >
    The shadow stops moving with the sun. Whatever you do now, that quarter acre will always be four in the
    afternoon, and snow will lie there until June.

leads:
  - id: stump
    name: The stump
    attribute: Wits
    skill: Science
    hint: There is a traffic cone in the middle of the orchard, and nobody has looked underneath.
    scene: >
      Somebody has smeared the stump with mud and put a traffic cone on it. You work in deep shade, under an
      open sky. Leaves that you cannot see keep rustling.
    success: >
      Under the mud are a hundred and eighty-four sound rings, and the neat step that a saw leaves. It had
      another century in it.
  - id: keeper
    name: The keeper's kitchen
    attribute: Composure
    skill: Empathy
    specialty: the frightened
    hint: A man who was fired last week walked the rows once more at dawn, and took home what he found.
    scene: >
      {victim.formal} makes you tea and forgets the tea bags. He has begun to think that perhaps it was rotten,
      and that he is too old to tell.
    success: >
      He went to {subject.name} about some survey stakes, and was told he'd imagined them. He has kept eleven of
      them under the sink.
  - id: deeds
    name: The register of deeds
    attribute: Resolve
    skill: Academics
    hint: Anybody can have a paper recorded against a piece of land, for twelve dollars, and lately several people have.
    scene: >
      The orchard's deed is in a volume that has to be wheeled out. The clerk says that nobody asked for it in
      ninety years, and now it's practically popular.
    success: >
      The land stays wild "while the old tree stands, or if any hand shall fell it, forever." Only an act of God
      frees it.
  - id: shadow
    name: The shadow itself
    attribute: Wits
    skill: Occult
    hint: Things have been turning up in the cool patch on the grass, as though they had dropped out of branches.
    scene: >
      You bring chalk and a thermos, and trace it hourly. It keeps perfect time, and sways in a wind that isn't
      blowing. It has a rope swing.
    success: >
      Now and then it flinches, low on the trunk, and then holds itself very straight. Whatever happened to this
      tree, it was not tired.
  - id: trust
    name: The land trust's office
    attribute: Intelligence
    skill: Investigation
    specialty: paperwork
    hint: The people who say it was rot have received some mail that says otherwise, and recycle on Fridays.
    scene: >
      It is all reclaimed barn wood, with a bowl of apples from Chile. The intern has been told to give you
      every assistance, slowly.
    success: >
      A builder has written to {subject.name}. "We understand that you are waiting on nature. Can nature be
      given a date?"
  - id: chipper
    name: The wood chipper's yard
    attribute: Wits
    skill: Science
    specialty: machinery
    hint: Whatever was on or under the tree went off with it before breakfast, and has jammed something.
    scene: >
      The Russet is a heap as high as your chest, and smells like pie. The machine that did it is in pieces on a
      tarp. Its owner is not speaking to it.
    success: >
      He broke two blades. "Hardest rot I ever saw." {subject.name} paid six hundred extra for before daylight,
      and six hundred for no questions.
  - id: dairy
    name: The goat dairy next door
    attribute: Presence
    skill: Socialize
    specialty: night workers
    hint: One neighbor is always up at that hour, with her hands full and sixty witnesses who eat paper.
    scene: >
      The night milker will talk if you hold a goat. The herd has been lying in the shade of the Russet every
      noon, as usual, and doesn't see the problem.
    success: >
      Surveyors came in the spring, by night. They asked her which way the wind blew, and how sixty families
      would feel about the smell.
  - id: shed
    name: The locked bee shed
    attribute: Dexterity
    skill: Larceny
    hint: The trust has put a new padlock on one small building, and the building is humming.
    scene: >
      The padlock is a good one, and the hinges are not. Inside it is dim and sweet. Forty thousand residents
      would like you to do this without bumping anything.
    success: >
      Behind the honey is a carton of brochures for Russet Meadows, sixty homes. They were printed a year ago.
      The logo is a stump.
  - id: school
    name: The second-grade classroom
    attribute: Manipulation
    skill: Persuasion
    hint: Twenty-six small people went over the ground next day, and each was allowed to bring back one thing.
    scene: >
      You are given a very low chair. The class has a Nature Table and a strong sense of property, and nothing
      leaves the one without a vote.
    success: >
      They measured the Russet in the fall, by holding hands around it. It had grown by one child. Dying trees,
      they explain, don't.

suspects:
  - sex: woman
    age: 41
    role: the real estate agent
    title: Ms.
    place: the Escape Hatch arcade
    motive: She has been showing people a view that she doesn't have.
    secret: She goes about at night stealing a rival agent's yard signs.
    manner: Her face is on the bus benches, and she keeps it arranged to match. Uses your name in every sentence.
    tie: >
      "{subject.name} said the land was as good as free, so I took deposits. Eleven families. I may have spent
      some of it. And then {victim.first} tells me, so proud, that tree will see us all out."
    statement:
      opinion: "{victim.first} is a sweet man, with no sense of what anything is worth."
      aside: Honestly, it has really opened up the space.
    guilty: >
      {self.first} had spent eleven deposits on lots that could not be sold while the Russet stood. She watched
      a video on felling twice, at double speed, and skipped the part about safety. It took her less time than a
      closing.
    lie:
      says: I have nothing but respect for the other agents in this town.
      paper:
        form: letter
        head: Kong Self Storage
        subhead: Unit 88, {self.name}
        text: >
          Your door will not close. We counted some two hundred yard signs, all with the same man's face, which
          is not yours. Some still have lawn on them.
        signed: The Management
      caught: >
        The smile stays up, like a tent with nobody in it. "He calls himself the Closer. I only meant to take
        one. I go and sit with them, sometimes, all those faces, not selling anything."
    unmasked: >
      "I want you to picture it," she says, and uses your name. "Eleven families. The Dahls have picked out
      tile. They bring their little boy up on Sundays to see where his room will be, and it's in the air, about
      the third branch." The face from the bus benches comes slowly apart. "I thought it would take all night,
      and I'd have time to stop. It took six minutes. It's a really good saw. I left a review."

  - sex: man
    age: 36
    role: the trust's arborist
    place: the Purl Jam knitting bar
    motive: "{victim.last} corrected his diagnosis in front of the board."
    secret: He is learning to climb again, alone, after losing his nerve.
    manner: >
      Beard, carabiners, soft voice. Gives every tree its Latin name, and will not meet your eye in either
      language.
    tie: >
      "{subject.name} is most of my income. She asked me to find the tree dying, and I wrote that it had a year.
      That was three years ago. {victim.first} wanted a second opinion, from the state."
    statement:
      opinion: "{victim.first} loved that tree, but love is not a qualification."
      aside: Trees fall; it's most of what they do, in the end.
    guilty: >
      {self.first} had sworn in writing that the Russet was dying, and the state forester was coming to look. He
      made the best cut of his career, and laid it down between two rows without breaking a twig on either. Then
      he was sick in the grass.
    lie:
      says: I am up in the canopy every working day, and happiest there.
      paper:
        form: receipt
        head: Tall Order Tree Care
        subhead: Subcontract
        rows:
          Billed to: "{self.name}"
          Climbs this year: 64
        text: All work above six feet, as usual. We will keep wearing your jacket.
      caught: >
        He looks at your shoes. "I froze, last year, forty feet up an ash. The fire department came. I practice
        at night, on a maple. I've got as far as the first branch."
    unmasked: >
      "Malus domestica," he says, and then, "Her. I learned to climb in her. He taught me; he stood underneath
      with his arms out." He makes himself look at the keeper. "I wrote 'one year' because I was asked to, and
      every spring she came out in flower like she was doing it at me. I thought at least it should be somebody
      who'd do it properly. I counted the rings after. I couldn't help it. The last three were the widest."

  - sex: woman
    age: 58
    role: the cider maker
    title: Ms.
    place: the Lakeside Curling Club
    motive: "{victim.last} wanted to test what goes in her bottles."
    secret: She cannot stand cider, and slips out to drink beer.
    manner: Rubber boots, good earrings. Pours you a flight whatever the hour, and tells you what you are tasting.
    tie: >
      "My label says every bottle comes from that one tree. Ninety thousand bottles. {subject.name} licenses me
      the picture, and never did the math. {victim.first} was sending a leaf off to some laboratory, to
      compare."
    statement:
      opinion: "{victim.first} talks to trees, and I have always felt they talked about me."
      aside: We are bringing out a memorial vintage.
    guilty: >
      {self.first} fills her bottles with concentrate, and one fresh leaf from the Russet would have proved it.
      With no tree there could be no test, and her stock would triple in price. She has pruned orchards since
      she was nine.
    lie:
      says: I have drunk nothing but my own cider for thirty years.
      paper:
        form: ticket
        head: County Line Liquor
        subhead: Rewards statement
        rows:
          Member: "{self.name}"
          This year: 52 cases, Lakelite beer
        text: We will go on loading it at the back.
      caught: >
        She corks the bottle. "It tastes like a wet basket. It always has. I drive out to a field with a can of
        something cold that tastes of nothing at all, and I am happy."
    unmasked: >
      "You'll be getting notes of regret," she says, "with a long finish." She pours one for herself, looks at
      it, and tips it on the grass. "The first year, it really was from this tree. Two hundred bottles, and they
      sold by noon, and people wanted more. So I made more. That's all I did, I kept on making more." She
      touches the stump with her boot. "There was one apple left on it. I ate it, going home. It was so much
      better than mine."

  - sex: man
    age: 72
    role: the donor's great-grandson
    place: the Ukulele Circle
    motive: He thinks the orchard should have stayed in the family.
    secret: He stocks his pantry from the supermarket's dumpster.
    manner: A magnificent overcoat, worn through at the cuffs. Speaks of 1841 as if he had been slighted at it.
    tie: >
      "If the land is ever sold, a tenth comes back to the family. I am the family. {subject.name} was good
      enough to advance me a little. {victim.last} used to leave apples on my step, like alms."
    statement:
      opinion: "{victim.first} was an adequate gardener, who forgot whose garden it was."
      aside: My ancestor planted it by accident, spitting.
    guilty: >
      {self.first} had borrowed against his tenth of the sale, and the Russet showed no sign of dying before he
      did. He learned to use a saw in the years when he was burning the furniture. He took the rope swing home.
    lie:
      says: I live on the family's investments, and want for nothing.
      paper:
        form: memo
        head: Save-Rite Market
        subhead: To night staff
        text: >
          The gentleman in the overcoat is {self.name}. Do not embarrass him. Put the unsold chickens on TOP of
          the dumpster, in a bag, at ten, and then find something to do indoors.
        signed: Manager
      caught: >
        He reads it twice, and buttons the overcoat. "On top," he says. "I had thought that I was getting rather
        good at it." It is some time before he goes on. "They are perfectly sound chickens."
    unmasked: >
      "He gave it away," he says. "Forty acres, to the public, in a fit of feeling, and left us the name. I have
      been cold for eleven winters within sight of nine cords of applewood." He draws himself up, and the
      overcoat very nearly does it for him. "I was pushed on that swing by my mother. I found that I could do
      the tree, but I could not leave the swing lying there. It is in my hall. It moves, in the afternoons."

  - sex: woman
    age: 29
    role: the trust's bookkeeper
    title: Ms.
    place: the Spin Cycle laundromat
    motive: "{victim.last} kept asking where the tree's endowment went."
    secret: She is the one who paints herons on the underpasses.
    manner: Huge headphones around her neck, sleeves over her hands. Answers exactly the question asked, and then waits.
    tie: >
      "There's a fund for the tree's upkeep. It gets audited every ten years, if there's a tree. {subject.name}
      had me move some of it, and then I moved some more. {victim.first} wanted a new ladder."
    statement:
      opinion: "{victim.first} handed in his receipts with leaves in them."
      aside: I processed his last paycheck, and I rounded up.
    guilty: >
      {self.first} had emptied the Russet's fund into her student loans, and the audit was due. If there was no
      tree, the account would simply close. She grew up heating a trailer with firewood. She wore her
      headphones, so as not to hear it land.
    lie:
      says: I have no hobbies, and I can't draw.
      paper:
        form: receipt
        head: Tolliver Hardware
        subhead: Account of {self.name}
        rows:
          Spray paint, slate blue: 36 cans
          Headlamp: 1
        text: Customer asked whether it sticks to concrete, and how long a heron's neck is.
      caught: >
        She pulls her sleeves down farther. There is blue on one. "The underpasses. There's a reward. I do one
        whenever the numbers get bad. There are fifty-three now."
    unmasked: >
      She takes the headphones off her neck and winds the cord. "Yes," she says. You wait, and for once she goes
      past the question. "It had eighty thousand dollars. It was a tree. It didn't need anything, it just stood
      there being left money. I had sixty-one thousand at seven percent." She looks at the keeper. "You only
      asked for a ladder. If I could've found two hundred dollars for the ladder, I think I'd have been all
      right."

clues:
  hour:
    settled: The college's seismograph, which has never had much to do, felt it land at exactly {hour}.
    official: The trust says it fell at {official}, going by a gust on somebody's weather app.

threads:
  wrong-hour:
    ask: When did the Russet really come down?
    head:
      name: the parents' group chat
      tie: >
        A saw was heard, so somebody was holding it. They were in the orchard for those ten minutes, and nowhere
        else.
      at:
        school: The twins' mother has sent in two pages for Show and Tell, with a note that it is really for the adults.
        trust: A parent has written in to correct the time, with an enclosure. It has been marked "Thank and ignore."
        deeds: A parent has paid twelve dollars to have two pages recorded against the orchard forever.
    tail:
      name: the clock service's trouble sheet
      seek: The old farm and chapel clocks up here run off one wire, and somebody checks them.
      at:
        dairy:
          found: >
            The milking clock is on the wire. The repairman's trouble sheet has been rescued from a goat, nearly
            whole.
          pointer: He left his sheet where being late matters most, because sixty customers start bleating.
        keeper:
          found: The repairman always stops here for tea. His trouble sheet is under the pot.
          pointer: He always ends his round with tea at an old friend's, who has time on his hands now.
        chipper:
          found: >
            The clock wire was strung through the Russet's branches. The repairman has sent his trouble sheet
            here, with a bill.
          pointer: He has sent his sheet, and a bill, to the man who ground up forty feet of his wire.
    denial: Find the true minute that tree fell, and I was with people.
    other_denials:
      - I had company at the minute the tree really fell.
      - Whenever the Russet really came down, I wasn't alone, I tell you!
    admits: >
      {self.last} counts on from the wrong time to the right one. "Oh. No, not then. I did like the gust. I'd
      been with eleven people for the gust."
    overturns: >
      There was a gust that night, and the Russet stood through it as it had through the rest. It fell at
      {finding}, in dead calm.
    props:
      setup:
        form: memo
        head: Uplands Parents
        subhead: Group chat
        text: >
          Who says {official}? It was NOT wind. We were lying on the hill, no phones, family rule. We heard one
          of those electric saws, and then the crash, right while the drones were making the big walleye.
        signed: Mom of the twins
      turn:
        form: report
        head: Skywrite Drone Shows
        subhead: Rehearsal log, {night.short}
        rows:
          Figure: Walleye, 300 units
          Aloft: "{from} to {to} p.m."
        text: Flown once only. No other figure attempted. Two units went home with an owl.
      slip: Our tablets were all flying drones. The log goes by {clock}.
      firm: Tolliver Municipal Clocks

  witnesses:
    ask: When did the saw stop, and the tree fall?
    head:
      name: the three campers' accounts
      tie: >
        A saw ran, stopped, and the tree came down. Fix that moment: whoever held the saw was in the orchard,
        and nowhere else.
      at:
        keeper: He went round the campground, asking, before he lost heart. It is on the back of a seed catalog.
        shadow: A page is lying in the shade, where a deputy sat to write it and was told not to bother.
        dairy: Three campers came for cheese, and argued about it. She wrote down what each said, to settle a bet.
    tail:
      name: the star party's log
      seek: The astronomy club was on the hill, logging everything that spoiled the view.
      at:
        school:
          found: The teacher is in the astronomy club. Its log is on the wall, under a paper Saturn.
          pointer: Its secretary has pinned the log up at work, at about the height of your belt.
        trust:
          found: The astronomy club must hand in its log, in return for the use of the hill.
          pointer: The club has to hand in its log to the charity that owns the hill.
        shed:
          found: The club keeps its telescope in here, and its log. Both are slightly sticky.
          pointer: The club stores its things in an outbuilding, and its log always comes back sticky.
    denial: At the very moment that saw stopped, I was somewhere I can prove.
    other_denials:
      - I have an alibi for the moment that saw stopped.
      - That saw again? I can prove where I was when it stopped.
    admits: >
      {self.last} reads along to the end of the line. "Not at that one. Any of the others, I'd have been fine.
      Are you sure about the moon?"
    overturns: Rot does not run on a battery. The saw stopped at {finding}, and one camper had been saying so all week.
    props:
      question: When did the saw stop, and the tree come down?
      witnesses:
        - who: A scoutmaster
          says: I noted it at once. {Event}, and {detail}. Be prepared.
        - who: A woman in a hammock
          says: It was when {event}. {Detail}. I nearly fell out.
        - who: A man who hates camping
          says: "{Event}, all right? And {detail}. I was awake. I was awake for all of it."
      record: Tolliver Astronomy Club
      columns: [Interruption, The moon]
      events:
        - logged: Helicopter
          told: the helicopter came over
        - logged: Geese
          told: the geese came over
        - logged: Coyotes
          told: the coyotes started up
      details:
        - logged: Clear
          told: the moon was clear
        - logged: Hidden
          told: the moon was hidden
        - logged: Ringed
          told: the moon had a ring
      footing: Every interruption is entered, with the moon as it stood throughout. We are never wrong about the time.

  journey:
    ask: Which road did the saw come up?
    head:
      name: the night milker's letter
      tie: That was the only car all night, so it brought whoever cut the tree. They needed time to get there and back.
      at:
        dairy: She has a copy of the letter that she sent everybody, and a ticket from the salamander people.
        deeds: The neighbor has had a letter recorded, with an attachment, since nobody would answer it.
        trust: A letter from next door is in the recycling, unopened, and smelling of goat.
    tail:
      name: the salamander patrol's map
      seek: The salamander patrol has timed every road, to know how long it has between cars.
      at:
        school:
          found: The class colored in the salamander patrol's map. The figures can still be read.
          pointer: The patrol has lent its map out to be colored in.
        keeper:
          found: He has carried salamanders for thirty springs. The patrol's map is on his refrigerator.
          pointer: Its oldest member has the map on his refrigerator. He has not been answering the door.
        stump:
          found: The patrol held a vigil here, and left its map under the cone, with a candle.
          pointer: The patrol held a vigil for the tree, and used what is left of it as a table.
    denial: By the only road that was open, I wasn't gone long enough to get there and back.
    other_denials:
      - I didn't have time to get there and back by the open road.
      - There and back, by the one open road? I wasn't away long enough!
    admits: >
      {self.last} adds up the little ringed numbers. "It's possible. I was gone about that long. I may have said
      'a minute,' but everybody says 'a minute.'"
    overturns: >
      The tree had a caller. Somebody slipped out of company, waited politely for the salamanders, and drove up
      with a saw on the seat.
    props:
      setup:
        form: letter
        head: Uplands Goat Dairy
        subhead: To whom it may concern
        text: >
          Rot does not drive. A car came up the road from town just before that tree fell, and went back by the
          same road just after. I heard a saw in between. I saw nothing but headlights, and I had my hands full.
        signed: The night milker
      turn:
        form: ticket
        head: Salamander Patrol
        subhead: Crossing night, {night.short}
        rows:
          Barriers up: 6 p.m. to 2 a.m.
          Carried over: 1,412, plus one toad
        text: We let nobody at all through on {one} or {other}.
      slip: We closed bridge {bridge} on the ring road as well, all night, for newts.
      title: Salamander Patrol Road Map

  borrowed-coat:
    ask: Which tag was left in the bee suit?
    answers_hook: true
    head:
      name: the trail camera's report
      tie: Whoever wore the suit cut down the Russet, and was carrying that tag's gate key at the time.
      at:
        shed: >
          The hive steward has nailed up an angry note and a tracing, with a camera report that she was not
          meant to have.
        shadow: Two papers and a tracing are lying on the grass, under where the trail camera used to be strapped.
        trust: The deer survey has one entry that is not a deer. It is clipped to a complaint from the bee club.
    tail:
      name: the register of gate keys
      seek: Every gate key has its own tag, and a register shows who had which.
      at:
        keeper:
          found: They took his keys, but forgot to ask for the register. It is in the bread box.
          pointer: When they took away his keys, nobody thought to ask him for the book.
        chipper:
          found: The key register hung on a nail in the Russet. It has come through the machine in one piece.
          pointer: The register hung on a nail in the trunk, and went wherever the trunk went.
        deeds:
          found: The gift requires a list of keyholders to be lodged here. It is the only clause that has been obeyed.
          pointer: The gift requires a copy to be lodged at the courthouse, with the title to the land.
    denial: Whichever gate that tag belongs to, I could not have had its key then.
    other_denials:
      - I had no way of having that tag's key at the time.
      - The bee suit again? I couldn't have had the key to its tag just then.
    admits: >
      {self.last} turns the tracing over, and back. "I had the use of that key. It's a gate in a field. You can
      walk around it. I never thought I'd have to deny a gate."
    overturns: >
      The child who saw an astronaut was the best witness in the case. It was somebody whom the orchard had
      trusted with a key.
    planted: >
      {culprit.last} worked the tag off {framed.last}'s key, and buttoned it into the pocket for the bee club to
      find.
    props:
      setup:
        form: report
        head: Trail Camera 2
        subhead: Deer survey, {night.short}
        text: >
          No deer. One person sawing down the Russet, in the veiled white suit from the orchard's bee shed. No
          face, and no telling the size. That suit had come back from the wash that afternoon, with its pockets
          empty.
        signed: Deleted on request
      turn:
        form: note
        head: Bee club!
        subhead: "{morning.day}, dawn"
        text: >
          Whoever wore the suit last night, it is FULL of sawdust. The shed log says it went out just the once.
          You also left {thing} in the pocket.
        signed: Hive steward
      thing: a notched gate-key tag
      register_name: Pound Orchard Gate Keys

  print:
    ask: Which waders stood at the cut?
    answers_hook: true
    head:
      name: the picture of a heel mark
      tie: >
        The ground was a bog, so the cutter borrowed the orchard's waders. Only one heel was in the mud before
        the sawdust fell on it. Its wearer held the saw.
      at:
        stump: Under the cone, the mud has kept one deep heel mark, on the side where the cut begins. You photograph it.
        school: The class took plaster casts of animal tracks. One child got something better, and has drawn it.
        shadow: The shade has kept one patch of mud from drying. There is a heel in it, and you take its picture.
    tail:
      name: the cards for the waders
      seek: Whoever patches the orchard's waders keeps a drawing of each heel.
      at:
        shed:
          found: The wader lockers are along the back wall, and the cards are tucked behind a smoker.
          pointer: The cards are kept by the lockers, among veils and smokers. Move slowly.
        dairy:
          found: The milker patches everybody's rubber. Her cards are on a high shelf, for obvious reasons.
          pointer: A neighbor does it, between milkings, and keeps the cards where they can't be eaten.
        chipper:
          found: He patches waders as a sideline, with tire cement. The cards are in his cab.
          pointer: It is done with tire cement, by a man whose main trade is making big things small.
    denial: Whichever waders made that mark, I can't unlock them.
    other_denials:
      - I have no key to the waders that made that mark.
      - Me, in those waders? I can't even unlock them!
    admits: >
      {self.last} compares the two heels for longer than it takes. "I can get at those. They leak, if that's any
      help. I suppose it isn't."
    overturns: >
      Somebody dressed for the job in {finding}, planted one heel, and leaned into a hundred and eighty-four
      sound years.
    planted: >
      {culprit.last} took {framed.last}'s waders with the spare key, and stamped once, on purpose, before
      starting.
    props:
      mark: heel
      found: In mud, under the sawdust at the stump, {morning.short}
      firm: Uplands Rubber Repair
      account: Pound Orchard waders
      things: [the green waders, the brown waders, the hip waders, the camo waders, the black waders, the patched waders]
      custody: Each pair has its own locker. Only those named have a key, and none is lent.
      idle: Here for patching all month

  torn-half:
    ask: Which tool library ticket was on the saw?
    answers_hook: true
    head:
      name: the stub from the cut
      tie: >
        The tool library ties a ticket to every saw. This was pinched off inside the cut itself, so it came from
        the saw of whoever did the felling.
      at:
        stump: Deep in the step that the saw left, the wood has closed on half a ticket.
        chipper: >
          He pulled half a ticket out of the sawn end, before it went in. He is paid not to ask, but he keeps
          things.
        shed: >
          Bees will carry anything that smells of apple. Half a ticket is on the sill, with the print of a saw
          cut on it.
    tail:
      name: the tool library's ticket book
      seek: The tool library keeps the other half of every ticket.
      at:
        deeds:
          found: The tool library shares this counter, on alternate days. Its book is under the big stamp.
          pointer: It has no building. It shares a counter with the clerk who wheels out the big old volumes.
        school:
          found: The tool library's book is here, being used to teach carrying and borrowing.
          pointer: Its book has been lent out, for a lesson on borrowing.
        shadow:
          found: The tool librarian eats her lunch here, for the cool. She has the book on her knee.
          pointer: The librarian takes the book to lunch, in the one cool spot that has nothing over it.
    denial: Match that stub in the tool library's book, and you won't find my name.
    other_denials:
      - My name is nowhere on the other half of that tool library ticket.
      - Oh, go and look up that stub. You won't find me in the book for it.
    admits: >
      {self.last} pushes the halves together, and a little sawdust falls out. "My name's on it. People
      sign up for saws. I was going to do something about a hedge."
    overturns: What killed the Russet was borrowed, free, for three days, on ticket {finding}. It was returned on time.
    planted: "{culprit.last} collected the saw that {framed.last} had reserved, and left the ticket on it deliberately."
    props:
      firm: Tolliver Tool Library
      ticket: Battery saw
      terms: Three days. Return clean and charged.
      found: Pinched in the saw cut, Pound Orchard
      holders: Reserved by
      proxy: May also collect
      outsider: An ice sculptor, in Duluth
      custody: A saw is handed only to a person named here, who promises not to lend it.

false_threads:
  toll-call:
    head:
      name: the torn telephone bill
      tie: >
        Somebody used the orchard's old gate telephone, late, a month before. So somebody knows the way up
        here in the dark.
      at:
        trust: The auditor has queried one call from the orchard's gate. Somebody has tried to tear the query off.
        keeper: He was docked for a call that he never made, and has kept the bill, out of hurt.
        dairy: A goat has brought her part of the orchard's phone bill.
    tail:
      name: the fire warden's list
      seek: The fire warden has everybody's unlisted numbers, and posts them where they may be needed.
      at:
        shed:
          found: The fire warden's list is tacked up inside the door, because of the smokers.
          pointer: One list is posted wherever smoke is made on purpose, to keep insects calm.
        chipper:
          found: The fire warden's list is wired to the fence, by the mulch.
          pointer: He posts one beside any big heap of mulch, since those can catch by themselves.
        stump:
          found: The fire warden's list was nailed low on the trunk, and is still there, under the mud.
          pointer: He nailed one to the Russet, very low down. That part is still there.
    denial: Whatever number was rung from the orchard gate, I don't know it.
    explained: >
      {self.last} looks at the bill with dislike. "I ring there to say I'm up at the orchard, and will be a
      while. It's such a blameless place to be. Then I go where I'm really going." You ask where.
    props:
      company: Tolliver Telephone Co-op
      origin: From the orchard gate, last month
      tag: The keeper says that he never made this call. It has been torn.
      title: Unlisted numbers, in case of fire
      lines: [the lake cabin, the answering service, the boarding house, the farm stand, the upstairs room, the ice shanty]
      footing: These numbers are in no directory. Each is known only to those written beside it.

  typewriter:
    head:
      name: the note from the hollow
      tie: >
        People leave wishes in the Russet's hollow. This one, a month old, reads very like a threat to the tree.
      at:
        chipper: >
          The hollow was full of wishes, and they came out like confetti. One was typed, on good paper, and
          survived.
        shadow: A typed note flutters down out of nothing, from about where the hollow was.
        school: One child's treasure is a typed note out of the hollow. She can read most of it, and is worried.
    tail:
      name: the typewriter club's test card
      seek: The orchard has typewriters in its old buildings, for visiting poets. A club tests them.
      at:
        trust:
          found: The club's test card is in a folder marked Poets, Problems With.
          pointer: The club sends its card to the charity that invites the poets.
        deeds:
          found: The typewriters came with the gift. A specimen of each is bound in after the boundaries.
          pointer: The machines were part of the gift, so the card is bound in with the boundaries.
        dairy:
          found: The club's test card came back wrapped around an order for cheese.
          pointer: The club's president wrote an order for soft cheese on the back, and handed it over the fence.
    denial: The note in that tree came off no typewriter that I can unlock.
    explained: >
      {self.last} reads it, and shuts both eyes. "It isn't to the tree. It's to me. You're supposed to write
      down the thing you want to give up, and put it in the hollow." You ask what the thing is.
    props:
      letterhead: Pound Orchard
      note: >
        This has gone on long enough. One of these nights I am going to put an end to it for good, and nobody is
        going to know it was me.
      tag: From the Russet's hollow, a month old
      firm: Tolliver Typewriter Club
      premises: Pound Orchard
      machines: [the press house, the gate lodge, the apple loft, the summerhouse, the old stable]

showdown: >
  The board meets in the orchard, on folding chairs, because it is a hot day and there is shade. The second
  grade has come to watch government. {culprit.name} takes a seat at the sunny end. Overhead there is nothing at
  all, and a bird is singing in it. You wait for the bird to finish.
complications:
  deniability: >
    {culprit.first} claims to have found it already leaning, and made it safe. The wood that would say otherwise
    is mulch.
  escape: "{culprit.first} has a camper packed, and a place to park it three states away."
  hostage: >
    {culprit.first} has the only living cutting of the Russet in a jar, and is holding it over the garbage
    disposal.
  legal: The trust has an injunction. Repeat your story, and you are in contempt.
  personal: One of you has a sister with a deposit on lot nine. She calls, and asks you not to.
  smokescreen: >
    The trust holds fourteen other gifts with clauses like this one. A spring has dried up, and a barn has
    burned.

solution: >
  {culprit.name} went up to {scene} with a battery saw, and dropped the Russet at {hour}. Afterward {culprit.he}
  lost {culprit.his} nerve and told {subject.name}. She needed the tree to have died naturally, so she sent for
  the chipper and blamed {victim.name}.
right: >
  You name {culprit.first} before the board, and the old deed does the rest: a hand felled it, so the orchard is
  wild forever. {victim.formal} gets his keys back. That evening the shadow draws in, slowly, like a cat
  settling, until it is four inches long. It belongs to a green shoot at the edge of the stump.
wrong: >
  The board thanks you for your time. {victim.formal} moves in with his niece, and tells people that he must
  have missed it. {culprit.name} is never asked again. Sixty houses go up. The one on lot nine is sold four
  times in five years, because no lamp will light the living room.
