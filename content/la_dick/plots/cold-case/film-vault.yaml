titles: [Vault Four, The Reel That Didn't Burn, Safety Stock]
hook: A negative cutter died when a film vault burned in 1937. One of the burned reels has just turned up.
content_note: A death; a fire; blackmail.
scene: the Argent Film Laboratory
deed: the death
year: 1937
victim: {sex: woman, age: 56, role: negative cutter at the Argent laboratory, fate: Dead}

story: >
  {victim.name} cut negative at the Argent Film Laboratory on {street}. On {night.date}, she worked
  late. At two next morning Vault Four blew its roof off, with her inside, and supposedly every foot
  of The Lighthouse Bride. The inquest decided that she had shut herself in by accident, and lit a
  cigarette while she waited.

clients:
  studio:
    sex: woman
    age: 51
    role: film librarian at Pinnacle Pictures
    opening: >
      {client.name} of Pinnacle Pictures asks you to put out your cigarette before she unwraps the
      parcel. It's a film can with a dented rim. "Reel six of The Lighthouse Bride. The camera
      negative. A truck driver's widow found it in her garage, and wants five dollars." She shows you
      an index card. "I have it down as ashes."
    angle: >
      {client.formal} typed the list of what burned, for the insurers. It was dictated to her over the
      telephone at half past one that morning. She has had a long time to notice that the fire
      started at two.
  lawyer:
    sex: man
    age: 66
    role: counsel to Pacific Mariners' Assurance
    opening: >
      "My company once paid ninety thousand dollars for this," says {client.name}, and lowers a dented
      film can onto your desk. "Reel six of The Lighthouse Bride, a total loss. It has been holding up
      a workbench in a dead truck driver's garage." He retires in a month. He would like to leave
      his desk clear.
    angle: >
      It was {client.formal} who first suggested a cigarette. He wanted a careless employee, to shave
      the claim, and he said so aloud in the coroner's corridor. Within the hour somebody had found
      him two witnesses.
  newspaper:
    sex: woman
    age: 33
    role: picture reviewer for the Daily Courier
    opening: >
      {client.name} writes a column on lost pictures for the Daily Courier, and readers send her junk.
      This came from a truck driver's widow: one dented can, reel six of The Lighthouse Bride. "It's
      a rotten picture," she says. "But look at those splices. I went to find out who made them, and
      now I can't work."
    angle: >
      {client.formal} has already sold the story, to a magazine in New York, for six hundred dollars.
      To get the price she sent them an outline, with your name in it. The magazine has been
      telephoning around town to check her facts.
  family:
    sex: man
    age: 61
    role: the dead woman's brother
    same_surname: true
    opening: >
      {client.name} has ridden two streetcars with a dented film can on his knees. A truck driver's
      widow traced him from the signature on the label: The Lighthouse Bride, reel six. "They told me
      it all burned together, this and my sister," he says. "She wouldn't have a birthday candle in
      the house. She ate her suppers cold."
    angle: >
      {client.first} swore at the inquest that his sister smoked in secret. A stranger had offered to
      pay for the funeral, and he had eleven dollars. It was a handsome funeral. He has never been
      able to visit the grave.
  cop:
    sex: man
    age: 57
    role: a lieutenant on the arson detail
    title: Lt.
    opening: >
      Lieutenant {client.name} of the arson detail has no eyebrows, and hasn't since 1929. He slides a
      dented can out of a wet sack. "Reel six, The Lighthouse Bride. A truck driver's widow called us
      to come and get it before it went off. I raked that picture out of a vault myself, with a
      woman. I signed for both."
    angle: >
      {client.formal} smelled kerosene in the vault. He wrote it in his notebook, and was asked
      whether he'd care to sit the lieutenant's examination. He takes the page out of his wallet for
      you. It has worn through at the folds.
  yourself:
    opening: >
      A truck driver's widow pays your bill with the contents of her garage. Under the paint cans is
      reel six of The Lighthouse Bride, dented, and you know the writing on the label. Your first job
      in this town was carrying film for that woman. She searched your pockets for matches every
      morning, and generally left a sandwich.
    angle: >
      {victim.last} once asked you to stop by and walk her to the streetcar, because she'd been having
      words with people. You said any night but that one. You have tried for years to remember what
      you did instead.

stakes:
  lapd: The vault's private shelf held newsreel of a picket line, and of who fired first. The officers in it have all been promoted since.
  bureau: The vault's private shelf held film that the Bureau shot through the bedroom mirrors of two congressmen. Both still vote on its budget.
  studios: The vault's private shelf held a flood scene in which three extras drowned. The studio has always maintained that they never reported for work.
  mob: The vault's private shelf held slow motion of six prizefights, showing the punches that missed. It kept six referees obliging, and two are now commissioners.
  city-hall: The vault's private shelf held an amateur's film of ballot boxes going off a pier. Half the present council dates from that election.
  press: The vault's private shelf held the rehearsals for a famous kidnap rescue. The paper won a medal for that story, and a man is still serving life.

stages:
  pattern: >
    The insurers sued, and a judge ordered every paper from that night preserved. Nobody ever lifted
    the order. The suit lists the people who had quarreled with {victim.last}, and you go asking
    what they remember.
  actor: >
    A private shelf in Vault Four was rented by the year, for cash, and appeared in no catalog. The tenant
    was {subject.name}, today {subject.role}. {subject.he} had it emptied an hour before the fire.
  motive: >
    {victim.last} was dead before midnight, of a blow. Whoever struck it sent word to
    {subject.formal}, who saw that the police would open every can in the vault. {subject.he} sent a
    truck for forty of them, and kerosene for the rest. The driver, in his hurry, took forty-one.
  proof: >
    The private shelf's forty cans are in a rented meat locker, behind the venison. {subject.last} has
    paid for it monthly since {morning.date}. On the lids, in grease pencil, {victim.last} had written
    what each one really shows.

suspects:
  - sex: woman
    age: 46
    role: the picture's leading lady
    place: the Grand Slam Card Club
    traits: []
    motive: The cutter had saved her worst takes.
    secret: The woman she called her maid was her mother.
    hint: One face is in every shot of that reel, and it never appeared in another picture.
    approach: >
      {self.name} sells hillside lots from a tent with pennants on it. She moves her chair until the
      sun is on her left side.
    found: >
      "She knew my face better than any husband. She'd say, you blink on your lies, dear, I'm taking
      out the blinks." {self.formal} squares a stack of brochures. "She smelled of banana oil. Never
      tobacco. I would have noticed, I was trying to quit."
    failed: >
      "It would have made me, that picture. Nobody sent me any flowers." She asks whether you have ever
      thought of owning a view.
    truth: >
      There were nine hundred feet of {self.formal} too drunk to stand. {subject.formal} kept them,
      and had her to dinner whenever a guest needed charming. "I begged {victim.first} to lose that
      can. She said she had never lost a frame in her life."
    target: >
      {self.name} was shown some film last year, to remind her of her manners. It was film that burned
      in 1937. She can describe the projection room, and the host, who was {faction.man}.
    spare: >
      The tent has been struck. {self.formal} is demonstrating cold cream in a department store
      basement, every hour on the hour, under her married name.
    statement:
      opinion: She had my whole future in a bin, and she was so fair about it I could scream.
      aside: I heard about the fire from my hairdresser, who assumed I would be upset about the picture.
    guilty: >
      {self.first} came to steal nine hundred feet of herself, drunk. {victim.last} found her on the
      vault ladder and said, kindly, that the picture was no good anyway and neither was its star.
      There was a full can in {self.first}'s hands. She had always been quick on a cue.
    lie:
      says: I was orphaned at three, and have had nobody but servants since.
      paper:
        form: receipt
        head: Evergreen Monument Works
        subhead: Ordered by {self.formal}, 1944
        rows:
          Front of stone: A Faithful Maid
          Underside: Forgive me, Mama
        text: >
          Customer understands that the second line will be in the ground, and nobody will see it.
      caught: >
        {self.formal} lets the sun get on her wrong side. "The studio said I was a general's orphan.
        So Mama wore an apron and answered my door. She was very good. She used to call me madam when
        we were alone, for practice."
    unmasked: >
      She turns and gives you the full face, without arranging it. "She said I wasn't any good. People
      had said so before, but she'd seen every frame." A pennant snaps overhead. "And then there was
      one second, after I'd swung it, when she looked at me with real interest. I know that look. She
      was thinking she'd have kept that take." She waits. "Go on, ask me if I'm sorry. Watch my eyes."
      She says that she is, and she doesn't blink.

  - sex: man
    age: 38
    role: the former vault clerk
    place: the Ace Barber College
    traits: [veteran, federal]
    motive: The cutter meant to report him.
    secret: He went to a Communist meeting, and has since sworn he never did.
    hint: Every can that entered the vault was signed for, by a boy in felt shoes.
    approach: >
      {self.name} has the barber's chair in the Federal Building, with his Seabee ribbons taped to the
      mirror. He tucks a sheet around you and strops a razor.
    found: >
      "She made me take the nails out of my shoes," he says. "For sparks. She had me sew felt on.
      That's who they say lit up in there." He tilts your head. "There was a handle on the inside,
      too. I oiled it Mondays."
    failed: >
      "I was a kid. I put cans on shelves." Then he lays a hot towel over your mouth and leaves it
      there.
    truth: >
      {subject.formal} gave {self.last} five dollars a month to leave one shelf out of the catalog. He
      used to smoke behind it. "She saved up my butts in an envelope, dated. I had my father's rent to
      find, and she was giving me till payday."
    target: >
      {self.name} still has the vault's plan by heart, including the forty cans that weren't on
      it. He can tell you who came to visit them: {faction.man}, with a hand viewer.
    spare: >
      A new man has the chair. He says {self.last} is cutting hair at the Soldiers' Home, going from
      bed to bed with a satchel.
    statement:
      opinion: She scared me worse than the Pacific did, and she was generally right.
      aside: I went to work next morning and there was sky where my desk had been.
    guilty: >
      {self.first} had been smoking in the vault, and {victim.last} had saved the ends in an envelope.
      He went to get it. They both had hold of it, and he swung what was in his other hand. Then he
      shut the door, as she had taught him.
    lie:
      says: I never joined a thing in my life but the Navy.
      paper:
        form: ticket
        head: Workers of the World
        subhead: Film Unit dues book, {night.year}
        rows:
          Comrade: "{self.name}"
          Stamps: One, ten cents
        text: Came once, about Spain. Signed the card and ate most of the cake. Has not been back.
      caught: >
        {self.last} shuts the shop door. "One Communist meeting, in somebody's kitchen. Now I shave
        federal judges, and I've sworn twice I never did. That's five years a swear. It wasn't even
        good cake."
    unmasked: >
      He wipes the razor, closes it, and hands it to you, handle first. "Eleven butts. She'd put the
      date on each one. You know what she was going to do, payday? I found out after. She was going to
      give me the envelope and a pack of gum." He takes the sheet from your neck and shakes it out.
      "And then they said it was her that smoked. I sat in the inquest and let them. I haven't had one
      since. I want one all the time."

  - sex: man
    age: 67
    role: the picture's director
    place: the Vesuvius Steam Baths
    traits: [callous]
    motive: The cutter had been reading his slates.
    secret: He was living on a mission's charity groceries.
    hint: The man who shot the picture sent eleven memos forbidding the cutter to touch it.
    approach: >
      {self.name} receives in riding boots, in one room over a garage. There is a canvas chair with
      his name on it, and nowhere for you.
    found: >
      "Cutting-room women," he says. "Moles. One sends down genius, and they nibble." He does recall
      that she wanted a word with him about some cans that weren't his. She had held a few frames to
      the light, and it had spoiled her lunch.
    failed: >
      "A seamstress died and a masterpiece was lost, and you ask about the seamstress." He describes
      the masterpiece, shot by shot, until dark.
    truth: >
      {self.last}'s three great pictures were shot by an assistant, while he lay in a dark room. The
      slates proved it. {subject.formal} owned the slates, and took a third of his pay. "And that
      woman wished to write to the Academy. She felt the boy deserved it."
    target: >
      {self.name} was telephoned at one that morning and asked whether anything in Vault Four was dear
      to him. He said all of it. He knew the caller's voice, and it belonged to {faction.man}.
    spare: >
      {self.last}'s room is to let. He has been seen at a Western street out in the valley, playing a
      drunk for ten dollars a day.
    statement:
      opinion: She was a pair of scissors with opinions.
      aside: I wore a black armband for a year, and people supposed it was for her.
    guilty: >
      An assistant had shot {self.first}'s great pictures, and {victim.last} meant to tell the
      Academy. He made a fine speech, and she heard it out while she shelved the day's work. Then she
      said that it ran a little long. It is the only scene he ever finished by himself.
    lie:
      says: I have never in my life accepted a thing that I did not pay for.
      paper:
        form: log
        head: Door of Hope Mission
        subhead: Back door, Tuesdays, {night.year}
        rows:
          Came: "{self.name}, in boots"
          Had: Beans, oleo, day-old bread
          Gave: One hymn
        text: Ninth week. Tried to restage the hymn.
      caught: >
        {self.last} studies his boots. "I had not been paid in a year. One lived on their groceries,
        and told the trade papers that one was reducing. It was a very badly lit mission."
    unmasked: >
      He gets up out of the canvas chair, and turns it so that the name faces the wall. "You will want
      it from the beginning. There was no rehearsal. I had no idea where to stand. The light was from
      above, quite flat, and she fell out of frame." He makes the little square with his fingers, and
      it trembles. "I have recut it every night since. I have tried it with her turning around. I have
      tried leaving sooner. She would have known how to save it."

  - sex: woman
    age: 37
    role: the cutter's apprentice
    place: the Bluebird Cab switchboard
    traits: [church]
    motive: Her teacher had caught a mistake.
    secret: She was feeding a brother who had run from a road gang.
    hint: Two people made the splices in that reel, and one was still learning.
    approach: >
      {self.name} cuts mission films for the archdiocese, in white cotton gloves. She finishes
      winding a baptism before she lets you speak.
    found: >
      "Every night she had me count the cans, and then she counted them," she says. "We always got
      forty more than the book. She said it wasn't our business. Then one of them rusted through, and
      she had to rewind it, and it was."
    failed: >
      "Everything I know, she rapped into my knuckles." She starts the machine again, and you can't be
      heard over the choir.
    truth: >
      {self.formal} made copies at night for {subject.formal}, at two dollars a reel, and one night
      she tore an original down the middle. {victim.last} recognized the repair. "She wanted me to go
      and own up. She thought people like that could be apologized to."
    target: >
      {self.name} clips one frame from everything she handles, as she was taught. She has forty that
      aren't in any catalog, pressed in a missal, with a receipt for them from {faction.man}.
    spare: >
      Her bench is covered. The monsignor says {self.formal} has gone to a convent school up the
      coast, to show the nuns how to thread a projector.
    statement:
      opinion: I wanted her to say "good" to me, and in two years she never got past "well."
      aside: I still hear her whenever I leave a lid off.
    guilty: >
      {self.first} had torn one of {subject.formal}'s private negatives. {victim.last} had her hat on:
      they would go together, that minute, and own up. But {self.first} had seen what was on those
      reels, and what became of the people in them. She picked up the day's work.
    lie:
      says: I've had no word of my brother since the day the county took him.
      paper:
        form: letter
        head: Smith's Hardware
        subhead: Christmas, no postmark
        text: >
          Dear {self.first}, Store doing well. Am used to the name now. I still can't pass a culvert
          without thinking of you coming along in the dark with that bread. Ankle has healed over.
        signed: Your loving "Mr. Smith"
      caught: >
        {self.first} pulls off one glove. "He walked away from a road gang, and I fed him for five
        weeks. He has children now. You may do what you like to me, but I won't tell you which state."
    unmasked: >
      She runs the reel to its end, and stops it with her palm, and puts the lid on. "She had her hat
      on. She was doing up my top button, because we were going to see important people." The gloves
      come off a finger at a time. "Afterward I shelved the day's work. I put the can back with its
      label out, and I counted, and I shut the door. I did it all properly. I remember standing there
      and waiting for her to say good."

  - sex: man
    age: 58
    role: the scrap film dealer
    place: the Eastside Wrestling Club
    traits: [rackets]
    motive: The cutter had been checking his loads.
    secret: He is Aunt Violet, of the lovelorn column.
    hint: Old film is boiled down for its silver. One firm had the laboratory's contract.
    approach: >
      {self.name} runs slot machines now, but he keeps the old boiling shed for an office. His fingers
      are stained black to the second joint.
    found: >
      "There's silver in film," he says. "After a fire I buy the ash, so I know ash.
      That vault should have run sixty ounces. It ran light by about forty cans." He shrugs. "I asked
      for a rebate, and got my windows broke."
    failed: >
      "Nitrate goes up if you look at it cross," he says. He sets light to an inch of it, near your
      cuff, to demonstrate.
    truth: >
      {subject.formal} got {self.last} the scrap contract, and he did the odd bit of hauling in
      return. He also took whole silent pictures off the back shelves and boiled them. "Forty cents a
      pound. She'd cut some of those. She had a list, like they were her dead."
    target: >
      {self.name} lent out a truck and a driver that night, and never throws away a chit. This one is
      for forty miles and five gallons of kerosene. The borrower was {faction.man}.
    spare: >
      The shed is cold. One of his collectors says {self.last} is counting nickels in the back room
      of a desert roadhouse until things blow over.
    statement:
      opinion: She called me a cannibal, but she always said good morning first.
      aside: Whatever else I've done, I never once took a match onto that property.
    guilty: >
      {self.first} had been boiling old pictures for their silver. He came for one more armload, and
      found {victim.last} waiting with a list. She began reading him the titles, and everybody who had
      worked on each. He asked her twice to stop. She had got as far as 1922.
    lie:
      says: I've got no use for other people's troubles, and I never wrote a letter I didn't have to.
      paper:
        form: memo
        head: The Bargain Weekly
        subhead: To Box 9 ({self.initialed})
        text: >
          Dear Auntie, Enclosed is this week's mail and your $3. "Heartsick in Watts" took your advice
          and is engaged. Could you wash before typing? The printer complains of black fingerprints.
        signed: The Editor
      caught: >
        {self.last} sends his boys outside. "Aunt Violet, of the lovelorn column. Since 1931. You
        laugh and I'll have you boiled. Some of those people have got nobody else."
    unmasked: >
      He gets a folded list out of the safe, brown along one edge. "I finished it," he says. "After. I
      read the rest out myself, to the end, everybody, down to who did the hats. It seemed like
      somebody should." He smooths it with his black fingers. "I had a letter once from a party who'd
      done a terrible thing and never been caught. I told them, dear, go to the police, you'll sleep.
      It got a lot of mail. I wrote the letter, too."

places:
  - name: The shell of Vault Four
    id: vault
    uses: LEGS
    traits: [altered, violent, confined]
    hint: The laboratory rebuilt everything after the fire except one concrete room, which it bricked up.
    found: >
      You go in over the wall, where the roof was. Fennel has come up through the floor. The door
      still hangs, with a safety handle on the inside as long as your arm. You lean on it with one
      finger and the bolts slide.
    failed: >
      A shelf bracket gives way under your foot. You spend an hour at the bottom of a concrete well,
      until a janitor brings a ladder.
    target: >
      Melted cans are welded to every shelf but one. Behind that one has slipped a brass tag, stamped
      PRIVATE, with a number to call in emergencies. You try it, and reach {faction.man}.
    spare: >
      Wreckers have been in the vault. Its shelving went to a junkyard by the river, where it leans
      against the fence, still bolted together.
  - name: The old cutting room
    id: cutting-room
    uses: EYE
    traits: [altered]
    hint: The room where the cutter worked never burned, yet it had new linoleum within the week.
    found: >
      They store paper towels here now. Her rules are still painted on the wall, and the first three
      are NO MATCHES. You peel up a corner of linoleum. Two heavy wheel ruts cross the boards, from the
      vault passage to the loading door.
    failed: >
      You open the wrong door and let daylight in on a thousand feet of somebody's musical. Several
      people come to discuss it.
    target: >
      Taped under the bench is {victim.last}'s private notebook. It lists forty cans, what each one
      shows, and the caller who told her to forget she had looked. She put him down as {faction.man}.
    spare: >
      The cutting room has been gutted. Its bench was given to a college film class, which meets in an
      Army hut and never locks it.
  - name: The truck driver's garage
    id: garage
    uses: EYE
    traits: []
    hint: The teamster who hid the reel among his paint cans bought a house in 1937, for cash.
    found: >
      His widow shows you where the can lay. He never would let her move it, she says, or go to the
      pictures. On the wall behind he has penciled {morning.short}, and under that, "She was already
      cold." He has gone over it many times.
    failed: >
      The widow's son-in-law has heard that old film is valuable. He wants two hundred dollars to raise
      the door, and has brought a dog.
    target: >
      In a coffee can of bolts is a letter to a priest, never mailed. It tells of loading film around
      a dead woman's feet, while {faction.man} held the flashlight and counted.
    spare: >
      The truck driver's widow has sold up. Everything from the garage is laid out on trestles at a
      lodge rummage sale, a dime an item.
  - name: The arson detail's boathouse
    id: boathouse
    uses: LEGS
    traits: [police, water]
    hint: The police store evidence that might catch fire on pilings, well away from headquarters.
    found: >
      You wade out at low tide and climb through the floor. The Argent exhibit is one cigarette case,
      said to have been found beside her. That fire melted film cans. The case still has its
      price sticker.
    failed: >
      The tide turns early. A harbor patrolman watches you from the catwalk for some time before he
      throws the rope.
    target: >
      At the back stands a five-gallon kerosene can, tagged "Argent, alley." A second tag says "Not
      connected," and gives as authority {faction.man}. Nobody had the nerve to throw it out.
    spare: >
      The boathouse has been cleared onto a scow, to be sunk at sea. The scow is waiting at the fuel
      dock for a calm day.

records:
  - name: The underwriters' lawsuit
    id: lawsuit
    keeper: city
    traits: [institutional, financial]
    hint: The insurance company fought the claim for two years, then paid in full one afternoon.
    found: >
      Eleven volumes, tied with tape. The insurers' chemist testified that the fire began on the
      floor, in three corners at once. His next answer has been cut out of the transcript with a razor,
      and the case settles on the following page.
    failed: >
      The clerk wheels out eleven volumes, and you are well into the third before you find that they
      concern a different Argent.
    target: >
      The settlement has a sealed rider, and the wax has perished. A friend of the laboratory
      quietly repaid the insurers half, provided they stopped asking. The cash was counted out by
      {faction.man}.
    spare: >
      The lawsuit is checked out to a judge who died. The court reporter kept her own notebooks, and
      can still read them.
  - name: Engine Company 27's journal
    id: engine-company
    keeper: city
    traits: [institutional]
    hint: The firemen were only four blocks off, and took twenty minutes to put water on it.
    found: >
      The captain wrote a round, plain hand. He found the yard gates standing open for him, and fresh truck tracks leading out.
      Somebody had already moved every parked car to a safe distance, and taken in the awnings.
    failed: >
      You have just been handed the right year when the bells go. The journal is locked up and you are
      left with the stew.
    target: >
      In the margin the captain notes a civilian at the hydrant, who asked him to let the vault burn a
      while. He demanded the fellow's business, and wrote down the answer: {faction.man}.
    spare: >
      That year's journal is missing from the firehouse. The captain took it with him when he retired,
      to a chicken ranch.
  - name: The Cutters' Benefit Society books
    id: society
    keeper: private
    traits: [financial]
    hint: The cutter paid dues for twenty years to a burial club, which refused to bury her.
    found: >
      The treasurer keeps them in her oven. The Society paid a dollar a year to any member who didn't
      smoke, and sent someone around to sniff. {victim.last} collected twenty times. Her death benefit
      was refused, for smoking.
    failed: >
      The treasurer says that the books are open to any member. The initiation takes three years.
    target: >
      The members voted to demand a second inquest. The next entry is a gift of two thousand dollars
      to the sick fund, brought by {faction.man}, and then a vote to reconsider.
    spare: >
      The Benefit Society has merged with a bigger union. Its books are in the new hall, propping up
      the speaker's platform.
  - name: The undertaker's daybook
    id: undertaker
    keeper: business
    traits: [institutional]
    hint: The county never examined the body. It went straight from the ashes to a private funeral parlor.
    found: >
      The undertaker had wanted to be a doctor, and took notes. There was no soot in her throat. Over
      the left ear was a curved fracture, which he traced on tissue paper. The tracing fits the rim of a film can.
    failed: >
      There is a service going on. You are taken for a nephew, and can't get away until the cemetery.
    target: >
      Closed casket, bronze, no viewing, no doctor. The order was taken at a quarter to two that
      morning, when the vault had yet to catch fire. It was placed by {faction.man}.
    spare: >
      The funeral parlor has joined a chain. The undertaker's daybooks went home with his embalmer,
      who reads them in bed.

clues:
  hour:
    settled: The vault door had a printing time lock. Its tape shows the door closing on her at exactly {hour}.
    official: They had the door closing on her at {official}, going by a time card that somebody filled in afterward.

threads:
  floor-plan:
    ask: Which stair took her killer down to the vault?
    answers_hook: true
    head:
      name: the fire watchman's page
      tie: They had all been kept upstairs that evening, waiting on the picture's first print. Nobody else was inside the fence. Whoever killed her got down a stair unseen.
      handed: The watchman left {self.last} his thermos when he died. Rolled up in place of the glass was a page from his book.
      at:
        engine-company: The captain tore that night's page out of the watchman's book, for his report. It is still pinned to his own.
        boathouse: A watchman's book hangs from a rafter in a rubber bag, out of the damp. One page has a corner turned down.
        garage: The driver was told to lose a page from the watchman's book. He lost it behind his license plates, one for every year.
    tail:
      name: the marked plan of the second floor
      seek: Somebody marked a plan of that floor, next morning, with where each of them had waited.
      at:
        lawsuit:
          found: Volume nine is all exhibits, preserved by order. A floor plan unfolds from it, as big as a tablecloth.
          pointer: >
            The watchman initialed it for a process server. It had a sticker in one corner:
            "Plaintiff's 31."
        engine-company:
          found: The firehouse keeps a plan of every film plant in its district. Argent's was marked up that morning, and never replaced.
          pointer: The watchman helped mark it, for a man in rubber boots who wanted it for drilling his crew.
        cutting-room:
          found: Behind the paper towels, a plan of the floor above is still screwed to the wall, under glass. The adjuster wrote on it.
          pointer: The adjuster left it hanging over the bench where she worked, between the scissors and the glue.
    denial: Put me in whatever room I waited in, and try to get me down to that vault.
    other_denials:
      - There was no way down to the vault from the room where I waited.
      - How was I to reach that vault from where I waited? Fly?
    admits: >
      {self.last} watches your pencil find its way to the stair. "Yes, it was open. I stood at the top
      of it once, and thought of going down to say good night. I've told it so often the other way."
    overturns: The inquest had her alone, with everybody else shut upstairs. But one stair stood open all evening, and somebody went down it to the vault and came back up to wait.
    props:
      book: Argent fire watch
      opening: "{night.weekday}. First print late. Put each of them in a room to wait, and took their matches."
      locked: Fire doors {doors}, by the rule. Keys on my chain.
      wet: Dye tank ran over in the {room}. Not one blue footprint after.
      watched: Sat in the {room} with my sand bucket. Nobody came.
      premises: Argent Laboratory, second floor
      firm: Pacific Mariners' Assurance
      note: Every stair comes out in the vault yard. There is no other way down.
      ways: [front stair, spiral stair, tank stair, loading stair]
      halls: [drying loft, rewind hall, long gallery]
      rooms: [screening room, title room, tinting room, printing room, timing room, sound room, lunchroom, front office, can store]

  print:
    ask: Which vault shoes followed her across the wet cement?
    answers_hook: true
    head:
      name: the picture of the doorsill
      tie: The vault's sill was patched at suppertime, and hard by midnight. It took her flat shoe going in, and this heel going in and coming out. Whoever wore it killed her.
      handed: The adjuster showed {self.last} a photograph in {night.year}, and was called to the telephone. The case was settled before he came back for it.
      at:
        vault: You scrape the moss from the doorsill, and there is a heel mark, baked hard as a dish. You photograph it.
        boathouse: A slab of doorsill is being used to moor the skiff. Its photograph is indoors, in the Argent envelope.
        lawsuit: One photograph was ruled irrelevant, and so has been kept in an envelope of its own, in perfect condition.
    tail:
      name: the shoemaker's cards
      seek: Everybody in the vault yard wore the laboratory's nailless shoes. A shoemaker drew each heel on a card.
      at:
        cutting-room:
          found: She inspected everybody's heels for nails, and kept the shoemaker's cards to check against. They have slipped behind the wainscot.
          pointer: He gave the cards to {victim.last}, the only person who cared. She kept them by her workbench.
        society:
          found: The Society paid for safety shoes, and the treasurer has every card that the shoemaker sent with his bills.
          pointer: His bills were paid out of members' dues, and he had to send in the cards to get his money.
        engine-company:
          found: The shoes were a fire regulation, so the captain inspected the cards. That year's are still in the back cover.
          pointer: The cards went every quarter to be approved, by a man who once left in mid-sentence, down a pole.
    denial: Match the heel in that doorsill, and it won't be from any locker I could open.
    other_denials:
      - I couldn't open the locker those vault shoes were kept in.
      - That heel in the doorsill again? I had no way to get at those shoes.
    admits: >
      {self.last} lays a thumb in the picture of the heel. "I could get at those. She wouldn't let you
      in the yard without them. She used to make you lift your feet, like a horse."
    overturns: She did not shut herself in. Somebody wearing {finding} went in after her and came out alone, having obeyed her rule about sparks.
    planted: "{culprit.last} had taken {framed.last}'s pair, with the spare key, and on the way out trod squarely in the cement."
    props:
      mark: heel
      found: In new cement, sill of Vault Four, laid {night.short}
      firm: Sparkless Shoe Company
      account: Argent vault shoes
      things: [the gum-soled pair, the crepe pair, the gray pair, the white pair, the high pair, the elastic pair]
      custody: Each pair is locked up, so that nobody can put a nail in it. Only those named have a key.
      idle: With us for restitching

  typewriter:
    ask: Where was the order that kept the vault open typed?
    answers_hook: true
    head:
      name: the false rush order
      tie: No messenger had been ordered. Whoever typed this wanted the vault open after hours, with her alone in it. No other suspect knew that she would be there.
      handed: "{self.last} was given her smock, as nobody else would have it. It was a year before {self.he} felt in the pocket."
      at:
        cutting-room: Her spike is still screwed under the bench, with that week's orders on it. The top one is typed.
        garage: The driver found a typed order taped to the dented can. He kept it flat, in the manual for his truck.
        undertaker: Her coat had hung indoors, and came here for the burial. What was in its pocket is still pinned to her page.
    tail:
      name: the card of type specimens
      seek: Argent's typewriters were used for titles, so a card was kept with a specimen of each.
      at:
        lawsuit:
          found: The insurers suspected that the inventory was forged, and took a specimen from every typewriter. It is Exhibit 58.
          pointer: The card was subpoenaed in 1938, by people who did not want to pay ninety thousand dollars.
        boathouse:
          found: In a pickle jar, against the salt air, is a card of typewriter specimens. Somebody once hoped for a threatening letter.
          pointer: A police expert on fires took the card. He keeps such things where he can hear the tide.
        society:
          found: The card is in the Society's grievance folder. The members had complained of eyestrain.
          pointer: The card was borrowed for a grievance about eyestrain, by some women who pay a dime a week toward each other's funerals.
    denial: Trace that rush order to its machine, and you'll find I never had the key.
    other_denials:
      - I never had a key to the machine that typed the rush order.
      - Me, type that rush order? The machine was locked to me!
    admits: >
      {self.last} bends over the two papers. "She'd have spotted that in a second. A dropped letter,
      she'd have sent it back." Then: "Yes, I had a key. I didn't think it was the kind of thing that
      lasted."
    overturns: She was not careless, and did not stay late by choice. She was obeying an order, typed in {finding} by somebody with no right to give it.
    planted: "{culprit.last} used the spare key to {framed.last}'s machine, knowing that she saved every order and would ask who sent it."
    props:
      letterhead: Argent Film Laboratory
      note: >
        Rush. Do not bolt Vault Four tonight. A messenger is to call for reel six of the Bride, hour
        not known. Stand by alone, as the budget does not run to two.
      tag: Sent down to the cutter, {night.short}
      firm: Argent Title Department
      premises: Laboratory typewriters, {night.year}
      machines: [the title room, the shipping office, the script room, the vault office, the visitors' room]

  witnesses:
    ask: When did the vault door really close on her?
    head:
      name: the three statements never read out
      tie: All three heard her cry "Put that down," and then the vault door, which shut only once. Whoever shut it was there at that minute, and nowhere else.
      handed: "{self.last} sat next to the coroner's clerk at the inquest, and went home with the wrong envelope. Nobody ever asked for it."
      at:
        engine-company: The captain talked to the crowd while the ruins cooled, and copied three statements into the journal in his round hand.
        society: The members went door to door themselves, that first week. Three statements are folded into the minutes.
        undertaker: Three strangers came to the funeral, each wanting to tell somebody. The undertaker took it down.
    tail:
      name: the script girl's log
      seek: A serial was shooting over the fence that night, and its script girl logged every take.
      at:
        lawsuit:
          found: The serial's producer joined the suit, for smoke damage to a sky. His script girl's log is in volume six.
          pointer: Her log was taken from her by a lawyer, and she was told that a judge had forbidden anyone to destroy it.
        cutting-room:
          found: The log is at the bottom of a trim bin, under years of paper towels. It came over with that night's film.
          pointer: She sent her log next door with the exposed film, as always, to the bench where it would be put together.
        garage:
          found: The driver hauled for the serial too. He kept that night's log in a tire, and has thumbed it black.
          pointer: A teamster asked her for the log, years ago. He said he wanted something to read while he worked on his car.
    denial: Settle when that door shut, and I'll have an alibi for the very minute.
    other_denials:
      - I have an alibi for the minute that vault door shut.
      - Whenever that door shut, I was with somebody. How often must I say it?
    admits: >
      {self.last} reads down the takes to the one that matters. "No. Nobody can speak for me then. I
      could hear it too, you know, all that make-believe. It's why I don't go to Westerns."
    overturns: The time card was filled in by a liar. The door shut at {finding}, from outside, hours before anybody struck a match.
    props:
      question: When did you hear her cry out, and the vault slam?
      witnesses:
        - who: A tamale vendor
          says: Just as {event}. And {detail}, because it got in my tamales.
        - who: An extra, waiting to be shot
          says: I never miss a cue. {Event}, {detail}, and then that door. I thought it was ours.
        - who: A lady across the alley
          says: I was writing to complain. {Event}, if you please, and {detail}. At night!
      record: Riders of Doom, script log
      columns: [Take, Effect]
      events:
        - {logged: Stagecoach, told: the stagecoach came through}
        - {logged: Saloon brawl, told: the saloon brawl broke out}
        - {logged: Hero's song, told: the hero started singing}
      details:
        - {logged: Rain, told: they were making rain}
        - {logged: Dust, told: they were blowing dust}
        - {logged: Snow, told: they were throwing snow}
      footing: Every take is here, by my stopwatch, with the one effect that ran. We did not rehearse.

  wrong-hour:
    ask: When was she really struck?
    head:
      name: the pigeon keeper's letter
      tie: She was struck while the blimp was overhead. Whoever struck her was in Vault Four during those ten minutes, and in nobody's sight.
      handed: The pigeon keeper has written to everyone connected with Argent, once a year. {self.last} has finally opened one.
      at:
        boathouse: The coroner passed a letter to the arson detail, which put it in a dry bucket marked "Cranks." A flight log is attached.
        society: When the coroner returned his letter, the pigeon keeper sent it to her friends. The treasurer has kept it, with its enclosure.
        vault: A pigeon keeper's message tube is wired to the door, with a dead wreath. He left copies here, for want of anywhere else.
    tail:
      name: the clock service's trouble sheet
      seek: One firm tended the clocks along {street}, and listed the wrong ones on a trouble sheet.
      at:
        engine-company:
          found: Alarms must be timed to the minute, so the firehouse got every trouble sheet. The captain pasted them in.
          pointer: A copy always went to the customer who has to write down exactly when each bell rings, and when the hose is dry.
        undertaker:
          found: The undertaker rented a clock for his chapel, and filed the trouble sheets by date among his clients.
          pointer: The firm burned its files. But one customer keeps everything, a soft-spoken man who cannot have a service start late.
        lawsuit:
          found: Both sides wanted to know the time, and neither liked the answer. The trouble sheet is in volume two.
          pointer: That night's sheet was surrendered to an insurance company's attorneys, and never came back.
    denial: Get the true time of it, and you'll find that somebody had an eye on me.
    other_denials:
      - Somebody was watching me at the time she was really struck.
      - Strike her? Whenever it really happened, I was in plain sight!
    admits: >
      {self.last} corrects the clock with one finger, in the air. "Then I was by myself. Everyone else
      had gone to look at the blimp. I've always said that I saw it, and that it was lovely."
    overturns: The inquest took its hour from a doctored time card. She was struck at {finding}, under a lighted advertisement for bread.
    props:
      setup:
        form: letter
        head: To the Coroner
        subhead: Marked "Not called"
        text: >
          It was not at {official}, and no accident. From my roof I heard her shout "Put that down,"
          then a blow, then that big door. I thought, some picture. The Toastrite blimp was right over
          me at the time, sign lit. I own no clock.
        signed: Pigeon keeper, next door
      turn:
        form: log
        head: Airship Toastrite
        subhead: Flight log, {night.short}
        rows:
          Arrived: "{from} p.m."
          Departed: "{to} p.m."
        text: One pass only over {street}. Second T in sign is out.
      slip: The airship's watch had stopped. The pilot read both times, through binoculars, off {clock}.
      firm: Meridian Clock Service

  changed-key:
    ask: Which gate card let her visitor through to the vault?
    answers_hook: true
    head:
      name: the adjuster's notes on the gate
      tie: One visitor passed the vault gate, in just before the door closed on her and out just after. Whoever carried that card killed her.
      handed: The adjuster retired to raise bees, and mailed his notes to everyone he had suspected. {self.last} has kept the set.
      at:
        lawsuit: The adjuster's notes were never offered in evidence. They were preserved anyway, with a service ticket, since the order said everything.
        vault: The gate's iron control box is still on the wall outside. The adjuster left carbons in it, for whoever came next.
        garage: The adjuster came here once, and forgot two papers. The driver put them under the can, and never moved either.
    tail:
      name: the gate-card book
      seek: She made everybody sign a book for the gate cards, and wrote down each swap herself.
      at:
        cutting-room:
          found: The gate-card book is taped to the back of her drawer, where the new linoleum men never looked.
          pointer: She kept it at her workbench, with the scissors and the white gloves.
        undertaker:
          found: The gate-card book came here in her handbag, which nobody claimed. The undertaker has kept it in tissue.
          pointer: She carried it in her handbag. The bag went with her body, in a long black car.
        vault:
          found: Under the fennel is a fireproof box that did its job. The gate-card book inside is toasted, but legible.
          pointer: She kept it in a fireproof box, just inside the big door. Nobody has dug there since the roof came off.
    denial: Find out which card worked that gate, and you'll see that I couldn't have had it then.
    other_denials:
      - I couldn't have had the card that worked that gate, not at the time.
      - And how would I have got hold of that gate card at the time? I couldn't!
    admits: >
      {self.last} follows her neat ruled lines to the end. "She never got one wrong. Yes, I could have
      had it. I thought that book had burned, and I'm ashamed how glad I was."
    overturns: She was not alone behind a locked gate. Somebody fed it {finding}, stayed a few minutes, and left her there.
    planted: "{culprit.last} borrowed the card while it stood in {framed.last}'s name, trusting the dead woman's bookkeeping to do the rest."
    props:
      keys: [the star card, the moon card, the heart card, the clover card, the diamond card]
      setup:
        form: report
        head: Adjuster's Notes
        subhead: Argent loss, {night.short}
        text: >
          She had company. Before midnight the vault gate counted one visitor, in just before the door
          closed and out just after. It takes a punched card. There are five, much swapped.
      turn:
        form: ticket
        head: Robot Gate Company
        subhead: Argent, {night.short}, 4 p.m.
        rows:
          Trouble: Pins sheared in slot
        text: Until parts come from Toledo, it opens only to {one} and {other}.
      slip: A corner broke off in the slot. By the pasteboard, it was the {age} of those two.
      book: Vault Gate Cards

  guilty-knowledge:
    ask: What did somebody know of her room that was never printed?
    head:
      name: the fire inspector's memo
      tie: Of all the suspects, only her killer saw that room as she left it. So the killer is among those who spoke too soon of the unprinted thing.
      handed: "{self.last} bought a desk at a city auction. Two papers had gone down behind the drawer, and {self.he} knew the name."
      at:
        engine-company: The fire inspector sent the captain a confidential memo, with a clipping. The captain pasted in everything.
        boathouse: A crate marked "Cutter's effects" has been emptied by somebody. The inspector's memo is still tacked inside the lid, with a clipping.
        cutting-room: The inspector's padlock still hangs on one staple. His memo is rolled through the hasp, in a film tin, with a clipping.
    tail:
      name: the obituary writer's notes
      seek: Somebody asked each of them for a few words about her next afternoon, and noted when.
      at:
        society:
          found: The secretary gathered remarks for a memorial page. It was canceled with the death benefit, but her notes are here.
          pointer: The remarks were wanted for a black-bordered page in a newsletter, free to all members in good standing.
        undertaker:
          found: The undertaker liked to give the minister something to go on. His notes of who said what are tucked in at her page.
          pointer: The man who asked had very clean hands and smelled of lilies, and asked whether she had a favorite hymn.
    denial: I never said a word about her room until it was all over the laboratory.
    other_denials:
      - All I said about her room, the laboratory knew already.
      - I'm sick of this. I never spoke of her room before everyone else did.
    admits: >
      {self.last} finds the line, and covers it with a hand. "I did say that. We were all standing
      about in the ashes, saying things. I've tried for years to think who I had it from."
    overturns: The inquest found that she had no visitor. Yet somebody could describe her room, which was padlocked before the roof had finished falling.
    props:
      details:
        - {said: "I keep thinking of that orange, half peeled.", printed: an orange lay half peeled}
        - {said: She never did get to finish that jigsaw of a windmill., printed: a windmill jigsaw was unfinished}
        - {said: "There was an umbrella standing open, of all unlucky things.", printed: an umbrella stood open}
        - {said: "It's the baby's sock, half knitted, that hurts.", printed: a baby's sock was half knitted}
        - {said: And those sweet peas standing in a milk bottle the whole time., printed: a milk bottle held sweet peas}
      setup:
        form: memo
        head: Fire Prevention Bureau
        subhead: Confidential, {morning.short}
        text: >
          She had one caller in her room, who went on to the vault. Her things were unpacked only that
          evening. I crated them unseen. Staff know only what the Courier printed.
      turn:
        form: clipping
        head: Daily Courier
        subhead: Cutter's Last Hours
        text: >
          The inspector will say only that {printed.1}, {printed.2}, {printed.3}, and {printed.4}.
      slip: My crate fell off the wagon at {leak} this afternoon, in front of the whole staff. So much for that.
      notebook: Remarks on the Departed

  borrowed-coat:
    ask: Which tag was left in the asbestos coat?
    head:
      name: the asbestos salesman's note
      tie: Whoever came out in that hood had just struck her, and shut the door on her. That person was carrying the key that lost this tag.
      handed: A man who sold asbestos pressed some papers on {self.last} outside the inquest. They have been in a cookbook ever since.
      at:
        vault: The coat's steel cupboard is still bolted to the outside wall. Some papers were left in it, wrapped in an asbestos mitten.
        undertaker: The inquest was held in the undertaker's chapel. What the coroner left on the lectern was put away here, in case he called.
        garage: The salesman brought his story here, and was begged to leave. His papers are in a cigar box, under the tire chains.
    tail:
      name: the match-locker register
      seek: Everyone had to lock up their matches at the door, and a register shows each locker's tag.
      at:
        boathouse:
          found: The match lockers were impounded whole, as a likely cause. Their register is inside one, with a dead crab.
          pointer: The lockers were seized, register and all, by policemen who took them away in a launch.
        society:
          found: The treasurer has the register. It showed who carried matches, and so who forfeited the nonsmoker's dollar.
          pointer: The register went yearly to some ladies who paid their members a dollar for not smoking, and liked to check.
        vault:
          found: The match lockers stand outside the wall, rusted shut. You break one open, and the register is lying in it.
          pointer: The register stayed with the lockers, which were bricked up along with what was left after the explosion.
    denial: Look up the tag from that asbestos coat. It's off no key I could have had then.
    other_denials:
      - The tag in the asbestos coat is off no key I could have had when it happened.
      - That asbestos coat again? I had no way of getting its tag's key just then.
    admits: >
      {self.last} holds the tracing against the window, back to front. "I could get at that key. She made us
      lock up our matches like jewels. I'd forgotten the little notch."
    overturns: She did not shut herself in. Her killer closed that door, hooded in the asbestos coat that she had nagged the laboratory into buying.
    planted: "{culprit.last} had {framed.last}'s key that day, and left its tag in the pocket of a coat that could not burn."
    props:
      setup:
        form: note
        head: For the Inquest
        subhead: Returned unread
        text: >
          I heard a cry. Somebody came out of the vault and shut it, in the asbestos coat, hood over
          the face. I'd delivered it at closing, new and empty.
        signed: Salamander Safety salesman
      turn:
        form: receipt
        head: Salamander Safety Co.
        subhead: Credit slip, {morning.short}
        rows:
          Asbestos coat: Worn once. No credit
        text: Wearer left {thing} in the pocket.
      thing: a tin match-locker tag
      register_name: Match Lockers

false_threads:
  torn-half:
    head:
      name: the torn gate pass
      tie: Somebody had been slipping off the lot on secret errands, and she was holding the proof. One word from her would have finished them.
      handed: She once lent {self.last} a book, and there has been nobody to return it to. Half a pass is marking her place.
      at:
        cutting-room: On the pins where she hung her trims, behind a shelf, half a gate pass is still hanging.
        society: She paid her last dues in an old envelope, with half a gate pass left in it. The treasurer is keeping it for her.
        undertaker: He lists one hat, unburned, with half a gate pass in the band. The pass is here. The hat was buried.
    tail:
      name: the gateman's counterfoils
      seek: The gateman kept the other half of every pass.
      at:
        lawsuit:
          found: The court preserved a whole year of the gateman's counterfoils. You are the first to untie them.
          pointer: He gave up that year's halves to a deputy with a writ, in the matter of somebody versus somebody.
        garage:
          found: The driver gathered up the gatehouse wastepaper that night, to pack the cans. One book of counterfoils is still in his rag bin.
          pointer: Those halves vanished the night of the fire. A man with a load to deliver wanted something to stop it rattling.
        vault:
          found: The blast blew the gateman's counterfoils into a drain, under a slab. They have been pressed there like ferns.
          pointer: He had put that month's halves down by the big door, and they are presumably still there, under the fallen roof.
    denial: Match that old gate pass she was saving, and my name won't be anywhere on it.
    explained: >
      {self.last} smiles, not happily. "She found it on the floor, and asked me, and I told her. She
      said it was a poor splice but it would hold, and she never mentioned it again." You ask what
      there was to tell.
    props:
      firm: Argent Film Laboratory
      ticket: Gate pass
      terms: Out and back, one hour. State no reason.
      found: A month older than the fire, with her query in grease pencil
      holders: Issued to
      proxy: Also good for
      outsider: A chemist, since dead
      custody: The gateman knows every face, and gives a pass to nobody but those named.

  toll-call:
    head:
      name: the toll record she queried
      tie: Somebody made a secret call on her line, and she heard every word. From then on, that person was safe only while she kept quiet.
      handed: She pinned this up by the time clock, for somebody to pay. {self.last} took it down after the fire, and has kept it.
      at:
        engine-company: Scorched paper came down for blocks, and the captain saved whatever landed on the engine. One piece is a toll record.
        boathouse: A mason jar holds "Papers from the yard." The only one that can be read is a toll record.
        vault: In a crack of the outside wall, swallows have built with whatever blew there. Part of it is a toll record.
    tail:
      name: the switchboard's private list
      seek: Argent's operator kept a list of private numbers, and of who asked for them.
      at:
        society:
          found: The operator was a member, and left her papers to the Society. Her list is among them.
          pointer: The operator died in 1945, and left everything to the club that buried her.
        undertaker:
          found: The undertaker borrowed the operator's list, to notify the mourners. He has it still, as prospects.
          pointer: The operator lent it to a gentleman in gray gloves, who had the mourners to notify.
        lawsuit:
          found: The operator's list is Exhibit 112. Nobody can remember what it was meant to prove.
          pointer: The operator had to hand it up to a judge, who had it stamped and numbered.
    denial: Whatever number was rung on her line that month, it's not one I ever knew.
    explained: >
      {self.last} knows the number without the list. "I thought she was in the vault. She was behind
      the door, winding. She heard every word, and all she said was that I owed the company for the
      call." You ask what she heard.
    props:
      company: Southland Telephone
      origin: Argent cutting room, weeks earlier
      tag: >
        In grease pencil: "Not mine. Owing." The rest is torn away.
      title: Private numbers, Argent switchboard
      lines: [the rooming house, the drugstore booth, the auto court, the lunch counter, the side-street flat, the feed store]
      footing: None of these is listed. I put each one through only for those written beside it.

solution: >
  {culprit.name} killed {victim.name} in Vault Four at {hour}, with reel six of The Lighthouse Bride,
  and shut the door. {subject.formal} got word, cleared one shelf, and burned the vault over her. The
  driver carried off the dented can with the rest, saw what was on its rim, and hid it.

epilogue:
  right: >
    {culprit.first} asks to hold the can, and fits a thumb into the dent. The verdict is set aside. The
    Cutters' Benefit Society pays out two hundred dollars, with interest, and one evening its members
    run a print of reel six on a bedsheet. They sit through the whole ten minutes watching for her
    splices. Nobody can see one.
  wrong: >
    The charge falls apart in a week, and takes the reel with it: the court orders it destroyed as a
    fire hazard. It lasts eleven seconds. {culprit.name} reads about it over breakfast. In the
    laboratories they still tell new girls about {victim.name}, who knew better than anyone, and had
    to have her cigarette.
