titles: [Green Water, The Deep End, Twelve Jelly Glasses]
hook: A champion swimmer leaves her shoes on the beach. Her employers are quick to say that she drowned.
content_note: Talk of suicide; confinement; illness.
scene: the Juvena Baths
deed: the disappearance
days_ago: 8
victim: {sex: woman, age: 31, role: swimming teacher at the Juvena Baths, fate: Missing}

story: >
  {victim.name} taught grown people to swim at the Juvena Baths on {street}, in water from its famous
  spring. She stayed after closing on {night.weekday}, {night.day}. Next morning her shoes and
  coat were found on the beach, neatly piled. The management says she had been low for some time, and
  walked into the sea.

clients:
  studio:
    sex: woman
    age: 26
    role: the swimming star of Neptune Pictures
    opening: >
      {client.name} keeps her sunglasses on and asks you to lock the door. She has starred in four
      water ballets for Neptune Pictures, and she cannot swim. "That's all her, except the smiling,"
      she says. "She was teaching me, mornings. I'd got so I could put my face in. She said next week
      we'd try letting go. She keeps her word."
    angle: >
      {client.formal} takes off the glasses. Her picture is on every bottle of Juvena water, over the
      words "I owe it my complexion." {victim.first} begged her to have it taken off. She said she'd
      speak to her agent, and didn't.
  lawyer:
    sex: man
    age: 71
    role: attorney for a buyer of the Baths
    opening: >
      {client.name} is seventy-one and reads everything, including your license. His clients, a
      teachers' retirement fund, are about to buy a bathhouse. "An employee sent me a jelly glass of
      water, with a note saying 'Wait,'" he says. "I have waited. I now learn that she is drowned. We sign in two weeks, and I dislike an unfinished sentence."
    angle: >
      {client.formal} confesses to a lapse. He thought the jelly glass might be a bribe of some kind, and
      returned it to the Baths, with the note, and a letter asking who this person was. He has always
      been thought scrupulous.
  newspaper:
    sex: man
    age: 57
    role: sports columnist for the Daily Pennant
    opening: >
      {client.name} of the Daily Pennant puts a clipping on your desk and a thumb on the clipping. It
      shows a girl covered in grease, wading ashore from Catalina. "I was in the rowboat," he says.
      "Fourteen hours, and she asked if I was tired. You couldn't drown her with an anvil. Walk into
      the sea? She'd be in Honolulu."
    angle: >
      {client.formal} wrote "Whatever Became Of" about her last year, and made her out a sad case because
      it read better. The police have the column in their file. It is their whole evidence for her state
      of mind.
  family:
    sex: woman
    age: 60
    role: the swimming teacher's mother
    title: Mrs.
    same_surname: true
    opening: >
      {client.name} has been sent a wreath, and has brought it along to show you what she thinks of it.
      "They say she folded her coat," she says. "Thirty-one years I've been after that girl to fold
      something." She takes in washing, and lays out eighteen dollars, ironed. "There's no funeral till
      I see her. You can keep the wreath."
    angle: >
      {client.formal} poured out the first set of samples, because she needed the glasses for quince.
      Her daughter said never mind, she could get more, though it would mean staying late. There are
      twelve glasses of quince, and nobody may touch them.
  cop:
    sex: man
    age: 33
    role: a deputy on the beach patrol
    title: Deputy
    opening: >
      Deputy {client.name} leaves sand on your floor. He found the shoes, and he has brought a tide
      table. "They were ten feet below the high-water mark, and bone dry," he says. "So they were put
      there after five in the morning, by somebody from inland. I wrote that up. It came back with
      the spelling corrected and that part gone."
    angle: >
      {client.formal} saw a sedan on the sand that dawn, stuck to the hubs, and a man in good shoes.
      He got a plank and helped push. He was given five dollars, and it was an hour before he found the
      coat.
  yourself:
    opening: >
      You have a reason for not liking water, and this year you decided to do something about it. You
      bought ten lessons. The teacher never asked the reason. She put a hand under your back and said
      she wouldn't take it away without telling you. You have four lessons left on the card, and you
      believed her.
    angle: >
      At your last lesson {victim.last} asked what you'd charge to go down a cellar with somebody. You had water
      in your ears and your mind on your feet. You said twenty-five a day, and she laughed and said
      she'd manage.

stakes:
  lapd: Officers collect a fee from the chrome works, and ticket any health inspector who parks nearby. Selling the Baths is to set up two deputy chiefs for life.
  bureau: The chrome works does secret parts for the Navy. The Bureau certified that nothing leaves that building, and it has been leaving through a six-inch pipe.
  studios: The studios send their contract players to the Baths to reduce, by order. If the water gets into the papers, two hundred valuable faces will have lawyers.
  mob: The syndicate took the Baths for a gambling debt, and means to get its money out. It has never before been the one who was sold a dry well.
  city-hall: The city has certified the Juvena spring pure every quarter for years. The plaque in the lobby has the mayor's name on it, and his hand in the basin.
  press: A newspaper's health page has prescribed Juvena water daily for years, without mentioning who owns it. Readers have been giving it to their invalids.

stages:
  pattern: >
    The spring dried up in 1944. What fills the plunge is warm rinse water from the chrome works next
    door. {victim.first} had asked the staff to back her up. You hear them out.
  actor: >
    Baths and chrome works have one owner, {subject.name}, {subject.role}, who was saving the price of
    a sewer. {subject.he} is about to sell the Baths to a teachers' pension fund, spring
    included, for four hundred thousand dollars.
  motive: >
    One of the staff bolted a door on {victim.first} in a panic, and asked {subject.formal} how to
    let her out again. {subject.he} said there was no hurry. A missing woman is looked for, but a
    drowned one is only waited for, and the wait need last just until the sale.
  proof: >
    Overnight the plunge turns scarlet. It's {victim.first}'s tracing dye. You follow it to a wall
    behind the boilers, and knock, and she knocks. She never saw who shut her in, but she has kept
    the notes sent down with her meals, initialed by {subject.last}.

