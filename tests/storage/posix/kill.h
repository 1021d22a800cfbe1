// Kills a process between any two things that it does to the disk.
#pragma once

#include <sys/ptrace.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <functional>
#include <vector>

namespace wallfit {

// Runs `work` in a child process, and tells `watch` the number of each system call before it is
// made. The child is killed if that returns true, and then so does this.
inline bool trace(const std::function<void()>& work, const std::function<bool(long)>& watch) {
    const pid_t child = fork();
    if (child == 0) {
        ptrace(PTRACE_TRACEME, 0, nullptr, nullptr);
        raise(SIGSTOP);
        work();
        _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    ptrace(PTRACE_SETOPTIONS, child, nullptr, PTRACE_O_TRACESYSGOOD);
    while (ptrace(PTRACE_SYSCALL, child, nullptr, nullptr) == 0 &&
           waitpid(child, &status, 0) == child && WIFSTOPPED(status)) {
        __ptrace_syscall_info call{};
        ptrace(PTRACE_GET_SYSCALL_INFO, child, sizeof call, &call);
        if (call.op == PTRACE_SYSCALL_INFO_ENTRY && watch(static_cast<long>(call.entry.nr))) break;
    }
    if (!WIFSTOPPED(status)) return false;
    kill(child, SIGKILL);
    waitpid(child, &status, 0);
    return true;
}

// False if the work ended with fewer changes than that. Reads and locks are not counted.
inline bool kill_before_change(int changes, const std::function<void()>& work) {
    const std::vector<long> changing{SYS_write,    SYS_pwrite64, SYS_ftruncate, SYS_unlinkat,
                                     SYS_fchmodat, SYS_fsync,    SYS_fdatasync,
#ifdef SYS_unlink
                                     SYS_unlink,   SYS_rename,   SYS_rmdir
#endif
    };
    return trace(
        work, [&](long call) { return std::ranges::count(changing, call) > 0 && changes-- == 0; });
}

}  // namespace wallfit
