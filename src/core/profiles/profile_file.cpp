#include "core/profiles/profile_file.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <limits>
#include <set>
#include <utility>

#include "core/levels/level_text.h"
#include "core/profiles/numbering.h"
#include "core/records/saved_game.h"
#include "core/text/characters.h"
#include "core/text/decimal.h"
#include "core/text/escaped_word.h"
#include "core/text/plain_text.h"

namespace wallfit {
namespace {

constexpr int kProfileFileVersion = 1;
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

std::string write_profile_lines(const Profile& profile) {
    std::string text = fmt::format("\nchild {}\npicture {}\n", profile.id, profile.picture);
    if (!profile.name.empty()) text += fmt::format("name {}\n", escaped_word(profile.name));
    for (const auto& [level, stars] : profile.stars)
        text += fmt::format("won {} stars {}\n", level, stars);
    for (std::size_t skill = 0; skill < kSkillCount; ++skill) {
        const Rating& rating = profile.ratings.at(skill);
        if (rating == Rating{}) continue;
        text += fmt::format("rating {} points {} puzzles {}\n", name_of(static_cast<Skill>(skill)),
                            rating.points, rating.puzzles);
    }
    for (const auto& [key, value] : profile.settings)
        text += fmt::format("setting {}{}{}\n", escaped_word(key), value.empty() ? "" : " ",
                            escaped_word(value));
    return text;
}

std::string write_traveller(const Traveller& traveller) {
    const Dossier& dossier = traveller.dossier;
    std::string text = write_profile_lines(dossier.profile);
    for (const auto& [attempt, saved_at] : dossier.attempts) {
        text +=
            fmt::format("attempt {} at {} {}", attempt.game_id, saved_at, name_of(attempt.skill));
        for (const AttemptField& field : kAttemptFields)
            text += fmt::format(" {} {}", field.name, attempt.*field.value);
        text += '\n';
    }
    for (const auto& [id, game] : traveller.games) {
        text += fmt::format("game {}", id);
        for (const auto& [key, unfinished] : dossier.profile.unfinished) {
            if (unfinished.game_id == id)
                text += fmt::format(" half-done {} at {}", escaped_word(key),
                                    dossier.paused_at.at(key));
        }
        text += '\n' + write_saved_game(saved_game_of(game));
    }
    return text;
}

bool is_one_line_of_utf8(std::string_view text) {
    return is_utf8(text) && std::ranges::none_of(text, [](unsigned char c) { return c < ' '; });
}

class ProfileFileReader {
public:
    explicit ProfileFileReader(std::string_view text)
        : text_(text), scanner_(text), reader_(scanner_) {}

    Result<std::vector<Traveller>> read() && {
        reader_.expect_format("profiles", kProfileFileVersion);
        std::vector<Traveller> travellers;
        std::set<std::string> ids;
        reader_.expect_line("child");
        do {
            travellers.push_back(take_child(take_new_id(ids)));
        } while (reader_.take_line("child"));
        reader_.expect_end();
        if (reader_.fault()) return tl::unexpected(*reader_.fault());
        return travellers;
    }

private:
    Traveller take_child(std::string id) {
        Traveller traveller{{{.id = std::move(id)}}};
        Profile& profile = traveller.dossier.profile;
        reader_.expect_line("picture");
        profile.picture = reader_.number("a picture", 0, kAnyCount);
        if (reader_.take_line("name")) profile.name = take_name();
        while (reader_.take_line("won")) {
            const int level = reader_.number("a level", 1, kAllLevels);
            profile.stars[level] = std::max(take_field("stars", 1, 3), profile.stars[level]);
        }
        while (reader_.take_line("rating")) {
            Rating& rating = profile.ratings.at(static_cast<std::size_t>(take_skill(reader_)));
            rating = {take_field("points", 0, kAnyCount), take_field("puzzles", 0, kMostRated)};
        }
        while (reader_.take_line("setting")) {
            std::string& value = profile.settings[take_escaped_word(reader_)];
            if (reader_.has_word()) value = take_escaped_word(reader_);
        }
        std::set<std::string> ids;
        while (reader_.take_line("attempt"))
            traveller.dossier.attempts.push_back(take_attempt(take_new_id(ids)));
        ids.clear();
        while (reader_.take_line("game")) take_game(take_new_id(ids), traveller);
        return traveller;
    }

