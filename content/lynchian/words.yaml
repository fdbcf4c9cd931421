# The rules in words. Amounts are slots, filled from the rules code. A dagger marks a house rule.

masthead: Lynchian
last_question: Whose hand did it?
other_role: the Other (Late Night; Weird)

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
    note: For the Other, roll +Weird.† It takes the period, and {hit} earns the subject's Clues.†
  Read Person:
    when: You watch how someone is taking it. Say what you hope to see.
    results:
      full: You know how they feel, and something of why.
      partial: You get only the surface, and the signs are mixed.
      miss: You learn an unfortunate truth about them.†
    note: It takes the period, and {hit} earns the person's Clues.†
  Convince Someone:
    when: You try to talk someone into something, or out of it.
    results:
      full: They come around. Tell us how, and what they agree to.
      partial: "They agree, at a price. Pick one: you owe them a service, or the whole town hears of your part."
      miss: They refuse you until tomorrow.†
    note: At a barred subject, the service uses up this visit, or the talk stirs the trouble.†
  Oppose Danger:
    when: You fight, or fend something off. Say how, and with what.
    results:
      full: Deal your weapon's harm, and take none. Tell it.
      partial: Deal your weapon's harm, and pick a cost.
      miss: You fail, and the referee picks a cost.†
    note: "Costs: their weapon's harm; a commotion; your weapon put out of use. The trouble costs its harm or the Morning, and both on {miss}.†"
  Overcome:
    when: Something hard stands in your way. Say how you tackle it.
    results:
      full: You are past it. Tell us what happens.
      partial: The referee sets you a hard choice.
      miss: It stops you.
    note: >
      No Attribute helps. At a barred subject, choose: go on, with a Slight Condition, or get in too
      late for this visit. Either way, it stays open.†
  Connect the Dots:
    when: You talk a theory through together, using {fewest} to {theory} Clues.†
    results:
      full: It holds. Say where it must lead.
      partial: Nearly. Say which Clue fits worst.
      miss: Wrong, and a Clue you used brings trouble.
    note: >
      On {hit}, the referee corrects you and answers the question. On {miss}, you stir the trouble, and
      cannot try that question until you find a Clue, or let an Evening pass.†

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

day:
  Early Morning: An omen, and any trouble
  Morning: A visit
  Afternoon: A visit
  Evening: A theory, or a summing-up
  Night: A visit
  Late Night: A dream, or a visit alone

playbooks:
  Deputy:
    about: You know every dog in the county, and which houses you are not to be called to.
    skills:
      Break It Up: you Oppose Danger to shield someone, on your own roll only.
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
      Deadline: you Connect the Dots on day 5 or after.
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
      Small Hours: you make any Move at Night or Late Night.
      Ceiling Work: you Connect the Dots after staying up.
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

