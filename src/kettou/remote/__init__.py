"""Lets a bot on this machine play on a Kettou server. `docs/bots.md` describes it."""

from kettou.remote._playing import RemoteResult, play

__all__ = ["RemoteResult", "play"]
