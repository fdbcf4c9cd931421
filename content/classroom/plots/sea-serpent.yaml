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

ways: [the Long Stairs, the Windy Stairs, the Crab Stairs]

suspects:
  - sex: man
    age: 67
    role: the tugboat captain
    title: Captain
    looks: [bald, beard, scarf, cap]
    place: the boatyard
    motive: He is sure that the map shows where gold is buried.
    secret: He is growing sweet peas for the flower show.
    statement:
      opinion: There is a speck on that map, and I say it is an X.
      alibi: I was scraping my tug at the boatyard from seven until noon, and never left.
      aside: I have dug eleven holes on that beach so far.
    record:
      form: log
      head: Barnacle Boatyard
      subhead: Gate book
      rows:
        "7:00": "{self.formal} comes in"
        "{out}": He goes out of the yard
        "{back}": He is back, and stays till 12:00
      signed: Yard keeper
    cleared:
      form: note
      head: From the boatyard
      text: >
        {self.formal} scraped his tug here from 7:00 to 12:00, and never left. He sang one sea song.
        It has ninety verses.
      signed: Yard keeper
    key:
      says: They signed me aboard with {key}.
      remark: He had one bookmark, {key}, stuck in his cap.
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
    secret: She mends old teddy bears and leaves them for children to find.
    statement:
      opinion: It is wasted in a library, where just anyone can look at it for free.
      alibi: I was in my shop from seven until noon, and never set foot outside.
      aside: That chair you are sitting on is worth about forty cents.
    record:
      form: letter
      head: Heave-Ho Movers
      text: >
        We moved one wardrobe around the shop from 7:00 to 12:00. {self.name} was there, pointing,
        except when she went out from {out} to {back}. It is now back where it began.
      signed: Foreman
    cleared:
      form: receipt
      head: Heave-Ho Movers
      rows:
        Job: Move one wardrobe
        Time taken: 7:00 to 12:00
      text: "{self.name} never left the shop. She was stuck behind the wardrobe."
    key:
      says: I was presented with {key}, which is not even old.
      remark: She pointed with her only bookmark, {key}.
    caught: >
      "If you must know, I mend old teddy bears. Then I leave them on park benches, with a label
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
    secret: He keeps visiting a badly spelled sign, and longs to fix it.
    statement:
      opinion: People call that map great art, and the whale looks like a sock.
      alibi: I was painting a wall inside the movie theater from seven until noon, without a break.
      aside: Do not lean on me, I am still wet.
    record:
      form: memo
      head: Palace Movie Theater
      text: >
        I held the ladder for {self.name} from 7:00 to 12:00. He left the theater only once, from
        {out} to {back}. I went on holding it, just in case.
      signed: Usher
    cleared:
      form: memo
      head: Palace Movie Theater
      text: >
        {self.name} was up a ladder here from 7:00 to 12:00. He never came down. I was underneath,
        and I am now mostly green.
      signed: Usher
    key:
      says: They gave me {key}, with very poor lettering.
      remark: His only bookmark, {key}, stayed behind his ear.
    caught: >
      "There's a sign on the coast road that says DANJER. It has bothered me for six years. I crept
      out to fix it, but my nerve failed."
    guilty: >
      An art expert once told {self.first} to stick to painting WET FLOOR. He planned to let that
      expert praise the forgery, and then own up. He is very upset about the hump.

  - sex: woman
    age: 62
    role: the history professor
    title: Professor
    looks: [bob, glasses, scarf]
    place: the college
    motive: The map proves that her famous book is wrong.
    secret: She is learning to roller-skate, to keep up with her niece.
    statement:
      opinion: My book says this coast was first mapped in 1750, and it is a very thick book.
      alibi: I was teaching at the college from seven until noon, and never left the room.
      aside: I hope you are taking notes, because there will be a test.
    record:
      form: note
      head: My history notes
      text: >
        7:00. {self.formal} starts talking. {out}. She leaves the college! {back}. She comes back
        and finishes the same sentence. Stays until 12:00.
      signed: A student
    cleared:
      form: note
      head: My history notes
      text: >
        {self.formal} talked from 7:00 to 12:00, and never left the room. She says that was the
        introduction.
      signed: A student
    key:
      says: History will show that I was given {key}.
      remark: She kept waving her only bookmark, {key}.
    caught: >
      "I was roller-skating, behind an empty warehouse. My niece says that I am too old to learn. I
      intend to glide past her on Sunday."
    guilty: >
      {self.first}'s book took twenty years, and the date on the map spoils chapter one. She hoped
      the forgery would be found. Then everyone would think that the map had been a fake all along.

  - sex: man
    age: 51
    role: the hotel owner
    looks: [parted, mustache, bow-tie]
    place: the Serpent Hotel
    motive: The map would bring crowds to his empty hotel.
    secret: He feeds an old seagull, whom he calls Admiral.
    statement:
      opinion: That serpent is the only famous person this town has ever had.
      alibi: I was at my front desk from seven until noon, and did not leave the hotel.
      aside: I can offer you any room you like, or all of them.
    record:
      form: log
      head: The Serpent Hotel
      subhead: Front desk
      rows:
        "7:00": "{self.name} at the desk"
        "{out}": He leaves the hotel
        "{back}": He is back, and stays till 12:00
      text: "Guests: none."
      signed: Porter
    cleared:
      form: log
      head: The Serpent Hotel
      rows:
        At the desk: "{self.name}"
        Hours: 7:00 to 12:00
        Left the desk: Never
        Guests: One moth
      signed: Porter
    key:
      says: The club checked me in with {key}.
      remark: He carried one bookmark all morning, {key}, and no other.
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
    secret: She gets her best ideas while sitting in a tree.
    statement:
      opinion: My family only lent that map to the library, and it is ninety years overdue.
      alibi: I was typing at the radio station from seven until noon, and never went out.
      aside: If I had written this, there would be a secret passage.
    record:
      form: telegram
      head: Radio Station Telegram
      text: >
        {self.name} here typing pirate story 7:00 to 12:00. Left building only from {out} to {back}.
        Pirates still have no ending. Actors getting nervous.
      signed: Producer
    cleared:
      form: telegram
      head: Radio Station Telegram
      text: >
        {self.name} here typing pirate story 7:00 to 12:00. Never left room. I sat against door to
        make sure.
      signed: Producer
    key:
      says: In chapter one, as it were, I was given {key}.
      remark: Had one bookmark with her, {key}. No others.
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
    secret: She is making a tiny book as a present for her boss.
    statement:
      opinion: They have hung a priceless map on a wall where moss grows.
      alibi: I was stitching books in the print shop from seven until noon, and never left.
      aside: I can always tell who folds down the corners of pages.
    record:
      form: ticket
      head: Print Shop Job Ticket
      subhead: Stitch forty dictionaries
      rows:
        Worker: "{self.name}"
        At her bench: 7:00 to 12:00
        Except: Out from {out} to {back}
      signed: Printer
    cleared:
      form: ticket
      head: Print Shop Job Ticket
      subhead: Stitch one dictionary
      rows:
        Started A: "7:00"
        Reached Z: "12:00"
      text: "{self.name} did it all, and never left her bench."
      signed: Printer
    key:
      says: The club gave me {key}, and I thanked them.
      remark: She kept her only bookmark, {key}, in her apron.
    caught: >
      "I ran home to work on a present for my boss. It's a book the size of a stamp. Then I sneezed,
      and had to look for it."
    guilty: >
      {self.first} had warned the library about the damp for six years. In the end she decided to
      rescue the map herself. It is lying in a dry drawer, and it has never looked better.

