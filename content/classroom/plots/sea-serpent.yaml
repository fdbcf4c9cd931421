title: The Serpent With Three Humps
scene: the library
deed: the theft
victim: {sex: man, age: 24, role: the junior librarian}

briefing:
  - >
    The treasure of Gull Rock Library is a map, drawn in 1702. In one corner is a sea serpent with
    four humps. It had four at seven yesterday morning. At noon, the library opened, and a small
    girl counted three. The map in the frame was a forgery, stained with tea.
  - >
    The police asked the junior librarian, {victim.name}, if he had done it. He went bright red, and
    that was enough for them. But he goes red if you ask him the time. And from seven until noon he
    was far away in the bookmobile, with the head librarian.
  - >
    "They want my library card back," he whispers. He slides a list across your desk. "Whoever made
    that copy must have traced the real map. Only the Map Club has ever been allowed to do that.
    There are seven members. They all have lovely handwriting."
question: Who took the real map and left a forgery?

glossary:
  forgery: a copy that is meant to trick people
  serpent: a huge snake, or a monster like one
  bookmobile: a truck that takes library books to faraway places
  antique: an object that is valuable because it is old
  latch: a small bar that drops down to hold a door shut
  telegram: a short, urgent message, sent along a wire

suspects:
  - sex: man
    age: 67
    role: the tugboat captain
    title: Captain
    looks: [bald, beard, scarf, cap]
    place: the boatyard
    motive: He is sure that the map shows where gold is buried.
    secret: He went out to water his secret flowers.
    statement:
      opinion: There is a speck on that map, and I say it is an X.
      alibi: I was at the boatyard from 7:00 to 12:00, and I never went out.
      aside: I have dug eleven holes in the beach so far.
    timesheet:
      form: log
      head: Barnacle Boatyard
      tasks: [Scraping his tug, Washing the deck, Singing a sea song]
      remark: The song has ninety verses.
      signed: Yard keeper
    caught: >
      "I went to water my sweet peas. They're for the flower show, and they're hidden where no rival
      will find them. They are a very delicate pink."
    guilty: >
      {self.first} thought there might be secret writing on the back of the map. He took it home and
      held it over a lamp. There was. It said, "Two shirts, one pair of socks."

  - sex: woman
    age: 55
    role: the antique dealer
    looks: [bun, beads, hat]
    place: the antique shop
    motive: A rich customer will pay two thousand dollars for it.
    secret: She went out to leave a teddy bear for a child to find.
    statement:
      opinion: That map is wasted in a library, where just anyone can look at it for free.
      alibi: I was in my shop from 7:00 to 12:00, and I did not go out once.
      aside: That chair you are sitting on is worth about forty cents.
    timesheet:
      form: receipt
      head: Heave-Ho Movers
      tasks: [Pointing left, Pointing right, Changing her mind]
      remark: The wardrobe is now back where it began.
      signed: Foreman
    caught: >
      "If you must know, I fix old teddy bears. Then I leave them on park benches, with a label
      that says Take Me Home. I was delivering one."
    guilty: >
      The roof of {self.first}'s shop leaks in fourteen places, and she has run out of vases to
      catch the drips. The map would have paid for a new roof. She hid it inside a grandfather
      clock.

  - sex: man
    age: 46
    role: the sign painter
    looks: [curls, mustache, apron, beret]
    place: the movie theater
    motive: He wants to prove that he can fool the experts.
    secret: He went out to look at a badly spelled sign.
    statement:
      opinion: People call that map great art, and the whale looks like a sock.
      alibi: I was in the movie theater from 7:00 to 12:00, and I never left.
      aside: Do not lean on me, I am still wet.
    timesheet:
      form: note
      head: Palace Movie Theater
      tasks: [Mixing paint, Painting the wall, Saying sorry]
      remark: I held the ladder, and I am now mostly green.
      signed: Usher
    caught: >
      "There's a sign on the coast road that says DANJER. It has bothered me for six years. I crept
      out to fix it, but I was not brave enough."
    guilty: >
      An art expert once told {self.first} to stick to painting WET FLOOR. He planned to let that
      expert praise the forgery, and then own up. He is very upset about the hump.

  - sex: woman
    age: 62
    role: the history professor
    title: Professor
    looks: [glasses, hijab]
    place: the college
    motive: The map proves that her famous book is wrong.
    secret: She went out to learn to roller-skate.
    statement:
      opinion: My book says this coast was first mapped in 1750, and it is a very thick book.
      alibi: I was at the college from 7:00 to 12:00, and I never went out.
      aside: I hope you are taking notes, because there will be a test.
    timesheet:
      form: note
      head: My history notes
      tasks: [Talking about kings, Talking about maps, Finding her notes]
      remark: She says that was the introduction.
      signed: A student
    caught: >
      "I was roller-skating, behind an empty warehouse. My niece says that I am too old to learn. I
      intend to glide past her on Sunday."
    guilty: >
      {self.first}'s book took twenty years, and the date on the map spoils chapter one. She hoped
      the forgery would be found. Then everyone would think that the map had been a fake all along.

  - sex: man
    age: 51
    role: the hotel owner
    looks: [beard, bow-tie, turban]
    place: the Serpent Hotel
    motive: The map would bring crowds to his empty hotel.
    secret: He went out to feed an old seagull.
    statement:
      opinion: That serpent is the only famous person this town has ever had.
      alibi: I was at the front desk of my hotel from 7:00 to 12:00, and I did not go out once.
      aside: I can offer you any room you like, or all of them.
    timesheet:
      form: log
      head: The Serpent Hotel
      tasks: [Dusting the desk, Testing the bell, Watching the door]
      remark: "Guests today: one moth."
      signed: Porter
    caught: >
      "I took some toast down to the rocks, for a seagull. I call him Admiral. He is the only one
      who comes back every year."
    guilty: >
      {self.first} had not had a guest since June. He meant to "discover" a second old map in his
      attic, and charge ten cents a look. He had not thought what to say if anyone compared them.

  - sex: woman
    age: 34
    role: the story writer
    looks: [braids, glasses, beads]
    place: the radio station
    motive: Her ancestor drew the map, and she wants it back.
    secret: She went out to sit in a tree and get ideas.
    statement:
      opinion: My family only lent that map to the library, and it is ninety years overdue.
      alibi: I was at the radio station from 7:00 to 12:00, and I never left.
      aside: If I had written this mystery, there would be a secret passage.
    timesheet:
      form: telegram
      head: Radio Telegram
      tasks: [Typing pirate story, Tearing it up, Typing it again]
      remark: Still no ending. Actors getting nervous.
      signed: Producer
    caught: >
      "I was up a tree. It's the only place where I get ideas. I won't tell you which tree, because
      other writers would use it up."
    guilty: >
      {self.first} had written the library nine polite letters, asking for the map. All she got back
      was a list of its opening hours. The map is hanging over her bed, behind a calendar.

  - sex: woman
    age: 40
    role: the bookbinder
    looks: [curls, apron]
    place: the print shop
    motive: She says the library's damp wall is ruining the map.
    secret: She went home to make a tiny book for her boss.
    statement:
      opinion: They have hung a priceless map on a wall where moss grows.
      alibi: I was in the print shop from 7:00 to 12:00, and I never went out.
      aside: I can always tell who folds down the corners of pages.
    timesheet:
      form: ticket
      head: Print Shop Job Ticket
      tasks: [Stitching A to F, Stitching G to P, Stitching Q to Z]
      remark: One dictionary. She read the good parts.
      signed: Printer
    caught: >
      "I ran home to work on a present for my boss. It's a book the size of a stamp. Then I sneezed,
      and had to look for it."
    guilty: >
      {self.first} had warned the library about the damp for six years. In the end she decided to
      rescue the map herself. It is lying in a dry drawer, and it has never looked better.

