titles: [Precinct 88, Thirty-One Votes, The Man Who Never Slept]
hook: The night before a recount, one precinct's ballots are soaked to pulp. The watchman is said to have dozed.
content_note: A disputed election; an old man disgraced; bereavement.
scene: the election warehouse
deed: the soaking
days_ago: 13
victim: {sex: man, age: 74, role: night watchman at the election warehouse, fate: Dismissed}

story: >
  A special election for city council turned on thirty-one votes, and on Precinct 88. On
  {night.weekday}, {night.day}, the eve of the recount, sprinklers pulped that precinct's ballots in
  the county warehouse on {street}. The registrar says the watchman, {victim.name}, fell asleep and
  let his pipe set them off. He is dismissed without pension.

clients:
  studio:
    sex: man
    age: 36
    role: newsreel producer for Globe Pictures
    opening: >
      {client.name} of Globe Pictures has eleven minutes of a short subject called Your Vote Is
      Sacred. "We shot it in the county's own warehouse," he says. "Found this marvelous old
      watchman. He's the whole last reel, standing guard, with the flag. Now it's booked into six
      hundred theaters and he's a national joke. Make him innocent, can you?"
    angle: >
      The photograph of the watchman asleep, which all the papers ran, is a frame from
      {client.formal}'s film. The old man was blinking. {client.formal} let it go for fifty dollars,
      to a caller who had gone through the whole reel to find it.
  lawyer:
    sex: man
    age: 62
    role: counsel for the losing candidate
    opening: >
      {client.name} has lost nine election contests on behalf of reform, and had high hopes of the
      tenth. He stands a mason jar of gray mush on your desk. "That is the will of the people," he
      says. "The judge has ruled it an accident. If it was anything else, I get a new election. I
      have two weeks."
    angle: >
      {client.formal} could have had the ballots moved to the courthouse safe. The bond was two
      hundred dollars, which the campaign had raised in dimes. He applied it to his own bill, and told
      them the warehouse was perfectly secure.
  newspaper:
    sex: woman
    age: 30
    role: political reporter on the Daily Clarion
    opening: >
      {client.name} of the Daily Clarion sits on your windowsill and eats your lunch. "Three hundred
      forty to six," she says. "I went and rang doorbells in that precinct, and I've met nineteen of
      the six. So I'm all set for the recount, and it rains indoors. I can't be seen on this
      anymore. You can."
    angle: >
      "Rip Van Watchman" was {client.formal}'s phrase. She thought of it on deadline, before she had
      asked a single question, and it got her a five-dollar bonus. Boys call it after him in the
      street now. She has been by and heard them.
  family:
    sex: woman
    age: 42
    role: the watchman's daughter-in-law
    title: Mrs.
    same_surname: true
    opening: >
      {client.name} comes straight from the cannery, in her hairnet. "My father-in-law lives with
      us," she says. "He hasn't slept two hours together since his wife died, and that's ten years.
      We hear him walking. He took a night job so as not to keep us up. And now he's started asking
      me if maybe he did drop off."
    angle: >
      A man came to the house with a paper saying that {victim.last} had been getting forgetful.
      {client.formal} signed it. She was told it would get him a free bed at the county home, and she
      has wanted that back room for years.
  cop:
    sex: woman
    age: 46
    role: a policewoman at the division desk
    title: Officer
    opening: >
      Officer {client.name} works the night switchboard at {division}. "There's an old watchman who
      rings in every half hour to say all's well," she says. "He doesn't have to. Eight years, and
      he's never missed. He didn't miss the night they say he was snoring, either. I'd like somebody
      to know that who isn't a policeman."
    angle: >
      {client.formal} logged the watchman's every call that night. In the morning she was handed a
      fresh page and asked to copy it out without them, and she has a mother to keep. Her handwriting
      is Exhibit A against him.
  yourself:
    opening: >
      On bad nights you walk, and the walk ends at a loading dock where an old man keeps coffee on a
      hot plate. You have turned up at every hour there is, for three years, and never once had to
      knock twice. Tonight there's a boy in his chair, sound asleep. The boy lends you his
      newspaper.
    angle: >
      The registrar's charges include "entertaining a private detective on county time." You once
      told some people in a bar about the old man, his coffee and his rounds, floor by floor. It
      made a good story. Somebody bought you another drink.

stakes:
  lapd: The loser had promised a civilian inquiry into the department, and would have been the eighth vote for it. There are fifteen on the council.
  bureau: The winner has informed for the Bureau since 1940, and the loser is on one of its lists. Agents are not supposed to go further than that.
  studios: The council is about to vote on a freeway. With the winner seated it bends around the studio's back lot, and through nine hundred homes.
  mob: The winner will chair the committee that licenses pinball machines. The syndicate has four thousand in a warehouse, bought on borrowed money.
  city-hall: The council seat decides who gets the garbage contract for twenty years. The shares have been handed out, and several have already been spent.
  press: The paper has picked every councilman from that ward since 1925, and charges accordingly. One loss, and people might start running without asking.

stages:
  pattern: >
    Precinct 88 cast more ballots than it has beds. Somebody climbed to the one sprinkler above its
    boxes and held up a flame. You call on the recount deputies, who alone knew which shelf.
  actor: >
    The winner has never been seen to finish a sentence. His rent, his suits and his campaign were
    paid for by {subject.name}, {subject.role}, who had the registrar out of bed that night and told
    him what had happened.
  motive: >
    {subject.formal} had meant to buy the recount judge, quietly, and was furious to hear of the
    flood. Ballots spoiled on purpose void an election. Ballots spoiled by accident leave the first
    count standing. It had to be somebody's carelessness by morning, and the watchman came cheapest.
  proof: >
    One box was packed so tight that the middle stayed dry. You peel out two hundred ballots, never
    folded, all marked with one stamp. They are still in the wrapper they came in, and it is
    addressed to {subject.name}.

