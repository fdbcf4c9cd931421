# What a shop prints besides the cases: the shelf label, the table sign and the demonstration.

genre: A small town, a crime, and something behind it
players: 3–7 people
needs: One of them to referee. Three dice, pencils, and scissors.
contents: >
  The whole case, and all the rules: six investigators, a calendar, a pile of Clues, a dream, and a sealed
  dossier that the referee can run from after ten minutes.
grades:
  walk-in: {note: "The easiest of three: three suspects, all lying.", playing_time: About 3 hours}
  referred: {note: "The middle of three: four suspects, all lying.", playing_time: About 3 hours}
  by-name: {note: "The hardest of three: five suspects, all lying.", playing_time: About 3 hours}

headline: Such a nice town.
promise: One strange week in one pack, for a referee and friends. The town makes no sense. The crime does.
invitation: Ask to visit. It takes five minutes.
art: lynchian/town.svg

# The demonstration is a little case of its own, so that it opens no pack.
demo:
  title: The Last Slice
  needs: Keep three dice and the demo sheet at the counter. Fold the sheet’s foot under, on the dotted line.
  brief: >
    A slice of lemon pie has gone round in the case at the Lull Diner since 1946. It has never been
    ordered, and it has never spoiled. Last night at 9:15 the case stopped turning, and the plate was
    clean. Three people have keys. Since then, nobody in town has been able to finish a sentence they
  lists:
    "Study the pie case: roll two dice, and add 2":
      "{full}": The truth. The case has no motor. The town was turning, and the pie stood still.
      "{partial}": A half-truth. Something is the matter with the motor.
      "{miss}": An unfortunate truth. There is meringue on your own cuff.
    What they told you:
      The cook: '"I was in the bus shelter from nine to half past, watching the moths."'
      The waitress: '"I was under the dryer at the beauty shop from nine until ten."'
      The owner: '"I was on the bridge from ten past nine to twenty of ten, thinking."'
  exhibit:
    form: log
    head: Fire Lookout
    subhead: Last night, through the big glasses
    rows:
      "9:00": Cook sits down in bus shelter.
      "9:05": Beauty shop dark and empty. Stays so.
      "9:10": Owner on bridge, holding his hat.
      "9:30": Neither has moved. Nor have I.
    signed: Tower No. 2
  script:
    - at: "0:00"
      heading: Welcome them
      say: It's 1959, in a timber town called Lull. You look into things. I'm the town.
      do: Hand over the demo sheet, with its foot folded under. Read the first paragraph aloud, and stop dead.
    - at: "0:45"
      heading: Make a Move
      say: Tell me how you examine the pie case. That's a Move, so roll two dice and add your Reason, which is 2.
      do: Let them roll, and read out the line for their total.
    - at: "1:30"
      heading: Lend a hand
      say: Every roll tells you something, and a miss earns experience. With a friend's help you roll three dice and keep two.
      do: If they missed, help them, and let them roll until they get {hit}.
    - at: "2:15"
      heading: Turn up a Clue
      say: A hit earns a Clue. However odd the town gets, its paperwork is honest.
      do: Have them read what the three suspects said. Then let them unfold the foot of the sheet.
    - at: "3:00"
      heading: Let them catch the liar
      say: So who ate the pie?
      do: Wait. It was the waitress, who was not in the dark, empty beauty shop. If they are stuck, ask where each was at 9:15.
    - at: "4:15"
      heading: Close the sale
      say: That was one Clue. A pack has a pile of them, over {days} days, and every morning is a little worse.
      do: Fan out three packs, and let them read the labels.
  questions:
    Do I need a rulebook?: No. Two pages in the pack teach the game.
    Must the referee prepare?: Ten minutes of reading, and four sheets to cut up.
    Can it really be solved?: Yes. The Clues leave exactly one suspect.
    Is it frightening?: It is eerie, and never gory. Each label has a content note.
