"""Draws pages and tables from the templates."""
