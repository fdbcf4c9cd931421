titles: [Across the Sill, Five Hundred and One, Dark Night at the Half Moon]
hook: A drive-in projectionist lies dead across the county line, and neither side will have him.
content_note: A death by a blow; fraud; an unburied body.
scene: the Half Moon Drive-In
deed: the killing
days_ago: 12
victim:
  sex: man
  age: 56
  role: projectionist at the Half Moon Drive-In
  fate: Dead

story: >
  {victim.name} ran the projectors at the Half Moon Drive-In on {street}. The booth is in the city and
  its door is in the county. On {night.weekday}, {night.day}, the theater's night off, somebody broke
  his skull. He was found across the sill. Police and sheriff each say he is the other's, and nobody
  has filed.

clients:
  studio:
    sex: woman
    age: 51
    role: head of rentals at Pinnacle Pictures
    opening: >
      {client.name} collects thirty-five cents of every dollar that a Pinnacle picture takes in. She
      shows you an inspection card that came back in a can of film. Under "Condition of Print" someone
      has written, "Good. You are being robbed." She caps her pen. "I sent him a letter of thanks.
      It's been returned, and I should like to know why."
    angle: >
      {client.formal} opens a drawer and takes out fourteen more inspection cards. She had
      {victim.last} counting for Pinnacle since last year, on the promise of a job for his friend.
      "There was never any job," she says. "I can't hire a messenger without asking New York."
  lawyer:
    sex: man
    age: 68
    role: attorney for an undertaker
    opening: >
      {client.name} represents an undertaker, and has brought his own cushion. His client can't bury a
      man without a permit. There is no permit without a certificate, and no certificate until
      somebody says where the man died. "Twelve days, at two dollars a day for the ice," he says. "I
      don't ask for justice. I ask for a signature."
    angle: >
      {client.formal} unrolls a lease that he drew in 1946. It was his idea to build on the line, so
      that each tax collector would suppose the crowd was on the other side. "I thought it the
      cleverest thing I ever did," he says.
  newspaper:
    sex: woman
    age: 27
    role: picture reviewer for the Morning Courier
    opening: >
      {client.name} reviews second features for the Morning Courier. Lacking a car, she has always
      watched the drive-in's from a stool beside the projector. "He told me which ones to stay awake
      for," she says. "I wrote his obituary, and the desk won't run it without a place of death." She
      pays you out of her vacation money.
    angle: >
      {client.first} hands you a clipping from her own column. It's a friendly paragraph about a
      projectionist who counts cars the way other men count sheep. He had asked her to keep it quiet.
      She was four lines short that day.
  family:
    sex: woman
    age: 53
    role: the projectionist's widow
    title: Mrs.
    same_surname: true
    opening: >
      {client.name} has brought a man's blue suit on a hanger, and she hooks it over your door. She
      has carried it to the Hall of Justice four times and to the police station five. "They're very
      polite," she says. "They each draw me a map to the other one. I only want to be told who I give
      the suit to."
    angle: >
      {client.formal} found two hundred dollars in her mailbox the month before, with a note asking
      her to get her husband a hobby. She bought a refrigerator and said she'd won it. "He was so
      pleased for me. He told everybody."
  cop:
    sex: man
    age: 24
    role: a sheriff's deputy, first year
    title: Deputy
    opening: >
      Deputy {client.name} was sworn in last month, and his belt still creaks. He spent one whole
      night holding the end of a tape measure over a dead man, with a city sergeant on the other end.
      "Thirty-four inches of him were ours," he says. "I'd have thought that was enough." He asks if
      you take installments.
    angle: >
      {client.formal} got to the booth first, and the whole body was inside it. A stranger with a
      confident manner told him to take the feet. "I thought we were giving him air," he says. "I've
      been hoping you would find out."
  yourself:
    opening: >
      When you can't sleep you go to the drive-in and park in the last row. One night you slept
      through to dawn, and woke to find that the projectionist had put his own blanket over you. It
      has been in your trunk since. Yesterday you finally drove out to return it, and a boy was hosing
      down the step.
    angle: >
      You shake out {victim.last}'s blanket, and a card falls from the fold. "They say you are a
      detective. Could you count the cars some night, so there would be two of us? No hurry." It has
      been riding under your spare tire for three months.

stakes:
  lapd: >
    The drive-in's uncounted dollars pay for a squad that isn't in the police budget. It taps
    telephones, including the mayor's, and it likes to be paid weekly.
  bureau: >
    The Bureau takes license numbers at the gate and wires the back-row speakers to listen. Uncounted
    admissions pay for it all, and Congress has never been told.
  studios: >
    A court has ordered the studio to keep out of the theater business. It owns the Half Moon through
    a gardener, and shorts its rivals on every picture.
  mob: >
    The syndicate has eight drive-ins, and the same printer serves them all. One honest count would
    give the Treasury something to multiply by eight.
  city-hall: >
    The city has three times put off annexing that scrap of county. Each postponement took eight
    votes, and the Half Moon's uncounted dollars bought them.
  press: >
    The paper is running a crusade against tax cheats, with photographs of their houses. Its own
    payroll has been met from the Half Moon's gate since last year.

stages:
  pattern: >
    Above five hundred cars, the union contract calls for a second projectionist. {victim.last} had a
    friend out of work, so he counted. He got 640. The tickets said 499. You visit the people he told.
  actor: >
    A dollar a car, 141 cars a night, six nights a week: it is all delivered in popcorn tins to
    {subject.name}, {subject.role}. {subject.he} has never sat through a picture there, but knows
    exactly where the line runs.
  motive: >
    Whichever side took the case would take the theater's books too. {subject.formal} heard of the
    death from the person who caused it, and asked only where the body lay. It lay well inside the
    city. {subject.he} had it moved one yard, and let the two departments do the rest.
  proof: >
    {victim.last} had a box camera, and photographed the lot from the booth at every intermission. A
    drugstore is holding ninety uncalled-for prints, each with its date. The last shows the popcorn
    tins going into {subject.last}'s car, with the plate as sharp as a title card.

