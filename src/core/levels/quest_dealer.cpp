#include "core/levels/quest_dealer.h"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "core/levels/grades.h"
#include "core/levels/solver.h"
#include "core/wall/fit.h"
#include "core/wall/small_wall.h"

namespace wallfit {
namespace {

struct QuestGrade {
    std::size_t bars;
    std::size_t matches;
    std::size_t builds;
    std::size_t decoys;
    int tallest;
    double least_chance;  // Of a random player. The grade before has the most.
};

constexpr std::array<QuestGrade, kHardest> kQuestGrades{{
    {10, 1, 0, 0, 3, 0.99},
    {10, 1, 0, 1, 3, 0.45},
    {15, 2, 0, 1, 3, 0.3},
    {15, 2, 0, 2, 4, 0.2},
    {20, 3, 0, 1, 4, 0.14},
    {10, 1, 1, 1, 4, 0.09},
    {15, 2, 1, 1, 4, 0.055},
    {15, 2, 1, 2, 4, 0.03},
    {20, 3, 1, 2, 4, 0.015},
    {15, 3, 2, 1, 4, 0},
}};

// Counted in positions searched, so that every machine stops alike. Then any chance will do.
constexpr std::size_t kQuestPatience = 60'000;

// Mostly a brick up or down, so that a wall looks like land, and a cliff stands out in it.
Height height_after(int last, int tallest, bool may_jump, Random& random) {
    for (;;) {
        const int reach = may_jump && random.below(3) == 0 ? 3 : 1;
        const int height = last + random.between(-reach, reach);
        if (height >= kMinHeight && height <= tallest && (height != last || random.below(2) == 0))
            return static_cast<Height>(height);
    }
}

Piece lowest_piece_for(const Window& window) {
    return piece_reaching(window, std::ranges::max(window) + 1).value();
}

// A quest as it is unplayed, one move at a time.
class QuestDraft {
public:
    QuestDraft(const QuestRecipe& recipe, Random& random) : recipe_(recipe), random_(random) {
        wall_ = recipe.last_wall;
        while (wall_.size() + recipe.matches * kPieceBars <
               recipe.bars + recipe.builds * kPieceBars) {
            wall_.push_back(height_after(wall_.empty() ? 0 : wall_.back(), recipe.tallest,
                                         recipe.goal != Goal::Walk, random));
        }
        is_matched_.resize(wall_.size());
        if (recipe.goal == Goal::Reshape) quest().shape = wall_;
        if (recipe.goal == Goal::Walk)
            quest().ledge =
                height_after(wall_.empty() ? 0 : wall_.back(), recipe.tallest + 1, false, random);
    }

    [[nodiscard]] bool unplay() {
        std::size_t builds = recipe_.builds;
        for (std::size_t left = recipe_.matches + builds; left > 0; --left) {
            const bool is_build = !wall_.empty() && random_.below(left) < builds;
            if (!(is_build ? unbuild() : unmatch())) return false;
            if (is_build) --builds;
            walls_.push_back(wall_);
        }
        return builds == 0;
    }

    // One that fits somewhere on the way, or the mirror image of a piece that is needed.
    [[nodiscard]] bool add_decoy() {
        const std::vector<Height>& wall =
            random_.below(2) == 0 ? wall_ : walls_[random_.below(walls_.size())];
        if (wall.empty() || random_.below(5) == 0)
            return add(Piece(level_.tray[random_.below(level_.tray.size())].turned()));
        return add(lowest_piece_for(window_in(wall, random_.below(window_count(wall)))));
    }

    [[nodiscard]] std::optional<Level> finish() && {
        quest().goal = recipe_.goal;
        quest().builds = recipe_.builds;
        quest().cages = choose_bars(recipe_.cages, true);
        quest().flowers = choose_bars(recipe_.flowers, false);
        if (quest().cages.count() + quest().flowers.count() < recipe_.cages + recipe_.flowers)
            return std::nullopt;
        level_.wall = wall_;
        random_.shuffle(level_.tray);
        return std::move(level_);
    }

private:
    Quest& quest() { return level_.quest; }

