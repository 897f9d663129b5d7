#include "gdparity/driver.hpp"

#include "draw_list.hpp"
#include "gdparity/protocol/object.hpp"
#include "graph.hpp"
#include "platform.hpp"

namespace gdparity {
namespace {

template <class Map>
auto find_registered(Map& registered, const std::string& name) {
  const auto found = registered.find(name);
  if (found == registered.end()) {
    throw Error("the port has not registered \"" + name + "\"");
  }
  return found;
}

template <class Map>
Array names_in(const Map& registered) {
  Array names;
  for (const auto& entry : registered) {
    names.emplace_back(entry.first);
  }
  return names;
}

void report_changes(const Value& name, const Value& before, Value now, Answer& answer) {
  std::erase_if(now.as_dictionary(), [&](const auto& field) {
    const Value* earlier = before.find(field.first.as_text());
    return earlier != nullptr && *earlier == field.second;
  });
  if (!now.as_dictionary().empty()) {
    answer.state = std::move(answer.state).value_or(Dictionary{});
    answer.state->as_dictionary().emplace_back(name, std::move(now));
  }
}

}  // namespace

Driver::Driver() = default;
Driver::~Driver() = default;

void Driver::add_probe(const std::string& name, detail::Probe probe) {
  probes_[name] = {{probe.function, probe.destroy}, probe.call};
}

void Driver::constants(const std::string& name, std::initializer_list<Field> table) {
  constants_[name] = dictionary(table);
  detail::Graph::current().expand(constants_[name], std::string(kOut));
  detail::Graph::current().close();
}

Answer Driver::answer(const Request& request) {
  Answer result;
  detail::Graph& graph = detail::Graph::current();
  graph.open(request);
  // The inputs' constructors draw alike in every case, until the call begins and seeds anew.
  const bool is_call = request.operation == Operation::kCall;
  if (is_call) {
    gd::seed(0);
  }
  gd::detail::exchange_seeds(true, is_call ? 0 : last_seed_);
  if (request.lists_draws) {
    detail::list_draws(&result.draws.emplace());
  }
  try {
    dispatch(request, result);
  } catch (const gd::NotPorted& error) {
    result.error = error.what();
    result.absent = true;
  } catch (const std::exception& error) {
    result.error = error.what();
  } catch (...) {
    result.error = "the port threw something that is no std::exception";
  }
  detail::list_draws(nullptr);
  graph.close();
  const std::int64_t last_seed = gd::detail::exchange_seeds(false, 0);
  last_seed_ = is_call ? last_seed_ : last_seed;
  return result;
}

void Driver::dispatch(const Request& request, Answer& answer) {
  switch (request.operation) {
    case Operation::kHello:
      answer.out = hello();
      return;
    case Operation::kCall:
      return call(request, answer);
    case Operation::kConstants:
      answer.out = find_registered(constants_, request.name)->second;
      return;
    case Operation::kLibm:
      answer.out = apply_c_library(request.name, request.in);
      return;
    default:
      return simulate(request, answer);
  }
}

void Driver::simulate(const Request& request, Answer& answer) {
  detail::Graph& graph = detail::Graph::current();
  if (request.operation == Operation::kReset) {
    graph.end_inputs();
    running_.reset();
    set_globals({});
    gd::seed(request.seed);
    gd::detail::exchange_seeds(true, request.seed);
    running_ = find_registered(simulations_, request.name)->second(gd::global_random());
    running_->reset(request.seed, request.in.at(0));
  } else if (request.operation == Operation::kStep) {
    graph.end_inputs();
    answer.events = running().step(request.in);
  } else {
    running().restore(request.in.at(0));
    graph.release();
    if (request.in.size() > 1) {
      gd::global_random().set_state(request.in[1].as_int());
    }
  }
  running().observe(answer);
  if (!graph.is_empty()) {
    graph.expand(answer.out, std::string(kOut));
    for (std::size_t index = 0; answer.events && index < answer.events->size(); ++index) {
      graph.expand((*answer.events)[index], "events." + std::to_string(index));
    }
  }
}

void Driver::set_globals(const Value& state) {
  detail::Graph& graph = detail::Graph::current();
  const auto given = [&](const std::string& name) {
    return state.is_null() ? nullptr : state.find(name);
  };
  for (const auto& [name, global] : globals_) {
    global.reset();
    if (const Value* source = given(name)) {
      graph.adopt(*source, global.object, *global.type);
    }
  }
  for (const auto& [name, global] : globals_) {
    if (const Value* source = given(name)) {
      graph.fill(*source, global.object, *global.type);
    }
  }
}

void Driver::call(const Request& request, Answer& answer) {
  if (last_probe_ == probes_.end() || last_probe_->first != request.name) {
    last_probe_ = find_registered(probes_, request.name);
  }
  set_globals(request.state);
  // The original cannot reach a global that the request lacks, so the port must not touch it.
  detail::Graph& graph = detail::Graph::current();
  std::vector<std::pair<const Global*, Value>> unlisted;
  for (const auto& [name, global] : globals_) {
    if (request.state.is_null() || request.state.find(name) == nullptr) {
      unlisted.emplace_back(&global, graph.picture(global.name, global.object, *global.type));
      graph.listen(global.name, global.object, *global.type);
    }
  }
  detail::Call call(request, answer);
  last_probe_->second.call(last_probe_->second.function.get(), call);
  for (const auto& [global, before] : unlisted) {
    report_changes(global->name, before, graph.picture(global->name, global->object, *global->type),
                   answer);
  }
}

Value Driver::hello() const {
  return dictionary({{"protocol", kProtocolVersion},
                     {"platform", describe_platform()},
                     {"language", "C++"},
                     {"godot", gd::get_godot_version()},
                     {"probes", names_in(probes_)},
                     {"constants", names_in(constants_)},
                     {"simulations", names_in(simulations_)}});
}

detail::Simulation& Driver::running() {
  if (!running_) {
    throw Error("no simulation has been reset");
  }
  return *running_;
}

}  // namespace gdparity
