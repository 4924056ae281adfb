import pytest

import kettou
from kettou.core.input.decoding import decode
from kettou.core.input.files import EncodedPath, read_text


@pytest.mark.parametrize(
    ("text", "encoding", "called"),
    [
        ("居合、柄打ち、足捌き、圧気、気炎万丈、月影落", "cp932", "Shift-JIS"),
        ("這是我的牌組，櫻花結晶與間距都沒有問題", "cp950", "Big5"),
        ("这是我的牌组，樱花结晶与间距都没有问题", "gb18030", "GBK"),
        ("Wolf’s Howl", "cp1252", "Windows-1252"),
    ],
)
def test_a_guess_is_told(text, encoding, called):
    decoded = decode(text.encode(encoding), "mine.csv")
    assert (decoded.text, decoded.encoding) == (text, encoding)
    assert f"mine.csv is not Unicode, and was read as {called}" in str(*decoded.notes)


@pytest.mark.parametrize("text", ["", "base: one.yaml", "a+AGE-b ~{ab~}", "Wolf’s", "斬"])
def test_unicode_is_no_guess(text):
    decoded = decode(text.encode(), "f")
    assert (decoded.text, decoded.notes) == (text, ())


def test_the_whole_file_decides_not_its_start():
    text = "a\n" * 200_000 + "斬"
    assert decode(text.encode(), "f").text == text


@pytest.mark.parametrize(("saved", "named"), [("cp932", "Shift-JIS"), ("gbk", "gb2312"), ("utf-8-sig", "UTF8")])
def test_a_named_encoding_is_used_as_windows_means_it(saved, named):
    decoded = decode("①斬".encode(saved), "f", named)
    assert (decoded.text, decoded.notes) == ("①斬", ())


@pytest.mark.parametrize("name", ["klingon", "base64", "punycode", "undefined", "a\0b"])
def test_what_is_no_encoding_is_refused(name):
    with pytest.raises(kettou.InvalidInput, match="there is no encoding"):
        decode(b"name", "f", name)


def test_a_wrong_encoding_is_named_in_the_refusal():
    with pytest.raises(kettou.InvalidInput, match="f: is not text in UTF-8"):
        decode("斬".encode("cp932"), "f", "utf-8")


@pytest.mark.filterwarnings("error")
def test_a_program_is_warned_unless_the_encoding_is_named(tmp_path):
    path = tmp_path / "position.yaml"
    path.write_text("# Wolf’s Howl\ngame: endriver\n", "cp1252")
    with pytest.warns(UserWarning, match="was read as Windows-1252"):
        assert "Wolf’s" in read_text(path)
    assert "Wolf’s" in read_text(EncodedPath(path, "cp1252"))
