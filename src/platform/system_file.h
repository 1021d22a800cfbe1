// An open file of the operating system: the few calls that standard C++ does not offer.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include "core/result.h"

namespace wallfit {

// The system's own words for a failure, as a lower-case clause.
[[nodiscard]] tl::unexpected<Error> system_failure(std::error_code code);

// A file's bytes where the system's cache holds them.
struct Unmap {
    std::size_t size = 0;
    void operator()(char* start) const;
};
using Mapping = std::unique_ptr<char, Unmap>;

// Touching a mapping is fatal once another program has cut the file short. From this call on, the
// process then ends with this message and exit code, and not with a crash.
void exit_when_mapped_file_shrinks(std::string_view lasting_message, int exit_code);

// Makes a new or renamed entry of the folder outlast a power cut.
[[nodiscard]] Result<void> flush_folder(const std::filesystem::path& folder);

// Whether a file that SQLite has open can still be renamed or removed.
[[nodiscard]] bool can_move_open_databases();

// What the system calls this user.
[[nodiscard]] std::string user_number();

// A folder, not a link to one, that is this user's and closed to all others.
[[nodiscard]] bool is_mine_alone(const std::filesystem::path& folder);

// Puts the file in the folder's group of users. False if that is refused.
[[nodiscard]] bool give_group_of(const std::filesystem::path& folder,
                                 const std::filesystem::path& file);

// How the name of each temporary file begins and ends.
inline constexpr std::string_view kTemporaryPrefix = ".wallfit-";
inline constexpr std::string_view kTemporarySuffix = ".tmp";

class SystemFile {
public:
    [[nodiscard]] static Result<SystemFile> open_to_read(const std::filesystem::path& path);

    // Neither creates nor empties the file.
    [[nodiscard]] static Result<SystemFile> open_to_write(const std::filesystem::path& path);

    [[nodiscard]] static Result<void> create_if_missing(const std::filesystem::path& path,
                                                        std::filesystem::perms permissions);

    // Makes a file in `folder` under a name that nothing else uses, and sets `path` to it. Without
    // `permissions` it gets those of any new file.
    [[nodiscard]] static Result<SystemFile> create_temporary(
        const std::filesystem::path& folder, std::optional<std::filesystem::perms> permissions,
        std::filesystem::path& path);

    // Closing these leaves the process's own streams open.
    [[nodiscard]] static Result<SystemFile> standard_input();
    [[nodiscard]] static Result<SystemFile> standard_output();

    SystemFile(SystemFile&& other) noexcept : handle_(std::exchange(other.handle_, kClosed)) {}
    SystemFile(const SystemFile&) = delete;
    SystemFile& operator=(SystemFile&&) = delete;
    SystemFile& operator=(const SystemFile&) = delete;
    ~SystemFile();

    [[nodiscard]] bool is_folder() const;
    [[nodiscard]] bool is_regular() const;         // Not a pipe or a device.
    [[nodiscard]] std::size_t known_size() const;  // 0 for a pipe or a device.

    // In place of reading all of an unread file. Null if that cannot be done, as for a pipe.
    [[nodiscard]] Mapping map(std::size_t size) const;

    // How many bytes came; 0 at the end of the file.
    [[nodiscard]] Result<std::size_t> read_some(std::span<char> buffer) const;
    [[nodiscard]] Result<void> write_all(std::string_view bytes) const;
    [[nodiscard]] Result<void> flush_to_disk() const;

private:
    static constexpr std::intptr_t kClosed = -1;

    explicit SystemFile(std::intptr_t handle) : handle_(handle) {}
    [[nodiscard]] static Result<SystemFile> adopt(std::intptr_t handle);

    std::intptr_t handle_;
};

}  // namespace wallfit
