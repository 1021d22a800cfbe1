#include "app/sound_recipes.h"

#include <algorithm>
#include <array>
#include <cstddef>

#include "app/timbres.h"
#include "app/tunes.h"
#include "core/progress/profile.h"

namespace wallfit {
namespace {

std::size_t index_of_height(int height, std::size_t count) {
    return static_cast<std::size_t>(std::clamp(height, 1, static_cast<int>(count)) - 1);
}

// The major pentatonic scale has no semitones, so any notes sound well together.
double pitch_of_height(int height) {
    constexpr std::array kScale{0, 2, 4, 7, 9, 12, 14, 16, 19, 21};
    return kScale[index_of_height(height, kScale.size())];
}

// The strike `times` over, `gap` seconds apart and each `rise` semitones above the last.
std::vector<Strike> struck_again(Strike strike, int times, double gap, double rise = 0) {
    std::vector<Strike> strikes;
    for (int i = 0; i < times; ++i, strike.start += gap, strike.pitch += rise)
        strikes.push_back(strike);
    return strikes;
}

// Up the scale, one note further for each match of a run.
std::vector<Strike> run_of_notes(int matches) {
    std::vector<Strike> strikes;
    for (int note = 1; note <= std::min(matches + 1, 10); ++note)
        strikes.push_back({7 + pitch_of_height(note), 0.1 + 0.065 * note, 0.4, &timbres::kHarp});
    return strikes;
}

std::vector<Strike> animal_call(int height) {
    using namespace timbres;
    const std::array<std::vector<Strike>, 12> calls{{
        struck_again({16, 0, 0.1, &kNasal, 1, 6, 3}, 2, 0.15, 3),  // The fox yips.
        {{12, 0, 0.6, &kNasal, 1, -3, 6}},                         // The cat miaows.
        struck_again({0, 0, 0.14, &kNasal, 1, -8, 5}, 2, 0.23),    // The dog barks.
        {{4, 0, 0.5, &kWobble, 1, 3}},                             // The panda bleats.
        {{-8, 0, 0.14, &kCroak}, {-5, 0.2, 0.2, &kCroak, 1, 4}},   // The frog croaks.
        struck_again({24, 0, 0.06, &kWhistle, 1, 4}, 3, 0.1),      // The rabbit squeaks.
        {{-12, 0, 0.85, &kGrowl, 1, -4, 6}},                       // The lion roars.
        {{7, 0, 0.1, &kReed},
         {7, 0.13, 0.1, &kReed},
         {12, 0.26, 0.35, &kReed, 1, -1, 1}},                        // The penguin honks.
        struck_again({-3, 0, 0.15, &kCroak, 1, -7, 2}, 3, 0.2, 1),   // The pig grunts.
        {{-8, 0, 0.3, &kHum, 1, 5}, {0, 0.36, 0.45, &kHum, 1, -9}},  // The koala yawns.
        struck_again({7, 0, 0.11, &kHum, 1, 5, 2}, 5, 0.13, 2.5),    // The monkey hoots.
        {{-3, 0, 1.2, &kGlass, 1, 7, 9}},                            // The whale sings.
    }};
    // The other animals borrow these, each round of them a little higher.
    const std::size_t animal = index_of_height(height, kPictureCount);
    const std::size_t round = animal / calls.size();
    std::vector<Strike> call = calls[animal % calls.size()];
    for (Strike& strike : call) strike.pitch += 3 * static_cast<double>(round);
    return call;
}

std::vector<Strike> creature_call(int height) {
    using namespace timbres;
    const std::array<std::vector<Strike>, kTuneCount> calls{{
        {{-3, 0, 0.45, &kCroak, 1, 3, 3}},                            // A buzz.
        struck_again({9, 0, 0.08, &kThud, 1, 10}, 4, 0.09, 3),        // Bubbles.
        {{9, 0, 0.18, &kFlute}, {7, 0.26, 0.4, &kFlute, 1, -1, 1}},   // A hoot.
        struck_again({21, 0, 0.06, &kPat}, 6, 0.065),                 // A scuttle.
        struck_again({21, 0, 0.14, &kWhistle, 1, 0, 4}, 2, 0.17, 3),  // A peep.
        {{7, 0, 0.5, &kWobble, 1, 17, -5}},                           // A warble.
    }};
    return calls[index_of_height(height, calls.size())];
}

}  // namespace

SoundRecipe recipe_of(PlaySound sound) {
    using namespace timbres;
    switch (sound.sound) {
        case Sound::Note: return {0.9, {{pitch_of_height(sound.height), 0, 0.35}}};
        case Sound::Tap: return {0.45, {{19, 0, 0.07}}};
        case Sound::Build: return {0.9, {{0, 0, 0.14}, {7, 0.07, 0.2}}};
        case Sound::Fit: return {1, {{12, 0, 0.3}, {16, 0.08, 0.3}, {19, 0.16, 0.5}}};
        // A quiet falling third, like a thoughtful "hm-hm".
        case Sound::Miss: return {0.55, {{7, 0, 0.25}, {4, 0.15, 0.35}}};
        case Sound::Star: return {0.75, {{24, 0, 0.25}, {31, 0.06, 0.5}}};
        case Sound::Lift: return {0.55, {{4, 0, 0.3, &kWind, 1, 19}}};
        case Sound::Land: return {0.9, {{-3, 0, 0.18, &kThud, 1, -12}}};
        case Sound::Burst:
            return {0.75,
                    {{4, 0, 0.08, &kThud, 1, 17},
                     {19, 0.06, 0.1, &kMarimba, 0.5},
                     {24, 0.11, 0.12, &kMarimba, 0.4}}};
        case Sound::Clap:
            return {0.85,
                    {{19, 0, 0.06, &kPat}, {21, 0.015, 0.12, &kPat}, {0, 0, 0.1, &kThud, 0.5}}};
        case Sound::Step: return {0.5, {{pitch_of_height(sound.height), 0, 0.13}}};
        case Sound::Puzzled: return {0.45, {{2, 0, 0.35, &kHum, 1, 7, -2}}};
        case Sound::Chirp:
            return {0.42, struck_again({28, 0, 0.08, &kWhistle, 1, 5, 2}, 2, 0.11, 3)};
        case Sound::Meet:
            return {0.9,
                    {{0, 0, 1.1, &kHarp},
                     {7, 0.12, 1, &kHarp},
                     {12, 0.28, 0.85, &kFlute, 0.5},
                     {16, 0.28, 0.85, &kFlute, 0.5}}};
        case Sound::Refuse: return {0.5, struck_again({-3, 0, 0.11, &kThud}, 2, 0.12)};
        case Sound::Voice: return {0.6, animal_call(sound.height)};
        case Sound::Creature: return {0.5, creature_call(sound.height)};
        case Sound::Run: return {0.8, run_of_notes(sound.height)};
        case Sound::Finale: return {1, fanfare_of(index_of_height(sound.height, kTuneCount))};
        case Sound::Win: break;
    }
    // A run upwards, then a chord.
    return {
        1,
        {{7, 0}, {12, 0.12}, {16, 0.24}, {19, 0.36}, {12, 0.55, 1}, {16, 0.57, 1}, {24, 0.59, 1}}};
}

}  // namespace wallfit
