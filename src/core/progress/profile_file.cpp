#include "core/progress/profile_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>
#include <optional>
#include <set>
#include <utility>

#include "core/homemade/sharing.h"
#include "core/levels/level_text.h"
#include "core/progress/numbering.h"
#include "core/progress/version_1.h"
#include "core/records/saved_game.h"
#include "core/text/characters.h"
#include "core/text/decimal.h"
#include "core/text/escaped_word.h"
#include "core/text/plain_text.h"
#include "core/text/tr.h"

namespace wallfit {
namespace {

constexpr int kProfileFileVersion = 2;
constexpr int kAnyCount = std::numeric_limits<int>::max() - 1;

// Without the number that an import may add, or what was imported could not be exported again.
constexpr std::size_t kLongestId = 100;
constexpr std::size_t kLongestNameBytes = 200;

struct AttemptField {
    const char* name;
    int LevelAttempt::*value;
    int least;
    int most;
};

// More than any game can hold, and few enough that sums of them cannot overflow.
constexpr int kMostTries = 100'000;

constexpr auto kAttemptFields = std::to_array<AttemptField>({
    {"level", &LevelAttempt::level, 0, kAllLevels},
    {"difficulty", &LevelAttempt::difficulty, kEasiest, kHardest},
    {"stars", &LevelAttempt::stars, 0, 3},
    {"seconds", &LevelAttempt::seconds, 0, kMostSeconds},
    {"hints", &LevelAttempt::hints, 0, kMostTries},
    {"misses", &LevelAttempt::misses, 0, kMostTries},
    {"mirror-image", &LevelAttempt::mirror_images, 0, kMostTries},
    {"off-by-one", &LevelAttempt::off_by_ones, 0, kMostTries},
    {"not-rightmost", &LevelAttempt::not_rightmosts, 0, kMostTries},
});

std::string write_pairs(std::string_view keyword, const std::map<std::string, std::string>& pairs) {
    std::string text;
    for (const auto& [key, value] : pairs)
        text += fmt::format("{} {}{}{}\n", keyword, escaped_word(key), value.empty() ? "" : " ",
                            escaped_word(value));
    return text;
}

std::string write_attempt(const std::string& game_id, const LevelAttempt& attempt) {
    std::string text = fmt::format("attempt {} at {} {}", escaped_word(game_id), attempt.saved_at,
                                   name_of(attempt.skill));
    for (const AttemptField& field : kAttemptFields)
        text += fmt::format(" {} {}", field.name, attempt.*field.value);
    return text + '\n';
}

// Playing every record through takes a hundred times as long as copying it. So one that arrives
// with its fingerprint intact is taken as it is.
std::optional<std::string> game_lines(const std::string& text) {
    constexpr std::string_view kEnd = "\nend\n";
    const bool is_plain =
        std::ranges::all_of(text, [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); });
    const bool has_one_end = text.find("end\n") == text.size() - kEnd.size() + 1 &&
                             text.ends_with(kEnd) && text.find("end ") == std::string::npos;
    if (is_plain && has_one_end && text.starts_with("wallfit record "))
        return fmt::format("check {}\n{}", fingerprint_of(text), text);
    const auto game = read_saved_game(text);
    return game ? std::optional(write_saved_game(*game)) : std::nullopt;
}

std::optional<std::string> puzzle_lines(const std::string& text) {
    return read_long_code(text) ? std::optional("code " + escaped_word(text) + '\n') : std::nullopt;
}

// What cannot be read travels all the same, and must not spoil the file for the rest.
std::string write_works(std::string_view keyword, const SavedWorks& works,
                        std::optional<std::string> (*lines_of)(const std::string&)) {
    std::string text;
    for (const auto& [id, work] : works) {
        text += fmt::format("{} {} at {} saves {}\n", keyword, escaped_word(id), work.saved_at,
                            write_save_counts(work.saves));
        if (work.is_deleted()) {
            text += "deleted\n";
        } else {
            const auto lines = lines_of(work.text);
            text += lines ? *lines : "unreadable " + escaped_word(work.text) + '\n';
        }
    }
    return text;
}

std::string write_profile(const Profile& profile) {
    std::string text = profile.id == kNoOwner ? "\nnobody\n" : "\nchild " + profile.id + '\n';
    if (profile.is_deleted) return text + "deleted\n";
    text += fmt::format("picture {}\n", profile.picture);
    if (!profile.name.empty()) text += fmt::format("name {}\n", escaped_word(profile.name));
    if (profile.renames > 0) text += fmt::format("renames {}\n", profile.renames);
    for (const auto& [level, stars] : profile.stars)
        text += fmt::format("won {} stars {}\n", level, stars);
    for (std::size_t skill = 0; skill < kSkillCount; ++skill) {
        const Rating& rating = profile.ratings.at(skill);
        if (rating == Rating{}) continue;
        text += fmt::format("rating {} points {} puzzles {}\n", name_of(static_cast<Skill>(skill)),
                            rating.points, rating.puzzles);
    }
    text += write_pairs("setting", profile.settings) + write_pairs("bookmark", profile.bookmarks);
    for (const auto& [id, attempt] : profile.attempts) text += write_attempt(id, attempt);
    return text + write_works("puzzle", profile.puzzles, puzzle_lines) +
           write_works("game", profile.games, game_lines);
}

bool is_one_line_of_utf8(std::string_view text) {
    return is_utf8(text) && std::ranges::none_of(text, [](unsigned char c) { return c < ' '; });
}

}  // namespace

