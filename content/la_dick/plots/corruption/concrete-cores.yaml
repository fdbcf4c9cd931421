titles: [Homecoming Park, Six Hundred Pounds, The Fog Room]
hook: A laboratory technician proves that 412 veterans' houses stand on sand. Overnight, her samples turn to stone.
content_note: Fraud; a false charge; the aftereffects of war.
scene: Garrity Laboratories
deed: the intrusion
days_ago: 12
victim: {sex: woman, age: 31, role: technician at Garrity Laboratories, fate: Charged}

story: >
  {victim.name} crushes concrete for Garrity Laboratories on {street}. She reported that the 412
  veterans' houses in Homecoming Park stand on sand. At the retest, her samples were sound. Police
  say she faked her figures for blackmail, crept back on {night.weekday}, {night.day}, to destroy
  the honest cores, and lost her nerve.

clients:
  studio:
    sex: woman
    age: 39
    role: publicity chief at Paragon Pictures
    opening: >
      {client.name} of Paragon Pictures spreads eight glossies across your desk. In each, the
      studio's best cowboy hands a door key to a Marine. "We gave away a house," she says.
      "Yesterday the Marine mailed us part of it." She tips the envelope, and it pours. "There was a
      girl who said this would happen. Find out why she's under arrest."
    angle: >
      {client.formal} was there when the cowboy's boot went through the porch. She had a studio
      plasterer patch it during lunch, and told the Marine that all new houses do that. She has kept
      the plasterer's bill in her purse ever since.
  lawyer:
    sex: man
    age: 28
    role: deputy public defender
    opening: >
      {client.name} has been a public defender for five months and is carrying sixty cases, some of
      them under his arm. "They've offered mine probation," he says. "All she has to say is that she
      misread a dial. I explained what a good offer it was. She asked me for a pencil and drew me
      the dial."
    angle: >
      {client.formal} asks you to drop him at home, then tries to get out a block early. He lives in
      Homecoming Park. If his client is right, he owes nine thousand dollars on nothing, and he has
      twice advised her to plead guilty.
  newspaper:
    sex: woman
    age: 57
    role: home-page editor of the Morning Courier
    opening: >
      {client.name} answers household questions for the Morning Courier, as Aunt Hattie. She has
      brought a shopping bag of mail. "Thirty brides want to know how to stop a floor from
      shedding," she says. "All from the same six streets. I've been telling them linseed oil. Then
      I read the police news, and I felt a perfect fool."
    angle: >
      {victim.last}'s report reached the Courier a week before the retest, addressed to Aunt Hattie.
      {client.formal} carried it upstairs to the advertising manager, as she'd been told to do with
      anything about builders. Homecoming Park took two full pages that Sunday.
  family:
    sex: man
    age: 64
    role: the technician's father
    same_surname: true
    opening: >
      {client.name} finished sidewalks for forty years, and lowers himself into your chair one knee
      at a time. He has put up his truck for his daughter's bail. "When she was nine she told my
      foreman the mix was wet," he says. "It was wet. I lost the job. She has never been any
      different, and I want that looked into."
    angle: >
      {client.first} worked three weeks at Homecoming Park, for cash. He knew by the drag of the
      trowel what he was spreading. He said nothing on the job, and only remarked at supper that
      somebody might drill a few holes out there.
  cop:
    sex: man
    age: 49
    role: a lieutenant of the bunco detail
    title: Lt.
    opening: >
      Lieutenant {client.name} of the bunco detail meets you in a cafeteria, behind a pillar. "I've
      booked two hundred blackmailers," he says, "and every one of them asked somebody for money.
      It's how you tell. This one sent her evidence to the government, in triplicate, and bought the
      stamps herself." He slides twenty dollars under your saucer.
    angle: >
      The complaint says that {client.formal} heard {victim.last} demand five thousand dollars. It
      came to him already typed, on a busy morning, and he signed it with the rest. He can't take it
      back without admitting how many others he never read.
  yourself:
    opening: >
      You had three hundred dollars down on a house with a lemon tree. A woman in rubber boots
      stopped you outside the sales office, picked up a piece of the curb, and crumbled it into your
      hand. You got your deposit back. This morning her picture is on page five, with a number under
      her chin.
    angle: >
      The sales office refunded you quickly, once you explained. You told them what {victim.last} had
      shown you, what she looked like and what was lettered on her truck. Until that afternoon they
      hadn't known that anybody was testing anything.

stakes:
  lapd: The cement that never reached the tract built eleven captains a lodge at the lake. It has a very fine boat ramp.
  bureau: The Bureau investigated the builder last year and told Washington he was clean. Two agents got corner lots. A second look would start with them.
  studios: The tract stands on a worn-out movie ranch, and the studio took its price in mortgages. They are all that secures next year's pictures.
  mob: The missing cement went across the desert by night, and is now a casino. The partners in it were told that it had been paid for.
  city-hall: The city passed 412 foundations in one afternoon, at twenty-five dollars each. The same people have passed two hospitals and a viaduct.
  press: The paper owns the land, and has run a year of editorials calling anyone who questioned the tract an enemy of the fighting man.

stages:
  pattern: >
    The cores that passed the retest never came out of Homecoming Park. Somebody carried six good ones
    in and six bad ones out. You go to see the people who had read {victim.last}'s first report.
  actor: >
    Bulwark Homes has a president who can't find its office. The shares belong to {subject.name},
    {subject.role}. By the morning of the retest {subject.he} had a criminal complaint drawn up,
    with only the strength of the concrete left blank.
  motive: >
    The government guarantees every mortgage in the tract, three million dollars in all, unless the
    houses are unsound. {subject.formal} heard about the swap only when it was done, and saw the
    hole in it. Two tests that disagree call for a third. If the first was a crime, nobody drills
    again.
  proof: >
    You rent a drill and go out on a Sunday. Forty householders roll back their rugs. A college
    professor breaks the cores before a notary, and the best stands 640 pounds. You pin his figures
    to {subject.last}'s sworn certificate, which says 2,500.

