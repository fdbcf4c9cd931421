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
      aside: I have never known him to smell of anything but peppermint.
    guilty: >
      {self.first} went to beg. Her pay for rumpling the empty beds kept her husband in a
      sanitarium. {victim.last} said he was very sorry, and stood with his back to the shaft. She
      has carried wet linen for twenty years, and is stronger than she looks.
    lie:
      says: Every sheet the hotel owns is under its roof, and I can count them for you.
      paper:
        form: receipt
        head: Elite Rooms, 50¢ Up
        subhead: Paid out, last month
        rows:
          To: "{self.formal}"
          For: 12 sheets, good as new, $4.80
        text: Please unpick the "A.A." yourself next time.
      caught: >
        {self.formal} reads it and crosses herself. "Nobody had slept in them. It seemed a sin, all
        that good linen lying there for show." She gets forty cents a sheet, and it goes to the
        sanitarium.
    unmasked: >
      She finishes the altar cloth first. "I only wanted him to look at a photograph," she says. "My
      husband on the sanitarium porch, with a blanket. He wouldn't take it. He put his hands behind
      him, so as not to be tempted, and I pushed it at him." She pulls the plug and winds the cord.
      "He got them out again too late to catch the gate. I washed the landing after. It's what I
      know how to do."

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
      aside: It's the first guest or help I've lost in six years.
    guilty: >
      {self.first} had one job, keeping people off the fourth floor, and an old assault charge that
      {subject.formal} could revive if he failed. He went to frighten {victim.last}. He held the
      auditor over the shaft by the lapels, and the lapels were nineteen years old.
    lie:
      says: I read every line of his complaint myself, and there was nothing in it.
      paper:
        form: letter
        head: Miss Ott's Evening Class
        subhead: Report for the term
        text: >
          {self.formal} now knows all his letters, and is halfway through the First Reader. He must
          try not to guess from the pictures.
        signed: E. Ott
      caught: >
        {self.last}'s neck goes dark. He knows the letterhead, at least. "Six years I've been holding
        newspapers. I get the bellhops to tell me the news. You repeat that and I'll break your arm."
    unmasked: >
      He puts the newspaper down. It takes him some time to fold it. "He had it all written out, and
      he says, here, read it yourself, tell me I'm wrong. Holding it up at me. He kept on saying it.
      Read it." He looks at his hands. "He didn't know. That's what I can't get around. He thought he
      was being fair."

  - sex: man
    age: 33
    role: the day manager
    place: the Orpheus Glee Club
    traits: []
    motive: He signed every page that {victim.last} questioned.
    secret: He is pawning his mother's silver, a piece at a time.
    hint: Every page {victim.last} questioned had been approved, by day, in the same handsome signature.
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
      aside: The hotel paid for the wreath, at my suggestion.
    guilty: >
      {self.first} had signed nine false names a night, and only he would go to prison for it. He
      went to ask for a week's grace. {victim.last} said the grand jury's letter was already
      written, and corrected the manager's arithmetic. It was the arithmetic that did it.
    lie:
      says: Mother and I live very comfortably, and have never had to part with a thing.
      paper:
        form: ticket
        head: Uncle Sol's Loans
        subhead: Forfeited pledges
        rows:
          Left by: "{self.name}"
          June: Soup spoons, twelve, crested
          July: Fish knives, ditto
        text: Party says there is a tureen.
      caught: >
        {self.last} closes his eyes. "Mother believes they are being replated. We have been eating
        things that one can pick up." He asks whether the fish knives were still in the window.
    unmasked: >
      He takes the carnation out of its vase and lays it on the blotter. "I was nine people," he says.
      "Mr. Ames had a daughter in Tacoma. I used to worry about her. And he stood there and told me
      they didn't add up." The beautiful voice has gone quite small. "I shall have to sign something,
      I suppose. It's odd. I can't think how my own goes."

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
      aside: I'd have bet anybody ten to one he'd die in bed.
    guilty: >
      {self.first} had been skimming {subject.formal}'s money, and the auditor's report would say so
      to the penny. She knew what happened to people who did that. She went to offer him half. He
      queried the figure.
    lie:
      says: I've got nobody in the world but me, so what would I want with extra money?
      paper:
        form: receipt
        head: Mrs. Dahl, Boarding
        subhead: Received of {self.formal}
        rows:
          Board, one month: $30.00
          Shoes, boy's size 3: $2.95
        text: He liked the kite. We said it was from Santa Claus, as you asked.
      caught: >
        {self.first} lights one of her own cigars. "He's nine. I go and look at him through the
        window, Sundays. He thinks I'm the lady who waits for the bus. Put that in your file."
    unmasked: >
      She rings up No Sale and starts counting the drawer, dimes first. "I offered him half. You know
      what he said? He said half of what, exactly, because he made it four dollars more." She writes
      the total on a slip and tucks it under the clip. "It's right, for once. There's a Mrs. Dahl gets
      thirty on the first of the month. Somebody ought to tell her it's going to be late."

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
      aside: There was nothing the matter with that elevator.
    guilty: >
      {self.first} got his shop for nothing when its owners were interned, and {victim.last} was
      helping them claim it back. The mechanic knew that landing by touch. He tripped the gate's
      catch, took the auditor by both arms, and walked him backward.
    lie:
      says: I look over every foot of that cable myself, and I'd see one broken wire.
      paper:
        form: ticket
        head: Motor Vehicles
        subhead: Renewal refused
        rows:
          Applicant: "{self.name}"
          Chart, left eye: Top line only
          Chart, right eye: Could not find chart
      caught: >
        {self.last} holds the paper an inch from his face, and gives up. "I do it by feel. I've never
        missed a wire yet. There's a man gives me drops, in a parked car. If the city hears, I'm
        through."
    unmasked: >
      He goes on oiling a bearing that has had enough. "Thirty years I never let a car drop," he says.
      "I couldn't see his face, you know. I think about that. If I could have seen it, I might have
      stopped." He hangs up the can on its nail, first try. "You tell those people the shop's swept.
      I never took their name off the window. I couldn't see to."

