// A try in a level of the wall, and its words in a record.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "core/result.h"
#include "core/wall/piece.h"

namespace wallfit {

class FieldReader;

struct WallMove {
    enum class Kind { Build, Match, NoFit };

    Kind kind = Kind::Match;
    std::size_t slot = 0;         // Which of the pieces on offer.
    std::size_t position = 0;     // Where a match is tried.
    std::optional<Piece> shaped;  // Fill the gap: the piece as the child made it.

    bool operator==(const WallMove&) const = default;
};

[[nodiscard]] std::string words_of(const WallMove& move);
[[nodiscard]] Result<WallMove> read_wall_move(std::string_view words);

// Nothing unless the next line is a move.
[[nodiscard]] std::optional<WallMove> take_wall_move(FieldReader& reader);

}  // namespace wallfit
