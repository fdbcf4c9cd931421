titles: [Whichever Is Nearest, The Odd Side of the Street, Nineteen Minutes]
hook: An ambulance dispatcher is run down on the line between two firms, and neither one comes.
content_note: A hit-and-run; memory loss; medical neglect.
scene: the Accident Exchange
deed: the hit-and-run
days_ago: 11
victim:
  sex: woman
  age: 48
  role: night dispatcher at the Accident Exchange
  title: Mrs.
  fate: Injured

story: >
  Samaritan Ambulance has everything on one side of {street}, and Swift & Gentle has the other.
  {victim.name} dispatched for both. On {night.weekday}, {night.day}, she was run down outside the
  Accident Exchange, on the center line. She remembers nothing. Police need the responsible firm's
  pink form. Each names the other, and nobody has filed.

clients:
  studio:
    sex: man
    age: 44
    role: stunt boss at Colossus Pictures
    opening: >
      {client.name} falls off things for Colossus Pictures, and clicks when he walks. Last year he
      broke his back across the street from the wrong ambulance. "Some dame on the telephone cussed
      that driver until he came over and got me," he says. "I never knew her name till this week. The
      boys took up a collection. Who do we see?"
    angle: >
      {client.formal} knows how to hit a person with a car and not kill them. A month ago somebody
      rang the stunt shop to ask, saying it was for a script. He gave the speed. "I was off by about
      five miles an hour."
  lawyer:
    sex: woman
    age: 61
    role: the court's guardian for the patient
    opening: >
      {client.name} has been appointed by the court to look after a woman who can't say who she is.
      The hospital bill stands at $412. "Compensation would pay, if there had been an accident," she
      says. "I have a client with a broken pelvis and tire marks, and no accident. I've known it the
      other way around."
    angle: >
      {client.formal} used to buy injury cases from the ambulance crews at twenty-five dollars each.
      The dispatcher once called her a buzzard, over an open line. "She holds my hand now," she says.
      "She thinks I'm her friend. I asked for the appointment."
  newspaper:
    sex: man
    age: 31
    role: night photographer for the Graphic
    opening: >
      {client.name} sleeps in his car with the ambulance band on, and takes wrecks for the Graphic.
      For six years he has gone wherever one hoarse voice sent him. "Now it's some party who says
      please," he says. "Everybody's dead when I get there. It's better for pictures. I don't know why
      I came to you."
    angle: >
      {client.first} sold a picture last month of a Samaritan crew lifting a man off the wrong curb.
      It ran four columns wide, with a house number showing. Until then, nobody who mattered had known
      what {victim.last} was doing.
  family:
    sex: man
    age: 55
    role: the dispatcher's husband
    same_surname: true
    opening: >
      {client.name} tunes pianos, and has been told what's wrong with him every day for twenty-four
      years. He goes to the county hospital each afternoon. "She says, 'How kind of you to come,'" he
      tells you. "She asks if I have far to travel. The doctors think it's an improvement." His chin
      goes. "I want whoever did that."
    angle: >
      {client.formal} had a bag packed that night, and a note on the kitchen table. He was leaving
      her. He has since burned the note, and she doesn't know there was ever anything to forgive. He
      wants her back anyway, knowing she'll remember.
  cop:
    sex: man
    age: 50
    role: a traffic investigator
    title: Sgt.
    opening: >
      Sergeant {client.name} of Accident Investigation can read a skid mark like a letter from home.
      He went out on his own time to look at one, and there wasn't any. "Half a block of clear view
      and no brakes," he says. "I can't open a file until I get a pink form from an ambulance. You
      don't need a pink form."
    angle: >
      {client.formal} wrote the pink-form rule himself, in 1945, to cut down on paperwork. It won him
      a fifty-dollar prize from the suggestion box. He has worked out how many other people it has
      happened to, and he gives you the figure.
  yourself:
    opening: >
      Two years ago somebody put a knife in you, and you got as far as a telephone. The woman who
      answered called you a fathead and told you where to press. She went on insulting you for six
      minutes so that you'd stay awake. You ring her every year on the date. This year a stranger
      answers.
    angle: >
      You look up your own night in {victim.last}'s book. You were the first. You'd have bled out
      waiting for the right firm, so she sent the wrong one, and found that she could. In the margin
      she has written, "Fathead lived."

