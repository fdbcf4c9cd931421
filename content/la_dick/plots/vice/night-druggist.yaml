titles: [A Legible Hand, Take as Directed, The Night Counter]
hook: An all-night druggist turns away one doctor's prescriptions, and morphine turns up in her icebox.
content_note: Narcotics; a false arrest; serious illness.
scene: Wakeman's Drug Store
deed: the frame-up
days_ago: 12
victim: {sex: woman, age: 56, role: night druggist at Wakeman's, fate: Jailed}

story: >
  {victim.name} runs the night counter at Wakeman's Drug Store on {street}. Lately she had been
  refusing one doctor's prescriptions. On {night.weekday}, {night.day}, two thousand morphine
  tablets appeared in her stockroom icebox, and before dawn detectives walked straight to them. They
  say she hid them, and forged prescriptions too.

clients:
  studio:
    sex: woman
    age: 51
    role: head of makeup at Corona Pictures
    opening: >
      {client.name} runs makeup at Corona Pictures, and has greasepaint in the creases of her
      knuckles. Her leading man breaks out in hives at everything but one cold cream, mixed by one
      druggist, who never wrote it down. "I have half a jar and twelve days of close-ups," she says.
      "The studio will pay whatever it costs to get that woman out."
    angle: >
      The cold cream is real. But {client.formal} also spends an hour each morning painting out the
      needle marks on that leading man's arms. She has seen the labels in his dressing room, and she
      wants his supply stopped by somebody who can't be fired.
  lawyer:
    sex: man
    age: 27
    role: a deputy public defender
    opening: >
      {client.name} has been a public defender since the first of the month, and his briefcase still
      creaks. He has been offered a bargain: eighteen months, if his client pleads guilty. "I took
      it in to her. She corrected the spelling of hydrochloride and handed it back." He wants to pay
      you in installments.
    angle: >
      {client.formal} has already promised the prosecutor that she'll plead. He did it on his second
      day, over a sandwich, before he had met her. The date is set, and he hasn't found a way to
      tell either of them.
  newspaper:
    sex: woman
    age: 34
    role: police reporter for the Morning Courier
    opening: >
      {client.name} of the Morning Courier spreads her own front page across your desk. DOPE QUEEN
      TAKEN, it says, over a picture of a gray-haired woman in a cardigan. "They gave her five
      minutes to get her things. She spent them finishing somebody's cough syrup and typing the
      label. I've met dope queens. I'd like to write this one over."
    angle: >
      {client.first} shows you her carbon. She wrote the story of the raid an hour before it
      happened, from notes a stranger left on her typewriter. It won her a five-dollar raise. She
      has been putting the five dollars in a drawer.
  family:
    sex: man
    age: 81
    role: the druggist's father
    same_surname: true
    opening: >
      It takes {client.name} a quarter of an hour to climb your stairs. He sets down a mahogany case
      and unhooks the lid: an apothecary's balance, with the weights in velvet. "I taught my
      daughter on this. It will weigh a pencil mark. She has never been over or under in her life."
      He means it as your fee.
    angle: >
      {client.formal} lost his own license in 1924, for selling whiskey on forged prescriptions. The
      prosecutor has the file and means to read it to the jury. His daughter has checked every
      signature since, and the old man knows why.
  cop:
    sex: woman
    age: 48
    role: a matron at the women's jail
    title: Mrs.
    opening: >
      {client.name} is a matron at the women's jail, and asks if she may take her shoes off. "I've
      had peddlers through my tank for sixteen years, and the users always know them. They call out.
      This one came in and not a head turned. Now she's got them all drinking water and lying on
      their sides. Somebody's made a mistake."
    angle: >
      {client.formal} was told to find a few more tablets when she searched the prisoner, and was
      handed them in a twist of paper. She reported finding nothing. But she never reported the
      twist of paper, and it's still in her sugar bowl.
  yourself:
    opening: >
      There was a year when you couldn't sleep, and you spent it on a drugstore stool. One bad night
      you asked for a hundred sleeping pills. The druggist sold you one, and said to come back
      tomorrow for the next. It went on that way until you quit asking. Tonight you pass the place,
      and there's a padlock on it.
    angle: >
      You find {victim.last}'s message under your telephone, three weeks old. She had wanted to know how a
      person goes about proving a signature false. You hadn't called back, because she knew you in
      that year and you don't care to be reminded.

stakes:
  lapd: The narcotics detail pays its informers in morphine, and sells what's left over. Its famous arrest record runs on one sick man's prescription pad.
  bureau: The Bureau keeps a dozen witnesses loyal with a daily dose. Three trials rest on their word, and no jury has been told how they are paid.
  studios: The morphine goes onto the lots, to keep four expensive people on their feet. Their insurance says they take nothing stronger than aspirin.
  mob: Since the war cut off the boats, the old doctor's pad has been the only pure supply in town. A nine-cent tablet brings three dollars on the sidewalk.
  city-hall: The morphine prescriptions are billed to the city's fund for sick paupers, and the tablets are then sold. The second payment finances a council campaign.
  press: The morphine tablets go to maids, nurses and chauffeurs in good houses, who pay in gossip. A certain newspaper hasn't been scooped in a year.

stages:
  pattern: >
    For twenty years only {victim.last} could read the old doctor's scrawl. Last year it turned
    legible, and began ordering morphine. She asked everyone who handled those slips to explain. Now
    you ask them.
  actor: >
    The doctor had a stroke fourteen months ago and can't hold a spoon. His practice has been
    quietly bought, pad and all, by {subject.name}, {subject.role}. The detectives who knew just
    where to look had their directions from {subject.him}.
  motive: >
    Nobody asked {subject.formal} first. Somebody put the ring's own tablets in the druggist's
    icebox, then sent word of it. Found by an honest inspector, they could be traced home in a day.
    So {subject.he} picked the finders, had the labels soaked off, and hung seven hundred forgeries
    on {victim.last} besides.
  proof: >
    You bring a notary to the doctor's bedside, with an alphabet board. He has one good finger, and
    people have been talking business across him for fourteen months. It takes all afternoon. He
    spells {subject.last} correctly, and then he gives dates.

suspects:
  - sex: woman
    age: 64
    role: the doctor's wife
    title: Mrs.
    place: the Cereus Society's hothouse
    traits: [church]
    motive: "{victim.last} kept asking to call on her husband."
    secret: She rents a room across town, only to sit in it alone.
    hint: Whenever the druggist telephoned the doctor's home, a lady said he had just stepped out.
    approach: >
      {self.formal} meets you on her porch in her church gloves, and pulls the door shut behind her.
      Somewhere inside, a little bell is ringing.
    found: >
      "She came with calf's-foot jelly. I'd never said he was ill. She stood where you are and asked
      whether he had taken up penmanship, at seventy-four." The bell rings again. "I kept the jelly.
      I suppose I ought to return the dish."
    failed: >
      "The doctor is not taking new patients. He is at home a great deal." She asks you to mind the
      fuchsias on your way out.
    truth: >
      The doctor never sent a bill to anyone who looked worried, and so there were no savings.
      {subject.formal} pays her two hundred a month to order the pads and keep the shades down. "I
      turn him every two hours. What does that woman suppose it costs?"
    target: >
      {self.name} keeps a guest book, having been brought up to. On the first of each month
      {faction.man} calls for the blank pads, and she has made him sign it every time.
    spare: >
      Her pastor has lent {self.formal} his beach cottage. She takes the air at ten each morning, on
      the bench nearest the lifeguard.
    statement:
      opinion: She is a capable person who has never had to support anybody.
      aside: My husband always said she was the only one who could read him.
    guilty: >
      {self.first} lived by renting out her paralyzed husband's name, and the druggist was bringing
      a man from the medical board to see him. She took a month's tablets from the hall closet, and
      told the doctor she was going out to look at a flower.
    lie:
      says: I have never had any address but my husband's, nor wished for one.
      paper:
        form: receipt
        head: Bide-a-Wee Rooms
        subhead: One week, third floor back
        rows:
          Tenant: "\"Mrs. Smith\""
          Furnished: One chair. Declines bed
        text: Tenant left her gloves again. Name tape says {self.name}. Asks that we muffle the doorbell.
      caught: >
        {self.formal} takes off one glove and looks inside it. "It is four dollars a week. I go
        there and sit. I don't read, or anything. Nobody rings a bell."
    unmasked: >
      Indoors the little bell begins. For once she does not turn her head. "He knows," she says. "I
      came home and turned him, and my hands were cold, and he looked at them. Forty years he could
      tell what ailed a person from the doorway." The bell goes on. "He has rung like that ever
      since. He doesn't want anything. I go in, and he only looks at the telephone." She buttons her
      glove. "Left side at two, right side at four. You had better write it down."

  - sex: woman
    age: 39
    role: the doctor's office nurse
    place: the Frigidor show window
    traits: [veteran]
    motive: "{victim.last} kept telephoning her about doses."
    secret: She takes food to an Army deserter she once nursed.
    hint: Somebody at the doctor's office crosses her sevens, a habit picked up in Army hospitals overseas.
    approach: >
      {self.name} is boiling instruments that nobody has used. She wears a field jacket over her
      whites, with the Anzio mud still in the seams.
    found: >
      "She rang up about a dose. Half a grain, for a man of ninety pounds. She said the doctor would
      never have written that, and she was right, he wouldn't." {self.last} fishes out a clamp. "I
      said I'd pass it along."
    failed: >
      "Doctor's with a patient. Doctor's been with the same patient for quite a while." She shakes
      down a thermometer and offers to take your temperature.
    truth: >
      She came home from Italy with a habit, and beat it, and {subject.formal} has the hospital
      chart. So she writes twelve prescriptions a week. "I tried doing his scrawl. I couldn't. If a
      nurse writes a thing so it can't be read, somebody dies."
    target: >
      {self.name} charts everything. Each false prescription is on a temperature sheet, with date
      and dose, and under "Ordered by" she has put {faction.man}.
    spare: >
      {self.last} has signed on as nurse at a fish cannery. Anyone with a cut finger can have five
      minutes of her time.
    statement:
      opinion: If I'd had her checking my trays overseas, I'd have lost fewer.
      aside: Two thousand tablets would have done my whole ward for a winter.
    guilty: >
      {self.first} wrote the false prescriptions, and the druggist had laid one beside her Christmas
      card. It would have meant a federal hospital, and the addicts' ward she had once fought her
      way out of. She carried two thousand tablets in her bag and did not take one.
    lie:
      says: I haven't laid eyes on a soldier since my discharge, and I don't care to.
      paper:
        form: receipt
        head: Sam's Cash Market
        subhead: Weekly order, {self.name}
        rows:
          Beans, bacon: For one
          Razor blades: One pack
          Dye, brown: To cover olive drab
        text: Leave behind the signboard as usual. Boy is not to wear his cap with the visor.
      caught: >
        "The report is correct." {self.last} says it at attention. "A corporal walked away from my
        ward in 1944, and the Army still wants him. He's frightened of anything with a visor. I
        won't tell you where."
    unmasked: >
      She turns off the sterilizer and waits for it to quiet. "At Anzio we had tags. You went down
      the row, and the ones you could save got one color. I was quick at it. They used to send for
      me." She dries each finger. "So I looked at her, and I looked at me, and I thought, that one's
      strong, she can wait. It took about two seconds." She holds out her wrists, and then, from
      habit, turns one over and counts. "Ninety-six. I'd have guessed higher."

  - sex: man
    age: 45
    role: the drug wholesaler's salesman
    place: the Apex School of Speech
    traits: [callous, federal]
    motive: "{victim.last} had asked to see his order book."
    secret: His fine head of hair is rented, and needs servicing.
    hint: Somebody won a console radio last year for selling more to Wakeman's than to any hospital.
    approach: >
      {self.name} has your hand before you've offered it. He gives you a blotter, a calendar and a
      sample of something for the liver.
    found: >
      "Your old-maid druggist is a type, friend. One in every territory. Counts the cotton." He
      shoots his cuffs. "This one asked to see my federal order book. I said, dear lady, would you
      ask to see my underwear? She said if it was relevant."
    failed: >
      "I only take the orders, and they were beautiful orders." He remembers a customer across town,
      and leaves you holding a box of corn plasters.
    truth: >
      {subject.formal} has a friend in the warehouse, and {self.last} has a knack with government
      forms. A carton in every ten goes astray. "{victim.last} had written to the Treasury for the
      totals. Five years at McNeil Island, over a woman who wears a cardigan."
    target: >
      {self.name} has never bought a meal he didn't claim. His expense book lists fifty-one lunches
      with {faction.man}, and beside each one the number of cartons discussed.
    spare: >
      The firm has moved {self.last} to veterinary lines. He is working the dairies this week, in a
      green coupe with a plaster cow on top.
    statement:
      opinion: Hardest sale on my route, and never once took a free calendar.
      aside: That store has been my best account for three years.
    guilty: >
      {self.first} had been losing morphine by the carton, and {victim.last} had written to the
      Treasury. He reasoned that it would never answer a woman in jail. He had a carton put by,
      and had stocked that icebox for years. From habit, he moved the older goods to the front.
    lie:
      says: What you see is what there is, friend; there's not a false thing about me.
      paper:
        form: receipt
        head: Maison Samson
        subhead: Discreet monthly rental
        rows:
          Client: "{self.name}"
          Model: The Senator, chestnut
          Gum, extra strong: "40 cents"
        text: Client is reminded not to ride in open cars.
      caught: >
        {self.last} makes sure that the door is shut, and lifts his hair an inch. "Sales went up
        eleven percent. It goes back every other Friday to be blocked, and I stay in bed."
    unmasked: >
      The smile stays up a while by itself. "Nine years I called on that woman. Every call I'd say,
      how's my best girl, and she'd say, you don't look well, are you sleeping? Every call. Nobody
      on the whole territory ever asked me a question I didn't have a leaflet for." He squares the
      blotters in his case, and shuts it. "I could hear her through the wall, counting. I thought,
      if she says who's there, I'll say it's only me. She trusted the door, friend."

  - sex: woman
    age: 24
    role: the store's motorcycle messenger
    place: Dot's Doughnut Kitchen
    traits: [rackets]
    motive: "{victim.last} had been checking up on her deliveries."
    secret: She is learning to swim, alone, in other people's pools.
    hint: "{victim.last} had begun writing down the mileage on the delivery motorcycle."
    approach: >
      {self.name} has a motorcycle chain soaking in a pie tin on the curb. "You're in my light," she
      says, and then, "Is she eating?"
    found: >
      "She used to make me wear a scarf. Then one night she asks how's the old gent at number 212,
      and I say fine, sends his regards." {self.first} turns the chain over. "It's a gas station.
      She'd walked out there on her day off."
    failed: >
      "I get a package, I get an address, I get a dime. Some days it's the same address." She kicks
      the engine over and holds the throttle open.
    truth: >
      She was running policy slips at twenty when {subject.formal} got her probation and this job.
      All forty patients' packages go to one garage. "{victim.first} gave me till the end of the
      month to turn myself in. She said she'd come with me. She'd picked out a hat."
    target: >
      {self.name} is the only one who sees where the morphine packages end up. She hands them to
      {faction.man}, and once, for a joke, she got a sidewalk photographer to snap it.
    spare: >
      {self.first} has joined a carnival on the county line. She rides the inside of a big wooden
      barrel, on the hour, as Fearless Fay.
    statement:
      opinion: She's the only one who ever waited up for me.
      aside: She wouldn't let me have an aspirin without asking what I'd had for lunch.
    guilty: >
      {self.first} delivered the ring's morphine while on probation, and {victim.last} had given her
      a month to confess. The girl held back a week of packages. She thought they would only take
      the druggist's license, and that a woman of that age might be glad of the rest.
    lie:
      says: There's nothing I'm scared of, and nothing a beach kid can do that I can't.
      paper:
        form: letter
        head: Neptune Home Course
        subhead: Pupil, {self.name}
        text: >
          Do not be discouraged. Many adults need a year for Lesson Two, Putting the Face In. We
          cannot advise on what to say if the owners come home.
        signed: Your Instructor
      caught: >
        {self.first} goes red to the ears. "Born here, and I can't swim, all right? I find a house
        where they're away, and I go over the wall. I've done a width."
    unmasked: >
      She wipes her hands on the scarf, sees what it is, and tries to rub the grease out. "It was a
      blue hat. She showed me. She said a judge likes to see that somebody's taken trouble." She
      keeps rubbing. "Nobody ever went anyplace with me. I didn't know how you'd do it, walk in
      there with somebody thinking well of you. I could've done it alone." She holds the scarf up to
      the light. "What gets this out? She'd know."

  - sex: man
    age: 59
    role: the day druggist
    place: the Mushroom Club supper
    traits: []
    motive: He filled, by day, every slip she refused by night.
    secret: The brother he says is dead sleeps in doorways, and he takes him money.
    hint: Each prescription {victim.last} turned away was brought back after breakfast, and somebody filled it.
    approach: >
      With the store padlocked, {self.formal} is at home, arranging his wife's spices by their Latin
      names. He has put on his white coat to do it.
    found: >
      "We have shared a counter for eighteen years and hardly met. She leaves notes." He has them in
      a drawer. LOW ON IODINE. YOUR FERN NEEDS WATER. The last one says, YOU KNOW THAT IS NOT HIS
      WRITING.
    failed: >
      "A prescription is presumed regular on its face. I can show you the section." He goes to find
      the section, and you hear the back door close.
    truth: >
      In 1941 he misplaced a decimal point, and a customer was very ill. {subject.formal} settled
      with the family and kept the bottle. "I have filled whatever I was sent ever since.
      {victim.last} was going to the state board. She left me a note about it."
    target: >
      {self.name} cannot bring himself to destroy a prescription. He has all the originals in his
      attic, and the card from {faction.man} telling him to burn them.
    spare: >
      {self.formal} has gone up the mountain for his chest. The observatory lets him sweep, and he
      eats his lunch on the steps.
    statement:
      opinion: She is a better druggist than I am, and has been tactful about it.
      aside: Her bottles always face the front, and mine never have.
    guilty: >
      {self.first} had filled every forged slip, and could face neither the state board nor
      {victim.last}. He had been shorting the ring two tablets a bottle, with some idea of running
      away. He put the lot in her icebox. He stood a moment with a pencil, but left no note.
    lie:
      says: I am the last of my family, my only brother having fallen at Belleau Wood.
      paper:
        form: note
        head: Harbor Light Mission
        text: >
          {self.formal}: The man you ask after slept here Tuesday, and would not stay. He had your
          five dollars, your overcoat and, if I may say so, your chin. He still wears his Marine
          button.
        signed: Night Captain
      caught: >
        {self.formal} moves the nutmeg one place left. "He came back, you see, but not so that
        Mother could have stood it. He lives in doorways. When I can find him, I put five dollars in
        his coat."
    unmasked: >
      He takes off the white coat and looks for somewhere to hang it. "I did begin a note. It seemed
      so rude not to. I got as far as her name, and there was one from her already, on the icebox
      door." He has it in his wallet. It says, YOU LOOK TIRED. I HAVE DONE YOUR CAPSULES. "Eighteen
      years," he says. "I believe it was the happiest marriage I know of." He asks whether prisoners
      may leave things for one another.

places:
  - name: The stockroom at Wakeman's
    id: stockroom
    uses: EYE
    traits: [altered, confined]
    hint: The raid took four minutes, in a back room with eleven hundred bottles in it.
    found: >
      It is six feet wide and shelved to the ceiling. You have seen rooms after a search, and
      nothing here has even been turned around. The icebox stands open. Her own narcotics cabinet,
      right beside it, still has dust on the latch.
    failed: >
      You get the transom open and yourself halfway through it. A gallon of castor oil goes off the
      top shelf, and you retire.
    target: >
      The sink trap is choked with little labels, soaked off morphine tubes during the raid. One can
      still be read. Among them is a cuff link, which a jeweler remembers selling to {faction.man}.
    spare: >
      The stock and fixtures have gone to a salvage dealer, sink and all. He is open to the trade,
      and not particular which trade.
  - name: The women's jail
    id: jail
    uses: LEGS
    traits: [police]
    hint: The prisoner has asked three times for a pencil, and somebody has ordered that she get none.
    found: >
      Five flights and three desks buy you ten minutes at the screen. {victim.formal} saw nobody
      that night. She recites the false prescriptions from memory, by number. Then she asks how long
      you've had that cough, and tells you what to get.
    failed: >
      Visiting is by the alphabet, and today's letters have just been changed. You wait two hours on
      a bench beside a bondsman eating sardines.
    target: >
      {victim.formal} has had one other caller, who isn't in the book. He offered her bail and a
      store in Oregon to forget the old doctor. Two trusties, mopping, heard it all and recognized
      {faction.man}.
    spare: >
      {victim.formal} has been moved to the county's honor farm. The laundry truck goes out there
      daily, and the driver likes company.
  - name: The doctor's consulting room
    id: office
    uses: EYE
    traits: [altered]
    hint: "{victim.last} peered into the room where the old doctor sees patients, and came back thoughtful."
    found: >
      Someone has aired the place and put out fresh tongue depressors. But the scale has rusted at
      zero, and a spider has been at work in the stethoscope. Only the desk is used. Its blotter is
      blue with one signature, over and over, backward.
    failed: >
      The dentist across the hall hears you at the lock. He has had no one to talk to on this floor
      for a year.
    target: >
      Behind the eye chart is a list of forty patients, copied out of the telephone book, with a
      dose for each. It's on the office stationery of {faction.man}, who has ticked off the weeks.
    spare: >
      The suite has been stripped. A medical college took the furniture as a gift, and has it in a
      corridor with the drawers still full.
  - name: The garage by the river
    id: garage
    uses: LEGS
    traits: [water, violent]
    hint: One returned medicine bottle smelled of crankcase oil and had dried river mud on it.
    found: >
      You wade the channel and come at it from behind. Inside are a table, a sack of milk sugar and
      hundreds of empty bottles from Wakeman's. Sick men are already lining up along the bank. One
      has had his fingers broken for asking credit.
    failed: >
      A lookout on the bridge drops a bottle. By the time you've crossed the channel, wet to the
      knees, two men are innocently changing a tire.
    target: >
      The week's takings are chalked inside the door, with a share marked off the top. You wait in
      the grease pit to see who comes for it. It is {faction.man}, and he counts it twice.
    spare: >
      The garage is empty, but the customers have to be told where to go. Follow any man on the
      riverbank who is yawning and shivering.

records:
  - name: The search warrant
    id: warrant
    keeper: police
    traits: [institutional]
    hint: A judge was got out of bed for this raid, and is said to have been puzzled.
    found: >
      Most warrants say "the premises." This one says "icebox, second shelf." It rests on the word
      of a reliable informant, who has been reliable in thirty other cases and gives his address as
      a cemetery.
    failed: >
      The warrant is sealed to protect the informant. You ask from what, and the clerk says from
      people like you.
    target: >
      The judge was cross, and made a note on the back. "Brought to my house in the small hours by
      {faction.man}, who is not the affiant. Told it was a favor. Ask for whom."
    spare: >
      The court's copy is lost. The judge keeps his own at home, in a piano, and his housekeeper is
      out of patience with them.
  - name: The federal narcotic order forms
    id: forms
    keeper: business
    traits: [institutional, federal]
    hint: Every grain of legal morphine leaves a triplicate behind it, and Washington keeps only one.
    found: >
      The wholesaler's copies fill a ledger. Wakeman's used to buy four hundred tablets a year. Last
      year it bought sixty thousand. Not one of those orders is signed by {victim.last}, and across
      the latest she has written "Why?"
    failed: >
      The forms may be shown only to an officer of the Treasury. The bookkeeper studies your card
      for a long time, on both sides.
    target: >
      A Treasury examiner did query the totals last year. Pinned to his query is a letter assuring
      him that the district has a great many invalids. It comes from {faction.man}.
    spare: >
      The ledger has gone to the bindery to be rebacked. It's lying in a press there, and the
      foreman goes to lunch at noon.
  - name: The physicians' exchange call sheets
    id: exchange
    keeper: business
    traits: [tolls]
    hint: After hours, the old doctor's telephone is answered by a service that writes everything down.
    found: >
      The telephone company runs the service and saves the sheets. {victim.last} left nine messages
      in a month, each more polite than the last. The ninth says, "If Doctor is unable to come to
      the telephone, would he please have someone say so."
    failed: >
      The chief operator asks whether it is an emergency. You hesitate, and she gives you the name
      of a good man for nerves.
    target: >
      A standing order is pasted to the doctor's card. Any call from a druggist is to be reported at
      once to a certain number. You dial it, and wake {faction.man}.
    spare: >
      The doctor's sheets have been withdrawn. The relief operator practices her shorthand on the
      calls, and has kept all her notebooks.
  - name: The physicians' fund accounts
    id: fund
    keeper: private
    traits: [institutional, financial]
    hint: A charity for doctors sent a visitor to the old man's home last year.
    found: >
      A charitable fund for physicians holds the bills. One hospital bed, one wheeled chair, one
      feeding cup, all fourteen months ago. Its visitor found the patient unable to speak or write.
      That same week he signed twelve prescriptions.
    failed: >
      The fund's secretary says that doctors are never ill, as far as the public is concerned, and
      sees you to the elevator.
    target: >
      The fund offered a pension, which would have put the doctor's stroke on record. It was
      declined for the family by {faction.man}, who repaid the bed and chair in cash and asked for
      the file.
    spare: >
      The fund has mislaid its file. The supply house is still owed for the feeding cup, and its
      credit manager forgets nothing.

clues:
  hour:
    settled: The icebox draws its own temperature chart, for the serums. The pen shows it opened once that evening, at exactly {hour}.
    official: An unnamed informant swears that the parcel came in by the alley door at {official}.

threads:
  typewriter:
    ask: Where was the order for three hundred pills typed?
    answers_hook: true
    head:
      name: the order that nobody called for
      tie: >
        The customer does not exist. Whoever typed this wanted the druggist kept out front all
        evening, rolling pills, and used the time to plant the morphine.
      handed: >
        {self.last} was sent a box of pills by the marshal, who could find no other owner. The order
        was still around it.
      at:
        stockroom: On the will-call shelf are three hundred hand-rolled pills, with the order under the string.
        jail: >
          She had one order in her cardigan when they took her. It has been bothering her, and she
          slides it under the screen.
        warrant: The raiders swept her spike for evidence. One typed order is listed, and nobody has read it.
        office: The prosecutor has sent over every slip from her spike, for the doctor to disown. One is typed.
    tail:
      name: the card of type specimens
      seek: Hunting a forger, the druggist had made a card of specimens from every typewriter in the building.
      at:
        forms:
          found: >
            She sent a card of typewriter specimens to the Treasury, and it has been filed with the
            triplicates.
          pointer: She mailed her card to the government, pinned to the last morphine requisition.
        office:
          found: >
            Under the blotter is a card of typewriter specimens, addressed to the doctor in a small,
            upright hand.
          pointer: She pushed her card under the door of the room where the old physician used to see his patients.
        fund:
          found: She sent the fund a card of typewriter specimens, and asked if a sick man could be imposed upon.
          pointer: She sent her card to the only charity that looks after medical men.
    denial: Trace that pill order to its typewriter, and it won't be one I have a key to.
    other_denials:
      - I have no key to the typewriter that pill order came from.
      - Me, type that pill order? I can't unlock the machine!
    admits: >
      {self.last} goes down the card with a fingernail, and stops before you do. "I can get at that
      one. So I said I couldn't. Look what telling the truth did for her."
    overturns: >
      The police say that she hid the tablets herself. She was kept out front that evening, by a
      false order typed in {finding}.
    planted: >
      {culprit.last} typed the order on {framed.last}'s machine, with the spare key. One frame might
      not hold, so there was another behind it.
    props:
      letterhead: The Wakeman Building
      note: >
        Night druggist: Three hundred rhubarb and soda pills, rolled by hand. Do not stop or set
        them down, as my husband is bad. Boy to call at midnight.
      tag: Left on her counter at dusk, {night.short}
      firm: Underhill Ribbon Service
      premises: The Wakeman Building
      machines: [the label room, the billing office, the waiting room, the sample room, the loft]

  streetcar:
    ask: Where did the morphine board the streetcar?
    answers_hook: true
    head:
      name: the transfer from among the tablets
      tie: >
        This transfer was wadded in with the morphine, to stop the tubes rattling. Whoever planted
        them had brought them from home, by streetcar, earlier that evening.
      handed: >
        {self.last} was slipped a streetcar transfer by a police chemist, who had been told to lose
        it and hadn't the knack.
      at:
        warrant: >
          The return lists two thousand tablets and "packing." The packing is stapled to it.
        stockroom: >
          They opened the parcel over the sink. Something fell behind the pipe, and an honest man
          has tagged it and left it there.
        jail: >
          The matron was given the parcel's packing to burn. She presses it into your hand with your
          visitor's pass.
    tail:
      name: the marked map of the car line
      seek: The druggist walks to work. Somebody has mapped where the others live along the car line.
      at:
        garage:
          found: A car map is tacked over the workbench. The ring likes to know where its people sleep.
          pointer: The dope ring keeps such a map, somewhere near running water that smells of crankcase oil.
        exchange:
          found: The operators keep a marked car map, for finding the doctor's people after hours.
          pointer: The map was made by the women who answer doctors' telephones at night.
        fund:
          found: >
            The fund's visitor called on everyone who knew the doctor, and has turned in her map
            with her carfare.
          pointer: A lady from a charity for doctors made the map, and turned it in to get her carfare back.
    denial: Wherever that parcel got on the streetcar, it's not a stop I live by.
    other_denials:
      - I don't live by the stop where that parcel got on.
      - That parcel again? It boarded at no stop that I live by.
    admits: >
      {self.last} counts along the line, and then counts back. "That's my stop. I've stood there in
      the rain often enough. I didn't see why I should be hanged for it too."
    overturns: >
      She walks to work, and is supposed to have hidden those tablets herself. But they were out of
      doors that very evening, waiting for a car at the {finding} stop.
    props:
      company: Municipal Traction Co.
      line: Hospital Loop
      date: "{night.short}"
      tag: Packed between the morphine tubes
      depot: Power House
      stops: [County Hospital, Ostrich Farm, Reservoir, Flower Market, Old Mission]
      note: Each is shown at every stop within a walk of home, and boards at no other.

  photograph:
    ask: When did the parcel really go in?
    head:
      name: the spoiled snapshot
      tie: >
        Whoever planted the parcel shoved past a camera fiend at the stockroom door. His camera went
        off at the street, and the flash blinded him. This picture shows that moment.
      handed: >
        {self.last} was given the wrong envelope of snapshots, and heard the story of one from its
        indignant owner.
      at:
        stockroom: >
          The developing has come back since the raid. One customer has written on his envelope why
          he won't pay.
        jail: >
          A customer has sent her a snapshot, with an account of how he was jostled. She thinks you
          should have it.
        garage: >
          The ring has bought a snapshot from a camera fiend, and his story with it. The negative
          cost extra.
        warrant: >
          A citizen wrote to the judge, complaining of being shoved, and enclosed the picture that
          it ruined.
    tail:
      name: the insomniac's diary
      seek: A regular who can't sleep keeps a diary of all that changes across the street.
      at:
        office:
          found: >
            A diary has been put through the mail slot. Its owner hopes that the doctor can make
            something of it.
          pointer: He keeps the diary on medical advice, and drops each week's pages where he used to be told to say ah.
        exchange:
          found: A man reads his diary to the night operator, to get to sleep. She has taken it all down.
          pointer: >
            He has mislaid the diary. But he reads it aloud every dawn to the operator who answers
            when his doctor doesn't.
    denial: Prove when that snapshot was taken, and I can prove who was with me.
    other_denials:
      - I had somebody with me when that snapshot was taken.
      - Whenever that snapshot was taken, I wasn't alone, I tell you!
    admits: >
      {self.last} tilts the snapshot toward the window, and back. "Then I've nobody. I had such a
      nice alibi for the other time. It seemed a pity to waste it."
    overturns: >
      The reliable informant swore to an hour that he was given. The parcel went in at {finding},
      carried by somebody in too much of a hurry to say excuse me.
    props:
      view: street
      sign: Bakery
      things:
        sign: the bakery sign
        blind: the upstairs blind
        door: the bakery door
        truck: the flour truck
      caption: From Wakeman's alley, {night.short}
      record: Nights I Did Not Sleep
      place: From the end stool, {night.date}
      occasions: The camera fiend bought a bulb and went out at these times only.
      aside: Tried warm milk. Nothing.

  print:
    ask: Which car stopped in the alley, in the spilled talcum?
    answers_hook: true
    claims: [arrival]
    head:
      name: the picture of a tire track
      tie: >
        A drum of talcum burst in the alley at dusk. One car crossed it before the raid. Its
        driver's steps lead to the stockroom, and that driver planted the morphine.
      handed: >
        {self.last} was shown a picture by an insurance man, who sneezed, went for a drink of water,
        and never came back.
      at:
        stockroom: >
          The porter photographed the spilled talcum, to show the shipper. His picture is on the
          nail with the breakage slips.
        forms: The wholesaler has had a claim for one drum of talcum, with a picture. It is marking the place.
        warrant: >
          A police photographer shot the alley before anyone could stop him. The print is face down
          in the folder.
        garage: The ring would like to know who did it, too. A picture of a tire track is stuck in the mirror.
    tail:
      name: the tire man's cards
      seek: The dope ring keeps old cars for errands. Its tire man draws every tread on a card.
      at:
        garage:
          found: The tire man's cards are in a coffee can, beside the milk sugar.
          pointer: He left the cards where the cars are kept, and came away with mud to the knees and frogs in his ears.
        fund:
          found: >
            The ring bills its tires to the fund, as a doctor's necessities. The tire man's cards
            came with the bill.
          pointer: He was told to send cards and bill to a charity, which would think they were for house calls.
        jail:
          found: >
            The tire man's wife is in the next cell. She had his cards in her purse, and the
            druggist has cured her headache.
          pointer: His wife had the cards in her purse when she was picked up for shoplifting. She got thirty days.
    denial: Match that tire track to any car you like, and it won't be one I can start.
    other_denials:
      - I can't start the car that left that tire track.
      - Me, stop in that alley? I have no key to that car!
    admits: >
      {self.last} looks from the tread to the card. "I have a key to it. They give you one, and then
      you're somebody who has a key. I've never been thanked for mentioning it."
    overturns: >
      The druggist owns no car, and cannot drive. The morphine was delivered, in {finding}, by the
      people whose prescriptions she had refused.
    planted: >
      {culprit.last} took {framed.last}'s car with the spare key, and steered for the talcum when
      there was room to go around.
    props:
      mark: tire
      found: In spilled talcum, Wakeman's alley, {morning.short}
      firm: Second Wind Recapping
      account: Invalid Delivery Service
      things: [the gray coupe, the black sedan, the panel truck, the old ambulance, the tan roadster, the station wagon]
      custody: Each has its own locked stall. Only those named hold a key, and they are afraid to lend it.
      idle: On blocks since spring

  wrong-hour:
    ask: When was she on the telephone to the tuna boat?
    head:
      name: the note from the end stool
      tie: >
        The icebox was opened only once, while the druggist stood out front. Whoever opened it
        planted the morphine, and was in that stockroom during the call, and nowhere else.
      handed: >
        {self.last} was buttonholed by a gray man who had not slept, and who would not go until
        somebody took his papers.
      at:
        jail: Her one piece of mail is from a regular. He has gone to some trouble, and enclosed a radio log.
        exchange: >
          A man has been trying to leave a message for anybody at all. The operator kept it, and
          looked up the call.
        fund: >
          A sleepless man has written to the fund, as the only medical body that answers its mail.
          He encloses a radio log.
        stockroom: Two papers have been pushed under the padlocked door, with a nickel for a cup of coffee.
    tail:
      name: the clock service's test sheet
      seek: The shore station rents its clocks, and the rental firm lists their errors on a test sheet.
      at:
        exchange:
          found: >
            The time signal goes out over the same switchboard, and the test sheets are kept with
            the doctors' messages.
          pointer: The firm phones each sheet to its answering service, the same one that the doctors use.
        office:
          found: >
            The doctor rents a clock too. A year of the firm's test sheets lies inside the door, the
            newest on top.
          pointer: The firm mails a copy to every customer, even one whose eye chart nobody has read for a year.
        warrant:
          found: >
            Somebody careful checked the clocks before choosing the informant's hour. The test sheet
            has been left in the folder.
          pointer: A detective took that night's sheet, to go with something he was getting a judge to sign.
    denial: Get the true time of that call from the boat, and I was in plain view for it.
    other_denials:
      - People could see me at the true time of the boat's call.
      - Oh, the tuna boat. Whenever it really called, I was in plain sight.
    admits: >
      {self.last} checks your subtraction, and finds nothing wrong with it. "I was out, then. They
      had an informant for the other time, and it didn't seem my place to correct him."
    overturns: >
      The informant's hour was made up. The icebox was opened at {finding}, while the accused was
      telling a fisherman how to dress a burn.
    props:
      setup:
        form: note
        head: From the End Stool
        text: >
          I sat all evening against that stockroom wall. Nothing happened at {official}. Just once,
          someone opened the icebox. It wasn't her. She was in front of me, on the telephone to a
          boat.
        signed: A Regular
      turn:
        form: log
        head: Marine Radiotelephone
        subhead: Tuna clipper to Wakeman's
        rows:
          Call began: "{from} p.m."
          Call ended: "{to} p.m."
        text: Cook scalded. Store's only call from sea.
      slip: The shore operator took both times from {clock}, which he rents.
      firm: Meridian Clock Service

  changed-key:
    ask: Which spatula lifted the alley latch?
    answers_hook: true
    head:
      name: the adjuster's report
      tie: >
        The druggist has her own key, and needed no spatula. Nobody else came in that way. Whoever
        lifted that latch brought the morphine, and left without it.
      handed: "{self.last} was asked to initial an insurance report, and thought it wiser to keep it."
      at:
        stockroom: An adjuster has been here, and has left his carbon on the icebox with a tinsmith's bill.
        forms: The wholesaler insures its customers' doors. A report on Wakeman's has been tucked into the ledger.
        jail: >
          Her insurers have written to cancel her policy, and have enclosed, without noticing, the
          proof that she is innocent.
    tail:
      name: the spatula book
      seek: The druggist made everybody sign a book for the store's spatulas, and for every swap.
      at:
        warrant:
          found: >
            Among the things seized is "one book, in code." It is a list of who has which spatula.
          pointer: The raiders carried the book off, and pinned it to the paper that let them in.
        garage:
          found: The spatula book is here, propping up the scale. Somebody wanted to know who could get in.
          pointer: >
            The book vanished after the raid. It has been seen since near running water, in a place
            that smells of crankcase oil.
        office:
          found: >
            The spatula book has come in a carton of tongue depressors, and nobody has been here to
            send it back.
          pointer: >
            The book was packed by mistake with some tongue depressors, and sent to the old
            physician's premises.
    denial: Find which spatula lifted that latch, and you'll find I couldn't have had it then.
    other_denials:
      - At the time, I couldn't have had the spatula that lifted the latch.
      - And how would I have come by that spatula when it happened? I couldn't!
    admits: >
      {self.last} finds the line, in the druggist's small, upright figures. "She would write it
      down. Yes, I could get at that one. I'd hoped she had missed a day."
    overturns: >
      The police say that she hid the tablets. But somebody with no key got into her stockroom that
      evening, with {finding}.
    planted: >
      {culprit.last} helped {culprit.himself} to the spatula that stood in {framed.last}'s name,
      trusting the druggist's book to be exact.
    props:
      keys: [the horn spatula, the steel spatula, the bone spatula, the nickel spatula, the ebony spatula]
      setup:
        form: memo
        head: Apothecaries' Indemnity
        text: >
          Alley latch was lifted from outside that evening, with one of the store's five notched
          spatulas. Nothing else will catch it. They are lent to friends of the store.
        signed: Adjuster
      turn:
        form: receipt
        head: Ajax Sheet Metal
        subhead: "{night.short}, noon"
        text: Weather-stripped alley door. Only {one} and {other} still go through the crack.
      slip: The scratch on the new stripping fits the notch of the {age} of those two.
      book: Spatulas, Lent

  borrowed-coat:
    ask: Which tag was left in the ice-cream coat?
    head:
      name: the seamstress's letter
      tie: Whoever wore that coat carried the morphine in, and had on them the key that this tag belongs to.
      handed: "{self.last} had a hem taken up by the seamstress over the store, and found papers pinned inside it."
      at:
        jail: The seamstress upstairs has sent the prisoner a bed jacket, with some papers basted into the lining.
        warrant: The marshal's inventory is attached, and to that a letter that was meant for the defense.
        exchange: >
          A seamstress wanted the doctor to do something, and brought her papers down to the
          switchboard in person.
    tail:
      name: the register of cupboard keys
      seek: The store lends cupboards to people it deals with, and draws each key's tag in a register.
      at:
        stockroom:
          found: The register of cupboard keys is shelved under R, between the quinine and the saltpeter.
          pointer: The druggist shelved the register alphabetically, among the bottles in back.
        forms:
          found: >
            Any cupboard in a drugstore interests the Treasury. The register of keys is bound in
            with the triplicates.
          pointer: >
            Washington wants to know who can open anything near morphine, so the register went in
            with the government's requisitions.
        garage:
          found: The ring has been going through the register of cupboard keys, looking for its missing tablets.
          pointer: Two men came for the register after the raid. They had mud on their cuffs, and one carried a tire iron.
    denial: Look up the tag from that quilted coat; I had no way to get at its key just then.
    other_denials:
      - The tag in the quilted coat is off no key I could have had just then.
      - That quilted coat again? I couldn't have had the key to its tag at the time.
    admits: >
      {self.last} holds the tracing against the windowpane. "I could use that cupboard. I kept
      overshoes in it. It's wonderful how guilty a pair of overshoes can make you feel."
    overturns: >
      The druggist was out front in her cardigan. The morphine came in under a hood, on somebody who
      knew where the ice-cream coat hangs.
    planted: >
      {culprit.last} borrowed {framed.last}'s key for its tag, and left that in the pocket. Having
      framed one person, it was easy to do two.
    props:
      setup:
        form: letter
        head: To the Defense
        text: >
          I saw somebody carry a parcel into that stockroom in the quilted coat they keep for
          unloading ice cream, hood up. The druggist was out front. I had just put in new, empty
          pockets.
        signed: The seamstress upstairs
      turn:
        form: receipt
        head: Marshal's Inventory
        rows:
          Item 340: Coat, quilted, hooded
        text: Right pocket contains {thing}. No commercial value.
      thing: a zinc cupboard tag
      register_name: Cupboard Keys

  guilty-knowledge:
    ask: What about the parcel was never told in court?
    head:
      name: the narcotics detail's memo
      tie: >
        Outside the police, only the planter knew what the court was not told. Others may have
        repeated it, but the planter is among those who said it too soon.
      handed: "{self.last} picked up the wrong folder at the bail hearing, and has been afraid to take it back."
      at:
        warrant: A memo marked DESTROY has been clipped to the warrant, by a clerk who clips everything.
        garage: The ring gets its own copy of police memos. This one has been used to funnel milk sugar.
        forms: The narcotics detail has to send the Treasury a copy of everything, and has not stopped to think.
    tail:
      name: the bail investigator's notes
      seek: A bondsman's clerk rang each suspect about her character, and noted what was said, and when.
      at:
        jail:
          found: >
            The bondsman has turned her down, and sent his clerk's notes by way of explanation. She
            has corrected them.
          pointer: He sent the notes on to the druggist, who has time to read in her cell.
        exchange:
          found: The clerk reached them all through the exchange, and the operator's notes are better than his.
          pointer: He rang them through the service that takes the doctor's messages, and left his notes there.
    denial: I never said a word about that parcel that wasn't already all over town.
    other_denials:
      - Whatever I said about that parcel, the town knew it first.
      - I only repeated what the whole town knew about that parcel!
    admits: >
      {self.last} reads it over, lips moving. "Those are my words. Somebody must have told me. One
      hears so much, around sick people, and never thinks to ask for the label."
    overturns: If the parcel was hers, nobody else could have known what it looked like. Somebody did.
    props:
      notebook: Liberty Bail Bonds
      details:
        - said: And in a candy box, of all things.
          printed: it was a candy box
        - said: She would never have tied a parcel with a shoelace.
          printed: a shoelace tied it
        - said: Imagine wrapping such a thing in the funny papers.
          printed: the wrapping was funny papers
        - said: Fancy hiding it behind the smallpox vaccine.
          printed: the smallpox vaccine hid it
        - said: Somebody had even labeled it Keep Cold.
          printed: its label said Keep Cold
      setup:
        form: memo
        head: Narcotics Detail
        subhead: Confidential, {morning.short}
        text: >
          None of her prints on parcel. It has been shown to nobody. We have told nothing but what
          was said in court.
      turn:
        form: clipping
        head: Dope Queen in Court
        text: Of the parcel, police said only that {printed.1}; {printed.2}; {printed.3}; and {printed.4}.
      slip: A bailiff let out the rest on the courthouse steps, at {leak} that afternoon.

false_threads:
  torn-half:
    head:
      name: the torn charge slip
      tie: >
        One of them came to the druggist shaking, at four in the morning, and told her something
        that could ruin them. Within days, she was somebody no jury would believe.
      handed: >
        {self.last} borrowed a magazine from the store's rack, and found half a charge slip marking
        the serial.
      at:
        stockroom: Under the valerian is half a charge slip, where she would see it and nobody else would.
        jail: She has been using half a charge slip to mark her place. She would rather you hadn't noticed.
        warrant: >
          Exhibit 9, "coded message," is half of a drugstore charge slip.
    tail:
      name: the charge-book counterfoils
      seek: The other half of every slip stays in the store's charge book.
      at:
        forms:
          found: >
            The wholesaler is holding the store's charge book against its bill, in with the
            government's paper.
          pointer: The book was taken for debt, by the clerk who keeps the Treasury's triplicates.
        fund:
          found: The fund pays the drug bills of doctors' households, and has the charge book in to check.
          pointer: The book is being gone over by a charity, which pays the drug bills of doctors' families.
        office:
          found: The charge book is on the desk. Somebody has been mining it for patients' names.
          pointer: The book was borrowed by somebody who needed names for patients, and left beside a dusty stethoscope.
    denial: Find the other half of that tonic slip, and my name won't be on it.
    explained: >
      {self.last} sighs. "I was in a state. She made me sit down and drink it, and said that
      whatever I was hiding was bad for my stomach. So I told her. She's the only one I ever did."
    props:
      firm: Wakeman’s Drug Store
      ticket: Charge slip
      terms: One bottle nerve tonic. Pay when able.
      found: >
        Days old, with "Tell no one" on the back in her writing
      holders: Charged to
      proxy: May also charge
      outsider: A night watchman
      custody: No slip is given to anyone but a person named here. I know you all by sight.

  toll-call:
    head:
      name: the toll record she queried
      tie: >
        Days before the raid, one of them got into the stockroom alone, made a call beside the
        icebox, and tore the record. It looks like a rehearsal.
      handed: >
        {self.last} was asked by the druggist whether this meant anything, and forgot to give it
        back.
      at:
        exchange: She queried one call on the store's bill. What is left of the record is pinned to her letter.
        stockroom: Behind the wall telephone is a torn toll record, with her question mark on it.
        forms: A torn toll record has got in among the triplicates, and been initialed by two examiners.
    tail:
      name: the list of emergency numbers
      seek: Everyone who works with the doctor has put a private number on a list, for emergencies.
      at:
        office:
          found: A list of private numbers is pasted inside the lid of the doctor's bag.
          pointer: The list is in his black bag, which sits where he used to see patients.
        garage:
          found: The ring has a list of its people's private numbers, nailed up by the grease pit.
          pointer: The dope ring has got hold of the list, and nailed it up over a grease pit.
    denial: Whatever number was rung on the sly from that stockroom, I never knew it.
    explained: >
      {self.last} pushes the slip away. "I left her forty cents under the telephone. They take
      messages for me there, about a private matter. I tore it because she'd have been so kind."
    props:
      company: Citizens’ Telephone Co.
      origin: Wakeman's stockroom, that week
      tag: She says she never made this call. It was torn when it reached her.
      title: In emergency, try
      lines: [the cigar store, the tourist court, the Turkish bath, the feed store, the pier lunchroom, the hand laundry]
      footing: Given in confidence. No number is known to any of them but those written beside it.

solution: >
  {culprit.name} put the morphine in the icebox at {hour}, while {victim.formal} worked beyond the
  wall. Then {culprit.first} sent word to {subject.formal}. The tablets could be traced to a
  paralyzed doctor's pad, so {subject.last} arranged who would find them.

epilogue:
  right: >
    {culprit.first} signs a statement, and {victim.formal} is let out at four in the afternoon. By
    eight the druggist is behind her counter, throwing away what has spoiled. On Sundays she visits
    the old doctor and tapes a pencil to his good finger. One week he makes a long, hopeless
    squiggle. She reads it at a glance, and opens the window.
  wrong: >
    Your accusation comes apart in court, and takes her defense with it. {victim.formal} gets five
    years at Tehachapi, where they won't let her work in the dispensary. {culprit.name} is never
    asked another question. Wakeman's closes at nine now. People still come in the small hours, and
    stand a while, and try the door.
