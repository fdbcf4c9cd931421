# Cards that suit any premise. They take the places left over on the last sheets of cards.

aids:
  - title: Clearing a name
    use: If you cannot see how your clues clear somebody, roll a die.
    prompts:
      - They were somewhere else. Who saw them?
      - They could not have done it. What do they lack?
      - They lost most by it. How?
      - They tried to stop it. When?
      - The clues were planted on them. What is too neat?
      - They were hiding something smaller. What?
  - title: Paying the cost
    use: If you cannot see what went wrong in a check, roll a die.
    prompts:
      - You are recognized. By whom?
      - It takes all night. What do you miss?
      - You leave something behind. What is it?
      - You make a promise that you cannot keep. What?
      - You are hurt. How do you explain it?
      - Somebody else takes the blame. Who?

# A shop's pack has these for a second game.
spare_clues:
  An old debt: Somebody from your past owes you a favor, and pays it. What have they brought?
  A second look: You go back over your first notes. What did you write down, and not notice?
  A warning: You are told, politely, to stop. What does the messenger let slip?
  A child's game: The children have a new game, about this very business. What part have they got right?
  A gift: Something is left for you, with no name on it. Why would you need it?
  A gap: One thing is missing from a place where nothing is ever moved. What shape has it left?
  A false confession: A stranger claims to have done it all. Which one detail is true?
  The weather: One thing that everybody says about that day cannot be so. How do you know?
