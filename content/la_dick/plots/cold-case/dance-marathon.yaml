titles: [Couple Number Nine, The Eleven Hundredth Hour, How Long Can They Last?]
hook: In 1934 a marathon dancer lay down to rest and never got up. Her partner's shoes have something to add.
content_note: A suspicious death; hunger; gambling; drugs.
scene: the Neptune Ballroom
deed: the death
year: 1934
victim: {sex: woman, age: 40, role: leading dancer in the Neptune marathon, fate: Dead}

story: >
  {victim.name} was the girl in Couple Nine, at the Neptune Ballroom on {street}. On {night.date},
  after eleven hundred hours on her feet, she won a sponsor's prize: an evening's sleep, alone, in a
  real bed. At midnight they couldn't wake her. The house doctor wrote "exhaustion," and the band
  played on for six days.

clients:
  studio:
    sex: woman
    age: 42
    role: dance director at Tower Pictures
    opening: >
      {client.name} of Tower Pictures sent to a pawnshop for worn-out shoes, to dress a musical about
      the Depression. One pair came from a real marathon. She shows you what was packed in the toe: a
      typed list of which couples would drop, and on what day. Beside Couple Nine a girl has penciled,
      "No we won't."
    angle: >
      {client.formal} takes off a shoe and shows you her foot. She was in Couple Four, under another
      name. She fell on the day that she was told to, for fifteen dollars, and she has known about the
      list all along.
  lawyer:
    sex: man
    age: 35
    role: deputy public administrator
    opening: >
      {client.name} settles the estates of people who haven't any. His latest left one pawn ticket,
      renewed yearly since 1934. "I redeemed it. Dancing shoes. This was in the toe." It's a typed
      schedule, showing when each couple in a marathon was to collapse. Next to Couple Nine, in
      pencil: "No we won't." "My man was her partner."
    angle: >
      The girl's partner came to {client.formal}'s counter twice while he was alive, wanting to talk
      about a girl. He smelled, and was told that the office dealt only with the deceased. He said
      that he would come back when he qualified.
  newspaper:
    sex: man
    age: 60
    role: sports editor of the Daily Beacon
    opening: >
      A pawnbroker has sent {client.name} of the Daily Beacon a dead man's dancing shoes, for his
      collection. He fishes a wad out of one toe and flattens it on your desk. It gives the finishing
      order of a 1934 marathon, typed three weeks early. Couple Nine was to fold. "Now read the
      pencil." It says, "No we won't."
    angle: >
      {client.formal} covered the Neptune, and {victim.last} passed him a note over the rail, saying
      that she had proof. He showed it around the press table for a laugh. Afterward he wrote a piece
      about her gallant heart, and it won a prize.
  family:
    sex: woman
    age: 68
    role: the dancer's mother
    title: Mrs.
    same_surname: true
    opening: >
      {client.name} has come from Kansas by day coach. Her daughter's dancing partner died, and left
      her a pawn ticket for his shoes. "They were too big, so she'd stuffed them. I wanted to see what
      with." It's a typed list of the day each couple must fall. By Number Nine is written, "No we
      won't." "That's her W."
    angle: >
      The girl wrote home that she was tired, and that she'd been offered fifty dollars to quit.
      {client.first} wrote back that first prize was a thousand, and the bank wanted the farm. She
      underlined it. She can recite both letters.
  cop:
    sex: woman
    age: 56
    role: a policewoman, once on the dance hall detail
    title: Officer
    opening: >
      Officer {client.name} used to inspect dance halls. For years a drunk stopped her on her beat to
      say that his partner was murdered, and when he died she got his shoes out of pawn, to bury him
      in. They wouldn't go on. In the toe was a marathon's finishing order, typed in advance. Couple
      Nine had answered in pencil: "No we won't."
    angle: >
      {client.formal} had the power to close the Neptune, and the order was in her purse for a week.
      Sixty people were getting seven meals a day there. She thought that she was being kind, and
      she let it run.
  yourself:
    opening: >
      In 1934 you paid a quarter to get in out of the weather, and threw your carfare to Couple Nine.
      Now the boy has died, and you have bought his shoes from a pawnshop without knowing why. There's
      paper in the toe. It's a typed list of when each couple will drop. The girl has written on it:
      "No we won't."
    angle: >
      You went to the Neptune eleven nights running, and you tell people that it was pity. But you
      stood on your seat with the rest when {victim.last}'s knees went, and you remember what you were
      yelling. You had two bits on Couple Five.

stakes:
  lapd: The marathon's big bet was borrowed from the police widows' fund, over a weekend that stretched. The men who looked the other way are inspectors now.
  bureau: The marathon's big bet was recovered ransom money, out of a Bureau safe. The numbers were on a list, and the Bureau has twice jailed people for passing them.
  studios: The marathon's big bet was a studio's payroll, in a month when the studio told its people to take half pay. The unions would still like to know.
  mob: The organization put up the marathon's big bet, and its own bookmakers paid off. One end robbed the other, and certain elderly men have never found out.
  city-hall: The marathon's big bet came out of the city's relief fund. The soup kitchens shut for three weeks, and it was announced as a sign of recovery.
  press: The marathon's big bet was a newspaper's milk fund for poor children. The paper tipped Couple Nine every day, to lengthen the odds on the winners.

stages:
  pattern: >
    Several people from the day shift needed {victim.last} to lose. The WPA later paid idle clerks to box
    up half the city's wastepaper, so that night is still on file. First you hear it from them.
  actor: >
    One customer had the same ringside box for seven weeks, and eight thousand borrowed dollars on
    Couple Five. You know the name: {subject.name}, {subject.role}. That bet paid for everything
    {subject.he} has been since.
  motive: >
    All bets were off if the police stopped the contest. So when {subject.formal} heard at ringside
    that {victim.last} had been smothered, {subject.he} asked who else knew, and sent for the doctor
    and a clean pillow. Then {subject.he} went back to {subject.his} seat and ate a hot dog.
  proof: >
    The list from the shoe is half a sheet. The other half has been framed on {subject.last}'s wall
    for years, as a souvenir, with the winning sum worked out on it. A cleaner lends it to you
    overnight. The torn edges meet.

