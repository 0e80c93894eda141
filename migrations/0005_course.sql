-- Progress through the course. A lesson is finished when all its exercises are here.
CREATE TABLE solved_exercises (
    -- Rises with each row, and so says which lesson was worked on last.
    id        INTEGER PRIMARY KEY,
    player_id INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    -- The lesson's name and a number, as in the exercise's address: wedge-2.
    exercise  TEXT    NOT NULL,
    UNIQUE (player_id, exercise)
) STRICT;
