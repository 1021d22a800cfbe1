// A game or a homemade puzzle as it is stored. Two windows or two computers may each carry one on,
// so it counts its own saves: that tells a later version from a rival one without any clock.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace wallfit {

class FieldReader;

using UnixTime = std::int64_t;  // Seconds since 1970 UTC.

inline constexpr UnixTime kLatestTime = 253'402'214'400;  // The last day of the year 9999.

// How many saves each sitting made. A sitting lasts from opening the work to leaving it, and has a
// random name.
using SaveCounts = std::map<std::string, int>;

struct SavedWork {
    std::string text;  // A game's record or a puzzle's long code. Empty once it is deleted.
    SaveCounts saves;
    UnixTime saved_at = 0;  // Only for showing. 0 until it is stored.

    [[nodiscard]] bool is_deleted() const { return text.empty(); }

    // The version that stays in its place, so that an older one cannot bring it back.
    [[nodiscard]] SavedWork deleted() const;

    // Whether this is `other`, or came of it.
    [[nodiscard]] bool follows(const SavedWork& other) const;

    bool operator==(const SavedWork&) const = default;
};

using SavedWorks = std::map<std::string, SavedWork>;  // By id.

// As the words "SITTING COUNT SITTING COUNT".
[[nodiscard]] std::string write_save_counts(const SaveCounts& saves);
[[nodiscard]] SaveCounts take_save_counts(FieldReader& reader);

// Sixteen hexadecimal digits that stand for the text, and are the same on every computer.
[[nodiscard]] std::string fingerprint_of(std::string_view text);

}  // namespace wallfit
