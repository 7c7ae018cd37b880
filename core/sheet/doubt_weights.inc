// Log odds for each of the features in doubt.hpp. `npm run fit:doubt` rewrites this file.
constexpr DoubtFeatures weights{2.3, 0.39, 0.31, -1.16, -1.2};
