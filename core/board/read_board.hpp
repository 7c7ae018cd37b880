#pragma once

#include <functional>

#include "caption.hpp"
#include "core/vision/given_corners.hpp"
#include "own_set.hpp"
#include "reading.hpp"

namespace chesslens {

struct BoardNetworks {
  Network& locator;
  Network& squares;
  Network& diagram;
  Network& coordinates;
};

struct BoardOptions {
  std::optional<GivenCorners> corners;
  std::optional<Colour> turn;
  SetWeights set{};  // empty for a set that has not been learned
  std::vector<PrintedWord> text{};
  // Told the name of each stage as it ends, for the benchmark.
  std::function<void(const char*)> stage_ended = [](const char*) {};
};

// With `corners`, the search is skipped.
Task<LocatedBoard> find_board(const Photo& photo, Network& locator, const std::optional<GivenCorners>& corners);

// The photo and the networks have to outlive the task.
Task<BoardReading> read_board(const Photo& photo, BoardNetworks networks, BoardOptions options);

// In reading order, and empty if there is none. It takes no `corners`.
Task<std::vector<BoardReading>> read_boards(const Photo& photo, BoardNetworks networks, BoardOptions options);

// The same in the order of the page's own numbers, and with no search if it has only text.
Task<std::vector<BoardReading>> read_book_page(const Photo& page, BoardNetworks networks, BoardOptions options);

}  // namespace chesslens
