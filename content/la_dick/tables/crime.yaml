# What the dice say about the crime. Every passage must hold whatever was done, and however long ago.
natures:
  premeditated:
    note:
      - >
        The cover was planned long before it was needed. Somebody keeps a drawer ready for days like this.
      - >
        Whoever is hushing this up planned for trouble long ago, and had the right telephone numbers on one card.
      - >
        The ground was laid well ahead. Favors were bought before anybody knew what they would be spent on.
    tell:
      - >
        Among your papers is an unsigned inquiry about {victim.last}'s hours. It is dated four
        months before {deed}.
      - >
        A charge-out card in your papers shows that somebody was reading up on {victim.last} months
        beforehand. The signature is a scrawl.
      - >
        Sorting your papers, you find an unsigned query about how such cases are investigated. It
        was sent well before {deed}.
      - >
        Among your papers is a sketch of {scene}, with the doors marked. It was drawn on a calendar
        leaf, months early.
      - >
        One of your papers is a form for closing the case. Somebody requisitioned it long before
        there was a case.
    mistake:
      - >
        {subject.formal} had long since asked how such a thing might be hushed up, if it ever came to that. Somebody filed the question.
      - >
        {subject.formal} kept a list of people to call on a day like this, and ticked them off. The ticks gave the affair away.
      - >
        It might have passed, but {subject.formal} had been getting ready for trouble since long
        before. The preparations were on paper, for anyone who cared to subtract the dates.
  opportunistic:
    note:
      - >
        Somebody saw a chance and took it. The explanation was run up in a hurry, and the pins still
        show.
      - >
        This has the look of a chance seized. Whoever is explaining it away has already changed the explanation once.
      - >
        An opening came, and somebody used it. The story was made up afterward, and has been
        corrected twice.
    tell:
      - >
        In your papers, the entries for {morning.day} are in three inks, and one is rubbed through.
        Nobody had a story ready.
      - >
        One of the official pages you've collected is typed on a lunch menu. Whoever tidied up had
        no warning at all.
      - >
        Going through your papers, you find {victim.last} spelled two ways on one official sheet.
        This was written at a run.
      - >
        Two official accounts in your papers are dated {morning.day}, an hour apart. They disagree.
        Somebody was improvising.
      - >
        One statement among your papers was begun on an envelope and finished on the flap. Nobody
        had come prepared.
    mistake:
      - >
        What gave it away was the hurry afterward. {subject.formal} had no story ready, and every
        patch on the one {subject.he} made up left a mark in the files.
      - >
        {culprit.first} had given {subject.formal} no warning. That left a few hours to build a
        story, and the paint never dried.
      - >
        The cover-up was made from whatever lay to hand. Nobody had time to check one paper against
        another, until you did.
  institutional:
    note:
      - >
        This has been handled as office business. Somebody with a letterhead calls {victim.last} "the difficulty."
      - >
        The silence was approved somewhere, through channels. Every office you ring reads you the same
        sentence about it.
      - >
        An organization wants this forgotten, and says so in writing. A typist saw {victim.last}'s name on an agenda.
    tell:
      - >
        Among your papers is an office carbon: "See that this problem is ended." The names at the
        top have been razored off.
      - >
        A routing slip in your papers calls {victim.last} "a matter to be concluded." Three
        departments have ticked it.
      - >
        Your papers include a numbered memorandum, wanting the trouble at {scene} stopped by any
        convenient means. The address is torn away.
      - >
        Your papers include the minutes of a meeting. Item six is {victim.last}, between the parking
        and the new water cooler.
      - >
        One of your papers is a printed form, with a box for "Difficulty disposed of." It has been
        ticked, and countersigned.
    mistake:
      - >
        The hushing-up went through channels, like any other business. That gave it away, for an
        office never writes anything just once.
      - >
        {subject.formal} had once dictated a memorandum about ending the trouble. Afterward
        {subject.he} burned it, and never thought of the carbon.
      - >
        {subject.formal}'s people handled the rest as routine. They gave it a file number, and a
        number can be looked up.
  covered:
    note:
      - >
        The place was cleaned up by experts. After {deed}, two men in coveralls called, and nobody
        there had sent for them.
      - >
        Somebody who does it for a living tidied {scene} afterward. You'll be looking for what they
        missed.
      - >
        Professionals cleaned up afterward. There are two inventories of {scene}, taken a day apart,
        and the second is shorter.
    tell:
      - >
        Among your papers is a janitorial bill for {scene}: two men, night rates, dated
        {morning.day}.
      - >
        An expense sheet in your papers charges off a panel truck and two pairs of gloves, the day
        after {deed}.
      - >
        One voucher you've collected pays two men for "putting things in order" at {scene}. They got
        more than a surgeon would.
      - >
        Among your papers is a checklist for {scene}: knobs, sills, wastebaskets. It is
        mimeographed. These people do it often.
      - >
        A laundry ticket in your papers, dated {morning.day}, is for two suits of coveralls and
        eleven pounds of rags.
    mistake:
      - >
        {subject.formal} sent cleaners in afterward, and that was the mistake. They did beautiful
        work, and then, being professionals, they sent a bill.
      - >
        {subject.formal}'s crew went over {scene} inch by inch. It occurred to nobody to send them
        around to {culprit.place}.
      - >
        In the end it was the cleaning that gave it away. Nobody hires two men at night rates when
        there is nothing to hide.
  ongoing:
    note:
      - >
        It isn't over. Whatever {victim.last} ran into is still going on, and somebody else will run
        into it soon.
      - >
        It didn't stop with {victim.last}. The same business goes on, and this week another person
        got a warning.
      - The trouble behind {deed} has never stopped, and somebody new is standing in its way.
    tell:
      - >
        One account in your papers has never been closed. The latest entry is this week's, and the
        next line is already ruled.
      - >
        On a list among your papers, {victim.last}'s name has a tick beside it. Under it is a new
        name, not yet ticked.
      - >
        One of your papers is a payment sheet that runs right up to this week. Somebody is still
        keeping this going.
      - >
        Among your papers is a standing order, older than {deed}. Somebody renewed it on Monday.
      - >
        The receipts in your papers are numbered, and don't stop at {night.day}. The newest still
        smudges under your thumb.
    mistake:
      - >
        Had everything stopped there, you would have had nothing to follow. But {subject.formal}
        thought it safe to carry on, and the paper kept piling up.
      - >
        {culprit.first} hoped that would be the end of it. But the business behind it went on, and
        went on leaving receipts.
      - >
        It came out because {subject.formal} never stopped. A trail can't go cold while somebody is
        still walking on it.
  political:
    note:
      - >
        There is politics in this. Within a week of {deed}, two reformers on the council changed
        their votes.
      - >
        Somebody made political use of this. A council vote was in doubt, until the reformers took
        the hint.
      - >
        This served as a political warning. The council's reformers read about {victim.last}, and
        changed their votes.
      - >
        Politics comes into it. Since {deed}, the council's reformers have been voting as they're
        told.
      - >
        A council vote hung on this. Somebody had only to mention {victim.last}, and the reformers
        sat down.
    tell:
      - >
        Among your papers is a list of the council's reformers. Each was mailed a clipping about
        {victim.last}, unsigned.
      - >
        In the margin of one of your papers, a councilman's aide has written beside {victim.last}'s
        name: "Worth two votes."
      - >
        Your papers include a count of council votes, before and after {deed}. Somebody has
        underlined the difference.
      - >
        A council agenda in your papers has {victim.last}'s name penciled beside one motion, and the
        words "Remind them."
      - >
        Among your papers is a councilman's reform speech, dated {morning.day}. Across the top he
        has written, "Better not."
    mistake:
      - >
        {culprit.first}'s reasons were private, but {subject.formal} made the affair a lesson to the
        council. A lesson has to be talked about, and the talk reached you.
      - >
        Afterward {subject.formal} used the affair to swing a council vote. The losers kept every
        clipping, and kept asking why.
      - >
        It might have been forgotten. But {subject.formal} had friends on the council, who found it
        too useful to forget, and they left their tallies lying about.
  studio:
    note:
      - >
        The picture business has a hand in this. The official statement was written in a studio
        publicity office.
      - >
        This touches the movies. A picture company keeps a folder on {victim.last}, and won't say
        why.
      - >
        A movie studio is mixed up in this. The day after {deed}, its lawyer was reading people
        their contracts.
    tell:
      - >
        Among your papers is the official account, typed on a studio's blue revision pages. This is
        the third draft.
      - >
        A studio publicity department has stamped one of your papers NOT FOR RELEASE, and suggested
        a better age for {victim.last}.
      - >
        One bill in your papers has been charged to a Western, under "retakes." The studio's
        production number is still legible.
      - >
        One witness's statement in your papers has the pauses marked. It was run off in a studio's
        script department.
      - >
        A studio gate pass is stuck between two of your papers. It admits one police lieutenant, to
        lunch, on {morning.day}.
    mistake:
      - >
        {subject.formal} had a studio press agent polish the official story, and that gave it away.
        Press agents keep their drafts.
      - >
        A studio publicity man coached everyone who might be asked, and they never changed a word. People
        who are remembering get it a little different each time.
      - >
        {subject.formal} let a studio's writers tidy the story. They billed their time to a picture,
        and the bill went on file.
  paper:
    note:
      - >
        The real crime is in the records. One document about {victim.last} was notarized on a
        Sunday.
      - >
        This one turns on paperwork. Somewhere is a signature that can't stand being looked at
        twice.
      - >
        Somebody has been doctoring documents. The papers in {victim.last}'s case are numbered in
        order and dated out of it.
    tell:
      - >
        You hold your papers to the window, and one shows a different watermark. The mill wasn't
        making it on the date typed.
      - Two signatures among your papers match exactly, loop for loop. Nobody signs that well twice.
      - >
        In one bundle you've collected, the sheet for {night.day} has one set of staple holes. Its
        neighbors have three.
      - >
        One form among your papers is dated {night.day}. The printer's mark in the corner says it
        was made later.
      - >
        You tilt one of your papers under the lamp. The nap is raised around one figure, where
        another used to be.
    mistake:
      - >
        Afterward the papers had to be made to agree. Each false page needed two more to hold it up,
        and one of them slipped.
      - >
        {subject.formal} believed that whatever is on file is what happened. {subject.he} had the
        big records fixed, and never thought about the small ones.
      - >
        What gave it away was one page that {subject.formal} had retyped. Until then, nothing in
        writing had shown that there was anything to hide.
  factional:
    note:
      - >
        Two powers have a stake in this: {faction}, and a rival. Each keeps a car outside {scene}.
      - >
        Two big outfits are fighting over this case. They disagree about everything except keeping
        you out of it.
      - >
        Rival camps both want this left alone. Each has warned you off, then asked what the other
        one said.
    tell:
      - >
        Two rival offices have stamped one of your papers, each across the other's stamp. Both
        stamps say HOLD.
      - >
        Several of your papers are curled from a photostat machine. Some rival of {faction} copied
        them before you came.
      - >
        One of your papers has notes in two hands. The first says "Ours." The second says "Not for
        long."
      - >
        One report is in your papers twice. {faction} paid for one version, and a rival paid for the
        other.
      - >
        Among your papers is a receipt for the official file. Two rival offices have signed it, and
        torn it in half.
    mistake:
      - >
        It came out because {subject.formal} had enemies. They watched that door day and night, and
        they saved everything.
      - >
        By going to {subject.formal}, {culprit.first} had chosen a side. The other side cared
        nothing for {victim.last}, but it kept the evidence warm.
      - >
        Afterward the affair became a card in a bigger game. With two outfits wanting the papers,
        neither would let the other tear them up.
  personal:
    note:
      - >
        This one is personal. You knew the name {victim.name} long before this case, and wish you
        didn't remember where from.
      - >
        This one touches your own past. An old telephone number of yours has turned up among
        {victim.last}'s things.
      - >
        This one is personal. You once had business of your own on {street}, and had hoped not to go
        back.
    tell:
      - >
        Halfway down one of your papers is your own name. Somebody has penciled beside it, "Will
        this one care?"
      - >
        One of your own old business cards turns up among the papers you've gathered. On the back:
        "Probably harmless."
      - >
        Among your papers is a list of people who might make a fuss about {victim.last}. You are
        fourth, and misspelled.
      - >
        A page among your papers gives an old address of yours. You had thought nobody knew about
        that one.
      - >
        In a snapshot clipped to one of your papers, somebody has ringed a face in the background.
        It's yours, younger.
    mistake:
      - >
        {subject.formal} supposed that nobody would go to much trouble over {victim.last}. But your
        own name was in the papers, and you kept reading.
      - >
        The cover-up was built for a stranger, who would quit when the money did. It was
        {culprit.first}'s bad luck that you had reasons of your own.
      - >
        Anyone else would have taken the official word. But one thread ran back into your own past,
        and you pulled it.

