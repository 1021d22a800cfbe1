// From the bytes of a file to text that a reader can take at face value.
//
// The result is UTF-8. Characters that only look like ASCII have become ASCII, and invisible ones
// are gone. Line ends are left alone, so every line keeps its number.
#pragma once

#include <string>
#include <string_view>

#include "core/result.h"
#include "core/work_meter.h"

namespace wallfit {

// Takes UTF-8 and UTF-16, and lets the words of any 8-bit encoding through. Refuses binary data.
// The result views `bytes` when they are ASCII already, and `buffer` otherwise.
[[nodiscard]] Result<std::string_view> plain_text(std::string_view bytes, std::string& buffer,
                                                  WorkMeter& meter);
[[nodiscard]] Result<std::string_view> plain_text(std::string_view bytes, std::string& buffer);

// A word from a file, safe to show in a message: in quotes, short, and free of control characters.
[[nodiscard]] std::string quote(std::string_view word);

}  // namespace wallfit
