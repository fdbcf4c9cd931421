# The comments in a starter plot. A key matches the end of a path, and the longest match wins.
heading: |
  A whole plot that already passes. Rewrite it one passage at a time, and run `casepress check`,
  which lists what is left to rewrite. For less writing, try `casepress new --short`.
  It must stay true whoever is guilty. Only statements, lies and threads may bear on guilt.
  A name in braces is a slot, filled when a case is dealt. docs/plots.md lists the slots.
  Indent with spaces. Put straight quotes around text that starts with a brace or has a colon.
rules_heading: |
  House rules. Each line has the standard amount. Delete the first # of a line and change its number.
keys:
  titles: One of these is dealt as the title.
  hook: For a shop's shelf label. It spoils nothing.
  content_note: What a buyer might want warning of.
  scene: Where it happened, as it reads in mid-sentence.
  deed: What was done, as it reads in mid-sentence.
  locale: The town. Streets and ways are dealt from here.
  victim: Give sex, age and role. A name is dealt, unless you add `name`.
  subject: Whoever stands behind the official story.
  story: The official story. Name the victim, and give no hour.
  briefing: Read aloud to the class. It must fit every table, so give no hour.
  question: What the class has to find out.
  glossary: Words that pupils may not know.
  ways: Three ways in. A journey thread shuts two of them.
  clients: The dice choose one, so mention the client nowhere else.
  opening: The first thing that players read.
  angle: What the client hid.
  stakes: What each faction has to lose. The dice choose one.
  stages: Read as the file grows. They name the subject, and never the culprit.
  suspects: Any of them may be guilty. Give each a motive, a secret and the means.
  suspects.place: Where they spent the time. No two share one.
  suspects.motive: Why they might have done it.
  suspects.secret: What they are hiding if they are innocent.
  suspects.looks: The parts of a portrait.
  timesheet: What they did at their place. The times are dealt, and add up to five hours only if they never left.
  tasks: Three things that can each take up to two and a half hours.
  remark: True whether or not they went out.
  statement: Only the alibi is false.
  alibi: Claims the place for the whole time.
  suspects.record: A routine paper. It names them, and shows them there except from {out} to {back}.
  caught: Admits the outing and gives the secret as its reason. The culprit says the same.
  guilty: What they did, if it was them.
  traits: What this door is like, where an investigator's trade or war cares.
  hint: On the cover. It points at this door without naming it.
  approach: Before the first roll here. Show them, and settle nothing.
  found: The first success here.
  failed: The first failure here. It may be read before or after the success.
  truth: After a full Interview. The tie to the subject, and never the secret.
  target: When this door is revealed as a target. It must stand alone.
  spare: Where the target can be reached after it is lost.
  places: Where an investigator can go.
  records: Four doors to PULL.
  clues: What there is to find.
  threads: What there is to find. Each kind is two papers that mean something only together. Delete a kind that does not suit your story; stock ones make up any lack.
  false_threads: Real puzzles about something lesser, which any suspect's secret could explain.
  id: What the threads call this door, under `at`.
  head.name: What the first paper is called in a sentence.
  head.at: For two or three doors where it belongs, by id, how it turns up there.
  handed: How any suspect comes to pass it on. It casts no guilt or innocence on them.
  tail.name: What the second paper is called. It makes sense of the first.
  seek: Printed under the first paper. What would make sense of it.
  tail.at: For two or three doors, by id, how it turns up there.
  pointer: Picks this door by a detail, without naming it.
  props: What the papers say. Keep these things out of all other passages.
  answers_hook: Whether its question bears on the hook. Give this to several threads.
  overturns: What the finding changes in the official story. {finding} is the report's answer.
  denial: A suspect's assurance, false of just those whom the finding leaves. Deny access, never the act.
  admits: How they take being caught. It owns up to access only, guilty or innocent.
  planted: How the culprit framed the owner. Without it, this thread is never a frame-up.
  explained: How the suspect owns up to it. Their secret follows.
  claims: More of the night that it describes. Two threads that claim the same never share a case.
  rules_out: Kinds that it contradicts. They never share a case with it.
  lie: Something false that they say of themselves, and one small paper that disproves it.
  unmasked: Their scene, in their own voice, if it was them.
  epilogue: Read last, after the report.
  news: A harmless line on the Case File, which the thread later explains.
  ask: A question that the thread's two papers answer.
  tie: Says flatly why whoever this paper leads to must have done it.
  hour.settled: Fixes the true hour beyond doubt.
  hour.official: The mistaken hour, and its weak source.
  journey: The culprit came by road, and two of the three ways were shut.
  setup: Cracks the official story, and says what the deed required.
  turn: Read with the setup, it narrows the field. It names no suspect.
  background: Two papers that deepen the story and name no suspect.
  solution: What happened, read after the accusation.
  right: The ending if the culprit was named.
  wrong: The ending if not. It does not know who was named.
  ending: Read aloud. It must hold whoever was guilty.
  discussion: Questions for the whole class.
  art: One of the game's own drawings, by its name in assets/art/.
  cover_up: What the subject did to hide it.
  leads: The ways to look into the case.
  showdown: The last scene. It must suit any culprit.
  villain: The subject, met once in the middle of the case and once at its end.
  heavy: Whoever is sent to stop the detectives.
  leads.hint: A loose end that leads here, without naming it.
  questions: The first two things to find out. The third is always whose hand did it.
  study: What the referee has for them. None of it may bear on guilt.
  bar: What keeps the investigators away, until one of them gets past it.
  remainder: What keeps happening while the official story stands. It never bears on guilt.
  suspects.tie: What binds them to the subject.
  omens: One for each day.
  premise: Read first. It must fit any three of the people.
  people: One for each card. Any three may be sealed away, so give them all a motive.
  contacts: One for each joker.
  obligations: One for each face of the die.