suspects:
  - sex: man
    age: 52
    role: the batch-plant weighmaster
    place: the Harbor Stamp Exchange
    traits: [rackets]
    motive: "{victim.last} had tested his scale."
    secret: He is posing for an advertisement, as the Before.
    hint: Every mixer truck left for the tract with a sworn ticket saying what it weighed.
    approach: >
      {self.name} works in a booth above the hoppers, gray to the eyelashes. His shoes, on a
      newspaper in the corner, are alligator.
    found: >
      "She climbed up here with a fifty-pound test weight," he says. "By the ladder. Put it on my
      scale, and my scale says a hundred twenty-five. I told her it's the altitude." He rubs his
      jaw. "She carried it down again, too."
    failed: >
      "Concrete's like soup. No two batches the same." He pulls a lever, and four tons of gravel go
      by just under your feet.
    truth: >
      {self.last} owed six thousand dollars to some men at the track, and {subject.formal} bought up
      the debt. He works it off at three sacks a yard. "It's my name on the tickets. Nine hundred
      tickets, and each one's a separate perjury. I asked."
    target: >
      {self.name} keeps honest weights for his own satisfaction, in the back of a dream book. It
      shows every sack held out, and the license of the flatbed in which {faction.man} took them
      away.
    spare: >
      A new man has the booth. He says {self.last} is guessing weights at a carnival out by the
      airport, and losing on purpose to ladies.
    statement:
      opinion: She's a nice enough kid who thinks a scale is something holy.
      aside: Nobody ever complained about my mud while it was wet.
    guilty: >
      {self.first} had sworn to nine hundred false weights, which came to more years than he had left.
      He mixed one honest batch, the first in two years, and cured it in his bathtub. He was rather
      proud of those six cores. He had thought they'd only make {victim.last} look careless.
    lie:
      says: I've got one job and one paycheck, and nobody ever paid me for anything else.
      paper:
        form: receipt
        head: Gastro-Eze Powders
        subhead: Art department voucher
        rows:
          To: "{self.name}"
          For: Left-hand picture, three poses, $15
        text: Excellent. Please do not get any more sleep before the next sitting.
      caught: >
        {self.last} looks at his shoes. "You know those ads with the two faces? I'm Before. I'm on
        every streetcar in town, and my own sister hasn't spotted it. After is a different fellow. I
        never even met him."
    unmasked: >
      He shuts off the belt, and the whole plant goes quiet under you. "Did you see them break?" he
      says. "I heard one went past four thousand. I heard it sounded like a cannon." For a moment he
      looks almost well. "Six sacks to the yard, washed gravel. I sat up with them. I always knew I
      could, see, if anybody'd ever wanted any." He starts changing into the alligator shoes. "And
      that's what they hung her with. The one good thing I made."

  - sex: woman
    age: 43
    role: the tract's star saleswoman
    title: Mrs.
    place: the Ideal Kitchen Show
    traits: []
    motive: A bad report would cancel her sales.
    secret: She sleeps in vacant model homes, having no address.
    hint: All 412 buyers remember being told the same thing, warmly, about the breakfast nook.
    approach: >
      {self.name} has an onion frying in the model home, so that it smells lived in. She takes your
      arm and steers you around a spot in the hall.
    found: >
      "I found those boys living in garages, dear. One had a wife and a mother in a streetcar. I put
      them under a roof." She turns the onion. "Then that young woman comes along and wants to
      discuss the floor."
    failed: >
      "Every new house settles. So does every new husband." You are outside, holding a brochure,
      with the door already shut.
    truth: >
      {subject.formal} holds {self.formal}'s commissions until the last loan clears: nineteen thousand
      dollars, two years' work. She has been living on the promise. "If it's condemned I get nothing.
      And I sold one to my own nephew. I told him he was lucky to know me."
    target: >
      {self.name} was given a list of buyers who complained, and what each would take to stop. She
      got it from {faction.man}, and has it still, in the model home's dummy refrigerator.
    spare: >
      The pennants are down. {self.formal} has been seen selling desert lots from a chartered bus,
      which leaves at nine with a free box lunch.
    statement:
      opinion: She would be quite attractive if she ever had good news for anybody.
      aside: I have never told a customer anything I didn't wish were true.
    guilty: >
      {self.first} had nineteen thousand dollars in commissions coming, and no bed until it came. The
      sales office kept six handsome cores on a velvet shelf, to show the husbands. She took them to
      the laboratory in her suitcase, and told herself she was saving 412 homes.
    lie:
      says: I have the sweetest little home of my own, dear, and can hardly be coaxed out of it.
      paper:
        form: letter
        head: Corner Drug
        subhead: To {self.formal}
        text: >
          We are glad to go on holding your mail, and your winter coat. But the druggist must ask
          you not to rinse stockings in the washroom.
        signed: The Cashier
      caught: >
        {self.formal} goes on smiling a moment longer. "I sleep in whichever one is vacant. I never
        turn down the bed. Four hundred and twelve homes, dear, and every time I do my job well I
        have to move."
    unmasked: >
      She turns off the gas under the onion. "I've slept in ninety of them," she says. "Do you think
      I don't know? You can hear it at night, a little trickle inside the walls, like an egg timer.
      I used to lie there and think, it's only settling." She straightens the wax fruit, and hangs
      the key on its hook. "Will it be a room to myself, do you suppose, where I'm going? And one
      keeps the same one?"

  - sex: man
    age: 67
    role: the lab's chief engineer
    title: Dr.
    place: the Bell Ringers' Guild
    traits: []
    motive: He had passed the same concrete.
    secret: He cuts his late wife's initials in other people's wet sidewalks.
    hint: An earlier certificate calls the same concrete excellent. Three degrees follow the signature.
    approach: >
      {self.name} sits under a photograph of a dam. The slide rule in his breast pocket has left its
      shape in the cloth.
    found: >
      "I trained her. She came from the shipyards knowing nothing, and I told her the specimen has
      no friends." He takes off his spectacles. "She had it lettered on a card. I am asked to
      testify that she was always excitable."
    failed: >
      He explains the ratio of water to cement, with a graph, for thirty-five minutes. At no point
      does he say she was wrong.
    truth: >
      The firm was failing when {subject.formal} brought it the tract's business, on the understanding
      that results would be prompt. {self.last} wrote eighty certificates at his desk. "Plausible
      figures. I varied them. Forty-one years, and I was found out by the only pupil who listened."
    target: >
      {self.name} was sent the results he should get, a month before the concrete was poured. He
      filed the sheet, as he files everything, noting that it was delivered by {faction.man}.
    spare: >
      {self.formal} has cleared his desk. His sister says he takes the bus up the canyon most days,
      and sits looking at his dam.
    statement:
      opinion: She is the best technician I ever had, and entirely without tact.
      aside: A certain scatter in the results is to be expected of any material.
    guilty: >
      {self.first} had signed eighty certificates without a test. He could have borne prison, but the
      engineering journals would have printed it. He picked six cores left over from a bridge job, and
      forged the labels. In the morning he stood beside his pupil and watched her watch the needle
      climb.
    lie:
      says: I have never in my life done harm to a piece of concrete, except in a press.
      paper:
        form: ticket
        head: Sidewalk Division
        subhead: Found stuck in wet slab
        rows:
          Item: Steel scriber, engraved {self.initialed}
          Beside it: The letters E.M., in a heart
        text: Same letters as the other two hundred. Very even depth.
      caught: >
        {self.formal} folds the paper small. "Edith Marie. The stone they sold me will be illegible
        in sixty years. But a city sidewalk, properly cured, and in so many places. Some of them are
        bound to last."
    unmasked: >
      He draws the slide rule from his pocket and lays it parallel to the edge of the desk. "When
      the needle passed two thousand she turned and looked at me. Not accusing. She wanted me to
      explain it. She thought that there was something she had not yet been taught." He takes down
      the photograph of the dam, and stands it facing the wall. "Tell her that her figure was
      correct. Say that I checked it. She will want to know to how many places."

  - sex: man
    age: 32
    role: the federal loan appraiser
    place: the Toy Loan workshop
    traits: [veteran, federal]
    motive: He approved all 412 houses.
    secret: He has spells of terror, and hides until they pass.
    hint: One government man is supposed to have looked under every house. He has very clean shoes.
    approach: >
      {self.name} has a federal desk, a Purple Heart in the paper-clip tray, and his chair turned so
      that he can see the door.
    found: >
      "Eleven thousand applications on this floor," he says. "Every one's a guy like me. You slow
      down to look at a footing, and somebody spends another year at his in-laws'." He lines up two
      pencils. "She phoned six times. I've got the slips."
    failed: >
      "That file's under review." You ask who is reviewing it. He checks, and it turns out that he
      is.
    truth: >
      {subject.formal} got {self.last} the job when nobody would hire him, and suggested that he
      needn't get out of the car. He didn't. "Nineteen men from my own outfit bought there because I'd
      passed it. They have me over for barbecues. I stand on the grass."
    target: >
      {self.name} was ordered to send the technician's report to Washington, and then met in the
      corridor by {faction.man}. He has the report yet, with the man's instructions penciled on the
      back.
    spare: >
      {self.last} has signed himself into the soldiers' hospital for a rest. He is in the leather
      shop afternoons, making a belt.
    statement:
      opinion: I'd have liked her fine if she had been somebody else's problem.
      aside: I ticked every box there is on those houses.
    guilty: >
      Nineteen men who had trusted {self.first} in Italy had bought houses on his word. He could not
      think how to tell them. He drew six cores from a federal warehouse and carried them in like
      shells. For one night he believed that he'd fixed the houses.
    lie:
      says: I came through the war without a nerve out of place, and nothing bothers me.
      paper:
        form: memo
        head: Federal Building
        subhead: Custodian to Personnel
        text: >
          When the boiler backfired Tuesday, {self.formal} could not be found for two hours. His hat
          has since turned up behind the coal.
        signed: Custodian
      caught: >
        {self.last} puts his hands under the desk. "It's any kind of a bang. I go find a place, and
        I stay there until it quits. If the government knew, they'd be very nice about it, and I'd
        never work again."
    unmasked: >
      For the first time, he turns his chair away from the door. "At Cassino we had a kid who'd been
      hit, and I kept telling him it looked fine. That's all I was doing. I went home after and
      slept nine hours." He picks the medal out of the paper clips and drops it in the wastebasket.
      "One of my guys just built a nursery on. Would you ring him before you ring the police? Tell
      him to put the crib by the outside wall."

  - sex: woman
    age: 59
    role: the owner of the sand pit
    title: Mrs.
    place: the County Poultry Show
    traits: [callous]
    motive: "{victim.last} had tasted her sand."
    secret: She dyes her prize hens' feathers.
    hint: Householders keep finding tiny seashells in their walls. Somebody was paid for river sand.
    approach: >
      {self.name} runs her pit from a kitchen chair on the back of a truck. She has a man's hat, and
      a speckled hen in her lap.
    found: >
      "Laboratory girls," she says. "They get a white coat and think they've been ordained. That one
      put my sand in her mouth. Said it was salty." She strokes the hen. "There's a hundred like her
      at any bus stop. I don't see the fuss."
    failed: >
      "It's sand. It was here before you and it'll be here after." She nods to a driver, who starts
      backing toward your car.
    truth: >
      {self.formal}'s pit ran out in 1944. {subject.formal} arranged for nobody to notice her trucks
      on a public beach, and takes forty cents a ton. "I've moved half a mile of California," she
      says. "If those slabs get analyzed, the state will want it back."
    target: >
      {self.name} trusts nobody, and makes even a bribe sign for itself. Her spike holds sixty
      receipts for forty cents a ton, each in the handwriting of {faction.man}.
    spare: >
      The pit gate is chained. The feed store is now sending {self.formal}'s order to a turkey ranch
      over the county line.
    statement:
      opinion: I don't care for the creature, and I don't plan to start.
      aside: Soldiers slept in holes for four years, and now they're particular.
    guilty: >
      {self.first} had stolen half a mile of beach, and the shells were in those cores for any fool
      to see. She had six good ones drilled from her own barn floor. She hauled them in a feed sack,
      and thought it a waste of good floor.
    lie:
      says: My birds win as God made them, and I never bought them a thing but corn.
      paper:
        form: receipt
        head: Milady Beauty Supply
        subhead: Sold to {self.formal}
        rows:
          Hair tint, walnut: Twelve bottles
          Eyelash brushes: Two dozen
        text: We cannot say whether it is harmful if pecked.
      caught: >
        {self.formal} covers the hen's head with her hand. It comes away brown. "She was hatched
        plain white. They all were. Nine blue ribbons, and I put on every speckle myself, by
        lamplight."
    unmasked: >
      She sets the hen down and watches it walk off. "Sixty years that beach lay there, and people
      only sat on it," she says. "I made it into a town. It won't last, but what does? It'll all
      wash back down in the end, and the state can have it." She climbs off the truck without taking
      your hand. "That girl knew it by the taste. I've had three sons in this business, and not one
      would have thought to try."

