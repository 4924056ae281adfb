"""The suite that every game passes. A new game joins it with one `Referee`, listed in `variants.py`."""
