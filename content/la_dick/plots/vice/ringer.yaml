titles: [The Goat Knew, Forty-Five to One, A Shoe for Luck]
hook: A groom lies senseless in a stall, and the gentlest horse in town is condemned for it.
content_note: A head injury; gambling; an animal in danger.
scene: the Fairlee Stable
deed: the attack
days_ago: 6
victim: {sex: man, age: 63, role: groom at the Fairlee Stable, fate: Injured}

story: >
  {victim.name} rubs horses at the Fairlee Stable, behind {street}. After the night of
  {night.weekday}, {night.day}, he was found in a stall with a horseshoe's print over his ear. He
  hasn't woken. The stewards blame the occupant, Deacon's Hat, a plodder who has lately won three
  races at long odds. The horse will be destroyed.

clients:
  studio:
    sex: man
    age: 56
    role: head wrangler for Lariat Pictures
    opening: >
      {client.name} finds horses for Lariat Pictures, and won't sit on anything with a back. He has
      a contract on a certain gelding, to carry a singing cowboy who is afraid of animals. "I fired
      a shotgun under that horse and he went on chewing. Now they tell me he's a killer. The studio
      wants him, and I want an apology."
    angle: >
      {client.formal} tried the gelding twice, a week apart, and the second time it nearly ran off
      with him. He knew it for a different horse. He said nothing, and put a month's pay on it the
      next time out.
  lawyer:
    sex: woman
    age: 68
    role: counsel to the Voiceless Friends' League
    opening: >
      {client.name} passed the bar in 1909 and has represented animals ever since. There is hair of
      several kinds on her suit. She has got a judge to stay an execution, briefly. "My client was
      convicted without a hearing, on the evidence of a bruise," she says. "I have interviewed him.
      He went to sleep on my shoulder."
    angle: >
      The new animal shelter was paid for by one anonymous gift, and {client.formal} has just
      learned it was won on Deacon's Hat. If she is right about this case, she will have to give
      back the roof.
  newspaper:
    sex: man
    age: 44
    role: handicapper for the Daily Turf
    opening: >
      {client.name} picks horses for the Daily Turf, under the name of Old Reliable. He once
      promised in print to eat his column if a certain animal ever won, and he has now eaten three.
      "I can stand being wrong," he says. "But the fellow who looks after that horse asked to see
      me, and now he can't talk."
    angle: >
      {victim.last} did get to see him, and told him everything. {client.first} thought it was the
      funniest thing he'd ever heard, a goat for a witness. He told it that same afternoon, with
      gestures, to the whole clubhouse bar.
  family:
    sex: woman
    age: 60
    role: the groom's wife
    title: Mrs.
    same_surname: true
    opening: >
      {client.name} has come from the hospital with her knitting, and she has a goat on a
      clothesline, because nobody else will keep it. "Forty-five years my husband has walked behind
      horses," she says. "He talks the whole time, so they'll know where he is. He does it to me in
      the kitchen. That man was never kicked."
    angle: >
      {client.formal} has been paid five hundred dollars, and has signed a paper agreeing that it
      was the horse. The hospital wanted a deposit. You are being paid out of what's left, and she
      would like you to make a liar of her.
  cop:
    sex: man
    age: 35
    role: a mounted patrolman
    title: Officer
    opening: >
      Officer {client.name} rides a police horse in the park, and you can tell with your eyes shut.
      He was sent to lead a dangerous animal to the pound. "The hurt man had been lying under it for
      hours. It had kept its feet off him all that time, standing like a table. I've been told I'm
      to shoot it."
    angle: >
      {client.formal} wrote down what he saw in that stall, and his lieutenant gave him another
      version to sign. He signed. They had mentioned that the mounted squad might be cut, and what
      becomes of old police horses.
  yourself:
    opening: >
      You had two dollars on a horse last month, because you liked its sad face, and it paid ninety.
      You went around to the barn to tip the groom. He wouldn't take it. "You don't owe this horse a
      thing," he said, and asked if it was true you were a detective. You were in a hurry to
      celebrate.
    angle: >
      You finally look at the card you gave {victim.last}, which the hospital found in his hat. He has
      penciled a question on the back, to be ready when you had time. "If it is not the same horse,
      is that against the law?"

stakes:
  lapd: The bookmaking squad places the bets on Deacon's Hat, with bookmakers who don't dare refuse a policeman. Three races have bought eleven officers their houses.
  bureau: The Bureau let the horses be swapped, to see who would bet on it. Then its agents began betting. The surveillance is now in its second profitable year.
  studios: The bets on Deacon's Hat were made with a picture's budget, borrowed over three weekends. Some has not been put back, and a fourth race was to cover that.
  mob: The bets on Deacon's Hat were laid with the Eastern syndicate, by its own friends out here. If the East learns that it was robbed, nobody will be going to court.
  city-hall: The Deacon's long prices are how favors get paid. A councilman is told which race, buys his own ticket, and can declare every cent.
  press: A newspaper's own racing page ran Deacon's Hat down to lengthen the price, while its executives bet. Half a million readers took that advice.

stages:
  pattern: >
    Deacon's Hat has a stablemate, Quick Assets, the same bay and twenty lengths faster. On winning
    days, the Deacon's pet goat wouldn't go near "him." {victim.last} mentioned this to several
    people. You look them up.
  actor: >
    Both horses belong, under other names, to {subject.name}, {subject.role}. So did most of the
    winning tickets. {subject.he} has never been seen at the barn, but the stewards had their
    verdict from {subject.him} before they had their coffee.
  motive: >
    {subject.formal} learned by wire that the groom had been struck, and saw a use for it. An
    assault would bring detectives to look at two bay horses side by side. A kick would bring the
    rendering truck, and then there would be only one, and nothing to compare him with.
  proof: >
    You get both geldings into one paddock, before a notary and the racing commissioner, and untie
    the goat. She trots past the horse in the winner's photographs and lies down under the other.
    The commissioner sends for the bills of sale. Both lead to {subject.last}.

