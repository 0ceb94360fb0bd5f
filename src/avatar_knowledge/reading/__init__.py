"""Turns the owner's files into FAQ entries, paragraphs, rows of tables and events.

A module in `formats` gives a file's `Outline`, and `outline.py` finds the passages in it.
"""
