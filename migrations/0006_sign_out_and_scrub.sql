-- This browser issued the player's API token, so signing it out revokes the token. The issuer of
-- an existing token was not recorded, and could be any of the player's browsers.
ALTER TABLE browser_players ADD COLUMN issued_token INTEGER NOT NULL DEFAULT 0;
UPDATE browser_players SET issued_token = 1
WHERE player_id IN (SELECT id FROM players WHERE api_token_hash NOT NULL);

-- Holds a row from the deletion of a player until the file has been rewritten without their traces.
CREATE TABLE scrubs_due (player_id INTEGER PRIMARY KEY) STRICT;
CREATE TRIGGER scrub_after_player AFTER DELETE ON players BEGIN
    INSERT INTO scrubs_due VALUES (old.id);
END;
