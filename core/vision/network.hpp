#pragma once

#include <vector>

#include "task.hpp"

namespace chesslens {

struct Tensor {
  std::vector<int> shape;
  std::vector<float> values;
};

// A model that something outside the core runs. Tensors are in the order of the model's inputs and outputs.
class Network {
 public:
  virtual ~Network() = default;
  virtual Task<std::vector<Tensor>> run(std::vector<Tensor> inputs) = 0;
};

}  // namespace chesslens
