titles: [Seven Years to Flower, The Last Parcel, The Red Side Out]
hook: The most careful orchid grower in California dies in her own fumigated greenhouse, on an acre she wouldn't sell.
content_note: A death by poison gas; people losing their homes.
scene: the Fernleigh Nursery
deed: the killing
days_ago: 12
victim: {sex: woman, age: 66, role: owner of the Fernleigh Nursery, title: Mrs., fate: Dead}

story: >
  {victim.name} grew corsage orchids at the Fernleigh Nursery, the last lighted place on her stretch
  of {street}. All her neighbors have sold. On {night.weekday}, {night.day}, she died in Greenhouse
  Three while it was full of cyanide, for the thrips. The county says she misread her own warning
  sign and walked in.

clients:
  studio:
    sex: man
    age: 58
    role: greensman at Alhambra Pictures
    opening: >
      {client.name} builds jungles for Alhambra Pictures, and leaves a little of one on your carpet.
      For twenty years he rented his orchids from the same woman. "She made me wash my hands to look
      at them," he says. "She made an archbishop wash his hands. The front office says I can put you
      down as fertilizer."
    angle: >
      {client.formal} proposed to her every year, and every year she said after repotting. This time
      some men paid him two hundred dollars to try again, and to mention how nice it would be to
      live at the beach. She said she would think about it.
  lawyer:
    sex: woman
    age: 34
    role: executor of the dead woman's will
    opening: >
      {client.name} has just passed the bar, and has one estate. It is an acre of glass, and she has
      been watering it herself. "I had an offer for the land at eight that morning," she says. "They
      didn't find her until half past. I looked it up, and there isn't a form for that."
    angle: >
      {client.formal} drew the will herself, and left out a line. It was to say that the land must
      never be sold. She noticed a week later, and asked an older lawyer at a party whether it
      mattered. He asked which parcel that was.
  newspaper:
    sex: woman
    age: 69
    role: garden editor of the Sunday Argus
    title: Mrs.
    opening: >
      {client.name} has written "Over the Fence" for the Sunday Argus since 1924. She pinches a dead
      leaf off your geranium. "I sent in eight hundred words on an old enemy of mine, who was the
      most careful grower in California. They ran a piece on mulch. I have never been cut before,
      and I want to know what I said."
    angle: >
      {client.formal} lived four doors from the nursery, and was the first to sell. She got a bonus
      for writing that the soil there was worn out. Thirty families read it and believed her. It is
      the best loam in the county.
  family:
    sex: man
    age: 40
    role: the dead woman's son
    same_surname: true
    opening: >
      {client.name} has come from Duluth, where he sells furnaces and keeps no plants. He has a
      photograph of a board, red on one side and green on the other. "I painted that when I was
      twelve. She made me do it over three times. Mother could tell forty kinds of white apart. They
      say she mixed up these two."
    angle: >
      {client.first} signed a paper last month, saying that his mother was getting vague and ought
      to have a guardian. A man flew to Duluth with it. He hadn't seen her in six years. That paper
      is the county's whole reason for thinking she misread anything.
  cop:
    sex: man
    age: 55
    role: captain of the rescue squad
    title: Captain
    opening: >
      Captain {client.name} of the police rescue squad has gone into a dozen gassed greenhouses, and
      coughs before each sentence. "When they blunder in, you find them well inside, facing away.
      This one was at the door, facing out. I put that in my report. It came back to me with that
      page retyped, and a nice note."
    angle: >
      {client.formal} owned two lots on {street}, bought for his old age. He was paid triple for
      them, provided that the whole row sold. The check cleared the week she died. He has not been
      able to spend it or send it back.
  yourself:
    opening: >
      Once a year you buy one white orchid and take it to a cemetery. The woman who sells it has
      never asked who for, or raised the price. Today you drive out as usual. The houses on both
      sides of the road are gone, there's a chain across her gate, and your box is on the step with
      your name on it.
    angle: >
      A while ago a realty firm paid you fifteen dollars for a routine job: the habits of an unnamed
      owner, Parcel 41. You did it by telephone, from her suppliers. One line of your report gives
      the nights she fumigates.

stakes:
  lapd: The police pension board has put every cent into the freeway strip, without a vote. If the route moves, two thousand patrolmen will retire on bean fields.
  bureau: The freeway route came out of a secret plan for emptying the city under atomic attack. Of six numbered copies, the Bureau's has been to a realty office.
  studios: A studio has bought up {street} to keep the freeway on it. The engineers' second choice runs through Stage 9 and the Western street.
  mob: The syndicate has the freeway's land, the wrecking contract and the gravel. It borrowed the money in Chicago, where they do not grant extensions.
  city-hall: The city will buy the freeway strip at ten times what it cost. The people who will vote the price and the people who will get it can share a cab.
  press: A newspaper has been calling the neighborhood a slum for a year, while its publisher bought it. The editorial demanding a freeway is already in type.

stages:
  pattern: >
    Forty parcels have been bought up, in a strip three hundred feet wide and dead straight. No
    seller gets full payment until the forty-first signs. You call on the people who had been
    pressing {victim.formal} hardest.
  actor: >
    The strip is a freeway that hasn't been announced. Eleven dummy buyers hold it for
    {subject.name}, {subject.role}, who saw the map two years early. {subject.he} once sent
    {victim.formal} a box of candy, and got it back with a note about ants.
  motive: >
    An accident goes through probate in a month. A murder ties up the land until after the trial,
    and by then both map and buyers will be public. {subject.formal} had asked only for a signature.
    Told what had been done instead, {subject.he} had the hasp taken off the greenhouse door.
  proof: >
    {victim.formal} wrote everything on plant labels. You pull two hundred from the pots in her
    kitchen and lay them out by date: each offer, each threat, each license number. The last says
    that {subject.last} came in person, and showed her the map.

