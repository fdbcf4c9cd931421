titles: [Return to Sender, The Last Collection, Gone Away]
hook: The dead answer letters, for a nickel. The woman who sorted them has been found in the mail.
content_note: A death by suffocation; grief; bereaved people cheated.
scene: the Dead Letter Office
deed: the killing
days_ago: 5
locale:
  district: Lethe Street
  division: Lethe Street Station
  streets: [Sealing Lane, Postern Row, Black Border Street, Pillar Walk, Gum Alley, Franking Hill, Mourners' Parade]
  ways: [the Post Road, Packet Stairs, the Parcel Bridge]
  exchange: LEthe
  year: 1931
victim: {sex: woman, age: 47, role: night sorter at the Dead Letter Office}
subject: {sex: man, age: 66, role: the Postmaster of the Dead}

opening: >
  An old man puts two letters on your desk. Both are from his wife, who died in the spring. The first
  is four pages long, and asks him to leave the house to the Post Office. The second came last week,
  and says only, "Eat something." He has his hat on his knees. "That one's her," he says. "So who have
  I been writing to?"
story: >
  The second was sent on by {victim.name}, night sorter at the Dead Letter Office on {street}. On
  {night.weekday}, {night.day}, she was found in the great pneumatic tube, with no air left in her.
  The Office says that she leaned in after a parcel.
cover_up: >
  The dead write seldom, and briefly. {subject.name}, {subject.role}, holds their real letters back,
  and sends long ones that ask for legacies. {victim.last} had found the real ones, and begun
  delivering them. An inquest would have opened the cellar.
heavy:
  who: Something that came up the tube unaddressed. {subject.formal} feeds it string.
  physique: 4
  phantasm: 3
villain:
  physique: 2
  phantasm: 5
  scene: >
    {subject.formal} brings the afternoon post himself. There is one letter, and you know the hand,
    though you have not seen it since the funeral. "It says that it wasn't your fault," he tells you.
    "Six pages. Does it matter so much who held the pen? You would sleep, and I should have a friend
    in the police." He lays it on the blotter.
  strikes: >
    He licks a black stamp, and calls out your address. Every tube in the wall opens its mouth, and
    the air starts to leave the room, taking you with it.
  falls: >
    The tube coughs, and hands you back, marked NOT KNOWN HERE. Then it delivers eleven years of
    complaints, all to him.
  escapes: >
    He sticks the black stamp on his own forehead, and steps into the tube. Every year afterward you
    get a card, in the hand of somebody you miss.
showdown: >
  You find {culprit.name} in the sorting room at the last collection, tying a label to a coat button.
  You hold up the warrant and the sigil. The great tube sighs, and drops one envelope, addressed
  to the murderer.
price: the one letter that somebody dead has been trying to write to you.
troubles:
  haunting: >
    A postcard is on your mat, in your own writing, very shaky. It is postmarked some years from now.
    It says that the weather is mild.
  ambush: >
    The pillar box on the corner was not there yesterday. It is breathing through its slot, and it has
    started to unfold its legs.
  reprimand: >
    The Commissioner hears from his mother every week, and she has never been so proud of him. She has
    written to say that you are upsetting her.

leads:
  - id: sorting
    name: The Sorting Room
    hint: A cleaner will not go back in among the Office's pigeonholes until somebody takes something away.
    tip: Ten thousand pigeonholes, and one brass tube that goes down and does not come up anywhere.
    approaches: {book: Have the tube opened, resist: Put your head inside}
    spell: Ghost-Step
    risk: Stain
    scene: >
      Letters go down all day, with a noise like swallowing. Her stool has been pushed under the
      bench. Her cardigan is still on it.
    found: >
      The hatch shuts with a wheel, and the wheel is on the outside. Inside are the marks of her
      shoes. She had time to pencil an address on her own cuff.
    failed: The draft takes your hat, and what you were thinking. You wait for them to be returned.
  - id: cellar
    name: The Cellar
    hint: >
      The Office's coal man says that he has not been let downstairs for eleven years, and heard
      whispering.
    tip: The Office has bricked up its own basement, on account of damp.
    approaches: {force: Take a pick to the wall, open: Ask to be let through}
    spell: Butterfly Dream
    risk: Burnout
    scene: >
      Sacks are stacked to the vaulting, and every one is murmuring. A path has been worn among them,
      by one pair of small feet.
    found: >
      These are the real replies. None is longer than a line. "Key under geranium." "Not cross."
      "Marry him." She had sorted them by street, and done as far as the letter C.
    failed: A stack comes down on you. You lie all night under other people's last words.
  - id: widower
    name: The Widower's House
    hint: >
      The old man says that there was something else in his envelope. It is at home, behind the clock.
    tip: He has signed it away, and lives in the kitchen so as not to wear it out.
    approaches: {bend: Cook him an egg, book: Go through the bequest}
    spell: Healing Whispers
    scene: >
      Forty letters are pegged over the range, to keep them dry. He knows them by heart. They are much
      more affectionate than she was.
    found: >
      He half knew. She never called him "beloved" in her life. The sorter came on foot, at dawn, and
      stood on the step until he had read it. She said that it was late, and apologized.
    failed: You call the letters forgeries. He asks you to go, and to come back when he is ready.
  - id: writers
    name: The Poets' Garret
    hint: >
      A rhymed confession has been slipped under the door. It does not scan, and the author is behind
      with his rent.
    tip: Nine failed poets have all paid their rent, and none will say what he is working on.
    approaches: {blend: Pass for a tenth, force: Kick the door in}
    spell: Face-Thief
    scene: >
      They sit along a plank, each with a shoebox of somebody's old shopping lists, learning the hand.
      One is crying, and using it.
    found: >
      They do sixty dead people a day, at a penny a page. The legacy goes in the third paragraph. A
      card on the wall says NEVER BE BRIEF, and is initialed by {subject.name}.
    failed: They take you for a publisher. It is two days before they have all finished reading.
  - id: medium
    name: The Ruined Medium
    hint: >
      Three raps came on your desk, meaning "Call." The sender has been out of work since the postal
      service began.
    tip: The nickel post put her out of business. She still sets the table for a séance.
    approaches: {open: Join hands with her, bend: Cross her palm}
    spell: Lumen Lux
    risk: Stain
    scene: >
      The trumpet has a fern in it. She has pawned the tambourine. The table greets you like a dog
      that is not walked enough.
    found: >
      The dead are frantic, she says. They write and write, and are thanked for things that they never
      said. The sorter has been through once, to ask if anybody had finished the Cs.
    failed: Everybody comes through at once. You speak in forty voices until the next night.
  - id: probate
    name: The Probate Court
    hint: >
      A judge's clerk has noticed the same sentence in three hundred wills, and has kept something
      back from the file.
    tip: The Post Office has been left three hundred houses, and a racehorse.
    approaches: {book: Move to see the wills, blend: Sit in as next of kin}
    spell: Principles for Sale
    scene: >
      Disinherited families wait on the benches, with their furniture. The judge is asleep. His wig
      goes on hearing the case.
    found: >
      Every will says "as my dear one has asked." The houses go to a Fund for Aged Postmen. There is
      one aged postman on its books, and he is {subject.name}.
    failed: You are made an executor. It takes a day to get out of it.
  - id: round
    name: Her Dawn Round
    hint: >
      A milkman used to meet her every morning, on foot, a long way from work. She gave him something
      to mind.
    tip: After her shift she walked nine miles, with a bag that was not the Office's.
    approaches: {force: Walk it in her time, blend: Go along with the milk}
    spell: City-Veins
    risk: Burnout
    scene: >
      Abbey Road, Acre Lane, Alma Terrace. At each door that she reached, somebody has put out a
      candle in a jam jar.
    found: >
      She delivered four hundred. People were angry at first, at getting so little. Then they went and
      looked under the geranium. The candles stop halfway down Cable Street.
    failed: You lose the way at the Bs, in the rain, and wear through a shoe.
  - id: stamps
    name: The Stamp Dealer
    hint: >
      A man with tweezers has been offered something rare, and wants to know if it is stolen before he
      buys.
    tip: He will pay anything for a postmark from the other side, and is always disappointed.
    approaches: {book: Impound his albums, resist: Look through his glass}
    spell: Mark of Omen
    scene: >
      The shop is one yard wide. He keeps his single genuine specimen in an icebox, and looks at it on
      his birthday.
    found: >
      A true postmark is cold, and shows no date. All those on the long letters were done with half a
      potato. He wrote to tell the Postmaster, and his shop was set alight.
    failed: You see what is engraved behind the king's head. He has to fan you for a day.

suspects:
  - sex: man
    age: 58
    role: the tube engineer
    place: the Bellows Menders' Hall
    physique: 4
    motive: "{victim.last} had asked him where the branch pipe went."
    secret: He posts himself parcels, so as to have something to come home to.
    manner: Slightly deaf. Wets a finger to test for drafts while you talk.
    grudge: >
      He fitted the branch that drops the real replies into the cellar. {subject.formal} told him that
      they were circulars. He has been careful never to look.
    statement:
      opinion: She never once sent down a parcel with loose string.
      aside: I have oiled that hatch every day since, and I don't know why.
    guilty: >
      {victim.last} brought {self.first} a letter from the cellar, nine years old, from his daughter.
      He had sent it there himself, with his own pipe. She reached into the tube for another.
    hint: >
      Somebody has been testing your door for drafts, and has left a smear of brass polish and a
      request to call.
    lie:
      says: I have more friends than I can keep up with. They're always sending me things.
      paper:
        form: memo
        head: Parcels Counter
        subhead: Query
        text: >
          Is it in order for {self.name} to be both sender and addressee, twice a week? He asks us to
          mark them "A Surprise."
      caught: >
        "I leave it a few days, so I forget what's in them." He wets a finger, and looks at it. "It's
        mostly soap."
    unmasked: >
      "It said, 'Dad, I'm not cold.' Nine years I'd been lying awake thinking she was cold. And it was
      under my feet the whole time, and I put it there, with a lovely bit of soldering." He turns an
      unseen wheel. "She said there were eleven more. She leaned in to get them. I couldn't stand
      eleven more. I only shut it so she'd stop handing them to me."
  - sex: woman
    age: 36
    role: the chief letter writer
    place: the Elegists' Circle
    phantasm: 3
    motive: "{victim.last} had called her style overdone."
    secret: She writes a cheerful column on poultry, as Uncle Ned.
    manner: Picks up your turns of phrase within a minute, and improves them.
    grudge: >
      She is eighty dead mothers, and the best that {subject.formal} has. Nobody ever read her until
      she was somebody else. {victim.last} was taking her readers.
    statement:
      opinion: She had no ear at all, and thought that a thing was good if it was true.
      aside: I was asked to do her epitaph, and for once nothing came.
    guilty: >
      {self.first} had comforted thousands, and believed that she did it better than the dead.
      {victim.last} showed her a man who had thrown out forty of her letters and framed two words.
    hint: You have a letter from yourself, asking you to call. It is your style exactly, but better.
    lie:
      says: I have never written a cheerful line, or published one.
      paper:
        form: receipt
        head: The Backyard Fancier
        subhead: Contributors
        text: >
          Pay {self.name} two dollars, for "Chuckles from the Coop" and "Uncle Ned's Egg Riddles."
          Readers ask for more.
      caught: >
        "I have never even met a hen," she says. "It just pours out. It is the only thing that I ever
        wrote in my own voice."
    unmasked: >
      "I gave that man his wife for a year. I gave her a tenderness that she never had the wit for. I
      sat up nights." She has begun to sound like you. "And he got 'Mind the stair,' on a bit of gray
      paper, and he had it framed. She took me to see it. She thought I'd be glad. I said, let me help
      you with that parcel, and I think it is the only short sentence I ever made."
  - sex: man
    age: 44
    role: the Office's solicitor
    place: the Codicil Club
    motive: "{victim.last} had cost him nineteen wills in a month."
    secret: He goes to strangers' funerals, so that somebody will have come.
    manner: Says "without prejudice" before good morning. Initials his own remarks.
    grudge: >
      He calls on the bereaved the day after the third letter, with a will ready. {subject.formal}
      allows him a tenth. {victim.last} had been calling the day before.
    statement:
      opinion: She was of sound mind, which made her very difficult to deal with.
      aside: She left eleven dollars and a bag, and nobody has contested it.
    guilty: >
      Nineteen wills had been torn up, and {self.first} had already spent his tenth. He brought
      {victim.last} an agreement to stop. She readdressed it to the police, and turned to post it.
    hint: >
      A letter reserves all its rights, admits nothing, and suggests that you might call at the
      writer's chambers.
    lie:
      says: I never attend a funeral unless there is a fee in it.
      paper:
        form: note
        head: Paupers' Ground
        text: >
          Mourners this month, one. It was {self.formal} each time, fourteen times. He asks me their
          names first, and then he cries.
        signed: The Sexton
      caught: >
        He initials the air. "I have seen what people leave, and whom to. Those leave nothing, to
        nobody. I find it restful, and then I find that I am crying."
    unmasked: >
      "It was a perfectly fair agreement. She was to have a cottage." He takes off his spectacles.
      "She read every clause. Nobody reads them. Then she wrote your address on it and reached for the
      tube, and I saw the whole thing as it would be put by the other side. I have drawn up four
      thousand last wishes. I could hear hers through the hatch, and I did not take it down."
  - sex: woman
    age: 63
    role: the counter mistress
    title: Mrs.
    place: the Temperance Billiard Hall
    phantasm: 3
    motive: "{victim.last} had offered her something, and been slapped."
    secret: She steams open the living's letters, and puts in kind postscripts.
    manner: Weighs everything that you hand her. Licks her thumb before each answer.
    grudge: >
      {subject.formal} pays her in letters from her husband, who has become a lovely man since he
      died. {victim.last} had found what he really wrote.
    statement:
      opinion: She would deliver a thing whether you wanted it or not.
      aside: I have put her down as Gone Away, which is all that we have a stamp for.
    guilty: >
      {self.first} had six years of loving letters from a man who had never been kind. {victim.last}
      kept trying to give her the real one. That night she put it in her hand.
    hint: >
      The woman who sells the black stamps has overcharged you a penny, and says that you must come
      for it yourself.
    lie:
      says: I have never opened a letter that was not addressed to me.
      paper:
        form: letter
        head: Gas Company
        subhead: Complaint
        text: >
          Our final demands are arriving damp, with "But don't you worry, dear" added at the foot. The
          writing is that of your {self.formal}.
      caught: >
        She licks her thumb. "Well, somebody should say it. I do about forty a night. There's a couple
        in Gum Alley got married on my postscripts."
    unmasked: >
      "He calls me his little wren. Every Friday. I know who writes it, I'm not a fool, I sell her the
      stamps." Her hands are quite steady. "I'd asked that woman and asked her. But it was addressed
      to me, so I had to have it. It said, 'Where's my dinner.' Six years dead. And she stood there
      with that face, as if she'd done me good."
  - sex: man
    age: 24
    role: the telegraph boy
    place: the Velodrome
    physique: 3
    motive: "{victim.last} had been seen on his round, with a bag."
    secret: He cannot read, and a parrot tells him the addresses.
    manner: Too old for the pillbox hat. Stands on one leg, as if at a curb.
    grudge: >
      He carries the false letters, and tells {subject.formal} who has a good house. People give him
      cake. Since {victim.last} began calling, they have set dogs on him.
    statement:
      opinion: She did my round on foot faster than I do it on wheels.
      aside: I took her cardigan home to her sister, but there isn't a sister.
    guilty: >
      {self.first} had been welcome at every door in the ward, and had never been welcome anywhere
      else. Now they spat. He begged {victim.last} to stop at the Cs, and she said that it wouldn't be
      fair to the Ds.
    hint: >
      A bicycle bell rings under your window every hour. The rider, in a pillbox hat, never quite
      comes in.
    lie:
      says: I'm a great reader. I get through a book a week.
      paper:
        form: receipt
        head: The Bird Shop
        subhead: Consultations
        text: >
          {self.name}. To our gray parrot, for reading aloud, ninety addresses and the back of a sauce
          bottle. One bag of nuts.
      caught: >
        He changes legs. "They won't keep still for me, the letters. I learn the whole bag by heart.
        I've never once gone to the wrong door."
    unmasked: >
      "They used to wait at the gate for me. They'd say, here he is, here's our boy. I was brought up
      in a Home, and I'd got three hundred mothers." He has taken the hat off. "I didn't know what was
      in them. I can't read. And then she went round, and Mrs. Abbot threw a flatiron. I only wanted
      to shut her in till she'd promise. I didn't know about the air. There's a notice, they tell me."

clues:
  hour:
    settled: Every letter box in the City gasped at once, and that was at {hour}.
    official: The Office gives the time as {official}, when the evening mail was noticed to be late.

threads:
  sigil:
    ask: Which watchword started the tube?
    answers_hook: true
    head:
      name: the unaddressed label
      tie: >
        The tube will not draw until it is given a watchword, and it prints a label each time. This is
        the label for her. Whoever spoke it killed her.
      handed: >
        {self.last} found a blank label on the sorting room floor. It has a string, and the string
        keeps tying itself.
      at:
        sorting: >
          A label hangs from the hatch wheel, where the tube put it out. It is blank, and very cold.
        stamps: >
          Somebody has sold him the label that came out with her. It is blank, but it has frozen his
          tweezers.
    tail:
      name: the Postal Guide to watchwords
      seek: The Postal Guide has an appendix, with the wheel in it.
      at:
        medium:
          found: She had the appendix from a dead postmaster, by dictation, and he keeps it up to date.
          pointer: >
            The only copy outside the Office was dictated by a late postmaster, one rap at a time.
        cellar:
          found: The appendix was misdirected, and is in the first sack that you open.
          pointer: >
            The appendix went down the tube by mistake, and ended up wherever the replies do, below
            stairs.
    denial: Whatever was said to the tube that night, I couldn't have said it then.
    other_denials:
      - I didn't have the word that started the tube, not then.
      - Me, start the tube? I couldn't have said the word just then!
    admits: >
      {self.last} keeps {self.his} mouth shut, but a slot somewhere draws breath. "All right, I was
      trusted with that word. It is not a thing that one boasts of, this week."
    overturns: >
      The tube does not start because somebody leans in. It was shut on her, and told {finding}.
    planted: "{culprit.last} started the tube with {framed.last}'s word, knowing that it gives a receipt."
    props:
      found: Label put out by the great tube, {night.short}
      register_name: Postal Guide, Appendix W
      words: [LATE, TALE, SEAL, SALE, LAST, SENT]
  wrong-hour:
    ask: When was the hatch shut?
    head:
      name: the lodger's complaint
      tie: >
        She knocked while the starlings were reciting. Whoever shut her in was at the hatch in those
        ten minutes, and in nobody's sight.
      handed: >
        {self.last} has two papers that were posted to the police without a stamp, and has paid the
        penny.
      at:
        writers: >
          One poet lodges against the Office wall. He wrote it down that night, and for once did not
          adorn it.
        round: Two papers have been left under a jam jar, for whoever takes over the round.
    tail:
      name: the postal clock report
      seek: The Post Office checks every clock in the ward.
      at:
        probate:
          found: >
            The clock report is an exhibit in a suit about who died first. The wig lets you take it.
          pointer: The report has been subpoenaed, in a quarrel over which of two aunts died first.
        stamps:
          found: He has the clock report, for checking postmarks. He hands it over with tweezers.
          pointer: A collector has begged the report, to check the times on his postmarks.
    denial: Find out when she knocked, and I'll tell you who I was with.
    other_denials:
      - I had somebody with me when she knocked.
      - Whenever she knocked, I wasn't alone. Now let me be.
    admits: >
      {self.last} works it out on an envelope. "I was by myself, then. I keep thinking that I heard
      it, but I can't have."
    overturns: >
      The evening mail had nothing to do with it. She was shut in at {finding}, and she knocked.
    props:
      firm: Post Office Clocks
      setup:
        form: note
        head: Through the Wall
        text: >
          It was not at {official}. I heard a hatch slam, and a wheel turn, and then knocking. It did
          not last. The starlings were saying names the whole time. My watch is in pawn.
        signed: The Lodger Next Door
      turn:
        form: report
        head: Keeper of Starlings
        subhead: "{night.day}"
        text: >
          The flock recited the day's dead from {from} to {to}, once only, as usual. They added one at
          the end.
  typewriter:
    ask: Where was the false docket typed?
    answers_hook: true
    head:
      name: the docket about a parcel
      tie: >
        There was no such parcel. Whoever typed this wanted her alone at the tube after hours, and met
        her there.
      handed: >
        {self.last} found a typed docket in her pigeonhole, and took it before the Postmaster could.
      at:
        sorting: In the pocket of her cardigan are a peppermint and a typed docket.
        medium: >
          The table has been trying to give somebody a docket since the night. It tips it into your
          lap.
    tail:
      name: the forgers' specimen card
      seek: Somebody has taken a specimen from each of the Office's typewriters.
      at:
        writers:
          found: They keep a card of the Office's machines, for doing dead businessmen.
          pointer: >
            Specimens are kept by whoever has to imitate them, up six flights, for a penny a page.
        probate:
          found: The court has a specimen of every machine on which a will was ever typed.
          pointer: Every machine that has typed a will must lodge a specimen with the judge.
    denial: That docket came off no typewriter that I can unlock.
    other_denials:
      - I have no key to the typewriter that docket came from.
      - Me, type that docket? I can't even unlock the machine!
    admits: >
      {self.last} compares them, letter by letter. "I have a key to that one. I'd know that bad letter
      anywhere. It has spoiled a year of my dockets."
    overturns: >
      She did stay late for a parcel, as the Office says. The parcel was invented, in {finding}.
    planted: >
      {culprit.last} typed the docket on {framed.last}'s machine, and made sure that she put it in her
      pocket.
    props:
      letterhead: Dead Letter Office
      note: >
        Night sorter: A big bag has lodged in the bend of the tube. Be good enough to stay behind
        tonight and get it out. Do not bother anybody.
      tag: Given to her on {night.weekday}
      firm: Ribbon & Roller
      premises: Dead Letter Office
      machines: [the front counter, the engine room, the legal office, the writing room, the bicycle shed]
  torn-half:
    ask: Which receipt did she post?
    answers_hook: true
    head:
      name: the stub that came back
      tie: >
        As the hatch closed she tore this from her killer's pocket. She was a sorter. She addressed it
        to the police, and it has been slow in coming.
      handed: >
        {self.last} has a very small envelope, addressed to you in pencil, which went to the wrong
        house.
      at:
        cellar: The newest sack holds one very small envelope. It is addressed to you, in pencil.
        widower: >
          He fetches a very small envelope from behind the clock. It came stuck to his, and is
          addressed to you.
    tail:
      name: the book of certificates
      seek: Certificates of posting are torn from a book.
      at:
        stamps:
          found: He buys the used books, for the gum. This one has not been soaked yet.
          pointer: Used books are bought by a man who collects anything with a perforated edge.
        round:
          found: She had borrowed the book to check addresses. The milkman has been minding it.
          pointer: She borrowed that book for the addresses, and last had it with her at sunrise.
    denial: Match that stub to any counterfoil. I never could have had it on me.
    other_denials:
      - I couldn't have carried the receipt that stub came from.
      - That stub again? I had no way of having that receipt.
    admits: >
      {self.last} looks at the pencil on the back. "I could carry that, yes. She even put the district
      number. In the dark."
    overturns: >
      She was not alone, and she knew what was being done to her. She spent her last minute getting it
      into the mail.
    planted: >
      {culprit.last} wore {framed.last}'s certificate in a top pocket, where her hand would find it.
    props:
      firm: Dead Letter Office
      ticket: Staff postage
      terms: One letter, to the other side. No reply due.
      found: Posted from inside the tube, {night.short}
      holders: Sender
      proxy: Or by hand of
      outsider: A retired sorter
      custody: A certificate returns itself to the counter if anybody not named here picks it up.
  changed-key:
    ask: Which bag key let the killer in?
    head:
      name: the night inspector's memo
      tie: >
        One key opened the sorting room that night, after she had locked herself in. Whoever had it at
        the time killed her.
      handed: >
        {self.last} was given two papers to mark Not Known, and has not been able to find the stamp.
      at:
        sorting: Two papers have been sorted into the pigeonhole for Nobody, which is otherwise empty.
        probate: >
          The Office filed two papers with her estate, in the belief that nobody would ever read it.
    tail:
      name: the key book
      seek: The keys are signed for, and so is every trade.
      at:
        cellar:
          found: >
            The key book has been bricked up with everything else that the Office would rather not
            see.
          pointer: The Postmaster has had the book put away, somewhere that he says is damp.
        widower:
          found: >
            She left the key book with him, in case anything happened. He has been drying it with the
            rest.
          pointer: >
            She left the book for safety with the last customer whom she called on. He lives in his
            kitchen.
    denial: Work out which key it was. I couldn't have got at it then.
    other_denials:
      - I had no way of getting that bag key at the time.
      - How would I have come by that bag key just then? I couldn't!
    admits: >
      {self.last} finds the line before you do. "I'm down for it, yes. We pass them round so. I have been hoping
      that somebody's pen had run dry."
    overturns: >
      She had locked herself in, as she did every night. Somebody came in after her, with {finding}.
    planted: >
      {culprit.last} used the key while it stood in {framed.last}'s name, and put it back by the next
      post.
    props:
      keys: [the penny key, the airmail key, the parcel key, the registered key, the express key]
      slip: By the scratch on the ward, it was the {age} of the two.
      book: Sorting Room Keys
      setup:
        form: memo
        head: Night Inspector
        subhead: "{morning.day}"
        text: >
          She always locked herself in. Somebody unlocked that door from outside, and locked it again
          after. There are five keys, and the staff trade them like stamps.
      turn:
        form: receipt
        head: Post Office Locksmith
        subhead: "{night.day}, noon"
        text: >
          Sorting room lock has gone into mourning, and will not turn for anything bright. It now
          takes only {one} and {other}.
  witnesses:
    ask: At what time did the letter boxes gasp?
    head:
      name: the three accounts of the gasp
      tie: >
        When the tube took her, every letter box in the ward drew breath. Fix that moment, and you
        know when her killer was at the wheel.
      handed: >
        {self.last} has three complaints about a letter box, all made on the same night, and no two
        alike.
      at:
        round: >
          Three people on her round were out posting letters that night. They have written it down for
          you.
        widower: >
          He has been asking the neighbors, to have something to do. He has three accounts, in his
          best writing.
    tail:
      name: the log of the night's signs
      seek: Somebody sits up every night, and notes each sign from the other side.
      at:
        medium:
          found: She logs every sign, in case the trade should pick up.
          pointer: Only one person still sits up for signs, and she has not had a client in years.
        writers:
          found: They keep a log of omens at the skylight, to put in the letters.
          pointer: Omens are logged from a skylight, by some men who need them for their verses.
    denial: When the boxes gasped, I was in company, and can prove it.
    other_denials:
      - I have witnesses for the moment the boxes gasped.
      - Oh, those letter boxes. I was with people when they gasped.
    admits: >
      {self.last} reads to the end of the line. "No, I was alone. I was passing a pillar box. I have
      been going the long way since."
    overturns: >
      The whole ward heard her go, at {finding}. The Office picked an hour that suited its timetable.
    props:
      question: When did the letter box gasp?
      witnesses:
        - who: A widow
          says: I had my hand in it. {Event}, and {detail}. I shall not forget.
        - who: A lamplighter
          says: That'd be when {event}. {Detail}, or I'm a Dutchman.
        - who: A curate
          says: "{Event} at that instant, and I rather think that {detail}."
      record: Signs and Portents
      columns: [Sign, The moon]
      events:
        - {logged: Dogs howled, told: the dogs howled}
        - {logged: Lilies smelled, told: the street smelled of lilies}
        - {logged: Knockers knocked, told: all the knockers knocked}
      details:
        - {logged: Ringed, told: the moon had a ring}
        - {logged: Red, told: the moon was red}
        - {logged: Veiled, told: the moon wore a veil}
      footing: Every sign is entered, with the moon as it stood. Times are by an honest clock.

false_threads:
  print:
    head:
      name: the heel mark by the jam jar
      tie: >
        Somebody was out on her round before dawn, a week before she died, treading where she trod.
      handed: >
        {self.last} has a picture of a heel mark, which she had pinned up with a question mark beside
        it.
      at:
        round: She noticed a heel mark in a flower bed, and had the milkman photograph it.
        widower: >
          There was a heel mark among his wife's dahlias. He had it photographed, in case it was hers.
    tail:
      name: the postal cobbler's cards
      seek: The Post Office mends its own boots, and draws each heel.
      at:
        sorting:
          found: The cobbler's cards have been sorted under B, for Boots.
          pointer: The cobbler posted his cards without an address. They will be in a pigeonhole.
        writers:
          found: The cobbler writes odes, on the backs of his cards. He is third along the plank.
          pointer: The cobbler has lately given up boots for verse, and moved nearer the roof.
    denial: I have no key to the boots that left that mark on her round.
    explained: >
      {self.last} studies the heel. "I wasn't following her. I was hiding from her. I was on my way
      back from something, and she walks so fast." You ask what.
    props:
      mark: heel
      found: In a flower bed on her round, the week before
      firm: Post Office Boot Store
      account: Lethe Street issue
      things: [the town boots, the country boots, the stair boots, the dog-proof boots, the winter boots, the Sunday boots]
      custody: Each pair has its own locker. Only those named have a key, and none is lent.
      idle: Gone away, no address
  toll-call:
    head:
      name: the torn toll slip
      tie: >
        Somebody used the Office's telephone at night, a fortnight before she died. She overheard every
        word, and the caller knew it.
      handed: "{self.last} found a torn toll slip, marking her place in the street directory."
      at:
        cellar: She used a torn toll slip to mark how far she had got.
        stamps: A torn toll slip came in a job lot from the Office's wastebaskets. He has mounted it.
    tail:
      name: the list of private numbers
      seek: Somebody has a list of the numbers that are in no book.
      at:
        medium:
          found: She knows every private number in the ward. It used to be most of her act.
          pointer: >
            Such lists are bought by people who need to seem to know things, around a table, in the
            dark.
        probate:
          found: A list of private numbers has been left to the nation. It is waiting to be proved.
          pointer: The operator who kept the list has died, and her nephews are contesting it.
    denial: Whatever number is on that torn toll slip, I never knew it.
    explained: >
      {self.last} puts down the slip. "I was making an arrangement. She heard every word, and she only
      nodded. She knew how to carry a thing without opening it." You ask what it was.
    props:
      company: Lethe Street Exchange
      origin: From the Office, a fortnight before
      tag: Nobody has owned to this call. Somebody has torn the slip.
      title: Numbers not in the book
      lines: [the corner shop, the back parlor, the gate lodge, the basement, the cab rank, the top landing]
      footing: Each number is known only to those written beside it.

solution: >
  {culprit.name} shut {victim.name} in the great tube at {hour}, turned the wheel, and then went
  upstairs to {subject.formal}.
right: >
  {culprit.first} is charged, and the cellar is opened. The whole station turns out with bags, and you
  finish the alphabet in nine days. The last letter in the last sack is new, and is for you. It says,
  "Thank you. You missed one in Cable Street."
wrong: >
  {culprit.name} is given the night shift. The cellar is filled with cement. The old man gets another
  four pages on Friday, and brings them to show you. "It's better than nothing," he says. He has got
  very thin.
