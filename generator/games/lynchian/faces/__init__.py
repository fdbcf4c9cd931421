"""The pages and cards of a Lynchian kit."""
