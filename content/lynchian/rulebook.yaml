title: "Lynchian: The Rules"
blanks_title: "Lynchian: Blanks"
motto: The town makes no sense. The crime does.
blurb: >
  A game of small-town detection for a referee and two to six investigators. You need three dice, some
  pencils, and an evening on which nobody expects you home.

chapters:
  - title: The Town
    aside: Where you are, and how dice are read.
    art: lynchian/town.svg
    sections:
      - heading: What you do
        text:
          - >
            The lawns are cut, the coffee is fresh, and somebody has done a dreadful thing. You are
            the ones who cannot let it alone. You may have a badge for that, or only a habit.
          - >
            One player is the **referee**, who knows what happened and speaks for the town. The rest
            each play an **investigator**. You go and look, you gather **Clues**, and you put them
            together. You will not always be glad you did.
          - house: A case asks three questions. Answer them all within {days} days, or it is lost. The shortest cases begin a day late, with a little XP in hand.
      - heading: The Other
        text:
          - >
            There is more here than the town. Call it **the Other**. To one person it is a room, and to
            another a caller who does not give a name. Most know it only as a reason to take the long
            way home. Nobody explains it, least of all the referee.
          - sidebar:
              - House rules
              - >
                The original game leaves much unsaid, and has no playbooks. What we have added is marked
                **House rule**, or with a dagger (†). Change any of it.
      - heading: Rolling
        text:
          - >
            Talk until something you do fits a **Move**. Then roll two six-sided dice, and add what the
            Move names. A total of **{full}** is a full hit, **{partial}** is a partial hit, and
            **{miss}** is a miss.
          - A miss earns {xp.miss} XP, if it is still a miss once you have finished spending.
      - heading: Advantage
        text:
          - >
            When things favor you, you have **Advantage**: roll three dice, and drop the lowest. When
            they are against you, you have **Disadvantage**: roll three, and drop the highest. The
            referee says when. Two of a kind are no better than one, and if you have both you roll two
            dice as usual.
          - A friend who lends a hand can give you Advantage.
          - house: Whoever helps shares in whatever comes of the roll.
      - heading: Attributes
        text:
          - You have five, each with a rating to add to your dice.
          - show: attributes

  - title: The Moves
    aside: Six things that anyone can try.
    art: lynchian/town-saw.svg
    sections:
      - heading: ""
        text:
          - show: moves

  - title: Investigators
    aside: What you do for a living, and what you are like.
    art: lynchian/town.svg
    sections:
      - heading: Making one
        text:
          - You are made of two **playbooks**, an **Occupation** and a **Persona**.
          - house: The twelve playbooks, their Skills and these steps are all ours.
          - steps:
              - Pick an Occupation. It sets one Attribute at {best}.
              - Pick a Persona. It sets another at {good}. If your Occupation took its first choice, use its second.
              - Put {weak} in one of the other three, and 0 in the last two.
              - Take one **Skill** from each playbook. Once a day, a Skill gives you Advantage when you do what it says.
              - Add a name, three belongings, and one thing about you that is never discussed.
      - heading: Occupations
        text:
          - show: occupations
      - heading: Personas
        text:
          - show: personas

  - title: Harm and Experience
    aside: What the week leaves on you.
    art: lynchian/town-mailbox.svg
    sections:
      - heading: Conditions
        text:
          - >
            A hurt that lasts, in body or mind, is a **Condition**. You have one slot for each
            **Severity**, and a weapon's harm is the Severity that it deals. Write the Condition in
            that slot, with the number of the session.
          - >
            If the slot is full, the hurt is worse than it looked: use the next free slot of a greater
            Severity. Never use a milder one. If there is none, you pass out.
          - house: >
              You come to in the next period. A nameless opponent drops at {extras} harm or worse.
              Anyone with a name has five slots. A new Condition gives you Disadvantage on your next
              roll, and with {shaken} or more you have it on every roll.
          - show: conditions
      - heading: Ending a session
        text:
          - >
            Take {xp.milestone} XP for being there, {xp.milestone} more if anybody found a Clue, and
            {xp.milestone} more if you took a Condition.
          - >
            Then heal, by the table of Conditions. Start with the mildest, and move each one step at
            most. One that would move into a full slot stays where it is.
          - show: healing
      - heading: Spending XP
        text:
          - >
            Spend it whenever you like. On one roll, Advantage is bought first, then one reroll, and
            then one {point}.
          - show: purchases
          - house: >
              A new Occupation moves your {best} to its Attribute, which gives up its old rating in
              trade. Exchange your old Occupation's Skills for as many of the new.

  - title: The Week
    aside: Time, Clues, and the three questions.
    art: lynchian/town-telephone.svg
    sections:
      - heading: Periods
        text:
          - A session covers about a week, and each day has six **periods**.
          - show: periods
          - >
            Whatever takes time uses up the rest of the period. Whatever works once a day is ready again
            in the Early Morning. A night's sleep is {sleep} periods.
          - house: >
              Sleep counts the Late Night and the Early Morning. Whoever has not slept {sleep} periods from
              one dawn to the next takes a Slight Condition. You start the week rested.
      - heading: A day
        text:
          - house: >
              Each period has a **leader**, who makes its rolls. The lead passes left, even from a lost
              period, and skips a seat at dawn. Anyone may go along on a **visit** and talk. Once a day
              one of them may help, and whoever has not rolled today has first claim. The table is ours too.
          - show: day
          - house: >
              Each case has its **trouble**, which comes at the dawns marked on The week. A missed
              theory, a late night or talk **stirs** it, and it comes one extra time at the next dawn.
              Each time, the leader must Oppose Danger. On {partial} they take its harm, or lose the
              Morning if it is not lost yet. On {miss}, both.
      - heading: Finding Clues
        text:
          - house: >
              The people and places of a case are its **subjects**. To Study or Read one takes the
              visit, and on {hit} you get all the Clues that it has. Study the Other with Weird.
          - house: >
              A **barred** subject must first be reached with Overcome or Convince Someone. On {full},
              go on with the visit. On {partial} you are in, but either the visit is used up or you pay:
              a Slight Condition to Overcome, or stirring the trouble to Convince.
          - house: >
              Clues are shared. Show a suspect what breaks a sentence of their statement, and they must
              explain and give up a Clue that you lack. That takes no roll, whatever the visit's own roll
              was, and spent Clues serve.
      - heading: Answering
        text:
          - house: >
              Each Evening the leader may try one theory. Connect the Dots with {fewest} to {theory} Clues that
              bear on one question. On {hit} they are spent: you can read them, but never add them
              again. The referee corrects your theory, and gives the answer. On {miss} you cannot try that
              question until you find a Clue, or have let an Evening pass.
          - house: >
              The last question is whose hand did it. Once the others are answered, anyone may try it at
              the end of any period. Before you first roll for it, write down a name,
              and the sentence that hides the deed. A wrong name loses the case.
      - heading: The showdown
        text:
          - house: >
              With {hit} and the right name, you face the culprit. Answer the two questions that the
              referee read out when you first held a pair. Then take turns at three rolls, from the
              leader's left and with no help, and win with {showdown} hits.
          - show: showdown

  - title: The Referee
    aside: How to be a town.
    art: lynchian/town-house.svg
    sections:
      - heading: Running a case
        text:
          - A dealt kit comes with a dossier. These are its own words, and all that it asks of you.
          - show: refereeing
      - heading: Writing your own
        text:
          - steps:
              - Take something ordinary that the town is proud of, and make one thing about it impossible.
              - Have one person commit one crime, for a human reason. Have another explain it away.
              - "Ask three questions: what was really going on, why it is being hidden, and whose hand did it."
              - >
                List ten subjects, and bar four. Give each a truth, a half-truth that points the right way
                but stops short, and an unfortunate truth that costs the investigators something.
              - Write three Clues for each of the first two questions, and at least four for the last. Give each to a subject.
              - Give the Other one shape, and {days} omens, each nearer than the last.
      - heading: Being strange
        text:
          - >
            Say the impossible thing in the voice you use for the weather. Let the townspeople be used
            to it. Bring one detail back three times. Let a silence run a little long.
          - >
            Keep the strangeness out of the evidence. The Other may know who did it, but it does not do
            the deed, move a clock or alter a receipt.
          - Before you start, read out the content note, and ask what anyone would like left out.

  - title: The Odds
    aside: In percent, by what you add to the dice.
    sections:
      - heading: Any Move
        text:
          - show: chances
      - heading: What XP adds to a plain roll
        text:
          - >
            A reroll is counted as used on a miss. A Skill adds its gain once a day. For a swap or a new
            Occupation, compare the columns of your old rating and your new one, above.
          - show: gains
      - heading: Finding {deciding} subjects' Clues within the week
        text:
          - That is the most that a proof takes. These are the whole table's tries to Study or Read, on plain dice, with no XP spent.
          - show: pace
