// A child's own settings, each of which takes effect at once.
#pragma once

#include <string_view>

#include "game/canvas.h"
#include "game/event.h"

namespace wallfit {

class Settings {
public:
    static constexpr std::string_view kName = "settings";

    void handle(const Event& event, Reply& reply) const;
    void update(const Beat& beat, Reply& reply);
    void draw(Canvas& canvas) const;

private:
    const Family* family_ = nullptr;
};

}  // namespace wallfit
