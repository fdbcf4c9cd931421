titles: [The Last Couple, May I Cut In, The Long Waltz]
hook: The dance marathon of 1933 is still going. One of the last two dancers has been stabbed.
content_note: A death by stabbing; exhaustion; a crowd in danger.
scene: the Starlight Ballroom
deed: the killing
art: dancer.svg
days_ago: 2
locale:
  district: Lull
  division: Lull County Sheriff
  streets: [Pavilion Street, Foxtrot Lane, Lakeshore Drive, Bandstand Road, Dime Street, Corsage Avenue, Wallflower Row]
  ways: [the pier, the park drive, the trolley bridge]
  exchange: LUllaby
  year: 1959
victim:
  sex: man
  age: 47
  role: half of Couple No. 9
  never: [japanese]
subject:
  sex: woman
  age: 68
  role: promoter of the marathon
  never: [japanese]
  title: Mrs.

opening: >
  The marathon at the Starlight Ballroom began in 1933, and Couple No. 9 has not yet sat down. Two
  hundred spectators are still in the stands, quite motionless. Families visit them on
  Sundays. Now the trainer wants you. {victim.name} is dead, and his partner is going round alone,
  holding his jacket. "Never mind him," the trainer says. "Just don't let her stop."
story: >
  Anybody may cut in, for a dime, while the lights are low. On {night.weekday} night somebody did, and
  gave him back with a small hole under the number. His partner dances asleep, and carried him until
  morning. The promoter says that it was his heart, and that the contest continues.

questions:
  - asks: Why must the dancing never stop?
    answer: >
      The roof gave way in 1933, during a waltz, and the two hundred looked up. It cannot land until
      the dance is over. With a couple on the floor it fell an inch a year. With one dancer, it falls a
      yard a day.
    signs:
      - at: other
        paper:
          form: ticket
          head: Dance Card
          subhead: Dropped from above
          rows:
            This waltz: Taken
            The next: Mine
          text: No hurry. I am on my way down.
      - at: floor
        paper:
          form: log
          head: Height of Chandelier
          subhead: Kept by the trainer
          rows:
            "1933": "30 feet"
            "1958": "28 feet"
            Night he died: "28 feet"
            This morning: "22 feet"
          text: She can't do it alone.
      - at: bandstand
        paper:
          form: note
          head: To all new players
          text: >
            There was a crack, and Couple 9 kept going, so we did. Never play the last bar. Go back to
            the top.
          signed: The leader, 1933
  - asks: Why does {subject.formal} need it to have been his heart?
    answer: >
      The police would clear the hall, and find that it can be cleared. Anybody carried outside wakes up
      unharmed. She has known since 1934, when she tried it with an usher. She has been charging the
      families a quarter a visit ever since.
    signs:
      - at: stands
        paper:
          form: memo
          head: Notice to Relatives
          text: >
            Spectators must NOT be moved. It would certainly kill them. Dusting is permitted. Admission
            25 cents; Christmas, 50.
          signed: The Management
      - at: box-office
        paper:
          form: letter
          head: Tampa, Florida
          subhead: Dear {subject.formal}
          text: >
            Thanks for this year's check. I have told nobody how you wheeled me out to the curb and I
            sneezed and was fine.
          signed: Your old usher
      - at: protector
        paper:
          form: report
          head: Sheriff's Standing Orders
          subhead: Underlined in lipstick
          rows:
            Natural death: Remove the body
            Homicide: Remove everybody, to the street, for questioning

