title: The Courthouse Is Gone
genre: Western
setting: Perseverance, Kansas, August 1887
art: courthouse.svg
hook: On Saturday the town had a two-story courthouse. On Sunday it had the steps.
content_note: Drought, debt, drink and drawn guns.
premise:
  - >
    Perseverance is the seat of Bascom County, by eleven votes, some of them cast by the living. It
    had a courthouse to prove it: two stories, white pine, with a clock. On Saturday the whole town
    went six miles to hear a man lecture on rain. When it got home the steps were there, and the
    cat was sitting on them.
  - >
    The country is so flat that you can watch your dog run off for three days, and nobody can see the
    courthouse anywhere. Every deed, debt and marriage in the county went with it. The circuit judge
    comes Friday week, and by law the seat is wherever he finds the building. It would take one to
    jack it, one to drive and one to ride inside and hold the clock. Fourteen people missed the lecture.
question: Which three stole the courthouse?
places:
  The livery barn: A mule has got between you and the door.
  The Bon Ton Saloon: The piano stops.
  Dry Woman Creek: It has rained somewhere, and here it comes.
  The rival town: They are warming some tar.
  The railroad camp: A hired man asks what size box you take.
  The open prairie: That low brown cloud is cattle.
obligations:
  - Your horse has thrown a shoe and taken a dislike to you. How do you make it up?
  - With the records gone, a couple want to know if they are still married. What does each hope that you will say?
  - Your bond is digging a well, and is down ninety feet. What do you talk about, on the rope?
  - You are asked to say a few words over a man nobody liked. What do you find?
  - The grasshoppers are in your landlady's garden. What do you save?
  - You owe a letter back East, where they think that you are prospering. What do you describe?
investigators:
  power: {name: Hannah Stroud, background: A freighter with a carrying voice, bond: "Your lead ox, Senator", trait: Has pulled worse out of deeper, look: braid scarf stetson}
  insight: {name: Isom Pettway, background: A Tenth Cavalry scout turned homesteader, bond: "Your wife, whose deed was in there", trait: Notices what is not there, look: cropped uniform stetson mustache}
  method: {name: Lemuel Fitch, background: A government surveyor who was never recalled, bond: "Your fiancée in Ohio, of nine years", trait: Paces it off, look: short bow-tie bowler spectacles}