suspects:
  - sex: woman
    age: 63
    role: the precinct inspector
    title: Mrs.
    place: the Dorcas Circle hall
    traits: [church]
    motive: The boxes spent election night in her garage.
    secret: She slips off to the wrestling, and screams.
    hint: The neighborhood has voted in the same garage since Coolidge, and always gets a doughnut.
    approach: >
      {self.name} is cutting out Sunday-school camels on her porch. The flag from election day is
      still up over the garage.
    found: >
      "I know how everybody on these streets would vote if they thought it over," she says. "Some
      are too busy to come, and some have passed on. It seems hard they should lose their say." She
      starts on another hump.
    failed: >
      "We had a lovely turnout." She gives you a doughnut in a paper napkin, and asks whether you
      are registered.
    truth: >
      {subject.formal} keeps {self.formal}'s son on the city payroll, in a job where he can't hurt
      anything. All she does in return is stay up late on election night. "I've a very distinctive way
      of stamping, a little to the left. They'd have laid them side by side."
    target: >
      {self.name} writes down everyone who comes to the house, and what they ate. On election night,
      after the polls closed, she gave two slices of pound cake to {faction.man}, who had brought a
      parcel.
    spare: >
      The blinds are down. {self.formal} has gone to her daughter's, where she is reorganizing the
      cupboards and has already registered the lodger.
    statement:
      opinion: Poor old soul, they ought never to have left him alone with it.
      aside: The polls have been in my garage for twenty-four years, and I always air it first.
    guilty: >
      {self.first} had stamped two hundred ballots, each a little to the left, and in the morning a
      judge would lay them out in rows. She brought a candle from the church. She had always found
      that most things come out if you put them to soak overnight.
    lie:
      says: I have no use for rough amusements, and have never been known to raise my voice.
      paper:
        form: letter
        head: Pavilion Arena
        subhead: Wednesday mat program
        text: >
          {self.formal} may call at the box office for her umbrella. The Masked Turk will not press
          charges, but asks where she learned that word.
        signed: The Manager
      caught: >
        {self.formal} lays down the scissors. "He had been gouging, and nobody would stop him. I
        go in an old raincoat, and I stand at the back, and things come out of me. I sleep
        beautifully afterward."
    unmasked: >
      She finishes the camel and stands it with the others. "I never put down anybody for a man they
      wouldn't have liked," she says. "I took such trouble. And strangers were going to handle
      them." She brushes the snippets into her palm. "I sent that poor watchman a custard when I
      read it in the paper. He returned the dish, washed, with a note to say he was sorry he had let
      us all down. I haven't been able to use it."

  - sex: man
    age: 39
    role: the deputy registrar
    place: the Lakeside Boatbuilding Club
    traits: [veteran]
    motive: A recount would read out his rolls.
    secret: He is courting a comrade's widow, and ashamed to.
    hint: Somebody at the county is supposed to strike off the names of those who die.
    approach: >
      {self.name} works among four hundred drawers of index cards. He came home from Luzon with a
      hearing aid, and is slow to switch it on.
    found: >
      "When the telegrams came, I was meant to pull their cards," he says. "I was just back myself.
      I'd get the drawer open and think, I'll do it after lunch." He runs a thumb along the tabs.
      "They aren't hurting anybody in there."
    failed: >
      "The rolls are purged according to law." He gives you the section number, and then he gives it
      to you again.
    truth: >
      {subject.formal} found out about the cards {self.last} couldn't pull, and was very
      understanding, and asked for a list. Sixty dead soldiers have voted ever since. "At a recount
      they read out the roster. Their mothers would have been sitting right there."
    target: >
      {self.name} turns down the corner of any card that is voted by somebody else. He can deal you
      out sixty, and the receipt he demanded for the list from {faction.man}.
    spare: >
      {self.last} has been transferred to dog licenses, at the far end of the county. The office is
      a shed behind the pound.
    statement:
      opinion: I've known sentries who slept, and I wouldn't have picked him for one.
      aside: Every name on my rolls belongs to a real person.
    guilty: >
      {self.first} had left sixty dead soldiers on the rolls, and at the recount their families would
      have learned how they'd been voting. He climbed the shelving with a lighter that had belonged to
      one of them. He had always meant to send it back.
    lie:
      says: I have kept to myself since the Army, and there's nobody I so much as write to.
      paper:
        form: receipt
        head: Fern Street Florist
        subhead: Account of {self.name}
        rows:
          Weekly: Violets, to the Sergeant's house
          Memorial Day: Wreath, to the Sergeant
        text: Customer tore up four cards again. Send the violets without.
      caught: >
        {self.last} switches the hearing aid off, and then on again. "He was next to me when he got
        it. I was only supposed to bring her his watch. That's two years ago, and I keep going
        back."
    unmasked: >
      He pulls a drawer all the way out and holds it in his lap. "They were going to call the names
      aloud. I've heard that done. There's a gap after each one, where the man would answer." He
      finds a card without looking. "I stayed under the water a while. It was like the rains, over
      there. And then I let them say a sentry slept." He takes the card out at last, and doesn't
      know where to put it.

  - sex: man
    age: 55
    role: the ballot printer
    place: the Central Spelling League
    traits: []
    motive: He dreaded a close look at his printing.
    secret: He is selling his type, case by case, to pay wages.
    hint: The county ordered ninety thousand ballots. The paper mill's figures suggest a few more.
    approach: >
      {self.name} reads your card upside down and backward, from habit, and tells you who
      overcharged you for it.
    found: >
      "There's always an overrun," he says. "You allow for spoilage. What becomes of the spoilage, a
      printer doesn't ask." He holds a sheet to the window. "County stock has a bear in the
      watermark. Lovely thing. You can't get it for love or money."
    failed: >
      "I print what's sent. I did the other fellow's posters, too." The big press starts, and the
      floor begins to walk.
    truth: >
      {subject.formal} steers {self.last} the county's printing, which is all that keeps the shop
      open, and asked for two hundred extra. He had run out of watermarked stock. "I used menu paper.
      Hold one to the light and it says Bon Appétit. Thirty years a union shop."
    target: >
      {self.name} pastes one copy of every job in a guard book, with the ticket. Job 4471 is two
      hundred ballots, no numbers, no invoice, called for at the back door by {faction.man}.
    spare: >
      There is a sheriff's notice on the shop. {self.last} is reading proof, nights, for the
      telephone directory, and has reached the M's.
    statement:
      opinion: He always signed for a delivery with his whole name, and I respect that.
      aside: It was as clean a piece of presswork as I ever turned out.
    guilty: >
      {self.first} had printed the extra ballots on menu paper, and the first one held to the window
      would have wished the judge a good appetite. He knew what water does to cheap stock. He told
      himself he was only killing a bad job, as he would in the shop.
    lie:
      says: My shop pays its way, and I have every font my father left me.
      paper:
        form: ticket
        head: Atlas Smelting
        subhead: Bought of {self.name}
        rows:
          Lead, small bits: 310 lb., $37.20
          Oak drawers: Eleven, no charge
        text: Seller asked us not to melt it until he had gone.
      caught: >
        {self.last} pulls out a type case. It comes very easily. "That was the Caslon. It made two
        weeks' payroll. The men think it's out being cleaned, and I'd be obliged if they went on
        thinking so."
    unmasked: >
      He takes off his apron and hangs it on the press. "Fraud I could have lived down. But it would
      have been passed from hand to hand, with my union label on it. On menu stock." He shudders. "I
      never thought of the watchman at all. Then the county sent over his dismissal notice, fifty
      copies, and I set it myself. I gave him the best rag paper in the house." He looks at you.
      "There isn't an error in it, except what it says."

  - sex: woman
    age: 27
    role: the loser's poll watcher
    place: the Reform League office
    traits: []
    motive: She had signed the count as honest.
    secret: She has been interviewing for a job with the other side.
    hint: The reformers had someone at the precinct all day, who reported nothing wrong.
    approach: >
      {self.name} is taking down bunting in an empty storefront. She wears three campaign buttons
      and has a cold.
    found: >
      "I rang four thousand doorbells," she says. "I was bitten twice. I believed every word." She
      winds bunting around her elbow. "It could have been done in the time it takes to eat a
      sandwich. I should think."
    failed: >
      "The League has issued a statement." She hands you one, from a stack that has not gone down
      much.
    truth: >
      {subject.formal} paid {self.formal}'s brother's hospital bill, six hundred dollars, and she went
      out for a sandwich while the boxes were open. Then her own side demanded a recount. "They gave
      me a corsage for my vigilance. I'd have had to stand there wearing it."
    target: >
      {self.name} was trained to write down license numbers, and couldn't stop herself. The car that
      backed up to the polling place that night is in her notebook. It is driven by {faction.man}.
    spare: >
      The storefront is for rent. {self.first} has gone to pack oranges under another name, and is
      already organizing the shed.
    statement:
      opinion: He's a worker, and they always put it on a worker.
      aside: I have made eleven speeches demanding that recount.
    guilty: >
      {self.first} could stand to have sold the election. She could not stand to be there, in her
      corsage, when her friends counted it. She took a book of the League's own matches, printed LET
      IN THE LIGHT. Her hand shook so that it took eleven.
    lie:
      says: I wouldn't cross the street to speak to that machine, for any money.
      paper:
        form: letter
        head: Regular Voters' Club
        subhead: To {self.formal}
        text: >
          Thank you for coming in again. Your sixty words a minute were satisfactory. Next time you
          may leave the buttons in the cloakroom.
        signed: Office Manager
      caught: >
        {self.first} blows her nose. "They pay forty a week, and there's a radiator. I have been for
        three interviews. I am so tired of being right on eleven dollars."
    unmasked: >
      She unpins the three buttons and lays them in a row. "They were so sure we'd win the recount.
      They'd ordered sandwiches. They were going to let me open the first box." She has stopped
      bothering with the handkerchief. "I got up a petition for him, you know. Justice for the
      Watchman. I took it to nine hundred doors, and at every one I thought, I'll tell this one.
      It's the best work I ever did."

  - sex: man
    age: 48
    role: the winner's ward captain
    place: the Ninth Ward Bocce Court
    traits: [rackets, callous]
    motive: He had bet heavily on the first count.
    secret: He is not a citizen, and is studying for the examination.
    hint: Somebody on the winning side had money on the result, and knew the margin beforehand.
    approach: >
      {self.name} does business from the steps of a bail bondsman's. Three people are waiting to ask
      him for things, and he lets them watch you go first.
    found: >
      "Watchmen," he says. "You hire them old so there's somebody to fire. It's what they're for." He
      relights his cigar. "I get these people coal, I get them bail. Once in two years I ask for
      something back, and some professor wants it counted."
    failed: >
      "Where do you vote? Then what are you doing on my sidewalk?" He looks past you and crooks a
      finger.
    truth: >
      {self.last} delivers the ward to {subject.formal}, and knew the result early enough to bet on
      it. He won eleven thousand dollars from people who break legs. "And I spent it. If that count
      turns over, they don't just want it back. They want to know how I knew."
    target: >
      {self.name} carries the ward's accounts on his shirt cuffs, and his laundress saves them.
      Election week's pair shows nine hundred dollars in two-dollar bills, received from
      {faction.man}.
    spare: >
      The bondsman's steps are empty. {self.last} is keeping off the streets, in the projection booth
      of an all-night movie house.
    statement:
      opinion: He's an old man with a lantern, and he doesn't live in my ward.
      aside: We won it once, and I don't see why that isn't enough.
    guilty: >
      {self.first} had won eleven thousand dollars on the first count, and spent it. It would stop
      being his at about noon. He had always had somebody to send, and found there was nobody he could
      trust with this. He did it from the top shelf, with a gold lighter.
    lie:
      says: I've voted the straight ticket since I was twenty-one, like any American.
      paper:
        form: report
        head: Evening High School
        subhead: Room 12, first papers
        rows:
          Pupil: "{self.name}"
          The flag: Good
          Three branches: Says there is only one
        text: Should be ready for the judge by spring, if he stops offering me things.
      caught: >
        {self.last} sends his petitioners across the street. "I came over at two years old and
        nobody filed the paper. Sixty thousand votes I've cast in this town, and never one of my
        own. I'd like to see what it's like."
    unmasked: >
      He looks down the steps, but the three who were waiting have gone. They always know first.
      "Twenty years I never carried my own umbrella," he says. "And there I am on a shelf, on my
      stomach, in a ninety-dollar suit. I could see down into a box. Somebody'd made a real one.
      Little shaky cross, against us. Must have walked there." He throws away the cigar. "Get the
      old man a ton of coal. Don't say who from. He's not in my ward."

