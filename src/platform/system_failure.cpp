#include <array>
#include <string>
#include <utility>

#include "core/text/scanner.h"
#include "core/text/tr.h"
#include "platform/system_file.h"

namespace wallfit {

tl::unexpected<Error> system_failure(std::error_code code) {
    // Those that anybody may meet are in our own words, which are translated.
    constexpr auto kCommon = std::to_array<std::pair<std::errc, const char*>>({
        {std::errc::no_such_file_or_directory, tr_later("no such file or directory")},
        {std::errc::permission_denied, tr_later("permission denied")},
        {std::errc::no_space_on_device, tr_later("no space left on device")},
        {std::errc::read_only_file_system, tr_later("read-only file system")},
        {std::errc::io_error, tr_later("input/output error")},
    });
    for (const auto& [condition, words] : kCommon) {
        if (code == condition) return fail(ErrorCode::Unavailable, tr(words));
    }
    std::string cause = code.message();
    cause[0] = to_lower(cause[0]);
    return fail(ErrorCode::Unavailable, std::move(cause));
}

}  // namespace wallfit
