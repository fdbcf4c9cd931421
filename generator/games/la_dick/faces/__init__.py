"""What each page and sealed passage of a kit shows."""
