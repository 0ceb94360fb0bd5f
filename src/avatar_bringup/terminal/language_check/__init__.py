"""Checks a language pack: what it lacks, what is wrong in it, and whether its examples come out as they say."""
