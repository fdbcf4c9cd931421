nudges:
  narrow: What did one minute cost on {head}? That gives a zone on {tail}. Only one number in that zone has the right ending.
  owned: What did one minute cost on {head}? That gives a zone on {tail}, and the ending gives the line. Then read who else has its number.
  keyed: First fix the hour, and take that call from {head}. The cost of one minute gives a zone on {tail}, and the ending gives the line.

wording:
  ticket: Toll record
  rates: Every minute costs the same, day or night.
  nobody: Office use only
  others: The night man made all these calls but one. At the hour of {deed} he was away from his desk.
  reading: >
    {minutes} minutes cost {cents} cents, or {rate} a minute. By {tail} that is zone {zone}, where the
    only number ending in {end} rings at {line}
  working:
    narrow: On {head}, {reading}. It was known to {who}.
    owned: On {head}, {reading}. That is {who}'s line, but {other} had the number too.
    keyed: Take the call at {hour} on {head}. Its {reading}. It was known to {who}.

stock:
  ask: Where did the culprit telephone from the scene?
  head:
    name: the torn toll record
    tie: Whoever is behind {deed} stopped to use the telephone, and gave the operator a private number from memory.
    handed: "{self.last} has what is left of a toll record. It came with the telephone bill, and somebody has been at it."
  tail:
    name: the list of private numbers
    seek: The night desk keeps a list of private numbers, and of who has them.
  denial: Whatever number the culprit rang that night, I never knew it.
  other_denials:
    - I never knew the number the culprit rang that night.
    - How could I make the culprit's call? I never had the number!
  admits: >
    {self.last} does the division on the back of an envelope. "I know that number. Knowing a number
    isn't ringing it. I thought you might not see the difference."
  overturns: Nobody ran in a panic. Somebody stood there calmly and talked, at so much a minute.
  planted: "{culprit.last} rang {framed.last}'s private line from the scene, knowing that the operator would write it down."
  props:
    company: Coast Counties Telephone
    origin: From {scene}, {night.short}
    tag: The night man says he never made this call. Somebody has torn it.
    title: Private numbers, for the night desk
    lines: [the beach cottage, the answering service, the boat club, the rented garage, the hill cabin, the back-room office]
    footing: These numbers are in no public book. Outside this desk, each is known only to those written beside it.
