"""From a premise to a pack of people and clues."""
