id: code/mend-the-shape
level: 3
title: Mend the shape
worksheet: [code-predict, everyday-stories]
example: no
steps:
  n: count(x)
  flat: '"ValueError: Expected 2D array, got 1D array instead:"'
  unequal: '"ValueError: Found input variables with inconsistent numbers of samples:"'
  sizes: at([" [1, 4]", " [1, 5]", " [1, 6]"], n - 3)
original: {fault: 1, x: [1, 2, 3, 4, 5], y: [50, 55, 65, 70, 80], x_new: 4.5}
vary:
  fault: pick(1, 1, 2, 3)
  x: sorted(distinct(x_low, x_high, integer(4, 6)))
  y: >
    round(integer(base_low, base_high) + sign * integer(steep_low, steep_high) * x
    + noise(scatter / 2, count(x)))
  x_new: integer(first(x) + 1, last(x) - 1)
require:
  - places(slope) != 3 and places(prediction) != 3
  - y > 0
data: []
prompt: |
  A classmate has data on <<n>> <<cases>>. They want to predict the <<y_name>>, `y`, from one feature:
  the <<x_name>>, `x`. But their program stops with an error.
parts:
  - id: fitting
    prompt: Pick the line to put in place of the marked one.
    listing:
      code: |
        import numpy as np
        from sklearn.linear_model import LinearRegression

        x = np.array([<<x>>])
        y = np.array([<<y>>])
        X = <<at(["x", "x.T", "x.reshape(1, -1)"], fault)>>

        model = LinearRegression().fit(X, y)
        print(f"slope {model.coef_[0]:z.2f}")
      marked: 6
      prints: <<if(fault = 3, unequal, flat)>><<if(fault = 3, sizes, "")>>
      show_output: yes
    mend:
      column:
        text: X = x.reshape(-1, 1)
        prints: slope <<fixed(slope, 2)>>
        right: yes
        why: The 1 asks for one column. The −1 means "as many rows as it takes".
      row:
        text: X = x.reshape(1, -1)
        when: fault != 3
        prints: <<unequal>> [1, <<n>>]
        why: That makes one row, which is one case with <<n>> features. But `y` has <<n>> cases.
      transposed:
        text: X = x.transpose()
        when: fault != 2
        prints: <<flat>>
        why: Transposing swaps rows with columns. A flat array has only one axis, so nothing changes.
      still-flat:
        text: X = x.reshape(-1)
        prints: <<flat>>
        why: One number in `reshape` gives one axis, so the array is still flat. A table needs two.
      wrapped:
        text: X = np.array([x])
        when: fault != 1
        prints: <<unequal>> [1, <<n>>]
        why: The extra brackets make a table, but with all <<n>> values in a single row.
  - id: shape
    after: fitting
    prompt: Say why that works.
    sentence: >
      The table X needs a row for each [[row]] and a column for each [[column]]. Here its shape is
      [[size]].
    gaps:
      row:
        case: {text: <<case>>, right: yes}
        feature:
          text: feature
          why: Each row of `X` is paired with one value of `y`. What does one value of `y` belong to?
        coefficient:
          text: coefficient
          why: The coefficients come out of the fit. `X` holds the data that go in.
      column:
        feature: {text: feature, right: yes}
        case:
          text: <<case>>
          why: Each column gets a slope of its own, and the <<cases>> all share one line.
        variable:
          text: of x and y
          why: '`y` is passed separately. `X` holds only what the prediction is made from.'
      size:
        tall: {text: '(<<n>>, 1)', right: yes}
        wide:
          text: (1, <<n>>)
          why: A shape gives the number of rows first, and then the number of columns.
        flat:
          text: (<<n>>,)
          why: That is the shape of the flat array `x`, which has only one axis.
        two:
          text: (<<n>>, 2)
          why: There is one feature. scikit-learn adds the intercept without a column for it.
  - id: predicting
    after: shape
    prompt: Next they want a prediction at $x = <<x_new>>$, and the program stops again. Mend it.
    listing:
      code: |
        import numpy as np
        from sklearn.linear_model import LinearRegression

        x = np.array([<<x>>])
        y = np.array([<<y>>])
        X = x.reshape(-1, 1)

        model = LinearRegression().fit(X, y)
        y_hat = model.predict(<<x_new>>)
        print(f"prediction {y_hat[0]:z.2f}")
      marked: 9
      prints: 'ValueError: Expected 2D array, got scalar array instead:'
      show_output: yes
    mend:
      table:
        text: y_hat = model.predict([[<<x_new>>]])
        prints: prediction <<fixed(prediction, 2)>>
        right: yes
        why: This is a table with one row and one column, for one case with one feature.
      list:
        text: y_hat = model.predict([<<x_new>>])
        prints: <<flat>>
        why: One pair of brackets makes a flat list. Like `fit`, `predict` needs rows and columns.
      with-one:
        text: y_hat = model.predict([[1, <<x_new>>]])
        prints: 'ValueError: X has 2 features, but LinearRegression is expecting 1 features as input.'
        why: The model adds the intercept itself. A new row needs just the columns that `X` had.
      no-intercept:
        text: y_hat = model.coef_ * <<x_new>>
        prints: prediction <<fixed(slope * x_new, 2)>>
        when: places(slope * x_new) != 3 and abs(intercept) > 0.1
        why: It runs, but the number is wrong. It leaves out the intercept.
  - id: own-words
    after: predicting
    prompt: Your classmate asks, "Why can't it just take my list of numbers?" Answer them.
    write:
      model: |
        scikit-learn is built for any number of features, so it wants a table: a row for each case
        and a column for each feature. A flat list of <<n>> numbers could be <<n>> cases with one
        feature, or one case with <<n>> features, and it will not guess. `reshape(-1, 1)` says that
        it is the first. `predict` wants the same kind of table, even for a single case.
      rubric:
        table: I said what the rows and the columns stand for.
        ambiguous: I said that a flat list could be read in two ways.
        predict: I said that `predict` needs the same layout as `fit`.
