#include "storage/folders.h"

#include <algorithm>
#include <charconv>
#include <chrono>
#include <sstream>
#include <system_error>
#include <tuple>

#include "core/text/alphabetical.h"
#include "platform/system_file.h"
#include "platform/user_folders.h"
#include "storage/files.h"

namespace wallfit {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kWrapping = " \t\r\n\"'";

// Each key is made once, since a folder may hold thousands of names.
void sort_folders_first(std::vector<FolderEntry>& entries) {
    std::vector<std::tuple<bool, std::string, std::string>> rows;
    rows.reserve(entries.size());
    for (const FolderEntry& entry : entries)
        rows.emplace_back(!entry.is_folder, alphabetical_key(entry.name), entry.name);
    std::ranges::sort(rows);
    entries.clear();
    for (auto& [is_file, key, name] : rows) entries.push_back({std::move(name), !is_file});
}

std::string unescaped(std::string_view link) {
    std::string path;
    for (std::size_t i = 0; i < link.size(); ++i) {
        const std::string_view digits = link.substr(i + 1, 2);
        unsigned char byte = 0;
        const char* end = digits.data() + digits.size();
        const bool is_escape = link[i] == '%' && digits.size() == 2 &&
                               std::from_chars(digits.data(), end, byte, 16).ptr == end;
        path += is_escape ? static_cast<char>(byte) : link[i];
        if (is_escape) i += 2;
    }
    return path;
}

// MinGW's library would drop one of the two slashes that name a server.
fs::path tidied(const fs::path& path) {
    return names_a_server(path.string()) ? path : path.lexically_normal();
}

constexpr std::string_view kHeader = "wallfit recent 1";
constexpr std::size_t kMostFiles = 8;
constexpr std::size_t kLongestList = std::size_t{1} << 20U;

}  // namespace

Result<std::vector<FolderEntry>> list_folder(const fs::path& folder) {
    std::vector<FolderEntry> entries;
    std::error_code error;
    for (fs::directory_iterator file(folder, error), end; file != end; file.increment(error)) {
        std::string name = file->path().filename().string();
        std::error_code broken_link;
        if (!name.starts_with('.'))
            entries.push_back({std::move(name), file->is_directory(broken_link)});
    }
    if (error) return system_failure(error);
    sort_folders_first(entries);
    return entries;
}

void remove_abandoned_files(const fs::path& folder) {
    const auto an_hour_ago = fs::file_time_type::clock::now() - std::chrono::hours(1);
    std::error_code error;
    for (fs::directory_iterator file(folder, error), end; file != end; file.increment(error)) {
        const std::string name = file->path().filename().string();
        if (!name.starts_with(kTemporaryPrefix) || !name.ends_with(kTemporarySuffix)) continue;
        std::error_code unreadable;
        const fs::file_time_type written = file->last_write_time(unreadable);
        if (!unreadable && written < an_hour_ago) fs::remove(*file, unreadable);
    }
}

fs::path unused_name(const fs::path& folder, const fs::path& name) {
    fs::path unused = name;
    std::error_code ignored;
    for (int number = 2; fs::exists(folder / unused, ignored); ++number)
        unused = name.stem().string() + "-" + std::to_string(number) + name.extension().string();
    return unused;
}

bool names_a_server(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(kWrapping), text.size()));
    return text.size() > 2 && text.find_first_not_of("/\\") >= 2;
}

fs::path typed_path(std::string_view text, const fs::path& folder) {
    std::error_code ignored;
    // A name that really has spaces or quotes at its ends is taken as it is.
    if (!fs::exists(folder / text, ignored)) {
        text.remove_prefix(std::min(text.find_first_not_of(kWrapping), text.size()));
        text = text.substr(0, text.find_last_not_of(kWrapping) + 1);
    }
    constexpr std::string_view kLink = "file://";
    fs::path path = folder / text;
    if (text.starts_with(kLink)) path = unescaped(text.substr(kLink.size()));
    if (text == "~" || text.starts_with("~/")) path = home_folder() += text.substr(1);
    path = tidied(path);
    return path.has_filename() ? path : path.parent_path();
}

std::vector<fs::path> RecentFiles::read() const {
    std::istringstream lines(read_file(list_, kLongestList).value_or(""));
    std::vector<fs::path> files;
    std::string line;
    if (!std::getline(lines, line) || line != kHeader) return files;
    for (std::error_code ignored; files.size() < kMostFiles && std::getline(lines, line);) {
        if (fs::is_regular_file(line, ignored)) files.emplace_back(line);
    }
    return files;
}

Result<void> RecentFiles::add(const fs::path& file) const {
    std::error_code ignored;
    const fs::path added = tidied(fs::absolute(file, ignored));
    std::string text = std::string(kHeader) + '\n' + added.string() + '\n';
    for (const fs::path& older : read()) {
        if (older != added) text += older.string() + '\n';
    }
    return write_private_file(list_, text);
}

}  // namespace wallfit
