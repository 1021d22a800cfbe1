#include "storage/progress_tables.h"

#include <utility>

#include "core/progress/version_1.h"
#include "core/text/tr.h"

namespace wallfit {
namespace {

// A pragma takes no bound value, so the schema repeats this and the version.
constexpr int kApplicationId = 0x57464954;  // "WFIT"

// No CHECK constraints: a change that the database refused for good would block all after it.
constexpr const char* kTablesSinceVersion1 = R"sql(
PRAGMA application_id = 0x57464954;
CREATE TABLE profiles (
    position INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    picture INTEGER NOT NULL,
    name TEXT NOT NULL
);
CREATE TABLE stars (
    profile TEXT NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
    level INTEGER NOT NULL,
    stars INTEGER NOT NULL,
    PRIMARY KEY (profile, level)
) WITHOUT ROWID;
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
)sql";

// A game may have no owner, so `games` refers to no profile.
constexpr const char* kAddedInVersion2 = R"sql(
PRAGMA user_version = 2;
ALTER TABLE profiles ADD COLUMN renames INTEGER NOT NULL DEFAULT 0;
CREATE TABLE games (
    profile TEXT NOT NULL,
    id TEXT NOT NULL,
    saves TEXT NOT NULL,
    saved_at INTEGER NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (profile, id)
);
CREATE TABLE puzzles (
    profile TEXT NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
    id TEXT NOT NULL,
    saves TEXT NOT NULL,
    saved_at INTEGER NOT NULL,
    code TEXT NOT NULL,
    PRIMARY KEY (profile, id)
) WITHOUT ROWID;
CREATE TABLE bookmarks (
    profile TEXT NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
    key TEXT NOT NULL,
    id TEXT NOT NULL,
    PRIMARY KEY (profile, key)
) WITHOUT ROWID;
CREATE TABLE deleted (fingerprint TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE last_save (mark TEXT NOT NULL);
INSERT INTO last_save VALUES ('');
)sql";

// Each fails if a table or a column is missing, which SQLite's own check does not mind.
constexpr const char* kColumnsSinceVersion1 = R"sql(
SELECT position, id, picture, name FROM profiles LIMIT 0;
SELECT profile, level, stars FROM stars LIMIT 0;
SELECT profile, skill, points, puzzles FROM ratings LIMIT 0;
SELECT profile, key, value FROM settings LIMIT 0;
SELECT profile, game_id, saved_at, skill, level, difficulty, stars, misses, hints, mirror_images,
       off_by_ones, not_rightmosts, seconds FROM attempts LIMIT 0;
)sql";
constexpr const char* kColumnsOnlyInVersion1 =
    "SELECT profile, key, game_id, record, saved_at FROM unfinished LIMIT 0";
constexpr const char* kColumnsSinceVersion2 = R"sql(
SELECT renames FROM profiles LIMIT 0;
SELECT profile, id, saves, saved_at, record FROM games LIMIT 0;
SELECT profile, id, saves, saved_at, code FROM puzzles LIMIT 0;
SELECT profile, key, id FROM bookmarks LIMIT 0;
SELECT fingerprint FROM deleted LIMIT 0;
SELECT mark FROM last_save LIMIT 0;
)sql";

Result<void> upgrade_child(Database& database, Profile child) {
    version_1::upgrade(child);
    const auto add_half_done = [&](const DatabaseRow& row) {
        child.bookmarks[row.text(0)] = row.text(1);
        version_1::add_game(child, row.text(1), row.text(2), row.wide_number(3));
    };
    auto done =
        database.run("SELECT key, game_id, record, saved_at FROM unfinished WHERE profile = ?",
                     {child.id}, add_half_done);
    if (done)
        done = database.run("UPDATE profiles SET name = ? WHERE id = ?", {child.name, child.id});
    if (done) done = database.run("DELETE FROM settings WHERE profile = ?", {child.id});
    return done.and_then([&] { return write_change(database, child); });
}

}  // namespace

Result<void> create_progress_schema(Database& database) {
    return database.run_script(kTablesSinceVersion1).and_then([&] {
        return database.run_script(kAddedInVersion2);
    });
}

Result<void> upgrade_progress_schema(Database& database) {
    auto progress = database.run_script(kAddedInVersion2).and_then([&] {
        return read_progress(database, Depth::Play);
    });
    if (!progress) return tl::unexpected(progress.error());
    for (Profile& child : progress->profiles) {
        if (auto done = upgrade_child(database, std::move(child)); !done) return done;
    }
    return database.run("DROP TABLE unfinished");
}

Result<int> progress_version(Database& database) {
    const auto application = database.number("PRAGMA application_id");
    if (!application) return tl::unexpected(application.error());
    const auto version = database.number("PRAGMA user_version");
    if (!version) return tl::unexpected(version.error());

    if (*application != kApplicationId || *version < 1)
        return fail(ErrorCode::Malformed, tr("the file is not a progress database"));
    if (*version > kSchemaVersion) {
        return fail(ErrorCode::TooNew,
                    tr("the database is from a newer Wallfit (version {}, not {})", *version,
                       kSchemaVersion));
    }
    return *version;
}

Result<void> check_progress_contents(Database& database) {
    bool is_whole = false;
    auto checked = database.run("PRAGMA integrity_check(1)", {},
                                [&](const DatabaseRow& row) { is_whole = row.text(0) == "ok"; });
    if (!checked) return checked;
    if (!is_whole) return fail(ErrorCode::Malformed, tr("the database is damaged"));
    const char* own_columns =
        progress_version(database) == 1 ? kColumnsOnlyInVersion1 : kColumnsSinceVersion2;
    return database.run_script(kColumnsSinceVersion1).and_then([&] {
        return database.run_script(own_columns);
    });
}

}  // namespace wallfit
