# How a mystery explains itself: its conventions, each step of a proof, and the hints.

convention: >
  One of the suspects did it, alone, at {scene}, between seven and midnight. Records, traces and
  witnesses with nothing to gain are true. The official story need not be.
liars:
  walk-in: Only the guilty one will lie to you.
  referred: Each suspect will tell you one lie, but only one lie hides {deed}.
  by-name: Each suspect will tell you one lie, but only one lie hides {deed}. It takes two discoveries to tell which.

penciled: "(In pencil: Ask {self.name}.)"

settled: The hour was never in doubt. It was {hour}.
reasons:
  told-truth: Exhibit {exhibit} bears out {self.name}, who is telling the truth.
  only-liar: >
    {self.name} owns to being out only from {said_out} to {said_back}. Exhibit {exhibit} shows it was
    {out} to {back}, and only the guilty one lies.
  elsewhere: "{self.name} was in plain sight then, being out only from {out} to {back} (Exhibit {exhibit})."
  too-far: >
    {self.name}, out from {out} to {back} (Exhibit {exhibit}), needed {minutes} minutes each way by
    that road, and had not the time.
  wrong-key: "{self.name} had {key} (Exhibit {exhibit})."
  keepsake: Exhibit {exhibit} shows who had that, and it was {self.name}.
  knew: >
    Yet {self.name} knows that {detail} (sentence {sentence}). Everything the others mention was made
    public, and that was not.
conclusion: >
  So it was {self.name}, who was out from {out} to {back}. The false sentence is {sentence}, and
  Exhibit {exhibit} disproves it. If you were given a reason for the outing, it was not the real one.

nudges:
  wrong-hour: The official hour is wrong. Ask what else was happening at the moment of {deed}, and when that was.
  changed-key: Never mind what each suspect was issued. Ask what each of them really had that night, and who was free at the time.
  journey: Being out at the right moment is not enough. Ask who could get to {scene} and back, by a road that was open.
  guilty-knowledge: Every suspect says something about the scene. Ask how each of them could know it.
  borrowed-coat: The witness saw what was worn, not who wore it. Ask what the wearer left behind, and where you have met that before.
easiest_nudge: Each suspect admits to one outing. Check their times against the records.
last_hint: Read Exhibit {exhibit} again, beside sentence {sentence}, and ask what else that absence could have been for.
