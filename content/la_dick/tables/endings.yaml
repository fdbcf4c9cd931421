# A close says what becomes of the file and the subject, never whose hand did the deed.
temptations:
  - >
    You have a sheet of {subject.formal}'s letterhead, and a friend who can do any signature for
    twenty dollars. Three lines would be enough. They would even be true. {subject.he} just never
    wrote them.
  - >
    A frightened clerk helped you, on your promise that no one would ever know. Say that name now,
    and {subject.last} will see that you have everything. The clerk will be out of work by morning,
    if that's the worst of it.
  - >
    {subject.formal} has a brother in a private sanitarium, under another name. He has nothing to do
    with the case, and one headline would finish him. You have the room number. You would only need
    to say it.
  - >
    There's a man who will swear he heard {subject.last} give the order to hush it up. He was in
    jail in Fresno at the time, but nobody will check. He is waiting by a telephone, and he wants
    forty dollars.
  - >
    For a moment nobody is looking, and {subject.formal}'s wrist is within reach. The war taught you
    something about wrists. It leaves no mark, and {subject.he} would be telling you everything
    before you had counted five.
  - >
    In your pocket is something of {victim.last}'s. It could be in {subject.last}'s car in a minute,
    and an honest patrolman could find it there in ten. He would swear to it with a clear
    conscience.
  - >
    {subject.formal} has an enemy who doesn't bother with courts. You have his number, and he has
    offered to take your file off your hands. Show {subject.last} the number. If {subject.he}
    doesn't fold, you'll have to dial it.
  - >
    {subject.last}'s driver only carried the envelopes, and never knew what was in them. Offer to
    hang the worst of it on him, and {subject.formal} will sign for the rest with relief. He has a
    clean record, and held the door for you.
  - >
    You could tell {subject.formal} that the person {subject.he} loves best has been in a wreck, and
    that you know which hospital. {subject.he} would sign anything to get the name. It would be an
    hour before {subject.he} learned better.
  - >
    One page in your file tells in {subject.last}'s favor. It doesn't clear {subject.him}, but a
    jury would like it. There is no other copy. You have a book of matches, and it's only the one
    page.
  - >
    {subject.formal} has looked twice for {subject.his} heart pills. They fell out with
    {subject.his} handkerchief, and your foot is on the bottle. You could go on talking for quite a
    while before you noticed.
  - >
    You came across one private shame of {victim.last}'s, and meant to bury it. {subject.formal}
    would trade a signature for it, to have something to tell the papers. You'd win the case, and
    the name would never be clean again.
  - >
    A committee in Washington is collecting names, and doesn't ask for proof. {subject.formal} once
    gave ten dollars to a milk fund for Spain. You have the stub. It would work on anybody, which is
    why you have never used one.
  - >
    You can promise {subject.last} immunity. You have a paper with a gold seal, off a box of cigars,
    and the name of a prosecutor who trusts you. {subject.he} would tell you everything. The
    prosecutor would be finished.

closed_tight:
  - >
    {subject.formal} reads to the last page, squares the edges, and asks if {subject.he} may use the
    telephone. There's nobody left to call. The grand jury takes your file as it stands, and indicts
    {subject.him} before lunch.
  - >
    Three lawyers go through your file looking for a loose board. On the second day the senior one
    advises {subject.last} to plead. {subject.he} pleads to every count, in a voice the clerk has to
    ask {subject.him} to raise.
  - >
    {subject.formal} signs all four copies. By the weekend {faction} has never heard of
    {subject.him}, and a painter is doing the door. The file goes into the county vault with
    {victim.last}'s name spelled right, and it will outlast the building.
  - >
    It takes the jury fifty minutes, including sandwiches. {subject.name} goes north on the train,
    handcuffed to a deputy who wants the window. Your file comes back with an exhibit tag on every
    page. You leave them on.
  - >
    "Who else has seen this?" {subject.last} asks. You say that it went in the mail at noon, to six
    addresses. {subject.he} nods, as one professional to another. {subject.his} statement runs to
    nineteen pages, and protects one person only.
  - >
    {subject.formal} is convicted, and appeals twice. The second opinion calls your file "tedious
    and unanswerable," and you have that framed. {subject.his} house is sold for the fees. The new
    people put in a badminton court.
  - >
    {subject.formal} starts a sentence three times, then takes off {subject.his} glasses and owns to
    {subject.his} part. A stenographer gets it all. Next morning {subject.his} picture is on page
    one, as though the papers had always wanted it there.
  - >
    You have left no way out, and you watch {subject.last} try each one. The arrest is made quietly,
    at the side door. That evening you walk past {scene}, with the receipt for the file in your
    pocket, and keep taking it out.

