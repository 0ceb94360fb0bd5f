"""Opening hours, closures and events: read from the documents, and computed for the day that is asked about."""
