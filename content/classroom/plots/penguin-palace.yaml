title: The Great Penguin Puddle
scene: the zoo
deed: the sabotage
victim: {sex: woman, age: 31, role: the penguin keeper}

briefing:
  - >
    The zoo's new penguin house had a surprise inside. It was a palace of solid ice, with towers and
    a slide. At seven yesterday morning it was perfect. At noon, the band played and the doors swung
    open. There was a warm puddle, with a flag floating in it.
  - >
    It was sabotage. Someone had opened the valve on an old steam pipe. The penguins were safe in
    their old pool. The police blame their keeper, {victim.name}, because she once left a hose
    running. But from seven until noon she was with the vet, weighing forty penguins who would not
    stand still.
  - >
    "One hose, six years ago!" she says. "Now they're moving me to the ticket booth." She hands you
    a list that smells of fish. "These are the seven Friends of the Zoo. The keepers all worked in
    pairs that morning. Apart from us, only the Friends knew about that valve."
question: Who melted the penguins' ice palace?

glossary:
  sabotage: spoiling something on purpose, so that it will not work
  valve: a tap that opens or shuts a pipe
  newsreel: a short film of the news, shown at movie theaters
  llama: a woolly animal with a long neck, from South America
  telegram: a short, urgent message, sent along a wire
  elevator operator: someone whose job was to drive an elevator