suspects:
  - sex: man
    age: 59
    role: the floor judge
    place: the Signal Corps armory
    traits: [veteran, callous]
    motive: He couldn't make {victim.last} drop.
    secret: He spent his wages on a taxi dancer, learning to waltz.
    hint: A man with a ruler decided whose knees had touched the floor.
    approach: >
      {self.name} drills cadets at a boys' military school. He wears his Argonne ribbon, and keeps you
      standing at the edge of the parade ground.
    found: >
      "Hoofers were livestock. You learned the signs. The ankles go, then they start picking daisies
      that aren't there." He watches a rank wheel. "Nine had none of it. She was carrying the boy four
      hours a day and doing sums aloud. Exhausted, my foot."
    failed: >
      "They were fed, and nobody made them come," he says. He bawls an order, and forty cadets march
      between you.
    truth: >
      {subject.formal} paid {self.last} twenty dollars a couple to see that they fell on schedule. He
      ran {victim.last} through extra sprints for three days. "I was told I'd make good the loss
      myself. Eight thousand dollars. And she'd go by me, and wink."
    target: >
      {self.name} has never discarded a written order. He has twenty, in a footlocker, each with a
      couple's number and a date. They were passed to him under a towel by {faction.man}.
    spare: >
      The school says that Captain {self.last} has taken the senior boys to bivouac in a dry wash. You
      can find it by the bugle.
    statement:
      opinion: She was insubordinate, but I'd have taken a platoon of her.
      aside: In seven weeks I never saw her knees within a foot of the floor.
    guilty: >
      {self.first} had tried sprints, ice water and a wet towel, and {victim.last} would not drop.
      That night he meant only to keep her from getting the good of her sleep. She smiled without
      waking, and said her number. He put the pillow over it.
    lie:
      says: I have never danced a step myself, and never felt the want of it.
      paper:
        form: ticket
        head: Dreamland, 10¢ a Whirl
        subhead: Steady patron's card, {night.year}
        rows:
          Patron: "{self.name}"
          Tickets to date: "640"
          Hostess: Dixie
        text: Waltzes only. Dixie asks again that he leave off the boots, and count to himself.
      caught: >
        {self.last} dismisses the cadets. "All day I watched it done by people half dead. I wanted to
        know what it was supposed to be like." It took every cent of his wages. He got as far as the
        reverse turn.
    unmasked: >
      He comes to attention. "The rule was both knees. A dancer was in the contest until both knees
      touched. I had no discretion." Out on the field a boy has dropped his rifle, and nobody is
      shouting at him. "She was lying on her back, you see. They never did touch. I went out and
      chalked her off the board next day, and it's the only false return I ever made. Strictly
      speaking, she is still in it."

  - sex: woman
    age: 53
    role: the contest's nurse
    place: the Full Gospel Tabernacle
    traits: [church]
    motive: "{victim.last} had refused her orangeade."
    secret: She was taking the morphine from her own kit.
    hint: Several strong couples grew drowsy just after a visit to the first-aid booth.
    approach: >
      {self.formal} runs a church home for old ladies. She talks to you while cutting up somebody's
      meat, very small.
    found: >
      "I did her feet every morning. She'd gained six pounds, it was the first time she ever had
      enough to eat." The knife stops. "She did the boy's herself. She was forever fussing with his
      shoes, and wouldn't let me near them."
    failed: >
      "The heart is only a muscle," she says, "and the Lord knows what He lent it for." A bell rings
      upstairs and she goes.
    truth: >
      {self.formal} never finished her training, and {subject.formal} knew it. So when a couple was
      due to fall, she put chloral in their drink. "{victim.first} spat hers into a jar and hid it.
      She said she was sorry, but it was going to a chemist."
    target: >
      {self.name} washed the body next day. She saw the inside of the lips, and has drawn it for you
      from memory. She was given ten dollars for powder and rouge, by {faction.man}.
    spare: >
      The old ladies say that {self.formal} has gone on a private case. One of them listened on the
      extension, and has the address.
    statement:
      opinion: She called me Sis, and I have never felt that I deserved it.
      aside: They sold her picture at the door afterward, with a black border, for a dime.
    guilty: >
      {self.first} had been drugging the dancers, and {victim.first} had saved a mouthful in a jar.
      The nurse was feeling under the mattress for it when the girl drew breath to call out.
      {self.first} said hush, as she did to everyone. She went on saying it for some time.
    lie:
      says: I have never in my life taken anything stronger than tea.
      paper:
        form: letter
        head: Quiet Hills Rest Home
        subhead: On discharge, 1939
        text: >
          {self.formal} has now gone ninety days without, and the arms are healing. She should wear
          long sleeves, and accept no post where she would hold the key to the cabinet.
        signed: Superintendent
      caught: >
        {self.formal} turns back one cuff, and then buttons it again. "It was the morphine out of the
        dancers' kit. They got water, and they used to thank me. The trustees here don't know."
    unmasked: >
      She goes on cutting the meat, though it can't be got any smaller. "I did her feet afterward.
      Next morning, when they gave her to me to wash. There was a blister I'd been bringing along all
      week, and it had just begun to heal." She lays the knife and fork together. "She opened her
      eyes, and saw who it was, and she shut them again. She thought it was all right, since it was
      only Sis. Somebody must take this up while it's hot."

  - sex: man
    age: 51
    role: the daytime master of ceremonies
    place: the Bon Ton Chop House
    traits: []
    motive: "{victim.last} wanted a minute at his microphone."
    secret: He broke into his former wife's apartment to visit the parrot.
    hint: Whoever had the microphone always seemed to know which couple to start a sob story about.
    approach: >
      {self.name} gives away washing machines on the radio. You catch him between shows, gargling, with
      a towel around his neck.
    found: >
      "I made her an orphan, folks, I made her a runaway bride. She'd come by the stand and say, who
      am I today?" His voice turns ordinary. "Last thing she asked me was how many people
      listened in. I said fifty thousand."
    failed: >
      "A grand little trouper, and wasn't she grand? Let's hear it for her." He signs a photograph, and
      you are holding it in the hall.
    truth: >
      {self.last} typed the list himself, to {subject.formal}'s dictation, and left it in his other
      coat. {victim.last} took it out during a novelty number. "She was going to read it on my
      broadcast. I'd have been through in radio, and I've got no other parts."
    target: >
      {self.name} saves his scripts. The one announcing {victim.last}'s death has a line struck out,
      and "peacefully" put in. The correction was made on his back, at the microphone, by
      {faction.man}.
    spare: >
      A substitute is doing the show. {self.last} is opening a supermarket in the suburbs, from a
      flatbed, and can't leave until the hams are gone.
    statement:
      opinion: She was the best thing I ever had to talk about.
      aside: I asked for a minute of silence next day, and it's the longest I ever went.
    guilty: >
      {self.first} had typed the list, and had never met anyone he couldn't talk around. He sat on the
      bed and gave it everything he had. {victim.first} listened with her eyes shut, and then began
      reciting the list, from the top, in a good clear broadcasting voice.
    lie:
      says: I gave my wife a divorce, folks, and I've never been near her street since.
      paper:
        form: letter
        head: Alhambra Court Apartments
        subhead: To the former Mrs. {self.last}
        text: >
          No burglar has been found, and nothing is missing but crackers. We cannot explain how your
          bird, alone all day, has learned this week's patter from the Neptune, ending "Good night
          from {self.name}."
        signed: Manager, {night.year}
      caught: >
        {self.last} checks that the microphone is dead. "She got the parrot. I used to go up the fire
        escape and sit with him. It's housebreaking, I know that. But he never once talked over me."
    unmasked: >
      "Well, folks," he says, and nothing comes after it. You have never heard him leave a gap. "Dead
      air," he says at last. "That's all I wanted. Ten seconds, so I could think what to say next. She
      had lovely diction, and she'd got down to Couple Six." He takes the towel from his neck and
      looks at it, and puts it quickly behind him. "I've been talking ever since. You'll have noticed.
      It's so I won't hear her get to Seven."

  - sex: woman
    age: 44
    role: the trainer whose husband won
    title: Mrs.
    place: the Golden Meat walnut shed
    traits: [federal]
    motive: She needed Couple Nine to fall.
    secret: She was passing homemade half dollars.
    hint: The man in Couple Five took the prize. His wife worked backstage, rubbing legs.
    approach: >
      {self.formal} owns three coin laundries and collects from them herself. She talks on the move, with
      a canvas sack in each hand.
    found: >
      "We came out on the same freight, her and me. We had one good dress, and she lost the toss."
      She empties a coin box. "The thousand dollars? After they took out for meals, laundry and
      ice, we got sixty-four."
    failed: >
      "My husband won that fair, and it ruined his kidneys. You want to take it off him, he's at
      Forest Rest, row twelve."
    truth: >
      {subject.formal} had picked {self.formal}'s husband to win because he was too dull to ask why.
      By the last week he was seeing dogs. "He couldn't go much more, and she could go till doomsday.
      I asked her as a friend. She offered me half."
    target: >
      {self.name} was in the office when the prize was paid. Her husband signed for a thousand dollars,
      and most of it went into another envelope. She watched it leave with {faction.man}.
    spare: >
      Somebody else is emptying the machines. {self.formal} has gone to a reducing ranch, where she is
      hungry enough to talk to anyone with a sandwich.
    statement:
      opinion: She was the best friend I had, and I couldn't stand the sight of her.
      aside: I kept the dress, and I've never been able to get into it since.
    guilty: >
      {self.first}'s husband had danced until he didn't know her. She went to ask Couple Nine once
      more to quit. But {victim.first} was asleep, pink and easy, putting by enough strength for
      another month. {self.first} stood and looked at her. A trainer has good hands, from the rubbing.
    lie:
      says: Hungry as we were, I never spent a coin that wasn't honestly come by.
      paper:
        form: receipt
        head: Acme Plumbers' Supply
        subhead: Sold to {self.formal}, {night.year}
        rows:
          Bar solder: "6 pounds"
          Plaster of Paris: "1 sack"
          Ladle: Smallest
        text: >
          Paid with three half dollars. Please call and replace them, as they have bent in the till.
      caught: >
        {self.formal} puts down both sacks. "We poured them on a hot plate. I'd buy a pack of gum, and
        we ate the change." She nudges one sack with her foot. "I get a few myself now. I don't report
        them."
    unmasked: >
      She sits down on a bench in her own laundry, and watches somebody's sheets go round. "On the
      freight we slept in turns, so one could hold the other on. She always let me go first. She'd
      have her arm through my belt all night, and never say it hurt." The machine stops, and she feeds
      it a dime. "That was her turn, that night. It was only her turn. Sixty-four dollars, we got. I
      bought a coat, and I was never warm in it."

  - sex: man
    age: 62
    role: the dancer's manager
    place: the Elite Billiard Academy
    traits: [rackets]
    motive: He had sold too many shares in {victim.last}.
    secret: He was informing on his friends to the police.
    hint: Thirty different shopkeepers each believed that they owned a tenth of Couple Nine.
    approach: >
      {self.name} takes bets at a shoeshine stand, from the end chair. He has had the same shoe
      shined since you came in sight.
    found: >
      "I found her at a soup kitchen, standing. Everybody else was sitting on the curb. I thought,
      there's a talent." He writes down a horse for somebody. "I figured her for five hundred hours,
      tops. I never been so wrong about a woman."
    failed: >
      "I had a contract with the deceased, and it lapsed." Two large men have started waiting for a
      shine, one on each side of you.
    truth: >
      {self.last} had seen {subject.formal}'s list, so he knew that {victim.last} couldn't win, and
      sold a tenth of her to thirty people. Some were butchers. "Then she tells me she's going the
      distance. She thought I'd be pleased. She'd bought me a tie."
    target: >
      {self.name} spread the big bet around town, forty dollars at a time, and can still recite the
      bookmakers. The money was brought to him in a violin case, by {faction.man}.
    spare: >
      The end chair is vacant. The shine man says that {self.last} has followed the horses down to
      the border, and names the motor court.
    statement:
      opinion: She was like a daughter to me, with a sixty-forty split.
      aside: I paid for the stone, or anyway I ordered it.
    guilty: >
      {self.first} had sold {victim.last}'s prize three times over, partly to butchers. He went in to
      explain percentages. She was too sleepy to follow, and told him not to worry, she would win it
      for all of them. He was wearing a tie that she had bought him.
    lie:
      says: I've never given a policeman so much as the time of day, ask anybody.
      paper:
        form: log
        head: Lieutenant's Petty Cash
        subhead: Vice detail, {night.year}
        rows:
          Cigars: "40 cents"
          "To {self.initialed}": "3 names at $2"
          To same: "1 address, $1"
        text: Wants to be arrested now and then, for appearances.
      caught: >
        {self.last} pays the shine man to go away. "Two dollars a name, in a parked car. A fellow had
        to eat. Some of those names are out now, and I play pinochle with them Thursdays."
    unmasked: >
      He looks for a while at the shoe that has been shined so long. "Three hundred percent, I'd sold.
      And you know what she says, half asleep? She says, then I'll just have to win it three times."
      He starts to laugh and has to stop. "She would have, too. Forty years I'm looking for one sure
      thing, and I had it under contract." He loosens his tie, a cheap one, very old, with horseshoes.
      "They take these away from you, don't they? See it's hung up."

