titles: [Perpetual Care, Standing Room Only, The Plat Book]
hook: A cemetery has six hundred graves and two thousand owners. Then the only map of them burns.
content_note: Arson; fraud on the bereaved; wartime internment.
scene: Mount Repose Cemetery
deed: the burning
days_ago: 16
victim: {sex: woman, age: 61, role: records clerk at Mount Repose Cemetery, fate: Accused}

story: >
  Last month two funerals arrived at one grave in Mount Repose Cemetery, on {street}. The state
  asked to see the plat book, which shows who owns what. On {night.weekday}, {night.day}, it was
  burned on the office floor. The trustees say that {victim.name}, their clerk for thirty-four
  years, had been selling graves twice and lit the match.

clients:
  studio:
    sex: man
    age: 66
    role: head of the Players' Relief at Monarch
    opening: >
      {client.name} played butlers for Monarch Pictures, and now runs its fund for old actors. He
      remains standing. "We bought forty graves, for those who die between engagements," he says.
      "On visiting one of our comedians, I found a dentist. The lady in the office was looking into
      it for me. I am told she has since become a criminal."
    angle: >
      {client.formal} paid for forty graves and took a ten percent courtesy for himself. He spent it
      on a forty-first, under a cedar, with a view. He would like you to find out, discreetly, how
      many other people have it.
  lawyer:
    sex: woman
    age: 35
    role: counsel for a burial society
    opening: >
      {client.name} represents the Railway Widows' Burial Club, which has paid a dime a week since
      1926. She sets down a cake tin full of deeds. "I had one witness who could say which of these
      are good," she says. "Now they've made her the thief. My ladies have voted you eighteen
      dollars, and they'll want it itemized."
    angle: >
      It was {client.formal} who wrote to the state. As a professional courtesy she sent the cemetery
      a copy, naming the book, the shelf it stood on and the clerk who had told her about it. She gave
      them ten days' notice.
  newspaper:
    sex: man
    age: 24
    role: obituary writer on the Daily Ledger
    opening: >
      {client.name} writes the death notices for the Daily Ledger, and keeps a card index nobody
      asked for. "I've buried two people in Lot 212, and two in 213," he says. "I thought it was my
      typing. I used to ring the clerk out there to check spellings, and she never had to look one
      up. My editor isn't interested."
    angle: >
      {client.formal} noticed the first double a year ago. He mentioned it to the cemetery, and has
      had a ham from them every month since. He thought that was how newspaper work went, until he
      saw who was going to jail.
  family:
    sex: woman
    age: 68
    role: the clerk's elder sister
    same_surname: true
    opening: >
      {client.name} has shared a duplex with her sister since 1919, and has not agreed with her yet.
      "They say she stole two hundred thousand dollars," she says. "I should like to know where it
      is. She turns her collars. She's at home now, sitting in the kitchen with her hat on, because
      it's a workday."
    angle: >
      {victim.first} had wanted to bring the plat book home that week and keep it under the bed.
      {client.formal} said she would not have a list of dead people in the house. Neither of them has
      mentioned it since.
  cop:
    sex: man
    age: 54
    role: an arson investigator
    title: Capt.
    opening: >
      Captain {client.name} of the arson squad smells faintly of wet plaster. "A clerk who wants a
      book gone takes it home and loses it," he says. "She's got all day and a shopping bag. Why
      come back at night with kerosene? I put that in my report, and the report came back a page
      shorter. This is my own money."
    angle: >
      {client.formal}'s wife lies at Mount Repose. The morning he turned in his report, somebody
      rang to say there was a question about her title, and she might have to be moved. He took out
      the page himself.
  yourself:
    opening: >
      When you buried your partner you were forty dollars short. The clerk at the cemetery studied
      her map and discovered a small, odd-shaped lot that happened to cost what you had. She has
      sent you a card each year to say that the grass is doing well. This year's card says she
      regrets she can no longer be responsible.
    angle: >
      The last owner's name is on the back of your partner's deed, and you have always taken care
      not to turn it over. It was the clerk's own lot, next to her mother. The trustees now cite
      that sale as proof she dealt privately.

stakes:
  lapd: The Police Widows' Fund put its whole reserve into Mount Repose, and the officers who arranged it split the commission. Every patrolman holds one of those deeds.
  bureau: The Bureau had the lists of families sent to the camps. Somebody there sold the cemetery the names of owners who wouldn't be visiting.
  studios: The cemetery's care fund has been lent to the studio, and spent on a picture about Cleopatra. It can't be repaid unless people go to see it.
  mob: Some of the graves were already occupied when first sold, by men the syndicate reported as having left town. Nobody must go checking with a shovel.
  city-hall: The county buys its paupers' graves at Mount Repose, the same few dozen every year. The money comes back at election time, in cash.
  press: The paper gave away graves with subscriptions, and won a circulation war. Its advertising rates rest on readers who were all promised the same hillside.

stages:
  pattern: >
    Whenever owners moved, shipped out or were interned, their graves went back on sale. Some sold
    six times. {victim.formal}, kept indoors, knew nothing until the two funerals. She wrote to
    everyone concerned. You follow her letters.
  actor: >
    The trustees are three old gentlemen who sign what they are brought. It is brought from
    {subject.name}, {subject.role}, who bought the cemetery's debts in 1941. {subject.he} wrote
    their statement accusing the clerk, and had it mimeographed before the ashes were raked.
  motive: >
    The fire was a gift that {subject.formal} hadn't asked for. But fourteen hundred spare deeds
    were still in people's bureau drawers, and one woman still had the map in her head. Make her the
    swindler, and the deeds are her forgeries, the cemetery owes nothing, and no court will hear
    her.
  proof: >
    {victim.formal} recites the Vale of Rest to a court stenographer, lot by lot, for eleven hours.
    You check it against the stones and find no error. Every deed beyond her six hundred was paid
    for by check, and every check was endorsed by {subject.name}.

