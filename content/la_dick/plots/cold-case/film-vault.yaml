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
      alibi: I played in a tournament at the Grand Slam Card Club, seven to midnight, and sat through every hand.
      admission: I was at the Grand Slam Card Club from seven to midnight, but I did sit out from {out} to {back}.
      aside: I heard about the fire from my hairdresser, who assumed I would be upset about the picture.
    record:
      form: report
      head: Grand Slam Card Club
      subhead: Director's rulings, {night.short}
      text: >
        Play ran 7:00 to midnight. {self.formal} (East) quit the building at {out} and returned at
        {back}; those boards are scored against her. She played every other hand.
      signed: Tournament Director
    key:
      says: The gate card they issued me was {key}, so I could see my rushes.
      remark: Warned for fanning herself all evening with {key}, her only gate card.
    keepsake:
      thing: a little scoring pencil with a lilac tassel
      remark: She pocketed my lilac-tasseled pencil before the first deal.
    caught: >
      "The studio said I was a general's orphan," says {self.formal}. "So Mama wore an apron and
      answered my door. She had diabetes, and was afraid of the needle. I ran home to give it. She's
      buried as my faithful servant, so you can hardly ask her."
    guilty: >
      {self.first} came to steal nine hundred feet of herself, drunk. {victim.last} found her on the
      vault ladder and said, kindly, that the picture was no good anyway and neither was its star.
      There was a full can in {self.first}'s hands. She had always been quick on a cue.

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
      alibi: I was learning my trade at the Ace Barber College, seven to midnight, and never got off the floor.
      admission: I was at the Ace Barber College from seven till midnight, except I clocked out from {out} to {back}.
      aside: I went to work next morning and there was sky where my desk had been.
    record:
      form: log
      head: Ace Barber College
      subhead: State hours card, {night.short}
      rows:
        Student: "{self.name}"
        First spell: 7:00 to {out}, then went out
        Second spell: "{back} to midnight"
      text: Both spells unbroken, under my eye. Nine heads, one ear.
      signed: Instructor
    key:
      says: The gate card made out in my name was {key}.
      remark: Scraped lather all night with {key}, his only gate card.
    keepsake:
      thing: a styptic pencil wound with red thread
      remark: Drew the red-threaded styptic pencil at 7:00. Never turned it in.
    caught: >
      {self.last} shuts the shop door. "There was a meeting about Spain, in somebody's kitchen. I
      went, and I signed a card. No last names, so there's nobody to ask. Now I shave federal judges,
      and I've sworn twice that I never joined a thing."
    guilty: >
      {self.first} had been smoking in the vault, and {victim.last} had saved the ends in an envelope.
      He went back for it. They both had hold of it, and he swung what was in his other hand. Then he
      shut the door, as she had taught him.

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
      alibi: I took the cure at the Vesuvius Baths from seven until midnight, and one does not stroll out in a towel.
      admission: I was at the Vesuvius Baths from seven until midnight, apart from an intermission between {out} and {back}.
      aside: I wore a black armband for a year, and people supposed it was for her.
    record:
      form: receipt
      head: Vesuvius Steam Baths
      subhead: Unpaid, {night.short}
      rows:
        Bather: "{self.formal}"
        Stay: 7:00 to midnight
        Readmission: Left {out}, back {back}
      text: Attendant had him in view the rest of the time, and was not tipped.
    key:
      says: The laboratory presented me with {key}, for its gate.
      remark: Clutched {key} throughout, and had no other gate card.
    keepsake:
      thing: a rubber wrist tag numbered 58
      remark: Owes also for rubber wrist tag 58, issued on arrival.
    caught: >
      {self.last} studies his boots. "A mission gave away groceries at its back door, after dark, and
      asked no names. I had not been paid in a year. I took a sack of beans and some oleomargarine. I
      sang a hymn for it."
    guilty: >
      An assistant had shot {self.first}'s great pictures, and {victim.last} meant to tell the
      Academy. He made a fine speech, and she heard it out while she shelved the day's work. Then she
      said that it ran a little long. It is the only scene he ever finished by himself.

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
      alibi: I had a second job, on the Bluebird Cab switchboard, and wore the headset from seven straight through to midnight.
      admission: I worked the Bluebird switchboard from seven to midnight, but another girl covered from {out} to {back}.
      aside: I still hear her whenever I leave a lid off.
    record:
      form: memo
      head: Bluebird Cab Co.
      subhead: To Payroll, {morning.short}
      text: >
        {self.formal} sat beside me at the board last night from seven to twelve, save that she went
        out at {out} and stayed out until {back}. Dock her.
      signed: Night Dispatcher
    key:
      says: The card I was issued for the gate was {key}.
      remark: She wore one gate card pinned on all shift, {key}.
    keepsake:
      thing: a brass switchboard plug with a chipped green collar
      remark: Also for the chipped green plug, which she pocketed at seven.
    caught: >
      {self.first} pulls off one glove. "My brother had walked away from a county road gang. He was
      living in a culvert, and I took him bread. He has another name now, and a hardware store, and I
      won't tell you in which state."
    guilty: >
      {self.first} had torn one of {subject.formal}'s private negatives. {victim.last} had her hat on:
      they would go together, that minute, and own up. But {self.first} had seen what was on those
      reels, and what became of the people in them. She picked up the day's work.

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
      alibi: I kept time at the Eastside Wrestling Club, seven to midnight, and nobody else touched that bell.
      admission: I kept time at the Eastside from seven to midnight, only I handed off the bell from {out} to {back}.
      aside: Whatever else I've done, I never once took a match onto that property.
    record:
      form: clipping
      head: Mat and Ring Weekly
      subhead: Eastside Club, {night.day}
      text: >
        Timekeeper {self.name} walked out of the arena at {out}, and one bout ran unchecked until he
        reappeared at {back}. Otherwise he never left the bell from seven to midnight.
    key:
      says: For my pickups they issued me a gate card, {key}.
      remark: He picked his teeth throughout with his lone gate card, {key}.
    keepsake:
      thing: a wrestler's gold tooth
      remark: At the opening bell he caught a gold tooth, and pocketed it.
    caught: >
      {self.last} sends his boys outside. "I had copy due. You know Aunt Violet, in the Bargain Weekly?
      Since 1931. I drop it in a mailbox, a different one each week, so the editor never sees me. Some
      of those people have got nobody else."
    guilty: >
      {self.first} had been boiling old pictures for their silver. He came for one more armload, and
      found {victim.last} waiting with a list. She began reading him the titles, and everybody who had
      worked on each. He asked her twice to stop. She had got as far as 1922.

