# What the dice say about the crime. Every passage must hold whatever was done, and however long ago.
natures:
  premeditated:
    note:
      - >
        Months before {deed}, somebody was asking about {victim.last}'s habits, and writing down the
        answers.
      - >
        The official account of {deed} has no loose ends. Somebody had been thinking about it for a
        long time.
      - A caller who gave no name used to ring {scene} and ask when the place was quietest.
    tell:
      - >
        Pinned behind is an unsigned inquiry about {victim.last}'s hours. It is dated four months
        before {deed}.
      - >
        The charge-out card shows that somebody kept coming back to these pages, for months before
        {deed}. The signature is a scrawl.
      - >
        A slip falls out, asking how such matters get investigated. It was received the season
        before {deed}.
    mistake:
      - >
        {culprit.first} had thought about it for months, and asked too many questions along the way.
        Somebody filed one of them.
      - >
        It had been in {culprit.last}'s mind for half a year. {culprit.he} rehearsed everything up
        to {deed}, and nothing after, and so had to run for help.
      - >
        Months of brooding leave a track. {culprit.last} had looked things up beforehand, and the
        dates were there for anyone who cared to subtract.
  opportunistic:
    note:
      - Nobody planned {deed}. The explanation was run up in a hurry, and the pins are still in it.
      - The first official account of {deed} lasted an hour. The second is the one they printed.
      - >
        Whoever crossed {victim.last} saw a chance and took it. The authorities have had to correct
        their story twice.
    tell:
      - >
        The entries after {deed} are in three inks, and one has been rubbed through the paper.
        Nobody had anything ready.
      - >
        One page is typed on the back of a lunch menu. Whoever tidied up after {deed} had no warning
        at all.
      - >
        Somebody has spelled {victim.last} two ways on one sheet, then initialed both. This was done
        at a run.
    mistake:
      - >
        {culprit.first} had not known that morning that {culprit.he} would do it. With nothing
        prepared, {culprit.he} ran for help, and left a track doing it.
      - >
        The chance came and {culprit.last} took it. That left {subject.formal} one night to build a
        story, and the paint never dried.
      - >
        {culprit.last} made up {culprit.his} mind in about a minute. It takes longer than that to
        think who may be keeping track of you.
  institutional:
    note:
      - >
        Before {deed}, somebody with a letterhead had begun referring to {victim.last} as "the
        difficulty."
      - >
        Every office you ring about {deed} reads you the same sentence. It has been approved
        somewhere.
      - A typist says that {victim.last} was an item on an agenda, shortly before {deed}.
    tell:
      - >
        Stapled inside is a carbon from before {deed}: "See that this problem is ended." Both names
        have been razored off.
      - >
        A routing slip calls {victim.last} "a matter to be concluded." It doesn't say how. Three
        departments have ticked it.
      - >
        There is a numbered memorandum, wanting the trouble at {scene} stopped by any convenient
        means. The address line is torn away.
    mistake:
      - >
        {culprit.last} had been told in writing to see the problem ended. Nobody said how.
        {culprit.he} forgot that an office never writes anything just once.
      - >
        A memorandum had asked {culprit.first} to settle the matter of {victim.last}. {culprit.he}
        read more into it than it said, burned it, and never thought of the carbon.
      - >
        {culprit.last} had it on letterhead that the trouble must stop, and took that for
        protection. It was only evidence, with a file number.
  covered:
    note:
      - After {deed}, two men in clean coveralls called at {scene}. Nobody there had sent for them.
      - >
        Somebody went over {scene} afterward, and did it for a living. They missed less than the
        police did.
      - There are two inventories of {scene}, taken a day apart. The second is shorter.
    tell:
      - >
        Tucked in the back is a janitorial bill for {scene}: two men, night rates, dated
        {morning.day}.
      - >
        Somebody has charged off a panel truck and two pairs of gloves, the day after {deed}, as
        "sundries."
      - >
        A voucher pays two men for "putting things in order" at {scene}. They got more than a
        surgeon would.
    mistake:
      - >
        {culprit.first} left the tidying to {subject.formal}'s cleaners. They did beautiful work,
        and then, being professionals, they sent a bill.
      - >
        {subject.formal}'s crew went over {scene}, and {culprit.last} felt safe. It occurred to
        nobody to send them around to {culprit.place}.
      - >
        {culprit.last} begged to have it all cleaned up, and it was. Nobody hires two men at night
        rates when there is nothing to hide.
  ongoing:
    note:
      - >
        Whatever {victim.last} ran into is still open for business. Somebody else will run into it
        soon.
      - It didn't stop with {deed}. This week another person who asked about {scene} got a warning.
      - >
        The trouble behind {deed} is still going on, and somebody new is standing where
        {victim.last} stood.
    tell:
      - >
        The entries don't stop at {deed}. The latest is this week's, and the next line is already
        ruled.
      - >
        {victim.last}'s name has a tick beside it. Under it is another name, added lately, with no
        tick yet.
      - >
        A fresh sheet has been clipped on top, dated {today.day}. Somebody is still keeping this up.
    mistake:
      - >
        Had everything stopped after {deed}, there would have been nothing to follow. But
        {culprit.first} assured {subject.formal} it was safe to carry on.
      - >
        {culprit.last} thought {deed} would be the end of it. The business went on, other people
        noticed, and the paper kept piling up.
      - >
        {culprit.first} went straight back to {culprit.his} old arrangement with {subject.formal}. A
        trail can't go cold while somebody is still walking on it.
  political:
    note:
      - Within a week of {deed}, two people withdrew from a committee and a third changed his vote.
      - >
        A ballot measure was in trouble until {deed}. Its opponents took the hint and stopped
        renting halls.
      - >
        Certain people read about {deed} and understood it as a letter addressed to them. One has
        left politics.
    tell:
      - >
        Folded inside is a list of reform committeemen. Each was mailed an account of {deed}, with
        no note.
      - >
        A campaign treasurer has written in the margin, beside {victim.last}'s name: "Worth two
        precincts."
      - >
        Clipped to it is a count of council votes, before and after {deed}. Somebody has underlined
        the difference.
    mistake:
      - >
        {culprit.first} had private reasons, but sold it to {subject.formal} as a lesson to the
        opposition. A lesson has to be talked about, and so it was.
      - >
        {culprit.last} pointed out that {deed} would swing a vote. It did, and the losers kept every
        clipping and never stopped asking why.
      - >
        {culprit.last} wanted it forgotten. But {culprit.he} took it to somebody with an election to
        think of, who found it too useful to forget.
  studio:
    note:
      - >
        The official statement on {deed} has a second act. Somebody in a studio publicity office
        wrote it.
      - A picture company keeps a folder on {victim.last}, and won't say what part it had in mind.
      - >
        The day after {deed}, a studio lawyer was reading morals clauses aloud to people who had
        been near {scene}.
    tell:
      - >
        With it is the official account of {deed}, on a studio's blue revision pages. This is the
        third draft.
      - >
        A publicity department has stamped the top sheet NOT FOR RELEASE, and suggested a better age
        for {victim.last}.
      - >
        Somebody has charged the costs of {deed} to a Western, under "retakes." The production
        number is still legible.
    mistake:
      - >
        {culprit.first} wanted a better story than the truth, so {subject.formal} borrowed a studio
        press agent. Press agents keep their drafts.
      - >
        {culprit.last} learned {culprit.his} lines from a publicity man, and never changed a word.
        People who are remembering get it a little different each time.
      - >
        {culprit.last} let a studio's writers explain {deed}. They gave everybody a motive and an
        exit, and billed it to a picture.
  paper:
    note:
      - >
        One document about {victim.last} was notarized on a Sunday. This case will be settled in a
        filing cabinet.
      - Behind {deed} is a signature that somebody can't afford to have looked at twice.
      - The papers on {deed} are numbered in order and dated out of it.
    tell:
      - >
        Held to the window, one page about {victim.last} shows a different watermark. The mill
        wasn't making it on the date typed.
      - >
        Two signatures on the pages about {victim.last} match exactly, loop for loop. Nobody signs
        that well twice.
      - The sheet for {night.day} has one set of staple holes. Its neighbors have three.
    mistake:
      - >
        {culprit.first} insisted that the papers be made to agree. Each false page needed two more
        to hold it up, and one of them slipped.
      - >
        {culprit.last} believed that whatever is on file is what happened. {culprit.he} had the big
        records fixed and never thought about the small ones.
      - >
        {culprit.last} asked {subject.formal} for one page to be changed. Until then, nothing in
        writing had shown that there was anything to hide.
  factional:
    note:
      - >
        Two cars sit outside {scene}, one from {faction} and one from its rivals. Neither wants you
        to succeed.
      - >
        Two outfits have an interest in {deed}. They disagree about everything except leaving it
        alone.
      - >
        You have been warned off {victim.last} twice, by men who then asked what the other one said.
    tell:
      - >
        Two offices have stamped the pages on {deed}, each across the other's stamp. Both stamps say
        HOLD.
      - >
        The pages about {victim.last} are curled from a photostat machine. Some rival of {faction}
        has taken out insurance.
      - >
        There are two sets of marginal notes on {deed}. One says "Ours." The other says "Not for
        long."
    mistake:
      - >
        {culprit.first} ran to {subject.formal}, forgetting that {subject.he} had enemies. They
        watched that door day and night, and they saved everything.
      - >
        By choosing a protector, {culprit.last} chose a side. The other side cared nothing for
        {victim.last}, but it kept the evidence warm.
      - >
        {culprit.last} made {deed} a card in somebody else's game. With two outfits wanting it,
        neither would let the other tear it up.
  personal:
    note:
      - >
        You knew the name {victim.name} before this case, and you wish you didn't remember where
        from.
      - Your own telephone number has turned up among {victim.last}'s things. It is an old one.
      - You have been to {scene} before, on business of your own. You had hoped not to go back.
    tell:
      - >
        Halfway down a page about {victim.last} is your own name. Somebody has penciled beside it,
        "Will this one care?"
      - >
        One of your old business cards is clipped to the sheet for {night.day}. On the back:
        "Probably harmless."
      - >
        The last page lists people who might make a fuss about {victim.last}. You are fourth, and
        misspelled.
    mistake:
      - >
        {culprit.first} assured {subject.formal} that nobody would go to much trouble over
        {victim.last}. {culprit.he} had not heard about you.
      - >
        {culprit.last} counted on a stranger getting the case, someone who would quit when the money
        did. It was {culprit.his} bad luck that you had reasons.
      - >
        Anyone else would have taken the official word. {culprit.last}'s mistake was to do it where
        it touched your own past, which you never leave alone.

