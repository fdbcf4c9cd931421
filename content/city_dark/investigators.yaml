# Ready-made detectives. A kit has the one asked for, and the next as partner.
investigators:
  - name: Ines Varrow
    sketch: >
      Eleven years on the night desk, and never a form filed late. You keep your mother's books in
      the oven, since you never cook.
    background: heir
    stats: {Professionalism: 4, Physique: 2, Phantasm: 4}
    anti_stats: {}
    spells: [Ghost-Step, Healing Whispers, Mark of Omen, Principles for Sale]
  - name: Tobias Krell
    sketch: >
      You are large, underslept and owed a favor in every lunchroom on the tram line. You have been
      a sergeant twice.
    background: reporter
    stats: {Professionalism: 2, Physique: 4, Phantasm: 3}
    anti_stats: {Burnout: 1}
    spells: [City-Veins, Face-Thief]
  - name: Odile Marchpane
    sketch: >
      You transferred up from the morgue because the living never put anything back where they found
      it. You check your own door three times.
    background: examiner
    stats: {Professionalism: 5, Physique: 2, Phantasm: 2}
    anti_stats: {Neurosis: 1}
    spells: [City-Veins]
  - name: Casimir Oyelle
    sketch: >
      Your thesis was withdrawn when it began to answer its examiners. The Department took you
      without asking. Cats cross the street to look at you.
    background: researcher
    stats: {Professionalism: 2, Physique: 2, Phantasm: 5}
    anti_stats: {Stain: 1}
    spells: [Warding Lock, Bystanders, Butterfly Dream, Whisper in the Dark]
