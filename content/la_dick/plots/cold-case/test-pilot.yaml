titles: [Signed Off as Airworthy, The Bean Field, One Bolt Short]
hook: A prototype crashed in 1940 for want of one bolt. A plow has just found the bolt, still fastened.
content_note: A fatal air crash; a ruined man.
scene: the Kestrel Aircraft hangar
deed: the sabotage
year: 1940
victim: {sex: man, age: 46, role: test pilot for Kestrel Aircraft, fate: Dead}

story: >
  Kestrel Aircraft built one airplane, in an old car barn on {street}. On {morning.date}, they towed
  it to the airfield, and {victim.name} rode it into the ground from four thousand feet. Somebody
  had visited the hangar the night before. The inquiry decided it was the mechanic, come back to
  tinker, who left out a bolt.

clients:
  studio:
    sex: man
    age: 49
    role: chief of stunt flying for Monarch Pictures
    opening: >
      {client.name} crashes airplanes for Monarch Pictures, and sits down in sections. He was scouting
      a bean field when the farmer showed him what the plow had hit. It's a steel control link, sawed
      nearly through and then snapped. The bolt is in it, with the nut on. "That's off the Kestrel,"
      he says. "I knew the fellow."
    angle: >
      The Kestrel job was offered to {client.formal} first. He took a look at the company's books, and
      recommended a friend. He got fifty dollars for the introduction, and he was the one who told the
      reporters that mechanics drink.
  lawyer:
    sex: woman
    age: 57
    role: the mechanic's attorney
    opening: >
      {client.name} has lost the same appeal five times, for a mechanic who pays her in sharpened
      scissors. Today she unrolls a towel. A bean farmer plowed this up: the elevator link from the
      Kestrel, with its bolt, nut and cotter pin all in place. Next to them is a hacksaw cut. "I
      haven't told him," she says. "I want it all first."
    angle: >
      {client.formal} never believed the mechanic. She took the appeals because he was so polite, and
      she wrote them in her sleep. She once had a letter about a visitor to the hangar, and didn't
      spend the carfare to follow it up.
  newspaper:
    sex: woman
    age: 31
    role: farm editor of the County Dispatch
    opening: >
      {client.name} runs a weekly feature in the County Dispatch called What Did I Plow Up? Last
      week's was a steel link with a bolt through it, half sawed and half broken. "I got one answer,"
      she says. "A man came in, and read me the part number without looking. Then he asked if he could
      sit on the floor."
    angle: >
      {client.formal} was telephoned the day that the picture ran, and offered two hundred dollars for
      the link, as a curio. She took the money and sent them a piece off a cultivator. They'll have
      noticed by now.
  family:
    sex: woman
    age: 43
    role: the pilot's widow
    title: Mrs.
    same_surname: true
    opening: >
      {client.name} takes flowers to a bean field every year, and this year the farmer was waiting with
      something from under his plow. She sets it on your blotter. It's a control link from her
      husband's airplane, with a saw cut in it. "That's the bolt they said was missing," she says.
      "Isn't it? That one, there, with the nut on?"
    angle: >
      Whenever the mechanic found work, {client.first} found out where, and wrote to his employer. She
      enclosed the clipping. She has cost him eleven jobs, and she has brought you the list, because
      she doesn't know what else to do with it.
  cop:
    sex: man
    age: 54
    role: a deputy in the sheriff's aero squadron
    title: Deputy
    opening: >
      Deputy {client.name} once spent nine days on his knees in a bean field, looking for a piece of
      the Kestrel. Now a plow has found it, in the next field over. He hands you a steel link with its
      bolt done up tight. "Run your thumbnail across the break. Feel the teeth? The sheriff says it's
      rust."
    angle: >
      {client.formal} wanted to search the right field in 1940. He was told that it had been done, and
      he signed a paper saying he'd done it. That fall the squadron got a new airplane from an unnamed
      friend, and he got to fly it.
  yourself:
    opening: >
      The man who sharpens your scissors used to be an aircraft mechanic. Today he doesn't unstrap his
      wheel. He lays down a steel link that a bean farmer has plowed up, sawed most of the way
      through, and points to the bolt. "That's my cotter pin," he says. "I bend them left." He doesn't
      ask you for anything.
    angle: >
      You did a day's work for an insurance company in 1940, finding a bartender who had once sold a
      certain mechanic a beer. You never asked why. The mechanic has known who you were all along, and
      he charges you the regular price.

stakes:
  lapd: Kestrel's stock had been sold in every station house, by sergeants, at roll call. The insurance paid back the captains, and the patrolmen were told it was gone.
  bureau: Kestrel was the Bureau's bait for foreign buyers, built with money that Congress never voted. A sabotage under its own nose would have finished the Los Angeles office.
  studios: Kestrel was where a studio hid its profits, and a studio camera was waiting at the field. That crash has since appeared in nine pictures.
  mob: Kestrel was financed with gambling-ship money, by men who expected it back on a date. They got it, and have never asked how.
  city-hall: Kestrel was floated with the city's airport bonds, on a vote taken at midnight. The insurance refilled the account two days ahead of the auditors.
  press: Kestrel was a newspaper's crusade, paid for with readers' dimes, and most of the dimes had strayed. The crash closed the books and sold an extra.

stages:
  pattern: >
    For years the mechanic has gone door to door, begging people not to throw out their papers from
    that night. Mostly they haven't. Several others knew where to cut. He never dared question them. You do.
  actor: >
    Kestrel's debts had all been bought up by one person, along with the policy on the airplane.
    {subject.name} is {subject.role} these days. In 1940 {subject.he} chose two of the three men on
    the board of inquiry.
  motive: >
    Whoever used the saw lost their nerve within the hour, and begged {subject.formal} to stop the
    flight. {subject.he} promised to. Then {subject.he} read the policy. It paid nothing for sabotage,
    nothing for a ship that never flew, and two hundred thousand dollars for a mechanic's mistake.
  proof: >
    {victim.last} heard a rumor at breakfast, and asked for assurance in writing. It was in his
    jacket, and has been in the coroner's safe ever since. "Have had her gone over. Nothing in it. Go
    ahead. {subject.initialed}."

