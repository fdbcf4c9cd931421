titles: [Do Not Ice, Twelve Hundred Crates, The Orphan Siding]
hook: Twenty-three families put their whole strawberry crop in one car. Somebody let the cold out.
content_note: Sabotage; a man ruined; mention of the wartime camps.
scene: the Orphan Siding
deed: the sabotage
days_ago: 21
victim:
  sex: man
  age: 27
  role: checker for the Little Acre Co-op
  fate: Ruined

story: >
  On {night.weekday}, {night.day}, the Little Acre Co-op's first carload of strawberries stood off
  {street}, bound for Chicago. Somebody steamed out its ice and carded it EMPTY. It sat four days.
  Railroad police and market police each say the siding is the other's, so nobody has filed. That
  leaves carelessness, and the checker, {victim.name}, is ruined.

clients:
  studio:
    sex: woman
    age: 58
    role: commissary chief at Sovereign Pictures
    opening: >
      {client.name} feeds two thousand people a day at Sovereign Pictures. For a year she bought
      berries at the back gate from a young man who turned the basket over to show her the bottom.
      "Nobody does that," she says. "Now I hear he's a bungler, and the studio's eating canned
      peaches. I can put you down as kitchen help."
    angle: >
      {client.formal} had a contract drawn for the co-op's entire crop, so that they need never have
      risked Chicago. Then a wholesaler sent her a fur collar, and she let it lie on her desk. She has
      the collar with her, in a paper bag.
  lawyer:
    sex: man
    age: 49
    role: counsel for a bonding company
    opening: >
      {client.name} is counsel to the Granite Surety Company, and on the first of the month he must
      put an old woman out of her house. She pledged it for her son's bond. "If it was negligence, I
      foreclose," he says. "If it was a crime, I needn't. She keeps giving me lunch. I should very
      much like it to be a crime."
    angle: >
      {client.formal} shows you the foreclosure papers, and the date they were typed. It is the
      morning after the car was carded, three days before anyone opened it. He was told to get them
      ready, and he admired the efficiency.
  newspaper:
    sex: woman
    age: 64
    role: household editor of the Home Journal
    opening: >
      {client.name} writes "Kitchen Chats" for the Home Journal, and has never had a news story. She's
      been pricing strawberries. "Thirty-nine cents in the store, and the man who stoops for them gets
      six," she says. "Some people tried to go around that, and you can smell the result from the
      streetcar. I have twenty dollars from the recipe fund."
    angle: >
      For ten years {client.formal} has told her readers that berries are dear because a third of them
      spoil. The figure came in the mail, on nice paper, and she never checked it. The growers' wives
      used to clip her column, and believe it.
  family:
    sex: woman
    age: 22
    role: the checker's sister
    same_surname: true
    opening: >
      {client.name} has red-stained fingers and keeps them in her lap. The whole family picked for
      five years to send her brother through business college. "He's going around to all twenty-three
      farms," she says. "He stands in the yard and tells them what he owes them. He's worked out that
      he can pay it by 1991. Make him stop."
    angle: >
      {client.first} tells you why her brother wasn't sitting up with the car, as he had meant to. It
      was her engagement supper, and she cried until he came. He has let everybody think that he went
      off and slept. She has given back the ring.
  cop:
    sex: man
    age: 59
    role: a railroad policeman
    title: Officer
    opening: >
      {client.name} has been a railroad bull for thirty years and has no friends to lose. He walked
      past a certain car four days running, while pink juice dripped on the ties. "It's not our track,
      so I didn't look," he says. "I've thrown men off moving trains and slept fine. It's the bees I
      keep thinking about."
    angle: >
      {client.formal} has patrolled that siding every night since 1926. He has a stove there, and a
      tomato plant. The next morning he was handed a statement that he had never set foot on it, and
      he signed, with his pension fourteen weeks off.
  yourself:
    opening: >
      A flat of strawberries has been left at your door every week since you found a grower's stolen
      truck and wouldn't take money. Three weeks ago they stopped. Today there's an envelope instead,
      holding forty cents and a typed slip. "First installment on berries not delivered, through my
      fault." You have never been owed anything so carefully.
    angle: >
      You remember now what you told the growers, the day you brought back their truck. You had your
      feet on their porch rail and a bowl in your lap. You said they were fools to sell here, and
      ought to hire a car of their own.

