#include "core/recorder/game.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <sstream>

#include "core/chess/fen.hpp"
#include "core/chess/move_text.hpp"
#include "core/recorder/settling.hpp"

using namespace chesslens;

namespace {

// A board that a flawless camera watches, unless a test spoils its frames.
struct Table {
  Table() { shown = positions[0].placement(); }

  void make(Move move) {
    moves.push_back(move);
    positions.push_back(positions.back().after(move));
  }

  void make(const std::string& sans) {
    std::istringstream words(sans);
    for (std::string san; words >> san;) make(parse_move(positions.back(), san));
  }

  bool make_any(cv::RNG& random) {
    std::vector<Move> legal = positions.back().legal_moves();
    std::erase_if(legal, [](Move move) { return move.promotion != no_kind; });
    if (!legal.empty()) make(legal[random.uniform(0, static_cast<int>(legal.size()))]);
    return !legal.empty();
  }

  void take_back() {
    moves.pop_back();
    positions.pop_back();
  }

  FrameEvidence evidence_of(const Placement& placement) {
    FrameEvidence frame;
    for (int square = 0; square < 64; ++square) {
      const char piece = placement[square];
      frame.misfit[square].fill(most_misfit);
      frame.misfit[square][piece == no_piece ? 0 : (std::isupper(piece) != 0 ? 1 : 2)] = 0;
      frame.change[square] = piece == shown[square] ? 0 : 1;
    }
    shown = placement;
    return frame;
  }

  void show() { game.see(evidence_of(positions.back().placement())); }

  void play(const std::string& sans) {
    std::istringstream words(sans);
    for (std::string san; words >> san; show()) make(san);
  }

  [[nodiscard]] std::vector<Move> recorded() const {
    std::vector<Move> known;
    for (const Ply& ply : game.plies()) known.push_back(ply.move);
    return known;
  }

  [[nodiscard]] bool followed() const { return !game.lost() && recorded() == moves; }

  std::vector<Position> positions{from_fen(start_fen)};
  std::vector<Move> moves;
  Placement shown{};
  Game game{positions[0], MovePrior()};
};

}  // namespace

TEST_CASE("any legal game is followed ply by ply") {
  cv::RNG random(1);
  for (int round = 0; round < 5; ++round) {
    Table table;
    while (table.moves.size() < 80 && table.make_any(random)) {
      table.show();
      REQUIRE(table.followed());
    }
    CHECK(table.game.doubtful().empty());
  }
}

TEST_CASE("a ply that no frame shows is inferred, or else doubted") {
  cv::RNG random(2);
  int exact = 0;
  for (int round = 0; round < 8; ++round) {
    Table table;
    while (table.moves.size() < 40 && table.make_any(random)) {
      if (table.moves.size() % 7 != 0) table.show();
    }
    exact += table.followed() ? 1 : 0;
    CHECK((table.followed() || !table.game.doubtful().empty()));
  }
  CHECK(exact >= 7);
}

TEST_CASE("a square that is always misread, and a frame of nonsense, leave no trace") {
  cv::RNG random(3);
  for (int round = 0; round < 5; ++round) {
    Table table;
    const int misread = random.uniform(16, 48);
    while (table.moves.size() < 30 && table.make_any(random)) {
      if (table.moves.size() % 10 == 5) {
        Placement nonsense = table.shown;
        for (int count = 0; count < 16; ++count) nonsense[random.uniform(0, 64)] = "Qq."[count % 3];
        table.game.see(table.evidence_of(nonsense));
        CHECK(table.game.lost());
        CHECK(table.recorded() == std::vector(table.moves.begin(), table.moves.end() - 1));
      }
      FrameEvidence frame = table.evidence_of(table.positions.back().placement());
      if (table.shown[misread] == no_piece) frame.misfit[misread] = {3, 0, 5};
      table.game.see(frame);
    }
    CHECK(table.followed());
  }
}

TEST_CASE("plies are taken back one at a time, as far as the start") {
  Table table;
  table.play("e4 e5 Nf3 d5 exd5 e4 d4 exd3 Bxd3");
  while (!table.moves.empty()) {
    table.take_back();
    table.show();
    REQUIRE(table.followed());
  }
}

TEST_CASE("setting the pieces up again does not take the game back") {
  Table table;
  table.play("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7");
  table.game.see(table.evidence_of(table.positions[0].placement()));
  CHECK(table.game.lost());
  CHECK(table.recorded() == table.moves);
}

TEST_CASE("an illegal move is never replaced by a legal one") {
  Table table;
  table.play("e4 e5");
  std::vector<Move> made = table.moves;
  Placement placement = table.shown;
  std::swap(placement[square_named("c1")], placement[square_named("g5")]);
  for (const auto& [from, to] :
       {std::pair{"b8", "c6"}, {"g1", "f3"}, {"d7", "d6"}, {"f1", "c4"}, {"h7", "h6"}, {"b1", "c3"}}) {
    table.game.see(table.evidence_of(placement));
    CHECK(table.game.lost());
    CHECK(table.recorded().size() >= table.moves.size());
    for (const Move move : table.recorded()) CHECK(std::ranges::count(made, move) == 1);
    std::swap(placement[square_named(from)], placement[square_named(to)]);
    made.push_back({static_cast<std::uint8_t>(square_named(from)), static_cast<std::uint8_t>(square_named(to))});
  }
}

