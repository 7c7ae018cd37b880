#pragma once

#include <coroutine>
#include <exception>
#include <optional>
#include <utility>

namespace chesslens {

// A coroutine that starts at once, and gives its value or its exception to whoever awaits it.
template <typename Value>
class [[nodiscard]] Task {
 public:
  struct promise_type {
    struct WakeWaiter : std::suspend_always {
      std::coroutine_handle<> await_suspend(std::coroutine_handle<promise_type> done) const noexcept {
        return done.promise().waiter;
      }
    };

    // An aggregate would be initialised from the coroutine's arguments.
    promise_type() = default;

    Task get_return_object() { return Task(std::coroutine_handle<promise_type>::from_promise(*this)); }
    std::suspend_never initial_suspend() const noexcept { return {}; }
    WakeWaiter final_suspend() const noexcept { return {}; }
    void return_value(Value result) { value = std::move(result); }
    void unhandled_exception() { error = std::current_exception(); }

    std::optional<Value> value;
    std::exception_ptr error;
    std::coroutine_handle<> waiter = std::noop_coroutine();
  };

  Task(Task&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
  Task& operator=(Task&&) = delete;
  ~Task() {
    if (handle_) handle_.destroy();
  }

  [[nodiscard]] bool await_ready() const noexcept { return handle_.done(); }
  void await_suspend(std::coroutine_handle<> waiter) noexcept { handle_.promise().waiter = waiter; }
  Value await_resume() {
    if (handle_.promise().error) std::rethrow_exception(handle_.promise().error);
    return std::move(handle_.promise().value).value();
  }

 private:
  explicit Task(std::coroutine_handle<promise_type> handle) : handle_(handle) {}
  std::coroutine_handle<promise_type> handle_;
};

}  // namespace chesslens
