"""Views and tables as plain text."""

from collections.abc import Iterable

from .. import Card, CardSet, ChoosingLeader, Passing, Playing, Trick, View, view
from .._support import earlier_passes
from ._actions import NO_CARDS, CardByCard


def view_text(seen: View, picked: Card | None, dealt: CardSet = NO_CARDS) -> str:
    """All that the seat has seen of this deal, and the totals."""
    lines = [
        "spectator" if seen.seat is None else f"seat {seen.seat}",
        f"deal {seen.deal_number} of {seen.rules.deal_count}: {seen.phase}",
        f"totals: {_listed(seen.totals)}",
        *private_text(seen, picked, dealt).splitlines(),
    ]
    lines += map(_trick_text, seen.tricks)
    if seen.leader is not None:
        lines.append(f"seat {seen.leader} leads: {_listed(seen.current_trick)}".rstrip())
    elif seen.first_leader is not None and not seen.tricks:
        lines.append(f"seat {seen.first_leader} will lead")
    return "\n".join([*lines, "broken"] if seen.broken else lines)


def private_text(seen: View, picked: Card | None, dealt: CardSet = NO_CARDS) -> str:
    """What the seat alone knows of this deal."""
    lines = []
    if hand := seen.hand or dealt:
        lines.append(f"hand: {hand}")
    if picked or seen.passed:
        given = (seen.passed.to_next, seen.passed.to_previous) if seen.passed else (picked,)
        lines.append(f"passed: {_listed(given)}")
    if seen.from_next:
        lines.append(f"received: {seen.from_next} {seen.from_previous}")
    return "\n".join(lines)


def recall_text(seen: View, picked: Card | None, dealt: CardSet = NO_CARDS) -> str:
    """All that the seat has seen of the match."""
    lines, passes = [view_text(seen, picked, dealt)], earlier_passes(seen)
    for number, result in enumerate(seen.results):
        lines.append(f"in deal {number + 1}")
        # Its hand is the cards that it went on to play, so only the exchange is missing.
        passed, from_next, from_previous = passes[number] if passes else (None, None, None)
        if passed:
            lines.append(f"passed: {passed.to_next} {passed.to_previous}")
            lines.append(f"received: {from_next} {from_previous}")
        lines += map(_trick_text, result.tricks)
    return "\n".join(lines)


def table_text(table: CardByCard) -> str:
    """The deal with every hand face up."""
    lines = view_text(view(table.state, None), None).splitlines()[1:]
    if isinstance(table.state, Passing | ChoosingLeader | Playing):
        for seat, hand in enumerate(table.state.hands):
            lines.append(f"hand {seat}: {hand}".rstrip())
            if isinstance(table.state, Passing) and (made := view(table.state, seat).passed):
                lines.append(f"pass {seat}: {made.to_next} {made.to_previous}")
            elif picked := table.picked_by(seat):
                lines.append(f"pass {seat}: {picked}")
    return "\n".join(lines)


def _trick_text(trick: Trick) -> str:
    return f"seat {trick.leader} led: {_listed(trick.cards)}"


def _listed(items: Iterable[object]) -> str:
    return " ".join(map(str, items))
