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
victim: {sex: man, age: 59, role: head sawyer}
subject: {sex: woman, age: 78, role: owner of the mill}

opening: >
  From dawn to supper, the big saw at the Lull mill screams. Babies here won't nap without it. Four
  days ago it did not start, and two hundred men are still standing in the yard with their lunch
  pails. The head sawyer's wife brings you a pie with nothing in it. "He never did it," she shouts.
  Everyone here shouts. Then, in a whisper: "What is that other noise?"
story: >
  On {night.weekday} night somebody took a maul to the works in the saw house, where only
  {victim.name} is allowed. He was home in bed, but the company says he did it, in a temper, and he is
  in the county jail. He will not say a word. He has stuffed his ears with bread.

questions:
  - asks: What was the noise of the mill for?
    answer: >
      To drown out the woods, which call people by name from dawn to supper. Those who hear go in.
      There has been no saw for eleven years, only a phonograph and a forty-foot horn. The men carry the
      same boards round and round.
  - asks: Why has {subject.formal} let an innocent man be jailed?
    answer: >
      A real inquiry would open the saw house, the men would quit, and nobody would be left to keep up
      the din. She cut the grove that started the calling, and lost her son to it. {victim.last} agreed
      to take the blame.

suspects:
  - sex: woman
    age: 41
    role: the librarian
    never: [japanese]
    place: the Great Books circle
    motive: She has been saying "Hush" for nineteen years.
    secret: She sits in the bank's night vault, for the silence.
    study:
      seen: She wears earmuffs with a cardigan, and communicates on catalog cards. Some of her answers are already typed.
      feels: She got her wish, and it has something in it.
      truth: Thirty-one library cards lapsed in one month of 1948, during the strike, when the mill was still. Each borrower was last seen walking uphill, saying, "Yes? Here I am."
      half_truth: The last time that the mill stopped, a good many books were never returned.
      unfortunate: She finds your name in a book of local birdcalls, with the notes written under it.
      clue: It is in the pocket of a book that you are told is overdue.
    statement:
      opinion: I have never heard him say anything, but then I have never heard anyone.
      alibi: I led the Great Books circle from seven until midnight, and did not leave the room.
      admission: I led the Great Books circle until midnight, but withdrew from {out} to {back}.
      aside: I had not known that my shoes squeaked.
    record:
      form: memo
      head: Great Books Circle
      subhead: Minutes, {night.short}
      text: >
        {self.formal} presided from seven to midnight, except {out} to {back}, when she left the
        building and we skipped ahead.
    key:
      says: For delivering the mill's magazines, I was issued {key}.
      remark: She rapped for order all evening with her only fork, {key}.
    keepsake:
      thing: a bookmark cut from a birch leaf
      remark: At seven we presented her with a birch-leaf bookmark.
    caught: >
      She types it. "The bank leaves its vault ajar, to air. I get in and pull the door nearly to. It is
      the only place where I have ever heard myself swallow. Nobody knows. Please return this card."
    guilty: >
      {self.first} wanted one quiet morning, to finish a sentence that she began in 1940. She meant only
      to cut a belt. When she saw what had really been making the noise all those years, she found the
      maul, and she screamed the whole time.

  - sex: man
    age: 50
    role: the union steward
    place: the Odd Fellows' supper
    motive: He swore to stop that saw if the men got no raise.
    secret: He visits one particular board, which he has grown fond of.
    study:
      seen: He has all ten fingers, and keeps them in his pockets from embarrassment. So does every man in the yard.
      feels: Useless, and afraid that he always has been.
      truth: He penciled his name on a plank in 1950. It comes by every Thursday. No log has gone into the mill, and no lumber has left, in eleven years.
      half_truth: There has not been an accident at the mill for eleven years, nor any sawdust.
      unfortunate: He signs you up. Two hundred idle men now follow you about, waiting to be told what to carry.
      clue: It is in his lunch pail, stamped with the union label.
    statement:
      opinion: He is a company man, but he never had a temper to lose.
      alibi: I was carving at the Odd Fellows' supper from seven to midnight, and never put down the knife.
      admission: I carved at the Odd Fellows' supper until midnight, less a break from {out} to {back}.
      aside: When I said I would stop the saw, it was a figure of speech.
    record:
      form: ticket
      head: Odd Fellows' Supper
      subhead: "{night.short}"
      rows:
        Carver: "{self.name}"
        On duty: 7:00 to midnight
        Off premises: "{out} to {back} only"
    key:
      says: Under the contract, the steward is issued {key}.
      remark: Held the ham all night with his one gate fork, {key}.
    keepsake:
      thing: a wishbone painted gold
      remark: Won the gold wishbone at seven, and pocketed it.
    caught: >
      He reddens. "There's a plank. Fir, with a knot like an ear. I'd hid it out by the ball field, so
      it could have a week off. I go and sit with it. It won't back me up."
    guilty: >
      {self.first} went to pull one fuse, as a bargaining position. He opened the door on eleven years
      of his life, and it had a label, and a hole in the middle. He does not remember
      picking up the maul. It was the first real work he had done there.

  - sex: woman
    age: 67
    role: the widow on the hill
    title: Mrs.
    place: the hospital sewing room
    motive: She says the saw keeps her from hearing her husband.
    secret: She leaves a hot supper on a stump every night.
    study:
      seen: She has an ear trumpet, though her hearing is perfect. Her chair faces the trees, and has worn four holes in the porch.
      feels: Girlish. She has had her hair done.
      truth: Her husband helped fell the old grove, in 1948. The stumps began on names the next morning. He went up with {subject.formal}'s son, to see who wanted them.
      half_truth: Her husband is not dead, exactly. He was called away, in the daytime.
      unfortunate: She lends you the trumpet. You hear your name, in your mother's voice. Take a Slight Condition.
      clue: She shakes it out of the ear trumpet.
    statement:
      opinion: He knew very well that I was trying to listen.
      alibi: I was hemming sheets at the hospital from seven until midnight, and never left my machine.
      admission: I hemmed sheets at the hospital until midnight, except from {out} to {back}.
      aside: It has been such a lovely few days.
    record:
      form: log
      head: Hospital Auxiliary
      subhead: Sewing room, {night.short}
      rows:
        "7:00": "{self.formal} hemming"
        "{out}": Goes out
        "{back}": Back; hems till midnight
      text: Never stirred otherwise.
    key:
      says: The company issued me my husband's, which was {key}.
      remark: Her only gate fork, {key}, was in her hair all evening.
    keepsake:
      thing: a thimble with a hole worn through
      remark: She wore through her thimble at once, and pocketed it.
    caught: >
      "I took him his supper," she says. "I leave it on a stump, with a plate over it. In the morning
      the plate's been washed. I don't suppose you'd call that a witness."
    guilty: >
      {self.first} caught one syllable, last spring, when the noise skipped. It was the first half of
      what her husband used to call her. She has split her own stovewood for eleven years, and it took
      her four blows. She only wanted the other half.

  - sex: man
    age: 36
    role: the timber buyer
    place: the Hotel Lull lobby
    motive: His firm would get the mill cheap, if it failed.
    secret: His firm closed years ago. He reports to a dead telephone.
    study:
      seen: He came for one night, three years ago. His sample case holds small blocks of wood, which he tucks in.
      feels: Homesick, without being able to think where for.
      truth: The mill has no customers. {subject.formal} meets the payroll by selling her furniture, and she is down to a chair. Her only purchases are phonograph needles, by the keg.
      half_truth: The mill loses money as though that were what it was built for.
      unfortunate: He makes an offer for you. It is insultingly low, and somebody accepts it.
      clue: It is in the sample case, under the smallest block.
    statement:
      opinion: I offered him a job once, and he looked at me with real pity.
      alibi: I was in the hotel lobby from seven to midnight, in the same armchair throughout.
      admission: I sat in the hotel lobby until midnight, apart from a stroll from {out} to {back}.
      aside: I expect to be leaving any day now.
    record:
      form: letter
      head: Hotel Lull
      subhead: Night clerk, {night.short}
      text: >
        {self.formal} faced me in the lobby from seven to midnight, except {out} to {back}, when he went
        out and I dusted his place.
    key:
      says: As a visiting buyer, I was issued {key}.
      remark: He hummed all night over his one gate fork, {key}.
    keepsake:
      thing: a hotel soap carved into a duck
      remark: By ten past seven he had carved and pocketed a soap duck.
    caught: >
      "I was calling the office," he says. "From the booth at the old depot. It isn't connected. Neither
      is the office, since 1957. But they like me to keep in touch."
    guilty: >
      {self.first} thought that if he closed one deal he would be allowed to go home. He went to put
      sand in a bearing. There was no bearing, no saw, and nothing at all to buy. He had given three
      years to it, and he took them back with a maul.

  - sex: man
    age: 45
    role: the choirmaster
    place: the Lutheran organ loft
    motive: The saw is a quarter tone flat, and so is his choir.
    secret: He sings cowboy songs, alone, in a parked car.
    study:
      seen: He winces at your voice and names the note. He has a pitch pipe on a string, like a mitten.
      feels: Haunted by something he cannot find on the piano.
      truth: He has written the saw down. It repeats exactly every four minutes, with a click, and a man's cough. Beneath it there is a second part, for many voices.
      half_truth: The saw hits the very same knot, all day, every four minutes.
      unfortunate: He teaches you to hear the second part. You have Disadvantage on your next roll outdoors.
      clue: It has been stopping the low C pipe.
    statement:
      opinion: I asked him to bring it up to pitch, and he said he wished he could.
      alibi: I was in the organ loft with the tuner from seven to midnight, holding down keys.
      admission: I held down keys for the organ tuner until midnight, save from {out} to {back}.
      aside: Three generations of this town believe that is an A.
    record:
      form: receipt
      head: Organs Tuned
      subhead: Lutheran church, {night.short}
      rows:
        Helper: "{self.initialed}"
        Beside me: 7:00 to midnight
        Except: Out {out} to {back}
    key:
      says: For the mill's carol service, I was issued {key}.
      remark: Checked me all night against his only gate fork, {key}.
    keepsake:
      thing: an organ stop knob marked Vox Humana
      remark: The Vox Humana knob came off at seven. He kept it.
    caught: >
      "I drive to a field and roll up the windows," he says, "and I sing about cattle. I yodel. If
      anyone had heard me, I should have had to move away."
    guilty: >
      {self.first} went to tune it. He found a turntable, set slow, and was so happy. He nudged the
      governor, the spring let go, and the only record cracked across. After that he used the maul, so
      that it should not look like the work of a musician.

