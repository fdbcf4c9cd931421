# Cards that suit any premise. They take the places left over on the last sheets of cards.

aids:
  - title: Clearing a name
    use: To invent the link between your clues and a person, roll a die.
    prompts:
      - They were somewhere else. Who saw them?
      - They could not have done it. What do they lack?
      - They would have done it differently. How?
      - They are looking for the three too. Why?
      - They get a simple fact wrong. Which?
      - Their secret is another one. What?
  - title: Paying the cost
    use: If you cannot see what went wrong in a check, roll a die.
    prompts:
      - You are recognized. By whom?
      - It takes all night. What do you miss?
      - You leave something behind. What is it?
      - You make a promise that you cannot keep. What?
      - You are hurt. How do you explain it?
      - Somebody else pays for it. Who?

# A shop's pack has these for a second game.
spare_clues:
  An old debt: Somebody from your past owes you a favor, and pays it. What have they brought?
  A second look: You go back over what you were first told. What did you hear, and not notice?
  A warning: You are told, politely, to stop. What does the messenger let slip?
  A child's game: The children have a new game, about this very business. What part have they got right?
  A gift: Something is left for you, with no name on it. Why would you need it?
  A gap: One thing is missing from a place where nothing is ever moved. What shape has it left?
  A tall story: A stranger claims to have done it all. Which one detail is true?
  Common knowledge: One thing that everybody says about this business cannot be so. How do you know?
