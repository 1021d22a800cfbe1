// Writing systems whose letters must be joined or reordered. Names may be in any of them.
#pragma once

#include <array>

namespace wallfit {

struct Script {
    char32_t first = 0;
    char32_t last = 0;
    const char* tag = "Latn";  // As ISO 15924 names it.

    bool operator==(const Script& other) const { return first == other.first; }
};

// Any other letters are set one after another, as Latin ones are.
inline Script script_of(char32_t character) {
    constexpr auto kShaped = std::to_array<Script>({
        {0x0590, 0x05FF, "Hebr"},
        {0x0600, 0x06FF, "Arab"},
        {0x0900, 0x097F, "Deva"},
        {0x0980, 0x09FF, "Beng"},
        {0x0A00, 0x0A7F, "Guru"},
        {0x0A80, 0x0AFF, "Gujr"},
        {0x0B00, 0x0B7F, "Orya"},
        {0x0B80, 0x0BFF, "Taml"},
        {0x0C00, 0x0C7F, "Telu"},
        {0x0C80, 0x0CFF, "Knda"},
        {0x0D00, 0x0D7F, "Mlym"},
        {0x0D80, 0x0DFF, "Sinh"},
        {0x0E00, 0x0E7F, "Thai"},
        {0x0E80, 0x0EFF, "Laoo"},
        {0x1000, 0x109F, "Mymr"},
        {0x1780, 0x17FF, "Khmr"},
    });
    for (const Script& script : kShaped) {
        if (character >= script.first && character <= script.last) return script;
    }
    return {};
}

}  // namespace wallfit