suspects:
  - sex: man
    age: 45
    role: the pre-need salesman
    place: the Sons of Ohio picnic hall
    traits: [rackets, callous]
    motive: His name is all over the book's margins.
    secret: He is having a prison tattoo removed, by stages.
    hint: Most of the extra deeds were bought on the doorstep, at a dollar down.
    approach: >
      {self.name} is eating a sandwich in a parked sedan, with the obituaries folded on the wheel.
      He puts on his sad face and then sees it's wasted.
    found: >
      "It's the same as a bank," he says. "They don't all come in at once. You get a spinster in the
      office, she can't grasp that. They're all alike, they want one of everything for everybody."
      He offers you half the pickle.
    failed: >
      "I sell peace of mind, and they've had the use of it for years." He asks your age, and whether
      that cough is new.
    truth: >
      {self.last} was selling oil leases on the seabed when {subject.formal} got him paroled and gave
      him a territory. He has six years hanging over him. "She wrote in the margins, see. Who'd been
      asking about what lot, and who sent them. I'm on every page."
    target: >
      {self.name} gets a fresh list each month of graves whose owners are safely far away. He has
      saved them all in his sample case. They are made up for him by {faction.man}.
    spare: >
      The sedan has been repossessed. {self.last} is working a trailer camp on foot, with a line of
      Bibles already stamped in gold for the deceased.
    statement:
      opinion: Every office has one like her, and you work around them.
      aside: I never had one complaint from anybody who'd taken occupancy.
    guilty: >
      The clerk had noted every double sale in the margins, and {self.first}'s parole would not
      survive one look. He had talked his way into four thousand front rooms, and had tried for a week
      to talk {victim.formal} into losing a page. He bought the kerosene on credit.
    lie:
      says: I spent the war years selling insurance up north, and there isn't a mark against me.
      paper:
        form: receipt
        head: Sailor Ned, Skin Work
        subhead: Removals, {self.name}
        rows:
          Done: Hula girl, to the waist
          Next time: Five-figure number, and "Cell Block"
        text: Homemade ink is extra.
      caught: >
        {self.last} undoes a cuff and shows you a grass skirt and part of a number. "San Quentin.
        Widows notice, when you pass the pen. He takes off an inch a month, with acid. I'll be
        respectable by Easter."
    unmasked: >
      He tries the sad face, and for once it stays on by itself. "I read some, before I lit it. I
      was looking for me. She's got things in there like, 'Afraid of the dark, put near the lamp.'
      For a dead guy." He wraps up what's left of the sandwich. "Twenty years I've been telling
      people somebody would always care. It's just the pitch. I never knew there was somebody
      actually doing it."

  - sex: man
    age: 57
    role: the head gravedigger
    place: the Gambit Chess Rooms
    traits: [veteran]
    motive: He has been digging some graves very deep.
    secret: He tends the grave of a German soldier, across town.
    hint: Mount Repose has lately bought a twelve-foot ladder, for use below ground.
    approach: >
      {self.name} is squaring a corner, five feet down. He learned the work in the Argonne. He
      finishes the corner before he takes notice of your shoes.
    found: >
      "I put them in gently and I put a board between," he says. "I try to match them. Two that
      liked fishing." He scrapes the spade. "She brings coffee out on cold mornings. She asked me
      why it was taking longer. I said clay."
    failed: >
      "They give me a number and I dig there." The next spadeful lands on your cuffs, and so does
      the one after.
    truth: >
      {self.last}'s cottage inside the wall belongs to {subject.formal}, who lets him stay while he
      digs as he is told. He has put three hundred people on top of strangers. "With that book, the
      state would have them all up again. Laid out on the lawn. I couldn't."
    target: >
      {self.name} cuts a notch under the rim of each stone, one for every sleeper. He can show you
      all of them, and the spot where {faction.man} stood and told him to go deeper.
    spare: >
      The cottage is locked. {self.last} is trenching for a sewer contractor, who says he's never
      had such beautiful ditches.
    statement:
      opinion: She knows them all by name, the same as I do.
      aside: There's nobody out there who wasn't put in with respect.
    guilty: >
      {self.first} had buried three hundred people on top of strangers, and promised them they would
      not be disturbed. The state meant to take the book and dig. He carried it off its shelf in
      both arms, laid it down level, and bowed his head before he struck the match.
    lie:
      says: Mount Repose is the only burying ground I've set foot in since the Army.
      paper:
        form: letter
        head: County Potter's Field
        subhead: To {self.name}
        text: >
          You left your shears again at No. 57, the prisoner of war. We have no objection, but it
          makes the others look bad.
        signed: Sexton
      caught: >
        {self.last} nods slowly. "He's a German boy. Died picking lemons, and nobody does his grass.
        I killed one about that age in 1918, and I never knew where they put him. So I do this one."
    unmasked: >
      He finishes the corner, and climbs out, and cleans the spade. "In France they had us dig them
      up again, in 1921, to send home. I did eleven hundred. They don't like it." He looks along the
      rows. "I told each of these, when I put the board in, that's all now, nobody will bother you.
      I didn't think about it falling on her. She brought my coffee the morning after, same as ever.
      They hadn't told her yet."

  - sex: woman
    age: 49
    role: the undertaker
    title: Mrs.
    place: Station KGRV
    traits: [church]
    motive: She sent a great many families there.
    secret: She goes roller-skating alone, to be where people are cheerful.
    hint: Both hearses at the double funeral belonged to the same lady.
    approach: >
      {self.name} is changing the hymn numbers in her chapel. She has gray gloves, a gray voice and
      a box of tissues within reach of every chair.
    found: >
      "I had the ten o'clock, and my assistant had the other. We met at the hole." She shuts her
      eyes. "Both widows were very gracious. They each said, after you. And {victim.formal} came
      running over the grass with that enormous book."
    failed: >
      "We prefer to say that there was a duplication." She presses your hand between both of hers,
      and an organ starts up somewhere.
    truth: >
      {self.formal}'s husband left her a mortuary and a mortgage. {subject.formal} took over the
      mortgage, and mentioned where she might send her families. "People from my own congregation. I
      held their hands and recommended it. She's penciled my initials beside every one."
    target: >
      {self.name} has every caller sign the guest book, from habit. On the first of each month,
      whether or not there's a service, it has been signed by {faction.man}, who brings an envelope.
    spare: >
      A card on the chapel door says Called Away. {self.formal} is teaching cosmetics at the
      embalming college, under her maiden name.
    statement:
      opinion: She has always been so exact, and it's a great strain on those around her.
      aside: No family of mine has ever been hurried.
    guilty: >
      {self.first} had steered two hundred of her own congregation to Mount Repose, at twenty
      dollars each. Her initials were in that book beside their husbands. She knew just how much
      heat a thing takes, and had no need to stay and watch.
    lie:
      says: I have taken no amusement of any kind since my husband passed, nor wished to.
      paper:
        form: ticket
        head: Rollerdrome
        subhead: Awarded to {self.name}
        rows:
          Event: Ladies' backward waltz
          Place: Second
        text: Your red scarf was found on the organ. See you Thursday, Speedy!
      caught: >
        {self.formal} draws off one glove. The heel of her hand is skinned. "Everybody is going the
        same way, and nobody is sorry for anything. I had not known there were such places. I can do
        a figure eight."
    unmasked: >
      She takes a tissue from the nearest box, looks at it, and seems not to know what it is for.
      "They still thank me," she says. "They stop me after church. They say, you were so good to us,
      you found him such a nice spot." She slides the last hymn number into the board. "I closed it
      first, and put the ribbon straight. I said the short committal. It was the only one I ever did
      where nobody was being overcharged."

  - sex: man
    age: 38
    role: the monument cutter
    place: the Eastside Soup Kitchen
    traits: [camps]
    never: [japanese]
    motive: The clerk had asked where he gets granite.
    secret: He carves the statues that a famous sculptor signs.
    hint: The newer headstones are all about an inch thinner than the old ones.
    approach: >
      {self.name} pushes up his goggles, leaving two clean circles. His yard is full of lambs, and
      of blank stones with moss on their backs.
    found: >
      "Granite's been scarce since the war," he says. "A man takes what comes in." When the sun gets
      low you can see a column of Japanese characters, very faint, behind BELOVED AUNT. He moves so
      that his shadow covers it.
    failed: >
      "I cut what's on the order. You want spelling, see the family." He pulls the goggles down and
      turns on the sandblast.
    truth: >
      In 1942 {subject.formal} sold {self.last} ninety family stones at two dollars each, and said the
      families weren't coming back. They came back. "An old man's been in three times, asking where
      his wife went. The book would tell him. Then he'd ask who had the stone."
    target: >
      {self.name} took a rubbing of every stone before he ground it, and couldn't tell you why. They
      are rolled up in a stovepipe, inside the bill of sale from {faction.man}.
    spare: >
      The yard is shut. {self.last} is up on a scaffold downtown, cutting JUSTICE over the door of a
      new county building.
    statement:
      opinion: She caught me in a wrong date once, and paid for the recutting herself.
      aside: Paper's a poor thing to keep anything on.
    guilty: >
      {self.first} had ground the names off ninety interned families' stones. One old man kept coming
      to ask where his wife went, and now he'd have the state to help him look. {self.first} thought
      it would feel no different to rub out the rest all at once.
    lie:
      says: I cut letters and lambs. I couldn't carve a human figure to save my life.
      paper:
        form: receipt
        head: Night Owl Drayage
        subhead: Picked up from {self.name}
        rows:
          Load: One nymph, marble, unsigned
          Deliver to: Sculptor's garage, rear
        text: Do not ring. He is giving an interview about her.
      caught: >
        {self.last} reddens under the dust. "He's got a beard and medals, and he can't cut butter.
        Forty dollars apiece. There's one of mine in the public library. I go in sometimes and take
        out a book."
    unmasked: >
      He pushes the goggles up and leaves them there. "It doesn't come out, you know. You grind off
      an inch, and when it rains there's the name again. The stone's bruised, where the chisel
      went." He lays his palm on BELOVED AUNT. "I thought paper would be different. He came again
      the day after, the old man. He'd heard about the fire. He brought me some pears, because he
      thought I might be losing business." He pats the stone. "It's this one."

  - sex: woman
    age: 33
    role: the cemetery's notary
    place: the Marcel Beauty College
    traits: []
    motive: The clerk had queried her seal.
    secret: She follows her fiancé, whom she does not trust.
    hint: Owners who had drowned at sea appeared in person, it seems, to sign their graves back.
    approach: >
      {self.name} has a desk in the front of a real-estate office, a jar of mints, and a right
      forearm like a tennis player's.
    found: >
      "It's fifty cents a signature, and I don't read them. You're not supposed to, it's nosy." She
      unwraps a mint. "Then she sends me this little note, would I kindly describe Seaman Ortway, as
      he'd been dead two years when I met him."
    failed: >
      "I only swear that somebody swore," she says. She offers to put that in writing, for fifty
      cents.
    truth: >
      {subject.formal} paid for {self.formal}'s bond and her seal, and sends the papers over by the
      boxful, already signed. She stamps them while she listens to the serials. "I'm getting married.
      His people are judges. That book's the only thing that shows those owners never gave anything
      back."
    target: >
      {self.name} keeps the journal the law requires, and is too lazy to falsify it. Under "Person
      appearing," fourteen hundred times, she has put ditto marks beneath the name of {faction.man}.
    spare: >
      Her desk has been let to an insurance man. {self.first} is staying with her future
      mother-in-law, and would welcome any caller at all.
    statement:
      opinion: She's a sweet old thing, but she reads everything she's handed.
      aside: I don't even like cemeteries, they're so far from the stores.
    guilty: >
      {self.first} had the church booked and the dress cut. Fourteen hundred false deeds with her
      seal on them would have made the papers the same week as the announcement. She had never read
      the book, and didn't then. It surprised her how quickly it caught.
    lie:
      says: I trust my fiancé absolutely, and I've never wondered for one minute where he was.
      paper:
        form: receipt
        head: Sure-Sight Rentals
        subhead: To {self.formal}
        rows:
          Opera glasses: Nine evenings
          Camp stool: Nine evenings
          Dark wig: Once
        text: There is a charge for getting privet out of the wig.
      caught: >
        "Oh, that." {self.first} looks for another mint. "I sit in the hedge across from his house.
        He says he studies nights. Well, he does. I keep thinking there must be something the matter
        with him, or why would he want me?"
    unmasked: >
      She unwraps a mint and doesn't eat it. "It fell open while it was burning, and I couldn't help
      seeing. I'd never read any. It said, 'Seaman Ortway, lost at sea, mother comes Fridays, keep
      the lot anyhow.' And I'd stamped him." She gets out her seal and pushes it across the desk to
      you. "You'll want me to sign something. I think I'd like to read it first. Is that all right?
      Does it take long?"

