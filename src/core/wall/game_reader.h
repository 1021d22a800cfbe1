// Reads game files as people bring them; see docs/reference/game-files.md. It takes no records.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/result.h"
#include "core/wall/game_file.h"
#include "core/work_meter.h"

namespace wallfit {

struct GameReading {
    GameFile game;  // After an error: the whole cases that came before it.
    std::vector<Error> warnings;
    std::optional<Error> error;
};

[[nodiscard]] GameReading read_game(std::string_view bytes, const WorkListener& listener = {});

}  // namespace wallfit
