"""Alembic's entry. `Database` runs it at start, on a connection that already holds the lock."""

from alembic import context

from kettou.store.schema import metadata

context.configure(connection=context.config.attributes["connection"], target_metadata=metadata)
context.run_migrations()
