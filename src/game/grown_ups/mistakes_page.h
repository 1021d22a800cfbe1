// A child's mistakes of one kind, the latest first. Each opens a replay of that moment.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/progress/report.h"
#include "game/ui/pager.h"

namespace wallfit {

class MistakesPage {
public:
    // The child must outlive the page.
    MistakesPage(const ChildReport& child, const ToCorner& place);

    void handle(const Event& event, const ToCorner& place, Reply& reply);
    void lay_out(Size screen, ToCorner& place);
    void draw(Canvas& canvas, const ToCorner& place) const;

private:
    const ChildReport* child_;
    std::vector<MistakeMade> mistakes_;
    std::optional<std::map<std::string, std::string>> records_;  // Of the child's games, by id.
    Pager pager_;
};

}  // namespace wallfit
