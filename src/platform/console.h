// The terminal that started the program, if there is one.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace wallfit {

// Call it first. From then on the standard streams reach that terminal, in UTF-8. Returns the
// arguments, in UTF-8 too.
[[nodiscard]] std::span<const char* const> join_console(int argc, const char* const* argv);

// For a message that ends the program, where nobody may see standard error.
void show_last_words(const std::string& message);

// One word for this system's shell, whatever it holds.
[[nodiscard]] std::string quoted_for_shell(std::string_view word);

}  // namespace wallfit
