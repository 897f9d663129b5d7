#include "command.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <charconv>
#include <iostream>
#include <sstream>

#include "base/shell.hpp"
#include "gdparity/protocol/read_float.hpp"
#include "reports/terminal.hpp"

namespace gdparity::cli {
namespace {

constexpr int kCouldNotRun = 2;

void parse(const std::string& text, std::string& target) { target = text; }
void parse(const std::string& text, fs::path& target) { target = text; }

/// CLI11's own conversion reads 010 as octal and saturates a number that is too large.
template <class Number>
requires std::is_arithmetic_v<Number>
void parse(const std::string& text, Number& target) {
  const char* end = text.data() + text.size();
  const auto [stop, error] = [&] {
    if constexpr (std::is_floating_point_v<Number>) {
      return read_float(text, target);
    } else {
      return std::from_chars(text.data(), end, target);
    }
  }();
  if (error != std::errc() || stop != end) {
    throw CLI::ConversionError("\"" + text + "\" is not a number that fits here");
  }
}

template <class T>
void parse(const std::string& text, std::optional<T>& target) {
  parse(text, target.emplace());
}

template <class T>
void parse(const std::string& text, std::vector<T>& target) {
  parse(text, target.emplace_back());
}

template <class T>
constexpr bool kIsList = false;
template <class T>
constexpr bool kIsList<std::vector<T>> = true;

template <class Target>
CLI::Option* add(CLI::App& app, const std::string& spelling, Target& target,
                 const std::string& help) {
  if constexpr (std::same_as<Target, bool>) {
    return app.add_flag(spelling, target, help);
  } else {
    const bool is_named = spelling.starts_with('-');
    const bool is_optional = spelling.starts_with('[');
    const std::size_t space = spelling.find(' ');
    const auto store = [&target](const CLI::results_t& texts) {
      for (const std::string& text : texts) {
        parse(text, target);
      }
      return true;
    };
    const std::string name =
        is_optional ? spelling.substr(1, spelling.size() - 2) : spelling.substr(0, space);
    CLI::Option* option = app.add_option(name, CLI::callback_t(store), help);
    option->type_name(is_named ? spelling.substr(space + 1) : "");
    if constexpr (kIsList<Target>) {
      option->expected(1, CLI::detail::expected_max_vector_size)->allow_extra_args(!is_named);
      option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    }
    return option->required(!is_named && !is_optional);
  }
}

}  // namespace

struct Command::Shared {
  std::string line;
  std::vector<std::shared_ptr<void>> options;
  std::function<int()> chosen;
  std::vector<std::pair<const CLI::Option*, void (*)(const fs::path&)>> outputs;

  void parse(CLI::App& app, int argc, const char* const* argv) const {
    try {
      app.parse(argc, argv);
    } catch (const CLI::Success&) {
      throw;
    } catch (const CLI::ParseError& error) {
      app.exit(error);
      clear_outputs();
      throw CLI::RuntimeError(kCouldNotRun);
    }
    clear_outputs();
  }

  void clear_outputs() const {
    for (const auto& [option, clear] : outputs) {
      for (const std::string& path : option->results()) {
        clear(path);
      }
    }
  }
};

int Command::run(int argc, const char* const* argv, void (*declare)(Command tool)) {
  CLI::App app("Proves that a native port of a Godot game gives the same bits.", "gdparity");
  app.set_version_flag("--version", "gdparity " GDPARITY_VERSION);
  // At most one, so that a misspelt command is named in the error.
  app.require_subcommand(0, 1);
  Shared shared{"gdparity"};
  for (int index = 1; index < argc; ++index) {
    shared.line += ' ' + shell_quoted(argv[index]);
  }
  try {
    declare(Command(app, shared));
    shared.parse(app, argc, argv);
    if (!shared.chosen) {
      throw CLI::RequiredError::Subcommand(1);
    }
    return shared.chosen();
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : kCouldNotRun;
  } catch (const std::bad_alloc&) {
    std::cerr << "gdparity: out of memory. A JSON document, a line and a state are each held "
                 "whole; write large data as JSON Lines.\n";
    return kCouldNotRun;
  } catch (const std::exception& error) {
    // Messages quote users' files, which must not steer the terminal.
    std::istringstream message(std::string("gdparity: ") + error.what());
    for (std::string line; std::getline(message, line);) {
      std::cerr << printable(line) << '\n';
    }
    return kCouldNotRun;
  }
}

Command Command::subcommand(const std::string& name, const std::string& summary,
                            const std::string& example) {
  CLI::App* app = app_->add_subcommand(name, summary);
  app->footer("Example:\n  " + example);
  return {*app, *shared_};
}

template <class Target>
void Command::option(const std::string& spelling, Target& target, const std::string& help) {
  add(*app_, spelling, target, help);
}

template <class Target>
void Command::required(const std::string& spelling, Target& target, const std::string& help) {
  add(*app_, spelling, target, help)->required();
}

#define GDPARITY_OPTION_OF(Target)                                                         \
  template void Command::option(const std::string&, std::add_lvalue_reference_t<Target>,   \
                                const std::string&);                                       \
  template void Command::required(const std::string&, std::add_lvalue_reference_t<Target>, \
                                  const std::string&)
GDPARITY_OPTION_OF(bool);
GDPARITY_OPTION_OF(std::string);
GDPARITY_OPTION_OF(fs::path);
GDPARITY_OPTION_OF(std::optional<std::int64_t>);
GDPARITY_OPTION_OF(std::optional<double>);
GDPARITY_OPTION_OF(std::vector<std::string>);
GDPARITY_OPTION_OF(std::vector<fs::path>);

void Command::output(const std::string& spelling, fs::path& target, const std::string& help,
                     void (*clear)(const fs::path&)) {
  shared_->outputs.emplace_back(add(*app_, spelling, target, help), clear);
}

void Command::on_run(std::function<int()> action) {
  app_->callback([shared = shared_, action = std::move(action)] { shared->chosen = action; });
}

const std::string& Command::line() const { return shared_->line; }

void Command::keep(std::shared_ptr<void> options) {
  shared_->options.push_back(std::move(options));
}

void print(std::string_view text) {
  if (!(std::cout << text << std::flush)) {
    throw Error("cannot write to standard output", "Is the disk full?");
  }
}

}  // namespace gdparity::cli
