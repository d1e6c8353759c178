-- The queue. A row is small, so that pages of it stay cheap.
CREATE TABLE calls (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    platform    TEXT NOT NULL,
    call_id     TEXT NOT NULL,
    revision    INTEGER NOT NULL DEFAULT 1,
    fingerprint TEXT NOT NULL DEFAULT '',
    place       INTEGER NOT NULL DEFAULT 0, -- Its rowid in search.
    duration    REAL NOT NULL DEFAULT 0,
    facts       TEXT NOT NULL DEFAULT '',   -- Its fact tokens in search.
    summary     BLOB NOT NULL DEFAULT '',   -- JSON.
    UNIQUE (call_id, platform)
);
CREATE INDEX calls_by_fingerprint ON calls (fingerprint);

-- Every name of a call, its own key included.
CREATE TABLE aliases (
    call_id  TEXT NOT NULL,
    platform TEXT NOT NULL,
    call     INTEGER NOT NULL REFERENCES calls ON DELETE CASCADE,
    PRIMARY KEY (call_id, platform, call)
) WITHOUT ROWID;
CREATE INDEX aliases_by_call ON aliases (call);

CREATE TABLE sources (
    call INTEGER NOT NULL REFERENCES calls ON DELETE CASCADE,
    hash TEXT NOT NULL,
    data BLOB NOT NULL, -- Deflated.
    UNIQUE (call, hash)
);

CREATE TABLE contents (
    call INTEGER PRIMARY KEY REFERENCES calls ON DELETE CASCADE,
    data BLOB NOT NULL -- The call and its analysis, as deflated JSON.
);

CREATE TABLE corrections (
    call       INTEGER PRIMARY KEY REFERENCES calls ON DELETE CASCADE,
    adjustment BLOB, -- JSON, like the other two.
    legs       BLOB,
    edits      BLOB
);

CREATE TABLE recordings (
    call    INTEGER NOT NULL REFERENCES calls ON DELETE CASCADE,
    name    TEXT NOT NULL, -- A kept copy's file name, or a linked original's path.
    bytes   INTEGER NOT NULL, -- The size of a kept copy; 0 for a link, and once the copy has expired.
    expired INTEGER NOT NULL DEFAULT 0,
    profile BLOB,
    UNIQUE (call, name)
);
CREATE INDEX recordings_by_name ON recordings (name, bytes, call);

CREATE TABLE journal (
    call    INTEGER NOT NULL REFERENCES calls ON DELETE CASCADE,
    action  TEXT NOT NULL,
    kind    TEXT NOT NULL,
    subject TEXT NOT NULL,
    at      INTEGER NOT NULL, -- Unix microseconds.
    act     BLOB NOT NULL,    -- JSON.
    UNIQUE (call, action, kind, subject)
);
CREATE INDEX journal_by_action ON journal (action);
CREATE INDEX journal_by_time ON journal (at);

CREATE TABLE transcripts (
    call INTEGER PRIMARY KEY REFERENCES calls ON DELETE CASCADE,
    data BLOB NOT NULL -- Deflated text, a line a turn.
);

CREATE TABLE measures (
    call INTEGER PRIMARY KEY REFERENCES calls ON DELETE CASCADE,
    data BLOB NOT NULL -- See measure_codec.go.
);

-- Each value that a filter can ask for, and how many calls have it.
CREATE TABLE facts (
    id    INTEGER PRIMARY KEY AUTOINCREMENT,
    field TEXT NOT NULL,
    value TEXT NOT NULL, -- In lower case.
    label TEXT NOT NULL,
    calls INTEGER NOT NULL DEFAULT 0,
    UNIQUE (field, value)
);

-- A document a call: its words, already split by words.go, and a token for each of its facts.
CREATE VIRTUAL TABLE search USING fts5 (
    tokens, content = '', contentless_delete = 1, tokenize = "ascii tokenchars '_'"
);

-- A view of the words in search. It stores nothing.
CREATE VIRTUAL TABLE vocabulary USING fts5vocab (search, instance);

CREATE TABLE agent_names (
    agent TEXT PRIMARY KEY, -- In lower case.
    name  TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE exports (
    id   INTEGER PRIMARY KEY,
    data BLOB NOT NULL -- JSON.
);

CREATE TABLE preferences (
    name  TEXT PRIMARY KEY,
    value BLOB NOT NULL -- JSON.
);

-- Erasing that is still to be done after a removal has committed.
CREATE TABLE erasures (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    recording TEXT NOT NULL -- A kept copy to delete, or empty for the traces of removed text.
);
