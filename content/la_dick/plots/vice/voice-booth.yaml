titles: [Speak After the Red Light, Sixty-Five Seconds, In Your Own Voice]
hook: A record-your-voice shop burns, and the engineer who saved every message is blamed for selling them.
content_note: Arson; blackmail; wartime bereavement.
scene: the Say-It-Yourself Shop
deed: the arson
days_ago: 14
victim: {sex: man, age: 51, role: engineer at the Say-It-Yourself Shop, fate: Charged}

story: >
  For a quarter, the Say-It-Yourself Shop on {street} puts your voice on a record. Its engineer,
  {victim.name}, kept duplicates, and lately customers have been blackmailed with them. On
  {night.weekday}, {night.day}, someone left a candle among the lacquer shavings. After midnight six
  thousand discs burned. Police say he ran the racket and torched the evidence.

clients:
  studio:
    sex: woman
    age: 38
    role: publicity chief at Paragon Studios
    opening: >
      {client.name} of Paragon Studios plays you a little cardboard record. A girl from Nebraska is
      wishing her husband a happy birthday. "That's our Hungarian countess," she says. "We've paid
      nine hundred dollars for this, and it's a copy. Now they've arrested a man, the shop is ashes,
      and this morning we got another bill. So whom have they arrested?"
    angle: >
      When Paragon balked at the price, {client.formal} worked out a discount. She gave the
      blackmailers the real names of five contract players, so they'd know which discs to look for.
      One of the five has since gone home to Ohio.
  lawyer:
    sex: man
    age: 62
    role: the engineer's attorney
    opening: >
      {client.name} wears a hearing aid the size of a cigar box, and sets it on your desk to point
      at you. His client repairs it free. "I do wills," he shouts. "Never had an arsonist. I asked
      where he was that night, and he said, which ones were lost? I said all of them. He asked me to
      switch this off."
    angle: >
      {client.formal} lowers his voice to an ordinary bellow. He once used that booth to rehearse
      telling a widow what he'd done with her trust fund. He has paid ten dollars a month since. He
      needs to know whether his disc burned.
  newspaper:
    sex: man
    age: 55
    role: lovelorn columnist for the Daily Beacon
    opening: >
      {client.name} weighs two hundred and forty pounds and is Aunt Prudence of the Daily Beacon. He
      empties a pillowcase of letters onto your desk. "Thirty-one readers, all being bled for
      something they said into a machine. The police have their man, so I told everyone to dry their
      eyes. These came after. It hasn't stopped."
    angle: >
      For years Aunt Prudence gave the guilty one piece of advice: if you can't say it to her face,
      dear, go and say it on a record. {client.first} printed the address. The shop sent him a ham
      each Christmas.
  family:
    sex: woman
    age: 47
    role: the engineer's sister
    same_surname: true
    opening: >
      {client.name} keeps house for her brother, and has brought his bankbook to show what a
      blackmailer is worth. It's sixty-one dollars. "He bought the blanks for those duplicates out
      of his own wages. Records break in the mail, and some of those boys weren't going to make
      another. Any mother who wrote in, he sent one free."
    angle: >
      It was {client.first} who let it out that the duplicates existed. He had asked her never to
      mention them. But somebody at a party called her brother a glorified jukebox, and she stood up
      and told the whole room what he did.
  cop:
    sex: man
    age: 49
    role: an investigator on the arson squad
    title: Lt.
    opening: >
      Lieutenant {client.name} of the arson squad has no eyebrows and carries his own ashtray. "I've
      known ninety people who burned their own shops," he says. "Every one took something home
      first. The cat, the good chair. This fellow left his tools, and it took three firemen to keep
      him from going in. My report got signed without me."
    angle: >
      {client.formal}'s son made a record in that booth in 1943, the night before he sailed. The
      lieutenant sat on it by accident. He had known for years that he could go and ask for the
      duplicate, and had been working up to it.
  yourself:
    opening: >
      During the war you shut yourself in a booth and said some things to somebody, for sixty-five
      seconds. The engineer handed you the disc and suggested you walk around the block before
      mailing it. You dropped it down a storm drain, and have always been obliged to him. Today his
      picture is in the paper, with a number under it.
    angle: >
      An envelope comes, with no stamp. It holds a typed copy of everything you said in that booth,
      including where you had to stop. No price is mentioned. You had been telling yourself that you
      took this case for his sake.

stakes:
  lapd: Blackmail victims who can't pay in cash pay in tips. A certain police squad has sixty informers who cost the department nothing and can never quit.
  bureau: The discs turn union clerks and schoolteachers into confidential sources. The Bureau's reports call them patriotic volunteers, and Congress has been told the same.
  studios: Half the people who come to town confess something to the folks at home. When one of them gets famous, the disc makes for a very reasonable contract.
  mob: The blackmail money is the least of it. Among the voices are two bank tellers, a jail guard and a jury commissioner, each since asked a small favor.
  city-hall: Several of the blackmailed now sit on city boards. They have voted the right way on every paving contract for three years, looking ill.
  press: A certain newspaper offers each voice on the discs a choice between a story and a year's advertising. It is the only paper in town whose linage keeps going up.

stages:
  pattern: >
    A lacquer disc grays a little each time it's played. {victim.last} seldom played his, yet sixty
    had gone gray. He crated them for the postal inspectors, fingerprints and all. You visit the
    people he'd told.
  actor: >
    The sixty discs never burned. They were carried out first, and the demands have gone on. Every
    payment ends up with {subject.name}, {subject.role}, who also supplied the police with the
    engineer's name.
  motive: >
    The fire wasn't {subject.formal}'s idea. A crate of discs simply arrived that night, with word
    that a candle was burning. There was time to blow it out. But ashes can't be counted, and the
    racket needed a culprit. {subject.he} had twelve discs put in the engineer's garage, and went to
    bed.
  proof: >
    From his cell, {victim.last} draws you a recorder to fit an overcoat. You go to make a victim's
    payment, and insist on haggling with the top. It comes out beautifully, every sibilant:
    {subject.name}, naming a price and explaining how many others pay it.

