import pytest

pytest.register_assert_rewrite("tests.games.cases", "tests.games.endriver.tables")
