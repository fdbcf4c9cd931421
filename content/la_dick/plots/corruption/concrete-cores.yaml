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
      alibi: I sat in one chair at the Harbor Stamp Exchange from seven to midnight, swapping airmails, and never got up.
      admission: I swapped airmails at the Harbor Stamp Exchange from seven to midnight, and was out once, from {out} to {back}.
      aside: Nobody ever complained about my mud while it was wet.
    record:
      form: receipt
      head: Harbor Stamp Exchange
      subhead: Table rent, {night.short}
      rows:
        Trader: "{self.name}, table 3"
        Seated: "7:00 to midnight"
        Albums held: Left hall {out} to {back}
      text: Never out of my sight otherwise. Nobody is.
      signed: Floorman
    key:
      says: The lab issued me a crank for their hoist, {key}.
      remark: Weighted his albums all night with his only crank, {key}.
    keepsake:
      thing: a three-cornered purple stamp with a giraffe on it
      remark: Bought our only purple giraffe triangle on sitting down, and pocketed it.
    caught: >
      {self.last} looks at his shoes. "I was getting my picture took. You know those ads for stomach
      powder? I'm Before. Five dollars a pose, in the back of some guy's truck, and no names. After is
      a different fellow. I never even met him."
    guilty: >
      {self.first} had sworn to nine hundred false weights, which came to more years than he had left.
      He mixed one honest batch, the first in two years, and cured it in his bathtub. He was rather
      proud of those six cores. He had thought they'd only make {victim.last} look careless.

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
      alibi: I was on our stand at the Ideal Kitchen Show from seven until midnight, dear, every blessed minute.
      admission: I worked the Ideal Kitchen Show from seven until midnight, dear, apart from {out} to {back}, when I slipped out.
      aside: I have never told a customer anything I didn't wish were true.
    record:
      form: memo
      head: Ideal Kitchen Show
      subhead: To exhibitors, {night.day}
      text: >
        Stands must be attended. {self.formal} was out of the building from {out} to {back}. I had
        her in view the rest of the time, seven to midnight.
      signed: Hall Manager
    key:
      says: The laboratory signed a hoist crank out to me, {key}.
      remark: She pointed all evening with {key}, the only one she had.
    keepsake:
      thing: a tin cookie cutter shaped like a rooster
      remark: She took the only rooster cookie cutter as we opened.
    caught: >
      {self.formal} goes on smiling a moment longer. "I went to move my suitcase. I sleep in
      whichever house is vacant, and that one had sold. Four hundred and twelve homes, and I get my
      mail at a drugstore. Naturally I made sure nobody saw me."
    guilty: >
      {self.first} had nineteen thousand dollars in commissions coming, and no bed until it came. The
      sales office kept six handsome cores on a velvet shelf, to show the husbands. She took them to
      the laboratory in her suitcase, and told herself she was saving 412 homes.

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
      alibi: I was ringing changes with the Bell Ringers' Guild from seven to midnight, without interruption.
      admission: I was at the Bell Ringers' Guild from seven to midnight, with one interruption, from {out} to {back}.
      aside: A certain scatter in the results is to be expected of any material.
    record:
      form: log
      head: Bell Ringers' Guild
      subhead: Handbell practice, {night.short}
      rows:
        "7:00": "{self.formal} takes B flat"
        "{out}": He leaves the building
        "{back}": He returns
        Midnight: We all stop
      text: Beside me the whole time otherwise.
      signed: B natural
    key:
      says: Like all who deliver after hours, I was assigned a hoist crank, {key}.
      remark: One crank in his music case all night, {key}.
    keepsake:
      thing: a little clapper wrapped in green felt
      remark: His green-felted clapper dropped out at seven. He pocketed it.
    caught: >
      {self.formal} folds the paper small. "I know where every sidewalk in this city is being poured.
      I go after dark, with a nail, and put my late wife's initials. It weakens the surface. I have
      done some two hundred, and never been seen."
    guilty: >
      {self.first} had signed eighty certificates without a test. He could have borne prison, but the
      engineering journals would have printed it. He picked six cores left over from a bridge job, and
      forged the labels. In the morning he stood beside his pupil and watched her watch the needle
      climb.

  - sex: man
    age: 32
    role: the federal loan appraiser
    place: the Toy Loan workshop
    traits: [veteran, federal]
    motive: He approved all 412 houses.
    secret: He has spells of terror, and hides until they pass.
    hint: Washington backed each mortgage on the word of one man who had been to look.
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
      alibi: I was fixing tricycles at the Toy Loan workshop from seven to midnight, and I didn't leave my bench.
      admission: I fixed tricycles at the Toy Loan workshop, seven to midnight, except for {out} to {back}.
      aside: I ticked every box there is on those houses.
    record:
      form: report
      head: Toy Loan Workshop
      subhead: Volunteers, {night.short}
      rows:
        Name: "{self.name}"
        At bench: "7:00 p.m. to midnight"
        Out the door: "{out} to {back}"
      text: Under my eye at all other times. Four tricycles.
      signed: Shop Mother
    key:
      says: I signed for one crank, hoist, laboratory, and it was {key}.
      remark: Had one crank with him throughout, {key}. Fits no tricycle.
    keepsake:
      thing: a windup key on red string
      remark: Drew our windup key, on red string, at seven. Not returned.
    caught: >
      {self.last} puts his hands under the desk. "Somebody dropped a crate. When that happens I have
      to go find a place, a culvert or under a truck, and stay there until it quits. I don't know
      where it was. The government doesn't know I do it."
    guilty: >
      Nineteen men who had trusted {self.first} in Italy had bought houses on his word. He could not
      think how to tell them. He drew six cores from a federal warehouse and carried them in like
      shells. For one night he believed that he'd fixed the houses.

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
      alibi: I sat by my coops at the County Poultry Show from seven to midnight, because people steal.
      admission: I was by my coops at the Poultry Show from seven to midnight, bar {out} to {back}.
      aside: Soldiers slept in holes for four years, and now they're particular.
    record:
      form: ticket
      head: County Poultry Show
      subhead: Exhibitor's tag, {night.short}
      rows:
        Exhibitor: "{self.formal}, aisle 6"
        At her coops: 7:00 to midnight
        Pass-out: Off grounds {out} to {back}
      text: Never stirred otherwise.
      signed: Aisle steward
    key:
      says: I was issued a crank for that laboratory's fool hoist, {key}.
      remark: Menaced the judges all evening with her one crank, {key}.
    keepsake:
      thing: a china nest egg with a blue spot
      remark: Took the blue-spotted china egg, our door prize, at seven.
    caught: >
      {self.formal} covers the hen's head with her hand. "I went for walnut stain. My best bird had
      thrown a white feather, and the judging was next morning. I keep a bottle hid in a vacant lot.
      Nine blue ribbons, and they'd take back every one."
    guilty: >
      {self.first} had stolen half a mile of beach, and the shells were in those cores for any fool
      to see. She had six good ones drilled from her own barn floor. She hauled them in a feed sack,
      and ground up the bad ones for her hens.

