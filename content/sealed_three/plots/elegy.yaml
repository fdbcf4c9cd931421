title: Letters from Andrés
genre: Elegy
setting: A village in Galicia, in the wet winter of 1926
art: village.svg
hook: Her son has written every month from Buenos Aires. He has been dead for eleven years.
content_note: A son's death, a mother's last illness, and grief.
premise:
  - >
    Andrés Souto sailed for Buenos Aires at twenty, and has written to his mother on the first of every
    month. She is blind, and the neighbors read to her. He has a hardware shop now, and a wife, and a
    lemon tree. Last week a parcel came from the consulate, long mislaid. It held his cap, and a
    certificate. He died of typhoid in 1915.
  - >
    Sabela knew the cap by its smell. She has not got up since, and will not see the spring. "There were
    three of them," she tells you. "One was funny, one worried about my chest, and one was lonely. I
    thought that it was his moods. Bring them here. I never thanked them." Fourteen people in the parish
    can write.
question: Which three wrote the letters?
places:
  The post room: The mail cart is early, and you are seen.
  The shut-up houses: The floor gives, where the rain got in.
  The churchyard: A funeral comes in, and you knew him.
  The shipping office: A clerk sends for the Civil Guard.
  The mill: The river is over the stepping stones.
  Sabela's attic: She wakes below, and calls you Andrés.
obligations:
  - It is your night to sit up with Sabela. Which letter does she ask for?
  - Write to your bond, though no answer will come. What do you leave out?
  - Her cow must be sold. Walk it to the fair. What do you tell the buyer about it?
  - Another boy leaves for the boat tomorrow. Carry his trunk. What does his mother ask you?
  - There is a grave of your own that you have not weeded. What do you say while you work?
  - Rain is coming through over her bed. Go up and see to the slates. What do you overhear?
investigators:
  power: {name: Maruxa Rial, background: A carrier of trunks on the quay at Vigo, bond: "Your husband in Havana, silent since 1919", trait: Can carry it a little farther, look: braid shawl head-wrap}
  insight: {name: Brais Outeiro, background: A hired mourner and sitter with the dying, bond: "Your mother, who no longer knows you", trait: Lets a silence run, look: short scarf flat-cap}
  method: {name: Celso Varela, background: The consular clerk who mislaid the parcel, bond: "Your brother, whose letters you never answered", trait: Now reads things twice, look: slick suit spectacles}