suspects:
  - sex: woman
    age: 46
    role: the runner-up
    never: [japanese]
    place: the ladies' lounge
    motive: She sat down in 1941, and {victim.last} did not even look.
    secret: She has not been able to sit down since, and only pretends to.
    study:
      seen: She still wears her number, 14, under her cardigan. She sways a little, like a boat at a dock.
      feels: That she could have gone on.
      truth: >
        When her couple dropped out, the chandelier came down a foot, and some plaster started. It is
        still on its way. No. 9 saw that, and have never dared to stop.
      half_truth: Nobody has been dancing for the prize since about 1935.
      unfortunate: She leans on you, and is asleep. It is like holding up a piano. Take a Slight Condition.
      clue: It is pinned behind her number.
      hint: A woman with a 14 under her cardigan has been fanning herself with something.
    statement:
      opinion: He had no style at all, only stamina.
      aside: Eight years is still the second-longest that anybody has danced.
    guilty: >
      {self.first} paid her dime to show him that she still had it. He was asleep, and called her by his
      partner's name, and said, "Thank God the others have all gone, they were holding us back." The ice
      pick was in the foot bath as they passed.
    lie:
      says: I sit down whenever I like now, and think nothing of it.
      paper:
        form: receipt
        head: Lull Furniture
        subhead: Taken back from {self.name}
        rows:
          Armchair: Bought 1941
          Cushion: Never dented
          Carpet in front: Worn through
        text: Full refund.
      caught: >
        Look closely: there is daylight between her and the bench. "Eighteen years," she says. "I did it
        once, and you know what came down. I'm not going to do it again."
    unmasked: >
      "It was a pebble," {self.first} says. "In my shoe. I thought, I'll just get that out. And I heard
      the whole roof take a breath." She has begun to move her feet. "They carried it all after that,
      the two of them, and they never said one word of blame. They'd nod as they went by. Every four
      minutes, for eighteen years, that nod. You try it."

  - sex: man
    age: 34
    role: a spectator's son
    never: [japanese]
    place: the checkroom
    motive: While {victim.last} dances, his mother will never look at him.
    secret: He has been moving his mother's head, a hair each year.
    study:
      seen: >
        He is ten years older than his mother, and brings her his report cards, his discharge, and his
        divorce.
      feels: About to be noticed, any minute.
      truth: >
        He once got her chair as far as the lobby, and she blinked. {subject.formal} came running, said
        that it was a death spasm, and sold him a season pass.
      half_truth: The spectators nearest the street door have slightly longer fingernails.
      unfortunate: He introduces you to her, at length. It is a while before you find that you can move.
      clue: It is in his mother's handbag, where he keeps things.
      hint: A man who visits Row G every day has been reading something aloud to his mother.
    statement:
      opinion: She only came in to watch him for ten minutes.
      aside: I still have the sandwich that she left for me.
    guilty: >
      {self.first} thought that if the dance ended, the audience would get up and go home. Nobody had
      ever told him what they were looking at; he had never looked at anything but her. He paid his
      dime, and asked the man nicely, twice.
    lie:
      says: I have never laid a finger on my mother. It is against the rules.
      paper:
        form: receipt
        head: Lull Surgical Supply
        subhead: Sold to {self.name}
        rows:
          Neck clamp: One, lady's, padded
          Screw: Finest thread
        text: Asked how far a head turns, downward and to the left.
      caught: >
        "It doesn't hurt her," he says. "It's a hair a year. I've worked out where I'll have to be
        standing, and I've put a little cross on the floor."
    unmasked: >
      "I thought that she was enjoying it," {self.first} says. "All this time. I thought, it must be
      some dance." He has finally looked up, and cannot look down again. "She's got her arm out. I
      always hung my cap on it. It's out sideways, over the next seat, over where I'd have been if I had
      not had a cold." Plaster settles on his face. "She isn't ignoring me. She's covering me."

  - sex: man
    age: 58
    role: the clarinetist
    never: [japanese]
    place: the band room
    motive: Because of {victim.last}, he has played one waltz since 1933.
    secret: He goes down to the cellar and plays the last bar, by itself.
    study:
      seen: His lip has worn to fit. He speaks in threes, with the weight on the first word.
      feels: Like a man forever about to put down a suitcase.
      truth: >
        The waltz has sixty-four bars, and they play sixty-three. Once a substitute began the last one,
        and a rafter came through the bass drum. It is still halfway through.
      half_truth: The band has orders never to finish, and they did not come from the promoter.
      unfortunate: You have the tune now, without its end. You have Disadvantage on your next roll.
      clue: He blows it out of the bell, on a low note.
      hint: A member of the band has had something stuck in his instrument, and it is affecting the waltz.
    statement:
      opinion: He was always a hair behind the beat, and it adds up.
      aside: I am told that there has been some new music.
    guilty: >
      {self.first} was offered a chair in a hotel band in Spokane, playing foxtrots, to start on Monday.
      The union would release him only when the engagement ended. He had been watching one spot on that
      man's back for twenty-six years, and knew it like a note.
    lie:
      says: I have never played the last bar of that waltz, and could not tell you how it goes.
      paper:
        form: note
        head: From the furnace man
        text: >
          Found behind the coal again: one reed, marked {self.last}, and the bottom inch of a sheet of
          music, worn soft as cloth.
      caught: >
        He shuts his eyes. "It's ONly three notes. It goes DOWN, and it stays there. I do it in private.
        You CAN'T know how lovely it is when it stops."
    unmasked: >
      {self.first} takes the clarinet apart, and for the first time he speaks in prose. "I knew about
      the roof. I want you to understand that. I knew about the two hundred, I know them all by their
      chins. And I thought: yes, but then it would be over." He wipes each piece, and lays it in its
      hollow. "It's not that it's a bad tune. I'd like to hear it sometime."

  - sex: woman
    age: 49
    role: the dancer's wife
    never: [japanese]
    title: Mrs.
    place: the refreshment counter
    motive: "{victim.last} entered with another girl, just for the one evening."
    secret: She takes dancing lessons, under another name, and is hopeless.
    study:
      seen: >
        She has kept his supper warm since 1933. It is now the size of a walnut. She goes by her own
        name.
      feels: Not jealous. She has been not jealous for twenty-six years.
      truth: >
        She has had his side of it four words at a time, as he passed. It comes to: "Can't stop, the
        roof. Ask her why they're all still here."
      half_truth: He told her that he would come home as soon as everybody else had.
      unfortunate: She gives you the supper. She watches until you have eaten it. Take a Slight Condition.
      clue: It is under the plate that is over the plate.
      hint: A woman who has been keeping a supper warm has been keeping something else warm under it.
    statement:
      opinion: He only asked her because I had a blister.
      aside: I have seen more of him than most wives do.
    guilty: >
      {self.first} paid a dime, on their anniversary, to dance with her husband. She had never done it
      before. She trod on him, and he woke, and smiled, and looked over her shoulder for the other one,
      in terror. She had been chipping ice for the lemonade.
    lie:
      says: I have never danced a step, and never wished to.
      paper:
        form: letter
        head: Waltz by Mail
        subhead: To "Dolores Del Mar," care of {self.formal}
        text: >
          We are sorry that Lesson One is still giving trouble. After nineteen years we feel that we
          should return your fee.
      caught: >
        She looks at her feet as at two bad dogs. "It's the second step. I can do the first. I thought
        that if I got good, he might see there was no need for her."
    unmasked: >
      "He was so light," {self.first} says. "I'd thought he would be heavy. He had worn away to just the
      part that dances." She folds the cloth that was over his supper. "And they fitted, you see. She'd
      worn a place in him, and I could feel the edges of it, all down the front. I stood in it. It was
      like wearing her coat. Nobody had done anything wrong, and I couldn't stand it another bar."

  - sex: man
    age: 63
    role: the building inspector
    never: [japanese]
    place: the manager's anteroom
    motive: He cannot close his file on the hall until {victim.last} stops.
    secret: He lives in the hall, under the stands, to be there when it happens.
    study:
      seen: >
        He wears a derby packed with cotton. He carries a marble, and sets it down on things, including
        you.
      feels: Responsible, in a way that has not quite arrived.
      truth: >
        He passed the roof as sound, on the morning it fell. It has not landed, so he is not yet wrong.
        {subject.formal} has had him certify that the spectators are load-bearing.
      half_truth: He measures the height of the room every day, and uses a pencil.
      unfortunate: He condemns you. There is a notice on your back, and people will not stand near.
      clue: It is in the derby, under the cotton.
      hint: A man with a marble and a padded hat has attached something to his report.
    statement:
      opinion: Structurally, he was the most important man in town.
      aside: I have never yet had a building fall all the way down.
    guilty: >
      {self.first} was to retire on Friday, with a watch, and a speech about his perfect record. He
      found that he could not sit through it. He wanted to have been wrong, and have it over, and be
      blamed. He went out on the floor to remove the support.
    lie:
      says: I go home every night to a house of my own, and leave my work behind.
      paper:
        form: memo
        head: U.S. Post Office
        subhead: Change of address
        rows:
          Name: "{self.name}"
          From: "12 Dime Street, sold"
          To: Under Row M
        text: Carrier is to crawl.
      caught: >
        The marble rolls out of his hand. "Since 1936. It's right below the main truss. I lie and look
        at my signature; it's on the beam. It gets a little easier to read each year."
    unmasked: >
      "I didn't go up," {self.first} says. "That's all. There was a ladder, and I had new trousers. I
      stood here and looked at it, and wrote 'Sound.'" He takes off the derby and picks out the cotton,
      tuft by tuft. "And everybody has been so nice. Because nothing's happened, you see. It's only
      happening. You can't be forgiven for a thing until it lands."

