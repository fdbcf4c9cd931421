titles: [The Town Sleeper, Thirty Days, Do Not Disturb]
hook: For twenty-eight years one man has had the whole town's bad dream. Somebody has woken him up.
content_note: Nightmares; a man kept drugged; deaths from cold.
scene: the courthouse cupola
deed: the waking
art: bed.svg
days_ago: 3
locale:
  district: Lull
  division: Lull County Sheriff
  streets: [Tiptoe Lane, Flannel Street, Siding Road, Eider Avenue, Curfew Street, Shutter Row, Old Depot Street]
  ways: [the felt road, the grade crossing, the mill bridge]
  exchange: LUllaby
  year: 1959
victim:
  sex: man
  age: 49
  role: the Town Sleeper
  never: [japanese]
subject:
  sex: man
  age: 80
  role: the county judge
  never: [japanese]
  title: Judge

opening: >
  Nobody in Lull has had a nightmare since 1931. The town keeps a man for that. {victim.name} sleeps in
  the courthouse cupola, under a quilt that the ladies renew, and the streets around are laid with felt.
  Now his nurse stands at your door in her stockings. "He's sitting up," she whispers. "He wants to know
  if it has stopped snowing." Behind her, at noon, every house is lit.
story: >
  On {night.weekday} night somebody climbed to the cupola and shook him until he woke. He had a mask
  over his eyes, and saw nothing. The judge has ruled that he had simply had enough sleep. Since then
  the whole town has been dreaming that somebody is at the door. Nobody will say who.

questions:
  - asks: What has {victim.name} been dreaming for the town?
    answer: >
      A night in January 1931, at thirty below. Forty men walked in from a stalled work train, and
      knocked at every door in Lull. Everyone lay still, thinking that a neighbor would get up. In the
      morning, one of the forty was alive.
    signs:
      - at: other
        paper:
          form: note
          head: Pushed under the door
          text: >
            Sorry to trouble you so late. There are some of us out here. The shed would do. We can see
            your smoke.
      - at: siding
        paper:
          form: telegram
          head: Great Northwestern R.R.
          subhead: January 9, 1931
          text: >
            Work train stalled one mile from Lull, no coal, thirty below. Have told the forty men to
            walk in. They will be all right. It is a town.
      - at: laundry
        paper:
          form: receipt
          head: Lull Steam Laundry
          subhead: January 1931
          rows:
            Sheets, lent to county: "39"
            Returned: None
          text: No charge. Please do not mention it.
  - asks: Why has {subject.formal} ruled that he woke by himself?
    answer: >
      The Sleeper never volunteered. He was the one who lived, and he was going to tell. The judge gave
      him thirty days for vagrancy, and drops to make them pass. A trial would put him on the stand. The
      first door he knocked at was the judge's.
    signs:
      - at: cupola
        paper:
          form: log
          head: Nurse's Chart
          subhead: By order of the court
          rows:
            Drops: Ten nightly, in warm milk
            If he stirs: Twenty
            If he starts to say a house number: Thirty
      - at: drugstore
        paper:
          form: ticket
          head: Prescription No. 1
          subhead: Refilled 340 times
          rows:
            For: A witness
            Signed: "{subject.formal}"
          text: The judge is not a doctor, but we did not like to say.
      - at: protector
        paper:
          form: report
          head: County Court Docket
          subhead: January 10, 1931
          rows:
            Prisoner: "{victim.name}, 21"
            Charge: Knocking
            Sentence: Thirty days
          text: Days to be counted only while the prisoner is awake.