TEST_CASE("after a long gap no move is invented, and one correction finds the board again") {
  Table table;
  table.play("d4 d5");
  table.make("c4 e6 Nc3 Nf6 Bg5 Be7 e3");
  table.show();
  table.play("O-O Nf3");
  CHECK(table.game.lost());
  CHECK(table.game.plies().size() == 2);
  CHECK(table.game.suggestion().size() == 9);
  table.game.correct(2, "c4");
  CHECK(!table.game.lost());
  CHECK(table.game.likeliest().placement() == table.shown);
  CHECK(table.game.doubtful().front() == 3);
}

TEST_CASE("a corrected promotion stays, and so do later corrections") {
  Table table;
  table.play("e4 d5 exd5 c6 dxc6 Nf6 cxb7 Nbd7 bxa8=R e6 d4");
  CHECK(table.game.doubtful() == std::vector{8});
  table.game.correct(8, "bxa8=R");
  table.game.correct(0, "e4");
  table.play("Be7");
  CHECK(table.followed());
  CHECK(table.game.doubtful().empty());
}

TEST_CASE("a correction settles its own ply, and the doubts before it stay") {
  Table table;
  table.play("e4 d5 exd5 c6 dxc6 Nf6 cxb7 Nbd7 bxa8=Q e6 d4");
  table.game.correct(10, "d4");
  CHECK(table.game.doubtful() == std::vector{8});
  CHECK(std::ranges::count(table.game.plies(), Standing::confirmed, &Ply::standing) == 1);
  table.game.correct(10, std::nullopt);
  CHECK(table.game.doubtful() == std::vector{8});
  table.game.correct(8, "bxa8=Q");
  CHECK(table.game.doubtful().empty());
}

TEST_CASE("a doubt that only a rival line raises outlives that line") {
  Table table;
  table.make("e4");
  FrameEvidence frame = table.evidence_of(table.positions.back().placement());
  for (const char* square : {"e3", "e4"}) {
    frame.misfit[square_named(square)] = {};
    frame.change[square_named(square)] = 0.5;
  }
  table.game.see(frame);
  REQUIRE(table.game.doubtful() == std::vector{0});
  REQUIRE_FALSE(table.game.plies()[0].doubtful);
  table.game.correct(1, "e5");
  CHECK(table.game.doubtful() == std::vector{0});
}

TEST_CASE("plies that were typed in return when an earlier move is changed back, also in a stored game") {
  Table table;
  table.play("e4 e5 Nf3 Nc6");
  for (const char* san : {"Nxe5", "Nxe5", "d4"}) {
    table.game.correct(table.moves.size(), san);
    table.make(san);
  }
  table.game.correct(2, "Nc3");
  REQUIRE(table.recorded().size() < table.moves.size());
  Game resumed(table.positions[0], MovePrior());
  from_bytes(to_bytes(table.game), "game", resumed);
  resumed.correct(2, "Nf3");
  CHECK(std::ranges::equal(resumed.plies(), table.moves, {}, &Ply::move));
}

TEST_CASE("an early ply can be corrected when its frame is long forgotten") {
  Table table;
  table.play("e4 e5 Nf3 Nc6");
  for (int count = 0; count < 610; ++count) table.show();
  table.play("Bb5 a6");
  table.game.correct(1, "e5");
  CHECK(table.followed());
}

TEST_CASE("a stored game goes on as if it had never stopped, and damaged bytes are refused or give a legal game") {
  Table table;
  table.play("e4 c5 Nf3");
  const Bytes stored = to_bytes(table.game);
  table.game = Game(from_fen("4k3/8/8/8/8/8/8/4K3"), MovePrior());
  from_bytes(stored, "game", table.game);
  CHECK(to_bytes(table.game) == stored);
  table.play("d6 d4");
  CHECK(table.followed());

  cv::RNG random(4);
  for (int round = 0; round < 300; ++round) {
    Bytes damaged = stored;
    Game game(table.positions[0], MovePrior());
    CHECK_THROWS_AS(
        from_bytes(std::span(stored).first(random.uniform(0, static_cast<int>(stored.size()))), "game", game), Error);
    damaged[random.uniform(0, 400)] = random.uniform(0, 256);
    try {
      from_bytes(damaged, "game", game);
    } catch (const Error&) {
      continue;
    }
    CHECK(is_legal_game(game.start(), game.plies()));
  }
}

TEST_CASE("video is read once it is still, and once a second if it never is") {
  Settling settling;
  std::vector<int> read;
  for (int time = 0; time <= 1500; time += 50) {
    if (settling.is_due(time <= 1300, time)) read.push_back(time);
  }
  CHECK(read == std::vector{0, 1000, 1400, 1450, 1500});
  CHECK(settling.still_since_ms() == 1300);
  CHECK(settling.is_due(true, 20));
}
