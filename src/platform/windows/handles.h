// Owners of what Windows hands out.
#pragma once

#include <objbase.h>
#include <windows.h>

#include <memory>
#include <system_error>

#include "platform/system_file.h"

namespace wallfit {

struct CloseSystemHandle {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, CloseSystemHandle>;

struct FreeComText {
    void operator()(wchar_t* text) const { CoTaskMemFree(text); }
};
using ComText = std::unique_ptr<wchar_t, FreeComText>;

// For the main thread, which keeps it until the program ends.
inline void start_com() {
    [[maybe_unused]] static const HRESULT started =
        CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED);
}

// In the words that other systems have for it, where they have any.
inline tl::unexpected<Error> last_windows_failure() {
    const DWORD number = GetLastError();
    const std::error_code code(static_cast<int>(number), std::system_category());
    const std::error_condition usual = code.default_error_condition();
    if (number == ERROR_SHARING_VIOLATION)
        return fail(ErrorCode::Unavailable, "another program has the file open");
    return system_failure({usual.value(), usual.category()});
}

}  // namespace wallfit
