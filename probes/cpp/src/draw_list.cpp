#include "draw_list.hpp"

#include <cmath>

#include "gdparity/godot/places.hpp"

namespace gdparity::detail {
namespace {

constexpr std::size_t kMostDraws = 100'000;

thread_local Array* draw_list = nullptr;

void add_draw(const gd::detail::Draw& draw) {
  if (draw_list->size() < kMostDraws) {
    draw_list->emplace_back(Array{draw.call, Array(draw.bounds.begin(), draw.bounds.end()),
                                  std::isnan(draw.result) ? Value() : Value(draw.result),
                                  draw.place.file, draw.place.line});
  }
}

}  // namespace

void list_draws(Array* list) {
  draw_list = list;
  gd::detail::draw_listener = list != nullptr ? add_draw : nullptr;
}

}  // namespace gdparity::detail
