nudges:
  narrow: Cross the two roads and the bridge in {head} off the map in {tail}. Add up each person's minutes to the star, double them, and compare that with how long they were gone.

wording:
  slip: Bridge {bridge} on the ring road was out too, the whole time. Nothing could cross it.
  title: Motor Club Map
  gone: "Your own note: where each was that evening, and for how many minutes they left."
  legend: >
    The star is {scene}. Houses show where each was that evening. Ringed figures are minutes, one
    way, at best speed. Letters are bridges. There are no other roads.
  trip: "{who} (needing {needs} minutes, gone {gone})"
  working: By {head}, the one way in was {open}, and bridge {bridge} was out. On the map in {tail}, nobody had time to go and come back but {trips}.

# All but the props also go with a plot's own papers, so they name nothing that is in these.
stock:
  ask: Which way did the culprit come in?
  head:
    name: the news of the closed roads
    tie: Whoever made that trip is behind {deed}, and needed time to get there and back.
    handed: "{self.last} found these folded into the morning paper, and has kept them in a drawer."
  tail:
    name: the map of driving times
    seek: Somebody has a map that gives the driving time for every road.
  denial: Time it by any road that was open. I wasn't gone long enough to get there and back.
  other_denials:
    - I hadn't time to get there and back by any open road.
    - There and back, by an open road? I wasn't away long enough!
  admits: >
    {self.last} walks two fingers around the map. "It could be done. I was gone that long. I shaved it
    when I was asked, and so would you."
  overturns: It was no passer-by. Someone slipped away from company, came in by the one open road, and was back before the coffee went cold.
  props:
    setup:
      form: note
      head: What I Saw
      text: >
        A car pulled up at {scene} just before the trouble, and left right after. It came in from the
        ring road and went back out to it. I never saw the driver.
      signed: Your newsdealer
    turn:
      form: ticket
      head: Street Closing Permit
      subhead: Good {night.short} only
      rows:
        Work: Laying a gas main
        Hours: Dusk to dawn
      text: No traffic may use {one} or {other}, in either direction.
