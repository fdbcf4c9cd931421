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
victim:
  sex: woman
  age: 61
  role: the Weather Lady
  never: [japanese]
subject:
  sex: man
  age: 64
  role: president of Evergreen Mutual

opening: >
  In Lull you dial 8 for the weather. For thirty years {victim.name} read it, from a booth upstairs at
  the exchange, and she was never wrong. Last spring she began adding things. "Showers by noon," she
  would say, "and the barber's dog will not come home." The night operator has sent for you. She holds
  out her headset without a word. It is tomorrow's forecast, and you know the voice.
story: >
  {victim.formal} was buried this morning. She died in her booth on {night.weekday}, with a burn in the
  palm of her hand. The insurance company had a verdict by breakfast, and the sheriff signed it:
  lightning, an act of God. There was not a cloud in the county. She had said there wouldn't be.

questions:
  - asks: Where did {victim.formal} get her forecasts?
    answer: >
      From Line Zero, a jack that is wired to nothing. A voice on it spoke, and she repeated what it
      said. The voice was always her own, one day older. It has not been told that she is dead.
    signs:
      - at: other
        paper:
          form: ticket
          head: Long Distance
          subhead: Charges reversed
          rows:
            From: Tomorrow
            To: "{victim.name}"
            Minutes: "10,957"
          text: Party does not answer. Caller says that she will hold.
      - at: house
        paper:
          form: note
          head: Things to do
          text: >
            Stop the milk. Air the gray dress. She had a cough on the line tonight, so buy lozenges: I
            shall have it by morning.
          signed: "{victim.initialed}"
      - at: booth
        paper:
          form: ticket
          head: Repair Order
          subhead: Weather booth, 1929
          rows:
            Fault: Extra jack, marked 0
            Wired to: Nothing
          text: Asked the woman on it to hang up. Operator says she knows the voice.
  - asks: Why does {subject.formal} need it to have been lightning?
    answer: >
      He tapped her booth, heard each misfortune first, and canceled that family's policy the same
      afternoon. Detectives would have traced the booth's wiring, and one wire ends at his desk. When
      the killer came to him for help, he gave it.
    signs:
      - at: radio
        paper:
          form: log
          head: Forecasts, as Aired
          rows:
            "6 p.m.": Hail, and the Dunns' porch will go
            Next day: Hail. Porch went.
          text: She has each one from about two o'clock, and rehearses it aloud.
      - at: files
        paper:
          form: letter
          head: Evergreen Mutual
          subhead: Dear Mr. Dunn
          text: >
            We regret that your coverage ends at three o'clock today. We have always admired your porch,
            and suggest that you take a photograph of it.
      - at: protector
        paper:
          form: receipt
          head: Wire, by the Foot
          subhead: Cash. No name
          rows:
            Length: From the exchange to your desk
            Earpiece: One
          text: Any electrician who looks under her sill will find it.