people:
  - role: The sheriff
    names: [Wade Purcell, Tom Ybarra, Orrin Stagg]
    look: short scarf stetson walrus
    note: Has never fired at a man, and has the reputation of not needing to. Cannot see past his horse's ears.
    closing: "{name} knew that there was an old poster in the bottom drawer, and that the likeness was good. The drawer was stuck. He arrests himself, and is firm about it."
  - role: The mayor
    names: [Horace Gantry, Eli Whitlow, Thaddeus Roop]
    look: bald bow-tie top-hat cigar
    note: Founded the town where his axle broke. Refers to the other side of the street as the West End.
    closing: "{name} had sold the lot under the courthouse to four different parties in Boston, as vacant. One of them was coming to look. He is a man who likes to keep his word."
  - role: The banker
    names: [Cyrus Loomis, August Rehm, Milton Thrale]
    look: slick suit whiskers monocle
    note: Holds paper on everything in the county that stands still. Takes his lunch in the vault.
    closing: "{name} had sixty farms to foreclose in September, and had been to supper at all of them. No mortgages, no sale. He begs you to put it about that he did it for gain."
  - role: The schoolteacher
    names: [Miss Alma Voight, Miss Cora Freeman, Miss Ida Lund]
    look: topknot lace spectacles
    note: Has forty pupils in a sod dugout. Can kill a snake without losing her place.
    closing: "{name} had asked the county for a schoolhouse six times, and been told to use what she could find. She did the leverage in her head. She had already put up the alphabet."
  - role: The blacksmith
    names: [Anders Holt, Moses Tibbs, Vaclav Dusek]
    look: bald overalls full
    note: Says about nine words a week, and is thought to be getting talkative.
    closing: "{name} was told in 1884, by a man passing through, that it could not be done. Asked if he has anything to add, he says that it could."
  - role: The saloon keeper
    names: [Belle Dunphy, Lupe Arriaga, French Annie]
    look: ringlets gown feathered earring
    note: Kansas is dry, so she sells a remedy. The whole town has the complaint.
    closing: "{name} holds her license on condition of being five hundred feet from any courthouse. A new survey made it four hundred and ninety. Once it was rolling, it seemed a shame to stop."
  - role: The preacher
    names: [Brother Amos Teal, Elder Josiah Pruitt, Parson Micah Dill]
    look: long robe flowing
    note: Has prayed for rain since April, and lately has been taking a tone.
    closing: "{name} had preached that faith could move mountains, and there was not one within four hundred miles to show them on. He meant to bring it back on the third day."
  - role: The editor
    names: [Nettie Coombs, Augusta Pike, Delia Marsh]
    look: bob suit eyeshade pencil
    note: Puts out the Weekly Thunderbolt. Is short of the letter W, and writes around it.
    closing: "{name} had led with the same two-headed calf for five weeks. She has sold nine hundred copies since Sunday. She corrects your spelling in the charge."
  - role: The undertaker
    names: [Obadiah Crane, Silas Mott, Ezra Voll]
    look: slick high-collar top-hat goatee
    note: Came West on the strength of the dime novels, and has found it a sadly healthy place.
    closing: "{name} had supplied the names that won the election, and a recount was ordered. He could not have his people called liars. They had never given anybody any trouble."
  - role: The cattle queen
    names: [Ma Kittredge, Doña Refugio Baca, Big Sarah Boone]
    look: bun scarf stetson wrinkles
    note: Runs six thousand head and four sons, and can tell the cattle apart.
    closing: "{name} swore at her husband's grave that she would never go to that courthouse again. Then she was summoned as a witness. She saw only one way to oblige everybody."
  - role: The telegrapher
    names: [Dot Ferris, Minnie Sayre, Pearl Jessup]
    look: waves lace boater
    note: Knows all the news an hour early, and has to act surprised. Drums her fingers indiscreetly.
    closing: "{name} took down the wire saying that the railroad would miss the town by nine miles. She could not move the railroad. She had planned on one building a week."
  - role: The homesteader
    names: [Nils Ostby, Jubal Hayes, Anton Weil]
    look: wild overalls boater straw
    note: Has been hailed out, burned out and eaten out, and thinks that next year looks promising.
    closing: "{name} had until Monday to show a house on his claim, with a glass window. He had promised her one for twelve years. She had six days with an upstairs."
contacts:
  - role: The water witch
    names: [Aunt Hazel, Granny Fork, Dowsing Meg]
    look: long shawl bonnet pipe
    note: Has walked the county with a peach twig for three years. Has found a stove and two Swedes.
    closing: "{name} felt the twig go down at last, in the middle of the jury box. She applied to dig, and was referred to a committee. It is there, too, at eleven feet."
  - role: The retired outlaw
    names: [The Wichita Kid, Polite Bill Sayles, Left-Hand Lomax]
    look: long fur stetson patch
    note: Is seventy-one, and keeps hens. Is hurt when strangers have not heard of him.
    closing: "{name} had been taken to court nineteen times, and wished just once to do the taking. He asks what the reward was, and on hearing it asks if that is all."
