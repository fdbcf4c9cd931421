titles: [Fair and Colder, The Weather Lady, The Long-Range Forecast]
hook: The woman who reads the weather on the telephone is dead. If you dial the number, she still does.
content_note: A death by electric shock; foretold misfortunes.
scene: the telephone exchange
deed: the killing
art: telephone.svg
locale:
  district: Lull
  division: Lull County Sheriff
  streets: [Alder Street, Depot Street, Second Avenue, Vesper Lane, Cannery Road, Church Street, Larch Avenue]
  ways: [the iron bridge, the Old Grade, the causeway]
  exchange: LUllaby
  year: 1959
victim: {sex: woman, age: 61, role: the Weather Lady, never: [japanese]}
subject: {sex: man, age: 64, role: president of Evergreen Mutual}

opening: >
  In Lull you dial 8 for the weather. For thirty years {victim.name} read it, from a booth upstairs
  at the exchange, and she was never wrong. Last spring she began adding things. "Showers by noon,"
  she would say, "and the barber's dog will not come home." The night operator has sent for you. She
  holds out her headset without a word. It is tomorrow's forecast, and you know the voice.
story: >
  {victim.formal} was buried this morning. She died in her booth on {night.weekday}, with a burn in
  the palm of her hand. The insurance company had a verdict by breakfast, and the sheriff signed it:
  lightning, an act of God. There was not a cloud in the county. She had said there wouldn't be.

questions:
  - asks: Where did {victim.formal} get her forecasts?
    answer: >
      From Line Zero, a jack that is wired to nothing. A voice on it spoke, and she repeated what it
      said. The voice was always her own, one day older. It has not been told that she is dead.
  - asks: Why does {subject.formal} need it to have been lightning?
    answer: >
      He tapped her booth, heard each misfortune first, and canceled that family's policy the same
      afternoon. Detectives would have traced the booth's wiring, and one wire ends at his desk. When
      the killer came to him for help, he gave it.

