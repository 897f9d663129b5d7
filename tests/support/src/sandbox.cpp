#include "support/sandbox.hpp"

#include "base/sha256.hpp"

namespace gdparity::test {

fs::path source_folder() { return fs::absolute(SOURCE_FOLDER); }
fs::path build_folder() { return fs::absolute(BUILD_FOLDER); }

std::ostream& operator<<(std::ostream& stream, const Outcome& outcome) {
  return stream << "exit " << outcome.exit << '\n' << outcome.out << outcome.err;
}

bool has_printed(const Outcome& outcome, std::string_view text) {
  const std::string printed = outcome.out + outcome.err;
  const auto is_same = [](char seen, char wanted) {
    return seen == wanted || (kIsWindows && seen == '\\' && wanted == '/');
  };
  return text.empty() || std::search(printed.begin(), printed.end(), text.begin(), text.end(),
                                     is_same) != printed.end();
}

std::string lines_with(std::string_view text, std::string_view part) {
  std::string lines;
  while (!text.empty()) {
    if (const std::string_view line = take_line(text); line.find(part) != line.npos) {
      lines.append(line) += '\n';
    }
  }
  return lines;
}

std::string with_carriage_returns(std::string_view text) {
  std::string lines;
  while (!text.empty()) {
    lines.append(take_line(text)) += "\r\n";
  }
  return lines;
}

Sandbox::Sandbox() : folder_(scratch_.path() / "my gäme ゲーム") { fs::create_directory(folder_); }

void Sandbox::write(const std::string& name, std::string_view text) const {
  write_file(path(name), text);
}

std::string Sandbox::read(const std::string& name) const { return read_file(path(name)); }

void Sandbox::replace(const std::string& name, std::string_view from, std::string_view to) const {
  std::string text = read(name);
  write(name, text.replace(text.find(from), from.size(), to));
}

void Sandbox::copy(const std::string& from, const std::string& to) const {
  fs::create_directories(path(to).parent_path());
  fs::copy(source_folder() / from, path(to),
           fs::copy_options::recursive | fs::copy_options::overwrite_existing);
}

void Sandbox::move(const std::string& start, const std::string& folder) const {
  const std::vector<std::string> moved = names(start);
  fs::create_directories(path(folder));
  for (const std::string& name : moved) {
    fs::rename(path(name), path(folder) / path(name).filename());
  }
}

bool Sandbox::link(const std::string& target, const std::string& name) const {
  fs::create_directories(path(name).parent_path());
  if (!kIsWindows) {
    fs::create_symlink(target, path(name));
  }
  return !kIsWindows;
}

void Sandbox::write_program(const std::string& name, const std::vector<std::string>& steps) const {
  write(name + ".steps", fmt::format("{}\n", fmt::join(steps, "\n")));
  const fs::path program = find_program((build_folder() / "steps").string()).value();
  if (const fs::path copy = path(name) += program.extension(); !fs::exists(copy)) {
    fs::copy_file(program, copy);
  }
}

std::vector<std::string> Sandbox::names(const std::string& start) const {
  const std::string folder = start.substr(0, start.rfind('/') + 1);
  std::vector<std::string> found;
  for (const fs::path& entry : fs::directory_iterator(path(folder))) {
    if (const std::string name = folder + entry.filename().string(); name.starts_with(start)) {
      found.push_back(name);
    }
  }
  std::ranges::sort(found);
  return found;
}

std::string Sandbox::read_all(const std::string& start) const {
  std::string text;
  for (const std::string& name : names(start)) {
    text += fs::is_regular_file(path(name)) ? read(name) : "";
  }
  return text;
}

std::map<std::string, std::string> Sandbox::digests(const std::string& start) const {
  std::map<std::string, std::string> found;
  for (const std::string& name : names(start)) {
    found[name] = fs::is_regular_file(path(name)) ? sha256_of_file(path(name)) : "";
    if (fs::is_directory(fs::symlink_status(path(name)))) {
      found.merge(digests(name + '/'));
    }
  }
  return found;
}

}  // namespace gdparity::test