stakes:
  lapd: >
    Two dollars a stretcher goes to the traffic division, which polices the line with motorcycles. An
    ambulance that crosses it gets a ticket, with the patient aboard.
  bureau: >
    Both ambulance firms take Bureau men along in white coats, into any bedroom in the district,
    without a warrant. The two territories were the payment.
  studios: >
    Both ambulance firms will collect an actor from anywhere and write down "exhaustion." The studio
    got them their territories in return, and takes its cut for the trouble.
  mob: >
    The syndicate ended the ambulance war of 1946, having started it. Its narcotics now cross town
    under a siren, and nobody has ever pulled one over.
  city-hall: >
    The city was to have built a receiving hospital in the district. The bonds were sold and the money
    is gone. The two firms exist so that nobody will miss it.
  press: >
    Every stretcher case is searched and questioned on the way in, and the paper gets it first. Half
    its front pages come out of those two garages.

stages:
  pattern: >
    By treaty, you wait for the firm that owns your side of the street. That averages nineteen
    minutes. {victim.formal} had been sending whichever was nearest, and got it down to six. You visit
    those who objected.
  actor: >
    The line between the firms was drawn by {subject.name}, {subject.role}, who sold each firm its
    half and takes two dollars on every stretcher. {subject.he} lives four doors from a hospital, and
    has never had to wait for anything.
  motive: >
    An accident report would put {victim.last}'s dispatch book in evidence. It lists thirty-one people
    who died waiting with an ambulance in sight. {subject.formal} got a frightened call that night,
    and learned that both firms had already refused her, out of habit. All {subject.he} had to do was
    see that they kept refusing.
  proof: >
    The treaty exists. It's a street map, cut in two with pinking shears, and each garage has half in
    its safe. You fit the teeth together and turn it over. Across the join run the price, the cut, and
    the signature of {subject.name}.