    DatedAttempt take_attempt(std::string id) {
        DatedAttempt dated{{std::move(id)}, take_time()};
        dated.attempt.skill = take_skill(reader_);
        for (const auto& [name, value, least, most] : kAttemptFields)
            dated.attempt.*value = take_field(name, least, most);
        return dated;
    }

    void take_game(const std::string& id, Traveller& traveller) {
        std::vector<std::string> keys;
        while (reader_.take("half-done")) {
            keys.push_back(take_escaped_word(reader_));
            traveller.dossier.paused_at[keys.back()] = take_time();
        }
        if (reader_.has_word()) reader_.expect("half-done");
        const std::size_t line = reader_.line();
        const auto game = take_record();
        if (!game) return reader_.refuse(game.error());
        if (!game->level)
            return reader_.refuse({.cause = "this game is not a level", .line = line});
        traveller.games[id] = *game->level;
        for (const std::string& key : keys)
            traveller.dossier.profile.unfinished[key] = {id, write_saved_game(*game)};
    }

    // A record has a version and a reader of its own, so it is cut out and handed over whole.
    Result<SavedGame> take_record() {
        if (reader_.fault()) return tl::unexpected(*reader_.fault());
        bool has_line = pass_line(reader_.line());
        const Scanner start = scanner_;
        while (has_line && scanner_.next_word_on_line() != "end")
            has_line = pass_line(scanner_.line());
        if (!has_line) return fail(ErrorCode::Malformed, "the text is cut short", scanner_.line());
        reader_ = FieldReader(scanner_);
        return read_saved_game(text_.substr(start.offset(), scanner_.offset() - start.offset()))
            .map_error([&](Error error) {
                error.line = start.line() + std::max<std::size_t>(error.line, 1) - 1;
                return error;
            });
    }

    // Moves the scanner to the first word after that line. False if there is none.
    bool pass_line(std::size_t line) {
        while (scanner_.find_word()) {
            if (scanner_.line() > line) return true;
            scanner_.skip_rest_of_line();
        }
        return false;
    }

    std::string take_new_id(std::set<std::string>& seen) {
        constexpr std::string_view kAllowed =
            "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";
        std::string id(reader_.word());
        if (kIdNumbering.stem_of(id).size() > kLongestId ||
            id.find_first_not_of(kAllowed) != std::string::npos)
            reader_.refuse(
                {.cause = fmt::format("an id is up to {} letters, digits, - and _, not {}",
                                      kLongestId, quote(id))});
        if (!seen.insert(id).second)
            reader_.refuse({.cause = fmt::format("the id {} comes twice", quote(id))});
        return id;
    }

    std::string take_name() {
        std::string name = take_escaped_word(reader_);
        if (kNameNumbering.stem_of(name).size() > kLongestNameBytes || !is_one_line_of_utf8(name))
            reader_.refuse({.cause = fmt::format("a name is one line of UTF-8, of up to {} bytes",
                                                 kLongestNameBytes)});
        return name;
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

    std::string_view text_;
    Scanner scanner_;  // Trails the reader, and catches up where a record is to be cut out.
    FieldReader reader_;
};

}  // namespace

bool is_profile_file(std::string_view bytes) { return has_format(bytes, "profiles"); }

std::string write_profile_file(std::span<const Traveller> travellers) {
    std::string text = fmt::format("wallfit profiles {}\n", kProfileFileVersion);
    for (const Traveller& traveller : travellers) text += write_traveller(traveller);
    return text + "\nend\n";
}

Result<std::vector<Traveller>> read_profile_file(std::string_view bytes) {
    std::string buffer;

    return plain_text(bytes, buffer).and_then([](std::string_view text) {
        return ProfileFileReader(text).read();
    });
}

}  // namespace wallfit