suspects:
  - sex: man
    age: 55
    role: the milkman
    never: [japanese]
    place: the creamery's cold room
    motive: For {victim.last}'s sake, he has worked twenty-eight years on tiptoe.
    secret: He drives out to the quarry and smashes bottles.
    study:
      seen: >
        Each of his bottles wears a sock. So does his horse. He has not put his heels down since he was
        a young man.
      feels: Like a sneeze that has been held for decades.
      truth: >
        He was first out, one morning in 1931. There was a man sitting on nearly every porch, quite
        tidily. He left the milk beside them.
      half_truth: He will not deliver to a porch with anybody on it, and cannot say why.
      unfortunate: He shushes you, and it takes. You cannot speak above a whisper until tomorrow.
      clue: It is rolled in the neck of an empty, like an order.
      hint: Somebody on tiptoe has been leaving more than dairy goods on the steps.
    statement:
      opinion: I never had anything against him but the hours.
      aside: My calves are the largest in the county.
    guilty: >
      {self.first} dropped a bottle on the courthouse steps, for the first time in his life, and nothing
      happened. Nobody stirred. Twenty-eight years, and he need never have been careful. He went up the
      stairs on his heels, to see how much it would take.
    lie:
      says: I have never broken a bottle on purpose in my life.
      paper:
        form: letter
        head: Lull Gravel Co.
        subhead: To the creamery
        text: >
          Our north face is now four feet deep in glass. We also have some nine hundred small socks,
          each marked {self.last}, if he wants them.
      caught: >
        He picks a bright splinter out of his cuff. "Saturdays. I do about a crate. You can't imagine
        the noise. It's like being let out of school."
    unmasked: >
      {self.first} lowers his heels to the floor, and it makes him a stranger. "One of them wasn't gone
      yet," he says. "On the Pruitts' porch. He looked at the milk. And I thought, that's the Pruitts'
      milk." He wipes his hands down his white coat. "I'd forgotten that. I had twenty-eight years of
      not knowing it, and I thought that what I minded was the tiptoeing."

  - sex: woman
    age: 48
    role: the depot's ticket agent
    never: [japanese]
    place: the depot waiting room
    motive: She has been engaged to {victim.last} for years, without his knowledge.
    secret: She has furnished a whole apartment for two, over the depot.
    study:
      seen: >
        She is knitting a man's sweater, and has had to let it out as he aged. She speaks to you through
        the bars even outdoors.
      feels: Stood up, by somebody who is lying down.
      truth: >
        She saw him brought into court, at twenty-one, with black fingers. He kept saying, "I can show
        you which houses." Nobody asked him to volunteer for anything.
      half_truth: The plaque says that he volunteered. She remembers that he was carried.
      unfortunate: >
        She sells you a ticket for a train in 1931. You are cold all day. Take a Slight Condition.
      clue: She pushes it under the bars, and stamps your hand.
      hint: >
        Somebody who sits behind bars all day, selling journeys, has been using a document as a knitting
        pattern.
    statement:
      opinion: He has a very kind face, what there is below the mask.
      aside: I know his collar size from looking.
    guilty: >
      {self.first} found a gray hair in the sweater, and it was her own. She had always meant to let him
      wake in his own time. She went up with a thermos and the ring, and said his name, and then said it
      with both hands.
    lie:
      says: I live in one room, and own one cup.
      paper:
        form: receipt
        head: Lull Furniture
        subhead: Paid off by {self.name}
        rows:
          Armchairs: Two
          Pillows: Two
          Pipe rack: One
          Anniversary clock: One
        text: Deliver over the freight room, after dark.
      caught: >
        She drops a stitch, and watches it run. "It's all ready. I wind the clock. We have had some very
        happy years there, and I don't see that he needs to be told."
    unmasked: >
      "I had it all planned, what he'd say," {self.first} says. "He would say, 'Have you been waiting
      long?'" She has come to the end of the wool. "He took hold of my wrist. He said, 'Miss, please,
      we've tried all the others.' He thought that I had come to the door." The needles go on, with
      nothing on them. "I was twenty. I had the front bedroom. I heard him perfectly well."

  - sex: woman
    age: 27
    role: the poet
    place: the Quiet Hour Club
    motive: Thanks to {victim.last}, she has never suffered, and it shows.
    secret: She writes the verses for a greeting card company, and is rich.
    study:
      seen: >
        She wears black, and has roses in her cheeks that no powder will cover. She is eating a lemon,
        hopefully.
      feels: Wonderful, as usual. It is driving her to despair.
      truth: >
        She was not born until 1932, and has the dream anyway. In it she is warm, and somebody is
        knocking, and she is waiting for her father to get up.
      half_truth: The dream is not of being outside in the cold. It is of being inside.
      unfortunate: She reads you something. It is so cheering that you have Disadvantage on your next roll.
      clue: She has written a sonnet on the back, and apologizes.
      hint: A young woman in black has been offering a found document to the magazines, as her own work.
    statement:
      opinion: He has been having my material for twenty-seven years.
      aside: I once tried drink, and it agreed with me.
    guilty: >
      {self.first} had another poem sent back, with a note that it had made the editor's day. She went
      up to ask for her own share, only hers, a few minutes a night. She did not know that it was all
      one piece.
    lie:
      says: I have never earned a cent by my pen, and I am proud of it.
      paper:
        form: letter
        head: Sunbeam Greetings, Inc.
        subhead: Dear {self.formal}
        text: >
          "Get Well, Old Pal" has passed two million. Check enclosed. As you ask, we are sending it in a
          black envelope.
      caught: >
        "I try to write about the void," she says, "and it rhymes with 'overjoyed.' They pay by the
        line. I keep it in a trunk, and I sleep on the trunk, beautifully."
    unmasked: >
      The roses are gone from {self.first}'s cheeks. "I thought that it would be about me," she says. "I
      thought it would be wolves, or the sea. It's just my parents, lying side by side with their eyes
      open, each one breathing slowly so the other will think they're asleep." She shows you her
      notebook. It is blank since that night. "I had breakfast with them this morning. They passed me
      things."

  - sex: man
    age: 62
    role: the bell ringer
    never: [japanese]
    place: the Baptist boiler room
    motive: On account of {victim.last}, his bell is stuffed with a mattress.
    secret: He rings a dinner bell under water, in the baptistery.
    study:
      seen: >
        Huge forearms, and a rope that he carries about with him. On the hour he pulls it, and you all
        wait.
      feels: Overdue.
      truth: >
        One night in 1931 he woke and thought that he should ring the bell, to turn everybody out. The
        floor was very cold. He thought, in a minute.
      half_truth: The bell was stopped before there was any Sleeper. He stuffed it himself.
      unfortunate: He pulls the rope, and it is you that rings. Take a Slight Condition.
      clue: It comes down the rope, from nowhere, like a kite message.
      hint: A man who carries a rope about has had something come down it.
    statement:
      opinion: I would not have wished it on him, but it was a relief at the time.
      aside: I have not missed an hour yet, apart from the sound.
    guilty: >
      {self.first} had been told by a doctor that he had until spring. He had always had the feeling
      that there was something he had been about to get up and do. He could not think what. He went to
      the only man who would know.
    lie:
      says: I have not rung any kind of bell since 1931.
      paper:
        form: memo
        head: First Baptist Church
        subhead: Found on draining the baptistery
        rows:
          Dinner bell: One, bright with use
          Nose clip: One, marked {self.last}
        text: Nobody has been baptized for months.
      caught: >
        Water runs out of his ear. "Only under the surface. It makes a kind of a thud. I give it
        everything I've got, for as long as my breath lasts, and I feel that somebody might come."
    unmasked: >
      "In a minute, I thought," {self.first} says. "I had one foot out. I remember the foot." He is
      coiling the rope, very neatly. "It would have taken four pulls. They'd all have had to get up
      then, you see, and nobody would have been the first. That's all that they were waiting for." He
      hands you the coil. "So I've got up. I know it's late. I thought I had better wake somebody."

  - sex: woman
    age: 57
    role: the quilt circle's president
    never: [japanese]
    title: Mrs.
    place: the quilting bee
    motive: She has made {victim.last} ninety quilts, and he is still shivering.
    secret: She leaves her front door wide open all night, and does not know why.
    study:
      seen: >
        She has a thimble on every finger. While you talk she lays something over your knees, and then
        something else.
      feels: That there is a draft from somewhere.
      truth: >
        He sleeps under ninety quilts, and there is frost on the inside one. She had eleven blankets in
        a chest, one night in 1931. She had just had them cleaned.
      half_truth: The quilts began as a sort of apology. She has forgotten what for.
      unfortunate: >
        She tucks you in. It is some time before you can be got out, and you lose a belonging in there.
      clue: It has been pieced into a quilt, and must be unpicked.
      hint: A lady with ten thimbles has been seen cutting round a document, for a patch.
    statement:
      opinion: I have done everything for that man that can be done with a needle.
      aside: He has never worn one out. They just get cold.
    guilty: >
      {self.first} went up with the ninety-first quilt, and his teeth were chattering. It was her best,
      a Double Wedding Ring. She asked him what more he wanted. She asked what more anybody could
      possibly have done, and she took him by the shoulders.
    lie:
      says: I lock my door at night, like any sensible woman.
      paper:
        form: receipt
        head: Lull Coal and Ice
        subhead: "{self.formal}, last winter"
        rows:
          Coal: Nineteen tons
          Shoveling snow from front hall: Forty mornings
          Removing deer from parlor: Twice
      caught: >
        "I prop it with the flatiron," she says. "And I leave the hall light on, and a plate. My husband
        moved to his sister's. I tell him it's for the air."
    unmasked: >
      "They were Hudson's Bay," {self.first} says. "Four-point. They had only just come back, and they
      were in the tissue. And I lay there and thought, those men will have their boots on." She takes
      off the thimbles, one by one, and stands them in a row. The fingers underneath are like a baby's.
      "That's all it was. It wasn't hatred. I have been trying all week to make it have been hatred."

