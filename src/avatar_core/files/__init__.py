"""Where files are, and how the user's are read."""
