nudges:
  narrow: In {head}, look at the moon, and at which way the writing runs. Then let {tail} tell you which one of the three things to believe.
  owned: In {head}, look at the moon and the writing. Let {tail} tell you which thing to believe. Then read the small print under its name.

wording:
  amiss: {upside-down: is upside down, floating: floats, twice: is there twice}
  moons: {left: a moon with horns to the left, full: a full moon, right: a moon with horns to the right}
  seen: A curtained room. Over it is written "{saying}", {writing}. The window shows {moon}. {things}
  writing: [the right way round, backward]
  preface: A dream is true in one respect. The moon will tell you which.
  believe: Believe only what {amiss}.
  mirror: If the writing runs backward, you are dreaming in a mirror, and the moon's horns really point the other way.
  stands_for: Whom each thing stands for
  small_print: "on some nights, {other}"
  turned: ", once the mirror is allowed for"
  match: "{head} has {moon}{turned}. Under that moon, {tail} believes only what {amiss}: the {thing}."
  holders:
    narrow: It stands for {who}.
    owned: It stands for {owner}, and on some nights for {other}.

stock:
  ask: What was the one true thing in the dream?
  head:
    name: the dream
    tie: This is a dream of {deed}. The one true thing in it stands for whoever did it, though it may stand for somebody else as well.
    at:
      other: You lose a minute or two. When you come back you have had a dream, and somebody has drawn it for you.
  tail:
    name: the dream book
    seek: Somebody in town has the book that goes with it.
  denial: Dream what you like. The true part could never stand for me.
  other_denials:
    - The true part of that dream can't stand for me.
    - A dream, now? Whatever is true in it, it can't mean me!
  admits: >
    {self.last} covers the picture with one hand. "Yes, that could mean me. I've seen it in the book. A person
    can't help what they stand for."
  overturns: Somebody saw it all, asleep, and got one thing right. That was {finding}.
  planted: "{culprit.last} lay awake being {framed.last}, as hard as possible, so that the dream would come out with the wrong name on it."
  props:
    saying: It is later than it was
    told: You are in a room where it has just happened. Somebody is behind the curtain, breathing politely. You are asked to remember only one thing.
    things: [bird, cup, chair, boot, candle]
    book: The Household Dream Book
    footing: The names are in pencil, in the hand of somebody who has listened at a great many bedroom windows.
