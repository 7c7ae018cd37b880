#include "notes.hpp"

#include "inked_lines.hpp"
#include "other_boards.hpp"
#include "read_type.hpp"
#include "turn_mark.hpp"

namespace chesslens {

namespace {

// A mark or a picture, by itself.
bool has_no_letter(const std::string& word) { return word == "*" || (word >= "■" && word <= "◿"); }

Task<Caption> caption_in_pixels(const Photo& picture, const Sighting& seen, const Margin& margin,
                                const std::vector<cv::Rect2d>& others, Network& reader) {
  TextLines lines = caption_lines(inked_lines(margin, others), others);
  lines = co_await read_type(picture, seen.upright, std::move(lines), reader);
  for (TextLine& line : lines) {
    std::erase_if(line.words, has_no_letter);
    line.is_sure = line.is_sure && line.text().find('*') == std::string::npos;
  }
  Caption caption = caption_in(lines);
  // Round a program's board, the numbers are clocks and ratings.
  if (!seen.is_printed && !caption.turn) caption.label.reset();
  co_return caption;
}

Task<Notes> notes_among(const Photo& picture, const Sighting& seen, const Margin& margin,
                        std::vector<cv::Rect2d> others, Network& reader, std::span<const PrintedWord> text) {
  const TextLines given = caption_lines(lines_of(text, seen.upright), others);
  Notes notes{caption_in(given), {}};
  notes.mark = co_await marked_turn(picture, seen, margin, others, reader);
  if (given.empty()) notes.caption = co_await caption_in_pixels(picture, seen, margin, others, reader);
  co_return notes;
}

}  // namespace

Task<Notes> read_notes(const Photo& picture, const Sighting& seen, std::vector<BoardToPhoto> boards,
                       BoardNetworks networks, std::span<const PrintedWord> text) {
  const Photo positive = seen.is_negative ? picture.negative() : picture;
  const Margin margin = margin_of(positive, seen.upright);
  Notes notes =
      co_await notes_among(positive, seen, margin, other_boards(seen.upright, boards), networks.caption, text);
  if (!boards.empty() || (text.empty() && !notes.mark && !notes.caption.turn && !notes.caption.label)) co_return notes;
  // They may be a neighbour's.
  const std::vector<BoardToPhoto> glimpsed = co_await glance_at_boards(picture, networks.locator);
  std::vector<cv::Rect2d> others = other_boards(seen.upright, glimpsed);
  if (others.empty()) co_return notes;
  co_return co_await notes_among(positive, seen, margin, std::move(others), networks.caption, text);
}

}  // namespace chesslens
