#include "coordinates.hpp"

namespace chesslens {

namespace {

constexpr double reach_outside_squares = 0.85;
// Grain and ornament on a board with no coordinates favour one corner by up to this much.
constexpr double noise_log_likelihood = 3;

Task<CornerLogLikelihoods> fit_of_view(const Photo& photo, BoardToPhoto plane, Network& reader) {
  std::vector<Tensor> inputs;
  inputs.push_back(edge_strips(photo, plane));
  // For each strip, the evidence that it is the edge after a8, after h8, after h1 and after a1.
  const std::vector<float> edges = (co_await reader.run(std::move(inputs))).at(0).values;
  CornerLogLikelihoods log_likelihood{};
  for (int a8 = 0; a8 < 4; ++a8) {
    for (int edge = 0; edge < 4; ++edge) log_likelihood[a8] += edges.at((a8 + edge) % 4 * 4 + edge);
  }
  co_return log_likelihood;
}

}  // namespace

Tensor edge_strips(const Photo& photo, const BoardToPhoto& plane) {
  const auto view = scale_and_shift<ViewSpace, BoardSpace>(8.0 / strip_width, 0, -reach_outside_squares);
  Tensor strips{{4, 3, strip_height, strip_width}, {}};
  for (int corner = 0; corner < 4; ++corner) {
    const cv::Mat strip = photo.warp(plane_from_corner(plane, corner) * view, {strip_width, strip_height});
    append_planes(strip, measure_exposure(strip), strips.values);
  }
  return strips;
}

Task<CornerLogLikelihoods> fit_of_coordinates(std::span<Edges> views, bool in_mirror, Network& reader) {
  CornerLogLikelihoods mean{};
  for (auto& [photo, plane, fits] : views) {
    std::optional<CornerLogLikelihoods>& fit = fits[in_mirror ? 1 : 0];
    if (!fit) fit = co_await fit_of_view(photo, in_mirror ? plane * files_reversed : plane, reader);
    // Ornament misleads from every side alike, so the views are not added up.
    for (int corner = 0; corner < 4; ++corner) mean[corner] += (*fit)[corner] / static_cast<double>(views.size());
  }
  co_return mean;
}

CornerLogLikelihoods above_noise(CornerLogLikelihoods fit) {
  const double best = std::ranges::max(fit);
  for (double& one : fit) one = std::min(one - best + noise_log_likelihood, 0.0);
  return fit;
}

Task<CornerLogLikelihoods> read_coordinates(const Photo& photo, BoardToPhoto plane, Network& reader) {
  co_return above_noise(co_await fit_of_view(photo, plane, reader));
}

}  // namespace chesslens
