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
  - name: The Register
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
  - name: His Wife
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
  - name: The Casual Ward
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
  - name: The Hexwright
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
  - name: The Unmentioned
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
  - name: The Immaculate Club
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
  - name: The Insect Dealer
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
  - name: His Desk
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
      alibi: I wrote lot cards at the Silent Auction Rooms from seven to midnight, and never left my stool.
      admission: I wrote lot cards at the Silent Auction Rooms until midnight, save from {out} to {back}.
      aside: It is a shame about the page, which was a lovely one.
    record:
      form: receipt
      head: Silent Auction Rooms
      subhead: "{night.day}"
      text: >
        Paid to {self.name}, lettering, 7:00 to midnight. Less one absence from the building, {out}
        to {back}.
    key:
      says: The doorknob issued to me on my appointment was {key}.
      remark: Her one doorknob, {key}, held down the cards all night.
    keepsake:
      thing: a stick of green sealing wax
      remark: Took our green sealing wax at seven, and kept it.
    caught: >
      "Very well. I go down an alley with a piece of chalk and write BUM. With my left hand. The rain
      has had it by now."
    guilty: >
      {self.first} had lettered the two hundred false lines, and they were her masterpiece. She meant
      only to look at his entry. It had a clumsy descender, and she began by tidying that.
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
      alibi: I was fitting skates at the Penitents' Rink from seven until midnight, on my knees throughout.
      admission: I fitted skates at the Penitents' Rink until midnight, apart from {out} to {back}.
      aside: There will always be a bowl for him, if he reminds us.
    record:
      form: ticket
      head: Penitents' Rink
      subhead: "{night.day}"
      text: >
        {self.formal} fitted skates from seven to midnight. Passed out of the gate {out}, in again
        {back}. No other pass.
    key:
      says: I was entrusted with a doorknob, and the one issued was {key}.
      remark: Hammered buckles all night with his only doorknob, {key}.
    keepsake:
      thing: a skate key on a black ribbon
      remark: Has had our black-ribboned skate key since opening.
    caught: >
      "It is true. I go to a chophouse in a muffler and eat a goose. A whole one, very fast. They
      don't know me there. I take care that they shouldn't."
    guilty: >
      {self.first} stood to lose the kitchen that the borrowed names paid for. He set six hundred
      dinners against one proofreader, prayed briefly, and opened his penknife.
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
      alibi: I sat up with the patients at the Parrot Hospital from seven to midnight, without a break.
      admission: I sat up at the Parrot Hospital until midnight, with an omission from {out} to {back}.
      aside: I have filed him under Pending, which is the kindest drawer.
    record:
      form: log
      head: Parrot Hospital
      subhead: Matron's book, {night.day}
      rows:
        "7:00": "{self.formal} sitting"
        "{out}": She leaves the building
        "{back}": Returns. Stays to midnight
      text: No other absence.
    key:
      says: Under "Doorknobs, issued," you will find that mine is {key}.
      remark: A macaw admired her one doorknob, {key}, all evening.
    keepsake:
      thing: a piece of cuttlebone, much bitten
      remark: A macaw gave her his cuttlebone at seven. She kept it.
    caught: >
      "The entry is correct. I go to a call box and ring my own house. I live alone. Somebody picks
      up, and we don't say anything, and it's a comfort."
    guilty: >
      While her son's line stayed open, {self.first} could still hear him about the house.
      {victim.last} had marked it for correction. She thought that if one name had to go, it might as
      well be his.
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
      alibi: I held the coats at the Duelists' Supper Club from seven to midnight, and never left the room.
      admission: I was at the Duelists' Supper Club until midnight, though I took the air from {out} to {back}.
      aside: We should send something, if anyone could think to whom.
    record:
      form: letter
      head: Duelists' Supper Club
      subhead: "{night.day}"
      text: >
        The steward attests that {self.formal} was present from seven to midnight, except from {out}
        to {back}, when he missed the fish and a fatality.
    key:
      says: Naturally I was issued a doorknob, and it was {key}.
      remark: He cracked nuts all night with his sole doorknob, {key}.
    keepsake:
      thing: a flattened pistol ball
      remark: He pocketed a flattened pistol ball during the soup, at seven.
    caught: >
      "Oh, all right. I take my mother a bit of dinner in a napkin. She sorts rags. I've told everyone
      she died abroad, and she's proud to back me up."
    guilty: >
      {self.first} was born in the casual ward, and one corrected line would have sent him back. He
      knew how little it hurts to lose a name. He had never missed his.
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
      alibi: I churn at the Midnight Dairy, and I was on the handle from seven till twelve without stopping.
      admission: I churned at the Midnight Dairy from seven till twelve, but I slipped off from {out} to {back}.
      aside: I keep making one cup of tea too many.
    record:
      form: memo
      head: Midnight Dairy
      subhead: Forewoman, {night.day}
      text: >
        {self.name} churned from seven to midnight, but was off the premises {out} to {back}. Butter
        came out gray again.
    key:
      says: The doorknob they issued me, in the book, is {key}.
      remark: Had just one doorknob on her all shift, {key}.
    keepsake:
      thing: a wooden butter stamp carved with an owl
      remark: The owl butter stamp went into her apron at seven.
    caught: >
      "Yes, I did. There's someone on the roof of the Corn Exchange. He's limestone. He only gets a
      few minutes off, and he'd never speak to police."
    guilty: >
      {self.first} had made the ink that lifts, and the test would hang her. She thought that if
      nobody remembered {victim.last}, nobody would send him the result. She did not know that it
      would kill him.

clues:
  hour:
    settled: The Register screams when it loses a name, and the whole Hill heard it at exactly {hour}.
    official: The Hall puts the loss at {official}, when a clerk noticed that he had stopped disliking someone.
  turns:
    wrong_hour:
      planted: It was one of those nights when the drowned cathedral rings, out under the harbor.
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
      explained: >
        The name went while the drowned bells rang (Exhibit {setup}), and Exhibit {turn} times them.
        It was about {hour}, not {official}.
    changed_key:
      planted: The door of the Register room has been off its food, and a specialist was called.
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
      explained: >
        The culprit opened the door with a knob (Exhibit {setup}), and it would take only {one} and
        {other} (Exhibit {turn}).
    borrowed_coat:
      planted: A charwoman wondered why the Hall should be fumigated at night.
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
      explained: >
        The culprit wore the fumigator's suit (Exhibit {setup}), and left in it {thing} (Exhibit
        {turn}).
  background:
    - form: memo
      head: Proofreader's Query
      text: >
        Page 8,114. A duke and a bootblack appear to have changed places. I would let it go, but the
        bootblack has since been struck by lightning, indoors, twice.
    - form: clipping
      head: The Evening Lantern
      subhead: Nobody Hurt at Hall
      text: >
        A small gap has appeared in the Register. Officials say that no one is missing, and that
        they have asked around.

solution: >
  {culprit.name} left {culprit.place}, scraped {victim.name} out of the Register at {hour}, and
  confessed it to {subject.formal} that night.
right: >
  {culprit.first} is made to write the name back, with the point of the same knife. Across the City
  a woman drops a dish and runs out without her coat. He reads the new line over, and finds one
  small mistake.
wrong: >
  {culprit.name} keeps the knife, and sharpens pencils with it. For a few weeks there is a dent in
  the chair by your desk. Then you find a name on your cuff, and send the shirt to be washed.
