"""A simulation's statistics, counted again from deals that the engine played."""

from collections import Counter

from jantrick.simulation import Proportion

CAUSES = "bomb-led", "bomb-followed", "bomb-discarded", "void"


def histogram(values):
    return tuple(sorted(Counter(values).items()))


def break_of(result, rules):
    """Its trick and its cause, straight from the wording of the rules."""
    for number, trick in enumerate(result.tricks, 1):
        for card in trick.cards:
            if card.suit != trick.cards[0].suit and (card.is_bomb or rules.break_on == "void"):
                return number, "bomb-discarded" if card.is_bomb else "void"
            if card.is_bomb:
                return number, "bomb-led" if card == trick.cards[0] else "bomb-followed"
    raise AssertionError("every deal has bombs")


def assert_counts(found, results, rules):
    assert (found.rules, found.deals) == (rules, len(results))
    for n in range(rules.players):
        assert found.scores[n].counts == histogram(each.scores[n] for each in results)
        assert found.scores_by_position[n].counts == histogram(
            each.scores[(each.tricks[0].leader + n) % rules.players] for each in results
        )
    assert len(found.trick_kinds) == 4
    for clause, counted in found.trick_kinds.items():
        assert counted.counts == histogram(
            sum(trick.verdict.clause == clause for trick in each.tricks) for each in results
        )
    if not rules.breaking:
        assert (found.break_trick, found.mean_break_trick, found.break_causes) == (None, None, {})
        return
    tricks, causes = zip(*(break_of(each, rules) for each in results), strict=True)
    assert found.break_trick.counts == histogram(tricks)
    assert found.mean_break_trick == sum(tricks) / len(tricks)
    assert found.break_causes == {
        cause: Proportion(causes.count(cause), len(results)) for cause in CAUSES
    }
