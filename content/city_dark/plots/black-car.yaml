titles: [The Black Car, All Fares Paid, Short of the Terminus]
hook: One tram runs at night for the dead alone. Its conductor has just become a passenger.
content_note: A violent death; ghosts; bereavement.
scene: the Ashgate car barn
deed: the killing
days_ago: 4
locale:
  district: Ashgate
  division: Ashgate Station
  streets: [Yew Street, Crape Lane, Sexton's Rise, Lily Parade, Cinder Walk, Plume Street, Old Bell Road]
  ways: [Pilgrim Street, the Iron Stairs Road, Corkscrew Lane]
  exchange: AShgate
  year: 1931
victim: {sex: man, age: 54, role: conductor of the Black Car}
subject: {sex: woman, age: 63, role: head of the Tramways Board, title: Dame}

opening: >
  The station's windows frost over from the inside. A finger writes on the nearest, in a neat,
  cramped hand: I WISH TO REPORT AN IRREGULARITY. Then, out in the street, a tram bell rings twice,
  and the writing stops. The desk sergeant has found four of these this week. He would like his
  windows back.
story: >
  Before dawn each day the Black Car takes the City's dead to the Terminus, and {victim.name}
  punched their tickets. On {night.weekday}, {night.day}, he died in the car barn on {street}. The
  Tramways say that he touched the live wire. The handwriting is his, but he saw nothing.
cover_up: >
  {subject.name}, {subject.role}, has the dead put off early, to haunt streets that she wants to buy
  cheaply. {victim.last} had come back from sick leave and counted heads. An inquest would have
  followed the route, so she ordered an accident.
heavy:
  who: A ticket inspector, nine years dead, whom {subject.formal} keeps on the payroll.
  physique: 4
  phantasm: 4
price: your own fare. When you die, you will have to walk.
troubles:
  haunting: >
    An empty tram slows beside you, though there are no rails in this street. Someone you buried
    long ago pats the seat.
  ambush: >
    "Tickets," says a voice like a drain. He is tall, damp and in last decade's uniform, and he
    swings his punch on its chain.
  reprimand: >
    The noon edition has you on page one, interviewing a window. POLICE SEEK FROST. Somebody has
    pinned it up in the canteen.

leads:
  - name: The Car Barn
    tip: The Black Car stands on road thirteen. It has refused to go out for the relief man.
    approaches: {force: Climb up to the wire, blend: Sit quietly in the car}
    spell: Ghost-Step
    risk: Burnout
    scene: >
      It is lacquered like a piano, with the blinds sewn down. Your breath smokes on the step. All
      the straps inside are swaying.
    found: >
      The wire over road thirteen is tarred rope. The Black Car has never needed current. Under the
      step lies a switch iron, freshly washed, the only clean thing in the barn.
    failed: The car rolls forward one yard, with you in the pit. You lie there for hours.
  - name: Quince Street
    tip: A whole street has given notice in one month, and will not tell the landlord why.
    approaches: {resist: Spend a night at number six, bend: Help a family load its cart}
    spell: Warding Lock
    risk: Stain
    scene: >
      Mattresses are coming out of every door. In the upstairs windows stand people in their best
      clothes, with their hands folded, looking for a timetable.
    found: >
      They aren't malicious. They were told "all change," and they did. An old woman in a shroud has
      been waiting in a pantry for five weeks. She asks if it is much farther.
    failed: Thirty of them ask you the way at once, from inside your head.
  - name: His Widow
    tip: She still lays his place, and the food still gets cold faster than hers.
    approaches: {bend: Stay to supper, open: Speak to the empty chair}
    spell: Lumen Lux
    scene: >
      His spare cap hangs on the door. She pours three cups without asking, and a skin of ice forms
      on the third.
    found: >
      He was off two months with his chest. His first night back, he counted forty on and twelve
      off. He won't ride out himself, she says, until the other twenty-eight have.
    failed: You say "the deceased," and both of them stop speaking to you.
  - name: The Land Registry
    tip: Somebody is buying haunted houses, and does not ask to see the cellars.
    approaches: {book: Call for the conveyances, blend: Pass for a copying clerk}
    spell: Face-Thief
    scene: >
      The deeds are kept in a dry well, and the clerk is lowered to them in a bucket. He is paid by
      the trip.
    found: >
      Ninety houses have gone at a tenth of their worth, all within a short walk of the tram line.
      The buyer is Fresh Air Estates. Its one shareholder is {subject.name}.
    failed: The rope sticks with you in the bucket. The Registry closes at four.
  - name: The Terminus
    tip: The line ends at a shelter in the marshes. The living may go as far as the turnstile.
    approaches: {force: Walk the rails out, resist: Ride and keep your pulse}
    spell: City-Veins
    risk: Stain
    scene: >
      Reeds, fog, one bench. Beyond the turnstile is something like a summer afternoon. A very old
      porter stands with his back to it.
    found: >
      He is eleven hundred short this quarter. He has people on the other side who came down to meet
      somebody, and are still holding the flowers. He wrote to the Board twice.
    failed: You look past the porter. It is a day before you want to go home.
  - name: Lost Property
    tip: The Tramways keep whatever the dead leave on the seats. Lately the shelves are full.
    approaches: {book: Fill in the claim form, open: Handle the things}
    spell: Mark of Omen
    scene: >
      Lockets, false teeth, lilies, a christening spoon. Each has a label. The attendant wears
      mittens, and asks what you have lost, and when you noticed.
    found: >
      People who reach the Terminus take their keepsakes with them. These were dropped in a hurry.
      Every label gives the same stop, and that stop is not on the map.
    failed: He brings out something that you really did lose. You have to go and sit down.
  - name: The Board Luncheon
    tip: The Tramways Board dines monthly in a private car, going round and round the park.
    approaches: {force: Board it at speed, book: Serve a summons at the stop}
    spell: Bystanders
    scene: >
      Mahogany, turtle soup, twelve napkins. At the head of the table a small woman in pearls is
      moving sugar lumps about on a street plan.
    found: >
      {subject.formal} is sorry about the conductor. She mentions that she had the news from the
      person concerned, and then says that she meant the doctor. The sugar lumps spell out a boulevard.
    failed: You are put off between stops, and have to catch it next time around.
  - name: The Night Shift's Cafe
    tip: The crews eat at a stall behind the barn. They have stopped talking when they eat.
    approaches: {bend: Stand a round of pies, force: Arm-wrestle the shop steward}
    spell: Principles for Sale
    risk: Burnout
    scene: >
      Twenty people in wet capes, and every one has new boots. One stool has been left empty, with a
      mug turned down in front of it.
    found: >
      There is a bonus for punctuality, and the Black Car saves an hour by not going all the way.
      Everybody took it. {victim.last} mailed his back, with a note about the spelling.
    failed: They let you pay, and keep the pies coming until you are ill.

suspects:
  - sex: woman
    age: 41
    role: the Black Car's driver
    place: the Eel Market
    physique: 3
    motive: She and {victim.last} had not spoken since his sick leave.
    secret: She is learning to drive a bus, which is treason.
    manner: Stares straight ahead. Stamps for a bell that isn't there before she speaks.
    grudge: >
      She stops the car short and opens the doors, for double pay from {subject.formal}.
      {victim.last} said that he would have to put her name in his report.
    statement:
      opinion: Nineteen years I had him at my back, and he never once rang early.
      alibi: Before my shift I gut at the Eel Market, and I was at the slab from seven to midnight.
      admission: I gutted at the Eel Market from seven to midnight, less a breather from {out} to {back}.
      aside: I can't get used to starting without his bell.
    record:
      form: receipt
      head: Eel Market
      subhead: Piecework, {night.day}
      text: >
        {self.name}, at slab four from 7:00 to midnight. Out of the market {out} to {back}, and no
        other time.
    keepsake:
      thing: a horn-handled skinning hook
      remark: Pocketed our horn-handled hook at seven. Deduct it.
    caught: >
      "That's right, and keep your voice down. I've been taking bus lessons. In a yard, with the
      lights off. If the union hears, they'll cut my buttons off."
    guilty: >
      {self.first} had been putting the dead off short. {victim.last} told her that her own father
      had been among them, and asked if she had not looked. She had the switch iron in her hand.
  - sex: man
    age: 50
    role: the dispatcher
    place: the Radio Playhouse
    motive: "{victim.last} had called his timetable a work of fiction."
    secret: He lies down in the road to feel what being late is like.
    manner: Wears three watches. Tells you how long each of your questions took.
    grudge: >
      He logs the Black Car in at the Terminus on nights when it never got there. {subject.formal}
      has promised him a gold clock for it.
    statement:
      opinion: He was a sound man, but he put passengers ahead of the service.
      alibi: I am paid to applaud at the Radio Playhouse, and sat in row one from seven to midnight.
      admission: I applauded at the Radio Playhouse from seven to midnight, excepting {out} to {back} precisely.
      aside: The funeral started six minutes late, and I said nothing.
    record:
      form: memo
      head: Radio Playhouse
      subhead: Audience, {night.day}
      text: >
        {self.formal} clapped from seven to midnight, but left the theater from {out} to {back}. The
        comedian took it hard.
    keepsake:
      thing: a small card printed with the word LAUGH
      remark: He has had our LAUGH card since the overture.
    caught: >
      "Accurate. I have never been late, you see. So now and then I go and lie on a quiet bit of
      pavement, and let somewhere expect me."
    guilty: >
      {self.first} had falsified two months of arrivals. {victim.last} proposed to correct the book,
      in ink, so that every one of those cars would stand as late forever.
  - sex: woman
    age: 58
    role: the fare counter
    title: Mrs.
    place: the Weather Chapel
    phantasm: 3
    motive: "{victim.last} had asked her for a recount."
    secret: She puts the fares back on graves, one at a time.
    manner: Green fingertips. Stacks whatever is on the table, including your matches.
    grudge: >
      The dead pay with the pennies from their eyes. {subject.formal} lets her keep the fares of those
      put off short. {victim.last} wanted refunds made.
    statement:
      opinion: His bag was never a penny out, and he liked you to say so.
      alibi: I pumped the organ at the Weather Chapel from seven to midnight, and it never lost wind.
      admission: I pumped the organ at the Weather Chapel until midnight, resting outside from {out} to {back}.
      aside: I put the pennies on his eyes myself, and they were new ones.
    record:
      form: log
      head: Weather Chapel
      subhead: Vigil for drizzle, {night.day}
      rows:
        "7:00": "{self.formal} pumps"
        "{out}": She goes out. We hum
        "{back}": Back, until midnight
      text: No other pause.
    keepsake:
      thing: a tin medal in the shape of a cloud
      remark: Gave her the tin cloud medal as we began.
    caught: >
      "They hummed, did they? I go up to the cemetery and push pennies into the grass. A few each
      night. I don't know whose is whose."
    guilty: >
      {self.first} had eleven hundred fares in a flour bin. {victim.last} had made out a refund slip
      for each, and wanted her to hand them over in person. She could not face the dead. He turned to
      fetch the slips.
  - sex: man
    age: 45
    role: the Tramways' undertaker
    place: the Hotel Somnus
    motive: "{victim.last} had been writing to his customers."
    secret: He tells jokes at a cellar club, in a false nose.
    manner: Speaks as if someone were asleep nearby. Measures you without meaning to.
    grudge: >
      He sells first-class through tickets to the bereaved, knowing where the car stops, and tithes to
      {subject.formal}. {victim.last} was telling the families.
    statement:
      opinion: He had a way with the newly departed that I could only admire.
      alibi: I was laying out a bishop at the Hotel Somnus from seven to midnight, and never left the suite.
      admission: I attended a late bishop at the Hotel Somnus until midnight, withdrawing only from {out} to {back}.
      aside: I did him in oak, at cost.
    record:
      form: letter
      head: Hotel Somnus
      subhead: Floor waiter, {night.day}
      text: >
        I assisted {self.formal} with the bishop from seven to midnight. He was out of the hotel from
        {out} to {back} only.
    keepsake:
      thing: a violet silk tassel
      remark: He pocketed a violet tassel from the bed on arriving.
    caught: >
      "Alas, yes. I do a few minutes at a cellar club, in a nose. Nobody there knows my name. Nobody
      laughs, either, but it is a different silence."
    guilty: >
      {self.first} had sold through tickets to four hundred families. He called to suggest an
      arrangement, and found {victim.last} licking the four hundredth stamp. He knew just where the
      skull is thin.
  - sex: man
    age: 30
    role: a house agent
    place: the Aerial Tea Rooms
    physique: 3
    motive: "{victim.last} had thrown him off the car, twice."
    secret: He sleeps in the houses he shows, having none.
    manner: Calls everything "deceptively spacious." His cuffs are cardboard.
    grudge: >
      He leads the stranded dead to the houses that {subject.formal} wants, and calls next week with
      an offer. {victim.last} had taken his photograph doing it.
    statement:
      opinion: He was a period piece, solidly built, with no give in him anywhere.
      alibi: I partner ladies at the Aerial Tea Rooms, and I was aloft from seven until midnight.
      admission: I danced at the Aerial Tea Rooms until midnight, though I was winched down from {out} to {back}.
      aside: I have told the widow that there is no hurry about the house.
    record:
      form: ticket
      head: Aerial Tea Rooms
      subhead: Winch tally, {night.day}
      text: >
        {self.name}, dancing partner. Aloft from seven to midnight, except let down at {out} and
        hauled up at {back}.
    keepsake:
      thing: a pair of sugar tongs with wings on
      remark: Had our winged sugar tongs on him from the start.
    caught: >
      "All right. I nip off to unlatch a window somewhere, so I'll have a bed. I've sold ninety
      houses and I live in a suitcase. Naturally nobody saw me."
    guilty: >
      {self.first} had been photographed leading the dead up a garden path. He went to make an offer
      for the negative. {victim.last} said that it was not on the market, and bent to oil the step.

clues:
  hour:
    settled: Every tram bell in the City rang once as he died, and that was at {hour}.
    official: His time card was punched out at {official}, so the Tramways say that he died then.
  turns:
    wrong_hour:
      planted: It was a wet night, and for a little while the rain fell upward.
      setup:
        form: letter
        head: Ashgate Laundry
        subhead: Overlooking the barn
        text: >
          Never mind {official}. A foreman punched that card. From our roof I heard the blow, and the
          conductor fall. The rain was going up at the time, for I had it in my skirts.
        signed: The Night Mangler
      turn:
        form: log
        head: Ashgate Rain Gauge
        subhead: "{night.day}"
        rows:
          From dusk: Falling
          "{from}": Rising
          "{to}": Falling, until dawn
        text: Only the one reversal. Lost a quarter inch, and my hat.
      explained: >
        He was struck while the rain rose (Exhibit {setup}), and Exhibit {turn} times that. It was
        about {hour}, not {official}.
    journey:
      planted: The doctor was late, and said that the map was no help.
      setup:
        form: note
        head: About the Barn
        text: >
          That was no wire. Somebody came by road from outside Ashgate, on foot and muffled up, went
          in, and hit him. Then off by the same road. I am a crossing sweeper and I notice feet.
        signed: Broom No. 40
      turn:
        form: report
        head: City Surveyor
        subhead: Strayed streets, {night.day}
        text: >
          Absent from dusk until dawn, and not to be traveled by anyone, were {one} and {other}. Both
          were found at the seaside.
      explained: >
        The killer came and went by road (Exhibit {setup}), and two of the three had wandered off
        (Exhibit {turn}). That leaves {open}.
    borrowed_coat:
      planted: A mourner was seen at the barn that night, hours before there was anyone to see off.
      setup:
        form: memo
        head: Barn Watchman
        subhead: Not for the Board
        text: >
          I saw him struck down by someone in our courtesy mourning cloak, veil and all. Could have
          been anybody. It hangs by the gate. I had brushed it at dusk, and its pocket was empty.
      turn:
        form: ticket
        head: Tramways Wardrobe
        subhead: "{morning.day}"
        text: >
          Mourning cloak, found behind the sand bin and locked up at once. Worn by one person since
          brushing, who left in its pocket {thing}.
      explained: >
        The killer wore the mourning cloak (Exhibit {setup}), and left in it {thing} (Exhibit {turn}).
  background:
    - form: log
      head: Conductor's Waybill
      rows:
        Boarded: Forty
        Arrived: Twelve
      text: Was told to ride inside with the blinds down and rest my chest. There is nothing wrong with my ears. The doors opened.
    - form: telegram
      head: Marsh Telegraph
      text: >
        To Tramways. Where is everybody. Have harps tuned and relatives waiting. This is my third
        wire. Kindly do not send another calendar.
      signed: Terminus

solution: >
  {culprit.name} left {culprit.place}, killed {victim.name} with a switch iron at {hour}, and then
  went to {subject.formal} for help.
right: >
  {culprit.first} is arrested. That night the Black Car goes out by itself, and calls at every house
  in Quince Street. It takes until dawn. In the morning the station window says THANK YOU. MIND THE
  STEP. Then it thaws.
wrong: >
  {culprit.name} is never troubled again. Quince Street comes down for a boulevard, and the dead
  stand about on the traffic islands. The writing on the window gets fainter all winter, and stays
  perfectly polite.
