#include "game.hpp"

#include <algorithm>

#include "bridges.hpp"
#include "core/chess/fen.hpp"
#include "core/chess/move_text.hpp"
#include "misfit.hpp"

namespace chesslens {

namespace {

constexpr size_t most_frames = 600;
constexpr size_t most_replaced_games = 8;
// Where the user overrules a frame, it may be the frame that is wrong.
constexpr float disputed_change_share = 0.5F;

Squares squares_of(Move move) { return bit(move.from) | bit(move.to); }

bool is_confirmed(const Ply& ply) { return ply.standing == Standing::confirmed; }

bool begins_with(std::span<const Ply> game, std::span<const Ply> first) {
  return shared_moves(game, first) == first.size();
}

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
  const std::optional<Move> given =
      typed ? std::optional(parse_move(stage_after(start_, plies().first(ply)).position, *typed)) : std::nullopt;
  hold_before(ply);
  if (ply < known && given == old.plies[ply].move) return confirm(ply);
  Line line = best();
  line.plies.resize(ply);
  if (!given) return cut(std::move(line));

  const Move move = *given;
  Ply fixed = ply < old.plies.size() ? old.plies[ply] : Ply{move, old.explained, {}};
  const Squares disputed = squares_of(fixed.move) | squares_of(move);
  line.plies.push_back({move, fixed.frame, fixed.time_ms, 0, Guess::none, false, Standing::confirmed});
  carry_on(line.plies);
  remember_game(ply);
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

// The lines that part from the best among these plies end here, so each ply has to remember that it had a rival.
void Game::hold_before(size_t ply) {
  std::vector<Ply> held(best().plies.begin(), best().plies.begin() + static_cast<int>(ply));
  for (size_t index = 0; index < ply; ++index) {
    held[index].doubtful = held[index].doubtful || has_near_rival(lines_, index);
    if (!is_confirmed(held[index])) held[index].standing = Standing::held;
  }
  std::erase_if(lines_, [&](const Line& line) { return !begins_with(line.plies, held); });
  for (Line& line : lines_) std::ranges::copy(held, line.plies.begin());
}

// It tells nothing new of the later plies, so they stay with their doubts and their rivals.
void Game::confirm(size_t ply) {
  const Move move = best().plies[ply].move;
  std::erase_if(lines_, [&](const Line& line) { return line.plies.size() <= ply || line.plies[ply].move != move; });
  for (Line& line : lines_) line.plies[ply].standing = Standing::confirmed;
}

// Adds the later plies that are not to be read again, while they are legal: those that the user has confirmed or that a
// confirmed one rests on, in this game or in one that it replaced, and those whose frames are no longer there to read.
void Game::carry_on(std::vector<Ply>& corrected) const {
  const std::span<const Ply> old = plies();
  std::span<const Ply> restored;
  for (const std::vector<Ply>& game : replaced_games_) {
    if (begins_with(game, corrected) && game.size() >= restored.size()) restored = game;
  }
  for (Position position = stage_after(start_, corrected).position;; position = position.after(corrected.back().move)) {
    const size_t index = corrected.size();
    std::vector<Ply> candidates;
    if (index < restored.size()) candidates.push_back(restored[index]);
    if (index < old.size() && (old[index].standing != Standing::read || old[index].frame < forgotten_))
      candidates.insert(is_confirmed(old[index]) ? candidates.begin() : candidates.end(), old[index]);
    const std::vector<Move> legal = position.legal_moves();
    const auto next = std::ranges::find_first_of(candidates, legal, {}, &Ply::move);
    if (next == candidates.end()) return;
    corrected.push_back(*next);
  }
}

void Game::remember_game(size_t changed_ply) {
  std::vector<Ply> game(plies().begin(), plies().end());
  while (!game.empty() && !is_confirmed(game.back())) game.pop_back();
  if (game.size() <= changed_ply + 1) return;
  std::erase_if(replaced_games_, [&](const std::vector<Ply>& older) { return begins_with(game, older); });
  if (replaced_games_.size() >= most_replaced_games) replaced_games_.erase(replaced_games_.begin());
  replaced_games_.push_back(std::move(game));
}

void Game::cut(Line line) {
  // Their plies name frames that are dropped here.
  replaced_games_.clear();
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
  archive(fen, game.lines_, game.frames_, game.forgotten_, game.replaced_games_);
  if (!archive.reading()) return;
  game.start_ = from_fen(fen);
  archive.require(!game.lines_.empty() && game.forgotten_ >= 0 && game.forgotten_ < 1 << 30);
  for (const Line& line : game.lines_) archive.require(is_legal_game(game.start_, line.plies));
  for (const std::vector<Ply>& replaced : game.replaced_games_) archive.require(is_legal_game(game.start_, replaced));
}

}  // namespace chesslens
