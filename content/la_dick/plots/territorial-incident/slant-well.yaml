titles: [Six Field Books, Ninety Cents a Month, The Lease Line]
hook: Forty-four neighbors hire a surveyor to learn why their oil well is failing. Then her shack goes up.
content_note: An explosion, with nobody hurt; theft; fraud.
scene: the survey shack
deed: the dynamiting
days_ago: 16
victim:
  sex: woman
  age: 46
  role: licensed land surveyor
  fate: Robbed

story: >
  {victim.name} kept her survey shack off {street}, on the line between Corliss Petroleum and Backyard
  Oil. On {night.weekday}, {night.day}, somebody broke in, took her field books and left dynamite on a
  timer. It blew at dawn. Each lease polices its own ground, each says the shack stood on the other's,
  and nobody has filed.

clients:
  studio:
    sex: man
    age: 39
    role: business manager to a cowboy star
    opening: >
      {client.name} manages the money of a singing cowboy at Lariat Pictures. The cowboy's mother
      still lives where she raised him, and owns one forty-fourth of an oil well. "Last month it paid
      her ninety cents," he says. "Now somebody's blown in her windows. He wants to ride over there
      personally. The studio would rather it was you."
    angle: >
      {client.formal} has been going through the cowboy's investments. Two years ago he put him into a
      share of a very lively well, Corliss No. 7. "He's been robbing his own mother," he says. "He has
      a song about people who do that."
  lawyer:
    sex: woman
    age: 35
    role: attorney for forty-four householders
    opening: >
      {client.name} has forty-four clients and one witness. She is suing an oil company, and the
      hearing is on the first of the month. "The judge will take original field notes, in pencil, made
      on the ground," she says. "He won't take a woman's memory of them." She pays from a coffee can,
      in the coins she was paid in.
    angle: >
      {client.formal} was offered the field books for her office safe, three days before. She didn't
      own a safe. She had told all forty-four that she did, so as to seem established, and she said it
      was full.
  newspaper:
    sex: man
    age: 71
    role: oil editor of the Daily Derrick
    opening: >
      {client.name} has reported every gusher since 1902 for the Daily Derrick, and is deaf from them.
      He puts a twisted brass plumb bob on your desk. "Came through my roof!" he shouts. "Three blocks
      away! I went to look up the report, and there isn't one! Officially this is still hanging on its
      nail!"
    angle: >
      For once {client.formal} speaks low. He has known about No. 7 since the week it was drilled; the
      crew told him, for a joke. Corliss takes the back page of the Derrick every day. "I thought
      somebody would work it out," he says.
  family:
    sex: man
    age: 77
    role: the surveyor's father
    same_surname: true
    opening: >
      {client.name} paces off your office from habit and tells you it's smaller than you pay for. He
      taught his daughter her trade when she was twelve. "She's home now, doing my mending," he says.
      "She hasn't asked for a pencil in two weeks. I've seen her lose a husband with less fuss." He
      offers you his gold watch.
    angle: >
      {client.formal} ran the original line between the leases, in 1921, with a hangover. It is four
      feet out, and that is the gap both sides are hiding in. His daughter found the error years ago,
      and has never mentioned it.
  cop:
    sex: woman
    age: 43
    role: clerk of the police explosives detail
    title: Officer
    opening: >
      Officer {client.name} keeps the city's register of explosions. They are numbered, and she has
      never had a gap. "Sixty-one was a water heater," she says. "Sixty-three was a safe. Sixty-two
      threw me out of my own bed, and I'm told I can't enter it until somebody owns it." She has left
      the line blank, and it's preying on her.
    angle: >
      {client.formal} also issues the blasting permits. A month ago she sold one for six sticks, with
      the name left off, as a favor to a superior. She has the stub in her compact. "I need sixty-two
      entered," she says, "so I can be in it."
  yourself:
    opening: >
      You own a lot, twenty-five feet by ninety, taken in place of a fee. It brings you an oil royalty
      that would keep a canary. Last year a woman in laced boots asked permission to lie down on it
      with a stethoscope. She said you were being robbed, and she'd write when she could prove it.
      Instead there was a bang.
    angle: >
      You find the petition {victim.last} sent you, still under the leg of your desk. With two thirds
      of the owners signing, a judge would have impounded her books for safekeeping. She got
      twenty-nine of the forty-four, and needed thirty.

stakes:
  lapd: >
    An eighth of Corliss No. 7 belongs to the Police Widows' Fund. There are no widows in it, only six
    senior officers and a lodge at Big Bear.
  bureau: >
    The Bureau investigated No. 7 for stolen oil during the war, and certified it straight. The people
    who signed the certificate have drawn a royalty ever since.
  studios: >
    The studio has lost money on pictures for three years and paid its dividend out of No. 7. The
    bankers believe it comes from musicals.
  mob: >
    The syndicate took No. 7 for a gambling debt, dry, and had it redrilled sideways. It is the only
    income the partners can show their children.
  city-hall: >
    The crooked hole passes under a school and two city streets. Every official who might have noticed
    holds one sixty-fourth of it, in a wife's name.
  press: >
    The paper bought its new presses on a loan secured by No. 7. If a court shuts it in, the bank will
    be writing the editorials.

stages:
  pattern: >
    Corliss No. 7 goes down straight for a thousand feet, then turns and slides under the forty-four
    houses of Backyard Oil. {victim.formal} had traced it to the foot. She had warned everyone it
    would hurt.
  actor: >
    Corliss Petroleum is a desk and a rubber plant. The oil from No. 7 is paid for monthly, and the
    checks are endorsed by {subject.name}, {subject.role}, who also holds the mortgage on Backyard's
    pump. {subject.he} can make either lease say anything.
  motive: >
    To settle whose ground the shack stood on, a court would order a survey. That was the one thing
    {subject.formal} couldn't have. {subject.he} was handed the field books unasked, and told about
    the dynamite. There were hours to spare. {subject.he} spent them coaching both leases, and never
    warned {victim.last}, who starts early.
  proof: >
    The field books were never burned. They are the best survey ever made of that field, and
    {subject.formal} has been using them to aim No. 8. You find all six at the new rig, with drilling
    orders down the margins in {subject.his} handwriting.

