// The three ways to play: crack a code, solve cases, or keep a code.
#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/play/puzzle_state.h"
#include "core/play/word_reader.h"
#include "core/puzzles/bulls/sheet.h"

namespace wallfit::bulls {

// The words of setups and moves, as records keep them. docs/puzzles/bulls.md gives the grammar.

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

// The player cracks the computer's code. No guess is a miss, and bad luck costs no star: only a
// game that is over par loses any, for guesses that were undone or that went against a clue.
class Cracking final : public PuzzleState {
public:
    // The setup after its first word.
    [[nodiscard]] static Result<StatePtr> read(Words& words);

    [[nodiscard]] Result<Played> after(std::string_view move) const override;
    [[nodiscard]] Standing standing() const override;
    [[nodiscard]] std::optional<std::string> best_move() const override;
    [[nodiscard]] int most_stars(std::size_t moves_made) const override;

    // Its cost is that the guess still counts.
    [[nodiscard]] bool undo_is_free() const override { return true; }

    [[nodiscard]] const Sheet& sheet() const { return sheet_; }
    [[nodiscard]] std::size_t par() const {
        return par_;
    }  // So many guesses of any kind earn three stars.
    [[nodiscard]] std::size_t guesses() const { return guesses_; }
    [[nodiscard]] std::size_t wasted(std::size_t moves_made) const {
        return moves_made - sound_guesses_;
    }

    // A lesson is played with the secret in view. Otherwise it shows once it is cracked.
    [[nodiscard]] bool is_shown() const { return is_shown_; }
    [[nodiscard]] std::optional<Code> secret_on_show() const;

private:
    Sheet sheet_;
    Code secret_;
    std::size_t par_ = 0;
    std::size_t guesses_ = 0;
    std::size_t sound_guesses_ = 0;  // Each fitted every clue, or tried only new digits.
    bool is_shown_ = false;
};

// A few cases, one after another. The clues of each leave one code, several, or none: which?
class Detecting final : public PuzzleState {
public:
    // The setup after its first word.
    [[nodiscard]] static Result<StatePtr> read(Words& words);

    [[nodiscard]] Result<Played> after(std::string_view move) const override;
    [[nodiscard]] Standing standing() const override;
    [[nodiscard]] std::optional<std::string> best_move() const override;

    [[nodiscard]] const std::vector<Sheet>& cases() const { return cases_; }
    [[nodiscard]] std::size_t solved() const { return solved_; }

    // The open case; the last one when all are solved.
    [[nodiscard]] const Sheet& sheet() const;

private:
    std::vector<Sheet> cases_;
    std::size_t solved_ = 0;
};

// The player keeps a code, and scores the computer's guesses. The code may be written down as a
// reminder, but a guess is chosen from the sheet alone.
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
