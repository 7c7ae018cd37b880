// What stands on the 64 squares, whether or not the rules allow it.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/codes.hpp"

namespace chesslens {

enum class Colour : std::uint8_t { white, black };
constexpr auto codes_of(Colour) { return codes("w", "b"); }

// The classifier's classes, in its order, as FEN letters.
constexpr std::string_view piece_letters = ".PNBRQKpnbrqk";
constexpr int piece_count = piece_letters.size();
constexpr char no_piece = '.';

// FEN letters from a8 along the ranks to h1.
using Placement = std::array<char, 64>;

constexpr char coloured(char white_letter, Colour colour) {
  return colour == Colour::white ? white_letter : static_cast<char>(white_letter - 'A' + 'a');
}

constexpr Colour opponent(Colour colour) { return colour == Colour::white ? Colour::black : Colour::white; }

constexpr int square_named(std::string_view name) { return ('8' - name[1]) * 8 + (name[0] - 'a'); }

inline std::string square_name(int square) {
  return {static_cast<char>('a' + square % 8), static_cast<char>('8' - square / 8)};
}

}  // namespace chesslens
