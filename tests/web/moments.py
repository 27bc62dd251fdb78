"""Moments of a match that the tests of the page start from."""

import jantrick as jt
from tests.web.server import played_until
from tests.web.tabs import PLAYABLE


def about_to_win(tricks_before, **rules):
    """Seat 0 plays last to that trick of deal 1, and wins it with its first playable card."""

    def condition(view):
        if not (view.playable and len(view.current_trick) == 2):
            return False
        trick = jt.Trick(view.leader, (*view.current_trick, min(view.playable)))
        return (view.deal_number, len(view.tricks), trick.winner) == (1, tricks_before, 0)

    return played_until(condition, jt.Rules(3, **rules))


def win_the_trick(tab, server, keys):
    tab.click(PLAYABLE)
    tab.wait_for("#felt .won")
    events = jt.events(server.saved_state(keys[0]), 0)
    return [event for event in events if isinstance(event, jt.TrickWon)][-1]


def finished(players=3, deals=2, **rules):
    return played_until(lambda view: view.winners, jt.Rules(players, deals=deals, **rules))
