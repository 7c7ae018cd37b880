// The lines of text round a diagram, and which of them are its own.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/vision/geometry.hpp"

namespace chesslens {

// A diagram that is set in a chess font is text too, and so is its frame.
constexpr double frame_reach_squares = 0.06;
// In heights of the type.
constexpr double widest_space = 1.6;
// On one side of the board.
constexpr size_t most_caption_lines = 3;

struct PrintedWord {
  std::string text;  // UTF-8
  Box box;
};

// Words that follow each other closely on one line.
struct TextLine {
  std::vector<std::string> words;
  cv::Rect2d bounds;    // in squares
  bool is_sure = true;  // of every sign

  [[nodiscard]] std::string text() const;
};

using TextLines = std::vector<TextLine>;

// `words` are in the order of writing. In `upright`, the pieces stand upright. Coordinates are left out.
TextLines lines_of(std::span<const PrintedWord> words, const BoardToPhoto& upright);

// By their bounds alone: those above the board, below it and beside it, each time the nearest first. The `others` of
// the page's boards keep the lines that are nearer to them.
TextLines caption_lines(const TextLines& all, const std::vector<cv::Rect2d>& others);

}  // namespace chesslens