suspects:
  - sex: man
    age: 44
    role: the lineman
    place: the Moose Lodge fish fry
    motive: "{victim.last} forecast his fall, and people brought chairs."
    secret: He has lost his nerve, and practices on a stepladder in the woods.
    study:
      seen: He eats his lunch lying flat on the lawn, wearing his climbing spurs. He says the sky looks better with something behind you.
      feels: Dizzy, all the time, even sitting down.
      truth: He has traced every jack in the exchange. Line Zero has no wire behind it. He ran an extra wire out of her booth once, for cash, toward Main Street.
      half_truth: There is one jack too many in her booth, and one wire too many leaving it.
      unfortunate: He reports you for tampering. From now on, every telephone you lift is already in use.
      clue: It is folded in his sandwich, and he is as surprised as you.
    statement:
      opinion: She could have said it privately, instead of between the frost and the tides.
      alibi: I was breading smelt at the Moose Lodge from seven to midnight, and never left the kitchen.
      admission: I breaded smelt at the Moose Lodge until midnight, except from {out} to {back}.
      aside: I have not been up a pole since Easter.
    record:
      form: log
      head: Moose Lodge Fish Fry
      subhead: Kitchen, {night.short}
      rows:
        "7:00": "{self.name} breading"
        "{out}": Walks out, floury
        "{back}": Back; breads till midnight
      text: In my sight otherwise.
      signed: Head fryer
    key:
      says: The door peg that the company issued me was {key}.
      remark: Stirred batter all night with his only door peg, {key}.
    caught: >
      He shuts his eyes. "I keep a stepladder in the woods. I go and stand on it. I got to the third
      step that night. Nobody saw, that's the whole idea."
    guilty: >
      {self.first} went to ask whether he would fall again. She said that she only knew tomorrow, and
      that tomorrow he would be very low. He thought she was mocking him. He had the live lead in his hand
      before he had decided anything.

  - sex: woman
    age: 26
    role: the bride-to-be
    place: the Bon Ami Bridal Shop
    motive: "{victim.last} has forecast her wedding off three times."
    secret: She goes to the depot to watch the bus she might have taken.
    study:
      seen: She wears the veil to the grocery, to get the good of it. The cake is in her icebox, and she has been eating it from behind.
      feels: Relieved at each postponement, and terrified of the relief.
      truth: She once listened at the booth door. There were two voices, both {victim.formal}'s. One went first. The other said it after, like someone taking a vow.
      half_truth: "{victim.formal} paused before each sentence, as if somebody were prompting her."
      unfortunate: She decides that you are the reason, and the one she has been waiting for. Her fiancé is large.
      clue: It comes in a wedding invitation, with your name already engraved.
    statement:
      opinion: She always sounded so sorry, and I could have screamed.
      alibi: I stood on a box at the Bon Ami, being pinned, from seven until midnight without a break.
      admission: I was being pinned at the Bon Ami until midnight, but I got down from {out} to {back}.
      aside: We have a fourth date now, and I am not telling anyone.
    record:
      form: receipt
      head: Bon Ami Bridal
      subhead: "{self.formal}, {night.short}"
      rows:
        Fitting: 7:00 to midnight
        Less: Absent {out} to {back}
      text: Otherwise stood very still.
    key:
      says: When I worked summers at the exchange, they issued me {key}.
      remark: Held all evening, for luck, her one door peg, {key}.
    caught: >
      "I went to look at the night bus," she says. "I stand behind the depot, where nobody can see,
      and pick a window. I had forty pins in me. I didn't feel one."
    guilty: >
      {self.first} went to beg for one clear Saturday. {victim.formal} said gently that the forecasts
      only told what people were going to do anyway. {self.first} had worked that switchboard, and
      knew which cord must never be handed to anyone. She handed it to her.

  - sex: man
    age: 57
    role: the orchard keeper
    place: the Grange seed sorting
    motive: "{victim.last} forecast his barn fire, and the town thinks he obliged."
    secret: He sleeps for a while each night in the ashes of his barn.
    study:
      seen: He smells of smoke and pears. He still walks around the place where the barn was, and stoops for the door.
      feels: Ashamed, like a man whose mail has been read aloud.
      truth: His fire policy was canceled at three that afternoon. The forecast did not go out until six. Nine of his neighbors got the same letter, just as early.
      half_truth: His insurance lapsed on the very day of the fire. He calls it bad luck.
      unfortunate: The smell gets into your clothes. People stop letting you near their woodpiles, or their porches.
      clue: It is nailed to a pear tree, and the bark has grown round it.
    statement:
      opinion: If she had kept her mouth shut, I believe it would have stayed a barn.
      alibi: I was sorting seed at the Grange from seven to midnight, and never got off my stool.
      admission: I sorted seed at the Grange until midnight, apart from {out} to {back}.
      aside: The pears came in very sweet on the side toward the fire.
    record:
      form: report
      head: Lull Grange No. 40
      subhead: Seed sorting, {night.short}
      rows:
        Member: "{self.name}"
        At his stool: 7:00 to midnight
        Except: Out {out} to {back}
      signed: Overseer
    key:
      says: As a subscribers' trustee, I was issued {key}.
      remark: Poked seeds all evening with his only door peg, {key}.
    caught: >
      He turns his hat around. "I went and lay down in the barn. Where it was. It's still warm, in the
      one corner. There's no one to ask. The horses were the only ones who knew me there."
    guilty: >
      {self.first} went to ask whether she had known about the horses. She said yes. She said that
      there had only been time to read the main points. He tore a cable off the wall, meaning only to
      stop the line, and she reached out to save it.

  - sex: woman
    age: 49
    role: the science teacher
    place: the school planetarium
    motive: She has eleven barometers, and everyone asks {victim.last}.
    secret: She dials 8 from a roadside booth, and copies the answer for her class.
    study:
      seen: She has a barometer in every room, each under a knitted cozy. She taps you twice on the breastbone before she speaks.
      feels: Like the only sober guest at a party.
      truth: The exchange has no instruments at all. She has charted every forecast, and each covers exactly one day, as seen from {victim.formal}'s own window. They are memories.
      half_truth: The forecasts never mention anything that {victim.formal} could not have heard about by the next night.
      unfortunate: She proves on the blackboard that you cannot have arrived yet. Take a Slight Condition.
      clue: It drops from a small weather balloon, which then leaves.
    statement:
      opinion: She was right every day for thirty years, and she never once showed her work.
      alibi: I was repainting the stars in the school planetarium from seven to midnight, without leaving.
      admission: I was repainting the planetarium until midnight, though I stepped out from {out} to {back}.
      aside: Lightning requires a cloud, as any ninth grader could tell you.
    record:
      form: memo
      head: Lull High School
      subhead: Janitor, {night.short}
      text: >
        Held the ladder for {self.formal} from seven to midnight, except {out} to {back}, when she
        left the grounds and I just held it.
    key:
      says: For class visits to the exchange, I was issued {key}.
      remark: She dotted stars all night with her one door peg, {key}.
    caught: >
      "I dial 8," she says, very low. "From the booth on the highway, with a handkerchief over the
      mouthpiece. I give it to my class as my own. It was a voice. A voice can't vouch for me."
    guilty: >
      {self.first} went to run an experiment. If the forecast was always right, and it did not mention
      a death, then the current could do no harm. She explained this while she attached the clips. She
      has written up the result, and cannot find the error.

  - sex: man
    age: 52
    role: the undertaker
    place: the Tuesday Mandolins
    motive: "{victim.last} named his customers a day early, and they shopped around."
    secret: He is secretly measuring people who are not ill, from the street.
    study:
      seen: A rosy man with a cold. He looks at you from the feet up, and says a number softly to himself.
      feels: Left out. Nobody is surprised by grief any more.
      truth: Lightning leaves a fern on the skin. She had a small round burn, the size of a switchboard plug. {subject.formal} paid for the funeral, and chose the gloves.
      half_truth: He was asked to bury her in gloves, by somebody who was not family.
      unfortunate: He has a casket in your size, with the plate engraved. The date is the end of this week.
      clue: It was in the lining of a floor model, under the pillow.
    statement:
      opinion: She took all the suddenness out of my profession.
      alibi: I was rehearsing with the Mandolins from seven until midnight, and never left my chair.
      admission: I rehearsed with the Mandolins until midnight, but I was excused from {out} to {back}.
      aside: She had picked out her own hymns, the day before.
    record:
      form: letter
      head: The Tuesday Mandolins
      subhead: Meeting nightly
      text: >
        On {night.day}, {self.formal} played from seven to midnight, but left the hall from {out} to
        {back}. We sounded better.
      signed: Secretary
    key:
      says: I am on call at the exchange, so they issued me {key}.
      remark: He picked all evening with his only door peg, {key}.
    caught: >
      He blows his nose. "I take a walk and look in at windows, and estimate. Healthy people. It's only
      to keep my eye in. Naturally I take care not to be seen."
    guilty: >
      {self.first} went to offer her ten percent to leave the deaths out. She said that she couldn't
      leave anything out, and asked if he had brought his tape. He wanted, just once, for it to come as
      a surprise. He used the power cord.

