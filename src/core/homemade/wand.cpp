#include "core/homemade/wand.h"

#include <algorithm>
#include <bitset>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

#include "core/homemade/editing.h"
#include "core/levels/quest.h"
#include "core/wall/fit.h"
#include "core/wall/small_wall.h"

namespace wallfit {
namespace {

constexpr std::size_t kLinesTried = 16;
constexpr int kMostNudges = 80;

// A line of play that may make up the pieces that it lacks.
struct WishedLine {
    std::vector<Height> wall;
    BarSet cages;
    BarSet flowers;
    std::size_t builds = 0;
    std::bitset<kMaxTrayPieces> used;
    std::vector<Piece> made_up;

    [[nodiscard]] std::size_t moves() const { return used.count() + made_up.size(); }
};

std::size_t distance_to_goal(const Quest& quest, const WishedLine& line) {
    if (quest.goal == Goal::Walk) return cliffs_in(line.wall, quest.ledge).size();
    if (quest.goal == Goal::Free) return line.cages.count();
    const auto [bar, wanted] = std::ranges::mismatch(line.wall, quest.shape);
    return static_cast<std::size_t>((line.wall.end() - bar) + (quest.shape.end() - wanted));
}

// Takes a piece of the tray that does the job, or else makes this one up.
template <class Test>
void spend(WishedLine& line, const Homemade& puzzle, const Piece& piece, Test does_the_job) {
    for (std::size_t slot = 0; slot < puzzle.tray.size(); ++slot) {
        if (line.used[slot] || !does_the_job(puzzle.tray[slot])) continue;
        line.used.set(slot);
        return;
    }
    line.made_up.push_back(piece);
}

// Stairs towards the ledge, or the next bars of the shape.
std::optional<Piece> piece_worth_building(const Quest& quest, const std::vector<Height>& wall) {
    if (wall.size() < quest.shape.size()) return Piece(window_in(quest.shape, wall.size()));
    if (quest.goal != Goal::Walk) return std::nullopt;
    Piece stairs;
    int last = wall.empty() ? 0 : wall.back();
    for (std::size_t bar = 0; bar < kPieceBars; ++bar) {
        stairs = stairs.with(bar, std::clamp(quest.ledge, last - 1, last + 1));
        last = stairs[bar];
    }
    return stairs;
}

std::vector<WishedLine> lines_after(const WishedLine& line, const Homemade& puzzle) {
    std::vector<WishedLine> lines;
    for (std::size_t at = 0; at < window_count(line.wall); ++at) {
        const Window window = window_in(line.wall, at);
        const Piece piece = piece_reaching(window, std::ranges::max(window) + 1).value();
        if (rightmost_fit(line.wall, piece) != at || (line.flowers & window_set(at)).any())
            continue;
        WishedLine& next = lines.emplace_back(line);
        erase_window(next.wall, at);
        next.cages = closed_up(line.cages, at);
        next.flowers = closed_up(line.flowers, at);
        spend(next, puzzle, piece,
              [&](const Piece& own) { return shape_sought_by(own) == shape_of(window); });
    }
    const auto built = piece_worth_building(*puzzle.quest, line.wall);
    if (built && line.builds > 0) {
        WishedLine& next = lines.emplace_back(line);
        insert_window(next.wall, next.wall.size(), built->bars());
        --next.builds;
        spend(next, puzzle, *built, [&](const Piece& own) { return own == *built; });
    }
    return lines;
}

// Each move heads for the goal, give or take `whim`.
std::optional<WishedLine> wish_a_line(const Homemade& puzzle, std::size_t whim, Random& random) {
    const Quest& quest = *puzzle.quest;
    WishedLine line{puzzle.wall(), quest.cages, quest.flowers, quest.builds};
    while (!goal_holds(quest, line.wall, line.cages)) {
        std::vector<WishedLine> lines = lines_after(line, puzzle);
        if (lines.empty() || line.moves() == kMaxTrayPieces) return std::nullopt;
        std::size_t least = std::numeric_limits<std::size_t>::max();
        for (WishedLine& next : lines) {
            const std::size_t cost =
                4 * distance_to_goal(quest, next) + 3 * next.made_up.size() + random.below(whim);
            if (cost >= least) continue;
            least = cost;
            line = std::move(next);
        }
    }
    return line;
}

// A new piece takes the place of one that is no use, before it takes a place of its own.
void stock_tray(Homemade& puzzle, WishedLine line) {
    const std::vector<Height> wall = puzzle.wall();
    for (const Piece& piece : line.made_up) {
        const bool is_full = puzzle.tray.size() == kMaxTrayPieces;
        std::size_t slot = 0;
        while (slot < puzzle.tray.size() &&
               (line.used[slot] || (!is_full && rightmost_fit(wall, puzzle.tray[slot]))))
            ++slot;
        if (slot == puzzle.tray.size()) puzzle.tray.emplace_back();
        puzzle.tray[slot] = piece;
        line.used.set(slot);
    }
}

bool mend_tray(Homemade& puzzle, Random& random) {
    std::optional<WishedLine> best;
    for (std::size_t tries = 0; tries < kLinesTried; ++tries) {
        auto line = wish_a_line(puzzle, 2 + tries, random);
        if (line && (!best || line->made_up.size() < best->made_up.size())) best = std::move(line);
    }
    if (best) stock_tray(puzzle, *best);
    return best.has_value();
}

void set_bar_of(Homemade& puzzle, std::size_t bar, int height) {
    Piece& block = puzzle.blocks.at(bar / kPieceBars);
    block = block.with(bar % kPieceBars, height);
}

void choose_goal_afresh(Homemade& puzzle) {
    const Goal goal = std::exchange(puzzle.quest->goal, Goal::Clear);
    choose_goal(puzzle, goal);
}

void give_something_to_do(Homemade& puzzle, Random& random) {
    if (puzzle.quest->goal != Goal::Walk) return choose_goal_afresh(puzzle);
    const std::vector<Height> wall = puzzle.wall();
    // The cliff goes among five bars that the path can do without. The last five always can, if the
    // ledge meets what they leave.
    std::vector<std::size_t> spare;
    for (std::size_t at = 0; at < window_count(wall); ++at) {
        std::vector<Height> left = wall;
        erase_window(left, at);
        if (cliffs_in(left, puzzle.quest->ledge).empty()) spare.push_back(at);
    }
    if (spare.empty()) {
        spare.push_back(wall.size() - kPieceBars);
        puzzle.quest->ledge = spare.back() == 0 ? kMinHeight : wall[spare.back() - 1];
    }
    const std::size_t bar = spare[random.below(spare.size())] + random.below(kPieceBars);
    set_bar_of(puzzle, bar, wall[bar] + (wall[bar] + 3 > kMaxHeight ? -3 : 3));
}

// For a goal that no pieces would meet.
void ease_goal(Homemade& puzzle, Random& random) {
    Quest& quest = *puzzle.quest;
    const std::vector<Height> wall = puzzle.wall();
    if (const auto flowers = places_in(quest.flowers); !flowers.empty()) {
        quest.flowers.reset(flowers[random.below(flowers.size())] - 1);
    } else if (quest.goal != Goal::Walk) {
        choose_goal_afresh(puzzle);
    } else {
        const std::size_t step = cliffs_in(wall, quest.ledge).front();
        const int from = step == 0 ? 0 : wall[step - 1];
        if (step == wall.size() || (from > 0 && quest.ledge > std::ranges::max(wall) + 1)) {
            quest.ledge += quest.ledge > from ? -1 : 1;
        } else {
            set_bar_of(puzzle, step, std::clamp<int>(wall[step], from - 1, from + 1));
        }
    }
}

// Builds multiply the positions far more than pieces do.
void shrink_search(Homemade& puzzle) {
    if (puzzle.quest->builds > 0) {
        puzzle.quest->builds /= 2;
    } else {
        puzzle.tray.resize(1);
    }
}

}  // namespace

Piece helpful_piece(const Homemade& puzzle, std::size_t slot, Random& random) {
    std::vector<Height> left = puzzle.wall();
    for (std::size_t other = 0; other < puzzle.tray.size(); ++other) {
        const auto fit = rightmost_fit(left, puzzle.tray[other]);
        if (other != slot && fit) erase_window(left, *fit);
    }
    if (left.empty()) left = puzzle.wall();
    const Window window = window_in(left, random.below(window_count(left)));
    return piece_completing(window, random, std::ranges::max(window));
}

Homemade mended(Homemade puzzle, Random& random) {
    for (int nudge = 0; nudge < kMostNudges; ++nudge) {
        const Appraisal::Verdict verdict = appraise(puzzle).verdict;
        if (verdict == Appraisal::Verdict::CanBeWon) break;
        if (verdict == Appraisal::Verdict::AlreadyWon) {
            give_something_to_do(puzzle, random);
        } else if (verdict == Appraisal::Verdict::TooBigToTell) {
            shrink_search(puzzle);
        } else if (!mend_tray(puzzle, random)) {
            ease_goal(puzzle, random);
        }
    }
    return puzzle;
}

}  // namespace wallfit