places:
  - name: The shell of Vault Four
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
    uses: EYE
    traits: []
    hint: The man who had the reel bought a house in 1937, on a teamster's pay.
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
    uses: LEGS
    traits: [police, water]
    hint: Evidence that might explode is stored on pilings, well away from headquarters.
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

  turns:
    wrong_hour:
      planted: The neighbors remember it only as the night of the bread company's blimp.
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
          Over: "{district}"
          Arrived: "{from} p.m."
          Departed: "{to} p.m."
        text: One pass only, by {street}. Spent the rest of the night over the beaches. Second T in sign is out.
        signed: Pilot
      explained: >
        She was struck while the blimp was overhead (Exhibit {setup}), and its log shows when that was
        (Exhibit {turn}): about {hour}. The inquest's {official} was wrong.

    changed_key:
      planted: Nobody asked who else came in. The night gate worked by punched cards, and had been giving trouble.
      keys: [the star card, the moon card, the heart card, the clover card, the diamond card]
      setup:
        form: report
        head: Adjuster's Notes
        subhead: Argent loss, {night.short}
        text: >
          She had company. The night gate's counter shows one visitor, in just before the vault closed
          and out just after. That gate opens only to a punched card. There are five, much swapped
          around. Never mind whose name is on which. Who was carrying it?
      turn:
        form: ticket
        head: Robot Gate Company
        subhead: Argent lab, {night.short}, 4 p.m.
        rows:
          Trouble: Pins sheared in card slot
          Parts: On order from Toledo
        text: Until next week the gate will open to {one} and {other}. The other three do nothing.
        signed: Serviceman
      explained: >
        Her visitor worked the night gate with a card (Exhibit {setup}). The broken slot would take
        none but {one} and {other} (Exhibit {turn}).

    journey:
      planted: Witnesses could add only that the whole district had smelled of cattle that evening.
      setup:
        form: report
        head: Adjuster's Interview
        subhead: Gas station man, {street}
        text: >
          "Just one car called at the lab that evening, from outside the district. The driver went in,
          I heard a yell and the vault slam, and the driver came out and drove back out of the
          district. Man or woman, I couldn't say. Picture people always yell."
      turn:
        form: memo
        head: Lariat Productions
        subhead: Night work, {night.short}
        text: >
          Stampede scene, 600 head. The city has given us {one} and {other} from six until dawn,
          barricaded at both ends. Not one car gets through either way. Bring shovels.
        signed: Unit Manager
      explained: >
        The killer came and went by car (Exhibit {setup}) while a film company's cattle filled two of
        the roads (Exhibit {turn}). Only {open} was clear.

    guilty_knowledge:
      planted: Her cutting room, next to the vault, survived. One reporter was told a little about it.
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
          Cutting room shows she had a caller, who went on to the vault. She unpacked some
          belongings that evening, after everyone left. I padlocked the room and crated them unseen.
          No one connected with the laboratory gets a look, or a word beyond the Courier's story.
      turn:
        form: clipping
        head: Daily Courier
        subhead: Cutter's Last Hours
        text: >
          The inspector who saw her room says that {printed.1}, {printed.2}, {printed.3}, and
          {printed.4}. He will disclose nothing further.
      explained: >
        Of the suspects, only her caller saw the cutting room (Exhibit {setup}). The rest must go
        by the Courier's list (Exhibit {turn}), and one statement goes beyond it.

    borrowed_coat:
      planted: A passerby claimed to have seen a fireman there, hours before there was any fire.
      setup:
        form: note
        head: For the Inquest
        subhead: Returned unread
        text: >
          Passing the lab yard I heard a cry. Then somebody came out of the vault and shut it, in the
          lab's only asbestos coat, hood down over the face. I took it for a drill. I'd delivered that
          coat at closing time, brand new, nothing in it.
        signed: Salamander Safety driver
      turn:
        form: receipt
        head: Salamander Safety Co.
        subhead: Credit slip, {morning.short}
        rows:
          Returned: Asbestos coat, Argent lab
          Found: On its hook, unscorched
          Credit: None. Has been worn once
        text: Wearer left {thing} in the pocket. Stapled hereto.
      explained: >
        Whoever shut the vault hid inside the new asbestos coat (Exhibit {setup}), and forgot {thing}
        in its pocket (Exhibit {turn}).

  background:
    - form: note
      head: To Whoever Has Shelf 12
      subhead: In grease pencil
      text: >
        One of your cans rusted through and I had to rewind it. I could not help seeing. I have now
        seen the other thirty-nine. They are badly spliced and ought to be shown to a judge. You have
        until the first.
      signed: "{victim.initialed}"
    - form: clipping
      head: The Daily Slate
      subhead: Trade notes, {night.year}
      text: >
        Pinnacle is bearing up bravely under the loss of The Lighthouse Bride, which previewed badly
        and was fully covered. Also lost were 212 silent features and a cutter. Labs are reminded to
        post No Smoking signs.
  trail:
    form: ticket
    head: Mercury Messengers
    subhead: Boy No. 14, {night.short}
    rows:
      Called for: "{afterward} p.m."
      Deliver to: "{subject.name}"
    text: >
      Picked up at {culprit.place}. One note, folded small, passed out through the door. Boy did not
      see sender. Boy says it read "Accident in Four. Your shelf."
  last:
    form: receipt
    head: Polar Locker Plant
    subhead: "{morning.short}, 1:40 a.m."
    rows:
      Received: 40 flat tins
      Declared as: Pies
      Renter: "{subject.name}"
    text: Night bell, 50 cents extra. Renter asked us to keep them away from any flame, and then asked whether we had heard sirens yet.

solution: >
  {culprit.name} killed {victim.name}. {culprit.he} left {culprit.place}, met her in Vault Four, and
  at {hour} struck her with reel six of The Lighthouse Bride and shut the door. {subject.formal} had
  word by messenger, cleared one shelf, and burned the vault over her. The driver carried off the
  dented can with the rest, saw what was on its rim, and hid it.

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