protector:
  seen: He has an umbrella open indoors, and a second telephone in a drawer. He calls everybody "policyholder."
  feels: Uninsured, for the first time in his life.
  truth: The drawer telephone listens in on her booth. Evergreen Mutual has not paid a claim since spring. He still listens, and yesterday it mentioned him.
  half_truth: He always seems to know the forecast a few hours before it is given.
  unfortunate: He cancels your policy while you watch, glances at the clock, and moves his chair away from yours.
  clue: He stamps it DENIED, and hands it over from habit.

places:
  - name: The booth at the exchange
    seen: A chair, a lozenge tin, a window on the town. The seat is still warm, and slowly gets warmer.
    truth: One jack is worn bright, and labeled 0. The scorch marks run from the power board, not the roof. A thin new wire slips out under the sill.
    half_truth: The lightning rod is untouched. Whatever killed her started inside the building.
    unfortunate: The door locks behind you. You hear yourself, on the other side, asking to be let in.
    clue: It is in the lozenge tin, under the last lozenge.
  - name: The Weather Lady's house
    seen: Every calendar is one day ahead. The table is laid for a breakfast that has already been eaten.
    truth: Her diary says, "She sounds tired tonight. I suppose I shall be." Later it says, "There is a click on the line. Someone is getting it before the town."
    half_truth: Her diary speaks of a woman who calls every day, and whom she is always just missing.
    unfortunate: The diary goes on after her death. Today's page describes you reading it, unkindly.
    clue: The milkman leaves it, with a note that she ordered it.
  - name: The Evergreen Mutual file room
    seen: Green cabinets, and a clerk asleep with her eyes open. An electric fan turns to follow you.
    truth: Forty policies were canceled since spring, each a few hours before its misfortune was forecast. All forty letters were dictated by {subject.formal}, with a drawer open.
    half_truth: The company has had a remarkably lucky year, in a remarkably unlucky town.
    unfortunate: A drawer rolls out by itself and catches you on the temple. Take a Minor Condition.
    clue: It is filed under your own name, between two blank sheets.

