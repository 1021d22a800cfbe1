// A child's picture and name. Deleting is behind a sum that is meant for a grown-up.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/random.h"
#include "game/screens/gate.h"
#include "game/text_field.h"

namespace wallfit {

class ProfileEditor {
public:
    static constexpr std::string_view kName = "profile editor";

    // An empty id makes a new profile.
    ProfileEditor(const std::string& id, const Family& family, std::uint64_t seed);

    void handle(const Event& event, Reply& reply);
    void draw(Canvas& canvas) const;

    [[nodiscard]] static Route way_back() { return ToProfiles{}; }

private:
    void handle_gate(const Event& event, Reply& reply);

    std::string id_;
    bool is_stored_;
    int picture_ = 0;
    TextField name_{"", 0};
    Random random_;
    std::optional<Gate> gate_;
};

}  // namespace wallfit
