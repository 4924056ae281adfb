"""What one seat knows, and may imagine of the rest."""