suspects:
  - sex: man
    age: 59
    role: the resident physician
    title: Dr.
    place: the Vegetarian Forum
    traits: [callous]
    motive: "{victim.first} had been questioning his diagnoses."
    secret: He slips off to eat pork chops.
    hint: Members who break out in sores are told by someone in a white coat that it's working.
    approach: >
      {self.formal} has a silver beard, a sunlamp tan and a diploma hung rather high. He looks at your
      tongue and is not surprised.
    found: >
      "The athletic female is a well-known type," he says. "The medals stop, and she turns to
      chemistry. She showed me a patron's ulcers. I explained that the poisons were
      leaving the body. She asked how I could tell which way they were going."
    failed: >
      He diagnosed her melancholy himself, he says. You ask when. He says that it is often clearest
      afterward.
    truth: >
      His degree is in the care of poultry. {subject.formal} found him lecturing in a tent and
      bought him the brass plate. "I have prescribed eight glasses a day to people with one kidney.
      {victim.first} had made a list of them. Some had lines through."
    target: >
      {self.name} has two sets of case cards, and the private set is accurate. He sent a summary upstairs
      a year ago. It came back marked "Burn this," by the hand of {faction.man}.
    spare: >
      The consulting room is shut. {self.formal} is giving a course on breathing, over a garage, as
      Professor somebody else.
    statement:
      opinion: A splendid physique, wasted on an inquiring mind.
      aside: I myself take the waters only in spirit.
    guilty: >
      {self.first} had prescribed that water to invalids, and {victim.first} had a list of the ones
      who died. He followed her down on tiptoe, meaning to reason with her. She was kneeling with
      her back to him, and the bolt was at the level of his hand. He prescribed rest.
    lie:
      says: No flesh has passed my lips in thirty years, and I have never wished it to.
      paper:
        form: ticket
        head: French Hand Laundry
        subhead: "{self.formal}"
        rows:
          Muffler: Gravy
          Vest: Gravy, applesauce
        text: The small bone from the breast pocket is returned herewith. Extra charge for lard.
      caught: >
        {self.formal} combs his beard with his fingers, and looks at what comes out. "Two chops, with
        the fat. Never the same counter twice. I have written four books against it, and each made me
        hungrier."
    unmasked: >
      He takes his own pulse, and does not seem to find it. "With hens, you know, when one of them
      starts a panic, you put her in a dark box. She goes quite calm. It's the only thing I was ever
      taught that works." He lifts down the diploma, and you can read it at last. "There were eleven
      names with lines through. She read them to me through the door. She didn't know who was there, she
      was just reading them to anybody."

  - sex: woman
    age: 45
    role: the manageress
    title: Mrs.
    place: the Marlowe mah-jongg room
    traits: []
    motive: "{victim.first} was bad for business, and business is all she has."
    secret: She is selling her last good things to pay mah-jongg debts.
    hint: Whoever runs the place ordered green tile, towels and light bulbs, so the color would seem intended.
    approach: >
      {self.formal} is showing a couple the Pompeian Lounge, and takes you along as a third. She calls
      the smell "our minerals."
    found: >
      "Her hair went first," she says, smiling at a member. "Quite green. Then her bathing suits, one a
      week, like wet tissue. I offered to put them on the house account. Any other girl would have been
      grateful, and she asked for a jar."
    failed: >
      "We are all heartbroken, and the plunge is open as usual." She gives you a leaflet on family
      rates.
    truth: >
      She was a member here until her husband left with the money. {subject.formal} let her stay on,
      as staff, and has promised her a tenth when the Baths is sold. "I hand towels to women I used
      to seat at dinner. I only asked {victim.first} to wait."
    target: >
      {self.name} takes up every complaint personally, and pays it off from a hatbox. She has sixty signed
      releases, and a record of each time the hatbox was refilled by {faction.man}.
    spare: >
      {self.formal} is said to be at Lake Arrowhead. She is in a furnished room with the shades down,
      and shops after dark.
    statement:
      opinion: She was a dear girl with no sense of occasion.
      aside: The members have been wonderful about it.
    guilty: >
      {self.first} had handed out towels for six years, and a tenth of the sale would free her. She
      went down to offer {victim.first} a share, heard the girl whistling, and knew it would be no
      use. The door clanged, and she winced. There were guests resting.
    lie:
      says: I work because it amuses me; I have never been short of money in my life.
      paper:
        form: note
        head: Marlowe Mah-Jongg Room
        subhead: To {self.formal}
        text: >
          Thank you for the forty on account, dear, which leaves only nine hundred. Such a funny thing,
          my maid has bought a fur exactly like your mother's, from a woman in a doorway.
        signed: Bunny
      caught: >
        {self.formal} keeps the smile on until the members have passed. "The fur, the spoons and the
        piano. If I stopped playing they would know why. It's the last table in town where I'm not
        staff."
    unmasked: >
      She shows the last member to the door and turns the sign. "She was whistling," she says. "On her
      knees in the dirt, with green hair, at thirty-one dollars a week, and about to be out of that. I
      have never in my life been as well off as she sounded." She begins folding towels, and stops, and
      lets one drop. She watches it lie there. "I saw that she had the good coffee. I suppose that won't
      come up."

  - sex: man
    age: 48
    role: the plant engineer
    place: the Seamen's Bethel
    traits: [veteran, church]
    motive: "{victim.first} kept asking to see his pumps."
    secret: He leaves jugs of clean water on the oldest members' porches.
    hint: The famous spring has not given a day's trouble since one man took over the pumps.
    approach: >
      {self.name} is wiping a pump that is already clean. He has a Navy tattoo and a Testament in his
      bib pocket. He drinks from a canteen.
    found: >
      "She asked why a spring would slack off at lunchtime," he says. "And run cold on Labor Day. I said
      the Lord moves in a mysterious way. She said yes, but does He belong to the Metal Polishers'
      union?"
    failed: >
      "It comes out of the ground," he says. You ask how long it has been in the ground. He opens a
      steam valve.
    truth: >
      He left a burning tanker with a morphine habit, and {subject.formal} paid for the cure. Then
      the spring failed, and he was asked for a small favor, forty feet of pipe. "I thought it was
      for the footbath. {victim.first} wanted me to swear to it. On the Book."
    target: >
      {self.name} drew the pipe from next door to scale before he made it, and asked to have the
      drawing approved. It is rolled up in a length of conduit, with the initials of {faction.man}.
    spare: >
      {self.last} has drawn his pay. He is firing the boiler at a rescue mission for his bed, and goes up
      front every night.
    statement:
      opinion: She was a better Christian than I am, and she never went to church.
      aside: She was the only one upstairs who ever wiped her feet.
    guilty: >
      {self.first} had laid the pipe, and could neither swear false nor swear true. He heard
      {victim.first} go into the spring house. Once, on a burning tanker, he had shut a door with
      men behind it and made it fast. His hands remembered how.
    lie:
      says: What's in the bottles is none of my affair, and I never lay a hand on one.
      paper:
        form: letter
        head: Mrs. Amos Tull
        subhead: To the Juvena Baths
        text: >
          My water has lost its nice color and I feel so much better. Your man comes in the night and
          does something to the jugs. He dropped this Testament. It says {self.name}.
      caught: >
        {self.last} takes back the Testament and holds it shut. "It's tap water. I've got nineteen
        porches. I can't get to them all, so I go by age. They write in to say it's a miracle."
    unmasked: >
      He shuts a valve, and upstairs the dolphin coughs and stops. It takes him four turns. "That's all
      there ever was to it," he says. "On the tanker they gave me a medal. There were five men back of
      that door and they knocked for eleven minutes." He wipes the wheel. "She knocks different. She
      does shave-and-a-haircut. I've been sleeping down here, so there'd be somebody to hear it. I never
      once knocked back."

  - sex: woman
    age: 38
    role: the head of the bottling room
    place: the Lucky Seven keno parlor
    traits: [rackets]
    motive: "{victim.first} had been reading her outgoing mail."
    secret: She searches the streets for the sister she cheated.
    hint: More Juvena labels are printed each month than the Baths ever pastes on a bottle.
    approach: >
      {self.name} is capping bottles with a foot treadle, in rubber gloves to the elbow. She was bottling
      gin at sixteen, and considers this a comedown.
    found: >
      "She comes in here and drops a bobby pin in a quart," she says. "Leaves it on my shelf. Week
      later she holds it up and says, where's the bobby pin? I said, honey, that's why it's a dollar."
    failed: >
      "It's got a government stamp on it." The stamp, when you look, certifies that the bottle holds a
      quart.
    truth: >
      {subject.formal} hired her because she knew how to take the color out of things. She secretly
      sells the water by mail, at ten dollars a bottle, to the dying. "That's the post office,
      that's twenty years. And {victim.first} had found my mailing list."
    target: >
      {self.name} has saved a sealed bottle from every batch, as a bootlegger does, in case of a falling
      out. Each is labeled with the date, and who said to ship it: {faction.man}.
    spare: >
      The treadle is still. {self.first} is behind the bar at a roadhouse past the county line, watering
      the Scotch with something safe.
    statement:
      opinion: She was a nice clean kid, and they're the ones who get you sent up.
      aside: I take my own baths at home.
    guilty: >
      {self.first} sold the water by mail as a cancer cure, and {victim.first} had found the list. That
      meant twenty years. In a raid, you get a door between you and the trouble. {self.first} came
      downstairs along the wall, as she was raised to, and shot the bolt.
    lie:
      says: I was an only child, and I never lost a night's sleep over anybody.
      paper:
        form: receipt
        head: Daily Pennant Want Ads
        subhead: Billed to {self.name}
        rows:
          Run: Daily, 3rd year
        text: >
          DOLLY. Half of Mama's house was yours and I knew it. Have the money. Stand under any street
          light, I drive by them all.
      caught: >
        {self.first} peels off a glove. "I did her out of it with a pencil eraser. I heard she's
        sleeping in doorways. Some nights I get a feeling, and I have to go and look right then."
    unmasked: >
      She caps one more bottle, looks at it, and pries the cap off again. "They write back, you know.
      The ten-dollar ones. Dear lady, I think it is starting to work. Then you get one from the
      daughter." She pours it slowly down the drain. "The kid wasn't even going to the cops. She was
      going to write to them all and say stop hoping. I thought, what a rotten thing to do to people. I
      honestly did. I was sore at her."

  - sex: woman
    age: 52
    role: the visiting chemist
    place: the Moth Collectors' lodge
    traits: [federal]
    motive: She taught {victim.first} chemistry, and came to regret it.
    secret: She is losing her memory, and gets lost on short errands.
    hint: The framed analysis in the lobby is renewed every quarter, and never varies by a decimal.
    approach: >
      {self.formal} has a laboratory the size of a pantry, and a photograph of herself at Oak Ridge with
      the background cut away. The test tubes are dusty.
    found: >
      "She came to me to learn titration," she says. "I hadn't had a pupil in so long. She was very
      quick. It was a month before I asked what she wanted to test, and by then I had taught her how."
    failed: >
      "Calcium, magnesium, a trace of iron." She recites it like the kings of England, looking at the
      wall.
    truth: >
      The government took her clearance over a cousin's politics, and nobody would hire her but
      {subject.formal}. She just copies the 1938 analysis. "{victim.first} got four hundred parts of
      chromium, and brought it to me to check. It was perfect. I told her she'd slipped a decimal."
    target: >
      {self.name} did test the water, once, and wrote a report of two lines. She has the envelope it was
      returned in, with a hundred dollars and the card of {faction.man}.
    spare: >
      The pantry is bare. {self.formal} is washing glassware at a dairy, and has been correcting their
      butterfat figures.
    statement:
      opinion: She was the best student I ever had, and I wish I had failed her.
      aside: Her meniscus readings were a pleasure to see.
    guilty: >
      {self.first} had certified that water for years, and her name was all she had left. She went
      down to admit it. Through the doorway she watched {victim.first} rinse a glass three times,
      exactly as taught, and understood that the girl would be believed. She pushed the door.
    lie:
      says: I have an exact memory, and have never needed to write down an address.
      paper:
        form: receipt
        head: Checker Cab Co.
        subhead: Fare, {self.formal}
        rows:
          From: Outside her own gate
          To: Home, she said
          Distance: Once around the block
        text: Got the number off a label sewn in her glove. Third time. No charge.
      caught: >
        {self.formal} reads it slowly, as news. "I go out for something, and the street has been
        changed. It comes back, so far. I can still do the periodic table. Please don't write that
        down."
    unmasked: >
      "Did I?" she says. She takes a card from her cuff and reads it. "Yes. I wrote it down, in case."
      It says, in a beautiful laboratory hand, YOU SHUT THE GIRL IN. TELL SOMEONE. The corners are worn
      round. "I find it every morning, and it's dreadful, and I mean to. And then I think, I'll just
      wait until she comes for her lesson, and ask her what is best." She looks at the clock. "She's
      very seldom late."

