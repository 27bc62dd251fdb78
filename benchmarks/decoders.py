"""Which library turns score-keepers' files into the right text: python -m benchmarks.decoders"""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from random import Random
from typing import Any

import chardet
import charset_normalizer

import jantrick as jt
from jantrick.bots import play_match, random_bot

ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "cp932", "cp1252", "utf-16", "utf-32"]
ENCODINGS += ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]
NAMES = {
    "cp1252": "Renée François Hélène Jürgen Søren Zoë José Björn Inês Ann Bo Cy",
    "cp932": "佐藤 鈴木 田中 高橋 赤 青 緑 あき ぼたん 千代 ケン ﾕｳ Ann Bo",
}
HEADS = {"cp1252": ("Deal", "Leader", "Total"), "cp932": ("ゲーム", "親", "合計")}
FILES = 150  # matches, each in three forms and five encodings


def texts(seed: int, legacy: str) -> Iterator[str]:
    """A match as a record, a sheet of scores and a sheet of tricks."""
    rng, players = Random(seed), 3 + seed % 2
    state = play_match([random_bot] * players, jt.Rules(players), seed=seed)
    names = rng.sample(NAMES[legacy].split(), players)
    deal, leader, total = HEADS[rng.choice([legacy, "cp1252"])]
    yield jt.write_record(state, names=names)
    scores = [[number, *each.scores] for number, each in enumerate(state.results, 1)]
    tricks = [[names[each.leader], *each.cards] for each in state.results[0].tricks]
    sheets: list[list[Any]] = [[[deal, *names], *scores, [total, *state.totals]]]
    for rows in [*sheets, [[leader, *names], *tricks]]:
        separator = rng.choice(",;\t")
        yield "".join(separator.join(map(str, row)) + "\r\n" for row in rows)


def by_chardet(data: bytes) -> str:
    found = chardet.detect(data, include_encodings=ENCODINGS, no_match_encoding="cp932")
    return data.decode(found["encoding"] or "utf-8")


def by_charset_normalizer(data: bytes) -> str:
    isolated = [each.replace("-", "_") for each in ENCODINGS if each != "utf-8-sig"]
    return str(charset_normalizer.from_bytes(data, cp_isolation=isolated).best())


def is_right(decode: Callable[[bytes], str], text: str, encoding: str) -> bool:
    with suppress(UnicodeError):
        return decode(text.encode(encoding)).removeprefix("\ufeff") == text
    return False


if __name__ == "__main__":
    files = [
        (text, encoding)
        for seed in range(FILES)
        for legacy in NAMES
        for text in texts(seed, legacy)
        for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", legacy)
    ]
    for decode in by_chardet, by_charset_normalizer:
        wrong = Counter(saved for text, saved in files if not is_right(decode, text, saved))
        print(f"{decode.__name__}: {wrong.total()} of {len(files):,} wrong", dict(wrong))