suspects:
  - sex: man
    age: 57
    role: the trainer
    place: the Same-Day Suit Parlor
    traits: [callous]
    motive: "{victim.last} had been telling him how to run his barn."
    secret: He keeps his first winner, long since reported dead, in a vacant lot.
    hint: Somebody ordered Deacon's Hat galloped only before daylight, when no clocker could see.
    approach: >
      {self.name} leans on the rail with a stopwatch in each fist. He talks to you sideways, in the
      gaps between horses.
    found: >
      "Grooms are like buckets. You get a good one, it lasts, you don't ask its opinion." Click.
      "This one came to me about a goat. I said, is the goat licensed by the state? Then I don't
      want to hear from her."
    failed: >
      "Horses improve. I changed his breakfast." Click. "I wouldn't have called him a kicker, no."
      He walks off down the rail after a gray filly.
    truth: >
      He had gone two years without a winner when {subject.formal} sent him a matched pair and an
      idea. "They rule you off for life. Every track in the country, you can't even buy a ticket. I
      was born over a barn. Where would I go mornings?"
    target: >
      {self.name} writes down every workout, even those that never happened. His pocket book shows
      which horse really ran each day, and the instructions telephoned by {faction.man}.
    spare: >
      {self.last} has shipped south of the border with two cheap platers. He comes back across every
      afternoon to mail his laundry.
    statement:
      opinion: Best hand with a sore leg I ever had, and he should've stuck to legs.
      aside: The whole barn has been off its feed since.
    guilty: >
      {self.first} had saddled the wrong horse three times, and would be ruled off for life. He
      ordered the groom to keep quiet, and for the first time was told no. The trainer had the shoe
      off its nails before he had finished being surprised.
    lie:
      says: A horse is a tool, and I never fed one a day after it quit earning.
      paper:
        form: receipt
        head: Gomez Hay & Grain
        subhead: Private account, {self.name}
        rows:
          Bran, for mashes: $3.00
          Applesauce: One case
          Blanket, swayback cut: $9.00
        text: Left behind the billboards, as always.
      caught: >
        {self.last} puts both watches away. "My first winner. He's thirty-one, and no teeth. I
        collected the insurance on him, so he's dead, you understand? He likes it warm."
    unmasked: >
      He stops one watch, and then the other. A filly goes by untimed. "Twenty-two years, and all he
      ever said was yes, boss, and she's a little warm in the ankle. I didn't know he had a no in
      him. It was like the bucket spoke." He looks down the track to where the sun is coming. "He
      went down, and the old horse looked at me and then moved his feet. Careful. One at a time. I
      never taught him that. I never taught him a thing."

  - sex: woman
    age: 49
    role: the owner of record
    title: Mrs.
    place: the Chateau Supper Room
    traits: []
    motive: "{victim.last} wanted her to go before the stewards."
    secret: She gathers her groceries from the bins behind the produce market.
    hint: The lady in whose name the Deacon runs has pawned all three of his cups.
    approach: >
      {self.formal} receives you in the one furnished room of a very large house. She is wearing
      jodhpurs, and pours sherry into an egg cup.
    found: >
      "He put me on my first pony. And there he was at the tradesmen's door with his hat off,
      saying, ma'am, I don't believe you patted the right horse. I told him I pat so many." She
      turns the egg cup around.
    failed: >
      "One leaves all that to one's people. I merely go down and stand by the flowers." She is
      expecting someone, she thinks.
    truth: >
      Her father's stable is all mortgage. {subject.formal} pays the interest, and she lends the old
      name and the old colors. "It's perjury, apparently, every time I sign an entry. {victim.first}
      wanted me to go to the stewards myself. He said Father would have."
    target: >
      {self.name} signed both horses over in secret, the day she got them. She kept her copy, to
      line a hatbox. The buyer's agent is named in full, and he is {faction.man}.
    spare: >
      {self.formal} is staying with friends, one night each. The society editor has worked out the
      rotation.
    statement:
      opinion: He has been with us forever, and I never could look him in the eye.
      aside: I sent grapes, though I gather he can't eat them.
    guilty: >
      {self.first} had sworn to every false entry, and could have stood prison. But the old groom
      looked at her as he had when she once whipped a pony, and said he was ashamed for her. She has
      hunted all her life, and has a wrist like a teamster's.
    lie:
      says: I keep a very good table still, and have everything sent from the best shops.
      paper:
        form: memo
        head: Terminal Produce Market
        subhead: Lost and found
        rows:
          Item: Hunting whip, silver mounted
          Engraved: "{self.name}"
          Found: In the cull bin
        text: Had a cabbage on the end of it. Third time.
      caught: >
        "How thorough." {self.formal} sits very straight. "If one wears a scarf and goes quickly,
        there is often a perfectly good cabbage. I have dined that way for two years. One needs the
        whip for the ones at the back."
    unmasked: >
      She pours the last of the sherry, and gives you the egg cup. "When I was seven I hit my pony,
      and he lifted me down and led it away, and I was not to ride until I had apologized. To the
      pony. I held out for nine days." She smooths her jodhpurs. "He had just the same look. I
      thought, I will not be lifted down again." There is no chair for her to rise from, so she
      stands. "Do they let one into the ward?"

  - sex: woman
    age: 41
    role: the beauty operator
    place: the Stillwater Mortuary
    traits: [rackets]
    motive: "{victim.last} had been to her shop, asking about her work."
    secret: She slips out to cut the hair of a fugitive, her former husband.
    hint: The groom kept finding hairpins in the straw, and once a permanent-wave clip.
    approach: >
      {self.name} has a two-chair shop with a bookmaker's telephone under each dryer. Her fingers
      are stained brown to the second joint. "You need a rinse," she says.
    found: >
      "He came in here, hon, with all the ladies looking. He had a few hairs in an envelope and
      wanted to know what shade I'd call that. I said Autumn Chestnut. He said that's funny, it's
      growing in white."
    failed: >
      "I do some clients at their own homes. Some are bigger than others." She lowers a dryer over
      your questions and switches it on.
    truth: >
      She used to alter holdup men, until {subject.formal} squared an indictment and found her
      quieter work. She dyes one white foot, every nine days. "It's the best thing I ever did, and I
      can't tell a soul. And {victim.last} has hairs in an envelope."
    target: >
      {self.name} keeps a card on every head she does. One reads "Mr. Bay, left hind, ticklish."
      Each appointment was booked and paid for by {faction.man}.
    spare: >
      The shop has a sign up. {self.first} is demonstrating home permanents in a dime-store window,
      as a redhead.
    statement:
      opinion: He's a lamb, but he's got eyes like a customs inspector.
      aside: They shaved half his head at the hospital, and made a botch of it.
    guilty: >
      {self.first} came to dye the fast horse's white foot, and the groom called her into the
      Deacon's stall. He patted his pocket, where he had some of the hairs in an envelope. With her
      record it meant ten years. She hit him, and then forgot to take the envelope.
    lie:
      says: I haven't seen my ex-husband since the decree, hon, and I wouldn't know him now.
      paper:
        form: note
        head: Picture Postcard
        subhead: To {self.name}
        text: >
          Doll, the red is holding up swell. Walked right past my own picture in the post office.
          Same van, the 15th, and bring the eyebrows. You were always too good for me.
        signed: You Know Who
      caught: >
        {self.first} turns on both dryers before she answers. "He's wanted in three states, and his
        roots show. I don't love him, hon. I just can't stand to think of him going around like
        that."
    unmasked: >
      She looks at her brown fingers, front and back. "Lemon won't touch it. It has to grow out."
      She sits down in her own chair and turns it away from the mirror. "You know what he said? He
      said it was a beautiful job, and it fooled him two days, and he was sorry to have to. Nobody
      ever said that, hon. Eleven years of bank robbers, and not one." She picks a hairpin off her
      smock. "Tell them at the hospital he parts it on the left."

  - sex: man
    age: 52
    role: the track's horse identifier
    title: Capt.
    place: the Twins' Convention
    traits: [veteran, camps]
    never: [japanese]
    motive: "{victim.last} had asked him whether he needed glasses."
    secret: He leaves money on the porches of families he once guarded.
    hint: Every runner is checked against a photograph at the paddock gate, by a man who never errs.
    approach: >
      {self.formal}, late of the cavalry, is filing photographs of horses' knees. He knows four
      thousand animals by sight, and gets your name wrong twice.
    found: >
      "No two alike, sir. Cowlicks, chestnuts, the set of an ear. In 1942 they had me checking
      Japanese families into these same stalls, by number, and I never mixed up one." He squares the
      stack. "The groom asked if I needed glasses."
    failed: >
      "The animal presented was a bay gelding, and I so certified." He stands until you understand
      that you've been dismissed.
    truth: >
      His Army accounts were nine hundred dollars short, and {subject.formal} holds the audit. All
      he has to do is sneeze when a certain horse goes by. "{victim.last} proposed to lead both
      geldings up to me, in public, and ask which was which."
    target: >
      {self.name} was ordered to exchange two photographs in the official file. He did so, and being
      a soldier, he got the order in writing from {faction.man}.
    spare: >
      {self.formal} has checked into the Soldiers' Home with an old complaint. He is on the veranda
      most days, identifying the squirrels.
    statement:
      opinion: A first-rate man, who would have made sergeant in any troop of mine.
      aside: A horse that means to kick will always tell you first.
    guilty: >
      {self.first} had passed the wrong horse three times, and his name for never erring was all he
      had. He asked the groom, as one old hand to another, to let it lie. The groom said the goat
      had done better. The cavalry taught a downward cut, and {self.first} remembered it.
    lie:
      says: I left my wartime duties behind me, sir, and could not tell you one name.
      paper:
        form: note
        head: Found Under a Doormat
        text: >
          Ten dollars, wrapped in a slip: "Family 14206, Kato, five persons, Barn 7, Stall 12. On
          account." The slip is torn from a track memo pad. The printing at the top says, From the
          Desk of {self.formal}.
      caught: >
        {self.formal} addresses the wall. "I kept my lists. Some of those families have come back. I
        put it under the mat and go away quickly. I have reached the letter K, and they are not to
        know."
    unmasked: >
      He puts the last photograph in its place and closes the drawer. "Whorl above the left eye.
      Small scar on the chin, from a colt. Gray coming in at the poll." It takes you a moment to see
      that he means the groom. "I have never been able to keep a human face, sir. It was a mercy, in
      1942. I had supposed it would be again." He takes his hat from the peg, and stands holding it.
      "Brown eyes. Surprised. I should know him anywhere."

  - sex: man
    age: 29
    role: the jockey
    place: the Glory Barn
    traits: [church]
    motive: Three wins saved his career, and {victim.last} wouldn't congratulate him.
    secret: He eats whole pies in a parked car, and is losing to the scale.
    hint: The man who rides Deacon's Hat has been crediting his wins to prayer.
    approach: >
      {self.name} is buried to the neck in the stable's manure pile, sweating off two pounds. A
      Testament is propped where he can see it. "Turn the page?"
    found: >
      "Riding the Deacon is like sitting on a porch. Then one day the gate opens and the porch takes
      off." He blinks away sweat. "I told the papers it was prayer. {victim.first} asked which
      prayer, as he had a cousin with a mule."
    failed: >
      "All I ever see is the ears, and they're the same ears." He closes his eyes and starts on the
      Ninety-first Psalm.
    truth: >
      Nobody would give him a mount after his spill, until {subject.formal} did. He has pledged his
      share to the Glory Barn, and stood up there and testified to a miracle. "Six hundred people
      said amen. And {victim.first} was going to tell them it was a different horse."
    target: >
      {self.name} gets his riding orders in the washroom, from {faction.man}: win, but by no more
      than two lengths. He has confessed each one, in writing, on the flyleaf of his Testament.
    spare: >
      {self.first} has gone on the road with a tent revival. He is the small man who holds the coats
      at the baptizing.
    statement:
      opinion: He picked me up when I had my spill, and I've prayed for him daily.
      aside: I never had to use the whip on that horse, not that he'd have noticed.
    guilty: >
      {self.first} had told six hundred worshipers that his wins were a miracle. He asked the groom
      to pray with him, and the groom said gladly, right after they'd seen the stewards. A jockey
      can hold half a ton of horse with his forearms. He had to stand on a bucket.
    lie:
      says: The Lord took away my appetite, and I live on lettuce and tea.
      paper:
        form: receipt
        head: Mother Hubbard's Pies
        subhead: Curb service, on account
        rows:
          Customer: "{self.name}"
          Monday: Banana cream, two
          Thursday: Ditto, and a mince
        text: Says they are for an orphanage. Always asks for one fork.
      caught: >
        {self.first} begins to cry. "I keep them under the seat. I park up a side street, and I
        don't even taste them. I'm a hundred and nineteen pounds. Please don't tell my agent."
    unmasked: >
      The wind turns the page, and he doesn't ask you to turn it back. "The thing is, I did pray.
      That first race, in the gate, I said, Lord, just once. And he took off, and I thought I'd been
      heard. Nobody told me till after." Sweat runs into his eyes. "A minute and ten seconds, I knew
      somebody was there. {victim.first} wanted to go and tell everybody there wasn't." He works one
      arm free and holds it up. "You'll have to pull. I don't weigh much."

