titles: [Long for Yes, Dead Air at KELM, The Woman Who Did the Rain]
hook: A radio sound-effects woman, the most careful electrician in town, is said to have grabbed a live wire.
content_note: A death by electrocution; fraud; political blacklisting.
scene: Station KELM
deed: the killing
days_ago: 6
victim: {sex: woman, age: 43, role: sound-effects woman at Station KELM, fate: Dead}

story: >
  {victim.name} was every door, horse and thunderstorm on Station KELM, {street}. She also looked
  after the bell for its quiz show, Fact or Fib. On {night.weekday}, {night.day}, six hundred volts
  killed her in the basement echo chamber. The city's inspector blames her own wiring, and adds that
  it was no job for a woman.

clients:
  studio:
    sex: woman
    age: 49
    role: head of dubbing at Corsair Pictures
    title: Mrs.
    opening: >
      {client.name} of Corsair Pictures plugs in a portable phonograph and plays you a scream. The
      dentist down the hall stops drilling. "That's in thirty-four of our pictures," she says. "The
      woman who made it wired our whole dubbing stage, too. If her work kills people, I have to tear
      out the walls. Find out whether it does."
    angle: >
      Corsair paid {victim.last} five dollars for that scream, once. Last month she asked
      {client.formal} for a steady job, saying she couldn't stay where she was. {client.formal}
      turned her down. On the payroll, she might have gone to the pictures and heard herself.
  lawyer:
    sex: man
    age: 71
    role: a patent attorney
    opening: >
      {client.name} needs a minute after your stairs. Then he unrolls a blueprint and weights it
      with your ashtray. "Patent pending. A safety cutout for electricians, invented by a client of
      mine. She tested it for two years before she would let me file. I am now asked to believe that
      she took hold of a live wire. What are your rates?"
    angle: >
      {victim.last} told {client.formal} about the bell a month ago. He said that nobody would take
      a woman's ear for evidence, and she must get it on a record, somewhere quiet, after hours. He
      even suggested the basement. He has brought you the bill he sent.
  newspaper:
    sex: woman
    age: 31
    role: cooking editor of the Daily Lantern
    opening: >
      {client.name} tests recipes for the Daily Lantern with the serials on, and has flour on her
      hat. "Tuesday's rain was wrong," she says. "It was somebody crumpling cellophane. So I rang up
      to complain, and they said the regular girl had died, and would I please not put that in. I've
      never been asked so nicely."
    angle: >
      {client.formal} was a contestant herself, the first season. Somebody whispered to her to
      listen to the bell, and she went home with a fur jacket. She has called the program honest in
      print nine times. The jacket is on your coat rack now.
  family:
    sex: man
    age: 72
    role: the dead woman's father, a retired lineman
    same_surname: true
    opening: >
      {client.name} climbed poles for forty years, and has eight fingers to count out your fee with.
      "Pull the switch, tag the switch, keep one hand in your pocket," he says. "She could say that
      before her prayers. They sent me a letter that she was careless. I'd like whoever wrote it to
      come and read it to me."
    angle: >
      {client.formal} left school at twelve. One evening in his kitchen he got twenty quiz answers
      right, and couldn't say how. He telephoned his daughter to crow about it. She went quiet, and
      asked him to do it again next week.
  cop:
    sex: woman
    age: 39
    role: a policewoman at the morgue
    title: Officer
    opening: >
      Officer {client.name} gets sent for when the body is a woman's. She has come straight off
      shift, and wants to wash her hands before she'll talk. "An electrician died, and her father
      asked me one thing. Was the switch tagged? I said I'd find out. I asked twice, and now I'm
      told I look tired."
    angle: >
      {client.formal} didn't need to find out. She picked the red tag off the basement stairs
      herself, and handed it to a well-dressed man who said he would see to it. She was up for
      promotion. It came through yesterday.
  yourself:
    opening: >
      Two years ago you had a kidnapper's voice on a wire recording, and nothing else. A woman at a
      radio station listened once and named the streetcar going by, and which way. She wouldn't take
      money. This morning you turn on her serial while you shave. Somebody walks across a room, and
      it isn't her.
    angle: >
      You remember a call, the week before {victim.last} died. A bell rang twice in your ear, and a woman
      said, "Hear the difference?" You had been asleep, after a fashion. You said something short
      and hung up. You know the voice now.

stakes:
  lapd: The quiz winners are witnesses who swore to what the police needed. A jackpot pays them off before a million listeners, and no defense lawyer has thought to ask.
  bureau: The Bureau chooses the quiz champions, then sends them round the union halls to lecture on Americanism. Three are booked to testify in Washington as plain, honest citizens.
  studios: Every pretty stenographer who wins the quiz is already under contract. A studio has two million dollars in pictures starring girls whom the public believes it discovered.
  mob: Every barbershop in the county takes bets on whether the quiz champion will last another week. The syndicate holds those bets, and has not had a bad week yet.
  city-hall: The quiz's sponsor wants a bus franchise. So far the jackpot has gone to the mothers-in-law of six councilmen, and it takes eight votes.
  press: A publisher owns the station, and prints a hint to the jackpot every morning. That is ninety thousand in circulation, and the government can lift the license.

stages:
  pattern: >
    The bell sounds after every question on Fact or Fib. It rings long for a fact and short for a
    fib. {victim.last} had played the difference to several people. You get each of them on paper.
  actor: >
    Each week's winner is chosen the day before, over lunch, by {subject.name}, {subject.role}.
    {subject.he} has never set foot in the studio, and is said to prefer dance music. The city's
    inspector got his conclusions from the same table.
  motive: >
    {subject.formal} wished {victim.last} no harm and couldn't have told you her name. But a murder
    trial needs a motive, and some prosecutor would have carried that bell into court and rung it.
    When word came that somebody had thrown the switch, {subject.he} decided that nobody had.
  proof: >
    In the effects library, filed under Crickets, is a disc {victim.last} cut herself. Forty bells,
    with her voice calling each answer before the contestant does. On the other side, off a crossed
    line, is {subject.last}, picking next week's winner.

