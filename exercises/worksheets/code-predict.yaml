# What a fitted model's `predict` gives at one new value of x.
worksheet: least-squares

given:
  x_new: {show: 'x_\text{new}', name: new value of x}

steps:
  prediction:
    name: prediction
    show: \hat y
    called: [y0hat, y0, ynew, pred, prediction]
    is: intercept + slope * x_new
    also: y_mean + slope * (x_new - x_mean)
    skill: prediction
    idea: '`predict` starts from the intercept, and adds the slope once for each unit of $x$.'
    mistakes:
      intercept-left-out: slope * x_new
      coefficients-swapped: slope + intercept * x_new
      added-before-multiplying: (intercept + slope) * x_new