suspects:
  - sex: man
    age: 44
    role: the lineman
    place: the Moose Lodge fish fry
    motive: "{victim.last} forecast his fall, and people brought chairs."
    secret: He has lost his nerve, and practices on a stepladder in the woods.
    study:
      seen: >
        He eats his lunch lying flat on the lawn, wearing his climbing spurs. He says the sky looks
        better with something behind you.
      feels: Dizzy, all the time, even sitting down.
      truth: >
        He has traced every jack in the exchange. Line Zero has no wire behind it. He ran an extra wire
        out of her booth once, for cash, toward Main Street.
      half_truth: There is one jack too many in her booth, and one wire too many leaving it.
      unfortunate: He reports you for tampering. From now on, every telephone you lift is already in use.
      clue: It is folded in his sandwich, and he is as surprised as you.
      hint: Somebody has left spur marks across the courthouse lawn, going along it as if it were up.
    statement:
      opinion: She could have said it privately, instead of between the frost and the tides.
      aside: I have not been up a pole in months.
    guilty: >
      {self.first} went to ask whether he would fall again. She said that she only knew tomorrow, and
      that tomorrow he would be very low. He thought she was mocking him. He had the live lead in his
      hand before he had decided anything.
    lie:
      says: I have never in my life had any use for a stepladder.
      paper:
        form: receipt
        head: Lull Hardware
        subhead: Sold to {self.name}
        rows:
          Item: Four steps, folding
          Also: Green paint, to hide it
        text: Customer asked if it came any lower.
      caught: >
        He holds on to the grass. "It's in the woods. Since the fall I can't look at a pole. I go out
        there and practice. Don't tell the company. I'm nearly up to the third step."
    unmasked: >
      "They brought chairs," {self.first} says. "My own sister brought a chair. And I thought, I just
      won't go up. And then I thought of them all folding the chairs and going home. So I went up." He
      unbuckles one spur, and then the other. "I only wanted to hear her say she wasn't sure. She could
      have said it. It's not much to ask of a person, to be wrong."

  - sex: woman
    age: 26
    role: the bride-to-be
    place: the Bon Ami Bridal Shop
    motive: "{victim.last} has forecast her wedding off three times."
    secret: She goes to the depot to watch the bus she might have taken.
    study:
      seen: >
        She wears the veil to the grocery, to get the good of it. The cake is in her icebox, and she has
        been eating it from behind.
      feels: Relieved at each postponement, and terrified of the relief.
      truth: >
        She once listened at the booth door. There were two voices, both {victim.formal}'s. One went
        first. The other said it after, like someone taking a vow.
      half_truth: "{victim.formal} paused before each sentence, as if somebody were prompting her."
      unfortunate: >
        She decides that you are the reason, and the one she has been waiting for. Her fiancé is large.
      clue: It comes in a wedding invitation, with your name already engraved.
      hint: A long piece of white net is caught in the door of the grocery, and leads off down the street.
    statement:
      opinion: She always sounded so sorry, and I could have screamed.
      aside: We have a fourth date now, and I am not telling anyone.
    guilty: >
      {self.first} went to beg for one clear Saturday. {victim.formal} said gently that the forecasts
      only told what people were going to do anyway. {self.first} had worked that switchboard, and knew
      which cord must never be handed to anyone. She handed it to her.
    lie:
      says: I have never once thought of leaving this town.
      paper:
        form: memo
        head: Cascade Stages
        subhead: To {self.formal}
        text: >
          We cannot go on exchanging the same ticket. It has now been to Spokane, Boise and Reno without
          you. Kindly stop waving at the driver.
      caught: >
        "I only go and look at it," she says. "The night bus. I pick a window and think, that's her,
        she's got a sandwich. Then it pulls out, and I go home and address envelopes."
    unmasked: >
      {self.first} lifts the veil. You have never seen her without it, and she looks like anybody. "She
      said it only told what people were going to do anyway. So it was me. All three times, it was me
      calling it off, and she knew, and she blamed the rain." She starts taking out pins, and lays them
      in a row. "She was being kind. I could have stood anything else. Is it a long way, the prison? Do
      you go by bus?"

  - sex: man
    age: 57
    role: the orchard keeper
    place: the Grange seed sorting
    motive: "{victim.last} forecast his barn fire, and the town thinks he obliged."
    secret: He sleeps for a while each night in the ashes of his barn.
    study:
      seen: >
        He smells of smoke and pears. He still walks around the place where the barn was, and stoops for
        the door.
      feels: Ashamed, like a man whose mail has been read aloud.
      truth: >
        His fire policy was canceled at three that afternoon. The forecast did not go out until six.
        Nine of his neighbors got the same letter, just as early.
      half_truth: His insurance lapsed on the very day of the fire. He calls it bad luck.
      unfortunate: >
        The smell gets into your clothes. People stop letting you near their woodpiles, or their
        porches.
      clue: It is nailed to a pear tree, and the bark has grown round it.
      hint: All week, whoever stands in line at the bank has come away smelling of smoke and pears.
    statement:
      opinion: If she had kept her mouth shut, I believe it would have stayed a barn.
      aside: The pears came in very sweet on the side toward the fire.
    guilty: >
      {self.first} went to ask whether she had known about the horses. She said yes. She said that there
      had only been time to read the main points. He tore a cable off the wall, meaning only to stop the
      line, and she reached out to save it.
    lie:
      says: I sleep sound in my own bed, every night of the year.
      paper:
        form: receipt
        head: Snow White Laundry
        subhead: "{self.name}"
        rows:
          Sheets: None since June
          Nightshirts: Nine, black down one side
        text: We cannot get out cinders.
      caught: >
        He rubs his left arm, and it comes off gray. "I lie down where the barn was. Only for a few
        hours. I know which stall I'm in. Somebody ought to be out there, nights."
    unmasked: >
      "Duke and Pearl," {self.first} says. "Two words. Three. I timed it after, with the kitchen clock,
      and it takes a second and a half. She had time for the tides. We're two hundred miles from the
      sea, and she had time for the tides." He takes a pear from his pocket and looks for somewhere to
      put it. "I'd have let the barn go. I'd have just gone out after supper and opened the door."

  - sex: woman
    age: 49
    role: the science teacher
    place: the school planetarium
    motive: She has eleven barometers, and everyone asks {victim.last}.
    secret: She dials 8 from a roadside booth, and copies the answer for her class.
    study:
      seen: >
        She has a barometer in every room, each under a knitted cozy. She taps you twice on the
        breastbone before she speaks.
      feels: Like the only sober guest at a party.
      truth: >
        The exchange has no instruments at all. She has charted every forecast, and each covers exactly
        one day, as seen from {victim.formal}'s own window. They are memories.
      half_truth: >
        The forecasts never mention anything that {victim.formal} could not have heard about by the next
        night.
      unfortunate: She proves on the blackboard that you cannot have arrived yet. Take a Slight Condition.
      clue: It drops from a small weather balloon, which then leaves.
      hint: Somebody has been knitting small round cozies, each with a hole for tapping the glass.
    statement:
      opinion: She was right every day for thirty years, and she never once showed her work.
      aside: Lightning requires a cloud, as any ninth grader could tell you.
    guilty: >
      {self.first} went to run an experiment. If the forecast was always right, and it did not mention a
      death, then the current could do no harm. She explained this while she attached the clips. She has
      written up the result, and cannot find the error.
    lie:
      says: I have never dialed 8, and I would not know how.
      paper:
        form: letter
        head: Lull Telephone Co.
        subhead: Dear {self.formal}
        text: >
          The enclosed handkerchief, with your initials, was left over the mouthpiece of our highway
          booth. That booth is broken, and reaches only the weather.
      caught: >
        She takes the handkerchief and folds it in eighths. "Every morning. I give it to the class as my
        own, and then I show them the barometer. They think that it is the barometer. They have such
        faith in science."
    unmasked: >
      {self.first} has brought the notebook. "Premise: the forecast is never wrong. Premise: it did not
      mention her. Therefore." She turns the page, and turns it back. "She held the clips for me. She
      said, 'It never mentions me, dear, I'm the one who's telling it.' She said that before I threw the
      switch. I heard it quite clearly. I thought, that's an interesting point, and I shall take it up
      afterward."

  - sex: man
    age: 52
    role: the undertaker
    place: the Tuesday Mandolins
    motive: "{victim.last} named his customers a day early, and they shopped around."
    secret: He is secretly measuring people who are not ill, from the street.
    study:
      seen: A rosy man with a cold. He looks at you from the feet up, and says a number softly to himself.
      feels: Left out. Nobody is surprised by grief any more.
      truth: >
        Lightning leaves a fern on the skin. She had a small round burn, the size of a switchboard plug.
        {subject.formal} paid for the funeral, and chose the gloves.
      half_truth: He was asked to bury her in gloves, by somebody who was not family.
      unfortunate: He has a casket in your size, with the plate engraved. The date is the end of this week.
      clue: It was in the lining of a floor model, under the pillow.
      hint: Somebody with a cold has been heard outside bedroom windows, softly saying, "Five foot nine."
    statement:
      opinion: She took all the suddenness out of my profession.
      aside: She had picked out her own hymns, the day before.
    guilty: >
      {self.first} went to offer her ten percent to leave the deaths out. She said that she couldn't
      leave anything out, and asked if he had brought his tape. He wanted, just once, for it to come as
      a surprise. He used the power cord.
    lie:
      says: I take no professional interest in anybody who is well.
      paper:
        form: log
        head: Sizes to Keep in Stock
        subhead: Property of {self.name}
        rows:
          The mayor: "6 ft. 1"
          The swimming coach: "5 ft. 10"
          The mayor's tennis partner: "5 ft. 4, with racket"
      caught: >
        He blows his nose. "From the street. I never go in. It's only that I like to feel I know
        something that she doesn't. You're five foot eight, by the way. You think you're more."
    unmasked: >
      "They used to come to the door with their coats on wrong," {self.first} says. "And I would know
      what to do. I was the only one who did. Then she began, and they'd telephone the day before and
      ask for a price." His eyes are streaming, but he has a cold. "And it wasn't even a surprise. She
      had the gray dress on. She had done her own hair, the way I would have done it."

