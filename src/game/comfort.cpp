#include "game/comfort.h"

#include "core/text/decimal.h"

namespace wallfit {
namespace {

struct SwitchSetting {
    const char* key;
    bool Comfort::*field;
};

struct NumberSetting {
    const char* key;
    int Comfort::*field;
    std::uint64_t least;
    std::uint64_t most;
};

constexpr std::array<SwitchSetting, 6> kSwitchSettings{
    {{"reduced motion", &Comfort::reduced_motion},
     {"high contrast", &Comfort::high_contrast},
     {"large text", &Comfort::large_text},
     {"numerals", &Comfort::numerals},
     {"read aloud", &Comfort::read_aloud},
     {"muted", &Comfort::muted}}};
constexpr std::array<NumberSetting, 2> kNumberSettings{
    {{"speed", &Comfort::speed, 0, kAnimationSpeeds.size() - 1},
     {"volume", &Comfort::volume, 1, kLoudest}}};
constexpr const char* kLanguageSetting = "language";

}  // namespace

Comfort comfort_of(const Profile& profile) {
    const auto stored = [&](const char* key) {
        const auto found = profile.settings.find(key);
        return found == profile.settings.end() ? std::string() : found->second;
    };
    Comfort comfort{.language = stored(kLanguageSetting)};
    for (const auto& [key, field] : kSwitchSettings)
        comfort.*field = is_on(profile, key, comfort.*field);
    for (const auto& [key, field, least, most] : kNumberSettings) {
        if (!profile.settings.contains(key)) continue;
        if (const auto number = read_decimal(stored(key), least, most))
            comfort.*field = static_cast<int>(*number);
    }
    return comfort;
}

ProfileChange change_towards(const Comfort& wanted, const Profile& profile) {
    const Comfort now = comfort_of(profile);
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
