# Five ready-made investigators, one for each specialization. The first is the default.
# None has Source Credit, which asks a newcomer to choose a door before the first roll.
investigators:
  - name: Frank Arellano
    portrait: >-
      Sold burial insurance door to door before Anzio, and still takes his hat off
      before he ruins your afternoon.
    specialization: closer
    attributes: {EYE: 3, LEGS: 4, NERVE: 3, GUN: 4, FISTS: 5}
    war_detail: italy
    vice: grudge
    code: I never threaten anyone with what could happen to their family.
    items: [camera, coded-notebook]

  - name: Ruth Lindqvist
    portrait: >-
      An Army nurse who went through the camp gates with the first trucks. She looks
      at the floor of a room before the faces.
    specialization: reader
    attributes: {EYE: 2, LEGS: 3, NERVE: 4, GUN: 5, FISTS: 5}
    war_detail: liberator
    vice: drink
    code: I put nothing in a room that was not there when I came.
    items: [camera, coded-notebook]

  - name: Calvin Broussard
    portrait: >-
      Flew escort out of Ramitelli and came home to an offer of porter’s work. He can
      sit six hours in a parked Hudson.
    specialization: ghost
    attributes: {EYE: 4, LEGS: 3, NERVE: 4, GUN: 4, FISTS: 4}
    war_detail: air-corps
    vice: horses
    code: I never tell a dangerous man where somebody sleeps.
    items: [camera, press-card]

  - name: Grace Yamane
    portrait: >-
      Read captured mail for the OSS while her parents sat in Manzanar. She can read
      a carbon backward across a desk.
    specialization: filer
    attributes: {EYE: 3, LEGS: 3, NERVE: 3, GUN: 5, FISTS: 5}
    war_detail: oss
    vice: wrong-romance
    code: I do not sign my name to a thing I know is false.
    items: [coded-notebook, camera]

  - name: Sam Perlman
    portrait: >-
      Questioned deserters in Manila with a pot of coffee and no raised voice. His
      briefcase is heavy, and it hums.
    specialization: handler
    attributes: {EYE: 4, LEGS: 4, NERVE: 2, GUN: 5, FISTS: 4}
    war_detail: pacific-mp
    vice: wire
    code: I make no promise to a frightened person that I do not mean to keep.
    items: [press-card, camera]
