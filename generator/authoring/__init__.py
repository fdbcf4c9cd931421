"""For people who write content: a starter, schemas for editors, and the check."""
