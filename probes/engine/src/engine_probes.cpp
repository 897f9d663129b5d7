#include "gdparity/engine_probes.hpp"

#include "gdparity/serve_engine_probes.hpp"
#include "scope.hpp"

namespace gdparity {

void register_engine_probes(Driver& driver) {
  engine::add_random(driver);
  engine::add_noise(driver);
  engine::add_graphs(driver);
  engine::add_grids(driver);
  engine::add_tiles(driver);
  engine::add_gradients(driver);
  engine::add_enums(driver);
  engine::add_scalars(driver);
  engine::add_vectors(driver);
  engine::add_shapes(driver);
  engine::add_space_values(driver);
  engine::add_rotations(driver);
  engine::add_geometry(driver);
  engine::add_curves(driver);
  engine::add_containers(driver);
  engine::add_text(driver);
  engine::add_strings(driver);
  engine::add_encodings(driver);
}

int serve_engine_probes(const std::string& version) {
  gd::set_godot_version(version);
  Driver driver;
  register_engine_probes(driver);
  return driver.run(0, nullptr);
}

}  // namespace gdparity
