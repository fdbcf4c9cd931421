# What a shop prints besides the cases: the shelf label, the table sign and the demonstration.

genre: "{genre} with cards and a journal"
players: One player
needs: Two dice, three coins, pencil, scissors and perhaps glue.
contents: >
  All the rules, 14 portrait cards and 40 clue cards to cut out, an envelope, three investigators,
  a journal and the endings. You seal the answer yourself, so it can be played again.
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
art: sealed_three/belfry.svg

demo:
  title: The Prize Marrow
  needs: >
    Keep two dice and the demo sheet at the counter, with the ace to 5 of any suit from an ordinary
    deck of cards.
  brief: >
    On the morning of the village show, the vicar's sixty-pound marrow is found hollowed out, with a
    candle in it. Five people had been in the tent. One of them is under that card. You have three
    rolls before the judging.
  lists:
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
      say: Every {verify} clues turn up a card. That one is innocent. Make up how your clues show it.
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
      say: A pack has fourteen people, three to find and forty clues. Pick the story you like.
      do: Fan out three packs, and let them read the labels.
  questions:
    Do I need a rulebook?: No. One page in the pack teaches the game.
    Is it a logic puzzle?: No. You manage time and strength, and make up the story from the clues.
    Can I win?: Yes. Careful play solves {odds.advice} of {scenes}-scene cases.
    Can I play it twice?: Yes. Shuffle again, and three others did it.
