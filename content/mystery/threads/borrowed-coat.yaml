nudges:
  narrow: Match the tracing in {head} to a tag in {tail}, by shape and by notch. Read which way up it was traced. Turning a tag over moves its notch to the other side.
  owned: Match the tracing in {head} to a tag in {tail}. Turning a tag over moves its notch to the other side. Then read the small print under it.
  keyed: Match the tracing in {head} to a tag in {tail}. Turning a tag over moves its notch to the other side. Then read the row that holds the true hour.

wording:
  thing: a brass locker-key tag
  register_name: Locker Key Register
  view: All tags shown face up
  shapes: [round, square, shield-shaped]
  sides: [left, right]
  looks: a {shape} tag, notched on the {side}
  tag: Tag {number}
  slips:
    - I emptied that pocket, and traced the tag lying face up. It is lost now, and every key has a new one.
    - I emptied that pocket, and traced the tag lying face down. It is lost now, and every key has a new one.
  seen:
    - is {looks}
    - was traced face down, so face up it is {looks}
  held_by: [Issued to, "One key, shared by"]
  unissued: Never issued
  small_print: could be borrowed by {other}
  footings:
    narrow: Each tag hangs on one key, and is notched so that it can be told by touch. Nobody carries a key but those named under it.
    owned: Each tag hangs on one key, and is notched so that it can be told by touch. A key stays with its owner. It may be lent in a pinch, but only to the one person noted.
    keyed: THE HOUR MATTERS. This is the schedule for the evening of {night.short}, and nobody has a key out of turn. Each tag hangs on one key, shared by anyone named under it.
  working:
    narrow: The tag in {head} {seen}. In {tail} that is {tag}, carried by {who}.
    owned: The tag in {head} {seen}. In {tail} that is {tag}. It is {who}'s, but {spare} can borrow it.
    keyed: The tag in {head} {seen}. In {tail} that is {tag}, and at {hour} it was with {who}.

# All but the props also go with a plot's own papers, so they name nothing that is in these.
stock:
  ask: Which tag was left in the disguise?
  head:
    name: the sighting of a figure in disguise
    tie: Whoever wore that disguise is behind {deed}, and was carrying that tag's key at the time.
    handed: "{self.last} was left two papers and a pencil tracing, and cannot make anything of them."
  tail:
    name: the locker key register
    seek: Whoever hands out the locker keys has a record of their tags.
  denial: Trace that tag to any key you like. It won't be one I could have had on me then.
  other_denials:
    - I couldn't have been carrying that tag's key at the time.
    - That tag again? I had no way of having its key just then.
  admits: >
    {self.last} turns the tracing over and holds it to the light. "I had the use of that key. When I heard
    about the pocket, I decided I hadn't."
  overturns: The figure with no face was no stranger. It was someone who had signed for a locker key.
  planted: "{culprit.last} borrowed {framed.last}'s key, twisted off the tag, and left it in the pocket to be found."
  props:
    setup:
      form: note
      head: What I Saw
      text: >
        Right after the trouble at {scene}, somebody ran out in our spare raincoat, with the hood up.
        I saw no face. I had hung it up myself at six, and the pockets were empty.
      signed: The janitor
    turn:
      form: ticket
      head: Bluebird Cleaners
      subhead: "{morning.short}, 6 a.m."
      rows:
        Item: Raincoat, found on a fence
      text: Whoever wore it last left {thing} in the pocket.

false_stock:
  head:
    name: the note about the prowler
    tie: Somebody did not want to be recognized, a week before {deed}. That may be all there is to it.
    handed: "{self.last} has been holding on to a note about a prowler, in case anyone should ask."
  tail:
    name: the locker key register
    seek: Whoever hands out the locker keys has a record of their tags.
  denial: Look up the tag from that smock, by all means. It's off no key I could have carried.
  explained: >
    {self.last} does not need the tracing explained. "That was me in the smock. I had somewhere to be, and
    I didn't want it known." You ask where.
  props:
    setup:
      form: note
      head: About Last Week
      text: >
        Somebody crept out the back of {scene} in the painter's smock, with the collar up. I saw no face.
        It had just come from the wash, with nothing in the pockets.
      signed: The janitor
    turn:
      form: ticket
      head: Bluebird Cleaners
      rows:
        Item: Painter's smock, worn once
      text: Whoever wore it left {thing} in the pocket.
