id: chi-square
title: Chi-square goodness of fit
summary: Compare counts with what a model expects, and judge whether chance could explain the gap.
position: 20
rungs: [read-the-result, expected-counts, whole-table, shortcut, thin-categories, blank-page]
primer:
  text: |
    A model says what share $p$ of a population falls in each of $k$ categories. In a random sample
    of size $N$ it **expects** a count of $E = Np$ in each. The **observed** counts $O$ will differ
    from these even if the model is true. We measure by how much with

    $$X^2 = \sum \frac{(O - E)^2}{E}.$$

    If the model is true, and no share was estimated from the sample, $X^2$ has roughly a chi-square
    distribution on $k - 1$ degrees of freedom. The usual rule is to trust this when every expected
    count is at least 5.

    Reject the model when $X^2$ exceeds the critical value. A smaller $X^2$ means that the counts are
    consistent with the model. It does not prove the model true.
  refresher: |
    To turn a ratio into shares, divide each part by the sum of the parts. The ratio 1 : 2 : 1 gives
    shares of 0.25, 0.5 and 0.25.
skills:
  expected-counts: Find expected counts
  chi-square-statistic: Calculate the chi-square statistic
  chi-square-critical: Find the degrees of freedom and critical value
  chi-square-conclusion: Draw a conclusion from the test
  chi-square-algebra: Prove a result about the statistic
  chi-square-conditions: Check that the test applies
cards:
  expected:
    question: A model gives a category <<percent>>% of the population. What count does it expect in a sample of <<size>>?
    vary: {percent: '5 * integer(2, 9)', size: '20 * integer(3, 12)'}
    calculate: size * percent / 100
    answer: It expects <<result>>, the sample size times the share.
  contribution:
    question: What does one category contribute to $X^2$?
    answer: $(O - E)^2 / E$. The divisor is the expected count.
  df:
    question: A model fixes the shares of $k$ categories. How many degrees of freedom has the test, and why?
    answer: $k - 1$. Once the total is known, the other counts determine the last.
  small:
    question: What does a value of $X^2$ below the critical value tell you?
    answer: That the counts are consistent with the model. Other models may fit them as well.
  five:
    question: Which counts should be at least 5 for the chi-square approximation?
    answer: The expected counts. An observed count may be as small as 0.
    with: [thin-categories]