places:
  - name: The Dream Room
    id: dream-room
    uses: EYE
    traits: [altered, confined, violent]
    hint: The sponsor's bedroom, behind the bandstand, was boarded over before the contest ended.
    found: >
      You pry off two planks and squeeze in. Cardboard stars still hang on threads. The bed has gone,
      but you can see where it stood, and at the foot end the plaster is kicked through to the lath.
      She had very strong legs.
    failed: >
      The Neptune is a furniture warehouse now. Nine tons of dinette sets are stacked against the
      place where the door should be.
    target: >
      Inside the broken plaster someone has stuffed a pillowcase, bitten through. It's wrapped in the
      laundry paper from its replacement, which was charged after midnight to {faction.man}.
    spare: >
      The Dream Room has been torn out. A little theater bought it whole, stars and all, and is using
      it in a comedy.
  - name: The cellar under the grandstand
    id: cellar
    uses: LEGS
    traits: [altered, water]
    hint: Dancers who passed out were ducked in ice water, down below the seats.
    found: >
      You wade through years of seepage and peanut shells. On the side of the ice tank the dancers
      scratched their numbers and their hours. Couple Nine's tally is the longest. It runs on past the
      day she died, ruled ahead for three more weeks.
    failed: >
      A joist lets go, and you are in the tank. It works as well as it ever did.
    target: >
      Beneath the ringside boxes lies whatever fell through the boards. You sift out a betting slip
      for Couple Five, and a calling card with "Fetch doctor, no police" on it, addressed to
      {faction.man}.
    spare: >
      The grandstand has been sold to a ballpark, with the tank thrown in. It is lying in sections
      behind left field.
  - name: The pawnshop loft
    id: pawnshop
    uses: EYE
    traits: []
    hint: The dancer's partner paid interest on one pledge for years, and came Sundays to look at it.
    found: >
      The pawnbroker shows you a clean patch on a shelf. The boy brought his shoes in the day he left
      jail, and walked off in his socks. She had told him to keep them somewhere safe. He never
      understood why.
    failed: >
      The pawnbroker can show nothing without a ticket. He offers you four dollars on your gun.
    target: >
      {victim.last}'s own suitcase is up here, its lining slit from end to end. The pawnbroker noted
      who paid him five dollars for an hour alone with it: {faction.man}, looking for a paper.
    spare: >
      The pawnshop loft has been cleared for the fire inspector. The old pledges are in the
      pawnbroker's brother-in-law's barn, in order of date.
  - name: The old drunk tank
    id: drunk-tank
    uses: LEGS
    traits: [police, confined]
    hint: The boy in Couple Nine, a teetotaler, ran into the street shouting and got thirty days.
    found: >
      A turnkey takes you down three flights. He remembers the boy, who couldn't sleep lying down and
      walked all night with his arms held out. He kept telling them that there was a feather in her
      teeth. He learned to drink there.
    failed: >
      You are left in the tank while the turnkey goes for a light. The shift changes.
    target: >
      The booking slate is behind the boiler, never wiped. Against the dancing partner's name it says,
      "Hold till dance is over," and then by whose request. It was {faction.man}.
    spare: >
      The drunk tank has been closed off. The turnkey has retired to a bait shop, and took the best of
      the fittings with him.

