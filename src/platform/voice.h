// Reads text aloud through the espeak-ng program, where it is installed.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace wallfit {

class Voice {
public:
    Voice() = default;
    Voice(const Voice&) = delete;
    Voice& operator=(const Voice&) = delete;
    ~Voice() { hush(); }

    [[nodiscard]] static bool is_installed();

    // Returns at once, and cuts short what was being said. The volume is from 0 to 1.
    void say(std::string_view text, const std::string& language, float volume);

private:
    void hush();

    std::optional<int> process_;
};

}  // namespace wallfit