places:
  - name: The burned cemetery office
    id: office
    uses: EYE
    traits: [altered, violent]
    hint: A new carpet was laid over the ashes within two days, before the insurance man had called.
    found: >
      You turn back the new carpet. The char beneath is as big as a door. The book's cabinet has been
      puttied where somebody pried it open. {victim.formal} has worn its key around her neck since
      1920.
    failed: >
      A family is in there choosing a lot. They take you for the management, and it's half an hour
      before you can decently leave.
    target: >
      Behind the baseboard has slipped a carpenter's order, to mend the book's cabinet "so it looks
      unlocked, not forced." The carpenter wanted it in writing, and got it from {faction.man}.
    spare: >
      The cemetery office has been gutted. Its floorboards and cabinet are stacked behind the
      greenhouse, waiting to be cut up for stakes.
  - name: The Vale of Rest
    id: vale
    uses: LEGS
    traits: [altered]
    hint: One hillside has lost all its footpaths since the war, and gained four rows.
    found: >
      You pace it off. Graves that were four feet wide in 1940 are now thirty inches. The iron lot
      pins have been pulled and reset, and the old holes are still there. One row runs under the
      driveway.
    failed: >
      You lose count at a sprinkler, start again, and find yourself standing in a service with your
      lips moving.
    target: >
      In the hedge is a surveyor's stake with the tag still wired on. It gives the order to shrink
      each lot by eighteen inches, and says to send the bill to {faction.man}.
    spare: >
      The Vale is roped off for reseeding. It can all be seen from the roof of the laundry next
      door, where the girls eat lunch.
  - name: The receiving vault
    id: vault
    uses: LEGS
    traits: [confined]
    hint: For months, families have heard that the ground is not ready. The coffins must be waiting somewhere.
    found: >
      Eleven steps down, behind a bronze door, nineteen coffins are waiting on trestles. Each has a
      tag with a lot number. Five have the same number. The oldest has been down here fourteen
      months, while its family visits a patch of lawn.
    failed: >
      The door sighs shut behind you. It is some time before a gardener hears, and he runs the other
      way first.
    target: >
      One of the waiting coffins is too light. It holds pads of blank deeds, a bottle of ink remover
      and a printer's invoice, made out to {faction.man}.
    spare: >
      The receiving vault was emptied overnight. An ice company down the road has rented out its back
      room, and the foreman is unhappy about it.
  - name: The lily pond
    id: pond
    uses: EYE
    traits: [water]
    hint: The cemetery's swans have taken to standing up in the middle of the water.
    found: >
      The pond should be five feet deep. You roll your trousers and walk out to the center on
      headstones, laid like shingles. The top one is to a ship's cook, from his shipmates, who paid
      for perpetual care.
    failed: >
      A swan comes at you across the water with its wings up. You are watched, retreating, from the
      trustees' window.
    target: >
      On the bottom lies a sack of the bronze lot markers, sunk since the fire. It is tied with a
      luggage strap, and the strap still has its tag. It belongs to {faction.man}.
    spare: >
      The pond has been drained and dredged. What came out is now holding up the bank of a flood
      channel, face down.

