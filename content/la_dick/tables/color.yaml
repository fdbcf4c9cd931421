# Lines for a player who has gone past what is written. None of them is evidence, so a kit may
# print any of them on an open page.
sources:
  homicide:
    - the undertaker's hairdresser
    - a newsboy with the corner opposite
    - the locksmith called next morning
    - an alternate on the coroner's jury
    - the victim's insurance agent
    - a press photographer, first inside
    - the painter hired to redo the room
    - a stranger who came to the funeral
    - the pawnbroker down the block
    - a milkman who is up at four
  disappearance:
    - the mail carrier on the route
    - a tailor holding an unclaimed suit
    - a redcap at Union Station
    - the finance company's skip tracer
    - a used-car dealer who paid cash
    - the secretary of a lonely hearts club
    - a mission cook who knows faces
    - the paymaster with a check left over
    - an old teacher who still gets cards
    - a border bus driver
  vice:
    - a bail bondsman's night clerk
    - the man who repairs the slot machines
    - a jockey who has lost his license
    - a telephone installer
    - the printer of the scratch sheet
    - an intern at the receiving hospital
    - a nightclub camera girl
    - a loan shark's bookkeeper
    - the piano player, who faces the room
    - a reformed gambler who preaches
  corruption:
    - an elevator operator at City Hall
    - the candidate who lost
    - a retiree who attends every hearing
    - the caddie for a Thursday foursome
    - a bank's safe-deposit attendant
    - a lobbyist who has not been paid
    - the grand jury's doorkeeper
    - an escrow officer with insomnia
    - a homeowner who would not sell
    - the caterer who got the contract
  territorial-incident:
    - a crossing watchman
    - the owner of a police radio shop
    - a night man at the impound yard
    - a bus driver whose run crosses the line
    - the justice of the peace
    - a tamale vendor with two licenses
    - a fire captain who answered anyway
    - the bartender where the deputies drink
    - a flood control patrolman
    - a billboard painter, three floors up
  cold-case:
    - the bailiff from the first trial
    - a sexton who notices visitors
    - a writer for the true-crime pulps
    - the old block's air raid warden
    - a parole officer near his pension
    - a wrecker who keeps what he finds
    - the nurse at an old soldiers' home
    - a city directory canvasser
    - the defense lawyer's widow
    - an auctioneer of unclaimed trunks

suspicion:
  - You lean on the horn while reaching for the thermos.
  - Their dog has come to know you, and crosses the street to say so.
  - A traffic cop tickets you, loudly, by name.
  - They step off the streetcar as the doors close, and watch you ride by.
  - A waiter brings you a coffee, with their compliments.
  - They go four times around one block. So, you realize, have you.

field_notes:
  - What it cost you, to the nickel
  - Who thanked you, and for the wrong thing
  - The song on every radio that week
  - A door that you wish you had tried
  - What you ate, and where, on the worst night
  - Who had the most to lose and told you anyway
  - The object that you forgot to give back
  - How the newspapers spelled your name
  - A promise that you made to get into a room
  - What the victim would have thought of you
  - The street that you now drive around
  - Who has the subject's parking place
  - A telephone number that you still know by heart
  - The first thing that you were sure of, and wrong about
  - What happened to your hat
  - Who was kind for no reason
  - The question that you would ask now
  - What was in the mail when you got home
  - Somebody who got away with something small
  - Whether you slept

results:
  WALK:
    natural-6:
      - Behind the radiator is just what you hoped for, wrapped in a road map.
      - The wallpaper is newer on one side. You peel it, and read.
      - You drop your pencil, and from the floor the whole thing is plain.
      - The incinerator went out early. Half of everything is left.
      - One stair sounds hollow. Somebody has been using it for a safe.
      - The caretaker takes you for the owner, and shows you the other room.
    success:
      - You pace it off twice. It is four feet longer than they swore.
      - The ashtray holds two brands, and one has been chewed.
      - There are four dents in the carpet where something heavy stood.
      - The window is painted shut. So nobody left that way.
      - The icebox has fresh cream in it. Somebody still comes here.
      - The mud on the mat is red. There is none like it for miles.
    failure:
      - The fumigators have a tent over it until Monday.
      - Your flashlight turns brown and dies.
      - You find eleven cents and a hairpin, and ruin your trousers.
      - A real estate agent is showing a couple through, and includes you.
      - It has rained, for the first time since April.
      - You search the wrong side of a duplex, thoroughly.
    natural-1:
      - The door locks behind you. The fire department is very nice about it.
      - You go through a skylight up to the hip.
      - The burglar bell is the kind that cannot be shut off.
      - Your card case falls out somewhere in there, with forty cards in it.
      - The cement was wet. It has you now, heel and toe.
      - You back out of a closet into a man with a badge and a sandwich.
  LEAN:
    natural-6:
      - '"I wondered when somebody would ask." The kettle is already on.'
      - You turn out to have shipped home on the same boat.
      - You get the story, a slice of pie and the hours to call.
      - '"I kept a diary that month. Do you want to borrow it?"'
      - It all comes out, and then, "Who else do you need? I know everybody."
      - You fix a dripping tap while you listen, and have a friend for life.
    success:
      - You let the quiet run until it has to be filled.
      - You get the day wrong on purpose, and are corrected.
      - A five-dollar bill lies on the table a while, and then it doesn't.
      - '"I never said this," and it is said twice, so you can spell it.'
      - It comes as you are putting on your hat, as it often does.
      - You praise the other side's story. That is too much to bear.
    failure:
      - You hear a good deal about a gall bladder.
      - The chain stays on, and the radio goes up.
      - '"I was at the pictures." Which one? "The one with the horse."'
      - A relative comes in and sits down to listen.
      - You offer money too soon, and too little.
      - Every answer is "I suppose," including the name.
    natural-1:
      - You are asked to wait. Through the wall, you hear a dial turning.
      - You make a joke about a man who turns out to be family.
      - A window goes up, and the whole street learns your business.
      - The other guest, in the kitchen, has been taking it down.
      - '"They said you would come. They said to get your license number."'
      - You show the photograph, and it is snatched and carried off at a run.
  PULL:
    natural-6:
      - Two folders have stuck together, and the second is the better one.
      - Somebody has argued with the entry in the margin, and signed it.
      - The blotter was filed with the page. You borrow a mirror.
      - The cross-index was made by a fanatic. You could kiss him.
      - The envelope was kept too, with the postmark and a return address.
      - A new clerk brings the whole drawer, to save a trip.
    success:
      - It is under the maiden name.
      - You add the column yourself, and get a different answer.
      - The form was printed a year after the date typed on it.
      - Three hours, two paper cuts, one line worth having.
      - The same initials turn up on every Friday.
      - There are two staple holes, and only one staple.
    failure:
      - That year is at the bindery.
      - You need a blue slip, from a window that closed at noon.
      - There are nine pages of people by that name.
      - The basement flooded in '38, and everything since has smelled of it.
      - It is all in a shorthand that died with its owner.
      - The fee is two dollars, by mail, and allow six weeks.
    natural-1:
      - The supervisor comes out to see who wants that one.
      - You cough to cover the sound of tearing, a moment late.
      - A red card drops out of the folder. It says whom to notify.
      - The man beside you at the counter is the man in the file.
      - You upset the ink over the index from H to M.
      - You claim to be from the auditor's office. So is the person behind you.
