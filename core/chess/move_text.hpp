// Finds the move that someone has typed or pasted.
#pragma once

#include <memory>

#include "core/error.hpp"
#include "spelling.hpp"

namespace chesslens {

// Text that fits several moves.
class AmbiguousMove : public Error {
 public:
  AmbiguousMove(const std::string& message, std::vector<std::string> choices)
      : Error(ErrorCode::invalid_argument, message),
        choices_(std::make_shared<const std::vector<std::string>>(std::move(choices))) {}

  // With figurines, so that each means one move in every language.
  [[nodiscard]] const std::vector<std::string>& choices() const { return *choices_; }

 private:
  // Shared, since an exception has to be copied without throwing.
  std::shared_ptr<const std::vector<std::string>> choices_;
};

// Which letters count where text means one move in English, and another in a second language.
enum class Precedence : std::uint8_t { english_first, neither };

// In any spelling and letter case, with figurines or after its number, and with English letters or those of `also`.
// Throws `invalid-argument` if it is no legal move, and `AmbiguousMove` if it could be several.
Move parse_move(const Position& position, std::string_view written, const Language& also = english,
                Precedence precedence = Precedence::english_first);

}  // namespace chesslens
