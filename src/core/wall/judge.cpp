#include "core/wall/judge.h"

#include <algorithm>
#include <span>
#include <string>

#include "core/text/plain_text.h"
#include "core/wall/number_reading.h"

namespace wallfit {
namespace {

CaseScore judge_case(std::span<const Command> commands, Wall& wall) {
    CaseScore verdict;
    wall.clear();
    for (const Command& command : commands) {
        if (command.move.action == Action::Build) {
            wall.build(command.move.piece);
            continue;
        }
        const Answer right = answer_for(wall.match(command.move.piece));
        if (!command.has_answer) {
            if (verdict.unanswered++ == 0) verdict.first_unanswered_line = command.line;
        } else if (command.answer != right && !verdict.first_mismatch) {
            verdict.first_mismatch = Mismatch{command.line, command.answer, right};
        }
    }
    return verdict;
}

}  // namespace

std::vector<CaseScore> judge(const GameFile& game) {
    const std::size_t found = game.cases.size();
    const std::size_t scored = std::min(found, game.declared_cases.value_or(found));
    std::vector<CaseScore> verdicts;
    verdicts.reserve(scored);
    Wall wall;
    for (const GameCase& game_case : std::span(game.cases).first(scored)) {
        verdicts.push_back(judge_case(game_case.commands, wall));
    }
    return verdicts;
}

std::optional<Judgement> judge_while_reading(std::string_view bytes) {
    WorkMeter unheard;
    std::string buffer;
    const auto text = plain_text(bytes, buffer, unheard);
    if (!text) return std::nullopt;

    std::vector<CaseScore> verdicts;
    Wall wall;
    const auto header = stream_by_numbers(
        Scanner(*text), unheard,
        [&](std::span<const Command> commands) { verdicts.push_back(judge_case(commands, wall)); });
    if (!header || header->declared_cases != verdicts.size()) return std::nullopt;
    return Judgement{header->mark, std::move(verdicts)};
}

}  // namespace wallfit
