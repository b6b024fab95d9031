"""The ledger of dice, which undo never rewinds."""

import sqlite3
from collections.abc import Iterable

from wyrdfire.dice import audited
from wyrdfire.dice.audited import Die, Kept, Origin
from wyrdfire.storage.tables import Table


class Ledger:
    def __init__(self, connection: sqlite3.Connection, table: Table) -> None:
        self._connection, self._table = connection, table

    def of(self, scope: str) -> audited.Ledger:
        keeper = self._table.keeper_of(scope)

        def look_up(address: str) -> Kept | None:
            row = self._connection.execute(
                "SELECT face, table_id, entry FROM ledger WHERE keeper = ? AND address = ?", (keeper, address)
            ).fetchone()
            return Kept(row[0], row[2] if row[1] == self._table.id else None) if row else None

        return look_up

    def record(self, scope: str, dice: Iterable[Die], entry: int) -> None:
        keeper = self._table.keeper_of(scope)
        self._connection.executemany(
            "INSERT OR REPLACE INTO ledger VALUES (?, ?, ?, ?, ?)",
            [
                (keeper, die.address, die.face, self._table.id, entry)
                for die in dice
                if die.origin != Origin.REUSED
            ],
        )
