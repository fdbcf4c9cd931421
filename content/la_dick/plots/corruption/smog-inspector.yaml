titles: [Badge Four, The Man on the Catwalk, A Clear Day]
hook: A county smoke inspector dies beside a chimney. His heart is blamed. He played three sets of tennis that week.
content_note: A suspicious death; corruption; illness; animal rendering.
scene: the Purity Tallow Works
deed: the death
days_ago: 11
victim: {sex: man, age: 34, role: county smoke inspector, fate: Dead}

story: >
  {victim.name} wore Badge 4 of the county's new smoke patrol. He wrote up nine hundred chimneys,
  and not one was ever fined. On {night.weekday}, {night.day}, he climbed to the stack catwalk at
  the Purity Tallow Works on {street}, and was carried down. The certificate says a weak heart and
  too many stairs.

clients:
  studio:
    sex: man
    age: 58
    role: chief cameraman at Zenith Pictures
    opening: >
      {client.name} has photographed forty Westerns for Zenith, and lately can't find the mountains.
      "A young man from the county used to come and borrow my light meter," he says. "He promised me
      I'd have them back in five years. He ran up our water tower like a squirrel. Now I'm told he
      had a bad heart. The studio will pay."
    angle: >
      Zenith burns its old sets at night, and was written up for it six times. {client.formal}
      carried the envelope that made the six go away. The inspector asked him, as a friend, where he
      had taken it, and he told him.
  lawyer:
    sex: woman
    age: 51
    role: attorney for the spinach growers
    opening: >
      {client.name} acts for thirty truck farmers whose spinach turns silver overnight. She has
      brought you a leaf, in wax paper. "I am suing eleven chimneys," she says. "I had one witness
      who could swear to dates and densities, and he was down for next week. The other side sent a
      wreath. It arrived before I'd heard."
    angle: >
      {victim.last} had asked {client.formal} to keep his name off the witness list until the last
      day. She filed it three weeks early, to frighten the chimneys into settling. Her share of a
      settlement would have been a third.
  newspaper:
    sex: man
    age: 70
    role: weather columnist of the Evening Beacon
    opening: >
      {client.name} has written the Beacon's weather since 1911, and is not allowed to use the word
      smog. He wipes his eyes and sits. "I put 'haze.' Every day a fellow rang up to correct me, and
      gave me the figures. I grew to depend on it. He rang the day he died, and he was whistling."
    angle: >
      The inspector mailed {client.formal} a year of readings and begged him to print one. He was
      fourteen months from his pension. He wrote "Hazy sunshine, little change," and the inspector
      said that in that case he'd go and get something nobody could ignore.
  family:
    sex: woman
    age: 31
    role: the inspector's widow
    title: Mrs.
    same_surname: true
    opening: >
      {client.name} has brought her husband's tennis racket, and doesn't seem to know why. "Three
      sets, the Sunday before," she says. "Then he mowed the lawn. They had the lid screwed down
      before I got there, and a man told me I must have noticed him failing. I've been trying to
      remember him failing."
    angle: >
      An envelope came to the house every month, marked Overtime. {client.formal} knew the county paid
      no overtime. She bought a washing machine, and let the senders believe her husband had been
      bought. They were very surprised when he went on climbing.
  cop:
    sex: man
    age: 26
    role: the patrolman who carried him down
    title: Officer
    opening: >
      Officer {client.name} is new on the force, and turns his cap around by the brim. "I had the head
      end," he says. "Ninety steps. When we got to the bottom the doctor said heart, and I looked at
      my sleeve. I've had it to the cleaner's twice. Does a heart do that? I honestly want to know."
    angle: >
      {client.formal} was told to climb back to the catwalk with a bucket and a brush, and he went. He
      thought it was something that is always done. He made a thorough job of it, and was commended,
      and has the commendation in his pocket.
  yourself:
    opening: >
      For a year a county man has used your fire escape to watch the laundry's chimney. He'd tap on
      the glass, say good morning, and hold a little gray card up to the sky. Last month he asked
      what you charge to follow an envelope. You said twenty-five a day. He said he would save up.
    angle: >
      You go out on the fire escape at last. Wedged behind the rail is a tobacco tin with your name
      on it, holding nineteen dollars. You had been idle that whole month, and would have done it
      for ten.

stakes:
  lapd: Patrolmen serve the smoke summonses, or for a price don't. It has become the department's best beat, and the only one that grows with industry.
  bureau: Half those chimneys hold defense contracts. The Bureau buries their violations as secrets, and is repaid with files on every union man inside.
  studios: The studios burn scrap film and scenery by the ton. They set up the arrangement for themselves, then found that other people would pay to join.
  mob: The syndicate sells protection from the smoke law by the month. It needs an inspector who frightens the customers, and a file that never reaches court.
  city-hall: The administration was elected to clear the air, and is financed by those who thicken it. Both have been told that things are going well.
  press: The paper's crusade against smog prints a list of the worst chimneys every Sunday. Staying off it costs a half page of advertising a week.

stages:
  pattern: >
    Each reading {victim.last} turned in was offered back to its chimney, at fifty dollars a shade.
    The harder he worked, the better it paid. He had just found out, and had told several people so.
  actor: >
    The chimneys make their checks out to the Blue Sky Institute, which is a mail slot. The key to
    it hangs on the watch chain of {subject.name}, {subject.role}, who also chose the doctor and
    paid for the closed coffin.
  motive: >
    {subject.formal} never wanted him hurt; he was the stock in trade. But an inquest would call for
    his notebooks, and lay nine hundred violations beside an empty court docket. When the killer
    came begging for help, it was cheaper to give it. A man who dies of his heart gets no inquest.
  proof: >
    {victim.last} copied every reading onto the back of a tennis scorecard, for his own interest.
    They are in his locker at the public courts. You match nine hundred of them, day for day and
    shade for shade, to deposits in {subject.last}'s own account.

