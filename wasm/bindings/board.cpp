// The board reader as JavaScript sees it. module/core.d.ts declares what is exported here.
#include <emscripten/bind.h>

#include "core/board/read_board.hpp"
#include "script.hpp"

namespace chesslens {
namespace {

constexpr std::array corner_names{"a8", "h8", "h1", "a1"};

BoardOptions options_from(const val& given) {
  BoardOptions options;
  if (const val turn = given["turn"]; !turn.isUndefined()) {
    options.turn = turn.as<std::string>() == "w" ? Colour::white : Colour::black;
  }
  if (const val corners = given["corners"]; !corners.isUndefined()) {
    GivenCorners parsed{{}, !corners.isArray()};
    for (size_t index = 0; index < 4; ++index) {
      const val point = parsed.named ? corners[corner_names[index]] : corners[index];
      parsed.points[index] = {point[0].as<double>(), point[1].as<double>()};
    }
    options.corners = parsed;
  }
  if (const val listener = given["stageEnded"]; !listener.isUndefined()) {
    options.stage_ended = [listener](const char* stage) { listener(std::string(stage)); };
  }
  return options;
}

val letter(char piece) { return piece == no_piece ? val::null() : val(std::string(1, piece)); }

val record(const BoardReading& reading) {
  val corners = val::object();
  for (size_t index = 0; index < 4; ++index) {
    corners.set(corner_names[index], numbers({reading.corners[index].x, reading.corners[index].y}));
  }
  std::vector<val> pieces;
  val candidates = val::object();
  for (int square = 0; square < 64; ++square) {
    const auto& [ranked, box] = reading.squares[square];
    val list = val::array();
    for (const auto& [piece, probability] : ranked) {
      list.call<void>("push", object({{"piece", letter(piece)}, {"probability", val(probability)}}));
    }
    candidates.set(square_name(square), list);
    if (ranked[0].piece == no_piece) continue;
    pieces.push_back(object({{"square", val(square_name(square))},
                             {"piece", letter(ranked[0].piece)},
                             {"box", numbers({box.left, box.top, box.right, box.bottom})},
                             {"confidence", val(ranked[0].probability)}}));
  }
  val doubtful = val::array();
  for (const int square : reading.doubtful) doubtful.call<void>("push", square_name(square));
  return object({{"fen", val(reading.fen)},
                 {"corners", corners},
                 {"pieces", val::array(pieces)},
                 {"count", val(pieces.size())},
                 {"candidates", candidates},
                 {"doubtful", doubtful},
                 {"reliable", val(reading.reliable)},
                 {"warnings", val::array(reading.warnings)}});
}

Task<val> read(val picture, val networks, val options) {
  const Photo photo(pixels_of(picture));
  ScriptNetwork locator(networks["locator"]);
  ScriptNetwork squares(networks["squares"]);
  co_return record(co_await read_board(photo, {locator, squares}, options_from(options)));
}

}  // namespace

EMSCRIPTEN_BINDINGS(board) { export_task<read>("readBoard"); }

}  // namespace chesslens
