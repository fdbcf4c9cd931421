# What the rules' tables say. Slots are the amounts in lookups/listings.py. A dagger marks a house rule.
masthead: City Dark

stats:
  Professionalism:
    under: Warrants, procedure, the law, a level voice, the weight of the badge.
    over: Sympathy, bluff, a picked lock, and whatever else the manual forbids.
    strong: Other police respect you, for as long as nobody tells on you.
  Physique:
    under: Climb, chase, lift, last out. Frighten or charm with your looks.
    over: Pass unseen, seem harmless, or keep still and hear what the City is saying.
    strong: People take you as a challenge, and are never quite at ease.
  Phantasm:
    under: Begin a spell, or let the uncanny in on purpose.
    over: Keep the uncanny out. Hold on to your reason and your own will.
    strong: Now and then, unasked, you sense that magic is near.

anti_stats:
  Neurosis:
    grows: A failed lead;† old ground gone over for no reason; a witness or evidence lost. A reprimand, a jeering headline or a horror is a shock.
    helps: Smelling an ambush, and moving first.
    eases: Leave, dull filing, friends, a hobby, therapy, praise, good works.
  Burnout:
    grows: No sleep, long shifts, bad food, drink, drugs, fever, brawls, risks run.
    helps: Carrying on, at half speed, when hurt, hungry or spent. Drink and drugs hit harder.
    eases: Bed, plain meals, exercise, fresh air, a hospital.
  Stain:
    grows: Matched dice, Stain dice and some spells; defilement; living inhumanly; feeding on monsters or on people.
    helps: Working magic or resisting it. It also sends dreams.
    eases: No contact with magic at all. Church and committees help.

