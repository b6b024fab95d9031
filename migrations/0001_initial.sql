BEGIN IMMEDIATE;

-- Logs and games know a person only by `id`. Forgetting someone blanks the other two columns.
CREATE TABLE people (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    server TEXT NOT NULL,
    user   TEXT,
    name   TEXT NOT NULL,
    UNIQUE (server, user)
);

-- A channel, thread or forum post. The console's tables are on the server 'console'.
CREATE TABLE tables (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    server     TEXT NOT NULL,
    channel    TEXT NOT NULL,
    seed       BLOB NOT NULL,
    last_entry INTEGER NOT NULL DEFAULT 0,
    head       TEXT NOT NULL DEFAULT '',
    top        INTEGER,                    -- the entry that holds the game's present state
    is_running INTEGER NOT NULL DEFAULT 0,
    UNIQUE (server, channel)
);

CREATE TABLE entries (
    table_id  INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number    INTEGER NOT NULL,
    request   TEXT NOT NULL,
    tap       TEXT,                        -- the single-use button that it came from
    actor     INTEGER NOT NULL,
    command   TEXT NOT NULL,               -- for an answer, the command that asked
    scope     TEXT,
    began_in  INTEGER NOT NULL,            -- its own number, unless it is an answer
    below     INTEGER,                     -- where `tables.top` goes when it is undone
    undone_by INTEGER,                     -- 0 when the undo is in another table's log
    hash      TEXT NOT NULL,
    format    INTEGER NOT NULL,            -- the version of the three compressed JSON columns
    body      BLOB NOT NULL,               -- what `hash` is the SHA-256 of
    offer     BLOB NOT NULL,               -- the reply's buttons, question and ping
    state     BLOB,                        -- the game after it
    UNIQUE (table_id, number),
    UNIQUE (table_id, request)
);
CREATE INDEX entries_by_tap ON entries (table_id, tap) WHERE tap IS NOT NULL;

-- The dice of a game or a warband that were undone, or drawn before a question. It is never rewound.
CREATE TABLE ledger (
    keeper   INTEGER NOT NULL,             -- a game's table, or 0 for a warband, whose dice follow it around
    address  TEXT NOT NULL,
    face     INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    entry    INTEGER NOT NULL,
    PRIMARY KEY (keeper, address)
) WITHOUT ROWID;

CREATE TABLE questions (
    keeper   INTEGER NOT NULL,             -- as in the ledger
    scope    TEXT NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    waiting  TEXT NOT NULL,
    PRIMARY KEY (keeper, scope)
);
CREATE INDEX questions_by_table ON questions (table_id);

CREATE TABLE hidden_rolls (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    entry    INTEGER NOT NULL,
    hidden   TEXT NOT NULL,
    PRIMARY KEY (table_id, entry)
);

-- Entries whose reply is not yet known to have reached its channel.
CREATE TABLE outbox (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    entry    INTEGER NOT NULL,
    due      INTEGER NOT NULL,
    tries    INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (table_id, entry)
) WITHOUT ROWID;

CREATE TABLE warbands (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    server     TEXT NOT NULL,
    owner      INTEGER NOT NULL,
    name       TEXT NOT NULL,
    is_deleted INTEGER NOT NULL DEFAULT 0,
    revision   INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX warbands_by_owner ON warbands (server, owner);

-- A warband's ledger. Undo appends an earlier state.
CREATE TABLE revisions (
    warband_id INTEGER NOT NULL REFERENCES warbands ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    origin     INTEGER NOT NULL,           -- the revision that first held this state
    basis      INTEGER,                    -- the revision that an undo goes back to
    table_id   INTEGER NOT NULL,
    entry      INTEGER NOT NULL,
    scope      TEXT,
    actor      INTEGER NOT NULL,
    at         INTEGER NOT NULL,
    reason     TEXT NOT NULL,
    gold       INTEGER NOT NULL,           -- the change in the treasury
    payments   TEXT NOT NULL,
    format     INTEGER NOT NULL,
    state      BLOB NOT NULL,
    PRIMARY KEY (warband_id, number)
);
CREATE INDEX revisions_by_entry ON revisions (table_id, entry);

-- The packs that games have pinned.
CREATE TABLE editions (
    digest         TEXT PRIMARY KEY,
    schema_version INTEGER NOT NULL,
    content        BLOB NOT NULL
);

-- Which servers have pinned each, so that a house pack goes when its server's data does.
CREATE TABLE edition_users (
    server TEXT NOT NULL,
    digest TEXT NOT NULL REFERENCES editions,
    PRIMARY KEY (server, digest)
) WITHOUT ROWID;

-- Small documents: saved maps, house packs, campaigns, preferences. The host's own are on the server ''.
CREATE TABLE shelf (
    server   TEXT NOT NULL,
    kind     TEXT NOT NULL,
    key      TEXT NOT NULL,
    document TEXT NOT NULL,
    person   INTEGER,                      -- it goes when this person is forgotten
    channel  TEXT,                         -- or when this channel is erased
    PRIMARY KEY (server, kind, key)
);

PRAGMA user_version = 1;
COMMIT;
