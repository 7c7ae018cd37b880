// Whatever scores a sheet's state holds, the game that is read from them begins with the settled moves. They are
// all there again after the first is changed, and changed back.
#include "core/sheet/review.hpp"

#include <algorithm>

#include "target.hpp"

void chesslens::fuzz(Input input) {
  Position reached = from_fen(start_fen);
  const std::vector<Move> settled = take_game(input, reached);
  const size_t cells = input.size() / sizeof(CellScores);
  // The bytes that make no whole cell say how many cells are the opponent's.
  const size_t others = input.size() % sizeof(CellScores) % (cells + 1);
  Review review{{{Copy(cells - others), Copy(others)}, {{{english}, {english}}}}, from_fen(start_fen)};
  for (Copy& copy : review.sheet.copies) {
    const auto bytes = std::as_writable_bytes(std::span(copy));
    std::ranges::copy(std::as_bytes(input.first(bytes.size())), bytes.begin());
    input = input.subspan(bytes.size());
  }
  Position position = review.start;
  for (const Move move : settled) {
    review.corrections.settle(review.corrections.moves().size(), settled_move(position, move));
    position = position.after(move);
  }
  const MovePrior prior;
  Pause none;
  const auto require_settled = [&](const Transcript& transcript) {
    require(transcript.moves.size() >= settled.size() && transcript.dormant.empty());
    for (size_t ply = 0; ply < settled.size(); ++ply) require(transcript.moves[ply].move == settled[ply]);
  };
  require_settled(read_game(review, {prior, none}).await_resume());
  if (settled.empty()) return;
  correct(review, {0, "a3"}, {prior, none}).await_resume();
  require_settled(correct(review, {0, to_uci(settled[0])}, {prior, none}).await_resume());
}
