#include "pgn.hpp"

#include "fen.hpp"
#include "san.hpp"

namespace chesslens {

namespace {

constexpr size_t line_length = 79;

std::string braced(std::string_view comment) {
  std::string text(comment);
  std::erase(text, '}');
  return text.empty() ? "" : '{' + text + "} ";
}

std::string wrapped(std::string text) {
  for (size_t start = 0; text.size() - start > line_length;) {
    const size_t space = text.rfind(' ', start + line_length);
    if (space == std::string::npos || space < start) break;
    text[space] = '\n';
    start = space + 1;
  }
  return text;
}

std::string result(const Position& position) {
  if (!position.legal_moves().empty()) return "*";
  if (!position.in_check(position.turn)) return "1/2-1/2";
  return position.turn == Colour::white ? "0-1" : "1-0";
}

}  // namespace

std::string to_pgn(const Position& start, std::span<const PgnMove> moves, std::string_view last_comment) {
  std::string text;
  Position position = start;
  for (size_t ply = 0; ply < moves.size(); ++ply) {
    const bool white = position.turn == Colour::white;
    if (white || ply == 0 || !moves[ply - 1].comment.empty())
      text += std::to_string(position.move_number) + (white ? ". " : "... ");
    const std::string comment =
        moves[ply].comment + (ply + 1 == moves.size() && !last_comment.empty()
                                  ? (moves[ply].comment.empty() ? "" : ". ") + std::string(last_comment)
                                  : "");
    text += to_san(position, moves[ply].move) + ' ' + braced(comment);
    position = position.after(moves[ply].move);
  }
  if (moves.empty()) text += braced(last_comment);
  std::string tags =
      "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"?\"]\n[Black \"?\"]\n";
  tags += "[Result \"" + result(position) + "\"]\n";
  if (to_fen(start) != start_fen) tags += "[SetUp \"1\"]\n[FEN \"" + to_fen(start) + "\"]\n";
  return tags + '\n' + wrapped(text + result(position)) + '\n';
}

}  // namespace chesslens