places:
  - name: The laboratory's fog room
    id: fog-room
    uses: EYE
    traits: [altered, confined, water]
    hint: The technician put her samples to bed gray, in warm mist, and they woke up bluish.
    found: >
      Warm mist, slatted shelves, a smell of cellars. It has been scrubbed since. On her shelf are
      six rings where the cores stood for a month. You try one of the retested cores on a ring, and
      it is a quarter inch too wide.
    failed: >
      The sprays come on as the door swings shut. You grope about for ten minutes and come out with
      a ruined hat.
    target: >
      Six labels in {victim.last}'s writing have clogged the drain trap. Somebody tried to flush them
      the next day, and the plumber's tag on the pipe says who called him in: {faction.man}.
    spare: >
      The fog room's shelving has been torn out and sold to a mushroom grower, who hasn't yet got
      around to scrubbing it.
  - name: The fallen carport on Anzio Drive
    id: carport
    uses: LEGS
    traits: [altered, violent]
    hint: One family in the tract was moved to a hotel overnight, and given a new sedan.
    found: >
      The lot has been raked and sodded. You go over the back fence and find the carport in a gully,
      on top of a flattened coupe. A piece of the post comes away in your fingers like stale cake.
    failed: >
      Two men are laying sod. They keep laying it toward you, a strip at a time, until you are
      standing in the street.
    target: >
      In the crushed coupe's glove box is the owner's copy of a release. He agrees that he backed into
      the post, though he was in bed. The witness to his signature was {faction.man}.
    spare: >
      The crushed coupe has gone to a wrecking yard by the river, with a good deal of the carport
      still in it.
  - name: The Bulwark Homes cement shed
    id: shed
    uses: LEGS
    traits: []
    hint: Visitors to the tract are always shown the same great wall of full sacks.
    found: >
      The sacks are stacked to the rafters. You climb up and look over. The wall is one sack thick,
      and behind it are a cot, a ping-pong table and room enough to park a blimp.
    failed: >
      The top row shifts under your knee. You come down with it, and leave white footprints all the
      way to your car.
    target: >
      A rail spur runs in at one end and a truck ramp out at the other. Chalked by the ramp is a
      two-year tally of sacks, under the telephone number of {faction.man}.
    spare: >
      The cement shed has been unbolted and trucked to Bulwark's next tract. They've put it up just as
      it was, in a bean field.
  - name: The bench in the breaking room
    id: bench
    uses: EYE
    traits: []
    hint: They say she tampered with the big press where she works. Nobody has been to look.
    found: >
      The press is nine feet tall, and the state's lead seal on its dial is unbroken. Along her
      windowsill stand jelly glasses of crushed Homecoming Park, labeled by street. In one of them
      she has got a bean to grow.
    failed: >
      A new technician is breaking sewer pipe. Every time you start a question, another one goes
      off.
    target: >
      Taped under {victim.last}'s drawer is an envelope with five hundred dollars in it. She has
      written on it the date, "Refused, but he left it," and a description of {faction.man}.
    spare: >
      {victim.last}'s things were put out in an apple box. The porter took it home to keep for her,
      and has been watering everything.