places:
  - name: The Deacon's stall
    id: stall
    uses: EYE
    traits: [altered, violent]
    hint: The condemned horse's own box was given fresh straw before the doctor was sent for.
    found: >
      Somebody has battered the walls to look like a kicker's, but the dents are square, and some
      are seven feet up. Over the door are two nails and a clean, curved patch. A plow horse's shoe
      hung there for luck until lately.
    failed: >
      The stall has a new tenant, who really does kick. You make your observations from the top of
      the partition.
    target: >
      Down behind the manger is the sledge that dented the walls to look kicked, with the price
      still on it. The hardware dealer was woken to sell it, and made {faction.man} sign for the
      trouble.
    spare: >
      The stall has been torn out, and the planks sold to a man who builds rustic bars. They're
      stacked in his yard, in order.
  - name: The wash rack and its drain
    id: drain
    uses: LEGS
    traits: [altered, water, confined]
    hint: On race mornings the water ran brown where the horses are bathed, and smelled of ammonia.
    found: >
      The slab has been hosed, so you go down the drain, on your elbows, in four inches of water.
      The pipe is ringed with hair dye, one ring for each race. At the bend lies a three-pound
      horseshoe, dropped through the grate.
    failed: >
      You are well up the pipe when they start bathing the afternoon's runners. You come out faster
      than you went in.
    target: >
      Snagged on the grating is a halter plate reading QUICK ASSETS, and a sodden checklist. "Swap
      halters. Hose slab. Dent walls. Call doctor." You match the printing to {faction.man}.
    spare: >
      The city has flushed the line. Whatever was in it fetches up at a screen by the outfall, where
      an old man rakes it out and keeps things.
  - name: The police pound
    id: pound
    uses: LEGS
    traits: [police]
    hint: The condemned horse is locked up with the city's strays, and allowed no visitors.
    found: >
      You go over two fences to reach the killer, who is letting a sparrow walk on him. He leans his
      head on your chest. You pick up each hind foot in turn. He's barefoot, and the nail holes have
      long grown out.
    failed: >
      Forty impounded dogs announce you. The officer on duty walks you to the gate by a route that
      passes no horses.
    target: >
      The order to destroy is wired to his pen. It specifies that the hide and all four feet be
      burned. The poundmaster has never seen that before, and says {faction.man} dictated it.
    spare: >
      The horse has been moved to the rendering company's own corral. The night man has been putting
      him off, and sharing his lunch.
  - name: The groom's tack room
    id: tack-room
    uses: EYE
    traits: []
    hint: "{victim.last} could hardly write, but he kept marking a calendar that hangs among his bridles."
    found: >
      A cot, a liniment shelf, a calendar. On each day he has drawn a goat. Mostly she is lying down
      beside a horse. On three days she stands off by herself with her back turned, and those are
      the days that Deacon's Hat won.
    failed: >
      The other grooms are shooting dice on his cot, to keep it aired. They don't know you, and they
      have all forgotten his name.
    target: >
      Inside a rolled bandage are five hundred-dollar bills and a calling card, tied up ready to be
      given back. The card says, "For the goat." It belongs to {faction.man}.
    spare: >
      His trunk was sent to the hospital, where it's under his bed. The ward sister will look
      elsewhere during the temperatures.

