"""Live games. An action becomes an entry, the entry is stored, and only then does anyone hear of it."""
