"""A tool's own sentences."""

from typing import TypeVar

from .language import JantrickError, as_language
from .voice import LANGUAGES, Names, Phrase, built_in_voice

_E = TypeVar("_E", bound=JantrickError)


class Catalogue:
    """The sentences in a package's `en.toml` and `ja.toml`, and the core's behind them."""

    def __init__(self, package: str) -> None:
        self.package = package

    def say(self, lang: str, key: str, /, *, names: Names = None, **facts: object) -> str:
        return built_in_voice(as_language(lang), self.package).say(key, names=names, **facts)

    def phrase(self, key: str, /, **facts: object) -> Phrase:
        phrase = Phrase(key, **facts)
        phrase.package = self.package
        return phrase

    def translations(self, key: str, /, **facts: object) -> dict[str, str]:
        """The sentence in each language: plain data, for a value to keep."""
        return {lang: self.phrase(key, **facts).text(lang) for lang in LANGUAGES}

    def error(self, kind: type[_E], key: str, /, **facts: object) -> _E:
        """An error that a player can cause, and so one that has its message in each language."""
        messages = self.translations(key, **facts)
        error = kind(messages["en"])
        error._translations = messages
        return error
