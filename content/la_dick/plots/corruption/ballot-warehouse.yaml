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
    count standing. It had to be somebody's carelessness by morning, and there was only one man in
    the building.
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
      alibi: I was at the Dorcas Circle quilting from seven until midnight, and I never put down my needle.
      admission: I quilted with the Dorcas Circle from seven until midnight, except {out} to {back}, when I took my hat and went out.
      aside: The polls have been in my garage for twenty-four years, and I always air it first.
    record:
      form: note
      head: Dorcas Circle
      subhead: Hours given, {night.day}
      text: >
        Sister {self.last} sat across the frame from me, seven to midnight, but took her hat and was
        gone from {out} to {back}. Her corner is behind.
      signed: Work Secretary
    key:
      says: I was sworn in with a pair of sealing pliers, {key}.
      remark: Pulled needles all evening with her only county pliers, {key}.
    keepsake:
      thing: a strawberry pincushion with no stem
      remark: She borrowed my stemless strawberry pincushion at seven, and has it still.
    caught: >
      {self.formal} lays down the scissors. "I went to the wrestling. Only for the one bout. I stand
      at the back in an old raincoat, and I say things. I don't know where I learned them. No one
      there would know me to look at now."
    guilty: >
      {self.first} had stamped two hundred ballots, each a little to the left, and in the morning a
      judge would lay them out in rows. She brought a candle from the church. She had always found
      that most things come out if you put them to soak overnight.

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
      alibi: I was steaming planks at the Lakeside Boatbuilding Club from seven to midnight, without relief.
      admission: I was at the Lakeside Boatbuilding Club from seven to midnight, with time out from {out} to {back}.
      aside: Every name on my rolls belongs to a real person.
    record:
      form: ticket
      head: Lakeside Boatbuilding Club
      subhead: Work chit, {night.short}
      rows:
        Member: "{self.name}"
        At steam box: "7:00 to midnight"
        Not credited: Away {out} to {back}
      text: He had the other end of my plank for all credited time.
      signed: Commodore
    key:
      says: The sealing pliers charged out to me are {key}.
      remark: One pair county pliers in his apron all session, {key}.
    keepsake:
      thing: a mahogany peg with one end painted blue
      remark: Pocketed our blue-ended mahogany peg at seven. Boat now leaks.
    caught: >
      "I took a walk with somebody." {self.last} shuts a drawer. "Her husband was next to me when he
      got it. I was only supposed to bring her his watch. She doesn't want it known, and if you find
      her she'll say she never heard of me."
    guilty: >
      {self.first} had left sixty dead soldiers on the rolls, and at the recount their families would
      have learned how they'd been voting. He climbed the shelving with a lighter that had belonged to
      one of them. He had always meant to send it back.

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
      alibi: I was judge for the Central Spelling League from seven to midnight, and they needed me every minute.
      admission: I judged for the Central Spelling League from seven to midnight, save for {out} to {back}, when they managed alone.
      aside: It was as clean a piece of presswork as I ever turned out.
    record:
      form: memo
      head: Central Spelling League
      subhead: Adult finals, {night.short}
      text: >
        Ran 7:00 to midnight. Our judge, {self.formal}, left the building from {out} to {back}, and
        "seperate" was allowed. On the platform beside me otherwise.
      signed: Pronouncer
    key:
      says: As a recount deputy I was given sealing pliers, {key}.
      remark: He rapped for errors all night with his only pliers, {key}.
    keepsake:
      thing: a brass bumblebee with one wing
      remark: He pocketed our one-winged brass bumblebee at seven, to mend it.
    caught: >
      {self.last} wipes his fingers one at a time. "I met a scrap dealer. I've been selling my type
      by the pound to make the payroll. That night it was my father's Caslon. The men think it's out
      being cleaned. The dealer has no address."
    guilty: >
      {self.first} had printed the extra ballots on menu paper, and the first one held to the window
      would have wished the judge a good appetite. He knew what water does to cheap stock. He told
      himself he was only killing a bad job, as he would in the shop.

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
      alibi: I was running the mimeograph at the Reform League from seven to midnight, without a break.
      admission: I ran the mimeograph at the Reform League from seven to midnight, with a break from {out} to {back}.
      aside: I have made eleven speeches demanding that recount.
    record:
      form: log
      head: Reform League
      subhead: Volunteers, {night.short}
      rows:
        Name: "{self.name}"
        Mimeograph: 7:00 to midnight
        Signed out: "{out}"
        Signed in: "{back}"
      text: I fed paper for her all the rest.
      signed: Office manager
    key:
      says: Our side was issued one pair of sealing pliers, {key}, in my name.
      remark: She cleared jams all night with her only pliers, {key}.
    keepsake:
      thing: a bottle of stencil fluid with a chewed cork
      remark: She pocketed our stencil fluid (chewed cork) on coming in.
    caught: >
      {self.first} blows her nose. "I went to see about a job. With the other side, in the back of a
      parked car. They pay forty a week. I'm so tired of being right on eleven dollars. They'll deny
      it, they didn't even take me."
    guilty: >
      {self.first} could stand to have sold the election. She could not stand to be there, in her
      corsage, when her friends counted it. She took a book of the League's own matches, printed LET
      IN THE LIGHT. Her hand shook so that it took eleven.

  - sex: man
    age: 48
    role: the winner's ward captain
    place: the Ninth Ward Bocce Court
    traits: [rackets, callous]
    motive: He had bet heavily on the first count.
    secret: He is not a citizen, and is studying for the examination.
    hint: Forty lodgers at one flophouse each came into two dollars on election day.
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
      alibi: I was bowling at the Ninth Ward Bocce Court from seven to midnight, and never put on my coat.
      admission: I bowled at the Ninth Ward Bocce Court from seven to midnight, outside of {out} to {back}.
      aside: We won it once, and I don't see why that isn't enough.
    record:
      form: receipt
      head: Ninth Ward Bocce Court
      subhead: Alley 1, {night.short}
      rows:
        Player: "{self.name}"
        Lights on: "7:00 to midnight"
        Less: Off grounds {out} to {back}
      text: Measured for him the whole time charged. He won, as arranged.
      signed: Groundsman
    key:
      says: Sure, they deputized me, and issued me sealing pliers and all, {key}.
      remark: Cracked walnuts all night with his one pair of pliers, {key}.
    keepsake:
      thing: a measuring string with three orange knots
      remark: Pocketed my orange-knotted measuring string before the first throw.
    caught: >
      {self.last} sends his petitioners across the street. "I was sitting in my car with a flashlight,
      learning the three branches of government. I came over at two years old and nobody filed the
      paper. I've never been allowed to vote. You see how that would look."
    guilty: >
      {self.first} had won eleven thousand dollars on the first count, and spent it. It would stop
      being his at about noon. He had always had somebody to send, and found there was nobody he could
      trust with this. He did it from the top shelf, with a gold lighter.

