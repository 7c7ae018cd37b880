#include "cell_crop.hpp"

#include <algorithm>

#include "core/vision/homography_fit.hpp"
#include "ink.hpp"

namespace chesslens {

namespace {
// Shares of the cell's size. Descenders reach further than ascenders.
constexpr double margin_left = 0.09;
constexpr double margin_right = 0.11;
constexpr double margin_above = 0.2;
constexpr double margin_below = 0.35;
// Larger batches are no faster, and the memory that they take is never given back.
constexpr size_t cells_in_batch = 16;
}  // namespace

cv::Mat1b crop_cell(const Photo& ink, const Quad& quad) {
  // The cell is taken for a board, so its sides are 8 long.
  const Homography<ViewSpace, BoardSpace> frame{{8 * (1 + margin_left + margin_right) / cell_width, 0, -8 * margin_left,
                                                 0, 8 * (1 + margin_above + margin_below) / cell_height,
                                                 -8 * margin_above, 0, 0, 1}};
  return ink.warp_finely(plane_through(quad) * frame, {cell_width, cell_height});
}

double share_at_frame(double frame) { return frame / cell_frames * (1 + margin_left + margin_right) - margin_left; }

Quad part_of(const Quad& quad, double from, double to, double lowered) {
  const auto plane = plane_through(quad);
  const auto at = [&](double across, double down) { return plane({8 * across, 8 * (down + lowered)}); };
  return {at(from, 0), at(to, 0), at(to, 1), at(from, 1)};
}

Tensor recogniser_input(std::span<const cv::Mat1b> crops) {
  Tensor input{{static_cast<int>(crops.size()), 1, cell_height, cell_width}, {}};
  input.values.reserve(crops.size() * cell_height * cell_width);
  for (const cv::Mat1b& crop : crops) append_contrast(crop, input.values);
  return input;
}

Task<std::vector<CellOutput>> run_recogniser(std::vector<cv::Mat1b> crops, Network& recogniser) {
  std::vector<CellOutput> cells;
  while (cells.size() < crops.size()) {
    const size_t count = std::min(crops.size() - cells.size(), cells_in_batch);
    const std::vector<Tensor> outputs =
        co_await recogniser.run(std::vector(1, recogniser_input(std::span(crops).subspan(cells.size(), count))));
    const auto part = [&](const Tensor& tensor, size_t index) {
      const auto values =
          std::span(tensor.values).subspan(index * tensor.values.size() / count, tensor.values.size() / count);
      return std::vector(values.begin(), values.end());
    };
    for (size_t index = 0; index < count; ++index) cells.push_back({part(outputs[0], index), part(outputs[1], index)});
  }
  co_return cells;
}

}  // namespace chesslens