suspects:
  - sex: man
    age: 49
    role: the driller of No. 7
    place: the Alpine Accordion Academy
    traits: []
    motive: The surveyor doubted his sworn log.
    secret: He finds his oil with a peach fork, and practices at night.
    hint: The surveyor said that whoever bored No. 7 was an artist, and swore to a fairy tale.
    approach: >
      {self.name} is eating lunch on a stack of pipe. He has eight fingers, and points with one of
      them to a place where you can sit.
    found: >
      "She walked up and told me where I'd put it. Eleven degrees, north by east, bottoming under a
      henhouse." He shakes his head. "Five years I never could tell a soul. It was like having
      somebody finally laugh at your joke."
    failed: >
      "All holes wander," he says. "You're hanging a mile of pipe off a hook. Try pushing a noodle
      through a mattress." He shuts his lunch box.
    truth: >
      {subject.formal} paid {self.last} a bonus for the bend, and had him swear to a straight log
      before a notary. He can be barred from every rig in the state. "I asked her to say it drifted.
      She said nobody drifts that well. She meant it for a compliment."
    target: >
      {self.name} couldn't bear to throw away the true log of his best work. It's rolled inside a
      thermos, along with the compass bearing he was told to follow. The bearing was brought out to
      him by {faction.man}.
    spare: >
      {self.last} has been sent to a wildcat well in the hills. The water truck goes up twice a day,
      and takes riders.
    statement:
      opinion: She's the only one in this field who knows what she's standing on.
      aside: In my day, a dispute in this field was settled with a wrench.
    guilty: >
      {self.first} had meant not to look. He set down his box, opened a book, and saw his crooked well
      drawn out, every foot, with his sworn log pasted opposite. It was beautiful, and it was ten years
      for perjury. He wound the clock.
    lie:
      says: I go by the geologists and nothing else. It's a science, these days.
      paper:
        form: receipt
        head: Fairview Orchard
        subhead: Standing order
        rows:
          Sold to: "{self.name}"
          Goods: One peach branch, green, forked
          How often: Before each new well
        text: No fruit wanted. Customer tries them out in the yard.
      caught: >
        {self.last} looks to see who's near. "I witch for it. Every well I ever brought in, and the
        college men take the bows. You have to keep your hand in, nights, and never be watched."
    unmasked: >
      He screws the cup back on his thermos. "I read book four through, standing up, with that box by
      my foot. She'd got the place at nineteen hundred where I hit the hard streak and had to
      sweet-talk it. She put a little note. 'Nicely done.'" He rubs the stumps of his fingers. "There
      was one picture in the world of the best thing I ever did, and I handed it to somebody who uses
      it for a road map. Tell her it was eleven and a quarter."

  - sex: woman
    age: 63
    role: the trustee of Backyard Oil
    title: Mrs.
    place: the Genealogical Society
    traits: [church]
    motive: She had fought against the survey.
    secret: She goes out after dark and takes cuttings from other people's roses.
    hint: One neighbor spoke against hiring a surveyor. She handles everybody's royalties, and has a new roof.
    approach: >
      {self.name} is pasting royalty statements into forty-four envelopes. She puts a Bible verse in
      each, to make up the weight.
    found: >
      "I was against hiring her. I said the Lord giveth, and He had evidently stopped." She licks a
      flap. "But they took up a collection behind my back. Then she came and sat in that chair, and
      thought I should hear it first."
    failed: >
      "We have never claimed that strip," she says. You mention that Backyard went to law over it in
      1939. "We were wrong to," she says.
    truth: >
      When the checks first shrank, {self.formal} went to complain, and {subject.formal} offered her a
      hundred a month to be satisfied. She has sat up with these people's sick and held their babies.
      "I could stand prison. But I'd have to come home afterward, and live here."
    target: >
      {self.name} tithes, and so she has written down every dollar she shouldn't have had. The account
      is in the back of her hymnal. Beside each entry she has noted that it came by {faction.man}.
    spare: >
      {self.formal} has gone to nurse a sister who isn't ill. The sister would be glad to have
      somebody take her out for an hour.
    statement:
      opinion: She's a capable person, and I have prayed for her to be mistaken.
      aside: Eighty windows, and not one of us insured.
    guilty: >
      {self.first} had been paid to tell her neighbors that their well was dry, and they were about to
      learn it. She tried to picture their faces and could not get past the first row. A driller's
      widow, she had kept his powder in the cellar. She set the clock herself.
    lie:
      says: Every bush in my garden was bought and paid for, and I have never coveted anybody's.
      paper:
        form: letter
        head: Rose Society
        subhead: To {self.formal}
        text: >
          The judges are puzzled by your blue ribbon. That variety has never been sold. The only bush
          stands just inside a banker's railings, and is bare on the street side.
        signed: Show Secretary
      caught: >
        {self.formal} takes a pair of nail scissors from her sleeve and lays them down. "Only slips.
        Only after dark. They have so many, and they never come out and look at them."
    unmasked: >
      She finishes the envelope, and chooses a verse for it. "I set it for dawn so that nobody would
      be up. I never thought of the windows." She presses down the flap. "I went around afterward with
      a broom. Forty-three houses. They gave me coffee. They said, what would we do without you?" She
      holds out the stack, squared and stamped. "These should go today. Mine is on top. You'll see
      that I've put 'Be sure your sin will find you out.' It came up in order."

  - sex: man
    age: 26
    role: the surveyor's rodman
    place: the Wildwood Taxidermy School
    traits: [veteran]
    motive: The surveyor had been rechecking him.
    secret: He goes looking for the dog he gave the Army, and calls it in alleys.
    hint: The surveyor had begun taking every measurement twice, the second time without her helper.
    approach: >
      {self.name} is raking through cinders in a Seabee's cap, putting small brass screws into an egg
      carton. He has found about half a transit.
    found: >
      "She took me on when I couldn't hold a cup of coffee, never mind a rod. She said to lean on it
      till I could." He drops a screw in the carton. "She was coaching me for the state examination.
      We'd got to curves."
    failed: >
      "I just stand where she points," he says. "Then she waves, and I go stand somewhere else." He
      goes and stands somewhere else.
    truth: >
      For twenty dollars a week from {subject.formal}, {self.last} held the rod a little off. She
      caught it, and entered both figures side by side without a word. "It's all in book five. My
      number, then the right one. She was going to hand that to a judge."
    target: >
      {self.name} was told each week how wrong to be. The figure came on a slip inside a pack of gum,
      and he has saved the slips. The gum was offered to him by {faction.man}.
    spare: >
      {self.last} has hired on with a highway crew. He is the farthest man out, holding a striped pole
      in a bean field.
    statement:
      opinion: She's the best boss I ever had, and I wish she'd holler at me.
      aside: I've been offered other jobs, but I thought I'd get this picked up first.
    guilty: >
      {self.first} wanted only book five, where {victim.last} had caught his false readings. But one
      missing would have told her who, so he took all six, and a tidy shack would have told her too.
      The Navy had taught him demolition. Everything he did was to keep her good opinion.
    lie:
      says: I didn't leave anything behind in the war, and I'm not looking for anything now.
      paper:
        form: letter
        head: Quartermaster General
        subhead: War Dog Section
        text: >
          To {self.name}. As in our eleven earlier replies, Skipper, No. 4471, was honorably
          discharged at Los Angeles. We cannot say to whom. Kindly stop enclosing the ball.
        signed: For the Colonel
      caught: >
        {self.last} takes off his cap. "I lent him to the Army in 'forty-two. So I pick a few blocks
        every night and walk the alleys, calling. Not loud. He'd be fourteen."
    unmasked: >
      He shuts the lid of the egg carton. "It's all here but one leveling screw," he says. "I thought
      if I could get it back together, it'd be like I hadn't." He wipes his hands down his trousers.
      "She never said a word, is the thing. She just wrote the right number next to mine, every day,
      and then she'd say, 'Good, now let's do curves.' I'd have given anything to be hollered at." He
      stands up very straight, like the rod. "Do you think she will now?"

  - sex: man
    age: 57
    role: the state's well inspector
    place: the Agate and Jasper Club
    traits: [callous]
    motive: The surveyor wanted his tests redone.
    secret: He sleeps in his state car by the hour, to escape his wife's relations.
    hint: The surveyor asked the state to lower an instrument down one well, and was sent a pamphlet.
    approach: >
      {self.name} inspects wells from the road, through a clean windshield. He lets you stand on the
      running board.
    found: >
      "We get these lady practitioners," he says. "They can't get the big jobs, so they go over the
      small ones until they find something. It's a sort of housekeeping." He adjusts his mirror. "She
      offered to show me how the instrument works. Me."
    failed: >
      "The state's concern begins at the surface and goes down," he says. "This shack, I understand,
      went up." He lets in the clutch.
    truth: >
      {self.last} has never tested a well; the acid frightens him. {subject.formal} found that out,
      and has had five certificates from him for nothing. He retires in fourteen months. "If one's
      wrong they'll check the others. There are nine hundred others. That woman had no sense of
      proportion."
    target: >
      {self.name} signs what is put in front of him, but he dates and initials the envelope. Five of
      those are in his glove compartment. Every certificate for No. 7 reached him ready typed, from
      {faction.man}.
    spare: >
      {self.last} is said to be in the field. His car is behind a pie stand on the highway, every day
      from ten to four.
    statement:
      opinion: She is a member of the public, and I can't put it more strongly.
      aside: People who work in oil fields must expect a certain amount of noise.
    guilty: >
      {self.first} had certified nine hundred wells without testing one, and had thought of nothing
      else since {victim.last} wrote. He had a trunkful of powder that he had confiscated and never
      turned in. It was the first time in twenty years that he had got out of the car.
    lie:
      says: I am a family man, and never so rested as in my own home.
      paper:
        form: memo
        head: State Motor Pool
        subhead: Car 212, {self.name}
        rows:
          Out, nights: 61 times
          Average trip: Six blocks
          Found under seat: Pillow, alarm clock, bed socks
        text: Please explain which well this is.
      caught: >
        {self.formal} lets out a long breath. "Seven of my wife's people have been visiting since the
        war. One is in the bathtub. I park in some dark street, and I sleep."
    unmasked: >
      He turns off the motor. You had not known that it could be done. "It's quite soft underfoot, an
      oil field," he says. "I hadn't expected that. And there are frogs." He looks through the clean
      windshield. "She would have shown me how, you know. She offered twice. It takes ten minutes,
      apparently, and one wears gloves. Twenty years ago I had only to say to somebody, I'm afraid I
      don't know how this works." He tries the door, and gets the window. "Which is it that one
      pulls?"

  - sex: woman
    age: 41
    role: the seller of oil shares
    place: the Jingle Writers' League
    traits: [rackets]
    motive: The survey left out the well she sells.
    secret: She keeps her own money in a savings bank, and is mortified.
    hint: >
      Busloads of pensioners are brought to admire one well. The surveyor had been reading their share
      certificates.
    approach: >
      {self.name} works from a striped tent, with a free lunch and a jar of crude. She has your lapel
      before you've got your hat off.
    found: >
      "She came to my lecture and ate my ham. Afterward she asked to be shown No. 9, so she could put
      it on her map." She holds the jar to the light. "I said it was resting. She offered to wait."
    failed: >
      "Explosions are a very good sign," she says. "It shows there's pressure." She has a few units
      left, and you only just get away.
    truth: >
      {subject.formal} lets {self.formal} show No. 7 to the pensioners, for half the take. What she
      sells them is No. 9, which has never been drilled. "Crooked, straight, who cares? But that
      survey shows every hole in the field, and where mine should be it says Billboard."
    target: >
      {self.name} has been cheated by partners before, so she photographs them. The tent's souvenir
      camera has two dozen views of her counting out half the week's money to {faction.man}.
    spare: >
      The tent has been struck. The bus driver says {self.first} is selling lakefront lots now, out
      where they hope to put a lake.
    statement:
      opinion: With that honest face she could have made a fortune, and she wasted it on being honest.
      aside: I had a busload out to see the crater, and sold to six.
    guilty: >
      {self.first} had sold six hundred pensioners a well that isn't there, and book six said so. She
      had begun in the trade by shooting dry holes to impress visitors, and still knew where to buy
      the makings. She could have torn out the page. She believes in a big finish.
    lie:
      says: Every cent I own is in oil, friend. Banks are for people with no imagination.
      paper:
        form: letter
        head: Thrift Savings Society
        subhead: To our Miss Prudence Smith
        text: >
          Your ten years of weekly deposits have earned a china pig. As the address you gave is a
          tent, we left it with the only lady there, {self.name}, who blushed.
        signed: The Cashier
      caught: >
        {self.first} lowers her voice for the first time. "Two percent, insured. I use the night slot.
        Sometimes I get out the passbook and just look at it. If that got around I'd be laughed out of
        the business."
    unmasked: >
      She holds the jar up to the light one more time. "Molasses and lamp black," she says. "Six
      hundred old people have looked in there and seen a bungalow. They write me what they're going to
      do. One's getting teeth. They'd have died expecting it, and what's better than that?" She sets
      it down. "And along comes somebody with a steel tape." She pats her hair and finds her smile.
      "But wasn't it a lovely bang? They heard it in Long Beach. It's the only thing I ever brought
      in."

