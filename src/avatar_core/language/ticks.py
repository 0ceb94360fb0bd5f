"""The symbols that stand for yes and for no, as patterns. Documents and the voice both turn them into words."""

TICK = "[✓✔✅☑☒🗸🗹]\ufe0f?"  # a crossed box is how forms mark a choice
CROSS = "[✗✘✕✖❌❎☐🚫⛔]\ufe0f?"
