#include "cli/commands.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <system_error>

#include "core/play/contest_reader.h"
#include "core/progress/csv.h"
#include "core/puzzles/catalogue.h"
#include "core/records/saved_game.h"
#include "core/wall/judge.h"
#include "platform/threads.h"
#include "platform/user_folders.h"
#include "storage/folders.h"
#include "storage/progress_store.h"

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

constexpr std::size_t kShortestCommandBytes = std::string_view("200 1 1 1 1 1\n").size();
constexpr std::size_t kShortestCaseBytes = std::string_view("1\n100\n").size();

ExitCode refuse_size() {
    report({ErrorCode::TooLarge,
            fmt::format("the game would be over the limit of {} MiB; ask for fewer cases or calls",
                        kMaxFileBytes >> 20U)},
           kProgramName);
    return ExitCode::Failed;
}

}  // namespace

void report(const Error& error, std::string_view source) {
    const std::string message = describe(error, source == kStandardInput ? "<stdin>" : source);
    std::fputs((message + '\n').c_str(), stderr);
}

ExitCode print(std::string_view text) {
    const auto written = write_standard_output(text);
    if (written) return ExitCode::Done;
    report({written.error().code, "cannot write the output: " + written.error().cause},
           kProgramName);
    return ExitCode::Failed;
}

Result<FileView> view_input(const std::string& file) {
    exit_when_mapped_file_shrinks("wallfit-cli: the file was cut short while it was being read\n",
                                  static_cast<int>(ExitCode::Failed));
    return file == kStandardInput ? view_standard_input(kMaxFileBytes)
                                  : view_file(file, kMaxFileBytes);
}

GameReading load_game(const std::string& file) { return load_game(view_input(file), file); }

GameReading load_game(const Result<FileView>& input, const std::string& file) {
    if (!input) return {.error = input.error()};
    GameReading reading = read_game_or_record(input->bytes());
    for (const Error& warning : reading.warnings) {
        report({warning.code, "warning: " + warning.cause, warning.line}, file);
    }
    return reading;
}

ExitCode run_judge(const std::string& file) {
    const auto input = view_input(file);
    if (const auto judgement =
            input ? judge_while_reading(input->bytes(), run_in_parallel) : std::nullopt) {
        return announce(*judgement, file);
    }
    const GameReading reading = load_game(input, file);
    const ExitCode outcome = announce({reading.game.mark, judge(reading.game)}, file);
    if (!reading.error) return outcome;
    report(*reading.error, file);
    return ExitCode::Failed;
}

ExitCode run_answer(const std::string& file) {
    GameReading reading = load_game(file);
    // The cases before an error are not written: under a true header they would pass for the whole.
    if (reading.error) {
        report(*reading.error, file);
        return ExitCode::Failed;
    }
    fill_answers(reading.game);
    return print(write_game(reading.game));
}

// Never writes a file that the reader would refuse.
ExitCode run_generate(const GameRecipe& recipe) {
    const std::size_t least_case_bytes = kShortestCaseBytes + recipe.calls * kShortestCommandBytes;
    if (recipe.cases > kMaxFileBytes / least_case_bytes) return refuse_size();
    const std::string text = write_game(generate_game(recipe));
    return text.size() > kMaxFileBytes ? refuse_size() : print(text);
}

ExitCode run_report(const std::string& data_dir) {
    const std::filesystem::path folder =
        data_dir.empty() ? default_data_folder() : std::filesystem::path(data_dir);
    // A mistyped folder must not pass for a class that has never played.
    std::error_code ignored;
    if (!data_dir.empty() && !std::filesystem::is_directory(folder, ignored)) {
        report({.cause = "there is no such folder"}, data_dir);
        return ExitCode::Failed;
    }
    ProgressStore store(folder);
    const auto loaded = load_report(store);
    if (!loaded) {
        report(loaded.error(), (folder / kProgressFile).string());
        return ExitCode::Failed;
    }
    if (loaded->children.empty())
        report({.cause = "warning: no child has played here yet"}, folder.string());
    return print(write_csv(*loaded));
}

ExitCode run_solve(const std::string& puzzle, const std::string& file) {
    const auto input = file == kStandardInput ? read_standard_input(kMaxContestBytes)
                                              : read_file(file, kMaxContestBytes);
    const auto output = input.and_then(find_puzzle(puzzle)->solve);
    if (output) return print(*output);
    report(output.error(), file);
    return ExitCode::Failed;
}

}  // namespace wallfit::cli
