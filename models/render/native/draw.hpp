#pragma once

#include "scene.hpp"

namespace chesslens::render {

// Linear RGB, one sample a pixel.
cv::Mat3f draw(const Scene& scene, const View& view);

}  // namespace chesslens::render
