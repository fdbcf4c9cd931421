titles: [Unredeemed, The Shadow on Ticket Nine, Held Against a Loan]
hook: The City lends money on shadows. The woman who priced them lies dead in the vault.
content_note: A death by strangling; debt; exhaustion.
scene: the Pledge Office
deed: the killing
locale:
  district: Tallow Ward
  division: Tallow Ward Station
  streets: [Wick Street, Farthing Row, Dipper's Lane, Lantern Hill, Snuffers' Walk, Mutton Street, Cold Harbor]
  ways: [the Chandlers' Bridge, the Long Arcade, Gasworks Road]
  exchange: TAllow
  year: 1931
victim: {sex: woman, age: 61, role: chief appraiser at the Pledge Office}
subject: {sex: man, age: 57, role: the Comptroller of Pledges}

opening: >
  Eleven people are waiting at the station's front desk, under the big lamp, and the floor behind
  them is perfectly bare. They have pawned their shadows to the City. Now they have taken up a
  collection, and it is in a sock. "She always gave a fair price," their spokesman says, and yawns
  until his jaw cracks. "We'd like it looked into."
story: >
  {victim.name} appraised shadows at the Pledge Office on {street} for thirty years. On
  {night.weekday}, {night.day}, she died in the vault. The report says that a shadow
  slipped its hanger and choked her. The shadow has been burned, and the file closed.
cover_up: >
  {subject.name}, {subject.role}, rents the pawned shadows to a mill by night, and their owners wake
  worn out. {victim.last} had noticed. A murder inquiry would have meant an inventory, so he blamed
  the stock.
heavy:
  who: A prizefighter's shadow, which {subject.formal} keeps in his hatband.
  physique: 5
  phantasm: 1
villain:
  physique: 3
  phantasm: 4
  scene: >
    Three shadows come under your door, and then {subject.formal} knocks. "I can always tell when
    somebody is carrying too much," he says. "It collects in the shadow, you know, like silt. Let me
    have yours for one night. It will come back light as a girl's, and you will owe me hardly
    anything." He has brought a hanger.
  strikes: >
    He turns up the lamp, and all three of his shadows leave him. They go along the wall to where
    yours is standing, and take it by the arms and the throat.
  falls: >
    Yours shakes them off. The dancer's looks at him, and walks out, and the others follow. He has had
    none of his own for years.
  escapes: >
    Three shadows leave by three doors, and he is behind one of them. Yours comes home at dawn, and
    will not say where it has been.
showdown: >
  You find {culprit.name} at the back of the vault, feeding pawn tickets into the stove. You hold up
  the warrant and the sigil. Four thousand shadows lift one arm each, and point.
price: your shadow, every night for life. You will never wake rested.
troubles:
  haunting: >
    Under a streetlamp your shadows stop, though you walk on. They are reading a handbill. It offers
    steady night work.
  ambush: >
    The stairwell bulb swings. On the wall a big man takes off his robe and puts up his fists. There
    is nobody on the stairs.
  reprimand: >
    The Commissioner has a loan coming due, and has been reminded of it. He reads your expense
    sheets aloud to the whole day shift.

leads:
  - id: vault
    name: The Vault
    hint: The night porter says that the stock has been passing something from hanger to hanger.
    tip: Four thousand shadows on wooden hangers. Nobody has asked them anything.
    approaches: {open: Let them act it out, book: Search it rack by rack}
    spell: Warding Lock
    risk: Stain
    scene: >
      It smells of old coats. The racks run back farther than the building does. As your lamp goes by,
      every flat gray head turns to follow it.
    found: >
      They can barely lift their arms, let alone choke anyone. Their hands are worn through at the
      fingertips, and there is cotton lint in every fold. These have been working.
    failed: They crowd onto you, starved for a body. You wear nine of them home.
  - id: morgue
    name: The Morgue
    hint: >
      An attendant has mopped round something for three days, and wishes that somebody would sign for
      it.
    tip: The surgeon signed in four minutes. He generally takes longer over a sandwich.
    approaches: {book: Demand a second examination, bend: Drink with the attendant}
    spell: Principles for Sale
    scene: >
      She is in drawer twelve. Her own shadow sits on the floor beside it, hugging its knees. The
      attendant mops around it.
    found: >
      A shadow leaves no mark. This mark is half an inch wide, and you can read the numbers on it,
      backward. It was her own tape measure, and it took hands.
    failed: The surgeon has you put out. You come back tomorrow, as relatives.
  - id: nine
    name: The Man on Ticket Nine
    hint: A piano tuner has sent for you. The note smells of smoke, and you can see through the hand.
    tip: It was his shadow that they burned. He has not left his bed since.
    approaches: {bend: Sit with him and listen, resist: Look at what is left}
    spell: Healing Whispers
    risk: Stain
    scene: >
      A piano tuner lies in a room with six lamps, smelling faintly of smoke. The light goes through
      him a little. He apologizes for not getting up.
    found: >
      His shadow was picked because his interest was overdue. He shows you the order, signed by
      {subject.name}. "It was afraid of geese," he says. "It never hurt a soul."
    failed: He starts to come apart at the edges. You hold him together until morning.
  - id: mill
    name: The Dark Mill
    hint: >
      A bobbin has been thrown through the station window, with cotton wound round a plea to come by
      night.
    tip: A cotton mill by the canal has doubled its output, and buys no lamp oil.
    approaches: {force: Go in by the roof, blend: Walk in with the sweepers}
    spell: Ghost-Step
    risk: Burnout
    scene: >
      Six floors of looms are running flat out behind bricked windows. There is no canteen, no
      washroom and no coat hook in the place.
    found: >
      One arc lamp lights a whitewashed wall, and the night shift is on it, in rows, weaving. Each
      has a pawn ticket pinned to its ankle. The foreman pays a penny a head.
    failed: A drive belt takes your coat, and nearly the arm. You hide in a bale.
  - id: lodgings
    name: Her Lodgings
    hint: A landlady wants to let a room, and will burn whatever is in it on Saturday.
    tip: Her landlady says that she had taken to weighing things at night.
    approaches: {book: Have the seal lifted, bend: Try the scullery window}
    spell: Butterfly Dream
    scene: >
      One chair, one cup, and a jeweler's scale fine enough to weigh a sigh. The wallpaper has been
      ruled into columns, from ceiling to floor.
    found: >
      She weighed each shadow coming in and going out. They all lost a tenth. By the bed are sixty
      tickets that she had redeemed from her own wages, and mailed back unsigned.
    failed: The landlady has begun repapering. You spend a day with a kettle.
  - id: dispensary
    name: The Free Dispensary
    hint: A doctor has sent you a prescription. It says "One detective, to be taken at once."
    tip: Half the ward has the same complaint, and the doctor has been told to call it laziness.
    approaches: {blend: Wait your turn on the bench, book: Subpoena the case notes}
    spell: Face-Thief
    scene: >
      Forty patients doze along the wall. Their hands move in their laps, left, right, and back, all
      exactly in time.
    found: >
      Every one has a weaver's cough, and none has seen a loom. The doctor wrote to the Pledge Office
      about it. Only {victim.formal} answered. She asked for a list.
    failed: You fall asleep on the bench, and wake with your own hands going.
  - id: at-home
    name: The Comptroller's At-Home
    hint: A harpist says that something was pushed behind the piano at her last grand engagement.
    tip: The head of the Pledge Office gives a musical evening. You are not invited.
    approaches: {force: Arrive looking magnificent, bend: Carry in the ice}
    spell: Bystanders
    scene: >
      Chandeliers, a harpist, lobster. Your host casts three shadows, all younger than he is. One of
      them is a dancer's.
    found: >
      In the study is a mill's check, made out to {subject.name}. On the blotter he has tried out
      "regrettable," "freak" and "faulty hanger." Underneath is written, "The fool rang me at HOME."
    failed: You are recognized, and asked to say a few words. You try again as plumbers.
  - id: market
    name: The Noon Market
    hint: >
      At midday a rabbit appeared on your wall, then a goose, and then a finger pointing to the
      viaduct.
    tip: Shadows that were never called for meet under the viaduct, when the sun is highest.
    approaches: {resist: Go in and stay solid, open: Send your own in to ask}
    spell: Lumen Lux
    risk: Stain
    scene: >
      They lie about the cobbles like spilled ink, trading hats. They speak with their fingers: a
      rabbit, a goose, a barking dog.
    found: >
      These ran away from a mill. {victim.formal} used to slip them out with the evening mail.
      They make a thin woman with a tape measure, and then they all take off their hats.
    failed: Yours does not want to leave. It sulks behind you, a step late, all day.

suspects:
  - sex: woman
    age: 48
    role: the presser
    title: Mrs.
    place: the Vesper Baths
    physique: 4
    motive: "{victim.last} had been finding fault with her work."
    secret: She meets her drowned husband at the river stairs.
    manner: Red forearms, pins in her mouth. Straightens your shadow with her foot.
    grudge: >
      {subject.formal} pays her by the patch to hide the wear. It has bought her a house.
      {victim.last} had begun counting stitches.
    statement:
      opinion: She could find a darn in the dark, and she never let one go by.
      aside: I have pressed shadows for twenty years and never been so much as pinched.
    guilty: >
      {self.first} had bought a house by patching the worn shadows. {victim.last} held one up to the
      lamp and said, "This is your stitch." The tape measure was already around her neck.
    hint: Your coat came back from the hook ironed, with a pin in the cuff and a note to call.
    lie:
      says: I am a widow, and I have not kept company with any man since.
      paper:
        form: note
        head: Left on the River Stairs
        subhead: Very wet
        text: >
          {self.first}, high water is at nine on Friday. Bring the pie with the egg in it. Do not wear
          your good shoes, as I drip.
        signed: Your Albert
      caught: >
        She takes the pins out of her mouth. "He's drowned, so I am a widow. He just comes up. If the
        pension people knew, they'd call it living together."
    unmasked: >
      "It's got a bay window, my house. Every brick of it's a patch on some poor soul's elbow." She
      smooths your shadow with her foot. "She held one up to the lamp and said, this is your stitch.
      And then she said, it's lovely work. Twenty years I'd waited for that. She had the tape round
      her neck, like always, and one end was longer than the other. I went to put it straight."
  - sex: man
    age: 27
    role: the counter clerk
    place: the Chess Automaton's booth
    motive: "He wanted {victim.last}'s job, and said so."
    secret: He goes courting in a handsomer man's shadow.
    manner: Folds himself small in any chair. Answers the question after next.
    grudge: >
      He tells customers that their shadows are being aired, and {subject.formal} promised him her
      job for it. {victim.last} meant to have him dismissed instead.
    statement:
      opinion: She taught me the trade, and marked my work in red to the last.
      aside: Customers still ask for her, and I say that she has stepped out.
    guilty: >
      {self.first} had lied to every customer, for the promise of a promotion. He went to ask
      {victim.last} for a reference, at least. She had written one already, and let him read it.
    hint: A young man from the front counter has answered a question that you have not asked yet.
    lie:
      says: I have never borrowed so much as a pin from the stock.
      paper:
        form: letter
        head: A Lady, Second Floor Front
        subhead: To the Pledge Office
        text: >
          Who is the cavalry officer whose shadow passes my blind each night? I ran down, but there
          was only your {self.formal}, out of breath.
      caught: >
        He folds up smaller. "She waves to it. She has never waved to anything of mine. I always brush
        it before I hang it up."
    unmasked: >
      "You'll ask what the reference said. It said that I had the best eye she had ever trained, and
      that I was not to be trusted with the poor." He nods. "Then you'll ask if it was true. She'd
      blotted it and everything. She stood there while I read it, in case I had any questions. And
      you'll ask if I've got her stool now. Yes. It's too high."
  - sex: man
    age: 59
    role: the auctioneer
    place: the Moth Fanciers' Club
    phantasm: 3
    motive: "{victim.last} had stopped his last three sales."
    secret: His voice is rented, and he slips out to pay for it.
    manner: A glorious baritone. Says everything three times, the last with a rap.
    grudge: >
      He sells off the shadows that the mill has used up, as "lightly worn," and splits the take with
      {subject.formal}. {victim.last} called it fraud.
    statement:
      opinion: A fine woman, a rare woman, and ruinous to do business with.
      aside: I have put her desk in the spring catalog, out of respect.
    guilty: >
      {self.first} had been selling worn-out shadows as sound. He went down to make {victim.last} an
      offer, raised it twice, and gave her fair warning. She did not bid.
    hint: >
      A splendid voice rang the station to say that it had something for you, going, going, and rang
      off.
    lie:
      says: This voice has been in my family for generations.
      paper:
        form: receipt
        head: Secondhand Voices
        subhead: The doorway, Wick Street
        text: >
          {self.formal}. One week's hire of "The Archdeacon." Customer's own is held as security, and
          has been oiled.
      caught: >
        "Hired, hired, hired." For one word it slips, and you hear a hinge. "Nobody would bid a penny
        to that. Would you? Would you?"
    unmasked: >
      "I offered her a tenth. I offered her a quarter. I offered her half, half, half, and she went on
      writing labels." The baritone is wavering. "I said, fair warning, madam. I have never in my life
      said that and not brought the hammer down. One cannot. The room would lose all confidence." The
      week's hire runs out as he stands there. "Gone," he creaks.
  - sex: woman
    age: 34
    role: the van driver
    place: the Widows' Boxing Gym
    physique: 4
    motive: "{victim.last} had asked her to explain her mileage."
    secret: She is teaching her brother's ghost to cross streets.
    manner: Chews a match. Stands where she can see the door and the van.
    grudge: >
      She hauls the shadows to a mill and back. {subject.formal} holds her own as security, and would
      burn it if the story got out.
    statement:
      opinion: She was the only one in that building who said good morning to a driver.
      aside: I drove her to the morgue myself, and didn't put in for it.
    guilty: >
      {self.first} drove the shadows to the mill, and her own was held hostage for her silence. She
      asked {victim.last} to wait until she had saved enough to redeem it. The answer was a kind no.
    hint: >
      A van has been parked across from the station all morning. Its driver has chewed a box of
      matches, deciding.
    lie:
      says: I've got no family, living or otherwise, and nobody I go to see.
      paper:
        form: memo
        head: Traffic Constable
        subhead: Gasworks corner
        text: >
          {self.name} was at the curb again for an hour, holding hands with nothing. She says "Look
          left, Davy, now right." They got halfway.
      caught: >
        She spits out the match. "My brother. A tram got him, and he's been stuck on that curb two
        years. We'll do it by Christmas."
    unmasked: >
      "He's got mine in his desk. He takes it out sometimes, and lights a cigar near it." She looks at
      the bare floor behind her. "I was nine weeks off buying it back. I said, give me nine weeks. She
      said there were people who wouldn't last nine weeks, and she was right, and she called me my
      dear. She was the only one who ever said good morning. I drove her very carefully."
  - sex: man
    age: 66
    role: the Office's exorcist
    title: Canon
    place: the Insomniacs' Mission
    phantasm: 4
    motive: "{victim.last} had asked to see his license."
    secret: He takes lessons in belief from a woman who sells whelks.
    manner: Snuff on his bib. Blesses things absently, including the ashtray.
    grudge: >
      Each morning he certifies that every shadow has rested. {subject.formal} knows that his license
      lapsed with his faith. {victim.last} wanted the certificates withdrawn.
    statement:
      opinion: She believed in nothing but weights, and I rather envied her.
      aside: I said a few words over her, such as I could remember.
    guilty: >
      {self.first} had sworn each morning that the shadows were rested. {victim.last} asked him,
      gently, what he had sworn by. He found that he could not bear to be asked again.
    hint: >
      Somebody has absently blessed your inkwell, and left snuff on the blotter, and not liked to
      wait.
    lie:
      says: My faith has never given me a moment's trouble.
      paper:
        form: receipt
        head: Ma Tuckett, Whelks
        text: >
          {self.formal}. One saucer of whelks, and twelve lessons. He has nearly got the hang of luck,
          and next week we try ghosts. Practice daily.
      caught: >
        "She believes in everything," he says wistfully. "I stand near the barrow. Last week I very
        nearly thought that it would be fine on Sunday."
    unmasked: >
      "Every morning I put my hand up and swore that they had rested. She never called me a liar. She
      only asked what I swore by. She really wished to know; she thought that it might be something
      one could weigh." He blesses the stove. "I looked, you see. I went all the way in and looked,
      for her. And she opened her mouth to ask again."

clues:
  hour:
    settled: The vault's floor is one great scale, and its chart shows her falling at exactly {hour}.
    official: The hour is given as {official}, when the porter remembers feeling a chill.

threads:
  sigil:
    ask: Which watchword hushed the stock?
    answers_hook: true
    head:
      name: the scrap of dark
      tie: >
        The stock raises an outcry at any visitor who does not hush it with a watchword. It was hushed
        once that night, by her killer. This was listening.
      handed: >
        {self.last} found a scrap of somebody's shadow caught in a cuff. It is plain black, and
        flinches at voices.
      at:
        vault: The shadow nearest the door tears off its own ear, and holds it out. It is plain black.
        nine: >
          One scrap of his shadow did not burn. It hung by the door, and it is the ear. It looks
          blank.
    tail:
      name: the Office's list of hush words
      seek: The Office has a wheel for its words, and a list of who has each.
      at:
        at-home:
          found: The list is in the study, in a frame. He thinks that the wheel is decorative.
          pointer: The only list is at the chief's own house, where he shows it to his guests.
        market:
          found: >
            A runaway brought the list away, printed on its chest. It lies still while you trace it.
          pointer: One shadow ran off with the list. Runaways can be met when the sun is highest.
    denial: Whatever hushed the stock that night, it was no word that I had then.
    other_denials:
      - I didn't have the word that hushed the stock, not then.
      - Me, hush the stock? I couldn't have said the word just then!
    admits: >
      {self.last} says nothing, but the shadow of the lamp goes quiet. "Very well, I knew it. So would
      you, if you had to work among them."
    overturns: >
      No shadow slipped its hanger. They were all told {finding}, and had to hang there and watch.
    planted: >
      {culprit.last} hushed the stock with {framed.last}'s word, and said it close to the nearest ear.
    props:
      found: On a shadow's ear, from the vault, {morning.short}
      register_name: "Pledge Office: Hush Words"
      words: [LEND, LOAN, LONE, DEAL, LEAD, DOLE]
  wrong-hour:
    ask: When did she really die?
    head:
      name: the bill sticker's note
      tie: >
        She died while the second moon was up. Whoever killed her was in the vault in those ten
        minutes, and in nobody's sight.
      handed: >
        {self.last} found two papers pasted to {self.his} back, and supposes that a bill sticker wants
        them delivered.
      at:
        dispensary: >
          A bill sticker on the bench has not slept since. He pastes two papers to your sleeve.
        vault: Two papers have been pasted to the outside of the grating, facing in.
    tail:
      name: the knocker-up's list of clocks
      seek: The ward's knocker-up checks every clock, and knows which lie.
      at:
        mill:
          found: >
            The knocker-up's list hangs in the foreman's box. Shadows are docked for lateness like
            anybody else.
          pointer: He sells his list to the one works that runs all night without a lamp.
        lodgings:
          found: >
            The knocker-up has the room below hers, and lent her his list. She has checked his
            figures.
          pointer: He rents the room under hers, from the same landlady.
    denial: Get the true time, and you'll find I was in plain view for it.
    other_denials:
      - People could see me at the time she really died.
      - Whenever she really died, I was in plain sight, I tell you!
    admits: >
      {self.last} counts it off. "Nobody had me in sight then. The porter's chill suited me very
      well."
    overturns: >
      The porter's chill was a draft. She died at {finding}, by the light of two moons, and both
      showed somebody solid.
    props:
      firm: Tallow Ward Knocker-Up
      setup:
        form: note
        head: To the Police
        text: >
          Not at {official}. I was at supper then. Through the vault grating I saw two solid people
          struggle, and her drop. Both moons were shining on them. I have no watch, and I ran.
        signed: A Bill Sticker
      turn:
        form: report
        head: City Observatory
        subhead: Night of {night.day}
        rows:
          Object: The spare moon
          Rose: "{from} p.m."
          Withdrew: "{to} p.m."
        text: Not seen before or after. It seemed to be looking for something.
  changed-key:
    ask: Which candle showed the door?
    answers_hook: true
    head:
      name: the inspector's memo
      tie: >
        One pass candle was lit at the vault that night. Whoever had it at the time went in and killed
        her.
      handed: "{self.last} was given two papers to make spills of, and read them first."
      at:
        lodgings: The morning's post is still on her mat. Two of the letters are about candles.
        at-home: Two papers have been folded small, to wedge a candle in the chandelier.
    tail:
      name: the candle book
      seek: Every trade of a pass candle goes in a book.
      at:
        vault:
          found: The candle book hangs on the last hanger, wearing a small shadow of its own.
          pointer: The book is hung up with the stock, behind the door that it concerns.
        morgue:
          found: The candle book was in her apron. The attendant has been reading it for the smell.
          pointer: She had the book in her apron, and it went wherever she did.
    denial: Find which candle was lit. I couldn't have had it at the time.
    other_denials:
      - I had no way of getting that candle just then.
      - How would I have come by that candle at the time? I couldn't!
    admits: >
      {self.last} sniffs a cuff, and puts it behind {self.his} back. "I could get at that one. It's a
      pleasant smell. It used to be."
    overturns: >
      A shadow cannot light a candle. Somebody struck a match, held up {finding}, and waited for the
      door.
    planted: "{culprit.last} lit the candle while it stood in {framed.last}'s name, and let it drip."
    props:
      slip: The drips by the door are from the {age} of the two.
      book: Pass Candles, Traded
      keys: [the bayberry one, the tallow one, the beeswax one, the myrrh one, the camphor one]
      setup:
        form: memo
        head: Inspector of Wards
        subhead: Pledge Office vault
        text: >
          She had a visitor. After hours the vault door appears only by the light of a pass candle,
          and her killer lit one. There are five. Staff trade them constantly, for the smell.
      turn:
        form: letter
        head: Gault & Daughter
        subhead: Candlemakers, {morning.day}
        text: >
          We regret that three of your five pass candles were poured without wicks, and could never
          have been lit. The two good ones are {one} and {other}.
  guilty-knowledge:
    ask: What was left off the notice?
    head:
      name: the constable's withdrawn report
      tie: >
        Whoever spoke of the missing detail before it got out either saw it, or was told by one who
        did. Her killer is among them.
      handed: "{self.last} was told to put a sealed envelope in the stove, and has been too tired to."
      at:
        morgue: >
          The constable slipped his report into the drawer with her, where the Comptroller would not
          look.
        nine: The constable who burned his shadow came to say sorry, and left these on the bed.
    tail:
      name: the reporter's notebook
      seek: A reporter spoke to all the staff, and took it down.
      at:
        dispensary:
          found: >
            A reporter is asleep on the bench, with his hands weaving. His notebook has slid to the
            floor.
          pointer: >
            He pawned his shadow on the way out, and is now waiting to see a doctor who doesn't
            charge.
        at-home:
          found: The reporter has been bought off with lobster. His notebook is with the coats.
          pointer: He dropped the story on being invited to a musical evening.
    denial: I never said a thing about how she was found that wasn't public first.
    other_denials:
      - All I said about how she was found was public already.
      - I only repeated what everyone knew about how she was found!
    admits: >
      {self.last} stares at the pencil marks. "I said that. I must have had it from somebody. In this
      ward the very walls pass things on."
    overturns: >
      The report says that she died alone with the stock. Somebody solid knew better than the notice
      did. {finding}.
    props:
      notebook: "Evening Lantern: Notes"
      details:
        - {said: "To think she died with her spectacles pushed up, like always.", printed: her spectacles were pushed up}
        - {said: And half a pear still waiting for her., printed: half a pear was left}
        - {said: It's her being in carpet slippers that I keep thinking of., printed: she wore carpet slippers}
        - {said: She had the chalk in her hand to the end., printed: she was holding chalk}
        - {said: "She had a thimble on, of all things.", printed: she had on a thimble}
      setup:
        form: report
        head: Constable's Report
        subhead: Withdrawn from file
        text: >
          Two sets of footprints, so not a shadow. I found her, sealed the vault and saw her taken
          out in a closed box. No employee has seen or been told anything beyond the notice on the door.
      turn:
        form: clipping
        head: The Evening Lantern
        subhead: Pledge Office Shut
        text: >
          The notice on the door says only that {printed.1}, {printed.2}, {printed.3}, and
          {printed.4}.
  torn-half:
    ask: Which ticket did her shadow snatch?
    answers_hook: true
    head:
      name: the stub that her shadow kept
      tie: >
        Her own shadow fought for her. All that it could lift was one scrap of pasteboard, out of the
        killer's pocket.
      handed: >
        {self.last} was followed home by a thin woman's shadow. It left a stub on the step, and
        pointed toward the police.
      at:
        morgue: Her shadow looks you over. Then it unclasps its knees, and there is a stub in its hand.
        market: >
          Her shadow sent them something to keep. It comes to you across the cobbles, from hand to
          flat hand.
    tail:
      name: the book of staff loans
      seek: Staff loans are torn from a book, which keeps the other half.
      at:
        lodgings:
          found: >
            The book of staff loans is on her scale. She had been checking the interest, in their
            favor.
          pointer: She did the staff's loans herself, after hours, in her own room.
        mill:
          found: The Office's old ticket books come here, to be wound into bobbins. This one is next.
          pointer: Filled books are sold for bobbin cores, to a firm by the canal.
    denial: That stub is off no ticket that I could ever have carried.
    other_denials:
      - I could never have carried the ticket that stub came from.
      - That stub again? I never had any way of holding that ticket.
    admits: >
      {self.last} fits the edges together. "We all borrow, on what they pay. Yes, I could carry that
      one. One doesn't like it known."
    overturns: A shadow did take part. It was hers, and it was on her side.
    planted: >
      {culprit.last} went down with {framed.last}'s ticket sticking out of a pocket, where even a
      shadow could reach it.
    props:
      firm: Municipal Pledge Office
      ticket: Staff loan
      terms: Against next week's wages. Keep this half.
      found: Taken from her killer by her shadow, {night.short}
      holders: Lent to
      proxy: May also redeem
      outsider: The late cashier
      custody: A ticket weighs forty pounds in the pocket of anybody not named here.
  photograph:
    ask: When did every shadow in the street flinch?
    head:
      name: the spirit photographer's plate
      tie: >
        As she died, every shadow in the ward flinched, and jogged a photographer's elbow. He has no
        watch. Whenever this was, her killer was in the vault, unseen.
      handed: >
        {self.last} bought a picture from a street photographer, who said that he could not have it in
        the house.
      at:
        nine: >
          A photographer came to take him, and got only the bed. He left another picture, by way of
          apology.
        dispensary: >
          A photographer is having his elbow seen to. He shows everyone the picture that did it.
    tail:
      name: the book of the street
      seek: Somebody watches that street all night, and notes each change.
      at:
        market:
          found: The runaways watch the Office every night, for friends. They have kept a book, in soot.
          pointer: The only watchers there are runaways, and they can be interviewed at twelve sharp.
        mill:
          found: >
            The foreman keeps a lookout across from the Office, to say when the van may load. Here is
            his book.
          pointer: >
            A lookout is posted there by the people who hire the stock, and he has lint on his coat.
    denial: Put what time you like on that picture. I was in plain sight for it.
    other_denials:
      - People could see me when that picture was taken.
      - That picture again? Whatever its time, I was in plain view.
    admits: >
      {self.last} holds it by the edges. "Then nobody saw me. Mine flinched too, you know. I thought
      that it was something I had eaten."
    overturns: >
      The whole ward felt her go, at {finding}. The Office chose an hour when nobody had felt
      anything.
    props:
      view: street
      sign: Candles
      things: {sign: the chandler's sign, blind: the upstairs blind, truck: the tallow van, lamp: the gas lamp}
      caption: Across from the Pledge Office, {night.short}
      record: The Street, Watched
      place: "{street}, {night.date}"
      occasions: The photographer had his tripod up only at these times.
      aside: A cat goes by, without its shadow.

false_threads:
  money:
    head:
      name: the foreman's reckoning
      tie: >
        The mill made somebody a present, weeks before she died. The mill does not give something for nothing.
      handed: "{self.last} found a page of sums in the fold of a returned shadow."
      at:
        mill: A page of the foreman's sums has been woven into a bolt of sheeting. You cut it out.
        market: One of them stole a page from the foreman as it ran, and has been wearing it as a hat.
    tail:
      name: the page of deposits
      seek: The staff all bank at one place, which writes everything down.
      at:
        nine:
          found: >
            He last tuned the bank's piano, and found a page in the strings. He has been meaning to
            take it back.
          pointer: That page fell into the bank's piano, and left with the man who came to tune it.
        lodgings:
          found: She had got a page out of the bank, and pinned it up among the columns.
          pointer: The bank says that she borrowed that page, to read in bed.
    denial: I have never banked a penny of the mill's money.
    explained: >
      {self.last} looks away. "It came in a bobbin, for looking at the wall when the van went out. I
      needed it for something private." You ask what.
    props:
      heading: Sundries, Pledge Office
      received: From the owners
      fee: Less, my share
      remark: For looking the other way at loading time.
      bank: Tallow Ward Penny Bank
      accounts: Pledge Office staff, last month
  typewriter:
    head:
      name: the begging note
      tie: >
        She had this a fortnight before she died. She had found somebody out, and she was not to be begged.
      handed: >
        {self.last} came on a typed note in her stool, where she kept things that she had decided to
        overlook.
      at:
        lodgings: >
          A typed note is in the pan of her scale. She has written its weight on it, and "Poor thing."
        dispensary: >
          She wrote her list of patients on the back of a typed note. The doctor has only just turned
          it over.
    tail:
      name: the card of type specimens
      seek: The Office's typewriters were all tried for a valuation.
      at:
        vault:
          found: The typewriters' own shadows are in pawn here, with a card of specimens tied on.
          pointer: The machines' shadows have been pledged, and the card hangs with them.
        at-home:
          found: >
            The card is in the study. He means to sell the machines, and has been showing it to
            guests.
          pointer: The chief took the card home, to show to buyers over the lobster.
    denial: That begging note came off no machine that I can unlock.
    explained: >
      {self.last} reads it, and winces. "She saw where I go. She never said a word, but she began
      leaving me half her lunch." You ask where that is.
    props:
      letterhead: Municipal Pledge Office
      note: >
        Madam, I beg you to forget where you saw me going on Sunday night. It does nobody any harm,
        and it is the one good thing I have got.
      tag: Sent a fortnight before she died
      firm: Carriage & Bell
      premises: The Pledge Office
      machines: [the front counter, the pressing room, the sale room, the van office, the vestry]

solution: >
  {culprit.name} strangled {victim.name} with her own tape measure at {hour},
  and afterward telephoned {subject.formal}.
right: >
  {culprit.first} is charged, and the trial requires an inventory. The mill stops. That night four
  thousand people sleep until noon. At the funeral it is overcast, but the ground is black with
  mourners.
wrong: >
  The file stays shut, and {culprit.name} goes back to work. The new appraiser does not own a scale.
  You get the sock back to the people who filled it, but they are too tired to count it.
