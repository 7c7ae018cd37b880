#include "game.hpp"

#include <algorithm>

#include "bridges.hpp"
#include "core/chess/fen.hpp"
#include "core/chess/move_text.hpp"
#include "misfit.hpp"

namespace chesslens {

namespace {

constexpr size_t most_frames = 600;
// Where the user overrules a frame, it may be the frame that is wrong.
constexpr float disputed_change_share = 0.5F;

Squares squares_of(Move move) { return bit(move.from) | bit(move.to); }

}  // namespace

void Game::see(const FrameEvidence& frame) {
  lines_ = advance_lines(lines_, {start_, prior_}, frame, seen(), true);
  frames_.push_back(frame);
  if (frames_.size() <= most_frames) return;
  frames_.pop_front();
  ++forgotten_;
}

std::span<const Ply> Game::suggestion() const {
  return fits() ? std::span(best().plies).subspan(best().known()) : std::span<const Ply>();
}

void Game::correct(size_t ply, const std::optional<std::string>& typed) {
  const Line old = best();
  const size_t known = old.known();
  if (ply > known) {
    throw Error(ErrorCode::invalid_argument, "There is no ply " + std::to_string(ply) + " to correct: the game has " +
                                                 std::to_string(known) + ", counted from 0.");
  }
  Line line = old;
  line.plies.resize(ply);
  for (Ply& earlier : line.plies) earlier.confirmed = true;
  if (!typed) return cut(std::move(line));

  Position position = stage_after(start_, line.plies).position;
  const Move move = parse_move(position, *typed);
  Ply fixed = ply < old.plies.size() ? old.plies[ply] : Ply{move, old.explained, {}};
  const Squares disputed = squares_of(fixed.move) | squares_of(move);
  line.plies.push_back({move, fixed.frame, fixed.time_ms, 0, Guess::none, false, true});
  position = position.after(move);
  // Later plies stay if they were confirmed, or if their frames are no longer there to read.
  for (const Ply& later : std::span(old.plies).first(known).subspan(std::min(ply + 1, known))) {
    if ((!later.confirmed && later.frame >= forgotten_) || std::ranges::count(position.legal_moves(), later.move) == 0)
      break;
    line.plies.push_back(later);
    position = position.after(later.move);
  }
  read_again(std::move(line), disputed);
  for (Line& rival : lines_) {
    for (size_t index = 0; index < rival.plies.size(); ++index) {
      // The correction vouches for the guess that it begins, and for those that an earlier one took up.
      const auto frame = rival.plies[index].frame;
      const auto taken_up =
          static_cast<size_t>(std::ranges::count(std::span(old.plies).first(known), frame, &Ply::frame));
      if ((ply == known && index <= ply + 1) || taken_up >= fewest_plies_of_bridge)
        rival.plies[index].guess = Guess::none;
    }
  }
}

void Game::cut(Line line) {
  // The board may still show the plies that were cut.
  for (Squares undone = changed_squares(likeliest(), stage_after(start_, line.plies).position); undone != 0;)
    line.unexplained_change[pop_square(undone)] = 1;
  const int last_needed = line.plies.empty() ? 0 : line.plies.back().frame + 1;
  frames_.resize(std::clamp<int>(last_needed - forgotten_, 0, frames_.size()));
  line.explained = seen();
  lines_ = {std::move(line)};
}

void Game::read_again(Line line, Squares disputed) {
  const int first = std::clamp(line.plies.back().frame, forgotten_, seen());
  line.explained = first;
  const int since = line.plies.size() > 1 ? line.plies.end()[-2].frame + 1 : 0;
  lines_ = {std::move(line)};
  if (first == seen()) return;
  // The first frame stands for all since the ply before.
  FrameEvidence opening = frames_[first - forgotten_];
  for (int index = std::max(since, forgotten_); index < first; ++index)
    std::ranges::transform(opening.change, frames_[index - forgotten_].change, opening.change.begin(),
                           std::ranges::max);
  while (disputed != 0) opening.change[pop_square(disputed)] *= disputed_change_share;
  lines_[0].unexplained_change = {};
  for (int index = first; index < seen(); ++index)
    lines_ =
        advance_lines(lines_, {start_, prior_}, index == first ? opening : frames_[index - forgotten_], index, false);
}

void fields(Archive& archive, Game& game) {
  std::string fen = to_fen(game.start_);
  archive(fen, game.lines_, game.frames_, game.forgotten_);
  if (!archive.reading()) return;
  game.start_ = from_fen(fen);
  archive.require(!game.lines_.empty() && game.forgotten_ >= 0 && game.forgotten_ < 1 << 30);
  for (const Line& line : game.lines_) archive.require(is_legal_game(game.start_, line.plies));
}

}  // namespace chesslens
