// NumPy arrays as OpenCV's types, for the two Python extension modules.
#pragma once

#include <pybind11/numpy.h>

#include <opencv2/core.hpp>

namespace chesslens {

template <typename Value>
using Array = pybind11::array_t<Value, pybind11::array::c_style | pybind11::array::forcecast>;

// Shares the memory of an array of rows, columns and, if it has them, channels.
template <typename Value>
cv::Mat as_mat(const Array<Value>& array) {
  const int channels = array.ndim() > 2 ? static_cast<int>(array.shape(2)) : 1;
  return {static_cast<int>(array.shape(0)), static_cast<int>(array.shape(1)),
          CV_MAKETYPE(cv::DataType<Value>::depth, channels), const_cast<Value*>(array.data())};
}

}  // namespace chesslens
