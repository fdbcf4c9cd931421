title: The Man in the Dark Ride
genre: Noir
setting: Paragon Pier, October 1938
art: pier.svg
hook: The pier's treasurer ran off with its savings seven years ago. He has just turned up, in the ghost train.
content_note: Murder, human remains, poverty and threats.
premise:
  - >
    In 1931 Augie Prewitt skipped town with the Showmen's Winter Fund, nineteen thousand dollars, and
    Paragon Pier has spat at his name ever since. On Tuesday a painter bumped the Sleeping Pirate, at
    the last bend of the ghost train. An arm came off. Under eleven coats of green paint it was wearing
    Augie's wristwatch.
  - >
    His wife has sold tickets to that ride for seven years, working off his debt. She pays you in dimes.
    "I was forty feet from him," she says, "and I hated him every day." The pier comes down on the first
    of the month. It took one to hit him, one to fix him up and one to mail the postcards from Mexico.
    Fourteen people wintered here that year.
question: Which three put Augie on the ride?
places:
  The ghost train: The cars start up, with you on the track.
  The Showmen's Club: Two roustabouts rack their cues.
  The paint loft: Somebody has dropped a lit cigarette.
  Under the pier: The tide is coming in fast.
  The Breakers Hotel: The house detective knows your face.
  The county morgue: A deputy wants this one closed tonight.
obligations:
  - Your landlady has put your trunk in the hall. What do you promise her?
  - Your bond needs a ride to the county hospital, and talks all the way. About what?
  - You are due in court as a witness in an old case. What do you leave out?
  - Mrs. Prewitt wants help choosing a suit to bury him in. What does she find in the pocket?
  - A letter from home has been in your coat for a week. Answer it.
  - You swore to help your bond move a piano. What gets said on the stairs?
investigators:
  power: {name: Moose Kowalczyk, background: A stevedore who used to bend bars for a dime, bond: "Your old partner, who still limps", trait: Will not stay down, look: cropped overalls watch-cap}
  insight: {name: Della Fontaine, background: A guesser of weights turned private eye, bond: "Your kid brother, who owes everybody", trait: Can tell a lie by the feet, look: bob high-collar fedora}
  method: {name: Amos Tillery, background: An insurance adjuster laid off in 1931, bond: "Your wife, who thinks you still go to the office", trait: Counts everything twice, look: short suit mustache spectacles}
