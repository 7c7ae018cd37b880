// Adapts the recogniser to one hand, by refitting its last layer to cells whose moves are known.
#pragma once

#include <string>

#include "cell_crop.hpp"

namespace chesslens {

struct Handwriting {
  // Added to the last layer: a row of signs for each feature. With none, the recogniser stays as it is.
  std::vector<float> weights;

  [[nodiscard]] std::vector<float> logits(const CellOutput& output) const;
};

// `texts` are the plain spellings of the crops.
Task<Handwriting> fit_handwriting(std::vector<cv::Mat1b> crops, std::vector<std::string> texts, Network& recogniser);

}  // namespace chesslens