suspects:
  - sex: man
    age: 57
    role: the designer
    place: the Amateur Telescope Society
    traits: [federal]
    motive: He had begged for one more month.
    secret: He took his engineering decisions to a fortune-teller.
    hint: The man who drew the airplane asked three times to have the flight put off.
    approach: >
      {self.name} works on something secret for the government. He meets you outside the fence, with a
      guard watching, and eats his lunch from his pocket.
    found: >
      He turns the link over once. "Two more strokes of the saw, and it parts on the ground, the
      moment he tries the stick. He climbs out, he swears, we all go to breakfast." He measures it
      with a thumbnail. "Perhaps three."
    failed: >
      "I design only small pieces now. I am not told what they belong to." The guard taps on the
      fence.
    truth: >
      The wing was eleven percent too weak. {self.last} told {subject.formal}, who held his patents
      against a loan, and who said that the date was the date. "If it flew, everyone would know. I
      asked for one month to mend it. I would have given anything."
    target: >
      {self.name} wrote a dissent, showing that a missing bolt would have been noticed on takeoff. He
      has it still, with the note that came back on it from {faction.man}: "Withdraw this or never
      work."
    spare: >
      {self.last} has been sent to a dry lake in the desert. The staff drink at a guest ranch just
      outside the gate.
    statement:
      opinion: He trusted my arithmetic, which I had asked him not to do.
      aside: It was a pretty airplane, and I have not drawn a pretty one since.
    guilty: >
      {self.first} calculated the cut on the back of an envelope. The link would part on the ground,
      when the pilot tried the stick, and there would be a month to mend his weak wing. It was his
      second error in that airplane, and about the same size.
    lie:
      says: Every line that I ever drew was arrived at by calculation, and by nothing else.
      paper:
        form: receipt
        head: Madame Zora Sees All
        subhead: Account of {self.formal}, 1939
        rows:
          Tea, 31 cups: $15.50
          Which airfoil: The one like a fish
          How many ribs: An odd number
        text: Do not decide about the rudder until the moon changes.
      caught: >
        {self.last} walks you farther from the fence. "There are always two answers that are equally
        correct. Somebody has to choose. She read tea leaves, and she was right more often than the
        wind tunnel. The government believes that I use mathematics."
    unmasked: >
      He takes an old envelope from his wallet, soft as cloth, and shows you six lines of figures.
      "Here. The fourth line. I took the strength of the steel from the handbook, and the welder had
      used better." He lets you look. "It was such good work, you see. Everybody did such good work.
      If one person in that building had been careless, he would be alive." The guard taps on the
      fence. "Yes," {self.last} calls. "I am coming in a moment. Not there."

  - sex: woman
    age: 39
    role: the pilot who was passed over
    place: the Hi-Ho Drive-In
    traits: [veteran]
    motive: The first flight had been promised to her.
    secret: She had fainting spells, and bought pills for them under the counter.
    hint: Another name was painted under the cockpit until a week before the flight.
    approach: >
      {self.name} ferried bombers for the Army, and now dusts crops. She talks from the cockpit, with
      sulfur in her eyebrows and the engine ticking over.
    found: >
      "I did all the taxi tests. Unpaid. That mechanic used to count his tools back
      into the box out loud, like a man saying grace. If he'd had a bolt left over, he would have lain
      down in front of the wheels."
    failed: >
      "It should have been me up there. I say that two different ways, depending on the day." She
      opens the throttle.
    truth: >
      {self.formal} had put her whole inheritance into Kestrel, on {subject.formal}'s word that she
      would fly it. Then the insurers wanted a man. "I was hopping cars to eat. Then they painted
      his name over mine, and asked me to come and clap."
    target: >
      {self.name} was first to the wreck, and saw a man already walking the furrows in city shoes, away
      from the fire, looking for something small. By her account he was {faction.man}.
    spare: >
      Her strip is empty. {self.last} is dusting cotton over the mountains, and sleeps under the wing
      beside a county road.
    statement:
      opinion: He took my seat, and then he had the gall to be nice about it.
      aside: I've flown over that field a hundred times, and the beans still come up different there.
    guilty: >
      {self.first} had been promised that flight. She always slammed the stick back hard before she
      taxied, and supposed that everybody did. The link would snap in front of the crowd, and they
      would think again about who flew it. But {victim.last} had very light hands.
    lie:
      says: I've never had a sick minute in my life, on the ground or off it.
      paper:
        form: note
        head: Back Door, Knock Twice
        subhead: With {self.formal}'s order
        text: >
          One under the tongue when the edges start to go gray. Sit down, if where you are has a
          floor. No label, as usual. For God's sake tell me you've given up the flying.
        signed: Your druggist
      caught: >
        {self.first} cuts the engine. "Fainting spells. A second or two. I get the pills under the
        counter, and I've passed nine flight physicals. One word from you and I'm walking."
    unmasked: >
      She switches off, and the propeller kicks twice and stands. "I was at the fence. I watched him
      run her up, and I thought, now. Now he'll haul back on it. And he just touched it, like you'd
      touch a kid's head." She pulls off her helmet. "I could have run out. It was forty yards. I
      thought, they've been told, they'll flag him. He waved to me, going by. He'd had them leave my
      name on, under the paint. He showed me where you could feel it."

  - sex: man
    age: 53
    role: the sales manager
    place: the Hotel Bolivar banquet
    traits: [rackets, callous]
    motive: He had promised more than he could deliver.
    secret: He was selling washing machine drawings to a foreign spy.
    hint: Two foreign delegations came to watch the flight, and somebody took care to seat them apart.
    approach: >
      {self.name} deals in war surplus, some of it still in use. He shows you around a yard full of
      gun turrets, with his arm through yours.
    found: >
      "Pilots are a consumable, like tires. You figure so many per contract. But a mechanic, now, that
      was a shrewd choice. Nobody ever bought a mechanic a drink." He admits that the press release
      blaming him was mimeographed by nine that morning.
    failed: >
      "Ancient history. Do you fish? I can let you have a life raft." He won't discuss anything that
      he can't put a price on.
    truth: >
      {self.last} took deposits from two countries at war with each other, and split them with
      {subject.formal}. Each was to take the ship home once it had flown. "All I needed was one
      postponement. The way things were going, one of them was bound to be conquered."
    target: >
      {self.name} was told to cancel the victory luncheon, and he saved the caterer's credit slip. It's
      stamped two hours before takeoff. The order came from {faction.man}.
    spare: >
      {self.last}'s yard is chained. He is living aboard a surplus minesweeper while he looks for
      someone to sell it to.
    statement:
      opinion: He photographed well, and I've nothing else to say against him.
      aside: I could have sold five hundred of those, the way the war turned out.
    guilty: >
      {self.first} had sold one airplane to two colonels, both due at dawn. He needed it to break down
      in some small, respectable way. He had picked up enough from the brochures to know which part to
      cut, though not what it was for.
    lie:
      says: I never took a dollar from a foreigner that didn't go through the company's books.
      paper:
        form: letter
        head: Hotel Stationery, No Name
        subhead: To {self.formal}, 1940
        text: >
          My government has paid you privately for nine sheets of the secret supercharger. Our
          engineers have now built it. They ask me to inquire why it has a wringer.
        signed: Your friend from the park
      caught: >
        {self.last} lets go of your arm. "Washing machine drawings, five hundred a sheet, to a genuine
        spy. I consider it war work. But he's been hanged, and the Bureau might not see the joke."
    unmasked: >
      He starts to make you an offer, and gets as far as the figure. Then he sits down on a gun
      turret. "It looked like nothing. It looked like a thing off a screen door. I picked it because
      it was the cheapest part in the catalog, a dollar ten. I was being considerate." He rubs his
      palm, where a saw would blister it. "I was standing between the colonels. One of them took his
      hat off. And I heard myself say, we can fix that in production."

  - sex: woman
    age: 69
    role: the founder's widow
    title: Mrs.
    place: the Athena Club theatricals
    traits: [church]
    motive: The flight would cost her the company.
    secret: She was supporting her late husband's other family.
    hint: The man who started the company left it to his wife, who had once swept its floor.
    approach: >
      {self.formal} lives in a church home, in a room with a wooden propeller over the bed. She is
      darning, with a stitch meant for wing fabric.
    found: >
      "I hired that mechanic when he was fifteen. He came to see me after the verdict, and asked
      whether he might have done it without knowing. He'd gone over it so often that he had worn it
      out. I gave him some soup."
    failed: >
      "I was only the president, young man. They brought me things to sign." She has to be at chapel
      shortly, and begins getting up.
    truth: >
      {self.formal} had signed a note to {subject.formal} without her glasses. On the day of the first
      flight, the company passed out of her hands, name and all. "If it stayed on the ground until the
      first of the month, my brother could have raised the money."
    target: >
      {self.name} was made to sign the insurance claim, and asked for a copy. It blames the mechanic by
      name. It was brought to her before the wreck had cooled, already typed, by {faction.man}.
    spare: >
      Her bed is stripped. The matron says that {self.formal} was moved to the infirmary wing, at a
      benefactor's request, though there's nothing wrong with her.
    statement:
      opinion: He always wiped his feet before he got into our airplane.
      aside: My husband always said it was the small parts that killed you.
    guilty: >
      {self.first} would lose the company on the day it flew, and could use a hacksaw as well as
      anybody. She meant the cut to be found at the morning inspection. But the mechanic had signed
      off at suppertime, and {subject.formal} saw that nobody opened the tail again.
    lie:
      says: My husband never had a thought outside this company and me, and I have no one else to provide for.
      paper:
        form: letter
        head: Loyal Order of Bison
        subhead: To {self.formal}
        text: >
          A woman with two girls keeps thanking us for twenty dollars a month, on your late husband's
          account. We pay no such pension. She says the girls have his ears. The envelopes smell of
          your lavender.
      caught: >
        {self.formal} bites off her thread. "He had another family. I put the money in their milk box,
        and ring, and hurry off. They think it is from his lodge. The younger girl is very clever with
        her hands."
    unmasked: >
      She finishes the row and fastens off, eight stitches to the inch. "I hung a rag on it," she
      says. "A red one, so that it couldn't be missed. I've never been told who took off the rag." She
      looks up at the propeller. "And then that boy came to me, and asked if he might have done it
      without knowing. He sat where you are. I had only to open my mouth." She folds the sock. "It was
      barley soup. He thanked me for it twice."

  - sex: man
    age: 37
    role: the welder
    place: St. Odile's maternity ward
    traits: [veteran]
    motive: The flight meant a layoff.
    secret: With the baby coming, he kept setting off to desert his wife, and turning back.
    hint: The men who built the airplane's frame were paid by the day, until it was finished.
    approach: >
      {self.name} mends trailer hitches in an alley shop. He pushes up his mask, and there's a Navy
      anchor on the arm that does it.
    found: >
      "I made that link. Chrome-moly, you could hang a streetcar off it." He studies the break. "They had me on the stand four minutes. I wanted to say he never drank but one beer,
      and they said just answer the question."
    failed: >
      "I've got a family," he says, and pulls the mask down. You stand there until your eyes hurt.
    truth: >
      {self.last} reported on union talk to {subject.formal}, for three dollars a week, and so he knew
      about the layoff slips. They were dated for the day of the flight. "I had a hospital bill
      coming. Two more weeks of work would have covered it."
    target: >
      {self.name} was paid overtime to cut the wreck into pieces that would fit a furnace, before the
      inquiry had seen it. He has the pay envelope, made out by {faction.man}.
    spare: >
      There's a card on the shop door. {self.last} has signed on with a pipeline gang, and they have
      got about as far as the pass.
    statement:
      opinion: He learned all our names, and he was only there three weeks.
      aside: My girl's birthday is the same as the crash, so we keep it a day late.
    guilty: >
      {self.first} had a baby coming and a layoff slip, and needed two weeks' pay. A cracked link
      would mean stripping the whole tail, and he would be the one to do it. He made a neat job of the
      cut. His daughter was born about when the engine started.
    lie:
      says: I've stuck by my wife and kid every minute, and never once thought of doing different.
      paper:
        form: ticket
        head: Sunland Stages
        subhead: Refund, {night.year}
        rows:
          Passenger: "{self.name}"
          Fare: Phoenix, one way
          Got off: City limits, as usual
        text: >
          Fourth refund this month. Left on the seat a booklet, "So You're Going to Be a Father."
      caught: >
        {self.first} turns off the torch. "The nearer the baby got, the more I ran. I'd get to the
        city limits and walk back. She tells everybody how I never budged. It's her favorite story."
    unmasked: >
      He pushes the mask up, and then takes it off altogether. "They brought her out to me in a
      blanket, and the window was open, and I heard it go over. I knew that engine. I thought, they've
      found it and fixed it, that was quick." There is a school picture taped to the gas bottle. "Then
      I didn't hear it. The sister says, don't you want to hold her? I still had the filings in my
      cuffs." He picks at the tape. "She wants to be a stewardess."

