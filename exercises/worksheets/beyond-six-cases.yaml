# Six cases with three features, and their least-squares fit. In every story the first feature is
# in hours, and the others and the response are out of 100.
given:
  x1: {show: x_1, name: <<x1_name>>}
  x2: {show: x_2, name: <<x2_name>>}
  x3: {show: x_3, name: <<x3_name>>}
  y: {show: y, name: <<y_name>>}

steps:
  features: matrix(x1, x2, x3)
  fit: least_squares(features, y)

mistakes:
  intercept-left-out:
    says: The intercept was left out. A prediction starts from it.
    card: beyond/design-matrix
  features-swapped:
    says: Two features have changed places. Each coefficient multiplies its own feature.
    card: beyond/design-matrix

stories:
  students: {
    case: student, cases: students, y_name: grade,
    x1_name: study hours, x2_name: attendance, x3_name: homework}
  swimmers: {
    case: swimmer, cases: swimmers, y_name: trial score,
    x1_name: pool hours, x2_name: fitness, x3_name: technique}
  pianists: {
    case: pianist, cases: pianists, y_name: exam mark,
    x1_name: practice hours, x2_name: theory, x3_name: sight-reading}
  apprentices: {
    case: apprentice, cases: apprentices, y_name: final mark,
    x1_name: workshop hours, x2_name: punctuality, x3_name: coursework}
