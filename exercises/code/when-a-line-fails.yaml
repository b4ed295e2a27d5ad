id: code/when-a-line-fails
level: 1
title: It ran, but is it right?
worksheet: least-squares
steps:
  straight: shape = 1
  curved: shape = 2
  stray: shape = 3
  seen: >
    at(["The points keep close to the line from end to end",
    "The points bend smoothly, and cross the line twice",
    "Eight points are in a row, and one is far from them"], shape)
original:
  shape: 2
  tilt: 1
  side: 1
  x: [1, 2, 3, 4, 5, 6, 7, 8, 9]
  y: [62, 50, 43, 40, 40, 45, 52, 62, 77]
vary:
  shape: pick(1, 2, 3)
  tilt: pick(-1, 1)
  side: pick(-1, 1)
  y: >
    round(integer(48, 54) + tilt * if(shape = 1, 4, 2) * (x - 5) + noise(if(shape = 1, 1.6, 0.8), 9)
    + (shape = 2) * side * 1.8 * ((x - 5)^2 - 7)
    + (shape = 3) * side * 32 * (x = pick(2, 3, 7, 8)))
require:
  - places(r2) != 3
  - not straight or (max(abs(residual)) < 2.5 and abs(sum(residual * (x - 5)^2)) < 20)
data: []
prompt: A program fits a straight line to nine points. The plot shows the points and that line.
plot:
  x: x
  y: y
  line: [intercept, slope]
  description: >
    Nine points and a line. From left to right, the points' heights above the line are
    <<round(residual)>>. The values of y run from <<min(y)>> to <<max(y)>>.
parts:
  - id: running
    prompt: What happens when the program runs?
    listing:
      code: |
        import numpy as np
        from sklearn.linear_model import LinearRegression

        X = np.array([<<x>>])
        X = X.reshape(-1, 1)
        y = np.array([<<y>>])

        model = LinearRegression().fit(X, y)
        print(f"R2 {model.score(X, y):z.2f}")
      prints: R2 <<fixed(r2, 2)>>
    choose:
      silent:
        text: It prints a score, as it would for any pattern of points.
        right: yes
        why: '`fit` finds the best line. It never asks whether the best line is any good.'
      warns:
        text: It prints a score, with a warning if a line does not suit.
        why: '`fit` checks that it was given a table of numbers. It does not look at their pattern.'
      stops:
        text: It stops with an error unless the points lie near a line.
        why: There is a best line even for points that look nothing like one, and `fit` returns it.
      bends:
        text: It bends the line if it needs to, and then prints a score.
        why: With one column in `X`, the model has one slope and one intercept. It cannot bend.
  - id: verdict
    after: running
    prompt: So the judging is up to you. Does this line describe these points?
    choose:
      sound:
        text: Yes. The points scatter a little on both sides.
        right: straight
        why: <<seen>>.
      curve:
        text: No. The points follow a curve that it cannot.
        right: curved
        why: <<seen>>.
      stray:
        text: No. One stray point has pulled it off the rest.
        right: stray
        why: <<seen>>.
      misses:
        text: No. A sound line would pass through every point.
        why: Real data scatter about even the right line. Look for a pattern in the misses.
  - id: next
    after: verdict
    prompt: What would you do next?
    choose:
      use:
        text: Use the line, for values of $x$ from 1 to 9.
        right: straight
        why: That suits a line whose misses have no pattern. <<seen>>.
      square:
        text: Add a column of $x^2$ to `X`, and fit again.
        right: curved
        why: That lets the model follow one smooth bend. <<seen>>.
      check:
        text: Check whether one $y$ was wrongly recorded.
        right: stray
        why: That suits a single value that stands apart. <<seen>>.
      again:
        text: Call `fit` again, so that it can learn more.
        why: Least squares has one answer. The same data give the same line every time.
solution: |
  A line fails when the relation is curved, or when a stray point drags it away. scikit-learn
  reports neither, so always plot the data.
