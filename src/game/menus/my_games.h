// One child's games, newest first: to resume, watch, export or delete. A grown-up sees any child's
// here too, and those that have no owner, which can be given to a child.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/menus/game_card.h"
#include "game/play/screen.h"
#include "game/ui/pager.h"

namespace wallfit {

class MyGames final : public Screen {
public:
    static constexpr std::string_view kName = "my games";

    MyGames(ToMyGames route, const Family& family);

    void handle(const Event& event, Reply& reply) override;
    void update(const TimeStep& time, Reply& reply) override;
    void draw(Canvas& canvas) const override;

    [[nodiscard]] Route way_back() const override;

private:
    void press(TargetId id, Reply& reply);
    void open(const ListedGame& listed, Control control, Reply& reply) const;
    void remove(std::size_t index, Reply& reply);
    void handle_giving(const Event& event, Reply& reply);

    [[nodiscard]] std::string title() const;
    void draw_game(Canvas& canvas, Rect card, std::size_t index) const;
    void draw_children(Canvas& canvas) const;

    ToMyGames route_;
    const Family* family_;
    ProfileChange no_change_;  // To the owner of these games.
    bool has_asked_ = false;
    std::optional<std::vector<ListedGame>> games_;
    std::map<std::string, GameCard> cards_;  // By id; made when their page is first shown.
    std::optional<std::size_t> doomed_;      // Waiting for a yes.
    std::optional<std::size_t> given_;       // Waiting for a child.
    Pager pager_ = Pager::of_saved_work();
    Pager children_pager_{{230, 104}};
};

}  // namespace wallfit
