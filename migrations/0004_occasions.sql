-- What an imported game's record says of its occasion.
ALTER TABLE games ADD COLUMN event TEXT;
-- A year, a month or a day: 2024, 2024-03 or 2024-03-09.
ALTER TABLE games ADD COLUMN played_on TEXT;
