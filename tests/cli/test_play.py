"""`jantrick play`, driven by typed lines as a person would."""

import json
import re
from pathlib import Path
from random import Random

import pytest
from rich.cells import cell_len

import jantrick as jt
from jantrick import analysis
from tests.cli.playing import AUTOSAVE, SHORT, first_move, resume_from, saved, to_the_end
from tests.cli.running import run
from tests.helpers import ROOT, card, cards, position


def squeezed(text):
    return "".join(text.split())


def signed(points):
    return [f"{each:+}" if each else "0" for each in points]


def has_row(out, head, cells):
    return re.search(" +".join(re.escape(str(each)) for each in (head, *cells)) + " *\n", out)


HEADS = {
    "en": ("Tricks", "Safe (+1)", "Bombs (-4)", "Score", "Total"),
    "ja": ("トリック", "バクダン以外(+1)", "バクダン(-4)", "得点", "合計"),
}


@pytest.mark.parametrize(
    ("lang", "players", "columns"), [("en", 3, 80), ("en", 4, 40), ("ja", 3, 80), ("ja", 4, 40)]
)
def test_a_whole_match_is_told_within_the_width(play, monkeypatch, lang, players, columns):
    monkeypatch.setenv("COLUMNS", str(columns))
    options = ["--seed", "1", "--players", str(players), "--lang", lang, "--save", "m.json"]
    out = play([*options, "--deals", "2"], ["help", "rules", "score", "?!", *to_the_end("m.json")])
    end = saved("m.json")
    assert isinstance(end, jt.Finished)
    wrapped = [line for line in out.splitlines() if not line.startswith("  jantrick ")]
    assert max(map(cell_len, wrapped)) <= columns
    assert not re.search("^ *[、。ィー]", out, re.MULTILINE)
    assert "\x1b" not in out
    if lang == "ja":
        told = re.sub(r"(?m)^> .*", "", out[out.rindex("===") :])
        assert not re.search(r"Seat|You|Trick|Deal|[RSP]\d", told)
    totals = [0] * players
    for result in end.results:
        for trick in result.tricks:
            assert squeezed(trick.verdict.message(lang)) in squeezed(out)
        totals = [total + score for total, score in zip(totals, result.scores, strict=True)]
        won = [sum(trick.winner == seat for trick in result.tricks) for seat in range(players)]
        rows = won, result.safe, result.bombs, signed(result.scores), signed(totals)
        assert all(has_row(out, *row) for row in zip(HEADS[lang], rows, strict=True))


@pytest.mark.parametrize(
    ("lang", "bombs", "bonus", "score"),
    [("en", "Bombs (-2)", "Bonus", "Score"), ("ja", "バクダン(-2)", "ボーナス", "得点")],
)
def test_the_sheet_has_this_tables_points_and_its_bonus(play, lang, bombs, bonus, score):
    rules = jt.Rules(3, bomb_points=-2, all_bombs=50)
    start = position("R9 S9 P9", "R6 S6 P6", "R3 S3 P3", rules=rules)
    out = play([*resume_from(start), "--lang", lang], ["R9", "S9", "P9"])
    assert has_row(out, bombs, [9, 0, 0])
    assert has_row(out, bonus, ["+50", 0, 0])
    assert has_row(out, score, ["+32", 0, 0])


def test_with_no_break_none_is_spoken_of(play):
    source = f"--reading={ROOT}/examples/house_rules.py:no_break"
    told = play([*SHORT, source], to_the_end()).partition("===")[2]
    assert "The match is over" in told
    assert "break" not in told.lower()


def test_score_shows_this_deal_so_far(play):
    out = play(["--seed", "7"], [*[first_move] * 4, "score"])
    assert any(so_far := jt.view(saved(), 0).deal_scores)
    assert has_row(out, "So far", signed(so_far))
    assert "Past deals" not in out
    out = play(["--resume", str(AUTOSAVE)], [*[first_move] * 9, "score"])
    view = jt.view(saved(), 0)
    assert has_row(out, "So far", signed(view.deal_scores))
    assert has_row(out, "Past deals", signed(view.results[0].scores))


@pytest.mark.parametrize("reading", ["draw", "rotate", "last-trick"])
def test_the_first_leader_is_told_before_the_pass_if_the_rules_say(play, reading):
    out = play(["--seed", "7", "--first-leader", reading], [first_move] * 10)
    view = jt.view(saved(), 0)
    assert (view.deal_number, view.phase) == (2, jt.Phase.PASSING)
    told = re.findall(r"Seat (\d)(?: \(you\))? will lead first", " ".join(out.split()))
    assert told == ([] if reading == "draw" else [str(view.first_leader)])


