#ifndef _WIN32
#include <fcntl.h>
#include <uv.h>

#include <algorithm>
#include <csignal>
#include <utility>

#include "child.hpp"

namespace gdparity::inline base {
namespace {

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

/// Its loop runs whenever someone asks about the process, so it needs no thread.
struct PosixChild : ChildProcess {
  uv_loop_t loop{};
  uv_process_t process{};
  uv_pipe_t reader{};
  // Real pipes: libuv's own are sockets, which a script cannot open as /dev/stdin.
  uv_file input[2] = {-1, -1};
  uv_file output[2] = {-1, -1};
  std::optional<int> exit_code;
  std::string block = std::string(1 << 16, '\0');
  std::string unread;

  PosixChild() {
    uv_loop_init(&loop);
    loop.data = this;
  }

  ~PosixChild() override {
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
  }

  void write(std::string text) override {
    const uv_buf_t buffer = uv_buf_init(text.data(), text.size());
    uv_fs_t request;
    uv_fs_write(nullptr, &request, input[1], &buffer, 1, -1, nullptr);
    uv_fs_req_cleanup(&request);
  }

  void close_input() override { close_file(input[1]); }

  std::optional<int> poll(std::string& printed) override {
    uv_run(&loop, UV_RUN_NOWAIT);
    printed += std::exchange(unread, {});
    return exit_code;
  }

  template <class Handle>
  static PosixChild& of(Handle* handle) {
    return *static_cast<PosixChild*>(handle->loop->data);
  }

  int open(const Launch& launch) {
    if (const int error = std::min(uv_pipe(input, 0, 0), uv_pipe(output, UV_NONBLOCK_PIPE, 0))) {
      return error;
    }
    uv_pipe_init(&loop, &reader, 0);
    uv_pipe_open(&reader, output[0]);
    uv_read_start(
        reinterpret_cast<uv_stream_t*>(&reader),
        [](uv_handle_t* handle, std::size_t, uv_buf_t* buffer) {
          *buffer = uv_buf_init(of(handle).block.data(), of(handle).block.size());
        },
        [](uv_stream_t* stream, ssize_t size, const uv_buf_t* buffer) {
          of(stream).unread.append(buffer->base, std::max<ssize_t>(size, 0));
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
    uv_file files[] = {-1, -1, -1};
    for (int index = 0; index < 3; ++index) {
      if (!launch.streams[index].empty()) {
        const int mode = index == 0 ? O_RDONLY : O_WRONLY | O_CREAT | O_TRUNC;
        files[index] = ::open(launch.streams[index].c_str(), mode | O_CLOEXEC, 0666);
        streams[index].data.fd = files[index];
      }
    }
    const uv_process_options_t options{
        .exit_cb =
            [](uv_process_t* ended, std::int64_t code, int signal) {
              of(ended).exit_code = signal != 0 ? 128 + signal : static_cast<int>(code);
            },
        .file = arguments[0],
        .args = arguments.data(),
        .env = variables.data(),
        .cwd = folder.c_str(),
        .flags = UV_PROCESS_DETACHED,
        .stdio_count = 3,
        .stdio = streams};
    const int error = uv_spawn(&loop, &process, &options);
    std::ranges::for_each(files, close_file);
    return error;
  }
};

}  // namespace

std::unique_ptr<ChildProcess> ChildProcess::start(const Launch& launch) {
  auto child = std::make_unique<PosixChild>();
  if (const int error = child->open(launch)) {
    throw cannot_start(launch, uv_strerror(error));
  }
  return child;
}

}  // namespace gdparity::inline base
#endif
