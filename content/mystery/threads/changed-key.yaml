nudges:
  narrow: Of the two named in {head}, the slip says which was used, and {tail} gives their ages. Go down that one's column to the line for the night.
  owned: Pick one of the two in {head} by its age in {tail}. Go down its column to the line for the night. Then read the small print there.
  keyed: Pick one of the two in {head} by its age in {tail}. Go down its column to the line that takes in the true hour. Another pair of papers gives that hour.

wording:
  slip: I have had both under a magnifying glass. The fresh marks are all on the {age} one.
  book: Sign-Out Book
  hours: Hours held on {night.short}
  signed: Signed for by the following, who hand it on when their hours are up.
  ages: [newer, older]
  age: "{months} months old"
  shifts: [8 a.m. to noon, Noon to 6 p.m., 6 p.m. and all night]
  small_print: "stand-in: {other}"
  shelved: "Locked away throughout: {keys}."
  footings:
    narrow: There is only one of each, and only those who sign for it can get at it. No trading at night.
    owned: Whoever signs for one keeps it and answers for it. A stand-in could get at it in a pinch, but nobody else. No trading at night.
    keyed: THE HOUR MATTERS. All these times are in the evening, and each line is good only for its own hours. There is one of each, and only those who sign for it can get at it.
  working:
    narrow: By {head}, the one that did the job is the {age} of {one} and {other}. By {tail} that is {key}, which was signed out that night to {who}.
    owned: By {head}, the one that did the job is the {age} of {one} and {other}. By {tail} that is {key}. That night it was {who}'s, but {spare} could get at it as stand-in.
    keyed: By {head}, the one that did the job is the {age} of {one} and {other}. By {tail} that is {key}, and at {hour} it was with {who}.

# All but the props also go with a plot's own papers, so they name nothing that is in these.
stock:
  ask: Which of the five did the job?
  head:
    name: the tip about an inside job
    tie: Five could have been signed out, and one did the job. Whoever had that one at the time is behind {deed}.
    handed: "{self.last} found some notes under the mat, clipped together, and would sooner you had them."
  tail:
    name: the sign-out book
    seek: Somebody keeps a book of who signed for which, and of every trade.
  denial: Work out which of the five did it. You'll find I couldn't have touched it at the time.
  other_denials:
    - Whichever of the five it was, I had no way to get at it then.
    - How could I have touched the one that did it, just then? I couldn't!
  admits: >
    {self.last} runs a fingernail down the column, and stops. "I could get at it, yes. I hoped
    nobody would bother to work that out."
  overturns: It was no outsider. It took one of the five, and someone who was trusted with it.
  planted: "{culprit.last} took the one that would do the job while it stood in {framed.last}'s name, knowing what the book would say."
  props:
    keys: [the brass key, the steel key, the taped key, the long key, the painted key]
    slip: Scrapings from the lock show that the key used was the {age} of the two.
    setup:
      form: memo
      head: Owl Night Patrol
      subhead: "{night.short}"
      text: >
        Whoever made the trouble at {scene} came in by the side door, with a key, and locked it again
        after. There are five keys, and they are forever being traded.
    turn:
      form: receipt
      head: Keystone Lock Shop
      subhead: "{night.short}, noon"
      rows:
        Side door: New cylinder
        Keys recut: Two, at 25 cents
      text: Only {one} and {other} will turn it now.
