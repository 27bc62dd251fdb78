"""What `prove` and `find` give."""

from typing import Literal, Never, TypeAlias, final

from attrs import frozen

from ..._engine import Finished
from ..._old import JantrickError, Phrase, as_language, say
from ..._records import write_record
from .evidence import Place

Outcome: TypeAlias = Literal["proved", "refuted", "found", "impossible", "unknown"]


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


def _phrase(place: Place) -> Phrase:
    key = "claim.play" if place.card else "claim.trick" if place.trick else "claim.seat"
    return Phrase(key, **place._asdict())
