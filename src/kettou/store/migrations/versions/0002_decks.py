"""Saved decks."""

from alembic import op
from sqlalchemy import Column, Double, String, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "decks",
        Column("id", String(16), primary_key=True),
        Column("player", String(64), nullable=False, index=True),
        Column("game", String(32), nullable=False),
        Column("pack", String(64), nullable=False),
        Column("name", Text, nullable=False),
        Column("body", Text, nullable=False),
        Column("updated", Double, nullable=False),
    )
