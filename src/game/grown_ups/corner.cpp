#include "game/grown_ups/corner.h"

#include <algorithm>
#include <utility>

#include "core/progress/report.h"
#include "game/grown_ups/import_question.h"
#include "game/grown_ups/parts.h"
#include "game/player/family.h"
#include "game/player/language.h"
#include "game/ui/scenery.h"
#include "game/ui/widgets.h"

namespace wallfit {

Corner::Corner(ToCorner place, const Family& family, std::uint64_t seed)
    : place_(std::move(place)),
      family_(&family),
      gate_(seed, Control::Done, Pin(family.grown_ups())) {
    open_page();
}

void Corner::handle(const Event& event, Reply& reply) {
    if (!place_.is_past_gate) {
        if (gate_.handle(event, reply)) reply.route = ToCorner{.is_past_gate = true};
    } else if (const auto* loaded = std::get_if<ReportLoaded>(&event)) {
        place_.report = loaded->report;
        open_page();
    } else if (const auto* asked = std::get_if<ImportAsked>(&event)) {
        question_ = asked->question;
    } else if (question_) {
        const auto* press = std::get_if<Press>(&event);
        if (!press) return;
        const bool is_for_all = press->id == target_of(CornerPart::YesToAll);
        const bool is_yes = is_for_all || press->id == target_of(CornerPart::Yes);
        const bool is_answer = is_yes || press->id == target_of(CornerPart::No);
        if (!is_answer && press->id.control != Control::Decline) return;
        reply.effects.emplace_back(AnswerImport{is_yes, is_for_all, !is_answer});
        question_.reset();
    } else if (page_) {
        std::visit([&](auto& page) { page.handle(event, place_, reply); }, *page_);
    }
}

void Corner::update(const TimeStep& time, Reply& reply) {
    family_ = time.family;
    gate_.update(time.clock, Pin(family_->grown_ups()));
    if (place_.is_past_gate && !place_.report && !std::exchange(has_asked_, true))
        reply.effects.emplace_back(LoadReport{});
    if (!page_) return;
    if (std::holds_alternative<MistakesPage>(*page_) && !std::exchange(has_asked_for_games_, true))
        reply.effects.emplace_back(LoadGames{place_.child});
    std::visit([&](auto& page) { page.lay_out(time.size, place_); }, *page_);
}

void Corner::open_page() {
    if (!place_.is_past_gate || !place_.report) return;
    has_asked_for_games_ = false;
    const auto& children = place_.report->children;
    const auto child = std::ranges::find(children, place_.child,
                                         [](const ChildReport& each) { return each.profile.id; });
    if (child == children.end()) {
        place_.child.clear();
        place_.mistake.reset();
        page_.emplace(ClassPage(place_, tasks_of(family_->grown_ups(), family_->profiles())));
    } else if (place_.mistake) {
        page_.emplace(MistakesPage(*child, place_));
    } else {
        page_.emplace(ChildPage(static_cast<std::size_t>(child - children.begin())));
    }
}

Route Corner::way_back() const {
    if (!place_.is_past_gate) return ToHome{};
    if (place_.child.empty()) return place_.task.empty() ? Route(ToHome{}) : Route(ToTasks{});
    ToCorner back = place_;
    back.mistake_page = 0;
    if (std::exchange(back.mistake, std::nullopt)) return back;
    back.child.clear();
    back.skill.reset();
    return back;
}

void Corner::draw(Canvas& canvas) const {
    if (!place_.is_past_gate) {
        draw_scenery(canvas, canvas.size().h - 110);
        return gate_.draw(canvas, tr("Answer the sum to see how each child is getting on."),
                          {{Control::Done}, "icons/done", tr("Done"), palette::kMatch},
                          {{Control::Back}, "icons/back", tr("Back"), palette::kQuiet});
    }
    draw_corner_backdrop(canvas);
    if (!page_) return draw_heading(canvas, tr("Grown-ups"));
    std::visit([&](const auto& page) { page.draw(canvas, place_); }, *page_);
    if (question_) draw_import_question(canvas, *question_);
}

}  // namespace wallfit
