# A deviation table of 28 cells: the size at which other tutors have been timed.
id: timed/table
level: 3
title: A deviation table
worksheet: least-squares
original: {x: [1, 2, 3, 4, 5], y: [50, 55, 65, 70, 80]}
vary:
  x: sorted(tidy(distinct(0, 20, 5)))
  y: tidy(integer(40, 60) + integer(1, 4) * x + noise(4, 5))
require:
  - places(sxx / 10) = 0
  - places(slope) <= 1
prompt: Fit the least-squares line $\hat y = b_0 + b_1 x$, and say how well it fits.
plot: {x: x, y: y, means: [x_mean, y_mean], rectangles: [dx, dy], line: [intercept, slope]}
ask: [x_mean, y_mean, table: [dx, dy, dxdy, dx2], sxy, sxx, slope, intercept, rss, r2]
