#include "core/wall/piece_text.h"

#include <array>

#include "core/text/plain_text.h"
#include "core/text/scanner.h"
#include "core/wall/game_line.h"

namespace wallfit {

std::string spelled(std::span<const Height> bars) {
    std::string text;
    for (const Height bar : bars) text.append(text.empty() ? "" : " ").append(std::to_string(bar));
    return text;
}

std::optional<Piece> read_piece(std::string_view text) {
    std::string buffer;

    Scanner scanner(plain_text(text, buffer).value_or(""));
    const GameLine line(scanner);
    if (line.empty()) return std::nullopt;

    std::array<int, kPieceBars> heights{};
    const auto words = line.words();
    if (words.size() == 1 && words[0].size() == kPieceBars) {
        std::ranges::transform(words[0], heights.begin(), [](char digit) {
            if (digit == '0') return kMaxHeight;
            return digit <= '9' ? digit - '0' : 0;
        });
    } else if (words.size() == kPieceBars) {
        std::ranges::transform(words, heights.begin(),
                               [](std::string_view word) { return to_number(word).value_or(0); });
    } else if (const auto command = line.command()) {
        return command->move.piece;
    }
    return Piece::from(heights);
}

}  // namespace wallfit