scales:
  single:
    note:
      - So far it comes down to one victim and one address.
      - You look for other cases like it and find none. This one stands alone.
      - >
        The case itself is a small one: one wrong, done in one place.
    reach:
      - It goes no further than {subject.formal}. All this trouble, and it would fit in one drawer.
      - >
        Nobody stands above {subject.last} in this, and there is no string of other cases. One is
        enough.
      - You had expected a machine. It is only {subject.name}, looking after {subject.himself}.
  cluster:
    note:
      - It isn't the only case. Three others nearby were closed in the same words.
      - There are a few more cases like this one. You have four pins in the map already.
      - A handful of cases look just like it. When you describe it, a desk clerk says, "Which one?"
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
        A whole ring is involved. Above the people you can see are others, who have never been to {scene}.
      - The case is one branch of an organized business. You have heard of eleven others.
      - A network lies behind it. Ask a question here, and a telephone rings in Glendale.
    reach:
      - >
        {subject.last} has a dozen other arrangements like this one. Each has its own foreman, and
        no foreman knows the rest.
      - >
        You chart who answers to whom, and need a second sheet. {subject.formal} is at the top of
        the first.
      - >
        {subject.last} has people in five districts who have never met. They all get the same ham at
        Christmas.
  institutional:
    note:
      - A whole organization is in on it. There is a printed form for turning you away.
      - >
        It runs through an entire institution. Everybody has been told what to say, down to the mail
        boy.
      - A whole staff helped to bury it, on salary, during office hours.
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
      - >
        It reaches into the territory of three different outfits. Each will ask by what right you're
        asking.
      - The business behind it crosses several borders, and has a different boss on each side.
      - Several of the city's powers share in it, uneasily. You'll be showing your license all day.
    reach:
      - >
        {subject.formal} has been splitting it three ways, with people {subject.he} wouldn't be seen
        with. Each thinks the others will take the fall.
      - >
        It runs from {district} to the county line, under a treaty between old enemies.
        {subject.last} keeps the only copy.
      - >
        Two other outfits helped {faction} bury this. They have started asking {subject.last} what
        it's going to cost them.
  citywide:
    note:
      - It is part of how the whole town is run. Your own landlord probably gets a little.
      - It goes all through the city. Pull hard here, and something moves in every district.
      - Behind the case is a racket that the whole city shares in, from the harbor to the hills.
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
        A studio has {witness} on contract as an adviser. Its lawyers sit in on every conversation,
        and do the talking.
      - >
        A studio has optioned {witness}'s life story. Your questions must go through its lawyers,
        who are at lunch.
      - >
        {witness} is under contract to advise on a picture, and the studio's lawyers have ordered
        silence.
    explains:
      - >
        The official story lasted because nobody got to question {witness}. A studio was guarding a
        contract, and neither knew nor cared what else it was guarding.
      - >
        Ten minutes with {witness} would have given the police doubts. A studio's lawyers offered
        them two passes to a premiere instead.
      - >
        A studio kept {witness}'s name out of the reports, to protect its investment. With one name
        missing, the rest added up the way {subject.last} wanted.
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
        There is doubt about who {victim.name} really is. Two people have given you the life story,
        and it isn't the same life.
      - >
        {victim.name} may not always have gone by that name. Two parties claim to know, and their
        stories don't match.
      - Mail comes for {victim.last} under two names. Somebody in this case knows which came first.
    explains:
      - >
        {victim.last} had once gone by another name. The police looked up the wrong one, found
        nobody who mattered, and took the story they were handed.
      - >
        With two names in the file, half the reports on {victim.last} went into the wrong folder.
        {subject.formal} saw to it that the halves never met.
      - >
        Those who might have spoken up knew {victim.last} by an older name. They read the story over
        breakfast, and turned the page.
  rival-warrants:
    note:
      - >
        The police and the sheriff both hold warrants for {scene}. Each says your license is good
        only with the other.
      - >
        City police and county sheriff both claim this case. Everyone you meet has been warned by
        one not to help the other.
      - >
        The sheriff and the police each say this case is theirs. The one thing they agree on is that
        it isn't yours.
    explains:
      - >
        The city had half the evidence and the county had the rest. Neither would show the other, so
        {subject.formal}'s version was the only whole one in town.
      - >
        Police and sheriff fought so hard over who owned the case that neither investigated it.
        {subject.last} had telephoned them both.
      - >
        Two warrants were out, and a judge stayed each until the other was settled. Meanwhile the
        official story had the field to itself.
  prior-detective:
    note:
      - >
        A detective named {rival.name} worked this case before you, then stopped answering the
        telephone. The unfinished file is in a lawyer's safe.
      - >
        {rival.name} had this case before you. {rival.his} office is for rent, and an attorney is
        holding {rival.his} notes under seal.
      - >
        Another detective, {rival.name}, asked all your questions first. Then {rival.he} left a
        folder with a lawyer, and dropped from sight.
    explains:
      - >
        {rival.name} came close, and was shown a photograph of {rival.his} own front door. After
        {rival.he} left town, people assumed there had been nothing to find.
      - >
        The story held because a good detective had looked into it and gone quiet. {rival.last} is
        selling real estate in Tucson, on {subject.formal}'s advice.
      - >
        {rival.last} had one true thing, and locked it in a safe to bargain with. {subject.formal} never bargains, and simply waited.
  old-acquaintance:
    note:
      - >
        {client.formal} admits to old dealings with somebody high up in this. "It was years ago,"
        {client.he} says, and rubs {client.his} wrist.
      - >
        {client.formal} once knew the people behind this well enough to dine with them. {client.he}
        doesn't say who paid, or how much.
      - >
        The first person to doubt the official story used to be close to {faction}. That much is
        admitted. What it cost is not.
      - >
        Somebody on your side of this case has an old tie to the people behind it, and won't say how
        it ended.
    explains:
      - >
        {client.formal} had crossed {subject.last} once before, and paid for it. That made
        {client.him} slow to speak up, and the official story had time to set.
      - >
        The first person to doubt the story was an old friend of {subject.formal}'s, and had been
        ruined once already. That kept the doubt private until it reached you.
      - >
        {subject.last} knew who was likeliest to object, and held an old note of theirs.
        {subject.he} never had to mention it. The silence passed for agreement.
  moved-evidence:
    note:
      - >
        Evidence was carried away from {scene} after {deed}. What the police saw was what somebody
        chose to leave.
      - >
        The evidence has been moved. A truck backed up to {scene} and left lower on its springs. You
        need to find where it went.
      - >
        What you can see at {scene} has been arranged for visitors. The real evidence was crated and
        taken somewhere else.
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
        Another detective, {rival.name}, is on this case for somebody else. {rival.he} is two days
        ahead, and wants it shut, not solved.
      - >
        A rival detective, {rival.name}, is being paid to close this case before you can. Every
        ashtray you come to is still warm.
      - >
        A detective named {rival.name} is racing you to close the case. {rival.his} report is
        already typed, and lacks only signatures.
    explains:
      - >
        {rival.name} reached each witness first, with a statement ready to sign. {subject.formal}
        was paying {rival.him} by the signature.
      - >
        The story held because {rival.last} kept going around and tightening it. {rival.he} never
        asked who had done it. That wasn't what {rival.he} was hired for.
      - >
        The witnesses had already talked to {rival.name}, who explained what they must have meant.
        After that they were ashamed to tell it differently.

