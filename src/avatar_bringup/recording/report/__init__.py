"""`avatar report`: a bag as one HTML page."""
