title: A Case, Played
aside: The Man on the Steps.
art: bunker-hill.svg
sections:
  - heading: The setup
    text:
      - >
        **{example.who.name}** spent the war tracing cargoes for the {example.who.war_detail}. She is a
        {example.who.specialization}, with the quick attributes, a {example.who.items.0} and a
        {example.who.items.1}. Her vice is {example.who.vice}. Her Code is *I never spend a witness to save a
        case.*
      - >
        She rolls {example.faces.type} for the type: {example.card.type}. The crime is
        {example.card.nature} ({example.faces.nature}), a {example.card.scale} ({example.faces.scale}), with
        {example.card.wrinkle} ({example.faces.wrinkle}), on {example.card.territory}
        ({example.faces.territory}). The subject is {example.card.protection} ({example.faces.protection}), of
        {example.card.faction} ({example.faces.faction}), and will be {example.card.posture}
        ({example.faces.posture}). The complication is {example.card.complication}
        ({example.faces.complication}), the client a {example.card.client} ({example.faces.client}) and the
        Clock {example.card.clock} ({example.faces.clock}).
      - >
        So: Emil Sorrel, a piano tuner, is found at the foot of the Third Street steps. He is the third old man
        to fall there this winter, and a city editor wonders why they were all so pink. The subject is Harlan
        Voss, of Building and Safety.
      - >
        She seals her targets. The Person is the night operator of Angels Flight. The Place is the cellar of the
        Belvue Annex, which Voss condemned and then rented out. The Record is the gas company's meter book.
  - heading: The play
    wide: true
    text:
      - table:
          of: example
          columns: {When: label, "What happens, and the Desk afterward": text, Stage: number, Loose: number,
            Leads: number, Lev.: number, Heat: number, Clock: number}
