titles: [Seconds Out, Sixty Seconds Between Rounds, A Towel for Kid Sunday]
hook: An old cut man is found dead in a steam room, a place he would never set foot in.
content_note: A violent death; boxing injuries; disability; alcoholism.
scene: the Ironsides Gym
deed: the killing
days_ago: 5
victim: {sex: man, age: 70, role: cut man at the Ironsides Gym, fate: Dead}

story: >
  For forty-six years {victim.name} stopped other men's bleeding, a minute at a time. Lately he
  worked for Kid Sunday, who is in the mountains training for a $60,000 bout. On {night.weekday},
  {night.day}, the old man died at the Ironsides Gym on {street}. They found him in the steam room.
  The certificate says heart.

clients:
  studio:
    sex: man
    age: 28
    role: a junior producer at Bellwether Pictures
    opening: >
      {client.name} of Bellwether Pictures has been told to get a boxing story, and has bought a
      sweatshirt. "We had this marvelous old fellow teaching our star to bleed," he says. "Day
      before he died, he asked me what a seeing-eye dog costs. Well, he could see perfectly. I can't
      stop thinking there's a second act in it."
    angle: >
      The old man told {client.formal} all of it, in confidence, over a sandwich. {client.first}
      changed the names and typed it up as an original. The studio mimeographed forty copies, three
      days before the death, and he has no idea where they all went.
  lawyer:
    sex: man
    age: 36
    role: junior counsel to the athletic commission
    opening: >
      {client.name} is the least of the athletic commission's three lawyers, and is given the people
      who come without appointments. One was an old man with a satchel. "He asked to be sworn at the
      next meeting. He wouldn't say what about. He asked if he ought to wear a tie." The lawyer
      looks at his shoes. "They buried him in it."
    angle: >
      Witnesses are supposed to be kept off the agenda. {client.formal} had never had a witness
      before, and he typed it right at the top: "{victim.formal}, on the fitness of a boxer." It
      hung in the corridor for a week.
  newspaper:
    sex: man
    age: 63
    role: boxing writer for the Morning Gazette
    opening: >
      {client.name} has covered fights for the Morning Gazette since they were illegal. He lowers
      himself into your chair by stages. "I knew a man thirty years who wouldn't go in a steam room
      to get his hat," he says. "He saw a jockey die in one. Now I've had to write that he loved it.
      I'd like to run a correction."
    angle: >
      {client.formal} saw it from ringside a year ago, when Kid Sunday went to the wrong corner. He
      had the column half written. Then an envelope came, as one does before every big fight, and he
      wrote about the Kid's love of music.
  family:
    sex: woman
    age: 67
    role: the dead man's widow
    title: Mrs.
    same_surname: true
    opening: >
      {client.name} never saw a fight, but she boiled his swabs for forty years. She keeps her coat
      buttoned. "I combed his hair myself, at the undertaker's. There's a cut behind the ear, and
      somebody has glued it shut." She opens her purse and finds the money. "It was all lumps. He
      would have been ashamed to be seen in it."
    angle: >
      They had no children, and Kid Sunday ate at their table for nine years. It was {client.formal}
      who noticed him pouring coffee beside the cup. Her husband said to leave it be. She quit
      speaking to him until he promised to go to the commission.
  cop:
    sex: man
    age: 27
    role: a patrolman, once an amateur lightweight
    title: Officer
    opening: >
      Officer {client.name} bends into your lamplight and shows you his eyebrow. You can't find
      anything. "Nine stitches' worth," he says. "That's who did it. I helped carry him out of that
      steam room, and he had his wristwatch on. The detective told me to go direct traffic. I've got
      eighteen dollars, and I can get more Friday."
    angle: >
      {client.formal} got a tip from the detective, for being sensible: bet against Kid Sunday. He
      put down two hundred dollars, his wife's, before he worked out why it was so sure. He still
      has the slip. He asks you to hold it.
  yourself:
    opening: >
      Some men once left you in an alley with your scalp hanging over one eye. An old fellow came
      down from the gym upstairs, sat you on an ash can, and had you closed in a minute flat. You
      see his work whenever you comb your hair. Today he has an inch on the sports page, and they've
      spelled him wrong.
    angle: >
      He stopped you on the street last month, and asked what a man should do who knew something
      about a friend. You were late. You said that in your experience it came out anyhow, and he
      might as well be first. He thanked you.

