titles: [Touch Your Radio, The Tarrying Room, A Rest of Many Bars]
hook: A radio healer's talkative organist is said to have gone up a mountain and taken a vow of silence.
content_note: A missing man; confinement; illness; abuse of faith.
scene: the Living Wire Temple
deed: the disappearance
days_ago: 12
victim: {sex: man, age: 62, role: organist at the Living Wire Temple, fate: Missing}

story: >
  Half a million people touch their radios when the old healer at the Living Wire Temple tells them
  to, and {victim.name} plays while they do it. On {night.weekday}, {night.day}, with no service
  on, he went down to {street} to practice. The temple says he felt a call, and is in the mountains
  keeping silence.

clients:
  studio:
    sex: man
    age: 55
    role: music director at Corona Pictures
    opening: >
      {client.name} hums while he looks over your office, and ends on a flat note. Corona Pictures
      needs a cathedral by the first of the month, and only one man in town can sound like one. "We
      played the silents together," he says. "Now they tell me he's taken a vow. He talked through
      the whole of my wife's funeral."
    angle: >
      {client.formal} stops humming. For years the temple has hired its invalids from Corona's list of
      extras, and he gets five dollars a head for recommending them. {victim.last} recognized one from
      a pirate picture, and came to ask his old friend's advice.
  lawyer:
    sex: woman
    age: 63
    role: a probate attorney
    title: Mrs.
    opening: >
      {client.name} lowers herself into your chair and hooks her cane on your lamp. She is contesting
      the will of a diabetic who gave up insulin on the radio's advice, and left the radio his house.
      "I had one witness from inside," she says. "I have sent a process server up every mountain in
      the county. He has lost eleven pounds."
    angle: >
      {client.formal} admits that her witness never agreed to be one. He only came to ask how the truth
      might be broken to an old woman gently. She had the subpoena made out anyway, and let the
      temple's lawyers see it, hoping they would settle.
  newspaper:
    sex: man
    age: 34
    role: radio columnist for the Daily Beacon
    opening: >
      {client.name} listens to the radio fourteen hours a day for the Daily Beacon, and shouts a
      little. "Four thousand broadcasts, and that organist never missed one," he says. "He played with
      the mumps. Then he writes that he has something to tell me, once he's told a lady first. Next
      thing, there's a stranger on the bench."
    angle: >
      {client.formal} lowers his voice, for once. He couldn't wait for the story, so he ran a teaser:
      "Which temple keyboard man is about to pull out all the stops?" It appeared on {night.day}. He
      had been pleased with the pun.
  family:
    sex: woman
    age: 59
    role: the organist's wife
    title: Mrs.
    same_surname: true
    opening: >
      {client.name} has brought her husband's pills, his overshoes and his other glasses, in a string
      bag. "If he's up a mountain, you can take him these," she says. "He gets dizzy on a
      stepladder. He isn't even a believer. He only went there for the pipes." She has been to the
      temple four times, and been prayed for.
    angle: >
      {client.formal} had a telephone call the second night. A doctor asked whether her husband was
      missing, as he had a patient who claimed to be. She thought it was a reporter, and she has her
      pride. She said he was right there beside her.
  cop:
    sex: man
    age: 50
    role: a lieutenant on the bunco detail
    title: Lt.
    opening: >
      Lieutenant {client.name} of the bunco detail does a coin trick while he decides about you. He has
      been after one church for six years, and finally a man rang up who knew how it was worked. "I
      said come in tomorrow. Now he's communing with nature, and my captain has found religion." The
      coin is a ten-dollar gold piece. He leaves it.
    angle: >
      {client.formal} took his own wife up to that platform, in her last month. They were turned away
      at the rail for having no ticket. He is after the temple for fraud, he says, but what he can't
      forgive is that they didn't try.
  yourself:
    opening: >
      You don't sleep much, and there is a religious program that comes on late. You turn down the
      preaching and turn up the organ. Once you sent in a request, for a dance tune, and the man
      worked it into the offertory so that only you would know. He has done it weekly ever since. Now
      he has stopped.
    angle: >
      You think back over the last tunes {victim.last} slipped in. "It's a Sin to Tell a Lie." "Someone to Watch
      Over Me." He knew your trade from your letterhead. He had been asking for a month, and you lay
      there enjoying it.

stakes:
  lapd: Officers sign lunacy blanks for the temple in advance, at twenty dollars a pad. Forty sane people have been put away over a policeman's name.
  bureau: The Bureau reads the temple's mail, nine thousand confessions a week, and files what it can use. It has never troubled a judge about this.
  studios: A studio has sunk two million dollars in the healer's life story, with a star in the part. It opens in nine weeks, as a true one.
  mob: The syndicate bought the temple's mortgage and found it paid better than dice. Nobody audits a collection plate, and the customers never expect to win.
  city-hall: The healer reads out whatever slate is put in front of her, and it is worth sixty thousand votes. The mayor won by eleven thousand.
  press: A newspaper owns the temple's transmitter, and has sworn to every cure on its front page. It has offered ten thousand dollars to anyone who can disprove one.

stages:
  pattern: >
    The cures are rehearsed, and the only one who doesn't know it is the healer. {victim.last} had
    made up his mind to tell her. He gave the staff fair warning, and you take their statements.
  actor: >
    The healer owns two dresses. The building, the wavelength and the mail are held in trust by
    {subject.name}, {subject.role}. So is a sanitarium called Quiet Acres, where people go who weren't
    cured and won't stop saying so.
  motive: >
    One of the staff left {victim.last} locked in for the sanitarium wagon, under a false name, then
    told {subject.formal}. The honest healer, if she knew, would tell half a million subscribers on
    the air. So {subject.last} made up the story of the mountains.
  proof: >
    A Quiet Acres orderly sells you a chart. "Otis Plumb, no kin. Believes he is a radio organist,
    though told that the real one is on retreat. Drums on the table, with both feet going. No
    visitors." The bill is guaranteed for life by {subject.name}.