clues:
  traces:
    The ruts: They run west for two miles, a foot deep, and quit. What is the ground like there?
    White paint: There is a streak of it on the only tree in the county. How high up?
    Swept prairie: Somebody has gone over forty acres with a broom. What did they miss?
    Pigeons: The courthouse pigeons leave every morning, and come home fed. Which way do they go?
    A spliced wire: The telegraph line was cut to let something tall through, and neatly mended. With what?
    A dry pond: Something drank it on Saturday night. How many feet did it have?
    A practice run: The Methodists' privy moved thirty yards in July, and was blamed on wind. What is under it now?
    Bacon grease: A quarter mile of the creek bank has been larded. What has come to lick it?
    A cold camp: Three people ate beans here, and one of them washed up. What did they use for a table?
    A square of shade: A patch of grass out on the flat is still green, forty feet by thirty. Why did they move on?
  voices:
    The prisoner: He was asleep in the cell, and has walked back to complain. What did he see through the bars?
    A sheepherder: He heard a clock strike thirteen, out in the dark, going by. What did he hear next?
    The rain lecturer: He was paid double to talk until midnight. How did the money reach him?
    A drunk: He saw the courthouse go up Main Street, and took the pledge. What did it say to him?
    A stage driver: He pulled over to let it pass, since it had the right of way. What struck him about the lamps?
    A Kaw trader: He says that people who would take a whole country were bound to start on each other. What did he sell them?
    The rival mayor: He wishes that he had thought of it. What has he been offered since?
    A bride: She and her young man came on it by moonlight, and got a license. What was odd about the service?
    A ranch cook: Twenty oxen were borrowed on Saturday, and returned curried. What was tied to one horn?
    A parrot: It lived in the clerk's office, and has flown home with a new remark. What is it?
  papers:
    A mail order: Twelve screw jacks came from Chicago, marked as hymnals. What else was in the crate?
    The statute: The page on county seats has been thumbed black. What does it fail to say?
    A trail of deeds: They are blowing along a fence, in alphabetical order. Which letter is missing?
    A receipt: It was left under the cat, and reads, "One courthouse." What is in the space for the date of return?
    A shingle: The weight is figured on it, three ways, with three answers. What did they all forget?
    The poll book: It has been mailed back, with corrections. What is written beside your own name?
    A handbill: The lecture was advertised a week before the lecturer was asked. What is misspelled?
    A railroad map: The line has been rubbed out and drawn again. What does it go through now?
    A compact: Three parties agree to share the blame equally, and the stove by turns. How have they signed?
    A warning: It is nailed to your door, and tells you to leave town. What does the postscript ask you to bring?
  things:
    The minute hand: It is standing in a cornfield, like an arrow. What is it pointing at?
    The gavel: Somebody has been driving tent pegs with it. Where is the tent?
    A broken roller: It is a telegraph pole, worn smooth. What is wound around it?
    Ox slippers: There are eighty, cut from carpet. Where have you seen that pattern?
    The cuspidor: It has been set down on the prairie without spilling. What does that tell you?
    A new haystack: It is two stories high, in a year with no hay. What do you find in it instead?
    A painted canvas: It is forty feet long, and shows empty prairie. What did the artist put in, from habit?
    The cat: She goes off each night, and comes back smelling of floor oil. What is on her collar today?
    The front door key: They locked up after themselves, and left it under the mat. What else is there?
    A pie: It is on your saddle, still warm, with the county seal pressed in the crust. What is baked inside?
verdict:
  cleared: stole no courthouse
  disagreement: Where two disagree, one is improving the story. Decide which.
  prompts:
    solved: You called all three, and are asked to run for sheriff. What do you do about them?
    partial: The one you missed is soon running for office. On what promise?
    cold: You swore out warrants on honest citizens. What must you do to make it up to them?
showdown:
  leader: trail boss
  scene: >
    You find it on Friday at sunup, by waiting for it to strike six. It is down in a buffalo wallow with
    sod on the roof and sunflowers tied to the clock. The oxen are hitched. Away east there is a speck
    of dust, which is the judge. You walk up to where the steps would be and knock, and after some
    whispering a voice says that court is not in session.
  stand: >
    The trail boss comes out on the balcony with the county's shotgun, Exhibit A in another matter. "We
    have got fond of it," the trail boss says. "It rides well. Colorado is eleven miles off, and I don't
    believe that they have a law against bringing one in." A whip cracks. The courthouse starts to move,
    with your foot in the door.
  answers:
    power: There are twenty oxen, and one of them is in charge. How do you turn him?
    insight: One of the other two keeps looking back toward town. What do you holler through the window?
    method: You have a wrench, and a wheel is going by. What comes off, and when?
  endings:
    clean: >
      It rolls up Main Street at noon and meets its steps within an inch. The judge tries the three in the
      stolen property, and fines them a dollar each for leaving a vehicle unattended. That evening it
      rains. The lecturer takes the credit.
    cost: >
      You get it stopped in the middle of Dry Woman Creek, and there the judge finds it. He rules that the
      creek is the county seat. Perseverance grumbles, jacks itself up, and moves. You may see it there
      today, in a dry year.
    failure: >
      It gets away on the downgrade, and the three jump, and have a long walk home in which to tell you
      about it. The judge finds a set of steps, and dissolves the county. The building is now in Colorado,
      where it is an opera house.
