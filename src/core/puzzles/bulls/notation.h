// The words of setups and moves, as records keep them. docs/puzzles/bulls.md gives the grammar.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "core/play/word_reader.h"
#include "core/puzzles/bulls/sheet.h"

namespace wallfit::bulls {

// Reads the parts that setups and moves are made of.
class Words : public WordReader {
public:
    using WordReader::WordReader;

    [[nodiscard]] std::size_t count(std::string_view what, std::size_t low, std::size_t high);
    [[nodiscard]] Shape shape();
    [[nodiscard]] Code code(const Shape& shape);
    [[nodiscard]] Score score(const Shape& shape);
    [[nodiscard]] Sheet clues(const Shape& shape, std::size_t most);

    // Makes the note, if the move is one.
    [[nodiscard]] bool take_mark(Sheet& sheet);
};

[[nodiscard]] std::string shape_words(const Shape& shape);
[[nodiscard]] std::string clue_words(const Sheet& sheet);  // Each clue has a space before it.

inline constexpr std::string_view kNeedMoreMove = "need-more";
inline constexpr std::string_view kSlippedMove = "slipped";

[[nodiscard]] std::string guess_move(const Code& code);
[[nodiscard]] std::string answer_move(const Code& code);
[[nodiscard]] std::string hide_move(const Code& code);
[[nodiscard]] std::string reply_move(Score score);
[[nodiscard]] std::string mark_move(Digit digit, Mark mark);

// What a move names, if it is of a kind that does.
[[nodiscard]] std::optional<Code> code_in(std::string_view move);
[[nodiscard]] std::optional<Score> score_in(std::string_view move);

}  // namespace wallfit::bulls
