nudges:
  narrow: Four of the five remarks in {tail} only repeat what {head} made public. Find the fifth. Then see who said it before the secret got out.

wording:
  slip: The rest stayed secret until {leak} on the afternoon of the reporter's interviews. Then a clerk blabbed it all.
  notebook: Reporter's Notebook
  heading: Who told me what, and when, all one afternoon
  footing: >
    A dash means never said. They gossip, so being first to tell me proves nothing. But anyone who knew a secret early also told it to me before it got out.
  working: >
    Nothing made public in {head} says that {detail}, and it stayed secret until {leak}. In {tail}, {who} spoke
    of it before then. It was common talk by the time {late} did.

# All but the props also go with a plot's own papers, so they name nothing that is in these.
stock:
  ask: What was never made public?
  head:
    name: the story that the public was given
    tie: Anyone who spoke of an unprinted detail too soon either saw it, or had it from the one who did. That one is behind {deed}.
    handed: "{self.last} was sent a sealed envelope by mistake, and hands it over unopened."
  tail:
    name: the reporter's notebook
    seek: A reporter talked to every one of them, and wrote it all down.
  denial: Check every word I've said about the scene. You'll find it was common knowledge before I said it.
  other_denials:
    - All I have said about the scene was public before I said it.
    - I only repeated what everybody knew about the scene. Is that a crime?
  admits: >
    {self.last} reads the reporter's pencil twice. "I said it. It was going around, and I can't tell you
    who began it. I wish I had kept my mouth shut."
  overturns: One detail was kept back, and somebody did not need telling. {finding}.
  props:
    details:
      - {said: "And that chair knocked over.", printed: a chair was overturned}
      - {said: "I keep thinking of the radio, playing to nobody.", printed: a radio was playing}
      - {said: "Who leaves a glove on a floor?", printed: a glove lay on the floor}
      - {said: "Even the calendar was torn down.", printed: the calendar was torn down}
      - {said: "All that spilled coffee, and nobody to mop it.", printed: coffee had been spilled}
    setup:
      form: report
      head: First Officer's Report
      subhead: "{morning.short}"
      text: >
        I was first into {scene}, and sealed it. Nobody connected with the place has had a look since.
        They have been told nothing but what was given to the press.
    turn:
      form: clipping
      head: The Morning Courier
      subhead: Police Say Little
      text: Police will say only that {printed.1}, {printed.2}, {printed.3}, and {printed.4}.
