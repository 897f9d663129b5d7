// What tests would need a shell script for, on every system: `steps print=hello exit=3`.
// A copy named NAME first takes the steps in the lines of NAME.steps.
#ifdef _WIN32
#include <process.h>
#include <windows.h>
#else
#include <sys/resource.h>
#include <unistd.h>
#endif

#include <csignal>
#include <deque>
#include <fstream>
#include <functional>
#include <iostream>
#include <thread>

#include "base/console.hpp"
#include "base/file_lock.hpp"
#include "base/process.hpp"
#include "base/shell.hpp"
#include "support/variables.hpp"

namespace gdparity::test {
namespace {

using Text = const std::string&;
using Words = std::deque<std::string>;

/// The process that first took the step `run`, which `interrupt` and `hang-up` aim at.
constexpr const char* kRunner = "STEPS_RUNNER";
int runner() { return std::stoi(variable(kRunner)); }

void append(Text file) {
  if (!(std::ofstream(file, std::ios::binary | std::ios::app) << '\n' << std::flush)) {
    std::exit(1);
  }
}

void wait_for(Text file) {
  for (int tries = 0; !fs::exists(file) && tries < 6000; ++tries) {
    std::this_thread::sleep_for(Seconds(0.02));
  }
}

/// Gives the program our streams. Unless it is left behind, its exit is ours.
void start(Words words, bool is_left_behind) {
  const std::string program = words.front();
  std::vector<char*> pointers;
  for (std::string& word : words) {
#ifdef _WIN32
    word = shell_quoted(word);
#endif
    pointers.push_back(word.data());
  }
  pointers.push_back(nullptr);
  if (variable(kRunner).empty()) {
    set_variable(kRunner, std::to_string(getpid()));
  }
#ifdef _WIN32
  std::signal(SIGINT, [](int) {});
  const auto code = _spawnvp(is_left_behind ? P_NOWAIT : P_WAIT, program.c_str(), pointers.data());
  if (!is_left_behind) {
    std::exit(static_cast<int>(code));
  }
#else
  if (!is_left_behind || fork() == 0) {
    execvp(program.c_str(), pointers.data());
    std::exit(127);
  }
#endif
}

/// A driver that claims the tests' few names, and has one answer to everything.
void answer_with(Text out) {
  for (std::string path; std::getline(std::cin, path);) {
    std::ofstream answers(path + ".answers", std::ios::binary);
    LineReader requests(path);
    while (const auto request = requests.next()) {
      answers
          << request->substr(0, request->find(',')) << ",\"out\":"
          << (request->find("\"hello\"") == request->npos
                  ? out
                  : R"({"protocol":1,"probes":["a","tax","zero"],"constants":["a"],"simulations":["a"]})")
          << "}\n";
    }
    answers << "end\n";
  }
}

using Steps = std::map<std::string, std::function<void(Text)>>;

Steps steps_of_this_system() {
#ifdef _WIN32
  return {{"limit-memory", [](Text) {}}, {"interrupt", [](Text) {
                                            std::signal(SIGINT, SIG_IGN);
                                            FreeConsole();
                                            AttachConsole(runner());
                                            SetConsoleCtrlHandler(nullptr, TRUE);
                                            GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
                                          }}};
#else
  static const auto limit = [](auto resource, Text kilobytes) {
    const rlimit most{std::stoul(kilobytes) << 10, std::stoul(kilobytes) << 10};
    setrlimit(resource, &most);
  };
  return {{"limit-memory", [](Text kilobytes) { limit(RLIMIT_AS, kilobytes); }},
          {"limit-files",
           [](Text kilobytes) {
             std::signal(SIGXFSZ, SIG_IGN);
             limit(RLIMIT_FSIZE, kilobytes);
           }},
          {"ignore-children", [](Text) { std::signal(SIGCHLD, SIG_IGN); }},
          {"ignore-hang-up", [](Text) { std::signal(SIGHUP, SIG_IGN); }},
          {"hang-up", [](Text) { kill(runner(), SIGHUP); }},
          {"interrupt", [](Text) { kill(runner(), SIGINT); }}};
#endif
}

void take_steps(Words rest) {
  std::unique_ptr<FileLock> held;
  Steps steps = {
      {"print", [](Text line) { std::cout << line << std::endl; }},
      {"print-rest", [&](Text) { std::cout << fmt::format("[{}]", fmt::join(rest, "][")); }},
      {"count",
       [](Text last) {
         for (int number = 1; number <= std::stoi(last); ++number) {
           std::cout << std::to_string(number) + '\n';
         }
         std::cout.flush();
       }},
      {"repeat-input", [](Text) { std::cerr << std::cin.rdbuf(); }},
      {"append", append},
      {"sleep", [](Text seconds) { std::this_thread::sleep_for(Seconds(std::stod(seconds))); }},
      {"exit", [](Text code) { std::exit(std::stoi(code)); }},
      {"set",
       [](Text pair) {
         set_variable(pair.substr(0, pair.find('=')), pair.substr(pair.find('=') + 1));
       }},
      {"hold", [&](Text file) { held = FileLock::try_to_take(fs::absolute(file)); }},
      // A child that holds the file's lock for as long as it lives.
      {"leave",
       [](Text file) {
         start({own_program().string(), "hold=" + file, "append=ready", "sleep=600"}, true);
         wait_for("ready");
       }},
      {"pause-second-start",
       [](Text until) {
         if (fs::exists("started")) {
           append("paused");
           wait_for(until);
         }
         append("started");
       }},
      {"refuse",
       [&](Text word) {
         if (std::ranges::count(rest, word) > 0) {
           std::exit(1);
         }
       }},
      {"answer", [](Text file) { answer_with(read_file(file)); }},
      {"run",
       [&](Text program) {
         rest.push_front(program);
         start(rest, false);
       }},
      // As $GODOT, where there is none: see `Sandbox::run`.
      {"--version", [](Text) { append(variable("GODOT_WAS_WANTED")); }}};
  steps.merge(steps_of_this_system());
  while (!rest.empty()) {
    const std::string step = rest.front();
    rest.pop_front();
    const std::string name = step.substr(0, step.find('='));
    steps.at(name)(step.substr(std::min(step.size(), name.size() + 1)));
    if (name == "print-rest") {
      return;
    }
  }
}

}  // namespace
}  // namespace gdparity::test

// NOLINTNEXTLINE(bugprone-exception-escape): an unknown step is to fail loudly.
int main(int argc, char** argv) {
  using namespace gdparity;
  const Console console;
  test::Words words;
  const fs::path own = own_program();
  std::ifstream own_steps(
      (own.extension() == ".exe" ? own.parent_path() / own.stem() : own).string() + ".steps");
  for (std::string line; std::getline(own_steps, line);) {
    words.push_back(line);
  }
  words.insert(words.end(), argv + 1, argv + argc);
  test::take_steps(words);
}
