// The sounds that the game can ask for.
#pragma once

#include <cstddef>
#include <optional>

namespace wallfit {

enum class Sound {
    Note,
    Tap,
    Build,
    Fit,
    Miss,
    Star,
    Win,
    Lift,     // A piece is picked up and turns.
    Land,     // Bricks land.
    Burst,    // A rectangle pops into bricks.
    Clap,     // The wall's two ends clap shut.
    Step,     // A footstep on a bar of height 1 to 10.
    Puzzled,  // "Hm?"
    Chirp,    // A chick flies free.
    Meet,     // Two friends meet.
    Refuse,   // A control cannot act.
    // Height 1 to 12: fox, cat, dog, panda, frog, rabbit, lion, penguin, pig, koala, monkey, whale.
    Voice,
    Creature,  // Height 1 to 6: that world's small creature answers a poke.
    Run,       // Height 1 up: that many matches in a row.
    Finale,    // Height 1 to 6: a fanfare from that world's tune.
};

struct PlaySound {
    Sound sound = Sound::Tap;
    int height = 1;  // Of a note: 1 to 10, rising.
    float volume = 1;

    bool operator==(const PlaySound&) const = default;
};

// Sent when the wish changes, and again on every screen. The same tune goes on unbroken.
struct PlayMusic {
    std::optional<std::size_t> world;  // 0 to 5. Nothing: silence.
    float volume = 1;
    bool operator==(const PlayMusic&) const = default;
};

}  // namespace wallfit
