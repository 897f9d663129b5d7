#include "base/process.hpp"

#include <uv.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <mutex>
#include <sstream>
#include <thread>

#include "confinement.hpp"

namespace gdparity::inline base {
namespace {

std::atomic<bool> interrupted = false;

/// Children have their own process groups, which the terminal's Ctrl-C does not reach, so signals
/// are caught while there are any.
void count_children(int more) {
  static std::mutex mutex;
  static int children = 0;
  const std::scoped_lock lock(mutex);
  const bool catching = (children += more) > 0;
  void (*handler)(int) = [](int) { interrupted = true; };
  std::signal(SIGINT, catching ? handler : SIG_DFL);
  std::signal(SIGTERM, catching ? handler : SIG_DFL);
#ifndef _WIN32
  static const bool is_under_nohup = std::signal(SIGHUP, SIG_IGN) == SIG_IGN;
  if (!is_under_nohup) {
    std::signal(SIGHUP, catching ? handler : SIG_DFL);
  }
  std::signal(SIGPIPE, catching ? SIG_IGN : SIG_DFL);
#endif
}

std::vector<std::string> environment_with(std::map<std::string, std::string> variables) {
  uv_env_item_t* ours = nullptr;
  int count = 0;
  uv_os_environ(&ours, &count);
  for (int index = 0; index < count; ++index) {
    variables.emplace(ours[index].name, ours[index].value);
  }
  uv_os_free_environ(ours, count);
  std::vector<std::string> entries;
  entries.reserve(variables.size());
  for (const auto& [name, value] : variables) {
    entries.push_back(std::string(name).append("=").append(value));
  }
  return entries;
}

std::vector<char*> c_strings(std::vector<std::string>& texts) {
  std::vector<char*> pointers(texts.size() + 1);
  std::ranges::transform(texts, pointers.begin(), [](std::string& text) { return text.data(); });
  return pointers;
}

void close_file(uv_file& file) {
  if (uv_fs_t request; file >= 0) {
    uv_fs_close(nullptr, &request, std::exchange(file, -1), nullptr);
  }
}

}  // namespace

/// Its loop runs whenever someone asks about the process, so it needs no thread.
struct Process::Child {
  uv_loop_t loop{};
  uv_process_t process{};
  uv_pipe_t reader{};
  // Real pipes: libuv's own are sockets, which a script cannot open as /dev/stdin.
  uv_file input[2] = {-1, -1};
  uv_file output[2] = {-1, -1};
  std::optional<int> exit_code;
  std::string block = std::string(1 << 16, '\0');
  std::string head;
  std::string tail;
  std::size_t output_kept = 0;

  Child() {
    uv_loop_init(&loop);
    loop.data = this;
    count_children(1);
  }

  ~Child() {
    if (process.pid != 0) {
      uv_kill(-process.pid, SIGKILL);
      while (!exit_code) {
        uv_process_kill(&process, SIGKILL);
        uv_run(&loop, UV_RUN_ONCE);
      }
    }
    close_file(input[1]);
    uv_walk(
        &loop, [](uv_handle_t* handle, void*) { uv_close(handle, nullptr); }, nullptr);
    uv_run(&loop, UV_RUN_DEFAULT);
    uv_loop_close(&loop);
    count_children(-1);
  }

  template <class Handle>
  static Child& of(Handle* handle) {
    return *static_cast<Child*>(handle->loop->data);
  }

  int start(const Launch& launch) {
    if (const int error = std::min(uv_pipe(input, 0, 0), uv_pipe(output, UV_NONBLOCK_PIPE, 0))) {
      return error;
    }
    output_kept = launch.output_kept;
    uv_pipe_init(&loop, &reader, 0);
    uv_pipe_open(&reader, output[0]);
    uv_read_start(
        reinterpret_cast<uv_stream_t*>(&reader),
        [](uv_handle_t* handle, std::size_t, uv_buf_t* buffer) {
          *buffer = uv_buf_init(of(handle).block.data(), of(handle).block.size());
        },
        [](uv_stream_t* stream, ssize_t size, const uv_buf_t* buffer) {
          std::string& text = of(stream).tail.append(buffer->base, std::max<ssize_t>(size, 0));
          if (of(stream).head.size() < of(stream).output_kept) {
            of(stream).head = text.substr(0, of(stream).output_kept);
          }
          text.erase(0, text.size() - std::min(text.size(), of(stream).output_kept));
        });
    const int error =
        launch.confined_to.empty()
            ? spawn(launch)
            : spawn_confined(launch.confined_to, launch.has_network, [&] { return spawn(launch); });
    close_file(input[0]);
    close_file(output[1]);
    return error;
  }

