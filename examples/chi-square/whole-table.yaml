id: chi-square/whole-table
level: 3
title: Carry out the whole test
worksheet: goodness-of-fit
original: {observed: [31, 27, 25, 17], ratio: [4, 3, 2, 1], percent: 5}
vary:
  ratio: pick([4, 3, 2, 1], [5, 2, 2, 1], [4, 4, 1, 1])
  observed: tidy(pick(10, 20) * ratio + noise(7, 4), 5)
  percent: pick(5, 5, 1)
require:
  - observed > 0
  - expected >= 5
  - gap != 0
  - abs(statistic - critical) > 0.3
prompt: |
  Last year, a college's students came by bus, on foot, by bicycle and by car in the ratio $w$
  below. The counts, in the same order, are from a random sample of this year's students. Test at
  the <<percent>>% level whether the ratio has changed.

  | degrees of freedom | 1 | 2 | 3 | 4 | 5 |
  |---|---|---|---|---|---|
  | 5% critical value | 3.841 | 5.991 | 7.815 | 9.488 | 11.070 |
  | 1% critical value | 6.635 | 9.210 | 11.345 | 13.277 | 15.086 |
ask: [total, table: [expected, gap, contribution], statistic, df, critical]
parts:
  - id: conclusion
    after: working
    skill: chi-square-conclusion
    sentence: At this level there is [[evidence]] evidence that the ratio has changed among [[whom]].
    gaps:
      evidence:
        enough:
          text: sufficient
          right: statistic > critical
          why: The statistic does not reach the critical value.
        little:
          text: insufficient
          right: statistic <= critical
          why: The statistic exceeds the critical value, and a large statistic means a poor fit.
      whom:
        population: {text: all the college's students, right: yes}
        sample:
          text: the students in the sample
          why: You know the sample's ratio exactly. The test is about the population it came from.
solution: The largest contribution shows where the counts and the model disagree most.
