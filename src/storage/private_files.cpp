#include "storage/private_files.h"

#include <system_error>

#include "platform/system_file.h"
#include "storage/files.h"

namespace wallfit {
namespace {

namespace fs = std::filesystem;
using fs::perms;

constexpr perms kOwnerOnly = perms::owner_read | perms::owner_write;

fs::path folder_of(const fs::path& path) {
    return path.has_parent_path() ? path.parent_path() : ".";
}

bool allows(const fs::path& folder, perms wanted) {
    std::error_code ignored;
    const fs::file_status status = fs::status(folder, ignored);
    // In a sticky folder, such as /tmp, strangers save side by side.
    return fs::exists(status) && (status.permissions() & (wanted | perms::sticky_bit)) == wanted;
}

}  // namespace

Result<void> make_private_folder(const fs::path& folder) {
    std::error_code error;
    if (fs::is_directory(folder, error)) return {};
    const fs::path above = folder_of(folder);
    if (above != folder) {
        if (auto made = make_private_folder(above); !made) return made;
    }
    if (!fs::create_directory(folder, error)) return error ? system_failure(error) : Result<void>{};
    const bool is_shared = allows(above, perms::group_write | perms::set_gid);
    fs::permissions(
        folder, perms::owner_all | (is_shared ? perms::group_all | perms::set_gid : perms::none),
        error);
    return flush_folder(above);
}

Result<void> make_private_file(const fs::path& path) {
    return make_private_folder(folder_of(path))
        .and_then([&] { return SystemFile::create_if_missing(path, kOwnerOnly); })
        .map([&] { keep_private(path); });
}

Result<void> write_private_file(const fs::path& path, std::string_view bytes) {
    return make_private_folder(folder_of(path))
        .and_then([&] { return write_file(path, bytes, kOwnerOnly); })
        .map([&] { keep_private(path); });
}

void keep_private(const fs::path& path) {
    const fs::path folder = folder_of(path);
    perms wanted = kOwnerOnly;
    if (allows(folder, perms::others_write))
        wanted |= perms::others_read | perms::others_write | perms::group_read | perms::group_write;
    if (allows(folder, perms::group_write) && give_group_of(folder, path))
        wanted |= perms::group_read | perms::group_write;
    std::error_code ignored;
    fs::permissions(path, wanted, ignored);
}

}  // namespace wallfit
