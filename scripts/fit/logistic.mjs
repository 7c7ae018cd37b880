// Logistic regression, by Newton's method.

/** @typedef {{ features: number[], isTrue: boolean }} Example */

const steps = 30;
// A weak prior, which keeps a weight finite if its feature alone tells the classes apart.
const weightVariance = 100;

/** @param {number[]} a @param {number[]} b */
const dot = (a, b) => a.reduce((total, value, index) => total + value * b[index], 0);

/** Gauss–Jordan elimination, for a positive definite matrix. @param {number[][]} matrix @param {number[]} targets */
function solve(matrix, targets) {
  let rows = matrix.map((row, index) => [...row, targets[index]]);
  for (const column of matrix.keys()) {
    const pivot = rows[column].map((value) => value / rows[column][column]);
    rows = rows.map((row, index) =>
      index === column ? pivot : row.map((value, at) => value - row[column] * pivot[at]),
    );
  }
  return rows.map((row) => row[matrix.length]);
}

/** @param {Example[]} examples @returns {number[]} a weight for each feature, in log odds */
export function fitLogistic(examples) {
  let weights = examples[0].features.map(() => 0);
  for (let step = 0; step < steps; step++) {
    const slopes = weights.map((weight) => -weight / weightVariance);
    const curvature = weights.map((_, row) => weights.map((_, column) => Number(row === column) / weightVariance));
    for (const { features, isTrue } of examples) {
      const chance = 1 / (1 + Math.exp(-dot(features, weights)));
      for (const [row, value] of features.entries()) {
        slopes[row] += (Number(isTrue) - chance) * value;
        for (const [column, other] of features.entries())
          curvature[row][column] += chance * (1 - chance) * value * other;
      }
    }
    const change = solve(curvature, slopes);
    weights = weights.map((weight, index) => weight + change[index]);
  }
  return weights;
}
