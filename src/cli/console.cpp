#include "cli/console.h"

#include <cstdio>

#include "core/records/saved_game.h"

namespace wallfit::cli {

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

}  // namespace wallfit::cli
