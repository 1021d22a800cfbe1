#include "storage/game_shelf.h"

#include <algorithm>
#include <functional>
#include <system_error>

#include "storage/files.h"
#include "storage/system_file.h"

namespace wallfit {
namespace {

namespace fs = std::filesystem;

constexpr const char* kLatest = ".wallfit";
constexpr const char* kPrevious = ".previous";
constexpr const char* kDamaged = ".damaged";

fs::path sibling(fs::path path, const char* extension) { return path.replace_extension(extension); }

Result<SavedGame> read_record(const fs::path& path) {
    return read_file(path, kMaxFileBytes).and_then(read_saved_game);
}

// A file that is from a later release, or cannot be read just now, must not be replaced.
bool is_damage(const Error& error) {
    return error.code != ErrorCode::TooNew && error.code != ErrorCode::Unavailable;
}

// By a second name where the file system allows, so that a kill never finds the first one missing.
std::error_code set_aside(const fs::path& path, const fs::path& aside) {
    std::error_code error;
    fs::remove(aside, error);
    fs::create_hard_link(path, aside, error);
    if (error) fs::rename(path, aside, error);
    return error;
}

}  // namespace

Result<void> GameShelf::keep(const std::string& id, SavedGame game) {
    unsaved_.insert_or_assign(id, std::move(game));
    return retry_unsaved();
}

Result<void> GameShelf::retry_unsaved() {
    Result<void> result;
    for (auto entry = unsaved_.begin(); entry != unsaved_.end();) {
        auto written = write(entry->first, entry->second);
        entry = written ? unsaved_.erase(entry) : std::next(entry);
        if (!written) result = std::move(written);
    }
    return result;
}

Result<void> GameShelf::remove(const std::string& id) {
    unsaved_.erase(id);
    for (const char* extension : {kDamaged, kPrevious, kLatest}) {
        const fs::path path = sibling(path_of(id), extension);
        std::error_code error;
        if (fs::exists(path, error) && !fs::remove(path, error)) return system_failure(error);
    }
    return {};
}

std::vector<ShelfEntry> GameShelf::list() const {
    std::map<std::string, fs::file_time_type> times;
    std::error_code error;
    for (fs::directory_iterator file(folder_, error), end; file != end; file.increment(error)) {
        const fs::path extension = file->path().extension();
        if (extension != kLatest && extension != kPrevious) continue;
        const fs::file_time_type written = file->last_write_time(error);
        auto& newest = times.try_emplace(file->path().stem().string(), written).first->second;
        newest = std::max(newest, written);
    }
    for (const auto& [id, game] : unsaved_) times[id] = fs::file_time_type::clock::now();

    std::vector<ShelfEntry> entries;
    entries.reserve(times.size());
    for (const auto& [id, written] : times) entries.push_back({id, written});
    std::ranges::sort(entries, std::greater{},
                      [](const ShelfEntry& entry) { return std::tie(entry.written, entry.id); });
    return entries;
}

Result<ShelvedGame> GameShelf::load(const std::string& id) const {
    if (const auto found = unsaved_.find(id); found != unsaved_.end())
        return ShelvedGame{found->second};
    auto latest = read_record(path_of(id));
    if (latest) return ShelvedGame{std::move(*latest)};
    std::error_code ignored;
    if (!is_damage(latest.error()) && fs::exists(path_of(id), ignored))
        return tl::unexpected(latest.error());
    auto previous = read_record(sibling(path_of(id), kPrevious));
    if (!previous) return tl::unexpected(latest.error());
    return ShelvedGame{std::move(*previous), latest.error()};
}

fs::path GameShelf::path_of(const std::string& id) const { return folder_ / (id + kLatest); }

// At every instant the latest or the previous file is whole, and at most one move old.
Result<void> GameShelf::write(const std::string& id, const SavedGame& game) {
    std::error_code error;
    fs::create_directories(folder_, error);
    if (error) return system_failure(error);

    const fs::path path = path_of(id);
    if (fs::exists(path, error)) {
        const Result<SavedGame> last = id == last_written_ ? SavedGame{} : read_record(path);
        if (!last && !is_damage(last.error())) return tl::unexpected(last.error());
        error = set_aside(path, sibling(path, last ? kPrevious : kDamaged));
        if (error) return system_failure(error);
    }
    return write_file(path, write_saved_game(game)).map([&] { last_written_ = id; });
}

}  // namespace wallfit
