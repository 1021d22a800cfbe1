#include "platform/process.h"

#include <fmt/format.h>
#include <windows.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <filesystem>
#include <functional>

#include "platform/console.h"
#include "platform/windows/handles.h"
#include "platform/windows/text.h"

namespace wallfit {
namespace {

using Clock = std::chrono::steady_clock;
using stress::Duration;
using stress::Ending;

// A stream of the program: a file that is gone once closed. Unlike a pipe, it never has to wait.
class Stream {
public:
    Stream() {
        std::error_code ignored;
        std::array<wchar_t, MAX_PATH> name{};
        GetTempFileNameW(std::filesystem::temp_directory_path(ignored).c_str(), L"wf", 0,
                         name.data());
        SECURITY_ATTRIBUTES inherited{sizeof(SECURITY_ATTRIBUTES), nullptr, TRUE};
        HANDLE file = CreateFileW(name.data(), GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ,
                                  &inherited, CREATE_ALWAYS,
                                  FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, nullptr);
        if (file != INVALID_HANDLE_VALUE) file_.reset(file);
    }

    [[nodiscard]] HANDLE handle() const { return file_.get(); }

    // The program shares it, so it tells how much that has written.
    [[nodiscard]] std::size_t offset() const {
        LARGE_INTEGER at{};
        SetFilePointerEx(handle(), {}, &at, FILE_CURRENT);
        return static_cast<std::size_t>(at.QuadPart);
    }

    [[nodiscard]] bool fill(std::string_view text) const {
        DWORD count = 0;
        return WriteFile(handle(), text.data(), static_cast<DWORD>(text.size()), &count, nullptr) !=
                   FALSE &&
               rewind();
    }

    void read_written(const std::function<void(std::string_view)>& take) const {
        std::string part(std::size_t{1} << 16U, '\0');
        if (!rewind()) return;
        for (DWORD count = 0; ReadFile(handle(), part.data(), static_cast<DWORD>(part.size()),
                                       &count, nullptr) != FALSE &&
                              count > 0;)
            take(std::string_view(part).substr(0, count));
    }

private:
    [[nodiscard]] bool rewind() const {
        return SetFilePointerEx(handle(), {}, nullptr, FILE_BEGIN) != FALSE;
    }

    Handle file_;
};

// All that the program starts is in its job too, and ends with it, even if this process is killed.
Handle make_job() {
    Handle job(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return job;
}

Result<Handle> spawn(const std::vector<std::string>& command, const std::array<Stream, 3>& streams,
                     HANDLE job) {
    // Shrinking repeats a crash many times, and each would open a window.
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    std::wstring line;
    for (const std::string& word : command) line += to_wide(quoted_for_shell(word)) + L' ';
    STARTUPINFOW setup{.cb = sizeof(STARTUPINFOW),
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = streams[0].handle(),
                       .hStdOutput = streams[1].handle(),
                       .hStdError = streams[2].handle()};
    PROCESS_INFORMATION started{};
    if (CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, CREATE_SUSPENDED, nullptr,
                       nullptr, &setup, &started) == FALSE)
        return last_windows_failure();
    const Handle thread(started.hThread);
    AssignProcessToJobObject(job, started.hProcess);
    ResumeThread(thread.get());
    return Handle(started.hProcess);
}

Ending watch(HANDLE process, const std::array<Stream, 3>& streams, const stress::Limits& limits) {
    const auto deadline = Clock::now() + limits.time;
    constexpr DWORD kPatienceMs = 10;
    while (WaitForSingleObject(process, kPatienceMs) == WAIT_TIMEOUT) {
        if (streams[1].offset() >= limits.output_bytes) return Ending::Flooded;
        if (Clock::now() >= deadline) return Ending::TimedOut;
    }
    return Ending::Exited;
}

Duration processor_time_of(HANDLE process) {
    using Ticks = std::chrono::duration<std::uint64_t, std::ratio<1, 10'000'000>>;
    FILETIME unused{};
    FILETIME system{};
    FILETIME user{};
    GetProcessTimes(process, &unused, &unused, &system, &user);
    const auto ticks = [](FILETIME time) {
        return Ticks(std::uint64_t{time.dwHighDateTime} << 32U | time.dwLowDateTime);
    };
    return std::chrono::duration_cast<Duration>(ticks(system) + ticks(user));
}

}  // namespace

Result<stress::Run> run_program(const std::vector<std::string>& command, std::string_view input,
                                const stress::Limits& limits) {
    const std::array<Stream, 3> streams;
    if (std::ranges::count(streams, nullptr, &Stream::handle) > 0 || !streams[0].fill(input)) {
        const std::string cause = last_windows_failure().value().cause;
        return fail(ErrorCode::Unavailable, "no temporary file for its input: " + cause);
    }
    const Handle job = make_job();
    const auto start = Clock::now();
    const auto process = spawn(command, streams, job.get());
    if (!process) return tl::unexpected(process.error());

    stress::Run run{.ending = watch(process->get(), streams, limits)};
    run.elapsed = std::chrono::duration_cast<Duration>(Clock::now() - start);
    DWORD code = 0;
    GetExitCodeProcess(process->get(), &code);
    TerminateJobObject(job.get(), 1);
    TerminateProcess(process->get(), 1);
    WaitForSingleObject(process->get(), INFINITE);

    if (run.ending == Ending::Exited) run.code = static_cast<int>(code);
    constexpr DWORD kKindOfCode = 0xF0000000;
    if (run.ending == Ending::Exited && (code & kKindOfCode) == ERROR_SEVERITY_ERROR)
        run.ending = Ending::Signalled;
    run.processor_time = processor_time_of(process->get());
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION used{};
    QueryInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &used, sizeof used,
                              nullptr);
    run.peak_bytes = used.PeakProcessMemoryUsed;
    streams[1].read_written([&](std::string_view part) { run.output.take(part); });
    streams[2].read_written([&](std::string_view part) { run.take_errors(part); });
    return run;
}

// The job ends the program however this process ends, so there is nothing to wait for.
DeferredInterrupts::DeferredInterrupts() = default;
DeferredInterrupts::~DeferredInterrupts() = default;

std::string cause_of_death(int code) {
    const auto number = static_cast<DWORD>(code);
    std::string_view meaning;
    if (number == EXCEPTION_ACCESS_VIOLATION) meaning = " (access violation)";
    if (number == EXCEPTION_STACK_OVERFLOW) meaning = " (stack overflow)";
    if (number == EXCEPTION_INT_DIVIDE_BY_ZERO) meaning = " (division by zero)";
    return fmt::format("exception 0x{:08X}{}", number, meaning);
}

bool standard_error_is_terminal() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != FALSE;
}

}  // namespace wallfit
