# What every kit says. A slot is an amount from the rules; see lookups.amounts.

masthead: Remainder
office: Tolliver County Office of Remainders

guide:
  - heading: What this is
    text:
      - >
        In Tolliver, a case that is closed with a lie leaves something over: a small impossible
        thing that goes on happening. The county calls it a **remainder**, and keeps four people in
        the courthouse basement to find out what is true. You are those four. A remainder never
        tells you who did it. The paperwork does.
  - heading: Set up
    text:
      - >
        One of you is the **Storyteller** (the referee), who takes all behind the STOP sheet and reads **Running the
        case** (in key.pdf, or in a shop's pack). The rest share out all four investigators, and read
        the cover aloud. You need ten d10s, a d6, a pencil and scissors.
  - heading: Each interval
    text:
      - >
        **1. Choose a lead** on the board, and who will roll. The group gets one roll an interval, and
        nobody rolls again until all four have; then anyone may, even the last.† You will not get to every
        lead, so follow the loose
        ends, and then what the papers point to.
      - >
        **2. Play the scene, and count your dice.** Start from your number on the board. Take
        {exhaustion} for each earlier roll of that Skill, by anyone. Add any Condition and elements.
      - >
        **3. Roll.** Each {hit} or more is a success. A {ten} also rolls again, as often as it comes
        up. With no dice left, roll one **chance die**: only a {ten} succeeds, just once, and a 1 is a
        dramatic failure.
      - >
        **4. Mark your Clue** on the board, as **The tables** say, and tick the Skill. With {opens} successes
        or more the lead also **opens**, and you get its papers.† You may go back to any lead, but an open one
        gives only another Clue.
      - >
        **5. If it stays shut, you may force it,†** except after a dramatic failure. Say which corner you cut.
        It opens, and you roll one d10. On {taints} or less, the Clue that you just found is Tainted, and has
        one element.
  - heading: Papers and Clues
    text:
      - >
        **Papers** are for reasoning, and are always true. A **pair** is two that point to each other, and
        make sense only together. **Clues** are how well your case would stand up. All belong to
        the group.†
      - >
        Before a roll, cross off a Clue's **elements** for {element} die each. Draw on as many Clues as
        your **Clue limit**, taking any number from each. An emptied Clue still counts at the end.
      - >
        A **Specialist** rolls a Skill of {specialist} dots or more, or in their Specialty, and finds
        one more element on a success.
  - heading: Tags
    text:
      - >
        A Clue with no tag is **usable**. An **Incomplete** one has an element to help you search, and
        does not count at the end.
      - >
        A **Tainted** Clue was badly come by. Each one that you hold cancels a success on every
        roll, and you cannot finish while you hold any. Spend its elements, at {tainted} dice each,
        and strike the whole Clue off the board after the roll that empties it, on which it still
        cancels one. It counts toward
        your Clue limit. An Incomplete Clue can be Tainted too.
  - heading: The suspects†
    text:
      - >
        Talk to anyone at any time, with no roll and no interval. Each hands you the statement that they
        gave the police. To
        **confront** one, name a sentence, show the papers that disprove it, and say how. If you are
        right they tell you of a paper that matters and that you lack, and where it is. If not, the next of you to
        roll is Rattled. The innocent lie too.
  - heading: Uncovering the Truth
    text:
      - >
        The case requires from 1 to {most_required} usable Clues, and only the Storyteller knows how
        many. You may Uncover the Truth once, when you hold a usable Clue and no Tainted one. After the
        deadline's roll you must, and if you cannot, the Goal fails.†
      - >
        **1. Send for what you missed.†** Each usable Clue that you give up opens one lead, with no roll.
        With none left you may owe for any number of leads, at one complication each.
      - >
        **2. Stake your Clues** on the Truth. Any that you keep back do not count, but lend their
        elements to the showdown.
      - >
        **3. Answer four questions.†** The first is who did it, and a wrong name fails the Goal. You are
        told the last two when you first hold a pair, or before step 1. After answering, you hear the
        number. Each Clue that you are short is a **complication**.
      - >
        **4. The showdown.†** Any one of you faces the culprit, with a roll from the foot of the board.
        One success gets the correction signed, and each further one lifts a complication. You **win
        outright** if it is signed and none is left.
  - heading: Why hurry?†
    text:
      - >
        The remainder **stirs** after intervals {stirs}. If you begin interval {settles}, it **settles**:
        some of it stays for good, and the showdown is at {settled} dice.

modifiers:
  Your Attribute and Skill: "their dots"
  No dots in a Mental Skill: "{untrained_mental}"
  No dots in any other Skill: "{untrained}"
  Each earlier roll of this Skill: "{exhaustion}"
  Your Specialty applies: "{specialty}"
  A cold trail (Easy grade)†: "{cold}"
  Each element spent: "{element}"
  Each Tainted element spent: "{tainted}"
  You are Attuned†: "{attuned}"
  You are Rattled†: "{rattled}"

results:
  exceptional: [Exceptional, "{exceptional} or more", A usable Clue. The lead opens.†]
  success: [Success, "1 to {unexceptional}", "A usable Clue. With {opens} or more, the lead opens.†"]
  failure: [Failure, No successes, An Incomplete Clue.]
  dramatic_failure:
    - Dramatic failure
    - Chance die shows 1
    - >
      Nothing. Your newest untainted Clue becomes Tainted, with at least one element. If you have
      none, take a Tainted Clue with one.†

conditions:
  Attuned: For a moment the remainder seems to be waiting for you to catch up. Say what you notice.
  Rattled: You pushed where you should not have, and the remainder has followed you home. Say how you know.

complications:
  deniability: The culprit has a story that you cannot quite break.
  escape: The culprit has a way out of town, and it will work.
  hostage: The culprit has somebody in their power.
  legal: To press on, you must risk a charge yourselves.
  personal: To press on, you must risk a job or a friend.
  smokescreen: This was cover for something larger.

running:
  - >
    **Before play,** cut the papers and statements apart on the dashed lines, face up, and keep them out
    of sight. Have the cover read aloud.
  - >
    **When they choose a lead,** read its scene from **The leads**, and ask what they try. They roll the
    dice on the board, with {exhaustion} for each earlier roll of that Skill. Each {hit} or more succeeds,
    and each Tainted Clue cancels one success.
  - >
    **They mark a Clue:** usable with one success or more, and Incomplete with none. With **{opens} successes**
    the lead also opens.† Read the rest of its row, and hand over its papers. With {exceptional}, the roller is Attuned.
  - >
    **If it stays shut, they may force it.†** It opens, and they roll one d10. On {taints} or less that Clue is
    Tainted, with one element. Describe who saw them do it.
  - >
    **A 1 on a chance die:** nothing opens or can be forced, the roller is Rattled, and their newest untainted Clue is Tainted.†
  - >
    **Between rolls** they may visit anybody, free.† Hand over that suspect's statement, and play them from
    **The suspects**, which also answers a confrontation.

confronting: >
  **Confronting (a house rule).** They name a sentence, show papers, and say how those disprove it. **If it is
  not listed here** with those papers, the next to roll is Rattled. **If it is,** read the reply, and say which lead
  has the paper that it mentions. Each lie pays once.

uncovering:
  - They need a usable Clue and no Tainted one. At the deadline without that, read **The Goal fails**, in The showdown.†
  - >
    They may **send for** leads, one at a time.† Each opens for one usable Clue, or with none left, for a
    complication. They may still confront.
  - They say how many usable Clues they **stake**, and keep back the rest.
  - Turn to **The showdown**, and put its four questions.†

approaches:
  proof: Lay out the proof
  patience: Let the silence work
  public: Say it before everybody

showdown:
  - >
    **A wrong name** fails the Goal. Read that ending, and then **What happened**.
  - >
    Say that the case required **{required}**. Roll a complication for each Clue short and each lead owed
    for. Read **The scene**, and then those.
  - >
    Any one investigator picks an approach on the board, plays it, and rolls: {answer} die for each of the
    other three answers that was right, {element} for each element on usable Clues kept back (the Clue
    limit counts Clues, not elements), and {settled} if the remainder settled. Skill penalties and
    Conditions apply.
  - >
    **One success:** the culprit signs. **Each further one** lifts a complication of their choice; ask how.
    **None:** nobody signs. The Goal is met either way, and any complication left comes true.

unsigned: >
  But the correction goes into the file with a blank where the name should be. Once a year, on that night, the
  remainder comes back for an hour, and the Office sends somebody to sit with it.

stock_showdown: >
  You ask {culprit.name} to meet you where the remainder is, and bring the form. It is one page, and has a
  line at the bottom. People who were passing find that they have stopped. {culprit.first} arrives on time,
  and stands a little too far away.

stock_hint: Two people have told you, separately and in a whisper, to try {lead}.

# For a plot that has too few of its own.
stock_leads:
  - name: The county records room
    attribute: Intelligence
    skill: Investigation
    specialty: paperwork
    hint: A file on the matter has been put away in the wrong drawer, by somebody who knows the alphabet.
    scene: It is across the corridor from your own office, and you still have to fill in a slip. The clerk stamps it, and goes to lunch.
    success: The official finding was typed the day before the inquiry met. {subject.name} initialed it.
  - name: The all-night diner
    attribute: Presence
    skill: Socialize
    specialty: night workers
    hint: People who are up at three have been discussing it over pie.
    scene: Two nurses, a baker and a tow truck driver have the counter. They stop talking when you come in, and wait to see what you order.
    success: Everybody here knows that the story is wrong. They have a pool going on how long you will take.
  - name: The nervous neighbor
    attribute: Composure
    skill: Empathy
    specialty: the frightened
    hint: A curtain across from {scene} moves whenever you look at it.
    scene: The door opens as far as the chain. She saw nothing, she says, and she has already been thanked for that.
    success: It was {subject.name} who thanked her, in person, with a fruit basket. She has not dared to eat it.
  - name: The recycling center
    attribute: Wits
    skill: Science
    specialty: machinery
    hint: Six bags of somebody's files have jammed the town's only baler.
    scene: The baler has stopped with its mouth full. The attendant says that you can have whatever is in it, if you can make it let go.
    success: The bags came in the morning after, from {subject.name}, who has never recycled before.
  - name: The newspaper office
    attribute: Manipulation
    skill: Persuasion
    hint: This week's Current has a blank space on page two, about the size of a story.
    scene: The editor is also the reporter, and is doing the crossword to see if it works. She would love to help, and has advertisers.
    success: She had six hundred words ready. Then {subject.name} bought the back page for a year.

voice:
  found:
    - It is a small town. When you get back to the van, {paper} is under the wiper.
    - Somebody who does not want to be thanked has left {paper} in your coat.
    - As you leave, a neighbor says it is none of her business, and gives you {paper}.
    - The mail carrier catches you outside, with {paper}. It is addressed to "The Basement."
    - A man walking a beagle drops {paper}, looks hard at it, and walks on.
    - On the way out you are handed a casserole. Taped under the dish is {paper}.
    - Somebody has been saving {paper} for you, in a bread bag.
    - A crossing guard stops the van, and passes {paper} in at the window.
  copied:
    - Somebody here has also run {paper} through the copier.
    - You also come away with a copy of {paper}.
  rewards:
    - Then, to be helpful, {self.he} says that you ought to see {paper}.
    - In your place, {self.he} adds, {self.he} would look hard at {paper}.
    - If it need go no further, {self.he} can tell you about {paper}.
    - At the door, {self.he} asks whether you have seen {paper}.
    - To change the subject, {self.he} brings up {paper}.
    - Next day {self.he} leaves you a message about {paper}.
  admissions:
    - >
      {self.last} reads both papers twice, and lines up their edges. "No, that wasn't so. I said it the once, and
      then I'd said it, and everybody was being so nice."
    - >
      {self.last} starts to explain, listens to how it sounds, and stops. "Take that sentence out. I knew that it
      could have been me, and I didn't want you knowing it too."
    - >
      "All right, I'm on the list," {self.last} says. "It's only a list. But I have to go on living
      here, you know, and people remember who was on one."
    - >
      {self.last} follows your finger from one paper to the other. "Oh. That does include me. I practiced saying
      that it didn't, in the car, until it sounded true."