places:
  - name: The foot of the freight shaft
    id: shaft
    uses: LEGS
    traits: [altered, violent, confined]
    hint: The hotel had its basement whitewashed the next morning, for the first time in years.
    found: >
      The pit has been scrubbed with lye. You lie on your back in it and shine a light upward. Four
      floors above, a strip of gray sleeve hangs from the gate. He went over backward, facing
      the landing, and grabbing for something.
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
    id: room-407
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
    id: lodging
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
    id: property
    uses: LEGS
    traits: [police]
    hint: The police still have whatever was in {victim.last}'s pockets, and will not give it back.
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
    id: coroner
    keeper: police
    traits: [institutional]
    hint: The death certificate was signed at six in the morning. The laboratory opens at eight.
    found: >
      Broken neck, broken hip, one old ulcer. Stomach contents: milk. The line for alcohol in the blood
      has been erased so hard that the light comes through it.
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
    id: tolls
    keeper: business
    traits: [institutional, tolls]
    hint: Somebody upstairs telephones long distance every Friday, and every such call leaves a record.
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
    id: bank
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
    id: permits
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

threads:
  typewriter:
    ask: Where was the note that brought him upstairs typed?
    answers_hook: true
    head:
      name: the note that called him upstairs
      tie: This note took him to the freight landing that night, and he told nobody. Only whoever typed it knew to wait for him there.
      handed: "{self.last} emptied the auditor's pigeonhole next morning, and has been carrying one thing around ever since."
      at:
        property: In the vest, folded small, is a note that nobody bothered to list.
        coroner: Pinned inside the cover is a note that the surgeon found in his shoe.
        shaft: A sheet of hotel paper has come down after him, and lodged behind the guide rail.
    tail:
      name: the repairman's test card
      seek: The man who services the hotel's typewriters keeps a card with a specimen of each.
      at:
        lodging:
          found: Under the bed lamp is a typewriter repairman's test card. He had been tracing the false entries.
          pointer: On the back of the note, {victim.last} has penciled, "Compare with that card. It is under my bed lamp."
        bank:
          found: The hotel's checks are typed, so the forgery desk keeps a card of all its machines.
          pointer: He tells you his last card was sent for by people who worry about forged checks.
        room-407:
          found: In the desk, where a guest would keep stamps, somebody has hidden a typewriter repairman's test card.
          pointer: He did his testing upstairs, he says, in a bedroom whose guest is never in, and left the card there.
    denial: Trace his note to any typewriter you like; it won't be one that I can unlock.
    other_denials:
      - I can't unlock the typewriter his note came from.
      - Me, type that note to him? I have no key to the machine!
    admits: >
      {self.last} lays the note beside the card and goes along it letter by letter. "So I can unlock
      it. We all write letters on the hotel. I could see where the question was heading."
    overturns: He did not wander upstairs drunk. He had an appointment, typed that afternoon in {finding}, and he was punctual.
    planted: "{culprit.last} used the spare key to type it on {framed.last}'s machine, in case anybody ever doubted the accident."
    props:
      letterhead: The Alcott Arms
      note: >
        You are right about the books. Come to the freight landing on four tonight and I will bring
        the rest. Tell nobody. Do not ring for the boy.
      tag: Reached the night desk {night.short}
      firm: Ace Office Machines
      premises: The Alcott Arms
      machines: [the front office, the mail room, the cashier's cage, the steward's room, the linen room]

  print:
    ask: Which overshoes stood facing him at the gate?
    answers_hook: true
    head:
      name: the photograph of a heel mark
      tie: The landing was waxed at seven. Before the fall only two people crossed it, and they stood toe to toe. This is the one who walked away.
      handed: "{self.last} was shown a police photograph, once, by a detective who was then taken off the case and left it behind."
      at:
        permits: The inspector went back next morning with a camera. One picture is still in the folder.
        property: Under the suit is a photograph, with a line through its exhibit number.
        coroner: The jacket should hold three photographs of the landing. One has been missed by whoever took the others.
    tail:
      name: the cobbler's cards
      seek: Staff wear the hotel's overshoes on the back stairs, and a cobbler draws each heel on a card.
      at:
        shaft:
          found: The staff lockers stand beside the pit. The cobbler's cards hang on a nail at the end of the row.
          pointer: He hangs his cards by the basement lockers, he says, next to the elevator pit.
        lodging:
          found: He had queried a bill for heels, and the cobbler sent him every card. They are in the bureau.
          pointer: The cobbler lent his cards to {victim.last}, who had queried the bill. Now a landlady won't give them up.
        bank:
          found: The cobbler wanted a loan, and left his cards to show that he has a steady trade.
          pointer: The cobbler wants to borrow fifty dollars, and has left his cards with a man in a marble lobby.
    denial: Match that heel mark to any overshoes you please, and they won't be a pair I can get at.
    other_denials:
      - I can't get at the overshoes that left that mark.
      - That heel mark again? I have no key to those overshoes' locker.
    admits: >
      {self.last} turns the photograph around twice, hoping. "That's a locker I can open. There are
      people who'd call that a coincidence, and I thought I'd spare you the trouble of being one."
    overturns: He was not alone at the gate. Somebody stood a foot from him in {finding}, and put them back afterward.
    planted: "{culprit.last} wore {framed.last}'s pair, got with the spare key, and stood in the wax long enough to be sure."
    props:
      mark: heel
      found: In fresh wax, fourth-floor freight landing, {morning.short}
      firm: Bellomo Shoe Repair
      account: Alcott Arms overshoes
      things: [the black pair, the brown pair, the buckled pair, the gray pair, the lined pair, the patched pair]
      custody: Each pair has its own locker. Only those named have a key, and none is lent.
      idle: In our shop all month

  torn-half:
    ask: Which meal ticket did he tear from a pocket as he fell?
    answers_hook: true
    head:
      name: the stub from his fist
      tie: It had a thread of pocket lining in it. He tore it from whoever pushed him, and held on for four floors.
      handed: "{self.last} had to go and identify the body. The attendant pressed something on {self.him}, thinking it was a keepsake."
      at:
        coroner: The surgeon had to break two fingers to get this. It is in a pill envelope, stapled to the back.
        property: One envelope is marked "Right hand," and has never been opened.
        shaft: A scrap of pasteboard fell from his right hand when they lifted him, and has been whitewashed to the floor. It comes up clean.
    tail:
      name: the meal-ticket counterfoils
      seek: The coffee shop keeps the other half of every staff meal ticket.
      at:
        lodging:
          found: The week's meal-ticket counterfoils are on the table, squared up under a salt cellar.
          pointer: That week's halves went home with the auditor, to be checked over his supper.
        bank:
          found: The coffee shop's counterfoils were paid in by mistake, and the teller has kept them in a rubber band.
          pointer: The cashier thinks she bundled that week's halves in with the takings, and the armored car has been.
        room-407:
          found: Anything the owners don't want audited goes in this closet. On top are the coffee shop's counterfoils.
          pointer: Since the death, those halves have been going upstairs by the boxful, to the closet of a guest who never complains.
    denial: Find out whose meal ticket he had hold of, and you won't find my name there.
    other_denials:
      - My name is nowhere against the meal ticket he had hold of.
      - Go and look up that meal ticket! You won't find my name there.
    admits: >
      {self.last} pushes the two halves together with one finger, and they close. "So I'm down for it. When I
      heard what was in his hand, I found I'd been bringing sandwiches."
    overturns: A drunk falls with his hands open. This one fought, and came away with ticket {finding}.
    planted: "{culprit.last} had drawn {framed.last}'s ticket that day, and carried it upstairs on purpose, sticking well out of a pocket."
    props:
      firm: Alcott Coffee Shop
      ticket: Staff meal
      terms: One plate and coffee. No pie.
      found: Closed in the right hand of the deceased
      holders: Drawn by
      proxy: May also draw
      outsider: A porter, in the hospital
      custody: A ticket is handed only to a person named here, and must be signed for to be used.

  photograph:
    ask: When did he really cry out?
    head:
      name: the sidewalk photographer's snapshot
      tie: "{victim.last}'s cry as he fell made the photographer jump, and shoot the far side of the street. Whoever killed him was on the landing just then."
      handed: "{self.last} bought a spoiled snapshot for a dime, from a man who kept telling how it came to be spoiled."
      at:
        property: A citizen handed in a snapshot, and was thanked. It has been used to prop the carton open.
        permits: A sidewalk photographer has sent in a snapshot, with a complaint about the noise from the shaft.
        room-407: A snapshot has been pushed under the door, with a price penciled on the back.
    tail:
      name: the night operator's window book
      seek: A woman sits facing that street all night, and writes down whatever moves in a book.
      at:
        tolls:
          found: The hotel's night operator gets bored. Among her slips is a book of all that she sees from her window.
          pointer: She wears a headset, and turns in the book with her record of long-distance calls.
        coroner:
          found: The night operator brought her window book to the inquest. It was marked as an exhibit, and never read.
          pointer: She took her book to the inquest, she says, and they have not given it back.
    denial: Tell me the minute he really fell, and I'll show you who was looking at me.
    other_denials:
      - I was in somebody's sight at the minute he really fell.
      - Why pick on me? Whenever he really fell, I had a witness!
    admits: >
      {self.last} holds the snapshot by its edges. "If that's when, then nobody saw me. I was asked
      about the other time, and I had such a good answer for that."
    overturns: The official hour was a convenience. He fell at {finding}, and everyone had been asked about the wrong hour.
    props:
      view: street
      sign: Chili
      things: {sign: the chili sign, blind: the dentist's blind, truck: the linen truck, lamp: the street lamp}
      caption: Opposite the Alcott Arms, {night.short}
      record: What I Saw Tonight
      place: Switchboard window, {night.date}
      occasions: The snapshot man came by only at these times. I waved.
      aside: Same sailor. Different girl.

  floor-plan:
    ask: Which stair did somebody climb to meet him?
    answers_hook: true
    rules_out: [changed-key]
    head:
      name: the night porter's book
      tie: "{victim.last} had every suspect on the mezzanine for inventory, and the elevators were off. Whoever pushed him got from there to a stair unseen."
      handed: "{self.last} was asked by the night porter to mind a page of his book, until people stop asking for it."
      at:
        shaft: The night porter eats his supper by the pit. A page of his book is behind the fuse box, with his mustard.
        coroner: The night porter brought a page of his book to the inquest. He was thanked, and it was kept.
        property: His shoes have been wrapped in a page from the night porter's book.
    tail:
      name: the plan of the mezzanine
      seek: The fire underwriters drew a plan of that floor, and the auditor marked who counted which room.
      at:
        permits:
          found: The hotel had to show where everyone was while the cars were shut off. A marked plan is stapled to the permit.
          pointer: A hotel may not shut off its cars without sending such a plan to the man who signs their certificates.
        bank:
          found: The inventory was for the mortgage. The marked plan is in the loan file, with no totals.
          pointer: The count was for the people who hold the mortgage, and the plan has gone to them.
        lodging:
          found: The plan has come back with his lunch pail. The landlady has spread it under the hot plate.
          pointer: The plan was in his lunch pail, which was sent to his last address.
    denial: From the room I was counting that night, I couldn't have reached any stair.
    other_denials:
      - No stair could be reached from the room I was counting that night.
      - How was I to get to a stair from the room I was counting? I couldn't!
    admits: >
      {self.last} follows your pencil from door to door, and sighs when it gets through. "Anybody who
      works here knows a way around the porter. I didn't think it was a thing to boast of."
    overturns: The police were told that nobody could have followed him up. But from the right room, one way was open all evening, marked "{finding}" on the plan.
    props:
      book: Night Porter's Book
      opening: "{night.weekday}, inventory. Elevators off. Put each of them in a room to count, as the auditor wished."
      locked: Doors {doors}. Keys never left my vest.
      wet: Enameled the {room} floor, wall to wall. Not a track in it since.
      watched: Sat in the {room} with my lantern. Nobody came in.
      premises: The Alcott Arms, mezzanine
      firm: Tidewater Fire Underwriters
      note: Each stair goes up to the fourth floor. There is no other way off.
      ways: [grand stair, maids' stair, fire stair, kitchen stair]
      halls: [palm court, gallery, long hall]
      rooms: [silver room, china closet, trunk room, writing room, card room, barbershop, pantry, sample room, blanket room]

  money:
    ask: On what day was the first pay for guarding the landing banked?
    head:
      name: the bagman's reckoning
      tie: The freight landing on four was kept padlocked. A key went with each share of this money, and no other suspect had one. Whoever pushed him had unlocked it.
      handed: "{self.last} found a leaf from a pocket account book in the lobby, down the side of a chair."
      at:
        room-407: The Bible in the nightstand has been opened just once, to hide a leaf from an account book.
        tolls: A caller left his figuring in the lobby booth. The operator filed it with his slip.
        lodging: He had fished somebody's figuring out of a wastebasket, ironed it, and checked the subtraction.
    tail:
      name: the page of staff deposits
      seek: The hotel's staff all save at one place, and {victim.last} had ordered a page of their deposits.
      at:
        bank:
          found: The teller has a page of staff deposits ready. {victim.last} ordered it, and never came.
          pointer: The page is still waiting to be called for, at the third window, behind a brass grille.
        property:
          found: In the coat lining, where the pocket has worn through, is a page of staff deposits.
          pointer: He put the page in his coat on his last afternoon. The coat has an evidence tag on it now.
        coroner:
          found: A page of staff deposits was found inside his shirt. It is listed under Dressings.
          pointer: He buttoned the page inside his shirt, where nobody but a surgeon would have come across it.
    denial: Look at my passbook all you like; I never had a cent for minding that landing.
    other_denials:
      - I was never paid for minding that landing.
      - Me, take money to mind that landing? Not one cent!
    admits: >
      {self.last} looks at the two deposits, a week apart. "It came with a key. I was to try a padlock
      now and then. I've been paid for sillier things, in this hotel."
    overturns: He could not have strayed onto that landing, drunk or sober. It was locked, and since a {finding} weeks before, somebody had been paid to hold the key.
    props:
      heading: Fourth floor, extra care
      received: From the owners
      fee: Less padlock, and my time
      remark: For minding the freight landing. One key to a share, not to be lent.
      bank: Innkeepers' Trust & Savings
      accounts: Alcott Arms payroll, two weeks of last month

  wrong-hour:
    ask: When did the lights go out on him?
    head:
      name: the guest's complaint
      tie: Two people were on that landing in the dark, and one of them fell. The other was nowhere else for those ten minutes.
      handed: "{self.last} was told to file a guest's complaint in the furnace, and has put off the trip."
      at:
        permits: A power failure has to be reported to the elevator bureau. A guest's letter came in pinned to the report.
        room-407: Mail that the owners want lost is delivered to this room. The latest is a guest's complaint, with an enclosure.
        coroner: A guest wanted to testify, and was not called. Her letter is at the back, with another paper.
    tail:
      name: the clock company's trouble sheet
      seek: The firm that rents out clocks around here lists the wrong ones on a trouble sheet.
      at:
        tolls:
          found: The clock company takes its time signal by wire, and files a trouble sheet with the telephone people.
          pointer: Its sheets are filed with the people who wire it the time, and who also bill for long distance.
        bank:
          found: The bank's vault runs on a rented clock, so it is sent a copy of every trouble sheet.
          pointer: A copy of each sheet goes to its most nervous customer, who has a time lock.
        lodging:
          found: He kept the clock company's trouble sheets, to deduct for bad time. The last came after he died.
          pointer: One copy is still being mailed to {victim.last} at home, since he did not trust the hotel's mail room.
    denial: You work out when he really fell, and you'll find I was in company.
    other_denials:
      - I was with people at the time he really fell.
      - I've been over this. Whenever he really fell, I wasn't alone.
    admits: >
      {self.last} works the sum twice and gets the same answer. "So I had stepped out. The police only
      wanted to know about the other time, and I didn't like to confuse them."
    overturns: The report has him alone, at the wrong hour. He fell at {finding}, in the dark, in company.
    props:
      setup:
        form: note
        head: To the Management
        subhead: From the third floor
        text: >
          The police are wrong about {official}. I heard two people overhead, then the poor man cry out
          and fall, and it was while the lights were off.
        signed: A Guest of Long Standing
      turn:
        form: memo
        head: Bureau of Power and Light
        subhead: Trouble ticket, {night.short}
        rows:
          Went dark: "{from} p.m."
          Restored: "{to} p.m."
        text: Opossum in transformer. No other interruption.
      slip: The lineman has no watch. He took both times from {clock}.
      firm: Observatory Time Service

  changed-key:
    ask: Which key let his visitor in from the alley?
    answers_hook: true
    head:
      name: the patrolman's memo
      tie: No suspect was inside at locking-up, and only the alley door was opened before the fall. Whoever opened it went up to the fourth floor, and killed him.
      handed: "{self.last} found two papers on the auditor's spike, clipped together, and would sooner you had them."
      at:
        shaft: The night patrol leaves its reports in a tin box by the alley door. Nobody has emptied it.
        bank: A canceled check for sixty cents has come back with two papers clipped to it.
        lodging: The morning's mail is on the bed. A night patrolman has written, and enclosed a receipt.
    tail:
      name: the service-key book
      seek: The hotel keeps a book of who signed for each service key, and of every trade.
      at:
        property:
          found: The hotel's key book was impounded that night, by an officer who had not yet been told it was an accident.
          pointer: Where the book used to hang there is a receipt for evidence, with a badge number on it.
        permits:
          found: The same keys open the motor room, so the inspector has the hotel's key book.
          pointer: Those keys also open the motor room on the roof, and whoever inspects that has borrowed the book.
        room-407:
          found: The hotel's key book is under the mattress, the one place that is never disturbed.
          pointer: A maid saw the book last week, while she was rumpling a bed that nobody had slept in.
    denial: Find out which key opened the alley door, and you'll see I couldn't have had it then.
    other_denials:
      - When it happened, I couldn't have had the key that opened the alley door.
      - And how would I have come by the alley door's key? Just then, I couldn't!
    admits: >
      {self.last} follows the line across the page with a fingernail. "I could get at it, yes. The
      book says so. I hoped nobody would have the patience."
    overturns: The building was not locked up with only a drunk in it. Somebody came in from the alley with {finding}.
    planted: "{culprit.last} borrowed the key while it stood in {framed.last}'s name, knowing what the book would say."
    props:
      keys: [the red key, the blue key, the green key, the white key, the black key]
      setup:
        form: memo
        head: Acme Night Patrol
        subhead: Alcott Arms, {night.short}
        text: >
          Deceased was not alone. Somebody let themselves in by the alley door with a service key just
          before the fall. Too dark to see a face.
        signed: Patrolman No. 6
      turn:
        form: receipt
        head: Busy Bee Lock & Key
        subhead: Alcott Arms, {night.short}, noon
        rows:
          Alley door: Lock changed
        text: Have recut {one} and {other}. No other will open it now.
      slip: Locksmith says the brass left in the lock came off the {age} of those two keys.
      book: Service Keys

  borrowed-coat:
    ask: Which locker tag did the bellhop who wasn't leave behind?
    head:
      name: the bell captain's letter
      tie: Whoever came off the fourth floor in that coat had just killed him, and was carrying the key that lost this tag.
      handed: "{self.last} signed for the dry cleaning next morning, and kept what was pinned to it."
      at:
        shaft: The cleaner's hamper stands beside the pit. Some papers are pinned to an empty hanger.
        coroner: The bell captain wrote to the inquest, with enclosures. His letter is stamped NOT REQUIRED.
        room-407: A bellhop's coat hangs behind the bathroom door, back from the cleaner, with papers in its collar.
    tail:
      name: the locker register
      seek: The timekeeper's register has a drawing of every locker tag, and says who has which.
      at:
        lodging:
          found: He had borrowed the timekeeper's locker register, to see who owed a key deposit.
          pointer: He lent it overnight to {victim.last}, who took his work home.
        property:
          found: The police took the locker register to look for the dead man's, and forgot that he had none.
          pointer: The register went out that night in a police carton, along with the dead man's suit.
        permits:
          found: The lockers block a hoistway door, and the inspector has kept their register as evidence.
          pointer: A man from City Hall took it. He says the lockers stand too near the hoist.
    denial: Look up the tag from that coat, and it's off no key I could have carried at the time.
    other_denials:
      - At the time, I couldn't have had the key to the tag in that coat.
      - Oh, the bellhop's coat. I had no way of getting its tag's key when it happened.
    admits: >
      {self.last} turns the tracing over and holds it to the light. "I had the use of that key. When I
      heard about the pocket, I began to feel that I hadn't."
    overturns: He was not alone on that landing. Somebody ran from it in the spare bellhop's coat, and left a locker tag in the pocket.
    planted: "{culprit.last} borrowed {framed.last}'s key, twisted off the tag, and left it in the pocket for the cleaner."
    props:
      setup:
        form: letter
        head: Alcott Arms
        subhead: Bell Captain's Desk
        text: >
          A guest saw one of our red coats run off the fourth floor, seconds after the fall. She saw
          no face. My boys were all with me. Somebody took the spare, which had empty pockets.
        signed: Bell Captain
      turn:
        form: ticket
        head: Snow White Cleaners
        subhead: "{morning.short}, 6 a.m."
        rows:
          Item: Bellhop's coat, the spare
        text: Left in the pocket was {thing}.
      thing: a brass locker tag
      register_name: Staff Lockers

  guilty-knowledge:
    ask: What did somebody know that the police never gave out?
    head:
      name: the first officer's report
      tie: Only the killer could have started talk of what was never printed. So the killer is among those who spoke of it too soon.
      handed: "{self.last} was sent a police envelope that was meant for the owners, and steamed it open."
      at:
        coroner: The first officer's report is here, with a clipping. It is marked NOT FOR FILE, and has been filed.
        property: The bottle has been wrapped in the first officer's report, and a piece of newspaper.
        permits: The police sent the inspector their first report, to save him the trouble of looking.
    tail:
      name: the reporter's notes
      seek: A reporter talked to all of them the next afternoon, and noted the times.
      at:
        tolls:
          found: A reporter read his notes to his editor from the lobby. The operator took it all down on toll slips.
          pointer: He has lost his notes, but he read them to his editor over the wire, and operators listen.
        room-407:
          found: A reporter got this far with a passkey, and left by the window. His notebook is under the radiator.
          pointer: He dropped his notes while trespassing, he says, in the tidiest bedroom he ever saw.
    denial: I never said one thing about that landing before it was common knowledge.
    other_denials:
      - Whatever I said about that landing, everybody knew it already.
      - I only repeated common talk about that landing. Is that a crime?
    admits: >
      {self.last} reads the reporter's pencil twice. "I said it. It was going around the back stairs,
      and I can't tell you who began it. I wish I'd been somebody who doesn't listen."
    overturns: The police say that nobody saw him fall. Yet one thing was kept out of the papers, and somebody did not need telling.
    props:
      details:
        - {said: To think of him lying down there with one shoe off., printed: one shoe was off}
        - {said: "And that stamp on his chin, too.", printed: a stamp was on his chin}
        - {said: It's the marbles on the landing that I can't get over., printed: marbles lay on the landing}
        - {said: "And his hat on the hose, of all places.", printed: his hat hung on the hose}
        - {said: "He went with his vest split open, poor soul.", printed: his vest had split open}
      setup:
        form: report
        head: Police Officer's Report
        subhead: "{division}, {night.short}"
        text: >
          Marks of two persons on landing. I sealed it and the pit within the minute. No employee saw
          either, or was told more than the press.
      turn:
        form: clipping
        head: Evening Signal
        subhead: Clerk Dies in Shaft
        text: >
          The police handout, here in full, says that {printed.1}, {printed.2}, {printed.3}, and
          {printed.4}.
      slip: An ambulance man told the whole lobby the rest, at {leak} next day.
      notebook: Evening Signal, City Desk

false_threads:
  typewriter:
    head:
      name: the unsigned note
      tie: Somebody was frightened of what he had seen, and warned him in writing to forget it. He never forgot anything, and now he is dead.
      handed: "{self.last} found an old note in the auditor's blotter, and has been wondering what it is worth."
      at:
        lodging: He has been using an unsigned note as a bookmark, in a book on double entry.
        property: His wallet holds a streetcar pass and an unsigned note, a month old.
        bank: He rented the bank's smallest box. There is nothing in it but an unsigned note.
    tail:
      name: the repairman's test card
      seek: The man who services the hotel's typewriters keeps a card with a specimen of each.
      at:
        room-407:
          found: In the desk, where a guest would keep stamps, is a typewriter repairman's test card.
          pointer: He did his testing upstairs, he says, in a bedroom whose guest is never in, and left the card there.
        coroner:
          found: The coroner once doubted a suicide note from this hotel, and still has a card of its typewriters.
          pointer: His last card was called for at an inquest, and they never throw anything out.
        tolls:
          found: The operator jots numbers on whatever is handy. A week's worth are on the back of a typewriter test card.
          pointer: He left the last card at the switchboard, where they are always short of something to write on.
    denial: Trace the unsigned note he was sent, and it won't be to a typewriter I can unlock.
    explained: >
      {self.last} knows it before you have it unfolded. "He saw me where I shouldn't have been. He
      never said a word, and I couldn't stand it. It's nothing to do with the fourth floor."
    props:
      letterhead: The Alcott Arms
      note: >
        You saw me on Sunday and you know where I was going. It is not in your books, so it is not your
        business. Be good enough to forget it.
      tag: Left on his blotter, a month before
      firm: Ace Office Machines
      premises: The Alcott Arms
      machines: [the front office, the mail room, the cashier's cage, the steward's room, the linen room]

  torn-half:
    head:
      name: the torn advance slip
      tie: Somebody was desperate for money, and had drawn wages early eleven weeks running. {victim.last} had put his question mark on it, and his questions cost people their jobs.
      handed: "{self.last} swept a torn slip out from under the auditor's stool, and thought you might make something of it."
      at:
        shaft: Among the sweepings, a yard from where he landed, is half a cashier's slip.
        room-407: Half a cashier's slip has been used to stop the window rattling.
        permits: Somebody has marked the hotel's page with half a cashier's slip.
    tail:
      name: the cashier's counterfoils
      seek: The cashier keeps the other half of every slip.
      at:
        bank:
          found: The cashier's counterfoils are here, as security for the payroll.
          pointer: Each month's halves are sent to the marble lobby where the hotel borrows its payroll.
        lodging:
          found: The cashier's counterfoils are in the bread box, each with a small, neat check mark.
          pointer: She gave that month's halves to {victim.last}, who said he would look at them over his supper.
    denial: Look up that advance slip he was fussing over. My name is nowhere against it.
    explained: >
      {self.last} turns the slip face down. "He paid it back himself, twice, so that it wouldn't show.
      He never asked me what it was for." You do.
    props:
      firm: Alcott Arms Cashier
      ticket: Advance
      terms: Five dollars, to be stopped from wages.
      found: Some weeks old, with the auditor's question mark on the back
      holders: Drawn by
      proxy: May also collect
      outsider: A bellhop, since drafted
      custody: A slip is handed only to a person named here, and is no good to anyone else.

solution: >
  {culprit.name} killed {victim.name}. They met on the fourth-floor landing at {hour}, and only one
  of them took the stairs down. Then {culprit.first} telephoned {subject.formal}, who had nine empty
  rooms to protect, and made it an accident with a pint of rye.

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
