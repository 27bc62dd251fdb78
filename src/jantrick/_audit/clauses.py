"""Which clause a wrong set of legal cards goes against."""

from attrs import evolve

from .. import Card, CardSet, Clause, Rules, check_card, legal_cards
from .positions import Decision
from .process import words


def about_cards(decision: Decision, given: CardSet, rules: Rules, lang: str) -> tuple[Clause, str]:
    """The clause, and a sentence on how the cards given depart from it."""
    hand, trick, broken = decision.hand, decision.trick, decision.broken(rules)
    # The earliest break of any reading: without even that, the fault isn't in seeing the break.
    could_be_broken = broken or decision.broken(Rules(rules.players, break_on="void"))
    if could_be_broken and given == _cards_if(not broken, decision, rules):
        return Clause.BREAK_TRIGGER, words.say(lang, "audit.free" if broken else "audit.not-free")
    legal = legal_cards(hand, trick, broken=broken, rules=rules)
    if extra := given - legal:
        # A card of the wrong suit says more about the fault than a bomb of the right one.
        card = min(extra, key=lambda card: (card.is_bomb, card))
        refusal = check_card(card, hand, trick, broken=broken, rules=rules)
        assert refusal is not None
        return refusal.clause, refusal.message(lang)
    card = min(legal - given)
    return _permitting(card, trick, broken), words.say(lang, "audit.may-play", card=card)


def _cards_if(broken: bool, decision: Decision, rules: Rules) -> CardSet:
    """The legal cards if bombs were free, or if they weren't, whatever has been played."""
    rules = evolve(rules, breaking=True, break_timing="next-trick")
    return legal_cards(decision.hand, decision.trick, broken=broken, rules=rules)


def _permitting(card: Card, trick: tuple[Card, ...], broken: bool) -> Clause:
    """The clause that says why a legal card is legal."""
    if card.is_bomb and broken:
        return Clause.BREAK_TRIGGER
    if not trick:
        return Clause.PLAY_NO_BOMB_LEAD if card.is_bomb else Clause.PLAY_FROM_HAND
    if not card.is_bomb:
        return Clause.PLAY_FOLLOW_SUIT
    return Clause.PLAY_NO_BOMB_FOLLOW if card.suit is trick[0].suit else Clause.PLAY_VOID_BOMB
