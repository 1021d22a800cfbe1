// The class list: a grown-up adds, renames, joins and removes children, without leaving the page.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/grown_ups/list_preview.h"
#include "game/play/screen.h"
#include "game/ui/pager.h"
#include "game/ui/text_field.h"

namespace wallfit {

class Roll final : public Screen {
public:
    static constexpr std::string_view kName = "class list";

    Roll(const Family& family, std::string unused_id);

    void handle(const Event& event, Reply& reply) override;
    void update(const TimeStep& time, Reply& reply) override;
    void draw(Canvas& canvas) const override;

    [[nodiscard]] Route way_back() const override { return ToCorner{.is_past_gate = true}; }
    [[nodiscard]] bool takes_drops() const override { return true; }

private:
    enum class Question { None, Remove, Join };

    void take_list(std::string_view bytes, const std::string& source);
    void press(TargetId id, Reply& reply);
    void answer(TargetId id, Reply& reply);
    void choose(std::vector<std::string> ids);
    void finish_typing(Reply& reply);
    void add(std::span<const std::string> names, Reply& reply);
    [[nodiscard]] const Profile& chosen(std::size_t which) const;

    void draw_tools(Canvas& canvas) const;
    void draw_question(Canvas& canvas) const;

    const Family* family_;
    std::string unused_id_;
    int additions_ = 0;
    Pager pager_{kNameCardPitch};
    TextField field_{"", kLongestName};  // A new name, or that of the one child who is chosen.
    std::vector<std::string> chosen_;    // The ids of at most two.
    Question question_ = Question::None;
    std::optional<ListPreview> preview_;
    std::string problem_;
};

}  // namespace wallfit