other:
  name: The voice when you dial 8
  seen: Any telephone will do. Wind, a lozenge against teeth, and then, pleasantly, "Good evening. This is tomorrow."
  truth: It is {victim.formal}, speaking from the next day, as she always did. She used to have someone to say it to. She asks why nobody is repeating.
  half_truth: It is no recording. It waits after each sentence, for about as long as the sentence took.
  unfortunate: It gives your forecast. The referee names one small, sad thing, and it happens tomorrow.
  clue: She says where you will find it. You already have.

trouble:
  text: Two claims adjusters in one raincoat. They arrive just before an accident, with the forms filled in, and if it is late they help it along with a tire iron.
  harm: Minor

omens:
  - Every telephone in town rings once. "Fair and colder," she says. "Visitors."
  - It rains on one side of Main Street. The people on the dry side carry umbrellas, to be polite.
  - The wires hum a hymn. The birds on them are all facing the exchange.
  - The waitress answers each question just before you ask it, and begins to cry.
  - Tomorrow's newspaper is on every porch. The weather box is blank, and damp.
  - Your shadows set out a little before you do.
  - '"Tomorrow," says every telephone, and then there is only breathing. "That''s odd," she says.'

clues:
  hour:
    settled: The shock blew the main fuse, and the power company's needle marked that at exactly {hour}.
    official: The verdict puts the lightning at {official}, when a neighbor's rheumatism gave a twinge.
  turns:
    wrong_hour:
      planted: It was also the night that the deer came down and stood in the street.
      setup:
        form: note
        head: To whoever asks
        subhead: From across the way
        text: >
          It was not {official}. I saw two shapes on her blind, then a blue flash, then one shape. I
          have no clock, but it was while the deer were standing in the street. I did tell the sheriff.
        signed: A shut-in
      turn:
        form: report
        head: State Game Warden
        subhead: Incident, {night.short}
        rows:
          Animals: Deer, 60, in rows
          Place: Outside the exchange
          Arrived: "{from} p.m."
          Left: "{to} p.m."
        text: No deer in town before or after. They did not seem lost.
      explained: >
        Exhibit {setup} puts the flash during the deer's visit, and Exhibit {turn} times the visit. She
        died at about {hour}, not {official}.
    changed_key:
      planted: The exchange has no keyhole. Its door opens to a wooden peg, and lately it had been sticking.
      keys: [the cedar one, the maple one, the cherry one, the birch one, the walnut one]
      setup:
        form: memo
        head: Lull Telephone Co.
        subhead: Night operator, {night.short}
        text: >
          She had a caller. I heard somebody open the street door with a peg and climb the stairs, just
          before the flash. There is no other way in. There are five pegs, and people will trade them,
          so ask who had which that night.
      turn:
        form: receipt
        head: Odd Jobs Done
        subhead: Exchange door, {night.short}
        rows:
          Trouble: Peg hole has grown
          Tried: All five, at 6 p.m.
        text: Only {one} and {other} still work it. Will fix tomorrow. The door is putting out leaves.
      explained: >
        The killer opened the street door with a peg (Exhibit {setup}), and that night only two
        worked: {one} and {other} (Exhibit {turn}).
    guilty_knowledge:
      planted: The only account of how she was found is the one that was read over the radio.
      details:
        - {said: To think of her sitting there in her galoshes., printed: she wore galoshes}
        - {said: And her teeth set out on a saucer., printed: her teeth were on a saucer}
        - {said: It's the peeled egg in her lap that stays with me., printed: an egg lay in her lap}
        - {said: "She had turned her mother's picture to the wall, poor thing.", printed: a picture faced the wall}
        - {said: "All that time, and she went with one curler in.", printed: she had one curler in}
      setup:
        form: report
        head: Deputy's First Report
        subhead: "{night.short}. Not for file"
        text: >
          No lightning. Someone used a live wire, and ran. I was there in a minute and sealed the booth.
          Nobody else saw it, or saw her until the county had washed and gowned her. Nothing was given
          out but the radio bulletin.
      turn:
        form: clipping
        head: Radio Log
        subhead: The bulletin, in full
        text: "Listeners were told that {printed.1}, {printed.2}, {printed.3}, and {printed.4}. Then organ music."
      explained: >
        No suspect was shown the booth (Exhibit {setup}), so the innocent know only what the radio said
        (Exhibit {turn}).
  background:
    - form: letter
      head: Evergreen Mutual
      subhead: Dear Policyholder
      text: >
        We regret that your coverage ends at three o'clock today. No reason is required. We have always
        admired your porch, and suggest that you take a photograph of it.
    - form: note
      head: Things to do
      text: >
        Stop the milk. Return library book. Air the gray dress. Somebody is coming up to see me about
        a forecast, and will be upset. Try to be nice about it.
      signed: "{victim.initialed}"

visions:
  - form: ticket
    head: Long Distance
    subhead: Charges reversed
    rows:
      From: Tomorrow
      To: "{victim.name}"
      Minutes: 10,957
    text: Party does not answer. Caller says that she will hold.
  - form: telegram
    head: Long-Range Forecast
    subhead: For Lull and vicinity
    text: >
      Continued dark. Scattered neighbors. One of you will remember this in a supermarket many years
      from now and have to sit down. Winds light.

solution: >
  {culprit.name} killed {victim.name}. {culprit.first} slipped away from {culprit.place}, climbed to
  the booth, and at {hour} put the building's whole current through her. After midnight {culprit.he} went
  to {subject.formal}, who had a wire of his own to hide, and who called it lightning.
right: >
  {culprit.first} is waiting on the porch, with a bag packed. It was in the forecast. That night you
  dial 8 and tell her what happened, and she says, "Oh. I wondered." Then there is a dial tone. Next
  day it rains, and everybody in Lull gets wet, and stands there, amazed.
wrong: >
  The one you named is taken away at dawn, and the truth comes too late to matter. {culprit.name}
  sends you a fruit basket. That night the telephone rings. "Fog," she says, "followed by fog." She
  has begun to pause for you to repeat it, and you find that you do.
unanswered: >
  On the eighth day it is the seventh day again. Nobody else minds. The telephone gives the same
  forecast, and it is right, and it will go on being right.