suspects:
  - sex: man
    age: 36
    role: the nursery foreman
    place: the Wholesale Flower Market
    traits: [veteran]
    motive: He stood to gain if {victim.formal} sold.
    secret: He collects orchids from fresh graves and sells them a second time.
    hint: The nursery's boiler failed three times this year. Only one employee was trusted to tend it.
    approach: >
      {self.name} still comes every day, unpaid, to work the ventilators. He wears a Seabee cap, and
      makes you step in a pan of disinfectant.
    found: >
      "You start at the far end and walk backward, scattering. Ninety seconds to the door. She'd
      done it every month for thirty years, and she hung the red side out before she so much as
      opened the can. She wouldn't trust me with it."
    failed: >
      "There used to be a hasp on that door, for the wind," he says. "I don't know when it went." He
      turns on the hose.
    truth: >
      He has been twelve years a foreman, counting the war, and never allowed to make a cross.
      {subject.formal} offered him five acres to discourage {victim.formal}. He let the boiler go
      out. "She knew. She said she'd tell every grower in the state, once she could spare me."
    target: >
      {self.name} turned the compost last week, and forked up the hasp from the greenhouse door. He
      has it in his lunch box, just as he found it, wrapped in a handkerchief belonging to
      {faction.man}.
    spare: >
      {self.last} has gone to work for a sod farm, where he mows. He can be flagged down at the end
      of a row.
    statement:
      opinion: She taught me all I know, and stopped just short of what she knew.
      aside: The plants have been sulking ever since.
    guilty: >
      {self.first} had let her boiler go out, for pay, and she meant to tell every grower in the
      state. He came to plead. She called through the glass that he had left a hose uncoiled. He put
      the pin in the door's hasp, and coiled the hose.
    lie:
      says: I never sold a flower in my life that didn't come straight off her benches.
      paper:
        form: letter
        head: Bon Ton Florists
        text: >
          {self.formal}, the six orchids you sold us were lovely. But one had a card wired under the
          ribbon, and the debutante would like to know who Beloved Grandfather is.
        signed: The manager
      caught: >
        {self.last} shuts off the water. "An orchid's good for two weeks, and the dead only need it an
        hour. I go over the cemetery wall with a shoe box. I grew those. I can't stand to see them
        left out."
    unmasked: >
      He looks at the thermometer, and lets the ridge vent down one notch. "She didn't pound, at
      first. She tapped, the way she would if you were overwatering. Then she went and put the glass
      over her seedling, and came back." He wipes his hands down his apron. "And I thought, I'd never
      have remembered that. She was right, all twelve years. I wasn't ready." He hangs the crank where
      it goes. "They want misting at four. Not the buds."

  - sex: woman
    age: 59
    role: the former next-door neighbor
    title: Mrs.
    place: the Egg Producers' Co-op
    traits: []
    motive: She sold her house, and blames {victim.formal} for what followed.
    secret: She writes poison-pen letters to strangers, and mails them from distant boxes.
    hint: For thirty years somebody passed eggs over the fence. Lately they had been coming faster, overhand.
    approach: >
      {self.formal} lives in a trailer behind her son-in-law's, with a dining table for twelve roped
      on the roof. She talks through the screen.
    found: >
      "We nursed each other's husbands. I said, {victim.first}, it's only dirt, you can put the
      things on a truck. She said they don't like being moved. I said, do I?" She picks at the
      screen. "She gave me a cutting."
    failed: >
      "Her eyes were as good as mine. She could see a hen on her side of the line at dusk." Someone
      calls her to do dishes.
    truth: >
      She took a tenth down and let them wreck the house. {subject.formal} told her privately that
      the rest would come the day {victim.last} signed, and that old friends can be so persuasive.
      "Nine thousand dollars. I wash in a bucket, and she's over there misting."
    target: >
      {self.name} watched that road from her kitchen until the day they took the wall off. Her
      feed-store calendar lists every call paid on the nursery by {faction.man}.
    spare: >
      The trailer has been towed to another son-in-law's. You can pick it out from the highway by
      the table.
    statement:
      opinion: Thirty years we shared a clothesline, and I never once saw her give in.
      aside: I took a ham over, and then there was nobody to give it to.
    guilty: >
      {self.first} would not be paid for her wrecked house until the nursery sold. She had only come
      to look at where her kitchen was. The greenhouse was lit up, warm as a parlor, with
      {victim.first} inside, humming. {self.first} has shut up hens every night of her life.
    lie:
      says: I've never been one for writing letters; anything I have to say, I say over the fence.
      paper:
        form: receipt
        head: Corner Drug and Postal
        subhead: Account of {self.formal}
        rows:
          Stamps, this month: Ninety
          Envelopes, plain: Ninety
          Society Blue Book: One
        text: Sorry, we cannot get a pen that disguises the hand.
      caught: >
        {self.formal} unhooks the screen. "I pick women with big houses, and tell them what their
        husbands are up to. I make it up. I like to think of them going from room to room."
    unmasked: >
      "I was standing where my stove was," she says. "I'd put my hand out for the kettle. And there
      she was, all lit up and dry, humming, with a roof." She rubs at the screen with her apron. "It's
      the same hasp I had on the hens. My husband put them both up, the one Saturday. Your fingers
      just do it." Inside the house, someone is calling her to the dishes. "That cutting she gave me
      has taken. I've tried not watering it."

  - sex: man
    age: 45
    role: the land buyer
    place: the Do-Si-Do Barn
    traits: [callous, rackets]
    motive: He made {victim.formal} four offers, and needed a yes.
    secret: He sits in the vacant lot where he was born, which he himself cleared.
    hint: "{victim.formal} scraped her pots with one man's business cards. Each had a higher figure on it."
    approach: >
      {self.name} works out of a tan sedan, with a notary's seal on the dashboard. He opens the
      passenger door and asks if you own or rent.
    found: >
      "There's one in every tract. We call them stumps. Usually it's a widow with a dog buried
      somewhere. I went to four times the value. She said come back when the thing blooms. I said
      when's that? She said it hadn't told her."
    failed: >
      "I buy for a client who likes long, narrow farms," he says. He starts the motor, and lets you
      out a mile from your car.
    truth: >
      He used to break leases with a crowbar, until {subject.formal} bought him a suit. He
      guaranteed the whole strip by a certain date, and has drawn and spent the commissions. "I've
      got till the first. After that they send around somebody like me."
    target: >
      {self.name} has a road map with one ruled pencil line on it, and knows it's worth more than
      his life. He can swear to who held the ruler: {faction.man}.
    spare: >
      The sedan has been seen in orange country, going slowly past small farms. {self.last} lunches
      at whichever counter has a view of a widow.
    statement:
      opinion: Nothing personal, but she was sitting on other people's money.
      aside: She'd be alive and in a nice duplex if she had listened.
    guilty: >
      {self.first} had already spent his commissions. He held a fifth offer against the glass, and
      {victim.formal} shook her head. He pinned the hasp and uncapped his pen, thinking she would
      nod, and he would open up. He has always been good at judging how long people can hold out.
    lie:
      says: I've got no feeling for real estate; once a lot's cleared I never look at it again.
      paper:
        form: memo
        head: Vacant Lot Patrol
        rows:
          Lot: Cleared 1939. Front steps remain
          Former owner: Widow {self.last}
        text: Tan sedan here again. Driver sits on the steps. Wipes his feet first.
        signed: Night man
      caught: >
        {self.last} cuts the motor. "I was born there. It was my first job, and I got her out for nine
        hundred. She'd have taken eight." He watches the road. "There's a place on the second step
        where I dropped a flatiron."
    unmasked: >
      He gets out the fifth offer and smooths it on the wheel. There is whitewash on the back.
      "Everybody has a number. It isn't always money. I figured hers for forty seconds. I had the pen
      uncapped, I had my other hand on the pin." He shows you how. "She read it. That's what gets me.
      She put on her glasses, in that stuff, and read it through, and shook her head." He takes the
      key out of the dashboard. "It was a good offer."

  - sex: woman
    age: 51
    role: the pastor of the corner chapel
    title: Rev.
    place: the county jail
    traits: [church]
    motive: She had been praying for {victim.formal} to sell.
    secret: She has lost her faith, and tells it to priests in other people's confessionals.
    hint: Three Sundays running, a signboard down the road announced a sermon on Naboth's vineyard.
    approach: >
      {self.formal} is pacing a concrete slab among upright steel rods. She tells you that you're
      standing in the choir, and to mind the baptistry.
    found: >
      "She gave us flowers for the altar every week, the spotted ones she couldn't sell. I knelt
      with her in that potting shed and asked for guidance. I received it at once. She said she
      hadn't heard anything."
    failed: >
      "Most of my people signed because I told them to," she says. "I had been given to understand
      it was for a park." A cement truck backs in.
    truth: >
      {subject.formal} pledged her a temple if she would bring in her whole flock's deeds. She
      preached twenty-six families out of their homes. "{victim.first} had found out about the
      pledge. She meant to stand up on Sunday, when we ask if anyone has a testimony."
    target: >
      {self.name} was given her sermon topics in advance, typed, with the parcel numbers of those
      who needed to hear them. They came in the collection plate, from {faction.man}.
    spare: >
      Work on the temple has stopped. {self.formal} is preaching in a tent by the river, and is
      alone there most afternoons, straightening chairs.
    statement:
      opinion: She was a good woman who thought the Garden of Eden had been badly run.
      aside: I preached her funeral, and nobody has said it wasn't handsome.
    guilty: >
      {self.first} had preached her flock out of their homes for the price of a temple, and
      {victim.formal} meant to tell them. The pastor stood at the greenhouse door and asked to be
      stopped, by any sign. Then she pinned the hasp and asked again. Knocking didn't count.
    lie:
      says: I have never had one hour's doubt, or needed any church but my own.
      paper:
        form: letter
        head: St. Monica's Rectory
        subhead: To {self.formal}
        text: >
          This umbrella has your name in it. It was left in the third confessional, as were your
          gloves at St. Agnes. We ask nothing, but Father is in on Thursdays too.
        signed: The housekeeper
      caught: >
        {self.formal} sits down on a keg. "Not a word of it, since 1944. I have to tell somebody, and
        they aren't allowed to repeat it. Then I come back here and preach, and I have never been
        better."
    unmasked: >
      She stands where the pulpit is to go. "I said, Lord, if you are there, stay my hand. It seemed a
      fair test. I made it so easy for Him; it was only a little pin. A dog could have barked." The
      wind hums in the steel rods. "And then there came a knocking. Behold, I stand at the door and
      knock. I've preached on it a dozen times. And I thought, no, that's only {victim.first}." She
      takes off her collar. "It has been very quiet since."

  - sex: woman
    age: 29
    role: the state office draftswoman
    place: the Braille Guild
    traits: [federal]
    motive: She told {victim.formal} something, and wished she hadn't.
    secret: She paints enormous pictures on the walls of a storm drain.
    hint: One customer bought a single flower every state payday, and always had drawing ink on her cuff.
    approach: >
      {self.name} eats her lunch on the steps of the State Building, squaring the crusts. She drew
      invasion maps in the war, and still sits facing outward.
    found: >
      "I went the first time because I'd inked right through her. It's only a little rectangle, on
      the sheet. I wanted to see what it was." She folds the wax paper. "It was so warm in there. I
      kept going back."
    failed: >
      "No route has been adopted," she says. "There are only studies. Some studies are in pencil,
      and some are on linen." She won't say which this is.
    truth: >
      She made one extra tracing of a highway map, and {subject.formal} gave her five hundred
      dollars for it. Later she confessed to {victim.formal}. "I thought she'd be grateful, and
      sell. She said I had two weeks to tell my chief. It's ten years."
    target: >
      {self.name} puts one tiny false creek in every copy she makes, so as to know it again. She can
      prove which tracing went to {faction.man}, and she saw him pocket it.
    spare: >
      {self.last} has been sent to count cars at a desert crossroads. There are about nine a day,
      and she'll be glad of yours.
    statement:
      opinion: She was the straightest person I ever met, and I work with a ruler.
      aside: I have her last flower in my icebox, and it won't die.
    guilty: >
      {self.first} had sold the freeway map, and {victim.formal} had given her two weeks to confess.
      She came to ask for longer. Through the glass the old woman held up four fingers. {self.first}
      has always been neat about mistakes. She pinned the hasp, and turned her back.
    lie:
      says: I have no imagination; I've never drawn a line that I wasn't told to.
      paper:
        form: memo
        head: Flood Control District
        subhead: Drain No. 9
        text: >
          More horses on the walls, forty feet long, in house paint. Crew has asked not to scrub them.
          Found below was a lunch box, with crusts cut square, and a State Building pass for
          {self.initialed}.
      caught: >
        {self.last} goes pink. "I go down with a lantern. There isn't a straight line in them, not
        one. They wash off every winter." She waits. "Did it say the crew asked? It said that?"
    unmasked: >
      She lines up the wax paper with the edge of the step. "When you spoil a sheet, you don't rub.
      You take a razor and lift off the top of the linen, and then it never happened. I'm known for
      it." She presses the fold with her nail. "I counted to three hundred, facing the road. I thought
      that when I turned around it would be a little rectangle again." A drop falls on the paper, and
      she looks to see if it will run. "It keeps being a greenhouse."