stakes:
  lapd: >
    The market detail has been the best post in the department for twenty years. Sergeants buy it from
    each other, and the price is figured in dumped fruit.
  bureau: >
    The Bureau has reported the co-op to Washington as a Communist experiment, bound to fail. Its
    market informants are paid in dumped fruit, and it needs to be right.
  studios: >
    The studio wants those twenty-three farms for a back lot. It has been buying up the growers' debts
    with their own stolen berries, and has nineteen so far.
  mob: >
    The syndicate takes its piece of every crate that crosses the market floor. If strawberries can go
    around, lettuce will hear of it.
  city-hall: >
    The dump certificates are city forms, sold by the pad. They paid for the last election, and the
    next one has been budgeted on a good crop.
  press: >
    The publisher's family owns the ground under the market and is paid by the crate. The paper has
    run a dozen editorials on the folly of cooperatives.

stages:
  pattern: >
    The market tells growers that a third of their berries spoil, and pays for the rest. One car
    arriving sound in Chicago would have shown otherwise. {victim.last} had said so, loudly. You look
    up his listeners.
  actor: >
    The spoiled third goes out the market's back gate in perfect health, and is sold for the account
    of {subject.name}, {subject.role}. {subject.he} clears about two hundred thousand a year, on fruit
    that has been officially thrown away.
  motive: >
    Tampering with an interstate car is a federal crime, and federal men would ask who gained.
    {subject.formal} hadn't planned it. But a wire came that night, with the berries still cold and an
    ice house next door. {subject.he} could have saved them for fifteen dollars. {subject.he} had the
    siding disowned instead.
  proof: >
    The siding has an owner after all. It was quietly deeded away the morning after, so that both
    police forces could swear to the truth. You find the deed, recorded in another county. Seven
    hundred feet of track, for one dollar, to {subject.name}.

