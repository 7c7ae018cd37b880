#include "inked_lines.hpp"

#include <algorithm>

namespace chesslens {

namespace {

using Areas = std::vector<cv::Rect2d>;

constexpr double least_height_squares = 0.14;
constexpr double most_height_squares = 1.2;
// In heights of the type.
constexpr double widest_gap_in_word = 0.45;
constexpr double least_share_of_height_in_line = 0.5;
// In widths to a height. Longer ones are rules.
constexpr double longest_blot = 12;

constexpr double coordinates_reach_squares = 0.8;
constexpr double coordinate_tolerance_squares = 0.22;
constexpr double widest_coordinate_squares = 0.65;
constexpr int least_coordinates = 4;

const cv::Rect2d board(0, 0, 8, 8);

double shared_height(const cv::Rect2d& one, const cv::Rect2d& other) {
  return std::min(one.br().y, other.br().y) - std::max(one.y, other.y);
}

// From left to right, each area joins the run that it shares most of its height with.
Areas joined(Areas areas, double widest_gap) {
  std::ranges::sort(areas, {}, &cv::Rect2d::x);
  Areas runs;
  for (const cv::Rect2d& area : areas) {
    const auto fit = [&](const cv::Rect2d& run) {
      const auto [lower, taller] = std::minmax(run.height, area.height);
      const bool is_next = area.x - run.br().x < widest_gap * taller &&
                           shared_height(run, area) > least_share_of_height_in_line * lower &&
                           ((run | area) & board).area() == 0;
      return is_next ? shared_height(run, area) / taller : 0;
    };
    const auto best = std::ranges::max_element(runs, {}, fit);
    if (best != runs.end() && fit(*best) > 0)
      *best |= area;
    else
      runs.push_back(area);
  }
  return runs;
}

// Which of the four edges a sign may be a coordinate of, or -1.
int edge_lettered_by(const cv::Rect2d& word) {
  const cv::Point2d middle = (word.tl() + word.br()) / 2;
  const bool is_rank = middle.y > 0 && middle.y < 8;
  const double along = is_rank ? middle.y : middle.x;
  if (gap_between(word, board) > coordinates_reach_squares || word.width > widest_coordinate_squares || along < 0 ||
      along > 8 || std::abs(std::remainder(along - 0.5, 1)) > coordinate_tolerance_squares)
    return -1;
  return (is_rank ? 2 : 0) + ((is_rank ? middle.x : middle.y) > 4 ? 1 : 0);
}

Areas without_coordinates(Areas words) {
  for (int edge = 0; edge < 4; ++edge) {
    const auto is_on_edge = [&](const cv::Rect2d& word) { return edge_lettered_by(word) == edge; };
    if (std::ranges::count_if(words, is_on_edge) >= least_coordinates) std::erase_if(words, is_on_edge);
  }
  return words;
}

}  // namespace

TextLines inked_lines(const Margin& margin, const Areas& others) {
  Areas signs;
  for (const Blot& blot : margin.blots) {
    const cv::Rect2d& bounds = blot.bounds;
    const auto touches = [&](const cv::Rect2d& other) { return gap_between(other, bounds) < frame_reach_squares; };
    if (bounds.height < most_height_squares && bounds.width < longest_blot * bounds.height && !touches(board) &&
        std::ranges::none_of(others, touches))
      signs.push_back(bounds);
  }
  TextLines lines;
  // A dot or a comma can start a run of its own, which the second pass takes in.
  const Areas words = without_coordinates(joined(signs, widest_gap_in_word));
  for (const cv::Rect2d& bounds : joined(joined(words, widest_space), widest_space)) {
    if (bounds.height > least_height_squares && bounds.height < most_height_squares) lines.push_back({{}, bounds});
  }
  return lines;
}

}  // namespace chesslens
