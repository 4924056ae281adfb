# Compiled by mypyc.
"""Who reads a game's words, and what they call the two players."""

from kettou.core.engine.state import SEATS, SPECTATOR
from kettou.core.text import Capitalized, Names, Text, msg, msg_in


class Viewpoint:
    """A player without a name is "You" or "Opponent" to a seat, and "Player A" or "Player B" to anyone else."""

    def __init__(self, viewer: int, names: tuple[str, str] = ("", "")) -> None:
        self.viewer = viewer
        self.names = names

    def has_name(self, seat: str) -> bool:
        return bool(self.names[seat == "B"]) or self.viewer >= SPECTATOR

    def is_you(self, seat: str) -> bool:
        return not self.has_name(seat) and seat == SEATS[self.viewer]

    def name(self, seat: str) -> Text:
        """It may be "You", so it belongs where no verb has to agree with it."""
        if given := self.names[seat == "B"]:
            return Names({"en": given})
        if self.has_name(seat):
            return msg("Player {seat}", seat=seat)
        return msg("You") if self.is_you(seat) else msg("Opponent")

    def sentence(self, clause: Text) -> Text:
        return _Sentence(msg_in("sentence", "{clause}.", clause=clause), self.names)


class _Sentence(Capitalized):
    """A name that begins it stays as its owner wrote it."""

    def __init__(self, text: Text, names: tuple[str, str]) -> None:
        super().__init__(text)
        self.names = [name for name in names if name]

    def render(self, language: str) -> str:
        words = self.text.render(language)
        return words if any(words.startswith(name) for name in self.names) else words[:1].upper() + words[1:]
