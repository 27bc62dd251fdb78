"""Jantrick for OpenSpiel. Importing this module registers the game `python_jantrick`.

Its parameters are the fields of `Rules`, with `deals=0` for `None`.
"""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from random import Random
from typing import Any

from attrs import asdict

from .. import (
    CardSet,
    ChooseLeader,
    ChoosingLeader,
    Clause,
    Deal,
    Dealing,
    Finished,
    IllegalMove,
    InvalidValue,
    Pass,
    Passing,
    Play,
    Refusal,
    Rules,
    State,
    View,
    history,
    sample_state,
    to_act,
    view,
)
from .._extras import needs_extra
from .._support import CARDS, as_rules, dealing, kernel, options_of
from ._actions import STANDARD, CardByCard, action_of, actions_of, card_of
from ._text import table_text

with needs_extra("openspiel", "jantrick.adapters.openspiel"):
    import pyspiel

    from ._observer import Observer
    from ._tensor import total_limits

__all__ = ["load_game"]

_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


def load_game(rules: Rules = STANDARD) -> pyspiel.Game:
    """The same as `pyspiel.load_game("python_jantrick", parameters)`, but from a `Rules`.

    Beyond OpenSpiel's interface, the game has `.rules` and each state has `.view(player)`.
    """
    return _Game(_parameters(as_rules(rules)))


def _parameters(rules: Rules) -> dict[str, Any]:
    return asdict(rules) | {"deals": rules.deals or 0}


@lru_cache(maxsize=128, typed=True)  # every `clone` asks for a first state
def _opening(deals: int = 0, **others: Any) -> CardByCard:
    return CardByCard(dealing(Rules(deals=deals or None, **others), None))


def _utility_sum(rules: Rules) -> int | None:
    """What the returns sum to, unless that depends on whether a bonus is earned."""
    options = options_of(rules)
    if kernel.bonus_for(options, 0, kernel.DECK):
        return None
    return kernel.points_of(options, kernel.DECK) * rules.deal_count


def _game_type(rules: Rules) -> Any:
    kinds, constant = pyspiel.GameType, _utility_sum(rules) is not None
    return kinds(
        short_name="python_jantrick",
        long_name="Python Jantrick",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.CONSTANT_SUM if constant else kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        min_num_players=3,
        max_num_players=4,
        provides_information_state_string=True,
        provides_information_state_tensor=rules.deal_count == 1,  # a tensor recalls one deal
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_parameters(STANDARD),
    )


class _Game(pyspiel.Game):  # type: ignore[misc]
    """A whole match. Each player's return is its total."""

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        rules = _opening(**params or {}).state.rules
        lowest, highest = total_limits(rules)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(CARDS),
            max_chance_outcomes=len(CARDS),
            num_players=rules.players,
            min_utility=lowest,
            max_utility=highest,
            utility_sum=_utility_sum(rules),
            max_game_length=(len(CARDS) + 2 * rules.players * rules.passing) * rules.deal_count,
        )
        super().__init__(_game_type(rules), info, _parameters(rules))

    @property
    def rules(self) -> Rules:
        """The rules that the parameters stand for."""
        return _opening(**self.get_parameters()).state.rules  # unpickling loses attributes

    def new_initial_state(self) -> "_State":
        return _State(self)

    def max_chance_nodes_in_history(self) -> int:
        return (len(CARDS) + 1) * self.rules.deal_count

    def make_py_observer(self, iig_obs_type: Any = None, params: object = None) -> Any:
        """`None` for a kind that the game lacks, as `make_observation` documents."""
        if isinstance(iig_obs_type, Mapping):  # how C++ asks for the default observer
            iig_obs_type, params = None, iig_obs_type
        if params:
            raise InvalidValue("python_jantrick's observations take no parameters")
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            return None
        if kind.perfect_recall and not kind.public_info:
            return None
        private = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        return Observer(self.rules, kind.public_info, private, kind.perfect_recall)