pasts:
  - [Academia, You have a degree somewhere. It may be holding up a table leg.]
  - [Arts, "For two or three years you were going to be famous, and then the rent came due."]
  - [Cultists' child, Your parents set a place at dinner for something. One evening it came.]
  - [Medic, You know what people look like inside. It has not made you cynical; the job did that.]
  - [Military, "You guarded a frontier, in the snow, against people who were guarding it against you."]
  - [Streets, You could draw the City from memory by its warm gratings and its loose boards.]

backgrounds:
  researcher: {name: The Researcher, text: "You find things in paper and microfilm faster than anyone. Your reader's tickets for the library and the city archives are still good."}
  classmate: {name: The Classmate, text: "Two old friends are professors; choose their subjects. They advise you for nothing. Danger, scandal or pestering puts them off, unless the puzzle is a good one."}
  actor: {name: The Actor, text: "You can still cry on a cue. When you play a part or fake a feeling, it convinces on {knack} or less on a d6."}
  artist: {name: The Artist, text: "There is one real work left in you. No roll will bring it out, and it may never come. If its moment does, you and the referee will know."}
  heir: {name: The Heir, text: "You learned your letters from the books they left behind. You know one extra spell."}
  apostate: {name: The Apostate, text: "You want none of it. When you resist the uncanny, count your Phantasm as one dot lower. A church steadies you."}
  orderly: {name: The Orderly, text: "You carry a first-aid kit. On {knack} or less on a d6 you hold anyone steady through a wound, a heart attack or a breakdown, until help comes."}
  examiner: {name: The Examiner, text: "You are licensed to diagnose, take samples and open a body yourself. On {knack} or less on a d6 you see at once what is wrong with a forensic report."}
  marksman: {name: The Marksman, text: "After you roll harm with a gun, move the result up or down by as much as your Physique. You own a foreign pistol that nobody can trace, and 24 scarce rounds."}
  driver: {name: The Driver, text: "No traffic troubles you. One well-placed kick gets a last trip out of any dead car. Then it seizes."}
  stray: {name: The Stray, text: "In a chase on foot, at either end of it, count your Physique as one dot higher. You can pick the pocket of anyone who is not watching."}
  reporter: {name: The Reporter, text: "You get people talking. On {knack} or less on a d6 you can tell that they are holding something back, though not what."}

ladder:
  graze: [Graze, "Or any lower total. A miss, a bruise or a ringing head. A few days mend it."]
  leg: [Leg, "You cannot run; with both hit, you crawl. Field care works 1 time in 6 if untrained. A week in the hospital."]
  arm: [Arm, "It hangs useless. Two-handed work has disadvantage. With both hit, that is impossible and one-handed work has disadvantage. Care as for a leg."]
  body: [Body, "Physical rolls have disadvantage. Stop the bleeding now, and reach a hospital in an hour. Three weeks there."]
  artery: [Artery, "You die in {minutes} minutes without skilled help, and need a hospital in 30. Six weeks there. Then lose a dot of Physique on 1 in 6 for each such wound you have ever had; at 0, you die."]
  lost_leg: [Ruined leg, "As a leg, and you die in {minutes} minutes without help. Surgeons save it 3 times in 6. Even then, 1 time in 6 you limp for life."]
  lost_arm: [Ruined arm, "As an arm, and you die in {minutes} minutes without help. Surgeons save it 3 times in 6. Even then, 1 time in 6 it is never right again."]
  head: [Head or heart, "You die in {minutes} minutes unless steadied, and need a hospital in 10. Roll under Burnout before each act, or faint. After surgery, a d6 leaves you with: 1 a bad memory, 2 clumsy hands, 3 rages, 4 no Phantasm, 5 half your sight, 6 crossed senses."]
  dying: [Dying, "You have one last act for each dot of Physique."]
  dead: [Dead, "At once, in the middle of a word."]
  destroyed: [Gone, "The undertaker charges by weight, and sends no bill."]

spells:
  Bullet-Eater: >
    For [sum] minutes, you may turn a harm roll of 5 or more against yourself into a graze, up to
    [dice] times. Something behind your ribs chews and swallows. If it ate at all, lose a dot of
    Phantasm afterward, for a year and a day.
  City-Veins: >
    Touch one stop of the City's own transit, and be standing at another. Each of your [dice] buys a
    passenger who is touching you, or one more district of distance. Railways and airfields do not
    honor the transfer.
  Ghost-Step: >
    For [sum] minutes you weigh next to nothing. Water and wet cement bear you and keep no print.
    You climb easily and slip through a door left ajar. You are still solid, quiet but not silent,
    and a gale can move you.
  Healing Whispers: >
    Talk a wound closed. Take [sum] off its number on the harm ladder, if the patient still lives.†
    Old injuries and long illnesses do not listen. Tell nobody that you can do this: there is a
    market in healers' hearts.
  Flame, Dear Flame: >
    Throw [dice] darts of fire, in a shape that is always your own, up to 30 feet for each die. Each
    does harm [sum] on the ladder, unless its target rolls over Phantasm. A search for metal finds
    nothing.
  Face-Thief: >
    Borrow the body, voice and walk of someone asleep, senseless or less than a day dead. You must
    have them in your power, or have spied on them for half an hour. It lasts [sum] minutes, or
    until they wake. Find your own clothes.
  Mark of Omen: >
    Until midnight you have a black coin, rubbed almost smooth. Its head is someone who means you
    harm or deceit today, and it turns cold near them. Snap it then, and their roll moves [dice]
    toward failure at the worst moment in the next [sum] minutes. Let go of it, and it is gone.
  Shadow Garrote: >
    Touch or share the shadows of [dice] people whose places you know, or work [dice] times as fast
    on one. Tie knots. One: they faint. Two: they lose the last few minutes. Three: they die, as if
    of a stroke, and you mark 1 Stain. A roll over Phantasm stops a knot, and all after it.
  Warding Lock: >
    For [sum] minutes, you and [dice] others may resist magic by rolling under Phantasm instead of
    over. Turn the key for yourself alone, and it holds [sum] minutes for each die.
  Bystanders: >
    For [dice] hours, [sum] forgettable citizens are here. They do anything ordinary that you wish,
    swear to anything, and are shocked by nothing. More than a graze ends one. Their papers are good
    for a month, but they are always out of town. Mark 1 Stain for each person they kill.
  Principles for Sale: >
    For [sum] minutes, ask up to [dice] times what someone would take to do a thing, and be quoted
    the true figure. They take no offense and tell nobody. A price is no use for blackmail until
    they have earned it.
  Butterfly Dream: >
    For [sum] minutes you are a blue butterfly, quick as a bicycle, up to [dice] miles from your
    senseless body. You see, hear and cast from where it flies. If someone swats it, mark 1 Stain
    and roll harm on a d8.
  Dead Man’s Walk: >
    Cast it on yourself once you are dead. You have three tries before sunset. Get up, and work
    until sunrise. You feel nothing, and can be repaired but not healed. Anti-stats, backlashes and
    dooms no longer touch you. At sunup you go off duty.
  Lumen Lux: >
    For [sum] minutes you and [dice] others wear a light that no adept can miss. You know every lie,
    and nobody can wish you ill. Those not already hostile gladly obey, short of suicide, and may
    roll over Phantasm if it goes against their nature.
  Misfortune: >
    Curse someone nearby for a day. Spend [dice] on more people or more days. While they are in the
    City, you have [sum] points in all to push their rolls toward failure. Left to itself, the curse
    ruins their day but not their health.
  Alter Ego: >
    Alone, meet your own eyes in a reflection. For [dice] hours your double has your body, memory
    and aims, with another past, a gift, and stats of 7 minus yours. Anti-stats stay. Mirrors show
    yellow eyes. Do not sleep. Mark 1 more Stain if it murders.
  Whisper in the Dark: >
    Alone in a broken place, in sight of the lights, feed a crack a silver coin and a drop of blood.
    The Whisperer comes. Ask any question or favor, and it names a price that you are able to pay.
    Agree, and both are done, without a trick.

gifts:
  - An eye, ear or hand comes off
  - Smothers small lights
  - A fingertip drips poison
  - Hears shapes in the dark
  - Wears dread like a coat
  - Swallows a satchel's worth
  - Is far too strong
  - Jams machines by touch
  - Walks up walls
  - Is forgotten, if discreet
  - Never bleeds to death
  - Fire, shock and acid slide off

mishaps:
  - [Missed stair, "The world drops an inch. Your next roll has disadvantage."]
  - [Low flame, "Until dawn, your Phantasm is one dot lower for working magic, but not for resisting it."]
  - [Moth and rust, "Until dawn, things age around you. Your badge goes green, your notes yellow, and machinery may stick."]
  - [Unlettered, "Print, signs and symbols are so many bird tracks, until you have had a night's sleep."]
  - [Witchmark, "Until dawn,† your veins show like a street map at the throat and wrists. Everyone knows what that means."]
  - [Mislaid, "One of your spells, chosen at random, is gone until dawn."]
backlashes:
  - [The bends, "It had nowhere to go but in. Roll harm on a d8."]
  - [The tenant, "Until dawn,† if you are alone in full darkness, you bleed violet, as harm 7.† Each later time that you roll this, mark 1 permanent Stain.†"]
  - [Retinue, "For a day, rats, roaches and the contents of ash cans turn up wherever you do."]
  - [Observance, "For three days, one daily act needs a small rite, such as thanking each stair. Choose it now. It is the same rite whenever you roll this."]
  - [Crowned, "Until dawn,† anyone can see a ring of something hanging about you: wet keys, say, or burning moths."]
  - [Absent without leave, "Your Phantasm takes the day off. You cannot cast, and your head is too full of splinters to concentrate."]
dooms:
  - [Molted, "The spell leaves, wearing some of your skin, and you are bleeding. You cannot cast it until you get that back or learn it anew. Mark 1 Burnout."]
  - [Branded, "From now on, both rolls for this spell always pass. Still roll for [sum] and matches. Each casting also costs you a d{harm.die} harm roll. Mark 1 more Stain."]
  - [Condemned ground, "Every TN is 3 lower in this place, and nothing begun here will ever prosper. The pavement splits behind you for a while. Mark 1 Neurosis."]
  - [Sublet, "Something else has the use of your sleep. Anti-stats take twice as long to heal, unless you drug yourself."]
  - [Public notice, "It breaks out where all can see, and does not mend. The bricks grow hair, the crowd coughs soot, and every page and photograph nearby is spoiled."]
  - [The Familiar, "Your Phantasm climbs out, a small, clever, ugly animal. It has your spells, and casts them if you keep it sweet. If it dies, your magic is gone and your heart stops."]

report:
  - Who did it?
  - Which of their sentences is the lie that hides {deed}?
  - Which watchword does the sigil spell?

referee:
  steps:
    - Cut the papers apart, and keep them. Read out the cover and the loose ends. Begin on day {days.first}.
    - >
      **Each morning** they pick a lead or a suspect, and you turn to it. One detective
      rolls. A success takes {days.quick} day, and a partial effect {days.slow}. A failure takes
      {days.slow}, and the roller marks {strain} Neurosis. Whatever was rolled, read the find and give its paper.
    - >
      **{sigil} is the sigil.** Read out the note under it, and lay it face down until it is raised. That takes
      {days.quick} day, in which each detective may cast Raise Sigil (TN {raising}) once. If nobody succeeds, it takes
      {days.slow}, and the Department's medium does it.
    - >
      **When they first hold a pair,** even with the sigil unraised, the typists send up all the
      statements. Hand them over. From then on they may spend {days.quick} day
      to confront a suspect, with no roll. If the suspects' page lists that sentence and those papers, read
      on. If not, the asker marks {strain} Neurosis.
    - >
      **Play the four evenings** on their days, even in mid-lead. There, an exact roll passes, with
      disadvantage on the next. Anyone hurt (harm 5 to 7) rolls under Physique with disadvantage.
    - >
      **When they accuse,** or day {days} ends, turn to The Showdown. Accusing takes no day, and any
      evening still to come is skipped. If they are stuck, Nudges and lies has
      a nudge for each pair. Never invent a time or a movement.
  troubles:
    haunting: Each rolls **over Phantasm**, or marks {strain} Neurosis and {strain} Stain.
    ambush: >
      Each rolls **under Physique** (with disadvantage if the attacker's is higher) or **under Neurosis**.
      Whoever fails takes a d{blow} harm roll. Then the attacker runs.
    reprimand: Each marks {shock} Neurosis. There is no roll.
  introduction: This evening you meet {subject.name}, {subject.role}.
  offer: >
    The villain makes an offer. Whoever accepts erases their temporary Neurosis, and marks {shock} permanent
    Stain. Whoever refuses rolls **over Phantasm** (with disadvantage if the villain's is higher), or
    marks {strain} Neurosis.
  showdown:
    - >
      Take one report, by the end of day {days}. If it is late, or the name or the watchword is wrong,
      hand over every paper, raised, let them work out the truth, and read the last ending. If only the
      sentence is wrong, say so and go on: the arrest has disadvantage. Below, an exact roll passes, with
      disadvantage on the next. Being frayed does not count here: rest helps on leads and calls, and
      keeps dots from becoming permanent. Harm never adds up: keep the worst roll.
      Anyone hurt (harm 5 to 7) rolls under Physique
      with disadvantage.
    - >
      Each rolls **over Phantasm** (with disadvantage if the villain's is higher), or instead casts a
      spell that would fend this off, and passes if it works. Warding Lock or Bullet-Eater would; you
      judge any other. Whoever fails takes a d{blow} harm roll. If anyone passes who has not accepted
      the villain's offer, the villain falls. Otherwise the villain gets clear.
    - >
      The culprit makes a break. One detective rolls **under Physique** to seize them (with disadvantage if the culprit's is
      higher), or **over Professionalism** to talk them down (with advantage if a confrontation caught
      them in a lie). A success wins the case. On a failure, the roller takes a d{blow} harm roll. The
      detectives have {tries} in all. With none left, or nobody still on the case, they are beaten.
  stock_villain:
    physique: 2
    phantasm: 4
    scene: >
      A long car is waiting outside the station, and {subject.name} is in the back of it, with the
      blinds down. "You look worn out. I could take all that away, you know. I should only ask you to
      remember who did." A gloved hand is held out to you, palm up.
    strikes: >
      The lamps go down. {subject.formal} is in the doorway, saying your names backward, and the
      floor has begun to listen.
    falls: The last syllable will not come. {subject.formal} is still trying for it when the cuffs go on.
    escapes: When the lamps come up, the doorway is empty. The long car is seen now and then, outside your house.
  stock_showdown: >
    You find {culprit.name} at {scene}, after hours, with a packed bag. You hold up the warrant, with
    the sigil pinned to it, and every door in the place swings open.
  omen: The head on the coin is the attacker's until the ambush, and then the villain's.
  whisperer: >
    Quote a price only when asked. For any one paper, raised: a happy memory, and {strain} permanent
    Neurosis. For the culprit's name: {price} The warrant will still need the watchword.
  lumen: It shows which of one suspect's sentences are false. Asked about the deed itself, any suspect faints.

# The City's own versions of the sentences that every case shares.
voice:
  ground_rules:
    walk-in: >
      One of the suspects did it, alone. Papers are honest, but suspects are not. Most papers come in
      pairs. One pair has nothing to do with {deed}. Either of the others names the culprit, but your
      report needs the watchword.
    referred: >
      One of the suspects did it, alone. Papers are honest, but every suspect lies. Most papers come in
      pairs. It takes two or three pairs to leave one name, and your report needs the watchword. One
      pair has nothing to do with {deed}.
    by-name: >
      One of the suspects did it, alone. Papers are honest, but every suspect lies. Most papers come in
      pairs. It takes three pairs to name the culprit, and your report needs the watchword. The fourth
      has nothing to do with {deed}.
  found:
    - A constable was here before you, and was called away to a rain of frogs. He left {paper}.
    - A pigeon in Department livery has been waiting here for you, with {paper}.
    - Something has been misdelivered here, and nobody likes to touch it. It is {paper}.
    - As you leave, a drain coughs politely and offers you {paper}.
  copied:
    - You also come away with {paper}, or its twin. Such things breed in drawers.
    - A copying clerk has been at {paper}, and you pocket the result.
  rewards:
    - To be rid of you, {self.he} gets you a copy of {paper}.
    - That night {self.he} sends round {paper}.
    - In return for your silence, {self.he} finds you {paper}.
    - By the next post {self.he} sends you {paper}.
  admissions:
    - >
      {self.last} reads both papers, and the lamp leans in to read them too. "Strike that sentence. It could have
      been me. I didn't care to say so to a typist."
    - >
      {self.last} opens {self.his} mouth to say it again, and a moth comes out. "Well, there you are. No, it wasn't
      true. People have been taken away for less."
    - >
      "So it could have been me," {self.last} says. "I did the same sum, the night I heard, and I didn't
      like being unable to cross myself off."
    - >
      {self.last} watches the ink of that sentence crawl off the page. "It never did sit still. Yes, I lied. I
      thought that you would stop at the first name that fitted."
