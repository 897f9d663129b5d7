#include "markdown_text.hpp"

#include <cctype>

#include "wording.hpp"

namespace gdparity::reports::markdown {
namespace {

bool is_word_at(std::string_view text, std::size_t index) {
  return index < text.size() && std::isalnum(static_cast<unsigned char>(text[index])) != 0;
}

/// An underscore inside a word is plain, and stays so that names can be searched for.
bool needs_backslash(std::string_view text, std::size_t index) {
  switch (text[index]) {
    case '_':
      return !is_word_at(text, index - 1) || !is_word_at(text, index + 1);
    case ':':
      return text.substr(index).starts_with("://") && !text.substr(0, index).ends_with("res");
    case '.':
      return text.substr(0, index).ends_with("www");
    default:
      return std::string_view("\\`*[]|~$#").find(text[index]) != std::string_view::npos;
  }
}

std::string row_text(const std::vector<Table::Cell>& row) {
  std::string text = "|";
  for (const Table::Cell& cell : row) {
    const char* emphasis = cell.stands_out ? "**" : "";
    text.append(" ").append(emphasis).append(escaped(cell.text)).append(emphasis).append(" |");
  }
  return text + '\n';
}

}  // namespace

std::string escaped(std::string_view text) {
  std::string out;
  for (std::size_t index = 0; index < text.size(); ++index) {
    const char next = text[index];
    if (next == '<' || next == '>' || next == '&') {
      out += next == '<' ? "&lt;" : (next == '>' ? "&gt;" : "&amp;");
    } else {
      out.append(needs_backslash(text, index) ? 1 : 0, '\\') += next;
      // A word joiner, since GitHub notifies @name even behind a backslash.
      out += next == '@' ? "&#8288;" : "";
    }
  }
  return out;
}

std::string paragraph(std::string_view text) { return text.empty() ? "" : escaped(text) + "\n\n"; }

std::string code_block(std::string_view lines) {
  std::string fence = "```";
  while (lines.find(fence) != std::string_view::npos) {
    fence += fence;
  }
  return fence + "text\n" + std::string(lines) + fence + "\n\n";
}

std::string table(const Table& table, std::size_t bytes) {
  std::string body;
  std::size_t first = table.rows.size();
  for (; first > 1 && body.size() < bytes; --first) {
    body.insert(0, row_text(table.rows[first - 1]));
  }
  std::string text = row_text(table.rows.front()) + '|';
  for (std::size_t column = 0; column < table.rows.front().size(); ++column) {
    text += "---|";
  }
  const Excerpt notes = excerpt(
      table.notes, bytes, [](const std::string& note) { return "- " + escaped(note) + '\n'; });
  return text + '\n' + body + '\n' + paragraph(not_shown(first - 1, "earlier row")) + notes.text +
         (notes.text.empty() ? "" : "\n") + paragraph(not_shown(notes.left_out, "more note"));
}

}  // namespace gdparity::reports::markdown
