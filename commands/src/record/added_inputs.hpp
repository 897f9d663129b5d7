#pragma once

#include "commands/record.hpp"
#include "record/recording.hpp"
#include "runner/original.hpp"

// What a recording holds beside the inputs that the project declares.
namespace gdparity::commands {

/// For each recording of one game. It searches where the game has rules to steer by.
std::vector<AddedCases> added_cases(const runner::Original& original,
                                    const std::vector<Recording>& recordings, RecordResult& result);

/// Searches in each simulation that has generated scenarios and no scenario outside the filters,
/// beyond what their references reach. Returns the files that it saved among the found scenarios.
std::vector<fs::path> save_steered_scenarios(const Project& project, const runner::Godot& godot,
                                             const std::vector<std::string>& filters);

}  // namespace gdparity::commands
