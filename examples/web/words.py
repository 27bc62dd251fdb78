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


class Refused(Exception):
    """Something that a page asks for and can't have, with the reason in each language."""

    def __init__(self, status: int, key: str, **facts: object) -> None:
        self.status = status  # of HTTP
        self.messages = {lang: say(lang, key, **facts) for lang in WORDS}
        super().__init__(self.messages["en"])
