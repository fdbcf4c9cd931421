titles: [The Fourth Floor, Milk and Rye, The Night Audit]
hook: A hotel bookkeeper who drank nothing but milk falls down an elevator shaft, with a pint in his pocket.
content_note: A death by falling; fraud; drinking.
scene: the Alcott Arms
deed: the killing
days_ago: 9
victim: {sex: man, age: 58, role: night auditor at the Alcott Arms, fate: Dead}

story: >
  {victim.name} kept the night books at the Alcott Arms on {street} for nineteen years. On
  {night.weekday}, {night.day}, he went down the freight shaft from the fourth floor. The police
  found a pint in his pocket and closed the file by breakfast: alone, drunk, careless of the gate.

clients:
  studio:
    sex: man
    age: 47
    role: fixer for Meridian Pictures
    opening: >
      {client.name} of Meridian Pictures dusts your spare chair before he sits in it. The studio
      boards its new players at a certain hotel, and last week the hotel's bookkeeper wrote to ask
      which of them were real. "We were drafting a reply," he says. "Now I gather there's nobody to
      send it to." He lays down two new fifties.
    angle: >
      {client.formal} buys you lunch and doesn't eat. The names on the fourth-floor register came
      off Meridian's list of dropped players. He sold the list himself, for three hundred dollars. He
      hired you to learn whether the dead man wrote that down.
  lawyer:
    sex: woman
    age: 44
    role: attorney for the dead man's estate
    opening: >
      {client.name} has an insurance policy in her briefcase and a streetcar transfer in her glove.
      The policy is worth four thousand dollars, unless the insured died drunk. "He had an ulcer," she
      says. "He took milk at his own wedding. I drew his will, and I don't like being told I didn't
      know the man."
    angle: >
      {client.formal} shows you a page of her appointment book. {victim.last} came to her two days
      before he died, with a ledger under his arm. She had a paying client waiting and told him to
      come back in a week. She isn't billing the estate.
  newspaper:
    sex: man
    age: 52
    role: night editor of the Evening Signal
    opening: >
      {client.name} of the Evening Signal brings his own coffee, in a jar. A stranger telephoned his
      desk and promised him a hotel with a whole floor of ghosts. They were to meet on a Monday. "He
      gave his name and spelled it," the editor says. "Next time I saw it, I was checking the
      obituaries for commas."
    angle: >
      {client.formal} tells it to his coffee. After the stranger called, he rang the Alcott Arms to
      make sure such a man worked there. He said who he was, and why he wanted to know. He never asked
      who had picked up.
  family:
    sex: woman
    age: 29
    role: the dead man's daughter
    same_surname: true
    opening: >
      {client.name} sets a lunch pail on your desk and opens it. Soda crackers, a boiled egg, a milk
      bottle. "That's what they gave me back," she says. "That, and a paper saying my father was
      drunk. I packed this myself. Where would he have put the whiskey?" She has thirty-one dollars
      and a shift that starts at four.
    angle: >
      {client.first} brings you the rest of it. Her father wanted to go to the grand jury a year ago,
      and she begged him to think of his pension. He thought of it for eleven months. "I need it to
      be somebody else's fault," she says.
  cop:
    sex: man
    age: 41
    role: the sergeant who took the call
    title: Sgt.
    opening: >
      Sergeant {client.name} comes up the back stairs in his fishing clothes. He stands a pint of rye
      on your blotter, with an evidence tag on its neck. "Off a dead man," he says. "Sixty feet onto
      concrete, and the bottle didn't break. I mentioned that. Now I'm on days at the impound lot."
    angle: >
      {client.formal} has been taking ten dollars a week to walk past the Alcott Arms without looking
      up. He thought it was for a dice game. The envelope came as usual the morning after, with an
      extra ten in it, and he hasn't slept since.
  yourself:
    opening: >
      The winter you came home, you lived three months at a hotel you couldn't pay for, and the man
      who kept the books kept losing your bill. Today a postcard reaches you, late and twice
      forwarded. "I have found something in the figures and would value your opinion." You know the
      handwriting. You also saw the death notice.
    angle: >
      You get out your old hotel bill and read it properly. He never lost it. He moved it, week by
      week, onto a fourth-floor account that somebody always paid. That was the first false entry he
      noticed, and he noticed it doing you a kindness.

