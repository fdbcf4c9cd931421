nudges:
  link: Each witness in {head} gives two facts about one moment. Look for a line of {tail} that has both. Only one witness has such a line.
  narrow: Each witness in {head} gives two facts about one moment. Only one witness has a line of {tail} with both. Read along that line.

wording:
  caution: Only one of them really noticed, and is right in every word. The other two are guessing.
  time_column: Time, P.M.
  unaccounted: Who had no alibi (your note)
  unasked: Not asked
  reading: >
    Two accounts in {head} fit no line of {tail}. {Witness} says that {event} while {detail}, and that
    happened only at {hour}
  working:
    link: "{Reading}."
    narrow: "{Reading}. Everyone has an alibi for that time but {who}."

stock:
  ask: At what time did the culprit run from the scene?
  head:
    name: the three statements
    tie: One person ran from the back gate that night, straight after {deed}. Fix that moment, and you have the hour.
    handed: "{self.last} has a carbon of three statements that a patrolman took, and left behind with his gloves."
  tail:
    name: the crossing log
    seek: The man at the railroad crossing writes down everything that passes.
  denial: I have an alibi for the very minute that the gate was heard.
  other_denials:
    - I have a witness for the minute the gate was heard.
    - When that gate was heard, I had an alibi, I tell you!
  admits: >
    {self.last} reads along the line to the end. "No, nobody can speak for me just then. I hoped you
    would settle on some other time."
  overturns: The hour in the official story is wrong. It was {finding}, and one witness said as much from the start.
  props:
    question: When did the back gate slam, and somebody run?
    witnesses:
      - who: A cab driver
        says: Right when {event}, pal. And {detail}. I notice lights. It's my living.
      - who: A retired schoolteacher
        says: It was precisely as {event}. {Detail}. I do not guess, young man.
      - who: A night baker
        says: I only stepped out for air. {Event}, and bang! I think {detail}. Yes, it was.
    record: Crossing tender's log
    columns: [What passed, Tower lamp]
    events:
      - {logged: Freight train, told: the freight went by}
      - {logged: Passenger train, told: the passenger train went by}
      - {logged: Handcar, told: the handcar went by}
    details:
      - {logged: Red, told: the tower lamp was red}
      - {logged: Green, told: the tower lamp was green}
      - {logged: Dark, told: the tower lamp was dark}
    footing: Everything that passed is entered, with the lamp as it stood throughout. Times are by the railroad's clock.