protector:
  seen: >
    He wears his robe over a nightshirt, and has pushed the bench against the door. His gavel is wrapped
    in flannel.
  feels: Wide awake, and eighty, and first on the street.
  truth: >
    His is the first house from the railroad. He sentenced the only man who could say so. He has ordered
    a stronger bottle, and it comes in a week.
  half_truth: He wants no arrest. He wants everybody back in bed, and one man in particular.
  unfortunate: >
    He finds you in contempt, and sentences you to a nap. You dream it too. Take a Slight Condition.
  clue: It is under the flannel, wrapped round the gavel.
  hint: An old man in a black robe has sealed some evidence, and is sleeping on it, or trying to.
  bar:
    by: convince
    text: He will not answer a knock. You will have to get him to the door some other way.

places:
  - id: cupola
    name: The courthouse cupola
    seen: >
      {victim.name} sits on ninety quilts, with a beard in his lap. He thinks that he is twenty-one. He
      asks if the others got in anywhere.
    truth: >
      He has three fingers left, and counts off thirty-nine names on them. He does not remember
      volunteering. He remembers a courtroom, and warm milk.
    half_truth: He came to Lull by train, in winter, with friends.
    unfortunate: He asks what year it is, and you tell him. You will be seeing his face for some time.
    clue: It is between the fortieth quilt and the forty-first.
    hint: The nurse has found something in the bedclothes, up under the weathervane.
    bar:
      by: overcome
      text: The stairs are laid with so many carpets that you sink to the waist.
  - id: siding
    name: The old railroad siding
    seen: >
      Three bunk cars, with birches growing through them. It is always a little below freezing here, and
      the grass is white.
    truth: >
      There are forty bunks, and forty tin cups. Forty sets of footprints lead to town, still sharp in
      the frost. They divide at the first street, one for each door.
    half_truth: A crew left here on foot, in a hurry, expecting to be back.
    unfortunate: You touch a rail with your bare hand, and it keeps some. Take a Minor Condition.
    clue: It is in a tin cup, under a lid of ice.
    hint: A brakeman has seen a lantern moving in the bunk cars, a mile out of town.
    bar:
      by: overcome
      text: A mile of snow lies between you and it, whatever the month.
  - id: drugstore
    name: The all-night drugstore
    seen: >
      Half the town is at the soda fountain in bathrobes, drinking coffee. When the door opens, nobody
      looks round, very hard.
    truth: >
      One brown bottle has gone to the courthouse every month since 1931, on the judge's account. It
      would not make a man dream. It would only stop him from leaving off.
    half_truth: The Sleeper's gift is not entirely natural. It has a cork.
    unfortunate: You rap on the counter for service. Forty people scream, and you are asked to leave.
    clue: It is wrapped round a bottle, in place of the directions.
    hint: The soda jerk has been handed something by a customer in a bathrobe.
    bar:
      by: convince
      text: The customers have wedged the door, and are all pretending not to hear you.
  - id: laundry
    name: The steam laundry
    seen: >
      It is the only warm place in town. The week's pillowcases hang in rows, each with the print of a
      face.
    truth: >
      Everybody's pillow has the same stain this week, in the shape of a door. Behind the boiler are
      thirty-nine pairs of boots, greased yearly, that nobody has ever called for.
    half_truth: The whole town is having one dream, and it is not a new one.
    unfortunate: A wet sheet comes down over you, and somebody outside it says, "That's forty."
    clue: It comes out of the mangle, very flat.
    hint: Something was left in a pocket, and has been starched.

