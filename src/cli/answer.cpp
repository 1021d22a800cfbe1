#include "cli/commands.h"

namespace wallfit::cli {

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

}  // namespace wallfit::cli
