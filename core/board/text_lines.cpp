#include "text_lines.hpp"

#include <limits>
#include <utility>

namespace chesslens {

namespace {

constexpr double coordinates_reach_squares = 1;
constexpr double furthest_squares = 2.2;
// In heights of the type.
constexpr double widest_leading = 1.5;

const cv::Rect2d board(0, 0, 8, 8);

cv::Rect2d bounds_on(const Homography<PhotoSpace, BoardSpace>& to_board, PhotoPoint corner, PhotoPoint opposite) {
  const auto [one, other] = std::pair(to_board(corner), to_board(opposite));
  return {cv::Point2d(one.x, one.y), cv::Point2d(other.x, other.y)};
}

bool is_part_of_diagram(const std::string& word, const cv::Rect2d& bounds) {
  const double gap = gap_between(bounds, board);
  if (gap < frame_reach_squares) return true;
  if (word.size() != 1 || gap > coordinates_reach_squares) return false;
  const bool is_rank = word[0] >= '1' && word[0] <= '8';
  const cv::Point2d middle = (bounds.tl() + bounds.br()) / 2;
  const double place = is_rank ? word[0] - '1' : (word[0] | ' ') - 'a';
  // From either side.
  return std::abs(std::abs((is_rank ? middle.y : middle.x) - 4) - std::abs(place - 3.5)) < 0.3;
}

bool is_in_column(const cv::Rect2d& area) {
  return std::min(area.br().x, 9.0) - std::max(area.x, -1.0) > std::min(area.width, 8.0) / 2;
}

// The lines that hang together above (-1) or below (1) the board, the nearest first.
TextLines block_of(TextLines lines, const std::vector<cv::Rect2d>& others, int way) {
  const auto near_edge = [&](const cv::Rect2d& area) { return way > 0 ? area.y - 8 : -area.br().y; };
  double next_board = std::numeric_limits<double>::infinity();
  for (const cv::Rect2d& other : others) {
    if (is_in_column(other) && near_edge(other) > 0) next_board = std::min(next_board, near_edge(other));
  }
  std::erase_if(lines, [&](const TextLine& line) {
    const auto is_nearer = [&](const cv::Rect2d& other) {
      return !is_in_column(other) && gap_between(other, line.bounds) < gap_between(board, line.bounds);
    };
    return !is_in_column(line.bounds) || near_edge(line.bounds) < 0 || near_edge(line.bounds) > next_board ||
           std::ranges::any_of(others, is_nearer);
  });
  std::ranges::sort(lines, {}, [&](const TextLine& line) { return near_edge(line.bounds); });
  std::vector<double> gaps;
  double reached = 0;
  for (const TextLine& line : lines) {
    gaps.push_back(near_edge(line.bounds) - reached);
    reached = std::max(reached, near_edge(line.bounds) + line.bounds.height);
  }
  gaps.push_back(next_board - reached);
  // The text between two boards parts at its widest gap.
  const auto own = std::min<size_t>(std::ranges::max_element(gaps) - gaps.begin(), most_caption_lines);
  size_t count = 0;
  while (count < own && gaps[count] < (count == 0 ? furthest_squares : widest_leading * lines[count].bounds.height))
    ++count;
  lines.resize(count);
  return lines;
}

// The top lines of those that stand to the left or right, if they are too short to be the next column.
TextLines beside_board(TextLines lines, const std::vector<cv::Rect2d>& others) {
  std::erase_if(lines, [&](const TextLine& line) {
    const double gap = gap_between(line.bounds, board);
    const auto is_nearer = [&](const cv::Rect2d& other) { return gap_between(other, line.bounds) < gap; };
    return line.bounds.br().y < 0 || line.bounds.y > 8 || gap > furthest_squares ||
           std::ranges::any_of(others, is_nearer);
  });
  if (lines.size() > most_caption_lines) lines.clear();
  return lines;
}

}  // namespace

std::string TextLine::text() const {
  std::string joined;
  for (const std::string& word : words) joined += (joined.empty() ? "" : " ") + word;
  return joined;
}

TextLines lines_of(std::span<const PrintedWord> words, const BoardToPhoto& upright) {
  const auto to_board = upright.inverse();
  TextLines lines;
  for (const auto& [text, box] : words) {
    const cv::Rect2d bounds = bounds_on(to_board, {box.left, box.top}, {box.right, box.bottom});
    if (text.empty() || bounds.empty() || is_part_of_diagram(text, bounds)) continue;
    const auto follows = [&](const cv::Rect2d& line) {
      return bounds.y < line.br().y && line.y < bounds.br().y && bounds.x > line.x &&
             gap_between(line, bounds) < widest_space * std::max(line.height, bounds.height);
    };
    if (lines.empty() || !follows(lines.back().bounds)) lines.push_back({{}, bounds});
    lines.back().words.push_back(text);
    lines.back().bounds |= bounds;
  }
  return lines;
}

TextLines caption_lines(const TextLines& all, const std::vector<cv::Rect2d>& others) {
  TextLines lines = block_of(all, others, -1);
  for (const TextLines& more : {block_of(all, others, 1), beside_board(all, others)})
    lines.insert(lines.end(), more.begin(), more.end());
  return lines;
}

}  // namespace chesslens
