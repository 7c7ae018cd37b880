#include "seam_steps.hpp"

#include "core/vision/median.hpp"

namespace chesslens {

namespace {

constexpr int pixels_per_square = 20;
constexpr int probes_per_seam = 4;
constexpr int probe_length_pixels = pixels_per_square / probes_per_seam;
// Clear of an inlaid line, and short of a piece's base.
constexpr int probe_gap_pixels = 1;
constexpr int probe_depth_pixels = 3;
// Keeps the noise of a black sleeve from passing for a step.
constexpr float brightness_floor_levels = 20;
constexpr double least_usual_step = 0.03;
constexpr double least_share_of_usual = 0.3;
constexpr double least_share_of_seams = 0.6;
constexpr double nearly_as_clear = 0.85;
constexpr size_t least_probes = 40;

cv::Vec3f mean_of(const cv::Mat3b& pixels) {
  cv::Vec3f sum;
  for (const cv::Vec3b& pixel : pixels) sum += cv::Vec3f(pixel);
  return sum / static_cast<float>(pixels.total());
}

SeamStep probe(const cv::Mat3b& view, int seam, int along, bool is_level) {
  const auto colour_at = [&](int across) {
    const cv::Range depth(seam * pixels_per_square + across, seam * pixels_per_square + across + probe_depth_pixels);
    const cv::Range length(along * probe_length_pixels, (along + 1) * probe_length_pixels);
    return mean_of(is_level ? view(depth, length) : view(length, depth));
  };
  const cv::Vec3f before = colour_at(-probe_gap_pixels - probe_depth_pixels);
  const cv::Vec3f after = colour_at(probe_gap_pixels);
  const float sign = (seam + along / probes_per_seam) % 2 == 0 ? 1 : -1;
  BoardPoint at{static_cast<double>(seam), (along + 0.5) / probes_per_seam};
  if (is_level) std::swap(at.x, at.y);
  const auto [darker, lighter] = std::ranges::minmax(before, after, {}, brightness_of);
  return {at, (after - before) * sign / (brightness_of(before + after) / 2 + brightness_floor_levels), darker, lighter};
}

double share_of_clear(std::span<const SeamStep> steps, const cv::Vec3f& usual) {
  if (steps.size() < least_probes) return 0;
  const auto is_clear = [&](const SeamStep& seam) { return share_of_usual(seam, usual) > least_share_of_usual; };
  return static_cast<double>(std::ranges::count_if(steps, is_clear)) / static_cast<double>(steps.size());
}

}  // namespace

float brightness_of(const cv::Vec3f& colour) { return (colour[0] + colour[1] + colour[2]) / 3; }

std::vector<SeamStep> seam_steps(const Photo& photo, const BoardToPhoto& plane) {
  const cv::Mat3b view =
      photo.warp_to_rgb(plane * scale_and_shift<ViewSpace, BoardSpace>(1.0 / pixels_per_square, 0, 0),
                        {8 * pixels_per_square, 8 * pixels_per_square});
  std::vector<SeamStep> steps;
  for (const bool is_level : {false, true}) {
    for (int seam = 1; seam < 8; ++seam) {
      for (int along = 0; along < 8 * probes_per_seam; ++along) steps.push_back(probe(view, seam, along, is_level));
    }
  }
  std::erase_if(steps, [&](const SeamStep& seam) { return !photo.contains(plane(seam.at)); });
  return steps;
}

cv::Vec3f usual_step(std::span<const SeamStep> steps) {
  std::vector<cv::Vec3f> all(steps.size());
  std::ranges::transform(steps, all.begin(), &SeamStep::step);
  return median_colour(all);
}

double share_of_usual(const SeamStep& seam, const cv::Vec3f& usual) {
  return seam.step.dot(usual) / std::max<double>(usual.dot(usual), least_usual_step * least_usual_step);
}

bool is_chequered(const Photo& photo, const BoardToPhoto& plane) {
  const std::vector<SeamStep> steps = seam_steps(photo, plane);
  return !steps.empty() && share_of_clear(steps, usual_step(steps)) >= least_share_of_seams;
}

bool chequers_go_on(const Photo& photo, const BoardToPhoto& plane) {
  const std::vector<SeamStep> own = seam_steps(photo, plane);
  if (own.empty()) return false;
  const cv::Vec3f usual = usual_step(own);
  const double least_share = std::min(least_share_of_seams, nearly_as_clear * share_of_clear(own, usual));
  return std::ranges::any_of(std::array<BoardPoint, 4>{{{-2, 0}, {2, 0}, {0, -2}, {0, 2}}}, [&](BoardPoint shift) {
    std::vector<SeamStep> beyond =
        seam_steps(photo, plane * scale_and_shift<BoardSpace, BoardSpace>(1, shift.x, shift.y));
    std::erase_if(beyond,
                  [&](const SeamStep& seam) { return is_on_board({seam.at.x + shift.x, seam.at.y + shift.y}, 0.5); });
    return share_of_clear(beyond, usual) > least_share;
  });
}

}  // namespace chesslens
