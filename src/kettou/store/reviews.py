"""Each seat's review of a finished game, once it has been worked out. It goes when its game does."""

from pydantic import BaseModel
from sqlalchemy import Connection, delete, insert, select

from kettou.core.engine.state import Json
from kettou.core.json_text import json_text
from kettou.store.schema import reviews


class _KeptReview(BaseModel):
    chances: list[float]
    opens_at: int
    mistakes: dict[str, list[Json]]  # by language


def find(connection: Connection, game_id: str, seat: int) -> Json | None:
    """One that cannot be read counts as missing, and so is worked out again."""
    body = connection.scalar(select(reviews.c.body).where(reviews.c.game_id == game_id, reviews.c.seat == seat))
    try:
        return _KeptReview.model_validate_json(body or "").model_dump()
    except ValueError:
        return None


def keep(connection: Connection, game_id: str, seat: int, review: Json) -> None:
    connection.execute(delete(reviews).where(reviews.c.game_id == game_id, reviews.c.seat == seat))
    connection.execute(insert(reviews), {"game_id": game_id, "seat": seat, "body": json_text(review)})