clues:
  hour:
    form: report
    head: Snap-Trap Cameras
    settled: >
      Our hidden camera snaps whenever the map is lifted. It took one picture. It shows a blurry
      elbow, and an accurate clock saying {hour}.
    official: The police think it happened at {official}, because the pigeons all flew off the library roof then.

  turns:
    wrong_hour:
      planted: It was a bad morning in town for anyone making toast.
      setup:
        form: letter
        head: Ding-Dong Alarms
        text: >
          Forget {official}. Those pigeons saw a cat. If the map is lifted, our electric bell rings
          until the police switch it off. It is in perfect order, and nobody has meddled with it.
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
      explained: >
        The alarm never rang, so the map was taken while the power was off (Exhibit {setup}).
        Exhibit {turn} shows when. So the theft was at about {hour}, not {official}.

    changed_key:
      planted: There is a thin crack beside the map room door, and it lets in the wind.
      keys: [an owl bookmark, a ship bookmark, a cat bookmark, a moon bookmark, a rose bookmark]
      setup:
        form: report
        head: Police Report
        text: >
          The thief lifted the map room latch by poking a club bookmark through a crack. We found
          its gold paint. Club bookmarks come in five kinds, with several of each. Members lend each
          other books, so they get swapped. Which kind did each person really have that morning?
      turn:
        form: note
        head: From the library carpenter
        text: >
          I tried all five kinds of bookmark on the map room door. Two are too thick for the crack,
          and one is too short. Only {one} or {other} can lift the latch. I have now filled in the
          crack.
      explained: >
        The thief lifted the latch with a club bookmark (Exhibit {setup}). Only {one} or {other}
        could do that (Exhibit {turn}).

    journey:
      planted: People near the library heard a lot of buzzing that day, and some bad music.
      setup:
        form: letter
        head: Gull Rock Climbing Club
        text: >
          The library stands on top of a cliff that nobody can climb. We have been trying for years.
          The thief must have gone up one of the three stairways, and needed a stairway to get down
          again. Who had time to go there and back?
      turn:
        form: clipping
        head: The Gull Rock Gazette
        subhead: Readers Take the Long Way
        text: >
          Two stairways to the library were shut all yesterday, from sunrise on. A swarm of bees had
          settled on {one}. A piano was jammed across {other}. Nobody got past either, though
          several people played the piano.
      explained: >
        The thief needed a stairway, up and down (Exhibit {setup}). Two were shut all day (Exhibit
        {turn}), which leaves {open}.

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
