"""Knows people by their voice. Nothing here runs unless the profile sets remember_people."""
