"""Questions as lines of JSON, and an engine's lines as answers."""

import json
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeAlias

from attrs import asdict

from .. import CardSet, ChooseLeader, Deal, Finished, Pass, Play, history
from .._support import CARDS, echo
from .asking import FinishedTrick, Pile, Question
from .positions import Decision
from .process import Engine, EngineFailure, quoted, words

Reply: TypeAlias = CardSet | int | frozenset[int]
# Where a value stands in the answer about a match, such as ("deals", 0, "legal", 5).
Path: TypeAlias = tuple[str | int, ...]
MatchReply: TypeAlias = dict[Path, Reply]

_LARGEST_NUMBER = 10**6
_CARD_NAMED = {str(card): card for card in CARDS}


def _cards(value: object) -> CardSet | None:
    if not isinstance(value, list):
        return None
    cards = CardSet(_CARD_NAMED[name] for name in map(str, value) if name in _CARD_NAMED)
    return cards if len(cards) == len(value) else None


def _number(value: object) -> int | None:
    if isinstance(value, bool) or not isinstance(value, int | float):
        return None
    # Some languages write every number as a float.
    return int(value) if abs(value) <= _LARGEST_NUMBER and value == int(value) else None


def _seats(value: object) -> frozenset[int] | None:
    if not isinstance(value, list):
        return None
    seats = frozenset(seat for seat in map(_number, value) if seat is not None)
    return seats if len(seats) == len(value) else None


# Each kind of single question: its "ask", the key of its answer, and the reader of that.
_KINDS = {
    Decision: ("legal", "cards", _cards),
    FinishedTrick: ("winner", "index", _number),
    Pile: ("points", "points", _number),
}
_FORMS = {"cards": '{"cards": ["S5", "S8"]}', "index": '{"index": 2}', "points": '{"points": -2}'}
_MATCH_FORM = '{"deals": [...], "totals": [...], "winners": [...]}'


def plain(value: Any) -> Any:
    """As JSON has it."""
    if isinstance(value, frozenset):
        return sorted(value)
    if isinstance(value, tuple | CardSet):
        return [plain(each) for each in value]
    return value if isinstance(value, int | None) else str(value)


def question_data(question: Question | Finished) -> dict[str, Any]:
    if isinstance(question, Finished):
        return {"ask": "match", "players": question.rules.players, "deals": _deals_data(question)}
    fields = asdict(question, recurse=False)
    return {"ask": _KINDS[type(question)][0]} | {key: plain(each) for key, each in fields.items()}


def _deals_data(match: Finished) -> list[dict[str, Any]]:
    deals: list[dict[str, Any]] = []
    for move in history(match):
        match move:
            case Deal():
                deals.append({"hands": plain(move.hands)})
            case Pass():
                deals[-1].setdefault("passes", []).append(plain((move.to_next, move.to_previous)))
            case ChooseLeader():
                drawn = len(deals) == 1 or match.rules.first_leader == "draw"
                deals[-1] |= {"leader": move.seat if drawn else None, "plays": []}
            case Play():
                deals[-1]["plays"].append(plain(move.card))
    return deals


def answer_data(question: Question, answer: Reply) -> dict[str, Any]:
    return {_KINDS[type(question)][1]: plain(answer)}


def path_text(path: Path) -> str:
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path)[1:]


def ask_command(
    command: Sequence[str],
    asked: Sequence[Question | Finished],
    *,
    timeout: float,
    advance: Callable[[int], None],
) -> list[Reply | MatchReply]:
    """Runs the command once and gives its answers, or raises `EngineFailure`."""
    lines, answers = [json.dumps(question_data(question)) for question in asked], []
    with Engine(command, lines, timeout) as engine:
        for question, line in zip(asked, lines, strict=True):
            try:
                answers.append(read_answer(question, engine.next_line()))
            except EngineFailure as failure:
                failure.question = line
                raise
            advance(1)
        engine.expect_no_more()
    return answers


def read_answer(question: Question | Finished, line: bytes) -> Reply | MatchReply:
    try:
        data = json.loads(line)
    except (ValueError, RecursionError):
        raise EngineFailure(words.phrase("audit.not-json", line=quoted(line))) from None
    if isinstance(question, Finished):
        if isinstance(data, dict) and isinstance(data.get("deals"), list):
            return dict(_values_in(data, _shape_of(question), ()))
        raise EngineFailure(words.phrase("audit.wrong-form", line=quoted(line), form=_MATCH_FORM))
    _, key, read = _KINDS[type(question)]
    if isinstance(data, dict) and (answer := read(data.get(key))) is not None:
        return answer
    sentence = "audit.wrong-form/cards" if read is _cards else "audit.wrong-form"
    raise EngineFailure(words.phrase(sentence, line=quoted(line), form=_FORMS[key]))


def _shape_of(match: Finished) -> dict[str, Any]:
    """The answer about the match, with a reader in place of each value."""
    players = match.rules.players
    deal = {
        "hands": [_cards] * players,
        "legal": [_cards] * len(CARDS),
        "winners": [_number] * (len(CARDS) // players),
        "scores": [_number] * players,
    }
    return {"deals": [deal] * len(match.results), "totals": [_number] * players, "winners": _seats}


def _values_in(data: object, shape: Any, path: Path) -> Iterator[tuple[Path, Reply]]:
    """Any may be missing, so that an engine can stop at a play that it refuses."""
    if data is None:
        return
    if isinstance(shape, dict) and isinstance(data, dict):
        for key, inner in shape.items():
            yield from _values_in(data.get(key), inner, (*path, key))
    elif isinstance(shape, list) and isinstance(data, list) and len(data) <= len(shape):
        for index, each in enumerate(data):
            yield from _values_in(each, shape[index], (*path, index))
    elif callable(shape) and (value := shape(data)) is not None:
        yield path, value
    else:
        raise _misshapen(data, shape, path)


def _misshapen(data: object, shape: Any, path: Path) -> EngineFailure:
    if isinstance(shape, list):
        wanted = words.phrase("audit.form.list", most=len(shape))
    elif isinstance(shape, dict):
        wanted = words.phrase("audit.form.object")
    else:
        kind = {_cards: "cards", _number: "number", _seats: "seats"}[shape]
        wanted = words.phrase(f"audit.form.{kind}")
    found = echo(json.dumps(data))
    return EngineFailure(
        words.phrase("audit.wrong-value", found=found, path=path_text(path), wanted=wanted)
    )
