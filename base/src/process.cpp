#include "base/process.hpp"

#include <uv.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <mutex>
#include <sstream>
#include <thread>

#include "base/lists.hpp"
#include "base/shell.hpp"
#include "child.hpp"

namespace gdparity::inline base {
namespace {

#ifdef _WIN32
constexpr char kPathSeparator = ';';
constexpr std::string_view kProgramEndings[] = {".exe", ".com", ".bat", ".cmd"};
#else
constexpr char kPathSeparator = ':';
constexpr std::string_view kProgramEndings[] = {""};
#endif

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
#ifdef _WIN32
  std::signal(SIGBREAK, catching ? handler : SIG_DFL);
#else
  static const bool is_under_nohup = std::signal(SIGHUP, SIG_IGN) == SIG_IGN;
  if (!is_under_nohup) {
    std::signal(SIGHUP, catching ? handler : SIG_DFL);
  }
  std::signal(SIGPIPE, catching ? SIG_IGN : SIG_DFL);
#endif
}

/// On Windows, names in any letter case are one, and the system wants them in this order.
std::string variable_key(std::string name) {
#ifdef _WIN32
  std::ranges::transform(name, name.begin(), [](unsigned char c) { return std::toupper(c); });
#endif
  return name;
}

}  // namespace

std::vector<std::string> environment_with(const std::map<std::string, std::string>& variables) {
  std::map<std::string, std::string> by_key;
  const auto add = [&](const std::string& name, const std::string& value) {
    by_key.emplace(variable_key(name), name + '=' + value);
  };
  for (const auto& [name, value] : variables) {
    add(name, value);
  }
  uv_env_item_t* ours = nullptr;
  int count = 0;
  uv_os_environ(&ours, &count);
  for (int index = 0; index < count; ++index) {
    add(ours[index].name, ours[index].value);
  }
  uv_os_free_environ(ours, count);
  return list_of<std::string>(by_key, [](const auto& entry) { return entry.second; });
}

ChildProcess::ChildProcess() { count_children(1); }
ChildProcess::~ChildProcess() { count_children(-1); }

Launch shell_launch(const std::string& command, const fs::path& folder) {
#ifdef _WIN32
  return {
      {"cmd", "/d", "/v:off", "/s", "/c", '"' + native_command(command) + '"'}, folder, {}, true};
#else
  return {{"/bin/sh", "-c", command}, folder};
#endif
}

std::vector<fs::path> program_folders() {
  const char* search_path = std::getenv("PATH");
  std::istringstream text(search_path != nullptr ? search_path : "");
  std::vector<fs::path> folders;
  for (std::string folder; std::getline(text, folder, kPathSeparator);) {
    folders.emplace_back(folder);
  }
  return folders;
}

std::optional<fs::path> find_program(const std::string& name) {
  const bool is_path = fs::path(name).has_parent_path();
  for (const fs::path& folder : is_path ? std::vector<fs::path>{"."} : program_folders()) {
    for (const std::string_view ending : kProgramEndings) {
      const bool has_ending = lower_case(name).ends_with(ending);
      const fs::path path = folder / (name + std::string(has_ending ? "" : ending));
      if (std::error_code not_there; fs::is_regular_file(path, not_there)) {
        return fs::absolute(path.lexically_normal());
      }
    }
  }
  return std::nullopt;
}

fs::path own_program() {
  std::string path(1 << 12, '\0');
  std::size_t size = path.size();
  return uv_exepath(path.data(), &size) == 0 ? path.substr(0, size) : "";
}

Process::Process(const Launch& launch) : output_kept_(launch.output_kept) {
  throw_if_interrupted();
  child_ = ChildProcess::start(launch);
}

Process::~Process() = default;

void Process::write_line(std::string line) { child_->write(std::move(line += '\n')); }

void Process::close_input() { child_->close_input(); }

std::optional<int> Process::exit_code() {
  const std::optional<int> code = child_->poll(tail_);
  if (head_.size() < output_kept_) {
    head_ = tail_.substr(0, output_kept_);
  }
  tail_.erase(0, tail_.size() - std::min(tail_.size(), output_kept_));
  return code;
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
  return tail_;
}

std::string Process::first_output() {
  exit_code();
  return head_;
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
