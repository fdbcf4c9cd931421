# The rulebook. A kit reprints play, detectives, casting, matches and harm on one page each, where
# `wide` and `right` place a section. Slots, and what a table is `of`, are in lookups/listings.py.
title: "City Dark: The Rules"
blanks_title: "City Dark: Blanks"
motto: Everything in this city has an explanation. Some of them have teeth.
blurb: >
  A game for one or two detectives and a referee. You have a badge, a little magic and {days} days at most.
  The case will wear on your nerves, your body and your soul, and you will get some use out of the
  damage.

chapters:
  city:
    title: The City
    aside: Where you work, and what you need.
    sections:
      - heading: The beat
        text:
          - >
            The City has trams, telephones, a river and a Commissioner. It is not on any map that
            you own. Magic leaks into it as damp leaks into a cellar, and is dealt with in the same
            way: by regulations, by specialists, and by moving the furniture in front of it.
          - >
            You are a detective of the City Dark Police Department, alone or with one partner. If
            you would rather not be police, hang out a shingle. The Commissioner becomes your best
            client, and no rule changes.
          - >
            One more person is the **referee**, who knows what happened, plays everyone else, and
            says when to roll. All dice are rolled in the open.
      - heading: What you need
        text:
          - points:
              - Six d6 for Phantasm, and a few of another color for Stain.
              - A d{harm.die} and a d8, for harm. A pencil with an eraser.
              - A case. A dealt kit has one, with every rule and sheet that is needed to play it.
              - For a case of your own, the blanks that come with this book.
          - house: >
              What we have added to the original game is marked like this, or with a dagger (†).
              Change any of it.
      - heading: The three stats
        wide: true
        text:
          - >
            A stat has {dots.first} to {dots.most} dots, and an ordinary person has {dots.ordinary}.
            No score is simply good. Each dot that makes a stat easier to roll under makes it harder
            to roll over.
          - table:
              of: stats
              columns: {Stat: label, Roll under it for: text, Roll over it for: text}
          - table:
              of: strong
              columns: {Stat: label, "With {dots.strong} dots or more": text}
      - heading: The three anti-stats
        wide: true
        text:
          - Each stat has a shadow, in the same order. It measures what the job has done to you.
          - table:
              of: anti_stats
              columns: {Anti-stat: label, It grows with: text, It helps with: text, It is eased by: text}

  play:
    title: How to Play
    aside: A dagger (†) marks a house rule.
    sections:
      - heading: The table
        text:
          - >
            One or two of you are detectives. One more is the **referee**, who alone sees the
            dossier and the sealed papers. Take a detective's sheet, and look up the spells that it
            names. Say what you do; the referee says what the City does.
      - heading: Rolling
        text:
          - >
            Roll a d6 **under** a stat to use it, or **over** it to act against its grain. Your
            sheet says which is which. If the die is **exactly** the stat, choose: a partial effect,
            or a success with disadvantage on your next roll.
          - >
            With **advantage**, roll two dice and keep the better result; with **disadvantage**, the
            worse. A success beats an exact roll, which beats a failure. The two cancel, and neither
            stacks.† A changed stat may count as 0 or {dots.highest}.
      - heading: Wear
        text:
          - >
            Each stat has an **anti-stat**. Strain adds {strain} dot to one, and a shock adds
            {shock}.† Where an anti-stat would help, you may roll under it instead of the stat.† At
            **{collapse} dots** in any one you collapse: finish the scene, and retire.†
          - >
            New dots are **temporary**. Count {week} days from the first; a lead's dots date from its last
            day.† If that anti-stat has had no
            care by then, they all become **permanent**. Care erases one temporary dot, once a week at
            most, and the count starts again.
          - house: >
              Spend {days.care} day off duty, and each of you has cared for one anti-stat (for Stain, only
              if you have cast nothing for a week). Such rest can stop you being frayed, and puts off collapse.
              Once a case, drink, pills or a charm is a **quick
              fix**: move one temporary dot to another anti-stat.
          - house: >
              With **{frayed} Neurosis** you are **frayed**, and with harm 5 to 7 you are **hurt**. Either gives
              disadvantage on leads and calls. Anyone hurt also rolls under Physique with disadvantage.
              Harm never adds up: keep the worst roll. Harm 8 or more takes you off the case. If nobody
              is left, a relief starts next morning:
              erase this case's marks from one sheet, and play that.
      - heading: The case†
        right: true
        text:
          - steps:
              - >
                **Pick a lead, or call on a suspect.** Partners go together. The loose ends, and the
                notes under each paper, point the way.
              - >
                **Make one roll.** One detective tries a way in from the Leads page, or another that the
                referee allows. Once a case each, a background that fits gives advantage: tick its box. A spell that fits, once
                cast, is a success; if it fails, you may still roll.
              - >
                **Mark the calendar.** A success takes {days.quick} day. A partial effect takes
                {days.slow}. A failure takes {days.slow}, and the roller marks {strain} Neurosis.
              - >
                **Take whatever paper is there**, however you rolled. Most come in pairs, from two
                places, and mean nothing alone.
              - >
                **Raise the sigil.** One paper is blank until a spell brings it out. Every detective
                knows **Raise Sigil** (TN {raising}). Spend {days.quick} day, and each cast it once. If nobody
                succeeds, it takes {days.slow} days, and the Department's medium does it.
              - >
                **Confront** a suspect. The typists send up their statements when you first hold a pair,
                raised or not. It takes {days.quick} day, and no roll. Put a paper or a
                pair to one sentence. If that disproves it, the liar owns up to something and gives you a
                paper (if you hold it, a second day gets another). If not, mark {strain} Neurosis.
              - >
                **Accuse once**, by the end of day {days}. Name the culprit, the lie that hides the
                deed, and the sigil's watchword, which you always need. Then make the arrest.
          - house: >
              Each of you may try each spell once a day. No run of dice hides the truth: the shortest
              way to it fits the calendar even if every roll fails.
      - heading: For example
        right: true
        text:
          - >
            Krell tries to pass for a sweeper, over his Physique of 4. He rolls a 4. He could take
            two days about it, but he wants the paper tonight. So he succeeds, with a lungful of
            lint, and his next roll has disadvantage.
      - heading: Your chances
        in_book: odds
        wide: true
        text:
          - table:
              of: rolls
              title: Success / exact, in percent
              columns:
                Dots: number
                Under, disadvantage: text
                Under: text
                Under, advantage: text
                Over, disadvantage: text
                Over: text
                Over, advantage: text

  detectives:
    title: Making a Detective
    aside: Five minutes, and one die if you like.
    sections:
      - heading: Dots and spells
        text:
          - steps:
              - Fill {dots.first} dot in each stat. Share out {dots.free} more. No stat goes past {dots.most}.
              - >
                You may put some of those in anti-stats instead, up to {dots.scars} in one. They are
                permanent.
              - Choose a spell for each dot of Phantasm after the first.
              - Pick or roll a past, and take one of its two backgrounds.
          - Write it all on a blank detective's sheet.
      - heading: Advice
        right: true
        text:
          - >
            A stat of 3 or 4 can go either way. A 1 or a 6 is superb in one direction and never
            cleanly succeeds in the other. Partners do well to be opposites.
          - >
            Look at a spell's odds before you take it. A high threshold needs many dice, and many
            dice match.
      - heading: The twelve backgrounds
        wide: true
        text:
          - table:
              of: backgrounds
              columns: {d6: die, Your past: text, Take either: text, Or: text}

  casting:
    title: Casting
    aside: More dice, more to go wrong. A dagger (†) marks a house rule.
    sections:
      - heading: To cast a spell
        text:
          - steps:
              - >
                **Roll under Phantasm.** On a failure nothing happens, except that you have touched
                magic this week. A partial effect limits you to one die.†
              - >
                **Choose your dice:** at least one d6, and at most one for each dot of Phantasm.
                They are never used up.
              - >
                **Roll them.** Their total is **[sum]**, and their number is **[dice]**. If [sum]
                equals or beats the spell's threshold (**TN**), it works.
              - >
                **Look for matches**, even if it failed. Each set of like faces brings its own
                trouble. If there is any, mark 1 Stain in all.
          - >
            To resist a spell, where it allows, roll over Phantasm. Ordinary people have
            {dots.ordinary}.
      - heading: Stain dice
        right: true
        text:
          - >
            For each dot of Stain that you draw on, add **{stain.dice} dice** of another color to
            your Phantasm dice. They count toward [dice], and may take it past {dots.most}. The dots
            stay.
          - >
            A Stain die that shows less than {stain.floor} **adds {stain.floor}** to [sum]. For
            matching, it is the face that it shows, and it matches any die in the pool. If you use
            any, mark 1 Stain, on top of any for matches or for the spell.
          - table:
              of: alike
              columns: {Alike: number, Brings: text}
      - heading: Will it work?
        in_book: odds
        wide: true
        text:
          - >
            In percent, **once the opening roll has passed**, as on the cards. There, "unmatched"
            means that it works with no dice alike. Any larger pool is certain.
          - table:
              of: casting
              columns: {Dice: label, TN 4: number, "6": number, "8": number, "10": number, "12": number,
                "14": number, "16": number, "18": number, "20": number}
      - heading: What is the worst match?
        in_book: odds
        wide: true
        text:
          - In percent, counting every die in the pool. One die alone is always safe.
          - table:
              of: worst
              columns: {Dice: label, None: text, Mishap: text, Backlash: text, Doom: text}

  matches:
    title: When Dice Match
    aside: Find each set by its face. Mark 1 Stain in all.
    sections:
      - heading: "Mishaps: two alike"
        wide: true
        text:
          - table:
              of: mishaps
              columns: {Face: die, Mishap: label, What happens: text}
      - heading: "Backlashes: three alike"
        wide: true
        text:
          - table:
              of: backlashes
              columns: {Face: die, Backlash: label, What happens: text}
      - heading: "Dooms: four alike"
        wide: true
        text:
          - table:
              of: dooms
              columns: {Face: die, Doom: label, What happens: text}
          - >
            Dooms are permanent.† Tally them for life. With doom number {dooms}, the world gives way
            around you: finish the scene, and retire.† A triple is not also a pair, and seven or
            more alike count as six.†

  spells:
    title: The Spells
    aside: A dagger (†) marks a house rule.
    sections:
      - heading: The seventeen works
        wide: true
        text:
          - table:
              of: spells
              columns: {Spell: label, TN: number, What it does: text}
      - heading: The double's gift
        in_book: casting
        text:
          - >
            Roll a d12 for the gift of the double that the spell Alter Ego lets out. To use it, roll {gift} or
            more on 2d6, ignoring matches.† Each use raises that by 1, until the spell ends.
          - table:
              of: gifts
              columns: {d12: die, Gift: text}

  harm:
    title: Harm
    aside: There are no hit points. A dagger (†) marks a house rule.
    sections:
      - heading: The harm ladder
        wide: true
        text:
          - table:
              of: ladder
              columns: {Roll: number, Wound: label, What it means: text}
      - heading: A fight
        text:
          - >
            Nobody rolls to hit. For each attack, roll a **d{harm.die}** and read the ladder. An
            unusual weapon may use another die, from a d6 to a d20.
          - house: >
              A pistol rolls it plain. Fists are {harm.fists}, a knife {harm.knife}, a rifle
              {harm.rifle}. Cover or armor is {harm.cover}, and a target caught in the open is
              {harm.exposed}.
          - house: >
              Detectives act first, unless surprised. Someone helpless needs no roll. Fire, cold,
              poison and live wires use the same ladder.
          - >
            Bad wounds take weeks or months, and some need a crutch or a wooden hand for good.
            Healing Whispers is quicker, if you know anyone who will admit to it.
          - house: >
              With harm 5 to 7 you are patched up and work on, **hurt**. Until the case is closed, that means
              just this: you have disadvantage on leads and calls, and on any roll under Physique. Harm
              never adds up: keep the worst roll. Harm 8 or more takes you off the case. A healing spell
              takes no day, even in mid-lead.
      - heading: How bad, in percent
        right: true
        text:
          - table:
              of: harm
              columns: {Roll: label, Graze: text, Wound 5–7: text, Grave 8–11: text, Death 12+: text}

  referee:
    title: The Referee
    aside: The whole of this chapter is house rules.
    sections:
      - heading: Running a dealt case
        text:
          - >
            Read the first page of the dossier, and look up the rest as you need it. Cut the papers
            apart, and keep them on your side of the table. Nudges and lies has a nudge for each pair.
          - >
            The dice decide what the truth costs, never what it is. A failed lead is slower and
            nastier, and still gives its paper. Invent weather, waiters and wallpaper freely.
            Never invent a time or a movement on the night of the crime.
      - heading: What stays secret
        text:
          - >
            Keep back the solution, papers not yet found, the face of the sigil, other people's stats,
            whose head is on the omen's coin, and any price that the Whisperer has not quoted. Show every roll.
      - heading: Magic and the mystery
        text:
          - >
            Let a clever spell open any lead. Let it expose a lie, too. But a warrant is sworn on a
            watchword, so even a name bought from the Whisperer needs the sigil beside it.
      - heading: Writing your own
        text:
          - steps:
              - Decide on one deed, one place and one hour, and the false story that closed the file.
              - Give three to five suspects a motive, a secret and three sentences, not all true.
              - >
                Write three pairs of papers. One of each raises a question, and the other is a record
                that answers it and clears somebody. Make one a sigil. Add a pair that is beside the point.
              - >
                Write {leads} leads on a blank calendar, each with two ways in. Put each paper where it
                belongs, with a detail that points to its fellow.
              - Choose a villain to cover it up, an attacker for the ambush, and a price for the Whisperer.
      - heading: Four evenings
        text:
          - >
            The City does not wait. Dress these as a haunting, an ambush, an offer and a reprimand.
            A short case starts late, and its dossier gives its own days.
          - table:
              of: troubles
              columns: {Day: die, What it costs the detectives: text}
      - heading: The showdown
        text:
          - table:
              of: showdown
              columns: {Step: die, "The warrant, the villain and the arrest": text}
      - heading: Between cases
        text:
          - >
            Keep the sheets. Let a week pass, and ask which anti-stat each detective looks after.
            Wounds, dooms and permanent dots all come to the next case.

  odds:
    title: The Odds
    aside: Of a stat's roll, a spell and a match.
    compact: true
    sections: []
