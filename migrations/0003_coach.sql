-- Reviews name the coach that made them, and the overlay of values belongs to a game.

-- A review of another version is worked out again when it is asked for.
ALTER TABLE reviews ADD COLUMN version INTEGER NOT NULL DEFAULT 0;

-- What each idea cost a seat in the review of its game: JSON pairs of a concept and discs.
CREATE TABLE idea_costs (
    game_id INTEGER NOT NULL REFERENCES reviews (game_id) ON DELETE CASCADE,
    color   TEXT    NOT NULL CHECK (color IN ('black', 'white')),
    costs   TEXT    NOT NULL,
    PRIMARY KEY (game_id, color)
) STRICT, WITHOUT ROWID;

ALTER TABLE games ADD COLUMN shows_values INTEGER NOT NULL DEFAULT 0;
UPDATE games SET shows_values = 1
WHERE id IN (SELECT current_game_id FROM players WHERE settings ->> 'show_values');

-- How many first moves an imported game's record says were given.
ALTER TABLE games ADD COLUMN record_given INTEGER NOT NULL DEFAULT 0;

-- The column now says how much of a hint is on show, and the hint comes from the assessment.
UPDATE games SET hint = '"square"' WHERE hint IS NOT NULL;

-- Finds a player's latest reviewed games without a walk through the rest.
CREATE INDEX seats_reviewed ON seats (player_id, game_id) WHERE accuracy IS NOT NULL;
