// All the puzzles that a child has made or been given.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "game/maker/kept_puzzles.h"
#include "game/play/screen.h"
#include "game/ui/pager.h"

namespace wallfit {

class PuzzleShelf final : public Screen {
public:
    static constexpr std::string_view kName = "my puzzles";

    explicit PuzzleShelf(const ToPuzzleShelf& route) : route_(route) {}

    void handle(const Event& event, Reply& reply) override;
    void update(const TimeStep& time, Reply& reply) override;
    void draw(Canvas& canvas) const override;

    [[nodiscard]] Route way_back() const override {
        return route_.is_from_maker ? Route(ToMaker{}) : Route(ToMoreGames{});
    }

private:
    void draw_puzzle(Canvas& canvas, Rect card, std::size_t index) const;

    ToPuzzleShelf route_;
    ProfileChange no_change_;
    int hero_ = 0;
    std::vector<KeptPuzzle> puzzles_;
    std::optional<std::size_t> doomed_;  // Waiting for a yes.
    Pager pager_ = Pager::of_saved_work();
};

}  // namespace wallfit
