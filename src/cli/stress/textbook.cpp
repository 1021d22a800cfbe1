// The textbook solution as a whole program. It calls scanf for each number, as the contest's driver
// does, so that its time compares with that of a solution under that driver.
#include "core/stress/textbook.h"

#include <fmt/format.h>

#include <array>
#include <cstdio>
#include <optional>
#include <string>

#include "cli/commands.h"

namespace wallfit::cli {
namespace {

std::optional<int> scanned_number() {
    int number = 0;
    return std::scanf("%d", &number) == 1 ? std::optional(number) : std::nullopt;
}

// Whether its answer, if it has one, was right. Nothing if it cannot be played.
std::optional<bool> play_scanned_command(stress::Textbook& wall) {
    const auto code = scanned_number();
    if (code == kInitCode) {
        wall.clear();
        return true;
    }
    std::array<int, kPieceBars> heights{};
    for (int& height : heights) height = scanned_number().value_or(0);
    const auto piece = Piece::from(heights);
    if (piece && code == kBuildCode && !wall.is_full()) {
        wall.build(*piece);
        return true;
    }
    const auto answer = piece && code == kMatchCode ? scanned_number() : std::nullopt;
    return answer ? std::optional(wall.match(*piece) == *answer) : std::nullopt;
}

ExitCode refuse_case(int number) {
    report({.cause = fmt::format("case {} is not within the contest's form and limits; `{} judge` "
                                 "reads more, and names the line of an error",
                                 number, kProgramName)},
           kStandardInput);
    return ExitCode::Failed;
}

}  // namespace

ExitCode run_textbook() {
    const auto cases = scanned_number();
    const auto mark = scanned_number();
    if (!cases || !mark) return refuse_case(1);
    stress::Textbook wall;
    std::string scores;
    for (int number = 1; number <= *cases; ++number) {
        int commands = scanned_number().value_or(0);
        if (commands < 1) return refuse_case(number);
        bool all_right = true;
        for (; commands > 0; --commands) {
            const auto right = play_scanned_command(wall);
            if (!right) return refuse_case(number);
            all_right = all_right && *right;
        }
        scores += fmt::format("#{} {}\n", number, all_right ? *mark : 0);
    }
    return print(scores);
}

}  // namespace wallfit::cli
