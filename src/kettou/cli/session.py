"""A person's side of a game in the terminal: shows what happened, asks, and understands the answer."""

import threading
from collections.abc import Callable
from difflib import get_close_matches
from pathlib import Path

from kettou import IllegalMove, InvalidInput, Match
from kettou.cli.render import draw_card, draw_log, draw_moves, draw_ranking, draw_table
from kettou.cli.saving import save_record
from kettou.cli.terminal import terminal
from kettou.coach.hints import hint
from kettou.core.engine.state import SEATS, Json
from kettou.core.errors import did_you_mean, reason_for, unknown
from kettou.core.inside import game_of, state_of
from kettou.core.text import msg, sentence
from kettou.lab.play import Competitor
from kettou.locale import LANGUAGES

SLOW_SECONDS = 10
HINT = msg("Type a move's number, or: look CARD, hint, table, log, help, concede, quit")
HELP = [
    ("1, 2, 3…", msg("Make the move with that number.")),
    ("MOVE", msg("Make a move by its name, or learn why you cannot.")),
    ("look CARD", msg("Read a card. Give its name or id, or the number of a move that names it.")),
    ("hint", msg("Show the best few moves, with your chance of winning after each.")),
    ("table", msg("Show the table and the moves again.")),
    ("log", msg("Show all that has happened.")),
    ("concede", msg("Give up this game.")),
    ("quit", msg("Stop for now. The game is saved.")),
]


class Leaving(Exception):
    """The player has had enough for now."""


def _plain(name: str) -> str:
    return "".join(letter for letter in name.casefold() if letter.isalnum())


