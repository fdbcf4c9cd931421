titles: [The Day Shift, The Sound of the Mill, Board Feet]
hook: The sawmill has stopped for the first time in eleven years. Now the town can hear the woods.
content_note: A man wrongly jailed; voices; people lost in the woods.
scene: the saw house
deed: the wrecking
art: saw.svg
days_ago: 4
locale:
  district: Lull
  division: Lull County Sheriff
  streets: [Kerf Street, Company Row, Shingle Street, Burner Road, Stump Avenue, Flume Lane, Payday Street]
  ways: [the plank road, the trestle, the log pond bridge]
  exchange: LUllaby
  year: 1959
victim:
  sex: man
  age: 59
  role: head sawyer
subject:
  sex: woman
  age: 78
  role: owner of the mill

opening: >
  From dawn to supper, the big saw at the Lull mill screams. Babies here won't nap without it. Four days
  ago it did not start, and two hundred men are still standing in the yard with their lunch pails. The
  head sawyer's wife brings you a pie with nothing in it. "He never did it," she shouts. Everyone here
  shouts. Then, in a whisper: "What is that other noise?"
story: >
  On {night.weekday} night somebody took a maul to the works in the saw house, where only {victim.name}
  is allowed. He was home in bed, but the company says he did it, in a temper, and he is in the county
  jail. He will not say a word. He has stuffed his ears with bread.

questions:
  - asks: What was the noise of the mill for?
    answer: >
      To drown out the woods, which call people by name from dawn to supper. Those who hear go in. There
      has been no saw for eleven years, only a phonograph and a forty-foot horn. The men carry the same
      boards round and round.
    signs:
      - at: other
        paper:
          form: log
          head: Attendance
          subhead: Written on bark
          rows:
            Taken from us: "4,112"
            Come so far: "33"
            Still to come: Everybody
          text: Please answer clearly when you are called.
      - at: store
        paper:
          form: clipping
          head: The Lull Intelligencer
          subhead: Mill Quiet; Town Asked to Hum
          text: >
            Residents are urged to run their vacuum cleaners from dawn to supper, and to keep dogs
            excited. Anyone who is addressed from a distance should not turn round.
      - at: saw-house
        paper:
          form: ticket
          head: Acme Sound Effects
          subhead: Label, in three pieces
          rows:
            Side A: Sawmill, Busy
            Plays: Four minutes
          text: For best results, point away from the audience.
  - asks: Why has {subject.formal} let an innocent man be jailed?
    answer: >
      A real inquiry would open the saw house, the men would quit, and nobody would be left to keep up
      the din. She cut the grove that started the calling, and lost her son to it. {victim.last} agreed
      to take the blame.
    signs:
      - at: cell
        paper:
          form: note
          head: Agreed
          text: >
            I did it, if anybody asks. No trial, no jury, and nobody to be shown round the saw house. In
            return my wife gets the good earplugs.
          signed: "{victim.initialed}"
      - at: yard
        paper:
          form: memo
          head: To All Hands
          subhead: From the owner
          text: >
            A man who thought that his work was useless might go home. Then there would be less noise.
            Your work is not useless. Please stamp.
      - at: protector
        paper:
          form: log
          head: Felling Order, 1948
          subhead: The old grove
          rows:
            Trees: "4,112"
            Ordered by: "{subject.formal}"
            First man missing: Her son
          text: She has initialed the last line every day since.