protector:
  seen: >
    She has a megaphone, a fox fur and a coin changer. Her desk is out on the sidewalk, well clear of
    the eaves.
  feels: That it has been a wonderful run.
  truth: >
    In 1934 she wheeled an usher outside, and he woke. She has paid him ever since. Two hundred
    families, at a quarter a Sunday, have bought her most of the lakefront.
  half_truth: She is not afraid of the roof. She is afraid of stretchers.
  unfortunate: She pins a number on you and blows a whistle. You have done six laps before you get it off.
  clue: It comes out of the coin changer, rolled tight.
  hint: A lady in a fox fur has been shouting through a megaphone that she has nothing to hide.
  bar:
    by: convince
    text: She talks only to sponsors. You will need a product, and a slogan.

places:
  - id: floor
    name: The dance floor
    seen: >
      A groove is worn in the maple, hip deep. She goes round in it with her eyes shut, and one arm up.
      Snow hangs overhead.
    truth: >
      The snow is from 1933. So are the beams, which are attached to nothing. Each time she stumbles,
      they all come down an inch together.
    half_truth: The decorations overhead are not decorations, and are not hanging.
    unfortunate: >
      You make her miss a step, and a slate touches your head, gently, and keeps on. Take a Minor
      Condition.
    clue: It is in the pocket of the jacket, as it goes by.
    hint: The surviving dancer has something stuck to her shoe, and it comes round every four minutes.
    bar:
      by: overcome
      text: It has been waxed nightly for twenty-six years, and slopes.
  - id: stands
    name: The spectators' stands
    seen: >
      Two hundred people in old hats, warm to the touch. One has spilled his popcorn, and it is nearly
      to his knee.
    truth: >
      They are alive, and partway through one second. Those by the street door are a little further
      through it. One of them has got as far as "Look."
    half_truth: They are not watching the dancers, and never were.
    unfortunate: >
      You follow their eyes, and stay like that. Somebody has hung a coat on you when you come to.
    clue: It is in a gloved hand, and takes some easing out.
    hint: A woman dusting her husband has found something in his lap that was not there last Sunday.
    bar:
      by: convince
      text: The usher admits relatives only. You will have to pick somebody, and be convincing.
  - id: bandstand
    name: The bandstand
    seen: Six men in shifts, some of them the sons of the first six. They are playing bent over, now.
    truth: >
      The last bar has been cut from every part with scissors. The leader says that they are not
      accompanying the dance so much as carrying the other end.
    half_truth: They have never finished the tune, and it is not for want of asking.
    unfortunate: You are handed the triangle, and its owner runs. It is an hour before you are relieved.
    clue: It is on a music stand, and the trombone has been playing it.
    hint: The drummer has been reading something that is not the waltz.
    bar:
      by: overcome
      text: A rafter has come down across the steps, and is still coming, with great force, very slowly.
  - id: box-office
    name: The box office
    seen: >
      A glass booth, filled with quarters to the level of the cashier's chin. She is glad of somebody to
      talk to.
    truth: >
      There were two hundred and one in the house that night, and two hundred now. One check a year goes
      to Florida, entered under Silence.
    half_truth: The contest has never paid a prize, and makes more than the mill.
    unfortunate: She opens the door to hear you better. You have to be dug out. Take a Slight Condition.
    clue: It comes out of the slot, in place of a ticket.
    hint: The cashier says that somebody has paid with a document, and she cannot make change.