suspects:
  - sex: man
    age: 41
    role: the inspector's partner
    place: the Civic Ice Rink
    traits: [veteran]
    motive: "{victim.last} had asked about his new tires."
    secret: He is afraid of heights, and practices on a stepladder.
    hint: The county car has two seats. Somebody always stayed below to talk to the management.
    approach: >
      {self.name} is washing the county's gray coupe, which will be gray again by noon. He was a
      destroyer's lookout, and sees you a block off.
    found: >
      "He did the climbing and I did the chatting," he says. "He could call smoke to a quarter
      shade. He'd come down soot to the ears and say, that's one more, we're gaining." He wrings out
      the rag. "Every day. We're gaining."
    failed: >
      "He'd get winded sometimes." You ask him to name a time. He goes around and starts on the
      other fender.
    truth: >
      While {self.last}'s partner was up the ladder, he was in the office quoting {subject.formal}'s
      rates, for five dollars a call. "He worked it out from my new tires. He wasn't even sore. He
      said we'd go in together and I could tell it my own way."
    target: >
      {self.name} kept the car's mileage book honestly, since the county checks that. Every Friday
      shows an extra six miles, to a parking lot where he handed the week's cards to {faction.man}.
    spare: >
      {self.last} has turned in his badge. He is deckhand on a sport-fishing boat, which ties up at
      four.
    statement:
      opinion: He was the best man I ever rode with, and it was no picnic.
      aside: I told him a hundred times to wait for daylight.
    guilty: >
      {self.first} had been quoting prices for his partner's readings. He climbed a stack for the
      first time, on hands and knees, to say he couldn't confess. {victim.first} said sure he could,
      they'd go together, and turned back to the smoke. It was the kindness that {self.first} couldn't
      stand.
    lie:
      says: I did my share of the climbing, and a ladder never meant a thing to me.
      paper:
        form: receipt
        head: Handy Hardware
        subhead: Sold to {self.name}
        rows:
          March: Stepladder, 3 ft.
          June: Exchanged for 4 ft.
          July: Exchanged back
        text: Also one mattress, used, to go under.
      caught: >
        {self.last} drops the rag in the bucket. "I was in the crow's nest when she rolled over. I
        practice in the kitchen, nights. He knew. He used to say he liked the exercise, and would I
        mind very much staying below."
    unmasked: >
      He empties the bucket into the gutter and watches it go. "Ninety steps, and I made it. I came
      up over the edge on my belly, and he saw who it was, and he lit up like Christmas. He said,
      look at you. Look how high you got." He wrings the rag, though it is dry. "He wanted to show
      me the view. There wasn't any, there never is. I don't remember coming down. I think I just
      walked."

  - sex: woman
    age: 56
    role: the owner of the tallow works
    title: Mrs.
    place: the Loomis Auction Rooms
    traits: [callous]
    motive: One fine would have closed her plant.
    secret: She buys old horses from her own yard, and pastures them.
    hint: One lady had been written up forty times, for a chimney that her grandfather built.
    approach: >
      {self.name} has an office with double windows and eleven vases of tuberoses. It makes no
      difference.
    found: >
      "This city drops two hundred tons of dead animal a day," she says, "and wants it turned into
      soap by fairies. Inspectors are a thing one gets, like rats. I couldn't tell you if it was
      always the same one."
    failed: >
      "What smell?" she says. She appears to mean it, and waits for you to explain.
    truth: >
      {self.formal} has paid {subject.formal} nine thousand dollars for her own readings, which would
      nearly have bought a new furnace. Now there's nothing left to buy one with. "And then the
      creature tells me he is taking the next one to a judge by hand. After I had paid."
    target: >
      {self.name} deducts her bribes from her income tax, and so keeps vouchers. She has forty of
      the inspector's cards, bought back, each receipted on the reverse by {faction.man}.
    spare: >
      {self.formal} has gone to her beach house, upwind. She receives on the terrace, where the
      neighbors have put up a screen.
    statement:
      opinion: He was a trespasser with a badge, and he wore out my stairs.
      aside: My grandfather was here before the people who complain.
    guilty: >
      {self.first} had played on that catwalk as a girl. She went up to order {victim.last} off her
      chimney, and he asked her politely to stand out of the light. She has known since she was twelve
      exactly where an animal should be struck.
    lie:
      says: I have never had a feeling about an animal, or spent a nickel on a live one.
      paper:
        form: receipt
        head: Foothill Feed & Grain
        subhead: Private account, {self.formal}
        rows:
          Hay: Four tons
          Carrots: Two sacks
          Straw hats: Fourteen, with ear holes
        text: Plain truck, as usual.
      caught: >
        {self.formal} moves a vase. "Now and then one comes in that isn't dead. It stands in the
        yard and looks at the door. I have a field. If the trade heard of it I should never get a
        fair price again."
    unmasked: >
      She gets up and opens the inner window, and then the outer. It comes in like a wall. "Oh," she
      says. "Is that it? Is that what he meant?" She stands and breathes it. "I was born over the
      cookers, you see. I thought he was making it up, to be insolent. He said, madam, would you
      stand out of my light. On my own chimney." She leaves the windows open. "It was instantaneous.
      I should like the widow told that. It is something we're known for."

  - sex: woman
    age: 28
    role: the county stenographer
    place: the Art Students' Guild
    traits: []
    motive: "{victim.last} had asked to see her files."
    secret: She is house-hunting in secret, to get away from her mother.
    hint: The inspector wrote his cards in pencil. The ones on file are beautifully typed.
    approach: >
      {self.name} takes her lunch on the roof of the county building, with a wet handkerchief over
      her eyes. She moves her thermos so you can sit.
    found: >
      "He made his fours like little sailboats," she says. "Four is nearly black. One is hardly
      anything." She refolds the handkerchief. "He used to bring me eyedrops. He'd say it must be a
      satisfaction, typing all those up for the court."
    failed: >
      "I just copy what's in the basket. Sometimes things have been in another basket first." She
      screws the top on the thermos.
    truth: >
      {subject.formal} got {self.formal} past the civil service list, and sends a note each week of
      which fours are to be ones. She is paid in nylons and fright. "He asked to see the file. He
      stood there reading it, and then he asked if my machine needed fixing."
    target: >
      {self.name} takes everything down in shorthand, even when she is only being threatened. Her
      notebooks hold a year of telephone calls, word for word, from {faction.man}.
    spare: >
      {self.first} has been lent to the flood control district. She is alone in a hut beside a dry
      river, with a typewriter.
    statement:
      opinion: He was the only one of the inspectors who ever learned my last name.
      aside: I took up the collection for his flowers, and got four dollars.
    guilty: >
      {self.first} had retyped the readings lighter, over her own initials. She went up ninety steps
      in office shoes to ask {victim.last} to leave her out of it. He said he couldn't very well
      change what he'd seen. She had been changing it for a year.
    lie:
      says: I'm perfectly happy living at home, and I've never so much as thought of leaving.
      paper:
        form: letter
        head: Bide-a-Wee Apartments
        subhead: To {self.formal}, care of office
        text: >
          You have now viewed No. 6 eleven times, and measured it twice. We must have a yes or no.
          We have not telephoned the house, as you begged.
        signed: Manager
      caught: >
        {self.first} looks at the stairway door. "It has a bed that comes out of the wall. I've
        bought a cup for it. Mother has a spell if I'm ten minutes late, so I keep the cup at the
        office."
    unmasked: >
      She takes the handkerchief off her eyes, and they are quite dry. "He said I shouldn't have
      come up in those shoes. He was going to see me down, as soon as he'd got his reading. He had
      his pencil out." She folds the wax paper from her sandwich, to use again. "It came through my
      basket two days after. His last card. It was a four, with the tail running off the edge. There
      was a note to make it a one. I left it a four."

  - sex: man
    age: 50
    role: the smoke-filter salesman
    title: Prof.
    place: the Short Wave Club
    traits: [rackets]
    motive: "{victim.last} had looked inside his filter."
    secret: He is taking high-school chemistry by mail, and failing.
    hint: Chimneys that buy a certain silver attachment are never troubled again, though they smoke as before.
    approach: >
      {self.name} has a showroom with a model factory in it. He lights a pinch of incense in the
      chimney, claps on a silver cap, and spreads his hands.
    found: >
      "The Aeromatic works by ionic persuasion," he says. "Twelve hundred dollars, installed. Your
      friend took a can opener to one. I explained that letting in the light spoils it." He coughs.
      The incense is coming out of the model's windows.
    failed: >
      "The principle is before the Patent Office, and my lips are sealed." He can, however, let you
      have a small one for the car.
    truth: >
      {self.last} used to sell a radium belt. {subject.formal} set him up in filters, so that the
      chimneys would have something to show for their money, and takes nine hundred of the twelve.
      "It's a drum with a mattress in it. He was going to open one in court."
    target: >
      {self.name} has been the goat in two earlier swindles, and this time he put a wire recorder in
      the model factory. He has eleven spools of {faction.man} dividing up the county.
    spare: >
      The showroom is bare. {self.formal} has been heard of in the citrus belt, where he is offering
      to make it rain.
    statement:
      opinion: He had a fine eye, but no feeling for theory.
      aside: They laughed at Edison, and in many cases they were sued.
    guilty: >
      {self.first}'s filter was a drum with a mattress in it, and a third conviction means life. He
      went up to offer a partnership, and talked for five minutes, the best he had ever talked.
      {victim.last} laughed until he had to hold the rail. Nobody had ever seen him laugh before.
    lie:
      says: I hold a doctorate in chemistry, and have had nothing to learn on the subject for years.
      paper:
        form: letter
        head: Fireside Home Study
        subhead: Lesson 3, second attempt
        rows:
          Pupil: "{self.name}"
          Mark: "41"
        text: Air is not an element. Do not be discouraged; many of our boys find this hard at first.
      caught: >
        The Professor sits down on a crate. "It is the high-school course. I thought that if I
        learned a little, I might make the thing work. Just one of them. I have failed valence
        twice."
    unmasked: >
      He lifts the silver cap off the little chimney and lets it smoke. "I have been shot at, sir,
      and tarred, and bore no grudge. But I was telling him the truth. I had an idea for a real one,
      with water in it. I'd drawn a picture." He feels in his vest, and shows you. It is on a
      napkin. "He said he was sorry, but he couldn't stop. He was wiping his eyes." He smooths the
      napkin. "Would you ask somebody if it's any good?"

  - sex: woman
    age: 47
    role: the head of the Pure Air League
    title: Mrs.
    place: the Missionary Candy Kitchen
    traits: [church]
    motive: "{victim.last} had asked who pays her."
    secret: She smokes two packs a day, in alleys.
    hint: The loudest campaign against smog has only ever blamed backyard incinerators.
    approach: >
      {self.name} is lettering placards in a church basement. They say BREATHE FREE and HAVE YOU
      REPORTED YOUR NEIGHBOR?
    found: >
      "He spoke at our luncheon, and he would go on about factories," she says. "I said, what about
      people burning leaves? Afterward he asked who paid for the chicken." She blots a letter. "I
      thought that was rather coarse."
    failed: >
      "We are all chimneys, in a sense," she says. She pins a blue ribbon on you, and it costs a
      dollar.
    truth: >
      {self.formal} began with six women and a petition, after her husband's lungs gave out. Then
      {subject.formal} offered an office, a salary and a few suggestions. "I meant to take their money
      and fight them with it. He was going to read the donors aloud at our annual meeting."
    target: >
      {self.name} gets her speeches ready-typed, with the factories crossed out. She has kept each
      one, along with the check that came pinned to it and the compliments of {faction.man}.
    spare: >
      The League has suspended meetings. {self.formal} is at a desert sanatorium, reading to the
      patients in her husband's old ward.
    statement:
      opinion: We wanted the same thing, but he had no gift for working with people.
      aside: The League has voted to plant a tree for him, if one will grow.
    guilty: >
      {self.first} had sworn at her husband's bedside to shut those chimneys, and {victim.last} was
      about to tell six hundred members that she worked for them. She climbed up to explain how it
      had happened. He listened, and asked what her husband would have thought.
    lie:
      says: Nothing has ever entered my lungs by my own choice but God's fresh air.
      paper:
        form: receipt
        head: Alley Door Sundries
        subhead: Monthly, {self.formal}
        rows:
          Cartons: Six, plain wrapper
          Cloves: One pound
          Gloves, white: Four right hands
        text: Sorry, we have no way to take out the yellow.
      caught: >
        {self.formal} opens her purse and shows you, under the tracts, a pack of cigarettes. "They
        were his brand. I began the week of the funeral, to have the smell about. It's two packs a
        day now, behind garages."
    unmasked: >
      She goes on lettering until she has finished the word. "It took Arthur fourteen months," she
      says. "I used to count between the breaths. I told that young man all of it, up there, and he
      took off his hat. And then he asked me, so gently, what Arthur would say." She rinses the
      brush. "I knew what Arthur would say. I had been managing not to hear it for three years." She
      takes out a cigarette, and lights it in front of you.

