// The instruments that the synthesiser plays.
#pragma once

#include <array>

namespace wallfit {

struct Overtone {
    double ratio = 1;
    double strength = 0;
    double decay = 0;  // How many times it falls by a factor of e during a strike.
};

struct Timbre {
    std::array<Overtone, 3> overtones;
    // Seconds. A sound that starts or stops more abruptly than this is heard as a click.
    double attack = 0.005;
    double release = 0.04;
    double vibrato = 0;  // Semitones each way.
    double vibrato_hertz = 5;
    double breath = 0;  // How much of it is noise around the pitch, from 0 to 1.
};

namespace timbres {

// A marimba's bar is cut to ring near 4 and 10 times its pitch, and those die away first.
inline constexpr Timbre kMarimba{{{{1, 1, 4}, {4, 0.2, 14}, {10, 0.03, 40}}}};
inline constexpr Timbre kFlute{{{{1, 1, 0.8}, {2, 0.2, 1}, {3, 0.07, 2}}}, 0.05, 0.12, 0.07};
inline constexpr Timbre kSteelPan{{{{1, 1, 3.5}, {2.004, 0.6, 4}, {3.01, 0.2, 7}}}, 0.012, 0.1};
inline constexpr Timbre kHarp{{{{1, 1, 3}, {2, 0.35, 6}, {3, 0.2, 10}}}, 0.006, 0.2};
inline constexpr Timbre kReed{{{{1, 1, 1}, {3, 0.35, 1.5}, {5, 0.1, 2}}}, 0.06, 0.12, 0.12, 4.5};
inline constexpr Timbre kCelesta{{{{1, 1, 4}, {3, 0.1, 8}, {5.4, 0.05, 22}}}, 0.005, 0.2};
// Two overtones slightly apart shimmer.
inline constexpr Timbre kGlass{{{{1, 1, 1.5}, {2, 0.15, 1}, {2.006, 0.15, 1}}}, 0.2, 0.5};
// Its overtones carry it on speakers too small for the pitch itself.
inline constexpr Timbre kBass{{{{1, 1, 2}, {2, 0.45, 3}, {3, 0.15, 4}}}, 0.02, 0.2};

inline constexpr Timbre kThud{{{{1, 1, 5}, {2, 0.5, 7}, {3.2, 0.2, 12}}}};
inline constexpr Timbre kWhistle{{{{1, 1, 0.5}, {2, 0.05, 1}}}, 0.015, 0.03};
inline constexpr Timbre kHum{{{{1, 1, 0.5}, {2, 0.35, 1}, {3, 0.1, 1}}}, 0.03, 0.06};
inline constexpr Timbre kNasal{{{{1, 0.7, 0.3}, {2, 1, 1.5}, {3, 0.7, 2.5}}}, 0.02, 0.06};
inline constexpr Timbre kCroak{{{{2, 0.7, 0.5}, {3, 1, 0.5}, {5, 0.5, 1}}}, 0.02, 0.04, 2.5, 34};
inline constexpr Timbre kGrowl{{{{1, 1, 1}, {2, 0.9, 1}, {4, 0.5, 2}}}, 0.1, 0.25, 1, 26, 0.3};
inline constexpr Timbre kWobble{{{{1, 1, 1}, {2, 0.2, 2}}}, 0.06, 0.15, 0.7, 9};
inline constexpr Timbre kWind{{{{1, 1, 0}, {1.6, 0.4, 0}}}, 0.14, 0.14, 0, 0, 0.65};
inline constexpr Timbre kPat{{{{1, 1, 6}, {1.7, 0.5, 9}}}, 0.006, 0.03, 0, 0, 0.85};

}  // namespace timbres
}  // namespace wallfit
