"""Matches over HTTP, kept in SQLite. Run it with `uvicorn examples.service:app`."""

import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Annotated

from fastapi import Body, FastAPI, HTTPException
from pydantic import BaseModel, NonNegativeInt

import jantrick as jt


class Click(BaseModel):
    move: jt.Pass | jt.Play | str
    turn: str


class Problem(BaseModel):
    detail: str


app = FastAPI(title="Jantrick", responses={404: {"model": Problem}, 409: {"model": Problem}})


@contextmanager
def transaction() -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect("matches.db")) as db, db:
        db.execute("BEGIN IMMEDIATE")  # so that two seats' moves can't overwrite each other
        db.execute("CREATE TABLE IF NOT EXISTS matches (id INTEGER PRIMARY KEY, state)")
        db.execute("CREATE TABLE IF NOT EXISTS seats (key PRIMARY KEY, id, seat)")
        yield db


def seated(db: sqlite3.Connection, key: str) -> tuple[int, int, jt.State]:
    query = "SELECT id, seat, state FROM seats JOIN matches USING (id) WHERE key = ?"
    for match, seat, text in db.execute(query, [key]):
        return match, seat, jt.loads(text, jt.State)
    raise HTTPException(404, "No seat has this key.")


@app.post("/matches")
def create(rules: Annotated[jt.Rules, Body()]) -> list[str]:
    """A new match. Gives each seat's secret key."""
    keys = [secrets.token_urlsafe() for _ in range(rules.players)]
    with transaction() as db:
        text = jt.dumps(jt.advance(jt.new_match(rules)))
        match = db.execute("INSERT INTO matches (state) VALUES (?)", [text]).lastrowid
        for seat, key in enumerate(keys):
            db.execute("INSERT INTO seats VALUES (?, ?, ?)", [key, match, seat])
    return keys


@app.get("/seats/{key}")
def look(key: str, since: NonNegativeInt = 0) -> jt.Screen:
    with transaction() as db:
        _, seat, state = seated(db, key)
    return jt.screen(state, seat, since=since)


@app.post("/seats/{key}", status_code=204)
def move(key: str, click: Click) -> None:
    with transaction() as db:
        match, seat, state = seated(db, key)
        try:
            state = jt.submit(state, click.move, by=seat, turn=click.turn)
        except jt.JantrickError as error:
            raise HTTPException(409, error.message()) from None
        db.execute("UPDATE matches SET state = ? WHERE id = ?", [jt.dumps(state), match])
