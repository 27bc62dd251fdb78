"""A table in a chat room, with no sentence or rule of its own.

    python examples/chat.py en Aki Ben bot:Cho

Each line of input is a message, such as `Aki: S8`. Each line of output says whom it is for.
"""

import sys
from random import Random

import jantrick as jt
from jantrick.bots import careful_bot


class Room:
    def __init__(self, lang: str, players: list[str]) -> None:
        self.lang, self.names = lang, [name.removeprefix("bot:") for name in players]
        self.cursors = {seat: 0 for seat, name in enumerate(self.names) if name in players}
        self.turns: dict[int, str] = {}  # the token of the last screen that each seat was told
        self.state = jt.advance(jt.new_match(jt.Rules(len(players))))
        self.go_on()

    def hear(self, name: str, text: str) -> None:
        if (name := name.strip()) not in self.names or self.names.index(name) not in self.cursors:
            return  # an onlooker's chatter
        seat = self.names.index(name)
        try:
            self.state = jt.submit(self.state, text, by=seat, turn=self.turns[seat], lang=self.lang)
        except jt.JantrickError as error:
            self.whisper(seat, error.message(self.lang, names=self.names))
        else:
            self.go_on()

    def go_on(self) -> None:
        """Lets a bot move for each absent player, then tells the others what is new."""
        while absent := set(jt.to_act(self.state)) - set(self.cursors):
            move = careful_bot(jt.view(self.state, min(absent)), Random())
            self.state = jt.advance(jt.apply(self.state, move))
        for seat, cursor in self.cursors.items():
            screen = jt.screen(self.state, seat, since=cursor, lang=self.lang, names=self.names)
            self.cursors[seat], self.turns[seat] = screen["cursor"], screen["turn"]
            for event in screen["events"]:
                self.whisper(seat, event["message"])
            if screen["events"] and seat in screen["to_act"]:
                hand = [(jt.parse_card(c["card"]).name(self.lang), c) for c in screen["hand"]]
                shown = [name if card["playable"] else f"({name})" for name, card in hand]
                self.whisper(seat, f"{screen['status']} [{', '.join(shown)}]")

    def whisper(self, seat: int, text: str) -> None:
        print(f"@{self.names[seat]} {text}", flush=True)


if __name__ == "__main__":
    room = Room(sys.argv[1], sys.argv[2:])
    while not isinstance(room.state, jt.Finished) and (line := sys.stdin.readline()):
        room.hear(*line.replace("：", ":").partition(":")[::2])
