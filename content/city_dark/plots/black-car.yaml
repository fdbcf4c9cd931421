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
  cheaply. {victim.last} had counted heads. She did not order his death, but an inquest would have
  followed the route, so she blamed the wire.
heavy:
  who: A ticket inspector, nine years dead, whom {subject.formal} keeps on the payroll.
  physique: 4
  phantasm: 4
villain:
  physique: 1
  phantasm: 5
  scene: >
    A private tram stops at your own door, where there have never been rails. {subject.formal} pours.
    "You carry so much about with you," she says. "I run a service for that. Leave it on the seat, and
    it goes to the end of the line. I should only ask you to remember who paid the fare." She holds
    out a black ticket.
  strikes: >
    She steps down from the private car and rings its bell twice. Rails run out across the floor
    toward your feet, and something with no lamps is coming along them.
  falls: >
    The thing stops a yard short, and opens its doors for her. She looks inside, and asks if she might
    be arrested instead.
  escapes: >
    She steps back aboard, and rings once. The rails roll up behind her. Some nights you hear that
    bell in your own street, slowing down.
showdown: >
  You find {culprit.name} on road thirteen at four in the morning, trying to start the Black Car. You
  hold up the warrant and the sigil. Frost runs over every window, and a finger writes THAT IS
  THE ONE.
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
  - id: barn
    name: The Car Barn
    hint: The night foreman keeps saying that nothing is hidden under road thirteen. Nobody had asked.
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
  - id: street
    name: Quince Street
    hint: A removal man has been paid in a dead man's pennies, by a family who left something behind.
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
  - id: widow
    name: His Widow
    hint: A woman has come twice for the contents of his pockets. The second time she brought some back.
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
  - id: registry
    name: The Land Registry
    hint: >
      A clerk with a bucket-shaped bruise says that something was filed among the conveyances by
      mistake.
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
  - id: terminus
    name: The Terminus
    hint: A telegram, smelling of marsh water, says COME AS FAR AS YOU ARE ALLOWED.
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
  - id: lost
    name: Lost Property
    hint: Something was handed in on the morning after, and given a label. Nobody has claimed it.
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
  - id: luncheon
    name: The Board Luncheon
    hint: A waiter says that one item was taken off the agenda between the soup and the fish.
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
  - id: cafe
    name: The Night Shift's Cafe
    hint: A note in gravy says to come when the crews knock off, and to bring an appetite.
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
      aside: I can't get used to starting without his bell.
    guilty: >
      {self.first} had been putting the dead off short. {victim.last} told her that her own father
      had been among them, and asked if she had not looked. She had the switch iron in her hand.
    hint: Somebody who stood a car's length from him for nineteen years has been crying at the controls.
    lie:
      says: Rails are all I know. I have never had my hands on a steering wheel.
      paper:
        form: receipt
        head: Motor Omnibus School
        subhead: After dark, by the back gate
        text: >
          {self.name}, six lessons. Also one gatepost. Pupil must learn that the vehicle will not find
          its own way.
      caught: >
        "The gatepost moved." She looks at the door. "There's talk of buses, and I'm forty-one. If the
        union hears, they'll cut my buttons off."
    unmasked: >
      She keeps her eyes to the front. "I never looked round. That's the rule, you don't look round. I
      stopped where I was told and I opened the doors. And he said, your father got down at Quince
      Street, in the suit you bought him. He said it so kindly." Her foot stamps twice on the
      concrete. "I only wanted him to ring me on. He always rang me on."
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
      aside: The funeral started six minutes late, and I said nothing.
    guilty: >
      {self.first} had falsified two months of arrivals. {victim.last} proposed to correct the book,
      in ink, so that every one of those cars would stand as late forever.
    hint: >
      Somebody at the Tramways has sent a timetable for your visit. You arrive at 9:02, and depart
      at 9:17.
    lie:
      says: I have never in my life kept anybody waiting.
      paper:
        form: letter
        head: A. Molar, Dentist
        subhead: Third notice
        text: >
          {self.formal} was expected at two. My nurse could see him from the window until four, lying
          on the pavement and smiling.
      caught: >
        "Two hours and four minutes," he says dreamily. "I lie down, and somewhere I am expected. You
        cannot imagine how it feels."
    unmasked: >
      He lays his three watches on the step. "Sixty-one arrivals. He was going to rule through each,
      and write NEVER. In ink. It would have been in the book after we were all dead, and anybody
      could have looked it up." He straightens the middle watch. "It took four seconds. I have gone
      over it a good deal, and I do not see how it could have been done in less."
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
      aside: I put the pennies on his eyes myself, and they were new ones.
    guilty: >
      {self.first} had eleven hundred fares in a flour bin. {victim.last} had made out a refund slip
      for each, and wanted her to hand them over in person. She could not face the dead. He turned to
      fetch the slips.
    hint: >
      The last person to handle his takings left green fingerprints on your doorbell, and lost her
      nerve.
    lie:
      says: I have not set foot in a cemetery since I was a girl.
      paper:
        form: memo
        head: Ashgate Burial Ground
        subhead: From the mower
        text: >
          That is the third blade broken on pennies. I have asked {self.formal} to push them in
          deeper, and she says that she will.
      caught: >
        She stacks your matches. "I put the fares back. A few graves a night. I don't know whose is
        whose, so I try to be fair."
    unmasked: >
      "Eleven hundred. I never spent one. They were in the flour bin, and they made the bread taste of
      sleep." She has started counting the buttons on your coat. "He wanted me to go down Quince
      Street and put them back on their eyes, myself, and say sorry. With them looking. I said I'd
      post them. He said that wasn't the procedure, and he turned round to get the slips."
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
      aside: I did him in oak, at cost.
    guilty: >
      {self.first} had sold through tickets to four hundred families. He called to suggest an
      arrangement, and found {victim.last} licking the four hundredth stamp. He knew just where the
      skull is thin.
    hint: Whoever chose the oak for him found something that would not go in the box.
    lie:
      says: I have never told a joke. It would not be fair to the clients.
      paper:
        form: receipt
        head: The Novelty Bazaar
        subhead: Repairs
        text: >
          {self.formal}. To new elastic for one nose, red, worn through with nightly use. To removing
          tomato from the same.
      caught: >
        "I do ten minutes in a cellar," he breathes. "Nobody laughs. But it is a different silence,
        and I have come to need it."
    unmasked: >
      "They were so comforted," he says, very low. "First class, through, no changes. I have seen a
      widow sleep for the first time in a month on the strength of that ticket. And he was going to
      write and tell her that her husband was in a stranger's coal hole." He looks you up and down,
      from habit. "I did him very nicely afterward. You could not see the place at all."
  - sex: man
    age: 30
    role: a house agent
    place: the Aerial Tea Rooms
    physique: 3
    motive: "{victim.last} had thrown him off the car, twice."
    secret: He lives in a cupboard, and bathes in the houses he shows.
    manner: Calls everything "deceptively spacious." His cuffs are cardboard.
    grudge: >
      He leads the stranded dead to the houses that {subject.formal} wants, and calls next week with
      an offer. {victim.last} had taken his photograph doing it.
    statement:
      opinion: He was a period piece, solidly built, with no give in him anywhere.
      aside: I have told the widow that there is no hurry about the house.
    guilty: >
      {self.first} had been photographed leading the dead up a garden path. He went to make an offer
      for the negative. {victim.last} said that it was not on the market, and bent to oil the step.
    hint: >
      A card has been pushed under the station door. It offers information, deceptively spacious, with
      vacant possession.
    lie:
      says: I have a very nice flat of my own, with a south aspect.
      paper:
        form: ticket
        head: Weekly Lodgings
        subhead: Eleventh month
        text: >
          One cupboard under the stairs, no window, home of {self.name}. He is reminded that the
          brooms were there first.
      caught: >
        "It's a compact residence." His cuff comes off in his hand. "All right. I take my baths in
        whatever I'm showing. Ninety houses sold, and I go home to a mop."
    unmasked: >
      "They follow you, that's all. You say, this way, mind the step, and they're so grateful. I never
      had viewers like them." He is trying to smile. "I offered him forty for the negative, then
      sixty. I was going to have a place of my own by spring. He said some things weren't on the
      market, and he bent down with his little oil can. Everything's on the market. It has to be."

