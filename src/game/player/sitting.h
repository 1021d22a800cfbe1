// A game or a homemade puzzle, from opening it to leaving it.
#pragma once

#include <string>
#include <utility>

#include "core/progress/saved_work.h"

namespace wallfit {

// It goes on from the version that it opened, whatever another window has saved since.
class Sitting {
public:
    Sitting() = default;

    // No other sitting, here or on another computer, may have the same `unused_id`. New work, which
    // has no id of its own, takes that one.
    Sitting(const std::string& unused_id, const std::string& id, SaveCounts saves)
        : name_(fingerprint_of(unused_id)),
          id_(id.empty() ? unused_id : id),
          saves_(std::move(saves)) {}

    [[nodiscard]] const std::string& id() const { return id_; }

    [[nodiscard]] SavedWork next_version(std::string text) {
        ++saves_[name_];
        return {std::move(text), saves_};
    }

private:
    std::string name_;
    std::string id_;
    SaveCounts saves_;
};

}  // namespace wallfit
