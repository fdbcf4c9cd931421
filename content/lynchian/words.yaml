# The rules in words. Amounts are slots, filled from the rules code. A dagger marks a house rule.

masthead: Lynchian
last_question: Whose hand did it?

attributes:
  Focus: calm, instinct
  Grit: muscle, stamina
  Presence: charm, patter
  Reason: wits, learning
  Weird: feel for the Other

moves:
  Study Something:
    when: You examine someone, somewhere or something for plain facts.
    results:
      full: Ask what the subject could tell you. You get the truth.
      partial: Ask. You get a half-truth.
      miss: You learn an unfortunate truth about it.
    note: For the Other, roll +Weird.† It takes the period, and {hit} earns a Clue.†
  Read Person:
    when: You watch how someone is taking it. Say what you hope to see.
    results:
      full: You know how they feel, and something of why.
      partial: You get only the surface, and the signs are mixed.
      miss: You learn nothing. They learn something about you.†
    note: It takes the period, and {hit} earns a Clue.†
  Convince Someone:
    when: You try to talk someone into something, or out of it.
    results:
      full: They come around. Tell us how, and what they agree to.
      partial: "They agree, at a price. Pick one: you owe them a service, or the whole town hears of your part."
      miss: They refuse you until tomorrow.†
  Oppose Danger:
    when: You fight, or fend something off. Say how, and with what.
    results:
      full: Deal your weapon's harm, and take none. Tell it.
      partial: Deal your weapon's harm, and pick a cost.
      miss: You fail, and the referee picks a cost.†
    note: "Costs: a Condition from their weapon; a commotion that brings onlookers; your weapon put out of use."
  Overcome:
    when: Something hard stands in your way. Say how you tackle it.
    results:
      full: You are past it. Tell us what happens.
      partial: The referee sets you a hard choice.
      miss: It stops you.
    note: No Attribute helps.
  Connect the Dots:
    when: You talk a theory through together, using up to {theory} Clues.†
    results:
      full: It holds. Say where it must lead.
      partial: Nearly. Say which Clue fits worst.
      miss: Wrong, and a Clue you used brings trouble.
    note: >
      On {hit}, spend those Clues; the referee corrects you and answers a question. On {miss}, you
      cannot use them until you find another.†

harms:
  Slight: A headache, a fright, no sleep
  Minor: A fist, a skillet
  Major: A knife, an ax, a pistol
  Severe: A rifle, a shotgun
  Critical: Whatever needs an ambulance

purchases:
  point: "{point} to a total, once, last of all"
  advantage: Advantage, before you roll. Say why
  reroll: One reroll. The new dice stand
  skill: Another Skill from your playbooks
  swap: Two of your ratings trade places
  occupation: A different Occupation

periods:
  Early Morning: dawn to sunrise
  Morning: sunrise to noon
  Afternoon: noon to sunset
  Evening: sunset to dusk
  Night: dusk to midnight
  Late Night: midnight to dawn

playbooks:
  Deputy:
    about: You know every dog in the county, and which houses you are not to be called to.
    skills:
      Break It Up: you step between someone and harm.
      Just a Few Questions: you Read a Person on their own doorstep.
      Shoulder: you Overcome a door, gate or fence.
  Federal Agent:
    about: Washington sent you about another matter, and has stopped answering your wires.
    skills:
      Tweezers: you Study the place where a crime was done.
      Credentials: you Convince someone who holds an office.
      For the Record: you Connect the Dots, dictating as you go.
  Diner Cook:
    about: Everyone sits at your counter sooner or later, and forgets that you have ears.
    skills:
      The Usual: you Read a Person who is eating or drinking.
      On the House: you Convince someone you have just fed.
      Cast Iron: you Oppose Danger with something from a kitchen.
  Night Nurse:
    about: You have heard what this town says under ether.
    skills:
      Bedside Manner: you Read a Person who is ill or afraid.
      Seen Worse: you Study a body, a wound or a stain.
      Visiting Hours: you Convince someone to leave, or to lie still.
  Radio Mender:
    about: Sets come to you with nothing wrong, except for what they are receiving.
    skills:
      Between Stations: you Study the Other by listening.
      Take the Back Off: you Study a machine.
      Live Wire: you Overcome a lock, an alarm or the dark.
  Reporter:
    about: You write the weddings and the weather. You keep the rest in a drawer.
    skills:
      Back Issues: you Study papers, files or photographs.
      Off the Record: you Convince someone with nobody else near.
      Deadline: you Connect the Dots at Night or Late Night.
  Dreamer:
    about: You have been here before, asleep, and it was the other way round.
    skills:
      I Dreamed This: you Study a place on your first visit.
      Still Half Under: you make any Move in the Early Morning.
      Sleepwalker: you Overcome something with your eyes shut.
  Good Neighbor:
    about: You believe that people are nice. It takes more out of you every year.
    skills:
      Covered Dish: you call on someone with a gift, and Read them.
      Spare Key: you Overcome your way into somebody's home.
      Shame on You: you Convince someone to do the decent thing.
  Hothead:
    about: Something in you is always idling at the curb.
    skills:
      First Punch: you Oppose Danger before it is ready.
      Say That Again: you Read a Person you have just angered.
      Floor It: you Overcome something at the wheel.
  Insomniac:
    about: You know which windows are lit at four, and who else is counting them.
    skills:
      Small Hours: you make any Move in the Late Night.
      Ceiling Work: you Connect the Dots with a Slight Condition.
      Lit Window: you Study someone who cannot see you.
  Mourner:
    about: You lost someone here. You still set two places.
    skills:
      It Takes One: you Read a Person who has lost something.
      Keepsake: you Study the Other, holding what was left to you.
      Nothing to Lose: you Oppose Danger alone.
  Stranger:
    about: You got off the bus to stretch your legs. People keep saying how well you look now.
    skills:
      Fresh Eyes: you Study what the town takes for granted.
      That Face: you Convince someone who mistakes you for another.
      Passing Through: you Overcome something by slipping away.

