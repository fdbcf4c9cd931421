# What every kit says. A slot is an amount from the rules; see lookups.amounts.

masthead: Remainder
office: Tolliver County Office of Remainders

guide:
  - heading: What this is
    text:
      - >
        In Tolliver, a case that is closed with a lie leaves something over: a small impossible
        thing that goes on happening. The county calls it a **remainder**, and keeps four people in
        the courthouse basement to find out what is true. You are those four. A remainder never
        tells you who did it. The paperwork does.
  - heading: Set up
    text:
      - >
        One of you is the **Storyteller**, who reads the dossier (key.pdf, or a starter pack's
        sealed pages), starting at **Running the case**, and keeps the sealed cards. The rest share out
        all four investigators. Lay out the board, and read the first page aloud. You need about ten d10s, a d6 and a pencil.
  - heading: Each interval
    text:
      - >
        **1. Choose a lead** on the board, and who will roll. The group gets one roll an interval.
        Only the board's Skills may be used, and nobody rolls again until all four have had a turn.
      - >
        **2. Play the scene.** Say what you try. If another Attribute suits it better, the
        Storyteller may allow that one.
      - >
        **3. Count your dice.** Start from your number on the board. Take {exhaustion} for each
        earlier roll of that Skill, by anyone. Add any Specialty, Condition and elements.
      - >
        **4. Roll.** Each {hit} or more is a success. A {ten} also rolls again, as often as it comes
        up. With no dice left, roll one **chance die**: only a {ten} succeeds, just once, and a 1 is a
        dramatic failure.
      - >
        **5. Take the result** from the tables, and mark the interval and the Skill. Even a failure
        finds a Clue.
  - heading: Clues and elements
    text:
      - >
        You always get the next Clue card in order, wherever you looked. Clue 1 is Exhibit 1, and so
        on. Read it aloud, ring one diamond for each **element** that it has, and tick any tag. Clues
        belong to the whole group.
      - >
        Before a roll, cross off elements for {element} die each. Draw on as many Clues as your
        **Clue limit**, taking any number of elements from each. An emptied Clue still counts at
        the end.
      - >
        You are a **Specialist** if you roll a Skill of {specialist} dots or more, or the Storyteller
        says your Specialty applies. A success then finds one more element.
  - heading: Tags
    text:
      - >
        What a Clue says is true, whatever its tag. The tag tells how well it would stand up.
      - >
        An **Incomplete** Clue is a copy of a copy. Its element helps you look for other Clues and
        nothing else. It does not count at the end.
      - >
        A **Tainted** Clue was badly come by. Each one that you hold cancels a success on every
        roll, and you cannot finish while you hold any. Spend its elements, at {tainted} dice each,
        and discard it after the roll that empties it. You may still read it.
  - heading: The suspects
    text:
      - >
        Talk to anyone at any time; it takes no roll and no interval. Their numbered **Statements**
        come with Clue {statements}. To confront a suspect, name a sentence and the exhibit that
        disproves it. Every liar has an excuse, and none confesses. Keep track on **Working it out**.
  - heading: Uncovering the Truth
    text:
      - >
        The case requires from 1 to {most_required} **usable** Clues, meaning those with no tag. Only
        the Storyteller knows how many. You may Uncover the Truth once, with no roll, whenever you hold
        a usable Clue and no Tainted one. After the last interval's roll you must, and if you cannot, the
        Goal fails.
      - >
        Spend your usable Clues. The Storyteller hands over whatever you have not seen, up to Exhibit
        {decides}, which decides the case. Reason it out, and write down your accusation. A wrong name
        fails the Goal. If you are right, you hear the number, and each Clue that you were short brings one **complication**.
      - >
        **Why hurry?** After intervals {stirs} the remainder **stirs**, and the Storyteller tells you how.
        If you begin interval {settles}, it **settles**: some of it stays in the town for good, however well you do.

modifiers:
  Your Attribute and Skill: "their dots"
  No dots in a Mental Skill: "{untrained_mental}"
  No dots in any other Skill: "{untrained}"
  Each earlier roll of this Skill: "{exhaustion}"
  Your Specialty applies: "{specialty}"
  Each element spent: "{element}"
  Each Tainted element spent: "{tainted}"
  You are Attuned: "{attuned}"
  You are Rattled: "{rattled}"

results:
  exceptional: [Exceptional, "{exceptional} or more", A usable Clue.]
  success: [Success, "1 to {unexceptional}", A usable Clue.]
  failure: [Failure, No successes, An Incomplete Clue.]
  dramatic_failure:
    - Dramatic failure
    - Chance die shows 1
    - >
      Nothing. Your newest untainted Clue becomes Tainted, with at least one element. If you have
      none, mark the board's false lead: Tainted, with one.

conditions:
  Attuned: For a moment the remainder seems to be waiting for you to catch up. Say what you notice.
  Rattled: You pushed where you should not have, and the remainder has followed you home. Say how you know.

complications:
  deniability: The culprit has a story that you cannot quite break.
  escape: The culprit has a way out of town, and it will work.
  hostage: The culprit has somebody in their power.
  legal: To press on, you must risk a charge yourselves.
  personal: To press on, you must risk a job or a friend.
  smokescreen: This was cover for something larger.

running:
  - >
    Read **How to play** first. For each roll, read out the lead's scene, and its second part at the
    first success there. Hand over the next Clue on anything but a dramatic failure, and say how it
    turns up: a photo, a printout, a thing left on a windshield. After Clue {cards}, invent a detail of
    the cover-up for the board. **Never add a fact about that evening.**

uncovering:
  - "Take the usable Clues. Hand over all that is left of Clues 1 to {decides}, and what comes with them, to read only."
  - Wait for a written accusation. If they are stuck, offer a hint. After a wrong name, skip step 3.
  - Reveal the number. Roll a d6 for each complication, rolling repeats again. Ask what they do about each, and let it cost them.
  - Read **What happened**, any Clues left, and an ending. A wrong name, or no Uncovering by the deadline, fails the Goal.
