titles: [Stored for the Duration, Forty-One Families, The Piano in the Window]
hook: Interned families' goods vanished from a warehouse in 1943, and the caretaker went to prison. Now one piano is back.
content_note: Wartime internment; theft; wrongful imprisonment.
scene: the Good Shepherd warehouse
deed: the break-in
year: 1943
victim: {sex: man, age: 64, role: caretaker of the Good Shepherd warehouse, fate: In prison, never: [japanese]}

story: >
  Forty-one Japanese American families, sent to the camps, left all they owned in the Good Shepherd mission's warehouse on {street}. {victim.name} was caretaker. On {night.date}, somebody unbarred the
  loading dock, and before dawn trucks took everything. He was found bolted in the cellar. The police
  called that playacting. He is still in Folsom.

clients:
  studio:
    sex: man
    age: 44
    role: property master at Colossal Studios
    opening: >
      {client.name} buys furniture for Colossal Studios, and yesterday he nearly bought a piano out of
      a shop window. Then a gardener on the sidewalk told him which key would stick. "F sharp. He was
      right. It's his, he stored it in 1942. He didn't even want to come in. He just stood there with
      his rake."
    angle: >
      Colossal made nine pictures about Tokyo during the war, and {client.formal} dressed them all from
      one cheap truckload. He never asked. He has sat in the dark and watched actors playing spies
      drink from some family's wedding cups.
  lawyer:
    sex: woman
    age: 39
    role: attorney for the families' committee
    opening: >
      {client.name} has forty-one claims in a grocery carton and no fee in prospect. One client has
      just seen her own piano in a secondhand shop window, with the storage tag still tied to a leg.
      "They've voted on what they want," she says. "I expected it to be the furniture. They want the
      caretaker let out."
    angle: >
      {client.formal} was the public defender's newest deputy in 1943. She had nineteen cases that
      morning, and gave {victim.last} six minutes on a bench. She told him judges go easier on a
      plea. The committee doesn't know.
  newspaper:
    sex: man
    age: 55
    role: columnist for the Morning Ledger
    opening: >
      {client.name} of the Morning Ledger needed six hundred cheerful words, and found them in a shop
      window: a woman back from Manzanar, looking at her own stolen piano. "So I say, at least they
      caught the fellow. And she says, oh, no. We send him a cake every New Year." He has missed two
      deadlines since.
    angle: >
      {client.formal} hands you a column from 1942, with his picture on top. It says that they should
      all go, and leave their goods to people who could be trusted. It gives the warehouse's address.
      He was proud of the research.
  family:
    sex: woman
    age: 60
    role: the caretaker's wife
    title: Mrs.
    same_surname: true
    opening: >
      {client.name} takes in ironing, and pays you in quarters that are still warm. She has seen a
      piano in a secondhand shop window, with a storage tag on its leg. "That's my husband's knot,"
      she says. "He used to go around that warehouse and play one scale on it, against the damp. Find
      out where it's been."
    angle: >
      Five hundred dollars came in the mail the week her husband was arrested, and {client.first} paid
      off the house with it. The police knew within a day. They told him that he could plead guilty or
      she could. He has never mentioned it.
  cop:
    sex: man
    age: 36
    role: a detective on the pawnshop detail
    title: Det.
    opening: >
      Detective {client.name} reads serial numbers for the pawnshop detail, and this week one bit. It's
      an upright piano in a shop window, stolen in 1943 from a family in the camps. "The file says our
      man sold the lot in Mexico," he says. "This has never been out of the county. My captain says
      closed is closed."
    angle: >
      {client.formal} was the patrolman who opened the cellar. He drew the bolt himself, from the
      outside, and it took both hands. His report says that the door was ajar. A sergeant helped him
      with the wording.
  yourself:
    opening: >
      You pass a secondhand shop, and go back. The piano in the window has a scorch on its lid, where
      you once set down a cigarette. It belonged to the people next door. In 1942 you helped them roll
      it to a warehouse, and you told them that it would be as safe there as in church.
    angle: >
      Your old neighbors wrote from Manzanar after the theft, asking if you would look into it. You
      had a war of your own just then. The letter is in your desk, under the bottle, and you have
      moved offices with it twice.

stakes:
  lapd: The families' houses were let to policemen, off the books. Nineteen of them are still in residence, and several have built on.
  bureau: The Bureau had seized the families' bankbooks as evidence, and the rents went in with them. The accounts were drawn down to nothing by men with credentials.
  studios: Six of the families' flower farms lay side by side. They are a back lot now, with a frontier town on it, and the title wouldn't survive a reading.
  mob: The families' hotels and cafes became card rooms for the swing shift. They still clear four thousand a week, on leases that nobody ever signed.
  city-hall: The rents were meant to pay the families' taxes. The taxes went unpaid, the city foreclosed, and friends of the council were the only bidders.
  press: The paper that called loudest for removal has a new printing plant. It stands on five of the families' lots, bought from their own trustee for a dollar.

stages:
  pattern: >
    In 1943 everything was written down, and saved in case the government asked. The papers are all
    still somewhere. Few people knew how the warehouse dock was barred, and nobody has questioned
    them until now.
  actor: >
    The families left their houses and land to a trustee, who wrote to them regularly that no tenants
    could be found. That was {subject.name}, now {subject.role}. The same typewriter produced the
    caretaker's confession.
  motive: >
    {subject.formal} never wanted the furniture. But the thief knew where the families' rents were
    going, and that night offered a choice: find the police somebody else, or be named in court.
    {subject.he} thought it over for the length of a cigarette, and asked what the caretaker was
    called.
  proof: >
    The committee's secretary saved every letter from the trustee, regretting that the houses stood
    empty. You lay them beside the gas company's bills for the same houses and months. Then you add
    the draft confession, with {subject.last}'s corrections, dated before the arrest.

