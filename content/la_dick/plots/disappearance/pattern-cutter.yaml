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
      alibi: We installed officers at my lodge, and I sat as Conductress from seven to midnight without quitting my chair.
      admission: I sat as Conductress at my lodge from seven to midnight, and was excused from {out} to {back}.
      aside: I put fifty cents toward that toaster.
    record:
      form: memo
      head: Eastern Light Lodge
      subhead: Installation, {night.short}
      text: >
        Sister {self.last} held her station from seven until the midnight closing, save that she left
        the building at {out} and gave the password again at {back}.
      signed: Sentinel
    key:
      says: The night pass issued to me, by the list, was {key}.
      remark: She had one pass all evening, {key}, marking her ritual.
    keepsake:
      thing: a purple satin rosette with a bent pin
      remark: Invested at seven with the purple rosette, whose pin is bent.
    caught: >
      {self.formal} lets the whistle drop. "I had a sack of groceries to leave. Rice, lard, canned
      milk. It's for one I let go last month. I put it on the step and I don't knock. If that gets
      around the floor, I'm finished."
    guilty: >
      A wage hearing would have put {self.first} back on the machines. She said the Army had
      telephoned about the brother, and she said it crossly, as if it were a nuisance. That was why
      {victim.first} believed it. "Keep your head down," said {self.first}, "and don't crease the
      goods."

  - sex: man
    age: 31
    role: the time-study man
    place: the Polytechnic night school
    traits: [veteran]
    motive: "{victim.first} had been checking his figures."
    secret: Crowded rooms panic him, and he hides until it passes.
    hint: "{victim.first} had taken to following somebody's clipboard around the floor."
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
      alibi: I sat a five-hour examination at the Polytechnic, seven to midnight, and did not leave my desk.
      admission: I sat an examination at the Polytechnic, seven to midnight, with one interruption, {out} to {back}.
      aside: Absence from all causes runs four percent in this industry.
    record:
      form: report
      head: Polytechnic Night School
      subhead: Proctor's sheet, {night.short}
      rows:
        Candidate: "{self.name}"
        Examination: 7:00 to midnight
        Left campus: "{out}"
        Returned: "{back}"
      text: Under my eye at every other moment.
    key:
      says: Personnel issued me {key}, according to its records.
      remark: Pockets searched for cribs, going and coming. Only {key}.
    keepsake:
      thing: a pink eraser stamped with the number 27
      remark: Issued pink eraser No. 27 at the bell. Not handed back.
    caught: >
      {self.last} checks your figures and finds them correct. "It comes on in full rooms. All those
      pencils going. I got outside and lay under a hedge until I could breathe. I picked a place
      where I wouldn't be seen, so I wasn't."
    guilty: >
      {self.first} had set every rate by a watch he knew was slow. He told {victim.first} that a man
      from his old squadron had seen her brother, and supplied the ward and the bed. He knew just
      how such news sounds. He used to imagine his mother getting it.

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
      alibi: I refereed at the Pelican Shuffleboard Club from seven to midnight, and called every shot.
      admission: I refereed shuffleboard at the Pelican from seven to midnight, and they played on their honor from {out} to {back}.
      aside: Her grievances are all in a safe place.
    record:
      form: receipt
      head: Pelican Shuffleboard
      subhead: Referee's fee, {night.short}
      rows:
        Referee: "{self.initialed}, court 5"
        Called: Every shot, 7:00 to midnight
        Except: Left club {out} to {back}
      signed: Steward
    key:
      says: On paper, the night pass issued to the union is {key}.
      remark: Scraped the court all night with {key}, his only one.
    keepsake:
      thing: a tin shaker of powdered wax
      remark: Pocketed our tin shaker of powdered wax before the first game.
    caught: >
      {self.last} sends the shine boy for cigarettes. "I went and stood across from a certain house.
      We've been writing two years, her and me. Only I sent her a picture of my cousin. So I go look
      at the porch. She wouldn't know me."
    guilty: >
      {self.first} had been brave once, and could not have the members learn that he passed that
      watch for a price. He told {victim.first} the union's veterans' committee had traced her
      brother. He gave her his hand up over the tailgate, and two dollars for breakfast.

  - sex: woman
    age: 41
    role: the designer
    title: Madame
    place: the Wonderland Wax Museum
    traits: [federal]
    motive: "{victim.first} wanted her to testify, and she dreads an oath."
    secret: She copies her designs from shop windows after dark.
    hint: "{victim.first} could turn any scribble into a dress, and all the scribbles came in violet ink."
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
      alibi: I was dressing queens at the Wonderland Wax Museum, seven until midnight, and did not once go out.
      admission: I dressed queens at the Wax Museum from seven until midnight, but from {out} to {back} I took a walk.
      aside: I would have made her something in oyster faille, if she had asked.
    record:
      form: note
      head: Wonderland Wax Museum
      subhead: Hall of Queens, {night.day}
      text: >
        I held pins for {self.formal} from seven to midnight, and was twice draped by mistake. She
        was out of the building from {out} to {back}, and only then.
      signed: The watchman
    key:
      says: On their list I am issued {key}, which I would not have chosen.
      remark: She measured hems all night with her one pass, {key}.
    keepsake:
      thing: a wax finger with a glass ring on it
      remark: At seven she pocketed Cleopatra's wax finger, glass ring and all.
    caught: >
      {self.formal} shrugs with one shoulder. "So, your paper is right. The good shops leave their
      windows lit, and the pavement is empty. I draw very fast. You thought I had ideas? I have not
      had an idea since the boat."
    guilty: >
      {self.first}'s visa ran out in 1939, and a hearing meant deportation. She has her own people
      missing, and knew which words she would follow into a truck. She used them. She tied her own
      scarf on {victim.first}, because the desert is cold at night.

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
      alibi: I ladled soup at the Good Shepherd Mission from seven to midnight, and never put down the ladle.
      admission: I served soup at the Good Shepherd from seven to midnight, all but {out} to {back}.
      aside: I pray for her by name, and for the rest by department.
    record:
      form: log
      head: Good Shepherd Mission
      subhead: Kitchen, {night.short}
      rows:
        On the kettle: "{self.formal}, from 7:00"
        Went out: "{out}"
        Came in: "{back}"
      text: Beside me before and after, till we locked up at midnight. 212 bowls.
      signed: Cook
    key:
      says: The book says I was issued {key} when I started.
      remark: Had one pass, {key}, pinned inside her collar throughout.
    keepsake:
      thing: a monkey carved from a peach pit
      remark: As we opened, a customer gave her a carved peach-pit monkey.
    caught: >
      {self.first} puts her hands under the counter, but you've seen the knuckles. "A janitor's
      teaching me to box. In a coal cellar. He's on parole, so he'll say he never met me. It's for my
      oldest brother. I'm not ready yet."
    guilty: >
      {self.first} kept the false payroll, and had heard all about the brother over six hundred
      lunches. She came in out of breath with the message, and they both cried for joy. She packed
      bundles around {victim.first}, to make the ride soft. Then she did up the padlock.

