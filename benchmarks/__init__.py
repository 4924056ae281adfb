"""Measurements that are run by hand, from the root of the repository. `docs/` has their commands and figures."""
