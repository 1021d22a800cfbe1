#include "storage/progress_rows.h"

#include <cstddef>
#include <ctime>
#include <string>

namespace wallfit {
namespace {

Result<void> read_details(Database& database, Profile& profile) {
    const auto select = [&](const char* sql, const Database::RowReader& read_row) {
        return database.run(sql, {profile.id}, read_row);
    };
    const auto stars = [&](const DatabaseRow& row) {
        profile.stars[row.number(0)] = row.number(1);
    };
    const auto rating = [&](const DatabaseRow& row) {
        const auto skill = static_cast<std::size_t>(row.number(0));
        if (skill < kSkillCount) profile.ratings[skill] = {row.number(1), row.number(2)};
    };
    const auto setting = [&](const DatabaseRow& row) {
        profile.settings[row.text(0)] = row.text(1);
    };
    const auto paused = [&](const DatabaseRow& row) {
        profile.unfinished[row.text(0)] = {row.text(1), row.text(2)};
    };

    auto read = select("SELECT level, stars FROM stars WHERE profile = ?", stars);
    if (read) read = select("SELECT skill, points, puzzles FROM ratings WHERE profile = ?", rating);
    if (read) read = select("SELECT key, value FROM settings WHERE profile = ?", setting);
    if (!read) return read;
    return select("SELECT key, game_id, record FROM unfinished WHERE profile = ?", paused);
}

Result<void> read_past(Database& database, Dossier& dossier) {
    const auto attempt = [&](const DatabaseRow& row) {
        if (static_cast<std::size_t>(row.number(1)) >= kSkillCount) return;
        dossier.attempts.push_back({{row.text(0), static_cast<Skill>(row.number(1)), row.number(2),
                                     row.number(3), row.number(4), row.number(5), row.number(6),
                                     row.number(7), row.number(8), row.number(9), row.number(10)},
                                    row.wide_number(11)});
    };
    const auto paused = [&](const DatabaseRow& row) {
        dossier.paused_at[row.text(0)] = row.wide_number(1);
    };
    const std::string& id = dossier.profile.id;
    auto read = database.run(
        "SELECT game_id, skill, level, difficulty, stars, misses, hints, mirror_images, "
        "off_by_ones, not_rightmosts, seconds, saved_at FROM attempts WHERE profile = ? "
        "ORDER BY saved_at, game_id",
        {id}, attempt);
    if (!read) return read;
    return database.run("SELECT key, saved_at FROM unfinished WHERE profile = ?", {id}, paused);
}

// A game counts once. If it is finished again, its better result stands.
Result<void> write_attempt(Database& database, const std::string& id, const LevelAttempt& attempt,
                           UnixTime saved_at) {
    return database.run(
        "INSERT OR REPLACE INTO attempts "
        "SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13 WHERE NOT "
        "EXISTS (SELECT 1 FROM attempts WHERE profile = ?1 AND game_id = ?2 AND stars >= ?7)",
        {id, attempt.game_id, saved_at, static_cast<int>(attempt.skill), attempt.level,
         attempt.difficulty, attempt.stars, attempt.misses, attempt.hints, attempt.mirror_images,
         attempt.off_by_ones, attempt.not_rightmosts, attempt.seconds});
}

Result<void> write_stars(Database& database, const std::string& id, int level, int stars) {
    return database.run(
        "INSERT INTO stars VALUES (?1, ?2, ?3) "
        "ON CONFLICT (profile, level) DO UPDATE SET stars = max(stars, ?3)",
        {id, level, stars});
}

Result<void> write_rows(Database& database, const std::string& id, const change::Identity& who) {
    return database.run(
        "INSERT INTO profiles (id, picture, name) VALUES (?1, ?2, ?3) "
        "ON CONFLICT (id) DO UPDATE SET picture = ?2, name = ?3",
        {id, who.picture, who.name});
}

Result<void> write_rows(Database& database, const std::string& id, change::Delete /*unused*/) {
    return database.run("DELETE FROM profiles WHERE id = ?", {id});
}

Result<void> write_rows(Database& database, const std::string& id, const change::Finish& finish) {
    const LevelAttempt& attempt = finish.attempt;
    auto written = write_attempt(database, id, attempt, std::time(nullptr));
    if (written && attempt.level > 0 && attempt.stars > 0)
        written = write_stars(database, id, attempt.level, attempt.stars);
    if (!written || !finish.rating) return written;
    return database.run(
        "INSERT OR REPLACE INTO ratings VALUES (?, ?, ?, ?)",
        {id, static_cast<int>(attempt.skill), finish.rating->points, finish.rating->puzzles});
}

Result<void> write_rows(Database& database, const std::string& id, const change::Setting& setting) {
    return database.run("INSERT OR REPLACE INTO settings VALUES (?, ?, ?)",
                        {id, setting.key, setting.value});
}

Result<void> write_rows(Database& database, const std::string& id, const change::Pause& pause) {
    if (!pause.unfinished) {
        return database.run("DELETE FROM unfinished WHERE profile = ? AND key = ?",
                            {id, pause.key});
    }
    return database.run(
        "INSERT OR REPLACE INTO unfinished VALUES (?, ?, ?, ?, ?)",
        {id, pause.key, pause.unfinished->game_id, pause.unfinished->record, std::time(nullptr)});
}

Result<void> merge_profile(Database& database, const Profile& profile) {
    const std::string& id = profile.id;
    auto written = write_rows(database, id, change::Identity{profile.picture, profile.name});
    for (const auto& [level, stars] : profile.stars) {
        if (written) written = write_stars(database, id, level, stars);
    }
    for (const auto& [key, value] : profile.settings) {
        if (written)
            written =
                database.run("INSERT OR IGNORE INTO settings VALUES (?, ?, ?)", {id, key, value});
    }
    for (std::size_t skill = 0; written && skill < kSkillCount; ++skill) {
        const Rating& rating = profile.ratings.at(skill);
        if (rating == Rating{}) continue;
        written = database.run(
            "INSERT INTO ratings VALUES (?1, ?2, ?3, ?4) ON CONFLICT (profile, skill) "
            "DO UPDATE SET points = ?3, puzzles = ?4 WHERE puzzles < ?4",
            {id, static_cast<int>(skill), rating.points, rating.puzzles});
    }
    return written;
}

// After the attempts: a level that either computer has finished is no longer half done.
Result<void> merge_unfinished(Database& database, const Dossier& dossier) {
    const std::string& id = dossier.profile.id;
    auto written = database.run(
        "DELETE FROM unfinished WHERE profile = ?1 AND "
        "game_id IN (SELECT game_id FROM attempts WHERE profile = ?1)",
        {id});
    for (const auto& [key, unfinished] : dossier.profile.unfinished) {
        if (!written) break;
        written = database.run(
            "INSERT INTO unfinished SELECT ?1, ?2, ?3, ?4, ?5 WHERE NOT "
            "EXISTS (SELECT 1 FROM attempts WHERE profile = ?1 AND game_id = ?3) "
            "ON CONFLICT (profile, key) DO UPDATE SET game_id = ?3, record = ?4, saved_at = ?5 "
            "WHERE saved_at < ?5",
            {id, key, unfinished.game_id, unfinished.record, dossier.paused_at.at(key)});
    }
    return written;
}

}  // namespace

Result<std::vector<Profile>> read_profiles(Database& database) {
    std::vector<Profile> profiles;
    const auto add = [&](const DatabaseRow& row) {
        profiles.push_back({.id = row.text(0), .picture = row.number(1), .name = row.text(2)});
    };
    auto read = database.run("SELECT id, picture, name FROM profiles ORDER BY position", {}, add);
    for (Profile& profile : profiles) {
        if (read) read = read_details(database, profile);
    }
    if (!read) return tl::unexpected(read.error());
    return profiles;
}

Result<std::vector<Dossier>> read_dossiers(Database& database) {
    auto profiles = read_profiles(database);
    if (!profiles) return tl::unexpected(profiles.error());
    std::vector<Dossier> dossiers;
    for (Profile& profile : *profiles) {
        dossiers.push_back({std::move(profile)});
        if (const auto read = read_past(database, dossiers.back()); !read)
            return tl::unexpected(read.error());
    }
    return dossiers;
}

Result<void> merge_dossier(Database& database, const Dossier& dossier) {
    auto written = merge_profile(database, dossier.profile);
    for (const auto& [attempt, saved_at] : dossier.attempts) {
        if (written) written = write_attempt(database, dossier.profile.id, attempt, saved_at);
    }
    return written.and_then([&] { return merge_unfinished(database, dossier); });
}

Result<void> write_change(Database& database, const ProfileChange& change) {
    const std::string& id = change.profile;
    if (!std::holds_alternative<change::Identity>(change.what)) {
        const auto known = database.number("SELECT count(*) FROM profiles WHERE id = ?", {id});
        if (!known) return tl::unexpected(known.error());
        if (*known == 0) return {};  // Another window may have deleted it.
    }
    return std::visit([&](const auto& what) { return write_rows(database, id, what); },
                      change.what);
}

}  // namespace wallfit
