#include "game/grown_ups/hand_out.h"

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "game/grown_ups/parts.h"
#include "game/play/signs.h"
#include "game/player/language.h"
#include "game/worksheets/page.h"
#include "game/worksheets/paper.h"

namespace wallfit {
namespace {

constexpr const char* kSiteSetting = "site";
constexpr std::size_t kLongestSite = 200;

std::string stored_site(const Profile& grown_ups) {
    return grown_ups.settings.contains(kSiteSetting) ? grown_ups.settings.at(kSiteSetting) : "";
}

// With spaces the code breaks between its groups, and it is read just the same.
std::string spaced(std::string code) {
    std::ranges::replace(code, '-', ' ');
    return code;
}

std::string way_to_type() {
    return tr("In Wallfit, press “{0}”, then “{1}”.", tr("More"), tr("Type the code"));
}

worksheet::Page poster_of(const std::string& code, const std::string& site, const QrCode& qr_code,
                          Paper paper) {
    using worksheet::kBlack;
    const Size size = worksheet::size_of(paper);
    Rect area = Rect{0, 0, size.w, size.h}.inset(worksheet::kMargin);
    worksheet::Block block{area};
    worksheet::Marks& marks = block.marks;
    Rect heading = area.cut_top(64, 8);
    marks.emplace_back(Picture{heading.cut_left(64, 12), "paper/owl", kBlack});
    marks.emplace_back(Text{heading, tr("My task"), 40, kBlack, Align::Left});
    if (!qr_code.is_empty()) {
        for (const Box& box : qr_code.boxes_in(square_in(area.cut_top(400))))
            marks.emplace_back(box);
        marks.emplace_back(Text{area.cut_top(26, 18), site, 15, kBlack});
    }
    marks.emplace_back(Text{area.cut_top(44, 6), way_to_type(), 18, kBlack});
    marks.emplace_back(Outline{area, kBlack, 12, 1.5F});
    marks.emplace_back(Text{area.inset(14), spaced(code), 46, kBlack});
    return {size, {std::move(block)}};
}

}  // namespace

HandOut::HandOut(const Task& task, std::string site, const Profile& grown_ups)
    : code_(write_task_code(task)),
      own_site_(std::move(site)),
      typed_site_(stored_site(grown_ups), kLongestSite),
      qr_code_(text_to_scan()) {}

// As an address bar shows it, it may lack its start or have more at its end.
std::string HandOut::site() const {
    if (!own_site_.empty()) return own_site_;
    std::string typed = typed_site_.text();
    typed.erase(std::min(typed.find_first_of("?# "), typed.size()));
    return typed.empty() || typed.find("://") != std::string::npos ? typed : "https://" + typed;
}

// Without dashes, there is room for twelve homemade puzzles.
std::string HandOut::text_to_scan() const {
    std::string bare = code_;
    std::erase(bare, '-');
    return site().empty() ? bare : link_to(site(), bare);
}

void HandOut::handle(const Event& event, Reply& reply) {
    if (own_site_.empty() && typed_site_.handle(event)) {
        qr_code_ = QrCode(text_to_scan());
        reply.changes.push_back({.id = kNoOwner, .settings = {{kSiteSetting, typed_site_.text()}}});
    }
    if (is_press(event, Control::Copy))
        reply.effects.emplace_back(CopyCode{.code = code_, .site = site()});
    if (is_press(event, Control::Done)) reply.route = ToCorner{.is_past_gate = true, .task = code_};
    if (!is_press(event, Control::Print) && !is_press(event, Control::Save)) return;
    const auto poster = [code = code_, address = site(), qr_code = qr_code_](Paper paper) {
        return std::vector{poster_of(code, address, qr_code, paper)};
    };
    reply.effects.emplace_back(PrintPages{poster, "wallfit-task.pdf"});
}

void HandOut::draw(Canvas& canvas) const {
    draw_corner_backdrop(canvas);
    draw_corner_heading(
        canvas, {{Control::Back}, "icons/back"}, tr("Hand out"),
        tr("Children who play on this computer already see it on their home screen."));
    const Rect tools = corner_tool_row(canvas.size());
    const Rect card = Rect::around({tools.centre().x, (tools.y + 90) / 2},
                                   {tools.w, std::min(tools.y - 110, 620.0F)});
    canvas.card(card);
    Rect inside = card.inset(22, 20).moved(0, -3);
    if (!qr_code_.is_empty()) {
        for (const Box& box : qr_code_.boxes_in(
                 square_in(inside.cut_left(std::min(inside.h, inside.w * 0.46F), 16))))
            canvas.add(box);
    }
    if (own_site_.empty()) {
        typed_site_.draw(canvas, inside.cut_bottom(60, 4), tr("Web address"));
        canvas.add(
            Text{inside.cut_bottom(66, 8),
                 tr("If the children play in a browser, give the game’s address to get a link."),
                 19, palette::kSoftInk, Align::Left});
    }
    canvas.add(Text{inside.cut_top(76, 8), way_to_type(), 24, palette::kInk, Align::Left});
    canvas.add(Box{inside, palette::kMist, 16});
    constexpr std::size_t kLongestTyped = 400;
    canvas.add(code_.size() <= kLongestTyped
                   ? Text{inside.inset(16, 8), spaced(code_), 64}
                   : Text{inside.inset(16, 8),
                          tr("This code is too long to type. Copy it, or print it."), 26});

    canvas.button(grid_cell(tools, 3, 1, 0, 10),
                  {{Control::Copy},
                   "icons/code",
                   site().empty() ? tr("Copy the code") : tr("Copy the link"),
                   palette::kHelp});
    canvas.button(grid_cell(tools, 3, 1, 1, 10),
                  {{Control::Print}, "icons/printer", tr("Print"), palette::kCraft});
    canvas.button(grid_cell(tools, 3, 1, 2, 10),
                  {{Control::Done}, "icons/table", tr("Results"), palette::kMatch});
}

}  // namespace wallfit
