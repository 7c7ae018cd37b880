// What the core awaits from JavaScript: a network's run, or a pause.
#pragma once

#include "conversion.hpp"
#include "core/vision/network.hpp"
#include "core/vision/pause.hpp"

namespace chesslens {

class ScriptNetwork : public Network {
 public:
  explicit ScriptNetwork(val run = val::undefined()) : run_(std::move(run)) {}
  Task<std::vector<Tensor>> run(std::vector<Tensor> inputs) override;
  [[nodiscard]] const val& function() const { return run_; }

 private:
  val run_;
};

// The inputs are views of the module's memory. A rejection would leave the core waiting for ever, so a failure resolves
// to its message.
template <>
struct Conversion<ScriptNetwork> {
  static std::string name() {
    const std::string tensors = "Array<{ dims: readonly number[]; data: Float32Array }>";
    return "(inputs: " + tensors + ") => Promise<" + tensors + " | string>";
  }
  static val to(const ScriptNetwork& network) { return network.function(); }
  static ScriptNetwork from(const val& run) { return ScriptNetwork(run); }
};

class ScriptPause : public Pause {
 public:
  explicit ScriptPause(val wait) : wait_(std::move(wait)) {}
  Task<std::monostate> wait() override;

 private:
  val wait_;
};

// It resolves to a message if the work is to stop.
template <>
struct Conversion<ScriptPause> {
  static std::string name() { return "() => Promise<string | undefined>"; }
  static ScriptPause from(const val& wait) { return ScriptPause(wait); }
};

}  // namespace chesslens
