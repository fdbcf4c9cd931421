titles: [The Long Minute, Cut on the Bias, A Bride Without a Groom]
hook: A dress factory's best cutter elopes with a man nobody has met, and leaves her wages behind.
content_note: A missing woman; abuse of workers; wartime bereavement.
scene: the Larkspur Frocks loft
deed: the disappearance
days_ago: 16
victim: {sex: woman, age: 36, role: head cutter at Larkspur Frocks, fate: Missing}

story: >
  {victim.name} could get eleven dresses out of cloth for ten. She was head cutter at Larkspur
  Frocks on {street} until {night.weekday}, {night.day}, when she worked late and never came home.
  The firm says she eloped to Yuma with a zipper salesman. It has taken up a collection and bought
  her a toaster.

clients:
  studio:
    sex: woman
    age: 57
    role: wardrobe mistress at Halcyon Pictures
    title: Mrs.
    opening: >
      {client.name} talks around a mouthful of pins, from habit. Halcyon Pictures has forty hoop
      skirts to shoot in three weeks, and the woman who was cutting them on Sundays has stopped
      coming. "She left off halfway around a sleeve," she says. "I've been married three times, and
      I always finished the sleeve." She pays you out of the button budget.
    angle: >
      {client.formal} takes the pins out. She has been sending studio work to Larkspur at Larkspur's
      prices, and billing Halcyon at union scale. When {victim.first} told her why those prices were
      so low, she doubled the order.
  lawyer:
    sex: man
    age: 27
    role: attorney at a free wage clinic
    opening: >
      {client.name} passed the bar eight months ago and still carries the letter. He has a wage claim
      drawn up for a hundred and sixty sewing-machine operators, with a blank where the evidence
      goes. "My witness said she'd bring it in her purse," he says. "She said it would take a minute
      to show me. She seemed to think that was funny."
    angle: >
      {client.formal} has something to show you, and turns red doing it. He sent Larkspur a courtesy
      copy of his claim, as they taught him in school. Page four is a list of witnesses. There is
      one name on it.
  newspaper:
    sex: woman
    age: 49
    role: brides' editor of the Morning Courier
    opening: >
      {client.name} has written up nine thousand weddings for the Morning Courier, and she telephones
      every mother. This notice came in typed, with no mother, no minister and no first name for the
      groom. "I ran it," she says, peeling off a glove. "Now I find the family learned of it from me.
      I should like to know what I announced."
    angle: >
      {client.formal} knew the notice was wrong before it was set. It came clipped to an order for
      twelve full pages of Larkspur advertising, and her publisher carried it down himself. The line
      about the bride's radiant smile was her own.
  family:
    sex: man
    age: 68
    role: the missing woman's father
    same_surname: true
    opening: >
      {client.name} takes your coat off its hook and mends the lining while he talks. He had two
      children. The boy has been missing over New Guinea since 1944. "So she knows what it is, to
      wait for the mail," he says. "If my daughter went to the corner, she left a note." He bites the
      thread and asks your rates.
    angle: >
      {client.formal} has had a letter from the War Department since 1945. They found the plane, and
      his son in it. He never told his daughter, because hoping seemed to do her good. She would
      still go anywhere for news of that boy.
  cop:
    sex: woman
    age: 38
    role: a policewoman in Missing Persons
    title: Officer
    opening: >
      Officer {client.name} of Missing Persons meets you in a cafeteria, behind a pillar. She closes
      thirty runaway brides a month, and she is good at it. "They take the nice slip and the
      photograph album," she says. "This one took nothing, and left nineteen dollars in the pay
      window. My lieutenant closed it for me, while I was at lunch."
    angle: >
      {client.formal} slides five index cards under your saucer. They are other women from other
      lofts, all gone to work in the desert, none heard from. She closed those herself. It was the
      end of the month and she was behind.
  yourself:
    opening: >
      The suit you have on was cut for a bigger customer, who didn't call for it. A woman on your
      stairs made it over, and took her fee in rides to the Red Cross, to ask after a brother missing
      in the war. She has never skipped a trip. Today you sit outside with the motor running for an
      hour.
    angle: >
      You remember the last ride. She asked how a person would prove a clock was crooked, and you
      were watching for a parking place. You told her to put it to everyone concerned and see who
      jumped. It's what you would have done.

stakes:
  lapd: Half the Red Squad has retired on Larkspur shares, earned breaking its last strike. A wage hearing would read the list of shareholders aloud.
  bureau: The Bureau swore the loft's last troublemakers were Communists, and had four deported. All four had said that the rates were crooked.
  studios: Larkspur sells copies of the stars' gowns, with their smiles on the tags. The studios take a royalty, and dread a photograph of who does the sewing.
  mob: The syndicate lends money to the operators at six for five. Women who were paid in full would have no need to borrow.
  city-hall: Larkspur sews every nurse's and matron's uniform the city buys, under a fair-wage clause. The missing wages paid for the last election.
  press: A newspaper owns the loft on the quiet, and is running a crusade against sweatshops. So far it has closed six of Larkspur's competitors.

stages:
  pattern: >
    Larkspur sets its piece rates by one stopwatch, and that watch takes seventy-five seconds over a
    minute. {victim.first} borrowed it to boil an egg. You ask for statements from the people she
    showed the egg.
  actor: >
    The name on Larkspur's door belongs to a flower. The stock belongs to {subject.name},
    {subject.role}, who has never seen a sewing machine run. The wedding announcement was typed on
    {subject.his} bond paper, with the letterhead trimmed off.
  motive: >
    Somebody coaxed {victim.first} into the night truck for Dry Wells, where Larkspur keeps a shop
    behind wire, and then lost nerve and told {subject.formal}. There were hours to spare for
    opening the padlock. {subject.he} worked out six years' back wages instead, and wired Dry Wells
    to expect a new hand.
  proof: >
    The bundles coming back from the desert have lately been cut beautifully. You go through them
    until one shoulder pad feels heavy. The stopwatch is sewn inside, engraved to the firm from
    {subject.name}. On the lining, in chalk: "Alive. Hut 6."

