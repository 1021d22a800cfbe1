#include "core/stress/hunt.h"

#include <algorithm>
#include <span>

#include "core/stress/plan.h"
#include "core/stress/run.h"
#include "core/wall/game_file.h"

namespace wallfit::stress {
namespace {

// The driver never prints what a solution returned. It can still be learnt: expect another answer
// of the failing match, and the case scores when that is the one given.

// The program's marks on a game; none if it could not be run.
using Marker = std::function<std::vector<int>(const GameFile& game)>;

constexpr std::size_t kMostGuessRuns = 12;
constexpr std::size_t kMostGuessedCalls = 100'000;  // In all the guesses together.

// No fit, then the positions nearest to the right one.
std::vector<Answer> likely_answers(Answer right, std::size_t count) {
    std::vector<Answer> answers;
    if (right != kNoFit) answers.push_back(kNoFit);
    for (Answer distance = 1; answers.size() < count; ++distance) {
        answers.push_back(right + distance);
        if (right - distance >= 0) answers.push_back(right - distance);
    }
    answers.resize(count);
    return answers;
}

// The game's cases once for each guess.
GameFile expecting(const GameFile& game, std::span<const Answer> guesses) {
    GameFile asked;
    for (const Answer guess : guesses) {
        asked.cases.insert(asked.cases.end(), game.cases.begin(), game.cases.end());
        asked.cases.back().commands.back().answer = guess;
    }
    return asked;
}

// What the program answers to the game's last command, if that is its only wrong answer and is
// among the likely ones.
std::optional<Answer> answer_given(const GameFile& game, const Marker& marks_on) {
    const std::vector<Command>& commands = game.cases.back().commands;
    if (commands.empty() || !commands.back().has_answer) return std::nullopt;

    // Where earlier cases matter, each guess needs a fresh start of the program.
    const std::size_t width = game.cases.size() == 1 ? kContestCases : 1;
    const std::vector<Answer> guesses =
        likely_answers(commands.back().answer,
                       std::min(kMostGuessRuns * width, kMostGuessedCalls / calls_in(game)));
    const std::vector<int> full_marks(game.cases.size(), game.mark);

    for (std::span rest = guesses; !rest.empty();) {
        const auto asked = rest.first(std::min(width, rest.size()));
        rest = rest.subspan(asked.size());
        const std::vector<int> marks = marks_on(expecting(game, asked));
        if (marks.size() != asked.size() * game.cases.size()) return std::nullopt;
        if (asked.size() == 1) {
            if (marks == full_marks) return asked.front();
        } else if (const auto scored = std::ranges::find(marks, game.mark); scored != marks.end()) {
            const auto guess = asked.subspan(static_cast<std::size_t>(scored - marks.begin()), 1);
            if (marks_on(expecting(game, guess)) == full_marks) return guess.front();
        }
    }
    return std::nullopt;
}

using namespace std::chrono_literals;

constexpr Duration kFirstRunLimit = 10s;
// A hang costs its whole limit each time, so shrinking waits only this fraction of it.
constexpr int kHaste = 10;

struct Trial {
    Run run;
    Duration limit{};
    std::optional<Fault> fault;
};

class Hunt {
public:
    Hunt(const Runner& runner, const HuntOptions& options) : runner_(runner), options_(options) {}

    Result<Outcome> run() {
        const GameFile empty = contest_game({Moves{}});
        const auto first = try_game(empty, options_.time_limit.value_or(kFirstRunLimit));
        if (!first) return tl::unexpected(first.error());
        const std::size_t scores = read_scores(first->run.output).marks.size();
        if (scores > 1 || (scores == 0 && first->run.ending == Ending::Exited)) {
            return NoDriver{first->run};
        }
        if (first->fault) return Found{{empty, *first->fault}, first->run, first->limit, true};
        start_time_ = first->run.elapsed;
        return try_series();
    }

private:
    Result<Outcome> try_series() {
        Passed passed;
        for (; progress_.game < kSeriesGames; ++progress_.game) {
            show_progress(std::nullopt);
            const GameFile game = series_game(progress_.game, options_.seed);
            auto trial = try_game(game, limit_for(game));
            if (!trial) return tl::unexpected(trial.error());
            if (trial->fault) {
                if (auto found = examine(game, *trial)) return *std::move(found);
            }
            passed.cases += game.cases.size();
            passed.calls += calls_in(game);
            passed.printed_other_text |= read_scores(trial->run.output).has_other_text;
            passed.full_size = std::move(trial->run);
        }
        return passed;
    }

