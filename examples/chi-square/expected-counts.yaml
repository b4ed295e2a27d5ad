id: chi-square/expected-counts
level: 2
title: What does the model expect?
worksheet: goodness-of-fit
steps:
  expected: {result: yes}
original: {observed: [26, 41, 17], ratio: [1, 2, 1]}
vary:
  observed: join(integer(15, 35), integer(38, 62), integer(15, 35))
require:
  - places(expected) <= 1
  - gap != 0
prompt: >-
  A genetic model says that a cross between pink snapdragons gives red, pink and white flowers in the
  ratio 1 : 2 : 1. The rows show a grower's counts in that order. Find the expected counts, and leave
  them unrounded.
ask: [total, table: [expected, gap]]
parts:
  - id: pink
    after: working
    skill: expected-counts
    sentence: The grower found [[direction]] pink flowers than the model expects.
    gaps:
      direction:
        more: {text: more, right: 'at(gap, 2) > 0', why: A negative difference is a shortfall.}
        fewer: {text: fewer, right: 'at(gap, 2) < 0', why: A positive difference is an excess.}
solution: >-
  An expected count is a long-run average, so it need not be a whole number. As a check, the
  differences add up to zero.
