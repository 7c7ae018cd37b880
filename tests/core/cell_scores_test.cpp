#include <doctest/doctest.h>

#include <map>

#include "core/sheet/handwriting.hpp"
#include "scripted_network.hpp"
#include "written.hpp"

using namespace chesslens;

TEST_CASE("a text's probability is the sum over every path that spells it") {
  constexpr int free_frames = 6;
  constexpr std::string_view signs = "_aO4";
  cv::RNG dice(3);
  std::vector<float> logits(size_t{cell_frames} * sign_count, -100);
  for (int frame = 0; frame < cell_frames; ++frame) {
    for (const char sign : frame < free_frames ? signs : "_")
      logits[frame * sign_count + sign_index(sign)] = dice.uniform(0.F, 3.F);
  }
  const CellScores scores = CellScores::from_logits(logits);
  std::map<std::string, double> sums;
  for (int path = 0; path < 1 << 2 * free_frames; ++path) {
    std::string text;
    double probability = 1;
    char last = '_';
    for (int frame = 0; frame < free_frames; ++frame) {
      const char sign = signs[path >> 2 * frame & 3];
      probability *= scores.probability(frame, sign_index(sign));
      if (sign != '_' && sign != last) text += sign;
      last = sign;
    }
    sums[text] += probability;
  }
  for (const auto& [text, sum] : sums) CHECK(scores.probability_of(text) == doctest::Approx(sum).scale(1e-6));
}

TEST_CASE("a hand whose g looks like an a is learned from cells with known moves") {
  // The first feature shows on the frame of that letter alone.
  CellOutput seen{logits_of("a4"), std::vector<float>(size_t{cell_frames} * 2)};
  seen.logits[sign_count + sign_index('g')] = 10;
  seen.features[2] = 4;
  ScriptedNetwork recogniser([&](const std::vector<Tensor>& inputs) {
    std::vector<Tensor> outputs(2);
    for (int crop = 0; crop < inputs[0].shape[0]; ++crop) {
      outputs[0].values.insert(outputs[0].values.end(), seen.logits.begin(), seen.logits.end());
      outputs[1].values.insert(outputs[1].values.end(), seen.features.begin(), seen.features.end());
    }
    return outputs;
  });
  const Handwriting hand = fit_handwriting(std::vector(5, cv::Mat1b(cell_height, cell_width, 255)),
                                           std::vector<std::string>(5, "g4"), recogniser)
                               .await_resume();
  CHECK(CellScores::from_logits(seen.logits).best_text() == "a4");
  CHECK(CellScores::from_logits(hand.logits(seen)).best_text() == "g4");
}
