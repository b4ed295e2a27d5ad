# Putting one value of a feature on a common scale: a z-score, or min-max scaling.
given:
  value: {show: x, name: value}
  centre: {show: \bar x, name: mean}
  spread: {show: s, name: standard deviation}
  other: {show: x, name: value}
  low: {show: 'x_{\min}', name: minimum}
  high: {show: 'x_{\max}', name: maximum}

steps:
  deviation:
    name: deviation from the mean
    show: x - \bar x
    is: value - centre
    skill: deviations
    idea: How far is the value from its mean? Below the mean counts as negative.
    mistakes:
      deviation-reversed: centre - value
  z:
    name: z-score
    show: z
    called: [z score, standard score, standardised value, standardized value]
    is: deviation / spread
    skill: standardising
    idea: Count how many standard deviations fit into the deviation, and keep its sign.
    mistakes:
      not-centred: value / spread
      divided-by-mean: deviation / centre
      z-inverted: spread / deviation
  above_low:
    name: distance above the minimum
    show: 'x - x_{\min}'
    is: other - low
    skill: min-max
    idea: The minimum is to become 0, so measure from there.
    mistakes:
      measured-from-top: high - other
  width:
    name: range
    show: '\text{range}'
    is: high - low
    skill: min-max
    idea: How far is it from the smallest training value to the largest?
    mistakes:
      maximum-for-range: high
  scaled:
    name: scaled value
    show: x'
    called: [xscaled, xnorm, xnew, scaled x, normalised value, normalized value]
    is: above_low / width
    skill: min-max
    idea: What share of the way from the minimum to the maximum has this value gone?
    mistakes:
      maximum-for-range: above_low / high
      minimum-not-subtracted: [other / width, other / high]

mistakes:
  deviation-reversed:
    says: You took the value from the mean. A deviation is the value minus the mean.
    card: line/deviation
  not-centred:
    says: You divided the value itself. Subtract the mean first.
    card: beyond/scaling
  divided-by-mean:
    says: You divided by the mean. A z-score divides by the standard deviation.
    card: beyond/scaling
  z-inverted:
    says: The fraction is upside down. The standard deviation goes below.
    card: beyond/scaling
  measured-from-top:
    says: You measured down from the maximum. Measure up from the minimum.
    card: beyond/scaling
  maximum-for-range:
    says: You used the maximum as the range. The range starts at the minimum, not at zero.
    card: beyond/scaling
  minimum-not-subtracted:
    says: You divided the value itself. Subtract the minimum first.
    card: beyond/scaling
