nudges:
  narrow: Turn {head} until its star is at the top. Follow the line from ring to bar, and read the same points on the wheel in {tail}. Look that word up.
  owned: Turn {head} until its star is at the top. Follow the line from ring to bar on the wheel in {tail}. Look that word up, and read the small print.
  keyed: Turn {head} star upward, and follow the line from ring to bar on the wheel in {tail}. That word changed tongues, so you need the true hour too.

wording:
  title: A sigil, raised
  convention: A watchword burns its own spelling, one point to a letter. The line starts at the ring and ends at the bar. The star marks the top.
  ring: Eight points stand in a circle, and one has a star. Count that as 1, and go clockwise.
  line: The line starts at {first}, goes to {between}, and ends at {last}.
  wheel: The wheel has eight letters. Clockwise from the star,
  custody: A watchword lives under the tongue. It cannot be told, overheard or copied. Only those named can say it.
  by_watch: The words change tongues at each watch, so the hour matters. Only those named for that watch can say one.
  sworn: Sworn to it
  understudy: "Can also say it: {other}"
  idle: Struck off. Opens nothing
  match: Turned star upward and laid on the wheel in {tail}, the line in {head} spells {word}.
  holders:
    narrow: Nobody could say that word but {who}.
    owned: It is sworn to {who}, but {other} can also say it.
    keyed: At {hour}, nobody could say that word but {who}.

stock:
  ask: Which watchword opened the ward?
  head:
    name: the leaf from the ward
    tie: The ward was opened by a watchword just once that night, at the moment of {deed}. Whoever spoke that word did it.
    handed: "{self.last} was given a leaf of tin by the man who changes the wards. It is blank, and warm."
  tail:
    name: the register of watchwords
    seek: Whoever set that ward has its wheel, and a register of its words.
  denial: Raise whatever was said to that ward. It is no word that I could have spoken then.
  other_denials:
    - I couldn't have spoken the word that opened that ward, not then.
    - Me, open that ward? I didn't have the word for it at the time!
  admits: >
    {self.last} tries not to say it, and it rattles against {self.his} teeth. "Yes, I could have said it. I
    hoped you had nobody who could raise it."
  overturns: Nothing crept in from outside. Somebody who was trusted walked up to the ward and said {finding}.
  planted: "{culprit.last} had a choice of words, and used {framed.last}'s, knowing what the ward would keep."
  props:
    found: From the ward on {scene}, {morning.short}
    register_name: Municipal Register of Watchwords
    words: [WARD, DRAW, WAND, DAWN, WARN, RAIN]
