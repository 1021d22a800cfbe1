// The lines that spell one level, shared by the adventure's file and by records.
#pragma once

#include <cstddef>
#include <string>

#include "core/levels/level.h"
#include "core/levels/level_check.h"
#include "core/text/field_reader.h"

namespace wallfit {

[[nodiscard]] std::string write_level(const Level& level);

// Unless the reader then has a fault, the level has passed check_level().
[[nodiscard]] Level take_level(FieldReader& reader, LevelSource source);

// The `goal` line and those after it. The reader must have taken that keyword.
[[nodiscard]] std::string write_quest(const Quest& quest);
[[nodiscard]] Quest take_quest(FieldReader& reader);

[[nodiscard]] Skill take_skill(FieldReader& reader);
[[nodiscard]] Piece take_piece(FieldReader& reader);

// Counted from 1 in the text, and from 0 in the result.
[[nodiscard]] std::size_t take_place(FieldReader& reader, std::string_view what);

}  // namespace wallfit