places:
  - name: The basement ballot cage
    id: cage
    uses: EYE
    traits: [altered, confined, water]
    hint: Four hundred precincts were shelved together, and 399 stayed dry.
    found: >
      It has been mopped, and smells like a wet dog. One sprinkler head is new. The ceiling above it
      has a smudge of soot the size of a dollar, twelve feet up. No pipe ever made that.
    failed: >
      They have six electric fans going. You step on something soft, and a clerk screams that it was
      an absentee.
    target: >
      A burn has been made on the floor since, with a blowtorch, over the top of the water stain.
      The torch is behind the shelves. Its rental tag is made out to {faction.man}.
    spare: >
      The ballot cage has been dismantled. Its shelves and pipe are lying in the county yard, each
      piece numbered by somebody conscientious.
  - name: The watchman's round
    id: round
    uses: LEGS
    traits: [altered]
    hint: The watchman was supposed to walk five floors every hour. His shoes suggest that he did.
    found: >
      You walk it: five floors, 140 stairs, eleven stations. From the upper floors you can't hear
      the basement at all. An armchair has been placed beside the cage, with a pillow. The pillow
      has a price tag on it.
    failed: >
      By the fourth floor you have to sit down on a crate of voting booths. The new watchman finds
      you there, with your eyes shut.
    target: >
      An armchair hides its own delivery slip. The chair {victim.last} slept in arrived five hours
      after he is said to have slept in it, and was carried downstairs by {faction.man}.
    spare: >
      The warehouse is closed to visitors. The day janitor often walked the watchman's round, and will
      take you through by the coal door.
  - name: The Hotel Comfort, Precinct 88
    id: hotel
    uses: LEGS
    traits: [violent]
    hint: One address in the precinct has twenty cots and a hundred and ten voters.
    found: >
      You go up three flights, reading names off the roll, and nobody answers to any. On the top
      landing a man with a fresh split lip says he voted four times. He had asked to be paid for the
      fourth.
    failed: >
      The night clerk comes over the counter with a sawed-off cue. Several registered voters help
      you down the stairs.
    target: >
      A closet holds thirty hats and overcoats, for voting in. Tacked inside the door is a timetable
      of who should wear which, with a number to call in case of trouble. It reaches {faction.man}.
    spare: >
      The hotel has been condemned, very suddenly. Its lodgers have moved under a railroad bridge,
      and taken the contents of the closets.
  - name: The registrar's hearing room
    id: hearing
    uses: EYE
    traits: [police]
    hint: The watchman was tried in ten minutes. The evidence is still on show where they did it.
    found: >
      The fatal pipe lies on green felt. It is a fine briar, smoked perhaps once, with no tooth
      marks on the stem. The deputy on guard tells you that the old man asked to see it, and said he
      had always wanted one.
    failed: >
      The sheriff's deputy drapes a cloth over the case, as if it were a parrot, and stands in front
      of it.
    target: >
      The fatal pipe is propped on its own box. Inside the lid, the tobacconist has written the day
      after the flood, and whose account to charge. The customer was {faction.man}.
    spare: >
      The hearing is over, and its exhibits have gone to the sheriff's substation, where the desk
      man is fond of showing them off.

