"""Whatever is read, the outcome is a `FormatError` or a value that says just what the input did."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import jantrick as jt
from tests.formats.json.examples import GONE, KINDS, edited, examples, places, validator

WORDS = [*map(str, jt.DECK), *jt.Phase, *KINDS, "Play", "Score", "Playing", "type", "seat"]
LEAVES = st.one_of(
    st.sampled_from(WORDS), st.integers(-1, 13), st.none(), st.booleans(), st.integers(),
    st.floats(), st.text(max_size=3),
)  # fmt: skip
JSON = st.recursive(
    LEAVES,
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(WORDS), inner),
    max_leaves=6,
)
EXAMPLES = st.deferred(lambda: st.sampled_from(range(len(examples()))).map(examples().__getitem__))


def unordered(data):
    """Sets and passes may be read in any order. Unlike `==`, this tells 1 from 1.0 and true."""
    if isinstance(data, dict):
        return str(sorted((key, unordered(value)) for key, value in data.items()))
    return str(sorted(map(unordered, data))) if isinstance(data, list) else repr(data)


def filled(data, name):
    """Rules may leave keys out. That is all that reading may add."""
    if name == "Rules":
        return jt.to_data(jt.Rules()) | data
    return data | {"rules": filled(data["rules"], "Rules")} if name in ("State", "View") else data


def accepts(name, text):
    with suppress(jt.FormatError):
        value = jt.loads(text, KINDS[name])
        data = filled(json.loads(text), name)
        assert unordered(jt.to_data(value)) == unordered(data)
        assert jt.loads(jt.dumps(value), KINDS[name]) == value
        validator(name).validate(data)
        return True
    return False


@settings(max_examples=200)
@given(st.sampled_from(list(KINDS)), st.binary() | st.text() | JSON.map(json.dumps))
def test_arbitrary_input(name, text):
    accepts(name, text)


@settings(max_examples=300)
@given(EXAMPLES, st.data())
def test_valid_text_with_bytes_changed(example, data):
    name, value = example
    text = jt.dumps(value).encode()
    at, length = data.draw(st.integers(0, len(text))), data.draw(st.integers(0, 3))
    new = data.draw(st.binary(max_size=3) | st.text('0123RSP",:[]{}', max_size=2).map(str.encode))
    accepts(name, text[:at] + new + text[at + length :])


@settings(max_examples=300)
@given(EXAMPLES, st.data())
def test_valid_data_with_parts_changed(example, data):
    name, tree = example[0], jt.to_data(example[1])
    for _ in range(data.draw(st.integers(1, 3))):
        path = data.draw(st.sampled_from(list(places(tree))))
        tree = edited(tree, path, data.draw(st.just(GONE) | JSON))
    accepts(name, json.dumps(tree))


@pytest.mark.slow
def test_a_view_with_a_field_of_another_view_is_refused():
    """Such edits are well typed, so they get as far as the search for a match that fits."""
    views = [jt.to_data(value) for name, value in examples() if name == "View"]
    for key in views[0]:
        options = list({json.dumps(view[key]): view[key] for view in views}.values())
        for view in views:
            for new in options[:6]:
                mixed = edited(view, (key,), new)
                if mixed not in views and accepts("View", json.dumps(mixed)):
                    # Who else has passed so far is the one thing that nothing else fixes.
                    assert (key, view["phase"]) == ("to_act", "passing")
