// A sum that is meant for a grown-up, in front of what a child should not reach by chance.
#pragma once

#include <cstdint>
#include <string>

#include "core/random.h"
#include "game/ui/text_field.h"

namespace wallfit {

class Gate {
public:
    // `confirm` is the button that hands in the answer, as Enter does.
    Gate(std::uint64_t seed, Control confirm);

    // True when the right answer has just been given. Turning back is the owner's to handle.
    [[nodiscard]] bool handle(const Event& event);

    // Over whatever has been drawn.
    void draw(Canvas& canvas, const std::string& reason, const Button& confirm,
              const Button& cancel) const;

private:
    void set_new_sum();
    void draw_keys(Canvas& canvas, Rect row) const;

    Random random_;
    Control confirm_;
    int left_ = 0;
    int right_ = 0;
    TextField answer_{"", 0};
    bool was_wrong_ = false;
};

}  // namespace wallfit
