#include "read_board.hpp"

#include "decode.hpp"

namespace chesslens {

Task<BoardReading> read_board(const Photo& photo, BoardNetworks networks, BoardOptions options) {
  Task<LocatedBoard> locating = options.corners ? look_at_board(photo, networks.locator, plane_from(*options.corners))
                                                : locate_board(photo, networks.locator);
  const LocatedBoard board = co_await locating;
  options.stage_ended("locate");
  const Camera camera = recover_camera(board.plane, photo.size(), board.leans);
  options.stage_ended("camera");
  const SquareScores scores = co_await classify_squares(photo, camera, networks.squares);
  options.stage_ended("classify");
  const Orientation orientation = options.corners && options.corners->named
                                      ? Orientation{}
                                      : orient(scores.odds, first_square_lightness(photo, board.plane), camera.eye);
  options.stage_ended("orient");
  const BoardOdds position = weigh_position(orientation.apply(scores.odds));
  options.stage_ended("decode");
  co_return describe(position, scores, board, orientation, options.turn);
}

}  // namespace chesslens