places:
  - name: Greenhouse Three
    id: greenhouse
    uses: EYE
    traits: [altered, violent, confined]
    hint: Of all her glass doors, one has been freshly painted, and on the outside only.
    found: >
      The glass has wire in it. The inside of the door is dented all over, at the height of a
      trowel. Outside are four screw holes, puttied. On the nearest bench, one plant is under a bell
      jar. She stopped to cover it.
    failed: >
      It hasn't been aired as well as they said. You taste almonds, and spend the next half hour
      sitting on the lawn.
    target: >
      Somebody leaned on the door while its paint was wet, to inspect the job. He left a handprint
      with a lodge ring in it. The ring is worn by {faction.man}.
    spare: >
      Greenhouse Three has been sold to a tomato grower, in sections. The door is leaning against
      his barn.
  - name: The empty street
    id: street
    uses: LEGS
    traits: [altered]
    hint: The mailman's route used to take him all morning. Lately it was one stop.
    found: >
      Front walks lead up to nothing, between roses that are still blooming. You find a stake with a
      rag on it, and sight along to the next. They run for two miles, through forty foundations and
      the middle of her kitchen.
    failed: >
      You step on what was somebody's cesspool cover. The dogs that were left behind gather round
      the edge to look.
    target: >
      One house has been left standing, with a chair at the upstairs window, facing the nursery
      gate. There are months of sandwich papers. The delicatessen delivered them to {faction.man}.
    spare: >
      The street is fenced and guarded now. The houses themselves are on blocks in a mover's yard,
      in their old order.
  - name: The irrigation culvert
    id: culvert
    uses: LEGS
    traits: [water, confined]
    hint: "{victim.formal} had begun buying water by the barrel, though she owned a share in the ditch."
    found: >
      You crawl sixty feet up the pipe that fed the nursery. It has been plugged with sacks of
      cement. Somebody small has been at the plug with a hammer and chisel, night after night, and
      had about four inches to go.
    failed: >
      Upstream, a man opens a gate. You come out the way you went in, but faster, with a quantity of
      watercress.
    target: >
      The nursery's water was stopped with cement, and one sack still has its tag. Twelve sacks,
      rush, no job number, to be left at the ditch for {faction.man}.
    spare: >
      The pipe has been dug up whole, plug and all. It's lying in the flood control yard, waiting
      for someone to claim it.
  - name: The model in the Auto League's attic
    id: model
    uses: EYE
    traits: []
    hint: "{victim.formal} came home from a lecture on the City of Tomorrow in a very bad temper."
    found: >
      Under a dust sheet is the whole city in plaster, as of 1970. You find {street} by the hills.
      Eight lanes of gray ribbon run down it, and where the nursery should be there is a
      sponge-rubber tree.
    failed: >
      A guide catches you on the stairs and puts you in with a school party. You learn that by 1970
      there will be no traffic.
    target: >
      The model's freeway has been moved; the old glue shows. It used to run through a golf course.
      The model maker penciled underneath who told him to shift it: {faction.man}.
    spare: >
      The model has gone to the county fair, in six crates. The crate you want is behind the poultry
      building.

