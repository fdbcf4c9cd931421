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
      {victim.last} stopped you on the street last month, and asked what a man should do who knew something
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
    hint: He had quarreled with somebody who takes a third, and says "we" about another man's beatings.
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
      aside: We're dedicating the fight to him, if there's room on the poster.
    guilty: >
      {self.first} had sold a hundred and forty percent of the Kid, and without a fight the buyers
      would start counting. He offered {victim.last} another ten, and was asked to shut the door
      going out. In thirty years of boxing {self.first} had never once hit anybody. The club was
      handy.
    lie:
      says: When a fighter's through, we're through. I never looked one up in my life.
      paper:
        form: note
        head: From Over the Garage
        text: >
          {self.formal}, you left your razor again. Big Otto was good all day after. He says the
          barber thinks he can still take the champ. He keeps asking when his manager is coming.
        signed: His landlady
      caught: >
        {self.last} pushes the plate away. "A heavyweight. He wanted to quit in the ninth, and I said
        we felt fine. So Tuesdays and Fridays I shave him. He tells me what a louse his manager is. I
        go along with it."
    unmasked: >
      The telephone rings, and for once he lets it. "Thirty years I've been saying we. We took a
      beating. We lost some teeth. I never had a mark on me." He turns his right hand over on the
      oilcloth, and studies it. "It goes right up your arm, did you know that? Up to the shoulder.
      Nobody told me. All those boys, and not one ever mentioned it." The ringing stops. "I hit him,"
      he says, trying it out. "I did."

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
      aside: I haven't told my husband yet, and he can't read it in the paper.
    guilty: >
      {self.first} had been promised a motor court if the fight went on. She brought a postcard of
      it, and showed {victim.last} which unit would be theirs. He said the boy could be killed in
      there. She said she knew that. It was hearing herself say it, with him looking.
    lie:
      says: I take the streetcar everywhere; I've never so much as sat behind a wheel.
      paper:
        form: letter
        head: To the Whirl-O
        text: >
          I left my Plymouth facing north, and found it facing south, with the seat pulled forward.
          Under the clutch was a pay envelope marked {self.name}. Kindly explain.
        signed: A taxpayer
      caught: >
        "Somebody's going to have to drive," {self.formal} says. "If I asked for lessons they'd wonder
        why. So I find one with the key in it, and I always put it back. I can do everything but
        reverse."
    unmasked: >
      She blows out the match before it reaches the candle. "I said I knew he could be killed. I'd
      never said it, I'd only known it. And Pop didn't holler. He looked at me the way he looks at a
      cut, to see how deep it goes." She drops her dime in the box anyhow. "Somebody will have to go
      by the house. Don't let them tidy. It's eleven steps from the bed to the sink, and he's only
      just got it learned."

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
      aside: I should like to go that quickly myself.
    guilty: >
      {self.first} had passed the blind eye three times. He asked to be allowed to find it himself,
      at the weigh-in, and keep some honor. {victim.last} said no, and mentioned his breath. Drunk
      or sober, {self.first} has always known just where the skull is thin.
    lie:
      says: I take a glass like any man, and have never gone near the people who fuss about it.
      paper:
        form: report
        head: Loitering Card
        subhead: Fourth warning
        rows:
          Name: "{self.formal}"
          Found: Behind a tree
          Facing: Dry Dock Temperance Hall
        text: Meeting nights only. Says he is waiting for a bus. No bus runs on this street.
      caught: >
        {self.formal} holds one hand still with the other. "Two years I have been attending, from
        across the road. In warm weather they open a window, and one gets most of it. I have been as
        far as the curb."
    unmasked: >
      He takes his own pulse, and seems to find it interesting. "You will want to say that I was
      drunk. I should be grateful if you would. But I had gone without all day, so that he would
      listen to me, and my hand was perfectly steady. First time since 1939." He unhooks the
      stethoscope and coils it. "I knelt down afterward and counted ten. I don't know what I thought
      would happen. It is the only count I ever took honestly."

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
      aside: He gets ten bells before the main event, same as a champion.
    guilty: >
      With no bout, {self.first} would lose her arena. She came with cash, the whole advance sale in
      a hatbox. {victim.last} asked her to take it off his clean towels. She had swung clubs in
      vaudeville once, and there was a rack of them at her elbow.
    lie:
      says: I've never had to give away a seat; everybody in my house has paid to be there.
      paper:
        form: log
        head: Friday Night's House
        subhead: For {self.formal} only
        rows:
          All seats: One dollar
          Through the turnstile: "4,100"
          Cash taken: $1,260
        text: Your veil is back from the cleaner.
        signed: Box office
      caught: >
        {self.formal} sits down, in a broken one. "I leave them on benches at the bus depot. Half my
        crowd is just waiting for the 11:40 to Fresno. But nobody comes to a place where nobody goes."
    unmasked: >
      She walks on to the end of the row, and turns the last seat up. "Three a day on the Pantages
      time, nine years, with a club in each hand, and I never once let one touch anybody. That was the
      act." She looks down at the ring, under its dust sheet. "He said, not on the towels, dear.
      Everything I had in the world, and he wanted it off the towels." She hands you her keys. "Kill
      the lights when we go. They cost four dollars an hour."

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
      aside: I don't know who's going to do my eyebrows now.
    guilty: >
      It was {self.first}'s thumb that blinded the Kid, on purpose, and he begged to have that part
      left out. {victim.last} said an oath was an oath, and reached up to see how an old cut was
      healing. {self.first} used a club because he couldn't have done it by hand.
    lie:
      says: I left the war on the boat, and I'm not waiting on anybody who didn't come back.
      paper:
        form: memo
        head: Travelers' Aid Desk
        rows:
          Inquirer: "{self.name}"
          Asking for: Pfc. {self.last}, from Saipan
          Trains met: Thirty-one
        text: We wrote to Washington. They say the family was notified in 1944.
      caught: >
        {self.last} winds the rope around his hand. "He's on Saipan. I know that, I helped dig. I just
        like to be at the gate when a train lets out. There's always one that walks like him."
    unmasked: >
      The rope stops. "He put his thumb right here, where he sewed me in Stockton. He says, that's
      coming along nice. He's going to finish me in front of everybody, and he wants to know does it
      itch." He feels along the eyebrow. "I've been hit by experts, and I always knew what to do next.
      I stood there with him on the floor, bleeding, and I thought, somebody better get Pop." He hangs
      the rope on its nail. "Who's going to tell the Kid?"