    // Two pieces that seek one shape would make a choice between them no choice.
    bool add(const Piece& piece) {
        if (std::ranges::count(level_.tray, shape_sought_by(piece), shape_sought_by) > 0)
            return false;
        level_.tray.push_back(piece);
        return true;
    }

    bool unbuild() {
        const Piece piece(window_in(wall_, wall_.size() - kPieceBars));
        wall_.resize(wall_.size() - kPieceBars);
        is_matched_.resize(wall_.size());
        return add(piece);
    }

    bool unmatch() {
        const std::size_t position = random_.below(wall_.size() + 1);
        Window window{};
        int last = position == 0 ? kMinHeight : wall_[position - 1];
        for (Height& bar : window) last = bar = height_after(last, recipe_.tallest, true, random_);
        insert_window(wall_, position, window);
        is_matched_.insert(is_matched_.begin() + static_cast<std::ptrdiff_t>(position), kPieceBars,
                           true);
        const Piece piece = lowest_piece_for(window);
        return rightmost_fit(wall_, piece) == position && add(piece);
    }

    BarSet choose_bars(std::size_t count, bool matched) {
        std::vector<std::size_t> bars;
        for (std::size_t bar = 0; bar < wall_.size(); ++bar) {
            if (is_matched_[bar] == matched) bars.push_back(bar);
        }
        random_.shuffle(bars);
        BarSet chosen;
        for (const std::size_t bar : std::span(bars).first(std::min(count, bars.size())))
            chosen.set(bar);
        return chosen;
    }

    const QuestRecipe& recipe_;
    Random& random_;
    Level level_{.skill = Skill::Quest};
    std::vector<Height> wall_;
    std::vector<bool> is_matched_;            // By the line that wins.
    std::vector<std::vector<Height>> walls_;  // Before each of its moves.
};

// The goals join in the order that the adventure brings them.
QuestRecipe recipe_for(int difficulty, Random& random) {
    const QuestGrade& grade = grade_for(difficulty, kQuestGrades);
    const std::size_t goals = difficulty < 3 ? 1 : 3;
    const bool has_cages = random.below(goals) == 2;
    return {.goal = has_cages ? Goal::Free : Goal::Walk,
            .bars = grade.bars,
            .matches = grade.matches,
            .builds = grade.builds,
            .decoys = grade.decoys,
            .tallest = grade.tallest,
            .flowers = difficulty < 7 ? 0 : random.below(2),
            .cages = has_cages ? grade.matches + 1 : 0};
}

}  // namespace

std::optional<Level> draft_quest(const QuestRecipe& recipe, Random& random) {
    QuestDraft draft(recipe, random);
    if (!draft.unplay()) return std::nullopt;
    for (std::size_t decoy = 0; decoy < recipe.decoys; ++decoy) {
        if (!draft.add_decoy()) return std::nullopt;
    }
    auto level = std::move(draft).finish();
    if (!level) return std::nullopt;
    const Solver solver(*level);
    return solver.is_won(solver.start()) ? std::nullopt : level;
}

Level deal_quest(int difficulty, Random& random) {
    const QuestRecipe recipe = recipe_for(difficulty, random);
    for (std::size_t work = 0;; ++work) {
        auto level = draft_quest(recipe, random);
        if (!level) continue;
        Solver solver(*level);
        const bool is_on_target =
            solver.solution().size() == recipe.matches + recipe.builds &&
            quest_difficulty_of(solver.random_chance(solver.start())) == difficulty;
        work += solver.positions_known();
        if (!is_on_target && work < kQuestPatience) continue;
        level->difficulty = difficulty;
        return std::move(*level);
    }
}

int quest_difficulty_of(double random_chance) {
    const auto is_easier = [&](const QuestGrade& grade) {
        return grade.least_chance > random_chance;
    };
    return kEasiest + static_cast<int>(std::ranges::count_if(kQuestGrades, is_easier));
}

}  // namespace wallfit
