-- Version 1 of the workspace. Times are microseconds since 1970.

CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT) WITHOUT ROWID;

CREATE TABLE sources (key TEXT PRIMARY KEY, paths TEXT, title TEXT, used_at INTEGER) WITHOUT ROWID;

-- A trace's time is its key, so the table, its indexes and the search index are all in order of time.
CREATE TABLE traces (
    at INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    source TEXT NOT NULL REFERENCES sources ON DELETE CASCADE,
    conversation TEXT,
    status TEXT,
    writer TEXT,
    elapsed INTEGER,
    question TEXT,
    outcome TEXT,
    sql TEXT
);
CREATE INDEX turns ON traces (conversation);

-- The whole trace as compressed JSON, apart so that lists read little.
CREATE TABLE details (at INTEGER PRIMARY KEY REFERENCES traces ON DELETE CASCADE, trace BLOB);

CREATE VIRTUAL TABLE search USING fts5(
    question, outcome, sql,
    content = traces, content_rowid = at, detail = none, columnsize = 0,
    tokenize = 'unicode61 remove_diacritics 2'
);
CREATE TRIGGER trace_added AFTER INSERT ON traces BEGIN
    INSERT INTO search (rowid, question, outcome, sql) VALUES (new.at, new.question, new.outcome, new.sql);
END;
CREATE TRIGGER trace_deleted AFTER DELETE ON traces BEGIN
    INSERT INTO search (search, rowid, question, outcome, sql)
    VALUES ('delete', old.at, old.question, old.outcome, old.sql);
    DELETE FROM conversations
    WHERE id = old.conversation AND NOT EXISTS (SELECT 1 FROM traces WHERE conversation = old.conversation);
END;

CREATE TABLE conversations (id TEXT PRIMARY KEY, source TEXT, channel TEXT, used_at INTEGER) WITHOUT ROWID;

CREATE TABLE feedback (
    at INTEGER PRIMARY KEY REFERENCES traces ON DELETE CASCADE,
    rating TEXT,
    note TEXT,
    corrected_sql TEXT,
    author TEXT,
    given_at INTEGER,
    reviewed INTEGER
);

-- One that came in a review file has no terms, and is never used to answer.
CREATE TABLE verified (
    at INTEGER PRIMARY KEY REFERENCES traces ON DELETE CASCADE,
    source TEXT,
    wording TEXT,
    verified_sql TEXT,
    verifier TEXT,
    verified_at INTEGER,
    terms TEXT
);
CREATE INDEX wordings ON verified (source, wording);

-- Traces that a collector has yet to receive.
CREATE TABLE outbox (
    at INTEGER REFERENCES traces ON DELETE CASCADE,
    collector TEXT,
    queued_at INTEGER,
    PRIMARY KEY (at, collector)
) WITHOUT ROWID;

CREATE TABLE queries (
    source TEXT REFERENCES sources ON DELETE CASCADE,
    name TEXT COLLATE NOCASE,
    sql TEXT,
    PRIMARY KEY (source, name)
);

-- Sources and pins are JSON arrays of source keys and trace ids.
CREATE TABLE documents (
    kind TEXT,
    scope TEXT,
    name TEXT,
    version INTEGER,
    saved_at INTEGER,
    summary BLOB,
    sources TEXT,
    pins TEXT,
    body BLOB,
    PRIMARY KEY (kind, scope, name)
);
