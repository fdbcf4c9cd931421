# Written by `python -m benchmarks.par`.
averages:
  - {ease: 0, ticks: 0, sessions: 3.73, heat: 4.84}  # 1413 cases
  - {ease: 0, ticks: 1, sessions: 3.56, heat: 4.57}  # 1436 cases
  - {ease: 0, ticks: 2, sessions: 3.51, heat: 4.49}  # 748 cases
  - {ease: 0, ticks: 3, sessions: 3.33, heat: 3.78}  # 835 cases
  - {ease: 1, ticks: 0, sessions: 3.79, heat: 4.49}  # 992 cases
  - {ease: 1, ticks: 1, sessions: 3.73, heat: 4.56}  # 959 cases
  - {ease: 1, ticks: 2, sessions: 3.60, heat: 4.26}  # 568 cases
  - {ease: 1, ticks: 3, sessions: 3.48, heat: 3.64}  # 581 cases
  - {ease: 2, ticks: 0, sessions: 3.63, heat: 4.09}  # 1621 cases
  - {ease: 2, ticks: 1, sessions: 3.57, heat: 4.13}  # 1554 cases
  - {ease: 2, ticks: 2, sessions: 3.51, heat: 3.77}  # 874 cases
  - {ease: 2, ticks: 3, sessions: 3.41, heat: 3.36}  # 902 cases
  - {ease: 3, ticks: 0, sessions: 3.61, heat: 4.04}  # 490 cases
  - {ease: 3, ticks: 1, sessions: 3.54, heat: 3.99}  # 454 cases
  - {ease: 3, ticks: 2, sessions: 3.48, heat: 3.68}  # 287 cases
  - {ease: 3, ticks: 3, sessions: 3.38, heat: 3.54}  # 253 cases
