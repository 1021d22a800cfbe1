-- A progress database of schema 2. Every later release must read it, so it never changes.
PRAGMA application_id = 0x57464954;
PRAGMA user_version = 2;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE profiles (
    position INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    picture INTEGER NOT NULL,
    name TEXT NOT NULL
, renames INTEGER NOT NULL DEFAULT 0);
INSERT INTO profiles VALUES(1,'20261229-233356-6536-child-1',0,'Ana',0);
INSERT INTO profiles VALUES(2,'20261229-233428-9f9a-child-1',1,'Ben',0);
CREATE TABLE stars (
    profile TEXT NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
    level INTEGER NOT NULL,
    stars INTEGER NOT NULL,
    PRIMARY KEY (profile, level)
) WITHOUT ROWID;
INSERT INTO stars VALUES('20261229-233356-6536-child-1',40,1);
CREATE TABLE ratings (
    profile TEXT NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
    skill INTEGER NOT NULL,
    points INTEGER NOT NULL,
    puzzles INTEGER NOT NULL,
    PRIMARY KEY (profile, skill)
) WITHOUT ROWID;
CREATE TABLE settings (
    profile TEXT NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (profile, key)
) WITHOUT ROWID;
INSERT INTO settings VALUES('20261229-233356-6536-child-1','lesson 4','on');
INSERT INTO settings VALUES('20261229-233356-6536-child-1','turn','1');
INSERT INTO settings VALUES('20261229-233428-9f9a-child-1','turn','2');
CREATE TABLE attempts (
    profile TEXT NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
    game_id TEXT NOT NULL,
    saved_at INTEGER NOT NULL,
    skill INTEGER NOT NULL,
    level INTEGER NOT NULL,
    difficulty INTEGER NOT NULL,
    stars INTEGER NOT NULL,
    misses INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    mirror_images INTEGER NOT NULL,
    off_by_ones INTEGER NOT NULL,
    not_rightmosts INTEGER NOT NULL,
    seconds INTEGER NOT NULL,
    PRIMARY KEY (profile, game_id)
) WITHOUT ROWID;
INSERT INTO attempts VALUES('20261229-233356-6536-child-1','20261229-233401-5aa3-1',1798587250,3,40,4,1,0,9,0,0,0,8);
CREATE TABLE games (
    profile TEXT NOT NULL,
    id TEXT NOT NULL,
    saves TEXT NOT NULL,
    saved_at INTEGER NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (profile, id)
);
INSERT INTO games VALUES('20261229-233356-6536-child-1','20261229-233417-8435-1','2a24c6a2f4c2c39d 1',1798587259,replace('wallfit record 1\npuzzle wall\nmode level\nlevel 41\nseconds 2\nskill clear difficulty 5\nwall 2 2 3 3 2 1 3 1 1 3 1 3 1 1 3 3 1 2 1 3\ntray 1 3 3 1 3\ntray 3 1 3 3 1\ntray 1 3 2 3 1\ntray 3 2 2 3 3\nhint\nhint\nend\n','\n',char(10)));
INSERT INTO games VALUES('20261229-233428-9f9a-child-1','20261229-233433-9ea1-1','c129f36315214411 1',1798587277,replace('wallfit record 1\npuzzle ship\nmode level\nlevel 73\nseconds 3\ndifficulty 1\nsetup call pig.apple lion.anchor rabbit.cheese\ndo hint\ndo hint\nend\n','\n',char(10)));
INSERT INTO games VALUES('20261229-233356-6536-child-1','20261229-233401-5aa3-1','353cbc470e8c2639 1',1798587250,replace('wallfit record 1\npuzzle wall\nmode level\nlevel 40\nseconds 8\nskill clear difficulty 4\nwall 1 3 1 1 3 2 3 2 2 3 3 2 2 3 2\ntray 2 3 3 2 3\ntray 2 3 3 1 3\ntray 2 3 3 2 2\nhint\nhint\nhint\ntry 1 at 6\nhint\nhint\nhint\ntry 3 at 5\nhint\nhint\nhint\ntry 2 at 1\nend\n','\n',char(10)));
INSERT INTO games VALUES('','20261229-233420-518b-1','4dbbb6d3c8bcfed8 1',1798587264,replace('wallfit record 1\npuzzle wall\nmode free\ncursor 2\nbuild 1 2 3 4 5\nbuild 1 2 3 4 5\nend\n','\n',char(10)));
INSERT INTO games VALUES('','20261229-233437-e2ad-1','c244317a0c7574d2 1',1798587279,replace('wallfit record 1\npuzzle wall\nmode turns\ncursor 1\nbuild 2 1 2 3 1\nbuild 2 3 3 1 2\nbuild 2 2 1 2 1\nmatch 2 3 1 2 3\nmatch 3 2 3 2 2\nbuild 1 2 3 3 1\nmatch 3 1 1 2 3\nbuild 3 1 2 2 2\nmatch 1 2 3 1 1\nmatch 2 1 2 2 2\nend\n','\n',char(10)));
CREATE TABLE puzzles (
    profile TEXT NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
    id TEXT NOT NULL,
    saves TEXT NOT NULL,
    saved_at INTEGER NOT NULL,
    code TEXT NOT NULL,
    PRIMARY KEY (profile, id)
) WITHOUT ROWID;
INSERT INTO puzzles VALUES('20261229-233356-6536-child-1','000002 20261229-233425-1638-child-1','e76f4a5c0abd512f 1',0,'111D-65C4-3BHD');
CREATE TABLE bookmarks (
    profile TEXT NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
    key TEXT NOT NULL,
    id TEXT NOT NULL,
    PRIMARY KEY (profile, key)
) WITHOUT ROWID;
INSERT INTO bookmarks VALUES('20261229-233356-6536-child-1','level 41','20261229-233417-8435-1');
INSERT INTO bookmarks VALUES('20261229-233356-6536-child-1','maker','000002 20261229-233425-1638-child-1');
INSERT INTO bookmarks VALUES('20261229-233428-9f9a-child-1','level 73','20261229-233433-9ea1-1');
CREATE TABLE deleted (fingerprint TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE last_save (mark TEXT NOT NULL);
INSERT INTO last_save VALUES('e62d245576ae1f02');
COMMIT;