stakes:
  lapd: The fourth floor's rent is the vice squad's collections. It goes into the hotel as room rent and comes out as a captain's pension.
  bureau: The fourth floor's rent is the Bureau's, drawn for informants who don't exist. Washington gets hotel receipts, and Washington is fond of receipts.
  studios: The fourth floor's rent is skimmed from picture budgets. It leaves the lot as lodging for location crews, and the stockholders in New York never ask.
  mob: The fourth floor's rent comes off the race wire in paper sacks. It needs somewhere to have been earned before the tax men see it.
  city-hall: The fourth floor's rent is what builders pay for permits. Nobody can bribe a commissioner, but anybody can rent a room from one.
  press: The fourth floor's rent is what people pay to stay out of a certain column. They are billed for a room, and told to keep the receipt.

stages:
  pattern: >
    Rooms 401 to 409 have been paid for every night for three years, and nobody has ever slept in
    them. {victim.last} had started asking why. You take a statement from everyone he asked.
  actor: >
    The rent from the fourth floor goes through two holding companies and stops at {subject.name},
    {subject.role}. {subject.he} was nowhere near the shaft. But one call from {subject.him} closed
    the police file before the body was cold.
  motive: >
    A murder means detectives, and detectives knock on doors. Nine of those doors had nobody behind
    them and ninety thousand dollars a year passing through. {subject.formal} didn't order the
    killing. Somebody confessed it that night, and {subject.he} sent round a man with a pint of rye.
  proof: >
    {victim.last} kept a second ledger, in green ink, and mailed it to himself care of General
    Delivery. You sign for it. Three years of false rent, added to the penny, with
    {subject.last}'s initials against every withdrawal.

