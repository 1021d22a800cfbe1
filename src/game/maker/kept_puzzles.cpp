#include "game/maker/kept_puzzles.h"

#include <algorithm>

#include "core/homemade/sharing.h"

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
    if (marked == child.bookmarks.end()) return puzzles.front();
    const auto latest = std::ranges::find(puzzles, marked->second, &KeptPuzzle::id);
    return latest == puzzles.end() ? puzzles.front() : *latest;
}

}  // namespace wallfit
