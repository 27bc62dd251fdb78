"""Questioning an engine in another process."""

from .asking import Question, questions
from .judging import Findings, Mistake, audit
from .matches import matches
from .partings import Parting
from .process import EngineFailure
from .protocol import answer_data, ask_command, path_text, plain, question_data, read_answer

__all__ = [
    "EngineFailure",
    "Findings",
    "Mistake",
    "Parting",
    "Question",
    "answer_data",
    "ask_command",
    "audit",
    "matches",
    "path_text",
    "plain",
    "question_data",
    "questions",
    "read_answer",
]
