# The notebook joins a faction, a protection and a posture note, in that order, before the subject
# is named. A room and a voice share the Sit-Down's envelope.
protections:
  exposed:
    note:
      - Whoever it is spent every favor on {deed}, and has none left.
      - The person behind it has few friends, and fewer since {deed}.
      - One good file on {deed} would do it. Nobody will rush to help.
    voices:
      - >
        "I've had three calls in to my lawyer," {subject.formal} says. "He's usually so prompt. What
        is it you think you know about {deed}?"
      - >
        "I never wished {victim.last} any harm," {subject.formal} says, before you have asked. "Will
        you write that down? I don't see you writing."
      - >
        {subject.formal} tries a smile. "I asked some friends to stand by me today. They all have
        colds. Is all of that about {deed}?"
      - >
        "I have eleven hundred dollars and a Buick," {subject.formal} says. "I mention it only as
        background. Now, about {victim.last}."
      - >
        {subject.formal} needs two matches for one cigarette. "I hardly know {scene}. I've driven
        past. Who says I did more than drive past?"
      - >
        "A month ago you couldn't have got an appointment," {subject.formal} says. "Now you're the
        only one who's asked. Go ahead. Tell me about {deed}."
      - >
        "I haven't been sleeping," {subject.formal} says. "It's the coffee. It has nothing to do
        with {victim.last}. How thick is that folder?"
      - >
        {subject.formal} has written out some remarks, and reads the first. "I welcome this inquiry
        into {deed}." The paper rattles.
  shielded:
    note:
      - Whoever it is has a good lawyer, already briefed on {deed}.
      - The person behind it has friends who can keep {deed} postponed for years.
      - Somebody is owed favors, and {deed} has used up only half.
    voices:
      - >
        "Counsel advises me not to discuss {deed}," {subject.formal} says. "He's forty dollars an
        hour, so I like to get some use from him. You talk."
      - >
        {subject.formal} consults a very thin watch. "I'm dining with a judge. You may have until
        then for {victim.last}."
      - >
        "Say you're right about {deed}," {subject.formal} says. "I get a continuance, then another.
        How old are your witnesses? How old are you?"
      - >
        "I've had you looked up," {subject.formal} says. "It didn't take long. What is {victim.last}
        to you, at twenty-five a day?"
      - >
        {subject.formal} uncaps a pen. "I'll just note whatever you say about {scene}. My attorneys
        like to have the exact words, for the suit."
      - >
        "People have brought me folders before," {subject.formal} says. "Two of them work for me
        now. Is this the one about {deed}?"
      - >
        "I was sorry about {victim.last}," {subject.formal} says. "I said so at the time, in a
        statement. Would you care for a copy?"
      - >
        {subject.formal} smiles. "Friends tell me I needn't see you at all. But I'm curious how far
        a person gets with {deed}, on foot."
  protected:
    note:
      - Whoever it is has guards, and they have read up on {deed}.
      - The person behind it is valuable, and {faction} posts men accordingly.
      - Nobody gets near the one who buried {deed} without being searched twice.
    voices:
      - >
        "The gentleman behind you is only here to hold your coat," {subject.formal} says. "He'll
        hold it whether you're in it or not. Now. {victim.last}."
      - >
        {subject.formal} is reading a typed sheet. "You had pie on Tuesday, then went to {scene}.
        You left a dime. What can you possibly add?"
      - >
        "Your license comes up in the spring," {subject.formal} says. "I know because it was sent to
        me. Do go on about {deed}."
      - >
        "Four people had to approve this conversation," {subject.formal} says. "One wanted it held
        in the desert. So be brief about {victim.last}."
      - >
        {subject.formal} doesn't look up. "They took your gun, I hope, and left you the folder?
        Good. Nobody was ever hurt by {deed} being typed."
      - >
        "I'm looked after," {subject.formal} says. "It's tiresome, really. I can't even be annoyed
        with someone without something happening. You were saying, about {scene}?"
      - >
        "{faction} has put a good deal of money into me," {subject.formal} says. "Who has put any
        into {victim.last}? Apart from your carfare."
      - >
        {subject.formal} nods, and a large man moves you six inches back. "That's the usual
        distance. You may begin with {deed}."
  unreachable:
    note:
      - Whoever buried {deed} can't be removed without bringing the roof down.
      - The person behind it hardly answers to {faction}. It's the other way around.
      - Anyone you could complain to about {deed} owes this person a job.
    voices:
      - >
        "{victim.last}," {subject.formal} says, trying the sound of it. "You'll have to remind me.
        So much is done for me that I never hear about."
      - >
        "Whom will you take it to?" {subject.formal} asks, with real interest. "I chose most of
        them. I could suggest one who'd enjoy hearing about {deed}."
      - >
        {subject.formal} is patient with you. "Nine thousand people are paid on Friday because I am
        where I am. Now put {victim.last} on the scale."
      - >
        "Nothing has been done in {district} for ten years without my being asked," {subject.formal}
        says. "And you've come about one evening."
      - >
        "You mustn't think I'm angry," {subject.formal} says. "I like to meet one of you every few
        years. Tell me about {deed} as if I mattered."
      - >
        "I'm keeping the governor waiting," {subject.formal} says. "It does him good. And you have
        come such a long way about {victim.last}."
      - >
        "It's all true, I expect," {subject.formal} says, leaving the folder shut. "A great many
        things are true. What did you imagine would happen about {deed}?"
      - >
        "If I go, {faction} goes, and then the bonds," {subject.formal} says gently. "Do you own any
        bonds? No. Well, tell me about {scene}."

