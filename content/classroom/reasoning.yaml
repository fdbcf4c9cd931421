# How a table's mystery explains itself: its ground rules, the end of its proof, and the hints.

convention: >
  One of these seven is the culprit, who did it. It was done alone, at {scene}, between 7:00 and
  12:00. Every exhibit is true, unless it says "Careful!" Guesses can be wrong. Innocent people lie too.
date: That morning
timesheet: "Every minute that {self.name} spent at {self.place}, from 7:00 to 12:00:"
# It lists nobody, since a list would be the answer to Round 1.
covers: Of the people named here, keep all who fit your answer. Rule out the rest.
# A liar went out once, but a record may have them unseen at several times, which need not add up to their outing.
unseen: These times need not match Round 1. People can stay in and not be seen, or go out and be seen.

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