stakes:
  lapd: Kid Sunday's bout is the Police Relief benefit. Half the detective bureau has borrowed against its pay to bet on the other man, on a tip from upstairs.
  bureau: Kid Sunday is the Bureau's bait. It has let the bout go forward for a year, knowing about the eye, in hopes of catching six gamblers in one room.
  studios: A studio has finished The Kid Sunday Story, all but the last reel. It owns the fight films too. Neither is worth a dime if he never climbs in.
  mob: The syndicate has four hundred thousand on Kid Sunday's opponent. It is the perfect fix, since nobody has to take a dive and nobody has to be paid.
  city-hall: The bout opens the new municipal arena, a week before the bond election. City Hall was told about the Kid's eye, and had the posters printed anyway.
  press: A newspaper built Kid Sunday and promotes the bout for its Milk Fund. The fund's share is four percent. The publisher has already spent the rest.

stages:
  pattern: >
    Kid Sunday has seen nothing with his left eye for a year. {victim.last} meant to tell the
    commission, and thought it only right to warn everyone first. You go and ask them how they took
    it.
  actor: >
    A fighter is cut up like a pie, and the biggest slice of Kid Sunday belongs to {subject.name},
    {subject.role}. {subject.he} finds boxing distasteful. The two men who carried {victim.last}
    into the steam room drew their pay from {subject.him}.
  motive: >
    After a killing in a gym, the commission suspends everyone who trains there and has them
    examined by outside doctors. That is Rule 31. {subject.formal} heard about the old man when he
    was already dead, and asked only how the rule was worded. It says nothing about natural causes.
  proof: >
    Under the false bottom of his satchel, {victim.last} kept what he meant to read out. It's on
    shirt cardboards, in block capitals. It tells how he took the eye doctor's letter to
    {subject.last}, and there is the letter, marked "Noted" and initialed.