people:
  - role: The promoter
    names: [Dutch Hallam, Barney Rusk, Colonel Ed Purdy]
    look: bald fur bowler cigar
    note: Has staged flagpole sittings in eleven states. Calls everybody "neighbor," and cries at his own speeches.
    closing: "{name} had borrowed the Fund for one weekend, for a sure thing. He got up the collection for the wife, and put in the first dollar. He makes a speech at the station house, and cries."
  - role: The barker
    names: [Sonny Valdane, Rex Amato, Lucky Feld]
    look: slick bow-tie mustache boater
    note: Talks ten hours a day on honey and lemon. Off the platform he only points.
    closing: "{name} could do Augie's voice, and did it once, long distance, to say goodbye to her. He has not done an imitation since. He writes his confession on a pad."
  - role: The nurse
    names: [Agnes Thorsen, Pilar Ochoa, Ruth Okamoto]
    look: bun lace nurse-cap
    note: Runs the first-aid hut. Has seen everybody on the pier faint, and never mentions it.
    closing: "{name} was sent for while he was still breathing. She had no license, and an ambulance would have asked. She sat with him until four. She still thinks that he might have come around."
  - role: The waxworks man
    names: [Otto Brandt, Gus Pappas, Leland Crewe]
    look: cropped scarf walrus
    note: Has melted down Coolidge twice, and gets a gangster out of him each time. Raises canaries.
    closing: "{name} owed the Fund six hundred dollars, and Augie had named the day. It is the only figure of his that anybody ever called lifelike. He asks who will feed the birds."
  - role: The singer
    names: [Lorena Vale, Odessa Bright, Mitzi Szabo]
    look: waves gown blossom pearls
    note: Sings the same nine songs every night, and has quietly improved the words of six.
    closing: "{name} was only to get him out to the end of the pier. They said that it was to talk. Her share was a ticket to New York, and it is still in her mirror frame."
  - role: The bandleader
    names: [Cornelius Webb, Tito Barragan, Manny Zelnik]
    look: curls bow-tie goatee spectacles
    note: Can conduct while asleep. Is writing a symphony on the backs of request cards.
    closing: "{name} had twelve men unpaid since Labor Day, and Augie would not bend a rule. He called a rehearsal that night, all brass. He has never played the number again."
  - role: The electrician
    names: [Wick Dolan, Henry Quon, Arvid Lund]
    look: short overalls flat-cap pencil
    note: Tends four thousand bulbs, and takes each failure personally. Eats lunch on the roof.
    closing: "{name} had left a rail live, and a man died of it, and Augie meant to tell the inquest. He put the dimmest bulb on the pier over that bend. He changes it himself."
  - role: The bookkeeper
    names: [Edna Sparrow, Concha Ruelas, Fay Lindqvist]
    look: bob lace eyeshade
    note: Counts the whole pier's nickels behind a brass grille. Has never been on a ride.
    closing: "{name} had taken it four dollars at a time, for a sister in a sanatorium. Augie found it, and was kind, and gave her until Monday. The sister lived until Wednesday."
  - role: The landowner
    names: [Mrs. Alden Royce, Mrs. Homer Tuck, Mrs. Paul Dufresne]
    look: ringlets fur pillbox wrinkles
    note: Holds the lease on every plank. Collects in person, in gloves, and stays for the fireworks.
    closing: "{name} learned that the Fund was nearly enough to buy her out. She wintered in Ensenada that year, and sent a good many postcards. She asks whether she may ride in front."
  - role: The fry cook
    names: [Leon Batiste, Nick Sarkis, Benny Abad]
    look: short scarf toque full
    note: Has the only icebox on the pier that locks. Judges people by how they take their eggs.
    closing: "{name} had loved Augie's wife since 1926, and thought that all he needed was a clear field. He has taken her a hot lunch every day for seven years. She calls him Mister."
  - role: The reporter
    names: [Kit Mulvaney, Sadie Gorelick, Vera Castellan]
    look: bob suit cloche
    note: Was sent for one paragraph in 1930, and has not been called back. Bites her pencils.
    closing: "{name} walked in on it, and saw two stories. In the better one he was alive in Mexico, with a redhead. It ran in forty papers. It is the best thing she has ever done."
  - role: The pier policeman
    names: [Francis Geary, Walt Novak, Luis Carrillo]
    look: short uniform peaked-cap
    note: Nineteen years on a beat a quarter mile long. Cannot swim, and keeps to the middle.
    closing: "{name} had a dollar a week from every booth, and Augie had started writing it down. He swore that he saw him board the southbound train. He hands over his badge before anyone asks."
contacts:
  - role: The fortune teller
    names: [Madame Zenobia, Madame Oriel, Madame Ione]
    look: long shawl head-wrap earring
    note: Keeps a booth by the turnstile. Gives bad news for a dime, and good news for a quarter.
    closing: "{name} was wanted in Ohio under another name, and Augie had seen the poster. Every Friday since, she has told his wife that he is far away, and charged her nothing."
  - role: The deep-sea diver
    names: [Salty Joe Moniz, Captain Ingram, Big Toivo]
    look: bald pressure-suit bubble walrus
    note: Walks the sea floor twice daily for the crowd, and brings up whatever they have dropped.
    closing: "{name} was paid to sink him, and did. But he had to walk past him twice a day. On the third night he brought him up, and said that they must think of somewhere else."
