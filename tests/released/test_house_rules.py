"""What release 2.0 stores of house rules. The files in golden/2.0 are never written again."""

import pickle

import pytest

import jantrick as jt
from tests.helpers import sweep
from tests.released.playthroughs import GOLDEN, states_from

FOLDER = GOLDEN / "2.0"
RULES = jt.Rules(3, deals=2, bomb_points=-3, all_bombs=50, tie="last", breaking=False)
*_, MATCH = states_from(jt.new_match(RULES, seed=1))
SWEPT = sweep(RULES)
SAMPLES = {
    "states": (list[jt.State], [MATCH, SWEPT]),
    "views": (list[jt.View], [jt.view(MATCH, 1), jt.view(SWEPT, None)]),
    "events": (tuple[jt.Event, ...], jt.events(SWEPT, 0)),
}


@pytest.mark.parametrize("name", SAMPLES)
def test_json_opens_and_is_written_the_same(name):
    kind, value = SAMPLES[name]
    text = (FOLDER / f"{name}.json").read_text()
    assert (jt.loads(text, kind), jt.dumps(value)) == (value, text)


def test_pickles_open():
    opened = pickle.loads((FOLDER / "values.pickle").read_bytes())
    assert opened == {name: value for name, (_, value) in SAMPLES.items()}
