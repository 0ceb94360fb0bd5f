"""The parts of `avatar mic`: recording, measuring, and the advice that follows."""
