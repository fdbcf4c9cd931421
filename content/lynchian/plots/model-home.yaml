titles: [The Model Home, Mr. Homeowner, All Modern Conveniences]
hook: A man is paid to live in a show house. One morning he is a different man.
content_note: A disappearance; confinement; being watched.
scene: the Model Home
deed: the disappearance
art: house.svg
days_ago: 6
locale:
  district: Lull
  division: Lull County Sheriff
  streets: [Harmony Court, Leisure Lane, Dream Drive, Patio Place, Tomorrow Terrace, Easy Street, Carport Circle]
  ways: [the Grand Entrance, the dairy road, the underpass]
  exchange: LUllaby
  year: 1959
victim: {sex: man, age: 38, role: Mr. Homeowner}
subject: {sex: man, age: 55, role: developer of Contentment Acres}

opening: >
  Contentment Acres has three hundred lawns and one house. For two years {victim.name} has been paid
  to live in it, behind a picture window, and the town comes out with folding chairs to watch him be
  happy. The curtains close at seven. His mother has never missed a day. "That's a very nice man in
  there," she tells you, and offers you her opera glasses. "But mine was taller."
story: >
  On {night.weekday} night there was a disturbance in the kitchen of the Model Home. The developer
  says that {victim.formal} merely dropped a dish and went out for cigarettes, and was back by
  morning. The man who came back has the same name and the same cardigan. He has had to roll up the
  sleeves.

questions:
  - asks: Where is the real {victim.name}?
    answer: >
      Alive, in the fallout shelter under the kitchen. It was dug one room deep, but it has been
      growing: the same kitchen, again and again, downward. He is eleven kitchens down. The hatch opens
      only to the word that was spoken when it was shut.
  - asks: Why does {subject.formal} say that nobody is missing?
    answer: >
      He has taken deposits on three hundred such shelters, and knows what this one does. The new man
      came up its dumbwaiter, as the furniture did. Selling what comes up is his whole business. He told the
      culprit to forget the word.

