// Holds the library to live Godot on fresh inputs. It is `fuzz` for hundreds of millions of cases:
// the library runs in this process, and Godot takes many cases in one request.
// Usage: engine-sweep PROJECT CASES PROBE...
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <gdparity/engine_probes.hpp>
#include <iostream>
#include <random>

#include "compare/values.hpp"
#include "formats/value_text.hpp"
#include "inputs/generate.hpp"
#include "runner/original.hpp"
#include "runner/play.hpp"

namespace gdparity {
namespace {

using namespace compare;
using namespace inputs;
using namespace runner;

constexpr std::size_t kPackSize = 1000;

/// A probe that takes a list of the subject's argument lists. It gives each one's result, and the
/// global generator's next draw, which shows where the call left it.
Subject packed(Subject subject) {
  Probe& probe = std::get<Probe>(subject.what);
  std::string function;
  if (const std::size_t colon = probe.call.rfind(':'); colon != std::string::npos) {
    function = fmt::format("Callable(load('{}'), '{}')", probe.call.substr(0, colon),
                           probe.call.substr(colon + 1));
  } else {
    std::vector<std::string> parameters;
    for (std::size_t index = 0; index < probe.inputs.size(); ++index) {
      parameters.push_back(probe.input_names[index] + ": " + probe.inputs[index].gdscript_type());
    }
    const bool is_body = probe.expression.find("return ") != std::string::npos;
    function = fmt::format("func({}): {}{}", fmt::join(parameters, ", "), is_body ? "" : "return ",
                           probe.expression);
  }
  subject.name += ".packed";
  probe = {.expression = "var function = " + function + R"(
var results := []
var next_draws := PackedInt64Array()
for row: Array in rows:
	seed(first_seed + results.size())
	results.append(function.callv(row))
	next_draws.append(randi())
return [results, next_draws])",
           .input_names = {"rows", "first_seed"},
           .inputs = {Domain{.kind = Domain::Kind::kArray}, Domain{}}};
  return subject;
}

class Sweep {
 public:
  Sweep(Session& godot, Driver& library, const Subject& subject, std::uint64_t seed)
      : godot_(godot), library_(library), subject_(subject), seed_(seed) {}

  bool run(std::size_t cases) {
    ProbeInputs inputs(*subject_.probe(), seed_, kPackSize);
    for (std::size_t done = 0; done < cases && failed_ == 0; done += kPackSize) {
      Array rows(std::min(kPackSize, cases - done));
      std::ranges::generate(rows, [&] { return inputs.next(); });
      packs_ = packs_ && run_packed(rows, seed_of_case(seed_, done));
      if (!packs_) {
        run_singly(rows, done);
      }
    }
    const bool agrees = failed_ == 0 && passed_ > 0 && passed_ + excluded_ == cases;
    std::cout << fmt::format("{} {}: {} passed, {} failed, {} raised an error in Godot (seed {})",
                             agrees ? "ok" : "FAILED", subject_.name, passed_, failed_, excluded_,
                             seed_)
              << std::endl;
    return agrees;
  }

 private:
  /// False where Godot raised an error, which must be told apart case by case.
  bool run_packed(const Array& rows, std::int64_t first_seed) {
    Answer all = godot_.ask(Operation::kCall, subject_.name + ".packed", Array{rows, first_seed});
    if (all.error) {
      return false;
    }
    Array& lists = all.out.as_array();
    for (std::size_t index = 0; index < rows.size(); ++index) {
      judge(rows[index].as_array(), first_seed + static_cast<std::int64_t>(index),
            {.out = std::move(lists.at(0).as_array().at(index)),
             .args = std::move(all.args.value()[0].as_array().at(index).as_array())},
            lists.at(1).as_array().at(index).as_int());
    }
    return true;
  }

  void run_singly(const Array& rows, std::size_t done) {
    std::vector<Query> calls(rows.size());
    for (std::size_t index = 0; index < rows.size(); ++index) {
      set_call(calls[index], subject_.name, rows[index].as_array(),
               seed_of_case(seed_, done + index));
      calls[index].number = static_cast<std::int64_t>(index);
    }
    call_probe(godot_, each_of(calls), [&](Called& called) {
      judge(rows[called.query.number].as_array(), called.query.seed, std::move(called.answer));
      return Next::kGoOn;
    });
  }

  void judge(const Array& in, std::int64_t seed, Answer from_godot,
             std::optional<std::int64_t> next_draw = {}) {
    if (from_godot.error) {
      ++excluded_;
      return;
    }
    Answer from_library = library_.answer({0, Operation::kCall, subject_.name, seed, in});
    if (next_draw) {
      // Godot's state is the library's if their next draws agree, and else some other one.
      const std::uint64_t state = from_library.rng.value_or(gd::Pcg32::seeded(seed).state);
      from_godot.rng = gd::Pcg32::output(state) == *next_draw ? state : ~state;
    }
    const Case expected = case_from(in, seed, std::move(from_godot));
    const Case actual = case_from(in, seed, std::move(from_library));
    if (case_differences(expected, actual, subject_.rules).empty()) {
      ++passed_;
    } else if (failed_++ == 0) {
      std::cerr << fmt::format("{} {} with seed {}: Godot gives {}, the library {}\n",
                               subject_.name, describe(in), seed, describe(expected.out),
                               actual.error.value_or(describe(actual.out)));
    }
  }

  Session& godot_;
  Driver& library_;
  const Subject& subject_;
  std::uint64_t seed_;
  bool packs_ = true;
  std::size_t passed_ = 0;
  std::size_t failed_ = 0;
  std::size_t excluded_ = 0;
};

int sweep(const std::vector<std::string>& arguments) {
  Project project = read_project(arguments.at(0));
  project.timeout = 600;
  const std::vector<Subject> subjects = project.subjects;
  std::ranges::transform(subjects, std::back_inserter(project.subjects), packed);
  const Original original(find_godot(""), project, 0);
  const std::unique_ptr<Session> godot = original.session();
  original.start(*godot);
  Driver library;
  register_engine_probes(library);
  bool all_agree = true;
  for (const std::string& name : std::span(arguments).subspan(2)) {
    const Subject& subject =
        subjects.at(std::ranges::find(subjects, name, &Subject::name) - subjects.begin());
    all_agree &=
        Sweep(*godot, library, subject, std::random_device()()).run(std::stoull(arguments[1]));
  }
  return all_agree ? 0 : 1;
}

}  // namespace
}  // namespace gdparity

int main(int argc, char** argv) {
  try {
    return gdparity::sweep({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
