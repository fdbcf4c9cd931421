# The words of the lesson that are the same for every plot.

masthead: The Inkwell Detectives

# A table of three has the first three, so those do every job that must be done.
roles:
  - title: Chief
    badge: star
    job: Call for the exhibits in number order. See that everyone gets a turn. At the end, tell the class your table's answer.
    says: Who has the next exhibit?
  - title: Timekeeper
    badge: watch
    job: Repeat each time or number slowly. Check that everyone writes down the same thing.
    says: Have we all got that?
  - title: Scribe
    badge: pen
    job: Keep the Case File, and cross off each person your table rules out. At the end, write the accusation.
    says: Do we all agree to cross this one off?
  - title: Challenger
    badge: lens
    job: Let nobody guess. When someone says a thing is true, make them point to the words that prove it.
    says: How do we know? Which exhibit says so?
  - title: Defender
    badge: scales
    job: Stand up for the people on the list. Before anyone is accused, hunt for something that clears them.
    says: That was a lie, but does it prove guilt?

sixth_role:
  title: Courier
  badge: envelope
  job: In Round 3, fetch the last clue from your teacher. Only you may read it out. Until then, sum up after each round.
  says: So far, this is what we know.

# Each names the standards that it practices. The leading kind adds one more, from kinds.yaml.
aims:
  - Cite details of a text, and infer from them. (RL.6.1)
  - Combine pictures, tables and words. (RI.6.7)
  - Test a speaker's claims against evidence. (SL.6.3)
  - Discuss, and argue a case. (SL.6.1, W.6.1, MP3)
timesheet_aim: Add hours and minutes accurately. (MP6)

# One period has no room for a written argument, so that is homework.
steps:
  - name: Briefing
    minutes: 5
    handout: 1
    text: Read the story and the seven people aloud from any Case File. Point out the word list. Each table reads its "News" and "sure of" boxes to itself.
    say: An exhibit is a numbered clue. Every table has its own, so your culprit may not be the next table's.
  - name: Jobs and statements
    minutes: 6
    handout: 2
    text: Pupils say what their job is (2 minutes), and read out the seven statements in character (4).
    say: Keep your own pages, with the Round 2 page face down.
  - name: Round 1
    minutes: 10
    text: Each pupil checks their own exhibits, then the table fills in Part 1. Anyone who was there all morning is crossed off. The rest have lied.
    say: How long is it from 7:00 to 12:00? Was each of them there that long?
  - name: Round 2
    minutes: 8
    text: Pupils show their second pages, and lay Exhibit 8 beside 9 to answer Question A. After three minutes, give a stuck table the first hint beside its proof. No table can be sure yet.
    say: A lie is not proof. What do two exhibits show together?
  - name: Round 3
    minutes: 7
    handout: 3
    text: The last clue goes with Exhibit 10, and answers Question B. After three minutes, give a stuck table its other hints, one at a time.
    say: Who is left after both questions?
  - name: Accusation
    minutes: 8
    text: The table signs its accusation (3 minutes). Each pupil fills in the Claim in Part 3, and notes what they saw in each pair of exhibits (5).
    say: You will not have the others' clues at home.
  - name: Reveal
    minutes: 6
    text: Each Chief names a culprit. Read each table's story, then the ending. The rest of Part 3 is homework. Keep the discussion for when it comes in.
    say: Write to convince someone who was not at your table.

two_periods:
  - - name: Briefing
      minutes: 10
      handout: 1
      text: Read the story and the seven people aloud from any Case File. Go over the story's hard words, from the word list. Ask for first guesses. Each table reads its "News" and "sure of" boxes to itself.
      say: An exhibit is a numbered clue. Every table has its own, so your culprit may not be the next table's.
    - name: Jobs and statements
      minutes: 10
      handout: 2
      text: Pupils say what their job is (2 minutes), read out the seven statements in character (5), and say whom they suspect so far, and why (3).
      say: Keep your own pages, with the Round 2 page face down.
    - name: Round 1
      minutes: 13
      text: Each pupil checks their own exhibits, then the table fills in Part 1. Anyone who was there all morning is crossed off. The rest have lied, so pupils find each false sentence.
      say: How long is it from 7:00 to 12:00? Was each of them there that long?
    - name: Round 2
      minutes: 12
      text: Pupils go to their second page, and show Exhibits 8 to 10. They lay 8 beside 9 to answer Question A. After four minutes, give a stuck table the first hint beside its proof. No table can be sure yet.
      say: A lie is not proof. What do two exhibits show together?
    - name: Pack up
      minutes: 5
      text: Check that every pupil has an answer to Question A, and a name on both pages. Collect each table's pages inside its Case File. Keep Handout 3 back.
      say: One more clue is on its way.
  - - name: Recap
      minutes: 5
      text: Each Scribe reads out who is crossed off. Each table agrees on its answer to Question A.
      say: What do you know, and what do you only suspect?
    - name: Round 3
      minutes: 10
      handout: 3
      text: The last clue goes with Exhibit 10, and answers Question B. If a table is stuck after four minutes, give its hints one at a time. They are beside its proof, after the answers.
      say: Who is left after both questions?
    - name: Accusation
      minutes: 5
      text: The table agrees on one name and its reason, and signs.
      say: Could anyone else have done it?
    - name: Written argument
      minutes: 15
      text: Pupils show Exhibits 8 to 11 once more (3 minutes). Then each writes Part 3 alone, on their own page, and may ask to see an exhibit again. Collect the pages.
      say: Convince someone who was not at your table.
    - name: Reveal
      minutes: 9
      text: Each Chief names a culprit and one reason. Read each table's story from the answers, then the ending.
      say: Which clue changed your mind?
    - name: Discussion
      minutes: 6
      text: Choose two of the questions under the ending.
      say: Tell us why you think so.

changes:
  A pupil is absent: >
    Give their pages and their job to a neighbor.
    The table cannot prove its case without those pages. A table of two still works.
  An extra pupil comes: >
    Seat them with someone who holds several exhibits, to share the reading. They can answer on lined paper.
  A table finishes early: >
    Ask them to write one new exhibit that would make a different suspect guilty.

marks:
  - {part: Who slipped out, marks: 2, text: "1 if all seven boxes are right. 1 more if all the false sentences are right."}
  - {part: Two questions, marks: 2, text: "1 for Question A. 1 for Question B."}
  - {part: Claim, marks: 1, text: Names the culprit.}
  - {part: Evidence, marks: 3, text: "1 for each pair of exhibits, if the pupil gives the detail that links them. 1 for saying that the culprit fits both answers."}
  - {part: The others, marks: 2, text: "2 if each innocent liar is ruled out by the right pair of exhibits. 1 if at least one is. Those who never left need no mention."}
marking_note: >
  A pupil who names the wrong person can still earn the marks for Part 1, a right answer, and everyone
  rightly cleared. "They had a motive" and "they lied" earn nothing alone, since both are true of innocent people too.

discussion:
  - Several people lied, but only one was guilty. Why might an innocent person lie?
  - Whom did you suspect before the last clue? Was that from evidence, or from a feeling?
  - The same seven people had the same motives at every table. What does that tell you about motives?
  - Here, you were told which exhibits to trust. In real life, how would you decide?

ruled_out: Exhibits {exhibits} rule out {names}, who were there for all five hours.
