# How a table's mystery explains itself: its ground rules, each step of a proof, and the hints.

convention: >
  One of these seven did it, alone, at {scene}, between 7:00 and 12:00 in the morning. Every exhibit is true.
  What the police think, or a suspect says, may not be.
# The same at every grade, so that no page shows which a table has.
liars:
  walk-in: Innocent people tell lies too.
  referred: Innocent people tell lies too.
  by-name: Innocent people tell lies too.

settled: Exhibit {exhibit} shows that {deed} was at {hour}.
reasons:
  elsewhere: >
    {self.name} was out only from {out} to {back} (Exhibit {exhibit}), so was still at {self.place} at {hour}.
  too-far: >
    {self.name} was out from {out} to {back} (Exhibit {exhibit}), but the table of minutes says {minutes} each way.
    That is too far to be there at {hour} and return.
  wrong-key: "{self.name} really had {key} (Exhibit {exhibit}), which was no use."
conclusion: >
  That leaves {self.name}, who was out from {out} to {back}. Sentence {sentence} is false, and
  Exhibit {exhibit} proves it.

nudges:
  wrong-hour: Are the police right about the time? What else was going on during {deed}, and when?
  changed-key: Never mind what people were given. What did each one really have that morning, and would it work?
  journey: Being out is not enough. Which way was open, and how many minutes does it take each person?
easiest_nudge: Draw a line down your timeline at the time of {deed}. Whose gap does it go through?
last_hint: Read sentence {sentence} again, then Exhibit {exhibit}. Is there anything that clears this person?
