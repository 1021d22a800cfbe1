// The puzzle maker: a child draws a quest, and the owl says whether it can be won. Every change is
// kept at once.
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
#include "game/ui/animation.h"
#include "game/ui/text_field.h"

namespace wallfit {

class Maker final : public Screen {
public:
    static constexpr std::string_view kName = "maker";

    Maker(const ToMaker& route, const Profile& child, const std::string& unused_id,
          std::uint64_t seed, Paper paper);

    void handle(const Event& event, Reply& reply) override;
    void update(const TimeStep& time, Reply& reply) override;
    void draw(Canvas& canvas) const override;

    [[nodiscard]] bool is_moving() const override { return wiggle_.is_running(); }
    [[nodiscard]] Help help() const override;
    [[nodiscard]] const Homemade& puzzle() const { return bench_.puzzle(); }

private:
    enum class Sharing { Closed, Open, Copied };

    Maker(KeptPuzzle kept, const Profile& child, const std::string& unused_id, std::uint64_t seed,
          Paper paper);

    [[nodiscard]] bool shows_card() const { return title_ || sharing_ != Sharing::Closed; }
    void press(TargetId id, Reply& reply);
    void type_title(const Event& event);
    void remark(const Speech& speech, Reply& reply);
    [[nodiscard]] bool insist_on_a_win(Reply& reply);
    void keep(Reply& reply);
    void step_version(bool is_forward, Reply& reply);

    void draw_top_bar(Canvas& canvas) const;
    void draw_play(Canvas& canvas, Rect rect) const;

    ProfileChange no_change_;  // To the child who is drawing.
    int hero_;
    Sitting sitting_;
    std::optional<Homemade> kept_;  // As last saved.
    Paper paper_;
    Workbench bench_;
    Appraisal appraisal_;
    std::vector<Homemade> versions_;  // For undo; a whole stroke or title makes one.
    std::size_t version_ = 0;
    bool must_keep_ = false;
    Sharing sharing_ = Sharing::Closed;
    std::optional<TextField> title_;  // While it is being typed.
    std::optional<Speech> remark_;    // Said instead of the verdict, until the next deed.
    Stopwatch wiggle_;
    Size size_;
};

}  // namespace wallfit