records:
  - name: The county's burial permits
    id: permits
    keeper: city
    traits: [institutional]
    hint: Nobody goes underground without a pink slip from the health department, saying where.
    found: >
      The permits are filed by date, so nobody has ever sorted them by grave. It takes you an
      afternoon and the whole of a long table. Six hundred piles would be right. You get six
      hundred, and half of them are two slips thick.
    failed: >
      You have them nearly sorted when a clerk, meaning to be kind, switches on the fan.
    target: >
      A health officer noticed the double burials in 1944, and wrote a memorandum. It is marked "No
      action, per visitor," and the visitor's card is pinned to it. He was {faction.man}.
    spare: >
      The burial permits have gone to be microfilmed. The man who does it works in a closet, and is
      lonely.
  - name: The perpetual care fund
    id: fund
    keeper: business
    traits: [institutional, financial]
    hint: Every buyer paid fifteen dollars extra to have the grass cut forever.
    found: >
      The trust company's statement takes one line. Two thousand owners have paid in for eternity,
      and the balance is eleven dollars. Withdrawals need a trustee's signature. The clerk's name
      appears nowhere, except on a request for a new eraser.
    failed: >
      The trust officer says that only a beneficiary may see the account. He means one of the people
      in the cemetery.
    target: >
      The day after the fire, an account was opened in the clerk's name with three thousand dollars,
      and dated back. The teller remembers the depositor well. It was {faction.man}.
    spare: >
      The trust company has resigned the care fund. Its auditors have the working papers, and a junior
      there has a grandmother at Mount Repose.
  - name: The evacuees' property claims
    id: claims
    keeper: city
    traits: [institutional, federal, camps]
    hint: Families sent inland in 1942 had to list for the government everything they left behind.
    found: >
      A piano, a truck, ten acres of celery, four graves at Mount Repose. Ninety forms say much the
      same. Clipped to many are notes that {victim.formal} mailed to the camps each spring,
      promising that the lots were being kept for them.
    failed: >
      The agency has been wound up. One man remains, to explain that to people, and he is at lunch.
    target: >
      Ninety families' forms were borrowed for a week in 1942, and the graves were on sale the week
      after. The charge-out card is still in the drawer, signed by {faction.man}.
    spare: >
      The evacuees' files have gone east. A Buddhist temple that stored the families' trunks kept a
      carbon of every list.
  - name: The florist's standing orders
    id: florist
    keeper: private
    traits: []
    hint: The shop at the gates delivers three different wreaths to one spot, on different days.
    found: >
      The florist keeps a chart, so that the widows won't meet. Lot 90 is Mondays for one, Thursdays
      for another, and his boy changes the stone in between. "I thought the office knew," he says.
      "I was told never to bother the clerk."
    failed: >
      He is wiring a Gates Ajar for three o'clock, and his mouth is full of pins.
    target: >
      The florist is paid ten dollars a month to keep the mourners apart. He enters it under
      Sundries, with the name and both telephone numbers of {faction.man}.
    spare: >
      The florist has sold out. His delivery boy took the chart of orders, and is setting pins at a
      bowling alley.

