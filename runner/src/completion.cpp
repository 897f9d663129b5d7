#include <algorithm>

#include "base/text.hpp"
#include "formats/path.hpp"
#include "gdparity/protocol/value_json.hpp"
#include "plan.hpp"
#include "runner/original.hpp"

namespace gdparity::runner {
namespace {

/// Before a probe's name, it asks what an object starts as. No name holds it.
constexpr char kDescribe = '?';

bool has_field(const Domain& object, std::string_view name) {
  return std::ranges::count(object.names, name) > 0;
}

/// The varied fields take the places of their starting values.
Domain with_start(const Domain& object, const Value& start) {
  Domain whole{.kind = Domain::Kind::kObject, .values = object.values, .source = object.source};
  const bool is_generator = start["@class"] == Value("RandomNumberGenerator");
  for (const auto& [key, value] : start.as_dictionary()) {
    const std::string& name = key.as_text();
    const auto varied = std::ranges::find(object.names, name);
    if (varied != object.names.end()) {
      whole.parts.push_back(object.parts[varied - object.names.begin()]);
    } else if ((name == "@path" && value.as_text().empty()) ||
               (is_generator && name == "state" && has_field(object, "seed"))) {
      continue;
    } else if (is_generator && name == "state") {
      // With one state, every case would draw the same numbers.
      whole.parts.push_back({.kind = Domain::Kind::kInt});
    } else if (value.is_dictionary() && value.get("@class", {}) == Value("RandomNumberGenerator")) {
      whole.parts.push_back(with_start({}, value));
    } else {
      whole.parts.push_back({.kind = Domain::Kind::kOneOf, .values = Array(1, value)});
    }
    whole.names.push_back(name);
  }
  for (std::size_t index = 0; index < object.names.size(); ++index) {
    if (!has_field(whole, object.names[index])) {
      whole.names.push_back(object.names[index]);
      whole.parts.push_back(object.parts[index]);
    }
  }
  return whole;
}

class Completion {
 public:
  /// Puts a value where it stands in a request that holds nothing but the way to it.
  using Way = std::function<Query(const Value&)>;

  Completion(Session& session, const Subject& subject, const GameFiles& files)
      : session_(session),
        subject_(subject),
        files_(files),
        sources_(sources_of(*subject.probe())) {}

  /// Runs `work` twice: to gather what it asks, which then goes in one batch, and with the answers.
  void in_one_batch(const std::function<void()>& work) {
    is_gathering_ = true;
    work();
    const auto take = [&](const Query& query, const Reply& reply) {
      Answer answer = reply.answer();
      const bool is_clean = !answer.error;
      (is_clean ? session_.known_starts[keys_[query.number]] : refusal_) = std::move(answer);
      return is_clean ? Next::kGoOn : Next::kStop;
    };
    session_.call_each(each_of(queries_), take, Blame::kFirstUnanswered);
    queries_.clear();
    keys_.clear();
    is_gathering_ = false;
    work();
  }

  /// `maker` has all that the answer rests on beside the query's values.
  Answer ask(Query query, const std::string& maker) {
    std::string key = maker + query.state + query.in;
    if (const auto known = session_.known_starts.find(key); known != session_.known_starts.end()) {
      return known->second;
    }
    if (!is_gathering_) {
      return refusal_;
    }
    if (std::ranges::count(keys_, key) == 0) {
      query.name = kDescribe + subject_.name;
      query.number = std::ssize(keys_);
      queries_.push_back(std::move(query));
      keys_.push_back(std::move(key));
    }
    return {Dictionary{{"@class", ""}, {"@path", ""}}};
  }

  void complete(Domain& domain, const std::string& slot, const Way& way) {
    if (domain.kind == Domain::Kind::kObject) {
      domain = domain.source.files.empty() ? object_from(domain, "", slot, way)
                                           : objects_from_files(domain, slot, way);
      return;
    }
    if (domain.kind == Domain::Kind::kMap && domain.parts[0].has_objects()) {
      throw Error(subject_.place, fmt::format("the keys of `{}` are objects", slot),
                  "Write an adapter that builds this Dictionary.");
    }
    for (std::size_t index = 0; domain.has_objects() && index < domain.parts.size(); ++index) {
      complete(domain.parts[index], slot,
               [&](const Value& part) { return way(holding(domain, index, part)); });
    }
  }

