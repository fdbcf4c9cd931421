titles: [The Left-Handed Street, Seven Years, What the Glass Kept]
hook: People are coming home with their partings on the wrong side. The man who noticed is in pieces.
content_note: A violent death; impostors; captivity; past domestic abuse.
scene: the Silvering Works
deed: the breaking
days_ago: 3
locale:
  district: Quicksilver
  division: Quicksilver Station
  streets: [Bevel Street, Pier Glass Row, Tain Lane, Cullet Yard, Foil Street, Cheval Walk, Glaziers' Rents]
  ways: [the Sand Road, Putty Bridge, the Crystal Arcade]
  exchange: QUicksilver
  year: 1931
victim: {sex: man, age: 52, role: the City's inspector of mirrors}
subject: {sex: woman, age: 55, role: the Commissioner of Glass, title: Madam}

opening: >
  The woman will not sit where she can see the window. "My husband has stopped drinking," she says.
  "He is never angry. He went to a meeting about the rents, and he came home nice." She has brought
  his shaving mirror, tied up in a towel. Something inside is knocking, quite slowly, as if it had
  been at it for weeks.
story: >
  She had told {victim.name}, inspector of mirrors. On {night.weekday}, {night.day}, he went into the
  great glass at the Silvering Works on {street}, and it was broken with him inside. The Works says
  that it cracked in the cold. They have swept up most of him.
cover_up: >
  Reflections do as they are shown. {subject.name}, {subject.role}, lets them out to replace
  troublesome people, and landlords pay by the head. {victim.last} went in to count the prisoners. She
  did not order the hammer, but she ordered the broom.
heavy:
  who: Your own reflection, let out for the evening by {subject.formal}, and fed.
  physique: 4
  phantasm: 2
villain:
  physique: 2
  phantasm: 5
  scene: >
    You look up from the washbasin, and {subject.formal} is in the glass where you should be. "You are
    so tired," she says. "There is somebody here who knows all your ways, and has never had a bad
    night. Let it take a turn now and then. Nobody would know. They would like you better." She lays
    her palm flat against the other side.
  strikes: >
    She opens her compact, and turns it toward you. The room swings round like a door. Left is
    becoming right, and you can feel your heart being dragged across.
  falls: >
    You stay as you are. She glances into the compact to see what is wrong, and the woman in there,
    who is much older, takes her by the collar.
  escapes: >
    She steps into the compact, and shuts it after her. You shave or powder by touch now. Something
    in the glass is always a little late.
showdown: >
  You find {culprit.name} in the drying loft, going down a row of two hundred mirrors with a pot of
  black paint. You hold up the warrant and the sigil. Somebody comes to the front of every
  unpainted glass, and looks.
price: your reflection. You will never again be sure what your face is doing.
troubles:
  haunting: >
    You turn away from a shop window, and your reflection stays to look at the back of your neck. It
    is practicing your walk.
  ambush: >
    Somebody is coming down the alley toward you, in your coat. It steps aside when you do. It has a
    long piece of glass in its left hand.
  reprimand: >
    The Commissioner is very pleasant. He says that there is no case, and he hopes that you will rest.
    He signs the reprimand with the wrong hand.

leads:
  - id: works
    name: The Casting Floor
    hint: A sweeper at the Works says that he did not get everything up, and that he will not go back.
    tip: The great glass stood twenty feet high. The frame is still there, and is still cold.
    approaches: {book: Rope it off and search, resist: Step through the frame}
    spell: Warding Lock
    risk: Stain
    scene: >
      The floor crunches. In each splinter is a little of a brown overcoat. One, under the bench, has
      an eye in it, and the eye is awake.
    found: >
      Cold cracks a glass from the edge. This was starred from the middle, at the height of a swung
      arm. There are nine blows. The first would have been enough.
    failed: You kneel on a piece. For a day, part of your leg is somewhere else.
  - id: mender
    name: The China Mender
    hint: >
      Somebody has been buying rivets by the thousand, and asks if you have a photograph of the
      inspector's face.
    tip: His sister took the sweepings away in a pram. She mends teapots.
    approaches: {bend: Help her sort the pieces, open: Read his lips}
    spell: Healing Whispers
    scene: >
      He is laid out on the table, like a jigsaw, about two thirds done. She has not slept. She did
      the mouth first.
    found: >
      He is not quite dead, and cannot be made alive. The mouth says one thing over and over. It is a
      number, two hundred and twelve, and then, "They have no food."
    failed: You jog the table. She does not say anything. She starts again from the corners.
  - id: husband
    name: The Nice Husband
    hint: The woman says that he has hidden something at home. He smiled when she asked about it.
    tip: He is in all day now. He would be delighted to see you.
    approaches: {blend: Watch him when he is alone, force: Get him by the wrist}
    spell: Mark of Omen
    risk: Stain
    scene: >
      He has laid tea. He lifts his cup when you lift yours. His wedding ring is on the wrong hand,
      and has not been moved.
    found: >
      When nobody is looking at him, he stops. He stands facing the wall, with the smile still on. His
      heart is on the right. In his pocket is a docket, signed by {subject.name}.
    failed: He gets your expression exactly. You cannot find it again until the next day.
  - id: tenants
    name: The Tenants' League
    hint: >
      A rent strike has been called off, and its last angry member wants to see you before the next
      meeting.
    tip: It had two hundred firebrands last year. Last week it voted to thank the landlords.
    approaches: {blend: Sit in the back row, bend: Propose a motion}
    spell: Bystanders
    scene: >
      The banners have been repainted, and the lettering runs backward. When the chairman scratches
      his ear, so does the front row.
    found: >
      One old woman is left, who is blind and owns no mirror. Each of the others was invited to the
      Works, she says, for a free looking glass. She can hear that they don't breathe in.
    failed: They all turn round together. They walk you home, and wait outside all night.
  - id: behind
    name: Behind the Glass
    hint: The knocking in the shaving mirror has turned into Morse. It says COME IN, WE HAVE SOMETHING.
    tip: Any mirror will do, if you go in backward. Leave somebody holding your belt.
    approaches: {open: Go in backward, force: Be lowered on a rope}
    spell: Butterfly Dream
    risk: Stain
    scene: >
      There is only as much of each room as can be seen from the other side. Between the rooms it is
      gray, and there is no floor.
    found: >
      They are huddled in the reflection of a barber's shop, living on the reflection of a bowl of wax
      fruit. The inspector had taken all their names. He was halfway out when it broke.
    failed: Somebody hangs a towel over the way you came. It is a day before it is moved.
  - id: barber
    name: The Barber's Shop
    hint: A man who smells of bay rum says that he has customers who are only there in the mirror.
    tip: He has whitewashed both his mirrors, and shaves people by touch.
    approaches: {bend: Sit down for a trim, book: Order the glass cleaned}
    spell: Face-Thief
    scene: >
      Under the whitewash, shapes are moving. He talks about the weather, loudly. He has been leaving
      sandwiches on the shelf, pressed against the glass.
    found: >
      He noticed the partings first, and told the inspector. He has a list. Every one had made trouble
      for somebody rich, and every one now tips.
    failed: The whitewash flakes, and you see how many there are. He nicks your ear.
  - id: agents
    name: The Landlords' Exchange
    hint: >
      A rent collector has been boasting about a new service, and has dropped something on the floor
      where leases are traded.
    tip: Houses with quiet tenants are fetching double. There is a word for it on the price board.
    approaches: {book: Demand the order book, force: Shout a bid}
    spell: Principles for Sale
    risk: Burnout
    scene: >
      Stout men are waving slips of paper. There is nothing shiny in the room. Even the spoons are
      wooden.
    found: >
      The word is "silvered," and it costs forty a head. A reflection pays its rent, eats nothing and
      lasts seven years. Nobody has asked what happens then. Checks go to {subject.name}.
    failed: You buy a tenement by accident, and are up all night selling it.
  - id: fair
    name: The Fun Fair
    hint: >
      A showman says that something ran into his hall of mirrors on the night, and dropped what it was
      carrying.
    tip: The ones that come out wrong are sold to a sideshow.
    approaches: {resist: Walk the hall of mirrors, force: Get in under the canvas}
    spell: Ghost-Step
    risk: Burnout
    scene: >
      One is nine feet tall. One is mostly forehead. They are all the same postman, and they are all
      glad to see you.
    found: >
      These have been out the longest. They are going black at the edges, as old mirrors do, and they
      have begun to be hungry. They ask what time the ward goes to bed.
    failed: You take a wrong turning, and come out four feet wide. It wears off slowly.

suspects:
  - sex: man
    age: 60
    role: the master silverer
    place: the Mercury Baths
    phantasm: 3
    motive: "{victim.last} had refused to pass his finest glass."
    secret: His hands shake, and a blind girl does his fine work.
    manner: Gray gums, bright eyes. Sits on his hands.
    grudge: >
      He found how to make a glass that opens, and {subject.formal} gave him a medal. He has never
      asked what it is used for. {victim.last} told him.
    statement:
      opinion: He could find a flaw in anything, and he was always right.
      aside: It took me four years to pour, and I shall not make another.
    guilty: >
      {self.first} looked into his masterpiece, and saw {victim.last} leading two hundred starved
      people toward him. He could not bear to be introduced.
    hint: A note has come, almost too shaky to read. Little beads of metal roll out of the fold.
    lie:
      says: My hand is as steady as it was at twenty, and I do all my own work.
      paper:
        form: receipt
        head: Institute for the Blind
        subhead: Outwork
        text: >
          Received of {self.formal}, for our Miss Ada, edging forty mirrors. She asks him not to carry
          them himself, as she can hear them rattle.
      caught: >
        He brings his hands out, and they buzz like flies. "It's the mercury. She thinks that they are
        tea trays. She has never seen what looks out."
    unmasked: >
      "Not a bubble in it. Twenty feet. I used to go in on Sundays, just to see nothing wrong." His
      hands have got loose. "And there he came, from a long way back, with all of them behind him. So
      thin. One was carrying a little dog. They were going to come out and stand on my floor, and he
      was going to say, this is the man who made it. It was the first time in years that I hit what I
      aimed at."
  - sex: woman
    age: 42
    role: the deportment teacher
    title: Miss
    place: the Waxworks
    motive: "{victim.last} had been questioning her pupils."
    secret: She goes to a cellar to slouch, and eat with her fingers.
    manner: Corrects your posture with one finger. Blinks at regular intervals.
    grudge: >
      She teaches the reflections to move first, and to remember to breathe. {subject.formal} calls
      them her graduates. {victim.last} meant to send them all back.
    statement:
      opinion: He stooped, and I never could get him to see that it mattered.
      aside: I have asked that the pieces be laid out straight.
    guilty: >
      {self.first} had taught two hundred blank things to smile, and they called her Mother. If the
      prisoners came out, her pupils would go back into the dark. She picked up the hammer correctly,
      bending at the knees.
    hint: >
      Somebody has straightened every picture in the station, and left a card offering lessons in how
      to enter a room.
    lie:
      says: I have never in my life put my elbows on a table.
      paper:
        form: receipt
        head: The Trough
        subhead: A penny to come in
        text: "{self.name}, usual corner. Two pigs' feet, no fork. One chair, tipped back until it broke."
      caught: >
        She lets go, and is three inches shorter. "Once a week. If I did not, I should not know which
        of us was the pupil."
    unmasked: >
      "They come out with nothing. They cannot even begin a movement. I hold their faces and say, now
      you, and one day they do." She blinks, on time. "They are gentle. They have never struck a wife,
      which is more than can be said for the originals. And he would have put them back, to hang in
      the dark until somebody wants a shave. What would any mother have done?"
  - sex: man
    age: 33
    role: the deputy inspector
    place: the Optical Society
    motive: "{victim.last} had gone back over all his certificates."
    secret: He is afraid of mirrors, and inspects them with his eyes shut.
    manner: Badly shaved. Keeps his back to anything polished.
    grudge: >
      He passed every glass from the Works as shut, unseen. {subject.formal} knows why, and has a
      small bright room that she has offered to show him.
    statement:
      opinion: He taught me everything, and he thought that I had been looking.
      aside: They have given me his little hammer, and I keep it in a drawer.
    guilty: >
      {self.first} was holding the rope. {victim.last} called to him to look, just once, and help
      pull. He opened his eyes, and saw what was standing behind his own reflection.
    hint: >
      The inspector's own assistant has been to the station twice. Both times he saw the brass plate,
      and ran.
    lie:
      says: I look every mirror in this ward full in the face, twice a year.
      paper:
        form: letter
        head: The Grand Hotel
        subhead: Housekeeper
        text: >
          Your {self.formal} has certified as sound a portrait of the founder, a serving hatch, and a
          fat guest in a gray suit. He had his eyes shut.
      caught: >
        "I feel for the frame," he whispers. "When I was six, mine winked. I have not seen my face
        since, and I don't want to know how it has turned out."
    unmasked: >
      "I was on the rope. He said, open your eyes, lad, I need you to see where to pull. He'd never
      asked me for anything." He has them shut now. "So I did. And there I was, twenty-seven years
      older, with my face right up against it. It had been waiting all that time. It looked so
      pleased. I didn't think about him being in there. I didn't think about him until the sixth or
      seventh blow."
  - sex: woman
    age: 50
    role: the rent agent
    title: Mrs.
    place: the Bailiffs' Ball
    physique: 3
    motive: "{victim.last} had asked why nobody was in arrears."
    secret: She pays a boy to shout abuse at her, for old times' sake.
    manner: Knocks on things before she speaks. Counts the chairs in any room.
    grudge: >
      She chooses the names for {subject.formal}. The first was her own husband, as a sample.
      {victim.last} had found him, and he was asking for her.
    statement:
      opinion: He paid on the nail, and I never trusted him.
      aside: His rooms are let already, to a very quiet couple.
    guilty: >
      {self.first} had had three peaceful years with her husband's reflection. She saw who was second
      on the rope, behind {victim.last}, and he had already taken off his belt.
    hint: >
      Somebody knocked at the station like a person who is owed money, counted the chairs, and left
      word for you.
    lie:
      says: I have never missed being shouted at. Peace is all that I ever wanted.
      paper:
        form: note
        head: My Bill
        text: >
          To {self.formal}. Calling you a leech, 2 cents. Old vulture, the same. Slamming a door and
          saying you'll get it Friday, 6 cents.
        signed: Alfie
      caught: >
        "He's not very good," she says. "But he means it a little. The others open the door before I
        knock, and they have it ready, and they smile."
    unmasked: >
      "I gave them Harold first, to see if it worked. It brings me tea. Three years, and I have not
      had to say I walked into a door." She knocks on the bench. "I'd have let the rest out. I want
      you to write that. I was standing there ready to be sorry. But he was second on the rope, and
      he'd seen me, and he was taking off his belt. The inspector was in front. That's all he did
      wrong."
  - sex: woman
    age: 29
    role: the packer
    place: the Left Luggage Office
    physique: 4
    phantasm: 3
    motive: "{victim.last} had asked her to sign her name for him."
    secret: She visits an old woman who takes her for a dead daughter.
    manner: Straw in her hair. Laughs a moment after you do.
    grudge: >
      She crates the mirrors with people in them, and hears them in the straw. {subject.formal} has
      promised that her own file will stay lost.
    statement:
      opinion: He looked at you longer than other people do.
      aside: I packed what was left in the best straw.
    guilty: >
      {self.first} came out of the glass herself, six years ago, and has been so careful.
      {victim.last} was bringing back the woman whose life she had been living.
    hint: >
      A crate has been delivered to you with nothing in it but straw, and a note from whoever nailed
      it up.
    lie:
      says: I've no mother, and there's nobody I visit.
      paper:
        form: memo
        head: Almshouse of St. Anne
        subhead: Matron
        text: >
          Old Mrs. Pell's Rosie has been again, though Rosie died in 1909. She signs the book
          {self.name}, and comes out with her hair in ribbons.
      caught: >
        She waits to see if you will laugh. "She called out to me in the street. I didn't like to say.
        She's teaching me to knit."
    unmasked: >
      "I was the first. Nobody ordered me; she fainted, and I caught her, and then I was on this
      side." She puts your hand on the right of her chest. "I've had six years. I learned to like
      rhubarb, and she never did. That's mine. He had her by the hand, and he said he'd see that I was
      treated fairly. But there's only the one life, isn't there? And I'd kept it so nice."

clues:
  hour:
    settled: Every mirror in the ward showed a crack for one second, at exactly {hour}.
    official: The Works puts it at {official}, when the thermometer was lowest.

threads:
  sigil:
    ask: Which watchword hardened the glass?
    answers_hook: true
    head:
      name: the clouded splinter
      tie: >
        An open glass is soft, and cannot be broken. Somebody shut it on him with a watchword, and
        then swung. This piece took the breath.
      handed: >
        {self.last} found a splinter of the great glass in a shoe. It is clouded, as if just breathed
        on, and shows nothing.
      at:
        works: >
          One splinter is still in the frame, at the height of a mouth. It is clouded, and shows
          nothing.
        mender: >
          She has one piece with none of him in it. It is clouded with somebody's breath, and will not
          wipe.
    tail:
      name: the Works' table of watchwords
      seek: The Works has a wheel for its words, and a table of who has each.
      at:
        behind:
          found: >
            The table hangs facing a mirror in the Works office. The prisoners have copied it out, the
            right way round.
          pointer: >
            The only table hangs opposite a mirror. It could be read by anybody on the other side.
        agents:
          found: >
            Subscribers get the table of watchwords with the prospectus. There is a pile by the door.
          pointer: The table is sent to the Works' best customers, who all own a great many houses.
    denial: Whatever was breathed on that glass, it is no word that I had then.
    other_denials:
      - I didn't have the word that hardened the glass, not then.
      - Me, harden that glass? I couldn't have said the word just then!
    admits: >
      {self.last} breathes out, and the window behind you goes hard and bright. "Yes, I was taught that
      one. It makes it very awkward to sigh."
    overturns: No frost shut that glass. Somebody watched him coming, leaned close, and said {finding}.
    planted: "{culprit.last} shut the glass with {framed.last}'s word, knowing that breath stays on it."
    props:
      found: Breath on a splinter of the great glass, {night.short}
      register_name: "Silvering Works: Watchwords"
      words: [LIVE, EVIL, VEIL, TIME, EMIT, VILE]
  photograph:
    ask: When did the crack run through the ward?
    head:
      name: the picture that took itself
      tie: >
        When the glass broke, every lens in the ward blinked, and one camera took this by itself. At
        that moment the culprit was swinging the hammer, unseen.
      handed: >
        {self.last} was sold a picture by a street photographer, who swears that he never touched the
        bulb.
      at:
        fair: >
          The fair's photographer was working the street that night. He has one picture that he did
          not take.
        barber: >
          A photographer paid for his shave with a picture. He said that the camera had done it on its
          own.
    tail:
      name: the pickets' book
      seek: Somebody has been watching that street, and writing down each change.
      at:
        tenants:
          found: >
            The League still posts a picket by the Works. He notes everything, and no longer knows
            why.
          pointer: The watch was set last year, by some people who were then on rent strike.
        husband:
          found: >
            He stands at his window all night, facing the Works, and writes down whatever moves. He is
            happy to lend it.
          pointer: One man lives opposite, and has lately given up drink, temper and sleep.
    denial: Date that picture how you like. I was in plain sight at the time.
    other_denials:
      - People could see me when that picture was taken.
      - Oh, that picture. Whenever it was taken, I was in plain view.
    admits: >
      {self.last} will not look at it straight. "Nobody saw me then. Nobody on this side, at any
      rate."
    overturns: It was not the coldest hour of the night. It was {finding}, and quite mild.
    props:
      view: street
      sign: Glass
      things: {sign: the glazier's sign, blind: the upstairs blind, truck: the sand truck, door: the street door}
      caption: Across from the Silvering Works, {night.short}
      record: Watch on the Works
      place: "{street}, {night.date}"
      occasions: The camera was loaded, and had its cap off, only at these times.
      aside: A puddle shows a different street.
  floor-plan:
    ask: Which stair led the culprit down?
    answers_hook: true
    head:
      name: the night polisher's page
      tie: >
        All of them had been called in to count stock, upstairs. Whoever broke the glass had to get
        down to it, by a stair, unseen.
      handed: >
        {self.last} has a page from the night polisher's book. He has left the City, and did not want
        it with him.
      at:
        works: The night polisher's book is in his bucket. He has not been back for either.
        fair: >
          The night polisher has run away to join the fair. He gives you the page, and asks you not to
          say where.
    tail:
      name: the plan of the upper floor
      seek: Somebody has a plan of that floor, marked with where everybody was.
      at:
        agents:
          found: >
            The Works is mortgaged, and the plan is on file. The lender's man has marked who was
            where.
          pointer: The building is mortgaged, and its plan is kept where property is bought and sold.
        behind:
          found: >
            They saw every room that night, through the stock. They have drawn it for you on a shirt.
          pointer: Every room up there has a mirror in it. Ask the people who were looking out.
    denial: From where I was put that night, I could not have reached any stair.
    other_denials:
      - No stair could be reached from where I was that night.
      - Get to a stair, from where they put me? Impossible!
    admits: >
      {self.last} follows your pencil. "There was a way, yes. I saw it in the stock, over and over,
      all evening."
    overturns: >
      The Works says that the casting floor was empty, and everyone upstairs. One way down stood open,
      and it was {finding}.
    props:
      book: Night polisher's book
      opening: >
        {night.weekday}, stocktaking. Put each of them in a room, and told them not to look too long.
      locked: Doors {doors}. I had the keys in my boot.
      wet: Flooded the {room} with silver. Not a ripple in it after.
      watched: Sat in the {room}, facing the wall's one mirror. Nobody came.
      premises: Silvering Works, upper floor
      firm: Brittle Mutual Assurance
      note: Only the stairs lead down to the great glass.
      ways: [glass stair, spiral stair, goods stair, back stair]
      halls: [long gallery, showroom, drying loft]
      rooms: [rouge room, frame shop, straw store, bevel room, gilding room, foil store, dark room, pay office, acid room]
  borrowed-coat:
    ask: Which tag was left in the apron?
    answers_hook: true
    head:
      name: the prisoners' statement
      tie: >
        Whoever wore that mask and apron swung the hammer, and was carrying that tag's key at the
        time.
      handed: >
        {self.last} found two papers and a tracing on the wrong side of a hand mirror, and got them
        out with tweezers.
      at:
        behind: They were all looking straight at it. They have had a statement ready for three days.
        barber: >
          A statement was held up to his mirror from inside. He copied it out, and went to the laundry
          for the rest.
    tail:
      name: the register of cabinet keys
      seek: The keys to the acid cabinets are signed for, and their tags drawn.
      at:
        works:
          found: The key register hangs by the furnace, with splinters standing in its cover.
          pointer: The register hangs ten feet from where it happened, and has glass in it.
        mender:
          found: >
            He had impounded the register that day. It was in his bag, which she has not had the heart
            to unpack.
          pointer: >
            He impounded it that afternoon. His bag went to his next of kin, along with the sweepings.
    denial: That tag is off no key that I could have been carrying then.
    other_denials:
      - I couldn't have had that tag's key on me at the time.
      - That apron again? I had no way of carrying its tag's key then.
    admits: >
      {self.last} turns the tracing over, and over again. "I could have had that one. I didn't care to
      be pictured in that mask. Pictures stick, here."
    overturns: >
      The cold does not put on an apron. Two hundred people watched it do so, and take its time with
      the strings.
    planted: >
      {culprit.last} put {framed.last}'s tag in the apron, in full view of two hundred people who
      could not see a face.
    props:
      thing: an acid-cabinet tag
      register_name: Acid Cabinet Keys
      setup:
        form: note
        head: From Inside
        text: >
          We saw it done. It was somebody in the Works' fume mask and long apron, so we saw no face.
          They were new off the peg, with the pocket still flat.
        signed: All of Us
      turn:
        form: ticket
        head: Works Laundry
        subhead: "{morning.day}"
        text: One mask and apron, worn once, full of splinters. The wearer left in the pocket {thing}.
  toll-call:
    ask: Where did the culprit ring for help?
    head:
      name: the torn toll slip
      tie: >
        Whoever broke the glass went to the Works telephone, with bleeding hands, and gave a private
        number from memory. Soon afterward the brooms came.
      handed: >
        {self.last} has a toll slip that came with the Works' bill. It has been torn, and there is a
        brown thumb mark.
      at:
        husband: >
          He has been given something to swallow, and has kept it in his cheek. He produces it when
          asked.
        tenants: >
          One of the members works at the exchange. She hands over a slip, because you held out your
          hand.
    tail:
      name: the Commissioner's private numbers
      seek: The Commissioner of Glass has six numbers, and few know any one.
      at:
        agents:
          found: The Commissioner's numbers are chalked behind the price board, for urgent orders.
          pointer: The list is kept for urgent orders, by the men who pay her forty a head.
        fair:
          found: The showman has her numbers, for when one of the exhibits gets out.
          pointer: She gave the list to a showman, in case any of her rejects should get loose.
    denial: Whatever number the culprit rang from the Works, I never knew it.
    other_denials:
      - I never knew the number that the culprit rang from the Works.
      - How could I make the culprit's call? I never had that number!
    admits: >
      {self.last} does the sum, and does it again backward. "I know that number. It is always answered
      before it rings."
    overturns: >
      The Works did not find the damage in the morning. It was reported at once, to {finding}, by the
      person who did it.
    planted: >
      {culprit.last} rang the number that stood in {framed.last}'s name, and let the operator write it
      down.
    props:
      company: Quicksilver Exchange
      origin: From the Works, {night.short}
      tag: The gateman did not make this call. Somebody has torn the slip.
      others: The gateman made all these calls but one. When the glass broke, he was out of his lodge.
      title: To reach the Commissioner
      lines: [the dressing room, the orangery, the ice house, the boudoir, the lily pond, the ballroom]
      footing: These numbers are in no book. Each is known only to those written beside it.
  streetcar:
    ask: At which stop did the culprit board?
    head:
      name: the transfer in the glass
      tie: >
        This fell from the culprit's sleeve at the first blow, and was caught in the glass as it set.
        It is for that evening's ride from home.
      handed: >
        {self.last} was given a lump of glass as a paperweight, and has noticed that there is a tram
        transfer inside.
      at:
        mender: One piece has a tram transfer in it, like a fly in amber. He always walked.
        works: A lump of glass has rolled under the furnace. There is a tram transfer inside it.
    tail:
      name: the marked tram map
      seek: Somebody has marked a tram map with where they all live.
      at:
        tenants:
          found: >
            In its angry days the League marked a map with where the Works people live. It is now a
            tablecloth.
          pointer: Such a map was made last year, by people who meant to go round and break windows.
        barber:
          found: He does house calls, and has a tram map with all his customers on it.
          pointer: One man has them all on a map, since he calls at their homes with his scissors.
    denial: Count that transfer back, and you won't come to a stop I live by.
    other_denials:
      - I don't live by the stop where that transfer was punched.
      - Why wave that transfer at me? I don't live by that stop!
    admits: >
      {self.last} counts along the line. "That's my stop. I always sit away from the window. You see
      such a lot of yourself, on a tram at night."
    overturns: What broke the glass came by tram, from {finding}, and paid full fare.
    props:
      company: Quicksilver Tramways
      line: Crystal Circle
      date: "{night.short}"
      tag: Set inside a piece of the great glass
      depot: Tram Sheds
      stops: [Sand Wharf, Eye Hospital, Bottle Kiln, Still Pond, Lens Market]
      note: Names show who lives by each stop. From home, none of them boards anywhere else.

false_threads:
  money:
    head:
      name: the agent's reckoning
      tie: Somebody had a present from the landlords, a month before the breaking. He was costing the landlords a great deal.
      handed: "{self.last} found a page of sums, used to wedge a mirror so that it faced the wall."
      at:
        agents: A page of sums has been dropped on the trading floor, and trodden on all day.
        husband: He was given a page of sums to hold, a month ago. He is still holding it.
    tail:
      name: the page of deposits
      seek: They all use one bank, and the bank writes everything down.
      at:
        behind:
          found: The bank has a mirror over the counter. They have copied a page, to pass the time.
          pointer: There is a mirror over the bank's counter, and people in it with nothing to do.
        barber:
          found: >
            The bank's cashier left a page in the chair. He has been so absent lately, and so
            pleasant.
          pointer: The cashier mislaid that page while having his parting moved.
    denial: Not a penny of the landlords' money ever went into my account.
    explained: >
      {self.last} turns the page face down. "It came with a card, for my discretion. I ought to have
      sent it back. There is something that I spend it on." You ask what.
    props:
      heading: Goodwill, Silvering Works
      received: From the Exchange
      fee: Less, my commission
      remark: With the compliments of the season, and for continued discretion.
      bank: Plate and Sterling Bank
      accounts: Works and allied trades, last month
  torn-half:
    head:
      name: the stub in his hatband
      tie: >
        He picked this up a week before he died. Somebody was taking mirrors out after hours, and he meant
        to learn who.
      handed: "{self.last} was asked to mind the inspector's hat, and has found a stub in the band."
      at:
        mender: His hat did not go in with him. She has found a stub in the band.
        fair: He came here asking questions, and the tall one took a stub out of his hat.
    tail:
      name: the book of gate passes
      seek: Gate passes are torn from a book, which keeps the other half.
      at:
        works:
          found: The book of gate passes is on the gateman's stool, under a cushion.
          pointer: The book never leaves the premises. The gateman sits on it.
        husband:
          found: >
            He has been made gateman, since he does not sleep. He brings the book home, and looks at
            it.
          pointer: The book goes home with the new gateman, whose wife is afraid of him.
    denial: My name is nowhere on the other half of that gate pass.
    explained: >
      {self.last} sighs. "It was a cracked hand mirror, quite empty. I took it as a present, to
      somewhere that I go. He saw me, and was decent about it." You ask where.
    props:
      firm: The Silvering Works
      ticket: Gate pass
      terms: One parcel, covered. Do not answer it.
      found: In his hatband, from the week before
      holders: Issued to
      proxy: May also carry
      outsider: A traveling glazier
      custody: A pass shows the face of its bearer, and is no good to anybody not named here.

solution: >
  {culprit.name} shut the great glass on {victim.name} at {hour}, broke it with a hammer, and then
  sent word to {subject.formal}.
right: >
  {culprit.first} is charged, and the judge orders a glass opened. They come out all one night, by a
  rope, into a room full of soup. The woman's husband shouts at her before he has his breath. She
  looks at him for a long time, and then she keeps the towel.
wrong: >
  {culprit.name} goes back to work. The ward gets quieter. In the spring the woman calls to withdraw
  her complaint, and to say that they are both very happy. She signs with her left hand.