suspects:
  - sex: man
    age: 43
    role: the head usher
    place: the Hillcrest Medical College
    traits: [veteran]
    motive: "{victim.last} had been looking at him rather closely."
    secret: He spends his free minutes at a grave he is ashamed to have left unmarked.
    hint: "{victim.last} had been studying old photographs of the aisles, and the man who pushes the wheelchairs."
    approach: >
      {self.name} is oiling a row of wheelchairs. He comes to meet you with a slight limp, thinks
      better of it, and comes the rest of the way without.
    found: >
      "He was a lovely accompanist," he says. "He'd breathe with you. If you were slow getting out of
      the chair, he'd put in a little turn and wait." He spins a wheel. "So I've heard. From people
      who've been in the chair."
    failed: >
      He says the lame are seated on the left and the blind on the right, and he only sees that they
      get there.
    truth: >
      He came through Anzio without a scratch, and learned his limps in the hospital tent, carrying
      other men. {subject.formal} pays him fifty dollars a miracle. "The healer holds my face and
      cries, every time. She never knows me. {victim.last} wanted her to take a good look."
    target: >
      {self.name} keeps a scrapbook, as any actor would. It has all eleven of his cures, and beside each
      the pay envelope, with notes on the performance from {faction.man}.
    spare: >
      {self.last} has left the temple. A man with his ears is selling pencils outside the ball park,
      in dark glasses.
    statement:
      opinion: He had perfect timing in everything but this.
      aside: The substitute drags terribly.
    guilty: >
      {self.first} had been cured eleven times, for pay, and could not bear the healer to know it. He
      staggered from the organ to the Tarrying Room, clutching his chest, and {victim.last} came running
      after. It was the usher's best work. He rolled clear and shot the bolt.
    lie:
      says: I buried my mother in style, with an angel over her, and I've nothing to reproach myself with.
      paper:
        form: letter
        head: Evergreen Monument Works
        subhead: To {self.name}
        text: >
          We return your deposit for the fourth time, as requested. The county reuses its numbered
          stakes after ten years. The watchman asks that you come by the gate, and not talk so late.
      caught: >
        {self.last} starts to look wounded, and gives it up. "She's number 4106. Four times I've had the
        price of a stone, and bought a suit. I go over the wall and explain it to her."
    unmasked: >
      He sits down in one of the wheelchairs. "He got down on that floor, with his knees, and loosened
      my collar. He'd seen me do it eleven times. He'd played for it. And he still came running." He
      tries a rueful look, then a brave one, and then his face just hangs there. "He said, it's real
      this time, isn't it, son? Best notice I ever had." The police want him to stand up. For a while he
      honestly can't.

  - sex: woman
    age: 56
    role: the temple nurse
    title: Nurse
    place: the Del Rey Sardine Cannery
    traits: [camps, callous]
    never: [japanese]
    motive: "{victim.last} wanted to know how she sorts the sick."
    secret: She takes stolen penicillin to people she has turned away.
    hint: Someone in a starched cap sorts the sick into white cards and blue. No blue is cured.
    approach: >
      {self.formal} has a card table in the vestibule and two stacks of tickets. She has your pulse
      before you've said what you came for.
    found: >
      "Goiters, no. Cancers, no. Nerves, sometimes," she says. "He was a blood pressure. They get
      scruples at that age, it's quite common. He wanted to know what becomes of the blue tickets. I
      said they are encouraged to listen at home."
    failed: >
      "A rest will do him good, wherever he's having it." She writes something on a blue ticket and
      hands it to you.
    truth: >
      She ran a ward at the Poston camp, with one thermometer, and learned to sort people. Some
      deaths there were laid to her, until {subject.formal} got her license back. "I keep the
      hopeless ones from the healer's hands. {victim.last} would have her touch them all and see."
    target: >
      {self.name} charts everything. She has the name, pulse and property of each person sent on from
      the temple to the sanitarium. The last column was added at the wish of {faction.man}.
    spare: >
      The card table is folded. {self.formal} has taken a private case, a rich man's gout, and walks
      his dog at six.
    statement:
      opinion: He was a kind man, and I have seen kindness do a great deal of harm.
      aside: He ought to be taking those pills with food.
    guilty: >
      {self.first} had decided that the healer would not survive learning that the cures were
      staged, and she does not ask for second opinions. She told {victim.last} he looked flushed and
      had better lie down a moment. The lunacy blank took a minute. The symptoms were very well
      chosen.
    lie:
      says: Once I have given a person a blue ticket, I do not see that person again.
      paper:
        form: note
        head: Testimony Card
        subhead: Blue ticket 3318
        text: >
          I was turned away with pneumonia, but an angel came to my room five nights running and pricked
          me in the hip. I am well! She left her thermometer. It is marked {self.last}.
        signed: Grateful
      caught: >
        {self.formal} squares her tickets. "Some of them can be cured perfectly well, by penicillin. I
        steal it. I will not give you their names. They think it was prayer, and it does them no harm."
    unmasked: >
      She hears you out as she would any list of symptoms. "I had two patients and one bed. It is not a
      new situation." She unpins her watch and lays it on the card table. "He would last for years in
      there, with regular meals. She would have been dead in a week. I have gone over it, and I get the
      same answer." She deals herself a ticket from the blue stack, and looks at it. "He thanked me for
      the pillow."

  - sex: man
    age: 37
    role: the radio announcer
    place: the Inland Stages bus depot
    traits: []
    motive: He and {victim.last} had words about a broadcast.
    secret: He stammers, and renews his voice with a back-room hypnotist.
    hint: "{victim.last} had stopped speaking to a certain warm baritone, known to every listener."
    approach: >
      {self.name} is gargling in the control booth. He holds up a finger, finishes, and wishes you good
      evening from the heart of the great Southland.
    found: >
      "Friend, he was family," he says. "It's true we had words. I turned over two pages one night and
      raised a woman from her cot while she was still on it. He held one chord for forty seconds,
      looking at me."
    failed: >
      He gives you the address to which love offerings may be sent, twice, slowly. The red light comes
      on.
    truth: >
      He was calling trains when {subject.formal} heard him. Now he writes the cures, a week ahead,
      and signs an affidavit for each. "That's six hundred counts. {victim.last} said the healer
      would forgive me. Sure, friend. She isn't the one who gives the years."
    target: >
      {self.name} cuts a disc of everything said in his booth, to study his vowels. One has a second
      voice on it, ordering more paralytics for the ratings. The voice belongs to {faction.man}.
    spare: >
      A stranger is reading the temple's announcements. You pick up {self.last} further down the dial,
      selling used cars from the lot itself.
    statement:
      opinion: A grand old trouper, friends, and a thorn in my side.
      aside: We have had over four thousand cards asking for him.
    guilty: >
      {self.first} had sworn to six hundred false cures. He murmured, in the voice everyone
      believes, that the healer was in the Tarrying Room and would hear {victim.last} now. The old
      man straightened his tie and went in. {self.first} held the door.
    lie:
      says: I was born with this voice, friend, and it has never once let me down.
      paper:
        form: receipt
        head: Professor Zandu
        subhead: Rear of shoe store
        rows:
          Client: "{self.name}"
          Put under: Weekly, $5
          This week: The letters P, B and W
        text: Good for seven days. Avoid shocks, and Pacoima.
      caught: >
        {self.last} opens his mouth, and for some time nothing comes. "It w-wears off," he says. "I
        couldn't say my own name until I was twenty-six. The Professor lends me this one by the week."
    unmasked: >
      He leans to the microphone, from habit, and you reach over and switch it off. "He knew me before,"
      he says, in a small, flat voice that you have not heard. "When I st-stuck, he used to hold the
      chord till I got out. Never looked up. Never t-told." He waits for the next word. Nobody helps
      him. "He heard me say a thousand lies in that voice. And I said, she'll see you now, and he
      b-believed it."

  - sex: woman
    age: 32
    role: the healer's niece and secretary
    place: the Bluebird Roller Rink
    traits: [church]
    motive: "{victim.last} wanted to see her aunt alone, and wouldn't be refused."
    secret: She is married, to an atheist, and meets him in a parked truck.
    hint: "{victim.last} asked three times for ten minutes with the healer. One hand crossed out each appointment."
    approach: >
      {self.name} sits outside her aunt's door, in white, with the appointment book. A small leg brace
      hangs over her in a glass case.
    found: >
      "Auntie's resting. It takes so much out of her." She closes the book. "He wanted to see her
      alone, and nobody does that. She thinks he's on a mountain. She has me read her the weather for
      it every morning."
    failed: >
      She can give you two minutes with her aunt a year from Tuesday. She says the organist was offered
      the same.
    truth: >
      At nine she put on a limp to get out of school, and her aunt prayed, and she got tired of it.
      All this was built on that. {subject.formal} guessed, and has had her signature ever since.
      "{victim.last} said I should be the one to tell her."
    target: >
      {self.name} signs her aunt's name better than her aunt does. She has put it to deeds, checks and a
      will, and noted in the appointment book who brought each one: {faction.man}.
    spare: >
      {self.formal} has taken her aunt to a borrowed beach house. She comes out alone to the mailbox,
      and smokes there.
    statement:
      opinion: He loved my aunt, and thought that gave him the right.
      aside: Auntie hasn't been eating since the music changed.
    guilty: >
      {self.first} was her aunt's first cure, at nine, and had only been shamming. She told
      {victim.last} she would confess it herself, if he would come and pray with her first. He
      didn't hold with prayer, but he went in ahead of her and got down on his knees.
    lie:
      says: I have given my whole life to Auntie, and there has never been room in it for a man.
      paper:
        form: letter
        head: Brewery Drivers' Benefit
        subhead: To {self.name}, by hand as asked
        text: >
          Your card as a member's dependent is renewed for a fourth year. Under "Religion" the member
          has again put "Don't make me laugh." Please use the same surname on all forms.
      caught: >
        {self.first} looks at the door behind her and drops her voice. "Three years. He parks where he
        can. He doesn't believe in anything at all, and you can't think how restful it is."
    unmasked: >
      She rules a line through the rest of the day's appointments. "It was a spelling test," she says.
      "That's all I wanted to get out of. I couldn't do 'receive.'" She looks up at the little brace. "I
      really meant to tell her. I meant it right up to the door. Then he got down on his knees for me,
      and he didn't know how, he had his hands all wrong. And I thought, I'll do it tomorrow. I've
      always been going to do it tomorrow."

  - sex: man
    age: 66
    role: the superintendent of the mail room
    title: Deacon
    place: the Showmen's Rest Home
    traits: [rackets]
    motive: "{victim.last} had taken to reading his mailbags."
    secret: He keeps a toothless circus lion in a rented garage.
    hint: Nine thousand letters come each week, and somebody holds every one up to the light.
    approach: >
      {self.formal} presides over twenty women with letter knives. He has a clerical collar, and a
      hula dancer tattooed just below the cuff.
    found: >
      "Money in the left bin, troubles in the right," he says. "I never saw a medicine show
      to touch it. Then your organist takes to reading the right bin. Answered them!
      I told him, that's how you get to drinking."
    failed: >
      He sells you a square of flannel that has been near the transmitter. It is good for the kidneys,
      and concludes the interview.
    truth: >
      Forty years with carnivals left him a trunk and three warrants. {subject.formal} sits on the
      warrants and allows him five percent. "It's the first pitch I ever worked where the talker
      believed it. You can't buy that. And {victim.last} wanted to go and wise her up."
    target: >
      {self.name} weighs the money, since there's too much to count, and has never been out by more
      than a dollar. His weight book shows how many pounds leave each week with {faction.man}.
    spare: >
      {self.last} has blown the show. His trunk was checked through to a carnival's winter quarters,
      where he is guessing weights.
    statement:
      opinion: He was a square, and I say it with respect.
      aside: The take is off eight percent without him.
    guilty: >
      {self.first} lived off the temple's mail, and was too old to go back to the carnivals. He told
      {victim.last} that a listener had come all the way from Iowa to meet the organist, and was in
      the Tarrying Room. The name on the blank was a dead roustabout's.
    lie:
      says: I left the show business with one trunk, and I haven't so much as a cat to feed.
      paper:
        form: receipt
        head: Dobbin Horse Meat Co.
        subhead: Standing order, {self.formal}
        rows:
          Daily: 11 lbs., ground very fine
          Leave at: Garage door. Do not open
        text: Our boy would like to know what coughed.
      caught: >
        {self.last} sighs through his nose. "That's Duchess. She's a lion. Twenty-six, no teeth, and the
        show was going to shoot her. I'm not saying what garage, because there's an ordinance."
    unmasked: >
      He unbuttons the collar and drops it in the left bin. "You find what the mark wants, that's all it
      is. Fourteen years behind a screen, and nobody ever asked to meet the organist. I said Iowa, and
      he went pink. He stopped to comb his hair." He watches the letter knives go up and down. "I never
      took a man for everything before. You always leave them carfare, and their name." He writes an
      address on an envelope. "Eleven pounds a day. Go in slow."

