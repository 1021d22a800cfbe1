// A child's picture and name. Deleting a child, or changing another, is behind the grown-ups' gate.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/random.h"
#include "game/menus/gate.h"
#include "game/play/screen.h"
#include "game/ui/text_field.h"

namespace wallfit {

class ProfileEditor final : public Screen {
public:
    static constexpr std::string_view kName = "profile editor";

    // An empty id makes a new profile.
    ProfileEditor(const std::string& id, const Family& family, std::uint64_t seed);

    void handle(const Event& event, Reply& reply) override;
    void update(const TimeStep& time, Reply& reply) override;
    void draw(Canvas& canvas) const override;

    [[nodiscard]] Route way_back() const override { return ToProfiles{}; }

private:
    void handle_gate(const Event& event, Reply& reply);
    void draw_gate(Canvas& canvas) const;

    ProfileChange child_;  // As they were.
    bool is_stored_;
    bool may_change_;
    int picture_;
    TextField name_;
    Random random_;
    Pin pin_;
    std::optional<Gate> gate_;
};

}  // namespace wallfit
