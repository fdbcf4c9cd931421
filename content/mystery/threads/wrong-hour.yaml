nudges:
  link: The times in {head} came from one clock. Find it in {tail}, and see how far it was from the true time. If it was fast, take that off. If it was slow, add it on.
  narrow: Find the clock from {head} in {tail}. If it was fast, take the difference off the times; if slow, add it on. Then see who was out of sight.

wording:
  slip: Nobody there owns a watch. Both times were read off {clock}.
  firm: Meridian Time Service
  form: Trouble sheet, {night.short}
  cases: [round, square, eight-sided]
  works: [a pendulum below, a bell on top]
  clock: the {case} clock with {works}
  footing: >
    A short circuit in our wire stopped some clocks this afternoon, and set others racing. Here is how they
    stood when we mended it, at {signal} true time. They then ran at the proper speed, but nobody reset them all night.
  chart: "Your own note, from asking around: when each of them was out of everybody's sight, by the true time."
  errors: ["{n} minutes slow", "{n} minutes fast"]
  working: >
    In {head} it happens at about {logged}, by {clock}. In {tail} that clock showed {shown} when
    the wire was mended, so it was {error}. The true time was {true}.
  leaves: Nobody but {who} was out of sight then.

# All but the props also go with a plot's own papers, so they name nothing that is in these.
stock:
  ask: When did it really happen?
  head:
    name: the statement that disputes the hour
    tie: One witness knows what was going on during {deed}, and another wrote down when. Whoever did it was there in those ten minutes.
    handed: "{self.last} was given two papers to pass to the police, and the police did not want them."
  tail:
    name: the clock company's trouble sheet
    seek: Whoever rents out those clocks will know whether they were right.
  denial: Name the true minute, whatever it was, and I'll name you somebody who was looking at me.
  other_denials:
    - I was in somebody's sight at the minute it really happened.
    - I've been over this. Whenever it really happened, I had a witness.
  admits: >
    {self.last} works the sum twice, and gets the same answer. "So I'd stepped out. Everybody was asking
    about the other time, and I was glad to let them."
  overturns: It happened at {finding}. Everyone has been asked to account for the wrong part of the night.
  props:
    setup:
      form: note
      head: To Whoever Will Listen
      text: >
        They keep saying {official}. It was quiet then. I heard the trouble at {scene} from start to
        finish, and the firehouse siren was stuck the whole while. I never looked at the time.
      signed: A neighbor
    turn:
      form: log
      head: Engine Company 9
      subhead: Watch book, {night.short}
      rows:
        "{from}": Siren stuck on
        "{to}": Stopped it with a mop handle
      text: It did not sound before or after.
