#include "turn_mark.hpp"

#include <opencv2/imgproc.hpp>

#include "core/vision/median.hpp"
#include "mark_shape.hpp"

namespace chesslens {

namespace {

constexpr double least_height_squares = 0.2;
constexpr double most_height_squares = 1.2;
// In the photo. Smaller type blurs into discs and squares.
constexpr double least_height_pixels = 6;
constexpr double furthest_squares = 1.5;
constexpr double least_board_squares = 3;
// In the mark's own heights. A disc or a letter could be a word of a sentence.
constexpr double least_clearance = 0.3;
constexpr double least_clearance_if_like_text = 1;
constexpr double coordinate_tolerance_squares = 0.17;
constexpr int least_other_coordinates = 3;
// Shares of the way from the diagram's black to its white. Between them lies an outline that blur has filled in.
constexpr double lightest_black = 0.25;
constexpr double darkest_white = 0.6;
constexpr double most_chroma_levels = 70;

const cv::Rect2d board(0, 0, 8, 8);

cv::Point2d middle_of(const cv::Rect2d& area) { return (area.tl() + area.br()) / 2; }

bool is_beside_board(const cv::Rect2d& mark) {
  return (mark.x >= 8 || mark.br().x <= 0) && middle_of(mark).y > 0 && middle_of(mark).y < 8;
}

// A screen is full of buttons and lamps, and a program has its mark at a player's end of the board.
bool is_in_place(const cv::Rect2d& mark, MarkShape shape, bool is_printed) {
  if (!is_printed) return is_beside_board(mark) && std::abs(middle_of(mark).y - 4) > 3;
  return is_beside_board(mark) || (shape != MarkShape::letter_w && shape != MarkShape::letter_b);
}

// Whether it is one of a row of signs along the edge, one to a square.
bool is_coordinate(const Blot& mark, const std::vector<Blot>& blots) {
  const auto is_fellow = [&](const Blot& other) {
    cv::Point2d step = middle_of(other.bounds) - middle_of(mark.bounds);
    if (is_beside_board(mark.bounds)) std::swap(step.x, step.y);
    return std::abs(step.x) > 0.5 && std::abs(std::remainder(step.x, 1)) < coordinate_tolerance_squares &&
           std::abs(step.y) < coordinate_tolerance_squares && other.bounds.height > 0.6 * mark.bounds.height;
  };
  return std::ranges::count_if(blots, is_fellow) >= least_other_coordinates;
}

bool stands_alone(const Blot& mark, const std::vector<Blot>& blots, double clearance) {
  const cv::Rect2d& own = mark.bounds;
  return std::ranges::none_of(blots, [&](const Blot& other) {
    const cv::Rect2d& near = other.bounds;
    if (&other == &mark || (near & own) == near) return false;
    if (std::max(near.width, near.height) > least_board_squares) {
      const bool is_another_board = std::min(near.width, near.height) > 1 && !near.contains(middle_of(board));
      return is_another_board && gap_between(near, own) < gap_between(board, own);
    }
    const bool is_in_line = std::min(near.br().y, own.br().y) - std::max(near.y, own.y) > 0.4 * own.height;
    const bool is_on_frame = gap_between(near, board) < 0.05;
    return is_in_line && !is_on_frame && gap_between(near, own) < clearance * own.height &&
           !(is_beside_board(near) && is_coordinate(other, blots));
  });
}

bool is_on_paper(const Blot& mark, const Margin& margin) { return mark.ground > (margin.black + margin.white) / 2; }

std::optional<Colour> colour_inside(const Blot& mark, const Margin& margin) {
  std::vector<cv::Point> inside;
  cv::findNonZero(inside_of_mark(mark.ink), inside);
  std::vector<cv::Vec3f> colours(inside.size());
  std::ranges::transform(inside, colours.begin(), [&](cv::Point pixel) { return mark.pixels(pixel); });
  const cv::Vec3f colour = median_colour(colours);
  const auto [least, most] = std::minmax({colour[0], colour[1], colour[2]});
  const double white = is_on_paper(mark, margin) ? mark.ground : margin.white;
  const double lightness = (colour[1] - margin.black) / (white - margin.black);
  if (most - least > most_chroma_levels) return std::nullopt;
  if (lightness > darkest_white) return Colour::white;
  return lightness < lightest_black ? std::optional(Colour::black) : std::nullopt;
}

std::optional<Colour> side_marked_by(const Blot& blot, const Margin& margin, bool is_printed) {
  if (!stands_alone(blot, margin.blots, least_clearance) || is_coordinate(blot, margin.blots)) return std::nullopt;
  const std::optional<MarkShape> shape = shape_of_mark(blot.ink);
  if (!shape || !is_in_place(blot.bounds, *shape, is_printed && is_on_paper(blot, margin))) return std::nullopt;
  const bool is_like_text = shape != MarkShape::triangle && shape != MarkShape::square;
  if (is_like_text && !stands_alone(blot, margin.blots, least_clearance_if_like_text)) return std::nullopt;
  if (shape == MarkShape::letter_w) return Colour::white;
  if (shape == MarkShape::letter_b) return Colour::black;
  return colour_inside(blot, margin);
}

}  // namespace

std::optional<Colour> marked_turn(const Margin& margin, const BoardToPhoto& upright, bool is_printed,
                                  const std::vector<cv::Rect2d>& others) {
  const double least_height =
      std::max(least_height_squares, least_height_pixels / std::sqrt(std::abs(upright.area_scale({4, 4}))));
  std::optional<Colour> agreed;
  for (const Blot& blot : margin.blots) {
    const cv::Rect2d& bounds = blot.bounds;
    const double gap = gap_between(bounds, board);
    const auto is_nearer = [&](const cv::Rect2d& other) { return gap_between(bounds, other) < gap; };
    if (bounds.height < least_height || std::max(bounds.width, bounds.height) > most_height_squares ||
        gap > furthest_squares || std::ranges::any_of(others, is_nearer))
      continue;
    const std::optional<Colour> side = side_marked_by(blot, margin, is_printed);
    if (side && agreed && side != agreed) return std::nullopt;
    if (side) agreed = side;
  }
  return agreed;
}

}  // namespace chesslens
