#include "platform/system_file.h"

#include <fmt/format.h>
#include <windows.h>

#include <algorithm>
#include <atomic>

#include "platform/windows/handles.h"

namespace wallfit {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostAtOnce = std::size_t{1} << 24U;

// As on other systems, having a file open keeps nobody else from it.
std::intptr_t open_path(const fs::path& path, DWORD access, DWORD creation) {
    constexpr DWORD kShared = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    constexpr DWORD kFoldersToo = FILE_FLAG_BACKUP_SEMANTICS;
    return reinterpret_cast<std::intptr_t>(
        CreateFileW(path.c_str(), access, kShared, nullptr, creation,
                    creation == OPEN_EXISTING ? kFoldersToo : FILE_ATTRIBUTE_NORMAL, nullptr));
}

std::intptr_t copy_of_stream(DWORD stream) {
    HANDLE copy = INVALID_HANDLE_VALUE;
    const bool is_copied =
        DuplicateHandle(GetCurrentProcess(), GetStdHandle(stream), GetCurrentProcess(), &copy, 0,
                        FALSE, DUPLICATE_SAME_ACCESS) != FALSE;
    return reinterpret_cast<std::intptr_t>(is_copied ? copy : INVALID_HANDLE_VALUE);
}

// NOLINTNEXTLINE(performance-no-int-to-ptr): a handle is only a number.
HANDLE native(std::intptr_t handle) { return reinterpret_cast<HANDLE>(handle); }

DWORD portion_of(std::size_t size) { return static_cast<DWORD>(std::min(size, kMostAtOnce)); }

}  // namespace

void Unmap::operator()(char* start) const { UnmapViewOfFile(start); }

// Windows lets nobody cut a mapped file short.
void exit_when_mapped_file_shrinks(std::string_view /*lasting_message*/, int /*exit_code*/) {}

// NTFS journals its folders, and there is no call for it.
Result<void> flush_folder(const fs::path& /*folder*/) { return {}; }

bool can_move_open_databases() { return false; }

// Each user has a temporary folder of their own, and files take their folder's access rights.
std::string user_number() { return "user"; }

bool is_mine_alone(const fs::path& folder) {
    std::error_code absent;
    return fs::is_directory(folder, absent);
}

bool give_group_of(const fs::path& /*folder*/, const fs::path& /*file*/) { return false; }

Result<SystemFile> SystemFile::adopt(std::intptr_t handle) {
    if (handle == kClosed) return last_windows_failure();
    return SystemFile(handle);
}

Result<SystemFile> SystemFile::open_to_read(const fs::path& path) {
    return adopt(open_path(path, GENERIC_READ, OPEN_EXISTING));
}

Result<SystemFile> SystemFile::open_to_write(const fs::path& path) {
    return adopt(open_path(path, GENERIC_WRITE, OPEN_EXISTING));
}

Result<void> SystemFile::create_if_missing(const fs::path& path, fs::perms /*permissions*/) {
    const std::intptr_t handle = open_path(path, GENERIC_WRITE, CREATE_NEW);
    if (handle == kClosed && GetLastError() == ERROR_FILE_EXISTS) return {};
    return adopt(handle).map([](const SystemFile&) {});
}

Result<SystemFile> SystemFile::create_temporary(const fs::path& folder,
                                                std::optional<fs::perms> /*permissions*/,
                                                fs::path& path) {
    static std::atomic<unsigned> serial = 0;
    std::intptr_t handle = kClosed;
    do {  // A killed process with the same id may have left the name taken.
        path = folder / fmt::format("{}{}-{}{}", kTemporaryPrefix, GetCurrentProcessId(), serial++,
                                    kTemporarySuffix);
        handle = open_path(path, GENERIC_WRITE, CREATE_NEW);
    } while (handle == kClosed && GetLastError() == ERROR_FILE_EXISTS);
    return adopt(handle);
}

Result<SystemFile> SystemFile::standard_input() { return adopt(copy_of_stream(STD_INPUT_HANDLE)); }

Result<SystemFile> SystemFile::standard_output() {
    return adopt(copy_of_stream(STD_OUTPUT_HANDLE));
}

SystemFile::~SystemFile() {
    if (handle_ != kClosed) CloseHandle(native(handle_));
}

bool SystemFile::is_folder() const {
    BY_HANDLE_FILE_INFORMATION facts{};
    return GetFileInformationByHandle(native(handle_), &facts) != FALSE &&
           (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
}

bool SystemFile::is_regular() const { return GetFileType(native(handle_)) == FILE_TYPE_DISK; }

std::size_t SystemFile::known_size() const {
    LARGE_INTEGER size{};
    if (is_regular()) GetFileSizeEx(native(handle_), &size);
    return static_cast<std::size_t>(size.QuadPart);
}

Mapping SystemFile::map(std::size_t size) const {
    HANDLE file = native(handle_);
    LARGE_INTEGER offset{};
    if (SetFilePointerEx(file, {}, &offset, FILE_CURRENT) == FALSE || offset.QuadPart != 0)
        return nullptr;
    const Handle mapping(CreateFileMappingW(file, nullptr, PAGE_READONLY, 0, 0, nullptr));
    void* const start = mapping ? MapViewOfFile(mapping.get(), FILE_MAP_READ, 0, 0, size) : nullptr;
    if (start) SetFilePointerEx(file, {}, nullptr, FILE_END);
    return {static_cast<char*>(start), Unmap{size}};
}

Result<std::size_t> SystemFile::read_some(std::span<char> buffer) const {
    DWORD count = 0;
    const BOOL is_read =
        ReadFile(native(handle_), buffer.data(), portion_of(buffer.size()), &count, nullptr);
    // A pipe's end is told as a failure.
    if (is_read == FALSE && GetLastError() != ERROR_BROKEN_PIPE) return last_windows_failure();
    return count;
}

Result<void> SystemFile::write_all(std::string_view bytes) const {
    for (DWORD count = 0; !bytes.empty(); bytes.remove_prefix(count)) {
        if (WriteFile(native(handle_), bytes.data(), portion_of(bytes.size()), &count, nullptr) ==
            FALSE)
            return last_windows_failure();
    }
    return {};
}

Result<void> SystemFile::flush_to_disk() const {
    if (FlushFileBuffers(native(handle_)) == FALSE) return last_windows_failure();
    return {};
}

}  // namespace wallfit
