"""How the llm node uses the on-board model of avatar_core.models.onboard."""
