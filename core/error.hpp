#pragma once

#include <stdexcept>
#include <string>

namespace chesslens {

// A failure that the caller can act on. `code` is one of the public API's error codes.
class Error : public std::runtime_error {
 public:
  Error(const char* code, const std::string& message) : std::runtime_error(message), code_(code) {}
  [[nodiscard]] const char* code() const { return code_; }

 private:
  const char* code_;
};

}  // namespace chesslens