protector:
  seen: >
    He has an umbrella open indoors, and a second telephone in a drawer. He calls everybody
    "policyholder."
  feels: Uninsured, for the first time in his life.
  truth: >
    The drawer telephone listens in on her booth. Evergreen Mutual has not paid a claim since spring. He
    still listens, and yesterday it mentioned him.
  half_truth: He always seems to know the forecast a few hours before it is given.
  unfortunate: >
    He cancels your policy while you watch, glances at the clock, and moves his chair away from yours.
  clue: He stamps it DENIED, and hands it over from habit.
  hint: A man with an umbrella open indoors is said to be keeping something from his policyholders.
  bar:
    by: convince
    text: His secretary says that he is expecting an accident, and can see nobody until it has been.

places:
  - id: booth
    name: The booth at the exchange
    seen: A chair, a lozenge tin, a window on the town. The seat is still warm, and slowly gets warmer.
    truth: >
      One jack is worn bright, and labeled 0. The scorch marks run from the power board, not the roof. A
      thin new wire slips out under the sill.
    half_truth: The lightning rod is untouched. Whatever killed her started inside the building.
    unfortunate: The door locks behind you. You hear yourself, on the other side, asking to be let in.
    clue: It is in the lozenge tin, under the last lozenge.
    hint: The night operator says that upstairs, where it happened, somebody keeps clearing her throat.
    bar:
      by: overcome
      text: The stairs are hung with live cords, which sway toward you like weed.
  - id: house
    name: The Weather Lady's house
    seen: Every calendar is one day ahead. The table is laid for a breakfast that has already been eaten.
    truth: >
      Her diary says, "She sounds tired tonight. I suppose I shall be." Later it says, "There is a click
      on the line. Someone is getting it before the town."
    half_truth: Her diary speaks of a woman who calls every day, and whom she is always just missing.
    unfortunate: The diary goes on after her death. Today's page describes you reading it, unkindly.
    clue: The milkman leaves it, with a note that she ordered it.
    hint: The milkman is still getting notes from a dead customer, and they are still in the bottle.
    bar:
      by: overcome
      text: It is snowing on this one lot, and has drifted to the eaves.
  - id: files
    name: The Evergreen Mutual file room
    seen: Green cabinets, and a clerk asleep with her eyes open. An electric fan turns to follow you.
    truth: >
      Forty policies were canceled since spring, each a few hours before its misfortune was forecast.
      All forty letters were dictated by {subject.formal}, with a drawer open.
    half_truth: The company has had a remarkably lucky year, in a remarkably unlucky town.
    unfortunate: A drawer rolls out by itself and catches you on the temple. Take a Minor Condition.
    clue: It is filed under your own name, between two blank sheets.
    hint: A clerk at the insurance company has been putting things away in her sleep.
    bar:
      by: convince
      text: The doorman admits only people to whom something has already happened.
  - id: radio
    name: The radio station
    hint: Between records, the announcer has been heard asking whether anybody wants these papers.
    seen: >
      One room under a tall mast. The announcer sits with his hat on. The sign that says ON THE AIR is
      nailed to the floor.
    truth: >
      He relayed her at six. She took it down at two, he says, through a jack at the end of the board.
      Since spring there has been a third person breathing.
    half_truth: She had every forecast hours before she gave it, and never once looked at the sky.
    unfortunate: The microphone is open. The whole county has heard what you really think of each other.
    clue: It is on the turntable, going round.