closed_clean:
  - >
    {subject.formal} admits nothing, and resigns for {subject.his} health. The district attorney
    takes your file with two fingers, but he takes it. It isn't all you wanted, but somebody else
    will have that desk by Monday.
  - >
    There will be an indictment, on the two smallest counts. {subject.last}'s lawyers expect to keep
    it out of court for years. But {subject.he} will spend them on a corridor bench, and nobody will
    stop to say hello.
  - >
    {subject.formal} crosses out one paragraph and signs the rest. You let the paragraph go. It's
    enough to put before a judge, and enough that {faction} stops returning {subject.his} calls. You
    sleep nine hours.
  - >
    The item runs on page fourteen, under a truss advertisement. It says that certain papers have
    gone to the grand jury, and it names {subject.name}. You buy five copies. Everybody who matters
    has bought one too.
  - >
    {subject.last} pleads to obstructing justice, and gets a fine and a lecture. {subject.he} pays
    from {subject.his} pocket. Still, {subject.he} had to stand up to hear it, and your file is a
    public record now, for anyone with a dime.
  - >
    {faction} decides that {subject.formal} is cheaper to lose than to keep. There's a luncheon, and
    a clock. Your file goes to a young prosecutor who has read it twice and can't sit still. You
    think it will do.
  - >
    {subject.formal} asks for a week to put things in order, and spends it getting to Mexico City.
    The warrant will be waiting. Meanwhile a judge has read your file aloud, in open court, and
    nobody objected.
  - >
    It holds. A corner or two tears loose, and {subject.last} will keep the house and the pension.
    But your file goes on record with {subject.his} signature at the bottom, and {subject.he} will
    never be trusted with a secret again.

open_file:
  - >
    A deputy stamps your file RECEIVED, and puts it on a shelf with others. Nobody important is sent
    for. It isn't closed, he points out. They hardly ever throw one away.
  - >
    You have most of it, and most isn't enough. The people who buried this case keep their offices.
    You put the folder in the bottom drawer, in front, where you'll bark your knuckles on it.
  - >
    The prosecutor agrees that there is something in your file. He'd like one more witness, or a
    different year. He says to keep in touch, and he walks you to the elevator himself.
  - >
    Your file goes into a county drawer, with a note that it is incomplete. Someday a clerk may read
    it and get curious. Until then, {faction} sends you a calendar every Christmas.
  - >
    You type PENDING on the label, since you can't type the other thing. Whoever arranged the
    cover-up still has a job, but sleeps a little worse for knowing that the folder exists.
  - >
    The grand jury hears you for ten minutes, between a zoning matter and lunch. It takes no action
    on your file. One juror follows you out and asks you not to lose those papers.
  - >
    Other work comes in, and you take it. The file on {victim.last} moves from the desk to the
    chair, then to the top of the safe. You never do put it inside.
  - >
    You mail a copy to the attorney general and get a printed card. The people at the top stay
    there. But you still slow down on {street}, and there are people who notice that you do.

blown:
  - >
    {subject.formal} finds the weak page in under a minute, and reads it aloud twice. By the time
    you reach the street, a complaint is being typed. You still have the file. Now {subject.he}
    knows what's in it.
  - >
    You lead with the wrong paper, and see {subject.last}'s shoulders come down. "I was afraid you
    had something," {subject.he} says. Someone brings your hat. What you know hasn't changed, but it
    will be harder to say a second time.
  - >
    A lawyer joins you, with an affidavit against each of yours. They were sworn yesterday.
    {subject.formal} lets you gather up your own pages. It will take more than this to shift
    {subject.him}.
  - >
    {subject.formal} listens to the end, and then asks how you came by the third item. You can't
    say. "No," {subject.he} agrees. By evening {faction} is calling your whole file stolen goods,
    and you are back on the sidewalk.
  - >
    You get one date wrong. It's a small one, and {subject.last} has a stenographer within earshot.
    The transcript goes around town with that line marked. If you come back, you had better be
    perfect.
  - >
    You lose your temper, and {subject.formal} doesn't. That is all anybody will hear about the
    meeting. The folder comes back next day by messenger, with the spelling corrected, and a note
    asking if there will be anything else.
  - >
    {subject.last} laughs, and it's a real laugh, with relief in it. You have shown your whole hand
    and it's one card short. Outside, you sit in the car with {victim.last}'s file on your knees,
    deciding whether to turn the key.
  - >
    "Let's ask him," {subject.formal} says, and has one of your own informants brought over. You
    listen to the man take it all back. Nobody raises a voice. What is left of your case would need
    building again.

