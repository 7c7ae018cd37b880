// One crop a square, through a virtual camera aimed at it: every piece stands upright, in one place, at one scale.
#pragma once

#include <span>

#include "core/vision/camera.hpp"
#include "core/vision/network.hpp"
#include "core/vision/photo.hpp"

namespace chesslens {

constexpr int crop_width = 48;
constexpr int crop_height = 80;

// A piece's outline is how far it reaches from the crop's centre in each of these many evenly spread directions,
// clockwise from the right, in units of `outline_unit` pixels.
constexpr int outline_directions = 16;
constexpr double outline_unit = 16;

using Outline = std::array<float, outline_directions>;

// The part of a square's usual crop that is cut, at the photo's own resolution.
using Window = Homography<ViewSpace, ViewSpace>;
Window whole_window();
Window mirror_window();
Window head_window(const Outline& outline);

struct Crops {
  Tensor pixels;  // crops × 3 × height × width
  Tensor rays;    // crops × 3: from the point below the eye to each square, and the eye's height
  std::vector<ViewToPhoto> views;
};

// With a window for each square, or with none.
Crops cut_crops(const Photo& photo, const Camera& camera, std::span<const int> squares,
                std::span<const Window> windows = {});

// In squares, of a piece with this outline in the whole crop of its square. 0 if the view is too steep to tell.
double height_of(const Outline& outline, const Camera& camera, int square);

// The upright box in the photo around an outline in a crop.
Box box_around(const Outline& outline, const ViewToPhoto& view);

}  // namespace chesslens
