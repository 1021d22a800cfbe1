#include "core/wall/judge.h"

#include <algorithm>
#include <span>
#include <string>

#include "core/text/plain_text.h"
#include "core/wall/number_reading.h"

namespace wallfit {
namespace {

void judge_commands(std::span<const Command> commands, Wall& wall, CaseScore& verdict) {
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
}

// Where the line before the next `100` starts, which in a tidy file opens a case.
std::size_t case_after(std::string_view text, std::size_t offset) {
    for (; (offset = text.find("\n100", offset)) != std::string_view::npos; ++offset) {
        const std::string_view rest = text.substr(offset);
        if (rest.starts_with("\n100\n") || rest.starts_with("\n100\r\n"))
            return text.rfind('\n', offset - 1) + 1;
    }
    return text.size();
}

// A stretch of the file, which is read as if it held whole cases. If each does, so does the file.
struct Stretch {
    std::string_view text;
    std::vector<CaseScore> verdicts;
    std::size_t line_ends = 0;
    bool is_read = false;

    void judge() {
        Wall wall;
        WorkMeter unheard;
        Scanner scanner(text);
        is_read = read_cases(scanner, unheard, [&](std::span<const Command> batch, bool opens) {
            if (opens) {
                wall.clear();
                verdicts.emplace_back();
            }
            judge_commands(batch, wall, verdicts.back());
        });
        line_ends = scanner.line() - 1;
    }
};

std::vector<Stretch> cut_into(std::size_t count, std::string_view text) {
    std::vector<Stretch> stretches;
    for (; count > 1; --count) {
        const std::size_t end = case_after(text, text.size() / count + 1);
        if (end < text.size() / count / 2 || end == text.size()) break;
        stretches.push_back({text.substr(0, end)});
        text.remove_prefix(end);
    }
    stretches.push_back({text});
    return stretches;
}

CaseScore moved_down(CaseScore verdict, std::size_t lines) {
    if (verdict.first_mismatch) verdict.first_mismatch->line += static_cast<std::uint32_t>(lines);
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
        wall.clear();
        judge_commands(game_case.commands, wall, verdicts.emplace_back());
    }
    return verdicts;
}

std::optional<Judgement> judge_while_reading(std::string_view bytes, const WorkSharer& sharer) {
    constexpr std::size_t kMostStretches = 4;
    constexpr std::size_t kLeastShared = std::size_t{1} << 18U;
    std::string buffer;
    const auto text = plain_text(bytes, buffer);
    if (!text) return std::nullopt;
    Scanner scanner(*text);
    const auto header = read_header(scanner);
    if (!header) return std::nullopt;

    const bool is_shared = sharer && text->size() >= kLeastShared;
    std::vector<Stretch> stretches = cut_into(is_shared ? kMostStretches : 1, scanner.rest());
    const auto work = [&](std::size_t index) { stretches[index].judge(); };
    is_shared ? sharer(stretches.size(), work) : work(0);

    Judgement judgement{header->mark};
    std::size_t lines = scanner.line() - 1;
    for (const Stretch& stretch : stretches) {
        // An answer of 100 on a line of its own makes a false cut.
        if (!stretch.is_read) return is_shared ? judge_while_reading(bytes) : std::nullopt;
        for (const CaseScore& verdict : stretch.verdicts)
            judgement.cases.push_back(moved_down(verdict, lines));
        lines += stretch.line_ends;
    }
    if (header->declared_cases != judgement.cases.size()) return std::nullopt;
    return judgement;
}

}  // namespace wallfit