suspects:
  - sex: woman
    age: 34
    role: the former Mrs. Homeowner
    place: the Twirl-Rite baton class
    motive: "{victim.last} had her let go, for crying near the window."
    secret: She lets herself into strangers' houses and does their dishes.
    study:
      seen: She still turns three-quarters toward any window. When she opens a door, she gestures at its features.
      feels: Unobserved, and therefore not quite there.
      truth: There is a hatch under the kitchen linoleum. She cried because she could hear, far below it, another woman running the same mixer, and getting on better.
      half_truth: She never liked to stand on one part of the kitchen floor. It was warm.
      unfortunate: She tidies you. Something that you were carrying has been put away, and she cannot say where.
      clue: It is set in a gelatin salad, with pineapple.
    statement:
      opinion: We were married eight hours a day, and he never asked me a question.
      alibi: I was teaching baton from seven until midnight, and I never left the floor.
      admission: I taught baton until midnight, except from {out} to {back}.
      aside: The new one holds his fork the same way, only more so.
    record:
      form: log
      head: Twirl-Rite Studio
      subhead: Adult class, {night.short}
      rows:
        "7:00": "{self.formal} teaching"
        "{out}": Throws baton up, goes out
        "{back}": Returns, catches it
      text: On the floor otherwise, until midnight.
    caught: >
      She smiles at the window. "People leave their back doors open. I go in and do a few dishes, and
      imagine there's a crowd. I'm very quiet. I couldn't tell you whose house it was."
    guilty: >
      {self.first} went to ask for her job back. {victim.last} said that the surveys liked him better as
      a widower. He was on the shelter steps, fetching a can of peas, and she closed the hatch with her
      foot, the way she had been taught to close the oven.

  - sex: man
    age: 43
    role: the shoe salesman
    place: the volunteer firehouse
    motive: His wife watches {victim.last} all day, and takes notes.
    secret: He practices being happy, in a photograph booth.
    study:
      seen: He has bought the cardigan, the pipe and the dog. On him they look like evidence.
      feels: Like the "before" picture.
      truth: He sold the new man slippers. The feet had never been walked on, except on stairs. The heels were worn as if by climbing up hundreds of them.
      half_truth: The new man's feet are two sizes smaller, and have linoleum printed on them.
      unfortunate: He starts copying you instead. By evening some people prefer him.
      clue: It is stuffed in the toe of a display shoe.
    statement:
      opinion: Nobody enjoys a glass of milk that much.
      alibi: I was on call at the firehouse from seven to midnight, and never left the bench.
      admission: I was on call at the firehouse until midnight, but stepped out from {out} to {back}.
      aside: My wife says the new one is even better.
    record:
      form: report
      head: Lull Volunteer Fire Co.
      subhead: Watch, {night.short}
      rows:
        Name: "{self.name}"
        On the bench: 7:00 to midnight
        Absent: "{out} to {back} only"
      text: No fires. One felt likely.
      signed: Captain
    caught: >
      "There's a photograph booth at the bus station," he says. "I go in and try to get the smile. I've
      spent ninety dollars. I burn the strips, so no, I can't show you."
    guilty: >
      {self.first} went to ask how it was done. {victim.last} said that there was no trick, he just
      felt that way. He offered to show off the shelter, and went down first, whistling. It was the
      whistling. {self.first} only wanted to hear it get fainter.

  - sex: woman
    age: 69
    role: the farmer who sold the land
    title: Mrs.
    place: the county egg candling
    motive: "{victim.last} eats his breakfast where her bedroom was."
    secret: She still calls in her cows, which were sold with the farm.
    study:
      seen: She lives in a truck, parked at the property line. She has a lapful of doorknobs, and knows which room each was.
      feels: Evicted from her own memory.
      truth: The house stands on her old well. Drop in one bucket, and you drew up two, the second a little small. She warned {subject.formal}. He doubled his offer.
      half_truth: There was a well on that spot, which her family was careful never to lean over.
      unfortunate: She has seen you before, she says, only bigger. She asks which one you are.
      clue: It is under a hen, in the glove compartment.
    statement:
      opinion: He waves at me, and I don't believe he can help it.
      alibi: I was candling eggs for the county from seven to midnight, and never left the lamp.
      admission: I candled eggs for the county until midnight, barring {out} to {back}.
      aside: That was good ground, if you kept a lid on it.
    record:
      form: receipt
      head: County Egg Station
      subhead: Piecework, {night.short}
      rows:
        Candler: "{self.formal}"
        At the lamp: 7:00 to midnight
        Away: "{out} to {back} only"
      text: Rejected nine eggs, for looking back.
    caught: >
      "I went up on the ridge and called the cows," she says. "I know they're sold. I call them, and I
      allow time for the lame one, and I shut a gate that isn't there. Who'd I bring along to that?"
    guilty: >
      {self.first} went to put the lid back on her well, as her mother had told her always to do. She
      found it standing open, with a light on and a man's voice inside, saying how roomy it was. She has
      never been certain that he was the first one.

  - sex: man
    age: 29
    role: the understudy
    place: the Little Theater
    motive: He has waited two years for {victim.last} to catch cold.
    secret: He has a real wife and home, and finds them unconvincing.
    study:
      seen: He mouths your words as you say them, in case you should be unable to go on.
      feels: Robbed. The part went to someone who never auditioned.
      truth: No car brought the new man. {subject.formal} went into the kitchen alone, with a cardigan over his arm, knocked on the floor, and came out with him.
      half_truth: The new man was not hired. Nobody in town saw him arrive.
      unfortunate: He has your part by heart now. The next time you are late, he will already have said it.
      clue: It is pasted into his script, as a late change.
    statement:
      opinion: He was a natural, which is not the same as being good.
      alibi: I was prompting at the Little Theater from seven until midnight, and never left the box.
      admission: I prompted at the Little Theater until midnight, but was off from {out} to {back}.
      aside: I can do him asleep, if you would like to see.
    record:
      form: memo
      head: Lull Little Theater
      subhead: Stage manager, {night.short}
      text: >
        {self.formal} was in the prompt box from seven to midnight, except {out} to {back}, when he left
        the building. The cast stood in silence until he came back.
    caught: >
      "I went home," he says bitterly. "I have one. I stood in the yard and looked in at my wife, to see
      if it played. She didn't notice me. She never gives me anything to work with."
    guilty: >
      {self.first} meant him to miss one matinee. He asked to be shown the shelter, for research, and
      shut the hatch with a line from the second act. He came to work next morning in his own cardigan,
      and somebody else was already buttering the toast.

  - sex: woman
    age: 51
    role: the Civil Defense warden
    place: the aircraft spotting tower
    motive: Nobody will prepare for the end while {victim.last} looks so cheerful.
    secret: She is eating the town's emergency crackers.
    study:
      seen: She wears a white helmet with a hatpin. She tells you how far you are from the nearest ditch.
      feels: Stood up. She was promised the end of the world.
      truth: She inspected the Model Home's shelter, and paid out four hundred feet of tape without finding the bottom. Its lock obeys a spoken word. {subject.formal} tore up her report.
      half_truth: The Model Home has a shelter, which she rated for far more people than live in the county.
      unfortunate: She declares you a casualty, for practice, and ties on a tag. Shops will not serve you.
      clue: It is in a sealed ration can, dated next year.
    statement:
      opinion: He behaved as though there were going to be a next week.
      alibi: I was up the spotting tower from seven to midnight, and did not come down.
      admission: I was up the spotting tower until midnight, though I came down from {out} to {back}.
      aside: In an emergency, one man is much like another.
    record:
      form: letter
      head: Ground Observer Corps
      subhead: Second observer, {night.short}
      text: >
        {self.formal} stood watch beside me from seven to midnight, except {out} to {back}, when she
        climbed down and drove off. Aircraft seen: none. Moons: one, mostly.
    caught: >
      She takes off the helmet. "I have been eating the crackers. The town's crackers, in the quarry
      cache. There are enough left for eleven people. I was hardly going to sign the book."
    guilty: >
      {self.first} called a surprise drill. She ordered {victim.last} into the shelter, and he went,
      beaming, and said that it was just as nice as upstairs. She decided that he should stay until he
      was properly afraid. She is still waiting to hear it.

