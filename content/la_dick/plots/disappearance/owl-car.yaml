titles: [Owl Service, Cause of Delay, The Cap on the Controller]
hook: A motorman's cap is found on his controller. The company says he took the fares and ran.
content_note: A missing man; confinement; mention of a suicide.
scene: the Crosstown car barn
deed: the disappearance
days_ago: 21
victim: {sex: man, age: 54, role: motorman on the Crosstown owl run, fate: Missing}

story: >
  For twenty-six years {victim.name} ran the owl car, the one that takes the bakers to work and the
  bartenders home. On {night.weekday}, {night.day}, he came early to the Crosstown barn on {street}
  to look her over. The car was found with his cap on the controller. The company says he took $1,900
  in fares.

clients:
  studio:
    sex: man
    age: 64
    role: a slapstick comedian at Jubilee Pictures
    opening: >
      {client.name} trips on your mat, out of courtesy. Jubilee Pictures is giving him one last
      comedy, and it ends with a streetcar stopping an inch from his nose. "There's one man I'll lie
      down for," he says. "He did it for me nine times in the old days, and never touched the
      greasepaint. Find him. The studio's offering me a bus."
    angle: >
      {client.formal} sits down without falling. He has made a series of advertisements, to run when
      the rails come up, in which he is very funny about streetcars. {victim.last} asked him to speak
      at the hearing. He said he had a cold.
  lawyer:
    sex: woman
    age: 35
    role: counsel to the Straphangers' League
    opening: >
      {client.name} is forty minutes late, and says that is her whole case. She represents the riders
      at the hearing on scrapping the Crosstown line. The company has eleven experts. "I had a motorman
      with some notebooks," she says. "Now I have a fugitive from justice." Her fee was raised in
      nickels, and she has brought your share in a sock.
    angle: >
      {client.formal} could have had the notebooks a month ago. She told {victim.last} they weren't
      enough, and that she needed one good car, condemned for nothing, which he had been under himself.
      That is why he went in early.
  newspaper:
    sex: woman
    age: 28
    role: a night reporter on the Morning Dispatch
    opening: >
      {client.name} gets off the Morning Dispatch at three, and for two years the same motorman held
      his car at her corner until she had her key in the door. "They gave me the story," she says.
      "Trusted Employee Flees. I wrote it in ten minutes and it's been riding home with me ever since."
      She signs over her paycheck.
    angle: >
      {client.formal} has one of his notebooks in her desk. He gave it to her months ago, shyly, at the
      end of the line. It looked like a lot of times and car numbers. She has been using the blank
      pages.
  family:
    sex: man
    age: 25
    role: the motorman's son
    same_surname: true
    opening: >
      {client.name} has a bus driver's uniform under his raincoat, and keeps the raincoat on. "We
      haven't been speaking," he says. "But I know him. When I was six I found a dime on the floor of
      his car, and we rode to the lost-and-found with it. On his day off." The bonding company is
      coming for his mother's house.
    angle: >
      {client.first} tells you how he got the bus job. The man who interviewed him was friendly, and
      asked after his father, and whether the old fellow had any hobbies. He made quite a good story
      out of the notebooks.
  cop:
    sex: man
    age: 58
    role: a traffic officer
    title: Officer
    opening: >
      Officer {client.name} stands in the middle of your office, where he's comfortable. He has worked
      one intersection since 1929. "They've got him running off with nineteen hundred dollars in small
      change," he says. "I did it on a butcher's scale. In nickels it's four hundred pounds. I told Robbery,
      and they asked who was minding my corner."
    angle: >
      {client.formal} has had orders for a year to hold every Crosstown car through two signals. He
      supposed there was a reason. {victim.last} used to nod to him, look at his watch, and write
      something down, and never once complained.
  yourself:
    opening: >
      One bad night you got on a streetcar with a knife cut in your side and no fare. The motorman
      looked at you in his mirror, passed up eleven stops, and let you off at the receiving hospital.
      He put in a dime of his own. This morning his face is on a poster, and you still owe the dime.
    angle: >
      You find the night you bled on {victim.last}'s car. It's in the company's case against him, on page six:
      eleven stops passed, no reason given. He could have given one. It was the only mark on his
      record, and it's why the police believed the rest.

stakes:
  lapd: The police pension fund has been put into bus stock, by men who were told how the hearing would go. Nobody has informed the pensioners.
  bureau: The Bureau was ordered to investigate who is buying up streetcar lines. It reported that nobody is, and three agents now have tire dealerships.
  studios: The line's right-of-way runs through the middle of a back lot. With the rails up, a studio gets forty acres and can stop pausing for the bell.
  mob: The syndicate has sold the line's copper wire already, for delivery in ninety days, to people who are worse than it is.
  city-hall: Eight councilmen have options on the land under the barns. The options are worthless as long as there are streetcars standing on it.
  press: A publisher has been promised the bus and tire advertising for twenty years. His paper runs a daily box headed "Late Again," sometimes before the car is.

stages:
  pattern: >
    The Crosstown line is being run badly on purpose, so the state will let it be scrapped.
    {victim.last} wrote down every instance and who was answerable. You go down his list, collecting
    statements.
  actor: >
    Two years ago the railway was bought by a firm that also sells buses. The firm is a mail slot, and
    the mail goes to {subject.name}, {subject.role}. The complaint for theft was sworn out at
    {subject.his} request, before anyone counted the fares.
  motive: >
    {victim.last} was nailed up inside a condemned streetcar, crated for South America, by one of
    the company's own people. {subject.formal} was told while the crate still stood in the yard. The
    ship would take a month, and the hearing was in four weeks. It seemed a pity to waste that.
  proof: >
    A ham operator has picked up a freighter for Chile. Her cook heard a gong in the deck cargo, and
    they have {victim.last}, alive, with nine notebooks. The captain asked for instructions. You
    have the reply, signed {subject.last}: lock him up and keep going.

