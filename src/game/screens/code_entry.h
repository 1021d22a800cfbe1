// Typing or pasting the code of a friend's puzzle, dealt or homemade.
#pragma once

#include <string>
#include <string_view>

#include "game/text_field.h"

namespace wallfit {

class CodeEntry {
public:
    static constexpr std::string_view kName = "code";

    explicit CodeEntry(const ToCodeEntry& route) : route_(route) {}

    void handle(const Event& event, Reply& reply);
    void draw(Canvas& canvas) const;

    [[nodiscard]] Route way_back() const;

private:
    ToCodeEntry route_;
    TextField field_{"", 160};
    bool is_wrong_ = false;
};

}  // namespace wallfit