places:
  - name: The stack catwalk
    id: catwalk
    uses: LEGS
    traits: [altered, violent]
    hint: Ninety steps up, one patch of ironwork is clean for the first time since 1890.
    found: >
      Everything up here wears an inch of black grease, except six feet of grating and the damper
      crank. The crank lifts off its shaft and weighs about four pounds. Somebody has boiled it.
    failed: >
      At the sixtieth step they open a cooker underneath you. You come down with your eyes shut and
      throw away your tie.
    target: >
      A scrub brush has dropped behind the stack band, wrapped in a page of instructions: what to
      wash, what to say, whom to ring afterward. The number belongs to {faction.man}.
    spare: >
      That length of catwalk has been cut out and replaced. The old piece is leaning against the
      fence at a scrap-iron yard.
  - name: The back room at Fenn's Mortuary
    id: mortuary
    uses: EYE
    traits: [altered, confined]
    hint: For a man who died so peacefully, he was given a very firmly closed coffin.
    found: >
      The apprentice lets you into a tiled closet and shows you the work card. Heart cases take a
      shave and a little rouge. This one took half a pound of wax, behind the right ear, and a
      hairpiece.
    failed: >
      The proprietor finds you among the shelves. He asks, very softly, whether you are being
      helped.
    target: >
      The inspector's hat is on a top shelf, stove in at the back. An apprentice was given five
      dollars to burn it, by {faction.man}, but burning is against the smoke law.
    spare: >
      The mortuary's apprentice has been let go. He took his work cards with him, and is dressing
      windows at a department store.
  - name: The inspector's garage
    id: garage
    uses: EYE
    traits: []
    hint: Each day the inspector hung out a clean handkerchief. Each night he filed it beside his car.
    found: >
      Four hundred handkerchiefs hang on wires, dated, going from cream to the color of a stove. He
      had expected them to get lighter. On the bench is a chart of his citations against the fines
      collected. The second line lies along the bottom.
    failed: >
      A neighbor with a hose wants to know if you're from the county too. The last two took away a
      carton.
    target: >
      {victim.last} had built a camera into a lunch box, to photograph smoke. The last picture on the
      roll is of a plant manager at a gate, counting bills into the hand of {faction.man}.
    spare: >
      The inspector's garage has been cleared for rent. A high-school science teacher asked for the
      contents, and has them in his stockroom.
  - name: The roof of the Blue Sky Institute
    id: roof
    uses: LEGS
    traits: []
    hint: A learned society studies the air from atop its own building, but has never published a word.
    found: >
      You go up by the fire escape. The Institute's research station is a rain gauge with a geranium
      in it. Through the skylight you see one room, one mail sack, and a price list on the wall in
      five shades of gray.
    failed: >
      The ladder's counterweight lets go with a noise like a train wreck. Every window on the alley
      goes up.
    target: >
      You lie by a skylight until someone comes for the mail. He slits the envelopes, sorts the
      checks, and mails each donor one of the inspector's cards. It is {faction.man}.
    spare: >
      The Institute has moved, leaving a forwarding order with the postman. It is now over a bakery,
      as the Fresh Air Foundation.

