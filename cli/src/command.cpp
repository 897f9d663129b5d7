#include "command.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <charconv>
#include <iostream>

#include "base/shell.hpp"
#include "base/text.hpp"
#include "gdparity/protocol/read_float.hpp"

namespace gdparity::cli {
namespace {

constexpr int kCouldNotRun = 2;

void store(const std::string& text, std::string& target) { target = text; }
void store(const std::string& text, fs::path& target) { target = text; }

void require_number(const std::string& text, std::from_chars_result read) {
  if (read.ec != std::errc() || read.ptr != text.data() + text.size()) {
    throw CLI::ConversionError("\"" + text + "\" is not a number that fits here");
  }
}

// CLI11's own conversion reads 010 as octal and saturates a number that is too large.
void store(const std::string& text, double& target) {
  require_number(text, read_float(text, target));
}
void store(const std::string& text, std::int64_t& target) {
  require_number(text, std::from_chars(text.data(), text.data() + text.size(), target));
}

template <class T>
void store(const std::string& text, std::optional<T>& target) {
  store(text, target.emplace());
}

template <class T>
void store(const std::string& text, std::vector<T>& target) {
  store(text, target.emplace_back());
}

}  // namespace

int Command::run(std::vector<std::string> arguments, std::span<const Subcommand> subcommands) {
  Command tool;
  tool.app_ = std::make_shared<CLI::App>(
      "Proves that a native port of a Godot game gives the same bits.", "gdparity");
  tool.app_->set_version_flag("--version", "gdparity " GDPARITY_VERSION);
  tool.arguments_ = std::move(arguments);
  for (const std::string& argument : tool.arguments_) {
    tool.line_ += ' ' + shell_quoted(argument);
  }
  try {
    return tool.choose(subcommands);
  } catch (const CLI::ParseError& error) {
    return tool.app_->exit(error) == 0 ? 0 : kCouldNotRun;
  } catch (const std::bad_alloc&) {
    std::cerr << "gdparity: out of memory. A JSON document, a line and a state are each held "
                 "whole; write large data as JSON Lines.\n";
  } catch (const std::exception& error) {
    // Messages quote users' files, which must not steer the terminal.
    const std::string message = std::string("gdparity: ") + error.what();
    for (std::string_view rest = message; !rest.empty();) {
      std::cerr << printable(take_line(rest)) << '\n';
    }
  }
  return kCouldNotRun;
}

int Command::choose(std::span<const Subcommand> subcommands) {
  const auto word = std::ranges::find_if(
      arguments_, [](const std::string& argument) { return !argument.starts_with('-'); });
  for (const Subcommand& subcommand : subcommands) {
    if (word != arguments_.end() && *word == subcommand.name) {
      arguments_.erase(word);
      app_ =
          std::make_shared<CLI::App>(subcommand.summary, app_->get_name() + ' ' + subcommand.name);
      app_->footer(std::string("Example:\n  ") + subcommand.example);
      return subcommand.run(*this);
    }
    app_->add_subcommand(subcommand.name, subcommand.summary);
  }
  // At most one, so that a misspelt command is named in the error.
  app_->require_subcommand(0, 1);
  parse();
  throw CLI::RequiredError::Subcommand(1);
}

template <class Target>
void Command::option(const std::string& spelling, Target& target, const std::string& help) {
  if constexpr (std::same_as<Target, bool>) {
    app_->add_flag(spelling, target, help);
  } else {
    const bool is_named = spelling.starts_with('-');
    const bool is_optional = spelling.starts_with('[');
    const std::size_t space = spelling.find(' ');
    const auto store_all = [&target](const CLI::results_t& texts) {
      for (const std::string& text : texts) {
        store(text, target);
      }
      return true;
    };
    const std::string name =
        is_optional ? spelling.substr(1, spelling.size() - 2) : spelling.substr(0, space);
    CLI::Option* option = app_->add_option(name, CLI::callback_t(store_all), help);
    option->type_name(is_named ? spelling.substr(space + 1) : "");
    if constexpr (requires { target.emplace_back(); }) {
      option->expected(1, CLI::detail::expected_max_vector_size)->allow_extra_args(!is_named);
      option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    }
    option->required(!is_named && !is_optional);
  }
}

template void Command::option(const std::string&, bool&, const std::string&);
template void Command::option(const std::string&, std::string&, const std::string&);
template void Command::option(const std::string&, fs::path&, const std::string&);
template void Command::option(const std::string&, std::optional<std::int64_t>&, const std::string&);
template void Command::option(const std::string&, std::optional<double>&, const std::string&);
template void Command::option(const std::string&, std::vector<std::string>&, const std::string&);
template void Command::option(const std::string&, std::vector<fs::path>&, const std::string&);

void Command::require(const std::string& name) { app_->get_option(name)->required(); }

void Command::output(const std::string& spelling, fs::path& target, const std::string& help,
                     void (*clear)(const fs::path&)) {
  option(spelling, target, help);
  clear_output_ = clear;
}

void Command::parse() {
  bool is_refused = false;
  try {
    app_->parse(std::vector(arguments_.rbegin(), arguments_.rend()));
  } catch (const CLI::Success&) {
    throw;
  } catch (const CLI::ParseError& error) {
    app_->exit(error);
    is_refused = true;
  }
  if (clear_output_ != nullptr) {
    std::ranges::for_each(app_->get_option("--out")->results(), clear_output_);
  }
  if (is_refused) {
    throw CLI::RuntimeError(kCouldNotRun);
  }
}

void print(std::string_view text) {
  if (!(std::cout << text << std::flush)) {
    throw Error("cannot write to standard output", "Is the disk full?");
  }
}

}  // namespace gdparity::cli
