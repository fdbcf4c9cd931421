title: The Sit-Down
aside: Three rolls across a desk.
art: pasadena.svg
sections:
  - heading: Going in
    text:
      - >
        From Stage {pace.sit_down_stage} you may call on the subject with your File. You can't
        arrest anyone. You are there to make the truth too expensive to deny. Choose the room first.
      - house: >
          The Sit-Down costs no action. Go between actions, before the session's tick. Heat that you
          mark there does nothing until you are out. You may present less Leverage than you hold.
      - table:
          columns: {Leverage: label, On every beat: text}
          rows:
            - [None, "{sit_down.leverage_points.0.points}"]
            - [One, "No change"]
            - [Two, "{sit_down.leverage_points.2.points}"]
            - [Three, "{sit_down.leverage_points.3.points}"]
            - [Four, "{sit_down.leverage_points.4.points}, and protection is {sit_down.leverage_drops.4} box left for Beats 1 and 3"]
      - >
        Leads and LEAN bonuses count for nothing here. Wounds do. In this chapter protection slides
        along the whole ladder, so a box left of Shielded is {threshold.standard}.
  - heading: "Beat 1: Leverage"
    text:
      - >
        You lay out what you have. Roll a d6, add your points, and subtract the subject's
        protection. No attribute counts, and a natural is only a number.
      - table:
          of: position
          columns: {Margin: label, You are: label, Beat 2 is: text}
          says:
            upper-hand: "{sit_down.pressure_thresholds.upper_hand}"
            even: "{sit_down.pressure_thresholds.even}"
            pushed-back: "{sit_down.pressure_thresholds.pushed_back}"
            cornered: "{sit_down.pressure_thresholds.cornered}. Protection cannot end up left of where it began."
  - heading: "Beat 2: Pressure"
    text:
      - >
        The subject hits back. Roll NERVE against that threshold, with your points. If you are
        Cornered and fail, the case is **Blown** at once.
      - table:
          columns: {Die: label, "Result, and Beat 3": text}
          rows:
            - [Natural 6, "{sit_down.six_points.points}, and protection is {sit_down.pressure_tiers.six.boxes}."]
            - [Pass, No change.]
            - [Fail, "**Mark {sit_down.pressure_heat.miss} Heat.** Protection is {sit_down.pressure_tiers.miss.boxes}."]
            - [Natural 1, "**Mark {sit_down.pressure_heat.one} Heat.** Protection is {sit_down.pressure_tiers.one.boxes}."]
  - heading: "Beat 3: Resolution"
    text:
      - >
        Roll as for Beat 1, against the protection as it now stands. At Stage {pace.proof_stage} you
        have {sit_down.proof_points.points} as well. The margin is your **close**:
      - table:
          of: close
          columns: {Margin: label, Close: label, What it means: text}
          says:
            tight: "Nobody can bury it. Only at Stage {pace.proof_stage}; otherwise this is Clean."
            clean: It is enough to act on. You have won.
            open-file: It is on record and going nowhere. You may reopen it one day.
            blown: The File comes apart in your hands.
            blown-bad: "The same, and somebody gets hurt."
  - heading: Crossing the Code
    text:
      - >
        Once in a Sit-Down, before any beat, you may do the thing you never do. Say just what it is.
        That beat has {sit_down.code_points.points}, and a Blown Bad becomes merely Blown. Mark the
        crossing in your log.
      - >
        **Forcing it.** When the Clock fires a second time at Stage {pace.sit_down_stage} or later,
        you may cross your Code to get into the room at all. That crossing brings no points. Beat 2
        is {sit_down.forced_tiers.boxes}, and Beat 3 has {sit_down.forced_points.points}. It can't
        be Blown Bad.
      - house: A forced Sit-Down is final, however it ends.
  - heading: When it is Blown
    text:
      - "**Mark {sit_down.blown_heat} Heat.** If it was Blown Bad, roll to see who pays:†"
      - table:
          of: victim
          columns: {die: die, Who: label, What happens: text}
          says:
            source: Strike out your best source.
            client: You lose your client and their help.
            you: They come for you. They also do if the die names somebody you lack.
      - house: >
          Then choose. Accept that close, or end the session and play on with your File, tokens and
          Clock as they are. Every later Sit-Down has {sit_down.retry_points.points} each beat,
          however many you have blown. Log only the last close.
  - heading: Hostile action
    text:
      - "When they come for you, make three rolls, each {troubles.hostile_threshold}:"
      - steps:
          - "**EYE**, to see them first. If you pass, the next roll has {troubles.chosen_ground_points.points}."
          - "**GUN** or **FISTS**, as you choose. If you fail, you are wounded."
          - "**LEGS**, to be gone before the police come. If you fail you are booked, and work your next case one reputation lower."
      - >
        A wound is {results.wound_points.points} every attribute roll and every beat. A **Light**
        wound heals when the case closes. A **Mortal** one may not. A **Lethal** one ends the case
        and the career.
      - house: >
          A wound is Mortal if you missed by {troubles.mortal_miss} or more, and otherwise Light.
          Any wound on top of a Mortal one is Lethal. Being wounded twice is no worse for your rolls
          than once.
  - heading: The odds
    wide: true
    text:
      - >
        With NERVE {ready_made.nerve}+ and your Code kept, at Stage {pace.sit_down_stage} / Stage
        {pace.proof_stage}. Your chance of Clean at Stage {pace.sit_down_stage} is also your chance
        of Tight at Stage {pace.proof_stage}.
      - table:
          title: Clean or better
          of: wins
          columns: {Leverage: label, Exposed: text, Shielded: text, Protected: text, Unreachable: text}
      - table:
          title: Blown or worse
          of: losses
          columns: {Leverage: label, Exposed: text, Shielded: text, Protected: text, Unreachable: text}
  - text:
      - points:
          - Present three tokens, even if you hold four. The fourth never helps.
          - Short of three, another token is usually worth more than another stage.
      - points:
          - If you are going to cross your Code, do it on Beat 3.
          - Sit down before the last tick. Forcing it is much worse.
