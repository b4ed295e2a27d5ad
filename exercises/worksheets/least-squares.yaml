# The least-squares line by the deviation table, and how well it fits.
given:
  x: {show: x_i, name: x}
  y: {show: y_i, name: y}

steps:
  x_mean:
    name: mean of x
    show: \bar x
    is: mean(x)
    skill: mean
  y_mean:
    name: mean of y
    show: \bar y
    is: mean(y)
    skill: mean
  dx:
    name: deviation of x
    show: x_i - \bar x
    is: x - x_mean
    skill: deviations
  dy:
    name: deviation of y
    show: y_i - \bar y
    is: y - y_mean
    skill: deviations
  dxdy:
    name: product of deviations
    show: (x_i - \bar x)(y_i - \bar y)
    is: dx * dy
    skill: sums-of-squares
  dx2:
    name: squared deviation of x
    show: (x_i - \bar x)^2
    is: dx^2
    skill: sums-of-squares
  sxy:
    name: sum of products
    show: S_{xy}
    is: sum(dxdy)
    skill: sums-of-squares
  sxx:
    name: sum of squares of x
    show: S_{xx}
    is: sum(dx2)
    skill: sums-of-squares
  slope:
    name: slope
    show: b_1
    is: sxy / sxx
    skill: slope
  intercept:
    name: intercept
    show: b_0
    is: y_mean - slope * x_mean
    skill: intercept
  fitted:
    name: fitted value
    show: \hat y_i
    is: intercept + slope * x
    skill: prediction
  residual:
    name: residual
    show: y_i - \hat y_i
    is: y - fitted
    skill: residuals
  residual2:
    name: squared residual
    show: (y_i - \hat y_i)^2
    is: residual^2
    skill: residuals
  dy2:
    name: squared deviation of y
    show: (y_i - \bar y)^2
    is: dy^2
    skill: sums-of-squares
  rss:
    name: residual sum of squares
    show: \mathrm{RSS}
    is: sum(residual2)
    skill: residuals
  tss:
    name: total sum of squares
    show: \mathrm{TSS}
    is: sum(dy2)
    skill: sums-of-squares
  r2:
    name: R squared
    show: R^2
    is: 1 - rss / tss
    skill: r-squared
  rmse:
    name: root mean squared error
    show: \mathrm{RMSE}
    is: sqrt(rss / count(y))
    skill: rmse
