#pragma once

#include <span>

#include "formats/run.hpp"

// The run file's keys, stated once for the writer and the reader.
namespace gdparity::inline formats {

/// Marks a key that is always written and must be there. Others are left out while they are empty.
inline constexpr bool kRequired = true;

template <class T, class Record>
concept Is = std::same_as<std::remove_const_t<T>, Record>;

/// The records whose objects also hold "total" and the counts.
template <class T>
concept Counted = Is<T, Stage> || Is<T, Item>;

inline std::span<const std::string_view> names_of(Status /*any*/) { return kStatusNames; }
inline std::span<const std::string_view> names_of(Unit /*any*/) { return kUnitNames; }
inline std::span<const std::string_view> names_of(RunKind /*any*/) { return kRunKindNames; }
inline std::span<const std::string_view> names_of(Verdict /*any*/) { return kVerdictNames; }
inline std::span<const std::string_view> names_of(Finding::Level /*any*/) {
  return kFindingLevelNames;
}

void each_field(Is<Difference> auto& difference, auto&& visit) {
  visit("path", difference.path);
  visit("expected", difference.expected);
  visit("actual", difference.actual);
}

void each_field(Is<Cause> auto& cause, auto&& visit) {
  visit("id", cause.id, kRequired);
  visit("evidence", cause.evidence);
  visit("cure_cpp", cause.cure_cpp);
  visit("cure_csharp", cause.cure_csharp);
}

void each_field(Is<Divergence::Commands> auto& commands, auto&& visit) {
  visit("tick", commands.tick, kRequired);
  visit("commands", commands.commands);
}

void each_field(Is<Divergence::Sample> auto& sample, auto&& visit) {
  visit("tick", sample.tick, kRequired);
  visit("expected", sample.expected);
  visit("actual", sample.actual);
}

void each_field(Is<Divergence> auto& divergence, auto&& visit) {
  visit("tick", divergence.tick, kRequired);
  visit("commands_before", divergence.commands_before);
  visit("missing_events", divergence.missing_events);
  visit("extra_events", divergence.extra_events);
  visit("draws_apart", divergence.draws_apart);
  visit("series_path", divergence.series_path);
  visit("series", divergence.series);
}

void each_field(Is<Example> auto& example, auto&& visit) {
  visit("status", example.status, kRequired);
  visit("label", example.label);
  visit("inputs", example.inputs);
  visit("state", example.state);
  visit("seed", example.seed);
  visit("differences", example.differences);
  visit("more_differences", example.more_differences);
  visit("message", example.message);
  visit("divergence", example.divergence);
  visit("rerun", example.rerun);
  visit("cause", example.cause);
  visit("explain", example.explain);
}

void each_field(Is<Item> auto& item, auto&& visit) {
  visit("name", item.name, kRequired);
  visit("stage", item.stage, kRequired);
  visit("unit", item.unit, kRequired);
  visit("input_names", item.input_names);
  visit("reason", item.reason);
  visit("known", item.known);
  visit("libm_accepted", item.libm_accepted);
  visit("few", item.few);
  visit("few_accepted", item.few_accepted);
  visit("shortfall", item.shortfall);
  visit("notes", item.notes);
  visit("causes", item.causes);
  visit("clues", item.clues);
  visit("examples", item.examples);
  visit("ulp_histogram", item.ulp_histogram);
}

void each_field(Is<Stage> auto& stage, auto&& visit) { visit("name", stage.name, kRequired); }

void each_field(Is<Finding> auto& finding, auto&& visit) {
  visit("level", finding.level, kRequired);
  visit("check", finding.check);
  visit("side", finding.side);
  visit("subject", finding.subject);
  visit("evidence", finding.evidence);
  visit("cure", finding.cure);
  visit("differences", finding.differences);
}

void each_field(Is<Shard> auto& shard, auto&& visit) {
  visit("index", shard.index, kRequired);
  visit("count", shard.count, kRequired);
}

void each_field(Is<Provenance> auto& provenance, auto&& visit) {
  visit("tool", provenance.tool);
  visit("started", provenance.started);
  visit("command", provenance.command);
  visit("engine", provenance.engine);
  visit("lock", provenance.lock);
  visit("project", provenance.project);
  visit("project_file", provenance.project_file);
  visit("port", provenance.port);
  visit("port_digest", provenance.port_digest);
  visit("commit", provenance.commit);
  visit("platform", provenance.platform);
}

void each_field(Is<CoveredPlaces> auto& places, auto&& visit) {
  visit("lines", places.lines);
  visit("reach", places.reach);
}

void each_field(Is<CoveredFunction> auto& function, auto&& visit) {
  visit("name", function.name, kRequired);
  visit("line", function.line, kRequired);
  visit("statements", function.statements);
  visit("branches", function.branches);
  visit("source", function.source);
}

void each_field(Is<CoveredScript> auto& script, auto&& visit) {
  visit("file", script.file, kRequired);
  visit("functions", script.functions, kRequired);
  visit("under_test", script.under_test);
}

void each_field(Is<Coverage> auto& coverage, auto&& visit) {
  visit("unknown", coverage.unknown);
  visit("floor", coverage.floor);
  visit("scripts", coverage.scripts);
}

void each_field(Is<Run> auto& run, auto&& visit) {
  visit("kind", run.kind, kRequired);
  visit("verdict", run.verdict, kRequired);
  visit("filters", run.filters);
  visit("shard", run.shard);
  visit("seed", run.seed);
  visit("provenance", run.provenance);
  visit("stages", run.stages, kRequired);
  visit("problems", run.problems);
  visit("warnings", run.warnings);
  visit("findings", run.findings);
  visit("items", run.items);
  visit("coverage", run.coverage);
}

}  // namespace gdparity::inline formats
