#include "read_board.hpp"

#include "book_font.hpp"
#include "core/error.hpp"
#include "interpret.hpp"
#include "views.hpp"
#include "visibility.hpp"

namespace chesslens {

namespace {

Task<Sighting> see_view(std::span<const Photo> photos, size_t index, BoardNetworks networks,
                        const BoardOptions& options) {
  try {
    const std::optional<GivenCorners> corners = index == 0 ? options.corners : std::nullopt;
    const LocatedBoard board = co_await find_board(photos[index], networks.locator, corners);
    options.stage_ended("locate");
    Sighting seen = co_await see(photos[index], board, networks, options);
    apply_font(photos[index], {&seen, 1});
    co_return seen;
  } catch (const Error& error) {
    if (photos.size() == 1) throw;
    throw Error(error.code(), "Photo " + std::to_string(index + 1) + ": " + error.what());
  }
}

// The first view has no outline of a piece that only the others saw.
void outline_overlooked(Sighting& all, const Sighting& first, cv::Size photo) {
  for (int square = 0; square < 64; ++square) {
    if (first.scores.is_diagram || first.scores.odds[square][0] < 0.5) continue;
    all.scores.boxes[square] =
        box_of_standing({first.plane, first.eye}, square_centre(square), usual_height(all.scores.odds[square]), photo);
  }
}

}  // namespace

Task<LocatedBoard> find_board(const Photo& photo, Network& locator, const std::optional<GivenCorners>& corners) {
  return corners ? look_at_board(photo, locator, plane_from(*corners)) : locate_board(photo, locator);
}

Task<BoardReading> read_board(std::span<const Photo> photos, BoardNetworks networks, BoardOptions options) {
  std::vector<Sighting> views;
  views.push_back(co_await see_view(photos, 0, networks, options));
  std::vector<Edges> edges{edges_of(photos[0], views[0])};
  std::bitset<64> disputed;
  for (size_t index = 1; index < photos.size(); ++index) {
    const Sighting so_far = combined(views);
    Sighting other = lined_up(co_await see_view(photos, index, networks, options), so_far);
    if (const Dispute dispute = dispute_between(other, so_far); dispute.is_other_position) {
      disputed |= dispute.squares;
      continue;
    }
    // Its signs read the other way round from the first one's.
    if (!other.is_mirrored) edges.push_back(edges_of(photos[index], other));
    views.push_back(std::move(other));
  }
  Sighting all = combined(views);
  all.disputed = disputed;
  if (views.size() > 1) outline_overlooked(all, views[0], photos[0].size());
  co_return co_await interpret(photos[0], std::move(all), edges, {}, networks, options);
}

}  // namespace chesslens
