"""Commands for those who work on Kettou. They run from a clone, and are not installed."""
