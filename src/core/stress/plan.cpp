#include "core/stress/plan.h"

#include <cassert>

namespace wallfit::stress {
namespace {

GameCase contest_case(const Moves& moves, Wall& wall) {
    GameCase game_case;
    std::size_t matches = 0;
    std::size_t hits = 0;
    wall.clear();
    for (const Move& move : moves) {
        if (game_case.commands.size() == kContestCalls) break;
        if (move.action == Action::Build) {
            wall.build(move.piece);
            game_case.commands.push_back({.move = move});
        } else if (matches < kContestMatches && (hits < kContestHits || !wall.find(move.piece))) {
            const Answer answer = answer_for(wall.match(move.piece));
            ++matches;
            if (answer != kNoFit) ++hits;
            game_case.commands.push_back({.move = move, .has_answer = true, .answer = answer});
        }
    }
    return game_case;
}

}  // namespace

std::size_t calls_in(const Plan& plan) {
    std::size_t calls = 0;
    for (const Moves& moves : plan) calls += moves.size();
    return calls;
}

std::size_t calls_in(const GameFile& game) {
    std::size_t calls = 0;
    for (const GameCase& game_case : game.cases) calls += game_case.commands.size();
    return calls;
}

GameFile contest_game(const Plan& plan) {
    assert(plan.size() <= kContestCases);
    GameFile game;
    Wall wall;
    for (const Moves& moves : plan) game.cases.push_back(contest_case(moves, wall));
    return game;
}

Plan plan_of(const GameFile& game) {
    Plan plan;
    for (const GameCase& game_case : game.cases) plan.push_back(moves_of(game_case.commands));
    return plan;
}

}  // namespace wallfit::stress