records:
  - name: The watchman's clock dials
    id: dials
    keeper: business
    traits: [institutional]
    hint: The watchman wore a leather-cased clock that punched a paper disk at every station.
    found: >
      The insurance company has 2,900 of his paper dials, each pricked all the way around like a
      pie. The one for that night is blank. It is also the wrong size for his clock.
    failed: >
      The underwriter says the dials are the property of the assured. He keeps one hand flat on the
      box while he says it.
    target: >
      That night's true dial is in the claims adjuster's own desk, with every station punched. He was
      asked to lose it and thought he would rather have something on {faction.man}.
    spare: >
      The watchman's dials have been thrown out. The man who services the clocks takes them home by
      the sackful, for his wife to make lampshades.
  - name: The precinct's signature roster
    id: roster
    keeper: city
    traits: [institutional]
    hint: Each voter signed a book on the way in. The book was stored somewhere dry.
    found: >
      Until suppertime the people of Precinct 88 came in as people do. In the last hour two hundred
      more arrived in alphabetical order, sharing a fountain pen. It began to run dry among the R's.
    failed: >
      The roster is sealed pending the recount. The recount has been called off, so there is no way
      of unsealing it.
    target: >
      The blotter was left in at the last page. In a mirror it gives you a dozen voters, and a
      receipt for the day's expenses, signed by {faction.man}.
    spare: >
      The roster has gone to the state capital. The jury commissioner copied it first, and has been
      summoning those people without success.
  - name: The winner's campaign accounts
    id: campaign
    keeper: private
    traits: [financial]
    hint: The new councilman swears he spent four hundred dollars. He had ninety billboards.
    found: >
      The treasurer is the candidate's aunt, and keeps the real figures with her Christmas list.
      They come to thirty-eight thousand dollars. The victory banquet was paid for a week before the
      election, with the margin piped on the cake.
    failed: >
      She shows you the sworn statement, which lists stamps and a ham. Then she shows you his baby
      pictures.
    target: >
      The last entry is dated the morning after the flood: "Chair, pillow, pipe, $31.40." The
      treasurer repaid it out of petty cash to {faction.man}, and made him sign.
    spare: >
      The campaign's treasurer has been sent on a cruise. She left her papers with a neighbor, along
      with the cat.
  - name: The registrar's home telephone bill
    id: telephone
    keeper: business
    traits: [institutional, tolls]
    hint: The registrar announced the cause of the flood in his bathrobe, without leaving home.
    found: >
      The registrar lives beyond the city rates, so every call is itemized. That night he took one,
      collect, lasting nineteen minutes. Then he rang three newspapers with the story of the pipe.
      He called the warehouse last.
    failed: >
      The business office will discuss a bill only with the subscriber. It offers to ring him now,
      and tell him you're here.
    target: >
      The registrar has asked the county to reimburse him for a collect call that night. On the
      voucher, under "Nature of business," he has put "Instructions," and the name of {faction.man}.
    spare: >
      The registrar's telephone bill has been withdrawn. But it's a party line, and the other party is
      a widow who takes shorthand.

