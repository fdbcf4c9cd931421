nudges:
  narrow: From {head}, work out one share, then a third of it, then the rest. Look in {tail} for anyone who banked both parts, and mind how they were paid.

wording:
  days: [Monday, Tuesday, Wednesday, Thursday, Friday]
  weeks: [First week, Second week]
  cash: cash
  check: check
  splits:
    - What I pass on goes to one person.
    - What I pass on is split evenly between two people.
    - What I pass on is split evenly among three people.
  terms: A share is paid in two parts, a third in the first week and the rest in the second. Cash only. Saw each part banked whole.
  footing: Every deposit is shown, each on a line of its own.
  working: >
    By {head}, a share came to {share}: {first} in the first week and {rest} in the second, all in
    cash. In {tail}, only {who} banked both sums in cash. The first went in on {day}.

stock:
  ask: On what day was the first of the payoff banked?
  head:
    name: the go-between's reckoning
    tie: This money paid for {deed}. Some may have been paid only to keep quiet, but whoever did it had a share.
    handed: "{self.last} found a leaf from somebody's pocket account book, marking a place in the telephone directory."
  tail:
    name: the page of deposits
    seek: They all use the same bank, and a bank writes everything down.
  denial: Not one dollar of that payoff ever went into my account.
  other_denials:
    - I never banked any of that payoff.
    - That payoff, in my account? Not one cent!
  admits: >
    {self.last} looks at the two deposits for a long moment. "It came in an envelope. I was told it was
    for minding my own business, and I needed it."
  overturns: It was bought and paid for, weeks ahead, in installments, like a sofa.
  props:
    heading: The job in {district}
    received: Had from our friend
    fee: Less, for my trouble
    remark: Our friend wants no names written down, and no more talk until it is done.
    bank: Harbor Mutual Savings
    accounts: Two weeks of deposits, well before {night.day}

false_stock:
  head:
    name: the tipster's reckoning
    tie: Somebody was taking quiet money, well before {deed}. It may have bought more than gossip, and it may not.
    handed: "{self.last} picked a leaf of an account book off the floor, and does not like the look of it."
  tail:
    name: the page of deposits
    seek: They all use the same bank, and a bank writes everything down.
  denial: Not a cent of that tipster's money ever went into my account.
  explained: >
    {self.last} turns the page face down. "I sold a little gossip. I had a use for the money that I
    couldn't explain to anybody." Then you get the explanation.
  props:
    heading: Paid for information
    received: Drawn from the office
    fee: Less, lunches
    remark: Mostly gossip so far, but worth keeping sweet.
    bank: Harbor Mutual Savings
    accounts: Two weeks of deposits, well before {night.day}
