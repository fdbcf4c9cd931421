# The ready-made team. A kit has them all.
investigators:
  - name: Imogen Voss
    calling: Former claims adjuster
    about: You once denied a claim on a house that wasn't there. It sends you a card every year.
    attributes: {Intelligence: 3, Wits: 2, Resolve: 3, Strength: 1, Dexterity: 2, Stamina: 2, Presence: 2, Manipulation: 3, Composure: 3}
    skills: {Academics: 2, Computers: 1, Investigation: 3, Politics: 4, Empathy: 1, Persuasion: 2}
    specialty: [Investigation, paperwork]
  - name: Teo Okafor
    calling: Night paramedic, on leave
    about: You took a pulse for a full minute before you noticed that it belonged to the bench.
    attributes: {Intelligence: 2, Wits: 3, Resolve: 2, Strength: 3, Dexterity: 2, Stamina: 3, Presence: 2, Manipulation: 1, Composure: 3}
    skills: {Investigation: 1, Medicine: 4, Science: 1, Athletics: 2, Empathy: 3, Streetwise: 2}
    specialty: [Empathy, the frightened]
  - name: Ruth Amsel
    calling: Retired shop teacher
    about: You measure everything twice. In this town you have learned to write down both answers.
    attributes: {Intelligence: 3, Wits: 2, Resolve: 3, Strength: 2, Dexterity: 3, Stamina: 2, Presence: 2, Manipulation: 1, Composure: 3}
    skills: {Crafts: 4, Investigation: 2, Science: 3, Larceny: 1, Survival: 1, Socialize: 2}
    specialty: [Science, machinery]
  - name: Wen Calloway
    calling: Overnight radio host
    about: People call you at three with what they've seen. Some of the calls come the night before.
    attributes: {Intelligence: 2, Wits: 3, Resolve: 2, Strength: 1, Dexterity: 2, Stamina: 2, Presence: 3, Manipulation: 3, Composure: 3}
    skills: {Computers: 3, Occult: 4, Stealth: 2, Persuasion: 1, Socialize: 2, Streetwise: 1}
    specialty: [Socialize, night workers]
