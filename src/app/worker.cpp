#include "app/worker.h"

#include <SDL.h>

#include <new>
#include <utility>

#include "game/player/language.h"
#include "platform/threads.h"

namespace wallfit {

bool Mailbox::send(Input input) {
    const std::scoped_lock lock(mutex_);
    if (is_cancelled_) return false;
    inputs_.push_back(std::move(input));
    SDL_Event wake{.type = SDL_USEREVENT};
    if (inputs_.size() == 1) SDL_PushEvent(&wake);
    return true;
}

void Worker::start(Job job, std::chrono::milliseconds delay) {
    cancel();
    mailbox_ = std::make_shared<Mailbox>();
    auto run = [mailbox = mailbox_, job = std::move(job)] {
        try {
            job(*mailbox);
        } catch (const std::bad_alloc&) {
            mailbox->send(LoadEnded{});
            mailbox->send(Notice{tr("There is not enough memory to open that.")});
        }
        const std::scoped_lock lock(mailbox->mutex_);
        mailbox->is_done_ = true;
        mailbox->finished_.notify_all();
    };
    run_in_background(std::move(run), delay);
}

void Worker::cancel() {
    const auto mailbox = std::exchange(mailbox_, nullptr);
    if (!mailbox) return;
    const std::scoped_lock lock(mailbox->mutex_);
    mailbox->is_cancelled_ = true;
}

void Worker::wait() {
    if (!mailbox_) return;
    std::unique_lock lock(mailbox_->mutex_);
    mailbox_->finished_.wait(lock, [&] { return mailbox_->is_done_; });
}

std::vector<Input> Worker::collect() {
    if (!mailbox_) return {};
    const std::scoped_lock lock(mailbox_->mutex_);
    return std::exchange(mailbox_->inputs_, {});
}

}  // namespace wallfit