suspects:
  - sex: woman
    age: 26
    role: the counter clerk
    place: the Acme Comptometer School
    traits: []
    motive: "{victim.last} had been asking what she does with the mailing sleeves."
    secret: She is the masked Madame X of a ladies' wrestling troupe.
    hint: Customers address their mailing sleeves at the counter, where somebody had slipped a carbon underneath.
    approach: >
      {self.name} is selling smoke-damaged needles from a card table on the sidewalk. She has a
      cold, and a sweater buttoned over a sweater.
    found: >
      "I'd say, speak after the red light, you have sixty-five seconds. And they'd do the weather
      for fifty. Then the light starts blinking and out it all comes." She blows her nose. "I could
      tell by their faces which ones had said something."
    failed: >
      "I only made change. It's soundproof, you know." She asks if you need any needles, and looks
      so wretched that you buy some.
    truth: >
      She took eleven dollars from the till once, and {subject.formal} heard about it. Since then
      it's been a list of customers every week, with a star by anyone who came out crying.
      "{victim.first} said my thumb was on sixty discs. He showed me the whorl."
    target: >
      {self.name} does her shorthand homework on whatever she hears. One notebook has a whole visit
      from {faction.man}, explaining what sort of customer to star, at ninety words a minute.
    spare: >
      {self.first} has gone to an aunt's. She's in the ticket booth of a miniature golf course,
      where it is very slow on weekdays.
    statement:
      opinion: He's the only boss I've had who noticed when I got new glasses.
      aside: I always told him those shavings would go up like anything.
    guilty: >
      {self.first} had picked out the customers to be blackmailed, and her thumbprint was on all
      sixty discs. Once she had the crate by the door, she thought of all the others she had
      touched. The candle was a bayberry one that {victim.last} had given her for Christmas.
    lie:
      says: I've always been delicate, and I can't lift so much as a carton of needles.
      paper:
        form: receipt
        head: Olympic Costume Co.
        subhead: Mending for {self.name}
        rows:
          Hood, black satin: Eyehole torn
          Cape: Sew on new X
        text: Sorry to hear about the referee. They say he cleared the third row.
      caught: >
        {self.first} takes off her glasses, and her neck seems to widen. "I'm Madame X. I'm
        undefeated. It's the only time I can breathe through my nose. If my mother hears, I'll know
        who from."
    unmasked: >
      She squares up the little packets of needles. "They'd come out all blotchy, and I'd say, there
      now, don't you feel better? And they did. They'd squeeze my hand. And I'd have the pencil in
      the other one." She feels in her sleeve for the handkerchief, and then doesn't use it. "I went
      in the booth, after I lit it. I put in my own quarter. I thought I'd say I was sorry, and it
      could burn with the rest. I did the weather for sixty-five seconds."

  - sex: man
    age: 58
    role: the house pianist
    place: the Old-Time Nickelodeon
    traits: [callous]
    motive: "{victim.last} had been asking about his late hours."
    secret: He writes hillbilly hits under a false name, and loathes them.
    hint: One of the first demands was written on music paper, with the spelling perfect.
    approach: >
      {self.formal} studied in Leipzig, and for ten cents extra would accompany anyone. You find him
      in his hotel room, practicing on a keyboard painted on a plank.
    found: >
      "The public! It has one tune, which is 'Forgive me,' and it takes it too slow." He runs a
      silent scale. "Our engineer thought each of them was precious. He could tell you from the
      grooves where a disc wept."
    failed: >
      "I was paid to follow them from key to key. I assure you I tried not to listen." He begins
      something long, with crossed hands.
    truth: >
      {subject.formal} promised him a concert hall for one night, with an orchestra. In return he
      sat up with the duplicates and earphones, six thousand of them. "I can hear a bigamist in four
      bars. I wore out sixty, making certain. It was the wear that {victim.last} noticed."
    target: >
      {self.name} wrote program notes. Each blackmail disc has a paragraph, with a suggested price,
      and the margins carry queries from {faction.man}, whose spelling he has corrected.
    spare: >
      {self.formal} is playing on the Catalina steamer. He can't get off between sailings, and takes
      requests with a look of hatred.
    statement:
      opinion: A sentimental mechanic, with the only decent ear in the building besides mine.
      aside: The piano also perished, for which someone should be thanked.
    guilty: >
      {self.first} had sifted the discs for the blackmailer, on the promise of a concert. The crate
      would have canceled it. He needed only the sixty, but he had listened to all six thousand, and
      still heard them when he lay down. He believed the fire might stop that.
    lie:
      says: I have never written a bar that the public could whistle, I am glad to say.
      paper:
        form: receipt
        head: Corn Crib Music, Inc.
        subhead: Royalties, in a plain envelope
        rows:
          Pay to: "{self.name}"
          "\"Hog Pen\" waltz": $412.00
          "\"Mule Done Left Me\"": $288.50
        text: Tex, the boys say quit putting in the fugues.
      caught: >
        {self.formal} shuts his eyes. "I am Tumbleweed Tex. There are forty more. They come to me
        whole, while I am shaving, and I have been eleven years on the slow movement of my
        concerto."
    unmasked: >
      His hands go on a few bars without him, and stop. "Number 3,114 is a farmer. He says, well,
      Mother, and then for a full minute he says nothing, and then he says, well. I have studied
      under great men, and I never heard a rest like that." He wipes the painted keys with his cuff.
      "I could not be forever in the same world with it. So. And do you know, it is much clearer
      now. There used to be a little surface noise."

  - sex: man
    age: 34
    role: the letter carrier
    place: the Sure-Step Shoe Laboratory
    traits: [veteran, federal]
    motive: "{victim.last} was about to call in his superiors."
    secret: He tends a dead shipmate's garden by night, unknown to the widow.
    hint: The demands all came with the morning mail, and none of them had a stamp.
    approach: >
      You fall in beside {self.name} on his route. He has a sailor's roll and a pocketful of dog
      biscuits, and he can't stop walking while you talk.
    found: >
      "I got one of his records off Okinawa. My dad, not knowing what to say. I played it till it
      was a hiss." He feeds a slot. "When I got home Dad was gone, and {victim.first} went in back
      and cut me another."
    failed: >
      "I don't read it, I carry it. Some of it's heavier." He turns in at an apartment house and
      leaves by some other door.
    truth: >
      He dumped a sack of circulars in the sea one hot day, and {subject.formal} has the sack. He
      picks up the discs, traces people who've moved, and delivers the demands. "I see them come
      down for it. They say good morning. Postal inspectors don't ever close a case."
    target: >
      {self.name} gets the envelopes each morning from {faction.man}, at a relay box. Being what he
      is, he has made him sign a registry slip for every batch.
    spare: >
      {self.last} has bid onto a rural route in the canyons. Put up the flag on any mailbox there,
      and wait.
    statement:
      opinion: He gave me back my father's voice and wouldn't take the quarter.
      aside: Mail's still coming for that shop, from people wanting copies.
    guilty: >
      {self.first} delivered the demands, and knew what postal inspectors do to their own. He had
      only come for the crate. Then he saw the gap it left, and how that would be counted. He was
      three blocks away when he remembered that his dead father's voice was in there.
    lie:
      says: I'm a city boy, and I couldn't tell a tomato plant from a weed.
      paper:
        form: receipt
        head: Sunset Seed & Feed
        subhead: Sold to {self.name}, Apt. 4-C
        rows:
          Bean poles: Two dozen
          Hoe: One, muffled in tape
          Flashlight: One, small
        text: Customer asked what can be transplanted in the dark.
      caught: >
        {self.last} stops walking. "A fellow on my gun had a vegetable garden, and his wife can't
        keep it up. I go when her shades are down. She thinks it's just good soil. Let her."
    unmasked: >
      He finishes the block, because there are people waiting. At the corner he takes off the bag
      and stands it against the box. "I'd about worn out the second one too. I'd been meaning to ask
      him." He gives the last biscuit to no dog, just sets it on the curb. "It went, Hello, son,
      this is your father. Like I wouldn't know. Then something about the car. I had it all till
      last week, and now I can't get what it was about the car."

  - sex: woman
    age: 46
    role: the bill collector
    title: Mrs.
    place: the Silver Cat Fanciers' show
    traits: [rackets]
    motive: "{victim.last} had been upstairs to ask about her luggage."
    secret: Her champion cat is an alley stray, with forged papers.
    hint: Several victims were called on about their arrears, by a pleasant person with a portable phonograph.
    approach: >
      {self.formal} has the office over the shop, with scorched linoleum and a bowl of mints. She
      used to collect for a loan shark, and never raises her voice.
    found: >
      "He came up those stairs with a customer who had fainted. He said, this lady tells me
      someone's been to her house with a phonograph. I gave them each a mint." She moves the bowl an
      inch. "He kept looking at my luggage."
    failed: >
      "I help people meet their obligations, dear. Have you any?" She uncaps her pen and asks how
      you spell your name.
    truth: >
      {subject.formal} bought up her old employer's accounts, and her along with them. She gets
      fifteen percent. "I never threaten. I put it on, and we listen together, and I admire the
      children's pictures. Any of sixty people could pick me out of a line."
    target: >
      {self.name} gives receipts. Her stubs account for forty-one thousand dollars, and each week's
      total is initialed by {faction.man}, who takes a mint.
    spare: >
      The office is to let. {self.formal} has taken a desk at a furniture store, and will come to
      see anyone who misses a payment.
    statement:
      opinion: A sweet man, with no idea what anything is worth.
      aside: The smoke has got into all my files.
    guilty: >
      {self.first} had played those discs in sixty parlors, and collected, and her prints were on
      top of everyone's. She thought of it as closing an account. Her own files, upstairs, had
      already been moved away from the wall.
    lie:
      says: Everything I own has its proper papers, dear, right down to the cat.
      paper:
        form: note
        head: On a Printer's Proof
        text: >
          {self.formal}: Here are the four grandparents. I made one a duke. It will be ten dollars
          more if you want him born anywhere but where you found him, and do keep him away from ash
          cans at the show.
      caught: >
        {self.formal} takes one of her own mints. "He was eating a fish head, dear, in the rain. And
        he has beaten the best blood in California. It is the only thing I ever did for nothing."
    unmasked: >
      She caps her pen. "I always let them hear it through to the end, dear. It's more considerate.
      And they'd sit there, ruined, and so often they'd say, would you play it once more? Because it
      was the one time they had said it right." She empties the mints into her purse, and then puts
      one back for you. "Six thousand, under my floor, all day long. All so fond of somebody. I
      never made one, you know. I did go in once, but there's a line for the address."

  - sex: man
    age: 67
    role: the arcade's landlord
    place: the Bottomless Cup Cafe
    traits: [church]
    motive: "{victim.last} had been asking who uses the back room, nights."
    secret: A temperance deacon, he drinks one beer alone each year.
    hint: Whoever owns the building has been charging somebody rent for it after closing.
    approach: >
      {self.name} is in the ruins in his deacon's black, pulling nails out of the charred boards and
      straightening them on a brick.
    found: >
      "Six thousand records, on my joists, and paying for one room. I spoke to him about it. He said
      they weren't merchandise, they were people." Tap, tap. "I said in that case it's a lodging
      house, and the rate is higher."
    failed: >
      "The Lord gave, and the Lord hath taken away, and the adjuster comes Thursday." He asks you to
      lift your foot, as you're standing on a nail.
    truth: >
      {subject.formal} got his arcade passed by the building inspector, and pays two dollars a night
      for the back room. He carried the discs down himself, to save wear on the ladder. "It would
      have been read out in church. Accessory. I have had that pew since 1911."
    target: >
      {self.name} has a lease for everything. The one for the back room, nights, "for listening
      purposes," is signed by {faction.man}, who was charged extra for the chair.
    spare: >
      {self.formal} is living in whichever of his vacant flats is warmest. Answer any of his
      advertisements and he will come to show it.
    statement:
      opinion: He paid on the first, and wasted what was left on strangers.
      aside: The building was insured for less than I'd have liked.
    guilty: >
      {self.first} had rented the blackmailers the back room, nights. He prayed over it, and was
      shown that the crate would disgrace him and that the building was insured. He brought a candle
      from the vestry. It grieved him to use so long a piece.
    lie:
      says: No strong drink has passed my lips since I took the pledge in 1899.
      paper:
        form: memo
        head: Schatz's Bottle Shop
        subhead: Deposits refunded
        rows:
          To: "{self.name}"
          "1944": One empty, 2 cents
          "1945": One empty, 2 cents
        text: Same every year. Comes in a muffler. Says he found it, and asks if the brewery has changed the hops.
      caught: >
        {self.formal} lays down the hammer. "One bottle a year, behind a hedge, so as to know what I
        am against. I am the temperance chairman. I had not thought the two cents would be written
        down."
    unmasked: >
      He straightens one more nail, and drops it in the can. "I have been over the figures. The
      building, less the insurance. The candle, four cents. I put down the records at the price of
      the aluminum." He takes out a small account book, and holds it without opening it. "A woman
      came yesterday and stood just there. She asked if she might have some of the ashes, from about
      the letter M. I had no price for it." He looks honestly frightened. "I let her have them
      free."