suspects:
  - sex: woman
    age: 41
    role: the librarian
    never: [japanese]
    place: the Great Books circle
    motive: She has been saying "Hush" for nineteen years.
    secret: She sits in the bank's night vault, for the silence.
    study:
      seen: >
        She wears earmuffs with a cardigan, and communicates on catalog cards. Some of her answers are
        already typed.
      feels: She got her wish, and it has something in it.
      truth: >
        Thirty-one library cards lapsed in one month of 1948, during the strike, when the mill was
        still. Each borrower was last seen walking uphill, saying, "Yes? Here I am."
      half_truth: The last time that the mill stopped, a good many books were never returned.
      unfortunate: She finds your name in a book of local birdcalls, with the notes written under it.
      clue: It is in the pocket of a book that you are told is overdue.
      hint: Typed catalog cards have been turning up all over town. Each says, "Must you?"
    statement:
      opinion: I have never heard him say anything, but then I have never heard anyone.
      aside: I had not known that my shoes squeaked.
    guilty: >
      {self.first} wanted one quiet morning, to finish a sentence that she began in 1940. She meant only
      to cut a belt. When she saw what had really been making the noise all those years, she found the
      maul, and she screamed the whole time.
    lie:
      says: I have not set foot in the bank since it put in a bell.
      paper:
        form: memo
        head: Lull Savings
        subhead: Found in the vault
        text: >
          One pair of earmuffs, marked {self.last}, and a cushion. This is the third time. Nothing is
          missing, but the money has been straightened.
      caught: >
        She has the card ready. "I sit in the vault. The door is two feet thick. I take nothing but the
        silence, and I put it back. SEE ALSO Shame."
    unmasked: >
      {self.first} puts down the cards and uses her voice. It is small and rusty, like a hinge on a
      doll's house. "Nineteen years I told myself that it was necessary. That it was houses, and tables,
      and paper for books. And it had a label." She swallows. "I finished my sentence, you know, next
      morning. It was, 'I think I can hear someone calling.' I had been going to say it since 1940."

  - sex: man
    age: 50
    role: the union steward
    place: the Odd Fellows' supper
    motive: He swore to stop that saw if the men got no raise.
    secret: He visits one particular board, which he has grown fond of.
    study:
      seen: >
        He has all ten fingers, and keeps them in his pockets from embarrassment. So does every man in
        the yard.
      feels: Useless, and afraid that he always has been.
      truth: >
        He penciled his name on a plank in 1950. It comes by every Thursday. No log has gone into the
        mill, and no lumber has left, in eleven years.
      half_truth: There has not been an accident at the mill for eleven years, nor any sawdust.
      unfortunate: >
        He signs you up. Two hundred idle men now follow you about, waiting to be told what to carry.
      clue: It is in his lunch pail, stamped with the union label.
      hint: >
        Somebody has been carrying a grievance round the yard, and has had to get another man to take
        one end.
    statement:
      opinion: He is a company man, but he never had a temper to lose.
      aside: When I said I would stop the saw, it was a figure of speech.
    guilty: >
      {self.first} went to pull one fuse, as a bargaining position. He opened the door on eleven years
      of his life, and it had a label, and a hole in the middle. He does not remember picking up the
      maul. It was the first real work he had done there.
    lie:
      says: Lumber is lumber to me. I never knew one board from the next.
      paper:
        form: receipt
        head: Lull Dry Goods
        subhead: Sold to {self.name}
        rows:
          Blanket: One, 12 feet by 8 inches
          Birthday card: One
        text: Customer asked what we had for a fir.
      caught: >
        He looks at his ten fingers. "We've worked together nine years. It never once gave me a
        splinter. I take it out to the ball field, and we sit. You'd do it for a horse."
    unmasked: >
      "I got them a dental plan," {self.first} says. "I got them ten minutes to wash up. I stood in the
      rain for that. And they'd come home and their kids would say, what did you do today, Pop, and
      they'd say, cut wood." He holds out his hands. There is a blister on one, and he cannot stop
      admiring it. "Look at that. That's from the maul. That's the only thing this mill ever made."

  - sex: woman
    age: 67
    role: the widow on the hill
    title: Mrs.
    place: the hospital sewing room
    motive: She says the saw keeps her from hearing her husband.
    secret: She leaves a hot supper on a stump every night.
    study:
      seen: >
        She has an ear trumpet, though her hearing is perfect. Her chair faces the trees, and has worn
        four holes in the porch.
      feels: Girlish. She has had her hair done.
      truth: >
        Her husband helped fell the old grove, in 1948. The stumps began on names the next morning. He
        went up with {subject.formal}'s son, to see who wanted them.
      half_truth: Her husband is not dead, exactly. He was called away, in the daytime.
      unfortunate: >
        She lends you the trumpet. You hear your name, in your mother's voice. Take a Slight Condition.
      clue: She shakes it out of the ear trumpet.
      hint: Somebody up the hill has had her hair done, and is sitting out on the porch with an ear trumpet.
    statement:
      opinion: He knew very well that I was trying to listen.
      aside: It has been such a lovely few days.
    guilty: >
      {self.first} caught one syllable, last spring, when the noise skipped. It was the first half of
      what her husband used to call her. She has split her own stovewood for eleven years, and it took
      her four blows. She only wanted the other half.
    lie:
      says: I have cooked for one since 1948.
      paper:
        form: receipt
        head: Lull Market
        subhead: Standing order, {self.formal}
        rows:
          Chops: Two, daily
          Baked apples: Two
          Plant food: One spoonful
      caught: >
        "He never could get his own supper," she says. "I leave it on a stump. He's gone off meat
        lately, but he likes the water it was cooked in."
    unmasked: >
      "It was 'Bun,'" {self.first} says. "That's all I got, last spring. And I thought, it's Bunny, he's
      calling me Bunny, like he did at the lake." She smooths her dress. "So I broke it, and I went home
      and sat up till dawn with the trumpet. And it came, clear as clear. It's Bundy. The Bundys, on
      Kerf Street. It's only alphabetical." She smiles at you. "But they'll get to me."

  - sex: man
    age: 36
    role: the timber buyer
    place: the Hotel Lull lobby
    motive: His firm would get the mill cheap, if it failed.
    secret: His firm closed years ago. He reports to a dead telephone.
    study:
      seen: >
        He came for one night, three years ago. His sample case holds small blocks of wood, which he
        tucks in.
      feels: Homesick, without being able to think where for.
      truth: >
        The mill has no customers. {subject.formal} meets the payroll by selling her furniture, and she
        is down to a chair. Her only purchases are phonograph needles, by the keg.
      half_truth: The mill loses money as though that were what it was built for.
      unfortunate: He makes an offer for you. It is insultingly low, and somebody accepts it.
      clue: It is in the sample case, under the smallest block.
      hint: A guest at the hotel has asked for a cot for his samples.
    statement:
      opinion: I offered him a job once, and he looked at me with real pity.
      aside: I expect to be leaving any day now.
    guilty: >
      {self.first} thought that if he closed one deal he would be allowed to go home. He went to put
      sand in a bearing. There was no bearing, no saw, and nothing at all to buy. He had given three
      years to it, and he took them back with a maul.
    lie:
      says: I speak to my head office every day, and they are very pleased with me.
      paper:
        form: letter
        head: Returned to Sender
        subhead: From {self.name}, to his firm
        text: This building was pulled down in 1957. It is now a place to park. Please stop sending reports.
        signed: The attendant
      caught: >
        "I do speak to them," he says. "I never said that they spoke to me. There's a booth at the old
        depot. I give the figures, and I leave a gap for the praise."
    unmasked: >
      {self.first} opens the sample case and takes the blocks out of their beds. "One carload. I'd have
      taken one plank. I'd have wired it in, and they would have said, good work, come on home, and then
      I'd have known where it was." He stands the blocks in a ring. "I had a wife, I think. I have a
      comb that isn't mine. Will they put my address on the warrant? Could I see it?"

  - sex: man
    age: 45
    role: the choirmaster
    place: the Lutheran organ loft
    motive: The saw is a quarter tone flat, and so is his choir.
    secret: He sings cowboy songs, alone, in a parked car.
    study:
      seen: He winces at your voice and names the note. He has a pitch pipe on a string, like a mitten.
      feels: Haunted by something he cannot find on the piano.
      truth: >
        He has written the saw down. It repeats exactly every four minutes, with a click, and a man's
        cough. Beneath it there is a second part, for many voices.
      half_truth: The saw hits the very same knot, all day, every four minutes.
      unfortunate: He teaches you to hear the second part. You have Disadvantage on your next roll outdoors.
      clue: It has been stopping the low C pipe.
      hint: Somebody has been going from door to door, telling the doorbells that they are flat.
    statement:
      opinion: I asked him to bring it up to pitch, and he said he wished he could.
      aside: Three generations of this town believe that is an A.
    guilty: >
      {self.first} went to tune it. He found a turntable, set slow, and was so happy. He nudged the
      governor, the spring let go, and the only record cracked across. After that he used the maul, so
      that it should not look like the work of a musician.
    lie:
      says: I have never sung a note that was written after Bach.
      paper:
        form: telegram
        head: Radio Ranch Song Club
        subhead: To {self.name}
        text: Howdy pardner. Your test record received. Yodel is promising. Hat follows by parcel post.
      caught: >
        He goes white, and then he goes a sort of tan. "In the car. With the windows up. They are about
        being lonely, and they have three chords, and God forgive me, they are in tune."
    unmasked: >
      "I had it," {self.first} says. "For one second, with my thumb on the governor, it was an A. The
      whole valley rang like a glass. I thought, now they will all come in on the right note, and be
      happy, and not know why." He blows the pitch pipe, very softly. Up the hill, a great many voices
      take it. "And they do, you see. They have perfect pitch. It is the best choir I ever heard."

