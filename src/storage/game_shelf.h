// "My games": one record for each game played, in a folder of the user's data.
//
// The record before the last is kept beside it. If the last turns out damaged, that copy is used
// and the damaged file is set aside. A game that could not be written stays in memory, is listed
// like any other, and is tried again at the next save.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/records/saved_game.h"
#include "core/result.h"

namespace wallfit {

struct ShelfEntry {
    std::string id;
    std::filesystem::file_time_type written;
};

struct ShelvedGame {
    SavedGame game;
    std::optional<Error> damage;  // Why the copy before the last had to be used.
};

class GameShelf {
public:
    explicit GameShelf(std::filesystem::path folder) : folder_(std::move(folder)) {}

    [[nodiscard]] Result<void> keep(const std::string& id, SavedGame game);
    [[nodiscard]] Result<void> retry_unsaved();
    [[nodiscard]] Result<void> remove(const std::string& id);

    [[nodiscard]] std::vector<ShelfEntry> list() const;  // Newest first.
    [[nodiscard]] Result<ShelvedGame> load(const std::string& id) const;

    [[nodiscard]] std::filesystem::path path_of(const std::string& id) const;

private:
    [[nodiscard]] Result<void> write(const std::string& id, const SavedGame& game);

    std::filesystem::path folder_;
    std::map<std::string, SavedGame> unsaved_;
    std::string last_written_;  // That file is known to be good.
};

}  // namespace wallfit