places:
  - name: The burned back room
    id: back-room
    uses: EYE
    traits: [altered, violent]
    hint: Wreckers were in the ashes by noon, with the floor still too hot to stand on.
    found: >
      Lacquer burns off and leaves the aluminum. Most of the shelves have come down in gray stacks,
      like dirty plates. Under the end shelf there is a clean oblong on the floor, and no metal at
      all. Something crate-sized left before the fire.
    failed: >
      The floor lets you through as far as the hip. A wrecker pulls you out, and wants to see your
      union card.
    target: >
      The wreckers' foreman has left his orders spiked on a nail. They say to break up the metal and
      on no account count it. They were given by {faction.man}, the night before he was needed.
    spare: >
      The debris went to a smelter, who is waiting for the price of aluminum to rise. It's all in
      one bin.
  - name: The engineer's garage
    id: garage
    uses: EYE
    traits: [altered, police]
    hint: The twelve discs that accuse {victim.last} were found where another man would keep a car.
    found: >
      The patrolman lets you look from the door. Every screw has its own jar. The chalk ring where
      the discs were found is right under a drip. They had been piled flat and bare, by somebody who
      never owned a record.
    failed: >
      The patrolman on guard has orders to take the name of anybody interested. He has a fresh page,
      and seems glad of it.
    target: >
      {victim.last} wired this door long ago to start a recorder, to catch whoever was borrowing his
      ladder. The spool has {faction.man}, barking his shin and saying, "Put the discs anywhere
      they'll be found."
    spare: >
      The police have hauled the garage's contents to a city warehouse. The watchman's radio is
      broken, and he'd trade a look for a repair.
  - name: The boathouse in the park
    id: boathouse
    uses: LEGS
    traits: [water]
    hint: Some of the victims have oar blisters on the first of the month.
    found: >
      You rent a skiff and follow a bank teller in a business suit. He rows to the island, puts an
      envelope in the duck house, and rows away. A grandmother is next. With {victim.last} in a
      cell, business is as brisk as ever.
    failed: >
      You lose an oar. By the time you have paddled ashore with your hat, the lake is empty and you
      owe for the oar.
    target: >
      You lie in the reeds until closing. A last boat puts out, and its passenger empties the duck
      house into a briefcase. He stands up to do it, and you get a good look at {faction.man}.
    spare: >
      The lake is being drained. The boatman has heard his regulars being told where to go instead,
      and misses their business.
  - name: The cellar under the arcade
    id: cellar
    uses: LEGS
    traits: [confined]
    hint: The engineer complained of a hum on his line, coming up from somewhere below the floor.
    found: >
      You crawl behind the dead peep shows and fortune-telling machines, following a wire. It ends
      in a coal bin fitted with a turntable, earphones and a copying lathe. The lathe is badly set
      up. {victim.last} would have been ashamed to be seen with it.
    failed: >
      Your shoulder trips something in the dark, and a plaster fat lady laughs for four minutes.
      People gather at the grating.
    target: >
      A hidden copying lathe still wears its shipping tag. It came from New Jersey, express collect,
      and the consignee was {faction.man}, at his own office.
    spare: >
      The firemen's water has been pumped out and the machines sold to a beach concession. The man
      bought everything, even what he couldn't identify.

