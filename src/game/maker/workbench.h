// The picture and the tray of a homemade puzzle, the tools that change them, and a close-up of
// whichever five bars are chosen.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "core/homemade/homemade.h"
#include "core/random.h"
#include "game/maker/maker_parts.h"
#include "game/maker/sketch.h"
#include "game/protocol/event.h"
#include "game/ui/canvas.h"
#include "game/ui/scenery.h"

namespace wallfit {

class Workbench {
public:
    // What the owl has to say of an event. He is thinking if it could not be done.
    using Remark = std::optional<Speech>;

    Workbench(Homemade puzzle, std::uint64_t seed);

    [[nodiscard]] const Homemade& puzzle() const { return puzzle_; }
    void set(Homemade puzzle);

    [[nodiscard]] Remark handle(const Event& event, const MakerLayout& layout, Reply& reply);

    // The marks on faults are `sway` to the right of their places.
    void draw(Canvas& canvas, const Appraisal& appraisal, int hero, float sway) const;

private:
    enum class Row { Wall, Blueprint, Tray };

    Remark press(TargetId id, Reply& reply);
    Remark press_part(TargetId id, Reply& reply);
    Remark take_goal(Goal goal);
    Remark take_tool(MakerTool tool);
    Remark step_bar(std::size_t bar, int step, Reply& reply);
    Remark step_ledge(int step, Reply& reply);
    Remark step_builds(bool is_more);
    Remark remove_five();
    void choose(bool is_in_tray, std::size_t index);
    void type(const KeyPress& key, Reply& reply);
    void drag(const Drag& drag, const MakerLayout& layout, Reply& reply);
    void stroke(const Drag& drag, const Sketch& sketch, Reply& reply);
    void toggle_prop(std::size_t bar, Reply& reply);
    void set_ledge(int height, Reply& reply);
    void wave_wand(Reply& reply);
    void reshape(const Piece& five, Reply& reply);
    void settle();

    [[nodiscard]] Row row() const;
    [[nodiscard]] std::size_t fives_in(Row row) const;
    [[nodiscard]] Row row_on_stage() const;
    [[nodiscard]] Piece chosen() const;
    [[nodiscard]] bool places_props() const;
    [[nodiscard]] Sketch sketch_in(const MakerLayout& layout) const;

    void draw_squares(Canvas& canvas, const Sketch& sketch) const;
    void draw_side_buttons(Canvas& canvas, Rect stage, const Sketch& sketch) const;
    void draw_tray(Canvas& canvas, Rect area, const Appraisal& appraisal, float sway) const;
    void draw_tools(Canvas& canvas, Rect area, const Appraisal& appraisal) const;
    void draw_close_up(Canvas& canvas, const MakerLayout& layout) const;
    void draw_prop_buttons(Canvas& canvas, Rect card) const;

    Homemade puzzle_;
    MakerTool tool_ = MakerTool::Bricks;
    bool is_in_tray_ = false;
    std::size_t index_ = 0;
    std::size_t typing_at_ = 0;
    // The rows on show. They wait for a drag to end, so that nothing moves under the hand.
    int stage_rows_ = 0;
    int close_up_rows_ = 0;
    Random random_;
};

}  // namespace wallfit
