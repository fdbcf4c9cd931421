# The sentences that every case of threads shares.

paper: Paper {letter}

ground_rules:
  walk-in: >
    One of the suspects did it, alone. Papers are honest, but suspects are not. Most papers come in
    pairs, and you need both. One pair has nothing to do with {deed}. Either of the other two names
    the culprit, but your final report asks what both show.
  referred: >
    One of the suspects did it, alone. Papers are honest, but every suspect lies. Most papers come
    in pairs. It takes two or three pairs to leave one name. One pair has nothing to do with {deed}.
    Your final report also asks what two of the pairs show.
  by-name: >
    One of the suspects did it, alone. Papers are honest, but every suspect lies. Most papers come
    in pairs, and it takes three pairs to name the culprit. The fourth has nothing to do with
    {deed}. Your final report also asks what two of the pairs show.

# How a stock paper comes to be at a door that it was not written for.
found:
  - Somebody has been here before you, asking the same questions, and has left {paper} behind.
  - The police passed through, and put down an envelope that they never came back for. It holds {paper}.
  - An insurance man was working here last week. He forgot a folder, with {paper} in it.
  - On your way out a messenger takes you for somebody else, and you sign for {paper}.
  - A reporter got this far and was called off. You pay two dollars for {paper}.
copied:
  - You also come away with a photostat of {paper}.
  - Somebody has had {paper} copied, and you pocket the copy.

# One suspect hands over a paper about another.
informed:
  - "{self.last} would rather talk about {other}, and has kept a paper for the purpose."
  - Besides that, {self.last} puts a folded paper in your hand. "Ask {other} about that."
  - '"Why come to me?" {self.last} says, and finds you a paper with {other}''s name on it.'
  - "{self.last} leaves the room for a minute. A paper about {other} has been left where you can't miss it."
  - '"I don''t carry tales," {self.last} says, and hands you one about {other}.'
  - "{self.last} has been using a paper about {other} as a bookmark, and lets you have it."
  - '"You didn''t get this from me," {self.last} says, passing over a paper about {other}.'
  - When you find your hat, {self.last} has put a paper about {other} in the band.
  - "{self.last} opened some of {other}'s mail by mistake, and has been meaning to give it back."
  - As you get up to go, {self.last} wonders aloud whether you have seen this about {other}.
  - "{self.last} owes {other} no favors, and proves it with a piece of paper."
  - It is only fair, {self.last} thinks, that you should have this on {other}.
  - "{self.last} is sorry to have to show you this about {other}, and has it ready."
slip_name: a paper about {self.last}

signposts:
  - Try {door}.
  - You would start with {door}.
  - Your best bet is {door}.
  - That means {door}.
  - You make a note to try {door}.
reminders:
  - That brings something back.
  - You think of something you were told.
back_pointers:
  - It means nothing without {paper}. Try {door}.
  - You need {paper} to lay beside it. Try {door}.
# A tip can follow any door's story, so it comes from somewhere else and never refers back.
tips:
  - Later, an unsigned note tells you to see {paper}. Try {door}.
  - Word reaches you that you should see {paper}. Try {door}.
  - Afterward a reporter tips you off about {paper}. Try {door}.
  - You call your office. A message says to see {paper}. Try {door}.
  - Later, a friend on the force mentions {paper}. Try {door}.
  - That day a tipster sells you word of {paper}. Try {door}.
rewards:
  - By way of apology, {self.he} tells you how to get {paper}.
  - Then {self.he} makes a telephone call, and a boy brings {paper}.
  - To change the subject, {self.he} offers you {paper}.
  - To be rid of you, {self.he} gets you a copy of {paper}.
  - In return for your silence, {self.he} gets you a look at {paper}.
  - An hour later {self.he} sends round {paper}, as a peace offering.

