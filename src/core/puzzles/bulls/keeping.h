// The player keeps a code, and scores the computer's guesses. The code may be written down as a
// reminder, but a guess is chosen from the sheet alone.
#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/play/puzzle_state.h"
#include "core/puzzles/bulls/notation.h"
#include "core/puzzles/bulls/sheet.h"

namespace wallfit::bulls {

class Keeping final : public PuzzleState {
public:
    // The setup after its first word.
    [[nodiscard]] static Result<StatePtr> read(Words& words);

    [[nodiscard]] Result<Played> after(std::string_view move) const override;

    // Won when the code is found, and lost when the replies clash or lead past the written code.
    [[nodiscard]] Standing standing() const override;

    // A reply that keeps the game going: the true one, while the written code still fits.
    [[nodiscard]] std::optional<std::string> best_move() const override;

    [[nodiscard]] bool is_scored() const override { return false; }

    [[nodiscard]] const Sheet& sheet() const { return sheet_; }
    [[nodiscard]] const Code& guess() const { return guess_; }  // The last one, once it is over.
    [[nodiscard]] const std::optional<Code>& written() const { return written_; }
    [[nodiscard]] ClueSet clash() const { return clash_; }

    // From the first that is untrue of the written code, or with none the first that clashes.
    [[nodiscard]] std::size_t replies_in_doubt() const;

    // The setup gave the code, as a lesson's does.
    [[nodiscard]] bool is_shown() const { return is_shown_; }

private:
    struct Thought {
        Code guess;
        ClueSet clash;
    };
    using Thoughts = std::map<std::string, Thought>;  // By the words of the clues.

    void think();

    // Shared by all the positions of a game, so a reply that is undone and given again starts no
    // second search, however often a record does that.
    std::shared_ptr<Thoughts> thoughts_ = std::make_shared<Thoughts>();

    Sheet sheet_;
    Code guess_;
    std::optional<Code> written_;
    ClueSet clash_;
    bool is_shown_ = false;
};

}  // namespace wallfit::bulls
