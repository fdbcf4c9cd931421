title: The Pumpkin That Clanked
scene: the fairground
deed: the trick
victim: {sex: woman, age: 71, role: the pumpkin grower, title: Mrs.}

briefing:
  - >
    Big Mabel is the largest pumpkin ever seen at the county fair. At seven yesterday morning, the
    judges found nothing wrong with her. At noon they rolled her out for first prize. She clanked.
    Someone had cut a hole in her, and pushed twelve horseshoes inside.
  - >
    The heaviest pumpkin wins, so the police call Mabel's grower a cheat. But from seven until noon,
    {victim.name} was stuck at the top of the Ferris wheel with all three judges. They saw nothing
    but cows.
  - >
    "I sang to that pumpkin all summer," she tells you. "Now I'm to be banned for life. Somebody
    wanted me thrown out!" She slaps a list on your desk. "This is the fair committee. Apart from me
    and the judges, only these seven knew which shed Mabel was in."
question: Who put the horseshoes in the pumpkin?

glossary:
  committee: a group chosen to run something
  forge: a workshop where hot iron is hammered
  quilt: a bed cover sewn from scraps
  diner: a small, cheap restaurant
  turnstile: a gate that turns to let one person through
  token: a metal disk, used like a coin or a ticket

suspects:
  - sex: man
    age: 63
    role: the dairy farmer
    looks: [beard, scarf, turban]
    place: the dairy
    motive: His pumpkins have come second for nine years in a row.
    secret: He went out to knit a surprise blanket for his grandchild.
    statement:
      opinion: I have nine ribbons for second place, and I am tired of the color.
      alibi: I was in my dairy from 7:00 to 12:00, and I never went out.
      aside: My own pumpkin is called Gerald, and he has done his best.
    timesheet:
      form: report
      head: County Milk Inspector
      tasks: [Milking cows, Washing buckets, Introducing the cows]
      remark: I now know forty cows by name.
      signed: The inspector
    caught: >
      "I went off behind a haystack to knit. It's a surprise blanket for my first grandchild. I
      can't stop it growing. It would cover a horse."
    guilty: >
      With Big Mabel thrown out, {self.first} would come first at last. He had already put up a nail
      for the ribbon. He says that he has been too ashamed to face his cows since.

  - sex: woman
    age: 45
    role: the seed seller
    looks: [bun, glasses, apron]
    place: the seed store
    motive: She promised that her Whopper Seeds would win, or money back.
    secret: She went out to learn to ride a bicycle.
    statement:
      opinion: That pumpkin grew from a seed that was never even in a packet.
      alibi: I was in my seed store from 7:00 to 12:00, and I did not go out once.
      aside: Have you thought of growing radishes?
    timesheet:
      form: log
      head: Whopper Seed Store
      tasks: [Filling packets, Serving customers, Picking up seeds]
      remark: A sack burst. We used tweezers.
      signed: Store helper
    caught: >
      "I was in an empty field, learning to ride a bicycle. I want to amaze my sister. I can go now.
      Next week I shall learn to stop."
    guilty: >
      {self.first} had sold eight hundred packets with her promise printed on the front. If Big
      Mabel won, she would have to pay back every cent. She wishes now that she had printed "quite
      large."

  - sex: man
    age: 49
    role: the blacksmith
    looks: [curls, mustache, apron]
    place: the forge
    motive: He lives next door, and Mabel's vine pulled down his fence.
    secret: He went out to take firewood to an old neighbor.
    statement:
      opinion: In August Mabel's vine came in at my bathroom window.
      alibi: I was at my forge from 7:00 to 12:00, and I never left.
      aside: There are old horseshoes lying in every ditch in this county.
    timesheet:
      form: receipt
      head: Pinewood Riding School
      tasks: [Heating iron, Shoeing ponies, Getting his lunch back]
      remark: The gray pony likes cheese sandwiches.
      signed: Riding teacher
    caught: >
      "I took firewood to an old neighbor. I do it while she's out, because I can't stand being
      thanked. She thinks it falls off a truck."
    guilty: >
      The vine took {self.first}'s fence, then his roses, then his hammock. He never once
      complained. He just got crosser and crosser. {victim.formal} says she would have moved it, if
      he had only asked.

  - sex: woman
    age: 68
    role: the quilt maker
    looks: [glasses, beads, headwrap]
    place: the sewing club
    motive: Her quilts lost the best stage to make room for Mabel.
    secret: She went out to practice a song for the talent show.
    statement:
      opinion: I sewed ninety thousand stitches, and people would rather look at a vegetable.
      alibi: I was at the sewing club from 7:00 to 12:00, and I never went out.
      aside: You have a button coming loose, dear.
    timesheet:
      form: note
      head: From the sewing club
      tasks: [Cutting squares, Sewing the quilt, Undoing stitches]
      remark: We had sewn her sleeve to the quilt.
      signed: Club secretary
    caught: >
      "I went up a lonely hill to sing. It's for the talent show, and I want to see their faces.
      Only the echo has heard me."
    guilty: >
      For twenty years {self.first}'s quilts had hung on the main stage. This year they were put
      behind the goats. She thought that if Big Mabel went home, the quilts would go back up.

  - sex: man
    age: 38
    role: the cook
    looks: [parted, apron, chef]
    place: the Blue Plate Diner
    motive: He may have any pumpkin that is thrown out, for pies.
    secret: He went home to build a dollhouse for his daughter.
    statement:
      opinion: You see a pumpkin, but I see a hundred and fifty pies.
      alibi: I was at the diner from 7:00 to 12:00, and I did not go out once.
      aside: You look hungry to me.
    timesheet:
      form: ticket
      head: Blue Plate Diner
      tasks: [Frying eggs, Flipping pancakes, Scraping the ceiling]
      remark: He flips pancakes too high.
      signed: Head waitress
    caught: >
      "I ran home while the house was empty. I'm building my daughter a dollhouse for her birthday.
      It has one bedroom and three kitchens."
    guilty: >
      {self.first} dreamed of baking the biggest pumpkin pie in the world. A prize pumpkin goes on
      show, but a cheat's pumpkin goes to the cook. He had already scrubbed out a horse trough to
      bake it in.

  - sex: woman
    age: 30
    role: the photographer
    looks: [bob, scarf, beret]
    place: the photo studio
    motive: She has printed a thousand postcards of the wrong winner.
    secret: She went out to look at a secret owl's nest.
    statement:
      opinion: That pumpkin does not have a good side, and I have tried them all.
      alibi: I was in my studio from 7:00 to 12:00, and I never left.
      aside: Chin up a little, please, and hold still.
    timesheet:
      form: letter
      head: Bonny Baby Contest
      tasks: [Setting up lamps, Taking pictures, Making funny faces]
      remark: Thirty babies, and not one smile.
      signed: Nurse in charge
    caught: >
      "I went to look at some owls. I won't say where they live. If I did, half the county would be
      up that tree by supper."
    guilty: >
      To save time, {self.first} guessed the winner early and printed her postcards. Then Big Mabel
      arrived on a hay wagon. It seemed cheaper to change the winner than to change a thousand
      postcards.

  - sex: man
    age: 56
    role: the stationmaster
    looks: [parted, glasses, necktie, cap]
    place: the railroad station
    motive: Mabel would beat the record that his father set in 1909.
    secret: He went out to look at his secret blackberries.
    statement:
      opinion: My father's pumpkin was smaller, but it had far better manners.
      alibi: I was at the station from 7:00 to 12:00, and I never went out.
      aside: This interview is running two minutes late.
    timesheet:
      form: telegram
      head: Railroad Telegraph
      tasks: [Selling tickets, Waving the flag, Showing me timetables]
      remark: Please send me somewhere else.
      signed: Line inspector
    caught: >
      "I made an unplanned stop, to check on my blackberries. It is the best wild patch in the
      county. No, I will not show you where."
    guilty: >
      A brass plate in the town hall says that {self.first}'s father grew the county's biggest
      pumpkin. {self.first} polishes it every Sunday. He could not bear to think of it being taken
      down.

