title: Dealt Kits
aside: When the press rolls the case for you.
art: the-valley.svg
sections:
  - heading: What a kit is
    text:
      - >
        Casepress can roll a case, write its story and seal its secrets, so that you come to it
        knowing nothing. The rules are the ones in this book. The kit has done their arithmetic for
        your investigator: each box of a ladder shows the bare die that you need.
      - >
        A kit also holds a mystery. The dice decide whether your File stands up. Which of the
        suspects did it is for you to reason out, and the evidence is always enough.
      - >
        Where a kit's page and this book seem to differ, follow the kit. It knows things about the
        case that you don't.
  - heading: By hand, and dealt
    wide: true
    text:
      - table:
          columns: {Rule: label, Rolled by hand: text, Dealt: text}
          rows:
            - - Doors
              - You invent them, and rate them.
              - >
                They are named and rated, and tagged for edges and sore spots. You may add your own,
                which are {doors.invented.lean.rating} and never targets.†
            - - Targets
              - You write them, and play fair.
              - One door of each verb is a target. Your first pass there tells you so. The subject is never a door.
            - - Secrets
              - You know the complication, and roll the rest when it comes.
              - The complication, the angle, the Variable and the Family's news are rolled ahead and sealed.
            - - Hard Facts
              - You say what each one is.
              - Each opens an exhibit. The first {facts_to_sit_down} settle who did it.†
            - - A bad tip
              - After a natural 1 on the Cold Read, you know that the door is wrong.
              - The door is sometimes right. Your first action there, with no roll, shows which.†
            - - Lost doors
              - You invent a new way to the target.
              - Each target has a spare door, sealed until it is needed.
            - - Confronting
              - There is nobody to catch out.
              - >
                From Stage {pace.tail_stage}, once a session and for no action, set an exhibit
                against a suspect's statement.† If it shows a lie: {results.catch} If not:
                {results.miss}
            - - The end
              - The close is the end.
              - You write an accusation first, and afterward open the solution.†
            - - A career
              - You carry the numbers over.
              - The same sheet serves. Dealt and hand-rolled cases may share a log.
