"""One of each thing that a user can store, and all that can be read from it by public names.

The files in golden/1.1 were written by commit 0166cbe, with `write`.
They are never written again.
"""

import json
import pickle
from collections.abc import Mapping
from random import Random

import jantrick as jt
from jantrick import analysis, simulation, verify
from tests.released import playthroughs
from tests.released.playthroughs import HANDS, MATCHES, RECORDS, states_from

FOLDER = playthroughs.GOLDEN / "1.1"
NAMES = {"plain": ["Aki", "Bo Li", "and Cy"], "japanese": ["あき", "Renée", "7", "O'Neil"]}
TABLES = RECORDS.with_name("tables")
JSON_KINDS = {
    "states": list[jt.State],
    "position": jt.State,
    "seedless": jt.State,
    "views": list[jt.View],
    "events": list[jt.Event],
    "moves": tuple[jt.Move, ...],
}


def flat_score(taken):
    return len(taken)


def raised(fail):
    try:
        fail()
    except jt.JantrickError as error:
        return error
    raise AssertionError("no error")


def values():
    three, forced = jt.Rules(3, deals=1), jt.Rules(void_bomb="forced")
    *_, end = states = list(states_from(jt.new_match(three, seed=3)))
    ending, statistics = states[-11], simulation.simulate(three, 20, seed=1)
    record = (RECORDS / "match-3-players.txt").read_bytes()
    dealt = jt.Dealt(1, [], [12] * 3), jt.LeaderChosen(0)
    twice = [*dealt, jt.Played(0, HANDS[0][0]), jt.Played(1, HANDS[0][0])]
    return playthroughs.kept_values() | {
        "rules": [jt.Rules(), *MATCHES.values()],
        "cards": [HANDS[0], jt.CardSet(HANDS[1]), jt.Clause.TRICK_TIE, jt.Phase.PLAYING],
        "tricks": [end.results[0], end.results[0].tricks[0], jt.judge_trick(HANDS[2])],
        "own reading": verify.Reading(forced, judge=playthroughs.lowest_wins, score=flat_score),
        "own difference": verify.difference(three, verify.Reading(three, score=flat_score)),
        "answers": [
            verify.prove("sum(scores) == -9", three),
            verify.prove("scores[0] > -5", three),
            verify.find("bombs[0] == 9", three),
        ],
        "reports": [
            verify.judge_record((TABLES / "scores.csv").read_bytes()),
            verify.judge_record((TABLES / "notes.txt").read_bytes()),
            verify.judge_record(record, jt.Rules(3, void_bomb="forced")),
        ],
        "fits": verify.fits(record),
        "solution": analysis.solve(ending),
        "evaluation": analysis.evaluate(jt.view(ending, *jt.to_act(ending)), Random(1), samples=20),
        "review": analysis.review(end, 0, Random(1), samples=20)[-2:],
        "distribution": statistics.scores[0],
        "errors": [
            *playthroughs.kept_errors(),
            raised(lambda: jt.read_record("Deal,Aki,Bo,Cy\n1,3,,4\n")),
            raised(lambda: jt.loads('{"type":"Play","seat":0,"card":"S13"}', jt.Move)),
            raised(lambda: jt.view_from(twice, rules=jt.Rules(3, passing=False), seat=None)),
            raised(lambda: verify.prove("scores[")),
            raised(lambda: analysis.solve(states[6], max_nodes=10)),
        ],
    }


def batch():
    """A batch some way into its first deal."""
    from jantrick.adapters.batch import Batch

    tables = Batch(jt.Rules(3, deals=2), 3, seed=5)
    steps(tables, tables.reset(), 20)
    return tables


def steps(tables, shown, count):
    for _ in range(count):
        shown = tables.step(shown.action_mask.argmax(axis=1))
    return shown


def described(value):
    """The value as plain data, through its public attributes."""
    if isinstance(value, str | int | float | None):
        return value
    if isinstance(value, jt.Card | jt.CardSet):
        return str(value)
    if isinstance(value, jt.State):
        return jt.dumps(value)
    if isinstance(value, list | tuple):
        return [described(each) for each in value]
    if isinstance(value, Mapping):
        return {str(key): described(each) for key, each in value.items()}
    if hasattr(value, "__name__"):
        return value.__name__
    public = {name: getattr(value, name) for name in dir(value) if not name.startswith("_")}
    facts = {name: described(each) for name, each in public.items() if not callable(each)}
    if "message" in public:
        facts["messages"] = [value.message(lang) for lang in ("en", "ja")]
    return facts


def named_matches():
    for label, names in NAMES.items():
        *_, end = states_from(jt.new_match(jt.Rules(len(names), deals=2), seed=13))
        yield label, names, end


def write():
    FOLDER.mkdir(exist_ok=True)
    kept = values()
    (FOLDER / "values.pickle").write_bytes(pickle.dumps(kept, 4))
    (FOLDER / "values.json").write_text(json.dumps(described(kept)) + "\n")
    for name in JSON_KINDS:
        (FOLDER / f"{name}.json").write_text(jt.dumps(kept[name]))
    for label, names, end in named_matches():
        (FOLDER / f"record-{label}.txt").write_bytes(jt.write_record(end, names=names).encode())
    (FOLDER / "batch.pickle").write_bytes(pickle.dumps(batch(), 4))
    (FOLDER / "environments.pickle").write_bytes(pickle.dumps(playthroughs.kept_environments(), 4))