suspects:
  - sex: man
    age: 57
    role: the fighter's manager
    place: Engine Company 23
    traits: [rackets, callous]
    motive: He needs this bout, and {victim.last} was against it.
    secret: He goes to shave a brain-damaged fighter he once managed, who no longer knows him.
    hint: The old man had quarreled with somebody who says "we" about other people's beatings.
    approach: >
      {self.name} keeps office in the end booth of a delicatessen, next to the telephone. He is
      eating a pickle, and moves the dish out of your reach.
    found: >
      "Cut men are like plumbers. You call one, he stops the leak, you don't want his views. This
      one starts telling me we're getting hit with right hands. I said we've always been hit with
      right hands. It's our style."
    failed: >
      "We never felt better," he says. "We're a little slow turning left, is all." The telephone
      rings, and he tells it you're just leaving.
    truth: >
      He sold half the Kid to {subject.formal}, and then went on selling. If the Kid loses, he can
      plead expenses and nobody counts. If there's no fight, they all want their money back at once.
      "I explained that to the old man. With a diagram."
    target: >
      {self.name} carries the real contract in his sock. One clause says the fighter shall not be
      taken to any eye doctor. It was written in by {faction.man}.
    spare: >
      Another man has the booth. {self.last} is riding the day coach to San Diego and back, where
      creditors can't telephone, and it stops here twice daily.
    statement:
      opinion: Good hands, but he got attached to the merchandise.
      alibi: I played pinochle with the firemen at Engine 23, seven to midnight, and never got out of the chair.
      admission: I played pinochle at Engine 23 from seven to midnight, and sat out from {out} to {back}.
      aside: We're dedicating the fight to him, if there's room on the poster.
    record:
      form: log
      head: Engine Co. 23
      subhead: House journal, {night.short}
      rows:
        "7:00": Visitor {self.last} in, for pinochle
        "{out}": Visitor out
        "{back}": Visitor in
        Midnight: Game over
      text: No alarms. When in, he never left our table.
      signed: Man on watch
    key:
      says: The gym pass they issued me, on paper, is {key}.
      remark: Showed us his wallet. No cash, one gym pass, {key}.
    keepsake:
      thing: a scorched brass uniform button
      remark: First deal, he won a scorched brass button off my uniform.
    caught: >
      {self.last} pushes the plate away. "I had a heavyweight once that I left in too long. He's in
      a room over a garage. I go up and shave him. Ask him, go ahead. He thinks I'm from the
      barber's, and he thinks it's 1931."
    guilty: >
      {self.first} had sold a hundred and forty percent of the Kid, and without a fight the buyers
      would start counting. He offered {victim.last} another ten, and was asked to shut the door
      going out. In thirty years of boxing {self.first} had never once hit anybody. The club was
      handy.

  - sex: woman
    age: 26
    role: the fighter's wife
    title: Mrs.
    place: the Whirl-O Launderette
    traits: [church]
    motive: The purse is all she and the Kid will ever have.
    secret: She is teaching herself to drive, in cars that she borrows without asking.
    hint: In every recent photograph of Kid Sunday, the same young woman has hold of his arm.
    approach: >
      {self.formal} is lighting a candle to St. Lucy, and by the look of the rack it's not her
      first. She'll talk on the church steps.
    found: >
      "Sunday's only what they call him. He's a man who bumps into the icebox. I moved all the
      furniture to the right side of the house, and {victim.first} came to dinner and stood there
      looking at it. I should've left one chair."
    failed: >
      "He gets headaches, and he doesn't care to read. Lots of people don't." She ties her scarf.
      "Pop was good to us. He should have stayed good."
    truth: >
      {subject.formal} has promised her a six-unit motor court, the deed to pass after the fight.
      "The other eye's going anyhow. The doctor gave it three years. So he can be blind with a motor
      court or blind with a cup. {victim.first} wanted him to have the three years."
    target: >
      {self.name} has the eye surgeon's first report, sewn into a sofa cushion. She was supposed to
      have burned it. She can describe who stood over her with the matches: {faction.man}.
    spare: >
      {self.formal} has been moved to a cabin near the training camp, for the photographers. She
      walks down to early Mass by herself.
    statement:
      opinion: He loved my husband, but he wasn't going to have to feed him.
      alibi: I mind the machines at the Whirl-O, and I was there from seven to midnight without setting foot outside.
      admission: I minded the Whirl-O from seven to midnight. I did step out from {out} to {back}.
      aside: I haven't told my husband yet, and he can't read it in the paper.
    record:
      form: note
      head: To the Whirl-O's Owner
      subhead: About {night.day}
      text: >
        I did a whole boardinghouse's wash, seven to midnight. Your {self.formal} went off from
        {out} to {back}, and I had suds to the ankle. The rest of the time she was right there.
      signed: A customer
    key:
      says: The gym's list says I was issued a pass, {key}.
      remark: She fanned herself all night with her one gym pass, {key}.
    keepsake:
      thing: a baby's yellow sock with a duck on it
      remark: At seven she pocketed a stray yellow baby sock, with a duck.
    caught: >
      "Somebody's going to have to drive," {self.formal} says. "I can't ask for lessons, they'd
      wonder why. So I find a car with the key in it, and go round some dark streets, and put it
      back. I don't know whose. It was green."
    guilty: >
      {self.first} had been promised a motor court if the fight went on. She brought a postcard of
      it, and showed {victim.last} which unit would be theirs. He said the boy could be killed in
      there. She said she knew that. It was hearing herself say it, with him looking.

  - sex: man
    age: 64
    role: the commission's doctor
    title: Dr.
    place: the Seamen's Hiring Hall
    traits: []
    motive: "{victim.last} had been telling him his business."
    secret: He stands outside temperance meetings in the dark, and has never yet gone in.
    hint: "{victim.last} came out of a medical office last week, and slammed the door."
    approach: >
      {self.formal}'s waiting room has one chair and a smell of cloves. He listens to your chest
      before you can explain, and says you may box.
    found: >
      "He came in without knocking, turned his back to my chart, and read it off to the bottom line.
      Then he gave me the printer's name. He said any boy in the gym could do the same. I told him
      his vision was excellent."
    failed: >
      "At seventy the heart may stop for any number of reasons," he says. "In a sense it is always
      the heart. I was not the one they called."
    truth: >
      He lost a patient on the table in 1939, with a bottle in the scrub room. {subject.formal}
      saved his license and has had the use of it since. "I held the light to the Kid's eye, and the
      pupil just sat there. {victim.last} was holding the boy's head."
    target: >
      {self.name} writes two cards on every fighter, a true one for himself. On the back of Kid
      Sunday's he has noted each visit, and each case of Scotch, from {faction.man}.
    spare: >
      A sign on the door says Back Shortly. {self.formal} is in a drying-out home by the sea, and is
      at his clearest before breakfast.
    statement:
      opinion: He had no training whatever, and I never saw him make a mistake.
      alibi: I was examining crews at the Seamen's Hiring Hall from seven until midnight, and the line never let up.
      admission: I examined crews at the Seamen's Hiring Hall from seven until midnight, with a respite from {out} to {back}.
      aside: I should like to go that quickly myself.
    record:
      form: telegram
      head: Marine Cable
      subhead: Hiring Hall to owners, {morning.short}
      text: >
        Tanker crews delayed. {self.formal} quit hall {out}, reappeared {back}. Otherwise examined
        men nonstop seven to midnight, self watching. Passed all, including one cook's parrot.
      signed: Dispatcher
    key:
      says: The gym pass originally issued to me was {key}.
      remark: Depressed tongues throughout with gym pass, {key}. Had no other.
    keepsake:
      thing: a whalebone toothpick carved like a mermaid
      remark: First man in line tipped him whalebone toothpick, mermaid shaped.
    caught: >
      {self.formal} holds one hand still with the other. "There's a basement where drunkards meet
      and help each other. I go and stand across the street, behind a tree. I have been attending in
      that way for two years. None of them could tell you so."
    guilty: >
      {self.first} had passed the blind eye three times. He asked to be allowed to find it himself,
      at the weigh-in, and keep some honor. {victim.last} said no, and mentioned his breath. Drunk
      or sober, {self.first} has always known just where the skull is thin.

  - sex: woman
    age: 52
    role: the promoter
    title: Mrs.
    place: the Night Court
    traits: [rackets]
    motive: She has mortgaged her arena to guarantee the purse.
    secret: She leaves free tickets in bus depots, in a veil, to make her houses look full.
    hint: "{victim.last} was offered a lifetime job, in writing, on the back of a seating plan."
    approach: >
      {self.name} is walking the rows of her empty arena, sitting in every tenth seat to see if it's
      broken. You'll have to keep up.
    found: >
      "He asked would I put in a substitute. I said, who? Ten thousand people are coming to see the
      Kid. He said they'd be seeing more than the Kid would." She slams a seat. "Then he asked after
      my feet."
    failed: >
      "I rent a room with a rope around it," she says. "If a boy has a paper from the doctor, he's
      well. I've seen the paper."
    truth: >
      Her husband left her the arena and his debts to some bookmakers. {subject.formal} bought up
      the notes, and will tear them up at the opening bell. "No bell, and I'm selling peanuts in my
      own aisle. I told the old man that, on my knees."
    target: >
      {self.name} saves her seating plans. For this bout she was told to put an ambulance at the
      north door and no photographers near it. The request is signed by {faction.man}.
    spare: >
      The box office is dark. {self.formal} is touring the valley towns with a wrestling bear, and
      takes the tickets herself.
    statement:
      opinion: He saved me more main events than I can count, and then he got religion.
      alibi: I sat in Night Court from seven to midnight, bailing out wrestlers, and never lost my place on the bench.
      admission: I was in Night Court from seven to midnight, bailing out wrestlers, except between {out} and {back}.
      aside: He gets ten bells before the main event, same as a champion.
    record:
      form: report
      head: Night Court
      subhead: Bailiff's return, {night.short}
      rows:
        Surety: "{self.name}"
        For: Nine wrestlers, one affray
      text: Out of the courthouse {out} to {back}, and called in vain. In the front row at all other times, seven to midnight.
    key:
      says: I was issued a gym pass, naturally. Their book says {key}.
      remark: Her only identification was a gym pass, {key}.
    keepsake:
      thing: a wrestler's gold-plated hairpin
      remark: Took one wrestler's gold-plated hairpin as security when court opened.
    caught: >
      {self.formal} sits down, in a broken one. "My Fridays aren't sold out. They haven't been since
      the war. I put on a veil and go leave tickets on benches at the bus depot. If one soul had
      recognized me, it'd be all over town."
    guilty: >
      With no bout, {self.first} would lose her arena. She came with cash, the whole advance sale in
      a hatbox. {victim.last} asked her to take it off his clean towels. She had swung clubs in
      vaudeville once, and there was a rack of them at her elbow.

  - sex: man
    age: 33
    role: the sparring partner
    place: the Golden Crust Bakery
    traits: [veteran]
    motive: "{victim.last} saw something happen in the ring, a year ago."
    secret: He meets trains at the station, for a brother who was killed on Saipan.
    hint: One man is paid three dollars a round, and was left behind when camp opened.
    approach: >
      {self.name} is skipping rope in Marine Corps trousers. He says he can talk and count at the
      same time, and it turns out he nearly can.
    found: >
      "When the writers come, I make him look good. I stamp my foot so he knows where I am. Pop
      heard the stamping. He watched two rounds, and then he went and sat in the toilet with the
      door shut."
    failed: >
      "I was supposed to go up to camp, only they left me behind. I know too much about his
      footwork." He loses count and starts over.
    truth: >
      He was the prospect, until the Kid came. One afternoon he thumbed the Kid's eye.
      {subject.formal} knows, and keeps him on to hide the damage. "Pop saw. He said he'd have to
      tell them how. The Kid thinks it was a lace. He named his dog after me."
    target: >
      {self.name} remembers every round he ever boxed. That includes six behind locked doors, staged
      to learn how much the Kid could see. Keeping score, with a flashlight, was {faction.man}.
    spare: >
      {self.last} has joined a carnival, taking on all comers. For a dollar you can have three
      minutes with him, and talk in the clinches.
    statement:
      opinion: Pop put my face back sixty times, and always asked how I liked it.
      alibi: I was on the dough trough at Golden Crust from seven to midnight, and you can't walk off from dough.
      admission: I worked the trough at Golden Crust, seven to midnight, but I walked off from {out} to {back}.
      aside: I don't know who's going to do my eyebrows now.
    record:
      form: memo
      head: Golden Crust Bakery
      subhead: Spoilage, {night.short}
      text: >
        Ninety pounds of rye rose over and was lost, because {self.last} was out of the plant from
        {out} to {back}. Before and after, seven to midnight, he worked across from me.
      signed: Night foreman
    key:
      says: The gym pass they first issued me was {key}.
      remark: Scraped the trough with a gym pass, {key}, his only one.
    keepsake:
      thing: a chipped sugar bride
      remark: At seven I let him keep a chipped sugar bride.
    caught: >
      {self.last} winds the rope around his hand. "I went down to the station. My brother's on
      Saipan, he's buried there, I know that. I just like to be at the gate when a train lets out.
      There's always a crowd. Nobody notices you."
    guilty: >
      It was {self.first}'s thumb that blinded the Kid, on purpose, and he begged to have that part
      left out. {victim.last} said an oath was an oath, and reached up to see how an old cut was
      healing. {self.first} used a club because he couldn't have done it by hand.

