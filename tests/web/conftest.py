import pytest

from tests.web.pages import Table, Visits
from tests.web.serving import Running


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Running(tmp_path_factory.mktemp("server") / "kettou.db") as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """Opens a path in a browser of its own. An error in any page's console fails the test."""
    with Visits(browser, server.url) as visits:
        yield visits


@pytest.fixture
def open_table(server, visit):
    def open_table(match, seat="A", bot=None, **looks):
        game_id, clients = server.host(match, bot, seat or "A")
        page = visit(f"/games/{game_id}", token=seat and clients[seat].token, **looks)
        return Table(server, page, game_id, clients).settle()

    return open_table