scales:
  single:
    note:
      - >
        It comes down to one person, {victim.name}, and one address. Nobody is going to hold a
        parade.
      - >
        You look for other cases like {victim.last}'s and find none. Whatever this is, it's small
        enough to carry.
      - Six blocks from {scene}, nobody has heard of {deed}.
    reach:
      - It goes no further than {subject.formal}. All this trouble, and it would fit in one drawer.
      - There is nobody above {subject.last} in this, and no second {victim.last}. One is enough.
      - You had expected a machine. It is only {subject.name}, looking after {subject.himself}.
  cluster:
    note:
      - Three other complaints in {district} were closed with the same wording as {victim.last}'s.
      - You have four pins in the map already, and {scene} is only one of them.
      - A desk clerk hears you out about {deed} and says, "Which one?" Then he says he misspoke.
    reach:
      - >
        {subject.formal} has had three other matters hushed the same way. {victim.last}'s is the
        only one that anybody followed up.
      - >
        Four addresses in {district} have had the same quiet treatment from {subject.last}. You add
        the other three to the file.
      - >
        This is the fourth time {subject.formal} has made a complaint go away. {subject.he} has
        begun reusing the wording.
  network:
    note:
      - >
        The people around {scene} each take orders from somebody, and none knows who gives that
        somebody orders.
      - >
        The same collector who calls at {scene} has eleven other stops. You've seen his list, upside
        down.
      - Ask about {deed} in {district}, and a telephone rings in Glendale.
    reach:
      - >
        There are a dozen more setups like the one at {scene}. Each has its own foreman, and every
        foreman reports to {subject.last}.
      - >
        You chart who answers to whom, and need a second sheet. {subject.formal} is at the top of
        the first.
      - >
        {subject.last} has people in five districts who have never met. They all get the same ham at
        Christmas.
  institutional:
    note:
      - It isn't one bad apple. There is a printed form for turning away questions about {deed}.
      - >
        Everybody you try from {faction} has been told what to say, down to the boy who brings the
        mail.
      - The people who buried {deed} did it on salary, during office hours.
    reach:
      - >
        {subject.formal} broke no rule of {faction}. That is the worst thing you have learned:
        there's a procedure, and {subject.he} followed it.
      - >
        Nineteen people from {faction} initialed some part of this. Take {subject.last} away, and a
        deputy already knows the work.
      - >
        {subject.last} inherited the method with the desk. {faction} has been handling people like
        {victim.last} this way for twenty years.
  cross-faction:
    note:
      - Three different outfits claim a say in {deed}. Each has asked by what right you're asking.
      - The business behind {deed} crosses the city line twice, and changes owners each time.
      - >
        {faction} has partners in this, and they don't like each other. You'll be showing your
        license all day.
    reach:
      - >
        {subject.formal} has been splitting it three ways, with people {subject.he} wouldn't be seen
        with. Each thinks the others will take the fall.
      - >
        It runs from {district} to the county line, under a treaty between old enemies.
        {subject.last} keeps the only copy.
      - >
        Two other outfits helped {faction} bury {deed}. They have started asking {subject.last} what
        it's going to cost them.
  citywide:
    note:
      - What lies behind {deed} is how the town is run. Your own landlord probably gets a little.
      - >
        You describe {victim.last}'s trouble to a cab driver. "Sure," he says. "How else would it
        work?"
      - Pull hard on anything at {scene}, and something moves in every district of the city.
    reach:
      - >
        The same arrangement runs under every district, like the gas. {subject.formal} is only the
        valve that you can reach.
      - >
        Judges, bankers and a bishop's nephew all draw on it. They will spare {subject.last} if they
        must, and keep the rest.
      - >
        You could hang this on {subject.last} and the city would not miss a payment. You mean to
        anyway.

