"""The languages say the same things, and all that they say is in their own files."""

import ast
import re
import tomllib
from string import Formatter

import pytest

from tests.helpers import ROOT

SOURCE = ROOT / "src" / "jantrick"
OWNERS = sorted(path.parent for path in SOURCE.rglob("en.toml"))


def sentences(owner, lang):
    return tomllib.loads((owner / f"{lang}.toml").read_text(encoding="utf-8"))


JAPANESE = {key: text for owner in OWNERS for key, text in sentences(owner, "ja").items()}


def placeholders(sentence):
    return {name for _, name, _, _ in Formatter().parse(sentence) if name is not None}


@pytest.mark.parametrize("owner", OWNERS, ids=lambda owner: owner.name)
def test_japanese_has_the_same_keys_and_placeholders_as_english(owner):
    english, japanese = [
        {key: placeholders(sentence) for key, sentence in sentences(owner, lang).items()}
        for lang in ("en", "ja")
    ]
    assert japanese == english


def test_the_japanese_keeps_to_the_terms_of_the_rule_sheet():
    foreign = (
        "爆弾|(?<!手)札|ディール|試合|リード|反則|break_on|void_bomb|break_timing|first_leader"
    )
    found = {key for key, text in JAPANESE.items() if re.search(foreign, text)}
    assert found == {"record.head.match"}  # which is read, and never said
    for term in "バクダン", "親", "カード", "マストフォロー", "ブレイク", "全ゲーム", "ルール違反":
        assert any(term in text for text in JAPANESE.values()), term


def test_no_japanese_sentence_stands_in_the_logic():
    """Japanese that is read, such as a record's keys, is single words."""
    found = [
        f"{path.name}: {node.value}"
        for path in SOURCE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant)
        and re.search("ます|です|ません|ください", str(node.value))
    ]
    assert found == []
