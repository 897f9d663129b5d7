#include "gdparity/driver.hpp"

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

}  // namespace

void detail::require_arguments(const Array& in, std::size_t wanted) {
  if (in.size() != wanted) {
    throw Error("the probe has " + std::to_string(in.size()) +
                " inputs, but the port's function takes " + std::to_string(wanted));
  }
}

Driver::Driver() = default;
Driver::~Driver() = default;

void Driver::add_probe(const std::string& name, detail::Probe probe) {
  probes_[name] = std::move(probe);
}

void Driver::constants(const std::string& name, std::initializer_list<Field> table) {
  constants_[name] = dictionary(table);
}

Answer Driver::answer(const Request& request) {
  Answer result;
  try {
    dispatch(request, result);
  } catch (const std::exception& error) {
    result.error = error.what();
  } catch (...) {
    result.error = "the port threw something that is no std::exception";
  }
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
    case Operation::kReset:
      running_.reset();
      random_.seed(request.seed);
      running_ = find_registered(simulations_, request.name)->second(random_);
      running_->reset(request.seed, request.in.at(0));
      break;
    case Operation::kStep:
      answer.events = running().step(request.in);
      break;
    case Operation::kRestore:
      running().restore(request.in.at(0));
      if (request.in.size() > 1) {
        random_.set_state(request.in[1].as_int());
      }
      break;
  }
  running().observe(answer);
}

void Driver::call(const Request& request, Answer& answer) {
  if (last_probe_ == probes_.end() || last_probe_->first != request.name) {
    last_probe_ = find_registered(probes_, request.name);
  }
  random_.seed(request.seed);
  const std::int64_t seeded = random_.get_state();
  last_probe_->second(request.in, random_, answer);
  if (random_.get_state() != seeded) {
    answer.rng = random_.get_state();
  }
}

Value Driver::hello() const {
  return dictionary({{"protocol", kProtocolVersion},
                     {"platform", describe_platform()},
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
