"""The press turns faces into proved PDFs. It knows no game."""
