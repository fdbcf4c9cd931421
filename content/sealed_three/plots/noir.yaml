title: The Thousandth Hour
genre: Noir
setting: Paragon Pier, October 1934
art: pier.svg
hook: The lights failed for four minutes. When they came up, the prize was gone from over the dancers' heads.
content_note: Theft, poverty, exhaustion and threats.
premise:
  - >
    The dance marathon on Paragon Pier has been going for forty-one days. The prize is five thousand
    silver dollars, hung over the floor in a glass drum, where the dancers can look at it. On Tuesday,
    as the clock reached the thousandth hour, the lights went out for four minutes. When they came up
    the drum was full of sand.
  - >
    Nine couples are still on their feet. Under the rules, a couple that stops gets nothing, so they
    take up your fee in nickels without leaving the floor. "Find it before we drop," says the woman in
    Number 12. The job took three people who knew the building. Fourteen had the run of it that night.
question: Which three emptied the drum?
places:
  The rest quarters: A bouncer is counting the cots.
  The catwalk: Somebody has taken the ladder away.
  The box office: The watchman is early, and has his dog.
  Under the pier: The tide is coming in fast.
  The Breakers Hotel: The house detective knows your face.
  The shuttered fun house: The machinery starts up by itself.
obligations:
  - Your landlady has put your trunk in the hall. What do you promise her?
  - Your bond needs a ride to the county hospital, and talks all the way. About what?
  - You are due in court as a witness in an old case. What do you leave out?
  - It is somebody's birthday, and you have forty cents. What do you bring?
  - A letter from home has been in your coat for a week. Answer it.
  - You swore to help your bond move a piano. What gets said on the stairs?
investigators:
  power: {name: Moose Kowalczyk, background: A stevedore who once danced 700 hours, bond: "Your old partner, who still limps", trait: Will not sit down, look: cropped overalls watch-cap}
  insight: {name: Della Fontaine, background: A dime-a-dance hostess turned private eye, bond: "Your kid brother, who wants to enter", trait: Can tell a lie by the feet, look: bob high-collar fedora}
  method: {name: Amos Tillery, background: An insurance adjuster laid off in 1931, bond: "Your wife, who thinks you still go to the office", trait: Counts everything twice, look: short suit mustache spectacles}
people:
  - role: The promoter
    names: [Dutch Hallam, Barney Rusk, Colonel Ed Purdy]
    look: bald fur bowler cigar
    note: Has staged flagpole sittings in eleven states. Calls everybody "neighbor," and cries at his own speeches.
    closing: "{name} had pledged the same five thousand dollars to three banks. A robbery was the only way to disappoint them all equally. He makes a speech at the station house, and cries."
  - role: The master of ceremonies
    names: [Sonny Valdane, Rex Amato, Lucky Feld]
    look: slick bow-tie mustache
    note: Has talked for forty-one days on honey and lemon. Away from the microphone he only points.
    closing: "{name} kept up a patter in the dark, loud enough to cover anything. A doctor had given his voice until Christmas. He writes his confession on a pad."
  - role: The nurse
    names: [Agnes Thorsen, Pilar Ochoa, Ruth Okamoto]
    look: bun lace nurse-cap
    note: Lances blisters, forbids nothing, and knows every dancer's weight to the ounce.
    closing: "{name} thought that with no prize they would all lie down at last. Two of them would not last another week. She had not believed that they would go on dancing."
  - role: The floor judge
    names: [Otto Brandt, Gus Pappas, Leland Crewe]
    look: cropped scarf walrus
    note: Patrols on roller skates with a ruler, watching for knees that touch the floor. Raises canaries.
    closing: "{name} could cross that floor blind, and did. He had counted out two hundred hungry people, and wanted once to be paid what it felt like. He asks who will feed the birds."
  - role: The singer
    names: [Lorena Vale, Odessa Bright, Mitzi Szabo]
    look: waves gown blossom pearls
    note: Sings the same nine songs every night, and has quietly improved the words of six.
    closing: "{name} gave the signal, by holding a note four bars too long. Her share was a ticket to New York. It is in her shoe, and the train left yesterday."
  - role: The bandleader
    names: [Cornelius Webb, Tito Barragan, Manny Zelnik]
    look: curls bow-tie goatee spectacles
    note: Can conduct while asleep. Is writing a symphony on the backs of request cards.
    closing: "{name} lent a bass drum case and asked no questions. The band had not been paid since Labor Day. Every player found forty dollars in his mute."
  - role: The electrician
    names: [Wick Dolan, Henry Quon, Arvid Lund]
    look: short overalls flat-cap pencil
    note: Tends four thousand bulbs, and takes each failure personally. Eats lunch on the roof.
    closing: "{name} had warned them for years that the wiring would fail. Nobody would pay to mend it, so he sold the date. He is proud that it was four minutes exactly."
  - role: The cashier
    names: [Edna Sparrow, Concha Ruelas, Fay Lindqvist]
    look: bob lace eyeshade
    note: Sells twenty-five-cent seats through a brass grille. Has never once turned around to watch.
    closing: "{name} knew how to make silver vanish: a little at a time, as change. Half the town has had the prize in its pockets. Her books balance to the cent."
  - role: The patroness
    names: [Mrs. Alden Royce, Mrs. Homer Tuck, Mrs. Paul Dufresne]
    look: ringlets fur pillbox wrinkles
    note: Has held the same box seat since the first night. Sends her favorite couples new shoes.
    closing: "{name} lent her car, which no policeman would stop. The house has been empty of furniture since 1930. She bought those shoes with the last of the spoons."
  - role: The cook
    names: [Leon Batiste, Nick Sarkis, Benny Abad]
    look: short scarf toque full
    note: Serves twelve meals a day at a chest-high table. Judges people by how they take their eggs.
    closing: "{name} brought the sand in by the sack, marked as flour. There is a lunchroom for sale in his home town. He had already had the menus printed."
  - role: The reporter
    names: [Kit Mulvaney, Sadie Gorelick, Vera Castellan]
    look: bob suit cloche
    note: Was sent for one paragraph in September, and has not been called back. Bites her pencils.
    closing: "{name} needed one front page, and the only sure way was to arrange it. She wrote the story on Monday. It is the best thing she has ever done."
  - role: The pier policeman
    names: [Francis Geary, Walt Novak, Luis Carrillo]
    look: short uniform peaked-cap
    note: Nineteen years on a beat a quarter mile long. Cannot swim, and keeps to the middle.
    closing: "{name} stood at the right door and faced the wrong way. The city had cut his pension in June. He hands over his badge before anyone thinks to ask."