clues:
  hour:
    settled: The kerosene blew out a window at exactly {hour}. A motorcycle officer across the road was writing the time on a ticket.
    official: They say she did it at {official}. A trustee has worked that out from the warmth of the ashes.

threads:
  money:
    ask: On what day did the fire-setter first bank a share of Lot 212?
    answers_hook: true
    head:
      name: the reckoning for Lot 212
      tie: >
        This was folded to pad the chisel, and left in the forced cabinet. Only those with a share
        were given a copy, so the fire-setter had a share.
      handed: The carpenter found a wad of paper in the cabinet door, and gave it to {self.last} to throw away.
      at:
        office: You dig the new putty out of the cabinet. Behind it is a wad of paper, with a chisel's bite in it.
        pond: The sweepings from the fire were dumped here. A swan has worked one folded paper into her nest.
        fund: >
          The arson squad sent over one paper with figures on it, to ask what it meant. The trust
          officer turned it face down.
    tail:
      name: the page of deposits
      seek: All who do business with Mount Repose use one bank, which lists their deposits on a page.
      at:
        fund:
          found: >
            The same company holds everybody's savings. A junior leaves one page on top of the
            statement, and looks out of the window.
          pointer: The page is with the people who hold the money for cutting the cemetery's grass forever.
        florist:
          found: The florist gets the bank's wastepaper, to wrap stems. You unroll a page from some gladioli.
          pointer: The bank sells its old pages by the pound, to a man who wraps long-stemmed roses.
        claims:
          found: The government has been tracing who profited from the evacuees' lots. It got as far as one page.
          pointer: >
            That page was requisitioned for ninety families who were sent inland in 1942, and want
            their belongings back.
    denial: Not one dollar from Lot 212 ever went into my account.
    other_denials:
      - I never banked any money from Lot 212.
      - A share of Lot 212, in my account? Not one cent!
    admits: >
      {self.last} finds both deposits before you can point. "It came in a black-bordered envelope. I
      was told that it was customary. I didn't ask which lot, and I never went to look at it."
    overturns: >
      The trustees say that the clerk kept the money. She never saw it. It was shared out like a
      cake, and the first slice was banked on {finding}.
    props:
      heading: Lot 212, fourth sale
      received: From the bereaved
      fee: Less, for the office upstairs
      remark: With sympathy. As always, nothing is to be said in front of the clerk.
      bank: Everlasting Trust & Savings
      accounts: Two weeks of deposits, well before {night.day}

  print:
    ask: Which graveside galoshes stood under the office window?
    answers_hook: true
    head:
      name: the picture of a heel mark
      tie: >
        A new grave under the office window was raked at dusk. One person crossed it that night, and
        set down a kerosene can beside this mark.
      handed: "{self.last} was asked by the arson squad to look at a picture. The squad has since been asked to forget it."
      at:
        vale: A photograph has been left on a new grave, in a jar, where somebody would be sure to see it.
        permits: A grave was trodden on, so a form had to be filed. There is a photograph stapled to it.
        office: The arson man slid one photograph under the new carpet, for whoever might come after him.
    tail:
      name: the cobbler's cards
      seek: Mount Repose keeps galoshes for its regular people. A cobbler draws each heel on a card.
      at:
        vault:
          found: The galoshes are kept down here, where it is cool. The cobbler's cards lie on the nearest lid.
          pointer: Rubber keeps best in the cold, so he leaves galoshes and cards where coffins wait for their graves.
        florist:
          found: The cobbler rents the back of the flower shop, and his cards have got in among the orders.
          pointer: His cards smell of carnations. He rents the back of somebody else's shop.
        fund:
          found: Heels are charged to perpetual care. The cards are attached to the last check that cleared.
          pointer: He sent in his cards to get paid, out of money that was meant to last forever.
    denial: Match that heel to any galoshes in the place. They won't be in a locker I can open.
    other_denials:
      - I can't open the locker where those galoshes are kept.
      - That heel mark again? I have no way to get at those galoshes.
    admits: >
      {self.last} looks at the picture, and then at the floor. "I can get at those. I'd have said
      so, only it was a grave. I didn't want it thought that I would walk on one."
    overturns: >
      In thirty-four years the clerk has never stepped on a grave. Somebody went straight across
      one, in {finding}, carrying a can.
    planted: >
      {culprit.last} took {framed.last}'s galoshes with the spare key, and chose the softest ground
      in the cemetery to cross.
    props:
      mark: heel
      found: New grave, under the office window, {morning.short}
      firm: Lastwell Shoe Repair
      account: Mount Repose galoshes
      things: [the black pair, the gray pair, the zippered pair, the felt-lined pair, the high pair, the patched pair]
      custody: Each pair is locked up by itself. Only those named have a key. The clerk has none.
      idle: Here for soles all month

  typewriter:
    ask: Where was the note that got the dog chained typed?
    answers_hook: true
    head:
      name: the note about the dog
      tie: >
        The watchdog runs loose at night, and bites everybody but the clerk. No trustee sent this.
        Whoever typed it needed the dog chained, in order to burn the book.
      handed: The porter asked {self.last} which trustee had written to him, since none of them remembers it.
      at:
        vale: The dog's kennel is at the top of the hill. A note is still tied to the chain.
        florist: The porter's wife works here, and has been using the back of a typed note for an order.
        vault: The dog was chained down here that night. The order for it is on the inside of the door, somewhat chewed.
    tail:
      name: the examiner's specimens
      seek: The state's examiner made a card of specimens from each of the cemetery's typewriters.
      at:
        permits:
          found: The examiner has been comparing deeds with permits. He has left his card of specimens in the drawer.
          pointer: He left the card at the office that must say yes before anybody goes underground.
        claims:
          found: The examiner's card of specimens is here, in a folder with a forged surrender of four graves.
          pointer: He took the card along to see what the families sent inland in 1942 say they lost.
        pond:
          found: The examiner's briefcase is in the reeds. His card of specimens has stayed dry in a sandwich tin.
          pointer: He had the card until a swan chased him, and he let go of his briefcase.
    denial: Find the typewriter that chained up the dog. It's none that I have a key to.
    other_denials:
      - I have no key to the typewriter that got the dog chained.
      - Me, type that note about the dog? I can't unlock the machine!
    admits: >
      {self.last} goes along the line with a pin. "I can unlock that one. And I'm afraid of that
      dog, and so is everybody. You see why I didn't care to have the two put together."
    overturns: >
      The clerk could have walked in with the dog at her heel. The fire was set by someone who had
      to have it chained, and wrote from {finding}.
    planted: >
      {culprit.last} typed the note on {framed.last}'s machine, with the spare key, knowing that the
      porter keeps everything.
    props:
      letterhead: Mount Repose Cemetery
      note: >
        To the porter: Be good enough to chain the dog tonight. A bereaved gentleman wishes to
        grieve after dark, and must not be bitten. By order.
      tag: Left at the gate lodge, {night.short}
      firm: State Cemetery Examiner
      premises: Mount Repose
      machines: [the sales parlor, the chapel study, the deed room, the greenhouse, the trustees' room]

  witnesses:
    ask: When did the office window really light up?
    head:
      name: the three neighbors' statements
      tie: Kerosene goes up at once. When that window lit, whoever struck the match was standing in the office.
      handed: "{self.last} was handed three statements at a graveside, by a fireman who would not say why."
      at:
        office: Three statements have been used to pack the broken window.
        fund: The fire insurance is payable to the fund. The claim has three statements attached, and they don't agree.
        claims: >
          An old man who is looking for his wife has been asking the neighbors everything. He has
          added their answers to his claim.
    tail:
      name: the convent's night book
      seek: A nun across the road keeps vigil behind shutters, and writes whatever she hears in a book.
      at:
        florist:
          found: >
            The sisters pay for their altar flowers with a look at the night book. The florist likes
            to know who's sinking.
          pointer: She has lent the book to the man who brings her altar roses, every Saturday without fail.
        vault:
          found: The sisters have one of their own waiting here. The night book was left on her coffin, to keep her informed.
          pointer: The book has been left with the late Mother Superior, in the place where coffins wait for their graves.
        permits:
          found: The sisters have sent their night book to the health department, as a complaint about the noise.
          pointer: She sent the book in as a complaint, to the office that must say yes before anybody is buried.
    denial: Find out when that window lit, and I'll name you somebody who was with me.
    other_denials:
      - I had somebody with me when the office window lit.
      - Whenever that window lit, I wasn't alone. How often must I say it?
    admits: >
      {self.last} reads the nun's small writing. "I don't suppose she'd be mistaken. No, there was
      nobody with me then. The trustees had picked such a convenient time."
    overturns: >
      A trustee got the hour by feeling the ashes. The book burned at {finding}, and it is a nun who
      says so. The trustees have been asking about the wrong part of the night.
    props:
      question: When did the cemetery office light up?
      witnesses:
        - who: A cook, next door
          says: Lord, it was just as {event}! And {detail}. I dropped a whole custard.
        - who: A lodger in a tomb
          says: "{Event}, and it woke me. {Detail}. I'm a light sleeper, for the neighborhood."
        - who: A young man, parked
          says: We were only talking. {Event}, and {detail}. Does her name have to come into it?
      record: Vigil Book, St. Clare's
      columns: [What I heard, Our choir]
      events:
        - logged: Train whistle
          told: the train whistled
        - logged: Swans fighting
          told: the swans started fighting
        - logged: Dog howling
          told: the dog howled
      details:
        - logged: Singing
          told: the nuns were singing
        - logged: Reciting
          told: the nuns were reciting
        - logged: Silent
          told: the nuns were silent
      footing: I may not look out, but I have omitted no sound. Our clock is kept right, under obedience.

  wrong-hour:
    ask: When did the lodger in the tomb see the book lit?
    head:
      name: the lodger's note
      tie: >
        The lodger saw the match struck. Whoever struck it was in that office while the chimes were
        stuck, and nowhere else.
      handed: "{self.last} found two papers in the chapel poor box, and has been uneasy about taking them out."
      at:
        vault: Somebody has been sleeping behind the end trestle. He has left a note for the management.
        pond: A bottle is bobbing among the lilies, with papers in it.
        permits: A man has written to ask if he needs a permit to sleep in a tomb. He encloses something else.
    tail:
      name: the clock winder's sheet
      seek: One old man winds every clock around the cemetery, and notes their errors on a sheet.
      at:
        office:
          found: The clock winder's sheet came after the fire. It is on the clerk's desk, squared to the corner by habit.
          pointer: He put the sheet through the clerk's slot as usual, though the door was charred and nobody answered.
        vale:
          found: The clock winder's sheet is under a pebble, on his wife's grave.
          pointer: He reads the sheet to his late wife every week, and leaves it on her grave, down in the valley.
        fund:
          found: Winding is paid for out of the fund. His sheet is here, marked Insufficient Balance.
          pointer: He sends the sheet with his bill, to the account that is meant to keep up the grounds forever.
    denial: Put the right time to those chimes, and you'll find that I was in company.
    other_denials:
      - I was with people at the true time of those chimes.
      - Whenever those chimes really rang, I had company, I tell you!
    admits: >
      {self.last} works it out on a sympathy card. "Then I was alone. I heard the trustees say
      another time, and I thought, well, they're the trustees."
    overturns: >
      There was a witness after all, in the third tomb from the gate. The book was lit at {finding},
      and not by anybody sixty-one years old with a key around her neck.
    props:
      setup:
        form: note
        head: Dear Sir
        text: >
          I sleep in one of your tombs. It wasn't {official}. I saw a back, not the old lady's, bend
          and light that book. Your chimes were stuck on one note the whole time.
        signed: A Lodger
      turn:
        form: log
        head: Celestial Chime Service
        subhead: Mount Repose, {night.short}
        rows:
          Stuck on G: "{from} p.m."
          Fuse blew: "{to} p.m."
        text: No other sound all night.
      slip: The porter reported both times, which he read from {clock}.
      firm: Tempus Clock Winding

  changed-key:
    ask: Which armband got the fire-setter past the gate?
    answers_hook: true
    head:
      name: the porter's report
      tie: >
        No suspect was inside when the gate shut, and the railings can't be climbed. One caller came
        in. Whoever wore this armband burned the book.
      handed: The trustees sent back the porter's report, unread, by way of {self.last}, who has not been passing the lodge.
      at:
        pond: The trustees' wastebasket is emptied from their window. Two papers have come to rest on a lily pad.
        fund: A bill for gold braid has come in, with two papers to explain it.
        office: The porter went on putting his reports on the clerk's spike, even with the spike bent by the heat.
    tail:
      name: the armband book
      seek: The five staff armbands are signed for in a book, and again whenever they change hands.
      at:
        vault:
          found: The armbands are put away down here, out of the moths' reach. Their book is in the same box.
          pointer: The book is kept with the crape, behind a bronze door, where coffins wait for their graves.
        florist:
          found: The florist presses the armbands along with his ribbons, and keeps the book.
          pointer: Whoever irons the armbands has the book. He also irons the ribbons for his wreaths.
        claims:
          found: The armband book has been kept in an old Japanese ledger. A family has claimed it, and here it is.
          pointer: The book is an old ledger, left by a family sent inland in 1942. They have applied to get it back.
    denial: Find out which armband came through that gate. I couldn't have had it on my sleeve then.
    other_denials:
      - I couldn't have been wearing the armband that passed the gate, not at the time.
      - And how would I have come by that armband at the time? I couldn't!
    admits: >
      {self.last} finds the line without help. "I could have had it. The book says so, and I won't
      call it a liar. I never thought of it as a key."
    overturns: >
      The clerk is supposed to have come back that night, but she never passed the gate. Somebody
      else did, in mourning, wearing {finding}.
    planted: >
      {culprit.last} borrowed the armband while it was down to {framed.last}, and held it up to the
      hatch for a good long look.
    props:
      keys: [the lily band, the ivy band, the dove band, the harp band, the willow band]
      setup:
        form: memo
        head: Gate Lodge
        subhead: "{night.short}"
        text: >
          Clerk never came back. I let in one caller, just before the fire. Through my hatch I see
          only a sleeve, and I open only to gold braid.
        signed: Porter
      turn:
        form: memo
        head: Office of the Trustees
        subhead: "{night.short}"
        text: There was braid enough for two armbands only, {one} and {other}.
      slip: The porter adds that, by its fading, it was the {age} of the two.
      book: Staff Armbands

  borrowed-coat:
    ask: Which tap-key tag did the specter leave in its cloak?
    head:
      name: the story of the specter
      tie: Whoever wore that cloak lit the fire, and was carrying the key that this tag came off.
      handed: "{self.last} collects the cemetery's mending when passing. The last parcel came with papers pinned to it."
      at:
        vale: The cloak is back from the mender's, and is airing on an angel. Some papers are pinned to the hem.
        florist: The cook next door has ordered garlic, by the wreath. She has left some papers to show why.
        claims: The reweaver lost four graves in 1942. He has added two papers to his claim, in case they help.
    tail:
      name: the register of tap keys
      seek: Regular people at Mount Repose have keys to the water taps. Every tag is drawn in a register.
      at:
        pond:
          found: The register hangs in the pump house, at the water's edge.
          pointer: The register is kept where the water comes from. Take a stick, for the swans.
        office:
          found: The clerk drew every tag herself. The register was in her desk, and is only browned at the edges.
          pointer: The clerk kept the register in her desk. It may have come through the fire.
        permits:
          found: Standing water is a health matter, so the county has the register of tap keys.
          pointer: A mosquito inspector took the register downtown, to the office that must say yes before anybody is buried.
    denial: Look up the tag from that cloak. It's off no key I could have had about me then.
    other_denials:
      - When it happened, I couldn't have been carrying the key to the tag in that cloak.
      - The specter's tag again? I had no way of having its key just then.
    admits: >
      {self.last} holds the tracing up to the sky. "I had the use of that one. But people were
      saying it was a ghost, and it seemed a pity to spoil it."
    overturns: >
      The trustees blame their clerk. But the specter that lit the fire carried a tap key, and it
      ran, which she has never been known to do.
    planted: "{culprit.last} borrowed {framed.last}'s tap key, and left its tag in the cloak, like a card with flowers."
    props:
      setup:
        form: clipping
        head: Daily Ledger
        subhead: Cook Sees Specter
        text: >
          A veiled figure lit the Mount Repose fire and ran, says a cook. It wore the cloak kept for
          underdressed mourners, which was brushed and emptied at closing.
      turn:
        form: receipt
        head: Invisible Reweaving Co.
        subhead: "{morning.short}"
        rows:
          Article: Cloak, scorched
        text: In the inside pocket was {thing}.
      thing: a lead tap-key tag
      register_name: Keys to the Taps

  journey:
    ask: By which road did the kerosene come to the cemetery?
    head:
      name: the gardener's letter
      tie: >
        The driver of that car carried in the kerosene and burned the book, and had to be missing
        long enough to get there and back.
      handed: "{self.last} was given two papers by a gardener, who took {self.him} for somebody in authority."
      at:
        pond: The gardener's boy has made a boat of two papers. You wait for it to come in.
        permits: A funeral was held up by closed roads, and the excuse is on file. A letter has got caught in the same clip.
        vale: Two papers have been rolled up and left in a vase, among somebody's asters.
    tail:
      name: the hearse drivers' map
      seek: Funerals must be punctual, so somebody has timed every road to Mount Repose, and made a map.
      at:
        florist:
          found: The delivery boy has the map over his bicycle, with the minutes marked.
          pointer: The best copy belongs to a boy who has to get there ahead of the hearse, with the wreaths.
        vault:
          found: The hearse drivers play cards down here, between loads. Their map is the tablecloth.
          pointer: The hearse drivers keep the map where they leave their passengers, when the ground isn't ready.
        claims:
          found: One old man has been out to the cemetery by every road there is. He has put in the map, as an expense.
          pointer: An old man, interned in 1942, sent the map to the government with his list of what he lost.
    denial: Time it by whatever road was open. I was never gone long enough to get there and back.
    other_denials:
      - I hadn't time to reach the cemetery and return by any open road.
      - To the cemetery and back, by the open road? I wasn't gone long enough!
    admits: >
      {self.last} traces the road out, and home again. "There was time, then. I shaved a few minutes
      when I was asked. Around here everything gets shaved a little."
    overturns: >
      The clerk cannot drive, and has never owned so much as a bicycle. The fire came by car, along
      {finding}, and went home the same way.
    props:
      setup:
        form: letter
        head: To the Trustees
        subhead: "{morning.short}"
        text: >
          One car came in from the ring road. Its driver took in a can, the window lit, and it went
          back the same way. I was behind a yew, and saw no face.
        signed: Under-Gardener
      turn:
        form: ticket
        head: Wheelmen's Night Derby
        subhead: "{night.short}, dusk to 1 a.m."
        text: Police will close {one} and {other} to all but racers.
      slip: Bridge {bridge} had its planks up that night, and not even a bicycle got over.
      title: Minutes to Mount Repose

false_threads:
  torn-half:
    head:
      name: the torn check for the left valise
      tie: >
        One of them hid a valise in an empty tomb, a short walk from the office, and came for it
        after hours. It would just hold a can of kerosene.
      handed: "{self.last} found half a ticket on the chapel steps, and thinks that somebody ought to look into it."
      at:
        vault: Half a ticket is lying under a trestle. It is not for any of the nineteen.
        vale: Half a ticket has been speared by the groundsman, and is still on his stick.
        claims: The old man saves every scrap that he finds at Mount Repose. This one is pinned to his form.
    tail:
      name: the porter's counterfoils
      seek: The porter rents out an empty tomb as a checkroom, and keeps the other halves.
      at:
        pond:
          found: The porter hides his counterfoils in the swan house, where nobody cares to look.
          pointer: He hides the halves where he has the best watchmen. They are white, and they swim.
        office:
          found: The clerk had confiscated the porter's counterfoils. They are in her desk, lightly toasted.
          pointer: The clerk found out, and locked the halves in her desk. That was before the fire.
        fund:
          found: The porter's conscience has made him pay in his dimes. The counterfoils came with them.
          pointer: He has repented, and sent the halves and the dimes to keep the grass cut.
    denial: Match the check for that valise, and you won't find my name on the other half.
    explained: >
      {self.last} lets out a breath. "It's only some things I can't keep at home. Nobody looks in a
      tomb. You can open it, there's no kerosene." You say that you would rather be told.
    props:
      firm: Gate Lodge Checkroom
      ticket: One valise
      terms: Ten cents a week. Dry, and very quiet.
      found: Found in the grounds, the morning after the fire
      holders: Kept for
      proxy: May also fetch
      outsider: A tramp, since moved on
      custody: The porter gives a check only to a person named here, and knows them all.

  typewriter:
    head:
      name: the note about the streetcar
      tie: >
        One of them was terrified of what the clerk might write in her book, and begged her not to.
        Then somebody made sure that nobody would ever read it.
      handed: The clerk once asked {self.last} whose note this might be, as she wished to say that she had seen nothing.
      at:
        office: In her desk, under the eraser, is an unsigned note with brown edges.
        florist: An unsigned note came back with some violets that the clerk would not accept.
        permits: The clerk sent in an unsigned note by mistake, between two permits. It is her only known error.
    tail:
      name: the examiner's specimens
      seek: The state's examiner made a card of specimens from each of the cemetery's typewriters.
      at:
        claims:
          found: The examiner's card of specimens is here, in a folder with a forged surrender of four graves.
          pointer: He took the card along to see what the families sent inland in 1942 say they lost.
        vale:
          found: The examiner's card of specimens is leaning against a headstone, where he sat down and gave up.
          pointer: He had the card when he went to count the graves down in the valley, and came back without it.
        fund:
          found: The examiner has left his card of specimens in the fund's folder, which had room.
          pointer: He took the card along when he went to ask about the money for cutting the grass forever.
    denial: Trace the note that was left for the clerk. It came off no machine that I can unlock.
    explained: >
      {self.last} winces. "She saw me from the streetcar, and bowed. She writes everything down, and
      I thought it would end up in a margin. It had nothing to do with graves being sold." You ask
      what she saw.
    props:
      letterhead: Mount Repose Cemetery
      note: >
        You saw me from the streetcar on Sunday, and you bowed. I beg you not to put it down in your
        book. It is nobody's grave but my own.
      tag: Left on the clerk's desk that week
      firm: State Cemetery Examiner
      premises: Mount Repose
      machines: [the sales parlor, the chapel study, the deed room, the greenhouse, the trustees' room]

solution: >
  {culprit.name} brought the kerosene, and burned the plat book at {hour}. Then {culprit.he} took
  fright, and sent a confession with a dozen lilies. {subject.formal} had fourteen hundred worthless
  deeds to blame on somebody, and chose {victim.name}, who alone could say which they were.

epilogue:
  right: >
    {culprit.name} pleads guilty, and the charge against {victim.formal} is withdrawn. Nobody asks her
    to draw a new book, but she does, at her kitchen table. She is a year at it. When it is done she
    takes an old man by the sleeve, walks him to a stretch of driveway, and says, "Here." He has
    brought chrysanthemums.
  wrong: >
    The person you accuse is cleared by lunchtime, and the fire stays on the clerk. {culprit.name}
    keeps away from that side of town. {victim.formal} is given probation on account of her age. She
    still comes on Sundays and waits outside the gates, telling anyone with flowers where to put them.
    Most have been warned about her.
