"""What `prove` and `find` give."""

from collections.abc import Iterable
from typing import Literal, Never, TypeAlias, final

from attrs import frozen

from ..._engine import Finished
from ..._formats.record import write_record
from ..._rules import Card, JantrickError, as_language
from ..._words import Phrase, say
from .facts import PlayFacts, TrickFacts

Outcome: TypeAlias = Literal["proved", "refuted", "found", "impossible", "unknown"]
Place: TypeAlias = tuple[int | None, int | None, Card | None]  # a trick, a seat and a card


@final
@frozen(init=False, match_args=False)
class Answer:
    """Whether a claim holds. It is true if proved or found, and `bool` raises if it is unknown.

    Attributes:
        outcome: From `prove`, `"proved"` or `"refuted"`. From `find`, `"found"` or `"impossible"`.
            From either, `"unknown"` when time ran out.
        state: If refuted or found, a match of one deal that shows it. Otherwise `None`.
    """

    outcome: Outcome
    state: Finished | None
    _players: int
    _places: tuple[Place, ...]

    def __init__(self, *args: Never, **kwargs: Never) -> None:
        raise TypeError("only prove and find make answers")

    @property
    def record(self) -> str | None:
        """`state` as a text record, or `None`."""
        return None if self.state is None else write_record(self.state)

    def message(self, lang: str = "en") -> str:
        """The outcome and where to look, in English (`"en"`) or Japanese (`"ja"`)."""
        sentences = [say(as_language(lang), f"claim.{self.outcome}", players=self._players)]
        if self._places:
            sentences.append(say(lang, "claim.see", places=[*map(_phrase, self._places)]))
        return say(lang, "join.sentences").join(sentences)

    def __bool__(self) -> bool:
        if self.outcome == "unknown":
            raise JantrickError(
                "the answer is unknown, which is neither yes nor no: read its `outcome`, "
                "or ask again with a longer timeout"
            )
        return self.outcome in ("proved", "found")

    def __repr__(self) -> str:
        return f"<Answer: {self.outcome}>"


def places_of(evidence: Iterable[PlayFacts | TrickFacts | int]) -> tuple[Place, ...]:
    def place(item: PlayFacts | TrickFacts | int) -> Place:
        if isinstance(item, PlayFacts):
            return item.trick, item.seat, item.card
        return (item.number, None, None) if isinstance(item, TrickFacts) else (None, item, None)

    return tuple(dict.fromkeys(map(place, evidence)))


def _phrase(place: Place) -> Phrase:
    trick, seat, card = place
    key = "claim.play" if card else "claim.trick" if trick else "claim.seat"
    return Phrase(key, trick=trick, seat=seat, card=card)