suspects:
  - sex: woman
    age: 58
    never: [japanese]
    role: the mission's treasurer
    title: Mrs.
    place: the Red Cross bandage room
    traits: [church, camps]
    motive: The caretaker kept asking for the roof money.
    secret: She was playing the slot machines, and still does.
    hint: Each family paid two dollars a month for storage, and one lady wrote all the receipts.
    approach: >
      {self.formal} is packing missionary barrels in the church basement. She poured coffee at the
      buses in 1942, and has a photograph of herself doing it.
    found: >
      "They were so orderly about it. They'd swept their houses." She folds a small overcoat. "He
      aired their quilts every month, and wrote to camp to say that he had. I did think it
      odd, in a man who meant to sell them."
    failed: >
      "We pray for him by name on the second Sunday," she says. She would like your hat for the
      Congo, if you have finished with it.
    truth: >
      {self.formal} witnessed forty-one powers of attorney for {subject.formal}, some before they were
      filled in. And the storage fund was eleven hundred dollars short. "He kept asking me for it, to
      mend the roof. He was going to ask the pastor next."
    target: >
      {self.name} forwarded the mail to the camps. She was told which letters to hold back, by
      {faction.man}, and couldn't bring herself to burn them. They fill a missionary barrel.
    spare: >
      The pastor says that {self.formal} is resting at a Bible camp in the mountains, out of season,
      with only the cook for company.
    statement:
      opinion: He was a faithful servant, and it has all been a great trial to me.
      aside: It fell to me to write to the families, and I used my own stamps.
    guilty: >
      {self.first} had fed the storage fund into a slot machine, a nickel at a time. A dealer offered
      cash for an open door. She waited until {victim.last} was shaking the furnace,
      shot the bolt, and lifted the bar. That Sunday she put a tenth in the plate.
    lie:
      says: I have never wagered so much as a button, and I don't allow cards in the house.
      paper:
        form: letter
        head: Union Bus Depot
        subhead: Lost and Found, 1943
        text: >
          {self.formal}: We hold one veil, one right glove worn through at the palm, and a mission
          envelope containing nine nickels. Found on the stool in our back room, by the machine with
          the bells.
      caught: >
        {self.formal} looks toward the stairs. "Three bells paid twenty dollars. I always meant it for
        the heathen." She smooths the paper. "I only play the machines now when I have been especially
        good."
    unmasked: >
      She puts the lid on the barrel and leans on it. "He called up to me. He didn't know who it was,
      he only heard a lady's step. He said, Ma'am, be careful, somebody's got in." She has taken down
      the photograph of herself with the coffee urn, and is looking for somewhere to put it. "I gave
      every one of them a doughnut at the bus. They thanked me. I have often thought that if just one
      of them had not thanked me."

  - sex: man
    age: 52
    never: [japanese]
    role: the auctioneer
    place: the Victory Bond auction
    traits: [callous, rackets]
    motive: He had bid for the goods twice.
    secret: He was paying a doctor to keep his son out of the Army.
    hint: One man twice offered to put the whole warehouse under the hammer, and was twice shown out.
    approach: >
      {self.name} is selling a bankrupt's dining room, and talks to you between bids. He has already
      priced your overcoat.
    found: >
      "Janitors. Give that type a ring of keys and he thinks he's St. Peter. You couldn't buy a new
      stove in America, and he's sitting on forty. I offered him a thousand dollars to take a walk.
      He went and got a mop."
    failed: >
      "Goods move," he says. "It's their nature." You raise a hand to interrupt, and find that you have
      bought six chairs.
    truth: >
      {self.last} appraised the families' houses for {subject.formal}, at a tenth of their worth. On
      the strength of that he promised a warehouse of furniture to some men from Nevada. "I'd spent
      the deposit. They broke one finger, and let me choose which."
    target: >
      {self.name} knows where every stick went, as he can't see a sale without noting the price. His
      pocket catalog shows one buyer who wanted nothing but the trunks with papers in them:
      {faction.man}.
    spare: >
      His rooms are dark. {self.last} is crying a dairy herd at a farm sale down the county, and will
      be there until the last cow.
    statement:
      opinion: The man had no head for business, and it was bound to get him in trouble.
      aside: That was thirty thousand dollars' worth, at wartime prices, and it went for a song.
    guilty: >
      {self.first} had promised the furniture to some men from Nevada, who had broken one finger
      already. He had tried money on the caretaker and had nothing else, so he waited for him to go
      down to the furnace. Crossing to the dock, he could not help totting it all up.
    lie:
      says: My boy was turned down for a bad heart, and I'd have given anything to see him serve.
      paper:
        form: note
        head: From the Doctor's Desk
        subhead: To {self.formal}, 1943
        text: >
          The board is re-examining next month. Your son's murmur will be three hundred dollars from
          now on. Please stop him playing tennis where people can see.
      caught: >
        For once {self.last} speaks slowly. "Every month till V-J Day, to keep him out of the Army. He
        doesn't know. He thinks he's delicate. He's a grown man and he won't run for a bus."
    unmasked: >
      He knocks down the sideboard, to nobody, and tells the room to go home. "Thirty-one thousand
      four hundred," he says. "I made it that, just walking through. Only there was a box of report
      cards. Somebody's kid, all A's, tied up in a ribbon. I stood there with him pounding under my
      feet, and I couldn't get a figure." He lays the gavel down on its side. "I wake up nights still
      trying. What would you say? Go on. Give me a start."

  - sex: man
    age: 35
    never: [japanese]
    role: the furniture mover
    place: the Mercy blood bank
    traits: [veteran]
    motive: He was about to lose his truck.
    secret: He had a second wife, across town.
    hint: Every stick of furniture went into that warehouse on one man's back, out of one man's truck.
    approach: >
      {self.name} is roping a sofa onto a van, in what's left of an Army jacket. He hands you the end
      of the rope to hold.
    found: >
      "Nine days I hauled. They'd give me tea, with the house bare." He throws a hitch. "The
      old man chalked a square on the floor for each family, and never let one chair leg over the
      line. He said they'd be crowded enough."
    failed: >
      "It'd take five trucks," he says. "I only had the one." He needs the rope back, and drives off
      with it.
    truth: >
      {self.last} moved new tenants into the families' houses, after dark, for {subject.formal}, who
      never got around to paying. The finance company wanted his truck. "And there's all that stuff
      just sitting. I said to him, one icebox. He looked at me like I'd spit."
    target: >
      {self.name} has a job book with forty-one addresses in it twice: once moving out, and once
      moving strangers in. At every house the second time, {faction.man} was waiting with the door key.
    spare: >
      {self.last} has taken a load to Fresno. The dispatcher says that he always sleeps at the same
      truck stop on the way home, under the van.
    statement:
      opinion: He's the only man I ever worked with who took the heavy end on purpose.
      aside: I read about the sentence in a foxhole, on the back of a cookie wrapping.
    guilty: >
      {self.first} had his induction notice, two wives and a truck about to be repossessed. He sold the
      dock door to a dealer, for the back payments. He knew which boards creaked. Before he lifted
      the bar he slid his own sandwich under the cellar door.
    lie:
      says: I've been married just the once, and that's about all I can lift.
      paper:
        form: memo
        head: Office of Dependency Benefits
        subhead: Re Pvt. {self.name}, 1944
        text: >
          We have two applications for this soldier's allotment, from different addresses. Each
          encloses a certificate and the same photograph. Soldier will kindly indicate a preference.
      caught: >
        {self.first} sits down on the sofa, in the street. "Two wives, one each side of town. It was
        the war, everybody was getting married. I ate two suppers a night for a year. I was glad to
        get overseas."
    unmasked: >
      He finishes the hitch, and tests it, and then lets the whole rope go slack. "He ate the
      sandwich. It came out in court, they made a big thing of it, how he'd brought his lunch." He
      wipes his palms down the Army jacket. "He knew whose it was. I'm the only one he ever saw put
      mustard on cheese. Nine minutes he stood up there, and all he had to say was mustard." He looks
      north. "He always took the heavy end."

  - sex: woman
    age: 41
    never: [japanese]
    role: the federal property clerk
    place: the Ration Board annex
    traits: [federal, camps]
    motive: The caretaker had queried her inventory.
    secret: She was writing love letters to a man in Manzanar.
    hint: Washington sent somebody to count the goods. Her list is very neat, and has no piano.
    approach: >
      {self.name} is winding up a wartime agency, alone, on a floor with two hundred desks. You hear
      her typewriter long before you reach her.
    found: >
      "The government stored things at the owner's risk, so they went to the mission instead," she
      says. "He sent us a report every month. Nobody asked him to. Moths, none. Mice, one. There
      was no form for it, so I took them home."
    failed: >
      "That was a private facility, and outside our responsibility." She has a rubber stamp that says
      the same, and gives you an impression.
    truth: >
      {self.formal} initialed the trustee's accounts unread, since {subject.formal} had got her the
      job. She made up the warehouse inventory too, at her desk, with sixty other warehouses to do.
      "Then he wrote to Washington about the errors. An inspector was coming to count."
    target: >
      {self.name} was ordered to destroy one folder, and filed it under Destroyed. It holds the
      caretaker's complaint that the families' empty houses had lights on. It was answered in person,
      by {faction.man}.
    spare: >
      The agency has ceased to exist. {self.formal} is riding with its files to a depot, and the
      boxcar is still in the yards.
    statement:
      opinion: He wrote to my superiors eleven times, and he was correct eleven times.
      aside: The loss was reported on the proper form, which allowed three lines.
    guilty: >
      {self.first} had made up her inventory, which was worth five years, and an inspector was coming
      to check it against the goods. She could not change the list. So she telephoned a dealer, banked
      his money unspent, and went to remove the other half of the comparison.
    lie:
      says: I never knew any of the evacuees personally; to me they were case numbers.
      paper:
        form: memo
        head: Postal Censor, Manzanar
        subhead: Unsigned mail, Block 22
        text: >
          Fifty-second letter to the pharmacist, beginning "Dearest." No code found. Writer numbers
          her paragraphs, and this time has absently typed her own name under "Prepared by":
          {self.name}.
      caught: >
        {self.formal} covers her typewriter. "They were love letters. It would have cost me my post,
        so I did not sign them, intentionally. He has married someone in Chicago. I processed his
        travel voucher."
    unmasked: >
      She takes a clean form from the drawer, and two carbons, and squares them. "The inspector came
      on the Monday. He looked at the empty floor, and he looked at my list, and he said it was a
      mercy that somebody had kept such a good record. I was raised one grade." She begins to type. "I
      know what was really there. I saw it as I walked through. I have it all by heart, and it will
      take about nine days. Item one. Piano."

  - sex: man
    age: 63
    never: [japanese]
    role: the nurseryman next door
    place: the Grange canning hall
    traits: [camps]
    motive: He wanted something in one trunk.
    secret: He was selling horse meat as beef.
    hint: One neighbor promised to water the families' plants, and has done very well in camellias.
    approach: >
      {self.name} walks you down an acre of camellias, pinching buds. The oldest pots have labels in
      Japanese, turned toward the fence.
    found: >
      "Twenty years we lent each other ladders, me and that family." He finds a snail and throws it
      over the wall. "The caretaker came across every Sunday and counted their pots. Never said a
      word. He'd count, and touch his hat, and go back."
    failed: >
      "I kept their stock alive, which is more than some did." He turns on the sprinklers, from a
      valve that he is standing behind.
    truth: >
      {self.last} took over a neighbor's nursery on a signed promise to give it back, and
      {subject.formal} overlooked it for a share. The only copy was in a trunk in the warehouse. "I'd
      bred a new white by then. It's named for my mother."
    target: >
      {self.name} paid quarterly to keep a neighbor's nursery, and being a careful man he got
      receipts. They are in a seed drawer, marked Hemlock. Each one was written out by {faction.man}.
    spare: >
      A hired boy has the hose. {self.last} has gone to judge a flower show at a beach hotel, and is
      staying on for his chest.
    statement:
      opinion: He was a good neighbor, if you like being counted.
      aside: I used to tell him that place needed a dog.
    guilty: >
      {self.first} wanted one paper out of one trunk: his promise to give a neighbor's nursery back.
      But one forced trunk would have pointed at him, so he found a dealer who would take them all.
      Forty-one families lost everything they had, to cover a sheet about some shrubs.
    lie:
      says: I never sold a thing in my life but flowers.
      paper:
        form: receipt
        head: Valley Livery Stable
        subhead: Sold to {self.formal}, 1943
        rows:
          Horses, aged: "14, since January"
          Harness: Not wanted
          Feed: Not wanted
        text: Buyer asks where he can get butcher paper.
      caught: >
        {self.last} snaps off a perfectly good bloom. "It went as beef, no points. Half my church ate
        horse for two years, and they still talk about those roasts. They ask me who my man was."
    unmasked: >
      He walks to the end of the row and turns one of the old pots around, so that the label faces
      out. Then the next. "He came back, you know. In 'forty-five. He stood at that gate, and I said,
      have you got anything in writing? And he looked at the white one, and he said, you've been
      overwatering." He goes on turning pots. "That's all he ever said. It's his seedling. He sowed it
      the spring he left. All I did was be here when it opened."

