-- What a browser needs in order to act for the right player, and to show a secret again.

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