suspects:
  - sex: man
    age: 62
    role: the owner of Samaritan
    place: the Good Dog Obedience School
    traits: [callous]
    motive: The dispatcher was costing him patients.
    secret: He faints at blood, and visits a slaughterhouse to get used to it.
    hint: One firm's receipts were down by a third. Its owner had been sending the dispatcher graphs.
    approach: >
      {self.name} has a wall map stuck with red pins, and is gazing at a bad intersection the way a
      farmer looks at bottom land.
    found: >
      "A coronary is a coronary," he says. "They come in so many to the block per year, and I paid for
      those blocks. She'd hand one of mine to the competition because he happened to be parked there.
      That's no way to live."
    failed: >
      "She was found with her head toward the even numbers," he says. "I don't poach." He moves a pin
      a quarter of an inch.
    truth: >
      {self.last} still owes {subject.formal} eighteen thousand dollars for his half of the district,
      at eight percent. He has missed two payments. "I went down there and showed her my figures. She
      put me on the loudspeaker, to both fleets, and had me read them out."
    target: >
      {self.name} deducts everything. His tax file has two dollars a patient set down under
      "Bandages," and a receipt for every week's bandages, signed by {faction.man}.
    spare: >
      {self.formal} has gone to look over a new highway, where he has heard there's a very promising
      curve. He's at the motor court beside it.
    statement:
      opinion: She had no feeling at all for property.
      alibi: >
        I was at obedience school with my wife's Airedale from seven to midnight, and neither of us
        left the ring.
      admission: >
        I had my wife's Airedale at obedience school from seven to midnight, and stepped away only
        from {out} to {back}.
      aside: My firm would have carried her, if she had fallen a foot nearer.
    record:
      form: report
      head: Good Dog Obedience School
      subhead: Trials, {night.short}, 7:00 to midnight
      rows:
        Handler: "{self.formal}"
        Dog: Stayed
        Owner: Did not. Gone {out} to {back}
      text: Both were in the ring the rest of the time.
    key:
      says: I was issued a plug for the alarm post, of course, {key}.
      remark: Threw {key} for fetching all evening, having no other.
    keepsake:
      thing: a green bone-shaped biscuit
      remark: At the first bell, pocketed the green biscuit meant for the dog.
    caught: >
      {self.formal} shuts the office door. "I can't stand the sight of blood. Twenty years in the
      business. I go and look in the back window of a packing house, to harden myself. I generally
      come to in the alley. Nobody has ever found me."
    guilty: >
      {self.first} had missed two payments on his half of the district. He had only driven over to
      look at {victim.last}'s window, he says, and hate it. Then he thought how easily she could be
      got outside. He shut his eyes for the last few yards, on account of the blood.

  - sex: woman
    age: 56
    role: the owner of Swift & Gentle
    title: Mrs.
    place: the Bluebell Doll Hospital
    traits: [church]
    motive: The dispatcher had been timing her cars.
    secret: She rides up and down in department-store elevators, for the company.
    hint: One of the two firms also sells caskets. The dispatcher had remarked on it, over the air.
    approach: >
      {self.name} runs an ambulance service from the front of the building and a funeral chapel from
      the back. She meets you in the middle, in gray.
    found: >
      "She had a name for my drivers," she says. "She called them the pallbearers. She'd ask them over
      the radio if they wanted an organ." She smooths her cuff. "We do not race through the streets.
      Families have told me they appreciate it."
    failed: >
      "Her feet were on our side, I don't deny it. But one doesn't think of a person as being in her
      feet." She gives you a calendar.
    truth: >
      A live patient pays nine dollars and a funeral pays four hundred. {subject.formal} pointed that
      out, and raised {self.formal}'s dues to match. "I never told a driver to go slowly. I told them
      to be careful. That woman had it all written down, in minutes."
    target: >
      {self.name} holds her business meetings in the slumber room, where the microphone for the
      organist is always on. The organist has heard the weekly count gone over, and can describe
      {faction.man}.
    spare: >
      {self.formal} is attending a casket show at a beach hotel. She takes her breakfast alone, on the
      terrace, facing away from the sea.
    statement:
      opinion: She had a mouth like a stevedore, and I have sent gladioli.
      alibi: >
        I was painting faces at the doll hospital from seven until midnight, for the orphans, and did
        not leave my bench.
      admission: >
        I painted faces at the doll hospital from seven until midnight, and withdrew only from {out}
        to {back}.
      aside: We are keeping her in our thoughts, and have a room free.
    record:
      form: letter
      head: Bluebell Doll Hospital
      subhead: Repair night, {night.day}
      text: >
        Thanks to {self.formal}, who worked among us from seven to midnight, going out only from {out}
        to {back}. Might her faces be a little less peaceful?
    key:
      says: The alarm plug registered in my name is {key}.
      remark: Stirred her paint throughout with {key}, the only one she brought.
    keepsake:
      thing: a doll's white kid shoe
      remark: She pocketed an odd white doll's shoe at seven, to match it.
    caught: >
      {self.formal} looks at her hands. "I went and rode in an elevator. Some hotel, I choose a
      different one. People stand quite close, and they're warm, and nobody has lost anyone. I go up
      and down until the operator begins to notice."
    guilty: >
      {self.first}'s firm had buried twenty-two people that it was slow to fetch, and the dispatch
      book gave the minutes for each. The families still send her cards. She had driven at twelve
      miles an hour all her life, and was surprised at what the car could do.

  - sex: man
    age: 30
    role: an ambulance driver
    place: the Nip and Tuck Knitting Shop
    traits: [veteran]
    motive: He once refused an order to cross.
    secret: He sits outside the house of the man he let die.
    hint: Every driver on both fleets had crossed the street for the dispatcher, except one.
    approach: >
      {self.name} is polishing a stretcher that is already clean. He drove one through the Bulge, and
      still parks facing out.
    found: >
      "She talked you in. Left at the drugstore, stupid, watch the dip, third floor rear, he's a big
      one so bring a chair. You'd get there feeling like somebody had hold of your collar." He rubs
      the rail. "It's awful quiet now."
    failed: >
      "I drive where the slip says." He shows you a slip. He shows you several more, and his hand
      isn't steady.
    truth: >
      {subject.formal} got {self.last}'s license back after a smashup, on condition that he keep to
      his side. So one night he sat and watched a man die across four lanes of asphalt. "She never
      bawled me out. She just asked how I spelled my name. For the book."
    target: >
      {self.name} is made to run an errand every week, with the siren on. He takes a locked first-aid
      kit to a parking lot. It jingles, and it's opened by {faction.man}.
    spare: >
      {self.last} has turned in his cap. He is driving the little train at a park, where it can only
      go one way.
    statement:
      opinion: She was the only one I ever took orders from that knew what she was talking about.
      alibi: >
        I knit for my nerves, at a class, and I was there seven to midnight without dropping a stitch
        or leaving.
      admission: >
        I was at my knitting class from seven to midnight, except {out} to {back}, when I had to get
        outside.
      aside: It's four minutes from there to the hospital, the way she'd have sent me.
    record:
      form: log
      head: Nip and Tuck Knitting Shop
      subhead: Veterans' table, {night.short}
      rows:
        "7:00": "{self.name} casts on"
        "{out}": Goes out, no reason given
        "{back}": Returns. Knits to midnight
      text: The rest of the time I sat holding his wool.
    key:
      says: Drivers are issued a plug for the alarm post, and I drew {key}.
      remark: Wound his yarn on {key} all night. Had no other.
    keepsake:
      thing: a celluloid row counter stuck at 58
      remark: His row counter jammed at 58 as he sat down. Pocketed it.
    caught: >
      {self.last} nods for some time. "There's a man I didn't pick up. I go park across from his
      house. His wife's got a lamp in the front room, and I stay till I can stand it. I keep the
      lights off. She's never looked out."
    guilty: >
      {self.first} had once let a man die across the street, and would be read out at the hearing,
      with the widow sitting there. He had not slept in a week. He knew that {victim.last} would come
      running if she thought somebody was hurt. He had always admired that about her.

  - sex: woman
    age: 33
    role: the day dispatcher
    place: the Lovebird Wedding Chapel
    traits: [rackets]
    motive: "{victim.last} had been copying her log."
    secret: She tries on wedding dresses under false names, and has no fiancé.
    hint: The same switchboard ran thirteen minutes slower by daylight, and the night dispatcher had asked why.
    approach: >
      {self.name} is working both shifts now, with a box of chocolates and a second telephone that
      isn't on the company's bill.
    found: >
      "We shared a chair for five years and I never saw her but ten minutes a day. She'd come in, read
      my page and make a noise." She bites a chocolate and puts it back. "Lately she'd quit making the
      noise. She was copying."
    failed: >
      "Accident Exchange, which side of the street please?" she says. "Well, can you drag yourself to
      where you can see a number?" She waves you out.
    truth: >
      {self.formal} rings a lawyer first and the ambulance second, at five dollars a ring.
      {subject.formal} got her the job, and takes two of the five. "It's a few minutes. They're lying
      down anyhow. She said she'd have me up for manslaughter, and she'd looked up which degree."
    target: >
      {self.name} has a card under her blotter, headed "If Anything Happens on the Line." It says to
      log nothing and call one private number. That number is answered by {faction.man}.
    spare: >
      {self.first} has been moved to a taxicab switchboard until things settle. Order a cab, complain
      about it, and you'll be put through.
    statement:
      opinion: She left the earpiece hot and the ashtray full, and she thought she was Florence Nightingale.
      alibi: I'm a paid witness at the Lovebird, and I stood up for every couple from seven to midnight.
      admission: >
        I witnessed weddings at the Lovebird from seven to midnight, and missed a few from {out} to
        {back}.
      aside: Nobody's asked how I like working sixteen hours.
    record:
      form: receipt
      head: Lovebird Wedding Chapel
      subhead: Witness fees, {night.short}
      rows:
        Paid to: "{self.name}"
        At the altar: "7:00 to midnight, nonstop"
        Less: Away {out} to {back}
      text: Used the janitor meanwhile.
      signed: Officiant
    key:
      says: Each dispatcher is issued a plug for testing the alarm post, and I got {key}.
      remark: Her whole evening's luggage was a lipstick and {key}.
    keepsake:
      thing: a brass curtain ring wound with white thread
      remark: Pocketed our thread-wound curtain ring after the seven o'clock wedding.
    caught: >
      {self.first} pulls out both her plugs. "There's bridal shops that stay open late. I go in and
      try things on, and give some name, and say he's in the Navy. I never go to the same one twice.
      You try standing next to it every night."
    guilty: >
      {self.first} had been holding calls for a lawyer. She found them copied out in the drawer she
      shared with {victim.last}, with the Penal Code section on top. She knew what would get a
      dispatcher out of her chair. Next morning she was on time, and stayed to cover the shift.

  - sex: man
    age: 52
    role: the owner of a private hospital
    title: Dr.
    place: the Conjurers' Ring
    traits: [federal]
    motive: His beds were emptying.
    secret: He operates free, on kitchen tables, to see if he still can.
    hint: The dispatcher had been telling crews to pass one hospital by, even if it was downhill.
    approach: >
      {self.name} walks you through a ward of forty beds, thirty-four of them empty. He makes a half
      dollar travel across his knuckles.
    found: >
      "Both firms used to bring me everything. It's seven miles, but it's a pleasant ride. Then she
      began sending them to whatever was close." The coin vanishes. "She referred to this institution
      as the Last Resort. I'm told it has caught on."
    failed: >
      "Retrograde amnesia," he says. "It may lift tomorrow, or never. I haven't seen the patient." He
      finds the half dollar in your ear, and keeps it.
    truth: >
      {self.last} bills the Veterans Administration for forty full beds, and {subject.formal}
      undertook to keep them full, for a third. An auditor is coming from Washington. "I need
      thirty-four sick people by the first. I asked her for them quite nicely. I offered to give them
      back."
    target: >
      {self.name} pays for his patients by the dozen, and insists on an invoice. They are filed under
      Supplies. Each one is marked "Received with thanks" by {faction.man}.
    spare: >
      {self.formal} has admitted himself to his own hospital, under No Visitors. It helps the figures.
      His window is on the ground floor.
    statement:
      opinion: She practiced medicine without a license, by telephone, with annoying success.
      alibi: >
        I was on the platform at the Conjurers' Ring from seven until midnight, and at no time
        disappeared.
      admission: >
        I was at the Conjurers' Ring from seven until midnight, save for an absence from {out} to
        {back}.
      aside: Had she been brought to me, she would have had her choice of beds.
    record:
      form: memo
      head: The Conjurers' Ring
      subhead: Proceedings, {night.day}
      text: >
        {self.formal} left by the street door at {out} and came back through it at {back}. No trick
        was claimed. Otherwise he was closely watched, by experts, from seven until midnight.
    key:
      says: As a courtesy I was given a plug for their alarm post, {key}.
      remark: Searched twice, he had just one plug all night, {key}.
    keepsake:
      thing: a red sponge rabbit
      remark: Pocketed the club's red sponge rabbit at the opening.
    caught: >
      {self.formal} drops the coin. "I took out an appendix. On a kitchen table, for people who
      daren't go near an office. They've moved since. I was a good surgeon once, and now and then I
      like to see whether it's still in there."
    guilty: >
      {self.first} needed {victim.last} off the board for one month, to fill his beds. He worked it
      out from the textbooks: the height of the bumper, the speed, a clean break of the femur. He has
      always been a little out of date. He had a bed made up for her.