places:
  - name: The bean field
    id: bean-field
    uses: LEGS
    traits: [violent, altered]
    hint: The part came up a quarter mile from where the searchers were told to look.
    found: >
      You pace it off with the farmer. The link fell well short of the crater, so it let go in the
      air. He remembers the sound. The engine was throttled back, he says, and the ship turned away
      from the schoolhouse before it dropped.
    failed: >
      They are irrigating. You lose a shoe in the third row and the light in the tenth.
    target: >
      Under the pump house is a sieve, and a county map with this one field crossed out in red. The
      farmer was paid to leave it fallow, year after year, by {faction.man}. This year no check came.
    spare: >
      Surveyors have staked the bean field for houses. The topsoil has been scraped into one long
      heap, and is for sale by the yard.
  - name: The old car barn
    id: car-barn
    uses: EYE
    traits: [altered]
    hint: Where the airplane was put together, one workbench has never been cleared. Nobody would use it.
    found: >
      The mechanic's tools hang on a board, each inside its painted outline. One outline is empty, the
      hacksaw's. Below is a muffin tin, where he laid out each day's bolts so that none could be left
      over. Every cup has been wiped clean.
    failed: >
      The barn is let to a man who stores parade floats. You search for an hour inside what turns out
      to be a swan.
    target: >
      The hacksaw is down the old streetcar pit, wrapped in a page from the hangar's visitor book. That
      page shows one caller at five on the morning of the flight, alone: {faction.man}.
    spare: >
      The car barn is coming down. A trade school has taken the mechanic's bench, to show boys how a
      shop should be kept.
  - name: The mechanic's trailer
    id: trailer
    uses: EYE
    traits: [confined]
    hint: The man who took the blame lives on wheels, with a piece of airplane he built himself.
    found: >
      You can barely stand. He has made the Kestrel's tail, full size, from orange crates, and it
      goes out through a window. Each night he puts in the bolt and pins it. A tally on the wall shows
      that he has never once forgotten.
    failed: >
      He is out with his grinding wheel. The neighbors have seen him bothered before, and stand around
      your car until you go.
    target: >
      In the mechanic's Bible is a confession that he was asked to sign, with an offer of a gas
      station in Oregon. It is renewed every Christmas. The covering letters come from {faction.man}.
    spare: >
      The mechanic's trailer has been towed for a violation. It's in a lot under a viaduct, and easy
      to pick out by the tail.
  - name: The sheriff's wreck yard
    id: wreck-yard
    uses: LEGS
    traits: [police, water]
    hint: What was left of the airplane was impounded, in a lot that floods.
    found: >
      You go in to the thighs, among drowned sedans. Most of the Kestrel was cut up, but the control
      stick is here. It's bent back in a curve. {victim.last} was still pulling on it, with nothing at
      the other end.
    failed: >
      The yard deputy wants a release from the owner. The owner is a corporation, and it was dissolved
      in 1941.
    target: >
      Wired to the rudder post is the other stub of the link, with saw marks plain on it. Its tag reads
      "Not to be shown to the board," on the say-so of {faction.man}.
    spare: >
      The wreck yard has been dredged, and its contents dumped to make a breakwater. They show at low
      tide.

