// The board reader as JavaScript sees it. module/core.d.ts declares what is exported here.
#include <emscripten/bind.h>

#include "core/board/lesson.hpp"
#include "core/chess/fen.hpp"
#include "places.hpp"

namespace chesslens {
namespace {

BoardOptions options_from(const val& given) {
  BoardOptions options;
  if (const val turn = given["turn"]; !turn.isUndefined()) {
    options.turn = turn.as<std::string>() == "w" ? Colour::white : Colour::black;
  }
  options.corners = corners_from(given["corners"]);
  if (const val set = given["set"]; !set.isUndefined()) {
    options.set = cv::Mat(emscripten::convertJSArrayToNumberVector<float>(set), true);
    if (options.set.total() % set_weight_rows == 0) options.set = options.set.reshape(1, set_weight_rows);
  }
  if (const val listener = given["stageEnded"]; !listener.isUndefined()) {
    options.stage_ended = [listener](const char* stage) { listener(std::string(stage)); };
  }
  return options;
}

val letter(char piece) { return piece == no_piece ? val::null() : val(std::string(1, piece)); }

val record(const BoardReading& reading) {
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
                             {"box", box_record(box)},
                             {"confidence", val(ranked[0].probability)}}));
  }
  return object({{"fen", val(reading.fen)},
                 {"corners", named_corners(reading.corners)},
                 {"pieces", val::array(pieces)},
                 {"count", val(pieces.size())},
                 {"candidates", candidates},
                 {"doubtful", square_names(reading.doubtful)},
                 {"reliable", val(reading.reliable)},
                 {"diagram", val(reading.is_diagram)},
                 {"warnings", val::array(reading.warnings)}});
}

class ScriptNetworks {
 public:
  explicit ScriptNetworks(const val& given)
      : locator_(given["locator"]),
        squares_(given["squares"]),
        diagram_(given["diagram"]),
        coordinates_(given["coordinates"]) {}
  BoardNetworks all() { return {locator_, squares_, diagram_, coordinates_}; }

 private:
  ScriptNetwork locator_;
  ScriptNetwork squares_;
  ScriptNetwork diagram_;
  ScriptNetwork coordinates_;
};

Task<val> read(val picture, val scripts, val options) {
  const Photo photo(pixels_of(picture));
  ScriptNetworks networks(scripts);
  co_return record(co_await read_board(photo, networks.all(), options_from(options)));
}

Task<val> read_all(val picture, val scripts, val options) {
  const Photo photo(pixels_of(picture));
  ScriptNetworks networks(scripts);
  const std::vector<BoardReading> readings = co_await read_boards(photo, networks.all(), options_from(options));
  val records = val::array();
  for (const BoardReading& reading : readings) records.call<void>("push", record(reading));
  co_return records;
}

Task<val> lesson(val picture, val scripts, val label) {
  const Photo photo(pixels_of(picture));
  ScriptNetworks networks(scripts);
  const auto [pixels, camera, placement] = co_await prepare_lesson(
      photo, networks.all(), placement_of_fen(label["fen"].as<std::string>()), corners_from(label["corners"]));
  const val cut_out = object({{"data", typed_copy(pixels.data, pixels.total() * pixels.elemSize())},
                              {"width", val(pixels.cols)},
                              {"height", val(pixels.rows)}});
  co_return object({{"pixels", cut_out},
                    {"corners", named_corners(corners_of(camera.plane))},
                    {"eye", numbers({camera.eye[0], camera.eye[1], camera.eye[2]})},
                    {"squares", val(std::string(placement.begin(), placement.end()))}});
}

Task<val> fit(val pictures, val labels, val classifier) {
  std::vector<Lesson> lessons;
  for (const val& label : emscripten::vecFromJSArray<val>(labels)) {
    const auto eye = emscripten::vecFromJSArray<double>(label["eye"]);
    const BoardToPhoto plane = plane_from(corners_from(label["corners"]).value_or(GivenCorners{}));
    lessons.push_back({pixels_of(pictures[lessons.size()]), {plane, cv::Vec3d(eye.data())}, {}});
    label["squares"].as<std::string>().copy(lessons.back().placement.data(), 64);
  }
  ScriptNetwork squares(std::move(classifier));
  const SetWeights set = co_await fit_set(lessons, squares);
  co_return typed_copy(set[0], set.total());
}

}  // namespace

EMSCRIPTEN_BINDINGS(board) {
  export_task<read>("readBoard");
  export_task<read_all>("readBoards");
  export_task<lesson>("prepareLesson");
  export_task<fit>("fitSet");
}

}  // namespace chesslens