suspects:
  - sex: woman
    age: 54
    role: the housekeeper
    title: Mrs.
    place: St. Brendan's parish hall
    traits: [church]
    motive: "{victim.last} had been counting her laundry."
    secret: She sells the hotel's unused sheets to a rooming house.
    hint: "{victim.last} had written down how many sheets the hotel washes, and underlined the total."
    approach: >
      You find {self.formal} in the vestry, ironing altar cloths on her afternoon off. She tests the
      iron with a wet finger and goes on working.
    found: >
      "He came and stood in my linen room with his little pencil," she says. "Sixty-two rooms let, he
      said, and sheets for fifty-three. I told him some people are clean." She folds the cloth in
      thirds. "He apologized for troubling me."
    failed: >
      "He was a quiet man and it's a dark landing," she says. "I've asked for a bulb up there since
      Easter." It's true, and it's all you get.
    truth: >
      She stands the iron on its heel. {subject.formal} pays her eight dollars a week to rumple nine
      beds and run nine baths. It keeps her husband in a decent sanitarium. "If the books were
      opened, he'd go to the county ward. I told {victim.first} so."
    target: >
      {self.name} dusts the fourth floor herself, and she has never thrown away a scrap. She has three
      years of envelopes out of those wastebaskets, all addressed by {faction.man}.
    spare: >
      The sexton knows where {self.formal} has gone: a retreat house in the foothills, where the
      sisters let visitors into the garden for an hour.
    statement:
      opinion: He was a decent man, but he would not leave a thing alone.
      alibi: I was calling bingo at St. Brendan's from seven until midnight, and never left the platform.
      admission: I was calling bingo at St. Brendan's until midnight, except from {out} to {back}.
      aside: I have never known him to smell of anything but peppermint.
    record:
      form: log
      head: St. Brendan's Bingo
      subhead: Callers, {night.short}
      rows:
        "7:00": "{self.formal} calling"
        "{out}": She goes out; I take over
        "{back}": She is back, calls till midnight
      text: Never off the platform otherwise.
      signed: Parish secretary
    key:
      says: The service key issued to me, by the book, is {key}.
      remark: Her purse spilled as she left. One key in it, {key}.
    keepsake:
      thing: a cracked bingo counter marked 44
      remark: Counter 44 is cracked. She pocketed it at the start.
    caught: >
      {self.formal} reads it twice and crosses herself. "All right. It's as that says. There's a
      rooming house that gives me forty cents a sheet, and they like them brought after dark. No,
      there's nobody who'll say so. Would you?"
    guilty: >
      {self.first} went to beg. Her pay for rumpling the empty beds kept her husband in a
      sanitarium. {victim.last} said he was very sorry, and stood with his back to the shaft. She
      has carried wet linen for twenty years, and is stronger than she looks.

  - sex: man
    age: 46
    role: the house detective
    place: the Starlite Bowl
    traits: [veteran, callous]
    motive: He is paid to notice things, and {victim.last} noticed more.
    secret: He is taking reading lessons, and is ashamed of it.
    hint: "{victim.last} complained in writing about strangers on the stairs. Somebody was paid to look into it."
    approach: >
      {self.name} has the lobby's best armchair and a newspaper he never turns. There's a discharge
      pin in his lapel. "Guests only," he says.
    found: >
      "Clerks," he says. "They all go the same way. They sit up nights with numbers till they start
      seeing things." He admits there's a room he was told never to try, and then that there are nine.
    failed: >
      "I looked at that gate myself," he says. "Latch was worn." You ask when. He says it's in his
      report, and then that there wasn't a report.
    truth: >
      He was thrown off the harbor police for a beating, and {subject.formal} made the record
      disappear. It can reappear. "All I had to do was keep people off four. Then the old man goes up
      there every night like it's a public park."
    target: >
      {self.name} sees everything that crosses the lobby, and forgets none of it. Every Friday he
      watches {faction.man} carry a sample case upstairs, and carry it down lighter.
    spare: >
      The armchair is empty. A bellhop sells you the rest for a dollar: {self.last} is sleeping on a
      cousin's bait barge, and comes ashore for breakfast.
    statement:
      opinion: He was all right, for a clerk, until he took to climbing stairs.
      alibi: It was league night at the Starlite, and I bowled every frame from seven to midnight.
      admission: I bowled at the Starlite from seven to midnight, only I skipped a game from {out} to {back}.
      aside: It's the first guest or help I've lost in six years.
    record:
      form: ticket
      head: Starlite Bowl
      subhead: League sheet, {night.short}
      rows:
        Bowler: "{self.initialed}, 7:00 to midnight"
        Forfeit: Off the premises {out} to {back}
      text: Bowled all other frames.
      signed: Scorer
    key:
      says: The service key they issued me when I hired on was {key}.
      remark: Opened beers all night with his one hotel key, {key}.
    keepsake:
      thing: a stub of yellow scoring crayon
      remark: Walked off with my yellow crayon in the first game.
    caught: >
      {self.last}'s neck goes dark. "So the sheet's right. There's a retired schoolteacher who's
      getting me through the Third Reader. She's gone to her sister's in Ohio, so you can't ask her.
      You tell anybody and I'll break your arm."
    guilty: >
      {self.first} had one job, keeping people off the fourth floor, and an old assault charge that
      {subject.formal} could revive if he failed. He went to frighten {victim.last}. He held the
      auditor over the shaft by the lapels, and the lapels were nineteen years old.

  - sex: man
    age: 33
    role: the day manager
    place: the Orpheus Glee Club
    traits: []
    motive: He signed every page that {victim.last} questioned.
    secret: He is pawning his mother's silver, a piece at a time.
    hint: Every page {victim.last} questioned had been approved in the same handsome signature.
    approach: >
      {self.name} receives you behind a desk with nothing on it but a carnation. He has a beautiful
      voice and keeps it low.
    found: >
      "We were all devoted to him," he says. "I offered him a month at the seaside, with pay, only the
      week before. He asked which account it would come out of." He straightens the carnation. "One
      couldn't give him anything."
    failed: >
      "The fourth floor is let to permanent guests who value their privacy." He says it like a verse
      he has sung many times, and rings for your hat.
    truth: >
      He was a room clerk until {subject.formal} noticed his penmanship. He has since signed the
      register as nine different people. "I gave them little histories. Mr. Ames in 403 is a widower.
      It's fourteen years for forgery, did you know? {victim.first} looked it up for me."
    target: >
      {self.name} is afraid of being left holding the pen, so he has kept every instruction he was
      ever sent. They came by hand, from {faction.man}. They are in his piano bench.
    spare: >
      {self.last} has taken leave for his nerves. His accompanist forwards the mail to an auto court
      on the coast road, cabin six.
    statement:
      opinion: He was the most exact man I ever knew, and it made him very tiring.
      alibi: I was rehearsing with the Orpheus Glee Club from seven until midnight, without leaving the hall.
      admission: I was at the Orpheus Glee Club until midnight, though I rested my voice outdoors from {out} to {back}.
      aside: The hotel paid for the wreath, at my suggestion.
    record:
      form: letter
      head: Orpheus Glee Club
      subhead: Fines for {night.day}
      text: >
        {self.formal}, tenor, is fined fifty cents for leaving the hall from {out} to {back}. He was
        otherwise in his place from seven until midnight.
      signed: Hon. Secretary
    key:
      says: The key register shows that I was issued {key}.
      remark: He is asked not to beat time with his one key ({key}).
    keepsake:
      thing: a dented nickel pitch pipe
      remark: He borrowed our dented pitch pipe at seven. Kindly return it.
    caught: >
      {self.last} closes his eyes. "The secretary is correct. I meet a man who buys silver and
      doesn't give tickets. It was the fish knives that night. Mother believes they're being
      replated. I don't know his name; one doesn't ask."
    guilty: >
      {self.first} had signed nine false names a night, and only he would go to prison for it. He
      went to ask for a week's grace. {victim.last} said the grand jury's letter was already
      written, and corrected the manager's arithmetic. It was the arithmetic that did it.

  - sex: woman
    age: 37
    role: the cigar-stand clerk
    place: the Moonglow Ballroom
    traits: [rackets]
    motive: "{victim.last} had been going over her till."
    secret: She visits a son that nobody at the hotel knows about.
    hint: "{victim.last} didn't smoke, yet he had priced every cigar in the lobby."
    approach: >
      {self.name} is stacking dimes behind the cigar counter, with a racing sheet under the glass.
      "Buy something," she says. "It looks better."
    found: >
      She sells you a nickel cigar. "He stood right there and worked out I'd have to move eleven
      hundred of these a day. I said it's a thirsty town. He said that wasn't the word." She almost
      smiles. "I liked him."
    failed: >
      "Sure, he drank," she says. "Milk. Maybe it turned." A customer comes, and she takes a long time
      over his change.
    truth: >
      The cash comes in through her till, and {subject.formal} lets her keep two cents on the dollar.
      She has been keeping five. "The old man found the three cents. He was going to put it in his
      report, and guess who'd read it first."
    target: >
      {self.name} counts the money before it becomes rent. She notes the serial numbers inside a
      cigar-box lid, for her old age, with the dates that {faction.man} brought them.
    spare: >
      The stand is shuttered. Her bookmaker says {self.first} is working the change booth on an
      amusement pier, under a blond wig.
    statement:
      opinion: He was the only man in that lobby who ever looked at my figures and meant it.
      alibi: I check hats at the Moonglow nights, and I was in that booth from seven to midnight solid.
      admission: I checked hats at the Moonglow from seven to midnight, less my break, which was {out} to {back}.
      aside: I'd have bet anybody ten to one he'd die in bed.
    record:
      form: receipt
      head: Moonglow Ballroom
      subhead: Pay slip, {night.short}
      rows:
        Hat check: "{self.name}"
        In booth: 7:00 to midnight
        Docked: Gone {out} to {back}
      text: No other absence.
    key:
      says: On paper, the service key I got issued is {key}.
      remark: One key in her tip dish all night. Hers, {key}.
    keepsake:
      thing: a brass hat check numbered 112
      remark: Also docked for brass check 112, in her apron since opening.
    caught: >
      {self.first} lights one of her own cigars. "So they docked me right. I've got a boy of nine
      boarded with a family, and I go look at him through the window. They don't see me. That's the
      arrangement. Put that in your file."
    guilty: >
      {self.first} had been skimming {subject.formal}'s money, and the auditor's report would say so
      to the penny. She knew what happened to people who did that. She went to offer him half. He
      queried the figure.

  - sex: man
    age: 61
    role: the elevator mechanic
    place: Machinists' Local 311
    traits: [camps]
    never: [japanese]
    motive: The auditor had stopped his invoices.
    secret: He is going blind, and sees an unlicensed doctor about it.
    hint: The hotel paid for the same elevator cable four times last year.
    approach: >
      {self.name} has a shop that a Japanese family left in 1942. Their name is still on the window.
      He talks with his head inside a motor.
    found: >
      "That gate has an interlock," he says. "I put it in. It won't open on an empty shaft unless you
      reach up and trip it, and you'd have to be shown where." He wipes his hands. "Half the staff's
      been shown."
    failed: >
      "Machines don't kill people that treat them right," he says, and starts a grinder. He keeps it
      running until you leave.
    truth: >
      {subject.formal} got him this shop for nothing when its owners were shipped to Manzanar. In
      return he bills the hotel for work he never does, and hands the money back. "They want their
      shop again. The auditor was going to help them get it."
    target: >
      {self.name} cut a private stop into the freight car's controls, for the fourth floor only. He
      kept the drawing, and the work order signed by {faction.man}.
    spare: >
      The shop is padlocked. His union says {self.last} took a job out of town, greasing the hoist at
      a cement plant. The gate man can be talked to.
    statement:
      opinion: He never believed a bill of mine in his life.
      alibi: I was doorkeeper at the Machinists' meeting from seven to midnight, and a doorkeeper doesn't leave.
      admission: I kept the door at the Machinists' hall till midnight, barring {out} to {back}, when I was excused.
      aside: There was nothing the matter with that elevator.
    record:
      form: memo
      head: Machinists' Local 311
      subhead: Minutes, {night.day}
      text: >
        Opened 7:00. Brother {self.last} kept the door, but was gone from the hall between {out} and
        {back}. Present thereafter. Adjourned at midnight.
      signed: Recording Sec.
    key:
      says: The service key the hotel first issued me was {key}.
      remark: He rapped for order all night with his one key, {key}.
    keepsake:
      thing: a green raffle stub from a turkey draw
      remark: He drew the turkey raffle at 7:05, keeping the green stub.
    caught: >
      {self.last} holds the paper very close to his face. "That's when, yes. My eyes are going.
      There's a man who gives me drops, in a parked car, because he's lost his license. If the city
      finds out, I lose mine."
    guilty: >
      {self.first} got his shop for nothing when its owners were interned, and {victim.last} was
      helping them claim it back. The mechanic knew that landing by touch. He tripped the gate's
      catch, took the auditor by both arms, and walked him backward.

