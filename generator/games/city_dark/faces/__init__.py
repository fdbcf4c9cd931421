"""The pages and cards of a City Dark kit."""
