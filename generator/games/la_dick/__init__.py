"""LA Dick: a solo private eye in Los Angeles, 1946-52, played with one d6."""