places:
  - name: The middle of the street
    uses: LEGS
    traits: [altered, violent]
    hint: The city hasn't painted that street since the war, apart from ten feet of it.
    found: >
      You work between streetcars, on your knees. Ten feet of the center line are fresh, and the stain
      shows through. A tire track in the gutter tar starts from a standstill and swings out to meet
      it. The driver had been parked, waiting.
    failed: >
      A truck mirror takes you behind the ear. You sit on the line for a while. Two ambulances slow
      down, look, and go on.
    target: >
      Whoever repainted the center line left his can behind a hydrant, with the job ticket on the
      bail. "Cover stain. Keep it exactly central." It is no city ticket. The work was ordered by
      {faction.man}.
    spare: >
      The middle of the street has been dug up for no reason. The slabs are in the street department's
      yard, and the line still runs across them.
  - name: Ward C at the county hospital
    uses: EYE
    traits: []
    hint: The night nurse says one patient talks in her sleep, and it's all addresses.
    found: >
      {victim.formal} thanks you for coming and apologizes for not knowing you. A siren passes, far
      off. Her right hand rises from the blanket, pulls a cord that isn't there, and plugs it in.
      "Wrong way," she says pleasantly. "I wonder why I said that."
    failed: >
      A private nurse is sitting across the doorway. The patient isn't to be reminded of anything, she
      says, and she writes down your description.
    target: >
      {victim.last}'s bedside radio has no tubes in it, and a wire runs down to the laundry. There you
      find earphones, a camp stool and a week of sandwich wrappers, left by {faction.man}.
    spare: >
      {victim.formal} has been moved to the county's convalescent farm. They wheel her out under a
      tree at two, and forget about her until four.
  - name: The switchboard room at the Exchange
    uses: EYE
    traits: [confined, altered]
    hint: The dispatcher always worked with the window shade down, even on the hottest nights.
    found: >
      The room is six feet square, and her things have been cleared out. You pull down the shade. On
      it she has drawn the whole district in eyebrow pencil, with the minutes from every corner to
      every other. She has left out the line.
    failed: >
      The board lights up while you're alone with it. You answer, and do your best. By then the
      landlord has called the police.
    target: >
      Behind the switchboard, somebody has soldered on a counter that clicks once for each call. A
      card hangs from it. The total has been read every week, like a gas meter, and initialed by
      {faction.man}.
    spare: >
      The old switchboard has been replaced. It's at a telephone salvage shop with the rest of the
      room, shade and all.
  - name: The police impound yard
    uses: LEGS
    traits: [police]
    hint: A tow truck went out that night with no call in the book, and came back light.
    found: >
      Over the back fence, under a tarpaulin, lies a bumper without a car. It has been unbolted and
      the numbers ground off, and it could have come from any of ten makes. A shred of brown cardigan
      is caught behind the guard.
    failed: >
      The yard man finds you among the wrecks, and tows your own car in from the curb while you're
      explaining. That's six dollars.
    target: >
      The yard's mechanic was got out of bed to fit a new bumper, on a car he was told not to look at.
      He put it down as overtime. The slip was approved by {faction.man}.
    spare: The impound yard has sold its scrap for the quarter. It's on a gondola car at the foundry, near the top.