protector:
  seen: >
    She sits in the one chair left in a thirty-room house, banging a saucepan with a spoon, steadily,
    toward the window.
  feels: Tired to death, and responsible for everyone.
  truth: >
    She ordered the old grove cut, and her son was the first to be called. She has sent to Chicago for a
    new record. It is due in eight days.
  half_truth: She does not care who did it. She cares only how soon the noise can start again.
  unfortunate: She hands you the saucepan and falls asleep. You dare not stop. The next visit is lost.
  clue: It is what she has been using to level the chair.
  hint: >
    The beating of a saucepan comes from the biggest house in town, and there is paper rustling under
    it.
  bar:
    by: convince
    text: The butler has been sold, but still comes to the door to say that she is out.

places:
  - id: saw-house
    name: The saw house
    seen: No windows, and a new padlock. It smells of warm dust and shellac, and not at all of wood.
    truth: >
      There is no saw. There is a smashed turntable, an armchair, and a forty-foot horn. The horn is not
      aimed at the town. It is aimed at the trees.
    half_truth: The wreckage is all springs and black shards. None of it has teeth.
    unfortunate: >
      You lean into something like a tunnel, and your cough is heard in three counties. That stirs the
      trouble.
    clue: It rolls out of the horn, a long time after you knock.
    hint: Something has rolled out from under the only padlocked door at the mill, and rolled back.
    bar:
      by: overcome
      text: It has a new padlock, and brambles that were not there on Monday.
  - id: cell
    name: The sawyer's cell
    seen: >
      {victim.name} sits with his back to the window, going "Eeeeeee." The jailer spells him at lunch.
    truth: >
      He did not do it, or see who did. He and {subject.formal} shook hands on his arrest. "If there's a
      trial, they'll look inside. Then who'll come to work?"
    half_truth: He is innocent, and very anxious that you should not prove it.
    unfortunate: >
      He stops his noise to answer you. The jailer says, "Yes?" and walks out of the building, uphill.
    clue: It was baked into his bread, by mistake.
    hint: The jailer says that his prisoner has been getting more mail than he can stuff in his ears.
    bar:
      by: convince
      text: The jailer has his fingers in his ears, and will not take one out to work the key.
  - id: yard
    name: The lumber yard
    seen: Two hundred men, and a path worn knee-deep in a ring. The boards are as smooth as banisters.
    truth: >
      The boards go in at one shed and out at the next. Every man knows, and thinks he is the only one.
      Nobody has gone missing since it began.
    half_truth: All of this lumber is very old, and has been handled a great deal.
    unfortunate: A stack that has never stood still before comes down on you. Take a Minor Condition.
    clue: It is between two boards, pressed like a flower.
    hint: Two hundred idle men have been passing something from hand to hand, in a ring.
    bar:
      by: overcome
      text: Two hundred men stand shoulder to shoulder at the gate, and have begun to put down roots.
  - id: store
    name: The company store
    hint: The clerk who sells the men their gloves has had something left on his counter.
    seen: >
      Drums, whistles, squeaking shoes and gravel for the porch. There is a free parrot with every
      order.
    truth: >
      Everything loud is sold below cost, by the owner's order. Nobody has bought a file or a saw blade
      since 1948. Slippers are kept under the counter.
    half_truth: The company loses money on anything that makes a noise, and means to.
    unfortunate: You are given the parrot. It knows your name, and has been telling the woods.
    clue: It comes with your change, in the overhead basket.