places:
  - name: The foot of the freight shaft
    uses: LEGS
    traits: [altered, violent, confined]
    hint: The hotel had its basement whitewashed the next morning, for the first time in years.
    found: >
      The pit has been scrubbed with lye. You lie on your back in it and shine a light upward. Four
      floors above, a strip of gray sleeve hangs from the gate. He was facing the landing when he
      went, and holding on.
    failed: >
      Somebody sends the freight car down while you're in the pit. It stops a foot above your hat, and
      stays there while you crawl out.
    target: >
      Behind the buffer spring lies a paper bag from a liquor store, with the slip inside. One pint
      of rye, delivered after midnight, when {victim.last} was already dead. It was signed for by
      {faction.man}.
    spare: >
      Whatever was swept from the pit went out with the hotel's ashes. The hauler tips them in a
      gravel quarry, one heap to a customer.
  - name: Room 407 at the Alcott Arms
    uses: EYE
    traits: [altered]
    hint: One guest upstairs never sends out a shirt, and {victim.last} had been asking the maids about him.
    found: >
      The bed is rumpled and cold. The soap is wet on one side and still has its lettering. In the
      closet hangs a single suit, with the tailor's basting in it. {victim.last} has penciled a small,
      neat zero inside the door.
    failed: >
      You have the lock half persuaded when a maid comes round the corner. She asks if you're Mr. Ames.
      She has always wanted to meet him.
    target: >
      The radiator is a dummy. It swings out on a steel box full of rubber bands and bank wrappers,
      and a telephone with no dial. You lift the receiver, and {faction.man} says, "Yes?"
    spare: >
      The fourth floor's furniture left overnight in a van. It is all at a storage warehouse now, set
      out room by room under sheets.
  - name: The dead man's rented room
    uses: EYE
    traits: []
    hint: "{victim.last}'s landlady says he had lately taken to bringing work home and locking his door."
    found: >
      An iron bed, a hot plate, a shelf of stomach powders. On the table he has built the Alcott Arms
      out of matchboxes, one for each room. Nine on the fourth tier have been left open, with nothing
      inside.
    failed: >
      The landlady has already let the room. The new tenant works nights, and comes to the door holding
      a shoe.
    target: >
      Under the shelf paper is the carbon of a letter to the grand jury, dated for the Monday after he
      died. It gives dates and sums, and describes {faction.man} down to the shoes.
    spare: >
      The landlady gave his things to a mission on the tracks. They haven't been sorted, and the
      captain will let a donor look.
  - name: The police property room
    uses: LEGS
    traits: [police]
    hint: "{victim.last} was never seen without his eyeglasses, but none were listed with the body."
    found: >
      The clerk goes to lunch and leaves the cage unlatched. {victim.last}'s suit is in a carton. It
      reeks of rye, but only down the back, as if he had been lying on his face when he drank it.
    failed: >
      The clerk asks for your license, copies the number with care, and tells you the carton is out
      being counted.
    target: >
      Misfiled one shelf down are {victim.last}'s eyeglasses, tagged "4th flr. landing" and trodden
      flat. That tag was canceled within the hour. The officer noted who asked him to:
      {faction.man}.
    spare: >
      Unclaimed property goes to the city auction barn after a week. Lot 88 is one carton, men's,
      assorted, and viewing is on now.

