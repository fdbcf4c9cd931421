nudges:
  narrow: In {head}, note the pattern, the worn side and the side with the cut. Read whether the picture is reversed. Then find all three on one card in {tail}.
  owned: In {head}, note the pattern, the wear and the cut, and read whether the picture is reversed. Find that card in {tail}. Then read who else has a key.

wording:
  titles: {heel: Heel mark, tire: Tire mark}
  cards: {heel: Heel record, tire: Tire record}
  views:
    heel: Each heel is drawn as you see it from underneath, toe at the top.
    tire: Each tread is drawn as you see it on the tire itself, front at the top.
  as_cast:
    heel: This is a plaster cast, toe at the top. It is the same way round as the heel itself.
    tire: This is a plaster cast, front at the top. It is the same way round as the tire itself.
  as_left:
    heel: "Toe at the top. A mark is the heel’s mirror image: left and right change places."
    tire: "Front at the top. A mark is the tire’s mirror image: left and right change places."
  note: Your own note, from asking around. Each entry is for the card above it.
  keys: "Key held by:"
  owner: "Belongs to:"
  spare: "Spare key:"
  tread: a pattern of {pattern}, worn smooth on the {worn}, with a cross-shaped cut on the {cut}
  turned: ", so what made it is worn on the {worn} and cut on the {cut}"
  match: "{head} shows {tread}{turned}. In {tail}, that fits only {thing}."
  holders:
    narrow: The note under that card names {who}.
    owned: The owner is {who}, but {other} has the spare key.

stock:
  ask: Which boots left the mark?
  head:
    name: the picture of a heel mark
    tie: The ground at the back was raked just before {deed}, and one person crossed it, in boots from the lockers. That person did it.
    handed: "{self.last} was handed a police picture to identify, and the officer never came back for it."
  tail:
    name: the cobbler's cards
    seek: Whoever mends the boots there keeps a drawing of every heel.
  denial: Match that heel mark to any boots you like; they won't be ones that I can get at.
  other_denials:
    - I can't get at the boots that left that heel mark.
    - Me, in the boots that made that mark? I can't lay hands on them!
  admits: >
    {self.last} looks from the picture to the card, and back. "Yes, I can open that locker. I thought
    that if I said so, you'd stop looking at anybody else."
  overturns: No stranger walked in off the street. {finding} came out of a locker that night, and went back into it afterward.
  planted: "{culprit.last} took {framed.last}'s boots with the spare key, and trod hard where it would show."
  props:
    mark: heel
    found: Soft ground behind {scene}, {morning.short}
    firm: Bellomo Shoe Repair
    account: "{scene}"
    things: [the black boots, the brown boots, the tan boots, the gray boots, the laced boots, the buckled boots]
    custody: Each pair has its own locker. Only those named have a key, and none is lent.
    idle: In our shop all month

false_stock:
  head:
    name: the picture of a heel mark
    tie: Somebody stood a long while under a window, the week before {deed}. Standing is no crime, but people have their reasons.
    handed: "{self.last} got a picture of a heel mark from the insurance man, who had lost interest in it."
  tail:
    name: the cobbler's cards
    seek: Whoever mends the boots there keeps a drawing of every heel.
  denial: Whatever boots stood under that window, they're a pair I couldn't have got at.
  explained: >
    {self.last} looks at the heel mark for some time. "An hour I stood there, waiting for the light to
    go out. It had nothing to do with this." You ask what it had to do with.
  props:
    mark: heel
    found: Under a side window, the week before
    firm: Bellomo Shoe Repair
    account: "{scene}"
    things: [the black boots, the brown boots, the tan boots, the gray boots, the laced boots, the buckled boots]
    custody: Each pair has its own locker. Only those named have a key, and none is lent.
    idle: In our shop all month