suspects:
  - sex: woman
    age: 52
    role: the forelady
    title: Mrs.
    place: the Eastern Light lodge rooms
    traits: [callous]
    motive: "{victim.first} had been stirring up her sewing floor."
    secret: She leaves groceries at the doors of women she has fired.
    hint: The operators hid {victim.first}'s tally book whenever a certain whistle came down the aisle.
    approach: >
      {self.formal} walks the aisle between a hundred and sixty machines, with a whistle on a
      bootlace. If you want to talk, you can keep up.
    found: >
      "Girls get notions," she says. "That kind most of all, with no husband to tire them out. She
      went down my rows asking each one what she made before the watch came. Grown women, crying on
      the rayon. It spots."
    failed: >
      "They all run off in the end. I had one go with a man who came to read the meter." She blows
      the whistle, and lunch is over.
    truth: >
      She shows you her left thumb, which a needle has been through four times. {subject.formal}
      took her off the machines and gave her a share of whatever the floor falls short. "Twenty-two
      years I sat there. {victim.first} would've had me back on buttonholes, next to them."
    target: >
      {self.name} picks which women are sent to the desert shop, and lists them in her hymnal so as
      not to pick sisters. Each month's number is given to her by {faction.man}.
    spare: >
      {self.formal} is home with her legs up, on doctor's orders. Her street door is locked, but she
      lowers a basket for the paper.
    statement:
      opinion: She had the best hands on the floor and too much going on above them.
      aside: I put fifty cents toward that toaster.
    guilty: >
      A wage hearing would have put {self.first} back on the machines. She said the Army had
      telephoned about the brother, and she said it crossly, as if it were a nuisance. That was why
      {victim.first} believed it. "Keep your head down," said {self.first}, "and don't crease the
      goods."
    lie:
      says: When I let a girl go, that's the last I think of her.
      paper:
        form: receipt
        head: Corner Cash Grocery
        subhead: Account of {self.formal}
        rows:
          Rice, lard, milk: Five sacks, alike
          In household: One
        text: >
          Customer carries them off herself, after dark. Asked which ones have babies, of the five laid
          off last month.
      caught: >
        {self.formal} lets the whistle drop. "I put it on the step and I don't knock. They think it's
        the nuns. If that gets around the floor, I'll never get another day's work out of them."
    unmasked: >
      She pulls the main switch, and a hundred and sixty machines run down. You have never heard the
      room before. "She kissed me," says {self.formal}. "Here, by the ear. Twenty-two years in this
      building and nobody ever had a reason to." She works the bootlace over her hair. "I thought, well,
      it's steady work out there, and she'll have the one happy night. That's more than I've had." She
      lays the whistle on a machine. "Somebody tell them they can go to the toilet."

  - sex: man
    age: 31
    role: the time-study man
    place: the Polytechnic night school
    traits: [veteran]
    motive: "{victim.first} had been checking his figures."
    secret: Crowded rooms panic him, and he hides until it passes.
    hint: "{victim.first} had taken to following somebody's clipboard around the floor, counting seconds."
    approach: >
      {self.name} has an Air Forces jacket and a clipboard. He notes when you came in. You can have
      four minutes, he says, less the walk.
    found: >
      "A collar is nineteen motions," he says. "Forty seconds. If a girl can't make her day at forty,
      that's the girl." His thumb keeps pressing a button that isn't there. He has mislaid his
      stopwatch, and the firm won't let him buy another.
    failed: >
      He explains the fatigue allowance, with a graph. Cutters are on salary, so he never had cause to
      time her. That's four minutes.
    truth: >
      He navigated a bomber, and he knew the shop's watch was slow the first time he held it. But
      {subject.formal} had hired him straight out of a nerve ward, and asked no questions.
      "{victim.first} said a navigator would know. Her brother was one. She looked right at me."
    target: >
      {self.name} times every job twice, once on his own wristwatch. He has the true figures in a
      flight log, beside the ones he was handed by {faction.man}.
    spare: >
      {self.last} hasn't punched in. His mother says to try the fence at the airport, where he sits in
      his car and times the landings.
    statement:
      opinion: She wasted fewer motions than anyone I ever observed.
      aside: Absence from all causes runs four percent in this industry.
    guilty: >
      {self.first} had set every rate by a watch he knew was slow. He told {victim.first} that a man
      from his old squadron had seen her brother, and supplied the ward and the bed. He knew just
      how such news sounds. He used to imagine his mother getting it.
    lie:
      says: I have no nerves at all; I can sit in any room for any length of time.
      paper:
        form: ticket
        head: Rialto Theater
        subhead: Refunds to {self.name}
        rows:
          Mon., house full: Left after 4 min.
          Sat., house full: Left after 2 min.
          Wed., house empty: Saw it twice
        text: Usher found his hat under the hedge again.
      caught: >
        {self.last} checks the figures and finds them correct. "It's all the breathing. I start counting
        how many could get to the hatch. Then I go and lie under something until it stops."
    unmasked: >
      "Two minutes, ten seconds," he says. "From telling her to the padlock. True time." He squares the
      clipboard with the edge of the desk. "I gave him a beard, and a bad foot. I had him asking for
      her. I never meant to put in so much, but she kept saying, what else? And while I was talking I
      could see him. I'd got one of them home." His thumb presses, and presses. "I'd like to know that
      he's still all right."

  - sex: man
    age: 56
    role: the union's business agent
    place: the Pelican Shuffleboard Club
    traits: [rackets]
    motive: "{victim.first} wanted his union contract reopened."
    secret: He is courting a widow by correspondence, with another man's photograph.
    hint: "{victim.first} filed nine grievances in a month, and all nine went into the same camel's-hair pocket."
    approach: >
      {self.name} does the local's business from a shoeshine chair. He calls you brother, or sister,
      before he has looked to see which.
    found: >
      "I had my skull cracked for that contract," he says, and bends to let you feel it. "Rates by
      the watch, watch approved by the union. It was a great victory. She wanted it reopened over
      some business with a breakfast."
    failed: >
      Her dues are paid through next quarter, he says, which is unusual in a bride. Beyond that it's
      an internal matter.
    truth: >
      Once a year he holds the stopwatch to his ear and signs a paper, and {subject.formal} sends
      him a new car. "I was honest for twenty years, and I've got the X-rays. {victim.first} meant
      to get up at the general meeting. They'd have torn me to rags."
    target: >
      {self.name} signed two contracts with Larkspur, one for the members and one for the safe. The
      second gives away the desert shop. It was negotiated in a parked car, with {faction.man}.
    spare: >
      The local says {self.last} is at a convention. There isn't one, but he has taken a room at the
      hotel where it usually is.
    statement:
      opinion: She was a fine union woman, and one to a shop is plenty.
      aside: Her grievances are all in a safe place.
    guilty: >
      {self.first} had been brave once, and could not have the members learn that he passed that
      watch for a price. He told {victim.first} the union's veterans' committee had traced her
      brother. He gave her his hand up over the tailgate, and two dollars for breakfast.
    lie:
      says: I'm an old bachelor, brother, and the only letters I write are to the International.
      paper:
        form: letter
        head: Mrs. Opal Finch
        subhead: To {self.name}, care of the local
        text: >
          Thank you for your hundredth. I keep your picture on the piano. So tall, and all that wavy
          hair! I do wish that stout bald man would stop standing across the street.
      caught: >
        {self.last} sends the shine boy for cigarettes. "It's my cousin in the picture. The words are
        mine, though. Two years, and every word. I only go and look at the porch."
    unmasked: >
      He climbs down from the chair with one shoe done. "In '33 they had me in the back of a truck," he
      says. "Company men. I kicked that door for nine hours and I sang the whole time." He feels for the
      dent in his skull. "I stood in the alley after, waiting for her to start. I thought, she'll catch
      on, she'll kick, and I'll have to open it. She never made a sound. She didn't want to get me in
      trouble."

  - sex: woman
    age: 41
    role: the designer
    title: Madame
    place: the Wonderland Wax Museum
    traits: [federal]
    motive: "{victim.first} wanted her to testify, and she dreads an oath."
    secret: She copies her designs from shop windows after dark.
    hint: "{victim.first} could turn any scribble into a dress, and somebody upstairs took the bows for the scribbles."
    approach: >
      {self.formal} is draping jersey on a dummy, with a cigarette an inch from the cloth. She asks
      you to hold an end, and you are held.
    found: >
      "I make a line, so, and she made it have armholes," she says. "Since she is gone, nothing
      closes." She stabs in a pin. "A zipper salesman! She detested zippers. She said they were for
      people in a hurry to be somewhere else."
    failed: >
      "Wages are downstairs," she says. "I am upstairs." She looks your clothes over, sadly, and takes
      back her jersey.
    truth: >
      She came for the 1939 fair on a six-month visa. {subject.formal} keeps Immigration away, and
      in return she is president of Larkspur on all the forms. "{victim.first} said I need only
      stand up and swear to my name. The town I would be sent to is not there."
    target: >
      {self.name} signs whatever Larkspur must file, and sketches while she waits for the ink. She has
      a whole pad of the person who brings the papers. Anyone would know him for {faction.man}.
    spare: >
      Her workroom is dark. A model says {self.formal} is doing alterations in the back of a bridal
      shop, and answers to Mary.
    statement:
      opinion: She was my two hands, and they had opinions.
      aside: I would have made her something in oyster faille, if she had asked.
    guilty: >
      {self.first}'s visa ran out in 1939, and a hearing meant deportation. She has her own people
      missing, and knew which words she would follow into a truck. She used them. She tied her own
      scarf on {victim.first}, because the desert is cold at night.
    lie:
      says: I never look at what other houses are showing; it would only confuse me.
      paper:
        form: memo
        head: Maison Adair, Gowns
        subhead: Night watchman's report
        text: >
          Same lady at our window, 2 a.m., with a pad. She dropped a pencil case marked {self.name}.
          Advise we dress the dummy backward, and see what Larkspur brings out.
      caught: >
        {self.formal} shrugs with one shoulder. "So that is why it buttoned behind. It sold very well.
        You thought I had ideas? I have not had an idea since the boat."
    unmasked: >
      She takes the pins out of the dummy, one by one, until the dress slides to the floor. "Every
      Friday I go to the Red Cross and read the lists. She was always there. We did not speak, we moved
      our fingers down the same page." She puts out the cigarette. "I thought, what would I get into a
      truck for? And it came to me complete, every seam. It is the one original thing I have made in
      America."

  - sex: woman
    age: 26
    role: the payroll clerk
    place: the Good Shepherd Mission
    traits: [church]
    motive: "{victim.first}, her one friend, had been asking about the payroll."
    secret: She takes boxing lessons from a janitor, in a coal cellar.
    hint: "{victim.first}'s last pay envelope has a Bible verse on the flap, and under it, \"Please stop.\""
    approach: >
      {self.name} sits behind a brass wicket, licking envelopes. She writes a text on each one. She
      has seen you coming and shut a drawer with her knee.
    found: >
      "We had lunch on the fire escape every day," she says. "Then she asked me what a hundred and
      sixty times nine dollars was, and times fifty-two, and times six. I can't help it, I do them in
      my head. I just said it."
    failed: >
      "Her envelope's here whenever she wants it." It holds nineteen dollars. The clerk's lip starts
      to go, and she pulls down the shade.
    truth: >
      She keeps one payroll for the state and one for {subject.formal}, who adds fifteen dollars to
      hers. It supports a father and three brothers, none of whom works. "{victim.first} said I'd
      only get probation. She'd never seen them when supper's late."
    target: >
      {self.name} cannot forget a number. She can recite every sum held back from the operators since
      she came, and the license plate of the car that collects it. The driver is {faction.man}.
    spare: >
      There is a new girl at the wicket. {self.first} has gone to count the collection for a tent
      meeting, out past the oil wells.
    statement:
      opinion: She was the only friend I had at work, and she frightened me to death.
      aside: I pray for her by name, and for the rest by department.
    guilty: >
      {self.first} kept the false payroll, and had heard all about the brother over six hundred
      lunches. She came in out of breath with the message, and they both cried for joy. She packed
      bundles around {victim.first}, to make the ride soft. Then she did up the padlock.
    lie:
      says: I have never raised my hand to anybody, and I wouldn't know how.
      paper:
        form: receipt
        head: Main Street Sporting Goods
        subhead: Layaway, {self.formal}
        rows:
          Hand wraps: 2 pair, smallest
          Rubber mouthpiece: One
          Raw beefsteak: Try next door
        text: Do not send to the house.
      caught: >
        {self.first} puts her hands under the counter, but you have seen the knuckles. "A janitor's
        teaching me, in a coal cellar. It's for my oldest brother. I'm not ready yet."
    unmasked: >
      She pulls down the shade, and talks from behind it. "When she cried, I cried. I wasn't pretending.
      I was so glad for her." A drawer opens. "It's been a hundred and twenty-eight working hours. I've
      kept her on at the true rate, with overtime, out of mine." An envelope comes under the wicket,
      with {victim.first}'s name on it. The flap is bare. "I went all through the Bible," she says.
      "There isn't one."

