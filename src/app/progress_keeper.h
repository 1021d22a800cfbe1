// Carries the children's work between the game and its store, and words what goes wrong. Whatever
// fails is tried again every few seconds, even while the game is idle.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/chore.h"
#include "app/worker.h"
#include "core/progress/import.h"
#include "game/protocol/effect.h"
#include "storage/progress_store.h"

namespace wallfit {

class ProgressKeeper {
public:
    ProgressKeeper(const std::filesystem::path& folder, ProgressStore::Listener listener,
                   Chores& chores)
        : store_(folder, usual_spare_folders(), std::move(listener)), chores_(&chores) {}
    ProgressKeeper(const ProgressKeeper&) = delete;
    ProgressKeeper& operator=(const ProgressKeeper&) = delete;
    ~ProgressKeeper() { try_one_last_time(); }

    void perform(const LoadProgress& effect);
    void perform(SaveProgress effect);
    void perform(const LoadGames& effect);
    void perform(const LoadReport& effect);
    void perform(const ImportProfiles& effect);
    void perform(const AnswerImport& effect);
    void perform(const JoinChildren& effect);
    [[nodiscard]] Result<SaveFile> file_of(const ExportProfiles& effect);
    [[nodiscard]] Result<SaveFile> file_of(const HandIn& effect);
    [[nodiscard]] SaveFile file_of(const ExportUnsaved& effect) const;

    void take_waiting_files();  // Those that have come since the start.

    // Tries again. If the next start might still not find everything, returns why.
    [[nodiscard]] std::optional<std::string> risk_of_closing();

    // For when nobody can be asked any more. It tells the terminal of a failure.
    void try_one_last_time();

    [[nodiscard]] std::vector<Input> collect();

private:
    void save(std::vector<ProfileChange> changes);
    void load();
    void tell_of(Mishap mishap);
    void try_again_soon();
    void tell_of_unreadable(const Error& error);

    // In progress_import.cpp.
    Chore read_to_import(std::shared_ptr<const std::vector<FileRead>> files);
    void go_on_importing();
    Chore save_import(ImportResult imported);

    ProgressStore store_;
    Chores* chores_;
    std::optional<std::string> save_failure_;
    bool load_has_failed_ = false;
    Worker alarm_;
    std::optional<Import> import_;  // Waiting for an answer.
    std::shared_ptr<const std::vector<FileRead>> import_files_;
    std::vector<std::string> import_faults_;  // One for each file that was left out.
    std::vector<Input> answers_;
};

}  // namespace wallfit
