"""The tables. A change here needs a migration; a test holds the two together."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, MetaData, String, Table, Text, false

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
    Column("length", Integer, nullable=False, server_default="0"),  # how many entries it had when this was written
    # These two follow from no entry. A game is deleted once everyone who has a seat in it has asked.
    Column("deleted_by_a", Boolean, nullable=False, server_default=false()),
    Column("deleted_by_b", Boolean, nullable=False, server_default=false()),
)

# All that has happened at a table, never changed. The key lets only one writer add each number.
entries = Table(
    "entries",
    metadata,
    Column("game_id", String(16), ForeignKey("games.id"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("body", Text, nullable=False),
)

# An entry or a pack that is too long for one transaction. It belongs to neither while its slices are being stored.
long_texts = Table(
    "long_texts",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("game_id", String(16), ForeignKey("games.id", ondelete="CASCADE"), index=True),
    Column("pack", String(64), ForeignKey("packs.digest", ondelete="CASCADE"), index=True),
    Column("size", Integer, nullable=False),  # in bytes
    Column("begun", Double, nullable=False),
)

slices = Table(
    "slices",
    metadata,
    Column("text_id", String(16), ForeignKey("long_texts.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("body", Text, nullable=False),
)

# A seat's review of a finished game, in every language.
reviews = Table(
    "reviews",
    metadata,
    Column("game_id", String(16), ForeignKey("games.id"), primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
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

# Everything that counts against a visitor's quota: a game, a deck, a pack and so on, once for each who holds it.
holdings = Table(
    "holdings",
    metadata,
    Column("kind", String(16), primary_key=True),
    Column("key", String(160), primary_key=True),
    Column("player", String(64), primary_key=True, index=True),
    Column("address", Text, nullable=False, index=True),  # empty once it no longer counts
    Column("size", Integer, nullable=False),  # in bytes
    Column("pack", String(64), ForeignKey("packs.digest"), index=True),  # one that it needs
    Column("stored", Double, nullable=False),
)

# Each server process's last sign of life.
servers = Table(
    "servers",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("time", Double, nullable=False),
    Column("uptime", Double, nullable=False),
)
