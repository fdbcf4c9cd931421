"""Page templates and style sheets, shipped as package data."""
