"""`jantrick review`."""

import io
import json
import re
import shlex
import sys
from random import Random

import pytest
from rich.cells import cell_len

import jantrick as jt
from jantrick._cli.review import show_review
from jantrick.analysis import _review
from jantrick.analysis import review as review_of
from jantrick.bots import play_match, random_bot
from tests.cli.running import run
from tests.helpers import play, position

DEAL = play_match([random_bot] * 3, jt.Rules(3, deals=1), seed=6)
# Seat 2 can duck a bomb with R1, but takes it with R12.
BLUNDER = play(position("R3 S1", "R4 S12", "R1 R12", broken=True), "R3 R4 R12 R1 S1 S12")
# Whichever rock seat 2 plays, it takes the bomb.
DOOMED = play(position("R3 S1", "R4 S12", "R11 R12", broken=True), "R3 R4 R12 R11 S1 S12")


@pytest.fixture
def review(tmp_path, monkeypatch, capsys):
    """Reviews a state as a record, or else those bytes. Gives the status and the output."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setattr(_review, "_NODES_COMPILED", 20_000)

    def command(game, options=""):
        data = game if isinstance(game, bytes) else jt.write_record(game).encode()
        (tmp_path / "game").write_bytes(data)
        status = run(["review", "game", "--samples", "400", *shlex.split(options)])
        return status, "".join(capsys.readouterr())

    return command


def flowing(text):
    return " ".join(text.split())


def test_a_mistake_is_told_with_the_hand_the_trick_the_better_card_and_the_loss(review):
    status, out = review(BLUNDER, "--seat 2")
    assert (status, out.splitlines()[0]) == (0, "Seat 2: 1 clear mistake in 1 choice")
    told = "Deal 1, trick 1 Hand: R1 R12 Trick: R3 R4 (led by seat 0) Played R12, but R1 was better"
    assert told in flowing(out)
    assert "after R12 in trick 1, the others could force a bomb on this seat. R1 " in flowing(out)


def test_japanese_has_no_english(review):
    _, out = review(BLUNDER, "--seat 2 --lang ja")
    assert "グー12を出しましたが、グー1のほうが" in out
    assert not re.search("[A-Za-z]", out)


def test_the_three_costliest_mistakes_come_first_and_the_chart_has_every_choice(review):
    choices = review_of(DEAL, 0, Random(0), samples=400)
    mistakes = sorted((c for c in choices if c.is_mistake), key=lambda c: -c.loss.mean)
    _, out = review(DEAL)
    assert len(mistakes) > 3
    assert re.findall(r"^Deal 1, trick (\d+)", out, re.M) == [str(c.trick) for c in mistakes[:3]]
    assert f"Deal 1: scored {DEAL.totals[0]:+}" in out
    rows = re.findall(r"^ +(\d+) +(\w+) +(\S+) +(█*)│(█*) *(\w*)", out, re.M)
    for (trick, card, points, below, above, better), choice in zip(rows, choices, strict=True):
        outlook = choice.view.deal_scores[0] + choice.estimates[choice.card].mean
        assert (int(trick), card) == (choice.trick, str(choice.card))
        assert float(points) == round(outlook, 1)
        assert not (below if outlook > 0 else above)
        assert better == str(choice.best) * choice.is_mistake


@pytest.mark.parametrize("columns", [40, 51, 80])
@pytest.mark.parametrize("lang", ["en", "ja"])
def test_nothing_is_cut_short_in_a_narrow_terminal(review, monkeypatch, columns, lang):
    monkeypatch.setenv("COLUMNS", str(columns))
    _, out = review(DEAL, f"--seat 1 --lang {lang}")
    assert "…" not in out
    assert max(map(cell_len, out.splitlines())) <= columns


def test_a_bomb_that_no_card_avoided(review):
    assert "from the first trick, the others could force" in flowing(review(DOOMED, "--seat 2")[1])
    assert "bomb" not in review(DOOMED, "--seat 1")[1]


def test_what_the_solver_could_not_reach_is_not_claimed(review, monkeypatch):
    start = position("R3 S1 P1", "R4 S12 S2", "R10 R11 R12", broken=True)
    game, solved = play(start, "S1 S2 R10 R12 R3 R4 R11 P1 S12"), _review.escapes

    def only_to(cards):
        def escapes(state, nodes):
            return solved(state, nodes if len(state.hands[2]) <= cards else 0)

        monkeypatch.setattr(_review, "escapes", escapes)
        return flowing(review(game, "--seat 2")[1])

    assert "from trick 2, if not before, the others" in only_to(2)
    assert "bomb" not in only_to(0)


def test_json_has_what_the_library_gives(review):
    data = json.loads(review(BLUNDER, "--seat 2 --seed 7 --json")[1])
    [choice] = review_of(BLUNDER, 2, Random(7), samples=400)
    assert data == {
        "seat": 2,
        "name": None,
        "choices": [
            {
                "deal": 1,
                "trick": 1,
                "hand": ["R1", "R12"],
                "current_trick": ["R3", "R4"],
                "card": "R12",
                "best": "R1",
                "loss": {"mean": choice.loss.mean, "error": choice.loss.error},
                "is_mistake": True,
                "estimates": {
                    str(card): {"mean": each.mean, "error": each.error}
                    for card, each in choice.estimates.items()
                },
                "exact": {"R1": 3, "R12": 1},
                "escapes": ["R1"],
            }
        ],
        "deals": [{"deal": 1, "score": 1, "bomb": {"trick": 1, "escapes": ["R1"]}}],
        "samples": 400,
        "seed": "7",
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_saved_match_reads_as_its_record_does(review, encoding):
    saved = f"\r\n{jt.dumps(BLUNDER)}\r\n".encode(encoding)
    assert review(saved, "--seat 2") == review(BLUNDER, "--seat 2")


@pytest.mark.parametrize(
    ("names", "typed"),
    [
        ("Aiko Ben Chie", "ｃｈｉｅ"),
        ("Aiko Ben Chie", "2"),
        ("愛子 健 千恵", "千恵"),
        ("1 2 3", "3"),
    ],
)
def test_a_seat_goes_by_its_name(review, names, typed):
    first, _, last = names.split()
    record = jt.write_record(BLUNDER, names=names.split()).encode()
    _, out = review(record, f"--seat {typed}")
    assert out.startswith(f"{last}: 1 clear mistake")
    assert f"(led by {first})" in out
    assert json.loads(review(record, f"--seat {typed} --json")[1])["name"] == last


def test_a_name_that_is_a_number_comes_before_that_seat(review):
    record = jt.write_record(BLUNDER, names=["2", "1", "0"]).encode()
    assert json.loads(review(record, "--seat 0 --json")[1])["seat"] == 2
    assert json.loads(review(record, "--json")[1])["seat"] == 0


def test_an_unknown_name_gets_the_known_ones(review):
    record = jt.write_record(BLUNDER, names=["Aiko", "[bold]Ben", "Chie"]).encode()
    status, out = review(record, "--seat Dan")
    assert status == 2
    assert "nobody is called 'Dan': --seat takes Aiko, [bold]Ben or Chie" in out


def test_a_records_title_may_look_like_json(review):
    titled = f'{{"Friday"}}\n{jt.write_record(BLUNDER)}'.encode()
    assert review(titled, "--seat 2") == review(BLUNDER, "--seat 2")


def test_standard_input_and_the_offer_after_a_match_give_the_same(review, monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(jt.dumps(BLUNDER).encode())))
    assert run(["review", "-", "--seat", "２"]) == 0
    piped = capsys.readouterr().out
    show_review(BLUNDER, 2, "en")
    assert capsys.readouterr().out == piped != ""


def test_a_match_that_is_not_over(review):
    assert review(jt.new_match(seed=1)) == (0, "Seat 0 has had no choice of card yet.\n")
    assert "Deal 1: unfinished" in review(jt.timeline(BLUNDER)[-2], "--seat 2")[1]


@pytest.mark.parametrize(
    ("game", "options", "message"),
    [
        (BLUNDER, "--seat 3", "there is no seat '3', and the file has no names: give --seat 0, 1"),
        (b"jantrick 1\ndeal 1\nhand 0: R13", "", "game: line 3, column 9"),
        (b'{"format": 1,', "", "game: line 1, column 14: can't be read as JSON"),
        (jt.dumps(jt.view(BLUNDER, 0)).encode(), "", "game: $"),
        (b"", "", "game: "),
        (b"#" * 3_000_000, "", "at most 1 MB"),
    ],
    ids=["seat", "record", "json", "view", "empty", "large"],
)
def test_bad_input_gets_one_message(review, game, options, message):
    status, out = review(game, options)
    assert (status, out.lower().count("error: ")) == (2, 1)
    assert message in out


def test_a_missing_file_is_named(capsys):
    assert run(["review", "no such file"]) == 2
    assert "can't read no such file" in capsys.readouterr().err


def test_rule_options_change_a_records_rules_but_not_a_saved_matchs(review):
    notes = jt.write_record(BLUNDER).partition("score:")[0].encode()
    assert "scored +1" in review(notes, "--seat 2")[1]
    assert "scored +4" in review(notes, "--seat 2 --bomb-points -1")[1]
    status, out = review(jt.dumps(BLUNDER).encode(), "--bomb-points -1")
    assert (status, "its own rules" in out) == (2, True)
