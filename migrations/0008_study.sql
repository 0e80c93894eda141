-- Studies and their drills, collections of games for the explorer, and clocks.

CREATE TABLE studies (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id       INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    revision        INTEGER NOT NULL DEFAULT 0,
    -- The side whose lines it holds, if it is a repertoire.
    repertoire      TEXT    CHECK (repertoire IN ('black', 'white')),
    updated_at      INTEGER NOT NULL,
    -- Derived from the PGN and written with it, so that a list need not read it.
    title           TEXT,
    moves           INTEGER NOT NULL,
    pgn             TEXT    NOT NULL,
    -- The PGN as it was before the last deletion, while that can be undone.
    before_deletion TEXT
) STRICT;
CREATE INDEX studies_by_player ON studies (player_id);

-- When each position of a repertoire comes back. One that has no row has never been asked.
CREATE TABLE drills (
    study_id  INTEGER NOT NULL REFERENCES studies (id) ON DELETE CASCADE,
    -- In its canonical orientation.
    position  TEXT    NOT NULL,
    successes INTEGER NOT NULL,
    due_at    INTEGER,
    PRIMARY KEY (study_id, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE collections (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    name      TEXT    NOT NULL,
    -- NULL while it is being added or deleted.
    games     INTEGER,
    -- Tells a second upload of the same games from one that only has the same name.
    digest    INTEGER NOT NULL,
    -- Its players' names as a search compares them, a line each.
    names     TEXT    NOT NULL DEFAULT ''
) STRICT;
CREATE INDEX collections_by_player ON collections (player_id);

-- A collection is added and searched a chunk of games at a time. src/study/chunk.rs has the layout
-- of `headers` and `keys`.
CREATE TABLE chunks (
    id            INTEGER PRIMARY KEY,
    collection_id INTEGER NOT NULL REFERENCES collections (id) ON DELETE CASCADE,
    headers       BLOB    NOT NULL
) STRICT;
CREATE INDEX chunks_by_collection ON chunks (collection_id);

-- The position of each game of a chunk after `depth` moves.
CREATE TABLE chunk_positions (
    chunk_id INTEGER NOT NULL REFERENCES chunks (id) ON DELETE CASCADE,
    depth    INTEGER NOT NULL,
    keys     BLOB    NOT NULL,
    PRIMARY KEY (chunk_id, depth)
) STRICT;

CREATE TABLE collected_games (
    chunk_id  INTEGER NOT NULL REFERENCES chunks (id) ON DELETE CASCADE,
    -- Its place in the chunk.
    slot      INTEGER NOT NULL,
    start     TEXT,
    moves     TEXT    NOT NULL,
    resigned  TEXT,
    out_of_time TEXT,
    black     TEXT,
    white     TEXT,
    event     TEXT,
    played_on TEXT,
    PRIMARY KEY (chunk_id, slot)
) STRICT, WITHOUT ROWID;

-- JSON: the time control, the time that each move took, and when the present turn began.
ALTER TABLE games ADD COLUMN clock TEXT;
CREATE INDEX games_with_clocks ON games (id) WHERE clock IS NOT NULL;
ALTER TABLE games ADD COLUMN out_of_time TEXT CHECK (out_of_time IN ('black', 'white'));
-- JSON: the explorer's games from which the computer draws its replies.
ALTER TABLE games ADD COLUMN drawn_from TEXT;