contested_person:
  - >
    There is one thing more. {self.formal} has seen an old paper with {victim.last}'s photograph on
    it, made out in another name.
  - >
    {self.last} also knows that {victim.name} once went by another name, picked off a moving van, to
    get clear of some debts.
  - >
    And {self.last} once heard a stranger hail {victim.last} by a different name. {victim.last}
    turned around.

moved_place:
  - There is something else. Things were moved before the police took their pictures, and the rest of them ended up here.
  - Before you leave you find a carton, chalked {morning.short}. It holds what was cleared away before the photographer came.
  - One more thing. The scene was tidied before anybody photographed it, and you have just found the sweepings.

larger_crimes:
  homicide:
    - >
      A county surveyor learned the same secret, years ago. He was found in the river channel, and
      they called it a stroke. Open this file, and that one opens too.
    - >
      There is a grave under all this. A bookkeeper who kept the same people's accounts went off a
      pier in her good coat. It was murder, and {victim.last}'s case leads straight to it.
    - >
      Years ago a truck driver threatened to talk, and his brakes failed on the Ridge Route. The
      same office wrote both reports. You are working a murder you hadn't heard of.
  disappearance:
    - >
      A stenographer who typed for these people went out for stamps one day, and hasn't been seen
      since. Her rent is still being paid. That is what they're afraid you'll ask next.
    - >
      Behind {victim.last} stands somebody nobody reported missing: a notary who witnessed too much.
      His car is at Union Station with a drift of tickets under the wiper.
    - >
      Three men were to testify about these same people. All three are said to have moved to Oregon.
      Oregon has never heard of them, and any trial would bring that out.
  vice:
    - >
      The money that hushed this up smells of cigars. It comes from six card rooms and a horse
      parlor, none of which has ever been raided. That racket is what they are really guarding.
    - >
      Everyone who helped bury this case is paying the same blackmailer. There's a cabinet of
      photographs somewhere, and forty prominent people do as it says. You have walked into a larger
      business.
    - >
      Follow the hush money back from {scene} and it turns into morphine, signed out of a hospital
      ship by the case. The cover-up was a small expense of that trade.
  corruption:
    - >
      The hush money came from a fund that was voted for storm drains. There are no storm drains.
      Half a million dollars has gone the same way, and yours is the first loose thread.
    - >
      It took one call to keep this quiet, because the price was already set. There's a
      list: so much for a permit, so much for a verdict. That list is your case now.
    - >
      The people who buried this case have been buying lots along a freeway route that hasn't been
      announced. One public hearing about {victim.last} would put the deeds on the table.
  territorial-incident:
    - >
      The same week as {deed}, two outfits shot it out on the county line. City and county each
      swear it happened across the street. Your file names people who were there.
    - >
      A payroll truck was taken on the city limits, and neither police nor sheriff will own the
      case. The men who quieted your case arranged that too. It is the bigger secret.
    - >
      Under this case lies a border war. Two sets of badges collect from the same strip of road, and
      a warehouse has already burned. Neither side has filed a word, and your file would.
  cold-case:
    - >
      This was hushed up in the same way, by the same hands, as a case in 1931. That was a lie too, and a man is still in Folsom for it.
    - >
      These people first did each other a favor twenty years ago, over a bank messenger and his
      satchel. It was never solved. They buried your case to keep anyone from digging that deep.
    - >
      In the folder behind {victim.last}'s is a brown one from Prohibition, never closed. The same
      names are in it, younger. That is the case they have been frightened of all along.

