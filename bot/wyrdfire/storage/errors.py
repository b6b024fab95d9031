"""Trouble with the database, in words that say what to do."""

import sqlite3


class StorageError(Exception):
    pass


_ADVICE = {
    sqlite3.SQLITE_BUSY: "The database is locked by another program. Try again in a moment.",
    sqlite3.SQLITE_LOCKED: "The database is locked by another program. Try again in a moment.",
    sqlite3.SQLITE_FULL: "The database's disk is full. The host has to free some space.",
    sqlite3.SQLITE_IOERR: "The database's disk is full or failing. The host has to check it.",
    sqlite3.SQLITE_CORRUPT: "The database is corrupt. The host has to restore it from a backup.",
    sqlite3.SQLITE_NOTADB: "The file is corrupt, or is not a database. The host has to restore a backup.",
    sqlite3.SQLITE_CANTOPEN: "The database cannot be opened. Check its path and its permissions.",
    sqlite3.SQLITE_READONLY: "The database is read-only. Check its permissions.",
}


def explained(error: sqlite3.Error) -> Exception:
    """A StorageError when the machine is at fault; the error itself when our SQL is."""
    advice = _ADVICE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)
    return StorageError(advice) if advice else error
