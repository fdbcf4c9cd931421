title: The Bottom Drawer
aside: For when you don't know what happens next.
art: central-avenue.svg
sections:
  - heading: Somebody to ask
    text:
      - >
        Nothing in this chapter is a rule. Roll when you want an idea, and change whatever doesn't
        fit. A dealt kit draws on these same tables.
      - When you have run out of doors, roll on the table for your type of case.
      - table: {title: "{name}", of: sources, columns: {die: die, Try asking: text}}
  - heading: How a roll goes
    wide: true
    text:
      - table:
          title: "{name}"
          of: results
          columns: {die: die, Natural 6: text, Pass: text, Fail: text, Natural 1: text}
  - heading: Tells
    wide: true
    text:
      - How the crime's Nature shows, once you have some paper in your hands. Take either.
      - table: {of: tells, columns: {Nature: label, One sign: text, Another: text}}
  - heading: Suspicion
    text:
      - table: {of: suspicion, columns: {die: die, How they spot your Tail: text}}
  - heading: False targets
    text:
      - table: {of: false_tips, columns: {die: die, What was behind the bad tip: text}}
  - heading: Heat, in person
    text:
      - table: {title: "{name}", of: heat_scenes, columns: {die: die, How you find out: text}}
  - heading: When the Clock fires
    text:
      - table: {title: "{name}", of: fires, columns: {die: die, How the Variable comes: text}}
  - heading: Rooms
    text:
      - table: {title: "{name}", of: rooms, columns: {die: die, Where the subject sees you: text}}
  - heading: Voices
    text:
      - table: {title: "{name}", of: voices, columns: {die: die, How the subject begins: text}}
  - heading: Tests of the Code
    text:
      - table: {of: temptations, columns: {die: die, What crossing it would take: text}}
  - heading: Field notes
    text:
      - table: {of: field_notes, columns: {die: die, A line for the log: text}}
  - heading: Credits
    text:
      - >
        This book adapts the rules of the solo game *LA Dick*. Its rules, numbers and terms come
        from that game. The sentences, tables of ideas, example and house rules are our own.
        Casepress is not affiliated with its makers, and they have not endorsed it.
      - >
        Streets, districts and public bodies may be real. The people and firms are invented. The
        type is Source Serif, Oswald, Limelight and Courier Prime, under the SIL Open Font License.
