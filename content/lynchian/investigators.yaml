# Ready-made investigators. A kit has them all.
investigators:
  - name: Wanda Okerlund
    occupation: Deputy
    persona: Mourner
    weak: Presence
    about: Her brother walked into the trees in 1951. She leaves the cruiser's other door unlocked.
    carries: A revolver (Major), a flashlight, his mitten.
  - name: Lyman Achterberg
    occupation: Federal Agent
    persona: Stranger
    weak: Grit
    about: He came to inspect a mailbox. The motel had been holding his room for six years.
    carries: A pistol (Major), envelopes, a plum.
  - name: Odalys Quintero
    occupation: Diner Cook
    persona: Hothead
    weak: Weird
    about: She starts your order before you come in, and takes it hard if you change your mind.
    carries: A skillet (Minor), a thermos, truck keys.
  - name: Thaddeus Merriweather
    occupation: Night Nurse
    persona: Good Neighbor
    weak: Grit
    about: Nine patients have told him the same last words. He is waiting to learn who Doris is.
    carries: Bandages, smelling salts, a casserole.
  - name: Sumiko Iwasaki
    occupation: Radio Mender
    persona: Dreamer
    weak: Presence
    about: She keeps one set unplugged, under a cloth, and turns it down when customers call.
    carries: A wrench (Minor), earphones, fuses.
  - name: Casimir Yablonsky
    occupation: Reporter
    persona: Insomniac
    weak: Focus
    about: He has not slept since he proofread his own obituary. It had two errors.
    carries: A camera, a notebook, peppermints.
