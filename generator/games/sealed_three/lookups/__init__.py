"""The rules worked out: exact odds, and the amounts and tables that are printed."""
