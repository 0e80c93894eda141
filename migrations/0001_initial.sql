-- Times are seconds since 1970. Tokens and codes are stored only as SHA-256 hashes.

CREATE TABLE players (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    name            TEXT,
    settings        TEXT    NOT NULL DEFAULT '{}',
    current_game_id INTEGER REFERENCES games (id) ON DELETE SET NULL,
    api_token_hash  BLOB    UNIQUE,
    created_at      INTEGER NOT NULL
) STRICT;
CREATE INDEX players_by_current_game ON players (current_game_id);

-- A cookie names a browser. Browsers and players are many to many, and a browser plays as
-- whichever of its players it chose last.
CREATE TABLE browser_players (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    cookie_hash BLOB    NOT NULL,
    player_id   INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    label       TEXT    NOT NULL,
    choice      INTEGER NOT NULL,
    linked_at   INTEGER NOT NULL,
    UNIQUE (cookie_hash, player_id)
) STRICT;
CREATE INDEX browser_players_by_choice ON browser_players (cookie_hash, choice);
CREATE INDEX browser_players_by_player ON browser_players (player_id);

CREATE TABLE link_codes (
    player_id  INTEGER PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    code_hash  BLOB    NOT NULL UNIQUE,
    expires_at INTEGER NOT NULL,
    -- The cookie hash of the browser that redeemed it.
    used_by    BLOB
) STRICT;

CREATE TABLE games (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id   INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    origin      TEXT    NOT NULL CHECK (origin IN ('played', 'continued', 'imported')),
    -- 64 cells and the side to move, or NULL for the standard start.
    start       TEXT,
    moves       TEXT    NOT NULL,
    given_moves INTEGER NOT NULL,
    -- A seat with no level is a person's.
    black_level TEXT,
    white_level TEXT,
    black_name  TEXT,
    white_name  TEXT,
    dial        INTEGER NOT NULL,
    seed        INTEGER NOT NULL,
    resigned    TEXT    CHECK (resigned IN ('black', 'white')),
    helped      INTEGER NOT NULL,
    revision    INTEGER NOT NULL DEFAULT 0,
    paused      INTEGER NOT NULL DEFAULT 0,
    hint        TEXT,
    -- The person lost this game, or left it while losing. No undo clears this.
    was_lost    INTEGER NOT NULL DEFAULT 0,
    -- The statistics were reset after the last move.
    cleared     INTEGER NOT NULL DEFAULT 0,
    created_at  INTEGER NOT NULL,
    updated_at  INTEGER NOT NULL,

    -- Derived from the moves and written with them, so that lists need not replay games.
    moved       INTEGER NOT NULL,
    -- Against the computer: 'won', 'lost' or 'drawn' for the person, and the person's lead in discs.
    standing    TEXT    CHECK (standing IN ('won', 'lost', 'drawn')),
    lead        INTEGER NOT NULL,
    level       TEXT    GENERATED ALWAYS AS (coalesce(black_level, white_level)) STORED,
    counted     INTEGER GENERATED ALWAYS AS
        (origin = 'played' AND level IS NOT NULL AND moved AND NOT cleared) STORED,
    CHECK (black_level IS NULL OR white_level IS NULL)
) STRICT;
CREATE INDEX games_by_player ON games (player_id, id);
-- Answers the statistics without touching the rows.
CREATE INDEX games_by_result ON games (player_id, counted, level, standing, helped, lead, was_lost);

CREATE TABLE reviews (
    game_id  INTEGER PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    accuracy REAL,
    -- JSON. A review that a later build cannot read is worked out again.
    body     TEXT    NOT NULL
) STRICT;

CREATE TABLE puzzles (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    game_id   INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    position  TEXT    NOT NULL,
    played    TEXT    NOT NULL,
    better    TEXT    NOT NULL,
    -- NULL once solved.
    due_at    INTEGER,
    UNIQUE (player_id, position)
) STRICT;
CREATE INDEX puzzles_by_game ON puzzles (game_id);
CREATE INDEX puzzles_by_due ON puzzles (player_id, due_at);
