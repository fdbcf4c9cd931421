# A slot is an amount from the rules. `show` names a table or list that the rules work out.

title: "Sealed Three: The Rules"
blanks_title: "Sealed Three: Blanks"
motto: Fourteen people. One envelope.
blurb: >
  A mystery for one player, with a deck of cards, two dice and a journal. You seal the answer
  yourself, and spend the evening writing your way toward it.
cover_plot: horror
obligations:
  - Your bond needs something that you can hardly spare. What is it?
  - A debt falls due. How do you put it off?
  - The work that really pays you cannot wait. What do you neglect?
  - You are expected at a meal. Who asks about the case?
  - Somebody from your background turns up. What do they remember?
  - You made a promise before all this began. Keep it, badly.
chapters:
  - title: Before the Case
    aside: Two stacks and an envelope.
    art: sealed_three/pier.svg
    sections:
      - heading: What you do
        text:
          - >
            Something has been done that took three people. Fourteen could have been among them. You
            put three of their cards in an envelope, unseen, and nothing that happens afterward will
            change what is in it.
          - >
            Then you go looking for clues, and trade them for the names of the innocent. Looking wears
            you out and draws attention. Recovering takes time, and you have {scenes} scenes.
          - sidebar:
              - What kind of game this is
              - >
                It is about spending time and strength well, and about writing. What a clue says never
                identifies anybody. You learn who is innocent from the cards, and it is for you to say
                how the evidence showed it.
      - heading: What you need
        text:
          - points:
              - Two six-sided dice that you can tell apart. We call them **blue** and **gold**.
              - A pencil, three coins and something to write in.
              - A dealt kit, or the blanks. An ordinary deck with both Jokers will do for the cards.
          - >
            Where the original game is silent, this book decides. What we have added is marked
            **House rule**, or with a dagger (†) on the sheets. Play it like any other rule.
      - heading: The two stacks
        text:
          - >
            The Kings, Queens, Jacks and Jokers are the fourteen **Truth** cards. Each is a person. The
            Jokers are odder company than the rest, but no rule treats them differently. The other
            {clues} cards, ace to 10, are the **Clues**.
          - house: >
              A **roster**, which you may always read, says who each Truth card is. One Joker is the
              sun and the other the moon; mark them if yours look alike.
      - heading: Your investigator
        text:
          - >
            Give yourself a **genre**, a **background** and a **bond** with somebody. These are for the
            story, and change no roll. Add a **trait**, which is the thing that you fall back on.
          - >
            You have three attributes. Make one of them {strongest}, and the others {others}.
          - points:
              - "**Power** lifts, chases and outlasts."
              - "**Insight** notices, and feels when a thing is wrong."
              - "**Method** plans ahead, and brings the right tool."
      - heading: Setting up
        text:
          - steps:
              - Shuffle the Truth cards face down. Seal three in the envelope without looking.
              - Stack the other {clearable} face down.
              - Shuffle the Clues, and stack them face down. Neither stack is shuffled again.
              - Put **fatigue** and **pressure** at 0. Your trait is ready.
  - title: Scenes
    aside: Investigate, Rest, or keep an Obligation.
    art: sealed_three/belfry.svg
    sections:
      - heading: Inspect
        text:
          - >
            One whole investigation is one scene. It opens with **Inspect**: roll the blue die and add
            **danger**, which is 1 for every full {danger_step} pressure. Inspect is not a check. It
            costs nothing, and takes no attribute or trait.
          - points:
              - "**{inspect.locate}.** You are in unnoticed. Begin at Locate."
              - "**{inspect.infiltrate}.** Begin at Infiltrate."
              - "**{inspect.threat}.** Begin at Infiltrate, under a **threat**."
          - This table counts the danger for you. Read the blue die alone.
          - show: inspections
          - house: Roll the gold die with it, to choose among six places. That changes only the story.
      - heading: The stages
        text:
          - Each stage is one check, and you go on to the next whatever you roll.
          - steps:
              - "**Infiltrate.** Get past whatever keeps you out."
              - "**Locate.** Find where the evidence is."
              - "**Acquire.** Draw clues. Unless the check is clean, you are now under a threat."
              - "**Escape,** only under a threat. Any result ends it, and you keep your clues."
      - heading: Checks
        text:
          - >
            Say what you do, and choose any attribute that your telling supports. Roll both dice and add
            it. Pay the cost at once. The clues are for Acquire only.
          - show: results
          - >
            Every full {fatigue_step} fatigue takes 1 from each attribute, down to 0. Fatigue has no
            limit. Before rolling you may spend your **trait**, which adds {trait} however tired you are.
            It stays spent until you Rest.
          - show: penalties
      - heading: Recovering
        text:
          - >
            Between investigations you may spend a scene on either of these, as often as you like.
            Neither track goes below 0.
          - points:
              - "**Rest.** Lose {rest.fatigue} fatigue and {rest.pressure} pressure. Your trait is ready. Write about where you stop."
              - "**Obligation.** Lose {obligation.fatigue} fatigue and {obligation.pressure} pressure. Write about the life that you have been neglecting."
          - house: Roll for the Obligation. A kit has six of its own. If an Obligation or a place repeats, you may choose another.
          - show: obligations
      - heading: Verifying
        text:
          - >
            Keep your clues face up, in the order drawn. At any time, and for no scene, discard the
            {verify} oldest and turn up the top Truth card. That person is **cleared**. Rank and suit do
            not matter, and you cannot choose whom. No card says how those clues clear that person:
            invent the link, and write it down.
  - title: The End of the Case
    aside: And the next one.
    art: sealed_three/citadel.svg
    sections:
      - heading: The theory
        text:
          - >
            The case ends after scene {scenes}. It ends sooner if pressure reaches {limit}: finish that
            investigation, and take no recovery afterward.
          - house: It also ends when you have cleared {clearable}. So the Clue stack never runs out.
          - >
            Verify with the clues that you have left; an odd one is only something to write about. Then
            name three people whom you have not cleared, in any order. You get one try. Open the envelope.
          - house: Three right, and the case is **solved**. Two is **partial**. With fewer it goes **cold**.
          - house: For another case, reshuffle both stacks, put both tracks at 0 and ready your trait.
      - heading: The showdown
        text:
          - house: >
              The first card out of the envelope is the **ringleader**, who makes a stand. Answer with one
              last check. Fatigue and a ready trait count as usual. Add {showdown.solved} if the case is solved, and take
              off {showdown.cold} if it is cold. The total chooses one of three endings, and never changes the verdict.
          - A kit has a showdown of its own, with its own word for the ringleader, and a closing passage for each of the fourteen. The blanks have a showdown that suits any premise.
      - heading: An example
        text:
          - >
            Bridie's Power is 2. She has 2 fatigue and 4 pressure, and goes out to the drowned tower. Her
            blue die is 2, and danger makes it 3, so she begins at Locate.
          - >
            She heaves up the trapdoor, and rolls 5. With Power that is 7, at a cost. Now she has 3 fatigue
            and 5 pressure, and her Power counts as 1. For Acquire she spends her trait, and rolls 7. That
            makes 10: clean, with three clues and no threat. The scene is over.
          - >
            She discards a wedding ring and some candle wax, and turns up the vicar. "Whoever tied that
            ring climbed ninety steps," she writes. "He cannot manage the pulpit."
      - heading: A premise of your own
        text:
          - house: Each kit is dealt from a premise in one genre. To write your own on the blanks, follow these steps.
          - steps:
              - Think of a deed that took three, and a reason for haste.
              - List fourteen people who had the chance. Give each a habit, and nobody a better motive than the rest.
              - Name six places, each with something that could go wrong there.
              - >
                Invent clues as you draw them. A spade is a trace, a heart a voice, a diamond a paper and a
                club a thing. Never let one point to a person who might yet be cleared.
  - title: The Odds
    aside: Worked out exactly.
    art: sealed_three/starship.svg
    sections:
      - heading: Advice
        text:
          - This is the careful play of the tables. Always use your strongest attribute, and choose your scenes like this.
          - show: advice
          - >
            That solves {odds.advice} of cases. The best possible play solves {odds.best}, and a player who
            never takes a Rest or an Obligation solves {odds.headlong}.
      - heading: Harder and easier
        text:
          - house: >
              Change the number of scenes. A walk-in kit has {scenes.walk_in}, a referred kit
              {scenes.referred} and a by-name kit {scenes.by_name}. These are the chances of naming all three.
          - show: lengths
      - heading: Checks
        text:
          - show: checks
          - That is what the two dice must show, for each bonus.
      - heading: Theories
        text:
          - >
            Any three uncleared people are as good a guess as any others. The last column is how often
            a case of {scenes} scenes ends on that row, if you take the advice.
          - show: theories
