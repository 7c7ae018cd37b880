import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fitLogistic } from '../../scripts/fit/logistic.mjs';
import { seeded } from '../fixtures/samples.mjs';

test('the regression finds the weights that its examples were drawn with', () => {
  const random = seeded(7);
  const truth = [1.5, -2, 0.5];
  const examples = Array.from({ length: 20_000 }, () => {
    const features = [1, 2 * random(), 4 * random() - 2];
    const logOdds = features.reduce((total, value, index) => total + value * truth[index], 0);
    return { features, isTrue: random() < 1 / (1 + Math.exp(-logOdds)) };
  });
  for (const [index, weight] of fitLogistic(examples).entries())
    assert.ok(Math.abs(weight - truth[index]) < 0.1, `weight ${index} is ${weight}`);
});
