# The words of the kit's pages and of a shop's. A slot is an amount from the rules.

masthead: Sealed Three
lead: >
  Three of fourteen people did it, and you will seal their cards in an envelope without looking.
  Every {verify} clues clear one of the rest. Clear as many as you can in {scenes} scenes, write down
  how it went, and name the three.
guide:
  Set up:
    - >
      Make the cards and the envelope. Shuffle the fourteen Truth cards face down, and seal three
      unseen. Stack the other {clearable} face down. Shuffle the {clues} Clue cards into a stack of
      their own. Neither stack is shuffled again. If the portraits show through your paper, use the
      face cards and Jokers of an ordinary deck; the Roster says who is who.
    - >
      Choose an investigator. On the Tracks page, put a coin on 0 Pressure, one on 0 Fatigue and one
      on your trait. Call one die blue and the other gold.
  Spend a scene:
    - >
      Cross off a scene, and choose one thing to do with it: a whole investigation, a Rest or an
      Obligation. Write a line or two in the Journal.
    - >
      A Rest takes off {rest.fatigue} fatigue and {rest.pressure} pressure, and readies your trait.
      An Obligation takes off {obligation.fatigue} fatigue and {obligation.pressure} pressure; roll
      on the Roster page for what it is. You may repeat either. No track goes below 0.
  Investigate:
    - >
      Roll both dice. The gold one only says where you go, on the Roster page†. The blue one is your
      Inspect roll: look it up under your Pressure coin, and follow the flowchart from there.
    - >
      Every stage after Inspect is one check. You move on even if you fail. Only Acquire gives
      clues, and Escape never takes them away.
  Make a check:
    - >
      Say what you do, and choose the attribute that fits. Any will do, if you can tell it that way.
      Roll both dice, and add the bonus under your Fatigue coin. Pay the result's cost at once.
    - >
      Before a roll you may spend your trait, for +{trait}. Take its coin off until you Rest.
    - >
      A threat comes from Inspect, or from an Acquire that is not clean. It lasts until you make
      one Escape check, even if it came from both.
  Verify:
    - >
      Draw clues face up into a row, and make up answers to their questions. Blame nobody yet:
      anyone may be cleared next.
    - >
      At any time, for no scene, discard the {verify} oldest clues and turn up the top Truth card.
      That person is innocent. Tick them on the Roster, and write how those clues prove it. Rank and
      suit do not matter.
  Name the three:
    - >
      The case ends after scene {scenes}, or when you have cleared {clearable}†. It also ends if
      pressure reaches {limit}: finish that investigation, and take no more scenes.
    - >
      Verify with the clues that you have left. Name three uncleared people, once, in any order, and
      open the envelope. Three right is solved, two is partial, and fewer goes cold†. Write what
      each of them did.
candor: >
  This is a game of managing time and strength, and of writing. What a clue says never points to
  anybody, and you cannot choose whom to clear. The clues are there for you to explain. For an
  easier or a harder case, change the number of scenes†.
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

store:
  players: One player
  needs: Two dice, three coins, a pencil and scissors. Glue, if the cards fold.
  contents: >
    All the rules, 14 portrait cards and 40 clue cards to cut out, an envelope, three investigators
    and a journal. You seal the culprits yourself, so it can be played again.
  grades:
    walk-in: {note: "{scenes} scenes. Careful play solves {odds.advice}.", playing_time: 45–90 minutes}
    referred: {note: "{scenes} scenes. Careful play solves {odds.advice}.", playing_time: 45–90 minutes}
    by-name: {note: "{scenes} scenes. Careful play solves {odds.advice}.", playing_time: 40–75 minutes}
  hints:
    - Rest whenever fatigue is {rest_from} or more, before it starts to take from your rolls.
    - Otherwise take an Obligation at {obligation_from} pressure or more. Always investigate in the last scene.
    - Spend the trait on Acquire. It takes {enough} clues to clear everybody who can be cleared.
  answer: Only the envelope knows. The customer shuffles, and seals three cards unseen.
  headline: Three of them did it.
  promise: A mystery of cards and a journal, for one. You seal the answer yourself, and never see it.
  invitation: Ask to try one. It takes five minutes.
  art: belfry.svg
  demo_title: The Prize Marrow
  demo_needs: >
    Keep two dice and the demo sheet at the counter, with the ace to 5 of any suit from an ordinary
    deck of cards.
  demo_brief: >
    On the morning of the village show, the vicar's sixty-pound marrow is found hollowed out, with a
    candle in it. Five people had been in the tent. One of them is under that card. You have three
    rolls before the judging.
  demo_lists:
    Who was in the tent:
      Ace: The judge, who has seen enough marrows.
      Two: The runner-up, eleven years running.
      Three: The tea lady, who is serving a great deal of soup.
      Four: The bandmaster, who carves a little.
      Five: The vicar, who is taking it very well.
    Roll two dice, and add your Insight:
      "{total.clean} or more": Take {clues.clean} clues.
      "{total.cost} or more": Take {clues.cost} clues.
      Less: Take {clues.failure} clue.
      Insight: Yours is {strongest}. Every {verify} clues turn up a card, and that person is innocent.
  script:
    - at: "0:00"
      heading: Seal the answer
      say: One of these five did it. Shuffle them, and slide one under the sheet. Don't look.
      do: Hand over the five cards and the demo sheet. Read its first paragraph aloud.
    - at: "0:45"
      heading: Search the tent
      say: Tell me where you look. Now roll, and add {strongest}. You always find something.
      do: Count their clues on your fingers. Ask what the first one is, and agree with it.
    - at: "1:30"
      heading: Clear somebody
      say: Every {verify} clues turn up a card. That one is innocent. How do your clues prove it?
      do: Let them roll again if they are short. Wait for their story; that is the game.
    - at: "2:30"
      heading: Run out of time
      say: In a pack, bad rolls tire you and draw attention. Resting helps, but it uses up the clock.
      do: Let them finish their three rolls, and turn up what they have earned.
    - at: "3:30"
      heading: Accuse
      say: Name one of those who are left, and tell me why they did it. Now look.
      do: Have them turn over the hidden card.
    - at: "4:15"
      heading: Close the sale
      say: A pack has fourteen people, three culprits and forty clues. Pick the story you like.
      do: Fan out three packs, and let them read the labels.
  questions:
    Do I need a rulebook?: No. One page in the pack teaches the game.
    Is it a logic puzzle?: No. You manage time and strength, and make up the story from the clues.
    Can I win?: Yes. The printed advice solves {odds.advice} of {scenes}-scene cases.
    Can I play it twice?: Yes. Shuffle again, and three others did it.
