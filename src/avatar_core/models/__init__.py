"""Fetches, converts and runs the models that several packages use."""
