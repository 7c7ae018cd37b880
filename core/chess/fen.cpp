#include "fen.hpp"

#include <map>

#include "core/error.hpp"
#include "legality.hpp"
#include "position_text.hpp"
#include "typed_text.hpp"

namespace chesslens {

namespace {

std::string ranks(const Placement& placement) {
  std::string text;
  for (int square = 0; square < 64; ++square) {
    if (square > 0 && square % 8 == 0) text += '/';
    if (placement[square] != no_piece) {
      text += placement[square];
    } else if (square % 8 > 0 && placement[square - 1] == no_piece) {
      ++text.back();
    } else {
      text += '1';
    }
  }
  return text;
}

std::string first_four_fields(const Position& position) {
  const std::string rights = castling_letters(position);
  return ranks(position.placement()) + (position.turn == Colour::white ? " w " : " b ") +
         (rights.empty() ? "-" : rights) + ' ' +
         (position.en_passant ? square_name(std::countr_zero(position.en_passant)) : "-");
}

// Moves and numbers stand bare. The standard wants a string of an id, a comment, an opening's code or its name.
std::string operands(std::string_view opcode, std::string_view text) {
  const bool is_numbered =
      opcode.size() == 2 && (opcode[0] == 'c' || opcode[0] == 'v') && consists_of(opcode.substr(1), digits);
  const bool is_string = is_numbered || opcode == "id" || opcode == "eco" || opcode == "nic";
  return !is_string && consists_of(text, "abcdefgh0123456789KQRBNOx+#=-. ") ? on_one_line(text) : in_quotes(text);
}

}  // namespace

std::string to_fen(const Position& position) {
  return first_four_fields(position) + ' ' + std::to_string(position.quiet_plies) + ' ' +
         std::to_string(position.move_number);
}

std::string to_epd(const Position& position, std::span<const std::pair<std::string, std::string>> operations) {
  // The standard has them in the order of their opcodes.
  std::map<std::string, std::string> all(operations.begin(), operations.end());
  if (position.quiet_plies != 0) all.emplace("hmvc", std::to_string(position.quiet_plies));
  if (position.move_number != 1) all.emplace("fmvn", std::to_string(position.move_number));
  std::string text = first_four_fields(position);
  for (const auto& [opcode, value] : all) {
    if (!is_name(opcode))
      throw Error(ErrorCode::invalid_argument,
                  in_quotes(opcode) + " is no opcode of EPD. Use one such as id, bm or c0.");
    if (!on_one_line(value).empty()) text += ' ' + opcode + ' ' + operands(opcode, value) + ';';
  }
  return text;
}

Position from_fen(std::string_view fen) {
  const Position position = position_of(parse_setup(fen));
  require_legal(position);
  return position;
}

}  // namespace chesslens
