// Decides when what the screen says is read aloud.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>

namespace wallfit {

class Narrator {
public:
    struct Occasion {
        bool listens = true;
        bool is_moving = false;
        std::size_t screen = 0;  // Changes with each screen entered.
        double clock = 0;
    };

    void ask_again() { is_asked_ = true; }

    // Something to say now; an empty text stops the voice.
    [[nodiscard]] std::optional<std::string> next(const Occasion& now,
                                                  const std::function<std::string()>& on_screen);

private:
    std::string said_;
    std::string seen_;
    double seen_since_ = 0;
    std::size_t screen_ = 0;
    bool listened_ = false;
    bool is_asked_ = false;
};

}  // namespace wallfit
