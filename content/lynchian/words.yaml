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
    note: At a barred subject, the service uses up this visit, or the talk brings the trouble at dawn.†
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
    note: No Attribute helps.
  Connect the Dots:
    when: You talk a theory through together, using {fewest} to {theory} Clues.†
    results:
      full: It holds. Say where it must lead.
      partial: Nearly. Say which Clue fits worst.
      miss: Wrong, and a Clue you used brings trouble.
    note: >
      On {hit}, spend those Clues; the referee corrects you and answers a question. On {miss}, you
      cannot use them until you find another, or a day passes.†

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
  Early Morning: Sleep, and an omen
  Morning: A visit
  Afternoon: A visit
  Evening: "The diner: one theory"
  Night: A visit
  Late Night: Sleep, or stay up for the Other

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

how_to_play:
  What this is:
    - >
      One of you is the referee, who reads the dossier and plays the town. The others each take an
      investigator. Say what you do, and the referee says what comes of it. You have until the Evening of day {days} to
      answer three questions.†
    - >
      Something stands just behind this town, like a person behind a curtain. It is called the Other.
      It is real, and you can Study it. It never did the crime, and it never forges a record.
      It sends dreams, and each is true in one respect.
  Rolling:
    - >
      When what you do fits a Move, roll two dice and add what the Move says. A total of {full} is a
      full hit, {partial} is a partial hit, and {miss} is a miss. If it is still a miss after any XP
      is spent, take {xp.miss} XP.
    - >
      With Advantage, roll three dice and keep the best two. With Disadvantage, keep the worst two.
      The referee says when. Neither stacks, and together they cancel.
      A ticked Skill gives Advantage once a day.† So does
      help on a visit, for all its rolls, but the helper shares any harm.†
  The days†:
    - >
      You make three visits a day, in the Morning, the Afternoon and at Night. Take turns to lead them,
      round the table. The leader picks a subject, and rolls. On one visit a day, everybody goes along,
      and any one of them may help the leader. Helping does not use up your turn to lead.
    - >
      In the Evening you all meet at the diner, and may try one theory. Then comes the Night's visit,
      and {sleep} periods of sleep. Or you may stay up for a fourth, with no help; the Other can be
      visited at no other time. Its leader takes a Slight
      Condition afterward, and the trouble comes at dawn. On days {trouble} it comes anyway, so it would
      then come twice.
  Clues†:
    - >
      The subjects are listed on The town page. Roll {hit} to Study one (+Reason, or +Weird for the Other) or
      to Read a person (+Focus), and you get all the Clues that it has, or else a tip. After a miss,
      anyone may try again on a later visit. Some subjects are barred, and you must first Overcome
      or Convince your way in.
    - >
      Clues belong to you all. Your first Morning has no visit: you spend it at the sheriff's, reading the
      suspects' statements on The town page.
  Lies†:
    - >
      On a visit to a suspect, hit or miss, you may name a false sentence and show the Clues that
      break it, even spent ones. That takes no roll. They must explain, and give up a Clue that you lack.
  The three questions†:
    - >
      To try a theory, lay out {fewest} to {theory} Clues that bear on one question, and say what you make of
      them. Anyone may Connect the Dots, adding 1 for each. On {hit} you hear the answer. On {miss} the
      trouble comes at dawn, and those Clues are no use until you find another, or a whole day passes.
    - >
      The last question is whose hand did it. Try it as soon as the others are answered, or after any
      later visit. The pairs of Clues prove it, and no roll will tell you.
      Write the name in ink, with the sentence that hides the deed, before you roll. With {hit} and the
      right name, you go to the showdown: a Read, a Convince and an Oppose Danger, with {showdown} hits
      to win. When you first hold a pair, you hear two more questions. Right answers help in the showdown.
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
  Before play.: >
    Cut the Clues apart on the dashed lines, out of the players' sight, and keep them by letter. Hand
    round the investigators. Have the cover and The town read aloud, which uses up the first Morning.†
  Each day.: >
    Read the omen. Bring on the trouble if it is due. Then play the Morning, the Afternoon, the diner
    and the Night, and ask whether they stay up. The Other is there only in the Late Night.†
  A visit.: >
    Find the subject in the dossier. If it is barred, play that first. Give what is seen. On a Study or a
    Read, work in the line for that roll, with any penalty. On {hit}, give the Clues or the tip, once
    only, and for a Read add how they feel.†
  A lie.: >
    When they name a sentence and show Clues, look under Caught in a lie. If it is listed with those
    Clues, read the scene, with no roll. Otherwise the suspect stands by it.†
  A theory.: >
    On {hit}, say what they had right, and read that answer. Question 3 may follow the others at once, or
    any later visit. Get the name in writing first; it stands even after a miss. On {hit}, go to the
    showdown, or to the ending for a wrong
    name. If the Evening of day {days} passes first, the week has run out.†
  If they are stuck,: >
    Nudges and lies has a nudge for each pair. Give it freely, as something that the waitress says.
  Invent freely,: >
    except about that evening. Add no time, sighting or alibi. Whatever the roll, nobody confesses or
    names the culprit before the showdown, not even the Other.

trouble: >
  It comes at dawn on days {trouble}, but never on their first. It also comes, once, after a missed
  theory, a late night or talk, so
  it may come twice in one dawn. Each time, whoever
  is next to lead rolls Oppose Danger (+Grit), and then the turn passes on. On {full} it leaves. On
  {partial} it leaves, and they pick a cost: its harm, or a commotion that uses up the Morning, if that is
  not lost already. On {miss}
  they pay both.

past_a_bar:
  overcome: >
    Overcome (−1). On {full}, go straight on with the visit. On {partial} they choose: go on, with a Slight
    Condition, or get in too late for this visit. On {miss} the visit is lost.
  convince: >
    Convince (+Presence). On {full}, go straight on. On {partial} they choose: a service, which uses up
    this visit, or go on, and the town's talk brings the trouble at dawn. On {miss}, not until tomorrow.
    Once passed
    either way, a bar stays open.

showdown_steps:
  Read Person: >
    Read Person (+Focus), to see which way the culprit will jump. Give Advantage if they got both of
    the referee's questions right. On a miss, the culprit reads the roller instead, aloud.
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

stock_hint: The dogs have all been pointing toward {door}.
stock_bars:
  - {by: overcome, text: "The way there has been boarded up, from the far side, with great care."}
  - {by: convince, text: "A deputy has been posted, and told to admit nobody who wants to come in."}
stock_showdown:
  where: "{culprit.name} is at {scene}, with every light on, and has set out a chair for each of you."
  danger: The far wall turns out to be a curtain. It parts, and something takes {culprit.first} by the sleeve.
  lost: The curtain closes, and is a wall. You were right, and there is nobody to arrest. In a month, nobody in town can place the name.
