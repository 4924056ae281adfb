"""Draws any game's table, cards, moves and log, from the words that the game gives."""

from collections.abc import Iterable, Mapping, Sequence

from rich import box
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table

from kettou.cli.terminal import terminal
from kettou.coach.hints import RatedMove, as_chance
from kettou.core.engine.state import Json
from kettou.core.text import Joined, Text

ACCENT = "magenta"


def draw_table(summary: list[tuple[Text, list[Text]]]) -> None:
    grid = Table(show_header=False, show_lines=True, box=box.ROUNDED, border_style="dim")
    grid.add_column(max_width=20)
    grid.add_column(overflow="fold")
    for heading, lines in summary:
        grid.add_row(terminal.styled(heading, f"bold {ACCENT}"), Group(*map(terminal.styled, lines)))
    terminal.show(grid)


def draw_card(card: Json, keywords: Iterable[Text]) -> None:
    lines: list[RenderableType] = [terminal.styled(line) for line in card["text"]]
    lines += [terminal.styled(keyword, "dim") for keyword in keywords]
    title = terminal.styled(card["name"], f"bold {ACCENT}")
    terminal.show(Panel(Group(*lines), title=title, title_align="left", border_style="dim", expand=False))


def draw_moves(labels: Mapping[str, str], cards: Mapping[str, Json]) -> None:
    """A numbered list. A card's text stands beside the first move that names it."""
    grid = Table.grid(padding=(0, 2))
    grid.add_column(justify="right", min_width=3)
    grid.add_column(overflow="fold")
    grid.add_column(overflow="fold")
    described = set()
    for number, (move, label) in enumerate(labels.items(), 1):
        named = [word for word in move.split()[1:] if word in cards and word not in described]
        described.update(named)
        text = " ".join(line for card in named for line in cards[card]["text"])
        grid.add_row(terminal.styled(number, f"bold {ACCENT}"), terminal.styled(label), terminal.styled(text, "dim"))
    terminal.show(grid)


def draw_ranking(rated: Iterable[RatedMove], numbered: Sequence[str] = ()) -> None:
    """Each move's chance of winning, its number among the `numbered`, and under it what may follow."""
    grid = Table.grid(padding=(0, 2))
    grid.add_column(justify="right", min_width=4)
    grid.add_column(overflow="fold")
    for each in rated:
        label = Joined([numbered.index(each.move) + 1, each.label], "  ") if numbered else each.label
        grid.add_row(terminal.styled(as_chance(each.chance), f"bold {ACCENT}"), terminal.styled(label))
        if each.line:
            grid.add_row("", terminal.styled(Joined(each.line, " > "), "dim"))
    terminal.show(grid)


def draw_log(entries: Iterable[Json]) -> None:
    for entry in entries:
        if entry["text"]:
            terminal.say(entry["text"], "bold" if entry["type"] == "ended" else "")
