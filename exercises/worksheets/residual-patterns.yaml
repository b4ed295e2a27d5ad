# Made-up data whose residuals show one `pattern`: 1 a band, 2 a curve, 3 a fan, 4 a drift in time.
# `way` is 1 or -1, and turns the pattern over. `seed` fixes the noise.
worksheet: least-squares

given:
  x: {name: <<x_name>>, unit: <<x_unit>>}

steps:
  order: {name: order of measurement, is: rows(90)}
  # From 0 to 1, about evenly, and unrelated to the order.
  along: round(1 / (1 + exp(-1.7 * normals(seed + 1, 90))), 2)
  x: x_low + (x_high - x_low) * along
  wobble: round(normals(seed, 90), 2)
  fault: >
    if(pattern = 1, wobble,
    if(pattern = 2, 0.5 * wobble + way * 14 * (along - 0.5)^2,
    if(pattern = 3, wobble * (1.1 + way * 2 * (along - 0.5)),
    0.5 * wobble + way * (order - 45) / 25)))
  y: round(y_low + y_rise * along + scatter * fault, 1)
  residual: {unit: <<y_unit>>}
  # The middle and the spread of each third of each plot, for text alternatives and for `require`.
  third: 1 + (along > 0.33) + (along > 0.66)
  period: 1 + (order > 30) + (order > 60)
  middles: each(k, rows(3), round(mean(where(residual, third = k)), 1))
  spreads: each(k, rows(3), round(sd(where(residual, third = k)), 1))
  period_middles: each(k, rows(3), round(mean(where(residual, period = k)), 1))
  period_spreads: each(k, rows(3), round(sd(where(residual, period = k)), 1))
  bow: abs(at(middles, 2) - (first(middles) + last(middles)) / 2) / rmse
  flare: max(spreads) / min(spreads)
  creep: (max(period_middles) - min(period_middles)) / rmse
  widening: abs(sum(dx * abs(residual))) / sqrt(sxx * 89) / sd(abs(residual))
  clear: >
    if(pattern = 2, bow > 1.2, bow < 0.35) and if(pattern = 4, creep > 1.6, creep < 0.45)
    and if(pattern = 3, flare > 2.6 and widening > 0.42, widening < 0.22)
    and (flare < 1.35 or pattern = 2 or pattern = 3)
    and max(period_spreads) < 1.5 * min(period_spreads)

stories:
  ovens: {
    cases: batches of bread, x_name: oven temperature, x_unit: degrees, x_low: 180, x_high: 240,
    y_name: weight lost in baking, y_unit: grams, y_low: 50, y_rise: 70, scatter: 4}
  vans: {
    cases: van journeys, x_name: load, x_unit: kilograms, x_low: 100, x_high: 900,
    y_name: fuel used, y_unit: litres, y_low: 40, y_rise: 40, scatter: 2.5}
  pumps: {
    cases: tests of a pump, x_name: motor speed, x_unit: turns per second, x_low: 10, x_high: 50,
    y_name: flow, y_unit: litres per minute, y_low: 60, y_rise: 160, scatter: 8}