places:
  - name: The warehouse floor
    id: floor
    uses: EYE
    traits: [altered, camps]
    hint: The building is a roller rink now, and the management can't keep paint on the floor.
    found: >
      The skaters have worn the paint off forty-one squares. Each has a family's name in it, chalked
      and then varnished against scuffing. The caretaker dated his coats. He put on a fresh one the
      day before he is supposed to have sold everything.
    failed: >
      No one is allowed on the floor without skates. You see a good deal of the ceiling.
    target: >
      The caretaker's speaking tube still runs behind the snack bar. Rolled inside it is his list of
      the families' houses and who was living in them. The last line says that he showed it to
      {faction.man}.
    spare: >
      The warehouse has a new maple floor. The old planks were sold to a man who is building a boat,
      and are stacked in order.
  - name: The furnace cellar
    id: cellar
    uses: LEGS
    traits: [altered, confined, violent]
    hint: Police said the caretaker could have walked out any time. He was treated for two broken hands.
    found: >
      You enter by the coal chute. The bolt has been taken off, but its screw holes are all on the
      outside. On the inside, the door is beaten concave at the height of a man's fists. The marks go
      on down to kneeling height.
    failed: >
      The chute is narrower at the bottom than at the top. You leave by the way you came, without two
      buttons.
    target: >
      The cellar's bolt is in the ash pit, wrapped in a sheet of office paper. Somebody had penciled
      his errands on it: "Remove bolt. Mail wife $500." The printed heading belongs to {faction.man}.
    spare: >
      The cellar has been filled with sand. Its door was carted off to a wrecking yard, where there
      are only nine hundred others.
  - name: The secondhand shop's back room
    id: shop
    uses: EYE
    traits: [camps]
    hint: The dealer who has the piano says that it came alone. His blinds are down in back.
    found: >
      Behind a curtain are sewing machines, a barber's pole and a set of festival dolls in a glass
      case. They came from a locked garage, sold for back rent. You open an album. Someone has removed the photographs, and priced it at thirty cents.
    failed: >
      The dealer has nothing in back but a sick mother. He shouts to her, and a man's voice answers.
    target: >
      You take the knee board off the piano. Inside are years of rent notices, for the garage where
      the goods were hidden. They were all sent in care of {faction.man}.
    spare: >
      The secondhand shop is bare to the walls. Its stock is going by the boxful from a tent on a
      vacant lot, under another name.
  - name: The sheriff's honor farm
    id: honor-farm
    uses: LEGS
    traits: [police]
    hint: One of the men who drove that night is doing ninety days, and hoeing beets.
    found: >
      You walk the furrows beside a trusty who drove one truck. They were hired by
      postcard, he says, and found the dock open. He never saw who by. All the time they loaded, a man
      under the floor was calling, "Those aren't yours."
    failed: >
      A deputy on a horse asks which prisoner you are. It takes until evening count to satisfy him.
    target: >
      In the tool shed a trusty who drove that night digs up a tin. It holds the statement that he
      once tried to give, clearing the caretaker. It was handed back to him, torn across, by
      {faction.man}.
    spare: >
      Your man at the honor farm has been moved to a fire camp. It's six miles up a ridge, and the
      guards don't care to climb.

