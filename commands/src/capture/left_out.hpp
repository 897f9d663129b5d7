#pragma once

#include "capture/sift.hpp"

namespace gdparity::commands::capturing {

/// The functions that `init` and `add` could not call, on their way to being probes.
class LeftOutFunctions {
 public:
  /// Those in the project's `kLeftOutFile`, but for UI, that have no probe and could have one.
  LeftOutFunctions(const Project& project, const gdscript::Game& scripts);

  /// A probe for each way to make each function's objects.
  std::vector<Subject> trials() const;
  /// Makes a probe of a trial, with no cases but its real calls, and returns its name.
  std::string accept(const Sifted& trial);
  /// The project's and the port's files for those probes, and the list without them. Of the files
  /// that are there, only that list and generated ones are among them.
  FileTexts files(const runner::Godot& godot);

 private:
  void name_after_stages();

  const Project& project_;
  gdscript::Analysis analysis_;
  Survey survey_;
  std::set<const gdscript::Function*> accepted_;
};

}  // namespace gdparity::commands::capturing
