-- A game gets two seats, and can be in two players' histories. Browsers learn whose page is whose.
--
-- With foreign keys on, dropping the old `games` would delete every review and puzzle, and they
-- cannot be switched off inside this transaction. The server migrates with them off, and anything
-- else that tries is stopped here.
CREATE TEMP TABLE guard (foreign_keys INTEGER CHECK (foreign_keys = 0));
INSERT INTO guard SELECT foreign_keys FROM pragma_foreign_keys;
DROP TABLE guard;

-- A seat is the computer's if it has a level, a player's if it has a player, and otherwise a guest's.
CREATE TABLE seats (
    game_id    INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    color      TEXT    NOT NULL CHECK (color IN ('black', 'white')),
    player_id  INTEGER REFERENCES players (id) ON DELETE SET NULL,
    -- Stays set when the player is deleted.
    for_player INTEGER NOT NULL,
    guest_name TEXT,
    level      TEXT,
    dial       INTEGER,
    seed       INTEGER,
    helped     INTEGER NOT NULL,
    -- Known once the game as it stands has been reviewed.
    accuracy   REAL,
    -- The seat lost this game, or left it while losing. Only a reset of the statistics clears this.
    was_lost   INTEGER NOT NULL DEFAULT 0,
    -- The statistics were reset, and the game has not been played on since.
    cleared    INTEGER NOT NULL DEFAULT 0,

    -- Derived from the game and written with it, so that statistics need not replay games.
    -- The level in the other seat.
    against    TEXT,
    -- Corners given to this seat, or if negative to the other.
    handicap   INTEGER NOT NULL,
    -- The game was played here from its beginning, and a person has moved.
    contested  INTEGER NOT NULL,
    standing   TEXT    CHECK (standing IN ('won', 'lost', 'drawn')),
    lead       INTEGER NOT NULL,
    PRIMARY KEY (game_id, color),
    CHECK (level IS NULL OR player_id IS NULL)
) STRICT, WITHOUT ROWID;

-- Format 1 did not record which side a player took in a game for two, so both seats are guests'.
INSERT INTO seats (game_id, color, player_id, for_player, guest_name, level, dial, seed, helped, accuracy,
                   was_lost, cleared, against, handicap, contested, standing, lead)
SELECT id, color, iif(is_players, player_id, NULL), is_players, name, own_level,
       iif(own_level IS NULL, NULL, dial), iif(own_level IS NULL, NULL, seed),
       helped AND own_level IS NULL,
       iif(is_players, (SELECT accuracy FROM reviews WHERE game_id = old.id AND revision = old.revision), NULL),
       is_players AND was_lost AND counted, is_players AND cleared,
       iif(is_players, level, NULL), 0, origin = 'played' AND moved,
       iif(is_players, standing, NULL), iif(is_players, lead, 0)
FROM (
    SELECT *, 'black' AS color, black_name AS name, black_level AS own_level, white_level IS NOT NULL AS is_players FROM games
    UNION ALL
    SELECT *, 'white', white_name, white_level, black_level IS NOT NULL FROM games
) AS old;

CREATE INDEX seats_by_player ON seats (player_id, game_id) WHERE player_id IS NOT NULL;
-- Answers the statistics without touching the rows. They count seats that are contested and not cleared.
CREATE INDEX seats_by_result ON seats (player_id, against, handicap, contested, cleared, standing, helped, lead, was_lost)
    WHERE player_id IS NOT NULL;

-- Who keeps a game. An imported one is kept by a player who has no seat at it.
CREATE TABLE histories (
    player_id     INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    game_id       INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    -- Shown under Games even while nobody has moved: it was imported, or a program started it.
    always_listed INTEGER NOT NULL,
    PRIMARY KEY (player_id, game_id)
) STRICT, WITHOUT ROWID;
INSERT INTO histories SELECT player_id, id, origin = 'imported' FROM games;
CREATE INDEX histories_by_game ON histories (game_id);

CREATE TABLE new_games (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    origin      TEXT    NOT NULL CHECK (origin IN ('played', 'continued', 'imported')),
    -- 64 cells and the side to move, or NULL for the standard start.
    start       TEXT,
    moves       TEXT    NOT NULL,
    given_moves INTEGER NOT NULL,
    resigned    TEXT    CHECK (resigned IN ('black', 'white')),
    -- The last change was an undo.
    taken_back  INTEGER NOT NULL DEFAULT 0,
    revision    INTEGER NOT NULL DEFAULT 0,
    paused      INTEGER NOT NULL DEFAULT 0,
    hint        TEXT,
    created_at  INTEGER NOT NULL,
    updated_at  INTEGER NOT NULL,
    -- What an imported game's record says. The date is 2024, 2024-03 or 2024-03-09.
    event       TEXT,
    played_on   TEXT,
    -- A person has moved or resigned. No undo clears this, so a listed game stays listed.
    touched     INTEGER NOT NULL
) STRICT;
INSERT INTO new_games (id, origin, start, moves, given_moves, resigned, revision, paused, hint,
                       created_at, updated_at, touched)
SELECT id, origin, start, moves, given_moves, resigned, revision, paused, hint,
       created_at, updated_at, moved OR resigned IS NOT NULL
FROM games;
-- A deleted game's number must never come back, or an old link would lead to another game.
DELETE FROM sqlite_sequence WHERE name = 'new_games';
INSERT INTO sqlite_sequence SELECT 'new_games', seq FROM sqlite_sequence WHERE name = 'games';
DROP TABLE games;
ALTER TABLE new_games RENAME TO games;

ALTER TABLE reviews DROP COLUMN accuracy;

-- What a player has of a game goes with their copy, and the game with the last copy.
CREATE TRIGGER forget_game AFTER DELETE ON histories BEGIN
    DELETE FROM puzzles WHERE game_id = old.game_id AND player_id = old.player_id;
    UPDATE players SET current_game_id = NULL WHERE id = old.player_id AND current_game_id = old.game_id;
    DELETE FROM games WHERE id = old.game_id AND NOT EXISTS (SELECT 1 FROM histories WHERE game_id = old.game_id);
END;

-- The browser had no player, and made this one. Pages from before then are this player's.
ALTER TABLE browser_players ADD COLUMN is_first INTEGER NOT NULL DEFAULT 0;
-- To within a few minutes. NULL until it is first noted.
ALTER TABLE browser_players ADD COLUMN last_used_at INTEGER;

-- Lets a browser that was signed out be told whose page it is still showing.
CREATE TABLE former_links (
    player_id   INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    cookie_hash BLOB    NOT NULL,
    PRIMARY KEY (player_id, cookie_hash)
) STRICT, WITHOUT ROWID;

-- A secret is made from a salt and the cookie of the browser that asked for it. The cookie is not
-- stored, so only that browser can make it again. Zero is no salt.
ALTER TABLE players ADD COLUMN api_token_salt INTEGER NOT NULL DEFAULT 0;
ALTER TABLE link_codes ADD COLUMN salt INTEGER NOT NULL DEFAULT 0;
