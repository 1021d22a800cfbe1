// Children and their work, for tests of every layer.
#pragma once

#include <string>
#include <vector>

#include "core/progress/profile_file.h"
#include "core/records/saved_game.h"
#include "tests/support/temp_folder.h"

namespace wallfit {

// Of version 1: 민준, with a mistake of each kind and a level half done, and =1+1.
inline constexpr const char* kSampleProfilesPath =
    WALLFIT_SOURCE_DIR "/tests/data/class-1.profiles";

inline std::vector<Profile> sample_children() {
    return read_profile_file(contents_of(kSampleProfilesPath)).value();
}

// The level of 민준's mistakes, which the seventh deed wins.
inline SavedLevel sample_level(std::size_t deeds = 7) {
    return read_saved_game(sample_children()[0].games.at("game-2").text)->level->cut_to(deeds);
}

inline SavedWork level_after(std::size_t deeds, SaveCounts saves, UnixTime time = 1000) {
    return {write_saved_game(saved_game_of(sample_level(deeds))), std::move(saves), time};
}

inline SavedWork free_play_of(std::size_t builds, SaveCounts saves, Piece piece = {}) {
    const std::vector<Move> moves(builds, {Action::Build, piece});
    return {write_saved_game({PlayMode::Free, moves, builds}), std::move(saves), 1000};
}

inline ProfileChange level_won(const std::string& child, int level, int stars = 3) {
    const std::string id = "game-" + std::to_string(level);
    ProfileChange change{.id = child, .games = {{id, level_after(7, {{id, 1}})}}};
    add_attempt(change, id, {.level = level, .stars = stars, .saved_at = 1000});
    return change;
}

}  // namespace wallfit