class ProfileFileReader::Parser {
public:
    explicit Parser(std::string_view bytes) {
        const auto text = plain_text(bytes, buffer_);
        text_ = text.value_or("");
        scanner_ = Scanner(text_);
        reader_ = FieldReader(scanner_);
        if (!text) fault_ = text.error();
        FieldReader first_line = reader_;
        is_version_1_ = first_line.take_line("wallfit") && first_line.take("profiles") &&
                        first_line.number(tr_later("a version"), 1, kAnyCount) == 1;
        reader_.expect_format("profiles", kProfileFileVersion);
    }

    bool take_child() {
        const bool is_nobody = !is_version_1_ && reader_.take_line("nobody");
        if (!is_nobody) reader_.expect_line("child");
        std::string id = is_nobody ? kNoOwner : take_child_id();
        refuse_repeat(!ids_.insert(id).second, id);
        profiles_.push_back(take_profile(std::move(id)));
        return FieldReader(reader_).take_line("child") || FieldReader(reader_).take_line("nobody");
    }

    [[nodiscard]] float share() const {
        return static_cast<float>(scanner_.offset()) / static_cast<float>(text_.size() + 1);
    }

    Result<std::vector<Profile>> finish() {
        reader_.expect_end();
        if (const auto& fault = fault_ ? fault_ : reader_.fault()) return tl::unexpected(*fault);
        return std::move(profiles_);
    }

private:
    Profile take_profile(std::string id) {
        Profile profile{.id = std::move(id), .is_deleted = reader_.take_line("deleted")};
        if (profile.is_deleted) return profile;
        reader_.expect_line("picture");
        profile.picture = reader_.number(tr_later("a picture"), 0, kAnyCount);
        if (reader_.take_line("name")) take_name(profile);
        if (reader_.take_line("renames"))
            profile.renames = reader_.number(tr_later("a count"), 0, kAnyCount);
        while (reader_.take_line("won")) {
            const int level = reader_.number(tr_later("a level"), 1, kAllLevels);
            profile.stars[level] = std::max(take_field("stars", 1, 3), profile.stars[level]);
        }
        while (reader_.take_line("rating")) {
            Rating& rating = profile.ratings.at(static_cast<std::size_t>(take_skill(reader_)));
            rating = {take_field("points", 0, kAnyCount), take_field("puzzles", 0, kMostRated)};
        }
        take_pairs("setting", profile.settings);
        take_pairs("bookmark", profile.bookmarks);
        while (reader_.take_line("attempt")) take_attempt(profile);
        if (is_version_1_) {
            version_1::upgrade(profile);
            while (reader_.take_line("game")) take_game_of_version_1(profile);
        } else {
            take_works("puzzle", profile.puzzles, &Parser::take_code);
            take_works("game", profile.games, &Parser::take_record);
        }
        return profile;
    }

    void take_pairs(std::string_view keyword, std::map<std::string, std::string>& pairs) {
        while (reader_.take_line(keyword)) {
            std::string& value = pairs[take_escaped_word(reader_)];
            if (reader_.has_word()) value = take_escaped_word(reader_);
        }
    }

    void take_attempt(Profile& profile) {
        LevelAttempt& attempt = profile.attempts[take_new_id(profile.attempts)];
        attempt.saved_at = take_time();
        attempt.skill = take_skill(reader_);
        for (const auto& [name, value, least, most] : kAttemptFields)
            attempt.*value = take_field(name, least, most);
    }

    void take_works(std::string_view keyword, SavedWorks& works,
                    std::string (Parser::*take_text)()) {
        while (reader_.take_line(keyword)) {
            SavedWork& work = works[take_new_id(works)];
            work.saved_at = take_time();
            reader_.expect("saves");
            work.saves = take_save_counts(reader_);
            if (reader_.take_line("deleted")) continue;
            work.text =
                reader_.take_line("unreadable") ? take_escaped_word(reader_) : (this->*take_text)();
        }
    }

