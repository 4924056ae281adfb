"""The first tables."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, String, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "packs",
        Column("digest", String(64), primary_key=True),
        Column("source", Text, nullable=False),
    )
    op.create_table(
        "games",
        Column("id", String(16), primary_key=True),
        Column("status", String(16), nullable=False, index=True),
        Column("listed", Boolean, nullable=False),
        Column("player_a", String(64), index=True),
        Column("player_b", String(64), index=True),
        Column("summary", Text, nullable=False),
        Column("due", Double, index=True),
        Column("updated", Double, nullable=False),
    )
    op.create_table(
        "entries",
        Column("game_id", String(16), ForeignKey("games.id"), primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("body", Text, nullable=False),
    )
    op.create_table(
        "servers",
        Column("id", String(16), primary_key=True),
        Column("time", Double, nullable=False),
        Column("uptime", Double, nullable=False),
    )
