# Settings in which a slope may be clear or may be lost in the noise. Each declares its units, the
# range of x, a typical y, the sign that a slope would have, and the errors' standard deviation.
given:
  x: {name: <<x_name>>, unit: <<x_unit>>}
  y: {name: <<y_name>>, unit: <<y_unit>>}

steps:
  slope: {unit: <<y_unit>> per <<x_one>>}
  residual: {unit: <<y_unit>>}
  s: {unit: <<y_unit>>}

stories:
  seedlings: {
    case: seedling, cases: seedlings,
    x_name: daily sunlight, x_unit: hours, x_one: hour, x_low: 1, x_high: 10,
    y_name: height, y_unit: centimetres, y_typical: 16, sign: 1, scatter: 2}
  study: {
    case: student, cases: students,
    x_name: study time, x_unit: hours, x_one: hour, x_low: 1, x_high: 10,
    y_name: exam score, y_unit: points, y_typical: 58, sign: 1, scatter: 5}
  runners: {
    case: runner, cases: runners,
    x_name: weekly training, x_unit: hours, x_one: hour, x_low: 1, x_high: 9,
    y_name: race time, y_unit: minutes, y_typical: 62, sign: -1, scatter: 4}
  cocoa: {
    case: market day, cases: market days,
    x_name: noon temperature, x_unit: degrees, x_one: degree, x_low: 2, x_high: 14,
    y_name: amount of cocoa sold, y_unit: litres, y_typical: 48, sign: -1, scatter: 6}
  sleep: {
    case: driver, cases: drivers,
    x_name: nightly sleep, x_unit: hours, x_one: hour, x_low: 4, x_high: 10,
    y_name: reaction time, y_unit: milliseconds, y_typical: 300, sign: -1, scatter: 16}
