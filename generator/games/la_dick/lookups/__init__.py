"""The rules, tabulated for print. Nothing here restates a rule."""
