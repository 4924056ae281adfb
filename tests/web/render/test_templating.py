import pytest

from kettou.core.packs.compile import builtin_pack
from kettou.games import find_game
from kettou.web.render.templating import environment, kit_for


def drawn(source):
    game = find_game("sakura")
    return environment("en").from_string(source).render(kit_for(game, builtin_pack(game, "classic"), "en").context)


@pytest.mark.parametrize(
    "around", ["CALL", "{% for _ in [1] %}{% set x = 1 %}CALL{% endfor %}", "{% block b %}CALL{% endblock %}"]
)
def test_a_part_refuses_keywords_and_a_macro_takes_them(around):
    assert "back special" in drawn(around.replace("CALL", "{{ parts.back(true) }}"))
    with pytest.raises(TypeError, match="special"):
        drawn(around.replace("CALL", "{{ parts.back(special=true) }}"))
    macro = "{% macro twice(_n=0) %}{{ 2 * _n }}{% endmacro %}"
    assert drawn(macro + around.replace("CALL", "{{ twice(_n=4) }}")) == "8"
