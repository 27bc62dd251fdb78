"""What `lang=` takes, and the errors, which speak it."""

import re
from collections.abc import Callable, Mapping, Sequence
from string import Formatter
from types import MappingProxyType
from typing import Any, TypeVar, final

from attrs import field, frozen

from .typed import echo
from .voice import JOINERS, LANGUAGES, ONE_OR_MANY, Names, Voice, built_in_voice, read_sentences

_E = TypeVar("_E", bound="JantrickError")


class JantrickError(ValueError):
    """The base of every error that this library raises for a bad value."""

    # The core's errors keep a key and plain facts. A tool's keep their text in our two languages.
    _sentence: tuple[str, Mapping[str, Any]] | None = None
    _translations: Mapping[str, str] = MappingProxyType({})

    def message(self, lang: "str | Language" = "en", *, names: Sequence[str] | None = None) -> str:
        """What to tell a player. An error that only a programmer can mend is always in English.

        Args:
            lang: The language.
            names: A name for each seat, for the message of a refused move.
        """
        voice = voice_of(lang)
        if self._sentence:
            key, facts = self._sentence
            return voice.say(key, **facts)
        return self._translations.get(voice.tag) or str(self)


class InvalidValue(JantrickError):
    """A value of the right type that can't be: a card held twice, a seat not at the table."""


def worded(kind: type[_E], key: str, /, **facts: Any) -> _E:
    """An error that a player can cause, and so one that has its message in any language."""
    error = kind(say("en", key, **facts))
    error._sentence = key, facts
    return error


@final
@frozen(init=False, match_args=False, getstate_setstate=False)
class Language:
    """A language of your own, which every `lang=` of the core takes.

    Args:
        sentences: A sentence for each key that you translate. The rest stay in English.
        plural: Gives the place, from 0, of the form that goes with a number, among forms that
            are written as `{deals:deal|deals}`. Left out, 1 takes the first and others the second.
            It is asked once about each number below 200, and 212 or 1012 takes the form of 112.

    Raises:
        InvalidValue: A key or a placeholder is unknown.
    """

    _sentences: tuple[tuple[str, str], ...]
    _places: tuple[
        int, ...
    ]  # what `plural` gave, which unlike a lambda can be compared and pickled
    _voice: Voice = field(eq=False)

    def __init__(
        self, sentences: Mapping[str, str], *, plural: Callable[[int], int] | None = None
    ) -> None:
        if not isinstance(sentences, Mapping):
            raise TypeError(f"sentences must be a mapping, not {type(sentences).__name__}")
        english, places = read_sentences("en"), ONE_OR_MANY if plural is None else _places(plural)
        checked = {
            key: _checked(key, text, max(places) + 1)
            for key, text in sentences.items()
            if (key, text) not in english.items()  # one left in English keeps English plurals
        }
        tag = "ja" if sentences == read_sentences("ja") else "en"
        ordered = [(key, sentences[key]) for key in english if key in sentences]
        object.__setattr__(self, "_sentences", tuple(ordered))
        object.__setattr__(self, "_places", places)
        object.__setattr__(self, "_voice", Voice(tag, checked, built_in_voice("en"), places))

    @staticmethod
    def built_in(tag: str) -> "Language":
        """English or Japanese, by a tag such as `"en"`, `"en-US"` or `"ja_JP"`."""
        return Language(read_sentences(as_language(tag)))

    @property
    def sentences(self) -> dict[str, str]:
        """A copy of its sentences, by key."""
        return dict(self._sentences)

    def __getstate__(self) -> dict[str, Any]:
        return {"sentences": self.sentences, "plural": self._places.__getitem__}

    def __setstate__(self, arguments: dict[str, Any]) -> None:
        Language.__init__(self, **arguments)

    def __repr__(self) -> str:
        return f"<Language with {len(self._sentences)} of {len(read_sentences('en'))} sentences>"


def as_language(lang: str) -> str:
    """The built-in language that a tag names."""
    if type(lang) is str and lang in LANGUAGES:  # a caller's enum is turned into a str below
        return lang
    if not isinstance(lang, str):
        raise TypeError(f"lang must be 'en' or 'ja', not {type(lang).__name__}")
    if (tag := re.split("[-_]", lang, maxsplit=1)[0].lower()) not in LANGUAGES:
        raise InvalidValue(f"lang must be 'en' or 'ja', as in 'en-US', not {echo(lang)}")
    return tag


def voice_of(lang: str | Language) -> Voice:
    return lang._voice if isinstance(lang, Language) else built_in_voice(as_language(lang))


def say(lang: str | Language, key: str, /, *, names: Names = None, **facts: object) -> str:
    """One of the core's sentences."""
    return voice_of(lang).say(key, names=names, **facts)


def _places(plural: Callable[[int], int]) -> tuple[int, ...]:
    if not callable(plural):
        raise TypeError(f"plural must be a function, not {type(plural).__name__}")
    places = tuple(map(plural, range(len(ONE_OR_MANY))))
    for number, place in enumerate(places):
        if not isinstance(place, int) or place < 0:
            found = echo(repr(place))
            raise InvalidValue(f"plural({number}) must be a form's place, from 0, not {found}")
    return places


def _checked(key: str, text: str, forms: int) -> str:
    """The sentence with a format for each placeholder. It can ask for no more than English does."""
    english = read_sentences("en")
    if key not in english:
        raise InvalidValue(
            f"{echo(str(key))} is not a key: Language.built_in('en').sentences has them all"
        )
    if not isinstance(text, str):
        raise TypeError(f"the sentence {key!r} must be a str, not {type(text).__name__}")
    formats = {
        name: spec or ""
        for _, name, spec, _ in Formatter().parse(english[key])
        if name and "|" not in (spec or "")
    }
    try:
        pieces = list(Formatter().parse(text))
    except ValueError as error:
        raise InvalidValue(f"the sentence {key!r} has a stray brace: {error}") from None
    parts = []
    for literal, name, spec, conversion in pieces:
        parts.append(literal.replace("{", "{{").replace("}", "}}"))
        if name is None:
            continue
        if name not in formats or conversion:
            typed = echo(f"{name}!{conversion}" if conversion else name)
            known = ", ".join(formats) or "none"
            raise InvalidValue(f"the sentence {key!r} has no placeholder {typed}: it has {known}")
        spec = spec or formats[name]
        if fault := _format_fault(name, spec, formats[name], forms):
            raise InvalidValue(f"the sentence {key!r} can't show {name!r} as {echo(spec)}: {fault}")
        parts.append(f"{{{name}:{spec}}}")
    return "".join(parts)


# The placeholders that hold a number, or a list whose length counts.
_COUNTED = {"bonus", "cost", "count", "deals", "number", "points", "rank"}


def _format_fault(name: str, spec: str, english: str, forms: int) -> str | None:
    if "|" not in spec:
        return None if _kind(spec) == _kind(english) else f"write {{{name}}}"
    if name not in _COUNTED and not _kind(english).startswith("list"):
        return "it is neither a number nor a list"
    if spec.count("|") + 1 != forms or "{" in spec:
        return f"`plural` calls for {forms} plain forms"
    return None


def _kind(spec: str) -> str:
    """The same for formats that differ only in a conjunction or a capital."""
    return ",".join(
        "list" if part in JOINERS else part for part in spec.replace("Seat", "seat").split(",")
    )
