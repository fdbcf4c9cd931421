# The rulebook. A slot is an amount from the rules, and `show` names a table made from them.

title: The Rules of Remainder
blanks_title: Blanks for Remainder
motto: When a lie goes on the record, something is left over.
blurb: >
  A game of investigation for a Storyteller and two to four players, with a handful of ten-sided
  dice. You will always find something. The question is whether it will be enough, and you will not
  be told until you have staked the case on it.

chapters:
  - title: The Office
    aside: Who you are, and where.
    art: clue_pool/shore.svg
    sections:
      - heading: Tolliver
        text:
          - >
            Tolliver is a lake town of forty thousand, with a community college, two hardware stores
            and fair cell coverage. It has one peculiarity. When a matter is closed with a lie, the
            books don't balance, and the difference turns up somewhere. A stair creaks under nobody.
            One street gets yesterday's weather. People call it a **remainder**, and mostly they walk
            around it.
          - >
            Since 1931 the county has paid four people to do better than that. The Office of
            Remainders has a basement, a van and no power of arrest. It finds out what happened, says
            so to the person who did it, and files a correction. Then, as a rule, the thing stops.
      - heading: What you need
        text:
          - >
            One player is the **Storyteller**, who knows the truth and speaks for the town. The others
            share out four **investigators**. Bring about ten d10s, a d6 and pencils. A printed case
            has everything else. For a case of your own, use the blanks that come with this book.
          - house: >
              A paragraph marked like this is our addition to the investigation rules that the game
              adapts. So are the town and its remainders.
      - heading: An investigator
        text:
          - "Nine **Attributes** have 1 to {most_dots} dots each: {attributes}."
          - >
            **Skills** have 0 to {most_dots} dots. The Mental ones are {mental_skills}. The others are
            {other_skills}.
          - >
            A **Specialty** is one corner of a Skill, such as Science (machinery). The Storyteller says
            when it applies.
          - house: >
              Four investigators come ready-made. To make another, give every Attribute one dot and
              share out twelve more. Then take six Skills, at 4, 3, 2, 2, 1 and 1 dots, and one
              Specialty. Say what you did before, and what you once saw. There is nothing else to track.
          - sidebar:
              - Three things about remainders
              - They are small. One may be sad or inconvenient, but it does not attack.
              - They are public. Anyone can see one, and nobody is thought mad for saying so.
              - They do not testify. A remainder shows that the record is wrong, and never who wronged it.

  - title: Looking
    aside: One roll an interval.
    art: clue_pool/shore.svg
    sections:
      - heading: The terms of a case
        text:
          - >
            Agree on the **Goal**: what you want to learn, and what you mean to do about it. In secret,
            the Storyteller fixes how many Clues it requires, from 1 for an errand to {most_required}
            for something that will swallow you.
          - >
            The **interval** is the time that one roll takes: an hour to search a room, a day to comb
            a town. The case lists its **permitted Skills** openly, and no other can find a Clue.
          - house: >
              The group makes one roll an interval, and has {deadline} intervals. Everyone knows this
              **deadline**. Nobody rolls again until every investigator has had a turn. Then anyone may,
              even the one who rolled last.
      - heading: The roll
        text:
          - >
            Say how you search. The Storyteller names an Attribute to go with the Skill, and you take a
            d10 for each dot, changed as below. A Skill is **exhausted** by every roll made with it in
            this case, whoever made it and however it went.
          - show: modifiers
          - >
            Each die that shows {hit} or more is a **success**. Roll every {ten} again for a chance of
            another, for as long as they keep coming.
          - >
            If the pool is zero or less, roll a single **chance die**. A {ten} is one success, and is not
            rolled again. A 1 is a dramatic failure, which can happen in no other way.
          - >
            You are a **Specialist** when the Skill has {specialist} dots or more, or your Specialty
            applies. Being both earns nothing further.
          - house: >
              An Incomplete Clue has one element, even for a Specialist. A **Condition** changes that
              investigator's next roll, and then ends: {attuned} dice if Attuned, {rattled} if Rattled. A new
              one replaces the old.
      - heading: Leads and papers
        text:
          - house: >
              A printed case has {leads} **leads**, each with its own roll. With {opens} successes or more, the lead **opens**, and
              you get the **papers** that are there. They are always true, and are how you learn who did it.
              You may go back to any lead, but an open one gives only another Clue.
          - house: >
              A walk-in, the easiest grade, has waited a while for anybody to mention it. It needs fewer papers,
              but its trail is **cold**: {cold} dice at every lead. Its board has counted that already.
          - house: >
              If a lead stays shut, you may **force** it, except after a dramatic failure. Say which corner you
              cut. It opens, and you roll one d10. On {taints} or less, the Clue that you just found is Tainted,
              and has one element.
          - house: >
              Talking to a suspect takes no roll and no interval. To **confront** one, name a sentence of
              their statement, show the papers that disprove it, and say how. If you are right they tell you
              of a paper that matters and that you lack, and where it is. If not, the next of you to roll is Rattled.
              Each lie pays once.
      - heading: Results
        wide: true
        text:
          - show: results
          - A dagger (†) in a table marks a house rule.

  - title: Clues and the Truth
    aside: What you hold, and when to spend it.
    art: clue_pool/shore.svg
    sections:
      - heading: Elements
        text:
          - >
            Before you roll, you may cross off **elements** for {element} die
            each. One roll can draw on as many Clues as you have dots in Investigation, and always on
            one. From each of those, take all the elements that you want.
          - >
            Elements also help with any other roll that the Clue bears on, such as talking a clerk
            into staying late. Such a roll finds no Clue. A Clue with no elements left is still a Clue.
      - heading: Tags
        text:
          - >
            An **Incomplete** Clue helps only with finding more Clues. It cannot be spent on the Truth.
          - >
            A **Tainted** Clue does harm. Each one that you hold before a roll cancels a success, even
            on a chance die, though this never makes a failure dramatic. Its elements are worth {tainted}
            dice each. Spend them all on rolls for Clues, within your usual limit, and you may discard it
            after the last such roll.
          - house: >
              A dramatic failure taints the newest untainted Clue, even an Incomplete one. It keeps its
              elements, or gets one if
              it had none. If there is no such Clue, you take a Tainted one with one element. Clues belong
              to the whole group, and losing one never costs you a paper.
      - heading: Uncovering the Truth
        text:
          - >
            A Clue with no tag is **usable**. You may Uncover the Truth whenever you hold a usable Clue
            and no Tainted one. There is no roll. **Stake** as many usable Clues as you like; their elements
            go with them. Stake the number required, and the Goal is yours. Stake fewer, and you get it
            with one **complication** for each that is missing.
          - show: complications
          - house: >
              Roll a d6 for each complication, and roll repeats again. You get one attempt. You must make
              it at the deadline, and if you are not able to then, the Goal fails.
          - house: >
              The remainder stirs after intervals {stirs}. If you begin interval {settles}, it **settles**,
              and some of it stays for good. The showdown is then at {settled} dice.
      - heading: The showdown
        text:
          - house: >
              Before you stake anything, you may **send for** leads that you missed. Each opens with no roll,
              for one usable Clue. With none left you may owe for any number of leads, at one more
              complication each.
          - house: >
              After staking, answer four questions: who did it, which of their sentences hides it, and two
              about what the papers show. You are told those two when you first hold a pair (two papers that
              point to each other), or before you
              send for a lead. A wrong name fails the Goal.
          - house: >
              Any one of you then faces the culprit, with Intelligence + Investigation, Composure + Empathy
              or Presence + Socialize. Exhaustion and Conditions apply. Take {answer} for each of the other
              three answers that was right, and spend elements from usable Clues that you kept back. One
              success gets the correction **signed**, and each further one lifts a complication. You **win
              outright** if it is signed and none is left. Unsigned, the remainder returns once a year.
          - sidebar:
              - An example
              - >
                Ruth searches a pump room with Wits 2 and Crafts 4. Crafts has been rolled once, and she
                spends an element, so she has six dice: 2, 3, 5, 7, 8 and 10. The 10 rolls again, and is
                a 4. Two successes find a usable Clue, with two elements because she is a Specialist, and open the lead.
              - >
                After six intervals the group holds five usable Clues. Rather than let the remainder settle,
                they give up one to send for a lead, stake four, and name the right man. The case required
                five, so he has a boat, and it is already fueled. Teo lets the silence work, and rolls two
                successes. The man signs, and puts the boat's key on the table.

  - title: The Storyteller
    aside: Running a case, and making one.
    art: clue_pool/shore.svg
    sections:
      - heading: A printed case
        text:
          - >
            Read the first page of the key, which takes ten minutes, and cut the papers apart. The dice decide
            what the truth costs. They never decide what it is.
          - points:
              - Give each roll a scene, with a person in it who would rather be doing something else.
              - Let a failure be bad luck. The witness won't sign; the original has been shredded.
              - Talk is free. Let the group visit suspects as often as they like.
              - A liar who is shown the right papers owns up to the lie, and no more. Play the guilty one exactly like the rest.
              - Invent what you please about the town, and nothing about the evening of the crime.
              - Keep the number to yourself, and your face too.
      - heading: A case of your own
        text:
          - steps:
              - Decide what happened, who did it, and what the record says instead.
              - Choose a remainder. Take one ordinary thing that the wrong interrupted, and let it carry on.
              - Set the Goal and the interval, and roll {deadline} for the deadline.
              - Choose {leads} leads, and a roll for each. Those are the permitted Skills; let every Specialty apply somewhere.
              - Choose the number of Clues required, or roll it below.
              - >
                Put a paper at each lead. Write them in pairs that mean nothing apart, and let each point
                to where its fellow is. Let one pair be beside the point.
          - show: required
          - >
            A matter that runs over several sessions may require many more Clues. Give it a longer deadline
            and more Skills.

  - title: The Odds
    aside: Exact, and rounded to the nearest percent.
    sections:
      - heading: By the size of the pool
        text:
          - show: odds
