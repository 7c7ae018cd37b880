#include "castling.hpp"

#include <algorithm>
#include <cctype>
#include <set>

#include "typed_text.hpp"

namespace chesslens {

namespace {

Colour colour_of(char letter) { return letter < 'a' ? Colour::white : Colour::black; }
int a_file_square(Colour colour) { return colour == Colour::white ? square_named("a1") : square_named("a8"); }
int king_square(const Position& position, Colour colour) { return std::countr_zero(position.pieces(colour, king)); }

// Empty if the pieces allow no such right.
Squares rook_named(const Position& position, char letter) {
  const Colour colour = colour_of(letter);
  const int first = a_file_square(colour);
  const int own_king = king_square(position, colour);
  // A king starts between its rooks.
  if (!std::has_single_bit(position.pieces(colour, king)) || own_king <= first || own_king >= first + 7) return 0;
  const Squares rooks = position.pieces(colour, rook) & Squares{0xFF} << first;
  const Squares queenside = rooks & (bit(own_king) - 1);
  const int name = std::tolower(letter);
  if (name == 'k') return std::bit_floor(rooks & ~queenside);
  if (name == 'q') return queenside & -queenside;
  return name >= 'a' && name <= 'h' ? rooks & bit(first + name - 'a') : 0;
}

Squares standard_rooks(const Position& position) {
  return Position(position.placement(), position.turn).castling_rooks;
}

bool is_start_rank(std::string_view rank) {
  std::string sorted(rank);
  std::ranges::sort(sorted);
  return sorted == "bbknnqrr" && rank.find('r') < rank.find('k') && rank.find('k') < rank.rfind('r') &&
         (rank.find('b') + rank.rfind('b')) % 2 == 1;
}

// The two sides may differ, as in Double Fischer Random.
bool is_shuffled_start(const Placement& placement) {
  const std::string_view squares(placement.data(), placement.size());
  return is_start_rank(squares.substr(0, 8)) && consists_of(squares.substr(8, 8), "p") &&
         consists_of(squares.substr(16, 32), ".") && consists_of(squares.substr(48, 8), "P") &&
         consists_of(squares.substr(56), "BKNQR") && is_start_rank(lower_case(squares.substr(56)));
}

// Both sides of one game start with their kings, and their rooks, on the same files.
bool fit_one_game(const Position& position, std::string_view letters) {
  std::set<int> king_files;
  std::array<std::set<int>, 2> rook_files;
  for (const char letter : letters) {
    const Squares named = rook_named(position, letter);
    if (named == 0) return false;
    king_files.insert(king_square(position, colour_of(letter)) % 8);
    rook_files[std::tolower(letter) == 'k'].insert(std::countr_zero(named) % 8);
  }
  return king_files.size() <= 1 && rook_files[0].size() <= 1 && rook_files[1].size() <= 1;
}

std::string letters_for(const Position& position, bool by_file) {
  std::string letters;
  for (const Colour colour : {Colour::white, Colour::black}) {
    for (int file = 7; file >= 0; --file) {
      const int square = a_file_square(colour) + file;
      if (!(position.castling_rooks & bit(square))) continue;
      const char side = coloured(square > king_square(position, colour) ? 'K' : 'Q', colour);
      const bool outermost = rook_named(position, side) == bit(square);
      letters += outermost && !by_file ? side : coloured(static_cast<char>('A' + file), colour);
    }
  }
  return letters;
}

}  // namespace

Squares castling_rooks_named(const Position& position, std::string_view letters, Variant variant) {
  Squares rooks = 0;
  for (const char letter : letters) {
    const Squares named = rook_named(position, letter);
    if (named == 0) continue;
    // A king has one right on each side, and the last that is named counts.
    const Squares queenside = bit(king_square(position, colour_of(letter))) - 1;
    rooks &= ~(position.pieces(colour_of(letter)) & (named & queenside ? queenside : ~queenside));
    rooks |= named;
  }
  if (variant == Variant::unknown) {
    const bool names_files = letters.find_first_not_of("KQkq") != std::string_view::npos;
    if (names_files || fit_one_game(position, letters) || is_shuffled_start(position.placement())) return rooks;
  }
  return variant == Variant::chess960 ? rooks : rooks & standard_rooks(position);
}

std::string castling_letters(const Position& position) {
  const std::string letters = letters_for(position, false);
  const bool reads_back = castling_rooks_named(position, letters, Variant::unknown) == position.castling_rooks;
  return reads_back ? letters : letters_for(position, true);
}

bool castles_as_chess960(const Position& position) {
  return (position.castling_rooks & ~standard_rooks(position)) != 0;
}

bool is_chess960_start(const Placement& placement) {
  const std::string_view squares(placement.data(), placement.size());
  return is_shuffled_start(placement) && lower_case(squares.substr(56)) == squares.substr(0, 8);
}

}  // namespace chesslens
