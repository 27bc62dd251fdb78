"""The audit's judgement, on engines that run in this process."""

import pytest

import jantrick as jt
from jantrick._audit import EngineFailure, question_data, questions, read_answer
from jantrick.verify import Reading
from tests.audit.running import audit_engine
from tests.audit.wrong_engines import WRONG, Engine, engine_named
from tests.helpers import cards

READINGS = [rules for rules in jt.Rules().readings() if rules.first_leader == "draw"]


def audit_of(name, rules=READINGS[0], tables=(3, 4), **reading):
    return audit_engine(engine_named(name, **reading), rules, tables)


def reading_of(rules):
    return {point: getattr(rules, point) for point in ("break_on", "void_bomb", "break_timing")}


@pytest.mark.slow
@pytest.mark.parametrize("rules", READINGS, ids=lambda rules: ",".join(reading_of(rules).values()))
def test_each_reading_passes_its_own_audit_and_is_named_by_another(rules):
    """To be named, a reading must pass its own audit. The table sizes take turns."""
    other = READINGS[0] if rules != READINGS[0] else READINGS[-1]
    report = audit_of("right", other, [3 + READINGS.index(rules) % 2], **reading_of(rules))
    assert (bool(report.mistakes), report.follows) == (True, Reading(rules))


def card_count(question):
    data = question_data(question)
    lists = [data.get(key, []) for key in ("hand", "trick", "cards")] + data.get("tricks", [])
    return sum(map(len, lists))


@pytest.mark.slow
@pytest.mark.parametrize("name", WRONG)
def test_a_subtly_wrong_engine_is_caught(name):
    report = audit_of(name)
    smallest = report.mistakes[0]
    assert report.follows is None
    assert card_count(smallest.question) == min(card_count(m.question) for m in report.mistakes)
    assert WRONG[name][0] in (None, smallest.explain()[0])
    for mistake in report.mistakes[::50]:
        assert mistake.explain("en")[1].isascii()
        assert not mistake.explain("ja")[1].isascii()


def test_another_reading_with_a_fault_is_not_named():
    assert audit_of("the last of a tie wins", void_bomb="forced").follows is None


def test_one_table_size_is_audited_alone():
    assert audit_of("ignores a fourth card", tables=[3]).mistakes == ()
    assert audit_of("ignores a fourth card", tables=[4]).mistakes


HOUSE_RULES = [
    ({"bomb_points": -3}, {"score.cards"}),
    ({"all_bombs": 50}, {"score.cards"}),
    ({"tie": "last"}, {"trick.tie"}),
    ({"breaking": False}, {"break.trigger"}),
]


@pytest.mark.slow
@pytest.mark.parametrize(("house", "clauses"), HOUSE_RULES, ids=str)
def test_only_a_port_of_the_house_rule_passes_under_it(house, clauses):
    rules = jt.Rules(**house)
    assert audit_engine(Engine(**house), rules, [3], whole=True).agrees
    report = audit_engine(Engine(), rules, [3], whole=True)
    assert {mistake.explain()[0] for mistake in report.mistakes} == clauses
    assert {parting.explain()[0] for parting in report.partings} == clauses
    assert report.follows == Reading(jt.Rules())


def later_wins(trick):
    return jt.judge_trick(trick, rules=jt.Rules(tie="last")).index


MILD = Reading(jt.Rules(), score=lambda taken: sum(-3 if card.is_bomb else 1 for card in taken))
FREE = Reading(jt.Rules(), legal=lambda hand, trick, _: jt.legal_cards(hand, trick, broken=True))


@pytest.mark.parametrize(
    ("own", "port", "clause"),
    [
        (MILD, Engine(bomb_points=-3), "house.score"),
        (Reading(jt.Rules(), judge=later_wins), Engine(tie="last"), "house.judge"),
        (FREE, Engine(breaking=False), "house.legal"),
    ],
)
def test_only_a_port_of_a_users_function_passes_under_it(own, port, clause):
    assert audit_engine(port, own, [3]).mistakes == ()
    report = audit_engine(Engine(), own, [3])
    assert {mistake.explain()[0] for mistake in report.mistakes} == {clause}
    assert report.follows == Reading(jt.Rules())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("asked", "follows"),
    [
        (MILD, Reading(jt.Rules(void_bomb="forced"), score=MILD.score)),
        (jt.Rules(bomb_points=-3), Reading(jt.Rules(void_bomb="forced", bomb_points=-3))),
    ],
)
def test_a_house_rule_hides_no_other_fault(asked, follows):
    report = audit_engine(Engine(bomb_points=-3, void_bomb="forced"), asked, [3])
    assert {question_data(mistake.question)["ask"] for mistake in report.mistakes} == {"legal"}
    assert report.follows == follows


def answer_to(ask, line):
    asked = questions(jt.Rules(3))
    return read_answer(next(each for each in asked if question_data(each)["ask"] == ask), line)


@pytest.mark.parametrize(
    ("ask", "line", "answer"),
    [
        ("legal", b'{"cards": ["S8", "S5"]}\n', set(cards("S5 S8"))),
        ("legal", b'{"cards": []}', set()),
        ("winner", b'\xef\xbb\xbf {"index": 2, "why": "rock"}\r\n', 2),
        ("points", b'{"points": -2.0}', -2),
    ],
)
def test_an_answer_is_read_as_programs_write_it(ask, line, answer):
    assert answer_to(ask, line) == answer


@pytest.mark.parametrize(
    "value",
    ['"S5"', '["S5", "S5"]', '["S13"]', '[["S5"]]', "[{}]", "[5]", "5", "null", '{"S5": 1}'],
)
def test_what_is_not_a_list_of_cards_breaks_the_protocol(value):
    with pytest.raises(EngineFailure, match="must look like"):
        answer_to("legal", f'{{"cards": {value}}}'.encode())


@pytest.mark.parametrize(
    "line",
    [
        *[f'{{"index": {value}}}'.encode() for value in ("true", '"2"', "1.5", "NaN", "1e999")],
        *[b'{"index": []}', b'{"points": 2}', b"2", b"[2]", b"\xff\xfe\xfd", b'{"index": 2} x'],
        pytest.param(b"[" * 60_000, id="deep"),
        pytest.param(b'{"index": ' + b"9" * 5000 + b"}", id="long"),
    ],
)
def test_what_is_not_an_index_breaks_the_protocol(line):
    with pytest.raises(EngineFailure, match=r"must look like|is not JSON") as caught:
        answer_to("winner", line)
    assert len(caught.value.message()) < 220
