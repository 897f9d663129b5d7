#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <numeric>
#include <random>
#include <stdexcept>

#include <gdparity/driver.hpp>
#include <gdparity/godot.hpp>

#include "formats/trace.hpp"

namespace gdparity {
namespace {

using Ints = std::vector<std::int64_t>;

bool has(std::string_view flaw) {
  const char* planted = std::getenv("FLAW");
  return planted != nullptr && planted == flaw;
}

fs::path reference(const std::string& name) {
  const fs::path plain = "references/" + name + ".jsonl";
  return fs::exists(plain) ? plain : fs::path(plain.string() + ".gz");
}

std::int64_t halve(std::int64_t amount) {
  if (has("crash") && amount > 5000) {
    std::_Exit(7);
  }
  static bool is_first = true;
  if (has("cold") && std::exchange(is_first, false)) {
    throw std::logic_error("the table is not loaded yet");
  }
  const double half = static_cast<double>(amount) / 2;
  return has("ties") ? std::llrint(half) : gd::roundi(half);
}

std::int64_t share(std::int64_t total, std::int64_t heads) {
  static std::int64_t last_total = 0;
  const bool is_stale = has("memory") && std::exchange(last_total, total) > 500'000;
  return total / heads + (is_stale || (has("rare") && total % 50 == 7) ? 1 : 0);
}

std::int64_t roll(gd::GlobalRandom& random, std::int64_t sides) {
  return has("modulo") && sides > 1 ? 1 + random.randi() % sides : random.randi_range(1, sides);
}

Ints rank(const Ints& scores) {
  Ints order(scores.size());
  std::iota(order.begin(), order.end(), 0);
  const auto less = [&](std::int64_t a, std::int64_t b) { return scores[a] < scores[b]; };
  has("stable") ? std::stable_sort(order.begin(), order.end(), less) : gd::sort_custom(order, less);
  return order;
}

double wave(double angle) {
  return has("last-bit") ? std::nextafter(gd::sin(angle), 2.0) : gd::sin(angle);
}

class Mine {
 public:
  void reset(std::int64_t seed, const Value& start) {
    static std::int64_t games = 0;
    rng_.set_seed(has("chance") ? std::random_device()() : seed);
    if (has("zero-state")) {
      rng_.set_state(0);
    }
    is_recorded_ = has("louder") && seed == TraceReader(reference("play-001")).header().seed;
    gold_ = start.get("gold", 0).as_int() + (has("leak") ? games++ : 0);
  }

  Array step(const Array& commands) {
    Array events;
    rest_ = std::max<std::int64_t>(0, rest_ - 1);
    for (const Value& command : commands) {
      const std::string& type = command["type"].as_text();
      const auto held = std::ranges::find(bag_, command.get("item", 0));
      if (type == "dig" && rest_ == 0) {
        gold_ += rng_.randi_range(1, 1000) + (has("richer") || has("louder") ? 1 : 0);
        rest_ = 4;
        if (has("louder") && !is_recorded_) {
          events.emplace_back(Dictionary{{"type", "cheered"}});
        }
        events.emplace_back(Dictionary{{"type", "dug"}});
      } else if (type == "take" && held == bag_.end()) {
        const bool fills_hole = has("slots") && std::exchange(has_hole_, false);
        bag_.insert(fills_hole ? bag_.begin() : bag_.end(), command["item"]);
      } else if (type == "drop" && held != bag_.end()) {
        has_hole_ = held == bag_.begin();
        bag_.erase(held);
        events.emplace_back(Dictionary{{"type", "dropped"}});
        if (has("crash")) {
          std::_Exit(7);
        }
      }
    }
    return events;
  }

  Value snapshot() const {
    return Dictionary{{"gold", gold_}, {"rest", rest_}, {"bag", bag_}, {"rng", rng_.get_state()}};
  }

  void restore(const Value& saved) {
    gold_ = saved["gold"].as_int();
    rest_ = has("unrestored") ? rest_ : saved["rest"].as_int();
    bag_ = saved["bag"].as_array();
    rng_.set_state(saved["rng"].as_int());
  }

  std::int64_t state_hash() const {
    std::int64_t digest = (rng_.get_state() & 0xFFFFFF) + gold_ * 7 + rest_;
    for (const Value& item : bag_) {
      digest = has("blind") ? digest : digest * 5 + item.as_int();
    }
    return digest;
  }

  gd::RandomNumberGenerator& generator() { return rng_; }

 private:
  gd::RandomNumberGenerator rng_;
  std::int64_t gold_ = 0;
  std::int64_t rest_ = 0;
  Array bag_;
  bool has_hole_ = false;
  bool is_recorded_ = false;
};

/// Runs no rule: it finds the recording with its seed, and reads the next line.
class CannedMine {
 public:
  void reset(std::int64_t seed, const Value& /*start*/) {
    for (const char* name : {"play-001", "play-002", "play-003"}) {
      trace_ = std::make_unique<TraceReader>(reference(name));
      if (trace_->header().seed == seed) {
        break;
      }
    }
    trace_->next();
  }
  Array step(const Array& /*commands*/) { return trace_->next() ? trace_->tick().events : Array{}; }
  Value snapshot() const { return trace_->state(); }
  Value state_hash() const { return trace_->tick().hash.value(); }
  const CannedMine& generator() const { return *this; }
  std::int64_t get_state() const { return trace_->tick().rng.value(); }

 private:
  std::unique_ptr<TraceReader> trace_;
};

/// What was recorded for these inputs and this seed; else the first case.
Case look_up(const std::string& probe, const Array& in, gd::GlobalRandom& random) {
  static std::map<std::string, std::vector<Case>> dumps;
  std::vector<Case>& cases = dumps[probe];
  if (cases.empty()) {
    for (DumpReader dump(reference(probe)); std::optional<Case> next = dump.next();) {
      cases.push_back(*next);
    }
  }
  const auto found = std::ranges::find_if(cases, [&](const Case& one) {
    return one.in == in &&
           (!one.seed || std::cmp_equal(gd::Pcg32::seeded(*one.seed).state,
                                        static_cast<std::uint64_t>(random.get_state())));
  });
  const Case& chosen = found != cases.end() ? *found : cases.front();
  for (std::int64_t draw = 0; draw < chosen.draws; ++draw) {
    random.randi();
  }
  return chosen;
}

void register_canned(Driver& driver) {
  for (const std::string name : {"halve", "roll", "rank", "wave"}) {
    driver.probe(name, [name](gd::GlobalRandom& random, const Value& only) {
      return look_up(name, Array{only}, random).out;
    });
  }
  driver.probe("share", [](gd::GlobalRandom& random, const Value& total, const Value& heads) {
    return look_up("share", {total, heads}, random).out;
  });
  driver.simulation<CannedMine>("mine");
}

}  // namespace
}  // namespace gdparity

int main(int argc, char** argv) {
  using namespace gdparity;
  Driver driver;
  driver.probe("halve", halve);
  if (!has("begun")) {
    driver.probe("share", share);
    driver.probe("roll", roll);
    driver.probe("rank", rank);
    driver.probe("wave", wave);
    driver.simulation<Mine>("mine");
  }
  if (has("idle")) {
    driver.simulation<Mine>("idle");
  }
  if (has("canned")) {
    register_canned(driver);
  }
  return driver.run(argc, argv);
}
