"""How much a visitor may store. Whatever stores something for one of them counts it here."""

import time
from dataclasses import dataclass

from sqlalchemy import Connection

from kettou.core.text import msg
from kettou.store import holdings
from kettou.store.holdings import Holder
from kettou.web.http.errors import Refusal
from kettou.web.http.identity import Caller
from kettou.web.settings import MEGABYTE, Limits

ADDRESS_DAYS = 30  # an address changes hands, so what was stored from it counts against it only for this long
ADDRESS_SECONDS = ADDRESS_DAYS * 86_400
LEAST_BYTES = 1_000  # even the smallest thing takes rows and indexes


@dataclass(frozen=True)
class Quota:
    caller: Caller
    limits: Limits

    def charge(self, connection: Connection, kind: str, key: str, size: int, pack: str | None = None) -> None:
        """Call it in the transaction that stores the thing, which a refusal then undoes.

        `pack` is the digest of a stored pack that the thing needs. `holdings.release` ends the charge.
        """
        holder = Holder(self.caller.player, self.caller.address)
        growth = holdings.add(connection, holder, kind, key, max(size, LEAST_BYTES), pack)
        if growth > 0 and (refusal := self.excess(connection)):
            raise refusal

    def excess(self, connection: Connection) -> Refusal | None:
        limits, caller = self.limits, self.caller
        if holdings.size_of_player(connection, caller.player) > limits.player_bytes:
            why = msg(
                "You may store {n} MB on this server, and this would take you past it. "
                "Delete some games, or erase some packs, first.",
                n=f"{limits.player_bytes / MEGABYTE:g}",
            )
            return Refusal("too_many", why)
        since = time.time() - ADDRESS_SECONDS
        if caller.address and holdings.size_from_address(connection, caller.address, since) > limits.address_bytes:
            why = msg(
                "Those at your address may store {n} MB in {days} days, and this would take them past it. "
                "Delete some games, or erase some packs, first.",
                n=f"{limits.address_bytes / MEGABYTE:g}",
                days=ADDRESS_DAYS,
            )
            return Refusal("too_many", why)
        return None