other:
  name: The thing on the ceiling
  seen: >
    Lie on your back. Among the beams is a long shape in evening dress, face down, with its arms open.
    It is nearer than the chandelier.
  truth: >
    It is the next moment. It has been asked to wait until the end of the dance, and it has beautiful
    manners. It would just as soon land on an empty room.
  half_truth: It is not holding the roof up, or pushing it down. It is waiting its turn.
  unfortunate: It notices you, and writes something on its cuff.
  clue: It flutters down, and takes most of the period.
  hint: People who lie on their backs in the ballroom have been dropping off, and dreaming from above.

trouble:
  text: >
    The floor judge, on roller skates, with a whistle and a wet towel. He has ruled that you are
    contestants, and that your knees have touched.
  harm: Minor

omens:
  - Everyone on Main Street is walking in threes, with a dip.
  - A cup that the waitress dropped yesterday has not landed yet. She mops around it.
  - All the hats in town feel a little tight on top.
  - The birds are flying at the height of the mailboxes.
  - It is snowing in the diner, one flake, all day.
  - Tall men have begun to stoop outdoors.
  - The sky has rafters. Somebody taps you on the shoulder, and asks if he may.

clues:
  hour:
    settled: The scoreboard counts his steps by a wire, and it stopped at exactly {hour}.
    official: The promoter says that he died at {official}, during a word from the sponsor.