threads:
  wrong-hour:
    news: >
      The police think it happened at {official}, because the geese at the fair all started honking
      then. Several people at the fair have lost their voices.
    ask: At what time did the horseshoes really go in?
    tie: >
      The clanks came halfway through the pig-calling contest, and nobody could see who made them. But what was
      the true time?
    props:
      setup:
        form: note
        head: From the sheep washer
        text: >
          The geese honked at {official} because I dropped my sandwich. The trick came at another
          time. Through the wall of Mabel's shed, I heard twelve clanks, one by one. I thought it
          was repairs. It was right in the middle of the pig-calling contest.
      turn:
        form: log
        head: Pig-Calling Contest
        subhead: Who can shout for a pig?
        rows:
          First shout: "{from}"
          Last shout: "{to}"
        text: This was the only round. We had to stop, because every pig in the county was on its way.
        signed: Scorekeeper

  changed-key:
    news: The fair has a brand-new turnstile, and people are complaining about it.
    ask: Which token opened the turnstile?
    tie: The turnstile was the only way into the shed. So the culprit had the token that opened it.
    props:
      keys: [the pig token, the cow token, the hen token, the goat token, the duck token]
      book: Fair Token Book
      setup:
        form: memo
        head: County Fair Office
        text: >
          Once Mabel was inside her shed, the only way in was a turnstile. It takes a fair token,
          then gives it back. There are five tokens. The committee can borrow them.
      turn:
        form: letter
        head: Spinwell Turnstiles
        text: >
          We are sorry. We made the slot too small on the turnstile at the pumpkin shed. Only {one}
          and {other} can go in.
        signed: Complaints desk
      slip: Only two tokens fit the turnstile. The {age} one smells of pumpkin, so it was used.

  print:
    news: Twelve horseshoes are heavy. Somebody wheeled them to the shed.
    ask: Which wheelbarrow carried the horseshoes?
    tie: >
      One track runs from the horseshoe pile to Mabel's shed. So the culprit could unlock this
      wheelbarrow.
    props:
      mark: tire
      found: In the mud, between the horseshoe pile and the shed
      firm: Trundle's Wheel Shop
      account: The fair's wheelbarrows
      things: [the hay barrow, the apple barrow, the egg barrow, the wool barrow, the corn barrow, the turnip barrow]
      custody: Each barrow has its own lock. Nobody lends a key.
      idle: Here all month, squeaking

  typewriter:
    news: The man who guards the pumpkin shed spent the morning looking for free pie.
    ask: Where was the note to the guard typed?
    tie: There was no free pie. The culprit typed this, to get the guard away from the shed.
    props:
      letterhead: To the Shed Guard
      note: >
        Good news! Free pie for guards, behind the big red barn. Go at once and bring a spoon. Do
        not hurry back.
      tag: On the guard's chair, that morning
      firm: Clickety Repairs
      premises: The county fair
      machines: [the jam tent, the cheese tent, the flower tent, the rabbit tent, the ticket hut]

  torn-half:
    news: Horseshoes were not the only thing inside Big Mabel.
    ask: Which stub fits the ticket? Give its number.
    tie: This could only get inside Mabel through the hole. So the culprit had this ticket.
    props:
      firm: County Fair Rides
      ticket: Bumper cars
      terms: Good all week. No bumping the mayor.
      found: Inside Big Mabel, under the horseshoes
      holders: Ticket for
      proxy: May also use it
      outsider: A clown, now in Ohio
      custody: Only the people named on a stub could have its ticket.

  borrowed-coat:
    news: The fair's prize scarecrow seems to have gone for a walk.
    ask: Which tag was in the scarecrow's coat?
    tie: >
      The scarecrow had the horseshoes, so that was the culprit. The culprit was carrying this tag
      at the time.
    props:
      thing: a committee tool box tag
      register_name: Committee Tool Boxes
      setup:
        form: note
        head: From the goat judge
        text: >
          A scarecrow went into Mabel's shed, clanking. It came out again, not clanking. It had a
          sack over its head, so I saw no face. I gave it second prize.
      turn:
        form: memo
        head: Scarecrow Contest
        text: >
          We check every pocket for mice at seven, and they were all empty. Later we found one
          scarecrow's clothes in a ditch, with {thing} in the coat.

  witnesses:
    news: Three people heard somebody sawing a pumpkin. It is not a sound you forget.
    ask: At what time was the hole cut?
    tie: That sawing was the culprit cutting the hole. Nobody could see the culprit just then.
    props:
      question: When did you hear the sawing?
      witnesses:
        - {who: A juggler, says: "Just as {event}. {Detail}. I dropped an egg."}
        - {who: A jam maker, says: "It was when {event}. And {detail}. I never miss a thing, dear."}
        - {who: A sheep farmer, says: "{Event}, and off went the saw. {Detail}, I think."}
      record: The show ring book
      columns: [Who came on, The band played]
      events:
        - {logged: Ponies, told: the ponies came on}
        - {logged: Pigs, told: the pigs came on}
        - {logged: Geese, told: the geese came on}
      details:
        - {logged: A march, told: the band played a march}
        - {logged: A waltz, told: the band played a waltz}
        - {logged: A jig, told: the band played a jig}
      footing: I write down every parade, and its tune. My watch is right.

solution: >
  {culprit.name} slipped away from {culprit.place} with a sack of old horseshoes. At {hour} the shoes
  went into Big Mabel, to make {victim.formal} look like a cheat.
ending: >
  The judges fish out the horseshoes and weigh Big Mabel again. She still wins, by forty pounds.
  They say sorry to {victim.name} over the loudspeaker, and she makes them say sorry to Mabel too.
  Then she gives one seed to every child at the fair. Next year, they will need a bigger shed.

discussion:
  - The horseshoes seemed to help {victim.formal}, so she was blamed. Why is "Who gains?" a useful question? Why is it not enough?
  - What should the culprit do to put things right? Is saying sorry enough?