wrinkles:
  contract-witness:
    note:
      - >
        {witness} has a stock contract at a studio, for crowd scenes. The publicity office sits in
        on every conversation.
      - >
        A studio pays {witness} a small retainer as a stock player. Questions about {deed} must go
        through Publicity, which is at lunch.
      - >
        {witness} once did a screen test and is still on a stock contract. Since {deed}, a press
        agent has answered the door.
    explains:
      - >
        The official story lasted because nobody got to question {witness}. A studio was guarding a
        stock contract, and neither knew nor cared what else it was guarding.
      - >
        Ten minutes with {witness} would have given the police doubts. A publicity office offered
        them two passes to a premiere instead.
      - >
        A studio kept {witness}'s name out of the reports, as it would for any stock player. With
        one name missing, the rest added up the way {subject.last} wanted.
  scrubbed-records:
    note:
      - >
        Somebody has been through {system} with a razor blade. You'll need a friendly clerk, or a
        copy they forgot.
      - The page numbers in {system} jump from 14 to 19. Whoever did that may have missed a carbon.
      - >
        You aren't the first to ask for {system}. The last reader brought ink eradicator and stayed
        all afternoon.
    explains:
      - >
        Anyone who doubted the official story was invited to consult {system}. {subject.formal} had
        already had the doubtful parts taken out.
      - >
        The lie held because nothing on file contradicted it. {faction.man} had spent an afternoon
        with {system}, making sure.
      - >
        Two honest officials checked {system} and found nothing wrong. Neither thought to count the
        pages.
  contested-identity:
    note:
      - >
        Two people have described {victim.name} to you, and they can't mean the same person. Both
        are holding something back.
      - >
        There is no trace of {victim.name} before a certain year. Two parties claim to know why, and
        their stories don't match.
      - Mail comes for {victim.last} under two names. Somebody in this case knows which came first.
    explains:
      - >
        {victim.last} had once gone by another name. The police looked up the wrong one, found
        nobody who mattered, and took the story they were handed.
      - >
        With two names in the file, half the reports on {victim.last} went into the wrong folder.
        {subject.formal} saw to it that the halves never met.
      - >
        Those who might have spoken up knew {victim.last} by an older name. They read about {deed}
        over breakfast, and turned the page.
  rival-warrants:
    note:
      - >
        The police and the sheriff both hold warrants for {scene}. Each says your license is good
        only with the other.
      - >
        There are two seals on the file for {deed}, city and county. Everyone you meet has been told
        to talk to neither.
      - >
        A deputy and a city detective nearly came to blows over {deed}. The one thing they agree on
        is you.
    explains:
      - >
        The city had half the evidence and the county had the rest. Neither would show the other, so
        {subject.formal}'s version was the only whole one in town.
      - >
        Police and sheriff fought so hard over who owned {deed} that neither investigated it.
        {subject.last} had telephoned them both.
      - >
        Two warrants were out, and a judge stayed each until the other was settled. Meanwhile the
        official story of {deed} had the field to itself.
  prior-detective:
    note:
      - >
        A detective named {rival.name} worked on {deed}, then stopped answering the telephone. The
        unfinished file is in a lawyer's safe.
      - >
        {rival.name} had this case before you. {rival.his} office is for rent, and an attorney is
        holding {rival.his} notes under seal.
      - >
        Wherever you ask about {victim.last}, {rival.name} asked first. Then {rival.he} left a
        folder with a lawyer, and dropped from sight.
    explains:
      - >
        {rival.name} came close, and was shown a photograph of {rival.his} own front door. After
        {rival.he} left town, people assumed there had been nothing to find.
      - >
        The story held because a good detective had looked into it and gone quiet. {rival.last} is
        selling real estate in Tucson, on {subject.formal}'s advice.
      - >
        {rival.last} had one true thing, and locked it in a safe to bargain with. {subject.formal}
        was content to pay the rent on the safe.
  old-acquaintance:
    note:
      - >
        {client.formal} admits to old dealings with somebody high up in this. "It was years ago,"
        {client.he} says, and rubs {client.his} wrist.
      - >
        {client.formal} once knew the people behind {deed} well enough to dine with them.
        {client.he} doesn't say who paid, or how much.
      - >
        The case reached you through someone who used to be close to {faction}. That much was
        admitted. What it cost was not.
      - >
        Whoever put you onto {deed} has an old tie to the people behind it, and changes the subject
        when you ask how it ended.
    explains:
      - >
        {client.formal} had crossed {subject.last} once before, and lost a house by it. So
        {client.he} swallowed the official story for as long as {client.he} could.
      - >
        The first person to doubt the story was an old friend of {subject.formal}'s, and had been
        ruined once already. That kept the doubt private until it reached you.
      - >
        {subject.last} knew who was likeliest to object, and held an old note of theirs.
        {subject.he} never had to mention it. The silence passed for agreement.
  moved-evidence:
    note:
      - >
        Things were carried away from {scene} after {deed}. What the police photographed was what
        somebody chose to leave.
      - >
        A truck backed up to {scene} after {deed} and left lower on its springs. The part you need
        is wherever it went.
      - >
        What you can see at {scene} has been arranged for visitors. The rest was crated and taken
        somewhere else.
    explains:
      - >
        The police reported honestly on what they saw. By then, {subject.formal} had had everything
        that disagreed with it carried off.
      - >
        The official story fitted {scene} perfectly. It should have: whatever didn't fit had left in
        a truck.
      - >
        Nobody could disprove the story from what remained at {scene}. The rest was under a
        tarpaulin, and {faction.man} had the receipt.
  rival-closer:
    note:
      - >
        {rival.name} is working on {deed} too, for somebody else. {rival.he} is two days ahead, and
        wants it shut, not solved.
      - >
        Every ashtray you come to has one of {rival.name}'s cigarettes in it. Somebody is paying
        {rival.him} to finish with {deed} first.
      - >
        A detective named {rival.name} is collecting signatures on an account of {deed}. It is
        already typed.
    explains:
      - >
        {rival.name} reached each witness first, with a statement ready to sign. {subject.formal}
        was paying {rival.him} by the signature.
      - >
        The story held because {rival.last} kept going around and tightening it. {rival.he} never
        asked who had done it. That wasn't what {rival.he} was hired for.
      - >
        People had already told it once, to {rival.name}, who explained what they must have meant.
        After that they were ashamed to tell it differently.