records:
  - name: The hospital's X-ray plates
    id: x-rays
    keeper: city
    traits: [institutional]
    hint: An intern held a picture of the groom's skull to the light, and was moved to nights.
    found: >
      The fracture is a neat curve, seven inches across. A racehorse wears a shoe of five. The blow
      came downward, too. The intern has noted that the animal would have had to be standing on a
      ladder.
    failed: >
      They bring you a plate and let you study it for ten minutes. It turns out to be somebody's
      hip.
    target: >
      The chief surgeon's finding of "kick" is timed before the plates were dry. His secretary's pad
      shows one visitor that morning, {faction.man}, who left a box at the races.
    spare: >
      The plates have been borrowed for a lecture on head injuries. It is open to the public, with
      lantern slides.
  - name: The mutuel payoff sheets
    id: mutuels
    keeper: business
    traits: [institutional, financial]
    hint: Nobody in his senses would back Deacon's Hat, yet one cashier's window ran out of money.
    found: >
      In thirty losing starts, the most ever bet on Deacon's Hat was sixty dollars. Before each of
      his wins, two thousand came in during the last minute, all at one window. It was the same on
      the wire to five other cities.
    failed: >
      The money room has a steel door with a slot in it. You state your business, and the slot pays
      you no attention.
    target: >
      Big winners must sign for the tax. The three slips bear three names and one handwriting. The
      cashier, who got no tip, will swear it was {faction.man} each time.
    spare: >
      The track's sheets are with its auditors. The state takes four cents of each dollar, and keeps
      its own set at the fairgrounds.
  - name: The breeder's foal book
    id: foal-book
    keeper: private
    traits: [institutional]
    hint: "{victim.last} had got the feed man to write to the ranch where Deacon's Hat was born."
    found: >
      The two geldings are half brothers, foaled a week apart. The breeder has sketched them both.
      Quick Assets has one white hind foot and is marked "A comet." Deacon's Hat has none, and is
      marked "Very fond of people."
    failed: >
      The breeder's widow has the book on her lap. She tells you the pedigree of every horse in it
      except two.
    target: >
      Deacon's Hat and his double were sold on one day, to a buyer who never watched them run. He
      only stood them side by side. The receipt is made out to {faction.man}.
    spare: >
      A page has been razored out. The ranch's veterinarian kept a duplicate, and has retired to a
      chicken farm near town.
  - name: The public scale's tickets
    id: scale
    keeper: city
    traits: [institutional, financial]
    hint: Every van bound for the track is weighed, and the haulage is billed by the pound.
    found: >
      Deacon's Hat is a hearty eater and ships at 1,190 pounds. On three dates he went to the races
      at 1,050, and was back to his usual figure next morning. The weighmaster has put a small
      question mark by each.
    failed: >
      The weighmaster has a line of gravel trucks waiting. He tells you that you weigh more than you
      should and are blocking the platform.
    target: >
      The weighmaster reported that Deacon's Hat lost 140 pounds on winning days. The answer was a
      visit from {faction.man}, who had the scale condemned as faulty, and signed the tag.
    spare: >
      The scale house is shut. The van company staples its copies to the bills, and the bills have
      gone to a collection agency.

