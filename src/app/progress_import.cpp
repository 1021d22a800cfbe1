// ProgressKeeper's import. It reads and saves a few children at a time, so the window never
// freezes.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstddef>
#include <iterator>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "app/progress_keeper.h"
#include "core/progress/profile_file.h"
#include "game/player/language.h"

namespace wallfit {
namespace {

std::string account_of(const ImportResult& imported) {
    if (imported.changes.empty()) return tr("Nobody was imported.");
    std::string text;
    if (imported.added > 0) text = trn("Added {} child.", "Added {} children.", imported.added);
    // A misspelt name makes a new child, which a grown-up must notice.
    constexpr std::size_t kMostNamed = 3;
    if (!imported.new_names.empty() && imported.new_names.size() <= kMostNamed)
        text += fmt::format(" ({})", fmt::join(imported.new_names, ", "));
    if (imported.merged == 0) return text;
    if (!text.empty()) text += " ";
    return text + trn("{} child was here already, and is now up to date.",
                      "{} children were here already, and are now up to date.", imported.merged);
}

std::string account_of(const std::vector<std::string>& faults) {
    return faults.front() +
           (faults.size() == 1 ? ""
                               : " " + trn("{} more file could not be read.",
                                           "{} more files could not be read.", faults.size() - 1));
}

}  // namespace

void ProgressKeeper::perform(const ImportProfiles& effect) {
    chores_->push_back(read_to_import(effect.files));
}

// One bad file among those of a class does not hold up the rest.
Chore ProgressKeeper::read_to_import(std::shared_ptr<const std::vector<FileRead>> files) {
    // Files that come while a question is open join those that it is about.
    if (std::exchange(import_, std::nullopt)) files = joined(*import_files_, *files);
    import_files_ = files;
    import_faults_.clear();
    std::vector<std::vector<Profile>> arrivals;
    Loading state{.name = tr("Importing…"), .is_opening = false};
    for (std::size_t index = 0; index < files->size(); ++index) {
        const FileRead& file = (*files)[index];
        ProfileFileReader reader(file.bytes);
        for (bool has_more = true; has_more;) {
            has_more = reader.take_child();
            state.share = (real(index) + reader.share()) / real(files->size()) / 2;
            co_yield state;
        }
        auto children = reader.finish();
        if (children) arrivals.push_back(std::move(*children));
        if (!children)
            import_faults_.push_back(worded(file.fault.value_or(children.error()), file.name));
    }
    if (arrivals.empty()) {
        answers_.emplace_back(Notice{tr("Nothing was imported. {}", account_of(import_faults_))});
        co_return;
    }
    auto here = store_.read(Depth::Whole);
    if (!here) {
        tell_of_unreadable(here.error());
        co_return;
    }
    co_yield state;
    import_.emplace(std::move(arrivals), std::move(here->profiles), std::move(here->deleted));
    go_on_importing();
}

void ProgressKeeper::perform(const AnswerImport& effect) {
    if (effect.gives_up) import_.reset();
    if (!import_) return;
    import_->answer(effect.yes);
    if (effect.is_for_all_namesakes) import_->join_all_namesakes();
    go_on_importing();
}

// Nothing is saved before the last answer.
void ProgressKeeper::go_on_importing() {
    if (auto question = import_->question()) {
        answers_.emplace_back(ImportAsked{std::move(*question)});
        return;
    }
    // Before any other import, which must find these children here.
    chores_->insert(std::next(chores_->begin(), chores_->empty() ? 0 : 1),
                    save_import(std::move(*import_).finish()));
    import_.reset();
    import_files_.reset();
}

// Each child is saved whole, so after a kill the same files only need importing again.
Chore ProgressKeeper::save_import(ImportResult imported) {
    constexpr std::size_t kGamesInASave = 4000;
    Loading state{.name = tr("Importing…"), .can_cancel = false, .is_opening = false};
    const std::size_t children = imported.changes.size();
    for (std::size_t next = 0; next < children;) {
        state.share = (1 + real(next) / real(children)) / 2;
        co_yield state;
        std::vector<ProfileChange> some;
        for (std::size_t games = 0; next < children && games < kGamesInASave; ++next) {
            games += imported.changes[next].attempts.size();
            some.push_back(std::move(imported.changes[next]));
        }
        save(std::move(some));
    }
    co_yield state;
    load();
    co_yield state;
    perform(LoadReport{});
    if (save_failure_) co_return;  // That has been told, and matters more.
    const std::string done = account_of(imported);
    answers_.emplace_back(
        import_faults_.empty()
            ? Notice{done, Notice::Kind::Done}
            : Notice{done + " " + tr("Not imported: {}", account_of(import_faults_))});
}

}  // namespace wallfit
