"""LA Dick as code: plays a whole case from choices and dice.

Start at `play.Play`. It asks what `prompts` defines, shows a `desk.Desk` and keeps a `log`.
The rules run in the order `opening`, `session`, `actions`, `closing`, with `consequences`
taking up whatever each of them leaves due.
"""
