// The grown-ups' PIN, which is one of their settings. It keeps children out, and is no defence
// against whoever can read the data folder.
#pragma once

#include <cstddef>
#include <string>

#include "core/progress/profile.h"

namespace wallfit {

inline constexpr std::size_t kShortestPin = 4;
inline constexpr std::size_t kLongestPin = 8;

class Pin {
public:
    explicit Pin(const Profile& grown_ups);

    [[nodiscard]] bool is_set() const { return !fingerprint_.empty(); }
    [[nodiscard]] bool is(const std::string& digits) const;

    // With no digits, it removes the PIN.
    [[nodiscard]] static ProfileChange change_to(const std::string& digits);

private:
    std::string fingerprint_;
};

}  // namespace wallfit