threads:
  wrong-hour:
    news: >
      The police think it happened at {official}, because the pigeons all flew off the library roof
      then. It was a bad morning in town for anyone making toast.
    ask: At what time was the map really taken?
    tie: >
      The map was taken halfway through the power cut, and nobody could see who took it. But what was the
      true time?
    props:
      setup:
        form: letter
        head: Ding-Dong Alarms
        text: >
          Forget {official}. Those pigeons saw a cat. If the map is lifted, our electric bell rings
          until the police switch it off. It works perfectly, and nobody has touched it.
          Yet it never rang. So the map was taken while the electricity was off.
        signed: Chief engineer
      turn:
        form: memo
        head: Gull Rock Electric Company
        subhead: Whole town, including library
        rows:
          Power went off: "{from}"
          Power came on: "{to}"
        text: It was on for all the rest of the day. The manager had hung his coat on the big switch.

  changed-key:
    news: There is a thin crack beside the map room door, and it lets in the wind.
    ask: Which ruler lifted the latch?
    tie: There is no other way into the map room. So the thief had the ruler that lifted the latch.
    props:
      keys: [the brass ruler, the steel ruler, the oak ruler, the glass ruler, the folding ruler]
      book: Map Club Ruler Book
      setup:
        form: report
        head: Police Report
        text: >
          The thief lifted the map room latch by poking a Map Club ruler through a crack. We found
          the club's gold paint. There are five rulers, and members borrow them.
      turn:
        form: note
        head: From the library carpenter
        text: >
          I measured all five rulers. Two are too thick for the crack, and one is too short. Only
          {one} or {other} can lift the latch. I have now filled in the crack.
      slip: Only two rulers can lift the latch. The {age} one has lost paint, so it was used.

  print:
    news: The forgery was still wet. It dripped tea on the map room floor.
    ask: Which sea boots stepped in the tea?
    tie: >
      The tea dripped from the forgery, and the thief stepped in it. So the thief could use these
      boots.
    props:
      mark: heel
      found: In a puddle of cold tea, under the map
      firm: Barnacle Boot Repair
      account: The Map Club's sea boots
      things: [the yellow boots, the green boots, the black boots, the tall boots, the short boots, the striped boots]
      custody: Each pair is locked in its own sea chest. Nobody lends a key.
      idle: Here all month. Crab inside

  typewriter:
    news: The forger could copy a map, but could not copy old handwriting.
    ask: Where was the forged label typed?
    tie: There were no typewriters in 1702. The thief typed this label, and glued it to the forgery.
    props:
      letterhead: A Very Old Map
      note: >
        Here be a big sea serpent. Good sailors, do not go near, or it bites boats. Drawn long ago
        and not on Tuesday.
      tag: Glued to the back of the forgery
      firm: Clickety Repairs
      premises: Gull Rock Library
      machines: [the reading room, the poetry room, the tower, the cellar, the front office]

  torn-half:
    news: The forgery was too small for its frame, so the thief had to push something in behind it.
    ask: Which stub fits the ferry ticket? Give its number.
    tie: This was not in the frame at seven. It was holding the forgery still. So the thief had this ticket.
    props:
      firm: Gull Rock Ferry
      ticket: Ferry ticket
      terms: No refunds if you see a serpent.
      found: Folded up inside the frame, behind the forgery
      holders: Ticket for
      proxy: May also use it
      outsider: A sailor, now at sea
      custody: Only the people named on a stub could have its ticket.

  borrowed-coat:
    news: The library's story time dragon was seen out of its cupboard.
    ask: Which tag was in the dragon suit?
    tie: The dragon had the map, so that was the thief. The thief was carrying this tag at the time.
    props:
      thing: a Map Club drawer tag
      register_name: Map Club Drawers
      setup:
        form: note
        head: From the window cleaner
        text: >
          I saw somebody in the story time dragon suit, taking the map out of its frame. I tapped on
          the glass. The dragon pointed at the sign that says QUIET, so I stopped.
      turn:
        form: memo
        head: Story Time Cupboard
        text: >
          The dragon suit was put away with an empty pocket. We found it next day, shelved under D.
          Whoever wore it left {thing} in the pocket.

  witnesses:
    news: Something fell with a crash in the library, and three passers-by said shush.
    ask: At what time did the frame fall?
    tie: That crash was the thief dropping the map's frame. Nobody could see the thief just then.
    props:
      question: When did you hear the crash in the library?
      witnesses:
        - {who: A net mender, says: "Just as {event}. {Detail}. I lost count of my knots."}
        - {who: A poet, says: "It was when {event}. And {detail}. I wrote nine verses about it."}
        - {who: A crab seller, says: "{Event}, and crash! {Detail}, sure as shells."}
      record: The lighthouse book
      columns: [Sound, The sea]
      events:
        - {logged: Foghorn, told: the foghorn blew}
        - {logged: Bell, told: the harbor bell rang}
        - {logged: Seals, told: the seals barked}
      details:
        - {logged: Calm, told: the sea was calm}
        - {logged: Choppy, told: the sea was choppy}
        - {logged: Wild, told: the sea was wild}
      footing: I write down every sound, and the sea too. My clock is right.

solution: >
  {culprit.name} slipped away from {culprit.place} with the forgery rolled up one sleeve. At {hour}
  it went into the frame, and the real map went up the sleeve.
ending: >
  The real map comes home with all four humps. The chief of police says sorry to {victim.name}, and
  goes rather red himself. The small girl is made the eighth member of the Map Club. She visits
  every day after school, to count the humps. She has also begun checking the waves.

discussion:
  - The police blamed {victim.formal} because he went red. Can you tell from someone's face whether they are lying?
  - If a copy is so good that nobody can tell, does it matter which one hangs on the wall? Why?
