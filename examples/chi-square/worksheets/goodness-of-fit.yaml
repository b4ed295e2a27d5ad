given:
  observed: {show: O, name: observed count, called: [fo, observed, observed frequency]}
  ratio: {show: w, name: part of the ratio}
  percent: {name: significance level, unit: '%'}
steps:
  total: {show: N, name: sample size, is: sum(observed), skill: expected-counts, called: [n, total]}
  expected:
    show: E
    name: expected count
    called: [fe, expected, expected frequency]
    is: total * ratio / sum(ratio)
    idea: Share out the sample in the model's ratio.
    least: 0
    skill: expected-counts
    mistakes:
      equal-shares: total / count(ratio) + 0 * ratio
      share-for-count: ratio / sum(ratio)
  gap:
    show: O - E
    name: difference
    is: observed - expected
    skill: chi-square-statistic
  contribution:
    show: (O - E)^2 / E
    name: contribution
    is: gap^2 / expected
    least: 0
    skill: chi-square-statistic
    mistakes:
      over-observed: gap^2 / observed
      gap-not-squared: [gap / expected, abs(gap) / expected]
      gap-not-scaled: gap^2
  statistic:
    show: X^2
    name: chi-square statistic
    called: [chi^2, chi2, X2, chisq, chicalc^2, chiobs^2, chi2calc, chi-square, chi-squared, test statistic]
    result: yes
    is: sum(contribution)
    also: sum(observed^2 / expected) - total
    least: 0
    skill: chi-square-statistic
  df:
    show: \nu
    name: degrees of freedom
    called: [df, dof, v]
    result: yes
    is: count(observed) - 1
    idea: How many of the counts are free to vary once their total is fixed?
    skill: chi-square-critical
    mistakes:
      df-all-categories: count(observed)
      df-from-sample: total - 1
  critical:
    show: c
    name: critical value
    called: [chicrit^2, chi2crit, Xcrit^2, cv, table value, chi^2, X^2]
    result: yes
    is: round(chi2_quantile(1 - percent / 100, df), 3)
    idea: In the table, find the row for the significance level and the column for your degrees of freedom.
    skill: chi-square-critical
  # Never asked, but free working may write them down.
  categories: {show: k, name: number of categories, is: count(observed)}
  share: {show: p, name: expected share, is: ratio / sum(ratio)}
  alpha: {show: \alpha, is: percent / 100}
mistakes:
  equal-shares:
    says: You shared the sample equally, but this model gives some categories more than others.
    card: chi-square/expected
  share-for-count:
    says: That is the category's share. An expected count also depends on the size of the sample.
    card: chi-square/expected
  over-observed:
    says: You divided by the observed count. Each squared difference is judged against the expected count.
    card: chi-square/contribution
  gap-not-squared:
    says: Square the difference before you divide.
    card: chi-square/contribution
  gap-not-scaled:
    says: You stopped at the square. A difference matters less where more is expected, so divide by $E$.
    card: chi-square/contribution
  df-all-categories:
    says: That is the number of categories. Their total is fixed, so not every count is free to vary.
    card: chi-square/df
  df-from-sample:
    says: You started from the sample size. Here the degrees of freedom depend on the number of categories.
    card: chi-square/df
