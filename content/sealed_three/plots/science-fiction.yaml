title: Eleven Degrees Off
genre: Science fiction
setting: The sleeper ship Long Patience, 212 years out
art: starship.svg
hook: Nine thousand sleepers are bound for a new world. Somebody has turned the ship.
content_note: Confinement, isolation and danger in space.
premise:
  - >
    You were to be woken in orbit, with a view. Instead it is forty years early, the coffee is
    printed, and the star in the forward window is the wrong color. Six weeks ago the Long Patience
    fired her engines for nine hours, turned eleven degrees, and erased the day from her log.
  - >
    Nine thousand people are asleep in the hold. There is fuel to turn back, if it is done soon, but
    the helm has been locked with three living palms and will open only to the same three. The ship's
    charter says that in such a case a passenger shall be thawed, by lot, to ask questions. Fourteen
    were unfrozen that day. They have had a long time to get used to each other, and none to get used to you.
question: Which three turned the ship?
places:
  The helm: The deck seals, and the air begins to thin.
  The sleepers' hold: A security drone takes you for a leak.
  The orchard ring: The spin falters, and the pond gets up.
  The outer hull: Your tether has been unclipped.
  The memory stacks: The fire system starts its countdown.
  The empty Deck Nine: Something is keeping pace in the ducts.
obligations:
  - Your bond is asleep in Row 400. Go and wipe the frost off the glass. What do you report?
  - Everybody awake takes a shift at the algae tanks. What do you think about?
  - The newly thawed must be examined. What has not come back yet?
  - A message from Earth has been waiting for you for 190 years. Play it.
  - It is Landing Eve, which the crew keeps every year, in hope. What part are you given?
  - The charter requires you to record a statement for the sleepers. How do you begin?
investigators:
  power: {name: Tavita Leota, background: "A well digger, shipped for the new world", bond: "Your four sisters, asleep in a row", trait: Raised at two gravities, look: topknot overalls}
  insight: {name: Noor Haddad, background: A marriage counselor, bond: "Your former husband, in the next berth", trait: Waits for the second answer, look: long scarf veil}
  method: {name: Emil Sato, background: An investigator of air crashes, bond: "Your daughter, frozen at six", trait: Reads the whole manual, look: cropped pressure-suit spectacles}
