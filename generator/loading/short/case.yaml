# The stock story of a night or a case. It must hold for any place, deed and decade, and for suspects
# of any age and sex. So it has no police or prices, says "he" or "she" of no suspect, and never
# says that a thing was taken. Whoever is blamed neither speaks nor holds anything, and may be the dog.
#
# Only the dice game has a subject: a bigwig who guessed wrong in public, and will not take it back.
# A night prints no angle, stakes, later stage, truth, target or spare, so only those may tell of it.
titles: [<title>]
hook: Somebody <did>, and the wrong one is getting the blame.
content_note: A false accusation.
scene: <place>
deed: <called>
mild: yes
homely:
  genre: A whodunit, close to home
  age: 10
  copied:
    - You also find a copy of {paper}.
    - Somebody has copied out {paper}, and you keep the copy.
  tips:
    - Later, an unsigned note tells you to see {paper}. Try {door}.
    - Word reaches you that you should see {paper}. Try {door}.
    - On your way back, a friend mentions {paper}. Try {door}.
victim: {fate: Blamed}

story: >
  Somebody <did>. It happened at {scene}, on the evening of {night.weekday}, {night.day}. By breakfast
  everybody was blaming {victim.name}, {victim.role}, who was miles away at the time. Since then the
  place has been tidied, and the clues are scattered.

clients:
  studio:
    sex: woman
    age: 38
    role: who makes short films
    opening: >
      {client.name} is making a little film about {scene}, and it was going to be a happy one. "Now
      nobody will stand next to anybody," she says. "They tell me that it's all been solved. But I
      know a bad ending when I see one. Would you find me the real one?"
    angle: >
      {client.formal} admits that she filmed {subject.formal} naming the guilty party, and asked for
      it again, louder. She came to you to learn what she had helped to start.
  lawyer:
    sex: man
    age: 24
    role: a law student
    opening: >
      {client.name} is studying law, and has been waiting all year for something unfair to happen.
      He sets the whole defense in front of you, and it is a single sheet. "{victim.name} didn't do
      it," he says. "I asked to see the evidence, and they asked me what evidence."
    angle: >
      {client.formal} has been offered a summer job by {subject.formal}, if he will only let the
      matter drop. He hasn't said yes. He has kept the letter.
  newspaper:
    sex: woman
    age: 49
    role: editor of the local newsletter
    opening: >
      {client.name} writes the local newsletter, and folds it too. She shows you four lines about
      {scene}. "I printed that because everybody was saying it," she says. "Then I asked who had
      seen it, and everybody had heard it from somebody else. I want to print the truth."
    angle: >
      {client.formal} shows you the newsletter's back page. {subject.formal} pays for all of it. She
      knew who had sent in those four lines, and she printed them anyway.
  family:
    sex: woman
    age: 42
    role: an old friend of the accused
    opening: >
      {client.name} has come to see you in the rain, and will not sit down. "It's about
      {victim.name}," she says. "We have been friends for years, and I never knew a more honest soul.
      Now people point and whisper. I want it put right, and I want it in writing."
    angle: >
      {client.first} tells you the rest. She was there when {subject.formal} named the guilty party.
      She knew better, and she was too shy to say so.
  cop:
    sex: man
    age: 68
    role: a retired policeman
    opening: >
      {client.name} was a policeman for thirty years, and still stands like one. He lives across the
      road from {scene}. "Nobody has asked a single proper question," he says. "I have made a list
      of people to talk to. I'd do it myself, but for my knees."
    angle: >
      {client.formal} was asked by {subject.formal} to agree, and he nodded. It was only a small nod.
      He has not liked shaving since.
  yourself:
    opening: >
      You know {scene} well, and you have always been fond of {victim.name}. This morning you hear
      that name in a whisper, and the whisper stops when you come near. You were once blamed for
      something yourself, and you remember how it felt. You find a pencil.
    angle: >
      It comes back to you. You heard {subject.formal} make the speech, and you passed it on to two
      people before you thought. Some of this rumor is yours.

