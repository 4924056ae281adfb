"""Learns a game's evaluation from self-play: `python -m kettou.bots.training GAME`."""