other:
  name: The edge of the woods
  seen: >
    The firs stand a little closer than the map says. There is no wind, and they are all moving their
    branches.
  truth: >
    It is a roll call, from dawn to supper. The stumps were counted once, and now they are counting
    back. Whoever hears their own name answers. Any loud noise will do.
  half_truth: That is not the wind. It is in alphabetical order.
  unfortunate: You come to yourself forty yards in, with your shoes off and your toes in the soil.
  clue: It is inside a split stump, between two rings.
  hint: People who doze off near the first trees have all been waking with the same dream.

trouble:
  text: >
    A faller who went up in 1948, come down for a visit. There is moss on his north side. He wants to
    show you something, and has brought his ax.
  harm: Major

omens:
  - You can hear the town's clocks, for the first time. No two agree on what a second is.
  - The Abbotts' front door is open, and their breakfast is going cold.
  - There is a seedling in the middle of every lawn.
  - The diner's tables have put out needles. The waitress wipes around them.
  - The school band has been ordered to march, all day, playing anything.
  - The telephone book is thinner. Nobody has torn anything out.
  - There is a fir at the foot of your bed. It is drawing breath.

clues:
  hour:
    settled: The first blow jogged the pen of the Forest Service's earthquake drum, at exactly {hour}.
    official: The company puts it at {official}, because the form had a space for a time.

