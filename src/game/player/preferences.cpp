#include "game/player/preferences.h"

#include "core/text/decimal.h"

namespace wallfit {
namespace {

struct SwitchSetting {
    const char* key;
    bool Preferences::*field;
};

struct NumberSetting {
    const char* key;
    int Preferences::*field;
    std::uint64_t least;
    std::uint64_t most;
};

constexpr std::array<SwitchSetting, 7> kSwitchSettings{
    {{"reduced motion", &Preferences::reduced_motion},
     {"high contrast", &Preferences::high_contrast},
     {"large text", &Preferences::large_text},
     {"numerals", &Preferences::numerals},
     {"read aloud", &Preferences::read_aloud},
     {"music", &Preferences::music},
     {kMutedSetting, &Preferences::muted}}};
constexpr std::array<NumberSetting, 2> kNumberSettings{
    {{"speed", &Preferences::speed, 0, kAnimationSpeeds.size() - 1},
     {"volume", &Preferences::volume, 1, kLoudest}}};
constexpr const char* kLanguageSetting = "language";

}  // namespace

Preferences preferences_of(const Profile& profile) {
    const auto stored = [&](const char* key) {
        const auto found = profile.settings.find(key);
        return found == profile.settings.end() ? std::string() : found->second;
    };
    Preferences preferences{.language = stored(kLanguageSetting)};
    for (const auto& [key, field] : kSwitchSettings)
        preferences.*field = is_on(profile, key, preferences.*field);
    for (const auto& [key, field, least, most] : kNumberSettings) {
        if (!profile.settings.contains(key)) continue;
        if (const auto number = read_decimal(stored(key), least, most))
            preferences.*field = static_cast<int>(*number);
    }
    return preferences;
}

ProfileChange change_towards(const Preferences& wanted, const Profile& profile) {
    const Preferences now = preferences_of(profile);
    ProfileChange change = profile.change();
    for (const auto& [key, field] : kSwitchSettings) {
        if (wanted.*field != now.*field) set_switch(change, key, wanted.*field);
    }
    for (const NumberSetting& setting : kNumberSettings) {
        if (wanted.*setting.field != now.*setting.field)
            change.settings[setting.key] = std::to_string(wanted.*setting.field);
    }
    if (wanted.language != now.language) change.settings[kLanguageSetting] = wanted.language;
    return change;
}

bool is_on(const Profile& profile, const std::string& key, bool if_never_set) {
    const auto found = profile.settings.find(key);
    if (found == profile.settings.end()) return if_never_set;
    return found->second == "on" || (if_never_set && found->second != "off");
}

void set_switch(Profile& profile, const std::string& key, bool on) {
    profile.settings[key] = on ? "on" : "off";
}

}  // namespace wallfit