records:
  - name: The county recorder's deed index
    id: deeds
    keeper: city
    traits: [institutional, financial]
    hint: "{victim.formal}'s neighbors sold to eleven different strangers, who all used the same green fountain pen."
    found: >
      The buyers are a manicurist, a caddy, an invalid and eight more like them. Every deed has the
      same notary. Each holds back nine-tenths of the price until "all parcels in Schedule A" are
      in. Hers is last on the schedule.
    failed: >
      The volume you want is at the bindery. So are the ones on either side, and the index to the
      bindery.
    target: >
      A deed for Parcel 41 was lodged for recording two days after she died, then hastily withdrawn.
      The fee was refunded to {faction.man}, who waited in line for it.
    spare: >
      The pages have been razored out. A title company copies every deed by hand, though, and its
      girls take lunch at one.
  - name: The county's poison register
    id: poison
    keeper: city
    traits: [institutional]
    hint: The report says {victim.formal} forgot she had fumigated. She had to give somebody notice, every time.
    found: >
      Growers must give notice before using cyanide. Hers go back thirty years without a blot. The
      last one names the house, the date and the ounces, and adds, "Shall do it myself, as usual."
      She could hardly have come on it by surprise.
    failed: >
      The inspector asks where you've been walking, looks at your cuffs through a lens, and
      quarantines your trousers.
    target: >
      {victim.formal}'s last fumigation notice has been stamped NOT RECEIVED, right over the stamp
      that says RECEIVED. The clerk is unhappy about it, and has noted that it was done for
      {faction.man}.
    spare: >
      The register has been called in. The fire station gets a postcard of each notice, and uses the
      backs for cribbage scores.
  - name: The sanity petition
    id: petition
    keeper: police
    traits: [institutional]
    hint: A month before {victim.formal} died, two strangers came to ask her who was President.
    found: >
      The sheriff's lunacy detail was asked to find her incompetent. The grounds: talks to plants,
      and has refused four times what her land is worth. The examiners reported her the sanest
      person they'd met that year. One bought a corsage.
    failed: >
      The deputy asks how long you have felt that people are hiding things from you. He begins
      writing it down.
    target: >
      The petition names a guardian for {victim.formal}, to have full power of sale. He describes
      himself as an old friend of the family, and misspells the family. He is {faction.man}.
    spare: >
      The file is sealed. One of the examiners kept his notes, and can be found most days at the
      orchid show.
  - name: The Orchid Society's stud book
    id: stud-book
    keeper: private
    traits: [institutional]
    hint: "{victim.formal} was waiting for something. Her fellow fanciers have it registered, with a number and two parents."
    found: >
      Seven years ago she registered a cross, made the week her husband died. One seedling lived. It
      can't be moved while in bud. Her latest letter reports a sheath, and says, "When I have seen
      it they can have the place, and welcome."
    failed: >
      The registrar asks if you grow. You mention a geranium. She says that the library is for
      members.
    target: >
      Someone wrote to ask how soon {victim.formal}'s last seedling must flower, and whether it
      could be hurried. The Society answered that it could not. The reply was addressed to
      {faction.man}.
    spare: >
      The Society's volume is missing. Every cross is also reported to England, and the British
      consul's wife takes the list.

