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
      aside: I've told those people they can come back to me, and no hard feelings, at five cents.
    guilty: >
      {self.first} had told himself that he would only look at the car, whatever he had brought along.
      They had painted a banner for it, with all twenty-three names, and he was not among the people
      thanked. He knew where the steam hose hung, from his porter days.
    lie:
      says: I sell the stuff. I have never had dirt under my nails, and never wished to.
      paper:
        form: letter
        head: County Farm Adviser
        subhead: To {self.name}
        text: >
          Your specimen is dead, like the last three. It was drowned. Twelve plants do not need a fire
          hose, and a tar roof is too hot for them. Why not ask a grower?
        signed: Small Fruits Desk
      caught: >
        {self.formal} puts down the grapes. "Four years, and I haven't had a berry. I go up there at
        night and talk to them. I don't know how those people do it. If they ever heard, I'd leave
        town."
    unmasked: >
      He cranks the barber chair down until his feet touch the floor. "They thanked the man who lent
      the ladder," he says. "It was on the banner. They thanked the paint." He looks for somewhere to
      put a grape seed. "I ate one, you know. It had rolled under the car. Thirty-five years I've been
      telling people what's wrong with a strawberry, and I stood there in the dark and went all over
      that one, and I couldn't find a thing. So then I went and got the hose."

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
      aside: The children had put a note in every crate, for the people in Chicago.
    guilty: >
      {self.first} had lost nine families' savings while they were in the camps. If Chicago paid,
      there would be a picnic, and she would be asked to hand everything out. She could bear their
      being poor, since they were used to it. She'd picked some of those berries.
    lie:
      says: I have never played a game of chance, not so much as a cakewalk.
      paper:
        form: memo
        head: Post Office Inspector
        subhead: Held as unmailable
        rows:
          From: A hospital trust, Dublin
          To: "{self.formal}"
          Contents: Receipt for ticket No. 40
        text: Sender regrets her horse, and asks her not to pay in pennies.
      caught: >
        {self.formal} whispers it. "It comes out of the children's mite box. If I won just once, I
        could put everything back. I choose the numbers from Lamentations."
    unmasked: >
      She carries the vegetables in off the step, all of them, and lays them out on the low table.
      "They left me their house keys too," she says. "At the bus. One of the grandmothers bowed to me,
      with a tag on her coat." She turns a squash so that its good side shows. "I was to have stood on
      a crate at the picnic, and called the names. I have only ever wanted to put it off one more
      year. Will you see that these go back? They're marked."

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
      aside: It hurts me to think of that ice.
    guilty: >
      {self.first} shorts every car but this one, and its five honest tons were going east to testify
      against him. He had the ice running out the drains in minutes. He stayed a moment longer than he
      needed, in the steam.
    lie:
      says: Cold doesn't bother me. I go from the dock to my bed, and I never feel it.
      paper:
        form: receipt
        head: Dr. Amory, Skin Diseases
        subhead: Office call, $3.00
        rows:
          Patient: "{self.name}"
          Complaint: Sunburn, severe, all over
          Last outdoors by day: Cannot recall
        text: Two white rings around the eyes. Says he got it from the ice.
      caught: >
        {self.last} pulls his sweaters down over his hands. "There's a gym that's gone bust, and I
        know a window. I lie under the lamps, all six. I haven't been warm since Attu."
    unmasked: >
      He lets a block go by. It runs off the end of the dock and bursts. "It came up out of the hatch
      all around me," he says. "It smelled like my mother putting up preserves. And I could feel my
      feet. First time since 'forty-three. I'm ruining twenty-three families, and I'm standing there
      thinking, so that's my feet." He hangs the pike on its hook. "They say it's a hundred and ten at
      the road camps, summers. Is that so, or is it just talk?"

  - sex: woman
    age: 57
    role: the jam manufacturer
    place: the Ladies' Pistol League
    traits: [rackets]
    motive: The checker had asked where she gets fruit.
    secret: She buys a rival's jam by night, because she can't abide her own.
    hint: The checker once bicycled after a load of condemned fruit, and came home smelling of hot sugar.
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
      aside: If they'd called me by the second day I could have done something with it.
    guilty: >
      {self.first} needed free berries, and had stopped shipments before, with a shotgun. She thought
      steam showed how much she had mellowed. She went up the ladder in her stocking feet, with an
      Army jam contract folded in her corset. Her one regret is that it was beautiful fruit.
    lie:
      says: I have my own jam on my own toast every morning, and wouldn't have another in the house.
      paper:
        form: note
        head: From Your Rubbish Man
        subhead: To {self.formal}
        text: >
          Madam, it is ten cents extra if the can is full of those stone jars from Dundee. They weigh
          like cobbles. Soaking off the labels does not make them lighter.
        signed: Route 12
      caught: >
        {self.formal} grinds out the cheroot. "I put on a veil and buy it across town. Well, have you
        tasted mine? I know what's in it."
    unmasked: >
      She sends the grandsons out, and takes off the lace cap. "Twelve hundred crates, and not a green
      shoulder in the lot. I could smell it through the roof. I've never had fruit like that in my
      kettles, not once. I get it after the hotels have said no." She bites the end off a fresh
      cheroot. "My mother made eight jars a year, from her own patch. People drove over from the next
      county. That's her on the label, you know. It isn't me. It never looked like me."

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
      aside: I had to report the car as "no arrivals," and I found it hard to say.
    guilty: >
      {self.first} had broadcast false prices for six years. She could have faced the inspectors, but
      not twenty-three kitchens, each with its radio, learning what her voice had been doing to them.
      She was at her microphone by five, and said that the market was steady.
    lie:
      says: I go home and take the receiver off. I get enough of telephones and farmers at work.
      paper:
        form: report
        head: Valley Telephone Co.
        subhead: Nuisance calls, traced
        rows:
          To: 23 farms, in turn, at suppertime
          Said: Nothing
          From: Booth in apartment lobby
        text: The manager sells a roll of nickels weekly to one tenant, {self.formal}.
      caught: >
        For a moment the stammer comes back. "I don't speak. They'd know me. They say hello, and I can
        hear the dishes and the children. I only want to know that they're managing."
    unmasked: >
      She reaches up and switches off the microphone, though it isn't on. "One family sets a place for
      me," she says. "For a joke. They put the radio on a chair. He told me that." The lovely voice
      catches on the next word, and she waits for it, as she was taught. "I thought, if the car just
      d-doesn't get there, then I'm still who they have breakfast with." She squares tomorrow's
      script. "Berries were four-fifty in Chicago. I should like to have said that once."

