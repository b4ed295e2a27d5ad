// Least squares for dragging, where a trip to the server would lag. A test holds this to the engine.

const sum = (values) => values.reduce((total, value) => total + value, 0);
const varies = (values) => values.some((value) => value !== values[0]);

export const rssOf = (points, intercept, slope) => sum(points.map(([x, y]) => (y - intercept - slope * x) ** 2));

// Whatever has no value is NaN.
export function fit(points) {
  const n = points.length;
  const [xs, ys] = [0, 1].map((at) => points.map((point) => point[at]));
  const [xMean, yMean] = [sum(xs) / n, sum(ys) / n];
  const sxx = varies(xs) ? sum(xs.map((x) => (x - xMean) ** 2)) : NaN;
  const tss = varies(ys) ? sum(ys.map((y) => (y - yMean) ** 2)) : NaN;
  const slope = sum(points.map(([x, y]) => (x - xMean) * (y - yMean))) / sxx;
  const intercept = yMean - slope * xMean;
  const residuals = points.map(([x, y]) => y - yMean - slope * (x - xMean));
  const rss = n ? sum(residuals.map((residual) => residual ** 2)) : NaN;
  const leverages = xs.map((x) => 1 / n + (x - xMean) ** 2 / sxx);
  return { xMean, yMean, slope, intercept, residuals, leverages, rss, r2: 1 - rss / tss, rmse: Math.sqrt(rss / n) };
}
