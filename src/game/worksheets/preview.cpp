#include "game/worksheets/preview.h"

#include <algorithm>
#include <cmath>

#include "game/ui/viewport.h"

namespace wallfit::worksheet {
namespace {

class Previewer {
public:
    Previewer(Canvas& canvas, Viewport view) : canvas_(canvas), view_(view) {}

    void operator()(const Figure& figure) const { canvas_.add_backdrop(scaled(figure, view_)); }

    // A Box this thin would be rounded to no pixel here and two there; a Picture keeps its size.
    // A line finer than that is made paler instead.
    void operator()(const Line& line) const {
        const float wanted = line.thickness * view_.scale;
        const float width = std::max(wanted, 1.0F);
        const Colour colour = line.colour.faded(std::sqrt(wanted) * (line.dashed ? 0.8F : 1));
        for (std::size_t index = 1; index < line.points.size(); ++index) {
            const Point from = view_.to_pixels(line.points[index - 1]);
            const Point to = view_.to_pixels(line.points[index]);
            if (from == to) continue;
            const Size size{std::abs(to.x - from.x) + width, std::abs(to.y - from.y) + width};
            canvas_.add_backdrop(
                Picture{Rect::around(lerp(from, to, 0.5F), size), "paper/line", colour});
        }
    }

private:
    Canvas& canvas_;
    Viewport view_;
};

}  // namespace

void draw_preview(Canvas& canvas, Rect area, const Page& page) {
    const float scale = Viewport::fitting(area, page.size).scale;
    const Rect sheet = Rect::around(area.centre(), {page.size.w * scale, page.size.h * scale});
    canvas.add_backdrop(Box{sheet.inset(-1.5F), palette::kSlate});
    canvas.add_backdrop(Box{sheet.moved(5, 6), palette::kInk.faded(0.2F)});
    canvas.add_backdrop(Box{sheet, palette::kWhite});
    const Previewer previewer(canvas, {sheet, scale});
    for (const Block& block : page.blocks) {
        for (const Mark& mark : block.marks) std::visit(previewer, mark);
    }
}

}  // namespace wallfit::worksheet