records:
  - name: The board of inquiry's transcript
    id: transcript
    keeper: city
    traits: [institutional, federal]
    hint: Three experts sat for one day, and heard nobody who had touched the airplane that week.
    found: >
      The mechanic says that he was home in bed, and is asked who can prove it. He says that he put the
      bolt in, and is asked where it is, then. He says, "It must be somewhere." The chairman has that
      stricken, as speculation.
    failed: >
      Anything about airplanes was made secret in 1942, and no one has been told to stop. You may see
      the cover.
    target: >
      The findings are on different paper from the rest. You hold a sheet to the window and read a
      private watermark. The stenographer recalls who brought them in, before lunch: {faction.man}.
    spare: >
      The transcript has been called to Washington. The member who voted no has his own copy, and an
      avocado grove.
  - name: The hull policy
    id: policy
    keeper: business
    traits: [institutional, financial]
    hint: An airplane that cost sixty thousand dollars turned out to be worth far more in pieces.
    found: >
      The broker gets it out for you. Clause nine excludes malicious damage, and clause ten covers
      negligence of employees. Both have been ticked in pencil. The pilot's life was insured separately,
      for five hundred dollars, and the premium came out of his pay.
    failed: >
      The broker says that it was placed in London, and that the London office was bombed. He seems to
      feel it was a stroke of luck.
    target: >
      The broker was woken at three on the morning of the flight to say whether the policy was in
      force. He billed for it, as a consultation, and the bill was paid by {faction.man}.
    spare: >
      The broker's copy of the policy is gone. The reinsurers have a photostat, at an office over a
      ship chandler's.
  - name: The airfield's telephone bills
    id: phone-bills
    keeper: business
    traits: [institutional, tolls]
    hint: The flight was called off at dawn. One toll call later, it was on again.
    found: >
      The field manager had heard a whisper, and made one toll call that morning, asking whether to hold the flight. It lasted forty seconds. He wrote the answer on the bill, so that no one
      could say it had been his idea: "Fly."
    failed: >
      The Army took over the field in the war, and with it the filing cabinet. The sergeant who had
      the key is in Guam.
    target: >
      A downtown number rang the field just after the crash, before any word could have reached town.
      The caller asked, "Is it over?" You look it up in an old directory, and get {faction.man}.
    spare: >
      The airfield's bills have been cleared out. The field manager's wife did his bookkeeping, and
      has the stubs in a hatbox.
  - name: The pilot's logbooks
    id: logbooks
    keeper: private
    traits: []
    hint: The pilot wrote up every flight beforehand, leaving only the landing to fill in.
    found: >
      His flying club keeps them in a glass case. Four thousand hours, with a remark on every
      mechanic he ever flew behind, mostly unprintable. For the Kestrel's he has put, "Best I have
      seen. Would take up a barn door if he signed it."
    failed: >
      The club steward says that the case is opened once a year, for the toast. You have missed it by
      a week.
    target: >
      Two pages have stuck together. Between them {victim.last} notes that he asked to look inside the
      tail that morning, and was told there wasn't time, by {faction.man}, who was holding the
      screwdriver.
    spare: >
      The pilot's logbooks have been lent to a man who is writing a history of flight, in a beach
      shack.