records:
  - name: The Exchange's trunk-line tickets
    keeper: business
    traits: [institutional, tolls]
    hint: Somebody did call for help that night. The operator remembers putting him through twice.
    found: >
      A bread-truck driver found her, and used up his nickels. Samaritan asked him which way she was
      lying. Swift & Gentle asked him the same. The tickets show that he then rang the Accident
      Exchange itself, and let it ring and ring.
    failed: >
      The chief operator would need a request from the subscriber. The subscriber is both firms
      jointly, and she invites you to try.
    target: >
      Before dawn, one telephone called both garages, and talked to each for exactly three minutes. It
      has done so every morning since. The bill goes to {faction.man}.
    spare: >
      The trunk-line tickets have been sent to the rate engineers as a specimen of night traffic. One
      of them likes to be asked about his work.
  - name: The city's ambulance franchise
    keeper: city
    traits: [institutional]
    hint: A routine renewal is set for next month. One member of the public had asked to speak.
    found: >
      You read all sixty pages, and there is no line in it. Either firm may go anywhere. Clipped to
      the back is a speaker's card in {victim.formal}'s writing. Under "Time requested" she has put,
      "Nineteen minutes. See how you like it."
    failed: >
      The franchise is being rebound. The clerk offers you the one for garbage, which he says is very
      similar.
    target: >
      The two firms' sealed bids are still in the file. They differ by one cent, and were folded
      together. The receiving clerk noted that both were handed in by {faction.man}.
    spare: >
      The franchise is out to a councilman's secretary, who is using it to raise her chair. She goes
      to lunch at noon.
  - name: The morgue's arrival book
    keeper: police
    traits: [institutional]
    hint: The attendants had a slack two years in one district, nights only, and it has just ended.
    found: >
      You run a ruler down the column marked "Dead on arrival." From {district}, by day, it holds
      steady. By night it drops almost to nothing for two years. It starts up again on {morning.day},
      with a plasterer, aged fifty-one.
    failed: >
      The attendant asks whom you've come to identify. You pick a name, and it turns out that they
      have one.
    target: >
      A deputy coroner once added a column for minutes waited. It runs three pages and is ruled out in
      red. A note in the margin says it was discontinued on the advice of {faction.man}.
    spare: >
      The arrival book is full. An attendant has taken it home, to settle a bet.
  - name: The two firms' bookkeeping service
    keeper: private
    traits: [financial]
    hint: The deadliest rivals in the district send their bills in the same kind of envelope.
    found: >
      One elderly man keeps both sets of books, at two desks, and changes chairs. He shows you that
      her way cost neither firm a cent. What each lost on its own side it gained on the other. Neither
      owner would believe him.
    failed: >
      He can't discuss Samaritan at this desk. He moves to the other, and can't discuss it there
      either.
    target: >
      There is a third desk, under a dust sheet. Its ledger has one entry a day, at two dollars a
      stretcher. The bookkeeper has orders to show it to nobody but {faction.man}.
    spare: The bookkeeper has been retired. He has taken the ledgers home, and goes on posting them from habit.