suspects:
  - sex: man
    age: 60
    role: the commission merchant
    place: the Silver Tongue Club
    traits: [callous]
    motive: The growers had all left his stall.
    secret: He tries to grow strawberries on a roof, and they die.
    hint: Until this crop, all twenty-three farms had sold through the same stall.
    approach: >
      {self.name} does business from a barber chair at the back of his stall. He is eating somebody's
      grapes.
    found: >
      "Your small grower is like a child," he says. "He's happiest not knowing prices. Then one of
      them goes to college and comes in here with a scale of his own." He spits a seed. "He weighed my
      wastebasket. In front of customers."
    failed: >
      "Berries are born dying," he says. "I've tried to spare these people that knowledge." A porter
      backs a hand truck into you until you're outside.
    truth: >
      {subject.formal} holds the lease on {self.last}'s stall, and renews it by the week. He was told
      to keep the berry people in line or be out by the first. "I stood godfather to half of them. I
      sent hams. And they go off to Chicago without a word."
    target: >
      {self.name} keeps two chalkboards, back to back on a swivel. The front shows what growers are
      told. The back shows the real sales, and is copied down each morning by {faction.man}.
    spare: >
      {self.formal} has gone down to the melon country to lend money. He holds court in the hotel
      barbershop there.
    statement:
      opinion: They're all like that when they've had a little schooling.
      alibi: I was timekeeper at the Silver Tongue from seven to midnight, and sat through every word.
      admission: >
        I kept time at the Silver Tongue from seven to midnight, but was spared from {out} to {back}.
      aside: I've told those people they can come back to me, and no hard feelings, at five cents.
    record:
      form: memo
      head: Silver Tongue Club
      subhead: Speech night, {night.day}
      text: >
        Gavel at seven. {self.formal} left the building at {out}, during "Whither Freight?" He
        returned at {back}, during the same. At the head table otherwise, until midnight.
      signed: Toastmaster
    key:
      says: Every market man is issued a crate hammer, and I was given {key}.
      remark: Rang the bell all night with his only hammer, {key}.
    keepsake:
      thing: a three-minute sandglass with blue sand
      remark: Pocketed our blue sandglass at the outset, preferring his watch.
    caught: >
      {self.formal} puts down the grapes. "I've got twelve strawberry plants on a warehouse roof. I go
      water them when no one's around. Four years, and I haven't had a berry. I don't know how those
      people do it. If they ever heard, I'd leave town."
    guilty: >
      {self.first} had gone down only to look at the car. They had painted a banner for it, with all
      twenty-three names, and his was not among the people thanked. He has told himself since that it
      was business. He knew where the steam hose hung, from his porter days.

  - sex: woman
    age: 52
    role: the co-op's treasurer
    title: Mrs.
    place: the Sunrise Noodle Works
    traits: [camps, church]
    motive: A good year would open her books.
    secret: She buys Irish sweepstakes tickets with the Sunday school's pennies.
    hint: The checker had asked to see the co-op's bankbook, so as to have the shares ready.
    approach: >
      {self.name} keeps the co-op's books in a Sunday school room. Growers leave vegetables on the
      step for her, and she has to move some to let you in.
    found: >
      "Nine of our families were sent to Poston, and they left their savings with me. They told me to
      keep it for the co-op." She straightens a small chair. "He wanted to pay it all out, with the
      Chicago money, at a picnic."
    failed: >
      "No one here blames him," she says. "We've voted not to." She has a headache, and asks you to
      take some squash.
    truth: >
      In 1943 {self.formal} put the nine families' savings into a sure thing that {subject.formal}
      recommended. She has reported the co-op's plans ever since, in hope of getting it back. "So long
      as we never had a good year, nobody needed to look. I've prayed for hail."
    target: >
      {self.name} has been sending the co-op's minutes to a post office box. She once waited across
      the lobby for five hours to see who opened it. It was {faction.man}.
    spare: >
      {self.formal} has gone to thin lettuce under her maiden name. She is the slow one at the end of
      the row.
    statement:
      opinion: I taught him his catechism, and he checked it.
      alibi: >
        I work nights at the noodle factory, and I was at the drying racks from seven right through to
        midnight.
      admission: >
        I was at the noodle factory from seven to midnight, except for {out} to {back}.
      aside: The children had put a note in every crate, for the people in Chicago.
    record:
      form: ticket
      head: Sunrise Noodle Works
      subhead: Piecework, {night.short}
      rows:
        Hanger: "{self.formal}"
        At the racks: "7:00 to midnight"
        Off the lot: "{out} to {back}"
      text: No other gap. A gap shows, with noodles.
      signed: Forelady
    key:
      says: The market presented me with a crate hammer, {key}.
      remark: Opened flour barrels all shift with her one hammer, {key}.
    keepsake:
      thing: a bamboo clothespin with a 7 burned on it
      remark: Bamboo pin 7 split at starting time. She pocketed it.
    caught: >
      {self.formal} whispers it. "I went to buy a sweepstakes ticket. A man sells them from a
      different doorway every month, and I pay him out of the children's mite box. I've had forty. I
      choose the numbers from Lamentations."
    guilty: >
      {self.first} had lost nine families' savings while they were in the camps. If Chicago paid,
      there would be a picnic, and she would be asked to hand everything out. She could bear their
      being poor, since they were used to it. She'd picked some of those berries.

  - sex: man
    age: 38
    role: the ice dock foreman
    place: the Tropical Fish Society
    traits: [veteran]
    motive: The checker had weighed his ice.
    secret: He lies in the sun-lamp room of a closed gymnasium, to get warm.
    hint: The checker was the first customer ever to bring a scale and weigh the ice.
    approach: >
      {self.name} is skating three-hundred-pound blocks along a platform with a pike. He wears an
      Aleutians campaign ribbon on the outermost of his sweaters.
    found: >
      "He climbed down in the bunker with a yardstick. Made us fill it to the hatch, then stood there
      and made us do it again when it settled." He spears a block. "Best-iced car that ever left this
      dock. Would've been."
    failed: >
      "Card says empty, we don't ice it," he says. "We don't go around tapping on them." A block comes
      down the chute at your shins.
    truth: >
      {self.last} bills five tons and loads three, so that some fruit really will arrive soft.
      {subject.formal} likes that, and lets him sell the other two. "The kid was going to have Chicago
      weigh what was left and wire it to the railroad. They'd learn what full looks like."
    target: >
      {self.name} gets a list each night of the cars that are to go short. The day after the berries,
      it had a line added: "Leave that one be." The lists come from {faction.man}.
    spare: >
      {self.last} has got himself transferred to the icing station in the desert. He is said to be
      almost happy.
    statement:
      opinion: He's a pest, but he's the only shipper who ever asked my name.
      alibi: >
        I was minding the heaters at the fish show from seven to midnight, and you couldn't have
        dragged me out.
      admission: I minded the heaters at the fish show from seven to midnight, all but {out} to {back}.
      aside: It hurts me to think of that ice.
    record:
      form: log
      head: Tropical Fish Society
      subhead: Tank watch, {night.short}
      rows:
        "7:00": "{self.initialed} on. 80 degrees"
        "{out}": He leaves the hall. 76
        "{back}": He is back. 84
        Midnight: Relieved
      text: I was with him, those minutes excepted.
    key:
      says: I signed out a crate hammer like everybody, {key}.
      remark: One hammer in his belt the whole night, {key}.
    keepsake:
      thing: a little china diver from a fish tank
      remark: Took the china diver from Tank 1 at seven and pocketed it.
    caught: >
      {self.last} pulls his sweaters down over his hands. "There's a gym that's gone bust, and I know
      a window. I go lie under the sun lamps, all six. I haven't been warm since Attu. It's breaking
      and entering, so no, I didn't sign the book."
    guilty: >
      {self.first} shorts every car but this one, and its five honest tons were going east to testify
      against him. He had the ice running out the drains in minutes. He stayed a moment longer than he
      needed, in the steam.

  - sex: woman
    age: 57
    role: the jam manufacturer
    place: the Ladies' Pistol League
    traits: [rackets]
    motive: The checker had asked where she gets fruit.
    secret: She buys a rival's jam by night, because she can't abide her own.
    hint: The checker once bicycled after a garbage truck, and came home smelling of hot sugar.
    approach: >
      {self.name} is the sweet old face on the label. In person she has a cheroot and a cold eye, and
      is counting sugar sacks.
    found: >
      "He turned up at my loading door on a bicycle, behind the swill truck. Picked a berry off the
      load and said, 'That's from my mother's third row.'" She taps ash into a kettle. "I said prove
      it. He said he was going to."
    failed: >
      "I get my fruit from sunny hillsides," she says. "It's on the jar." Two large grandsons come and
      stand by you.
    truth: >
      {self.formal} ran sugar to bootleggers until Repeal, and {subject.formal} set her up in jam. She
      takes whatever dumped fruit can't be sold fresh, and has signed for a million jars to the Army.
      "At nothing a pound I make out. At six cents I go to Leavenworth."
    target: >
      {self.name} trusts no one, and makes the swill driver sign for every load. On the big nights
      it's signed by the man who rides beside him in a good overcoat: {faction.man}.
    spare: >
      {self.formal} is touring grocery stores in a shawl, handing out samples. Her route is in the
      trade paper, and she smokes out back.
    statement:
      opinion: If he were mine I'd be proud of him, and I'd keep him locked up.
      alibi: >
        I was on the firing line at the Pistol League from seven to midnight, and never gave up my
        lane.
      admission: >
        I shot at the Pistol League from seven to midnight, bar {out} to {back}.
      aside: If they'd called me by the second day I could have done something with it.
    record:
      form: report
      head: Ladies' Pistol League
      subhead: Range officer, {night.short}
      text: >
        {self.formal} held Lane 3 from seven to midnight. She left the range at {out} and resumed at
        {back}. I never take my eyes off her at other times.
    key:
      says: The market issued me a crate hammer, {key}.
      remark: Tacked up targets all evening with {key}, her only hammer.
    keepsake:
      thing: a torn-out bull's-eye with five shots in one hole
      remark: Put her first five in one hole, and pocketed the bull's-eye.
    caught: >
      {self.formal} grinds out the cheroot. "I went to buy jam. The Scotch kind, in the stone jar. I
      put on a veil and go to some little store where they don't know the label. Well, have you tasted
      mine? I know what's in it."
    guilty: >
      {self.first} needed free berries, and had stopped shipments before, with a shotgun. She thought
      steam showed how much she had mellowed. She went up the ladder in her stocking feet, with an
      Army jam contract folded in her corset. Her one regret is that it was beautiful fruit.

  - sex: woman
    age: 34
    role: the radio's market reporter
    place: the Lip-Reading League
    traits: [federal]
    motive: The checker doubted her prices.
    secret: She telephones the growers at night without speaking, to hear their kitchens.
    hint: The checker had begun writing down the dawn price broadcast, and then walking over to look.
    approach: >
      {self.name} reads the government's produce prices at five each morning, from a closet over the
      market. Her voice would make you trust a turnip.
    found: >
      "He wrote me a fan letter. He said his family had got up to my voice for six years, and it was
      the only thing about the business that they liked. Then he said that I seemed to be running a
      dime low."
    failed: >
      "Berries, supplies liberal, demand slow, market weak," she says, looking straight at you.
      "That's all I'm authorized to tell anyone."
    truth: >
      {self.formal} had a stammer and a sick father, and {subject.formal} paid both doctors. Now she's
      handed the berry price each morning, and reads it on federal time. "He was going to bring the
      Chicago check up here, so I could announce it. He thought I'd be pleased."
    target: >
      {self.name} files every script, as the government requires. On each one the true berry price is
      struck out, and a lower one written above. The corrections are made by {faction.man}.
    spare: >
      {self.formal} has been lent to the frost-warning service. She broadcasts from a shed among the
      lemon groves, and is alone there all night.
    statement:
      opinion: I've never met anyone who listened so closely.
      alibi: >
        I model for the lip-reading class, and I was on the stool under the lamp from seven until
        midnight.
      admission: >
        I modeled for the lip-reading class from seven until midnight, stepping outside only from
        {out} to {back}.
      aside: I had to report the car as "no arrivals," and I found it hard to say.
    record:
      form: note
      head: Lip-Reading League
      subhead: Class diary, {night.day}
      text: >
        {self.formal} was our speaker, seven to midnight. She went out at {out} and came back at
        {back}. For the rest, fourteen people were staring at her.
    key:
      says: I was issued a crate hammer, for taking samples, {key}.
      remark: "Used the one hammer she had as a pointer all night: {key}."
    keepsake:
      thing: a practice card with the word MARMALADE
      remark: She pocketed the first card, MARMALADE, as too hard for us.
    caught: >
      For a moment the stammer comes back. "I go to a booth and ring one of the farms. I don't speak.
      They say hello, and I can hear the dishes and the children. I only want to know that they're
      managing. They think it's the line."
    guilty: >
      {self.first} had broadcast false prices for six years. She could have faced the inspectors, but
      not twenty-three kitchens, each with its radio, learning what her voice had been doing to them.
      She was at her microphone by five, and said that the market was steady.