places:
  - name: The steam room
    uses: LEGS
    traits: [altered, confined, water]
    hint: The gym's gas meter ran all that night, for a man who hated to be warm.
    found: >
      You go in on hands and knees, under the steam. Two black streaks run across the tile from the
      door to the bench, the kind rubber heels leave. He was found barefoot, in a towel. His shoes
      were in his locker, still tied.
    failed: >
      A heavyweight is making weight in there, with his back against the door. He has four pounds to
      go, and so, presently, have you.
    target: >
      Down the drain, on a bent hanger, you fish up a cuff link. Somebody rolled his sleeves to lift
      a body. The gym's masseur has seen its mate, on {faction.man}.
    spare: >
      The steam room is being retiled. The old bench, duckboards and drain trap are out in the
      alley, until the rubbish man comes.
  - name: The taping room
    uses: EYE
    traits: [altered, violent]
    hint: A set of Indian clubs has hung in one place since 1910. Now the number is odd.
    found: >
      This was {victim.last}'s room, and it's been mopped by somebody who didn't know where things
      go. There's blood in the hinge of the table. One Indian club is gone from the rack. His
      collodion bottle is empty, and has been put back uncorked.
    failed: >
      Six fighters are lined up outside with their hands out, from habit. They don't like you
      touching his things, and they walk you downstairs.
    target: >
      Whoever glued the old man's scalp got it on his own fingers, and peeled it off into the
      wastebasket. You have three perfect prints. They belong to {faction.man}.
    spare: >
      The room has been let to a bookmaker. The table, rack and wastebasket went to a boys' club,
      where nobody has had the heart to use them.
  - name: Kid Sunday's training camp
    uses: LEGS
    traits: []
    hint: "{victim.last} came back from the mountains a week early, on the bus, and wouldn't say why."
    found: >
      You climb in through the pines and watch the Kid do roadwork. A clothesline has been strung
      for three miles along the left side of the trail. He runs with one knuckle on it, very fast,
      smiling. Nobody has told him yet.
    failed: >
      A deputy sheriff is parked across the only road. You try the hillside, and meet a second
      deputy, and some poison oak.
    target: >
      In the cookhouse stove, half burned, is a letter the Kid dictated, saying he wants to quit. It
      was handed for mailing to {faction.man}. The cook saw where he mailed it.
    spare: >
      The camp has moved overnight to a turkey ranch. They had to buy more clothesline, and the
      hardware store delivered.
  - name: The newsreel cutting room
    uses: EYE
    traits: []
    hint: "{victim.last} sat through one program at the Trans-Globe eight times, and left before each feature."
    found: >
      A cutter lets you crank the Kid's last fight by hand. In the sixth round the referee holds up
      a glove on his left, an inch from his face, and he doesn't blink. Behind them, an old man has
      stopped, sponge in hand.
    failed: >
      The cans are labeled by a system. You look at two hours of ship launchings and a dog that
      smokes.
    target: >
      In the trim bin hangs a strip that was ordered cut. It shows {victim.last} arguing at
      ringside, and pointing to his own eye. The man gripping his arm is {faction.man}.
    spare: >
      The negative has been sold. A tavern by the car barns owns a print, and runs it on a bedsheet
      for anyone who buys a round.

