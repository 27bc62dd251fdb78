"""Audits an engine within this process, which is quicker than through the command."""

import json

from jantrick._audit import audit, question_data, read_answer


def audit_engine(engine, rules, tables, **options):
    def ask(questions):
        lines = [json.dumps(engine.answer(**question_data(each))).encode() for each in questions]
        return list(map(read_answer, questions, lines))

    return audit(ask, rules, tables, **options)
