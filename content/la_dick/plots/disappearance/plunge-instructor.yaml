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
      At your last lesson she asked what you'd charge to go down a cellar with somebody. You had water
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
      alibi: I presided at the Vegetarian Forum from seven until midnight, and at no time left the dais.
      admission: I presided at the Vegetarian Forum from seven until midnight, withdrawing from {out} to {back}.
      aside: I myself take the waters only in spirit.
    record:
      form: memo
      head: The Vegetarian Forum
      subhead: Proceedings, {night.day}
      text: >
        {self.formal} took the chair at seven and filled it until midnight, but for one absence from the
        building, {out} to {back}, during the paper on turnips.
      signed: Secretary
    key:
      says: The staff pen issued to me, officially, is {key}.
      remark: He had one pen all evening, {key}, for autographs.
    keepsake:
      thing: a walnut with a face inked on it
      remark: On opening he accepted our mascot, a walnut with an inked face.
    caught: >
      {self.formal} combs his beard with his fingers. "There are lunch counters. I go in a muffler, never to the same one twice. Two pork chops, with the fat. I have written four books against it. You
      may imagine whether I kept the check."
    guilty: >
      {self.first} had prescribed that water to invalids, and {victim.first} had a list of the ones
      who died. He followed her down in his socks, meaning to reason with her. She was kneeling with
      her back to him, and the bolt was at the level of his hand. He prescribed rest.

  - sex: woman
    age: 45
    role: the manageress
    title: Mrs.
    place: the Marlowe mah-jongg room
    traits: []
    motive: "{victim.first} was bad for business, and business is all she has."
    secret: She is selling her last good things to pay mah-jongg debts.
    hint: Somebody ordered green tile, green towels and green light bulbs, so the color would seem intended.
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
      alibi: I played mah-jongg at the Hotel Marlowe from seven until midnight, and one can't leave a table of four.
      admission: I played mah-jongg at the Hotel Marlowe from seven until midnight, and sat out from {out} to {back}.
      aside: The members have been wonderful about it.
    record:
      form: ticket
      head: Marlowe Mah-Jongg Room
      subhead: Hostess's slip, {night.short}
      rows:
        East wind: "{self.formal}"
        Session: 7:00 to midnight
        Substitute: "{out} to {back}; left hotel"
      text: Played every other hand herself.
    key:
      says: On the office list, I was issued {key}.
      remark: Signed chits all night with her one pen, {key}.
    keepsake:
      thing: a cracked red dragon tile
      remark: Took our cracked red dragon tile at seven, to have it matched.
    caught: >
      {self.formal} keeps the smile on until the members have passed. "I owe nine hundred dollars at
      that table. When I'm short I go and sell something, to a woman in a doorway. That night it was my
      mother's fur. She doesn't give receipts."
    guilty: >
      {self.first} had handed out towels for six years, and a tenth of the sale would free her. She
      went down to offer {victim.first} a share, heard the girl whistling, and knew it would be no
      use. The door clanged, and she winced. There were guests resting.

  - sex: man
    age: 48
    role: the plant engineer
    place: the Seamen's Bethel
    traits: [veteran, church]
    motive: "{victim.first} kept asking to see his pumps."
    secret: He leaves jugs of clean water on the oldest members' porches.
    hint: The famous spring has not given a day's trouble since one man came to tend it.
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
      alibi: I ran the picture machine at the Seamen's Bethel from seven to midnight, and stood the whole watch.
      admission: I ran the picture machine at the Bethel, seven to midnight, and went ashore from {out} to {back}.
      aside: She was the only one upstairs who ever wiped her feet.
    record:
      form: note
      head: Seamen's Bethel
      subhead: Chaplain's diary, {night.day}
      text: >
        Pictures, seven to midnight. Brother {self.last} beside me at the projector, except {out} to
        {back}, when he left the Bethel and I showed the Holy Land upside down.
    key:
      says: The stores sheet has me down as issued {key}.
      remark: He had one pen tonight, {key}, and pointed out Galilee.
    keepsake:
      thing: a dead projector bulb in a hymn sheet
      remark: Bulb blew at seven; he pocketed it in a hymn sheet.
    caught: >
      {self.last} takes out the Testament and holds it. "I was on my route. Some of the old ladies get our
      bottles delivered. I go around to the porches and change them for tap water. I'm quiet about it.
      They say it's doing them good."
    guilty: >
      {self.first} had laid the pipe, and could neither swear false nor swear true. He heard
      {victim.first} go into the spring house. Once, on a burning tanker, he had shut a door with
      men behind it and made it fast. His hands remembered how.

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
      alibi: I had four cards going at the Lucky Seven from seven to midnight, and I didn't get up once.
      admission: I played keno at the Lucky Seven from seven to midnight, and rested my luck from {out} to {back}.
      aside: I take my own baths at home.
    record:
      form: log
      head: Lucky Seven Keno
      subhead: Floor girl's sheet, {night.short}
      rows:
        Stool 19: "{self.name}"
        Sold to her: Each game, 7:00 to midnight
        Missed: Went out {out} to {back}
      text: No wins.
    key:
      says: The one they issued me, on paper, was {key}.
      remark: Marked every card with {key}, her only one.
    keepsake:
      thing: a rabbit's foot dyed orange
      remark: Got the early-bird prize at seven, an orange rabbit's foot.
    caught: >
      {self.first} peels off a glove. "I had a sister, and I did her out of our mother's house. I heard
      she's on the street. So I drive up and down and look. Some nights I get a feeling and I have to
      go right then."
    guilty: >
      {self.first} sold the water by mail as a cancer cure, and {victim.first} had found the list.
      That meant twenty years. In a raid, you get a door between you and the trouble. {self.first}
      came downstairs with her shoes in her hand, and had the bolt over before she'd thought.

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
      alibi: I kept the tally at the Moth Collectors' lamp from seven to midnight, and never left the porch.
      admission: I tallied moths at the Collectors' lodge from seven to midnight, with a lapse from {out} to {back}.
      aside: Her meniscus readings were a pleasure to see.
    record:
      form: report
      head: Moth Collectors' Lodge
      subhead: Lamp record, {night.short}
      rows:
        Recorder: "{self.formal}"
        At the lamp: 7:00 to midnight
        Break: Drove off, {out} to {back}
      text: Otherwise at my side, calling every moth.
    key:
      says: I was issued a staff pen, which on paper is {key}.
      remark: She had one pen all night, {key}.
    keepsake:
      thing: a green moth in a matchbox
      remark: At seven she pocketed our first green moth, in a matchbox.
    caught: >
      {self.formal} reads the times over slowly. "I went to get my sweater from the car. Then I was
      driving, and I didn't know the street, or what the errand was. It has happened four times. It comes
      back, so far. Please don't write that down."
    guilty: >
      {self.first} had certified that water for years, and her name was all she had left. She went
      down to admit it. Through the doorway she watched {victim.first} rinse a glass three times,
      exactly as taught, and understood that the girl would be believed. She pushed the door.