# The first section is read aloud before play. The others are for looking up.
how_to_play:
  What this is:
    - >
      You have until the Evening of day {days} to answer the three questions on The week.† Say what you
      do, and the referee says what comes of it.
    - >
      Something stands just behind this town, like a person behind a curtain. It is the Other.
      It never did the crime, and it never forges a record. It sends dreams, each true in one respect.
    - >
      You take turns to lead. The leader visits a person or a place, and rolls for its Clues,
      which you all share. Anyone may go along and talk.†
    - >
      The dice find Clues, but you must read them. The large ones come in pairs, and the pairs prove
      whose hand did it. Every suspect lies. Visit one with the Clues that break a sentence, and you win
      another Clue.†
  Rolling:
    - >
      Roll two dice, and add what the Move says. {full} is a full hit, {partial} a partial hit, and
      {miss} a miss. If it is still a miss after any XP is spent, take {xp.miss} XP.
    - >
      With Advantage, roll three dice and keep the best two. With Disadvantage, keep the worst two.
      Neither stacks, and together they cancel.
    - >
      Once a day, a helper gives Advantage on all of a visit's rolls, and shares any harm. Whoever has
      not rolled today has first claim to help.†
  The days:
    - >
      Each period on The week has its leader. The lead passes left, even from a lost period, and skips a
      seat at dawn. Sleep takes {sleep} periods, counting Late Night and Early Morning. So a Late Night
      visit is made alone, costs a Slight Condition afterward, and stirs the trouble: tick the next dawn, and it comes one extra time.
      The Other can be visited only in the Late Night.†
  Clues:
    - >
      A hit to Study or Read gives all that a subject has, once. After a miss, anyone may try on a later
      visit. Some subjects are barred, and you must first Overcome or Convince your way in. Breaking a
      lie takes no roll, and works on any visit to the liar, even after a miss. It wins a Clue that you
      lack: for Question 3 while any that matters is left, and then for 1 or 2.†
  The three questions:
    - >
      In the Evening, the leader may try Question 1 or 2. Lay out {fewest} to {theory} Clues that bear on
      it, say what you make of them, and Connect the Dots, adding 1 for each.†
    - >
      Once both are answered, anyone may try Question 3 in the same way, at the end of any period.
      First write a name in ink, with the sentence that hides the deed. A wrong name loses the case.
      The right one, with a hit, leads to the showdown: three rolls, and {showdown} hits to win.†
  Harm:
    - >
      Harm is a Condition, written in the slot of its Severity. If that slot is full, use the next
      free one that is worse. With none, you are unconscious until the next period.† A new Condition
      gives you Disadvantage on your next roll; with {shaken} or more, you have it on every roll.†
      Bystanders drop at {extras} harm; anyone with a name has five slots.†
  When the session ends:
    - >
      Take {xp.milestone} XP for coming, {xp.milestone} if anybody found a Clue, and {xp.milestone} if
      you took a Condition. Then heal, mildest first, one step each. A Condition waits if the slot it
      needs is full.

how_to_referee:
  Begin.: >
    Cut the Clues apart, out of sight, and sort them by letter. Hand out the investigators
    and the players' pages. Read aloud the cover, and the box on How to play. Pick a first leader.
  Rolling.: >
    Players roll two dice, plus a rating. A hit is {hit}. A miss earns {xp.miss} XP. Advantage is the
    best two of three dice. It comes from a ticked Skill, or once a day from a helper.† A new Condition
    makes the next roll the worst two of three; {shaken} Conditions, every roll.†
  Play a subject.: >
    On a visit, the leader picks any subject. Find it on the next two pages. If it is barred, play
    that first. Read the words under its name. They roll to Study (+Reason) or to Read a person (+Focus). Read
    the line for their total. On a hit, hand over its Clues; on a miss, they may come back.†
  Invent freely,: but add no time, sighting or alibi. Nobody confesses before the showdown.

worked_example: >
  Ann picks {tag}, {name}. You describe it. "I look closely," she says: that is Study. Her dice make
  {dice} and her Reason is {best}, so {total}. You read the {partial} line, and hand over {found}. The lead
  passes left.

order_of_play:
  Early Morning: Read the omen. The trouble comes if The week says so, and once more if it was stirred.
  Morning: A visit. On the first day, the leader reads The town aloud instead.
  Afternoon: A visit.
  Evening: >
    At the diner, the leader may try Question 1 or 2, and rolls +1 for each of its Clues that they hold,
    at least {fewest}. On a hit, read the answer. A miss stirs the trouble. Or they sum up, for {xp.scene} XP.
  Night: A visit.
  Late Night: >
    The leader tells a dream, for {xp.scene} XP. Or they visit alone, then take a Slight Condition and stir
    the trouble. Only now can they Study the Other (+Weird).

trouble: >
  The leader rolls Oppose Danger (+Grit). On {full} it just leaves. On {partial}, it costs that Condition
  or the Morning (if not yet lost), as they choose. On {miss}, both. To stir it, tick the next dawn on The week.

past_a_bar:
  overcome: >
    Roll −1. On {full}, go on with the visit. On {partial} they choose: go on, with a Slight
    Condition, or get in too late for this visit. On {miss} the visit is lost. After any hit, tick the bar: it stays open.
  convince: >
    Roll +Presence. On {full}, go on. On {partial} they choose: go on, and the talk stirs the
    trouble, or do a service that uses up this visit. On {miss} it is lost, and nobody may try again today. A hit opens it for good.

