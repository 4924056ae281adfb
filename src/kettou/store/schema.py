"""The tables. A change here needs a migration; a test holds the two together."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, MetaData, String, Table, Text

metadata = MetaData()

# Every pack that a game was played with, so that the game outlives changes to its cards.
packs = Table(
    "packs",
    metadata,
    Column("digest", String(64), primary_key=True),
    Column("source", Text, nullable=False),
)

# What lists need to know of a game. All of it follows from the game's entries, and is written with them.
games = Table(
    "games",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("status", String(16), nullable=False, index=True),
    Column("listed", Boolean, nullable=False),
    Column("player_a", String(64), index=True),
    Column("player_b", String(64), index=True),
    Column("summary", Text, nullable=False),
    Column("due", Double, index=True),  # the uptime by which some server must have acted
    Column("updated", Double, nullable=False),
)

# All that has happened at a table, never changed or deleted. The key lets only one writer add each number.
entries = Table(
    "entries",
    metadata,
    Column("game_id", String(16), ForeignKey("games.id"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("body", Text, nullable=False),
)

# Players' saved decks.
decks = Table(
    "decks",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("player", String(64), nullable=False, index=True),
    Column("game", String(32), nullable=False),
    Column("pack", String(64), nullable=False),  # a built-in pack's name, or a digest in `packs`
    Column("name", Text, nullable=False),
    Column("body", Text, nullable=False),
    Column("updated", Double, nullable=False),
)

# Each server process's last sign of life.
servers = Table(
    "servers",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("time", Double, nullable=False),
    Column("uptime", Double, nullable=False),
)
