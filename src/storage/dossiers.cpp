#include "storage/dossiers.h"

#include <fmt/chrono.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <set>
#include <system_error>
#include <utility>

#include "core/profiles/arrival.h"

namespace wallfit {
namespace {

Day local_day_of(UnixTime time) {
    const std::tm local = fmt::localtime(static_cast<std::time_t>(time));
    return Day(std::chrono::year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday);
}

std::set<std::string> ids_on(const GameShelf& shelf) {
    std::set<std::string> ids;
    for (ShelfEntry& entry : shelf.list()) ids.insert(std::move(entry.id));
    return ids;
}

// A game that has been deleted, or cannot be read, stays behind. Its attempt travels all the same.
Traveller pack(Dossier dossier, const GameShelf& shelf) {
    Traveller traveller{std::move(dossier)};
    for (const auto& [attempt, saved_at] : traveller.dossier.attempts) {
        if (attempt.misses == 0) continue;
        auto shelved = shelf.load(attempt.game_id);
        if (shelved && shelved->game.level)
            traveller.games[attempt.game_id] = std::move(*shelved->game.level);
    }
    for (const auto& [key, unfinished] : traveller.dossier.profile.unfinished) {
        auto game = read_saved_game(unfinished.record);
        if (game && game->level) traveller.games[unfinished.game_id] = std::move(*game->level);
    }
    return traveller;
}

// My games is in the order of its files' times, so each is dated as it was played.
Result<void> unpack_games(const Traveller& traveller, GameShelf shelf) {
    for (const auto& [id, game] : traveller.games) {
        if (auto kept = shelf.keep(id, saved_game_of(game)); !kept) return kept;
    }
    const auto date = [&](const std::string& id, UnixTime time) {
        if (!traveller.games.contains(id) || time > std::time(nullptr)) return;
        std::error_code ignored;
        std::filesystem::last_write_time(
            shelf.path_of(id),
            std::chrono::file_clock::from_sys(std::chrono::system_clock::from_time_t(time)),
            ignored);
    };
    const Dossier& dossier = traveller.dossier;
    for (const auto& [attempt, saved_at] : dossier.attempts) date(attempt.game_id, saved_at);
    for (const auto& [key, unfinished] : dossier.profile.unfinished)
        date(unfinished.game_id, dossier.paused_at.at(key));
    return {};
}

}  // namespace

Result<Report> load_report(ProgressStore& store, const GameShelf& shelf) {
    return store.load_dossiers().map([&](std::vector<Dossier> dossiers) {
        return make_report(std::move(dossiers), ids_on(shelf), {std::time(nullptr), local_day_of});
    });
}

Result<std::vector<Traveller>> export_profiles(ProgressStore& store, const GameShelf& shelf,
                                               const std::string& id) {
    // A file that silently lacked the latest play would not be whole.
    auto dossiers = store.retry().and_then([&] { return store.load_dossiers(); });
    if (!dossiers) return tl::unexpected(dossiers.error());
    std::vector<Traveller> travellers;
    for (Dossier& dossier : *dossiers) {
        if (id.empty() || dossier.profile.id == id)
            travellers.push_back(pack(std::move(dossier), shelf));
    }
    if (travellers.empty()) return fail(ErrorCode::Unavailable, "there is no such profile");
    return travellers;
}

Result<Imported> import_profiles(ProgressStore& store, const GameShelf& shelf,
                                 std::vector<Traveller> travellers) {
    auto residents = store.load_dossiers();
    if (!residents) return tl::unexpected(residents.error());
    std::set<std::string> taken = ids_on(shelf);
    const KeptLevel kept = [&](const std::string& id) -> std::optional<SavedLevel> {
        if (!taken.contains(id)) return std::nullopt;
        const auto shelved = shelf.load(id);
        return shelved ? shelved->game.level.value_or(SavedLevel{}) : SavedLevel{};
    };

    Imported imported;
    std::vector<Dossier> arrived;
    for (Traveller& traveller : travellers) {
        Arrival arrival = settle_in(std::move(traveller), *residents, kept);
        if (const auto written = unpack_games(arrival.traveller, shelf); !written)
            return tl::unexpected(written.error());
        for (const auto& [id, game] : arrival.traveller.games) taken.insert(id);
        ++(arrival.is_new ? imported.added : imported.merged);
        if (arrival.is_new) residents->push_back(arrival.traveller.dossier);
        arrived.push_back(std::move(arrival.traveller.dossier));
    }
    return store.merge(arrived).map([&] { return imported; });
}

}  // namespace wallfit