    // Nothing if the fault was only a stall of the machine; `trial` is then the run that passed.
    std::optional<Found> examine(const GameFile& game, Trial& trial) {
        const Failure first{game, *trial.fault};
        const Shrunk shrunk =
            shrink(first, [&](const GameFile& cut) { return try_while_shrinking(cut, trial); });
        Found found{shrunk.failure, trial.run, trial.limit, shrunk.finished};

        auto again = try_game(found.failure.game, limit_for(found.failure.game));
        if (again && !again->fault && first.fault.kind == FaultKind::Hang) {
            // The cut game was only slow, not endless.
            found = {first, trial.run, trial.limit};
            again = try_game(game, trial.limit);
            if (again && !again->fault) {
                trial = *again;
                return std::nullopt;
            }
        }
        if (!again) return found;
        found.repeats = again->fault.has_value();
        if (!found.repeats) return found;

        found.failure.fault = *again->fault;
        found.run = again->run;
        found.limit = again->limit;
        if (found.failure.fault.kind == FaultKind::WrongAnswer) found.given = learn_answer(found);
        return found;
    }

    Result<std::optional<Fault>> try_while_shrinking(const GameFile& game, const Trial& first) {
        if (shrinking_time_ >= kShrinkingTime) return fail(ErrorCode::Cancelled, "out of time");
        show_progress(calls_in(game) / game.cases.size());

        const bool seeks_hang = first.fault->kind == FaultKind::Hang;
        const Duration hasty =
            usual_limit_for(game) / kHaste + (seeks_hang ? start_time_ : 3 * first.run.elapsed);
        const auto trial = try_game(game, std::min(hasty, limit_for(game)));
        if (!trial) return tl::unexpected(trial.error());
        shrinking_time_ += trial->run.elapsed;
        // A limit this short must not turn a sure fault into a doubtful one.
        if (!seeks_hang && trial->fault && trial->fault->kind == FaultKind::Hang)
            return std::nullopt;
        return trial->fault;
    }

    [[nodiscard]] std::optional<Answer> learn_answer(const Found& found) const {
        return answer_given(found.failure.game, [this](const GameFile& game) {
            const auto trial = try_game(game, limit_for(game));
            return trial ? read_scores(trial->run.output).marks : std::vector<int>{};
        });
    }

    [[nodiscard]] Result<Trial> try_game(const GameFile& game, Duration limit) const {
        auto run = runner_(write_game(game), limit);
        if (!run) return tl::unexpected(run.error());
        const auto fault = fault_in(*run, game);
        return Trial{*std::move(run), limit, fault};
    }

    [[nodiscard]] Duration limit_for(const GameFile& game) const {
        return options_.time_limit.value_or(usual_limit_for(game));
    }

    // Enough for a slow start, a slow init() and a plain scan of the wall, on a busy machine.
    [[nodiscard]] Duration usual_limit_for(const GameFile& game) const {
        return 2s + 10 * start_time_ + Duration(20 * game.cases.size() + calls_in(game) / 10);
    }

    void show_progress(std::optional<std::size_t> shrinking_calls) {
        progress_.shrinking_calls = shrinking_calls;
        if (options_.on_progress) options_.on_progress(progress_);
    }

    const Runner& runner_;
    const HuntOptions& options_;
    HuntProgress progress_;
    Duration start_time_{};  // What the program takes for one empty case.
    Duration shrinking_time_{};
};

}  // namespace

Result<Outcome> hunt(const Runner& runner, const HuntOptions& options) {
    return Hunt(runner, options).run();
}

}  // namespace wallfit::stress