suspects:
  - sex: man
    age: 50
    role: the skating rink owner
    looks: [parted, mustache, scarf]
    place: the skating rink
    motive: He is afraid that the penguins will take all his customers.
    secret: He went out to build a treehouse for himself.
    statement:
      opinion: Nobody will pay to fall over when they can watch a penguin do it.
      alibi: I was at my rink from 7:00 to 12:00, and I never went out.
      aside: I find it hard to walk in a straight line, after so many years.
    timesheet:
      form: log
      head: Starlight Skating Rink
      tasks: [Sweeping the ice, Teaching beginners, Picking them up]
      remark: I play a loud chord each time that one falls.
      signed: Organ player
    caught: >
      "I was nailing up a treehouse, out in the woods. No, I have no children. I have simply always
      wanted one, and I am fifty."
    guilty: >
      On the day the penguin posters went up, {self.first} sold four tickets. He thought that a town
      had room for only one sheet of ice. It never struck him that people might like both.

  - sex: woman
    age: 64
    role: the tortoise expert
    title: Dr.
    looks: [glasses, hijab]
    place: the science club
    motive: The palace was built with money promised to her tortoises.
    secret: She went out to ride her bicycle very fast down a hill.
    statement:
      opinion: The tortoises have waited eleven years for a new roof, and even they think that is slow.
      alibi: I was at the science club from 7:00 to 12:00, and I did not go out once.
      aside: There is no need to rush me.
    timesheet:
      form: report
      head: Science Club
      tasks: [Talk on shells, Talk on necks, Talk on front legs]
      remark: Next week she will do the back legs.
      signed: Chairman
    caught: >
      "I rode my bicycle down Windmill Hill with my feet off the pedals. Three times. After forty
      years of tortoises, one needs a little speed."
    guilty: >
      Every year {self.first} asked for a new tortoise roof, and every year the money went to
      something cuter. She wanted the zoo to learn that ice does not last. A tortoise lasts for a
      century.

  - sex: man
    age: 43
    role: the architect
    looks: [bald, glasses, bow-tie, kippah]
    place: the drawing office
    motive: He drew the palace, and he hates how it was built.
    secret: He went out to build a sandcastle.
    statement:
      opinion: I drew nine graceful towers, and they built something like a heap of teeth.
      alibi: I was at my desk in the drawing office from 7:00 to 12:00, and I never left.
      aside: That window of yours is in the wrong place.
    timesheet:
      form: memo
      head: Square & Level, Architects
      tasks: [Sharpening pencils, Drawing one door, Erasing the door]
      remark: It was a good door, too.
      signed: Assistant
    caught: >
      "I was down by the river, building a sandcastle. It is the only kind of building where nobody
      changes my plans. The river has it now."
    guilty: >
      The builders had held {self.first}'s plan upside down. At noon the whole town would see the
      result, with his name on a brass plate. He decided that he would rather be known for a puddle.

  - sex: woman
    age: 37
    role: the fish seller
    looks: [braids, apron, cap]
    place: the fish market
    motive: The zoo has stopped buying its penguin food from her.
    secret: She went out to throw a letter into the sea, in a bottle.
    statement:
      opinion: Those birds grew up on my herring, and now the zoo gives them frozen.
      alibi: I was at the market from 7:00 to 12:00, and I never went out.
      aside: Do not worry about the cats, they follow me everywhere.
    timesheet:
      form: note
      head: From the next stall
      tasks: [Unpacking fish, Shouting about herring, Shooing cats]
      remark: Please speak into my other ear.
      signed: Lemon seller
    caught: >
      "I went to throw a bottle off the pier, with a letter inside. I'd like a pen pal in Norway. So
      far I've only heard from the next pier."
    guilty: >
      To pay for the palace, the zoo had changed to cheaper fish. {self.first} got the news on a
      postcard, after twelve years. She was left with six barrels of herring and a very hot temper.

  - sex: man
    age: 28
    role: the elevator operator
    looks: [curls, necktie, cap]
    place: the department store
    motive: His song for the opening is not finished. He needs more time.
    secret: He went out for a long, flat walk.
    statement:
      opinion: It was kind of the zoo to ask me for a song, but nothing rhymes with penguin.
      alibi: I was in my elevator at the store from 7:00 to 12:00, and I did not go out once.
      aside: My job has its ups and downs, as everybody tells me.
    timesheet:
      form: ticket
      head: Lofty's Department Store
      tasks: [Going up, Going down, Stuck between floors]
      remark: It always sticks between Toys and Lamps.
      signed: Floor manager
    caught: >
      "I went for a walk across the flattest field I know. All day I go up and down. Sometimes a man
      just wants to go along."
    guilty: >
      {self.first} had promised to sing twelve verses once the penguins were inside. He had written
      half a line. He only meant to melt one tower, and put things off for a week.

  - sex: woman
    age: 58
    role: the bank manager
    title: Mrs.
    looks: [bob, beads, hat]
    place: the bank
    motive: She paid for the palace, but they named it after the mayor.
    secret: She went out to drop pennies for children to find.
    statement:
      opinion: I gave three thousand dollars, and the mayor gave a speech.
      alibi: I was in the bank from 7:00 to 12:00, and I never left.
      aside: This talk has so far cost me thirty-five cents.
    timesheet:
      form: telegram
      head: Telegram to Head Office
      tasks: [Counting bills, Counting coins, Hunting for one cent]
      remark: The cent was in my cuff.
      signed: Bank examiner
    caught: >
      "I polish my own pennies, and drop them near the school for children to find. Kindly keep that
      quiet. People expect me to be stern."
    guilty: >
      {self.first} had been promised her name over the door. Then she saw the mayor's, in letters
      two feet high. She felt that since she had paid for the ice, she could have it as water.

  - sex: man
    age: 70
    role: the old explorer
    looks: [parted, beard, scarf, hat]
    place: the barber shop
    motive: He says that a palace is an insult to real penguins.
    secret: He went out to make a map of friendly dogs.
    statement:
      opinion: I spent two winters in Antarctica, and I never saw a penguin ask for a tower.
      alibi: I was in the barber shop from 7:00 to 12:00, and I never went out.
      aside: Have I told you about the time my soup froze on the way to my mouth?
    timesheet:
      form: receipt
      head: Snip's Barber Shop
      tasks: [Waiting his turn, Reading old magazines, Telling one story]
      remark: We have not reached the South Pole yet.
      signed: Barber
    caught: >
      "I was exploring the back streets, alone. I am drawing my granddaughter a map of every
      friendly dog in town. It is my greatest expedition."
    guilty: >
      {self.first} had told the zoo that penguins like plain rocks and cold water. Nobody listened,
      because he took three hours to say it. He thought that a puddle would make the point faster.

