"""The audit's judgement, on engines that run in this process."""

import pytest

import jantrick as jt
from examples import house_rules
from jantrick._audit.asking import FinishedTrick, Pile, card_count, question_data
from jantrick._audit.judging import audit, read_answer
from jantrick._audit.positions import Decision
from jantrick._audit.process import EngineFailure
from jantrick.verify import Reading
from tests.audit.wrong_engines import WRONG, Engine, engine_named

READINGS = [rules for rules in jt.Rules().readings() if rules.first_leader == "draw"]


def audit_of(name, rules=READINGS[0], tables=(3, 4), **reading):
    return audit_engine(engine_named(name, **reading), rules, tables)


def audit_engine(engine, rules, tables):
    def ask(questions):
        answers = [engine.answer(**question_data(each)).popitem()[1] for each in questions]
        return [each if isinstance(each, int) else frozenset(each) for each in answers]

    return audit(ask, rules, tables)


def reading_of(rules):
    return {point: getattr(rules, point) for point in ("break_on", "void_bomb", "break_timing")}


@pytest.mark.slow
@pytest.mark.parametrize("rules", READINGS, ids=lambda rules: ",".join(reading_of(rules).values()))
def test_each_reading_passes_its_own_audit_and_is_named_by_another(rules):
    assert audit_of("right", rules, **reading_of(rules)).mistakes == ()
    other = READINGS[0] if rules != READINGS[0] else READINGS[-1]
    report = audit_of("right", other, **reading_of(rules))
    assert (bool(report.mistakes), report.follows) == (True, Reading(rules))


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


class NoBreak(Engine):
    def broken(self, tricks, trick):
        return True


@pytest.mark.parametrize(
    ("house", "port", "clause"),
    [
        (house_rules.mild_bombs, engine_named("a bomb costs three"), "house.score"),
        (house_rules.ties_to_last, engine_named("the last of a tie wins"), "house.judge"),
        (house_rules.no_break, NoBreak(), "house.legal"),
    ],
)
def test_only_a_port_of_the_house_rule_passes_under_it(house, port, clause):
    assert audit_engine(port, house, [3]).mistakes == ()
    report = audit_engine(Engine(), house, [3])
    assert {mistake.explain()[0] for mistake in report.mistakes} == {clause}
    assert report.follows == Reading(jt.Rules())


def test_a_house_rule_hides_no_other_fault():
    house = house_rules.mild_bombs
    report = audit_of("a bomb costs three", house, [3], void_bomb="forced")
    assert {type(mistake.question) for mistake in report.mistakes} == {Decision}
    assert report.follows == Reading(jt.Rules(void_bomb="forced"), score=house.score)


LEGAL, WINNER = Decision(3, ("S5", "S8"), (), ()), FinishedTrick(("S5", "S8", "R1"))


@pytest.mark.parametrize(
    ("question", "line", "answer"),
    [
        (LEGAL, b'{"cards": ["S8", "S5"]}\n', {"S5", "S8"}),
        (LEGAL, b'{"cards": []}', set()),
        (WINNER, b'\xef\xbb\xbf {"index": 2, "why": "rock"}\r\n', 2),
        (Pile(()), b'{"points": -2.0}', -2),
    ],
)
def test_an_answer_is_read_as_programs_write_it(question, line, answer):
    assert read_answer(question, line) == answer


@pytest.mark.parametrize(
    "value",
    ['"S5"', '["S5", "S5"]', '["S13"]', '[["S5"]]', "[{}]", "[5]", "5", "null", '{"S5": 1}'],
)
def test_what_is_not_a_list_of_cards_breaks_the_protocol(value):
    with pytest.raises(EngineFailure, match="must look like"):
        read_answer(LEGAL, f'{{"cards": {value}}}'.encode())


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
        read_answer(WINNER, line)
    assert len(caught.value.message()) < 220