clues:
  hour:
    settled: A recording thermometer hung by the tail, for the paint. It caught the heat of the visitor's lamp at exactly {hour}.
    official: The board timed the visit at {official}, when a passing motorist thought he might have seen a light.

threads:
  print:
    ask: Which car was parked behind the hangar while the link was sawed?
    answers_hook: true
    head:
      name: the picture of a tire mark
      tie: The apron was tarred after the mechanic went home. One car crossed it that night, and steel filings lie where its driver got back in. That driver used the saw.
      handed: The mechanic left a photograph with each of them years ago, asking them to think it over. {self.last} has been thinking.
      at:
        car-barn: Behind the barn, the tar has kept one tire mark since 1940, under a rain barrel. You shift the barrel and take a picture.
        trailer: The mechanic has one photograph on his wall, in a frame. He took it himself, the day after, of some tar.
        policy: The adjuster photographed a tire mark, before he understood which clause was wanted. The print is still in the folder, face down.
    tail:
      name: the garage's tire cards
      seek: A garage looked after the company's cars, and drew every tread on a card.
      at:
        policy:
          found: The cars were on the same policy as the airplane. The garage's cards are clipped to a rider.
          pointer: The garage sent that year's cards to a broker, who would not cover the cars without them.
        trailer:
          found: The mechanic has the garage's cards in a cookie tin. He sharpened the man's shears for three years to get them.
          pointer: The garage man gave them to a fellow who did his shears for nothing, and who lives in something with a hitch.
        wreck-yard:
          found: The company's cars ended here too, for unpaid fines. The garage's cards are in a glove box, above the waterline.
          pointer: The cards stayed in a glove box. The cars were all towed in 1941, by a man with a star on his door.
    denial: Match that tire mark to any of the company's cars, and I won't have had its key.
    other_denials:
      - I had no key to the car that left that tire mark.
      - Me, park behind the hangar? I had no key to that car!
    admits: >
      {self.last} turns the picture until the tread runs the right way. "I had a key to that one. It
      pulled to the left. I have never been asked, and I'd got to thinking that was the same as no."
    overturns: The board said that the mechanic came back. But he has never driven in his life, and the visitor came in {finding}.
    planted: "{culprit.last} took {framed.last}'s car, with the spare key, and did not steer around the tar."
    claims: [arrival]
    rules_out: [changed-key]
    props:
      mark: tire
      found: In fresh tar behind the Kestrel hangar, {morning.short}
      firm: Tarmac Tire & Battery
      account: Kestrel company cars
      things: [the green coupe, the gray sedan, the station wagon, the yellow roadster, the panel truck, the black touring car]
      custody: Every car is kept locked. Only those named have a key, and the insurers forbid lending.
      idle: On our blocks all month

  torn-half:
    ask: Which grandstand pass went up inside the tail?
    answers_hook: true
    head:
      name: the stub from inside the tail
      tie: The mechanic swept out the tail and closed it before these passes were given out. It was opened once more, by whoever sawed the link, and this fell in.
      handed: "{self.last} picked up a scrap of the tail that morning, as people did. Years later it came unstuck, and this was between the layers."
      at:
        bean-field: The farmer has a yard of the tail, roofing his hen house. Half a pass is stuck to the inside, in the varnish.
        wreck-yard: The tail cone hangs on the fence, above the floods. You shake it, and half a pass slides out of a seam.
        transcript: An envelope of "Foreign matter from tail" is bound in at the back. The board did not open it.
    tail:
      name: the grandstand counterfoils
      seek: Passes for the flight were made out by name, and the other halves kept.
      at:
        logbooks:
          found: The pilot was given the counterfoils for a souvenir, and put them in at that day's page. They have been under glass since.
          pointer: The halves were given to the man of the hour. He tucked them in where he wrote up his flights.
        phone-bills:
          found: The field manager had the counterfoils, to check at his gate. He spiked them with that month's bills.
          pointer: The halves were sent ahead to the manager at the runway, who put everything on one spike, with his long-distance charges.
        policy:
          found: The spectators were insured by the head, so the broker has the counterfoils. He keeps them with the rider.
          pointer: Each spectator was covered against falling objects, and the halves went to whoever figured the premium.
    denial: Find whose pass was shut up in that tail, and my name won't be on it.
    other_denials:
      - My name is nowhere on the record of the pass in that tail.
      - Oh, look up the pass from the tail. You won't read my name.
    admits: >
      {self.last} closes the gap between the halves. "That's my name. I watched from the fence that
      day, with the public. I told people that I liked it better there."
    overturns: The mechanic was not the last one inside that tail. He was never given a grandstand pass, and somebody left {finding} there.
    planted: "{culprit.last} had picked up {framed.last}'s pass at the office, and dropped it into the tail, for whoever should find the cut."
    props:
      firm: Kestrel Aircraft
      ticket: First Flight
      terms: Grandstand. See history made.
      found: From inside the tail of the wreck, stuck to the fabric
      holders: Made out to
      proxy: May call for it
      outsider: A consul, then at sea
      custody: Given out at closing time, the night before, and only to a person named here.

  photograph:
    ask: When was the saw really going?
    head:
      name: the airplane fan's snapshot
      tie: An airplane fan heard sawing in the hangar behind him, and took this at that moment. Whoever held the saw was in there just then, and nowhere else.
      handed: A young man who collects anything about the Kestrel offered {self.last} a snapshot for an autograph, and told the story that goes with it.
      at:
        trailer: A stranger mailed the mechanic a snapshot in 1944, from a troopship, with a note. It is stuck in his shaving mirror.
        logbooks: An admirer sent the flying club a snapshot for its shrine. The steward put it in the case, without reading the back.
        bean-field: Somebody has made a cairn at the crater. In a jar among the stones is a snapshot, with its story on the back.
    tail:
      name: the foreign agent's notebook
      seek: A foreign agent watched the paint shop all night, mistaking it for the hangar, and noted every change.
      at:
        wreck-yard:
          found: The agent's car was impounded in 1941, and is still here. His notebook is behind the sun visor, in careful English.
          pointer: He was arrested the day after Pearl Harbor. His notebook stayed in his car, and his car went where deputies tow things.
        transcript:
          found: A consulate sent the board its agent's notebook, with compliments. The board was too embarrassed to read it, and had it bound in.
          pointer: His consul, being a gentleman, offered his notebook to the three experts who were looking into the crash.
        phone-bills:
          found: The agent read his notes to his consul from the airfield, on credit. The manager is holding the notebook as security.
          pointer: He ran up nine dollars calling his embassy from beside the runway, and had to leave his notebook as security.
    denial: Tell me the true minute of that sawing, and I'll tell you who was with me.
    other_denials:
      - I had somebody with me when that saw was really going.
      - Whenever that sawing really was, I wasn't alone, and I resent the question!
    admits: >
      {self.last} looks for a long time at the shed and the fence. "Nobody was with me then. I'd gone
      off by myself. We were all a little strange that night. It was like the night before a wedding."
    overturns: The board took its hour from a motorist who was not sure. The saw was going at {finding}, and it took a spy to write that down.
    props:
      view: yard
      sign: Paint
      things: {door: the paint shop door, flag: the company flag, truck: the fuel truck, lamp: the yard lamp}
      caption: Paint shop, opposite the hangar, {night.short}
      record: Observations, Most Secret
      place: Secret Kestrel building, {night.date}
      occasions: A youth with a camera comes at these times only. A rival?
      aside: I am again offered a hot dog.

  toll-call:
    ask: Where did the visitor telephone, after putting down the saw?
    answers_hook: true
    head:
      name: the hangar's toll record
      tie: There were steel filings in the hangar telephone next morning. Whoever sawed the link broke off to use it, and gave the operator a private number from memory.
      handed: When Kestrel was wound up, {self.last} was paid off in office furniture. This was in a drawer, and nothing else ever has been.
      at:
        phone-bills: Kestrel never paid its last bill, so the company tried the airfield. The hangar's toll record is still pinned to the demand.
        car-barn: The telephone's box is on a pillar, by where the tail stood. A toll record has slipped down inside, out of the light.
        trailer: A retired operator gave the mechanic a toll record, in place of a dime. He keeps it in his micrometer case.
    tail:
      name: the flight-day telephone list
      seek: The office kept a list of private numbers where its people might be found, in case of weather.
      at:
        logbooks:
          found: The pilot had a copy of the list, and used it to mark his last page. The club has not moved it.
          pointer: The pilot took a copy, and used it as a bookmark, in the only sort of book he ever opened.
        bean-field:
          found: The pilot's knee board came up with last year's harrowing. The list is still legible under its celluloid.
          pointer: The only copy was strapped to the pilot's knee. Ask whoever has been turning that ground over since.
        transcript:
          found: The board used the list to summon witnesses, and then summoned none. It is Appendix F.
          pointer: The office surrendered the list to the chairman of the inquiry, for calling witnesses. A stenographer gave a receipt.
    denial: Whatever number the one with the saw rang from the hangar, I never had it.
    other_denials:
      - I never had the number that the hangar's visitor rang.
      - How could I make that visitor's call from the hangar? Nobody gave me the number!
    admits: >
      {self.last} divides it out. "I know that number. It's where I used to ring when I couldn't
      sleep. Knowing it isn't ringing it, but I didn't expect you to believe that."
    overturns: The mechanic knew no one with a telephone. The visitor put down the saw, rang {finding}, and talked about the weather, at so much a minute, trying to get around to it.
    planted: "{culprit.last} rang {framed.last}'s number, and held the line in silence, so that the operator would have a name to write down."
    props:
      company: Valley Home Telephone
      origin: Kestrel hangar and gatehouse, {night.short}
      tag: The gateman swore this one was not his. Silverfish have had the rest.
      others: The gateman, who shares the line, made all but one. During the sawing he was off on his round.
      title: "Flight Day: Where to Try"
      lines: [the desert cabin, the glider club, the lake cottage, the boarding house, the ranch kitchen, the roadhouse]
      footing: All unlisted. Outside this office, each number is known only to those written beside it.

  wrong-hour:
    ask: When did Tasmania hear the hacksaw?
    head:
      name: the radio amateur's letter
      tie: The saw was going all the while that Tasmania was on the air. Whoever held the saw was in the hangar for those ten minutes, and in nobody's sight.
      handed: The radio amateur could not find the mechanic, and so wrote to {self.last}, who has been meaning to send it on since the war.
      at:
        transcript: A letter came after the board had risen. A clerk laid it inside the cover, and years later added a postcard.
        trailer: The mechanic has a letter and a foreign postcard in waxed paper. He shows them to people who have finished with his scissors.
        car-barn: The neighbor still has his aerial tied to the barn's roof. He climbs down, and fetches two papers from a frame.
    tail:
      name: the clock company's trouble sheet
      seek: The clocks around the hangar were rented, and the firm listed wrong ones on a trouble sheet.
      at:
        phone-bills:
          found: The airfield rented from the same firm, which charged for its signal by wire. That night's sheet came stapled to the bill.
          pointer: The sheet went out with the month's long-distance charges, to a customer with a windsock.
        policy:
          found: Coverage began at midnight, so the broker took an interest in clocks. He has kept the sheet with clause one.
          pointer: That sheet was sent for by somebody who needed to know just when the airplane's insurance came into force.
        logbooks:
          found: The pilot never trusted a clock that he had not checked. He got the sheet at breakfast, and pasted it in.
          pointer: A man in a leather jacket asked for the sheet. He had four thousand flying hours written down, and wanted them right.
    denial: Work out when the sawing really was, and you'll find I was in company.
    other_denials:
      - I was in company at the true time of the sawing.
      - That hacksaw again? Whenever it really was, I was with people.
    admits: >
      {self.last} does the sum in the margin. "Then I was on my own. It's a queer thing to be caught
      out by Tasmania. I don't even know where it is."
    overturns: Nobody was in the hangar at the board's hour. The link was sawed at {finding}, and it was heard eight thousand miles away.
    props:
      setup:
        form: letter
        head: To the Board of Inquiry
        subhead: Received too late
        text: >
          Nobody was there at {official}. The one visit came while I was talking to Tasmania. I could
          hardly hear for the hacksaw. Your mechanic whistles, and this one didn't.
        signed: The radio ham next door
      turn:
        form: ticket
        head: Greetings from Tasmania
        subhead: Radio contact, {night.short}
        rows:
          Your time: "{from} to {to} p.m."
        text: Our first and only! Who was doing all that sawing, old man? Card delayed by war.
      slip: Tasmania got both times from me, by radio. I read them off {clock}.
      firm: Aero Clock Rental

  changed-key:
    ask: Which company car opened the gate that night?
    answers_hook: true
    head:
      name: the plant protection survey
      tie: The gate admitted one car that night, with the hangar's only visitor in it. Whoever was driving that car sawed the link.
      handed: A plant guard, dying, sent for {self.last} by mistake for somebody else, and handed over two papers anyway.
      at:
        policy: The broker ordered a survey of the gate, read it, and decided not to have ordered it. It is still in the folder.
        car-barn: The gate's radio is still in its box on the post, with a wasps' nest. Two papers are folded behind the tubes.
        wreck-yard: The gate itself was impounded, and leans on the shack. A deputy wired the paperwork to it, in a length of inner tube.
    tail:
      name: the motor pool book
      seek: Kestrel kept a book of who signed for each car, and of every swap.
      at:
        trailer:
          found: The mechanic bought the motor pool book at the bankruptcy sale, for a nickel. It levels his stove.
          pointer: At the bankruptcy sale the book fetched a nickel, from a man with a grinding wheel on his back, who took it home.
        transcript:
          found: The motor pool book was put in evidence, to show that the mechanic never drew a car. Nobody read who did.
          pointer: The book was marked for identification at a one-day inquiry, and has been a military secret since 1942.
        bean-field:
          found: The search party used the back of the motor pool book to tally pieces, and left it in the farmer's pump house.
          pointer: The men who searched for wreckage took the book along to write in, and left it somewhere between the furrows.
    denial: Find out which car opened that gate, and you'll see I couldn't have been driving it then.
    other_denials:
      - At the time, I couldn't have been driving the car that opened the gate.
      - Me, drive that car through the gate? I had no way of getting it when it happened!
    admits: >
      {self.last} traces the swaps with a fingernail. "I could have had it. The book doesn't
      lie. I've never bought one that color since, if you want to make something of that."
    overturns: A man on foot could not have opened the gate, and the mechanic never drove. It opened for {finding}.
    planted: "{culprit.last} borrowed the car while it stood in {framed.last}'s name, and put it back with the seat as it had been."
    props:
      keys: [the green coupe, the gray sedan, the station wagon, the yellow roadster, the panel truck]
      setup:
        form: report
        head: Plant Protection Survey
        subhead: Kestrel Aircraft, not submitted
        text: >
          The visitor drove in. The gate admitted one car that night. It opens only to the radio
          sender in a company car. There are five, much swapped. The mechanic never drove.
      turn:
        form: receipt
        head: Sparky's Radio Hospital
        subhead: Kestrel, {night.short}, noon
        rows:
          Taken to shop: Three gate senders
        text: Left those in {one} and {other}. The rest will have to honk.
      slip: The gate's tape records the pitch. It was the sender in the {age} of those two cars.
      book: Kestrel Motor Pool

  journey:
    ask: Which way did the visitor drive in, past the parade?
    head:
      name: the switch tender's letter
      tie: Whoever made that drive sawed the link. It had to be done there and back, around the parade, in the time that they were gone.
      handed: The switch tender wrote to {self.last} too, in 1944, when he was clearing his conscience generally. He enclosed a program.
      at:
        trailer: The mechanic has had one letter since 1940 that was not a refusal. It is in the breadbox, with a parade program.
        car-barn: The switch tender's shanty still leans on the barn. He left a copy of his letter in the stove, and never lit it.
        bean-field: An old man comes out every year on the day, and leaves the same letter under a stone. The farmer saves them.
    tail:
      name: the timed road map
      seek: Somebody timed those roads in 1940, and marked on a map how long each suspect was gone.
      at:
        policy:
          found: The broker's investigator marked a road map, before he was told that the claim would be paid. It is folded behind clause ten.
          pointer: He was working for the airplane's insurers, who had two hundred thousand dollars to lose.
        wreck-yard:
          found: A deputy drove every road with a stopwatch, on his own time. His map lines the lid of the yard's tool chest.
          pointer: A deputy did it on his days off. For that he was put in charge of a lot full of drowned sedans.
        logbooks:
          found: The pilot's friends timed the roads themselves, the week after. Their map is in the glass case, under the last volume.
          pointer: Some fliers did it, for a dead friend, and put the map away with the record of his hours.
    denial: With that parade in the way, I was never gone long enough to reach the hangar and get back.
    other_denials:
      - I wasn't away long enough to get around the parade to the hangar and back.
      - To the hangar and back, with that parade on? I hadn't the time!
    admits: >
      {self.last} follows the road with one finger, around the camels. "It could be done. I was gone
      that long. I've been taking five minutes off it every year, and I had it down to almost
      nothing."
    overturns: It was not the mechanic, who has never driven. The visitor drove in by {finding}, from an evening somewhere else, and hurried back to it.
    props:
      setup:
        form: letter
        head: Dear Sir
        subhead: About the Kestrel, 1944
        text: >
          It can't have been the mechanic, who doesn't drive. This one motored in from the ring road,
          sawed a while, and motored back. The headlamps blinded me. I should have spoken.
        signed: Switch tender
      turn:
        form: ticket
        head: Order of Pharaohs
        subhead: Torchlight program, {night.short}
        text: >
          By police order, {one} and {other} are closed to all motorists, 6 p.m. to 2 a.m. Do not feed
          the camels.
      slip: A float stuck on bridge {bridge} of the ring road at dusk. Nothing got across until morning.
      title: Roads to the Hangar, 1940

  borrowed-coat:
    ask: Which tag was left in the white flying suit?
    head:
      name: the lunch wagon man's note
      tie: Whoever wore the white suit was seen sawing at the tail, and was carrying the key that lost this tag.
      handed: "{self.last} still eats at the same lunch wagon. Last month the owner retired, and brought something out from under the register."
      at:
        logbooks: The white suit hangs beside the case, on a dummy. Nobody has read the papers that came pinned inside it.
        transcript: A note on a paper napkin was offered to the board, and refused. The stenographer kept it, and what came with it.
        policy: The outfitter put in a claim for one spoiled suit, with a witness. The broker has had it under consideration ever since.
    tail:
      name: the tool-locker register
      seek: The mechanic had charge of the lockers, and drew every tag in a register.
      at:
        car-barn:
          found: The locker register hangs at the end of his bench, inside its own painted outline.
          pointer: He hung it by his bench, in a building that still has rails in the floor.
        trailer:
          found: The register was in his own hand, so he was allowed to take it away. It is on the shelf over his bunk.
          pointer: It was the one thing he took when he was fired. He has had it over his bunk in eleven different vacant lots.
        bean-field:
          found: The farmer has a jam jar of things that came down that day. The locker register, rolled tight, is the biggest.
          pointer: The register went up by mistake in the airplane's map pocket, and came down with everything else, among the limas.
    denial: Look up the tag from that flying suit, and it's off no key I could have had just then.
    other_denials:
      - I couldn't have had the key to the tag in the flying suit, not at the time.
      - That flying suit again? I had no way of getting its tag's key at the time.
    admits: >
      {self.last} holds the tracing up to the light, back to front. "I had the use of that key. He
      filed those notches himself, so we could find ours in the dark. He was always doing things like
      that."
    overturns: Somebody was seen at the tail, in a suit that would have gone twice around the mechanic. It was worn to keep the filings off good clothes.
    planted: "{culprit.last} borrowed {framed.last}'s key, and left its tag in the suit, to be found along with the cut."
    props:
      setup:
        form: note
        head: What I Saw
        subhead: From the lunch wagon
        text: >
          Somebody was sawing at the tail, back to me, in the new white flying suit and helmet. It
          would have gone twice around the mechanic.
        signed: The counterman
      turn:
        form: memo
        head: Ace High Outfitters
        subhead: Refund refused, {night.year}
        text: >
          White suit has been worn once. Steel filings in cuffs. We sell them with empty pockets, and
          this had {thing}.
      thing: an aluminum locker tag
      register_name: Kestrel Shop Lockers

