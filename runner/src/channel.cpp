#include "runner/channel.hpp"

#include <fstream>

namespace gdparity::runner {
namespace {

fs::path answers_file(fs::path requests) { return requests += kAnswersSuffix; }

std::string ended_with(int code) {
  // Windows' codes for a crash, such as 0xC0000005.
  if (const auto status = static_cast<std::uint32_t>(code); status >> 28 == 0xC) {
    return fmt::format("crashed with status 0x{:X}", status);
  }
  return code > 128 && code < 160 ? fmt::format("crashed with signal {}", code - 128)
                                  : fmt::format("ended with exit code {}", code);
}

/// The lines that are not empty, without the middle of a long one.
std::vector<std::string> shortened_lines(std::string_view text) {
  constexpr std::size_t kKept = 250;
  std::vector<std::string> lines;
  while (!text.empty()) {
    if (std::string line(trimmed_at_end(take_line(text))); !line.empty()) {
      lines.push_back(line.size() > 2 * kKept ? line.replace(kKept, line.size() - 2 * kKept, "...")
                                              : line);
    }
  }
  return lines;
}

/// Ten lines at most: .NET prints a crash's cause above its frames, and C++ at the end.
std::string first_and_last_words(Process& process) {
  constexpr std::ptrdiff_t kFirst = 3;
  constexpr std::ptrdiff_t kLast = 5;
  const std::vector<std::string> lines = shortened_lines(process.output());
  std::vector<std::string> shown = shortened_lines(process.first_output());
  if (shown == lines && std::ssize(lines) <= kFirst + kLast + 2) {
    return separated(lines, "\n");
  }
  shown.resize(std::min(std::ssize(shown), kFirst));
  shown.emplace_back("...");
  const auto last = lines.end() - std::min(std::ssize(lines), kLast);
  // After other output, the cause is the line above the indented frames.
  const auto cause = std::find_if(std::make_reverse_iterator(last), lines.rend(),
                                  [](const std::string& line) { return !is_space(line[0]); });
  if (cause != lines.rend() && is_space((*last)[0]) && std::ranges::count(shown, *cause) == 0) {
    shown.push_back(*cause);
  }
  shown.insert(shown.end(), last, lines.end());
  return separated(shown, "\n");
}

/// A driver that had no room for its answers must not take the blame, in a reference or the gate.
void require_disk_space(const fs::path& answers) {
  std::ofstream file(answers, std::ios::binary | std::ios::app);
  if (file && !(file << std::string(1 << 16, ' ') << std::flush)) {
    throw Error({answers.string()}, "there is no room for the answers", "Is the disk full?");
  }
}

}  // namespace

std::string Failure::text() const {
  return output.empty() ? what : what + ". It printed: " + output;
}

Channel::Channel(const DriverSpec& spec) : spec_(spec), process_(spec.launch(scratch_.path())) {}

void Channel::send(std::span<const Query> queries) {
  const Batch& batch = batches_.emplace_back(Batch{
      scratch_.path() / (std::to_string(next_id_) + spec_.file_ending), next_id_, queries.size()});
  requests_.clear();
  for (const Query& query : queries) {
    spec_.wire->write(requests_, next_id_++, query);
  }
  if (!spec_.reads_input) {
    return write_file(batch.file, requests_);
  }
  if (!(std::ofstream(batch.file, std::ios::binary) << requests_ << std::flush)) {
    throw Error({batch.file.string()}, "cannot write the requests", "Is the disk full?");
  }
  const std::u8string path = batch.file.u8string();
  process_.write_line({path.begin(), path.end()});
}

const Channel::Answers& Channel::receive(Seconds timeout) {
  const Batch batch = std::move(batches_.front());
  batches_.pop_front();
  bytes_.clear();
  ends_.clear();
  answers_.frames.clear();
  try {
    wait_for(batch, timeout);
  } catch (const Error& error) {
    require_disk_space(answers_file(batch.file));
    answers_.failure = failure(error.problem());
    // The last answer is in doubt: it may be the one that was given twice, or that crashed after.
    ends_.resize(ends_.size() - std::min<std::size_t>(ends_.size(), 1));
  }
  std::size_t start = 0;
  for (const std::size_t end : ends_) {
    answers_.frames.push_back(std::string_view(bytes_).substr(start, end - start));
    start = end;
  }
  answers_.bytes = bytes_.size();
  std::error_code removed_with_the_folder;
  fs::remove(batch.file, removed_with_the_folder);
  fs::remove(answers_file(batch.file), removed_with_the_folder);
  return answers_;
}

void Channel::wait_for(const Batch& batch, Seconds timeout) {
  using Clock = std::chrono::steady_clock;
  const fs::path file = answers_file(batch.file);
  const Clock::time_point start = Clock::now();
  Clock::time_point last_answer = start;
  while (true) {
    throw_if_interrupted();
    // Asked first, since all that a driver wrote is in the file by the time it has ended.
    const std::optional<int> exit_code = process_.exit_code();
    const std::size_t answered = ends_.size();
    const bool has_grown = read_more(file);
    if (has_grown && split_frames(batch)) {
      return;
    }
    const Clock::time_point now = Clock::now();
    last_answer = ends_.size() > answered ? now : last_answer;
    if (exit_code && !has_grown) {
      throw Error(ended_with(*exit_code) + " before it answered");
    }
    if (now - last_answer > timeout) {
      throw Error(fmt::format("did not answer within {:g} s", timeout.count()));
    }
    if (now > spec_.last_call) {
      throw OutOfTime();
    }
    if (!has_grown) {
      pause_after(now - start);
    }
  }
}

bool Channel::read_more(const fs::path& file) {
  const std::size_t had = bytes_.size();
  std::ifstream stream(file, std::ios::binary | std::ios::ate);
  if (!stream || static_cast<std::size_t>(stream.tellg()) <= had) {
    return false;
  }
  if (had > kMaxTextSize) {
    throw Error(fmt::format("wrote more than {} MB of answers", kMaxTextSize >> 20));
  }
  // In pieces, so that a flood of garbage is noticed before all of it is read.
  bytes_.resize(
      std::min<std::size_t>(stream.tellg(), had + std::max<std::size_t>(had / 2, 1 << 20)));
  stream.seekg(static_cast<std::streamoff>(had));
  stream.read(&bytes_[had], static_cast<std::streamsize>(bytes_.size() - had));
  bytes_.resize(had + stream.gcount());
  return bytes_.size() > had;
}

bool Channel::split_frames(const Batch& batch) {
  std::size_t start = ends_.empty() ? 0 : ends_.back();
  while (const auto frame = spec_.wire->frame(std::string_view(bytes_).substr(start))) {
    start += frame->size;
    if (!frame->id) {
      const bool is_early = ends_.size() != batch.size && !frame->needs_restart;
      if (is_early || start != bytes_.size()) {
        throw Error(is_early ? "wrote `end` before its last answer" : "wrote more after `end`");
      }
      needs_restart_ = frame->needs_restart;
      return true;
    }
    if (ends_.size() == batch.size || *frame->id != batch.first_id + std::ssize(ends_)) {
      throw Error("answered twice, out of order or with a wrong id");
    }
    ends_.push_back(start);
  }
  return false;
}

std::optional<Failure> Channel::finish() {
  process_.close_input();
  const std::optional<int> exit_code = process_.wait(spec_.timeout);
  if (exit_code == 0) {
    return std::nullopt;
  }
  return failure(exit_code ? ended_with(*exit_code) + " after its last answer"
                           : "did not exit when its input ended");
}

Failure Channel::failure(const std::string& what) {
  return {spec_.title + ' ' + what, first_and_last_words(process_), process_.exit_code()};
}

}  // namespace gdparity::runner
