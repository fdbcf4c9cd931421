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
  On {night.weekday}, {night.day}, {victim.name}, a driver, stayed late at {scene} to count the stock. He was
  found at dawn in the walk-in freezer, and has not woken. The food bank says he was stealing turkeys, and let
  the door swing shut. He is a vegetarian.
goal: Learn who shut the freezer on {victim.name}, and say the name at his bedside.
interval: One shift
deadline: Then he is moved to a ward two hundred miles away.
cover_up: >
  {subject.name}, {subject.role}, draws state money for forty tons of food a month, and buys ten. The back of
  the freezer is cartons of ice. {victim.last} noticed that his truck rode light. Police would have opened the
  cartons, so she made him a thief.

remainder:
  stirs:
    - >
      There are footprints in space eleven now. They go to where a door would be, and stand, and go back, and
      come to the door again.
    - >
      Every refrigerator in {district} has started knocking, softly, from the inside. People open them and say
      "It's all right," and feel foolish, and do it again.
  settles: >
    The snow packs down into blue ice. Whatever you do now, space eleven will never thaw, and {victim.first}
    will wear a coat indoors for the rest of his life.

leads:
  - id: ward
    name: The intensive care unit
    attribute: Wits
    skill: Medicine
    hint: His clothes went with him in the ambulance, and visitors keep leaving things on the blanket.
    scene: >
      He lies under a heated blanket, with frost on the bed rail. The night nurse has stopped charting it. She
      lets you stay if you will hold his other hand.
    success: His knuckles are bruised from knocking. On his palm, in marker, he has written "Row F is all ice."
  - id: depot
    name: The depot after hours
    attribute: Dexterity
    skill: Stealth
    hint: Whatever was dropped in the warehouse that night is still there. By day they would never let you look.
    scene: >
      The guard does his round on the half hour, singing. Between rounds there is only the hum, and pallets to
      the roof, and the big steel door.
    success: >
      The door cannot swing shut; it has to be leaned on. Its inside handle works, unless something is put
      through the hasp. The hasp is scratched.
  - id: line
    name: The line on pantry day
    attribute: Composure
    skill: Socialize
    hint: Two hundred people stand outside every Thursday with nothing to do but compare notes.
    scene: >
      Two hundred people wait with wagons and strollers. Their children are throwing snowballs from space
      eleven. Nobody likes to complain about free food, so you will have to carry something.
    success: >
      The boxes have been getting lighter for two years. He had been making up the difference from his own
      groceries, and had begun weighing things.
  - id: grants
    name: The state grant filings
    attribute: Intelligence
    skill: Investigation
    specialty: paperwork
    hint: The food bank has to send the capital a copy of every incident, and it is all public, if you can stand it.
    scene: >
      They come as nine hundred scanned pages, some upside down. The library lets you have the study room. The
      pages are cold, and stay cold.
    success: On paper, the depot feeds more people than live in the county. {subject.name} has won two awards for it.
  - id: wife
    name: His wife, in space eleven
    attribute: Composure
    skill: Empathy
    specialty: the frightened
    hint: People who know something and daren't say it have been bringing envelopes to the woman with the shovel.
    scene: >
      She does not stop shoveling. If she stops, she thinks, he will. There is a second shovel against the
      fence, and she does not ask you to take it.
    success: >
      He came home hungry for two years, and she thought he was dieting. He had been giving away his lunch, to
      make up the weight.
  - id: truck
    name: His delivery truck
    attribute: Dexterity
    skill: Larceny
    hint: He kept his own records behind a sun visor, and it is now behind a chain-link fence.
    scene: >
      Truck 2 is in the impound lot, with a seal on the door and a dog asleep under it. The windshield is
      frosted, on the inside.
    success: >
      The two turkeys are still on the seat. They have been buckled in. His log says, "Manifest 8,000 lb., scale
      2,100. Probably a simple explanation."
  - id: plant
    name: The freezer's compressor
    attribute: Wits
    skill: Science
    specialty: machinery
    hint: >
      Something on the roof has been roaring for two years, and its service hatch is a good dry place to hide a
      thing.
    scene: >
      It squats on the roof, as big as a camper, and has been running flat out since the night. Icicles have
      grown on it sideways, pointing at the hospital.
    success: >
      Somebody has plumbed a garden hose into it. The depot uses nine times the water it should. {subject.name}
      told the utility that it was soup.
  - id: storage
    name: The storage lot's watchman
    attribute: Presence
    skill: Socialize
    specialty: night workers
    hint: The business next door has a thirty-foot gorilla, and somebody who sits up with it.
    scene: >
      He has a booth, a space heater and nobody to talk to. He will get to the night in question, but he would
      like to begin with the Navy.
    success: >
      He saw {subject.name} arrive at dawn. She carried two turkeys across the lot, one at a time, and only then
      took out her phone.
  - id: camp
    name: The tents behind the depot
    attribute: Presence
    skill: Streetwise
    hint: Some people sleep within earshot of the loading dock, and the police did not count them as neighbors.
    scene: >
      Five tents stand along the warm wall, where the vents are. Officials have been here before, with a
      dumpster. Nobody comes out, but the zippers are all open an inch.
    success: >
      They once broke into a carton from Row F, and were ashamed, and it was a block of ice with a turkey drawn
      on it.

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
      "I did four years for checks. {subject.name} hired me when nobody would, so I sign the count she gives me.
      If that count's wrong, who do you think goes back inside? I begged him to just drive."
    statement:
      opinion: "{victim.first} is the best driver I have, and he can't leave a number alone."
      aside: I've told them all a hundred times about that door.
    guilty: >
      {self.first} had signed every false count, and has a record. She found {victim.last} in the freezer with a
      carton open, and he said he would have to tell. She shut the door to give herself a minute to think. Then
      she kept walking.
    lie:
      says: I don't believe in anything I can't count, and I don't pay for it either.
      paper:
        form: receipt
        head: Madame Odile
        subhead: Over the vape shop
        rows:
          Client: "{self.name}"
          Six sittings: $200
        text: Biscuit says that he has forgiven you about the vet, and that there is a sunbeam.
      caught: >
        She counts to five. "He was the only one who was glad when I got out. Nineteen years old, and he'd
        waited. I know it's a racket. I used to be in one. She does his voice wrong."
    unmasked: >
      "One thousand four hundred and sixty-one," she says. "That's days. I know what a door sounds like from the
      inside, I know it better than anybody in this town, and I stood there and made that sound at him." The
      clipboard is shaking, so she puts it on the bed. "I was going to count to sixty and open it. I got to
      sixty. I thought, I'll just go to a hundred. I'm still going. I'm at eight hundred thousand and
      something."

  - sex: man
    age: 53
    role: the meat wholesaler
    place: the Elks' karaoke night
    motive: "{victim.last} had started weighing his deliveries."
    secret: He tends the grave of a business rival whom he ruined.
    manner: Booming, with a ring on each hand. Tries to give everyone a ham. Goes quiet when it is refused.
    tie: >
      "{subject.name} orders forty tons, and I invoice forty tons. What goes on the truck is between friends.
      It's kept thirty people on my payroll. Then he turns up at my dock with a bathroom scale."
    statement:
      opinion: I never trusted a man who wouldn't take a ham.
      aside: I've sent his wife a very nice basket.
    guilty: >
      {self.first} billed for four times the meat he sent, and split the difference. He came to offer
      {victim.last} a share, and was told no thank you. He has closed freezer doors all his life, and knows what
      to put through the hasp.
    lie:
      says: I never gave a second thought to any man I beat in business.
      paper:
        form: letter
        head: Lakeview Cemetery
        subhead: To {self.name}
        text: >
          We must ask you again not to garden after dark. The Ostby plot (Ostby's Meats, closed 2009) has no
          family, and is entitled only to mowing. The begonias will be removed.
        signed: The Sexton
      caught: >
        He puts the ham down. "I undercut him four cents a pound until he folded. It was only business. And then
        nobody came to the funeral but me. Somebody's got to do the edges."
    unmasked: >
      He has brought a ham, even here, and looks around for somewhere to put it. "I offered him ten percent. He
      said no thank you. I said twenty, and he said no thank you, just the same, like I was passing the rolls.
      Nobody's ever not had a price. It made me feel like something on his shoe." The rings click against the
      bed rail. "I hang meat. I know what ten below does, by the hour. I lay in bed and followed along."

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
      opinion: "{victim.first} is a good man, in a way that would be unconvincing on the page."
      aside: I've been asked to write something about resilience.
    guilty: >
      {self.first} had invented nine thousand hungry people, and {victim.last} had been out looking for them.
      She came to explain, and he asked after the widower. She could not stand it. She shut the door the way you
      close a laptop.
    lie:
      says: I can hardly eat, doing this work; I live on tea and crackers.
      paper:
        form: clipping
        head: Competitive Eating News
        subhead: Ones to Watch
        text: >
          Masked newcomer "The Narrator" put away nineteen franks at the regionals. Her check was made out to
          {self.name}, who asked us not to print that.
      caught: >
        She takes the cord out of her mouth. "I train in my car. There's a judge, and a number, and the number
        is what actually happened. You can't imagine how restful that is."
    unmasked: >
      "It would be better if I'd hesitated," she says. "I've tried it that way. In one draft I go back." She
      pulls her hood cord until her face is very small. "He'd bought Mr. Abernathy a cardigan. My widower. He'd
      guessed the size from my paragraph, and he'd been driving it around for a month, looking for the house. He
      wasn't accusing me. He just wanted to know where to take it. And there was the door, and it was an
      ending."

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
      opinion: "{victim.first} always held the flashlight for me, and he held it right."
      aside: That unit holds ten below, and I wish I'd done a worse job.
    guilty: >
      {self.first} had frozen thirty tons of fake turkeys, and could not go to jail with twins coming. He meant
      to give {victim.last} ten minutes' fright, and come back and make him promise. He knew to the minute how
      long was safe, and did not go back.
    lie:
      says: I can't wait to be a father, and I'm home with my wife every night.
      paper:
        form: note
        head: To the man in our rowboat
        subhead: Tamarack Lane
        text: >
          We don't mind, but you left your invoice pad ({self.name}, Refrigeration) and a book called So It's
          Twins. You have been there nine nights. Would you like a blanket?
        signed: No. 12
      caught: >
        He rubs his eyes. "It's on a trailer. It doesn't go anywhere. I just hold the oars. My own father went
        out for a part when I was six, and I keep checking whether I'm going to."
    unmasked: >
      He is listening to the heated blanket. "That relay's going," he says, and then, "Ten minutes. I set a
      timer. I sat in the van, and it went off, and I thought, when I open that door he's going to look at me.
      And I hit snooze." He holds up the phone, as if you might not believe there is such a button. "It's nine
      minutes a time. They were born on Sunday. Two girls. I haven't picked them up. My hands won't get warm."

  - sex: man
    age: 70
    role: the volunteer treasurer
    place: the Model Yacht Basin
    motive: "{victim.last} had asked him to explain the accounts."
    secret: He is losing his sight, and practices his routes after dark.
    manner: >
      Cardigan, hard candies, forty years at the credit union. Calls it "a sad business," and straightens your
      papers.
    tie: >
      "I have approved every statement {subject.name} put before me. They're giving me Citizen of the Year.
      {victim.first} brought me his figures, and I saw that I'd been either a crook or a fool."
    statement:
      opinion: "{victim.first} meant well, but he had no training in accounts."
      aside: We have never before had so much as a late filing.
    guilty: >
      {self.first} had put forty honest years behind accounts that he never checked. He asked {victim.last} to
      wait until after the award dinner. The driver said that people were hungry now, and went back in for
      another carton. It only needed leaning on.
    lie:
      says: I read every line of those accounts myself, and my eyes are as good as ever.
      paper:
        form: letter
        head: State Library
        subhead: Talking Books Service
        text: >
          Dear {self.formal}, your player and white cane have been sent in plain wrapping, as you asked. We are
          sorry that we do not carry financial statements.
        signed: Reader Services
      caught: >
        He holds the paper a little to one side. "It goes from the middle. I can see all around a figure. I walk
        my routes at night, counting steps, so as to have them ready."
    unmasked: >
      "Forty years, and never out by a penny," he says. "I only wanted until the fourteenth. There was to be a
      plaque." He unwraps a candy, and wraps it again. "I tell myself that I couldn't see whether he was inside.
      It is very nearly true; I can't see anything I look straight at. But I had turned my head, you understand,
      so as not to watch. And so I saw him perfectly."

clues:
  hour:
    settled: The freezer's own thermostat shows its door closing, for the last time that night, at exactly {hour}.
    official: The report has the door closing at {official}, when he stopped answering his wife's texts.

threads:
  wrong-hour:
    ask: When was the freezer really shut?
    head:
      name: the tip from behind the depot
      tie: >
        He was arguing with somebody, and then he was not. Whoever walked away was at the depot in those ten
        minutes, and nowhere else.
      at:
        camp: One of them borrowed a phone and sent in a tip. He got the gorilla's times, too, and has kept copies.
        storage: >
          He has pinned up his own report, next to a tip that mentions it. It is the first time he has been
          cited.
        wife: Somebody who would not stay has given her two papers. She has them inside her glove.
    tail:
      name: the clock service's trouble sheet
      seek: The old works clocks in the Flats run off one wire, and somebody checks them.
      at:
        plant:
          found: The defrost timer is on the clock wire. The repairman has left his trouble sheet inside the hatch.
          pointer: He traced the short to a roof, and a machine that has been making far too much cold.
        grants:
          found: The depot claimed for ten minutes of lost productivity, and attached the clock service's trouble sheet.
          pointer: The food bank borrowed his sheet, to claim the lost minutes back from the government.
        line:
          found: The clock repairman is in the line. It has not been a good century for him. He has his sheet along.
          pointer: >
            Clocks don't pay what they did. On Thursdays you will find him outside with a wagon, waiting his
            turn.
    denial: Get the true time that door was shut, and you'll find I was in company.
    other_denials:
      - I was with people when the freezer was really shut.
      - Whenever that door really shut, I wasn't alone, I tell you!
    admits: >
      {self.last} checks your arithmetic, and finds nothing wrong with it. "I was on my own just then. I didn't
      lie, exactly. I was asked about a different time."
    overturns: >
      The door did not swing shut when he stopped answering texts. It was shut at {finding}, by somebody who had
      just lost an argument.
    props:
      setup:
        form: memo
        head: Tip line
        subhead: Number withheld
        text: >
          Never mind {official}. That depot has no signal. I sleep behind the depot. I heard him arguing with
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
      slip: We may not carry phones on duty. I went by {clock}.
      firm: Tolliver Municipal Clocks

  photograph:
    ask: When did the slam set off the camera?
    head:
      name: the owl camera's picture
      tie: >
        A birder's camera fires at any loud noise, and has no clock. The freezer's slam took this. Whoever
        slammed it was there then, and nowhere else.
      at:
        line: >
          A birder in the line was hoping for an owl. She has a picture of the yard instead, and has been
          showing it around.
        ward: Among the get-well cards is a picture of a yard, from a birder who says that she heard the bang.
        depot: A birder has pushed a picture under the office door, asking whether the banging could be kept down.
    tail:
      name: the watchman's yard book
      seek: Somebody is paid to look at that yard all night, and notes every change.
      at:
        storage:
          found: >
            He keeps a book of everything that changes in the yard. He has been hoping for years that somebody
            would ask.
          pointer: It is his own employer's yard, where people rent a garage for the things they can't throw out.
        camp:
          found: The watchman passes his old pages over the fence, for kindling. This one has not been needed yet.
          pointer: He gives his used pages away for kindling, to neighbors who have no walls.
        truck:
          found: The watchman's page for that night is under the wiper. He thought that the driver should have it.
          pointer: He tore out that page, and left it under a wiper, for the driver to find when he's better.
    denial: Put a time on that picture, and I'll tell you who I was talking to.
    other_denials:
      - I had somebody with me when that picture was taken.
      - That picture again? Whenever it was taken, I wasn't alone.
    admits: >
      {self.last} looks for a long while at the empty yard. "If it was then, nobody can speak for me. It looks
      so quiet. You wouldn't think that anything was going on."
    overturns: A door that drifts shut does not wake a camera across the road. This one was slammed, at {finding}.
    props:
      view: yard
      sign: Storage
      things:
        sign: the storage sign
        lamp: the yard lamp
        door: the shed door
        truck: the rental truck
      caption: Owl camera, facing away from the depot
      record: Kong Storage Yard Book
      place: From the booth, {night.date}
      occasions: The owl camera wakes to listen only at these times.
      aside: No owl. There is never an owl.

  journey:
    ask: Which crossing did the visitor come by?
    head:
      name: the gate sensor's alert
      tie: >
        That was the only vehicle all night, so whoever it brought shut the freezer. They needed time to get
        there and back.
      at:
        depot: The gate's printer has run off an alert. Somebody has wrapped it in a page of the Current and binned it.
        grants: Page 611 is a gate alert, and page 612 is a clipping. They are offered as proof of community traffic.
        plant: >
          The gate's alerts print out up here, for some reason. A clipping has been stuffed in with them,
          against the draft.
    tail:
      name: the bus drivers' map
      seek: Somebody who drives for a living has timed every road in town.
      at:
        wife:
          found: She has the bus drivers' map in her jacket. She has been over it many times herself.
          pointer: The best map is the bus drivers'. You have met one of those, and she has not been home since.
        truck:
          found: His route map is in the door pocket, with every road timed, so that the milk would stay cold.
          pointer: He had timed them all himself, and the map never left his door pocket.
        ward:
          found: >
            The ambulance crew have left their map on his locker. They keep going over whether they could have
            been quicker.
          pointer: >
            The ambulance crews have such a map. One crew keeps bringing it upstairs, to a patient they can't
            forget.
    denial: With that train where it was, I wasn't away long enough to get there and back.
    other_denials:
      - I didn't have time to get around that train and back.
      - There and back, with that train in the way? I wasn't gone long enough!
    admits: >
      {self.last} traces the way with a fingernail. "It could be done, if you made the lights. I was gone that
      long. I rounded it down, the way you do with your weight."
    overturns: >
      He was not alone with the turkeys. Somebody left a pleasant evening, drove around a two-mile train to
      reach him, and went back for the rest of it.
    props:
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
      slip: Bridge {bridge}, on the ring road, was shut all night as well, for ice.
      title: Tolliver Drivers' Map

  borrowed-coat:
    ask: Which tag was left in the carrot?
    answers_hook: true
    head:
      name: the dock camera's clip
      tie: Whoever wore the carrot shut the door on him, and was carrying that tag's cage key at the time.
      at:
        depot: >
          The dock camera's clip was deleted, but not from the trash. The costume cleaner's ticket is on the
          same desk.
        grants: The depot has claimed for cleaning a mascot. It had to explain why, and has enclosed a tracing.
        line: The volunteer who is usually the carrot has two papers and a tracing. She will never wear it again.
    tail:
      name: the register of cage keys
      seek: Each stock cage has a tagged key, and a register shows who had which.
      at:
        truck:
          found: He had borrowed the key register, to see who went into Row F. It is under the seat.
          pointer: He borrowed the register that afternoon, and put it under his seat. It has since been towed.
        ward:
          found: The key register was inside his shirt. He had been trying to keep warm with it.
          pointer: He stuffed the register inside his shirt for warmth. The nurses have bagged it.
        camp:
          found: The key register was thrown out next morning. It has been patching a roof.
          pointer: It went into the dumpster next morning, and good stiff card is useful to people who live under nylon.
    denial: Whichever cage key that tag is off, I could not have been carrying it then.
    other_denials:
      - I couldn't have had that tag's cage key at the time.
      - The tag in the carrot again? I had no way of carrying its key just then.
    admits: >
      {self.last} holds the tracing up to the window. "I had the use of that one. I thought, if I say so, I'll
      be the person who might have been the carrot. For the rest of my life."
    overturns: >
      The hasp was pinned by a six-foot carrot, who had signed for a key like anybody
      else.
    planted: >
      {culprit.last} twisted the tag off {framed.last}'s key, and left it in the pouch for the cleaners to find.
    props:
      setup:
        form: report
        head: Dock Camera
        subhead: Recovered clip, {night.short}
        text: >
          Somebody shuts the freezer on him, pins the hasp, and walks off. They have put on the food bank's
          carrot costume to get past the camera, and it hides everything. It was new that day, still in its bag,
          with an empty pouch.
      turn:
        form: ticket
        head: Mascot Medic
        subhead: Collected {morning.short}, 6 a.m.
        rows:
          Item: Carrot, adult, worn once
          Damage: Freezer burn, one glove
        text: The wearer left {thing} in the pouch.
      thing: a notched cage-key tag
      register_name: Second Helping Cage Keys

  print:
    ask: Which freezer boots stood outside the door?
    answers_hook: true
    head:
      name: the picture of a heel mark
      tie: >
        Frost spreads under that door only while it is being leaned on. It took the heel of whoever leaned, in
        the depot's own freezer boots.
      at:
        ward: >
          A paramedic photographed the floor before they lifted him. She has put the picture in his chart, under
          Cause.
        plant: The freezer photographs its own door seal whenever it leaks. The picture is in the service hatch.
        wife: A paramedic has sent her a picture of the floor. She cannot see what it is, and keeps looking.
    tail:
      name: the cobbler's cards
      seek: The depot's freezer boots are resoled for nothing, by somebody who draws every heel.
      at:
        line:
          found: The cobbler mends the boots in return for his weekly box. He has his cards in the stroller.
          pointer: He does it in return for his groceries, and collects them like everybody else.
        depot:
          found: The cobbler's cards hang by the boot lockers, just past where the guard turns around.
          pointer: His cards hang by the boot lockers, indoors, where visitors are no longer allowed by day.
        storage:
          found: The cobbler has retired into unit 40. The watchman has a key, and knows which box.
          pointer: He has shut his shop, and everything is in a rented unit. Ask whoever minds the keys at night.
    denial: Match that heel to any boots in the depot; I can't open their locker.
    other_denials:
      - I can't open the locker where those freezer boots are kept.
      - Me, in the boots that left that mark? I can't get at them!
    admits: >
      {self.last} shivers, and blames the draft. "I can open that one. They're only boots. I didn't want
      to be somebody who could have worn them."
    overturns: >
      Somebody in {finding} leaned on that door for as long as it takes frost to form. He would have been
      knocking.
    planted: "{culprit.last} put on {framed.last}'s boots, got with the spare key, before going in to talk."
    props:
      mark: heel
      found: In frost, outside the freezer door, {morning.short}
      firm: Jarvi's Boot Hospital
      account: Depot freezer boots
      things: [the white boots, the felt boots, the red boots, the moon boots, the tall boots, the zip boots]
      custody: Each pair has its own locker. Only those named have a key, and none is lent.
      idle: On my last, all month

  money:
    ask: On what day was the first night-key money banked?
    head:
      name: the director's private reckoning
      tie: >
        The depot was locked, so whoever shut him in had a night key. One went with each share of this money,
        and no other suspect had one.
      at:
        truck: He had found a page of the director's sums in a carton, and written "Ask?" on it.
        camp: The director does not shred. A page of her sums has been lining somebody's boot.
        storage: The director rents unit 9. A page blew out of it, and he has been meaning to give it back.
    tail:
      name: the page of deposits
      seek: Everybody connected with the food bank has had to show their deposits to somebody.
      at:
        grants:
          found: Appendix Q is a page of everybody's deposits, to prove that nobody is being paid on the side.
          pointer: It is required each year as Appendix Q, in return for public money.
        wife:
          found: Her cousin is a teller, and has risked her job. The page is in the lunch box.
          pointer: A teller has smuggled a page out to her cousin, who is married to the driver.
        plant:
          found: A page of deposits has been folded into a wad, to stop a fan guard rattling.
          pointer: The office copy was folded into a wad, to stop something rattling on the roof.
    denial: I never had a cent for holding a night key, and you can ask my bank.
    other_denials:
      - I was never paid for holding a night key.
      - Me, take money to hold a night key? Not one cent!
    admits: >
      {self.last} looks down the deposits. "She said it was for being on call. In case the power failed, and
      somebody had to go and look at Row F. I didn't ask what was in Row F."
    overturns: >
      A thief does not lock himself in from outside. Since a {finding} last month, somebody had been paid to
      hold a key and mind Row F.
    props:
      heading: Row F, discretion
      received: From the turkey fund
      fee: Less, award dinner ticket
      remark: For looking in at night. One key to a share, never to be lent.
      bank: Lakeshore Credit Union
      accounts: Second Helping associates, two weeks last month

false_threads:
  typewriter:
    head:
      name: the note on his windshield
      tie: >
        Weeks before the freezer, somebody was already frightened of what he had seen, and knew where he parked.
      at:
        truck: In the glove box, with the spare bulbs, is a typed note that he has kept flat.
        wife: She found a typed note in his other jacket, and has been afraid that it means a woman.
        ward: A typed note was in his wallet. The nurse has listed it under Valuables.
    tail:
      name: the card of donated typewriters
      seek: People keep donating typewriters instead of food. A volunteer has tested them all.
      at:
        depot:
          found: The volunteer's test card is on a shelf marked NOT FOOD, above the guard's chair.
          pointer: The card is on a warehouse shelf marked NOT FOOD, which you won't be shown in working hours.
        grants:
          found: The typewriters are listed as forty pounds of protein. Their test card is attached.
          pointer: The card was sent to the capital, where the machines were counted as protein.
        line:
          found: The volunteer hands out numbers at the door, and has her test card in her apron.
          pointer: On Thursdays she hands out numbers at the door, and always has it in her apron.
    denial: That note on his windshield came off no typewriter that I can unlock.
    explained: >
      {self.last} goes red. "His headlights went right over me, one night, on his way home. He only waved. He
      never said a thing, and I couldn't bear how nice he was being." You ask what the headlights showed.
    props:
      letterhead: Second Helping
      note: >
        What you saw last night is not what it looked like, or not as bad. It would do no good to go spreading
        it around. I am begging you.
      tag: Left under his wiper, three weeks before
      firm: Volunteer Sorting Table
      premises: Second Helping
      machines: [the break room, the dock office, the sorting room, the intake desk, the board room]

  torn-half:
    head:
      name: the torn van voucher
      tie: >
        Somebody had the depot's small van out at night, last month, with no load. He checked the mileage
        on everything.
      at:
        storage: Half a voucher blew out of the depot's small van, one midnight. He logged it, and kept it.
        plant: The intake fan has sucked up half a voucher, and has been wearing it for a month.
        line: A child has half a voucher that she found in the small van. She will trade it for a pen.
    tail:
      name: the van's voucher book
      seek: Whoever borrows the small van leaves half a voucher in the book.
      at:
        truck:
          found: He looked after the small van too. Its voucher book is clipped to his dashboard.
          pointer: The senior driver looks after the book, and keeps it on his own dashboard.
        camp:
          found: The voucher book was thrown out with the rest. Somebody has been writing poems on the backs.
          pointer: The book was thrown over the back fence, where a poet lives, for the present.
        depot:
          found: The voucher book hangs on a string by the time clock, in a square of moonlight.
          pointer: It hangs on a string just inside the warehouse, and the guard goes by on the half hour.
    denial: My name is nowhere on the other half of that van voucher.
    explained: >
      {self.last} sighs. "People know my car. It's a small town, and nobody looks twice at a food bank van. I
      filled the tank, after." You ask where it is that a known car could not be parked.
    props:
      firm: Second Helping
      ticket: Small van
      terms: Food bank business only. No dogs.
      found: From the small van's ashtray, last month
      holders: Booked by
      proxy: May also drive
      outsider: The Lutherans
      custody: A voucher is handed only to a person named here, who must show a license.

showdown: >
  You do it at the bedside, in a whisper, because of the other patients. His wife has come in from the lot, with
  the shovel. {culprit.name} is given a visitor's sticker and the only chair. It is so cold by the bed that
  everybody's breath shows, and you can all see when {culprit.he} stops breathing.
complications:
  deniability: >
    {culprit.first} admits to shutting the door, and swears the freezer looked empty. Only the sleeper could say
    otherwise.
  escape: "{culprit.first} has emptied a bank account, and knows a back road to the border."
  hostage: "{culprit.first} has signed in as a visitor, and is sitting by the hospital bed, next to the plug."
  legal: You have seen medical charts and grant files that you had no right to. {subject.formal} has noticed.
  personal: If you file, the state shuts the food bank. Two hundred people in that line know your faces.
  smokescreen: >
    Six other counties have the same freezer, and the same ice. Somebody at the capital is selling the method.

solution: >
  {culprit.name} found {victim.name} opening cartons in the freezer, and at {hour} shut the door and pinned it.
  Much later {culprit.he} left a voicemail for {subject.name}. She heard it at dawn, and put two turkeys in his
  truck before she called the ambulance.
right: >
  You say "{culprit.name}" at the bedside, and feel silly, and then the frost slides off the rail. Across town
  the last flakes come down on space eleven, with nothing behind them. {victim.first} wakes on the second
  morning. He asks who has been doing his route, and whether the woman on the third floor got her oat milk.
wrong: >
  Nothing that you say at the bedside warms him. He is moved downstate, with "theft" in his file, and his wife
  drives there on Sundays. {culprit.name} gives generously to the collection. The depot repaints its lot so that
  the numbers skip from ten to twelve, and puts the plow on a yearly contract.
