// The board reader as JavaScript sees it.
#include "awaited.hpp"
#include "core/board/lesson.hpp"
#include "core/board/read_boards.hpp"
#include "core/board/viewfinder.hpp"
#include "core/chess/position_text.hpp"
#include "exports.hpp"
#include "outcome.hpp"
#include "places.hpp"

namespace chesslens {

namespace {

struct StageListener {
  val function;
};

}  // namespace

template <>
struct Conversion<StageListener> {
  static std::string name() { return "((stage: string) => void)"; }
  static val to(const StageListener& listener) { return listener.function; }
  static StageListener from(const val& function) { return {function}; }
};

namespace {

struct Networks {
  ScriptNetwork locator, squares, diagram, coordinates, caption;
  BoardNetworks all() { return {locator, squares, diagram, coordinates, caption}; }
};

struct Options {
  std::optional<GivenCorners> corners;
  std::optional<Colour> turn;
  std::optional<std::vector<float>> set;
  std::optional<std::vector<PrintedWord>> text;
  std::optional<StageListener> stage_ended;
};

BoardOptions options_from(const Options& given) {
  BoardOptions options{given.corners, given.turn};
  if (given.set) {
    options.set = cv::Mat(*given.set, true);
    if (options.set.total() % set_weight_rows == 0) options.set = options.set.reshape(1, set_weight_rows);
  }
  if (given.text) options.text = *given.text;
  if (given.stage_ended)
    options.stage_ended = [listener = given.stage_ended->function](const char* stage) { listener(std::string(stage)); };
  return options;
}

struct CandidateRecord {
  Nullable<std::string> piece;
  double probability = 0;
};

struct PieceRecord {
  std::string square;
  std::string piece;
  Box box;
  double confidence = 0;
};

struct BoardRecord {
  std::string fen;
  TurnSource turn_from = TurnSource::assumed;
  Nullable<std::string> label;
  Corners corners;
  std::vector<PieceRecord> pieces;
  Dictionary<std::vector<CandidateRecord>> candidates;
  std::vector<std::string> doubtful;
  bool reliable = false;
  bool diagram = false;
  std::vector<BoardWarning> warnings;
};

BoardRecord record_of(const BoardReading& reading) {
  BoardRecord record{reading.fen,
                     reading.turn_from,
                     {reading.label},
                     Corners::of(reading.corners),
                     {},
                     {},
                     square_names(reading.doubtful),
                     reading.reliable,
                     reading.is_diagram,
                     reading.warnings};
  for (int square = 0; square < 64; ++square) {
    const auto& [ranked, box] = reading.squares[square];
    std::vector<CandidateRecord> list;
    list.reserve(ranked.size());
    for (const auto& [piece, probability] : ranked)
      list.push_back({{piece == no_piece ? std::nullopt : std::optional(std::string(1, piece))}, probability});
    if (list[0].piece.value)
      record.pieces.push_back({square_name(square), *list[0].piece.value, box, list[0].probability});
    record.candidates.emplace_back(square_name(square), std::move(list));
  }
  return record;
}

Task<BoardRecord> read(std::vector<Pixels> views, Networks networks, Options options) {
  std::vector<Photo> photos;
  photos.reserve(views.size());
  for (const Pixels& view : views) photos.emplace_back(view.copy());
  co_return record_of(co_await read_board(photos, networks.all(), options_from(options)));
}

struct ViewfinderRecord {
  Nullable<Corners> corners;
  Nullable<BoardRecord> board;
  bool is_board_in_frame = false;
  bool settled = false;
  Nullable<Advice> advice;
};

std::unique_ptr<Viewfinder> start_viewfinder(const Options& options) {
  return std::make_unique<Viewfinder>(options_from(options));
}

Task<ViewfinderRecord> push(Viewfinder& viewfinder, Pixels frame, std::optional<double> time_ms, Networks networks) {
  const Photo photo(frame.copy());
  const ViewfinderState state = co_await viewfinder.push(photo, time_ms, networks.all());
  ViewfinderRecord record{{}, {}, state.is_board_in_frame, state.settled, {state.advice}};
  if (state.corners) record.corners.value = Corners::of(*state.corners);
  if (state.board) record.board.value = record_of(*state.board);
  co_return record;
}

std::vector<BoardRecord> records_of(const std::vector<BoardReading>& readings) {
  std::vector<BoardRecord> records(readings.size());
  std::ranges::transform(readings, records.begin(), record_of);
  return records;
}

Task<std::vector<BoardRecord>> read_all(Pixels picture, Networks networks, Options options) {
  const Photo photo(picture.copy());
  co_return records_of(co_await read_boards(photo, networks.all(), options_from(options)));
}

Task<std::vector<BoardRecord>> read_page(Pixels picture, Networks networks, Options options,
                                         std::vector<Specimens> other_pages) {
  const Photo photo(picture.copy());
  co_return records_of(co_await read_book_page(photo, networks.all(), options_from(options), std::move(other_pages)));
}

Task<std::vector<Specimens>> study_page(Pixels picture, Networks networks) {
  const Photo photo(picture.copy());
  co_return co_await study_book_page(photo, networks.all());
}

struct LessonRecord {
  Pixels pixels;
  Corners corners;
  std::array<double, 3> eye{};
  std::string squares;  // 64 letters from a8
};

Task<LessonRecord> prepare(Pixels picture, Networks networks, std::string fen, std::optional<GivenCorners> corners) {
  const Photo photo(picture.copy());
  const auto [pixels, camera, placement] =
      co_await prepare_lesson(photo, networks.all(), parse_placement(fen), corners);
  co_return LessonRecord{Pixels::of(pixels),
                         Corners::of(corners_of(camera.plane)),
                         {camera.eye[0], camera.eye[1], camera.eye[2]},
                         {placement.begin(), placement.end()}};
}

Task<std::vector<float>> fit(std::vector<LessonRecord> records, ScriptNetwork squares) {
  std::vector<Lesson> lessons;
  for (const LessonRecord& record : records) {
    lessons.push_back({record.pixels.copy(), {plane_from(record.corners.given()), cv::Vec3d(record.eye.data())}, {}});
    record.squares.copy(lessons.back().placement.data(), 64);
  }
  const SetWeights set = co_await fit_set(lessons, squares);
  co_return std::vector<float>(set.begin(), set.end());
}

}  // namespace

void export_board() {
  PlainObject<Networks>("BoardNetworks")
      .field("locator", &Networks::locator)
      .field("squares", &Networks::squares)
      .field("diagram", &Networks::diagram)
      .field("coordinates", &Networks::coordinates)
      .field("caption", &Networks::caption);
  PlainObject<PrintedWord>("PrintedWord").field("text", &PrintedWord::text).field("box", &PrintedWord::box);
  PlainObject<Options>("BoardOptions")
      .field("corners", &Options::corners)
      .field("turn", &Options::turn)
      .field("set", &Options::set)
      .field("text", &Options::text)
      .field("stageEnded", &Options::stage_ended);
  PlainObject<CandidateRecord>("Candidate")
      .field("piece", &CandidateRecord::piece)
      .field("probability", &CandidateRecord::probability);
  PlainObject<PieceRecord>("PieceReading")
      .field("square", &PieceRecord::square)
      .field("piece", &PieceRecord::piece)
      .field("box", &PieceRecord::box)
      .field("confidence", &PieceRecord::confidence);
  PlainObject<BoardRecord>("BoardReading")
      .field("fen", &BoardRecord::fen)
      .field("turnFrom", &BoardRecord::turn_from)
      .field("label", &BoardRecord::label)
      .field("corners", &BoardRecord::corners)
      .field("pieces", &BoardRecord::pieces)
      .field("candidates", &BoardRecord::candidates)
      .field("doubtful", &BoardRecord::doubtful)
      .field("reliable", &BoardRecord::reliable)
      .field("diagram", &BoardRecord::diagram)
      .field("warnings", &BoardRecord::warnings);
  PlainObject<Specimen>("Specimen")
      .field("square", &Specimen::square)
      .field("odds", &Specimen::odds)
      .field("ink", &Specimen::ink)
      .field("isOnDark", &Specimen::is_on_dark);
  PlainObject<LessonRecord>("Lesson")
      .field("pixels", &LessonRecord::pixels)
      .field("corners", &LessonRecord::corners)
      .field("eye", &LessonRecord::eye)
      .field("squares", &LessonRecord::squares);
  PlainObject<ViewfinderRecord>("ViewfinderState")
      .field("corners", &ViewfinderRecord::corners)
      .field("board", &ViewfinderRecord::board)
      .field("isBoardInFrame", &ViewfinderRecord::is_board_in_frame)
      .field("settled", &ViewfinderRecord::settled)
      .field("advice", &ViewfinderRecord::advice);
  Handle<Viewfinder>("Viewfinder").method<push>("push(frame, timeMs, networks)");
  export_function<start_viewfinder>("startViewfinder(options)");
  export_function<read>("readBoard(views, networks, options)");
  export_function<read_all>("readBoards(picture, networks, options)");
  export_function<read_page>("readBookPage(picture, networks, options, otherPages)");
  export_function<study_page>("studyBookPage(picture, networks)");
  export_function<prepare>("prepareLesson(picture, networks, fen, corners)");
  export_function<fit>("fitSet(lessons, squares)");
}

}  // namespace chesslens