contacts:
  - role: The fortune teller
    names: [Madame Zenobia, Madame Oriel, Madame Ione]
    look: long shawl head-wrap earring
    note: Keeps a booth by the turnstile. Gives bad news for a dime, and good news for a quarter.
    closing: "{name} chose the night. People tell her where they will be and what they fear, and pay her to listen. She has a bag packed when you come."
  - role: The deep-sea diver
    names: [Salty Joe Moniz, Captain Ingram, Big Toivo]
    look: bald pressure-suit bubble walrus
    note: Walks the sea floor twice daily for the crowd, and brings up whatever they have dropped.
    closing: "{name} knew a place where nobody would look, five fathoms under the bandstand. After years of fetching other people's pennies, he wanted to go down for something of his own."
clues:
  traces:
    Dry sand: The sand in the drum is fine and white. The beach here is gray. Where have you seen its like?
    Fresh grease: The winch has squealed for six weeks. Today it turns without a sound. What did the grease rub off on?
    Chalk marks: Small crosses run along the baseboard, one to a pace. Where do they lead you with your eyes shut?
    A sagging cot: One cot has been bent by something much heavier than a sleeper. What is caught in its springs?
    Wet planks: The boards by the bait hatch were wet on a dry night. What can you see from there?
    A clean pane: One skylight has been washed, out of sixty. What does it look down on?
    Wheel ruts: Two narrow ruts cross the new wax, and stop at a blank wall. What is behind it?
    Rope burn: A rafter has a bright groove in it, a finger deep. How long did they practice?
    Three cups: In a locked storeroom, three cups stand on a crate. What else was left from the meeting?
    The gulls: The gulls have quit one end of the roof since Sunday. What disturbed them?
  voices:
    Number 12: She was asleep on her partner's shoulder, and dreamed of sleigh bells. Which way were they going?
    Number 7: Somebody steered him aside in the dark and said "Pardon me." Why does he keep thinking about it?
    A fisherman: He saw a flashlight wink three times from the pier. What answered it?
    The night operator: She put through a call at 2:10 that was only the sound of counting. How high did it get?
    A heckler: He comes nightly to jeer. On Tuesday he was sent a free ticket to the fights. What came with it?
    The dropout: She fell at hour 900, and lay an hour behind a curtain, forgotten. What did she overhear?
    A cab driver: His fare had a hatbox that made the springs groan. Why did he never see a face?
    The radio audience: The broadcast never stopped. A shut-in across town heard all four minutes. What did she notice?
    A pawnbroker: He has been asked, by telephone, what silver fetches by the pound. What did he hear behind the voice?
    The sweeper: He says that the drum stopped swaying in the draft a week ago. Why did he tell nobody?
  papers:
    The policy: The prize was insured, but only through hour 999. What is penciled beside that clause?
    A tide table: Tuesday's low water is ringed twice. What else is ringed?
    A request card: It asks for a waltz that runs just four minutes. What is on the back?
    A hardware bill: Sixty feet of sash cord, a funnel, three pairs of felt slippers. What was the fourth item?
    The rest schedule: Tuesday's break was moved by ten minutes. Where did that put everybody?
    A cut dollar: It is one third of a bill, cut with pinking shears. Where was it hidden?
    Long division: On a napkin, 5,000 has been divided by three. What became of the two dollars over?
    A wire: It reads AUNT ARRIVES TUESDAY HEAVY LUGGAGE. Why was it never picked up?
    A souvenir photo: The flash went off just as the lights failed. What did it catch at the edge of the frame?
    The floor plan: The fire marshal's copy shows one more door than the building does. What covers it now?
  things:
    One silver dollar: It turns up in the gum machine, with glue on one side. What was it stuck to?
    A burnt penny: It was wedged behind the main fuse, with a thread tied around it. Where does the thread end?
    A felt slipper: It floats by the pilings, with its size cut out. What is in the toe?
    A stopwatch: It is stopped at three minutes and fifty seconds. Where was it dropped?
    A cake of soap: A key has been pressed into it, both sides. Which lock do you try first?
    Dark glasses: Somebody wore these for an hour, to be ready for the dark. Who remembers finding them?
    A canvas vest: It has forty narrow pockets, and all the stitches are strained. What does it smell of?
    A baby carriage: It was left at the turnstile with a broken axle. What is under the blanket?
    A second drum: It is cracked, and hidden under a tarpaulin. What went wrong at the rehearsal?
    A sack of nickels: It comes to your door with a note, "For the dancers." What tells you that a thief sent it?