places:
  - name: The refrigerator car
    uses: LEGS
    traits: [altered, confined]
    hint: Nobody will move it, since that would be admitting something. You can find it by the wasps.
    found: >
      You tie a handkerchief over your face and go down the hatch. Ice that melts by itself leaves a
      bunker clean. Here the paint hangs in blisters, as if from a kettle. The drain has been wedged
      wide with a slat, from outside.
    failed: >
      The hatch drops shut above you. It is an hour before anyone comes, and you will never again
      order shortcake.
    target: >
      The door seal isn't the one that {victim.last} put on. Somebody opened up next day, to make sure
      the load was warming, and lost a monogrammed glove in the crates. It belongs to {faction.man}.
    spare: >
      The berry car has been dragged off by night to the cleaning track. The cleaners have refused it,
      and it's still as it was.
  - name: The two ends of the siding
    uses: EYE
    traits: [altered, police]
    hint: Two police shanties have faced each other for twenty years. The grass says both have moved.
    found: >
      The railroad's sentry box stands on fresh skids, fifty feet back from a square of dead grass. At
      the far end, so does the market's. Between the two old squares runs a footpath, worn deep, with
      a checkerboard on a keg halfway along.
    failed: >
      It turns out that either force will arrest you there, so long as it needn't be written down.
      They take turns.
    target: >
      Two signs lie face down in the weeds, one saying Railroad Property and the other Market
      Property. One wrench took down both. It is still on the bolt, tagged as lent to {faction.man}.
    spare: >
      Both sentry boxes have gone to a wrecker's lot, with the signs and everything else that was
      loose thrown inside.
  - name: The market's garbage dock
    uses: LEGS
    traits: [water]
    hint: For a place that throws away eight tons of fruit a day, it has very few flies.
    found: >
      You crawl up the wash-down gutter at three in the morning. Crates stamped CONDEMNED are coming
      down the chute onto a mattress. Men in clean aprons carry them to a garbage truck, which is
      white inside and has a refrigerator.
    failed: >
      They turn on the fire hose at four, as they do every day. You leave by the gutter, faster than
      you came.
    target: >
      A garbage truck's route card hangs from its mirror: six hotels, two railroads and a jam works.
      All are marked cash. The last stop is a street corner, to hand the cash to {faction.man}.
    spare: >
      The garbage dock has been shut for painting. The same men and mattress are working behind a car
      barn, at the same hour.
  - name: The co-op's packing shed
    uses: EYE
    traits: []
    hint: The checker was dismissed three weeks ago, but somebody is still sweeping the place.
    found: >
      {victim.last} is sleeping here, behind the empty crates. His check sheet for that car is nailed
      over the cot. Eighteen items, each ticked twice, ending with "Card reads ICE DAILY." He has gone
      over it so often that the pencil has worn through.
    failed: >
      Three growers with hoes ask what company you're from. They have had a number of visitors lately,
      all with papers to sign.
    target: >
      Under {victim.last}'s cot is a confession of carelessness, typed for him and not yet signed. It
      came with a bus ticket to Oregon. He has kept the card of the caller, who was {faction.man}.
    spare: >
      The packing shed has been seized for debt. Its contents are tagged for sale in a grower's barn,
      and the grower has lost the key.