stakes:
  lapd: The guess went into a report, and the report has been praised. Nobody wants to type it again.
  bureau: The guess has been filed in three copies. There is no form for taking it back.
  studios: A picture is planned about the brilliant guess. The posters have been printed.
  mob: Bets were taken on who did it, and the winnings have been spent.
  city-hall: The guess went down well with the voters, and there is an election coming.
  press: The guess made the front page, in a paper that has never printed a correction.

stages:
  pattern: >
    Nobody saw who did it, and yet everybody has heard the same name. Only a few people had a reason,
    and knew how to get in. You ask each of them for a statement.
  actor: >
    The rumor began with {subject.name}, {subject.role}, who was passing {scene} next morning.
    {subject.he} had no part in {deed}, but looked around for one minute and announced who had.
  motive: >
    {subject.formal} has told the story at three dinners, and is to get a medal for it. By now
    {subject.he} knows that it was a bad guess. But {subject.he} has never been wrong in public, and
    has ordered the hat.
  proof: >
    You have a note from {subject.formal}, written the day after the speech. It says, "Find out where
    {victim.name} really was, and see that nobody else does."

every_suspect:
  place: a friend's house
  motive: <motive>

# A `hint` is gossip about the motive, which is all that the cover tells of them.
suspects:
  - secret: "{self.last} has been rehearsing in private, as the back of a pantomime horse."
    hint: 'You overhear, about one suspect: "<motive>"'
    approach: "{self.name} is doing a crossword, in ink, and moves over to make room for you without looking up."
    found: >
      "{victim.name}? Never," says {self.name}. "It has the right number of letters, but it doesn't
      fit with anything else. People will write in the first answer that they think of."
    failed: >
      "I only know what I hear," says {self.name}, and asks you for seven letters meaning
      "unwelcome caller."
    truth: >
      The pen goes down. {self.name} heard {subject.formal} guess, and said nothing, being glad to be
      overlooked. A closer look would have shown a motive. <motive>
    target: >
      {self.name} keeps everything, and kept a typed sheet that told everybody what to say. It was
      handed out by {faction.man}.
    spare: "{self.name} has taken the crossword to the library, where nobody is allowed to ask questions."
    statement:
      opinion: It was a shabby thing to do, and a shabbier thing to blame {victim.name}.
      aside: I dislike a puzzle with a piece missing.
    lie:
      says: I have never dressed up, or set foot on a stage.
      paper:
        form: receipt
        head: Footlight Costumes
        rows: {Lent to: "{self.name}", Item: "Horse, rear half", For: Six performances}
        text: Please do not sit down in it.
      caught: >
        {self.name} turns the receipt face down. "They told me it was a supporting part. I would
        rather be a suspect than have that get around."
    guilty: >
      {self.name} had a reason. <motive> The rest was worked out like a crossword, one square at a
      time.
    unmasked: >
      {self.name} caps the pen. "It all fitted so nicely. That was the trouble. I only meant to see
      whether it could be done, and then I was standing there, and it could." The crossword gets
      folded in half, and in half again. "I never meant {victim.name} to be blamed. I've known the
      answer all week, and it's no fun at all."

  - secret: "{self.last} slips out to feed eleven stray cats."
    hint: 'A whisper on the stairs: "<motive>"'
    approach: "{self.name} is carrying two bags of shopping, and gives you one. You can talk on the way."
    found: >
      "I asked how they could be so sure," says {self.name}. "I was only making conversation. They
      told me that everybody knows. So I asked everybody, and everybody had been told the same."
    failed: >
      "It's been a great upset to us all," says {self.name}, and takes back the bag. That is all
      that you get.
    truth: >
      {self.name} sits down on a step. When {subject.formal} named somebody else, it came as a
      relief, and the relief has been hard to live with.
      There is a motive, after all. <motive>
    target: >
      {self.name} was offered a box of chocolates to remember seeing {victim.name} that night, and
      has not opened it. It was brought by {faction.man}.
    spare: "{self.name} is keeping out of your way, but still goes to the shops, very early."
    statement:
      opinion: I can't bear to think of {victim.name} in disgrace.
      aside: I have hardly slept since it happened.
    lie:
      says: I have never fed a stray animal in my life.
      paper:
        form: receipt
        head: The Fish Shop
        rows: {Saved for: "{self.name}", Every week: One bucket of scraps}
        text: Our regards to all eleven of your strays.
      caught: >
        {self.name} picks a cat hair off one sleeve. "It started with one, in the rain. Then it told
        its friends."
    guilty: >
      {self.name} had a reason. <motive> It seemed a small thing by day, and a much bigger one that
      evening.
    unmasked: >
      {self.name} sets down the shopping. "I'm the nice one. Ask anybody. You get so tired, being the
      nice one." An orange rolls away, and nobody goes after it. "I thought I'd feel better, and for
      about a minute I did. Then I heard who they'd blamed. Can we go and tell them now, before I
      lose my nerve?"

  - secret: "{self.last} is taking secret lessons, after failing the beginners' swimming test nine times."
    hint: 'Gossip says, of one suspect: "<motive>"'
    approach: "{self.name} can give you five minutes, and lays down a watch to prove it."
    found: >
      "It took them four minutes to decide," says {self.name}. "They measured nothing, and they asked
      nobody. I have known people take longer to choose a sandwich."
    failed: >
      "The matter has been dealt with," says {self.name}, and picks up the watch. It has been three
      minutes.
    truth: >
      The five minutes run out. {self.name} could have corrected {subject.formal}, and for once chose
      not to. Questions would have turned up a motive. <motive>
    target: >
      {self.name} writes down every visitor, with the time. The morning after {deed} there were four
      visits, all advising silence, and all from {faction.man}.
    spare: "{self.name} has left a note saying Busy Until Further Notice. It says where, and is neatly underlined."
    statement:
      opinion: The whole thing has been handled very carelessly.
      aside: I like to be on time.
    lie:
      says: I have never failed a test of any kind.
      paper:
        form: letter
        head: The Swimming Pool
        text: "{self.name} has not passed the beginners' test. As this was a ninth try, we enclose a free rubber ring."
      caught: >
        {self.name} goes pink. "The water was badly arranged. I tell people that I have a cold, and
        I'll thank you to tell them the same."
    guilty: >
      {self.name} had a reason. <motive> Next came a plan, with a timetable, and then it seemed a pity
      to waste the plan.
    unmasked: >
      {self.name} listens to the end, and corrects you on one small point. "Otherwise that is
      accurate. I allowed twelve minutes, and it took nine. I remember being pleased." The watch goes
      back on its wrist, and the buckle takes three tries. "I had made no allowance for afterward.
      There has been such a lot of afterward."

  - secret: "{self.last} writes sad poems in private, under the name of Moonbeam."
    hint: 'Chalked on the path: "<motive>"'
    approach: "{self.name} is delighted to meet a real detective, and wants to know if you have a magnifying glass."
    found: >
      "Here's a good one," says {self.name}. "I made up a detail on Monday, just to see. By Wednesday
      three people had told it back to me, and one of them had seen it happen."
    failed: >
      {self.name} tells you three jokes, all good, and waves you off. You are halfway down the road
      before you notice.
    truth: >
      The smile goes out. {self.name} clapped when {subject.formal} made the speech, louder than
      anybody, so as not to be looked at. There is a motive, after all. <motive>
    target: >
      {self.name} never forgets a voice, and does you the one that went around saying who was guilty.
      It is unmistakably {faction.man}.
    spare: "{self.name} has dropped out of sight, but cannot stay quiet. Try the park, and follow the laughing."
    statement:
      opinion: It would be funny, if it weren't for poor {victim.name}.
      aside: People tell me things. I have that kind of face.
    lie:
      says: I have never written a poem, and I never will.
      paper:
        form: letter
        head: The Poetry Corner
        text: Dear {self.name}, thank you for all forty poems. We will sign them Moonbeam, as you ask.
      caught: >
        {self.name} stops smiling. "Yes, I'm Moonbeam. One of them is about a lonely sock. Nobody
        must ever find out."
    guilty: >
      {self.name} had a reason. <motive> It had been a joke for so long that nobody noticed when it
      stopped being one.
    unmasked: >
      {self.name} starts to laugh, and looks around for somebody to join in. "I had it all ready to
      tell, you know. In a year or so, when it had blown over. I had the pauses worked out." The laugh
      runs down. "Then they put {victim.name} in it, and I can't make it come out funny. I've tried it
      every way there is."

  - secret: "{self.last} has been practicing a puppet show in private, with a duck."
    hint: 'An unsigned note says only: "<motive>"'
    approach: "{self.name} is mending a kite, and lets you get to the end of your question. Then there is a wait."
    found: >
      "Wrong," says {self.name}. You ask what is wrong. "What they're saying." You ask how anybody can
      tell. {self.last} ties a knot, and tests it. "Nobody looked."
    failed: >
      "Couldn't say," says {self.name}. You try it four other ways, and get the same two words, with
      longer gaps between them.
    truth: >
      It comes a few words at a time. {self.name} knew that {subject.formal} was only guessing, and
      kept quiet for fear of being guessed next. There is a motive, after all. <motive>
    target: >
      {self.name} says little and sees plenty. The day after {deed}, somebody went from door to door
      with the same story. It was {faction.man}.
    spare: "{self.name} has gone off alone, and told nobody where. Look up, find the kite, and follow the string."
    statement:
      opinion: They are blaming the wrong one.
      aside: I don't talk much.
    lie:
      says: I don't do funny voices, and I own no puppets.
      paper:
        form: receipt
        head: The Toy Hospital
        rows: {Owner: "{self.name}", Patient: Duck puppet, Trouble: Beak worn out from talking}
      caught: >
        {self.name} looks at it for some time. "The duck has a voice," comes the answer at last. "I'm
        not going to do it for you."
    guilty: >
      {self.name} had a reason. <motive> It was never talked over with anybody, and it had to come out
      somehow.
    unmasked: >
      {self.name} holds the kite up to the light, and lays it down. "Yes," comes the answer. You wait.
      "Should have said what was on my mind. Never got the habit." The string is wound up, slowly, to
      the very end. "Been trying to face {victim.name} all week. Got halfway there. You could walk
      over with me, if you're going that way."

  - secret: "{self.last} wins prizes with jam that comes from a shop."
    hint: 'Heard through a door: "<motive>"'
    approach: "{self.name} is pouring tea into the good cups, and looks at your shoes until you wipe them."
    found: >
      "I never listen to gossip," says {self.name}. "I have heard all of it, of course. It began at
      eight with a perhaps, and by nine it was a fact. Do use the saucer."
    failed: >
      "I would rather not discuss it," says {self.name}, and asks whether you must really be going. It
      seems that you must.
    truth: >
      The cup rattles. {self.name} told {subject.formal} what a clever guess it was, and hoped that
      there would be no more guessing. There is a motive, after all. <motive>
    target: >
      {self.name} keeps an autograph book, and lets nobody off signing it. The caller who came to
      explain about {victim.name} signed like a lamb. It was {faction.man}.
    spare: "{self.name} is not seeing visitors, but has tea every day at four, behind a potted palm."
    statement:
      opinion: It has quite spoiled the week.
      aside: I was brought up to tell the truth, within reason.
    lie:
      says: I made every jar of my prize jam myself.
      paper:
        form: receipt
        head: The Corner Shop
        rows: {Sold to: "{self.name}", Goods: "Plum jam, 24 jars"}
        text: Labels left off, as usual.
      caught: >
        {self.name} looks both ways. "I tie on the little cloth hats myself. Three first prizes, and I
        have never so much as stoned a plum."
    guilty: >
      {self.name} had a reason. <motive> And who would ever suspect somebody with such good manners?
    unmasked: >
      {self.name} pours you a cup, and it goes mostly in the saucer. "I suppose I thought that it
      wouldn't count, if it was me. Isn't that odd?" The pot is set down. "I have written to
      {victim.name} six times, and torn it up. I know how to say please and thank you. It's the other
      one that I've had no practice at."

  - secret: "{self.last} is afraid of the dark, and has been hiding it."
    hint: 'Somebody tells you, and runs: "<motive>"'
    approach: "{self.name} jumps when you knock, apologizes, and then apologizes for apologizing."
    found: >
      "I did wonder," says {self.name}. "They were all so sure, and so soon. I'm never sure of
      anything until the week after. I expect that it's nothing. Is it nothing?"
    failed: >
      "I'm sure I'd only get it wrong," says {self.name}, and hurries off to answer a bell that has
      not rung.
    truth: >
      It comes out in a rush. {self.name} expected {subject.formal} to point the other way, and has
      been waiting for it ever since. There is a motive, after all. <motive>
    target: >
      {self.name} was given a statement to sign, and was too worried to sign it or to throw it away.
      It is still clipped to the card of {faction.man}.
    spare: "{self.name} has gone for a rest, and is finding it very tiring. Visitors are allowed."
    statement:
      opinion: I always said that something like this would happen.
      aside: I check everything three times.
    lie:
      says: The dark has never bothered me in the least.
      paper:
        form: letter
        head: The Lamp Shop
        text: "{self.name}: your ninth night-light has come. We are sorry that the other eight were not enough."
      caught: >
        {self.name} swallows. "One is only a little one, shaped like a moon. You won't have to put
        that in, will you?"
    guilty: >
      {self.name} had a reason. <motive> In the end, doing it seemed the only way to stop thinking
      about it.
    unmasked: >
      "Oh, thank goodness," says {self.name}. "I've had a speech ready since that night. Every time
      somebody knocked I began it, and it was always about something else." The speech has now gone
      completely. "It's the only bold thing I ever did, and it was a horrid one. We'll go to
      {victim.name} first, won't we?"