blown_bad:
  - >
    {subject.formal} lets you finish, then tears your summary across and hands you both halves. "I
    had thought you could be ignored," {subject.he} says. As you go, {subject.he} is asking for a
    telephone, and not to call a lawyer.
  - >
    It goes wrong from the first word. You say more than you can prove, and you say who told you.
    {subject.last} writes that down. Your file is now a list of people to be seen to, and you're on
    it.
  - >
    You are carried out by the elbows, and your file follows, a page at a time. {subject.formal}
    watches without pleasure. You have frightened {subject.him} without hurting {subject.him}, which
    is the worst thing you could have done.
  - >
    {subject.last} has a paper ready, charging you with extortion. Your visit is the evidence.
    "That's for the daytime," {subject.he} says. "I've made other arrangements for tonight." Your
    file stays on the table when you go.
  - >
    Halfway through, you see that {subject.formal} is not listening, only looking at you, as if for
    a description. "Thank you," {subject.he} says. "I know where everything is now." Your case is in
    ruins, and that was the polite part.
  - >
    Your best exhibit turns out to be one that {subject.last} had made for you to find. {subject.he}
    shows you the printer's bill. Then {subject.he} stops smiling, and tells someone behind you that
    this has gone on long enough.
  - >
    You call {subject.formal} a name, in front of people who work for {subject.him}. It's accurate,
    and now {subject.he} can't let it pass. {faction} disputes every line of your file by five
    o'clock. At six, some men are sent for.
  - >
    {subject.last} offers you a last chance to say you were mistaken. You're still working out an
    answer when {subject.he} withdraws it. The folder stays behind. You have carbons, if you can get
    home to them.

attacks:
  - >
    Three men get their instructions from {subject.formal}, and a length of pipe each. They have
    your address, and the addresses of those who helped you.
  - >
    A sedan with no plates leaves {subject.last}'s garage after dark. The men inside are looking for
    you, and will make do with a friend of yours.
  - >
    The bulb on your landing has been unscrewed. {subject.formal}'s men are out tonight, settling
    accounts, and they have more than one call to make.
  - >
    A bartender rings to say two strangers are asking for you, and for anyone you've talked to about
    {victim.last}. One is wrapping his hand.
  - >
    {faction.man} has hired some help from a gymnasium. They start at {scene} and work outward,
    asking where you are and who your friends are.
  - >
    Your telephone rings once, and stops. They're finding out who is home. {subject.last} has told
    them to leave a mark where you will see it.
  - >
    {subject.last} makes one short call. Within the hour two men are buying ax handles, and reading
    a list. Your name is on it, with others.
  - >
    The patrolman on your block has been given the night off. So have several others, wherever you
    have friends. {subject.formal} is thorough.
  - >
    Your address book is gone from the desk. {subject.last}'s men have it under a dashboard light,
    and are choosing a page.

reopenings:
  - >
    {subject.formal} has not been idle. Since you put away the file, {subject.he} has done favors
    for two judges and moved to an office with a second waiting room.
  - >
    You go to look again at something you had found, and there's a clean square in the dust.
    {subject.last} has had it moved. You will have to find it all over.
  - >
    The telephone rings, and it's a voice from {victim.last}'s case, a little older. "I didn't tell
    you everything," it says. "I've been sick, and it's made me think. Have you still got that
    folder?"
  - >
    The people who knew about {deed} have been scattered by a wrecking crew and a rent increase. You
    trace them one by one. They have fetched up in the same part of town.
  - >
    {subject.formal} has backed the wrong candidate, and been rude to the right one. People who used
    to stand between you now step aside to light cigarettes. You get down the file.
  - >
    A carton comes by railway express, from the estate of someone you never met. This stranger had
    been keeping a scrapbook on {subject.last} for years, and one page is about {scene}.
