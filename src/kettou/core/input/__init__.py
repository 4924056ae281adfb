"""Reads what people type and save, within limits."""
