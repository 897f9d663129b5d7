#include "runner/original.hpp"

#include "base/lists.hpp"
#include "base/workers.hpp"
#include "formats/variant_bytes.hpp"
#include "plan.hpp"

namespace gdparity::runner {

void require_process_key(const Simulation& simulation, const Answer& answer) {
  if (answer.error && answer.out.is_bool()) {
    throw Error(simulation.place,
                fmt::format(R"("{}" cannot run: {})", simulation.name, *answer.error),
                R"(Add "process": true to run it once a tick, or false if it holds no rule or )"
                "`step` calls it.");
  }
}

Original::Original(const Godot& godot, const Project& project, std::size_t game, Purpose purpose,
                   std::optional<WorkLimit> limit)
    : copy_(godot, project.games[game],
            [&](const gdscript::Game& scripts) {
              return limit ||
                     (purpose == Purpose::kAll && needs_footprints(project, game, scripts));
            }),
      timeout_(project.timeout),
      place_(project.games[game].place) {
  for (const auto& [name, text] : godot_driver_files()) {
    write_file(driver_.path() / name, text);
  }
  std::string plan;
  // A round with calls in it may take microseconds, and this limit must come before the clock's.
  constexpr double kRoundsPerSecond = 1e5;
  const WorkLimit usual{static_cast<std::int64_t>(kRoundsPerSecond * timeout_.count())};
  store_variant(plan, plan_of(project, game, copy_, limit.value_or(usual)));
  write_file(plan_file(), plan);
}

std::unique_ptr<Session> Original::session(Marking marking) const {
  return session_in([this, marking] { return copy_.folder(marking); },
                    marking == Marking::kComparisons);
}

std::unique_ptr<Session> Original::session_in(const std::function<fs::path()>& folder,
                                              bool is_search) const {
  const auto launch = [this, folder, is_search](const fs::path& scratch) {
    const std::string boot = (driver_.path() / "boot.gd").string();
    // A fixed frame rate keeps the engine from sleeping between batches.
    Launch result =
        copy_.launch_in(folder(), scratch, {"--no-header", "--fixed-fps", "60", "--script", boot});
    const Godot& godot = copy_.godot();
    result.environment["GDPARITY_IS_SEARCH"] = is_search ? "1" : "";
    result.environment["GDPARITY_HAS_LOGGER"] = godot.has_logger ? "1" : "";
    result.environment["GDPARITY_REQUEST_FOLDER"] = godot.reads_input ? "" : scratch.string();
    if (!godot.has_logger) {
      // Else the copy of standard error would hold standard output too.
      result.arguments.emplace_back("--quiet");
    }
    return result;
  };
  DriverSpec spec{"Godot", launch, &kGodotWire, timeout_};
  spec.reads_input = copy_.godot().reads_input;
  return std::make_unique<Session>(spec);
}

FunctionMap Original::function_map() const {
  const auto mapped_uses = [](const std::vector<gdscript::MarkedFunction::Use>& uses) {
    return list_of<MappedFunction::Use>(uses, [](const auto& use) {
      return MappedFunction::Use{use.line, use.mark};
    });
  };
  const std::string adapters = fmt::format("res://{}/", kAdaptersFolder);
  FunctionMap map;
  for (const gdscript::MarkedFunction& marked : marks().functions()) {
    const gdscript::Function& function = *marked.function;
    const std::string& script = function.owner->script->path();
    // The lambdas among a class's fields have no header of their own.
    const gdscript::Node& start = function.node->kind == gdscript::Kind::kClass
                                      ? *marks().marks()[marked.first].node->parent
                                      : *function.node;
    if (!script.starts_with(adapters)) {
      map.push_back({script, function.id().substr(script.size() + 1), start.line, marked.first,
                     marked.count, mapped_uses(marked.statements), mapped_uses(marked.branches)});
    }
  }
  return map;
}

void Original::start(Session& session) const {
  if (const std::optional<Failure> failure = session.start()) {
    throw Error(place_, failure->text(),
                "Check that the game's autoloads start with `godot --headless`.");
  }
  // Before 4.5 its version does not tell.
  if (session.hello()["is_double"].as_bool()) {
    refuse_double_precision({copy_.godot().program.string()});
  }
  if (!session.hello()["hears_errors"].as_bool()) {
    throw Error(place_, "Godot writes no log of this game's errors, so they would go unseen",
                "Remove the game's settings under debug/file_logging, or use Godot 4.5 or later.");
  }
}

void Original::work_through(std::size_t count, bool is_twice, std::size_t godots_each,
                            const std::function<void(Session&, std::size_t, Order)>& work,
                            Marking second) const {
  std::vector<std::atomic<std::size_t>> steps(is_twice ? 2 : 1);
  side_by_side(godots_each * steps.size(), [&](std::size_t worker) {
    const std::size_t pass = worker % steps.size();
    const auto order = static_cast<Order>(pass);
    const std::unique_ptr<Session> godot = session(pass == 0 ? Marking::kNone : second);
    for (std::size_t step = 0; (step = steps[pass]++) < count;) {
      start(*godot);
      work(*godot, index_at(step, count, order), order);
    }
  });
}

}  // namespace gdparity::runner