contested_person:
  - >
    There is one thing more. {self.formal} has seen {victim.last}'s birth certificate, and it is
    made out in another name.
  - >
    {self.last} also knows that {victim.name} is a second name, picked off a moving van. The first
    was left in Omaha, with some debts.
  - >
    And {self.last} once heard a stranger hail {victim.last} by a different name. {victim.last}
    turned around.

moved_place:
  - What was carried off from {scene} came here. It is still roped, under a mover's quilt.
  - >
    Here, too, are three crates from {scene}, chalked {morning.short}. Nobody came back to burn
    them.
  - >
    This is where the truck unloaded. Everything missing from the photographs of {scene} is stacked
    against one wall.

larger_crimes:
  homicide:
    - >
      A county surveyor learned the same secret, a year before {deed}. He was found in the river
      channel, and they called it a stroke. Open this file, and that one opens too.
    - >
      There is a grave under all this. A bookkeeper who kept the same people's accounts went off a
      pier in her good coat. It was murder, and {victim.last}'s case leads straight to it.
    - >
      Long before {deed}, a truck driver threatened to talk, and his brakes failed on the Ridge
      Route. The same office wrote both reports. You are working a murder you hadn't heard of.
  disappearance:
    - >
      A stenographer who typed for these people went out for stamps, before {deed}, and hasn't been
      seen since. Her rent is still being paid. That is what they're afraid you'll ask next.
    - >
      Behind {victim.last} stands somebody nobody reported missing: a notary who witnessed too much.
      His car is at Union Station with a drift of tickets under the wiper.
    - >
      Three men were to testify about these same people. All three are said to have moved to Oregon.
      Oregon has never heard of them, and any trial over {deed} would bring that out.
  vice:
    - >
      The money that hushed up {deed} smells of cigars. It comes from six card rooms and a horse
      parlor, none of which has ever been raided. That is the real estate being defended.
    - >
      Everyone who helped bury {deed} is paying the same blackmailer. There's a cabinet of
      photographs somewhere, and forty prominent people do as it says. You have walked into a larger
      business.
    - >
      Follow the hush money back from {scene} and it turns into morphine, signed out of a hospital
      ship by the case. The cover-up was a small expense of that trade.
  corruption:
    - >
      The fund that paid to quiet {deed} was voted for storm drains. There are no storm drains. Half
      a million dollars has gone the same way, and yours is the first loose thread.
    - >
      It took one call to fix the report on {deed}, because the price was already set. There's a
      list: so much for a permit, so much for a verdict. That list is your case now.
    - >
      The people who buried {deed} have been buying lots along a freeway route that hasn't been
      announced. One public hearing about {victim.last} would put the deeds on the table.
  territorial-incident:
    - >
      The same week as {deed}, two outfits shot it out on the county line. City and county each
      swear it happened across the street. Your file names people who were there.
    - >
      A payroll truck was taken on the city limits, and neither police nor sheriff will own the
      case. The men who quieted {deed} arranged that too. It is the bigger secret.
    - >
      Under {deed} lies a border war. Two sets of badges collect from the same strip of road, and a
      warehouse has already burned. Neither side has filed a word, and your file would.
  cold-case:
    - >
      The report on {deed} was copied, commas and all, from one written in 1931. That case was a lie
      too, and a man is still in Folsom for it.
    - >
      These people first did each other a favor twenty years ago, over a bank messenger and his
      satchel. It was never solved. They buried {deed} to keep anyone from digging that deep.
    - >
      In the folder behind {victim.last}'s is a brown one from Prohibition, never closed. The same
      names are in it, younger. That is the case they have been frightened of all along.

