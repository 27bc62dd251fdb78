"""A record as people type and save it reads like a clean one, and anything else is refused."""

import codecs
import re
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import jantrick as jt
from tests.records.records import sample

CLEAN = sample("match-other-reading")
STATE = jt.read_record(CLEAN)


def wide(text):
    return text.translate({code: code + 0xFEE0 for code in range(0x21, 0x7F)}).replace(" ", "　")


def suits(names, form="{suit}{rank}"):
    spelt = dict(zip("RSP", names.split(), strict=True))
    return lambda text: re.sub(
        r"\b([RSP])(\d+)", lambda card: form.format(suit=spelt[card[1]], rank=card[2]), text
    )


def replacing(pattern, new):
    return lambda text: re.sub(pattern, new, text, flags=re.MULTILINE)


def numbered_tricks(text):
    numbers = (count % 9 + 1 for count in range(18))
    return re.sub("^trick:", lambda _: f"trick {next(numbers)} :", text, flags=re.MULTILINE)


TYPED = {
    "upper case": str.upper,
    "lower case": str.lower,
    "full width": wide,
    "full-width capitals": lambda text: wide(text.upper()),
    **{f"line ending {end!r}": replacing("\n", end) for end in ("\r\n", "\r", "\r\r\n", "\u2028")},
    **{f"gap {gap!r}": replacing(" ", gap) for gap in ("\t", ",", " , ", "、", "\xa0", "\u200b")},
    **{f"minus {sign}": replacing(r"-(?=\d)", sign) for sign in "−–—－ー﹣➖"},
    **{f"plus {sign}": replacing(r"(?<=: )(?=\d)", sign) for sign in "+＋﹢"},
    "blank lines": replacing("\n", "\n \t\n,,,\n"),
    "indented": replacing("^", "  "),
    "trailing commas": replacing("$", ",,"),
    "no last newline": str.rstrip,
    "comments": replacing("$", " # trick: R1 ＃ é"),
    "full-width comments": replacing("$", "＃メモ"),
    "no colons": replacing(":", ""),
    "equals signs": replacing(":", " ="),
    "tight": replacing(r"(?<=:) |(?<=[a-z]) (?=\d)", ""),
    "more colons": replacing(r"^(deal|jantrick) ", r"\1: "),
    "spaces in names": replacing(r"(?<=[a-z])[_-](?=[a-z])", " "),
    "hyphens in names": replacing("_", "-"),
    "underscores in values": replacing(r"(?<=[a-z])-", "_"),
    "numbered tricks": numbered_tricks,
    "numbered tricks, no colons": lambda text: numbered_tricks(text).replace(":", ""),
    "rank first, no colons": lambda text: suits("R S P", "{rank} {suit}")(text).replace(":", ""),
    "zero padding": replacing(r"\d+", r"00\g<0>"),
    "rank first": suits("R S P", "{rank}{suit}"),
    "G, C and P": suits("G C P"),
    "English": suits("Rock Scissors Paper", "{suit} {rank}"),
    "katakana": suits("グー チョキ パー"),
    "hiragana": suits("ぐー ちょき ぱー"),
    "half-width kana": suits("ｸﾞｰ ﾁｮｷ ﾊﾟｰ", "{rank} {suit}"),
    "emoji": suits("✊ ✌️ ✋"),
    "emoji with a skin tone": suits("✊🏽 ✌🏽 ✋🏽", "{suit} {rank}"),
    "a BOM in the text": lambda text: "\ufeff" + text,
}
TITLES = [
    "Friday at the club",
    "金曜の例会",
    "Jantrick",
    "Jantrick 2024",
    "Jantrick: round 1\nDate: 2024-05-01\n=====",
    "Friday game, 3 players, at the club",
    "No break on Fridays",
    "Score sheet",
    "Scores",
    "Deal of the year 2024",
    "Position paper",
    "Total mayhem",
    "Time: 19:00",
    "Names were mixed up",
    "Order of play",
    "House rules",
    "\n".join(["a long title"] * 100),
]
ENCODINGS = [
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-be",
    "cp932",
]


@pytest.mark.parametrize("name", TYPED)
def test_as_typed(name):
    text = TYPED[name](CLEAN)
    assert text != CLEAN
    assert jt.read_record(text) == jt.read_record(text.encode()) == STATE


