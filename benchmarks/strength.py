"""How well the bots play, in points a deal, and what a move costs them.

Every deal is played several times with the bots in other seats, which cancels most of the luck of
the cards. Standard errors are taken over deals, since the plays of one deal aren't independent.
"""

import argparse
import math
import statistics
import time
from collections.abc import Iterator, Sequence
from random import Random

import jantrick as jt
from jantrick.adapters import actions_of
from jantrick.bots import Bot, careful_bot, play_match, random_bot, search_bot
from jantrick.simulation import duel

# Each part, with its number of deals at `--size 1`.
PARTS = {
    "random:random": 500,
    "careful:random": 1000,
    "search:random": 150,
    "ismcts:random": 25,
    "search:careful": 60,
    "search:ismcts": 60,
}
PILOT_DEALS = 4
ISMCTS_ALLOWANCE = 1.1  # more than covers turning a view into an OpenSpiel state


class Timed:
    """A bot that keeps the CPU time of each of its moves, forced ones and passes included."""

    def __init__(self, name: str, bot: Bot) -> None:
        self.name, self.bot = name, bot
        self.millis: list[float] = []

    def __call__(self, view: jt.View, rng: Random) -> jt.Move:
        began = time.process_time()
        move = self.bot(view, rng)
        self.millis.append(1000 * (time.process_time() - began))
        return move

    def __str__(self) -> str:
        mean, slow = statistics.fmean(self.millis), statistics.quantiles(self.millis, n=100)[-1]
        return f"{self.name} {mean:.3g} ms a move (99% under {slow:.3g})"


def control_bot(view: jt.View, rng: Random) -> jt.Move:
    """A random bot that doesn't make the very moves of the one whose seat it takes."""
    rng.random()
    return random_bot(view, rng)


def ismcts_bot(rules: jt.Rules, simulations: int, options: argparse.Namespace) -> Bot:
    """OpenSpiel's Python ISMCTS with random rollouts, seeded from the bot's generator."""
    import numpy as np
    from open_spiel.python.algorithms import ismcts, mcts

    from jantrick.adapters.openspiel import load_game

    game, deck = load_game(rules), list(jt.DECK)

    def bot(view: jt.View, rng: Random) -> jt.Move:
        assert view.seat is not None
        if len(view.playable) == 1:
            return view.legal_moves()[0]
        state = game.new_initial_state()
        for action in _actions_to(jt.sample_state(view, rng), deck):
            state.apply_action(action)
        numbers = np.random.RandomState(rng.getrandbits(32))
        peer = ismcts.ISMCTSBot(
            game,
            mcts.RandomRolloutEvaluator(options.rollouts, numbers),
            options.uct_c,
            simulations,
            random_state=numbers,
            final_policy_type=ismcts.ISMCTSFinalPolicyType[options.final_policy],
        )
        peer.set_resampler(lambda at, player: at.resample_from_infostate(player, rng.random))
        first = int(peer.step(state))
        if view.phase is jt.Phase.PLAYING:
            return jt.Play(view.seat, deck[first])
        state.apply_action(first)
        return jt.Pass(view.seat, deck[first], deck[peer.step(state)])

    return bot


def _actions_to(state: jt.State, deck: list[jt.Card]) -> Iterator[int]:
    for move in jt.history(state):
        if isinstance(move, jt.Deal):
            yield from (deck.index(card) for row in zip(*move.hands, strict=True) for card in row)
        elif isinstance(move, jt.ChooseLeader):
            yield move.seat
        else:
            yield from actions_of(move)


def matched_simulations(rules: jt.Rules, options: argparse.Namespace) -> int:
    """How many simulations make ISMCTS take as long as `search_bot`, found in a few deals."""
    simulations = 40
    for _ in range(2):  # the second round corrects for costs that don't grow with the count
        ours, peer = Timed("", search_bot), Timed("", ismcts_bot(rules, simulations, options))
        for seed in range(PILOT_DEALS):
            play_match([ours, peer, ours, peer][: rules.players], rules, seed=seed)
        ratio = statistics.fmean(ours.millis) / statistics.fmean(peer.millis)
        simulations = math.ceil(simulations * ratio * ISMCTS_ALLOWANCE)
    return simulations


def above_random(bot: Bot, rules: jt.Rules, seed: int) -> float:
    """The bot takes each seat in turn among random bots. Its lead over the table's mean score.

    That mean is what a random bot expects in the same seats, so no baseline has to be sampled.
    """
    leads = []
    for seat in range(rules.players):
        table = [bot if each == seat else random_bot for each in range(rules.players)]
        totals = play_match(table, rules, seed=seed).totals
        leads.append(totals[seat] - statistics.fmean(totals))
    return statistics.fmean(leads)


def measure(part: str, bots: dict[str, Bot], rules: jt.Rules, seeds: range) -> str:
    bot, rival = (Timed(name, bots[name]) for name in part.split(":"))
    if rival.name == "random":
        leads, times = [above_random(bot, rules, seed) for seed in seeds], str(bot)
        mean, error = statistics.fmean(leads), statistics.stdev(leads) / math.sqrt(len(leads))
    else:
        lead = duel(bot, rival, rules, deals=len(seeds), seed=seeds.start)
        mean, error, times = lead.mean, lead.error, f"{bot}; {rival}"
    return f"{part:<16}{mean:+6.2f} ± {error:.2f} {len(seeds):6} deals   {times}"


def parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.strength", description=__doc__)
    add = parser.add_argument
    add("--parts", nargs="+", choices=PARTS, default=list(PARTS), help="by default, all")
    add("--size", type=float, default=1.0, help="scales the deals; 1 takes about 10 CPU minutes")
    add("--seed", type=int, default=1_000_000, help="the first deal's seed")
    add("--players", type=int, choices=(3, 4), default=4)
    add = parser.add_argument_group("ISMCTS").add_argument
    add("--simulations", type=int, help="by default, as many as match search_bot's CPU time")
    add("--uct-c", type=float, default=20.0, help="the exploration constant, in points")
    add("--rollouts", type=int, default=1, help="random rollouts for each simulation")
    add("--final-policy", choices=("MAX_VISIT_COUNT", "MAX_VALUE"), default="MAX_VISIT_COUNT")
    return parser.parse_args(arguments)


def main(arguments: Sequence[str] | None = None) -> None:
    options = parse(arguments)
    rules = jt.Rules(options.players, deals=1)
    bots: dict[str, Bot] = {"random": control_bot, "careful": careful_bot, "search": search_bot}
    if any("ismcts" in part for part in options.parts):
        simulations = options.simulations or matched_simulations(rules, options)
        bots["ismcts"] = ismcts_bot(rules, simulations, options)
        print(f"ISMCTS runs {simulations} simulations for each action.")
    print(f"Lead in points a deal ± one standard error, with {rules.players} seats:", flush=True)
    for part in options.parts:
        seeds = range(options.seed, options.seed + max(2, round(PARTS[part] * options.size)))
        print(measure(part, bots, rules, seeds), flush=True)


if __name__ == "__main__":
    main()
