titles: [Standing Shade, The Tolliver Russet, Windfall]
hook: The county's oldest apple tree came down in the night. Its shadow has stayed up.
content_note: A felled tree; a worker wrongly blamed.
gentle: true
scene: Pound Orchard
deed: the felling
days_ago: 8
locale:
  district: the Uplands
  division: County Sheriff
  streets: [Cider Mill Road, Juniper Street, Depot Street, Hoop Lane, Fourth Avenue, Smelt Street]
  ways: [the Marsh Road, the Fen Causeway, the Millpond Road]
  exchange: "555"
  year: 2025
victim: {sex: man, age: 67, role: the orchard's keeper}
subject: {sex: woman, age: 54, role: the chair of the land trust, title: Ms.}

opening: >
  A second-grade teacher has come down to the basement with twenty-six drawings. Her class went to
  see the stump of the Tolliver Russet, and every child drew the same thing: no tree, and the shadow
  of a tree. "It's cooler when you stand in it," she says. "There's a bird in it. Is this you people,
  or do I call Parks?"
story: >
  The Russet had stood in {scene} since 1841, the only one of its kind. On the night of
  {night.weekday}, {night.day}, it fell. The land trust says it was rotten, had it chipped by
  breakfast, and fired {victim.name}, its keeper for thirty years, for not noticing.
goal: Learn who cut down the Russet, and clear {victim.name} before the trust's board.
interval: One day
deadline: Then the bulldozers come for the stump.
cover_up: >
  The deed of gift keeps the orchard wild "while the old tree stands." {subject.name}, {subject.role},
  had secretly promised the land for sixty houses. If the tree was felled, the gift holds. If it fell
  by itself, she may sell.

remainder:
  stirs:
    - The shadow has come into blossom. Bees arrive from all over the county, and walk about on the grass, working it.
    - The shadow is bearing. All night the neighbors hear apples dropping, and in the morning there are small round dents in the ground.
  settles: The shadow stops moving with the sun. Whatever you do now, that quarter acre will always be four in the afternoon, and snow will lie there until June.

leads:
  - name: The stump
    attribute: Wits
    skill: Science
    scene: Somebody has smeared the stump with mud and put a traffic cone on it. You work in deep shade, under an open sky. Leaves that you cannot see keep rustling.
    success: Under the mud are a hundred and eighty-four sound rings, and the neat step that a saw leaves. It had another century in it.
  - name: The keeper's kitchen
    attribute: Composure
    skill: Empathy
    scene: "{victim.formal} makes you tea and forgets the tea bags. He has begun to think that perhaps it was rotten, and that he is too old to tell."
    success: He went to {subject.name} about some survey stakes, and was told he'd imagined them. He has kept eleven of them under the sink.
  - name: The register of deeds
    attribute: Resolve
    skill: Academics
    scene: The orchard's deed is in a volume that has to be wheeled out. The clerk says that nobody asked for it in ninety years, and now it's practically popular.
    success: The land stays wild "while the old tree stands, or if any hand shall fell it, forever." Only an act of God frees it.
  - name: The shadow itself
    attribute: Wits
    skill: Occult
    scene: You bring chalk and a thermos, and trace it hourly. It keeps perfect time, and sways in a wind that isn't blowing. It has a rope swing.
    success: Now and then it flinches, low on the trunk, and then holds itself very straight. Whatever happened to this tree, it was not tired.

suspects:
  - sex: woman
    age: 41
    role: the real estate agent
    title: Ms.
    place: the Escape Hatch arcade
    motive: She has been showing people a view that she doesn't have.
    secret: She goes about at night stealing a rival agent's yard signs.
    manner: Her face is on the bus benches, and she keeps it arranged to match. Uses your name in every sentence.
    tie: >
      "{subject.name} said the land was as good as free, so I took deposits. Eleven families. I may have
      spent some of it. And then {victim.first} tells me, so proud, that tree will see us all out."
    statement:
      opinion: He's a sweet man, with no sense of what anything is worth.
      alibi: I hosted my office party at the Escape Hatch from seven to midnight, and never left.
      admission: I was at the Escape Hatch from seven to midnight, except for an errand from {out} to {back}.
      aside: Honestly, it has really opened up the space.
    record:
      form: ticket
      head: The Escape Hatch
      subhead: Party log, {night.short}
      rows:
        Host: "{self.name}"
        On our cameras: 7:00 to midnight
        Except: Left building, {out} to {back}
    keepsake:
      thing: a little brass padlock shaped like a heart
      remark: Won the heart padlock in the first five minutes, and kept it.
    caught: >
      The smile stays up, like a tent with nobody in it. "I went out. I take the other agent's signs. Out
      of people's yards. I have about two hundred in a storage unit. I'm careful that nobody sees me, so
      no."
    guilty: >
      {self.first} had spent eleven deposits on lots that could not be sold while the Russet stood. She
      watched a video on felling twice, at double speed, and rented the saw with points. It took her
      less time than a closing.

  - sex: man
    age: 36
    role: the trust's arborist
    place: the Purl Jam knitting bar
    motive: "{victim.last} corrected his diagnosis in front of the board."
    secret: He is learning to climb again, alone, after losing his nerve.
    manner: Beard, carabiners, soft voice. Gives every tree its Latin name, and will not meet your eye in either language.
    tie: >
      "{subject.name} is most of my income. She asked me to find the tree dying, and I wrote that it had
      a year. That was three years ago. {victim.first} wanted a second opinion, from the state."
    statement:
      opinion: He loved that tree, but love is not a qualification.
      alibi: I was knitting at the Purl Jam from seven to midnight, and never left my stool.
      admission: I was at the Purl Jam from seven to midnight, though I went out from {out} to {back}.
      aside: Trees fall; it's most of what they do, in the end.
    record:
      form: note
      head: Blanket relay
      subhead: Purl Jam, {night.day}
      text: >
        {self.name} knit his corner from 7 to midnight, except {out} to {back}, when he went off somewhere
        and we all had to wait.
      signed: Row counter
    keepsake:
      thing: a stitch marker shaped like a sheep
      remark: Pocketed my sheep stitch marker as we cast on.
    caught: >
      He looks at your shoes. "Yes. I went and stood under a maple. I froze up, last year, forty feet off
      the ground, and I've been practicing where nobody can watch. I got up to the first branch. Please
      don't spread it around."
    guilty: >
      {self.first} had sworn in writing that the Russet was dying, and the state forester was coming to
      look. He made the best cut of his career, and laid it down between two rows without breaking a twig
      on either. Then he was sick in the grass.

  - sex: woman
    age: 58
    role: the cider maker
    title: Ms.
    place: the Lakeside Curling Club
    motive: "{victim.last} wanted to test what goes in her bottles."
    secret: She cannot stand cider, and slips out to drink beer.
    manner: Rubber boots, good earrings. Pours you a flight whatever the hour, and tells you what you are tasting.
    tie: >
      "My label says every bottle comes from that one tree. Ninety thousand bottles. {subject.name} licenses
      me the picture, and never did the math. {victim.first} was sending a leaf off to some laboratory, to
      compare."
    statement:
      opinion: He talks to trees, and I have always felt they talked about me.
      alibi: I was on the ice at the curling club from seven to midnight, without a break.
      admission: I curled from seven to midnight, apart from a trip out from {out} to {back}.
      aside: We are bringing out a memorial vintage.
    record:
      form: log
      head: Lakeside Curling Club
      subhead: Sheet B, {night.short}
      rows:
        "7:00": "{self.name} playing"
        "{out}": She leaves the club; spare in
        "{back}": Back, plays every end to midnight
    keepsake:
      thing: a club pin with two crossed brooms
      remark: Given her crossed-brooms pin before the first stone.
    caught: >
      She corks the bottle. "All right, I left. I sat in a field with a can of light beer. I do it most
      weeks. I have never liked cider; it tastes like a wet basket. Naturally I make sure there are no
      witnesses."
    guilty: >
      {self.first} fills her bottles with concentrate, and one fresh leaf from the Russet would have proved
      it. With no tree there could be no test, and her stock would triple in price. She has pruned orchards
      since she was nine.

  - sex: man
    age: 72
    role: the donor's great-grandson
    place: the Ukulele Circle
    motive: He thinks the orchard should have stayed in the family.
    secret: He stocks his pantry from the supermarket's dumpster.
    manner: A magnificent overcoat, worn through at the cuffs. Speaks of 1841 as if he had been slighted at it.
    tie: >
      "If the land is ever sold, a tenth comes back to the family. I am the family. {subject.name} was
      good enough to advance me a little. {victim.last} used to leave apples on my step, like alms."
    statement:
      opinion: He was an adequate gardener, who forgot whose garden it was.
      alibi: I played with the Ukulele Circle from seven until midnight, and did not once leave the room.
      admission: I was with the Ukulele Circle from seven until midnight, but for a walk from {out} to {back}.
      aside: My ancestor planted it by accident, spitting.
    record:
      form: memo
      head: Ukulele Circle
      subhead: Recording notes, {night.day}
      text: >
        One take, seven to midnight. {self.name} can be heard throughout, alas, except from {out} to
        {back}, when he was out of the building.
    keepsake:
      thing: a green felt pick with a bite mark
      remark: Borrowed my green felt pick while tuning. Bit it. Kept it.
    caught: >
      He buttons the overcoat. "I did step out. The supermarket discards its rotisserie chickens in the
      evening, and one must be prompt. I go by the back lanes. I have taken great pains that nobody should
      be able to confirm it."
    guilty: >
      {self.first} had borrowed against his tenth of the sale, and the Russet showed no sign of dying before
      he did. He learned to use a saw in the years when he was burning the furniture. He took the rope swing
      home.

  - sex: woman
    age: 29
    role: the trust's bookkeeper
    title: Ms.
    place: the Spin Cycle laundromat
    motive: "{victim.last} kept asking where the tree's endowment went."
    secret: She is the one who paints herons on the underpasses.
    manner: Huge headphones around her neck, sleeves over her hands. Answers exactly the question asked, and then waits.
    tie: >
      "There's a fund for the tree's upkeep. It gets audited every ten years, if there's a tree.
      {subject.name} had me move some of it, and then I moved some more. {victim.first} wanted a new
      ladder."
    statement:
      opinion: He handed in his receipts with leaves in them.
      alibi: I worked my second job at the Spin Cycle from seven to midnight, with no break.
      admission: I worked at the Spin Cycle from seven to midnight, with one break, from {out} to {back}.
      aside: I processed his last paycheck, and I rounded up.
    record:
      form: receipt
      head: Spin Cycle
      subhead: Face-scan clock, {night.short}
      rows:
        Attendant: "{self.name}"
        At counter: 7:00 to midnight
        Unpaid: Off site {out} to {back}
      text: No other gaps.
    keepsake:
      thing: a purple dryer token with a hole in it
      remark: Took the holed purple token from dryer 6 on arrival.
    caught: >
      She pulls her sleeves down farther. There is blue paint on one. "I went out. You know the herons, on
      the underpasses? The city has a reward up. So I can't tell you which one I did that night, and nobody
      saw."
    guilty: >
      {self.first} had emptied the Russet's fund into her student loans, and the audit was due. If there was
      no tree, the account would simply close. She grew up heating a trailer with firewood. She wore her
      headphones, so as not to hear it land.

clues:
  hour:
    settled: The college's seismograph, which has never had much to do, felt it land at exactly {hour}.
    official: The trust says it fell at {official}, going by a gust on somebody's weather app.
  turns:
    wrong_hour:
      planted: Half the town was out that night, looking up at something else.
      setup:
        form: telegram
        head: Uplands Parents
        subhead: Group chat
        text: >
          Who says {official}? It was NOT wind. We were lying on the hill, no phones, family rule. We heard
          one of those electric saws, and then the crash, right while the drones were making the big
          walleye.
        signed: Mom of the twins
      turn:
        form: report
        head: Skywrite Drone Shows
        subhead: Rehearsal log, {night.short}
        rows:
          Figure: Walleye, 300 units
          Aloft: "{from} to {to} p.m."
        text: Flown once only. No other figure attempted. Two units went home with an owl.
      explained: >
        The tree fell while the drones made their walleye (Exhibit {setup}), and Exhibit {turn} times that
        flight. It came down at about {hour}, not {official}.
    journey:
      planted: It had been a wet day, of the kind that the salamanders like.
      setup:
        form: letter
        head: Uplands Goat Dairy
        subhead: To whom it may concern
        text: >
          Rot does not drive. A car came up the road from town just before that tree fell, and went back by the
          same road just after. I heard a saw in between. I saw nothing but headlights, and I had my hands
          full.
        signed: The night milker
      turn:
        form: ticket
        head: Salamander Patrol
        subhead: Crossing night, {night.short}
        rows:
          Barriers up: 6 p.m. to 2 a.m.
          Carried over: 1,412, plus one toad
        text: We let nobody at all through on {one} or {other}.
      explained: >
        The culprit drove up and back (Exhibit {setup}), and two of the three roads were shut for the
        salamanders (Exhibit {turn}). That leaves {open}.
    borrowed_coat:
      planted: A neighbor's child insists that she saw an astronaut among the trees.
      setup:
        form: report
        head: Trail Camera 2
        subhead: Deer survey, {night.short}
        text: >
          No deer. One person sawing down the Russet, in the veiled white suit from the orchard's bee shed. No
          face, and no telling the size. That suit had come back from the wash that afternoon, with its pockets
          empty.
        signed: Deleted on request
      turn:
        form: note
        head: Bee club!
        subhead: "{morning.day}, dawn"
        text: >
          Whoever wore the suit last night, it is FULL of sawdust. The shed log says it went out just the once.
          You also left {thing} in the pocket.
        signed: Hive steward
      explained: >
        The culprit wore the orchard's bee suit (Exhibit {setup}), and left something in its pocket: {thing}
        (Exhibit {turn}).
  background:
    - form: log
      head: Keeper's Daybook
      subhead: The week before
      text: Russet sound as a bell. Tapped her all round. More little orange stakes in the long grass; pulled them. Five people have asked me this month how long she has left.
      signed: "{victim.initialed}"
    - form: receipt
      head: Chip Monks Tree Removal
      subhead: "{morning.short}, 5 a.m."
      rows:
        Chip one tree: $900
        Before daylight: $600
        No questions: $600
      text: Broke two blades. Hardest rot we ever saw.

late_clues:
  - form: letter
    head: Russet Meadows
    subhead: Sixty homes, from the low 600s
    text: Dear {subject.formal}, our option on the orchard lapses this year, and your fee with it. We understand that you are waiting on nature. Can nature be given a date?
  - form: telegram
    head: "{subject.name}"
    subhead: To the trust's lawyer, {morning.short}
    text: Some fool has just confessed to me. If a hand felled it we lose the sale forever, yes? Then it was rot. Somebody should have noticed rot. Who do we have?

complications:
  deniability: "{culprit.first} claims to have found it already leaning, and made it safe. The wood that would say otherwise is mulch."
  escape: "{culprit.first} has a camper packed, and a place to park it three states away."
  hostage: "{culprit.first} has the only living cutting of the Russet in a jar, and is holding it over the garbage disposal."
  legal: The trust has an injunction. Repeat your story, and you are in contempt.
  personal: One of you has a sister with a deposit on lot nine. She calls, and asks you not to.
  smokescreen: The trust holds fourteen other gifts with clauses like this one. A spring has dried up, and a barn has burned.

solution: >
  {culprit.name} left {culprit.place}, went up to {scene} with a battery saw, and dropped the Russet at
  {hour}. Afterward {culprit.he} lost {culprit.his} nerve and told {subject.name}. She needed the tree to
  have died naturally, so she sent for the chipper and blamed {victim.name}.
right: >
  You name {culprit.first} before the board, and the old deed does the rest: a hand felled it, so the
  orchard is wild forever. {victim.formal} gets his keys back. That evening the shadow draws in, slowly,
  like a cat settling, until it is four inches long. It belongs to a green shoot at the edge of the stump.
wrong: >
  The board thanks you for your time. {victim.formal} moves in with his niece, and tells people that he
  must have missed it. {culprit.name} is never asked again. Sixty houses go up. The one on lot nine is sold
  four times in five years, because no lamp will light the living room.
