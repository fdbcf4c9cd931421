# Each kind of thread as a lesson teaches it. `wording` replaces the kind's own, in words for a
# reading age of 11. `stock` serves a plot that has no words for the kind.
#
# A tail names only a table's suspects, so no wording may say that nobody else could have done it.

borrowed-coat:
  title: Matching a shape
  aim: Sort shapes, and picture one turned over. (MP7)
  steps:
    - Look at the shape of the tracing, and which side its notch is on.
    - Was it traced face down? Then the notch swaps sides when the tag is turned face up.
    - Find the tag with that shape and that notch. Read the names under it.
  glossary:
    notch: a small V-shaped cut in an edge
    tracing: an outline made by drawing around something
    face down: turned over, so that its back shows
  trap: They had the notch on the wrong side.
  planted: "{culprit.last} also borrowed {framed.last}'s tag, and left it on purpose, to make {framed.last} look guilty."
  wording:
    thing: a brass locker tag
    register_name: Locker Tags
    view: All tags shown face up
    shapes: [round, square, shield-shaped]
    sides: [left, right]
    looks: a {shape} tag, notched on the {side}
    tag: Tag {number}
    slips:
      - I laid the tag face up, and drew around it. Here is my tracing. Then I am afraid I lost the tag.
      - I laid the tag face DOWN, and drew around it. Here is my tracing. Then I am afraid I lost the tag.
    seen: ["is {looks}", "was traced face down. Face up, it is {looks}"]
    held_by: [Belongs to, Shared by]
    unissued: Not in use
    small_print: "{other} may borrow it"
    footings:
      narrow: There is one of each tag. It is locked away, but anyone named under it can get it. They never lend it.
      owned: There is one of each tag. Its owner may lend it, but only as the small print says.
      keyed: THE TIME MATTERS. There is one of each tag. Each line shows who had it during that part of the morning.
    working:
      narrow: The tag in {head} {seen}. In {tail}, that is {tag}. That leaves {who}.
      owned: The tag in {head} {seen}. In {tail}, that is {tag}. It belongs to {who}, but {spare} may borrow it.
      keyed: The tag in {head} {seen}. In {tail}, that is {tag}. At {hour}, {who} had it.
  stock:
    news: Somebody was seen in a very long raincoat, on a dry day.
    ask: Which tag was in the pocket?
    tie: The person in the raincoat was the culprit. So the culprit was carrying this tag at the time.
    props:
      setup:
        form: note
        head: From the street sweeper
        text: >
          Right after {deed}, I saw somebody run from {scene}. They had taken my spare raincoat, and
          the hood was up. I saw no face. The pockets were empty when I hung it up.
      turn:
        form: ticket
        head: Bluebird Cleaners
        text: One raincoat, found on a fence. Whoever wore it last left {thing} in the pocket.

changed-key:
  title: Reading a table
  aim: Relate what is given in words to a table. (MP1)
  steps:
    - Two things could have been used. Was it the older or the newer? Compare their ages.
    - Find that one's column. Run a finger down it, to the line for when it happened.
    - Read the names in that box. The other lines do not count.
  glossary:
    column: a line of boxes that goes down the page
  trap: They mixed up older and newer. More months is older.
  planted: "{culprit.last} also borrowed what {framed.last} had that morning, so that the book would make {framed.last} look guilty."
  wording:
    slip: Only two could have been used. My magnifying glass shows that it was the {age} one.
    book: Borrowing Book
    hours: When
    signed: Who could use it
    ages: [newer, older]
    age: "{months} months old"
    shifts: [Two days before, The day before, The morning it happened]
    small_print: "{other} may borrow it"
    shelved: "Nobody could get {keys} that week."
    footings:
      narrow: Each one is locked away. Anyone named in its box could go and get it that day, so a name can be in two boxes. They never lend it.
      owned: The first person in a box had it that day. They may lend it, but only as the small print says.
      keyed: THE TIME MATTERS. Each line shows who had what during that part of the morning. Nothing was lent.
    working:
      narrow: "{head} points to the {age} of {one} and {other}. By {tail}, that is {key}. That morning, {who} could use it."
      owned: "{head} points to the {age} of {one} and {other}. By {tail}, that is {key}. {who} had it that morning, but {spare} could borrow it."
      keyed: "{head} points to the {age} of {one} and {other}. By {tail}, that is {key}. At {hour}, {who} had it."
  stock:
    news: A side door at {scene} has been very stiff lately.
    ask: Which one did the culprit use?
    tie: Work out which one was used. The culprit had it at the time of {deed}.
    props:
      keys: [the brass key, the iron key, the copper key, the silver key, the tin key]
      setup:
        form: report
        head: Caretaker's Report
        text: The culprit got into {scene} by a side door, with a key. There are five keys, and people borrow them.
      turn:
        form: receipt
        head: Click & Sons, Locksmiths
        text: This lock is rusty. We tried all five keys. Only {one} and {other} will turn it.