threads:
  dream:
    ask: What was the one true thing in the trees' dream?
    answers_hook: true
    head:
      name: the dream that the trees had
      tie: >
        The woods were asleep when it was done, and dreamed it. The one true thing stands for the
        wrecker, and perhaps for others too.
      at:
        other: You lean on a fir for a moment, and it is an hour later. The dream is on your back, in pitch.
    tail:
      name: the timber cruiser's dream book
      seek: An old timber cruiser wrote a book on how to read what trees dream.
      at:
        cell:
          found: The sawyer has the cruiser's book, and has eaten only the margins.
          pointer: It went to the library, and from there on the cart that goes round to prisoners.
        store:
          found: The cruiser's book is on the shelf, between the cowbells and the caps.
          pointer: One copy is left, at forty cents, or it can be stopped out of your wages.
        protector:
          found: She has the cruiser's book. It is the last one in the house.
          pointer: He gave it to his employer, as a warning, in 1948.
    denial: Nothing true that a tree dreamed could stand for me.
    other_denials:
      - The true part of the trees' dream can't stand for me.
      - Trees, now? Whatever they dreamed true, it can't mean me.
    admits: >
      {self.last} picks a fir needle off {self.his} tongue. "I thought they might have. They've been
      leaning as I go by. I hoped that it was just friendliness."
    overturns: The sawyer is nowhere in it. The woods saw {finding}, and they have been grateful ever since.
    planted: >
      {culprit.last} went up to the trees beforehand and answered to {framed.last}'s name, to muddle
      them.
    props:
      saying: Present, present, present
      told: >
        We are indoors. We have been made into a room. Somebody small comes in with a hammer and stops
        the headache. We would like to thank them personally.
      things: [tree, chair, boot, bird, house]
      book: What Timber Dreams
      footing: The names have come up through the paper by themselves, like grain.
  wrong-hour:
    ask: When was the smashing really done?
    answers_hook: true
    head:
      name: the engaged couple's note
      tie: >
        The smashing was all done while the picture ran backward. The wrecker was in the saw house for
        those ten minutes.
      handed: "{self.last} has a note with lipstick on it, and a page from the drive-in's log."
      at:
        cell: >
          The sheriff has put a note and a projectionist's log in the cell, to keep them from being
          seen.
    tail:
      name: the timekeeper's trouble sheet
      seek: Every clock in town is the company's, and its timekeeper knows which are wrong.
      at:
        yard:
          found: The timekeeper is here with the rest, and has his sheet in his lunch pail.
          pointer: He came to work four days ago, and is still standing with the others.
        store:
          found: The timekeeper's sheet is pinned up over the alarm clocks.
          pointer: He posts his list where the clocks are sold, to save argument.
    denial: Whenever it really happened, there were people watching me at the time.
    other_denials:
      - I was in plain view when the smashing was really done.
      - Whenever it was really smashed, I had witnesses, I tell you!
    admits: >
      {self.last} works it out, and whispers, which in Lull is like undressing. "I was outdoors then. I
      saw the cowboy get back on his horse. I thought, if only one could."
    overturns: >
      The company's hour was made up. It was done at {finding}, with the sawyer asleep and his wife
      shouting in her dreams beside him.
    props:
      setup:
        form: note
        head: Dear Sheriff
        subhead: Do not tell our folks
        text: >
          It wasn't {official}. We were parked by the mill fence and heard all the smashing, start to
          finish. It was while the picture was running backward. We thought it was part of the story.
        signed: An engaged couple
      turn:
        form: log
        head: Sky-Vue Drive-In
        subhead: Projection, {night.short}
        rows:
          "{from}": Picture starts going backward
          "{to}": Picture thinks better of it
        text: >
          Forward all the rest of the night. I did not touch anything. The cowboy seemed to be looking
          for someone.
      slip: The projectionist took those times from {clock}.
      firm: Lull Mill, Timekeeper's Office
  changed-key:
    ask: Which fork opened the gate?
    head:
      name: the watchman's report on the gate
      tie: >
        The mill gate opens only to a tuning fork. Whoever had the right fork at the time went in and
        did the wrecking.
      handed: "{self.last} has the watchman's report, and a millwright's memo. Both are humming slightly."
      at:
        yard: The watchman's report is going round the ring with the boards.
    tail:
      name: the book of forks
      seek: Visitors sign for the forks.
      at:
        saw-house:
          found: The book of forks is on the arm of the armchair, under a cold cup.
          pointer: The head sawyer kept the book at his post, having little else to do there.
        protector:
          found: She has the book of forks, and hits it when her arm is tired of the saucepan.
          pointer: Next morning it was sent for, from the house with thirty rooms.
    denial: Whichever fork opened that gate, I had no way of getting it just then.
    other_denials:
      - I couldn't have had the fork that opened the gate, not then.
      - How would I have got hold of that fork just then? I couldn't!
    admits: >
      {self.last}'s fillings ring faintly. "Yes, that one. I could have had it. It gets into your teeth,
      and then you can't very well deny it."
    overturns: The sawyer whistles himself in, and has never needed a fork. This was a visitor.
    planted: >
      {culprit.last} took the fork while it stood in {framed.last}'s name, and brought it back still
      quivering.
    props:
      keys: [the soprano, the alto, the tenor, the baritone, the bass]
      setup:
        form: report
        head: Mill Watchman
        subhead: "{night.short}"
        text: >
          It was not the sawyer. I heard a fork struck at the gate, and the gate open, just before the
          smashing. I was too slow. There is no other way in. There are five visitors' forks, and they
          get swapped.
      turn:
        form: memo
        head: Millwright's Shop
        subhead: "{night.short}, closing time"
        text: >
          Tested the gate with all five pitches. Damp has got into it. Until it dries, it will open only
          for {one} and {other}. To the rest it just sighs.
      slip: The gate is still ringing, with the note of the {age} of the two.
      book: Visitors' Forks
  borrowed-coat:
    ask: Which tag was in Santa's pocket?
    head:
      name: the trucker's sighting of Santa Claus
      tie: Whoever wore the suit did the wrecking, and had that tag's key at the time.
      handed: "{self.last} has a trucker's statement, and a tracing. They came down the chimney."
      at:
        store: >
          The Santa suit is back in stock, with a trucker's statement and a tracing pinned to the beard.
    tail:
      name: the register of quiet rooms
      seek: The company rents out padded closets by the hour, and records the keys.
      at:
        store:
          found: The register of quiet rooms is under the counter, with the slippers.
          pointer: The keys are handed over a counter, and charged against your pay.
        cell:
          found: The register of quiet rooms is here. This used to be one of them.
          pointer: The register stayed in the last closet, when the county put bars on it.
    denial: Trace that tag. It comes from no key that I could have had then.
    other_denials:
      - I couldn't have had that tag's key at the time.
      - Santa's tag again? I had no way of having its key just then.
    admits: >
      {self.last} looks at the tracing. "I had the use of that one. You go in and shut the door, and
      scream at an ordinary volume. Everybody does it. Nobody says."
    overturns: The trucker did see Santa Claus, and may go back to work.
    planted: >
      {culprit.last} twisted the tag off {framed.last}'s key, and left it in the suit like a present.
    props:
      setup:
        form: letter
        head: Cascade Freight
        subhead: Driver's statement
        text: >
          I heard smashing, and then Santa Claus ran out of the saw house with a maul. The beard hid the
          face. The office says it was the company's party suit, off a hook in the yard shed, just
          cleaned, with nothing in the pockets.
      turn:
        form: receipt
        head: Mill Lost and Found
        subhead: Dawn, {morning.short}
        rows:
          Item: Santa suit, in a ditch
          State: Black splinters in fur
        text: Its wearer left {thing} in the pocket.
      thing: the tag off a quiet-room key
      register_name: Quiet Rooms, by the Hour
  print:
    ask: Which boots trod on the wreckage?
    answers_hook: true
    head:
      name: the heel mark in the black wax
      tie: >
        The pieces were warm for only a minute after the first blow. Whoever trod on this one was
        swinging the maul.
      handed: "{self.last} has a picture of a heel mark. If you run a pin along it, it screams."
      at:
        saw-house: >
          One black shard has taken a heel mark. The watchman has made a picture of it, and gone to lie
          down.
    tail:
      name: the cobbler's cards
      seek: Visitors must wear the company's loud boots, and the cobbler draws every heel.
      at:
        yard:
          found: The cobbler's cards are nailed along a plank, which comes by about now.
          pointer: He tacked the drawings to a board one day, and two men carried it off.
        store:
          found: The cobbler's cards are in a box by the boots, which are muttering.
          pointer: His bench is at the back, past the canned goods.
        protector:
          found: She has the cobbler's cards. She goes through them at night, choosing louder nails.
          pointer: Every heel has to be approved by the old lady herself.
    denial: Match that heel to any boots in the mill. I can't get at them.
    other_denials:
      - I can't get at the boots that left that heel mark.
      - Me, in those boots? I can't lay hands on them!
    admits: >
      {self.last} stands very still, so as not to be heard. "I have a key to that pair. I like them.
      When I walk in them, I feel that something is being done."
    overturns: The sawyer works in his socks. The wrecker wore {finding}, from the visitors' lockers.
    planted: "{culprit.last} took {framed.last}'s boots with the spare key, and stamped."
    props:
      mark: heel
      found: On a black shard in the saw house, {morning.short}
      firm: Company Cobbler
      account: Visitors' loud boots
      things:
        - the squeaking boots
        - the clumping boots
        - the creaking boots
        - the jingling boots
        - the booming boots
        - the sobbing boots
      custody: Each pair is locked up, so that it will not walk. Only those named have a key.
      idle: Away being made louder
  witnesses:
    ask: When was the maul thrown in the log pond?
    head:
      name: the three shouted statements
      tie: >
        The wrecker ran straight from the saw house and threw the maul in the pond. Time the splash, and
        you have the hour.
      handed: "{self.last} has three statements, taken down from across the street."
      at:
        protector: She has three statements about a splash, and has been using them as a fan.
    tail:
      name: the fire lookout's log
      seek: The fire lookout writes down everything that the woods do at night.
      at:
        saw-house:
          found: The lookout's log has come down its wire, as it does daily, and nobody has taken it off.
          pointer: He sends his log down a wire each morning, to the building with no windows.
        cell:
          found: The lookout's log is here. The sawyer still has it delivered, and marks it.
          pointer: His log has always gone to the head sawyer, wherever he may be staying.
    denial: At the moment of that splash, I was in company.
    other_denials:
      - I had somebody with me when that splash came.
      - That splash again? I wasn't alone for it.
    admits: >
      {self.last} follows the line across with a thumbnail. "No, I was by myself then. I heard it too. I
      remember thinking what a nice, short noise it was."
    overturns: The splash came at {finding}, which is not the hour on the company's form.
    props:
      question: When did something heavy go into the log pond?
      witnesses:
        - who: The pond man
          says: WHEN {event}! AND {detail}! SORRY! I AM USED TO THE SAW!
        - who: A woman up with her parrot
          says: Just as {event}. {Detail}. He did the splash all night afterward.
        - who: A man standing about
          says: "{Event}, and then it came. {Detail}. I was only standing there."
      record: Fire Lookout, Tower No. 2
      columns: [The woods, The moon]
      events:
        - logged: Owls all left
          told: the owls all left
        - logged: Trees bowed
          told: the trees bowed
        - logged: Hill sighed
          told: the hill sighed
      details:
        - logged: Clear
          told: the moon was clear
        - logged: Ringed
          told: the moon had a ring
        - logged: Hidden
          told: the moon was hidden
      footing: I put down everything, by the Forest Service's watch. I have not blinked since 1952.

