#pragma once

#include <functional>

#include "core/vision/network.hpp"

namespace chesslens {

class ScriptedNetwork : public Network {
 public:
  using Script = std::function<std::vector<Tensor>(const std::vector<Tensor>&)>;
  explicit ScriptedNetwork(Script script) : script_(std::move(script)) {}
  Task<std::vector<Tensor>> run(std::vector<Tensor> inputs) override { co_return script_(inputs); }

 private:
  Script script_;
};

}  // namespace chesslens
