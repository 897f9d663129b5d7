#include "capture/spool.hpp"

#include <fstream>

#include "formats/variant_bytes.hpp"

// A record is a size in 32 bits and a value in Godot's encoding. The first has the format's
// version. Each other is a mark, a guard's message, [function, problem] where "" stands for its
// size, or [function, in, state, seed, is_read_at_start].
namespace gdparity::commands::capturing {
namespace {

fs::path spool_at(const fs::path& folder, std::size_t number) {
  return folder / fmt::format("{}.spool", number);
}

void take_record(Value record, const fs::path& file, Spooled& spooled) {
  if (record.is_dictionary()) {
    require_format_version(record["gdparity"].as_int(), {file.string()});
  } else if (record.is_int()) {
    spooled.marks.insert(static_cast<std::uint32_t>(record.as_int()));
  } else if (record.is_text()) {
    spooled.stops.push_back(record.as_text());
  } else if (Array& parts = record.as_array(); parts.size() == 2) {
    const std::string& problem = parts[1].as_text();
    spooled.drops.add(parts[0].as_text(),
                      problem.empty() ? Reason{kReasonOfSize, "it has over 200 objects or 64 kB"}
                                      : Reason{"no case can hold it", problem});
  } else if (parts.size() == 5) {
    spooled.calls[parts[0].as_text()].push_back(
        {{std::move(parts[1].as_array()),
          parts[3].is_int() ? std::optional(parts[3].as_int()) : std::nullopt,
          std::move(parts[2].as_dictionary())},
         parts[4].as_bool()});
  }
}

}  // namespace

void Drops::add(const std::string& function, const Reason& reason) {
  ++counts.try_emplace({function, reason.kind}, 0, reason.detail).first->second.first;
}

void Drops::take(Drops& other) {
  for (const auto& [key, entry] : std::exchange(other.counts, {})) {
    counts.try_emplace(key, 0, entry.second).first->second.first += entry.first;
  }
}

std::vector<fs::path> spools_in(const fs::path& folder) {
  std::vector<fs::path> files;
  while (fs::exists(spool_at(folder, files.size()))) {
    files.push_back(spool_at(folder, files.size()));
  }
  return files;
}

fs::path start_spool(const fs::path& folder) {
  fs::path file = spool_at(folder, spools_in(folder).size());
  std::string header;
  store_variant(header, Dictionary{{"gdparity", kFormatVersion}});
  write_file(file, header);
  return file;
}

std::size_t read_spool(const fs::path& file, std::size_t offset, Spooled& spooled) {
  constexpr std::uint32_t kLargestRecord = 1 << 20;
  std::ifstream stream(file, std::ios::binary);
  stream.seekg(static_cast<std::streamoff>(offset));
  std::string bytes;
  for (std::uint32_t size = 0;
       stream.read(reinterpret_cast<char*>(&size), sizeof size) && size <= kLargestRecord &&
       stream.read(bytes.assign(size, '\0').data(), size);
       offset += sizeof size + size) {
    try {
      take_record(read_variant(bytes), file, spooled);
    } catch (const Error& error) {
      if (offset == 0) {
        throw;
      }
      spooled.drops.add("(unknown)", {"no case can hold it", error.problem()});
    }
  }
  return offset;
}

}  // namespace gdparity::commands::capturing
