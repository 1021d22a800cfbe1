// A sum that is meant for a grown-up, or their PIN, in front of what a child should not reach by
// chance.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "core/random.h"
#include "game/player/pin.h"
#include "game/ui/text_field.h"

namespace wallfit {

class Gate {
public:
    // `confirm` is the button that hands in the answer, as Enter does.
    Gate(std::uint64_t seed, Control confirm, Pin pin);

    // True when the right answer has just been given. Turning back is the owner's to handle.
    [[nodiscard]] bool handle(const Event& event, Reply& reply);
    void update(double clock, const Pin& pin);

    // Over whatever has been drawn.
    void draw(Canvas& canvas, const std::string& reason, const Button& confirm,
              const Button& cancel) const;

private:
    void set_new_sum();
    [[nodiscard]] bool asks_for_pin() const { return pin_.is_set() && !has_pin_lapsed_; }
    [[nodiscard]] std::string advice(const std::string& reason) const;

    Random random_;
    Control confirm_;
    Pin pin_;
    bool is_pin_forgotten_ = false;
    std::optional<double> forgotten_at_;
    bool has_pin_lapsed_ = false;
    int left_ = 0;
    int right_ = 0;
    TextField answer_{"", 0};
    bool was_wrong_ = false;
};

}  // namespace wallfit