records:
  - name: The WPA's crate 1140
    id: crate
    keeper: city
    traits: [institutional, federal]
    hint: When the ballroom went bankrupt, relief workers indexed every scrap in its office.
    found: >
      Some unemployed scholar did a beautiful job. Under "Health" are the dancers' daily charts. On her
      last morning {victim.last} had a pulse of sixty-eight and ate five eggs. He has added a card of
      his own: "See also Murder?"
    failed: >
      The crates are in the library's subbasement, in perfect order. The key to the order was in a
      project that lost its funds.
    target: >
      Under "Correspondence, Threatening" is a note to the promoter. The show stays open, it says,
      whatever is found in any bed. The indexer has traced the handwriting to {faction.man}.
    spare: >
      The ballroom's crate has been withdrawn. Its indexer teaches high school now, and made himself a
      carbon of every card.
  - name: The house doctor's casebook
    id: casebook
    keeper: private
    traits: []
    hint: The man who signed the death certificate gave up medicine that same year, but kept his notes.
    found: >
      His sister lets you see it. It's all blisters and fallen arches until {morning.day}. Then:
      "Pinpoint bleeding in both eyes. Two nails torn. Wrote exhaustion." The remaining pages are blank,
      though he has dated each of them.
    failed: >
      His sister says that he was a good doctor, and that she has a stove. You decide not to press
      her today.
    target: >
      Pinned inside the cover are five twenty-dollar bills, series 1928, never spent. The doctor has
      labeled them like a specimen, with the date and the source, which was {faction.man}.
    spare: >
      The doctor's sister has given his books to a medical college. They're on a cart in the corridor,
      marked "Take one."
  - name: The radio station's transcriptions
    id: radio
    keeper: business
    traits: [institutional]
    hint: The marathon went on the air every noon, and the sponsor had each broadcast recorded.
    found: >
      An engineer finds the last one and lowers the needle. You hear feet, like a slow broom. Then a
      girl's voice, close and cheerful: "Hello, Mama. Everybody listen in tomorrow. I've got something
      to read you."
    failed: >
      The discs were aluminum, and most went to a scrap drive. The librarian would need a week to see
      which.
    target: >
      The next day's disc was left running after the sign-off. A man says that the girl has been
      taken care of and the bets stand. The engineer knows him at once for {faction.man}.
    spare: >
      The station has thrown out its old discs. A night announcer rescued them, and plays them at home
      to nobody.
  - name: The Provident Thrift's ledgers
    id: thrift
    keeper: business
    traits: [institutional, financial]
    hint: The week the contest ended, a failing savings bank took its biggest deposit of the year.
    found: >
      The receiver still has the books. Most of that week's entries are people taking out their last
      three dollars. Among them sits one deposit of forty-eight thousand, in small bills, which the
      teller says smelled of cigars and liniment.
    failed: >
      The receiver has been winding up the Provident since 1935, on salary. He sees no reason to hurry
      over you.
    target: >
      Of the marathon winnings, eight thousand went straight out again, to be put back where it came
      from. The teller wanted identification from the bearer, and copied it down. He was
      {faction.man}.
    spare: >
      The bank's ledgers have gone to a depositors' committee, three old men who meet in a park and
      still expect a dividend.

