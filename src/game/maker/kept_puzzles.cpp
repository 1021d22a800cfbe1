#include "game/maker/kept_puzzles.h"

#include <algorithm>
#include <utility>

#include "core/homemade/sharing.h"
#include "game/player/sitting.h"

namespace wallfit {

std::vector<KeptPuzzle> puzzles_of(const Profile& child) {
    std::vector<KeptPuzzle> puzzles;
    for (const auto& [id, work] : child.puzzles) {
        if (auto puzzle = read_long_code(work.text))
            puzzles.push_back({id, std::move(*puzzle), work.saves});
    }
    std::ranges::reverse(puzzles);
    return puzzles;
}

std::optional<KeptPuzzle> latest_puzzle_of(const Profile& child) {
    const std::vector<KeptPuzzle> puzzles = puzzles_of(child);
    if (puzzles.empty()) return std::nullopt;
    const auto marked = child.bookmarks.find(kMakerBookmark);
    if (marked == child.bookmarks.end()) return std::nullopt;
    const auto latest = std::ranges::find(puzzles, marked->second, &KeptPuzzle::id);
    return latest == puzzles.end() ? puzzles.front() : *latest;
}

std::optional<KeptPuzzle> kept_copy_of(const Homemade& puzzle, const Profile& child) {
    const std::vector<KeptPuzzle> kept = puzzles_of(child);
    const auto same = std::ranges::find(kept, puzzle, &KeptPuzzle::puzzle);
    return same == kept.end() ? std::nullopt : std::optional(*same);
}

Route take_in(const Homemade& puzzle, const Profile& child, const std::string& unused_id,
              std::vector<ProfileChange>& changes) {
    const Appraisal appraisal = appraise(puzzle);
    if (appraisal.verdict != Appraisal::Verdict::CanBeWon) return ToMaker{puzzle};
    if (!kept_copy_of(puzzle, child)) {
        Sitting sitting(unused_id, {}, {});
        changes.push_back(child.change());
        changes.back().puzzles[sitting.id()] = sitting.next_version(write_long_code(puzzle));
    }
    SavedLevel level = saved_level_of(appraisal.level);
    level.is_homemade = level.is_from_shelf = true;
    return ToPlay{saved_game_of(std::move(level))};
}

}  // namespace wallfit