other:
  name: The voice when you dial 8
  seen: >
    Any telephone will do. Wind, a lozenge against teeth, and then, pleasantly, "Good evening. This is
    tomorrow."
  truth: >
    It is {victim.formal}, speaking from the next day, as she always did. She used to have someone to
    say it to. She asks why nobody is repeating.
  half_truth: It is no recording. It waits after each sentence, for about as long as the sentence took.
  unfortunate: It gives your forecast. The referee names one small, sad thing, and it happens tomorrow.
  clue: She says where you will find it. You already have.
  hint: Somebody who dialed for the weather fell asleep standing up, and woke holding a drawing.

trouble:
  text: >
    Two claims adjusters in one raincoat. They arrive just before an accident, with the forms filled in,
    and if it is late they help it along with a tire iron.
  harm: Minor

omens:
  - Every telephone in town rings once. "Fair and colder," she says. "Visitors."
  - It rains on one side of Main Street. The people on the dry side carry umbrellas, to be polite.
  - The wires hum a hymn. The birds on them are all facing the exchange.
  - The waitress answers each question just before you ask it, and begins to cry.
  - Tomorrow's newspaper is on every porch. The weather box is blank, and damp.
  - Your shadows set out a little before you do.
  - "\"Tomorrow,\" says every telephone, and then there is only breathing. \"That's odd,\" she says."

