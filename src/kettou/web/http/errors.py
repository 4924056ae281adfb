"""The server's own refusals, and the status and code that any refusal is answered with."""

import logging

from kettou.core.engine.state import Json
from kettou.core.errors import IllegalMove, KettouError, OutdatedRecord
from kettou.core.text import Text, msg
from kettou.store.database import StoreError
from kettou.store.games import BrokenHistory

logger = logging.getLogger("kettou")

STATUSES = {
    "invalid": 400,
    "unauthorized": 401,
    "forbidden": 403,
    "not_found": 404,
    "wrong_method": 405,
    "illegal": 409,
    "stale": 409,
    "outdated": 409,
    "damaged": 409,
    "too_large": 413,
    "too_many": 429,
    "fault": 500,
    "unavailable": 503,
}


class Refusal(KettouError):
    def __init__(self, code: str, why: Text) -> None:
        super().__init__(why)
        self.code = code

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.code, *self.args)


def as_refusal(error: Exception) -> KettouError:
    """What a client is told of an error. Our own faults are logged; their words might name a hidden card."""
    if isinstance(error, KettouError):
        return error
    logger.error("A fault in Kettou", exc_info=error)
    return Refusal("fault", msg("Something went wrong in Kettou. Nothing has changed; the server's log has more."))


def code_of(error: KettouError) -> str:
    if isinstance(error, Refusal):
        return error.code
    codes = {IllegalMove: "illegal", OutdatedRecord: "outdated", BrokenHistory: "damaged", StoreError: "unavailable"}
    return next((code for kind, code in codes.items() if isinstance(error, kind)), "invalid")


def described(error: KettouError, language: str) -> Json:
    return {"code": code_of(error), "message": error.message(language)}
