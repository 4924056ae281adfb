"""Internal: the database. Its tables, queries and migrations, on SQLite or PostgreSQL."""