factions:
  lapd:
    name: the police department
    man: a plainclothesman from headquarters
    subjects:
      - {sex: man, age: 54, role: a captain of the vice squad, title: Captain}
      - {sex: man, age: 59, role: a deputy chief of police, title: Chief}
      - {sex: man, age: 46, role: a lieutenant in police intelligence, title: Lieutenant}
      - {sex: man, age: 51, role: an inspector of detectives, title: Inspector}
      - {sex: woman, age: 52, role: the head of the police records bureau, title: Sergeant}
      - {sex: woman, age: 57, role: the police chief's confidential secretary}
    note:
      - The file on {deed} was shut from inside the police department, by somebody with rank.
      - >
        Patrolmen who answer questions about {victim.last} get transferred. This goes back to police
        headquarters.
      - Whoever is behind it draws police pay, and can have {scene} watched for nothing.
    rooms:
      - >
        {subject.formal} sees you in the show-up room at headquarters. The only chair left is on the
        stage, under the height marks.
      - >
        It's the police pistol range in Elysian Park. {subject.formal} has a table on the terrace,
        and the firing stops whenever {subject.he} lifts a finger.
      - >
        You are put in an interview room with a bolted table. After forty minutes {subject.formal}
        comes in, carrying one cup of coffee.
      - >
        {subject.formal} is in the back of a parked squad car on {street}, with the radio muttering.
        Your door has no handle inside.
      - >
        A retirement dinner is breaking up at the police academy. {subject.formal} stays at the head
        table, among the ashtrays and the melted ice cream.
      - >
        {subject.formal} meets you in the police garage, between two wrecks. A mechanic finds
        something to do at the far end.
      - >
        The office has a flag, a safe and a map of {district} with no pins in it. {subject.formal}
        shuts the transom.
      - >
        {subject.formal} is eating at a chop house where no one from the department has ever seen a
        check. The next three booths have been emptied.
    offer:
      - >
        A police lieutenant gets into your car at a red light. The department will pass you
        something from its files every day. In return, when you write up {deed}, no officer was ever
        careless. He gets out at the next light.
      - >
        Two patrolmen bring back your spare tire, which you hadn't missed. The police department
        would like to help: a tip each morning. It asks only that your report on {victim.last} go to
        the chief, and never to a grand jury.
      - >
        A police inspector buys you pie. He can have a tip on your desk daily, straight off the
        teletype. All the department wants is the credit for clearing up {deed}, and the first
        report left out of it.
  bureau:
    name: the Bureau
    man: an agent of the Bureau
    subjects:
      - {sex: man, age: 49, role: the Bureau's special agent in charge, title: Agent}
      - {sex: man, age: 55, role: a Bureau inspector from Washington, title: Inspector}
      - {sex: man, age: 41, role: the Bureau's paymaster of informants, title: Agent}
      - {sex: man, age: 58, role: the Bureau's liaison with the Army, title: Colonel}
      - {sex: woman, age: 53, role: the keeper of the Bureau's private index}
      - {sex: woman, age: 45, role: a government attorney attached to the Bureau}
    note:
      - >
        Two polite men with federal credentials collected the notes on {deed}. The Bureau gave no
        receipt.
      - >
        Your questions about {victim.last} are being forwarded to Washington. Somebody at the Bureau
        is behind this.
      - The Bureau says it has no interest in {deed}. It telephoned to tell you so.
    rooms:
      - >
        The room in the Federal Building has no number. {subject.formal} squares a blotter. Inside
        the desk, something starts to turn.
      - >
        {subject.formal} has taken a hotel room under the name of a seed company. The bed is covered
        with index cards, in rows.
      - >
        You find {subject.formal} on a bench at Union Station. The sailor, the nun and the man with
        the mop all have the same shoes.
      - >
        It's a furnished bungalow where nobody lives. {subject.formal} sits under a picture of a
        lake, and asks you to face the lamp.
      - >
        {subject.formal} receives you in the file room, between green cabinets. One drawer has been
        left open at your own initial.
      - >
        The post office has a gallery for watching the sorters through slits. {subject.formal} waits
        up there, with two stools and {victim.last}'s mail.
      - >
        {subject.formal} has a cafeteria table against the wall, and a glass of buttermilk. A young
        man beside {subject.him} takes down your good afternoon.
      - >
        A government sedan takes you twice around the reservoir and stops. {subject.formal} is at
        the railing. The driver stays where he can read lips.
    offer:
      - >
        A young man from the Bureau wipes his feet before coming in. Washington can spare you one
        item a day from its files. In return, your account of {deed} will mention no federal
        informant, and he will read it first.
      - >
        The Bureau telephones, on a line you had disconnected. It offers a tip every morning. When
        you close the matter of {victim.last}, it wants the names of all who talked to you, and what
        they read.
      - >
        Two agents of the Bureau share your bench. One offers a daily look at their wiretap logs.
        The other explains that {deed} must turn out to be a purely local matter, of which the
        government knew nothing.
  studios:
    name: the studio
    man: a fixer from the studio
    subjects:
      - {sex: man, age: 56, role: a studio's general manager}
      - {sex: man, age: 48, role: a studio's director of publicity}
      - {sex: man, age: 53, role: the chief of a studio's private police, title: Chief}
      - {sex: man, age: 61, role: a studio's house physician, title: Dr.}
      - {sex: woman, age: 50, role: the head of a studio's contract department}
      - {sex: woman, age: 62, role: a silent star who owns a third of a studio}
    note:
      - A studio car was sent around after {deed}. Whoever is behind it has a parking space there.
      - >
        People who know about {deed} keep getting work as extras. Somebody at a studio is casting
        them.
      - >
        The calls that quieted {deed} went through a picture studio's switchboard, from an upstairs
        extension.
    rooms:
      - >
        {subject.formal} is alone in Projection Room B, watching a kiss for the ninth time.
        {subject.he} has the sound turned off for you.
      - >
        Stage 12 is dressed as a courtroom. {subject.formal} has taken the judge's chair, because
        it's the only one that isn't balsa.
      - >
        The office is white, and forty feet long. The floor rises slightly toward {subject.formal}'s
        desk, so that you arrive short of breath.
      - >
        {subject.formal} is beside a swimming pool that has never been swum in. A telephone has been
        carried out on a long cord.
      - >
        You meet on the back lot, on a New York stoop with nothing behind it. {subject.formal}
        brushes gypsum snow off the step.
      - >
        The commissary is closed, but not to {subject.formal}. {subject.he} is eating a salad that
        is named after {subject.him}.
      - >
        {subject.formal} waits in the property warehouse, under two hundred chandeliers.
        {subject.he} has picked out a throne, and for you a milking stool.
      - >
        It's a sneak preview in Glendale. {subject.formal} sits in the manager's office, reading the
        audience's cards and tearing up the bad ones.
    offer:
      - >
        A basket of fruit arrives, with a studio vice-president behind it. His people hear
        everything, and you can have a piece of it daily. He asks only that no player under contract
        appear in your account of {deed}.
      - >
        A studio sends a car, and a story editor in it. She offers a tip a day from the publicity
        files. In return the studio gets to approve how {victim.last}'s story ends, and no picture
        people are in it.
      - >
        The head of a studio's police shows you around the lot. He'll telephone every morning with
        something useful. He has a two-million-dollar musical opening, and wants {deed} cleared up
        without one headline.
  mob:
    name: the syndicate
    man: a collector for the syndicate
    subjects:
      - {sex: man, age: 52, role: the syndicate's boss of the race wire}
      - {sex: man, age: 47, role: a nightclub owner who fronts for Chicago}
      - {sex: man, age: 58, role: a labor racketeer}
      - {sex: man, age: 63, role: the syndicate's banker}
      - {sex: woman, age: 55, role: a gambler's widow who kept the business, title: Mrs.}
      - {sex: woman, age: 44, role: the syndicate's bail bond broker}
    note:
      - >
        The bookmakers in {district} won't discuss {deed} at any odds. Somebody in the syndicate has
        spoken.
      - The silence around {scene} was bought with small, soft bills. That's syndicate money.
      - >
        Everyone who might talk about {victim.last} has had flowers from the syndicate, with no
        card.
    rooms:
      - >
        The nightclub is shut, with the chairs up on the tables. Two have been taken down.
        {subject.formal} is in one, checking the linen bill.
      - >
        You go in through a florist's icebox. Behind it are twelve telephones, all off the hook, and
        {subject.formal} peeling an orange.
      - >
        {subject.formal} has a box at Santa Anita, on a day with no racing. A man is raking the
        track, and watching you.
      - >
        A water taxi takes you out to a yacht. {subject.formal} is under an awning, in a blanket.
        The taxi doesn't wait.
      - >
        {subject.formal} is in a restaurant kitchen, tasting the soup. The cooks file out into the
        alley, and one takes the knives.
      - >
        The house has a lawn, a birdbath and steel shutters. {subject.formal} sits well away from
        the window, with a small dog.
      - >
        It's the counting room over a dog-food cannery. {subject.formal} finishes a stack of fives,
        and snaps the band, before noticing you.
      - >
        {subject.formal} has a ringside seat at an empty arena. Overhead a heavyweight is skipping
        rope, slowly, with his eyes on your folder.
    offer:
      - >
        A man in a lovely overcoat pays for your shoeshine. The syndicate has ears in every bar, and
        you can have what they hear, daily. When you close the file on {deed}, you never noticed a
        bookmaker anywhere in {district}.
      - >
        There's a racing form on your desk, with a man behind it. The syndicate will send you one
        sure thing a day about {victim.last}. It wants your file finished with no figures in it that
        the tax people could add.
      - >
        A florist delivers a horseshoe of carnations, and stays. The syndicate offers a tip every
        morning, he says. All it asks is a day's notice before you report on {deed}, so that certain
        friends can travel.
  city-hall:
    name: City Hall
    man: a man from the commissioner's office
    subjects:
      - {sex: man, age: 45, role: a deputy district attorney}
      - {sex: man, age: 60, role: a city councilman, title: Councilman}
      - {sex: man, age: 64, role: a judge of the municipal court, title: Judge}
      - {sex: man, age: 55, role: a commissioner of public works, title: Commissioner}
      - {sex: woman, age: 58, role: a member of the planning commission, title: Commissioner}
      - {sex: woman, age: 49, role: the mayor's campaign treasurer, title: Mrs.}
    note:
      - >
        Three city departments lost interest in {deed} on the same afternoon. Only City Hall is that
        efficient.
      - >
        People who ask about {victim.last} get a visit from the building inspector. Somebody at City
        Hall sends him.
      - The word to drop {deed} came down from the City Hall tower, by the private elevator.
    rooms:
      - >
        {subject.formal} has an office high in the City Hall tower. From the visitor's chair you can
        see {district}, about the size of a stamp.
      - >
        The council chamber is empty. {subject.formal} sits up on the dais, and leaves you the rail
        where the public gets three minutes.
      - >
        {subject.formal} is at a groundbreaking, after the band has gone. {subject.he} leans the
        silver shovel against a folding chair.
      - >
        You are shown into a room filled by a model of the city in 1970. {subject.formal} stands
        across it. {street} isn't there.
      - >
        Campaign headquarters is a vacant shoe store. {subject.formal} sits in the back, on a bale
        of somebody's promises, signing checks.
      - >
        {subject.formal} gives you lunch at a club with no sign. Your menu has no prices, and the
        waiter has been told you won't want dessert.
      - >
        It's a borrowed jury room in the Hall of Justice. {subject.formal} has the foreman's chair.
        Somebody has left eleven ballots in the ashtray.
      - >
        {subject.formal} is in a city limousine, going through the car wash at the municipal garage.
        It will go through as often as necessary.
    offer:
      - >
        A councilman's secretary tears up your parking tickets, one by one. City Hall can open a
        different drawer for you every day. It would like {deed} explained without the name of
        anybody who has to run for office.
      - >
        A man from City Hall admires your office and mentions the fire code. He can send over a tip
        each morning. There is a bond issue coming, and your report on {victim.last} must find no
        fault with any city department.
      - >
        The mayor's field deputy catches you on the steps. City Hall will feed you something daily,
        he says, and be glad to. Just bring what you learn about {deed} to him, and let him choose
        the prosecutor.
  press:
    name: the press
    man: a legman for the publisher
    subjects:
      - {sex: man, age: 66, role: the publisher of a morning paper}
      - {sex: man, age: 51, role: a managing editor}
      - {sex: man, age: 43, role: the owner of a scandal weekly}
      - {sex: man, age: 48, role: a columnist with a radio hour}
      - {sex: woman, age: 57, role: a gossip columnist in ninety papers}
      - {sex: woman, age: 63, role: the owner of a newspaper chain, title: Mrs.}
    note:
      - >
        The true story of {deed} was set in type once, then melted. Somebody in the press ordered
        that.
      - >
        Anyone who speaks up for {victim.last} turns up in a column. Whoever is behind it owns some
        ink.
      - >
        One newspaper had the official account of {deed} before the officials did. Start upstairs
        there.
    rooms:
      - >
        {subject.formal} has a glass office over the pressroom. When the run starts, the water
        shivers in the carafe, and you both lean closer.
      - >
        You find {subject.formal} in the clipping library, with two envelopes out. The thin one is
        {victim.last}'s. The other has your name on it.
      - >
        {subject.formal} holds the first booth at a restaurant, with a telephone plugged in beside
        the rolls. People who were coming over change their minds.
      - >
        It's a radio studio, between broadcasts. {subject.formal} sits behind the microphone. You
        can't tell whether the red bulb is off or burned out.
      - >
        {subject.formal} is in the composing room, reading tomorrow's front page backward, in lead.
        There is a hole in it about your size.
      - >
        The library came from a monastery, in numbered crates. {subject.formal} sits at the far end,
        with every paper in town and a red crayon.
      - >
        {subject.formal} sees you on the roof of the newspaper building, under the big electric
        letters. You both turn red, then white, then red.
      - >
        {subject.formal} is dictating when you come in, and finishes off a senator before sending
        the stenographer out. She leaves her pad.
    offer:
      - >
        A publisher's assistant finds you at the lunch counter. The press knows plenty it can't
        print, and you can have some every day. In exchange his paper gets {deed} first, and decides
        which names are news.
      - >
        A columnist sends over a drink, then follows it. She offers a tip a day from the best files
        in the press. When you finish with {victim.last}, you will say the newspapers had it right
        all along.
      - >
        A city editor calls, chewing. He'll lend you his legmen, one tip daily. The press wants
        something back: the whole file on {deed}, before any court sees it, and nothing in there
        about advertisers.

postures:
  buried:
    note:
      - Get close, and the papers on {deed} will start going into storage.
      - When pressed, such people misfile things. {victim.last} could end up under Z.
      - At the first alarm, every record of {deed} goes down a floor.
    fires:
      - >
        A hand truck has been through the offices ahead of you. Anything touching {deed} is now in
        transfer cases, in a basement, numbered on a system that one man understands. He is on
        vacation.
      - >
        There is a new form for seeing papers about {victim.last}. It needs two signatures and a
        reason. The ink on it is still tacky, and the clerk has only been given one copy.
      - >
        Overnight, somebody has reindexed everything to do with {scene}. Nothing has been destroyed,
        the clerk says proudly. It is all there somewhere, among four hundred thousand other things.
      - >
        You telephone ahead about a file on {deed}, and hear a hand go over the mouthpiece. Then you
        hear casters. When the voice comes back, it says those are kept at the annex now.
  lawyered:
    note:
      - Get close to {deed}, and you'll be hearing from attorneys.
      - The first answer to any question about {victim.last} will be a writ.
      - A law firm has already opened a folder on {deed}, and on you.
    fires:
      - >
        A boy on a bicycle serves you with nine pages. They ask a court to examine your fitness to
        inquire into {deed}. It's nonsense, and answering it will mean a day on a corridor bench.
      - >
        A lawyer with a beautiful briefcase is waiting on your stairs. He represents a party who has
        no connection with {scene}, and has petitioned to make you stop suggesting one.
      - >
        The letter has five names at the top and one sentence underneath. You are to show cause why
        you should go on troubling people about {victim.last}. They have picked a courthouse in
        Pomona.
      - >
        You are summoned to give a deposition about your interest in {deed}. Three attorneys have
        prepared two hundred questions. The first forty concern how you spell your name.
  fled:
    note:
      - If alarmed, they'll put your best witness on {deed} on a train.
      - Whoever knows most about {deed} may be sent on a sudden vacation.
      - Find the right person to ask about {victim.last}, and expect a moving van.
    fires:
      - >
        {faction.man} has been buying a ticket, one way, in somebody else's name. It is meant for
        your best witness on {deed}. He has also paid the milkman and stopped the paper.
      - >
        Word has gone out that whoever knows most about {victim.last} needs a change of air. A car
        is sent around, with a driver who helps pack. Your best witness is to leave no address.
      - >
        They have worked out who could hurt them most over {deed}. That person is offered two
        hundred dollars and ten minutes to find a toothbrush. Your best witness was never going to
        refuse.
      - >
        A taxi dispatcher tips you off: one fare, with luggage, charged to {faction}. They are
        getting the best witness on {deed} out of your way. He didn't catch the address.
  threatened:
    note:
      - Those who talk to you about {victim.last} can expect a visitor afterward.
      - They won't come at you over {deed}. They'll go to your sources.
      - The method is to frighten whoever last opened a door about {deed}.
    fires:
      - >
        {faction.man} is making your calls too. He doesn't raise his voice. He asks what is being
        said about {victim.last}, and then reads out a home address, to be sure he has it right.
      - >
        Somebody on your list gets a photograph in the mail. It shows their own kitchen, taken from
        inside. On the back is penciled, "Nothing to say about {deed}."
      - >
        A source of yours finds the car neatly parked, with all four wheels on the back seat. The
        note under the wiper mentions {scene}, and you, and hopes there is no connection.
      - >
        One of the people you need has had a telephone call. The voice knew where they bank, what
        they owe, and who holds the note. It asked them to think hard before remembering
        {victim.last}.
  watched:
    note:
      - Show an interest in {scene}, and you'll have company wherever you drive.
      - They like to know things. Press on {deed}, and you'll be followed.
      - Men are kept on hand for shadowing anyone curious about {victim.last}.
    fires:
      - >
        A tan Plymouth picks you up outside {scene}. At noon it is relieved by a green one. You
        can't follow anybody now without leading a parade, and if you stay in, they come up and
        knock.
      - >
        The vacant office across from yours has a tenant, with a chair, a thermos and field glasses.
        When you leave to see about {victim.last}, he waves to somebody in the street.
      - >
        There's a chalk mark on your tire and a hole punched in your taillight, to make it easy
        after dark. {faction} wants to know where you take {deed}, and has put three shifts on it.
      - >
        You stop short on {street} to tie a shoe, and two men behind you have to tie theirs. They
        aren't embarrassed. They have been told it doesn't matter if you know.
  burned:
    note:
      - Corner them, and whatever is left of {deed} goes in the furnace.
      - Somebody is paid to follow inquiries about {victim.last} with a box of matches.
      - They don't hide evidence. Anything you stir up about {deed} will be burned.
    fires:
      - >
        {faction.man} has rented an incinerator by the week. Whatever you turn up about {deed}, he
        means to have it in there, and he has begun calling at places before you do.
      - >
        Your wastebasket is warm when you come in. Somebody has been through the office for anything
        on {victim.last}, and has left a full can of lighter fluid, for next time.
      - >
        Flakes of burned paper are coming down on {street}. One lands on your sleeve with part of a
        date on it. From now on somebody will be sweeping up just ahead of you.
      - >
        There have been three small fires since yesterday, each in one drawer. The fire marshal sees
        no pattern. You do: they are all drawers where a person might look up {deed}.
