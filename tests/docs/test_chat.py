"""The chat example, played through its pipes by people who know only what they are told."""

import os
import re
import subprocess
import sys

import pytest

from tests.helpers import ROOT

CHAT = ROOT / "examples" / "chat.py"
WORDS = {
    "en": ("'hello' is not a card", "Cho plays", "The match is over."),
    "ja": ("'hello'はカードとして読めません", "Choが", "全ゲームが終わりました。"),
}


@pytest.mark.parametrize("lang", WORDS)
def test_two_people_and_a_bot_play_a_whole_match(lang):
    command = [sys.executable, CHAT, lang, "Aki", "{Ben}", "bot:Cho"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    heard, colon = [], "：" if lang == "ja" else ": "
    with subprocess.Popen(command, **pipes, env=os.environ | {"PYTHONUTF8": "1"}) as room:
        print(f"Aki{colon}hello\nZed: S8\nCho: S8", file=room.stdin, flush=True)
        for line in room.stdout:
            heard.append(line)
            if asked := re.fullmatch(r"@(\S+) .* \[(.*)\]\n", line):
                cards = [name for name in asked[2].split(", ") if name[0] != "("]
                count = 2 if re.search("Pass two|2枚", line) else 1
                print(asked[1], " ".join(cards[:count]), sep=colon, file=room.stdin, flush=True)
    assert room.returncode == 0
    assert {line.split()[0] for line in heard} == {"@Aki", "@{Ben}"}
    for words in WORDS[lang]:
        assert any(words in line for line in heard), words


def test_it_is_under_60_lines():
    assert len(CHAT.read_text(encoding="utf-8").splitlines()) < 60
