"""A match as a text record."""

from collections.abc import Iterable, Iterator

from .._engine.cards import CARDS, card_set
from .._engine.core import LEADERS, PLAYED, SETUP, Core, deals_backwards
from .._engine.rules import stated_rules
from .._engine.states import State, core_of


def write_record(state: State) -> str:
    """The match so far as a text record, which `read_record` reads back.

    A record holds no seed, but it shows every hand: keep it from players until the match is over.
    """
    deals = [deal for deal in deals_backwards(core_of(state)) if deal[SETUP].dealt]
    header = stated_rules(state.rules)
    if core_of(state)[SETUP].match.opening is not None:
        del header["deals"], header["passing"]  # the `position` line says both
    lines = ["jantrick 1", *(f"{name}: {value}".lower() for name, value in header.items())]
    for index, deal in enumerate(reversed(deals)):
        lines += ["", *_deal_lines(deal, index + 1)]
        if index < len(state.results):
            lines.append(_line("score", state.results[index].scores))
    return "\n".join(lines) + "\n"


def _deal_lines(deal: Core, number: int) -> Iterator[str]:
    setup, played = deal[SETUP], [CARDS[index] for index in deal[PLAYED]]
    yield f"deal {number}" if setup.match.opening is None else "position"
    if setup.match.opening:
        yield "broken: true"
    for seat, hand in enumerate(setup.dealt):
        yield _line(f"hand {seat}", card_set(hand))
    for made in filter(None, setup.passes):
        yield _line(f"pass {made.seat}", (made.to_next, made.to_previous))
    if deal[LEADERS]:
        yield f"leader: {deal[LEADERS][0]}"
    players = len(setup.dealt)
    for start in range(0, len(played), players):
        yield _line("trick", played[start : start + players])


def _line(key: str, values: Iterable[object]) -> str:
    return f"{key}: {' '.join(map(str, values))}"