people:
  - role: The captain
    names: [Imara Okonjo, Signe Aldana, Renata Voss]
    look: cloud uniform earring
    note: Is the ninth to hold the post, and will not live to land. Winds the wardroom clock herself.
    closing: "{name} opened the sealed orders that each captain leaves for the next, and read what the colony was really for. She lays her palm on the helm, and asks you to read them first."
  - role: The navigator
    names: [Teo Marchetti, Jun Halloran, Kwame Lindgren]
    look: slick high-collar visor
    note: Has had one straight line to look after for twenty years. Does jigsaw puzzles face down.
    closing: "{name} found an error in the ninth decimal place, made before he was born. He has checked it every night for six years. He is nearly sure."
  - role: The chief engineer
    names: [Bruna Kessel, Oksana Tiwari, Mags Obuya]
    look: ponytail overalls goggles
    note: Sleeps against the reactor wall, to hear if it changes key. Names her wrenches.
    closing: "{name} knows that the hull has thirty years left in it, and that the voyage has forty. The new star is nearer. She did not see the use of frightening people."
  - role: The surgeon
    names: [Dr. Ilya Mbeki, Dr. Rafael Chou, Dr. Anders Nair]
    look: bald high-collar full spectacles
    note: Has thirteen patients and knows them far too well. Prescribes walks, in a circle.
    closing: "{name} has been reading the sleepers' traces. They are all having the same dream, and in it they are all pointing the same way."
  - role: The botanist
    names: [Linnea Adeyemi, Suki Brandvold, Paloma Reyes]
    look: braid overalls blossom
    note: Pollinates eleven acres with a paintbrush. Has never seen a bee, and doubts the pictures.
    closing: "{name} saw the latest spectrum of the promised world, and there was a forest in it. She knows what nine thousand people do to a forest."
  - role: The signals officer
    names: [Dov Amankwah, Lio Tanaka, Farid Novak]
    look: curls uniform headset
    note: Sends a report to Earth each Friday. The last reply was before his time, and was a receipt.
    closing: "{name} heard a voice, eleven degrees off the bow, counting slowly down from a very large number. It sounded tired. He could not just go by."
  - role: The chaplain
    names: [Brother Matthias, Brother Tenzin, Brother Ezekiel]
    look: bald robe flowing
    note: Serves thirty-one faiths from one cupboard. Is always keeping somebody's fast.
    closing: "{name} heard the last confession of the last captain, and could neither repeat it nor leave it be. He still will not tell you. He only says to keep away from that star."
  - role: The quartermaster
    names: [Hester Quaye, Yun Petrakis, Dagny Osei]
    look: bun uniform pencil wrinkles
    note: Knows where every spoon is. Issues birthday presents from stores, and collects them after.
    closing: "{name} opened the crates marked for the first winter, and found gravel. Somebody got rich, two centuries ago. She went looking for a world with no winter."
  - role: The hull walker
    names: [Zed Kalani, Rook Ferreira, Mika Strand]
    look: cropped pressure-suit bubble
    note: Patches the outside, ten hours a day. Finds rooms a little crowded, even empty ones.
    closing: "{name} saw a patch of stars go out, dead ahead, where the instruments show nothing. There was no time for a meeting. It passed to port on Sunday."
  - role: The archivist
    names: [Odile Banerjee, Wen Achterberg, Thea Molina]
    look: bob shawl monocle
    note: Has all of human literature, and rereads the same six mysteries.
    closing: "{name} found that the log had been erased before, four times, and always for one day. She did not think of it as turning the ship. She was turning it back."
  - role: The cook
    names: [Pio Salonga, Gaspar Yilmaz, Bo Rasmussen]
    look: locs scarf watch-cap mustache
    note: Can make algae taste of forty things, none of which he has eaten.
    closing: "{name} was born aboard, like his mother, and the landing plan has the ship broken up for roofing. It is his home town. He only wanted to go the long way."
  - role: The cadet
    names: [Pax Oyelaran, Nim Castellanos, Io Whitlock]
    look: crest pressure-suit earring
    note: At twenty-two, is the youngest by a generation. Is learning everybody's job, and hears about it.
    closing: "{name} would have been sixty-two at landfall, after a whole life of corridors. The new course makes it forty-five. Nobody had ever asked whether she wanted to come."
contacts:
  - role: The ship's android
    names: [Steward Four, Amity Six, Tolliver Two]
    look: plated bow-tie
    note: Has been replaced piece by piece, twice. Was granted a living palm, and a vote, in the year 90.
    closing: "{name} promised the first captain to keep everybody safe, and has thought about it for 212 years. Nobody has ever been hurt by a planet while aboard."
  - role: The stowaway
    names: [Nobody Jones, Ducts Magee, The Lodger]
    look: wild robe hood patch
    note: Descends from a caterer who missed the last shuttle. Appears on no list, and comes to dinner.
    closing: "{name} has a chart, handed down for seven generations, and a family story that the caterer did not miss that shuttle by accident. There is a cross on it."
