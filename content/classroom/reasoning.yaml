# How a table's mystery explains itself: its ground rules, the end of its proof, and the hints.

convention: >
  One of these seven is the culprit, who did it. It was done alone, at {scene}, between 7:00 and
  12:00. Every exhibit is true, unless it warns you. Guesses can be wrong. Innocent people lie too.
date: That morning
timesheet: "Every minute that {self.name} spent at {self.place}, from 7:00 to 12:00:"
# It lists nobody, since a list would be the answer to Round 1.
covers: This exhibit cannot rule out anyone who is not named on it.
# A liar went out once, but a record may have them unseen at several times.
unseen: A person can be out of sight without slipping out.

conclusion: Only {self.name} fits both answers.

pairing: Put {head} beside {tail}.
closing_hints:
  crossing: Each question leaves a few names. Write both lists. Who is on both?
  frame-up: Each question leaves a few names. Write both lists. Who is on both?
  funnel: Each question leaves a few names. Write both lists. Who is on both?
  chain: Question A gives the true time. Which line of Exhibit 10 does that time fall in?

framed: "{self.name}, the owner, who was framed. Exhibits 10 and 11 rule {self.him} out. Send them to the small print in Exhibit 9."
wrong_answer: "{finding}. {trap} {leads}"
leads:
  - Then nobody fits both answers.
  - Then they accuse {names}.
  - Then {names} fit both answers.
lucky: They still name the culprit, by luck.
