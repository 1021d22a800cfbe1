// Changes that the database cannot take just now, put in a profile file until it can. The next
// start finds them, however this run ends.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "core/progress/profile.h"

namespace wallfit {

// Where they go if the data folder will not have them either.
struct SpareFolders {
    std::filesystem::path lasting;
    std::filesystem::path temporary;  // A restart of the computer may empty it.
};

[[nodiscard]] SpareFolders usual_spare_folders();

class WaitingFiles {
public:
    WaitingFiles(std::filesystem::path data_folder, SpareFolders spare);

    // What earlier runs left for this data folder, oldest first.
    [[nodiscard]] std::vector<ProfileChange> find();

    // In place of all that was found or put before. False unless they are now in a lasting place.
    [[nodiscard]] bool put(std::span<const ProfileChange> changes);

    void remove_all();

private:
    std::filesystem::path data_folder_;
    SpareFolders spare_;
    std::string prefix_;  // Says which data folder a file is for.
    std::vector<std::filesystem::path> files_;
};

}  // namespace wallfit