records:
  - name: The cement mill's freight bills
    id: freight
    keeper: business
    traits: [institutional, financial]
    hint: Sixty carloads were shipped to the tract. The railroad remembers some being curiously heavy afterward.
    found: >
      The mill sold Bulwark Homes enough cement for 412 houses, and the government lent on all of
      it. Thirty-six of the sixty cars left the tract's siding billed as empty. Each weighed forty
      tons more than an empty car.
    failed: >
      The freight agent needs the car numbers before he can open the book. The car numbers are in
      the book.
    target: >
      The railroad charged for hauling some very heavy "empties", and somebody disputed the bill. His
      letter says exactly what was in them and where it went. It is from {faction.man}.
    spare: >
      The cement mill has mislaid its bills. The conductor of the local freight keeps his own, in the
      caboose, under the cushion.
  - name: The district attorney's complaint file
    id: complaint
    keeper: police
    traits: [institutional]
    hint: The technician is accused of demanding money, but no account says from whom.
    found: >
      The file holds one blackmail note, typed and unsigned. It asks five thousand dollars for
      forgetting about the "cement floors." In eleven pages of her own report she never once calls
      concrete cement. She has a footnote about people who do.
    failed: >
      The deputy is in court. His secretary offers to take your name, and has it written down before
      you give it.
    target: >
      Behind the blackmail note is its rough draft, with the sum raised from two thousand to five.
      The exhibit clerk, a literal soul, has logged both as received from {faction.man}.
    spare: >
      The complaint has gone upstairs. {victim.last}'s bail bondsman was sent photostats of
      everything, and uses the backs for scratch paper.
  - name: The federal loan guarantees
    id: loans
    keeper: city
    traits: [institutional, federal, financial]
    hint: Each buyer's mortgage came with a government photograph of his own foundation.
    found: >
      There are 412 folders, each with a snapshot of a deep, square, well-made footing. You deal a
      dozen out on the counter. The same lunch bucket is sitting on every one.
    failed: >
      You are given a form to request the form. It asks for your serial number and the nature of
      your disability.
    target: >
      Folder 413 holds a letter asking the government to pay off early on the whole tract, "before
      the rains." It was handed across this counter by {faction.man}.
    spare: >
      The loan folders are crated for Washington. They are sitting on an express company's dock,
      waiting for somebody to authorize the postage.
  - name: The Homecoming Park wives' notebook
    id: wives
    keeper: private
    traits: []
    hint: Women on six streets have been seen going from house to house with a tape measure.
    found: >
      It began as a recipe exchange. After the meat loaves come ninety pages of cracks, by address,
      with widths taken weekly. One runs from a kitchen on Tarawa Lane, under two lawns, and into a
      bathroom on Bastogne.
    failed: >
      The club's secretary talks through the screen. The last person who asked to see it was very
      nice too, and then her husband's loan was reviewed.
    target: >
      The wives list callers as well. Within a day of each complaint to the builder, the same
      visitor came by to mention foreclosure. One of them followed him downtown. He is
      {faction.man}.
    spare: >
      The wives' notebook has left the secretary's house. It is going from kitchen to kitchen in the
      bottom of a covered dish.