def test_the_screen_without_colour(play):
    start = position("R1 R3 S2", "R4 S5 P6", "P1 P5 R9", leader=1)
    start = jt.apply(jt.apply(start, jt.Play(1, card("R4"))), jt.Play(2, card("R9")))
    out = play(resume_from(start), ["S2", "r3*", "quit"])
    assert (
        "Break! Seat 2 played R9, so bombs are free from now on.\n\n"
        "Trick 1, after the break:  Seat 1 R4   Seat 2 R9*\n"
        "  Rock      R1 R3*\n"
        "  Scissors  (S2)\n"
        "  Paper     -\n"
        "> S2\n"
        "You hold rock, so you must play R1 or R3.\n"
        "Rule: play.follow-suit\n"
        "> r3*\n"
        "Trick 1:  Seat 1 R4   Seat 2 R9*   You R3*\n"
        "  Seat 2 takes trick 1 for -7. R9 wins: every card is rock, and it is the\n"
        "  highest.\n"
    ) in out


def test_the_manuals_dialogue_is_a_real_one(play):
    page = (ROOT / "docs" / "play.md").read_text(encoding="utf-8")
    (dialogue,) = re.findall(r"```text\n(.*?)```", page, re.DOTALL)
    typed = ["R3 S9", *re.findall("(?m)^> (.*)", dialogue)]
    assert dialogue in play(["--seed", "7", "--bots", "random"], typed)


