"""A match as a text record."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from .. import ChooseLeader, Deal, Pass, Play, Playing, State, history, timeline
from .._support import as_names, stated_rules
from .names import can_stand_for_seats, names_line


def write_record(state: State, *, names: Sequence[str] | None = None) -> str:
    """The match so far as a text record, which `read_record` reads back.

    A record holds no seed, but it shows every hand: keep it from players until the match is over.

    Args:
        state: Any state.
        names: A name for each seat. Any text will do.
    """
    return "\n".join(_lines(state, names)) + "\n"


def _lines(state: State, given: Sequence[str] | None) -> Iterator[str]:
    start, moves, header = timeline(state)[0], history(state), stated_rules(state.rules)
    names = as_names(given, state.rules.players)
    who = names if names and can_stand_for_seats(names) else range(state.rules.players)
    if isinstance(start, Playing):
        del header["deals"], header["passing"]  # the `position` line says both
        moves = Deal(start.hands), ChooseLeader(start.leader), *moves
    yield "jantrick 1"
    yield from (f"{name}: {value}".lower() for name, value in header.items())
    if names:
        yield names_line(names)
    players, scored = state.rules.players, 0
    for run in [list(group) for _, group in groupby(moves, type)]:
        match run[0]:
            case Deal(hands):
                yield ""
                yield "position" if isinstance(start, Playing) else f"deal {scored + 1}"
                if isinstance(start, Playing) and start.broken and state.rules.breaking:
                    yield "broken: true"
                yield from (_line(f"hand {who[seat]}", hand) for seat, hand in enumerate(hands))
            case Pass():
                for each in [each for each in run if isinstance(each, Pass)]:
                    yield _line(f"pass {who[each.seat]}", (each.to_next, each.to_previous))
            case ChooseLeader(seat):
                yield f"leader: {who[seat]}"
            case Play():
                cards = [each.card for each in run if isinstance(each, Play)]
                for at in range(0, len(cards), players):
                    yield _line("trick", cards[at : at + players])
            case _:
                yield _line("score", state.results[scored].scores)
                scored += 1


def _line(key: str, values: Iterable[object]) -> str:
    return f"{key}: {' '.join(map(str, values))}"
