#include "cli/commands.h"
#include "core/play/contest_reader.h"
#include "core/puzzles/catalogue.h"

namespace wallfit::cli {

ExitCode run_solve(const std::string& puzzle, const std::string& file) {
    const auto input = file == kStandardInput ? read_standard_input(kMaxContestBytes)
                                              : read_file(file, kMaxContestBytes);
    const auto output = input.and_then(find_puzzle(puzzle)->solve);
    if (output) return print(*output);
    report(output.error(), file);
    return ExitCode::Failed;
}

}  // namespace wallfit::cli
