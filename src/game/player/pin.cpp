#include "game/player/pin.h"

#include <string>

namespace wallfit {
namespace {

constexpr const char* kPinSetting = "pin";

}  // namespace

Pin::Pin(const Profile& grown_ups) {
    if (const auto found = grown_ups.settings.find(kPinSetting); found != grown_ups.settings.end())
        fingerprint_ = found->second;
}

bool Pin::is(const std::string& digits) const { return fingerprint_of(digits) == fingerprint_; }

ProfileChange Pin::change_to(const std::string& digits) {
    return {.id = kNoOwner,
            .settings = {{kPinSetting, digits.empty() ? "" : fingerprint_of(digits)}}};
}

}  // namespace wallfit