threads:
  wrong-hour:
    news: >
      The police think it happened at {official}, because a gardener heard a loud hiss then. A man
      with a movie camera was at the zoo that morning, and went home soaked.
    ask: At what time was the valve really opened?
    tie: >
      The valve was opened halfway through the bath, and nobody could see who did it. But what was
      the true time?
    props:
      setup:
        form: letter
        head: World-Wide Newsreel
        text: >
          That hiss at {official} was a swan, and I was the reason. But look at my newsreel of the
          elephant's bath. Behind her is the penguin house chimney. It puffs the moment that valve
          is opened. Halfway through the bath, you can see the very first puff.
        signed: Cameraman
      turn:
        form: log
        head: Elephant House
        subhead: Bath book
        rows:
          Bath began: "{from}"
          Bath ended: "{to}"
        text: >
          This was her only bath of the week. She washed behind her ears. Then she washed the
          cameraman.
        signed: Elephant keeper

  changed-key:
    news: The zoo's llama, Senator, is known to be a fussy eater.
    ask: Which bucket got the culprit past the llama?
    tie: The llama moves only for the right bucket. So the culprit had the bucket that moved him.
    props:
      keys: [the carrot bucket, the apple bucket, the oat bucket, the turnip bucket, the beet bucket]
      book: Feed Bucket Book
      setup:
        form: memo
        head: Head Keeper
        text: >
          A llama blocks the only path to the valve. He moves only for a zoo bucket of food that he
          likes. There are five buckets. The Friends of the Zoo borrow them.
      turn:
        form: report
        head: Zoo Vet
        text: >
          I have tried Senator with all five buckets, many times. He will move only for {one} or
          {other}. For anything else he stands still, and looks at you.
        signed: Healthy, but rude
      slip: The llama likes only two buckets. The {age} one has fresh wool on it, so it was used.

  print:
    news: The zoo is so big that the Friends ride around it on tricycles.
    ask: Which tricycle made the track?
    tie: >
      The sand was raked at seven. One track goes to the valve and back. So the culprit could unlock
      this tricycle.
    props:
      mark: tire
      found: In the raked sand, right beside the valve
      firm: Wobble & Sons Cycles
      account: The zoo's tricycles
      things: [the zebra tricycle, the tiger tricycle, the frog tricycle, the parrot tricycle, the panda tricycle, the snake tricycle]
      custody: Each tricycle has its own lock. Nobody lends a key.
      idle: Here all month, with no seat

  typewriter:
    news: Steam poured out of the penguin house for a long time, and nobody called for help.
    ask: Where was the notice typed?
    tie: The zoo did not write this. The culprit typed it, so that nobody would stop the steam.
    props:
      letterhead: Notice to All Keepers
      note: >
        Do not be upset by steam at this door. The big birds ordered a hot bath. Go and look at a
        goat instead.
      tag: Pinned to the penguin house door
      firm: Clickety Repairs
      premises: The zoo's offices
      machines: [the Snake House, the Bat House, the Bird House, the ticket booth, the Monkey House]

  torn-half:
    news: A flag was not the only thing floating in the puddle.
    ask: Which stub fits the wet ticket? Give its number.
    tie: This was folded up and used to hold the valve open. So the culprit had this ticket.
    props:
      firm: Zoo Camel Rides
      ticket: Camel ticket
      terms: One hump or two. Hold on tight.
      found: Folded up, and jammed under the valve's handle
      holders: Ticket for
      proxy: May also use it
      outsider: A visitor, now in Peru
      custody: Only the people named on a stub could have its ticket.

  borrowed-coat:
    news: The zoo has forty penguins. One gardener is sure that he saw forty-one.
    ask: Which tag was in the penguin suit?
    tie: >
      The tall penguin turned the valve, so that was the culprit. The culprit was carrying this tag
      at the time.
    props:
      thing: a zoo locker tag
      register_name: Friends' Locker Tags
      setup:
        form: note
        head: From a gardener
        text: >
          I saw a penguin turning the valve. It was as tall as I am, and it had a zipper. I thought
          it must be in charge, so I went on with my weeding.
      turn:
        form: ticket
        head: Zoo Laundry
        text: >
          One penguin suit, for the opening party. Its pocket was empty when we hung it out at
          seven. We found it in a bush, with {thing} in the pocket.

  witnesses:
    news: The old valve screeches when it turns. Three people thought it was a parrot.
    ask: At what time did the valve screech?
    tie: That screech was the culprit opening the valve. Nobody could see the culprit just then.
    props:
      question: When did you hear the valve screech?
      witnesses:
        - {who: A balloon seller, says: "Just as {event}. {Detail}. I let go of nine balloons."}
        - {who: A tuba player, says: "It was when {event}. And {detail}. I have a musical ear."}
        - {who: A peanut seller, says: "{Event}, and then screech! {Detail}, I'm nearly sure."}
      record: The animal noise book
      columns: [Noise, The hippo]
      events:
        - {logged: Lion, told: the lion roared}
        - {logged: Wolf, told: the wolf howled}
        - {logged: Donkey, told: the donkey brayed}
      details:
        - {logged: Swimming, told: the hippo was swimming}
        - {logged: Eating, told: the hippo was eating}
        - {logged: Asleep, told: the hippo was asleep}
      footing: We write down every noise, and what the hippo thinks of it. Our clock is right.

solution: >
  {culprit.name} slipped away from {culprit.place} and into the zoo. At {hour}, {culprit.he} opened
  the steam valve, and the palace began to drip.
ending: >
  The zoo says sorry to {victim.name}, and she stays with her penguins. All over town, people fill
  cake pans with water and freeze them. By Sunday there are enough bricks for a new palace. The
  doors swing open. Forty penguins march in, look around politely, and go and stand in what is left
  of the puddle.

discussion:
  - "{victim.first} was blamed because of one mistake, six years ago. Is an old mistake ever evidence? When should it be forgotten?"
  - The culprit had a problem, and melted a palace. What could they have done about it instead?
