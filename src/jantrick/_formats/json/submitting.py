"""The one way to take a move from a client, who is not to be trusted."""

from collections.abc import Mapping
from typing import SupportsIndex

from ..._engine import State, advance, apply, as_state
from ..._perspective import parse_move, view
from ..._rules import Clause, IllegalMove, Move, Pass, Play, Refusal, as_viewer
from ..._words import InvalidValue, Language, echo, voice_of, worded
from .data import from_data

_LONGEST_TEXT = 1000


def submit(
    state: State,
    move: Pass | Play | Mapping[str, object] | str,
    *,
    by: SupportsIndex | None,
    turn: str,
    lang: str | Language = "en",
) -> State:
    """The state after a client's move, advanced to the next decision of a seat.

    Args:
        state: The match.
        move: A `Pass` or a `Play`, its JSON as a dict, or what a person typed (1,000 characters
            at most).
        by: The seat that your server knows the sender to be, or `None` for a spectator.
        turn: The token of the view or screen that the sender was looking at. It is checked first.
        lang: The language in which typed cards may be named.

    Raises:
        JantrickError: `move` or `turn` is bad in any way. Its `message(lang)` is for the sender,
            and names no card that the sender can't see. Faults in JSON are told in English.
    """
    seen = view(state, as_viewer(by, as_state(state).rules.players, "by"))
    voice_of(lang)  # a bad language is the server's fault, whatever the client sent
    if not isinstance(turn, str) or turn != seen.turn:
        raise IllegalMove(Refusal(Clause.TURN_STALE))
    chosen: Move
    if isinstance(move, Move):
        chosen = move
    elif isinstance(move, Mapping):
        chosen = from_data(dict(move), Move)
    elif not isinstance(move, str):
        raise InvalidValue("a move is an object such as to_data gives, or what a person typed")
    elif len(move) > _LONGEST_TEXT:
        raise worded(InvalidValue, "typed.not-a-card", typed=echo(move))
    else:
        chosen = parse_move(move, seen, lang=lang)
    return advance(apply(state, chosen, by=seen.seat))
