"""Fonts and line art, shipped as package data."""