places:
  - name: The crater on the lease line
    id: crater
    uses: EYE
    traits: [altered, violent]
    hint: Both companies sent a bulldozer to the hole before breakfast, though neither had lost anything.
    found: >
      Each lease has moved its fence back ten feet. In the strip between, you sift out a stove lid, a
      boot and the steel book chest. The chest was pried open before the blast, and there isn't a
      flake of burnt paper in it.
    failed: >
      A Corliss guard orders you off toward Backyard. A Backyard guard orders you back. This goes on
      until one of them brings a dog.
    target: >
      The iron pin that marked the line has been drawn like a tooth. You find it in the weeds, still
      in the jaws of a rented puller. The rental tag is made out to {faction.man}.
    spare: >
      The crater has been filled. The dirt that was scraped off it went to a new ball diamond, and is
      lying in left field.
  - name: The well cellar at Corliss No. 7
    id: cellar
    uses: LEGS
    traits: [confined]
    hint: One Corliss pump groans on every stroke. Its worn-out rods are hidden in the pit beneath.
    found: >
      You climb down under the pump, ducking each time it nods. The discarded rods are stacked against
      the wall. Every one is worn bright and flat along a single side, from being dragged around a
      corner a thousand feet down.
    failed: >
      The gas in the cellar smells of eggs, and then of nothing. You wake on the gravel, with a pumper
      going through your wallet.
    target: >
      Under the planks lies the steel wedge that turned the drill, fished out and hidden. Its shipping
      stencil is still sharp. It was sent prepaid, marked "Garden Ornament," in care of {faction.man}.
    spare: The well cellar has been cemented. Its scrap went to a pipe yard, where it is waiting for the torch.
  - name: A henhouse on the Backyard lease
    id: henhouse
    uses: EYE
    traits: []
    hint: One old man's chickens haven't laid in five years. The surveyor took him seriously.
    found: >
      You put your ear to a crowbar stuck in the floor, as she showed the owner how to. Far down,
      something knocks, twelve to the minute. Across two fences you can see Corliss No. 7, nodding
      twelve to the minute.
    failed: >
      The owner has had enough of people in his henhouse. He has a rooster that he keeps for the
      purpose.
    target: >
      The owner has been offered eight thousand dollars for the henhouse alone, provided he sells
      before the hearing. He has used the letter to line a nest. It is signed by {faction.man}.
    spare: >
      The henhouse has been sold and hauled off whole. It stands on skids behind a feed store, with
      everything still in it.
  - name: The waste sump between the leases
    id: sump
    uses: LEGS
    traits: [water, altered]
    hint: Ducks have always avoided that oily pond. Since the blast, a guard has been posted on it.
    found: >
      You pole out on a door. Under the scum are {victim.formal}'s stakes, two hundred of them, pulled
      from the neighbors' lawns and dumped. Each has a number and a depth on it. Laid in order along
      the bank, they make a curve.
    failed: >
      The crust looks like ground for about four steps. You leave the sump at last, and your trousers
      don't.
    target: >
      A briefcase has been thrown in, and oil has kept it dry inside. It holds two typed denials, one
      for each lease, with the date left blank. The name under the flap belongs to {faction.man}.
    spare: >
      A vacuum truck has emptied the sump. The driver spreads such things on a county road, and picks
      out what looks useful.