other:
  name: The knocking after midnight
  seen: >
    Any front door, from inside. Three knocks, low down, from a hand that cannot close. Then a wait. It
    is a very patient wait.
  truth: >
    It is thirty-nine men. They are not angry; they have not got that far. It is still that night for
    them, and they think that somebody is just finding a slipper.
  half_truth: It tries every door in town, in order, starting from the railroad end.
  unfortunate: You lie still until it goes away. You had not known that you would.
  clue: It comes in under the door, with a little snow.
  hint: Those who sit up by their front doors have been nodding off, and waking with a picture.

trouble:
  text: >
    The Hush Patrol, six big men in carpet slippers, asleep. They have been told that somebody must take
    the Sleeper's place, and have brought a pillow.
  harm: Minor

omens:
  - Every doormat in town has been worn through in the night.
  - There is frost on the outside of the coffee cups.
  - The carpenter has put away his hammer, and is pressing the nails in with his thumb.
  - There is a dent in the snow on every porch. It has not snowed.
  - The waitress sets out thirty-nine extra cups, and stands looking at them.
  - People have begun taking their doors off and burying them.
  - The knocking is coming from your own chest. It has been there all your life.

clues:
  hour:
    settled: The nurse's machine, which counts his breaths, stopped counting at exactly {hour}.
    official: The judge finds that he woke at {official}, that being a reasonable hour.

