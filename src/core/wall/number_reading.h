// The contest driver's reading of a game file: number by number, wherever the lines break.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "core/text/scanner.h"
#include "core/wall/game_file.h"
#include "core/work_meter.h"

namespace wallfit {

// Hears a case's commands, which last only for the call.
using CaseListener = std::function<void(std::span<const Command>)>;

// Nothing unless all the text is a valid game. It gives no cause: after one slip every later
// number is misread, so the place where this reading stops says little.
[[nodiscard]] std::optional<GameFile> read_by_numbers(Scanner scanner, WorkMeter& meter);

// The same, but the cases go to the listener one by one and the result holds only the header.
// When there is no result, what the listener has heard is void.
[[nodiscard]] std::optional<GameFile> stream_by_numbers(Scanner scanner, WorkMeter& meter,
                                                        const CaseListener& listener);

}  // namespace wallfit
