// Sets or removes the grown-ups' PIN. It is typed twice, since it is never shown.
#pragma once

#include <string>
#include <string_view>

#include "game/play/screen.h"
#include "game/player/pin.h"
#include "game/ui/text_field.h"

namespace wallfit {

class PinEditor final : public Screen {
public:
    static constexpr std::string_view kName = "pin";

    explicit PinEditor(const Pin& pin) : has_pin_(pin.is_set()) {}

    void handle(const Event& event, Reply& reply) override;
    void draw(Canvas& canvas) const override;

    [[nodiscard]] Route way_back() const override { return ToSettings{}; }

private:
    bool has_pin_;
    std::string first_;  // Once it has been typed.
    TextField field_{"", kLongestPin};
    bool did_differ_ = false;
};

}  // namespace wallfit