records:
  - name: The caretaker's court file
    id: court-file
    keeper: city
    traits: [institutional]
    hint: The sentence, on forty-one counts, came out of a hearing that lasted nine minutes.
    found: >
      The confession is typed, and uses the word "aforesaid." His own words take one line. Asked how he
      pleaded, he said, "They left it with me and it's gone." The judge asked the clerk to put that
      down as guilty.
    failed: >
      The file was sent for by the parole board, which says that it sent it back. Each gives you the
      other's number.
    target: >
      Every year {victim.last} comes up for parole, and every year one letter arrives against it. They
      are all here, alike to the comma. The first was careless enough to be signed, by {faction.man}.
    spare: >
      The court file has been mislaid. A duplicate went north with the prisoner, and the chaplain is
      in town this week with his papers.
  - name: The families' committee minutes
    id: minutes
    keeper: private
    traits: [camps]
    hint: The owners held their own inquiry, in a mess hall at Manzanar, and took notes.
    found: >
      The secretary brings them to the hostel porch, in a box made from a fruit crate. The losses run
      sixty pages, down to a child's abacus. Then comes a motion that the caretaker did not do it.
      Carried, forty-one to none.
    failed: >
      The secretary says politely that they gave their papers to a helpful gentleman once before.
    target: >
      The minutes record a visitor to camp, who offered each family twenty-five dollars to sign away
      all claims, land included. Nobody signed. A schoolgirl sketched him, and took his card:
      {faction.man}.
    spare: >
      The committee's secretary has moved to a trailer camp near the airport. The box of minutes is
      her kitchen table.
  - name: The gasoline ration ledgers
    id: ration
    keeper: city
    traits: [institutional, federal]
    hint: Five trucks ran all night, in a year when a doctor got eight gallons a week.
    found: >
      The caretaker had no ration book, and no car. He is supposed to have sent five trucks to Mexico.
      You go through the whole month, and nobody in the county drew fuel enough to get them past
      Long Beach.
    failed: >
      The ledgers were baled for scrap paper and never collected. Yours is in the middle of a bale.
    target: >
      Two days after the theft, five truck owners each got an unlimited T card, for "discretion in the
      war effort." All five applications were vouched for by {faction.man}.
    spare: >
      The ration ledgers have left the basement. A professor has borrowed them for a book on
      rationing, and would love somebody to ask.
  - name: The title company's tract books
    id: title
    keeper: business
    traits: [institutional, financial]
    hint: The families kept their deeds in their trunks. They came home to other people's curtains.
    found: >
      You look up forty-one addresses. Thirty changed hands within a year of the theft, each on an
      affidavit that the original deed was lost. The title officer remembers thinking that it was a
      careless neighborhood.
    failed: >
      A search costs fifteen dollars a parcel. The officer multiplies that by forty-one for you, and
      waits.
    target: >
      Thirty affidavits of lost deeds were sworn on a single afternoon, by people who were then behind
      wire two hundred miles off. They were identified to the notary by {faction.man}.
    spare: >
      The tract books are out being rebound. The bindery is behind with its work, and has them in a
      loft, unsewn.

clues:
  hour:
    settled: The iron bar made a noise coming down. An aircraft spotter on the next roof logged it at exactly {hour}.
    official: The confession that they typed for him has the bar coming down at {official}.

