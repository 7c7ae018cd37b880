// The pages of scoresheets as JavaScript sees them: reading one, putting several in order, and grouping a pile.
#include "awaited.hpp"
#include "core/chess/fen.hpp"
#include "core/sheet/page_order.hpp"
#include "core/sheet/pile.hpp"
#include "core/sheet/read_page.hpp"
#include "exports.hpp"
#include "outcome.hpp"
#include "places.hpp"
#include "sheet_cells.hpp"

namespace chesslens {
namespace {

using Bytes = std::vector<std::uint8_t>;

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
  std::vector<Page::Block> blocks;
  Nullable<GameResult> result;
};

Task<PageRecord> page(Pixels picture, Networks networks, std::vector<float> weights) {
  const Handwriting handwriting{std::move(weights)};
  const Page page = co_await read_page(picture.copy(), {networks.finder, networks.recogniser}, handwriting);
  PageRecord record{{}, {}, page.blocks, {page.result}};
  for (const TableCell& cell : page.table) record.table.push_back(cell.quad);
  for (const PageCell& cell : page.cells) {
    const auto* units = reinterpret_cast<const std::uint8_t*>(&cell.scores);
    record.cells.push_back({cell.quad,
                            cell.scores.best_text(),
                            {cell.crop.begin(), cell.crop.end()},
                            {units, units + sizeof cell.scores}});
  }
  co_return record;
}

// `prior` is moves.bin.
Task<PageOrder> order(std::vector<PageRecord> records, std::optional<std::string> fen,
                      std::optional<std::string> language, Bytes prior, ScriptPause pause) {
  std::vector<PageBlocks> pages;
  for (const PageRecord& record : records) {
    PageBlocks& blocks = pages.emplace_back();
    std::span cells = record.cells;
    for (const auto& [size, runs_off, numbers] : record.blocks) {
      blocks.push_back({{}, runs_off, numbers});
      for (const CellRecord& cell : cells.first(size)) blocks.back().cells.push_back(cells_from(cell.scores).at(0));
      cells = cells.subspan(size);
    }
  }
  const MovePrior move_prior(prior);
  co_return co_await order_pages(pages, from_fen(fen ? *fen : start_fen),
                                 language ? std::optional(language_named(*language)) : std::nullopt, move_prior, pause);
}

struct PileRecord {
  Bytes scores;
  std::optional<std::string> language;
  std::optional<std::string> fen;
  std::vector<std::string> moves;
  NumberRange numbers;
};

Task<std::vector<SheetGroup>> group(std::vector<PileRecord> records, Bytes prior, ScriptPause pause) {
  std::vector<PilePage> pile;
  for (const auto& [scores, language, fen, moves, numbers] : records) {
    PilePage page{cells_from(scores),
                  language ? language_named(*language) : english,
                  from_fen(fen ? *fen : start_fen),
                  {},
                  numbers};
    for (const MoveFacts& facts : replay(page.start, moves)) page.game.push_back({facts.move});
    pile.push_back(std::move(page));
  }
  const MovePrior move_prior(prior);
  co_return co_await group_pages(pile, move_prior, pause);
}

}  // namespace

void export_sheet_pages() {
  PlainObject<Networks>("SheetNetworks").field("finder", &Networks::finder).field("recogniser", &Networks::recogniser);
  PlainObject<CellRecord>("PageCell")
      .field("quad", &CellRecord::quad)
      .field("text", &CellRecord::text)
      .field("crop", &CellRecord::crop)
      .field("scores", &CellRecord::scores);
  PlainObject<NumberRange>("NumberRange").field("first", &NumberRange::first).field("last", &NumberRange::last);
  PlainObject<Page::Block>("PageBlock")
      .field("size", &Page::Block::size)
      .field("runsOff", &Page::Block::runs_off)
      .field("numbers", &Page::Block::numbers);
  PlainObject<PageRecord>("Page")
      .field("table", &PageRecord::table)
      .field("cells", &PageRecord::cells)
      .field("blocks", &PageRecord::blocks)
      .field("result", &PageRecord::result);
  PlainObject<PageOrder::Cell>("OrderedCell")
      .field("page", &PageOrder::Cell::page)
      .field("index", &PageOrder::Cell::index)
      .field("unseen", &PageOrder::Cell::unseen);
  PlainObject<PageOrder>("PageOrder")
      .field("cells", &PageOrder::cells)
      .field("breaks", &PageOrder::breaks)
      .field("numbers", &PageOrder::numbers)
      .field("skipped", &PageOrder::skipped);
  PlainObject<PileRecord>("PilePage")
      .field("scores", &PileRecord::scores)
      .field("language", &PileRecord::language)
      .field("fen", &PileRecord::fen)
      .field("moves", &PileRecord::moves)
      .field("numbers", &PileRecord::numbers);
  PlainObject<SheetGroup>("SheetGroup").field("pages", &SheetGroup::pages).field("otherCopy", &SheetGroup::other_copy);
  export_function<page>("readPage(picture, networks, handwriting)");
  export_function<order>("orderPages(pages, fen, language, prior, pause)");
  export_function<group>("groupPages(pile, prior, pause)");
}

}  // namespace chesslens
