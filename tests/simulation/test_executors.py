import weakref
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context

import numpy as np
import pytest
from distributed import Client, LocalCluster

import jantrick as jt
from jantrick.bots import careful_bot, random_bot
from jantrick.simulation import duel, simulate

RULES = jt.Rules(3, void_bomb="forced", bomb_points=-7, tie="last")
RANDOM_DEALS, IN_FLIGHT = 50_000, 256  # as the manual gives them


@pytest.fixture(scope="module", params=["threads", "processes", "dask"])
def executor(request, tmp_path_factory):
    if request.param == "threads":
        with ThreadPoolExecutor(3) as pool:
            yield pool
    elif request.param == "processes":
        with ProcessPoolExecutor(2, get_context("spawn")) as pool:
            yield pool
    else:
        cluster = LocalCluster(
            n_workers=2,
            threads_per_worker=2,
            host="127.0.0.1",
            dashboard_address=None,
            # Without a dashboard, the scheduler would still take the fixed port 8787.
            scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
            local_directory=tmp_path_factory.mktemp("dask"),
        )
        with cluster, Client(cluster) as client:
            yield client.get_executor()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("deals", "bots"), [(5 * RANDOM_DEALS + 7, None), (33, [careful_bot, random_bot, random_bot])]
)
def test_any_executor_gives_the_same_result_and_is_left_running(executor, deals, bots):
    expected = simulate(RULES, deals, seed=5, bots=bots)
    assert sum(count for _, count in expected.break_trick.counts) == deals
    for _ in range(2):
        steps = []
        found = simulate(RULES, deals, seed=5, bots=bots, executor=executor, progress=steps.append)
        assert found == expected
        assert (sum(steps), len(steps) > 3) == (deals, True)


def test_a_duel_is_the_same_on_any_executor(executor):
    expected = duel(careful_bot, random_bot, RULES, deals=13, seed=5)
    assert duel(careful_bot, random_bot, RULES, deals=13, seed=5, executor=executor) == expected


def test_a_bots_error_reaches_the_caller(executor):
    # `max` stands for a broken bot that any worker can import.
    with pytest.raises(TypeError):
        simulate(RULES, 100, seed=0, bots=[random_bot, max, random_bot], executor=executor)
    assert executor.submit(abs, -1).result() == 1


def test_an_illegal_move_names_the_bot_and_the_clause():
    def hasty(view, rng):
        return jt.Play(view.seat, min(view.hand))

    with pytest.raises(jt.IllegalMove, match=r"'hasty' in seat 1 .* \[turn.phase\]"):
        simulate(RULES, 1, seed=0, bots=[random_bot, hasty, random_bot])


def test_each_chunk_plays_other_deals():
    once, twice = (simulate(RULES, n * RANDOM_DEALS, seed=0).scores[0].counts for n in (1, 2))
    assert twice != tuple((score, 2 * count) for score, count in once)


class Lazy(Executor):
    """Finishes its first futures at once, with empty counts, and never the rest."""

    def __init__(self, finishes):
        self.finishes, self.alive, self.unfinished, self.most = finishes, weakref.WeakSet(), [], 0

    def submit(self, function, *args):
        future = Future()
        self.finishes -= 1
        if self.finishes >= 0:
            future.set_result({})
        else:
            self.unfinished.append(future)
        self.alive.add(future)
        self.most = max(self.most, len(self.alive))
        return future


def test_work_in_flight_is_bounded_and_an_interrupt_cancels_it():
    executor, steps = Lazy(finishes=1000), []

    def progress(deals):
        steps.append(deals)
        if len(steps) == 1000:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        simulate(RULES, 10**15, seed=0, executor=executor, progress=progress)
    assert executor.most == IN_FLIGHT
    assert [future.cancelled() for future in executor.unfinished] == [True] * (IN_FLIGHT - 1)


def test_numpy_integers_are_ints():
    assert simulate(RULES, np.int32(9), seed=np.uint8(3)) == simulate(RULES, 9, seed=3)


@pytest.mark.parametrize(
    ("wrong", "error", "message"),
    [
        ({"deals": 0}, jt.InvalidValue, "deals must be from 1 to 1000000000000000, not 0"),
        ({"deals": 10**15 + 1}, jt.InvalidValue, "deals must be from 1 to"),
        ({"deals": 1e6}, TypeError, "deals must be an int, not float"),
        ({"seed": -1}, jt.InvalidValue, "seed must be from 0"),
        ({"seed": None}, TypeError, "seed must be an int, not None"),
        ({"rules": 4}, TypeError, "rules must be a Rules"),
        ({"bots": []}, jt.InvalidValue, "need 3 bots, one per seat, not 0"),
        ({"bots": random_bot}, TypeError, "a bot for each seat"),
        ({"executor": ThreadPoolExecutor}, TypeError, "executor must be an Executor"),
        ({"progress": True}, TypeError, "progress must be a function"),
    ],
)
def test_bad_input_is_named(wrong, error, message):
    with pytest.raises(error, match=message):
        simulate(**{"rules": RULES, "deals": 1, "seed": 0} | wrong)
