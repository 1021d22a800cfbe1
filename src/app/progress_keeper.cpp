#include "app/progress_keeper.h"

#include <fmt/chrono.h>

#include <algorithm>
#include <chrono>
#include <functional>
#include <tuple>
#include <utility>

#include "app/console.h"
#include "core/progress/profile_file.h"
#include "core/school/tasks.h"
#include "game/player/language.h"
#include "platform/local_time.h"

namespace wallfit {
namespace {

constexpr std::chrono::seconds kTimeBetweenTries(2);

// Without what Windows or a memory stick would refuse in a file's name.
std::string profile_file_name(const std::vector<Profile>& children) {
    if (children.size() != 1) return "wallfit-class.profiles";
    std::string name = children.front().name;
    std::erase_if(name, [](char c) {
        return std::string_view(R"(/\:*?"<>|)").find(c) != std::string_view::npos;
    });
    return "wallfit-" + (name.empty() ? "child" : name) + ".profiles";
}

// So that the children find it on the computers that they are imported on.
std::vector<Profile> class_with_its_task(Progress all) {
    const std::vector<GivenTask> tasks = tasks_of(all.grown_ups, {});
    for (Profile& child : all.profiles) {
        if (!tasks.empty()) keep_task(child, tasks.front());
    }
    return std::move(all.profiles);
}

GamesLoaded listing_of(const SavedWorks& games) {
    GamesLoaded listing;
    for (const auto& [id, work] : games) {
        if (work.is_deleted()) continue;
        std::string date =
            fmt::format("{:%Y-%m-%d  %H:%M}", local_time(static_cast<std::time_t>(work.saved_at)));
        listing.games.push_back({id, work, std::move(date)});
    }
    std::ranges::sort(listing.games, std::greater{},
                      [](const ListedGame& game) { return std::tie(game.work.saved_at, game.id); });
    return listing;
}

}  // namespace

// Saving comes first, since it repairs and upgrades what is there.
void ProgressKeeper::perform(const LoadProgress& /*effect*/) {
    load_has_failed_ = false;
    save({});
    load();
}

void ProgressKeeper::take_waiting_files() {
    store_.look_for_waiting_files_again();
    save({});
}

void ProgressKeeper::load() {
    auto progress = store_.read(Depth::Play);
    const bool had_failed = std::exchange(load_has_failed_, !progress);
    if (progress)
        answers_.emplace_back(
            ProgressLoaded{std::move(progress->profiles), std::move(progress->grown_ups)});
    if (!progress && !had_failed) {
        ProgressUnreadable some;
        for (const ProfileChange& child : store_.waiting()) {
            if (child.id != kNoOwner && !child.is_deleted) some.waiting.push_back(child);
        }
        answers_.emplace_back(std::move(some));
        tell_of_unreadable(progress.error());
    }
    try_again_soon();
}

void ProgressKeeper::perform(SaveProgress effect) { save(std::move(effect.changes)); }

// A move that cannot be saved is told of each time, and a retry only when it ends the trouble.
void ProgressKeeper::save(std::vector<ProfileChange> changes) {
    const bool is_news = !changes.empty() || !save_failure_;
    const auto saved = store_.save(std::move(changes));
    if (saved && std::exchange(save_failure_, std::nullopt))
        answers_.emplace_back(Notice{tr("Everything is saved."), Notice::Kind::Done});
    for (const Mishap mishap : store_.take_mishaps()) tell_of(mishap);
    if (saved || store_.waiting().empty()) return;
    save_failure_ = saved.error().cause;
    if (is_news)
        answers_.emplace_back(
            Notice{tr("Progress is not saved yet: {}. Wallfit will keep trying.", *save_failure_),
                   Notice::Kind::Unsaved});
    try_again_soon();
}

void ProgressKeeper::tell_of(Mishap mishap) {
    std::string text;
    switch (mishap) {
        case Mishap::RestoredFromCopy:
            text =
                tr("Saved progress was damaged or missing, and has been brought back from its "
                   "spare copy.");
            break;
        case Mishap::FolderMadeAgain:
            text = tr(
                "Wallfit’s data folder had gone. It has been made again, with everything in it.");
            break;
        case Mishap::StartedAfresh:
            answers_.emplace_back(ProgressLost{});
            text =
                tr("Saved progress and its spare copy could not be read. Damaged files have been "
                   "set aside, and saving starts afresh.");
            break;
        case Mishap::ChildWasDeleted:
            load();
            text = tr("This child has been deleted in another window.");
            break;
    }
    answers_.emplace_back(Notice{std::move(text), Notice::Kind::Unsaved});
}

void ProgressKeeper::tell_of_unreadable(const Error& error) {
    answers_.emplace_back(
        Notice{tr("Saved progress cannot be used: {}.", error.cause), Notice::Kind::Unsaved});
}

void ProgressKeeper::try_again_soon() {
    if (!load_has_failed_ && store_.waiting().empty()) return;
    alarm_.start([](Mailbox& mailbox) { mailbox.send(Tick{}); }, kTimeBetweenTries);
}

std::vector<Input> ProgressKeeper::collect() {
    if (!alarm_.collect().empty()) {
        save({});
        if (load_has_failed_) load();
    }
    return std::exchange(answers_, {});
}

std::optional<std::string> ProgressKeeper::risk_of_closing() {
    if (!store_.is_safe()) save({});
    return store_.is_safe() ? std::nullopt : save_failure_;
}

void ProgressKeeper::try_one_last_time() {
    if (store_.waiting().empty()) return;
    const auto saved = store_.save();
    if (saved) return;
    complain("wallfit: progress could not be saved: " + saved.error().cause +
             (store_.is_safe() ? "; it has been put aside for the next start" : ""));
}

void ProgressKeeper::perform(const LoadGames& effect) {
    auto owner = store_.read_whole(effect.child);
    if (!owner) return tell_of_unreadable(owner.error());
    answers_.emplace_back(listing_of(owner->games));
}

void ProgressKeeper::perform(const LoadReport& /*effect*/) {
    auto report = load_report(store_);
    if (!report) tell_of_unreadable(report.error());
    answers_.emplace_back(
        ReportLoaded{std::make_shared<const Report>(std::move(report).value_or(Report{}))});
}

void ProgressKeeper::perform(const JoinChildren& effect) {
    const auto kept = store_.read_whole(effect.kept);
    auto other = kept ? store_.read_whole(effect.other) : kept;
    if (!other) return tell_of_unreadable(other.error());
    // Were the first deleted in another window, the work would go with it.
    const auto here = store_.read(Depth::Play);
    if (here && std::ranges::count(here->profiles, effect.kept, &Profile::id) > 0)
        save(join_children(*kept, std::move(*other)));
    load();
}

Result<SaveFile> ProgressKeeper::file_of(const ExportProfiles& effect) {
    const auto children = effect.child ? store_.read_whole(*effect.child).map([](Profile child) {
        return std::vector{std::move(child)};
    })
                                       : store_.read(Depth::Whole).map(class_with_its_task);
    if (!children) return tl::unexpected(children.error());
    SaveFile file{.bytes = write_profile_file(*children),
                  .name = profile_file_name(*children),
                  .is_private = true};
    if (file.bytes.size() > kMaxFileBytes)
        return fail(ErrorCode::TooLarge,
                    tr("the file would be over 256 MiB, and could not be imported"));
    return file;
}

Result<SaveFile> ProgressKeeper::file_of(const HandIn& effect) {
    return store_.read_whole(effect.child).map([](Profile child) {
        const std::vector work{work_to_hand_in(std::move(child))};
        return SaveFile{write_profile_file(work), profile_file_name(work), SavePlace::Usual, true};
    });
}

SaveFile ProgressKeeper::file_of(const ExportUnsaved& /*effect*/) const {
    return {.bytes = write_profile_file(store_.waiting()),
            .name = "wallfit-unsaved.profiles",
            .is_private = true};
}

}  // namespace wallfit
