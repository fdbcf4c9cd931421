# Written by `python -m benchmarks.par`.
averages:
  - {ease: 0, ticks: 0, sessions: 3.80, heat: 5.03}  # 145 cases
  - {ease: 0, ticks: 1, sessions: 3.65, heat: 4.88}  # 138 cases
  - {ease: 0, ticks: 2, sessions: 3.45, heat: 4.05}  # 86 cases
  - {ease: 0, ticks: 3, sessions: 3.41, heat: 3.51}  # 70 cases
  - {ease: 1, ticks: 0, sessions: 3.82, heat: 4.80}  # 99 cases
  - {ease: 1, ticks: 1, sessions: 3.64, heat: 4.06}  # 108 cases
  - {ease: 1, ticks: 2, sessions: 3.66, heat: 4.29}  # 65 cases
  - {ease: 1, ticks: 3, sessions: 3.56, heat: 3.84}  # 62 cases
  - {ease: 2, ticks: 0, sessions: 3.64, heat: 3.87}  # 159 cases
  - {ease: 2, ticks: 1, sessions: 3.52, heat: 3.97}  # 150 cases
  - {ease: 2, ticks: 2, sessions: 3.59, heat: 3.85}  # 87 cases
  - {ease: 2, ticks: 3, sessions: 3.39, heat: 3.09}  # 97 cases
  - {ease: 3, ticks: 0, sessions: 3.50, heat: 3.52}  # 50 cases
  - {ease: 3, ticks: 1, sessions: 3.50, heat: 3.69}  # 42 cases
  - {ease: 3, ticks: 2, sessions: 3.38, heat: 3.21}  # 24 cases
  - {ease: 3, ticks: 3, sessions: 3.34, heat: 3.03}  # 32 cases
