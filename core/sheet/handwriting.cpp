#include "handwriting.hpp"

#include <algorithm>
#include <numeric>

#include "cell_scores.hpp"
#include "core/error.hpp"
#include "core/vision/odds.hpp"

namespace chesslens {

namespace {

constexpr int epochs = 12;
constexpr float learning_rate = 1;
constexpr float weight_decay = 0.05;  // an epoch
// A cell that costs more than this is likelier the player's slip than their way of writing.
constexpr double slip_cost = 10;

using Frames = std::array<std::array<double, sign_count>, cell_frames>;

// The probability of each state of the text, given the frames so far.
std::vector<std::vector<double>> forward(const Frames& frames, const std::vector<int>& states) {
  std::vector<std::vector<double>> table;
  std::vector<double> last(states.size());
  last[0] = 1;
  for (const auto& frame : frames) {
    for (size_t state = states.size(); state-- > 0;) {
      if (state > 0) last[state] += last[state - 1];
      if (state > 1 && states[state] != states[state - 2]) last[state] += last[state - 2];
      last[state] *= frame[states[state]];
    }
    table.push_back(last);
  }
  return table;
}

// Of the CTC cost, against the logits.
Frames gradient(std::span<const float> logits, const std::string& text) {
  Frames frames{};
  for (size_t frame = 0; frame < cell_frames; ++frame) {
    std::ranges::copy(logits.subspan(frame * sign_count, sign_count), frames[frame].begin());
    softmax(frames[frame]);
  }
  std::vector<int> states{ctc_blank};
  for (const char sign : text) states.insert(states.end(), {sign_index(sign), ctc_blank});
  const auto before = forward(frames, states);
  Frames reversed{};
  std::ranges::reverse_copy(frames, reversed.begin());
  const auto after = forward(reversed, {states.rbegin(), states.rend()});
  const double total = before.back().back() + before.back().end()[-2];
  if (total <= 0) return {};

  const double trust = sigmoid(slip_cost + std::log(total));
  Frames slopes = frames;
  for (size_t frame = 0; frame < cell_frames; ++frame) {
    for (size_t state = 0; state < states.size(); ++state) {
      const double through = before[frame][state] * after[cell_frames - 1 - frame][states.size() - 1 - state];
      if (through > 0) slopes[frame][states[state]] -= through / frames[frame][states[state]] / total;
    }
    for (double& slope : slopes[frame]) slope *= trust;
  }
  return slopes;
}

void descend(Handwriting& handwriting, const CellOutput& output, const std::string& text, float rate) {
  const Frames slopes = gradient(handwriting.logits(output), text);
  const size_t width = output.features.size() / cell_frames;
  for (size_t frame = 0; frame < cell_frames; ++frame) {
    const auto features = std::span(output.features).subspan(frame * width, width);
    // Dividing by the features' size makes the step the same in logits, whatever the recogniser.
    const float step = rate / std::inner_product(features.begin(), features.end(), features.begin(), 1.0F);
    std::array<float, sign_count> change{};
    std::ranges::transform(slopes[frame], change.begin(),
                           [&](double slope) { return static_cast<float>(step * slope); });
    for (size_t feature = 0; feature < width; ++feature) {
      if (features[feature] == 0) continue;
      for (size_t sign = 0; sign < sign_count; ++sign)
        handwriting.weights[feature * sign_count + sign] -= features[feature] * change[sign];
    }
  }
}

}  // namespace

std::vector<float> Handwriting::logits(const CellOutput& output) const {
  std::vector<float> sums = output.logits;
  if (weights.empty()) return sums;
  const size_t width = output.features.size() / cell_frames;
  if (weights.size() != width * sign_count)
    throw Error(ErrorCode::invalid_argument, "The handwriting profile is damaged. Learn it again.");
  for (size_t index = 0; index < output.features.size(); ++index) {
    const float feature = output.features[index];
    if (feature == 0) continue;
    float* frame = &sums[index / width * sign_count];
    const float* row = &weights[index % width * sign_count];
    for (size_t sign = 0; sign < sign_count; ++sign) frame[sign] += feature * row[sign];
  }
  return sums;
}

Task<Handwriting> fit_handwriting(std::vector<cv::Mat1b> crops, std::vector<std::string> texts, Network& recogniser) {
  const auto is_spelling = [](const std::string& text) {
    return !text.empty() && text.find_first_not_of(cell_signs.substr(1)) == std::string::npos;
  };
  if (crops.size() != texts.size() || !std::ranges::all_of(texts, is_spelling)) {
    throw Error(ErrorCode::invalid_argument, "The handwriting profile is damaged. Learn it again.");
  }
  if (crops.empty()) co_return Handwriting();
  const std::vector<CellOutput> outputs = co_await run_recogniser(std::move(crops), recogniser);
  Handwriting handwriting{std::vector<float>(outputs[0].features.size() / cell_frames * sign_count)};
  std::vector<int> order(outputs.size());
  std::iota(order.begin(), order.end(), 0);
  cv::RNG dice;
  for (int epoch = 0; epoch < epochs; ++epoch) {
    const float share = 1 - static_cast<float>(epoch) / epochs;
    for (float& weight : handwriting.weights) weight *= 1 - weight_decay * share;
    cv::randShuffle(order, 1, &dice);
    for (const int index : order) descend(handwriting, outputs[index], texts[index], learning_rate * share);
  }
  co_return handwriting;
}

}  // namespace chesslens
