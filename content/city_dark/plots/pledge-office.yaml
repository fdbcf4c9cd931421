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
  - name: The Vault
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
  - name: The Morgue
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
  - name: The Man on Ticket Nine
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
  - name: The Dark Mill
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
  - name: Her Lodgings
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
  - name: The Free Dispensary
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
  - name: The Comptroller's At-Home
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
  - name: The Noon Market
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
      alibi: I was handing out towels at the Vesper Baths from seven to midnight, and never left the hatch.
      admission: I had the towel hatch at the Vesper Baths until midnight, all but {out} to {back}.
      aside: I have pressed shadows for twenty years and never been so much as pinched.
    record:
      form: log
      head: Vesper Baths
      subhead: Towel hatch, {night.day}
      rows:
        "7:00": "{self.formal} on"
        "{out}": Gone out. Bathers drip
        "{back}": Back, until midnight
      text: No other gap.
    key:
      says: The pass candle that the Office issued to me is {key}.
      remark: One candle in her apron all night, {key}.
    caught: >
      "Those are the times. My husband comes up at the river stairs, when he can. He's been drowned
      six years. If the pension people knew, they'd stop it."
    guilty: >
      {self.first} had bought a house by patching the worn shadows. {victim.last} held one up to the
      lamp and said, "This is your stitch." The tape measure was already around her neck.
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
      alibi: Evenings I am the inside of the Chess Automaton, and I was shut in from seven to midnight.
      admission: I was inside the Chess Automaton until midnight, apart from {out} to {back}, when I had a cramp.
      aside: Customers still ask for her, and I say that she has stepped out.
    record:
      form: receipt
      head: The Chess Automaton
      subhead: Wages, {night.day}
      text: >
        {self.name}, in the cabinet 7:00 to midnight. Docked for leaving the fair, {out} to {back}
        only. Automaton won twice without him.
    key:
      says: I signed for a pass candle when I was hired, and it was {key}.
      remark: One candle on him all night, {key}.
    caught: >
      "Yes, then. I borrow a cavalry officer's shadow from stock, and walk past a certain window. She
      has only seen it on her blind. Please don't ask her."
    guilty: >
      {self.first} had lied to every customer, for the promise of a promotion. He went to ask
      {victim.last} for a reference, at least. She had written one already, and let him read it.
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
      alibi: I was judging at the Moth Fanciers' from seven to midnight, and did not stir from the lamp.
      admission: I judged at the Moth Fanciers' until midnight, with one recess, from {out} to {back}.
      aside: I have put her desk in the spring catalog, out of respect.
    record:
      form: letter
      head: Moth Fanciers' Club
      subhead: Show of {night.day}
      text: >
        {self.formal} judged from seven to midnight, except from {out} to {back}, when he left the
        building. The champion ate his scarf.
    key:
      says: The register will show that the pass candle issued to me is {key}.
      remark: He had one candle all night, {key}.
    caught: >
      "Correct, correct, correct. This voice is hired, by the week, from a man in a doorway. If I am
      late he takes it back. My own is like a hinge."
    guilty: >
      {self.first} had been selling worn-out shadows as sound. He went down to make {victim.last} an
      offer, raised it twice, and gave her fair warning. She did not bid.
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
      alibi: I kept time at the Widows' gym from seven to midnight, and rang every round myself.
      admission: I rang rounds at the Widows' gym till midnight, only I was out from {out} to {back}.
      aside: I drove her to the morgue myself, and didn't put in for it.
    record:
      form: ticket
      head: Widows' Boxing Gym
      subhead: Card for {night.day}
      text: >
        Timekeeper {self.name}, at the bell seven to midnight, except out of the hall {out} to
        {back}. Longest round on record.
    key:
      says: The pass candle they gave me with the van was {key}.
      remark: Had one candle on her all night, {key}.
    caught: >
      "So I went out. My brother got hit by a tram, and he's been stuck on that curb two years. I go
      and practice with him. He can't testify."
    guilty: >
      {self.first} drove the shadows to the mill, and her own was held hostage for her silence. She
      asked {victim.last} to wait until she had saved enough to redeem it. The answer was a kind no.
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
      alibi: I read aloud at the Insomniacs' Mission from seven until midnight, without once leaving the lectern.
      admission: I read at the Insomniacs' Mission until midnight, saving an interval from {out} to {back}.
      aside: I said a few words over her, such as I could remember.
    record:
      form: memo
      head: Insomniacs' Mission
      subhead: "{night.day}"
      text: >
        {self.formal} read us sermons from seven to midnight, but was off the premises from {out} to
        {back}. Nobody here closed an eye.
    key:
      says: I was issued a pass candle like everyone else, and it was {key}.
      remark: His bookmark throughout was his only candle, {key}.
    caught: >
      "They would notice, of course. There is a whelk seller who believes in everything. I go and
      stand near her, in case it is catching. She moves her barrow about."
    guilty: >
      {self.first} had sworn each morning that the shadows were rested. {victim.last} asked him,
      gently, what he had sworn by. He found that he could not bear to be asked again.

clues:
  hour:
    settled: The vault's floor is one great scale, and its chart shows her falling at exactly {hour}.
    official: The hour is given as {official}, when the porter remembers feeling a chill.
  turns:
    wrong_hour:
      planted: The spare moon came out briefly that night, and there were the usual complaints.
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
      explained: >
        She died under two moons (Exhibit {setup}), and Exhibit {turn} times the second. That makes
        it about {hour}, not {official}.
    changed_key:
      planted: In her out tray was a sharp letter to the Office's candlemaker.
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
      explained: >
        The killer lit a pass candle (Exhibit {setup}), and only two had wicks: {one} and {other}
        (Exhibit {turn}).
    guilty_knowledge:
      planted: The Office posted a short notice on its door, and has said nothing else.
      details:
        - {said: "To think she died with her spectacles pushed up, like always.", printed: her spectacles were pushed up}
        - {said: And half a pear still waiting on her stool., printed: half a pear was left}
        - {said: It's her being in carpet slippers that I keep thinking of., printed: she wore carpet slippers}
        - {said: She had the chalk in her hand to the end., printed: she was holding chalk}
        - {said: "There was a thimble on her thumb, of all things.", printed: she had on a thimble}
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
      explained: >
        The vault was sealed (Exhibit {setup}), so the innocent know only what the notice said
        (Exhibit {turn}).
  background:
    - form: log
      head: Appraiser's Daybook
      rows:
        Pledged: Seamstress, 11 grains
        Returned: The same, 9 grains
      text: A thing on a hanger does not get thinner. I have asked five people why, and been offered five cups of tea.
    - form: ticket
      head: Municipal Pledge
      subhead: Ticket No. 9
      text: >
        One shadow, gent's, slight stoop. The City undertakes to keep it cool, dry and idle. The last
        word has been struck out with a rubber stamp.

solution: >
  {culprit.name} left {culprit.place}, strangled {victim.name} with her own tape measure at {hour},
  and afterward telephoned {subject.formal}.
right: >
  {culprit.first} is charged, and the trial requires an inventory. The mill stops. That night four
  thousand people sleep until noon. At the funeral it is overcast, but the ground is black with
  mourners.
wrong: >
  The file stays shut, and {culprit.name} goes back to work. The new appraiser does not own a scale.
  You get the sock back to the people who filled it, but they are too tired to count it.