records:
  - name: The county's dump certificates
    keeper: city
    traits: [institutional]
    hint: Through heat waves and cold snaps, berries have spoiled at one unvarying rate since 1931.
    found: >
      Every lot that a grower sends to market is certified 33 percent decayed. The figure is printed
      on the form. You find one certificate for a load that went into a ditch on the way, and never
      arrived. A third of that spoiled too.
    failed: >
      The clerk says that old certificates are themselves dumped. He offers to give you a certificate
      to that effect.
    target: >
      Blank certificates are issued by the pad, already signed. The stores book shows sixty pads a
      month going to someone who is not an inspector, or a county employee at all: {faction.man}.
    spare: >
      The certificates have gone to a graduate student in agriculture. He is writing a thesis on the
      remarkable regularity of mold.
  - name: The railroad's claim file
    keeper: business
    traits: [institutional, financial]
    hint: The railroad takes two years to settle for a cow. It settled this in an afternoon.
    found: >
      Twelve hundred crates, $5,400, declined. The false card is pinned inside. It is fastened with
      four tacks, and a note from a car inspector says that {victim.last} always used six. The note is
      stamped NOT PERTINENT.
    failed: >
      The claim agent gives you a form for requesting the file. It must be countersigned by the police
      having jurisdiction.
    target: >
      The letter blaming the checker is dated two days before the car was opened. The claim agent,
      covering himself, has penciled underneath that he took it down at the dictation of
      {faction.man}.
    spare: >
      The claim file is on its way to the head office, by slow freight. It will be lying over at a
      junction for some days.
  - name: The market police blotter
    keeper: police
    traits: [institutional]
    hint: The market's own officers once jailed a man for taking a plum from that very track.
    found: >
      In ten years the market police have made 340 arrests on the siding. Each entry now has a strip
      pasted over the place, reading "nearby." {victim.last} came in to report his car on five
      different days. He is entered as a loiterer.
    failed: >
      The desk man is peeling a confiscated pear. He says the blotter is for official use, and wipes
      the knife on it.
    target: >
      Paste and 340 strips, to cover every mention of the siding, came with a half day's pay for
      whoever did the sticking. The desk man gave a receipt, and kept the stub. It names
      {faction.man}.
    spare: >
      The blotter has been retired to the market's cold room, between the cheeses. The cold-room man
      can be had for cigarettes.
  - name: The growers' crop mortgages
    keeper: private
    traits: [financial, camps]
    hint: A seed dealer who never pressed anybody has lately sold all his old accounts.
    found: >
      The seed dealer carried these farms through the Depression, and nine of them through the camps,
      on notes without dates. A stranger gave him full value for the lot. "I thought it was a
      compliment to them," he says. They've all been called.
    failed: >
      The seed dealer has been told that he's talked enough. He sells you a packet of radishes and
      turns the sign around.
    target: >
      The seed dealer made the buyer of the growers' notes sign for each, and promise patience. He has
      twenty-three signatures and twenty-three promises, all from {faction.man}.
    spare: >
      The seed dealer has shut up shop. His daybooks are at his daughter's, where he sits on the porch
      and would like to explain.

