// The grown-ups' corner: the gate, then every child, one child, or one kind of a child's mistakes.
// Which of them is on show is all in a ToCorner, so any screen can come back to the same place.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>

#include "game/grown_ups/child_page.h"
#include "game/grown_ups/class_page.h"
#include "game/grown_ups/mistakes_page.h"
#include "game/menus/gate.h"
#include "game/play/screen.h"

namespace wallfit {

class Corner final : public Screen {
public:
    static constexpr std::string_view kName = "corner";

    Corner(ToCorner place, const Family& family, std::uint64_t seed);

    void handle(const Event& event, Reply& reply) override;
    void update(const TimeStep& time, Reply& reply) override;
    void draw(Canvas& canvas) const override;

    [[nodiscard]] Route way_back() const override;
    [[nodiscard]] const ToCorner& place() const { return place_; }

private:
    void open_page();

    ToCorner place_;  // Its report keeps alive what the page points to.
    const Family* family_;
    Gate gate_;
    bool has_asked_ = false;
    bool has_asked_for_games_ = false;
    std::optional<ImportQuestion> question_;
    std::optional<std::variant<ClassPage, ChildPage, MistakesPage>> page_;
};

}  // namespace wallfit
