"""Packs as spreadsheets. `docs/packs.md` describes what is read and written."""