clues:
  hour:
    settled: A veterinarian across the lane, timing a mare's pulse, heard him cry out at exactly {hour}, and took it for a radio.
    official: The stewards put it at {official}, since that is when he generally carried in the water.

threads:
  torn-half:
    ask: Which barn pass did the goat get half of?
    answers_hook: true
    head:
      name: the pass that the goat bit
      tie: >
        The horse's pet goat went for whoever struck the groom, and came away with a pocket. This
        was in it. She carried both until morning, and wouldn't swallow.
      handed: "{self.last} was given a damp scrap by the milkman, who had traded a goat a carrot for it."
      at:
        tack-room: >
          The other grooms got something away from the goat that morning, and have dried it over his
          lamp.
        x-rays: >
          The goat rode in the ambulance. What the intern took out of her mouth is in the envelope
          with the plates.
        pound: >
          The officer who fetched the horse took something from the goat, too. It is wired to the
          pen with the halter.
    tail:
      name: the gateman's counterfoils
      seek: The stable gateman keeps the other half of every pass that he writes.
      at:
        mutuels:
          found: The gateman's counterfoils are in the money room, bundled with the losing tickets.
          pointer: >
            He turns in his stubs with all the track's other pasteboard, where the winning bets are
            added up.
        scale:
          found: The gateman doubles as weighmaster, and his counterfoils are holding down the day's tickets.
          pointer: Days, he has another job, telling trucks how heavy they are. He takes his stubs along.
        drain:
          found: A book of counterfoils has been stuffed down the grate, and has stuck above the waterline.
          pointer: >
            A stranger took his stubs that night, and dropped them down the grating where the horses
            are bathed.
    denial: Match what the goat bit to its counterfoil, and you won't read my name there.
    other_denials:
      - My name is nowhere against the pass that the goat bit.
      - Oh, that goat. My name isn't on the other half of what it chewed.
    admits: >
      {self.last} fits the halves together, tooth marks and all. "So I could draw that pass. I
      wasn't going to be the first person in California convicted by a goat."
    overturns: >
      The stewards found that nobody was there but the horse. The goat, who was there too,
      dissented, and kept pass {finding} as her reasons.
    planted: >
      {culprit.last} had drawn {framed.last}'s pass that day, meaning to drop it in the straw. The
      goat saved the trouble.
    props:
      firm: Fairlee Stable Gate
      ticket: Barn pass
      terms: Good one week. Do not feed the animals.
      found: Taken from the goat, {morning.short}, with some pocket
      holders: Written for
      proxy: May also draw
      outsider: A hay salesman
      custody: I hand a pass only to a party named here, and I know every face.

  money:
    ask: On what day was the first of the sitting-up money banked?
    answers_hook: true
    head:
      name: the betting agent's reckoning
      tie: >
        The barn dog raves at every suspect except those who were paid this money to sit up nights.
        The dog never barked at the attacker, who was therefore one of them.
      handed: >
        {self.last} bought a secondhand racing form, and found somebody's arithmetic folded into the
        sixth race.
      at:
        mutuels: A big winner left his figuring at the window. The cashier, who got no tip, kept it.
        drain: A leaf from a pocket account book is plastered to the roof of the pipe, in indelible pencil.
        tack-room: The groom saved any paper with a clean side. Behind one of his goats is somebody's arithmetic.
    tail:
      name: the page of horsemen's deposits
      seek: Everybody around the track banks with the horsemen's bookkeeper, who sends out a page on request.
      at:
        foal-book:
          found: >
            The breeder's widow is still owed for two geldings. She has got hold of a page of
            deposits, and keeps it in the book.
          pointer: The last page went to the ranch where the Deacon was born, and is tucked among the pedigrees.
        x-rays:
          found: >
            The hospital wanted to know who at the stable could pay. A page of deposits is clipped
            to the plates.
          pointer: The last page went to people who want paying for some pictures of a skull.
        scale:
          found: The van company was checking credit. A page of deposits is on the weighmaster's spike.
          pointer: A haulage firm asked for the page, and its driver left it where he stops to have his load weighed.
    denial: Go through my account; I never had a dollar for sitting up in that barn.
    other_denials:
      - I was never paid for sitting up in that barn.
      - Me, take money to sit up in that barn? Not one cent!
    admits: >
      {self.last} looks at the two deposits. "I sat on a bucket some nights, and watched a horse
      sleep. I brought the dog a chop. I didn't know I was making a witness of him."
    overturns: >
      The stewards blame the horse. But the barn dog let a friend in that night, one who had banked
      sitting-up money on a {finding} weeks before.
    props:
      heading: Sitting up with Q. A.
      received: Out of the second race
      fee: Less my end, and dog meat
      remark: For nights with the fast one. Make friends with the dog first, or he will rave.
      bank: Horsemen’s Thrift & Loan
      accounts: Fairlee Stable people, two weeks last month

  photograph:
    ask: When did the groom really cry out?
    head:
      name: the tout's night picture
      tie: >
        A tout was lying in the lane to snap secret workouts. The groom's cry made his finger jump.
        Whoever struck the blow was in the stall that instant.
      handed: >
        {self.last} bought a tout's envelope for a dollar, and got no winner, only a snapshot and a
        hard-luck story.
      at:
        stall: A tout has stuck a snapshot in the stall door, with a note of when he took it and a price.
        pound: Somebody who can't go to the police has tied a snapshot to the horse's forelock.
        mutuels: A tout tried to cash a snapshot here, as information. The cashier kept it and shut the window.
    tail:
      name: the foaling watchman's book
      seek: A man sat up in a shed with a mare, noting every change outside to keep awake.
      at:
        foal-book:
          found: The mare was the breeder's. Her watchman's notes have been pasted in, opposite the new colt.
          pointer: >
            The mare had a colt at dawn. His notes went back to the ranch, to be pasted in with the
            pedigrees.
        tack-room:
          found: The watchman has left his book on the cot, for the groom to look at when he's better.
          pointer: He has left his notes on a friend's cot, under the bridles, for when the friend wakes up.
        x-rays:
          found: >
            The watchman came to visit, and left his book to be read aloud. It has been filed with
            the plates.
          pointer: >
            He took his notes along on visiting day. A nurse put them in a big flat envelope, with
            pictures of a skull.
    denial: Put a true time on that tout's picture, and I'll tell you who had me in sight.
    other_denials:
      - I was in somebody's sight when the tout took that picture.
      - The tout's picture again? Whatever its true time, I had a witness.
    admits: >
      {self.last} studies the snapshot like a close finish. "All right, nobody saw me just then. The
      stewards had posted their result, and I didn't feel like claiming a foul."
    overturns: >
      The stewards chose the hour when he carried in the water, because it put him behind the horse.
      He cried out at {finding}, which is not the hour of the buckets.
    props:
      view: roadside
      sign: Feed
      things:
        sign: the feed store sign
        door: the feed store door
        truck: the hay truck
        lamp: the lane lamp
      caption: Across the lane from the Fairlee barn
      record: Sitting Up With Duchess
      place: Foaling shed, {night.date}
      occasions: That tout crawled out of the ditch with his camera only at these times.
      aside: Mare sighed. False alarm.

  toll-call:
    ask: Where did the attacker telephone for help, and then lose heart?
    head:
      name: the barn's torn toll record
      tie: >
        Just after the blow, somebody rang a private number from the barn, and asked how to tell if
        a man is dying. Only the attacker knew that anyone was hurt.
      handed: >
        {self.last} found part of a toll record in a feed tub, and has been meaning to ask somebody
        about it.
      at:
        stall: Under the fresh straw is some old straw, and in that a torn telephone record.
        drain: A torn telephone record has been sent down the pipe after the horseshoe, and hasn't got as far.
        x-rays: >
          The intern wondered why help took until five, and asked the telephone company. He got part
          of an answer.
    tail:
      name: the list of horse doctors
      seek: The stable has a list of doctors who don't keep records, and of who knows each.
      at:
        tack-room:
          found: >
            A list of telephone numbers is tacked behind the liniment. He couldn't read it, and
            liked the look.
          pointer: The list hangs among the saddles and bridles, over a cot.
        pound:
          found: >
            A list of telephone numbers came in with the horse, in case he should be taken ill
            before he is shot.
          pointer: The list is in a pouch on the Deacon's halter, and was locked up with him among the city's strays.
        foal-book:
          found: The breeder recommended every one of these men, and a copy of the list is inside the cover.
          pointer: The list is on the flyleaf of a volume full of sires and dams.
    denial: Whatever number his attacker rang from the barn, it's none that I was ever told.
    other_denials:
      - I was never told the number that was rung just after the blow.
      - How could I make the attacker's call from the barn? I never had the number!
    admits: >
      {self.last} figures the rate as if it were a price. "I know that number. Around horses,
      everybody knows somebody who'll come at night. I'd sooner you hadn't found out which was
      mine."
    overturns: >
      The stewards say that only the horse was there. But somebody knew at once, rang {finding}, and
      then left him there. Horses don't telephone.
    planted: >
      {culprit.last} picked the number that was known as {framed.last}'s, and so was frightened and
      careful in the same breath.
    props:
      company: Foothill Telephone Co.
      origin: Fairlee Stable, barn, {night.short}
      tag: Operator heard a whisper asking for a doctor. Torn since.
      others: >
        The foreman, on his cottage extension, made all these calls but one. At the hour of {deed}
        he was out.
      title: Doctors who will come quietly
      lines: [the dog hospital, the mule dealer’s, the dairy vet’s, the tonic works, the lion farm, the blacksmith’s]
      footing: None is in the book. Apart from the foreman, only those named beside a number have been told it.

  wrong-hour:
    ask: When did the hail fall, and the groom with it?
    answers_hook: true
    head:
      name: the note from the hayloft
      tie: >
        The groom was arguing with a person, who then struck him. That person was in the stall while
        the hail fell, and in nobody else's sight.
      handed: "{self.last} gave a tramp a quarter, and was given two papers and a meaning look."
      at:
        stall: Two papers have been let down through the hay chute, on a piece of baling wire.
        scale: >
          A tramp left town on a gravel truck. He asked the weighmaster to give these to anyone who
          looked honest.
        pound: Somebody has been over the fence before you, and left the horse an apple and two papers.
    tail:
      name: the track timer's clock sheet
      seek: The track's official timer tests every clock in the neighborhood, and lists their errors on a sheet.
      at:
        mutuels:
          found: Betting closes by the clock, so the timer's sheet is filed with each day's payoffs.
          pointer: His sheet goes to the department that must know to the second when the betting stops.
        scale:
          found: The timer's sheet is on the wall of the scale house, beside the certificate for the beam.
          pointer: The county wants the sheet posted where the vans pull up to be weighed.
        tack-room:
          found: >
            The timer's sheets are blank on the back, and the groom's friends are keeping score on
            the latest.
          pointer: He gives his sheets to the stable hands, who keep score on them among the injured man's bridles.
    denial: Find out when that hail really fell, and I was under somebody's eye for all of it.
    other_denials:
      - Somebody was watching me all through that hail, whenever it really fell.
      - Whenever it really hailed, I was never out of sight, I tell you!
    admits: >
      {self.last} allows for the clock, and doesn't care for the result. "I was out in it, then. So
      were the beans. I thought it might be kinder to everybody if it stayed a horse."
    overturns: >
      The stewards only guessed at the hour. He fell at {finding}, in the middle of an argument, and
      the Deacon has never argued with anyone.
    props:
      setup:
        form: note
        head: About the Groom
        text: >
          I was in the hayloft, where I shouldn't be. Nothing went on at {official}. I heard him
          arguing with somebody, then a clank, then him falling. Hail was on the roof the whole
          time.
        signed: Passing Through
      turn:
        form: receipt
        head: Pluvius Rain Service
        subhead: One fall of hail, {night.short}
        rows:
          From: "{from} p.m."
          Until: "{to} p.m."
        text: Nothing else fell. Regret that it missed the beans.
      slip: The rainmaker has pawned his watch. He billed by {clock}.
      firm: Official Timer’s Office

  changed-key:
    ask: Which flashlight went down the barn?
    answers_hook: true
    head:
      name: the light sleeper's letter
      tie: >
        The groom never carries a light. Whoever carried that one had it in one hand, and the
        horseshoe in the other.
      handed: >
        {self.last} was asked to take a neighbor's letter to the stewards, and was told at their
        door to take it away again.
      at:
        mutuels: >
          The stewards' wastebasket is emptied into the money room's. The cashier has rescued a
          letter, with a receipt.
        pound: A neighbor has sent the poundmaster a copy of her letter, and says she will be watching him.
        drain: Two papers, pinned together, have been posted down the grate.
    tail:
      name: the flashlight book
      seek: The barn's flashlights are signed for in a book, and so is every swap.
      at:
        stall:
          found: The flashlight book hangs outside the stall door, with one corner eaten.
          pointer: The book hangs on the door of the condemned horse's own box.
        tack-room:
          found: >
            The groom had charge of the flashlight book. Others did the writing, and he kept it
            under his pillow.
          pointer: The man who had charge of the book slept with it, among the saddles and bridles.
        x-rays:
          found: >
            The flashlight book was slid under his head for a pillow, and came in with him. It has
            been X-rayed.
          pointer: >
            The book was put under the groom's head in the ambulance, and was still there when they
            photographed his skull.
    denial: Work out which flashlight that was, and you'll see I couldn't have picked it up then.
    other_denials:
      - I had no way of getting that flashlight when he was struck.
      - And how would I have come by that flashlight when it happened? I couldn't!
    admits: >
      {self.last} follows the swaps across the page. "I could have picked it up. It's right there on
      the form. I was hoping that you couldn't read a past performance."
    overturns: >
      The stewards have him alone in the dark with a vicious animal. But somebody walked down that
      barn with {finding}, and ran back.
    planted: >
      {culprit.last} took the flashlight that was down to {framed.last}, and let it shine toward the
      neighbor's window.
    props:
      keys: [the nickel flashlight, the rubber flashlight, the copper flashlight, the taped flashlight, the khaki flashlight]
      setup:
        form: letter
        head: To the Stewards
        text: >
          Someone went down that dark barn with one of the stable's five flashlights. The beam was
          blue. It swung, the groom cried out, and it hurried away.
        signed: A Light Sleeper
      turn:
        form: ticket
        head: Victory Surplus Store
        subhead: Five flashlights, to Fairlee
        text: Two have blue blackout lenses, {one} and {other}. No returns.
      slip: She adds that it was steady. Of those two, only the {age} does not flicker.
      book: Barn Flashlights

  borrowed-coat:
    ask: Which tag was left in the reducing coat?
    head:
      name: the hot-walker's note
      tie: >
        Whoever ran from the stall in that coat had just struck him, and was carrying the key that
        lost this tag.
      handed: "{self.last} went to have a tire patched, and was asked to take some papers back to the stable."
      at:
        drain: The reducing coat is back on its hook by the hose, with some papers pushed up one sleeve.
        scale: >
          The hot-walker weighs himself here, after hours. He has left some papers on the beam, and
          quit the state.
        foal-book: The hot-walker has asked the breeder's widow for a job, and sent along his reasons for leaving.
    tail:
      name: the tack-box register
      seek: Everybody with business at the barn has the use of a tack box. A register shows their tags.
      at:
        stall:
          found: The tack-box register has been stuffed into a dent in the wall, to keep out the draft.
          pointer: The register was last seen stopping a hole in a wall, which the accused horse is supposed to have kicked.
        pound:
          found: The tack-box register came in with the horse's effects, and has been entered as a stray.
          pointer: An officer took the register along with the accused horse, to where the city keeps its strays.
        mutuels:
          found: Tack-box rent is stopped out of winnings, so the register lives in the money room.
          pointer: The register is kept by the cashiers who pay the winning bets.
    denial: Trace the tag from that rubber coat, and it's off no key I could have had just then.
    other_denials:
      - I couldn't have had the key to the tag in the rubber coat, not at the time.
      - That rubber coat again? I had no way of having the key to its tag at the time.
    admits: >
      {self.last} reads the tracing from both sides, like a doubtful pedigree. "I had the use of
      that box. I kept quiet, and I've sweated more since than that coat could have made me."
    overturns: >
      The stewards say that he was alone with the horse. But somebody ran from that stall in a
      rubber coat, and no horse ever tied a hood.
    planted: >
      {culprit.last} borrowed {framed.last}'s key, pulled off the tag, and hung the coat on the
      fence with that inside.
    props:
      setup:
        form: note
        head: What I Saw
        text: >
          The groom yelled, and somebody ran from that stall in the big rubber reducing coat, hood
          tied shut. Any size of person could be in that thing. I'd rinsed it at six, pocket inside
          out.
        signed: The hot-walker
      turn:
        form: receipt
        head: Vulcan Tire Repair
        subhead: "{morning.short}"
        text: Patched one rubber coat, found on fence. Last wearer left {thing} in the pocket.
      thing: a tin tack-box tag
      register_name: Fairlee Tack Boxes

  journey:
    ask: Which road brought the attacker to the barn?
    head:
      name: the letter from the parked car
      tie: >
        Whoever drove that car struck the groom, and had to be away long enough to come by an open
        road and go back.
      handed: "{self.last} was handed a scented letter by a girl in dark glasses, who ran."
      at:
        stall: A scented envelope has been left in the manger, with a lump of sugar.
        x-rays: >
          Flowers came for the groom, with a letter and a telegram in place of a card. The intern
          has kept them.
        foal-book: The breeder's granddaughter has hidden a letter here, which she hasn't the nerve to mail.
    tail:
      name: the van driver's road map
      seek: The man who vans the horses has timed every road to that stable, and made a map.
      at:
        scale:
          found: The van driver's map is pinned up in the scale house, for the use of all.
          pointer: He leaves the map where he stops to be weighed, with all four wheels on a platform.
        pound:
          found: The van driver left his map on the fence. He was blowing his nose at the time.
          pointer: He last had the map on a trip he didn't like, taking an old friend to stay with forty stray dogs.
        drain:
          found: The van was hosed out here, and the driver's map has gone as far as the grating.
          pointer: >
            The map was on the floor of his van until he hosed it out, on the slab where the horses
            are bathed.
    denial: By any road that was open, I wasn't away long enough to reach that barn and return.
    other_denials:
      - I hadn't time to reach the barn and get back by any open road.
      - To the barn and back, by an open road? I wasn't gone long enough!
    admits: >
      {self.last} adds up the minutes like fractions in a workout. "It could be done, if you didn't
      spare the car. I was gone that long. Everybody shades a time a little."
    overturns: >
      The only visitor that the stewards allow for had four legs. This one had four wheels, and went
      around the bees.
    props:
      setup:
        form: letter
        head: To the Stewards
        text: >
          My young man and I were parked in the lane. A car came off the ring road. Somebody entered
          the barn, the groom shouted, and the car raced back. We ducked, thinking it was Father.
        signed: Name Withheld
      turn:
        form: telegram
        head: Highway Patrol
        subhead: "{night.date}"
        text: Truck has dropped beehives. Have closed {one} and {other} dusk to sunup. Send baking soda.
      slip: The swarm settled on bridge {bridge}, and nobody crossed it all night.
      title: Van Times to Fairlee

