#include "core/stress/hunt.h"

#include <algorithm>
#include <span>

#include "core/stress/plan.h"
#include "core/stress/run.h"
#include "core/stress/series.h"
#include "core/wall/game_file.h"

namespace wallfit::stress {
namespace {

// The driver never prints what a solution returned. It can still be learnt: expect another answer
// of the failing match, and the case scores when that is the one given.

// Which cases of a game the program passes; none if it could not be run.
using Marker = std::function<std::vector<bool>(const GameFile& game)>;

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
    const std::vector<bool> full_marks(game.cases.size(), true);

    for (std::span rest = guesses; !rest.empty();) {
        const auto asked = rest.first(std::min(width, rest.size()));
        rest = rest.subspan(asked.size());
        const std::vector<bool> marks = marks_on(expecting(game, asked));
        if (marks.size() != asked.size() * game.cases.size()) return std::nullopt;
        if (asked.size() == 1) {
            if (marks == full_marks) return asked.front();
        } else if (const auto scored = std::find(marks.begin(), marks.end(), true);
                   scored != marks.end()) {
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
// A run goes on past the user's limit, up to this many times it, to show whether it ends.
constexpr int kPatience = 10;

struct Trial {
    Run run;
    Scores scores;
    std::optional<Fault> fault;
};

// Nothing while the search goes on.
using Verdict = Result<std::optional<Outcome>>;

bool ends_search(const Verdict& verdict) { return !verdict || verdict->has_value(); }

class Hunt {
public:
    Hunt(const Runner& runner, const HuntOptions& options) : runner_(runner), options_(options) {}

    Result<Outcome> run() {
        for (const auto stage :
             {&Hunt::try_driver, &Hunt::try_small_games, &Hunt::try_large_games}) {
            Verdict verdict = (this->*stage)();
            if (!verdict) return tl::unexpected(verdict.error());
            if (*verdict) return std::move(**verdict);
        }
        return Passed{effort_};
    }

private:
    // Under a working driver, any solution passes an empty case and fails an impossible answer.
    Verdict try_driver() {
        using Sign = NoDriver::Sign;
        GameFile game = contest_game({Moves{}});
        const Limits limits{std::max(patient(kFirstRunLimit), usual_limits(game).time),
                            usual_limits(game).output_bytes};
        auto trial = try_game(game, limits);
        // A driver may print 100 whatever the game says.
        if (trial && trial->run.ending == Ending::Exited && trial->fault) {
            mark_ = game.mark;
            trial = try_game(game, limits);
        }
        if (!trial) return tl::unexpected(trial.error());
        const std::vector<bool>& passes = trial->scores.passes;
        if (trial->run.ending == Ending::Exited && passes != std::vector{true})
            return NoDriver{passes.empty() ? Sign::NoScore : Sign::OtherScores, trial->run};
        if (trial->fault) return Found{{game, *trial->fault}, trial->run, true};
        start_time_ = trial->run.elapsed;
        start_work_ = trial->run.processor_time;

        constexpr Answer kImpossible = 987'654;
        game = contest_game({Moves{{Action::Build, {}}, {Action::Match, {}}}});
        game.cases.back().commands.back().answer = kImpossible;
        trial = try_game(game, limits_for(game));
        if (!trial) return tl::unexpected(trial.error());
        if (!trial->fault) return NoDriver{Sign::PassesAnything, trial->run};
        return std::nullopt;
    }

    Verdict try_small_games() {
        const auto goes_on = [&](std::size_t games) {
            if (games < kFewestSmallGames) return true;
            if (options_.search_time) return options_.clock() < *options_.search_time;
            return games < kMostSmallGames && options_.clock() < kSmallGamesTime;
        };
        for (std::size_t index = 0; goes_on(index); ++index) {
            Verdict verdict = test(small_game(index, options_.seed), effort_.small_cases);
            if (ends_search(verdict)) return verdict;
        }
        return std::nullopt;
    }

    Verdict try_large_games() {
        Verdict verdict = test(game_of_longest_walls(options_.seed), effort_.large_cases);
        for (std::size_t kind = 0; kind < kWorkloads.size() && !ends_search(verdict); ++kind) {
            verdict = test(full_size_game(1, kind, options_.seed), effort_.large_cases);
            if (last_right_run_)
                effort_.case_times.push_back(
                    std::max(last_right_run_->processor_time - start_work_, 0us));
        }
        if (ends_search(verdict)) return verdict;
        verdict = test(full_size_game(kContestCases, 0, options_.seed), effort_.large_cases);
        effort_.contest_run = last_right_run_;
        if (auto* slow = verdict && *verdict ? std::get_if<TooSlow>(&**verdict) : nullptr)
            slow->effort = effort_;
        return verdict;
    }

    Verdict test(const GameFile& game, std::size_t& cases_passed) {
        show_progress(std::nullopt);
        last_right_run_.reset();
        auto trial = try_game(game, limits_for(game));
        // One stall of the machine proves nothing.
        if (trial && !trial->fault && is_late(trial->run)) trial = try_game(game, limits_for(game));
        if (!trial) return tl::unexpected(trial.error());
        if (trial->fault) {
            if (auto outcome = examine(game, *trial)) return outcome;
        }
        cases_passed += game.cases.size();
        effort_.calls += calls_in(game);
        effort_.printed_other_text |= trial->scores.has_other_text;
        last_right_run_ = trial->run;
        if (is_late(trial->run)) return TooSlow{effort_, game, trial->run};
        return std::nullopt;
    }

    // Nothing if the fault was only a stall of the machine; `trial` is then the run that passed.
    std::optional<Outcome> examine(const GameFile& game, Trial& trial) {
        const Failure first{game, *trial.fault};
        const Shrunk shrunk =
            shrink(first, [&](const GameFile& cut) { return try_while_shrinking(cut, trial); });
        Found found{shrunk.failure, trial.run, shrunk.finished};

        auto again = try_game(found.failure.game, limits_for(found.failure.game));
        if (again && !again->fault && first.fault.is_over_a_limit()) {
            // The cut game passed only the hasty limits, so it is slow and not endless.
            if (write_game(found.failure.game) != write_game(game))
                again = try_game(game, limits_for(game));
            if (!again) return TooSlow{effort_, game, trial.run};
            trial = *again;
            if (!trial.fault) return std::nullopt;
            if (trial.fault->is_over_a_limit()) return TooSlow{effort_, game, trial.run};
            return Found{{game, *trial.fault}, trial.run};
        }
        if (!again) return found;
        found.repeats = again->fault.has_value();
        if (!found.repeats) return found;

        found.failure.fault = *again->fault;
        found.run = again->run;
        if (found.failure.fault.kind == FaultKind::WrongAnswer) found.given = learn_answer(found);
        return found;
    }

    Result<std::optional<Fault>> try_while_shrinking(const GameFile& game, const Trial& first) {
        if (shrinking_time_ >= kShrinkingTime) return fail(ErrorCode::Cancelled, "out of time");
        show_progress(calls_in(game) / game.cases.size());

        const bool seeks_endless = first.fault->is_over_a_limit();
        Limits limits = limits_for(game);
        const Duration hasty = std::min(limits.time, usual_time_for(game)) / kHaste;
        limits.time =
            std::min(limits.time, hasty + (seeks_endless ? start_time_ : 3 * first.run.elapsed));
        if (seeks_endless) limits.output_bytes /= kHaste;
        const auto trial = try_game(game, limits);
        if (!trial) return tl::unexpected(trial.error());
        shrinking_time_ += trial->run.elapsed;
        // A limit this short must not turn a sure fault into a doubtful one.
        if (!seeks_endless && trial->fault && trial->fault->is_over_a_limit()) return std::nullopt;
        return trial->fault;
    }

    [[nodiscard]] std::optional<Answer> learn_answer(const Found& found) const {
        return answer_given(found.failure.game, [this](const GameFile& game) {
            const auto trial = try_game(game, limits_for(game));
            return trial ? trial->scores.passes : std::vector<bool>{};
        });
    }

    [[nodiscard]] Result<Trial> try_game(GameFile game, const Limits& limits) const {
        game.mark = mark_;
        auto run = runner_(write_game(game), limits);
        if (!run) return tl::unexpected(run.error());
        return Trial{*run, run->output.scores(game.cases.size(), mark_), fault_in(*run, game)};
    }

    [[nodiscard]] bool is_late(const Run& run) const {
        return options_.time_limit && run.elapsed > *options_.time_limit;
    }

    [[nodiscard]] Duration patient(Duration usual) const {
        const auto& limit = options_.time_limit;
        return limit ? std::clamp(usual, 2 * *limit, kPatience * *limit) : usual;
    }

    [[nodiscard]] Duration usual_time_for(const GameFile& game) const {
        return usual_limits(game).time + 10 * start_time_;
    }

    [[nodiscard]] Limits limits_for(const GameFile& game) const {
        return {patient(usual_time_for(game)), usual_limits(game).output_bytes};
    }

    void show_progress(std::optional<std::size_t> shrinking_calls) const {
        if (options_.on_progress) options_.on_progress(effort_, shrinking_calls);
    }

    const Runner& runner_;
    const HuntOptions& options_;
    Effort effort_;
    std::optional<Run> last_right_run_;
    Duration start_time_{};  // What the program takes for one empty case.
    Duration start_work_{};  // The same in processor time.
    Duration shrinking_time_{};
    int mark_ = kOddMark;
};

}  // namespace

// Enough for a slow init() and a plain scan of the wall on a busy machine, and for a few lines of
// debug prints at each step.
Limits usual_limits(const GameFile& game) {
    const auto cases = static_cast<int>(game.cases.size());
    const std::size_t calls = calls_in(game);
    return {2s + cases * 20ms + static_cast<int>(calls) * 100us,
            (std::size_t{32} << 20U) + 1024 * calls};
}

Result<Outcome> hunt(const Runner& runner, const HuntOptions& options) {
    return Hunt(runner, options).run();
}

}  // namespace wallfit::stress
