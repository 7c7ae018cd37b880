#include "turn_mark.hpp"

#include "core/vision/median.hpp"
#include "read_type.hpp"

namespace chesslens {

namespace {

constexpr double least_height_squares = 0.2;
constexpr double most_height_squares = 1.2;
// In the photo. Smaller type blurs into discs and squares.
constexpr double least_height_pixels = 6;
constexpr double least_aspect = 0.5;
constexpr double furthest_squares = 1.5;
constexpr double furthest_squares_on_screen = 1;
constexpr double least_board_squares = 3;
// In the mark's own heights. A disc or a letter could be a word of a sentence.
constexpr double least_clearance = 0.3;
constexpr double least_clearance_if_like_text = 1;
constexpr double coordinate_tolerance_squares = 0.17;
constexpr int least_other_coordinates = 3;
// Shares of the way from the diagram's black to its white. Between them lies a program's lamp.
constexpr double lightest_black = 0.45;
constexpr double darkest_white = 0.6;
constexpr double most_chroma_levels = 70;

const cv::Rect2d board(0, 0, 8, 8);

cv::Point2d middle_of(const cv::Rect2d& area) { return (area.tl() + area.br()) / 2; }

bool is_beside_board(const cv::Rect2d& mark) {
  return (mark.x >= 8 || mark.br().x <= 0) && middle_of(mark).y > 0 && middle_of(mark).y < 8;
}

// A screen is full of buttons and lamps, and a program has its mark at a player's end of the board.
bool is_in_place(const cv::Rect2d& mark, bool is_letter, bool is_printed) {
  if (!is_printed)
    return is_beside_board(mark) && std::abs(middle_of(mark).y - 4) > 3 &&
           gap_between(mark, board) < furthest_squares_on_screen;
  return is_beside_board(mark) || !is_letter;
}

// Whether it is one of a row of signs along the edge, one to a square.
bool is_coordinate(const Blot& mark, const std::vector<Blot>& blots) {
  const auto is_fellow = [&](const Blot& other) {
    cv::Point2d step = middle_of(other.bounds) - middle_of(mark.bounds);
    if (is_beside_board(mark.bounds)) std::swap(step.x, step.y);
    const double along = is_beside_board(mark.bounds) ? middle_of(other.bounds).y : middle_of(other.bounds).x;
    return along > 0 && along < 8 && std::abs(step.x) > 0.5 &&
           std::abs(std::remainder(step.x, 1)) < coordinate_tolerance_squares &&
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

bool is_in_book(const Blot& mark, const Margin& margin, const Sighting& seen) {
  return seen.is_printed && mark.ground > (margin.black + margin.white) / 2;
}

bool may_be_mark(const Blot& blot, const Sighting& seen, const Margin& margin, const std::vector<cv::Rect2d>& others) {
  const cv::Rect2d& bounds = blot.bounds;
  const double least_height =
      std::max(least_height_squares, least_height_pixels / std::sqrt(std::abs(seen.upright.area_scale({4, 4}))));
  const auto [shorter, longer] = std::minmax(bounds.width, bounds.height);
  const double gap = gap_between(bounds, board);
  const auto is_nearer = [&](const cv::Rect2d& other) { return gap_between(bounds, other) < gap; };
  return bounds.height >= least_height && longer <= most_height_squares && shorter >= least_aspect * longer &&
         gap <= furthest_squares && std::ranges::none_of(others, is_nearer) &&
         is_in_place(bounds, false, is_in_book(blot, margin, seen)) &&
         stands_alone(blot, margin.blots, least_clearance) && !is_coordinate(blot, margin.blots);
}

// Of a filled shape, or else of what an outline leaves to be seen.
std::optional<Colour> colour_of(const Blot& mark, bool is_filled, const Margin& margin) {
  std::vector<cv::Point> inked;
  cv::findNonZero(mark.ink, inked);
  std::vector<cv::Vec3f> colours(inked.size());
  std::ranges::transform(inked, colours.begin(), [&](cv::Point pixel) { return mark.pixels(pixel); });
  const cv::Vec3f ink = median_colour(colours);
  const auto [least, most] = std::minmax({ink[0], ink[1], ink[2]});
  if (most - least > most_chroma_levels) return std::nullopt;
  const bool is_light = ink[1] > mark.ground;
  if (!is_filled) return is_light ? Colour::black : Colour::white;
  const double lightness = (ink[1] - margin.black) / (margin.white - margin.black);
  if (is_light) return lightness > darkest_white ? std::optional(Colour::white) : std::nullopt;
  return lightness < lightest_black ? std::optional(Colour::black) : std::nullopt;
}

std::optional<Colour> side_marked_by(const Blot& blot, const std::string& sign, const Margin& margin,
                                     const Sighting& seen) {
  const bool is_letter = sign == "W" || sign == "w" || sign == "B";
  const bool is_round = sign == "○" || sign == "●";
  if (!is_letter && !is_round && sign != "△" && sign != "▲") return std::nullopt;
  const bool is_on_page = is_in_book(blot, margin, seen);
  // What is round on a screen is a button.
  if ((is_round && !is_on_page) || !is_in_place(blot.bounds, is_letter, is_on_page)) return std::nullopt;
  if ((is_letter || is_round) && !stands_alone(blot, margin.blots, least_clearance_if_like_text)) return std::nullopt;
  if (is_letter) return sign == "B" ? Colour::black : Colour::white;
  return colour_of(blot, sign == "●" || sign == "▲", margin);
}

}  // namespace

Task<std::optional<Colour>> marked_turn(const Photo& positive, const Sighting& seen, const Margin& margin,
                                        const std::vector<cv::Rect2d>& others, Network& reader) {
  std::vector<const Blot*> blots;
  TextLines signs;
  for (const Blot& blot : margin.blots) {
    if (!may_be_mark(blot, seen, margin, others)) continue;
    blots.push_back(&blot);
    signs.push_back({{}, blot.bounds});
  }
  signs = co_await read_type(positive, seen.upright, std::move(signs), reader);
  std::optional<Colour> agreed;
  for (size_t index = 0; index < blots.size(); ++index) {
    if (!signs[index].is_sure) continue;
    const std::optional<Colour> side = side_marked_by(*blots[index], signs[index].text(), margin, seen);
    if (side && agreed && side != agreed) co_return std::nullopt;
    if (side) agreed = side;
  }
  co_return agreed;
}

}  // namespace chesslens
