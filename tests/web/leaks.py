"""Finds what a seat was sent but may not know, judging by the moves of the finished match."""

import json
import re

import jantrick as jt


def names_in(data):
    """Every card named anywhere, be it in a value, a key or a sentence."""
    text = json.dumps(data, ensure_ascii=False)
    found = re.findall(r"(?:(?<![A-Za-z0-9])[RSP]|グー|チョキ|パー)\d{1,2}(?!\d)", text)
    return {str(jt.parse_card(name)) for name in found}


def leaks(frames, seat, finished):
    """The hidden cards, and the seed, if the text of any of these frames has them."""
    found, screen = set(), None
    for frame in frames:
        if str(finished.seed) in frame:
            found.add("the seed")
        message = json.loads(frame)
        if "screen" in message:
            screen = message["screen"]
            _drop_last_deal(screen, finished)
        found |= names_in(message) - (_known(screen, seat, finished) if screen else set())
    return found


def _drop_last_deal(screen, finished):
    """The end of the deal before was played in the open. It must be just that."""
    told = screen["events"]
    scored = [place for place, event in enumerate(told) if event["type"] == "DealScored"]
    if scored:
        assert {each["type"] for each in told[: scored[-1]]} <= {"Played", "Broke", "TrickWon"}
        last = finished.results[told[scored[-1]]["deal_number"] - 1].tricks
        assert names_in(told[: scored[-1]]) <= {str(c) for trick in last[-3:] for c in trick.cards}
        del told[: scored[-1]]
    over = screen["phase"] == "finished"
    if screen["last_trick"] and (over or not any(screen["tricks_won"])):
        last = finished.results[screen["deal_number"] - 2 + over].tricks[-1]
        assert names_in(screen.pop("last_trick")) == set(map(str, last.cards))


def _known(screen, seat, finished):
    """The cards that the seat has held or seen played, at the point that the screen is from."""
    if screen["phase"] == "finished":
        return set()
    deals = []
    for move in jt.history(finished):
        if isinstance(move, jt.Deal):
            deals.append([])
        deals[-1].append(move)
    deal, *moves = deals[screen["deal_number"] - 1]
    plays = [move.card for move in moves if isinstance(move, jt.Play)]
    known = plays[: len(plays) - sum(screen["hand_sizes"])]
    if seat is not None:
        known += deal.hands[seat]
        passes = [move for move in moves if isinstance(move, jt.Pass)]
        if passes and screen["phase"] != "passing":
            known += [passes[seat - 1].to_next, passes[(seat + 1) % len(passes)].to_previous]
    return set(map(str, known))
