#include "outcome.hpp"

#include "core/chess/move_text.hpp"

namespace chesslens {

val success(const val& value) {
  val outcome = val::object();
  outcome.set("value", value);
  return outcome;
}

val failure(const std::exception& error) {
  val outcome = val::object();
  // Embind takes a std::string for UTF-8, but a bare pointer for Latin-1.
  outcome.set("message", std::string(error.what()));
  if (const auto* known = dynamic_cast<const Error*>(&error)) outcome.set("code", known->code());
  if (const auto* ambiguous = dynamic_cast<const AmbiguousMove*>(&error))
    outcome.set("choices", Conversion<std::vector<std::string>>::to(ambiguous->choices()));
  return outcome;
}

}  // namespace chesslens