  int spawn(Launch launch) {
    std::vector<std::string> environment = environment_with(launch.environment);
    std::vector<char*> arguments = c_strings(launch.arguments);
    std::vector<char*> variables = c_strings(environment);
    const std::string folder = launch.folder.string();
    uv_stdio_container_t streams[] = {{UV_INHERIT_FD, {.fd = input[0]}},
                                      {UV_INHERIT_FD, {.fd = output[1]}},
                                      {UV_INHERIT_FD, {.fd = output[1]}}};
    const uv_process_options_t options{
        .exit_cb =
            [](uv_process_t* ended, std::int64_t code, int signal) {
              of(ended).exit_code = signal != 0 ? 128 + signal : static_cast<int>(code);
            },
        .file = arguments[0],
        .args = arguments.data(),
        .env = variables.data(),
        .cwd = folder.c_str(),
        .flags = UV_PROCESS_DETACHED |
                 (launch.is_verbatim ? unsigned{UV_PROCESS_WINDOWS_VERBATIM_ARGUMENTS} : 0),
        .stdio_count = 3,
        .stdio = streams};
    return uv_spawn(&loop, &process, &options);
  }
};

Launch shell_launch(const std::string& command, const fs::path& folder) {
#ifdef _WIN32
  return {{"cmd", "/s", "/c", '"' + command + '"'}, folder, {}, true};
#else
  return {{"/bin/sh", "-c", command}, folder};
#endif
}

std::optional<fs::path> find_program(const std::string& name) {
#ifdef _WIN32
  const auto [separator, ending] = std::pair{';', ".exe"};
#else
  const auto [separator, ending] = std::pair{':', ""};
#endif
  const char* search_path = fs::path(name).has_parent_path() ? "." : std::getenv("PATH");
  std::istringstream folders(search_path != nullptr ? search_path : "");
  for (std::string folder; std::getline(folders, folder, separator);) {
    std::error_code not_there;
    if (const fs::path path = fs::path(folder) / (name + ending);
        fs::is_regular_file(path, not_there)) {
      return fs::absolute(path.lexically_normal());
    }
  }
  return std::nullopt;
}

fs::path own_program() {
  std::string path(1 << 12, '\0');
  std::size_t size = path.size();
  return uv_exepath(path.data(), &size) == 0 ? path.substr(0, size) : "";
}

Process::Process(const Launch& launch) {
  throw_if_interrupted();
  child_ = std::make_unique<Child>();
  if (const int error = child_->start(launch)) {
    throw Error("cannot start " + launch.arguments.front() + ": " + uv_strerror(error),
                "Check that it is a program.");
  }
}

Process::~Process() = default;

void Process::write_line(std::string line) {
  line += '\n';
  const uv_buf_t buffer = uv_buf_init(line.data(), line.size());
  uv_fs_t request;
  uv_fs_write(nullptr, &request, child_->input[1], &buffer, 1, -1, nullptr);
  uv_fs_req_cleanup(&request);
}

void Process::close_input() { close_file(child_->input[1]); }

std::optional<int> Process::exit_code() {
  uv_run(&child_->loop, UV_RUN_NOWAIT);
  return child_->exit_code;
}

std::optional<int> Process::wait(Seconds limit) {
  const auto start = std::chrono::steady_clock::now();
  for (Seconds waited{}; !exit_code() && waited < limit;) {
    pause_after(waited);
    waited = std::chrono::steady_clock::now() - start;
  }
  return exit_code();
}

std::string Process::output() {
  exit_code();
  return child_->tail;
}

std::string Process::first_output() {
  exit_code();
  return child_->head;
}

void pause_after(Seconds waited) {
  throw_if_interrupted();
  std::this_thread::sleep_for(std::clamp<Seconds>(waited / 8, Seconds(20e-6), Seconds(5e-3)));
}

void forget_interruption() { interrupted = false; }

void throw_if_interrupted() {
  if (interrupted) {
    throw Interrupted();
  }
}

}  // namespace gdparity::inline base