places:
  - name: The Larkspur loading dock
    id: dock
    uses: LEGS
    traits: [altered]
    hint: The firm has repainted the spot where its goods go out, and nothing on either side.
    found: >
      The paint is still tacky. You work along under the lip of the platform and find a message slip,
      blown there, in block capitals. BROTHER FOUND ALIVE, ARMY HOSPITAL, DRY WELLS. The pencil has run in two places.
    failed: >
      A rack of sundresses comes down the ramp with nobody steering. By the time you're out from under
      it, the shutter is down.
    target: >
      A sack of rice stands behind the scale, with a fistful gone. That was thrown about the dock for
      the police to find. The grocer's tag shows it was sold before dawn, to {faction.man}.
    spare: >
      The dock is boarded up. Its sweepings go to a rag dealer, who sorts everything by color and
      throws nothing out.
  - name: The firm's night truck
    id: truck
    uses: LEGS
    traits: [confined]
    hint: One of the firm's drivers has asked for a different route, and won't say what he heard.
    found: >
      You crawl in over the bundles. Behind the cab somebody has made a nest, and lain in it quietly
      for a long way. Higher up, by the air vent, are marks of a later mood. The door has no handle
      on this side.
    failed: >
      The truck pulls out with you on the bumper. You get off at a stop sign, some miles from your hat.
    target: >
      Tucked behind the visor is the driver's order for that night. He was not to open the back for
      any noise whatever. It came with a twenty, from {faction.man}, and he has spent neither.
    spare: >
      The truck has been sold to a melon grower. It stands in his yard with the Larkspur flower still
      showing through one coat of gray.
  - name: The cutting table
    id: table
    uses: EYE
    traits: [altered]
    hint: The slab of maple where {victim.first} worked has been sanded down, though nothing was wrong with it.
    found: >
      Maple, freshly sanded. You put your cheek to it and look toward the window. Her
      tracing wheel went deeper than the sander did, and left two rows of dotted figures. Every 60 in
      the first row is a 75 in the second.
    failed: >
      The new cutter has eighty layers of gingham spread, and an electric knife. He asks you to move
      your fingers, once.
    target: >
      She taped a paper pattern under the table, marked "Facing, size 44." It is a list of who comes
      to the office on paydays. One caller never misses, and she has him down as {faction.man}.
    spare: >
      The table went out through a window, in sections. A sailmaker bought it, and hasn't yet put it
      together.
  - name: The Missing Persons basement
    id: basement
    uses: EYE
    traits: [police]
    hint: The detail that looks for lost people has {victim.first}'s suitcase, and has taken it downstairs.
    found: >
      Her suitcase is on a shelf among the unclaimed. It was packed to look like a honeymoon, by
      someone who then forgot to lose it. There are four blouses, no skirt, and a nightgown six sizes
      too large, with the price on.
    failed: >
      The desk man gives you a form to describe the missing party, and another to describe yourself.
      He files the second.
    target: >
      The bridegroom's photograph is pinned to the closed file. You slide it out and find printing
      on the back: it came with a wallet. According to the receipt book, it was furnished by
      {faction.man}.
    spare: >
      Closed cases are trucked to a shed at the police pistol range. The rangemaster is deaf and likes
      company.

