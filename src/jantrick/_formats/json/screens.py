"""One message with all that a client needs to draw and narrate the table."""

from collections.abc import Sequence
from typing import Any, SupportsIndex

from ..._engine import State
from ..._perspective import DealScored, Event, TrickWon, View, events, view
from ..._rules import Card, Phase, Play, as_int, as_names, bonuses, neighbours
from ..._words import Language, Phrase, say, voice_of
from .data import to_data
from .screen_types import HandCard, Screen


def screen(
    state: State,
    seat: SupportsIndex | None,
    *,
    since: SupportsIndex = 0,
    lang: str | Language = "en",
    names: Sequence[str] | None = None,
) -> Screen:
    """All that a client needs to draw and narrate the table now, ready for `json.dumps`.

    It is made from the seat's view and events alone, so it is safe to send to that seat.

    Args:
        state: The match.
        seat: Whose screen to give, or `None` for a spectator's.
        since: The `cursor` of the last screen that the client got. From 0 the screen has every
            event, and so it has if `since` is past the end, as after an `undo` or in a rematch.
        lang: The language.
        names: A name for each seat, in place of "seat 2".
    """
    seen = view(state, seat)
    rules, seats = seen.rules, range(seen.rules.players)
    named = as_names(names, rules.players)

    first = as_int(since, "since")
    if first > seen.cursor:
        first = 0

    def told(event: Event) -> Any:
        data = {**to_data(event), "message": event.message(lang, names=named)}
        if isinstance(event, DealScored):
            del data["result"]["tricks"]  # a third of the screen, and each has been told already
        return data

    tricks_won, bombs = [0] * rules.players, [0] * rules.players
    for trick in seen.tricks:
        tricks_won[winner := trick.winner] += 1
        bombs[winner] += sum([card.is_bomb for card in trick.cards])
    latest = seen.tricks or (seen.results[-1].tricks if seen.results else ())
    return {
        "seat": seen.seat,
        "names": list(named or [say(lang, "seat.number/capital", number=each) for each in seats]),
        "rules": to_data(rules),
        "phase": to_data(seen.phase),
        "deal_number": seen.deal_number,
        "deal_count": rules.deal_count,
        "to_act": list(seen.to_act),
        "status": _status(seen).spoken(voice_of(lang), named),
        "hand": [_hand_card(seen, card, lang) for card in seen.hand],
        "hand_sizes": list(seen.hand_sizes),
        "passed": to_data([seen.passed.to_next, seen.passed.to_previous] if seen.passed else []),
        "received": to_data([seen.from_next, seen.from_previous] if seen.from_next else []),
        "first_leader": seen.first_leader,
        "leader": seen.leader,
        "current_trick": to_data(seen.current_trick),
        "last_trick": told(TrickWon(len(latest), latest[-1], bonuses(latest)[-1]))
        if latest
        else None,
        "broken": seen.broken,
        "tricks_won": tricks_won,
        "bombs": bombs,
        "deal_scores": list(seen.deal_scores),
        "totals": list(seen.totals),
        "winners": list(seen.winners),
        "since": first,
        "events": [told(event) for event in events(state, seat, since=first)],
        "cursor": seen.cursor,
        "turn": seen.turn,
    }


def _hand_card(seen: View, card: Card, lang: str | Language) -> HandCard:
    playable = card in seen.playable
    refusal = None if playable or not seen.playable else seen.check(Play(seen.to_act[0], card))
    return {
        "card": str(card),
        "playable": playable,
        "reason": refusal and refusal.message(lang),
        "clause": refusal and str(refusal.clause),
    }


def _status(seen: View) -> Phrase:
    if seen.phase is Phase.PLAYING and not seen.playable:
        return Phrase("refusal.turn", seat=seen.to_act[0])
    if seen.phase is Phase.PLAYING:
        return Phrase("status.play" if seen.current_trick else "status.lead")
    if seen.phase is not Phase.PASSING:
        return Phrase(f"status.{seen.phase}")
    status = Phrase("status.waiting-to-pass", seats=seen.to_act)
    if seen.seat in seen.to_act:
        following, preceding = neighbours(seen.seat, seen.rules.players)
        status = Phrase("status.pass", next=following, previous=preceding)
    if seen.first_leader is None:
        return status
    return Phrase("status.first-leader", status=status, seat=seen.first_leader)
