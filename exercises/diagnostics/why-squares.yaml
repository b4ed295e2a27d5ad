id: diagnostics/why-squares
level: 1
title: One big miss, or two small ones?
given:
  a_1: {show: 'e_{A1}'}
  a_2: {show: 'e_{A2}'}
  b_1: {show: 'e_{B1}'}
  b_2: {show: 'e_{B2}'}
steps:
  size_a:
    name: total size for A
    show: '\sum |e_A|'
    is: sum(abs(miss_a))
    skill: mae
    idea: Drop the signs of line A's residuals, and add.
  size_b:
    name: total size for B
    show: '\sum |e_B|'
    is: sum(abs(miss_b))
    skill: mae
    idea: Drop the signs of line B's residuals, and add.
    mistakes: {misses-cancelled: sum(miss_b)}
  rss_a:
    name: total of squares for A
    show: \sum e_A^2
    is: sum(miss_a^2)
    skill: residuals
    idea: Square each of line A's residuals, and then add.
    mistakes: {sizes-doubled: 2 * size_a}
  rss_b:
    name: total of squares for B
    show: \sum e_B^2
    is: sum(miss_b^2)
    skill: residuals
    idea: Square each of line B's residuals, and then add.
    mistakes: {sizes-doubled: 2 * size_b, total-squared: size_b^2}
  miss_a: {name: residuals of line A, show: e_A, is: '[a_1, a_2]'}
  miss_b: {name: residuals of line B, show: e_B, is: '[b_1, b_2]'}
mistakes:
  misses-cancelled:
    says: One miss has cancelled part of the other. Drop the signs before you add.
    card: diagnostics/squares
  sizes-doubled:
    says: You doubled each miss. Squaring multiplies it by itself.
    card: diagnostics/squares
  total-squared:
    says: You added and then squared. Square each miss first.
    card: diagnostics/squares
original: {a_1: 0, a_2: 4, b_1: 2, b_2: -2}
vary:
  a_1: 0
  a_2: pick(-1, 1) * integer(4, 14)
  b_1: round(abs(a_2) * integer(45, 92) / 100)
  b_2: -round(abs(a_2) * integer(45, 92) / 100)
require:
  - max(abs(miss_b)) < abs(a_2) and size_b >= size_a and rss_a != rss_b
prompt: |
  A residual, $e = y - \hat y$, is how far a point lies above a line. Two lines fit some data equally
  well, except at two points.

  - Line A has the residuals $<<a_1>>$ and $<<a_2>>$ there.
  - Line B has the residuals $<<b_1>>$ and $<<b_2>>$.
parts:
  - id: working
    prompt: Score each line on these two points. First add the sizes, $|e|$. Then add the squares.
    ask: [size_a, size_b, rss_a, rss_b]
  - id: winner
    after: working
    prompt: Which line does least squares prefer?
    shuffle: no
    choose:
      a:
        text: Line A
        right: rss_a < rss_b
        why: It prefers the smaller total of squares. A has <<rss_a>>, and B has <<rss_b>>.
      b:
        text: Line B
        right: rss_b < rss_a
        why: It prefers the smaller total of squares. A has <<rss_a>>, and B has <<rss_b>>.
      tie:
        text: Neither
        why: A tie needs equal totals of squares. Equal totals of sizes are not enough.
  - id: effect
    after: winner
    prompt: What does squaring do to the score?
    sentence: A miss twice as large costs [[cost]] as much, so one wild point has [[say]] over the line.
    gaps:
      cost:
        four: {text: four times, right: yes}
        two: {text: two times, why: 'That holds for sizes. Compare $3^2$ with $6^2$.'}
        eight: {text: eight times, why: 'That holds for cubes. Compare $3^2$ with $6^2$.'}
      say:
        large: {text: a large say, right: yes}
        small:
          text: very little say
          why: Its square can outweigh all the others, so the line moves to shrink it.
        none:
          text: no say
          why: Least squares throws no point away, however wild.
solution: |
  Squares cannot cancel, and they make large misses very costly. They also give a smooth score, whose
  least value can be found by a formula.
