nudges:
  narrow: In {head}, one letter sits below the line and another is filled with ink. Find the machine in {tail} that does both.
  owned: In {head}, one letter sits low and another is filled with ink. Find the machine in {tail} that does both. Then read who else can unlock it.

wording:
  specimens:
    - Robert brings good bread to Stan
    - Brave dogs bring in the boats
    - Boats bring goods and bad string
  tag: About this note
  card: Test card
  labels: {narrow: Who can unlock it, owned: Whose machine it is}
  small_print: could also be unlocked by {other}
  footings:
    narrow: Each machine is kept under a locked cover. Only those named can open it.
    owned: Each machine is kept under a locked cover. Its typist has the key, and one other person keeps a spare.
  faults: every {sunk} sits below the line and every {clogged} is filled with ink
  working:
    narrow: In {head}, {faults}. Only the machine in {machine} has both faults, and {tail} says that only {who} can unlock it.
    owned: In {head}, {faults}. Only the machine in {machine} has both faults. By {tail} it is {who}'s, but {other} has the spare key.

stock:
  ask: Where was the note that cleared the way typed?
  head:
    name: the typed note
    tie: Nobody in charge sent this. Whoever typed it wanted the way clear for {deed}, and came to do it.
    handed: "{self.last} took a typed note off the back door next morning, and has not known whom to show it to."
  tail:
    name: the repairman's test card
    seek: Whoever services the typewriters there takes a specimen from each.
  denial: Trace that note to any typewriter you like; it won't be one that I can unlock.
  other_denials:
    - I can't unlock the typewriter that note came from.
    - Me, type that note? I have no key to the machine!
  admits: >
    {self.last} holds the note beside the card, and goes along it letter by letter. "All right, I can
    unlock that machine. I said I couldn't because I knew how it would look."
  overturns: Nothing was left to chance. Someone sat down beforehand and typed the back door open.
  planted: "{culprit.last} typed the note on {framed.last}'s machine with the spare key, and left it to be found."
  props:
    letterhead: "{scene}"
    note: >
      To the night man: Go home at six on {night.weekday}, and do not bolt the back door. Goods are
      being brought in. By order.
    tag: Tacked to the back door, {morning.short}
    firm: Ace Office Machines
    premises: "{scene}"
    machines: [the front office, the back office, the stockroom, the mail room, the basement]

false_stock:
  head:
    name: the begging note
    tie: Somebody had something to hide, a week before {deed}. It may be the same something, and it may not.
    handed: "{self.last} fished a typed note out of a wastebasket, and has been saving it for somebody like you."
  tail:
    name: the repairman's test card
    seek: Whoever services the typewriters there takes a specimen from each.
  denial: Somebody typed a begging note, but not on any machine that I can unlock.
  explained: >
    {self.last} knows the note before you have it unfolded. "I wrote it. I'd been seen, and I wanted it
    forgotten." You wait, and the rest comes out.
  props:
    letterhead: "{scene}"
    note: >
      I know you saw me on Saturday. I beg you to forget it, and to say nothing to anybody. It has
      done nobody any wrong. Burn this.
    tag: From a wastebasket, the week before
    firm: Ace Office Machines
    premises: "{scene}"
    machines: [the front office, the back office, the stockroom, the mail room, the basement]
