"""Elements and small tools that every screen shares."""
