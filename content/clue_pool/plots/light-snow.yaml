titles: [Light Snow, Space Eleven, Keep Frozen]
hook: A food bank's driver was shut in its freezer. Ever since, it has snowed on his parking space.
content_note: A man in a coma; being locked in; fraud.
gentle: false
scene: the Second Helping depot
deed: the locking-in
days_ago: 10
locale:
  district: the Flats
  division: Tolliver Police
  streets: [Icehouse Road, Birch Street, Cannery Street, Pilot Avenue, Tamarack Lane, Union Street]
  ways: [the Ore Dock crossing, the Tannery crossing, the Sixth Street crossing]
  exchange: "555"
  year: 2025
victim: {sex: man, age: 56, role: the food bank's driver}
subject: {sex: woman, age: 60, role: the food bank's director, title: Dr.}

opening: >
  It is snowing on space eleven. It falls from about the height of a streetlight, keeps inside the painted
  lines, and has not stopped for ten days. A woman in a bus driver's jacket is shoveling it. "That's my
  husband's spot," she says. "He'll want it clear. The nurses can't get him above ninety-four degrees, and I
  think it's the same snow."
story: >
  On {night.weekday}, {night.day}, {victim.name}, a driver, stayed late at {scene} to count the
  stock. He was found at dawn in the walk-in freezer, and has not woken. The food bank says
  he was stealing turkeys, and let the door swing shut. He is a vegetarian.
goal: Learn who shut the freezer on {victim.name}, and say the name at his bedside.
interval: One shift
deadline: Then he is moved to a ward two hundred miles away.
cover_up: >
  {subject.name}, {subject.role}, draws state money for forty tons of food a month, and buys ten. The back of
  the freezer is cartons of ice. {victim.last} noticed that his truck rode light. Police would have opened the
  cartons, so she made him a thief.

remainder:
  stirs:
    - There are footprints in space eleven now. They go to where a door would be, and stand, and go back, and come to the door again.
    - Every refrigerator in {district} has started knocking, softly, from the inside. People open them and say "It's all right," and feel foolish, and do it again.
  settles: The snow packs down into blue ice. Whatever you do now, space eleven will never thaw, and {victim.first} will wear a coat indoors for the rest of his life.

leads:
  - name: The intensive care unit
    attribute: Wits
    skill: Medicine
    scene: He lies under a heated blanket, with frost on the bed rail. The night nurse has stopped charting it. She lets you stay if you will hold his other hand.
    success: His knuckles are bruised from knocking. On his palm, in marker, he has written "Row F is all ice."
  - name: The depot after hours
    attribute: Dexterity
    skill: Stealth
    scene: The guard does his round on the half hour, singing. Between rounds there is only the hum, and pallets to the roof, and the big steel door.
    success: The door cannot swing shut; it has to be leaned on. Its inside handle works, unless something is put through the hasp. The hasp is scratched.
  - name: The line on pantry day
    attribute: Composure
    skill: Socialize
    scene: Two hundred people wait with wagons and strollers. Their children are throwing snowballs from space eleven. Nobody likes to complain about free food, so you will have to carry something.
    success: The boxes have been getting lighter for two years. He had been making up the difference from his own groceries, and had begun weighing things.
  - name: The state grant filings
    attribute: Intelligence
    skill: Investigation
    scene: They come as nine hundred scanned pages, some upside down. The library lets you have the study room. The pages are cold, and stay cold.
    success: On paper, the depot feeds more people than live in the county. {subject.name} has won two awards for it.

suspects:
  - sex: woman
    age: 47
    role: the warehouse manager
    title: Ms.
    place: the Roller Derby rink
    motive: "{victim.last} was recounting shelves that she had counted."
    secret: She visits a storefront psychic, to talk to her late cat.
    manner: Forearms, clipboard, no small talk. Counts things under her breath while you speak, including you.
    tie: >
      "I did four years for checks. {subject.name} hired me when nobody would, so I sign the count she gives
      me. If that count's wrong, who do you think goes back inside? I begged him to just drive."
    statement:
      opinion: He's the best driver I have, and he can't leave a number alone.
      alibi: I refereed at the derby rink from seven to midnight, and never left the track.
      admission: I refereed at the derby rink from seven to midnight, but went out from {out} to {back}.
      aside: I've told them all a hundred times about that door.
    record:
      form: log
      head: Tolliver Roller Derby
      subhead: Officials, {night.short}
      rows:
        "7:00": "{self.name} on track"
        "{out}": Leaves the rink; sub in
        "{back}": Back on track till midnight
    keepsake:
      thing: a pink mouth guard case
      remark: Confiscated a pink mouth guard case at the first whistle.
    caught: >
      She counts to five. "I went out. There's a woman over the vape shop who gets messages from my cat. He
      died in the spring. She's cleared out since, with my two hundred dollars, so you can't ask her. He says
      he's fine."
    guilty: >
      {self.first} had signed every false count, and has a record. She found {victim.last} in the freezer with a
      carton open, and he said he would have to tell. She shut the door to give herself a minute to think. Then
      she kept walking.

  - sex: man
    age: 53
    role: the meat wholesaler
    place: the Elks' karaoke night
    motive: "{victim.last} had started weighing his deliveries."
    secret: He tends the grave of a business rival whom he ruined.
    manner: Booming, with a ring on each hand. Tries to give everyone a ham. Goes quiet when it is refused.
    tie: >
      "{subject.name} orders forty tons, and I invoice forty tons. What goes on the truck is between friends. It's
      kept thirty people on my payroll. Then he turns up at my dock with a bathroom scale."
    statement:
      opinion: I never trusted a man who wouldn't take a ham.
      alibi: I ran the karaoke at the Elks from seven to midnight, and never left the stage.
      admission: I ran the karaoke at the Elks from seven to midnight, but for a breather from {out} to {back}.
      aside: I've sent his wife a very nice basket.
    record:
      form: receipt
      head: SingAlong Pro
      subhead: Elks Lodge, {night.short}
      rows:
        Host: "{self.name}"
        On camera: 7:00 to midnight
        Autoplay: Host off site {out} to {back}
    keepsake:
      thing: an orange foam microphone cover
      remark: "Fault: host pocketed orange foam mic cover at 7:00."
    caught: >
      He puts the ham down. "So I went out. There's a fellow I put out of business, in '09, and he died, and
      nobody does his grave. I go after dark with the clippers. I don't want it known. It'd look like I was
      sorry."
    guilty: >
      {self.first} billed for four times the meat he sent, and split the difference. He came to offer
      {victim.last} a share, and was told no thank you. He has closed freezer doors all his life, and knows
      what to put through the hasp.

  - sex: woman
    age: 33
    role: the grant writer
    title: Ms.
    place: the Silent Book Club
    motive: "{victim.last} had asked to meet the families she writes about."
    secret: She is training for a hot dog eating contest.
    manner: Speaks in finished paragraphs, with a moving example in each. Chews the cord of her hood.
    tie: >
      "{subject.name} needed nine thousand clients, so I wrote them. I have an MFA. They're the best work I've
      done; there's a widower I still cry over. {victim.first} wanted their addresses, so he could deliver."
    statement:
      opinion: He is a good man, in a way that would be unconvincing on the page.
      alibi: I was reading at the Silent Book Club from seven to midnight, and never left my chair.
      admission: I was at the Silent Book Club from seven to midnight, apart from {out} to {back}.
      aside: I've been asked to write something about resilience.
    record:
      form: note
      head: Minutes
      subhead: Silent Book Club, {night.day}
      text: >
        Nothing was said. {self.name} sat opposite me from 7 to midnight, except {out} to {back}, when she went
        out, creaking.
      signed: Secretary
    keepsake:
      thing: a clip-on reading light shaped like a worm
      remark: She won the door prize on arriving, our worm reading light.
    caught: >
      She takes the cord out of her mouth. "I left. I'm a competitive eater. I train in my car, behind the
      middle school, with the lights off. I can do nineteen hot dogs. It's the only thing in my life that
      isn't made up."
    guilty: >
      {self.first} had invented nine thousand hungry people, and {victim.last} had been out looking for them. She
      came to explain, and he asked after the widower. She could not stand it. She shut the door the way you
      close a laptop.

  - sex: man
    age: 42
    role: the refrigeration contractor
    place: the Birthing Partners class
    motive: "{victim.last} asked why the freezer needs so much water."
    secret: He is terrified of fatherhood, and goes and sits in a boat.
    manner: Gray with sleeplessness. Listens to your refrigerator instead of you, and tells you that its fan is going.
    tie: >
      "{subject.name} pays me to come in Sundays and freeze water in turkey cartons. She said it was thermal
      ballast. It is, technically. We've got twins coming. He asked me why the turkeys were square."
    statement:
      opinion: He always held the flashlight for me, and he held it right.
      alibi: I was at the all-evening birthing class from seven to midnight, and never left my wife's side.
      admission: I was at the birthing class from seven to midnight, except from {out} to {back}.
      aside: That unit holds ten below, and I wish I'd done a worse job.
    record:
      form: letter
      head: Birthing Partners
      subhead: One-night intensive, {night.day}
      text: >
        {self.name} attended from seven to midnight. He left the building from {out} to {back}, during the film,
        and was otherwise very present.
      signed: Your doula
    keepsake:
      thing: a tiny knitted hat with ears
      remark: He took our tiny eared hat from the welcome table.
    caught: >
      He rubs his eyes. "I walked out. There's a rowboat on a trailer, in somebody's side yard, and I go and
      sit in it. I don't know whose it is. I don't know how to be anybody's father. I just sit there and hold
      the oars."
    guilty: >
      {self.first} had frozen thirty tons of fake turkeys, and could not go to jail with twins coming. He meant
      to give {victim.last} ten minutes' fright, and come back and make him promise. He knew to the minute how
      long was safe, and did not go back.

  - sex: man
    age: 70
    role: the volunteer treasurer
    place: the Model Yacht Basin
    motive: "{victim.last} had asked him to explain the accounts."
    secret: He is losing his sight, and practices his routes after dark.
    manner: Cardigan, hard candies, forty years at the credit union. Calls it "a sad business," and straightens your papers.
    tie: >
      "I have approved every statement {subject.name} put before me. They're giving me Citizen of the Year.
      {victim.first} brought me his figures, and I saw that I'd been either a crook or a fool."
    statement:
      opinion: He meant well, but he had no training in accounts.
      alibi: I timed the indoor regatta at the Yacht Basin from seven to midnight, without leaving my post.
      admission: I timed the regatta from seven to midnight, though I was relieved from {out} to {back}.
      aside: We have never before had so much as a late filing.
    record:
      form: memo
      head: Model Yacht Basin
      subhead: Protest upheld, {night.short}
      text: >
        Heats between {out} and {back} are void, the timer, {self.name}, having left the premises. He was at his
        post for all the rest, seven to midnight.
    keepsake:
      thing: a toy anchor on a red thread
      remark: He retains the toy anchor that he impounded at inspection.
    caught: >
      He holds the paper a little to one side. "I did go out. My eyes are failing, from the middle. I walk my
      routes at night, counting steps, so that I'll have them when I need them. I choose streets where I won't
      meet anyone."
    guilty: >
      {self.first} had put forty honest years behind accounts that he never checked. He asked {victim.last} to
      wait until after the award dinner. The driver said that people were hungry now, and went back in for
      another carton. It only needed leaning on.

clues:
  hour:
    settled: The freezer's own thermostat shows its door closing, for the last time that night, at exactly {hour}.
    official: The report has the door closing at {official}, when he stopped answering his wife's texts.
  turns:
    wrong_hour:
      planted: The storage lot next door had some trouble that night with an inflatable gorilla.
      setup:
        form: telegram
        head: Tip line
        subhead: Number withheld
        text: >
          Never mind {official}. He never answers texts. I sleep behind the depot. I heard him arguing with
          somebody, then the big door, then one person leaving. I've got no clock. It was while the gorilla was
          loose in the road. I wish I'd understood.
      turn:
        form: report
        head: Kong Self Storage
        subhead: Incident, {night.short}
        rows:
          Tether failed: "{from} p.m."
          Recaptured: "{to} p.m."
        text: Gorilla (30 ft.) crossed the road and lay down. First and only escape. No injuries.
      explained: >
        The door was shut while the gorilla was loose (Exhibit {setup}), and Exhibit {turn} times its escape.
        That was at about {hour}, not {official}.
    journey:
      planted: His wife would have come looking for him, but the trains were bad that night.
      setup:
        form: memo
        head: Gate sensor
        subhead: Second Helping, {night.short}
        text: >
          He was not alone. A vehicle came in from across the tracks just before the freezer was shut, and went
          back the same way just after. No picture, so it could be anyone's car or anyone's cab.
        signed: Marked "resolved"
      turn:
        form: clipping
        head: The Tolliver Current
        subhead: Two-Mile Train Naps
        text: >
          A train of wind turbine blades stood still from 6 p.m. until 1 a.m. on {night.weekday}, completely
          blocking {one} and {other}. The railroad says it was resting.
      explained: >
        The culprit came and went across the tracks (Exhibit {setup}), and a train blocked two of the three
        crossings (Exhibit {turn}). That leaves {open}.
    borrowed_coat:
      planted: A passing cyclist reported a large carrot in the loading bay, and was not believed.
      setup:
        form: report
        head: Dock Camera
        subhead: Recovered clip, {night.short}
        text: >
          Somebody shuts the freezer on him, pins the hasp, and walks off. They have put on the food bank's carrot
          costume to get past the camera, and it hides everything. It was new that day, still in its bag, with an
          empty pouch.
      turn:
        form: ticket
        head: Mascot Medic
        subhead: Collected {morning.short}, 6 a.m.
        rows:
          Item: Carrot, adult, worn once
          Damage: Freezer burn, one glove
        text: The wearer left {thing} in the pouch.
      explained: >
        The culprit wore the carrot costume (Exhibit {setup}), and left something in its pouch: {thing} (Exhibit
        {turn}).
  background:
    - form: log
      head: Truck 2
      subhead: Kept behind the visor
      rows:
        Manifest: 8,000 lb.
        Truck scale: 2,100 lb.
      text: Same again. Have asked everybody nicely. Will stay late and open some boxes. Probably a simple explanation.
      signed: "{victim.initialed}"
    - form: memo
      head: Second Helping
      subhead: To volunteers, {morning.day}
      text: We are holding a colleague in our thoughts, despite his choices. Out of respect, the freezer is closed from Row F back. Please do not make snowmen.

late_clues:
  - form: receipt
    head: Tolliver Water Utility
    subhead: Second Helping depot
    rows:
      Usual use: 900 gallons
      This year: 8,100 gallons
    text: You may have a leak! We called, and {subject.formal} told us it was soup.
  - form: telegram
    head: "{subject.name}"
    subhead: To herself, {morning.short}, 5:40 a.m.
    text: Only just heard the voicemail. Get there first. Unpin the hasp. Two real turkeys in his truck. THEN the ambulance. Think of all the good we do.

complications:
  deniability: "{culprit.first} admits to shutting the door, and swears the freezer looked empty. Only the sleeper could say otherwise."
  escape: "{culprit.first} has emptied a bank account, and knows a back road to the border."
  hostage: "{culprit.first} has signed in as a visitor, and is sitting by the hospital bed, next to the plug."
  legal: You have seen medical charts and grant files that you had no right to. {subject.formal} has noticed.
  personal: If you file, the state shuts the food bank. Two hundred people in that line know your faces.
  smokescreen: Six other counties have the same freezer, and the same ice. Somebody at the capital is selling the method.

solution: >
  {culprit.name} left {culprit.place}, found {victim.name} opening cartons in the freezer, and at {hour} shut
  the door and pinned it. Much later {culprit.he} left a voicemail for {subject.name}. She heard it at dawn, and
  put two turkeys in his truck before she called the ambulance.
right: >
  You say "{culprit.name}" at the bedside, and feel silly, and then the frost slides off the rail. Across town
  the last flakes come down on space eleven, with nothing behind them. {victim.first} wakes on the second
  morning. He asks who has been doing his route, and whether the woman on the third floor got her oat milk.
wrong: >
  Nothing that you say at the bedside warms him. He is moved downstate, with "theft" in his file, and his wife
  drives there on Sundays. {culprit.name} gives generously to the collection. The depot repaints its lot so that
  the numbers skip from ten to twelve, and puts the plow on a yearly contract.
