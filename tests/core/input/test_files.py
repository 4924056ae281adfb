import pytest

from kettou import InvalidInput
from kettou.core.input import files

CHINESE = "# 我的牌組，第一個版本\nname: 櫻花結晶與間距\nnote: 這是一個沒有問題的檔案\n"


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding, newline):
    path = tmp_path / "牌組.yaml"
    path.write_bytes(CHINESE.replace("\n", newline).encode(encoding))
    assert files.read_text(path) == CHINESE.replace("\n", newline)


@pytest.mark.parametrize("indent", ["\t", "\u00a0\u00a0", "\u3000"])
def test_yaml_may_be_indented_as_editors_and_input_methods_do(indent):
    assert files.parse_yaml(f"A:\n{indent}life: 3\n", "f") == {"A": {"life": 3}}


def aliases_that_multiply():
    levels = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]" for n in range(1, 10)]
    return "\n".join(["a0: &a0 [1, 2]", *levels])


@pytest.mark.parametrize(
    ("parse", "text", "why"),
    [
        (files.parse_yaml, "a: 1\nb: [1\nc: 2", "line 3: is not valid YAML"),
        (files.parse_yaml, "a: 1\nb: 2\na: 3", 'line 3: "a" is given twice'),
        (files.parse_yaml, "a: !!python/name:os.getcwd", "line 1: is not valid YAML"),
        (files.parse_yaml, "a: 2026-13-45", "is not valid YAML"),
        (files.parse_yaml, "[" * 21 + "]" * 21, "nested more than 20 deep"),
        (files.parse_yaml, aliases_that_multiply(), "more than 200,000 values"),
        (files.parse_json, '{\n"a": }', "line 2: is not valid JSON"),
        (files.parse_json, "[" * 100_000, "nested more than"),
        (files.parse_json, "9" * 5000, "is not valid JSON"),
    ],
    ids=range(9),
)
def test_bad_text_is_refused_with_its_file_and_cause(parse, text, why):
    with pytest.raises(InvalidInput, match=f"^mine.txt: .*{why}"):
        parse(text, "mine.txt")


def test_a_file_that_cannot_be_read_says_why(tmp_path):
    (tmp_path / "big").write_bytes(b" " * (files.MAX_TEXT_BYTES + 1))
    (tmp_path / "picture").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\0")
    faults = {"absent": "no such file", "": "cannot be read", "big": "larger than the limit", "picture": "not a text"}
    for name, why in faults.items():
        with pytest.raises(InvalidInput, match=why):
            files.read_text(tmp_path / name)


def test_plain_data_is_a_copy_that_json_could_hold():
    given = {"hand": ("slash",), 1: [None, 0.5]}
    copy = files.plain(given)
    assert copy == {"hand": ["slash"], "1": [None, 0.5]}
    assert copy["1"] is not given[1]


@pytest.mark.parametrize("value", [{1, 2}, b"bytes", 2**64, object()], ids=range(4))
def test_other_data_is_refused_at_its_place(value):
    with pytest.raises(InvalidInput, match=r"^position\.A\[1\]: cannot be"):
        files.plain({"A": [0, value]}, "position")


def test_data_that_holds_itself_is_refused():
    loop = []
    loop.append(loop)
    with pytest.raises(InvalidInput, match="nested more than"):
        files.plain(loop)