records:
  - name: The Navy's flight physicals
    id: navy
    keeper: city
    traits: [institutional, federal]
    hint: The inspector flew weekends with the Reserve, which is fussy about who it lets up.
    found: >
      The flight surgeon saw him five weeks before he died. Pulse 54; after fifty hops on one foot,
      60. The surgeon had borrowed the tracing to show to students, as an example of what a heart
      should do.
    failed: >
      The yeoman can release medical records on the signature of the man concerned. He is sorry, but
      there's no box for that.
    target: >
      Two days after the death, a civilian called to have a murmur added to {victim.last}'s file. The
      Navy made him sign the visitors' log and wear a badge. He was {faction.man}.
    spare: >
      The Navy's file has gone to St. Louis. The flight surgeon still has {victim.last}'s heart
      tracing, on a lantern slide, and lectures on Thursdays.
  - name: The smoke court's docket
    id: docket
    keeper: city
    traits: [institutional]
    hint: The county set aside a courtroom for chimneys. The bailiff has learned to knit.
    found: >
      In a year the court has heard sixty-one cases. Sixty were householders burning leaves, and one
      was a man roasting chestnuts. Citations are numbered in order, and the gaps run to hundreds.
      Every missing number was in Badge 4's pad.
    failed: >
      The clerk is delighted to have a visitor, and calls the judge, who wants to know who you are
      working for.
    target: >
      Citations can be withdrawn "for further study" by leaving a slip. The clerk has nine hundred
      slips on a spindle, and all were left by {faction.man}.
    spare: >
      The smoke court has been abolished for lack of business. The bailiff took the docket home, to
      press flowers in.
  - name: The plant doctor's daybook
    id: doctor
    keeper: private
    traits: [financial]
    hint: The physician who signed the certificate had never met the deceased, and kept his gloves on.
    found: >
      The doctor serves eleven factories, and no one has ever died of any of them. A man who fell in
      a vat had a stroke. For {victim.last} he has written "Heart," and in the fee column, where
      it's usually three dollars, three hundred.
    failed: >
      His nurse says the doctor is with a patient. You can see his feet on the examining table,
      crossed.
    target: >
      The doctor has a poor memory, and jots down what he is told. That night's page reads, "Say
      heart. Do not turn him over." He has noted the caller as {faction.man}.
    spare: >
      The plant doctor has retired to Mexico. A collection agency bought his books, and will show them
      to anyone who might be a debtor.
  - name: The tallow works' accounts payable
    id: payables
    keeper: business
    traits: [institutional, financial]
    hint: A firm that boils bones has been writing checks to science. Its bookkeeper has them down.
    found: >
      Between Bones and Brooms comes the Blue Sky Institute, forty payments. They vary from a
      hundred dollars to two-fifty. You check the dates against the newspaper's weather. The biggest
      checks follow the nights when nobody could see across the street.
    failed: >
      The ledgers are kept next to the cookers, and the pages have stuck together. The bookkeeper
      offers you a putty knife.
    target: >
      The Blue Sky Institute's last bill came the morning after the death, for a thousand dollars,
      "special services, removal of inspector." It was presented in person by {faction.man}, who
      waited.
    spare: >
      The tallow works' books have gone to an outside accountant. He keeps them on his back porch, and
      would be glad if somebody took them.

