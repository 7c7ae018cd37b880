#include "core/board/turn.hpp"

#include <doctest/doctest.h>

#include "core/board/caption.hpp"
#include "core/board/other_boards.hpp"
#include "core/board/turn_words.hpp"
#include "core/chess/fen.hpp"

using namespace chesslens;

namespace {

// The side to move and en passant, and where the first comes from.
std::string turn_in(const std::string& fen, std::initializer_list<std::string_view> highlighted, TurnClues clues = {}) {
  for (const std::string_view square : highlighted) clues.highlights[square_named(square)] = 2;
  const Turn turn = whose_turn(from_fen(fen).placement(), clues);
  const Squares passed = turn.position.en_passant;
  return std::string(code_of(turn.position.turn)) + ' ' + (passed != 0 ? square_name(std::countr_zero(passed)) : "-") +
         ' ' + std::string(code_of(turn.source));
}

// Type of half a square, on a page whose unit is the square.
void write(std::vector<PrintedWord>& page, double left, double top, std::initializer_list<std::string> words) {
  for (const std::string& word : words) {
    const double right = left + 0.25 * static_cast<double>(word.size());
    page.push_back({word, {left, top, right, top + 0.5}});
    left = right + 0.2;
  }
}

}  // namespace

TEST_CASE("a highlighted double step gives en passant, and a single step does not") {
  const std::string fen = "4k3/8/8/8/3pP3/8/8/4K3 b - - 0 1";
  CHECK(turn_in(fen, {"e2", "e4"}) == "b e3 highlight");
  CHECK(turn_in(fen, {"e3", "e4"}) == "b - highlight");
  CHECK(turn_in(fen, {"e2", "e4"}, {Colour::white}) == "w - given");
  CHECK(turn_in(fen, {"e5", "e4"}) == "w - assumed");
}

TEST_CASE("castling and a promotion are last moves too") {
  const std::string fen = "2kr2N1/8/8/8/8/8/8/5RK1 b - - 0 1";
  CHECK(turn_in(fen, {"e1", "g1"}) == "b - highlight");
  CHECK(turn_in(fen, {"e1", "h1"}) == "b - highlight");
  CHECK(turn_in(fen, {"e8", "a8"}) == "w - highlight");
  CHECK(turn_in(fen, {"g7", "g8"}) == "b - highlight");
}

TEST_CASE("highlights that fit either side say nothing, and a check overrules every sign") {
  CHECK(turn_in("4k3/8/8/r6R/8/8/8/4K3 w - - 0 1", {"a5", "d5", "h5"}) == "w - assumed");
  CHECK(turn_in("4k3/8/8/8/8/8/8/r3K3 w - - 0 1", {}, {.caption = Colour::black}) == "w - check");
}

TEST_CASE("a check by a doubtful piece yields to a caption, and is otherwise only assumed") {
  const std::string fen = "4k3/8/8/8/8/8/8/r3K3 w - - 0 1";
  CHECK(turn_in(fen, {}, {.caption = Colour::black, .doubtful = {square_named("a1")}}) == "b - caption");
  CHECK(turn_in(fen, {}, {.caption = Colour::black, .doubtful = {square_named("e8")}}) == "w - check");
  CHECK(turn_in(fen, {}, {.doubtful = {square_named("e1")}}) == "w - assumed");
  CHECK(turn_in("4k3/8/8/8/8/5N2/8/4K3 b - - 0 1", {"g1", "f3"}, {.doubtful = {square_named("f3")}}) == "w - assumed");
}

TEST_CASE("a caption names the side to move in the languages of chess books") {
  for (const char* line : {"WHITE TO PLAY AND WIN", "12. White’s move", "Weiß am Zug", "Les Blancs jouent et gagnent",
                           "Juegan las blancas", "Il Bianco muove", "Wit aan zet", "ХОД БЕЛЫХ", "Białe zaczynają"})
    CHECK(sides_named_to_move(line) == std::vector{Colour::white});
  for (const char* line : {"Diagram 7 (Black to move)", "Black to move, White wins", "Trait aux Noirs", "Ход чёрных",
                           "Jogam as pretas", "Černý na tahu", "Mossa al Nero"})
    CHECK(sides_named_to_move(line) == std::vector{Colour::black});
  for (const char* line :
       {"forces Black to move", "Black to move his king", "White wins", "If White plays", "", "\xD0"})
    CHECK(sides_named_to_move(line).empty());
}

TEST_CASE("the lines between two diagrams part at their widest gap, and coordinates are no label") {
  const std::array boards{BoardToPhoto{}, scale_and_shift<BoardSpace, PhotoSpace>(1, 0, 11.5)};
  std::vector<PrintedWord> page;
  write(page, -0.6, 0.25, {"8"});
  write(page, 0, 8.3, {"Smith", "-", "Jones"});
  write(page, 0, 9, {"Black", "to", "move"});
  write(page, 0, 10.7, {"Diagram", "8"});
  write(page, 0, 19.8, {"1.", "e4", "wins."});
  const auto caption_of = [&](const BoardToPhoto& own) {
    return caption_in(caption_lines(lines_of(page, own), other_boards(own, boards)));
  };
  const Caption upper = caption_of(boards[0]);
  const Caption lower = caption_of(boards[1]);
  CHECK(upper.turn == Colour::black);
  CHECK(upper.label == "Black to move");
  CHECK_FALSE(lower.turn);
  CHECK(lower.label == "Diagram 8");
}
