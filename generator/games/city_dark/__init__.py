"""City Dark: one or two occult police detectives, and a referee."""