clues:
  hour:
    settled: He was calling his readings in by radio. The county's operator logged him breaking off, halfway through a number, at exactly {hour}.
    official: The plant's doctor says he died at {official}, judging by the warmth of a body that lay against a chimney.

threads:
  streetcar:
    ask: Where did his visitor board the streetcar that evening?
    answers_hook: true
    head:
      name: the transfer from under his body
      tie: >
        It lay beneath the inspector, still clean, where nothing stays clean an hour. He came by
        car, so his killer dropped it, having ridden from home earlier that evening.
      handed: >
        A stretcher bearer gave {self.last} a scrap of paper that had come down with the body,
        supposing that somebody should have it.
      at:
        mortuary: The apprentice peeled a streetcar transfer off the back of the coat, and has kept it in the wax tin.
        doctor: The doctor's place is marked with a streetcar transfer. He has not ridden a streetcar in years.
        catwalk: The scrubbing drove one scrap of paper down into the grating. You work it out with a hairpin.
    tail:
      name: the inspector's car map
      seek: The inspector had marked a streetcar map with the homes of those he meant to call on.
      at:
        garage:
          found: A streetcar map is pinned over the bench, with names in his square pencil.
          pointer: His widow wouldn't have the map pinned up in the house, so he kept it with the car.
        navy:
          found: He left a streetcar map in his flying jacket, and the yeoman has filed it with his pulse.
          pointer: He had the map with him the day he put on a pilot's uniform and said "Ah."
        docket:
          found: >
            He handed in a marked streetcar map, to show where summonses could be served. It is the
            docket's only enclosure.
          pointer: He gave the map to a bailiff, in case any chimney should ever be called for trial.
    denial: Work out where that transfer was punched. It's no stop that I live by.
    other_denials:
      - I don't live by the stop where that transfer was punched.
      - Why wave that transfer at me? I don't live by that stop!
    admits: >
      {self.last} counts the stops off with a matchstick. "I use that corner. So do a good many
      people. I didn't think it needed me to stand up for it."
    overturns: >
      The certificate has him alone with his heart. He had a caller, who had paid a dime at the
      {finding} stop and kept the transfer.
    props:
      company: Basin Electric Railway
      line: Stockyards Loop
      date: "{night.short}"
      tag: Under the body, stack catwalk, Purity Tallow
      depot: Car Barn
      stops: [Gas Works, Orange Grove, Eye Hospital, Mountain View, Laundry]
      note: Each is shown at every stop within a walk of home, and boards at no other.

  photograph:
    ask: When did he take his last picture?
    answers_hook: true
    head:
      name: his last picture
      tie: >
        The inspector was aiming his camera at the smoke. The blow swung it down to the yard, and
        his finger closed. The killer was a step behind him.
      handed: The drugstore sent the county's last roll to {self.last} by mistake. There is only one print that isn't smoke.
      at:
        garage: The drugstore has mailed back his last roll, unnumbered. Every print is of smoke, except one.
        docket: His pictures still come to the court, and nobody opens them. The last is not of a chimney.
        mortuary: They had to pry a camera out of his hands. The apprentice is an amateur, and developed the film.
    tail:
      name: the yard man's book
      seek: A man at the works notes in a book everything that opens, shuts or moves in that yard.
      at:
        payables:
          found: The yard man is paid by the line, so his book is filed as an invoice.
          pointer: He is paid by the entry, so his book goes in with the firm's other unpaid bills.
        roof:
          found: The Institute has called in the yard man's book. It is out here, under the geranium.
          pointer: Some scientists sent for the book. He hears that they keep it on top of their building.
        doctor:
          found: The doctor borrowed the yard man's book, to pick a quiet time for the death.
          pointer: The man who signed the death certificate took the book away in his black bag.
    denial: Find out when that shutter clicked, and I'll find you somebody who had me in sight.
    other_denials:
      - I was in somebody's sight when he took his last picture.
      - I've been over this. Whenever that shutter clicked, I had a witness.
    admits: >
      {self.last} holds the print at arm's length. "So that's what he saw last. No, I can't name
      anyone for that time. I could for the doctor's time, and I left it at that."
    overturns: A failing heart does not spin a man around. He was struck at {finding}, and being the man he was, he recorded it.
    props:
      view: yard
      sign: Tallow
      things:
        lamp: the yard lamp
        door: the cooker door
        truck: the bone truck
        sign: the works sign
      caption: From the stack catwalk, {night.short}
      record: Yard Man's Night Book
      place: Purity Tallow Works, {night.date}
      occasions: The inspector was due to take a picture at these times, and no others.
      aside: Gulls again. Threw a shin at them.

  torn-half:
    ask: Which plant pass was found in the damper gear?
    answers_hook: true
    head:
      name: the stub from the damper gear
      tie: >
        The damper crank killed him. Its gear was clear at seven, and this could get in only while
        the crank was off its shaft. The killer dropped it.
      handed: >
        A stoker sent {self.last} a greasy stub in an envelope, with no message. He seems to have
        picked a name at random.
      at:
        catwalk: You lift the crank off its shaft. Whoever boiled it never looked at what was wadded behind.
        payables: The millwright has billed fifty cents for clearing the damper gear, and attached the cause.
        roof: Things that the Institute has been asked to lose go into the rain gauge. You fish out half a pass.
    tail:
      name: the gate's counterfoils
      seek: Nobody enters the works without a pass, and the gate keeps the other half.
      at:
        payables:
          found: The gate's counterfoils are filed with the printer's bill, to prove that he sent them all.
          pointer: The gateman turns in his halves to the bookkeeper who pays the firm's bills.
        docket:
          found: He had subpoenaed the gate's counterfoils. They arrived the morning after, and nobody knows what to do.
          pointer: The halves were sent for under a subpoena, the first that anybody had seen from that judge.
        doctor:
          found: The doctor uses old counterfoils for prescriptions. That week's are still blank on the back.
          pointer: The old halves go to a thrifty man, who writes prescriptions on the backs.
    denial: Lay that pass against any counterfoil at the gate. It won't be one with my name.
    other_denials:
      - My name is nowhere on the other half of that plant pass.
      - Go and ask at the gate! My name isn't on that pass's counterfoil.
    admits: >
      {self.last} fits the edges together, and wipes both hands. "I'm on it. Everyone in the smoke business can
      get into that place. It isn't a thing one boasts about, even without this."
    overturns: >
      He did not die of stairs. Somebody lifted four pounds of iron off its shaft, and lost pass
      {finding} in putting it back.
    planted: "{culprit.last} had drawn {framed.last}'s pass at the gate, and wadded it behind the crank before going down."
    props:
      firm: Purity Tallow Works
      ticket: Plant pass
      terms: Visitor breathes at own risk.
      found: Behind the damper crank, stack catwalk, {morning.short}
      holders: Issued to
      proxy: May also draw
      outsider: A soap buyer, gone east
      custody: The gateman hands a pass only to a person named here, and it cannot be lent.

  toll-call:
    ask: Whom did the killer ring first, from the foot of the stack?
    head:
      name: the stack telephone's toll slip
      tie: >
        There was blood on the telephone at the stair foot. The killer came down and asked for a
        private number, without looking it up.
      handed: >
        The telephone company is dunning everybody for a call that the works won't own. {self.last}
        got the slip, or most of it.
      at:
        payables: Under Telephone is a toll record that the works refuses to pay. Somebody has tried to tear it up.
        catwalk: There is a telephone box at the foot of the stairs. A torn toll record has been poked behind it.
        navy: The Navy looks into any reservist's death. It got as far as one torn toll record, and was called off.
    tail:
      name: the Institute's emergency numbers
      seek: The Blue Sky Institute keeps a list of private numbers, for its friends to ring in trouble.
      at:
        roof:
          found: A list is taped to the underside of the skylight, where you can read it at your ease.
          pointer: The list is taped under a skylight, and could be read from above by anybody who likes pigeons.
        mortuary:
          found: The proprietor is proud to have been sent the list, and has it framed over the sink.
          pointer: One copy went to a firm that speaks softly, and sells boxes with handles.
        garage:
          found: He had got hold of the list himself. It is clothespinned to a wire, between two handkerchiefs.
          pointer: The inspector had found a copy, and hung it up at home, where he keeps the car.
    denial: Whatever number his killer rang from that stack, nobody ever trusted me with it.
    other_denials:
      - I was never given the number that the killer rang from the stack.
      - How could I make the killer's call from the stack? I never had the number!
    admits: >
      {self.last} works out the rate on a cuff. "I was given that number. We were all given
      something, in case of trouble. I never said I was proud of it."
    overturns: >
      The certificate has him dying alone. Somebody was there, and rang {finding} instead of an
      ambulance.
    planted: >
      {culprit.last} had once overheard the number that {framed.last} was given, and had the
      presence of mind to ask for that one.
    props:
      company: Industrial Belt Telephone
      origin: From the stack, Purity Tallow, {night.short}
      tag: The fireman says this call was not his. Somebody has torn it.
      others: The fireman made all these calls but one, on the owner's business. When the inspector died he was stoking.
      title: In Case of Difficulty
      lines: [the night lawyer, the bail broker, the judge's nephew, the quiet cleaner, the charter pilot, the border motel]
      footing: None is in the book. Outside the boiler room, each is known only to those written beside it.

  wrong-hour:
    ask: When did the wind blow east, and show him being struck?
    answers_hook: true
    head:
      name: the neighbor's complaint
      tie: >
        The neighbor saw the blow itself. Whoever struck it was ninety steps up while the wind blew
        east, and could be nowhere else.
      handed: "{self.last} is sent a great many complaints about smoke, and happened to read one to the end."
      at:
        docket: Complaints are kept in a barrel. The top one has a weather report pinned to it.
        garage: People still write to him. The last letter has been put on his bench, unopened.
        roof: A complaint has been folded into a dart, and thrown up here from the room below.
    tail:
      name: the soot report on the clocks
      seek: Soot slows the clocks around there. A firm checks them all, and writes a report.
      at:
        navy:
          found: The Navy sends the time signal, and gets a report back. A yeoman has misfiled it under Pulse.
          pointer: The report goes to people who say "eight bells," and is misfiled among their pilots' pulses.
        payables:
          found: The works has to pay for cleaning the neighborhood's clocks. The report is attached to the bill.
          pointer: The report goes with a bill to whoever made the soot, and waits there to be paid.
        mortuary:
          found: The mortuary takes the clock report, so as never to be early.
          pointer: One copy goes to a gentleman in gray gloves, whose customers all arrive by hearse.
    denial: Find out when the wind really blew east, and you'll find that I was with somebody.
    other_denials:
      - I had somebody with me when the wind really blew east.
      - East wind, west wind. Whenever it really blew east, I wasn't alone.
    admits: >
      {self.last} corrects the clock, and doesn't care for the result. "I was by myself then. But a
      doctor had given a time. One doesn't like to go against a doctor."
    overturns: >
      The doctor guessed the hour from a body that lay against a chimney. It was {finding}, and it
      was no heart. It was an arm.
    props:
      setup:
        form: note
        head: Complaint No. 114
        subhead: East of the works
        text: >
          It wasn't {official}. While the wind blew our way I went to shut the window, and saw two
          shapes on that catwalk. One hit the other. Also the smell is a disgrace.
        signed: A Taxpayer
      turn:
        form: memo
        head: Weather Observer
        subhead: "{district}, {night.short}"
        rows:
          Blew east: "{from} to {to}"
        text: Blew west all the rest of the night.
      slip: The observer is a volunteer, and reads his times off {clock}.
      firm: Clearface Clock Cleaners

  changed-key:
    ask: Which gas mask followed him through the cooker loft?
    answers_hook: true
    head:
      name: the foreman's memo
      tie: >
        Two sets of tracks go up through the loft, and one comes down. Whoever breathed through this
        mask made the second set, and killed him.
      handed: >
        Everybody who ever borrowed a county mask has been sent two papers about them. {self.last}
        has not thrown them out.
      at:
        catwalk: At the loft door, under a sign saying MASKS, two papers are stuck to the wall without a pin.
        navy: The masks were Navy surplus, so the complaints have come home. They are filed under his name.
        doctor: Anything at the works that sounds like an injury is sent to the doctor, to be cured. Here is a memo.
    tail:
      name: the mask book
      seek: The county lends five masks to friends of clean air, and writes every swap in a book.
      at:
        garage:
          found: He kept the county's mask book himself, on a nail beside the rake.
          pointer: The inspector took charge of the book, and kept it at home, beside his car.
        docket:
          found: The mask book is kept by the clerk of the smoke court, to give him something to do.
          pointer: The book was given to the idlest clerk in the county, who lists cases for a judge.
        roof:
          found: The mask book is wedged in the skylight, to let some air into the Institute.
          pointer: A learned society borrowed the book. It has since been seen from the street, propping a skylight.
    denial: Find out which mask went through that loft. It's none that I could have had then.
    other_denials:
      - I couldn't have had the mask that went through the loft, not then.
      - Me, in that gas mask? I had no way of getting it at the time!
    admits: >
      {self.last} reads across to the name. "I could have had it. The book's quite right. I didn't
      know that it was one of the good ones."
    overturns: >
      He is supposed to have climbed too fast, alone. Somebody kept up with him the whole way,
      breathing through {finding}.
    planted: "{culprit.last} took the mask while it was signed to {framed.last}, not wishing to be on record as having called."
    props:
      keys: [the gray mask, the olive mask, the goggled mask, the snouted mask, the patched mask]
      setup:
        form: memo
        head: Purity Tallow Works
        subhead: Foreman to office
        text: >
          Somebody followed him up through the cooker loft. Nobody crosses it without a working gas
          mask. We own none. The county has five on loan.
        signed: Foreman
      turn:
        form: ticket
        head: County Stores
        subhead: Mask test, {night.short}, a.m.
        text: Only {one} and {other} have filters. The rest are dummies.
      slip: A buckle found in the loft is the pattern used on the {age} of the two.
      book: Masks on Loan

  borrowed-coat:
    ask: Which washroom tag was left in the rubber smock?
    head:
      name: the stoker's note
      tie: Whoever wore that smock struck him, and was carrying the key that this tag belongs to.
      handed: A stoker asked {self.last} to take some papers to the widow. It has not been an easy call to make.
      at:
        garage: The widow has put a note out here, under a flowerpot. She does not want it in the house.
        mortuary: A note came with the smallest wreath. The proprietor thought it unsuitable, and took it off.
        payables: A stoker has been paid off. The reason is pinned to his last time card.
    tail:
      name: the washroom key register
      seek: Regular callers get a key to the works' clean washroom. A register shows every tag.
      at:
        catwalk:
          found: The key register has been hidden where nobody would go for it, in the gauge box at the top.
          pointer: The foreman was told to put the register out of reach. He climbed the chimney stairs with it.
        doctor:
          found: Washrooms come under Health, so the doctor has the register.
          pointer: The register counts as hygiene, so it is kept by the firm's own medical man.
        navy:
          found: The works sells glycerin to the Navy, which holds its key register and has filed it with the inspector.
          pointer: The register was taken for security reasons, by a young man in bell-bottomed trousers.
    denial: Look up the tag from that smock. It's off no key that I could have had with me then.
    other_denials:
      - At the time, I couldn't have been carrying the key to the tag in that smock.
      - That smock again? I had no way of having the key to its tag when it happened.
    admits: >
      {self.last} lays the tracing over the drawing. "I had the use of that key. If you had ever
      been to that plant, you'd know that anybody would."
    overturns: The certificate blames the stairs. It does not say that a visitor put on a smock and climbed them after him.
    planted: >
      {culprit.last} had borrowed {framed.last}'s washroom key, and thought to twist off the tag
      before hanging up the smock.
    props:
      setup:
        form: note
        head: To the Widow
        text: >
          I saw who hit him, only it was just our rubber smock, hood down over the face. Us hands
          were all below. I shook it out at six, and the pocket was empty.
        signed: A Stoker
      turn:
        form: log
        head: Safety Check
        subhead: "{morning.short}, dawn"
        rows:
          Smock: Stained, not tallow
        text: Removed from pocket, {thing}.
      thing: a copper washroom tag
      register_name: Visitors' Washroom Keys

  guilty-knowledge:
    ask: What did somebody know about the catwalk that was never printed?
    head:
      name: the hearse driver's note
      tie: >
        Only the killer knew what the bulletin left out, and the killer talked. Others may have
        repeated it, but the killer is among those who said it too soon.
      handed: A hearse driver stopped {self.last} at the funeral, and said that somebody had better have this.
      at:
        mortuary: The driver keeps a private note in the lining of his cap, and the cap is on a hook.
        navy: A hearse driver who was once a corpsman has written to the only doctors he trusts.
        docket: Somebody has sent the judge a note and a clipping. He has been saving them for a busy day.
    tail:
      name: the insurance woman's notes
      seek: An insurance woman saw each suspect next day, and noted what was said, and when.
      at:
        doctor:
          found: The insurers' notes were sent here for a medical opinion. He has written "Heart" on them.
          pointer: She sent her notes for a medical opinion, to the man who had already given it.
        catwalk:
          found: The insurers' woman got as far as the fortieth step, and left her notebook there.
          pointer: She dropped her notebook while climbing to see where he died, and would not go back for a million.
        roof:
          found: The Institute has bought her notes, and spread them out here to lose the smell.
          pointer: She sold her notes to a learned society, which is airing them on top of its building.
    denial: I said nothing about how he was found until it was all over town.
    other_denials:
      - All I said about how he was found, the town knew already.
      - I only repeated what everyone knew about how he was found!
    admits: >
      {self.last} reads it through, and then the time. "I did say that. It was in the air. You know
      how things are in the air, in this town. You can't tell whose they are."
    overturns: >
      Nobody is supposed to have seen him between his last reading and the stretcher. Somebody had,
      and had stood there long enough to notice things.
    props:
      details:
        - said: He'd only got halfway through his apple.
          printed: his apple was half eaten
        - said: Even his flashlight got cracked, poor man.
          printed: his flashlight was cracked
        - said: To die with a road map under his knees!
          printed: a road map was under his knees
        - said: And a snapped shoelace, on top of everything else.
          printed: one shoelace had snapped
        - said: To think of that feather stuck to his cheek.
          printed: a feather was stuck to his cheek
      setup:
        form: note
        head: Fenn's Mortuary
        subhead: Private
        text: >
          That was no heart. The patrolman and I had him wrapped before anybody else saw. We told
          only the county bulletin how he looked.
        signed: Driver
      turn:
        form: clipping
        head: County Employee
        subhead: Our whole account
        text: When found, {printed.1}, {printed.2}, {printed.3}, and {printed.4}.
      slip: The driver had a drink, and told the rest to a lunch counter at {leak} next day.
      notebook: County Mutual, Claims

false_threads:
  typewriter:
    head:
      name: the note about the field glasses
      tie: >
        From up a chimney the inspector had seen something that one of them could not afford to have
        seen. He was warned to stop looking. He died looking.
      handed: The inspector once showed {self.last} an unsigned note, quite puzzled by it, and forgot to take it back.
      at:
        garage: An unsigned note is pinned up among the handkerchiefs, dated like the rest.
        navy: An unsigned note was found in his flying jacket afterward. The Navy files everything.
        mortuary: His wallet is in a drawer. It holds two dollars and an unsigned note.
    tail:
      name: the Clean Air Committee's specimens
      seek: The suspects all sit on the Clean Air Committee, which keeps a card of specimens from its typewriters.
      at:
        docket:
          found: A card of typewriter specimens is the only exhibit that the court has ever marked.
          pointer: The card was lent to a judge, so that he would have something to examine.
        payables:
          found: The works pays for the committee's typewriter ribbons. A card of specimens came with the invoice.
          pointer: The card went to the tallow works with a repair bill, and is still waiting to be paid.
        roof:
          found: A card of typewriter specimens has been used to patch the skylight.
          pointer: The card was left with some men of science, who had a leak overhead.
    denial: Trace that note about his field glasses. It's from no typewriter that I can unlock.
    explained: >
      {self.last} groans. "I saw the sun flash on them, and I thought he had me. I asked him
      afterward, in a roundabout way. He'd been looking at a laundry. He never looked at anything
      but smoke." You ask what he missed.
    props:
      letterhead: Clean Air Committee
      note: >
        You had your field glasses on me again Sunday. What I do on my own time is no good to the
        county. Be a gentleman and go back to your chimneys.
      tag: Left in the county car, his last week
      firm: Keyboard Hospital
      premises: Clean Air Committee
      machines: [the front desk, the chart room, the press table, the library, the back office]

  toll-call:
    head:
      name: the slip for the county's telephone
      tie: >
        One of them used the inspector's own telephone whenever he was up a chimney, and so knew
        when he climbed. He had begun asking who.
      handed: The inspector had been showing a torn toll slip to everybody he knew. He got as far as {self.last}.
      at:
        catwalk: In the gauge box, where he kept his sandwiches, is a toll slip with his question mark on it.
        doctor: The doctor emptied the dead man's pockets, and has been using one scrap as a spill.
        roof: A torn toll slip has blown up against the rain gauge. It is charged to Badge 4.
    tail:
      name: the county operator's list
      seek: The county's operator keeps a list of private numbers, and of who asks for each.
      at:
        docket:
          found: The operator has lunch in the empty courtroom. She has left her list in the docket.
          pointer: She left the list where she eats her lunch, beside an empty jury box.
        garage:
          found: He had copied out the operator's list, and tacked it beside his chart.
          pointer: She let the inspector copy the list. He took it home, to where he keeps the car.
        mortuary:
          found: The operator came to pay her respects, and left her list under the guest book.
          pointer: She had the list in her hand when she went to see the inspector's coffin.
    denial: Whatever number was rung on his office line, it's not one that I know.
    explained: >
      {self.last} looks for a way around it. "They take messages for me there. I couldn't ring from
      anywhere I'm known, and his desk was always empty. He was up a chimney." You ask what the
      messages were about.
    props:
      company: Industrial Belt Telephone
      origin: Badge 4's desk, his last week
      tag: >
        "Not my call. I was up the gas works." Torn since.
      title: Private Numbers, County Board
      lines: [the cigar store, the message bureau, the filling station, the rooming house, the lunch wagon, the shine stand]
      footing: These take messages, and are in no book. Each is known only to those written beside it.

solution: >
  {victim.name} was reading smoke when {culprit.name} came up behind him. They talked. At {hour}
  {culprit.last} struck him once with the damper crank, and afterward went begging for help.
  {subject.formal} had sold nine hundred readings, and found a doctor who wouldn't turn him over.

epilogue:
  right: >
    The coffin is unlocked, and {culprit.name} is arrested the same afternoon. The word "heart" is
    struck from the certificate. Young men who never met {victim.last} start asking for Badge 4. The
    air looks the same. Then one morning years later you raise the shade, and there is something at
    the end of the street. It is the mountains.
  wrong: >
    Your suspect is let go with an apology, and the coffin stays locked. {culprit.name} is among
    those who subscribe for a plaque. Badge 4 goes to a man who reads chimneys from the car. You
    pass the plaque a year later, and have to rub it with your sleeve to be sure whose it is.