places:
  - name: The plunge, after hours
    uses: LEGS
    traits: [water]
    hint: "{victim.first} had lately been teaching all her classes from dry land."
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
    uses: EYE
    traits: [altered, confined]
    hint: The guidebook shows stairs going down to the original grotto. The attendants can't think where.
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

  turns:
    wrong_hour:
      planted: The lobby waterfall is said to have paused that night, out of respect.
      setup:
        form: letter
        head: Juvena Residential Wing
        subhead: Suite 2
        text: >
          One hears nothing here for that waterfall. But that night it stopped, and I heard a door
          clang below, and the swimming girl call, "I'm still in here!" The desk said it was the
          pipes. It was certainly not {official}, when I had my drops and it was roaring.
      turn:
        form: log
        head: Brite-Way Plating
        subhead: Night shift, {night.short}
        rows:
          Outflow shut: "{from} p.m."
          Reopened: "{to} p.m."
        text: Door handle stuck in pipe. Baths rang to say their waterfall was off for just that long. Full flow the rest of the night.
      explained: >
        A guest heard the door shut on her while the waterfall was silent (Exhibit {setup}). It failed only
        once (Exhibit {turn}), around {hour}, so the sad woman at {official} was somebody else.

    changed_key:
      planted: That night somebody also wrote KEEP OUT on the cellar door, in green.
      keys: [the gold pen, the silver pen, the marbled pen, the black pen, the leaky pen]
      setup:
        form: report
        head: Argus Night Patrol
        subhead: Juvena Baths; not acted on
        text: >
          She never left. She went down cellar, and whoever followed came up alone and wrote KEEP
          OUT on the door. I obeyed it. The steam has not made it run. It is Juvena green, found
          only in the five staff pens, which go from pocket to pocket.
      turn:
        form: receipt
        head: Quill & Blotter Shop
        subhead: Juvena Baths, {night.short}, noon
        text: >
          Filled five staff pens with your special green. Had enough waterproof for {one} and
          {other} only. The other three got the washable, which runs at a breath of steam.
      explained: Her jailer wrote on the door with a staff pen, in ink that stood the steam (Exhibit {setup}). Only {one} and {other} held such ink (Exhibit {turn}).

    journey:
      planted: The police came late. Pavements have been caving in around there.
      setup:
        form: note
        head: Tips and Remarks
        subhead: Shoeshine stand, Juvena Baths
        text: >
          The teacher never came out. One car came, from a good way off, radiator boiling. Somebody
          ran in. She yelled down below, I figured at a mouse. Somebody ran out and drove off toward
          the other side of town. I had my back turned both times, counting.
      turn:
        form: clipping
        head: Cave-Ins Shut Two Routes
        subhead: "{morning.date}"
        text: >
          Storm drains eaten through by some unknown chemical collapsed at five yesterday afternoon, closing
          {one} and {other}. Not a wheel passed over either all night. Engineers are puzzled by the color.
      explained: >
        According to Exhibit {setup}, it was a round trip by car from across town. The cave-ins in Exhibit
        {turn} left one way to make it, {open}.

    guilty_knowledge:
      planted: A radio newscaster has made the most of a few things she left lying about the Baths.
      details:
        - {said: She left her whistle hanging on the banister., printed: her whistle hung on the banister}
        - {said: "I think of her cap, lying on the top step.", printed: her cap lay on the top step}
        - {said: And the door propped with a cork float., printed: a cork float propped the door}
        - {said: It's that half a chocolate bar that hurts., printed: half a chocolate bar was left}
        - {said: "And her wristwatch in a fire pail, too.", printed: her wristwatch was in a fire pail}
      setup:
        form: memo
        head: Spotless Janitor Service
        subhead: Juvena Baths, {night.short}
        text: >
          She went down, not out. Her things were at the cellar stairs, and somebody had just run up past
          them. I bagged the lot right then and took it home. None of the staff got a look. I talked to one
          radio man and have been sorry since.
      turn:
        form: report
        head: Coast Radio News
        subhead: As broadcast
        text: >
          Mute tokens! Here is every word the janitor would tell us: {printed.1}, {printed.2}, {printed.3},
          and {printed.4}.
      explained: >
        Her things were gone a moment after her jailer passed them (Exhibit {setup}). The broadcast (Exhibit
        {turn}) accounts for what every suspect knows, with one exception.

    borrowed_coat:
      planted: The only other upset was that somebody wore a maharajah's bathrobe.
      setup:
        form: letter
        head: Hot Room Attendant
        subhead: To the police, not answered
        text: >
          She went down cellar and somebody went after her. I heard a bolt, and only later wondered.
          Through the steam I just saw the robe, the Maharajah's, gold with a hood. He's abroad. I
          had hung it up laundered, with nothing in it.
      turn:
        form: ticket
        head: French Hand Laundry
        subhead: Juvena, collected {morning.short}, dawn
        rows:
          Article: Gold robe, hooded
          Soil: One wearing. Rust on right cuff
        text: We enclose, from the pocket, {thing}. We do not think it is His Highness's.
      explained: >
        The bolt was thrown by someone in the gold robe (Exhibit {setup}), who absently put {thing} in the
        pocket (Exhibit {turn}).

  background:
    - form: log
      head: Jelly Glass Tests
      subhead: On a lesson card
      rows:
        Tap: Clear
        Plunge: Turns purple
        Bottled: Turns purple
        Spring itself: Must go down and see
      text: Purple means chromium. I have been telling people to relax and let it hold them up.
      signed: "{victim.initialed}"
    - form: clipping
      head: Feel It Tingle!
      subhead: Advertisement
      text: >
        Nature warms the Juvena Spring a mile beneath your feet, and tints it her own favorite green. Bathers
        remark that their rings and fillings have never been so bright. Kindly remove wool. The Spring rests on Labor Day.
  trail:
    form: note
    head: Heard on Our Party Line
    subhead: "{night.short}, {afterward} p.m."
    text: >
      Somebody at {culprit.place} rang {subject.name}, and I happened not to hang up. A whisper said
      the teacher was shut in downstairs, and was there air. I took it for a school.
    signed: A Subscriber
  last:
    form: memo
    head: Things to Do
    subhead: "{morning.short}, before light"
    rows:
      Bricklayer: One who drinks
      Coat, shoes: Beach, any
      Meals: Until the sale
      After that: See how she feels
    text: Wreath to the family. Remind the teachers' fund to bring a certified check.
    signed: "{subject.name}"

solution: >
  {victim.first} never went near the sea. She went down to the old spring house, under the boilers, to
  see for herself that it was dry. {culprit.name} had come away from {culprit.place}, and at {hour} bolted
  the iron door behind her. {subject.formal} had the doorway bricked up, sent her shoes to the beach, and
  meant to think about her after the sale.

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
