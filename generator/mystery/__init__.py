"""The fair-play mystery: a true evening, its clues, a solver and a proof."""
