// original.gd again, in C. Its exit status says whether errors arrive as the header promises.
#include <gdparity/godot.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static int64_t bits(double value) {
  int64_t result = 0;
  memcpy(&result, &value, sizeof result);
  return result;
}

static bool errors_are_reported(void) {
  const char* error = NULL;
  if (gd_divide(1, 0, &error) != 0 || error == NULL || gd_divide(1, 0, NULL) != 0) {
    return false;
  }
  return gd_divide(7, 2, &error) == 3 && error == NULL;
}

int main(void) {
  enum { kRolls = 2000 };
  gd_random_number_generator rng = {0, 0};
  gd_random_number_generator_set_seed(&rng, 2027);
  int32_t rolls[kRolls];
  gd_batch_randi_range(&rng, -500, 500, rolls, kRolls);
  gd_vector2 position = gd_vector2_zero();
  int64_t checksum = 17;
  for (int index = 0; index < kRolls; ++index) {
    const double speed = rolls[index] / 7.0;
    const double stored = gd_to_float32(speed) + gd_to_float32(speed / 3.0);
    const gd_vector2 heading = {(float)speed,
                                (float)gd_random_number_generator_randf_range(&rng, -9.1, 9.1)};
    position = gd_vector2_add(
        position, gd_vector2_multiply_vector2_float(gd_vector2_normalized(heading), 1.0 / 60.0));
    checksum = checksum * 1000003 + rolls[index];
    const double blend = gd_lerpf(speed, 0.3, gd_random_number_generator_randf(&rng));
    printf("%" PRId64 " %" PRId64 " %" PRId64 " %" PRId64 " %" PRId64 "\n",
           bits(speed * 0.1 + position.x), bits(gd_vector2_length(position)), bits(stored),
           bits(blend), checksum);
  }
  return errors_are_reported() && strcmp(gd_get_godot_version(), "4.5") == 0 ? 0 : 1;
}
