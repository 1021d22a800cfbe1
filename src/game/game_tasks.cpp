// How Game takes a task in, and starts its puzzles.
#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "core/school/tasks.h"
#include "game/game.h"
#include "game/play/level_supply.h"

namespace wallfit {

void Game::take_task(const Task& task, Reply& reply) {
    const std::string code = write_task_code(task);
    reply.route =
        family_.is_with_grown_ups() ? Route(ToHandOut{task}) : Route(ToTask{fingerprint_of(code)});
    // Another look at the code of the task in hand does not change its day.
    const auto own = tasks_of(family_.grown_ups(), {});
    if (family_.is_with_grown_ups() && !own.empty() && own.front().code == code &&
        own.front().is_current(setup_.today))
        return;
    give_task(reply.changes.emplace_back(family_.current().change()), task, setup_.today,
              family_.grown_ups(), family_.profiles());
}

void Game::start_task_puzzle(const ToTaskPuzzle& wanted, Reply& reply) {
    const Profile& child = family_.child();
    const std::vector<GivenTask> tasks = tasks_for(family_.grown_ups(), child);
    const auto given = std::ranges::find(tasks, wanted.place.task, &GivenTask::id);
    const std::size_t puzzles = given == tasks.end() ? 0 : given->task.puzzles.size();
    auto index = static_cast<std::size_t>(wanted.place.number - 1);
    while (wanted.skips_the_won && index < puzzles && stars_in(child, given->place_of(index)) > 0)
        ++index;
    auto level = index < puzzles ? level_for(given->task.puzzles[index]) : std::nullopt;
    if (!level) {
        reply.route = ToTask{wanted.place.task};
        return;
    }
    // The task goes with the work that is handed in, though it was the grown-ups who opened it
    // here.
    keep_task(reply.changes.emplace_back(child.change()), *given);
    level->task = given->place_of(index);
    resume_or_start(std::move(*level), reply);
}

}  // namespace wallfit
