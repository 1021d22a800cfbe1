#include "app/opening.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "app/console.h"
#include "core/codes/any_code.h"
#include "core/progress/profile_file.h"
#include "game/player/language.h"
#include "storage/files.h"

namespace wallfit {
namespace {

constexpr double kReadingShare = 0.7;  // The rest is playing the game through.

// Smaller files open before a progress bar could be seen.
constexpr std::size_t kLeastBytesForProgress = std::size_t{1} << 20U;

void tell_terminal(const GameSource& source, const Error& error) {
    if (!source.path.empty()) complain(describe(error, source.path));
}

// Moves a start that lies outside the game to the nearest place inside it, and says so.
std::optional<Error> confine(Opening& opening, const Study& study) {
    std::optional<Error> error;
    if (opening.case_number > study.cases.size()) {
        error = Error{.cause = fmt::format("there is no case {}; the last is {}",
                                           opening.case_number, study.cases.size())};
        opening.case_number = study.cases.size();
    }
    const std::size_t steps = study.cases[opening.case_number - 1].commands.size();
    if (opening.step > steps && !error) {
        error = Error{.cause = fmt::format("there is no step {}; case {} has {}", opening.step,
                                           opening.case_number, steps)};
    }
    opening.step = std::min(opening.step, steps);
    return error;
}

// One attempt to open something, which may be any kind of file that Wallfit knows.
class Opener {
public:
    Opener(const GameSource& source, Opening opening, Mailbox& mailbox)
        : source_(source), opening_(opening), mailbox_(mailbox) {}

    Result<void> open(std::string_view bytes) {
        is_slow_ = bytes.size() >= kLeastBytesForProgress;
        if (is_profile_file(bytes)) {
            mailbox_.send(ProfileFilesRead{std::make_shared<const std::vector<FileRead>>(
                1, FileRead{source_.name, std::string(bytes)})});
            return {};
        }
        if (is_puzzle_file(bytes))
            return read_puzzle_file(bytes).map(
                [&](const Homemade& puzzle) { show(PuzzleOpened{puzzle}); });
        if (is_saved_game(bytes))
            return read_saved_game(bytes).and_then(
                [&](const SavedGame& game) { return open_record(game); });
        return open_code_or_game(bytes);
    }

private:
    // The record of a small puzzle has no wall to study.
    Result<void> open_record(const SavedGame& game) {
        if (game.has_wall()) return study({as_answered(game)});
        show(RecordOpened{game, opening_.step});
        return {};
    }

    Result<void> open_code_or_game(std::string_view bytes) {
        const auto puzzle = read_any_code(bytes);
        if (puzzle) {
            show(PuzzleOpened{*puzzle});
            return {};
        }
        GameReading reading = read_game(bytes, progress_between(0, kReadingShare));
        if (reading.game.cases.empty() && looks_like_code(bytes))
            return tl::unexpected(puzzle.error());
        return study(std::move(reading));
    }

    Result<void> study(GameReading reading) {
        auto study =
            study_game(source_.name, std::move(reading), progress_between(kReadingShare, 1));
        if (!study) return tl::unexpected(study.error());
        for (Error warning : study->warnings) {
            warning.cause = "warning: " + warning.cause;
            tell_terminal(source_, warning);
        }
        if (study->error) tell_terminal(source_, *study->error);
        auto problem = confine(opening_, *study);
        if (problem) tell_terminal(source_, *problem);
        if (!problem && opening_.fault)
            study->cases[opening_.case_number - 1].mark(*opening_.fault);
        // A replay has a panel that tells of the file's faults; a round has none.
        if (!problem && opening_.as_turns) problem = study->error;
        show(FileOpened{std::make_shared<const Study>(std::move(*study)), opening_.case_number - 1,
                        opening_.step, opening_.as_turns});
        if (problem) mailbox_.send(Notice{worded(*problem, source_.name)});
        return {};
    }

    void show(Input opened) {
        if (!mailbox_.send(LoadEnded{})) return;
        source_.on_opened();
        mailbox_.send(std::move(opened));
    }

    WorkListener progress_between(double from, double to) {
        if (!is_slow_) return {};
        return [this, from, to](double share) {
            return mailbox_.send(
                Loading{source_.name, static_cast<float>(std::lerp(from, to, share))});
        };
    }

    const GameSource& source_;
    Opening opening_;
    Mailbox& mailbox_;
    bool is_slow_ = false;
};

// A school's system may hand back a folder with a folder for each child.
void gather_profile_files(const std::filesystem::path& folder, int levels,
                          std::vector<std::filesystem::path>& found) {
    for (const FolderEntry& entry : list_folder(folder).value_or(std::vector<FolderEntry>{})) {
        if (entry.is_folder && levels > 1)
            gather_profile_files(folder / entry.name, levels - 1, found);
        if (!entry.is_folder && is_named_as_profiles(entry.name))
            found.push_back(folder / entry.name);
    }
}

}  // namespace

GameSource file_source(const std::filesystem::path& path, RecentFiles recent) {
    return {path.has_filename() ? path.filename().string() : path.string(),
            [path] { return read_file(path, kMaxFileBytes); },
            // The list is a convenience, and not worth a message if it cannot be written.
            [path, recent = std::move(recent)] { std::ignore = recent.add(path); }, path.string()};
}

GameSource text_source(std::string name, std::string text) {
    return {std::move(name), [text = std::move(text)]() -> Result<std::string> { return text; },
            [] {}};
}

Worker::Job open_game(GameSource source, Opening opening) {
    return [source = std::move(source), opening](Mailbox& mailbox) {
        const auto opened = source.read().and_then(
            [&](const std::string& bytes) { return Opener(source, opening, mailbox).open(bytes); });
        if (opened || !mailbox.send(LoadEnded{})) return;
        tell_terminal(source, opened.error());
        mailbox.send(Notice{tr("That did not open. {}", worded(opened.error(), source.name))});
    };
}

bool is_named_as_profiles(std::string_view name) {
    return name.find(kProfileFileEnding) != std::string_view::npos;
}

Worker::Job open_profile_files(std::vector<std::filesystem::path> paths) {
    return [paths = std::move(paths)](Mailbox& mailbox) {
        constexpr int kFolderLevels = 3;
        std::vector<std::filesystem::path> found;
        for (const std::filesystem::path& path : paths) {
            std::error_code ignored;
            const bool is_folder = std::filesystem::is_directory(path, ignored);
            is_folder ? gather_profile_files(path, kFolderLevels, found) : found.push_back(path);
        }
        std::vector<FileRead> files;
        for (const std::filesystem::path& path : found) {
            auto bytes = read_file(path, kMaxFileBytes);
            FileRead& file = files.emplace_back(FileRead{path.filename().string()});
            if (bytes) file.bytes = std::move(*bytes);
            if (!bytes) file.fault = bytes.error();
        }
        if (std::ranges::any_of(files, is_profile_file, &FileRead::bytes)) {
            mailbox.send(
                ProfileFilesRead{std::make_shared<const std::vector<FileRead>>(std::move(files))});
        } else {
            mailbox.send(
                Notice{tr("No child’s work is among those files. Games open one at a time.")});
        }
    };
}

}  // namespace wallfit
