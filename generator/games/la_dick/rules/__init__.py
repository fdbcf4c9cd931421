"""The rules of LA Dick, as pure code."""
