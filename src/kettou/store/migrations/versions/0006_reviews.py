"""Reviews of finished games."""

from alembic import op
from sqlalchemy import Column, ForeignKey, Integer, String, Text

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "reviews",
        Column("game_id", String(16), ForeignKey("games.id"), primary_key=True),
        Column("seat", Integer, primary_key=True, autoincrement=False),
        Column("body", Text, nullable=False),
    )
