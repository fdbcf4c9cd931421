"""The Inkwell Detectives: one lesson, one premise, and a different culprit at each table."""