suspects:
  - sex: man
    age: 60
    role: the master mechanic
    place: the Tidewater Model Railroad
    traits: []
    motive: "{victim.last} kept asking why his repairs never lasted."
    secret: He is stealing a streetcar, one part at a time.
    hint: Forty cars were mended and then declared past repair, over the same oily thumbprint.
    approach: >
      {self.name} is sitting in the barn's machine shop with his hands hanging between his knees. Every
      lathe is under a dust sheet.
    found: >
      "He brought me a cupful of what he'd found in a journal box," he says. "Beach sand. He'd sieved
      it. He said, Chief, who'd do that to a car?" The mechanic rubs his thumb on his trousers. "I
      said it blows in."
    failed: >
      "They're old. Things get old." He names you each car that has gone this year, by number, and is
      still at it when you leave.
    truth: >
      He is fourteen months from a pension, which {subject.formal} can cancel with a pen. So he
      carries the sand in his lunch bucket. "I built half those cars. I do it myself so it's done
      gently. {victim.first} had it all down, and he'd still put Chief."
    target: >
      {self.name} won't lift a wrench without a work order, even for this. He has a drawer of them:
      sand, loosen, omit to grease. All were made out by {faction.man}.
    spare: >
      {self.last} has reported sick for the first time in his life. He is at the park, watching the
      man who runs the miniature train.
    statement:
      opinion: He could hear a flat wheel two blocks off, and I wish he'd been deaf.
      aside: That owl car is the sweetest-running thing we have left.
    guilty: >
      {self.first} had been sanding the bearings of cars he built, and could not stand having that
      read out. He told {victim.last} to look for proof under the floor of 640. Then he dropped the
      crate's end and nailed it, properly. He had bored six air holes first.
    lie:
      says: In forty years I never took so much as a cotter pin off the property.
      paper:
        form: ticket
        head: Building and Safety
        subhead: Notice to {self.name}
        rows:
          Where: Your yard, under grapevine
          Structure: Shed, 44 feet, no permit
        text: Inspector notes that the shed has rattan seats, a gong, and five wheels so far.
      caught: >
        "She's Number 88," {self.last} says. "They had her down to be burned. I've been bringing her
        home in my lunch bucket, and nights with a wagon. I only lack three wheels, and somewhere to
        go."
    unmasked: >
      He pulls the sheet off a lathe, and wipes what was under it. "Six holes, inch and a quarter. I
      worked out what a man breathes." He folds the rag. "He'd only yelled the once, when I started
      nailing. He thought it had fallen, and I was getting him out. He was telling me through the boards
      where to put the bar. He said, take your time, Chief, don't hurt your back."

  - sex: woman
    age: 40
    role: the day dispatcher
    title: Mrs.
    place: the Tuftwell Upholstery School
    traits: [federal]
    motive: "{victim.last} trained her, and had begun checking her work."
    secret: She takes a streetcar out of a siding at night, just to drive it.
    hint: Riders wait fifty minutes, and then four cars come together. One person is supposed to prevent that.
    approach: >
      {self.formal} works in a glass booth with three telephones. A wartime service award, signed in
      Washington, is keeping the window open.
    found: >
      "He broke me in, in '42," she says. "He said the schedule's a promise, and there's somebody
      standing in the rain at the other end of it." A telephone rings and she lets it. "He kept saying
      that. Lately he said it every day."
    failed: >
      "Traffic," she says. You point out that some of the worst delays were at four in the morning.
      "Fog, then."
    truth: >
      Ninety women ran cars in the war, and eighty-nine were let go. {subject.formal} kept the one
      who would do as she was told. "I've got two kids and a folded flag. {victim.first} said he'd
      tell the hearing I was the best he ever trained."
    target: >
      {self.name} takes her real orders on the third telephone, and takes them down in shorthand. Hold
      this car, lose that one. She has two years of it, dictated by {faction.man}.
    spare: >
      The booth is empty and the cars are running on time. {self.formal} is dispatching taxicabs, from
      a closet behind a bowling alley.
    statement:
      opinion: He taught me everything I know, and he never let me forget what it was for.
      aside: People still ring up at night to ask where he is.
    guilty: >
      {self.first} had been making the cars late on orders, and had two children and one job. She
      told {victim.last} he was to take 640. He said that 640 was in a box. She said it was an
      order, and he had taught her himself that you obey first.
    lie:
      says: I haven't had my hand on a controller since the men came home, and I don't miss it.
      paper:
        form: ticket
        head: Crosstown Lost Articles
        subhead: Turned in by track walker
        rows:
          Article: Right glove, palm worn through
          Name tape: "{self.name}"
          Where: Work car, dead siding
        text: That car has been out of service two years. Its motors were warm.
      caught: >
        {self.formal} takes all three telephones off their hooks. "The wire's still live back there. I
        run her to the bumper and back, with no lights. It's six hundred feet. I call the stops."
    unmasked: >
      She clears the board first, so that no car is left waiting. "My first day I froze on the hill,
      with sixty people aboard. He never took the handle. He only said, I'm right behind you, go ahead."
      She unpins her badge. "When it was shut he found the gong. Two bells, over and over. I've tried to
      think he was only making noise." A telephone rings. "Somebody will have to be there at three, when
      school lets out."

  - sex: man
    age: 29
    role: the road inspector
    place: Rhine Veterans Post 62
    traits: [veteran, callous]
    motive: He trailed {victim.last} for weeks, and got trailed back.
    secret: He goes and lies in a surplus Army ambulance.
    hint: Thirty motormen have been fired this year on the word of someone who stands behind poles.
    approach: >
      You find {self.name} behind a billboard, with field glasses and a pad. He was a military
      policeman, and still blouses his trousers.
    found: >
      "Platform men are like mules," he says. "The old ones are worst, they know the road. I rode him
      for six weeks and couldn't get a thing. Then I see he's got a little book out. He was writing me
      up."
    failed: >
      "Any of them would steal. It's handling all those nickels." He looks at his watch and notes that
      you have been loitering.
    truth: >
      {subject.formal} pays him twenty dollars for each man with seniority that he can get fired.
      Failing a fault, he supplies one. "I left a bottle on a fellow's platform, and he went home
      and turned on the gas. Old {victim.last} saw me leave it."
    target: >
      {self.name} watches everybody, from habit, including his employers. His pad has the dates, the
      street corner and the make of car in which he is given his list by {faction.man}.
    spare: >
      Some motormen have learned where {self.last} lives. He is sleeping at the armory, and takes his
      meals at the lunch wagon opposite.
    statement:
      opinion: He was a unit with a lot of mileage and a bad attitude.
      aside: His cap was not regulation, he had taken out the stiffener.
    guilty: >
      {self.first} once planted a bottle on a motorman, who was fired and killed himself. {victim.last}
      had seen it planted. The inspector ordered him off his car to look at
      640, and hung back until the old man climbed into the crate. He has always been good at waiting.
    lie:
      says: I came out of the war without a mark, and I never give it a thought.
      paper:
        form: letter
        head: Victory Surplus Lot
        subhead: To {self.name}
        text: >
          You left your pay stub on the lower stretcher again. Either buy the ambulance or quit sleeping
          in it. My watchman says it's the calling out that bothers him.
        signed: The proprietor
      caught: >
        {self.last} comes to attention. "It's the same model they took me off the Rhine in. I get in
        back and shut the doors. It's the last place anybody told me I was going to be all right."
    unmasked: >
      He looks at his watch and writes down the time. "The one with the gas was named Purdy. The old man
      never threatened me with it. He'd just say good evening, Inspector, it's Purdy's birthday. Good
      evening, Inspector, Mrs. Purdy's taken in a boarder." He tears off the sheet and hands it over. It
      is a report on himself, dated three weeks ago, and complete but for the time. "I figured he'd be
      all right in there. I like it, shut in."

  - sex: woman
    age: 47
    role: the schedule maker
    place: the Crossword League finals
    traits: [church]
    motive: "{victim.last} had found something wrong with her timetables."
    secret: She posts the true times on poles, after dark.
    hint: Riders have been writing to the papers about the new timetable, and whoever drew it up.
    approach: >
      {self.formal} has a drafting table, a hundred colored threads on pins, and a calendar from the
      Lutheran burial society. She asks you not to breathe on the threads.
    found: >
      "Anyone can make a bad timetable," she says. "To miss all thirty-four connections, in both
      directions, by the same minute, takes some doing." She has gone pink. "He was the only person who
      noticed. He said it was a wicked, beautiful job."
    failed: >
      She hands you a pocket timetable and says it speaks for itself. The footnotes have footnotes.
    truth: >
      She has a mathematics degree, and spent twenty years being called the girl. {subject.formal}
      gave her a title and a door, and a problem worthy of her. "{victim.last} meant to put my chart
      on an easel, with my pastor there. Six of our congregation were fired for lateness."
    target: >
      {self.name} saves her rough work. The first sheet states the problem: lose one third of the
      riders in two years. It is set out on a luncheon menu, in the writing of {faction.man}.
    spare: >
      The threads have been cut. {self.formal} is at her brother's chicken ranch, where she has put the
      hens on a schedule.
    statement:
      opinion: He was the only motorman who ever read my work with attention.
      aside: His average error, over twenty-six years, was eleven seconds.
    guilty: >
      {self.first} had built the timetable to fail, and her pastor would be at the hearing. She
      asked {victim.last} to read her the mileage plate inside 640. The crate's end hung from a
      chain, and dropped when a pin was drawn. It was her first connection in two years.
    lie:
      says: I have never issued any timetable but the official one.
      paper:
        form: receipt
        head: Quick Job Printing
        subhead: Sold to {self.formal}
        rows:
          Cards: 200, "When It Really Comes"
          Signature line: A Friend
          Also: Paste, one quart, outdoor
        text: Customer corrected the proof from memory.
      caught: >
        {self.formal} moves one pin. "I put them up on the poles, after dark. It is a separate problem,
        and rather harder. I could not bear to see people standing there, believing me."
    unmasked: >
      "Yes," she says. "That is the only solution." She seems relieved that it came out. "I worked it
      every way I knew. There was one arrangement in which I was not disgraced, and it needed him to be
      absent for a month. So I wrote, let him be absent. One does that, you know. One says, let x." She
      takes her scissors to the threads, one at a time. "I had not allowed for his making a noise."

  - sex: man
    age: 50
    role: the salvage agent
    place: the Old Master Portrait Studio
    traits: [rackets]
    motive: "{victim.last} had been asking where the old cars go."
    secret: He is buying back his wife's furniture, which he gambled away.
    hint: Whoever sells off the company's scrap has done well enough to buy a boat.
    approach: >
      {self.name} has an office in half a streetcar, with a thick carpet. He offers you a cigar, a
      drink, and a brass gong for your den.
    found: >
      "I'm an undertaker," he says. "I don't kill them, I only call. Then here's this motorman with a
      picture postcard from Chile, and there's his old car going up a hill. Full of people! He thought
      I'd be happy for her."
    failed: >
      "Nineteen hundred? Good for him. I never thought he had the imagination." He prices your watch
      while he's shaking your hand.
    truth: >
      He used to strip stolen automobiles, until {subject.formal} showed him something bigger with no
      owner to complain. He pays ninety a car and gets four thousand, and reports three. "One postcard,
      at that hearing, and my partner learns the real price. I'd go out in a crate myself."
    target: >
      {self.name} trusts nobody, and has a camera behind the moose head. It has taken the same picture
      every month: himself, a stack of bills, and {faction.man} wetting a thumb.
    spare: >
      The half streetcar has been towed away. {self.last} is living on his boat, which he has never
      learned to untie.
    statement:
      opinion: A sweet old party, who could have cost me a fortune.
      aside: I've had an offer of five dollars for the cap.
    guilty: >
      {self.first} was cheating a partner on the price of exported streetcars, and the hearing would
      give the figure. He invited {victim.last} to say goodbye to 640 before she sailed, and was
      thanked for the thought. Afterward he corrected the weight on the waybill, by a hundred and
      sixty pounds.
    lie:
      says: I never spent a nickel on anything secondhand in my life, I only sell it.
      paper:
        form: receipt
        head: Gavel Auction Rooms
        subhead: Buyer, {self.name}
        rows:
          Lot 12: Rocker, worth $4. Paid $60
          Lot 40: Cradle, worth $2. Paid $85
        text: Same buyer wants anything else with his wife's initials. Not to be delivered to the house.
      caught: >
        {self.last} lets his cigar go out. "Her people left her a houseful, and I had three kings. I've
        got it all back but the sideboard. She doesn't know. It's for when there's a roomful."
    unmasked: >
      He starts to make you an offer, and you watch him run out of figures. "He wiped his feet," he
      says. "Getting into a crate. He went down the aisle patting the seats, and he says, you're a
      better man than they give you credit for." He looks around for something to sell. "I paid the
      freight on him, you know. Out of my own pocket. Eleven dollars. It's the only honest weight I ever
      gave."

