# What a short plot gets where it says nothing.
called: the mischief
called_among_adults: the crime
not_for_children: {content_note: Not written for children. A false accusation., homely: {age: 14}}
suspect: {age: 40, role: a familiar face}
relative: {age: 40, role: one of the family}
kin: [mum, mom, dad, aunt, auntie, uncle, grandma, grandpa, granny, gran, nana, grandad, cousin]
blamed: {age: 50, role: an old friend}
nameless: {sex: man, age: 58, role: the odd-job man}
endings:
  lesson: Plenty of other people at {scene} find that they need to say sorry too.
  case: The next time that you pass {scene}, people are making a great fuss of {victim.name}.

# They make up the numbers, under dealt names. One whose part is already taken comes last.
# Each could be in and out of a school, a club or a home.
extras:
  - {sex: woman, age: 61, role: a helpful neighbor, motive: Nobody has thanked her in eleven years.}
  - {sex: man, age: 34, role: the window cleaner, motive: He was told off for somebody else's mess.}
  - {sex: woman, age: 29, role: a frequent visitor, motive: She wanted to solve a mystery and be noticed.}
  - {sex: man, age: 52, role: the gardener, motive: He is tired of people trampling his flowers.}
  - {sex: woman, age: 45, role: the piano teacher, motive: She was longing for something to happen.}
  - {sex: man, age: 40, role: the delivery driver, motive: He can never say no to a dare.}

# Seven different heads for each pronoun, so that one is always free.
portraits:
  she: [[bob, beads], [bun, scarf], [curls, glasses], [braids], [bob, glasses, scarf], [curls, beret], [bun, glasses]]
  he: [[parted, necktie], [curls, bow-tie], [parted, glasses], [curls, cap], [parted, hat, scarf], [curls, glasses, necktie], [parted, cap]]
  they: [[curls, scarf], [parted, cap], [curls, hat], [parted, glasses, scarf], [curls, cap], [parted, beret], [curls, glasses]]