records:
  - name: The pipeline's run tickets
    id: run-tickets
    keeper: business
    traits: [institutional, financial]
    hint: The neighbors' well took sick the week another got better. Whoever ships the oil measured both.
    found: >
      The gauger lets you lay the two sets side by side. Five years ago Backyard Oil fell from three
      hundred barrels a day to twenty. No. 7 rose from nothing to two hundred and eighty. It's even
      the same shade of green.
    failed: >
      The pipeline is a common carrier, the clerk says, and you are not common enough. He telephones
      Corliss while you're still at the counter.
    target: >
      The division order says who gets paid for No. 7. The real owner's line is covered by a pasted
      slip, reading "Inquire of bearer." The bearer has signed each month, and is {faction.man}.
    spare: >
      The run tickets have gone to the refinery's dead storage. It's an empty tank with a door cut in
      it, and one bored man.
  - name: The wartime steel priorities
    id: priorities
    keeper: city
    traits: [institutional, federal]
    hint: >
      In wartime, every foot of pipe had to be explained to Washington. The surveyor sent for copies.
    found: >
      The city's war records are in a firehouse loft. Corliss told the state that No. 7 is 4,100 feet
      deep. It told the rationing people that it needed 4,900 feet of casing, and could not spare an
      inch.
    failed: >
      The firemen are glad to help until a call comes, and it isn't a fire. After that the loft is
      unsafe.
    target: >
      Washington queried No. 7's extra pipe. Someone went east by sleeper to explain, and the query
      was withdrawn. The Pullman stub is stapled to the file, in the name of {faction.man}.
    spare: >
      The steel priorities have been moved. The whole war is now in a basement at the library,
      uncatalogued.
  - name: The special officers' daybooks
    id: daybooks
    keeper: police
    traits: [institutional]
    hint: Two sets of company guards have feuded for years. Lately they have been seen sharing a thermos.
    found: >
      Lease guards must deposit their books at {division}. For ten years each side has arrested the
      other for setting foot near that shack. On {morning.day}, both write that they've never had
      occasion to go there. Both use the word "occasion."
    failed: >
      The sergeant says that the books are private property on public shelves. He'd need to know which
      of those you were asking about.
    target: >
      Both guards were told to keep well away from the line at dawn, and to leave their windows open.
      Each wrote down who said so. It was {faction.man}, hours before the blast.
    spare: >
      The guards have been issued fresh books. The old ones are with the bonding company, which is
      reading them with growing interest.
  - name: The state licensing board's complaints
    id: complaints
    keeper: private
    traits: [institutional]
    hint: In twenty years nobody questioned the surveyor's license. This month eleven strangers have written in.
    found: >
      The board's secretary keeps its files in her dining room. Eleven citizens have written that
      {victim.formal} drinks, guesses and can't add. You look up their addresses. Nine are vacant
      lots, and she surveyed all nine.
    failed: >
      Complaints are confidential until they've been upheld. The secretary says that you won't have
      long to wait.
    target: >
      Eleven complaints about {victim.last} came in one envelope, to save postage. A twelfth sheet got
      in by mistake. It is a typist's bill for "11 citizens @ 40 cents," addressed to {faction.man}.
    spare: >
      The complaints have gone to the board's chairman, who is fishing. He has them on the pier, under
      the bait.

