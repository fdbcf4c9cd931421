# What the host of a mystery night reads out.

questions: Here is what your report must answer. Write the questions on your Bulletins page.

# The callers: a puzzle in three bulletins. There is a thing for each of up to five suspects.
things: [the umbrella, the glove, the scarf, the book, the hat]
leaver: whoever left {thing}
note: >
  News! Every suspect called at your office while you were out, one at a time, and each left one
  thing behind. Tucked into {thing} is a confession, with no name on it. So the culprit
  left {thing}. Your neighbor remembers this much, and is never wrong.
more: Your neighbor has remembered more about the callers.
last: >
  This is the last that your neighbor knows. If you have the culprit, you can now put the callers in
  order. If not, find who cannot have left {thing}, and cross them off.
clues:
  before: "{One} came earlier than {other}."
  just-before: "{One} came just before {other}."
  apart: At least one caller came between {one} and {other}.
  at-an-end: "{One} came either first or last."
  in-the-middle: "{One} came neither first nor last."
  left: "{One} left {thing}."
  did-not-leave: "{One} did not leave {thing}."

# The reveal. Few teams have seen every paper, so each pair is named before it is used.
pair: Take Paper {head_letter}, {head}, and Paper {tail_letter}, {tail}.
dead_end: They lead to {self.name}, but to a secret that has nothing to do with {deed}.
clears: That clears {who}.
name: That leaves {culprit}, who told you, "{sentence}" It was a lie.
