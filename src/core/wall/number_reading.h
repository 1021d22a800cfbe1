// The contest driver's reading of a game file: number by number, wherever the lines break.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "core/text/scanner.h"
#include "core/wall/game_file.h"
#include "core/work_meter.h"

namespace wallfit {

// Nothing unless all the text is a valid game. It gives no cause: after one slip every later
// number is misread, so the place where this reading stops says little.
[[nodiscard]] std::optional<GameFile> read_by_numbers(Scanner scanner, WorkMeter& meter);

// The two halves of that, for a reader that keeps no case.

// A game with no cases yet.
[[nodiscard]] std::optional<GameFile> read_header(Scanner& scanner);

// Hears a case in batches, which last only for the call. The first may be empty.
using CommandListener = std::function<void(std::span<const Command>, bool opens_case)>;

// Whether all that is left is whole cases, at least one. If not, what the listener heard is void.
[[nodiscard]] bool read_cases(Scanner& scanner, WorkMeter& meter, const CommandListener& listener);

}  // namespace wallfit
