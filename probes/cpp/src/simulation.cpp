#include "gdparity/driver/simulation.hpp"

#include "graph.hpp"

namespace gdparity::detail {

Value Simulation::snapshot_fields(void* adapter, const Class& type) {
  return Graph::current().snapshot(adapter, type);
}

void Simulation::restore_fields(const Value& snapshot, void* adapter, const Class& type) {
  Graph& graph = Graph::current();
  // The objects of a snapshot are inputs, which take no seeds.
  const gd::detail::SeedSequence seeds = gd::detail::seed_sequence;
  graph.adopt(snapshot, adapter, type);
  graph.fill(snapshot, adapter, type);
  gd::detail::seed_sequence = seeds;
  restored_ = graph.release();
}

}  // namespace gdparity::detail
