title: The Stolen Thaw
genre: Fantasy
setting: The city of Hallowmere, on the 94th of February
art: citadel.svg
hook: The city keeps its spring in a copper kettle. This year, when the lid came off, the kettle was empty.
content_note: Cold, hunger and enchantment.
premise:
  - >
    Every autumn the city of Hallowmere catches the last warm day, and keeps it in a copper kettle at
    the top of the Ember Tower. On the first of March the lid is lifted, and the Thaw gets out and
    runs down the streets. This year the lid was lifted on a dead wasp and a smell of apples.
  - >
    So it is still February. The river is a road, the granary is down to the sweepings, and people
    have started to burn the second-best furniture. The Thaw is about as big as a hare, and cannot be
    held by fewer than three, who must pass it from hand to hand. It is alive somewhere. The guilds
    have voted you a sack of coal, and a list of the fourteen who may climb the tower.
question: Which three are hiding the Thaw?
places:
  The Ember Tower: The gargoyles wake up hungry.
  The Frost Fair: The ice booms, and begins to tilt.
  The palace cellars: The guard is changed, for something worse.
  The Guild of Keys: Every door locks itself behind you.
  The glass orchard: Wolves have come in over the wall.
  The under-library: The books begin shouting for help.
obligations:
  - It is your turn to stand in the bread line for the whole stair. What is the talk?
  - The cold has got into your bond. What do you give up to be burned?
  - The household god is sulking in the flue. What will coax it out?
  - You owe a year and a day to a talking cat, which will take an afternoon on account. Doing what?
  - A wedding set for spring is going ahead regardless. What is your toast?
  - Your old teacher's roof must be shoveled. What lesson do you get for nothing?
