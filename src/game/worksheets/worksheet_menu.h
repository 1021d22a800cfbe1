// Choosing a worksheet, beside a preview of its pages.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "game/play/screen.h"
#include "game/worksheets/page.h"

namespace wallfit {

class WorksheetMenu final : public Screen {
public:
    static constexpr std::string_view kName = "worksheets";

    // The indices of Control::Part. A kind is Control::Skill, and kSkillCount is the mixture.
    enum Part : std::size_t { Easier, Harder, FewerPages, MorePages, A4, Letter };

    WorksheetMenu(const ToWorksheets& route, std::uint64_t seed, Paper paper);

    void handle(const Event& event, Reply& reply) override;
    void draw(Canvas& canvas) const override;
    [[nodiscard]] Route way_back() const override { return from_; }

private:
    [[nodiscard]] std::size_t page_count() const;
    void choose_kind(std::size_t index);
    void adjust(Part part);
    void draw_choices(Canvas& canvas, Rect area) const;
    void draw_page_turner(Canvas& canvas, Rect row) const;

    ToCorner from_;
    WorksheetOrder order_;
    bool has_chosen_pages_ = false;
    std::size_t shown_ = 0;
    worksheet::Page preview_;  // Page `shown_` of the order.
};

}  // namespace wallfit