personal:
  prior-case:
    - >
      {victim.last} was a name in one of your old files. You meant to go back and ask one more
      question.
    - You once closed a case at {scene} in two days, and were proud of the speed.
    - >
      A witness you leaned on years ago gave you {victim.last}'s name. You let it get into your
      report.
  contact:
    - >
      The newsdealer who has fed you tips for years owes his stand to {victim.last}. He has never
      asked you for anything.
    - Your friend at the Hall of Records sent {victim.last} to you once. You were out.
    - >
      The operator who takes your messages grew up next door to {victim.last}. She has stopped
      saying good morning.
  the-war:
    - >
      The medic who patched you up in the war was a cousin of {victim.last}'s. You said you owed him
      one.
    - >
      Somebody in your wartime outfit carried a snapshot taken outside {scene}. You brought it home,
      and never delivered it.
    - >
      A friend who didn't come back from the war used to talk about {victim.last}. You are what's
      left to send.

clocks:
  cold:
    - Nobody has asked for the file on {deed} since it was shut. For now, nobody expects you.
    - The people who settled {deed} think it is settled. You have time to eat sitting down.
    - It's quiet on {street}. Whoever was watching {scene} has been given other work.
  active:
    - Somebody signed out the file on {deed} yesterday, and brought it back thinner.
    - >
      People have started comparing what they remember about {victim.last}. It is getting more
      alike.
    - A man has been pricing things at {scene}. Nothing has been moved yet, but he brought labels.
  running:
    - >
      Two people connected with {scene} have had visitors this week. One has since bought a
      suitcase.
    - >
      {faction.man} is going down a list of everyone connected with {victim.last}. He has a head
      start.
    - >
      They are already calling on people who know about {deed}, with a notary and a roll of
      twenties.
  critical:
    - An order to pulp every paper on {deed} is lying on a desk, waiting for one signature.
    - >
      Train tickets have been bought for half the people who know about {deed}. They are for this
      week.
    - >
      A judge is about to seal everything touching {victim.last}. His clerk has already typed the
      label.
