#ifdef _WIN32
#include <windows.h>

#include "child.hpp"

// libuv cannot put a process into a job before it runs, so its first children would escape.
namespace gdparity::inline base {
namespace {

struct CloseSystemHandle {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using SystemHandle = std::unique_ptr<void, CloseSystemHandle>;

std::wstring wide(const std::string& text) { return fs::path(text).wstring(); }

std::string command_line(const Launch& launch) {
  std::string line;
  for (const std::string& argument : launch.arguments) {
    line += line.empty() ? "" : " ";
    line += launch.is_verbatim ? argument : quoted_for_windows(argument);
  }
  return line;
}

class WindowsChild : public ChildProcess {
 public:
  explicit WindowsChild(const Launch& launch) : job_(CreateJobObjectW(nullptr, nullptr)) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    // The system ends them even if we are killed, and asks nobody what to do about a crash.
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    require(launch, SetInformationJobObject(job_.get(), JobObjectExtendedLimitInformation, &limits,
                                            sizeof limits));
    HANDLE ends[4] = {};
    require(launch, CreatePipe(&ends[0], &ends[1], nullptr, 1 << 16) &&
                        CreatePipe(&ends[2], &ends[3], nullptr, 1 << 20));
    input_.reset(ends[1]);
    output_.reset(ends[2]);
    const SystemHandle pipes[] = {SystemHandle(ends[0]), SystemHandle(ends[3])};
    SystemHandle streams[3];
    for (int index = 0; index < 3; ++index) {
      streams[index] = inheritable(launch.streams[index], pipes[index == 0 ? 0 : 1].get(), index);
      require(launch, streams[index].get() != INVALID_HANDLE_VALUE);
    }
    spawn(launch, {streams[0].get(), streams[1].get(), streams[2].get()});
  }

  /// Waits a little for them to be gone, since their folders cannot be removed before.
  ~WindowsChild() override {
    TerminateJobObject(job_.get(), 1);
    WaitForSingleObject(process_.get(), 5000);
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION count{};
    for (int waits = 0; waits < 1000; ++waits, Sleep(5)) {
      if (!QueryInformationJobObject(job_.get(), JobObjectBasicAccountingInformation, &count,
                                     sizeof count, nullptr) ||
          count.ActiveProcesses == 0) {
        break;
      }
    }
  }

  void write(std::string text) override {
    DWORD written = 0;
    WriteFile(input_.get(), text.data(), static_cast<DWORD>(text.size()), &written, nullptr);
  }

  void close_input() override { input_.reset(); }

  std::optional<int> poll(std::string& printed) override {
    // Asked first, since all that it printed is in the pipe by the time it has ended.
    const bool has_ended = WaitForSingleObject(process_.get(), 0) == WAIT_OBJECT_0;
    if (DWORD size = 0; PeekNamedPipe(output_.get(), nullptr, 0, nullptr, &size, nullptr) && size) {
      std::string block(size, '\0');
      ReadFile(output_.get(), block.data(), size, &size, nullptr);
      printed.append(block, 0, size);
    }
    DWORD code = 1;
    GetExitCodeProcess(process_.get(), &code);
    return has_ended ? std::optional(static_cast<int>(code)) : std::nullopt;
  }

 private:
  static void require(const Launch& launch, bool is_done) {
    if (!is_done) {
      throw cannot_start(launch, std::system_category().message(static_cast<int>(GetLastError())));
    }
  }

  static SystemHandle inheritable(const fs::path& file, HANDLE pipe, int stream) {
    HANDLE handle = INVALID_HANDLE_VALUE;
    if (file.empty()) {
      DuplicateHandle(GetCurrentProcess(), pipe, GetCurrentProcess(), &handle, 0, TRUE,
                      DUPLICATE_SAME_ACCESS);
    } else {
      SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
      handle = CreateFileW(file.c_str(), stream == 0 ? GENERIC_READ : GENERIC_WRITE,
                           FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, &inherited,
                           stream == 0 ? OPEN_EXISTING : CREATE_ALWAYS, 0, nullptr);
    }
    return SystemHandle(handle);
  }

  void spawn(const Launch& launch, std::array<HANDLE, 3> streams) {
    // These alone, or a driver that starts beside another would keep that one's input open.
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<char> list(size);
    STARTUPINFOEXW startup{{.cb = sizeof startup,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = streams[0],
                            .hStdOutput = streams[1],
                            .hStdError = streams[2]},
                           reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(list.data())};
    require(launch, InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size) &&
                        UpdateProcThreadAttribute(startup.lpAttributeList, 0,
                                                  PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams.data(),
                                                  sizeof streams, nullptr, nullptr));
    std::wstring environment;
    for (const std::string& entry : environment_with(launch.environment)) {
      environment += wide(valid_utf8(entry)) + L'\0';
    }
    // By its whole path, or Windows would prefer one of that name in the current folder.
    const fs::path program = find_program(launch.arguments[0]).value_or(launch.arguments[0]);
    PROCESS_INFORMATION started{};
    // A hidden console of its own opens no window for its children, and gets no Ctrl-C of ours.
    require(launch, CreateProcessW(program.c_str(), wide(command_line(launch)).data(), nullptr,
                                   nullptr, TRUE,
                                   CREATE_SUSPENDED | CREATE_NO_WINDOW |
                                       CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT,
                                   environment.data(), fs::absolute(launch.folder).c_str(),
                                   &startup.StartupInfo, &started));
    DeleteProcThreadAttributeList(startup.lpAttributeList);
    process_.reset(started.hProcess);
    const SystemHandle thread(started.hThread);
    if (!AssignProcessToJobObject(job_.get(), process_.get())) {
      TerminateProcess(process_.get(), 1);
      require(launch, false);
    }
    ResumeThread(thread.get());
  }

  SystemHandle job_;
  SystemHandle input_;
  SystemHandle output_;
  SystemHandle process_;
};

}  // namespace

std::unique_ptr<ChildProcess> ChildProcess::start(const Launch& launch) {
  return std::make_unique<WindowsChild>(launch);
}

}  // namespace gdparity::inline base
#endif
