"""JSON, its schemas, and the text record."""
