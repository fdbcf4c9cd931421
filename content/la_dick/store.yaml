# What a shop prints besides the cases: the shelf label, the table sign and the demonstration.

genre: A detective case in postwar Los Angeles
players: One player
needs: One six-sided die, a pencil with an eraser, and a coin.
contents: >
  The whole case, and all the rules: a detective, a desk, a casebook, eight exhibits and four sealed
  envelopes. Nothing to download, and no screen.
grades:
  walk-in: {note: "The easiest of three: three suspects, one liar.", playing_time: 60–90 minutes}
  referred: {note: "The middle of three: four suspects, all lying.", playing_time: 75–120 minutes}
  by-name: {note: "The hardest of three: five suspects, all lying.", playing_time: 90–150 minutes}

headline: Somebody is lying.
promise: A whole detective case in one pack, for one player and one die. No two packs are alike.
invitation: Ask to try one. It takes five minutes.
art: downtown.svg

# The demonstration is a little case of its own, so that it opens no pack. It names nobody.
demo:
  title: The Tip Jar
  needs: Keep a die and the demo sheet, The Tip Jar, at the counter. Fold its foot under, on the dotted line.
  brief: >
    The band at the Blue Heron plays for tips. On Saturday the jar held $212 when they went off for
    their break, at 10:30. When they came back at 10:45 it held a button. Three people had a key to
    the bandstand door. The piano player has eleven dollars left in the world, and he puts ten of
    them on your desk.
  lists:
    Pick a door, and roll the die:
      WALK: The alley behind the kitchen. You need 3 or more.
      LEAN: The hatcheck girl, who misses nothing. You need 4 or more.
      PULL: The night patrol’s carbons. You need 2 or more.
    What they told you:
      The cook: “I was out front at the mailbox from 10:25 to ten of eleven, having a smoke.”
      The waiter: “I never left the wine cellar until eleven. I was counting bottles.”
      The doorman: “I was across the street for the whole break, changing a lady’s tire.”
  exhibit:
    form: log
    head: Merchants’ Night Patrol
    subhead: Saturday, post outside the Blue Heron
    rows:
      "10:25": Cook comes out. Sits by the mailbox and smokes.
      "10:28": Doorman crosses the street and jacks up a Packard.
      "10:35": Look down the sidewalk grating. Wine cellar empty.
      "10:50": Cook and doorman go in together. Both in sight throughout.
    signed: Patrolman No. 9
  script:
    - at: "0:00"
      heading: Hire them
      say: You’re a private detective in Los Angeles, just after the war, and this just walked in.
      do: Read the demo sheet’s first paragraph aloud. Hand it over, with its foot folded under.
    - at: "0:45"
      heading: Knock on a door
      say: >
        You can WALK a place, LEAN on a person or PULL a record. The number you need is already
        worked out. Which will it be?
      do: Give them the die, and let them choose and roll.
    - at: "1:30"
      heading: Pay for a miss
      say: >
        Miss, and somebody notices you asking. That’s Heat. In a real case it piles up, and a clock
        is running, too.
      do: If they missed, let them try any door until they pass. If they passed, say it anyway.
    - at: "2:15"
      heading: Turn up an exhibit
      say: >
        A pass is a Hard Fact, and every Hard Fact gets you an exhibit. The dice decide what the
        truth costs you. They never decide what it is.
      do: Have them read what the three suspects said. Then let them unfold the foot of the sheet.
    - at: "3:00"
      heading: Let them catch the liar
      say: Records don’t lie. People do. Who took the money?
      do: >
        Wait. It was the waiter, who says he never left a cellar that was empty.
        If they are stuck, ask where each suspect was at 10:35.
    - at: "4:15"
      heading: Close the sale
      say: >
        That was one exhibit. A pack has eight, with a real crime, and a last scene across a desk
        from whoever covered it up. Pick the story you like.
      do: Fan out three packs, and let them read the labels.
  questions:
    Do I need a rulebook?: No. One page in the pack teaches the game.
    Is there a die in the bag?: No. You need your own, and a pencil and a coin.
    Can two of us play?: Yes. Share the detective, and argue about the suspects.
    Can it really be solved?: Yes. The exhibits leave exactly one suspect, and the shop has hints.
    Can I play it twice?: Not the same case. Every pack is a different one.
