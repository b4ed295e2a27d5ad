id: beyond/scale-a-feature
level: 2
title: Put features on one scale
worksheet: scaling
stories:
  loans: {
    case: customer, a_name: income, a_unit: euros, a_mean: 80000, a_sd: 30000, a_step: 5000,
    b_name: age, b_unit: years, b_low: 20, b_high: 65, b_step: 1}
  flats: {
    case: flat, a_name: floor area, a_unit: square metres, a_mean: 90, a_sd: 24, a_step: 2,
    b_name: distance from town, b_unit: kilometres, b_low: 2.5, b_high: 12, b_step: 0.5}
  cars: {
    case: car, a_name: distance driven, a_unit: kilometres, a_mean: 70000, a_sd: 24000, a_step: 2000,
    b_name: engine power, b_unit: kilowatts, b_low: 60, b_high: 180, b_step: 5}
  births: {
    case: baby, a_name: birth weight, a_unit: grams, a_mean: 3400, a_sd: 500, a_step: 50,
    b_name: length, b_unit: centimetres, b_low: 44, b_high: 56, b_step: 0.5}
steps:
  deviation: {unit: <<a_unit>>}
  above_low: {unit: <<b_unit>>}
  width: {unit: <<b_unit>>}
original: {centre: 80000, spread: 40000, value: 60000, low: 20, high: 65, other: 35, later: 70}
vary:
  centre: a_mean + a_step * integer(-2, 2)
  spread: a_sd + a_step * integer(-2, 2)
  value: centre + spread * pick(-1.5, -0.8, -0.5, -0.4, 0.4, 0.5, 1.2, 1.5, 2)
  low: b_low + b_step * integer(0, 3)
  high: b_high + b_step * integer(-3, 3)
  other: low + b_step * integer(2, (high - low) / b_step - 2)
  later: pick(high + b_step * integer(1, 4), low - b_step * integer(1, 2), other + b_step)
require:
  - value > centre / 4 and places(value) = 0
prompt: |
  A model uses two features of each <<case>>, and their numbers are of very different sizes. In the
  training data, the <<a_name>> has mean $\bar x = <<centre>>$ and standard deviation
  $s = <<spread>>$ <<a_unit>>. The <<b_name>> runs from <<low>> to <<high>> <<b_unit>>.
formulas: |
  $$z = \frac{x - \bar x}{s} \qquad x' = \frac{x - x_{\min}}{x_{\max} - x_{\min}}$$
parts:
  - id: standardise
    prompt: |
      **Standardising** gives the z-score, $z$. Find it for a <<case>> whose <<a_name>> is <<value>>
      <<a_unit>>.
    ask: [deviation, z]
  - id: meaning
    after: standardise
    prompt: Say what that means.
    sentence: This <<a_name>> is <<abs(z)>> [[units]] [[side]] the mean.
    gaps:
      units:
        deviations: {text: standard deviations, right: yes}
        raw:
          text: <<a_unit>>
          why: Those units are on the top and the bottom of the fraction, so they cancel.
        percent:
          text: per cent of the full range
          why: A z-score is divided by the standard deviation. The range plays no part in it.
      side:
        above: {text: above, right: z > 0, why: The sign of $z$ gives the side.}
        below: {text: below, right: z < 0, why: The sign of $z$ gives the side.}
  - id: min-max
    prompt: |
      **Min–max scaling** gives $x'$, which runs from 0 to 1 over the training data. Find it for a
      <<case>> whose <<b_name>> is <<other>> <<b_unit>>.
    ask: [above_low, width, scaled]
  - id: new-case
    after: min-max
    prompt: |
      After the model is fitted, it meets a new <<case>> whose <<b_name>> is <<later>> <<b_unit>>. What
      will the min–max scaled value be?
    shuffle: no
    choose:
      below:
        text: Less than 0
        right: later < low
        why: The training minimum and maximum still apply, so <<low>> gives 0 and <<high>> gives 1.
      between:
        text: Between 0 and 1
        right: later > low and later < high
        why: The training minimum and maximum still apply, so <<low>> gives 0 and <<high>> gives 1.
      above:
        text: Greater than 1
        right: later > high
        why: The training minimum and maximum still apply, so <<low>> gives 0 and <<high>> gives 1.
      end:
        text: Exactly 0 or 1
        why: The scale is not worked out afresh. The model's slopes belong to the training scale.
