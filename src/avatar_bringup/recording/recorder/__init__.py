"""The node recorder: writes a run as a bag, or keeps its last two minutes in memory."""
