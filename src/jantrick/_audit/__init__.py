"""Questioning an engine in another process."""

from .asking import Question, Reply, answer_data, question_data
from .judging import Findings, Mistake, ask_command, audit
from .process import EngineFailure

__all__ = [
    "EngineFailure",
    "Findings",
    "Mistake",
    "Question",
    "Reply",
    "answer_data",
    "ask_command",
    "audit",
    "question_data",
]