when_it_comes_up:
  A lie.: >
    On a visit, they may name a sentence and show Clues, with no roll. If Nudges and lies lists it with
    those Clues, read the scene. Otherwise the suspect stands by it.†
  Question 3.: >
    Once the others are answered, anyone may try it at the end of any period. First they write a
    name and a sentence in ink, for good. They roll +1 for each Clue that bears on it, {fewest} to
    {theory}. On a hit, check their name against The showdown, which has every ending.†
  A miss on any question: stirs the trouble. They may try it again once they find a Clue, or let an Evening pass.†
  If they are stuck,: Nudges and lies has a nudge for each pair. Give it freely, as something that the waitress says.

showdown_steps:
  Read Person: >
    Read Person (+Focus), to see which way the culprit will jump. Give Advantage if they got both of
    the pairs' questions right. On a miss, the culprit reads the roller instead, aloud.
  Convince Someone: >
    Convince Someone (+Presence), to bring the culprit away. Give Advantage if they wrote down the right
    sentence. On a miss, the culprit steps farther off.
  Oppose Danger: >
    Oppose Danger (+Grit), to hold on. On anything short of {full}, the roller takes the trouble's harm.

voice:
  paper: Clue {letter}
  ground_rules:
    walk-in: >
      One of the suspects did it, alone. Clues are honest, but suspects are not. The large Clues come in
      three pairs, and each half means nothing alone. One pair has nothing to do with {deed}. Either of
      the others names the culprit.
    referred: >
      One of the suspects did it, alone. Clues are honest, but every suspect lies. The large Clues come
      in four pairs, and a pair only narrows the field. Keep on until one name is left: that takes two
      pairs, and sometimes a third. One pair has nothing to do with {deed}.
    by-name: >
      One of the suspects did it, alone. Clues are honest, but every suspect lies. The large Clues come
      in four pairs, and it takes three of them to name the culprit. The fourth has nothing to do with
      {deed}.
  found:
    - A child whom nobody knows has been waiting here to give you {paper}.
    - A dog comes in, puts down {paper}, and looks at the clock.
    - You find {paper} in your own hat, and it is warm.
    - The sheriff has been here, and has used {paper} to stop a draft.
  copied:
    - Somebody has left a copy of {paper}, slightly damp.
    - You are given a copy of {paper}, as people are.
  informed:
    - "{self.last} has a paper about {other}."
    - "{self.last} would rather discuss {other}, and has a paper ready."
    - "{self.last} has been saving something about {other}."
    - '"Ask {other} about this," {self.last} says.'
  signposts:
    - Try {door}.
    - Everybody you ask points toward {door}, without looking up.
  reminders:
    - Somebody said something in the diner.
    - It was in this morning's paper.
  back_pointers:
    - It means nothing without {paper}. Try {door}.
  tips:
    - A passing stranger recommends {paper}. Try {door}.
    - The radio interrupts itself to mention {paper}. Try {door}.
    - You find that you have written "{paper}" on your wrist. Try {door}.
  rewards:
    - "{self.he} offers you {paper}."
    - "{self.he} can get you {paper}."
  admissions:
    - >
      {self.last} reads the papers aloud, in somebody else's voice. "No, that wasn't true. It was such a
      comfortable thing to say."
    - >
      The light dips, and {self.last} waits for it to come back. "Yes, I lied. It could have been me.
      That is a horrible thing to have in common with somebody."
    - >
      {self.last} smiles for rather too long. "I did say that. I found it in my mouth one morning, and
      it seemed a pity to waste it."
    - >
      "There it is," says {self.last}, as if a cat had come home. "I told you wrong. Somebody was bound
      to lay those side by side."

stock_hint: The dogs have all been pointing toward {door}.
stock_bars:
  - {by: overcome, text: "The way there has been boarded up, from the far side, with great care."}
  - {by: convince, text: "A deputy has been posted, and told to admit nobody who wants to come in."}
stock_showdown:
  where: "{culprit.name} is at {scene}, with every light on, and has set out a chair for each of you."
  danger: The far wall turns out to be a curtain. It parts, and something takes {culprit.first} by the sleeve.
  lost: The curtain closes, and is a wall. You were right, and there is nobody to arrest. In a month, nobody in town can place the name.
