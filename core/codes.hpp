// The words by which the public API names what it reports. An enumeration lists its own in a function `codes_of`, in
// the order of its values, and the bindings make a TypeScript union of them.
#pragma once

#include <array>
#include <string_view>

namespace chesslens {

template <typename... Words>
constexpr auto codes(Words... words) {
  return std::array<std::string_view, sizeof...(Words)>{words...};
}

template <typename Enum>
concept Coded = requires(Enum value) { codes_of(value); };

template <Coded Enum>
constexpr std::string_view code_of(Enum value) {
  return codes_of(value).at(static_cast<size_t>(value));
}

}  // namespace chesslens