places:
  - name: The basement ballot cage
    uses: EYE
    traits: [altered, confined, water]
    hint: Four hundred precincts were shelved together, and 399 stayed dry.
    found: >
      It has been mopped, and smells like a wet dog. One sprinkler head is new. The ceiling above it
      has a smudge of soot the size of a dollar, twelve feet up. Nothing on the floor has been so
      much as singed.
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
    uses: LEGS
    traits: [altered]
    hint: The watchman was supposed to climb to eleven stations every hour. His shoes suggest that he did.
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
    uses: EYE
    traits: [police]
    hint: The evidence against the watchman is on show in a glass case, with a deputy beside it.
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

  turns:
    wrong_hour:
      planted: The same night, at the curb outside, a girl was born in a taxicab.
      setup:
        form: letter
        head: To Whom It Concerns
        subhead: With a cigar
        text: >
          It wasn't {official}, or any old man's pipe. They told me to look away, so I looked in the
          basement window. Somebody on the shelves held up a flame, and down came the water. That was
          while the ambulance was with us. Then I fainted.
        signed: A New Father
      turn:
        form: report
        head: Receiving Hospital
        subhead: Ambulance run, {night.short}
        rows:
          Where: Taxi, at election warehouse
          Arrived: "{from} p.m."
          Departed: "{to} p.m."
        text: Girl, seven pounds. Mother well. Father and cabdriver treated at scene. No other run to that street.
      explained: >
        The new father saw the sprinkler set off while the ambulance stood by (Exhibit {setup}). Its
        run sheet (Exhibit {turn}) moves the flood from {official} to about {hour}.

    changed_key:
      planted: The seal on the ballot cage was found in perfect order.
      keys: [the taped pair, the nickel pair, the rusty pair, the red-handled pair, the long-nosed pair]
      setup:
        form: report
        head: Sealer of Weights
        subhead: Examination of ballot cage
        text: >
          Whoever started the sprinkler cut the cage's seal, then crimped on a new one, bearing a
          perfect county bear. That takes county pliers. The watchman has none. The five pairs
          belong to the recount deputies, who drop them in one box and grab any.
      turn:
        form: receipt
        head: Bixby Die & Stamp
        subhead: Job ticket, {night.short}, a.m.
        rows:
          Work: Pull worn bear dies, 3 pairs
          New dies: Ready next week
        text: Those three go back to you blank and will leave no mark. Only {one} and {other} still make a bear.
      explained: >
        The cage was resealed with the county's bear (Exhibit {setup}), and the dies were out of all
        the pliers except {one} and {other} (Exhibit {turn}).

    journey:
      planted: The plumber took two hours to get there, and had plenty to say about streetcars.
      setup:
        form: note
        head: For the Old Man
        subhead: From the tamale wagon
        text: >
          I saw your lantern moving upstairs the whole time. A car came from another part of town to
          the coal door. Somebody went in, the pipes began to bang, and they ran out and drove back
          where they came from. Too dark for faces. I thought, plumber.
      turn:
        form: telegram
        head: Pacific Wire
        subhead: "{morning.date}"
        text: >
          Carmen's Union, Chicago. Walkout a success. Members left streetcars crosswise at six last
          night, plugging {one} and {other}. Nothing got through either until two this morning. Send
          funds.
        signed: Strike Committee
      explained: >
        The tamale man saw the culprit drive up and drive away (Exhibit {setup}). Abandoned
        streetcars blocked two approaches all evening (Exhibit {turn}), leaving only {open}.

    guilty_knowledge:
      planted: The radio had the story at breakfast, and disposed of it in twenty seconds.
      details:
        - {said: Imagine stopping to unscrew the light bulb at a time like that., printed: the light bulb was unscrewed}
        - {said: "And the lids standing open, as if to catch the water.", printed: the lids stood open}
        - {said: Somebody cared enough to put the flag up out of the wet., printed: the flag was lifted clear}
        - {said: "With a sample ballot plugging the drain, it never had a chance.", printed: a sample ballot plugged the drain}
        - {said: It's the thought of the rubber stamps afloat that gets me., printed: the rubber stamps were afloat}
      setup:
        form: memo
        head: Fire Prevention Bureau
        subhead: Confidential, {morning.short}
        text: >
          Sprinkler was set off by hand. The watchman shut the valve from upstairs and never saw the
          cage. I went down alone and cleared it before admitting anybody, deputies included. I
          described it once, to the radio, and they used all I gave them.
        signed: Inspector
      turn:
        form: report
        head: Breakfast Bulletin
        subhead: Entire item, as broadcast
        text: >
          Wet vote downtown! Our man hears that {printed.1}, {printed.2}, {printed.3}, and
          {printed.4}. Now, hog prices.
      explained: >
        The fire inspector cleared the cage before any suspect could look (Exhibit {setup}), and
        told only the radio (Exhibit {turn}). One statement has more in it than the broadcast did.

    borrowed_coat:
      planted: It hasn't helped the old man that he claims to have seen Uncle Sam.
      setup:
        form: report
        head: Beat Officer's Notebook
        subhead: "{night.short}, not turned in"
        text: >
          Watchman wasn't dreaming. I saw it too, through the grating: somebody lighting the sprinkler
          in the Uncle Sam tailcoat and mask off the county's float. No face. Coat came new that
          afternoon, pockets empty. Told my sergeant, who smelled my breath.
      turn:
        form: letter
        head: Liberty Costume Co.
        subhead: "{morning.date}"
        text: >
          Your Uncle Sam coat has been worn once, apparently in a shower bath, and the stripes have
          run. We cannot take it back. The wearer left {thing} in the tail pocket.
      explained: >
        Uncle Sam was the culprit, keeping dry in a parade costume (Exhibit {setup}). The costumer
        found {thing} in its tail pocket (Exhibit {turn}).

  background:
    - form: log
      head: Watchman's Daybook
      subhead: Week before the recount
      rows:
        Monday: All well. Oiled hinges.
        Tuesday: All well. Moth.
        Wednesday: Deputies shown the shelf.
      text: Each came back alone after, to ask how often I go down there. Told them hourly. Glad to see such interest.
      signed: "{victim.initialed}"
    - form: clipping
      head: Rip Van Watchman
      subhead: Daily Clarion
      text: >
        While Grandpa snoozed, 346 ballots took a bath. The court holds that the first count must
        stand, there being nothing left to count again. Our new councilman, reached at home, said
        that it was a great day for, and that he wished to thank.
  trail:
    form: note
    head: Sample Ballot
    subhead: Carried by a campaign driver
    rows:
      For: "{subject.name}"
      Found: On my seat, {afterward} p.m.
      Parked at: "{culprit.place}"
    text: >
      In the write-in space: "Eighty-eight has been laundered. Did it myself. Hope this is all right."
    signed: Unsigned, and damp
  last:
    form: note
    head: Registrar, Read This Out
    subhead: "{morning.day}"
    text: >
      "A faithful employee, grown too old, has had a regrettable lapse." Pause there. Do not say
      "sabotage," even to deny it. If he argues, ask him how he can be sure he was awake. Keep
      asking. At that age they come around.
    signed: "{subject.name}"

solution: >
  {culprit.name} drowned Precinct 88. At {hour}, with the watchman upstairs, {culprit.he} held a flame
  to the sprinkler, then hurried back to {culprit.place} and sent word. Sabotage meant a new election.
  So {subject.formal} bought an armchair and a pipe, and set about persuading {victim.last} that he
  had been asleep.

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
