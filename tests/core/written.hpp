// What a recogniser would make of cells that hold known texts.
#pragma once

#include <sstream>

#include "core/sheet/align_copies.hpp"

namespace chesslens {

inline std::vector<float> logits_of(const std::string& text) {
  std::vector<float> logits(size_t{cell_frames} * sign_count);
  for (size_t frame = 0; frame < cell_frames; ++frame) {
    const bool on_sign = frame % 2 == 1 && frame / 2 < text.size();
    logits[frame * sign_count + (on_sign ? sign_index(text[frame / 2]) : ctc_blank)] = 12;
  }
  return logits;
}

// A word a cell, and a full stop for an empty one.
inline Copy written(const std::string& words) {
  Copy copy;
  std::istringstream stream(words);
  for (std::string word; stream >> word;) copy.push_back(CellScores::from_logits(logits_of(word == "." ? "" : word)));
  return copy;
}

}  // namespace chesslens
