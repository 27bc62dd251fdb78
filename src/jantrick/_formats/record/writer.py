"""A match as a text record."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from ..._engine import Playing, State, history, start_of
from ..._rules import ChooseLeader, Deal, Move, Pass, Play, stated_rules


def write_record(state: State) -> str:
    """The match so far as a text record, which `read_record` reads back.

    A record holds no seed, but it shows every hand: keep it from players until the match is over.
    """
    return "\n".join(_lines(state)) + "\n"


def _lines(state: State) -> Iterator[str]:
    start, moves, header = start_of(state), history(state), stated_rules(state.rules)
    if isinstance(start, Playing):
        del header["deals"], header["passing"]  # the `position` line says both
        moves = Deal(start.hands), ChooseLeader(start.leader), *moves
    yield "jantrick 1"
    yield from (f"{name}: {value}".lower() for name, value in header.items())
    players, scored = state.rules.players, 0
    for _, group in groupby(moves, type):
        run: list[Move] = list(group)
        match run[0]:
            case Deal(hands):
                yield ""
                yield "position" if isinstance(start, Playing) else f"deal {scored + 1}"
                if isinstance(start, Playing) and start.broken:
                    yield "broken: true"
                yield from (_line(f"hand {seat}", hand) for seat, hand in enumerate(hands))
            case Pass():
                passes = [each for each in run if isinstance(each, Pass)]
                yield from (_line(f"pass {p.seat}", (p.to_next, p.to_previous)) for p in passes)
            case ChooseLeader(seat):
                yield f"leader: {seat}"
            case Play():
                cards = [each.card for each in run if isinstance(each, Play)]
                for at in range(0, len(cards), players):
                    yield _line("trick", cards[at : at + players])
            case _:
                yield _line("score", state.results[scored].scores)
                scored += 1


def _line(key: str, values: Iterable[object]) -> str:
    return f"{key}: {' '.join(map(str, values))}"
