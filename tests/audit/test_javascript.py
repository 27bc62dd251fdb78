"""examples/engine.js passes, and each bug planted in its flow is named rightly."""

import doctest
import json
import shutil

import pytest

import jantrick as jt
from tests.cli.running import run
from tests.helpers import ROOT

pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="Node isn't installed")
SOURCE = (ROOT / "examples" / "engine.js").read_text(encoding="utf-8")
LAST = "the last trick"

# For each bug: text of the engine, a wrong text, and the deal, trick and clause to be named.
BUGS = {
    "swaps the directions of the pass": (
        "([toNext, toPrevious], seat)",
        "([toPrevious, toNext], seat)",
        (1, None, "pass.exchange"),
    ),
    "keeps the break from one deal to the next": (
        "legalCards(held[seat], tricks, trick)",
        "legalCards(held[seat], (globalThis.deals[0] === deal ? tricks : [['R3']]), trick)",
        (2, 1, "break.trigger"),
    ),
    "gives the last trick to its leader": (
        "(leader + winner(trick)) % players",
        "held[seat].length ? (leader + winner(trick)) % players : leader",
        (1, LAST, "trick."),
    ),
    "drops a shared win": (
        "seats.filter((seat) => totals[seat] === best)",
        "[totals.indexOf(best)]",
        (None, None, "match.winner"),
    ),
    "plays the other way round": (
        "(leader + trick.length) % players",
        "(leader + players - trick.length) % players",
        (1, 1, "turn.order"),
    ),
    "lets the next seat lead, not the winner": (
        "leader = taker;",
        "leader = (leader + 1) % players;",
        (1, 2, "trick.winner-leads"),
    ),
    "draws the first leader only once": (
        "let leader = deal.leader;",
        "let leader = globalThis.deals[0].leader;",
        (2, 1, "lead.first"),
    ),
    "keeps the piles from one deal to the next": (
        "const piles = hands.map(() => []);",
        "const piles = (globalThis.deals.piles ??= hands.map(() => []));",
        (2, None, "score.cards"),
    ),
    "leaves a played card in the hand": (
        "other !== card)",
        "other !== card || tricks.length === 0)",
        (1, 2, "play.from-hand"),
    ),
    "finds no winner when every total is below 0": (
        "Math.max(...totals)",
        "Math.max(0, ...totals)",
        (None, None, "match.winner"),
    ),
}


@pytest.fixture
def audit(tmp_path, capsys):
    def run_audit(options, bug=None):
        # Some bugs need to know the match that their deal is in.
        start = "function playMatch(match) {"
        source = SOURCE.replace(start, f"{start} globalThis.deals = match.deals;")
        if bug:
            right, wrong, _ = BUGS[bug]
            assert source.count(right) == 1, "plant this bug anew"
            source = source.replace(right, wrong)
        path = tmp_path / "engine.js"
        path.write_text(source if bug else SOURCE, encoding="utf-8")
        status = run(["audit", *options.split(), "--", "node", str(path)])
        out, err = capsys.readouterr()
        assert err == ""
        return status, out

    return run_audit


def sample(command):
    page = (ROOT / "docs" / "audit.md").read_text(encoding="utf-8")
    return page.split(f"$ jantrick audit {command}\n")[1].partition("```")[0]


def test_the_engine_passes_as_the_manual_shows(audit):
    assert audit("--matches") == (0, sample("--matches -- node examples/engine.js"))


def test_a_kept_break_is_told_as_the_manual_shows(audit):
    status, out = audit("--matches --players 3", "keeps the break from one deal to the next")
    shown = sample("--matches --players 3 -- node port.js")
    assert status == 1
    assert doctest.OutputChecker().check_output(shown, out, doctest.ELLIPSIS), out


@pytest.mark.slow
@pytest.mark.parametrize("players", [3, pytest.param(4, marks=pytest.mark.slow)])
@pytest.mark.parametrize("bug", BUGS)
def test_a_bug_in_the_flow_is_named(audit, bug, players):
    status, out = audit(f"--matches --players {players} --json", bug)
    report, (deal, trick, clause) = json.loads(out), BUGS[bug][2]
    first = report["matches"]["first"]
    assert (status, report["agrees"], report["wrong"]) == (1, False, {})
    assert (first["deal"], first["trick"]) == (deal, 36 // players if trick is LAST else trick)
    assert first["clause"].startswith(clause)
    assert first["expected"] != first["answer"]

    end = jt.read_record(first["record"])
    plays = [str(move.card) for move in jt.history(end) if isinstance(move, jt.Play)]
    assert plays == [card for each in first["question"]["deals"] for card in each["plays"]]
    if trick is LAST:
        last = end.results[0].tricks[-1]
        assert (first["seat"], first["answer"]) == (last.winner, last.leader)
        assert first["clause"] == last.verdict.clause
    elif trick:
        cards = end.results[deal - 1].tricks[trick - 1]
        assert str(cards.cards[first["seat"] - cards.leader]) in first["expected"]
