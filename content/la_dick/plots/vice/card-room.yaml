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
      She had wanted to quit a month before. {client.first} had just signed for a new truck, and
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
      You still have the card she pushed at you that night, with your change. You took it for an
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
    hint: Somebody at the club knows the day that each customer's pension check arrives.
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
      alibi: A judge gave me five hours of traffic school, seven to midnight, and I served it in one piece.
      admission: I did traffic school from seven to midnight, minus {out} to {back}, when I went over the wall.
      aside: I tell all the help that if there's a holdup, hand it over.
    record:
      form: report
      head: Traffic Violators' School
      subhead: To the court, {night.short}
      text: >
        {self.name} absconded from {out} to {back} and must repeat Hand Signals. He sat facing me
        for the balance of the session, seven to midnight, making book on the safety film.
      signed: Officer in Charge
    key:
      says: The door plaque issued to me, on paper, is {key}. They get passed around.
      remark: He had one plaque all night, {key}, and kept tapping it.
    keepsake:
      thing: a toy ambulance with three wheels
      remark: At roll call he palmed the three-wheeled ambulance off my model intersection.
    caught: >
      {self.last} climbs down from the chair. "There's a woman reads tea leaves in a trailer. I
      don't cross the street without her. I had a bad feeling and I went. She's pulled out since;
      she saw something coming. And me in this business."
    guilty: >
      {self.first} was on a gambling ship in 1935 when the losers learned they'd been cheated, and
      still can't close his left hand. {victim.last} said it sounded as if they'd had a point. He
      had put that pistol in the drawer himself, and knew it pulled to the right.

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
      alibi: I was licking envelopes at the Pension League from seven until midnight, and never stirred from my chair.
      admission: I licked envelopes at the Pension League from seven until midnight, with a little outing from {out} to {back}.
      aside: I baked for the funeral, and it all went.
    record:
      form: clipping
      head: The Pension Bugle
      subhead: Mailing bee of {night.day}
      text: >
        Our champion was {self.formal}, with 2,100 envelopes! She sat with your editor from seven to
        midnight, leaving the office just once, {out} to {back}. Where do you get your pep, Grandma?
    key:
      says: The door plaque they first issued me was {key}, but I do mix things up.
      remark: Her one plaque, {key}, never left her hand all evening.
    keepsake:
      thing: a tin button reading SIXTY AT SIXTY
      remark: First to arrive, she won our only SIXTY AT SIXTY button.
    caught: >
      {self.formal} turns pink. "I went to meet my husband. He's forty. If it's known I've married,
      I lose the widow's pension, so we have a bench. He's with a ship now, and doesn't write well.
      I believe he's after my money, and it's been lovely."
    guilty: >
      {self.first} had been fleecing her own church friends for the house. She offered to stop, and
      to give some back. {victim.last} said they would still have to be told. The old lady pictured
      them turning to look. She had last fired a pistol in 1912, and hadn't missed then.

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
      alibi: I read legal notices aloud at the Daily Docket from seven to midnight, without a pause.
      admission: I read proof at the Daily Docket from seven to midnight, less an absence from {out} to {back}.
      aside: I have been to the club only on business, and don't play.
    record:
      form: memo
      head: The Daily Docket
      subhead: Proof room, {night.short}
      rows:
        Copyholder: "{self.initialed}"
        Shift: 7:00 to midnight
        Out of plant: "{out} to {back}"
      text: Read aloud to me for the entire remainder. Probates went to press unchecked.
      signed: Head Reader
    key:
      says: The club's list shows that I was issued a door plaque, {key}.
      remark: Had a single plaque all shift, {key}, for creasing galleys.
    keepsake:
      thing: a large lead ampersand
      remark: Admired a big lead ampersand at seven. I let her keep it.
    caught: >
      {self.formal} wipes the blade. "When I was young I took ninety books from private libraries,
      because they were being badly kept. I am putting them back. That night it was a Milton,
      through a pantry window. You'll understand that I didn't ring."
    guilty: >
      {self.first} shaved the decks, and was on parole. She offered to cut the next lot too fine to
      notice. "I'd notice," said {victim.last}, quite kindly. That left the reformatory again, and
      mailbags to sew. A bookbinder's hand is perfectly steady.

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
      alibi: I glue wings at the Zoom works for the extra money, and I was at my bench every minute from seven to midnight.
      admission: I glued wings at the Zoom works from seven to midnight, except I bolted from {out} to {back}.
      aside: We'd been going to ask her to be godmother.
    record:
      form: log
      head: Zoom Toy Airplanes
      subhead: Wing bench, {night.short}
      rows:
        "7:00": "{self.formal} starts"
        "{out}": Runs out of the plant
        "{back}": Back; glues until midnight
      text: Otherwise never out of my sight. Four gross, one upside down.
      signed: Forelady
    key:
      says: The door plaque I was issued, back when I started, was {key}.
      remark: Had one plaque on him all night, {key}. Chewed it.
    keepsake:
      thing: a little red tin propeller
      remark: Gave him a red tin propeller at seven, for his baby.
    caught: >
      "Somebody spilled thinner," {self.first} says. "It smells like ether, and I had eleven
      operations. I ran. I was in a garage, behind a lawn mower, I couldn't tell you whose. My wife
      thinks I'm all over that. She tells people."
    guilty: >
      {self.first} dealt crooked to keep a roof over his baby, and {victim.last} wanted him to stand
      up and say so. He took the pistol only to make her listen. She looked at how he was holding it
      and said, from habit, "Relax the wrist." He has heard it ever since.

  - sex: woman
    age: 35
    role: the cage cashier
    place: Lacey's department store
    traits: [rackets]
    motive: "{victim.last} kept sending her customers home early."
    secret: She goes to stand in a model home and pretend it's hers.
    hint: Losers at the Pomeroy are offered a little credit, and a paper to sign without their glasses.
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
      alibi: I picked up a night's work counting stock at Lacey's, seven to midnight, and I never left the floor.
      admission: I counted stock at Lacey's from seven to midnight, and clocked out from {out} to {back}.
      aside: My drawer has balanced every night for six years.
    record:
      form: receipt
      head: Lacey's Department Store
      subhead: Inventory extras, {night.short}
      rows:
        Name: "{self.name}"
        Shift: 7:00 to midnight
        Punched out: "{out} to {back}"
      text: Left the store then. Counted notions with me all the rest.
      signed: Floorwalker
    key:
      says: On the books, the door plaque issued to the cage is {key}.
      remark: Declared one plaque, {key}, going out and coming back.
    keepsake:
      thing: a card of three anchor buttons
      remark: Bought a card of three anchor buttons before starting; took it along.
    caught: >
      {self.first} lets a stack fall over. "There's a model home out on a tract, with a window that
      doesn't latch. I go and stand in the kitchen. I open the cupboards. Sometimes I call people in
      to supper. I leave the lights off, so nobody sees."
    guilty: >
      {self.first} had notarized away thirty-four losers' houses, and was eight hundred dollars
      short of one of her own. She asked for six more months, for friendship's sake. {victim.last}
      said that would be about five more houses, and began naming the owners. She got as far as the
      third.

