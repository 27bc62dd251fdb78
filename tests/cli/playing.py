"""What the tests of `jantrick play` share."""

from pathlib import Path

import jantrick as jt

AUTOSAVE = Path("jantrick-1.json")
SHORT = ("--seed", "7", "--deals", "1")


def saved(path=AUTOSAVE):
    return jt.loads(Path(path).read_bytes(), jt.State)


def first_move(path=AUTOSAVE):
    move = jt.legal_moves(saved(path), 0)[0]
    return f"{move.to_next} {move.to_previous}" if isinstance(move, jt.Pass) else str(move.card)


def to_the_end(path=AUTOSAVE):
    return [lambda: first_move(path)] * 99


def resume_from(state):
    Path("given.json").write_text(jt.dumps(state))
    return ["--resume", "given.json"]
