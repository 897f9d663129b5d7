#pragma once

#include "base/progress.hpp"
#include "formats/reached_marks.hpp"
#include "runner/original.hpp"
#include "runner/play.hpp"

// Writes what one driver does for one probe, table or scenario.
namespace gdparity::commands {

/// A probe's cases beside its examples and the generated ones.
struct AddedCases {
  /// Those of its reference that still fit its domains.
  std::vector<ChosenCase> stored;
  std::vector<ChosenCase> found = {};
  /// How many generated cases make way for the found ones.
  std::size_t displaced = 0;
  /// Why they are not known.
  std::optional<Error> problem = {};
};

struct Recording {
  const Project& project;
  const Subject& subject;
  fs::path file;
  /// The header's "source".
  Value source = Dictionary{};
  /// An earlier recording whose inputs are sent again; without one, the project's are.
  fs::path inputs_from;
  /// For a scenario that has no seed.
  std::optional<std::int64_t> seed;
  /// Of a probe's cases.
  runner::Order order = runner::Order::kFirstFirst;
  /// Says what a probe's objects start as. Null for a port.
  const runner::Original* original = nullptr;
  /// Gets the first `changed_start` among the earlier recording's cases, if the original is asked.
  std::optional<std::string>* new_start = nullptr;
  /// Gets what each clean case reached, if the driver is marked.
  CasesByMarks* reached = nullptr;
  /// The reference that it replaces, and whether that holds only what the project generates.
  fs::path stored_in = {};
  bool is_as_generated = false;
  const AddedCases* added = nullptr;
};

/// `"name" why. Cure.` at the subject's place.
struct Refusal : Error {
  Refusal(const Subject& subject, const std::string& reason, const std::string& cure)
      : Error(subject.place, '"' + subject.name + "\" " + reason, cure), why(reason) {}

  std::string why;
};

/// Returns the lock entry's name, size and notes. What cannot be a reference throws.
LockEntry record_subject(runner::Session& session, const Recording& recording, Progress& progress);
LockEntry record_probe(runner::Session& session, const Recording& recording, Progress& progress);
LockEntry record_constants(runner::Session& session, const Recording& recording);
LockEntry record_scenario(runner::Session& session, const Recording& recording, Progress& progress);

/// How many requests it takes, for progress and for sharing out work.
std::uint64_t work_of(const Subject& subject);

/// Where two traces of a scenario part.
std::optional<Example> first_bad_tick(const Subject& subject, const fs::path& before_file,
                                      const fs::path& now_file);

/// A field that a stored case's objects started with, and that now starts otherwise. The case would
/// go on setting the old value, and so give the old result.
std::optional<std::string> changed_start(const Probe& completed, const ChosenCase& stored);

/// The first way in which two recordings of a subject differ, whatever their headers say.
std::optional<std::string> first_difference(const Subject& subject, const fs::path& before,
                                            const fs::path& now);

}  // namespace gdparity::commands