how_to_play:
  What this is:
    - >
      One of you is the referee, who reads the dossier and plays the town. The others each take an
      investigator. Say what you do, and the referee says what comes of it. You have {days} days to
      answer three questions.†
    - >
      Something stands just behind this town, like a person behind a curtain. It is called the Other.
      It is real, and you can Study it. It never did the crime, and it never forges a record.
  Rolling:
    - >
      When what you do fits a Move, roll two dice and add what the Move says. A total of {full} is a
      full hit, {partial} is a partial hit, and {miss} is a miss. If it is still a miss after any XP
      is spent, take {xp.miss} XP.
    - >
      With Advantage, roll three dice and keep the best two. With Disadvantage, keep the worst two.
      The referee says when. Neither stacks, and together they cancel.
      A ticked Skill gives Advantage once a day.† So does
      help from a friend who is there, but the friend shares what comes of it.†
  The days:
    - >
      A day has six periods. In each, say where you go; you may split up. To Study or Read takes the
      rest of your period.† When everyone is done, cross it off. Skills come back in the Early Morning.
    - >
      Sleep {sleep} periods between one dawn and the next, or take a Slight Condition.† You start
      rested.
  Clues:
    - >
      Every person and place on the cover is a subject. Roll {hit} to Study or Read one, and you get
      the next Clue card, if the calendar has reached it.† Each subject gives one Clue in all; only
      the Other never runs out. After a miss, or a hit that comes too early, the subject still has its
      Clue.
    - >
      Clues belong to you all, and Clue 1 is Exhibit 1. The suspects' statements come with Clue {statements}. Show a suspect the
      exhibit that breaks one of their sentences, and they must explain, with no roll.
  The three questions:
    - >
      Take them in order. Each opens with a certain Clue. Agree on a theory, work in at least one
      Clue, however oddly it fits, and let one player Connect the Dots. A spent Clue can still be read,
      but not used again, so save some. If a miss locks your Clues and none is left to find, dawn frees
      them. Once all {clues} are spent, roll +0, once a day.†
    - >
      The last question is whose hand did it. Clues 1 to {deciding}, and the papers that come with them,
      prove it; no roll will tell you. Write your accusation in ink before you first roll for it.
      The dice decide whether the case closes,
      and the name you wrote decides how it ends.†
  Harm:
    - >
      Harm is a Condition, written in the slot of its Severity. If that slot is full, use the next
      free one that is worse. With none, you are unconscious until the next period.† Bystanders drop at
      {extras} harm; anyone with a name has five slots, like you.†
  When the session ends:
    - >
      Take {xp.milestone} XP for coming, {xp.milestone} if anybody found a Clue, and {xp.milestone} if
      you took a Condition. Then heal, mildest first, one step each. A Condition waits if the slot it
      needs is full.

how_to_referee:
  Begin.: >
    Keep the Clue cards in order, 1 on top, and the statements face down. Read the opening aloud. Start
    each day with its omen, then ask where everyone goes.
  Play a subject.: >
    Give what is seen. On a Study, work the line for that result into your answer. On a Read, give how
    they feel: all of it on {full}, a glimpse on {partial}. On {hit}, hand over the next Clue if the
    day allows, as the subject's Clue line says, and tick it.
  Invent freely,: >
    except about that evening. Add no time, sighting or alibi. Witnesses only repeat their papers.
    Whatever the roll, nobody confesses or names the culprit, not even the Other.
  Keep it moving.: >
    Two or three scenes make a day. Once its Clue is found, offer to sleep until dawn.
    On a missed theory,
    or when the table gets comfortable, bring on the trouble.
  Answer.: >
    On {hit} to Connect the Dots, say what they had right and read that question's answer. Before
    they roll for the last, get the accusation in writing. A miss reveals nothing, and the name stands.
    On {hit}, or when day {days} ends, read What happened and an ending.
