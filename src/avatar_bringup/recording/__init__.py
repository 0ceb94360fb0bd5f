"""Writes, plays, checks and reports bags."""
