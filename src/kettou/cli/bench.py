"""`kettou bench`: the engine's speed."""

from typing import Annotated

import typer
from rich.box import SIMPLE
from rich.table import Table

from kettou.cli.options import AsJson, Language
from kettou.cli.progress import progress_bar
from kettou.cli.terminal import terminal
from kettou.core.libraries import install_command
from kettou.core.text import msg
from kettou.lab import bench as measuring

ROWS = (
    (msg("Public loop, decisions a second"), "public_per_second", "{:,.0f}"),
    (msg("… as a multiple of hearts"), "public_to_hearts", "{:.2f}"),
    (msg("Playouts, decisions a second"), "playouts_per_second", "{:,.0f}"),
    (msg("… as a multiple of hearts"), "playouts_to_hearts", "{:.2f}"),
    (msg("PettingZoo, decisions a second"), "pettingzoo_per_second", "{:,.0f}"),
    (msg("… as a share of the public loop"), "pettingzoo_to_public", "{:.2f}"),
    (msg("… as a multiple of hearts' environment"), "pettingzoo_to_hearts_environment", "{:.0f}"),
    (msg("Batch, decisions a second"), "batch_per_second", "{:,.0f}"),
    (msg("… as a share of the public loop"), "batch_to_public", "{:.2f}"),
    (msg("… as a multiple of hearts' environment"), "batch_to_hearts_environment", "{:.0f}"),
    (msg("clone(), in public decisions"), "clone_in_decisions", "{:.1f}"),
    (msg("sample(), in public decisions"), "sample_in_decisions", "{:.1f}"),
    (msg("Time of a late move, over an early one"), "late_to_early_time", "{:.2f}"),
    (msg("Time of a move with 300-card decks, over 30"), "large_to_small_deck_time", "{:.2f}"),
    (msg("Bytes kept by an early move"), "early_bytes", "{:.0f}"),
    (msg("Bytes kept by a late move"), "late_bytes", "{:.0f}"),
)


def bench(
    rounds: Annotated[int, typer.Option(min=1, max=1000, help="The medians are taken over these.")] = 9,
    seconds: Annotated[float, typer.Option(min=0.001, max=60, help="For each measure in each round.")] = 0.15,
    as_json: AsJson = False,
    language: Language = "",
) -> None:
    """Time random play of each rule set on one core, beside OpenSpiel's hearts if that is installed."""
    with progress_bar(resumes=False) as progress:
        report = measuring.bench(rounds, seconds, progress)
    if as_json:
        terminal.print_json(report)
        return
    table = Table("", *report["rule_sets"], box=SIMPLE)
    for name, key, form in ROWS:
        cells = ["-" if figures[key] is None else form.format(figures[key]) for figures in report["rule_sets"].values()]
        table.add_row(terminal.styled(name), *cells)
    terminal.show(table)
    if hearts := report["hearts_per_second"]:
        terminal.say(msg("OpenSpiel's hearts, from the same loop: {n} decisions a second", n=f"{hearts:,.0f}"))
        through_environment = f"{report['hearts_environment_per_second']:,.0f}"
        terminal.say(msg("… and through OpenSpiel's rl_environment: {n}", n=through_environment))
    else:
        terminal.say(
            msg("To compare with OpenSpiel's hearts, install it: {command}", command=install_command("open-spiel"))
        )
    if not report["compiled"]:
        terminal.say(msg("engine not compiled: it runs as plain Python"))
