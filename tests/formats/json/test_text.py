"""`dumps` and `loads`: encodings, syntax errors, limits, and the files of format 1."""

import json
import tracemalloc
from pathlib import Path

import pytest

import jantrick as jt
from tests.formats.json.examples import ENDING, KINDS, examples, refusal_of
from tests.helpers import card, walk

SAMPLES = Path(__file__).parents[1] / "samples"
TOO_LONG = "$: the text is over the limit of 1 MB (1,000,000 bytes)"


def test_the_text_is_compact():
    assert jt.dumps(jt.Play(2, card("S8"))) == '{"type":"Play","seat":2,"card":"S8"}'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_file_saved_by_an_editor_reads_the_same(encoding):
    text = json.dumps(jt.to_data(ENDING), indent="\t", sort_keys=True).replace("\n", "\r\n")
    for source in (text.encode(encoding), bytearray(text, encoding), f"\ufeff{text}"):
        assert jt.loads(source, jt.State) == ENDING


@pytest.mark.parametrize(
    ("text", "line", "column", "cause"),
    [
        ("", 1, 1, "Expecting value"),
        (b"", 1, 1, "Expecting value"),
        ('\ufeff[\n "R1" "R2"]', 2, 7, "Expecting ',' delimiter"),
        ('["R1', 1, 2, "Unterminated string"),
        ('["R\n"]', 1, 4, "Invalid control character"),
        ("[] []", 1, 4, "Extra data"),
        ('[\n"é'.encode() + b'\xff"]', 2, 3, "Invalid UTF-8"),
        (b'\xef\xbb\xbf["\xff"]', 1, 3, "Invalid UTF-8"),
        ('["a'.encode("utf-16") + b"!", 1, 4, "Invalid UTF-16-LE"),
        ("[" * 33 + "]" * 33, 1, 33, "Nested over 32 deep"),
        ('[[],{},"]\\"]\\\\",\n' + '{"a":' * 32, 2, 156, "Nested over 32 deep"),
    ],
)
def test_text_that_is_not_json_gets_a_line_and_a_column(text, line, column, cause):
    error = refusal_of(jt.loads, text, jt.CardSet)
    assert str(error) == f"line {line}, column {column}: can't be read as JSON: {cause}"
    assert (error.line, error.column, error.path) == (line, column, None)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[{"type":"Score","type":"Score"}]', "$[0].type: this key is given twice"),
        ('[{"type":"Play","seat":0,"\\u0073eat":1}]', "$[0].seat: this key is given twice"),
        ("[" * 32 + "]" * 32, "$[0]: expected an object, not an array"),
        (f'["{"[" * 99}"]', "$[0]: expected an object, not a string"),
        ('["\ud800"]', "$[0]: expected an object, not a string"),
    ],
)
def test_json_that_is_not_a_value_gets_a_path(text, message):
    assert str(refusal_of(jt.loads, text, list[jt.Move])) == message


def test_an_error_without_a_place_is_just_its_cause():
    assert jt.FormatError("too long").message("ja") == "too long"


def test_numbers_are_exact_or_refused():
    assert jt.loads(str(1 - 2**53), int) == 1 - 2**53
    for text in (str(2**53), "9" * 999_999, "-" + "9" * 5000):
        assert str(refusal_of(jt.loads, text, int)) == "$: this number is too large"
    for text in ("3.9", "3.0", "1e999999999", "NaN", "-Infinity"):
        assert "expected an integer" in str(refusal_of(jt.loads, text, int))


def test_the_limit_is_a_million_bytes():
    assert jt.loads("1".ljust(1_000_000), int) == jt.loads(b"1".ljust(1_000_000), int) == 1
    for text in ("1".ljust(1_000_001), b"1".ljust(1_000_001), f'"{"é" * 500_000}"'):
        assert str(refusal_of(jt.loads, text, str)) == TOO_LONG


@pytest.mark.parametrize(
    "text",
    ["[" * 10**6, " " * 10**7, '"' + '\\"' * 499_999, f"[{'0,' * 99_999}0]"],
    ids=["deep", "long", "escapes", "many faults"],
)
def test_hostile_text_is_refused_in_little_memory(text):
    tracemalloc.start()
    try:
        refusal_of(jt.loads, text, list[jt.Move])
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 5_000_000


@pytest.mark.slow
@pytest.mark.parametrize("players", [3, 4])
def test_the_longest_match_fits(players):
    *_, state = walk(jt.new_match(jt.Rules(players, deals=100), seed=2**256 - 1))
    for value, kind in (
        (state, jt.State),
        (jt.view(state, 0), jt.View),
        (jt.events(state, 0), tuple[jt.Event, ...]),
    ):
        assert jt.loads(jt.dumps(value), kind) == value


def test_wrong_arguments_are_type_errors():
    with pytest.raises(TypeError) as caught:
        jt.loads({}, jt.State)
    assert (
        str(caught.value) == "text must be a str or bytes (from_data takes parsed JSON), not dict"
    )
    with pytest.raises(TypeError, match="kind must be"):
        jt.loads("not JSON", dict)


# The samples are what release 1.0 wrote. Every later release must open them: never edit one.


def test_the_sample_match_of_format_1_opens_and_plays_on():
    state = jt.loads((SAMPLES / "format-1-match.json").read_bytes(), jt.State)
    assert (state.seed, state.totals, state.current_trick) == (
        2**200 + 7,
        (-5, -1, -3),
        (card("R1"),),
    )
    assert jt.loads((SAMPLES / "format-1-view.json").read_bytes(), jt.View) == jt.view(state, 1)
    story = jt.loads((SAMPLES / "format-1-events.json").read_bytes(), tuple[jt.Event, ...])
    assert story == jt.events(state, 1)
    *_, end = walk(state)
    assert isinstance(end, jt.Finished)


def test_each_sample_value_of_format_1_opens_and_is_written_the_same():
    stored = json.loads((SAMPLES / "format-1-values.json").read_bytes())
    classes = set()
    for name, data in stored:
        value = jt.from_data(data, KINDS[name])
        assert jt.dumps(value) == json.dumps(data, separators=(",", ":"))
        classes.add(type(value))
    assert classes == {type(value) for _, value in examples()}