protector:
  seen: She sits in the one chair left in a thirty-room house, banging a saucepan with a spoon, steadily, toward the window.
  feels: Tired to death, and responsible for everyone.
  truth: She ordered the old grove cut, and her son was the first to be called. She has sent to Chicago for a new record. It is due in eight days.
  half_truth: She does not care who did it. She cares only how soon the noise can start again.
  unfortunate: She hands you the saucepan and falls asleep. You dare not stop for a whole period.
  clue: It is what she has been using to level the chair.

places:
  - name: The saw house
    seen: No windows, and a new padlock. It smells of warm dust and shellac, and not at all of wood.
    truth: There is no saw. There is a smashed turntable, an armchair, and a forty-foot horn. The horn is not aimed at the town. It is aimed at the trees.
    half_truth: The wreckage is all springs and black shards. None of it has teeth.
    unfortunate: You lean into something like a tunnel, and your cough is heard in three counties. Here comes the trouble.
    clue: It rolls out of the horn, a long time after you knock.
  - name: The sawyer's cell
    seen: "{victim.name} sits with his back to the window, going \"Eeeeeee.\" The jailer spells him at lunch."
    truth: He did not do it, or see who did. He and {subject.formal} shook hands on his arrest. "If there's a trial, they'll look inside. Then who'll come to work?"
    half_truth: He is innocent, and very anxious that you should not prove it.
    unfortunate: He stops his noise to answer you. The jailer says, "Yes?" and walks out of the building, uphill.
    clue: It was baked into his bread, by mistake.
  - name: The lumber yard
    seen: Two hundred men, and a path worn knee-deep in a ring. The boards are as smooth as banisters.
    truth: The boards go in at one shed and out at the next. Every man knows, and thinks he is the only one. Nobody has gone missing since it began.
    half_truth: All of this lumber is very old, and has been handled a great deal.
    unfortunate: A stack that has never stood still before comes down on you. Take a Minor Condition.
    clue: It is between two boards, pressed like a flower.