suspects:
  - sex: man
    age: 55
    role: the quizmaster
    title: Professor
    place: Smiling Gus's used-car lot
    traits: [callous]
    motive: "{victim.last} had been criticizing his one program."
    secret: He goes out at night and blacks the teeth on a rival announcer's billboards.
    hint: "{victim.last} had noticed that the man who asks the questions looks sorry before the wrong answers."
    approach: >
      {self.name} lies on his dressing-room floor with a hot towel round his throat. He holds up a
      card that says RESTING VOICE, then sees your notebook.
    found: >
      "Effects people," he says. "They crouch in a corner with their coconuts and come to think
      they're the show. This one asked how I always knew to look sorry before the fellow answered. I
      said it was a gift."
    failed: >
      "I read what's on the card, friend, and there's a bell. I've never been asked to understand
      it." He signs a photograph for you and replaces the towel.
    truth: >
      He was selling kidney tonic from a truck when {subject.formal} made him a professor. The bell
      is worked by a pedal, and the pedal is under his lectern. "Nine hundred a week, for my left
      foot. {victim.last} noticed the shoe was wearing down."
    target: >
      {self.name} can't learn a name unless he writes it on his cuff. He has saved sixty cuffs, each
      with a winner on it, as dictated the day before by {faction.man}.
    spare: >
      The station says laryngitis. {self.last} is at a date ranch in the desert, in dark glasses,
      and will talk to anyone who recognizes him.
    statement:
      opinion: A grand little trouper, though she never laughed in the right places.
      aside: I asked for a moment's silence on the air, but it had been sold.
    guilty: >
      {self.first} worked the crooked bell with his foot, and had no other job to go to. He did his
      best material in her doorway. She went on splicing, and said he might work again, someplace
      small. He had been someplace small. He lifted off her tag and threw the switch.
    lie:
      says: I wish every young announcer well, friends, and I've never lifted a finger against one.
      paper:
        form: receipt
        head: Hillside Hardware
        subhead: Charge to {self.formal}
        rows:
          Stove polish: "24 cans, black"
          Ladder: One, billboard height
        text: Your wife says the stove is electric. Yes, it should cover a tooth three feet high.
      caught: >
        The voice drops out of {self.last} and leaves a smaller one. "He's twenty-six, on another
        network, and he has forty billboards. I only do the two front ones. It makes him look like
        somebody I could beat."
    unmasked: >
      He takes the towel off his throat. "I gave her the whole routine. The drunk, the two plumbers,
      my mother's last words. Twenty minutes, the best I've ever been. And she said, you're popping
      your p's." He laughs, a little before it is funny. "Then I pulled that handle, and the room gave
      it back to me for six seconds. I never had a house hold anything that long." His left foot is
      pressing the floor, over and over. "Well, folks. I see our time is up."

  - sex: woman
    age: 62
    role: the reigning champion
    title: Mrs.
    place: the Bethany quilting circle
    traits: [church]
    motive: "{victim.last} asked her too many questions."
    secret: She dials her dead husband's shop from a street booth, to hear it ring.
    hint: One person has been right for fourteen weeks, and always shuts her eyes to think.
    approach: >
      {self.formal} has three new refrigerators on her porch and nowhere to plug them in. She comes
      out between them in a church hat, carrying a Bible.
    found: >
      "She came to tea, and tapped my cups with a spoon, and asked which rang longer. Well, I told
      her. Then she asked me the capital of Oregon." {self.formal} smooths her gloves. "I thought
      that was sly, in a guest."
    failed: >
      "The answers just come to me," she says. "I listen, and they come." She would like to know if
      you could use a refrigerator.
    truth: >
      She was scrubbing {subject.formal}'s floors when {subject.he} noticed that she could tell
      callers by their ring. She keeps the appliances and returns the cash. "Sixty years nobody
      asked me anything. Now the minister consults me. That girl was going to put me back."
    target: >
      {self.name} tithes, so she has set down every prize in the back of her Bible. Beside each is
      the day she handed the money over to {faction.man}, who initialed it.
    spare: >
      {self.formal} has been sent on a tour of grocery openings. The sponsor's advertisements give
      the towns, and she eats her lunch alone in the car.
    statement:
      opinion: She had lovely manners, except for asking questions.
      aside: I never did hold with electricity in a cellar.
    guilty: >
      {self.first} had won fourteen weeks by listening to the bell. She brought preserves, and asked
      if she might just lose quietly, on something hard. {victim.last} said it had to be all of it,
      out loud. {self.first} thought of walking into church. Then she thought of the switch.
    lie:
      says: I gave my husband up to the Lord years ago, and have never once tried to call him back.
      paper:
        form: memo
        head: Telephone Repair Service
        rows:
          Line: "{self.last} Shoe Shop"
          Premises: Empty since the funeral
          Trouble: Rings nightly, twenty times
        text: Traced to a booth. Elderly lady, church hat. She says there is no trouble.
      caught: >
        {self.formal} finds her glasses, and then doesn't need them. "They never took the line out. He
        always was slow to answer. So long as it's ringing, he's only in the back, with his mouth full
        of tacks."
    unmasked: >
      She shuts her eyes, as she does on the program. "I know this one," she says. "I stood by that
      handle with my jar of peaches, and I listened as hard as I could for somebody to ring me the
      answer. Long for yes. And there wasn't any bell. It was the first one I ever had to do by
      myself." She opens them. "I got it wrong, didn't I? I thought so at the time." She asks whether
      the refrigerators will have to go back.

  - sex: man
    age: 32
    role: the control-room engineer
    place: the Anglers' Club
    traits: [veteran]
    motive: "{victim.last} had been inspecting his wiring."
    secret: He runs an outlaw transmitter from his truck, playing one record for one woman.
    hint: "{victim.last} had been admiring a solder joint, done by somebody who works the dials upstairs."
    approach: >
      {self.name} sits behind double glass in an Army field jacket, riding the needle on a soap
      opera. He points to a stool and holds up two fingers.
    found: >
      "Her wiring?" He takes off the earphones. "She laced her cables with waxed thread. I used to
      go down and look at them on my lunch hour. I told the inspector that, and he asked if I'd been
      sweet on her."
    failed: >
      "That circuit was dead when she started on it. She'd have checked twice." Then a red lamp
      comes on, and he leaves it on until you go.
    truth: >
      He came home with a bad discharge, and {subject.formal} got him a license anyway. The price
      was a felt damper on the quiz bell. "Prettiest job I ever did. {victim.first} knew it was mine
      the minute she opened the housing. She said so, like a compliment."
    target: >
      {self.name} records everything that goes over the talk-back, from habit. On one spool, a man
      is saying that the short ring must be shorter. It is {faction.man}.
    spare: >
      {self.last} has been transferred to the transmitter, on a mountaintop. A grocery truck goes up
      twice a week and takes riders.
    statement:
      opinion: Best ears in the business, and she couldn't turn them off.
      aside: The new man does horses like they had three legs.
    guilty: >
      {self.first} had rigged the bell, and offered to unrig it. But {victim.last} had already drawn
      it for the government, with his way of soldering marked. She asked him to hand her the pliers,
      and to mind the switch. She was the only person who had ever admired his work.
    lie:
      says: I've never put a signal on the air that the station didn't log.
      paper:
        form: memo
        head: Federal Radio Monitor
        subhead: Unlicensed, ten watts
        rows:
          Program: One record, nightly
          Source: A truck, which leaves
        text: >
          Found where it parks, a tube carton, with a mail-order label for {self.initialed}. We are
          getting fond of the tune.
      caught: >
        {self.last} switches off the talk-back. "I gave a girl a frequency in 1943, and told her to
        keep listening. I don't know that she owns a radio. It's two years in prison, so I don't
        announce."
    unmasked: >
      He pulls every fader down, left to right, and the soap opera goes on moving its lips. "She'd
      drawn my damper to scale. She had an arrow on it, and it said, 'Note workmanship.' For the
      government." He takes off the earphones. "She said, mind the switch. Didn't even look round. You
      don't, with somebody good." There is a pair of pliers in his jacket, with waxed thread around
      the grips. He lays them on the desk. "She asked me for these. I keep starting to take them
      down."

  - sex: woman
    age: 38
    role: the question writer
    place: the Esperanto League
    traits: [federal]
    motive: She can't afford the inquiry {victim.last} wanted.
    secret: She is burning her old political books, a few at a time, in park barbecues.
    hint: "{victim.last} had borrowed a stack of old scripts, and asked who looks up the facts."
    approach: >
      {self.name} works in a former broom closet, walled in by almanacs. She asks which agency
      you're from, and seems let down that it's none.
    found: >
      "Camels store water in their humps: fib. I write eighty of those a week, and check each one
      three ways. {victim.first} wanted to know why I bothered, when nobody had to know anything. It
      was the rudest thing I was ever asked."
    failed: >
      "The answers go into a sealed envelope, and the envelope goes to a bank. That is a fact." She
      waits. "You didn't ask about carbons."
    truth: >
      She taught college history until she signed something about Spain. The Bureau has a folder.
      {subject.formal} found her a new name and this closet, and gets a carbon of the answers.
      "{victim.first} wanted a federal hearing. They begin by asking who you are."
    target: >
      {self.name} was trained to cite her sources. She has a card index of every set of answers that
      left her office early, with the hour, and the bearer: {faction.man}.
    spare: >
      The closet has brooms in it again. But {self.last} has six library books due, and has never in
      her life paid a fine.
    statement:
      opinion: She thought the truth could do no harm, having never been investigated.
      aside: It is the amperes that kill, incidentally, and not the volts.
    guilty: >
      {self.first} was blacklisted under another name, and a hearing would ask for that name and her
      friends'. {victim.last} said that surely people would be fair. {self.first} had looked up that
      kind of switch once, for a question. She knew to the volt what it carried.
    lie:
      says: I have never parted with a book in my life, nor owned one that I needed to.
      paper:
        form: ticket
        head: Park Department
        subhead: Warning to {self.formal}
        text: >
          Barbecue pits are for food. This is the fifth Sunday that we have raked out bindings. The
          part about the workers of the world did not catch.
        signed: Ranger, Pit 12
      caught: >
        "Fib," says {self.last}. "Very well. I own two hundred that I can't be found with, and I cook
        six a week. I read each one again first. I have got as far as G."
    unmasked: >
      "Fact," she says, and caps her pen. "I know nineteen names. They have children, and pensions,
      and one has a bad heart. I knew that I would give them up, you see; I've checked myself three
      ways. So it was nineteen against one. I used to set that problem for sophomores." She squares
      the almanacs. "She said that people would be fair. She believed it, with her head in that
      machine. I have looked everywhere, and I can't find that she was wrong about anything else."

  - sex: man
    age: 44
    role: the prize promoter
    place: the Painless Dental Parlor
    traits: [rackets]
    motive: "{victim.last} refused all his presents."
    secret: He moves his convertible every few hours, to keep ahead of the finance company.
    hint: "{victim.last} was sent a canoe and a canned ham, out of the jackpot, and sent them back."
    approach: >
      {self.name} does business from a loft full of canoes and canned ham. He sees your bare wrist,
      and asks what you'd say to a watch.
    found: >
      "I offered her a mink. I offered her a week in Bermuda and a lifetime of floor wax. You know
      what she wanted? She saw a rusty hinge on that crate, and asked if she could have it. Said it
      had a lovely voice."
    failed: >
      "Not everybody who wins a piano wants a piano," he says. "Some of it comes back. That's all I
      am, a place where it comes back."
    truth: >
      He was fencing hijacked cigarettes when {subject.formal} saw a use for him. Tame winners
      return the goods, and he sells them out the back. "I've taken deposits through next year, from
      people with no sense of humor. One honest winner and I'm in the bay."
    target: >
      {self.name} prints the winners' shipping labels a week ahead, to get the rate. He has the
      order for next week's in his hatband, in the writing of {faction.man}.
    spare: >
      The loft is bare. {self.last} is living in the grand prize, an aluminum house trailer, parked
      behind a different filling station each day.
    statement:
      opinion: You couldn't give that woman anything, and I'm a professional.
      aside: I got the family a very nice price on the casket.
    guilty: >
      {self.first} had sold next year's prizes already, and needed tame winners to hand them back.
      He brought {victim.last} a catalog and told her to pick any page. She laughed, with both arms
      inside the amplifier. He could think of just one other way to close.
    lie:
      says: Everything I've got is paid for, right down to the convertible.
      paper:
        form: log
        head: Ace Towing, Want List
        subhead: "{self.initialed}, cream convertible"
        rows:
          Monday: Behind a church. Gone
          Tuesday: Under canoes. Gone
          Friday: In a funeral. Could not cut in
        text: Finance company says keep trying.
      caught: >
        {self.last} checks the street from the window. "Five payments. I move it every three hours,
        like a baby. I've given away eleven automobiles on the air, and I can't sleep through the
        night for one."
    unmasked: >
      He starts to offer you something, and looks all around the loft, and can't find what. "Four
      hundred pages, that catalog. I said, anything. Point. And she laughed. Not mean. She says, but
      I've got everything, I've got the ocean in a drum." He sits down on a case of ham. "What do you
      do with a person like that? If there's people who don't want anything, what have I been doing?"
      He unstraps three wristwatches and holds out his arms. "Go on. No obligation."