def test_colours_mark_suits_and_dim_what_cannot_be_played(play, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    out = play(resume_from(position("R1 R3", "R4 S5", "P1 P5")))
    assert "\x1b[33mR1\x1b[0m \x1b[2m(R3*)\x1b[0m" in out


def test_enter_plays_only_a_forced_card_and_the_winner_is_named(play):
    out = play(resume_from(position("R11 R12", "R1 R2", "R4 R5")), ["", "R11 R12", "R12", ""])
    assert out.count("Type one card") == 2
    assert "The match is over. Seat 0 (you) wins with +6.\n" in out


def test_no_hidden_card_is_shown(play):
    out = play(SHORT, ["hint", first_move, "hint", first_move, first_move])
    known = set(re.findall(r"[RSP]\d+", jt.dumps(jt.events(saved(), 0))))
    assert set(re.findall(r"[RSP]\d+", out[out.index("===") :])) == known


def test_a_hint_is_a_legal_move(play):
    hinted = re.search("Hint: pass (.*)", play(SHORT, ["hint"]))[1]
    assert jt.check(saved(), jt.Pass(0, *cards(hinted))) is None
    out = play(["--resume", str(AUTOSAVE)], [hinted, "ＨＩＮＴ"])
    hinted = re.search("Hint: play (.*)", out)[1]
    assert jt.check(saved(), jt.Play(0, card(hinted))) is None


def test_a_hint_gives_each_cards_value_best_first(play):
    out = play([*SHORT, "--no-passing"], ["hint"])
    view = jt.view(saved(), 0)
    values = analysis.evaluate(view, Random(view.turn))
    rows = re.findall(r"(?m)^  (\w+)\*? +(\S+) ±(\S+)$", out)
    assert len(rows) == len(view.playable) > 1
    assert {card(name): (mean, error) for name, mean, error in rows} == {
        each: (f"{value.mean:+z.1f}", f"{value.error:.1f}") for each, value in values.items()
    }
    means = [float(mean) for _, mean, _ in rows]
    assert means == sorted(means, reverse=True)
    assert f"Hint: play {rows[0][0]}\n" in out

    hint = json.loads(play(["--resume", str(AUTOSAVE), "--json"], ["hint"]).splitlines()[-3])
    assert hint["hint"]["card"] == rows[0][0]
    assert hint["estimates"] == {
        str(each): {"mean": value.mean, "error": value.error} for each, value in values.items()
    }


def last_two_tricks():
    return resume_from(position("R1 R12", "R2 R4", "R3 S5"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("lang", "word", "heading"),
    [("en", "review", "Seat 0 (you): "), ("ja", "ふりかえり", "席0（あなた）: ")],
)
def test_a_finished_match_offers_a_person_its_review(play, capsys, lang, word, heading):
    typed = [word, "R12", "", "", "reveiw", word, "quit", word]
    out = play([*last_two_tricks(), "--lang", lang], typed, terminal=True)
    assert out.count(heading) == 1
    command = out.splitlines()[-1].split()
    assert command[:3] == ["jantrick", "review", "given.json"]
    assert run(command[1:]) == 0
    assert capsys.readouterr().out.partition(": ")[2] in out.partition(heading)[2]


@pytest.mark.parametrize(("last", "kept"), [("quit", []), ("save m.json", ["m.json"])])
def test_a_finished_match_can_still_be_saved(play, last, kept):
    out = play(SHORT, [*[first_move] * 10, last], terminal=True)
    assert "Type review" in out
    assert [path.name for path in Path().iterdir()] == kept
    assert all(isinstance(saved(name), jt.Finished) for name in kept)


@pytest.mark.parametrize(("options", "terminal"), [([], False), (["--json"], True)])
def test_a_program_is_not_kept_waiting_after_the_match(play, options, terminal):
    typed = ["R12", "", lambda: pytest.fail("one more line was read")]
    last = play([*last_two_tricks(), *options], typed, terminal=terminal).splitlines()[-1]
    assert ("MatchEnded" if options else "jantrick review given.json") in last


@pytest.mark.parametrize(
    ("spellings", "reply"),
    [
        ("待った まった マッタ ﾏｯﾀ ＵＮＤＯ u", "no move to take back"),
        ("ヒント ひんと ﾋﾝﾄ H", "Hint: pass"),
        ("得点 とくてん", "So far"),
        ("ルール るーる", "nine bombs"),
        ("保存 ほぞん", "Saved in"),
        ("ヘルプ へるぷ ？", "show this list"),
        ("振り返り ふりかえり review", "when the match is over"),
    ],
)
def test_a_command_is_taken_in_any_script(play, spellings, reply):
    typed = spellings.split()
    out = play(SHORT, [*typed, "しゅうりょう", "hint"])
    assert out.count(reply) == len(typed)
    assert "> hint" not in out


def test_the_name_of_the_bots_is_folded(play):
    assert play([*SHORT, "--bots", "Ｒａｎｄｏｍ"]).endswith("--bots random\n")


def test_undo_goes_back_one_decision_at_a_time_even_across_deals(play):
    states = []

    def note():
        states.append(saved())

    answers = [note, *[first_move, note] * 11, *["undo", note] * 11, "待った"]
    out = play(["--seed", "7", "--bots", "random"], answers)
    assert len(states[11].results) == 1
    assert states == states[::-1]
    assert len(set(states)) == 12
    assert "You have no move to take back." in out


@pytest.mark.parametrize(
    ("options", "shown", "absent"),
    [
        ("--void-bomb forced", "you must play a bomb if you hold one", "your own choice"),
        ("--break-timing next-trick", "from the next trick until", "very next card"),
        ("--bomb-points -3", "costs 3 points", "costs 4 points"),
        ("--all-bombs 50", "a bonus of 50 points", "costs 3 points"),
        ("--tie last", "the latest wins", "the earliest wins"),
        ("--no-breaking", "There is no break", "Until the break"),
        ("--no-passing", "No cards are passed", "picks one card"),
        ("--first-leader last-trick", "whoever won the last trick", "reading in use"),
    ],
)
def test_the_rules_shown_are_this_tables(play, options, shown, absent):
    out = " ".join(play([*options.split(), "--players", "3"], ["rules"]).split())
    welcome, _, rules = out.partition("> rules")
    assert shown in welcome.partition("At this table:")[2]
    assert shown in rules
    assert "This match has 3 deals." in rules
    assert absent not in out


def test_the_default_rules_are_shown_only_when_asked_for(play):
    welcome, _, rules = " ".join(play(SHORT, ["rules"]).split()).partition("> rules")
    assert "At this table" not in welcome
    assert "your own choice" in rules
    assert "This match has 1 deal." in rules


def test_a_hint_may_be_typed_back(play):
    play(SHORT, ["pass R3 S9", lambda: f"Play {first_move()}"])
    assert sum(getattr(move, "seat", None) == 0 for move in jt.history(saved())) == 2


def test_json_is_an_object_a_line_with_a_view_before_each_input(play):
    typed = ["hint", "R3 R3", "score", "what?", "R3 S9", "undo"]
    lines = list(map(json.loads, play([*SHORT, "--json"], typed).splitlines()))
    keys = [key for key, *_ in lines if key != "event"]
    assert keys == [
        *("view", "hint", "view", "refusal", "view", "message", "view", "message"),
        *("view", "view", "message", "view", "resume"),
    ]
    assert jt.from_data(lines[-2]["view"], jt.View) == jt.view(saved(), 0)
    assert jt.check(saved(), jt.from_data(lines[2]["hint"], jt.Move)) is None
    assert lines[4]["refusal"]["clause"] == "pass.exchange"

    lines = map(json.loads, play(lines[-1]["resume"][2:], to_the_end()).splitlines())
    told = [jt.from_data(line["event"], jt.Event) for line in lines if "event" in line]
    assert told == list(jt.events(saved(), 0))


def test_typed_text_stays_text(play):
    out = play(SHORT, ["\x1b[2J[bold]", "save \x1b[2J/x"])
    assert "\x1b" not in out
    assert "[bold]' is not a card" in out


def test_a_newline_in_a_files_name_starts_no_line(play):
    out = play([*SHORT, "--save", "a\nb"], ["save", lambda: Path("a\nb").write_text("") or None])
    assert out.count("a\\u000ab") == 2
    assert "a\nb" not in out
    assert play([*SHORT, "--save", "c\nd"]).endswith("--resume 'c\\u000ad'\n")
