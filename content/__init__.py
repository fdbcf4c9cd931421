"""Plots, names and tables, shipped as package data."""
