"""Plans the graph of a run, and supervises its processes."""