clues:
  hour:
    settled: >
      A midwife upstairs heard the car hit just as she was noting down a birth. It was exactly {hour}.
    official: >
      The hospital's card says she was hit at {official}. An orderly filled it in next day, from
      memory.

  turns:
    wrong_hour:
      planted: Nobody has asked at the night dentist's, across the way.
      setup:
        form: note
        head: From the Dentist's Nurse
        subhead: Across from the Exchange
        text: >
          Whoever says {official} wasn't there. I saw the car hit her, from our window, while I was
          holding the mask on a patient. You can't leave anyone under gas. I screamed, but people
          expect that here. I couldn't tell the make.
      turn:
        form: ticket
        head: Anesthetic Record
        subhead: Night dentist, {night.short}
        rows:
          Patient: One plumber, two molars
          Mask on: "{from} p.m."
          Mask off: "{to} p.m."
        text: Our only gas case of the night. Patient sang. Nurse unsteady toward the end.
      explained: >
        The nurse saw her hit while a patient was under gas (Exhibit {setup}), and the dentist timed
        the gas (Exhibit {turn}). The hospital's {official} should be about {hour}.

    changed_key:
      planted: Only the alarm post opposite ever got her away from her board.
      keys: [the Able plug, the Baker plug, the Charlie plug, the Easy plug, the Fox plug]
      setup:
        form: report
        head: Signal Maintainer
        subhead: Accident Exchange, {morning.short}
        text: >
          Her red flag is down, meaning "Casualty at the post, come yourself." A paperhanger saw
          someone work the post, get into the car and wait for her. No description. It takes one of
          our five brass plugs to drop that flag. They pass from hand to hand.
      turn:
        form: receipt
        head: Faraday Electric
        subhead: Finished {night.short}, 3 p.m.
        rows:
          Alarm post: New socket, deeper
          Labor: $3.50
        text: >
          Tried all five plugs. Only {one} and {other} are long enough to make contact. The rest go in
          and feel fine, but do nothing.
      explained: >
        The driver lured her out by plugging in at the alarm post (Exhibit {setup}). Its new socket
        could be reached only by {one} and {other} (Exhibit {turn}).

    journey:
      planted: The tow trucks were all busy that night, with flat tires.
      setup:
        form: memo
        head: Checkerboard Cab Co.
        subhead: Why I lost a fare, {night.short}
        text: >
          I followed that car in from outside the district, just by chance, and saw it park. When it
          hit her I turned and chased it, and it went clear out of the district again before I lost
          it. Never saw the plate or the driver.
      turn:
        form: clipping
        head: The Graphic
        subhead: Nails, Nails, Nails
        text: >
          A hardware truck with a loose tailgate sowed sixty kegs of roofing nails on {night.day}.
          Police closed {one} and {other} in both directions from 6:15 p.m. until daybreak, while a
          magnet was sent for.
      explained: >
        A cabdriver saw the car enter the district and leave it (Exhibit {setup}). Two roads were
        closed for nails all evening (Exhibit {turn}), and so it used {open}.

    guilty_knowledge:
      planted: The hospital has put up a notice about her, in hopes that something will ring a bell.
      details:
        - said: To think of her out there in one earring.
          printed: she wore one earring
        - said: What did she think she'd do with a hot-water bottle?
          printed: she was carrying a hot-water bottle
        - said: She'd have hated to be seen with dye in her hair.
          printed: there was dye in her hair
        - said: "She still had a napkin in her collar, poor woman."
          printed: a napkin was in her collar
        - said: Nobody could have dodged, in a pair of men's galoshes.
          printed: she had on men's galoshes
      setup:
        form: letter
        head: Golden Crust Bakery
        subhead: From the driver, Route 9
        text: >
          I reached her first and covered her with flour sacks before anybody came near. No ambulance
          ever showed, so I took her in with the bread. The hospital locked up her things. They and I
          have told nobody how she looked, beyond that notice in the lobby.
      turn:
        form: memo
        head: County Hospital
        subhead: Posted in lobby
        text: >
          Can you help this patient recall her accident? On arrival {printed.1}, {printed.2},
          {printed.3} and {printed.4}. No more will be given out.
      explained: >
        Only the bread man and the driver who hit her saw her in the street (Exhibit {setup}).
        Everyone else had nothing to go on but the hospital's notice (Exhibit {turn}).

    borrowed_coat:
      planted: There's a rumor on the block that she had something catching.
      setup:
        form: report
        head: Health Department
        subhead: Inquiry into rumor
        text: >
          No contagion. What neighbors saw at the wheel was a person in an isolation gown and hood,
          face covered. It was taken that night from the outdoor locker at the Exchange, where it had
          been in a sealed sterile packet. Nothing could have been in its pocket.
      turn:
        form: log
        head: Sterilizer Room
        subhead: "{morning.short}, first load"
        rows:
          From: Accident Exchange locker
          Article: The one isolation gown
          Condition: Seal broken, worn, stuffed back
        text: Wearer left {thing} in the pocket. Fortunately noticed before boiling.
      explained: >
        The driver hid inside an isolation gown, straight from its sealed packet (Exhibit {setup}),
        and put it back with {thing} in the pocket (Exhibit {turn}).

  background:
    - form: memo
      head: To All Dispatchers
      subhead: From both managements
      text: >
        Before sending a car, ascertain which side of {street} the caller is on. If he is unconscious,
        ask a bystander. Nearness is not a consideration.
      signed: Across it, in lipstick, "NUTS"
    - form: log
      head: Night Dispatch Book
      subhead: Her last full week
      rows:
        Calls: "88 in all"
        Sent across: "41 of them"
        Lost waiting: None
        Threats: Several, all from our own people
      text: >
        Told each of them that I'm reading this book aloud at the hearing, and they can bring their
        lunch.
      signed: "{victim.initialed}"
  trail:
    form: letter
    head: To the Telephone Company
    subhead: "{morning.date}"
    text: >
      We share a party line with {culprit.place}. At {afterward} last night I lifted up and a voice
      there was whispering to someone called {subject.name} about having hit a woman, then rang off.
      Some of us have sisters to call.
  last:
    form: ticket
    head: Nightingale Registry
    subhead: Private duty, from {morning.short}
    rows:
      Patient: "{victim.name}"
      Paid by: "{subject.name}"
      Nursing: Not required
    text: >
      Remove photographs. Discourage shop talk. If patient begins to remember anything, telephone the
      client first and the doctor afterward.

solution: >
  {culprit.name} drove over from {culprit.place} and made {victim.formal} believe that somebody was
  lying hurt across the street. She came at a run. At {hour} the car met her on the center line.
  Going in, {culprit.first} telephoned {subject.formal}, who saw that a woman in the exact middle
  need never have been hit at all.

epilogue:
  right: >
    {culprit.first} is booked on a pink form, the first that anybody has filed. You go to tell
    {victim.formal}, who listens sweetly and hopes it was no trouble. Then a siren turns the wrong
    corner, and she sits up. "Not that way, you fathead," she says. She looks at you. "And what do you
    want?"
  wrong: >
    The one you accused can prove otherwise, and does. {culprit.name} has a new bumper, and drives
    very carefully. {victim.formal} goes home at last, and is very nice to everybody. You take to
    crossing {street} quickly, and knowing which side you're on.
