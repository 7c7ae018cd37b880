#include "notes.hpp"

#include "inked_lines.hpp"
#include "other_boards.hpp"
#include "read_type.hpp"
#include "turn_mark.hpp"

namespace chesslens {

namespace {

Task<Caption> caption_in_pixels(const Photo& picture, const Sighting& seen, const Margin& margin,
                                const std::vector<cv::Rect2d>& others, Network& reader) {
  const TextLines lines = caption_lines(inked_lines(margin, others), others);
  Caption caption = caption_in(co_await read_type(picture, seen.upright, lines, reader));
  // Round a program's board, the numbers are clocks and ratings.
  if (!seen.is_printed && !caption.turn) caption.label.reset();
  co_return caption;
}

Task<Notes> notes_among(const Photo& picture, const Sighting& seen, const Margin& margin,
                        std::vector<cv::Rect2d> others, Network& reader, std::span<const PrintedWord> text) {
  const TextLines given = caption_lines(lines_of(text, seen.upright), others);
  Notes notes{caption_in(given), marked_turn(margin, seen.upright, seen.is_printed, others)};
  if (given.empty()) notes.caption = co_await caption_in_pixels(picture, seen, margin, others, reader);
  co_return notes;
}

}  // namespace

Task<Notes> read_notes(const Photo& picture, const Sighting& seen, std::vector<BoardToPhoto> boards,
                       BoardNetworks networks, std::span<const PrintedWord> text) {
  const Margin margin = margin_of(seen.is_negative ? picture.negative() : picture, seen.upright);
  Notes notes = co_await notes_among(picture, seen, margin, other_boards(seen.upright, boards), networks.caption, text);
  if (!boards.empty() || (text.empty() && !notes.mark && !notes.caption.turn && !notes.caption.label)) co_return notes;
  // They may be a neighbour's.
  const std::vector<BoardToPhoto> glimpsed = co_await glance_at_boards(picture, networks.locator);
  std::vector<cv::Rect2d> others = other_boards(seen.upright, glimpsed);
  if (others.empty()) co_return notes;
  co_return co_await notes_among(picture, seen, margin, std::move(others), networks.caption, text);
}

}  // namespace chesslens
