"""Internal: Sakura Arms. `docs/sakura.md` has the rules that these modules are named for."""