protector:
  seen: He has a tan, a pointer and a scale model. In the model's window is a tiny man, who has also been replaced.
  feels: Like a man selling tickets to his own toothache.
  truth: He has never bought a stick of furniture. He lowers one of anything through the kitchen floor, and more come up. Three hundred families have paid for the same feature.
  half_truth: He has a warehouse full of toasters, and no supplier.
  unfortunate: You find that you have put down a deposit. Lot 114 is yours, and it has started digging itself.
  clue: It is stapled inside the brochure, under "Peace of Mind."

places:
  - name: The Model Home's kitchen
    seen: Everything is turquoise. The new man is making toast, and shows it to you. He does not know what happens to it next.
    truth: Under the linoleum is a steel hatch, with a mouthpiece instead of a handle. Someone is tapping, a long way down. The new man keeps a foot on it.
    half_truth: The linoleum has been freshly tacked, and the floor sounds like a drum.
    unfortunate: The curtains open, and the whole town is watching. They give you a poor review.
    clue: It pops out of the toaster, lightly browned.
  - name: The sales office
    seen: A hut with flags. Three hundred pins are stuck in a map, and each is sinking very slowly into the wall.
    truth: Every contract promises a shelter "just like the Model's." One complaint would refund them all. A memo says, "If he is missing, they will look. So he is not missing."
    half_truth: The whole estate is sold on one feature, and it is not in the window.
    unfortunate: The receptionist is also in the next room, slightly smaller. Both of them telephone for the trouble.
    clue: It is your free gift, just for stopping by.
  - name: The three hundred lawns
    seen: Curbs, mailboxes and front steps, leading up to nothing. Each lawn has one small chimney, level with the grass.
    truth: Put your ear to any chimney. {victim.last} is down there, saying, "And this is the kitchen." Then footsteps, descending. Then, more hoarsely, "And this is the kitchen."
    half_truth: The vents smell of toast, even half a mile from the house.
    unfortunate: All the streets curve. It takes you the next period as well to find the way out.
    clue: It is in the mailbox of a house that is not there.

other:
  name: The picture window, after dark
  seen: The curtains are shut, and the glass shows your reflection. It is indoors, sitting down, and has been there for years.
  truth: Something under the house has been watching too, and thinks that this is what people want. It is making more, as well as it can. It kept the original to copy from.
  half_truth: Behind the reflected room there is another, and another, each a little lower.
  unfortunate: Your reflection gets up and goes downstairs. You have none until tomorrow.
  clue: Your reflection holds it up. Then it is in your own hand.

trouble:
  text: More Mr. Homeowners, each smaller than the last, in cardigans. They come up the walk in a line, smiling, to borrow something, and they have the electric carving knife.
  harm: Major

omens:
  - The man in the window waves. Everyone in the folding chairs waves back, with the wrong hand.
  - There are two of your toothbrush. One is slightly small.
  - The diner has been done over in turquoise. The owner says that it always was.
  - Every dog in town is the same dog.
  - The sky has a faint pattern, like linoleum.
  - Whichever door you open, it is the kitchen. The second try usually works.
  - There are folding chairs outside your window, and people arriving early to get a good place.

