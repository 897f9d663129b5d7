#include <fmt/core.h>

#include <algorithm>

#include "compare/values.hpp"
#include "formats/value_text.hpp"
#include "gdparity/protocol/value_json.hpp"
#include "record_kinds.hpp"
#include "runner/inputs.hpp"
#include "runner/queries.hpp"

namespace gdparity {
namespace {

/// How many cases are held at a time, and so how far their order can be reversed.
constexpr std::size_t kChunkCases = 16384;
constexpr std::size_t kChunkBytes = 16 << 20;

/// A probe's inputs and seeds, from the project or from an earlier recording.
class CaseSource {
 public:
  explicit CaseSource(const Recording& recording)
      : probe_(*recording.subject.probe()),
        name_seed_(seed_of_name(recording.subject.name)),
        inputs_(probe_, name_seed_, probe_.cases / 2) {
    if (!recording.inputs_from.empty()) {
      earlier_.emplace(recording.inputs_from);
    }
  }

  std::size_t size() const {
    return earlier_ ? earlier_->header().cases : probe_.examples.size() + probe_.cases;
  }
  bool is_done() const { return index_ == size(); }

  ChosenCase next() {
    ChosenCase chosen;
    if (earlier_) {
      Case stored = earlier_->next().value();
      chosen = {std::move(stored.in), stored.seed};
    } else {
      chosen =
          index_ < probe_.examples.size() ? probe_.examples[index_] : ChosenCase{inputs_.next()};
    }
    chosen.seed = chosen.seed.value_or(seed_of_case(name_seed_, index_));
    ++index_;
    return chosen;
  }

 private:
  const Probe& probe_;
  std::uint64_t name_seed_;
  ProbeInputs inputs_;
  std::optional<DumpReader> earlier_;
  std::size_t index_ = 0;
};

/// What a reader should know about a probe's results.
struct Tally {
  std::size_t errors = 0;
  std::string first_error;
  std::optional<Case> first_clean;
  bool varies = false;

  void add(const Case& result) {
    if (result.error) {
      first_error = errors++ == 0 ? *result.error : first_error;
    } else if (!first_clean) {
      first_clean = result;
    } else {
      varies = varies || result.args || !same(first_clean->out, result.out);
    }
  }
};

/// Runs the cases, and leaves each one's line in its `expected`.
void run_chunk(Session& session, const Recording& recording, std::vector<Query>& chunk,
               Tally& tally) {
  std::size_t sent = 0;
  int failures_in_a_row = 0;
  session.call_each(
      [&](Query& query) {
        if (sent < chunk.size()) {
          query = chunk[recording.backwards ? chunk.size() - 1 - sent : sent];
        }
        return sent++ < chunk.size();
      },
      [&](const Query& query, const Reply& reply) {
        const Failure* failure = reply.failure();
        failures_in_a_row = failure != nullptr ? failures_in_a_row + 1 : 0;
        if (failures_in_a_row == kMostErrorsInARow) {
          refuse(recording.subject, "stops on ten cases in a row: " + failure->text(),
                 R"(Narrow its inputs, or raise "timeout".)");
        }
        const Case result =
            case_from(std::move(parse_value(query.in).as_array()), query.seed,
                      failure != nullptr ? Answer{.error = failure->what} : reply.answer());
        tally.add(result);
        write_case(chunk[query.number].expected, result);
        return false;
      });
}

}  // namespace

LockEntry record_probe(Session& session, const Recording& recording, Progress& progress) {
  const Subject& subject = recording.subject;
  CaseSource cases(recording);
  OutputFile file(recording.file);
  file.write(header_line({subject.name, cases.size(), subject.rules, recording.source}));
  Tally tally;
  for (std::vector<Query> chunk; !cases.is_done(); chunk.clear()) {
    for (std::size_t bytes = 0;
         !cases.is_done() && chunk.size() < kChunkCases && bytes < kChunkBytes;) {
      const ChosenCase chosen = cases.next();
      set_call(chunk.emplace_back(), subject.name, chosen.in, *chosen.seed);
      chunk.back().number = std::ssize(chunk) - 1;
      bytes += chunk.back().in.size();
    }
    run_chunk(session, recording, chunk, tally);
    for (const Query& query : chunk) {
      file.write(query.expected);
    }
    progress.add(chunk.size());
  }
  if (!tally.first_clean) {
    refuse(subject, "has no clean case; the first error is: " + tally.first_error,
           "Mend the function, its adapter or its inputs.");
  }
  file.commit();
  LockEntry entry{.name = subject.name, .size = cases.size()};
  if (!tally.varies && cases.size() - tally.errors > 1) {
    entry.notes.push_back("every result is " + describe(tally.first_clean->out, 60) +
                          ", which proves little");
  }
  if (tally.errors > 0) {
    entry.notes.push_back(fmt::format("{} of {} raised an error, first: {}", counted(tally.errors),
                                      counted(cases.size(), "case"), tally.first_error));
  }
  return entry;
}

LockEntry record_constants(Session& session, const Recording& recording) {
  const Subject& subject = recording.subject;
  const Answer answer = session.ask(Operation::kConstants, subject.name);
  if (answer.error || !answer.out.is_dictionary() || answer.out.as_dictionary().empty()) {
    refuse(subject, "has no constants" + (answer.error ? ": " + *answer.error : ""),
           R"(Check its "script".)");
  }
  Dictionary table = answer.out.as_dictionary();
  std::ranges::sort(table, {}, [](const auto& entry) { return to_json(entry.first); });
  std::string text = header_line({subject.name, table.size(), subject.rules, recording.source});
  for (const auto& [name, value] : table) {
    write_case(text, {{name}, value});
  }
  write_file(recording.file, text);
  return {.name = subject.name, .size = table.size()};
}

}  // namespace gdparity
