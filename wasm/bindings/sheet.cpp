// The scoresheet reader as JavaScript sees it.
#include "awaited.hpp"
#include "core/chess/fen.hpp"
#include "core/sheet/read_sheet.hpp"
#include "exports.hpp"
#include "outcome.hpp"
#include "places.hpp"

namespace chesslens {
namespace {

using Bytes = std::vector<std::uint8_t>;
using Texts = std::vector<std::string>;

void require_whole_records(const Bytes& bytes, size_t record_size) {
  if (bytes.size() % record_size != 0)
    throw Error(ErrorCode::invalid_argument, "The stored cells are damaged. Read the sheet again.");
}

struct Networks {
  ScriptNetwork finder, recogniser;
};

struct CellRecord {
  Quad quad;
  std::string text;
  Bytes crop;
  Bytes scores;
};

struct PageRecord {
  std::vector<Quad> table;
  std::vector<CellRecord> cells;  // the part of the table that is written in
};

Task<PageRecord> page(Pixels picture, Networks networks, std::vector<float> weights) {
  const Handwriting handwriting{std::move(weights)};
  const Page page = co_await read_page(picture.copy(), {networks.finder, networks.recogniser}, handwriting);
  PageRecord record;
  for (const TableCell& cell : page.table) record.table.push_back(cell.quad);
  for (const auto& [quad, crop, scores] : page.cells) {
    const auto* units = reinterpret_cast<const std::uint8_t*>(&scores);
    record.cells.push_back({quad, scores.best_text(), {crop.begin(), crop.end()}, {units, units + sizeof scores}});
  }
  co_return record;
}

// Each pair has the player's own copy and then the opponent's, which may have no cells.
struct StoredSheet {
  std::optional<std::string> fen;
  Texts confirmed;
  bool ended = false;
  std::array<Bytes, 2> scores;
  std::array<Texts, 2> languages;
};

Sheet sheet_from(const StoredSheet& stored) {
  Sheet sheet{{}, {}, {from_fen(stored.fen ? *stored.fen : start_fen), {}, stored.ended}};
  for (const MoveFacts& facts : replay(sheet.given.start, stored.confirmed))
    sheet.given.confirmed.push_back(facts.move);
  for (size_t copy = 0; copy < 2; ++copy) {
    const Bytes& bytes = stored.scores[copy];
    require_whole_records(bytes, sizeof(CellScores));
    sheet.copies[copy].resize(bytes.size() / sizeof(CellScores));
    std::ranges::copy(std::as_bytes(std::span(bytes)), std::as_writable_bytes(std::span(sheet.copies[copy])).begin());
    for (const std::string& code : stored.languages[copy]) sheet.languages[copy].push_back(language_named(code));
  }
  return sheet;
}

struct MoveRecord : ReadMove {
  std::string from, to;
  Nullable<CellPlace> place;
};

struct GameRecord : Transcript {
  std::string fen;
  std::vector<MoveRecord> named_moves;
  Nullable<CellPlace> unread_place;
  std::array<Texts, 2> languages;
  bool ended = false;
};

GameRecord record_of(const Sheet& sheet, const Transcript& transcript) {
  GameRecord record{transcript, to_fen(sheet.given.start), {}, {transcript.first_unread}, {}, sheet.given.ended};
  for (const ReadMove& read : transcript.moves)
    record.named_moves.push_back({read, square_name(read.move.from), square_name(read.move.to), {read.cell}});
  for (size_t copy = 0; copy < 2; ++copy) {
    for (const Language& language : sheet.languages[copy]) record.languages[copy].emplace_back(language.code);
  }
  return record;
}

struct Correction {
  Texts moves;  // the game as it was last read
  int ply = 0;
  Nullable<std::string> san;
};

enum class DecoderPart : std::uint8_t { ctc, lexicon, prior, beam, slips };
constexpr auto codes_of(DecoderPart) { return codes("ctc", "lexicon", "prior", "beam", "slips"); }

// `prior` is moves.bin.
GameRecord game(const StoredSheet& stored, const Bytes& prior, const std::optional<Correction>& correction,
                std::optional<DecoderPart> without) {
  Sheet sheet = sheet_from(stored);
  if (correction) correct(sheet, correction->moves, correction->ply, correction->san.value);
  const DecoderParts parts{without != DecoderPart::ctc, without != DecoderPart::lexicon, without != DecoderPart::prior,
                           without != DecoderPart::beam, without != DecoderPart::slips};
  const Transcript transcript = read_game(sheet, MovePrior(prior), parts);
  return record_of(sheet, transcript);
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
  PlainObject<Networks>("SheetNetworks").field("finder", &Networks::finder).field("recogniser", &Networks::recogniser);
  PlainObject<CellRecord>("PageCell")
      .field("quad", &CellRecord::quad)
      .field("text", &CellRecord::text)
      .field("crop", &CellRecord::crop)
      .field("scores", &CellRecord::scores);
  PlainObject<PageRecord>("Page").field("table", &PageRecord::table).field("cells", &PageRecord::cells);
  PlainObject<StoredSheet>("StoredSheet")
      .field("fen", &StoredSheet::fen)
      .field("confirmed", &StoredSheet::confirmed)
      .field("ended", &StoredSheet::ended)
      .field("scores", &StoredSheet::scores)
      .field("languages", &StoredSheet::languages);
  PlainObject<CellPlace>("CellPlace").field("copy", &CellPlace::copy).field("index", &CellPlace::index);
  PlainObject<MoveRecord>("SheetMove")
      .field("san", &MoveRecord::san)
      .field("from", &MoveRecord::from)
      .field("to", &MoveRecord::to)
      .field("fen", &MoveRecord::fen)
      .field("confidence", &MoveRecord::confidence)
      .field("doubtFeatures", &MoveRecord::doubt_features)
      .field("alternatives", &MoveRecord::alternatives)
      .field("confirmed", &MoveRecord::confirmed)
      .field("cell", &MoveRecord::place)
      .field("text", &MoveRecord::text)
      .field("spelling", &MoveRecord::spelling);
  PlainObject<GameRecord>("SheetGame")
      .field("pgn", &GameRecord::pgn)
      .field("fen", &GameRecord::fen)
      .field("moves", &GameRecord::named_moves)
      .field("doubtful", &GameRecord::doubtful)
      .field("warnings", &GameRecord::warnings)
      .field("firstUnread", &GameRecord::unread_place)
      .field("languages", &GameRecord::languages)
      .field("ended", &GameRecord::ended);
  PlainObject<Correction>("SheetCorrection")
      .field("moves", &Correction::moves)
      .field("ply", &Correction::ply)
      .field("san", &Correction::san);
  export_function<page>("readPage(picture, networks, handwriting)");
  export_function<game>("readGame(sheet, prior, correction, without)");
  export_function<fit>("fitHandwriting(crops, texts, recogniser)");
}

}  // namespace chesslens