threads:
  money:
    ask: On what day was the price of the open dock first banked?
    answers_hook: true
    head:
      name: the dealer's reckoning
      tie: The dealer bought an open dock, and paid in advance. Anyone else on this leaf was paid to look away, but whoever lifted the bar had a share.
      handed: The dealer died in 1945, and his widow sent {self.last} a box of old account books for the paper drive. One leaf never went.
      at:
        shop: The dealer's own desk came out of that garage with the rest. A leaf of his accounts is caught behind the drawer.
        honor-farm: The driver tore a leaf from the dealer's account book, in case he was not paid. It has been in his shoe ever since.
        ration: The dealer applied for extra gasoline on the back of an old leaf of accounts. The board filed it, and never turned it over.
    tail:
      name: the page of deposits
      seek: Everyone connected with the mission used one bank, and a page of its deposits was copied.
      at:
        court-file:
          found: The prosecutor sent for a page of deposits, hoping to find the caretaker on it. He didn't, and left it at the back.
          pointer: The copy was made for a prosecutor, who found nothing in it to use, and was done in nine minutes anyway.
        title:
          found: The bank was bought for its mortgages, and its records came along. One page of deposits has been misfiled under a lot number.
          pointer: The bank has since been swallowed by a firm that will tell you who has owned any lot in the county.
        minutes:
          found: A teller who had been at school with their sons copied one page, and mailed it to the camp. It is Appendix C.
          pointer: A teller made the copy on his lunch hour, and mailed it to a barracks where forty-one households held their meetings.
    denial: Follow that dealer's money as far as you like, and none of it comes to me.
    other_denials:
      - I never had any of that dealer's money.
      - Me, take that dealer's money? Not one cent of it!
    admits: >
      {self.last} finds the two sums without being shown. "It was put to me as rent on my eyes. I was
      to be looking somewhere else. Everybody was, that year, and most of them for nothing."
    overturns: The caretaker is supposed to have sold the goods. They had been sold weeks earlier, and the first of the money was banked on a {finding} while he aired the quilts.
    props:
      heading: Mission lot, 41 households
      received: Put up for the inside work
      fee: Less, for my running around
      remark: For the dock, and no talk. The old man can't be bought. I have tried.
      bank: Fishermen's & Growers' Bank
      accounts: Two weeks of the month before, {night.year}

  streetcar:
    ask: Where did the one who jammed the side door board the car?
    answers_hook: true
    head:
      name: the transfer from the latch
      tie: The thief got in by the side door, having jammed its latch with this. That was done before breakfast, when the thief had just ridden in from home.
      handed: "{self.last} helped take the side door off for the rink, and a wad fell out of the latch. It seemed wrong to throw away."
      at:
        floor: The side door has never latched since 1943. You dig in the socket with a skate key, and out comes a folded transfer.
        court-file: A patrolman found a transfer in the side door's latch. It is here, in an envelope marked "Defense," which was never opened.
        minutes: A minister went over the warehouse for the families, and sent them all that he found. It was one transfer, now pasted in.
    tail:
      name: the marked wartime car map
      seek: In 1943 somebody marked a map of that line with where each of them lived.
      at:
        ration:
          found: Anyone who lived near a car stop was refused extra gasoline. The board's marked map is folded into that year's volume.
          pointer: The map was drawn up to prove that they could all take the streetcar, and needed no extra gasoline.
        title:
          found: A title searcher once marked a car map, to settle a bet about lot values. It has lain in that tract's book since.
          pointer: The map was marked by a man who knew where everybody lived, by lot, block and date of purchase.
        minutes:
          found: The families knew where their neighbors lived. They marked a car map from memory, and bound it in with the minutes.
          pointer: The map was marked from memory, behind barbed wire, and adopted by a show of hands.
    denial: Work out where that transfer was punched, and it's no stop that I ever lived by.
    other_denials:
      - That transfer was not punched at any stop where I've lived.
      - Oh, that transfer. I never lived by the stop it came from.
    admits: >
      {self.last} counts along the line, and stops with a finger on it. "I used that corner. There
      were a lot of people on it, in those days. Fewer than there had been."
    overturns: The police said that only the caretaker could have opened up. But somebody rode in from the {finding} stop, and beat his lock with a scrap of paper.
    claims: [entry]
    props:
      company: Victory Transit Lines
      line: "{district} Belt"
      date: "{night.short}"
      half: A.M.
      tag: Folded in eight, in the side door latch, Good Shepherd warehouse
      depot: Belt Line Barn
      stops: [Flower Market, Shipyard Gate, USO Canteen, Buddhist Temple, Scrap Depot]
      note: Names appear at every stop near their {night.year} homes. Nobody set out from any other.

  typewriter:
    ask: Where were the postcards that hired the trucks typed?
    answers_hook: true
    head:
      name: the postcard to a driver
      tie: Only the thief knew, two days ahead, that there would be a man pounding in the cellar. Whoever typed this shot the bolt.
      handed: One of the drivers got religion, and went around leaving things with people. {self.last} was left a postcard.
      at:
        honor-farm: The driver still has the postcard. He has carried it through three jails, in a Testament, waiting for somebody to ask.
        shop: A driver used his postcard to wedge a sewing machine's treadle for the trip. Nobody has sewn on it since.
        ration: One trucker sent in a postcard, to show that his night's driving was essential. It was stamped APPROVED, and kept.
    tail:
      name: the wartime typewriter census
      seek: In 1943 the government wanted typewriters, and took specimens of the mission's on a card.
      at:
        ration:
          found: Typewriters were rationed too. The mission's card was put in with the gasoline, as the nearest thing.
          pointer: The card went to the same office that doled out tires and coupons, and nothing has been thrown out there.
        court-file:
          found: The public defender got the mission's card, to compare with the confession. It matched none, and he filed it.
          pointer: The card was borrowed by a public defender, and left in a folder marked "People versus."
        floor:
          found: The rink's skate room was the caretaker's cubby. His copy of the card is still on the wall, under coats of varnish.
          pointer: The caretaker tacked up a copy where he worked. These days there is organ music there, and everybody goes counterclockwise.
    denial: Trace that postcard to any of the mission's typewriters, and I won't have had its key.
    other_denials:
      - I had no key to the typewriter those postcards came from.
      - Me, type those postcards? I couldn't unlock the machine!
    admits: >
      {self.last} compares them letter by letter. "I had a key. We all did some typing for the
      mission. I typed the labels for their trunks on that machine, and I took pains."
    overturns: The caretaker never learned to type. The trucks were sent for from {finding}, at a penny each, on the mission's own cards.
    planted: "{culprit.last} typed the cards on {framed.last}'s machine, with the spare key, in case a caretaker should not be enough."
    props:
      letterhead: Good Shepherd Mission
      note: >
        Bring your truck to our dock after midnight {night.weekday}. The bar will be down. Load all
        goods. Do not go below, and do not be bothered by any pounding.
      tag: Postmarked two days before the break-in
      firm: War Production Board
      premises: Good Shepherd Mission, {night.year}
      machines: [the pastor's study, the relief office, the Sunday school, the parish library, the vestry]

  witnesses:
    ask: When did the dock bar really come down?
    head:
      name: the three neighbors' statements
      tie: The bar fell only once, with the caretaker already shouting from the cellar. The thief was on the dock at that minute, dropping it.
      handed: Three neighbors wrote down what they had heard, and could find no one to take it. {self.last} took it, and did nothing.
      at:
        minutes: The families wrote to every house on the street. Three answered, and the answers were read into the record.
        title: A title searcher went down the street in 1944, asking about boundaries. Three people told him something else, and he filed it.
        cellar: When the trial would not hear them, three neighbors put their statements down the coal chute, in a jar. It has not broken.
    tail:
      name: the aircraft spotter's log
      seek: A volunteer on the next roof logged every airplane, and the wind.
      at:
        floor:
          found: The spotters' hut was lifted down after the war, to be the rink's ticket booth. The log is still under its shelf.
          pointer: The log stayed in the spotters' hut. The hut now stands indoors, and you rent your skates from it.
        shop:
          found: A carton of war souvenirs holds two helmets and a spotter's log, at fifteen cents.
          pointer: The spotter sold helmet and log after V-J Day, to a man who buys anything and keeps the best behind a curtain.
        honor-farm:
          found: The spotter is here too, for bad checks. He has brought his log, as the one thing he is proud of.
          pointer: The spotter has gone downhill since. He took his log along to where he is now, hoeing beets for the sheriff.
    denial: Fix the minute that bar came down, and you'll find that I have an alibi for it.
    other_denials:
      - I have an alibi for the minute the dock bar came down.
      - Whenever that bar came down, I was with somebody. Now let me be.
    admits: >
      {self.last} reads across the line. "No, I can't account for that. Nobody asked me to. They had a
      confession with a different time on it, and it seemed unpatriotic to quibble."
    overturns: The confession has the hour wrong, because he did not write it. The bar fell at {finding}, and he was already under the floor, shouting.
    props:
      question: When did you hear the iron bar fall?
      witnesses:
        - who: A riveter, trying to sleep
          says: I'd just dropped off when {event}, and then that. And {detail}. I shut the window.
        - who: A sailor's mother
          says: I always pray for them. It was as {event}, and {detail}. I heard him calling.
        - who: The man at the newsstand
          says: "{Event}, see, and {detail}. Then clang. I should have gone over. I had customers."
      record: Aircraft Warning Post 16
      columns: [Overhead, Wind from]
      events:
        - {logged: One bomber, told: a big bomber went over}
        - {logged: Fighters, told: the fighters went over}
        - {logged: Navy blimp, told: the Navy blimp went over}
      details:
        - {logged: The cannery, told: the wind smelled of fish}
        - {logged: The bakery, told: the wind smelled of bread}
        - {logged: The tire works, told: the wind smelled of rubber}
      footing: Every aircraft is entered, by Army time, with the wind as it then was. Post never left.

  wrong-hour:
    ask: When was the caretaker really bolted in?
    head:
      name: the letter from the welder's wife
      tie: The bolt was shot and the bar dropped while the searchlights were up. Whoever did it was inside the warehouse for those ten minutes.
      handed: The welder's wife moved back to Oklahoma, and left {self.last} her ferns and an envelope. The ferns have died.
      at:
        court-file: A letter to the district attorney has been used to stiffen the folder. An Army report was sent after it, in peacetime.
        minutes: When the district attorney did not answer, a neighbor wrote to the families. They got the Army's report themselves, after the war.
        title: The house opposite has been sold. The seller put two papers in with her deed, so that they would be recorded somewhere.
    tail:
      name: the Army's clock inspection
      seek: The Army had every clock in that sector checked, and the errors listed on a sheet.
      at:
        ration:
          found: When the sector office closed, its forms were sent here for their blank backs. The clock sheet has mileage on the other side.
          pointer: Paper was short. The sheets were passed on to be used again, by the clerks who counted gallons.
        cellar:
          found: The cellar was the block's air raid shelter, and its notices are still up. One is that night's clock sheet.
          pointer: A copy was posted in the block's air raid shelter, which was down some steps, beside the coal.
        shop:
          found: The clocks themselves are here, sold as surplus. The inspection sheet is folded inside the case of one.
          pointer: The clocks went as surplus, sheet and all, to a man who has a piano in his window.
    denial: Find the true time he was locked in, and I was in front of people.
    other_denials:
      - People could see me at the time he was really locked in.
      - Lock him in? Whenever it was really done, I was in plain view!
    admits: >
      {self.last} works it out, and puts the pencil down. "I'd gone outside by myself. Everyone was
      looking up at the lights. It was the one time in the war that nobody was watching anybody."
    overturns: He confessed to the wrong hour, not having been told the right one. It was {finding}, with the whole Coast Artillery looking the other way.
    props:
      setup:
        form: letter
        head: To the District Attorney
        subhead: Stamped "No action"
        text: >
          Your {official} is wrong. I live opposite. I heard a bolt shot, the caretaker pounding, and
          then somebody else drop the dock bar. The searchlights were on the whole time, for I was
          showing them to my baby. I've no telephone and couldn't leave her.
        signed: A welder's wife
      turn:
        form: report
        head: Battery C, Coast Artillery
        subhead: Declassified. {night.short}
        rows:
          Sector: "{district}"
          Lights exposed: "{from} p.m."
          Lights doused: "{to} p.m."
        text: No other searchlight was shown in the city that night. Target proved to be the planet Jupiter.
      slip: The battery's chronometer had gone overseas. The sergeant took both times from {clock}.
      firm: Sector Time Inspection

  changed-key:
    ask: Which night badge took the thief past the sentry?
    answers_hook: true
    head:
      name: the sentry's report
      tie: The caretaker never passed the sentry. One person did, and went in just before the bar fell. Whoever wore that badge is the thief.
      handed: The sentry was killed on Luzon. His mother sent his papers to everyone named in his address book, and {self.last} got these.
      at:
        honor-farm: The deputy on the gate was that sentry. He has kept his carbons in his hat for years, expecting to be called.
        court-file: The State Guard sent over its sentry's report, unasked. The clerk filed it under the wrong defendant, where it has been safe.
        floor: The sentry box is out back, holding mops. His report and orders are still on their nail, under the roof.
    tail:
      name: the night-badge book
      seek: The Defense Council kept a book of who signed for each badge, and every trade.
      at:
        ration:
          found: A night badge was good for two extra gallons, so the board took over the badge book. It is baled with the rest.
          pointer: A badge was worth two gallons a week, and the book ended up with the people who had to allow them.
        cellar:
          found: The Council's papers were brought here in 1945 to be burned, but the furnace was never lit again. The badge book is on top.
          pointer: At the war's end the book was carried downstairs to be burned, in a firebox that nobody has had the heart to light.
        title:
          found: The Defense Council met in the title company's boardroom. Its badge book was shelved among the tracts, being the same size.
          pointer: The Council met in a borrowed boardroom, among plats and old deeds, and left without its book.
    denial: Find out which badge the sentry passed, and you'll see I couldn't have been wearing it then.
    other_denials:
      - I couldn't have been wearing the badge that the sentry passed, not at the time.
      - And how would I have come by that night badge at the time? I couldn't!
    admits: >
      {self.last} follows the trades to the end of the line. "I could have had it. It's there in
      writing. It was rather nice, being allowed out at night when other people weren't."
    overturns: It was not the caretaker. The thief came up the street wearing {finding}, certified loyal, and the sentry saluted.
    planted: "{culprit.last} borrowed the badge while it stood in {framed.last}'s name, knowing that the sentry looked at nothing else."
    props:
      keys: [the eagle badge, the anchor badge, the torch badge, the bell badge, the shield badge]
      setup:
        form: report
        head: State Guard, Post 9
        subhead: Sentry's report, {night.short}
        text: >
          Caretaker never came out. After curfew I passed one civilian, who entered the warehouse just
          before the bar fell. Dimout, so no face. Badge was on my list. Five exist, much traded.
      turn:
        form: memo
        head: Orders for Post 9
        subhead: "{night.short}, dusk to midnight"
        text: Tonight pass only {one} and {other}. Sentries will stop accepting pie.
        signed: Officer of the Guard
      slip: Sentry adds that he felt the pin, and by the wear it was the {age} of the two.
      book: Night Badges, Zone 9

  guilty-knowledge:
    ask: What did somebody know about the office that no bulletin told?
    head:
      name: the detective's withheld report
      tie: Whoever spoke too soon of what the bulletin left out had wrecked that office, or heard it from the one who did. One of them bolted the cellar.
      handed: A detective with a bad liver called on {self.last} last winter, meaning to ask something. He left two papers instead.
      at:
        court-file: An envelope is marked "Not for the defense." Its gum has dried out, and a report and a bulletin slide into your hand.
        cellar: The detective was told to burn his report, and the nearest furnace was here. It was cold. The papers are on the grate.
        shop: The caretaker's desk went for scrap value, years after the rest. The detective had left his carbons under the blotter.
    tail:
      name: the notebook of interviews
      seek: Somebody questioned each of them the next afternoon, and put the times in a notebook.
      at:
        minutes:
          found: The minister who asked the questions sent his notebook to the families. They have indexed it.
          pointer: A minister did the asking, for forty-one households who could not come themselves. He mailed them his notebook.
        title:
          found: The title company held the mission's mortgage, and sent a man to ask about the damage. His notebook is in with the parcel.
          pointer: The man cared only about the building. His firm looks up lots and blocks, and guarantees deeds.
    denial: I never said a thing about that office until the whole street knew it.
    other_denials:
      - Whatever I said about that office, the street knew it first.
      - I'm tired of this. I only repeated what everyone knew about that office.
    admits: >
      {self.last} reads the line, and the time beside it. "I said that. I must have heard it
      somewhere. There were posters up everywhere about loose talk, and I never thought that they
      meant me."
    overturns: The confession never mentions the office, since the caretaker never saw it. Somebody else could describe it the very next day.
    props:
      details:
        - {said: "Whoever it was trampled on a Navy calendar, too.", printed: a Navy calendar was trampled}
        - {said: There was no call to go spilling ink in the fishbowl., printed: ink was spilled in the fishbowl}
        - {said: "And the clock in the wastebasket, of all places.", printed: the clock was in the wastebasket}
        - {said: "Mothballs all over that office floor, like hail.", printed: mothballs covered the floor}
        - {said: Imagine stopping to tear the cord out of his hot plate., printed: the hot plate's cord was torn out}
      setup:
        form: report
        head: Burglary Detail
        subhead: "{division}, withheld"
        text: >
          Whoever bolted the cellar also ransacked the office, then snapped its lock. Neither truckers
          nor caretaker saw it. I alone did. Nothing was given out but our bulletin.
      turn:
        form: clipping
        head: Police Bulletin
        subhead: Complete text
        text: In the office, {printed.1}; {printed.2}; {printed.3}; and {printed.4}. Be vigilant.
      slip: The pastor had the office door off at {leak} next day, and the whole street came and saw the rest.
      notebook: Inquiries, Good Shepherd

  borrowed-coat:
    ask: Which tag came back in the gas cape?
    head:
      name: the air raid messenger's note
      tie: The one in the cape dropped the bar while the caretaker shouted below. That person is the thief, and was carrying the key that lost this tag.
      handed: When Post 4 disbanded, the volunteers drew lots for the sand bucket. {self.last} won, and there were papers at the bottom.
      at:
        shop: A gas cape hangs among the kimonos, priced as a raincoat. The warden's papers are still pinned to its collar.
        floor: The warden's message box is on a post by the dock, painted shut in 1945. You open it with a knife.
        honor-farm: The messenger grew up to steal cars. He has written it all out for the chaplain, with his old papers attached.
    tail:
      name: the wardens' locker register
      seek: Each suspect did a turn at Post 4, whose register has a drawing of every locker tag.
      at:
        cellar:
          found: Post 4 stored its lockers down here for the next war. The register is in one, with a stirrup pump.
          pointer: The post's things were put away for the next war, down a coal chute.
        honor-farm:
          found: The county got Post 4's lockers for the prisoners' boots. The old register is still screwed to the end of the row.
          pointer: The lockers were given to the county, register and all. They are full of muddy boots now, and smell of beets.
        ration:
          found: The warden listed his lockers on the back of a mileage form, so the board has preserved it.
          pointer: The warden drew it up on the back of a form, and then sent in the form to get more gasoline.
    denial: Look up the tag from that gas cape, and it's off no key I could have had then.
    other_denials:
      - When it happened, I couldn't have had the key to the tag in the gas cape.
      - The tag in that gas cape? I had no way of getting its key just then!
    admits: >
      {self.last} turns the tracing over. "I had the use of that key. I kept a helmet there. We were
      going to save the whole street, you know, if anybody came to do it harm."
    overturns: A witness saw the bar lifted, and it was not by the caretaker. The thief came dressed as the block's protector.
    planted: "{culprit.last} borrowed {framed.last}'s key, and left its tag in the cape, knowing that the warden checked every pocket."
    props:
      setup:
        form: note
        head: Sector Warden
        subhead: Please look into this
        text: >
          Through the dock window I saw someone drop the bar, in our gas cape, hood up. The caretaker
          was hollering below. I had emptied its pockets at six.
        signed: Messenger, Post 4
      turn:
        form: log
        head: Air Raid Post 4
        subhead: Equipment check, {morning.short}
        rows:
          Sand: Present, cat in it
          Gas cape: Borrowed once
        text: Borrower left {thing} in the pocket.
      thing: a pressed-fiber locker tag
      register_name: Post 4 Lockers

false_threads:
  torn-half:
    head:
      name: the torn gasoline voucher
      tie: Somebody was making secret trips on the mission's gasoline, just when a dealer and five trucks had to be found. The caretaker had noticed, and meant to ask.
      handed: The caretaker sends {self.last} a card from Folsom each Christmas. The last had this in it, and "I believe this is somebody's."
      at:
        floor: The caretaker had a lost-and-found box, and the rink has simply gone on using it. At the very bottom is half a voucher.
        cellar: On a nail over the furnace, where he put things that people might want back, is half a voucher.
        court-file: "The contents of his pockets are listed, and enclosed: a piece of chalk, a tuning fork, and half a voucher."
    tail:
      name: the mission's voucher stubs
      seek: The mission had to keep the other half of every voucher.
      at:
        ration:
          found: The mission turned in its counterfoils every quarter, as the law required. The string has never been untied.
          pointer: The halves had to be surrendered every quarter, with the mileage, to the people who gave out the coupons.
        title:
          found: When the mission sold the warehouse, every paper in it went into escrow. The counterfoils have not come out.
          pointer: The mission's papers went into escrow along with its land, and stayed with the people who guaranteed the deed.
        shop:
          found: The counterfoils are here, in a drawer of somebody's tea chest. The caretaker had run out of places to keep things dry.
          pointer: The caretaker kept them dry in a tea chest. It went with the trucks, and may be wherever the piano has landed.
    denial: Match up that gasoline voucher he found, and it won't be one that I could have drawn.
    explained: >
      {self.last} holds it by the edges. "He asked if the trip was really necessary. I told him what
      it was for, and he thought a while, and said that he supposed it was to me." You ask the same
      question.
    props:
      firm: Good Shepherd Mission
      ticket: Three gallons
      terms: For errands of mercy only.
      found: >
        Marked by the caretaker: "Sixth so far. I must ask."
      holders: Drawn by
      proxy: May also draw
      outsider: The pastor, for funerals
      custody: A voucher is given only to a person named here, and no pump will take it from another.

  toll-call:
    head:
      name: the toll record he queried
      tie: Somebody crept into the warehouse to use its telephone, and never owned up. That person knew a quiet way in, and may have been ringing a dealer.
      handed: "{self.last} was sent the warehouse's last telephone bill, there being nobody left to send it to. This was in the envelope."
      at:
        minutes: The caretaker accounted to the families for every cent. With one month's report came a toll record, and his apology.
        floor: The old wall telephone is behind the snack bar, dead. A toll record has been tucked behind its bells since 1943.
        title: The warehouse's unpaid bills became a lien, and liens are kept forever. One has a toll record attached.
    tail:
      name: the mission's emergency numbers
      seek: In case of air raids, the mission listed private numbers where its people might be reached.
      at:
        cellar:
          found: The list is tacked inside the cellar door, for use in air raids. He had all night to read it.
          pointer: The list was posted where they would all go when the bombs fell, downstairs by the coal.
        court-file:
          found: The police took the list to look for the caretaker's accomplices, and rang none of them. It is Exhibit B.
          pointer: The list was taken away to be shown to a judge, who did not have time to look.
        ration:
          found: Anyone on call in emergencies got extra coupons, so the mission filed its list here.
          pointer: A copy had to be filed by any charity that wanted extra gasoline coupons.
    denial: Whatever number was rung on his telephone that month, I never knew it.
    explained: >
      {self.last} does not need the list. "It was the only private telephone I knew. He came around a
      stack of mattresses and heard the whole thing. He went and ran a sewing machine, so as not to."
      You ask what he heard.
    props:
      company: Harbor District Telephone
      origin: Good Shepherd warehouse, a month before
      tag: >
        In pencil: "Not mine. I will pay it myself." The corner is gone.
      title: In Case of Air Raid
      lines: [the bus depot, the trailer court, the all-night drugstore, the rented room, the highway cafe, the back of the garage]
      footing: Confidential. Apart from the pastor, each number is known only to those written beside it.

solution: >
  {culprit.name} sold out the Good Shepherd warehouse. {culprit.he} bolted {victim.name} in the cellar
  at {hour}, and unbarred the dock for a dealer's trucks. Then {culprit.he} rang {subject.formal}, who
  had been pocketing the families' rents, and named the price of silence. The confession was typed
  before the cellar was opened.

epilogue:
  right: >
    {culprit.first} signs a statement, and the governor gets to it in the spring. Thirty people meet
    the train. {victim.last} climbs down in his 1943 suit and begins trying to apologize, by family,
    in the order they were stored. They let him get to the fourth. Then they take him to see the
    piano, and he plays his scale.
  wrong: >
    Your suspect has a good lawyer, and the parole board resents being stirred up. {culprit.name} is
    never troubled again. The family can't prove that the piano is theirs, so they are buying it, at
    four dollars a month. Each New Year a cake goes up to Folsom, and a guard puts a knife through it.
