// What the recogniser is shown of a cell, and the signs that it answers in.
#pragma once

#include <span>
#include <string_view>

#include "core/vision/network.hpp"
#include "core/vision/photo.hpp"

namespace chesslens {

// CTC's blank, a tick, writing that is no move, the signs of a plain spelling, a move number's 9, and a draw's half.
constexpr std::string_view cell_signs = "_v~abcdefgh12345678xO+ABCDFGHJKLNPQRSTVWIMUY9/";
constexpr int sign_count = cell_signs.size();

constexpr int cell_width = 160;
constexpr int cell_height = 48;
constexpr int cell_frames = cell_width / 8;

// Top left, top right, bottom right and bottom left, as the writing stands.
using Quad = std::array<PhotoPoint, 4>;

// The cell and a margin, whatever ink lies in them: writing overruns its cell, and is never cut by its size.
cv::Mat1b crop_cell(const Photo& ink, const Quad& quad);

// Where a frame of the crop begins, as a share of the cell's width.
double share_at_frame(double frame);

// The part of a cell between two shares of its width, lowered by a share of its height.
Quad part_of(const Quad& quad, double from, double to, double lowered);

// crops × 1 × height × width
Tensor recogniser_input(std::span<const cv::Mat1b> crops);

// Frame by frame. The logits are a linear map of the features.
struct CellOutput {
  std::vector<float> logits;
  std::vector<float> features;
};

Task<std::vector<CellOutput>> run_recogniser(std::vector<cv::Mat1b> crops, Network& recogniser);

}  // namespace chesslens
