"""The example's own words, a file for each language. Sentences about play are the library's."""

import json
from pathlib import Path

WORDS: dict[str, dict[str, str]] = {
    path.stem: json.loads(path.read_bytes())
    for path in sorted((Path(__file__).parent / "static" / "words").glob("*.json"))
}
UNKNOWN_LANGUAGE = f"lang must be one of {', '.join(WORDS)}"


def say(lang: str, key: str, **facts: object) -> str:
    return WORDS[lang][key].format(**facts)


class SetupError(ValueError):
    """A reason to refuse a table that someone filling in the page's form can meet."""

    def __init__(self, key: str, **facts: object) -> None:
        self.messages = {lang: say(lang, key, **facts) for lang in WORDS}
        super().__init__(self.messages["en"])
