"""The robot as an MCP server."""