false_threads:
  print:
    head:
      name: the picture of a boot heel
      tie: >
        Night after night, one of them stood in the dark behind the Deacon's stall, for an hour at a
        time. From there you could learn just when the groom is alone.
      handed: "{self.last} has a picture that the feed man took for the groom, who wanted to know who was visiting."
      at:
        tack-room: >
          Behind the calendar is a picture of a heel mark. He has drawn a question mark, and a goat
          looking at it.
        foal-book: The groom's letter to the ranch is here. He enclosed a picture, in case they knew the boot.
        stall: A picture of a heel mark is tacked low on the back wall, just above the place where it was taken.
    tail:
      name: the bootmaker's cards
      seek: The stable keeps mucking boots for its people, and the bootmaker draws each heel on a card.
      at:
        drain:
          found: The boots are hosed off here, and the bootmaker's cards hang by the faucet in an oilcloth bag.
          pointer: He hangs his cards by the faucet, where boots and horses get the same hose.
        mutuels:
          found: The bootmaker left his cards as security for two dollars. The horse lost.
          pointer: He ran short before the eighth race, and left his cards with a cashier at the betting window.
        scale:
          found: The bootmaker's cards are under one corner of the scale, which has never been so accurate.
          pointer: He lent his cards to a man who needed to level the platform where trucks are weighed.
    denial: Whatever boots stood behind that stall, nights, they aren't any that I can get at.
    explained: >
      {self.last} looks sheepish. "I go and talk to the Deacon. He puts his head over, and you can
      tell him anything, and he only breathes on you. I had something that I couldn't tell a
      person."
    props:
      mark: heel
      found: In the mud behind the stall, that same week
      firm: Paddock Boot Shop
      account: Fairlee mucking boots
      things: [the hip boots, the red boots, the Army boots, the patched boots, the short boots, the yellow boots]
      custody: Each pair is padlocked in a trunk, because of the goat. Only those named have a key.
      idle: Here for new soles

  typewriter:
    head:
      name: the note he couldn't read
      tie: >
        One of them warned the groom to keep quiet about something he had seen. He can hardly read,
        and went on talking. Days later he was silenced.
      handed: >
        {self.last} was asked by the groom to read him a note, and they were interrupted.
      at:
        x-rays: Something showed on the first plate, and proved to be a note, folded into his hatband.
        pound: A typed note has been used to pad the Deacon's halter, where it rubs.
        tack-room: He has wrapped a bar of saddle soap in a typed note.
    tail:
      name: the track's typewriter specimens
      seek: The track keeps a card with a specimen from each of its typewriters, against forged entries.
      at:
        mutuels:
          found: The money room has a card of the track's typewriters, for checking doubtful claims.
          pointer: The card is kept by the people who pay the winners, and trust none of them.
        foal-book:
          found: >
            The breeder's widow once doubted a pedigree, and still has the card of specimens that
            she sent for.
          pointer: The card was lent to a ranch, to settle a question about a colt's pedigree.
    denial: That note to the groom came off no typewriter that I can unlock.
    explained: >
      {self.last} groans. "He was walking a horse, and came around a corner, and there I was. He
      only touched his hat. And he never even read it? It's nothing to do with racing."
    props:
      letterhead: Horsemen's Club
      note: >
        You and that goat saw something on Sunday that does no harm to anybody. Be a good old man
        and do not bring it up at the barn.
      tag: Pushed under his door, days before
      firm: Post Time Typewriters
      premises: The racetrack
      machines: [the entry office, the press box, the clubhouse, the paddock booth, the horsemen’s lounge]

solution: >
  No horse kicked anybody. At {hour}, {culprit.name} struck {victim.name} with the lucky shoe from
  above the stall. Then {culprit.first} wired {subject.formal}, who had been running a fast gelding
  under a slow one's name. {subject.last} had the walls dented, and sentenced the evidence to death.

epilogue:
  right: >
    {culprit.first} is booked the day the stay runs out. A week later {victim.last} opens his eyes
    and asks who's been doing the feet. He gets the Deacon from the pound for a dollar and races him
    once more, as himself, with the goat at the rail. He runs last by thirty lengths. You have two
    dollars on him.
  wrong: >
    The charge doesn't hold, so the stewards' finding does. The truck comes for Deacon's Hat on a
    Tuesday, and he walks up the ramp by himself. {culprit.name} is at the races that afternoon.
    {victim.last} wakes at last, remembering nothing, and is told what his horse did. He says he
    must have startled him.
