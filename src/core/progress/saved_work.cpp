#include "core/progress/saved_work.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "core/text/escaped_word.h"

namespace wallfit {

SavedWork SavedWork::deleted() const {
    SavedWork gone{.saves = saves};
    ++gone.saves["deleted"];
    return gone;
}

bool SavedWork::follows(const SavedWork& other) const {
    return std::ranges::all_of(other.saves, [&](const auto& theirs) {
        const auto ours = saves.find(theirs.first);
        return ours != saves.end() && ours->second >= theirs.second;
    });
}

std::string write_save_counts(const SaveCounts& saves) {
    std::string words;
    for (const auto& [sitting, count] : saves)
        words += fmt::format("{}{} {}", words.empty() ? "" : " ", escaped_word(sitting), count);
    return words;
}

SaveCounts take_save_counts(FieldReader& reader) {
    SaveCounts saves;
    while (reader.has_word()) {
        int& count = saves[take_escaped_word(reader)];
        count = reader.number("a count", 1, std::numeric_limits<int>::max() - 1);
    }
    return saves;
}

// FNV-1a, since std::hash differs between libraries.
std::string fingerprint_of(std::string_view text) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    return fmt::format("{:016x}", hash);
}

}  // namespace wallfit
