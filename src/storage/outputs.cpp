#include "storage/outputs.h"

#include <fmt/format.h>

#include <string>
#include <system_error>
#include <tuple>

#include "core/progress/saved_work.h"
#include "core/records/saved_game.h"
#include "platform/user_folders.h"
#include "storage/files.h"

namespace wallfit {
namespace {

namespace fs = std::filesystem;

// One case in the clean form, or the record of a small puzzle.
bool is_recording(std::string_view bytes) {
    if (is_saved_game(bytes)) return read_saved_game(bytes).has_value();
    const GameFile game = read_game(bytes).game;
    return game.cases.size() == 1 && write_game(game) == bytes;
}

// A fault looks like any game, so a note elsewhere says what `stress` last wrote to each file.
fs::path note_on(const fs::path& fault) {
    std::error_code ignored;
    return state_folder() / "faults" /
           fingerprint_of(fs::weakly_canonical(fs::absolute(fault, ignored), ignored).string());
}

bool is_own_fault(const fs::path& path, std::string_view bytes) {
    const std::string expected = fingerprint_of(bytes);
    return read_file(note_on(path), expected.size()) == expected;
}

tl::unexpected<Error> refuse_to_replace(std::string_view why) {
    return fail(
        ErrorCode::WrongKind,
        fmt::format("not replaced, because {}; name another file, or delete this one", why));
}

// Empty when these bytes are of the kind.
std::string_view objection_to(const fs::path& path, std::string_view bytes, OutputKind kind) {
    switch (kind) {
        case OutputKind::Recording:
            return is_recording(bytes) ? "" : "it is not a recording of one game";
        case OutputKind::StressFault:
            return is_own_fault(path, bytes) ? "" : "it is not as stress left it";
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
    const std::string_view objection = objection_to(path, *bytes, kind);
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
    return write_file(path, bytes).map([&] {
        // Without its note, the file is only safer.
        if (kind == OutputKind::StressFault)
            std::ignore = write_private_file(note_on(path), fingerprint_of(bytes));
    });
}

}  // namespace wallfit
