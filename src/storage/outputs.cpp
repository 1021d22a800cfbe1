#include "storage/outputs.h"

#include <fmt/core.h>

#include <cstdint>
#include <string>
#include <system_error>

#include "core/wall/game_file.h"
#include "storage/files.h"

namespace wallfit {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kSealBytes = 32;

// The game's FNV-1a checksum in spaces and tabs. A comment would be plainer, but a solution that
// reads every word of its input as a number would choke on it. Files keep seals, so this must not
// change.
std::string seal_of(std::string_view game, OutputKind kind) {
    std::uint32_t sum = 2166136261U;
    for (const char byte : game) sum = (sum ^ static_cast<unsigned char>(byte)) * 16777619U;
    if (kind == OutputKind::StressFault) sum = ~sum;
    std::string seal;
    for (; seal.size() < kSealBytes; sum >>= 1U) seal += sum % 2 == 0 ? ' ' : '\t';
    return seal;
}

bool is_sealed(std::string_view bytes, OutputKind kind) {
    return bytes.size() > kSealBytes &&
           bytes.ends_with(seal_of(bytes.substr(0, bytes.size() - kSealBytes), kind));
}

tl::unexpected<Error> refuse_to_replace(std::string_view why) {
    return fail(
        ErrorCode::WrongKind,
        fmt::format("not replaced, because {}; name another file, or delete this one", why));
}

// Empty when these bytes are of the kind.
std::string_view objection_to(std::string_view bytes, OutputKind kind) {
    switch (kind) {
        case OutputKind::Recording:
            return is_sealed(bytes, kind) ? "" : "it is not as --record left it";
        case OutputKind::StressFault:
            return is_sealed(bytes, kind) ? "" : "it is not as stress left it";
        case OutputKind::Screenshot:
            return bytes.starts_with("\x89PNG\r\n\x1a\n") ? "" : "it is not a PNG picture";
        case OutputKind::Worksheet: break;
    }
    return bytes.starts_with("%PDF-") ? "" : "it is not a PDF file";
}

// What writing there would replace, if that is of the kind. A device or pipe holds nothing.
Result<std::string> replaced_bytes(const fs::path& path, OutputKind kind) {
    std::error_code absent;
    const fs::file_status status = fs::status(path, absent);
    if (!fs::is_regular_file(status) && !fs::is_directory(status)) return "";
    auto bytes = read_file(path, kMaxFileBytes);
    if (!bytes && fs::is_regular_file(status))
        return refuse_to_replace(fmt::format("it cannot be read ({})", bytes.error().cause));
    if (!bytes || bytes->empty()) return bytes;
    const std::string_view objection = objection_to(*bytes, kind);
    if (!objection.empty()) return refuse_to_replace(objection);
    return bytes;
}

}  // namespace

Result<void> check_output(const fs::path& path, OutputKind kind,
                          const std::vector<fs::path>& inputs) {
    for (const fs::path& input : inputs) {
        std::error_code absent;
        if (fs::is_regular_file(input, absent) && fs::equivalent(input, path, absent)) {
            return fail(ErrorCode::WrongKind,
                        fmt::format("not replaced, because it is the input {}; name another file",
                                    input.string()));
        }
    }
    const auto replaced = replaced_bytes(path, kind);
    if (!replaced) return tl::unexpected(replaced.error());
    return {};
}

Result<void> write_output(const fs::path& path, OutputKind kind, std::string_view bytes) {
    const auto replaced = replaced_bytes(path, kind);
    if (!replaced) return tl::unexpected(replaced.error());
    if (kind == OutputKind::Worksheet && !replaced->empty() && *replaced != bytes)
        return refuse_to_replace("it holds other pages, which may be the key to sheets handed out");
    std::error_code absent;
    const bool is_game = kind == OutputKind::Recording || kind == OutputKind::StressFault;
    if (!is_game || fs::is_other(path, absent)) return write_file(path, bytes);
    return write_file(path, std::string(bytes) + seal_of(bytes, kind));
}

}  // namespace wallfit
