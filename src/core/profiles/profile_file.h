// The file that carries children to another computer. docs/progress.md describes its lines.
#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/profiles/dossier.h"
#include "core/records/saved_level.h"
#include "core/result.h"

namespace wallfit {

// A child with the games that the report points to. Every level left half done is among the games.
struct Traveller {
    Dossier dossier;
    std::map<std::string, SavedLevel> games;  // By id.

    bool operator==(const Traveller&) const = default;
};

[[nodiscard]] bool is_profile_file(std::string_view bytes);
[[nodiscard]] std::string write_profile_file(std::span<const Traveller> travellers);

// Every id that it returns is safe as the name of a file.
[[nodiscard]] Result<std::vector<Traveller>> read_profile_file(std::string_view bytes);

}  // namespace wallfit