threads:
  dream:
    ask: What was the one true thing at the end of his dream?
    answers_hook: true
    head:
      name: the end of his dream
      tie: >
        Whoever shook him got into the last second of his dream. The one true thing stands for that
        person, and perhaps for others too.
      at:
        other: >
          You shut your eyes between two knocks, and get the piece that he dropped. The frost draws it
          on the door.
    tail:
      name: the nurse's key to his dreams
      seek: His nurse has been making a key to his dreams for years.
      at:
        cupola:
          found: The nurse's key hangs at the foot of the bed, behind the chart.
          pointer: She never lets it out of reach of the patient.
        laundry:
          found: The nurse's key has been boiled with her apron, and is the clearer for it.
          pointer: She left it in her apron, and the apron was collected on Monday.
        drugstore:
          found: The nurse's key is in the rack with the magazines. Everybody has read it.
          pointer: She put it down somewhere while she was waiting for his drops.
    denial: Nothing true in that man's dream could stand for me.
    other_denials:
      - The true part of his dream cannot stand for me.
      - Me, in that man's dream? The true part cannot mean me!
    admits: >
      {self.last} breathes out, and it shows. "Yes, that could stand for me. I hoped that he had never
      noticed me. I did look in on him, some Sundays. We all did."
    overturns: >
      He had not had enough sleep. For twenty-eight years nothing came to that door, and then there came
      {finding}.
    planted: >
      {culprit.last} whispered {framed.last}'s name in his ear first, so that it would be the one he
      dreamed.
    props:
      saying: Somebody will get it
      told: >
        It was the same as always, and then a door opened. One never had. There was a room, and it was
        warm, and somebody had me by the shoulders.
      things: [boot, candle, house, cup, chair]
      book: A Key to the Patient
      footing: I have the names from what he mutters when each of them goes by in the street. (Nurse.)
  witnesses:
    ask: When did he cry out?
    answers_hook: true
    head:
      name: three whispered statements
      tie: >
        He cried out once, at the moment he woke, with the hands still on him. Time the cry, and you
        have the hour.
      handed: "{self.last} has three statements, written very small so as not to make a noise."
      at:
        drugstore: >
          Three customers have written statements on napkins, and would like somebody to take them away.
    tail:
      name: the noise warden's log
      seek: A warden is paid to write down every sound near the courthouse.
      at:
        protector:
          found: He has the warden's log, and has been fining people out of it.
          pointer: His log goes before the bench each morning, for sentencing.
        drugstore:
          found: The warden is on the end stool, with his log. He has run out of pencil.
          pointer: He has not been to bed since, and is living on coffee and banana splits.
    denial: When that man cried out, I had somebody right beside me.
    other_denials:
      - I was with somebody at the moment he cried out.
      - That cry again? I was not alone when it came.
    admits: >
      {self.last} finds the line. "No. I was alone then. I heard it, and do you know what I did? I stood
      quite still, and waited for somebody else to go."
    overturns: >
      It was no reasonable hour, and no yawn. At {finding} he shouted, "Thank you," and all Lull heard
      it.
    props:
      question: When did the cry come from the cupola?
      witnesses:
        - who: A widower, in bed
          says: It was as {event}. {Detail}. I thought somebody else would see to it.
        - who: A housewife, in bed
          says: "{Event}, and then it came. {Detail}. I supposed that my husband had heard."
        - who: Her husband, in bed
          says: When {event}. {Detail}. But I was asleep.
      record: Noise Warden, Courthouse Square
      columns: [Offense, Night light]
      events:
        - logged: Dog sighed
          told: the dog sighed
        - logged: Flag flapped
          told: the flag flapped
        - logged: Pigeon coughed
          told: the pigeon coughed
      details:
        - logged: Blue
          told: the cupola lamp was blue
        - logged: Yellow
          told: the cupola lamp was yellow
        - logged: Out
          told: the cupola lamp was out
      footing: Every sound is entered, except the cry, for which there is no column. My watch is right.
  borrowed-coat:
    ask: Which tag was in the nurse's cape?
    head:
      name: the sighting of a second nurse
      tie: Whoever went up in the spare cape woke him, and had that tag's key at the time.
      handed: "{self.last} has the janitor's note, and a tracing, and has been lying awake with them."
      at:
        laundry: The spare cape is here, with a note and a tracing pinned to the hood.
    tail:
      name: the register of shoe lockers
      seek: People lock up their shoes before crossing the square, and sign for a key.
      at:
        cupola:
          found: The register is by the bed. He has been reading it, to learn who everybody is.
          pointer: The nurse took it upstairs, to give the patient something to read.
        siding:
          found: The register is on a bunk. Somebody has been going down it, ticking off the houses.
          pointer: It was carried off in the night. There are cinders on the shelf, and a smell of creosote.
    denial: That tag is off no key that I could have had just then.
    other_denials:
      - I could not have had that tag's key at the time.
      - That tag again? I had no way of having its key then.
    admits: >
      {self.last} looks down, at two gray socks. "I had the use of that locker. I didn't like to say. A
      person's shoes are the loudest thing about them."
    overturns: He had a visitor, dressed as somebody who meant him well.
    planted: "{culprit.last} took the tag from {framed.last}'s key, and left it in the cape."
    props:
      setup:
        form: note
        head: From the Janitor
        text: >
          The nurse went up in her cape, hood forward, and then he cried out. But the nurse was in the
          basement with me. It was her spare. I had brushed it at six, and the pockets were empty.
      turn:
        form: ticket
        head: Lull Steam Laundry
        subhead: "{morning.short}"
        rows:
          Item: Cape, left on the stairs
        text: Whoever wore it last left {thing} in the pocket.
      thing: the tag off a locker key
      register_name: Shoe Lockers, Courthouse Square
  print:
    ask: Which slippers crossed the frost?
    answers_hook: true
    head:
      name: the heel mark in the frost
      tie: >
        Frost forms round his bed every evening. That night it took one stranger's heel, braced for
        pulling. Whoever made the mark woke him.
      handed: "{self.last} has a picture of a heel mark, and has been keeping it in the icebox."
      at:
        cupola: The nurse has a picture of a heel mark. She took it before it could melt, but it has not.
    tail:
      name: the slipper maker's cards
      seek: The county issues slippers to visitors, and has a card for every heel.
      at:
        laundry:
          found: The slipper cards are pegged on a line, each beside its pair.
          pointer: The cards go wherever the slippers go to be washed.
        protector:
          found: He has the slipper cards, and has ruled them inadmissible, and cannot stop looking at them.
          pointer: They were subpoenaed next morning, by somebody who then adjourned.
    denial: Match that heel to any slippers you like. I cannot get at them.
    other_denials:
      - I cannot get at the slippers that left that mark.
      - Me, in those slippers? I cannot lay hands on them!
    admits: >
      {self.last}'s toes curl. "I have a key to those. I go and look at him, some Sundays. It used to
      make me feel so rested."
    overturns: Nobody wakes by himself with a stranger's heel dug in beside the bed.
    planted: >
      {culprit.last} took {framed.last}'s slippers with the spare key, having always let somebody else
      answer.
    props:
      mark: heel
      found: In the frost beside the bed, {morning.short}
      firm: County Slipper Shop
      account: Visitors to the Sleeper
      things:
        - the plaid slippers
        - the gray slippers
        - the fleece slippers
        - the red slippers
        - the rabbit slippers
        - the velvet slippers
      custody: Each pair has its own locked box. Only those named have a key.
      idle: Condemned, for a squeak
  typewriter:
    ask: Where was the note to the nurse typed?
    head:
      name: the note that fetched the nurse away
      tie: >
        The janitor never sent this. Whoever typed it wanted the Sleeper alone, and went up as soon as
        the nurse came down.
      handed: >
        {self.last} has a typed note, which the nurse has been showing to everybody in her own defense.
      at:
        siding: A typed note has blown all the way out here, and frozen to a wheel.
    tail:
      name: the card of noiseless typewriters
      seek: Only a few typewriters are licensed in Lull. There is a specimen of each.
      at:
        protector:
          found: He has the specimen card, with the licenses.
          pointer: Each license is granted in chambers.
        drugstore:
          found: The specimen card is behind the counter, with the poisons.
          pointer: Ribbons are sold only on prescription, and the card is kept with those.
        siding:
          found: The specimen card is stuffed into a crack in a bunk car, against the wind.
          pointer: Somebody has been taking the town's waste paper out along the tracks, to burn.
    denial: Whatever machine typed that note, I cannot unlock it.
    other_denials:
      - I have no key to the machine that typed that note.
      - Me, type that note? The machine is locked to me!
    admits: >
      {self.last} holds the note to the card. "I can unlock that one. It makes no sound at all. You can
      write anything on it, and feel that you haven't."
    overturns: >
      The nurse had not left him for a night in eleven years. Somebody took the trouble to arrange it.
    planted: "{culprit.last} typed it on {framed.last}'s machine, with the spare key."
    props:
      letterhead: From the Janitor
      note: >
        Nurse, Do go down to the basement on {night.weekday}, as soon as it is good and dark. I have
        been longing to tell you about something. Bring a bun.
      tag: Left on the nurse's chair, {night.short}
      firm: Noiseless Machine Co.
      premises: Licensed in Lull
      machines: [the padded booth, the vestry, the linen room, the cork room, the cellar]
  wrong-hour:
    ask: When was he really woken?
    head:
      name: the night clerk's note about the snow
      tie: >
        The snow fell for just as long as he was being shaken. Whoever did it was in the cupola for
        those ten minutes.
      handed: "{self.last} has a note and a weather report, both wet in spots."
      at:
        protector: He has a note and a weather report, and has ordered them stricken. They are on the floor.
    tail:
      name: the clock muffler's sheet
      seek: A man goes round muffling the clocks, which puts them out. He keeps a sheet.
      at:
        laundry:
          found: The muffler's sheet is in a basket of small flannel hoods.
          pointer: He sends the clocks' little hoods to be washed, and the sheet went with them.
        cupola:
          found: The muffler's sheet is tacked behind the great clock, a yard from the pillow.
          pointer: He finishes his round at the highest clock in town, and leaves it there.
    denial: Find the true time, and you will find that I was in company.
    other_denials:
      - I was with people when he was really woken.
      - Whenever he really woke, I was not alone. Now let me be.
    admits: >
      {self.last} works it out. "Then I was outdoors. It fell on me. It was old snow; it smelled of
      coal. I didn't want to have been out in that."
    overturns: >
      The judge's hour is a fiction. At {finding} the dream was shaken, and some of it came down on the
      square.
    props:
      setup:
        form: note
        head: Hotel Lull
        subhead: Night clerk
        text: >
          It was not {official}. I saw the cupola rocking, and somebody bent over the bed. The whole
          time it rocked, it snowed on the square, as in one of those glass balls.
      turn:
        form: report
        head: Weather Observer
        subhead: "{night.short}"
        rows:
          Snow began: "{from}"
          Snow ended: "{to}"
        text: Courthouse Square only. None before or after. It was dated 1931.
      slip: The observer took those times from {clock}.
      firm: County Clock Muffler