people:
  - role: The priest
    names: [Don Anselmo, Don Eladio, Don Fiz]
    look: bald robe spectacles wrinkles
    note: Has baptized four hundred, and buried ninety. The rest took the boat. Still rings for all of them.
    closing: "{name} was sent the news, and walked up to tell her. She was singing. He said that he had come about the eggs. He has said the Mass for the dead each year, alone, at five."
  - role: The postmistress
    names: [Amalia Seoane, Rosalía Pena, Carme Lago]
    look: bun lace pencil
    note: Knows a black border through the sack. Takes those ones around herself, after dark.
    closing: "{name} saw her at the gate every day for five months, with her hand out. One morning she put a seed catalog in it, and read aloud what should have been there."
  - role: The schoolmaster
    names: [Ramón Piñeiro, Uxío Castro, Benito Freire]
    look: short bow-tie goatee spectacles
    note: Teaches in his overcoat. Has worn a hole in the map, pointing to where their fathers are.
    closing: "{name} told Andrés that he was too clever to stay, and lent him the atlas. It hurt him to put in the spelling mistakes. He remembered every one."
  - role: The doctor
    names: [Dr. Lois Baamonde, Dr. Xulio Neira, Dr. Tomé Quiroga]
    look: short suit fedora mustache
    note: Rides to five parishes on one old mare. Is generally sent for too late, and goes anyway.
    closing: "{name} heard a murmur in the boy's chest, and signed him fit because he begged. He gave Sabela one winter, and thought that he could keep it up that long."
  - role: The seamstress
    names: [Dores Vilar, Uxía Montes, Pilar Couto]
    look: waves shawl
    note: Makes the suits that they sail in, with room to grow. Keeps all the measurements.
    closing: "{name} was to follow when he sent the fare. Nobody knew. She gave the wife in the letters her own middle name, and has been happily married there for nine years."
  - role: The miller
    names: [Xan Carballo, Manuel Rego, Bieito Louro]
    look: cropped overalls flat-cap full
    note: Runs the stones two days a week now. Oils them on the other five.
    closing: "{name} had bought the ticket for himself, and lost his nerve, and let Andrés have it cheap. The hardware shop is the one that he meant to open. He knows where everything is."
  - role: The shipping agent
    names: [Severino Prado, Evaristo Gil, Casto Moure]
    look: slick fur bowler
    note: Gets twelve pesetas a head. Nobody sits beside him in church, and everybody comes to him in the end.
    closing: "{name} knew about the water on that ship, and filled her. The banknote in each letter was his. He has paid back the twelve pesetas a hundred and thirty times, and it is still there."
  - role: The innkeeper
    names: [Peregrina Soto, Xosefa Barro, Manuela Cid]
    look: curls shawl earring
    note: Gives each one a free supper on the last night. Cannot eat that dish herself.
    closing: "{name} has three sons over there, all living. None of them writes. She knew exactly what a mother would want to be told, and it seemed a pity to waste it."
  - role: The stonecutter
    names: [Amaro Fontán, Roque Leis, Martiño Dopazo]
    look: bald overalls walrus
    note: Is paid by the letter, and talks the poor down to initials. Coughs.
    closing: "{name} had written nothing all his life but names and two dates. He had not known that he could go on. The stone has been ready since 1915, face down, under his bed."
  - role: The nun
    names: [Sister Inés, Sister Consolo, Sister Remedios]
    look: bun robe veil
    note: Is the last in a convent built for thirty. Sings both sides of the psalms.
    closing: "{name} bore a son at nineteen, before her vows, and he was given to a good woman up the hill. She has never had any right to grieve. She asks you not to tell that part."
  - role: The old countess
    names: [Doña Elvira, Doña Mariana, Doña Leonor]
    look: ringlets gown pearls wrinkles
    note: Lives in two rooms of the great house, and moves when the roof does.
    closing: "{name} raised the rent by nine pesetas in 1913, for a new carriage. That was why he went. She has sold it, and the piano, to keep him doing well."
  - role: The soldier
    names: [Antón Míguez, Lourenzo Paz, Farruco Vidal]
    look: cropped uniform patch
    note: Came back from Morocco, one of four who went. Sleeps in the barn, so as not to wake the house.
    closing: "{name} shared a desk with Andrés. He took over the letters in the hospital, when he could not write home as himself. It was a rest, to be somebody to whom nothing had happened."
contacts:
  - role: The one who came back
    names: [Pepe the American, Che Rodrigo, Nicanor of the Plate]
    look: slick bow-tie boater walrus
    note: Came home with a white suit and a palm tree in a pot. Says that he lost his fortune on the boat.
    closing: "{name} had the next bed in the fever ward, and promised to tell her. He has the last words still. They were only that it was raining, and that it sounded like home."
  - role: The knife grinder
    names: [Old Chispa, Mingos of Ourense, Uncle Whistle]
    look: wild scarf souwester bird
    note: Passes through once a month with his wheel. Has no address, and asks after everybody's.
    closing: "{name} was left at a foundling door. She gave him soup once, and told him to dry his feet. He had always wanted to know how it felt to begin with Dear Mother."