# The tidying may have put any [paper] at any of these. `finds` says how it turns up, and `pointer`
# sends a player there for it.
places:
  - name: The scene itself
    id: scene
    uses: EYE
    traits: [altered]
    hint: The very spot where it happened was tidied in a hurry, and not very well.
    found: >
      You go over the spot on your hands and knees. Nothing was forced, and nothing was bumped into.
      Whoever came here knew the way around {scene}.
    finds: Where the broom did not reach, you find [paper].
    pointer: It was last seen at the very spot where it all happened.
    failed: The floor has just been washed, and you are not to walk on it. It is a slow floor to dry.
    target: >
      One button has rolled into a corner. It is off the coat of whoever had the place tidied so
      quickly, and that was {faction.man}.
    spare: Everything that was swept up at {scene} went into six boxes. They are waiting to be taken away.
  - name: The back gate
    id: gate
    uses: LEGS
    hint: Something squeaked on its hinges that night, out behind {scene}.
    found: >
      It squeaks when it opens, and slams when it shuts. From here you can count six windows. You
      knock at all six. Everybody has an opinion, and nobody has a fact.
    finds: The wind has been busy. Caught in the hedge, you find [paper].
    pointer: That blew out of a window, toward something with a latch and hinges.
    failed: A goose has taken charge of the gate. You discuss it with her, and lose.
    target: >
      Somebody leaned here next morning, telling the story to all who passed, and left a sleeve print
      in the paint. The sleeve belongs to {faction.man}.
    spare: The gate has been tied shut. A boy who collects things got there first, and will show you his museum.
  - name: The coat hooks
    id: hooks
    uses: EYE
    traits: [confined]
    hint: Everybody hangs things up in the same place, and one pocket crackles.
    found: >
      There are nine hooks and fourteen coats. Some have hung here so long that nobody remembers
      whose they are. You shake each one, and get two mittens and a very old toffee.
    finds: In the pocket of a coat that nobody owns, you find [paper].
    pointer: That was stuffed into a pocket, and the pocket was hung up.
    failed: You lift one coat, and all the others come down on you. It takes until supper to hang them up.
    target: >
      One coat is much too smart for the rest. Its pockets are full of cards that blame
      {victim.name}, and its label names {faction.man}.
    spare: The coats have all gone to a rummage sale. They are on the third table, behind the lamps.
  - name: The house next door
    id: neighbor
    uses: LEGS
    hint: A curtain twitches whenever anybody goes in or out of {scene}.
    found: >
      The neighbor never pries, and has a chair by the window for not prying from. That night, of all
      nights, there was a good book. "I shall never forgive myself," the neighbor says.
    finds: Things do come over the fence. The neighbor has kept [paper].
    pointer: That went over the fence, to somebody who never throws anything back.
    failed: You ring twice. The curtain moves, and a voice says that there is nobody in.
    target: >
      The neighbor missed {deed}, but not the morning after. One caller came three times, to make sure
      that everybody had the story right. It was {faction.man}.
    spare: The neighbor has gone to stay with a sister, who has a better window.