    void take_game_of_version_1(Profile& profile) {
        const std::string id = take_new_id(profile.games);
        UnixTime time = profile.attempts.contains(id) ? profile.attempts.at(id).saved_at : 0;
        while (reader_.take("half-done")) {
            profile.bookmarks[take_escaped_word(reader_)] = id;
            time = take_time();
        }
        if (reader_.has_word()) reader_.expect("half-done");
        version_1::add_game(profile, id, take_record(), time);
    }

    std::string take_code() {
        reader_.expect_line("code");
        std::string code = take_escaped_word(reader_);
        if (const auto puzzle = read_long_code(code); !puzzle) reader_.refuse(puzzle.error());
        return code;
    }

    // A record has a version and a reader of its own, so it is cut out and handed over whole.
    std::string take_record() {
        const std::string_view check = reader_.take_line("check") ? reader_.word() : "";
        if (reader_.fault()) return "";
        bool has_line = pass_line(reader_.line());
        const Scanner start = scanner_;
        while (has_line && scanner_.next_word_on_line() != "end")
            has_line = pass_line(scanner_.line());
        if (!has_line) {
            reader_.refuse({ErrorCode::Malformed, tr("the text is cut short"), scanner_.line()});
            return "";
        }
        reader_ = FieldReader(scanner_);
        std::string record(text_.substr(start.offset(), scanner_.offset() - start.offset()));
        record += '\n';
        if (fingerprint_of(record) == check) return record;

        auto game = read_saved_game(record);
        if (game) return write_saved_game(*game);
        game.error().line = start.line() + std::max<std::size_t>(game.error().line, 1) - 1;
        reader_.refuse(game.error());
        return "";
    }

    // Moves the scanner to the first word after that line. False if there is none.
    bool pass_line(std::size_t line) {
        while (scanner_.find_word()) {
            if (scanner_.line() > line) return true;
            scanner_.skip_rest_of_line();
        }
        return false;
    }

    template <class Map>
    std::string take_new_id(const Map& seen) {
        std::string id = take_escaped_word(reader_);
        refuse_repeat(seen.contains(id), id);
        return id;
    }

    void refuse_repeat(bool is_repeat, const std::string& id) {
        if (is_repeat) reader_.refuse({.cause = fmt::format("the id {} comes twice", quote(id))});
    }

    std::string take_child_id() {
        constexpr std::string_view kAllowed =
            "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";
        std::string id(reader_.word());
        if (kIdNumbering.stem_of(id).size() > kLongestId ||
            id.find_first_not_of(kAllowed) != std::string::npos)
            reader_.refuse(
                {.cause = fmt::format("an id is up to {} letters, digits, - and _, not {}",
                                      kLongestId, quote(id))});
        return id;
    }

    void take_name(Profile& profile) {
        profile.name = take_escaped_word(reader_);
        if (is_version_1_) version_1::upgrade(profile);
        if (kNameNumbering.stem_of(profile.name).size() > kLongestNameBytes ||
            !is_one_line_of_utf8(profile.name))
            reader_.refuse({.cause = fmt::format("a name is one line of UTF-8, of up to {} bytes",
                                                 kLongestNameBytes)});
    }

    UnixTime take_time() {
        reader_.expect("at");
        const std::string_view word = reader_.word();
        const auto time = read_decimal(word, 0, kLatestTime);
        if (!time)
            reader_.refuse(
                {.cause = fmt::format("expected seconds since 1970, found {}", quote(word))});
        return static_cast<UnixTime>(time.value_or(0));
    }

    int take_field(std::string_view name, int least, int most) {
        reader_.expect(name);
        return reader_.number(name, least, most);
    }

    std::string buffer_;
    std::string_view text_;
    Scanner scanner_{text_};  // Trails the reader, and catches up where a record is to be cut out.
    FieldReader reader_{scanner_};
    std::optional<Error> fault_;  // Of the bytes, before any line.
    bool is_version_1_ = false;
    std::set<std::string> ids_;
    std::vector<Profile> profiles_;
};

ProfileFileReader::ProfileFileReader(std::string_view bytes)
    : parser_(std::make_unique<Parser>(bytes)) {}

ProfileFileReader::~ProfileFileReader() = default;

bool ProfileFileReader::take_child() { return parser_->take_child(); }

float ProfileFileReader::share() const { return parser_->share(); }

Result<std::vector<Profile>> ProfileFileReader::finish() { return parser_->finish(); }

bool is_profile_file(std::string_view bytes) { return has_format(bytes, "profiles"); }

std::string write_profile_file(std::span<const Profile> profiles) {
    std::string text = fmt::format("wallfit profiles {}\n", kProfileFileVersion);
    for (const Profile& profile : profiles) text += write_profile(profile);
    return text + "\nend\n";
}

Result<std::vector<Profile>> read_profile_file(std::string_view bytes) {
    ProfileFileReader reader(bytes);
    while (reader.take_child()) {
    }
    return reader.finish();
}

}  // namespace wallfit
