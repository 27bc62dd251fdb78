"""Recorded games, judged under every reading."""

from .fitting import fits
from .judging import judge_record
from .reports import Conflict, Report

__all__ = ["Conflict", "Report", "fits", "judge_record"]