places:
  - name: The plunge, after hours
    id: plunge
    uses: LEGS
    traits: [water]
    hint: "{victim.first} had stopped getting into the pool, and meant to look it over when it closed."
    found: >
      You go down the ladder. The spring gushes from a marble dolphin at the deep end,
      and you put your arm in to the shoulder. You bring out a wire hook and a small, brilliantly plated
      hinge. Your arm stings until morning.
    failed: >
      The lights come on, and the Over-Sixty Mermaids file in. You are kept for the whole hour.
    target: >
      Behind the marble dolphin that feeds the pool is a valve, with a brass tag. It says that this
      supply is never to be shut or discussed, and in case of questions to telephone {faction.man}.
    spare: >
      The plunge is drained for cleaning. The dolphin has gone to a stonecutter's, to have the stain
      taken off its chin.
  - name: The boiler room
    id: boilers
    uses: EYE
    traits: [altered, confined]
    hint: Since she left, the fires downstairs have been kept roaring, though the water comes in warm.
    found: >
      You squeeze behind the boilers, where it's too loud to think. The cobwebs stop short of one stretch
      of brick, and the mortar there takes your thumbnail. A dumbwaiter rope runs down beside it, through
      the floor. Someone has been greasing the pulley.
    failed: >
      The heat drives you out in five minutes. An attendant wraps you in a sheet and charges you seventy-five
      cents.
    target: >
      A bricklayer left his hod, and his job ticket in it. One doorway, to be closed by morning,
      double time, boilers to be kept roaring while he worked. Ordered by {faction.man}.
    spare: >
      The boiler room has a guard on it now. There is a coal chute in the alley, unused since they
      changed to gas.
  - name: The beach where her shoes were found
    id: beach
    uses: LEGS
    traits: [altered, water]
    hint: "{victim.first} supposedly rode all the way to the ocean, with her carfare still in her locker."
    found: >
      You trudge a mile after the old man who sifts for coins. He was there before the police.
      The shoes were side by side, pointing out to sea, and the only tracks went to them from the road
      and back, in size elevens.
    failed: >
      A lodge picnic has the whole stretch, four hundred strong, and is digging a pit for the clams.
    target: >
      Where a car was stuck the dawn her shoes were found, a beachcomber turned up a money clip. He
      has been waiting for a reward. It's engraved, from grateful friends, to {faction.man}.
    spare: >
      A storm has taken the beach down to stones. The sifter has moved under the pier, with everything he
      ever found.
  - name: The teacher's back porch
    id: porch
    uses: EYE
    traits: []
    hint: At home {victim.first} had taken over the laundry tubs, and wouldn't let anyone water the ferns.
    found: >
      Twelve pots of beans stand in a row, each labeled with a date. She watered six from the tap and six
      from work. Six have climbed to the roof. A library book on water analysis is open beside them,
      renewed through next month.
    failed: >
      A neighbor takes you for a reporter, and turns the hose on you through the lattice.
    target: >
      Under a bean pot is a page from {victim.first}'s diary. A caller had offered her a job in
      Florida, and then asked if she ever swam alone. She got his name. He is {faction.man}.
    spare: >
      Someone came to fumigate and cleared the porch. The boy next door had already borrowed the pots, for
      the science fair.