places:
  - name: The spur behind the barn
    id: spur
    uses: EYE
    traits: [altered]
    hint: Out back, where old cars are boxed up, somebody has raked the cinders.
    found: >
      A flatcar stood here until the morning after, with Number 640 on it in a crate. The rake has
      missed a strip between the ties. {victim.last}'s flashlight is lying there, switched on, where
      it rolled out as something heavy came down.
    failed: >
      A switch engine shoves a cut of gondolas in on you. You spend an hour on the wrong side of them.
    target: >
      The carpenters' shanty has a stove, and the stove has most of a note. The men were to ignore
      any knocking from crate 640, as the wood was green. It was brought before daylight by
      {faction.man}.
    spare: >
      The spur has been torn up. The shanty was carried off whole, and is selling strawberries beside
      the highway.
  - name: The inspection pit under the owl car
    id: pit
    uses: LEGS
    traits: [confined]
    hint: "{victim.last} never began a run without first going underneath his car with a rag."
    found: >
      You go along on your knees, under twenty tons. {victim.last} has been greasing her himself,
      out of a coffee can, and has wired the journal boxes shut against sand. The can is here,
      freshly filled. He had bought enough for a year.
    failed: >
      Someone overhead lets off the air brakes. You come out at the far end, black to the eyebrows, in
      front of the foreman.
    target: >
      The missing fares are in the sump, all four hundred pounds. Nobody could carry them farther. A
      good kid glove went in with them, and has the laundry mark of {faction.man}.
    spare: >
      The pit has been pumped and filled. The sludge went to a settling pond, where the attendant has
      lately been paying for things in nickels.
  - name: Berth 58 at the harbor
    id: berth
    uses: LEGS
    traits: [water]
    hint: A longshoreman has been asking about the missing man, and won't say why.
    found: >
      You walk the stringpiece until you find the winchman. He swung a crated streetcar aboard the Santa
      Inés, and it went ding, ding as it rose. He used to ride the cars. Two bells, he says, means go
      ahead, but this kept on.
    failed: >
      You are taken for a company spy, and a sling of wet hides is set down between you and the gate.
    target: >
      The hatch boss wanted a crated streetcar opened, and had the bar in his hand. He shows you the
      pier pass of the visitor who took it away from him. It's made out to {faction.man}.
    spare: >
      The berth is under guard. That night's gang is working the banana dock now, and eats lunch on the
      breakwater.
  - name: The trainmen's locker room
    id: lockers
    uses: EYE
    traits: [altered]
    hint: Detectives found steamship folders among {victim.last}'s spare collars, on their second search.
    found: >
      His lock has been sawed and replaced with a newer one. Inside are travel folders for Havana and a
      blonde's photograph, both free of dust. Behind them is a clean oblong on the shelf, about as long
      as nine notebooks.
    failed: >
      Six motormen are eating lunch on the bench in front of it. They've had enough of people looking
      in that locker.
    target: >
      The Havana folders in {victim.last}'s locker have a travel agent's stamp, dated the day after
      he vanished. The agent has penciled who wanted them, and didn't care where to. It was
      {faction.man}.
    spare: >
      The lockers have been sold to a high school. They are stacked behind the gymnasium, with the names
      still on.