class _State(pyspiel.State):  # type: ignore[misc]
    """A match so far. Chance deals a card at a time, round the table, and draws the leader."""

    def __init__(self, game: _Game) -> None:
        super().__init__(game)
        self._table = _opening(**game.get_parameters())
        self._dealt = b""  # the actions of a deal that isn't complete
        self._player = _CHANCE  # kept, because OpenSpiel asks several times for each action

    def view(self, player: int | None) -> View:
        """The match as that seat sees it. A pass shows only once both its cards are picked."""
        return view(self._table.state, player)

    def _dealt_to(self, seat: int | None) -> CardSet:
        actions = b"" if seat is None else self._dealt[seat :: self._table.state.rules.players]
        return CardSet(CARDS[action] for action in actions)

    def current_player(self) -> int:
        return self._player

    def is_terminal(self) -> bool:
        return self._player == _TERMINAL

    def returns(self) -> list[float]:
        return [float(total * self.is_terminal()) for total in self._table.state.totals]

    def _legal_actions(self, player: int) -> list[int]:
        return self._table.actions()

    def chance_outcomes(self) -> list[tuple[int, float]]:
        state, outcomes = self._table.state, []
        if isinstance(state, Dealing):
            outcomes = [action for action in range(len(CARDS)) if action not in self._dealt]
        elif isinstance(state, ChoosingLeader):
            outcomes = list(range(state.rules.players))
        return [(action, 1 / len(outcomes)) for action in outcomes]

    def _apply_action(self, action: int) -> None:
        state = self._table.state
        if isinstance(state, Dealing):
            card = card_of(action)
            if action in self._dealt:
                raise IllegalMove(Refusal(Clause.DEAL_HANDS, card))
            self._dealt += bytes([action])
            if len(self._dealt) < len(CARDS):
                return
            deck, seats = [CARDS[each] for each in self._dealt], state.rules.players
            table = self._table.after_move(Deal([deck[seat::seats] for seat in range(seats)]))
            self._dealt = b""
        elif isinstance(state, ChoosingLeader):
            table = self._table.after_move(ChooseLeader(action))
        else:
            table = self._table.after(action)
        waiting = _TERMINAL if isinstance(table.state, Finished) else _CHANCE
        self._table, self._player = table, min(to_act(table.state), default=waiting)

    def _action_to_string(self, player: int, action: int) -> str:
        if player != _CHANCE:
            return str(card_of(action))
        drawing = isinstance(self._table.state, ChoosingLeader)
        return f"Seat {action} leads" if drawing else f"Deal {card_of(action)}"

    def resample_from_infostate(
        self, player_id: int, probability_sampler: Callable[[], float]
    ) -> "_State":
        """A random state, with its whole history, that the player can't tell from this one."""
        rng = Random(probability_sampler())
        seen = self.view(player_id)
        sample = sample_state(seen, rng)
        actions = [*_actions_to(sample), *self._dealt_again(seen, rng)]
        if self._table.picked and isinstance(sample, Passing):
            own = self._table.picked_by(player_id)
            actions.append(action_of(own or rng.choice(list(sample.hands[self._player]))))
        state: _State = self.get_game().new_initial_state()
        for action in actions:
            state.apply_action(action)
        return state

    def _dealt_again(self, seen: View, rng: Random) -> list[int]:
        """The unfinished deal, with the viewer's cards kept and the others drawn afresh."""
        own = self._dealt_to(seen.seat)
        unseen = [action_of(card) for card in CARDS if card not in own]
        others = rng.sample(unseen, len(self._dealt) - len(own))
        return [action if CARDS[action] in own else others.pop(0) for action in self._dealt]

    def __str__(self) -> str:
        dealt = " ".join(str(CARDS[action]) for action in self._dealt)
        return table_text(self._table) + (f"\ndealt so far: {dealt}" if dealt else "")


def _actions_to(state: State) -> Iterator[int]:
    """The actions, chance's included, that lead to the state."""
    drawn = True
    for move in history(state):
        if isinstance(move, Pass | Play):
            yield from actions_of(move)
        elif isinstance(move, Deal):
            yield from (action_of(card) for each in zip(*move.hands, strict=True) for card in each)
        elif isinstance(move, ChooseLeader) and drawn:
            yield move.seat
            drawn = state.rules.first_leader == "draw"


pyspiel.register_game(_game_type(STANDARD), _Game)