suspects:
  - sex: woman
    age: 28
    role: the box-office cashier
    place: the Wee Links golf course
    traits: []
    motive: "{victim.last} had been collecting her stubs."
    secret: She is learning to fly, on money her mother thinks goes to a trousseau.
    hint: The projectionist had been picking stubs out of the gravel, and asking which window sold them.
    approach: >
      {self.name} sits in a glass box between two lanes, with a heater on her feet. She makes you get
      back in your car and drive up.
    found: >
      "He brought me two stubs with the same number on them. He thought I'd be interested, like it was
      a two-headed calf." She squares a pile of ones. "I said the printer must have hiccuped. So he
      went and asked the printer."
    failed: >
      "I see hands," she says. "A hand comes out, I put a ticket in it. I couldn't tell you how many."
      The car behind you honks.
    truth: >
      {self.formal} has one roll of tickets on the counter and its twin between her knees.
      {subject.formal} pays her six dollars a week for the second, and has her signed receipt for
      each. "Mine's the only name on anything. {victim.first} thought they'd go easy on a girl."
    target: >
      {self.name} can tell you how the extra money leaves. She packs it under two inches of popcorn,
      and hands it through the window to {faction.man}. He has complained about the salt.
    spare: >
      A new girl is in the glass box. She says {self.first} makes change at a streetcar loop now, and
      gets twenty minutes for lunch.
    statement:
      opinion: He used to blink the booth light at me when it was time to close up.
      aside: I don't care whose side he's on, somebody ought to bury him.
    guilty: >
      {self.first} sold the duplicate tickets, and wanted only for {victim.last} to leave her window
      out of it. He said he couldn't see how, since that was where they came from, and he offered to
      speak to the judge for her. He was bending to find her a seat.
    lie:
      says: Every spare cent I get goes into my hope chest, and I've never been higher than a stepladder.
      paper:
        form: receipt
        head: Surplus Sam's
        subhead: Layaway, paid in full
        rows:
          Customer: "{self.name}"
          Goggles, small: $1.25
          Helmet, leather: $2.00
          Parachute, used once: $19.00
        text: Wrap plain, and mark the box "Pillowcases."
      caught: >
        "Oh, hell," {self.first} says. "A crop duster's teaching me. I've got sixteen hours. Mother
        thinks I have the best-stocked linen closet in the county, and there isn't even a fellow."
    unmasked: >
      She pulls down the little shade that says CLOSED, and talks from behind it. "You can't hold a
      pilot's license with a conviction. I looked it up. Four more hours and I'd have soloed." You
      hear her squaring the ones. "I flew over here once, in the daytime. You could cover the whole
      place with your thumb. I thought, that's all it is, that's all I'm doing wrong." The shade stays
      down. "Nobody blinks the light now. I never know when to go home."

  - sex: man
    age: 36
    role: the theater's manager
    place: the Homing Pigeon Club
    traits: [veteran]
    motive: He swears to the attendance weekly.
    secret: He slips into other people's theaters to cry at the endings.
    hint: >
      Somebody swears to the attendance every week. The projectionist had been sending that person
      corrections.
    approach: >
      {self.name} is pacing the ramps in an Army field jacket, testing speakers. He says "Hello,
      hello" into each one, and you fall in beside him.
    found: >
      "He'd come down with a figure on a card, and I'd say, that's funny, I make it 499. Every night
      for a year. He took it I was poor at sums." He hangs up a speaker. "He offered to coach me."
    failed: >
      "I've phoned the police and I've phoned the sheriff," he says. "I'm entitled to stop." He moves
      on to the next post. "Hello, hello."
    truth: >
      {self.last} put his G.I. loan into a tenth of the theater. {subject.formal} then explained how
      the other nine tenths were run, and who would be signing the federal tax returns. "Five years a
      signature. I sign weekly. {victim.first} would've had me in there till the Rapture."
    target: >
      {self.name} was a supply sergeant, and can't help keeping a true inventory. It shows the real
      gate for every night, and the date each shortage was called for by {faction.man}.
    spare: >
      {self.last} has checked into the veterans' hospital with an old complaint. He runs the ward's
      picture show, and counts the house.
    statement:
      opinion: He never missed a changeover, and he never took a hint.
      aside: I had him down for a raise, if that's any use to anybody.
    guilty: >
      {self.first} signed the false returns, and brought one along to show the small print about
      prison. {victim.last} read it through and said that in that case they had better correct all the
      old ones too. He had a pencil. He started on the first.
    lie:
      says: Pictures are just merchandise to me. I haven't sat through the end of one since the war.
      paper:
        form: letter
        head: Bijou Theater
        subhead: Lost and found
        text: >
          To {self.name}. We have five more of your Army handkerchiefs, all from the last row, all
          wringing wet. "Old Shep Comes Home" is held over. Kindly use the front door.
        signed: Head usher
      caught: >
        {self.last} sits down on a ramp. "I only go for the last two reels. Anything with a dog or a
        mother. I couldn't cry at Anzio, and now I can. I make sure it's good and dark."
    unmasked: >
      He has got to the last post in the row. He takes the speaker down and holds it in both hands.
      "Four pounds," he says. "I ordered them. I picked the heavy kind, so people wouldn't drive off
      with them." He turns the knob up, and down. "He'd done my sevens over, so they wouldn't look
      like ones. I've been to eleven pictures since. Two had dogs. I sit there and nothing comes." He
      lifts the speaker to his mouth. "Hello," he says. "Hello."

  - sex: woman
    age: 59
    role: the ticket printer
    title: Mrs.
    place: the Flag Menders' Auxiliary
    traits: [federal]
    motive: "{victim.last} had faulted her printing."
    secret: She writes and prints love poems, and leaves them on streetcars.
    hint: The dead man had found a flaw in the tickets' numerals, and asked whose press made it.
    approach: >
      {self.name} feeds a press with one hand and eats an apple with the other. A wartime ration board
      certificate hangs over the sink.
    found: >
      "Forty years, and he's the first customer who ever looked at the work," she says. "He saw that
      one roll had a nicked seven and the other didn't. Same serial numbers. He came all the way here
      on the bus to tell me, kindly."
    failed: >
      "I print what's ordered and I ship where I'm told." She throws the press into its fast speed,
      and the rest is lip reading.
    truth: >
      In 1943 {self.formal} ran off some gasoline coupons for herself, and then a hundred thousand
      more. {subject.formal} has the plates. She has printed double rolls at cost ever since. "He
      meant to send my tickets to Washington. They have a man there who remembers nicked sevens."
    target: >
      {self.name} spikes a sample of every job with its order. The Half Moon's spike holds two of
      everything, and the second order is always in the handwriting of {faction.man}.
    spare: >
      The shop is locked and the press is cold. The paper salesman says {self.formal} is setting hymn
      numbers for a cousin, over a feed store.
    statement:
      opinion: He had the best eye I ever met outside the trade.
      aside: I've offered to do the funeral cards, whenever there's a date to put on them.
    guilty: >
      {self.first} had once printed ration coupons, with the same nicked type as the tickets. She went
      to buy back two stubs. {victim.last} wouldn't hear of money. He had already addressed them to
      the Treasury, and asked her whether they needed another stamp. She lifts type cases for a
      living.
    lie:
      says: I have never set a line of type that somebody wasn't paying for.
      paper:
        form: memo
        head: Crosstown Car Lines
        subhead: Found on seats, 31st time
        text: >
          A card, beginning "Thy collarbone, O stranger." Unsigned, but printed on the back of a
          spoiled letterhead, which reads "{self.name}, Tickets and Tags." The conductors are
          collecting the set.
      caught: >
        {self.formal} turns a slow red. "They are verses. Of a warm kind. I leave them on the seats,
        and get off, and think of them riding on." She is quiet a moment. "The whole set, does it
        say?"
    unmasked: >
      She stops the press, and you hear the shop for the first time. "Forty years I waited for
      somebody to look closely," she says. "And he did. He had a little glass. He said my sevens had
      character." She picks one sort out of the case without looking, and drops it in your hand. It
      has a nick in it. "I could have thrown that away in 1943. It costs two cents. But then it would
      have been just like anybody's work."

  - sex: man
    age: 43
    role: the film exchange's checker
    place: the Boneyard Domino Parlor
    traits: [callous]
    motive: "{victim.last} had been checking his work."
    secret: He sells his blood under three names to cover his losses.
    hint: The film exchange pays a man to count the cars. The projectionist had been counting behind him.
    approach: >
      {self.name} is parked by the gate with the seat let back and a tally clicker on the dashboard. A
      spider has got a web on it.
    found: >
      "Booth men," he says. "It's the carbon fumes. They sit in a hot closet looking through a hole,
      and they get to thinking they're God. They never last." He yawns. "This one had a clicker of his
      own. Better make than mine."
    failed: >
      "My figures agree with the box office," he says. "They always have. That's how you know they're
      right." He rolls up the window.
    truth: >
      {subject.formal} bought up {self.last}'s gambling markers, and tears one in half for each month
      that he counts 499. There are seven left. "Seven months and I'm a free man. And that squirrel
      wants to write to my home office now. I asked him, what's seven months?"
    target: >
      {self.name} gets his nightly figures a week ahead, typed, to save him the trouble. He has next
      week's in his hat. They were handed to him by {faction.man}.
    spare: >
      The exchange has moved {self.last} to a theater in the desert that seats ninety. He can be found
      outside it, asleep.
    statement:
      opinion: You get one like him in every booth, and I never learn their names.
      aside: If it had happened at the gate, I suppose I'd be expected to have a theory.
    guilty: >
      {self.first} had seven months of false counts to go, to clear his debts. {victim.last} was
      sorry, and took a brand-new clicker out of its box. It was a present. He thought the old one
      must be broken. {self.first} has never been able to stand being pitied.
    lie:
      says: I live on my salary, and I've never had to sell anything I was attached to.
      paper:
        form: memo
        head: Angelus Plasma Co.
        subhead: To all three branches
        text: >
          Our Mr. Brown, Mr. Green and Mr. White have the same rare type and the same mole. When Mr.
          White fainted, his hatband said {self.name}. No more this year.
      caught: >
        {self.last} pushes up his sleeve and shows you the inside of his arm. "Five dollars a pint. It
        goes on dominoes. It's the only thing I've got that comes back."
    unmasked: >
      He brings the seat upright. It takes some doing; it has rusted. "He'd tied a ribbon on it," he
      says. "Three dollars, that make costs. He said anybody's can stick, and I wasn't to feel bad."
      He opens the glove box, and there it is. "I've been called a crook by experts, and slept like a
      baby. That sap thought I was doing my best." He presses the lever with his thumb, and shows you
      the dial. It says 1. "There. That's an honest count."

  - sex: man
    age: 60
    role: the union's business agent
    place: the Punchinello Puppet Theater
    traits: [rackets]
    motive: He had sat on {victim.last}'s grievance.
    secret: He has got religion, after thirty years of speeches against it.
    hint: The projectionist filed the same grievance eleven times. Somebody at the hall kept marking it settled.
    approach: >
      {self.name} has a diamond in his union pin and a large friend by the door. He calls you Brother
      before he knows what you want.
    found: >
      "Article Nine," he says. "Over five hundred cars, two men to a booth. I wrote it. I got my nose
      broke for it in 'thirty-three. And he's the only member who ever read it." He touches the nose.
      "He had it framed."
    failed: >
      "The local has sent a floral piece in the shape of a reel," he says. "It's being kept wet." The
      large friend opens the door.
    truth: >
      {subject.formal} pays {self.last} half a second man's wages, every week, for there not being a
      second man. "He was going to stand up at the general meeting with his little cards. Four hundred
      members, ninety out of work. They'd have put me through the skylight."
    target: >
      {self.name} never made a deal without a copy. In the local's safe is a side letter waiving
      Article Nine at the Half Moon, signed for the owners by {faction.man}.
    spare: >
      {self.last} has had himself elected delegate to something. It is meeting all month at a hot
      springs, and he takes the mud at ten.
    statement:
      opinion: He was twenty-six years paid up, and a trial to me for all of them.
      aside: An injury to one is an injury to all, and you can quote me.
    guilty: >
      {self.first} had sold the second projectionist's job. He came to offer {victim.last} the best
      booth in town, and was asked whether it came with a second man. Then {victim.last} recited that
      article of the contract, by heart, to the man who had bled for it. {self.first} couldn't hear
      the end.
    lie:
      says: I've told the membership for thirty years that religion is chloroform, and I haven't changed my mind.
      paper:
        form: note
        head: St. Finbar's Rectory
        subhead: Tuesday class
        text: >
          {self.formal} has the Commandments nearly perfect, but must stop proposing amendments. We
          can do it quietly, at the side font. He will need a sponsor, and a towel.
        signed: The curate
      caught: >
        {self.last} sends the large friend for cigarettes. "I went in out of the rain, and there was
        nobody there wanting anything. So I'm taking instruction. If the hall finds out, I'm a scab."
    unmasked: >
      He unscrews the diamond from his pin, and puts the pin back on. "I wrote it on a shirt
      cardboard, in the county jail. 'No man shall be left alone in a booth.' That's how it starts. It
      was on account of the fires." He touches his nose. "He said it the way I used to say it. He even
      took the breath where I took it. I wasn't hitting him, Brother. I'd have sworn it was some young
      fellow I used to know."

