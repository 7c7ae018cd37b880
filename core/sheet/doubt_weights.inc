// Log odds for each of the features in doubt.hpp. `npm run fit:doubt` rewrites this file.
constexpr DoubtFeatures weights{0.97, 0.85, 0.25, -0.43, -1.93, 0.85, -0.33};
