// The outcome of `stress` in words.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/stress/hunt.h"

namespace wallfit::cli {

// `textbook` is the processor time of the textbook solution on the last game, if it could be taken.
[[nodiscard]] std::string account_of(const stress::Passed& passed,
                                     std::optional<stress::Duration> textbook);
[[nodiscard]] std::string account_of(const stress::TooSlow& slow,
                                     std::optional<stress::Duration> limit,
                                     std::optional<stress::Duration> textbook);

// What went wrong, and the game itself if it is short.
[[nodiscard]] std::string account_of(const stress::Found& found);

// An error's cause, with what the program printed instead.
[[nodiscard]] std::string account_of(const stress::NoDriver& no_driver);

// A shell command for `viewer`, the game program, that opens on the fault.
[[nodiscard]] std::string replay_command(const stress::Found& found, std::string_view viewer,
                                         std::string_view file);

// What to do about a program that would not start, to follow the cause. It may be empty.
[[nodiscard]] std::string advice_on_starting(const std::string& program);

}  // namespace wallfit::cli
