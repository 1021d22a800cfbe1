#include "core/wall/study.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "core/wall/wall.h"

namespace wallfit {
namespace {

constexpr std::size_t kStepsPerReport = 50'000;

void play_step(CaseStudy& study, std::uint32_t step, Wall& wall) {
    const Command& command = study.commands[step];
    const Answer actual = answer_for(wall.play(command.move));
    study.actual.push_back(actual);
    if (command.move.action == Action::Build) return study.builds.push_back(step);
    (actual == kNoFit ? study.misses : study.hits).push_back(step);
    if (!command.has_answer) ++study.unanswered;
    if (study.is_mismatch(step)) study.mismatches.push_back(step);
}

}  // namespace

std::size_t count_before(const Steps& steps, std::size_t step) {
    return static_cast<std::size_t>(std::ranges::lower_bound(steps, step) - steps.begin());
}

const char* name_of(ProgramFault::Kind kind) {
    constexpr std::array kNames{"wrong", "crash", "hang"};
    return kNames.at(static_cast<std::size_t>(kind));
}

void CaseStudy::mark(ProgramFault seen) {
    if (seen.step >= commands.size()) seen.step.reset();
    if (!seen.step || commands[*seen.step].move.action == Action::Build) seen.returned.reset();
    if (seen.returned) {
        commands[*seen.step].has_answer = true;
        commands[*seen.step].answer = *seen.returned;
        std::erase(mismatches, *seen.step);
        if (!is_mismatch(*seen.step)) return;
    }
    fault = seen;
    if (!seen.step || std::ranges::binary_search(mismatches, *seen.step)) return;
    mismatches.insert(std::ranges::lower_bound(mismatches, *seen.step),
                      static_cast<std::uint32_t>(*seen.step));
}

bool CaseStudy::is_mismatch(std::size_t step) const {
    return step < commands.size() && commands[step].has_answer &&
           commands[step].answer != actual[step];
}

std::size_t CaseStudy::bars_before(std::size_t step) const {
    return kPieceBars * (count_before(builds, step) - count_before(hits, step));
}

std::optional<std::size_t> CaseStudy::step_at_line(std::size_t line) const {
    const auto found = std::ranges::lower_bound(commands, line, {}, &Command::line);
    if (found == commands.end()) return std::nullopt;
    return static_cast<std::size_t>(found - commands.begin());
}

Result<Study> study_game(std::string name, GameReading reading, const WorkListener& listener) {
    if (reading.error &&
        (reading.game.cases.empty() || reading.error->code == ErrorCode::Cancelled)) {
        return tl::unexpected(*reading.error);
    }
    if (reading.game.cases.empty()) return fail(ErrorCode::WrongKind, "it holds no case");

    if (reading.game.cases.size() > kMaxStudiedCases) {
        reading.game.cases.resize(kMaxStudiedCases);
        reading.error = Error{ErrorCode::TooLarge,
                              fmt::format("only the first {} cases are shown", kMaxStudiedCases)};
    }

    std::size_t total = 0;
    for (const GameCase& game_case : reading.game.cases) total += game_case.commands.size();

    Study study{std::move(name), {}, std::move(reading.warnings), std::move(reading.error)};
    Wall wall;
    std::size_t done = 0;
    for (GameCase& game_case : reading.game.cases) {
        CaseStudy& played = study.cases.emplace_back(CaseStudy{std::move(game_case.commands)});
        wall.clear();
        for (std::uint32_t step = 0; step < played.commands.size(); ++step) {
            play_step(played, step, wall);
            if (++done % kStepsPerReport != 0 || !listener) continue;
            if (!listener(static_cast<double>(done) / static_cast<double>(total))) {
                return cancellation();
            }
        }
    }
    return study;
}

}  // namespace wallfit
