titles: [One Over, Baker's Dozen, The Odd Vote]
hook: The library lost its vote on a tie. Ever since, everything in town counts one too many.
content_note: A stolen ballot; a natural death; a worker blamed.
gentle: true
scene: the Old Courthouse
deed: the theft
days_ago: 9
locale:
  district: Courthouse Square
  division: County Sheriff
  streets: [Carnegie Street, Tally Lane, Poplar Street, Assay Avenue, Tern Street, Mill Race Road]
  ways: [the swing bridge, the Mill Race bridge, the College Road bridge]
  exchange: "555"
  year: 2025
victim: {sex: woman, age: 26, role: the deputy county clerk, title: Ms.}
subject: {sex: man, age: 58, role: the county executive}

opening: >
  The grocer puts a carton of eggs on your desk, and asks you to count them. Thirteen. There are twelve hollows,
  with one egg in each. "It's everything," he says. "The school bus has been waiting since Monday for a child
  who doesn't exist. I don't like to complain. It's a friendly sort of a feeling. But there are five of
  you, and I was told four."
story: >
  On {night.weekday}, {night.day}, the vote to keep the library open was tied, and a tie loses. One more ballot
  lay in the vault of {scene}, to be opened next morning. It was from Miss Odegaard, aged 101, who has since
  died. The envelope was empty. The county says that {victim.name} lost it.
goal: Learn who took Miss Odegaard's ballot, and get it counted before the canvass board.
interval: Half a day
deadline: Then the tie is certified, and the books are pulped.
cover_up: >
  {subject.name}, {subject.role}, has promised the library's lot for a parking ramp. By the charter, a ballot
  that was stolen is counted on the witnesses' word, and one that was mislaid is not. So he found somebody
  junior to have mislaid it.

remainder:
  stirs:
    - >
      Every table in town is being laid with an extra place. Nobody remembers doing it. The napkin is always
      found afterward, neatly refolded, with a bookmark in it.
    - >
      The courthouse clock has struck thirteen, and all the staircases have one more step at the top. People
      come down on it gently, as if somebody had taken their elbow.
  settles: >
    The census arrives, and agrees. Whatever you do now, Tolliver will always have one more resident than can be
    found, and she will be called for jury duty.

leads:
  - id: vault
    name: The ballot vault
    attribute: Dexterity
    skill: Larceny
    hint: The room that it vanished from has been sealed ever since, with a strip of tape and a very old lock.
    scene: >
      The door is from 1889, and has a painting of a moose on it. The lock has four tumblers. You feel five of
      them go.
    success: >
      The envelope was slit with a knife, and glued shut again. People who mislay things do not often take so
      much trouble.
  - id: clerk
    name: The deputy clerk's room
    attribute: Composure
    skill: Empathy
    specialty: the frightened
    hint: A young woman was sent home with her desk in a box, and has been going through it ever since.
    scene: >
      She has taken up the carpet. She knows that she did not bring it home, but she has been asked so often
      that she has started looking in the cereal.
    success: >
      {subject.name} had her confession typed before she got to work. It spells her name wrong, and she
      apologized for that too.
  - id: canvass
    name: The canvass board's file
    attribute: Intelligence
    skill: Investigation
    specialty: paperwork
    hint: >
      Five officials meet daily to agree that nothing happened, and everything sent to them is attached as an
      appendix.
    scene: >
      It runs to sixty pages, or sixty-one. Every motion has carried six to nothing, which is troubling the five
      members.
    success: >
      The charter says that a stolen ballot counts, if two witnesses saw it marked. {subject.name} has moved
      that the word "stolen" be avoided.
  - id: tabulator
    name: The counting machine
    attribute: Wits
    skill: Science
    specialty: machinery
    hint: Something the size of a chest freezer has jammed, and the county is afraid to look inside it.
    scene: >
      It has been unplugged all week, and its green light is still on. Every so often it draws in a breath of
      air, as though there were one more to come.
    success: >
      It has been tested forty times with a hundred blank sheets. Each time it reports a hundred blanks, and one
      Yes.
  - id: janitors
    name: The janitors' card game
    attribute: Presence
    skill: Socialize
    specialty: night workers
    hint: Whatever is dropped in the courthouse is swept up by midnight, and taken to a table behind the boiler.
    scene: >
      They play rummy from midnight until two. The deck has had fifty-three cards all week. They have been
      dealing the extra hand, and it is winning.
    success: >
      They have been told not to bother with the library after the first. {subject.name} told them so a month
      before the vote.
  - id: library
    name: The library's story corner
    attribute: Intelligence
    skill: Academics
    hint: >
      People have been bringing evidence to the only place where they trust it to be filed, and sitting on very
      small chairs.
    scene: >
      Miss Odegaard read aloud here for sixty-one years. Half the shelves are already in cartons. The carpet has
      a worn place, and the children still leave room around it.
    success: >
      Every adult in town has a card in her handwriting. So has {subject.name}. He has had The Boxcar Children
      out since 1975.
  - id: home
    name: The Evergreen rest home
    attribute: Manipulation
    skill: Persuasion
    hint: >
      Two ladies of ninety watched the ballot being marked, and have been running an investigation from the sun
      lounge.
    scene: >
      The two witnesses receive you in the sun lounge. They have told this to three officials, and been called
      "dear" by all of them, and would like to see your credentials.
    success: >
      It took her twenty minutes, and she would not be helped. She said, "There. That's the one that will do
      it," and asked for her tea.
  - id: barn
    name: The trolley barn
    attribute: Presence
    skill: Streetwise
    hint: The town's one tourist attraction runs on rails, and its crews hear everything and hand in nothing.
    scene: >
      The motormen are sitting on an upturned bench. Every car has come in one fare over, always a senior's,
      always in exact change. They are keeping it in a jar.
    success: >
      They have been shown the new route. It stops at something called the {subject.last} Parking Center, where
      the library is.
  - id: ramp
    name: The builder's site trailer
    attribute: Dexterity
    skill: Stealth
    hint: Somebody has already parked an office on the library's lawn, and it has a shredder that doesn't work.
    scene: >
      It is on the library's lawn, on blocks. The guard counts the hard hats every hour, gets one too many, and
      goes off with his flashlight to look for her.
    success: >
      The contract for the ramp was signed in the spring. Under "Risks," {subject.name} has written, "Odegaard
      (101)."

suspects:
  - sex: woman
    age: 71
    role: the chief election judge
    title: Mrs.
    place: the Grange supper
    motive: She had already announced the result, and is never wrong.
    secret: She plays the slot machines in the next county, in a wig.
    manner: >
      Reading glasses on a chain, and a rubber thimble. Corrects your figures before you have finished giving
      them.
    tie: >
      "Forty-four years, and I have never had to amend a return. I gave the tie to the radio myself.
      {subject.name} said it was a historic piece of counting. And then that child comes in with one more
      envelope."
    statement:
      opinion: "{victim.first} is a careful girl, but she makes her sevens like a European."
      aside: Miss Odegaard taught me my numbers, and was not satisfied with them.
    guilty: >
      {self.first} had announced a final result while one ballot was still in the vault, through her own
      oversight. It would have been her first amended return. If the figure could not be changed to suit the
      ballots, there was one other way.
    lie:
      says: I have never gambled in my life, since I understand arithmetic.
      paper:
        form: letter
        head: Lucky Loon Casino
        subhead: Platinum Club
        text: >
          Dear "Roxanne," you left your red hair at machine 40 again. We have sent it to the name on your card,
          {self.name}. Enjoy a free buffet!
        signed: Guest Services
      caught: >
        She takes off the thimble. "Roxanne doesn't count," she says. "I mean that she doesn't count anything.
        She just pulls the handle and shrieks. I have her on Thursdays."
    unmasked: >
      "Eight thousand two hundred and twenty-four," she says. "It was such a beautiful number. It went in half."
      She opens her handbag, and there it is, in the zip part, with the mints. "I had left her out. Of all
      people. I went down the absentee list with a ruler, and I skipped a line, and she always told me that I
      would if I hurried." She lays it on the table and squares it. "Twenty-five," she says. "I wish to amend."

  - sex: man
    age: 49
    role: the parking contractor
    place: the Bowl-O-Drome
    motive: He has already bought the concrete.
    secret: He writes romance novels, under the name of Desiree Vane.
    manner: Neck like a bollard. Paces out any room he is in, and tells you how many cars it would hold.
    tie: >
      "Four hundred spaces. {subject.name} said the vote was a formality, so I mortgaged the yard. I've got
      nothing against books. You could put a little shelf by the pay machine."
    statement:
      opinion: "{victim.first} is a nice kid, and she parks very straight."
      aside: I offered to name Level 3 after the old lady.
    guilty: >
      {self.first} had eleven hundred yards of concrete coming on the first of the month. Everybody knew how
      Miss Odegaard would vote. He meant to tear it up, but he read it first, and has been carrying it in his
      hard hat.
    lie:
      says: I haven't had anything to do with a book since high school.
      paper:
        form: letter
        head: Swoon Press
        subhead: Royalty statement
        text: >
          The Duke's Reserved Space has gone into a fourth printing! Readers adore Desiree Vane. Check enclosed,
          payable as always to {self.name} Paving.
        signed: Your editor
      caught: >
        He goes the color of a traffic cone. "Fourteen of them. It started as a bid, and got away from me. If
        the crew finds out, I'm finished. Two of them are fans."
    unmasked: >
      He takes off the hard hat, and it is inside, under the webbing. "She filled in the whole oval," he says.
      "You can see where she rested." He paces out the room, and loses count. "She knew about Desiree. She
      spotted it from a comma. She put all fourteen on the Staff Picks shelf, and never said a word, only when I
      came in about the survey she said, 'Chapter nine was very fine.' And I went and measured her building."

  - sex: woman
    age: 57
    role: the library's director
    title: Ms.
    place: the Yes campaign party
    motive: New money would have brought the first inventory since 1998.
    secret: She goes out at night to sit in on a welding class.
    manner: Cardigan, campaign button, a stricken smile. Lowers her voice further the more upset she is.
    tie: >
      "Naturally I'm devastated. The levy came with a full inventory, every shelf; {subject.name} insisted. I
      was so looking forward to it. Miss Odegaard hired me, you know. She could tell from the door if a book was
      missing."
    statement:
      opinion: "{victim.first} always brought things back early, which I think shows anxiety."
      aside: We have had a great many casseroles, and one over.
    guilty: >
      {self.first} has never been able to charge a fine, and has let nineteen thousand books go unreturned while
      reporting them on the shelf. An inventory would have shown it. She preferred to be the librarian of a
      martyred library.
    lie:
      says: I spend every evening at home with a book, and I dislike noise.
      paper:
        form: report
        head: Tolliver Tech
        subhead: Night welding, level 3
        rows:
          Student: "{self.name}"
          Grade: A minus
        text: Good bead. Does not need to scream the whole time, but it is not against the rules.
      caught: >
        You have to lean in. "Thirty years of whispering. You put the mask down, and nobody can hear a thing.
        I've made a gate. I don't have anywhere that needs a gate."
    unmasked: >
      "They looked so happy with them," she says, almost inaudibly. "You can't ring up a child and ask for it
      back. So I'd mark it Returned, and move the others along a bit. The whole of Travel is one row deep."
      Then, in a voice that shakes dust from the flag, "NINETEEN THOUSAND." She takes the ballot out of a
      large-print western. "She'd have counted them herself. I could bear closing. I could not bear her looking
      at me over her glasses."

  - sex: man
    age: 64
    role: the Taxpayers' League president
    place: the No campaign party
    motive: He has lost nineteen votes running, and this one was close.
    secret: He secretly pays the town's overdue school lunch bills.
    manner: Brings his own sandwich and his own chair. Asks what you cost the county, and writes it down.
    tie: >
      "Nineteen levies I've fought, and nineteen times they've patted me on the head. {subject.name} actually
      returned my call this year. It's nothing personal. It's eleven dollars a household, and somebody has to
      say so."
    statement:
      opinion: "{victim.first} costs the county thirty-eight thousand a year, and I have seen worse value."
      aside: I sent no flowers, but I went.
    guilty: >
      {self.first} had been a winner for one evening, for the first time in his life, and somebody had asked for
      his autograph. Then he heard that there was one more envelope, and whose it was.
    lie:
      says: I have never given anybody a free lunch, on principle.
      paper:
        form: note
        head: To our Lunch Angel
        subhead: Tolliver Elementary
        text: >
          Thank you for paying off every child's account again. We know you want to be anonymous, but you keep
          asking for a receipt, made out to {self.name}.
        signed: The cafeteria
      caught: >
        He reddens. "It is entirely different. It is voluntary. I was a cheese-sandwich child myself, they made
        you stand in a separate line. If this gets out I shall have to resign."
    unmasked: >
      "They gave me a balloon," he says. "I know it was only a tie. But a man shook my hand and said, 'Well, you
      did it,' and I didn't know what to do with my face." He gets the ballot out of his sandwich bag, where it
      has been kept fresh. "She used to let me stay in the reading room until six, because it was heated. She
      never asked why. I worked it out once. I've had about nine thousand dollars of heat."

  - sex: man
    age: 40
    role: Miss Odegaard's great-nephew
    place: the Vinyl Vault
    motive: Her house goes to the library, if there is one.
    secret: He was laid off a year ago, and rides the trolley all day.
    manner: A good suit, slept in. Checks a phone that never buzzes, and says that he has a hard stop at three.
    tie: >
      "I did her gutters for eleven years. I'm not complaining. The will says the library, 'or failing that, my
      nephew.' {subject.name} happened to mention it. I've been 'failing that' all my life."
    statement:
      opinion: "{victim.first} was very sweet at the funeral, and I believe she had just been fired."
      aside: I drove Auntie's ballot to the mailbox myself, at her speed.
    guilty: >
      {self.first} has been out of work for a year, and sleeping in his aunt's sewing room. If the library
      stayed open, it got the house. He had mailed the ballot for her himself, and knew just what it looked
      like.
    lie:
      says: I'm run off my feet at the office, and in line for a promotion.
      paper:
        form: clipping
        head: Trolley Times
        subhead: Rider of the Year
        text: >
          Congratulations to {self.name}, who has been around the loop with us from nine to five every weekday
          since last fall, always with his briefcase!
      caught: >
        He puts the phone face down. "There's a sandwich in the briefcase. I couldn't tell Auntie. She used to
        ask about my day, so I got her a whole department. She was worried about Kevin."
    unmasked: >
      "I could have just not mailed it," he says. "I stood at the box. But she was watching from the car." The
      ballot is in the briefcase, and is all that is in it. "She knew, I think. About the job. The last thing
      she said was, 'The library is looking for somebody to do the gutters, and there's a room over it.' I
      thought she was wandering." He looks at the shaky oval. "Oh," he says. "She was voting for me."

clues:
  hour:
    settled: The vault's time lock shows that it was opened just once that night, at exactly {hour}.
    official: It is supposed to have gone astray at {official}, while she was carrying it downstairs.

threads:
  witnesses:
    ask: When did the vault door really boom?
    head:
      name: the three bystanders' accounts
      tie: >
        The vault door booms when it shuts, and did so once after she had gone. Whoever shut it had the ballot,
        and was nowhere else just then.
      at:
        home: The two ladies have had three people in to tea, separately, and taken statements.
        janitors: They asked around among the people who were waiting on the steps. The answers are on the back of the score pad.
        canvass: Appendix 6 is three statements about a noise. The board has resolved that it was plumbing.
    tail:
      name: the tower keeper's log
      seek: Somebody was up the courthouse tower all evening, logging the square and the result lamp.
      at:
        library:
          found: The tower's logs are deposited here, under Local History. The latest has not been boxed yet.
          pointer: Each page is deposited next day under Local History, just behind the beanbags.
        tabulator:
          found: The tower's log was fed in with the ballots, by mistake. It has been counted as undecided.
          pointer: His page got in among the ballots, and was fed through with them.
        barn:
          found: The tower keeper sends his log here, to prove that the cars run late.
          pointer: He sends each page to the motormen, to show them how late they were.
    denial: At the very moment that door boomed, I was with people who will say so.
    other_denials:
      - I have witnesses for the moment that door boomed.
      - When that door boomed, I was with people. Go and ask them!
    admits: >
      {self.last} follows the line across. "Not just then, no. I was by myself. Although, this week, you never
      feel entirely by yourself, do you?"
    overturns: >
      The deputy clerk had locked up and gone. The vault was shut a second time, at {finding}, by somebody with
      one sheet of paper.
    props:
      question: When did you hear the vault door boom?
      witnesses:
        - who: A radio reporter
          says: It came, folks, just as {event}. And {detail}. Back to you.
        - who: An exit pollster
          says: I am ninety-five percent sure that {event}, and that {detail}.
        - who: A boy selling buttons
          says: It was when {event}. {Detail}. Do you want a button?
      record: Courthouse tower log
      columns: [In the square, Result lamp]
      events:
        - logged: Yes parade
          told: the Yes parade went by
        - logged: No van
          told: the No van went by
        - logged: Street sweeper
          told: the street sweeper went by
      details:
        - logged: Green
          told: the result lamp was green
        - logged: Red
          told: the result lamp was red
        - logged: Amber
          told: the result lamp was amber
      footing: All that crossed the square is entered, with the lamp as it stood throughout. Times are exact.

  borrowed-coat:
    ask: Which tag was left in the judge's robe?
    answers_hook: true
    head:
      name: the bailiff's sighting
      tie: Whoever wore the robe took the ballot, and was carrying that tag's locker key at the time.
      at:
        janitors: The bailiff sits in on Fridays. He has put up two papers and a tracing, in place of a stake.
        clerk: >
          The bailiff has sent her two papers and a tracing, with a note: "I thought it was a ghost or I'd have
          said."
        vault: The bailiff has slid his report under the door, with an enclosure, as the safest place for it.
    tail:
      name: the observers' locker register
      seek: Observers must lock up their pens. A register shows who had which locker key.
      at:
        canvass:
          found: The locker register is Appendix 11. It is there to show how secure everything was.
          pointer: The register has been attached to some proceedings, as Appendix 11.
        ramp:
          found: The locker register is in the shredder, which has chewed one corner and given up.
          pointer: A man in a hard hat was asked to get rid of it, and took it back to work.
        home:
          found: One of the ladies has the locker register under her lap rug. Nobody searches a lap rug.
          pointer: It was last seen near a visitor in a wheelchair, who had to be back for her pills.
    denial: Whichever locker that tag is from, I could not have had its key then.
    other_denials:
      - I had no way of having that tag's key at the time.
      - The judge's robe again? I couldn't have had its tag's key then.
    admits: >
      {self.last} holds the tracing to the light. "I had the use of that locker. I put a pen in it. I did not
      expect to be cross-examined about a pen."
    overturns: >
      The ballot did not slip behind a radiator. It left the vault up the sleeve of a judge's robe, with an
      accredited observer inside.
    planted: >
      {culprit.last} twisted the tag from {framed.last}'s key, and dropped it in the robe for the cleaner to
      find.
    props:
      setup:
        form: report
        head: Night Bailiff
        subhead: "{night.short}"
        text: >
          Saw a figure come out of the vault, folding a paper. It had Judge Amory's robe on, pulled right over
          its head. Judge Amory is in Portugal. The robe came from the cleaner at five, pockets empty. I stood,
          from habit.
      turn:
        form: ticket
        head: Spotless Cleaners
        subhead: "{morning.short}, 7 a.m."
        rows:
          Item: Robe, judicial, worn once
        text: Back already? Whoever wore it left {thing} in the pocket.
      thing: a notched locker tag
      register_name: Election Observers' Lockers

  streetcar:
    ask: Where did the thief board the trolley?
    head:
      name: the transfer from the envelope
      tie: >
        The thief needed something to make the envelope feel full, and used this, punched on the ride in from
        home that day.
      at:
        vault: >
          The envelope was not quite empty. Down in one corner, folded to the weight of a ballot, is a trolley
          transfer.
        clerk: >
          When she opened the envelope, a trolley transfer fell out. She was told that it was not relevant, and
          has kept it.
        tabulator: Whatever was in the envelope was fed in next morning, and jammed. It is a trolley transfer.
    tail:
      name: the marked trolley map
      seek: Both campaigns used one map of the loop, marked with where everybody lives.
      at:
        barn:
          found: The marked map is on the wall. The motormen were giving rides to the polls.
          pointer: It was lent to the men who gave rides to the polls, and hangs where their cars sleep.
        library:
          found: The marked map is on the easel, behind a felt caterpillar.
          pointer: The Yes side had it last, on an easel that is generally used for picture books.
        ramp:
          found: The marked map is on the drawing table. Somebody has been working out who will need to park.
          pointer: It has been borrowed by somebody who wants to know who will be needing a parking space.
    denial: Wherever that transfer was punched, I don't live by that stop.
    other_denials:
      - I don't live by the stop where that transfer was punched.
      - Why wave that transfer at me? I don't live by that stop!
    admits: >
      {self.last} counts the minutes along the track. "That's my stop. It's a public stop. I may have given the
      impression that I walk everywhere."
    overturns: >
      An envelope that has been mislaid does not get stuffed. Somebody who had ridden in from {finding} went
      through every pocket for something of the right weight.
    props:
      company: Tolliver Heritage Trolley
      line: Harbor Loop
      date: "{night.short}"
      tag: Glued inside Miss Odegaard's envelope, in place of her ballot
      depot: Trolley Barn
      stops: [Fish Market, Ore Dock, College, Bandshell, Water Tower]
      note: Names show who lives within a walk of each stop. From home, nobody uses any other.

  typewriter:
    ask: Where was the false fire drill order typed?
    answers_hook: true
    head:
      name: the order to the vault's guard
      tie: There was no such order. Whoever typed it wanted the vault unwatched, and came that night to take the ballot.
      at:
        janitors: >
          The vault's guard showed them his orders, while he was standing out in the parking lot. They kept the
          paper.
        ramp: A typed order is in the shredder's basket, whole. It was sent over here to be lost.
        canvass: Appendix 3 is a typed order that nobody on the board remembers giving. They have ratified it.
    tail:
      name: the test card of county typewriters
      seek: By a law of 1931, election papers must be typed. Each machine is tested beforehand.
      at:
        clerk:
          found: She tested the typewriters herself. The card is in the box from her desk, under the cactus.
          pointer: Testing them is a junior's job, and the card went home in a box with her cactus.
        tabulator:
          found: The test card is taped inside the lid, with the machine's own certificate.
          pointer: All the equipment's certificates are kept together, under the lid of the biggest piece.
        vault:
          found: The test card is on the top shelf, tied in red tape, as the law requires.
          pointer: The law says that the card must be locked up with the votes, behind the moose.
    denial: Whichever typewriter that order came from, I can't unlock it.
    other_denials:
      - I have no key to the typewriter that order came from.
      - Me, type that fire drill order? I can't unlock the machine!
    admits: >
      {self.last} compares the letters, one by one. "I was issued a key to that one. We were all issued
      something. I had been thinking of it as more of an honor."
    overturns: >
      Nothing was mislaid. The guard was sent away beforehand, by an order typed in {finding}, and he stood in
      the parking lot until two.
    planted: >
      {culprit.last} used the spare key to type it on {framed.last}'s machine, in case the guard kept his
      orders.
    props:
      letterhead: Tolliver County Elections
      note: >
        To the guard on the ballot vault: There is a fire drill tonight. Go and stand outside by the big sign
        and do not budge until told.
      tag: Handed in by the vault's guard, {morning.short}
      firm: County Clerk's Office
      premises: The Old Courthouse
      machines: [the jury room, the press room, the judges' room, the law library, the observers' room]

  torn-half:
    ask: Which observer's pass was caught in the vault door?
    answers_hook: true
    head:
      name: the stub from the vault door
      tie: >
        The sill was clear when she locked up. The door was shut once more that night, and bit this off the
        thief's lanyard.
      at:
        vault: Half a pass is still in the jamb, pressed as flat as a flower.
        library: A juror found half a pass in the vault's jamb, and brought it here, to be catalogued.
        home: The ladies had themselves wheeled past the vault next morning. One of them is very quick with tweezers.
    tail:
      name: the book of observers' passes
      seek: Every observer's pass is torn from a book, which keeps the other half.
      at:
        barn:
          found: The book of passes was left on the last car, and is in lost property with the umbrellas.
          pointer: The registrar left the book on her seat, going home, and it went on to the end of the line.
        janitors:
          found: They have been using the book of passes to keep score.
          pointer: The book was left on a windowsill, and the backs of its pages are just right for rummy scores.
        clerk:
          found: The book of passes is in the box from her desk. She thought that it was one more thing she had stolen.
          pointer: The book was swept into a carton with somebody's mug, on the morning that she was suspended.
    denial: Match that stub in the book of passes, and you won't find me on it.
    other_denials:
      - My name is nowhere on the other half of that observer's pass.
      - Oh, go and look up that stub. My name isn't in the book for it.
    admits: >
      {self.last} fits the halves together. They make, somehow, slightly more than one pass. "Yes, my
      name's on it. I only signed up to see fair play."
    overturns: >
      The last person out of the vault was not the deputy clerk. It was somebody sworn to watch her, wearing
      pass {finding}.
    planted: "{culprit.last} had signed out {framed.last}'s pass, as alternate, and shut it in the door on purpose."
    props:
      firm: Tolliver County
      ticket: Observer
      terms: Look, but do not touch or sigh.
      found: In the jamb of the vault door, {morning.short}
      holders: Issued to
      proxy: Alternate
      outsider: An absent professor
      custody: A pass is handed only to a person named here, who swears not to lend it.

  money:
    ask: On what day was the first vault money banked?
    head:
      name: the consultant's reckoning
      tie: >
        Only those who shared this money were told the vault's combination, and no other suspect knew it. The
        thief did not force the door.
      at:
        ramp: A political consultant has been using the spare desk. His sums are under the coffee maker.
        barn: A political consultant left town by trolley, in a hurry, and left his sums on the seat.
        library: A political consultant used the free copier, and left his original on the glass.
    tail:
      name: the page of deposits
      seek: Everybody sworn in for an election must disclose their deposits.
      at:
        canvass:
          found: The disclosures are Appendix 18. Nobody has ever read that far.
          pointer: They are read into the record by five officials, or at any rate stapled to it.
        home:
          found: The ladies have a page of deposits. One of them founded the credit union, and still has her ways.
          pointer: >
            The founder of the credit union still gets a copy of everything. She is ninety-four, and has a nice
            room.
        tabulator:
          found: The disclosures were run through here to be scanned, and one page is wrapped around a roller.
          pointer: The page was sent to be scanned by the same rollers as the votes, and never came out.
    denial: Nobody ever paid me a cent to know that vault's combination.
    other_denials:
      - I was never paid to know the vault's combination.
      - Me, take money to know that combination? Not one cent!
    admits: >
      {self.last} looks down the deposits. "It was called a readiness honorarium. There was a number written
      on the envelope. I thought at first that it was a locker at the gym."
    overturns: >
      Somebody was ready for a close result. Since a {finding} weeks before, there had been a person on retainer
      who could open the vault.
    props:
      heading: In case it is close
      received: From Friends of Parking
      fee: Less, my consulting
      remark: The vault's combination goes with each share. Just to have. Nobody is asking anybody anything.
      bank: Lakeshore Credit Union
      accounts: Sworn persons' disclosures, two weeks of last month

false_threads:
  print:
    head:
      name: the picture of a heel mark
      tie: >
        Somebody has been climbing out of the courthouse by a window, for weeks. A ballot could leave the same way.
      at:
        janitors: They have a picture of what somebody keeps doing to their flower bed, and are glad to be asked.
        home: The ladies have a picture of a flower bed. They are not sure that it is a clue, but it is a disgrace.
        ramp: The surveyor photographed the courthouse flower bed, by accident, and has pinned it up as art.
    tail:
      name: the cobbler's cards
      seek: The county's overshoes are mended by a cobbler, who draws every heel.
      at:
        barn:
          found: The cobbler drives a trolley on weekends. His cards are in his cap.
          pointer: He has a weekend job, with a cap and a bell, and leaves his cards there.
        library:
          found: The cobbler has given his cards to the children, for making rubbings.
          pointer: He gave his cards away, for toddlers to color while they are being read to.
        vault:
          found: The cobbler's cards are county records, and are on the shelf between Bridges and Dogs.
          pointer: They are county records, and must be kept behind a steel door for seventy years.
    denial: I have no key to the pair that left that mark by the courthouse window.
    explained: >
      {self.last} coughs. "The planning meetings go on so. If you sit by the window and leave your coat on the
      chair, you're marked present, and you have the whole evening." You ask what it is needed for.
    props:
      mark: heel
      found: Flower bed under the meeting room window, last month
      firm: Heel Thyself Shoe Repair
      account: County overshoes
      things: [the black pair, the brown pair, the buckled pair, the gray pair, the lined pair, the zip pair]
      custody: Each pair has its own locker. Only those named have a key, and none is lent.
      idle: In our shop all month

  toll-call:
    head:
      name: Miss Odegaard's telephone bill
      tie: >
        Miss Odegaard rang one of them, in her last week, and spoke sharply. Somebody had reason to want
        the last word.
      at:
        clerk: Miss Odegaard's telephone bill was sent in as proof of address. It came home in the box, torn.
        tabulator: >
          Part of a telephone bill is in the reject tray. Miss Odegaard had enclosed it, as proof that she was
          alive.
        library: Miss Odegaard's last book has come back, with part of her telephone bill at page 212.
    tail:
      name: her list of former children
      seek: She kept the unlisted number of everybody she had ever read to.
      at:
        home:
          found: Her list is still in her bedside drawer, with the peppermints.
          pointer: It was always in her bedside drawer, and her room has not been let yet.
        canvass:
          found: Her list is Appendix 23, as a specimen of her handwriting.
          pointer: It was called for as a specimen of her handwriting, and has been minuted.
        ramp:
          found: Her list was in the library's first dumpster. The guard fished it out, since he is on it.
          pointer: It was thrown out with the first of the shelving, and rescued by a man who guards hard hats.
    denial: Whatever number Miss Odegaard rang, it is not one that reaches me.
    explained: >
      {self.last} sits up straight, even now. "She had found out something about me. She said that it was
      nothing to be ashamed of, and that I was to stop skulking." You ask what it was.
    props:
      company: Tolliver Telephone Co-op
      origin: From Miss Odegaard's room, last month
      tag: Her only call that week. The nurse heard "skulking."
      title: My children, and where they hide
      lines: [the lake cabin, the answering service, the garden shed, the rented studio, the upstairs room, the car phone]
      footing: These numbers are in no directory. Each reaches only those whom I have written beside it.

showdown: >
  The canvass board meets in the library, since its own room has been found to have too many chairs. The two
  ladies from Evergreen are in front, with their hats on. {culprit.name} sits at the back, on a seat meant for a
  six-year-old. The worn place on the carpet is empty, and everybody is facing it.
complications:
  deniability: "{culprit.first} claims to have found the ballot in the street, and to have been looking for a stamp."
  escape: >
    {culprit.first} has a ticket for the night bus, and has bought the seat alongside as well, without knowing
    why.
  hostage: >
    {culprit.first} is holding the ballot over the library's paper cutter, and would like everybody to stay
    calm.
  legal: Opening a ballot vault is a felony, even for the county. The sheriff has five sets of handcuffs ready.
  personal: Your basement belongs to {subject.formal}. He has been thinking that it would hold nine cars.
  smokescreen: The clinic, the bandshell and the cemetery are all on next year's ballot. So are three more ramps.

solution: >
  At {hour}, {culprit.name} got into the vault, slit Miss Odegaard's envelope, and took her ballot.
  {culprit.first} could not bring {culprit.his} hands to destroy it, and asked {subject.name} what to do. He
  said to do nothing, and sent for the most junior person who had a key.
right: >
  The board counts it, five to nothing, and looks relieved. The library stays open by one vote. {victim.formal}
  gets her desk back, and a new cactus. That night a dozen eggs is twelve again, and the school bus pulls away
  on time. It is a great convenience. For weeks, people keep turning around to hold the door.
wrong: >
  The tie is certified, and {victim.formal} goes to work at the car wash. {culprit.name} crosses the street to
  avoid the site. The ramp has four hundred spaces, and the sign at the entrance always says that one is left.
  People drive up and up, looking for it. It is on Level 3, where the story corner was.
