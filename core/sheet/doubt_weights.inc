// Log odds for each of the features in doubt.hpp. `npm run fit:doubt` rewrites this file.
constexpr DoubtFeatures weights{1.17, 0.86, 0.26, -0.39, -3.27, 0.96, -0.34, -0.06};
