"""What OpenSpiel asks of an observer: a state as text and as numbers, for one player."""

from typing import Any

from .. import Card, CardSet, InvalidValue, Rules, View
from ._tensor import Tensor
from ._text import private_text, recall_text, view_text


class Observer:
    def __init__(self, rules: Rules, public: bool, private: bool, recall: bool) -> None:
        self._private = private
        self._text = recall_text if recall else view_text if public else private_text
        self._numbers = None if recall and rules.deal_count > 1 else Tensor(rules, public=public)
        self.tensor = self._numbers.tensor if self._numbers else None
        self.dict = self._numbers.dict if self._numbers else {}

    def _seen(self, state: Any, player: int) -> tuple[View, Card | None, CardSet]:
        """The view, and what no view shows: half a pass, and the cards of an unfinished deal."""
        seen = state.view(player if self._private else None)
        return seen, state._table.picked_by(seen.seat), state._dealt_to(seen.seat)

    def set_from(self, state: Any, player: int) -> None:
        if not self._numbers:
            raise InvalidValue("python_jantrick has an information-state tensor only with deals=1")
        self._numbers.fill(*self._seen(state, player))

    def string_from(self, state: Any, player: int) -> str:
        return self._text(*self._seen(state, player))
