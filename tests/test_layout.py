"""What `lint-imports` cannot see of the source's layout."""

import ast
from collections import defaultdict
from functools import cache

import kettou
from tests.support import ROOT

PACKAGE = ROOT / "src" / "kettou"


@cache
def nodes():
    trees = {path.relative_to(PACKAGE).as_posix(): ast.parse(path.read_bytes()) for path in PACKAGE.rglob("*.py")}
    return [(module, node) for module, tree in trees.items() for node in ast.walk(tree)]


def test_no_two_classes_share_a_name():
    modules = defaultdict(list)
    for module, node in nodes():
        if isinstance(node, ast.ClassDef):
            modules[node.name].append(module)
    assert {name: where for name, where in modules.items() if len(where) > 1} == {}


def test_one_module_looks_inside_a_match():
    private = {name for name in (*vars(kettou.Match), *vars(kettou.Seat)) if name[0] == "_" and name[1] != "_"}
    reaching = {
        module
        for module, node in nodes()
        if isinstance(node, ast.Attribute) and node.attr in private and ast.unparse(node.value) != "self"
    }
    assert reaching == {"core/match.py", "core/inside.py"}