# For a liar whose pair of papers has caught somebody already. They read the same guilty or innocent.
admissions:
  - >
    {self.last} goes through the papers twice, looking for a way out. "No, it wasn't true. I saw how
    it would look, and I had said it before I could stop."
  - >
    "So I'm on your list," {self.last} says. "I knew I would be. I thought that if I said it firmly
    enough, you wouldn't go and check."
  - >
    {self.last} pushes the papers back with one finger. "Cross that out, then. It could have been me.
    Would you have volunteered that, in my place?"
  - >
    {self.last} is quiet for so long that you ask again. "I heard you. Yes, I lied. I have been sick
    about it ever since, if that's any use to you."
  - >
    "Who keeps such things?" {self.last} says. "All right, I spoke too soon. I was frightened, and
    you had your pencil out."
  - >
    {self.last} starts on an explanation, and gives it up halfway. "That was a stupid thing to tell
    you. It's so, what you have there. It isn't a confession."

# At walk-in, one suspect speaks up for whomever the false thread accuses, and is caught by its papers.
vouches:
  - Don't waste time on {paper}. I know that won't lead to {other}.
  - If you're thinking of {other}, forget {paper}. There's no connection.
  - Take it from me, {other} has nothing to do with {paper}.
retractions:
  - '"I knew that it led to {other}," {self.last} says. "I owed a favor, and I thought that was a cheap way to pay it."'
  - '{self.last} sighs. "{other} asked me to say that, and didn''t tell me why. I never could refuse anybody."'
  - '"Yes, it''s {other}," {self.last} says. "I hoped that if I spoke up for somebody, somebody might speak up for me."'

# For a suspect who has no lie of their own. The suspect's secret follows `caught`.
stock_lies:
  - says: I have never had to borrow a dollar from anybody.
    paper:
      form: receipt
      head: Friendly Finance Co.
      subhead: Second notice
      rows: {Borrower: "{self.name}", Loan: $150.00, Purpose: Would not say}
      text: Three payments are now overdue.
    caught: "{self.last} folds the notice very small. \"So I borrowed. It had nothing to do with this.\" You ask what it had to do with, and in the end you are told."
  - says: I have not missed a day's work this year.
    paper:
      form: memo
      head: Time and Attendance
      subhead: Second warning
      text: "{self.name} was absent the whole of three Thursdays running, and will give no reason."
      signed: Timekeeper
    caught: "{self.last} reads it twice. \"Three days. All right.\" You ask where the three days went, and it comes out slowly."
  - says: I get my mail at home, like anybody with nothing to hide.
    paper:
      form: receipt
      head: U.S. Post Office
      subhead: Box rent, one quarter
      rows: {Box: "418", Renter: "{self.name}"}
      text: Nothing is to be forwarded to the renter's home.
    caught: '"It''s a mailbox," {self.last} says. "Is that a crime?" You say that depends on the mail, and wait.'
  - says: I have never so much as spoken to a lawyer.
    paper:
      form: letter
      head: Abbott & Crane, Attorneys
      subhead: Statement of account
      text: To two consultations with {self.name}, on a private matter, ten dollars.
      signed: Please remit
    caught: "{self.last} looks at the bill. \"Ten dollars, and all he told me was to keep quiet.\" You ask about what."
not_cleared: It explains the papers. It does not clear {self.him}.

who: Who did it?
which_sentence: Which of the culprit's lies hides {deed}? (It takes two papers or more to disprove.)
sentences: [The first, The second, The third]

loose_end_hint: It leads to {door} ({tag}).
pointer_hint: It points to {door} ({tag}).
false_nudge: Then ask whether anything ties it to {deed}.
conclusions:
  walk-in: So it was {culprit.name}, whose lie was "{sentence}"
  referred: Put together, the two findings leave only {culprit.name}, whose lie was "{sentence}"
  by-name: Put together, the three findings leave only {culprit.name}, whose lie was "{sentence}"
false_verdict: "{head} and {tail} lead to {self.last}, who owns up when it is put to {self.him}. They have nothing to do with {deed}."
