// Makes std::filesystem::path read a std::string as UTF-8, as it does on every other system.
//
// GCC 12.2's library writes a path as UTF-8, but reads one through mbrtowc, which takes each byte
// for a letter. cmake/Systems.cmake has the linker send that call here, so that no conversion,
// however implicit, can be missed.
#include <algorithm>
#include <cstddef>
#include <cwchar>
#include <string_view>

#include "platform/windows/text.h"

// Gives one UTF-16 unit, and returns how many bytes it used. A letter that takes two units uses
// half of its four bytes for each, and its second unit waits in `state` meanwhile.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming): the linker's name.
extern "C" std::size_t __wrap_mbrtowc(wchar_t* unit, const char* bytes, std::size_t count,
                                      std::mbstate_t* state) {
    constexpr std::size_t kHalf = 2;
    if (*state != 0) {
        *unit = static_cast<wchar_t>(*state);
        *state = 0;
        return kHalf;
    }
    const auto lead = static_cast<unsigned char>(bytes[0]);
    std::size_t length = 1;
    for (const unsigned least : {0xC0U, 0xE0U, 0xF0U}) length += lead >= least ? 1 : 0;
    const std::wstring units = wallfit::to_wide({bytes, std::min(length, count)});
    *unit = units[0];
    const bool takes_two = IS_HIGH_SURROGATE(*unit);
    if (!takes_two) return units.size() == 1 ? std::min(length, count) : 1;
    *state = units[1];
    return kHalf;
}