records:
  - name: The notice board
    id: board
    keeper: city
    traits: [institutional]
    hint: Something new has been pinned up, where everybody looks and nobody reads.
    found: >
      The notices are four deep. The top one says that {victim.name} ought to be ashamed, and is not
      signed. The bottom one is about a picnic, three summers ago.
    finds: Sharing a pin with the picnic, you find [paper].
    pointer: Somebody pinned that up, for want of anywhere better.
    failed: You take out one pin. It turns out to be the one that was holding up all the rest.
    target: >
      The unsigned notice was written on the back of an envelope. You turn it over. It is addressed to
      {faction.man}.
    spare: The board has been cleared. The old notices are being used for drawing paper, down the road.
  - name: The lost-and-found box
    id: box
    keeper: police
    hint: Whatever has no owner at {scene} ends up in the same carton.
    found: >
      It holds five gloves, all for the left hand, a recorder and a sandwich. Nothing in it belongs to
      {victim.name}. It is the first thing all day that nobody has tried to blame on anybody.
    finds: Under the sandwich, you find [paper].
    pointer: Nobody knew whose that was, so it went in with the odd gloves.
    failed: Somebody has lost the lost-and-found box. You are asked to hand it in, if you see it.
    target: >
      Near the top is a notebook, with a list of who has been told the story and who still doubts it.
      It was lost by {faction.man}.
    spare: The box was full, and has gone to a thrift shop. Nothing has been sold.
  - name: The drawer that sticks
    id: drawer
    keeper: private
    hint: Papers that might be useful someday are shut away, where it takes a good tug.
    found: >
      It comes out on the third pull. Inside are string, candle ends, and the instructions for
      everything that was ever thrown away at {scene}. Somebody has added to it lately.
    finds: What made it stick, this time, was [paper].
    pointer: That was put away with the string and the candle ends. Pull hard.
    failed: You pull, and the handle comes off. The drawer stays where it is.
    target: >
      At the back is a note that shows where {victim.name} really was. It was pushed in there, out of
      sight, by {faction.man}.
    spare: The drawer has gone to be mended, with everything still in it. The carpenter reads as he works.
  - name: The wastepaper basket
    id: basket
    keeper: business
    hint: Something was thrown away after {deed}, and the trash has not gone out yet.
    found: >
      You tip it out, and smooth each piece flat. There are two shopping lists, a bad drawing of a
      horse, and a note that says "Remember to empty this."
    finds: Crumpled at the very bottom, you find [paper].
    pointer: Somebody took that for rubbish, and crumpled it up.
    failed: You are caught with your head in it, and have to say that you dropped something.
    target: >
      Here are three drafts of the speech that blamed {victim.name}, each surer than the last. The
      handwriting belongs to {faction.man}.
    spare: The basket has been emptied at last. The sack is still at the end of the road.

