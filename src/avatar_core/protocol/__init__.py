"""The plain types that the nodes exchange."""
