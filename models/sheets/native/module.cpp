// The core's notation and its views of a scoresheet, as a Python module.
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "core/chess/fen.hpp"
#include "core/chess/move_prior.hpp"
#include "core/chess/spelling.hpp"
#include "core/sheet/cell_crop.hpp"
#include "core/sheet/ink.hpp"
#include "core/sheet/large_writing.hpp"
#include "core/sheet/table_maps.hpp"
#include "models/numpy_mat.hpp"

namespace py = pybind11;

namespace chesslens {
namespace {

Array<uchar> to_array(const cv::Mat& grey) { return Array<uchar>({grey.rows, grey.cols}, grey.data); }

using Corners = std::array<std::array<double, 2>, 4>;

std::vector<Array<uchar>> crop_cells(const Array<uchar>& ink, const std::vector<Corners>& quads) {
  const Photo photo(as_mat(ink));
  std::vector<Array<uchar>> crops;
  crops.reserve(quads.size());
  for (const auto& quad : quads) crops.push_back(to_array(crop_cell(photo, std::bit_cast<Quad>(quad))));
  return crops;
}

py::list crop_lines(const Array<uchar>& ink, const Corners& area, int rows) {
  py::list lines;
  for (const auto& [crop, row, height] : lines_of_writing(Photo(as_mat(ink)), std::bit_cast<Quad>(area), rows))
    lines.append(py::make_tuple(to_array(crop), row, height));
  return lines;
}

Array<float> cell_input(const Array<uchar>& crop) {
  const Tensor input = recogniser_input(std::array{cv::Mat1b(as_mat(crop))});
  return Array<float>({1, cell_height, cell_width}, input.values.data());
}

Array<float> view_for_finder(const Array<uchar>& ink, const Array<double>& view, int side) {
  const Tensor input = finder_input(Photo(as_mat(ink)), {as_mat(view)}, {side, side});
  return Array<float>({1, side, side}, input.values.data());
}

// For each ply of a game in SAN: the features of every legal move, which was played, and its entry in a book.
py::list game_features(const std::vector<std::string>& game) {
  py::list plies;
  Position position = from_fen(start_fen);
  RecentMoves recent;
  for (const std::string& san : game) {
    const std::vector<MoveFacts> moves = facts_of_legal_moves(position);
    const auto played = std::ranges::find_if(moves, [&](const MoveFacts& facts) {
      return (facts.castles || san.find(square_name(facts.move.to)) != std::string::npos) &&
             to_san(position, facts.move) == san;
    });
    if (played == moves.end()) break;
    const std::vector<MoveFeatures> features = move_features(position, recent, moves);
    plies.append(
        py::make_tuple(Array<std::uint16_t>({static_cast<int>(moves.size()), features_of_move}, features[0].data()),
                       played - moves.begin(), py::make_tuple(book_key(position), played->move.from, played->move.to)));
    recent = recent.then(played->move);
    position = position.after(played->move);
  }
  return plies;
}

}  // namespace

PYBIND11_MODULE(chesslens_sheets, module) {
  module.def("ink_of", [](const Array<uchar>& colour) { return to_array(ink_of(as_mat(colour))); });
  module.def("crop_cells", &crop_cells);
  module.def("crop_lines", &crop_lines);
  module.def("cell_input", &cell_input);
  module.def("share_at_frame", &share_at_frame);
  module.def("finder_input", &view_for_finder);
  module.def("plain_text", &plain_text);
  module.def("game_features", &game_features);
  py::dict letters;
  for (const Language& language : languages) letters[py::str(language.code)] = language.letters;
  module.attr("LANGUAGES") = letters;
  module.def("in_script",
             [](std::string_view text, std::string_view code) { return in_script(text, language_named(code)); });
  module.attr("CELL_SIGNS") = cell_signs;
  module.attr("CELL_SIZE") = py::make_tuple(cell_width, cell_height);
  module.attr("CLOSE_CELL_SIZE") = py::make_tuple(close_cell_width, close_cell_height);
  module.attr("FINDER_STRIDE") = finder_stride;
  module.attr("FINDER_CHANNELS") = static_cast<int>(TableMaps::channel_count);
  module.attr("MOVE_FEATURE_COUNT") = move_feature_count;
}

}  // namespace chesslens
