#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

#include "codes.hpp"

namespace chesslens {

enum class ErrorCode : std::uint8_t { invalid_argument, no_board, no_scoresheet };
constexpr auto codes_of(ErrorCode) { return codes("invalid-argument", "no-board", "no-scoresheet"); }

// A failure that the caller can act on. The message is UTF-8.
class Error : public std::runtime_error {
 public:
  Error(ErrorCode code, const std::string& message) : std::runtime_error(message), code_(code) {}
  [[nodiscard]] ErrorCode code() const { return code_; }

 private:
  ErrorCode code_;
};

}  // namespace chesslens
