#include "platform/process.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/types.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <limits>
#include <memory>
#include <optional>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "core/text/decimal.h"
#include "platform/system_file.h"

namespace wallfit {
namespace {

// Processes that a program started and that left its process group, as `setsid` and `timeout` do.
// Linux hands such orphans to this process, if asked to.

// The line reads "pid (name) state parent ...", and the name may hold anything.
std::optional<pid_t> parent_in(const std::filesystem::path& process_folder) {
    std::string line;
    if (!std::getline(std::ifstream(process_folder / "stat"), line, '\0')) return std::nullopt;
    std::istringstream fields(line.substr(line.rfind(')') + 1));
    char state = 0;
    pid_t parent = 0;
    return fields >> state >> parent ? std::optional(parent) : std::nullopt;
}

std::vector<pid_t> own_children() {
    std::vector<pid_t> children;
    siginfo_t info{};
    if (waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) != 0) return children;  // The usual.

    std::error_code error;
    for (std::filesystem::directory_iterator entry("/proc", error), end; entry != end;
         entry.increment(error)) {
        const auto number =
            read_decimal(entry->path().filename().string(), 1, std::numeric_limits<pid_t>::max());
        if (number && parent_in(entry->path()) == getpid()) {
            children.push_back(static_cast<pid_t>(*number));
        }
    }
    return children;
}

class Strays {
public:
    // Made before the program starts.
    Strays() : spared_(own_children()) { prctl(PR_SET_CHILD_SUBREAPER, 1); }

    // Called once the program is reaped: kills what it left behind, and waits for that to end.
    void end_all() const {
        // Each one that ends hands over its own children.
        for (bool ended_one = true; ended_one;) {
            ended_one = false;
            for (const pid_t child : own_children()) {
                if (std::ranges::count(spared_, child) > 0 || kill(child, SIGKILL) != 0) continue;
                waitpid(child, nullptr, 0);
                ended_one = true;
            }
        }
    }

private:
    std::vector<pid_t> spared_;  // Children that came with this process, such as a shell's >(tee).
};

using Clock = std::chrono::steady_clock;
using stress::Duration;
using stress::Ending;

constexpr std::array kInterrupts{SIGINT, SIGTERM, SIGHUP};

volatile std::sig_atomic_t pending_interrupt = 0;

void note_interrupt(int number) { pending_interrupt = number; }

tl::unexpected<Error> refusal(int code) { return system_failure({code, std::generic_category()}); }

// Neither end is inherited by a program, and reading never blocks.
class Pipe {
public:
    Pipe() {
        if (pipe2(ends_.data(), O_CLOEXEC) == 0) fcntl(read_end(), F_SETFL, O_NONBLOCK);
    }
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe() {
        close_end(ends_[0]);
        close_end(ends_[1]);
    }

    [[nodiscard]] bool is_open() const { return read_end() >= 0; }
    [[nodiscard]] int read_end() const { return ends_[0]; }
    [[nodiscard]] int write_end() const { return ends_[1]; }
    void close_write_end() { close_end(ends_[1]); }

