#include "core/puzzles/ship/crossing.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <memory>
#include <tuple>
#include <utility>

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

bool hides_a_ticket(const Queue& queue) {
    return std::ranges::any_of(queue, &Passenger::is_hidden);
}

// Null for a sound puzzle.
const char* flaw_of(const Setup& setup) {
    const Queue& queue = setup.queue;
    if (queue.size() < 2) return "a queue has at least two passengers";
    if (std::ranges::count(queue, Ticket::Anchor, &Passenger::ticket) != 1)
        return "a queue has exactly one captain";
    for (const Passenger& passenger : queue) {
        if (std::ranges::count(queue, passenger.animal, &Passenger::animal) > 1)
            return "an animal is in the queue twice";
        if (passenger.is_hidden && passenger.ticket == Ticket::Anchor)
            return "the captain's ticket is hidden";
    }
    if (hides_a_ticket(queue) != (setup.task == Task::Deduce))
        return "a puzzle hides tickets if and only if it is one to deduce";
    if (setup.task == Task::Swap && boarding_order(queue) == arrival_order(queue))
        return "the queue is already in order";
    return has_one_answer(queue) ? nullptr : "a hidden ticket could be of two waves";
}

Played standing_move(Crossing next) {
    return {Ruling::Stands, std::make_shared<const Crossing>(std::move(next))};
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

Crossing::Crossing(Setup setup)
    : setup_(std::move(setup)),
      seats_(boarding_order(queue())),
      quay_(arrival_order(queue())),
      boarded_(task() == Task::Deduce ? seats_.size() : 0) {}

Result<StatePtr> Crossing::open(std::string_view text) {
    auto setup = read_setup(text);
    if (!setup) return tl::unexpected(setup.error());
    if (const char* flaw = flaw_of(*setup)) return fail(ErrorCode::Malformed, flaw);
    return std::make_shared<const Crossing>(Crossing(std::move(*setup)));
}

Result<Played> Crossing::after(std::string_view text) const {
    if (standing() == Standing::Won) return fail(ErrorCode::IllegalMove, "the ferry has left");
    const auto move = read_move(setup_, text);
    if (!move) return tl::unexpected(move.error());
    switch (task()) {
        case Task::Call: return after_call(move->who);
        case Task::Swap: return after_swap(move->who);
        case Task::Deduce: break;
    }
    return after_answer(*move);
}

Standing Crossing::standing() const {
    return boarded_ == seats_.size() && !hides_a_ticket(queue()) ? Standing::Won
                                                                 : Standing::Playing;
}

std::optional<std::string> Crossing::best_move() const {
    if (standing() == Standing::Won) return std::nullopt;
    switch (task()) {
        case Task::Call: return write_move(setup_, {seats_[boarded_]});
        case Task::Swap: return write_move(setup_, {first_out_of_place()});
        case Task::Deduce: break;
    }
    const Number who = plainest_hidden();
    return write_move(setup_, {who, queue()[who].wave()});
}

// A wrong swap costs two moves: itself and its repair.
int Crossing::most_stars(std::size_t moves_made) const {
    if (task() != Task::Swap || moves_made <= par()) return 3;
    return moves_made <= par() + std::max<std::size_t>(2, par() / 2) ? 2 : 1;
}

Result<Played> Crossing::after_call(Number who) const {
    if (is_aboard(who)) return fail(ErrorCode::IllegalMove, "that animal is already aboard");
    if (who != seats_[boarded_]) return Played{Ruling::Miss, nullptr};
    Crossing next = *this;
    ++next.boarded_;
    return standing_move(std::move(next));
}

Result<Played> Crossing::after_swap(Number who) const {
    const std::size_t place = place_in(quay_, who);
    if (place == 0) return fail(ErrorCode::IllegalMove, "that animal is already at the front");
    Crossing next = *this;
    std::swap(next.quay_[place - 1], next.quay_[place]);
    ++next.swaps_;
    if (next.quay_ == seats_) next.boarded_ = seats_.size();
    return standing_move(std::move(next));
}

Result<Played> Crossing::after_answer(Move move) const {
    const Passenger& passenger = queue()[move.who];
    if (!passenger.is_hidden) return fail(ErrorCode::IllegalMove, "that ticket is not hidden");
    if (move.wave != passenger.wave()) return Played{Ruling::Miss, nullptr};
    Crossing next = *this;
    next.setup_.queue[move.who].is_hidden = false;
    return standing_move(std::move(next));
}

// All who stand between it and its place board later, so a step forward always mends a pair.
Number Crossing::first_out_of_place() const { return *std::ranges::mismatch(seats_, quay_).in1; }

// The one with the shortest argument.
Number Crossing::plainest_hidden() const {
    Line hidden = seats_;
    std::erase_if(hidden, [&](Number who) { return !queue()[who].is_hidden; });
    return std::ranges::min(hidden, {}, [&](Number who) {
        const Evidence seen = evidence_for(queue(), seats_, who);
        return std::tuple(seen.drops, seen.last_seat - seen.first_seat);
    });
}

}  // namespace wallfit::ship
