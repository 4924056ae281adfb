"""Environments for bot authors: `batch`, `pettingzoo` and `openspiel`, and the way from a policy back to a bot."""

from kettou.core.libraries import require_library

require_library("numpy")

from kettou.envs._policies import observe, policy_bot  # noqa: E402

__all__ = ["observe", "policy_bot"]
