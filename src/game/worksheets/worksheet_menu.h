// Choosing a worksheet, beside a preview of its pages.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "game/play/screen.h"
#include "game/worksheets/layout.h"

namespace wallfit {

class WorksheetMenu final : public Screen {
public:
    static constexpr std::string_view kName = "worksheets";

    // The indices of Control::Part. A kind is Control::Skill, and kSkillCount is the mixture.
    enum Part : std::size_t { Easier, Harder, FewerPages, MorePages, A4, Letter, Languages };

    WorksheetMenu(const ToWorksheets& route, std::uint64_t seed, Paper paper);

    void handle(const Event& event, Reply& reply) override;
    void update(const TimeStep& time, Reply& reply) override;
    void draw(Canvas& canvas) const override;

    [[nodiscard]] bool is_moving() const override { return is_preview_stale_; }
    [[nodiscard]] Route way_back() const override { return from_; }

private:
    [[nodiscard]] std::size_t page_count() const { return booklet_.size(); }
    [[nodiscard]] std::string_view language() const;
    void choose_kind(std::size_t index);
    void adjust(Part part);
    void draw_choices(Canvas& canvas, Rect area) const;
    void draw_page_turner(Canvas& canvas, Rect row) const;
    void draw_language_card(Canvas& canvas) const;

    ToCorner from_;
    WorksheetOrder order_;
    bool has_chosen_pages_ = false;
    std::size_t shown_ = 0;
    worksheet::Booklet booklet_{order_};
    worksheet::Page preview_;  // Page `shown_` of it, once that has been dealt.
    bool is_preview_stale_ = true;
    bool is_choosing_language_ = false;
};

}  // namespace wallfit
