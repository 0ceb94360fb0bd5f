"""What `avatar doctor` checks."""