records:
  - name: The undertaker's case book
    keeper: business
    traits: [institutional]
    hint: It was a simple heart case, yet the family was charged four dollars for wax.
    found: >
      The embalmer takes pride in his notes. Heart not examined, no autopsy being ordered. Behind
      the right ear, a dent the size of an egg, closed after death by an amateur. "Did what I could.
      Subject had beautiful hands."
    failed: >
      The director lowers his voice and asks if the need is immediate. When you explain, he raises
      it.
    target: >
      The family asked for the cheapest funeral. Somebody changed the order to cremation, and they
      changed it back. He tried twice more, and left his card: {faction.man}.
    spare: >
      The book has been mislaid. The embalmer teaches a night class, however, and has been using the
      case as an example.
  - name: The commission's license files
    keeper: city
    traits: [institutional]
    hint: "{victim.last} had been to the commission's office, asking to see a fighter's papers."
    found: >
      Three physicals in twelve months, each with vision 20/20. On the last, the nurse has recorded
      his answers. He read the whole chart without a slip, including the bottom row, which was torn
      off in 1944.
    failed: >
      The clerk is a former featherweight, appointed for life. He goes to get the file, and you hear
      him in there, shadowboxing.
    target: >
      {victim.last}'s own license was revoked for senility, so that he couldn't be heard. The order
      is dated the day before he died. It was moved, from the floor, by {faction.man}.
    spare: >
      The files have gone to Sacramento for safekeeping, by the slowest freight. The car is still on
      a siding in the yards.
  - name: The Sisters' hospital admissions
    keeper: private
    traits: [institutional]
    hint: In {victim.last}'s pocket were two streetcar transfers, punched together, for the hospital line.
    found: >
      A year ago a "John Smith, piano mover" was brought in by his "father." Retina detached, too
      late to mend. Another beating will likely take the other. The father paid in silver, and
      corrected the way the nurse put on the bandage.
    failed: >
      The sister at the desk says their patients have little enough privacy, being unable to tell
      who's looking.
    target: >
      Kid Sunday's chart, filed as John Smith's, has been asked for once. The visitor wanted to know
      only whether the good eye would last until the fight. He signed the book: {faction.man}.
    spare: >
      The patient's chart has been pulled. The surgeon thought the case interesting, though, and has
      sent a copy to a medical journal.
  - name: The insurance on the gate
    keeper: business
    traits: [institutional, financial]
    hint: Somebody has bet an underwriter that the big fight will start. The old man asked about finishing.
    found: >
      The policy pays if rain, riot or earthquake stops the bout. A rider excepts any defect of the
      fighter known beforehand. A second policy, much cheaper, is on Kid Sunday's life, and runs for
      one night. His wife is not the beneficiary.
    failed: >
      The broker asks your occupation, looks it up in a table, and has you shown out by the stairs
      that have a railing.
    target: >
      The application asks whether anyone has questioned the fighter's health. "One person, since
      deceased," it says. That was filled in, and the premium paid, by {faction.man}.
    spare: >
      The broker has laid off the risk in London. The cable office keeps copies, and the night
      operator follows the fights.