records:
  - name: The engine company's journal
    id: journal
    keeper: city
    traits: [institutional]
    hint: There is a firehouse two blocks from the shop, and the hoses came from much farther.
    found: >
      The nearest company was sent across town just after midnight, to stand by at a lumberyard
      where nothing was burning. They were there when the shop went up. The captain has written
      "Nice night" and pressed so hard the pen went through.
    failed: >
      The bell goes as you open the book. When the doors close you're alone with a dalmatian, and
      the book has left on the truck.
    target: >
      The nearest engine was sent across town that night. The captain asked who wanted it, and wrote
      that down. The order came from {faction.man}, before anyone had smelled smoke.
    spare: >
      The journal has been called in for rebinding. The fire alarm office punches every order on
      paper tape, and saves it in barrels.
  - name: The postal inspectors' complaint file
    id: postal
    keeper: police
    traits: [institutional, federal]
    hint: The postal inspectors have a thick file on this racket, and one letter at the very bottom.
    found: >
      The earliest complaint is from {victim.last} himself. He writes that he has done a foolish
      thing, meaning well, and that people are being hurt by it. He offers sixty exhibits. He was
      given an appointment for {morning.day}, at nine.
    failed: >
      The inspector listens with great attention and tells you nothing. As you leave he asks whether
      you still get your mail at the same place.
    target: >
      The file was borrowed for an afternoon, as a courtesy, and has come back marked "Complainant
      is the offender." The charge-out card is signed by {faction.man}.
    spare: >
      The file has been forwarded to San Francisco, by mail. It was sent back for postage, and is
      lying in the dead letter room.
  - name: The shop's request book
    id: requests
    keeper: private
    traits: []
    hint: "{victim.last} carried one ledger home each night, to answer letters, and so it didn't burn."
    found: >
      Four hundred people have written for a duplicate, and he has entered them all. "Mother,
      Fresno, hers cracked." "Wife, Tulsa, wore it out." The column for the charge is a row of
      dashes. Fourteen were still waiting on the night of the fire.
    failed: >
      The neighbor who's keeping it has had two reporters already. She talks to you through the
      screen, holding the hose.
    target: >
      One request is unlike the rest. "Gentleman, no relation, wished to buy whole collection.
      Offered $5,000. Told him they are not mine." He pasted in the card, which is that of
      {faction.man}.
    spare: >
      The book has been subpoenaed and lost. He answered every letter with a carbon, though, and the
      carbons are in his breadbox.
  - name: The blank-disc supplier's invoices
    id: invoices
    keeper: business
    traits: [institutional, financial]
    hint: The factory has been shipping blanks to that address on two accounts, one of them prompt.
    found: >
      {victim.last} bought the cheapest blanks, by the dozen, and was often behind. A second
      customer at the same arcade, the Remembrance Company, takes the best grade by the gross. It
      reordered three days after his arrest.
    failed: >
      The credit manager takes you into a soundproof room to discuss it, steps out for the file, and
      doesn't come back.
    target: >
      The Remembrance Company needed a reference to open its account. It got a warm one, on good
      paper, from {faction.man}, who guaranteed its debts personally.
    spare: >
      The invoices are with a factor who buys up receivables. He will show them to anybody who looks
      as though he might pay one.