false_threads:
  typewriter:
    head:
      name: the unsigned letter to the sawyer
      tie: >
        Somebody wrote to the sawyer last month, asking for a little quiet, and did not get it. It is very quiet now.
      handed: "{self.last} has an unsigned letter, which the sawyer's wife baked into a pie."
      at:
        cell: The sawyer takes an unsigned letter out of his left ear.
    tail:
      name: the repairman's specimen card
      seek: A man comes to make the town's typewriters louder, and keeps specimens.
      at:
        store:
          found: The repairman's card is by the till, with his bill.
          pointer: He leaves his card wherever ribbons are sold.
        yard:
          found: >
            The repairman is here. He joined the crowd to see what it was, and he has his card with him.
          pointer: He was last seen joining a crowd of men with lunch pails.
    denial: That letter to the sawyer came off no machine that I can unlock.
    explained: >
      {self.last} reads it over. "Five minutes, I asked for. There's a thing I do, and I thought that I
      might like, once, to hear myself do it." You ask what.
    props:
      letterhead: A Neighbor
      note: >
        Dear Sir, Could the good old saw not be stopped on one Sunday, about dinner, for a bit? I do not
        dare to give a reason. Begging your pardon.
      tag: Left in the sawyer's pail, last month
      firm: Clatter Office Machines
      premises: Lull Public Typing Rooms
      machines: [the first booth, the second booth, the landing, the porch, the boiler room]
  torn-half:
    head:
      name: the torn pass to the woods
      tie: >
        Somebody went past the company's fence two weeks ago, after dark. That path runs right behind the saw house.
      handed: "{self.last} has half of a pass, which a jay brought."
      at:
        yard: Half of a pass has been found in the path, trodden as thin as a leaf.
    tail:
      name: the counterfoils of the passes
      seek: The company keeps the other half of each pass, to send to the family.
      at:
        protector:
          found: She keeps the counterfoils in her apron, and counts them.
          pointer: Each is signed by a mother, in a shaky hand, to the beat of a spoon.
        saw-house:
          found: The counterfoils are on a nail by the horn.
          pointer: The halves are kept at the very source of the noise, so that it can be turned up.
    denial: My name is nowhere on the other half of that pass to the woods.
    explained: >
      {self.last} turns the stub over. "They don't call at night. I went up to ask them to leave
      something out, when they get to me. They know all about us, you see."
    props:
      firm: Lull Mill
      ticket: Woods pass
      terms: Good after supper only. Do not answer.
      found: On the top wire of the fence, two weeks ago
      holders: Issued to
      proxy: Next of kin
      outsider: A surveyor, not back
      custody: A pass is given only to a person named here, who must be able to hum.