investigators:
  power: {name: Hild Anvilsdaughter, background: A breaker of river ice, bond: The mule that you were raised with, trait: Too stubborn to freeze, look: braid armor fur-hat}
  insight: {name: Wren Tansy, background: A hedge witch's runaway apprentice, bond: "The witch, who still sends socks", trait: Smells weather coming, look: curls scarf hood}
  method: {name: Osric Vell, background: An assessor of the tax on miracles, bond: "Your husband, a statue until spring", trait: Has the proper form, look: short ruff goatee monocle}
people:
  - role: The queen
    names: [Queen Ysolt, Queen Adaeze, Queen Berengar]
    look: long fur crown
    note: Has reigned for thirty years, and still reads everything before she seals it. Skates at dawn.
    closing: "{name} had sworn to march on the hill towns as soon as the passes opened. She could not unsay it. She could see to it that they did not open."
  - role: The court wizard
    names: [Master Quillon, Master Ombrey, Master Tiresk]
    look: long robe pointed flowing
    note: Knows the true names of nine hundred things, and forgets those of people.
    closing: "{name} was told by a reliable skull that he would die when the cherries bloomed. He only wanted to finish his book. It has got much longer."
  - role: The captain of the guard
    names: [Dame Brannoc, Dame Sunniva, Dame Ketterin]
    look: braid armor helm
    note: Has never lost a fight or won an argument. Oils every hinge that she passes.
    closing: "{name} has a prisoner who is to hang on the first of March, and she has come to believe him. She changed the watch, and carried the ladder."
  - role: The chancellor
    names: [Lord Pettifer, Lord Anselm Dray, Lord Mazarun]
    look: bald ruff goatee monocle
    note: Can say no in such a way that people thank him. Keeps a toad, for company at meals.
    closing: "{name} borrowed a great deal from a dragon, on the city's behalf, repayable in March. It is the only sound piece of finance in his career."
  - role: The baker
    names: [Goody Marl, Nan Oatcake, Mistress Pomfret]
    look: bun shawl toque
    note: Is up before the bells. Stamps each loaf with a proverb, and has lately run to sarcasm.
    closing: "{name} kept it behind the ovens, where nobody would wonder at the warmth. It had come to her with a hurt paw. She always meant to let it go tomorrow."
  - role: The huntsman
    names: [Corin Ashby, Garrow Flint, Idris Fell]
    look: short scarf feathered mustache
    note: Can track a thought across a face. Sleeps outdoors, even when he is a guest.
    closing: "{name} catches the Thaw every autumn, and every autumn it looks at him. He could not put it in the kettle again and call that a life."
  - role: The elven envoy
    names: [Ilvane of the Reeds, Saelith the Younger, Oriel Ninefold]
    look: long high-collar long-ear
    note: Arrived sixty years ago with an urgent message, and is working up to it.
    closing: "{name} loves a mortal, and had noticed what each spring does to them. It seemed a small thing, to stop the years. Nobody had explained about the granary."
  - role: The abbess
    names: [Mother Clemence, Mother Oswin, Mother Zewdi]
    look: bun robe veil wrinkles
    note: Rules forty nuns and two hundred hives. Is obeyed more promptly by the nuns.
    closing: "{name} saw the city share its blankets in January, for the first time in her life. She thought that a few more weeks might make it a habit."
  - role: The smith
    names: [Dorrin Coalhand, Bram Tuyere, Hakon Slagg]
    look: bald overalls full goggles
    note: Makes horseshoes, hinges and, on request, swords with opinions. Whispers, out of habit.
    closing: "{name} wanted to forge one thing in a fire that was alive. It is a rose, and it has put out two new leaves. He says that it was worth it."
  - role: The minstrel
    names: [Jory Larkspur, Fennick Reed, Tam Callow]
    look: locs ruff earring
    note: Knows three hundred songs about May, and has been asked to stop.
    closing: "{name} sang it out of the kettle. Somebody had promised to leave him when the roads were clear. She is still here, and they have not spoken since the 40th."
  - role: The ice merchant
    names: [Vesna Korrow, Madam Halcyon, Ottilie Rime]
    look: waves fur fur-hat
    note: Cuts the river into blocks, and sells it back in August. Is at present very poor.
    closing: "{name} once built a daughter out of snow, as a joke, and it sat up. She has asked for nothing since but one more week."
  - role: The gardener
    names: [Old Hob Sorrel, Emeric Loam, Gaffer Tull]
    look: wild overalls boater straw
    note: Goes out every day to look at where the beds would be. Talks to bulbs through a tube.
    closing: "{name} saw that the Thaw was worn thin, with six hundred springs and never a fallow year. He has had it under straw. It is looking much better."
contacts:
  - role: The spirit of the wood
    names: [The Green Uncle, Old Tine, Jack-in-the-Bark]
    look: curls robe antlers long-ear
    note: Winters in the city, in a rented room. Sheds on the stairs, and pays in acorns.
    closing: "{name} remembers when spring came to everybody, and was nobody's to keep. He calls it a rescue. He had forgotten that it would need to be told where to go."
  - role: The queen of thieves
    names: [Magpie Sal, Nobody's Nell, Lady Latchkey]
    look: ponytail high-collar patch bird
    note: Retired, with honors. Advises the city on its locks, and returns your purse as you leave.
    closing: "{name} had stolen a crown, a shadow and a bishop's good name, but never a season. She was bored. She asks only that the ballad get the height of the tower right."
clues:
  traces:
    A crocus: One has come up between the cobbles, in the shape of a heel. Which way was it walking?
    A dripping eave: Every icicle in the city is dry but these. What is on the other side of the wall?
    Green rungs: A ladder behind the tower has burst into leaf. Which rungs have not?
    A bare roof: Snow will not lie on one shed. It is empty now. What was left in the straw?
    Soft ice: A line of slush crosses the river, and turns back halfway. What did they meet?
    Cats: Every cat in the ward is sitting on one manhole. What is it like below?
    A woken bear: It is wandering the market, cross and confused. Where was it sleeping?
    Mud: It is the first that you have seen since autumn, and you could kiss it. What is printed in it?
    A small rainbow: It is stuck in a keyhole, and fading. What does the door open on?
    Pollen: Yellow dust lies along a windowsill, with three gaps in it. What stood there?
  voices:
    A gargoyle: It saw everything, but from above, and knows people only by their hats. Why is that no help?
    The north wind: It is exhausted, and wants to go home. What will it tell you, for a night indoors?
    A swallow: It came on the usual day, and is furious. Where did it feel that it ought to land?
    The lamplighter: He passed three people playing catch with something bright. What were they saying to it?
    A sneeze: Somebody behind a shutter has hay fever. What do you smell when you knock?
    The kettle: It speaks only when boiling, and then very fast. What do you catch?
    A beggar: Somebody let him warm his hands at a basket, and his chilblains are gone. What did he promise?
    The tower stair: It counts those who climb it. Why did it get a different number coming down?
    A snowman: He has been standing long enough to form views. What has he noticed after dark?
    February: She is a tired woman on a bench, long past the end of her shift. What was she promised for staying on?
  papers:
    A bestiary: It falls open at what the Thaw eats. Which item has the market run out of?
    The tower book: Three signatures have sprouted, and cannot be read. What are they growing into?
    A calendar: It was printed last fall, and gives February 120 days. How was the printer paid?
    An oath: It is written on birch bark, and binds three "until the reason is gone." What is crossed out?
    A ransom note: It asks for nothing, and apologizes twice. What does it say about the Thaw's health?
    The first charter: The city was only lent the spring. On what condition?
    A rota: It divides the day in three, and is headed "Holding." Which hours have been traded?
    A burn remedy: The apothecary sold three pots for sunburn, through the night hatch. What coin did she get?
    A map of drains: One route is traced in green ink, which is still wet. Where does it come up?
    A prophecy: It names you, and gets one detail insultingly wrong. What does it say that you will overlook?
  things:
    The wasp: It is not dead after all. Where does it fly, when you have warmed it?
    Scorched mittens: There are six, of three sizes, down a well. What has nested in them?
    A wicker cage: Its bars have rooted and flowered. How was it broken?
    A ripe strawberry: It is being auctioned, under guard. Where does the seller say she found it?
    A false lid: The kettle's lid is painted tin. What is the real one being used for?
    A wax key: It has half melted, in this weather. What would it have opened next?
    A tuft of fur: It is gold, and warm, and smells of rain. What do you remember when you hold it?
    A butterfly: It is frozen to a doorpost, a yard above the snow. What is the pattern on its wings?
    A saucer of dew: Somebody has been putting one out each night. Has the Thaw got away from them?
    An egg: It is left on your pillow, blue, and about to hatch. Is it a bribe or a warning?
verdict:
  cleared: never held the Thaw
  disagreement: Where two disagree, one has had too much sun. Decide which.
  prompts:
    solved: The guilds leave the three to you. What do you ask of each, for the winter that they made?
    partial: The one you missed goes home with a tan, and is never asked. Who notices?
    cold: The ballad gets the names from you, and gets them wrong. Who has to live with it?
showdown:
  leader: keeper
  scene: >
    On the last night of the coal you follow a bee. It leads you over the river and up through the roofs
    to a loft where the door has come into leaf. Inside it is May. Three people sit on the floor in their
    shirtsleeves, burned brown and half dead for want of sleep, passing something from hand to hand. It is
    gold, and has long ears, and it looks at you.
  stand: >
    The keeper takes it, out of turn, and backs to the open hoist door, ninety feet above the ice.
    "Each of us had a reason, and now we have a better one. Feel its heart. You want to put that in a
    kettle. Come one step nearer and I let it go over the wall, and it can be spring for the wolves."
  answers:
    power: Nobody can hold the Thaw alone. Catch it anyway. What does it burn away?
    insight: Never mind the keeper. Crouch, and hold out your hand. What does the Thaw want?
    method: Offer them a new charter, with no kettle in it. What does the city promise?
  endings:
    clean: >
      It goes down the stairs by itself, and you hear the gutters start, street after street. The river
      breaks at dawn. That autumn nobody hunts it, and it comes in anyway, and sleeps in the kettle with
      the lid off. February sends you a card.
    cost: >
      It bolts through your arms and does the whole spring in one night. There are floods, and cherries by
      breakfast. The city is fed, and is cross about its cellars. Your hands never get cold again, and you
      can never again pick up snow.
    failure: >
      It goes over the wall. You all watch a green line run away across the hills. Spring does come, in
      June, on foot, as it does to other places, and not everybody has lasted. It has come when it liked
      ever since. People call the late years after you.
