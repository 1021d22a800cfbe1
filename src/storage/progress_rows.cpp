#include "storage/progress_tables.h"

#include <cstddef>
#include <utility>

#include "core/progress/merge.h"
#include "core/progress/numbering.h"
#include "core/text/field_reader.h"

namespace wallfit {
namespace {

// A run of statements about one profile, whose id is ?1. After a failure the rest are passed over.
class ProfileRows {
public:
    ProfileRows(Database& database, std::string id)
        : database_(database), profile_{std::move(id)} {}

    template <class... Values>
    void run(const std::string& sql, const Database::RowReader& read_row, const Values&... values) {
        if (result_) result_ = database_.run(sql.c_str(), {profile_.id, values...}, read_row);
    }

    void read_standing() {
        run("SELECT picture, name, renames FROM profiles WHERE id = ?1",
            [&](const DatabaseRow& row) {
                profile_.picture = row.number(0);
                profile_.name = row.text(1);
                profile_.renames = row.number(2);
            });
        run("SELECT level, stars FROM stars WHERE profile = ?1",
            [&](const DatabaseRow& row) { profile_.stars[row.number(0)] = row.number(1); });
        run("SELECT skill, points, puzzles FROM ratings WHERE profile = ?1",
            [&](const DatabaseRow& row) {
                const auto skill = static_cast<std::size_t>(row.number(0));
                if (skill < kSkillCount)
                    profile_.ratings.at(skill) = {row.number(1), row.number(2)};
            });
    }

    void read_settings_and_bookmarks() {
        run("SELECT key, value FROM settings WHERE profile = ?1",
            [&](const DatabaseRow& row) { profile_.settings[row.text(0)] = row.text(1); });
        run("SELECT key, id FROM bookmarks WHERE profile = ?1",
            [&](const DatabaseRow& row) { profile_.bookmarks[row.text(0)] = row.text(1); });
    }

    // In these three, `which` is more of the WHERE clause, and calls the id `id`.
    template <class... Values>
    void read_games(const std::string& which, const Values&... values) {
        run("SELECT id, saves, saved_at, record FROM games WHERE profile = ?1" + which,
            into(profile_.games), values...);
    }

    template <class... Values>
    void read_puzzles(const std::string& which, const Values&... values) {
        run("SELECT id, saves, saved_at, code FROM puzzles WHERE profile = ?1" + which,
            into(profile_.puzzles), values...);
    }

    template <class... Values>
    void read_attempts(const std::string& which, const Values&... values) {
        const auto add = [&](const DatabaseRow& row) {
            if (static_cast<std::size_t>(row.number(1)) >= kSkillCount) return;
            profile_.attempts[row.text(0)] = {.skill = static_cast<Skill>(row.number(1)),
                                              .level = row.number(2),
                                              .difficulty = row.number(3),
                                              .stars = row.number(4),
                                              .misses = row.number(5),
                                              .hints = row.number(6),
                                              .mirror_images = row.number(7),
                                              .off_by_ones = row.number(8),
                                              .not_rightmosts = row.number(9),
                                              .seconds = row.number(10),
                                              .saved_at = row.wide_number(11)};
        };
        run("SELECT game_id AS id, skill, level, difficulty, stars, misses, hints, mirror_images, "
            "off_by_ones, not_rightmosts, seconds, saved_at FROM attempts WHERE profile = ?1" +
                which,
            add, values...);
    }

    [[nodiscard]] Profile& profile() { return profile_; }
    [[nodiscard]] const Result<void>& result() const { return result_; }

private:
    static Database::RowReader into(SavedWorks& works) {
        return [&works](const DatabaseRow& row) {
            const std::string saves = row.text(1);
            FieldReader reader{Scanner(saves)};
            works[row.text(0)] = {row.text(3), take_save_counts(reader), row.wide_number(2)};
        };
    }

