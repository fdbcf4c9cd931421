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
    hint: One owner had been sending the dispatcher graphs of all the patients she had cost him.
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
      aside: My firm would have carried her, if she had fallen a foot nearer.
    guilty: >
      {self.first} had missed two payments on his half of the district. He had only driven over to
      look at {victim.last}'s window, he says, and hate it. Then he thought how easily she could be
      got outside. He shut his eyes for the last few yards, on account of the blood.
    lie:
      says: I've ridden with my crews to the worst wrecks in town, and never turned a hair.
      paper:
        form: receipt
        head: Red Cross Blood Center
        subhead: Donor's card
        rows:
          Donor: "{self.name}"
          Given: Finger prick only
          Time on cot: Two hours
        text: He owes us for one tray. Next time, please send a check.
      caught: >
        {self.formal} shuts the office door. "It's the color. Twenty years in the business. I go and
        look in the back window of a packing house, to harden myself. I generally come to in the
        alley."
    unmasked: >
      He takes a red pin from the dish and hunts over the map for the place. "I thought that with my
      eyes shut it would be like hitting a mailbox. I forgot about my ears." The pin hovers above
      {street}. "She was calling out as she came. 'Lie still, stupid, I've got you.' She thought I was
      hurt. Nobody's run like that for me in my life." He tries the pin on one side of the line, then
      the other, and puts it back in the dish.

  - sex: woman
    age: 56
    role: the owner of Swift & Gentle
    title: Mrs.
    place: the Bluebell Doll Hospital
    traits: [church]
    motive: The dispatcher had been timing her cars.
    secret: She rides up and down in department-store elevators, for the company.
    hint: The dispatcher had held a stopwatch on one fleet, and told the lady who owns it.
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
      aside: We are keeping her in our thoughts, and have a room free.
    guilty: >
      {self.first}'s firm had buried twenty-two people that it was slow to fetch, and the dispatch
      book gave the minutes for each. The families still send her cards. She had driven at twelve
      miles an hour all her life, and was surprised at what the car could do.
    lie:
      says: I am content with my own society, and never go anywhere without an errand.
      paper:
        form: memo
        head: Bascomb's Department Store
        subhead: Store detective's report
        rows:
          Shadowed: "{self.formal}, in gray"
          Went up: 19 times
          Came down: 19 times
          Got off: Never
        text: Took nothing. Lets the empty cars go by.
      caught: >
        {self.formal} looks at her hands. "People stand quite close in an elevator. They're warm, and
        nobody has lost anyone. Sometimes a child holds on to my skirt by mistake. I ride until the
        operator begins to notice."
    unmasked: >
      She goes along the chapel putting the chairs straight. "Twenty-two families," she says. "I
      dressed their people myself. They kissed me. And she was going to stand up and read them the
      minutes." She comes to the last chair and sits in it. "It went so fast. I had no idea. The wind
      came in at the window, and I thought, why, we could have been there in no time. We could have
      been there for all of them."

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
      aside: It's four minutes from there to the hospital, the way she'd have sent me.
    guilty: >
      {self.first} had once let a man die across the street, and would be read out at the hearing,
      with the widow sitting there. He had not slept in a week. He knew that {victim.last} would come
      running if she thought somebody was hurt. He had always admired that about her.
    lie:
      says: Once a call's over I forget it. I couldn't give you one address I was ever sent to.
      paper:
        form: ticket
        head: Parking Violations
        subhead: Ninth notice
        rows:
          Owner: "{self.name}"
          Where: Opposite No. 1140, all nine times
        text: >
          Driver was at the wheel, lights off. Asked if he knew the widow there. Said only her
          husband, by sight.
      caught: >
        {self.last} nods for some time. "That's the man I didn't pick up. His wife's got a lamp in the
        front room. I park across from it and stay till I can stand it. It's the same side I was on."
    unmasked: >
      He folds the stretcher blanket in three, the Army way. "I was ten feet from her, after. I had
      two good hands. I know just what you do for a pelvis." He smooths the blanket, and goes on
      smoothing it. "And I kept waiting for somebody to tell me to go get her. I honestly did. I kept
      thinking, why doesn't she say something?" He holds out the keys to his ambulance. "Left at the
      drugstore, for the jail. Watch the dip."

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
      aside: Nobody's asked how I like working sixteen hours.
    guilty: >
      {self.first} had been holding calls for a lawyer. She found them copied out in the drawer she
      shared with {victim.last}, with the Penal Code section on top. She knew what would get a
      dispatcher out of her chair. Next morning she was on time, and stayed to cover the shift.
    lie:
      says: I see enough of weddings, thanks. You'd never get me into one of those dresses.
      paper:
        form: memo
        head: Bridal Retailers' Bulletin
        subhead: Do not pin up for this party
        text: >
          Fitted eleven times, as Miss Astor, Miss Lamour and others. Groom is always at sea. Last
          week she left behind a library card in the name of {self.name}.
      caught: >
        {self.first} pulls out both her plugs. "They put you on a box, with three mirrors, and some
        woman kneels down and says you're a picture. There isn't any sailor. I never go to the same
        shop twice."
    unmasked: >
      A light comes up on the board, and she watches it. "Five years I got that chair warm from her.
      It's the only thing anybody ever warmed up for me. And I open the drawer for a chocolate, and
      there's my whole life in her handwriting." The light goes on blinking. She swears, and plugs in.
      "Accident Exchange. No, I don't care which side. Who's nearest?" She covers the mouthpiece.
      "Give me six minutes," she says. "Then I'll get my coat."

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
      aside: Had she been brought to me, she would have had her choice of beds.
    guilty: >
      {self.first} needed {victim.last} off the board for one month, to fill his beds. He worked it
      out from the textbooks: the height of the bumper, the speed, a clean break of the femur. He has
      always been a little out of date. He had a bed made up for her.
    lie:
      says: I am an administrator now, and have not had a knife in my hand for ten years.
      paper:
        form: note
        head: With Our Thanks
        subhead: Tied to a sack of lemons
        text: >
          For {self.formal}, who would not take money. Papa is back on the ladder and shows everybody
          the stitches. We have scrubbed the table and are eating off it again.
      caught: >
        {self.formal} drops the coin. "An appendix. I do one now and then, in kitchens, for people who
        daren't go near an office. I was a good surgeon once. I like to see whether it's still in
        there."
    unmasked: >
      He leads you to the bed by the window. It has been turned down, and there are dead carnations
      beside it. "Six weeks in traction," he says. "She would have had the morning sun. I should have
      set it myself, beautifully, and she would have called me a butcher every day." The half dollar
      starts across his knuckles and stops. "The tables are for a person walking. It never entered my
      head that a woman of forty-eight would run."

