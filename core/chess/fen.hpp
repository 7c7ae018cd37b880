// FEN and EPD. What is read may be in any form that `parse_setup` takes.
#pragma once

#include <span>
#include <utility>

#include "position.hpp"

namespace chesslens {

constexpr std::string_view start_fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

std::string to_fen(const Position& position);

// Each operation is an opcode and its operands. Throws `invalid-argument` for an opcode that EPD does not allow.
std::string to_epd(const Position& position, std::span<const std::pair<std::string, std::string>> operations = {});

// Throws `invalid-argument` unless it is well formed, and a legal position.
Position from_fen(std::string_view fen);

}  // namespace chesslens
