"""Internal: the web server. Its routes, its live matches, and their templates and static files."""