clues:
  hour:
    settled: An electric eye guards the discs, and prints at the insurer's office. It shows one visit after closing, at exactly {hour}.
    official: By guessing at the length of the candle, they reckon it was lit at {official}.

threads:
  typewriter:
    ask: Where was the mother's letter typed?
    answers_hook: true
    head:
      name: the letter from a soldier's mother
      tie: >
        The engineer always worked late. This sent him off to play a dead boy's record at a vacant
        lot. Whoever typed it needed the shop empty, and lit the candle.
      handed: >
        {self.last} was lent a book by the engineer's sister, and found a letter in it that the
        police had not wanted.
      at:
        requests: >
          The last letter is pasted in like all the rest. Under it he has written, "No such house.
          Waited anyway."
        garage: His good coat is on its nail. In the pocket are a streetcar token and a typed letter.
        postal: He gave the inspectors one letter as his alibi. They have filed it under Unconvincing.
    tail:
      name: the arcade's typewriter specimens
      seek: When the blackmail began, the engineer made a card of specimens from every typewriter in the arcade.
      at:
        postal:
          found: His card of typewriter specimens is Enclosure B. Nobody has unfolded it.
          pointer: He sent the card to the federal men who look into misuse of the mails.
        cellar:
          found: A card of typewriter specimens has been stolen from upstairs, and is leveling the lathe.
          pointer: He says that the card slid down a crack in the shop floor, to whatever lies below.
        boathouse:
          found: >
            A card of typewriter specimens was left in the duck house for the management. The
            boatman found it first.
          pointer: The card was stolen from his bench, and sent to the blackmailers the way their payments go, by oar.
    denial: Trace that mother's letter to its typewriter, and it won't be one I can unlock.
    other_denials:
      - I can't unlock the typewriter that mother's letter came from.
      - Me, type that mother's letter? I have no key to the machine!
    admits: >
      {self.last} reads the letter once, and will not look at it again. "I can get at that machine.
      Would you admit to being anywhere near a letter like that?"
    overturns: >
      The police say that he lit the candle. He was standing in a vacant lot with a phonograph, sent
      there by somebody in {finding}.
    planted: >
      {culprit.last} typed it on {framed.last}'s machine, with the spare key, so that there would be
      somebody else to hate.
    props:
      letterhead: Just a Line from Home
      note: >
        My boy made a record at your shop and did not get back. I am bedridden. Could you bring it
        tonight and play it to me? Last house on Gourd Road.
      tag: Under the shop door, noon, {night.short}
      firm: Say-It-Yourself Shop
      premises: The arcade
      machines: [the rent office, the letter shop, the ticket booth, the song counter, the mezzanine]

  floor-plan:
    ask: Which stair did the firebug take down to the shop?
    answers_hook: true
    rules_out: [streetcar]
    head:
      name: the arcade watchman's round
      tie: >
        All the suspects were upstairs, minding rooms at the arcade's charity bazaar. The street
        gates were down. Whoever lit the candle reached a stair unseen.
      handed: >
        {self.last} was given a scorched page by the arcade's watchman, who has since been found a
        job in Barstow.
      at:
        back-room: The watchman's clock has come through the ceiling. Inside its case, a page is only browned.
        journal: The captain took a page from the arcade's watchman, and has pinned it in where it can't be lost.
        cellar: The watchman hides his bottle down here. Since the fire he has hidden a page of his book with it.
    tail:
      name: the plan of the upper floor
      seek: The bazaar committee marked a plan of the upper floor with who was to mind which room.
      at:
        journal:
          found: A bazaar needs a fire permit. The marked plan is folded into that week's pages.
          pointer: No bazaar may open until its plan is lodged with the men who would bring the ladders.
        garage:
          found: He wired the bazaar's loudspeakers, and the marked plan is rolled up in a jar labeled PLANS.
          pointer: >
            The plan was lent to {victim.last}, who puts things away where other people keep a car.
        invoices:
          found: The disc factory gave a door prize, and was sent the marked plan by way of thanks.
          pointer: The plan was sent, with thanks, to the factory that gave a dozen uncut records for the door prize.
    denial: From the room I was minding at the bazaar, there was no getting to any stair.
    other_denials:
      - I couldn't reach any stair from the room I minded at the bazaar.
      - How was I to get to a stair from my room at the bazaar? I couldn't!
    admits: >
      {self.last} watches your pencil find the way, and nods. "It's an old building. There's always
      a door that somebody forgot. I only hoped it would be forgotten a while longer."
    overturns: >
      The police blame the engineer, who has a key to the street gates. The firebug needed none,
      being already indoors, and came down from the bazaar.
    props:
      book: Arcade Watchman's Round
      opening: >
        {night.weekday}, bazaar upstairs, poorly attended. Gave each helper a room to mind. No
        customers past the turnstile.
      locked: Doors {doors}, on account of the prizes. Keys with me.
      wet: Taffy boiled over, clear across the {room}. Not a footprint in it.
      watched: Sat in the {room} with the cash box. Nobody came through.
      premises: The arcade, upper floor
      firm: Orphans’ Bazaar Committee
      note: Every stair comes down behind the record shop. There is no other way down.
      ways: [spiral stair, freight stair, mirror stair, janitor’s stair]
      halls: [promenade, rotunda, dance floor]
      rooms: [fish pond, cake room, ring toss, rummage room, tea room, wax museum, quilt room, palmist’s den, puppet room]

  witnesses:
    ask: When was the crate dragged out of the shop?
    head:
      name: what three customers heard
      tie: >
        Three blackmail victims had come to stare at the shopfront. Each heard a crate of discs
        dragged out the back. Whoever dragged it had just lit the candle.
      handed: >
        {self.last} received three unsigned statements in one envelope, from people who seem to have
        thought {self.he} could help.
      at:
        postal: Three complainants admit to having been outside the shop that night. None will sign.
        boathouse: >
          Three of the rowers have got to talking, and have left a paper with the boatman for anyone
          who asks.
        requests: >
          Tucked in at the back is a paper from three people who want nothing, and are sorry about
          his trouble.
    tail:
      name: the ballroom's broadcast log
      seek: The ballroom across the street was on the air, and a radio man logs every number.
      at:
        invoices:
          found: >
            The broadcast was cut on discs. The log came back to the factory with a complaint about
            the blanks.
          pointer: >
            The show was recorded, badly. He has sent his log to the firm that sold him the uncut
            records, and wants credit.
        garage:
          found: >
            The radio man is a friend, and has left his log on the workbench, with a note: "Any
            use?"
          pointer: He left the log for his friend {victim.last}, at home, where another man would keep a car.
        journal:
          found: >
            The ballroom has to have a fireman standing by, and he brought the broadcast log home to
            the station.
          pointer: >
            The fireman who stands by at the ballroom took the log back to his station, and pasted
            it in the daybook.
    denial: Fix the minute when that crate was dragged out, and somebody can speak for me.
    other_denials:
      - I have a witness for the minute that crate was dragged out.
      - That crate again? Whenever it was dragged out, I wasn't alone.
    admits: >
      {self.last} reads across the log, humming a little, and stops. "No, there's nobody for just
      then. I had somebody for the time the police gave, and I preferred their arrangement."
    overturns: >
      The police worked out the hour from a candle that nobody measured. It was lit at {finding}, by
      somebody who left with sixty discs.
    props:
      question: What was the band doing when you heard the crate?
      witnesses:
        - who: A bank teller
          says: "{Event}. I am certain, and {detail}. Please don't use my name."
        - who: A grandmother
          says: Why, {event}, and {detail}. I was thinking about a brick.
        - who: A man in a muffler
          says: I wasn't there. But if I was, {event}, and {detail}.
      record: Zephyr Roof, Remote Log
      columns: [Number, Roof sign]
      events:
        - logged: Waltz
          told: they were playing a waltz
        - logged: Rumba
          told: they were playing a rumba
        - logged: Drum solo
          told: the drummer had a solo
      details:
        - logged: Pink
          told: the roof sign was pink
        - logged: Blue
          told: the roof sign was blue
        - logged: "Off"
          told: the roof sign was off
      footing: >
        Every waltz, rumba and drum solo is entered, by network time. The sign never changes during
        a number.

  streetcar:
    ask: Where did the firebug board, to come back and look?
    answers_hook: true
    rules_out: [guilty-knowledge]
    head:
      name: the transfer from the ashes
      tie: >
        Next morning somebody came from home, went straight to where the candle had stood, and raked
        the spot. Only the firebug knew where, and dropped this while raking.
      handed: >
        {self.last} was given a streetcar transfer by a fireman, who had tagged it and then been
        told that the case was closed.
      at:
        back-room: >
          The fireman on watch tagged a streetcar transfer, and hung it on a nail for detectives who
          never came.
        journal: The man left to watch the embers saw a shape in the steam, and has pinned in what it dropped.
        cellar: >
          A tagged streetcar transfer has washed down through the floor, and dried on the plaster
          fat lady's lap.
    tail:
      name: the marked car map
      seek: The engineer marked a car map with everybody's home, for delivering Christmas records.
      at:
        requests:
          found: A car map is folded into the ledger, at the Christmas page.
          pointer: He kept the map in the volume where he enters people who write in for copies.
        garage:
          found: A car map is tacked inside the door, behind the ladder.
          pointer: He tacked the map up at home, where another man would keep a car.
        boathouse:
          found: The ring took his car map, to find its own people. It is lining the duck house.
          pointer: The blackmailers stole the map. It was last seen in a briefcase, being rowed.
    denial: Whoever came back to those ashes got on at a stop I don't live by.
    other_denials:
      - I don't live by the stop where the firebug got on.
      - Me, ride back to those ashes? I don't live by that rider's stop!
    admits: >
      {self.last} counts the stops off on one hand. "That's where I get on. So do plenty of people.
      But after what they did to him, I wasn't going to volunteer."
    overturns: >
      By dawn the engineer was in a cell. Yet somebody at the {finding} stop was waiting for an
      early car, unable to keep away.
    props:
      company: Angel City Railway
      line: Arcade Belt Line
      date: "{morning.short}"
      half: A.M.
      tag: On top of the ashes, clean, where the candle stood
      depot: Terminal
      stops: [Radio Tower, Roller Rink, Soldiers’ Home, Cannery, Observatory]
      note: Each is shown at every stop within a walk of home, and boards at no other.

  wrong-hour:
    ask: When was the match really struck?
    head:
      name: the laboratory's report on the wire
      tie: >
        The recording has one visitor, and one match. Whoever struck it lit the candle, and was in
        the back room while the rockets went up, and out of everybody's sight.
      handed: >
        {self.last} was sent a laboratory's report by the student next door, who did not know enough
        English to tell whom else to try.
      at:
        garage: A brother engineer has run some tests for nothing, and slid the results under the door.
        postal: The inspectors had a neighbor's recording analyzed, before they were told to stop.
        back-room: A report has been left on what used to be the counter, under a lump of aluminum.
    tail:
      name: the park clocks' error sheet
      seek: The city has its clocks checked, and their errors listed on a sheet.
      at:
        boathouse:
          found: Skiffs are let by the hour, so the boatman gets the clock sheet, to settle arguments.
          pointer: A copy goes to the one city concession that charges by the hour, and extra for lost oars.
        journal:
          found: The firehouse takes the time signal for the whole district, and the sheet is pasted in.
          pointer: The sheet is pasted in a daybook, by men who sit up all night next to a brass pole.
        invoices:
          found: >
            The disc factory times its turntables by the same signal, and has billed somebody on the
            back of the sheet.
          pointer: >
            The inspector also checks turntables, and left his sheet among the bills of a firm that
            sells uncut records.
    denial: Find out when those rockets really went up, and I had company the whole time.
    other_denials:
      - I was with people all the while those rockets really went up.
      - Oh, those rockets. Whenever they really went up, I was never alone.
    admits: >
      {self.last} corrects for the clock, and sits looking at the answer. "I'd slipped off, then.
      Everybody was looking up at the birds. I didn't think I had been missed."
    overturns: >
      The police took their hour from a guess about wax. The match was struck at {finding}, and can
      be heard.
    props:
      setup:
        form: memo
        head: Soundcraft Laboratory
        subhead: A neighbor's wire recording
        text: >
          He was practicing English. Through his wall we get one visit: crate dragged, match struck.
          Rockets pop throughout. At {official}, when he practices telling the time, the shop is
          silent.
      turn:
        form: log
        head: Park Department
        subhead: Starling control, {night.short}
        rows:
          First rocket: "{from} p.m."
          Last rocket: "{to} p.m."
        text: One volley only. Birds came back with friends.
      slip: The rocket man went by a city clock, {clock}.
      firm: Municipal Clock Inspector

  changed-key:
    ask: Which souvenir screwdriver took off the hasp?
    answers_hook: true
    head:
      name: the salvage man's memo
      tie: >
        The engineer has a key to the back room. Whoever unscrewed its hasp had none, and went in to
        light the candle.
      handed: >
        {self.last} was asked by a salvage man to hold two papers while he tied his shoe, and then
        he was called away.
      at:
        back-room: The hasp is lying in the doorway, with two papers wired to it.
        journal: The underwriters have sent the captain their findings, as the only man who seemed interested.
        invoices: The supplier is a creditor, and has been sent the salvage company's papers.
    tail:
      name: the tool book
      seek: The engineer lends out his screwdrivers, but writes every loan and every swap in a book.
      at:
        garage:
          found: The tool book hangs on the pegboard, inside its own painted outline.
          pointer: His sister carried the book home, to the place where another man would keep a car.
        requests:
          found: He has kept the tool accounts in the back of the same ledger, upside down.
          pointer: Paper is dear, so that book is the back half of the ledger where people ask for copies.
        cellar:
          found: The tool book fell through the floor with the bench, and is only wet.
          pointer: The book was on his bench, and the bench went through the floor to whatever lies below.
    denial: Find which screwdriver took off that hasp, and I had no way of getting at it then.
    other_denials:
      - When it happened, I couldn't have had the screwdriver that took off the hasp.
      - And how would I have come by that screwdriver? Just then, I couldn't!
    admits: >
      {self.last} finds the place in the book. "I could get at that one. He always wrote it down. He
      said it was so that nobody would ever be blamed by mistake."
    overturns: >
      A man does not break into his own back room. Somebody else did, with {finding}, which he had
      been glad to lend.
    planted: >
      {culprit.last} used the screwdriver that the book gave to {framed.last}, and left the hasp
      where it would not burn.
    props:
      keys: [the stubby screwdriver, the long screwdriver, the striped screwdriver, the ribbed screwdriver, the bent screwdriver]
      setup:
        form: memo
        head: Underwriters' Salvage
        subhead: Means of entry
        text: >
          Back room hasp was unscrewed, with a cross-point blade that left gilt in the screws. Only
          the shop's five souvenir screwdrivers are gilded.
      turn:
        form: ticket
        head: Goodwill Novelty Co.
        subhead: Five screwdrivers, gilt
        text: The cross points are {one} and {other}. Sorry about SAY-IT-YOURSLEF.
      slip: The two were gilded in different years. The flakes match the {age} one.
      book: Tools Out on Loan

  borrowed-coat:
    ask: Which tag did the admiral leave in his pocket?
    head:
      name: the portrait man's letter
      tie: >
        Whoever wore that greatcoat carried out the crate and left the candle burning, and had the
        key that this tag came from.
      handed: >
        {self.last} went to have a picture taken, and the photographer would talk of nothing else
        until {self.he} took these.
      at:
        cellar: >
          A cocked hat has been stuffed down the coal chute. The photographer has left his complaint
          in it, for the thief.
        postal: >
          The arcade's photographer has complained to everyone he can think of, and has got as far
          as the Post Office.
        boathouse: >
          The arcade's photographer works the lake on Sundays. He has left some papers with the
          boatman, being tired of them.
    tail:
      name: the arcade's locker register
      seek: The arcade has lockers for its regulars, and a register with every tag drawn in.
      at:
        back-room:
          found: The locker register was kept under the shop's asbestos mat, and is the only book here with pages.
          pointer: >
            The register was left in the engineer's workroom, under an asbestos mat. It may still be
            there, in the ashes.
        journal:
          found: The firemen took the locker register, to learn whose things they had soaked.
          pointer: A fireman carried the register out, and it is with his station's daybook.
        invoices:
          found: The supplier has seized the locker register, to find out which one is the Remembrance Company's.
          pointer: The firm that sells the shop its uncut records seized the register, and keeps it with the unpaid bills.
    denial: Trace the admiral's tag to its locker, and it's not a key I could have had at the time.
    other_denials:
      - At the time, I couldn't have had the key that goes with the admiral's tag.
      - The admiral's tag again? I had no way of having its key when it happened.
    admits: >
      {self.last} turns the tracing over, and then back. "I had the use of that locker. But I ask
      you, can you see me in that hat?" You can.
    overturns: >
      The police blame the engineer, who needed no disguise to walk out of his own shop. The firebug
      had to leave as an admiral.
    planted: >
      {culprit.last} took the tag from {framed.last}'s key and left it in the greatcoat, which
      nobody could fail to notice.
    props:
      setup:
        form: letter
        head: Foto-Fun Portraits
        text: >
          Someone put on my admiral's greatcoat and cocked hat, which hide a person entirely, and
          was seen carrying a crate from the record shop. I go through that coat at closing. It was
          empty.
        signed: The Proprietor
      turn:
        form: receipt
        head: Underwriters' Salvage
        subhead: Recovered {morning.short}
        text: Greatcoat, admiral's, wax on cuff. In the inside pocket, {thing}.
      thing: a fiber locker tag
      register_name: Arcade Lockers

  guilty-knowledge:
    ask: What did the fire marshal keep off his notice?
    head:
      name: the fire marshal's memo
      tie: >
        Only the firebug knew what the notice leaves out, and the firebug talked. Others may have
        repeated it, but the firebug is among those who said it too soon.
      handed: >
        {self.last} took down a notice from the boarded shop, for a keepsake, and found a memo
        tacked behind it.
      at:
        back-room: >
          The marshal's notice is still on the boards. Somebody has tacked his private memo up
          behind it by mistake.
        journal: The marshal sent every captain a memo, and then sent for them all back. This captain was out.
        garage: The patrolman on guard has been given two papers to read, and is using them to keep off the drip.
    tail:
      name: the sidewalk interviews
      seek: A radio man recorded what people said outside the ruins. It was typed up, with times.
      at:
        postal:
          found: The inspectors subpoena anything said into a microphone. The typescript is near the top.
          pointer: The typescript was subpoenaed, by gentlemen who usually ask about stamps.
        invoices:
          found: The radio man can't pay for his blanks, and has offered a typescript of what is on them.
          pointer: He owes for the uncut records that he used, and has left the typescript with the firm as security.
        cellar:
          found: The ring collects anything that people say. A typescript is lying by the earphones.
          pointer: A stranger bought the typescript for five dollars, and took it down some steps behind the peep shows.
    denial: I never said a thing about that shop before the whole street knew it.
    other_denials:
      - Whatever I said about that shop, the street knew it first.
      - I only repeated what the whole street knew about that shop!
    admits: >
      {self.last} reads the typing. "It looks so definite, written down. I heard it somewhere in the
      crowd. You would think that I, of all people, would know better than to talk near a machine."
    overturns: >
      If the engineer set the fire, only he knew how the shop was left. Somebody else knew, and said
      so into a microphone.
    props:
      notebook: Man on the Street
      details:
        - said: Who would think to stand a candle in a teacup?
          printed: the candle stood in a teacup
        - said: Somebody even troubled to put the goldfish outside.
          printed: the goldfish was put outside
        - said: It was spiteful to stop the door with his own smock.
          printed: his smock stopped the door
        - said: Even Caruso's picture had been turned to the wall.
          printed: Caruso's picture faced the wall
        - said: And the sprinkler tied off with a necktie.
          printed: a necktie bound the sprinkler
      setup:
        form: memo
        head: Office of the Fire Marshal
        text: >
          My men held the block until everything was removed. No landlord, tenant or caller saw how
          things were left. Nothing has been given out but the notice.
      turn:
        form: ticket
        head: Notice of Incendiary Fire
        text: It is established that {printed.1}; {printed.2}; {printed.3}; and {printed.4}.
      slip: A wrecker's boy shouted the rest to the crowd at {leak} that afternoon.