records:
  - name: The county's well logs
    id: wells
    keeper: city
    traits: [institutional]
    hint: The county measures every well in the district, once a year. {victim.first} had asked for the figures.
    found: >
      The county sounds each well once a year, with a weight on a string. At the Juvena spring the string
      came up wet until 1944. Since then the entry has been "Dust," and once, "Dust, and a cat."
    failed: >
      The hydrographer is out measuring a river. His assistant says that could take a while, as they have
      to wait for one.
    target: >
      The hydrographer wrote to ask how a dry hole could fill a swimming pool. His letter is here, unmailed,
      with a slip saying it was held at the request of {faction.man}.
    spare: >
      The logs have been withdrawn. The man with the string has retired, and kept his field books to read
      in the evenings.
  - name: The block's sewer accounts
    id: sewers
    keeper: city
    traits: [institutional, financial]
    hint: "{victim.first} spent her day off asking the city where the drains on her block go."
    found: >
      Brite-Way Plating buys ninety gallons a minute. In 1944 it had its sewer connection capped, saving
      eleven thousand a year in charges. The city sent it a certificate for conservation.
    failed: >
      Water is on the second floor and sewers are in another building. Neither believes the other has
      anything to do with it.
    target: >
      The chrome works capped its sewer, and the form asks where the waste will go. Someone has
      typed "Beneficial use." It was accepted without inspection, on the personal assurance of
      {faction.man}.
    spare: >
      The account card has been pulled. The meter reader remembers the figures, because nobody would
      believe him.
  - name: The coroner's presumption of death
    id: coroner
    keeper: police
    traits: [institutional]
    hint: It takes seven years to be declared dead without a body. {victim.first} managed in two days.
    found: >
      The finding rests on a coat, two shoes and a farewell note. The note says, "I can't go on with this
      any longer." It has been cut from the top of a longer sheet, and you can see the tips of the word
      "chromium."
    failed: >
      The deputy coroner says there is no body, so there's nothing to view, so he can't issue a pass to
      view the file.
    target: >
      The Coast Guard offered to drag for {victim.first}, and was told not to go to the expense. The
      message is timed before the shoes were found. It was left by {faction.man}.
    spare: >
      The file has been sealed, to spare the family. The Coast Guard station has a carbon, and is still
      annoyed.
  - name: The Baths' kitchen orders
    id: kitchen
    keeper: business
    traits: [institutional]
    hint: The diet kitchen serves lettuce to forty, and its cook has a grievance about extra work.
    found: >
      Since {morning.day} there has been an extra tray, three times daily, marked "Hold for dumbwaiter."
      The cook thinks it's for a watchdog. The plates come back clean, and once with a complaint about the
      coffee.
    failed: >
      The dietitian finds you at her spike. She weighs you, tells you the result, and has you shown out.
    target: >
      A standing order sends one tray down the dumbwaiter, three times daily, until the day the
      Baths changes hands. There's nothing about afterward. It is signed by {faction.man}.
    spare: >
      The kitchen's slips have been burned. The butcher has his own book, and has been wondering about
      that steak.