print:
  title: Matching a track
  aim: Look closely at a pattern and its mirror. (MP7)
  steps:
    - What is the pattern in the picture? Which side has a smooth, white patch? Which side has the X-shaped cut?
    - Read the note under the picture. If it is a mirror image, swap left and right.
    - Find the one card that matches all three things. Read the names under it.
  glossary:
    cut: on a tire or heel, the black mark like an X
    smooth: worn flat, like the white patch with no pattern
    mirror image: the same picture, with left and right swapped
  trap: They took the card that has left and right the other way around.
  planted: "{culprit.last} also used {framed.last}'s spare key, and left a track on purpose, to make {framed.last} look guilty."
  wording:
    titles: {heel: Heel mark, tire: Tire mark}
    cards: {heel: Heel cards, tire: Tire cards}
    views:
      heel: Each card shows the heel itself, with the toe at the top.
      tire: Each card shows the tire itself, with the front at the top.
    as_cast:
      heel: This is a model made from the mark. Left and right are the same as on the heel.
      tire: This is a model made from the mark. Left and right are the same as on the tire.
    as_left:
      heel: Careful! A mark is a mirror image. Its left side is the right side of the heel.
      tire: Careful! A mark is a mirror image. Its left side is the right side of the tire.
    note: A detective added the names that go with each card.
    keys: "Key held by:"
    owner: "Belongs to:"
    spare: "Spare key:"
    tread: a pattern of {pattern}, worn smooth on the {worn}, with a cut on the {cut}
    turned: ". Its mirror image is worn on the {worn} and cut on the {cut}"
    match: "{head} shows {tread}{turned}. In {tail}, that fits only {thing}."
    holders:
      narrow: That leaves {who}.
      owned: The owner is {who}, but {other} has the spare key.
  stock:
    news: The flower beds at {scene} were raked at dawn.
    ask: Which boots made the mark?
    tie: The ground was raked at dawn, and only the culprit crossed it. So the culprit could use these boots.
    props:
      mark: heel
      found: In the soft ground at {scene}
      firm: Tip-Top Shoe Repair
      account: Boots from the town lockers
      things: [the black boots, the brown boots, the red boots, the green boots, the laced boots, the fur boots]
      custody: Each pair is kept in its own locker. Nobody lends a key.
      idle: In our shop all month

torn-half:
  title: Fitting two halves
  aim: Find the pattern in numbers and edges. (MP7)
  steps:
    - Read the last two numbers on the ticket. Which stubs end the same way?
    - Now follow the torn edge. Where one half sticks out, the other half must go in.
    - Only one stub fits both the numbers and the edge. Read the names on it.
  glossary:
    stub: the half of a ticket that stays in the ticket book
    blot: a splash of ink
  trap: They matched the number, and did not check the torn edge.
  planted: "{culprit.last} also borrowed {framed.last}'s ticket, and left it on purpose, to make {framed.last} look guilty."
  wording:
    title: A torn ticket
    book: Ticket stubs
    number: No. {serial}
    remark: True size. A blot hides part of the number, so match the torn edge to a stub too.
    rules:
      narrow: A stub is the half that stays in the book. It has its ticket's number.
      owned: A stub is the half that stays in the book. It has its ticket's number. The owner is underlined.
    small_print: "{proxy}: {other}"
    tab: a {shape} bump
    notch: a {shape} gap
    match: The number in {head} ends in {ending}. In {tail}, that fits {numbered}. The torn edge fits {torn}. Only {serial} fits both.
    holders:
      narrow: That leaves {who}.
      owned: It belongs to {who}, but {other} may use it too.
  stock:
    news: The floor at {scene} was swept just before seven.
    ask: Which stub fits the ticket? Give its number.
    tie: The floor was swept just before seven, and only the culprit walked there after that. So the culprit had this ticket.
    props:
      firm: Town Boating Lake
      ticket: Boat ticket
      terms: Please bring back both oars.
      found: On the floor at {scene}
      holders: Ticket for
      proxy: May also use it
      outsider: A visitor, long gone
      custody: Only the people named on a stub could have its ticket.