false_threads:
  torn-half:
    head:
      name: the torn ticket for a nap
      tie: >
        Somebody paid the nurse for an hour beside him, last month. That is long enough to learn every
        stair that creaks.
      handed: "{self.last} has half of a ticket, which came out of a pillow."
      at:
        laundry: Half of a ticket has turned up in the lint.
    tail:
      name: the nurse's counterfoils
      seek: The nurse kept the other halves, and is ashamed of them.
      at:
        cupola:
          found: The counterfoils are under the mattress. He says that he had wondered what that was.
          pointer: She hid them under the one mattress in town that is never turned.
        siding:
          found: The counterfoils are in the bunk car's stove, unburnt. Nothing will light here.
          pointer: She walked a mile out along the ties to burn them.
    denial: My name is nowhere on the other half of that ticket for a nap.
    explained: >
      {self.last} closes the two halves. "He draws it off you, if you lie close. Whatever's on your
      mind. I had something on mine, and I wanted an hour without it." You ask what.
    props:
      firm: The Nurse, Privately
      ticket: One nap
      terms: On top of the covers. Do not snuggle.
      found: On the cupola stairs, last month
      holders: Reserved for
      proxy: Or, if tired
      outsider: A traveling man
      custody: A ticket is given only to a person named here. The nurse knows everybody.
  toll-call:
    head:
      name: the slip for a call at four
      tie: >
        Somebody used the courthouse telephone at four one morning, a week before the waking. So somebody
        can get in at night.
      handed: "{self.last} has a toll slip, folded into an earplug."
      at:
        drugstore: A toll slip has been left as a tip.
    tail:
      name: the list of telephones with bells
      seek: Six telephones in the county can still ring. There is a list.
      at:
        protector:
          found: He has the list of bells, and means to have them all up before him.
          pointer: It is attached to six warrants, waiting for a signature.
        siding:
          found: The list is in the signal box, by a telephone with an icicle on it.
          pointer: The linemen keep it in a signal box, where the rails are rusty.
        laundry:
          found: The list is on the wall, by a telephone wrapped in towels.
          pointer: It hangs where there is steam enough to drown a bell.
    denial: Whatever number was rung at four that morning, it is not one that I know.
    explained: >
      {self.last} nods. "I wanted to see if anybody would get up. I had something to tell them, if they
      did. I let it ring two hundred times." You offer to be told.
    props:
      company: Lull Telephone Co.
      origin: From the courthouse lobby, last week
      tag: The janitor says it was not him. A mouse has had one end.
      title: Telephones That Still Ring
      lines: [the fire tower, the pest house, the gravel pit, the far farm, the pump shed, the section house]
      footing: These numbers are kept from the public. Each is known only to those written beside it.
      exchanges: [LUllaby, HUsh, DOze, SLumber, NOd, WInk]