clues:
  hour:
    settled: An automatic camera watches the gauges in the fog room, where cores are stored. It caught the door open once, at exactly {hour}.
    official: They put her in the fog room, where cores are stored, at {official}, on a drunk's word.

threads:
  typewriter:
    ask: Where was the label on the false cores typed?
    answers_hook: true
    head:
      name: the typed label
      tie: >
        {victim.last} letters her labels by hand. This one came off a sound core at the retest, its
        paste fresh on it. Whoever typed it made the swap.
      handed: "{self.last} attended the retest, and came home with a label stuck to one heel."
      at:
        bench: Behind the press, among the chips from the retest, is a label that flew off in one piece.
        complaint: The prosecution has kept one label from the retest. It is meant to prove that the cores were hers.
        fog-room: A label has slid down between the slats. It is the only typed thing in the room.
    tail:
      name: the rental firm's specimens
      seek: The builder lends rented typewriters to its friends. The rental firm keeps a card of specimens.
      at:
        shed:
          found: The typewriter man has set up shop behind the sacks, there being room. His card is on the ping-pong table.
          pointer: The firm's mechanic has the card at the tract, in a building that is supposed to be full of sacks.
        loans:
          found: Every machine that types a mortgage must be registered. The specimens are at the front of the drawer.
          pointer: Washington asked for the card, before it would stand behind any mortgage typed on those machines.
        wives:
          found: >
            The wives have been getting unsigned warnings, and have obtained a card of specimens. It
            is filed after Pickles.
          pointer: Some married ladies from the tract borrowed the card, to paste in a book that they keep.
    denial: Run that label down to its typewriter. It won't be one that I can get the cover off.
    other_denials:
      - I can't unlock the typewriter that label came from.
      - Me, type that label? I can't get the cover off the machine!
    admits: >
      {self.last} looks from the label to the card. "I have a key to that one. I type very badly, if
      it's any help. No, I see that it isn't."
    overturns: Her samples did not turn to stone. Six others took their place, and were christened beforehand at {finding}.
    planted: >
      {culprit.last} used the spare key to type the labels on {framed.last}'s machine, in case the
      cores were ever doubted.
    props:
      letterhead: Specimen for Test
      note: >
        Homecoming Park, garage and bedroom floors. Drilled and brought in by the undersigned. Good
        sound cement. Do not disturb before the retest.
      tag: From core No. 4, at the retest
      firm: Veterans' Typewriter Rental
      premises: Bulwark Homes
      machines: [the sales office, the gate shack, the plan room, the pay window, the model home]

  print:
    ask: Which vehicle backed over the fresh paving with the cores?
    answers_hook: true
    head:
      name: the picture of a tire track
      tie: >
        The loading bay was paved at closing time. One vehicle backed over it that night, heavy with
        cores. Its driver made the swap.
      handed: >
        The laboratory's paving man is showing everybody a picture of what was done to his work. He
        let {self.last} keep one.
      at:
        bench: She photographed the loading bay that morning, before they arrested her. The print is under a jelly glass.
        complaint: A police photograph has been marked "Not her truck," and put at the very back.
        wives: One husband paves for a living. His wife has pasted in a picture of his last job, spoiled.
    tail:
      name: the tire shop's cards
      seek: That tread is sold only to the builder, whose tire man draws each tire on a card.
      at:
        carport:
          found: The tire man was the owner of the flattened coupe. His cards are all over the gully.
          pointer: The tire man kept his cards in his own car, until a roof came down on it.
        freight:
          found: The tires came by rail, and the railroad is disputing a claim. The cards are attached.
          pointer: He sent his cards to the railroad with a damage claim. They are filed with the charges for sixty carloads.
        shed:
          found: The builder's vehicles are patched behind the wall of sacks. The cards hang over the cot.
          pointer: He keeps the cards where he does his patching, at the tract, behind a wall of sacks.
    denial: Match that track to any vehicle you please. I won't have a key that starts it.
    other_denials:
      - I have no key to the vehicle that left that track.
      - That track again? Whatever made it, I have no key to start it.
    admits: >
      {self.last} turns the picture until it agrees with the card. "They let me drive that one. It's
      a courtesy. Everybody who does them a favor gets something with wheels."
    overturns: >
      The police say that she crept back to spoil the builder's good name. But the one who came that
      night drove the builder's own property, {finding}.
    planted: >
      {culprit.last} took the vehicle that {framed.last} drives, with the spare key, and backed it
      slowly across the wet paving.
    claims: [arrival]
    props:
      mark: tire
      found: Fresh paving, Garrity loading bay, {morning.short}
      firm: Victory Tire & Retread
      account: Bulwark Homes motor pool
      things: [the green pickup, the panel truck, the station wagon, the surplus jeep, the tan sedan, the flatbed]
      custody: Each is kept locked, and lent to friends of the firm. Only those named have a key.
      idle: On blocks all month

  photograph:
    ask: When was the gauge camera turned to the window?
    head:
      name: the stray frame
      tie: >
        An automatic camera watches the gauges beside the cores. The intruder swung it to the window
        during the swap, and it clicked once. This picture shows that moment.
      handed: "{self.last} was sent some gauge pictures by the laboratory's darkroom. One loose frame is not of a gauge."
      at:
        fog-room: Under the camera's bracket, stuck to the wet floor, is a snipped-off frame. You have it printed.
        complaint: An envelope marked "Spoiled, irrelevant" holds one picture.
        loans: Among 412 pictures of one footing is a picture of something else, sent over with the laboratory's report.
    tail:
      name: the picket's log
      seek: A woman sat out front that night, logging every change. The intruder came by the back.
      at:
        wives:
          found: The wives had posted a sentry to guard the retest. Her log comes after the desserts.
          pointer: The watcher is married to one of the veterans, and wrote her log in a book that she and her neighbors keep.
        carport:
          found: The lady of this house sat up outside the laboratory that night. Her log is still in the mailbox.
          pointer: She left her log at home, on the day that the roof came down on the family coupe.
        bench:
          found: A well-wisher has sent the technician a log of that night. It lies unopened on her stool.
          pointer: She mailed her log to {victim.last}'s worktable, beside the press that cracks the cores.
    denial: Put a time on that picture, and I'll tell you who was looking at me then.
    other_denials:
      - Somebody was looking at me when that picture was taken.
      - Whenever that camera went off, I was in plain sight, I tell you!
    admits: >
      {self.last} studies the picture for longer than it deserves. "Nobody can speak for me just
      then. I had been rather counting on the police's time. It was such a good one."
    overturns: >
      The police have their hour from a drunk. The laboratory's own camera says {finding}. She loads
      that camera herself, and would simply have switched it off.
    props:
      view: street
      sign: Waffles
      things:
        sign: the waffle sign
        blind: the upstairs blind
        door: the shop door
        truck: the bakery truck
      caption: From the fog room window, {night.short}
      record: Wives' Committee Watch
      place: Outside Garrity Labs, {night.date}
      occasions: I saw the gauge camera's lamp blink at these times, and no others.
      aside: Turned the heel of the second sock.

  toll-call:
    ask: Where did the intruder ring, to get rid of the bad cores?
    answers_hook: true
    head:
      name: the laboratory's toll slip
      tie: >
        Somebody rang from the fog room during the swap, leaving grit on the receiver. Only the
        intruder was there, with six bad cores to lose, and knew the number by heart.
      handed: >
        The laboratory is asking everybody who owes it for a toll call. {self.last} was sent the
        evidence, such as it is.
      at:
        bench: The firm has docked her for that night's telephone tolls. What is left of the record is on her spike.
        complaint: The toll record was subpoenaed, and then somebody read it. Part of it is still in the file.
        freight: The laboratory bills its telephone tolls to the mill. One record has been torn, and pinned in anyway.
    tail:
      name: the list of dumping places
      seek: The builder keeps a private list of places that take rubble at night and ask nothing.
      at:
        carport:
          found: The wrecking crew dropped a list in the gully. They had been ringing around for somewhere to put a carport.
          pointer: The list went out with a crew sent to hide a roof that had come down on a coupe.
        shed:
          found: By the truck ramp is a telephone, with a list nailed over it.
          pointer: The list is nailed up where the builder stores its sacks.
        freight:
          found: A list of private numbers is clipped to the waybills, for use when a car needs emptying.
          pointer: The railroad's agent has a copy, in with what he charges by the ton.
    denial: Whatever number the intruder rang from that laboratory, it's one I was never given.
    other_denials:
      - I was never given the number that the intruder rang.
      - How could I make the intruder's call? I never had the number!
    admits: >
      {self.last} does the division twice. "I have that number. In this business everybody has
      something to get rid of now and then. It doesn't have to be that."
    overturns: >
      The six cores that she tested were not imaginary. They left the building that night, and
      somebody rang {finding} to ask about room for them.
    planted: >
      {culprit.last} had got hold of the number that {framed.last} uses, and rang it so that the
      operator would write it down.
    props:
      company: Valley Home Telephone
      origin: From Garrity Laboratories, {night.short}
      tag: Not the night porter's call. Torn before it reached the bookkeeper.
      others: The night porter made all these calls but one. During the intrusion he was not near a telephone.
      title: Will Take Rubble, Any Hour
      lines: [the old quarry, the garbage scow, the hog ranch, the brickyard, the oil sump, the canyon dump]
      footing: Unlisted. Apart from the laboratory's porter, each number is known only to those written beside it.

  wrong-hour:
    ask: When did the shut-in see the stones being changed?
    answers_hook: true
    head:
      name: the shut-in's letter
      tie: >
        The shut-in watched the swap from first to last. Whoever made it was in the fog room for as
        long as that song played, and so could be seen nowhere else.
      handed: A basket came down on a string, opposite the laboratory, just as {self.last} was passing. It held two papers.
      at:
        complaint: A witness has written to the police. Her letter has been initialed by four people and read by none.
        wives: An invalid who takes in mending has sent the club a letter that the police returned.
        fog-room: A letter has been thrown across the alley, tied to a spool, and has come in at the transom.
    tail:
      name: the clock service's sheet
      seek: One firm services the public clocks on that street, and lists their errors on a sheet.
      at:
        bench:
          found: She times her tests to the second, and took the clock service's sheet as others take a magazine.
          pointer: One copy goes to the worktable of a young woman who times how long things take to crack.
        freight:
          found: The railroad is sent a copy of the clock sheet. It is spiked with the waybills.
          pointer: A copy goes to people who run on a timetable, and is filed among their carloads.
        fog-room:
          found: The sprays run on a rented clock. The service man has left his sheet behind it, in an oilskin.
          pointer: The service man left the sheet at his last call, where a clock turns on the mist.
    denial: Get the right time for that song, and you'll find I was in company all through it.
    other_denials:
      - I was with people all through that song, whenever it really was.
      - That song again? Whenever it played, I had company to the last note.
    admits: >
      {self.last} checks your arithmetic and finds nothing to enjoy. "I had stepped away, then.
      People do. It only sounds bad because you've said it so exactly."
    overturns: >
      Nobody crept in and lost her nerve. At {finding} somebody worked for ten minutes with perfect
      nerve, to music, and six cores were changed.
    props:
      setup:
        form: letter
        head: To the Chief of Police
        subhead: From over the alley
        text: >
          Nobody was there at {official}. Somebody came once, and changed the stones, while that
          truck played "Home, Sweet Home." Too misty for faces, but not the young lady's walk.
        signed: A Shut-In
      turn:
        form: log
        head: Ballyhoo Sound Trucks
        subhead: Outside Garrity's, {night.short}
        rows:
          Began: "{from} p.m."
          Moved on: "{to} p.m."
        text: Our only stand. One flowerpot thrown.
      slip: The driver has pawned his watch. He took his times from {clock}.
      firm: Tru-Time Clock Service

  changed-key:
    ask: Which crank worked the hoist when the cores were swapped?
    answers_hook: true
    head:
      name: the letter to the insurers
      tie: >
        The stairs were locked, and {victim.last} never had a crank. Whoever turned this one rode
        the hoist up with six cores, and down with six others.
      handed: "{self.last} was sent a copy of the laboratory's insurance letter, as everybody was who ever used the hoist."
      at:
        fog-room: The hoist opens beside the shelves. Two limp papers are tacked inside its gate.
        loans: The laboratory must report any break-in to the government. It has, in the smallest possible envelope.
        shed: The hoist company repairs the builder's conveyor too. Its man has left the wrong papers here.
    tail:
      name: the crank book
      seek: Those who deliver samples after hours sign a book for a crank, and again when they trade.
      at:
        bench:
          found: The crank book is kept in her drawer, since nobody else would keep it.
          pointer: >
            {victim.last} kept the book in a drawer of her worktable, beside the press that cracks
            the cores.
        complaint:
          found: The crank book was seized, to show that her name is in it. It isn't, so it has not been mentioned.
          pointer: A prosecutor took the book away, hoping to use it against her at the trial.
        fog-room:
          found: The crank book hangs just inside the door, swollen to twice its thickness.
          pointer: Those who have signed the book complain that it hangs in a warm mist, and the ink runs.
    denial: Find out which crank turned that hoist. I couldn't have had my hands on it then.
    other_denials:
      - I had no way of holding that crank when the hoist was turned.
      - Me, wind that hoist? I couldn't have got at the crank just then!
    admits: >
      {self.last} follows the column down. "I could get at that one. It's written down, I see. In
      this business one gets out of the habit of expecting figures to be true."
    overturns: >
      Police say she crept back, but she has a key to the stairs. Somebody else needed the hoist,
      and {finding}, to raise a load of good concrete.
    planted: "{culprit.last} took the crank while it was down to {framed.last}, and left the book to tell its story."
    props:
      keys: [the brass crank, the iron crank, the folding crank, the oak crank, the taped crank]
      setup:
        form: memo
        head: Garrity Laboratories
        subhead: To our insurers
        text: >
          The intruder came up by the freight hoist, which won't move without a crank. Five are out
          among people who deliver samples.
        signed: The Manager
      turn:
        form: receipt
        head: Hercules Hoist Co.
        subhead: "{night.short}, a.m."
        rows:
          Fitted: Shaft, six-sided
        text: Only {one} and {other} will grip it now.
      slip: The scratches on the new shaft were made by the {age} of the two.
      book: Hoist Cranks

  borrowed-coat:
    ask: Which bin tag was left in the yellow slicker?
    head:
      name: the night porter's note
      tie: The slicker was new that night. Whoever wore it swapped the cores, and was carrying the key that lost this tag.
      handed: The night porter has been trying to give somebody a note for days. {self.last} was the first who stood still.
      at:
        fog-room: The yellow slicker is on its hook. Some papers have been pushed up one sleeve.
        wives: The night porter's wife belongs to the club. She has brought in what he talks about in his sleep.
        carport: The porter lays sod by day. He leaves his lunch pail open on the fence, and walks a long way off.
    tail:
      name: the register of sample bins
      seek: Each of the laboratory's customers has a locked bin, and the tags are drawn in a register.
      at:
        freight:
          found: The mill has borrowed the bin register, to see where its samples have been going.
          pointer: The people who make the gray powder borrowed the register, and put it in with their shipping papers.
        loans:
          found: The government requires a copy of the bin register, and has never required anything else.
          pointer: A copy was demanded by the government office that stands behind the veterans' mortgages.
        bench:
          found: The bin register is on her windowsill, pressing a bean leaf.
          pointer: The register was last seen at {victim.last}'s worktable, beside the press that cracks the cores.
    denial: Look up the tag from that slicker. I couldn't have had its key, not at the time.
    other_denials:
      - The tag in the slicker is off no key I could have had when it was done.
      - Oh, that slicker. I had no way of getting its tag's key just then.
    admits: >
      {self.last} turns the tracing over, and back. "That's a key I could use. But the police had
      already picked somebody, and I didn't care to give them a choice."
    overturns: >
      Police say that {victim.last} was the one who crept back. The person in the slicker had a customer's
      key, and she has never been a customer.
    planted: "{culprit.last} borrowed {framed.last}'s bin key, and left its tag in the slicker for the porter to find."
    props:
      setup:
        form: note
        head: What I Really Saw
        subhead: "{morning.short}"
        text: >
          I saw the yellow slicker shifting cores, hood up. I never said it was her. I unwrapped it
          new at closing, nothing in the pockets.
        signed: Night Porter
      turn:
        form: ticket
        head: Lost and Found
        subhead: Garrity Labs, {morning.short}
        rows:
          Where: Pocket of slicker
        text: Whoever wore it may claim {thing}.
      thing: a zinc sample-bin tag
      register_name: Customers' Sample Bins

  journey:
    ask: By which road did the car with the cores come in?
    head:
      name: the pump attendant's statement
      tie: >
        Only one car called that night, weighed down with cores. Its driver made the swap, and had
        to be gone from company long enough to drive there and back.
      handed: "{self.last} stopped for gasoline opposite the laboratory, and was given two papers along with the change."
      at:
        complaint: A statement has been taken out of the file, and is being used to mark the place where it was.
        shed: A truck driver has pinned up two papers by the ramp, to show why he was late.
        freight: >
          The mill's trucks were held up that night. The excuse is attached, with a statement that
          came in the same envelope.
    tail:
      name: the mixer drivers' map
      seek: Wet concrete won't wait, so somebody has timed every road into that district, and made a map.
      at:
        shed:
          found: The mixer drivers' map is tacked to the back of the wall of sacks.
          pointer: The mixer drivers keep the map where the builder stacks its sacks.
        wives:
          found: The wives have been following the builder's trucks, and have drawn a map with the minutes on it.
          pointer: The map was made by amateurs, between feedings, in a book that goes from kitchen to kitchen.
        loans:
          found: Each house is appraised by its minutes from town. The map is folded into the first folder.
          pointer: The map was drawn for Uncle Sam, who likes to know how far out he is lending.
    denial: Take whatever road was open, and time it. I wasn't away long enough to get there and back.
    other_denials:
      - I hadn't time to get there and back by any open road.
      - There and back, by the road that was open? I wasn't gone long enough!
    admits: >
      {self.last} adds up the minutes, coming and going. "It could be done. I was away that long. I
      said less, because less sounded so much better."
    overturns: >
      She did not come back to destroy anything. The stones that ruined her were driven in from
      outside, by {finding}, in a car down on its springs.
    props:
      setup:
        form: note
        head: Gold Wing Service
        subhead: Opposite the laboratory
        text: >
          One car called all night. It came in from the ring road, low on its springs, and went back
          the same way. My lights were in my eyes.
        signed: Attendant
      turn:
        form: clipping
        head: Morning Courier
        subhead: "{morning.day}"
        text: The city's new quick-drying paint did not dry. Barricades closed {one} and {other} from six until dawn.
      slip: Bridge {bridge} was shut all that week. It is made of Bulwark concrete.
      title: Minutes by Road