places:
  - name: The middle of the street
    id: street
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
    id: ward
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
    id: switchboard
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
    id: impound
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
    id: trunk-lines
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
    id: franchise
    keeper: city
    traits: [institutional]
    hint: Both firms' right to operate is up for renewal. One citizen had asked to address the council.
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
    id: morgue
    keeper: police
    traits: [institutional]
    hint: The men who sign for the dead had two slack years, nights only. That has just ended.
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
    id: bookkeeper
    keeper: private
    traits: [financial]
    hint: The deadliest rivals in the district have their bills added up in the same handwriting.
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

threads:
  print:
    ask: Which of the firms' own cars was waiting at the curb?
    answers_hook: "true"
    claims: [arrival]
    head:
      name: the picture of a tire track
      tie: >
        The gutter was tarred at dusk. One car stood in it, and its track swings out to where she
        fell. Whoever drove that car ran her down.
      handed: >
        {self.last} was shown a traffic officer's picture, and asked which firm it should go to. The
        officer left without deciding.
      at:
        street: A police picture has been tucked behind the hydrant, by somebody who had no file to put it in.
        impound: A picture of a tire track is wired to the loose bumper, where a tag should be.
        ward: >
          She has been given a police picture to jog her memory. She thinks it a pretty pattern, and
          lets you have it.
    tail:
      name: the recapper's tire cards
      seek: The firms share their errand cars. The man who recaps their tires draws each tread on a card.
      at:
        bookkeeper:
          found: The recapper's cards are here, so that each firm can be charged for two tires a car.
          pointer: He has sent his cards to be costed. Each firm pays half, and one man does both sums.
        franchise:
          found: Every vehicle must be shown to have tread. The recapper's cards are bound in as Appendix F.
          pointer: >
            His cards went downtown as an appendix, to show the council that both fleets deserve
            another ten years.
        impound:
          found: The recapper buys old casings here, and has left his cards on a fender.
          pointer: >
            He put his cards down somewhere while shopping for casings, among cars whose owners can't
            get them back.
    denial: Find the car that made that track. It won't be one I have a key to.
    other_denials:
      - I have no key to the car that made that track.
      - Me, waiting at the curb? I have no key to that car!
    admits: >
      {self.last} lays a thumb on the cut in the tread. "I can take that car out. I've fetched
      sandwiches in it. It didn't seem the week to bring that up."
    overturns: >
      Both firms say that she was none of their business. She was hit by {finding}, and they own it
      half and half.
    planted: >
      {culprit.last} took {framed.last}'s car with the spare key, and chose the one stretch of curb
      that was freshly tarred.
    props:
      mark: tire
      found: In new gutter tar, by the Accident Exchange, {morning.short}
      firm: Second Wind Recapping
      account: Joint errand cars
      things: [the gray coupe, the black sedan, the green sedan, the tan roadster, the station wagon, the blue coupe]
      custody: Each car has its own locked stall. Only those named can take it out.
      idle: On blocks since the war

  torn-half:
    ask: Which courtesy pass kept the alarm ringing until she came?
    answers_hook: "true"
    head:
      name: the stub from the alarm post
      tie: >
        The alarm post was in order at seven. Somebody jammed its bell with this, to bring her
        running, and was at the wheel when she came.
      handed: >
        {self.last} was handed a scrap of pasteboard by the man who mended the alarm post. He wanted
        it noted that the fault wasn't his.
      at:
        street: The repairman has taken a wad of pasteboard out of the alarm post, and left it on top, tagged.
        switchboard: On the spike for repairs is a torn stub. "Cause of ringing," the lineman has written.
        trunk-lines: >
          A trouble ticket for the alarm post has strayed in among the calls. The trouble is stapled
          to it.
    tail:
      name: the courtesy-pass counterfoils
      seek: A favored few carry passes that either firm will honor, and the other halves are kept.
      at:
        bookkeeper:
          found: The counterfoils of the courtesy passes are on the floor, exactly halfway between the two desks.
          pointer: The halves go to the one man who adds up the accounts of both firms.
        franchise:
          found: Free rides must be declared to the city. The counterfoils are in a pocket in the back cover.
          pointer: The halves must be turned in to the council, under the grant that lets both firms operate.
    denial: Fit that stub to any pass in the book, and you won't read my name on it.
    other_denials:
      - My name is nowhere on the other half of that courtesy pass.
      - Oh, go and match that stub. You won't find me on its pass.
    admits: >
      {self.last} brings the torn edges together. "Yes, I could ride on it. Everybody who knows how
      long the wait is has one. Would you want that in the papers?"
    overturns: >
      She did not stray into traffic. She was rung for, with pass {finding}, by somebody who would
      never have had to wait for an ambulance.
    planted: >
      {culprit.last} drew {framed.last}'s pass, pleading an emergency, and left it in the bell for the
      repairman to find.
    props:
      firm: Both Ambulance Firms
      ticket: Courtesy pass
      terms: One ride, from either side. No waiting.
      found: Jammed in the bell of the alarm post, {morning.short}
      holders: Issued to
      proxy: May also draw
      outsider: A judge, now abroad
      custody: A pass is handed only to a person named here, and may not be given away.

  toll-call:
    ask: Where did the driver telephone, instead of to an ambulance?
    answers_hook: "true"
    head:
      name: the cab stand's toll record
      tie: >
        A roomer overhead saw the driver get out and go to the cab stand's telephone. It was too dark
        for a face. Whoever it was gave a private number, from memory.
      handed: >
        {self.last} has been asked by the cab company whether either firm will pay for a call. The
        evidence was enclosed.
      at:
        trunk-lines: >
          The cab stand's toll record is in the wrong box. Somebody has tried to tear it up, and been
          interrupted.
        morgue: >
          A patrolman has left a torn toll record here, marked "Hold, in case she dies." Then it would
          be somebody's case.
        street: Down behind the cab stand's telephone you find what is left of a toll record.
    tail:
      name: the list of unlisted numbers
      seek: The cab stand and the Exchange share a list of where their important people can be reached.
      at:
        switchboard:
          found: The list of unlisted numbers is pasted under the shelf. She has added a rude name to each.
          pointer: >
            The cab stand's copy is gone. {victim.last} pasted hers where she could read it without
            taking off her headset.
        ward:
          found: >
            The list of unlisted numbers came in with her, in her cardigan. She has been using it as a
            bookmark.
          pointer: >
            The cab stand's copy is gone. {victim.last} kept hers in her cardigan, which went wherever
            she was taken.
        bookkeeper:
          found: He keeps the list of unlisted numbers, so as to know which firm to charge for each call.
          pointer: >
            The list has been borrowed by an old man who has to divide the telephone bill between two
            firms.
    denial: Whatever number that driver rang, it is one I never had.
    other_denials:
      - I never had the number that driver rang.
      - How could I make that driver's call? Nobody gave me the number!
    admits: >
      {self.last} gets as far as the zone and stops. "I have that number. I didn't want to be somebody
      who might have stood there with a telephone and rung anything else."
    overturns: >
      Each firm says that she was the other's business. The driver had a working telephone, ten yards
      from where she lay, and rang {finding}.
    planted: >
      {culprit.last} rang {framed.last}'s private line while she lay there, so that the operator would
      have something to write down.
    props:
      company: Southland Telephone
      origin: Cab stand, {street}, {night.short}
      tag: The starter was at supper, and denies this call. Torn since.
      others: The cab starter made all these calls but one. When she was hit, he was away at his supper.
      title: Unlisted numbers, for emergencies only
      lines: [the beach shack, the duck club, the rented room, the Turkish bath, the avocado ranch, the trailer camp]
      footing: Apart from the starter and the night dispatcher, nobody knows a number but those written beside it.

  witnesses:
    ask: When did the corner hear her go down?
    head:
      name: the three statements from the corner
      tie: >
        Three people around the corner heard one thud that night, and no brakes. At that moment the
        driver was on {street}, and nowhere else.
      handed: >
        {self.last} was sent three statements, with a request to forward them to the responsible firm,
        and has been thinking it over.
      at:
        morgue: >
          A deputy coroner took three statements, expecting to need them. She lived, so they are
          marking his place.
        ward: >
          Three well-wishers have each told the nurse about the accident. She wrote it down, and
          clipped it to the chart.
        franchise: Three neighbors wanted to speak at the hearing. Their statements have been filed under Noise.
    tail:
      name: the traffic counter's sheet
      seek: A man sat at that corner all night, with his back to {street}, counting traffic.
      at:
        franchise:
          found: A night traffic count is tipped in at page 40, to prove that two firms are plenty.
          pointer: >
            His sheet went to the council, which wants figures before it lets anybody carry the sick for
            another ten years.
        impound:
          found: >
            The traffic counter's car is here, with his sheet on the dashboard. He had parked all
            night by a hydrant.
          pointer: He left his sheet in his car, and his car beside a hydrant. He is saving up the six dollars.
        trunk-lines:
          found: >
            The traffic counter telephoned his figures in. The operator took them down, as she does
            everything.
          pointer: >
            He has lost his sheet, but he read it in over the wire, and the operator wrote down what
            she charged for.
    denial: Settle when that thud was heard, and I'll have an alibi for it.
    other_denials:
      - I have an alibi for the minute of that thud.
      - Whenever that thud came, I was with somebody. Now let me be.
    admits: >
      {self.last} finds the line and reads across. "No, there's nobody to speak for me then. I was so
      well fixed for the hour on the hospital's card."
    overturns: >
      The hospital's card is a guess. She was hit at {finding}, and each firm has been proving where
      it was at some other time.
    props:
      question: What was going on when you heard the thud?
      witnesses:
        - {who: A tamale seller, says: "I was making change. {Event}, and {detail}. I thought somebody had dropped a mattress."}
        - {who: A man with a bad tooth, says: "Every sound went through me. It came as {event}. {Detail}. Can I go?"}
        - {who: A girl waiting for a date, says: "I'd been looking up the street an hour. {Event}, and {detail}. He never came."}
      record: Night traffic count
      columns: [Other than cars, Signal arm]
      events:
        - {logged: Street sprinkler, told: the street sprinkler went by}
        - {logged: Mail truck, told: the mail truck went by}
        - {logged: Motorcycle officer, told: a motorcycle officer went by}
      details:
        - {logged: Stop, told: the signal said Stop}
        - {logged: Go, told: the signal said Go}
        - {logged: Stuck halfway, told: the signal was stuck halfway}
      footing: I missed nothing, being paid by the entry. Times are by the city's stopwatch.

  wrong-hour:
    ask: When did the dentist's nurse see her hit?
    head:
      name: the dental nurse's note
      tie: >
        The nurse saw it happen, and the dentist wrote down when. Whoever was at that wheel was out of
        everybody else's sight just then.
      handed: >
        {self.last} went across to have a tooth looked at, and came away with two papers that the
        nurse couldn't get anybody to take.
      at:
        ward: The dentist's nurse has sent a potted fern. Pushed down among the fronds are two papers.
        switchboard: >
          Two papers have come under the door from across the street, in an envelope that smells of
          cloves.
        morgue: >
          Every use of gas must be reported to the coroner. The night dentist's report has a note
          pinned to it.
    tail:
      name: the clock service's trouble sheet
      seek: Every clock on that block is rented, and the renters are sent a sheet when they go wrong.
      at:
        trunk-lines:
          found: Calls are stamped by a rented clock. That night's bundle is wrapped in its trouble sheet.
          pointer: >
            The dentist threw his sheet away. But the girls who time every telephone call never throw
            away anything.
        bookkeeper:
          found: He has kept the clock service's trouble sheet, and claimed four cents back for each firm.
          pointer: >
            The dentist threw his sheet away. The Exchange's went off with its bills, to the man who
            does the accounts.
    denial: Get the right time from that dentist, and you'll find somebody had me in view.
    other_denials:
      - I was in somebody's sight at the true time she was hit.
      - Ask the dentist when it really was! I had a witness for it.
    admits: >
      {self.last} counts it out on the rim of a watch. "Then I was by myself. It was only a little
      while. It's surprising how long a little while looks, written down."
    overturns: >
      The only hour on paper was filled in next day, from memory. She was hit at {finding}, before a
      witness, whom neither firm cared to find.
    props:
      setup:
        form: note
        head: From the Dentist's Nurse
        text: >
          It was not {official}. I saw the car hit her from our window, while I held the mask on a
          patient. From above, a car is all roof. I screamed, but people expect that here.
        signed: Night nurse
      turn:
        form: ticket
        head: Anesthetic Record
        subhead: Night dentist, {night.short}
        rows:
          Mask on: "{from} p.m."
          Mask off: "{to} p.m."
        text: Our only gas case. Patient sang.
      slip: The dentist takes off his watch to work. He goes by {clock}.
      firm: Tru-Tick Clock Service

  changed-key:
    ask: Which plug dropped the flag that called her out?
    answers_hook: "true"
    head:
      name: the signal maintainer's report
      tie: >
        Only the alarm post would get her out of her chair. Whoever plugged in at the post went
        straight back to the car, and ran her down.
      handed: >
        {self.last} was sent an electrician's bill to approve. A report had been pinned behind it, to
        explain the overtime.
      at:
        switchboard: One red flag is still down on the board. The signal maintainer has hung his report on it.
        bookkeeper: >
          An electrician's bill is going back and forth between the two desks, unpaid, with a report
          attached.
        franchise: The alarm posts belong to the city, and any tampering is reported here. There is one report.
    tail:
      name: the alarm-plug book
      seek: The five alarm plugs are signed for in a book, each time one changes hands.
      at:
        street:
          found: The plug book hangs inside the alarm post, on a chain. Nobody has thought to look.
          pointer: The book hangs at the alarm post, out by the center line. Watch for streetcars while signing.
        ward:
          found: The plug book is in her locker. She ran out with it under her arm, and can't think why.
          pointer: >
            {victim.last} ran out with the book under her arm, and it is beside her bed now.
        morgue:
          found: The plug book was sent ahead to the coroner, with her hat, by somebody who was sure she'd follow.
          pointer: >
            Somebody picked the book up with the dispatcher's hat, took a gloomy view, and sent both to
            where the dead go.
    denial: Work out which plug called her outside. It was none that I could lay hands on then.
    other_denials:
      - At the time, I couldn't have got at the plug that called her outside.
      - And how would I have come by that plug when it happened? I couldn't!
    admits: >
      {self.last} finds the column, and then the name. "I could have had it. It's a bit of brass. I've
      been hoping all week that it was one of the others."
    overturns: >
      She was not careless of the traffic. She was answering a call, made with {finding}, which only
      the firms' own people can get.
    planted: >
      {culprit.last} used the plug that stood in {framed.last}'s name, as a stand-in may, and let the
      book do the accusing.
    props:
      keys: [the Able plug, the Baker plug, the Charlie plug, the Easy plug, the Fox plug]
      setup:
        form: report
        head: Signal Maintainer
        subhead: Accident Exchange, {morning.short}
        text: >
          Her flag is down, meaning "Casualty at the post, come yourself." That takes one of our five
          plugs. A paperhanger saw somebody work it and get into the car. He saw only a back.
      turn:
        form: receipt
        head: Faraday Electric
        subhead: "{night.short}, 3 p.m."
        rows:
          Alarm post: New socket, deeper
        text: Only {one} and {other} will reach it.
      slip: The electrician says the scratches in his new socket were made by the {age} of the two.
      book: Alarm Plug Book

  borrowed-coat:
    ask: Which drug-chest tag was left in the isolation gown?
    head:
      name: the Health Department's inquiry
      tie: Whoever wore that gown was at the wheel, and had on them the key that this tag came off.
      handed: >
        {self.last} has had a notice from the Health Department that there is no cause for alarm. It
        came with enclosures.
      at:
        morgue: >
          The attendants were warned of something catching on {street}. The all-clear is pinned up
          over the sink.
        ward: She spent two days in quarantine, on a rumor. The papers that let her out are still on the bed rail.
        impound: The yard man wouldn't touch that bumper without a clean bill of health. He has it in his cap.
    tail:
      name: the drug-chest key register
      seek: The tags come off drug-chest keys. The law requires a register, with a drawing of each.
      at:
        franchise:
          found: The register of drug-chest keys is filed here, as a condition of doing business.
          pointer: The register is deposited with the council, as a condition of the firms' right to operate.
        switchboard:
          found: The register of drug-chest keys is under the cushion of her chair. She trusted nobody with it.
          pointer: >
            {victim.last} wanted the register under her own eye, so it stayed where she sat with her
            plugs and cords.
        trunk-lines:
          found: >
            The chief operator has the drug-chest register. She reads it out to crews who telephone
            from the road.
          pointer: Crews ring the chief operator to ask who has a key, so she files the register with her slips.
    denial: That tag can be off any key it likes. I couldn't have had that key when she was hit.
    other_denials:
      - I couldn't have been carrying the key that tag came off, not at the time.
      - That tag again? I had no way of having its key with me at the time.
    admits: >
      {self.last} feels the notch in the air, with a thumb. "I'm down for that key. One doesn't care to be asked
      about the morphine and the dispatcher on the same day."
    overturns: >
      The firms speak of a street accident. The driver wore an isolation gown and hood from the
      Exchange's own locker, and nobody dresses for an accident.
    planted: >
      {culprit.last} borrowed {framed.last}'s key, worked the tag off its ring, and left it where the
      sterilizer room always looks.
    props:
      setup:
        form: report
        head: Health Department
        subhead: Inquiry into rumor
        text: >
          No contagion. What the neighbors saw at the wheel was somebody in an isolation gown and
          hood. It came from the Exchange's outdoor locker, in a sealed packet, with nothing in its
          pocket.
      turn:
        form: log
        head: Sterilizer Room
        subhead: "{morning.short}, first load"
        text: One gown, worn and stuffed back. Wearer left {thing} in the pocket.
      thing: a nickel drug-chest tag
      register_name: Drug Chest Keys

  guilty-knowledge:
    ask: What about her was left off the hospital's notice?
    head:
      name: the bread man's letter
      tie: >
        Only the driver saw her close before the bread man covered her. Whoever spoke too soon of what
        was never posted is that driver, or had it from the driver.
      handed: "{self.last} was sent a letter meant for the responsible firm, and has been careful not to answer it."
      at:
        ward: A loaf comes for her every day. Today's has a letter under the string, and a notice from the lobby.
        street: The bread man has left a jar of flowers at the curb, with his side of it tucked underneath.
        bookkeeper: >
          The bread man has billed both firms for six flour sacks. His letter is here, with an
          enclosure.
    tail:
      name: the compensation adjuster's notes
      seek: An adjuster questioned everybody one afternoon, and timed each remark in his notes.
      at:
        morgue:
          found: >
            The adjuster's notebook is lying in the arrival book. He looks in daily, in case the claim
            has been settled.
          pointer: >
            He left his notes where he calls each morning, to see whether any of his claimants have
            come in feet first.
        impound:
          found: The adjuster's coupe has been towed in, with his notebook on the seat.
          pointer: >
            He parked in an ambulance zone while he did it. His notes are on the seat, wherever the
            seat is now.
        trunk-lines:
          found: >
            The adjuster did his interviews by telephone. The operator has them, word for word, with
            the times.
          pointer: >
            He did it all by telephone, and dictated his notes to the operator who was ticketing the
            calls.
    denial: Anything I said about how she looked, the whole district knew before I said it.
    other_denials:
      - I said nothing of how she looked until the district knew it.
      - I only repeated what the whole district knew about how she looked!
    admits: >
      {self.last} reads the entry and the time beside it. "It's a trade where everybody talks.
      Somebody said it over a radio, or I thought so. I can't give you the voice."
    overturns: >
      She remembers nothing, but somebody does. The driver had a good long look at her, and could not
      stop talking about it.
    props:
      details:
        - {said: To think of her out there in one earring., printed: she wore one earring}
        - {said: "What did she want with a hot-water bottle?", printed: she carried a hot-water bottle}
        - {said: She'd have hated to be seen with dye in her hair., printed: dye was in her hair}
        - {said: "A napkin still in her collar, poor woman.", printed: a napkin was in her collar}
        - {said: Nobody could have dodged in men's galoshes., printed: she had on men's galoshes}
      setup:
        form: letter
        head: Golden Crust Bakery
        text: >
          I covered her with flour sacks before anybody came near, and took her in with the bread.
          Nobody was told how she looked, beyond the hospital's notice.
        signed: Driver, Route 9
      turn:
        form: memo
        head: County Hospital
        subhead: Posted in lobby
        text: On arrival {printed.1}, {printed.2}, {printed.3} and {printed.4}.
      slip: An orderly told the rest to both fleets, by radio, at {leak} on the day the adjuster called.
      notebook: Compensation Adjuster's Notes

false_threads:
  typewriter:
    head:
      name: the note about a private call
      tie: >
        Whoever typed this was frightened of her book, and she was about to read from it in public. Now
        she remembers nothing, which must be a great relief to somebody.
      handed: "{self.last} found an old note in the Exchange's first-aid kit, where the brandy used to be."
      at:
        switchboard: A typed note has been folded up to level her chair.
        ward: Her handbag holds a typed note. She has read it, and hopes the poor soul found somebody to talk to.
        impound: Her own old roadster was towed from outside the Exchange. There is a typed note in the glove box.
    tail:
      name: the typewriter specimens
      seek: The two firms rent their typewriters together, and the dealer has a specimen of each on a card.
      at:
        bookkeeper:
          found: The typewriters are carried as assets. A card of specimens is pinned to the page.
          pointer: The dealer sent his card to whoever is writing the machines off, at ten percent a year.
        morgue:
          found: The attendants keep a card of both firms' typewriters, to tell who left an unsigned delivery.
          pointer: >
            The dealer gave his card to some men in rubber aprons. They get deliveries from both
            firms, often unsigned.
        franchise:
          found: A card of the firms' typewriters is clipped to the sealed bids. Somebody once had a suspicion.
          pointer: >
            The dealer's card was called for by a councilman, who thought that two sealed bids looked
            alike.
    denial: Run down that begging note. It came off no machine that I can open.
    explained: >
      {self.last} knows it from across the room. "One of her crews saw me, and radioed in. She sent it
      back with 'Who cares?' on it, so I typed another. She never told a soul." You ask what there was
      to tell.
    props:
      letterhead: Accident Exchange
      note: >
        Your driver was not mistaken. It was me, and I was not lost. I do no harm by going there. Be
        good and do not put it in your book.
      tag: Left at her board. No date, no name
      firm: Keywell Typewriter Rental
      premises: Both ambulance firms
      machines: [the billing room, the crew room, the front counter, the garage office, the supply room]

  streetcar:
    head:
      name: the transfer from her dispatch book
      tie: >
        Somebody rode straight from home at dawn, and told her something behind a shut door. She wrote
        it in her book. That person is safe for as long as she cannot remember.
      handed: >
        {self.last} has a streetcar transfer that fell out of an old dispatch book, with the pin still
        in it.
      at:
        trunk-lines: >
          For one hour last month she let the telephone ring twice. A transfer is pinned to that
          morning's tickets.
        switchboard: A streetcar transfer is stuck in the frame of her mirror, with a question mark on it.
        street: The sweeper saves whatever was thrown out with her things. He gives you a streetcar transfer.
    tail:
      name: her map of the car line
      seek: >
        {victim.last} had marked a car map with where everybody lives, in case they were ever needed.
      at:
        ward:
          found: The doctors have propped her own car map at the foot of the bed. She thinks it is a necklace.
          pointer: >
            A doctor has borrowed the map. He thinks that familiar objects at her bedside may bring her
            back.
        franchise:
          found: Her car map is clipped behind her speaker's card, as Exhibit 1.
          pointer: >
            She handed the map in to the council, to show that a streetcar beats either firm it has
            licensed.
    denial: Whoever rode in at dawn to cry on her shoulder, I don't live by their stop.
    explained: >
      {self.last} looks at the punch marks. "I hadn't slept, and I had to tell somebody. She called me
      a fathead and gave me half her sandwich. Now she's forgotten, and I'm the only one who knows
      again." So you are told.
    props:
      company: Crosstown Electric Lines
      line: "{district} Loop"
      date: Last month
      half: A.M.
      tag: Once pinned in her book, beside "Casualty, walking"
      depot: Car Barn
      stops: [Gas Works, Old Soldiers' Home, Roller Rink, Reservoir, Brickyard]
      note: If wanted in a hurry. Each is marked at every stop that he or she uses from home.

solution: >
  {culprit.name} made {victim.formal} believe that somebody was lying hurt across the street. She came
  at a run. At {hour} the car met her on the center line. Later {culprit.first} telephoned
  {subject.formal}, who saw that a woman in the exact middle need never have been hit at all.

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
