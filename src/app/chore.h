// Long work on the window's own thread, written as a coroutine that says how far it is between
// steps. Frames are drawn in between. A browser has no other thread, and neither the database nor
// the fonts may be used from two.
#pragma once

#include <coroutine>
#include <list>
#include <utility>

#include "game/protocol/input.h"

namespace wallfit {

class Chore {
public:
    // NOLINTNEXTLINE(readability-identifier-naming): the language looks for this name.
    struct promise_type {
        Loading state{.can_cancel = false, .is_opening = false};  // Until it says otherwise.

        Chore get_return_object() { return Chore(Handle::from_promise(*this)); }
        // NOLINTBEGIN(readability-convert-member-functions-to-static): called on an instance.
        std::suspend_always initial_suspend() { return {}; }
        std::suspend_always final_suspend() noexcept { return {}; }
        [[noreturn]] void unhandled_exception() { throw; }
        // NOLINTEND(readability-convert-member-functions-to-static)
        std::suspend_always yield_value(const Loading& now) {
            state = now;
            return {};
        }
        void return_void() {}
    };

    Chore(Chore&& other) noexcept : handle_(std::exchange(other.handle_, nullptr)) {}
    Chore& operator=(Chore&&) = delete;
    ~Chore() {
        if (handle_) handle_.destroy();
    }

    // False once it is done.
    bool step() {
        handle_.resume();
        return !handle_.done();
    }
    [[nodiscard]] const Loading& state() const { return handle_.promise().state; }

private:
    using Handle = std::coroutine_handle<promise_type>;

    explicit Chore(Handle handle) : handle_(handle) {}

    Handle handle_;
};

// The first is under way. A chore may add another.
using Chores = std::list<Chore>;

}  // namespace wallfit
