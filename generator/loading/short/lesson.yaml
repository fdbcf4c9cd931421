# The stock story of a lesson. It must hold for any place and deed, in any decade, and for suspects
# of any age and sex. So it says "he" or "she" of nobody, and never says that a thing was taken.
# Whoever is blamed never speaks, and may be the dog.
title: <title>
scene: <place>
deed: <called>
victim: {}

briefing:
  - >
    Somebody <did>. It happened at {scene} last Saturday morning, when hardly anybody was around.
    At seven o'clock, all was well. By noon it had been done, and by supper everybody was talking
    about it.
  - >
    People are blaming {victim.name}, {victim.role}. That is not fair. {victim.last} was forty miles
    away all morning, and thirty people can prove it. But a rumor does not wait for proof.
  - >
    "They will go on blaming {victim.name} until somebody finds out the truth," a friend tells you,
    and hands you a list. "Only these seven knew how to get in. Each of them had a reason. I like
    them all, and one of them did it."
question: Who <did>?

glossary:
  rumor: a story that people pass on without knowing if it is true

suspects:
  - place: the animal shelter
    motive: <motive>
    secret: "{self.last} is afraid of the shelter's rabbit, and hides when it is let out."
    statement:
      opinion: I was as surprised as anybody when I heard.
      alibi: I was at the animal shelter from seven until noon, and I never left.
      aside: You can tell a lot about people from their pets.
    timesheet:
      form: log
      head: Animal Shelter
      tasks: [Washing dogs, Feeding cats, Mopping the floor]
      remark: We all got very wet.
      signed: Head keeper
    caught: >
      "All right, I went out. They let the big rabbit loose, and it looks at me. I hid in an alley
      until it was safe."
    guilty: >
      {self.name} had a reason. <motive> {self.last} slipped away from the
      shelter, and has felt sick about it ever since.

  - place: the fun run
    motive: <motive>
    secret: "{self.last} ate all the runners' oranges, and went to look for more."
    statement:
      opinion: Whoever did it should own up, and quickly.
      alibi: I was at the fun run from seven until noon, and never left.
      aside: I would have run myself, but I have a bad toe.
    timesheet:
      form: report
      head: Town Fun Run
      tasks: [Filling cups, Handing out water, Picking up cups]
      remark: We used nine hundred cups.
      signed: Race judge
    caught: >
      "Yes, I left the table. I ate the runners' oranges. All of them. I went looking for more, but
      I could not find any."
    guilty: >
      {self.name} had a reason. <motive> {self.last} ran there and back, faster
      than anybody in the race, and was sorry by lunchtime.

  - place: the chess contest
    motive: <motive>
    secret: "{self.last} lost at chess to a five-year-old, and went away to sulk."
    statement:
      opinion: It must have taken a very clever person.
      alibi: I was at the chess contest from seven until noon, and never left the hall.
      aside: I always think three moves ahead.
    timesheet:
      form: memo
      head: Chess Contest
      tasks: [First game, Second game, Waiting for a game]
      remark: Players are asked not to slam the door.
      signed: Referee
    caught: >
      "I did go out. I had just been beaten in four moves, by a child of five. I went and sat behind
      a hedge."
    guilty: >
      {self.name} had a reason. <motive> {self.last} planned every move, but never
      thought that somebody else would get the blame.

  - place: the river clean-up
    motive: <motive>
    secret: "{self.last} sat down in the mud, and crept home to change."
    statement:
      opinion: People should leave things the way they find them.
      alibi: I was at the river clean-up from seven until noon, and went nowhere else.
      aside: We found two bicycles and a trombone.
    timesheet:
      form: ticket
      head: River Clean-Up
      tasks: [Picking up cans, Filling bags, Pulling out a bicycle]
      remark: Nobody knows whose bicycle it is.
      signed: Team leader
    caught: >
      "Very well, I left. I had told everybody to be careful of the mud. Then I sat down in it. I
      crept home to change."
    guilty: >
      {self.name} had a reason. <motive> {self.last} thought about it for weeks,
      and then did it in ten minutes.

  - place: the bake sale
    motive: <motive>
    secret: "{self.last} dropped the prize cake, and went to bury it."
    statement:
      opinion: I never thought that such a thing could happen here.
      alibi: I was at the bake sale from seven until noon, every single minute.
      aside: The lemon cakes always go first.
    timesheet:
      form: note
      head: From the bake sale
      tasks: [Setting out cakes, Selling cakes, Counting coins]
      remark: We sold everything, even the beet cake.
      signed: Stall three
    caught: >
      "Keep your voice down. I dropped the prize cake, icing first. I took it away under my coat, and
      buried it."
    guilty: >
      {self.name} had a reason. <motive> {self.last} nearly owned up twice, but
      it got harder every day.

  - place: the parade workshop
    motive: <motive>
    secret: "{self.last} is secretly learning to dance, and practices where nobody can see."
    statement:
      opinion: Everybody is making a great deal of fuss.
      alibi: I was at the parade workshop from seven until noon, and did not step outside.
      aside: Green paint never really washes off.
    timesheet:
      form: log
      head: Parade Workshop
      tasks: [Painting the head, Painting the tail, Painting the teeth]
      remark: The dragon is nearly dry.
      signed: Team leader
    caught: >
      "Yes, I slipped out. I want to dance in the parade, but I am not good yet. I practice behind
      the water tower."
    guilty: >
      {self.name} had a reason. <motive> {self.last} hoped that it would all be
      forgotten by Monday. It was not.

  - place: the first-aid class
    motive: <motive>
    secret: "{self.last} was getting a surprise ready for a friend's birthday."
    statement:
      opinion: I feel sorry for everybody, even the one who did it.
      alibi: I was at my first-aid class from seven until noon, and never left the room.
      aside: I can now tie a sling with one hand.
    timesheet:
      form: letter
      head: First-Aid Class
      tasks: [Listening to me, Tying bandages, Undoing bandages]
      remark: Next week we will do elbows and knees.
      signed: The trainer
    caught: >
      "I did leave. I was hiding forty balloons in a shed, for my best friend's birthday. Please do
      not spoil the surprise."
    guilty: >
      {self.name} had a reason. <motive> {self.last} knew that it was wrong, and
      has hardly slept since Saturday.

  - place: the kite festival
    motive: <motive>
    secret: "{self.last} let go of a borrowed kite, and chased it for a mile."
    statement:
      opinion: It is a shame, and I hope that you sort it out.
      alibi: I was at the kite festival from seven until noon, and never left the hill.
      aside: It was a perfect wind for kites.
    timesheet:
      form: memo
      head: Kite Festival
      tasks: [Building a kite, Flying it, Untangling the string]
      remark: There was far too much wind.
      signed: Gatekeeper
    caught: >
      "Yes, I left the hill. I let go of a kite that was not mine. I chased it across three fields."
    guilty: >
      {self.name} had a reason. <motive> {self.last} went while everybody was
      looking up, and has wished ever since to undo it.

solution: >
  It was {culprit.name} who <did>. The time was {hour}.
ending: >
  You lay out the evidence. There is a long silence. Then the culprit owns up, says sorry to
  {victim.name}, and promises to put things right.
discussion:
  - People blamed {victim.name} without any evidence. What should they have done first?
  - The culprit had a reason. What could they have done about it instead?
