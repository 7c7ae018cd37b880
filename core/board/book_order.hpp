// The order in which a book numbers the diagrams of a page.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace chesslens {

// Indices into `labels`. They stay in their order unless the labels count up one by one in another, as "7" and "8" or
// "Ex. 3-7" and "Ex. 3-8" do, and the years of games do not.
std::vector<size_t> book_order(std::span<const std::string> labels);

}  // namespace chesslens