places:
  - name: The echo chamber
    id: chamber
    uses: EYE
    traits: [altered, violent, confined]
    hint: Since {victim.last} died, KELM's ghosts and caverns have all sounded like a small office.
    found: >
      A concrete room with no two walls alike. Your cough comes back for six seconds. Her cables run
      along the wall, laced and labeled. One length has been slit with a knife to look worn, and the
      slit goes through the scorch mark.
    failed: >
      You mutter something about the management. The microphone is on, and it goes out upstairs in
      the middle of a sermon, hugely.
    target: >
      Behind the loudspeaker lies the knife that slit {victim.last}'s cable, with rubber still on
      the blade. It is a presentation penknife, engraved for ten years' service to {faction.man}.
    spare: >
      The chamber has been stripped to the walls. A junk dealer bought the fittings by the pound,
      and hasn't yet burned off the insulation.
  - name: The catwalk over Studio A
    id: catwalk
    uses: LEGS
    traits: [altered]
    hint: "{victim.last} dreaded heights, yet her last cleaning bill was for knees and elbows."
    found: >
      The bell hangs thirty feet above the audience. You go out to it on your stomach. Four bright
      screw holes show where something has been taken off, and there is a ring of gray felt fuzz
      around the lip.
    failed: >
      You are halfway across when four hundred people file in below. You lie there through the
      entire program, and get six right.
    target: >
      Whoever took the damper off the quiz bell couldn't manage it and the ladder too. It is stuffed
      in a ventilator, wrapped in a raincoat. The name tape belongs to {faction.man}.
    spare: >
      The bell and its rigging have gone to a foundry to be replated. They're on the loading dock,
      behind a low fence.
  - name: The garage full of noises
    id: garage
    uses: EYE
    traits: []
    hint: "{victim.last}'s neighbors miss the shipwrecks. Lately, they say, it was only one note, over and over."
    found: >
      Seven doors that lead nowhere, a tub of gravel, a shelf of shoes. On the bench are two strips
      of movie sound track, pinned side by side. One squiggle is four inches long and the other
      three. She has labeled them YES and NO.
    failed: >
      You back into a rope in the dark, and bring down a thunderstorm and a crate of broken glass.
      Porch lights come on.
    target: >
      {victim.last} tested microphones by leaving them running. One disc has a caller telling her
      what happens to troublemakers. She asks him to state his business, for level, and he does: he
      is {faction.man}.
    spare: >
      Her effects have been given to a high school drama club. They're under the stage, and the
      janitor likes company.
  - name: The transmitter on the salt marsh
    id: marsh
    uses: LEGS
    traits: [water]
    hint: The station has thrown out a year of recordings, near its tower, where the truck gets muddy.
    found: >
      You wade out under the tower. The station has dumped its old broadcasts here, and the big
      discs stick up from the mud like plates in a rack. Every one is Fact or Fib. No other program
      has been thrown away.
    failed: >
      The tide comes in faster than you go out. You reach the road with one trouser leg and the
      wrong half of a label.
    target: >
      One crate of old quiz broadcasts has floated. Tacked inside is the order to sink the lot,
      dated the morning after the death. The station manager refused to sign, so it was signed by
      {faction.man}.
    spare: >
      The marsh has been raked. A clam digger got there first, and is shingling his shack with what
      he found.

