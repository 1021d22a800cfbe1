#include "storage/recent_files.h"

#include <sstream>
#include <string>
#include <system_error>

#include "storage/files.h"
#include "storage/private_files.h"

namespace wallfit {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kHeader = "wallfit recent 1";
constexpr std::size_t kMostFiles = 8;
constexpr std::size_t kLongestList = std::size_t{1} << 20U;

}  // namespace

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
    const fs::path added = fs::absolute(file, ignored).lexically_normal();
    std::string text = std::string(kHeader) + '\n' + added.string() + '\n';
    for (const fs::path& older : read()) {
        if (older != added) text += older.string() + '\n';
    }
    return write_private_file(list_, text);
}

}  // namespace wallfit