clues:
  hour:
    settled: The shock blew the main fuse, and the power company's needle marked that at exactly {hour}.
    official: The verdict puts the lightning at {official}, when a neighbor's rheumatism gave a twinge.

threads:
  dream:
    ask: What was the one true thing in her dream?
    answers_hook: true
    head:
      name: her last dream
      tie: >
        She dreamed her own killing, a day early. The one true thing in the dream stands for whoever did
        it, and perhaps for others too.
      at:
        other: >
          "I had such a dream," she says. "Hold the line." You wake on the floor, and have drawn it on
          the directory.
    tail:
      name: the almanac of dreams
      seek: She always looked her dreams up, in an almanac.
      at:
        house:
          found: The almanac is under her pillow, which has a dent in it that is slowly filling.
          pointer: "\"It's where I left it,\" she says. \"I always read in bed.\""
        radio:
          found: The announcer has her almanac, and has been reading it out as hog prices.
          pointer: "\"I lent it to that nice man,\" she says, \"who comes on after me.\""
        protector:
          found: He has her almanac, and has been using it to set the rates.
          pointer: "\"Somebody took it,\" she says, \"who paid for my funeral. He dripped on the rug.\""
    denial: Nothing true that she dreamed could ever stand for me.
    other_denials:
      - The true part of her dream cannot stand for me.
      - Her dream again? Whatever is true in it, it cannot mean me.
    admits: >
      {self.last} turns the picture face down. "Yes, that could mean me. It's in the almanac, between
      the frosts and the tides. I've never liked being something that a person can look up."
    overturns: >
      She knew that it would not be lightning. She had seen {finding}, and looked it up, and gone to
      work anyway.
    planted: >
      {culprit.last} lay awake that week pretending to be {framed.last}, so that she should dream the
      wrong name.
    props:
      saying: Tomorrow was lovely
      told: >
        I am in the booth, only larger. Somebody is coming up the stairs with the weather in their arms.
        I say, "Put it anywhere."
      things: [telephone, cup, bird, chair, candle]
      book: The Sleeper's Almanac for 1959
      footing: She has penciled in the names herself. She was never wrong.
  wrong-hour:
    ask: When did the flash really come?
    answers_hook: true
    head:
      name: the shut-in's note about the deer
      tie: >
        The second shape on the blind was the killer, who was therefore in the booth while the deer were
        in the street.
      handed: >
        {self.last} has a note that a shut-in lowered from her window in a basket, and a warden's
        report.
      at:
        radio: A shut-in has sent in a note, as a request. The game warden's report is clipped to it.
    tail:
      name: the clock man's trouble sheet
      seek: The warden had no watch. Somebody checks the town's clocks against the time signal.
      at:
        radio:
          found: The clock man's sheet hangs by the gong that gives the time signal.
          pointer: The signal is a gong, and comes after the farm report.
        files:
          found: The clock man's sheet has been filed under Acts of God.
          pointer: Wrong clocks are insured against, and the list is kept in a green cabinet.
    denial: Find out when that flash really was. I was being looked at.
    other_denials:
      - Somebody was watching me when that flash really came.
      - Whenever that flash really came, I was in plain view!
    admits: >
      {self.last} counts it off on both hands. "Then I was out. I saw the deer, in fact. One of them
      moved over to let me by, and I thanked it."
    overturns: >
      No bolt fell when the verdict says. She died at {finding}, with company, while sixty deer looked
      up at the window.
    props:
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
      slip: The warden read those times through a shop window, off {clock}.
      firm: Lull Clock Hospital
  changed-key:
    ask: Which peg opened the exchange?
    head:
      name: the memo about the door peg
      tie: >
        The street door has no keyhole, and opens only to a wooden peg. Whoever had the right peg at the
        time went up and killed her.
      handed: "{self.last} has a memo from the night operator, with an odd-job man's bill."
      at:
        booth: The night operator has pushed a memo under the door, with the odd-job man's bill.
    tail:
      name: the peg book
      seek: The pegs are signed for, in a book.
      at:
        booth:
          found: The peg book hangs on a string beside her chair. It has come into bud.
          pointer: It was her job to keep it, between forecasts, within reach of her headset.
        protector:
          found: He has impounded the peg book, and is sitting on it.
          pointer: It was taken away that morning, by the man who brought the verdict.
    denial: Whichever peg it was, I could not have laid a hand on it just then.
    other_denials:
      - I had no way of getting that peg at the time.
      - How would I have come by that peg just then? I could not!
    admits: >
      {self.last} shows you one palm. There is a leaf growing out of a splinter in it. "I could get at
      that one, yes. They do this to anybody who signs for them."
    overturns: Lightning does not let itself in at the street door.
    planted: "{culprit.last} took the peg while it stood in {framed.last}'s name, and put it back watered."
    props:
      keys: [the cedar one, the maple one, the cherry one, the birch one, the walnut one]
      setup:
        form: memo
        head: Lull Telephone Co.
        subhead: Night operator, {night.short}
        text: >
          She had a caller. I heard a peg in the street door, and feet on the stairs, just before the
          flash. There is no other way in. There are five pegs, and people will trade them.
      turn:
        form: receipt
        head: Odd Jobs Done
        subhead: Exchange door, {night.short}
        rows:
          Trouble: Peg hole has grown
          Tried: All five, at 6 p.m.
        text: Only {one} and {other} still work it. Will fix tomorrow. The door is putting out leaves.
      slip: The sap in the hole is from the {age} of the two.
      book: Door Pegs, Out and In
  guilty-knowledge:
    ask: What did the radio leave out?
    head:
      name: the deputy's report and the bulletin
      tie: >
        Only the killer saw what the radio left out, and may have told a friend. So the killer is among
        those who spoke of it too soon.
      handed: "{self.last} has the deputy's first report, which the sheriff threw out of a moving car."
      at:
        protector: >
          He has the deputy's first report, and the radio bulletin, in a folder marked Never Happened.
    tail:
      name: the operator's notes of who said what
      seek: The day operator listens to every call in town, and takes notes.
      at:
        booth:
          found: The day operator's notes are pushed down behind the switchboard, with her lunch.
          pointer: She hides them at work, upstairs, where nobody will go now.
        house:
          found: The day operator's notes are on the doormat. She still brings them round, from habit.
          pointer: She has always dropped them off on her way home, for the dead woman to read over supper.
    denial: I have said nothing about how she was found that wasn't all over town first.
    other_denials:
      - All I said about how she was found, the town knew already.
      - I only repeated what everyone knew about how she was found!
    admits: >
      {self.last} reads it, lips moving. "I did say that. It was in my mouth when I woke up. I suppose
      that somebody must have put it there."
    overturns: Somebody saw her before the deputy did. {finding}, and it was never on the radio.
    props:
      details:
        - said: To think of her in galoshes.
          printed: she wore galoshes
        - said: And her teeth on a saucer.
          printed: her teeth were on a saucer
        - said: It's the egg in her lap that stays with me.
          printed: an egg lay in her lap
        - said: A picture facing the wall, poor thing.
          printed: a picture faced the wall
        - said: All those years, and she went with one curler in.
          printed: she had one curler in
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
        text: >
          Listeners were told that {printed.1}, {printed.2}, {printed.3}, and {printed.4}. Then organ
          music.
      slip: At {leak} next afternoon the deputy told the rest to his barber, and so to everyone.
      notebook: Overheard by the Day Operator
  toll-call:
    ask: Where did the killer telephone from her booth?
    answers_hook: true
    head:
      name: the scorched toll slip
      tie: >
        The killer used her switchboard before leaving, with her still in the chair, and rang a private
        number from memory.
      handed: "{self.last} has a toll slip, which came out of the telephone one morning like a tongue."
      at:
        files: A toll slip is filed with the claim for one switchboard. It is still a little warm.
    tail:
      name: the list of unlisted numbers
      seek: She kept a list of the numbers that are in no book.
      at:
        house:
          found: Her list of unlisted numbers is in the breadbox, sliced.
          pointer: She would never leave it at work. She kept it with the bread.
        files:
          found: The company has her list of unlisted numbers. It has everybody's list of everything.
          pointer: It was surrendered with her policy, and will have been put away alphabetically.
    denial: Whatever number the killer rang from that booth, it is not one that I know.
    other_denials:
      - I do not know the number that the killer rang from her booth.
      - How could I make the killer's call? I do not know the number!
    admits: >
      {self.last} says the number over, like a grace. "I know it. I ring it when I can't sleep. Nobody
      answers, but it's the way they don't."
    overturns: >
      An act of God does not stop to make a call. Somebody rang {finding}, and said nothing, at so much
      a minute.
    planted: >
      {culprit.last} rang {framed.last}'s private number from the booth, knowing that the board would
      print it.
    props:
      company: Lull Telephone Co.
      origin: From the weather booth, {night.short}
      tag: Printed by the board itself, after the flash. One end is burnt off.
      others: All but one are the board's own test calls. The one at the flash was dialed by hand.
      title: Numbers That Are Not Given Out
      lines: [the empty house, the bottom of the mine, the other diner, the old schoolroom, the ice cave, the motel's Room 0]
      footing: Each of these is known only to those written beside it. Please do not ask who answers.
      exchanges: [LUllaby, HUsh, VEsper, DRowsy, SAndman, NOd]
  typewriter:
    ask: Where was the note to the night operator typed?
    head:
      name: the typed request for an appointment
      tie: She had one caller that night, and the caller killed her. Whoever typed this was that caller.
      handed: "{self.last} has a typed note, which blew out of the exchange and followed {self.him} home."
      at:
        house: A typed note is on her hall table. She has marked it "Yes, I know."
    tail:
      name: the typing teacher's specimen card
      seek: The night school locks up its typewriters, and has a specimen from each.
      at:
        radio:
          found: The specimen card is here. The announcer reads it out on Sundays, as poetry.
          pointer: You have heard those test sentences somewhere, read aloud, with organ music.
        files:
          found: The specimen card is in a drawer, with the policy on the typewriters.
          pointer: The machines are insured, and the card went into a drawer with the policy.
        protector:
          found: He has the specimen card in his breast pocket. He teaches the class.
          pointer: The class is taught by a company president, who dictates nothing but cancellations.
    denial: Find the machine that typed that note. I have no key to it.
    other_denials:
      - I cannot unlock the machine that typed that note.
      - Me, type that note? I have no key to the machine!
    admits: >
      {self.last}'s fingers move on the table, typing something. "I can unlock that one. It's a nice
      machine. Sometimes it has already started when I get there."
    overturns: The lightning had written ahead for an appointment.
    planted: >
      {culprit.last} used the spare key to {framed.last}'s machine, not wishing to be known as someone
      who believed in forecasts.
    props:
      letterhead: Lull Night School
      note: >
        Dear Madam, I need a word about a forecast. Do not go home on {night.weekday}, and do not tell
        anybody. I am bringing nobody. You doubtless know the rest.
      tag: On her spike, {morning.short}
      firm: Lull Night School
      premises: Typing, for Adults
      machines: [the window desk, the desk by the stove, the cloakroom, the back row, the dunce's corner]

false_threads:
  print:
    head:
      name: the heel mark in her flower bed
      tie: >
        Somebody stood under her bedroom window a week before she died, in borrowed boots, for long enough to sink in.
      handed: "{self.last} has a picture of a heel mark, which came as a prize in a box of oats."
      at:
        house: >
          There is a heel mark in the flower bed, and somebody has left a picture of it, for comparison.
    tail:
      name: the cobbler's cards
      seek: The town lends out boots for bad weather, and the cobbler draws every heel.
      at:
        files:
          found: The cobbler's cards are here, with a claim for wear and tear.
          pointer: He sent the drawings in with a claim, and claims are never thrown away or paid.
        radio:
          found: The cobbler's cards are here. He is the sponsor.
          pointer: He left them where he goes on Fridays to sing his own advertisement.
    denial: I have no key to the boots that stood in her flower bed.
    explained: >
      {self.last} looks at the heel. "I hoped that she might talk in her sleep. I wanted to know if it
      was going to come out, about me." You ask what.
    props:
      mark: heel
      found: Her flower bed, the week before
      firm: Last Things Shoe Repair
      account: Municipal storm boots
      things: [the rain boots, the snow boots, the hail boots, the fog boots, the sleet boots, the frog boots]
      custody: Each pair has its own locker at the town hall. Only those named have a key.
      idle: Not needed since 1938
  torn-half:
    head:
      name: the torn rain check
      tie: >
        Somebody paid her last month to leave something out of the forecast. She could have put it back any morning.
      handed: "{self.last} has half of a rain check, which fell during the last shower."
      at:
        booth: Half of a rain check has been used to wedge the window.
    tail:
      name: her book of counterfoils
      seek: She kept the other halves.
      at:
        booth:
          found: Her counterfoils are under the cushion of the chair, and warm.
          pointer: She sat on them, eight hours a day.
        protector:
          found: He has her counterfoils, and has been trying to work out what he missed.
          pointer: They went to the one man who could not bear for her to leave anything out.
        house:
          found: Her counterfoils are in the hall stand, among the dry umbrellas.
          pointer: She took them home, and put them with the overshoes.
    denial: My name is nowhere on the other half of that rain check.
    explained: >
      {self.last} fits the halves together. "One dollar. She said that it wasn't weather anyway,
      strictly, and she'd skip it. She was the only one who knew." Now you do.
    props:
      firm: Dial 8 for Weather
      ticket: Rain check
      terms: Good for one thing not being mentioned.
      found: On the exchange stairs, a month ago
      holders: Issued to
      proxy: May also collect
      outsider: The barber's dog
      custody: A check is given only to a person named here. It will not work for anybody else.

solution: >
  {culprit.name} killed {victim.name}. {culprit.first} slipped away from {culprit.place}, climbed to the
  booth, and at {hour} put the building's whole current through her. After midnight {culprit.he} went to
  {subject.formal}, who had a wire of his own to hide, and who called it lightning.

showdown:
  where: >
    Every telephone in town is ringing, except one. You find {culprit.name} up in the booth, in her
    chair, with the headset on.
  danger: >
    The cords rise off the board, all together, and begin plugging themselves into {culprit.first}'s
    sleeves.
  lost: >
    The chair is empty, and warm. That night you dial 8. There are two voices now, and the new one is
    still learning. "Fair," it says. "I'm sorry. Fair, and colder."
right: >
  {culprit.first} comes down the stairs between you, trailing cords. That night you dial 8 and tell her
  what happened, and she says, "Oh. I wondered." Then there is a dial tone. Next day it rains, and
  everybody in Lull gets wet, and stands there, amazed.
wrong: >
  The one you named is taken away at dawn, and the truth comes too late to matter. {culprit.name} sends
  you a fruit basket. That night the telephone rings. "Fog," she says, "followed by fog." She has begun
  to pause for you to repeat it, and you find that you do.
unanswered: >
  On the eighth day it is the seventh day again. Nobody else minds. The telephone gives the same
  forecast, and it is right, and it will go on being right.
