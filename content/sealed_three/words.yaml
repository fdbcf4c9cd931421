# The words of the kit's pages and of a shop's. A slot is an amount from the rules.

masthead: Sealed Three
lead: >
  Three of fourteen people did it. You seal their cards away, unseen. Every {verify} clues clear one of the
  rest. Clear all you can in {scenes} scenes, write the story, and name the three.
guide:
  Set up:
    - >
      Shuffle the fourteen Truth cards face down, and seal three in the envelope unseen. Stack the
      other {clearable} face down. Shuffle the {clues} Clue cards into a stack of their own. Neither
      stack is shuffled again.
    - >
      Choose an investigator. On the Tracks page, put a coin on 0 Pressure, one on 0 Fatigue and one
      on your trait. Call one die blue and the other gold.
  Spend a scene:
    - >
      Cross off a scene, and choose one thing to do with it: a whole investigation, a Rest or an
      Obligation. Tick it in the Journal, and write what happens.
    - >
      A Rest takes off {rest.fatigue} fatigue and {rest.pressure} pressure, and readies your trait.
      An Obligation takes off {obligation.fatigue} fatigue and {obligation.pressure} pressure; roll
      on the Roster page for what it is. You may repeat either. No track goes below 0.
    - >
      To write a Rest, roll a die†. 1: What do you dream? 2: Who brings you food? 3: What keeps
      you awake? 4: Who is on your mind? 5: What do you see from your window? 6: Why not give up?
      If a Rest, an Obligation or a place repeats, you may choose another.
  Investigate:
    - >
      Roll both dice. The gold one only says where you go, on the Roster page†. The blue one is your
      Inspect roll: look it up under your Pressure coin. It starts you at Locate or at Infiltrate.
      “Threat” starts you at Infiltrate, already under a threat.
    - >
      Every stage after Inspect is one check. You move on even if you fail. Only Acquire gives
      clues, and Escape never takes them away.
  Make a check:
    - >
      Say what you do, and choose the attribute that fits. Any will do, if you can tell it that way.
      Roll both dice, and add only the bonus under your Fatigue coin, which includes the attribute.
      Pay the result's cost at once.
    - >
      Before a roll you may spend your trait, for +{trait}. Take its coin off until you Rest.
    - >
      A threat comes from Inspect, or from an Acquire that is not clean. It lasts until you make
      one Escape check, even if it came from both. The Roster says what the threat is at each place†.
  Verify:
    - >
      Draw clues face up into a row, and make up answers to their questions. If a clue is set
      somewhere else, you find it on the way home, or move it here. Name nobody yet.
    - >
      At any time, for no scene, discard the {verify} oldest clues and turn up the top Truth card.
      Rank and suit do not matter. That person {cleared}: tick them on the Roster.
    - >
      No card says how those clues clear that person. You invent the link, and write it down:
      “Warm ashes, but the tailor has no stove.”
  Name the three:
    - >
      The case ends after scene {scenes}, or when {clearable} people are cleared†, or when
      pressure reaches {limit}. Finish the investigation that you are in, and take no more scenes.
    - >
      Verify with the clues that you have left. Name three uncleared people, once, in any order, and
      turn to the showdown†, where you open the envelope. Three right is solved, two is partial, and
      fewer goes cold†.
candor: >
  This is a game of managing time and strength, and of writing. What a clue says never points to
  anybody, and you cannot choose whom to clear. You invent what the clues mean. For a
  harder case, stop some scenes early. For an easier one, add scenes on spare paper.
example: >
  Scene 4. Talked my way in, badly, and turned the place over. Found a small torn glove, and a note
  about a meeting at dawn. The glove would never fit the cook, and at dawn he had twenty people to
  feed. So it was not the cook. Left the back way, in a hurry.
advice:
  - At {rest_from} fatigue or more, Rest.
  - Otherwise, at {obligation_from} pressure or more, take an Obligation.
  - Otherwise investigate. In the last scene, investigate regardless.
  - Spend your trait on Acquire.
attributes:
  power: Lift it, chase it, or outlast it.
  insight: Notice it, or feel that it is wrong.
  method: Plan for it, and bring the right tool.
stages:
  infiltrate: Check. Who or what keeps you out?
  locate: Check. Where do you look, and why there?
  acquire: Check, and draw clues. Unless it is clean, there is a threat.
  escape: Check. Whatever you roll, the threat is over.
# These two are for a premise that has none of its own, and for the blanks.
verdict:
  cleared: is innocent
  disagreement: Where two disagree, one of them is still lying. Decide which.
  prompts:
    solved: You are believed, and all three must answer for it. How?
    partial: The one you missed gets off lightest. Who resents it?
    cold: Few believe you, and the three live it down. Who is still whispered about?
showdown:
  scene: >
    You send the same note to everyone whom you could not clear: come to the place where it was done,
    tonight, and come alone. You are there an hour early, with the evidence laid out in the order that
    you found it. There are steps outside. They stop, and confer, and come on.
  stand: >
    The ringleader looks over what you have laid out, and puts one piece straight. "That is most of it.
    But you have not asked what happens if it is undone. Go home, and say that you failed." The other
    two have moved between you and the door.
  answers:
    power: Walk to the door, and through whoever is in front of it. Who gives way?
    insight: One of the other two looks ready to confess. What do you say to that one?
    method: Think of a precaution that you could have taken. You took it. What was it?
  endings:
    clean: >
      The ringleader sits down, and tells it from the beginning. What can be put right is put right by
      morning. Write who thanks you, and who never will.
    cost: >
      They give in, on one condition, and you agree to it. The truth comes out with a piece missing.
      Write what you left out, and whom it protects.
    failure: >
      The light goes out, and there is a struggle. By the time that they give in and tell you, it is too
      late to put anything right. Write what was lost, and who blames you for it.
