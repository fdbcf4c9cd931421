title: The Bell at Low Water
genre: Gothic horror
setting: The island of Sallow Holm, November 1871
art: belfry.svg
hook: Somebody has rung the bell of the drowned church, and the drowned are coming home to supper.
content_note: Grief, drowning and the returning dead.
premise:
  - >
    The sea took the old church of Sallow Holm ninety years ago. Its tower still stands on the flats,
    a mile out, and the parish keeps the bell wrapped in sailcloth. On All Souls' Night
    somebody unwrapped it. It is a heavy bell, and takes three to ring.
  - >
    Now it sounds by itself at every low water, and each time one more of the island's drowned walks
    up the slip, goes home, and sits down at the table. They do no harm. They drip, and wait, and the
    tide comes a little farther in to look for them. Only the hands that rang the bell can still it.
    Fourteen people were out of their beds that night, and the spring tide is nine days off.
question: Which three rang the bell?
places:
  The drowned tower: The water is back an hour early.
  The vestry: Wet footsteps stop outside the door.
  The net lofts: Men with gaffs want no questions asked.
  Holm House: The mastiff has been let out.
  The salt marsh: The fog closes, and calls you by name.
  A house with a guest: It turns its head, for the first time.
obligations:
  - The last mail boat leaves at noon. What do you write to your bond, and what do you cross out?
  - Your landlady cannot face her own kitchen. Carry in the supper. Who is at the table?
  - Every hand is wanted on the sea wall. Who fills sacks beside you?
  - You promised to wear a keepsake, and have lost it. Where does it turn up?
  - Your employers want a report in plain terms. Which word do you choose for them?
  - It is the anniversary of a death of your own. How do you keep from going down to the shore?
investigators:
  power: {name: Bridie Coll, background: A lifeboat rower from the mainland, bond: The mother of a man you could not save, trait: Has been colder than this, look: braid scarf watch-cap}
  insight: {name: Silas Wray, background: An exposer of false mediums, bond: "Your sister, who believes in them all", trait: Listens to the silences, look: wild high-collar goatee}
  method: {name: Miss Ada Penhale, background: A computer of tide tables for the Admiralty, bond: "Your father, whose mind is going", trait: Writes down the time, look: topknot lace spectacles}
