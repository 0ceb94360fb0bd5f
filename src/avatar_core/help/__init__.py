"""Recognises calls for help: by their plain wordings, and by their meaning."""
