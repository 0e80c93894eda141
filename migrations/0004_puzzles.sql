-- A puzzle from a player's own mistake outlives any one game in which it was made, and comes back
-- at growing intervals. Players get a rating from the puzzles of the bank.

DROP TRIGGER forget_game;

CREATE TABLE new_puzzles (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    position  TEXT    NOT NULL,
    -- Right answers since the last miss.
    successes INTEGER NOT NULL DEFAULT 0,
    -- NULL once it is learned for good.
    due_at    INTEGER,
    UNIQUE (player_id, position)
) STRICT;
INSERT INTO new_puzzles (id, player_id, position, successes, due_at)
SELECT id, player_id, position, due_at IS NULL, due_at FROM puzzles;
-- A deleted puzzle's number must never come back, or an old link would lead to another puzzle.
DELETE FROM sqlite_sequence WHERE name = 'new_puzzles';
INSERT INTO sqlite_sequence SELECT 'new_puzzles', seq FROM sqlite_sequence WHERE name = 'puzzles';

-- Each game in which the player went wrong in a puzzle's position.
CREATE TABLE mistakes (
    puzzle_id  INTEGER NOT NULL REFERENCES puzzles (id) ON DELETE CASCADE,
    game_id    INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    -- The number of moves that came before it.
    move_index INTEGER NOT NULL,
    played     TEXT    NOT NULL,
    PRIMARY KEY (puzzle_id, game_id)
) STRICT, WITHOUT ROWID;
-- Each move adds a disc, so the index is the discs in the position less those at the start.
INSERT INTO mistakes
SELECT puzzles.id, game_id,
       length(replace(position, '-', '')) - length(replace(coalesce(start, 'OXXO X'), '-', '')), played
FROM puzzles JOIN games ON games.id = game_id;
CREATE INDEX mistakes_by_game ON mistakes (game_id);

DROP TABLE puzzles;
ALTER TABLE new_puzzles RENAME TO puzzles;
CREATE INDEX puzzles_by_due ON puzzles (player_id, due_at);

-- What a player has of a game goes with their copy, and the game with the last copy.
CREATE TRIGGER forget_game AFTER DELETE ON histories BEGIN
    DELETE FROM mistakes WHERE game_id = old.game_id
        AND (SELECT player_id FROM puzzles WHERE id = puzzle_id) = old.player_id;
    UPDATE players SET current_game_id = NULL WHERE id = old.player_id AND current_game_id = old.game_id;
    DELETE FROM games WHERE id = old.game_id AND NOT EXISTS (SELECT 1 FROM histories WHERE game_id = old.game_id);
END;

CREATE TRIGGER forget_undone_mistakes AFTER UPDATE OF moves ON games
WHEN length(new.moves) < length(old.moves) BEGIN
    DELETE FROM mistakes WHERE game_id = new.id AND move_index >= length(new.moves) / 2;
END;

CREATE TRIGGER forget_puzzle AFTER DELETE ON mistakes BEGIN
    DELETE FROM puzzles WHERE id = old.puzzle_id AND NOT EXISTS (SELECT 1 FROM mistakes WHERE puzzle_id = old.puzzle_id);
END;

-- The first attempt at each puzzle of the bank, with the Glicko-2 rating that it left the player.
CREATE TABLE rated_attempts (
    player_id  INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    -- Counts a player's attempts from 1.
    number     INTEGER NOT NULL,
    bank_id    INTEGER NOT NULL,
    solved     INTEGER NOT NULL,
    rating     REAL    NOT NULL,
    deviation  REAL    NOT NULL,
    volatility REAL    NOT NULL,
    ended_at   INTEGER NOT NULL,
    PRIMARY KEY (player_id, number),
    UNIQUE (player_id, bank_id)
) STRICT, WITHOUT ROWID;

-- How far a program has got with a puzzle of several moves. A page keeps that in its address.
CREATE TABLE open_attempts (
    player_id INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    bank_id   INTEGER NOT NULL,
    moves     TEXT    NOT NULL,
    PRIMARY KEY (player_id, bank_id)
) STRICT, WITHOUT ROWID;
