# Compiled by mypyc.
"""Holds each client to a rate."""

import math
import time
from collections.abc import Hashable
from operator import itemgetter
from typing import Final

from kettou.core.text import msg
from kettou.web.http.errors import Refusal
from kettou.web.settings import Rate

MAX_CLIENTS: Final = 20_000


class Throttle:
    """A token bucket for each client. When there are too many, the fuller half are forgotten."""

    def __init__(self, rate: Rate) -> None:
        self._seconds_a_token = 1 / rate.per_second
        self._seconds_to_fill = rate.burst / rate.per_second
        self._full_at: dict[Hashable, float] = {}

    def spend(self, client: Hashable) -> None:
        if wait := math.ceil(self.seconds_until(client, 1)):
            raise Refusal("too_many", msg("That is too much at once. Try again in {n} s.", n=wait))
        self.charge(client, 1)

    def charge(self, client: Hashable, tokens: float) -> None:
        """For a cost that is known only afterwards. It may overdraw the bucket."""
        full_at = self._full_at
        full_at[client] = max(full_at.get(client, 0.0), time.monotonic()) + tokens * self._seconds_a_token
        if len(full_at) > MAX_CLIENTS:
            self._full_at = dict(sorted(full_at.items(), key=itemgetter(1))[MAX_CLIENTS // 2 :])

    def seconds_until(self, client: Hashable, tokens: float) -> float:
        filling = max(self._full_at.get(client, 0.0) - time.monotonic(), 0.0)
        return max(filling - (self._seconds_to_fill - tokens * self._seconds_a_token), 0)
