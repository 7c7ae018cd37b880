// The scoresheet reader as JavaScript sees it.
#include "awaited.hpp"
#include "core/chess/fen.hpp"
#include "core/sheet/handwriting.hpp"
#include "core/sheet/review.hpp"
#include "exports.hpp"
#include "outcome.hpp"
#include "places.hpp"
#include "sheet_cells.hpp"

namespace chesslens {
namespace {

using Bytes = std::vector<std::uint8_t>;
using Texts = std::vector<std::string>;

struct StoredMove {
  std::string san;
  double confidence = 1;
  Texts alternatives;
};
using StoredGame = std::vector<StoredMove>;

KeptGame game_from(const StoredGame& stored, const Position& start) {
  Texts sans(stored.size());
  std::ranges::transform(stored, sans.begin(), &StoredMove::san);
  KeptGame game;
  for (const MoveFacts& facts : replay(start, sans)) {
    const StoredMove& move = stored[game.size()];
    game.push_back({facts.move, move.confidence, move.alternatives});
  }
  return game;
}

StoredGame stored_game(const KeptGame& game, Position position) {
  StoredGame stored;
  for (const auto& [move, confidence, alternatives] : game) {
    stored.push_back({to_san(position, move), confidence, alternatives});
    position = position.after(move);
  }
  return stored;
}

struct StoredCorrection {
  int ply = 0;
  Nullable<std::string> san;
  std::string from;
};

// What a reading changes. The pair has the player's own copy and then the opponent's.
struct StoredReview {
  std::optional<std::string> fen;
  StoredGame moves;
  std::vector<StoredCorrection> corrections;
  std::vector<StoredGame> replaced_games;
  std::array<Texts, 2> languages;
};

// What no reading changes. The opponent's copy may have no cells.
struct StoredCells {
  std::array<Bytes, 2> scores;
  std::vector<int> breaks;
  bool skips_pages = false;
  std::array<std::vector<GameResult>, 2> results;
};

Review review_from(const StoredReview& stored, const StoredCells& cells) {
  Review review{{{}, {}, cells.breaks, cells.skips_pages, cells.results},
                from_fen(stored.fen ? *stored.fen : start_fen)};
  review.game = game_from(stored.moves, review.start);
  for (const StoredGame& game : stored.replaced_games) review.replaced_games.push_back(game_from(game, review.start));
  for (const auto& [ply, san, from] : stored.corrections) {
    if (san.value) {
      review.corrections.settle(ply, {*san.value, from});
    } else {
      review.corrections.end_before(ply);
    }
  }
  for (size_t copy = 0; copy < 2; ++copy) {
    review.sheet.copies[copy] = cells_from(cells.scores[copy]);
    for (const std::string& code : stored.languages[copy]) review.sheet.languages[copy].push_back(language_named(code));
  }
  return review;
}

StoredReview stored_review(const Review& review) {
  StoredReview stored{to_fen(review.start), stored_game(review.game, review.start), {}, {}, {}};
  for (const KeptGame& game : review.replaced_games) stored.replaced_games.push_back(stored_game(game, review.start));
  for (const auto& [ply, move] : review.corrections.moves())
    stored.corrections.push_back({static_cast<int>(ply), {move.san}, move.from});
  if (const std::optional<size_t> end = review.corrections.end()) {
    const int ply = static_cast<int>(*end);
    stored.corrections.insert(std::ranges::lower_bound(stored.corrections, ply, {}, &StoredCorrection::ply),
                              {ply, {}, ""});
  }
  for (size_t copy = 0; copy < 2; ++copy) {
    for (const Language& language : review.sheet.languages[copy]) stored.languages[copy].emplace_back(language.code);
  }
  return stored;
}

struct MoveRecord : ReadMove {
  std::string from, to;
  Nullable<CellPlace> place;
};

struct GameRecord : Transcript {
  std::string fen;
  std::vector<MoveRecord> named_moves;
  Nullable<CellPlace> unread_place;
  Nullable<GameResult> known_result;
  StoredReview review;
};

GameRecord record_of(const Review& review, const Transcript& transcript) {
  GameRecord record{transcript, to_fen(review.start), {}, {}, {transcript.result}, stored_review(review)};
  if (transcript.stop) record.unread_place = {transcript.stop->first_unread};
  for (const ReadMove& read : transcript.moves)
    record.named_moves.push_back({read, square_name(read.move.from), square_name(read.move.to), {read.cell}});
  return record;
}

struct GivenCorrection {
  int ply = 0;
  Nullable<std::string> san;
  bool typed = false;
};

enum class DecoderPart : std::uint8_t { ctc, lexicon, prior, beam, slips };
constexpr auto codes_of(DecoderPart) { return codes("ctc", "lexicon", "prior", "beam", "slips"); }

// `prior` is moves.bin.
Task<GameRecord> game(StoredReview stored, StoredCells cells, Bytes prior, ScriptPause pause,
                      std::optional<GivenCorrection> given, std::optional<DecoderPart> without) {
  Review review = review_from(stored, cells);
  const MovePrior move_prior(prior);
  const DecoderParts parts{without != DecoderPart::ctc, without != DecoderPart::lexicon, without != DecoderPart::prior,
                           without != DecoderPart::beam, without != DecoderPart::slips};
  const Decoder decoder{move_prior, pause, parts};
  if (!given) co_return record_of(review, co_await read_game(review, decoder));
  const Correction correction{given->ply, given->san.value,
                              given->typed ? Precedence::neither : Precedence::english_first};
  co_return record_of(review, co_await correct(review, correction, decoder));
}

Task<std::vector<float>> fit(Bytes pixels, Texts texts, ScriptNetwork recogniser) {
  constexpr size_t crop_size = size_t{cell_width} * cell_height;
  require_whole_records(pixels, crop_size);
  std::vector<cv::Mat1b> crops;
  for (size_t start = 0; start < pixels.size(); start += crop_size)
    crops.emplace_back(cell_height, cell_width, &pixels[start]);
  co_return (co_await fit_handwriting(crops, std::move(texts), recogniser)).weights;
}

}  // namespace

void export_sheet() {
  PlainObject<StoredMove>("StoredMove")
      .field("san", &StoredMove::san)
      .field("confidence", &StoredMove::confidence)
      .field("alternatives", &StoredMove::alternatives);
  PlainObject<StoredCorrection>("StoredCorrection")
      .field("ply", &StoredCorrection::ply)
      .field("san", &StoredCorrection::san)
      .field("from", &StoredCorrection::from);
  PlainObject<StoredReview>("StoredReview")
      .field("fen", &StoredReview::fen)
      .field("moves", &StoredReview::moves)
      .field("corrections", &StoredReview::corrections)
      .field("replacedGames", &StoredReview::replaced_games)
      .field("languages", &StoredReview::languages);
  PlainObject<CellPlace>("CellPlace").field("copy", &CellPlace::copy).field("index", &CellPlace::index);
  PlainObject<StoredCells>("StoredCells")
      .field("scores", &StoredCells::scores)
      .field("breaks", &StoredCells::breaks)
      .field("skipsPages", &StoredCells::skips_pages)
      .field("results", &StoredCells::results);
  PlainObject<SheetFault>("SheetFault")
      .field("warning", &SheetFault::warning)
      .field("ply", &SheetFault::ply)
      .field("cell", &SheetFault::cell)
      .field("text", &SheetFault::text);
  PlainObject<MoveRecord>("SheetMove")
      .field("san", &MoveRecord::san)
      .field("from", &MoveRecord::from)
      .field("to", &MoveRecord::to)
      .field("fen", &MoveRecord::fen)
      .field("confidence", &MoveRecord::confidence)
      .field("doubtFeatures", &MoveRecord::doubt_features)
      .field("alternatives", &MoveRecord::alternatives)
      .field("confirmed", &MoveRecord::confirmed)
      .field("sure", &MoveRecord::sure)
      .field("cell", &MoveRecord::place)
      .field("text", &MoveRecord::text)
      .field("spelling", &MoveRecord::spelling);
  PlainObject<GameRecord>("SheetGame")
      .field("pgn", &GameRecord::pgn)
      .field("fen", &GameRecord::fen)
      .field("moves", &GameRecord::named_moves)
      .field("doubtful", &GameRecord::doubtful)
      .field("dormant", &GameRecord::dormant)
      .field("warnings", &GameRecord::warnings)
      .field("faults", &GameRecord::faults)
      .field("result", &GameRecord::known_result)
      .field("firstUnread", &GameRecord::unread_place)
      .field("review", &GameRecord::review);
  PlainObject<GivenCorrection>("SheetCorrection")
      .field("ply", &GivenCorrection::ply)
      .field("san", &GivenCorrection::san)
      .field("typed", &GivenCorrection::typed);
  export_function<game>("readGame(review, cells, prior, pause, correction, without)");
  export_function<fit>("fitHandwriting(crops, texts, recogniser)");
}

}  // namespace chesslens