solution: >
  {culprit.name} wrecked the saw house. {culprit.first} slipped away from {culprit.place}, and at {hour}
  broke the only record of a saw in Lull. After midnight {culprit.he} went to {subject.formal} and asked
  what it meant. She told {culprit.him}, and sent for the sawyer, and the three of them agreed on a
  story.

showdown:
  where: >
    {culprit.name} is standing at the top of Stump Avenue, where the sidewalk ends, with both shoes off.
    The woods have gone quiet, to listen.
  danger: >
    The nearest fir clears its throat and says {culprit.first}'s name. Roots come up through the road,
    like hands through a sleeve.
  lost: >
    "Here," says {culprit.first}. There is one more tree than there was. With nobody to show the judge,
    the sawyer gets ten years, and asks for a cell near the laundry.
right: >
  {culprit.first} owns up in the mill yard, at the top of {culprit.his} voice, and {victim.last} is let
  out. There is a silence. Then one man goes "Eeeeeee," and another. By noon two hundred are at it, in
  shifts, on full pay. It is perfectly in tune. The trees step back about a yard.
wrong: >
  The one you named gets the sawyer's cell, which has a window on the woods, and by morning it is empty.
  {culprit.name} buys earplugs. A new record comes from Chicago, but it is the wrong one. Lull now lives
  and works, from dawn to supper, under tremendous applause.
unanswered: >
  A state surveyor comes through in the fall, looking for a town. He reports a fine stand of young fir,
  in rows, with sidewalks.
