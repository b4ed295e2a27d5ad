# The correlation, and the slope by way of it.
worksheet: least-squares
steps:
  tss: {name: sum of squares of y, show: 'S_{yy}'}
  r:
    name: correlation
    show: r
    result: yes
    is: sxy / sqrt(sxx * tss)
    also:
      - sxy / (sqrt(sxx) * sqrt(tss))
      - (sxy / (n - 1)) / (x_sd * y_sd)
      - (sxy / sxx) * x_sd / y_sd
    skill: correlation
    least: -1
    most: 1
    idea: Scale the sum of products by the spread of both variables, so that no units are left.
    mistakes:
      slope-for-r: sxy / sxx
      r-without-root: sxy / (sxx * tss)
      r-squared-for-r: sxy^2 / (sxx * tss)
  x_sd:
    name: standard deviation of x
    show: s_x
    called: [sd x, std x, stdev x]
    is: sqrt(sxx / (n - 1))
    skill: correlation
    idea: Share the sum of squares among $n - 1$, and undo the squaring.
    mistakes: {sd-over-n: sqrt(sxx / n), variance-for-sd: sxx / (n - 1)}
  y_sd:
    name: standard deviation of y
    show: s_y
    called: [sd y, std y, stdev y]
    is: sqrt(tss / (n - 1))
    skill: correlation
    idea: Share the sum of squares among $n - 1$, and undo the squaring.
    mistakes: {sd-over-n: sqrt(tss / n), variance-for-sd: tss / (n - 1)}
  slope:
    is: r * y_sd / x_sd
    also:
      - sxy / sxx
      - (sxy / (n - 1)) / x_sd^2
      - r * sqrt(tss / sxx)
    idea: One standard deviation along $x$ goes with $r$ standard deviations along $y$.
    mistakes: {spreads-inverted: r * x_sd / y_sd, spreads-alone: y_sd / x_sd}

mistakes:
  slope-for-r:
    says: This is the slope. The correlation allows for the spread of $y$ as well.
    card: line/correlation
  r-without-root:
    says: The square root is missing from the bottom of the fraction.
    card: line/correlation
  r-squared-for-r:
    says: This is $r^2$. The correlation is not squared, and it keeps the sign of $S_{xy}$.
    card: line/correlation
  sd-over-n:
    says: You divided by $n$. A sample standard deviation divides by $n - 1$.
    card: line/correlation
  variance-for-sd:
    says: This is the variance. The root is still to be taken.
    card: line/correlation
  spreads-inverted:
    says: The ratio is upside down. A slope is in units of $y$ per unit of $x$.
    card: line/correlation
  spreads-alone:
    says: This is the slope that a perfect rising line would have. The correlation scales it.
    card: line/correlation