  void complete_all(Probe& probe) {
    for (std::size_t index = 0; index < probe.state.parts.size(); ++index) {
      const std::string& name = probe.state.names[index];
      complete(probe.state.parts[index], name, [&](const Value& value) {
        return Query{.state = to_json(Dictionary{{name, value}})};
      });
    }
    for (std::size_t index = 0; index < probe.inputs.size(); ++index) {
      complete(probe.inputs[index], std::to_string(index), [&](const Value& value) {
        return Query{.in = to_json(holding({.kind = Domain::Kind::kTuple}, index, value))};
      });
    }
  }

 private:
  /// A value of a container's domain with nothing but one part.
  static Value holding(const Domain& container, std::size_t index, const Value& part) {
    if (container.kind == Domain::Kind::kAnyOf) {
      return part;
    }
    if (container.kind == Domain::Kind::kRecord) {
      return Dictionary{{container.names[index], part}};
    }
    Array elements(index + 1);
    elements.back() = part;
    return elements;
  }

  Domain objects_from_files(const Domain& object, const std::string& slot, const Way& way) {
    Domain any{.kind = Domain::Kind::kAnyOf};
    for (const std::string& glob : object.source.files) {
      const std::size_t before = any.parts.size();
      for (const auto& [name, file] : files_) {
        const bool is_sidecar = name.ends_with(".uid") || name.ends_with(".import");
        if (!is_sidecar && matches_glob(glob, "res://" + name)) {
          any.parts.push_back(object_from(object, "res://" + name, slot, way));
        }
      }
      if (any.parts.size() == before) {
        throw Error(subject_.place, fmt::format("no file of the game fits \"{}\"", glob),
                    R"(Correct "files".)");
      }
    }
    return any;
  }

  Domain object_from(Domain object, const std::string& file, const std::string& slot,
                     const Way& way) {
    const std::vector<ObjectSource>& sources = sources_[slot];
    Dictionary bare{{"@class", class_of(object, slot)}, {"@path", file}};
    if (const auto own = std::ranges::find(sources, object.source); own != sources.end()) {
      bare.emplace_back("@source", own - sources.begin());
    }
    const std::size_t holders = makers_.size();
    makers_ += to_json(source_plan(object.source));
    Answer start = ask(way(bare), makers_);
    if (start.error) {
      throw Error(subject_.place,
                  fmt::format("\"{}\" cannot have its `{}`: {}", subject_.name, slot, *start.error),
                  R"(Give that object the "class", "new", "scene" or "ready" that it needs.)");
    }
    // Scenes that share a script are told apart by their files.
    if (!object.source.scene.empty() && sources.size() > 1) {
      *start.out.find("@path") = object.source.scene;
    }
    for (std::size_t index = 0; index < object.parts.size(); ++index) {
      complete(object.parts[index], join_path(slot, path_step(object.names[index])),
               [&](const Value& part) {
                 Dictionary holder = bare;
                 holder.emplace_back(object.names[index], part);
                 return way(holder);
               });
    }
    makers_.resize(holders);
    return with_start(object, start.out);
  }

  std::string class_of(const Domain& object, const std::string& slot) const {
    const std::string& call = subject_.probe()->call;
    const bool is_implied = slot == "self" && object.source.class_name.empty();
    return is_implied ? call.substr(0, call.find_last_of(":.")) : object.source.class_name;
  }

  Session& session_;
  const Subject& subject_;
  const GameFiles& files_;
  SlotSources sources_;
  /// How the object at hand and those that hold it are made.
  std::string makers_;
  bool is_gathering_ = false;
  std::vector<Query> queries_;
  std::vector<std::string> keys_;
  Answer refusal_;
};

}  // namespace

Probe Original::completed(Session& session, const Subject& subject) const {
  Probe probe = *subject.probe();
  Completion completion(session, subject, copy_.files());
  bool lacks_self = false;
  if (may_lack_self(probe, copy_.scripts())) {
    // A script that fails here fails in its cases too, and they tell how.
    completion.in_one_batch(
        [&] { lacks_self = completion.ask({}, probe.call).out == Value(true); });
  }
  if (lacks_self) {
    probe.state.names.insert(probe.state.names.begin(), "self");
    probe.state.parts.insert(probe.state.parts.begin(), {.kind = Domain::Kind::kObject});
  }
  Probe whole;
  completion.in_one_batch([&] { completion.complete_all(whole = probe); });
  return whole;
}

}  // namespace gdparity::runner
