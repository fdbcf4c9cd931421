"""Casepress deals a seeded detective case and typesets it for print."""