clues:
  hour:
    settled: The house records its own use of electricity, for the brochure. It shows the disturbance at exactly {hour}.
    official: The developer says it was at {official}, which is when the brochure has him taking a stroll.
  turns:
    wrong_hour:
      planted: Sometime that evening, all three hundred lawns turned on their sprinklers.
      setup:
        form: note
        head: To the Sheriff
        subhead: From Row C
        text: >
          I had stayed on, to look at the curtains. It was not {official}. I heard two voices, a dish,
          and a great clang, and it was while the sprinklers were going. I rang you when I got dry.
        signed: A regular
      turn:
        form: receipt
        head: Lull Water District
        subhead: Contentment Acres, {night.short}
        rows:
          Sprinklers on: "{from} p.m."
          Sprinklers off: "{to} p.m."
          Other use: None all night
        text: Please note that they have not been connected yet.
      explained: >
        Exhibit {setup} puts the clang during the sprinkling, and Exhibit {turn} times it. He vanished
        at about {hour}, not {official}.
    journey:
      planted: A very long funeral went through town that night. Nobody has found out whose.
      setup:
        form: memo
        head: Acres Security
        subhead: Patrol, {night.short}
        text: >
          He never went for cigarettes. One car drove in from town just before it happened, and drove back
          right after. I was too far off to see whose, or by what road. Nobody walked; the lawns show
          every footprint.
      turn:
        form: ticket
        head: Procession Permit
        subhead: "{night.short}, 6 p.m. to 1 a.m."
        rows:
          Deceased: To be announced
          Cars: As many as it takes
        text: Closed throughout to all other traffic were {one} and {other}.
      explained: >
        The culprit drove in and out (Exhibit {setup}), and the funeral had shut two of the three ways
        (Exhibit {turn}). That leaves {open}.
    guilty_knowledge:
      planted: The state of the kitchen was described just once, in the estate's newsletter.
      details:
        - {said: Fancy leaving the icebox open like that., printed: the icebox stood open}
        - {said: And his pipe lying in the butter., printed: his pipe lay in the butter}
        - {said: I keep thinking of that one slipper on the stove., printed: a slipper was on the stove}
        - {said: "And his jigsaw spilled in the sink.", printed: a jigsaw was in the sink}
        - {said: It's the wax fruit with a bite out that bothers me., printed: the wax fruit was bitten}
      setup:
        form: report
        head: Acres Security
        subhead: Confidential, {night.short}
        text: >
          He had a visitor, and there was a scuffle. I reached the kitchen a minute after, with the
          curtains still shut, and tidied it myself before anyone else saw. Not a word has got out,
          except what went in the newsletter.
      turn:
        form: clipping
        head: The Contented Times
        subhead: A Lived-In Look!
        text: "Our whole report: {printed.1}, {printed.2}, {printed.3}, and {printed.4}. All wiped clean in seconds!"
      explained: >
        Nobody else saw the kitchen (Exhibit {setup}), so the innocent know only what the newsletter
        said (Exhibit {turn}).
  background:
    - form: log
      head: Mr. Homeowner's Day
      subhead: Posted by the window
      rows:
        Morning: Enjoys toast
        Noon: Admires a drawer
        Afternoon: Thinks of nothing
      text: Please do not tap the glass. Some of you have been coming round to the back door, and he finds it upsetting.
    - form: letter
      head: Contentment Acres
      subhead: Dear Future Neighbor
      text: >
        You may have heard that Mr. Homeowner is shorter. In fact the house is more spacious. His mother
        has been sent a ham. Deposits are not returnable.

visions:
  - form: note
    head: Dear Mother
    text: >
      I am fine. It is all very well appointed. The cans on this floor have pictures of food but are
      solid all through. I think somebody is trying very hard. I keep smiling, so as not to hurt its
      feelings.
  - form: ticket
    head: Satisfaction Survey
    subhead: From below
    rows:
      Is this right: "Yes / No"
      Is this a home: "Yes / No"
      More: "Yes / Yes"
    text: We value your shape.

solution: >
  {culprit.name} shut {victim.name} in the fallout shelter. {culprit.first} slipped away from
  {culprit.place}, came to the kitchen door, and at {hour} closed the hatch on him, with a word that
  only {culprit.he} knows. After midnight
  {culprit.he} went to {subject.formal}, who knocked on the floor, and was
  sent up a replacement through the dumbwaiter.
right: >
  {culprit.first} kneels on the linoleum and says the word, which is "There." It takes {victim.last}
  until dawn to climb up. He walks straight out through the crowd, and stands in a ditch, and scowls.
  His mother says that's him. The other one goes back down, carrying the toast.
wrong: >
  The one you named kneels at the hatch all night, trying every word they know, and is then arrested.
  {culprit.name} watches from a folding chair, and will never say it now. The tapping goes on until
  about Thanksgiving. By spring there are three hundred houses, and a man in every window, waving.
unanswered: >
  His mother stops bringing the opera glasses. She says that she must have been mistaken about his
  height. She looks very well, though you remember her as taller.
