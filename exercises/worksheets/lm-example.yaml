# A sample of n points, 100 at most, with x evenly spaced. Seed 0 gives the example data, and needs
# n = 100 and the first story. Any other seed draws a sample whose true line rises or falls by
# `strength` times the errors' standard deviation over the range of x.
#
# Credit: the example data were simulated in R, with x from 1 to 10, y = 3 + 2x + noise, seed 123
# and a standard deviation of 2. They are kept to five places, which R's summary cannot tell apart.
worksheet: [slope-inference, inference-stories]

steps:
  along: (rows(n) - 1) / (n - 1)
  errors: normals(seed, n)
  drawn_y: round(y_typical + scatter * (sign * strength * (along - 0.5) + errors), 1)
  x: round(x_low + (x_high - x_low) * along, if(seed = 0, 9, 1))
  y: if(seed = 0, where(example_y, rows(100) <= n), drawn_y)
  # The example prints more places, so that working from the page matches R to its last digit.
  more_places: if(seed = 0, 2, 0)
  t_star: {is: 'round(t_quantile(0.5 + confidence / 200, n - 2), if(seed = 0, 4, 3))'}
  credit: >
    if(seed = 0, "The data were simulated in R, with seed 123.", "The data are simulated.")
  example_y: [
    3.87905, 4.72146, 8.48105, 5.68647, 5.98585, 9.33922, 7.01274, 3.74260, 5.08084, 5.74504,
    9.26635, 7.71963, 7.98336, 7.58500, 6.43377, 11.30110, 8.90479, 4.15767, 9.67544, 7.50896,
    6.50072, 8.38223, 6.94799, 7.72404, 8.11356, 6.17207, 11.40285, 10.21584, 7.81464, 12.78036,
    11.30747, 10.04622, 12.60843, 12.75627, 12.82498, 12.74092, 12.65329, 11.60345, 11.29717,
    11.32997, 10.88331, 12.03871, 10.10557, 17.15609, 15.41592, 10.93560, 12.55787, 12.61214,
    15.28720, 13.74235, 14.59755, 14.21563, 14.36880, 17.37357, 14.36664, 18.03294, 12.08431,
    16.53286, 15.79316, 16.15916, 16.66837, 15.08626, 15.60631, 14.41739, 14.49278, 17.42524,
    17.89642, 17.28783, 19.20817, 21.64562, 16.74521, 13.29075, 20.10239, 16.85433, 17.07853,
    20.68751, 18.24864, 16.55856, 19.54443, 19.08585, 19.55698, 20.49783, 19.16777, 21.37966,
    19.83175, 21.11811, 22.83004, 21.68854, 20.34814, 23.47943, 23.35064, 22.64225, 22.20474,
    20.65328, 24.81221, 21.07221, 26.82921, 25.70158, 22.34678, 20.94716]
