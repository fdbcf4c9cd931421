"""Sealed Three: a solo card game, in which three of fourteen people are sealed away."""
