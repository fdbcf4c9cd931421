titles: [The Dealer's Thumb, Table Nine, Four Hundred Decks]
hook: Bandits kill a card club's best-loved dealer, and make off with every deck in the house.
content_note: A death by shooting; gambling; a mention of suicide.
scene: the Pomeroy Club
deed: the shooting
days_ago: 8
victim: {sex: woman, age: 44, role: dealer at the Pomeroy Club, fate: Dead}

story: >
  {victim.name} dealt draw poker at the Pomeroy Club on {street}, where pensioners waited in line
  for her table. On {night.weekday}, {night.day}, with the club closed for new carpet, she was shot
  in the card vault. Police say she surprised two bandits. They took nine thousand dollars and, for
  some reason, four hundred decks of cards.

clients:
  studio:
    sex: man
    age: 39
    role: a director at Zenith Pictures
    opening: >
      {client.name} of Zenith Pictures runs a strip of film through his fingers for you: two hands,
      shuffling. They have doubled for every gambler in his last nine pictures. "The most truthful
      performer I ever had. I once asked her to deal one off the bottom, and she asked what the
      character's reason was. Find out who did it."
    angle: >
      {client.formal} has lost thirty thousand dollars at the Pomeroy, much of it Zenith's. If the
      game was crooked, he needn't pay. It was he who begged her to get him proof, and he who
      suggested a night when the place would be empty.
  lawyer:
    sex: woman
    age: 36
    role: attorney for Tidewater Casualty
    opening: >
      {client.name} of Tidewater Casualty has a check for nine thousand dollars in her purse, and
      has been finding reasons not to deliver it. "I've paid on two hundred holdups," she says.
      "They take cash, and they take liquor. These carried eighty pounds of something worthless down
      a flight of stairs, past a dead woman. I'd like that explained."
    angle: >
      {client.formal}'s mother lost the family house at the Pomeroy, two dollars at a time. Her
      daughter called her a fool and a weakling, in writing, and they haven't spoken since. She is
      afraid of what she'll owe if the cards were fixed.
  newspaper:
    sex: woman
    age: 59
    role: obituary writer for the Evening Ledger
    opening: >
      {client.name} writes obituaries for the Evening Ledger, and goes to the funerals to check her
      work. She gave one woman three lines. "Five hundred people came. Old ones, on the streetcar.
      They each put a poker chip on the coffin, and not one from the management. I have evidently
      left something out, and I'll pay to know what."
    angle: >
      {client.formal} opens her scrapbook. In three years she has written up seven old people who
      died by their own hand, broke, all regulars at one club. She noticed at the third. Each time
      she has put "after a short illness."
  family:
    sex: man
    age: 49
    role: the dead woman's husband
    same_surname: true
    opening: >
      {client.name} is a plasterer, and has scrubbed his hands raw for this visit. "I did the dishes
      for sixteen years," he says. "She had to keep her fingers nice. She could tell a five from a
      ten in the dark. They say she fought two men for the boss's money. Mister, she wouldn't open a
      can for fear of the edge."
    angle: >
      {victim.last} had wanted to quit a month before. {client.first} had just signed for a new truck, and
      asked if she couldn't stick it out until it was paid for, and just not feel the cards so hard.
      He hasn't driven it since.
  cop:
    sex: man
    age: 57
    role: a detective on the robbery detail
    title: Det.
    opening: >
      Detective {client.name} has thirty years on the robbery detail and five months to his pension.
      He drops two wanted posters on your desk. "Tall one with a scar, short one with a limp. I made
      those fellows up in 1936, for a training lecture. Somebody's got them out of the drawer, and
      I'm supposed to be looking for them."
    angle: >
      It isn't the first job that the tall one and the short one have pulled. {client.formal} has
      used them himself, four times, to close cases for friends. He had always been careful that it
      was only money.
  yourself:
    opening: >
      One night last year you sat down at a card table with your rent, your car and a feeling. After
      six hands the dealer said the seat was reserved, and went on saying it until you left. You
      called her something. You have been meaning to go back and take it back, and now here's her
      name on page twenty.
    angle: >
      You still have the card {victim.last} pushed at you that night, with your change. You took it for an
      insult. Now you stand it on a mirror beside a new one, and see daylight under the middle. She
      had been asking you for help.

stakes:
  lapd: The Pomeroy is the police gambling detail's own. Every rival game in the division has been raided, so that the customers have nowhere else to lose.
  bureau: The Bureau steers clerks from the consulates and the aircraft plants to the Pomeroy's tables. Once they owe enough, a sympathetic agent offers to help.
  studios: Stars who ask for a raise are taken to the Pomeroy to celebrate. By morning they have signed for an advance, and five more years at the old figure.
  mob: The Pomeroy is the syndicate's one legal business, and its exhibit before the Nevada licensing people. A cheating scandal would cost it a hotel.
  city-hall: The Pomeroy's license fees pay for the streetlights, and its winnings pay for the elections. The voters decide next year whether to keep poker legal.
  press: A publisher owns the Pomeroy through a nephew. His paper has crusaded against every other game in the county, and calls this one wholesome recreation for the elderly.

stages:
  pattern: >
    The Pomeroy's decks were shaved, a hair off the high cards, so the house's players could cut to
    them. {victim.last} felt it, and warned everyone concerned that it had to stop. You hear them
    out.
  actor: >
    The Pomeroy's license is in a dead man's name. The profits go to {subject.name}, {subject.role},
    who was describing two bandits to the police before anybody had opened the vault to look.
  motive: >
    {subject.formal} had meant only to fire {victim.last}. Then a pistol was handed over, still
    smelling. The body lay among four hundred crooked decks, and homicide men play cards while they
    wait. The decks had to go, so there had to be thieves. The nine thousand was an afterthought,
    and insured.
  proof: >
    {victim.last} had taken one sealed deck to the county Sealer of Weights and Measures, who tests
    butchers' scales. Nobody ever asked him. He has measured all fifty-two cards, traced the carton
    to {subject.last}'s own order, and been waiting for her to come back.

suspects:
  - sex: man
    age: 53
    role: the floor manager
    place: the Traffic Violators' School
    traits: [callous, rackets]
    motive: "{victim.last}'s table earned him less than any other."
    secret: He slips off to have his fortune told, and obeys it.
    hint: Whoever runs the club's floor knows the day that each customer's pension check arrives.
    approach: >
      {self.name} watches the room from a high chair, like a lifeguard. He ran a gambling ship until
      the state sank the business, and still wears deck shoes.
    found: >
      "A dealer's a piece of furniture that makes change. Same cards as everybody, and her table
      never earned a dime." He signals a waitress. "And the old crocks lined up for her. Cattle can
      smell water."
    failed: >
      "The house has no interest in who wins. We rent chairs." Two large men arrive, and one of them
      is holding your coat.
    truth: >
      {subject.formal} took him off the beach when the ships closed, and holds him to a quota. Table
      nine was dragging it down. "{victim.last} says either the decks are square by the first or she
      stands on the table and tells the room. I've seen a room get told."
    target: >
      {self.name} rates every customer on a card: house, savings, children likely to make trouble.
      The amount to be taken from each has been penciled in by {faction.man}.
    spare: >
      {self.last} is running a wheel at a lodge carnival, under a paper hat. It's for charity, and
      he is doing very well.
    statement:
      opinion: Fastest hands I ever hired, and attached to a Sunday school.
      aside: I tell all the help that if there's a holdup, hand it over.
    guilty: >
      {self.first} was on a gambling ship in 1935 when the losers learned they'd been cheated, and
      still can't close his left hand. {victim.last} said it sounded as if they'd had a point. He
      had put that pistol in the drawer himself, and knew it pulled to the right.
    lie:
      says: I go by the percentages, and I never took a word of advice in my life.
      paper:
        form: receipt
        head: Madame Oola, Teas
        subhead: Account of {self.name}
        rows:
          Whether to buy a Buick: $2.00
          Which day for the dentist: $2.00
          The same, asked again: $2.00
        text: Avoid stairs and Virgos.
      caught: >
        {self.last} climbs down from the chair, left foot first. "Thirty years I've known there's no
        such thing as luck. I've seen to it personally. But she reads the leaves, and I don't cross
        the street without her."
    unmasked: >
      He looks out over the room, from habit, counting heads. "On the ship it was a little fellow in
      a bow tie. He just stood up and said, these cards are wrong. Not loud. Then four hundred
      people turned around." He tries to close his left hand, and helps it with the right. "She had
      the same voice. I told her, you don't know what they're like. She said she did, she knew all
      their names. I never learned one. It's how you stay fair."

  - sex: woman
    age: 68
    role: the oldest regular
    title: Mrs.
    place: the Pension League office
    traits: [church]
    motive: "{victim.last} had been watching her play."
    secret: She has married a man of forty, and meets him in parks.
    hint: One dear old regular has been on a lucky streak for three years.
    approach: >
      Everybody calls {self.formal} Grandma. She has a cushion of her own, a Sunday school pin, and
      a way of cutting the cards by their long edges.
    found: >
      "She took my hand in the powder room, and I thought, how nice. But she was feeling my thumb.
      She said, you've got a callus there, Grandma, just where I'd expect." The old lady tucks it
      into her fist. "I said it was quilting."
    failed: >
      "I hardly know the rules, I just like the company. Is it good when they're all the same
      color?" It costs you four dollars to get away.
    truth: >
      She worked the ocean liners for thirty years. {subject.formal} found her in a county home and
      gave her a stake. She brings her victims from her own congregation. "They're the first friends
      I ever had. I sit with them when they're sick. {victim.first} was going to tell them."
    target: >
      {self.name} hands in her winnings every night to {faction.man}, in a knitting bag. She has
      worked the running total into an afghan, a stripe to the thousand, and can read it off.
    spare: >
      {self.formal} is riding the train to Santa Barbara and back, getting up little games in the
      club car.
    statement:
      opinion: She was a good girl, and I never met one before at a card table.
      aside: I baked for the funeral, and it all went.
    guilty: >
      {self.first} had been fleecing her own church friends for the house. She offered to stop, and
      to give some back. {victim.last} said they would still have to be told. The old lady pictured
      them turning to look. She had last fired a pistol in 1912, and hadn't missed then.
    lie:
      says: I have not looked at a man since my poor husband passed, in 1931.
      paper:
        form: ticket
        head: Wee Kirk, Yuma, Arizona
        subhead: Open all night
        rows:
          Sold to: "{self.name}"
          Organ, one verse: $1.00
          Gent's ring, size 11: $6.00
        text: No charge for rice. We hope your young man got over his hiccups.
      caught: >
        {self.formal} turns pink. "He's forty. If it's known, I lose the widow's pension, so we have
        a bench in the park. I believe he's after my money, and it's been lovely."
    unmasked: >
      She lays down her knitting, and the grandmother goes out of her face like a light out of a
      window. "Thirty years on the boats, and I never had to see anybody twice. Then they go and
      bring me soup." She cuts the deck without looking, and shows you an ace. "I could have stood
      jail, young man. But they'd have forgiven me. They'd have come on visiting day, on two
      streetcars, with the carfare I left them." She puts the ace back. "Somebody must finish this
      sleeve."

  - sex: woman
    age: 50
    role: the bookbinder
    place: the Daily Docket proof room
    traits: [federal]
    motive: She does odd jobs for the club, and {victim.last} came calling.
    secret: She is returning, one by one, rare books she stole years ago.
    hint: The club's parcels go by way of a loft that smells of wheat paste and old leather.
    approach: >
      {self.name} repairs Bibles in a loft. A steel paper knife as long as your arm is bolted to the
      bench, and you're not to breathe on it.
    found: >
      "One sixty-fourth of an inch. I can't feel it myself; I have to trust the screw." She tests a
      corner. "She climbed up here and laid down twenty cards out of fifty-two, blindfolded with my
      apron. Nobody else has ever noticed my work."
    failed: >
      "I trim all sorts of things. People bring them square and want them otherwise." She starts the
      glue pot, and the smell drives you downstairs.
    truth: >
      She did three years for ration stamps, and {subject.formal} arranged the parole. Every deck
      she shaves has a federal tax seal, which she lifts and puts back. "Each one is a separate
      offense. I worked it out on the bus. It comes to eleven thousand years."
    target: >
      {self.name} keeps a sample of every job, with the order pinned to it. The first shaved deck is
      there, and a note from {faction.man}: "Fine. Four hundred a month."
    spare: >
      The loft is bare. Her parole officer has placed {self.formal} in the basement of the public
      library, mending atlases.
    statement:
      opinion: She had the finest touch I ever met, and I should have liked to teach her gilding.
      aside: I have been to the club only on business, and don't play.
    guilty: >
      {self.first} shaved the decks, and was on parole. She offered to cut the next lot too fine to
      notice. "I'd notice," said {victim.last}, quite kindly. That left the reformatory again, and
      mailbags to sew. A bookbinder's hand is perfectly steady.
    lie:
      says: Every book that has passed through my hands was honestly come by.
      paper:
        form: letter
        head: Harkness Private Library
        text: >
          Our Milton, missing since you cataloged us in 1922, was found in the pantry on Sunday. It
          has been beautifully rebacked. The binder could not resist signing it, very small,
          "{self.initialed}"
        signed: The Librarian
      caught: >
        {self.formal} wipes the blade. "There were ninety. They were being badly kept. I am putting
        them back, by way of the windows, and I have got as far as the poets."
    unmasked: >
      She runs the blade down once on nothing, and listens to it. "I cut a deck to the hundred and
      twenty-eighth. It took me three nights. No instrument in this city could have found it. I laid
      it in front of her and she didn't even pick it up; she only brushed the side, and said, oh,
      that's lovely, and the queen's a hair off." She unties her apron. "One reader, in my whole
      life. And the queen was a hair off."

  - sex: man
    age: 27
    role: the relief dealer
    place: the Zoom Toy Airplane Works
    traits: [veteran]
    motive: "{victim.last} trained him, and had stopped saying good evening."
    secret: The smell of ether terrifies him, and he hides until it passes.
    hint: "{victim.last} had a pupil who shuffled exactly as she did, until about a year ago."
    approach: >
      {self.name} is on his back steps with a basket of diapers, walking a half dollar across his
      knuckles. Two of the fingers don't bend.
    found: >
      "She came to the veterans' ward with a deck, to get our hands going. I couldn't hold a fork.
      Two years, every Wednesday." The coin drops, and he picks it up. "Last month she watched me
      deal one round, and quit saying good evening."
    failed: >
      "I deal what they hand me. They come sealed." A baby starts up indoors, and he is gone like a
      man reprieved.
    truth: >
      No bank would look at him, and {subject.formal} wrote the mortgage. The payments are forgiven
      any month he does as he's told. "{victim.first} wanted me to stand up with her and show how
      it's done. With the hands she gave me. We'd have been on the street."
    target: >
      {self.name} was taught the crooked cut in a hotel room, by a specialist. He kept the practice
      deck, and the bill for the room, made out to {faction.man}.
    spare: >
      {self.first} has taken the family to his in-laws' walnut ranch. He's on the sorting belt, and
      is the best they've ever had.
    statement:
      opinion: Everything I can do with my hands, she taught me.
      aside: We'd been going to ask her to be godmother.
    guilty: >
      {self.first} dealt crooked to keep a roof over his baby, and {victim.last} wanted him to stand
      up and say so. He took the pistol only to make her listen. She looked at how he was holding it
      and said, from habit, "Relax the wrist." He has heard it ever since.
    lie:
      says: The war's all behind me, and I haven't had a bad minute since the hospital.
      paper:
        form: receipt
        head: Painless Dental Parlors
        subhead: Patient, {self.name}
        rows:
          Extraction: Not performed
          Window screen: $1.50
        text: Doctor had only uncorked the bottle. Please call for your hat and one shoe.
      caught: >
        "It's the ether," {self.first} says. "I had eleven operations. I get a whiff, and next thing
        I'm behind somebody's lawn mower. My wife thinks I'm all over that. She tells people."
    unmasked: >
      The half dollar gets as far as the bad fingers, and he lets it go. It rolls a long way. "Two
      years she worked on that one," he says, and crooks it for you. "It wouldn't close. The doctors
      said forget it. She'd say, come on, just a little squeeze, like you're picking up a dime.
      Every Wednesday." Indoors the baby starts. He half gets up, and then looks at you to see if he
      may. "She was so proud, the day it moved."

  - sex: woman
    age: 35
    role: the cage cashier
    place: Lacey's department store
    traits: [rackets]
    motive: "{victim.last} kept sending her customers home early."
    secret: She goes to stand in a model home and pretend it's hers.
    hint: Losers who come to cash in are offered credit, and a paper to sign without their glasses.
    approach: >
      {self.name} talks to you through brass bars, cutting chips into stacks of twenty without
      counting. There's a notary's seal on a chain at her elbow.
    found: >
      "She'd walk them up to my window and say, this lady is cashing in. And the lady would say, I
      am? Four, five a night." Click, click. "We rode the same streetcar for six years. She always
      saved me the seat, even after."
    failed: >
      "The safe was short nine thousand, I'll swear to that. I wasn't asked when." The shutter comes
      down an inch from your fingers.
    truth: >
      She has notarized thirty-four deeds at that window, and {subject.formal} has sold thirty-four
      bungalows. She gets twenty dollars apiece and lives in one room. "If the game's crooked, every
      one of those is grand theft, and it's my seal. {victim.first} explained it on the streetcar."
    target: >
      {self.name} keeps a notary's journal, as the law requires. Thirty-four old people have signed
      away their homes in it, and the witness every time was {faction.man}.
    spare: >
      {self.last} has a new cage, at a check-cashing stand by the bus station. Bring a check.
    statement:
      opinion: She was my best friend, and I hadn't been able to stand the sight of her for months.
      aside: My drawer has balanced every night for six years.
    guilty: >
      {self.first} had notarized away thirty-four losers' houses, and was eight hundred dollars
      short of one of her own. She asked for six more months, for friendship's sake. {victim.last}
      said that would be about five more houses, and began naming the owners. She got as far as the
      third.
    lie:
      says: I have one room and a hot plate, and I've never wanted anything more.
      paper:
        form: letter
        head: Sunny Acres Model Home
        text: >
          {self.formal}: Our watchman found your library card in the breakfast nook, for the second
          time. We do not mind the shelf paper, but kindly stop winding the clock.
        signed: Sales Office
      caught: >
        {self.first} lets a stack fall over. "There's a window that doesn't latch. I go and stand in
        the kitchen, with the lights off. Sometimes I call people in to supper."
    unmasked: >
      She finishes the stack, and it is twenty. "I'd picked the lot. It has a pepper tree. I told
      her there'd be a room for her, Sundays, and she said, whose?" She unhooks the notary's seal
      from its chain and pushes it under the bars to you. "I rode home on our streetcar. It was
      crowded, and I put my purse on the seat beside me, and a man asked if it was taken. I said
      yes. I said it all the way to the end of the line."

places:
  - name: The card vault
    id: vault
    uses: EYE
    traits: [altered, violent, confined]
    hint: The carpet layers were told to start with the steel room where the decks were kept.
    found: >
      It's a steel closet with an air shaft. The shelves are bare and the carpet is new. In the
      table drawer is an oily rag, folded around the shape of a pistol. The bandits evidently came
      without one, and knew where to look.
    failed: >
      The door swings shut behind you, and has no inside handle. A porter lets you out after an
      hour, and takes you to the manager's assistant.
    target: >
      You lift the new carpet. Beneath it is a hand truck's track, going through the bloodstain and
      back, twice. A claim check is stuck there; the truck was rented by {faction.man}.
    spare: >
      The vault has been bricked up. The old carpet and fittings went to a secondhand man, who
      hasn't unrolled anything.
  - name: The flood-control basin
    id: basin
    uses: LEGS
    traits: [altered, water]
    hint: People living along the wash have been finding face cards in their hedges.
    found: >
      A mile downstream you begin seeing clubs and diamonds. The rest are against the trash rack,
      twenty thousand of them, with the money bags. You wade in and dry a few on your sleeve. The
      aces are narrower at the waist than the deuces.
    failed: >
      They open a gate somewhere upstream. You spend the afternoon on a concrete pier with a wet
      dog.
    target: >
      The gatekeeper was out with his lantern when the club's cards went in, by the carton. He
      helped lift the last one, taking it for kittens, and was tipped a dollar by {faction.man}.
    spare: >
      The county has raked the basin. The rakings are spread on the bank to dry, and a hobo camp is
      making up full decks.
  - name: The dead dealer's table
    id: table
    uses: EYE
    traits: []
    hint: The regulars have put flowers on one piece of the club's furniture, and won't sit there.
    found: >
      You take her chair and let your hands fall where hers did. Under the rail is a slit in the
      felt. It holds one honest deck, soft as flannel. Every shift, under the manager's nose, she
      switched it in for the house's.
    failed: >
      Six old people close ranks around the table. One of them has an umbrella, and asks if you're
      from the management.
    target: >
      In a slit in the felt is a note that came to {victim.last}, folded in a tip. "Deal what you
      are given. Next time I won't write." The waitress remembers carrying it over from
      {faction.man}.
    spare: >
      The table has been sold to a firehouse. They haven't re-covered it, and can always use a
      sixth.
  - name: The police show-up room
    id: show-up
    uses: LEGS
    traits: [police]
    hint: Every tall man with a scar in the county is being paraded under the lights.
    found: >
      You tag along with the witnesses, down two flights and behind the screen. There are three, all
      club employees' cousins. They study each row of tall men and short men and shake their heads.
      One has the description written on his cuff.
    failed: >
      You take the wrong door and come out under the lights, between two burglars. It's some time
      before you can get anyone to listen.
    target: >
      Afterward you follow the witnesses up to the alley. They line up at a parked sedan and are
      paid five dollars each, through the window, by {faction.man}.
    spare: >
      The show-ups have moved to a substation in the valley, where there's less of a crowd. The
      witnesses go out together on the bus.

records:
  - name: The holdup insurance claim
    id: claim
    keeper: business
    traits: [institutional, financial]
    hint: The club had told its underwriters what it lost before it knew who was dead.
    found: >
      The claim lists nine thousand dollars, two canvas bags and a damaged door. It leaves out the
      cards, which cost three hundred. The safe's maker has added a note that it was opened by the
      combination, and afterward hit with something.
    failed: >
      The claims department sends you to the fidelity department, where a young man very nearly
      sells you a policy.
    target: >
      The policy pays only for robbery by two or more armed strangers. Somebody had the agent out of
      bed that night to read him that clause. The agent's diary says it was {faction.man}.
    spare: >
      The claim has gone to the home office. The local adjuster dictated his doubts to a public
      stenographer, who keeps a spare carbon.
  - name: The playing-card tax returns
    id: tax
    keeper: city
    traits: [institutional, federal]
    hint: The government takes thirteen cents on every deck, and likes to know where each one goes.
    found: >
      The factory ships the Pomeroy four hundred stamped decks a month. They leave the freight depot
      on the third and reach the club on the tenth, a distance of two miles. A revenue clerk has
      wondered about this in the margin, twice.
    failed: >
      The deputy collector would be glad to go into it, and begins by asking about your own return
      for 1945.
    target: >
      A revenue clerk wrote to ask why the Pomeroy's decks take a week to arrive. The reply says
      they are being aired. It's signed by {faction.man}, who adds that he knows the clerk's
      supervisor.
    spare: >
      The returns have been boxed for Washington. The freight depot has the same dates in its
      delivery book, chained to a post.
  - name: The club's license file
    id: license
    keeper: police
    traits: [institutional]
    hint: The Pomeroy's permit to operate has been renewed, without a question, thirty-six months running.
    found: >
      There are ninety complaints from customers, each stamped SORE LOSER. The ninety-first is from
      {victim.last}, and encloses an ace. She asks that somebody just run a thumb down it. The
      envelope has been slit, and the ace is gone.
    failed: >
      The file is kept in the sergeant's own desk, and the sergeant is at the Pomeroy, inspecting
      it.
    target: >
      {victim.last}'s complaint about the decks was supposed to be confidential. A slip shows that a
      photostat was made the day it came, as a courtesy, and called for by {faction.man}.
    spare: >
      The file is before the license board, which meets in a month. Meanwhile it is holding a window
      open in the anteroom.
  - name: The aircraft plant's personnel folder
    id: plant
    keeper: private
    traits: [institutional, federal]
    hint: Before she dealt cards, {victim.last} worked for an aircraft plant, which gave her a medal.
    found: >
      She inspected valve stems, by hand, faster than the gauges could. In 1944 she rejected a whole
      carload that the gauges had passed, and was suspended. Then the gauges were checked. There's a
      letter from a bomber squadron, with everybody's signature.
    failed: >
      The plant makes aluminum canoes now, but the guard hasn't been told the war is over, and wants
      to see your badge.
    target: >
      Someone else has been through the folder lately, asking whether {victim.last} drank, imagined
      things or could be bought. The personnel man wrote "No" three times, and kept the card of
      {faction.man}.
    spare: >
      The wartime folders are stored in a hangar. Her old foreman is caretaker there, and can walk
      straight to hers.

clues:
  hour:
    settled: The bullet went on into the vault's clock, which is set hourly by wire from the Naval Observatory. It stopped at {hour}.
    official: They give the time as {official}, when somebody on the block heard a bang.

threads:
  print:
    ask: Which house slippers followed her up the stairs?
    answers_hook: true
    head:
      name: the picture of a heel in paste
      tie: >
        The vault stairs were pasted for carpet, and set hard soon after the shot. Only two people
        left prints: the dealer, going up, and her killer, who came down again.
      handed: "{self.last} was sent a picture by the carpet company, with a bill for doing one stair over."
      at:
        claim: The carpet company wants paying for a spoiled stair, and has sent in a picture to prove it.
        vault: The carpet layers have left a picture on the shelf, to show that the mark was none of theirs.
        show-up: A police photograph is holding the screen steady. It didn't suit either bandit.
    tail:
      name: the slipper mender's cards
      seek: >
        The club makes everyone wear house slippers upstairs. Their cobbler draws each heel on a
        card.
      at:
        basin:
          found: >
            Caught in the rack, among the face cards, are some larger ones, tied with a cobbler's
            waxed thread.
          pointer: >
            He kept his cards in an empty deck carton. It was stolen with the rest, and dumped where
            the storm drains empty.
        tax:
          found: >
            A revenue clerk has impounded a shoe mender's cards, and is trying to decide whether
            they make a deck.
          pointer: A revenue man heard that he had a pack of cards with no duty paid on it, and took the lot.
        table:
          found: >
            The regulars have been leaving what they can among the flowers. An old cobbler has left
            his cards.
          pointer: >
            He had no money for a wreath, so he laid his cards on the green felt where she used to
            sit.
    denial: Fit that heel to any slippers in the house, and they won't be a pair I can get at.
    other_denials:
      - I can't get at the slippers that left that heel mark.
      - Me, in those slippers? I have no way to lay hands on them!
    admits: >
      {self.last} lays the picture on the card and squares the edges. "I can open that locker. In
      this house, when somebody asks what you're holding, you say nothing much."
    overturns: >
      Two bandits would have left four feet, and would not have stopped to change their shoes. One
      person went up, in {finding}, obeying the house rule.
    planted: >
      {culprit.last} took {framed.last}'s slippers with the spare key, saw the wet paste, and
      stepped in the middle of it.
    props:
      mark: heel
      found: In carpet paste, vault stairs, {night.short}
      firm: Tiptoe Shoe Hospital
      account: Pomeroy Club house slippers
      things: [the red slippers, the plaid slippers, the gray slippers, the quilted slippers, the green slippers, the fleece slippers]
      custody: Each pair is locked up by itself, against chip smuggling. Only those named have a key.
      idle: On our bench since last month

  torn-half:
    ask: Which cab voucher kept the vault door from latching?
    answers_hook: true
    head:
      name: the stub from the latch
      tie: >
        The vault has no inside handle. Whoever shut the door on the two of them first jammed the
        latch with this, and the shot scorched it there. That visitor killed her.
      handed: >
        {self.last} had a wad of pasteboard from the porter, who dug it out of a lock and thought it
        might be good for a ride.
      at:
        vault: You run a hairpin into the latch, and work out a wad of pasteboard.
        claim: The locksmith who priced the damaged door has stapled a scrap of pasteboard to his estimate.
        license: The monthly inspector found one fault, a clogged latch, and has enclosed what clogged it.
    tail:
      name: the cab-voucher counterfoils
      seek: The house sends its own people home by cab, and keeps half of every voucher in a book.
      at:
        basin:
          found: A book of counterfoils has fetched up against the rack. The middle is still dry.
          pointer: The book was in one of the stolen money bags, which were dumped where the storm drains empty.
        tax:
          found: The club deducts its cab fares as a cost of cards. The counterfoils are attached.
          pointer: >
            The club deducts its fares from what it owes Washington on each deck, and has sent in
            the book as proof.
        show-up:
          found: >
            The witnesses ride here at the club's expense. One of them has left the whole voucher
            book on the bench.
          pointer: The book is lent to three witnesses, who ride downtown every day to look over lines of suspects.
    denial: Put that stub back on its counterfoil, and it's no voucher I could have drawn.
    other_denials:
      - I couldn't have drawn the voucher that stub came from.
      - That stub again? It's off no cab voucher that I could get.
    admits: >
      {self.last} fits the halves together and keeps a thumb on the join. "So I could draw it. I've
      taken a lot of cabs. I didn't care to be taken anywhere by this one."
    overturns: >
      A stranger would not have known that the door locks itself. Her visitor knew, and had voucher
      {finding} folded ready.
    planted: >
      {culprit.last} drew {framed.last}'s voucher, as the book allowed, and left it in the latch for
      somebody to dig out.
    props:
      firm: Pomeroy Club
      ticket: Cab voucher
      terms: One ride home. Not for losers.
      found: Wadded in the vault latch, scorched with powder
      holders: Drawn for
      proxy: May also draw
      outsider: A winner, from Fresno
      custody: The doorman gives a voucher only to a person named here, and no cab honors it for another.

  witnesses:
    ask: When did the line outside hear the shot?
    head:
      name: what the three regulars heard
      tie: >
        Three regulars waited out front for her table, closed or not. There was one shot. Whoever
        fired it was in the vault at that minute.
      handed: >
        {self.last} was stopped on the sidewalk by three old people, who had written something out
        and could get nobody to take it.
      at:
        table: Tucked among the flowers is a sheet from a score pad, in three shaky hands.
        show-up: >
          Three old people have sat on the bench all week without being called. They have put it in
          writing.
        license: The newest complaint has three signatures, and the stamp on it is still wet.
    tail:
      name: the used-car lot's ballyhoo log
      seek: The car lot across the street was holding a sale, and its searchlight man logs every stunt.
      at:
        plant:
          found: >
            The plant rents out its wartime searchlight. Her old foreman runs it, and has slipped
            his log into her folder.
          pointer: >
            His light is war surplus. He turns in his log where he rents it, at a place that used to
            make bombers.
        claim:
          found: >
            The adjuster wanted to know if anybody saw a getaway car, and has collected the log of
            the lot opposite.
          pointer: >
            He gave his log to an adjuster, who is looking for a reason not to pay nine thousand
            dollars.
    denial: Settle when those old people heard the shot, and I'll have a witness for that minute.
    other_denials:
      - I have a witness for the minute those old people heard the shot.
      - Whenever that line heard the shot, I was with somebody, I tell you!
    admits: >
      {self.last} follows the line across, and then tries the one below. "No. Nobody had me in sight
      just then. The police were so happy with their own time that I let them keep it."
    overturns: >
      The police timed their bandits by the wrong bang. She died at {finding}, with her regulars
      waiting downstairs to be let in.
    props:
      question: What was going on when you heard the shot?
      witnesses:
        - who: A retired motorman
          says: "{Event}, right on the dot. And {detail}. Forty years, I never missed a signal."
        - who: A widow with an umbrella
          says: I had just said how {detail}. Then {event}, and I heard it, and I knew.
        - who: An old piano tuner
          says: It came as {event}. {Detail}. A flat, ugly sound, a little under B.
      record: Smiling Sam's Sale Night
      columns: [Stunt, Searchlight]
      events:
        - logged: Balloons let go
          told: the balloons went up
        - logged: Bugle call
          told: the bugler blew
        - logged: Turkey raffled
          told: they raffled a turkey
      details:
        - logged: White
          told: the beam was white
        - logged: Amber
          told: the beam was amber
        - logged: Green
          told: the beam was green
      footing: Paid by the stunt, so none is left out. Times by radio. Color as it stood throughout.

  toll-call:
    ask: Where did the killer telephone, standing over her?
    answers_hook: true
    head:
      name: the torn toll record
      tie: >
        Just after the shot, somebody lifted the vault telephone and gave a private number from
        memory. Only her killer was there to do it.
      handed: >
        {self.last} was given some of the club's wastepaper to burn, and noticed that one piece had
        been torn already.
      at:
        basin: Plastered to the back of a jack of spades is part of a telephone company record.
        claim: The club has claimed for a telephone call, as made by the bandits. Part of the record is attached.
        tax: The club's telephone charges came in with its return. Somebody has been at one of them.
    tail:
      name: the list of trouble numbers
      seek: The club's owner has six private lines, for trouble. Somewhere is a list of who was told which.
      at:
        table:
          found: >
            Behind the honest deck is a list of telephone numbers. She had been working her way up
            to the owner.
          pointer: >
            She stole a copy, and was last seen with it smoothing down her green felt.
        license:
          found: A club must tell the police where to ring before a raid. The list is inside the front cover.
          pointer: One copy is lodged with the sergeant who renews the club's permission to open.
        plant:
          found: >
            She mailed a list of numbers to her old foreman, to keep. He put it where he keeps
            everything of hers.
          pointer: >
            She took a copy, and sent it to her old foreman, from the days when she helped build
            bombers.
    denial: Whatever number her killer rang from that vault, nobody ever trusted me with it.
    other_denials:
      - I was never given the number that was rung just after the shot.
      - How could I make the killer's call from the vault? I never had the number!
    admits: >
      {self.last} works out the rate on a score pad. "I was given that one. In case of trouble, they
      said. It struck me that knowing it was the trouble."
    overturns: Bandits do not report to the management. The killer rang {finding}, and asked what to do now.
    planted: >
      {culprit.last} rang the number that was known as {framed.last}'s, and stayed on long enough to
      be billed.
    props:
      company: Valley Home Telephone
      origin: Pomeroy Club, vault line, {night.short}
      tag: Put through just after the shot. Torn since, by somebody in a hurry.
      others: >
        The owner's bookkeeper, on an extension across town, made all these calls but the one at the
        hour of {deed}.
      title: Where to reach the owner
      lines: [the steam baths, the duck club, the yacht landing, the lemon ranch, the hotel suite, the lawyer’s cottage]
      footing: These are in no directory. The bookkeeper aside, each has been told only to those named beside it.

  wrong-hour:
    ask: When did the elephants pass, and the shot come?
    head:
      name: the invalid's letter
      tie: >
        One shot, and one person running. Whoever that was spent those ten minutes at the Pomeroy,
        and cannot have been seen anywhere else.
      handed: >
        {self.last} caught a letter that came down from a sickroom window on a thread, and has
        looked into it a little.
      at:
        vault: A letter has been lowered down the air shaft on a length of yarn, with an enclosure.
        license: A neighbor's letter has been filed under Noise, with the answer it got from the Traffic Bureau.
        show-up: >
          A witness who cannot leave her bed has sent her evidence by mail. It is under the
          sergeant's coffee.
    tail:
      name: the clock inspector's sheet
      seek: Somebody tests the public clocks on that block, and lists their errors on a sheet.
      at:
        plant:
          found: >
            The plant's gauge room tests clocks now. Her old foreman has put the sheet for the
            club's block in with her medal.
          pointer: The sheet is kept at a factory that has had little to do since the last bomber left.
        claim:
          found: The adjuster trusts nobody's clock, and has sent for the test sheet of every one on the block.
          pointer: The sheet was sent for by the company that must make good the nine thousand dollars.
    denial: Find out when those elephants really went by, and you'll find somebody had an eye on me.
    other_denials:
      - I was in somebody's sight when the elephants really went by.
      - Oh, those elephants. Whenever they really passed, I had a witness.
    admits: >
      {self.last} does the sum on the back of a score pad. "Then I was out of sight. I thought, who
      is going to believe a sick woman about elephants?"
    overturns: The bang that the police went by was a Ford. She was shot at {finding}, and only one person ran.
    props:
      setup:
        form: letter
        head: To Whom It May Concern
        text: >
          My bed is against the club's air shaft. The bang at {official} was my doctor's Ford. There
          was one shot, and one person running, while the elephants were passing. Nurse says I
          dreamed them.
        signed: An Invalid
      turn:
        form: memo
        head: Motorcycle Escort
        subhead: Nine elephants, {night.short}
        rows:
          Reached club: "{from} p.m."
          Clear of it: "{to} p.m."
        text: Passed once. The fourth ate an awning.
      slip: The fourth also ate the officer's watch. He went by {clock}.
      firm: Precision Gauge Room

  changed-key:
    ask: Which staff plaque opened the back door?
    answers_hook: true
    head:
      name: the lock company's letter
      tie: >
        The front was barred, and the back door counts everyone. Between her arrival and the shot it
        let in one person. Whoever used that plaque killed her.
      handed: >
        {self.last} signed for a letter from the lock company, and has not found the right moment to
        pass it upstairs.
      at:
        claim: The adjuster asked how the bandits got in. The lock company's answer is here, with a receipt.
        basin: A long envelope has ridden down the wash on a carton lid, and is hardly damp.
        table: Somebody on the staff has slid two papers under the flowers, where the management never looks.
    tail:
      name: the plaque book
      seek: The house's people sign a book for their door plaques, and every trade goes in it.
      at:
        vault:
          found: The bandits missed one thing. The plaque book has slipped down behind the bottom shelf.
          pointer: The book was always locked up with the fresh decks, behind four inches of steel.
        show-up:
          found: >
            The witnesses have been given the plaque book to study, so that they will know whom not
            to recognize.
          pointer: >
            A detective took the book to where suspects are stood in a row under the lights.
        license:
          found: The plaque book is here for its yearly stamp, and has been found perfect.
          pointer: The book goes downtown once a year, when the club asks leave to stay in business.
    denial: Learn which plaque opened that door, and you'll see I had no way of holding it then.
    other_denials:
      - When it happened, I couldn't have had the plaque that opened that door.
      - And how would I have come by that staff plaque? Just then, I couldn't!
    admits: >
      {self.last} reads down the column as if it were a bad hand. "I could have laid hold of it.
      It's there in ink. I was bluffing, and you've called."
    overturns: >
      No bandits broke in. The back door was opened politely, by one person, with {finding}.
    planted: >
      {culprit.last} used the plaque while the book had it down to {framed.last}, knowing that the
      lock would tell.
    props:
      keys: [the amber plaque, the jade plaque, the ivory plaque, the ruby plaque, the pearl plaque]
      setup:
        form: letter
        head: Recordo Lock Company
        subhead: Tape from your back door
        text: >
          One person entered after your dealer, using one of the five staff plaques. Our ribbon was
          dry and printed only the edge, which is milled.
      turn:
        form: receipt
        head: Pacific Chip & Dice
        rows:
          Door plaques: Three smooth, two milled
        text: The milled ones are {one} and {other}.
      slip: Under a glass, the wear on the milling shows it was the {age} of the two.
      book: Staff Door Plaques

  borrowed-coat:
    ask: Which tag was left in the raccoon coat?
    head:
      name: the special officer's report
      tie: >
        Whoever ran from the club in that coat had just shot her, and was carrying the key that this
        tag came off.
      handed: "{self.last} answered the door to a furrier's boy, tipped him a dime, and kept the paperwork."
      at:
        show-up: A report that mentions only one bandit has been folded up to level the bench.
        claim: The club has claimed for cleaning a raccoon coat, and carelessly sent in everything pinned to it.
        plant: >
          The special officer guards this gate by day. He knew her, and has put in her folder what
          the detectives wouldn't take.
    tail:
      name: the chip-drawer register
      seek: The house's people keep their stakes in locked drawers. A register shows the tag on each key.
      at:
        vault:
          found: >
            The chip-drawer register hangs on a string behind the door, where nobody who is shut in
            can miss it.
          pointer: The register hangs in the steel room where the decks were kept.
        tax:
          found: >
            The revenue clerk has borrowed the chip-drawer register, hoping to find where the decks
            spend that week.
          pointer: A revenue man took the register. He collects the government's thirteen cents on every deck.
        basin:
          found: The chip-drawer register is spread open on a willow, drying.
          pointer: The register was swept off the shelf along with the decks, and has gone wherever the rain goes.
    denial: Trace the tag from that raccoon coat, and it's off no key I could have carried then.
    other_denials:
      - At the time, I couldn't have carried the key to the tag in the raccoon coat.
      - That raccoon coat again? I had no way of having the key to its tag when it happened.
    admits: >
      {self.last} flips the tracing like a hole card, and doesn't like it any better. "I had the use
      of that drawer. I've been hoping the moths would get to it first."
    overturns: >
      The two bandits were a single person in a raccoon coat, who knew where the checkroom kept it.
    planted: >
      {culprit.last} got hold of {framed.last}'s drawer key, worked the tag off, and dropped the
      coat where it would be found.
    props:
      setup:
        form: memo
        head: Merchants' Special Police
        text: >
          Heard shot. Saw one party, not two, run out the back in the checkroom's old raccoon coat,
          collar over the head. It was mothproofed that afternoon, and the pockets emptied.
        signed: Officer 12
      turn:
        form: ticket
        head: Polar Fur Storage
        subhead: From the alley, {morning.short}
        text: Raccoon, powder burn on sleeve. Not responsible for articles in pockets, namely {thing}.
      thing: a celluloid drawer tag
      register_name: Chip Drawers

  guilty-knowledge:
    ask: What did the reward handbill leave out?
    head:
      name: the deputy coroner's notes
      tie: >
        Only the killer knew what the handbill leaves out, and the killer talked. Others may have
        repeated it, but the killer is among those who said it too soon.
      handed: "{self.last} was given a handbill to put up, and found another paper stuck to the back of it."
      at:
        show-up: The witnesses have been coached from two papers, and have left both on a chair.
        license: The deputy coroner sent his notes to the wrong sergeant, who has pinned a handbill over them.
        vault: The deputy coroner's notes are on the top shelf, where he put them down to wash his hands.
    tail:
      name: the wreath collector's notebook
      seek: A regular went to each suspect next day, collecting for flowers, and wrote down what they said.
      at:
        table:
          found: Under the biggest wreath is the collector's notebook, so that the dead woman can see who gave.
          pointer: She left the notebook with the flowers, on the green felt where she used to lose slowest.
        plant:
          found: >
            The collector got as far as the plant, where everybody gave. Her notebook has been put
            in the folder.
          pointer: She went last to the factory where the dead woman once helped build bombers, and left the notebook there.
    denial: I said nothing about how she was found until the whole club was saying it.
    other_denials:
      - All I said about how she was found, the club knew already.
      - I only repeated what the whole club was saying about how she was found!
    admits: >
      {self.last} reads the entry, and the amount beside it. "I said that. I had it from somebody,
      and in a card room you don't look up to see who's talking."
    overturns: >
      Two strangers are supposed to have been the last to see her. Yet somebody giving a quarter for
      flowers could describe the room.
    props:
      notebook: For Her Flowers
      details:
        - said: Even her compact was broken, poor woman.
          printed: her compact lay broken
        - said: I keep thinking of that ink on her chin.
          printed: ink was on her chin
        - said: It seems worse that her hem was torn.
          printed: her hem was torn
        - said: And that orange lying there, peeled.
          printed: an orange lay peeled
        - said: She had a paper poppy in her hand.
          printed: she held a paper poppy
      setup:
        form: memo
        head: Deputy Coroner's Notes
        text: >
          Shot once, seated, by a person she let come close. No employee, player or supplier was let
          in afterward, or told more than is on the handbill.
      turn:
        form: clipping
        head: $100 Reward
        text: >
          All that can be disclosed is that {printed.1}, {printed.2}, {printed.3}, and {printed.4}.
          Free parking.
      slip: The hearse driver told the rest at the lunch counter, at {leak} next day.

false_threads:
  typewriter:
    head:
      name: the note from the tip box
      tie: >
        One of them paid her to hold her tongue. She would not spend the money, and she kept the
        note. Now she is quiet for good.
      handed: "{self.last} was asked to divide up the dead woman's tips, and found one that would not divide."
      at:
        table: At the bottom of her tip box is a typed note, with a five-dollar bill still pinned to it.
        plant: >
          She had been using her old locker here for keepsakes. The foreman has added a typed note
          from it to the folder.
        basin: Her smock went into the wash with everything else. There is a typed note in the pocket.
    tail:
      name: the typewriter dealer's specimens
      seek: The man who rents the club its typewriters made a card with a specimen from each.
      at:
        claim:
          found: The policy covers the typewriters, and a specimen of each is attached in case of theft.
          pointer: He sent the card to the people who have to pay when the club is robbed.
        tax:
          found: >
            The revenue clerk wanted to know who types the club's excuses, and has obtained a card
            of specimens.
          pointer: The card was called for by the federal clerk who collects the duty on each deck.
    denial: That note in her tips came off no typewriter that I can unlock.
    explained: >
      {self.last} winces at the five dollars. "She read it in my hands, the way she read everything.
      She tried three times to give that back. It was never about the decks."
    props:
      letterhead: The Pomeroy Club
      note: >
        You guessed it and I do not see how. Nobody at the club has an idea. Be a good sport and go
        on not knowing. This is for your trouble.
      tag: Came with $5, in her last week
      firm: Keyboard Rental Co.
      premises: The Pomeroy Club
      machines: [the front desk, the credit office, the checkroom, the kitchen, the counting room]

  streetcar:
    head:
      name: the transfer from her porch
      tie: >
        Days before she died, one of them rode from home to her house at dawn, stood on her porch,
        and slipped away. Somebody wanted to catch her alone.
      handed: "{self.last} had a streetcar transfer from the dead woman, who asked if it looked like anyone's."
      at:
        vault: In the table drawer, behind the oily rag, she had put away a streetcar transfer with a tag on it.
        license: She once reported a prowler. The report is gone, but the evidence is still pinned to the cover.
        show-up: The widower brought in a streetcar transfer, in case it helped. It is being used as a bookmark.
    tail:
      name: the doorman's car map
      seek: The club's doorman marked a streetcar map with where each suspect lives.
      at:
        table:
          found: The regulars have spread a car map under the vases, to save the felt.
          pointer: The old people begged the map from him, to save her green felt from their vases.
        basin:
          found: A car map is wrapped around a post of the trash rack, marked side in.
          pointer: The map lined a carton of decks, and was dumped with them where the storm drains empty.
        plant:
          found: Her old foreman borrowed a car map to find the funeral, and has filed it with everything else.
          pointer: He lent the map at the funeral, to her old foreman from the bomber factory.
    denial: Whoever rode out to her porch that dawn got on at no stop that I live by.
    explained: >
      {self.last} looks at the punch marks. "I'd been up all night, and I wanted to tell one person.
      She was who you'd pick. Then I saw her milk on the step, and hadn't the heart to wake her."
    props:
      company: Suburban Electric Ry.
      line: Bungalow Loop
      date: Her last week
      half: A.M.
      tag: Dropped on the dealer's porch, days before she died
      depot: Car House
      stops: [Pension Hall, Bandstand, Creamery, Shuffleboard Park, Gas Works]
      note: Each is shown at every stop within a walk of home, and boards at no other.

solution: >
  There were no bandits. {victim.name} was in the vault, going through the decks, and at {hour}
  {culprit.name} shot her with the club's own pistol. The pistol went that night to
  {subject.formal}, who could not have detectives idling among four hundred shaved decks, and had
  the cards thrown in the wash and the safe robbed.

epilogue:
  right: >
    {culprit.first} hears you out, and asks for a lawyer in a small voice. {victim.last}'s regulars
    meet in a church basement now, and play for matches, with her old soft deck. Before each game it
    goes once around the table, and everybody runs a thumb down the edge. None of them can feel a
    thing.
  wrong: >
    Your suspect is cleared in an afternoon, and the police go back to looking for their two
    bandits. {culprit.name} gives a dollar toward the headstone. The old people find another table
    to line up for, and can't understand what has happened to their luck.