records:
  - name: The Yuma marriage register
    id: yuma
    keeper: city
    traits: [institutional]
    hint: The wedding notice names a chapel in Arizona. Somebody there has to write such things down.
    found: >
      The county sends a photostat for a dollar. Thirty-one couples were married that morning, and she
      is number thirty-two, squeezed in below the last ruled line. The bride has misspelled her own
      surname.
    failed: >
      The clerk in Yuma is marrying somebody. You hold the line through three ceremonies, at your own
      expense, and are cut off.
    target: >
      The justice of the peace keeps a cash book. He had fifty dollars for {victim.first}'s wedding,
      instead of the usual five, and noted "parties not present." The money was wired by
      {faction.man}.
    spare: >
      The page has been razored out. The chapel sells its lists to a furniture company, which is
      already writing to the happy pair.
  - name: A watchmaker's repair tickets
    id: watchmaker
    keeper: private
    traits: []
    hint: "{victim.first} spent her last three lunch hours going from one jeweler to the next."
    found: >
      The ticket is six years old. One Swiss stopwatch, new, in perfect order. Customer wishes a
      heavier balance fitted, to lose twelve minutes in the hour. The old man remembers it as the only
      time he was ever paid to do that.
    failed: >
      The old man screws in his glass and examines you through it. He says that his tickets are in a
      shorthand of his own.
    target: >
      Larkspur's stopwatch comes back every year, to make sure it is still wrong by the right
      amount. The stubs are on a spike, six of them, each signed by {faction.man}.
    spare: >
      The shop has closed, on somebody's advice. The watchmaker took his spike home to his daughter's,
      where he has the porch.
  - name: The state wage inspector's file
    id: wages
    keeper: city
    traits: [institutional, financial]
    hint: Sacramento sends a man every year to ask why such fast workers are so poor.
    found: >
      Before the watch, a Larkspur operator averaged forty-five dollars a week. Since, she makes
      thirty-six, and turns out more dresses. The inspector has been through the arithmetic five times.
      He puts it down to talking.
    failed: >
      Wage files are open to the employer or the employee. The clerk asks which you are, and waits
      while you try to look like either.
    target: >
      One inspector proposed bringing a watch of his own. His memorandum is here, with his transfer to
      the Oregon line stapled on top. The transfer was requested by {faction.man}.
    spare: >
      The file is in Sacramento. The inspector who was transferred kept carbons, and comes to town to
      see his dentist.
  - name: The firm's War Assets lease
    id: lease
    keeper: business
    traits: [institutional, federal]
    hint: Half the firm's dresses are sewn on land rented from the government, and come back sandy.
    found: >
      Dry Wells was an Army post, forty miles from pavement. There has never been a hospital. A broker
      leased it to Larkspur for a dollar a year, with twelve huts and a fence. The tenant has repaired
      only the fence.
    failed: >
      The broker has nine thousand surplus properties and one secretary. She offers you a blimp hangar.
    target: >
      A rider lets Larkspur post guards at its desert camp and hold the residents' mail. The
      government's lawyer wouldn't initial it until he had a visit from {faction.man}, whose card is
      still in the folder.
    spare: >
      The broker's copy is out. The power company needed one to run a line there, and has it in the
      rural accounts.

