#include "app/progress_keeper.h"

#include "app/console.h"
#include "app/opening.h"
#include "game/words.h"
#include "storage/dossiers.h"

namespace wallfit {
namespace {

// Without what Windows or a memory stick would refuse in a file's name.
std::string profile_file_name(const std::vector<Traveller>& travellers) {
    if (travellers.size() > 1) return "wallfit-class.profiles";
    std::string name = travellers.front().dossier.profile.name;
    std::erase_if(name, [](char c) {
        return std::string_view(R"(/\:*?"<>|)").find(c) != std::string_view::npos;
    });
    return "wallfit-" + (name.empty() ? "child" : name) + ".profiles";
}

std::string account_of(const Imported& imported) {
    std::string text;
    if (imported.added > 0) text = trn("Added {} child.", "Added {} children.", imported.added);
    if (imported.merged == 0) return text;
    if (!text.empty()) text += " ";
    return text + trn("{} child was here already, and is now up to date.",
                      "{} children were here already, and are now up to date.", imported.merged);
}

}  // namespace

ProgressKeeper::~ProgressKeeper() {
    if (const auto saved = store_.retry(); !saved)
        complain("wallfit: progress could not be saved: " + saved.error().cause);
}

void ProgressKeeper::perform(const LoadProgress& /*effect*/) {
    StoredProgress stored = store_.load();

    // After a failure, the children that the game already knows are all that there is to go by.
    if (!stored.problem) {
        answers_.emplace_back(ProgressLoaded{std::move(stored.profiles)});
        return;
    }
    std::string text = tr("Saved progress cannot be used: {}.", stored.problem->cause);
    if (stored.problem->code == ErrorCode::Malformed) {
        answers_.emplace_back(ProgressDamaged{});
        text += " ";
        text += stored.can_restore
                    ? tr("Restore, on the home screen, brings back the last good copy.")
                    : tr("Restore, on the home screen, sets it aside and starts afresh.");
    }
    answers_.emplace_back(Notice{std::move(text), Notice::Kind::Unsaved});
}

void ProgressKeeper::perform(SaveProgress effect) {
    const auto saved = store_.save(std::move(effect.change));
    if (saved) return;
    // Damage found only now must bring up the Restore button too.
    if (saved.error().code == ErrorCode::Malformed) answers_.emplace_back(ProgressDamaged{});
    answers_.emplace_back(
        Notice{tr("Progress is not saved yet: {}. Wallfit will keep trying.", saved.error().cause),
               Notice::Kind::Unsaved});
}

void ProgressKeeper::perform(const LoadReport& /*effect*/) {
    auto report = load_report(store_, shelf_);
    if (!report)
        answers_.emplace_back(
            Notice{tr("Saved progress cannot be used: {}.", report.error().cause)});
    answers_.emplace_back(
        ReportLoaded{std::make_shared<const Report>(std::move(report).value_or(Report{}))});
}

void ProgressKeeper::perform(const ImportProfiles& effect) {
    const auto imported =
        read_profile_file(effect.file.bytes).and_then([&](std::vector<Traveller> travellers) {
            return import_profiles(store_, shelf_, std::move(travellers));
        });
    if (!imported) {
        answers_.emplace_back(
            Notice{tr("Nothing was imported. {}", worded(imported.error(), effect.file.name))});
        return;
    }
    perform(LoadProgress{});
    perform(LoadReport{});
    answers_.emplace_back(Notice{account_of(*imported), Notice::Kind::Done});
}

Result<SaveFile> ProgressKeeper::file_of(const ExportProfiles& effect) {
    return export_profiles(store_, shelf_, effect.id)
        .map([](const std::vector<Traveller>& travellers) {
            return SaveFile{write_profile_file(travellers), profile_file_name(travellers)};
        });
}

void ProgressKeeper::perform(const RestoreProgress& /*effect*/) {
    const auto restored = store_.restore();
    perform(LoadProgress{});
    answers_.emplace_back(
        restored ? Notice{tr("Progress is being saved again. The damaged file was kept aside."),
                          Notice::Kind::Done}
                 : Notice{tr("That did not work: {}.", restored.error().cause)});
}

}  // namespace wallfit
