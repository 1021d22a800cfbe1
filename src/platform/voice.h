// Reads text aloud with what this system has: espeak-ng, or the voices of Windows or the browser.
#pragma once

#include <string>
#include <string_view>

namespace wallfit {

[[nodiscard]] bool has_voice();

// Returns at once, and cuts short what was being said. The volume is from 0 to 1.
void say_aloud(std::string_view text, const std::string& language, float volume);

void hush_voice();

}  // namespace wallfit