other:
  name: The edge of the woods
  seen: The firs stand a little closer than the map says. There is no wind, and they are all moving their branches.
  truth: It is a roll call, from dawn to supper. The stumps were counted once, and now they are counting back. Whoever hears their own name answers. Any loud noise will do.
  half_truth: That is not the wind. It is in alphabetical order.
  unfortunate: You come to yourself forty yards in, with your shoes off and your toes in the soil.
  clue: It is inside a split stump, between two rings.

trouble:
  text: A faller who went up in 1948, come down for a visit. There is moss on his north side. He wants to show you something, and has brought his ax.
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
  turns:
    wrong_hour:
      planted: At the drive-in next door, part of that night's picture ran backward, and was thought an improvement.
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
        text: Forward all the rest of the night. I did not touch anything. The cowboy seemed to be looking for someone.
      explained: >
        Exhibit {setup} puts the smashing inside the backward reel, and Exhibit {turn} times the reel.
        It was done at about {hour}, not {official}.
    changed_key:
      planted: The mill gate opens to a tuning fork. It had been hard of hearing that week.
      keys: [the soprano, the alto, the tenor, the baritone, the bass]
      setup:
        form: report
        head: Mill Watchman
        subhead: "{night.short}"
        text: >
          It was not the sawyer. I heard a fork struck at the gate, and the gate open, just before the
          smashing. I was too slow. There is no other way in. Five visitors' forks exist, and they get
          swapped, so ask who had which.
      turn:
        form: memo
        head: Millwright's Shop
        subhead: "{night.short}, closing time"
        text: >
          Tested the gate with all five pitches. Damp has got into it. Until it dries, it will open only
          for {one} and {other}. To the rest it just sighs.
      explained: >
        The wrecker opened the gate with a fork (Exhibit {setup}), and that night it answered only two:
        {one} and {other} (Exhibit {turn}).
    borrowed_coat:
      planted: A trucker says he saw Santa Claus in the yard that night, and has been given a week off.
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
      explained: >
        The wrecker wore the company's Santa suit (Exhibit {setup}), and left something in it: {thing}
        (Exhibit {turn}).
  background:
    - form: clipping
      head: The Lull Intelligencer
      subhead: Mill Quiet; Town Asked to Hum
      text: >
        Residents are urged to run their vacuum cleaners from dawn to supper, and to keep dogs excited.
        Anyone who is addressed from a distance should not turn round.
    - form: telegram
      head: Coast Telegraph
      subhead: From Chicago
      text: >
        Regret item discontinued. Can offer Surf, Applause or Stampede. Will search warehouse. Why do
        you keep saying hurry.