clues:
  hour:
    settled: A chronometer maker next door heard her call out and a door slam, and thought nothing of it. All his instruments said {hour}.
    official: She is supposed to have set out at {official}, since a conductor recalls a sad-looking woman on the beach car.

threads:
  floor-plan:
    ask: By which stair was she followed down?
    answers_hook: "true"
    head:
      name: the night attendant's page
      tie: >
        She went down to the cellar, and never came up. Everyone was kept late on the bath floor,
        counting stock for the sale. Whoever shut her in had to reach a stair.
      handed: >
        {self.last} was told to have the attendant's book recopied without one page, and has not thrown
        the page away.
      at:
        plunge: A page from the night attendant's book has been sucked against the drain. The pencil has held.
        kitchen: The night attendant eats here. He has left a page of his book under the sugar, for safety.
        coroner: The night attendant sent in a page of his book. It is marked "Does not mention ocean."
    tail:
      name: the appraiser's floor plan
      seek: The buyers' appraiser drew the bath floor that night, and marked who was counting where.
      at:
        sewers:
          found: The appraiser's plan is here, with a note asking where all these drains go.
          pointer: He could not make the drains come out, and has sent his plan to the people who bill for them.
        wells:
          found: The appraiser has sent in his plan, asking to have the spring marked on it.
          pointer: He sent his plan off to have the spring marked, by whoever measures holes in the ground.
        boilers:
          found: The appraiser's plan is drying on a steam pipe, where he forgot it.
          pointer: His plan got splashed, and he hung it up in the hottest place in the building.
    denial: From where I was put that night, I couldn't have reached any cellar stair.
    other_denials:
      - No cellar stair could be reached from where I was that night.
      - How was I to get to a cellar stair from where they put me? I couldn't!
    admits: >
      {self.last} follows your pencil through the doors. "There was a way, yes. One learns the dry ways
      around this place. I thought if I said I was boxed in, you'd go and bother somebody else."
    overturns: She did not go west, to the sea. She went down, and somebody went after her by {finding}.
    props:
      book: Night attendant's book
      opening: "{night.weekday}, inventory for the buyers. Teacher went down cellar. Put the others one to a room."
      locked: Doors {doors}. Keys around my neck all night.
      wet: Enameled the floor of the {room}. Not a footmark in it after.
      watched: Counted towels in the {room}. Nobody came through.
      premises: Juvena Baths, bath floor
      firm: Sterling Appraisal Co.
      note: These four stairs go down to the cellar. There is no other way to it.
      ways: [Marble Stair, Laundry Stair, Iron Stair, Coal Stair]
      halls: [Pompeian Lounge, colonnade, cooling hall]
      rooms: [steam room, mud room, sun room, rubbing room, towel store, salt room, slumber room, foot clinic, weighing room]

  print:
    ask: Which clogs followed her bare feet across the cellar?
    answers_hook: "true"
    head:
      name: the picture of the cellar floor
      tie: >
        Green silt settles there fresh each evening. That night her bare feet crossed it to an iron
        door. One pair of clogs followed, stood at the bolt, and came back.
      handed: >
        {self.last} has a photograph from the night patrolman, who took it to show that the cellar
        leaks, and then looked closer.
      at:
        sewers: A night patrolman reported a leak at the Baths, and sent a photograph of the floor.
        boilers: A photograph of the floor is stuck behind the pressure gauge. The floor has since been hosed.
        coroner: A patrolman's photograph has been marked "Wrong sand," and put at the back.
    tail:
      name: the clog mender's cards
      seek: The man who heels the staff's rubber clogs draws every one on a card.
      at:
        porch:
          found: >
            She had borrowed the clog mender's cards, to chart how fast the water eats rubber. They are
            under a trowel.
          pointer: >
            He lent the cards to {victim.first}, who liked to study at home, just outside her kitchen
            door.
        beach:
          found: The clog mender fishes here on his day off. His cards are in the bait box.
          pointer: He takes the cards along to work on, when he goes surf casting.
        plunge:
          found: The clog mender's cards hang by the footbath, curling.
          pointer: He hangs the cards where he collects the work, between the footbath and the diving board.
    denial: Match that heel to any clogs in the building, and they won't be a pair I can get at.
    other_denials:
      - I can't open the locker where those clogs are kept.
      - That heel mark again? I have no way to get at those clogs.
    admits: >
      {self.last} looks at the heel, and not at the small bare toes beside it. "I can open that locker.
      You'd have kept it to yourself too, once you had seen this."
    overturns: >
      Her last footprints were not in sand. They go in at a cellar door, and {finding} come away from it
      alone.
    planted: >
      {culprit.last} went down in {framed.last}'s clogs, got with the spare key, and did not trouble to
      step around the silt.
    props:
      mark: heel
      found: In silt, Juvena cellar floor, midnight, {night.short}
      firm: Neptune Rubber Repair
      account: Juvena staff clogs
      things: [the white clogs, the green clogs, the strapped clogs, the black clogs, the cork clogs, the red clogs]
      custody: Each pair has its own locker. Only those named have a key, and none is lent.
      idle: In our shop all month

  torn-half:
    ask: Which towel check was used to wedge the bolt?
    answers_hook: "true"
    head:
      name: the wad from the cellar bolt
      tie: >
        The bolt was loose, and she was rattling it. Whoever had shot it tore a check from a pocket, and
        folded it small to jam the thing tight.
      handed: >
        {self.last} was accosted by a drunken bricklayer, who wept, and handed over something that he
        had pulled out of a bolt.
      at:
        boilers: A bricklayer has left a wad of pasteboard on the ledge, with the shape of a bolt in it.
        beach: >
          A bricklayer comes here to drink and look at the water. He gives you something he pulled out
          of a bolt.
        kitchen: >
          A bricklayer was given breakfast here that morning. He left something under his saucer, and
          told the cook where from.
    tail:
      name: the towel counterfoils
      seek: The linen window keeps the other half of every staff towel check.
      at:
        plunge:
          found: The towel counterfoils are on a spindle, in the booth at the shallow end.
          pointer: The halves are on a spindle in a booth, within splashing distance of the diving board.
        kitchen:
          found: The cook writes her diets on old towel counterfoils. That week's are still whole.
          pointer: Old halves are sent along to be written on, by the woman who sends out for the lettuce.
        coroner:
          found: The towel counterfoils were sent for, to show that she took no towel to the ocean.
          pointer: That day's halves were sent for by the official who has decided that she drowned.
    denial: Find the other half of that towel check, and you won't find me on it.
    other_denials:
      - My name is nowhere on the other half of that towel check.
      - Go and match that towel check! My name isn't on the other half.
    admits: >
      {self.last} tries to smooth out the crease where the bolt went, and it won't smooth. "That has my name on
      it. Get put down for one towel in this place, and look where it lands you."
    overturns: >
      They say she had given up. She fought that door so hard that somebody had to wedge it, with check
      {finding}.
    planted: >
      {culprit.last} had drawn {framed.last}'s check that day, and chose it from a pocketful to leave in
      the bolt.
    props:
      firm: Juvena Baths
      ticket: Staff towel
      terms: One towel. The green does not come out.
      found: Jammed in the bolt of a cellar door, {morning.short}
      holders: Drawn by
      proxy: May also draw
      outsider: A masseur, home with sores
      custody: A check is handed only to a person named here, and is no good to anyone else.

  witnesses:
    ask: When did the door clang under the Baths?
    head:
      name: the three residents' complaints
      tie: >
        An iron door clanged once that night, down below, and she called out. Whoever shut it was in the
        cellar at that moment.
      handed: "{self.last} emptied the suggestion box, and found that three residents had suggested the same thing."
      at:
        kitchen: Three residents have written on the backs of their menus, and not about the food.
        coroner: Three residents offered evidence. It has been clipped together and marked "Invalids."
        porch: >
          Three of her pupils have written to her at home, to ask if that was her. The letters are under
          the mat.
    tail:
      name: the chrome works gate log
      seek: The gateman at the chrome works logs each noise, and has a view of the Baths' fountain.
      at:
        sewers:
          found: The chrome works sends in its gate log, to show that nothing is leaving by the gate.
          pointer: His log goes to the city, to prove that his firm owes nothing for its drains.
        wells:
          found: >
            The hydrographer has been collecting anything that mentions that fountain. The gate log is
            his prize.
          pointer: >
            He gave his log to a county man who measures groundwater, and was very curious about that
            fountain.
        beach:
          found: The chrome works dumps its trash past the breakwater. The sifter has dried out a gate log.
          pointer: His log went out to sea with the firm's trash. Such things generally wash up again.
    denial: Find out when that door clanged, and I'll give you somebody who was with me.
    other_denials:
      - I had somebody with me when that door clanged.
      - Whenever that door clanged, I wasn't alone. How often must I say it?
    admits: >
      {self.last} reads across to the last column. "Nobody, then. This is a place where people lie about
      with towels on their faces. It is very hard to be seen."
    overturns: >
      The sad woman on the streetcar was somebody else. At {finding} the teacher was under the building,
      and not sad but furious.
    props:
      question: When did a door clang below, and a woman call out?
      witnesses:
        - who: A colonel with gout
          says: Precisely as {event}, sir. {Detail}. I was at the window, not sleeping.
        - who: A lady who is reducing
          says: I was thinking about pie. Then {event}, and clang! And {detail}, like lime gelatin.
        - who: A retired judge
          says: I find that {event} at the time. I further find that {detail}.
      record: Brite-Way Plating, gate log
      columns: [Noise made, Baths' fountain]
      events:
        - {logged: Whistle blown, told: the factory whistle blew}
        - {logged: Drums unloaded, told: the acid drums rolled in}
        - {logged: Grinder started, told: the big grinder started}
      details:
        - {logged: High, told: the fountain was shooting high}
        - {logged: Low, told: the fountain was barely dribbling}
        - {logged: Foaming, told: the fountain was all foam}
      footing: Every noise is entered, for the neighbors' lawyer. The fountain is noted for reasons of our own.

  wrong-hour:
    ask: When did she call out that she was still in there?
    head:
      name: the letter from Suite 2
      tie: >
        Whoever shut that door was in the cellar while the waterfall was silent, and so was missing from
        everywhere else.
      handed: "{self.last} was buttonholed by the lady in Suite 2, and could get away only by accepting two papers."
      at:
        kitchen: A letter has come down on Suite 2's tray, under the prunes, with another paper.
        sewers: A lady has complained to the city about the pipes. A clerk has pinned the explanation to her letter.
        plunge: The lady from Suite 2 swims at this hour, in a hat. She has two papers in it.
    tail:
      name: the clock service's sheet
      seek: Acid fumes are hard on the factory's clocks, and a service lists their errors on a sheet.
      at:
        porch:
          found: >
            She had been timing the spring against the factory's shifts. The clock service's last sheet
            is in the mail basket.
          pointer: A copy is mailed to {victim.first} at home, and left on the boards outside her kitchen door.
        boilers:
          found: The clock service's sheet is on the fireman's nail, browned at the edges.
          pointer: A copy goes next door to the Baths, to the man who has to know when to get up steam.
        wells:
          found: The county's recording gauges run on the same clock wire, and it gets the trouble sheets.
          pointer: The same wire runs some gauges that measure groundwater, and their keeper gets a copy.
    denial: Name the minute that she really went, and I was in somebody's sight.
    other_denials:
      - Somebody could see me at the minute she really went.
      - Why pick on me? Whenever she really went, I had a witness!
    admits: >
      {self.last} works out the true time, and listens to the waterfall for a while. "I had stepped away
      by myself just then. One does, without thinking to take a witness."
    overturns: >
      She is supposed to have been on her way to drown. At {finding} she was in the cellar, pointing out
      a mistake.
    props:
      setup:
        form: letter
        head: Juvena Residential Wing
        text: >
          It was certainly not {official}. The waterfall stopped, for once, and I heard a door clang
          below, and the swimming girl call, "I'm still in here!" The desk said it was the pipes.
        signed: Suite 2
      turn:
        form: memo
        head: Brite-Way Plating
        subhead: Night shift, {night.short}
        rows:
          Outflow shut: "{from} p.m."
          Reopened: "{to} p.m."
        text: Baths' waterfall was off just that long. No other stoppage.
      slip: No watch lasts a week in there. The foreman went by {clock}.
      firm: Meridian Clock Service

  changed-key:
    ask: Which pen wrote KEEP OUT on the cellar door?
    head:
      name: the night patrol's report
      tie: >
        One person followed her down, and came up alone, and stopped to write that. Whoever had the pen
        just then had shut her in.
      handed: "{self.last} was handed two papers by the night patrolman, who had tried everybody else."
      at:
        boilers: The night patrol warms its feet here, and has left a report in the kindling.
        coroner: A night patrol's report is here, with a receipt. Somebody has written on it, "Nevertheless."
        porch: A patrolman has been by to water her beans. He has left two papers, and an apology.
    tail:
      name: the pen book
      seek: The five staff pens cost nine dollars each, and are signed for in a book.
      at:
        kitchen:
          found: The pen book is kept with the silver, and counted with it.
          pointer: The book is locked up with the spoons, by the person who counts the calories.
        beach:
          found: The pen book was in the bundle with her coat, by mistake. The sifter got to it first.
          pointer: The book was lying under her coat at the Baths, and must have ended up wherever the coat did.
        sewers:
          found: The pen book has been sent in with the water bill, by a clerk who had it in the same tray.
          pointer: The book went into the wrong envelope, the one for the city office that charges by the drain.
    denial: Work out which pen wrote on that door, and you'll see that I couldn't have had it then.
    other_denials:
      - I couldn't have had the pen that wrote on that door, not at the time.
      - Me, write on that door? I had no way of getting the pen at the time!
    admits: >
      {self.last} puts one hand in a pocket. There is green on the second finger, but so there is on
      everybody's. "I could have had that one. I didn't care to be hanged for a fountain pen."
    overturns: >
      The real farewell note was two words long, and she did not write it. It was done with {finding},
      on the outside of a door.
    planted: >
      {culprit.last} borrowed the pen while it stood in {framed.last}'s name, and printed, so that only
      the ink could tell.
    props:
      keys: [the gold pen, the silver pen, the marbled pen, the black pen, the leaky pen]
      setup:
        form: memo
        head: Argus Night Patrol
        subhead: Juvena Baths, {night.short}
        text: >
          She went down cellar. Somebody followed, came up alone, and wrote KEEP OUT on the door in
          staff green. Too steamy for faces, but the ink has not run. I kept out.
      turn:
        form: receipt
        head: Quill & Blotter Shop
        subhead: "{night.short}, noon"
        text: Filled five pens. Had waterproof for {one} and {other} only. The rest will run.
      slip: The penman has seen the strokes. He says that nib is the {age} of the two.
      book: Staff Pens

  borrowed-coat:
    ask: Which tag was left in the Maharajah's robe?
    head:
      name: the hot-room attendant's letter
      tie: Whoever went down in that robe threw the bolt on her, and was carrying the key that lost this tag.
      handed: "{self.last} unfolded a clean towel, and some papers fell out that were meant for the management."
      at:
        plunge: A gold robe hangs in the best cabana, back from the wash, with papers in its sleeve.
        coroner: An attendant wrote to the police, who sent it here, where it has been filed under India.
        beach: The hot-room attendant comes here to be cold. He has been carrying some papers around for a week.
    tail:
      name: the cabinet-key register
      seek: Every steam cabinet has a key with a notched tag, and they are drawn in a register.
      at:
        boilers:
          found: The cabinet-key register hangs by the main steam valve.
          pointer: The register is kept where the steam comes from, so that nobody gets cooked by mistake.
        porch:
          found: >
            She took the cabinet-key register home, to see who had been breathing the most. It is under
            the clothespins.
          pointer: >
            {victim.first} took the register home, and did her reading out of doors, behind the house.
        kitchen:
          found: The dietitian has the cabinet-key register, to credit people with what they have sweated.
          pointer: The register has been borrowed by the person who decides who has earned a second radish.
    denial: Look up the tag from that robe, and it's off no key I could have had when it happened.
    other_denials:
      - When it happened, I couldn't have had the key to the tag in that robe.
      - Oh, the Maharajah's robe. I had no way of getting its tag's key just then.
    admits: >
      {self.last} holds the tracing to the light and reads it from behind. "I had the use of that key. I hoped
      that your tracing would go down a drain. Gold is not my color."
    overturns: >
      She was not alone with her thoughts. She had a maharajah behind her, who was at that time in
      Biarritz.
    planted: >
      {culprit.last} took the tag off {framed.last}'s key and dropped it in the pocket, for the laundry
      to be honest about.
    props:
      setup:
        form: letter
        head: From the Hot Room
        text: >
          Somebody followed her down cellar, and I heard a bolt. Through the steam I saw only the
          Maharajah's gold robe, hood up. He is abroad. I had hung it up empty.
        signed: Attendant
      turn:
        form: ticket
        head: French Hand Laundry
        subhead: "{morning.short}, dawn"
        text: Gold robe, rust on cuff. In the pocket, {thing}.
        signed: Laundress
      thing: a nickel cabinet-key tag
      register_name: Steam Cabinet Keys

  guilty-knowledge:
    ask: What did she leave that the radio never mentioned?
    answers_hook: "true"
    head:
      name: the janitor's memo
      tie: >
        Only whoever shut her in passed those things. Anyone who spoke too soon of what was never
        broadcast is that person, or had it from that person.
      handed: >
        {self.last} was sent the janitor's notice to quit, which gives his reasons and encloses a radio
        script.
      at:
        porch: The janitor has left a sack of her things by the screen door, with two papers on top.
        boilers: The janitor's coat is on its nail. He has not been back for it, or for the papers inside.
        wells: The janitor wrote to ask if there is air in a dry well. He enclosed his reasons.
    tail:
      name: the radio man's notes
      seek: The radio man came back next afternoon for tributes, and timed each one in his notes.
      at:
        beach:
          found: The radio man did his piece from the water's edge. The sifter has his notes.
          pointer: He lost his notes while recording some surf to go behind them.
        coroner:
          found: The radio man's notes are here, as expert evidence that she is missed.
          pointer: He gave up his notes to the office that is declaring her dead without a body.
        plunge:
          found: The radio man's notes are in the gutter at the deep end. The staples have dissolved.
          pointer: He was backing up with the microphone, and went in at the nine-foot mark, notes and all.
    denial: I never spoke of anything she left until everybody had heard of it.
    other_denials:
      - Whatever I said about the things she left, everybody knew it first.
      - I only repeated what everybody had heard about the things she left!
    admits: >
      {self.last} finds the place on the page. "I did say it. Sound carries so, with all this tile. You
      hear a thing and don't know which room it came from."
    overturns: >
      What she really left was on the way to the cellar, and not folded. Somebody knew more of it than
      the radio did.
    props:
      details:
        - {said: She left her whistle hanging on the banister., printed: her whistle hung on the banister}
        - {said: "I think of her cap, lying on a step.", printed: her cap lay on a step}
        - {said: And the door propped with a float., printed: a float propped the door}
        - {said: It's that half a chocolate bar that hurts., printed: half a chocolate bar was left}
        - {said: "And her watch in a pail, too.", printed: her watch was in a pail}
      setup:
        form: memo
        head: Spotless Janitor Service
        subhead: Juvena Baths, {night.short}
        text: >
          She went down, not out. I heard somebody run up past her things, and bagged them right then.
          No staff got a look. I told one radio man.
      turn:
        form: clipping
        head: Coast Radio News
        subhead: As broadcast, in full
        text: Mute tokens! We learn that {printed.1}, {printed.2}, {printed.3}, and {printed.4}.
      slip: The janitor broke down at {leak} next day, and told the rest to the whole lobby.
      notebook: Coast Radio News, Tributes

false_threads:
  toll-call:
    head:
      name: the toll record she queried
      tie: >
        Somebody crept into her booth to ring a private number, and she walked in on the call. Whatever
        she overheard, the caller is safe only so long as she stays gone.
      handed: "{self.last} has a torn toll record that was charged to the teacher, and thinks it a shame."
      at:
        porch: A torn toll record is stuck in a flowerpot, with "Not mine" on it.
        plunge: In the teacher's booth a torn toll record is tucked behind the telephone.
        beach: The sifter has a torn toll record, which blew out of her coat before the police came.
    tail:
      name: the emergency telephone list
      seek: In case a member faints, the Baths keeps a list of private numbers for its staff.
      at:
        kitchen:
          found: The emergency list is on top of the icebox, sealed. Most of the fainting is done here.
          pointer: The list is kept where members most often faint, within smell of other people's dinners.
        boilers:
          found: The emergency list is in a sealed tube, wired to the safety valve.
          pointer: The list is kept beside the one thing in the building that might blow up.
        wells:
          found: The owner of a spring must say whom to ring if it floods. The list has not been needed.
          pointer: >
            A copy is with the office that keeps track of springs and boreholes, in case this one should
            overflow.
    denial: Whatever number was rung from her booth, I don't know it.
    explained: >
      {self.last} remembers the call to the minute. "She came in for her towel and heard enough. She put
      her head under the shower until I was done. Then she paid for it, and never said a word."
    props:
      company: Coast Counties Telephone
      origin: Teacher's booth, Juvena Baths
      tag: Stopped from her pay. She said she never made it.
      title: If a member is taken ill
      lines: [the rented garage, the lunch counter, the back bedroom, the boat shed, the cigar store, the hill cabin]
      footing: Unlisted, and kept sealed. Each number is known only to those written beside it.

  typewriter:
    head:
      name: the request for a private word
      tie: >
        Whoever typed this had a secret that would not bear telling, and wanted to get her alone. She
        was alone on the night she vanished, and has told nobody anything since.
      handed: "{self.last} found a typed note inside a returned pair of water wings."
      at:
        porch: A typed note marks her place in the library book.
        coroner: A typed note from her locker is in the file, as a sign of morbid friendships.
        kitchen: A typed note once came back on her lunch tray, and the cook has been saving it.
    tail:
      name: the typewriter inventory
      seek: Every typewriter was tried out for the sale, and the specimens are on one card.
      at:
        sewers:
          found: Somebody here wondered who typed "Beneficial use," and got as far as sending for specimens.
          pointer: >
            The card was borrowed by a city clerk with doubts about a form, something to do with a
            capped drain.
        plunge:
          found: The inventory card has been left on the diving board, which is item 212.
          pointer: The man who had the card was last seen counting lane ropes.
        wells:
          found: The hydrographer wanted to know who keeps typing "Flowing," and has a card of specimens.
          pointer: The card went to a man who gets a typed report each year on a spring, and doesn't believe it.
    denial: Whoever begged that girl for a private word, I have no key to the machine it was typed on.
    explained: >
      {self.last} reads it as if somebody else had written it. "She had a way of holding people up. I
      thought I might tell her. I got as far as the shallow end, and she had already guessed."
    props:
      letterhead: Juvena Baths
      note: >
        You do not laugh at grown people who go under. I do something on my nights off that I cannot
        stop and cannot bear to have known. Could I bring it to you?
      tag: Left in her bathing cap. No date, no name
      firm: Sterling Appraisal Co.
      premises: Juvena Baths
      machines: [the front desk, the label room, the library, the cashier's booth, the weighing room]

solution: >
  {victim.first} never went near the sea. She went down to the old spring house, under the boilers, to
  see for herself that it was dry. At {hour}, {culprit.name} bolted the iron door behind her.
  {subject.formal} had the doorway bricked up, sent her shoes to the beach, and meant to think about her
  after the sale.

epilogue:
  right: >
    Firemen take down the wall. {victim.first} walks out with a full set of samples, and stops in
    front of {culprit.first}, who has to be helped to a chair. These days she teaches at the city
    pool, where the water smells of nothing but chlorine, and sends you a card good for ten lessons.
  wrong: >
    Firemen get {victim.first} out, and she listens to your theory and says she doesn't think so.
    Nobody is charged with the bolt. {culprit.name} finds a place at a spa in the desert.
    {victim.first} can still swim for miles, but she has taken the doors off her rooms, and she
    looks at everyone she used to work with.