    // What has come, until the next call.
    std::string_view read_some() {
        const ssize_t count = is_open() ? read(read_end(), buffer_.data(), buffer_.size()) : -1;
        if (count == 0) close_end(ends_[0]);
        return {buffer_.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
    }

private:
    static void close_end(int& end) {
        if (end >= 0) close(std::exchange(end, -1));
    }

    std::array<int, 2> ends_{-1, -1};
    std::array<char, 65'536> buffer_;
};

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using InputFile = std::unique_ptr<std::FILE, CloseFile>;

// A nameless file, as the contest gives one. Unlike a pipe, it never waits for a reader.
Result<InputFile> file_holding(std::string_view text) {
    InputFile file(std::tmpfile());
    if (!file || std::fwrite(text.data(), 1, text.size(), file.get()) != text.size() ||
        std::fflush(file.get()) != 0 || lseek(fileno(file.get()), 0, SEEK_SET) != 0) {
        const std::string cause = refusal(errno).value().cause;
        return fail(ErrorCode::Unavailable, "no temporary file for its input: " + cause);
    }
    fcntl(fileno(file.get()), F_SETFD, FD_CLOEXEC);
    return file;
}

// The user's own options follow, and so overrule it.
void put_first(const char* variable, const std::string& option) {
    const char* own = std::getenv(variable);
    const std::string options = own ? own : "";
    if (!options.starts_with(option)) setenv(variable, (option + options).c_str(), 1);
}

// The program leads a process group of its own, so that one signal reaches all that it starts.
Result<pid_t> spawn(std::vector<std::string> command, const std::array<int, 3>& streams) {
    // Shrinking repeats a crash many times, and each would leave a core dump.
    constexpr rlimit kNoCoreDumps{};
    setrlimit(RLIMIT_CORE, &kNoCoreDumps);
    std::signal(SIGCHLD, SIG_DFL);  // If the caller ignores it, exit codes are lost.
    // A solution need not free its memory, and must not go on after undefined behaviour.
    put_first("ASAN_OPTIONS", "detect_leaks=0:");
    put_first("UBSAN_OPTIONS", "halt_on_error=1:");

    std::vector<char*> arguments(command.size() + 1);
    std::ranges::transform(command, arguments.begin(),
                           [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int number = 0; const int stream : streams) {
        posix_spawn_file_actions_adddup2(&actions, stream, number++);
    }
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

    pid_t process = 0;
    const int code =
        posix_spawnp(&process, arguments[0], &actions, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (code != 0) return refusal(code);
    return process;
}

// A small process that kills the group if this one dies without the chance to, as by SIGKILL.
class Watchdog {
public:
    explicit Watchdog(pid_t group) : process_(lifeline_.is_open() ? fork() : -1) {
        if (process_ != 0) return;
        setpgid(0, 0);
        lifeline_.close_write_end();
        pollfd closed{.fd = lifeline_.read_end(), .events = POLLIN};
        while (poll(&closed, 1, -1) < 0) {
        }
        kill(-group, SIGKILL);
        _exit(0);
    }
    Watchdog(const Watchdog&) = delete;
    Watchdog& operator=(const Watchdog&) = delete;
    ~Watchdog() {
        if (process_ < 0) return;
        kill(process_, SIGKILL);
        waitpid(process_, nullptr, 0);
    }

private:
    Pipe lifeline_;
    pid_t process_;
};

// Leaves it unreaped, so that its number cannot pass to another process before the group is killed.
bool has_ended(pid_t process) {
    siginfo_t info{};
    waitid(P_PID, static_cast<id_t>(process), &info, WEXITED | WNOHANG | WNOWAIT);
    return info.si_pid != 0;
}

// The most that the process, or one that it has started, has had in memory so far.
std::size_t peak_bytes_of(pid_t process) {
    std::size_t peak = 0;
    for (std::vector waiting{process}; !waiting.empty();) {
        const std::string folder = fmt::format("/proc/{0}/task/{0}/", waiting.back());
        waiting.pop_back();
        std::ifstream status(folder + "status");
        for (std::string word; status >> word && word != "VmHWM:";) {
        }
        if (std::size_t kib = 0; status >> kib) peak = std::max(peak, kib << 10U);
        std::ifstream children(folder + "children");
        for (pid_t child = 0; children >> child;) waiting.push_back(child);
    }
    return peak;
}

// Whether anything came.
bool gather(Pipe& output, Pipe& errors, stress::Run& run) {
    const std::string_view printed = output.read_some();
    const std::string_view complained = errors.read_some();
    run.output.take(printed);
    run.take_errors(complained);
    return !printed.empty() || !complained.empty();
}

// Gathers output until the program ends or has to be stopped.
void watch(pid_t process, Pipe& output, Pipe& errors, const stress::Limits& limits,
           stress::Run& run) {
    constexpr std::chrono::milliseconds kBetweenLooks(10);
    const auto start = Clock::now();
    auto last_look = start;
    const Watchdog watchdog(process);
    while (pending_interrupt == 0 && run.ending == Ending::Exited && !has_ended(process)) {
        const auto now = Clock::now();
        if (run.output.size() >= limits.output_bytes) run.ending = Ending::Flooded;
        if (now - start >= limits.time) run.ending = Ending::TimedOut;
        if (now - last_look >= kBetweenLooks) {
            last_look = now;
            run.peak_bytes = std::max(run.peak_bytes, peak_bytes_of(process));
        }

        // Closed pipes usually mean that the end is near; a child may also hold them open past it.
        const timespec patience{.tv_nsec =
                                    output.is_open() || errors.is_open() ? 10'000'000 : 100'000};
        std::array<pollfd, 2> pipes{{{.fd = output.read_end(), .events = POLLIN},
                                     {.fd = errors.read_end(), .events = POLLIN}}};
        ppoll(pipes.data(), pipes.size(), &patience, nullptr);
        gather(output, errors, run);
    }
    kill(-process, SIGKILL);
    kill(process, SIGKILL);  // It may have left its group.
}

void reap(pid_t process, stress::Run& run) {
    int status = 0;
    rusage usage{};
    wait4(process, &status, 0, &usage);
    for (const timeval& time : {usage.ru_utime, usage.ru_stime}) {
        run.processor_time += std::chrono::seconds(time.tv_sec) + Duration(time.tv_usec);
    }
    // This figure starts from our own peak, so it says something only above that.
    rusage own{};
    getrusage(RUSAGE_SELF, &own);
    if (usage.ru_maxrss > own.ru_maxrss)
        run.peak_bytes = static_cast<std::size_t>(usage.ru_maxrss) << 10U;
    if (run.ending != Ending::Exited) return;
    if (WIFSIGNALED(status)) run.ending = Ending::Signalled;
    run.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
}

}  // namespace

Result<stress::Run> run_program(const std::vector<std::string>& command, std::string_view input,
                                const stress::Limits& limits) {
    const auto cancelled = fail(ErrorCode::Cancelled, "interrupted");
    if (pending_interrupt != 0) return cancelled;
    const auto file = file_holding(input);
    if (!file) return tl::unexpected(file.error());
    Pipe output;
    Pipe errors;
    if (!output.is_open() || !errors.is_open()) return refusal(errno);

    const Strays strays;
    const auto start = Clock::now();
    const auto process =
        spawn(command, {fileno(file->get()), output.write_end(), errors.write_end()});
    if (!process) return tl::unexpected(process.error());
    output.close_write_end();
    errors.close_write_end();

    stress::Run run;
    watch(*process, output, errors, limits, run);
    run.elapsed = std::chrono::duration_cast<Duration>(Clock::now() - start);
    reap(*process, run);
    strays.end_all();
    if (pending_interrupt != 0) return cancelled;

    while (gather(output, errors, run)) {
    }
    return run;
}

DeferredInterrupts::DeferredInterrupts() {
    for (const int number : kInterrupts) {
        // What the caller ignores, as nohup does, stays ignored.
        if (std::signal(number, note_interrupt) == SIG_IGN) std::signal(number, SIG_IGN);
    }
}

DeferredInterrupts::~DeferredInterrupts() {
    for (const int number : kInterrupts) {
        if (std::signal(number, SIG_DFL) == SIG_IGN) std::signal(number, SIG_IGN);
    }
    if (pending_interrupt != 0) std::raise(pending_interrupt);
}

std::string cause_of_death(int code) {
    return fmt::format("signal {} ({})", code, strsignal(code));
}

bool standard_error_is_terminal() { return isatty(STDERR_FILENO) != 0; }

}  // namespace wallfit