places:
  - name: The Tarrying Room
    id: tarrying
    uses: EYE
    traits: [altered, violent, confined]
    hint: Worshipers who make a scene are led off to pray in a quiet room at the back.
    found: >
      It has quilted walls, a bolt on the outside, and a second door to the alley, where a wagon calls
      nightly for anyone left with a form. One panel is new. The old one, behind it, was kicked through
      by a narrow shoe.
    failed: >
      Two deaconesses find you at the door and ask what you are suffering from. They kneel on your coat.
    target: >
      In the rack by the alley door is a pad of lunacy blanks, already signed and sealed, with only the
      names left out. The wrapper is addressed to the temple in care of {faction.man}.
    spare: >
      The room is now a broom closet. Its quilting was given to a moving company, and is wrapped around
      somebody's piano.
  - name: The organ's pipe chamber
    id: pipes
    uses: LEGS
    traits: [confined]
    hint: One low note has sounded stuffy since {victim.last} left, as if it had something in its throat.
    found: >
      You climb three ladders among the pipes. Down the lowest C he has dropped a year of cue sheets,
      rolled tight. "Blind man, 8 bars. Crutches, 16, swell on the second crutch." Each is dated
      five days before the cure.
    failed: >
      The substitute comes in to practice while you are lying across the trombones. You hear very
      little for the rest of the day.
    target: >
      Behind the chimes a peephole looks into the rehearsal room, and a wire recorder stands beside it.
      The spool has a dozen invalids being put through their paces, and told to smile, by {faction.man}.
    spare: >
      The big pipes have been sent out for cleaning. They are lying in an organ builder's yard, with
      sacking tied over the ends.
  - name: The temple's mountain cabin
    id: cabin
    uses: LEGS
    traits: [altered]
    hint: The ranger has seen smoke from the holy man's chimney only once, and a photographer was there.
    found: >
      It's four miles up, on foot. There is a cot, a Bible and a bowl, arranged to be seen from the
      window. A wood rat has been living in the bowl for some time. Nobody has cut the pages of the
      Bible.
    failed: >
      The trail forks at a sign reading THE WAY. You take it, and come out at dusk behind your own car.
    target: >
      In the stove are flashbulbs and a gray wig, from posing the picture of {victim.last} at
      prayer. It was taken from behind. The ranger signed in one visitor that day, {faction.man}.
    spare: >
      The cabin has burned, in a very small forest fire. The ranger raked up what was left and has it in
      his shed.
  - name: The crutch museum
    id: museum
    uses: EYE
    traits: [church]
    hint: "{victim.last} was seen among the trophies of the cured, turning them over to inspect the tips."
    found: >
      Three hundred crutches hang from the ceiling, each with a grateful card. You borrow the janitor's
      ladder. The rubber tips have never touched a sidewalk, and they are all the same length.
    failed: >
      You are swept up in a tour from Nebraska, and let out through the gift shop.
    target: >
      One wheelchair still has a rental tag wired under the seat. The supply house let it by the week,
      along with two gross of crutches, on the account of {faction.man}.
    spare: >
      The exhibit has gone on tour in a railroad car. It is on a siding this week, admission a dime.