records:
  - name: The electrical inspector's field book
    id: inspector
    keeper: city
    traits: [institutional]
    hint: The finding against {victim.last} runs four typed pages. The man who signed it cannot type.
    found: >
      His pencil notes are nothing like his report. "Wiring A-1. Main switch is outside the room,
      nine feet from body. Found ON. Could not have thrown it herself." Under that he has started a
      sentence with "Who," and stopped.
    failed: >
      Building and Safety is delighted to hear from you, and sends a man to inspect your office. He
      finds five violations.
    target: >
      The last page is a note to himself, pressed hard. It says what he was told to find, and when,
      and that he was told by {faction.man}. It ends, "Keep this."
    spare: >
      The inspector has retired early and taken his books. He is rewiring his daughter's house, and
      could use somebody to hold the ladder.
  - name: The government's complaint file
    id: complaints
    keeper: police
    traits: [institutional, federal]
    hint: "{victim.last} sent three registered letters to the federal building, and watched for the postman afterward."
    found: >
      The federal radio inspectors keep listeners' letters by subject. Hers are under Miscellaneous,
      between a man who gets Mars and a woman who gets Moscow. She wrote three times, with diagrams.
      The last offers to come in and demonstrate.
    failed: >
      You may see the file on completing a form, which may be had by applying in writing, on the
      same form.
    target: >
      A charge-out card shows that each of {victim.last}'s letters was borrowed on the day it came,
      and returned the next. The borrower was {faction.man}.
    spare: >
      The file has been boxed for Washington. It is sitting in the federal building's mail room,
      short of postage.
  - name: The contestants' release forms
    id: releases
    keeper: business
    traits: [institutional]
    hint: Everyone who goes on the quiz signs something first. {victim.last} had asked to see what.
    found: >
      Losers sign one page. Winners sign two, and the second is a hearing test. Nobody has ever
      taken the jackpot who scored under ninety-five in both ears. One college president was turned
      down for wax.
    failed: >
      The advertising agency takes you for an applicant. You are asked your hobbies, and told that
      you aren't the type people root for.
    target: >
      Each winner's form has a line for "How did you hear of our program?" Most were coached to put
      "A friend." One literal soul has named and described {faction.man}.
    spare: >
      The agency has lost the account, and the forms went with it. The new agency hasn't opened the
      cartons.
  - name: The sponsor's listener survey
    id: survey
    keeper: private
    traits: [institutional, tolls]
    hint: Somebody rings a thousand homes during every broadcast. {victim.last} had asked what the children were saying.
    found: >
      The survey firm's toll sheets have a column for remarks. For a year, piano tuners and small
      children have been reporting perfect scores. One household says the parrot gets them. The firm
      wrote to ask whether this was of interest.
    failed: >
      The woman in charge will gladly help, after a few questions about your breakfast. There are
      two hundred, and then it's closing time.
    target: >
      Some homes reported perfect scores, and the firm was ordered to drop them. The orders were
      telephoned collect, so the toll sheet shows who gave them: {faction.man}.
    spare: >
      The office copies are gone. The calls were made by housewives at a nickel apiece, and one has
      kept her carbons in the bread box.

clues:
  hour:
    settled: The jolt knocked KELM off the air. A government monitor, whose whole job is noticing such things, logged that at exactly {hour}.
    official: The inspector sets the time at {official}, when an usher upstairs believes he smelled something scorching.

