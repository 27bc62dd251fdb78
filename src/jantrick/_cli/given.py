"""`--hand`, `--after` and `--seat`: what is already known of the deal that is asked about."""

import re
from functools import partial, reduce
from pathlib import Path
from typing import Annotated

import typer
from attrs import evolve

from .. import CardSet, Play, Rules, State, apply, parse_cards, view
from .._reading import Reading
from .._records import Game, game_in
from .._support import as_hand, dealing
from ..verify._claims import Given, as_given, from_notes, words
from .game_files import read_with, seat_called
from .options import RuleOptions
from .output import fail

Hand = Annotated[
    str | None, typer.Option(metavar="CARDS", help="Only the deals that give seat 0 this hand.")
]
After = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE",
        help="Only the deals that go on from a record, notes or a saved match that stops mid-deal.",
    ),
]
Seat = Annotated[
    str | None,
    typer.Option("--seat", metavar="SEAT", help="With --after: know only what this seat has seen."),
]


def given_hand(typed: str | None, changes: RuleOptions) -> Given:
    """A hand's size says how many play, unless the options do."""
    hand = None if typed is None else as_hand(parse_cards(typed))
    if "players" not in changes:
        changes = changes | {"players": as_given(hand, None).rules.players}
    return as_given(hand, Rules(**changes))


def given_file(
    claim: str, file: Path, seat: str | None, changes: RuleOptions, encoding: str | None, lang: str
) -> Given:
    """A record's header is changed by the options. A saved match takes only those that it has."""
    game = read_with(partial(_read, changes=changes, encoding=encoding), file, lang)
    if not isinstance(game, Game):
        return as_given(_as_seen(game, seat, None, lang), evolve(game.rules, **changes))
    names, rules = game.record.names, game.reading.rules
    hides_pass = changes.get("passing", game.record.rules.passing) and not rules.passing
    if hides_pass and game.record.opening is None and re.search(r"\b(dealt|passes)\b", claim):
        fail(words.say(lang, "given.no-pass"), lang)
    if all(deal.is_dealt for deal in game.deals):
        state = game.state()
        assert state  # as the record has no fault
        return as_given(_as_seen(state, seat, names, lang), None)
    deal = game.deals[-1]
    if deal.is_complete:
        phase = "finished" if len(game.deals) == rules.deal_count else "dealing"
        fail(words.say(lang, f"given.{phase}"), lang)
    if deal.is_dealt:  # though an earlier deal isn't, so this one is played alone
        state = reduce(apply, deal.moves, dealing(evolve(rules, deals=1), None))
        given = as_given(_as_seen(state, seat, names, lang), None)
        return given if deal.lead else given.begun_by(game.first_leader)
    hands = {holder: CardSet(cards) for holder, cards in deal.written.hands.items()}
    if seat is not None:
        number = seat_called(seat, rules.players, names, lang)
        if number not in hands:
            fail(words.say(lang, "given.no-hand", names=names, seat=number), lang)
        hands = {number: hands[number]}
    plays = [move for move in deal.moves if isinstance(move, Play)]
    return from_notes(rules, hands, game.first_leader, plays)


def _read(data: bytes, changes: RuleOptions, encoding: str | None) -> Game:
    game = game_in(data, encoding, lambda record: Reading(evolve(record.rules, **changes)))
    if error := game.first_error():
        raise game.explained(error)
    return game


def _as_seen(state: State, seat: str | None, names: tuple[str, ...] | None, lang: str) -> object:
    if seat is None:
        return state
    return view(state, seat_called(seat, state.rules.players, names, lang))