personal:
  prior-case:
    - >
      This one is personal. {victim.last} was a name in an old case of yours, and you never followed
      it up.
    - >
      It goes back to a case of your own, on {street}. You closed that one fast, and were proud of
      it.
    - >
      You have a share in this. Years ago a witness gave you {victim.last}'s name, and you put it in
      a report.
  contact:
    - >
      This one is personal. The newsdealer who has fed you tips for years owes his stand to
      {victim.last}.
    - >
      This one is personal. Your friend at the Hall of Records once sent {victim.last} to you, and
      you were out.
    - >
      This one comes close to home. The operator who takes your messages used to live next door to
      {victim.last}.
  the-war:
    - This one is personal. The medic who patched you up in the war was a friend of {victim.last}'s.
    - >
      It goes back to your war. Somebody in your outfit asked you to look up {victim.last}, and you
      never did.
    - >
      This one is personal. A friend who didn't come back from the war used to talk about
      {victim.last}.

clocks:
  cold:
    - You have time, for now. Nobody has asked for the official file since it was shut.
    - Nothing is being shipped or shredded yet. For the present, you can eat sitting down.
    - It's quiet on {street}. Nobody is in a hurry yet, so you needn't be.
    - >
      There's no rush yet. The people who buried this have gone back to their golf.
    - >
      Time is on your side, so far. They think {deed} is forgotten.
  active:
    - >
      The clock has started. Somebody signed out the official file yesterday, and brought it back
      thinner.
    - >
      Time has begun to count. People are comparing what they remember about {victim.last}, and it
      is getting more alike.
    - >
      Things have started to move. A man has been around {scene} with labels, deciding what goes
      into storage.
    - >
      The clock is going. Somebody has rung {scene} to ask what papers are kept there.
    - >
      They have begun to stir. A witness who was sure last week is now only fairly sure.
  running:
    - >
      Time is short. Two people connected with {scene} have had visitors this week, and one has
      bought a suitcase.
    - >
      You'll have to hurry. {faction.man} is already going down a list of everyone who knew
      {victim.last}.
    - >
      The time is half gone. Somebody is calling on the witnesses, with a notary and a roll of
      twenties.
    - >
      The days are getting short. Cartons are leaving {scene} by the back door.
    - >
      You can't dawdle. Two people who knew {victim.last} have had their telephones taken out.
  critical:
    - Time is nearly up. An order to pulp every paper in the case is waiting for one signature.
    - >
      You have almost no time. Half your witnesses have been handed train tickets, good this week
      only.
    - You are down to the last days. A judge is about to seal everything touching {victim.last}.
    - >
      It is very late. The last papers on {victim.last} are already on a loading dock.
    - >
      You may have days, or hours. {faction.man} has only one name left to cross off.
