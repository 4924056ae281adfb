import pytest

import kettou
from kettou.games import GAME_IDS


@pytest.fixture(params=GAME_IDS)
def match(request):
    """A game of each kind, a little way in."""
    match, bot = kettou.new(request.param, seed=11), kettou.bot("random", seed=11)
    for _ in range({"sakura": 40, "endriver": 8}[request.param]):
        match.play(bot.choose(match.seat(match.to_act)))
    assert match.result is None
    return match
