#include "storage/files.h"

#include <array>
#include <optional>
#include <system_error>
#include <utility>

#include "core/text/tr.h"
#include "platform/system_file.h"

namespace wallfit {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMebibyte = std::size_t{1} << 20U;
constexpr std::size_t kChunkBytes = std::size_t{64} << 10U;

tl::unexpected<Error> folder_refusal() {
    return fail(ErrorCode::WrongKind, tr("this is a folder, not a file"));
}

tl::unexpected<Error> size_refusal(std::size_t limit) {
    const bool round = limit >= kMebibyte && limit % kMebibyte == 0;
    return fail(ErrorCode::TooLarge,
                tr("the file is over the limit of {} {}", round ? limit / kMebibyte : limit,
                   round ? "MiB" : "bytes"));
}

Result<std::string> read_all(const Result<SystemFile>& file, std::size_t limit) {
    if (!file) return tl::unexpected(file.error());
    if (file->is_folder()) return folder_refusal();
    const std::size_t size = file->known_size();
    if (size > limit) return size_refusal(limit);

    std::string bytes;
    bytes.reserve(size);
    std::array<char, kChunkBytes> chunk{};
    while (true) {
        const auto count = file->read_some(chunk);
        if (!count) return tl::unexpected(count.error());
        if (*count == 0) return bytes;
        if (*count > limit - bytes.size()) return size_refusal(limit);
        bytes.append(chunk.data(), *count);
    }
}

Result<FileView> view_all(const Result<SystemFile>& file, std::size_t limit) {
    const std::size_t size = file ? file->known_size() : 0;
    if (size > kChunkBytes && size <= limit) {
        if (Mapping mapping = file->map(size)) return FileView(std::move(mapping));
    }
    return read_all(file, limit).map([](std::string&& bytes) {
        return FileView(std::move(bytes));
    });
}

Result<void> write_all(const Result<SystemFile>& file, std::string_view bytes) {
    if (!file) return tl::unexpected(file.error());
    return file->write_all(bytes);
}

// Unlike fs::canonical, this also follows a link to a file that is yet to be made.
Result<fs::path> follow_links(fs::path path) {
    constexpr int kMostLinks = 40;
    for (int links = 0; links < kMostLinks; ++links) {
        std::error_code not_a_link;
        const fs::path target = fs::read_symlink(path, not_a_link);
        if (not_a_link) return path;
        path = path.parent_path() / target;
    }
    return system_failure(std::make_error_code(std::errc::too_many_symbolic_link_levels));
}

Result<void> replace(const fs::path& path, std::string_view bytes,
                     std::optional<fs::perms> permissions) {
    fs::path temporary;
    // It is closed before it is renamed, as Windows may demand.
    Result<void> done =
        SystemFile::create_temporary(path.parent_path(), permissions, temporary)
            .and_then([&](const SystemFile& file) {
                return file.write_all(bytes).and_then([&] { return file.flush_to_disk(); });
            });
    std::error_code code;
    if (done) fs::rename(temporary, path, code);
    if (code) done = system_failure(code);
    if (!done) fs::remove(temporary, code);
    return done.and_then([&] { return flush_folder(path.parent_path()); });
}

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

Result<std::string> read_file(const fs::path& path, std::size_t limit) {
    return read_all(SystemFile::open_to_read(path), limit);
}

Result<std::string> read_standard_input(std::size_t limit) {
    return read_all(SystemFile::standard_input(), limit);
}

Result<FileView> view_file(const fs::path& path, std::size_t limit) {
    return view_all(SystemFile::open_to_read(path), limit);
}

Result<FileView> view_standard_input(std::size_t limit) {
    return view_all(SystemFile::standard_input(), limit);
}

Result<void> write_file(const fs::path& path, std::string_view bytes,
                        std::optional<fs::perms> permissions) {
    std::error_code absent;
    const fs::file_status status = fs::status(path, absent);
    if (fs::is_directory(status)) return folder_refusal();

    {
        // Opened even when it is to be replaced, as a rename would override a read-only file. Only
        // the open file tells a device on Windows.
        const auto file = SystemFile::open_to_write(path);
        if (file ? !file->is_regular() : fs::exists(status)) return write_all(file, bytes);
    }
    if (fs::exists(status)) permissions = status.permissions();
    const auto target = follow_links(path);
    if (!target) return tl::unexpected(target.error());
    return replace(*target, bytes, permissions);
}

Result<void> write_standard_output(std::string_view bytes) {
    return write_all(SystemFile::standard_output(), bytes);
}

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