records:
  - name: The county court's morning docket
    id: docket
    keeper: city
    traits: [institutional]
    hint: One county judge hears forty cases before lunch, and is a great friend of the temple.
    found: >
      The morning after the organist left, the court put away an Otis Plumb, sixty-two, in ninety
      seconds. You try the city directory, the voters' roll and the draft board. Nobody of that name
      had ever done anything before.
    failed: >
      The docket is sealed to protect the afflicted. The clerk asks, gently, how long you have felt that
      things were being kept from you.
    target: >
      Forty commitments from the temple are bundled together. In each the judge has appointed the same
      guardian, with power to sell the patient's house. He is {faction.man}.
    spare: >
      The docket is in the judge's chambers. His stenographer has her own notebooks, and has not had a
      raise since the war.
  - name: The gray wagon's run book
    id: wagon
    keeper: business
    traits: [institutional]
    hint: A gray wagon with no name on it passes down the temple's alley in the small hours.
    found: >
      The driver collects whoever is in the back room with a form, and meets nobody. That night he had
      one male, elderly, in dancing pumps. "Says he is somebody else. Very civil. Asked us to go back
      and switch off the blower."
    failed: >
      The dispatcher says that they carry patients, and patients are confidential. Two large men in
      white stop playing checkers.
    target: >
      The crew half believed a passenger who said he was an organist, and rang in to ask. The book
      has the answer: "Proceed. He does this." It came, after a short wait, from {faction.man}.
    spare: >
      The run book has been lost. The driver was let go the same day, and is telling it to anyone who
      sits in his cab.
  - name: The temple's trust accounts
    id: trust
    keeper: private
    traits: [institutional, financial]
    hint: The healer draws twelve dollars a week. Somebody must be looking after the rest.
    found: >
      The mail brings in six hundred thousand a year. Under "Flowers" you find weekly wages for fourteen
      people, a voice coach and a gallon of something to make scars. Nothing has been spent on anybody's
      board in the mountains.
    failed: >
      The trust officer says that a church renders its accounts to a higher authority. He means the
      eleventh floor.
    target: >
      A new standing order began on {morning.day}: ninety dollars a month, to keep one Plumb in a
      sanitarium, without end. It was brought to the window by {faction.man}.
    spare: >
      The books have been moved to the temple's vault. The outside auditor, a Methodist, made himself a
      copy out of spite.
  - name: The radio commission's complaints
    id: radio
    keeper: city
    traits: [institutional, federal]
    hint: Washington lends out the airwaves, and keeps every letter from a disappointed listener.
    found: >
      Most are from people who touched the set and got a shock. One is from {victim.last}, asking as a
      matter of general interest whether a person can be jailed for a fraud she knows nothing about.
      It hasn't been answered.
    failed: >
      The field office is one engineer in earphones. He writes on a pad that you should apply to
      Washington, and turns a dial.
    target: >
      Each complaint has a slip showing where it was referred. All went to {faction.man}. You check the
      writers' names, and nine have since been found insane.
    spare: >
      The file has been called east. The engineer photographed it first, to try out a new camera.

