titles: [The Man Who Was Left Blank, Line Nineteen, A Stranger at Supper]
hook: A man's name goes missing from the City's Register. Now nobody can keep him in mind.
content_note: Being forgotten; a family estranged; curses.
scene: the Hall of Names
deed: the erasure
days_ago: 6
locale:
  district: Scriveners' Hill
  division: Scriveners' Hill Station
  streets: [Pounce Street, Vellum Court, Gall Lane, Rubric Place, Margin Road, Quire Street, Blotters' Yard]
  ways: [the Ampersand, Long Primer Street, the Inkwell Tunnel]
  exchange: QUill
  year: 1931
victim: {sex: man, age: 44, role: proofreader at the Hall of Names}
subject: {sex: man, age: 70, role: the Registrar General, title: Dr.}

opening: >
  There is a man in the chair by your desk. He says that he has been there since yesterday, and that
  you have twice given him a cigarette. Your notebook bears him out. "It's all right," he says. "My
  wife screams." He has brought an old laundry tag, and he asks you to copy the name onto your cuff.
story: >
  The tag says {victim.name}. He read proof at the Hall of Names on {street}, where everyone living
  has a line in the Register. On {night.weekday}, {night.day}, while he was at home, his line went
  blank. The Hall blames silverfish. In a few weeks there will be nothing left of him to forget.
cover_up: >
  {subject.name}, {subject.role}, lends paupers' names to the rich, so that curses go to the wrong
  address. {victim.last} had found the substitutions. The Registrar did not order the erasure, but
  it suited him, and he supplied the silverfish.
heavy:
  who: A porter erased years ago. Only {subject.formal} remembers to pay him.
  physique: 4
  phantasm: 2
villain:
  physique: 1
  phantasm: 5
  scene: >
    You open your own front door and it leads to his office. {subject.formal} has your line under a
    glass. "Such a lot of blots," he says. "Here is the night you can't stop thinking of. I could lift
    that off, and put it on some tramp. You would only need to initial the change." He has already
    dipped the pen.
  strikes: >
    He leans from the gallery, and reads out your full name, with the part that you have never told
    anyone. Then he starts to take it apart, a letter at a time.
  falls: >
    You answer to it anyway. He tries another name, and another, and two hundred curses hear him and
    learn the right address.
  escapes: >
    He draws a line through one entry, and blots it. You are left with a warrant for nobody, and
    your own name has a letter loose.
showdown: >
  You find {culprit.name} kneeling on the Register with a penknife, two lines above your own. You hold
  up the warrant and the sigil. Two million names stop murmuring, and somebody whom you had
  forgotten says, "That's the one."
price: your first name. Those who love you will call you Detective.
troubles:
  haunting: >
    You sign for a parcel, and the signature gets up and makes for the edge of the page. For a
    moment you can't think what it said.
  ambush: >
    Somebody has been walking beside you for some time. You keep noticing him and forgetting. He is
    putting on a glove.
  reprimand: >
    The Commissioner asks who the victim is. Your cuff has been to the laundry. He lets the silence
    run, in front of the Mayor.

leads:
  - id: register
    name: The Register
    hint: >
      A clerk in felt slippers skated over something on the great page, and thinks that you should
      look.
    tip: It fills a room, and turns its own pages. The public may look from the gallery.
    approaches: {book: Requisition the page, resist: Read without finding yourself}
    spell: Butterfly Dream
    risk: Stain
    scene: >
      The book lies open, wide as a tennis court. Two million names are murmuring on it. Clerks in
      felt slippers skate about with pens.
    found: >
      Line nineteen is a neat, shallow trench. It was done with a penknife, left to right. Three dead
      silverfish have been laid beside it, and one still has a pin through it.
    failed: You come on your own line, and see how much room is left after it.
  - id: wife
    name: His Wife
    hint: A woman who says that she lives alone keeps finding things in a man's overcoat.
    tip: She has reported a prowler who knows where the spoons go.
    approaches: {bend: Let her talk about herself, book: Take a full inventory}
    spell: Lumen Lux
    scene: >
      She says that she has never married. She says it beside a wedding photograph of herself, arm in
      arm with a patch of garden.
    found: >
      She keeps buying kippers, which she hates. In a drawer of somebody's socks is a list of two
      hundred names, in pairs, one rich and one poor. She asks why she is crying.
    failed: She takes you for friends of the prowler, and bolts the door until tomorrow.
  - id: ward
    name: The Casual Ward
    hint: A man with a duke's gout and no shoes has something to sell you for a bowl of soup.
    tip: The paupers there are coming down with gout, duels and other complaints of the rich.
    approaches: {blend: Take a bed for the night, open: Follow a curse backward}
    spell: Healing Whispers
    risk: Stain
    scene: >
      A rag picker is turning slowly to gold from the feet up. The woman next to him coughs up a
      stranger's love letters, one page at a time.
    found: >
      Each sold the loan of a name for a bowl of soup. They thought that it was for a petition. The
      curses began that week, correctly spelled and meant for somebody else.
    failed: Something meant for a banker comes through the wall, and brushes you in passing.
  - id: hexwright
    name: The Hexwright
    hint: A wax doll of you has come in the mail, with no pins in it. The label says "Call."
    tip: The best curse maker in the City is being sued for missing.
    approaches: {book: Inspect her order book, bend: Pose as a jilted customer}
    spell: Principles for Sale
    scene: >
      The shop is as clean as a dentist's. Wax figures stand in a rack, each with a luggage label.
      She is furious, and it is wilting the fern.
    found: >
      She has hit the same slumlord six times, dead center, and he has never looked better. A curse
      goes where the Register sends it. Somebody, she says, is forwarding his mail.
    failed: She demonstrates on you. You hiccup pins for a day.
  - id: unmentioned
    name: The Unmentioned
    hint: Your notebook says "Go back to the boardinghouse." You do not recall any boardinghouse.
    tip: There is a boardinghouse that the postman always walks past. So do you, twice.
    approaches: {blend: Become as forgettable, resist: Keep your mind on the door}
    spell: Warding Lock
    risk: Stain
    scene: >
      The parlor seems empty until you count the teacups. Then there are five people in it, very
      faint, all delighted to be looked at.
    found: >
      They all worked at the Hall, and all asked questions. There were nine. A name can be
      written back, they say, but only with the knife that took it, by the hand that held it.
    failed: You find yourself outside with a biscuit, and no idea why. You start over.
  - id: club
    name: The Immaculate Club
    hint: >
      A steward says that something has been left in the smoking room, and the members are too lucky
      to find it.
    tip: Its members have more enemies than anyone alive, and not one has so much as a wart.
    approaches: {force: Walk in as if you belonged, blend: Bring round the cigars}
    spell: Face-Thief
    scene: >
      Pink old men doze in the firelight. When the steward calls a name for the telephone, it is a
      ragman's, and a shipowner gets up.
    found: >
      The subscription is a thousand a year, payable to {subject.name}. A member shows you this
      month's name, on a card. He wears them out rather quickly, he says.
    failed: You are blackballed. It is an actual ball, and follows you home.
  - id: dealer
    name: The Insect Dealer
    hint: A matchbox has been left for you. It ticks, and has six legs, and a trade card tied to one.
    tip: The Hall has been proof against vermin for three centuries. Somebody had to go shopping.
    approaches: {book: Ask for his sales book, force: Catch him before the alley}
    spell: City-Veins
    risk: Burnout
    scene: >
      The walls tick and rustle. He sees your badge, drops a tray of earwigs, and looks at the back
      door.
    found: >
      He was got out of bed for three silverfish. He had only mounted ones, and the customer said
      that they would do. It went on the Registrar General's account, under "stationery."
    failed: You go through a case of hornets. He sends his answer to the infirmary.
  - id: desk
    name: His Desk
    hint: The man in the chair says that he left something at work. He has told you this four times.
    tip: The Hall cannot recall having a proofreader. It has a desk for one, up in the dome.
    approaches: {force: Climb the outside ladder, bend: Pick the stair lock}
    spell: Ghost-Step
    risk: Burnout
    scene: >
      A green lamp, a cushion worn to one shape, and a telescope trained on the page far below.
      Pigeons walk about on the blotter.
    found: >
      His last query slip is on the spike: "Two hundred transpositions, all one way. Surely not
      intended?" It has been returned from the Registrar's office, marked STET.
    failed: The ladder comes away. You hang from a gutter until the window cleaner's round.

suspects:
  - sex: woman
    age: 39
    role: the chief engrosser
    place: the Silent Auction Rooms
    phantasm: 3
    motive: "{victim.last} had queried her penmanship two hundred times."
    secret: She chalks rude words on walls, badly, for relief.
    manner: Ink to the wrist. Pronounces capital letters.
    grudge: >
      She letters the false entries, and {subject.formal} says that they are the finest work of the
      age. {victim.last} would have had them all struck out.
    statement:
      opinion: I am told that I worked beside him, and my diary calls him a pest.
      aside: It is a shame about the page, which was a lovely one.
    guilty: >
      {self.first} had lettered the two hundred false lines, and they were her masterpiece. She meant
      only to look at his entry. It had a clumsy descender, and she began by tidying that.
    hint: >
      An unsigned note offers help. The capitals are so beautiful that only one hand at the Hall could
      have made them.
    lie:
      says: I have never formed an ugly letter or a low word in my life.
      paper:
        form: report
        head: Ward Beadle
        subhead: Defacement of a wall
        text: >
          The word was BUM, in chalk, very badly done. Beneath it lay a left glove, chalky, marked
          {self.name} in the finest lettering that I ever saw.
      caught: >
        "With my Left Hand," she says. "It slopes both ways. You cannot think what a Rest it is."
    unmasked: >
      "Two hundred lines, and you could not tell them from the Founder's. He could. He was the only
      person who ever looked closely enough, and he wanted them struck Out." She examines her wrist.
      "I went to see what sort of entry such a man had. There was a descender like a dead worm. I took
      that off. Then the next letter looked wrong. It is a very clean page now."
  - sex: man
    age: 52
    role: the almoner
    place: the Penitents' Rink
    motive: "{victim.last} had been asking what went into his soup."
    secret: He eats enormous dinners alone, under another name.
    manner: Very thin, very sorry. Presses a tract on you, and asks for it back.
    grudge: >
      He collects the paupers' signatures, and {subject.formal} endows his kitchen. He feeds six
      hundred a day by ruining two hundred. {victim.last} disputed the arithmetic.
    statement:
      opinion: I cannot call him to mind, but I am sure that I forgave him.
      aside: There will always be a bowl for him, if he reminds us.
    guilty: >
      {self.first} stood to lose the kitchen that the borrowed names paid for. He set six hundred
      dinners against one proofreader, prayed briefly, and opened his penknife.
    hint: >
      A tract has come, with a soup stain and a line underlined. The sender would like it back in
      person.
    lie:
      says: I eat what the paupers eat, and never a mouthful more.
      paper:
        form: receipt
        head: The Groaning Board
        subhead: Table behind the screen
        text: >
          One goose, with a second goose. Our "Mr. Smith" left his muffler again. We have sent it to
          the name on the tape, {self.name}.
      caught: >
        He weeps at once. "I eat it with my hands. I ladle gruel all day, and I think about the skin."
    unmasked: >
      "Six hundred dinners a day. I worked it every way, and he came to less." He presses a tract on
      you. "He was very nice about it. He said that my sum was right, but that I had copied down the
      wrong question. I did pray first. And then, you know, the moment it was done I could not
      remember whom I had wronged. I have never had such a good night."
  - sex: woman
    age: 67
    role: the keeper of the index
    title: Mrs.
    place: the Parrot Hospital
    motive: "{victim.last} had been through her drawers, A to Z."
    secret: She telephones her own empty house, and someone answers.
    manner: Answers in alphabetical order. Says "see also" and points.
    grudge: >
      She picks out paupers with no kin to complain. In return {subject.formal} keeps her dead son's
      line from being ruled off. {victim.last} had queried that line.
    statement:
      opinion: I have a card for him that says "Obstinate, see also Right."
      aside: I have filed him under Pending, which is the kindest drawer.
    guilty: >
      While her son's line stayed open, {self.first} could still hear him about the house.
      {victim.last} had marked it for correction. She thought that if one name had to go, it might as
      well be his.
    hint: An index card has come. It says "Detectives, see me," and is filed under a widow's initial.
    lie:
      says: I live alone, and I have nobody to telephone.
      paper:
        form: receipt
        head: Quill Exchange
        subhead: Account of {self.formal}
        text: >
          Thirty calls from the box on the corner to the subscriber's own number, charges reversed.
          All were accepted.
      caught: >
        "Accepted," she agrees. "Somebody picks up. We don't say anything. See also Comfort. See also
        Son."
    unmasked: >
      "He is twenty-two. He leaves the tap running, and I hear him on the stairs. That is all I have,
      and it depends on one line not being ruled off." She squares a pack of cards. "The proofreader
      put a little mark in the margin. He said that he was sorry, but it was an error. I thought, then
      you be one. See Mother. There is no other entry."
  - sex: man
    age: 35
    role: the Registrar's secretary
    place: the Duelists' Supper Club
    physique: 3
    motive: "{victim.last} had gone over his head, in writing."
    secret: He visits his mother, a ragpicker, whom he says is dead.
    manner: Beautiful shoes. His accent slips when he is startled.
    grudge: >
      He carries the names to the customers. His own grand surname was a gift from {subject.formal},
      and a full proofreading would take it back.
    statement:
      opinion: One gathers from the files that he was rather a bore.
      aside: We should send something, if anyone could think to whom.
    guilty: >
      {self.first} was born in the casual ward, and one corrected line would have sent him back. He
      knew how little it hurts to lose a name. He had never missed his.
    hint: >
      Somebody very close to the Registrar has left his card. It is engraved, and the accent is
      slipping off it.
    lie:
      says: My people are all dead, alas. Mother was taken abroad, at a spa.
      paper:
        form: note
        head: On a Scrap of Sacking
        text: >
          Dear {self.first}, thank you for the cutlet. Do not come Tuesday as there is a big load of
          rags in. I tell everyone I am dead like you said.
        signed: Your loving Mam
      caught: >
        "She's ever so good about it," he says, in another voice altogether. "She tells them it was
        Baden. She can't even say Baden."
    unmasked: >
      "I was Number Forty in the casual ward. That's what's under this." He touches his tie. "One
      stroke of that man's pencil, and I'd have been back on the straw, in these shoes. And it doesn't
      hurt, you know, losing a name. I never missed mine. I thought he'd just go off somewhere and be
      nobody, like I was. I didn't know he had anyone to be somebody to."
  - sex: woman
    age: 28
    role: the ink grinder
    place: the Midnight Dairy
    physique: 4
    motive: "{victim.last} had sent her ink out to be tested."
    secret: She is being courted by a gargoyle.
    manner: Black freckles. Sneezes soot, and apologizes to the furniture.
    grudge: >
      She mixes an ink that lifts off again, so that names can be swapped. It is a hanging matter,
      and {subject.formal} has kept his own hands clean.
    statement:
      opinion: There's a note in my apron that says he was nice about my cough.
      aside: I keep making one cup of tea too many.
    guilty: >
      {self.first} had made the ink that lifts, and the test would hang her. She thought that if
      nobody remembered {victim.last}, nobody would send him the result. She did not know that it
      would kill him.
    hint: Your doormat has small inky footprints on it, and somebody has sneezed soot on the bell.
    lie:
      says: I'm not walking out with anybody. Who would have me, with this cough?
      paper:
        form: memo
        head: Corn Exchange
        subhead: Clerk of Works
        text: >
          The third gargoyle from the left has turned round again. It is wearing a muffler, which has
          {self.name} knitted into it, and a heart.
      caught: >
        She blushes gray. "He's limestone. He doesn't mind the soot, he's used to it. He's the only
        one who ever stayed to hear the end of a sentence."
    unmasked: >
      "They hang you for that ink. I only made it because I was asked nicely." She sneezes, and
      apologizes to the Register. "I thought, if nobody remembers him, then nobody will send him the
      test. That's all I thought. I didn't know you went on fading. He gave me a lozenge once. I've
      still got it, and I can't think what his face was like, and I look at it every night."

clues:
  hour:
    settled: The Register screams when it loses a name, and the whole Hill heard it at exactly {hour}.
    official: The Hall puts the loss at {official}, when a clerk noticed that he had stopped disliking someone.

threads:
  sigil:
    ask: Which watchword opened the Register?
    answers_hook: true
    head:
      name: the Register's flyleaf
      tie: >
        After hours the Register lies shut, and opens only to a watchword. The flyleaf took one that
        night. Whoever spoke it cut him out.
      handed: >
        {self.last} was given a blank corner of vellum for scrap, and finds that no ink will stay on
        it.
      at:
        register: >
          A corner of the flyleaf is blank, and as hot as a forehead. A clerk tears it off for you.
        desk: He tore a corner from the flyleaf next morning, and put it under his lamp. It looks blank.
    tail:
      name: the roll of watchwords
      seek: Whoever made the Register's ward has its wheel.
      at:
        hexwright:
          found: >
            She does wards as a sideline, and set the Hall's. She slaps the roll down on the counter.
          pointer: The maker's mark is a wax doll, with a pin through it.
        unmentioned:
          found: >
            One of the faint people was Keeper of Watchwords. Nobody has remembered to stop sending
            her the roll.
          pointer: >
            The roll goes to the Keeper of Watchwords. Nobody can recall there being one, or where she
            lodges.
    denial: Whatever was said to the Register that night, I hadn't the word just then.
    other_denials:
      - I didn't have the word that opened the Register, not then.
      - Me, open the Register? I couldn't have said the word just then!
    admits: >
      {self.last} spells it out on the table, and rubs it off. "Yes, I was issued that one. So much is
      being forgotten here that I hoped the roll might be."
    overturns: >
      Silverfish cannot open a book the size of a tennis court. Somebody stood before it and said
      {finding}.
    planted: "{culprit.last} knew what a flyleaf keeps, and opened the book with {framed.last}'s word."
    props:
      found: Corner of the Register's flyleaf, {morning.short}
      register_name: "Hall of Names: Roll of Watchwords"
      words: [NAME, MEAN, AMEN, MANE, LINE, MAIL]
  wrong-hour:
    ask: When did he go blank?
    head:
      name: the page from her diary
      tie: >
        He was cut out while the drowned bells rang. Whoever did it was on the page in those ten
        minutes, and in nobody's sight.
      handed: "{self.last} was handed two papers in the street, by a man whom {self.he} cannot describe."
      at:
        wife: >
          She tears a page from her diary, with a telegram pinned to it. She says that it must be
          fiction.
        unmentioned: >
          He has taken a room here, for later. He left two papers in it, to remind himself that he was
          married.
    tail:
      name: the clock inspector's sheet
      seek: An inspector tries all the City's clocks, and lists their faults.
      at:
        ward:
          found: >
            The clock inspector has come down in the world, under a bishop's curse. He is using his
            sheet as a blanket.
          pointer: He has lately lost everything, and sleeps wherever the parish gives out straw.
        club:
          found: The inspector's sheet is pinned up in the hall. The members have been betting on it.
          pointer: Some very rich and healthy gentlemen have borrowed his list, to settle a bet.
    denial: Prove any minute you like. Somebody had an eye on me for it.
    other_denials:
      - I was in somebody's sight when he really went blank.
      - Whenever he went blank, I had a witness. Now let me be.
    admits: >
      {self.last} reads down the sheet. "No, nobody saw me then. I had rather counted on that clerk
      and his dislike."
    overturns: >
      The clerk was slow to notice. The name went at {finding}, in one stroke, and silverfish do not
      eat in one stroke.
    props:
      firm: Inspector of Public Clocks
      setup:
        form: note
        head: My Diary
        subhead: "{morning.day}"
        text: >
          Not {official}. I was out then. I was home, laughing with someone dear, when the drowned
          bells began. Before they stopped, he was a stranger, in one stroke, like a knife. Our
          clock is at the mender's.
        signed: Mrs. {victim.last}
      turn:
        form: telegram
        head: Harbor Signals
        subhead: "{night.day}"
        text: >
          To all shipping. Sunken cathedral rang {from} to {to} tonight and at no other time.
          Appears to have been a wedding. Expect rice on the tide.
  changed-key:
    ask: Which doorknob opened the room?
    answers_hook: true
    head:
      name: the beadle's report
      tie: One knob opened that door on the night. Whoever had it at the time went in and cut the page.
      handed: >
        {self.last} found two papers stuffed in the Register room's keyhole, to keep the draft off it.
      at:
        register: The door is in a flannel bandage. Its case notes hang from the hinge.
        dealer: >
          The beadle came to ask if silverfish can turn a knob. He left his papers, and went away
          thoughtful.
    tail:
      name: the doorknob book
      seek: Every swap of a doorknob is written in a book.
      at:
        desk:
          found: The doorknob book is in his tray. He had found two commas wrong.
          pointer: It was last sent up to the dome, to be proofread.
        wife:
          found: A book about doorknobs is on the side of the bed where nobody sleeps.
          pointer: He took it home to check, and is no longer let in to fetch it.
    denial: Work out which knob it was. I couldn't have laid a hand on it then.
    other_denials:
      - I had no way of getting that doorknob at the time.
      - How would I have come by that knob just then? I couldn't!
    admits: >
      {self.last} rubs a palm on a sleeve. "I could have had that one. They go round like colds. I
      hoped that nobody wrote it down."
    overturns: Vermin come under a door. This came through it, with {finding}, and shut it afterward.
    planted: >
      {culprit.last} used the knob while it stood in {framed.last}'s name, and let the book do the
      rest.
    props:
      slip: By the bruise on the spindle, it was the {age} of the two.
      book: Doorknobs, Issued and Swapped
      keys: [the glass one, the brass one, the china one, the horn one, the iron one]
      setup:
        form: report
        head: Beadle's Report
        subhead: Hall of Names
        text: >
          Silverfish do not open doors. Whoever cut the page let themselves in. That door has no
          handle, so staff bring their own. There are five doorknobs, and they are forever being
          swapped.
      turn:
        form: letter
        head: Surgeon to Buildings
        subhead: "{morning.day}"
        text: >
          Your door has an inflamed spindle. All this week it has spat out every knob but two, namely
          {one} and {other}. Keep it out of drafts.
  borrowed-coat:
    ask: Which tag was left in the fumigator's suit?
    head:
      name: the charwoman's note
      tie: Whoever wore that suit scraped out the name, and was carrying that tag's key at the time.
      handed: "{self.last} found two papers and a tracing wrung out in a mop bucket, and has ironed them."
      at:
        dealer: >
          He hires out fumigators' suits too. One came back with a note in the hood, and he has traced
          what was in the pouch.
        ward: The Hall's charwoman sleeps here. She has been waiting six days for somebody to ask.
    tail:
      name: the register of ink lockers
      seek: The keys of the ink lockers are signed for, and their tags drawn.
      at:
        register:
          found: The locker register lies on a stool beside the great one, looking embarrassed.
          pointer: The Hall keeps all its books in one room, the least beside the greatest.
        unmentioned:
          found: The locker clerk asked a question last year. He still keeps the register up, from habit.
          pointer: >
            It is kept by a clerk who asked a question last year. The postman can never find his
            lodgings.
    denial: Trace that tag. It is off no key that I could have had then.
    other_denials:
      - I couldn't have had that tag's key at the time.
      - The fumigator's tag again? I had no way of getting its key then.
    admits: >
      {self.last} turns the tracing over. "I could have had that key. I forget so much this week that
      I thought I might forget that."
    overturns: >
      There was no fumigator, and nothing to fumigate. There was a colleague in a hood, on hands and
      knees.
    planted: >
      {culprit.last} took the tag from {framed.last}'s key, and posted it in the pouch like a letter.
    props:
      thing: an ink-locker tag
      register_name: Ink Lockers
      setup:
        form: note
        head: What I Saw
        text: >
          From the gallery I saw somebody kneel on the book and scrape. They had on the fumigator's
          suit and hood, so I can't say who. It was new that day, never worn, with nothing in the
          pouch.
        signed: The Char
      turn:
        form: receipt
        head: Fumigators' Supply
        subhead: Returned {morning.day}
        text: >
          One suit and hood, worn once. Vellum dust on knees. No refund. The wearer left in the pouch
          {thing}.
  typewriter:
    ask: Where was the note that sent him home typed?
    answers_hook: true
    head:
      name: the note that sent him home
      tie: >
        He worked late every night, with a telescope on the page. Nobody in charge gave him that night
        off. Whoever typed this wanted him away, and used the knife.
      handed: >
        {self.last} has a note addressed to a blank space, and has been wondering whom to give it to.
      at:
        desk: A typed note is on the blotter, under a pigeon. The name at the top has gone.
        wife: >
          She found a typed note on the mantel. She remembers being glad of it, and cooking something
          special.
    tail:
      name: the card of type specimens
      seek: Somebody has a specimen from each of the Hall's typewriters.
      at:
        hexwright:
          found: She keeps specimens of all the Hall's machines, so as to curse anonymous letters.
          pointer: Specimens are bought up by a woman who makes anonymous writers regret it.
        dealer:
          found: >
            He buys the Hall's waste paper to feed his stock. The termites have not reached this card.
          pointer: The Hall sells its old cards to a man with many very small mouths to feed.
    denial: That note came off no machine that I can unlock.
    other_denials:
      - I have no key to the machine that typed that note.
      - Me, type that note? I can't even unlock the machine!
    admits: >
      {self.last} goes along the line with a pin. "I can use that machine. He would have spotted it in
      a second, wouldn't he? Whoever he was."
    overturns: >
      It was no chance that he was at home. Somebody sat down in {finding}, and typed him one last
      evening with his wife.
    planted: >
      {culprit.last} typed the note on {framed.last}'s machine, knowing that its faults were as good
      as a signature.
    props:
      letterhead: The Hall of Names
      note: >
        You have been doing too much. Go home in good time tonight, and do not bring a book. The big
        page can go unread until morning.
      tag: Left for him on {night.weekday}
      firm: Serif & Sons
      premises: The Hall of Names
      machines: [the index room, the almonry, the ink cellar, the anteroom, the scriptorium]
  witnesses:
    ask: At what time did the Register scream?
    head:
      name: the three accounts of the scream
      tie: >
        The Register screams once when it loses a name. Fix that moment, and you know when the culprit
        was kneeling on it.
      handed: >
        {self.last} has three statements that a constable took down, before he forgot what they were
        about.
      at:
        ward: >
          Three of the inmates were on the Hall steps that night. They have had their accounts written
          out, and are not speaking.
        club: The porter collected three accounts of the scream, so that a member could complain of it.
    tail:
      name: the roof watcher's log
      seek: Somebody logs everything that passes over the Hill at night.
      at:
        hexwright:
          found: She has been logging the sky, to see where her work goes astray.
          pointer: >
            One tradeswoman has been watching the sky all month, to learn why her deliveries miss.
        desk:
          found: His telescope swings round to the skylight at night, and keeps a log by itself.
          pointer: There is only one telescope on the Hill, and it is where he used to sit.
    denial: When the Register screamed, I was with people who can swear to it.
    other_denials:
      - I have witnesses for the moment the Register screamed.
      - That scream again? I was in company when it came.
    admits: >
      {self.last} finds the line. "Nobody can speak for me just then. I heard it too. I have been
      hearing it since."
    overturns: >
      The Hall says that the name was nibbled away quietly. It screamed, at {finding}, and one person
      in three told the truth about it.
    props:
      question: When did you hear the Register scream?
      witnesses:
        - who: A bootblack
          says: Just as {event}, guv. And {detail}. I look up a lot, since the lightning.
        - who: A ragpicker
          says: "{Event}, and I dropped my sack. {Detail}, dear, I'm sure of it."
        - who: A former bishop
          says: It was as {event}. {Detail}. I no longer have any reason to lie.
      record: Seen Over the Hill
      columns: [What flew over, The Hall's vane]
      events:
        - {logged: A curse, told: a curse flew over}
        - {logged: The owl post, told: the owl post flew over}
        - {logged: A lost hat, told: a lost hat flew over}
      details:
        - {logged: Crowing, told: the weathercock was crowing}
        - {logged: Asleep, told: the weathercock was asleep}
        - {logged: Absent, told: the weathercock was absent}
      footing: All that flew over is entered, with the state of the weathercock. Times are by the stars.

false_threads:
  toll-call:
    head:
      name: the slip that he queried
      tie: >
        Somebody made a private call from the Hall, a week before the erasure. He queried it, and he never
        dropped a query.
      handed: >
        {self.last} has a torn toll slip with "Whose?" in the margin, in a hand that nobody knows.
      at:
        desk: Second on the spike is a torn toll slip. He has written "Whose?" on it.
        wife: A torn toll slip went through the wash, in a shirt too big for her.
    tail:
      name: the list of unlisted numbers
      seek: Numbers that are in no book are still on somebody's list.
      at:
        club:
          found: The steward has every unlisted number in the City, and who is allowed to know it.
          pointer: Such lists are kept by stewards, for gentlemen who cannot be touched.
        unmentioned:
          found: Unlisted numbers end up here, like everything else that is left out.
          pointer: Whatever is left out of a book ends up lodging with the people who were.
    denial: Whatever number is on the slip that he queried, I never knew it.
    explained: >
      {self.last} finds a dime, and lays it on the slip. "There. I was leaving word that I would be
      late. It was a private matter." You wait to hear how private.
    props:
      company: Quill Exchange
      origin: From the Hall, the week before
      tag: Queried by the proofreader. Somebody has since torn it.
      title: Numbers left out of the book
      lines: [the corner shop, the porter's lodge, the back parlor, the cab shelter, the roof hut, the coal office]
      footing: Each number is known only to those written beside it.
  print:
    head:
      name: the inky heel mark
      tie: >
        Somebody left the Hall by a window, three nights before the erasure. It looks very like a rehearsal.
      handed: >
        {self.last} took an inky heel mark off a windowsill, with blotting paper, and had it
        photographed.
      at:
        register: >
          There is an inky heel mark on the gallery windowsill. A clerk has had it photographed, for
          the index.
        hexwright: >
          The beadle brought her a heel mark, and wanted its owner given corns. He could not afford
          it.
    tail:
      name: the cobbler's cards
      seek: The Hall's cobbler draws every heel that he sees.
      at:
        ward:
          found: >
            The cobbler is in bed nine, with an admiral's seasickness. His cards are under the pillow.
          pointer: He sold the loan of his name for soup, and now lies among the paupers.
        dealer:
          found: The cobbler buys his beetle-black here, and has left his cards as security.
          pointer: He has pledged his cards with the man who sells him crushed beetles for polish.
    denial: I have no key to the overshoes that left that mark on the windowsill.
    explained: >
      {self.last} looks at the heel for a while. "The door writes down when you go. There is somewhere
      I go that I don't want written." You ask where.
    props:
      mark: heel
      found: On a windowsill of the Hall, three nights before
      firm: Footnote Shoe Repairs
      account: Hall overshoes
      things: [the red overshoes, the black overshoes, the ruled overshoes, the gilt overshoes, the calf overshoes, the foxed overshoes]
      custody: Each pair has its own locker. Only those named have a key, and none is lent.
      idle: Owner forgotten

solution: >
  {culprit.name} scraped {victim.name} out of the Register at {hour}, and
  confessed it to {subject.formal} that night.
right: >
  {culprit.first} is made to write the name back, with the point of the same knife. Across the City
  a woman drops a dish and runs out without her coat. He reads the new line over, and finds one
  small mistake.
wrong: >
  {culprit.name} keeps the knife, and sharpens pencils with it. For a few weeks there is a dent in
  the chair by your desk. Then you find a name on your cuff, and send the shirt to be washed.