clues:
  hour:
    settled: The water company's chart for the building lies flat all evening, and leaps at exactly {hour}.
    official: The registrar, having measured the puddle, says the water started at {official}.

threads:
  floor-plan:
    ask: Which stair did the culprit take down to the ballots?
    answers_hook: true
    head:
      name: the watchman's page
      tie: >
        The suspects, all recount deputies, were upstairs that night ruling tally sheets, and the
        building was bolted. Whoever started the water got from a room to a stair, unseen.
      handed: "{self.last} found a leaf of the watchman's writing in a county wastebasket, and did not like to leave it there."
      at:
        round: A page in the watchman's writing is tucked behind the key box at Station 6.
        hearing: The watchman offered one page in his defense. It is under a leg of the glass case, which wobbled.
        dials: He always sent a page of remarks along with his dial. Nobody thought to change that.
    tail:
      name: the plan of the second floor
      seek: A plan of the warehouse's second floor shows where each deputy was put.
      at:
        dials:
          found: >
            The underwriters keep a plan of the warehouse, to show where he should punch. That
            night's seating is penciled in.
          pointer: The watchman has noted, "Plan is with the insurance people, who check the clock I punch."
        cage:
          found: A plan of the second floor hangs on the wire, above the high-water mark.
          pointer: The janitor says the plan was taken downstairs, and is now behind wire.
        roster:
          found: Somebody has made a dust jacket for the roster out of a floor plan.
          pointer: A clerk used the plan to cover a book that every voter in Precinct 88 is supposed to have signed.
    denial: Get a plan and try it. From where they put me, I couldn't have reached any stair.
    other_denials:
      - No stair could be reached from where they put me.
      - How was I to get to a stair from where I was? Through the wall?
    admits: >
      {self.last} watches your pencil go from door to door. "I did notice that way was open. I
      thought that if I hadn't noticed, it would be simpler for everybody."
    overturns: >
      The registrar forgot to mention that anybody else was in the building. One of his own deputies
      slipped down the one open stair, while the old man was wide awake.
    props:
      book: Watchman's remarks
      opening: Deputies here all evening. Showed each to a room, then went about my round. Did not sit down.
      locked: Doors {doors}. Tried them every hour. Keys on me.
      wet: Oiled the floor of the {room}. Not a footmark by morning.
      watched: Janitor sorted flags in the {room} all evening. Nobody came through.
      premises: Election warehouse, second floor
      firm: County Surveyor
      note: Every stair goes down to the ballot cage. There is no other way off this floor.
      ways: [front stair, coal stair, iron stair, freight stair]
      halls: [booth loft, tally hall, long gallery]
      rooms: [map room, stamp room, ink store, sack room, seal room, lunchroom, mail room, cloakroom, box shop]

  typewriter:
    ask: Where was the order to fill the sprinkler pipe typed?
    answers_hook: true
    head:
      name: the order to the engineer
      tie: >
        The sprinkler line was always kept dry, and the registrar never sent this. Only the person
        who meant to drown Precinct 88 needed it filled, and that person typed the order.
      handed: >
        The building engineer asked {self.last} whether a certain order had been genuine, and did
        not stay to take it back.
      at:
        cage: A typed order is wired to the valve, up where the mops didn't reach.
        dials: The adjuster asked why there was water in that pipe at all. The engineer sent him this.
        round: Station 2 is the engineer's bench. The top paper on his spike is typed.
    tail:
      name: the county's typewriter samples
      seek: The county keeps a card with a sample from each of its typewriters.
      at:
        hearing:
          found: The registrar has been using a card of typewriter samples to rest his gavel on.
          pointer: The card was last seen under a gavel, on the day the watchman was tried.
        roster:
          found: A card of typewriter samples is sealed in with the roster, in case of forgery.
          pointer: The card is filed, as a guard against forgery, along with every voter's autograph.
        campaign:
          found: A card of the county's typewriter samples has no business among these bills, but here it is.
          pointer: The card was lent, improperly, to the aunt who adds up the new councilman's bills.
    denial: Find the machine that typed that order. It will be one I have no key to.
    other_denials:
      - I have no key to the machine that typed that order.
      - Me, type the sprinkler order? I can't even unlock the machine!
    admits: >
      {self.last} compares the letters without touching either paper. "I have a key to that one.
      Deputies are given all sorts of keys. I didn't see why mine should be the interesting one."
    overturns: A man cannot doze off by appointment. The accident was ordered that morning, in writing, from {finding}.
    planted: >
      {culprit.last} typed the order on {framed.last}'s machine, with the spare key, so that any
      questions would go next door.
    props:
      letterhead: Registrar of Voters
      note: >
        To the engineer: Open the basement sprinkler line today and leave it standing full. The
        board is nervous about fire. Do not bother the watchman.
      tag: Reached the engineer {night.short}, a.m.
      firm: County Purchasing Agent
      premises: Election Department
      machines: [the absentee desk, the map room, the front counter, the tally room, the mail room]

  torn-half:
    ask: Which supper check was dropped beneath the sprinkler?
    answers_hook: true
    head:
      name: the stub from the top shelf
      tie: >
        The top shelf was dusted at six. By morning this lay there, under the sprinkler, with a
        sooty thumbprint on it. Whoever climbed up with the flame dropped it.
      handed: >
        The plumber found something on top of the shelves, and gave it to {self.last}, as the
        nearest person wearing a badge.
      at:
        cage: You climb the shelving. On top, above the spray, lies half a pasteboard check.
        hearing: One exhibit has been turned face down and pushed under the felt.
        dials: The adjuster went up a ladder, which the registrar never did. He brought this down in an envelope.
    tail:
      name: the supper-check counterfoils
      seek: The recount deputies eat on supper checks, and the lunchroom keeps the other half of each.
      at:
        campaign:
          found: The winner has been quietly paying for the deputies' suppers. The counterfoils are filed under Good Will.
          pointer: Those halves went in with the bills of the man who really pays, and who has just been elected.
        hotel:
          found: The lunchroom is downstairs. Its counterfoils are in a cigar box on the night clerk's desk.
          pointer: Those halves are kept upstairs from the lunchroom, at a desk where beds are let by the night.
        telephone:
          found: The registrar pins all his expenses together. Behind the bill are the deputies' supper counterfoils.
          pointer: Those halves went in with the registrar's own expenses, pinned behind his long-distance charges.
    denial: Fit that stub to any counterfoil in the book, and you won't read my name on it.
    other_denials:
      - My name is nowhere on the other half of that supper check.
      - Oh, go and match that stub. My name isn't on its counterfoil.
    admits: >
      {self.last} slides the halves together, and then a little apart. "The county put me down for a supper,
      yes. When I heard where that turned up, I remembered not being hungry."
    overturns: >
      The official story has an old man asleep with his pipe. It has no room for somebody twelve
      feet above him, with supper check {finding}.
    planted: >
      {culprit.last} had drawn {framed.last}'s supper check as a favor, and laid it on the shelf
      where it would stay dry.
    props:
      firm: Comfort Lunch
      ticket: Deputy supper
      terms: Hash or stew. Not good for votes.
      found: On the top shelf, over Precinct 88, {morning.short}
      holders: Issued to
      proxy: May also draw
      outsider: The judge, out of town
      custody: A check is given only to a deputy named here, who must sign it at the table.

  witnesses:
    ask: When did the water gong really start to ring?
    answers_hook: true
    head:
      name: the three sidewalk statements
      tie: >
        A gong on the street wall rings the instant a sprinkler opens. Whoever held the flame was in
        the cage at that moment.
      handed: >
        A fire inspector took three statements and was told that none were needed. {self.last}
        happened to be holding the door.
      at:
        hotel: One of the lodgers gave a statement that night. He has the carbon, all three of them, in his shoe.
        roster: >
          Three people signed something other than a ballot roster, and a clerk has filed them here
          with the other signatures.
        hearing: Three people came to testify and were left in the corridor. Their statements are still on the bench.
    tail:
      name: the watchman's street book
      seek: The watchman, too high up to hear the gong, logged all that passed outside in a notebook.
      at:
        round:
          found: On a fifth-floor windowsill lies a notebook, with a pencil on a string.
          pointer: He left the notebook on a windowsill, partway along the route that he walked every hour.
        dials:
          found: A notebook came in with his equipment. The underwriter has not opened it.
          pointer: The notebook went to the insurance company, with the timepiece that he carried and its paper disks.
    denial: Find out when that gong began, and I'll produce somebody who was with me.
    other_denials:
      - I had somebody with me when that gong began.
      - Whenever that gong started, I wasn't alone, and I resent the question!
    admits: >
      {self.last} reads down the old man's column. "He didn't miss much, did he? No, I have nobody
      for that time. I had somebody lovely for the other one."
    overturns: >
      The water started at {finding}. The proof is in the watchman's own pencil, written at the very
      minute he is supposed to have been asleep.
    props:
      question: When did the gong on the warehouse begin to ring?
      witnesses:
        - who: The tamale man
          says: Just as {event}. And {detail}. I was making change by it, or trying to.
        - who: A lodger, who voted
          says: I'll swear {event}, and {detail}. I'll swear it twice, if you like.
        - who: A nurse, going on duty
          says: "{Event}. {Detail}. I am trained to observe, and my feet hurt."
      record: Seen From My Windows
      columns: [What went by, Creamery sign]
      events:
        - logged: Mail truck
          told: the mail truck passed
        - logged: Street sweeper
          told: the sweeper passed
        - logged: Streetcar
          told: the streetcar passed
      details:
        - logged: Red
          told: the creamery sign was red
        - logged: Blue
          told: the creamery sign was blue
        - logged: "Off"
          told: the creamery sign was off
      footing: Nothing passed that is not down here. Every floor has windows. Times exact.

  wrong-hour:
    ask: When did the new father see the flame?
    head:
      name: the new father's letter
      tie: >
        The new father saw the sprinkler lit. Whoever lit it was on those shelves while the
        ambulance stood outside, and so could be seen nowhere else.
      handed: A stranger pressed a cigar on {self.last} outside the warehouse, with two papers rolled around it.
      at:
        hearing: In the registrar's tray, under a cigar, is a letter marked Crank.
        campaign: Somebody wrote to the new councilman about the flood. It has been filed with the congratulations.
        cage: A letter has been pushed through the sidewalk grating, and has caught in the wire.
    tail:
      name: the clock inspector's sheet
      seek: The county checks every clock on that block, and lists their errors on one sheet.
      at:
        roster:
          found: Pasted inside the back cover is a sheet of clocks, checked for the recount.
          pointer: The sheet is pasted in the book that shows who came to vote, and in what handwriting.
        telephone:
          found: The registrar had the clock sheet read to him long distance. The operator's copy is with the bill.
          pointer: The registrar had the sheet read to him in his own kitchen, and was charged by the minute.
        hotel:
          found: The clock inspector lodges here, under three names. His sheet is on his cot.
          pointer: The inspector keeps the sheet by his bed, which he rents at thirty cents a night.
    denial: Put the flood at its true minute, and you'll find I was under somebody's eye.
    other_denials:
      - Somebody had me in sight at the true time of the flood.
      - I've been over this. Whenever the flood really began, I was being watched.
    admits: >
      {self.last} does the sum on a sample ballot. "Then I was out of the room. The registrar named
      a time, and it suited me, and I'm not one to argue with the registrar."
    overturns: >
      The registrar got his hour from a puddle. The water came at {finding}, and a man saw it lit
      who had no reason to forget that night.
    props:
      setup:
        form: letter
        head: To Whom It Concerns
        subhead: With a cigar
        text: >
          It wasn't {official}, or any pipe. While the ambulance was with us, I looked down the
          grating. An arm held up a flame, and it rained. Then I fainted.
        signed: A New Father
      turn:
        form: memo
        head: Receiving Hospital
        subhead: Only run there, {night.short}
        rows:
          Arrived: "{from} p.m."
          Departed: "{to} p.m."
        text: Girl, seven pounds, in taxi outside election warehouse.
      slip: The intern's watch was in use as a rattle. He went by {clock}.
      firm: County Sealer of Clocks

  changed-key:
    ask: Which pliers put the county's bear back on the cage?
    head:
      name: the sealer's report
      tie: >
        That sprinkler is inside the sealed cage, and the watchman has no pliers. Whoever used this
        pair cut the seal, started the water, and sealed up again afterward.
      handed: >
        Every recount deputy was sent the sealer's report, and then asked to give it back.
        {self.last} was out when they called.
      at:
        cage: The cut seal hangs on the gate, with two papers threaded on its wire.
        roster: The man who sealed the roster also examined the cage. He has left his findings under the tape.
        telephone: The county sealer rang the registrar four times, and finally wrote. It is filed with the calls.
    tail:
      name: the pliers book
      seek: The deputies sign a book for their sealing pliers, and sign again whenever they swap.
      at:
        round:
          found: At Station 9 a book hangs on a chain, beside five empty hooks.
          pointer: The book hangs at Station 9, on the route that the old man walked every hour.
        hearing:
          found: The pliers book has been put on the witness chair, to raise the seat.
          pointer: The book was put on the witness chair, to raise the seat, on the day the watchman was tried.
        campaign:
          found: The pliers book is here, among the things that the winner's side has borrowed.
          pointer: The book was borrowed by a lady who is adding up what the victory cost.
    denial: Work out which pliers made that seal. I couldn't have laid a hand on them at the time.
    other_denials:
      - I had no way of getting those pliers when the seal was made.
      - Me, make that seal? I couldn't have touched the pliers just then!
    admits: >
      {self.last} finds the line and keeps a thumb on it. "I could have had those. It's there in
      ink. I was hoping the book was as badly kept as everything else."
    overturns: >
      A sleeper's pipe does not cut a seal and crimp a new one. Somebody went into that cage on
      purpose, with {finding}.
    planted: >
      {culprit.last} got at the pliers as stand-in, while they were down to {framed.last}, and made
      a nice clear bear.
    props:
      keys: [the taped pair, the nickel pair, the rusty pair, the red pair, the long pair]
      setup:
        form: memo
        head: Sealer of Weights
        subhead: Ballot cage, {morning.short}
        text: >
          The seal was cut that night, and a new one crimped on, with a perfect county bear. That
          takes one of the five pairs of pliers.
        signed: Deputy Sealer
      turn:
        form: receipt
        head: Bixby Die & Stamp
        subhead: "{night.short}, a.m."
        rows:
          Dies pulled: Three, worn
        text: Only {one} and {other} still make a bear.
      slip: By the wear on its ears, this bear came from the {age} of the two.
      book: Sealing Pliers

  borrowed-coat:
    ask: Which booth tag did Uncle Sam leave in his tailcoat?
    answers_hook: true
    head:
      name: the beat officer's note
      tie: >
        The costume's pockets were empty until that night. Whoever wore it lit the sprinkler, and
        was carrying the key that this tag came off.
      handed: "{self.last} opened a letter from a costumer, meant for the registrar. A policeman had clipped something to it."
      at:
        round: The county's parade float is parked on the third floor. Two papers are tucked in Uncle Sam's hat.
        campaign: A costumer's complaint has been paid in a hurry, and filed with a policeman's note.
        hotel: The beat officer takes his coffee here. He has left some papers behind the urn, where his sergeant won't look.
    tail:
      name: the register of booth keys
      seek: Each deputy has a counting booth, and a register shows the tag on every key.
      at:
        cage:
          found: The register of booth keys is drying on a string, in front of a fan.
          pointer: The register got wet along with Precinct 88, and is being dried where it lay.
        roster:
          found: The booth keys are entered at the back of the roster, where there was room.
          pointer: To save paper, the register is kept at the back of another book, after the last voter's name.
        telephone:
          found: The registrar took the register of booth keys home. He has been keeping his bills in it.
          pointer: The registrar took the register to his house, and keeps in it what he owes the operator.
    denial: Look up the tag from that tailcoat. It's off no key that I could have been carrying then.
    other_denials:
      - When it happened, I couldn't have been carrying the key to the tag in that tailcoat.
      - Uncle Sam's tag again? I had no way of having its key just then.
    admits: >
      {self.last} holds the tracing to the window. "I had the use of that key. But I ask you to
      picture me in that hat, and then tell me why I should have brought it up."
    overturns: >
      The registrar blames a sleeper's pipe. A policeman saw the sprinkler lit on purpose, by an
      Uncle Sam who carried a deputy's key.
    planted: >
      {culprit.last} borrowed {framed.last}'s booth key, worked the tag off, and left it in the
      tailcoat for the costumer to find.
    props:
      setup:
        form: note
        head: Not Turned In
        subhead: "{night.short}"
        text: >
          It was no pipe. Through the grating I saw Uncle Sam light the sprinkler, in the float's
          mask and tailcoat. It came new that day, pockets empty.
        signed: Beat Officer
      turn:
        form: letter
        head: Liberty Costume Co.
        subhead: "{morning.short}"
        text: Your stripes have run. The wearer left {thing} in the tail pocket.
      thing: a tin booth-key tag
      register_name: Counting Booth Keys

  guilty-knowledge:
    ask: What did somebody know about the cage that was never broadcast?
    head:
      name: the fire inspector's memo
      tie: >
        Only whoever lit the sprinkler knew what the radio left out, and that person talked. Others
        may have repeated it, but the culprit is among those who said it too soon.
      handed: "{self.last} was given an envelope to carry to the registrar, who would not take it in his hand."
      at:
        dials: The fire inspector sent the insurers a copy of his memo, with a radio script attached.
        telephone: The registrar's call to the radio station is itemized. Pinned to it is what he was calling about.
        cage: A memo is tucked behind the new sprinkler head, where the next inspector will find it.
    tail:
      name: the court reporter's notes
      seek: A court reporter took down each deputy's remarks next afternoon, with the times.
      at:
        hearing:
          found: The court reporter's pad is still on her little table. Nobody ordered a transcript.
          pointer: She left her pad below the witness chair, where the watchman was tried.
        hotel:
          found: The court reporter's notes were sold for scrap, and are stuffed in a broken window here.
          pointer: Her notes were sold as wastepaper, to an innkeeper with many guests and few windowpanes.
    denial: Whatever I said about that cage, the whole town had heard it first.
    other_denials:
      - I said nothing about that cage until it was all over town.
      - I only repeated what the whole town knew about that cage. Is that a crime?
    admits: >
      {self.last} reads the line and the time beside it. "I said that. Somebody must have told me.
      Everybody was whispering, and I've always been quick at picking things up."
    overturns: >
      The registrar's story has nobody there but a sleeping watchman. Yet one of the deputies could
      describe the inside of the cage before the inspector did.
    props:
      details:
        - said: Imagine stopping to unscrew the light bulb at a time like that.
          printed: the light bulb was unscrewed
        - said: And the lids standing open, as if to catch the water.
          printed: the lids stood open
        - said: Somebody cared enough to lift the flag clear.
          printed: the flag was lifted clear
        - said: With a sample ballot plugging the drain, it never had a chance.
          printed: a sample ballot plugged the drain
        - said: It's the thought of the rubber stamps afloat that gets me.
          printed: the rubber stamps were afloat
      setup:
        form: memo
        head: Fire Prevention Bureau
        subhead: "{morning.short}"
        text: >
          Sprinkler was lit by hand. I cleared the cage alone, before watchman or deputies saw it,
          and told only the radio.
        signed: Inspector
      turn:
        form: clipping
        head: Breakfast Bulletin
        subhead: Whole item
        text: Wet vote! We hear {printed.1}, {printed.2}, {printed.3}, and {printed.4}.
      slip: The inspector told the rest in open hearing, at {leak} that afternoon.
      notebook: Court Reporter's Pad