    Database& database_;
    Profile profile_;
    Result<void> result_;
};

void read_profile(ProfileRows& rows, Depth depth) {
    const std::string bookmarked = " AND id IN (SELECT id FROM bookmarks WHERE profile = ?1)";
    rows.read_standing();
    rows.read_settings_and_bookmarks();
    rows.read_puzzles("");
    const std::string unfinished =
        " AND id NOT IN (SELECT game_id FROM attempts WHERE profile = ?1)";
    rows.read_games(depth == Depth::Whole ? "" : bookmarked + unfinished);
    rows.read_attempts(depth == Depth::Play ? bookmarked : "");
}

// All that news_in() needs.
void read_what_it_meets(ProfileRows& rows, const ProfileChange& change) {
    const std::string stem_and_rivals = " AND id BETWEEN ?2 AND ?2 || '--9999'";
    // For an import, reading everything is quicker than asking for each.
    constexpr std::size_t kMostAskedFor = 20;
    if (change.attempts.size() + change.games.size() > kMostAskedFor)
        return read_profile(rows, Depth::Whole);
    rows.read_standing();
    for (const std::string& id : change.ids_of_work()) {
        const std::string_view stem = kRivalNumbering.stem_of(id);
        if (change.games.contains(id)) rows.read_games(stem_and_rivals, stem);
        if (change.puzzles.contains(id)) rows.read_puzzles(stem_and_rivals, stem);
        if (change.attempts.contains(id)) rows.read_attempts(stem_and_rivals, stem);
    }
}

void write_news(ProfileRows& rows, const ProfileChange& news) {
    for (const auto& [id, game] : news.games)
        rows.run("INSERT OR REPLACE INTO games VALUES (?1, ?2, ?3, ?4, ?5)", {}, id,
                 write_save_counts(game.saves), game.saved_at, game.text);
    rows.run(
        "INSERT INTO profiles (id, picture, name, renames) VALUES (?1, ?2, ?3, ?4) ON CONFLICT "
        "(id) "
        "DO UPDATE SET picture = ?2, name = ?3, renames = ?4 WHERE renames < ?4",
        {}, news.picture, news.name, news.renames);
    for (const auto& [level, stars] : news.stars)
        rows.run("INSERT OR REPLACE INTO stars VALUES (?1, ?2, ?3)", {}, level, stars);
    for (int skill = 0; const Rating& rating : news.ratings) {
        if (rating != Rating{})
            rows.run("INSERT OR REPLACE INTO ratings VALUES (?1, ?2, ?3, ?4)", {}, skill,
                     rating.points, rating.puzzles);
        ++skill;
    }
    for (const auto& [key, value] : news.settings)
        rows.run("INSERT OR REPLACE INTO settings VALUES (?1, ?2, ?3)", {}, key, value);
    for (const auto& [key, id] : news.bookmarks)
        rows.run("INSERT OR REPLACE INTO bookmarks VALUES (?1, ?2, ?3)", {}, key, id);
    for (const auto& [id, puzzle] : news.puzzles)
        rows.run("INSERT OR REPLACE INTO puzzles VALUES (?1, ?2, ?3, ?4, ?5)", {}, id,
                 write_save_counts(puzzle.saves), puzzle.saved_at, puzzle.text);
    for (const auto& [id, attempt] : news.attempts)
        rows.run(
            "INSERT OR REPLACE INTO attempts VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, "
            "?12, ?13)",
            {}, id, attempt.saved_at, static_cast<int>(attempt.skill), attempt.level,
            attempt.difficulty, attempt.stars, attempt.misses, attempt.hints, attempt.mirror_images,
            attempt.off_by_ones, attempt.not_rightmosts, attempt.seconds);
}

Result<void> delete_child(Database& database, const std::string& id) {
    ProfileRows rows(database, id);
    read_profile(rows, Depth::Whole);
    rows.run("DELETE FROM games WHERE profile = ?1", {});
    rows.run("DELETE FROM profiles WHERE id = ?1", {});
    Result<void> done = rows.result();
    for (const std::string& fingerprint : fingerprints_of(rows.profile())) {
        if (done) done = database.run("INSERT OR IGNORE INTO deleted VALUES (?)", {fingerprint});
    }
    return done;
}

}  // namespace

Result<Progress> read_progress(Database& database, Depth depth,
                               const std::optional<std::string>& only) {
    Progress progress;
    std::vector<std::string> ids;
    if (only == kNoOwner) ids.emplace_back(kNoOwner);
    auto read = database.run("SELECT id FROM profiles WHERE id <> '' ORDER BY position", {},
                             [&](const DatabaseRow& row) {
                                 if (!only || row.text(0) == only) ids.push_back(row.text(0));
                             });
    for (std::string& id : ids) {
        if (!read) break;
        ProfileRows rows(database, std::move(id));
        read_profile(rows, depth);
        read = rows.result();
        progress.profiles.push_back(std::move(rows.profile()));
    }
    if (read && !only) {
        ProfileRows rows(database, kNoOwner);
        read_profile(rows, Depth::Play);
        read = rows.result();
        progress.grown_ups = std::move(rows.profile());
    }
    if (read && depth == Depth::Whole && !only)
        read = database.run("SELECT fingerprint FROM deleted", {},
                            [&](const DatabaseRow& row) { progress.deleted.insert(row.text(0)); });
    return read.map([&] { return std::move(progress); });
}

Result<void> write_change(Database& database, const ProfileChange& change) {
    if (change.is_deleted) return delete_child(database, change.id);
    const auto is_gone = is_deleted_child(database, change.id);
    if (!is_gone) return tl::unexpected(is_gone.error());
    if (*is_gone) return {};

    ProfileRows rows(database, change.id);
    rows.profile() = change.change();  // For a child who is new here.
    read_what_it_meets(rows, change);
    write_news(rows, news_in(change, rows.profile()));
    return rows.result();
}

Result<bool> is_deleted_child(Database& database, const std::string& id) {
    return database
        .number("SELECT count(*) FROM deleted WHERE fingerprint = ?", {fingerprint_of(id)})
        .map([](int count) { return count > 0; });
}

}  // namespace wallfit
