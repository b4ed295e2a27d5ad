id: chi-square/blank-page
level: 5
title: The whole test on a blank page
worksheet: goodness-of-fit
original: {observed: [82, 38, 27, 13], ratio: [9, 3, 3, 1], percent: 5}
vary:
  observed: tidy(pick(10, 20) * ratio + noise(8, 4), 16)
  percent: pick(5, 5, 1)
require:
  - observed > 0
  - expected >= 5 and places(expected) = 0
  - gap != 0
  - abs(statistic - critical) > 0.3
prompt: |
  A genetic model says that a cross gives round yellow, round green, wrinkled yellow and wrinkled
  green peas in the ratio 9 : 3 : 3 : 1. The rows show a grower's counts in that order. Test the model
  at the <<percent>>% level.

  | degrees of freedom | 1 | 2 | 3 | 4 | 5 |
  |---|---|---|---|---|---|
  | 5% critical value | 3.841 | 5.991 | 7.815 | 9.488 | 11.070 |
  | 1% critical value | 6.635 | 9.210 | 11.345 | 13.277 | 15.086 |
parts:
  - id: page
    prompt: Find the statistic, its degrees of freedom and the critical value.
    page: [statistic, df, critical]
  - id: conclusion
    after: page
    prompt: What do you conclude?
    skill: chi-square-conclusion
    choose:
      reject:
        text: The counts give significant evidence against the model.
        right: statistic > critical
        why: The statistic is below the critical value.
      retain:
        text: The counts are consistent with the model at this level.
        right: statistic <= critical
        why: The statistic is above the critical value.
      proved:
        text: The counts prove that the model is true.
        why: A test can find evidence against a model. Other models may fit these counts as well.
solution: The shortcut, $X^2 = \sum O^2 / E - N$, gives the same statistic with no differences.