places:
  - name: The projection booth
    id: booth
    uses: EYE
    traits: [altered, violent, confined]
    hint: The floor where the projectionist worked has been given a coat of paint, one yard of it.
    found: >
      You scrape at the new paint. The stain is under it, a full yard inside the city. Two heel marks
      run from there to the sill. Over the bench hangs a cast-iron car speaker, in for repair, and
      somebody has washed it.
    failed: >
      The door swings shut behind you and the fire shutters drop. The relief man lets you out at dusk,
      and reports it.
    target: >
      Whoever moved the body wanted it exact. A carpenter's rule has slid under the projector base,
      chalked at thirty-four inches. It is wrapped in the hardware store's charge slip, made out to
      {faction.man}.
    spare: >
      The booth has been stripped for remodeling. Its floor, bench and fittings are stacked at a
      theater supply yard, behind some seats.
  - name: The room in the screen tower
    id: tower
    uses: LEGS
    traits: [confined]
    hint: Some nights the projectionist could see a light in the middle of the hero's chest.
    found: >
      Six flights of ladder bring you to a room behind the picture. It has a card table, a coin sorter
      and some empty popcorn tins. There is a peephole in the screen. It looks straight down the beam,
      at the place where {victim.last} sat.
    failed: >
      The cartoon starts while you're on the fourth ladder. Nesting pigeons leave in a body, and six
      hundred cars watch you follow them.
    target: >
      The week's split is chalked on the back of the screen, in figures a foot high. Under the table
      is a hat that was too good for the ladders. The hatter says it belongs to {faction.man}.
    spare: >
      The tower room has been emptied down a rope. A junk dealer got the lot for hauling it, and
      hasn't unloaded his truck.
  - name: The storm drain behind the last row
    id: drain
    uses: LEGS
    traits: [water]
    hint: After rain, little colored cardboard squares wash out of a pipe downhill from the theater.
    found: >
      You wade in to the knees. The grating is packed with ticket stubs, a year deep, in layers like a
      cake. You peel off a handful and lay them out to dry. About one in five has a twin.
    failed: >
      Somebody upstream opens a gate. You come out two blocks away, in the county, with one shoe and
      an audience.
    target: >
      A sack of unused ticket rolls was sunk here after the killing, with a brick in it. The wrappers
      have held. Each is marked "Second set," for the attention of {faction.man}.
    spare: >
      Flood Control has dredged the drain. What came out is drying on the bank at their yard, where
      anybody may poke at it.
  - name: The sheriff's substation
    id: substation
    uses: EYE
    traits: [police, altered]
    hint: The deputies were there all night with a camera, yet they say they never attended.
    found: >
      On the wall map, the county line has been erased at one spot and redrawn with a dimple. Below it
      sits a carton of {victim.last}'s effects, addressed to the police. It has crossed town six
      times. The postage is up to four dollars.
    failed: >
      The desk man hears you out, then asks you to step a little to your left. You are now on the
      sidewalk, which is city.
    target: >
      Under the blotter is the night's telephone pad. The order to measure the body and touch no
      paperwork came before any report of a body. The caller was {faction.man}.
    spare: >
      The substation has sent its odds and ends to the county honor farm, where a trusty sorts them
      and likes company.

