# "Where did I go wrong?" marks a student's working on their own data with this exercise.
id: own/check
listed: no
level: 3
title: Check your own working
worksheet: slope-inference
stories:
  plain: {x_name: x, y_name: y}
given:
  x: {name: <<x_name>>}
  y: {name: <<y_name>>}
steps:
  r: {show: r, also: [sxy / (sqrt(sxx) * sqrt(tss)), sample_cov / (sd_of_x * sd_of_y)]}
  p:
    name: p-value
    show: p
    called: [p value, pval]
    is: t_tails(t, df)
    figures: 2
original: {x: [1, 2, 4, 5], y: [3, 7, 8, 14], confidence: 95}
vary:
  x: sorted(tidy(distinct(1, 12, 5)))
  y: tidy(integer(25, 40) + pick(-2, 2, 3) * x + noise(3, 5))
exempt: all
prompt: Fit the least-squares line to these data, and go as far as your own question asks.
data: [x, y]
plot: {x: x, y: y, means: [x_mean, y_mean], line: [intercept, slope]}
page: [slope, intercept, r, r2, s, slope_se, t, lower, upper]
