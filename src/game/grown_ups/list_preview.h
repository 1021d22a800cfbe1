// What was understood of a class list, before anybody is added.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/school/class_list.h"
#include "game/ui/pager.h"

namespace wallfit {

inline constexpr Size kNameCardPitch{187, 88};

// For a pager of them, above the row of tools.
void lay_out_name_cards(Pager& pager, Size screen, std::size_t cards);
void draw_name_card(Canvas& canvas, Rect face, std::string_view picture, const std::string& name);

// Control::Done confirms it, and Control::Decline gives it up.
class ListPreview {
public:
    ListPreview(ClassList list, std::span<const Profile> here);

    void handle(const Event& event) { pager_.handle(event); }
    void lay_out(Size screen) { lay_out_name_cards(pager_, screen, list_.names.size()); }
    void draw(Canvas& canvas) const;

    [[nodiscard]] std::span<const std::string> names() const { return list_.names; }

private:
    [[nodiscard]] std::string note() const;

    ClassList list_;
    std::vector<bool> is_enrolled_;
    Pager pager_{kNameCardPitch};
};

}  // namespace wallfit
