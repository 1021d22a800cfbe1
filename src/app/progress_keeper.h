// Carries the children's progress between the game and its database, and words what goes wrong.
#pragma once

#include <filesystem>
#include <utility>
#include <vector>

#include "game/effect.h"
#include "storage/folders.h"
#include "storage/game_shelf.h"
#include "storage/progress_store.h"

namespace wallfit {

class ProgressKeeper {
public:
    explicit ProgressKeeper(const std::filesystem::path& folder)
        : store_(folder), shelf_(folder / kGamesFolder) {}
    ProgressKeeper(const ProgressKeeper&) = delete;
    ProgressKeeper& operator=(const ProgressKeeper&) = delete;
    ~ProgressKeeper();

    void perform(const LoadProgress& effect);
    void perform(SaveProgress effect);
    void perform(const RestoreProgress& effect);
    void perform(const LoadReport& effect);
    void perform(const ImportProfiles& effect);
    [[nodiscard]] Result<SaveFile> file_of(const ExportProfiles& effect);

    [[nodiscard]] std::vector<Input> collect() { return std::exchange(answers_, {}); }

private:
    ProgressStore store_;
    GameShelf shelf_;
    std::vector<Input> answers_;
};

}  // namespace wallfit