threads:
  floor-plan:
    ask: Which stair did somebody take down to the switch?
    answers_hook: true
    rules_out: [changed-key]
    head:
      name: the chief page's book
      tie: The whole quiz company was kept in that night, to learn a new sponsor's script. Whoever threw the switch got from that floor to a basement stair.
      handed: "{self.last} asked the chief page for an aspirin. He had it folded in a leaf of his book, and said to keep the paper."
      at:
        catwalk: The pages come up here to smoke. Their chief has hidden a leaf of his book in a sandbag.
        inspector: The inspector began by asking who could have got downstairs. He still has the page that he was given.
        releases: The agency wanted proof that the company had rehearsed. A leaf of the chief page's book is clipped to the bill.
    tail:
      name: the soundproofing plan
      seek: The firm that soundproofed the station drew a plan of that floor. Somebody has marked who sat where.
      at:
        chamber:
          found: A plan of the floor above is taped behind the door. Somebody tracing a hum has marked where everyone was.
          pointer: The draftsman left it in the one room he was told to make worse. He said goodbye there, and heard it four times.
        complaints:
          found: The station had to send the government a plan of its premises, marked for the night of the accident.
          pointer: After any death on licensed premises, such a plan must go to the men who answer to Washington.
        marsh:
          found: A plan of the studio floor has been used to wrap some of the discs. It is only wet at the corners.
          pointer: The plan went out with a truckload of rubbish. The driver came back with a crab in his cuff.
    denial: From the room they put me in that night, there was no getting to any stair.
    other_denials:
      - I couldn't reach any stair from the room I was in that night.
      - How was I to get to a stair from that room? Through the wall?
    admits: >
      {self.last} walks a fingernail from door to door, and arrives. "So it could be done. I found
      that out looking for the washroom. It didn't seem a thing to announce."
    overturns: The inspector has her alone below, with nobody able to reach her. But the way marked "{finding}" was open all evening, and it comes out beside the switch.
    props:
      book: Chief Page's Book
      opening: "{night.weekday}, script study. Street doors bolted. Put each of the quiz people in a separate room."
      locked: Doors {doors}, for quiet. Keys in my cap.
      wet: Fresh paint on the {room} floor. Not a footprint in it by morning.
      watched: Sat in the {room} myself. Nobody came through, not even talent.
      premises: Station KELM, studio floor
      firm: Hushtone Acoustical Co.
      note: All four stairs go down to the basement. There is no other way.
      ways: [talent stair, piano stair, spiral stair, boiler stair]
      halls: [lobby, green room, long hall]
      rooms: [Studio B, Studio C, newsroom, disc library, organ room, mail room, sponsor's booth, script room, audition room]

  typewriter:
    ask: Where was the order that sent her to the basement typed?
    answers_hook: true
    head:
      name: the false repair order
      tie: There was no hum, and Engineering sent no order. Whoever typed this wanted her down there with her hands in the wires, and no other suspect knew she had gone.
      handed: "{self.last} was asked to clear the dead woman's hook in the effects room. One order on it had not been checked off."
      at:
        chamber: She always clipped the order where she could see it. It is still there, on the lid of the amplifier.
        inspector: He asked what she had been doing down there, and was given a typed order. It marks his place.
        garage: Her coveralls have been sent home. In the bib is a typed order, browned along one edge.
    tail:
      name: the script department's test card
      seek: The station tests its typewriters every month, with a line from each on one card.
      at:
        releases:
          found: The agency has been complaining about blots on the forms. A test card of the station's typewriters is in front.
          pointer: This month's card went to the advertising agency, to be kept with what people sign before they go on.
        complaints:
          found: Somebody at the station once typed a rude letter to a senator. The government has had a test card ever since.
          pointer: This month's card was called for by a federal man, who is tracing an unsigned grievance.
        catwalk:
          found: A typewriter test card has been folded and jammed under a rattling lamp.
          pointer: A stagehand took the card to stop a rattle. He was last seen going up a ladder with it.
    denial: Find the machine that typed her order, and you'll find I have no key to it.
    other_denials:
      - I have no key to the machine that typed her order.
      - Me, type her order? I can't even unlock the machine!
    admits: >
      {self.last} reads the order aloud without meaning to, and stops. "I can unlock that one. So I
      said I couldn't. In this business you say the thing that goes over best."
    overturns: She was not tinkering on her own account. She was sent for, on a machine in {finding}, and she went because the order looked right.
    planted: "{culprit.last} wanted no record of asking to see her, and so typed it on {framed.last}'s machine, with the spare key."
    props:
      letterhead: KELM Engineering
      note: >
        Effects: There is a bad hum in the echo amplifier. Go down on {night.weekday} night and go
        through it, board by board. Do not bring a boy. Needed by morning.
      tag: Put on her hook at noon, {night.short}
      firm: Clarion Typewriter Service
      premises: Station KELM
      machines: [the continuity room, the fan-mail room, the traffic office, the news booth, the prize office]

  toll-call:
    ask: Where did the killer telephone, from beside the switch?
    head:
      name: the basement toll record
      tie: The basement telephone hangs by the switch. The operator heard the scream still echoing, while a whisper gave her a private number from memory. Only the killer was that close.
      handed: "{self.last} was asked by Accounts to own up to a toll call, like everybody else, and was left holding the record."
      at:
        survey: The survey firm is billed on the station's account. One torn record has come here that is none of theirs.
        marsh: The basement wastebasket was dumped here with the rest. Part of a toll record is drying on a reed.
        chamber: The telephone is just outside the door. A torn toll record has been poked down behind it.
    tail:
      name: the list of hideaway numbers
      seek: Radio people all have somewhere to hide, and the station keeps a list of the numbers.
      at:
        survey:
          found: The callers have a list of numbers that they must never ring, for fear of getting somebody from the program.
          pointer: A copy goes to the women who ring a thousand homes a night, so that they won't ring these.
        releases:
          found: The agency must be able to reach anyone at any hour. Its list is pasted inside the drawer.
          pointer: The list is kept by whoever signs up the people who go on the quiz, in the same drawer.
        garage:
          found: She had borrowed the list of private numbers, to record how each one rings. It is under a coconut.
          pointer: "{victim.last} took the list home. She was collecting telephone bells, and kept them where other people keep a car."
    denial: Whatever number her killer rang from that basement, I have never known it.
    other_denials:
      - I never knew the number that was rung right after the scream.
      - How could I make the killer's call from the basement? I never had the number!
    admits: >
      {self.last} does the division, and says the number over without looking. "Well, there you are. I
      know it. I know the Gettysburg Address, too, and I wasn't there."
    overturns: She did not lie there with nobody knowing. Somebody stood nine feet away and asked for {finding}, and never asked for a doctor.
    planted: "{culprit.last} gave the operator {framed.last}'s private number, and held the line open just long enough to be billed."
    props:
      company: Southland Telephone Co.
      origin: KELM basement extension, {night.short}
      tag: The only call from that telephone all night. Torn since, by somebody.
      others: The janitor made all these calls but one, on errands. When she screamed he was out for coffee.
      title: KELM hideaways. Not for fans.
      lines: [the beach shack, the steam baths, the desert motel, the answering service, the back booth, the houseboat]
      footing: All unlisted. Nobody connected with the quiz knows any number but where so marked.

  torn-half:
    ask: Which house ticket was used to jam the spring of her switch?
    answers_hook: true
    head:
      name: the scorched ticket stub
      tie: She had fitted the switch with a spring, to throw it off again. Whoever turned it on folded this, from a pocket, and jammed the spring.
      handed: "{self.last} was given a scorched stub by the station electrician, who had tweezed it out of the switch and wished he hadn't."
      at:
        chamber: The switch box is outside the door. Something has been folded small and forced in behind the spring.
        inspector: An envelope is pasted to the next page, marked "From switch. Not wiring."
        garage: Her patent switch has been sent home as junk. When you work the handle, a wad of pasteboard drops out.
    tail:
      name: the house-seat counterfoils
      seek: Everyone on the quiz gets house seats, and the other halves are kept.
      at:
        releases:
          found: Contestants are picked from the house seats, so the counterfoils are filed with the forms.
          pointer: The stub says, "Holder may be called to the stage. Other half is filed with what you will be asked to sign."
        survey:
          found: The firm rings up everybody who had a house seat. The counterfoils are on a spike.
          pointer: The stub says, "You may be telephoned at home, and asked how you enjoyed us."
        catwalk:
          found: The spotlight man has the counterfoils, to know which seats to light. They are wired to the rail.
          pointer: The other halves go to the spotlight man, who works lying down, thirty feet over the seats.
    denial: Look up the ticket from that switch, and it won't be any that I could draw.
    other_denials:
      - I couldn't have drawn the ticket that was in that switch.
      - The ticket in the switch again? It's none that I could get.
    admits: >
      {self.last} brings the two edges together, and gets soot on one thumb. "I could draw that one,
      yes. They're free. It's the only thing around here that really is. I never thought it would cost
      anything."
    overturns: Her wiring was not at fault. It would have saved her, in a tenth of a second, but for ticket {finding}.
    planted: "{culprit.last} had drawn {framed.last}'s ticket that week, and with two in a pocket, chose that one."
    props:
      firm: KELM, Fact or Fib
      ticket: House seat
      terms: Doors close early. Applaud when told.
      found: Folded and scorched, behind the spring of the basement switch
      holders: Held for
      proxy: May also call
      outsider: A sponsor's aunt, in Ohio
      custody: The box office hands a ticket only to a person named here. None had been given away.

  witnesses:
    ask: When was the scream that wasn't in the script?
    head:
      name: the three listeners' answers
      tie: Her microphone was open, and one scream went out over the air. At that moment somebody's hand was on the switch.
      handed: "{self.last} helps answer the fan mail, and has held back a page of replies about a scream."
      at:
        complaints: Three listeners objected to a scream. A clerk asked each of them when, and typed up the answers.
        survey: Three households mentioned a scream. The firm rang back to ask when, and whether it made them want tooth powder.
        marsh: A sack of fan mail has been sunk here too. On top is a page of answers, from three who heard a scream.
    tail:
      name: the transmitter log
      seek: A night man logs all that goes out, and what the tower light is doing.
      at:
        marsh:
          found: The night man lowers his log to you in a basket. He is glad that somebody has come.
          pointer: He sits under the tower itself, and wears hip boots to work.
        inspector:
          found: The inspector copied out the transmitter's log, looking for the surge. He has not been asked for it.
          pointer: A city man copied the log out in pencil. He was looking for a jump in the current.
        catwalk:
          found: The carbon of the transmitter's log is kept by the bell, for timing. It is hanging from a nail.
          pointer: A carbon hangs beside the quiz bell, for anyone with the stomach to go and get it.
    denial: Pin down the minute of that scream, and I can produce someone who was with me.
    other_denials:
      - I had somebody with me at the minute of that scream.
      - Whenever that scream came, I wasn't alone, I tell you!
    admits: >
      {self.last} runs down the log as if it were a script, and finds the cue. "No. I've nobody for
      then. They gave out a different time, and I was so well covered for it."
    overturns: The city goes by a smell that an usher noticed. Forty thousand people heard her die, at {finding}, and took it for a program.
    props:
      question: When did you hear a scream on KELM?
      witnesses:
        - who: A bedridden colonel
          says: Precisely as {event}. I can see your mast from my pillow, and {detail}.
        - who: A woman ironing
          says: "{Event}, and I scorched a collar. I looked out, and {detail}. Was it a mystery?"
        - who: A boy with a crystal set
          says: It was when {event}. {Detail}. It was the best one she ever did.
      record: KELM Transmitter Log
      columns: [On the air, Tower light]
      events:
        - {logged: Tooth powder jingle, told: the jingle came on}
        - {logged: Cowboy yodel, told: the cowboy began to yodel}
        - {logged: Frost warning, told: they gave the frost warning}
      details:
        - {logged: Steady, told: the tower light was steady}
        - {logged: Blinking, told: the tower light was blinking}
        - {logged: Out, told: the tower light was out}
      footing: Every airing of these is entered, with the light as it stood. Naval Observatory time.

  wrong-hour:
    ask: When was the harp playing?
    head:
      name: the night porter's note
      tie: She spoke to somebody at the switch while the harp played. That person threw it, and was in nobody's sight for those ten minutes.
      handed: "{self.last} found the night porter crying in the boiler room, and came away with two papers."
      at:
        inspector: The porter tried to correct the report. His note is in the back, with a page of the program log.
        complaints: The porter has written to the government, not knowing who else is in charge of screams. He encloses a log.
        catwalk: The porter sweeps up here, where he can be alone. He has left two papers in the dustpan.
    tail:
      name: the clock service's trouble sheet
      seek: The station rents its clocks, and the firm lists the wrong ones on a trouble sheet.
      at:
        survey:
          found: The firm must know to the minute what people were hearing. It gets every trouble sheet on the station's clocks.
          pointer: A sheet goes to the people who ask, "What were you hearing just now?" and need to know when now was.
        garage:
          found: She had a standing order for broken clocks, for the ticks. The trouble sheet came in the last box.
          pointer: The firm sends its duds, sheet and all, to a lady who collects ticks and tocks behind her house.
        chamber:
          found: The clock wire runs through here. The repairman has left his trouble sheet on the junction box.
          pointer: The repairman left the sheet where he found the fault. He dropped a wrench there, and it rang for six seconds.
    denial: Get the right time for that harp, and you'll find I had an audience.
    other_denials:
      - People were watching me when that harp was really playing.
      - Oh, that harp. Whenever it really played, I was in plain view.
    admits: >
      {self.last} adds the minutes, and then tries taking them away. "So I was off mike. Ten minutes.
      Nobody had asked about those ten, and you don't volunteer dead air."
    overturns: What the usher smelled was a porter's supper. She died at {finding}, to harp music, telling somebody to leave the switch alone.
    props:
      setup:
        form: note
        head: Please Correct
        text: >
          That smell at {official} was my supper. It happened during the harp. She said, "Leave that
          switch alone," and screamed. God forgive me, I thought how good she was getting.
        signed: Night porter
      turn:
        form: log
        head: KELM Program Log
        subhead: "{night.short}"
        rows:
          "{from}": Line lost. Standby harpist on
          "{to}": Harpist off
        text: No other harp all night.
      slip: The announcer took both times from {clock}.
      firm: Split Second Clock Rental

  changed-key:
    ask: Which doorknob opened the side door?
    head:
      name: the building office's memo
      tie: The basement was bolted off from upstairs. Whoever fitted a knob to its side door was the only suspect down there, and threw the switch.
      handed: "{self.last} went to complain about the side door, and was given the whole file on it, which is two papers."
      at:
        garage: Her last job tag has come home in her toolbox. Somebody has pinned a memo to it.
        inspector: The building office sent him a memo and a job tag. He has drawn a small doorknob in the margin.
        releases: A memo meant for the station's lawyers has been filed here, under Releases, Door.
    tail:
      name: the doorknob book
      seek: Effects keeps a book of who has each knob, and of every trade.
      at:
        chamber:
          found: The doorknob book hangs on a string, just inside. She liked to do her paperwork with an accompaniment.
          pointer: The book hangs where {victim.last} did her paperwork. She said that the pencil sounded like a cathedral in there.
        marsh:
          found: The doorknob book was thrown out with the discs. It has landed on one, and stayed dry.
          pointer: The book was thrown out with a year of old programs, and the tide has been over them twice a day.
        catwalk:
          found: The doorknob book has been put where nobody will consult it, on top of the applause sign.
          pointer: A page was told to put the book out of reach. He came back with dust on his stomach, and dizzy.
    denial: Whichever knob turned that door, I had no way of laying hands on it at the time.
    other_denials:
      - At the time, I couldn't have got hold of the knob that turned that door.
      - And how would I have come by that doorknob when it happened? I couldn't!
    admits: >
      {self.last} follows the line through every trade. "I could have had it. It's a ridiculous way to
      run a door. I didn't care to be hanged for a doorknob."
    overturns: She had not shut herself in alone with bad wiring. Somebody came in from the street with {finding}, through a door that she had just stopped from squeaking.
    planted: "{culprit.last} borrowed the knob that was down to {framed.last}, and put it back before it was missed."
    props:
      keys: [the glass knob, the china knob, the brass knob, the walnut knob, the iron knob]
      setup:
        form: memo
        head: KELM Building Office
        subhead: Re {night.day}
        text: >
          Somebody came in by the basement's side door. It has no handle. Callers bring one of our
          five prop doorknobs, and sign for it.
      turn:
        form: ticket
        head: Effects Dept. Job Tag
        subhead: "{night.short}, 3 p.m."
        text: Cured squeak in side door. New spindle takes only {one} and {other}.
        signed: "{victim.initialed}"
      slip: The two sockets are cut differently. By the marks on the spindle, it was the {age} knob.
      book: Doorknobs Out

  borrowed-coat:
    ask: Which tag was left in the taffeta cloak?
    head:
      name: the new page's note
      tie: Whoever ran from the switch in that cloak had just thrown it, and was carrying the key that lost this tag.
      handed: "{self.last} tipped the new page a quarter, and he was so grateful that he handed over everything he knew."
      at:
        garage: The taffeta cloak was her own, and has been sent back. Some papers are pinned in the hood.
        survey: Listeners thought that Lady Agatha sounded poorly. The firm asked why, and was sent the papers.
        complaints: Every fault on the air must be explained to the government. This one has a page boy's note attached.
    tail:
      name: the script locker register
      seek: Quiz scripts are kept in lockers, and a register shows the tag of every key.
      at:
        releases:
          found: To show that the quiz is honest, each contestant is shown the locker register. It is on top of the forms.
          pointer: The register is shown to everyone who goes on the quiz, at the desk where they sign away their rights.
        inspector:
          found: The lockers are steel and stand near a conduit. The inspector took their register, to have something to take.
          pointer: A man from the city went off with the register, muttering that the lockers weren't grounded.
        marsh:
          found: The locker register had the quiz's name on the cover, so it was dumped with everything else that did.
          pointer: Everything with the quiz's name on it has been trucked away. The truck came back smelling of low tide.
    denial: The tag in that cloak is off no key that I could have carried just then.
    other_denials:
      - I couldn't have had the key to the tag in the cloak, not at the time.
      - The duchess's cloak again? I had no way of getting its tag's key at the time.
    admits: >
      {self.last} holds the tracing up to the lamp, both ways. "I could get that key, yes. But I ask you to
      picture me in taffeta. I was hoping that would be enough."
    overturns: She was not alone down there. Somebody snatched a taffeta cloak from the effects rack and ran, and nobody runs from another person's bad wiring.
    planted: "{culprit.last} had borrowed {framed.last}'s key, and left its tag in the one pocket in town that is listened to."
    props:
      setup:
        form: note
        head: To the Chief Page
        text: >
          Right after the scream, somebody ran from the echo chamber in the taffeta cloak we use for
          duchesses, hood up. I had emptied its pocket at six.
        signed: The new boy
      turn:
        form: memo
        head: KELM On-Air Fault
        subhead: "{morning.short}, 9:15 a.m."
        rows:
          Fault: Lady Agatha clinked
        text: Cloak, locked up since found, held {thing}.
      thing: a steel script-locker tag
      register_name: Script Lockers

  guilty-knowledge:
    ask: What was left out of her tribute, and known anyway?
    head:
      name: the legal department's memo
      tie: Anyone who mentioned the missing detail too early had looked into that room, or heard from the one who did. The killer is one of them.
      handed: "{self.last} was given a script of the tribute as a keepsake. A memo had got stapled to the back."
      at:
        releases: The station's lawyers send everything here to be filed. The latest is a memo, stapled to a script.
        marsh: One disc is in a sleeve marked TRIBUTE. The disc is broken, but the script and a memo are inside.
        catwalk: Somebody has been sailing confidential papers off the rail. Two have caught in the ropes.
    tail:
      name: the fan magazine's interviews
      seek: A fan magazine's writer talked to the whole company one afternoon, and noted the times.
      at:
        survey:
          found: The fan magazine's notes have been sent here, to be tested on housewives.
          pointer: The sponsor is holding her notes until a thousand housewives have been rung up and asked about them.
        garage:
          found: The fan magazine's writer came for color, and left her notebook in the tub of gravel.
          pointer: She lost her notes behind the dead woman's house, after going through a door that didn't lead anywhere.
        complaints:
          found: The fan magazine's writer has sent her notes to the government, with "Something is wrong here" on the cover.
          pointer: She didn't like what she heard, and mailed her notes to the federal men who take listeners' grievances.
    denial: I said nothing about that basement until it was all over the building.
    other_denials:
      - Whatever I said about that basement, the building knew it first.
      - I only repeated what everyone knew about that basement!
    admits: >
      {self.last} reads the line, and the time beside it. "That's me. Somebody said it in the
      corridor, and I picked it up. Everything in this building is somebody else's line."
    overturns: The city says that nobody was near her. Yet somebody could furnish that room, down to a thing that was never broadcast.
    props:
      details:
        - {said: "She had a clothespin in her hair, right at the end.", printed: a clothespin held her hair}
        - {said: I think of that bath mat over the microphone., printed: a bath mat hid the microphone}
        - {said: "Half a doughnut, just lying there. So sad.", printed: half a doughnut lay by}
        - {said: "Imagine dying on a piano stool, in a place like that.", printed: her seat was a piano stool}
        - {said: All the light she had down there was a bicycle lamp., printed: her light was a bicycle lamp}
      setup:
        form: memo
        head: KELM Legal Department
        subhead: Confidential, {morning.short}
        text: >
          Someone turned the power on. Only that person and the authorities saw the chamber. Staff and
          talent know what was in our tribute, and no more.
      turn:
        form: memo
        head: Tribute, As Broadcast
        subhead: Complete script
        text: >
          (ORGAN) Friends, {printed.1}, {printed.2}, {printed.3}, and {printed.4}. That was our
          {victim.first}. (ORGAN OUT)
      slip: An ambulance man told the rest in the commissary, at {leak} on the day of the magazine interviews.
      notebook: Dial Digest, Notes

false_threads:
  streetcar:
    head:
      name: the transfer she labeled
      tie: She saw somebody from the quiz slip off a streetcar, straight from home and hiding their face. She kept what they dropped, and they knew it. Now she can't tell anyone.
      handed: "{self.last} borrowed a script from the dead woman, and found a tagged transfer marking the place."
      at:
        garage: Pinned to a disc of streetcar noises is a transfer, with one of her tags on it.
        chamber: In the lid of her toolbox, among the fuses, is a transfer with a tag on it.
        complaints: A tagged transfer has slipped into one of her envelopes, apparently by accident.
    tail:
      name: the station's car map
      seek: The station has a map of that line, showing where its people live.
      at:
        survey:
          found: The firm has a car map marked with the quiz people's homes, so as not to poll their neighbors.
          pointer: The map was lent to some pollsters, who must not ring up anybody's next-door neighbor.
        releases:
          found: The agency pays carfare, grudgingly. Its map is marked with where everybody gets on.
          pointer: Carfare is paid at the desk where quiz guests sign their names, and the map is used to argue about it.
        inspector:
          found: The inspector does his calls by streetcar. He had marked a map with everyone he meant to question.
          pointer: A city man took the map, meaning to call on them all about a switch. He never did.
    denial: That transfer she was saving wasn't punched at any stop I live by.
    explained: >
      {self.last} turns the tag over. "She knew me by my walk, with her back turned. She never asked
      where I was going. She only said that I'd sounded sad on the step." You do ask.
    props:
      company: Metropolitan Car Lines
      line: "{district} Belt Line"
      date: Last month
      tag: Dropped by one of ours, who did not want to be seen
      depot: Division Yard
      stops: [Roller Rink, Gas Works, Planetarium, Natatorium, Farmers Market]
      note: Each stop lists those who can walk to it from home. They board nowhere else.

  print:
    head:
      name: the heel mark she posted
      tie: Somebody was creeping about the station after hours in her effects shoes, so that she wouldn't know the step. She had set out to learn who, and then she died.
      handed: '{self.last} took down a picture that she had posted by the time clock, under the words "Whose is this?"'
      at:
        catwalk: She came up here to watch her shoe rack from above. She has left a sandwich paper, and a picture.
        inspector: He took everything off her bulletin board, including a picture of a heel mark.
        marsh: Her bulletin board has been dumped here whole. A picture of a heel mark is still tacked to it.
    tail:
      name: the cards for her shoes
      seek: Her cobbler drew every heel on a card, so that a mended shoe would sound the same.
      at:
        garage:
          found: The cobbler's cards are on the shelf of shoes, each marked with a note of the scale.
          pointer: He delivered the cards to her home, where other people keep a car, and was rained on indoors.
        chamber:
          found: She had been trying each pair for ghosts. The cobbler's cards are on the loudspeaker.
          pointer: She took the cards downstairs, to hear how each pair would do in a tomb.
        survey:
          found: The sponsor wanted to know which footsteps the public trusts. The cobbler's cards are with the results.
          pointer: The sponsor sent for them. Housewives are being rung up and asked which footsteps they trust.
    denial: Somebody crept about in that woman's effects shoes, but it's a pair I couldn't have got at.
    explained: >
      {self.last} looks at the picture, and then at the floor. "She could tell anybody's step through
      a wall. I had somewhere to go, nights, and I didn't want to be heard leaving." You ask where.
    props:
      mark: heel
      found: In mud by the effects rack, three weeks before she died
      firm: Ambrose, Stage Shoes
      account: KELM effects shoes
      things: [the butler's shoes, the sheriff's boots, the burglar's shoes, the doctor's shoes, the farmer's boots, the sailor's shoes]
      custody: Each pair is locked in its own box. Only those named have keys, for crowd scenes.
      idle: Here for a new squeak

solution: >
  {victim.name} had cut the power and tagged the switch, as she was taught. At {hour}, while her hands
  were in the works, {culprit.name} turned it back on, and afterward got word to {subject.formal}.
  Nobody must ask what the dead woman had heard. By morning her cable was slit and the fault was hers.

epilogue:
  right: >
    At {culprit.last}'s trial the bell is rung twice for the jury, and you watch twelve people hear
    it. The city withdraws its four pages. Nobody ever relabels her discs, so they stay in use all
    over town. For years, whenever it rains on the radio, you stop what you're doing and let her
    finish.
  wrong: >
    Your accusation makes the evening newscast, and the retraction doesn't. Fact or Fib comes back
    with a buzzer. {culprit.name} is at the party for it. The electricians' school puts
    {victim.last} in its safety lecture, as the woman who forgot to pull the switch, and there is
    generally a laugh.