clues:
  traces:
    A tilted pond: The burn left a tide mark around the orchard pond. Why are there two?
    Wiped glass: The helm's three plates have been polished. What did the cloth miss?
    A warm berth: One sleeper's lid has no frost on it. How long was it open?
    Leaning beans: Every seedling from that week has a kink in its stem. Which tray was moved beforehand?
    Extra breath: The scrubbers show three people in a closet, for an hour, every Monday. What is in there?
    Tape marks: Loose things were taped down before the turn, all over the ship. What did they take most care of?
    A worn rung: A ladder that leads nowhere is bright with use. What can you hear from the top?
    A nose print: Somebody has spent hours at one small port. What is framed in it?
    Scorched paint: A thruster that is listed as dead has been fired. How was it mended?
    Dust: On Deck Nine, a model of two stars has been drawn on the floor. What is the third mark?
  voices:
    The ship: It cannot remember the day, but says that it woke feeling relieved. What does it ask you not to do?
    A sleeper: She surfaces for a minute, and says, "They asked me, and I said yes." Asked her what?
    The elevator: It keeps no log, but it likes to chat. What did three riders stop talking about?
    Nine lost hours: Most of the crew slept through the burn, and all recall the same odd taste. In what?
    A lullaby: Somebody hums on an open channel, late at night. Why does it have coordinates in it?
    The first captain: Her recording plays only if the course is changed. Why is she smiling?
    A cleaning drone: It was shut in a locker that day, and resents it. What did it swallow first?
    The therapy program: It may not say who came to it. What question was it asked three times?
    An echo: A pipe carries half of a quarrel from some other deck. What does one of them want to undo?
    Your own voice: It is on a recording from six weeks ago, when you were frozen. What are you saying?
  papers:
    The gap: The log was cut by hand, a line at a time. Which line could they not bear to erase?
    Real paper: The sums were done in pencil, on a flyleaf. What book is it from?
    The fuel account: A little has been set aside each month for nine years. Under what heading?
    A duty roster: Six swaps, each harmless, left the helm empty that day. What excuse was given for the last?
    The survey: Page 40 of the report on your new home is in a different typeface. What does it now say?
    A ballot: Three slips lie in a cup, all marked yes. What shows that it was not the first vote?
    The charter: One clause has been looked up 300 times this year. What does it permit?
    A name: Somebody has already named the new star. What does the name mean?
    The lottery: Your number was not drawn by chance. What in your file made them want you?
    An apology: It is addressed to nine thousand people, and timed for forty years on. How does it start?
  things:
    A sextant: It is made of spoons and a lens, and it works. What was it last set to?
    A bottle: It was laid down for the landing, and has been opened. What was the toast?
    A pulled fuse: It belongs to the collision alarm. Was it pulled before the alarm rang, or after?
    A packed bag: It holds sunglasses and a towel, forty years early. What else?
    A missing probe: Its cradle is empty, and has been for years. What has just come back?
    A blindfold: It hangs over the helm's camera, tied in a bow. What is embroidered on it?
    A stone: It is wet, and there are no stones aboard. Where do you find it?
    A spare glove: Somebody tried to cast a palm in rubber, and failed. What did the helm do when they tried it?
    A globe: It is handmade, and shows no world that you know. What is marked on the coast?
    A blanket: It was laid over your berth before you woke, and is still warm. What is pinned to it?
verdict:
  cleared: did not turn the ship
  disagreement: Where two disagree, one has edited the memory. Decide which.
  prompts:
    solved: Your report goes into the log as the truth. What does it recommend for the three?
    partial: Your report has one wrong name, and the log cannot be changed. What do you append?
    cold: The log rejects your report, and the three write their own. What does it call you?
showdown:
  leader: prime mover
  scene: >
    With fifty minutes left in which to turn, you announce on every deck that you are going to cut the lock
    out of the helm, which would wreck it. Then you sit in the dark there with a torch that has no fuel.
    The wrong star fills the window. The hatch opens, and closes, and the three plates on the console light
    up by themselves, as they do when their owners are near.
  stand: >
    The prime mover floats between you and the console, with one hand on the lever that drops the hold.
    "It has its own engine. They would sleep on to the old star, and we would go to ours. You have been
    awake nine days. We have given this ship our lives. Tell me why the ones who slept through it should
    choose."
  answers:
    power: Nothing weighs anything here, and you have a wall to kick from. What do you hit?
    insight: The other two glance at each other on the word "ours." Which question do you ask?
    method: Quote a clause of the charter that nobody has ever used. What does it allow you?
  endings:
    clean: >
      Three palms go down. They tell the ship their reasons, and it wakes a hundred sleepers to hear them
      and vote, with four minutes to spare. Write which star they choose. You are woken forty years later,
      in orbit, with a view.
    cost: >
      The helm opens late, and there is fuel for only one more decision. Somebody must stay awake to nurse
      the engines through it, and the crew no longer trust each other. Write which star you choose. You
      will be very old when it gets large.
    failure: >
      The lever moves. The three unlock the helm at once, and explain, and it makes no difference. You watch
      the hold draw away toward the old star, with all nine thousand. There are fifteen of you now. Somebody
      shows you where the spoons are kept.
