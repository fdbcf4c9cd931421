titles: [The Lake Route, Return to Sender, No Such Street]
hook: He delivered the mail to a town at the bottom of a reservoir. Lately he had been bringing some back.
content_note: A death by a blow; graves; grief; deep water.
scene: the boathouse
deed: the killing
art: mailbox.svg
days_ago: 5
locale:
  district: Lull
  division: Lull County Sheriff
  streets: [New Main Street, New Elm Street, Spillway Road, High Street, Relocation Avenue, Pump Lane, Overlook Drive]
  ways: [the dam road, the Narrows bridge, the quarry cut]
  exchange: LUllaby
  year: 1959
victim:
  sex: man
  age: 66
  role: carrier on Rural Route 2
  never: [japanese]
subject:
  sex: woman
  age: 71
  role: head of the Water District
  title: Mrs.
  never: [japanese]

opening: >
  The first Lull lies under ninety feet of drinking water. Nobody told the Post Office. So for
  twenty-two years {victim.name} has rowed Route 2, dropping each letter over the right roof, tied to a
  stone. This year he started coming back with replies. The postmaster shows you his bag. It has hung
  indoors for five days, and it is still dripping. "Somebody has to sort this," he says.
story: >
  {victim.formal} was found on the floor of the boathouse on {morning.weekday}. The Water District has
  its own coroner, who says that he fell in the lake and drowned. His clothes were dry. So was the
  cigarette behind his ear. The coroner says that he must have been out of the water some time.

questions:
  - asks: Who has been answering the mail?
    answer: >
      The dead of Old Lull. The town was told that its cemetery had been moved uphill, but only the
      stones were. Six hundred people were left behind with no names. They have moved back into the
      houses, and they would like some news.
    signs:
      - at: other
        paper:
          form: note
          head: Dear all
          text: >
            Weather here the same. The carrier has come to stay and is getting the hang of it. He says
            that you are nice people, and slow. Is the drugstore still where it is?
          signed: Everyone
      - at: boathouse
        paper:
          form: log
          head: Rural Route 2
          subhead: New this year
          rows:
            Old bank: Mr. Ames, d. 1911
            Parsonage: Both Miss Tolls, d. 1918
            Churchyard: Nobody now. All gone indoors
          text: They ask why nobody visits.
      - at: cemetery
        paper:
          form: receipt
          head: Hill Bros. Haulage
          subhead: Moving day, 1937
          rows:
            Headstones: "600"
            Boxes, new pine: "600, at 11 lb. each"
            Digging: None required
  - asks: Why does {subject.formal} need it to have been a drowning?
    answer: >
      She took the money for moving the graves, and built the waterworks with it. A murder would bring
      the state police, and the state police would send down a diver to find the weapon. Lull would
      learn what it has been drinking.
    signs:
      - at: waterworks
        paper:
          form: letter
          head: Lull Water District
          subhead: To all customers
          text: >
            The water is perfectly good. Any flavor of lilac, pipe tobacco or camphor is due to
            minerals. Customers are asked not to reply to it.
      - at: post-office
        paper:
          form: letter
          head: State Police
          subhead: To all coroners
          text: >
            In any homicide near water, our diver will search the bottom and report all that he sees.
            For a plain drowning we do not send him.
      - at: protector
        paper:
          form: log
          head: District Accounts, 1937
          subhead: Private
          rows:
            From the state, to move graves: "$90,000"
            Spent on moving graves: "$412"
            Marble, brass and ferns: "$89,588"
          signed: "{subject.initialed}"

