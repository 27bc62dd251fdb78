"""CaDiCaL, which shares no code with Glucose, confirms each proof in the benchmark's suite."""

import pytest

from benchmarks.claims import OUT_OF_REACH, SUITE, outcome_of

solvers = pytest.importorskip("pysat.solvers")

# A bound is a proof too: that there is no deal beyond it.
PROOFS = [
    question
    for question in SUITE
    if question[0] not in ("found", "refuted") and question[2] != OUT_OF_REACH
]


@pytest.mark.slow
@pytest.mark.parametrize("question", PROOFS, ids=lambda question: question[2][:40])
def test_a_second_solver_agrees(question, monkeypatch):
    monkeypatch.setattr(solvers, "Glucose42", solvers.Cadical195)
    assert outcome_of(question, timeout=3600) == question[0]
