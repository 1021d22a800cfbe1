#include "app/tunes.h"

#include <algorithm>
#include <array>
#include <string_view>

#include "app/timbres.h"

namespace wallfit {
namespace {

// Four bars with a space between them, and a character for each pulse: CDEGA rise from middle C,
// cdega are an octave higher, '-' holds a note and '.' rests. Then a chord for each bar.
struct TunePhrase {
    std::string_view melody;
    std::string_view chords;
};

struct TuneSheet {
    const Timbre* lead;
    const Timbre* backing;
    double pulse;             // Seconds.
    double ring;              // Seconds for which the melody's notes outlast their pulses.
    double strength;          // Evens out the instruments' loudness.
    std::string_view figure;  // The backing of a bar: 1 to 3 are the notes of its chord.
    TunePhrase opening, closing, bridge;
};

constexpr std::array<TuneSheet, kTuneCount> kTuneSheets{{
    // Meadow: a stroll in 4/4.
    {&timbres::kFlute,
     &timbres::kHarp,
     0.3,
     0.05,
     0.75,
     "..1.3.2.",
     {"E-GAG-E- c-AGA--- G-EGc-d- e-dcd-..", "CFCG"},
     {"E-GAG-E- c-AGA-c- d-edA-G- c-----..", "CFGC"},
     {"A-cde-e- d-cAc--- A-cde-g- e-dcd-G-", "aFaG"}},
    // Beach: a calypso, 3 + 3 + 2.
    {&timbres::kSteelPan,
     &timbres::kMarimba,
     0.27,
     0.4,
     1,
     "..13..2.",
     {"G--c--e- d-cA--.. A--c--d- e-dG--..", "CFFG"},
     {"G--c--e- g-ed--c- A--d--A- c-----..", "CaGC"},
     {"a--g--e- g-ed--.. e--d--c- A-cd--..", "FGaG"}},
    // Forest: a lilt in 6/8, on A.
    {&timbres::kHarp,
     &timbres::kHarp,
     0.36,
     0.7,
     1,
     ".1232.",
     {"A-ce-d c-AG-E A-cd-c e--d--", "aCFG"},
     {"A-ce-g a-ge-d c-Ad-G A----.", "aFGa"},
     {"g-eg-a g-ec-- d-cA-c d--G--", "CCFG"}},
    // Desert: a camel's gait in 7/8, on D.
    {&timbres::kReed,
     &timbres::kMarimba,
     0.33,
     0.05,
     0.75,
     "..1.32.",
     {"D-A-GAc A-G-E-- D-E-GEG A-----.", "dCda"},
     {"D-A-GAc d-c-A-- G-A-GEC D-----.", "dFCd"},
     {"d-d-edc d-A-A-- c-c-dcA G-E-G--", "ddFC"}},
    // Snow: a waltz.
    {&timbres::kCelesta,
     &timbres::kCelesta,
     0.66,
     1,
     1.2,
     ".23",
     {"e-g a-e gec d--", "CaCG"},
     {"e-g a-c Aed c--", "CFGC"},
     {"a-c g-c edA d-G", "FCFG"}},
    // Space: adrift in 5/4.
    {&timbres::kGlass,
     &timbres::kCelesta,
     0.62,
     0.5,
     0.8,
     ".1.32",
     {"C-G-d e---. d-A-c G---.", "CaFG"},
     {"C-G-d e--g- a-e-d c---.", "CaFC"},
     {"a--g- c---. g--e- A--cd", "FaCG"}},
}};

// The bass, then three notes. Above the bass they keep to the pentatonic scale of the sounds.
std::array<double, 4> chord_named(char name) {
    switch (name) {
        case 'a': return {-15, -3, 0, 4};
        case 'd': return {-10, -3, 0, 2};
        case 'F': return {-19, -3, 0, 9};
        case 'G': return {-17, -5, 2, 7};
        default: return {-12, -5, 0, 4};
    }
}

void add_phrase(Tune& tune, const TuneSheet& sheet, const TunePhrase& phrase) {
    constexpr std::string_view kSemitones = "C_D_E__G_A__c_d_e__g_a";
    const std::size_t pulses = sheet.figure.size();
    const double bar_seconds = static_cast<double>(pulses) * sheet.pulse;
    for (std::size_t bar = 0; bar < phrase.chords.size(); ++bar) {
        const std::string_view notes = phrase.melody.substr(bar * (pulses + 1), pulses);
        const std::array chord = chord_named(phrase.chords[bar]);
        tune.strikes.push_back({chord[0], tune.seconds, bar_seconds + 0.1, &timbres::kBass, 0.4});
        for (std::size_t i = 0; i < pulses; ++i) {
            const double start = tune.seconds + static_cast<double>(i) * sheet.pulse;
            if (sheet.figure[i] != '.') {
                const double pitch = chord[static_cast<std::size_t>(sheet.figure[i] - '0')];
                tune.strikes.push_back({pitch, start, 3 * sheet.pulse, sheet.backing, 0.3});
            }
            const std::size_t pitch = kSemitones.find(notes[i]);
            if (pitch == std::string_view::npos) continue;
            const std::size_t held = std::min(notes.find_first_not_of('-', i + 1), pulses) - i;
            const double accent = i == 0 ? 1 : 0.85;
            tune.strikes.push_back({static_cast<double>(pitch), start,
                                    static_cast<double>(held) * sheet.pulse + sheet.ring,
                                    sheet.lead, accent * sheet.strength});
        }
        tune.seconds += bar_seconds;
    }
}

}  // namespace

Tune tune_of(std::size_t world) {
    const TuneSheet& sheet = kTuneSheets[world];
    Tune tune;
    for (const TunePhrase& phrase : {sheet.opening, sheet.closing, sheet.bridge, sheet.closing})
        add_phrase(tune, sheet, phrase);
    return tune;
}

std::vector<Strike> fanfare_of(std::size_t world) {
    constexpr double kBarSeconds = 0.9;
    TuneSheet sheet = kTuneSheets[world];
    sheet.pulse = kBarSeconds / static_cast<double>(sheet.figure.size());
    sheet.ring = std::min(sheet.ring, 0.4);
    Tune tune;
    add_phrase(tune, sheet, sheet.closing);
    double start = tune.seconds - kBarSeconds;
    for (const double pitch : chord_named(sheet.closing.chords.back())) {
        tune.strikes.push_back({pitch + 12, start, 1.3, sheet.lead, 0.4 * sheet.strength});
        start += 0.06;
    }
    return tune.strikes;
}

}  // namespace wallfit
