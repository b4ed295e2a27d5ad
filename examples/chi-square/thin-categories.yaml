id: chi-square/thin-categories
level: 5
title: Is the supplier's claim tenable?
worksheet: goodness-of-fit
given:
  counted: {name: eggs counted}
  claimed: {name: claimed share, unit: '%'}
steps:
  observed:
    show: O
    name: observed count
    is: join(where(counted, rows(5) <= 3), at(counted, 4) + at(counted, 5))
    idea: Add the counts of the two grades that you combined.
  ratio:
    show: w
    name: claimed percentage
    is: join(where(claimed, rows(5) <= 3), at(claimed, 4) + at(claimed, 5))
original: {counted: [37, 29, 20, 7, 7], claimed: [40, 30, 20, 7, 3], percent: 5}
vary:
  counted: tidy(pick([40, 30, 20, 7, 3], [30, 28, 25, 12, 5], [52, 29, 12, 5, 2]) + noise(3, 5))
  percent: pick(5, 5, 1)
require:
  - abs(total - 100) <= 10
  - counted > 0
  - gap != 0
  - abs(statistic - critical) > 0.3
data: [counted, claimed]
prompt: |
  A supplier sorts eggs into five grades, from the lightest to the heaviest, and claims the shares
  below. A buyer grades a random sample. Advise her, using a test at the <<percent>>% level.

  | degrees of freedom | 1 | 2 | 3 | 4 | 5 |
  |---|---|---|---|---|---|
  | 5% critical value | 3.841 | 5.991 | 7.815 | 9.488 | 11.070 |
  | 1% critical value | 6.635 | 9.210 | 11.345 | 13.277 | 15.086 |
parts:
  - id: plan
    prompt: What, if anything, should be done before calculating $X^2$?
    skill: chi-square-conditions
    choose:
      combine: {text: Combine the two heaviest grades., right: yes}
      nothing:
        text: Nothing, since the sample is large.
        why: A large sample can still have a thin category. Find the smallest expected count.
      drop:
        text: Leave out the heaviest grade.
        why: Those eggs are evidence about the claim too. Keep them in the test.
      worst:
        text: Combine whichever two grades turn out to fit worst.
        why: Grouping by how well the counts fit biases the test. Decide from the expected counts.
  - id: test
    after: plan
    prompt: Carry out the test on the four categories that remain, keeping them in order.
    ask: [total, table: [observed, expected, contribution], statistic, df, critical]
  - id: decision
    after: test
    prompt: What do you tell the buyer?
    skill: chi-square-conclusion
    choose:
      reject:
        text: The sample gives significant evidence against the claim.
        right: statistic > critical
        why: The statistic is below the critical value.
      retain:
        text: The sample is consistent with the claim at this level.
        right: statistic <= critical
        why: The statistic is above the critical value.
      chance:
        text: There is a <<percent>>% chance that the claim is true.
        why: The level is how often the test would reject a true claim, not the chance that a claim is true.
  - id: defence
    after: decision
    prompt: Defend your method and your advice in three or four sentences.
    write:
      model:
        - >-
          The claim expects only <<total * last(claimed) / 100>> eggs in the heaviest grade, too few for
          the chi-square approximation, so I combined it with its neighbour. This gives
          $X^2 = <<fixed(statistic, 2)>>$ on <<df>> degrees of freedom, against a critical value of
          <<critical>>.
        - when: statistic > critical
          text: >-
            If the claim were true, fewer than <<percent>>% of samples would fit so badly, so I reject
            it. The test does not say why the shares differ.
        - when: statistic <= critical
          text: >-
            Chance could account for a misfit of this size, so I do not reject the claim. That does not
            prove it, and the test cannot detect a shift between the two grades that I combined.
      rubric:
        grouping: I justified combining grades by an expected count, not an observed one.
        evidence: I gave the statistic, its degrees of freedom and the critical value.
        limit: I stated my conclusion about the claim, and one thing that the test cannot show.
