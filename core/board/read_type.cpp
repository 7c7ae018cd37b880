#include "read_type.hpp"

#include <algorithm>
#include <cmath>

#include "core/vision/odds.hpp"
#include "margin.hpp"
#include "type_line.hpp"

namespace chesslens {

namespace {

constexpr double longest_caption_squares = 10;
constexpr double least_height_pixels = 4.5;
// Between the lines of a strip, as in models/train/caption.py.
constexpr int gap_pixels = 16;
constexpr double sure_sign_probability = 0.7;
constexpr double sure_digit_probability = 0.9;

struct Sign {
  std::string_view text;
  double probability = 0;
};

bool is_worth_reading(const cv::Rect2d& line, const BoardToPhoto& upright) {
  return line.width < longest_caption_squares && !is_cut_by_margin(line) &&
         line.height * std::sqrt(std::abs(upright.area_scale({4, 4}))) >= least_height_pixels;
}

// The likeliest sign of each step, without repeats and blanks. A sign is as sure as at its best step.
std::vector<Sign> signs_in(const cv::Mat1f& logits) {
  std::vector<Sign> signs;
  std::ptrdiff_t before = 0;
  for (int step = 0; step < logits.rows; ++step) {
    std::vector<double> odds(logits[step], logits[step] + logits.cols);
    softmax(odds);
    const auto best = std::ranges::max_element(odds);
    const std::ptrdiff_t index = best - odds.begin();
    if (index > 0 && index != before) signs.push_back({type_signs().at(index - 1)});
    if (index > 0) signs.back().probability = std::max(signs.back().probability, *best);
    before = index;
  }
  return signs;
}

bool is_cyrillic(const Sign& sign) { return sign.text >= "Ѐ" && sign.text <= "џ"; }

std::string_view in_cyrillic(std::string_view sign) {
  const std::vector<std::string_view>& pairs = lookalike_signs();
  const auto found = std::ranges::find(pairs, sign);
  return found == pairs.end() ? sign : *(found + 1);
}

bool is_sure(const Sign& sign) {
  const bool is_digit = sign.text >= "0" && sign.text <= "9";
  return sign.text == " " || sign.probability >= (is_digit ? sure_digit_probability : sure_sign_probability);
}

void spell(TextLine& line, const std::vector<Sign>& signs) {
  const bool has_cyrillic = std::ranges::any_of(signs, is_cyrillic);
  line.words.emplace_back();
  for (const Sign& sign : signs) {
    if (sign.text == " ")
      line.words.emplace_back();
    else
      line.words.back() += has_cyrillic ? in_cyrillic(sign.text) : sign.text;
  }
  std::erase(line.words, "");
  line.is_sure = std::ranges::all_of(signs, is_sure);
}

}  // namespace

Task<TextLines> read_type(const Photo& photo, BoardToPhoto upright, TextLines lines, Network& reader) {
  std::vector<cv::Mat> parts;
  std::vector<std::pair<TextLine*, cv::Range>> steps;
  int width = 0;
  for (TextLine& line : lines) {
    if (!is_worth_reading(line.bounds, upright)) continue;
    const cv::Mat1f ink = cut_type_line(photo, upright, line.bounds);
    steps.emplace_back(&line, cv::Range(width / type_step_pixels, (width + ink.cols) / type_step_pixels));
    parts.insert(parts.end(), {ink, cv::Mat1f::zeros(type_line_height, gap_pixels)});
    width += ink.cols + gap_pixels;
  }
  if (parts.empty()) co_return lines;
  cv::Mat1f strip;
  cv::hconcat(parts, strip);
  std::vector<Tensor> inputs;
  inputs.push_back({{1, 1, type_line_height, width}, {strip.begin(), strip.end()}});
  const std::vector<Tensor> outputs = co_await reader.run(std::move(inputs));
  const cv::Mat1f logits = cv::Mat(outputs.at(0).values).reshape(1, width / type_step_pixels);
  for (const auto& [line, own] : steps) spell(*line, signs_in(logits.rowRange(own)));
  co_return lines;
}

}  // namespace chesslens