solution: >
  {culprit.name} woke {victim.name}. {culprit.first} slipped away from {culprit.place}, climbed to the
  cupola, and at {hour} shook him until twenty-eight years fell off. Then {culprit.he} remembered, along
  with everybody else, and ran to {subject.formal}, who had never been able to forget, and who ruled
  that nothing had happened.

showdown:
  where: >
    It is thirty below. {culprit.name} has walked out to the siding in shirtsleeves, and is sitting on
    the step of a bunk car, quite tidily.
  danger: >
    Thirty-nine men come up the track with their collars turned up. They are one short, and they move
    over to make room for {culprit.first}.
  lost: >
    There are forty again, and they go back to the train. With nobody to try, there is no trial. The
    stronger bottle comes on Monday. Everybody says how well they slept.
right: >
  There is a trial, and {victim.last} is sworn, and shows them which houses. That night, at the first
  knock, {culprit.first} gets up. Then lights go on all down the street. Every door in Lull stands open
  until dawn, and in the morning the soup is gone, and the blankets have been folded.
wrong: >
  The one you named is given thirty days, and a glass of warm milk. The ladies start on a new quilt.
  {victim.last} is put on a bus, with five dollars. {culprit.name} sleeps like a child, and so, to your
  horror, do you.
unanswered: >
  The stronger bottle comes. He drinks it politely, since they have been so kind as to ask him in. The
  felt is relaid. You remember that you were looking into something.