people:
  - role: The vicar
    names: [Mr. Septimus Orde, Mr. Josiah Fenn, Mr. Aubrey Lisle]
    look: bald robe spectacles wrinkles
    note: Preaches for eleven minutes by a sandglass. Is compiling a history of the island's mosses.
    closing: "{name} had promised the resurrection at two hundred gravesides, and wanted to know whether he had been lying. He takes hold of the rope again almost gladly."
  - role: The doctor
    names: [Dr. Anand Sarkar, Dr. Elias Thorne, Dr. Hugh Maddern]
    look: short bow-tie top-hat whiskers
    note: Came for a summer twenty years ago. Is paid mostly in herring, and prescribes mostly sleep.
    closing: "{name} once signed a certificate in a hurry, on a cold beach, and has wondered ever since if there was a pulse. He meant only to ask."
  - role: The lady of the manor
    names: [Lady Honor Vesey, Lady Maud Carrow, Lady Isolde Strake]
    look: ringlets gown pearls
    note: Owns everything above the tide line. Does her own accounts, in mittens, to save coal.
    closing: "{name} is the last of her family, and the deeds went down with her grandfather. She wanted his pockets. She walks out over the flats in her best shoes."
  - role: The lighthouse keeper
    names: [Enoch Garth, Magnus Isbister, Caleb Rowe]
    look: short uniform peaked-cap full
    note: Climbs 140 steps six times a night. Knits, and speaks as if each word cost oil.
    closing: "{name} slept for a quarter of an hour, one night in 1859. There were seven aboard. He has his apology by heart, and has not yet been able to knock."
  - role: The midwife
    names: [Mother Keziah Dunn, Mother Annis Pell, Mother Tabitha Goss]
    look: bun shawl mob-cap wrinkles
    note: Was the first to see nearly everyone here, and does not think that they have improved.
    closing: "{name} brought them all into the world, and never agreed that the sea should have them. She knew the words to say. She knows the other words too."
  - role: The ferryman
    names: [Job Tregear, Davy Lascar, Noll Haskett]
    look: short scarf souwester pipe
    note: Knows the channels by their taste. Charges a penny to come, and twopence to leave.
    closing: "{name} has heard them knocking under his keel for thirty years. He thought that if they were let in, it would stop. He carries you out for nothing."
  - role: The schoolmistress
    names: [Miss Lydia Ames, Miss Clara Boateng, Miss Edith Quill]
    look: topknot lace
    note: Teaches geography to people who will never use it. Bathes in the sea until Christmas.
    closing: "{name} went to prove that it was only a bell. She had planned a lesson on superstition for the Monday. She has not been warm since."
  - role: The innkeeper
    names: [Martha Yeo, Bess Oddie, Dorcas Finch]
    look: curls shawl earring
    note: Keeps the Three Herrings, and a slate on which no debt has ever been quite wiped out.
    closing: "{name} parted from her husband with a hard word, on a calm morning. She wanted five minutes. He has been in the back kitchen a week, and she has had them."
  - role: The sexton
    names: [Abel Mudge, Gideon Crake, Obed Sarl]
    look: wild overalls flat-cap straw
    note: Digs in ground that fills as he goes. Grows the best leeks in the parish.
    closing: "{name} tends sixty headstones with nobody under them. It offended him, as bad work does. He had the graves dug ready, and thought that they would lie down."
  - role: The widow
    names: [Mrs. Rachel Inchbald, Mrs. Leonor Duarte, Mrs. Phoebe Arle]
    look: bun gown bonnet
    note: Has buried two husbands, both dry. Plays whist for money, and hums when she is winning.
    closing: "{name} was promised to somebody else before either husband. She did not think how young he would still be. He has not recognized her."
  - role: The customs officer
    names: [Lieutenant Ivo Brace, Lieutenant Colm Hare, Lieutenant Piers Udall]
    look: slick uniform mustache
    note: Has seized one keg in six years. Paints small, careful pictures of larger ships.
    closing: "{name} needed a witness to a wreck that was no accident, and all the witnesses were under water. He has taken down forty pages of dripping."
  - role: The net mender
    names: [Jenet Skerry, Morwen Kitto, Sian Bevan]
    look: braid overalls head-wrap
    note: Works without looking at her hands. Can tell any family's knots, and what is wrong with them.
    closing: "{name} undid the sailcloth, which nobody else could have done without a knife. Her twin went out in her place one day. She meant to offer to change back."