records:
  - name: The admissions tax returns
    id: tax-returns
    keeper: city
    traits: [institutional, financial, federal]
    hint: Rain or shine, Western or musical, the theater tells the government the same thing.
    found: >
      The Half Moon has reported 499 cars on 212 different nights. The city's copy explains that any
      others seen were parked in the county. The county's copy explains that they were in the city.
      Washington was sent the shorter version.
    failed: >
      The clerk asks if you are the taxpayer. When you say no, he asks if you are a taxpayer, and
      takes down a fresh form.
    target: >
      An examiner once wrote "Looks fuller than this" in the margin, and proposed a visit. The visit
      is marked unnecessary, after a lunch with {faction.man}. The examiner attached the menu.
    spare: >
      The tax returns have been called in for review. The accountant who typed them keeps his carbons
      in a garage, by year.
  - name: The snack bar's wholesale bills
    id: wholesaler
    keeper: business
    traits: [financial]
    hint: By its own figures, the theater has the hungriest customers in California.
    found: >
      The wholesaler is proud of the account. If the ticket count is right, every car at the Half Moon
      eats five frankfurters and drinks a gallon of orangeade. {victim.last} had been in to see these
      bills, and asked to borrow the adding machine.
    failed: >
      The wholesaler takes you for a rival's salesman. He has you walked out through the cold room,
      slowly.
    target: >
      Six empty popcorn tins a week, with lids, are billed separately and never returned. The standing
      order was placed by {faction.man}, who asked what size would take a bill laid flat.
    spare: >
      The wholesaler has lost the account and thrown out the file. His driver's route book has it all,
      and he drinks coffee at five.
  - name: The two departments' correspondence
    id: letters
    keeper: police
    traits: [institutional]
    hint: The chief and the sheriff haven't spoken in years, but lately they write every day.
    found: >
      There are nineteen letters. The city holds that a man is where his head is. The county holds
      that he is where he was going. Both have enclosed diagrams. In none of the nineteen does anybody
      ask who hit him.
    failed: >
      The file is in the mail, the clerk says. It is always in the mail. He makes a note of who wanted
      it.
    target: >
      The city's first letter and the county's first reply both misspell "jurisdiction" the same way.
      Pinned behind them is the draft of each, supplied as a courtesy by {faction.man}.
    spare: >
      The two departments' letters have gone to the attorney general for an opinion. His branch office
      has them in a tray, near the bottom.
  - name: The projectionist's cue sheets
    id: cue-sheets
    keeper: private
    traits: [institutional]
    hint: The dead man mailed his used paperwork to an old friend who had nothing else to read.
    found: >
      The friend has been out of work since his theater burned. He keeps the sheets in a bread box. On
      the back of each is a count of cars and a line of encouragement. The last says, "652. Get your
      suit pressed."
    failed: >
      The friend talks through the screen door. Two men have been there already, he says, and he told
      them he can't read.
    target: >
      One sheet has no count. "Visitor in booth, second feature. Offered me $300 to face the other
      way. Explained that the machines point this way." The name {victim.last} gives belongs to
      {faction.man}.
    spare: >
      {victim.last}'s friend has lost his room. He left the cue sheets at the union hall, with the
      janitor.

