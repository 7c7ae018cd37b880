// What the board and each side's pieces look like, as histograms that are learned from the pictures themselves.
#pragma once

#include "silhouettes.hpp"

namespace chesslens {

constexpr int colour_bins = 32 * 16 * 16;
constexpr int relief_bins = 12;

// The bin of each pixel of an overhead view.
struct Binned {
  explicit Binned(const Overhead& view);
  cv::Mat1w colour;
  cv::Mat1w levelled;  // as if all light squares had one colour, and all dark squares another
  cv::Mat1b relief;
  cv::Mat1b ground;
};

struct Histogram {
  std::vector<float> colour = std::vector<float>(colour_bins);
  std::vector<float> relief = std::vector<float>(relief_bins);

  void add(int colour_bin, int relief_bin, float weight = 1);
  // Forgets, so that no more than this many pixels are counted.
  void fade_to(float pixels);
  [[nodiscard]] float pixels() const;
  // Smoothed, and never zero. A share of the pixels is expected to be in shadow.
  [[nodiscard]] std::vector<float> colour_density(float shadowed = 0) const;
  [[nodiscard]] std::vector<float> relief_density() const;
};

using PieceLooks = std::array<Histogram, 2>;  // White's, then Black's
using GroundLooks = std::array<Histogram, ground_count>;

// For each pixel, how much better a white piece, and a black one, explain it than the ground does, in nats.
using PieceOdds = cv::Mat2f;

// `owners` is what `Silhouettes::paint` gives. A silhouette takes in some ground too, which earlier `odds` weigh down,
// if there are any. Pixels that are set in `ignored` teach nothing.
void learn_pieces(const Binned& view, const cv::Mat1b& owners, const Bodies& bodies, const PieceOdds& odds,
                  PieceLooks& looks, const cv::Mat1b& ignored = {});
void learn_ground(const Binned& view, const cv::Mat1b& ignored, GroundLooks& looks);
GroundLooks ground_looks(const Binned& view, const cv::Mat1b& ignored);

// Pixels on or next to a piece.
cv::Mat1b near_pieces(const cv::Mat1b& owners);

class Palette {
 public:
  // Until something is known of the pieces, a sheen would explain away the white ones.
  enum class Sheen : bool { unexpected, expected };
  Palette(const PieceLooks& pieces, const GroundLooks& ground, Sheen sheen = Sheen::expected);

  // No pixel speaks for a piece by more than this. Colours that were guessed get less say than those that were taught.
  static constexpr float guessed_pixel_limit = 2.2F;
  static constexpr float taught_pixel_limit = 3.5F;
  [[nodiscard]] PieceOdds odds(const Binned& view, float pixel_limit = guessed_pixel_limit) const;

 private:
  struct LogDensity {
    std::vector<float> colour;
    std::vector<float> relief;
  };
  std::array<LogDensity, 2> sides_;
  std::array<LogDensity, ground_count> grounds_;
};

}  // namespace chesslens
