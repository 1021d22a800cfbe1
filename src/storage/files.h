// Bytes to and from disk. Errors give the cause alone; the caller knows the name.
#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "core/result.h"
#include "platform/system_file.h"

namespace wallfit {

// Refuses a folder, and anything over `limit` bytes without reading further.
[[nodiscard]] Result<std::string> read_file(const std::filesystem::path& path, std::size_t limit);
[[nodiscard]] Result<std::string> read_standard_input(std::size_t limit);

// A file's bytes, mapped or else read.
class FileView {
public:
    explicit FileView(Mapping mapping) : mapping_(std::move(mapping)) {}
    explicit FileView(std::string copy) : copy_(std::move(copy)) {}

    [[nodiscard]] std::string_view bytes() const {
        return mapping_ ? std::string_view(mapping_.get(), mapping_.get_deleter().size) : copy_;
    }

private:
    Mapping mapping_;
    std::string copy_;
};

// As above, but a large file is not copied. For a short-lived program that can afford to end if the
// file shrinks meanwhile: see exit_when_mapped_file_shrinks().
[[nodiscard]] Result<FileView> view_file(const std::filesystem::path& path, std::size_t limit);
[[nodiscard]] Result<FileView> view_standard_input(std::size_t limit);

// Whole or not at all: writes a temporary file, renames it into place, and flushes both it and its
// folder. Follows symbolic links. A device or pipe is written directly. A file that is there keeps
// its permissions; a new one gets these, or else the usual ones.
[[nodiscard]] Result<void> write_file(const std::filesystem::path& path, std::string_view bytes,
                                      std::optional<std::filesystem::perms> permissions = {});
[[nodiscard]] Result<void> write_standard_output(std::string_view bytes);

// Files and folders that hold what children did. Only those who may save in a folder may read what
// we put there: its owner, or the whole group where a school has made the folder for one.

// With any missing folders above it. One that is there already is left as it is.
[[nodiscard]] Result<void> make_private_folder(const std::filesystem::path& folder);

// Each makes the folder too. The first makes an empty file, unless there is one.
[[nodiscard]] Result<void> make_private_file(const std::filesystem::path& path);
[[nodiscard]] Result<void> write_private_file(const std::filesystem::path& path,
                                              std::string_view bytes);

// For a file that is there. Does nothing where the system refuses, as on a memory stick.
void keep_private(const std::filesystem::path& path);

}  // namespace wallfit