false_threads:
  typewriter:
    head:
      name: the note to the pilot
      tie: Somebody at Kestrel was afraid of what the pilot had seen, and wanted his mouth shut. Within the week, it was.
      handed: "{self.last} was given the pilot's street shoes to dispose of. There was a note in one, and it has outlasted the shoes."
      at:
        logbooks: Tucked in at his last full day is a typed note. He has written on it, "Roger."
        wreck-yard: The pilot's own roadster was never claimed. A typed note has stayed dry in the crown of a hat, on the seat.
        bean-field: His wallet came down in the next row, and the farmer never knew whom to give it to. It holds a typed note.
    tail:
      name: the card of typewriter specimens
      seek: For fear of spies, Kestrel kept a card with a specimen from each of its typewriters.
      at:
        transcript:
          found: The board was given the card, in case of anonymous letters. It received eleven, and compared none.
          pointer: The card was handed up to three experts at a long table, and taken down by a stenographer.
        policy:
          found: The typewriters were insured too, each by its specimen. The card is behind the schedule of contents.
          pointer: The card went to a broker, with the list of everything else that Kestrel hoped to be paid for.
        car-barn:
          found: The office safe was too heavy to repossess. Its door is ajar, and the card is all that was worth leaving.
          pointer: It was locked in the office safe, which still stands where the streetcars used to sleep.
    denial: Trace that note the pilot got, and it won't be to a machine I could unlock.
    explained: >
      {self.last} reads the first line and stops. "He'd gone over low, and he recognized my hat. Next
      day he stopped me, and said that from the air everybody looks like they have their reasons." You
      ask for {self.his} reasons.
    props:
      letterhead: Kestrel Aircraft
      note: >
        You flew right over me on Sunday and you dipped a wing, so it is no good pretending. Be a
        gentleman and do not bring it up. It does not bear on the job.
      tag: Left in the pilot's helmet, that last week
      firm: Kestrel Plant Protection
      premises: the company's offices, {night.year}
      machines: [the drafting room, the front office, the stock cage, the pilots' room, the time office]

  money:
    head:
      name: the trade reporter's expense sheet
      tie: Somebody at Kestrel was taking an outsider's cash as the flight drew near. A person who will sell a company's secrets may sell its airplane too.
      handed: A reporter once left his overcoat at Kestrel, and {self.last} has had a good deal of wear out of it. This was in the lining.
      at:
        phone-bills: A reporter used the field's telephone for weeks, and did his accounts on the pad. The manager kept the leaf, for the calls.
        car-barn: Behind the press table, which nobody has moved, a leaf from a reporter's expense book has been stopping a draft.
        trailer: A reporter came to do a piece on the mechanic, and left a leaf of old expenses by mistake. The piece never ran.
    tail:
      name: the credit union's deposits
      seek: Kestrel's people all banked in one place, and a page of that month's deposits was saved.
      at:
        policy:
          found: The broker looked into everybody's finances before he would write the risk. One page of deposits is still in the folder.
          pointer: The page was wanted by a man who had to decide whether Kestrel was a good risk.
        transcript:
          found: The board sent for a page of deposits, hoping that the mechanic had been bribed. He had no account. It is Appendix D.
          pointer: It was subpoenaed by three experts, in hopes of finding the mechanic on it.
    denial: No reporter ever paid me a cent for talking about Kestrel.
    explained: >
      {self.last} turns the page over. "I told him the paint color and what the pilot had for lunch.
      He'd have paid for anything. There was something in my life just then that ran into money, or
      was going to." You wait.
    props:
      heading: Wing Tips Weekly, expenses
      received: Drawn for Kestrel gossip
      fee: Less, my bar bill
      remark: Nothing printable yet. Source seems to have troubles at home.
      bank: Aircraft Workers' Thrift
      accounts: Two weeks, well before the flight, {night.year}

solution: >
  {culprit.name} sawed the link, at {hour}. It was meant to keep the Kestrel on the ground. Afterward
  {culprit.he} thought better of it, and wired {subject.formal} to stop the flight. {subject.last} let
  {victim.name} take off, collected the insurance, and gave the board a mechanic. The bolt was where
  he had said it was.

epilogue:
  right: >
    {culprit.first} says, "I sent a wire," and goes on saying it downtown. Washington mails the
    mechanic his license, with a bill for the years' renewals. A flying school takes him on. You
    drive out to watch him finish his first ship. He holds the pen over the tag for a long time, and
    the student waits, and he signs.
  wrong: >
    The case against your suspect doesn't hold, and the board sees no cause to reconvene.
    {culprit.name} keeps away from airfields. The link is given back to the mechanic, as scrap. He
    carries it on his rounds, and shows it to housewives while he does their knives, and some of them
    have started pretending to be out.