threads:
  dream:
    ask: What was the one true thing in his partner's dream?
    answers_hook: true
    head:
      name: the dream that his partner had
      tie: >
        She was asleep when somebody cut in, and dreamed it. The one true thing stands for the killer,
        and perhaps for others too.
      at:
        other: Her dreams rise, and collect up there. One comes loose, and settles on your face.
    tail:
      name: the trainer's dream book
      seek: Marathon dancers dream a great deal. The trainer has a book for it.
      at:
        floor:
          found: The dream book is in the trainer's bucket, at the edge of the groove.
          pointer: He keeps it where he can read it to her as she passes.
        bandstand:
          found: The dream book is under the pianist, who is short.
          pointer: It was borrowed to raise a piano stool.
        box-office:
          found: The dream book is on sale here, with the souvenir programs.
          pointer: Copies are a quarter, at the little window.
    denial: Nothing true in that girl's dream could stand for me.
    other_denials:
      - The true part of her dream cannot stand for me.
      - Her dream again? What is true in it cannot mean me.
    admits: >
      {self.last} watches her go by. "She says my name sometimes, on the far turn. I'd hoped that it was
      just the way that her shoes squeak."
    overturns: >
      His heart was the soundest thing in the building. She felt him taken out of her arms, and she saw
      {finding}.
    planted: >
      {culprit.last} wore {framed.last}'s scent onto the floor, knowing that she would dream whatever
      she smelled.
    props:
      saying: May I have this one
      told: >
        We were sitting down. It was heaven. Then somebody tapped him on the shoulder, and I was holding
        nothing, and then I was holding something heavier.
      things: [chair, boot, bird, candle, telephone]
      book: Dreams of the Long-Distance Dancer
      footing: The trainer has added the names. She talks in her sleep, and he has had time to check.
  wrong-hour:
    ask: When was he really stabbed?
    answers_hook: true
    head:
      name: the spotlight man's note
      tie: >
        The lights were low only once that night. The killer was out on the floor during those ten
        minutes.
      handed: "{self.last} has the spotlight man's note, and a page from the band's log."
      at:
        stands: >
          The spotlight man has left a note and a log with a spectator, as somebody who can keep quiet.
    tail:
      name: the timekeeper's sheet of clocks
      seek: No clock runs true so near that roof. The timekeeper has a sheet.
      at:
        box-office:
          found: The timekeeper's sheet is taped to the glass, facing in.
          pointer: It is posted out front, for people who ask when the show ends.
        protector:
          found: She has the timekeeper's sheet, and pays everybody by the slowest.
          pointer: It goes to whoever works out the wages, at a desk in the open air.
    denial: Whenever the lights were really low, I was with somebody.
    other_denials:
      - I had company when the lights were really low.
      - Whenever those lights really dimmed, I was not alone!
    admits: >
      {self.last} does it on a napkin. "I'd slipped off, then. Everybody does, for the Moonlight. It is
      the only time that you can't see the ceiling."
    overturns: He was alive for the sponsor. He died at {finding}, and danced another nine hours.
    props:
      setup:
        form: note
        head: From the Spotlight
        text: >
          It was not {official}. Somebody cut in during the Moonlight Interlude, when I show nothing but
          blue. I saw only a shape. After that his feet were just being brought along.
      turn:
        form: log
        head: Band Log
        subhead: "{night.short}"
        rows:
          "{from}": Moonlight Interlude, mutes in
          "{to}": Lights up, mutes out
        text: Only the one tonight. Same tune.
      slip: The leader took those times from {clock}.
      firm: Official Marathon Timekeeper
  floor-plan:
    ask: Which stair did the killer take to the dance?
    head:
      name: the fireman's round
      tie: >
        All of them were upstairs that evening, counting quarters. The killer had to get down to the
        dance, by a stair, unseen.
      handed: "{self.last} has a page from the house fireman's book. He has given notice."
      at:
        bandstand: The house fireman has left his page on the piano, as a request.
    tail:
      name: the plan of the mezzanine
      seek: There is a plan of the upstairs, marked with where everybody was.
      at:
        protector:
          found: She has the plan. She is thinking of putting in more seats.
          pointer: The owner marked it herself, to know who was near her money.
        stands:
          found: The plan is spread on a spectator's knees. He makes a good, steady table.
          pointer: The fireman spread it on somebody's lap to mark it, and the somebody has not moved.
    denial: From where I was put that night, I could not have reached any stair.
    other_denials:
      - No stair could be reached from where I was that night.
      - Get to a stair, from where they put me? Impossible!
    admits: >
      {self.last} follows your pencil. "Yes, there was a way down. I could hear the waltz coming up it.
      I said there wasn't, because I had so wanted to go."
    overturns: He was not alone with his partner. Somebody came down by {finding}, with a dime.
    props:
      book: House fireman's book
      opening: >
        {night.weekday}, the quarterly counting of quarters. Saw each helper to a room, then made my
        round.
      locked: Doors {doors}. I had the only keys.
      wet: Mopped the {room}, and left it wet. Not a footprint in it after.
      watched: Stood in the {room}, under a good lintel. Nobody came.
      premises: Starlight Ballroom, mezzanine
      firm: Lull Fire Company
      note: The stairs are the only ways down to the dancing.
      ways: [grand stair, band stair, spiral stair, lovers' stair]
      halls: [promenade, palm court, balcony]
      rooms: [cot room, shoe room, trophy room, foot clinic, powder room, wax store, sign shop, prize room, linen room]
  changed-key:
    ask: Which key opened the rail?
    head:
      name: the memo about the gate
      tie: >
        To cut in, you must unlock the gate in the rail. Whoever had the right key at the time went out
        and killed him.
      handed: "{self.last} has the floor judge's memo, and a locksmith's bill, folded into a fan."
      at:
        floor: A memo and a locksmith's bill are tied to the gate, with a corsage.
    tail:
      name: the cutting-in book
      seek: The keys are signed for, in a book with a tassel.
      at:
        box-office:
          found: The cutting-in book is under the quarters. The cashier finds it with her foot.
          pointer: You sign where you pay your dime.
        bandstand:
          found: The leader has the cutting-in book, and has been beating time with it.
          pointer: It is kept by the man who announces each new partner, between choruses.
    denial: Whichever key it was, I could not have had it just then.
    other_denials:
      - I had no way of getting that key at the time.
      - Me, open the rail? I could not have had the key just then!
    admits: >
      {self.last} looks at the gate in the rail. "I could get at that one. I like to know that I could.
      It's not that I would ever ask."
    overturns: A heart does not unlock a gate, and leave a dime on the post.
    planted: "{culprit.last} took the key while it stood in {framed.last}'s name, as one takes a partner."
    props:
      keys: [the rose key, the orchid key, the gardenia key, the violet key, the carnation key]
      setup:
        form: memo
        head: Floor Judge
        subhead: "{night.short}"
        text: >
          Somebody cut in while the lights were low. I heard the gate in the rail unlocked, and found
          the dime. The rail is too high to climb. There are five keys, and they go from hand to hand.
      turn:
        form: receipt
        head: Lull Lock and Key
        subhead: "{night.short}, noon"
        rows:
          Gate: Bent, by weight from above
        text: Until it is straightened, only {one} and {other} will turn in it.
      slip: The ribbon caught in the lock is off the {age} of the two.
      book: Cutting In
  photograph:
    ask: When did the whole street jump?
    head:
      name: the souvenir snapshot
      tie: >
        When he died the roof dropped a yard, and the jolt set off the sidewalk camera. Date the
        picture, and you have the hour.
      handed: "{self.last} has a souvenir snapshot with nobody in it, and was charged for it anyway."
      at:
        box-office: >
          A souvenir snapshot is in the window, unclaimed. It is a little blurred, from top to bottom.
    tail:
      name: the doorman's book
      seek: The doorman faces away from the hall, on principle, and notes all that he sees.
      at:
        protector:
          found: She has the doorman's book. Her desk is beside him, and she was short of a blotter.
          pointer: He hands it in to his employer, who sits a few feet from him.
        stands:
          found: The doorman's book is in Row B, with his wife. He leaves it for her to catch up on.
          pointer: He writes it for his wife, who has been sitting inside since 1933.
    denial: Put a time on that snapshot, and I will have been in plain view.
    other_denials:
      - People could see me when that snapshot was taken.
      - That snapshot again? Whenever it was, I was in plain sight.
    admits: >
      {self.last} holds it by the edges. "Nobody was with me then. I felt it in my knees. I thought,
      there, that's what I've always been expecting."
    overturns: The roof knew when he died, if the promoter did not. It was {finding}.
    props:
      view: street
      sign: Shoes
      things:
        sign: the shoe shop's sign
        blind: the chiropodist's blind
        car: the waiting ambulance
        lamp: the street lamp
      caption: Your Night at the Starlight! {night.short}
      record: Doorman's Book
      place: Across from the ballroom, {night.date}
      occasions: The sidewalk camera flashed only at these times.
      aside: Did not look round.
  torn-half:
    ask: Which dance ticket was in his glove?
    answers_hook: true
    head:
      name: the ticket from his glove
      tie: >
        Whoever cuts in hands him a ticket. His gloves were changed at seven, and only one person cut in
        that night.
      handed: "{self.last} has a torn dance ticket, which the undertaker threw to the crowd."
      at:
        protector: She has a torn dance ticket from his glove, and is thinking of raffling it.
    tail:
      name: the roll of counterfoils
      seek: The other halves are all kept, for the tax.
      at:
        box-office:
          found: The counterfoils are on a spike, just clear of the quarters.
          pointer: They never leave the booth in which they are torn.
        floor:
          found: The counterfoils are strewn along the groove, to give her some grip.
          pointer: They have been scattered where the wax is worst.
        bandstand:
          found: The counterfoils are in the bass drum, to deaden it.
          pointer: They are stored in something that goes boom, two, three.
    denial: The other half of that dance ticket does not have my name on it.
    other_denials:
      - My name is nowhere on the other half of that dance ticket.
      - Go and match that dance ticket! You will not find me on it.
    admits: >
      {self.last} brings the halves together, like a couple. "I'm on it. I put my name down every year.
      It's nice to be on a list, with music playing."
    overturns: >
      He had one more partner than the promoter admits, and was holding ticket {finding} to prove it.
    planted: >
      {culprit.last} was allowed to call for {framed.last}'s ticket, and tucked that one into his glove.
    props:
      firm: Starlight Ballroom
      ticket: One dance
      terms: Ten cents. Do not let him stop.
      found: In the dead man's glove, {morning.short}
      holders: Reserved for
      proxy: May also call
      outsider: A sailor, in 1944
      custody: Regulars may go shares. Only those named here can collect a ticket, or use it.

false_threads:
  money:
    head:
      name: the bookmaker's reckoning
      tie: >
        Somebody won a bet last month that Couple No. 9 would stumble. A fall would have paid a great deal better.
      handed: "{self.last} has a leaf from a bookmaker's pad. He has left town, by the middle of the road."
      at:
        stands: The bookmaker keeps his accounts in a spectator's hatband.
    tail:
      name: the page of deposits
      seek: The ballroom runs a savings club, and everybody belongs.
      at:
        box-office:
          found: The savings club's page is here. The cashier is standing on the savings.
          pointer: You pay in at a hole in a pane of glass.
        protector:
          found: She has the savings club's page, and the savings.
          pointer: Its treasurer wears a fox.
    denial: Not a cent of that bookmaker's payout ever went into my account.
    explained: >
      {self.last} looks at the deposits. "It was only a stumble. I knew that board was loose. I needed
      the money, for a thing that I do." You ask what thing.
    props:
      heading: No. 9 to stumble, by Easter
      received: Owed on the bet
      fee: Less, for the book
      remark: Paid out quietly, as the winner does not care to be seen cheering.
      bank: Starlight Savings Club
      accounts: Two weeks of deposits, last month
  typewriter:
    head:
      name: the request to the band
      tie: Somebody sent this up to the band a month ago, begging for an end. The band played on, which left one other way.
      handed: "{self.last} has a typed request, which the band has declined."
      at:
        bandstand: A typed request is in the leader's hat, with twenty-six years of others.
    tail:
      name: the card of typewriter specimens
      seek: The newspapers left their typewriters behind in 1933. There is a card of them.
      at:
        stands:
          found: The specimen card is in the press row, under a reporter's motionless hand.
          pointer: It is in the press row, where a reporter is still about to pick it up.
        floor:
          found: The specimen card is in her left shoe, over a hole. You get it on the third try.
          pointer: The trainer wanted some stiff card, for an insole.
    denial: That request to the band came off no typewriter that I can unlock.
    explained: >
      {self.last} reads it, and sighs in waltz time. "I'd had a bad day. You would too, with what I have
      to keep up." You ask what that is.
    props:
      letterhead: A Request
      note: >
        Dear Band, Could you not go on to the end, one night, and be done? I cannot go on doing as I do.
        Begging your pardon, and no hard feelings.
      tag: Sent up to the band, last month
      firm: Lull Office Supply
      premises: Left by the Press
      machines: [the Herald's desk, the Star's desk, the wire room, the radio box, the gossip's nook]

solution: >
  {culprit.name} killed {victim.name}. At {hour}, while the lights were low, {culprit.first} paid a
  dime, cut in, and used an ice pick. Then {culprit.he} gave him back to his partner, who did not wake.
  {subject.formal} found the hole in the morning, and put a carnation in it.

showdown:
  where: >
    The roof is seven feet up. {culprit.name} stands in the middle of the floor, beside the chandelier,
    which is folding onto the boards like a curtsy.
  danger: >
    A long arm in a black sleeve comes down from among the rafters, and taps {culprit.first} on the
    shoulder.
  lost: >
    {culprit.first} accepts, and the band, from sheer surprise, plays the last bar. You get out, with
    the dancer and as many as you can carry. That is eleven. It makes hardly any noise.
right: >
  {culprit.first} steps into the groove and takes the jacket's place, and the roof slows. All night the
  town carries out its two hundred, who wake on the curb, finish screaming, and ask who all these old
  people are. Then the dancers walk out, and the band plays the last bar. She sits down.
wrong: >
  The sheriff takes the one you named, and sees no need to clear the hall. {culprit.name} buys a ticket
  for Sunday, and does not use it. Afterward the site is very flat, and {subject.formal} charges a
  quarter to see it.
unanswered: >
  On the eighth day she wakes, and sees what she is holding, and stops. People in the next county look
  up from their breakfasts, with a feeling that a tune has ended.