clues:
  hour:
    settled: Every tram bell in the City rang once as he died, and that was at {hour}.
    official: His time card was punched out at {official}, so the Tramways say that he died then.

threads:
  sigil:
    ask: Which watchword opened road thirteen?
    answers_hook: true
    head:
      name: the slate from road thirteen
      tie: >
        The living need a watchword to set foot on road thirteen. Apart from his own, the slate took
        one that night. Whoever spoke it killed him.
      handed: >
        {self.last} has been using a slate from the barn as a teapot stand. It is blank, and keeps the
        tea hot.
      at:
        barn: >
          A slate is let into the sill of road thirteen. It looks blank, but no frost will settle on
          it.
        widow: >
          The barn sent home a blank slate with his things. Every night, something breathes on it and
          tries to write.
    tail:
      name: the Tramways' book of watchwords
      seek: The Tramways keep two copies of their wheel of words.
      at:
        terminus:
          found: >
            The porter has the watchwords chained to his bench, in case anybody living should turn up.
          pointer: Stamped on the back is "Other half held at the far end."
        luncheon:
          found: >
            The book of watchwords is brought in with the cheese, to be initialed. You keep it under
            your napkin.
          pointer: Stamped on the back is "Words approved monthly by the directors, at table."
    denial: Raise that slate if you can. It won't be a word that I had in me then.
    other_denials:
      - I didn't have the word that opened road thirteen, not then.
      - Me, open road thirteen? I couldn't have said the word just then!
    admits: >
      {self.last} swallows, and you hear it go down. "I could say it, yes. With him writing on
      windows, would you have owned up?"
    overturns: >
      No wire came into it. Somebody whom the Tramways trusted said {finding} at the sill, and walked
      up behind him.
    planted: >
      {culprit.last} had more than one word to choose from, and said {framed.last}'s, slowly, for the
      slate.
    props:
      found: Slate from the sill of road thirteen, {morning.short}
      register_name: "Ashgate Tramways: Watchwords"
      words: [STOP, POST, SPOT, PORT, ROPE, REST]
  wrong-hour:
    ask: When was he really struck?
    head:
      name: the night mangler's letter
      tie: >
        He was struck while the rain was rising. Whoever did it was at the barn in those ten minutes,
        and in nobody's sight.
      handed: >
        {self.last} found two papers pinned inside a clean shirt, and supposes that the laundry wants
        them passed on.
      at:
        cafe: A laundress on the end stool slides two papers under your saucer, and goes on eating.
        street: >
          A laundress is moving out of number nine. She wrote to the police, and never had the nerve
          to post it.
    tail:
      name: the clock winder's sheet
      seek: One man winds every clock in Ashgate, and notes their faults.
      at:
        lost:
          found: The clock winder left his sheet on a tram. It has been labeled "Time, lost."
          pointer: He says that he had his sheet on the number 8 tram, and got off without it.
        barn:
          found: The clock winder does the barn last, and hangs his sheet on a nail by the sand bin.
          pointer: He hangs up his sheet at his last call, where the trams sleep.
    denial: Find the true minute, and I'll find you somebody who was looking straight at me.
    other_denials:
      - I was in somebody's sight when he was really struck.
      - Strike him? Whenever it really happened, I had a witness!
    admits: >
      {self.last} does the sum on a cuff. "Then nobody saw me. Everyone kept asking about the time
      card, and I didn't like to interrupt."
    overturns: The time card was punched by a foreman, to suit the story. He died at {finding}.
    props:
      firm: Ashgate Clock Winder
      setup:
        form: letter
        head: Ashgate Laundry
        subhead: Overlooking the barn
        text: >
          Never mind {official}. A foreman punched that card. From our roof I heard the blow. Then the
          conductor fell. The rain was going up at the time, for I had it in my skirts.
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
  journey:
    ask: By which road did the killer come?
    head:
      name: the crossing sweeper's note
      tie: >
        Whoever came and went by that road killed him, and was gone from company long enough to do it.
      handed: "{self.last} tipped a crossing sweeper, and was given two papers as change."
      at:
        street: >
          A crossing sweeper is helping with the mattresses. He has been keeping two papers in his
          hat.
        registry: >
          When streets stray, the deeds must be amended. Somebody has pinned a sweeper's note to the
          notice.
    tail:
      name: the map of the roads
      seek: Somebody has timed every road into Ashgate.
      at:
        registry:
          found: The clerk comes up with a map on which every road is timed, for valuing the houses.
          pointer: The Surveyor adds, "Times are filed with the title deeds."
        luncheon:
          found: >
            Under the sugar lumps is a map with every road timed. You draw it out without spilling
            one.
          pointer: The Surveyor adds, "My map is out on loan, and has twice come back with soup on it."
    denial: By any road that was there that night, I hadn't time to go and come back.
    other_denials:
      - I wasn't gone long enough to go and return by any road there was.
      - There and back, by that night's roads? I hadn't the time!
    admits: >
      {self.last} walks a matchstick round the map. "It could be done. I hoped that road had gone to
      the seaside with the others."
    overturns: >
      He was not alone in the barn. Somebody slipped away from an evening's work, and came by the one
      road that had stayed at home.
    props:
      title: Roads into Ashgate
      slip: Bridge {bridge} on the ring road had gone with them, and was away all night.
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
  borrowed-coat:
    ask: Whose tag was left in the mourning cloak?
    answers_hook: true
    head:
      name: the watchman's memo
      tie: Whoever wore the cloak struck him down, and was carrying that tag's key at the time.
      handed: >
        {self.last} was asked to lose two papers and a tracing, and has not been able to think where.
      at:
        barn: The watchman has hidden a memo in the sand bin, with a tracing. He watches you find it.
        lost: The mourning cloak has ended up here, with two papers and a tracing pinned to its veil.
    tail:
      name: the register of lamp keys
      seek: Every lamp-room key is signed for, and its tag drawn.
      at:
        cafe:
          found: >
            The shop steward keeps the key register under the pie warmer, where management never
            looks.
          pointer: The shop steward has charge of it. He does all his business over a mug and a pie.
        widow:
          found: He kept the key register, and she has kept it up. The latest entries are in frost.
          pointer: "{victim.last} kept that register himself. He used to take it home."
    denial: Match that tag to any key you please. I couldn't have had it at the time.
    other_denials:
      - I couldn't have had that tag's key on me at the time.
      - That mourning cloak again? I had no way of getting its tag's key then.
    admits: >
      {self.last} holds the tracing up to the lamp. "I could get at that key. It's only a lamp key, but
      in this ward that is enough to be haunted on."
    overturns: The watchman saw him struck by somebody in a mourning cloak. That was no ghost, for ghosts do not sign for lamp-room keys.
    planted: >
      {culprit.last} twisted the tag off {framed.last}'s key, and left it in the cloak like a calling
      card.
    props:
      thing: a lamp-room key tag
      register_name: Lamp-Room Keys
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
  streetcar:
    ask: At which stop did the killer board?
    head:
      name: the transfer from the pit
      tie: >
        This was stuck to the rag that washed the iron, and came from the same pocket. The killer had
        ridden from home on it, earlier that evening.
      handed: >
        {self.last} was given a wet transfer by the boy who sweeps the pit, and has dried it in a
        book.
      at:
        barn: In the pit lies a red rag, and stuck to it a transfer. The dead never need to change.
        lost: >
          A red rag has been handed in from the barn, with a transfer stuck to it. They have a label
          each.
    tail:
      name: his marked route map
      seek: "{victim.last} marked a map with where each of them boards."
      at:
        widow:
          found: His route map hangs over the bed, where other people have a saint.
          pointer: He never left a paper at work. It will be wherever his slippers are.
        terminus:
          found: >
            The porter has a map that {victim.last} left with him, with names on it in a cramped hand.
          pointer: He said that he had left it with the only honest porter on the line, and the last.
    denial: Work that transfer back as far as you like. It's from no stop I live by.
    other_denials:
      - I don't live by the stop where that transfer was punched.
      - Why wave that transfer at me? I don't live by that stop!
    admits: >
      {self.last} counts the minutes along the track. "That's where I get on. He'd have known it from
      the punch alone. He always did."
    overturns: >
      An accident does not clean up after itself. This one lives by {finding}, and pays its fare.
    props:
      company: Ashgate Tramways
      line: Cemetery Circle
      date: "{night.short}"
      tag: In the pit, stuck to a bloody rag
      depot: Tram Sheds
      stops: [Wreath Market, Almshouse, Bell Foundry, Dye Works, Old Gallows]
      note: >
        Names show who lives by each stop. From home, none of them boards anywhere else. I have
        checked.
  torn-half:
    ask: Which pass was in his hand?
    answers_hook: true
    head:
      name: the stub from his fist
      tie: He was a conductor to the end. As he fell he took his killer's pass, and tore it.
      handed: "{self.last} saw a scrap of pasteboard drop from the stretcher, and put a foot on it."
      at:
        widow: >
          They could not open his hand until he was home. She has kept what was in it in an egg cup.
        terminus: >
          A torn pass blew up the line and stuck in the turnstile. The porter knows a dead man's tear when he
          sees one.
    tail:
      name: the book of counterfoils
      seek: Staff passes are torn from a book, which keeps the other half.
      at:
        luncheon:
          found: >
            The secretary has brought the book of passes to be signed. She is busy with her lobster.
          pointer: Every pass is signed by a director, who does it once a month between courses.
        lost:
          found: Used books of passes come here, since nobody will ever ask for them.
          pointer: On the back is "Spent books are shelved with the umbrellas and odd gloves."
    denial: Fit that stub to any counterfoil. It is no pass that I could have carried.
    other_denials:
      - I couldn't have carried the pass that stub came from.
      - Oh, that stub. I had no way of having the pass it was torn from.
    admits: >
      {self.last} pushes the halves together, and they frost over. "Yes, I could ride on that. So would
      you, at what they charge."
    overturns: >
      A live wire carries no ticket. He inspected his murderer, and kept the half that mattered.
    planted: >
      {culprit.last} carried {framed.last}'s pass that night, knowing that he could not see one
      without tearing it.
    props:
      firm: Ashgate Tramways
      ticket: Staff pass
      terms: Living bearers only. Not for the Terminus.
      found: In his right fist, {morning.short}
      holders: Issued to
      proxy: May also ride
      outsider: A gravedigger, since dead
      custody: A pass bites anybody who is not named on its counterfoil.