clues:
  traces:
    Eleven coats: The ride has been repainted three times. The pirate has had eleven. Where is the brush kept?
    A new plank: One board at the end of the pier is seven years younger than the rest. What is on its underside?
    Flowers: There are dead carnations behind the last bend, dozens of them. How fresh is the top one?
    His shoes: They have sand in them, fine and white. The beach here is gray. Where have you seen its like?
    The dent: It is behind his left ear, and has a pattern. What on the midway matches it?
    A bent rail: The track was moved a yard, to keep the cars from brushing him. What got covered up?
    Wheel ruts: Two narrow ruts are set in old tar, and stop at a blank wall. What is behind it?
    The safe: It was never forced, and has not been used since. Why is there no dust on the dial?
    Three cups: In a boarded-up storeroom, three cups stand on a crate. Why is the coffee still warm?
    The dog: Augie's old terrier has always slept against one wall of the ride. Where else does he scratch?
  voices:
    Mrs. Prewitt: He went out at ten that night without his hat, saying that it was only friends. What did he take instead?
    The painter: He was told twice to leave the pirate alone, by notes in his lunch pail. What came with the second?
    A fisherman: He remembers the ghost train running once, at four on a January morning. What did he hear over it?
    The night operator: She put through Augie's call from Mexico, and it was a local call. What has kept her quiet?
    A steady customer: He has ridden every Sunday for years, and says that the pirate used to smile. When did it stop?
    The coroner: He calls it a careful job, done from a library book. What did they get wrong?
    A cab driver: He took Augie's suitcase to the depot, and nobody with it. How was he paid?
    A lush: He woke under the boards that night, and heard three people matching pennies. What did the loser say?
    A pawnbroker: A lodge ring came to him by mail in 1931. The interest comes every month. In what?
    A wrecker: His crew has been offered fifty dollars to start with the ghost train, and to burn it. Where was the money left?
  papers:
    The postcards: There are five, from Ensenada, in block capitals. What did the writer not know about the marriage?
    A tide table: It is for January 1931, and one low water is ringed twice. What else is ringed?
    The passbook: The Fund was drawn out the day after he was last seen. What is wrong with the signature?
    A druggist's bill: Arsenic, plaster, six pounds of paraffin wax. What was the fourth item?
    The minutes: Augie had asked for ten minutes at the next meeting. What did he call his subject?
    A cut dollar: It is one third of a bill, cut with pinking shears. Where was it hidden?
    Long division: On an old menu, 19,000 has been divided by three. What became of the dollar over?
    A wire: It was sent on Tuesday night, and reads UNCLE IS AWAKE. Why was it never picked up?
    A souvenir photo: It shows the ride's opening day, with the whole pier lined up. What has been scratched out?
    Money orders: His wife gets ten dollars every Christmas, unsigned, and has never cashed one. What is different about the last?
  things:
    The wristwatch: It is running. Somebody has been winding it. What is scratched inside the case?
    A mallet: The test-your-strength has always had two. Where do you find the other?
    His suitcase: It has sat in the depot checkroom for seven years. What did they pack that he never would have?
    The first pirate: The real dummy is in the rafters, wearing a good gray suit. What is in the vest?
    A cake of soap: A key has been pressed into it, both sides. Which lock do you try first?
    His glasses: They are in the lost-and-found, neatly mended. What does the tag say?
    A cash box: It comes up on a crab line, still locked, and not empty. What did they not dare to spend?
    A brass ring: It was shut in his fist, under the wax. What came away with it?
    An anniversary gift: He had hidden it in his desk, already wrapped. What does she do when you bring it?
    A roll of dimes: It comes to your door with a note, "Take the train." What is it wrapped in?
verdict:
  cleared: had no hand in it
  disagreement: Where two disagree, one is still working the crowd. Decide which.
  prompts:
    solved: You give Mrs. Prewitt three names, all good. Whom does she go to see first?
    partial: The one you missed sends a wreath, and gets off lightest. What is on the card?
    cold: The pier heard your wrong names first, and likes them better. Who has to leave town?
showdown:
  leader: ringleader
  scene: >
    You let it get around that Augie had a notebook, and that it is still behind the last bend. On the
    pier's last night you climb into the pirate's hammock and pull his hat over your face. At ten past
    two the power comes on. A car bangs through the doors, past the skeleton and past the bats, and
    somebody drags it to a stop. There are three people in it.
  stand: >
    You sit up. Two of them scream. The ringleader only sighs, and sets a can of kerosene on the track.
    "Seven years I've paid for that man. Every car that went in, I listened. There's no notebook, is
    there? Well, this all comes down tomorrow, and nobody is going to sift it." A match scrapes.
  answers:
    power: It is nine feet to the match, over a live rail. What do you throw, or do you jump?
    insight: One of the other two cannot look at the hammock. What do you say to that one?
    method: The switch for the pier's loudspeakers is by your hand. Whom did you ask to wait outside?
  endings:
    clean: >
      The match burns down to the fingers. You all ride out together, into the headlights. On Sunday the
      whole pier walks behind Augie's coffin with its hats off. His wife has the stone cut with one word
      under the name: TREASURER.
    cost: >
      You get all three out, and the ride burns behind you with the proof in it. They plead to hiding a
      body, and draw two years. The paper clears Augie on page 19. His wife buys forty copies, and hands
      them out at the turnstile.
    failure: >
      The pier burns to the waterline. They tell you everything, on the sand, and none of it is ever
      sworn to. In the files he is still a thief. You go and tell his wife. "I'd got used to hating
      him," she says. "What do I do now?"