places:
  - name: The steam room
    id: steam
    uses: LEGS
    traits: [altered, confined, water]
    hint: The gym's boiler ran all that night, for a man who hated to sweat.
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
    id: taping
    uses: EYE
    traits: [altered, violent]
    hint: Where {victim.last} wrapped fighters' hands, there hung six pairs of Indian clubs. Now the number is odd.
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
    id: camp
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
    id: newsreel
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
    id: undertaker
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
    id: commission
    keeper: city
    traits: [institutional]
    hint: "{victim.last} had been asking on what grounds the state still lets a certain man box."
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
    id: hospital
    keeper: private
    traits: [institutional]
    hint: A nun came to the funeral, and asked after the old man's son. He had no son.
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
    id: insurance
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

threads:
  print:
    ask: Which shoes walked away from where he really fell?
    answers_hook: true
    head:
      name: the picture of a heel mark
      tie: He upset the rosin as he fell. The men who moved him wore street shoes. This is a gym shoe, worn by his one caller, who struck him.
      handed: "{self.last} was asked by an adjuster who would pay for the floor, and was left a picture of the damage."
      at:
        taping: The mop missed one patch of rosin. The janitor has made a record of it, and hidden that behind the liniment.
        newsreel: A cameraman went up for a shot of the old man's empty stool. He brought back something from under it.
        commission: An inspector looked the gym over next morning. His report has been removed, but not its enclosure.
    tail:
      name: the shoemaker's cards
      seek: Regulars change into the gym's own shoes, and the shoemaker draws every heel on a card.
      at:
        steam:
          found: The shoe lockers stand just outside. The shoemaker's cards hang from the last one, limp as lettuce.
          pointer: He wishes they'd hang his cards somewhere else. They come back limp from the wet heat.
        camp:
          found: The shoemaker came up to fit the Kid's road boots, and forgot his cards in the bunkhouse.
          pointer: He had the cards with him at a fitting in the mountains, and came home with only pine needles.
        insurance:
          found: A man once slipped at the gym and sued. The broker has had the shoemaker's cards ever since.
          pointer: His cards were sent for by a firm that wants to know the odds of anybody slipping.
    denial: Find the shoes that made that mark, and they'll be in a locker I can't open.
    other_denials:
      - I can't open the locker where those shoes are kept.
      - Me, in the shoes that made that mark? I can't get at them!
    admits: >
      {self.last} looks from the heel to the card, and for a while at nothing. "All right, I can get
      at them. You hear a thing like that coming, you cover up. It's the first thing they teach here."
    overturns: He did not sit down barefoot in the steam. He fell in his own taping room, and {finding} stepped over him on the way out.
    planted: "{culprit.last} went up in {framed.last}'s shoes, got with the spare key, and afterward took care to tread in the rosin."
    props:
      mark: heel
      found: In spilled rosin, under the taping table, {morning.short}
      firm: Kovac Athletic Shoes
      account: Ironsides Gym house shoes
      things: [the black high-tops, the white high-tops, the tan oxfords, the canvas shoes, the red-laced shoes, the kangaroo shoes]
      custody: One pair to a locker. Only those named have keys, and the house forbids lending.
      idle: Here for new soles all month

  torn-half:
    ask: Which ringside pass was under him when he fell?
    answers_hook: true
    head:
      name: the stub from his shirt
      tie: He had just swept up, and his killer was his only caller. This lay under him while he bled, long before he was moved. The killer brought it.
      handed: "{self.last} was given the old man's shirt to take to the widow, and thought it best to pick something off it first."
      at:
        undertaker: His clothes followed him here in a bundle. The embalmer has soaked something off the shirt, and pressed it in the book.
        steam: His shirt is stuffed behind the pipes. When you shake it out, half a ticket stays stuck to the back.
        hospital: His clothes were sent here for the poor. The sister who washed the shirt has been praying over what came off it.
    tail:
      name: the ringside counterfoils
      seek: Passes for the big fight are made out by name, and the other halves are kept.
      at:
        commission:
          found: The state taxes even a free seat. The ringside counterfoils are here, waiting to be counted.
          pointer: The stub bears a state seal. The body that lets men box taxes every seat, and collects those halves.
        insurance:
          found: Everyone at ringside is covered against falling fighters. The counterfoils are attached to the policy.
          pointer: The stub says that its holder is covered against injury, and that the other half is with the underwriter.
        newsreel:
          found: The ringside counterfoils are pinned over the bench, so that the cameramen will know which faces to avoid.
          pointer: The stub says, "Holder agrees to be filmed. Other half goes to the people doing it."
    denial: Whichever pass he fell on, you won't find me written down for it.
    other_denials:
      - My name is nowhere against the pass he fell on.
      - Oh, look up the pass he fell on. My name's not against it.
    admits: >
      {self.last} fits the halves together and pulls them apart again. "So I'm down for it. It's a good seat,
      too. When I heard where it turned up, I thought I'd listen on the radio."
    overturns: A bad heart does not bleed through a shirt. He died dressed, on a floor, lying on ringside pass {finding}.
    planted: "{culprit.last} had picked up {framed.last}'s pass as a favor, and on the way out slid it under the old man's shoulder."
    props:
      firm: Kid Sunday, 15 Rounds
      ticket: Ringside
      terms: Complimentary. Holder may be splashed.
      found: Stuck with blood to the back of the dead man's shirt
      holders: Made out to
      proxy: May also pick up
      outsider: A judge, now in Honolulu
      custody: A pass is put into the hand of a person named here, and admits nobody else.

  money:
    ask: When was the first money for talking him round banked?
    head:
      name: the bagman's reckoning
      tie: He let everybody think he was out of town that night. Of your suspects, only whoever took this money was told where to find him. His killer knew.
      handed: "{self.last} picked up the wrong racing form at a lunch counter. Somebody had been keeping accounts inside it."
      at:
        camp: A visitor in city shoes lost at gin rummy here. The cook kept score on the back of the man's own accounts.
        insurance: The man who brought in the premium had it wrapped in a leaf of his pocket account book.
        taping: The old man had got hold of somebody's private accounts. He kept the page rolled inside a bandage.
    tail:
      name: the page of deposits
      seek: The whole fight crowd uses one bank, which has lately copied out a page of their deposits.
      at:
        commission:
          found: Everyone close to a main event must show a bank statement. This page has been stamped APPROVED, upside down.
          pointer: The teller says that the page is required before any main event, by the people who license boxers.
        hospital:
          found: The Sisters wanted to know who could afford to pay John Smith's bill. A teller with a conscience sent this.
          pointer: The teller gave the page to a lady collecting on an old bill. She wore a wimple, and he couldn't say no.
        insurance:
          found: The broker likes to know who around a fighter has come into money. He has a page from the bank.
          pointer: The page went to a man who looked up the teller's age in a table, and offered him a policy.
    denial: Go through the bank's books; I never had a dollar for working on the old man.
    other_denials:
      - I was never paid to work on the old man.
      - Me, take money to talk the old man round? Not a cent!
    admits: >
      {self.last} covers the two deposits with a thumb, first one and then the other. "It was for
      talking. Just to talk to him, some evening. I'd been doing that for nothing, so I took it."
    overturns: He was not a harmless old man whom nobody thought about. Since a {finding} weeks before, somebody had been on salary to change his mind.
    props:
      heading: Re the old man
      received: From the big slice
      fee: Less my end
      remark: For talking sense to him. No rough stuff. Will say where and when, to takers only.
      bank: Turf and Harbor Savings
      accounts: Fight accounts, two weeks of last month

  witnesses:
    ask: When did the street hear him go down?
    head:
      name: the three sidewalk statements
      tie: There was one crack from the gym that night, and one fall. Whoever swung the club was upstairs at that moment.
      handed: "{self.last} was sold three statements by a rookie patrolman, who had been told to lose them and hated waste."
      at:
        undertaker: Three people came to the viewing and wrote more than their names. The director has torn out the page.
        hospital: A sister takes soup to that street. She wrote down what three of her customers told her, and can't think who should have it.
        steam: The detective took a steam before he left. Three statements are still in his cubicle, under the towel.
    tail:
      name: the sound man's log
      seek: A man was recording street noise outside all evening, and kept a log of whatever spoiled it.
      at:
        newsreel:
          found: They wanted street noise to put behind the Kid. The sound man's log is taped to the can.
          pointer: His truck had a globe on the door, and the words "The World in Ten Minutes."
        camp:
          found: The sound man has come up to record the Kid's breathing. That night's log is still in his truck.
          pointer: He has since taken it to the mountains, with a heavy sweater, to record a man skipping rope.
    denial: Settle what minute he went down, and I've got somebody who'll speak for me.
    other_denials:
      - I have a witness for the minute he went down.
      - Whenever he went down, I wasn't alone. How often must I say it?
    admits: >
      {self.last} reads across to the names, and stays there. "No, I've got nobody for then. I had a
      beauty for the time they gave out. It seemed a shame to waste it."
    overturns: A heart makes no noise. At {finding} a whole street heard wood hit bone, and the certificate names another hour.
    props:
      question: When did you hear the crack upstairs, and the fall?
      witnesses:
        - who: A shoeshine man
          says: Just as {event}. And {detail}. I said to myself, that one's not getting up.
        - who: A retired referee
          says: "{Event}, and down he went. {Detail}. I had reached six before I caught myself."
        - who: A girl selling gardenias
          says: It was when {event}, I'm almost positive. And {detail}. I looked, being hungry.
      record: Sound Truck, Spoiled Takes
      columns: [Spoiled by, Tamale wagon]
      events:
        - {logged: Fire engine, told: the fire engine passed}
        - {logged: Airplane, told: the airplane came over}
        - {logged: Dog fight, told: the dogs started fighting}
      details:
        - {logged: At the corner, told: the tamales were at the corner}
        - {logged: In the alley, told: the tamales were in the alley}
        - {logged: Gone, told: the tamale wagon was gone}
      footing: Every such noise is here, timed by chronometer. The wagon hisses, so I note where it stood.

  wrong-hour:
    ask: When were the drums quiet enough to hear him fall?
    head:
      name: the note from under the ring
      tie: He was struck in the only ten quiet minutes of the night. Whoever struck him was in no other company then.
      handed: "{self.last} gave an old fighter a dollar outside the gym, and was made to take two papers for it."
      at:
        steam: Somebody dries his socks on the pipes. In one is a note that he hasn't had the nerve to deliver.
        undertaker: One wreath was made of newspaper. Instead of a card it had a note, pinned to a mission handbill.
        hospital: An old fighter came in for his eyes, and left two papers in the poor box.
    tail:
      name: the clock renter's trouble sheet
      seek: One firm rents clocks to that whole block, and lists the wrong ones on a trouble sheet.
      at:
        commission:
          found: The same firm times the rounds, so it must file every trouble sheet with the state.
          pointer: The firm also times prizefights, and must send each sheet to the body that licenses them.
        newsreel:
          found: The cutter is making a comic short about wrong clocks. He has the firm's trouble sheet for a script.
          pointer: A film man borrowed the sheet. He thinks wrong clocks would make a funny item, between a flood and a beauty contest.
        taping:
          found: The old man lived by the minute, and had the clock firm send him every trouble sheet. The last is under the gauze.
          pointer: The firm leaves a copy for a customer who was particular about minutes, on the table where he wrapped hands.
    denial: Get the true time of it, and you'll find there were eyes on me.
    other_denials:
      - People could see me at the time he really fell.
      - Why pick on me? Whenever he really fell, I was in plain sight!
    admits: >
      {self.last} does the subtraction on a cuff. "So I was off by myself. They rang the bell for the
      wrong round, and I came out and answered it. Who wouldn't?"
    overturns: The certificate's hour is only when he was due for a pill. He died at {finding}, in the middle of a conversation.
    props:
      setup:
        form: note
        head: To Whoever Cares
        text: >
          I sleep under the ring. It was not {official} and it was no heart. The mission's drums quit,
          and I heard Pop talking, then a crack. I stayed hid.
        signed: A former contender
      turn:
        form: ticket
        head: Lifeboat Mission
        subhead: Revival, as held {night.short}
        rows:
          Silent prayer: "{from} to {to}"
        text: Drums at all other times, praise be.
      slip: The preacher has no watch. He timed the prayer by {clock}.
      firm: Gong and Dial Service

  changed-key:
    ask: For which pass did he pull the latch?
    head:
      name: the proprietor's letter
      tie: He pulled the latch once that night. Whoever put that card in the bucket climbed the stairs, and killed him.
      handed: "{self.last} went to collect a gym pass, and found the proprietor anxious to be rid of two papers."
      at:
        taping: A bucket on a rope stands under the window. There are two papers in the bottom.
        insurance: The gym's proprietor has written to say that it was no fault of his stairs. He encloses a notice.
        commission: The gym's proprietor wrote in, with an enclosure. It has been filed under Plumbing.
    tail:
      name: the gym's pass book
      seek: The gym keeps a book of who has which pass, and who swapped.
      at:
        camp:
          found: The gym's pass book came up with the Kid's laundry. It is holding a window open.
          pointer: The book got packed by mistake with the Kid's heavy bag, and sent to the mountains.
        steam:
          found: The masseur minds the pass book. He keeps it under the bench, in a rubber bathing cap.
          pointer: The masseur has charge of the book, and keeps it where he works. The damp heat has made the pages wavy.
        undertaker:
          found: The director borrowed the gym's pass book to address the funeral cards. It is tucked inside his own.
          pointer: A soft-voiced man in gray gloves borrowed the book, to know whom to invite to the funeral.
    denial: Whichever card went up in that bucket, I had no way to get hold of it just then.
    other_denials:
      - I couldn't have had the card that went up in the bucket, not at the time.
      - How would I get hold of the card in that bucket at the time? I couldn't!
    admits: >
      {self.last} traces the line to its end, and taps it. "I could have had it, yes. He only opened
      for the ones he trusted. I didn't want to be told I was one."
    overturns: He was not locked in alone with a weak heart. He hauled up {finding}, took it for a friend's, and pulled the latch.
    planted: "{culprit.last} knew that he would open for {framed.last}'s card, and that the book would remember it, and so borrowed that one."
    props:
      keys: [the flyweight card, the bantam card, the welter card, the middleweight card, the heavyweight card]
      setup:
        form: letter
        head: Ironsides Gym
        text: >
          He had a caller. After dark you put your pass in a bucket, and he hauls it up and pulls the
          latch. He can't see who's below.
        signed: The proprietor
      turn:
        form: note
        head: Tacked by the Bucket
        subhead: "{night.weekday}, {night.day}"
        text: Tonight I open for {one} and {other}. Any other goes back down.
        signed: "{victim.first}"
      slip: The newsboy heard him call down, "That's the {age} of the two. Come on up."
      book: Night Passes

  borrowed-coat:
    ask: Which tag was left in Kid Sunday's new robe?
    head:
      name: the letter about the robe
      tie: The Kid was ninety miles away. Whoever wore his robe down the fire escape had just swung the club, and carried the key that lost this tag.
      handed: "{self.last} was sent the embroiderer's bill, there being nobody else who would open it. Some papers came with it."
      at:
        camp: The Kid's new robe has arrived, and nobody will let him wear it. Some papers are pinned inside the box.
        newsreel: They borrowed the Kid's new robe for a title shot. The papers that came with it are in the trim bin.
        insurance: The gym has put in a claim for one satin robe, with the correspondence.
    tail:
      name: the strongbox register
      seek: Regulars leave their valuables in little strongboxes, and a register shows every tag.
      at:
        steam:
          found: The strongboxes are by the door, since nobody has pockets past this point. Their register hangs on a chain.
          pointer: The register hangs at the one door in the gym beyond which everybody wears a towel.
        undertaker:
          found: The director sent for the strongbox register, in search of the old man's teeth.
          pointer: Somebody sent for the register who needed the old man's bridgework by two o'clock, for the viewing.
        hospital:
          found: The gym gave the Sisters its old strongboxes, for patients' spectacles. The register came too.
          pointer: The old boxes went to charity, register and all. The thank-you note promises a novena.
    denial: That tag in the robe never came off any key I could lay a hand on when it happened.
    other_denials:
      - When it happened, I couldn't have had the key to the tag in the robe.
      - That robe again? I had no way of getting its tag's key just then.
    admits: >
      {self.last} lays the tracing on the page and slides it along until it stops. "I could have had that key.
      You would have denied it too, if you'd seen how they were looking at everybody's pockets."
    overturns: He did not die alone, of his heart. Somebody left by the fire escape, hooded in Kid Sunday's new robe, with a strongbox tag in the pocket.
    planted: "{culprit.last} had the loan of {framed.last}'s key, and stopped on the fire escape to wring off the tag and pocket it."
    props:
      setup:
        form: letter
        head: Ironsides Gym
        subhead: To Regal Embroidery
        text: >
          The Kid's new robe lay boxed, pockets empty, until somebody clubbed our cut man and wore it
          down the fire escape. A neighbor saw only the hood.
        signed: The proprietor
      turn:
        form: receipt
        head: Regal Embroidery
        subhead: Returned {morning.short}
        rows:
          Our error: Reads KID SUNDAE
        text: The wearer left {thing} in the pocket.
      thing: a fiber strongbox tag
      register_name: Ironsides Strongboxes

  guilty-knowledge:
    ask: What did somebody know about the room where he really died?
    answers_hook: true
    head:
      name: the detective's pocket notes
      tie: Anyone who spoke too soon of the unprinted detail saw that room, or had it from someone who did. The killer is among those who spoke.
      handed: "{self.last} was touched for two seats by a detective, who left a page of his notebook as security."
      at:
        undertaker: The detective rode over with the body, and left a page of notes in the basket. A clipping came later.
        taping: A page from a detective's notebook has been slid under the table pad, with a clipping, for somebody like you.
        camp: The Kid's mail is held at the cookhouse. One envelope, from a detective who has bet on him, holds notes and a clipping.
    tail:
      name: the boxing writer's notebook
      seek: A boxing writer went around for quotes one afternoon, and timed each in his notebook.
      at:
        newsreel:
          found: A boxing writer's notebook lies by the splicer. They are quarrying it for the narration.
          pointer: He has sold his notes for ten dollars, to be read aloud over pictures by a man with a big voice.
        hospital:
          found: A boxing writer is in Ward C, having his cataracts done. He asks you to read him his own notebook.
          pointer: He has taken it with him to have his cataracts done, somewhere that has grace before meals.
    denial: I knew nothing about his last evening until everybody knew it.
    other_denials:
      - I learned about his last evening when everybody else did.
      - What did I know of his last evening? Only what everyone knew!
    admits: >
      {self.last} finds the line and the time beside it. "I said that, yes. It was in the air. You
      stand around a gym, things land on you. I couldn't tell you who threw it."
    overturns: Officially there was nothing to see but a towel and a bench. Yet somebody could describe another room, before anyone had been told.
    props:
      details:
        - {said: "To think of Pop in a paper hat, right at the last.", printed: Pop wore a paper hat}
        - {said: "There he was, in the middle of darning a sweater.", printed: Pop was darning a sweater}
        - {said: "It's those sardines, standing open, that get me.", printed: some sardines stood open}
        - {said: And a melon sitting on the scales the whole time., printed: a melon sat on the scales}
        - {said: "And those dominoes spilled, too.", printed: dominoes lay spilled}
      setup:
        form: report
        head: Detective's Pocket Notes
        subhead: "{division}, {night.short}"
        text: >
          Killed in taping room, moved later. One caller. Room was stripped before any of the fight
          crowd saw it. I gave a columnist four details, no more.
      turn:
        form: clipping
        head: Ringside Weekly
        subhead: So Long, Pop
        text: >
          Of his last evening we know only that {printed.1}, {printed.2}, {printed.3}, and
          {printed.4}.
      slip: My partner spilled the rest in a barbershop, at {leak} on the day the boxing writer made his rounds.
      notebook: Morning Gazette, Sports