clues:
  hour:
    settled: >
      He fell against the floodlight switch. An airport tower saw the lot light up, and logged it at
      exactly {hour}.
    official: >
      Both sides put it at {official}, going by how cold his coffee was. It is the one thing they
      agree on.

threads:
  torn-half:
    ask: Which pass did he tear for his last visitor?
    answers_hook: "true"
    head:
      name: the stub from his shirt pocket
      tie: >
        He let nobody into the booth without tearing a pass, even on the night off. He had one visitor
        that night, and this was in his clean shirt.
      handed: >
        {self.last} was asked to run a stub over to the sheriff, who said to try the police, who said
        to keep it.
      at:
        substation: >
          One small envelope has worked out through a corner of the carton. It is marked "Shirt pocket
          (city)."
        letters: >
          Enclosure C has crossed town with every letter. It is half a pass, and neither side has
          looked at it.
        drain: On top of the old stubs lies a new one, in a police envelope. Somebody has been tidying up.
    tail:
      name: the counterfoils of the booth passes
      seek: The other half of every booth pass is saved, with the name on it.
      at:
        tax-returns:
          found: Even a free pass is taxed. The counterfoils have been sent in to show how few there were.
          pointer: Even a free pass owes the government a few cents, so the halves go to the Collector.
        tower:
          found: >
            The counterfoils of the booth passes are on the card table. Somebody has been keeping
            score on them.
          pointer: Old halves are hauled up behind the picture on a rope, to get them out of the way.
        cue-sheets:
          found: >
            He had sent his friend the counterfoils of the booth passes, to show what a lot of callers
            he got.
          pointer: >
            {victim.last} mailed the halves to a friend, along with his old notes on when to change
            reels.
    denial: Match up the pass he tore that night, and it won't have my name on it.
    other_denials:
      - My name is nowhere against the pass he tore that night.
      - Oh, look up the pass he tore. You won't find my name there.
    admits: >
      {self.last} lays the halves together and sighs. "So he put my name on it. He'd have put the fire
      department on one. I hoped that it might stay only a ticket."
    overturns: >
      Police and sheriff argue over where he lay, and never ask who called. He knew his caller, and
      admitted that caller properly, on pass {finding}.
    planted: "{culprit.last} drew {framed.last}'s pass and presented that, knowing that he never threw away a stub."
    props:
      firm: Half Moon Drive-In
      ticket: Booth pass
      terms: Admit one. No smoking near the film.
      found: In his shirt pocket. The shirt was clean on at six.
      holders: Made out to
      proxy: May also use
      outsider: The fire marshal, retired
      custody: A pass is handed only to a person named here, and he would take it from nobody else.

  typewriter:
    ask: Where was the retraction typed that he would not sign?
    answers_hook: "true"
    head:
      name: the retraction he did not sign
      tie: >
        It was under him when he fell. On the back he had penciled, "Caller typed this personally, and
        means well." He had only the one caller.
      handed: >
        {self.last} found a typed sheet blowing along the ramps, with a police tag on it and a
        sheriff's tag over that.
      at:
        booth: A typed sheet was on the floor when the painter came. He has gone carefully around it.
        letters: >
          A typed sheet is enclosed with letter eleven. The county says it was under the city's part
          of him.
        substation: Under the string of the carton is a typed sheet that wouldn't fit inside.
    tail:
      name: his card of typewriter specimens
      seek: >
        {victim.last} cleaned the theater's typewriters for nothing, and kept a sample from each on a
        card.
      at:
        cue-sheets:
          found: >
            Among the sheets is a card of typewriter specimens. "In case you take up office work," he
            has written.
          pointer: He mailed the card to an idle friend, in with a week's notes on when to change reels.
        wholesaler:
          found: >
            The wholesaler has a card of the theater's typewriters, ever since somebody ordered nine
            gross of pickles.
          pointer: He lent the card to the frankfurter people, who wanted to know who had typed a joke order.
        tax-returns:
          found: A card of the theater's typewriters is in the file. An examiner wondered who kept typing 499.
          pointer: He sent the card to some revenue men, who had a question about a figure.
    denial: Find the machine that typed his retraction. I couldn't so much as lift its cover.
    other_denials:
      - I can't unlock the machine that typed his retraction.
      - Me, type his retraction? I can't get the cover off that machine!
    admits: >
      {self.last} goes down the card a letter at a time. "I can unlock that one. He'd just put a new
      ribbon in it for me. I didn't like to think about that."
    overturns: >
      Police and sheriff treat it as a question of geography. It was a question of arithmetic, and the
      answer he refused was typed in {finding}.
    planted: >
      {culprit.last} opened {framed.last}'s machine with the spare key, so that if the paper ever got
      about, it would be somebody else's.
    props:
      letterhead: Half Moon Drive-In
      note: >
        I, the undersigned, beg to state that I counted wrong. There have not been above five hundred
        cars on any night. I am sorry to have been a bother to good friends.
      tag: Found under him, unsigned, {morning.short}
      firm: Cleaned, No Charge
      premises: Half Moon Drive-In
      machines: [the box office, the front office, the poster room, the gate shed, the stockroom]

  money:
    ask: On what day did the price of quieting him first reach a bank?
    answers_hook: "true"
    head:
      name: the popcorn man's reckoning
      tie: >
        No suspect knew that {victim.last} came in on nights off, until the popcorn man told those he
        paid. He himself was out of town. One of those came to the booth.
      handed: >
        {self.last} bought a bag of popcorn, and found that it had been made out of a page of
        somebody's accounts.
      at:
        wholesaler: The popcorn man has paid his bill on the back of the wrong piece of paper.
        tower: One of the empty tins has a leaf from the popcorn man's notebook stuck to the butter.
        drain: A pickle jar has fetched up at the grating, with a page of accounts screwed inside it.
    tail:
      name: the credit union's deposits
      seek: The whole theater trade banks at one credit union, which has the deposits on a single page.
      at:
        tax-returns:
          found: >
            An examiner once sent for a page of the credit union's deposits. It came after he had been
            taken to lunch.
          pointer: >
            The teller gave that page to a man with a government briefcase, who was asking about the
            price of admission.
        letters:
          found: The county has sent the city a page of deposits, to prove that everybody concerned banks in town.
          pointer: >
            That page was borrowed to settle which side they all bank on. Police and sheriff keep
            mailing it to each other.
        cue-sheets:
          found: >
            The friend audits the credit union, unpaid, to keep his hand in. He has a page of it by
            the stove.
          pointer: >
            That page is being audited by a friend of {victim.last}'s, who also saves his old notes on
            when to change reels.
    denial: Not a dime of the popcorn man's money was ever banked by me.
    other_denials:
      - I never banked any of the popcorn man's money.
      - The popcorn man's money, in my account? Not one cent!
    admits: >
      {self.last} covers one deposit with each hand. "All I was asked to do was have a word with him,
      some time. It seemed like a lot, for a word. I'd spent it before I thought of one."
    overturns: >
      Police and sheriff ask only where he died, and not why. A collection had been taken up to silence
      him, and the first of it was banked on {finding}.
    props:
      heading: To quiet the booth
      received: From all the concessions
      fee: Less, for my nerves
      remark: For talking sense to him. Catch him alone on a night off. Nobody else knows.
      bank: Show Folks' Credit Union
      accounts: Two weeks of deposits, the month before

  photograph:
    ask: When did he fall against the floodlight switch?
    head:
      name: the highway camera's picture
      tie: >
        He fell against the floodlight switch, and his caller shut it off at once. This is the one
        frame that caught the glare. The killer was in the booth just then.
      handed: >
        {self.last} was sent a picture by the Highway Division, with a complaint that the theater's
        lights had spoiled it.
      at:
        letters: >
          The Highway Division has joined the correspondence. It encloses a picture, and asks who will
          pay for the film.
        substation: >
          A deputy has pinned up a picture of the roadside. He says it shows that the glare fell
          mostly on the city.
        booth: >
          The day's mail is still on the bench. The Highway Division has sent a picture, and asks him
          to mind his lights.
    tail:
      name: the carhop's diary
      seek: A carhop across the road is idle on the theater's night off, and keeps a diary.
      at:
        wholesaler:
          found: The carhop kept her diary on an order pad. It came in with the cafe's order, and has been filed.
          pointer: She wrote it on an order pad, and the man who supplies the theater's buns took the pad away.
        drain:
          found: A carhop's diary has come down with the runoff. Pencil doesn't mind water.
          pointer: Her boss caught her writing, and threw the diary in the gutter. It rained that week.
        tower:
          found: Somebody up here has been reading a carhop's diary, and turning down the corners.
          pointer: The diary was pinched by some men who read it aloud at cards, high up behind the picture.
    denial: Put a time to those floodlights, and I'll tell you who I was standing next to.
    other_denials:
      - I had somebody beside me when those floodlights came on.
      - Those floodlights again? Whenever it was, I wasn't alone.
    admits: >
      {self.last} tilts the picture to the light. "Then I've nobody. I had three people for the time
      they got from the coffee. It seems a waste."
    overturns: >
      The one thing that both departments agree on is wrong. He fell at {finding}, whatever his coffee
      says.
    props:
      view: roadside
      sign: Eats
      things: {sign: the Eats sign, door: the kitchen door, car: the cook's coupe, lamp: the pole lamp}
      caption: Across from the Half Moon, {night.short}. Glare.
      record: Dear Diary
      place: Curb service, {night.date}
      occasions: That highway camera clicked at just these times. I smiled.
      aside: One customer. He wanted directions.

  wrong-hour:
    ask: When did the neighbor hear him say "Now, wait"?
    head:
      name: the letter from over the fence
      tie: >
        The blow fell while the speakers buzzed, and they buzzed only once. Whoever struck it was in
        the booth for those minutes, and in nobody's sight.
      handed: >
        {self.last} has a letter addressed "To Whichever It Concerns." The postman had tried everybody
        else.
      at:
        letters: >
          A neighbor wrote to both departments. Each has forwarded her letter to the other, with the
          same enclosure.
        drain: >
          A neighbor's letter has been thrown over the fence, wrapped around a stone, and has rolled
          down here.
        tower: >
          Somebody has been collecting the theater's complaints, and is using two of them to steady
          the card table.
    tail:
      name: the clock company's trouble sheet
      seek: The clocks along that road run off one wire, and the company lists their errors on a sheet.
      at:
        booth:
          found: The clock company's trouble sheet is on his hook. They go on delivering it.
          pointer: One copy always went to the man who had to start the show on the dot. It would be on his hook.
        substation:
          found: The desk man has the clock company's trouble sheet. He is claiming the difference as overtime.
          pointer: >
            One copy goes to a customer with a flagpole and two cells, where they are very particular
            about quitting time.
        wholesaler:
          found: The cold room is on a rented clock, and the trouble sheet is filed with that week's spoilage.
          pointer: >
            One copy goes to a customer whose freezers run on a timer, and who has the theater's
            orangeade to think of.
    denial: Never mind his coffee. Find the true time, and I was in somebody's sight.
    other_denials:
      - Somebody could see me at the time it really happened.
      - Hang his coffee! Whenever it really happened, I had a witness.
    admits: >
      {self.last} does the subtraction on a ticket. "So I was off by myself. Two departments asked me
      about the other time. I thought they must know."
    overturns: >
      They timed a killing by a cup of coffee. It was {finding}, and a neighbor had written to both of
      them to say so.
    props:
      setup:
        form: letter
        head: To Whichever It Concerns
        text: >
          It was not {official}. It was while those speakers were buzzing, the whole field of them. I
          heard him say "Now, wait," then a blow and a fall. I supposed he was testing a picture.
        signed: Over the back fence
      turn:
        form: report
        head: Federal Radio Inspector
        subhead: Speakers buzzing, {night.short}
        rows:
          Began: "{from} p.m."
          Ceased: "{to} p.m."
        text: Cause, a chiropractor's diathermy machine. One treatment only.
      slip: These are the chiropractor's own times. He took them from {clock}.
      firm: Roadside Electric Time

  changed-key:
    ask: Which reflector raised the gate on the night off?
    answers_hook: "true"
    head:
      name: the night sweeper's memo
      tie: >
        The gate lifted once before he died, for one person, who went to the booth. Whoever showed it
        that reflector killed him.
      handed: >
        {self.last} was given two papers by the night sweeper, who had been told by both departments
        that he didn't live in their area.
      at:
        tower: The sweeper pushes his reports under the tower door, for want of anybody to give them to.
        tax-returns: >
          The theater has claimed its new gate as a deduction. Two papers are attached, to show that
          it works.
        wholesaler: The sweeper's memo was put out with the empty bottles, and has come back here with them.
    tail:
      name: the reflector book
      seek: The five reflectors are lent around, and every loan is signed for in a book.
      at:
        booth:
          found: >
            The reflector book is on the shelf with the carbons. He was the only one who could be
            trusted to keep it.
          pointer: The book is kept up beside the machines, where it's hot. Mind the beam while you sign.
        substation:
          found: A deputy seized the reflector book, because the gate is in the county. He has been spoken to.
          pointer: The book hung at the gate, well inside the county, until a man with a star took it away.
        drain:
          found: The reflector book is jammed in the grating, and only its covers are wet.
          pointer: >
            The sweeper saw a stranger take the book toward the back fence. Then he heard an iron lid,
            and a splash.
    denial: Find which reflector lifted that gate. It's one I couldn't have got hold of at the time.
    other_denials:
      - At the time, I couldn't have had the reflector that lifted the gate.
      - And how would I have come by that reflector when it happened? I couldn't!
    admits: >
      {self.last} turns the book around, and then back. "I could have had that one. It's a piece of a
      bicycle. I never thought of it as a thing you could hang for."
    overturns: >
      Nobody climbed in from the county, or from the city either. The gate went up politely for
      {finding}.
    planted: >
      {culprit.last} took the reflector that was down to {framed.last}, as a stand-in may, and left
      the book as it stood.
    props:
      keys: [the star reflector, the comet reflector, the moon reflector, the rocket reflector, the sun reflector]
      setup:
        form: memo
        head: Half Moon Drive-In
        text: >
          The gate lifted for one person, too far off to know. Then a thump from the booth, but he was
          always dropping reels. There's no other way in, and it lifts only for our five reflectors.
        signed: Night sweeper
      turn:
        form: letter
        head: Argus Electric Eye Co.
        subhead: "{night.date}"
        text: We regret that our new eye can see only {one} and {other}.
      slip: Argus has read the eye's tape. The flash was that of the {age} of the two.
      book: Gate Reflectors

  borrowed-coat:
    ask: Which film-vault tag came down from the pepper tree?
    head:
      name: the parked couple's note
      tie: Whoever ran out under that cover had just killed him, and was carrying the key that shed this tag.
      handed: >
        {self.last} was stopped by a young couple, who pushed some papers through the window and drove
        off with their lights out.
      at:
        drain: >
          The tree crew eat their lunch on the culvert. They have been saving some papers for whoever
          turned up.
        cue-sheets: >
          A young couple came to see the friend, having nobody else to tell. He has put their note in
          the bread box.
        substation: >
          The pepper tree's roots are in the county, so the papers came here. They are in the Out
          basket.
    tail:
      name: the film-vault key register
      seek: Film burns, so every key to the vault is tagged, and every tag is drawn in a register.
      at:
        booth:
          found: The vault key register hangs between the two machines, under the fire regulations.
          pointer: By law the register hangs wherever the film is threaded, within reach of the operator.
        letters:
          found: >
            The vault key register is an enclosure to letter fifteen. It is offered as proof of
            something about the door.
          pointer: >
            The city mailed the register to the county, to make a point. The county has mailed it back,
            to make another.
    denial: Look up the tag out of that pepper tree. I couldn't have been carrying its key then.
    other_denials:
      - The tag in the pepper tree is off no key I could have carried just then.
      - Oh, the pepper tree. I had no way of having that tag's key at the time.
    admits: >
      {self.last} holds the tracing up against the window. "That's a key I could use. There's nothing in that
      vault but cartoons. I didn't see why it should come into it."
    overturns: >
      Police and sheriff argue over where he lay. Neither would listen to two eyewitnesses, who saw his
      killer run off under a projector's cover.
    planted: >
      {culprit.last} had borrowed {framed.last}'s vault key, and stopped under the tree long enough to
      put its tag in the pocket.
    props:
      setup:
        form: note
        head: No Names, Please
        text: >
          We were parked by the fence, and heard a fall. Somebody ran out hidden under a projector's
          quilted cover. Earlier we'd watched the projectionist unwrap it, brand-new, and shake out its
          pocket.
        signed: Two Friends
      turn:
        form: report
        head: Street Tree Division
        subhead: "{morning.short}, 6 a.m."
        text: Removed from pepper tree, one quilted cover. In its pocket, {thing}.
      thing: a fiber film-vault tag
      register_name: Film Vault Keys

  journey:
    ask: Which road brought his caller to the Half Moon?
    head:
      name: the filling station's note
      tie: >
        One car came to the booth that night, and its driver killed him. That driver had to be gone
        long enough to get there and back.
      handed: "{self.last} stopped for gasoline, and was given two papers along with the free tumbler."
      at:
        wholesaler: >
          The wholesaler's driver was late that night, and has turned in two papers to prove that it
          wasn't his fault.
        tax-returns: >
          The filling station has asked for a rebate on a lost night's trade. Its evidence is in the
          theater's folder.
        booth: The man from the filling station has left a note in the door, with a clipping folded inside.
    tail:
      name: the film runner's map
      seek: The boy who rushes reels between theaters has a map, with every road timed to the minute.
      at:
        cue-sheets:
          found: >
            He had sent his friend the film runner's map, so that he would know the way when the job
            came through.
          pointer: >
            He gave the map to {victim.last}, who mailed it to a friend with his old notes on when to
            change reels.
        letters:
          found: The film runner's map is the county's Diagram 4. Somebody has drawn a very small man on it.
          pointer: The map was taken off him by an officer who needed a diagram to enclose with a reply.
        tower:
          found: The film runner's map is tacked to the back of the screen. The tins have to travel too.
          pointer: He lent the map to some men with popcorn tins, who took it up a ladder behind the picture.
    denial: Take any road that was open. I wasn't away long enough to get there and back.
    other_denials:
      - I hadn't time to get there and back by any open road.
      - To the Half Moon and back, by an open road? I hadn't the time!
    admits: >
      {self.last} adds up the minutes, and tries it the other way around. "It could be done, then. I
      drove about. There's no law against it in either place."
    overturns: >
      Police and sheriff quarrel over a yard of floor. The killer came from outside the district
      altogether, by {finding}.
    props:
      setup:
        form: note
        head: Half Moon Filling Station
        text: >
          One car came in off the ring road and went to the booth. I heard a yell, but it's a theater.
          Then it left the way it came. Its lamps were in my eyes.
        signed: Night man
      turn:
        form: clipping
        head: Motor League News
        subhead: Headlamp Trials a Success
        text: >
          On {night.day}, {one} and {other} were barred all night. The League thanks motorists for
          their language.
      slip: The judges sat on bridge {bridge} of the ring road all night, and let nothing across.
      title: Film Runner's Map

false_threads:
  print:
    head:
      name: his drawing of a heel mark
      tie: >
        Somebody has a private way in and out of the lot, through the back fence, in sight of the booth.
        {victim.last} had begun asking whose heel this was. Then he was killed.
      handed: >
        {self.last} has a heel mark that {victim.last} drew on a cue card. He had been showing it
        around, in case anybody wanted the gap widened.
      at:
        drain: >
          There is a gap in the fence above the culvert. He has tacked up a heel mark there, with
          "Mind the nail."
        cue-sheets: >
          One sheet has a heel mark drawn on it. "We have a mystery," he has written. "I hope it is
          nothing sad."
        booth: A heel mark is pinned over the bench, with a row of dates under it.
    tail:
      name: the boot mender's cards
      seek: The theater keeps rubber boots, and the man who mends them draws each heel on a card.
      at:
        tax-returns:
          found: The theater has deducted its boots, and sent in the mender's cards as proof.
          pointer: The manager's office needed his cards, to get something taken off what it owes the government.
        wholesaler:
          found: >
            The boots come from the same house as the mustard, and the mender's cards are filed with
            the account.
          pointer: >
            He works for the firm that sells the theater everything else, from mustard to straws, and
            files his cards there.
        tower:
          found: The boots are stored at the foot of the ladders. The mender's cards are on the first landing.
          pointer: He leaves his cards where the boots are stored, he says, right behind the picture.
    denial: Whoever has been using that gap in the fence, it's in no boots that I can get at.
    explained: >
      {self.last} looks at the heel, and then at the floor. "He put a plank over the mud for me. He
      never asked where I was off to, and he never told." You are not as nice as he was, and you ask.
    props:
      mark: heel
      found: In the mud at the back fence, behind the booth
      firm: Tip-Top Vulcanizing
      account: Half Moon rubber boots
      things: [the red boots, the black boots, the hip boots, the green boots, the short boots, the patched boots]
      custody: Each pair is locked in its own bin. Only those named can open it.
      idle: Both for the left foot

  toll-call:
    head:
      name: the booth's old toll record
      tie: >
        Somebody used the booth telephone for a call that nobody was meant to hear. {victim.last} heard
        it, and he never could keep a fact to himself. Now he will.
      handed: >
        {self.last} has an old toll record from the booth. {victim.last} had been using it to wedge a
        shutter.
      at:
        substation: >
          His wallet has been inventoried twice. Both lists leave out an old toll record, and here it
          is.
        tower: The theater's telephone bills end up here. One old record has been queried in red.
        tax-returns: An old toll record from the booth has been disallowed, as not a business expense.
    tail:
      name: his list of message numbers
      seek: >
        {victim.last} took messages for everybody, and kept a list of where each could be left.
      at:
        booth:
          found: His list of numbers is inside the lid of the rewind, where nobody else would look.
          pointer: He kept the list where he could reach it without taking his eye off the picture.
        cue-sheets:
          found: His list of numbers has come to the friend, with a note. "You will need these when you start."
          pointer: He had mailed the list to a friend, along with his old notes on when to change reels.
    denial: I never knew the number that was rung from his booth on the quiet.
    explained: >
      {self.last} doesn't need the list. "That's where I leave word when I'm coming. He used to turn
      his back and hum. It had nothing to do with cars." You ask what it did have to do with.
    props:
      company: Valley Home Telephone
      origin: Half Moon booth telephone
      tag: He has written "Not mine, but I will pay." Torn since.
      title: Where to leave a message
      lines: [the all-night drugstore, the shoeshine stand, the boarding house, the fruit stand, the barbershop, the bus depot]
      footing: I have not given these out. Each is known only to those written beside it.

solution: >
  At {hour} {culprit.name} called on {victim.name} in his booth, and struck him with a car speaker
  from his own repair bench. He fell in the city. {culprit.first} got word to {subject.formal}, who
  could not afford to have anybody count the cars, and who had him dragged until he belonged to no
  one.

epilogue:
  right: >
    {culprit.first} is arrested on a city sidewalk, by a deputy, and both departments claim the
    credit. {victim.last} is buried that week in his blue suit. Four hundred projectionists come, and
    one of them counts. The Half Moon needs a new man for the booth, and the union sends the dead
    man's friend. He has brought his own pliers.
  wrong: >
    Both departments look over the person you named, and for once they agree: you are mistaken.
    {culprit.name} is not disturbed. In the end {victim.last} is buried on a certificate that gives
    the place of death as "vicinity." His friend still comes to the gate at dusk, in a pressed suit,
    in case they're busy.