typewriter:
  title: Comparing typing
  aim: Look closely for a pattern of faults. (MP7)
  steps:
    - Look closely at the note. Which letter always sits too low? Which letter is filled in with ink?
    - Look for those two faults in each line of the test card. One fault is not enough.
    - Only one typewriter has both faults. Read the names beside it.
  glossary:
    typewriter: a machine that stamps letters onto paper when you press its keys
    fault: something that does not work as it should
  trap: They stopped at a typewriter with only one of the faults.
  planted: "{culprit.last} also used {framed.last}'s typewriter on purpose, with the spare key, to make {framed.last} look guilty."
  wording:
    specimens: [Brave dogs bring in the boats, Robert brings good bread to Stan]
    tag: Where it was found
    card: Typewriter test card
    labels: {narrow: Who can unlock it, owned: Whose it is}
    small_print: "spare key: {other}"
    footings:
      narrow: Each typewriter has a locked lid. Nobody lends a key.
      owned: Each typewriter has a locked lid. Its owner has a key, and there is a spare. Nobody lends a key.
    faults: every {sunk} sits too low and every {clogged} is filled with ink
    working:
      narrow: In {head}, {faults}. In {tail}, only the typewriter in {machine} does both. That leaves {who}.
      owned: In {head}, {faults}. In {tail}, only the typewriter in {machine} does both. It belongs to {who}, but {other} has the spare key.
  stock:
    news: Somebody put up a notice at {scene}, and nobody knows who.
    ask: Where was the note typed?
    tie: Nobody in charge wrote this. The culprit typed it, to keep people out of the way.
    props:
      letterhead: Important Notice
      note: Danger! Do not go in. A big goose has got inside, and it is in a bad mood. Stand back until noon.
      tag: Pinned up at {scene}
      firm: Clickety Repairs
      premises: The town hall
      machines: [the front office, the back office, the attic, the mail room, the basement]

witnesses:
  title: Checking a witness
  aim: Tell which written claims have support. (RI.6.8)
  steps:
    - Each witness gives two facts about the same moment. Underline both.
    - Look for one line of the record that has both facts. If there is none, that witness is wrong.
    - Only one witness has a line that fits. Read the time, and the rest of that line.
  glossary:
    witness: someone who saw or heard what happened
  trap: They took a line that has only one of a witness's two facts.
  wording:
    caution: Careful! Only one of these witnesses is right. The other two are guessing.
    time_column: Time
    unaccounted: Nobody remembers seeing
    unasked: Not checked
    reading: Two witnesses in {head} fit no line of {tail}. {Witness} says that {event} while {detail}. That happened only at {hour}
    working:
      link: "{Reading}."
      narrow: "{Reading}. Nobody remembers seeing {who} then."
  stock:
    news: Three people heard a gate slam, and they have been arguing ever since.
    ask: At what time did the gate slam?
    tie: The culprit slammed that gate, right at the time of {deed}. Nobody could see the culprit just then.
    props:
      question: When did you hear the gate slam?
      witnesses:
        - {who: A taxi driver, says: "Right when {event}. And {detail}. I notice lights. It's my job."}
        - {who: A painter, says: "It was just as {event}. {Detail}. I have an eye for color."}
        - {who: A mail carrier, says: "{Event}, and bang! I think {detail}. Yes, it was."}
      record: The crossing guard's book
      columns: [What went by, Traffic light]
      events:
        - {logged: Bus, told: the bus went by}
        - {logged: Milk truck, told: the milk truck went by}
        - {logged: Fire engine, told: the fire engine went by}
      details:
        - {logged: Red, told: the light was red}
        - {logged: Green, told: the light was green}
        - {logged: Yellow, told: the light was yellow}
      footing: I write down everything that goes by. My watch is never wrong.

wrong-hour:
  title: Correcting a clock
  aim: Work out what times and errors mean. (MP2)
  steps:
    - Find the clock that was used. How many minutes fast or slow is it?
    - Find the time halfway between the exhibit's start and end times. If the clock is fast, take away those minutes. If slow, add them.
    - That is the true time. If there is a chart, see whose bars cover it.
  glossary:
    slow clock: one that shows an earlier time than it really is
    fast clock: one that shows a later time than it really is
  trap: They corrected the clock in the wrong direction.
  wording:
    slip: Careful! The start and end times in this exhibit came from {clock}. It may be wrong.
    firm: Tick-Tock Clock Repairs
    form: Clock check
    cases: [round, square, eight-sided]
    works: [a weight hanging below, a bell on top]
    clock: the {case} clock with {works}
    footing: >
      We drew these clocks that morning, when the true time was {signal}. Nobody fixed them.
      Each one stayed just as fast or slow all day.
    chart: The bars show when nobody remembers seeing each person. These are true times.
    errors: ["{n} minutes slow", "{n} minutes fast"]
    working: >
      In {head} it happened at about {logged}, by {clock}. In {tail} that clock shows {shown}, so it was
      {error}. The true time was {true}.
    leaves: Nobody remembers seeing {who} then.
  stock:
    news: People think it happened at {official}, because a dog barked then.
    ask: At what time did it really happen?
    tie: The culprit was there halfway between the start time and the end time, and nobody could see who it was. But what was the true time?
    props:
      setup:
        form: note
        head: From a neighbor
        text: >
          My dog barked at {official} because he saw a leaf. I heard the culprit myself, at another time.
          It was while the school bell was stuck on.
      turn:
        form: log
        head: School Bell Book
        rows: {Bell stuck: "{from}", Bell stopped: "{to}"}
        text: It did not ring at any other time. We stopped it with a sock.
