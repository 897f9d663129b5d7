#include "runner/process.hpp"

// Boost 1.74 uses std::exchange without including it.
#include <utility>
//
#include <boost/process/args.hpp>
#include <boost/process/child.hpp>
#include <boost/process/env.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/group.hpp>
#include <boost/process/io.hpp>
#include <boost/process/search_path.hpp>
#include <boost/process/start_dir.hpp>
#include <condition_variable>
#include <csignal>
#include <mutex>
#include <thread>

namespace gdparity {
namespace {

namespace bp = boost::process;

std::atomic<bool> interrupted = false;
/// Held while a child starts or ends, so that none inherits another's pipes.
std::mutex family;
int children = 0;

/// Children have their own process groups, which the terminal's Ctrl-C does not reach.
void catch_signals(bool catching) {
  void (*handler)(int) = [](int) { interrupted = true; };
  std::signal(SIGINT, catching ? handler : SIG_DFL);
  std::signal(SIGTERM, catching ? handler : SIG_DFL);
#ifndef _WIN32
  static const bool is_under_nohup = std::signal(SIGHUP, SIG_IGN) == SIG_IGN;
  if (!is_under_nohup) {
    std::signal(SIGHUP, catching ? handler : SIG_DFL);
  }
  // Inherited as ignored, it would make Boost.Process report every exit code as 0.
  std::signal(SIGCHLD, SIG_DFL);
  void (*nothing)(int) = [](int) {};
  std::signal(SIGPIPE, catching ? nothing : SIG_DFL);
#endif
}

void keep_from_other_children([[maybe_unused]] const bp::pipe& pipe) {
#ifndef _WIN32
  fcntl(pipe.native_source(), F_SETFD, FD_CLOEXEC);
  fcntl(pipe.native_sink(), F_SETFD, FD_CLOEXEC);
#endif
}

/// Shared with a thread that may outlive the process, if a grandchild keeps the pipe open.
struct Output {
  bp::pipe pipe;
  std::mutex mutex;
  std::condition_variable ended;
  bool has_ended = false;
  std::string tail;
  std::size_t kept = 0;

  void drain() {
    std::string block(1 << 16, '\0');
    try {
      for (int size = 0; (size = pipe.read(block.data(), static_cast<int>(block.size()))) > 0;) {
        const std::scoped_lock lock(mutex);
        tail.append(block, 0, size);
        tail.erase(0, tail.size() - std::min(tail.size(), kept));
      }
    } catch (const bp::process_error&) {
      // Windows reports the pipe's end this way.
    }
    const std::scoped_lock lock(mutex);
    has_ended = true;
    ended.notify_all();
  }
};

}  // namespace

struct Process::Child {
  bp::pipe input;
  std::shared_ptr<Output> output = std::make_shared<Output>();
  bp::group group;
  bp::child process;
};

Launch shell_launch(const std::string& command, const fs::path& folder) {
#ifdef _WIN32
  // Boost.Process doubles the quotes in an argument, which cmd does not undo.
  const bool has_quotes = command.find('"') != std::string::npos;
  return {{"cmd", "/c", has_quotes ? "%GDPARITY_COMMAND%" : command},
          folder,
          {{"GDPARITY_COMMAND", command}}};
#else
  return {{"/bin/sh", "-c", command}, folder};
#endif
}

std::optional<fs::path> find_program(const std::string& name) {
  const fs::path path =
      fs::path(name).has_parent_path() ? fs::path(name) : fs::path(bp::search_path(name).native());
  return fs::is_regular_file(path) ? std::optional(fs::absolute(path)) : std::nullopt;
}

Process::Process(const Launch& launch) {
  throw_if_interrupted();
  const std::string& name = launch.arguments.front();
  const std::optional<fs::path> program = find_program(name);
  if (!program) {
    throw Error("there is no program " + name, "Check its path.");
  }
  const std::scoped_lock lock(family);
  child_ = std::make_unique<Child>();
  child_->output->kept = launch.output_kept;
  keep_from_other_children(child_->input);
  keep_from_other_children(child_->output->pipe);
  bp::environment environment = boost::this_process::environment();
  for (const auto& [variable, value] : launch.environment) {
    environment[variable] = value;
  }
  catch_signals(true);
  std::error_code error;
  child_->process =
      bp::child(bp::exe = program->string(),
                bp::args = std::vector(launch.arguments.begin() + 1, launch.arguments.end()),
                bp::start_dir = launch.folder.string(), environment,
                bp::std_in<child_->input, (bp::std_out & bp::std_err)> child_->output->pipe,
                child_->group, error);
  if (error) {
    catch_signals(children > 0);
    throw Error("cannot start " + name + ": " + error.message(), "Check that it is a program.");
  }
  ++children;
  std::thread([output = child_->output] { output->drain(); }).detach();
}

Process::~Process() {
  std::error_code already_gone;
  child_->group.terminate(already_gone);
  if (child_->process.running(already_gone)) {
    child_->process.wait(already_gone);
  }
  const std::scoped_lock lock(family);
  catch_signals(--children > 0);
}

void Process::write_line(const std::string& line) {
  try {
    child_->input.write((line + '\n').data(), static_cast<int>(line.size() + 1));
  } catch (const bp::process_error&) {
    close_input();
  }
}

void Process::close_input() { child_->input.close(); }

std::optional<int> Process::exit_code() {
  if (child_->process.running()) {
    return std::nullopt;
  }
#ifndef _WIN32
  if (const int status = child_->process.native_exit_code(); WIFSIGNALED(status)) {
    return 128 + WTERMSIG(status);
  }
#endif
  return child_->process.exit_code();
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
  Output& output = *child_->output;
  std::unique_lock lock(output.mutex);
  if (exit_code()) {
    output.ended.wait_for(lock, std::chrono::milliseconds(200), [&] { return output.has_ended; });
  }
  return output.tail;
}

void pause_after(Seconds waited) {
  throw_if_interrupted();
  std::this_thread::sleep_for(std::clamp<Seconds>(waited / 8, Seconds(20e-6), Seconds(5e-3)));
}

void throw_if_interrupted() {
  if (interrupted) {
    throw Interrupted();
  }
}

}  // namespace gdparity
