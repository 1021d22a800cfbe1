#include <fcntl.h>
#include <fmt/format.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>

#include "platform/system_file.h"

namespace wallfit {
namespace {

tl::unexpected<Error> last_failure() { return system_failure({errno, std::generic_category()}); }

// A signal may break off any call that waits.
template <class Call>
auto uninterrupted(Call call) {
    auto result = call();
    while (result < 0 && errno == EINTR) result = call();
    return result;
}

int open_path(const std::filesystem::path& path, int flags, mode_t mode = 0) {
    return uninterrupted([&] { return ::open(path.c_str(), flags | O_CLOEXEC | O_NOCTTY, mode); });
}

int descriptor(std::intptr_t handle) { return static_cast<int>(handle); }

struct stat status_of(int handle) {
    struct stat status {};
    ::fstat(handle, &status);
    return status;
}

}  // namespace

void Unmap::operator()(char* start) const { ::munmap(start, size); }

void exit_when_mapped_file_shrinks(std::string_view lasting_message, int exit_code) {
    static std::string_view message;
    static int code = 0;
    message = lasting_message;
    code = exit_code;
    std::signal(SIGBUS, [](int /*signal*/) {
        [[maybe_unused]] const auto written =
            ::write(STDERR_FILENO, message.data(), message.size());
        ::_exit(code);
    });
}

// A folder that may be written but not read, or a file system with no such call, has done all it
// can.
Result<void> flush_folder(const std::filesystem::path& folder) {
    const int handle = open_path(folder.empty() ? "." : folder, O_RDONLY | O_DIRECTORY);
    if (handle < 0) return {};
    const bool has_failed = uninterrupted([&] { return ::fsync(handle); }) < 0 && errno != EINVAL;
    Result<void> flushed = has_failed ? last_failure() : Result<void>{};
    ::close(handle);
    return flushed;
}

bool can_move_open_databases() { return true; }

std::string user_number() { return std::to_string(::geteuid()); }

bool is_mine_alone(const std::filesystem::path& folder) {
    struct stat status {};
    return ::lstat(folder.c_str(), &status) == 0 && S_ISDIR(status.st_mode) &&
           status.st_uid == ::geteuid() && (status.st_mode & (S_IRWXG | S_IRWXO)) == 0;
}

bool give_group_of(const std::filesystem::path& folder, const std::filesystem::path& file) {
    struct stat status {};
    return ::stat(folder.c_str(), &status) == 0 &&
           ::chown(file.c_str(), static_cast<uid_t>(-1), status.st_gid) == 0;
}

Result<SystemFile> SystemFile::adopt(std::intptr_t handle) {
    if (handle < 0) return last_failure();
    return SystemFile(handle);
}

Result<SystemFile> SystemFile::open_to_read(const std::filesystem::path& path) {
    return adopt(open_path(path, O_RDONLY));
}

Result<SystemFile> SystemFile::open_to_write(const std::filesystem::path& path) {
    return adopt(open_path(path, O_WRONLY));
}

// One that is there is not opened, since closing it would drop this process's locks on it.
Result<void> SystemFile::create_if_missing(const std::filesystem::path& path,
                                           std::filesystem::perms permissions) {
    const int handle =
        open_path(path, O_WRONLY | O_CREAT | O_EXCL, static_cast<mode_t>(permissions));
    if (handle < 0 && errno == EEXIST) return {};
    return adopt(handle).and_then(
        [&](const SystemFile&) { return flush_folder(path.parent_path()); });
}

Result<SystemFile> SystemFile::create_temporary(const std::filesystem::path& folder,
                                                std::optional<std::filesystem::perms> permissions,
                                                std::filesystem::path& path) {
    static std::atomic<unsigned> serial = 0;
    const mode_t mode = permissions ? static_cast<mode_t>(*permissions) : 0666;
    int handle = kClosed;
    do {  // A killed process with the same id may have left the name taken.
        path = folder /
               fmt::format("{}{}-{}{}", kTemporaryPrefix, ::getpid(), serial++, kTemporarySuffix);
        handle = open_path(path, O_WRONLY | O_CREAT | O_EXCL, mode);
    } while (handle < 0 && errno == EEXIST);
    // Undoes the umask. A file system without permissions refuses, and that is no loss.
    if (handle >= 0 && permissions) ::fchmod(handle, mode);
    return adopt(handle);
}

Result<SystemFile> SystemFile::standard_input() {
    return adopt(::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0));
}

Result<SystemFile> SystemFile::standard_output() {
    return adopt(::fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0));
}

SystemFile::~SystemFile() {
    if (handle_ != kClosed) ::close(descriptor(handle_));
}

bool SystemFile::is_folder() const { return S_ISDIR(status_of(descriptor(handle_)).st_mode); }

bool SystemFile::is_regular() const { return S_ISREG(status_of(descriptor(handle_)).st_mode); }

std::size_t SystemFile::known_size() const {
    const struct stat status = status_of(descriptor(handle_));
    return S_ISREG(status.st_mode) ? static_cast<std::size_t>(status.st_size) : 0;
}

Mapping SystemFile::map(std::size_t size) const {
    if (::lseek(descriptor(handle_), 0, SEEK_CUR) != 0) return nullptr;
    void* const start = ::mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor(handle_), 0);
    if (start == MAP_FAILED) return nullptr;
    ::lseek(descriptor(handle_), static_cast<off_t>(size), SEEK_SET);
    return {static_cast<char*>(start), Unmap{size}};
}

Result<std::size_t> SystemFile::read_some(std::span<char> buffer) const {
    const auto count =
        uninterrupted([&] { return ::read(descriptor(handle_), buffer.data(), buffer.size()); });
    if (count < 0) return last_failure();
    return static_cast<std::size_t>(count);
}

Result<void> SystemFile::write_all(std::string_view bytes) const {
    while (!bytes.empty()) {
        const auto count =
            uninterrupted([&] { return ::write(descriptor(handle_), bytes.data(), bytes.size()); });
        if (count < 0) return last_failure();
        bytes.remove_prefix(static_cast<std::size_t>(count));
    }
    return {};
}

Result<void> SystemFile::flush_to_disk() const {
    if (uninterrupted([&] { return ::fsync(descriptor(handle_)); }) < 0) return last_failure();
    return {};
}

}  // namespace wallfit
