// Exports functions so that a failure comes back as plain data. To JavaScript, a C++ exception is opaque.
#pragma once

#include <memory>

#include "conversion.hpp"
#include "core/error.hpp"
#include "core/vision/task.hpp"

namespace chesslens {

// `{ value }`, or `{ message }` with a `code` if the caller can act on it, and `choices` for an ambiguous move.
template <typename Value>
struct Outcome {
  val object;
};

template <typename Value>
struct Outcome<Task<Value>> {
  val object;  // a promise
};

template <typename Value>
struct Conversion<Outcome<Value>> {
  static std::string name() {
    const std::string failure = "{ code?: " + type_name<ErrorCode>() + "; message: string; choices?: string[] }";
    return "{ value: " + name_of(static_cast<Value*>(nullptr)) + " } | " + failure;
  }
  static val to(const Outcome<Value>& outcome) { return outcome.object; }

 private:
  template <typename Held>
  static std::string name_of(std::unique_ptr<Held>*) {
    return type_name<Held>();
  }
  static std::string name_of(const void*) {
    if constexpr (std::is_void_v<Value>) {
      return "undefined";
    } else {
      return type_name<Value>();
    }
  }
};

template <typename Value>
struct Conversion<Outcome<Task<Value>>> {
  static std::string name() { return "Promise<" + Conversion<Outcome<Value>>::name() + '>'; }
  static val to(const Outcome<Task<Value>>& outcome) { return outcome.object; }
};

val success(const val& value);
val failure(const std::exception& error);

template <typename Value>
val when_done(Task<Value> work) {
  try {
    co_return success(val(co_await work));
  } catch (const std::exception& error) {
    co_return failure(error);
  }
}

template <typename Value>
constexpr bool is_task = false;
template <typename Value>
constexpr bool is_task<Task<Value>> = true;

template <auto work>
struct Guarded;

// A coroutine has to take its arguments by value.
template <typename Result, typename... Arguments, Result (*work)(Arguments...)>
struct Guarded<work> {
  static Outcome<Result> call(Arguments... arguments) {
    try {
      if constexpr (is_task<Result>) {
        return {when_done(work(std::forward<Arguments>(arguments)...))};
      } else if constexpr (std::is_void_v<Result>) {
        work(std::forward<Arguments>(arguments)...);
        return {success(val::undefined())};
      } else {
        return {success(val(work(std::forward<Arguments>(arguments)...)))};
      }
    } catch (const std::exception& error) {
      return {failure(error)};
    }
  }

  static auto declared() {
    (type_name<std::remove_cvref_t<Arguments>>(), ...);
    type_name<Outcome<Result>>();
    return &call;
  }
};

// The signature names the arguments, as in "checkPosition(text)".
template <auto work>
void export_function(const char* signature) {
  emscripten::function(signature, Guarded<work>::declared());
}

// JavaScript owns the objects that a function returns of it, and has to delete them.
template <typename Held>
class Handle {
 public:
  explicit Handle(const char* name) : class_(name) { declared_name<Held> = name; }

  // The function's first argument is the object.
  template <auto work>
  Handle& method(const char* signature) {
    class_.function(signature, Guarded<work>::declared());
    return *this;
  }

 private:
  emscripten::class_<Held> class_;
};

}  // namespace chesslens
