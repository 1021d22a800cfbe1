// The grown-ups' corner: the gate, then every child, one child, or one kind of a child's mistakes.
// Which of them is on show is all in a ToCorner, so any screen can come back to the same place.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>

#include "game/corner/child_page.h"
#include "game/corner/class_page.h"
#include "game/corner/mistakes_page.h"
#include "game/screens/gate.h"

namespace wallfit {

class Corner {
public:
    static constexpr std::string_view kName = "corner";

    Corner(ToCorner place, std::uint64_t seed);

    void handle(const Event& event, Reply& reply);
    void update(const Beat& beat, Reply& reply);
    void draw(Canvas& canvas) const;

    [[nodiscard]] Route way_back() const;

private:
    void open_page();

    ToCorner place_;  // Its report keeps alive what the page points to.
    Gate gate_;
    bool has_asked_ = false;
    bool has_asked_for_games_ = false;
    std::optional<ImportQuestion> question_;
    std::optional<std::variant<ClassPage, ChildPage, MistakesPage>> page_;
};

}  // namespace wallfit
