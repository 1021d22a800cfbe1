// How a child likes to see and hear the game. Each profile keeps its own, as settings.
#pragma once

#include <array>
#include <string>

#include "core/progress/profile.h"

namespace wallfit {

inline constexpr std::array<float, 3> kAnimationSpeeds{0.5F, 1, 2};
inline constexpr int kLoudest = 5;
inline constexpr const char* kMutedSetting = "muted";

struct Preferences {
    bool reduced_motion = false;
    bool high_contrast = false;
    bool large_text = false;
    bool numerals = true;
    bool read_aloud = true;
    bool muted = false;
    bool music = true;
    int speed = 1;  // One of kAnimationSpeeds.
    int volume = kLoudest;
    std::string language;  // Empty: the system's.

    bool operator==(const Preferences&) const = default;
};

// A value that makes no sense counts as never set.
[[nodiscard]] Preferences preferences_of(const Profile& profile);

// The settings that must change for the profile to have these preferences.
[[nodiscard]] ProfileChange change_towards(const Preferences& wanted, const Profile& profile);

// A setting that is on or off.
[[nodiscard]] bool is_on(const Profile& profile, const std::string& key, bool if_never_set = false);
void set_switch(Profile& profile, const std::string& key, bool on);

}  // namespace wallfit
