// How Game turns what a screen wants remembered into changes in memory, and effects for the disk.
#include <utility>

#include "game/game.h"

namespace wallfit {
namespace {

void save_progress(std::vector<ProfileChange> changes, Reply& reply) {
    for (ProfileChange& change : changes)
        reply.effects.emplace_back(SaveProgress{std::move(change)});
}

}  // namespace

void Game::store(Reply& reply) {
    const std::string child = family_.current().id;
    apply(std::exchange(reply.changes, {}), reply);
    if (const auto chosen = std::exchange(reply.chosen_profile, std::nullopt))
        choose_child(*chosen, reply);
    // One child must not go on with another's game.
    if (family_.current().id != child) in_progress_.reset();
    keep_game(reply);
}

void Game::apply(std::span<const ProfileChange> changes, Reply& reply) {
    for (const ProfileChange& change : changes) save_progress(family_.apply(change), reply);
}

// A new child starts in the language that the game was in.
void Game::choose_child(const std::string& id, Reply& reply) {
    const Comfort inherited{.language = comfort().language};
    const Profile* next = family_.find(id);
    const bool is_new = next && next->settings.empty();
    save_progress(family_.choose(id), reply);
    if (is_new) apply(changes_towards(inherited, family_.current()), reply);
}

void Game::keep_game(Reply& reply) {
    for (const Effect& effect : reply.effects) {
        const auto* deleted = std::get_if<DeleteKeptGame>(&effect);
        if (deleted && in_progress_ && in_progress_->id == deleted->id) in_progress_.reset();
    }
    auto kept = std::exchange(reply.keep, std::nullopt);
    if (!kept) return;
    in_progress_ = ToPlay{*kept, game_id_};
    reply.effects.emplace_back(KeepGame{game_id_, std::move(*kept)});
}

}  // namespace wallfit
