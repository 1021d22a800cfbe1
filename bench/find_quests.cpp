// Prints candidates for the adventure: quests of one size that need one idea. Which of them are
// worth a child's time is for whoever plays them to say.
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <bitset>
#include <string>
#include <vector>

#include "core/levels/ideas.h"
#include "core/levels/level_text.h"
#include "core/levels/quest.h"
#include "core/levels/quest_dealer.h"
#include "core/levels/tray_dealer.h"

namespace wallfit {
namespace {

// A piece that can never be matched is clutter, unless it is built or is a mirror image.
bool has_idle_piece(const Level& level, Solver& solver) {
    std::bitset<kMaxTrayPieces> busy;
    for (const WallMove& move : solver.solution()) busy.set(move.slot);
    const auto positions = solver.reachable(kMaxDealtPositions).value();
    for (const TrayPosition& position : positions) {
        for (const WallMove& move : solver.moves_from(position)) {
            if (move.kind == WallMove::Kind::Match) busy.set(move.slot);
        }
    }
    for (std::size_t slot = 0; slot < level.tray.size(); ++slot) {
        const Piece mirror(level.tray[slot].turned());
        if (mirror != level.tray[slot] && std::ranges::count(level.tray, mirror) > 0)
            busy.set(slot);
    }
    return busy.count() < level.tray.size();
}

// False, and nothing printed, unless it needs the idea and all of the recipe's moves.
bool print_if_apt(Level level, const QuestRecipe& recipe, Idea idea) {
    Solver solver(level);
    if (solver.solution().size() != recipe.matches + recipe.builds) return false;
    const WinningLines lines = winning_lines(level, solver, solver.start());
    if (!lines.need(idea) || !solver.reachable(kMaxDealtPositions) || has_idle_piece(level, solver))
        return false;

    const double chance = solver.random_chance(solver.start());
    std::string needs;
    for (std::size_t other = 0; other < kIdeaNames.size(); ++other) {
        if (lines.shared[other]) needs.append(" ").append(kIdeaNames.at(other));
    }
    level.difficulty = quest_difficulty_of(chance);
    level.quest.idea = idea;
    fmt::print("# {} lines, chance {:.3f}, needs{}\n{}\n", lines.count, chance, needs,
               write_level(level));
    return true;
}

int find_quests(int argc, char** argv) {
    std::string idea;
    std::string goal;
    std::vector<int> last_wall;
    QuestRecipe recipe;
    int tries = 200'000;
    int wanted = 20;
    const auto one_of = [](const auto& names) {
        return CLI::IsMember(std::vector<std::string>(names.begin(), names.end()));
    };
    CLI::App app("Prints quests that need an idea, as resources/levels/adventure.txt spells them.");
    app.add_option("idea", idea)->required()->check(one_of(kIdeaNames));
    app.add_option("goal", goal)->required()->check(one_of(kGoalNames));
    app.add_option("--bars", recipe.bars)->required()->check(CLI::IsMember({5, 10, 15, 20, 25}));
    app.add_option("--matches", recipe.matches)->check(CLI::Range(0, 5));
    app.add_option("--builds", recipe.builds)->check(CLI::Range(0, 2));
    app.add_option("--decoys", recipe.decoys)->check(CLI::Range(0, 3));
    app.add_option("--tallest", recipe.tallest)->check(CLI::Range(2, 9));
    app.add_option("--flowers", recipe.flowers);
    app.add_option("--cages", recipe.cages);
    app.add_option("--last-wall", last_wall)->check(CLI::Range(1, 9));
    app.add_option("--tries", tries);
    app.add_option("--count", wanted);
    CLI11_PARSE(app, argc, argv);
    recipe.goal = static_cast<Goal>(std::ranges::find(kGoalNames, goal) - kGoalNames.begin());
    recipe.last_wall.assign(last_wall.begin(), last_wall.end());
    if (recipe.matches + recipe.builds == 0 ||
        recipe.bars + recipe.builds * kPieceBars < recipe.matches * kPieceBars + last_wall.size())
        return app.exit(CLI::ValidationError("the bars and builds must last for the moves"));

    for (Random random(1); tries > 0 && wanted > 0; --tries) {
        const auto level = draft_quest(recipe, random);
        if (level && print_if_apt(*level, recipe, idea_named(idea).value())) --wanted;
    }
    return 0;
}

}  // namespace
}  // namespace wallfit

int main(int argc, char** argv) { return wallfit::find_quests(argc, argv); }