clues:
  traces:
    A worn step: Somebody has stood under her window often enough to hollow the turf. What can be heard from there?
    Violet ink: There is a stain of it on a stile, high above the village. What does the seat look out on?
    A lemon seedling: It is growing in a can, behind a wall, and dying of the cold. What is tied to it?
    Three chairs: They stand around a table in a house whose people sailed long ago. Why is there a fourth place laid?
    A blistered page: One letter was wet before it was folded, in drops. What was it saying just there?
    Split wood: Her woodpile has never gone down, in eleven winters. Where do the chips lead?
    Clipped grass: One corner of the churchyard is tended, and has no grave in it. What has been planted?
    Candle ends: Eleven are lined up behind a saint, each burned on the same date. What is under the last?
    Ashes: Somebody has burned a great many first pages this week. Which words can you still read?
    Height marks: They climb her doorpost, and stop at twenty. What has been cut above them, very small?
  voices:
    Sabela, at night: She says that one letter, in 1920, nearly told her. How did she stop the reader from finishing?
    Sabela, at dawn: She has knitted for his wife every winter, and sent it off. Where has she since felt her own stitch?
    A neighbor: She has read the letters aloud for years, and always knew. What did she add of her own?
    The carter: No foreign mail has come for that house since the war. Why did he never say so?
    Another mother: Her son died too, and she was simply told. What does she want you to ask them?
    A shepherd: He heard three people quarrel in the fog, over whether Andrés should have a baby. Why did they decide against it?
    A sailor: He knows the street where the shop is supposed to be. What is really there?
    The bell ringer: He was once paid to toll at midnight, with the clapper wrapped. How many came?
    An old friend: He says that the real Andrés was sullen, and left without turning around. What else has she been let forget?
    Behind a shutter: Somebody is trying a sentence over and over, and cannot get to the end. How does it start?
  papers:
    The last real one: It is four lines long, and asks for money. Why does she keep it apart from the rest?
    The first false one: It begins, "Forgive my silence, I have been ill, but it is over now." What does it promise?
    Her answers: She dictated one every month. You find them all, opened and soft with reading. Where?
    A notebook: It lists his customers, his hat size and his wife's birthday, to keep them straight. What is the last entry?
    A street map: Buenos Aires has worn through at the folds. What walk is marked, for Sundays?
    The telegram: It came in 1915, and has been carried in a pocket ever since. What is written on the back?
    A wedding portrait: It is of two strangers, cut from a magazine. She has kissed it gray. What was she told that it shows?
    A copybook: It is his, from school. Later hands have practiced in the margins. Which word gave them most trouble?
    A pawn ticket: It is for a winter coat, in the month that he sent extra for her medicine. What else went?
    Next month's: It is already written, and says that he is coming home. How did they mean to manage?
  things:
    The cap: Something is sewn into the band, in her stitches. He never found it. What is it?
    One stamp: The same Argentine stamp has been steamed off and used again for years. What is left of its picture?
    A carved cork: It prints the postmark of Buenos Aires. What is wrapped up with it?
    A cake of soap: It is foreign, and worn to a sliver. The letters were kept beside it. What did she say they smelled of?
    A tin of coins: She never spent what he sent. It is all here. What was she saving for?
    Eleven scarves: She sent him one each Christmas. They lie in a chest, in camphor. Why is one worn through?
    A door key: He took it with him, and it was not in the parcel. Where does it turn up?
    A shell: It came with a letter, so that she could hear his side of the sea. Which beach is it from?
    His bed: She has aired it every Saturday. What has been left on the pillow since the news?
    A pen: It is on your step in the morning, cleaned and dried. What do you write with it?
verdict:
  cleared: wrote none of the letters
  disagreement: Where two disagree, it was long ago, and both believe it. Decide how it was.
  prompts:
    solved: You knocked at the right three doors. How do you thank them, in her place?
    partial: One came whom you never asked. What brought that one up the hill?
    cold: You knocked at the wrong doors, and still they came. Who passed the word?
showdown:
  leader: first writer
  scene: >
    It is the first of the month, and she will not last the night. You have said one sentence at each of
    three doors, and climbed back up in the rain. The neighbors have gone home. Sabela lies with her face
    toward the gate, and the cap under her hand. Near midnight the latch lifts. Whoever you asked, these
    are the ones who have come. They stand in the kitchen, dripping, and come no farther.
  stand: >
    The first writer is holding an envelope, and speaks very low. "She is wandering now. She has forgotten
    the parcel. Let me read her this, and she can go with him alive. If we walk in there as ourselves, he
    dies tonight, and we will have killed him. We have nobody else either." From the bed she asks who is
    there.
  answers:
    power: Lift her, blankets and all, and carry her in to them. What does she weigh?
    insight: Sabela said that one was lonely. Look at the three, and choose. What do you say to that one?
    method: Find a way for her to have both the letter and the three. Who goes in first?
  endings:
    clean: >
      She feels each face in turn. "You are the funny one," she says. "You, wear a scarf." She keeps
      hold of the third. They tell her about the lemon tree until it is light, and some time before that
      she has stopped listening. They walk behind her as the family.
    cost: >
      They go in, but can only do it as him. They read the last letter, a page each. "He has a cold," she
      says. "All three of him." She dies before the end. You will never be sure whether she was wandering,
      or being kind.
    failure: >
      They are still in the kitchen when you notice that she has stopped asking. They tell you everything
      then, since somebody must be told. On the first of the next month there is a letter on her grave.
      The rain has had it before you come.
