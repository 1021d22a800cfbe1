#include "core/puzzles/ship/notation.h"

#include <fmt/format.h>

#include <array>

#include "core/play/word_reader.h"
#include "core/text/plain_text.h"

namespace wallfit::ship {
namespace {

constexpr std::array<std::string_view, 3> kTaskWords{"call", "swap", "deduce"};
constexpr std::array<std::string_view, 5> kTicketWords{"cheese", "apple", "pear", "ball", "anchor"};
constexpr std::array<std::string_view, kAnimals> kAnimalWords{"cat",     "dog",  "fox",    "frog",
                                                              "koala",   "lion", "monkey", "panda",
                                                              "penguin", "pig",  "rabbit", "whale"};
constexpr std::string_view kHiddenMark = "hidden";

std::string_view ticket_word(Ticket ticket) {
    return kTicketWords.at(static_cast<std::size_t>(ticket));
}

Passenger take_passenger(WordReader& parts) {
    return {parts.choice("an animal", kAnimalWords), parts.choice<Ticket>("a ticket", kTicketWords),
            parts.take(kHiddenMark)};
}

}  // namespace

std::string_view animal_word(std::size_t animal) { return kAnimalWords.at(animal); }

Result<Setup> read_setup(std::string_view text) {
    WordReader words(text);
    Setup setup{words.choice<Task>("call, swap or deduce", kTaskWords), {}};
    while (words.has_word()) {
        if (setup.queue.size() == kLongestQueue)
            words.refuse(fmt::format("over {} passengers", kLongestQueue), ErrorCode::TooLarge);
        setup.queue.push_back(words.parts('.', take_passenger));
    }
    return words.finish(setup, write_setup);
}

// There are at most 27 moves, so the writer alone defines the spelling.
Result<Move> read_move(const Setup& setup, std::string_view text) {
    const Wave waves = setup.task == Task::Deduce ? kCaptainsWave : 1;
    for (Number who = 0; who < setup.queue.size(); ++who) {
        for (Wave wave = 0; wave < waves; ++wave) {
            if (write_move(setup, {who, wave}) == text) return Move{who, wave};
        }
    }
    return fail(ErrorCode::IllegalMove, fmt::format("{} is no move of this puzzle", quote(text)));
}

std::string write_setup(const Setup& setup) {
    std::string text(kTaskWords.at(static_cast<std::size_t>(setup.task)));
    for (const Passenger& passenger : setup.queue) {
        text += fmt::format(" {}.{}", animal_word(passenger.animal), ticket_word(passenger.ticket));
        if (passenger.is_hidden) text += fmt::format(".{}", kHiddenMark);
    }
    return text;
}

std::string write_move(const Setup& setup, Move move) {
    const std::string_view animal = animal_word(setup.queue[move.who].animal);
    switch (setup.task) {
        case Task::Call: return fmt::format("board {}", animal);
        case Task::Swap: return fmt::format("forward {}", animal);
        case Task::Deduce: break;
    }
    return fmt::format("wave {} {}", animal, move.wave + 1);
}

}  // namespace wallfit::ship
