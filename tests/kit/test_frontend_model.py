"""The example's screen passes its machine, and a bug planted in it doesn't."""

import pytest

import jantrick as jt
from examples.frontend_model import Screen, ScreenMachine
from tests.kit.running import failure, record_in, run


def test_the_screen_follows_whole_matches():
    run(ScreenMachine, 6)


def test_a_screen_that_keeps_the_break_for_the_next_deal_is_caught(monkeypatch):
    real = Screen.show

    def show(screen, event):
        broken = screen.broken
        real(screen, event)
        screen.broken |= broken

    with monkeypatch.context() as patch:
        patch.setattr(Screen, "show", show)
        _, output = failure(ScreenMachine, match="is offered")
        assert len(jt.read_record(record_in(output)).results) >= 1
        with pytest.raises(AssertionError, match="is offered"):
            ScreenMachine.replay(output)
    ScreenMachine.replay(output)