places:
  - name: The card vault
    uses: EYE
    traits: [altered, violent, confined]
    hint: The carpet layers were told to do one small upstairs room first, and to ask no questions.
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
    uses: LEGS
    traits: [police]
    hint: Every tall man with a scar in the county has been arrested, and let go by lunch.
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
    keeper: business
    traits: [institutional, financial]
    hint: The club knew to the dollar what it had lost before it knew who was dead.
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
    keeper: police
    traits: [institutional]
    hint: The Pomeroy is inspected every month, and has been found perfect thirty-six times running.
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

  turns:
    wrong_hour:
      planted: The block had a noisy night all round. At some point, nine elephants were walked through it.
      setup:
        form: letter
        head: To Whom It May Concern
        text: >
          My bed is against the club's air shaft. The bang at {official} was my doctor's Ford. There
          was one shot all evening, and one person running. It came while the elephants were
          passing. My nurse says I dreamed them, and would not telephone.
        signed: An Invalid
      turn:
        form: report
        head: Motorcycle Escort
        subhead: Traffic Bureau, {night.short}
        rows:
          Party: Nine elephants, for a picture
          Route: Once past the Pomeroy Club
          First passed: "{from} p.m."
          Last passed: "{to} p.m."
        text: Slow going, as the fourth ate an awning.
      explained: >
        The only shot came as the elephants went by (Exhibit {setup}), and their escort timed them
        (Exhibit {turn}). So she was killed at about {hour}, and the bang at {official} was a Ford.

    changed_key:
      planted: Nobody has said how bandits got past the club's back door, which opens only to a staff plaque.
      keys: [the amber one, the jade one, the ivory one, the ruby one, the pearl one]
      setup:
        form: letter
        head: Recordo Lock Company
        subhead: Tape from your back door
        text: >
          Between her arrival and the shot, just one person entered, by pressing one of the five
          staff plaques into our lock. The ribbon was dry and printed only its edge, which is
          milled. Your staff trade plaques constantly; hardly anyone holds the one issued.
      turn:
        form: receipt
        head: Pacific Chip & Dice
        subhead: Sold to the Pomeroy Club
        rows:
          Door plaques: Five, assorted, no duplicates
          Smooth edge: Three, at $1.00
          Milled edge: Two, at $1.25
        text: The milled ones are {one} and {other}.
      explained: >
        The lock printed a milled edge from the killer's plaque (Exhibit {setup}). Only {one} and
        {other} were made that way (Exhibit {turn}).

    journey:
      planted: It was a hard night for a getaway. Ditchdiggers had turned up relics of the war, and the Army was out.
      setup:
        form: memo
        head: Dependable Carpet Co.
        subhead: From our man on the truck
        text: >
          I was dozing out back. There weren't two bandits. One car came off the boulevard from out
          of the district, and one person went up. Then a bang, and the car lit out for the
          boulevard again. I took it for a backfire.
      turn:
        form: report
        head: Army Ordnance Disposal
        subhead: "{night.date}"
        rows:
          Found: Two antiaircraft duds, ours
          Fired: February 1942, at nothing
          Made safe: 3 a.m. next day
        text: From noon until then, sentries barred {one} and {other} to all persons and vehicles.
      explained: >
        The killer arrived and left by car (Exhibit {setup}). With the Army guarding a shell on two
        of the ways (Exhibit {turn}), the car must have used {open}.

    guilty_knowledge:
      planted: The club has offered a small reward, on a handbill with very little in it.
      details:
        - {said: "Even her compact was broken, poor woman.", printed: her compact lay broken}
        - {said: I keep thinking of that ink on her chin., printed: ink was on her chin}
        - {said: It seems worse that her hem was torn., printed: her hem was torn}
        - {said: "And that orange lying there, peeled.", printed: an orange lay peeled}
        - {said: She had a paper poppy in her hand., printed: a paper poppy was in her hand}
      setup:
        form: report
        head: Deputy Coroner's Notes
        subhead: Withheld from the file
        text: >
          Shot once, seated, by a person she had let come close. No bandits. No employee, player or
          supplier of the club was let into the vault afterward until I had cleared it. None of them
          has been told a thing beyond the reward handbill.
      turn:
        form: clipping
        head: $100 Reward
        subhead: Our employee, slain at her post
        text: >
          All that can be disclosed is that {printed.1}, {printed.2}, {printed.3}, and {printed.4}.
          Open as usual. Free parking.
      explained: >
        No suspect was let into the vault or told about it (Exhibit {setup}). Whatever isn't on the
        handbill (Exhibit {turn}), only the killer could have seen.

    borrowed_coat:
      planted: The bandits passed up the checkroom's raccoon coat, yet it was found in the alley.
      setup:
        form: report
        head: Merchants' Special Police
        subhead: Not wanted by detectives
        text: >
          Heard shot. Saw one party, not two, come down the fire stairs in the old raccoon coat,
          collar over the head, drop it and run. Rang the owners, per orders. Checkroom girl had
          mothproofed it that afternoon and swears every pocket was bare.
      turn:
        form: ticket
        head: Polar Fur Storage
        subhead: Brought in from alley, {morning.short}
        rows:
          Garment: Raccoon, about 1926
          Condition: Powder burn, right sleeve
        text: We are not responsible for articles left in pockets, namely {thing}.
      explained: >
        The killer fled in the checkroom's raccoon coat, whose pockets had been bare (Exhibit
        {setup}). The furrier found {thing} in one (Exhibit {turn}).

  background:
    - form: note
      head: On a Score Pad
      subhead: Passed along the line
      text: >
        Wait for table nine, even if it's an hour. You won't win, particularly. But you lose slower,
        and some nights you go home with what you came with. She makes you quit when you get to the
        carfare. Don't tell everybody.
    - form: memo
      head: Pomeroy Club
      subhead: Weekly yield, by table
      rows:
        Tables 1 to 8: $610 each, average
        Table 9: $74, chair rent only
      text: Nine again. Dealer has been spoken to, fined, and offered a percentage. She asked a percentage of whom.
  trail:
    form: ticket
    head: Kandid Sidewalk Snaps
    subhead: "{night.short}, {afterward} p.m."
    rows:
      Outside: "{culprit.place}"
      Sitter: "{subject.name}"
    text: >
      Shows sitter taking a heavy napkin from a hand in the doorway. A pistol grip sticks out.
      Sitter bought the wrong negative.
  last:
    form: note
    head: On a Club Napkin
    subhead: "{morning.short}, in pencil"
    text: >
      Cards in the wash, all of them. Empty safe, then dent it. Cash to my house. Two men, one tall,
      one short. Leave her as she is. Nobody calls the police until I do. Open tomorrow with honest
      decks, one week only.
    signed: "{subject.name}"

solution: >
  There were no bandits. {victim.name} was in the vault, going through the decks, when
  {culprit.name} came from {culprit.place}. At {hour} {culprit.he} shot the dealer with the club's
  own pistol. Returning, {culprit.he} handed it to {subject.formal}, who could not have detectives
  idling among four hundred shaved decks, and had the cards thrown in the wash and the safe robbed.

epilogue:
  right: >
    {culprit.first} hears you out, and asks for a lawyer in a small voice. {victim.last}'s regulars
    meet in a church basement now, and play for matches, with her old soft deck. Before each game it
    goes once around the table, and everybody runs a thumb down the edge. None of them can feel a
    thing.
  wrong: >
    Your suspect is cleared in an afternoon, and the police go back to looking for a tall man and a
    short one. {culprit.name} gives a dollar toward the headstone. The old people find another table
    to line up for, and can't understand what has happened to their luck.
