# Written by `python -m benchmarks.par`.
averages:
  - {ease: 0, ticks: 0, sessions: 3.77, heat: 4.93}  # 710 cases
  - {ease: 0, ticks: 1, sessions: 3.59, heat: 4.60}  # 734 cases
  - {ease: 0, ticks: 2, sessions: 3.52, heat: 4.67}  # 396 cases
  - {ease: 0, ticks: 3, sessions: 3.33, heat: 3.85}  # 418 cases
  - {ease: 1, ticks: 0, sessions: 3.82, heat: 4.57}  # 466 cases
  - {ease: 1, ticks: 1, sessions: 3.72, heat: 4.60}  # 489 cases
  - {ease: 1, ticks: 2, sessions: 3.63, heat: 4.27}  # 293 cases
  - {ease: 1, ticks: 3, sessions: 3.52, heat: 3.71}  # 293 cases
  - {ease: 2, ticks: 0, sessions: 3.63, heat: 4.04}  # 804 cases
  - {ease: 2, ticks: 1, sessions: 3.54, heat: 4.04}  # 787 cases
  - {ease: 2, ticks: 2, sessions: 3.50, heat: 3.80}  # 464 cases
  - {ease: 2, ticks: 3, sessions: 3.38, heat: 3.26}  # 446 cases
  - {ease: 3, ticks: 0, sessions: 3.50, heat: 3.79}  # 238 cases
  - {ease: 3, ticks: 1, sessions: 3.51, heat: 3.91}  # 237 cases
  - {ease: 3, ticks: 2, sessions: 3.41, heat: 3.59}  # 137 cases
  - {ease: 3, ticks: 3, sessions: 3.39, heat: 3.35}  # 122 cases
