// From the bytes of a file to text that a reader can take at face value.
//
// Characters that only look like ASCII have become ASCII, and invisible ones are gone. Line ends
// are left alone, so every line keeps its number. So are bytes that are not UTF-8: they do no harm
// in a title or a comment, and quote() tells of them anywhere else.
#pragma once

#include <string>
#include <string_view>

#include "core/result.h"
#include "core/work_meter.h"

namespace wallfit {

// Takes UTF-8, and UTF-16 with a byte order mark. Refuses binary data.
// The result views `bytes` when they are ASCII already, and `buffer` otherwise.
[[nodiscard]] Result<std::string_view> plain_text(std::string_view bytes, std::string& buffer,
                                                  WorkMeter& meter);
[[nodiscard]] Result<std::string_view> plain_text(std::string_view bytes, std::string& buffer);

// A word from a file, safe to show in a message: in quotes, short, and free of control characters.
// If it is not UTF-8, a remark says so.
[[nodiscard]] std::string quote(std::string_view word);

// A whole number, or digits among lone bytes that are not UTF-8, such as a Latin-1 no-break space.
// A line of these is data with a fault in it, and must not be passed over as a title.
[[nodiscard]] bool is_meant_as_number(std::string_view word);

}  // namespace wallfit