suspects:
  - sex: woman
    age: 58
    role: the florist
    title: Mrs.
    place: the all-night canasta
    motive: "{victim.last} brought her late husband's opinion of her new one."
    secret: She keeps house for her first husband in an empty trailer.
    study:
      seen: >
        She wears two wedding rings, with a corn plaster between them. All her flowers lean toward the
        lake.
      feels: Like a bigamist, and a little bit thrilled.
      truth: >
        Wreaths on the new cemetery never wilt, and by morning they are floating over the old one. Her
        husband writes that he has not been moved an inch.
      half_truth: Her wreaths will not stay where she puts them. She blames the wind.
      unfortunate: A wreath is delivered to you. The card is wet, and says, "Looking forward."
      clue: It is wrapped around the stems of a dozen gladioli.
      hint: Somebody with two wedding rings has been wrapping her gladioli in other people's papers.
    statement:
      opinion: A gentleman would have lost that letter.
      aside: I did the flowers for him at cost.
    guilty: >
      {self.first} went to stop her second husband's letter, which was addressed to her first.
      {victim.last} said that once a thing was stamped it belonged to the government. She had it half
      out of the bag when he took her wrist. Her other hand found the stone.
    lie:
      says: I keep one house, for one husband, like anybody else.
      paper:
        form: receipt
        head: Lull Bottled Gas
        subhead: "{self.formal}"
        rows:
          To New Elm Street: One tank
          To trailer, gravel pit: One tank
        text: At the second, leave quietly. Customer says that he is resting.
      caught: >
        She turns the lower ring. "It's only a trailer. I keep his slippers there, and I dust. He never
        liked the idea of my sitting about with nothing to do."
    unmasked: >
      "It was a nice letter," {self.first} says. "That's what I couldn't have. He wrote to say that he
      was taking good care of me, and were there any tips. They'd have got on. They would have been
      writing back and forth for years, about me, like two men with the same car." She pulls a petal off
      something. "And then one day they'd both be down there. On the porch. Waiting."

  - sex: man
    age: 47
    role: the Methodist minister
    title: Rev.
    place: the rummage sale sorting
    motive: The letters that {victim.last} carried do not mention Heaven.
    secret: He goes into a culvert to shout at God.
    study:
      seen: He carries a glass of water everywhere, and never drinks it. He keeps a hand over the top.
      feels: Like a travel agent whose customers have written home.
      truth: >
        He helped to bear the coffins uphill, as a young man. He carried one under each arm. They were
        all new pine, and none had anything inside to shift.
      half_truth: He remembers moving day at the cemetery as remarkably easy work.
      unfortunate: He preaches on you, by name. Until Sunday, nobody in town will meet your eye.
      clue: It marks the story of Jonah, in the pulpit Bible.
      hint: A man in a clerical collar has been seen carrying a glass of water, with something under it.
    statement:
      opinion: He meant well, but he was not ordained.
      aside: Attendance has fallen by half since the first postcard.
    guilty: >
      {self.first} went to ask whether any of them, even one, had mentioned a light. {victim.last} said
      that they mostly asked about prices. {self.first} asked him to look again. He asked three times,
      and the third time he had the stone in his hand.
    lie:
      says: I have never raised my voice to anyone, least of all in prayer.
      paper:
        form: report
        head: County Road Department
        subhead: Culvert No. 6
        rows:
          Damage: Cracked, as by shouting
          Found inside: Throat drops, and a collar marked {self.last}
      caught: >
        "I go to the middle, where it's round," he says hoarsely, "and I tell Him what I think of the
        arrangements. It comes back from both ends. For a moment it is just like being answered."
    unmasked: >
      {self.first} takes his hand off the top of the glass. "I have sat by four hundred beds," he says,
      "and I told every one of them about the light. I did the gesture. And they went down there and
      found that it was Elm Street. They want to know the price of eggs." He drinks the water, all of
      it, and shudders. "Mrs. Ames," he says. "I told her there would be music."

  - sex: woman
    age: 35
    role: the heiress to the cannery
    place: the Lakeview Rest Home
    motive: Her late father has sent up a new will.
    secret: She is spending the money fast, by burying it.
    study:
      seen: >
        She wears three fur coats, so as to have had the use of them. She reads your lips instead of
        listening.
      feels: Nine years old, and sent for.
      truth: >
        Her father's will gives his address as the old house, under the lake. It leaves a dollar to
        {subject.formal}, "who knows what she was paid to do, and didn't."
      half_truth: The new will has an old address on it, and a grudge against the Water District.
      unfortunate: She hires you, loudly, in public. Now everybody thinks that you are bought.
      clue: It is in the pocket of the innermost coat.
      hint: Somebody in three fur coats has been seen stuffing papers into the innermost.
    statement:
      opinion: He might have considered that some people are happier as orphans.
      aside: Daddy's handwriting has improved, which I think is suspicious.
    guilty: >
      {self.first} went to buy the codicil, which was due in the next delivery. She offered a thousand
      dollars, and then a coat. {victim.last} said that her father had warned him she would try that,
      and he said it in her father's tone of voice.
    lie:
      says: I have never done a stroke of manual work.
      paper:
        form: receipt
        head: Lull Hardware
        subhead: Charged to {self.name}
        rows:
          Mason jars: Nine dozen
          Spades: Three, two worn out
          Blister plasters: One gross
      caught: >
        She takes off a glove, and there is a farmhand's hand inside. "I'm burying it. All of it, before
        the new will is proved. It's the first thing that I have ever been good at."
    unmasked: >
      "I had eleven years," {self.first} says. "I had breakfast when I liked. I was just beginning to
      find out what I thought about things." She lets the top coat slide off, and then the next. There
      is much less of her than you expected. "And that old man opened his mouth and said 'Young lady,'
      with the little cough. I didn't hit the mailman. I never even saw the mailman."

  - sex: man
    age: 39
    role: the bait seller
    place: the Sportsmen's smoker
    motive: Since {victim.last}'s letters began, nobody will fish the lake.
    secret: He is setting his worms free, a few at a time.
    study:
      seen: >
        He sits among humming iceboxes. When he talks, he lowers his voice so that the minnows won't
        hear.
      feels: Tender toward everything, and about to be bankrupt.
      truth: >
        He once hooked a coffin handle, over the old churchyard. {subject.formal} paid him fifty dollars
        for it, and next week the District banned diving, dragging and anchors.
      half_truth: The District will let you do anything on the lake except touch the bottom.
      unfortunate: >
        A hook goes into your thumb, and something a long way off takes up the slack. Take a Minor
        Condition.
      clue: It comes out of a trout, perfectly legible.
      hint: A man who whispers in front of minnows has found something in one of his iceboxes.
    statement:
      opinion: It was a nice lake until he got it talking.
      aside: I have sold four worms in six months.
    guilty: >
      {self.first} went to stave in the mail boat, so that the lake would go back to being water. He
      thought that the boathouse was empty. {victim.last} sat up in the boat, where he had been lying
      with his ear to the planks, and said, "Hush."
    lie:
      says: Stock is stock to me. I never gave away a worm in my life.
      paper:
        form: log
        head: Worm Count
        subhead: "{self.name}, proprietor"
        rows:
          Six months ago: "9,000"
          Sold since: "4"
          In stock now: "2,100"
          Died: None, thank God
      caught: >
        He moves you away from the iceboxes. "I'm letting them go. A dozen at a time, so the others
        don't get their hopes up. Once you know a lake can write, you start to wonder about everything."
    unmasked: >
      "It used to be just water," {self.first} says. "You could sit on it. You could think about
      nothing, and something would bite. Now you put a line down and it might be somebody's aunt." He is
      crying, quietly, so as not to upset the minnows. "He said 'Hush.' He said, 'They're singing.' And
      I could hear it, coming up through the boat. I only wanted not to have heard it."

  - sex: woman
    age: 63
    role: the piano teacher
    place: the Legion Hall dance
    motive: Everybody has had a letter from {victim.last}'s bag but her.
    secret: She writes letters to herself, and soaks them in a horse trough.
    study:
      seen: She waits at her mailbox with a camp stool and a metronome. The flag is up. It has been welded.
      feels: Passed over, like the last child at a dance.
      truth: >
        On still nights she hears her dead sister practicing, down in the old house. The same wrong
        note, in the same bar. It comes up through the kitchen faucet.
      half_truth: There is music in the plumbing, and she knows who always got that bar wrong.
      unfortunate: You now have the tune. It stops you sleeping tonight, wherever you lie down.
      clue: It is in her mailbox. It is for you. She watches you open it.
      hint: A metronome is ticking beside one mailbox, whose owner has at last got hold of some paper.
    statement:
      opinion: He always shook his head before he got to my gate, so that I shouldn't hope.
      aside: My sister was never much of a correspondent.
    guilty: >
      {self.first} went to search the bag, being sure that he was holding hers back. He let her. She
      went through it twice. Then he said, kindly, that he had asked, and that her sister had said there
      was no message. The stones were right there.
    lie:
      says: I would never stoop to writing a letter that was not a reply.
      paper:
        form: note
        head: Dearest {self.first}
        subhead: Smelling strongly of horse trough
        text: How I miss you, and how well you always played. You were quite right about the Schumann.
        signed: Your sister (in {self.formal}'s violet ink)
      caught: >
        She stops the metronome. "I soak them overnight, and then I come upon them. I know perfectly
        well who they are from. But she does put things so nicely."
    unmasked: >
      "No message," {self.first} says. "He had gone and asked her. He needn't have asked. I could have
      gone on thinking that it was the mails." She sets the metronome going, and watches it. "I told her
      it was an F sharp. That was the last thing I said to her, in 1921. It is an F sharp. She plays F
      natural every night, up through my faucet, and she knows that I can hear."

protector:
  seen: A small, dry woman who drinks only canned peach juice. Her office has no window on the lake side.
  feels: Thirsty. She has been thirsty for twenty-two years.
  truth: >
    She has six hundred unopened letters in her safe, and the carpet squelches. She signed for moving
    the cemetery. The waterworks cost exactly the same sum.
  half_truth: She gets more lake mail than anyone, and has never drunk the town's water.
  unfortunate: She has your water shut off. Every tap you touch coughs, and says part of a name.
  clue: It slides out from under the safe, on a trickle.
  hint: The one woman in town who never touches the water has a safe that is leaking paper.
  bar:
    by: convince
    text: She sees people only about their bills, and yours is paid up for ever.

places:
  - id: boathouse
    name: The boathouse
    seen: >
      A rowboat, a scale, and a pyramid of stones with string around them. The water in the slip is
      higher than the lake.
    truth: >
      One stone is gone from the pyramid, and the floor has been scrubbed. His route book lists six
      hundred current residents. You have seen those names on headstones.
    half_truth: He was struck, not drowned. His route book is longer than it was when the town was dry.
    unfortunate: The boat takes you out, without oars, and waits over a roof. The next visit is lost.
    clue: It bobs up in the slip, tied to a cork.
    hint: The dead man's oars have been heard shipping themselves, in the place where he was found.
    bar:
      by: overcome
      text: The path to it is under four feet of water, though the ground on each side is dry.
  - id: cemetery
    name: The new cemetery
    seen: Six hundred old stones on a bald hill, very straight. It feels like a furniture showroom.
    truth: >
      A rod goes down six inches anywhere, and rings on bedrock. Nobody was ever buried here. The
      District's plaque thanks {subject.formal} for her economy.
    half_truth: The ground has never settled, and the sexton does not own a spade.
    unfortunate: One stone is blank. When you look back, it has your initials, in pencil.
    clue: It is propped against a stone, under a jam jar.
    hint: The sexton on the bald hill, who has nothing to dig, has been given something to mind.
    bar:
      by: overcome
      text: The hill is bare wet rock, and gets steeper when it is looked at.
  - id: waterworks
    name: The waterworks
    seen: >
      Marble, brass and ferns, far too fine for the town. The big pump breathes in for longer than it
      breathes out.
    truth: >
      The intake lies in the old churchyard. Each morning a man clears the screens of buttons and
      hairpins, and takes them to {subject.formal}. No bond ever paid for this building.
    half_truth: Nobody can say where the money for all this marble came from.
    unfortunate: >
      You are given a glass of water, and finish it before you learn anything. You remember somebody
      else's wedding.
    clue: It is caught on the intake screen, among hairpins.
    hint: Something flat has come through the big pump, and been hung on a fern to dry.
    bar:
      by: convince
      text: The guard lets in only school parties. He looks at your knees.
  - id: post-office
    name: The post office
    hint: The postmaster has sorted what he could of the bag, and one pigeonhole is dripping.
    seen: The clerks wear oilskins. One wall of pigeonholes has a tide.
    truth: >
      The replies bear stamps that were buried with people. Most ask why they were left behind. The
      longest go to {subject.formal}, marked Second Notice, then Third.
    half_truth: The senders are all in the directory, provided that it is an old enough directory.
    unfortunate: >
      You are weighed, stamped and put in the bag. It takes some explaining. Take a Slight Condition.
    clue: It is in General Delivery, under your mother's maiden name.

other:
  name: The town under the lake
  seen: >
    Look down from a boat. Roofs, a steeple, wash on the lines. Smoke rises from one chimney, and stops
    at the surface.
  truth: >
    They are on their porches, in the clothes they were buried in, looking up. One holds a slate. It
    says, "We were not moved. Who has our names?"
  half_truth: Somebody down there has been keeping the hedges trimmed.
  unfortunate: One of them waves, and you have waved back before you think. Now you are expected.
  clue: It rises slowly, from a long way down, right into your hand.
  hint: People who look over the side of a boat too long have been coming home with somebody else's dream.

trouble:
  text: >
    The meter reader, in hip boots that are always full. He lets himself in wherever you are staying,
    and holds you under the tap until he has his reading.
  harm: Minor

omens:
  - Every stamp in town has come unstuck in the night.
  - Your coffee tilts in the cup, toward the lake.
  - There are wet footprints up Main Street, in pairs, stopping at each shop window.
  - A perch swims slowly through the post office, at about the height of a hat.
  - Everyone's hair is drifting a little. Nobody has mentioned it.
  - The lake is at the end of the street. Yesterday it was a mile off.
  - Sounds arrive late and soft. High overhead, you can see the bottom of a rowboat.

clues:
  hour:
    settled: >
      He fell against the canceling machine, which is never wrong. It postmarked his cuff at exactly
      {hour}.
    official: The coroner puts the death at {official}, a time that he says he has always liked.

threads:
  dream:
    ask: What was the one true thing in the drowned town's dream?
    answers_hook: true
    head:
      name: the dream from under the lake
      tie: >
        The old town saw the killing from below, in its sleep. The one true thing stands for the killer,
        and perhaps for others too.
      at:
        other: A large bubble comes up and breaks in your face. It had a dream in it.
    tail:
      name: the old town's dream book
      seek: A dream book has been sent up too, separately.
      at:
        post-office:
          found: The dream book is in a parcel, with eleven cents due.
          pointer: It was short of stamps, and is being held.
        waterworks:
          found: The dream book is on the intake screen, open at the place.
          pointer: Having no carrier now, the senders put it in the pipe.
        cemetery:
          found: The dream book is lying on a grave, in a puddle of its own.
          pointer: The senders addressed it to themselves, and it has gone where their names are.
    denial: Nothing true that they dream down there could stand for me.
    other_denials:
      - The true part of that town's dream can't stand for me.
      - Dream of me, down there? The true part can't mean me!
    admits: >
      {self.last} wrings out a cuff. "I wake up with weed in my bed. I knew that somebody was having me.
      I'd hoped it was one of the nice ones."
    overturns: He did not drown, and six hundred people who would know have said so. They saw {finding}.
    planted: >
      {culprit.last} dropped {framed.last}'s hat in the lake beforehand, so that they should dream the
      wrong head under it.
    props:
      saying: Wish you were here
      told: >
        We were all in the one parlor. There was a knock on the ceiling, and the mailman lay down on it.
        Then a stone came, with no letter.
      things: [house, boot, cup, candle, bird]
      book: Dreams of Old Lull, Explained
      footing: The names are in six hundred different hands, one stroke each. They all agree.
  wrong-hour:
    ask: When was he really struck?
    answers_hook: true
    head:
      name: the letter from Cabin 4
      tie: The blow fell while the lake was lit. The killer was in the boathouse during those ten minutes.
      handed: "{self.last} has a letter and a telegram, which the sheriff refused as too damp."
      at:
        post-office: A letter to the sheriff has come back marked Refused, with a telegram stuck to it.
    tail:
      name: the clock winder's trouble sheet
      seek: The damp gets into clocks here. The District's man keeps a list.
      at:
        waterworks:
          found: The clock winder's sheet is framed in brass, beside the gauges.
          pointer: He has a cubbyhole behind the big pump.
        protector:
          found: She has the clock winder's sheet, and is using it as a coaster.
          pointer: His list goes to the top, and comes back with rings of peach juice on it.
    denial: Put the true time on it, and I will tell you who was with me.
    other_denials:
      - I had somebody with me when he was really struck.
      - Strike him? Whenever it really happened, I was not alone!
    admits: >
      {self.last} does the sum. "I was out, then. I saw the lights come on down there. I saw my own old
      street, and I stood and waited to be called in."
    overturns: >
      The coroner's favorite time had nothing to do with it. The blow fell at {finding}, and the old
      town put its lights on to see.
    props:
      setup:
        form: letter
        head: Lakeside Cabins
        subhead: To the Sheriff, again
        text: >
          It was not {official}. I heard two voices in the boathouse, a knock like a croquet ball, and a
          fall. I had no watch on. It was while the lake was lit up from below. You might answer your
          telephone.
        signed: Cabin 4
      turn:
        form: telegram
        head: Airway Beacon Service
        subhead: "{night.date}"
        text: >
          Pilots report a town at Lull Reservoir. Our tower confirms. Lights on {from} p.m., off {to}
          p.m., dark before and since. One pilot asked permission to land. Kindly discourage.
      slip: The tower has no clock. Its man used binoculars, on {clock}.
      firm: Water District Clock Service
  journey:
    ask: Which way did the killer drive in?
    head:
      name: the news of the newts
      tie: >
        The driver of that car killed him, and needed time to get to the boathouse and back by a road
        that was open.
      handed: "{self.last} has the ice man's note, and a road report with small wet footprints across it."
      at:
        cemetery: The ice man has left a note and a road report here, feeling that somebody should be told.
    tail:
      name: the carrier's map of driving times
      seek: The dead man had timed every road in the county.
      at:
        boathouse:
          found: His map is tacked inside the lid of the boat's locker.
          pointer: He kept the map with his oars.
        post-office:
          found: His map is on the wall over his stool. Somebody has added to it, in your handwriting.
          pointer: The map is government property, and hangs beside the wanted men.
    denial: With those newts on the roads, I was not gone long enough to get there and back.
    other_denials:
      - I had no time to get around those newts and back.
      - There and back, with newts all over the roads? I had not the time!
    admits: >
      {self.last} traces the road. "It could be done. I said that I was gone five minutes, because it
      felt like five. Time has never been the same here since the water came."
    overturns: >
      He was not alone by the water. Somebody drove down by the one road that the newts had left open.
    props:
      setup:
        form: note
        head: Sheriff
        subhead: From the ice house
        text: >
          He had company. A car came down from town just before he fell, and drove back toward town
          right after. I saw only the lamps. Nobody came by water or on foot, or my geese would have
          said.
        signed: The ice man
      turn:
        form: report
        head: County Road Department
        subhead: Closures, {night.short}
        rows:
          Cause: Newts, leaving the lake
          Hours: "6 p.m. to 1 a.m."
        text: Nothing could pass, either way, on {one} or {other}. They were carrying their young.
      slip: Nobody could cross bridge {bridge} either. The old newts were resting on it.
      title: Rural Routes, with Minutes
  borrowed-coat:
    ask: Which tag was in the scarecrow's pocket?
    head:
      name: the complaint about the scarecrow
      tie: Whoever wore the scarecrow's coat killed him, and had that tag's key at the time.
      handed: "{self.last} has a complaint and a tracing, with some straw in the fold."
      at:
        protector: >
          She has the complaint about the scarecrow, and a tracing. She has ruled that it drowned too.
    tail:
      name: the register of house keys
      seek: The keys of the drowned houses are lent out, to hold. Somebody keeps a register.
      at:
        cemetery:
          found: The sexton has the register of keys. It is the only thing that he has ever had to keep.
          pointer: People borrow them when they come up with flowers.
        waterworks:
          found: The register of keys is in the lobby, on a marble stand.
          pointer: The keys hang in a marble hall, where you can feel the floor throb.
    denial: That tag is off no key that I could have been holding then.
    other_denials:
      - I could not have had that tag's key at the time.
      - The scarecrow's tag again? I had no way of holding its key just then.
    admits: >
      {self.last}'s hand turns, in the air, a quarter to the right. "I had the use of that one. It's our
      old back door. I only like to feel it catch."
    overturns: The scarecrow is cleared. Somebody homesick was inside its coat.
    planted: "{culprit.last} took the tag off the key in {framed.last}'s name, and left it in the straw."
    props:
      setup:
        form: memo
        head: Complaint Taken
        subhead: Sheriff's desk, {morning.short}
        text: >
          Caller saw her scarecrow's overcoat go into the boathouse, heard a fall, and saw it run out.
          Collar was up; no face. Coat was back on its pole by morning. She had washed it that day, and
          the pockets were empty.
      turn:
        form: ticket
        head: Property Tag
        subhead: Taken in at dawn, {morning.short}
        rows:
          Item: Overcoat, off scarecrow
          Condition: One cuff stained
        text: Whoever wore it left {thing} in the pocket. Scarecrow not held.
      thing: the tag off an old house key
      register_name: Keys of Old Lull, Lent
  torn-half:
    ask: Which permit was in his hand?
    answers_hook: true
    head:
      name: the stub from his hand
      tie: >
        He asked every caller for their lake-mail permit, and was holding this one when he was struck.
        Whoever handed it to him killed him.
      handed: "{self.last} has a torn stub, which the coroner gave away as a bookmark."
      at:
        boathouse: The coroner has left a torn stub on the sill, since it did not agree with him.
    tail:
      name: the book of counterfoils
      seek: Every permit has its other half.
      at:
        post-office:
          found: The counterfoils are at the second window, under a sponge.
          pointer: Permits are sold at the same window as money orders.
        protector:
          found: She has the counterfoils. She likes to know who is asking questions down there.
          pointer: Each must be countersigned, in a very dry hand, by the head of the District.
        boathouse:
          found: The counterfoils are under the pyramid of stones.
          pointer: The carrier kept the halves by his scale, under a few spare stones.
    denial: Fit that stub to any counterfoil you like. My name will not be on it.
    other_denials:
      - My name is nowhere on the other half of that permit.
      - Oh, go and match that stub. You will not find me on its counterfoil.
    admits: >
      The halves close, and a drop of water runs out of the join. "So I'm on it," {self.last} says.
      "Everybody has somebody down there. I didn't care to say who."
    overturns: A drowning man clutches at straws. This one was clutching permit {finding}, and it was dry.
    planted: "{culprit.last} was allowed to collect {framed.last}'s permit, and presented that one."
    props:
      firm: U.S. Post Office, Lull
      ticket: Lake permit
      terms: Show to carrier. Sender supplies own stone.
      found: In the carrier's right hand, {morning.short}
      holders: Issued to
      proxy: May also collect
      outsider: A man from the census
      custody: A permit is handed only to a person named here. It sinks if anybody else holds it.
  photograph:
    ask: When did the camera go off?
    head:
      name: the picture from the monster camera
      tie: >
        A camera is left on the shore, for the monster. This time his fall shook it off. Date the
        picture, and you have the hour.
      handed: >
        {self.last} has a snapshot from the camera on the shore. The drugstore put it in the wrong
        envelope.
      at:
        waterworks: A snapshot has come through the screens. There is no monster in it, so nobody wants it.
    tail:
      name: the shore watcher's log
      seek: The Monster Society has a man who notes every change along that shore.
      at:
        cemetery:
          found: The watcher is here, for the view, and lends you his log without lowering his glasses.
          pointer: He sits on the highest hill, with his back against somebody's name.
        boathouse:
          found: The watcher's log is in the rafters, with his sandwiches.
          pointer: He stows his log overnight in the rafters, above the mail boat.
    denial: Whenever that picture was taken, I was where people could see me.
    other_denials:
      - I was in plain view when that picture was taken.
      - That picture again? Whatever its true time, people could see me.
    admits: >
      {self.last} holds the snapshot at arm's length. "Nobody saw me just then, no. It's a strange
      thing. I remember feeling that I was not in a picture."
    overturns: The shore itself says {finding}, and the coroner will have to like some other time.
    props:
      view: waterfront
      sign: Bait
      things:
        sign: the bait sign
        boat: the empty rowboat
        lamp: the dock lamp
        door: the shed door
      caption: Across from the boathouse, {night.short}. No monster.
      record: Lull Monster Society
      place: The north shore, {night.date}
      occasions: The camera's counter shows that it went off only at these times.
      aside: A ripple. Only a ripple.

false_threads:
  typewriter:
    head:
      name: the letter that he would not deliver
      tie: >
        Somebody tried to send this down last month, and he refused it. Its writer had good cause to want
        a new carrier.
      handed: "{self.last} has a typed letter, tied to a very small stone."
      at:
        post-office: A typed letter is in the dead letter drawer, which here is the busy one.
    tail:
      name: the card of typewriter specimens
      seek: The District lends out waterproof typewriters, and keeps a specimen of each.
      at:
        waterworks:
          found: The specimen card is at the inquiry desk, under glass, under water.
          pointer: They are kept in locked alcoves, among the ferns.
        protector:
          found: She has the specimen card. She has been trying to find out who keeps typing "Thief."
          pointer: The card has been borrowed by a lady who gets a great deal of unsigned mail.
    denial: I have no key to the machine that typed the letter he refused.
    explained: >
      {self.last} reads it with one eye. "They can see up, you know. On clear nights. I only wanted to
      ask them not to mention what I do." You ask what that is.
    props:
      letterhead: To Anybody Below
      note: >
        Good neighbors, I understand that on bright nights you can see a good deal. Do not go and tell.
        It does nobody harm, and I am going to stop.
      tag: Refused by the carrier, last month
      firm: Lull Water District
      premises: Machines for Public Use
      machines: [the fern alcove, the marble alcove, the brass alcove, the gallery, the valve room]
  print:
    head:
      name: the tire mark on the old road
      tie: >
        Somebody drove down the old road two weeks ago, without lights, and stopped. You can see the
        boathouse door from there.
      handed: "{self.last} has a picture of a tire mark, sold as a postcard."
      at:
        boathouse: A picture of a tire mark is pinned up here. He had written on it, "Not yet."
    tail:
      name: the garage's tire cards
      seek: The cars saved from the old town are locked up, and every tread is on a card.
      at:
        cemetery:
          found: The tire cards are in the sexton's shed, behind the cars.
          pointer: The cars were taken uphill with the headstones, and left there.
        post-office:
          found: The tire cards are here, waiting for the garage man, who died in 1930 and has moved.
          pointer: The cards were mailed to the old garage, and have not gone out yet.
    denial: Whatever left that tire mark on the old road, I have no key to its shed.
    explained: >
      {self.last} nods. "Up to the hubs. I sat with the motor running and thought, it's only ninety
      feet, and nobody down there would care what I get up to." You ask what that is.
    props:
      mark: tire
      found: The old road, at the water's edge, two weeks ago
      firm: Old Lull Garage
      account: Cars saved from the water
      things: [the doctor's coupe, the bread van, the old hearse, the gray sedan, the school bus, the green roadster]
      custody: Each is locked in its own shed. Only those named have a key.
      idle: Will only go downhill

solution: >
  {culprit.name} killed {victim.name}. {culprit.first} slipped away from {culprit.place}, and at {hour}
  struck him with one of his own mailing stones, then threw it in the lake. {culprit.he} confessed that
  night to {subject.formal}, who could not have anyone diving for it, and who ordered a drowning.

showdown:
  where: >
    {culprit.name} has taken the mail boat out, and sits over the old town with a stone in {culprit.his}
    lap, tied with string. You row alongside. Below, the porch lights come on.
  danger: >
    The lake opens like an envelope. A great many hands come up, in their best gloves, to sign for
    {culprit.first}.
  lost: >
    The boat comes back by itself, with a receipt on the seat. The verdict stays a drowning, and now
    there has been one. No diver is ever sent.
right: >
  {culprit.first} asks for time to write one letter, and you allow it. In the fall the town rows out
  together, and lowers six hundred headstones on ropes. Each is taken, gently, from below. There is no
  more mail after that, except one postcard, addressed to you. It says, "Received."
wrong: >
  The one you named goes to the state prison before anybody will hear a correction. {culprit.name} has
  started to drink a great deal of water. A letter comes for you, soaked through, in {victim.last}'s
  square hand. It is your own accusation, marked "Wrong address."
unanswered: >
  The District pours a concrete floor over the boathouse slip. Next spring it announces a higher dam.
  Everyone will be moved up the hill, it says, and everyone believes it.
