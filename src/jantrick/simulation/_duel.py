"""One bot against another, on the same deals from both sides."""

from collections import Counter
from concurrent.futures import Executor
from functools import partial
from math import inf, sqrt
from typing import SupportsIndex

from .. import Rules
from .._support import as_rules, as_seed, made, wrong_type
from ..bots import Bot
from ..bots import _Estimate as Estimate
from ._chunks import BOT_DEALS, Job, total_of
from ._counting import bots_deal
from ._statistics import as_deals, distribution_of
from ._tally import Counts

_STANDARD = Rules()
_LEAD = 0  # the one row that is counted


def duel(
    a: Bot,
    b: Bot,
    rules: Rules = _STANDARD,
    *,
    deals: SupportsIndex,
    seed: SupportsIndex,
    executor: Executor | None = None,
) -> Estimate:
    """By how many points a deal a seat of `a` outscores a seat of `b`, with its standard error.

    The two take alternate seats, and each deal is played again with the seats swapped, which
    cancels much of the luck of the cards. The error is taken over deals, not over plays. It is
    infinite if two different bots came out the same in every deal, as the spread is then unknown.

    Args:
        a: A bot.
        b: Its rival.
        rules: Each deal is a match of its own, so `deals` and `first_leader` play no part.
        deals: How many deals to play twice, from 1 to 10¹⁵.
        seed: From 0 to 2²⁵⁶ − 1. It fixes the result.
        executor: As for `simulate`. The result is the same with any.

    Raises:
        IllegalMove: A bot made an illegal move. The message names the bot and the clause.
    """
    for name, bot in ("a", a), ("b", b):
        if not callable(bot):
            raise wrong_type(name, "a bot, such as careful_bot", bot)
    job = Job(partial(_count, a, b, as_rules(rules), as_seed(seed)), as_deals(deals), BOT_DEALS)
    leads = distribution_of(total_of(job, executor), _LEAD)
    unknown = len(leads.counts) == 1
    error = inf if unknown else leads.stdev / sqrt(job.deals)
    if unknown and a is b:  # a bot is known to be level with itself
        error = 0
    # Over the two plays of a deal, each bot has sat in every seat once.
    return made(Estimate, mean=leads.mean / rules.players, error=error / rules.players)


def _count(a: Bot, b: Bot, rules: Rules, seed: int, chunk: range) -> Counts:
    def even_seats_lead(even: Bot, odd: Bot, number: int) -> int:
        scores = bots_deal([even, odd, even, odd][: rules.players], rules, seed, number).scores
        return sum(scores[::2]) - sum(scores[1::2])

    return Counter(
        (_LEAD, even_seats_lead(a, b, number) - even_seats_lead(b, a, number)) for number in chunk
    )
