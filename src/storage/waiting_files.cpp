#include "storage/waiting_files.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <random>
#include <system_error>
#include <utility>

#include "core/progress/profile_file.h"
#include "core/wall/game_reader.h"
#include "platform/system_file.h"
#include "platform/user_folders.h"
#include "storage/files.h"

namespace wallfit {
namespace {

namespace fs = std::filesystem;

constexpr const char* kWaitingPrefix = "waiting-";
constexpr const char* kWaitingExtension = ".profiles";

// The same however the path is spelt, and whether or not the folder is there.
std::string fingerprint_of_folder(const fs::path& folder) {
    std::error_code ignored;
    return fingerprint_of((fs::absolute(folder, ignored) / "").lexically_normal().string());
}

}  // namespace

SpareFolders usual_spare_folders() {
    std::error_code error;
    const fs::path temporary = fs::temp_directory_path(error);
    return {state_folder(), error ? fs::path() : temporary / ("wallfit-" + user_number())};
}

WaitingFiles::WaitingFiles(fs::path data_folder, SpareFolders spare)
    : data_folder_(std::move(data_folder)),
      spare_(std::move(spare)),
      prefix_(kWaitingPrefix + fingerprint_of_folder(data_folder_)) {}

std::vector<ProfileChange> WaitingFiles::find() {
    std::multimap<fs::file_time_type, fs::path> found;
    const auto look_in = [&](const fs::path& folder, std::string_view prefix) {
        std::error_code error;
        for (fs::directory_iterator file(folder, error), end; file != end; file.increment(error)) {
            const fs::path& path = file->path();
            if (path.filename().string().starts_with(prefix) &&
                path.extension() == kWaitingExtension)
                found.emplace(file->last_write_time(error), path);
        }
    };
    look_in(data_folder_, kWaitingPrefix);  // The folder may have had another path then.
    look_in(spare_.lasting, prefix_);
    if (is_mine_alone(spare_.temporary)) look_in(spare_.temporary, prefix_);

    std::vector<ProfileChange> changes;
    for (const auto& [written, path] : found) {
        auto read = read_file(path, kMaxFileBytes).and_then(read_profile_file);
        if (!read) continue;  // It stays, for a release that can read it.
        std::ranges::move(*read, std::back_inserter(changes));
        files_.push_back(path);
    }
    return changes;
}

bool WaitingFiles::put(std::span<const ProfileChange> changes) {
    const std::string text = write_profile_file(changes);
    // A new name each time, so that a window that took in an older file removes only that one.
    const std::string name =
        fmt::format("{}-{:08x}{}", prefix_, std::random_device()(), kWaitingExtension);
    for (const fs::path& folder : {data_folder_, spare_.lasting}) {
        if (!write_private_file(folder / name, text)) continue;
        remove_all();
        files_ = {folder / name};
        return true;
    }
    // The older files stay, since they may outlast this one. Anybody could have made this folder.
    const fs::path last_resort = spare_.temporary / name;
    if (make_private_folder(spare_.temporary) && is_mine_alone(spare_.temporary) &&
        write_private_file(last_resort, text)) {
        std::erase_if(files_, [&](const fs::path& older) {
            std::error_code ignored;
            return older.parent_path() == spare_.temporary && fs::remove(older, ignored);
        });
        files_.push_back(last_resort);
    }
    return false;
}

void WaitingFiles::remove_all() {
    std::error_code ignored;
    for (const fs::path& path : std::exchange(files_, {})) fs::remove(path, ignored);
}

}  // namespace wallfit