visions:
  - form: log
    head: Attendance
    subhead: Written on bark
    rows:
      Taken from us: 4,112
      Come so far: "33"
      Still to come: Everybody
    text: Please answer clearly when you are called.
  - form: ticket
    head: Planting Tag
    rows:
      Variety: You
      Height: Ninety feet, in time
      Prefers: Shade, and the company of others
    text: Do not disturb the roots.

solution: >
  {culprit.name} wrecked the saw house. {culprit.first} slipped away from {culprit.place}, and at
  {hour} broke the only record of a saw in Lull. After midnight
  {culprit.he} went to {subject.formal} and asked
  what it meant. She told {culprit.him}, and sent for the sawyer, and the three of them agreed on a
  story.
right: >
  {culprit.first} owns up in the mill yard, at the top of {culprit.his} voice, and {victim.last} is
  let out. There is a silence. Then one man goes "Eeeeeee," and another. By noon two hundred are at it,
  in shifts, on full pay. It is perfectly in tune. The trees step back about a yard.
wrong: >
  The one you named gets the sawyer's cell, which has a window on the woods, and by morning it is
  empty. {culprit.name} buys earplugs. A new record comes from Chicago, but it is the wrong one. Lull
  now lives and works, from dawn to supper, under tremendous applause.
unanswered: >
  A state surveyor comes through in the fall, looking for a town. He reports a fine stand of young fir,
  in rows, with sidewalks.
