"""Four house rules. Try one with: jantrick compare --reading examples/house_rules.py:all_nine"""

import jantrick as jt
from jantrick.verify import Reading


def bombs_cost_three(taken: jt.CardSet) -> int:
    return sum(-3 if card.is_bomb else 1 for card in taken)


def nine_bombs_pay(taken: jt.CardSet) -> int:
    bonus = 50 if sum(card.is_bomb for card in taken) == 9 else 0
    return sum(card.points for card in taken) + bonus


def later_wins(trick: tuple[jt.Card, ...]) -> int:
    verdict = jt.judge_trick(trick)
    if verdict.clause != "trick.tie":
        return verdict.index
    return max(place for place, card in enumerate(trick) if card.rank == verdict.card.rank)


def always_free(hand: jt.CardSet, trick: tuple[jt.Card, ...], broken: bool) -> jt.CardSet:
    return jt.legal_cards(hand, trick, broken=True)


mild_bombs = Reading(jt.Rules(), score=bombs_cost_three)
all_nine = Reading(jt.Rules(), score=nine_bombs_pay)
ties_to_last = Reading(jt.Rules(), judge=later_wins)
no_break = Reading(jt.Rules(), legal=always_free)