clues:
  hour:
    settled: >
      The steam came from a metered standpipe, whose card is stamped when the valve opens. It reads
      exactly {hour}.
    official: >
      They put it at {official}, when a switchman noticed a puddle somewhere.

  turns:
    wrong_hour:
      planted: The only complaint logged that night was about bagpipes.
      setup:
        form: note
        head: Crate Mender's Statement
        subhead: Taken by the co-op
        text: >
          Nobody was near that car at {official}; I punched my card beside it then. But I did see
          somebody up on top with the steam hose, start to finish, while that fellow was playing his
          bagpipes. I thought it was railroad business.
      turn:
        form: log
        head: Nuisance Diary
        subhead: Kept by order of the court
        rows:
          Date: "{night.short}"
          Pipes began: "{from} p.m."
          Pipes ceased: "{to} p.m."
        text: >
          The judge allows my neighbor ten minutes a day, by the siding, and I hold the stopwatch. He
          did not play another note.
      explained: >
        The ice was steamed out while the bagpipes played (Exhibit {setup}), and a neighbor timed them
        for the court (Exhibit {turn}). That puts it at about {hour}, whatever the switchman saw at
        {official}.

    changed_key:
      planted: >
        The car was undamaged, being new and of an improved pattern.
      keys: [the Rooster, the Mermaid, the Zeppelin, the Bison, the Poppy]
      setup:
        form: report
        head: Car Inspector's Note
        subhead: Little Acre car
        text: >
          Ice hatches were locked, and were opened without forcing. That is done with the notched claw
          of a market crate hammer. Five are notched for this siding, each stamped with a different
          brand. People put one down and pick up another, so go by who had which that night.
      turn:
        form: letter
        head: Polar Car Works
        subhead: Reply to your query
        text: >
          That car has our improved hatch lock. We have tried it against patterns of your five
          hammers. It opens to {one} and {other}. The other three will not enter the slot.
      explained: >
        The hatches were unlocked with a notched crate hammer (Exhibit {setup}), and the new car's
        locks would take only {one} and {other} (Exhibit {turn}).

    journey:
      planted: The state was busy that night, in a panic over one fruit fly.
      setup:
        form: memo
        head: From the Signal Tower
        subhead: Not for the company
        text: >
          I overlook the whole district. An automobile came in from outside and stopped by the berry
          car. The driver went up top, there was a cloud of steam, and the automobile left the
          district again. No faces. I assumed car cleaners.
      turn:
        form: telegram
        head: State Dept. of Agriculture
        subhead: "{night.date}"
        text: >
          Suspected fruit fly. Quarantine closes {one} and {other} to everything moving, in or out,
          six tonight until six tomorrow. No exceptions. (Added next day: Quarantine was complete. Fly
          was a gnat.)
      explained: >
        The towerman saw the culprit drive in from outside and go back (Exhibit {setup}). The
        quarantine had sealed two ways for the night (Exhibit {turn}), leaving only {open}.

    guilty_knowledge:
      planted: >
        The checker has published an apology, at his own expense, with every particular he could
        afford.
      details:
        - said: He'd even hung a horseshoe inside the ice hatch.
          printed: a horseshoe hung in the hatch
        - said: Fancy sending a bottle of cream along for the ride.
          printed: a bottle of cream rode along
        - said: That paper flag standing in the ice would break your heart.
          printed: a paper flag stood in the ice
        - said: "A saint's medal on the chain, and much good it did."
          printed: a saint's medal was on the chain
        - said: "Who leaves a silver dollar lying on the ice?"
          printed: a silver dollar lay on the ice
      setup:
        form: letter
        head: To the Members
        subhead: From {victim.name}
        text: >
          Before locking the ice hatch I put some things in for luck. I was alone. When the car was
          found I went up first, and took them away unseen. Only whoever opened that hatch could know
          of them. I have named none to anybody, except in my advertisement.
      turn:
        form: clipping
        head: Growers' Gazette
        subhead: Paid Notice
        text: >
          I am sorry. I thought it enough that {printed.1}, {printed.2}, {printed.3} and {printed.4}.
          I should have stayed with the car.
        signed: "{victim.initialed}"
      explained: >
        Nobody but the checker and the culprit saw inside the ice hatch (Exhibit {setup}). His
        advertisement (Exhibit {turn}) names four of the things he put there, and leaves one out.

    borrowed_coat:
      planted: A tramp has been telling people that the car was attacked by a giant celery.
      setup:
        form: note
        head: What I Saw
        subhead: By a traveling man, sober
        text: >
          The party with the steam hose had on the Celery Boosters' parade coat, green, with leaves up
          over the face. It hangs in the shed by the siding. I had been through its pockets myself at
          suppertime, professionally, and found nothing. I avoid policemen.
      turn:
        form: memo
        head: Celery Boosters
        subhead: To all members, {morning.short}
        text: >
          Who wore the Stalk last night? It was found at six this morning, badly wilted by steam. The
          wearer left something in the pocket, and may have it back on paying for new leaves: {thing}.
      explained: >
        The culprit worked in the celery parade coat, which a tramp had just found empty (Exhibit
        {setup}). The morning after, its pocket held {thing} (Exhibit {turn}).

  background:
    - form: receipt
      head: Account of Sales
      subhead: A grower's last, before the co-op
      rows:
        Received: "90 crates"
        Spoiled: "30 crates"
        Charges: Commission, cartage, dumping
        Due to you: $11.40
      text: >
        On the back: "I rode in with these myself. There was not a bad berry in the load."
      signed: "{victim.initialed}"
    - form: telegram
      head: Lakefront Fruit Auction
      subhead: Chicago, to Little Acre Co-op
      text: >
        Your car not arrived. Buyers waiting. Berries here four fifty a crate. Do not understand your
        question about one third spoilage. We figure two percent. Who has been telling you that.
  trail:
    form: telegram
    head: Night Wire, in Trade Code
    subhead: Phoned in {afterward} p.m., {night.short}
    rows:
      From: "{culprit.place}"
      To: "{subject.name}"
    text: >
      Rhubarb bashful gondola. (By the produce code book: "Have spoiled the shipment myself. Please
      protect me. Reply unnecessary.")
  last:
    form: log
    head: Glacier Ice Co.
    subhead: Night desk, {morning.short}, 12:40 a.m.
    text: >
      Our man noticed the berry car dripping, and we offered to re-ice it on trust. Was rung back by
      {subject.name} in person. Told the car is empty. Said it smells like strawberries. Told again
      that it is empty.

solution: >
  At {hour} {culprit.name}, who was supposed to be at {culprit.place}, climbed onto the co-op's car
  and ran a steam hose into the ice. {culprit.he} tore down the card that {victim.name} had tacked up,
  and put EMPTY in its place. A wire went to {subject.formal}, who let twelve hundred crates rot, and
  arranged for them to do it on nobody's ground.

epilogue:
  right: >
    Once {culprit.first} has owned up, it is a crime, and the railroad pays. The co-op holds.
    {victim.last} goes around to the twenty-three farms again, and is not allowed to apologize at any
    of them. He rides the next car to Chicago himself, on the roof. His wire has three words: "Lost
    eleven berries."
  wrong: >
    You accuse the wrong person, and the growers, who know how that is, stop speaking to you.
    {culprit.name} goes on as before. The railroad pays nothing, and the co-op dissolves.
    {victim.last} finds work in a cannery up north. Every month, twenty-three families get a money
    order for forty cents.