false_threads:
  money:
    head:
      name: the reckoning of the patio money
      tie: >
        One of them was paid to let the tract's cement out by the back door. Her report would have
        set people counting sacks. A retest that passed would stop them.
      handed: "{self.last} found a leaf from a foreman's notebook, folded up to level a desk."
      at:
        shed: A foreman has done some private arithmetic, and hidden it in the one sack that is full.
        carport: A leaf from a foreman's notebook has blown into the gully.
        freight: One paper among the waybills is in pencil, and was never meant for the railroad.
    tail:
      name: the page of deposits
      seek: Everybody connected with the tract uses the builder's bank, which lists their deposits on one page.
      at:
        loans:
          found: The government samples the accounts of all who handle its loans. One page is loose.
          pointer: That bank sends a page a month to the people who back its mortgages.
        wives:
          found: One of the wives is a teller. She has copied a page, and headed it Angel Cake.
          pointer: A teller there is married to one of the veterans, and copies everything into a book for her neighbors.
        complaint:
          found: The prosecutor went looking for her blackmail money, and got everybody's deposits but hers.
          pointer: That page was subpoenaed by a prosecutor, who hoped to find blackmail money on it.
    denial: Not a dollar of that patio money ever went into my account.
    explained: >
      {self.last} looks at the two deposits. "A few sacks, for a dentist's patio. It's the only good
      concrete that ever came out of the place. I have expenses that I don't talk about." You
      suggest talking about them.
    props:
      heading: The dentist's patio
      received: Had from the dentist
      fee: Less, for my wheelbarrow
      remark: For looking the other way while the sacks went. Not a word to the office.
      bank: Homesteaders' Savings
      accounts: Two weeks of deposits, before {night.day}

  typewriter:
    head:
      name: the note about the drilling truck
      tie: >
        One of them believed that {victim.last} had seen too much, and warned her to keep quiet.
        Soon afterward she was made out a liar whom nobody need believe.
      handed: "{victim.last} once asked {self.last} about an unsigned note, and went off to a job without it."
      at:
        bench: She has filed an unsigned note under Miscellaneous, with the spelling corrected.
        fog-room: An unsigned note is in the pocket of her rubber apron.
        loans: She sent the government everything, in triplicate, including an unsigned note.
    tail:
      name: the rental firm's specimens
      seek: The builder lends rented typewriters to its friends. The rental firm keeps a card of specimens.
      at:
        shed:
          found: The typewriter man has set up shop behind the sacks, there being room. His card is on the ping-pong table.
          pointer: The firm's mechanic has the card at the tract, in a building that is supposed to be full of sacks.
        carport:
          found: A card of typewriter specimens is in the gully, on the seat of the flattened coupe.
          pointer: The firm's mechanic left the card in a customer's coupe, the night before a roof fell on it.
        fog-room:
          found: A card of typewriter specimens has been put in here, to see whether the ink will stand the damp.
          pointer: The card was sent out to be tested, and is spending a month in warm mist.
        complaint:
          found: A card of specimens was got in to prove that she typed the blackmail note. It has not been used.
          pointer: The card was called for by a prosecutor, who didn't like what it showed.
    denial: Trace that unsigned note she got. It came off no machine that I can open.
    explained: >
      {self.last} does not need to read it. "She gets about so early, with that truck. She looked
      straight at me. It turns out she was looking at a curb, and I needn't have written at all."
      You ask what she might have seen.
    props:
      letterhead: Bulwark Homes
      note: >
        You went by in your drilling truck on Monday and got a good look at me. Stick to concrete.
        Nobody needs to be told what I was doing.
      tag: Left under her windshield wiper, that same week
      firm: Veterans' Typewriter Rental
      premises: Bulwark Homes
      machines: [the sales office, the gate shack, the plan room, the pay window, the model home]

solution: >
  At {hour} {culprit.name} was in the fog room, setting six sound cores where six rotten ones had
  stood. Afterward {culprit.he} sent word, expecting thanks. {subject.formal} saw that the first
  test would need explaining, and by morning had made {victim.name} a blackmailer.

epilogue:
  right: >
    {culprit.first} signs a statement, and the charge is dropped in a minute and a half. When the
    householders begin pouring their floors again, one by one, they insist on choosing the inspector.
    You see {victim.first} out there once, in her boots, sending back a truck while a whole street of
    men stands by in respectful silence.
  wrong: >
    Your accusation falls apart in a day, and takes the defense with it. {victim.name} gets eighteen
    months. {culprit.name} is not called to testify. When the rains come, Tarawa Lane slides four feet
    toward the sea. She writes from prison to ask if anybody measured it.
