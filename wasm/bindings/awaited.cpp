#include "awaited.hpp"

namespace chesslens {

namespace {

// Embind's promises can be awaited only by a coroutine that returns a `val`. This lets a Task await one.
class Settled : public std::suspend_always {
 public:
  explicit Settled(val promise) : value_(std::move(promise)) {}
  void await_suspend(std::coroutine_handle<> waiter) { wake(waiter); }
  val await_resume() { return std::move(value_); }

 private:
  val wake(std::coroutine_handle<> waiter) {
    value_ = co_await value_;
    waiter.resume();
    co_return val::undefined();
  }
  val value_;
};

Task<val> answer_to(val promise) {
  val answer = co_await Settled(std::move(promise));
  if (answer.isString()) throw std::runtime_error(answer.as<std::string>());
  co_return answer;
}

}  // namespace

Task<std::vector<Tensor>> ScriptNetwork::run(std::vector<Tensor> inputs) {
  val arguments = val::array();
  for (const Tensor& input : inputs) {
    val tensor = val::object();
    tensor.set("dims", val::array(input.shape));
    tensor.set("data", val(emscripten::typed_memory_view(input.values.size(), input.values.data())));
    arguments.call<void>("push", tensor);
  }
  const val answer = co_await answer_to(run_(arguments));
  std::vector<Tensor> outputs;
  for (const val& tensor : emscripten::vecFromJSArray<val>(answer)) {
    outputs.push_back({emscripten::vecFromJSArray<int>(tensor["dims"]),
                       emscripten::convertJSArrayToNumberVector<float>(tensor["data"])});
  }
  co_return outputs;
}

Task<std::monostate> ScriptPause::wait() {
  co_await answer_to(wait_());
  co_return {};
}

}  // namespace chesslens