clues:
  hour:
    settled: The transmitter engineer, listening on the open line, logged the organ stopping and one shout at exactly {hour}. He put down "Rejoicing."
    official: The temple gives the hour of his call as {official}, when a lady in Pomona felt her radio grow warm.

threads:
  typewriter:
    ask: Where was Otis Plumb invented?
    answers_hook: "true"
    head:
      name: the lunacy blank
      tie: >
        This hung on the bolted door, and describes the organist. It was no use until he was inside, and
        too dangerous to lend. Whoever typed it shut him in.
      handed: >
        {self.last} was sent the temple's copy of a county form, with a request to spell the patient's
        name again.
      at:
        docket: The petition against Otis Plumb is pinned to the page. It still has its loop of string.
        wagon: The driver keeps the form from each door. That night's is folded into the cover.
        tarrying: The wagon takes the top copy, and the bottom one goes in a slot. You fish it out with a hatpin.
    tail:
      name: the donor's typewriter card
      seek: A dealer gave the temple its typewriters, and made a card of specimens to go with them.
      at:
        museum:
          found: The dealer's card hangs among the thank offerings, between a truss and an ear trumpet.
          pointer: >
            He gave them for a cure, and his card was hung up among the things that the lame no longer
            need.
        trust:
          found: The typewriters are carried as assets, with a card of specimens to prove that they exist.
          pointer: His card went to the bankers who look after everything that the healer doesn't own.
        radio:
          found: Somebody has been typing fan mail for the temple, and the engineer sent for specimens.
          pointer: >
            His card was called in by a federal man, who thought that the station's fan mail all looked
            alike.
    denial: Trace that lunacy blank to any typewriter in the temple; it won't be one I can unlock.
    other_denials:
      - I can't unlock the typewriter that lunacy blank came from.
      - Me, type that lunacy blank? I have no key to the machine!
    admits: >
      {self.last} goes along the card a letter at a time, like someone looking for a text. "I can unlock
      that one. I have been hoping for a sign that I needn't mention it."
    overturns: >
      He took no vow. He was turned into another man in {finding}, in about four lines, and has been
      talking ever since.
    planted: >
      {culprit.last} typed the blank on {framed.last}'s machine, with the spare key, since the county
      keeps such things forever.
    props:
      letterhead: Petition in Lunacy
      note: >
        Otis Plumb, no kin. Believes he is our organist. Good-natured, but given to long talk. Will beg
        to be brought back. Do not argue and do not telephone.
      tag: Hung on the Tarrying Room door, {night.short}
      firm: Gideon Office Supply
      premises: Living Wire Temple
      machines: [the vestry, the tract room, the choir library, the prayer tower, the gift shop]

  money:
    ask: On what day was the Quiet Acres retainer first banked?
    head:
      name: the sanitarium agent's reckoning
      tie: >
        The wagon collects only if whoever bolts the door chalks a password on it. That was done, and
        only those on this retainer knew the word. Whoever sent him had a share.
      handed: "{self.last} found a leaf from a pocket account book in the collection, put in by mistake for a dollar."
      at:
        wagon: The sanitarium's agent rides along on paydays. He has done his figuring on a back page.
        tarrying: A leaf from an account book has been pushed into a split in the quilting.
        cabin: Whoever came up to arrange the cabin lit the stove with his old accounts. One leaf fell short.
    tail:
      name: the tithing sheet
      seek: The temple lists its staff's bank deposits on one sheet, so as to take a tenth.
      at:
        trust:
          found: The staff's deposits are bound in at the back, with a tenth of each worked out in red.
          pointer: The sheet goes to the officer who handles the healer's money, so that he can add theirs.
        pipes:
          found: >
            A sheet of the staff's deposits has been rolled up inside the oboe stop. He had been looking
            into things.
          pointer: >
            {victim.last} borrowed that sheet, and hid it somewhere up inside his own instrument.
        docket:
          found: The judge likes to know that petitioners are solvent. The staff's deposits are on file.
          pointer: The sheet was sent to a judge, to show that the temple's people have no need to lie.
    denial: Not a dollar of that sanitarium's retainer ever went into my account.
    other_denials:
      - I never banked any of the sanitarium's retainer.
      - The sanitarium's money, in my account? Not one cent!
    admits: >
      {self.last} finds both sums without being shown. "It was called a love offering. It came with a
      word to remember. I told myself that being paid to know it wasn't the same as using it."
    overturns: >
      The call he felt was on commission. Quiet Acres had been paying for patients since a {finding}
      some weeks before, and was owed one.
    props:
      heading: Quiet Acres, temple retainer
      received: From the Doctor
      fee: Less, my carfare and cigars
      remark: For keeping the beds full. Gave the password with the money, and to nobody else.
      bank: Shepherd's Savings Bank
      accounts: Temple staff, two weeks of last month

  torn-half:
    ask: Which ticket paid his fare to the mountains?
    answers_hook: "true"
    head:
      name: the wagon ticket
      tie: >
        The wagon doesn't carry on credit. Half a ticket must be left on the bolt by the person who shot
        it. This half paid for the organist.
      handed: >
        {self.last} was asked to redeem half a ticket by a wagon driver, who said that he'd sooner not
        have the money.
      at:
        wagon: Each fare is pasted in beside its run. That night's is coming unstuck.
        trust: Half a wagon ticket has been presented for payment, and entered under "Outings."
        docket: Half a ticket came into court stuck to Otis Plumb's papers, and has been made an exhibit.
    tail:
      name: the Mercy Ride counterfoils
      seek: Wagon tickets are torn from a book, and the counterfoils say who drew them.
      at:
        tarrying:
          found: The last book of counterfoils hangs from the doorknob, on a white ribbon.
          pointer: >
            The used-up book hangs on the doorknob of a place where worshipers are sent to linger and
            wait.
        museum:
          found: The book of counterfoils is in a glass case, labeled "Souls Helped on Their Way."
          pointer: Each full book is put on show, under a ceiling hung with things to lean on.
        cabin:
          found: A carton of awkward papers has been stored under the cot. The counterfoils are on top.
          pointer: >
            The book was packed off with other awkward papers, to somewhere four miles above the nearest
            road.
    denial: Match that wagon ticket to its counterfoil, and you won't find my name.
    other_denials:
      - My name is nowhere on the other half of that wagon ticket.
      - Oh, look up the wagon ticket. My name isn't on its counterfoil.
    admits: >
      {self.last} brings the halves together, slowly, like a laying on of hands. "That's my name. One likes to
      be able to draw a ticket. You never know when somebody is going to be overcome."
    overturns: He did not walk up any mountain. He rode, lying down, on ticket {finding}, and it was good one way.
    planted: >
      {culprit.last} had drawn {framed.last}'s ticket, as the rules allow, and saved it for a passenger
      who might be asked after.
    props:
      firm: Living Wire Temple
      ticket: Mercy Ride
      terms: One sufferer, one way. Leave on bolt.
      found: Taken from the Tarrying Room bolt, {morning.short}
      holders: Drawn by
      proxy: May also draw
      outsider: A deaconess, now in Peru
      custody: A ticket is handed only to a person named here, and is no good from anyone else.

  witnesses:
    ask: When did he shout that it was not his name?
    head:
      name: the three pilgrims' testimonies
      tie: >
        He shouted once, as the bolt went home, and the line outside heard it. Whoever shot that bolt
        was at the door just then.
      handed: "{self.last} was sorting testimonies for the broadcast, and found three that would not do."
      at:
        radio: Three pilgrims have written to ask what program that was. Their letters are clipped together.
        museum: Three new testimony cards have been turned to the wall. You turn them back.
        cabin: Three pilgrims have climbed up to ask him what he meant, and left their questions under a stone.
    tail:
      name: the transmitter log
      seek: The engineer keeps a log of each record played to the street, and of the tower sign.
      at:
        radio:
          found: The station has to send in its log. That night's is on top, with a coffee ring.
          pointer: The law makes him send the log to the people who license the wavelength.
        pipes:
          found: The engineer's log is on a catwalk, beside the microphone that he came up to move.
          pointer: >
            He had the log with him when he climbed in to shift a microphone, behind the keyboards and
            among the big flutes.
        trust:
          found: The log is here, so that the records can be charged to the healer by the play.
          pointer: >
            The log goes to the bookkeepers who manage the healer's money, and bill her for the
            electricity.
    denial: Find out when he gave that shout, and I have a witness for that very minute.
    other_denials:
      - Somebody can speak for me at the minute he shouted.
      - Whenever he gave that shout, I had a witness, I tell you!
    admits: >
      {self.last} reads to the end of the line. "No, nobody saw me then. We teach that Somebody always
      does, but I don't suppose you can get Him to sign anything."
    overturns: He did not begin his silence when the temple says. At {finding} he could be heard across the street.
    props:
      question: When did a man inside shout, "That is not my name"?
      witnesses:
        - who: A farmer with a goiter
          says: Just when {event}. And {detail}. I drove from Tulare, and I wasn't missing anything.
        - who: A widow on a camp stool
          says: Oh, {event}, and {detail}, and then that poor voice. I said amen.
        - who: A man selling cushions
          says: "{Event}, I'm nearly sure. {Detail}. I was making change."
      record: Transmitter log, street speakers
      columns: [Record played, Tower sign]
      events:
        - {logged: Chimes, told: the chimes were playing}
        - {logged: Children's choir, told: the children's choir was on}
        - {logged: Appeal for funds, told: they were asking for money}
      details:
        - {logged: Steady, told: the tower sign burned steady}
        - {logged: Flashing, told: the tower sign was flashing}
        - {logged: Dark, told: the tower sign was dark}
      footing: Every record is entered, with the sign as it stood throughout. Times are by the Naval Observatory.

  wrong-hour:
    ask: When did the music really stop?
    head:
      name: the letter from a sufferer
      tie: >
        Whoever shot that bolt was inside the temple while the popcorn fell, and could not have been
        anywhere else.
      handed: "{self.last} came across a letter with no money in it, and was curious enough to read it."
      at:
        radio: A sufferer, getting no answer from the temple, has tried Washington. There is an enclosure.
        museum: A bag of popcorn is on show, as manna. The letter that came with it has been folded under.
        docket: A sufferer's letter has been filed, with an enclosure, as grounds for examining the sufferer.
    tail:
      name: the clock rental's trouble sheet
      seek: The popcorn plant rents its clocks, from a firm that lists their failings.
      at:
        wagon:
          found: >
            The wagon runs to a schedule, and takes the clock firm's sheets. The dispatcher keeps score
            on the back.
          pointer: A copy goes to a customer who makes calls at one in the morning, with a stretcher.
        pipes:
          found: A clock firm's trouble sheet has been folded up to quiet a rattling reed.
          pointer: A copy comes to the temple, where the tuner uses any stiff paper to stop a buzz.
        trust:
          found: The temple's clocks are on the same wire, and the trustee deducts for every wrong minute.
          pointer: A copy goes to the gentlemen who pay the temple's bills, and query all of them.
    denial: Tell me when he was really called, and I'll tell you who was looking at me.
    other_denials:
      - I was in somebody's sight when he was really called.
      - I've been over this. Whenever he was really called, I was being watched.
    admits: >
      {self.last} corrects the clock, and then the correction. "I was not in anybody's sight. I had been
      counting on the lady in Pomona."
    overturns: Whatever warmed that radio in Pomona, it was not his call. That came at {finding}, with a bolt on it.
    props:
      setup:
        form: letter
        head: Dear Temple
        subhead: From the line outside
        text: >
          He never went at {official}, nor willingly. I heard the music stop, a bolt, then "That is not
          my name!" All this while the popcorn was coming down.
        signed: A Sufferer
      turn:
        form: memo
        head: Jolly Pop Corn Co.
        subhead: Losses, {night.short}
        rows:
          Vent burst: "{from} p.m."
          Vent plugged: "{to} p.m."
        text: Not a kernel before or after. Some people knelt.
      slip: The foreman's watch was buttered. He took both times from {clock}.
      firm: Everlasting Clock Rental

  changed-key:
    ask: Which medal opened the staff door?
    head:
      name: the custodian's memo
      tie: >
        Only the staff can unlock the Tarrying Room, and only one of them came in that night. Whoever
        used that medal shut him in.
      handed: "{self.last} found a memo from the custodian in the box for prayer requests, with a bill attached."
      at:
        tarrying: The custodian comes in here to be alone. He has left a memo and a bill on the kneeler.
        trust: A bill for $2.50 has been held up, because of the memo that came with it.
        pipes: The custodian has left two papers on the wind chest, in case the organist should come back.
    tail:
      name: the medal book
      seek: The five staff medals are signed for in a book, whenever they change necks.
      at:
        museum:
          found: The medal book lies open on a stand, where visitors take it for a list of the saved.
          pointer: The book has a handsome binding, so it is out on show among the cast-off canes and braces.
        cabin:
          found: The medal book is on the table, lying open. From the window it looks like a second Bible.
          pointer: The book was borrowed to dress a photograph, somewhere high up, with pine trees.
        docket:
          found: The medal book was sent over, to show who is fit to sign for the temple.
          pointer: A judge's clerk has the book, to check who may sign petitions before lunch.
    denial: Find out which medal opened that door, and you'll see it couldn't have been around my neck then.
    other_denials:
      - When it happened, I couldn't have been wearing the medal that opened that door.
      - And how would I have come by that medal? Just then, I couldn't!
    admits: >
      {self.last} feels for the chain, and thinks better of it. "I could have had that one. I had always
      thought of it as a protection."
    overturns: The temple says that he was alone with a higher power. The higher power let itself in with {finding}.
    planted: >
      {culprit.last} took the medal while it stood in {framed.last}'s name, knowing that the door keeps
      count.
    props:
      keys: [the Dove medal, the Lamb medal, the Lily medal, the Lion medal, the Fish medal]
      setup:
        form: memo
        head: Temple Custodian
        subhead: About {night.day}
        text: >
          He had company. I let in him and the hired help myself. Staff open their own door, by dropping
          a medal through a chute. Its counter shows one entry.
      turn:
        form: receipt
        head: Nickel-Matic Service Co.
        subhead: Staff door, {night.short}, noon
        text: Fitted stiffer spring. Only {one} and {other} are heavy enough now.
      slip: By the gilt rubbed off in the chute, the serviceman says it was the {age} of them.
      book: Staff Medals

  borrowed-coat:
    ask: Which tag did the Leper leave in the cloak?
    head:
      name: the charwoman's notice
      tie: Whoever wore that cloak bolted him in, and was carrying the key that this tag came off.
      handed: >
        {self.last} accepted the charwoman's resignation, there being nobody else in the corridor, and
        it came with enclosures.
      at:
        tarrying: >
          The charwoman's bucket is where she dropped it. Her notice is tucked under the handle, with
          some other papers.
        museum: The Leper's cloak is on a dummy between pageants. Some papers are pinned beneath the veil.
        wagon: The wagon has been asked to call for a charwoman who sees things. Her own account is attached.
    tail:
      name: the poor-box key register
      seek: Each poor box has a key with a notched tag, and a register says who carries it.
      at:
        trust:
          found: The poor-box key register is here. It is the only book they audit.
          pointer: The register is kept by the bankers who end up with whatever the poor boxes take in.
        cabin:
          found: A poor box has been put up by the door for pilgrims, and the collector has left his register on it.
          pointer: The collector left the register at the newest box, at the top of a very long trail.
        pipes:
          found: The key register is under the bellows, making up for a lost weight.
          pointer: The register is a heavy book, and was borrowed to hold down a bellows.
    denial: Look up the tag from that cloak, and it's off no key I could have carried at the time.
    other_denials:
      - At the time, I couldn't have had the key to the tag in the cloak.
      - That cloak again? I had no way of getting its tag's key when it happened.
    admits: >
      {self.last} turns the tracing over, and finds it no better on that side. "I had the use of that
      key. When I heard whose pocket the tag was in, I didn't like to go near it."
    overturns: He did have a visitation, out of the Bible. It had its own key to the poor box.
    planted: >
      {culprit.last} twisted the tag off {framed.last}'s key and left it in the cloak, for the wardrobe
      mistress to find.
    props:
      setup:
        form: note
        head: Why I Am Leaving
        text: >
          I saw the Leper from the pageant bolt that poor man in the back room. It was the gray cloak
          with the veil. I had washed it that day and turned out the pocket.
        signed: Charwoman
      turn:
        form: memo
        head: Pageant Wardrobe
        subhead: "{morning.short}, first thing"
        text: Somebody has had the Leper on, and left in the pocket {thing}.
        signed: Wardrobe mistress
      thing: a copper poor-box tag
      register_name: Poor-Box Keys

  guilty-knowledge:
    ask: What was at the organ that the bulletin never told?
    answers_hook: "true"
    head:
      name: the tuner's report
      tie: >
        Only whoever lured him from the organ saw how he left it. Anyone who spoke too soon of what the
        bulletin omits is that person, or had it from that person.
      handed: "{self.last} opened the tuner's bill, and found that he had more to report than a sticking B-flat."
      at:
        pipes: The tuner leaves his reports on a nail by the hatch. The last has a page of the bulletin with it.
        trust: The tuner's report has been paid, and stamped "Do not engage again."
        radio: The tuner sent a copy of his report here, with a clipping, since it concerned a broadcast instrument.
    tail:
      name: the bulletin editor's notes
      seek: The bulletin's editor saw each of the staff next afternoon, and timed their remarks in her notes.
      at:
        cabin:
          found: The editor's notes are under the door, with a request that he correct them without speaking.
          pointer: >
            She carried the notes up to where {victim.last} is said to be keeping silence, and her feet
            still hurt.
        wagon:
          found: >
            The editor began asking questions, and has been for a ride. Her notes were left under the
            stretcher.
          pointer: She asked one question too many, and was fetched at night. The notes got as far as the vehicle.
        docket:
          found: The editor's notes are on file here, as evidence of a restless mind.
          pointer: Her notes have been laid before a judge, one who is always finished by noon.
    denial: I never said a word about how he left that organ until it was common talk.
    other_denials:
      - Whatever I said about how he left the organ was common talk already.
      - I only repeated what everyone knew about how he left that organ!
    admits: >
      {self.last} reads the remark, and the time. "I said it. It just came to me. Things do come to
      people here, and as a rule nobody asks where from."
    overturns: >
      A man who is called to the mountains finishes his supper. He meant to be back in a minute, and
      somebody saw the proof of it.
    props:
      details:
        - {said: Imagine buttermilk on those keys of his., printed: buttermilk had wet the keys}
        - {said: And that seed catalog lying open. It's sad., printed: a seed catalog lay open}
        - {said: "His vest hung on a knob, of all places.", printed: his vest hung on a knob}
        - {said: I think of that sandwich on the bench., printed: a sandwich lay on the bench}
        - {said: "Why a clock, down among the pedals?", printed: a clock lay among the pedals}
      setup:
        form: letter
        head: Vox Humana Organ Co.
        subhead: Tuner's report, {night.short}
        text: >
          Heard two people leave the console as I came. Boxed his things on the spot. Your staff saw
          none of them. I described some to the bulletin's printer only.
      turn:
        form: clipping
        head: The Living Wire
        subhead: He Left All and Followed
        text: We are told that {printed.1}, {printed.2}, {printed.3}, and {printed.4}. Would you be ready?
      slip: The tuner brought the box back at {leak} next day, and unpacked it in front of everybody.
      notebook: The Living Wire, Tributes

false_threads:
  typewriter:
    head:
      name: the letter from Troubled
      tie: >
        Somebody on the staff trusted the organist with a secret. Then he gave warning that he meant to
        tell the healer everything. Whoever typed this had cause to want him quiet.
      handed: >
        {self.last} found a letter in the organist's hymnal, at "Just As I Am," and has been trying to
        place the style.
      at:
        pipes: He kept the letters that he had answered in a dummy pipe. One is on the temple's own paper.
        radio: One letter is no complaint, and was forwarded here by mistake. It is on the temple's own paper.
        cabin: His mail is being sent up here by the sackful. One old letter has no stamp.
    tail:
      name: the donor's typewriter card
      seek: A dealer gave the temple its typewriters, and made a card of specimens to go with them.
      at:
        museum:
          found: The dealer's card hangs among the thank offerings, between a truss and an ear trumpet.
          pointer: >
            He gave them for a cure, and his card was hung up among the things that the lame no longer
            need.
        trust:
          found: The typewriters are carried as assets, with a card of specimens to prove that they exist.
          pointer: His card went to the bankers who look after everything that the healer doesn't own.
        docket:
          found: The clerk keeps a card of the temple's typewriters, so as to know a friend's petition on sight.
          pointer: His card is with a judge's clerk, who likes to know which petitions come from friends.
    denial: I am not Troubled. I couldn't even unlock the typewriter that letter came from.
    explained: >
      {self.last} doesn't need to read it. "He answered in four pages. He said it was the best thing
      he'd heard about anybody here, and I should go right on. I never could look at him afterward."
    props:
      letterhead: Living Wire Temple
      note: >
        Dear Organist, they say you answer. I slip off at night to do something nobody here would
        believe of me. Is it bad to go on being two persons? Troubled.
      tag: Left on the organ bench. No date, no stamp
      firm: Gideon Office Supply
      premises: Living Wire Temple
      machines: [the vestry, the tract room, the choir library, the prayer tower, the gift shop]

  print:
    head:
      name: the picture of the holy footprint
      tie: >
        No angel left this. Somebody has an unwatched way in and out of the temple, through the
        baptistry. Only the organist, with his mirror, could have said who.
      handed: >
        {self.last} has a picture postcard of a footprint, withdrawn from the gift shop when somebody
        noticed the heel.
      at:
        museum: A photograph is labeled "Footprint of an Angel." The angel has been reheeled.
        tarrying: A photograph of a footprint has been pinned up for the afflicted to contemplate.
        wagon: A man was collected for saying that an angel's footprint had a rubber heel. They kept his photograph.
    tail:
      name: the bootmaker's cards
      seek: The man who mends the staff's baptismal boots draws each heel on a card.
      at:
        trust:
          found: The bootmaker sent his cards in with his bill, and has seen neither since.
          pointer: >
            He sent the cards with his bill to the people who hold the temple's purse, and is still
            waiting.
        cabin:
          found: The bootmaker has left his cards on the doorstep, to be blessed.
          pointer: He is a believer, and has carried the cards up above the timberline to be blessed.
        radio:
          found: The bootmaker has sent in his cards, to show what the temple owes him.
          pointer: >
            He has not been paid, and has sent the cards to Washington, asking to have the station taken
            off the air.
    denial: Match that angel's heel to any boots you like, and they won't be ones I can get at.
    explained: >
      {self.last} looks at the postcard with some pride. "It's the only door that isn't watched. He used
      to play louder, to cover the splash. He never asked where I was going." You are not a musician.
    props:
      mark: heel
      found: In new cement, outside the baptistry door
      firm: Jordan Boot Repair
      account: Temple baptismal boots
      things: [the white boots, the black boots, the hip boots, the gray boots, the patched boots, the red-soled boots]
      custody: Each pair has its own locker. Only those named have a key, and none is lent.
      idle: In our shop since Easter

solution: >
  The organist was going to tell the healer that her miracles were hired. At {hour}, {culprit.name} got
  the old man into the Tarrying Room, and hung a lunacy blank on the door in the name of Otis Plumb. The
  wagon did the rest. {subject.formal} supplied the mountain, so that the more {victim.last} said who he
  was, the madder he sounded.

epilogue:
  right: >
    {culprit.first} signs a paper, and you carry it to Quiet Acres. The doctor is doubtful until
    {victim.last} is allowed near the dayroom piano. He gets his ten minutes with the healer. That night she
    tells half a million people to take their medicine, and then can't go on. He plays until she can.
  wrong: >
    Your case falls down, and the doctors will not reopen {victim.last}'s. He is let out after three
    years. By then he answers to Plumb, and is thought much improved. {culprit.name} sends him a
    card each Christmas, under that name.
