-- A player can claim a seat in an imported game, which sets its `player_id` and leaves the recorded
-- name. Their own games are reviewed in the background, and counted in the order in which they ended.

-- The names under which a player plays elsewhere.
CREATE TABLE own_names (
    player_id INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    name      TEXT    NOT NULL,
    PRIMARY KEY (player_id, name)
) STRICT, WITHOUT ROWID;

-- An import is known by the id of its first game. All games of an earlier one have the same time.
ALTER TABLE histories ADD COLUMN import_id INTEGER;
UPDATE histories SET import_id = imports.first
FROM (SELECT game_id, min(game_id) OVER (PARTITION BY player_id, created_at) AS first
      FROM histories JOIN games ON games.id = game_id WHERE origin = 'imported') AS imports
WHERE imports.game_id = histories.game_id;
CREATE INDEX histories_by_import ON histories (player_id, import_id) WHERE import_id IS NOT NULL;

-- The players who keep these games take turns, each with the game that they played last.
CREATE TABLE reviews_due (
    game_id INTEGER PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    keeper  INTEGER NOT NULL,
    played  TEXT
) STRICT;

CREATE INDEX reviews_due_in_turn ON reviews_due (keeper, played);

-- A resignation before any move now counts, as it always did in the list of games.
UPDATE seats SET contested = 1 WHERE game_id IN (SELECT id FROM games WHERE origin = 'played' AND resigned NOT NULL);

INSERT OR IGNORE INTO reviews_due
SELECT id, player_id, datetime(updated_at, 'unixepoch') FROM games JOIN seats ON game_id = id
WHERE player_id IS NOT NULL AND contested AND standing IS NOT NULL;
-- These find the reviews that an upgrade or a move has outdated, without reading their bodies.
CREATE INDEX reviews_by_version ON reviews (version);
CREATE INDEX reviews_by_revision ON reviews (game_id, revision);

-- Where a seat lost its discs, as JSON. The reviews that are now due fill this.
DROP TABLE idea_costs;
DROP INDEX seats_reviewed;
CREATE TABLE losses (
    game_id INTEGER NOT NULL REFERENCES reviews (game_id) ON DELETE CASCADE,
    color   TEXT    NOT NULL CHECK (color IN ('black', 'white')),
    body    TEXT    NOT NULL,
    PRIMARY KEY (game_id, color)
) STRICT, WITHOUT ROWID;

-- Rises each time that one of a player's games ends, or is left while lost.
ALTER TABLE seats ADD COLUMN finish_order INTEGER;
UPDATE seats SET finish_order = ended.place
FROM (SELECT game_id, color, row_number() OVER (PARTITION BY player_id ORDER BY updated_at, id) AS place
      FROM seats JOIN games ON games.id = game_id
      WHERE player_id IS NOT NULL AND (standing IS NOT NULL OR was_lost)) AS ended
WHERE (ended.game_id, ended.color) = (seats.game_id, seats.color);
CREATE INDEX seats_by_finish ON seats (player_id, finish_order) WHERE finish_order IS NOT NULL;
DROP INDEX seats_by_result;
CREATE INDEX seats_by_result
    ON seats (player_id, against, handicap, contested, cleared, standing, helped, lead, was_lost, finish_order)
    WHERE player_id IS NOT NULL;

-- The levels that were beaten in games that have since been deleted.
CREATE TABLE kept_stars (
    player_id INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    level     TEXT    NOT NULL,
    PRIMARY KEY (player_id, level)
) STRICT, WITHOUT ROWID;

-- A player's latest round of practice: its puzzles and how each went, as JSON.
CREATE TABLE rounds (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id INTEGER NOT NULL UNIQUE REFERENCES players (id) ON DELETE CASCADE,
    body      TEXT    NOT NULL
) STRICT;

-- A player has a face once they have a name. Until now it followed from their id.
ALTER TABLE players ADD COLUMN face INTEGER;
UPDATE players SET face = id % 56 WHERE name IS NOT NULL;
