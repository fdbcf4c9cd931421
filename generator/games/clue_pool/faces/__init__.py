"""The pages and cards of a Remainder kit."""
