#include "page.hpp"

#include <map>
#include <mustache.hpp>

namespace gdparity::reports {

const std::map<std::string, std::string_view>& page_files();

namespace {

namespace mustache = kainjow::mustache;

void convert(const Value& value, mustache::data& target) {
  if (value.is_dictionary()) {
    for (const auto& [key, member] : value.as_dictionary()) {
      mustache::data field;
      convert(member, field);
      target.set(key.as_text(), field);
    }
  } else if (value.is_array()) {
    target = mustache::data(mustache::data::type::list);
    for (const Value& element : value.as_array()) {
      mustache::data entry;
      convert(element, entry);
      target.push_back(entry);
    }
  } else if (value.is_int()) {
    target = std::to_string(value.as_int());
  } else if (value.is_text() && !value.as_text().empty()) {
    target = value.as_text();
  } else {
    target = value.is_bool() && value.as_bool();
  }
}

}  // namespace

std::string fill(const std::string& name, Dictionary fields) {
  thread_local std::map<std::string, mustache::mustache> parsed;
  auto found = parsed.find(name);
  if (found == parsed.end()) {
    found = parsed.emplace(name, std::string(page_files().at(name))).first;
  }
  mustache::data data;
  convert(std::move(fields), data);
  std::string text;
  found->second.render(data, [&](const std::string& piece) { text += piece; });
  if (!found->second.is_valid()) {
    throw Error({name}, found->second.error_message(), "Mend it in reports/page.");
  }
  return text;
}

std::string markup_escaped(std::string_view text) {
  // The library's goes byte by byte, and most of a report needs no escape.
  const auto is_markup = [](char byte) {
    return byte == '&' || byte == '<' || byte == '>' || byte == '"' || byte == '\'';
  };
  std::string out;
  while (!text.empty()) {
    const std::size_t plain = std::ranges::find_if(text, is_markup) - text.begin();
    out.append(text.substr(0, plain))
        .append(mustache::html_escape(std::string(text.substr(plain, 1))));
    text.remove_prefix(std::min(plain + 1, text.size()));
  }
  return out;
}

}  // namespace gdparity::reports
