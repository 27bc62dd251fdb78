"""What `prove`, `find` and `bounds` give."""

from typing import Any, Literal, Never, TypeAlias, final

from attrs import asdict, field, frozen

from ... import Finished, JantrickError, write_record
from ..._support import LANGUAGES, Phrase, as_language
from .evidence import Place
from .given import Given
from .sentences import words

Outcome: TypeAlias = Literal["proved", "refuted", "found", "impossible", "unknown"]


def in_words(given: Given) -> tuple[str, ...]:
    """A sentence in each language on what was given, or none if nothing was."""
    languages = LANGUAGES if given.described else ()
    return tuple(words.say(lang, "given.all", parts=given.described) for lang in languages)


@final
@frozen(init=False, match_args=False, getstate_setstate=False)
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
    _given: tuple[str, ...] = field(repr=False)

    def __init__(self, *args: Never, **kwargs: Never) -> None:
        raise TypeError("only prove and find make answers")

    @property
    def record(self) -> str | None:
        """`state` as a text record, or `None`."""
        return None if self.state is None else write_record(self.state)

    def message(self, lang: str = "en") -> str:
        """The outcome, where to look and what was given, in English (`"en"`) or Japanese."""
        fitting = "/given" if self._given and self.outcome in ("proved", "impossible") else ""
        sentences = [words.phrase(f"claim.{self.outcome}{fitting}", players=self._players)]
        if self._places:
            sentences.append(words.phrase("claim.see", places=[*map(_phrase, self._places)]))
        return _paragraph(sentences, self._given, lang)

    def __bool__(self) -> bool:
        if self.outcome == "unknown":
            raise JantrickError(
                "the answer is unknown, which is neither yes nor no: read its `outcome`, "
                "or ask again with a longer timeout"
            )
        return self.outcome in ("proved", "found")

    def __getstate__(self) -> dict[str, Any]:
        return asdict(self, recurse=False)

    def __setstate__(self, fields: dict[str, Any]) -> None:
        for name, value in ({"_given": ()} | fields).items():  # which 1.1's pickles lack
            object.__setattr__(self, name, value)

    def __repr__(self) -> str:
        return f"<Answer: {self.outcome}>"


@final
@frozen(init=False, match_args=False)
class Bounds:
    """The least and the most that an expression can come to.

    Attributes:
        low: The least, or `None` if time ran out.
        high: The most, or `None` if time ran out.
        lowest: A match of one deal in which it comes to `low`, or `None`.
        highest: One in which it comes to `high`, or `None`.
    """

    low: int | None
    high: int | None
    lowest: Finished | None
    highest: Finished | None
    _players: int
    _given: tuple[str, ...] = field(repr=False)

    def __init__(self, *args: Never, **kwargs: Never) -> None:
        raise TypeError("only the function bounds makes these")

    def message(self, lang: str = "en") -> str:
        """The bounds and what was given, in English (`"en"`) or Japanese (`"ja"`)."""
        if self.low is None:
            key = "bounds.neither" if self.high is None else "bounds.high"
        elif self.high is None:
            key = "bounds.low"
        else:
            key = "bounds.one" if self.low == self.high else "bounds.both"
        deals = words.phrase("bounds.given" if self._given else "bounds.all", players=self._players)
        sentence = words.phrase(key, deals=deals, low=self.low, high=self.high)
        return _paragraph([sentence], self._given, lang)

    def __repr__(self) -> str:
        low, high = ("unknown" if each is None else each for each in (self.low, self.high))
        return f"<Bounds: {low} to {high}>"


def _paragraph(sentences: list[Phrase], given: tuple[str, ...], lang: str) -> str:
    lang = as_language(lang)
    said = [sentence.text(lang) for sentence in sentences]
    if given:
        said.append(given[LANGUAGES.index(lang)])
    return words.say(lang, "join.sentences").join(said)


def _phrase(place: Place) -> Phrase:
    key = "claim.play" if place.card else "claim.trick" if place.trick else "claim.seat"
    return words.phrase(key, **place._asdict())