places:
  - name: The refrigerator car
    id: car
    uses: LEGS
    traits: [altered, confined]
    hint: Nobody will couple an engine to it, since that would be admitting something. Follow the wasps.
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
    id: siding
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
    id: garbage-dock
    uses: LEGS
    traits: [water]
    hint: The market throws out eight tons of fruit a day, at a spot with very few flies.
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
    id: shed
    uses: EYE
    traits: []
    hint: The checker was dismissed, but somebody still sweeps the place where the growers crated their berries.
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
    id: certificates
    keeper: city
    traits: [institutional]
    hint: According to the county's paperwork, berries have spoiled at one unvarying rate since 1931.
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
    id: claims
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
    id: blotter
    keeper: police
    traits: [institutional]
    hint: The market's own officers once booked a man for taking a plum there. They wrote it down.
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
    id: mortgages
    keeper: private
    traits: [financial, camps]
    hint: A seed dealer who never pressed anybody has suddenly sold everything that the farms owe him.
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

threads:
  floor-plan:
    ask: By which door did somebody slip out of the market to the siding?
    answers_hook: "true"
    head:
      name: the market watchman's page
      tie: >
        Everyone concerned was kept in the market hall that evening. Whoever steamed the car had to
        get out of it unseen, by one of four doors.
      handed: "{self.last} was sold a pound of cherries, in a cone made from a page of the watchman's book."
      at:
        blotter: The watchman turns in his page each morning. That night's has been used to wipe the paste brush.
        garbage-dock: A page of the watchman's book has come down the chute. It is the only real garbage you see.
        siding: >
          Under the checkerboard is a page of the watchman's book. Each side has been hoping that the
          other would take it.
    tail:
      name: the plan of the market hall
      seek: There is a plan of the hall, marked with the room where each of them was put.
      at:
        certificates:
          found: The county's inspector has a plan of the market hall, to show where he would inspect if he did.
          pointer: >
            The watchman lent the plan to the county man who signs for rotten fruit, and who keeps
            getting lost.
        claims:
          found: The claim agent got a marked plan of the market hall, read it, and filed it upside down.
          pointer: >
            The plan was sent for by a man in a railroad watch chain, who was looking for reasons not to
            pay.
        shed:
          found: "{victim.last} has begged a plan of the market hall, and has been walking a bean around it."
          pointer: >
            The watchman gave the plan to {victim.last}, who took it back to where the berries were
            crated.
    denial: From the room they put me in that night, there was no getting outdoors.
    other_denials:
      - I couldn't get outdoors from the room I was in that night.
      - How was I to get outside from that room? Through the wall?
    admits: >
      {self.last} watches your pencil find the way. "I felt the draft. I knew something was open. But
      I'd been told we were all shut in, and it was such a comfortable thing to be told."
    overturns: >
      They call it the checker's carelessness. But one door of the market stood open on the siding all
      evening, and somebody had a clear way to that door.
    props:
      book: Market watchman's book
      opening: >
        Settlement night. Everybody in the berry trade called in. Put each in a room to wait, and made
        my round.
      locked: Doors {doors}, against pilfering. I had the keys.
      wet: Limed the floor of the {room}. Not a footprint in it after.
      watched: Sat in the {room}, watching a rat hole. Nobody came in.
      premises: Terminal Market Hall
      firm: Growers' Fire Mutual
      note: All four exits give on the Orphan Siding. The street shutters are down at night.
      drawn_as: exits
      ways: [wagon door, ice door, porters' door, fire door]
      halls: [sales floor, auction ring, arcade]
      rooms: [banana room, egg room, onion room, scale room, cashier's cage, wire room, crate room, nut room, lunch counter]

  typewriter:
    ask: Where was the order not to ice the car typed?
    answers_hook: "true"
    head:
      name: the order not to ice
      tie: >
        The railroad never issued this. It was under the EMPTY card, on the same tacks, limp with
        steam. Whoever typed it brought it there, and used the hose.
      handed: >
        {self.last} was given a typed order by a brakeman, who had obeyed it and wanted it out of his
        pocket.
      at:
        car: When they took the false card they left what was under it. It is still on the door, by one corner.
        claims: Stuck to the back of the false card is a typed slip. Nobody has peeled it off until now.
        siding: >
          A typed slip has blown along the track and lodged in a switch, where neither force will pick
          it up.
    tail:
      name: the card of typewriter specimens
      seek: The market has had forged orders before, and has a specimen from every typewriter on a card.
      at:
        blotter:
          found: A card of typewriter specimens is pasted inside the cover, from the great artichoke swindle.
          pointer: >
            The specimens were taken by a man with a nightstick, who pasted them in the big book where
            he writes his arrests.
        certificates:
          found: >
            The county keeps specimens of the market's typewriters, so that nobody shall condemn fruit
            without paying.
          pointer: >
            The card was wanted by the county, which had found somebody condemning fruit without buying
            the proper form.
        mortgages:
          found: >
            The seed dealer has a card of the market's typewriters. He wanted to know who had written
            for his growers' balances.
          pointer: The card was last lent to an old seed dealer, who has lent money on every grower's harvest.
    denial: That order came off some typewriter, but not off one that I can unlock.
    other_denials:
      - I can't unlock the typewriter that order came from.
      - Me, type that order? I have no key to the machine!
    admits: >
      {self.last} compares the letters, and then compares them again. "I have the use of it. I do my
      Christmas list on it. You can see why I'd sooner it had been another."
    overturns: >
      They call it the checker's carelessness. The checker prints by hand. This was typed in {finding},
      inside the market, before the car was ever touched.
    planted: >
      {culprit.last} typed it on {framed.last}'s machine, with the spare key, in case blaming the
      checker should not be enough.
    props:
      letterhead: Perishable Freight Service
      note: >
        To all yard and dock hands. This car is bad order and has been unloaded. Do not ice. Do not
        open. Do not bill east. Let it stand until sent for.
      tag: Under the false card, on the car door
      firm: Market Protective Association
      premises: Terminal Market
      machines: [the weighing office, the wire room, the traffic desk, the auction office, the credit office]

  streetcar:
    ask: Where did the person with the steam hose board the streetcar?
    answers_hook: "true"
    head:
      name: the transfer from the hose coupling
      tie: >
        The hose leaked, and whoever used it packed the joint with this. Everyone concerned set out
        from home that evening, so the rider lives near the stop.
      handed: >
        {self.last} was shown a boiled streetcar transfer by the man who minds the standpipe. He
        wanted somebody to see what people do.
      at:
        siding: >
          You unscrew the steam hose from its standpipe. A tag hangs there, with what the fitter found
          in the joint.
        car: >
          The hose is still lying along the roof. A car cleaner has taken something out of its
          coupling, and tagged it.
        shed: >
          {victim.last} has been over the steam hose inch by inch. He has tagged what he found, and
          nobody will look.
    tail:
      name: the marked streetcar map
      seek: Somebody has marked a map of the loop line with where all these people live.
      at:
        shed:
          found: >
            Over the sorting table is a car map. {victim.last} marked it in order to call on each of
            them and apologize.
          pointer: >
            It was {victim.last}, who means to call on each and apologize. He plans his route where the
            berries were crated.
        mortgages:
          found: The seed dealer has marked a car map. He called on them all, begging a little time for the farms.
          pointer: >
            It was an old man who had lent money on the harvest, and went round begging time for his
            debtors.
        garbage-dock:
          found: A car map is tacked up by the chute. Each house marked on it gets a basket at Christmas.
          pointer: >
            Each of them gets a Christmas basket of condemned fruit. The map is kept where such fruit is
            thrown out.
    denial: Work that transfer back to its stop, and it won't be one that I live by.
    other_denials:
      - I don't live by the stop where that transfer was punched.
      - That transfer again? It's from no stop that I live by.
    admits: >
      {self.last} counts around the loop, lips moving. "I use that corner. There's a bench, and I sit
      on it. I suppose I hoped you would count in the other direction."
    overturns: >
      They call it the checker's carelessness. But somebody rode there from home to do it, and was
      thrifty enough to ask for a transfer.
    props:
      company: Market Street Traction
      line: "{district} Loop"
      date: "{night.short}"
      tag: Packed in the coupling of the steam hose
      depot: Car House
      stops: [Box Factory, Pickle Works, Mission Church, Hay Market, Bathhouse]
      note: Names are written at every stop within a walk of home. Setting out, nobody would use another.

  witnesses:
    ask: When did the steam go up from the berry car?
    head:
      name: the three statements about steam
      tie: >
        Steam rose from that car once, and somebody was standing in it, too wrapped in it to be known.
        Fix the moment, and you know when the culprit was missing.
      handed: >
        {self.last} has three statements that the checker took down himself. He has been leaving
        copies with everybody.
      at:
        blotter: Three people came in to report steam. Their statements are under Lost Property.
        shed: "{victim.last} has found three people who saw steam, and written them down in his best hand."
        mortgages: >
          Three of the seed dealer's customers saw something that night. He took it down, as he does
          any promise.
    tail:
      name: the smoke inspector's log
      seek: The new smog office had a man on a roof there all night, keeping a log.
      at:
        certificates:
          found: The smoke inspector shares a county desk with the dump clerk. His log is in the wrong drawer.
          pointer: He is a county man, and shares a desk with the clerk who writes off spoiled fruit.
        garbage-dock:
          found: The smoke inspector perches over the chute. His log is in a lard can, out of the wet.
          pointer: >
            He leaves his log at his post, he says. He chose the spot that ought to smell worst, and
            is puzzled.
        claims:
          found: >
            The smoke inspector has cited the railroad's switch engine. His log has been filed with
            everything else it won't pay.
          pointer: >
            He sent his log to the owners of a switch engine, with a fine. It went to the department
            that says no.
    denial: Find out when that steam went up. I have an alibi for it, whenever it was.
    other_denials:
      - I have an alibi for the minute the steam went up.
      - Whenever that steam went up, I was with somebody, I tell you!
    admits: >
      {self.last} runs a finger along the line. "No. Not just then. I had got my story all ready for
      the puddle."
    overturns: >
      Ice does not melt from carelessness at a particular minute. This went at {finding}, in a cloud
      that three people saw.
    props:
      question: When did you see steam over the berry car?
      witnesses:
        - {who: A melon porter, says: "I had a crate on my neck. {Event}, and {detail}. You don't forget a thing like that."}
        - {who: A woman who gleans, says: "I was under the platform, minding my business. {Event}. {Detail}, God help us."}
        - {who: A mule driver, says: "It was when {event}, because she shied. And {detail}. Ask her."}
      record: Smoke inspector's log
      columns: [Offense, Wind brings]
      events:
        - {logged: Switch engine smoking, told: the switch engine was smoking}
        - {logged: Incinerator flaring, told: the incinerator flared up}
        - {logged: Crates burning, told: somebody was burning crates}
      details:
        - {logged: Onions, told: the wind smelled of onions}
        - {logged: Coffee, told: the wind smelled of coffee}
        - {logged: Stockyard, told: the wind smelled of cattle}
      footing: Every offense is entered, by county time. Steam is not an offense. My nose has been tested.

  wrong-hour:
    ask: When was the steam hose really turned into the car?
    head:
      name: the crate mender's statement
      tie: >
        The hose ran while the pipes played, and they played once. Whoever held it was on top of that
        car for those ten minutes, and nowhere else.
      handed: "{self.last} was asked to sign a petition against bagpipes. Two papers came with it, as evidence."
      at:
        blotter: >
          The one complaint that they did accept that night is about bagpipes. A crate mender's note
          has got pinned to it.
        shed: >
          The co-op took a statement from the crate mender. It is on a nail, with a leaf from
          somebody's diary.
        car: The crate mender has tucked his statement behind the door bar, having tried everywhere else.
    tail:
      name: the clock company's trouble sheet
      seek: Every clock near the tracks is on one company's wire, and it lists their errors on a sheet.
      at:
        siding:
          found: Each sentry box has a rented clock and a trouble sheet. You take the railroad's.
          pointer: A copy goes to each of two little huts, whose tenants like to stop work at the same moment.
        claims:
          found: The clock company's trouble sheet is here. The agent hoped to prove that the berries were late.
          pointer: >
            A copy was sent for by somebody who hoped to show that the shipper had missed a deadline,
            and so needn't be paid.
        mortgages:
          found: The seed dealer has the clock company's trouble sheet. He has been figuring beans on the back.
          pointer: >
            One subscriber keeps every sheet. He lends money on harvests, and has never been able to
            throw away paper.
    denial: Put the right time to those bagpipes, and you'll find me in company.
    other_denials:
      - I was with people at the true time of the bagpipes.
      - Oh, those bagpipes. Whenever they really played, I wasn't alone.
    admits: >
      {self.last} works it out on a crate end. "I'd stepped away by myself just then. People do. I
      didn't think I should be called on to prove it."
    overturns: >
      The railroad timed it by a puddle, and called it a slow leak. It took ten minutes, at {finding},
      to music.
    props:
      setup:
        form: note
        head: Crate Mender's Statement
        text: >
          Nobody was near that car at {official}. But I saw somebody on top with the steam hose, start
          to finish, while that fellow played his bagpipes. Just a shape in the steam.
        signed: His mark
      turn:
        form: log
        head: Nuisance Diary
        subhead: "{night.short}"
        rows:
          Pipes began: "{from} p.m."
          Pipes ceased: "{to} p.m."
        text: The judge allows him ten minutes a day.
      slip: The neighbor who keeps this diary times him by {clock}.
      firm: Trainmen's Time Service

  changed-key:
    ask: Which crate hammer unlocked the ice hatches?
    answers_hook: "true"
    head:
      name: the car inspector's note
      tie: >
        The hatches were locked, and were opened only once that night. Whoever had the hammer that did
        it put the hose in.
      handed: >
        {self.last} has two papers from a car inspector, who was told to lose them and is no good at
        losing things.
      at:
        claims: >
          Behind the note about the tacks is another from the same inspector. They haven't even
          bothered to stamp this one.
        car: The car inspector has left his carbons in the waybill box, with a letter from the builders.
        certificates: >
          The berries had to be certified before they could be thrown out. An inspector's note came in
          with the application.
    tail:
      name: the crate-hammer book
      seek: The five notched hammers are signed for in a book, every time one changes hands.
      at:
        garbage-dock:
          found: The hammer book hangs by the chute, where most of the crates get opened.
          pointer: The book is kept where they throw out the condemned crates. Wear boots.
        blotter:
          found: A notched hammer counts as a weapon, so the desk man keeps the book. It has pear juice on it.
          pointer: Hammers rank as weapons, so the book is at the desk where the market writes up its arrests.
        siding:
          found: The hammer book is in the keg, under the checkerboard. Neither side can now admit to keeping it.
          pointer: >
            Two officers used to keep the book halfway along the track. They have since backed off in
            opposite directions.
    denial: Find the hammer that opened those hatches. It's not one I could have picked up then.
    other_denials:
      - When it happened, I couldn't have had the hammer that opened those hatches.
      - Me, open those hatches? I had no way of getting the hammer just then!
    admits: >
      {self.last} hefts a hammer that isn't there. "I could have had that one. It's for opening lettuce.
      I never looked at the picture on it until this week."
    overturns: >
      They call the checker careless. He locked the hatches, and somebody from the market unlocked them
      with {finding}.
    planted: >
      {culprit.last} picked up the hammer that was signed to {framed.last}, as a stand-in may, and
      took care to leave its marks.
    props:
      keys: [the Rooster hammer, the Mermaid hammer, the Comet hammer, the Bison hammer, the Poppy hammer]
      setup:
        form: report
        head: Car Inspector's Note
        subhead: Little Acre car
        text: >
          Ice hatches were properly locked, and were opened without forcing. That takes the notched
          claw of a market crate hammer. There are five, each stamped with a brand.
      turn:
        form: letter
        head: Polar Car Works
        text: That car has our improved lock. It opens to {one} and {other}, and no others.
      slip: By the marks in the slot, the inspector says, it was the {age} of those two.
      book: Crate Hammers

  borrowed-coat:
    ask: Which cold-room tag was left in the celery?
    head:
      name: the traveling man's note
      tie: Whoever wore the celery held the hose, and was carrying the key that this tag dropped from.
      handed: >
        {self.last} gave a tramp a dime, and was given some papers in return. He said that he didn't
        take charity.
      at:
        garbage-dock: >
          A tramp dines here, better than you do. He has some papers in his hat that he would like
          taken seriously.
        siding: >
          Somebody has been sleeping in the weeds between the two boxes. He has left some papers under
          a can.
        mortgages: >
          The seed dealer is secretary of the Celery Boosters. He has had some distressing
          correspondence.
    tail:
      name: the cold-room key register
      seek: Those tags hang on cold-room keys. There is a register, with a drawing of each.
      at:
        blotter:
          found: The cold-room key register is under the desk man's elbow. It is where they keep their beer.
          pointer: >
            The register is held by the men who guard the market, and who keep their confiscated pears
            on ice.
        certificates:
          found: >
            The county checks who has keys to the cold rooms, and has kept the register to save itself
            the walk.
          pointer: >
            The register was taken by the official who declares things spoiled. He likes to know who
            might be keeping them fresh.
        car:
          found: >
            The cold-room key register has been pitched in among the crates, by somebody who thought
            no one would go in.
          pointer: A porter saw the register thrown through a sliding door, in among the co-op's rotting berries.
    denial: Whatever key that tag fell off, it's no key that I could have had at the time.
    other_denials:
      - At the time, I couldn't have had the key that tag fell off.
      - The tag in the celery again? I had no way of having its key when it happened.
    admits: >
      {self.last} turns the tracing about. "I could have had that key. I was prepared to be suspected. I wasn't
      prepared to have it thought that I'd dressed as celery."
    overturns: >
      It was no carelessness. A tramp saw it done, by somebody dressed as celery, and got three days for
      saying so.
    planted: >
      {culprit.last} borrowed {framed.last}'s key, pulled off the tag, and pushed it well down into
      the pocket.
    props:
      setup:
        form: note
        head: What I Saw
        text: >
          The party with the hose had on the Celery Boosters' parade coat, with leaves up over the
          face. I had been through its pockets at suppertime, professionally, and found nothing.
        signed: A traveling man, sober
      turn:
        form: memo
        head: Celery Boosters
        subhead: "{morning.short}"
        text: Who wore the Stalk? It is badly wilted. You left {thing} in the pocket.
      thing: a zinc cold-room tag
      register_name: Cold Room Keys

  guilty-knowledge:
    ask: Which good-luck charm did the checker leave out of his paid notice?
    head:
      name: the checker's letter to the members
      tie: >
        Only the one who opened that hatch saw what was in it. Whoever spoke too soon of the unprinted
        thing is that person, or had it from that person.
      handed: >
        {self.last} has had a letter from the checker, with a clipping. He has written to everybody he
        can think of.
      at:
        shed: A stack of letters is waiting for stamps. They are all alike, and each has a clipping pinned to it.
        mortgages: >
          {victim.last} has written to the seed dealer too, taking the blame. The old man can hardly
          read it to you.
        claims: The checker's own letter is here, with his advertisement. The agent has underlined "I am sorry."
    tail:
      name: the bonding investigator's notes
      seek: The bonding company's man questioned everybody one afternoon, and timed each remark in his notes.
      at:
        claims:
          found: The bonding company has sent the railroad its notes, with compliments. They are on the same side.
          pointer: >
            He has passed the notes to his opposite number at the railroad, who is also being asked to
            pay.
        car:
          found: The bonding company's man put his head in at the door, once. His notebook is where he dropped it.
          pointer: >
            He went to view the loss afterward, and needed both hands for his handkerchief. He won't
            go back for his notes.
        garbage-dock:
          found: A notebook has been hosed into the gutter. The bonding company's man left by the same route.
          pointer: He lost his notes while asking where the spoiled fruit goes. Somebody showed him.
    denial: I never spoke of anything in that hatch until the whole market had heard of it.
    other_denials:
      - Whatever I said about that hatch, the market knew it first.
      - I only repeated what the whole market knew about that hatch!
    admits: >
      {self.last} reads the time twice. "I said it. Things go around a market like mold around a
      basket. You can never find the berry that began it."
    overturns: >
      A careless man does not furnish an ice hatch like a shrine. Somebody else saw what he had put
      there, and turned on the steam anyway.
    props:
      details:
        - {said: He'd even hung a horseshoe in there., printed: a horseshoe hung there}
        - {said: Fancy sending a bottle of cream along., printed: a bottle of cream rode along}
        - {said: That paper flag would break your heart., printed: a paper flag stood up}
        - {said: "A saint's medal, and much good it did.", printed: a saint's medal was tied on}
        - {said: "Who leaves a silver dollar lying there?", printed: a silver dollar lay there}
      setup:
        form: letter
        head: To the Members
        text: >
          Before locking the ice hatch I put some things in for luck. Afterward I took them away
          unseen. I have named none, except in my advertisement.
        signed: "{victim.initialed}"
      turn:
        form: clipping
        head: Growers' Gazette
        subhead: Paid Notice
        text: I am sorry. I thought it enough that {printed.1}, {printed.2}, {printed.3} and {printed.4}.
      slip: He broke down and told the whole market the rest at {leak}, the day the bonding company's man came.
      notebook: Granite Surety, Field Notes

false_threads:
  torn-half:
    head:
      name: the torn parcel check
      tie: >
        Somebody keeps a bag at the depot, beside the siding, and takes it out only after dark. It would
        hold a wrench, a card and tacks. Whose check is this?
      handed: "{self.last} found half a parcel check in a berry basket, with the checker's tick on it."
      at:
        shed: In a jar marked "Not Ours," {victim.last} has a button, a key and half a parcel check.
        siding: Half a parcel check is standing in for one of the black checkers.
        certificates: Half a parcel check has been certified 33 percent decayed, along with the load it fell into.
    tail:
      name: the parcel room's counterfoils
      seek: The depot's parcel room keeps the other half of every check, in a book.
      at:
        claims:
          found: Somebody has lost an umbrella, so the parcel room's counterfoils are here, being used to deny it.
          pointer: That book has gone upstairs, to the people who explain why the railroad is not liable.
        blotter:
          found: >
            The desk man has the parcel room's counterfoils. He goes through them for anything that
            sounds like food.
          pointer: >
            That book was confiscated, by an officer with no authority in the depot and a cabbage on
            his badge.
    denial: Look up that parcel check, and you won't find my name against it.
    explained: >
      {self.last} takes the stub out of your hand. "It's only what I need for an errand. I can't have
      it at home, and I can't be seen with it here." You ask what errand, and wait.
    props:
      firm: Freight Depot Parcels
      ticket: Parcel check
      terms: One bag, by the month. No livestock.
      found: Picked up by the checker, beside the siding
      holders: Left by
      proxy: May also call
      outsider: A prune salesman
      custody: The bag and its check are given only to a person named here.

  money:
    head:
      name: the crate man's reckoning
      tie: >
        Somebody has been taking cash on the quiet to look away from the siding fence. The checker
        counted everything there. Whoever banked this had reason to want him discredited.
      handed: >
        {self.last} has a crate end with a sheet of figures tacked to it, and thinks you might care to
        add them.
      at:
        garbage-dock: The crate man has left his private accounts in the mattress.
        car: One crate in the load is secondhand. The crate man's accounts are still tucked behind its label.
        mortgages: The crate man buys his nails here, and once paid with the wrong piece of paper.
    tail:
      name: the page of deposits
      seek: The whole produce trade uses one bank, which has the deposits on a single page.
      at:
        mortgages:
          found: The seed dealer is a director of the bank, to his sorrow. He has a page of its deposits.
          pointer: That page is with one of the directors, the one who will lend on a crop and a handshake.
        blotter:
          found: The desk man has a page of the bank's deposits. He likes to know what people can afford.
          pointer: That page was borrowed by a uniformed man, who sets his fines according to what people have.
        shed:
          found: >
            {victim.last} has been given a page of deposits as scrap. He is working out his debts on
            the back.
          pointer: The bank gives its old pages to the growers, who line their crates with them on packing days.
    denial: None of that crate money ever went into any account of mine.
    explained: >
      {self.last} pushes the page away. "They were only going to be burned. I have an expense that I
      don't care to put through the books. It isn't much, but it's regular." You ask what it is.
    props:
      heading: Empties, over the fence
      received: From the kindling man
      fee: Less, for my back
      remark: For not counting the pile. Nobody is hurt by it but the termites.
      bank: Produce Exchange Bank
      accounts: Two weeks of deposits, before the picking

solution: >
  At {hour} {culprit.name} climbed onto the co-op's car and ran a steam hose into the ice.
  {culprit.he} tore down the card that {victim.name} had tacked up, and put EMPTY in its place. A wire
  went to {subject.formal}, who let twelve hundred crates rot, and arranged for them to do it on
  nobody's ground.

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
