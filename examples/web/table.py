"""One table: who sits at it, its match, its bots and its save file."""

import asyncio
import hashlib
import json
import logging
import secrets
import unicodedata
from pathlib import Path
from random import Random
from typing import Any

from attrs import asdict, field, frozen

import jantrick as jt
from jantrick import bots

from .saves import SaveFile
from .words import Refused, say

BOTS: dict[str, bots.Bot] = {
    "random": bots.random_bot,
    "careful": bots.careful_bot,
    "search": bots.search_bot,
}
KEY_LENGTH = 32  # hex digits
MAX_NAME = 20
RETRY_SECONDS = 2.0

log = logging.getLogger(__name__)


def new_key() -> str:
    """The secret in a link: whoever has it has the seat."""
    return secrets.token_hex(KEY_LENGTH // 2)


def rematch_key(key: str) -> str:
    """The same seat's key in the next match. It follows from this one, so no save need name it."""
    return hashlib.sha256(f"rematch of {key}".encode()).hexdigest()[:KEY_LENGTH]


def _as_name(name: str | None) -> str | None:
    if name is None:
        return None
    name = " ".join(unicodedata.normalize("NFC", name).split()) if isinstance(name, str) else ""
    # Emoji need the zero-width joiner and Persian the non-joiner, which Python calls unprintable.
    visible = name.replace("\u200d", "").replace("\u200c", "").strip()
    if not (visible and visible.isprintable() and len(name) <= MAX_NAME):
        raise Refused(400, "setup.name", limit=MAX_NAME)
    return name


def _as_bot(bot: str | None) -> str | None:
    if bot not in (None, *BOTS):
        raise ValueError(f"a bot must be one of {', '.join(BOTS)}")
    return bot


@frozen
class Player:
    """One with no name goes by the site's own for that seat, in each reader's language."""

    name: str | None = field(converter=_as_name)
    bot: str | None = field(default=None, converter=_as_bot)
    key: str = field(factory=new_key, converter=str, repr=False)


class Table:
    """The only holder of a `State`, which is secret. Watchers turn it into screens."""

    def __init__(self, path: Path, players: list[Player], state: jt.State, spectator: str) -> None:
        if len(players) != state.rules.players:
            raise ValueError(f"the rules are for {state.rules.players} seats, not {len(players)}")
        if all(player.bot for player in players):
            raise Refused(400, "setup.no-person")
        self.path, self.players, self.state, self.spectator = path, players, state, spectator
        # Whose each link is. A bot's seat has none, so nobody can look at its hand.
        self.seats: dict[str, int | None] = {
            player.key: seat for seat, player in enumerate(players) if not player.bot
        }
        self.seats[spectator] = None
        # A queue for each open page, which gets every new state, and the seat of that page.
        self.watchers: dict[asyncio.Queue[jt.State], int | None] = {}
        self.rematched = asyncio.Event()
        seating = {"players": [asdict(player) for player in players], "spectator": spectator}
        self.file = SaveFile(path, seating, state)
        self._lock = asyncio.Lock()
        self._runner: asyncio.Task[None] | None = None

    @classmethod
    def load(cls, path: Path) -> "Table":
        saved = json.loads(path.read_bytes())
        players = [Player(**player) for player in saved["players"]]
        state = jt.advance(jt.from_data(saved["state"], jt.State))
        return cls(path, players, state, saved["spectator"])

    @property
    def finished(self) -> bool:
        return isinstance(self.state, jt.Finished)

    @property
    def busy(self) -> bool:
        """Whether a page has it open, or a bot is still moving."""
        return bool(self.watchers or (self._runner and not self._runner.done()))

    def names(self, lang: str) -> list[str]:
        return [
            player.name or say(lang, f"bot.{number}" if player.bot else "player", number=number)
            for number, player in enumerate(self.players, 1)
        ]

    async def play(self, move: Any, *, by: int | None, turn: Any, lang: str = "en") -> None:
        """Makes a move. Raises `JantrickError`, or `OSError` if it can't be saved."""
        async with self._lock:
            state = jt.submit(self.state, move, by=by, turn=turn, lang=lang)
            # Saved before it is shown, so that no page is ever ahead of the file.
            await asyncio.to_thread(self.file.write, state)
            self.state = state
            for queue in self.watchers:
                queue.put_nowait(state)
        self.wake()

    def wake(self) -> None:
        """Has the bots move, until the table waits for a person."""
        if self._runner is None or self._runner.done():
            self._runner = asyncio.create_task(self._run_bots())

    async def _run_bots(self) -> None:
        while waiting := self._bots_to_act():
            seat, bot = waiting[0]
            view = jt.view(self.state, seat)
            move = await asyncio.to_thread(BOTS[bot], view, Random())
            try:
                await self.play(move, by=seat, turn=view.turn)
            except OSError as error:
                log.error("Can't save %s, so the table waits: %s", self.path, error)
                await asyncio.sleep(RETRY_SECONDS)

    def _bots_to_act(self) -> list[tuple[int, str]]:
        return [(seat, bot) for seat in jt.to_act(self.state) if (bot := self.players[seat].bot)]
