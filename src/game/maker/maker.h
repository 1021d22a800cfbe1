// The puzzle maker: a child draws a wall and a tray, and the owl says whether it can be won. Every
// change is kept at once.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/maker/kept_puzzles.h"
#include "game/maker/workbench.h"
#include "game/play/screen.h"
#include "game/player/sitting.h"

namespace wallfit {

class Maker final : public Screen {
public:
    static constexpr std::string_view kName = "maker";

    Maker(const ToMaker& route, const Profile& child, const std::string& unused_id,
          std::uint64_t seed, Paper paper);

    void handle(const Event& event, Reply& reply) override;
    void update(const TimeStep& time, Reply& reply) override;
    void draw(Canvas& canvas) const override;

    [[nodiscard]] Help help() const override;
    [[nodiscard]] const Homemade& puzzle() const { return bench_.puzzle(); }

private:
    enum class Sharing { Closed, Open, Copied };

    Maker(KeptPuzzle kept, const Profile& child, const std::string& unused_id, std::uint64_t seed,
          Paper paper);

    void press(Control control, Reply& reply);
    void keep(Reply& reply);
    void go_to_version(std::size_t version);

    void draw_verdict(Canvas& canvas, Rect row) const;
    void draw_sharing(Canvas& canvas) const;

    ProfileChange no_change_;  // To the child who is drawing.
    Sitting sitting_;
    std::optional<Homemade> kept_;  // As last saved.
    Paper paper_;
    Workbench bench_;
    Appraisal appraisal_;
    std::vector<Homemade> versions_;  // For undo; a whole stroke makes one.
    std::size_t version_ = 0;
    bool must_keep_ = false;
    Sharing sharing_ = Sharing::Closed;
    Size size_;
};

}  // namespace wallfit