clues:
  hour:
    settled: >
      The timer's dial turned up in a hedge. It scribes the moment it is started, and that was exactly
      {hour}.
    official: The talk is that the break-in came at {official}, because a pumper's dog barked then.

threads:
  print:
    ask: Which boots stepped in her wet cement?
    answers_hook: "true"
    head:
      name: the heel mark from her doorstep
      tie: >
        She poured a new doorstep at six, the last thing before going home. One person crossed it
        before it set, and stood there to pry the door. That was the dynamiter.
      handed: >
        {self.last} had a piece of doorstep come through the roof. The surveyor has since made a
        record of it, and left a copy.
      at:
        crater: >
          The doorstep came down in one piece. She has recorded what is on it, and left the record
          under a stone.
        henhouse: Her doorstep landed in the chicken run. The old man has kept the record that she made of it.
        complaints: She has answered her accusers with a single exhibit, and no covering letter.
    tail:
      name: the bootmaker's cards
      seek: Everybody wears spark-proof boots from the change house. Their mender draws each heel on a card.
      at:
        cellar:
          found: The bootmaker's cards are on a ledge, in a tobacco tin. He comes down here to get out of the sun.
          pointer: He keeps the cards in a shady pit under one of the pumps, and has learned when to duck.
        priorities:
          found: Rubber heels were rationed, and the bootmaker has never been told to stop sending in his cards.
          pointer: >
            His cards are on a form from 1943. He still sends them to the people who doled out scarce
            materials.
        daybooks:
          found: The guards check boots at the gate, so the bootmaker's cards are bound in with their books.
          pointer: He hands his cards to the men with tin badges, who turn in all their paperwork at the station.
    denial: Match that heel to any boots in the change house. They won't be boots I can get at.
    other_denials:
      - I can't get at the boots that left that heel mark.
      - Me, in her wet cement? I can't lay hands on those boots!
    admits: >
      {self.last} looks at the heel for some time. "I can open that locker. I did go and see whether
      there was cement on them. Somebody had been at them with a knife."
    overturns: >
      Each lease says that the trouble was on the other's ground. It walked in at the door, wearing
      {finding}.
    planted: >
      {culprit.last} took {framed.last}'s boots with the spare key, saw the wet cement, and stepped in
      it on purpose.
    props:
      mark: heel
      found: In the shack's new cement doorstep, poured {night.short}
      firm: Roughneck Boot Repair
      account: Change house safety boots
      things: [the laced boots, the hip boots, the tan boots, the strapped boots, the black boots, the felt-lined boots]
      custody: Each pair has a locker in the change house. Only those named have a key.
      idle: Lost down a well

  typewriter:
    ask: Where was the warning to take the birds indoors typed?
    answers_hook: "true"
    head:
      name: the warning about the hens
      tie: >
        This came before supper, hours ahead of the break-in. Only one person knew by then that there
        would be a noise at dawn. Whoever typed it brought the dynamite.
      handed: >
        {self.last} bought a dozen store eggs from the old man with the hens. They came wrapped in a
        typed note.
      at:
        henhouse: A typed note is nailed up over the roost. The old man took it for a threat from the hens' side.
        daybooks: The old man with the hens turned in a note. Each guard has initialed it "Not ours."
        sump: A typed note is floating face up, with a feather stuck to it.
    tail:
      name: her card of typewriter specimens
      seek: The surveyor has a card with a specimen from every typewriter in the field.
      at:
        complaints:
          found: >
            She has sent the board her card of typewriters, and invited it to compare the eleven
            letters. It hasn't.
          pointer: She mailed the card to the people who can take away her right to practice.
        run-tickets:
          found: The gauger has her card of typewriters. He has had some tickets that he didn't remember typing.
          pointer: She lent the card to the man who measures the oil as it leaves, and who had doubts of his own.
        crater:
          found: Her card of typewriters is driven edgewise into a fence post, and is hardly singed.
          pointer: She kept the card over her desk. It can't have gone far, she says, in any one direction.
    denial: Trace that warning about the birds. It's from no machine that I can unlock.
    other_denials:
      - I can't unlock the machine that typed the warning about the birds.
      - Oh, those birds. I have no key to the machine that typed that warning.
    admits: >
      {self.last} reads it through. "I can get at that machine. Around here they hang a thing on whoever is
      standing nearest, so I stood a little way off."
    overturns: >
      Nobody will say that it was a crime at all. It was announced beforehand, from {finding}, by
      somebody who could rob forty-four families and not frighten a hen.
    planted: >
      {culprit.last} did want the hens spared, but took care to say so on {framed.last}'s machine,
      with the spare key.
    props:
      letterhead: Oil Field Stationers
      note: >
        Get your birds into the house tonight, and do not go out to the yard at daybreak. There is
        going to be a noise. Do not ask about it. A good neighbor.
      tag: Under the henhouse door by five, {night.short}
      firm: Taken by the Surveyor
      premises: Both leases
      machines: [the field office, the tool house, the gauger's hut, the lease hall, the core shed]

  photograph:
    ask: When was the shack door pried open?
    head:
      name: the postcard man's night view
      tie: >
        All through this exposure the photographer heard a door being pried, behind him, and did not
        dare turn around. The thief was at the shack just then.
      handed: >
        {self.last} was offered a night view of the field, cheap, by a postcard man who has not been
        sleeping well.
      at:
        daybooks: >
          A postcard man was run off both leases that night. Somebody confiscated one picture, and
          uses it as a blotter.
        cellar: >
          The pumper has pinned up a night view of the field. He had it from a man who wanted to be
          rid of it.
        priorities: >
          The firemen were given a night view by a postcard man, who thought that somebody in uniform
          should have it.
    tail:
      name: the sleepless neighbor's list
      seek: One neighbor lies awake listing every nuisance in that yard, with a view to suing.
      at:
        henhouse:
          found: The old man has a list of everything that disturbed his birds that night. It is behind the grit.
          pointer: He is not suing for himself. He says that every light and slam costs him an egg.
        run-tickets:
          found: >
            A neighbor's list of nuisances has been sent to the pipeline, which owns the yard. It is
            under the gauger's mug.
          pointer: >
            He mailed his list to the yard's owners, who do nothing but carry other people's oil and
            count it.
        complaints:
          found: >
            A neighbor sent his list of nuisances to the wrong board. The secretary is counting it as
            a twelfth.
          pointer: >
            He sent his list to the first state office in the directory that takes grievances. It only
            deals with surveyors.
    denial: Put a time on that postcard, and I'll have been in plain view somewhere else.
    other_denials:
      - I was in plain view elsewhere when that postcard was taken.
      - Whenever that postcard was taken, people saw me somewhere else!
    admits: >
      {self.last} holds the picture at arm's length. "If it was then, I was alone. Everybody has been
      going by that dog, and I was with people for the dog."
    overturns: >
      The only hour anybody has offered is a dog's. The door was pried at {finding}, with a man
      standing thirty feet away.
    props:
      view: yard
      sign: Pipeline
      things: {sign: the pipeline sign, lamp: the yard lamp, door: the shed door, truck: the tank truck}
      caption: Oil Field by Night, {night.short}
      record: Nuisances, for My Lawyer
      place: The pipeline yard, {night.date}
      occasions: A postcard man took pictures at these times only. He hummed.
      aside: Frogs. Whose?

  toll-call:
    ask: Where did the thief telephone, with the clock already ticking?
    answers_hook: "true"
    head:
      name: the shack's toll record
      tie: >
        The operator heard ticking on one call from the shack's line. The thief had stopped to use the
        telephone, and gave a private number from memory.
      handed: >
        {self.last} has a torn toll record. The telephone company has been trying to find somebody who
        admits that there was a shack.
      at:
        crater: The telephone company has delivered its bill as usual, to the mailbox, which is lying on its side.
        run-tickets: >
          The shack's telephone ran on the pipeline's poles. A torn toll record is filed with that
          month's charges.
        sump: A toll record has been torn and thrown in. It has come to rest on the crust.
    tail:
      name: the pumper's list of numbers
      seek: The night pumper has a list of private numbers, for when a well blows out.
      at:
        cellar:
          found: The pumper's list of numbers is wired to the casing, where he would be when he needed it.
          pointer: >
            He keeps the list where he most expects trouble: down a ladder, under one of the pumps.
        priorities:
          found: The firemen keep a copy of the pumper's list. It is in the loft, in a carton marked Pipe.
          pointer: He gave a copy to the fire company. They have put it upstairs, with what is left of the war.
        daybooks:
          found: The pumper's list is pasted in the back of a guard's book, headed "Who to Wake."
          pointer: The lease guards copied it into the back of what they write in every day.
    denial: Whatever number the thief rang from that shack, I have never known it.
    other_denials:
      - I never knew the number that the thief rang from the shack.
      - How could I make the thief's call? I never had the number!
    admits: >
      {self.last} checks your division, and can't fault it. "I know the number. It's a place where I
      can be reached. I don't ring it up from other people's shacks."
    overturns: >
      Each lease says that the shack was none of its affair. Somebody stood in it long enough to ring
      {finding}, at the surveyor's expense.
    planted: >
      {culprit.last} rang {framed.last}'s private line, and held the receiver near the clock for the
      operator's benefit.
    props:
      company: Oil Fields Telephone
      origin: Shack and pump house line, {night.short}
      tag: Operator notes ticking on this call. The pumper denies making it. Torn since.
      others: >
        The night pumper shares this line, and made all calls but one. During the break-in he was on
        his rounds.
      title: Who to wake, and where
      lines: [the fishing barge, the desert cabin, the card room, the lodge hall, the auto court, the bean ranch]
      footing: Apart from the night pumper, nobody has a number but those written beside it. Do not give them out.

  wrong-hour:
    ask: When did it rain oil on the thief?
    head:
      name: the claim for four sheets
      tie: >
        The thief went in and came out while the oil was falling, and it fell only once. For those ten
        minutes that person was nowhere else.
      handed: >
        {self.last} has been sent a bill for four sheets, with an enclosure. The lady is trying
        everybody in turn.
      at:
        run-tickets: >
          Two barrels went missing into the air that night. The gauger has the papers that account for
          them.
        henhouse: The lady next door has left her claim with the old man, who is making up a parcel of grievances.
        cellar: The pumper has hidden a housewife's letter down here, with the page that proves her right.
    tail:
      name: the clock company's trouble sheet
      seek: The field's clocks are all rented from one company, which lists their errors on a sheet.
      at:
        daybooks:
          found: The guards punch rented clocks. The trouble sheet is pinned in, to excuse a gap.
          pointer: >
            A copy goes to the men who must punch a clock on every round, and write up each night
            afterward.
        priorities:
          found: The firehouse has a rented clock too. Its trouble sheets go up to the loft, with everything else.
          pointer: >
            One copy goes to the firehouse, where any paper at all gets put upstairs with the old
            applications for pipe.
        sump:
          found: >
            The clock company's man stepped off the path here. His hat is still out there, with a
            trouble sheet in it.
          pointer: >
            Its man was bringing the sheet across the field after dark, and mistook a black pond for a
            road.
    denial: Find out when it really rained oil, and I'll find somebody who was with me.
    other_denials:
      - I had somebody with me when it really rained oil.
      - I've been over this. Whenever it really rained oil, I wasn't alone.
    admits: >
      {self.last} corrects the clock, and then sits looking at the answer. "Nobody had me in sight, then. But
      look at my coat. There's not a spot on it. I had hoped it would speak for me."
    overturns: >
      The talk has the hour from a dog. The break-in came at {finding}, and both companies were told
      so in writing, with a bill.
    props:
      setup:
        form: letter
        head: To Both Companies
        text: >
          Never mind {official}, that dog barks at moths. I heard the shack door pried and saw a
          flashlight go in and come out, all while it was raining oil. You owe me four sheets.
        signed: Lot 12
      turn:
        form: log
        head: Pumper's Tour Sheet
        subhead: Corliss No. 3, {night.short}
        rows:
          "{from} p.m.": Packing blew. Spraying
          "{to} p.m.": Shut her in
        text: No other leak all night.
      slip: The pumper's watch is full of oil. He went by {clock}.
      firm: Derrick Time Service

  changed-key:
    ask: Which key parted the chain on the shack's lane?
    answers_hook: "true"
    head:
      name: the surveyor's notes on her gate
      tie: >
        There is one way to carry a box to that shack, and it was unlocked once that night. Whoever
        had that key brought the dynamite.
      handed: >
        {self.last} has had two papers from the surveyor, without comment. She thought that everybody
        affected should have a copy.
      at:
        crater: The gate is still standing, with nothing behind it. She has tied her findings to the top bar.
        complaints: >
          She reported her own gate to the board, as a matter of record. It has been filed as an
          admission.
        priorities: She was back here the next morning, for something to do. She left two papers in the carton.
    tail:
      name: the gate-key book
      seek: A book shows who signed for each of the five gate keys, and every loan.
      at:
        henhouse:
          found: The old man keeps the gate-key book, being always at home. It is under a broody hen.
          pointer: >
            The book is kept by the nearest householder. Knock gently, for he is trying to get his birds
            to lay.
        run-tickets:
          found: The gauger passes that gate twice a day, so he keeps its key book in with his tickets.
          pointer: The book is kept by a neutral party, the man who measures the oil as it is pumped away.
        sump:
          found: The gate-key book is out on the crust, just beyond reach. You go back for the door.
          pointer: The book is gone from the gatepost. Somebody was seen throwing it into a black pond.
    denial: Work out which key opened her gate. I had no way of getting it just then.
    other_denials:
      - I couldn't have had the key that opened her gate, not at the time.
      - And how would I have come by the key to her gate at the time? I couldn't!
    admits: >
      {self.last} follows the column down. "I could have had that one. It's only the key to a lane. I
      used to think it was neighborly of them to trust me."
    overturns: >
      Each lease says that it was the other's affair. It was no outsider's, for nothing was cut or
      climbed. The caller used {finding}, and locked up afterward.
    planted: >
      {culprit.last} took the key while the book gave it to {framed.last}, as a stand-in may, and did
      not sign.
    props:
      keys: [the Eagle key, the Anvil key, the Bulldog key, the Samson key, the Fortress key]
      setup:
        form: note
        head: Notes on My Gate
        subhead: "{morning.short}"
        text: >
          The chain is made of padlocks, and five keys were cut for it. Nothing was forced or picked. My
          visitor used a key, and locked up after.
        signed: "{victim.initialed}"
      turn:
        form: ticket
        head: Roustabout's Job Slip
        subhead: "{night.short}, 4 p.m."
        text: Shortened the chain. The only padlocks still in it take {one} and {other}.
      slip: She has measured the fresh scratches. They were made by the {age} of the two keys.
      book: Lane Gate Keys

  borrowed-coat:
    ask: Which toolbox tag was left in the bee smock?
    head:
      name: the note from the boy's mother
      tie: Whoever wore that veil carried the dynamite in, and had on them the key that lost this tag.
      handed: >
        {self.last} was stopped by a small boy, who handed over some papers and said that now maybe
        people would listen.
      at:
        henhouse: >
          The bees have moved in here since the blast. Their owner has come after them, with some
          papers in her apron.
        sump: A small boy is sailing a boat here. You give him a nickel, and unfold it.
        daybooks: >
          A report of a Martian has been entered by both guards, each on the other's side. The papers
          are attached.
    tail:
      name: the toolbox key register
      seek: Those tags come off the field's toolbox keys. A register has a drawing of each.
      at:
        cellar:
          found: >
            The toolbox key register hangs on the ladder. More tools are used here than anywhere in
            the field.
          pointer: The register is kept where the wrenches are always wanted, under a pump that eats its own rods.
        priorities:
          found: >
            The toolbox register was sent in to justify six wrenches in 1944, and has been kept up
            here ever since.
          pointer: >
            Wrenches were scarce in the war. The register was called in with the requests for pipe,
            and is still posted there.
        crater:
          found: >
            The toolbox key register has come down in the weeds. She had borrowed it to see who took
            her level.
          pointer: The surveyor borrowed the register that week, and left it on her desk. Try where the desk was.
    denial: The tag in the bee smock is off no key I could have had at the time.
    other_denials:
      - When the dynamite went in, I couldn't have had the key that tag came off.
      - The bee smock again? I had no way of having its tag's key just then.
    admits: >
      {self.last} turns the tracing face down, and then face up. "I had the use of that key. A person needs
      pliers. I am not, and never have been, a beekeeper."
    overturns: >
      A boy was sent to bed for saying that a Martian did it. He had the height, the box and the
      direction right, and was wrong only about the planet.
    planted: >
      {culprit.last} borrowed {framed.last}'s key, twisted off the tag, and hung the smock back up
      with it inside.
    props:
      setup:
        form: note
        head: From the Boy's Mother
        text: >
          I owe him an apology, for I saw it too. Somebody in our bee smock and veil carried a box
          into that shack. I had hung the smock out at six, and emptied the pockets first.
        signed: Lot 30
      turn:
        form: report
        head: Adjuster's Field Notes
        subhead: "{morning.short}"
        text: Smock back on line, inside out. In the pocket, {thing}. Not covered.
      thing: a copper toolbox tag
      register_name: Toolbox Keys

  guilty-knowledge:
    ask: Which of her lost belongings was left out of the Shopping News?
    head:
      name: her proof of loss
      tie: >
        Only the thief saw inside that night. Whoever spoke too soon of the thing she left out is the
        thief, or had it from the thief.
      handed: >
        {self.last} has been asked to witness the surveyor's proof of loss, and has not been able to
        pick up the pen.
      at:
        complaints: Her proof of loss has been added to the file, with a clipping, to show that she is emotional.
        run-tickets: >
          The pipeline insures both leases, and has declined her claim on behalf of each. It is still
          on the counter.
        crater: She has driven a stake where the table stood. Two papers are folded into a cleft in the top.
    tail:
      name: the Shopping News girl's notebook
      seek: A girl from the Shopping News asked everybody for comment, and timed each remark in her notebook.
      at:
        sump:
          found: A reporter's notebook lies on the bank, beside one small shoe.
          pointer: She lost the notebook, and a shoe, taking a short cut across something black and sticky.
        henhouse:
          found: The girl from the Shopping News left her notebook here, in some haste. It has been pecked.
          pointer: She dropped the notebook at her last call, where she was interviewed by a rooster.
        daybooks:
          found: A guard took a reporter's notebook for trespassing, and has entered it as a prisoner.
          pointer: >
            The notebook was taken from her by a man with a company badge, who said it would go in his
            report.
    denial: Nothing that I said about that shack was still a secret when I said it.
    other_denials:
      - Whatever I said about that shack, the field knew it first.
      - I only repeated what the whole field knew about that shack!
    admits: >
      {self.last} looks at the time in the margin. "I did say that. It was going from fence to fence.
      I only remember thinking that I hadn't known she was the type."
    overturns: >
      She lost more than field books. She had just begun to make the shack a home, and somebody had a
      good look around before winding the clock.
    props:
      details:
        - {said: "And a coconut cake in there, not even cut.", printed: a coconut cake stood uncut}
        - {said: It takes a hard heart to blow up a sewing machine., printed: a sewing machine was there}
        - {said: "Her geranium in full bloom, too.", printed: a geranium was in bloom}
        - {said: That new hat never got out of its box., printed: a new hat was still boxed}
        - {said: It's a shame about that ukulele on its nail., printed: a ukulele hung on a nail}
      setup:
        form: report
        head: Proof of Loss
        text: >
          I unpacked some personal things that afternoon, alone, with the shutters closed. No scrap
          was left. I have mentioned them only to the Shopping News.
        signed: "{victim.name}"
      turn:
        form: clipping
        head: Shopping News
        subhead: Local Woman Has Loss
        text: She says {printed.1}, {printed.2}, {printed.3} and {printed.4}. There she broke off.
      slip: >
        She told her father the rest. He had told the whole field at {leak}, the day the reporter
        asked around.
      notebook: Shopping News, Comments

false_threads:
  typewriter:
    head:
      name: the note about her telescope
      tie: >
        Whoever typed this believed that she had seen something at night, and she writes all she sees in
        her field books. Those books are what the thief came for.
      handed: >
        {self.last} found a typed note wrapped around one of her old stakes, and has been wondering
        who else has something to hide.
      at:
        sump: One of the stakes has a typed note tied to it, in oilcloth.
        complaints: One complaint is older than the rest, and seems to be sincere. She forwarded it herself.
        cellar: >
          She spent a night down here, listening. She left a thermos, and a note that she had been
          using as a cork.
    tail:
      name: her card of typewriter specimens
      seek: The surveyor has a card with a specimen from every typewriter in the field.
      at:
        priorities:
          found: >
            She left her card of typewriters in the Corliss folder. She had been comparing it with the
            applications.
          pointer: She last had the card up a ladder, comparing it with some old letters to Washington.
        henhouse:
          found: Her card of typewriters is on top of the nest boxes, where she put it down to listen.
          pointer: She put the card down somewhere, she says, in order to lie on a floor. There were feathers.
    denial: That note about her telescope came off no typewriter that I can open.
    explained: >
      {self.last} groans. "She wrote back. She said she had been looking at the North Star, and that
      in her telescope I would in any case have been upside down. So I gave myself away for nothing."
      You ask what there was to give.
    props:
      letterhead: Oil Field Stationers
      note: >
        I saw your spyglass pointed at me on Sunday night. What a body does after dark is no part of
        any boundary. Be so good as to stick to the ground.
      tag: Tied to her tripod. No date, no name
      firm: Taken by the Surveyor
      premises: Both leases
      machines: [the field office, the tool house, the gauger's hut, the lease hall, the core shed]

  torn-half:
    head:
      name: the torn night pass
      tie: >
        Somebody has been using the back road after dark, with lamps off, and not saying why. That road
        runs within a short walk of the shack, and the dynamite came somehow.
      handed: >
        {self.last} picked half a pass out of the back road's ditch, while looking for something else that had
        landed there.
      at:
        crater: >
          Among the scraps that she has laid out to dry is half a pass, labeled "Found on back road.
          Not mine."
        henhouse: One of the nests is lined with half a night pass.
        run-tickets: The gauger found half a pass on the back road, and has spiked it, as he does everything.
    tail:
      name: the night-pass counterfoils
      seek: The man on the back gate keeps the other half of every night pass.
      at:
        daybooks:
          found: The counterfoils of the night passes are in a rubber band, inside the Corliss book.
          pointer: He turns the halves in at the station, with the diary that his badge requires him to keep.
        sump:
          found: A book of counterfoils has been sailed out onto the crust, and has not sunk.
          pointer: >
            He throws the halves into the black pond where both companies pour whatever they have
            finished with.
        cellar:
          found: The gateman's old counterfoils are down here, being used to wipe rods.
          pointer: He gives the halves to a pumper, who is always short of rags down in the pit under No. 7.
    denial: Match that night pass to its book, and you won't find me in it.
    explained: >
      {self.last} folds the stub in half again. "The front gate has a light on it, and people who say
      good evening. I go out the back so as not to be asked where I'm going." So you ask.
    props:
      firm: Back Road Gate
      ticket: Night pass
      terms: Out and back. No smoking, no questions.
      found: On the back road, in the ditch nearest the shack
      holders: Issued to
      proxy: May also show
      outsider: A mud salesman
      custody: The gateman hands a pass only to a person named here, and knows them all by sight.

solution: >
  At {hour} {culprit.name} pried open the shack, took six field books, and started the clock on the
  dynamite. The books went to {subject.formal}, as the price of protection. By dawn, two oil companies
  had been taught to say that the ground wasn't theirs.

epilogue:
  right: >
    {culprit.first} signs a statement, and {victim.formal} checks the distances in it. The explosion
    is entered in the city's register at last. The neighbors build her a new shack, with a porch, and
    her father brings over a box of pencils. Next morning she is out on the first lawn with a stake,
    starting again from the beginning.
  wrong: >
    Your suspect is let go with an apology, and the explosion goes on belonging to nobody.
    {culprit.name} is never asked a question. No one will insure another shack. You see
    {victim.formal} once more, in a department store, measuring a customer's window for blinds. She
    measures it twice.