false_threads:
  typewriter:
    head:
      name: the note asking him to fib
      tie: >
        One of them wanted the watchman to lie about who is in the stacks at night. He refused. Now
        the stacks are flooded, and nobody will take his word for anything.
      handed: The watchman asked {self.last} to return a note to whoever wrote it, as he could not oblige. It is unsigned.
      at:
        round: A typed note is folded under the hot plate. He has written "Sorry, no" on it.
        dials: He turned in everything he found, even a note addressed to himself.
        hearing: Among the contents of the watchman's pockets is a note that nobody has read.
    tail:
      name: the county's typewriter samples
      seek: The county keeps a card with a sample from each of its typewriters.
      at:
        roster:
          found: A card of typewriter samples is sealed in with the roster, in case of forgery.
          pointer: The card is filed, as a guard against forgery, along with every voter's autograph.
        campaign:
          found: A card of the county's typewriter samples has no business among these bills, but here it is.
          pointer: The card was lent, improperly, to the aunt who adds up the new councilman's bills.
        hotel:
          found: The night clerk has a card of the county's typewriter samples. He finds it useful for registrations.
          pointer: The card has strayed to a lodging house, where a great many voters need papers.
    denial: Trace the note that asked him to fib, and it won't be any machine I can open.
    explained: >
      {self.last} colors. "I'd been saying I was at the warehouse, evenings, on county business. He
      said he couldn't put down what wasn't so, but he wouldn't ask where I really went." You ask.
    props:
      letterhead: Registrar of Voters
      note: >
        If anybody rings on Wednesday nights, be a good soul and say that I am down in the stacks
        and cannot be disturbed. It does no harm to anyone.
      tag: Dated the week before the flood
      firm: County Purchasing Agent
      premises: Election Department
      machines: [the absentee desk, the map room, the front counter, the tally room, the mail room]

  torn-half:
    head:
      name: the torn parcel check
      tie: >
        One of them left a bag with the watchman, and so had an excuse to come by after dark. It was
        big enough for ballots, or for a blowtorch.
      handed: "{self.last} picked up half a homemade parcel check on the loading dock, and thinks it looks sinister."
      at:
        cage: The sweepings from the dock have been dumped in a corner, with half a parcel check on top.
        hotel: A lodger who sweeps the warehouse dock has half a parcel check, and hopes it is worth something.
        telephone: The registrar has jotted a number on half a parcel check, and pinned it to the bill.
    tail:
      name: the watchman's parcel book
      seek: The watchman minded parcels as a kindness, and kept half of every check in a book.
      at:
        round:
          found: His book of parcel checks hangs at the last station, on its own nail.
          pointer: He says the book hangs at the last stop on his hourly walk.
        dials:
          found: His parcel book was sent in with his dials, all in one sack.
          pointer: The book went off in a sack, with eight years of the paper circles that he punched.
        hearing:
          found: His parcel book is Exhibit F, as proof that he ran a private business.
          pointer: The book was used against him, and still lies where he was tried.
    denial: Match that parcel check to his book, and my name won't be on the other half.
    explained: >
      {self.last} sighs. "It's a change of clothes and a few papers. I couldn't keep them at home,
      and he never once looked inside. It has nothing to do with the election." You wait to hear
      what it has to do with.
    props:
      firm: Warehouse Loading Dock
      ticket: Parcel check
      terms: Minded with pleasure. No charge.
      found: Swept off the dock, the morning after the flood
      holders: Minded for
      proxy: May also call
      outsider: The tamale man
      custody: I give a check only to a party named here, and know them all by sight.

solution: >
  {culprit.name} drowned Precinct 88. At {hour}, with the watchman upstairs, {culprit.he} held a
  flame to the sprinkler, and afterward sent word of it. Sabotage meant a new election. So
  {subject.formal} bought an armchair and a pipe, and set about persuading {victim.last} that he had
  been asleep.

epilogue:
  right: >
    {culprit.first} tells it to the judge, and the county has to find the old man's pension. You take
    its apology to {victim.last} yourself, and he reads it through at the kitchen table. "Then I was
    awake," he says. You turn to find an ashtray. When you turn back his chin is down, and he sleeps
    for fourteen hours.
  wrong: >
    You have named the wrong deputy, and nobody will hear of another. {culprit.name} is thanked by the
    county. {victim.last} signs a paper agreeing that he must have dozed. At the county home they say
    he's no trouble, except that he walks the corridors all night, trying the doors, and asks the
    nurse to write it down.
