"""Takes the place of the node llm in a replay, and answers from the bag."""
