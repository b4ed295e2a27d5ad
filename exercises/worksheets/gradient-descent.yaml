# Three steps of gradient descent on L = (y - xw)^2: one point, and a line through the origin.
given:
  x: {show: x, name: x}
  y: {show: y, name: y}
  rate: {show: '\text{rate}', name: learning rate}
  w_0: {show: w_0, name: starting weight}

steps:
  loss_0:
    name: loss at the start
    show: L_0
    is: (y - x * w_0)^2
    skill: loss
    idea: Find how far the prediction $xw$ is from $y$, and square that miss.
    mistakes:
      miss-not-squared: [y - x * w_0, x * w_0 - y]
      terms-squared-apart: y^2 - (x * w_0)^2
  gradient:
    repeat: 3
    name: 'gradient for step #'
    show: 'g_#'
    is: -(2 * x * (y - x * previous(w)))
    skill: gradient
    idea: This is the slope of the loss curve where you stand now, so use the latest $w$.
    mistakes:
      two-dropped: -x * (y - x * previous(w))
      x-dropped: -2 * (y - x * previous(w))
      gradient-sign-lost: 2 * x * (y - x * previous(w))
  w:
    repeat: 3
    name: 'weight after step #'
    show: 'w_#'
    result: yes
    is: previous(w) - rate * gradient
    also: factor * previous(w) + 2 * rate * x * y
    places: 3
    skill: descent-step
    idea: The gradient points uphill. From the latest $w$, go a fraction of it the other way.
    mistakes:
      stepped-uphill: previous(w) + rate * gradient
      rate-left-out: previous(w) - gradient
      move-for-weight: -rate * gradient
  loss:
    repeat: 3
    name: 'loss after step #'
    show: 'L_#'
    is: (y - x * w)^2
    skill: loss
    idea: Find how far the new prediction $xw$ is from $y$, and square that miss.
    mistakes:
      miss-not-squared: [y - x * w, x * w - y]
      terms-squared-apart: y^2 - (x * w)^2
  best:
    name: best weight
    show: w^*
    is: y / x
    skill: loss
    idea: A square is never below zero. Which $w$ makes the miss inside it zero?
    mistakes:
      best-inverted: x / y
  factor:
    name: factor on the gap
    show: f
    is: 1 - 2 * rate * x^2
    also: 1 - 2 * rate / critical_rate
    skill: learning-rate
    idea: Each step multiplies the gap between $w$ and the best weight by this same number.
    mistakes:
      x-not-squared: 1 - 2 * rate * x
      share-removed: 2 * rate * x^2
  critical_rate:
    name: critical rate
    show: '\text{rate}_c'
    is: 1 / x^2
    skill: learning-rate
    idea: The gap stops shrinking when the factor reaches $-1$. Solve that for the rate.
    mistakes:
      overshoot-for-divergence: 1 / (2 * x^2)
      x-not-squared: 1 / x

  # For the plot: the curve, a little wider than the steps, and the steps on it.
  reach: 1.15 * abs(w_0 - y / x)
  curve_w: y / x + reach * (rows(41) - 21) / 20
  curve_loss: (y - x * curve_w)^2
  path_w: join(w_0, w)
  path_loss: join(loss_0, loss)

mistakes:
  miss-not-squared:
    says: This is the miss itself. The loss is its square.
    card: beyond/gradient
  terms-squared-apart:
    says: You squared the two terms separately. Subtract first, and square what is left.
    card: beyond/gradient
  two-dropped:
    says: The factor of 2, which comes from the square, has been dropped.
    card: beyond/gradient
  x-dropped:
    says: The factor of $x$ in front of the bracket has been dropped.
    card: beyond/gradient
  gradient-sign-lost:
    says: The sign is reversed. Where the loss falls as $w$ grows, the gradient is negative.
    card: beyond/gradient
  stepped-uphill:
    says: You added the rate times the gradient, which goes uphill. Subtract it, and mind the signs.
    card: beyond/descent-step
  rate-left-out:
    says: You took away the whole gradient. Multiply it by the rate first.
    card: beyond/descent-step
  move-for-weight:
    says: This is how far $w$ moves. It has still to be added to where $w$ was.
    card: beyond/descent-step
  best-inverted:
    says: The fraction is upside down. Solve $xw = y$ for $w$.
    card: beyond/gradient
  x-not-squared:
    says: The $x$ has not been squared.
    card: beyond/rate
  share-removed:
    says: This is the share of the gap that a step takes away. The factor is what it leaves.
    card: beyond/rate
  overshoot-for-divergence:
    says: At this rate the factor is 0. A little more overshoots, but the gap still shrinks.
    card: beyond/rate

# Near the bottom, gradients are so small that these methods differ by less than a rounding.
exempt: [w_3/rate-left-out, w_3/stepped-uphill]

symbols:
  x: {show: x}
  y: {show: y}
  w: {show: w}
  w': {show: w'}
  g: {show: g}
  rate: {show: '\text{rate}'}
  wstar: {show: w^*}

facts:
  update:
    name: the descent step
    says: {w': w - rate * g}
  gradient:
    name: the gradient's formula
    says: {g: -2 * x * (y - x * w)}
  best:
    name: the best weight
    says: {y: x * wstar}