false_threads:
  torn-half:
    head:
      name: the torn booth ticket
      tie: >
        One of them confessed something to the machine after hours, and came back twice to ask if
        there was a copy. Then every copy in the shop was burned.
      handed: >
        {self.last} found half a booth ticket in a sleeve that the engineer had marked "Not for
        anybody."
      at:
        requests: >
          One entry has no name, only half a ticket pasted in, and "Asked again. Said not to worry."
        garage: In a jar by itself, labeled PRIVATE, is half a booth ticket.
        cellar: >
          The ring has pinned half a ticket over the lathe, and chalked beside it, "One of ours.
          Whose?"
    tail:
      name: the courtesy-ticket counterfoils
      seek: The engineer gave free booth tickets to people around the arcade, and saved the other halves.
      at:
        invoices:
          found: He sent in his counterfoils to explain where the blanks had gone, and to ask for more time.
          pointer: He mailed the halves to the firm that bills him for uncut records, to show why he used so many.
        postal:
          found: His counterfoils are Enclosure F. He sent the inspectors everything.
          pointer: The halves went with his other evidence to the federal men who police the mails.
        back-room:
          found: The counterfoils were in a cough-drop tin, which has kept the fire out.
          pointer: He kept the halves in a tin, on a shelf that is now somewhere in the ashes.
    denial: Match that after-hours booth ticket, and you won't find me on the counterfoil.
    explained: >
      {self.last} holds it a while. "I wanted to hear how it sounded, said out loud. I broke the
      record on the way home. He'd broken his too, it turned out, without being asked." You ask what
      was on it.
    props:
      firm: Say-It-Yourself Shop
      ticket: Free record
      terms: Sixty-five seconds. Speak after red light.
      found: Used after closing, the week of the fire
      holders: A gift for
      proxy: May also use
      outsider: A sailor with no quarter
      custody: Good only for a person named here. I know your voices.

  money:
    head:
      name: the engineer's loan reckoning
      tie: >
        One of them needed money badly enough to take the price of the engineer's best microphone.
        It has never been repaid. With him in prison, it never need be.
      handed: >
        {self.last} was given some of the engineer's scratch paper for kindling, and has rather gone
        off kindling.
      at:
        garage: Inside an empty microphone case is a slip of his arithmetic.
        requests: A slip of the engineer's arithmetic marks the place where he left off.
        boathouse: >
          The ring took some papers from his bench, and threw away the ones that did him credit. The
          boatman netted this.
    tail:
      name: the page of thrift-club deposits
      seek: The arcade's people all save with one thrift club, which sends out a page of deposits.
      at:
        postal:
          found: The inspectors have been through everybody's savings, and kept a page.
          pointer: The page was called for by some federal men, who were following money through the mails.
        invoices:
          found: >
            The supplier checks the credit of everyone at that address. A page of deposits is pinned
            to the account.
          pointer: >
            A factory sent for the page, wanting to know who at that address could pay for its uncut
            records.
        cellar:
          found: >
            The ring likes to know what its own people have put by. A page of deposits is under the
            earphones.
          pointer: Somebody took the page downstairs, past the coal, to read by the light of a dial.
    denial: Not a dollar of the engineer's loan ever went into my account.
    explained: >
      {self.last} reddens. "I didn't know about the microphone. He said he had it lying around.
      There's something of mine that costs money to keep quiet, and he never asked what."
    props:
      heading: Loan to a friend
      received: For the ribbon microphone
      fee: Less, to the pawnbroker
      remark: No hurry about this. Did not ask what for. Do not bring it up.
      bank: Arcade Thrift Club
      accounts: Members' deposits, two recent weeks

solution: >
  At {hour}, {culprit.name} was in the back room of the Say-It-Yourself Shop. {culprit.he} took the
  sixty discs that were going to the postal inspectors, and lit a candle under the rest. The crate
  went that night to {subject.formal}, who ran the blackmail, and who let the candle burn and gave
  the police {victim.name}.

epilogue:
  right: >
    {culprit.first} confesses, and the charge is dropped. {victim.last} opens a booth in the bus
    depot. One day a woman asks for her son, March of 1943. He tells her it's gone. Then he admits
    that he did listen, and shuts his eyes, and gives her all sixty-five seconds, with the cough.
  wrong: >
    The jury hears your theory, and then it hears the twelve discs. {victim.last} draws seven years,
    and is put to work on the prison's loudspeakers. {culprit.name} testifies that the defendant
    always seemed so nice. Letters keep coming to the burned address, asking for a son or a husband,
    and the post office stamps them and sends them back.