class Session:
    def __init__(self, match: Match, seat: str, opponent: Competitor, path: Path) -> None:
        self.match = match
        self.seat = seat
        self.opponent = opponent
        self.path = path
        self.game = game_of(match)
        self.cards = match.cards(terminal.language)
        self.card_ids = {
            _plain(name): card_id
            for language in LANGUAGES
            for card_id, card in match.cards(language).items()
            for name in (card["name"], card_id)
        }
        self.entries_shown = 0
        self.table_shown: Json | None = None
        self.commands: dict[str, Callable[[], None]] = {
            "hint": self._hint,
            "table": self._show_again,
            "log": lambda: draw_log(self._view()["log"]),
            "help": self._help,
            "?": self._help,
            "concede": self._concede,
            "quit": self._quit,
            "exit": self._quit,
            "q": self._quit,
        }

    def play(self) -> None:
        """Plays until the game is over or the player leaves, and leaves the record saved."""
        try:
            while self.match.result is None:
                self._next_move()
            self._show_table(self._view())
            self._show_news()
        except (Leaving, EOFError, KeyboardInterrupt):
            terminal.say()
        finally:
            self._save()

    def _next_move(self) -> None:
        to_act, moves = self.match.to_act, self.match.legal_moves()
        assert to_act is not None
        if to_act != self.seat:
            self._wait_for_opponent(to_act)
        elif forced := self.game.forced_move(moves):
            self.match.play(forced)
        else:
            self._save()
            self._ask()

    def _wait_for_opponent(self, seat: str) -> None:
        why = msg(
            "{bot} has not answered for {n} seconds. Ctrl-C stops, and saves the game.",
            bot=self.opponent.name,
            n=SLOW_SECONDS,
        )
        warning = threading.Timer(SLOW_SECONDS, terminal.warn, [why])
        warning.start()
        try:
            self.opponent.take_turn(self.match, self.match.seat(seat))
        finally:
            warning.cancel()

    def _save(self) -> None:
        try:
            save_record(self.match, self.path)
        except InvalidInput as error:  # the game can go on, and the disk may have room by the next move
            terminal.warn(error.message(terminal.language))

    def _view(self, since: int = 0) -> Json:
        return self.match.view(self.seat, since=since, language=terminal.language)

    def _show_news(self) -> Json:
        view = self._view(self.entries_shown)
        self.entries_shown += len(view["log"])
        terminal.say()
        draw_log(view["log"])
        return view

    def _show_table(self, view: Json) -> None:
        self.table_shown = view["table"]
        draw_table(self.game.summary(state_of(self.match).pack, view["table"], SEATS.index(self.seat)))

    def _show_decision(self, view: Json) -> None:
        if view["table"] != self.table_shown:
            self._show_table(view)
        terminal.say(view["decision"]["question"], "bold")
        draw_moves(view["decision"]["labels"], self.cards)
        terminal.say(HINT, "dim")

    def _show_again(self) -> None:
        self.table_shown = None
        self._show_decision(self._view(self.entries_shown))

    def _ask(self) -> None:
        view = self._show_news()
        self._show_decision(view)
        labels = view["decision"]["labels"]
        while self.match.result is None:
            typed = terminal.ask().casefold()
            verb, _, rest = typed.partition(" ")
            if typed in self.commands:
                self.commands[typed]()
            elif verb == "look":
                self._look(rest, list(labels))
            elif typed and self._try_move(typed, labels):
                return

    def _try_move(self, typed: str, labels: dict[str, str]) -> bool:
        moves = list(labels)
        if typed.isdigit() and not _numbered(typed, moves):
            terminal.warn(msg("Choose a number from 1 to {n}.", n=len(moves)))
            return False
        by_label = [move for move, label in labels.items() if _plain(label) == _plain(typed)]
        move = _numbered(typed, moves) or (by_label[0] if len(by_label) == 1 else self._with_card_ids(typed))
        try:
            self.match.play(move)
        except IllegalMove as error:
            meant = get_close_matches(typed, self.commands, n=1, cutoff=0.75)
            terminal.warn(sentence(did_you_mean(msg("move"), typed, meant[0])) if meant else reason_for(error))
            return False
        return True

    def _with_card_ids(self, typed: str) -> str:
        """`play Steel Strings` as `play steel-strings`."""
        words = typed.split()
        for end in range(min(len(words), 12), 1, -1):
            for start in range(1, end):
                if card_id := self.card_ids.get(_plain("".join(words[start:end]))):
                    return " ".join([*words[:start], card_id, *words[end:]])
        return typed

    def _look(self, wanted: str, moves: list[str]) -> None:
        if not wanted:
            terminal.warn(HELP[2][1])
            return
        found = self._cards_called(wanted, moves)
        if not found:
            terminal.warn(sentence(unknown(msg("card"), wanted, self.cards)))
        glossary = self.game.glossary(state_of(self.match).pack)
        for card in (self.cards[card_id] for card_id in found):
            terms = [term for term in glossary if term.id in card["terms"]]
            draw_card(card, [msg("{term}: {meaning}", term=term, meaning=term.meaning) for term in terms])

    def _cards_called(self, wanted: str, moves: list[str]) -> list[str]:
        if move := _numbered(wanted, moves):
            return [word for word in move.split()[1:] if word in self.cards]
        name = _plain(wanted)
        if name in self.card_ids:
            return [self.card_ids[name]]
        return list(dict.fromkeys(card_id for known, card_id in self.card_ids.items() if name and name in known))

    def _hint(self) -> None:
        draw_ranking(hint(self.match.seat(self.seat)), list(self._view(self.entries_shown)["decision"]["labels"]))

    def _help(self) -> None:
        for command, meaning in HELP:
            terminal.say(f"  {command:<12}{meaning.render(terminal.language)}")
        terminal.say(msg("The moves by name: {moves}", moves=", ".join(self.match.legal_moves())), "dim")

    def _concede(self) -> None:
        if terminal.ask(msg("Give up this game? Type yes to confirm: ")).casefold() in ("y", "yes"):
            self.match.concede(self.seat)

    def _quit(self) -> None:
        raise Leaving


def _numbered(typed: str, moves: list[str]) -> str | None:
    return {str(number): move for number, move in enumerate(moves, 1)}.get(typed)