records:
  - name: The coroner's jacket
    keeper: police
    traits: [institutional]
    hint: The death certificate was signed at six in the morning. The laboratory opens at eight.
    found: >
      Broken neck, broken hip, one old ulcer. Stomach contents: milk. The line for alcohol in the blood
      has been filled in on a different typewriter, one that drops its e's.
    failed: >
      The jacket is signed out. The girl at the counter turns the book around so you can't see to whom,
      and then asks your name.
    target: >
      The autopsy's first draft is still clipped behind the second. It notes a fresh bruise on the
      breastbone, and no alcohol. Across it someone has written "Do over," at the request of
      {faction.man}.
    spare: >
      The autopsy surgeon dictates onto wax cylinders, and a typing bureau shaves them once a month.
      This month's are still in the crate.
  - name: The hotel's toll slips
    keeper: business
    traits: [institutional, tolls]
    hint: The night operator says one line upstairs lights up every Friday, though nobody ever asks for ice.
    found: >
      The telephone company keeps its slips in shoe boxes. Fifty-three rooms at the Alcott Arms call
      mothers, bookmakers and the correct time. The other nine have called one number between them,
      every Friday at noon.
    failed: >
      The supervisor says toll records are confidential. She says it again, louder, toward a man at the
      next desk, who reaches for his telephone.
    target: >
      The fourth floor only ever calls one number. The night {victim.last} died, that number called
      the hotel, the police and the coroner, in that order. It rings on the desk of {faction.man}.
    spare: >
      The slips have been pulped, but the billing office downtown photographs each one. The film is
      filed by exchange and date.
  - name: The Alcott's bank deposits
    keeper: business
    traits: [institutional, financial]
    hint: Half the hotel's windows are dark at night, yet it has never had a losing month.
    found: >
      A teller who knew {victim.last} leaves the ledger card where you can read it. Most hotels bank
      checks and small bills. This one banks twenties, in sequence, and did its best business the week
      the boiler burst.
    failed: >
      A vice-president comes out to shake your hand, and keeps hold of it all the way to the street
      door.
    target: >
      Each Friday's deposit is drawn out again on Monday, by a company with no address. The signature
      card for that company was witnessed by {faction.man}, who printed underneath to be helpful.
    spare: >
      The account has been closed. The state bank examiner took copies last spring, though, and his
      clerk is behind with the filing.
  - name: The city's elevator permits
    keeper: city
    traits: [institutional]
    hint: The report blames a worn gate, but there is a fresh city certificate in the freight car.
    found: >
      The inspector rode that freight car six days before the fall. He tried the fourth-floor gate
      three times and marked it sound. His report has since been stamped SUPERSEDED, though nothing has
      come to supersede it.
    failed: >
      Permits are on the third floor. The third floor says they're in the annex. The annex has been
      told to expect you, and is closed.
    target: >
      A second report calls the gate worn out. It's dated a month before the fall, on a form that
      wasn't printed until after. The routing slip shows it was walked in by {faction.man}.
    spare: >
      The city's copy has gone astray. The hotel's insurers get a duplicate of every permit, and keep
      them in a vault on the ground floor.