places:
  - name: The laboratory's fog room
    uses: EYE
    traits: [altered, confined, water]
    hint: The technician says her samples were gray when she put them to bed, and woke up bluish.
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
    uses: EYE
    traits: []
    hint: The complaint says the technician tampered with the big press. Nobody has been to look at it.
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

  turns:
    wrong_hour:
      planted: The neighbors only wanted to complain about a loudspeaker.
      setup:
        form: letter
        head: To the Chief of Police
        subhead: From over the alley
        text: >
          Nobody was in that fog room at {official}. My sickbed faces it. Somebody came just once, and
          changed the stones on the shelf, and it wasn't the young lady. It was while that truck stood
          outside playing "Home, Sweet Home." I've no telephone.
        signed: A Shut-In
      turn:
        form: log
        head: Ballyhoo Sound Trucks
        subhead: Route sheet, {night.short}
        rows:
          Selection: Home, Sweet Home
          Stand: Outside Garrity Laboratories
          Began: "{from} p.m."
          Moved on: "{to} p.m."
        text: Our only stand in {district}. Silent coming and going. One flowerpot thrown.
      explained: >
        The cores were swapped while the sound truck played (Exhibit {setup}), and its route sheet
        (Exhibit {turn}) makes that about {hour}. The drunk was wrong about {official}.

    changed_key:
      planted: The freight hoist had been repaired that very morning.
      keys: [the brass crank, the iron crank, the folding crank, the oak-handled crank, the taped crank]
      setup:
        form: memo
        head: Garrity Laboratories
        subhead: To our insurers
        text: >
          With the stairs locked, the intruder came up by the freight hoist, which won't move without
          a crank. {victim.formal} never had one. Five are out among people who deliver samples after
          hours. They get tossed in one bin, and nobody leaves with the crank they brought.
      turn:
        form: receipt
        head: Hercules Hoist Co.
        subhead: Finished {night.short}, a.m.
        rows:
          Item: One winding shaft, six-sided
          Replaces: One ditto, worn round
        text: >
          Of your five cranks, only {one} and {other} have a six-sided socket. The rest will spin all
          night and lift nothing.
      explained: >
        Whoever swapped the cores wound up the freight hoist (Exhibit {setup}). Its new shaft fitted
        just two cranks, {one} and {other} (Exhibit {turn}).

    journey:
      planted: The officers came late, with yellow paint on their tires.
      setup:
        form: report
        head: Gold Wing Service
        subhead: Attendant's statement
        text: >
          I face the laboratory. One car called there all night. It came in from outside the
          neighborhood, low on its springs, and drove off the way it came once some lugging was
          done. Couldn't see who. The lab girl only drives the firm's truck, which never moved.
      turn:
        form: clipping
        head: Morning Courier
        subhead: "{morning.day}"
        text: >
          The city's new quick-drying traffic paint did not dry. Barricades kept everyone out of
          {one} and {other} from six last evening until dawn. The inventor blames the dew.
      explained: >
        The good cores came by car, and the bad ones left the same way (Exhibit {setup}). Wet paint
        had closed two routes (Exhibit {turn}), so the driver took {open}.

    guilty_knowledge:
      planted: The complaint against her runs to one paragraph, and the police will add nothing to it.
      details:
        - {said: Fancy propping that door open with a dictionary., printed: a dictionary propped the door}
        - {said: "Whoever stepped in that pail, I hope it hurt.", printed: a pail had been stepped in}
        - {said: There was no call to go breaking the thermometer., printed: the thermometer was broken}
        - {said: "It's a careless sort of burglar who leaves the hose running.", printed: the hose was left running}
        - {said: I can't see why anybody would hang a towel over the lamp., printed: a towel hung over the lamp}
      setup:
        form: memo
        head: Burglary Detail
        subhead: "{division}, {morning.short}"
        text: >
          Fog room was in order at closing. Intruder disturbed it, and left prints that are not the
          accused's. I was first in, and set it straight myself before anyone else looked in. How I
          found it has been told nowhere except in the complaint.
      turn:
        form: report
        head: People v. {victim.last}
        subhead: Complaint, complete text
        text: >
          That defendant entered by night, whereafter {printed.1}; {printed.2}; {printed.3}; and
          {printed.4}; against the peace and dignity of the People.
      explained: >
        Only the intruder and one officer saw the fog room in disorder (Exhibit {setup}). Anybody
        else could know just the four things in the complaint (Exhibit {turn}).

    borrowed_coat:
      planted: The case against her rests on a glimpse of something yellow.
      setup:
        form: note
        head: What I Really Saw
        subhead: From the night porter
        text: >
          I told them I saw the yellow slicker shifting cores, hood up. I never saw a face, and I
          never said it was her. That slicker hangs by the fog room for anybody. I unwrapped it new
          at closing, nothing in the pockets.
      turn:
        form: ticket
        head: Lost and Found
        subhead: Garrity Labs, {morning.short}
        rows:
          Where: Pocket of new yellow slicker
          When: Before opening
        text: Slicker has been worn once, and is gritty down the front. Whoever had it on may claim {thing}.
      explained: >
        The cores were moved by somebody in the laboratory's new slicker (Exhibit {setup}), who
        forgot {thing} in the pocket (Exhibit {turn}).

  background:
    - form: report
      head: Compression Test
      subhead: Homecoming Park slabs
      rows:
        Required: 2,500 lb. per sq. in.
        Found: 600 lb.
        Cores held: Six, for witnessed retest
      text: A seventh broke while being carried. I have checked the press twice. People are living on this.
      signed: "{victim.initialed}"
    - form: clipping
      head: You've Earned It, Soldier
      subhead: Advertisement
      text: >
        Nothing down at HOMECOMING PARK! Two bedrooms, breakfast nook, a lemon tree on every lot.
        Pay no heed to rumors spread by a person now in custody. Bulwark Homes are Solid as Your
        Word. Owners are reminded that pianos require written permission.
  trail:
    form: log
    head: Blue Streak Cab
    subhead: Trip sheet, {night.short}
    rows:
      Pickup: "{culprit.place}"
      Time: "{afterward} p.m."
      Drop: Home of {subject.name}
    text: No passenger. Found two dollars on the step, and a note marked Urgent, wrapped around a lump of concrete. Lump didn't survive the trip.
  last:
    form: letter
    head: Bulwark Homes
    subhead: "{morning.date}, 7 a.m."
    text: >
      This morning's retest will pass. Have the officers waiting in the hall, and a photographer. It
      is not enough for her to be mistaken. Also, get another contractor for my own patio.
    signed: "{subject.name}"

solution: >
  {culprit.name} left {culprit.place}, and at {hour} was in the fog room, setting six sound cores
  where six rotten ones had stood. Going in, {culprit.he} sent a note by cab, expecting thanks.
  {subject.formal} saw that the first test needed explaining, and by morning had made {victim.name}
  a blackmailer.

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
