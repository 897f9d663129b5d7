#pragma once

#include "formats/comparison.hpp"

namespace gdparity::compare {

/// The one verdict that the run's content allows.
Verdict verdict_of(const Run& run);
/// Sets the stages and the verdict from the items, problems and findings. A whole run under
/// its floor of coverage gains a problem.
void conclude(Run& run);

int exit_code(Verdict verdict);
int exit_code(Likeness likeness);

/// Refuses a file whose counts do not add up or whose verdict contradicts them.
Run read_run(const fs::path& path);
/// Whether `--out` may take the file for an earlier run file.
bool is_run_file(const fs::path& path);

}  // namespace gdparity::compare
