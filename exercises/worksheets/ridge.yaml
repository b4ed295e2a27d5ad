# Ridge with one feature. It centres first and leaves the intercept unpenalised, as scikit-learn
# does, so it makes RSS + lambda * slope^2 least.
worksheet: least-squares

given:
  lambda: {show: \lambda, name: strength of the penalty}

steps:
  ridge_slope:
    name: ridge slope
    show: r_1
    called: [bridge, b1ridge, betaridge, betahatridge, wridge, br, blambda, b1, b, w, beta, betahat, beta1, beta1hat, m, slope]
    result: yes
    is: sxy / (sxx + lambda)
    also:
      - slope * (sxx / (sxx + lambda))
      - slope / (1 + lambda / sxx)
    skill: ridge
    idea: Work as for least squares, but let the penalty make the divisor larger.
    mistakes:
      penalty-left-out: sxy / sxx
      penalty-outside: sxy / sxx + lambda
      penalty-subtracted: sxy / (sxx - lambda)
      penalty-on-top: (sxy + lambda) / sxx
  ridge_intercept:
    name: ridge intercept
    show: r_0
    called: [aridge, b0ridge, ar, alambda, b0, a, c, b, w0, beta0, beta0hat, intercept]
    result: yes
    is: y_mean - ridge_slope * x_mean
    also: intercept + (slope - ridge_slope) * x_mean
    skill: ridge
    idea: The intercept pays no penalty, so the line still passes through the point of means.
    mistakes:
      old-intercept-kept: y_mean - slope * x_mean
      intercept-shrunk: (y_mean - slope * x_mean) * sxx / (sxx + lambda)
      intercept-added: y_mean + ridge_slope * x_mean

mistakes:
  penalty-left-out:
    says: This leaves $\lambda$ out, as plain least squares does.
    card: beyond/ridge
  penalty-outside:
    says: You added $\lambda$ after dividing. It belongs in the divisor.
    card: beyond/ridge
  penalty-subtracted:
    says: You took $\lambda$ from the divisor. Ridge adds it, which makes the slope smaller in size.
    card: beyond/ridge
  penalty-on-top:
    says: You added $\lambda$ to the top of the fraction. It belongs in the divisor.
    card: beyond/ridge
  old-intercept-kept:
    says: This is the least-squares intercept. The line has turned, so use the ridge slope.
    card: beyond/ridge
  intercept-shrunk:
    says: You shrank the intercept along with the slope. Only the slope is penalised.
    card: beyond/ridge
