#pragma once

#include "formats/run.hpp"

namespace gdparity::reports {

struct RunFile {
  std::string name;
  Run run;
};

/// The runs in their order, with each set of shards as one run in the place of its last file.
/// Throws unless every set has each shard once, all from the same lock, project and port.
std::vector<Run> merge_shards(std::vector<RunFile> files);

}  // namespace gdparity::reports