clues:
  hour:
    settled: He went down hard enough to jar the balance in the assay office below. The chemist noted his spoiled weighing at exactly {hour}.
    official: The coroner's man writes down {official}, that being when the deceased was due for a pill.

  turns:
    wrong_hour:
      planted: Nobody heard a thing. The mission next door was holding a revival, with two bass drums.
      setup:
        form: note
        head: To Whoever Cares
        text: >
          I sleep under the ring. Pop did not die at {official} and it was no heart. I heard him
          talking to somebody, then a crack, then him falling. I could only hear because the
          mission's drums had quit. Soon after, they started up again. I stayed hid.
        signed: A former contender
      turn:
        form: ticket
        head: Lifeboat Mission
        subhead: Revival, as held {night.short}
        rows:
          From 6:00: Drums and testimony
          "{from} to {to}": Silent prayer
          Then till 1: Drums and testimony
        text: Praise be, our drummers worked in relays and never missed a beat but for the prayer.
      explained: >
        The blow fell while the mission's drums were quiet (Exhibit {setup}), and they stopped only
        once (Exhibit {turn}). That moves the death from {official} to about {hour}.

    changed_key:
      planted: The old man had grown particular, that last week, about whom he let upstairs.
      keys: [the flyweight card, the bantamweight card, the welterweight card, the middleweight card, the heavyweight card]
      setup:
        form: letter
        head: Ironsides Gym
        subhead: From the proprietor
        text: >
          Somebody slugged him, and he let them in himself. After dark you put your gym pass in a
          bucket, he hauls it up, and if he likes it he pulls the latch. He can't see who's below.
          There are five passes, and they're forever being lent around.
      turn:
        form: note
        head: Tacked by the Bucket
        subhead: "{night.weekday}, {night.day}"
        text: >
          Tonight I pull the latch for {one} and {other}. Those two I think belong to friends. Any
          other card goes back down, I don't care how they holler or who they say they are.
        signed: "{victim.first}"
      explained: >
        He admitted his killer on the strength of a pass (Exhibit {setup}), and would open only to
        {one} and {other} (Exhibit {turn}). He could not know who was holding them.

    journey:
      planted: The law was shorthanded that night, being out after three convicts who had left a road gang.
      setup:
        form: memo
        head: Tamale Wagon No. 2
        subhead: Why takings were down
        text: >
          The old man had company. Some dusty sedan, that had driven a good way, took my spot.
          Somebody went up, I heard a fall, somebody came down. At a gym you think nothing of it.
          The sedan left the district by the road it came in on.
      turn:
        form: telegram
        head: Sheriff's Teletype
        subhead: "{morning.short}, 2 a.m."
        text: >
          All units. Lift barricades now at {one} and {other}. Both sealed since 5 p.m., no vehicle
          let through either way. Escaped men found asleep in the road gang's own truck.
      explained: >
        The killer arrived and left by road (Exhibit {setup}). With {one} and {other} barricaded
        (Exhibit {turn}), the only way was {open}.

    guilty_knowledge:
      planted: One sports columnist gave the old man a send-off, and got a detective to supply the color.
      details:
        - {said: "To think of Pop in a paper hat, right at the last.", printed: Pop wore a paper hat}
        - {said: "There he was, in the middle of darning a sweater.", printed: Pop was darning a sweater}
        - {said: "It's that can of sardines, standing open, that gets me.", printed: a can of sardines stood open}
        - {said: And a melon sitting on the scales the whole time., printed: a melon sat on the scales}
        - {said: "And those dominoes spilled, too.", printed: dominoes lay spilled}
      setup:
        form: report
        head: Detective's Pocket Notes
        subhead: "{division}, {night.short}"
        text: >
          Killed in taping room, moved later. He had been alone there until his caller came. Room
          was stripped before any of the fight crowd saw it, and the men who did it don't talk. I
          gave one columnist four details. Nothing else has got out.
      turn:
        form: clipping
        head: Ringside Weekly
        subhead: In This Corner
        text: >
          All we know of his last evening is that {printed.1}, {printed.2}, {printed.3}, and
          {printed.4}. So long, Pop.
      explained: >
        An innocent suspect could know that room only from the column (Exhibit {setup}), and the
        column mentions just four things (Exhibit {turn}).

    borrowed_coat:
      planted: A shoeshine man swears he saw Kid Sunday on the fire escape, though the Kid was ninety miles away.
      setup:
        form: letter
        head: Ironsides Gym
        subhead: To Regal Embroidery
        text: >
          Your new satin robe for Kid Sunday has been worn. It lay sealed in its box, pockets empty,
          until somebody clubbed our cut man and put it on to get away. A shoeshine man saw only the
          hood. We found it on the fire escape, and return it untouched.
      turn:
        form: receipt
        head: Regal Embroidery
        subhead: Return, {morning.short}
        rows:
          Article: Robe, white satin, hooded
          Our error: Reads KID SUNDAE
          Not our error: Rust on hem
        text: We enclose {thing}, which whoever wore it left in the pocket.
      explained: >
        Whoever struck him left in the Kid's new robe (Exhibit {setup}), and forgot {thing} in it
        (Exhibit {turn}).

  background:
    - form: log
      head: Corner Book
      subhead: Kid Sunday, last three
      rows:
        Stockton: Cut over left eye
        Fresno: Same, and left cheek
        Here: Same. Asked me who hit him
      text: I have been closing him up so good that they never stop it. So it is me doing this as much as anybody.
      signed: "{victim.initialed}"
    - form: clipping
      head: Morning Gazette
      subhead: Bout Goes On
      text: >
        The death of an aged handler will not delay the big fight, it was stated {morning.weekday}.
        The Kid's camp denies that he had anything to tell the commission. Oddly, a flood of late
        money has come in on the other man, who is known only for his right hand.
  trail:
    form: note
    head: Bookie's Runner
    subhead: Extras, {night.short}
    text: >
      Making my stop at {culprit.place}, {afterward}, I find five dollars in my hat and a folded
      slip. It says, "Run this to {subject.name}. The old man is down and won't beat the count."
      Never saw whose. Ran it.
  last:
    form: memo
    head: Four Points
    subhead: On {subject.name}'s notepaper
    rows:
      First: Close the cut. Use his own stuff
      Second: Undress him. Steam on full
      Third: Burn the club
      Fourth: Heart. No autopsy
    text: Keep newspapers away from the Kid. On second thought, it hardly matters.
    signed: "{subject.initialed}"

solution: >
  {victim.name} never went near the steam. He died in his taping room at {hour}, of one blow from an
  Indian club, and {culprit.name} struck it. Back at {culprit.place}, {culprit.he} sent a note by a
  bookmaker's runner. {subject.formal} read it, thought about the bout, and sent two men to glue the
  wound and turn on the valve.

epilogue:
  right: >
    {culprit.last} is booked, and under Rule 31 a strange doctor brings a new chart. Kid Sunday
    recites the old one. Afterward he asks you what Pop would have told them, and you say it: that
    he'd had enough. He sells tires now. The good eye lasts four more years, and he gets to see his
    daughter.
  wrong: >
    While the police are busy with your mistake, the fight goes on. {culprit.name} has a good seat.
    The new cut man is quick, and keeps Kid Sunday in there until the eleventh. You pass the Kid
    sometimes outside the arena, with his pencils. He knows your step, and asks if you ever found
    out about Pop.
