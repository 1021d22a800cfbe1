// The forgiving reading of a game file: a command to a line. Lines show where a case really ends,
// so the header, counts and answers may be left out, and a fault can be put on its own line.
#pragma once

#include "core/text/scanner.h"
#include "core/wall/game_reader.h"
#include "core/work_meter.h"

namespace wallfit {

// Moves past the lines above the game.
void skip_titles(Scanner& scanner, WorkMeter& meter);

[[nodiscard]] GameReading read_by_lines(Scanner scanner, WorkMeter& meter);

}  // namespace wallfit
