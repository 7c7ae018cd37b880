// A recorder that resumes can take a frame and a correction.
#include <numeric>

#include "core/recorder/recorder.hpp"
#include "target.hpp"

void chesslens::fuzz(Input input) {
  Recorder recorder(input, MovePrior());
  // Going on takes a hundred times as long as opening, so only some inputs do.
  if (std::accumulate(input.begin(), input.end(), 0U) % 16 != 0) return;
  recorder.push(Photo(chequered_frame()), {});
  recorder.correct(0, "e4");
  require(recorder.record().plies.at(0).san == "e4");
}
