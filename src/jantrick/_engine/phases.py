"""The names of the phases."""

from enum import StrEnum


class Phase(StrEnum):
    """Where a match stands. Each phase has a state class of the same name."""

    DEALING = "dealing"
    PASSING = "passing"
    CHOOSING_LEADER = "choosing-leader"
    PLAYING = "playing"
    SCORING = "scoring"
    FINISHED = "finished"
