#include "capture/left_out.hpp"

#include "base/lists.hpp"
#include "init/later.hpp"
#include "init/rehearsal.hpp"

namespace gdparity::commands::capturing {
namespace {

/// The function's id and the reason, from a row of `kLeftOutFile`.
std::pair<std::string, std::string_view> read_left_out_row(std::string_view row) {
  std::array<std::string_view, 3> cells;
  for (std::string_view& cell : cells) {
    cell = row.substr(0, row.find('\t'));
    row.remove_prefix(std::min(row.size(), cell.size() + 1));
  }
  return {fmt::format("{}:{}", cells[0].substr(0, cells[0].rfind(':')), cells[1]), cells[2]};
}

std::set<const gdscript::Function*> listed_functions(const Project& project,
                                                     const gdscript::Game& scripts) {
  std::set<const gdscript::Function*> listed;
  const fs::path file = project.folder() / kLeftOutFile;
  if (!fs::exists(file) || !includes_probes_folder(project)) {
    return listed;
  }
  LineReader rows(file);
  while (const std::optional<std::string_view> row = rows.next_filled()) {
    if (const auto [id, reason] = read_left_out_row(*row); reason != kReasonOfUi) {
      listed.insert(scripts.find_function(id));
    }
  }
  for (const Subject& subject : project.subjects) {
    listed.erase(subject.probe() != nullptr ? scripts.find_function(subject.probe()->call)
                                            : nullptr);
  }
  listed.erase(nullptr);
  return listed;
}

/// Real calls bring their own values, so proposals differ only in where their objects come from.
void keep_distinct_sources(std::vector<Proposal>& proposals) {
  std::vector<Proposal> distinct;
  for (Proposal& proposal : proposals) {
    if (std::ranges::none_of(distinct, [&](const Proposal& other) {
          return other.classes == proposal.classes && other.files == proposal.files;
        })) {
      distinct.push_back(std::move(proposal));
    }
  }
  proposals = std::move(distinct);
}

/// Empty for null and for a container.
std::string_view type_of_single(const Value& value) {
  const bool is_single = value.engine_type() != nullptr ||
                         !(value.is_null() || value.is_array() || value.is_dictionary());
  return is_single ? value.type_name() : "";
}

/// A parameter without a type takes the one that the game passes, in place of a guess.
void take_real_types(const std::vector<RealCall>& calls, Proposal& proposal) {
  for (std::size_t index = 0; index < proposal.planned.parameters.size(); ++index) {
    PlannedParameter& parameter = proposal.planned.parameters[index];
    const auto type_in = [&](const RealCall& call) {
      return type_of_single(call.inputs.in[index]);
    };
    const gdscript::Type real{type_in(calls.front())};
    if (proposal.planned.function->node->parameters()[index]->type != nullptr ||
        real.name == parameter.type.name ||
        std::ranges::count(calls, real.name, type_in) < std::ssize(calls)) {
      continue;
    }
    if (std::optional<Sketch> sketch = sketch_of_plain(real, parameter.name, {}, false)) {
      parameter.type = real;
      std::ranges::find(proposal.keys, "inputs", &Members::value_type::first)->second.parts[index] =
          *sketch;
    }
  }
}

}  // namespace

LeftOutFunctions::LeftOutFunctions(const Project& project, const gdscript::Game& scripts)
    : project_(project), analysis_(scripts) {
  const std::set<const gdscript::Function*> listed = listed_functions(project, scripts);
  std::map<std::string, const gdscript::Class*> roots;
  for (const gdscript::Function* function : listed) {
    const gdscript::Script& script = *function->owner->script;
    roots[script.path()] = &scripts.class_of(script.root());
  }
  if (roots.empty()) {
    return;
  }
  survey_ =
      survey_later(project, analysis_,
                   list_of<const gdscript::Class*>(roots, [](auto& root) { return root.second; }));
  for (SurveyedScript& script : survey_) {
    script.table = {};
    std::erase_if(script.candidates, [&](const Candidate& candidate) {
      return !candidate.is_probe() || !listed.contains(candidate.function);
    });
    for (Candidate& candidate : script.candidates) {
      keep_distinct_sources(candidate.proposals);
    }
  }
  name_after_stages();
}

// A script that has probes already has a stage.
void LeftOutFunctions::name_after_stages() {
  std::set<std::string> names;
  std::map<std::string, std::string> stages;
  for (const Subject& subject : project_.subjects) {
    names.insert(lower_case(subject.name));
    const std::string stage = subject.name.substr(0, subject.name.find('.'));
    if (subject.table() != nullptr) {
      stages.emplace(subject.table()->script, stage);
    } else if (const Probe* probe = subject.probe()) {
      stages.emplace(probe->call.substr(0, probe->call.rfind(':')), stage);
    }
  }
  for (SurveyedScript& script : survey_) {
    const std::string& stage = stages.emplace(script.path(), script.stage).first->second;
    for (Candidate& candidate : script.candidates) {
      candidate.name.replace(0, script.stage.size(), stage);
      while (!names.insert(lower_case(candidate.name)).second) {
        candidate.name += '_';
      }
    }
  }
}

std::vector<Subject> LeftOutFunctions::trials() const {
  const ScratchFolder scratch;
  std::vector<Subject> subjects;
  if (std::ranges::any_of(survey_, &SurveyedScript::has_subjects)) {
    subjects = read_parts(scratch.path(), project_, trial_files(survey_, 1)).subjects;
  }
  std::erase_if(subjects, [](const Subject& subject) { return subject.probe() == nullptr; });
  return subjects;
}

std::string LeftOutFunctions::accept(const Sifted& trial) {
  for (SurveyedScript& script : survey_) {
    for (Candidate& candidate : script.candidates) {
      for (std::size_t index = 0; index < candidate.proposals.size(); ++index) {
        if (trial_name(candidate, index) == trial.subject->name) {
          candidate.proposals = {Proposal(std::move(candidate.proposals[index]))};
          candidate.proposals.front().planned.changes_arguments = trial.changes_arguments;
          take_real_types(trial.calls, candidate.proposals.front());
          accepted_.insert(candidate.function);
          return candidate.name;
        }
      }
    }
  }
  throw std::logic_error("no such trial");
}

FileTexts LeftOutFunctions::files(const runner::Godot& godot) {
  if (accepted_.empty()) {
    return {};
  }
  for (SurveyedScript& script : survey_) {
    std::erase_if(script.candidates, [&](const Candidate& candidate) {
      return !accepted_.contains(candidate.function);
    });
  }
  FileTexts files = later_files(godot, project_, analysis_, survey_);
  const std::string before = read_file(project_.folder() / kLeftOutFile);
  std::string& after = files[std::string(kLeftOutFile)];
  for (std::string_view rest = before; !rest.empty();) {
    const std::string_view row = take_line(rest);
    // A person's own columns keep a row.
    if (!accepted_.contains(analysis_.game().find_function(read_left_out_row(row).first)) ||
        std::ranges::count(row, '\t') != 3) {
      after.append(row) += '\n';
    }
  }
  return files;
}

}  // namespace gdparity::commands::capturing
