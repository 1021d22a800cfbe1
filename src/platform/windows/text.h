// Between UTF-8 and the UTF-16 that Windows takes.
#pragma once

#include <windows.h>

#include <cstddef>
#include <string>
#include <string_view>

namespace wallfit {

inline std::wstring to_wide(std::string_view text) {
    std::wstring wide(text.size(), L'\0');
    const int room = static_cast<int>(text.size());
    wide.resize(static_cast<std::size_t>(
        MultiByteToWideChar(CP_UTF8, 0, text.data(), room, wide.data(), room)));
    return wide;
}

inline std::string from_wide(std::wstring_view wide) {
    std::string text(3 * wide.size(), '\0');
    text.resize(static_cast<std::size_t>(
        WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()), text.data(),
                            static_cast<int>(text.size()), nullptr, nullptr)));
    return text;
}

}  // namespace wallfit
