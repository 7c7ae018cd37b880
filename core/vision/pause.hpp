#pragma once

#include <variant>

#include "task.hpp"

namespace chesslens {

// Where long work that runs no network gives way to other calls. This one never waits.
class Pause {
 public:
  virtual ~Pause() = default;
  // Throws if the work is no longer wanted.
  virtual Task<std::monostate> wait() { co_return {}; }
};

}  // namespace chesslens