clues:
  hour:
    settled: The mattress company had fitted a recording needle, to show how soundly she slept. It leaps, then stops, at exactly {hour}.
    official: The doctor put her death at {official}, after feeling her hand and consulting the promoter.

threads:
  typewriter:
    ask: Where was the order that left her door unguarded typed?
    answers_hook: true
    head:
      name: the order to the matron
      tie: The matron obeyed this, but the promoter never sent it. Whoever typed it wanted {victim.first} alone, and is the only one who knew that the door was unwatched.
      handed: "{self.last} went to the matron's funeral in 1941. Everybody was asked to take a keepsake, and this was in the sewing box."
      at:
        dream-room: The matron's chair was boarded up with the rest. Under its cushion, dry as the day she sat on it, is a typed order.
        crate: Under "Orders, Obeyed" is a typed half sheet. The indexer has added, "But given by whom?"
        casebook: The matron brought the doctor a typed order, crying, to show it wasn't her fault. He kept it, and gave her a bromide.
    tail:
      name: the rental firm's test card
      seek: The Neptune's typewriters were rented, and the firm kept a card with a specimen from each.
      at:
        pawnshop:
          found: The typewriters are up here too, never redeemed. The rental firm's test card is still in one roller.
          pointer: The card went with the machines. The promoter didn't own them, but he raised forty dollars on them, under three brass balls.
        thrift:
          found: The rental firm failed, owing the Provident. Its test cards were seized as assets, and the receiver still dusts them.
          pointer: The firm went under in 1935. Every scrap it had was seized by the savings bank that held its note.
        crate:
          found: Under "Literature, Modern" the indexer has filed a typewriter test card.
          pointer: The ballroom's copy was last seen by a professor on federal relief, who was crating wastepaper in alphabetical order.
    denial: Find the machine that sent the matron away, and it won't be one I had a key to.
    other_denials:
      - I had no key to the typewriter that sent the matron away.
      - Me, type that order? I couldn't even unlock the machine!
    admits: >
      {self.last} holds the order against the card until the two faults line up. "I had a key. It was
      somewhere to sit down. You can't imagine what a chair meant, in that place."
    overturns: She was not left alone out of kindness. Somebody sat in {finding} that afternoon, and typed away her only guard.
    planted: "{culprit.last} typed it on {framed.last}'s machine, with the spare key, so that any trouble over the visit would land elsewhere."
    props:
      letterhead: Neptune Ballroom
      note: >
        Matron: Do not sit by the Dream Room door tonight. The sponsor objects to your snoring. Bed
        her down and go out front and be a good crowd until midnight.
      tag: Left on the matron's chair, {night.short}
      firm: Rent-a-Writer Co.
      premises: Neptune Ballroom, {night.year}
      machines: [the box office, the press box, the radio booth, the promoter's office, the fan mail room]

  torn-half:
    ask: Which "Win This Bed" ticket was lost between her sheets?
    answers_hook: true
    head:
      name: the raffle stub from the bed
      tie: The sheets were new at seven, and she got in with only a nightgown. No suspect came near but the one with the pillow, and this fell from a pocket.
      handed: "{self.last} knows the woman who won the bed. She was given a scrap along with it, and never liked having it in the house."
      at:
        casebook: One page has a glassine envelope gummed to it, the kind meant for gallstones. The doctor put half a ticket in it.
        dream-room: Whoever cleared the room hid what he found behind a cardboard star. The paste has held for all these years.
        drunk-tank: The boy snatched something off her bed before they dragged him out. It is in his property envelope, which he never claimed.
    tail:
      name: the raffle's counterfoils
      seek: The sponsor raffled off the bed, and the other halves went into a drum.
      at:
        radio:
          found: The drawing was broadcast, and the station still uses the drum. Stuck in its seam are the staff's counterfoils from {night.year}.
          pointer: The drum was taken to where a winner could be drawn at noon, before fifty thousand listeners.
        cellar:
          found: The drum is here, hung on a beam above the wet. Nobody ever emptied it of counterfoils.
          pointer: After the drawing, the drum was rolled down a ramp, out of sight beneath the customers' feet.
        thrift:
          found: The counterfoils were locked up at the Provident, to show the raffle was honest. Then the Provident was locked up.
          pointer: The sponsor promised, "All halves held in a fireproof safe, by an institution that pays four percent."
    denial: Match the stub from her bed to its other half, and you won't read my name.
    other_denials:
      - My name is nowhere on the other half of the ticket in her bed.
      - Oh, go and match that stub. My name isn't on the other half.
    admits: >
      {self.last} fits the torn edges together, and doesn't take {self.his} finger away. "My name's on it. We
      all wanted that bed. Afterward I didn't like to say so."
    overturns: Exhaustion does not carry raffle tickets. Somebody bent over her hard enough to spill a pocket, and lost ticket {finding}.
    planted: "{culprit.last} was minding {framed.last}'s raffle ticket. Afterward {culprit.he} tucked it into the sheets, remembering whose name came first."
    props:
      firm: Slumberite Mattresses
      ticket: Win This Bed
      terms: Ten cents. Slept in only once.
      found: Between the sheets, Dream Room, midnight, {night.short}
      holders: Sold to
      proxy: May hold it
      outsider: A trombonist, out of town
      custody: A chance stays with those named on it. In any other hands it is void.

  photograph:
    ask: When did she really kick the wall?
    head:
      name: the postcard man's spoiled picture
      tie: The postcard man was leaning outside her room when she kicked the wall, and it jogged his shutter. At that moment her killer was in there, and nowhere else.
      handed: "{self.last} has an album of Neptune postcards. One is of nothing much, and came with a story that {self.he} has never cared for."
      at:
        pawnshop: The postcard man pledged his camera in 1935. Folded into its bellows is one print that he could neither sell nor throw away.
        crate: Under "Views, Unintended" is a picture of the wrong side of the street, with the photographer's statement typed on a card.
        drunk-tank: The postcard man tried to show the police a picture, and got ten days for peddling. It is still pinned up here.
    tail:
      name: the boy's wakefulness chart
      seek: Dancing alone, her partner had to call out what he saw, and it went on a chart.
      at:
        casebook:
          found: Folded in at the back is a chart of everything the boy called out that night. The doctor meant to publish it.
          pointer: The chart was kept, between pulse readings, by a man who hoped to get it into a medical journal.
        radio:
          found: The boy's chart was read on the air next noon, for pathos. The script is still in the sleeve with the disc.
          pointer: The chart was borrowed next day to be read aloud, with organ music, between two mattress commercials.
    denial: Name the minute she really died, and I'll name you somebody who had me in sight.
    other_denials:
      - I was in somebody's sight at the minute she really died.
      - Why pick on me? Whenever she really died, I had a witness!
    admits: >
      {self.last} looks at the little street for a long time. "Nobody had me just then, no. For years
      I've been answering for the doctor's time, and it had got to be a comfort."
    overturns: She did not slip away in her sleep. At {finding} she was fighting hard enough to shake the wall, while her partner called out the sights.
    props:
      view: street
      sign: Eats
      things: {sign: the lunchroom sign, marquee: the marquee, blind: the palmist's blind, truck: the ice truck}
      legends: [STEW TEN CENTS, NO CREDIT]
      caption: Across from the Neptune, {night.short}
      record: "No. 9, Solo: Calls Out"
      place: Through the front doors, {night.date}
      occasions: Sees the postcard man lean on our wall at these times only.
      aside: Asks if she has enough blankets.

  toll-call:
    ask: Which bookmaker was rung before anyone knew that she was dead?
    answers_hook: true
    head:
      name: the backstage toll record
      tie: The operator remembers a whisper, betting against Couple Nine "because she's just stopped breathing." Only the killer knew that, and gave the bookmaker's private number from memory.
      handed: "{self.last} was dunned for the Neptune's telephone bill, like everybody who ever worked there, and has kept the enclosure out of spite."
      at:
        thrift: The telephone company is still in line as a creditor. Its claim has an old toll record pinned to it.
        cellar: The backstage telephone's box is bolted under the seats. A lineman left a toll record inside, wrapped in friction tape.
        crate: Under "Bills, Unpaid," which fills half the crate, is what the mice have left of a toll record.
    tail:
      name: the runner's list of bookmakers
      seek: The Neptune's bet runner kept a list of bookmakers, and of who was trusted with each number.
      at:
        drunk-tank:
          found: The runner pushed his list into a crack behind the bench, before they searched him. It has been painted over twice.
          pointer: He had it on him the night he was picked up, singing, and put somewhere to sleep it off.
        cellar:
          found: You rake through the peanut shells under Box A, and turn up a tobacco tin. The runner's list is dry inside.
          pointer: In a raid he dropped it between the seats, from the ninth row, and never dared go down after it.
        pawnshop:
          found: The runner's overcoat is on a rail up here, in mothballs. His list is still in the lining.
          pointer: He sewed it into his overcoat. Then times got worse, and he exchanged the coat for three dollars and a ticket.
    denial: Whichever bookmaker got that whisper, I was never given his number.
    other_denials:
      - I never had the number of the bookmaker who got that whisper.
      - Me, whisper that bet to a bookmaker? Nobody gave me his number!
    admits: >
      {self.last} works out the rate on a thumbnail. "I had that number. Everybody at the Neptune had
      somebody's. You stood there all day watching them suffer, and you wanted to have something on
      it."
    overturns: They found her at midnight, and called it a surprise. It was no surprise at {finding}, where the odds had already moved.
    planted: "{culprit.last} rang {framed.last}'s bookmaker, and whispered, knowing that the operator would listen and the number would be written down."
    props:
      company: Bay Cities Telephone
      origin: Neptune backstage, {night.short}
      tag: Nobody would own to this call. Mice have had the rest.
      others: The candy butcher made all these calls but one. When she died, he was out front with his tray.
      title: Handbooks, and who is known there
      lines: [the cigar store, the bait barge, the barber's back room, the tamale parlor, the hat blocker's, the Turkish bath]
      footing: These are in no directory. Apart from me, only those written beside a number have been told it.

  wrong-hour:
    ask: When did the mop woman hear her die?
    head:
      name: the mop woman's letter
      tie: She died during the wedding, with somebody in the room. Whoever that was, nobody else can have seen them in those ten minutes.
      handed: The mop woman gave {self.last} a letter to mail in {night.year}, but not the three cents. It turned up last spring in a coat.
      at:
        drunk-tank: Mail for the chief was sorted down here, by trusties. One letter has been shimming the bench since {night.year}, with a receipt inside.
        cellar: The mop woman's pail hangs on its nail. In the wringer, rolled in oilcloth, are a letter that came back and a receipt.
        dream-room: A letter has been pushed between the planks, like flowers on a grave. Nobody else would take delivery. A receipt is pinned to it.
    tail:
      name: the official timers' trouble sheet
      seek: A firm supplied the contest's clocks, and listed the wrong ones nightly on a trouble sheet.
      at:
        radio:
          found: The station gave the time signal, so the timers sent it their sheets. The engineer has never thrown out a thing.
          pointer: "The firm sent its sheets to the people who broadcast the time: three chimes, by courtesy of a coffee."
        crate:
          found: Under "Time, Wasted" is the timers' trouble sheet for that night.
          pointer: The firm's own copies are gone. The ballroom's were crated by federal relief workers, at fifty-five dollars a month.
        casebook:
          found: The doctor sent for the timers' trouble sheet, a month too late, and pasted it in.
          pointer: That night's sheet was sent for afterward by somebody who couldn't sleep. He wrote on a prescription blank.
    denial: Work out when she truly died, and you'll find I was where people could see me.
    other_denials:
      - People could see me at the time she truly died.
      - Must we go over it? Whenever she truly died, I was in plain view.
    admits: >
      {self.last} does the sum, and then does it the other way, in case. "So I missed the wedding. I'd
      seen those two married three times already. It never seemed worth bringing up."
    overturns: The doctor's hour was the promoter's choice. She died at {finding}, with two thousand people a wall away, throwing rice.
    props:
      setup:
        form: note
        head: Dear Chief of Police
        subhead: Never answered
        text: >
          That doctor is wrong with his {official}. I was mopping behind the Dream Room and heard
          somebody in with her, and her heels going on the wall, and then not. It was in the middle of
          the wedding. I took it for cramps, and kept mopping.
        signed: The mop woman
      turn:
        form: receipt
        head: Marrying Parson
        subhead: Neptune Ballroom, {night.short}
        rows:
          Began: "{from} p.m."
          Pronounced: "{to} p.m."
          Fee: 10 minutes at 30 cents
        text: One wedding only. This is the fourth time I have married this couple, and I must ask for cash.
      slip: The parson had pawned his watch. He took both times from {clock}.
      firm: Tru-Time Contest Clocks

  changed-key:
    ask: Which whistle opened the back door to her killer?
    answers_hook: true
    head:
      name: the blind doorman's letter
      tie: The doorman opened the door once, and heard those steps go to her bed. Whoever blew that whistle smothered her.
      handed: The doorman's niece still sends {self.last} a Christmas card. One year, after her uncle died, it had two papers in it.
      at:
        radio: The doorman wrote to the station, the only authority he trusted. His letter is in the fan mail, with a bill enclosed.
        pawnshop: The doorman's concertina is on the next shelf. Two papers have been keeping its bellows from sticking since {night.year}.
        drunk-tank: The doorman sent a letter to the boy in jail, with a bill enclosed. It is still in the rack, awaiting the censor.
    tail:
      name: the whistle book
      seek: The rubbing-room boy kept a book of who signed for each whistle, and every swap.
      at:
        cellar:
          found: The whistle book hangs on a string beside the ice tank, a foot above the highest the water has come.
          pointer: The book hung where the fainters were carried, down a ramp, with the crowd stamping overhead.
        dream-room:
          found: A ledger has been nailed flat over the broken lath, as a patch. It is the whistle book.
          pointer: The carpenter took it to patch a hole in a wall. He remembers cardboard stars.
        thrift:
          found: The whistles were pledged to the Provident, with everything else. The receiver has the book, and is still looking for the whistles.
          pointer: Even the whistles were mortgaged. The book was called in by people who soon afterward stopped paying their own depositors.
    denial: Find out which whistle the blind man heard, and you'll see it was out of my reach just then.
    other_denials:
      - When it happened, I had no way of blowing the whistle that the blind man heard.
      - Me, blow that whistle? I couldn't have laid a hand on it just then!
    admits: >
      {self.last} follows the swaps across the page, lips a little pursed. "I could have had it. The
      boy put it down right. I haven't been able to whistle since."
    overturns: The house said that nobody went near her. Somebody stood in the alley and blew {finding}, and a blind man held the door.
    planted: "{culprit.last} borrowed the whistle while it stood in {framed.last}'s name, knowing that the doorman never forgot a note."
    props:
      keys: [the brass whistle, the tin whistle, the horn whistle, the silver whistle, the boxwood whistle]
      setup:
        form: letter
        head: From the Back Doorman
        subhead: Taken down by his niece
        text: >
          I am blind, and open only to a house whistle. There are five, passed around by turns. I
          opened once that evening, to two notes, and the steps went to the Dream Room. I took her
          kicking for a nightmare.
      turn:
        form: receipt
        head: Lyric Band Supply
        subhead: Neptune Ballroom, {night.year}
        rows:
          Boiled out: Five whistles, 25 cents
        text: Only {one} and {other} are two-note. The rest cannot be made so.
      slip: Uncle says they go flat with use, and the one he heard was the {age} of the two.
      book: House Whistles

  guilty-knowledge:
    ask: What did somebody know that was not on the memorial card?
    head:
      name: the matron's account
      tie: Whoever spoke too soon of what the card left out had either stood by that bed, or been told by the one who did. One of them smothered her.
      handed: "{self.last} was paid {self.his} last week's wages in the promoter's old envelopes. One had not been emptied."
      at:
        casebook: The matron's account is pinned in here, with a memorial card. The doctor witnessed it, and could not make himself burn it.
        thrift: The promoter's deposit box was drilled in 1938, for the rent. It held a sealed account and a memorial card.
        dream-room: The promoter put what he wanted forgotten in here, before the planks went up. On the floor is a sealed envelope, with a card.
    tail:
      name: the sob sister's notes
      seek: A woman went around the day shift next afternoon, collecting tributes and noting the times.
      at:
        radio:
          found: Her notes were for a memorial broadcast that the sponsor canceled. They are filed in the sleeve where the disc would have gone.
          pointer: She wanted them for a broadcast, and asked everybody to speak up and not rustle their papers.
        crate:
          found: Under "Grief, Expressions of" is a reporter's notebook.
          pointer: She left her notes in the ballroom's office. Years later, relief workers indexed them and nailed down the lid.
    denial: I never let drop one thing about that bedroom before the whole house knew it.
    other_denials:
      - Whatever I said about that bedroom, the house knew it already.
      - I'm tired of this. I only repeated what everyone knew about that bedroom.
    admits: >
      {self.last} reads the faded pencil twice. "I said that. Somebody must have said it to me. None
      of us had slept properly for seven weeks, and you couldn't tell what you'd heard from what you'd
      dreamed."
    overturns: Only the matron and the doctor were supposed to have seen that deathbed. But somebody had been there before either, and could not forget it.
    props:
      details:
        - {said: "To think of that lemon pie, waiting for her to wake.", printed: lemon pie awaited her waking}
        - {said: "Her stockings hung on the lampshade, like any girl's.", printed: her stockings hung on the lampshade}
        - {said: She had her feet up on a telephone book at the end., printed: her feet were on a telephone book}
        - {said: There was a plaster Scottie lying next to her., printed: a plaster Scottie lay beside her}
        - {said: "It's those coins of hers on the quilt that get me.", printed: her coins were on the quilt}
      setup:
        form: report
        head: Matron's Account
        subhead: Sealed by the promoter
        text: >
          I settled her in alone, after the day shift had gone. Somebody got in and used the pillow on
          her. The doctor and I cleared that room ourselves before any of the help saw it. We swore to
          tell nothing but what's on the memorial card.
      turn:
        form: ticket
        head: In Memoriam
        subhead: Souvenir, 10 cents
        text: >
          When the angels came, {printed.1}, {printed.2}, {printed.3}, and {printed.4}. Over all else
          we draw the veil.
      slip: Later. I broke my oath at {leak} next day, and told the whole rubbing room the rest.
      notebook: Tributes to No. 9

  borrowed-coat:
    ask: Which tag did the Sandman leave in his nightshirt?
    head:
      name: the mattress man's memo
      tie: Whoever came out of her room in the Sandman's head had just smothered her, and was carrying the key that lost this tag.
      handed: The costumer billed each of the Neptune's staff in turn. It reached {self.last} in 1936, with enclosures, and is still unpaid.
      at:
        pawnshop: The Sandman's big head grins from a rafter. The costumer pledged it with the correspondence stuffed inside, to keep its shape.
        dream-room: The sponsor's sample case was boarded up with the room. His man's carbons are in it, with a letter and a tracing.
        radio: The sponsor's file is kept with its broadcasts. It ends with a quarrel about a costume.
    tail:
      name: the cot-locker register
      seek: The day shift had lockers by the cots, and a register shows every tag.
      at:
        cellar:
          found: The lockers were dumped down here when the hall was cleared. The register is in the top one, clear of the water.
          pointer: The register stayed with the lockers. They were tipped through a trapdoor, to make room for more seats on top.
        drunk-tank:
          found: The city bought the Neptune's lockers for prisoners' belts and laces. The old register is still pasted inside one door.
          pointer: The lockers were sold, register and all, to a place where Saturday night's guests give up their belts and shoelaces.
        casebook:
          found: The doctor borrowed the locker register during an outbreak of ringworm, and it has marked that page ever since.
          pointer: The register was borrowed during an outbreak of ringworm. The receipt is illegible, and partly in Latin.
    denial: Look up the tag from the Sandman's pocket, and it's off no key I could have had then.
    other_denials:
      - At the time, I couldn't have had the key that goes with the Sandman's tag.
      - The Sandman's tag? I had no way of getting its key when it happened!
    admits: >
      {self.last} turns the tracing over, and over again. "I had the use of that key. I kept a clean
      collar in there, and half a sandwich. I don't see why it has to be dragged up."
    overturns: She did not die alone, of exhaustion. Somebody walked away from her bed in the sponsor's Sandman costume, waving to the customers.
    planted: "{culprit.last} had borrowed {framed.last}'s key, and twisted off its tag for the costumer to find."
    props:
      setup:
        form: memo
        head: Slumberite Mattress Co.
        subhead: From our man at the Neptune
        text: >
          I heard thumping in the Dream Room, and then our Sandman came out, in the nightshirt and big
          head. I took it for a stunt. But we had hired nobody to wear it. The costume arrived that
          evening, newly sewn, and hung in the passage.
      turn:
        form: letter
        head: Harlequin Costume Co.
        subhead: "{morning.date}"
        text: >
          Our Sandman left here with an empty pocket. It has been worn once, by somebody who perspired
          and left {thing}. Full rental is due.
      thing: a fiber locker tag
      register_name: Day Shift Cot Lockers

false_threads:
  typewriter:
    head:
      name: the note passed over the rail
      tie: She had seen somebody at the side door with something to hide, and they tried to buy her silence. She was not a woman who could be bought.
      handed: "{self.last} took a note out of her sweater when it went to the wash, and has been meaning for years to mention it."
      at:
        pawnshop: The boy pledged her sweater, too. There is a typed note up the sleeve, where she kept her handkerchief.
        cellar: Behind the ice tank the dancers had a cubbyhole. In a cold cream jar marked 9 is a typed note.
        casebook: The doctor once took a folded note from her ear, where she wore it against the band. He kept it as a curiosity.
    tail:
      name: the rental firm's test card
      seek: The Neptune's typewriters were rented, and the firm kept a card with a specimen from each.
      at:
        thrift:
          found: The rental firm failed, owing the Provident. Its test cards were seized as assets, and are still being administered.
          pointer: The firm went under in 1935. Every scrap it had was seized by the savings bank that held its note.
        radio:
          found: The station paid half the typewriter rent, and so was sent the test card. It is filed with the contract.
          pointer: Half the rent was paid by an outfit with four call letters, which got a copy of everything.
    denial: Trace that note she was passed, and it won't be to any typewriter I could unlock.
    explained: >
      {self.last} doesn't need to unfold it. "She went by that window every ninety seconds, day and
      night. Of course she saw. She sent back word that she'd thought I was a hallucination, and I
      could go on being one." You ask what she saw.
    props:
      letterhead: Neptune Ballroom
      note: >
        No. 9: You saw me go by the side door at dawn, and you saw what I had. Be a good sport and
        dream it. There is a doughnut in it for you.
      tag: Passed over the rail at the 600th hour
      firm: Rent-a-Writer Co.
      premises: Neptune Ballroom, {night.year}
      machines: [the box office, the press box, the radio booth, the promoter's office, the fan mail room]

  print:
    head:
      name: the picture from the fire escape
      tie: For weeks somebody slipped in and out by the fire escape, and she saw who. That person knew how to get backstage without passing the doorman.
      handed: The promoter once showed this picture to all the help, looking for somebody to dock. {self.last} was last in line, and kept it.
      at:
        crate: Under "Employees, Absence of" is a photograph of a heel mark, with the promoter's question mark on it.
        thrift: The promoter sent the Provident a photograph of a heel mark, to explain why he needed money for a watchman. It is still pending.
        drunk-tank: The promoter swore out a complaint against a footprint. The turnkey has had the picture up ever since, as a joke.
    tail:
      name: the contest cobbler's cards
      seek: The help wore house shoes, and the contest's cobbler drew every heel on a card.
      at:
        pawnshop:
          found: The cobbler's last and hammers are here, in a box, on top of his cards.
          pointer: When the marathons were banned he had no more trade. He left his kit, cards and all, under three brass balls.
        cellar:
          found: The cobbler's bench is still wedged under the lowest seats. His cards are in its drawer, in waxed paper.
          pointer: He left them where he worked, bent double, with peanut shells coming down from the seats.
        dream-room:
          found: The cobbler was turned out of here to make way for the bed. His cards are on a nail, behind a cardboard moon.
          pointer: He lost his workshop to a mattress company, and they papered over his cards with a night sky.
    denial: Whoever kept sneaking down that fire escape, it wasn't in shoes that I could get at.
    explained: >
      {self.last} looks at the heel as if it had spoken. "Twice a week, during the grinds. She used to
      cough when the promoter was coming, so I could get back in. She never asked where I went." You
      do ask.
    props:
      mark: heel
      found: In spilled floor wax, on the fire escape, weeks before
      firm: Sole Survivor Shoe Shop
      account: Neptune house shoes
      things: [the white pair, the two-tone pair, the canvas pair, the patent pair, the tan pair, the elk pair]
      custody: Each pair is locked up, since the dancers would steal them. Only those named have a key.
      idle: At our shop, unpaid for

solution: >
  {culprit.name} smothered {victim.name} at {hour}, in her first bed for seven weeks, and then got
  word to {subject.formal} at ringside. A murder would have voided the bet, so a doctor was bought.
  The list was never found. It had gone to jail in the boy's shoe.

epilogue:
  right: >
    {culprit.first} hears you out, and asks if it would be all right to sit down. The county amends
    one word on a certificate. {victim.first}'s partner is in the public ground, under a number, and
    you pay to have him moved next to her. The mason asks what to put. You give him the three words in
    pencil.
  wrong: >
    The jury is out twenty minutes, and lets your suspect go. It was all so long ago, the foreman
    says. {culprit.name} doesn't attend. The shoes are returned to you with an exhibit tag, and you
    put them in the closet. They have been worn so long in one direction that they won't stand side
    by side.
