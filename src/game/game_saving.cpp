// How Game turns what a screen wants remembered into changes in memory, and effects for the disk.
#include <fmt/format.h>

#include <array>
#include <string>
#include <utility>

#include "core/progress/merge.h"
#include "core/text/scanner.h"
#include "game/game.h"

namespace wallfit {
namespace {

std::string setting_for(Panel panel) {
    constexpr std::array kNames{"side panel", "lower panel", "debug panel"};
    return kNames.at(static_cast<std::size_t>(panel));
}

}  // namespace

// A panel's size belongs to the computer, and not to whoever is playing.
void Game::resize_panel(const ResizePanel& resize, Reply& reply) {
    dragged_panel_ = resize;
    if (!resize.is_settled) return;
    dragged_panel_.reset();
    reply.changes.push_back(
        {.id = kNoOwner, .settings = {{setting_for(resize.panel), std::to_string(resize.units)}}});
}

std::optional<int> Game::size_of(Panel panel) const {
    if (dragged_panel_ && dragged_panel_->panel == panel) return dragged_panel_->units;
    const auto& settings = family_.grown_ups().settings;
    const auto stored = settings.find(setting_for(panel));
    const auto units = stored == settings.end() ? std::nullopt : to_number(stored->second);
    return units > 0 ? units : std::nullopt;
}

// All that one input did is saved as one, so a win is never on the disk without its game.
void Game::store(Reply& reply) {
    auto kept = std::exchange(reply.keep, std::nullopt);
    if (kept) bookmark_game(sitting_.next_version(write_saved_game(*kept)), reply);
    std::vector<ProfileChange> changes;
    for (ProfileChange& change : std::exchange(reply.changes, {}))
        apply_change(changes, std::move(change));

    const std::string child = family_.child().id;
    const std::string language = preferences().language;
    for (const ProfileChange& change : changes) family_.apply(change);
    const auto chosen = std::exchange(reply.chosen_profile, std::nullopt);
    if (auto turn = chosen ? family_.choose(*chosen) : std::nullopt) {
        // A new child starts in the language that the game was in.
        if (family_.current().settings.empty())
            turn->settings.merge(change_towards({.language = language}, *turn).settings);
        family_.apply(*turn);
        apply_change(changes, std::move(*turn));
    }
    if (family_.child().id != child) last_replay_.reset();
    if (!changes.empty()) reply.effects.emplace_back(SaveProgress{std::move(changes)});
    if (kept) reply.effects.emplace_back(RecordGame{std::move(*kept)});
}

void Game::bookmark_game(SavedWork game, Reply& reply) const {
    if (family_.is_with_grown_ups()) return;  // What they show or try out is not recorded.
    ProfileChange change = family_.current().change();
    change.games[sitting_.id()] = std::move(game);
    change.bookmarks[kGoOnBookmark] = sitting_.id();
    reply.changes.push_back(std::move(change));
}

void Game::take_progress(const ProgressLoaded& loaded, Reply& reply) {
    const bool is_first = !family_.is_loaded();
    const bool is_late = family_.is_unknown();
    if (is_late) notice_.reset();
    const bool was_stored = family_.find(family_.child().id) != nullptr;
    const std::string child = family_.child().id;
    family_.load(loaded.profiles, loaded.grown_ups);
    const bool is_at_door =
        std::holds_alternative<Home>(screen_) || std::holds_alternative<Profiles>(screen_);
    if (is_first && is_at_door) {
        // A question that is on show already is not answered by a guess.
        may_guess_child_ = first_route_ && !is_late;
        reply.route = may_guess_child_ ? *std::exchange(first_route_, std::nullopt) : ToHome{};
    }
    // The sum was asked only because the PIN could not be read.
    if (is_late && family_.is_with_grown_ups() && Pin(family_.grown_ups()).is_set())
        reply.route = ToCorner{};
    if (!was_stored || family_.find(child)) return;
    // Another window has deleted the child who was playing.
    last_replay_.reset();
    if (!family_.is_with_grown_ups()) reply.route = ToHome{};
}

// Ids sort by age within a run, as the run's name does between runs.
std::string Game::unused_id() { return fmt::format("{}-{:04}", setup_.run_name, ++ids_made_); }

}  // namespace wallfit