contacts:
  - role: The marsh hermit
    names: [Old Samphire, Brother Eel, Tom-o'-the-Reeds]
    look: long robe flowing bird
    note: Lives under an upturned boat with a jackdaw. Answers questions a day or two later.
    closing: "{name} came out of the sea himself, the last time that the bell was rung, and was overlooked when the rest went back. He has been lonely."
  - role: The traveling medium
    names: [Madame Sidonie, Signora Velluti, Sister Lumen]
    look: long gown veil
    note: Missed the boat in October, with eleven trunks. Is afraid of moths, and of the dark.
    closing: "{name} had faked it for twenty years, with cheesecloth and a cracking toe. She wanted it to be true just once. She will never hold another sitting."
clues:
  traces:
    Three tracks: Three lines of footprints go out across the flats, and no tide will wash them away. How many come back?
    Candle wax: It has dripped on the tower stair, on every seventh step. What happened at each halt?
    A salt line: Somebody has poured salt across the chapel door, from the inside. What has scuffed it?
    Weed on a latch: It is a kind that grows only at twenty fathoms. What is behind the door?
    The well: The village well has begun to rise and fall with the tide. What comes up in the bucket?
    Scraped barnacles: The bell's lip has been cleaned, to show its motto. What does it say?
    A cold hearth: In a ruined cottage, three stools face a new bed of ashes. What did not burn?
    Moved stakes: The markers of the safe path have been shifted ten yards. What do they now go around?
    The sheep: They all stand facing one spot on the shore. What do you find when you dig?
    A wet pew: One seat in the new church is soaked every morning. What is carved beneath it?
  voices:
    The first guest: He was lost in 1840. Tonight he says one word, and water runs out with it. What is the word?
    A cockle picker: She saw three lanterns go out to the tower, and heard laughter. What kind?
    The oldest man: His mother told him about the last time. How was it ended then?
    A sleepwalker: She woke on the slip, holding somebody's coat. Why did she throw it in the sea?
    A grateful house: This family is glad to have its son back, and begs you to stop. What do they offer?
    The choir: They have all begun to sing one hymn flat, in the same bar. What is the line?
    A courting couple: They were in the boat shed, and will not say so in public. What did they see through the boards?
    The carrier: He was paid to bring new rope from the mainland, by a note under a stone. What else was ordered?
    Through the wall: At night you hear somebody praying to be found out. Why can you never find the room?
    Your own name: One of the drowned knows you. What does it want carried back?
  papers:
    The burial register: Small ticks have appeared beside the lost, in the order of their return. Who is next?
    An almanac: The page for All Souls' is soft with handling. How many years old is the first note on it?
    A compact: It binds three people to silence, and is signed with three wet thumbs. What is the penalty?
    The founder's bill: The bell was cast from something that the parish got cheaply. What was it?
    A cut page: A leaf has been razored from the parish history. What has offset onto the next?
    A bottle: The message in it is dated next Thursday. What does it ask of you?
    A mourning card: Its black border has been carefully trimmed off. Where was it left?
    The old chart: It shows the drowned village, street by street. Which house has been newly inked?
    A grocer's order: Somebody bought supper for twelve on the day before, in printed capitals. Where was it sent?
    An unsent letter: It begins, "We only meant to call one." How does it break off?
  things:
    The sailcloth: It lies folded on the tower floor, as neatly as a sheet. What is tucked inside?
    A bloodied glove: The rope has worn through its palm. Why does everybody wear gloves this week?
    Wool and wax: You find six little plugs, made for ears. What were they afraid to hear?
    A lantern: It is full of sea water, and still alight. What does it show that yours does not?
    A wedding ring: It was tied to the clapper with black thread. What has been filed from it?
    Mud pattens: Three pairs of boards for walking the flats are hidden in a rick. Why is one pair dry?
    A stopped watch: It runs only at low water, and then backward. What hour is it making for?
    A place setting: A plate, a cup and a spoon are laid on the sand. What has been eaten?
    The tower key: It hangs where it always did, but the rust is painted on. Where is the real one?
    A fourth rope: It is new, and has been cut to your height. Where do you find it?
verdict:
  cleared: never touched the rope
  disagreement: Where two disagree, one cannot bear to remember. Decide which.
  prompts:
    solved: The islanders know who rang, and each might have done the same. Who sits with the three?
    partial: Nobody learns of the one you missed, who writes to you every November. Saying what?
    cold: You named people who had only grieved. Which of them will not forgive it?
showdown:
  leader: chief mourner
  scene: >
    On the night of the spring tide the sea goes out farther than it has ever gone. You walk to the tower
    over streets that you have seen only on the chart. Behind you every door on the island opens, and the
    guests come down the slip in their wet clothes, and follow. There is a light in the bell chamber.
    Three people are there before you, and they have brought an axe.
  stand: >
    The chief mourner has laid the blade against the rope. "If we still it, they go back. Have you asked them
    what it is like? I have. It is dark, and they are awake." Below you the stair is filling, step by step,
    with people who do not breathe. Far out, a white line has appeared across the whole of the sea.
  answers:
    power: Take the axe, and put their hands on the rope yourself. How long can you hold them there?
    insight: Go down one step, and ask the nearest of the drowned what it wants. What does it say?
    method: Hold the lamp to the bell, and read the rule cast in it. What did the three get wrong?
  endings:
    clean: >
      Six hands ring it backward, once. The drowned lie down on the sand in their families, and close
      their eyes, which they had not been able to do. The sea comes in no faster than a walk, and stops at
      the old mark. In the morning the chairs are dry.
    cost: >
      They ring it, late. The sea takes the lower street, and its own with it, and you sit out the night on
      the tower roof and hear three confessions. All the guests are gone but one. It has no house to go to,
      and it has taken to you.
    failure: >
      The rope parts. They knot it and ring, weeping, with the water at their waists, and it is no longer
      the same note. You get the living away in the boats. Sallow Holm is off the charts now. At low water,
      wherever you are, you lay another place.
