#include "platform/console.h"

#include <cstddef>

namespace wallfit {

std::span<const char* const> join_console(int argc, const char* const* argv) {
    return {argv, static_cast<std::size_t>(argc)};
}

// A desktop keeps a program's standard error in its log.
void show_last_words(const std::string& /*message*/) {}

std::string quoted_for_shell(std::string_view word) {
    std::string quoted = "'";
    for (const char c : word) quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
    return quoted + "'";
}

}  // namespace wallfit
