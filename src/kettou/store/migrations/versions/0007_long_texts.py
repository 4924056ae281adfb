"""Long entries and packs, in slices. Those that are already stored stay in their own rows."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, String, Text

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "long_texts",
        Column("id", String(16), primary_key=True),
        Column("game_id", String(16), ForeignKey("games.id", ondelete="CASCADE"), index=True),
        Column("pack", String(64), ForeignKey("packs.digest", ondelete="CASCADE"), index=True),
        Column("size", Integer, nullable=False),
        Column("begun", Double, nullable=False),
    )
    op.create_table(
        "slices",
        Column("text_id", String(16), ForeignKey("long_texts.id", ondelete="CASCADE"), primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("body", Text, nullable=False),
    )
