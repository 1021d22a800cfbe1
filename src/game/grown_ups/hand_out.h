// A task as a code, a link and a QR code: to show, to copy or to print.
#pragma once

#include <string>
#include <string_view>

#include "game/play/screen.h"
#include "game/player/family.h"
#include "game/ui/qr_code.h"
#include "game/ui/text_field.h"

namespace wallfit {

class HandOut final : public Screen {
public:
    static constexpr std::string_view kName = "hand out";

    // Outside a browser `site` is empty, and the grown-ups may type the address of their school's.
    HandOut(const Task& task, std::string site, const Profile& grown_ups);

    void handle(const Event& event, Reply& reply) override;
    void draw(Canvas& canvas) const override;

    [[nodiscard]] Route way_back() const override { return ToTasks{}; }

private:
    [[nodiscard]] std::string site() const;
    [[nodiscard]] std::string text_to_scan() const;

    std::string code_;
    std::string own_site_;
    TextField typed_site_;
    QrCode qr_code_;
};

}  // namespace wallfit
