#include "core/wall/judge.h"

#include <fmt/format.h>

#include <algorithm>

#include "cli/commands.h"

namespace wallfit::cli {
namespace {

void explain(const CaseScore& verdict, std::size_t case_number, std::string_view file) {
    if (const auto& mismatch = verdict.first_mismatch) {
        report({.cause = fmt::format("case {}: the file expects {}, but the right answer is {}",
                                     case_number, mismatch->expected, mismatch->right),
                .line = mismatch->line},
               file);
    }
    if (verdict.unanswered > 0) {
        report({.cause = fmt::format("case {}: this match has no answer, so there is nothing to "
                                     "compare with ({} in the case); `{} answer` fills them in",
                                     case_number, verdict.unanswered, kProgramName),
                .line = verdict.first_unanswered_line},
               file);
    }
}

ExitCode announce(const Judgement& judgement, std::string_view file) {
    const std::vector<CaseScore>& verdicts = judgement.cases;
    std::string scores;
    for (std::size_t i = 0; i < verdicts.size(); ++i) {
        scores += fmt::format("#{} {}\n", i + 1, verdicts[i].passed() ? judgement.mark : 0);
    }
    const ExitCode printed = print(scores);
    for (std::size_t i = 0; i < verdicts.size(); ++i) explain(verdicts[i], i + 1, file);
    if (printed != ExitCode::Done) return printed;
    return std::ranges::all_of(verdicts, &CaseScore::passed) ? ExitCode::Done : ExitCode::Wrong;
}

}  // namespace

ExitCode run_judge(const std::string& file) {
    const auto input = view_input(file);
    if (const auto judgement = input ? judge_while_reading(input->bytes()) : std::nullopt) {
        return announce(*judgement, file);
    }
    const GameReading reading = load_game(input, file);
    const ExitCode outcome = announce({reading.game.mark, judge(reading.game)}, file);
    if (!reading.error) return outcome;
    report(*reading.error, file);
    return ExitCode::Failed;
}

}  // namespace wallfit::cli
