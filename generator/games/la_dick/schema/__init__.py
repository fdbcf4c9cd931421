"""The shape of LA Dick's content files."""
