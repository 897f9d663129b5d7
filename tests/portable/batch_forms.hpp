// The functions of gd::batch behind one signature.
#pragma once

#include <map>

#include <gdparity/batch.hpp>

#include "functions.hpp"

namespace gdparity::math_tests {

template <class T>
using Batch = void (*)(std::span<const T>, std::span<const T>, std::span<T>);

template <class T, void (*kUnary)(std::span<const T>, std::span<T>)>
void first_only(std::span<const T> first, std::span<const T>, std::span<T> out) {
  kUnary(first, out);
}

template <class T>
Batch<T> batch_form(Family family) {
  const std::map<Family, Batch<T>> forms = {
      {Family::kSin, first_only<T, gd::batch::sin>},
      {Family::kCos, first_only<T, gd::batch::cos>},
      {Family::kTan, first_only<T, gd::batch::tan>},
      {Family::kAsin, first_only<T, gd::batch::asin>},
      {Family::kAcos, first_only<T, gd::batch::acos>},
      {Family::kAtan, first_only<T, gd::batch::atan>},
      {Family::kAtan2, static_cast<Batch<T>>(gd::batch::atan2)},
      {Family::kExp, first_only<T, gd::batch::exp>},
      {Family::kLog, first_only<T, gd::batch::log>},
      {Family::kPow, static_cast<Batch<T>>(gd::batch::pow)}};
  return forms.at(family);
}

}  // namespace gdparity::math_tests
