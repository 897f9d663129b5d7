#pragma once

#include <deque>
#include <unordered_map>

#include "gdparity/driver/object_class.hpp"
#include "gdparity/godot/object.hpp"
#include "gdparity/protocol/message.hpp"

namespace gdparity::detail {

/// The objects of one request and its answer, each known by where the request has it and by its
/// address in the port. Conversions give a stand-in, `{"@ref":number}`, for each, and `expand`
/// replaces those later: only then are the paths known, and no cycle makes a conversion recurse.
class Graph {
 public:
  /// This thread's.
  static Graph& current();

  void open(const Request& request) { request_ = &request; }
  /// Frees the objects that were made for the request, also those in cycles.
  void close();
  /// Hands over those objects, so that they outlive the request.
  std::vector<std::shared_ptr<void>> release();
  /// From here on the port runs, and the values that it converts are its own.
  void end_inputs() { reads_inputs_ = false; }
  bool is_empty() const { return nodes_.empty(); }

  /// Lets an object that exists stand for one of the request. `fill` it when all are adopted.
  void adopt(const Value& source, void* object, const Class& type);
  void fill(const Value& value, void* object, const Class& type);
  std::shared_ptr<void> read(const Value& value, const Class& wanted);

  /// The same for an object whose class the port derives from gd::Object. Null for any other value.
  std::shared_ptr<gd::Object> read_any(const Value& value);

  Value stand_in(std::shared_ptr<void> object, const Class& type);
  /// A copy of a part of the request, with stand-ins for its objects.
  Value echo(const Value& given);
  /// Lists under `@changed`, in each object of `now`, the changed fields that `given` lacks.
  void mark_changes(const Value& given, Value& now);
  /// Writes each object in full where it first appears, and as a reference after that.
  void expand(Value& value, std::string path);
  /// A simulation's fields, as its answer's `out`.
  Value snapshot(void* adapter, const Class& type);

  /// All that a global holds, apart from the answer.
  Value picture(const Value& name, void* global, const Class& type);
  /// Records the signals of a global that the request lacks. `name` must outlive the request.
  void listen(const Value& name, void* global, const Class& type) const;

  void record(const Emitter& emitter, Array arguments);
  Array take_signals() { return std::move(signals_); }

 private:
  struct Node {
    const Value* source = nullptr;
    /// Null for an object of the request that the port does not hold.
    std::shared_ptr<void> object = {};
    const Class* type = nullptr;
    /// Where the answer has it in full.
    std::string path = {};
  };

  void forget_paths();
  const Value* follow(const Value& value) const;
  const Value& in_full(const Value& value) const;
  std::size_t node_of(const Value& source);
  void attach(std::size_t node, std::shared_ptr<void> object, const Class& type);
  Node* node_behind(const Value& reference);
  Value fields_of(const Node& node);
  void remember_uncarried(const Value& source, const Slots& slots);
  /// A value with the content of the objects that it leads to, but for those of the request.
  Value unfolded(Value value);
  void unfold(Value& value, std::vector<const Node*>& met);
  /// Whether the port only looked up a node of the scene, which it makes at its first use.
  bool is_blank_node(const Value& value, int depth);
  Array changed_fields(const Dictionary& before, const Value& now);
  void expand_at(Value& value, std::string& path, int depth);
  [[noreturn]] void blame(const Value& value, const Error& error) const;

  const Request* request_ = nullptr;
  std::uint64_t request_number_ = 0;
  bool reads_inputs_ = true;
  bool writes_signal_ = false;
  int depth_ = 0;
  std::deque<Node> nodes_;
  std::unordered_map<const Value*, std::size_t> by_source_;
  std::unordered_multimap<const void*, std::size_t> by_address_;
  /// For an object of the request, the port's other fields as they were before the call.
  std::unordered_map<const Value*, Dictionary> uncarried_;
  Array signals_;
};

}  // namespace gdparity::detail