@pytest.mark.parametrize("title", TITLES, ids=range(len(TITLES)))
def test_a_title_above_the_header(title):
    assert jt.read_record(f"{title}\n\n{CLEAN}") == STATE


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("spelling", ["lower case", "full width", "katakana"])
@pytest.mark.parametrize("above", ["", "金曜の例会 # 表\r"])
def test_as_saved(above, spelling, encoding):
    assert jt.read_record((above + TYPED[spelling](CLEAN)).encode(encoding)) == STATE


def test_other_ways_to_save():
    assert jt.read_record(codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be")) == STATE
    assert jt.read_record(bytearray(CLEAN.encode())) == STATE
    windows = CLEAN.replace(" -", "\xa0–")
    assert jt.read_record(f"Café\n{windows}".encode("cp1252")) == STATE
    minus = TYPED["minus −"](CLEAN)
    assert jt.read_record(minus.encode("shift_jis")) == STATE


def test_a_column_counts_characters_as_typed_and_not_the_bom():
    with pytest.raises(jt.FormatError, match=r"^line 1, column 3: "):
        jt.read_record("　 oops".encode("utf-8-sig"))
    with pytest.raises(jt.FormatError, match=r"^line 3, column 10: "):
        jt.read_record("jantrick 1\r\n\r\nplayers: İ".encode("utf-16"))


def test_the_limit_is_a_million_bytes():
    padded = CLEAN + "#" * (1_000_000 - len(CLEAN))
    assert jt.read_record(padded) == jt.read_record(padded.encode()) == STATE
    assert jt.read_record(CLEAN + "# \ud800") == STATE
    for over in (padded + "#", (padded + "#").encode(), padded[:-1] + "é"):
        with pytest.raises(jt.FormatError, match="at most 1 MB"):
            jt.read_record(over)


def test_a_huge_text_is_refused_in_bounded_memory():
    huge = "é" * 30_000_000
    tracemalloc.start()
    try:
        with pytest.raises(jt.FormatError, match="at most 1 MB"):
            jt.read_record(huge)
        assert tracemalloc.get_traced_memory()[1] < 5_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("start", "repeated"),
    [
        ("", "a: b\n"),
        ("jantrick 1\nplayers:", "0"),
        ("jantrick 1\nbreak", " "),
        ("jantrick 1\n", "x"),
        ("jantrick 1\ndeal 1\nhand 0:", " R1"),
        ("jantrick 1\ndeal 1\n", "trick: R1\n"),
        ("jantrick 1\ndeal 1\nscore:", " 1"),
        ("jantrick 1\n", "["),
    ],
)
def test_a_flood_gets_one_short_error(start, repeated):
    with pytest.raises(jt.FormatError) as caught:
        jt.read_record(start + repeated * (990_000 // len(repeated)))
    assert len(str(caught.value)) < 250


def read_or_refuse(data):
    """The state, which must survive being written, or `None` after a well-formed refusal."""
    try:
        state = jt.read_record(data)
    except jt.FormatError as error:
        line, column, message = error.line, error.column, str(error)
    else:
        assert jt.read_record(jt.write_record(state)) == state
        return state
    assert min(line, column) >= 1
    assert message.isprintable()
    return None


@settings(max_examples=200)
@given(st.sampled_from([b"", b"jantrick 1\n", b"jantrick 1\ndeal 1\ntrick"]), st.binary())
def test_any_bytes(start, data):
    read_or_refuse(start + data)


SMALL = [
    sample("mid-deal"),
    sample("position"),
    sample("table-without-hands").partition("deal 2")[0],
]
PIECES = sorted({piece for text in SMALL for piece in re.findall(r"\S+|\s|^.*\n", text)})


@pytest.mark.slow
@settings(max_examples=250)
@given(st.data())
def test_damaged_records(data):
    split = data.draw(st.sampled_from([r".*\n", r"\S+|\s", r"(?s)."]))
    pieces = re.findall(split, data.draw(st.sampled_from(SMALL)))
    new = st.sampled_from(pieces) | st.sampled_from(PIECES) | st.text(max_size=2)
    for _ in range(data.draw(st.integers(1, 3))):
        at = data.draw(st.integers(0, len(pieces)))
        pieces[at : at + data.draw(st.integers(0, 2))] = data.draw(st.lists(new, max_size=2))
    read_or_refuse("".join(pieces))


@pytest.mark.parametrize("text", SMALL, ids=["deal", "position", "table"])
def test_no_added_word_is_dropped(text):
    for gap in re.compile(r"\s").finditer(text, len("jantrick 1\n")):  # which would be a title
        for word in ("R1", "7", "x"):
            assert read_or_refuse(f"{text[: gap.start()]} {word}{text[gap.start() :]}") is None
