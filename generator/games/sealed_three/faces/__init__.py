"""The pages and cards of a Sealed Three kit."""
