# How hard each point can pull on the line.
worksheet: least-squares

steps:
  leverage:
    name: leverage
    show: h_i
    called: [h, hii, hat value]
    result: yes
    is: 1 / count(x) + dx2 / sxx
    also: 1 / count(x) + (dx / sd_of_x)^2 / (count(x) - 1)
    skill: leverage
    idea: Every point starts with $1/n$. Add this row's share of $S_{xx}$.
    least: 0
    most: 1
    mistakes:
      base-left-out: dx2 / sxx
      arm-not-squared: [1 / count(x) + dx / sxx, 1 / count(x) + abs(dx) / sxx]
  leverage_total:
    name: total leverage
    show: \sum h_i
    is: sum(leverage)
    skill: leverage
    idea: Add up the leverages of all the points.

mistakes:
  base-left-out:
    says: The $1/n$ was left out. Even a point at $\bar x$ has that much leverage.
    card: diagnostics/leverage
  arm-not-squared:
    says: The distance from $\bar x$ was not squared. Square it before you divide by $S_{xx}$.
    card: diagnostics/leverage
