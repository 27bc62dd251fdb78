"""Jantrick as a PettingZoo AEC environment. An episode is a whole match."""

from functools import cached_property
from random import Random
from typing import Any, ClassVar, SupportsIndex

from .. import Finished, InvalidValue, Rules, View, advance, new_match, view
from .._extras import needs_extra
from .._support import CARDS, as_rules, as_seed, one_of
from ._actions import STANDARD, CardByCard
from ._text import table_text

with needs_extra("pettingzoo", "jantrick.adapters.pettingzoo"):
    import numpy as np
    from gymnasium import logger, spaces
    from numpy.typing import NDArray
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

    from ._tensor import Tensor, bounds, whole_table

__all__ = ["env", "raw_env"]


def env(rules: Rules = STANDARD, *, render_mode: str | None = None) -> AECEnv:
    """A `raw_env` in PettingZoo's wrapper that checks the order of calls.

    Args:
        rules: The rules of every match that `reset` starts.
        render_mode: `"ansi"` makes `render` return text. `"human"` prints it after each step.
    """
    return OrderEnforcingWrapper(raw_env(rules, render_mode=render_mode))


class raw_env(AECEnv):  # type: ignore[misc]
    """The environment without wrappers. Seat 0 is the agent `player_0`.

    An agent is rewarded with its score at the end of each deal. An illegal action raises
    `IllegalMove` and changes nothing.

    Attributes:
        rules: The rules of every match.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": "jantrick_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, rules: Rules = STANDARD, *, render_mode: str | None = None) -> None:
        super().__init__()
        if render_mode is not None:
            one_of(render_mode, "render_mode", self.metadata["render_modes"])
        self.rules, self.render_mode = as_rules(rules), render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(rules.players)]
        self.action_spaces = {agent: spaces.Discrete(len(CARDS)) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(*bounds(rules), dtype=np.float32),
                action_mask=spaces.Box(0, 1, (len(CARDS),), np.int8),
            )
            for agent in self.possible_agents
        }
        self._seeds: Random | None = None

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    @cached_property
    def state_space(self) -> spaces.Space[Any]:
        """The space of `state()`."""
        seats = self.rules.players
        low, high = (whole_table(self.rules, [limit] * seats) for limit in bounds(self.rules))
        return spaces.Box(low, high, dtype=np.float32)

    def reset(self, seed: SupportsIndex | None = None, options: object = None) -> None:
        """Starts `new_match(rules, seed=seed)`. A seed also fixes later resets that have none."""
        if seed is not None:
            self._seeds = Random(as_seed(seed))
        elif self._seeds:
            seed = self._seeds.getrandbits(128)
        self._table = CardByCard(advance(new_match(self.rules, seed=seed)))
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[self._table.seat]
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def _started(self) -> CardByCard:
        if not hasattr(self, "_table"):
            raise InvalidValue("there is no match yet: call reset() first")
        return self._table

    def view(self, agent: str) -> View:
        """The match as the agent sees it. A pass shows only once both its cards are picked."""
        seat = self.possible_agents.index(one_of(agent, "agent", self.possible_agents))
        return view(self._started().state, seat)

    def observe(self, agent: str) -> dict[str, Any]:
        """The agent's `observation`, and its `action_mask`, which is empty out of turn."""
        seen, numbers, mask = self.view(agent), Tensor(self.rules), np.zeros(len(CARDS), np.int8)
        numbers.fill(seen, self._table.picked_by(seen.seat))
        if seen.seat == self._table.seat:
            mask[self._table.actions()] = 1
        return {"observation": numbers.tensor, "action_mask": mask}

    def state(self) -> NDArray[np.float32]:
        """The whole table, every hand included, for a centralised critic."""
        observations = [self.observe(agent)["observation"] for agent in self.possible_agents]
        return whole_table(self.rules, observations)

    def step(self, action: Any) -> None:
        """Passes or plays the card for `agent_selection`. A terminated agent gives `None`."""
        before, agent = self._started().state.totals, self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self._table = self._table.after(action)
        state = self._table.state
        for seat, each in enumerate(self.possible_agents):
            self.rewards[each] = state.totals[seat] - before[seat]
            self.terminations[each] = isinstance(state, Finished)
        self._cumulative_rewards[agent] = 0
        self._accumulate_rewards()
        self.agent_selection = self.possible_agents[self._table.seat]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The deal with every hand face up."""
        if self.render_mode == "ansi":
            return table_text(self._started())
        if self.render_mode == "human":
            print(table_text(self._started()), end="\n\n")
        else:
            logger.warn('There is nothing to render: pass render_mode="ansi" to env().')
        return None

    def close(self) -> None:
        """There is nothing to release."""