records:
  - name: The state's abandonment docket
    id: docket
    keeper: city
    traits: [institutional]
    hint: The company has asked permission to give up the line, and filed eleven pounds of reasons.
    found: >
      The petition says breakdowns have tripled and a third of the riders have left. It is all true. But
      the printer's date is on the last page, and the figures were set in type two years before they
      happened.
    failed: >
      The docket is being indexed. You may see the index when it's done, which will be shortly after the
      hearing.
    target: >
      The examiner's decision is already in the file, in favor of buses. So is a note thanking
      {faction.man} for drafting it, and for the use of the cabin.
    spare: >
      The docket has gone to San Francisco. The job printer who set it keeps a proof of everything, on a
      nail.
  - name: The customs broker's manifest
    id: manifest
    keeper: business
    traits: [institutional, financial]
    hint: The line's scrapped cars are leaving the country, and somebody has to list them for export.
    found: >
      One streetcar, Number 640, for Valparaiso, described here as in excellent order. It was booked on a fast boat with several stops. On {morning.day} it was switched to a slow one that calls
      nowhere at all.
    failed: >
      The broker's clerk wants a bill of lading number before he can look up the bill of lading number.
    target: >
      Moving crate 640 to a slower ship cost six hundred dollars extra, and a further fifty to stow
      the crate far from the crew's quarters. Both sums were paid at the counter by {faction.man}.
    spare: >
      The broker has mislaid his copy. The Chilean consul has another, and is lonely in the afternoons.
  - name: The police file on the fares
    id: police
    keeper: police
    traits: [institutional]
    hint: The warrant gives the stolen sum to the dollar, and was issued before the counting room opened.
    found: >
      The fares were in a vault to which no motorman has the combination. The detectives have dealt with
      this by leaving it out. They list what he was wearing, including his belt changer, with $11.35 in
      it, and call that a second count.
    failed: >
      It's an open case, says the desk sergeant, and a friend of the fugitive is just who they'd like to
      talk to. It takes three hours.
    target: >
      The fare vault's time lock recorded an opening at four in the morning. The cashier's statement
      says he was got out of bed to do it, by {faction.man}. That page is marked "Not pertinent."
    spare: >
      The file is signed out to the chief's office. The bonding company has a full copy, and a natural
      wish not to pay.
  - name: The barn's long-distance bills
    id: bills
    keeper: business
    traits: [institutional, tolls]
    hint: For a railway nine miles long, it does a great deal of telephoning to Detroit.
    found: >
      Someone calls a bus factory on the first of each month, and a tire company on the
      second. They began the week the line changed hands. Each is followed within days by a fire, a
      derailment or a new timetable.
    failed: >
      The business office will discuss the bill with the subscriber. It offers to ring him for you, and
      has started dialing.
    target: >
      One charge is for ship-to-shore, eleven minutes, to a freighter three days out. The marine operator
      had to know who was calling, and it was {faction.man}.
    spare: >
      The bills have been sent for by the owners. The marine operator keeps her own log, and comes off
      duty at six.

