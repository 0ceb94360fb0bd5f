"""Tools of MCP servers as skills. Only a run that has such a skill loads this package, and with it the SDK."""