clues:
  hour:
    settled: His fall broke the shaft's alarm wire, and the alarm company's tape puts that at exactly {hour}.
    official: The report has him falling at {official}, because that is where his watch had stopped.

  turns:
    wrong_hour:
      planted: It was a bad night all round for the hotel. Even the lights failed for a few minutes.
      setup:
        form: note
        head: To the Management
        subhead: From Room 312
        text: >
          The police have it wrong about {official}. I heard two people overhead, then the poor man
          cry out and fall, and it was while the lights were off. I could not see my clock. His own
          watch has not run since Christmas.
        signed: A Guest of Long Standing
      turn:
        form: report
        head: Bureau of Power and Light
        subhead: Trouble ticket, {night.short}
        rows:
          Circuit: "{street}, with Alcott Arms"
          Went dark: "{from} p.m."
          Restored: "{to} p.m."
        text: Opossum in transformer. No other interruption this date.
      explained: >
        Exhibit {setup} puts the fall inside the power cut, and Exhibit {turn} times the cut. He died
        at about {hour}, not {official}.

    changed_key:
      planted: The last entry he made in the books was sixty cents, paid to a locksmith.
      keys: [the red-tagged one, the blue-tagged one, the green-tagged one, the white-tagged one, the black-tagged one]
      setup:
        form: memo
        head: Acme Night Patrol
        subhead: Alcott Arms, {night.short}
        text: >
          Deceased was not alone. Somebody let themselves in by the alley door, with a service key,
          just before the fall, and locked it again after. The five keys get swapped about, so ask
          who had which that night. Lock is new.
        signed: Patrolman No. 6
      turn:
        form: receipt
        head: Busy Bee Lock & Key
        subhead: Alcott Arms, {night.short}, noon
        rows:
          Alley door: New cylinder, no charge
          Keys recut: Two, at 30 cents
        text: Only {one} and {other} will open it now. Bring in the other three when convenient.
      explained: >
        The killer unlocked the alley door (Exhibit {setup}), and that night only two keys fitted it:
        {one} and {other} (Exhibit {turn}).

    journey:
      planted: The ambulance was slow in coming. The driver blamed somebody's house.
      setup:
        form: note
        head: Re the Alcott
        subhead: From the newsstand opposite
        text: >
          They say he was alone. Well, a car pulled in the alley right before he fell, and tore out
          right after. I never saw the driver. It came from across town and went back the same way,
          I could hear it for blocks.
        signed: Your newsdealer
      turn:
        form: ticket
        head: House Mover's Permit
        subhead: Good {night.short} only
        rows:
          Load: One bungalow, in two halves
          Hours: 6 p.m. to 1 a.m.
        text: Closed to all traffic, both directions, were {one} and {other}.
        signed: Street Dept.
      explained: >
        The killer drove in and out (Exhibit {setup}), and two of the three ways were shut (Exhibit
        {turn}). That leaves {open}.

    guilty_knowledge:
      planted: The papers gave the death four lines, all of them from the police handout.
      details:
        - {said: To think of him lying down there with one shoe off., printed: one shoe was off}
        - {said: "And that stamp on his chin, too.", printed: a stamp was on his chin}
        - {said: It's the marbles spilled on the landing that I can't get over., printed: marbles were spilled on the landing}
        - {said: "And his hat on the fire hose, of all places.", printed: his hat hung on the fire hose}
        - {said: "He went with his vest split open, poor soul.", printed: his vest had split open}
      setup:
        form: report
        head: Officer's First Report
        subhead: "{division}, {night.short}"
        text: >
          Marks of two persons scuffling on landing. I was there within the minute and sealed landing
          and pit. No employee or guest saw either, then or since. Nothing has been told to anyone
          beyond the press handout.
        signed: Not for file
      turn:
        form: clipping
        head: Evening Signal
        subhead: Clerk Dies in Shaft
        text: >
          The police handout, here in full, says that {printed.1}, {printed.2}, {printed.3}, and
          {printed.4}.
      explained: >
        No suspect was let near the scene (Exhibit {setup}), so the innocent know only what the
        handout said (Exhibit {turn}).

    borrowed_coat:
      planted: A guest passed a bellhop on the stairs that night, and he didn't stop for a tip.
      setup:
        form: letter
        head: Alcott Arms
        subhead: Bell Captain's Desk
        text: >
          A guest saw one of our red coats push past her, off the fourth floor, seconds after the
          fall. She never saw the face. It was none of my boys; all were with me. Somebody took the
          spare coat, fresh from the cleaner, pockets empty.
      turn:
        form: ticket
        head: Snow White Cleaners
        subhead: Picked up {morning.short}, 6 a.m.
        rows:
          Item: Bellhop's coat, red, the spare
          Remarks: Worn once. Elevator grease on cuff
        text: Left in the pocket by the wearer was {thing}.
      explained: >
        The killer wore the spare bellhop's coat (Exhibit {setup}) and left something in its pocket:
        {thing} (Exhibit {turn}).

  background:
    - form: log
      head: Night Audit
      subhead: Alcott Arms, in green ink
      rows:
        Rooms paid for: "62"
        Beds slept in: "53"
        Difference: Nine, again
      text: Have now spoken to everyone concerned. Each asked me to wait. Each was frightened. I shall go to the grand jury on Monday.
      signed: "{victim.initialed}"
    - form: telegram
      head: Coast Telegraph
      subhead: "{morning.date}"
      text: >
        Alcott Arms. Regret accident. Repeat accident. Fourth floor guests are not to be disturbed by
        police or anyone. Staff will recall that deceased drank. Send flowers, not large.
      signed: The Owners
  trail:
    form: ticket
    head: Toll Ticket
    subhead: "{night.short}"
    rows:
      From: Pay station, {culprit.place}
      To: Residence of {subject.name}
      Placed: "{afterward} p.m."
    text: Caller gave no name and was short of breath. Asked operator twice whether anyone could listen in.
  last:
    form: receipt
    head: Owl Liquor
    subhead: "{morning.short}, 12:20 a.m."
    rows:
      1 pint rye: $1.85
      Deliver to: Alcott Arms, basement
      Charge to: "{subject.name}"
    text: Customer asked which brand a bookkeeper would drink.

solution: >
  {culprit.name} killed {victim.name}. {culprit.first} slipped away from {culprit.place}, met the
  auditor on the fourth-floor landing at {hour}, and hurried back. On the way in, {culprit.he}
  telephoned {subject.formal}, who had nine empty rooms to protect and made it an accident.

epilogue:
  right: >
    You say the name, and {culprit.first} doesn't argue. The certificate is typed a third time, and
    the word "intoxicated" comes out. The insurance pays, and somebody leaves a bottle of milk on
    the grave. You check {victim.last}'s last column yourself, one slow evening. It is right to the
    penny.
  wrong: >
    The one you named spends two nights in a cell and comes out with no job. {culprit.name} sends a
    card of sympathy, and is never questioned again. The certificate still says {victim.last} was
    drunk. Some nights you pass the hotel and catch yourself counting up four floors.