clues:
  hour:
    settled: The watchman heard him shout once, out in the yard, just as he was keying his sealed clock. The tape says {hour}.
    official: The company has him decamping at {official}, when a drunk saw a man go by who jingled.

threads:
  streetcar:
    ask: Where did the one who shut him in board the car?
    head:
      name: the transfer from the crate
      tie: >
        The crate's end pinned this as it fell, in a yard just swept. It is not his: trainmen ride free.
        Whoever shut him in dropped it, having ridden straight from home.
      handed: >
        {self.last} was given a creased transfer by the yard sweeper, who can't bear to see one go
        unaccounted for.
      at:
        berth: The winchman pulled a transfer out of the seam of a big crate, and has kept it in his hatband.
        spur: A carpenter tugged a transfer out of the crate's seam that morning, and stuck it on a nail.
        manifest: Under "Foreign matter removed from packing," a checker has pasted one streetcar transfer.
    tail:
      name: the call boy's map
      seek: The call boy has a map of the loop, marked with where each official lives.
      at:
        lockers:
          found: The call boy's map is tacked up over the washbasin, with the running times.
          pointer: He pinned it up where the motormen change their shirts.
        docket:
          found: Exhibit 31 is the call boy's map of the loop, offered to prove that it goes in a circle.
          pointer: The company's lawyers took it, to show Sacramento why the line should be given up.
        pit:
          found: The call boy's map has been spread on the wet floor, to kneel on.
          pointer: He lent it to {victim.last}, who wanted something dry to lie on underneath his car.
    denial: Work out where that transfer was punched, and it won't be any stop I live by.
    other_denials:
      - I don't live by the stop where that transfer was punched.
      - Why wave that transfer at me? I live nowhere near its stop!
    admits: >
      {self.last} counts off the minutes around the loop. "I get on at that corner, yes. I hoped the car
      had been late, and thrown you off. It would have to pick that night to be on time."
    overturns: >
      Nobody rode away from the barn with the fares. Somebody rode toward it, from the {finding} stop,
      and paid so as not to sign for a pass.
    props:
      company: Crosstown Railway
      line: Crosstown Loop
      date: "{night.short}"
      tag: Pinched in the seam of crate 640
      depot: Car Barn
      stops: [Bakery, County Hospital, Gas Works, Ball Park, Pickle Works]
      note: For routing out officials. Each is marked at every stop that he or she uses from home.

  print:
    ask: Which boots stood at the end of the crate?
    answers_hook: "true"
    head:
      name: the picture of a heel in tar
      tie: >
        The carpenters spilled tar as they quit, where one must stand to shut that crate. By morning it
        was shut, with him inside. Only one person had stood there, in company boots.
      handed: >
        {self.last} has a photograph that the boss carpenter took, meaning to find out who had tracked
        up his job.
      at:
        spur: The boss carpenter photographed a heel mark before the raking, and has nailed the picture to a tie.
        police: One photograph is marked "Not the fugitive's, so of no interest."
        manifest: The underwriters photograph all cargo where it stands. One picture is of the ground.
    tail:
      name: the boot mender's cards
      seek: The man who mends the officials' rubber boots draws every heel on a card.
      at:
        pit:
          found: The boot mender works at the dry end, for the warmth of the motors. His cards are in a cigar box.
          pointer: He has his bench below floor level, he says, and knows every car by its underside.
        lockers:
          found: The boot mender's cards hang on a string, between the roller towel and the fire bucket.
          pointer: He leaves his cards where the crews hang their street clothes.
        docket:
          found: The boot mender's cards have been filed, as proof of the ruinous cost of electricity.
          pointer: His cards were subpoenaed for the hearing, to show that buses would be cheaper.
    denial: Match that heel to any boots on the property, and they won't be a pair I can get at.
    other_denials:
      - I can't get at the boots that left that heel mark.
      - Me, in those boots? I have no way to lay hands on them!
    admits: >
      {self.last} looks at the picture, and then, before thinking, at the floor. "I have a key to those.
      So I have to the washroom, and nobody hangs me for that. I didn't like where you'd found the
      heel."
    overturns: >
      The company says he ran. He never left the yard on his feet. Somebody stood behind him in
      {finding}, long enough to sink in.
    planted: "{culprit.last} took {framed.last}'s boots with the spare key, and chose the softest part of the tar."
    props:
      mark: heel
      found: In roofing tar, at the end of crate 640, {morning.short}
      firm: Kovac Vulcanizing
      account: Crosstown officials' boots
      things: [the black boots, the red boots, the hip boots, the gray boots, the buckled boots, the felt-lined boots]
      custody: Each pair is kept in its own locked box. Only those named have a key, and none is lent.
      idle: In our mold all month

  photograph:
    ask: When did the crate come shut?
    head:
      name: the trolley fan's snapshot
      tie: >
        A crash and a shout from the yard made a trolley fan press his shutter too soon. That was the
        crate closing, and whoever closed it was there at that minute.
      handed: >
        {self.last} was sent a snapshot by a trolley fan, with a letter of complaint about the noise
        that spoiled it.
      at:
        docket: >
          A trolley fan has filed two hundred snapshots in protest. One has no streetcar in it, and he
          explains why.
        lockers: A trolley fan leaves prints for the crews. The one addressed to {victim.last} is still in the rack.
        police: A trolley fan brought in a snapshot, and talked for two hours. It was accepted to get rid of him.
    tail:
      name: the switch tender's book
      seek: The switch tender faces that corner all night, and writes what she sees in a book.
      at:
        bills:
          found: >
            The switch tender reads her book to her sister in Fresno, nightly. The auditor has clipped
            it to the charges.
          pointer: >
            She read it to a sister in Fresno, on the company's telephone, and it has been attached to
            the charges.
        berth:
          found: The switch tender was laid off, and sells coffee to the night gang. She still has her book.
          pointer: >
            She has been laid off, and took the book with her. She now has gulls and stevedores for
            company.
        pit:
          found: The switch tender's book lies on a ledge, out of the drip.
          pointer: Diaries are forbidden now, so she hides hers down some steps, with a streetcar parked on top.
    denial: Put the right time on that snapshot, and I'll produce somebody who had me in sight.
    other_denials:
      - I was in somebody's sight when that snapshot was taken.
      - That snapshot again? Whatever its true time, I had a witness.
    admits: >
      {self.last} checks the snapshot against the book, line by line. "Then I've nobody. I had a lovely
      witness for the time the company gave out. It seemed a shame not to use him."
    overturns: >
      The company has him strolling off with the fares. At {finding} he was on its own property,
      shouting to be let out.
    props:
      view: street
      sign: Lunch
      things: {sign: the lunchroom sign, door: the lunchroom door, truck: the bread truck, lamp: the corner lamp}
      caption: From the barn gate, {night.short}. Car not yet in view
      record: Switch Tender's Book
      place: Barn corner, {night.date}
      occasions: That boy with the camera set up only at these times.
      aside: Four cars together. Then none.

  toll-call:
    ask: What number was rung from beside the crate?
    head:
      name: the shanty's toll record
      tie: >
        That telephone is six feet from the crate. The end fell, and at once somebody cranked for the
        operator, with nobody else near. Whoever shut him in gave this number from memory.
      handed: "{self.last} was asked to find out who ran up a charge on the yard telephone, and would rather you did."
      at:
        bills: The yard shanty has a line of its own. What is left of its record for that night is pinned on top.
        spur: A toll record has been used to light the shanty stove, and has not altogether caught.
        police: The detectives pulled the yard's toll record, hoping for Havana. It was not treated gently.
    tail:
      name: the wreck-call list
      seek: For wrecks, the company keeps a list of private numbers where its officials can be found.
      at:
        manifest:
          found: The wreck-call list is clipped inside the cover, in case a streetcar should fall off something.
          pointer: The only copy went to the man who does the export papers, in case of trouble with the duty.
        lockers:
          found: The wreck-call list is in the first-aid cabinet, in a sealed envelope. You use the kettle.
          pointer: >
            The list is kept under seal with the bandages, where the motormen wash up and change their
            clothes.
        berth:
          found: The wreck-call list is in the wharfinger's hut, under a cargo hook.
          pointer: >
            The list goes along whenever a car is to be hoisted, and was last seen blowing about near
            salt water.
    denial: Whatever number was rung from that yard as the crate shut, I never knew it.
    other_denials:
      - I never knew the number that was rung when he was shut in.
      - Me, shut him in and then telephone? I never had that number!
    admits: >
      {self.last} divides the cents by the minutes, and then tries it the other way. "I know it, yes.
      It's where I go so as not to be found. I wasn't going to help you find it."
    overturns: >
      A thief on the run does not stop to telephone. Somebody stood within sound of the knocking and
      rang {finding}, with a finger in one ear.
    planted: >
      {culprit.last} rang {framed.last}'s number from the shanty and let the minutes run, so that the
      operator would write it down.
    props:
      company: Coast Counties Telephone
      origin: Crosstown yard shanty, {night.short}
      tag: Not the watchman's call. Torn by somebody who wished it gone.
      others: The watchman made all these calls but one. When the crate fell shut he was across the yard.
      title: In case of wreck, try
      lines: [the fishing shack, the lodge annex, the rented garage, the canyon cabin, the card room, the trailer court]
      footing: Unlisted, and kept sealed. Each number is known only to those written beside it.

  wrong-hour:
    ask: When was he heard hollering in the yard?
    head:
      name: the neighbor's complaint
      tie: >
        That crash was the crate closing on him. Whoever closed it was in the yard while the freight
        stood there, and so was nowhere else.
      handed: >
        {self.last} opens the complaints one week in five. This one was not about lateness, and seemed
        worth keeping.
      at:
        police: A neighbor's letter has been filed under Cats, with a railroad form pinned to it.
        docket: Every complaint against the line is here. One is about noise, and has a railroad form attached.
        spur: The woman over the fence has been waiting for somebody in a hat. She passes you two papers.
    tail:
      name: the time inspector's sheet
      seek: A time inspector checks every clock along those tracks, and lists their errors on a sheet.
      at:
        bills:
          found: The time signal comes by wire, and the inspector's sheet comes with the charge for it.
          pointer: His sheet comes monthly, in the same envelope as the charges for telephoning Detroit.
        manifest:
          found: The time inspector's sheet is here, to settle whose fault it was that a flatcar ran late.
          pointer: His sheet was borrowed by a man who makes out export papers and figures the duty.
        pit:
          found: >
            {victim.last} got every sheet from the time inspector. The last was dropped down here for
            him, as usual.
          pointer: >
            He drops a copy between the rails for {victim.last}, who liked to read while lying under his
            car.
    denial: Find out when he really went, and you'll find that I was in company.
    other_denials:
      - I was with people at the time he really went.
      - I've been over this. Whenever he really went, I wasn't alone.
    admits: >
      {self.last} corrects for the clock, from habit, faster than you did. "So there's a gap in my
      evening. Anybody who works for this railway has gaps."
    overturns: >
      The man who jingled was somebody else. At {finding} the motorman was still in the yard, inside
      something, and asking to be let out.
    props:
      setup:
        form: note
        head: To Whom It Concerns
        subhead: From behind the barn
        text: >
          They are wrong about {official}. I heard a crash in the yard, and him hollering from inside
          something, while that freight stood on our crossing. The police said cats.
        signed: A Taxpayer
      turn:
        form: memo
        head: Basin Belt Freight
        subhead: Delay at barn crossing, {night.short}
        rows:
          Stopped: "{from} p.m."
          Moving: "{to} p.m."
        text: Burst air hose. No other train all night.
      slip: The conductor's watch was in pawn. He read both times off {clock}.
      firm: Railway Time Inspection

  changed-key:
    ask: Which punch sealed him in?
    answers_hook: "true"
    head:
      name: the yard clerk's memo
      tie: >
        The seal cannot be punched until the crate is shut, and it was punched as the knocking began.
        Whoever had that punch just then shut him in, and passed him for shipment.
      handed: "{self.last} found a yard clerk's memo in the wrong basket, where somebody had been careful to put it."
      at:
        manifest: Every seal must be vouched for. The yard clerk has vouched for this one at unusual length.
        berth: A yard clerk came down too late to stop a ship. He left his memo with the gateman.
        lockers: The yard clerk, getting no answer upstairs, has pinned his memo to the bulletin board.
    tail:
      name: the punch book
      seek: A book shows which official signed for each punch, and every swap.
      at:
        police:
          found: The punch book was seized as evidence that the company is careful with its property.
          pointer: Two detectives from Robbery carried the book off, since it looked like accounts.
        docket:
          found: The punch book is in evidence, to show how much paperwork a streetcar needs.
          pointer: >
            The book has been stamped as an exhibit, by people who will decide whether the line is given
            up.
        bills:
          found: The punch book has been bound in with the telephone charges, by a clerk who files by size.
          pointer: The book was put away by mistake among a year of telephone calls to Michigan.
    denial: Find out which punch bit that seal, and you'll see I couldn't have had it then.
    other_denials:
      - When it happened, I couldn't have had the punch that bit that seal.
      - And how would I have got hold of that punch? Just then, I couldn't!
    admits: >
      {self.last} follows the column down. "I could have laid hands on that one, yes. It's a thing for
      making holes in transfers. I never thought I'd have to answer for it."
    overturns: He did not abscond. He was exported, under a company seal, and {finding} made it official.
    planted: >
      {culprit.last} borrowed the punch while it stood in {framed.last}'s name, since a punch is as good
      as a signature.
    props:
      keys: [the boot punch, the acorn punch, the bell punch, the fish punch, the arrow punch]
      setup:
        form: memo
        head: Crosstown Yard Office
        subhead: Third request
        text: >
          I now think he was in crate 640. Whoever shut it punched the tin seal through, with one of
          five officials' punches. The chip came out mangled.
        signed: Yard clerk
      turn:
        form: receipt
        head: Tool Room
        subhead: Punches tried, {night.short}
        text: Only {one} and {other} will go through tin. No money for sharpening.
      slip: The chip shows no shape, but its burr says the {age} of the two cut it.
      book: Officials' Punches

  borrowed-coat:
    ask: Which tag did the welder leave in the jacket?
    answers_hook: "true"
    head:
      name: the car cleaner's note
      tie: Whoever wore that jacket shut him in the crate, and was carrying the key that this tag came off.
      handed: >
        {self.last} was stopped by a car cleaner who hasn't been sleeping, and was given some papers to
        do something about.
      at:
        pit: The car cleaners keep their buckets down here. One has left a note in hers, with a receipt.
        lockers: A note for the foreman has been pushed through the wrong vent, with a receipt and a tracing.
        bills: Somebody rang a welding supplier to argue about a refund. The papers are pinned to the charge.
    tail:
      name: the switch-key register
      seek: Every switch key has a notched tag, and the storekeeper draws them all in a register.
      at:
        spur:
          found: The switch-key register hangs in a tin box on the last switch stand.
          pointer: >
            He keeps the register where the keys are most used, out back on the bit of track that goes
            nowhere.
        berth:
          found: The switch-key register came down in the flatcar's toolbox, and was left on the dock.
          pointer: He left the register on a flatcar, and is told that it got as far as the tide.
        police:
          found: The switch-key register is here. The detectives were looking for the key to the vault.
          pointer: He gave the register up to a detective, who was hunting for $1,900 in nickels.
    denial: Look up the tag from that jacket, and it's off no key I could have had at the time.
    other_denials:
      - At the time, I couldn't have had the key to the tag in the jacket.
      - Oh, the welder's jacket. I had no way of getting its tag's key when it happened.
    admits: >
      {self.last} holds the tracing up to the window, back to front. "I had the use of that key. On this railway
      you don't call out a stop until somebody rings for it."
    overturns: >
      He did not run off. He was seen off, by somebody who put on a welder's mask so as not to meet his
      eye.
    planted: >
      {culprit.last} twisted the tag off {framed.last}'s key, and buttoned it into the jacket for the
      dealer to find.
    props:
      setup:
        form: note
        head: For the Foreman
        text: >
          I saw a welder, mask down, shut him in the big crate. I took it for horseplay. We have no
          welder now, only the jacket, new that day.
        signed: Night cleaner
      turn:
        form: receipt
        head: Vulcan Welding Supply
        subhead: Refund refused, {morning.short}
        text: Jacket went out empty and has been worn. In the pocket was {thing}.
        signed: Returns clerk
      thing: a brass switch-key tag
      register_name: Switch Keys

  guilty-knowledge:
    ask: What did somebody know that the reward poster left out?
    answers_hook: "true"
    head:
      name: the bonding company's notes
      tie: >
        Only whoever fetched him to the crate saw how he left his car. Anyone who spoke too soon of what
        the poster omits is that person, or had it from that person.
      handed: "{self.last} was interviewed by a man from the bonding company, who went off with the wrong folder."
      at:
        police: The bonding company has sent over its man's notes, and a poster. The envelope has not been slit.
        pit: A bonding company's man stood overhead that night. Some of his papers slid down between the rails.
        manifest: The bonding company circularizes every shipper. This one was sent the office copy, notes and all.
    tail:
      name: the adjuster's interviews
      seek: A claims adjuster questioned the staff next afternoon, and timed every remark in his notes.
      at:
        bills:
          found: The adjuster read his interviews to Hartford, and the operator typed them up to justify the charge.
          pointer: >
            He read the notes to his head office in Hartford, at three dollars a minute, on the
            company's telephone.
        docket:
          found: The adjuster's interviews have been entered, as bearing on the character of an opposing witness.
          pointer: >
            The notes have gone to the hearing on giving up the line, to blacken a witness who won't be
            there.
        berth:
          found: The adjuster came to watch for the fugitive, and left his notebook on a bollard.
          pointer: >
            He put the notes down somewhere while watching gangplanks, and has been too seasick to go
            back.
    denial: I never said a word about how he left that car until it was all over the barn.
    other_denials:
      - Whatever I said about how he left that car, the barn knew it first.
      - I only repeated what the whole barn knew about how he left that car!
    admits: >
      {self.last} reads the adjuster's shorthand with moving lips. "I said it. You hear things in a
      barn, it all echoes. I couldn't tell you now whose voice it was."
    overturns: >
      He left his car like a man who will be back in a minute. Somebody had seen how, and did not need
      the poster.
    props:
      details:
        - {said: "He left his coffee poured, poor man.", printed: his coffee was poured}
        - {said: "Why would the sign read BALL PARK?", printed: the sign read BALL PARK}
        - {said: "I think of that mitten, lying in the aisle.", printed: a mitten lay in the aisle}
        - {said: It's sad about that geranium on his stool., printed: a geranium stood on his stool}
        - {said: "He'd left the headlight burning, which wasn't like him.", printed: the headlight was burning}
      setup:
        form: memo
        head: Bulwark Bonding Co.
        subhead: Our man's notes, {night.short}
        text: >
          Here spotting fares. Heard two leave his car, and tidied it at once. Nobody else got a look.
          Cap aside, we told only what the poster says.
      turn:
        form: clipping
        head: $200 Reward
        subhead: Absconded, Motorman
        text: When his car was found, {printed.1}, {printed.2}, {printed.3}, and {printed.4}.
      slip: Our man had a beer, and told the rest to the whole barn at {leak} next day.
      notebook: Bulwark Bonding, Claims

false_threads:
  typewriter:
    head:
      name: the unsigned request
      tie: >
        Whoever typed this was afraid of what he had written down. He was about to read it all out in
        public. Now he is gone, and so are the notebooks.
      handed: >
        {self.last} found an old note in the motormen's mail rack, and has been steaming and resealing
        it ever since.
      at:
        lockers: An unsigned note has slipped down behind his shelf, where both searches missed it.
        pit: He has wrapped the handle of his grease can in an unsigned note.
        police: The detectives have an unsigned note from his cap lining, and think it is from the blonde.
    tail:
      name: the typewriter appraisal
      seek: The company's typewriters are to be sold, and the appraiser has a specimen of each on a card.
      at:
        docket:
          found: Schedule F lists everything the railway owns, with a specimen from each typewriter.
          pointer: His card went in with the petition, as part of what the company asks leave to give up.
        manifest:
          found: The typewriters are going to Chile too. The buyer has asked for a card of specimens.
          pointer: The machines are going abroad, so his card is with whoever declares their value.
        spur:
          found: The typewriters' crate has been built already. The appraiser's card is tacked to the lid.
          pointer: He tacked his card to an empty packing case, out back on the dead-end track.
    denial: That unsigned request he got came off no typewriter that I can unlock.
    explained: >
      {self.last} knows it by the fold. "He came around a corner at three in the morning with that
      headlight, and there I was. He only touched his cap. I looked, afterward, and he'd put down
      'Nothing to report.'"
    props:
      letterhead: Crosstown Railway
      note: >
        Your headlight caught me on Sunday, and you know where I was going. It did not delay the car. Be
        good enough to leave it out of your notebook.
      tag: Left on his controller. No date, no name
      firm: Acme Office Appraisers
      premises: Crosstown barn
      machines: [the claims office, the storeroom, the counting room, the lost-and-found, the front office]

  torn-half:
    head:
      name: the torn owl pass
      tie: >
        Some official rode his car in the small hours, collar turned up, and {victim.last} saved the
        stub. That rider knew his habits, and had reason to dread his notebooks.
      handed: >
        {self.last} found half a pass in a rule book that {victim.last} had borrowed, marking the page
        on discretion.
      at:
        pit: Half a pass has worked down through the floor of his car, and stuck in the grease.
        berth: The winchman rides the owl. He has half a pass, which the motorman had been saving and gave him to mind.
        bills: Half a pass marks the page, with a question mark in {victim.last}'s pencil.
    tail:
      name: the pass counterfoils
      seek: The pass clerk keeps the other half of every owl pass.
      at:
        police:
          found: The pass counterfoils were found near the vault, and are being held as loot.
          pointer: >
            Her halves were swept up by detectives, with everything else near the vault, and given a
            case number.
        docket:
          found: The pass counterfoils are here, offered as proof that nobody pays to ride.
          pointer: >
            She had to send her halves to the commissioners, who are deciding whether the line should be
            given up.
        lockers:
          found: The pass clerk's window opens off this room. Her counterfoils are on the sill.
          pointer: She has a window at the end of a row of tin doors, and complains of men in undershirts.
    denial: Match that pass to its other half, and you won't find my name on it.
    explained: >
      {self.last} closes the two halves and keeps a thumb on the join. "I have somewhere I go, nights.
      He used to let me off between stops, and never once asked." You are not so well brought up.
    props:
      firm: Crosstown Railway
      ticket: Owl pass
      terms: One ride, after 1 a.m. Official business.
      found: From the owl car. He had been saving it
      holders: Issued to
      proxy: May also draw
      outsider: A lineman, since retired
      custody: A pass is handed only to a person named here, and is no good to anyone else.

solution: >
  {victim.name} never touched a fare. He was going to read his notebooks to the state, and
  {culprit.name} was in them. At {hour}, {culprit.he} shut the motorman in a crate with Car 640, bound
  for Chile, and later told {subject.formal}. {subject.he} found a slower boat, and had the vault
  emptied to make it look like flight.

epilogue:
  right: >
    {culprit.first} tells it all, and the warrant is withdrawn. {victim.last} comes home by banana
    boat with the notebooks in his shirt. He reads the state all nine. On his first night back he
    collects his cap, turns in $11.35, and fills out the slip required of any motorman who is late.
    Under "Cause of delay" he puts "Chile."
  wrong: >
    You have the wrong name, so the warrant stands and {victim.last} can't come home. {culprit.name}
    is never asked another question. A postcard reaches you from Valparaiso, of a streetcar on a
    hill, with an X over the front window. "They grease them here," it says.
