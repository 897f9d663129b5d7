#include "runner/original.hpp"

#include "base/workers.hpp"
#include "runner/variant_bytes.hpp"

namespace gdparity::runner {

namespace {

Value plan_of(const Probe& probe) {
  if (!probe.call.empty()) {
    const std::size_t colon = probe.call.rfind(':');
    return Dictionary{{"script", probe.call.substr(0, colon)},
                      {"function", probe.call.substr(colon + 1)}};
  }
  std::vector<std::string> parameters;
  for (std::size_t index = 0; index < probe.inputs.size(); ++index) {
    parameters.push_back(probe.input_names[index] + ": " + probe.inputs[index].gdscript_type());
  }
  return Dictionary{{"parameters", fmt::to_string(fmt::join(parameters, ", "))},
                    {"expression", probe.expression}};
}

/// What each name stands for in the game. Like a request, it holds no expected value.
Value plan_of(const Project& project, std::size_t game) {
  Dictionary probes;
  Dictionary constants;
  Dictionary simulations;
  for (const Subject& subject : project.subjects) {
    if (subject.game == game && subject.probe() != nullptr) {
      probes.emplace_back(subject.name, plan_of(*subject.probe()));
    } else if (subject.game == game && subject.table() != nullptr) {
      constants.emplace_back(subject.name, subject.table()->script);
    }
  }
  for (const Simulation& simulation : project.simulations) {
    if (simulation.game == game && !simulation.adapter.empty()) {
      const Value process = simulation.process ? Value(*simulation.process) : Value();
      simulations.emplace_back(simulation.name,
                               Dictionary{{"adapter", simulation.adapter}, {"process", process}});
    }
  }
  return Dictionary{{"probes", probes}, {"constants", constants}, {"simulations", simulations}};
}

}  // namespace

void require_process_key(const Simulation& simulation, const Answer& answer) {
  if (answer.error && !answer.out.is_null()) {
    throw Error(simulation.place,
                fmt::format(R"("{}" cannot run: {})", simulation.name, *answer.error),
                R"(Add "process": true to run it once a tick, or false if it holds no rule or )"
                "`step` calls it.");
  }
}

Original::Original(const Godot& godot, const Project& project, std::size_t game)
    : godot_(godot),
      copy_(godot, project.games[game]),
      timeout_(project.timeout),
      place_(project.games[game].place) {
  for (const auto& [name, text] : godot_driver_files()) {
    write_file(driver_.path() / name, text);
  }
  std::string plan;
  store_variant(plan, plan_of(project, game));
  write_file(driver_.path() / "plan", plan);
}

std::unique_ptr<Session> Original::session() const {
  const auto launch = [this](const fs::path& scratch) {
    // A fixed frame rate keeps the engine from sleeping between batches.
    return godot_.launch(
        copy_.folder(), scratch,
        {"--no-header", "--fixed-fps", "60", "--script", (driver_.path() / "boot.gd").string()});
  };
  return std::make_unique<Session>(DriverSpec{"Godot", launch, &kGodotWire, timeout_});
}

void Original::start(Session& session) const {
  if (const std::optional<Failure> failure = session.start()) {
    throw Error(place_, failure->text(),
                "Check that the game's autoloads start with `godot --headless`.");
  }
}

void Original::work_through(std::size_t count, bool is_twice, std::size_t godots_each,
                            const std::function<void(Session&, std::size_t, Order)>& work) const {
  std::vector<std::atomic<std::size_t>> steps(is_twice ? 2 : 1);
  side_by_side(godots_each * steps.size(), [&](std::size_t worker) {
    const std::size_t pass = worker % steps.size();
    const auto order = static_cast<Order>(pass);
    const std::unique_ptr<Session> godot = session();
    for (std::size_t step = 0; (step = steps[pass]++) < count;) {
      start(*godot);
      work(*godot, index_at(step, count, order), order);
    }
  });
}

}  // namespace gdparity::runner