false_threads:
  typewriter:
    head:
      name: the note asking for an alibi
      tie: Somebody asked him for a false alibi, and he was a man who could not lie. Whoever typed this had good reason to want him quiet.
      handed: "{self.last} borrowed the old man's rule book, and found his place marked with a typed note."
      at:
        taping: He cut his swab papers from old mail. One typed note he has left whole.
        undertaker: The suit they brought to bury him in had a typed note in the breast pocket.
        hospital: He once asked the chaplain whether a kind lie counts, and left the typed note that had raised the question.
    tail:
      name: the typewriter man's card
      seek: The arena's typewriters were cleaned last month, and a line from each was typed on a card.
      at:
        insurance:
          found: The arena's typewriters are covered against theft. A specimen of each is stapled to the schedule.
          pointer: The card was wanted for a schedule of valuables, by people who expect the worst for a premium.
        camp:
          found: The press agent is choosing a typewriter to have sent up. The test card is on his cot.
          pointer: A press agent sent for the card from the mountains. He wants the best machine shipped up, with a blanket.
        commission:
          found: Somebody once altered a contract at the arena. The state has kept a card of its typewriters ever since.
          pointer: Ever since a boxer's license was forged, a copy has had to go to those who issue the real ones.
    denial: Somebody typed the old man a note, asking for an alibi. That's one machine I can't get into.
    explained: >
      {self.last} doesn't need to read it. "He wouldn't. He said he'd say it was none of their
      business, and he said that so well that nobody asked again." You ask where those evenings really
      went.
    props:
      letterhead: Arena Offices
      note: >
        Pop, if anybody asks, I was rolling bandages with you on Monday night and the Monday before.
        It does nobody any harm. Be good and do not ask.
      tag: Passed to him last month
      firm: Champion Typewriter Co.
      premises: The arena
      machines: [the box office, the press room, the matchmaker's den, the first-aid room, the counting room]

  toll-call:
    head:
      name: the toll slip he queried
      tie: Somebody had been slipping into his room to telephone, and knew when he was alone there. He swore he would find out who, and now he is dead.
      handed: "{self.last} has half a toll slip, which the old man had been showing to everybody with some heat."
      at:
        steam: The masseur has been saving a torn toll slip. The old man gave it to him and said to listen for guilt.
        newsreel: The old man wrote down which reel he wanted on the back of a torn toll slip.
        commission: He filed one grievance in forty-six years, over a telephone call. The slip is still attached.
    tail:
      name: the list of message numbers
      seek: Fight people leave word at private numbers. Somebody has to keep the list.
      at:
        taping:
          found: The list of message numbers is inside the cupboard door, stuck up with four neat butterflies of adhesive.
          pointer: The only copy is stuck to a cupboard with strips of adhesive, over the gauze.
        hospital:
          found: John Smith's father left a list of numbers, in case the boy should wake up frightened.
          pointer: The old man gave a copy to a night nurse with a rosary, in case anyone had to be reached.
        camp:
          found: The list of message numbers is nailed to a pine, beside the only telephone for miles.
          pointer: The list has gone up to the mountains, where the only telephone is nailed to a tree.
    denial: Whatever number the old man got stuck with the bill for, I never knew it.
    explained: >
      "I was leaving word that I'd be late," {self.last} says. "I couldn't do it where I might be
      asked why. I meant to pay him back, and then he made such a noise about it." You ask what made
      {self.him} late.
    props:
      company: Pacific Slope Telephone
      origin: Taping room wall telephone, last month
      tag: He wrote "Not mine" across it, hard enough to tear it.
      title: Where to leave word
      lines: [the cigar store, the Turkish bath, the pool hall, the shine parlor, the chili counter, the pawnshop]
      footing: These are back-room lines, in no directory. Each is known only to those written beside it.

solution: >
  {victim.name} never went near the steam. He died in his taping room at {hour}, of one blow from an
  Indian club, and {culprit.name} struck it. Afterward {culprit.he} sent a note by a bookmaker's
  runner. {subject.formal} read it, thought about the bout, and sent two men to glue the wound and
  turn on the valve.

epilogue:
  right: >
    {culprit.last} is booked, and under Rule 31 a strange doctor brings a new eye chart. Kid Sunday
    recites the old one, by heart. Afterward he asks you what Pop would have told them, and you say it: that
    he'd had enough. He sells tires now. The good eye lasts four more years, and he gets to see his
    daughter.
  wrong: >
    While the police are busy with your mistake, the fight goes on. {culprit.name} has a good seat.
    The new cut man is quick, and keeps Kid Sunday in there until the eleventh. You pass the Kid
    sometimes outside the arena, with his pencils. He knows your step, and asks if you ever found
    out about Pop.
