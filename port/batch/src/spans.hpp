// What every element-wise function does before its kernel runs.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include <gdparity/godot/error.hpp>

namespace gd::batch {

/// An input that writing to `out`, front to back, cannot spoil. It is copied only if `out` starts
/// inside it, further on.
template <class T>
class SafeInput {
 public:
  template <class Result>
  SafeInput(std::span<const T> in, std::span<Result> out) : data_(in.data()) {
    detail::require(in.size() == out.size(),
                    "gd::batch needs inputs and an output of the same length");
    const std::less<const void*> before;
    if (before(in.data(), out.data()) && before(out.data(), in.data() + in.size())) {
      copy_.assign(in.begin(), in.end());
      data_ = copy_.data();
    }
  }

  const T* data() const { return data_; }

 private:
  const T* data_;
  std::vector<T> copy_;
};

}  // namespace gd::batch