clues:
  hour:
    settled: She was telephoning for the correct time when someone fetched her away. The operator had just said {hour}.
    official: The police have her leaving at {official}, when a florist down the block sold somebody a corsage.

threads:
  typewriter:
    ask: Where was her hospital pass really typed?
    answers_hook: "true"
    head:
      name: the hospital pass
      tie: >
        No Army clerk typed this. It was made to get her into the truck, and nobody would trust that
        errand to a messenger. Whoever typed it handed her up.
      handed: "{self.last} shook out a bundle of sleeves, back from the desert, and a paper fell from it."
      at:
        truck: A typed pass has been pushed into the air vent, to keep it from getting creased.
        lease: >
          Whatever the guards take from new arrivals is mailed to the landlord. The latest envelope
          holds a typed pass.
        basement: A driver turned in a typed pass. It has been filed under the brother's name, among the war dead.
    tail:
      name: the typewriter rental card
      seek: Larkspur rents its typewriters, and the rental firm has a specimen of each on a card.
      at:
        wages:
          found: The inspector once suspected two payrolls, and sent for a specimen of every typewriter in the loft.
          pointer: The card was called in by a man from Sacramento, who was comparing payrolls.
        watchmaker:
          found: >
            The old man cleans typewriters when trade is slow. Larkspur's card is on the spike with
            everything else.
          pointer: >
            The card goes with the cleaning, which is farmed out to an old man with a glass screwed in
            his eye.
        table:
          found: Good pasteboard is never wasted here. Her template for a cuff has typewriter specimens on the back.
          pointer: >
            The card was good stiff pasteboard, so {victim.first} carried it off to where she spreads
            her cloth.
    denial: Trace that hospital pass to any typewriter in the loft; it won't be one I can unlock.
    other_denials:
      - I can't unlock the typewriter her hospital pass came from.
      - Me, type her hospital pass? I have no key to that machine!
    admits: >
      {self.last} lays the pass against the card, like a patch against a coat. "I can get into that one.
      I've written nothing worse on it than everybody else here has."
    overturns: >
      She was not going to a wedding. She was going to a hospital that existed only in {finding}, for as
      long as it took to type.
    planted: >
      {culprit.last} typed the pass on {framed.last}'s machine, with the spare key, knowing that she
      would keep it.
    props:
      letterhead: Army Hospital, Dry Wells
      note: >
        Admit bearer to Ward B to see her brother. Good tomorrow morning only. No train stops here. Do
        not bring other relatives. He is doing better and asks for her.
      tag: Carried by {victim.initialed}, {night.short}
      firm: Eastside Typewriter Rental
      premises: Larkspur Frocks
      machines: [the showroom, the shipping room, the sample room, the credit office, the trimmings cage]

  torn-half:
    ask: Which remnant ticket did she write her goodbye on?
    answers_hook: "true"
    head:
      name: her note to her father
      tie: >
        On the back she has written, "Papa, he is found! The friend who is hiding me in the truck tore
        me this to write on, and will bring it." Nobody brought it.
      handed: "{self.last} was given a scrap by the rag sorter, who had read the back and had to sit down."
      at:
        dock: Half a ticket has been dropped down the drain, and has caught on the grating.
        yuma: The clerk was sent a scrap of the bride's writing, to copy her hand from. He has left it in the book.
        basement: A street sweeper brought in half a ticket with writing on it. It is being used as a coaster.
    tail:
      name: the remnant counterfoils
      seek: Staff may buy leftover cloth by ticket, and the other halves are kept.
      at:
        table:
          found: The remnant counterfoils hang from a hook at the far end, where she measured off the cloth.
          pointer: The halves hang where the cloth is spread out flat and the shears go through it.
        wages:
          found: Remnants are stopped out of pay, so the inspector has the counterfoils.
          pointer: The price is stopped from pay, so the halves must be shown to a man from Sacramento.
        truck:
          found: The remnant counterfoils have been swept into a bundle, and have made the round trip twice.
          pointer: >
            The halves were tied into a bundle by mistake, and go out on the road with the goods every
            evening.
    denial: Find the other half of what she wrote on, and my name won't be there.
    other_denials:
      - My name is nowhere on the other half of the ticket she wrote on.
      - Oh, go and match the ticket she wrote on. You won't find me on it.
    admits: >
      {self.last} fits the halves together, and is careful not to turn the scrap over. "My name's on it.
      Everybody buys remnants. Please put that away, I've read it."
    overturns: >
      The firm says that she ran off to be married. She wrote to her father, on ticket {finding}, that
      she was going to her brother.
    planted: >
      {culprit.last} had drawn {framed.last}'s ticket that day, offered it to her to write on, and let
      it fall where it would be found.
    props:
      firm: Larkspur Frocks
      ticket: Remnant
      terms: Two yards or under. Flaws are your own.
      found: Dropped in the alley, {night.short}. Pencil on the back
      holders: Drawn by
      proxy: May also draw
      outsider: A presser, since laid off
      custody: A ticket is handed only to a person named here, and is no good to anyone else.

  photograph:
    ask: When was the padlock closed on her?
    head:
      name: the pleater's snapshot
      tie: >
        A pleater took this from her window just as she heard, around the corner, the cutter's thanks
        and a padlock. Whoever closed it was at the truck at that moment.
      handed: "{self.last} was shown a pleater's first roll of film, and was told what she heard during number six."
      at:
        basement: A pleater came in with a snapshot and a story. They kept the snapshot.
        table: A snapshot has been left where she worked, with a paper flower. The girl who left it tells you why.
        watchmaker: The old man takes in films for developing. He has held one print back, after hearing its story.
    tail:
      name: the picket's notebook
      seek: One old striker still pickets that corner every night, and puts all he sees in a notebook.
      at:
        wages:
          found: The picket mails in his notebook every week, as evidence. There is a shelf of them.
          pointer: He mails the notebook to the only official who is supposed to care what seamstresses earn.
        watchmaker:
          found: The picket has pawned his notebook here, along with the watch that he kept it by.
          pointer: He left the notebook as security, he says, for a new mainspring.
        dock:
          found: The picket's notebook is behind the scale, where a shipping clerk threw it.
          pointer: >
            A shipping clerk took the notebook off him, and tossed it up on the platform where the goods
            go out.
    denial: Put a time on that snapshot, and I'll tell you who I was with.
    other_denials:
      - I had somebody with me when that snapshot was taken.
      - Whenever that snapshot was taken, I wasn't alone, I tell you!
    admits: >
      {self.last} looks for a long time at a picture with nobody in it. "Then I was by myself. I've
      often been by myself. It never had to be proved before."
    overturns: The corsage was for somebody else. She left at {finding}, as freight.
    props:
      view: street
      sign: Buttons
      things: {sign: the button sign, blind: the hatter's blind, car: the furrier's sedan, door: the button shop door}
      caption: From Zenith Pleating, {night.short}. My first roll
      record: Picket's Notebook, Year Six
      place: Corner by Larkspur, {night.date}
      occasions: Pleater at her window with a camera, at these times only.
      aside: Dog read my sign. Sympathetic.

  toll-call:
    ask: What really answered when the hospital was rung?
    answers_hook: "true"
    head:
      name: the loft's toll record
      tie: >
        The operator heard her beg somebody to ring the hospital first. Somebody whispered this number
        from memory, and pretended to ask for a ward. That person took her to the truck.
      handed: "{self.last} saw the office boy tearing up the telephone bill, on orders, and put a foot on one piece."
      at:
        table: A torn toll record has been used to wedge the short leg.
        dock: The office wastebaskets are emptied here. Part of a toll record has stuck to the new paint.
        wages: >
          Larkspur charges its telephone bill to the operators, as a benefit. One torn record has come
          in as proof.
    tail:
      name: the rush-order telephone list
      seek: For rush orders, the firm has a list of private numbers where its people can be reached.
      at:
        truck:
          found: The rush-order list is in the glove box, in an envelope marked "Breakdowns only."
          pointer: >
            The list rides with the one man who may break down at three in the morning, miles from
            anywhere.
        lease:
          found: The tenant had to say who could be called in case of fire. The list is Schedule C.
          pointer: >
            A copy went to the government, which likes to know whom to ring about the surplus property
            that it rents out.
        yuma:
          found: Somebody had to supply witnesses for the wedding, and sent the whole telephone list to choose from.
          pointer: The list was mailed to Arizona, to a man who needed the names of two witnesses in a hurry.
    denial: Whatever number was rung for her that night, it's not one I ever knew.
    other_denials:
      - I never knew the number that was rung for her that night.
      - How could I have made that call for her? I never had the number!
    admits: >
      {self.last} does the division twice. "I know that number. Hardly anybody does, so I could see how
      it would sound. I never knew it had a ward."
    overturns: >
      She was no fool, and she checked. She stood by while somebody rang {finding}, and asked it how her
      brother had slept.
    planted: >
      {culprit.last} gave the operator {framed.last}'s number, since the call had to go somewhere and
      would be written down.
    props:
      company: Coast Counties Telephone
      origin: Larkspur cutting room, {night.short}
      tag: Billed to the firm. Torn across in the front office.
      others: The sweeper owns to all these calls but one. When she was fetched away he was on the roof.
      title: For rush orders only
      lines: [the beach shack, the rented loft, the Turkish bath, the rooftop room, the chess club, the auto court]
      footing: Unlisted, and kept sealed. Each number is known only to those written beside it.

  wrong-hour:
    ask: When did she really leave?
    head:
      name: the night presser's letter
      tie: >
        Whoever helped her up and closed that padlock was in the alley while the steam was, and could be
        nowhere else.
      handed: >
        {self.last} was stopped on the stairs by a presser from across the alley, who had nobody else to
        give it to.
      at:
        basement: A presser's letter, with an enclosure, came in after the case was closed. It has been closed too.
        dock: A presser leans out across the alley, and lowers two papers to you on a length of bias tape.
        yuma: A presser has written to ask whether the bride looked well, and says why he wonders.
    tail:
      name: the factory-clock trouble sheet
      seek: One firm rents out all the factory clocks on that block, and lists the ones that go wrong.
      at:
        watchmaker:
          found: The clock company sends him its trouble sheets, and he sends back remarks.
          pointer: The list is sent to an old Swiss, who does that firm's fine work with tweezers.
        wages:
          found: Every factory clock that goes wrong must be reported here. Nobody has thought of stopwatches.
          pointer: By law a copy goes to the official who sees that people are paid for their hours.
        table:
          found: She had put herself on the clock company's mailing list. The last sheet lies unopened on the maple.
          pointer: >
            {victim.first} had asked for the list. It is still being left where she spread her cloth and
            kept her shears.
    denial: Find out when she really went, and there will be somebody who had an eye on me.
    other_denials:
      - I was in somebody's sight at the time she really went.
      - I've been over this. Whenever she really left, I had a witness.
    admits: >
      {self.last} allows for the clock. It is not a new idea at Larkspur. "So there are ten minutes that
      nobody can swear to. Around here that might be twelve and a half."
    overturns: >
      Nobody left on a salesman's arm. At {finding} she climbed into a truck, in a cloud of steam, and
      said thank you.
    props:
      setup:
        form: letter
        head: Zenith Pleating Co.
        subhead: Across the alley
        text: >
          It was not {official}. It was when the dye works filled the alley with steam. I heard her
          helped into the truck, then a padlock. She said thank you, so I went on pressing.
        signed: Night presser
      turn:
        form: memo
        head: Peerless Dye Works
        subhead: Boiler blow-off, {night.short}
        rows:
          Opened: "{from} p.m."
          Shut: "{to} p.m."
        text: We are allowed one a day.
      slip: The steam ruins watches, so the engineer goes by {clock}.
      firm: Punctual Factory Clock Co.

  changed-key:
    ask: Which pass did her one caller show at the gate?
    answers_hook: "true"
    head:
      name: the gateman's note
      tie: >
        She had one caller that night, and went off to the truck with that caller. Whoever showed the
        pass locked her in.
      handed: "{self.last} was asked for a dime toward the gateman's tobacco, and got two papers by way of a receipt."
      at:
        dock: The gateman's hutch is at the foot of the ramp. A hand comes through the slot, with two papers.
        basement: The gateman's note is in the closed file, with the first four words crossed out.
        watchmaker: The gateman brought in his watch, wrapped in two papers that he wants kept off the premises.
    tail:
      name: the night-pass book
      seek: Larkspur has a book of who holds each night pass, and of every trade.
      at:
        wages:
          found: The night-pass book has been sent in, to prove that nobody ever works nights.
          pointer: The book has gone to an official at the capital, to answer a question about overtime pay.
        truck:
          found: The night-pass book is on the seat, under a cushion. The driver is short.
          pointer: The book is just the right thickness, and a short driver has been sitting on it.
        lease:
          found: The same passes open the gate at Dry Wells, so the broker has been lent the book.
          pointer: Those passes also open an old Army gate, and the landlord has asked to see the book.
    denial: Work out which pass came through that gate, and it's not one I could have shown then.
    other_denials:
      - At the time, I couldn't have shown the pass that came through that gate.
      - And how would I have come by her caller's pass just then? I couldn't!
    admits: >
      {self.last} rubs a thumb over the entry, as if feeling the weight of the goods. "I could have had
      that one. I didn't see why I should help you narrow it down."
    overturns: >
      There was no zipper salesman. The only suitor she had that night came in on {finding}, and was on
      the payroll.
    planted: >
      {culprit.last} borrowed the pass while it stood in {framed.last}'s name, and held it well up to
      the slot.
    props:
      keys: [the gingham pass, the plaid pass, the dotted pass, the denim pass, the tweed pass]
      setup:
        form: note
        head: Night Gate
        subhead: "{night.short}"
        text: >
          There was no groom. One caller came for her, and I heard the two go to the truck. I only see
          hands. These held a Larkspur swatch pass.
        signed: Gateman
      turn:
        form: memo
        head: Needle Trades Building
        subhead: To the gate, {night.short}
        text: Larkspur is behind on its night fees. Admit only {one} and {other}.
      slip: The gateman forgets the pattern. He is sure, from the stamp, that it was the {age} one.
      book: Night Passes

  borrowed-coat:
    ask: Which tag went to the store in the pink coat?
    head:
      name: the buttonhole maker's note
      tie: Whoever wore the pink sample locked the truck on her, and had the key that this tag belongs to.
      handed: "{self.last} unpacked a returned coat, and found more pinned to it than the usual complaint."
      at:
        truck: A pink coat is on its way to be cut up for aprons. Some papers are pinned inside.
        table: >
          A returned coat lies at one end, waiting for somebody who knows how to fix it. There are
          papers attached.
        basement: >
          A buttonhole maker's note has been stapled to a store's complaint, and both marked "Lost
          property, not persons."
    tail:
      name: the rack-key register
      seek: The sample racks are locked, and a register shows the tag on each key.
      at:
        watchmaker:
          found: He stamps out Larkspur's key tags as a sideline, and keeps the register up to date.
          pointer: >
            The register is kept by the man who notches the tags, with very small files, between
            mainsprings.
        dock:
          found: The rack-key register hangs by the shutter, on a string.
          pointer: The register hangs where the racks are rolled out to the street.
        yuma:
          found: The justice wanted something with the bride's signature in it. He was sent the rack-key register.
          pointer: >
            The register had her signature in the front, so it was sent to the people who wrote up her
            wedding.
    denial: Look up the tag from the pink coat, and it's off no key I could have had just then.
    other_denials:
      - I couldn't have had the key to the tag in the pink coat, not at the time.
      - That pink coat again? I had no way of getting its tag's key at the time.
    admits: >
      {self.last} turns the tracing face down, then face up. "I had the use of that key. I wouldn't be
      seen dead in that coat." It comes out before {self.he} can stop it.
    overturns: Somebody did dress for the occasion, in pink, with the hood up. It was not the bride.
    planted: >
      {culprit.last} worked the tag off {framed.last}'s key and left it in the pocket, knowing that
      stores go through everything.
    props:
      setup:
        form: note
        head: From the Ninth Floor
        text: >
          Somebody in Larkspur's pink tent coat, hood up, put her in the truck and locked it. Man or
          woman, who can tell? I finished that sample at six. The pockets were bare.
        signed: The buttonhole maker
      turn:
        form: letter
        head: Bascomb's Dept. Store
        subhead: "{morning.short}, 8 a.m."
        text: We return your coat. It has been worn, and in the pocket was {thing}.
        signed: The buyer
      thing: a tin rack-key tag
      register_name: Sample Rack Keys

  guilty-knowledge:
    ask: What did she leave behind that was never printed?
    head:
      name: the fire patrol's report
      tie: >
        Only the one who fetched her saw what she left. Anyone who spoke too soon of the unprinted thing
        is that person, or was told by that person.
      handed: "{self.last} signed for the fire patrol's monthly report, and for once read it."
      at:
        basement: >
          The fire patrol sent over a report and a clipping. They are under the suitcase, keeping it off
          the damp.
        table: >
          The fire patrol leaves its reports under the pattern weights. The last is still there, with a
          clipping.
        lease: Larkspur must show the government its fire reports. The newest has a clipping stuck to it.
    tail:
      name: the gossip writer's notes
      seek: The trade paper's gossip writer saw the staff next afternoon, and timed each remark on her pad.
      at:
        yuma:
          found: The gossip writer came here to interview the couple, and left her pad between the pages.
          pointer: She took her pad over the state line to interview the happy pair, and came home without it.
        watchmaker:
          found: The gossip writer's pad is under the counter, waiting to be called for.
          pointer: She put the pad down on a counter somewhere. She remembers only that everything was ticking.
        dock:
          found: The gossip writer's pad is down between the platform and the bumper.
          pointer: She dropped the pad while being shown out the back way, where the cartons are put aboard.
    denial: Nothing that I said about what she left behind was still a secret.
    other_denials:
      - All I said about what she left behind, the floor knew already.
      - I only repeated what the whole floor knew she'd left behind!
    admits: >
      {self.last} finds the line, and the time beside it. "I said that. A hundred and sixty women work
      here, and they can read lips. Things get to you. I can't say from where."
    overturns: >
      A bride packs. She dropped everything where she stood, and somebody who was not supposed to have
      been there could list it.
    props:
      details:
        - {said: She went off with a pear half eaten., printed: a pear was half eaten}
        - {said: Imagine leaving her hat in the sink., printed: her hat lay in the sink}
        - {said: "Her shears lying open, and she never left them open.", printed: her shears lay open}
        - {said: "And that cardigan, lying inside out.", printed: a cardigan lay inside out}
        - {said: I can't think why her tape was on the stairs., printed: her tape lay on the stairs}
      setup:
        form: memo
        head: Underwriters' Fire Patrol
        subhead: Larkspur loft, {night.short}
        text: >
          Heard two go down as I came up. Woman's things lying about. Locked them in my wagon at once.
          Nobody from the firm saw them. Told only the Needle News.
      turn:
        form: clipping
        head: Needle News
        subhead: Cutter Cuts Out
        text: Such haste! We hear that {printed.1}, {printed.2}, {printed.3}, and {printed.4}.
      slip: The patrolman brought her things back at {leak} next day, and spread them out for everyone to see.
      notebook: Pins and Needles Column

false_threads:
  money:
    head:
      name: her account of the trouble fund
      tie: >
        She was quietly paying somebody on the staff, and could have told why whenever she liked.
        Whoever took this money is a good deal safer with her gone.
      handed: >
        {self.last} was given the trouble fund's coffee can to look after. There was nothing in it but a
        page of figures.
      at:
        table: A page of her figures is folded inside a paper sleeve.
        basement: Her cookbook was brought in with the suitcase. One page of figures is not a recipe.
        watchmaker: She left a page of figures here, wrapped around an egg timer.
    tail:
      name: the credit union's deposits
      seek: Everybody at Larkspur banks with the needle trades' credit union, which lists each deposit.
      at:
        wages:
          found: The inspector has the credit union's deposits, to find out where the money goes.
          pointer: Its sheets are with a civil servant who wants to know why dressmakers can't save.
        lease:
          found: The broker checked the credit of everybody at Larkspur, to the amount of one dollar a year.
          pointer: Its sheets were sent as a reference, when Larkspur rented some Army surplus from Uncle Sam.
        truck:
          found: The credit union's old sheets are sold for packing. This one is around some collars.
          pointer: It sells its old sheets for packing, and they go out on wheels after dark.
    denial: I never banked a cent out of that trouble fund.
    explained: >
      {self.last} covers the two sums with one hand. "She found me out. I waited for her to use it, and
      she brought an envelope instead. She said it looked like the kind of thing that runs into money."
    props:
      heading: Shop trouble fund
      received: Out of the coffee can
      fee: Less, kept back for wreaths
      remark: No names. It is not the usual kind of trouble, but it is trouble.
      bank: Needle Trades Credit Union
      accounts: Larkspur members, two weeks of last quarter

  print:
    head:
      name: the picture of a chalky heel
      tie: >
        Somebody has been creeping down the fire escape to where the trucks load. She spread chalk to
        learn who, and she learned. Now she cannot be asked.
      handed: >
        {self.last} found a photograph of a footprint in the lost-and-found box, labeled in the cutter's
        writing.
      at:
        dock: Under the foot of the fire escape is an envelope of hers, with a photograph in it.
        truck: A photograph of a footprint has slid out of her purse, and under the slats.
        yuma: A photograph of the bride was asked for. Somebody grabbed the wrong one from her drawer.
    tail:
      name: the shoe mender's cards
      seek: Larkspur lends its staff galoshes, and the man who mends them draws each heel on a card.
      at:
        watchmaker:
          found: The shoe mender rents half the shop. His cards have crept over the line.
          pointer: He rents half a shop, and is forever being told that his hammering is bad for the hairsprings.
        basement:
          found: The police borrowed the shoe mender's cards to learn her size. They are still on the stairs.
          pointer: A policewoman borrowed his cards, from the detail that looks for runaways.
        wages:
          found: The mending is charged to the wearers, so the cards have been sent here.
          pointer: His bill comes out of people's pay, so his cards have gone to be checked by the labor people.
    denial: Whatever galoshes went down that fire escape, they aren't any that I can get at.
    explained: >
      {self.last} brushes at one heel, weeks too late. "She thought it was somebody stealing cloth. When
      she saw where I went, she swept up the chalk herself. She used to leave the window off the latch
      for me."
    props:
      mark: heel
      found: In tailor's chalk, on the fire escape above the alley
      firm: Sure-Step Shoe Repair
      account: Larkspur house galoshes
      things: [the black galoshes, the red galoshes, the zippered galoshes, the gray galoshes, the buckled galoshes, the fleece galoshes]
      custody: Each pair has its own locker. Only those named have a key, and none is lent.
      idle: On our shelf since last year

solution: >
  {victim.first} could prove the stopwatch cheated. At {hour}, {culprit.name} came to her with word that
  her missing brother was alive in the desert. The night truck went that way, but riders must hide. She
  kept quiet for two hundred miles. {subject.formal}, told in time to open the padlock, invented a
  bridegroom instead.

epilogue:
  right: >
    {culprit.first} draws you a map, and two deputies cut the wire. Thirty women walk out of Dry
    Wells. {victim.first} asks whether any of it was true, about her brother, and you tell her. She
    is quiet as far as Barstow. Then she borrows your pencil and starts on the back pay. She keeps
    the toaster.
  wrong: >
    While you are proving the wrong thing, {culprit.name} gets word to Dry Wells, and the huts are
    emptied. {victim.first} walks into a Nevada post office fourteen months later, twenty pounds
    lighter, and will not testify. She never says who told her about her brother, or mentions him
    again.