clues:
  hour:
    settled: A clock was knocked over and stopped, so you know that it happened at {hour}.
    official: People say that it happened at {official}, because a door banged then.

# Stock threads that suit any place and deed, with what differs from their stock words.
threads:
  borrowed-coat:
    answers_hook: yes
    ask: Which tag was left in the raincoat?
    head: {name: the note about a hooded figure, tie: "Whoever wore that raincoat is behind {deed}, and was carrying that tag's key at the time."}
    tail: {name: the chart of cupboard keys, seek: "Somebody once drew a chart of the cupboard keys, with their tags."}
    overturns: So the figure in the hood was no stranger, but somebody trusted with a cupboard key.
    props:
      thing: a tag from a cupboard key
      register_name: Cupboard Keys
      setup:
        form: note
        head: What I Saw
        text: >
          Right after {deed}, somebody ran out in the spare raincoat, with the hood up. I saw no face.
          I had hung it up myself at six, and the pockets were empty.
        signed: A visitor
      turn: {form: note, head: Next Morning, text: "I found the raincoat on the fence. Whoever wore it last left {thing} in the pocket."}
  changed-key:
    answers_hook: yes
    ask: Which key opened the side door?
    head: {name: the note about the side door, tie: "One of the five keys opened the side door. Whoever had that key at the time is behind {deed}."}
    tail: {name: the list of door keys, seek: Somebody keeps a list of who has which key.}
    denial: Work out which key opened the side door. I couldn't have touched it at the time.
    other_denials:
      - Whichever key opened that door, I had no way to get at it then.
      - How could I have had the key that opened that door, just then? I couldn't!
    overturns: So nobody broke in. It took a key, and somebody who was trusted with it.
    props:
      book: Who Has Which Key
      setup:
        form: note
        head: About the Side Door
        text: >
          Whoever is behind {deed} came in by the side door, with a key, and locked it again after.
          There are five keys, and they are forever being swapped.
      turn: {form: receipt, head: The Key Shop, subhead: "{night.short}, noon", text: "We have mended your side door. Only {one} and {other} will turn the lock now."}
  print:
    answers_hook: yes
    head:
      tie: The ground at the back was raked just before {deed}. Only the culprit crossed it, in a pair of the spare boots.
      handed: "{self.last} was given a picture of a heel mark, and cannot think what to do with it."
    tail: {name: the shoe mender's cards, seek: The shoe mender sent back a drawing of every heel.}
    admits: >
      {self.last} looks from the picture to the card, and back. "Yes, I can get at those boots. I
      thought that if I said so, you'd stop looking at anybody else."
    overturns: So it was no stranger. {finding} were borrowed that night, and put back afterward.
    props:
      firm: Heel and Toe Repairs
      account: The spare boots
      custody: Each pair of boots has a locked box. Only those named have a key, and none is lent.
  torn-half:
    answers_hook: yes
    head:
      name: the torn raffle ticket
      handed: "{self.last} picked half a ticket off the floor that morning, out of tidiness, and thought about it later."
    tail: {name: the book of raffle tickets, seek: The other half of every ticket is still in the stub book.}
    ask: What is the whole number of the torn ticket?
    denial: Match that raffle ticket to its other half. You won't find my name anywhere on it.
    other_denials:
      - My name is nowhere on the other half of that raffle ticket.
      - Oh, go and match that raffle ticket. My name isn't on its other half.
    overturns: So the culprit dropped ticket {finding}. It did not even win a prize.
    planted: "{culprit.last} was allowed to hold {framed.last}'s ticket, and dropped it where it would be found."
    props:
      firm: The Grand Raffle
      ticket: Raffle ticket
      terms: First prize, a hamper. Keep this half.
      holders: Sold to
      proxy: May also claim
      outsider: A visitor, long gone
      custody: A ticket is held only by a person named here, and is no good to anyone else.
  witnesses:
    head: {name: the three neighbors' stories, handed: "{self.last} asked three neighbors what they had heard, and wrote it all down."}
    tail: {name: the bus spotter's notebook, seek: A bus spotter across the road writes down everything that passes.}
    overturns: So people have had the time wrong all along.
    props:
      witnesses:
        - {who: A dog walker, says: "Right when {event}. And {detail}. I notice things. So does he."}
        - {who: A piano tuner, says: "It was precisely as {event}. {Detail}. I do not guess."}
        - {who: A baker, says: "I only stepped out for air. {Event}, and bang! I think {detail}. Yes, it was."}
      record: Everything that went by
      columns: [What passed, Traffic light]
      events:
        - {logged: Bus, told: the bus went by}
        - {logged: Taxi, told: the taxi went by}
        - {logged: Bicycle, told: the bicycle went by}
      details:
        - {logged: Red, told: the light was red}
        - {logged: Green, told: the light was green}
        - {logged: Out of order, told: the light was out}
      footing: I write down everything that passes, and what the light was doing. My watch is never wrong.
  wrong-hour:
    head: {name: the notes about the alarm, handed: "{self.last} was given two notes to pass on, and nobody else has wanted them."}
    tail: {name: the electrician's sheet, seek: "An electrician checked the clocks that day, and left a sheet."}
    overturns: So people have had the time wrong all along.
    props:
      firm: The Electric Company
      slip: I have no watch. I read both times off {clock}.
      setup:
        form: note
        head: To Whoever Will Listen
        text: >
          They keep saying {official}. It was quiet then. I heard somebody at {scene} at quite another
          time, and a shop's alarm was going the whole while. I never looked at a clock.
        signed: A neighbor
      turn:
        form: log
        head: Noises, and Who to Blame
        subhead: "{night.short}"
        rows: {"{from}": Shop alarm starts, "{to}": Stops at last}
        text: It did not sound before or after.
false_threads:
  borrowed-coat:
    head: {name: the note about a painter's smock, handed: "{self.last} has been holding on to a note about a smock, in case anyone should ask."}
    tail: {name: the chart of cupboard keys, seek: "Somebody once drew a chart of the cupboard keys, with their tags."}
    props:
      thing: a tag from a cupboard key
      register_name: Cupboard Keys
      setup:
        form: note
        head: About Last Week
        text: >
          Somebody crept out of {scene} in the old painter's smock, with the collar up. I saw no face.
          It had just come from the wash, with nothing in the pockets.
        signed: A visitor
      turn: {form: note, head: Wash Day, text: "Here is the smock, back again. Whoever wore it left {thing} in the pocket."}
  print:
    head: {handed: "{self.last} was given a picture of a heel mark, and cannot think what to do with it."}
    tail: {name: the shoe mender's cards, seek: The shoe mender sent back a drawing of every heel.}
    explained: >
      {self.last} looks at the heel mark for some time. "I was waiting until nobody would see me go.
      It had nothing to do with this." You ask what it had to do with.
    props:
      firm: Heel and Toe Repairs
      account: The spare boots
      custody: Each pair of boots has a locked box. Only those named have a key, and none is lent.
  torn-half:
    head:
      name: the torn bus ticket
      tie: Somebody took a trip, the week before {deed}, and told nobody. Plenty of honest people do.
      handed: "{self.last} found half a bus ticket marking a place in a book, and kept it."
    tail: {name: the book of bus tickets, seek: The other half of every ticket is still in the stub book.}
    denial: Match that bus ticket, and welcome. You won't find my name against it.
    explained: >
      {self.last} turns the ticket face down. "I had an errand, and I wanted to do it where nobody
      knows me." You ask what sort of errand.
    props:
      firm: Blue Line Buses
      ticket: Day ticket
      terms: There and back. Keep this half.
      found: Dropped the week before
      holders: Sold to
      proxy: May also ride
      outsider: A visitor, long gone
      custody: A ticket is held only by a person named here, and is no good to anyone else.

solution: >
  It was {culprit.name} who <did>. That was at {hour}. {culprit.last} meant to own up in the morning.
  But by then everybody was blaming {victim.name}, and it grew harder with every day.
epilogue:
  right: >
    {culprit.name} owns up in front of everybody, and then goes to say sorry to {victim.name}, which
    takes longer.
  wrong: >
    Your answer does not stand up, and the rumor is left standing. People go on giving {victim.name}
    funny looks. One day at {scene} you meet {culprit.name}, who starts to tell you something, and
    then asks if you have the time.
