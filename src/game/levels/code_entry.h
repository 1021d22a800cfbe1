// Typing or pasting the code of a task, or of a friend's puzzle.
#pragma once

#include <string>
#include <string_view>

#include "game/play/screen.h"
#include "game/ui/text_field.h"

namespace wallfit {

class CodeEntry final : public Screen {
public:
    static constexpr std::string_view kName = "code";

    explicit CodeEntry(const ToCodeEntry& route) : route_(route) {}

    void handle(const Event& event, Reply& reply) override;
    void draw(Canvas& canvas) const override;

    [[nodiscard]] Route way_back() const override;

private:
    ToCodeEntry route_;
    TextField field_{"", kLongestCodeText};
    bool is_wrong_ = false;
};

}  // namespace wallfit