clues:
  hour:
    settled: She cracked a pane in falling. A surveyor out sighting on the North Star, chronometer in hand, heard it go at exactly {hour}.
    official: The report puts her death at {official}, reckoning from how badly the chop in her oven had burned.

threads:
  torn-half:
    ask: Which road pass was used to wedge her door?
    answers_hook: true
    head:
      name: the stub from the hasp
      tie: The pin was loose in the hasp, and she was shaking the door. Whoever shut her in took this from a pocket, and wedged it tight.
      handed: "{self.last} was stopped by an odd-job man who can't sleep. He wanted somebody else to have what he had found in a hasp."
      at:
        greenhouse: Whoever unscrewed the hasp let something drop out of it. It has been painted to the sill, and peels away.
        culvert: The screws from a hasp have been thrown up the pipe, in a tobacco tin. A wad of pasteboard is in with them.
        poison: The inspector bagged everything near her door, to test for residue. One bag holds a stub, bitten by a hasp.
    tail:
      name: the wreckers' pass book
      seek: The wreckers have closed the road, and keep half of every pass in a book.
      at:
        street:
          found: The wreckers' pass book is in a bathtub on somebody's lawn, with a shingle over it.
          pointer: Their gateman leaves the book wherever he had lunch. He likes front porches, and has forty to choose from.
        deeds:
          found: The wreckers have filed a lien for their pay, and attached the pass book to show that they guarded the place.
          pointer: They have not been paid, and have lodged the book with their lien, where all claims on land are written down.
        model:
          found: The wreckers' pass book has been borrowed for a traffic count. It is propping up the harbor.
          pointer: Some motoring boosters borrowed the book. They are counting today's cars, to know how many toy ones to glue down.
    denial: Match that stub to any pass in the book, and my name won't be on it.
    other_denials:
      - My name is nowhere on the other half of that road pass.
      - Oh, go and match that stub. You won't find me on its pass.
    admits: >
      {self.last} unfolds the stub, and it folds itself up again. "Yes, I could draw that pass. One
      had to have something, to get down the road. I heard what it was used for, and I couldn't say
      so."
    overturns: She did not walk in by mistake. She tried to walk out, and pass {finding} was folded in four to see that she couldn't.
    planted: "{culprit.last} had signed out {framed.last}'s pass, so as not to be on the gateman's list, and saw a second use for it."
    props:
      firm: Atlas Wrecking
      ticket: Road pass
      terms: Enter at own risk. Beware of cellars.
      found: Folded in four, with the print of a hasp pin in it
      holders: Issued to
      proxy: May also draw
      outsider: A gas man, since retired
      custody: The gateman gives a pass only to a person named here, and knows them all by sight.

  print:
    ask: Which car stood outside while she was shut in?
    answers_hook: true
    claims: [arrival]
    head:
      name: the picture of a tire mark
      tie: She limed the back lane just before she fumigated. One car used it that night, and only its driver got out. Those footsteps go to her door, and wait there.
      handed: "{self.last} was shown a picture by a rescue-squad man, who asked if it meant anything and then was afraid to take it back."
      at:
        poison: The inspector recorded a tire mark in her lane, in case it had brought in nematodes.
        street: A boy who used to live here plays detective among the cellars. He has done one good piece of work, and wants a dime.
        stud-book: A member drove out next morning to rescue the plants. She noticed something in the lane, and sent it in with her report.
    tail:
      name: the garage's tire cards
      seek: The realty firm lends cars to anyone who might persuade her. A garage keeps cards of the treads.
      at:
        model:
          found: The League's garage services the realty firm's cars. The model maker has borrowed its cards, to get his tires right.
          pointer: It is a motor club's garage, and the cards have gone upstairs to a man who carves tires the size of aspirins.
        deeds:
          found: The realty firm has mortgaged even its cars. The garage's cards are filed with the mortgage, to identify them.
          pointer: The cars have been mortgaged, and the cards went along to be entered by book and page.
        culvert:
          found: Somebody has thrown away the realty firm's garage cards. They have fetched up against the plug, quite dry.
          pointer: The garage man was told to lose his cards. He dropped them in a ditch, and watched them float into the dark.
    denial: Find the car that stood in her lane; it won't be one I have a key to.
    other_denials:
      - I have no key to the car that stood in her lane.
      - Me, park in her lane? I have no key to that car!
    admits: >
      {self.last} follows the tread around the card. "They gave me a key. They gave out keys like
      calendars. I was ashamed of having taken it, long before I had a reason to be."
    overturns: The county says that nobody was near. But {finding} stood in the lane with its driver at her door, and nobody went for help.
    planted: "{culprit.last} took {framed.last}'s car with the spare key, so that any neighbor who was left would remember the wrong caller."
    props:
      mark: tire
      found: In fresh lime, the lane behind Greenhouse Three, {morning.short}
      firm: Auto League Garage
      account: Sunny Acres courtesy cars
      things: [the green coupe, the gray sedan, the station wagon, the black roadster, the blue pickup, the maroon club coupe]
      custody: The cars are kept locked. Only those named have keys, and may not lend them.
      idle: On blocks since last month

  streetcar:
    ask: Where did the killer board, to come back and cover the glass?
    answers_hook: true
    head:
      name: the transfer from the sacking
      tie: Before she was found, somebody rode straight from home, hung a sack over her door, and dropped this. Of your suspects, only the killer knew there was anything to cover.
      handed: "{self.last} was given some of the nursery's old sacks, and shook a tagged streetcar transfer out of one."
      at:
        greenhouse: A sack lies under the bench, with two nail holes in it. The rescue squad has tagged what was caught in its hem.
        petition: The deputy has added a sack to the file, as proof that she hung rags about. It came with a tagged transfer.
        poison: The inspector impounded a sack from her door, for airing. He has kept what fell out of it.
    tail:
      name: the marked car map
      seek: Somebody has mapped that car line, and marked who lives by each stop.
      at:
        model:
          found: A map of the car line is tacked to a rafter, marked with who rides it. It is headed TO BE REMOVED.
          pointer: The conductor says the map was made by men with motoring badges, who were building a plaster city without streetcars.
        street:
          found: The mailman has tacked a car map to the last pole standing, to show where everybody can be found now.
          pointer: The map is the mailman's work. He put it up where his route used to be, for anyone who comes looking.
        stud-book:
          found: She sent the Society a car map, marked with everyone who might be asked to water if she were taken ill.
          pointer: "{victim.formal} made the map herself, of people who could come and water, and lodged it with her fellow fanciers."
    denial: Work out where that transfer was punched, and it won't be any stop I live by.
    other_denials:
      - I don't live by the stop where that transfer was punched.
      - Why wave that transfer at me? I don't live by that stop!
    admits: >
      {self.last} counts along the track, and then counts back. "I do get on there. So do a dozen
      other people. I didn't want to be the one you could put a name to."
    overturns: The county says that nobody knew she was in there. But somebody rode out from the {finding} stop before she was found, to cover the glass.
    props:
      company: Valley Electric Railway
      line: "{district} Loop"
      date: "{morning.short}"
      half: A.M.
      tag: Caught in a sack, hung over the door of Greenhouse Three
      depot: Car Barn
      stops: [Packing House, Dairy, Grange Hall, Reservoir, Ostrich Farm]
      note: >
        Names are marked at every stop within a walk of that person's home. Nobody starts from any
        other.

  photograph:
    ask: When did she begin pounding on the door?
    head:
      name: the amateur's night picture
      tie: The man who took this heard pounding start up behind him, at the nursery, and supposed it was wreckers. Her killer had just fastened the door, and was standing at it.
      handed: "{self.last} was offered a view of the old neighborhood by a camera-club man, who told the story of it and then couldn't take the money."
      at:
        model: A camera-club man has sent in a study of blight, for the Before display. His letter apologizes for the noise.
        stud-book: A member who goes in for night photography has sent a print for her memorial page, with a troubled letter.
        petition: A man brought the sheriff a snapshot and a story about pounding. Anything with her name on it goes in here.
    tail:
      name: the yard watchman's book
      seek: The salvage yard in the picture has a watchman, who writes everything in a book.
      at:
        street:
          found: The watchman has moved into a pantry that the wreckers missed. His book is on the jam shelf.
          pointer: He has set up housekeeping in somebody's old pantry, with roses at the door and no neighbors for two miles.
        culvert:
          found: The watchman comes here to drink in the cool. He has left his book on a ledge, under the bottle.
          pointer: He hides it with his bottle, up a pipe. His knees are always muddy, and he smells of watercress.
        poison:
          found: The inspector took the watchman's book, to learn whether any gas had drifted. He read only the weather.
          pointer: A county man borrowed the book, wanting to know which way the cyanide blew.
    denial: Find the minute she was shut in, and I'll tell you who had me in sight.
    other_denials:
      - I was in somebody's sight at the minute she was shut in.
      - Shut her in? Whenever it was done, I had a witness!
    admits: >
      {self.last} looks at the picture, at the edge where the nursery would be. "Nobody can speak for
      me then. They only asked about the chop. I let them go on asking about it."
    overturns: The county timed her death by a burnt chop. At {finding} she was alive, at the door, and asking to be let out.
    props:
      view: yard
      sign: Salvage
      things: {blind: the office blind, door: the shed door, truck: the lumber truck, lamp: the yard lamp}
      caption: The wreckers' yard, opposite Fernleigh, {night.short}
      record: Atlas Wrecking, Night Book
      place: Salvage yard, {night.date}
      occasions: Fellow with a tripod came and took a picture at these times only.
      aside: Somebody's old cat, looking for a porch.

  wrong-hour:
    ask: When did the man under the hydrant see her shut in?
    head:
      name: the note from her mailbox
      tie: The shape at her door was fastening it. Whoever that was, nobody else had them in sight while the hydrant ran.
      handed: "{self.last} has been taking in the dead woman's mail, since nobody else will. One piece had no stamp."
      at:
        street: Hers is the only mailbox left, and the flag is up. Inside are a note and a water crew's carbon.
        culvert: Somebody has been sleeping in here. He has left a note that he meant to deliver, and a carbon that he picked up.
        petition: A tramp brought the sheriff two papers, and was held three days for observation. The papers are still being held.
    tail:
      name: the clock service's trouble sheet
      seek: The pump houses rent their clocks, and the firm lists the wrong ones on a trouble sheet.
      at:
        deeds:
          found: Every deed is stamped with the minute, so the recorder gets a sheet whenever the rented clocks go wrong.
          pointer: A sheet always goes to the county office where it matters which of two land buyers came in first.
        stud-book:
          found: The Society rents a clock to time its judging. The registrar has kept the trouble sheet, to contest a ribbon.
          pointer: One sheet was demanded by a club of flower breeders, after a blue ribbon was lost by two minutes.
        greenhouse:
          found: Her ventilators ran off a rented clock. The firm's trouble sheet has been slipped under the door, addressed to her.
          pointer: The firm slid a sheet under a customer's glass door. Nobody answered, and the air smelled of almonds.
    denial: Whenever that hydrant was really running, I was with people the whole time.
    other_denials:
      - I had company all the while that hydrant was really running.
      - That hydrant again? Whenever it really ran, I was never alone.
    admits: >
      {self.last} moves the hands in the air with one finger, and lets it drop. "Then I was by myself.
      It's a thing that happens to people. I never thought I'd have to apologize for it."
    overturns: She always burned her chop. It was {finding} when she died, and somebody was standing on the other side of the glass.
    props:
      setup:
        form: note
        head: To the Lady's People
        text: >
          Never mind {official}. I heard pounding, and saw a shape at her door, too far for a face.
          The hydrant was gushing, for I was under it, washing.
        signed: No fixed address
      turn:
        form: memo
        head: Water Department
        subhead: Flushing {street}, {night.short}
        rows:
          Opened: "{from} p.m."
          Shut: "{to} p.m."
        text: Once only. One customer left on main.
      slip: The crew has no watch. Both times came from {clock}, in the pump house.
      firm: Valley Clock Service

  changed-key:
    ask: Which of her own gloves held the door shut?
    answers_hook: true
    head:
      name: the farm inspector's report
      tie: The whitewash was wet for only that evening. Whoever wore that glove leaned on her door with one hand, and fastened it with the other.
      handed: '{self.last} was sent a county envelope marked "Not adopted," and has read it more often than was wise.'
      at:
        poison: Behind her notice is a report that the county decided not to believe, with a glove maker's letter.
        greenhouse: One pane has been replaced. The old one is behind the boiler, with two papers gummed to it.
        deeds: Somebody with a conscience has recorded two papers against Parcel 41, and paid the dollar himself.
    tail:
      name: her glove book
      seek: Her callers had to wear her gloves, and she wrote every loan in a book.
      at:
        petition:
          found: Her glove book has been added since her death, as further proof of a disordered mind.
          pointer: A deputy has the book. He thinks that anyone who would keep such a thing ought to have been put away.
        stud-book:
          found: She left the Society her notebooks. The one on gloves has been shelved among the hybrids.
          pointer: She willed all her notebooks to some people who care very much who came from whom, among flowers.
        poison:
          found: The inspector has impounded her glove book, with her aprons. It is hanging out of his window to air.
          pointer: A county man carried the book off with tongs, along with everything else that might have cyanide on it.
    denial: Whichever gloves left that print, I couldn't have had them on just then.
    other_denials:
      - I couldn't have been wearing the gloves that left that print, not at the time.
      - Me, in those gloves? I had no way of getting them at the time!
    admits: >
      {self.last} follows her ruled lines across the page. "I could have had that pair. She made you
      hold out your hands, like a child, and she buttoned them. I didn't want to think about it."
    overturns: She did not mistake her door. It was held against her, by a hand in {finding} of her own gloves.
    planted: "{culprit.last} had borrowed the pair that stood in {framed.last}'s name, and knew how exactly she kept her book."
    props:
      keys: [the green pair, the yellow pair, the striped pair, the flowered pair, the dotted pair]
      setup:
        form: memo
        head: County Farm Inspector
        subhead: Not adopted, {morning.short}
        text: >
          Door was fastened from outside. In the fresh whitewash is a glove print, with a waffled palm
          and her embroidered F. She owned five pairs, to lend.
      turn:
        form: letter
        head: Greenthumb Glove Co.
        text: Only {one} and {other} have the waffled palm, as she pointed out to us at length.
        signed: Complaints
      slip: Put a lens on it. By the stitching, the print is from the {age} of those two.
      book: Gloves Lent to Callers

  borrowed-coat:
    ask: Which tag was left in the scarecrow's overcoat?
    head:
      name: the peat man's note
      tie: Whoever put on the scarecrow's coat fastened her door in it, and was carrying the key that lost this tag.
      handed: "{self.last} was stopped on the road by a man with a load of peat, who pushed some papers through the window and drove on."
      at:
        street: The scarecrow has been stood up in somebody's old front yard. There are papers in its hat.
        petition: A man reported seeing a scarecrow walk. Naturally, it was sent to this department.
        greenhouse: A bale of peat has been left by the door, with no bill. Some papers are tucked under the wire.
    tail:
      name: the tract office's box register
      seek: People dealing with the realty firm get their messages in locked boxes. A register shows the tags.
      at:
        deeds:
          found: The realty firm's box register is bound in with the deeds, as the address of all concerned.
          pointer: The firm's notary left the register behind at a county counter, on a day when he had forty sales to enter.
        model:
          found: The realty firm stores its dead files up here. The box register is under the Hollywood Hills.
          pointer: The firm has sent its old registers to be stored under somebody's rafters, next to a plaster city.
        culvert:
          found: The realty firm's box register has been wadded into a gap in the plug. It comes out whole.
          pointer: The office boy was sent out with the register, and a trowel, to stop up a water pipe.
    denial: Look up the tag from that overcoat; I couldn't have had the key it came off then.
    other_denials:
      - The tag in that overcoat is off no key I could have carried when it happened.
      - Oh, the scarecrow's tag. I had no way of getting its key just then.
    admits: >
      {self.last} turns the tracing face down, and then face up. "I was allowed that key. It's how they paid us,
      and how they told us what to say to her. You can see why I'd forget it."
    overturns: She did not die alone. Somebody put on her scarecrow's coat, so as not to be known from the road, and stood in it while she knocked.
    planted: "{culprit.last} had been lent {framed.last}'s key, and worked the tag off it before throwing down the coat."
    props:
      setup:
        form: note
        head: Officer, Please Read
        text: >
          I saw the scarecrow's overcoat fastening her door, collar up, while she knocked. I am
          ashamed to say I drove off. I gave her that coat at sundown, pockets empty.
        signed: The peat man
      turn:
        form: receipt
        head: Rubbish Collection
        subhead: "{morning.short}, first light"
        rows:
          At her gate: Overcoat, with straw
        text: The pocket held {thing}.
      thing: a zinc message-box tag
      register_name: Sunny Acres Message Boxes

  guilty-knowledge:
    ask: What could only have been seen through the greenhouse door?
    head:
      name: the rescue squad's withdrawn page
      tie: Whoever spoke too soon of what the leaflet left out had looked through that door, or listened to someone who had. One of them fastened it.
      handed: "{self.last} was mailed the county's safety leaflet. Somebody at the rescue squad had folded another page inside."
      at:
        poison: The county's new safety leaflet is on the counter. The file copy has a page pinned to it that the others lack.
        petition: The page that was taken out of the rescue report had to be put somewhere. It is here, with a leaflet.
        stud-book: The county sent the Society its leaflet, to be read aloud. Some rescuer has slipped in a page of his own.
    tail:
      name: the notes for her obituary
      seek: A garden-club secretary collected tributes one afternoon, and took notes of every word.
      at:
        stud-book:
          found: The secretary's notes for a memorial are laid in at the dead woman's page, like a pressed flower.
          pointer: She put her notes where she thought the dead woman would like them, among the pedigrees.
        greenhouse:
          found: Somebody has left a wreath on the bench, with a notebook tied to it in place of a card.
          pointer: She could not write them up. She left them where the death happened, with a wreath, holding her breath.
        model:
          found: A notebook lies on the plaster, about where the nursery was. Somebody has been up here to see.
          pointer: She climbed a great many stairs to see, in plaster, what would replace the nursery, and came down without her notes.
    denial: I never said a word about how she was found until it was all over town.
    other_denials:
      - All I said about how she was found, the town knew already.
      - I only repeated what everyone knew about how she was found!
    admits: >
      {self.last} reads the neat shorthand, and the longhand under it. "I did say that. Somebody must
      have told me. It's the sort of thing you can see, once you've heard it, and then you can't
      stop."
    overturns: The county says that she died unseen. Somebody saw her well enough to notice a thing that the county never printed.
    props:
      details:
        - {said: To think she was wearing a shower cap when it happened., printed: she wore a shower cap}
        - {said: "I think of her teacup lying in a fern, poor woman.", printed: her teacup lay in a fern}
        - {said: It's that cobweb in her hair that stays with me., printed: a cobweb was in her hair}
        - {said: "To go like that, with one foot bare.", printed: one foot was bare}
        - {said: And a wheelbarrow overturned. It's too awful., printed: a wheelbarrow lay overturned}
      setup:
        form: report
        head: Rescue Squad
        subhead: Page withdrawn, {morning.short}
        text: >
          Someone fastened that door, and watched through it. We roped off the grounds before any of
          her acquaintance came. Only the county leaflet gives particulars.
      turn:
        form: ticket
        head: Growers, Take Warning!
        subhead: County leaflet, entire
        text: We know {printed.1}, {printed.2}, {printed.3}, and {printed.4}. READ YOUR SIGN.
      slip: Our driver told the rest at the feed store, at {leak} on the day the tributes were collected.
      notebook: Garden Club, Tributes

false_threads:
  typewriter:
    head:
      name: the note in the flowerpot
      tie: She had caught somebody at something in the dark, and could have told it any day. Whoever typed this begged her not to. Now she never will.
      handed: "{self.last} took home one of her empty pots, and found a typed note stopping the hole."
      at:
        greenhouse: She wasted nothing. A typed note has been folded into a collar for a seedling.
        petition: To show that she imagined enemies, somebody has filed a typed note that she got from one.
        stud-book: Her last letter to the Society was written on the back of a typed note from somebody else.
    tail:
      name: the typewriter dealer's card
      seek: The tract office lets its friends use the typewriters. A dealer's card has a line from each.
      at:
        deeds:
          found: The recorder won't accept faint typing, and has made the tract office submit a sample from each machine.
          pointer: He had to send the card to a county clerk, who had complained that the conveyances were hard to read.
        street:
          found: The dealer's card has blown against a rosebush, four doors down from nothing.
          pointer: The card blew out of his truck, he says, somewhere with sidewalks and hydrants and nobody to ask.
        model:
          found: The model maker wanted tiny lettering for his signs, and has been cutting up a typewriter test card. Most is left.
          pointer: He gave the card to a fellow who wanted very small lettering, for very small billboards.
    denial: That unsigned note, begging her not to tell? I have no key to the machine that typed it.
    explained: >
      {self.last} reads it as far as the first comma. "She was out after snails, with a flashlight,
      and I went by. She never told. She left a geranium on my step, and that was worse." You ask what
      she had seen.
    props:
      letterhead: Sunny Acres Tract Office
      note: >
        You had your light on me on Saturday, and you saw what I had been doing. It does no harm to
        anybody in the ground or above it. Do be good about it.
      tag: Put under her gate last month
      firm: Valley Business Machines
      premises: Sunny Acres Realty
      machines: [the closing room, the map room, the porch office, the notary's booth, the back trailer]

  print:
    head:
      name: the heel mark she saved
      tie: Night after night, somebody crept among her greenhouses in a pair of her own boots. Anyone who did that would learn just when she fumigated.
      handed: "{self.last} was made to look at a picture of a heel mark, like everyone who called that month, and was told to keep it."
      at:
        poison: She once reported a pest in her seedbeds, two-legged, and enclosed a picture.
        culvert: In her tool bag, under the spare chisel, is a picture of a heel mark labeled "Who?"
        petition: She complained to the sheriff about a heel mark, and sent a picture. It was counted against her.
    tail:
      name: the boot mender's cards
      seek: She kept boots for her regular callers. The man who patches them draws each heel on a card.
      at:
        greenhouse:
          found: The visitors' boots are in lockers along the end wall. The mender's cards hang over them, curled by the damp.
          pointer: He hung the cards by the boots, and won't go back for them until the place has been aired.
        stud-book:
          found: She wrote a paper for the Society on boots as carriers of blight. The mender's cards are Figure 2.
          pointer: She borrowed the cards to illustrate a paper on blight, for readers who know their plants' grandparents.
        street:
          found: The boot mender's shop is gone, all but the counter. His cards are still in the drawer.
          pointer: He sold out with the rest, and left them in his counter. The counter is outdoors now.
    denial: Whichever of her boots crossed those seedbeds, I have no key to that pair.
    explained: >
      {self.last} winces at the picture. "It was the only way through that didn't pass a window. I
      took boots so as not to bring in anything. I did try to step between the rows." You ask where
      the short cut led.
    props:
      mark: heel
      found: Among the seedlings, a month before she died
      firm: Okada Rubber Repair
      account: Fernleigh visitors' boots
      things: [the green boots, the black boots, the hip boots, the short boots, the red-soled boots, the patched boots]
      custody: Each pair is locked up by itself, against blight. Only those named have a key.
      idle: In our shop since last year

solution: >
  {victim.name} read her sign correctly, having hung it. She was backing down Greenhouse Three with
  the can when, at {hour}, {culprit.name} fastened the door. {subject.formal} was expecting to hear
  that she had signed, and got the other news instead. A trial would have outlasted the options. So
  the hasp came off, and a careful woman was written down as muddled.

epilogue:
  right: >
    The county amends its finding the week {culprit.last} is arraigned. The freeway comes anyway.
    She had been waiting for one last seedling to flower.
    You take to looking in, and on the nineteenth day it opens: small,
    greenish, nothing a girl would wear. She would have signed that afternoon. You sit with it until
    the light goes.
  wrong: >
    You name the wrong person, and the land clears probate while you're explaining. {culprit.name}
    comes out of it all right. The plants go to a dime store, unlabeled, at forty cents. You use the
    freeway like everyone else. Her acre takes about three seconds, and you have never been sure
    which three.