places:
  - name: The Larkspur loading dock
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
    uses: EYE
    traits: [altered]
    hint: "{victim.first}'s last patterns were taken down and burned, though they were the line's best sellers."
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
    uses: EYE
    traits: [police]
    hint: A patrolman was seen carrying {victim.first}'s suitcase from her room, two days after she left town.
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
    keeper: business
    traits: [institutional, federal]
    hint: Half the firm's dresses come back from sewing with sand in the hems.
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

  turns:
    wrong_hour:
      planted: Nobody saw the couple go. For a while the alley was full of steam.
      setup:
        form: letter
        head: Zenith Pleating Co.
        subhead: Across the alley
        text: >
          It was not {official}; I was at my window then and nothing stirred. It was when the dye
          works filled the alley with steam. I heard her helped into the truck, then a padlock. She
          said thank you, so I went on pressing.
        signed: Night presser
      turn:
        form: log
        head: Peerless Dye Works
        subhead: Boiler room, {night.short}
        rows:
          Blow-off open: "{from} p.m."
          Blow-off shut: "{to} p.m."
        text: Vented to alley. Smoke inspector allows us one blow a day, and that was it. Valve wired shut before and after.
        signed: Engineer
      explained: >
        She was locked in the truck while the alley was full of steam (Exhibit {setup}). The boiler
        was blown only once (Exhibit {turn}), so it happened at about {hour}. Forget {official}.

    changed_key:
      planted: The building's gateman, who is strict about passes, doesn't remember any salesman.
      keys: [the gingham pass, the plaid pass, the polka-dot pass, the seersucker pass, the herringbone pass]
      setup:
        form: note
        head: Night Gate
        subhead: "{night.short}"
        text: >
          There was no groom. One party came in, and I heard her go off to the truck with it,
          laughing. I only see hands, through the slot. It showed a Larkspur swatch pass, good on my
          list, I forget which. There are five, and they get traded around.
        signed: Gateman
      turn:
        form: memo
        head: Needle Trades Building
        subhead: To the gate, {night.short}, 5 p.m.
        text: >
          Larkspur is behind on its night fees. From this evening admit only {one} and {other}. The
          other three are void, whoever holds them and whatever they call you.
        signed: Superintendent
      explained: >
        The abductor showed a pass that was good at the gate (Exhibit {setup}). The gateman's list
        allowed just {one} and {other} (Exhibit {turn}).

    journey:
      planted: It was a sticky night to elope. Tires smelled of gingerbread for days.
      setup:
        form: report
        head: Atlas Parking
        subhead: Lot by Larkspur, {night.short}
        text: >
          No elopement from here. One auto drove in from out of the district. Driver fetched the
          lady down, put her in the truck, and drove straight off out of the district again. She
          seemed pleased. Couldn't see face or plate. Owes us fifteen cents.
        signed: Attendant
      turn:
        form: report
        head: Fire Department
        subhead: Engine 9, {night.short}
        text: >
          Tank truck with open valve laid 3,000 gallons of molasses the length of {one} and {other}.
          Both barred to every vehicle from 5:40 p.m. until 2 a.m. Hosing no use. Sent for sand.
        signed: Captain
      explained: >
        The abductor came and went by car (Exhibit {setup}) on a night when molasses had closed two
        routes (Exhibit {turn}). Both trips had to use {open}.

    guilty_knowledge:
      planted: The trade paper has made a joke of the things she left behind.
      details:
        - {said: She went off with a pear half eaten., printed: a pear was half eaten}
        - {said: Imagine leaving her hat in the sink., printed: her hat lay in the sink}
        - {said: "Her shears were lying open, and she never left them open.", printed: her shears lay open}
        - {said: "And that cardigan, lying inside out.", printed: a cardigan lay inside out}
        - {said: I can't think why her tape measure was on the stairs., printed: her tape measure lay on the stairs}
      setup:
        form: report
        head: Underwriters' Fire Patrol
        subhead: Larkspur loft, {night.short}
        text: >
          Heard somebody run off as I came in. Woman's things lying about, so she hardly went by plan.
          Locked them all in my wagon at once. No one connected with the firm has seen them. Told
          nobody anything but the Needle News.
        signed: Patrolman
      turn:
        form: clipping
        head: Needle News
        subhead: Cutter Cuts Out
        text: >
          Such haste! The fire patrol told us only that {printed.1}, {printed.2}, {printed.3},
          and {printed.4}.
      explained: >
        Her things were locked away as the abductor fled (Exhibit {setup}). Anyone else could know of
        only the four in the Needle News (Exhibit {turn}), and one statement mentions a fifth.

    borrowed_coat:
      planted: The firm has had one other loss. Its prize sample coat went out next morning, and came straight back.
      setup:
        form: note
        head: From the Ninth Floor
        subhead: Ace Buttonhole Co.
        text: >
          Somebody in Larkspur's pink tent coat, hood up, put her in the truck and locked it. She
          went gladly, so I thought it was a prank. Man or woman, who can tell? There's only the one
          sample. I finished it at six, and the pockets were bare.
      turn:
        form: letter
        head: Bascomb's Dept. Store
        subhead: "{morning.date}"
        text: >
          We return your pink tent coat, collected at dawn and unwrapped by our buyer. Somebody wore it
          last night. There is truck grease on the hem, and in the pocket {thing}.
        signed: Misses' Coats
      explained: >
        Whoever locked the truck had on the pink sample (Exhibit {setup}). Its pockets started the
        evening empty and ended it holding {thing} (Exhibit {turn}).

  background:
    - form: note
      head: Eggs
      subhead: On pattern paper
      rows:
        Mon.: 4 min. by shop watch. Hard
        Tues.: Same. Hard
        Wed.: 4 min. by my clock. Perfect
      text: So it isn't the eggs. And it was never that the girls were slow. Six years they have been apologizing.
      signed: "{victim.initialed}"
    - form: memo
      head: Larkspur Frocks
      subhead: To all operators, {morning.day}
      text: >
        Cupid has visited our cutting room! We know you will wish to show your joy by staying at your
        machines. Ten cents will be deducted for the gift. Eggs may no longer be brought onto the
        premises.
      signed: The Front Office
  trail:
    form: receipt
    head: Fleetfoot Messengers
    subhead: "{night.short}, rush"
    rows:
      Picked up: "{afterward} p.m."
      For: "{subject.name}, at home"
    text: >
      Boy was hailed at {culprit.place}. One envelope, no sender, with a padlock key inside. Written
      across the flap: "She is in the truck. What do I do?"
  last:
    form: telegram
    head: Desert Wire Service
    subhead: "{morning.short}, 12:40 a.m."
    text: >
      Foreman, Dry Wells. Tonight's load includes one cutter, first class. She will ask for a hospital.
      Charge her fare and board against wages so that she never catches up. No mail. No timepieces.
    signed: "{subject.name}"

solution: >
  {victim.first} could prove the stopwatch cheated. {culprit.name} left {culprit.place} and reached
  the loft at {hour}, with word that the cutter's missing brother was alive in the desert. The night
  truck went that way, but riders must hide. She kept quiet for two hundred miles. {subject.formal},
  told in time, invented a bridegroom.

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