false_threads:
  typewriter:
    head:
      name: the typed warning
      tie: >
        He had this a week before he died. Somebody was afraid of him, and he did not take the hint.
      handed: "{self.last} borrowed his rule book once, and found a note marking the chapter on Tact."
      at:
        widow: She found a typed note in his other trousers. He had corrected it.
        cafe: A typed note is under his upturned mug. Nobody has liked to move it.
    tail:
      name: the mechanic's specimen card
      seek: The Tramways' mechanic takes a specimen from each typewriter.
      at:
        registry:
          found: The Registry keeps a specimen of every typewriter in the ward, against forged deeds.
          pointer: By law, specimens are lodged wherever a forged deed might turn up.
        street:
          found: >
            The typewriter mechanic lived at number four. He left in a hurry, and without his cards.
          pointer: He has just given notice, like all his neighbors. Something was standing in his bath.
    denial: That warning he was sent came off no machine that I can unlock.
    explained: >
      {self.last} reads it with closed eyes. "He saw me from the platform. He saw everything, and
      wrote it down. I only wanted it left out of the report." You ask what he saw.
    props:
      letterhead: Ashgate Tramways
      note: >
        Conductor: You did not see me on that night, and it is no good saying you did. Be good enough
        to rub it out of your big book.
      tag: Sent a week before he died
      firm: Platen & Daughters
      premises: Tramways offices
      machines: [the cash office, the timekeeper's hut, the chapel of rest, the estates desk, the mess room]
  print:
    head:
      name: the picture of a heel mark
      tie: >
        Somebody stood for hours behind the barn, two nights before he died, just where you can watch him lock up.
      handed: "{self.last} has a picture of a heel mark, which the watchman was showing to everybody."
      at:
        barn: >
          The watchman has put a bucket over a heel mark, and had it photographed at his own expense.
        street: >
          One of the dead hands you a picture of a heel mark. She thinks that it may be her ticket.
    tail:
      name: the bootmaker's cards
      seek: The Tramways' bootmaker draws every heel that he mends.
      at:
        cafe:
          found: The bootmaker has the end stool, and his cards are propped against the mustard.
          pointer: He takes orders at three in the morning, wherever the crews are eating.
        terminus:
          found: >
            The bootmaker died on Monday and was carried through. He had to leave his cards with the
            porter.
          pointer: He died on Monday, cards in hand, and was one of the few carried all the way.
    denial: I have no key to the boots that stood behind that barn.
    explained: >
      {self.last} looks at the heel, and sighs. "I was waiting for the road to clear. I had somewhere
      to go, and didn't want him counting me." You ask where.
    props:
      mark: heel
      found: In the cinders behind the barn, two nights before
      firm: Last & Last, Bootmakers
      account: Tramways issue
      things: [the pit boots, the wet-day boots, the funeral boots, the rubber boots, the parade boots, the frost boots]
      custody: Each pair has its own locker. Only those named have a key, and none is lent.
      idle: Walked off by themselves

solution: >
  {culprit.name} killed {victim.name} with a switch iron at {hour}, and then
  went to {subject.formal} for help.
right: >
  {culprit.first} is arrested. That night the Black Car goes out by itself, and calls at every house
  in Quince Street. It takes until dawn. In the morning the station window says THANK YOU. MIND THE
  STEP. Then it thaws.
wrong: >
  {culprit.name} is never troubled again. Quince Street comes down for a boulevard, and the dead
  stand about on the traffic islands. The writing on the window gets fainter all winter, and stays
  perfectly polite.
