// The scoresheet reader as JavaScript sees it. module/core.d.ts declares what is exported here.
#include <algorithm>

#include "core/chess/fen.hpp"
#include "core/error.hpp"
#include "core/sheet/read_sheet.hpp"
#include "script.hpp"

namespace chesslens {
namespace {

using emscripten::convertJSArrayToNumberVector;
using emscripten::vecFromJSArray;

std::vector<std::uint8_t> whole_records(const val& array, size_t record_size) {
  std::vector bytes = convertJSArrayToNumberVector<std::uint8_t>(array);
  if (bytes.size() % record_size != 0)
    throw Error("invalid-argument", "The stored cells are damaged. Read the sheet again.");
  return bytes;
}

val outline(const Quad& quad) {
  val points = val::array();
  for (const PhotoPoint& point : quad) points.call<void>("push", numbers({point.x, point.y}));
  return points;
}

Task<val> page(val picture, val networks, val weights) {
  ScriptNetwork finder(networks["finder"]);
  ScriptNetwork recogniser(networks["recogniser"]);
  const Handwriting handwriting{convertJSArrayToNumberVector<float>(weights)};
  const Page page = co_await read_page(pixels_of(picture), {finder, recogniser}, handwriting);
  val table = val::array();
  for (const TableCell& cell : page.table) table.call<void>("push", outline(cell.quad));
  val cells = val::array();
  for (const auto& [quad, crop, scores] : page.cells) {
    cells.call<void>("push", object({{"quad", outline(quad)},
                                     {"text", val(scores.best_text())},
                                     {"crop", typed_copy(crop.data, crop.total())},
                                     {"scores", typed_copy(scores.units[0].data(), sizeof scores)}}));
  }
  co_return object({{"table", table}, {"cells", cells}});
}

Sheet sheet_from(const val& stored) {
  Sheet sheet{{},
              {},
              {from_fen(stored["fen"].isUndefined() ? std::string(start_fen) : stored["fen"].as<std::string>()),
               {},
               stored["ended"].as<bool>()}};
  for (const MoveFacts& facts : replay(sheet.given.start, vecFromJSArray<std::string>(stored["confirmed"]))) {
    sheet.given.confirmed.push_back(facts.move);
  }
  for (size_t copy = 0; copy < 2; ++copy) {
    const std::vector bytes = whole_records(stored["scores"][copy], sizeof(CellScores));
    sheet.copies[copy].resize(bytes.size() / sizeof(CellScores));
    std::ranges::copy(std::as_bytes(std::span(bytes)), std::as_writable_bytes(std::span(sheet.copies[copy])).begin());
    for (const std::string& code : vecFromJSArray<std::string>(stored["languages"][copy])) {
      sheet.languages[copy].push_back(language_named(code));
    }
  }
  return sheet;
}

val place(const std::optional<CellPlace>& cell) {
  return cell ? object({{"copy", val(cell->copy)}, {"index", val(cell->index)}}) : val::null();
}

val record(const Sheet& sheet, const Transcript& transcript) {
  val moves = val::array();
  for (const ReadMove& read : transcript.moves) {
    moves.call<void>("push", object({{"san", val(read.san)},
                                     {"from", val(square_name(read.move.from))},
                                     {"to", val(square_name(read.move.to))},
                                     {"fen", val(read.fen)},
                                     {"confidence", val(read.confidence)},
                                     {"alternatives", val::array(read.alternatives)},
                                     {"confirmed", val(read.confirmed)},
                                     {"cell", place(read.cell)},
                                     {"text", val(read.text)},
                                     {"spelling", val(read.spelling)}}));
  }
  val languages = val::array();
  for (const std::vector<Language>& candidates : sheet.languages) {
    val codes = val::array();
    for (const Language& language : candidates) codes.call<void>("push", std::string(language.code));
    languages.call<void>("push", codes);
  }
  return object({{"pgn", val(transcript.pgn)},
                 {"fen", val(to_fen(sheet.given.start))},
                 {"moves", moves},
                 {"doubtful", val::array(transcript.doubtful)},
                 {"warnings", val::array(transcript.warnings)},
                 {"firstUnread", place(transcript.first_unread)},
                 {"languages", languages},
                 {"ended", val(sheet.given.ended)}});
}

Task<val> game(val stored, val prior_file, val options) {
  Sheet sheet = sheet_from(stored);
  if (const val correction = options["correction"]; !correction.isUndefined()) {
    const val san = correction["san"];
    correct(sheet, vecFromJSArray<std::string>(correction["moves"]), correction["ply"].as<int>(),
            san.isNull() ? std::nullopt : std::optional(san.as<std::string>()));
  }
  const std::string without = options["without"].isUndefined() ? "" : options["without"].as<std::string>();
  const DecoderParts parts{without != "ctc", without != "lexicon", without != "prior", without != "beam",
                           without != "slips"};
  const Transcript transcript =
      read_game(sheet, MovePrior(convertJSArrayToNumberVector<std::uint8_t>(prior_file)), parts);
  co_return record(sheet, transcript);
}

Task<val> handwriting(val pixels, val texts, val network) {
  constexpr size_t crop_size = size_t{cell_width} * cell_height;
  std::vector bytes = whole_records(pixels, crop_size);
  std::vector<cv::Mat1b> crops;
  for (size_t start = 0; start < bytes.size(); start += crop_size)
    crops.emplace_back(cell_height, cell_width, &bytes[start]);
  ScriptNetwork recogniser(std::move(network));
  const Handwriting fitted = co_await fit_handwriting(crops, vecFromJSArray<std::string>(texts), recogniser);
  co_return typed_copy(fitted.weights.data(), fitted.weights.size());
}

}  // namespace

EMSCRIPTEN_BINDINGS(sheet) {
  export_task<page>("readPage");
  export_task<game>("readGame");
  export_task<handwriting>("fitHand");
}

}  // namespace chesslens
